import { anyWord } from '../../../catalog/model/pattern';
import { unitSpelt, HOURS } from '../../../catalog/model/units';
import type { Field } from '../../../catalog/read/profile/field';

/** A used battery's health. */
const SHARE = /^[\d.,]+ ?%$/.source;
/** Other languages shorten the hour, or spell out the watt. */
const WATT_HOURS = /вт[·⋅*. ]?(?:ч|год)|瓦[时時]|watt?(?:timm|stund|ora|heure|uur)[a-z]*/.source;
const BATTERY = /batter|\bakku/.source;
const OTHER_BATTERY_FACTS = `type, cells?, mah, charge, charging, recharge, recharging, health, wear, cycles?,
  condition, voltage, weight, warranty`;

export const batteryLife: Field = {
  attribute: {
    key: 'batteryLife',
    label: 'Battery life',
    noun: 'battery life',
    kind: 'number',
    unit: 'h',
    better: 'higher',
    importance: 2,
    noticeable: 0.1,
    wording: {
      lower: { title: 'have shorter battery life', button: 'Shorter battery life' },
      higher: { title: 'have longer battery life', button: 'Longer battery life' },
    },
  },
  reader: 'quantity',
  headers: [/battery (?:life|backup|run ?time|h|hours|hrs)\b|^run ?time/.source, BATTERY],
  notHeaders: anyWord(`capacity, wh, whr, watt, standby, sleep, timeout, ${OTHER_BATTERY_FACTS}`),
  described: true,
  mentions: [
    /(?<![\w.,-])\d\d?(?:[.,]\d+)?[ -]?(?:hours?|hrs?|std|stunden|horas|heures)\b(?! (?:\w+ )?(?:charg|deliver|shipping|dispatch|support))/
      .source,
  ],
  mentionedIn: /^battery(?: capacity)?$/.source,
  misplaced: SHARE,
  respellings: [
    unitSpelt('時間|小时|小時|시간|ч(?:ас[а-я]*)?|giờ|timmar|timer|hod(?:in)?', 'hours'),
    [/^(\d\d?):([0-5]\d)(?::00| ?h(?:ours|rs)?)?$/.source, '$1 h $2 min'],
    [/charge[sd]? (?:time:? |in )[\d.,]+ ?(?:h|min)\w*/.source, ''],
  ],
  units: HOURS,
  // Half years may be the months of the battery's warranty.
  withoutUnit: { units: ['h'], typical: [1.5, 36], telling: /^(?!(?:6|12|24|36)$)/.source },
  plausible: [1.5, 36],
  usual: [3.5, 36],
  // Hours per watt-hour. No laptop runs on less than about 1.5 W.
  proportion: { to: 'batteryCapacity', power: 1, range: [0.01, 0.7] },
};

export const batteryCapacity: Field = {
  attribute: {
    key: 'batteryCapacity',
    label: 'Battery capacity',
    noun: 'battery capacity',
    kind: 'number',
    unit: 'Wh',
    better: 'higher',
    importance: 1,
    noticeable: 0.1,
    wording: {
      lower: { title: 'have smaller batteries', button: 'Smaller battery' },
      higher: { title: 'have bigger batteries', button: 'Bigger battery' },
    },
  },
  reader: 'quantity',
  headers: [/battery (?:capacity|size|wh|whr)\b/.source, BATTERY],
  notHeaders: anyWord(`life, backup, h, level, percent, percentage, ${OTHER_BATTERY_FACTS}`),
  signature: /^\d[\d.,]* ?Wh/.source,
  described: true,
  unmistakable: `\\d ?(?:Wh|${WATT_HOURS})`,
  mentions: [/(?<![\w.,])\d{2,3}(?:[.,]\d+)? ?Wh(?:rs?)?\b/.source],
  mentionedIn: /^battery(?: life| type)?$/.source,
  misplaced: SHARE,
  respellings: [unitSpelt(WATT_HOURS, 'Wh')],
  units: { wh: 1, whr: 1, whrs: 1, 'watt hour': 1, 'watt hours': 1, 'watt-hour': 1, 'watt-hours': 1 },
  decimals: 1,
  plausible: [15, 120],
};
