import type { Catalog } from '../../catalog/model/types';
import type { Advisor } from '../../engine/advisor';
import type { Visit } from '../../engine/model/actions';
import type { Screen } from '../../engine/model/screen';
import type { Trail } from '../../trails/format/trail';
import { idsShownOn, recordTrail } from '../../trails/recording/record';
import { advisorMethod, productFinder } from '../method';
import type { Shopper } from '../shoppers/shopper';
import { isBestFor, runVisit } from '../simulation/simulation';

function simulatedId(number: number): string {
  return `simulated-${String(number).padStart(10, '0')}`;
}

/** Sends shoppers to an advisor and records their trails. One who finds their best product chooses it. */
export function trailMaker(catalog: Catalog, advisor: Advisor): (shopper: Shopper, number: number) => Trail {
  const first = advisor.screen([]);
  const find = productFinder(catalog);
  return (shopper, number) => {
    let visit: Visit = [];
    const screens: Screen[] = [first];
    const watched: Advisor = {
      ...advisor,
      screen(next) {
        visit = next;
        return next.length === 0 ? first : (screens[next.length] = advisor.screen(next));
      },
    };
    const { arrived } = runVisit(catalog, advisorMethod(catalog, watched, 'default'), shopper);
    if (arrived) {
      const last = screens.at(-1)!;
      const isBest = (id: string): boolean => isBestFor(catalog, shopper, find(id));
      visit = [...visit, [{ do: 'choose', product: idsShownOn(last).find(isBest)! }]];
      screens.push(last);
    }
    return recordTrail({ id: simulatedId(number), visit, screens, simulated: true });
  };
}
