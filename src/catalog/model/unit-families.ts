import { GIGABYTES, HOURS, INCHES, KILOGRAMS, type Units, unitsOf, usualSpellings } from './units';

const scaled = (units: Units, by: number): Units =>
  Object.fromEntries(Object.entries(units).map(([unit, size]) => [unit, size * by]));

/** Units that convert into each other. */
const FAMILIES: Units[] = [
  { ...KILOGRAMS, ...unitsOf([1e-6, 'mg'], [1000, 'tonnes tonne']) },
  {
    ...scaled(INCHES, 25.4),
    ...unitsOf(
      [1, 'mm millimeters millimetres'],
      [10, 'cm centimeters centimetres'],
      [1000, 'm meter meters metre metres'],
      [304.8, 'ft feet'],
    ),
  },
  unitsOf([1, 'km kms kilometers kilometres'], [1.609344, 'mi mile miles']),
  unitsOf([1, 'l litre litres liter liters ltr'], [0.001, 'ml'], [0.01, 'cl'], [3.785, 'gal gallons']),
  unitsOf([1, 'cc cm³ ccm']),
  unitsOf([1, 'w watt watts'], [1000, 'kw'], [735.5, 'ps cv'], [745.7, 'hp bhp']),
  unitsOf([1, 'nm'], [9.80665, 'kgm']),
  unitsOf([1, 'km/l km/litre km/liter kmpl'], [0.4251, 'mpg']),
  unitsOf([1, 'l/100km']),
  unitsOf([1, 'km/h kmph kph'], [1.609344, 'mph']),
  { ...HOURS, ...unitsOf([24, 'days day']) },
  unitsOf([1, 's sec seconds'], [0.001, 'ms']),
  unitsOf([1, 'years year yrs yr'], [1 / 12, 'months month']),
  { ...GIGABYTES, ...unitsOf([0.001, 'mb megabytes']) },
  unitsOf([1, 'wh'], [1000, 'kwh']),
  unitsOf([1, 'mah'], [1000, 'ah']),
  unitsOf([1, 'hz'], [1e3, 'khz'], [1e6, 'mhz'], [1e9, 'ghz']),
  unitsOf([1, 'mp megapixel megapixels']),
  unitsOf([1, 'nits nit cd/m² cd/m2']),
  unitsOf([1, 'm² sqm'], [0.0929, 'sqft']),
  ...[
    'v volt volts',
    'db dba',
    'lm lumen lumens',
    'rpm',
    'fps',
    'dpi',
    'ppi',
    'bar',
    'psi',
    'g/km',
    '%',
    '°c',
    '°f',
    '°',
    'x',
  ].map((spellings) => unitsOf([1, spellings])),
];

const CAPITALISED = 'L W kW PS Nm GB TB MB Wh kWh mAh Ah Hz kHz MHz GHz MP V dB °C °F km/L L/100km'.split(
  ' ',
);

export interface UnitFamily {
  /** As a shopper reads it. */
  unit: string;
  /** Its relatives, each with its size in that unit. */
  units: Units;
}

export function familyOf(spelling: string): UnitFamily | undefined {
  const lower = spelling.toLowerCase();
  const family = FAMILIES.find((units) => Object.hasOwn(units, lower));
  if (!family) return undefined;
  const usual = usualSpellings(family).find((unit) => family[unit] === family[lower])!;
  const units = Object.fromEntries(
    Object.entries(family).map(([unit, size]) => [unit, size / family[lower]!]),
  );
  return { unit: CAPITALISED.find((unit) => unit.toLowerCase() === usual) ?? usual, units };
}
