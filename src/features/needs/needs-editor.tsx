import { Plus } from 'lucide-react';
import { Suspense, useRef, type ReactElement } from 'react';
import { whenNeeded } from '../../components/on-demand';
import { useScreen } from '../../store/visit/screen';
import { Button } from '../../ui/button';
import { NeedSection } from './need-section';
import { UnitSwitch } from './unit-switch';
import { useNeedList } from './use-need-list';

const EarlierCritiques = whenNeeded(async () => (await import('./earlier-critiques')).EarlierCritiques);
const Lessons = whenNeeded(async () => (await import('./lessons/lessons')).Lessons);

export function NeedsEditor(): ReactElement {
  const { listed, addable, isOpen, justAdded, toggle, add, remove } = useNeedList();
  const hasSteps = useScreen().path.length > 0;
  const editor = useRef<HTMLDivElement>(null);
  // A button that removes itself leaves the focus here.
  const keepFocus = (): void => editor.current?.focus({ preventScroll: true });
  return (
    <div ref={editor} tabIndex={-1} className="pb-5">
      {listed.map(({ key }) => (
        <NeedSection
          key={key}
          attribute={key}
          open={isOpen(key)}
          focused={key === justAdded}
          onToggle={() => toggle(key)}
          onDrop={() => {
            remove(key);
            keepFocus();
          }}
        />
      ))}
      <Suspense>{hasSteps && <EarlierCritiques onForget={keepFocus} />}</Suspense>
      <Suspense>{hasSteps && <Lessons onEdit={add} onReply={keepFocus} />}</Suspense>
      {addable.length > 0 && (
        <fieldset aria-label="Add a need" className="min-w-0 mt-5">
          <h3 className="mb-2.5 eyebrow text-muted">Add a need</h3>
          <div className="flex flex-wrap gap-1.5">
            {addable.map(({ key, label }) => (
              <Button key={key} size="small" icon={Plus} onClick={() => add(key)}>
                {label}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      <UnitSwitch />
    </div>
  );
}
