// Joins the words that speak of one attribute: "long" and "battery life", "an i7" and "processor".
import { attributesOf, isCue, isSubject, type Mark, type Quality, recast, touches } from '../phrases/phrase';

const OUTRANKS = /^(?:trumps|beats|outweighs|before)$/;
const JOINT = /^(?:that|which|must|has to be)$/;

function shares(a: Mark | undefined, b: Mark | undefined): boolean {
  return attributesOf(a).some((attribute) => attributesOf(b).includes(attribute));
}

function describes(quality: Mark<Quality>, topic: Mark): boolean {
  // "Light" and "heavy" describe no other attribute.
  return shares(quality, topic) || (quality.general === true && !quality.attributes.includes('weight'));
}

/** A "screen" has a size and a resolution, and a sharp one is only sharp. */
function described(quality: Mark<Quality>, topic: Mark): string[] {
  return quality.general ? attributesOf(topic) : quality.attributes;
}

/** Two neighbours as one mark, where they say one thing. */
function joined(left: Mark, right: Mark, next: Mark | undefined): Mark | undefined {
  if (left.is === 'quality' && right.is === 'topic' && describes(left, right)) {
    return recast(left, { ...left, attributes: described(left, right), general: false }, right);
  }
  if (left.is === 'topic' && right.is === 'quality' && describes(right, left)) {
    // In "RAM big screen" and "screen, good keyboard", the quality is of what follows.
    const isTaken = touches(right, next) && next?.is !== 'cue' && next?.is !== 'break' && next?.is !== 'link';
    // In "matte screen fast", it has an attribute of its own.
    return isTaken || (touches(left, right) && right.attributes.length > 0 && !shares(left, right))
      ? undefined
      : recast(right, { ...right, attributes: described(right, left), general: false }, left);
  }
  if (left.text === 'more' && right.is === 'quality' && right.attributes.length > 0)
    return recast(right, { ...right, comparative: true }, left);
  // "Lighter than 2 kg" is a bound.
  if (left.is === 'quality' && isCue(right, 'than') && (next?.is === 'number' || next?.is === 'part')) {
    return recast(
      left,
      { is: 'cue', cue: left.direction === 'lower' ? 'under' : 'over', faces: 'next' },
      right,
    );
  }
  // "Battery over speed" ranks them.
  if (
    left.is === 'topic' &&
    (isCue(right, 'over', 'than') || OUTRANKS.test(right.text)) &&
    next?.is === 'topic'
  ) {
    return { ...recast(left, left, right, next), cues: new Set(['matters']) };
  }
  const [topic, value] = left.is === 'topic' ? [left, right] : [right, left];
  if (topic.is === 'topic' && value.is !== 'topic' && value.is !== 'quality' && shares(topic, value)) {
    return recast(value, value, topic);
  }
  return undefined;
}

/** "The budget isn't huge" says the same as "not a huge budget". */
function joinedAcrossDenial([topic, denial, quality, next]: readonly Mark[]): Mark | undefined {
  const isDenial = denial?.is === 'cue' && denial.faces === 'next' && isCue(denial, 'not', 'unneeded');
  return topic?.is === 'topic' && isDenial && quality?.is === 'quality' && !isCue(next, 'than')
    ? joined(topic, quality, next)
    : undefined;
}

/** A quality that describes something other than the product: "fast charging", "nice keyboard", "huge Excel files". */
function describesOther(mark: Mark, next: Mark | undefined, then: Mark | undefined): boolean {
  if (mark.is !== 'quality' || !touches(mark, next)) return false;
  const noun = next!.is === 'purpose' && touches(next, then) ? then! : next!;
  return mark.general === true && ['thing', 'rival', 'unknown'].includes(noun.is);
}

export function joinQualities(typed: readonly Mark[]): Mark[] {
  const marks = [...typed];
  for (let at = 0; at + 1 < marks.length;) {
    const denied = joinedAcrossDenial(marks.slice(at, at + 4));
    if (denied) marks.splice(at, 3, marks[at + 1]!, denied);
    // "A battery that is good" and "the screen has to be big" have a word between them.
    const between =
      marks[at]!.is === 'topic' && marks[at + 2]?.is === 'quality' && JOINT.test(marks[at + 1]!.text) ? 1 : 0;
    const one = joined(marks[at]!, marks[at + 1 + between]!, marks[at + 2 + between]);
    if (one) marks.splice(at, 2 + between, recast(one, one, ...marks.slice(at + 1, at + 1 + between)));
    else at++;
  }
  return marks.map((mark, at) => {
    const next = marks[at + 1];
    // "A budget 14-inch" is a cheap one.
    if (mark.text === 'budget' && mark.is === 'topic' && touches(mark, next) && isSubject(next)) {
      return recast(mark, { is: 'quality', direction: 'lower', attributes: mark.attributes });
    }
    // What is said of a "matte screen" is not said of screens.
    if (mark.is === 'topic' && marks[at - 1]?.is === 'trait' && touches(marks[at - 1], mark))
      return recast(mark, { is: 'thing' });
    if (describesOther(mark, next, marks[at + 2])) return recast(mark, { is: 'trait' });
    if (mark.is !== 'quality' || mark.attributes.length > 0) return mark;
    // Mere praise, as in "a good laptop for school", asks for nothing.
    if (mark.direction === 'better' && !mark.comparative && next?.is !== 'trait')
      return recast(mark, { is: 'filler' });
    return recast(mark, { is: mark.direction === 'worse' ? 'unknown' : 'trait' });
  });
}
