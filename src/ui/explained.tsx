import { useId, useState, type ReactElement, type ReactNode } from 'react';

/** A word that opens its own explanation. The browser dismisses it, and places it where it can. */
export function Explained({ word, children }: { word: string; children: ReactNode }): ReactElement {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        popoverTarget={id}
        aria-label={`${word}: what it means`}
        className="cursor-help text-left underline decoration-muted/60 decoration-dotted underline-offset-3 hover:text-ink print:no-underline"
      >
        {word}
      </button>
      <span
        id={id}
        popover="auto"
        aria-live="polite"
        onBeforeToggle={({ newState }) => setOpen(newState === 'open')}
        className="m-auto w-72 max-w-[calc(100vw-1rem)] rounded-xl border border-edge bg-card p-3.5 text-left text-[0.8125rem] leading-normal font-normal text-ink shadow-xl supports-[position-area:bottom]:m-1.5 supports-[position-area:bottom]:[position-area:bottom] supports-[position-area:bottom]:[position-try-fallbacks:flip-block]"
      >
        {isOpen && children}
      </span>
    </>
  );
}
