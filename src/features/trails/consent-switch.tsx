import type { ReactElement } from 'react';
import { useConsent } from '../../store/trails/use-consent';

export function ConsentSwitch(): ReactElement {
  const consent = useConsent();
  if (!consent)
    return <p className="rounded-xl bg-well p-3.5">Visits on this catalog are not sent anywhere.</p>;
  return (
    <div className="rounded-xl bg-well p-3.5">
      <label className="flex min-h-6 items-center gap-2.5 font-medium">
        <input
          type="checkbox"
          className="size-4 shrink-0"
          checked={consent.agreed === true}
          onChange={({ target }) => consent.answer(target.checked)}
        />
        Send this visit and later ones to the shop
      </label>
      <p className="pl-6.5 text-[0.8125rem] text-muted">
        They improve the advice for other shoppers. You can stop at any time, but the shop keeps what it has
        already received.
      </p>
    </div>
  );
}
