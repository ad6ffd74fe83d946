import fc from 'fast-check';
import { InputError } from './model/input-error';

const AWKWARD = [null, true, 0, -1, 0.5, 1e308, '', ' ', '(', '__proto__', 'constructor', 'toString', [], {}];

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [{ holder: value, key }, ...placesIn(value[key])]);
}

/** Valid JSON with a few of its parts removed, renamed, swapped for others of its own, or replaced by anything. */
export function mutationsOf(valid, words = []) {
  const stranger = fc.oneof(fc.constantFrom(...AWKWARD, ...words), fc.jsonValue({ maxDepth: 1 }));
  const anywhere = fc.noBias(fc.nat());
  const change = fc.tuple(
    fc.constantFrom('remove', 'rename', 'copy', 'replace'),
    anywhere,
    anywhere,
    stranger,
  );
  return fc.array(change, { minLength: 1, maxLength: 3 }).map((changes) => {
    const mutant = structuredClone(valid);
    for (const [how, at, from, value] of changes) {
      const places = placesIn(mutant);
      const [{ holder, key }, source] = [at, from].map((index) => places[index % places.length]);
      if (how === 'copy') holder[key] = structuredClone(source.holder[source.key]);
      else if (how === 'replace') holder[key] = structuredClone(value);
      else if (Array.isArray(holder)) holder.splice(Number(key), 1);
      else {
        if (how === 'rename') holder[typeof value === 'string' ? value : source.key] = holder[key];
        delete holder[key];
      }
    }
    return JSON.parse(JSON.stringify(mutant));
  });
}

/** The text cut short, or with a stretch replaced by noise. */
export function garblingsOf(text) {
  const lost = fc.constantFrom(0, 1, 5, text.length);
  return fc
    .tuple(fc.noBias(fc.nat(text.length)), lost, fc.string({ unit: 'binary', maxLength: 3 }))
    .map(([at, length, noise]) => text.slice(0, at) + noise + text.slice(at + length));
}

/** Tries seeded inputs, and counts those that work and those that are refused in a sentence. Any other end fails. */
export async function fuzz(inputs, use, numRuns = 1000) {
  const counts = { taken: 0, refused: 0 };
  const survives = fc.asyncProperty(inputs, async (input) => {
    try {
      await use(input);
      counts.taken++;
    } catch (error) {
      if (!(error instanceof InputError) || !error.message.endsWith('.')) throw error;
      counts.refused++;
    }
  });
  await fc.assert(survives, { seed: 1, numRuns });
  return counts;
}
