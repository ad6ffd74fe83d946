import { expect, test } from 'vitest';
import { readLines } from '../../profiles/reading.fixture';
import { describeHeldBack } from './owner-notes';

test('a held-back column comes with the line that shows it, but a private one is only named', async () => {
  const { columns } = await readLines(
    'Name,Price,Power,Spout,Pallet weight (kg),Cost price',
    ...['Alba', 'Brio', 'Cora', 'Dune'].map(
      (name, at) => `${name} kettle,$3${at},2${at}00 W,${at % 2 ? 'Wide' : 'Narrow'},4${at}0,$1${at}`,
    ),
  );
  expect(describeHeldBack(columns).slice(1)).toEqual([
    '  "Spout":{"show":true}',
    '  "Pallet weight (kg)":{"show":true}',
    'Held back as private, unless given "show":true in the settings: "Cost price".',
  ]);
});
