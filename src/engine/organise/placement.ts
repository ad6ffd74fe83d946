import { PRODUCTS_PER_GROUP, PRODUCTS_PER_SCREEN } from '../model/limits';
import { SELECTION } from '../model/tuning';
import type { Retrieval } from './mining';

/** Decides what goes on screen: no product twice, and no model over and over. It counts in retrieval set positions. */
export interface Placement {
  /** The first few that are not on screen yet, whatever their model. */
  firstFree: (positions: readonly number[]) => number[];
  /** Those that would go on screen as one group. */
  offer: (positions: readonly number[]) => number[];
  place: (positions: readonly number[]) => void;
}

export function startPlacement(
  { catalog, preferences, retrieved }: Retrieval,
  alsoShown: readonly number[],
): Placement {
  const { top, products } = retrieved;
  const models = products.map((product) => catalog.models[product]!);
  const modelCount = new Set(models).size;
  const limits = preferences.reactions.length > 0 ? SELECTION.perModelLater : SELECTION.perModelAtFirst;
  const perScreen = Math.max(limits.onScreen, Math.ceil(PRODUCTS_PER_SCREEN / modelCount));

  const isPlaced = products.map((product) => alsoShown.includes(product));
  const placedModels = [top, ...alsoShown].map((product) => catalog.models[product]!);
  const countOf = (list: readonly number[], model: number): number =>
    list.reduce((total, other) => total + +(other === model), 0);

  return {
    firstFree(positions) {
      const free: number[] = [];
      for (let at = 0; at < positions.length && free.length < PRODUCTS_PER_GROUP; at++) {
        if (!isPlaced[positions[at]!]) free.push(positions[at]!);
      }
      return free;
    },
    offer(positions) {
      const group: number[] = [];
      const groupModels: number[] = [];
      const add = (perGroup: number): void => {
        for (const at of positions) {
          if (group.length === PRODUCTS_PER_GROUP) return;
          if (isPlaced[at] || group.includes(at)) continue;
          const inGroup = countOf(groupModels, models[at]!);
          if (inGroup >= perGroup || inGroup + countOf(placedModels, models[at]!) >= perScreen) continue;
          group.push(at);
          groupModels.push(models[at]!);
        }
      };
      add(limits.inGroup);
      if (modelCount > 1 && new Set(groupModels).size < 2) return [];
      add(PRODUCTS_PER_GROUP);
      return group;
    },
    place(positions) {
      for (const at of positions) {
        isPlaced[at] = true;
        placedModels.push(models[at]!);
      }
    },
  };
}
