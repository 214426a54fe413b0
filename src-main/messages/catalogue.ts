// Every sentence that a user sees, in ICU MessageFormat. Lessons and the glossary are in assets/.
import { app } from './en/app.ts';
import { assignments } from './en/assignments.ts';
import { boundary } from './en/boundary.ts';
import { challenge } from './en/challenge.ts';
import { charts } from './en/charts.ts';
import { classroom } from './en/classroom.ts';
import { columns } from './en/columns.ts';
import { compare } from './en/compare.ts';
import { csv } from './en/csv.ts';
import { cures } from './en/cures.ts';
import { curve } from './en/curve.ts';
import { desktop } from './en/desktop.ts';
import { dial } from './en/dial.ts';
import { editor } from './en/editor.ts';
import { engine } from './en/engine.ts';
import { figures } from './en/figures.ts';
import { files } from './en/files.ts';
import { fit } from './en/fit.ts';
import { geometry } from './en/geometry.ts';
import { geometryPanels } from './en/geometry-panels.ts';
import { importing } from './en/importing.ts';
import { languages } from './en/languages.ts';
import { lessonFiles } from './en/lesson-files.ts';
import { lessons } from './en/lessons.ts';
import { measures } from './en/measures.ts';
import { points } from './en/points.ts';
import { prior } from './en/prior.ts';
import { predicting } from './en/predicting.ts';
import { scenarios } from './en/scenarios.ts';
import { splitting } from './en/splitting.ts';
import { study } from './en/study.ts';
import { table } from './en/table.ts';
import { tableResults } from './en/table-results.ts';
import { tables } from './en/tables.ts';
import { teacher } from './en/teacher.ts';
import { worker } from './en/worker.ts';

export const CATALOGUE = {
  // V8 then builds it as a hash table from the start, in half the time.
  __proto__: null as never,
  ...app,
  ...assignments,
  ...boundary,
  ...challenge,
  ...charts,
  ...classroom,
  ...columns,
  ...compare,
  ...csv,
  ...cures,
  ...curve,
  ...desktop,
  ...dial,
  ...editor,
  ...engine,
  ...figures,
  ...files,
  ...fit,
  ...geometry,
  ...geometryPanels,
  ...importing,
  ...languages,
  ...lessonFiles,
  ...lessons,
  ...measures,
  ...points,
  ...prior,
  ...predicting,
  ...scenarios,
  ...splitting,
  ...study,
  ...table,
  ...tableResults,
  ...tables,
  ...teacher,
  ...worker,
};
