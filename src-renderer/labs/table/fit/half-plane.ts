export type Corner = [x: number, y: number];

const SQUARE: Corner[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** The part of the unit square where a linear function is above 0, and the ends of the line where it crosses 0. */
export function halfPlane(heightAt: (x: number, y: number) => number): { region: Corner[]; edge: Corner[] } {
  const region: Corner[] = [];
  const edge: Corner[] = [];
  SQUARE.forEach((from, index) => {
    const to = SQUARE[(index + 1) % SQUARE.length];
    const [start, end] = [heightAt(...from), heightAt(...to)];
    if (start > 0) region.push(from);
    if (start > 0 === end > 0) return;
    const share = start / (start - end);
    const crossing: Corner = [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
    region.push(crossing);
    edge.push(crossing);
  });
  return { region, edge };
}
