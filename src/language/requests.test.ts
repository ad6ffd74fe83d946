import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dataPath } from '../catalog/real-data.fixture';
import { type Labelled, score } from './scoring.fixture';

const path = dataPath('requests.json');

test.skipIf(!existsSync(path))('nine in ten labelled needs are read, and next to none wrongly', () => {
  const requests: Labelled[] = JSON.parse(readFileSync(path, 'utf8'));
  const scores = requests.map(score);
  const total = scores.reduce((sum, { expressible }) => sum + expressible, 0);
  const [missed, wrong] = [scores.flatMap((one) => one.missed), scores.flatMap((one) => one.wrong)];
  const faults = JSON.stringify(scores.filter((one) => one.missed.length + one.wrong.length > 0));
  console.info(`${total - missed.length} of ${total} needs read, ${wrong.length} wrongly`, faults);
  expect(missed.length / total).toBeLessThanOrEqual(0.1);
  expect(wrong.length).toBeLessThanOrEqual(1);
});
