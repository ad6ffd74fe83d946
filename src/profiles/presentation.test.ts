import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LAPTOP_PRESENTATION } from './laptop/presentation';
import { readCatalog } from './read-catalog';

const { specLine, mainSpecs, jargon, loadGlossary, drawing, exampleWishes } = LAPTOP_PRESENTATION;

test('the labels that offer an explanation are those that the glossary has', async () => {
  expect(jargon.toSorted()).toEqual(Object.keys(await loadGlossary()).toSorted());
});

test('every attribute that the page is told to show is one that the sample has', async () => {
  const { catalog } = await readCatalog(readFileSync('public/sample-laptops.csv'), 'laptops.csv');
  const keys = catalog.columns.map(({ attribute }) => attribute.key);
  const named = [
    ...specLine,
    ...mainSpecs,
    drawing.inches,
    drawing.resolution,
    ...Object.keys(exampleWishes),
  ];
  expect(named.filter((key) => !keys.includes(key))).toEqual([]);
});
