import type { ShownAttribute } from '../catalog/model/format';
import { familyOf } from '../catalog/model/unit-families';
import type { Attribute } from '../catalog/model/types';

export const UNIT_SYSTEMS = ['metric', 'imperial'] as const;

export type UnitSystem = (typeof UNIT_SYSTEMS)[number];

/** What each system shows in place of the other's units. Inches stay, as screens and wheels go by them everywhere. */
const IN_PLACE_OF: Record<UnitSystem, Record<string, string>> = {
  metric: { lb: 'kg', oz: 'g', ft: 'm', mi: 'km', mph: 'km/h', mpg: 'km/L' },
  imperial: { kg: 'lb', g: 'oz', mm: 'in', cm: 'in', m: 'ft', km: 'mi', 'km/h': 'mph', 'km/L': 'mpg' },
};

/** Optics are in millimetres everywhere. */
const ALWAYS_METRIC = /focal|lens|zoom|sensor|\b(?:wide|tele)\b/i;

export function systemOf(locale: string): UnitSystem {
  return /-(?:US|LR|MM)\b/i.test(locale) ? 'imperial' : 'metric';
}

/** The size of one unit in another, if they measure the same thing. */
export function sizeIn(own: string, unit: string): number | undefined {
  const units = familyOf(own)?.units ?? {};
  return Object.hasOwn(units, unit.toLowerCase()) ? units[unit.toLowerCase()] : undefined;
}

export function inSystem(attribute: Attribute, system: UnitSystem): ShownAttribute {
  const { unit: own = '', label } = attribute;
  const [, unit] = Object.entries(IN_PLACE_OF[system]).find(([other]) => other === own) ?? [];
  const size = unit && !ALWAYS_METRIC.test(label) && sizeIn(own, unit);
  return size ? { ...attribute, shownIn: { unit, size } } : attribute;
}
