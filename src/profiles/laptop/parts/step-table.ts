/** Values by rising model number or year. Each holds from its number up to the next one. */
export type StepTable<Value = number> = Readonly<Record<number, Value>>;

/** The value of the highest step at or below `position`, or of the lowest step if there is none. */
export function stepAt<Value>(steps: StepTable<Value>, position: number): Value {
  let found: Value | undefined;
  // Integer keys always iterate in rising order.
  for (const key in steps) {
    if (found !== undefined && Number(key) > position) break;
    found = steps[key];
  }
  if (found === undefined) throw new Error('Expected a table with at least one step, got an empty one');
  return found;
}
