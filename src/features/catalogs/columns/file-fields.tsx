import type { ReactElement } from 'react';
import type { Settings } from '../../../catalog/model/settings-schema';
import type { CatalogFacts } from '../../../worker/contract';
import { SelectField, TextField } from './fields';
import type { Draft } from './use-draft';

/** The corrections that concern the whole file. */
export function FileFields({
  facts,
  draft: { settings, edit },
}: {
  facts: CatalogFacts | undefined;
  draft: Draft;
}): ReactElement {
  const kind = settings.kind ?? facts?.report.kind ?? 'other';
  const noun = typeof kind === 'object' ? kind : (facts?.noun ?? { one: 'product', many: 'products' });
  const sheets = facts?.report.sheets ?? [];
  const encoding = settings.encoding ?? facts?.report.guessedEncoding;
  const setKind = (next: Settings['kind']): void => edit({ ...settings, kind: next });
  const rename =
    (form: keyof typeof noun) =>
    (word: string): void =>
      setKind(word ? { ...noun, [form]: word } : 'other');
  return (
    <div className="grid grid-cols-2 gap-3 py-4 text-sm md:grid-cols-5">
      <SelectField
        label="Kind of product"
        value={kind === 'laptop' ? kind : 'other'}
        onChange={(next) => setKind(next as 'laptop' | 'other')}
      >
        <option value="laptop">Laptops</option>
        <option value="other">Other goods</option>
      </SelectField>
      {kind !== 'laptop' && (
        <>
          <TextField label="One is called" value={noun.one} onChange={rename('one')} />
          <TextField label="Several are called" value={noun.many} onChange={rename('many')} />
        </>
      )}
      {encoding && (
        <TextField
          label="Encoding"
          value={encoding}
          onChange={(typed) => edit({ ...settings, encoding: typed || undefined })}
        />
      )}
      {sheets.length > 1 && (
        <SelectField
          label="Sheet"
          value={settings.sheet ?? sheets[0]}
          onChange={(sheet) => edit({ ...settings, sheet, columns: undefined })}
        >
          {sheets.toSorted().map((sheet) => (
            <option key={sheet}>{sheet}</option>
          ))}
        </SelectField>
      )}
    </div>
  );
}
