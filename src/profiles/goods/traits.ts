import type { Direction } from '../../catalog/model/types';

/** What is commonly known of a number by its header. */
export interface Trait {
  headers: RegExp;
  /** Units that it must be in, where the header alone could mean something else. "" is none. */
  units?: string[];
  /** A heading in place of the file's own. */
  label?: string;
  /** What completes "These …" for less and for more of it. */
  titles?: [string, string];
  better?: Direction;
  /** Lighter is better only for what is carried. */
  ifCarried?: boolean;
  importance?: number;
  /** Whether 0 can be true. Where this is absent, the column's other values decide. */
  zero?: boolean;
}

const amount = (noun: string): [string, string] => [`have less ${noun}`, `have more ${noun}`];
const gain = { better: 'higher', importance: 3, zero: false } as const;
const lesserGain = { ...gain, importance: 2 } as const;
const size = (lower: string, higher: string): Partial<Trait> => ({
  titles: [`are ${lower}`, `are ${higher}`],
  zero: false,
});
const mileage: Partial<Trait> = {
  label: 'Mileage',
  better: 'lower',
  importance: 3,
  zero: true,
  titles: ['have lower mileage', 'have higher mileage'],
};

/** The first that fits counts. A direction is given only where nearly every shopper would agree. */
export const TRAITS: Trait[] = [
  {
    headers:
      /^(?:(?:product|item|net|listed|total|[ck][eu]rb) )?(?:weight|gewicht|poids|peso)\b(?! (?:limit|capacity))/,
    label: 'Weight',
    ...size('lighter', 'heavier'),
    better: 'lower',
    ifCarried: true,
    importance: 3,
  },
  {
    headers: /^(?:(?:model|release|launch) )?year\b|^release(?:d| date)$|^(?:bau)?jahr$/,
    label: 'Year',
    ...lesserGain,
    titles: ['are older', 'are newer'],
  },
  {
    headers: /\b(?:power|leistung|puissance|potencia)\b/,
    units: ['hp', 'PS'],
    label: 'Power',
    ...gain,
    titles: amount('power'),
  },
  { headers: /^(?:horse ?power|b?hp)$/, label: 'Power', ...gain, titles: amount('power') },
  { headers: /\btorque\b/, label: 'Torque', ...lesserGain, titles: amount('torque') },
  {
    headers: /./,
    units: ['km/L', 'mpg'],
    label: 'Fuel economy',
    ...gain,
    titles: ['use more fuel', 'use less fuel'],
  },
  { headers: /^(?:odometer|(?:kms?|miles|kilomet(?:er|re)s) driven|kilometerstand)\b/, ...mileage },
  { headers: /^mileage$/, units: ['km', 'mi'], ...mileage },
  { headers: /\b(?:consumption|verbrauch)\b/, better: 'lower', importance: 2, zero: false },
  { headers: /\b(?:co2|emissions?)\b/, label: 'Emissions', better: 'lower', importance: 2, zero: true },
  {
    headers: /\bnoise\b(?! (?:cancel|reduc|ratio))/,
    label: 'Noise',
    ...size('quieter', 'louder'),
    better: 'lower',
    importance: 2,
  },
  { headers: /\b(?:response|charg(?:e|ing)) time\b/, better: 'lower', importance: 2, zero: false },
  {
    headers: /\brange\b/,
    units: ['km', 'mi'],
    label: 'Range',
    ...gain,
    titles: ['have a shorter range', 'have a longer range'],
  },
  {
    headers: /batter|run ?time|play ?time|flight time/,
    units: ['h', 'min', 'days'],
    ...gain,
    titles: ['run for less time', 'run for longer'],
  },
  { headers: /^battery life$/, ...gain, titles: ['have shorter battery life', 'have longer battery life'] },
  {
    headers: /^battery(?: capacity| size)?$/,
    units: ['mAh', 'Ah', 'Wh', 'kWh', ''],
    ...gain,
    titles: ['have smaller batteries', 'have bigger batteries'],
  },
  { headers: /^(?:ram|memory)(?: size| capacity)?$/, ...gain, titles: amount('memory') },
  {
    headers: /^(?:internal |built in )?storage(?: included| capacity)?$|^internal memory$/,
    label: 'Storage',
    ...lesserGain,
    zero: true,
    titles: amount('storage'),
  },
  { headers: /^(?:(?:effective|mega) ?)?pixels$/, ...gain },
  { headers: /^(?:max(?:imum)? |sensor )?resolution$/, ...lesserGain },
  {
    headers: /^(?:optical zoom|zoom tele|tele zoom|zoom)$/,
    label: 'Zoom',
    ...lesserGain,
    titles: ['have a shorter zoom', 'have a longer zoom'],
  },
  {
    headers: /^(?:boot|trunk|cargo|luggage) (?:space|volume|capacity)$/,
    ...lesserGain,
    titles: amount('luggage space'),
  },
  { headers: /^(?:seats|seating capacity)$/, label: 'Seats', importance: 2, zero: false },
  {
    headers: /\bwarranty$/,
    label: 'Warranty',
    better: 'higher',
    importance: 1,
    zero: true,
    titles: ['have a shorter warranty', 'have a longer warranty'],
  },
  { headers: /^airbags$/, better: 'higher', importance: 2, zero: true },
  { headers: /^(?:refresh rate|brightness|top speed|suction(?: power)?)$/, ...lesserGain },
  {
    headers: /^(?:(?:user|customer|review|expert) )?(?:rating|score|points)$/,
    ...lesserGain,
    titles: ['are rated lower', 'are rated higher'],
  },
  {
    headers: /^(?:screen|display)(?: size)?$/,
    importance: 2,
    zero: false,
    titles: ['have smaller screens', 'have larger screens'],
  },
  { headers: /^(?:product )?(?:length|lange)$/, ...size('shorter', 'longer') },
  { headers: /^(?:product )?(?:width|breite)$/, ...size('narrower', 'wider') },
  { headers: /^(?:product )?(?:height|hohe)$/, ...size('less tall', 'taller') },
  { headers: /^thickness$/, ...size('thinner', 'thicker') },
  { headers: /^(?:size|dimensions?)$/, ...size('smaller', 'larger') },
  {
    headers:
      /\b(?:weight|length|width|height|depth|diameter|range|resolution|zoom|capacity|volume|displacement|speed|power)\b/,
    zero: false,
  },
];
