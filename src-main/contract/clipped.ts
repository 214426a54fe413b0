/** Names can be of any length, and a sentence or an axis has room for only so much. They often differ only at the end. */
export function clipped(name: string, most = 32): string {
  const characters = [...name];
  if (characters.length <= most) return name;
  const tail = Math.ceil(most / 4);
  return [...characters.slice(0, most - tail - 1), '…', ...characters.slice(-tail)].join('');
}
