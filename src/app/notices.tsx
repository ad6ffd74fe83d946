import type { ReactElement, ReactNode } from 'react';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { leaving } from '../ui/take-focus';
import { dismissRefusal, useVisitStore } from '../store/visit/visit-store';
import { messagesOf, tell, useNoticeStore } from '../store/notices';

/** The messages float, so they are seen however far the page is scrolled. */
export function Notices({ children }: { children: ReactNode }): ReactElement {
  const messages = messagesOf(useNoticeStore());
  const refusal = useVisitStore((store) => store.refusal);
  return (
    <section
      aria-label="Messages"
      aria-live="polite"
      className="pointer-events-none fixed inset-x-4 bottom-18 z-30 mx-auto flex max-w-xl flex-col gap-2 *:pointer-events-auto lg:bottom-6 print:hidden"
    >
      {messages.map(([topic, { title, text, tone, wayOn }]) => (
        <Notice key={topic} trouble={tone === 'trouble'} onDismiss={leaving(() => tell(topic, undefined))}>
          <strong className="block font-semibold">{title}</strong> {text}
          {wayOn && (
            <Button
              size="small"
              className="mt-2 flex!"
              onClick={leaving(() => {
                tell(topic, undefined);
                wayOn.take();
              })}
            >
              {wayOn.label}
            </Button>
          )}
        </Notice>
      ))}
      {refusal && !refusal.need && (
        <Notice trouble onDismiss={leaving(dismissRefusal)}>
          {refusal.reason}
        </Notice>
      )}
      {children}
    </section>
  );
}
