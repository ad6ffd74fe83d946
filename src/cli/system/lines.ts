/** Longer than any line that a command takes. */
const LONGEST_LINE = 1_000_000;

/** The lines of a stream. Node's own reader holds a line of any length, while this cuts it and marks the cut. */
export async function* linesIn(chunks: AsyncIterable<string>): AsyncIterable<string> {
  let open = '';
  let isAfterReturn = false;
  for await (const chunk of chunks) {
    const [first, ...rest] = chunk.slice(isAfterReturn && chunk.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    isAfterReturn = chunk.endsWith('\r');
    if (open.length <= LONGEST_LINE) open += open.length + first!.length > LONGEST_LINE ? `${first}…` : first;
    for (const next of rest) {
      yield open;
      open = next;
    }
  }
  if (open) yield open;
}
