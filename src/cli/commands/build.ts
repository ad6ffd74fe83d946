import { InputError } from '../../catalog/model/input-error';
import { isPlainOrigin } from '../../site/content-policy';
import { writeSite } from '../../site/folder';
import { assembleSite } from '../files/site-files';
import { cannot } from '../system/errors';
import { printable } from '../system/output';
import { beforeStopping } from '../system/signals';

export interface BuildOptions {
  out: string;
  settings?: string;
  model?: string;
  collector?: string;
}

/** The collector's address is taken with or without the `/trails` that it prints. */
function trailsAddress(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !isPlainOrigin(url.origin) || url.username || url.password || url.search) {
    throw new InputError('--collector takes a plain address such as https://trails.shop.example.');
  }
  return `${url.origin}${url.pathname.replace(/(?:\/trails)?\/*$/, '')}/trails`;
}

export async function build(path: string | undefined, { out, ...options }: BuildOptions): Promise<void> {
  if (out === '') throw new InputError('--out takes the folder to write the site in.');
  const { files, reading } = await assembleSite(path, {
    ...options,
    collector: options.collector === undefined ? undefined : trailsAddress(options.collector),
    isClosed: path !== undefined,
    replaces: out,
  });
  if (reading.exposures[0]) throw new InputError(reading.exposures[0]);
  beforeStopping();
  try {
    writeSite(out, files);
  } catch (error) {
    if (error instanceof InputError) throw error;
    cannot('write', out)(error);
  }
  const { catalog, skipped, problems } = reading;
  const { ids, noun, columns } = catalog;
  const lines = [
    `Wrote a site with ${ids.length} ${ids.length === 1 ? noun.one : noun.many} to ${out}.`,
    `It publishes their names and: ${columns.map(({ attribute }) => attribute.label).join(', ')}.`,
  ];
  if (skipped.length + problems.length > 0) {
    lines.push(
      `Skipped rows: ${skipped.length}. Problem cells: ${problems.length}. "weighup inspect" lists them.`,
    );
  }
  console.error(lines.map(printable).join('\n'));
}
