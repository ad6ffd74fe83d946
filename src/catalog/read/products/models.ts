import { regex } from '../../model/pattern';
import type { Value } from '../../model/types';
import { headOf } from '../columns/name-head';
import type { Profile } from '../profile/profile';

const MODEL_WORDS = 4;

/** The end of "15-fb0157AX" or "B1502CBA-EJ0436X" tells configurations apart, not models. */
const CONFIGURATION_CODE = /(?<=\d[a-z]*)-(?=[a-z]*\d)[a-z\d]{4,}\b/g;
const PART_NUMBER = /^(?=.*\d.*\d.*\d)(?=.*[a-z])[a-z\d]{7,}$/;

/** The words of a name that say which model it is, as "envy x360" does. A size and filler alone give none. */
function modelWords(head: string, maker: string, sizes: RegExp, filler: RegExp): string {
  const makerWords = maker.toLowerCase().split(' ');
  const wordsOf = (text: string): string[] =>
    text
      .replace(filler, ' ')
      .replace(CONFIGURATION_CODE, '')
      .split(/[^\p{L}\d]+/u)
      .filter((word) => word && !makerWords.includes(word));
  // A model is named before the size. Only where nothing is, may it come after.
  const words =
    head
      .toLowerCase()
      .split(sizes)
      .map(wordsOf)
      .find((stretch) => stretch.length > 0) ?? [];
  return words
    .filter((word, index) => index === 0 || !PART_NUMBER.test(word))
    .slice(0, MODEL_WORDS)
    .join(' ');
}

/** Per product, a number that it shares with its group, or else with those of the same maker, model words and size. */
export function groupModels(
  names: readonly string[],
  groups: readonly string[],
  makers: readonly (Value | undefined)[],
  sizes: readonly (Value | undefined)[],
  profile: Profile,
): Uint32Array {
  const { naming } = profile;
  const filler = new RegExp(naming?.filler ?? '', 'gi');
  const wordsOfHead = new Map<string, string>();
  const numbers = new Map<string, number>();

  function modelOf(name: string, product: number): string {
    if (!naming) return name;
    const maker = String(makers[product] ?? '');
    const head = headOf(name, profile);
    if (!wordsOfHead.has(head)) wordsOfHead.set(head, modelWords(head, maker, regex(naming.sizes), filler));
    return `${maker}|${wordsOfHead.get(head)}|${Math.floor(Number(sizes[product]))}`;
  }

  return Uint32Array.from(names, (name, product) => {
    const model = groups[product] || modelOf(name, product);
    if (!numbers.has(model)) numbers.set(model, numbers.size);
    return numbers.get(model)!;
  });
}
