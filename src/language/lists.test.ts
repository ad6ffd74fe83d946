import { expect, test } from 'vitest';
import { inShort, read, shopIn } from './situation.fixture';

const WISHES = [
  ['under 950', '$750 max', 'not too expensive'],
  ['32gb minimum', 'lots of ram', 'ram 16'],
  ['ssd 512gb', '1tb'],
  ['14 inch', '15.6', 'big screen'],
  ['not heavy', '2kg or less'],
  ['no acer', 'lenovo'],
  ['ryzen 7', 'i5 or better'],
  ['1080p'],
  ['no touch'],
];

const catalog = shopIn('USD');
const partsOf = (...texts: string[]): string[] =>
  texts.flatMap((text) => inShort(read(text, catalog).step).split(' ')).sort();

test.each([', ', ' and ', ' but ', ' '])(
  'two wishes parted by "%s" are read as each is alone',
  (joint) => {
    const pairs = WISHES.flatMap((kind) =>
      kind.flatMap((first) =>
        WISHES.flatMap((other) => (other === kind ? [] : other.map((second) => [first, second]))),
      ),
    );
    const misread = pairs.filter((pair) => String(partsOf(pair.join(joint))) !== String(partsOf(...pair)));
    expect(misread).toEqual([]);
  },
  30_000,
);
