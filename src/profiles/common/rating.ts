import { anyWord } from '../../catalog/model/pattern';
import type { Field } from '../../catalog/read/profile/field';

export const rating: Field = {
  attribute: {
    key: 'rating',
    label: 'Rating',
    noun: 'rating',
    kind: 'number',
    changes: true,
    better: 'higher',
    importance: 1,
    noticeable: 0.06,
    wording: {
      lower: { title: 'are rated lower', button: 'Lower rated' },
      higher: { title: 'are rated higher', button: 'Better rated' },
    },
  },
  reader: 'quantity',
  headers: [
    /^(?:(?:user|customer|average|avg|star|review) )?(?:rating|stars)$/.source,
    /\b(?:ratings?|stars?|review score)\b/.source,
  ],
  notHeaders: anyWord('number, no, num, count, total, specs?, energy, battery'),
  respellings: [[/(?<=\d) ?\([\d,.]+k?\)$/.source, '']],
  units: { star: 1, stars: 1, '/5': 1, '/ 5': 1, 'out of 5': 1, '/10': 0.5, '/ 10': 0.5, 'out of 10': 0.5 },
  withoutUnit: { units: ['out of 5', 'out of 10'], typical: [0, 5] },
  plausible: [1, 5],
};
