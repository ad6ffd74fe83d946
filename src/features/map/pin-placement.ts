// Products that are alike lie close together, so a group's number stands in a clear place and points to them.

export interface Spot {
  x: number;
  y: number;
}

export interface Frame {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Something that a pin should not cover, and how far from it a pin's centre has to stay. */
export interface Obstacle extends Spot {
  clearance: number;
}

export const PIN_RADIUS = 9;
/** Between the centres of two pins. It gives each a target of 24 pixels. */
export const PIN_SPACING = 26;
const DISTANCES = [24, 34, 46, 60, 78, 100];
const DIRECTIONS = 16;
/** In pixels of line, what it costs to cover a mark, and to cover another pin. */
const COST = { mark: 150, pin: 1e6 };

export const distanceBetween = (a: Spot, b: Spot): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

function spotsAround({ x, y }: Spot, { left, right, top, bottom }: Frame): Spot[] {
  const within = (value: number, low: number, high: number): number =>
    Math.min(Math.max(value, low + PIN_RADIUS), high - PIN_RADIUS);
  return DISTANCES.flatMap((distance) =>
    Array.from({ length: DIRECTIONS }, (_, turn) => {
      const angle = (2 * Math.PI * turn) / DIRECTIONS;
      return {
        x: within(x + distance * Math.sin(angle), left, right),
        y: within(y - distance * Math.cos(angle), top, bottom),
      };
    }),
  );
}

/** Per group, the clear spot nearest to its products. A group with none on the map has no pin. */
export function placePins(
  groups: Spot[][],
  star: Spot | undefined,
  marks: Obstacle[],
  frame: Frame,
): (Spot | undefined)[] {
  const pins = star ? [star] : [];
  return groups.map((members) => {
    const costOf = (spot: Spot): number =>
      members.reduce((sum, member) => sum + distanceBetween(spot, member), 0) / members.length +
      COST.mark * marks.filter((mark) => distanceBetween(spot, mark) < mark.clearance).length +
      COST.pin * pins.filter((pin) => distanceBetween(spot, pin) < PIN_SPACING).length;
    const [best] = members
      .flatMap((member) => spotsAround(member, frame))
      .map((spot) => ({ spot, cost: costOf(spot) }))
      .sort((a, b) => a.cost - b.cost);
    if (best) pins.push(best.spot);
    return best?.spot;
  });
}
