import { useScales } from '../../components/wording/use-naming';
import type { Lesson } from '../../engine/model/screen';
import { useScreen } from '../../store/visit/screen';
import { useVisit } from '../../store/visit/use-visit';
import { insistOn, putAbove } from './corrections';
import { describeLesson } from './lesson-wording';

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
  const scaleOf = useScales();

  function repliesTo(lesson: Lesson): Reply[] {
    const { attribute } = lesson;
    if (lesson.kind === 'priority') {
      return [
        { label: 'That’s right', give: () => react(putAbove(stated, attribute, lesson.than)) },
        { label: 'Other way round', give: () => react(putAbove(stated, lesson.than, attribute)) },
      ];
    }
    return [
      { label: 'Make it a need', give: () => react(insistOn(scaleOf(attribute).attribute, lesson.value)) },
      { label: 'Correct it', give: () => edit(attribute) },
    ];
  }

  return lessons.map((lesson) => ({
    text: describeLesson(lesson, scaleOf),
    replies: repliesTo(lesson),
    dismiss: () => react([{ do: 'dismiss', attribute: lesson.attribute }]),
  }));
}
