import { InputError } from '../../catalog/model/input-error';
import type { CatalogFacts } from '../../worker/contract';
import { valueOf } from '../../worker/result';
import { startEngine, type Engine } from '../../worker/start-engine';
import { lendModel } from './shop-trails';
import { fingerprint } from '../fingerprint';
import type { Source } from './source';

export interface OpenCatalog extends CatalogFacts {
  /** New on every opening, so that one worker's screens are never taken for another's. */
  id: number;
  source: Source;
  /** Changes with the file and with its settings. */
  edition: string;
  engine: Engine;
}

export interface Opening {
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

let openings = 0;

/** Reads a catalog in a worker of its own, so a bad file cannot harm the catalog in use. */
export async function openCatalog(
  pending: Source | Promise<Source>,
  { onProgress, signal }: Opening = {},
): Promise<OpenCatalog> {
  // The worker's script loads while the catalog is still on its way.
  const engine = startEngine();
  signal?.addEventListener('abort', engine.stop);
  try {
    const source = await pending;
    signal?.throwIfAborted();
    const { file, settings } = source;
    const [outcome, edition] = await Promise.all([
      engine.open(file, settings, onProgress),
      fingerprint(new Blob([file, JSON.stringify(settings ?? {})])),
    ]);
    await lendModel(engine, source);
    signal?.throwIfAborted();
    return { ...valueOf(outcome), id: ++openings, source, edition, engine };
  } catch (error) {
    engine.stop();
    throw error;
  } finally {
    signal?.removeEventListener('abort', engine.stop);
  }
}

export function explainOpening(error: unknown): string {
  return error instanceof InputError ? error.message : 'Something went wrong while reading the catalog.';
}
