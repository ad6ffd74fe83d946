import { capitalised } from '../../../catalog/model/letter-case';
import { useFormatters, type FormatterOf } from '../../../components/wording/use-formatters';
import type { Lesson } from '../../../engine/model/screen';
import { useScreen } from '../../../store/visit/screen';
import { useVisit } from '../../../store/visit/use-visit';
import { needFromLiking, putAbove } from './corrections';

function describeLesson(lesson: Lesson, formatterOf: FormatterOf): string {
  const { attribute, name } = formatterOf(lesson.attribute);
  const { noun, key, style } = attribute;
  if (lesson.kind === 'priority') {
    const seem = /[^s]s$/.test(noun) ? 'seem' : 'seems';
    return `${capitalised(noun)} ${seem} to matter more to you than ${formatterOf(lesson.than).attribute.noun}`;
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

interface Reply {
  label: string;
  give: () => void;
}

export interface LessonLine {
  text: string;
  replies: Reply[];
  dismiss: () => void;
}

/** `edit` opens the control in which the shopper can state another value. */
export function useLessons(edit: (attribute: string) => void): LessonLine[] {
  const { lessons, stated } = useScreen();
  const { react } = useVisit();
  const formatterOf = useFormatters();

  function repliesTo(lesson: Lesson): Reply[] {
    const { attribute } = lesson;
    if (lesson.kind === 'priority') {
      return [
        { label: 'That’s right', give: () => react(putAbove(stated, attribute, lesson.than)) },
        { label: 'Other way round', give: () => react(putAbove(stated, lesson.than, attribute)) },
      ];
    }
    return [
      {
        label: 'Make it a need',
        give: () => react(needFromLiking(formatterOf(attribute).attribute, lesson.value)),
      },
      { label: 'Correct it', give: () => edit(attribute) },
    ];
  }

  return lessons.map((lesson) => ({
    text: describeLesson(lesson, formatterOf),
    replies: repliesTo(lesson),
    dismiss: () => react([{ do: 'dismiss', attribute: lesson.attribute }]),
  }));
}
