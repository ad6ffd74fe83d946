// Small words are too short to correct by their distance, and a missed "not" reverses a wish.
const RESPELLINGS = {
  dont: 'dnt dun donot dotn',
  doesnt: 'dosnt doesent dosent doesn dsnt deosnt',
  cant: 'cnt cannt',
  wouldnt: 'wudnt woudnt',
  not: 'nt',
  nothing: 'nothin nuthin',
  without: 'wout wihout',
  except: 'exept excpt',
  avoid: 'aviod',
  would: 'wud wld',
  should: 'shud shld',
  about: 'abt bout',
  around: 'arnd',
  under: 'undr',
  below: 'belo',
  between: 'btwn betwen',
  than: 'thn tha',
  with: 'wit wth',
  need: 'nid ned',
  good: 'gud',
  light: 'lite',
  cheap: 'chep cheep',
  ram: 'rma',
  studies: 'studys',
  separate: 'seperate',
  something: 'somthing sumthing sth',
};

export const RESPELT = new Map(
  Object.entries(RESPELLINGS).flatMap(([word, slips]) => slips.split(' ').map((slip) => [slip, word])),
);
