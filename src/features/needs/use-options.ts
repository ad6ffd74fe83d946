import { useState } from 'react';
import type { Value } from '../../catalog/model/types';
import { useNeed } from './use-need';

const SHORT_LIST = 7;

export interface Counted {
  value: Value;
  count: number;
  total: number;
}

interface Option extends Counted {
  wanted: boolean;
  excluded: boolean;
}

type List = 'oneOf' | 'noneOf';

export interface Options {
  options: Option[];
  /** How many rarer options are folded away, or null once the shopper has asked for them all. */
  folded: number | null;
  toggleFold: () => void;
  toggle: (list: List, value: Value) => void;
}

function without(values: Value[] | undefined, value: Value): Value[] | undefined {
  const rest = values?.filter((other) => other !== value);
  return rest?.length ? rest : undefined;
}

export function useOptions(attribute: string, counted: Counted[]): Options {
  const { need, revise } = useNeed(attribute);
  const { oneOf = [], noneOf = [] } = need ?? {};
  const [unfolded, setUnfolded] = useState(false);
  const [touched, setTouched] = useState<Value[]>([]);

  const commonest = counted.toSorted((a, b) => b.count - a.count || b.total - a.total).slice(0, SHORT_LIST);
  // A chosen value stays within reach even when nothing is left of it, and does not vanish when unticked.
  const kept = new Set([...commonest.map(({ value }) => value), ...oneOf, ...noneOf, ...touched]);
  const listed = counted.filter(({ value }) => unfolded || kept.has(value));

  return {
    options: listed.map((option) => ({
      ...option,
      wanted: oneOf.includes(option.value),
      excluded: noneOf.includes(option.value),
    })),
    folded: unfolded ? null : counted.length - listed.length,
    toggleFold: () => setUnfolded(!unfolded),
    toggle: (list, value) => {
      setTouched([...touched, value]);
      void revise((latest) => {
        const cleared = { oneOf: without(latest.oneOf, value), noneOf: without(latest.noneOf, value) };
        if (latest[list]?.includes(value)) return cleared;
        return { ...cleared, [list]: [...(cleared[list] ?? []), value] };
      });
    },
  };
}
