export const assignments = {
  // Why a file is refused. Words in quotation marks are the file's keys, and are never translated.
  'assignmentFile.needs.id': 'An assignment needs an “id”. Each learner’s data comes from it and their name.',
  'assignmentFile.needs.answer': 'A question needs one of “options”, an “answer” and “sentences: true”.',
  'assignmentFile.needs.oneActivity': 'In an assignment a step has a “question” or a “task”, and not both.',
  'assignmentFile.needs.limit': 'It needs “is”, “atLeast” or “atMost”.',
  'assignmentFile.notInLesson': 'Only an assignment can have this.',
  'assignmentFile.notInCopy': 'A learner’s copy cannot have this. Make the copy from the master again.',
  'assignmentFile.leavesData':
    'With “{control}” a learner could leave their own data, so an assignment cannot show it.',
  'assignmentFile.changesSeed': 'Each learner has a seed of their own, so a task cannot name one.',
  'assignmentFile.twoTables': 'An assignment can carry only one table.',
  'assignmentFile.sameSplit':
    'A column splits this table’s rows, so every learner would get the same ones. Split them at random.',
  'assignmentFile.noTable': 'Its steps use a table, and the table in the file is missing or damaged.',
  'assignmentFile.tableTooLarge': 'An assignment can carry a table of up to {megabytes} MB.',
} as const;
