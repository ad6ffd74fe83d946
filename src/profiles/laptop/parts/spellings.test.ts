import { describe, expect, it } from 'vitest';
import { MODEL } from './estimate';
import { estimateGraphics } from './graphics';
import { estimateProcessor } from './processor';
import { commonProcessors } from './processor-names';

/** Each way of writing a tier and a model number, for each part. */
function spelt(usual: string, parts: string, forms: string): [loose: string, usual: string][] {
  return parts.split(', ').flatMap((part) => {
    const [tier = '', number = ''] = part.split(' ');
    const fill = (form: string) => form.replace('#', tier).replace('@', number);
    return forms.split(', ').map((form): [string, string] => [fill(form), fill(usual)]);
  });
}

const INTEL = 'Intel Core i#-@, Intel i# @, i#@, Core # @, Intel® Core™ # processor @, Intel # @';
const ULTRA = `${INTEL}, Ultra#-@, Intel Ultra # @, U#-@, CU# @, Core(TM) Ultra i# @, CoreUltra # @`;
const RYZEN = 'R# @, R#-@, Ryzen# @, AMD Ryzen™ # PRO @, AMD R# @, RYZEN #-@ Processor';

describe('a loose spelling of a modern part', () => {
  it('gives the processor its usual score', () => {
    const spellings = [
      ...spelt('Core # @', '3 100U, 5 120U, 7 150U, 5 210H, 7 240H, 9 270H', `${ULTRA}, C#-@`),
      ...spelt('Core Ultra # @', '5 125U, 5 125H, 7 155H, 7 258V, 9 185H, 9 275HX', ULTRA),
      ...spelt(
        'Core i#-@',
        '3 1315U, 5 12450H, 7 1360P, 7 13700HX, 5 1135G7',
        `${INTEL}, @, @ Intel Core i#, Core i# (new) @`,
      ),
      ...spelt('Ryzen # @', '5 7520U, 7 7735HS, 7 8845HS, 9 7945HX', `${RYZEN}, AMD @, Ryzen #@, @ Ryzen #`),
      ...spelt('Ryzen # @', '5 220, 7 260, 7 170', `${RYZEN}, Ryzen AI # @, Ryzen # H @`),
      ...spelt(
        'Ryzen AI # @',
        '5 340, 7 350, 9 365, 9 370',
        `${RYZEN}, R# AI @, Ryzen AI# @, AMD AI # @, Ryzen # HX@`,
      ),
      ...spelt('Snapdragon X @', 'X Elite, X Plus', 'Snapdragon @, Snapdragon X@, Qualcomm X-@'),
    ];
    const scoreOf = (text: string) =>
      [estimateProcessor(text)?.score, estimateProcessor(text)?.margin].join();
    expect(spellings.filter(([loose, usual]) => scoreOf(loose) !== scoreOf(usual))).toEqual([]);
  });

  it('gives the graphics their usual score', () => {
    const spellings = [
      ...spelt(
        'RTX @',
        '- 2050, - 3050, - 4060, - 5070',
        '@, @ RTX, GTX @, GeForceRTX™@, NV RTX@ 8GB, RTX@8G, Nvidia @, i5-13420H @ 16GB',
      ),
      ...spelt(
        'Radeon @',
        '- 660M, - 680M, - 780M, - 890M',
        '@, Radeon@, Radeon RX @, Radeon™ Graphics @, Radeon Vega @, Radeon R7 @',
      ),
      ...spelt('Arc @', '- 140V, - 130T, - B390', 'Arc@, Intel® Arc™ GPU @, Arc Graphics @'),
    ];
    const scoreOf = (text: string) => estimateGraphics(text)?.score;
    expect(spellings.filter(([loose, usual]) => scoreOf(loose) !== scoreOf(usual))).toEqual([]);
  });

  it.each(['Intel HD Graphics', 'Intel UHD', 'Iris Xe'])(
    'takes %s beside a Core Ultra for its own graphics',
    (text) => {
      expect(estimateGraphics(text, 'Core Ultra 7 258V')?.name).toBe('Arc 140V');
    },
  );

  it.each([
    'i5 13th',
    '13th i5',
    'i5 de 13e génération',
    'Core i5 13. Generation',
    'i5 13ª geração',
    '第13世代 Core i5',
    'Core i5 13-го поколения',
  ])('keeps the generation of %s', (text) => {
    expect(estimateProcessor(text)?.name).toBe('Core i5, 13th gen');
  });
});

it.each([
  ['Core i5-520M', 'Core i5-520M'],
  ['Celeron Dual Core 3205U', 'Celeron 3205U'],
  ['ThinkBook 14 Gen 2 Core i5', 'Core i5'],
  ['Ryzen 3 320 HDD', 'Ryzen 3'],
  ['Radeon R7 260', undefined],
])('does not take %s for a modern part', (text, name) => {
  expect(estimateProcessor(text)?.name).toBe(name);
});

it('reads every common processor as an exact part', () => {
  expect(commonProcessors().filter(({ score, specificity }) => !(score > 0 && specificity >= MODEL))).toEqual(
    [],
  );
});
