import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { useVisit } from '../../store/visit/use-visit';

export function TakeTradeoff({ index }: { index: number }): ReactElement {
  const { reaction } = useVisit();
  return (
    <Button look="soft" className="shrink-0" {...reaction([{ do: 'accept', category: index }])}>
      Take this tradeoff
    </Button>
  );
}
