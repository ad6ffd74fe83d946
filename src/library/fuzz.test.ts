// Whatever a parser lets through must also work in the code that uses it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzz, garblingsOf, mutationsOf } from '../catalog/mutations.fixture';
import { mineModel } from '../trails/mining/mine';
import { signalFrom } from '../trails/ranking/signal';
import { readTrail } from '../trails/format/trail';
import { lighterThenChooses, many } from '../trails/trails.fixture';
import { compileCatalog, loadCompiled, parseModel, readCatalog, startVisit } from '.';

const SHOP = Buffer.from(
  [
    'Name,Price,RAM,Weight,Grade,Ports,Link',
    'Acer laptop,500,8 GB,1.5,A,2,https://shop.example/a',
    'Dell laptop,900,16 GB,1.2,B,3,',
    'HP laptop,700,32 GB,,A,4,',
    'ASUS laptop,600,8 GB,2.1,C,4,',
  ].join('\n'),
);
const reading = await readCatalog(SHOP, 'shop.csv');
const [first, second] = reading.catalog.ids;

const asText = (values) => values.map((value) => JSON.stringify(value));
const orAnything = (mutations, anything = fc.jsonValue()) =>
  fc.oneof({ arbitrary: mutations, weight: 4 }, anything);

function shopOn(catalog, model?) {
  const visit = startVisit(catalog, { model });
  visit.act({ do: 'pick', product: visit.screen().top.id });
  const { screen } = visit.act({ do: 'say', text: 'under 550, 32 GB' });
  expect(screen.top.name).toBeTypeOf('string');
}

function expectBothEnds({ taken, refused }) {
  expect(Math.min(taken, refused)).toBeGreaterThan(20);
}

test('any settings are refused in a sentence, or give a catalog that can be published and shopped on', async () => {
  const wording = { title: 'are so', button: 'So' };
  const settings = {
    version: 1,
    kind: 'laptop',
    currency: 'EUR',
    encoding: 'utf-8',
    shop: { name: 'Shop', accent: '#e8590c', hosts: ['https://shop.example'] },
    columns: {
      Weight: { meaning: 'weight', unit: 'lb', decimalMark: '.', plausible: [0.1, 9] },
      Grade: { meaning: 'ordered', levels: ['C', 'B', 'A'], better: 'higher' },
      Ports: {
        meaning: 'number',
        show: true,
        label: 'Sockets',
        wording: { lower: wording, higher: wording },
      },
    },
    attributes: { brand: { show: false, importance: 2 } },
  };
  const words = ['other', 'Name', 'Price', 'RAM', 'name', 'price', 'salePrice', 'flag', 'category', 'sku'];
  const use = async (input) => {
    const compiled = compileCatalog(await readCatalog(SHOP, 'shop.csv', { settings: input }));
    expect(() => loadCompiled(Buffer.from(compiled))).not.toThrow();
    shopOn(loadCompiled(Buffer.from(compiled)).catalog);
  };
  expectBothEnds(await fuzz(orAnything(mutationsOf(settings, words)), use));
});

test('any compiled catalog is refused in a sentence, or can be shopped on', async () => {
  const text = compileCatalog(reading);
  const anything = fc.json().map((json) => `{"weighupCatalog":${json}}`);
  const inputs = orAnything(asText(mutationsOf(JSON.parse(text))), fc.oneof(garblingsOf(text), anything));
  expectBothEnds(await fuzz(inputs, (input) => shopOn(loadCompiled(Buffer.from(input)).catalog)));
});

test('any trail is refused in a sentence, or is mined into a model that opens', async () => {
  const trail = lighterThenChooses(1, 'k');
  trail.screens[0].unmet = [{ attribute: 'price', max: 5 }];
  trail.screens[0].step.push(
    { do: 'need', attribute: 'brand', oneOf: ['HP'] },
    { do: 'accept', terms: [{ attribute: 'ram', kind: 'improved' }], products: ['b'] },
  );
  const others = many(9, (number) => lighterThenChooses(number + 2, 'k'));
  const anything = fc.oneof(garblingsOf(JSON.stringify(trail)), fc.json(), fc.string());
  const use = async (input) => {
    const trails = [readTrail(input), ...others];
    const model = await mineModel(() => trails, 1);
    expect(parseModel(JSON.parse(JSON.stringify(model)))).toEqual(model);
  };
  expectBothEnds(await fuzz(orAnything(asText(mutationsOf(trail)), anything), use));
});

test('any trail model is refused in a sentence, or ranks with bounded lifts', async () => {
  const model = {
    version: 1,
    trails: 50,
    simulated: false,
    support: 5,
    influence: 1,
    contexts: [
      { edges: [[first, 9, 4, 1.5]] },
      { anchor: first, critique: 'price:lower', edges: [[second, 5, 0.5, 2]] },
    ],
  };
  const use = (input) => {
    const parsed = parseModel(input);
    const lifts = [...signalFrom(parsed, reading.catalog)({ reactions: [] }).values()];
    expect(lifts.filter((lift) => !(lift >= 0.0099 && lift <= 100))).toEqual([]);
    shopOn(reading.catalog, parsed);
  };
  expectBothEnds(await fuzz(orAnything(mutationsOf(model)), use));
});
