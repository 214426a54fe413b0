/** The work needs a file that this worker does not hold. The renderer sends it, and asks again. */
export class MissingFile extends Error {
  readonly hash: string;

  constructor(hash: string) {
    super(`The worker does not hold the file ${hash}`);
    this.hash = hash;
  }
}
