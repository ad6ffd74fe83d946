import { expect, test } from 'vitest';
import { GLOSSARY } from '../../profiles/laptop/glossary';
import { JARGON } from './jargon';

test('the labels that offer an explanation are those that the glossary has', () => {
  expect(JARGON.toSorted()).toEqual(Object.keys(GLOSSARY).toSorted());
});
