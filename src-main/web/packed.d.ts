/** Made by scripts/packaging/packed.ts. */
declare module '*?packed' {
  const source: () => Promise<string>;
  export default source;
}
