import { expect, it } from 'vitest';
import { readLines } from '../../../profiles/reading.fixture';
import { answerRows } from './answer-rows';

it('gives each unknown stock word one row, with both its answers', async () => {
  const { questions } = await readLines(
    'Name,Price,RAM,Availability',
    'Acer laptop,700,16 GB,In stock',
    'HP laptop,400,8 GB,Ask Maria',
    'Dell laptop,600,8 GB,Blue shelf',
  );
  const { pairs, others } = answerRows(questions[0]!.answers);
  expect(pairs.map(({ subject, answers }) => [subject, answers.length])).toEqual([
    ['"Ask Maria"', 2],
    ['"Blue shelf"', 2],
  ]);
  expect(others).toHaveLength(1);
});
