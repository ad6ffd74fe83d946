import { useState } from 'react';
import type { Visit } from '../../engine/model/actions';
import type { Interpretation } from '../../language/understand';
import { useCatalog } from '../../store/catalog/use-catalog';
import { inTurn } from '../../store/visit/change-visit';
import { useVisit } from '../../store/visit/use-visit';
import { useVisitStore } from '../../store/visit/visit-store';

interface Reply {
  /** The visit that it is about. Any later step puts it away. */
  visit: Visit;
  understood: boolean;
  /** Absent if the reader could not be loaded. */
  unread?: string[];
}

export interface Say {
  text: string;
  setText: (text: string) => void;
  submit: () => void;
  reply: Reply | undefined;
}

/** The typed text lives here and nowhere else: only the actions that it was read as join the visit. */
export function useSay(): Say {
  const { engine } = useCatalog();
  const { state } = useVisit();
  const visit = useVisitStore((store) => store.visit);
  const [text, setText] = useState('');
  const [reply, setReply] = useState<Reply>();
  const [isReading, setReading] = useState(false);

  async function say(): Promise<void> {
    const read = async (): Promise<Partial<Interpretation>> =>
      await engine.ask(useVisitStore.getState().visit, { about: 'words', text });
    const { step = [], unread } = await inTurn(read).catch((): Partial<Interpretation> => ({}));
    await state(() => step);
    const after = useVisitStore.getState().visit;
    const understood = after.at(-1) === step;
    // What was not understood stays, to be put another way.
    if (understood) setText((now) => (now === text ? '' : now));
    setReply({ visit: after, understood, unread });
  }

  return {
    text,
    setText,
    submit: () => {
      if (isReading || !text.trim()) return;
      setReading(true);
      void say().finally(() => setReading(false));
    },
    reply: reply?.visit === visit ? reply : undefined,
  };
}
