import type { Arithmetic } from './arithmetic.ts';

/** A column as the factor sees it. */
export interface Projection<N> {
  /** Its row of L. */
  row: N[];
  /** Its entry of D: the variance that the columns before it leave unexplained. */
  pivot: N;
}

/** A symmetric matrix H as L · D · Lᵀ, with ones on the diagonal of L, grown one column at a time. */
export class Factor<N> {
  readonly inversePivots: N[] = [];
  private readonly math: Arithmetic<N>;
  private readonly rows: N[][] = [];
  private readonly columns: N[][] = [];
  /** The rows of L⁻¹, in float64: they serve only to measure errors. */
  private readonly inverseRows: number[][] = [];
  private knownInverseDiagonal: number[] | undefined;

  constructor(math: Arithmetic<N>) {
    this.math = math;
  }

  /** `entries` are the column's entries of H against the columns already in, and `diagonal` is its own. */
  project(entries: readonly N[], diagonal: N): Projection<N> {
    const reduced = this.forward(entries);
    const row = this.overPivots(reduced);
    return { row, pivot: this.math.minusDot(diagonal, row, reduced, 0, row.length) };
  }

  append({ row, pivot }: Projection<N>): void {
    const { math, rows, columns } = this;
    for (let i = 0; i < row.length; i++) columns[i][rows.length] = row[i];
    rows.push(row);
    columns.push([...row, pivot]);
    this.inversePivots.push(math.divide(math.one, pivot));
    this.knownInverseDiagonal = undefined;
  }

  truncate(size: number): void {
    if (size === this.rows.length) return;
    this.rows.length = this.columns.length = this.inversePivots.length = size;
    this.inverseRows.length = Math.min(size, this.inverseRows.length);
    this.knownInverseDiagonal = undefined;
  }

  /** H⁻¹ · b. */
  solve(b: readonly N[]): N[] {
    const { math, columns, inversePivots } = this;
    const x = this.forward(b);
    for (let i = x.length - 1; i >= 0; i--)
      x[i] = math.minusDot(math.multiply(x[i], inversePivots[i]), columns[i], x, i + 1, x.length);
    return x;
  }

  /** L⁻¹ · b. */
  forward(b: readonly N[]): N[] {
    const { math, rows } = this;
    const x = b.slice();
    for (let i = 1; i < x.length; i++) x[i] = math.minusDot(x[i], rows[i], x, 0, i);
    return x;
  }

  /** D⁻¹ · b. */
  overPivots(b: readonly N[]): N[] {
    const { math, inversePivots } = this;
    return b.map((entry, i) => math.multiply(entry, inversePivots[i]));
  }

  /** L⁻ᵀ · b. */
  backward(b: readonly N[]): N[] {
    const { math, columns } = this;
    const x = b.slice();
    for (let i = x.length - 2; i >= 0; i--) x[i] = math.minusDot(x[i], columns[i], x, i + 1, x.length);
    return x;
  }

  /** The diagonal of H⁻¹, roughly: how far an error in each equation can move its weight. */
  inverseDiagonal(): number[] {
    if (this.knownInverseDiagonal) return this.knownInverseDiagonal;
    const { math, rows, inverseRows } = this;
    const diagonal = rows.map(() => 0);
    for (let i = 0; i < rows.length; i++) {
      const inverseRow = (inverseRows[i] ??= this.invertRow(i));
      const inversePivot = math.toNumber(this.inversePivots[i]);
      for (let j = 0; j <= i; j++) diagonal[j] += inverseRow[j] * inverseRow[j] * inversePivot;
    }
    return (this.knownInverseDiagonal = diagonal);
  }

  private invertRow(i: number): number[] {
    const inverseRow: number[] = [];
    for (let m = 0; m < i; m++) {
      const entry = this.math.toNumber(this.rows[i][m]);
      const earlier = this.inverseRows[m];
      inverseRow.push(-entry);
      for (let j = 0; j < m; j++) inverseRow[j] -= entry * earlier[j];
    }
    inverseRow.push(1);
    return inverseRow;
  }
}
