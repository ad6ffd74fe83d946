import type { Range } from '../../catalog/model/range';
import type { Units } from '../../catalog/model/units';

/** How shoppers state the numbers of one attribute. */
export interface Habit {
  /** Where an amount lies that names its unit but not its attribute. */
  usual?: Range;
  /** Where it lies even beside the attribute's name, if that is less than the catalog's reach. */
  possible?: Range;
  /** Numbers that mean this attribute without any unit. */
  telling?: number[];
  /** Numbers that mean it beside a bound or in a range. */
  hinting?: number[];
  units?: Units;
  /** It comes in a few sizes, so "more than 8" means the next one. */
  stepped?: boolean;
  /** A whole number names a class: 15.6 inches is "15 inch". */
  classed?: boolean;
  /** Nobody bounds it on its good side. */
  oneSided?: boolean;
}

const GIGS = { g: 1, gig: 1, gigs: 1, gigas: 1, gbs: 1, t: 1000, tera: 1000 };

export const HABITS: Record<string, Habit> = {
  ram: { usual: [4, 96], possible: [1, 192], hinting: [32, 64], units: GIGS, stepped: true },
  storage: { usual: [100, 16_000], telling: [128, 256, 512], units: GIGS, stepped: true },
  screen: {
    usual: [10, 18.9],
    telling: [11.6, 13.3, 13.5, 13.6, 15.6, 17.3],
    hinting: [11, 13, 14, 15, 17],
    units: { incher: 1, inchers: 1, inchs: 1 },
    stepped: true,
    classed: true,
  },
  weight: { usual: [0.6, 6], oneSided: true },
  batteryLife: { usual: [3, 36], oneSided: true },
};

/** Pixels by what a screen is called in "k". */
export const PIXELS_IN_K = new Map([
  [2, 2160 * 1350],
  [2.5, 2560 * 1440],
  [2.8, 2880 * 1620],
  [3, 2880 * 1620],
  [4, 3840 * 2160],
]);

/** Pixels by a screen's height, at the narrowest shape that it comes in. */
export const PIXELS_BY_HEIGHT = new Map(
  [
    [1366, 768],
    [1600, 900],
    [1920, 1080],
    [1920, 1200],
    [2560, 1440],
    [2560, 1600],
    [2880, 1620],
    [2880, 1800],
    [3200, 2000],
    [3840, 2160],
    [3840, 2400],
  ].map(([width, height]) => [height!, width! * height!]),
);

/** Numbers that are graphics cards unless something says that they are money. */
export const CARD_NUMBER = /^(?:[2-5]0[5-9]0|1660)$/;
/** A round sum, which is a card only after "a". */
export const CARD_OR_SUM = /^1650$/;
/** Beside a graphics card, up to this many gigabytes are the card's own. */
export const MOST_VIDEO_MEMORY = 12;
/** Processors that "no …" asks to get above. Of others it is unclear which way to go. */
export const ENTRY_PARTS = /celeron|pentium|\b[ir]3s?\b|ryzen ?3/;
