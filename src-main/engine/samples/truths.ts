/** The true functions behind the Curve lab's samples, on [0, 1]. Each has a spread near 1, as the elastic net's mix depends on it. */
export const TRUTHS = {
  sine: (x: number): number => 1.2 * Math.sin(2 * Math.PI * x),
  cubic: (x: number): number => 1.4 * (4 * (2 * x - 1) ** 3 - 3 * (2 * x - 1)),
  step: (x: number): number => (x < 0.5 ? -1 : 1),
  runge: (x: number): number => 2.6 / (1 + 25 * (2 * x - 1) ** 2) - 1.2,
  line: (x: number): number => 2.8 * x - 1.4,
};

export type Truth = keyof typeof TRUTHS;
