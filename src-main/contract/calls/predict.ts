// A table's fit, applied to rows that are not in the table.
import type { Message } from '../../messages/message.ts';
import type { ColumnForm } from '../../tables/recipe.ts';
import type { CaseEdit, TableData } from '../table.ts';
import type { Heading, TableFitRequest, TableRow } from './table.ts';

/** One of the table's columns, as a new case is to fill it in. */
export interface CaseField extends Heading {
  /** An edit names its column and its level by id, so that it holds in any language. */
  id: string;
  form: ColumnForm;
  /** Of a column of categories. */
  levels?: { id: string; name: string }[];
  /** Of the training rows' numbers or dates. */
  range?: [number, number];
  /** The first training row's. */
  value: CaseEdit['value'];
}

/** The terms of a prediction are its fields, and then any products. */
export interface CaseForm {
  fields: CaseField[];
  products: string[];
}

/** An output's score is its baseline plus its contributions. Arrays of arrays have one for each output. */
export interface CasePrediction {
  /** The scores of a case that has every feature at its training mean. */
  baselines: number[];
  /** For each term, the sum over its features of weight × (value − training mean). */
  contributions: Float64Array[];
  /** For each term, its largest weight per standard deviation, whatever the sign. */
  strengths: Float64Array;
  scores: number[];
  predictedClass?: number;
  /** Of the predicted class. */
  probability?: number;
}

export interface NewRowsRequest extends TableFitRequest {
  /** Of the file of new rows. */
  hash: string;
}

export interface NewRowsPreview {
  rowCount: number;
  /** On all that was skipped or taken as missing. */
  notes: Message[];
  /** The file's own. */
  columns: string[];
  /** Each has its prediction, and then the file's cells. */
  firstRows: TableRow[];
}

export interface PredictCalls {
  caseForm: { request: TableData; reply: CaseForm };
  casePrediction: { request: TableFitRequest & { edits: CaseEdit[] }; reply: CasePrediction };
  newRowsPreview: { request: NewRowsRequest; reply: NewRowsPreview };
  /** A part of the CSV file, counted from 0. */
  newRowsText: { request: NewRowsRequest & { part: number }; reply: { text: string; partCount: number } };
}
