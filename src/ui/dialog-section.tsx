import { useId, type ReactElement, type ReactNode } from 'react';

interface Props {
  title: string;
  note?: ReactNode;
  children: ReactNode;
}

/** A titled part of a dialog. */
export function DialogSection({ title, note, children }: Props): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className="min-w-0">
      <div className="mb-3">
        <h3 id={id} className="font-semibold tracking-tight">
          {title}
        </h3>
        {note && <p className="mt-0.5 text-[0.8125rem] leading-snug wrap-anywhere text-muted">{note}</p>}
      </div>
      {children}
    </section>
  );
}
