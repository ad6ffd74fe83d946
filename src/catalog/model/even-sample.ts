/** Up to `most` positions, spread evenly through a list of this length. */
export function evenSample(length: number, most: number): number[] {
  const size = Math.min(length, most);
  return Array.from({ length: size }, (_, at) => Math.floor((at * length) / size));
}
