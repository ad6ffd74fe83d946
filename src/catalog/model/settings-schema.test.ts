import { toJsonSchema } from '@valibot/to-json-schema';
import { format, resolveConfig } from 'prettier';
import { describe, expect, it } from 'vitest';
import { parseSettings, settingsSchema } from './settings-schema';

describe('settings', () => {
  it('have a published JSON Schema that is in step (`vitest run -u` writes it again)', async () => {
    const schema = { title: 'Weighup settings', ...toJsonSchema(settingsSchema) };
    const text = await format(JSON.stringify(schema), {
      ...(await resolveConfig(import.meta.filename)),
      parser: 'json',
    });
    await expect(text).toMatchFileSnapshot('../../../public/settings.schema.json');
  });

  it.each<[unknown, string]>([
    [null, 'the content must be Object, not null'],
    [{}, 'version is missing'],
    [{ version: 2 }, 'version must be 1, not 2'],
    [{ version: 1, colums: {} }, 'colums is not a setting'],
    [{ version: 1, currency: 'euro' }, 'currency must be a code such as EUR'],
    [
      { version: 1, columns: { Mass: { better: 'less' } } },
      'columns.Mass.better must be "lower" or "higher" or "none", not "less"',
    ],
    [{ version: 1, columns: { Mass: { importance: 9 } } }, 'columns.Mass.importance must be from 1 to 5'],
  ])('that are %j get a sentence that names the fault', (settings, fault) => {
    expect(() => parseSettings(settings, 'shop.json')).toThrow(`In shop.json, ${fault}.`);
  });
});
