import { describe, expect, it } from 'vitest';
import { estimateGraphics } from './graphics';

const score = (text: string, processor?: string) => estimateGraphics(text, processor)?.score ?? NaN;

describe('estimateGraphics', () => {
  it('puts the GeForce RTX 4060 at 100', () => {
    expect(score('RTX 4060')).toBe(100);
  });

  it.each([
    ['8 GB, NVIDIA® GEFORCE RTX™ 4060 Graphics', 'GeForce RTX 4060'],
    ['i7-10875H/32GB/1TB SSD/RTX2080 SUPER/17.3"', 'GeForce RTX 2080 Super'],
    ['Nvidia GeForce GTX 1050Ti', 'GeForce GTX 1050 Ti'],
    ['GTX 1650 Max Q', 'GeForce GTX 1650 Max-Q'],
    ['Intel Iris Xe + NVIDIA GeForce MX 550', 'GeForce MX550'],
    ['Nvidia GeForce GT 940MX', 'GeForce 940MX'],
    ['NVIDIA Quadro M1000M', 'Quadro M1000M'],
    ['T 1200', 'Quadro T1200'],
    ['NVIDIA RTX A2000', 'RTX A2000'],
    ['NVIDIA RTX 2000 Ada Generation', 'RTX 2000 Ada'],
    ['NVIDIA RTX PRO 3000 Blackwell', 'RTX PRO 3000'],
    ['AMD Radeon RX6550M', 'Radeon RX 6550M'],
    ['AMD Radeon R5 M430', 'Radeon R5 M430'],
    ['AMD Radeon Pro 560X', 'Radeon Pro 560X'],
    ['AMD Radeon 780M', 'Radeon 780M'],
    ['Intel Arc A370M', 'Arc A370M'],
    ['Intel Arc 140V', 'Arc 140V'],
    ['Intel Iris Xᵉ Graphics', 'Iris Xe'],
    ['Intel UHD Graphics 620', 'UHD Graphics 620'],
    ['Apple M2 Max 38-core', 'Apple M2 Max, 38-core'],
    ['Qualcomm Adreno 618', 'Adreno 618'],
    ['ARM Mali T860 MP4', 'Mali-T860'],
  ])('reads %s as %s', (text, name) => {
    expect(estimateGraphics(text)?.name).toBe(name);
  });

  it.each([
    ['Integrated', 'Ryzen 7 7840HS', 'Radeon 780M'],
    ['AMD Radeon', 'Ryzen 5 7520U', 'Radeon 610M'],
    ['integrated', 'Core i5-1235U', 'Iris Xe'],
    ['Intel Arc Graphics', 'Core Ultra 7 258V', 'Arc 140V'],
    ['Integrated', 'Apple M3 Pro', 'Apple M3 Pro'],
    ['10-Core GPU', 'Apple M2', 'Apple M2, 10-core'],
    ['Qualcomm Adreno', 'Snapdragon X Elite', 'Adreno X1-85'],
  ])('reads %s beside a %s as %s', (text, processor, name) => {
    expect(estimateGraphics(text, processor)?.name).toBe(name);
  });

  it('places a name that spans generations by the processor', () => {
    expect(score('Intel UHD Graphics', 'Core i3-1215U')).toBeGreaterThan(
      score('Intel UHD Graphics', 'Celeron N4020'),
    );
  });

  it.each([
    '',
    '16 GB DDR5 RAM',
    '15.6" 4K UHD Laptop',
    'Full HD 1080 display',
    'Intel Core i5-1235U/8GB/512GB M.2 SSD',
    'ThinkPad T500',
    'Alienware m16',
    'TUF A16',
    'Logitech MX Master',
    'Laptop with integrated webcam',
    'NVIDIA GeForce RTX Graphics',
    'AMD Radeon',
  ])('finds no graphics in "%s" beside an Intel processor', (text) => {
    expect(estimateGraphics(text, 'Core i5-1235U')).toBeUndefined();
  });

  it('does not guess at integrated graphics without a processor', () => {
    expect(estimateGraphics('Integrated')).toBeUndefined();
  });

  it.each([
    ['RTX 3050', 'RTX 3050 Ti'],
    ['Radeon 610M', 'RTX 4070'],
    ['Intel UHD Graphics', 'Intel UHD Graphics 620'],
  ])('finds %s less specific than %s', (vague, exact) => {
    expect(estimateGraphics(vague)?.specificity).toBeLessThan(estimateGraphics(exact)?.specificity ?? 0);
  });
});
