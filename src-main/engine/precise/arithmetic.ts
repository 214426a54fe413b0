/** Numbers of type `N`, with more digits than float64 has. */
export interface Arithmetic<N> {
  readonly zero: N;
  readonly one: N;
  /** The size of one rounding error, next to 1. */
  readonly epsilon: N;
  /** How many float64 multiplications take as long as one of these. */
  readonly cost: number;
  of(value: number): N;
  /** Keeps the sign even of a value too small for float64. */
  toNumber(value: N): number;
  /** a / b, to the digits of float64. */
  ratio(a: N, b: N): number;
  add(a: N, b: N): N;
  subtract(a: N, b: N): N;
  multiply(a: N, b: N): N;
  divide(a: N, b: N): N;
  sqrt(value: N): N;
  /** start − Σ a[i] · b[i], for from ≤ i < to. */
  minusDot(start: N, a: readonly N[], b: readonly N[], from: number, to: number): N;
  /** Σ a[i] · b[i] of plain float64s. */
  dot(a: Float64Array, b: Float64Array): N;
}
