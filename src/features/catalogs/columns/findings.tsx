import { useState, type ReactElement } from 'react';
import { capitalised } from '../../../catalog/model/letter-case';
import type { Problem, SkippedRow } from '../../../catalog/model/types';
import { Button } from '../../../ui/button';
import { formatCount } from '../../../ui/sentence';
import { Collapsible } from './collapsible';

const AT_FIRST = 50;

interface Props {
  noun: string;
  total: number;
  listed: (SkippedRow | Problem)[];
}

export function Findings({ noun, total, listed }: Props): ReactElement | null {
  const [whole, setWhole] = useState(false);
  if (total === 0) return null;
  const shown = whole ? listed : listed.slice(0, AT_FIRST);
  return (
    <Collapsible title={formatCount(total, noun)}>
      <ul className="pb-3 text-[0.8125rem]">
        {shown.map((finding, at) => (
          <li key={at} className="flex gap-3 py-1">
            <span className="w-20 shrink-0 text-muted tabular-nums">Row {finding.row}</span>
            <span className="min-w-0 wrap-anywhere">
              {'column' in finding ? (
                <>
                  <span className="font-medium">{finding.column}:</span> “{finding.text.slice(0, 120)}”{' '}
                  {finding.reason}
                </>
              ) : (
                capitalised(finding.reason)
              )}
            </span>
          </li>
        ))}
      </ul>
      {listed.length > AT_FIRST && (
        <Button look="link" size="small" className="mb-3 -ml-2.5" onClick={() => setWhole(!whole)}>
          {whole ? 'Show fewer' : `Show ${(listed.length - AT_FIRST).toLocaleString()} more`}
        </Button>
      )}
      {whole && total > listed.length && (
        <p className="pb-3 text-xs text-muted">
          The command <code>weighup inspect</code> finds the rest.
        </p>
      )}
    </Collapsible>
  );
}
