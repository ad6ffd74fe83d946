import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

/** What an attribute means, and a note on one product's value. The glossary loads with the first. */
export function Gloss({ attribute, value }: { attribute: string; value: string }): ReactNode {
  const { data, isError } = useQuery({
    queryKey: ['glossary'],
    queryFn: async () => (await import('../../profiles/laptop/glossary')).GLOSSARY,
  });
  if (isError) return 'The explanation could not be loaded. Check your connection, then reload.';
  const gloss = data?.[attribute];
  const [, note] = gloss?.notes?.find(([pattern]) => new RegExp(pattern).test(value)) ?? [];
  return (
    <>
      {gloss?.meaning}
      {note && (
        <span className="mt-2 block">
          <strong className="font-semibold">{value}.</strong> {note}
        </span>
      )}
    </>
  );
}
