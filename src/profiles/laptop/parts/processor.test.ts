import { describe, expect, it } from 'vitest';
import { estimateProcessor } from './processor';

const score = (text: string) => estimateProcessor(text)?.score ?? NaN;

const NAMES = [
  ['Intel® Core™ i7-1355U Processor', 'Core i7-1355U'],
  ['ASUS F515EA Intel Core i3-1115G4/8GB/256GB/15.6"', 'Core i3-1115G4'],
  ['INTEL COREI7-9750H', 'Core i7-9750H'],
  ['Intel Core i7-10750/16GB', 'Core i7-10750'],
  ['Intel 8th Generation Core i5', 'Core i5, 8th gen'],
  ['Intel Core I7 12th', 'Core i7, 12th gen'],
  ['Intel Core i5 2.3GHz', 'Core i5'],
  ['Core i5 1080p webcam', 'Core i5'],
  ['Core i5 256G SSD', 'Core i5'],
  ['Core i7 4800 MHz DDR5', 'Core i7'],
  ['ThinkPad X1 Carbon Gen 11 Core i7', 'Core i7'],
  ['Dell Inspiron N5110 Core i5', 'Core i5'],
  ['Intel Core M m3-7Y30 1GHz', 'Core m3-7Y30'],
  ['Apple MacBook 12" Core M3 8GB', 'Core m3'],
  ['Intel Xeon E3-1505M V6 3GHz', 'Xeon E3-1505M v6'],
  ['Intel Core Ultra 7 Series 1 155H', 'Core Ultra 7 155H'],
  ['Intel Core Ultra 7 (Series 2)', 'Core Ultra 7, Series 2'],
  ['Intel Core Ultra X7 358H', 'Core Ultra X7 358H'],
  ['Intel Core 5 Processor Series 1 120U', 'Core 5 120U'],
  ['Intel Core i3 N305', 'Core i3-N305'],
  ['Intel Processor N100', 'Intel N100'],
  ['Intel Celeron Dual Core N3350 1.1GHz', 'Celeron N3350'],
  ['Intel Pentium Gold 7505', 'Pentium Gold 7505'],
  ['Intel Atom x5-Z8350', 'Atom Z8350'],
  ['7th Gen Amd Ryzen 7  7840hs', 'Ryzen 7 7840HS'],
  ['AMD Ryzen 7 7000 Series', 'Ryzen 7, 7000 series'],
  ['AMD Ryzen 7 200 Series', 'Ryzen 7, 200 series'],
  ['AMD Ryzen 7 260', 'Ryzen 7 260'],
  ['AMD Ryzen 5 128 SSD', 'Ryzen 5'],
  ['AMD Ryzen 7 240 Hz', 'Ryzen 7'],
  ['AMD Ryzen™ AI 9 HX PRO 370', 'Ryzen AI 9 HX 370'],
  ['AMD Ryzen AI Max+ 395', 'Ryzen AI Max+ 395'],
  ['AMD A10-Series 9600P 2.4GHz', 'AMD A10-9600P'],
  ['AMD Athlon Silver 3050U', 'Athlon 3050U'],
  ['MacBook Pro 14" Laptop - M2 Pro chip - 16GB', 'Apple M2 Pro'],
  ['Apple MacBook Air 8-core M3', 'Apple M3'],
  ['Snapdragon® X Elite X1E-80-100', 'Snapdragon X Elite X1E-80'],
  ['Mediatek MT8183', 'Kompanio 500'],
] as const;

describe('estimateProcessor', () => {
  it('puts the Core i5-1235U at 100', () => {
    expect(score('i5-1235U')).toBe(100);
  });

  it.each(NAMES)('reads %s as %s', (text, name) => {
    expect(estimateProcessor(text)?.name).toBe(name);
  });

  it('reads its own names back, because graphics are placed by them', () => {
    for (const [, name] of NAMES) expect(estimateProcessor(name)?.name).toBe(name);
  });

  it.each([
    '',
    '2.4 GHz',
    'Intel Quad Core 3.1GHz',
    'Alienware m16',
    '512GB M.2 SSD',
    'M2 SSD 1TB',
    'Yoga 7i',
    'Ideapad 3i',
    'ASUS TUF A16 AMD Advantage',
    'Radeon R5 M430',
    'Nitro 5 N20',
    'XPS 13',
    'Lenovo N100',
    'Galaxy Book4 Ultra 16',
    'Galaxy Tab A9',
    'Non-AMD/Intel processor',
  ])('finds no processor in "%s"', (text) => {
    expect(estimateProcessor(text)).toBeUndefined();
  });

  it('rates a newer or higher-power part above a higher tier', () => {
    expect(score('i3-1215U')).toBeGreaterThan(score('i7-7500U'));
    expect(score('i5-13500H')).toBeGreaterThan(score('i7-1355U'));
    expect(score('Ryzen 5 5600H')).toBeGreaterThan(score('Ryzen 5 7520U'));
  });

  it('gives a margin to a name without a model number, and none to an exact one', () => {
    expect(estimateProcessor('Core i7')?.margin).toBeGreaterThan(
      estimateProcessor('13th Gen Core i7')!.margin!,
    );
    expect(estimateProcessor('Core i7-1355U')).not.toHaveProperty('margin');
  });

  it.each([
    ['Core i7', '13th Gen Core i7'],
    ['13th Gen Core i7', 'Core i7-1355U'],
    ['Ryzen 7 7000 Series', 'Ryzen 7 7840HS'],
    ['Apple M2', 'Apple M2 Max'],
  ])('finds %s less specific than %s', (vague, exact) => {
    expect(estimateProcessor(vague)?.specificity).toBeLessThan(estimateProcessor(exact)?.specificity ?? 0);
  });
});
