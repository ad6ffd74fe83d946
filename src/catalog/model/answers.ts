import type { OwnerQuestion } from './file-reading';
import type { Settings } from './settings-schema';

/** The settings with one answer to a question. */
export function withAnswer(settings: Settings, answer: OwnerQuestion['answers'][number]): Settings {
  const columns = { ...settings.columns };
  for (const [header, given] of Object.entries(answer.columns)) {
    const earlier = columns[header];
    const merged = { ...earlier, ...given };
    for (const list of ['forSale', 'notForSale'] as const) {
      if (earlier?.[list] && given[list]) merged[list] = [...new Set([...earlier[list], ...given[list]])];
    }
    columns[header] = merged;
  }
  return { ...settings, columns };
}
