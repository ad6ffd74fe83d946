/** Values by rising model number or year. Each holds from its number up to the next one. */
export type Ladder<Value = number> = Readonly<Record<number, Value>>;

/** The value of the highest rung at or below `position`, or of the lowest rung if there is none. */
export function rung<Value>(ladder: Ladder<Value>, position: number): Value {
  let found: Value | undefined;
  // Integer keys always iterate in rising order.
  for (const key in ladder) {
    if (found !== undefined && Number(key) > position) break;
    found = ladder[key];
  }
  if (found === undefined) throw new Error('Expected a ladder with at least one rung, got an empty one');
  return found;
}
