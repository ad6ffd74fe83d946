import type { Lapse, Lesson } from '../../engine/model/screen';
import { capitalised } from '../../ui/sentence';
import type { ScaleOf } from '../../components/wording/use-naming';
import { describeNeed } from '../../components/wording/preferences';

export function describeLesson(lesson: Lesson, scaleOf: ScaleOf): string {
  const { attribute, name } = scaleOf(lesson.attribute);
  const { noun, key, style } = attribute;
  if (lesson.kind === 'priority') {
    const seem = /[^s]s$/.test(noun) ? 'seem' : 'seems';
    return `${capitalised(noun)} ${seem} to matter more to you than ${scaleOf(lesson.than).attribute.noun}`;
  }
  const value = name(lesson.value);
  if (lesson.kind === 'around') {
    return style === 'money'
      ? `You seem to be looking at around ${value}`
      : `For ${noun}, you seem to like around ${value}`;
  }
  if (typeof lesson.value === 'boolean') return `For ${noun}, you seem to lean to ${value.toLowerCase()}`;
  // A maker's name speaks for itself, where "Manual" or "Blue" may not.
  return key === 'brand' ? `You seem to like ${value}` : `For ${noun}, you seem to like ${value}`;
}

/** Completes "To show you more, …". */
export function describeLapse({ attribute, was, now }: Lapse, scaleOf: ScaleOf): string {
  const scale = scaleOf(attribute);
  const need = `your ${scale.attribute.noun} need`;
  if (now) return `${need} went back to ${describeNeed(scale, now)}`;
  return `${need}${was ? ` (${describeNeed(scale, was)})` : ''} was set aside`;
}
