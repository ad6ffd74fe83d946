import { useState } from 'react';
import type { Attribute } from '../../catalog/model/types';
import { useScreen } from '../../store/visit/screen';
import { firstAxes } from './first-axes';

export interface Axes {
  x: string;
  y: string;
  /** Choosing the other axis's attribute swaps the two. */
  setX: (key: string) => void;
  setY: (key: string) => void;
}

export function useAxes(mappable: Attribute[]): Axes {
  const screen = useScreen();
  const [{ x, y }, setAxes] = useState(() => firstAxes(mappable, screen));
  return {
    x,
    y,
    setX: (key) => setAxes({ x: key, y: key === y ? x : y }),
    setY: (key) => setAxes({ x: key === x ? y : x, y: key }),
  };
}
