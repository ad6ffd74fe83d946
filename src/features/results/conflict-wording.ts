import type { Clash, Critique, Need, Screen, WayOut } from '../../engine/model/screen';
import { allOf, capitalised, uncapitalised } from '../../ui/sentence';
import type { ScaleOf } from '../../components/wording/use-naming';
import { describeCritique, describeNeed, labelNeed } from '../../components/wording/preferences';

export function quoteCritique(critique: Critique, scaleOf: ScaleOf): string {
  return `“${uncapitalised(describeCritique(scaleOf(critique.attribute), critique))}”`;
}

/** "your price (up to $900) and brand (Apple) needs". */
function nameNeeds(needs: Need[], scaleOf: ScaleOf): string {
  const names = needs.map((need) => {
    const scale = scaleOf(need.attribute);
    return `${scale.attribute.noun} (${describeNeed(scale, need)})`;
  });
  return `your ${allOf(names)} ${needs.length === 1 ? 'need' : 'needs'}`;
}

export function describeClash({ needs, critiques }: Clash, screen: Screen, scaleOf: ScaleOf): string {
  const quoted = critiques.map((critique) => quoteCritique(critique, scaleOf));
  const sides = allOf(needs.length > 0 ? [nameNeeds(needs, scaleOf), ...quoted] : quoted);
  // Outside a conflict, a clash explains an unmet critique, which the exact matches do not satisfy.
  const few = screen.conflict && screen.exactMatches > 0;
  const alone = few ? 'leaves little to choose from' : 'rules out everything here';
  const together = few ? 'rarely go together' : 'do not go together';
  return capitalised(`${sides} ${needs.length + critiques.length === 1 ? alone : together}.`);
}

export function describeWayOut({ relaxed, dropped, withdrawn }: WayOut, scaleOf: ScaleOf): string {
  const changes = [
    ...relaxed.map((need) => uncapitalised(labelNeed(scaleOf(need.attribute), need))),
    ...dropped.map((key) => `drop your ${scaleOf(key).attribute.noun} need`),
    ...withdrawn.map((critique) => `forget ${quoteCritique(critique, scaleOf)}`),
  ];
  return capitalised(allOf(changes));
}
