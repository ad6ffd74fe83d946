/** The attributes that the glossary explains, which the first screen marks without loading it. */
export const JARGON = [
  'cpu',
  'gpu',
  'ram',
  'storage',
  'resolution',
  'batteryLife',
  'batteryCapacity',
  'os',
  'condition',
];
