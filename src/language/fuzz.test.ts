import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAdvisor } from '../engine/advisor';
import { parseRequests, type Visit } from '../engine/model/actions';
import { extendVisit } from '../engine/visit/steps';
import { read, shopIn } from './situation.fixture';
import { LONGEST_REQUEST, understand } from './understand';

const PIECES =
  `no|not|don't care about|must|ideally|is fine|is not enough|too|under|over|at least|max|around|or|and|but|with|,|.|/|-|+
  |like|than|I have|my|hp|apple|thinkpad|x1 carbon|linux|touch|used|refurbished|brand|price|ram|screen|battery|gpu|cheaper|lighter
  |heavy|big|smaller|more|good|gaming|travel|i5|rtx|4060|4k|16gb|1tb|14 inch|2 kg|$900|300|0|1.299|99999999999999999999|€|lakh
  |?|:|do you|is|yes|twenty|five|hundred|point|and a half|a couple of|kilo|francs|new|xps 13|a graphics card`.split(
    /\s*\|/,
  );

const texts = fc
  .array(
    fc.oneof(
      { weight: 12, arbitrary: fc.constantFrom(...PIECES) },
      fc.string({ unit: 'binary', maxLength: 4 }),
    ),
    { maxLength: 14 },
  )
  .map((pieces) => pieces.join(' '));

test('whatever is typed, the engine takes the step and the unread parts are the typed words', () => {
  const catalog = shopIn('USD');
  const advisor = createAdvisor(catalog);
  const property = fc.property(fc.array(texts, { maxLength: 4 }), (lines) => {
    let visit: Visit = [];
    let screen = advisor.screen(visit);
    for (const text of lines) {
      const { step, unread } = understand(text, { catalog, stated: screen.stated, top: screen.top?.id });
      for (const part of unread) expect(text).toContain(part);
      visit = extendVisit(visit, parseRequests(JSON.parse(JSON.stringify(step))));
      screen = advisor.screen(visit);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 150 });
}, 60_000);

test.each(['1', '1,', '1 000', 'a-', ',', 'no ', 'not very ', 'hp,', 'like x ', 'lasts ', '$', 'é'])(
  'a run of "%s" is read no further than the limit',
  (piece) => {
    const start = `16gb. ${piece.repeat(Math.ceil(LONGEST_REQUEST / piece.length))}`;
    expect(read(`${start}${piece.repeat(100_000)}, no acer`).step).toEqual(read(start).step);
  },
);
