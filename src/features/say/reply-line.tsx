import type { ReactElement, ReactNode } from 'react';
import { joinWithAnd } from '../../ui/sentence';
import { VerdictIcon, type Verdict } from '../../ui/verdict';
import { useSummary } from './use-summary';

const LONGEST_QUOTE = 120;

const quoted = (words: string): string =>
  `“${words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE)}…` : words}”`;

interface LineProps {
  verdict: Verdict;
  lead: string;
  children: ReactNode;
}

function Line({ verdict, lead, children }: LineProps): ReactElement {
  return (
    <span className="flex gap-2.5">
      <VerdictIcon verdict={verdict} className="mt-[0.2em]" />
      <span className="min-w-0 wrap-anywhere text-muted">
        <strong className="font-medium text-ink">{lead}</strong> {children}
      </span>
    </span>
  );
}

export function ReplyLine({ understood, unread }: { understood: boolean; unread: string[] }): ReactElement {
  const summary = useSummary();
  const rest = joinWithAnd(unread.map(quoted));
  return (
    <span className="mt-2.5 flex animate-arrive flex-col gap-1 px-4 text-sm">
      {understood && (
        <Line verdict="met" lead="Understood:">
          {summary}
        </Line>
      )}
      {rest && (
        <Line verdict="unknown" lead={understood ? 'Not understood:' : 'Nothing was understood'}>
          {understood ? rest : `in ${rest}. Try a budget, or a feature that you care about.`}
        </Line>
      )}
    </span>
  );
}
