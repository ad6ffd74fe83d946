import { describe, expect, it } from 'vitest';
import { readLines } from '../../reading.fixture';
import { estimateGraphics } from '../parts/graphics';
import { estimateProcessor } from '../parts/processor';

/** The first row's processor and graphics. A row is a name, a processor, graphics, memory, a system and a year. */
async function partsOf(...rows: string[]) {
  const { catalog } = await readLines(
    'Price,Storage,Name,Processor,Graphics,RAM,Operating system,Year',
    ...rows.map((row) => `700,512 GB,${row}`),
  );
  const [cpu, gpu] = ['cpu', 'gpu'].map((key) => {
    const column = catalog.columns.find(({ attribute }) => attribute.key === key);
    return {
      score: Number(column?.levels[column.codes[0]!]),
      margin: column?.margins?.[0] ?? 0,
      name: column?.details?.[0],
    };
  });
  return { cpu: cpu!, gpu: gpu! };
}

function expectToCover({ score, margin }: { score: number; margin: number }, truth: number, most: number) {
  expect(Math.max(score / truth, truth / score)).toBeLessThanOrEqual(1 + margin);
  expect(margin).toBeGreaterThan(0);
  expect(margin).toBeLessThanOrEqual(most);
}

const scoreOf = (name: string) => estimateProcessor(name)!.score;

describe('a vaguely named processor', () => {
  it.each([
    ['its card', 'Laptop A,Core i7,RTX 4070,16 GB,,', 'i7-13700HX', 0.5],
    ['an old card', 'Laptop A,Core i7,GTX 1060,16 GB,,', 'i7-7700HQ', 0.6],
    [
      'its built-in graphics and clock',
      'Laptop A,Core i5 1.8GHz,Intel HD Graphics 6000,8 GB,,',
      'i5-5350U',
      0.3,
    ],
    [
      'a clock with a decimal comma',
      'Portátil A,"Core i7 2,7 GHz",Intel HD Graphics 620,8 GB,,',
      'i7-7500U',
      0.3,
    ],
    ['its year', 'Laptop A,Core i5,Integrated,8 GB,,2016', 'i5-6200U', 0.6],
    ['a year in its name', 'Laptop A (2016),Core i5,Integrated,8 GB,,', 'i5-6200U', 0.6],
    ['its memory and system', 'Laptop A,Core i5,Integrated,4 GB DDR3,Windows 7,', 'i5-4300U', 0.7],
    ['newer memory', 'Laptop A,Ryzen 7,RTX 3060,16 GB DDR5,,', 'Ryzen 7 6800H', 0.3],
    ['its cores', 'Laptop A,13th Gen Core i7 14-core,,16 GB,,', 'i7-13700H', 0.8],
    ['being for games', 'Gaming Laptop A,13th Gen Core i7,,16 GB,,', 'i7-13700H', 0.35],
    ['Windows', 'Laptop A,Snapdragon,,16 GB LPDDR5X,Windows 11,', 'Snapdragon X Plus', 0.4],
    ['being a Mac', 'MacBook Pro,Core i5 1.4GHz,,8 GB,,', 'i5-8257U', 1.5],
    ['ChromeOS', 'Chromebook A,Snapdragon,,4 GB,ChromeOS,', 'Snapdragon 7c', 1],
  ])('is placed by %s', async (_, row, truth, most) => {
    expectToCover((await partsOf(row)).cpu, scoreOf(truth), most);
  });

  it('is placed by the period of the file where its row says nothing', async () => {
    const among = async (...names: string[]) =>
      (await partsOf(...['Core i5', ...names, ...names].map((name, at) => `Laptop ${at},${name},,8 GB,,`)))
        .cpu;
    expectToCover(await among('i5-6200U', 'i7-7500U', 'i3-6006U', 'i7-6700HQ'), scoreOf('i5-7200U'), 1);
    expect((await among('i5-6200U', 'i7-7500U', 'i3-6006U', 'i7-6700HQ')).score).toBeLessThan(45);
    expect((await among('i5-1335U', 'Ryzen 7 7840HS', 'Ultra 7 155H')).score).toBeGreaterThan(100);
  });

  it('leaves the graphics on its chip vague too', async () => {
    const { gpu } = await partsOf('Laptop A,Core i5,Intel graphics,8 GB,,2017');
    expect(gpu.name).toBe('Integrated graphics');
    expectToCover(gpu, estimateGraphics('HD Graphics 620')!.score, 1);
  });
});

it('an exact processor has no margin, whatever its row says, and nor have the graphics on its chip', async () => {
  expect(await partsOf('Laptop A,Core i5-1235U,Intel graphics,8 GB DDR3,Windows 7,2012')).toEqual({
    cpu: { score: 100, margin: 0, name: 'Core i5-1235U' },
    gpu: { score: 12, margin: 0, name: 'Iris Xe' },
  });
});
