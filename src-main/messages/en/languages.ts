export const languages = {
  'command.language': 'Language…',
  'language.title': 'Language',
  'language.words': 'Show Shrinkbox in',
  'language.own': '{name} (your pack)',
  'language.region': 'Numbers and dates',
  'language.region.usual': 'Automatic: {sample}',
  'language.notice':
    'The Spanish, French and Chinese translations were made by an AI language model, and have not yet been checked by a native speaker.',
  /** Before what it introduces. */
  'language.colon': '{name}:',

  'pack.title': 'Correct or add a language',
  'pack.about':
    'A language pack is one gettext PO file. Edit it in a text editor, or a translator’s program such as Poedit, and drop it on this window.',
  'pack.export': 'Export this language',
  'pack.new': 'Export a blank pack',
  'pack.open': 'Open a pack…',
  'pack.remove': 'Remove this pack',
  'pack.help': `Set Language, a few lines down, to a code such as de or pt_BR. Save the file as UTF-8.
Write each translation after msgstr, and leave msgctxt and msgid as they are. An empty one is shown in English.
Keep the names in curly brackets. Plurals and choices are in ICU MessageFormat.
In lessons, keep the ** marks, and link to the glossary with [your words|the English term].
Write numbers as the English does. Shrinkbox gives them the decimal mark of the user’s region.`,
  'pack.notAPack':
    'It has none of Shrinkbox’s texts. Start from a pack that you export under File, Language.',
  'pack.noLanguage':
    'It does not say which language it is. Near its start, set Language to a code such as de or pt_BR.',
  'pack.tooMany': 'Shrinkbox keeps {most, number} packs at most. Remove one first.',
  'pack.report':
    '“{file}” translates {translated, plural, one {# text} other {# texts}}.{missing, plural, =0 {} one { # is missing, and is shown in English.} other { # are missing, and are shown in English.}}',
  'pack.notKept': 'This pack could not be stored, so it lasts only until Shrinkbox closes.',
  'pack.faults':
    '{count, plural, one {# text has a fault, and is not used:} other {# texts have faults, and are not used:}}',

  // Each of these follows the key of a text.
  'pack.fault.key': 'Shrinkbox has no text with this key',
  'pack.fault.line':
    'line {line} must be in straight quotation marks, with a backslash before any that are inside it',
  'pack.fault.fuzzy': 'it is marked “fuzzy”, or “needs work”',
  'pack.fault.outdated': 'its English has changed',
  'pack.fault.syntax': 'its braces are not valid ICU MessageFormat',
  'pack.fault.lost': 'it leaves out {names}',
  'pack.fault.unknown': 'it has {names}, which the English does not',
  'pack.fault.bold': 'a pair of ** is not closed',
  'pack.fault.link': 'it links to “{name}”, which is not an English term of the glossary',
  'pack.fault.formula': 'words in a formula cannot hold TeX’s special signs',
  'pack.fault.long': 'it is longer than {most, number} characters',
} as const;
