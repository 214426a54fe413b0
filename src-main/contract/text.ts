export { CATALOGUE } from '../messages/catalogue.ts';
export { DATA_WORDS } from '../messages/data.ts';
export { alphabetical, inLocale, say, t } from '../messages/format.ts';
export * from '../messages/locale.ts';
export { message, type Message, type MessageId } from '../messages/message.ts';
export * from '../messages/notation.ts';
export { shellWords } from '../messages/shell.ts';
