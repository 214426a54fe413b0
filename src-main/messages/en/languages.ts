export const languages = {
  'pack.fault.syntax': 'its braces are not valid ICU MessageFormat',
  'pack.fault.lost': 'it leaves out {names}',
  'pack.fault.unknown': 'it has {names}, which the English does not',
  'pack.fault.bold': 'a pair of ** is not closed',
  'pack.fault.link': 'it links to “{name}”, which is not an English term of the glossary',
  'pack.fault.formula': 'words in a formula cannot hold TeX’s special signs',
  'pack.fault.long': 'it is longer than {most, number} characters',
} as const;
