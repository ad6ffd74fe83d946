// Brings a stored visit back on show, on its own catalog, and says what could not be as it was.
import { openImported } from '../catalog/imported';
import { explainOpening, type OpenCatalog } from '../catalog/open-catalog';
import { abandonAhead } from '../catalog/served';
import { openShop } from '../catalog/shop';
import { isImported } from '../catalog/source';
import { tell, type Message } from '../notices';
import type { CatalogMark, StoredVisit } from '../storage/formats';
import { recall } from '../storage/local-records';
import type { Restored } from '../storage/restore';
import { inTurn, resumeVisit } from '../visit/change-visit';
import { condensed } from '../restate';
import { useOverlay } from '../overlay';
import { reviseSaved } from '../visit/use-saved';
import { useVisitStore } from '../visit/visit-store';
import {
  changedSince,
  DAMAGED_LINK,
  missingCatalog,
  offlineSince,
  UNREADABLE_LINK,
} from './arrival-messages';
import { currentVisit } from '../visit/stored-visit';

export interface Destination extends Restored<StoredVisit> {
  /** Whether it comes from outside, rather than from this tab's history. */
  isLink: boolean;
}

/** A visit whose catalog is missing, in case the shopper goes on to open that. */
let stranded: StoredVisit | undefined;

async function catalogFor(mark: CatalogMark | undefined): Promise<OpenCatalog> {
  const { catalog } = useVisitStore.getState();
  if (catalog && (!mark || mark.key === catalog.source.key)) return catalog;
  if (mark && isImported(mark)) {
    abandonAhead();
    const imported = await openImported(mark.key).catch((error: unknown) => {
      tell('file', {
        tone: 'trouble',
        title: `${mark.name} could not be opened`,
        text: explainOpening(error),
      });
    });
    return imported ?? catalog ?? openShop();
  }
  return catalog && !isImported(catalog.source) ? catalog : openShop();
}

async function show(
  catalog: OpenCatalog,
  visit: StoredVisit | undefined,
  isLink = false,
): Promise<Message | undefined> {
  const { steps = [], saved = [], catalog: mark } = visit ?? {};
  const isNewCatalog = catalog !== useVisitStore.getState().catalog;
  const altered = await resumeVisit(catalog, steps);
  if (isLink && saved.length > 0) reviseSaved((own) => [...own, ...saved]);
  const { copiedAt } = catalog.source;
  if (isNewCatalog) tell('offline', copiedAt === undefined ? undefined : offlineSince(copiedAt));
  const isNewEdition = mark !== undefined && mark.edition !== catalog.edition;
  const isNews = altered || (isNewEdition && (isLink || (isNewCatalog && steps.length > 0)));
  return isNews ? changedSince(isLink, isNewEdition) : undefined;
}

function strand(visit: StoredVisit, mark: CatalogMark): Message {
  stranded = visit;
  const actions = condensed(visit.steps);
  const borrow = (): void =>
    void inTurn(async () => {
      const { catalog, steps } = useVisitStore.getState();
      await resumeVisit(catalog!, [...steps, { actions, ledTo: [] }]);
    });
  return missingCatalog(mark.name, isImported(mark), actions.length > 0 ? borrow : undefined);
}

/** Goes to a visit, or without one to the last visit on the catalog. Call it in turn. */
export async function arrive({ value: visit, damaged, isLink }: Destination): Promise<void> {
  const mark = visit?.catalog;
  const { overlay } = useOverlay.getState();
  const catalog = await catalogFor(mark);
  const isMissing = mark !== undefined && mark.key !== catalog.source.key;
  const own = isMissing ? undefined : visit;
  let message = await show(catalog, own ?? recall('visit', catalog.source.key), isLink && own !== undefined);
  // What the shopper has opened meanwhile stays open.
  if ([overlay, null].includes(useOverlay.getState().overlay))
    useOverlay.setState({ overlay: own?.overlay ?? null });

  if (isLink && damaged) message = visit ? DAMAGED_LINK : UNREADABLE_LINK;
  // An untouched visit to what the address served before is no loss.
  if (visit && isMissing && (isLink || isImported(mark) || visit.steps.length > 0))
    message = strand(visit, mark);
  tell('arrival', message);
}

/** Puts another catalog in use, with the visit that was last made on it or, given `carryOver`, the one on show. */
export function switchTo(catalog: OpenCatalog, { carryOver = false } = {}): Promise<void> {
  return inTurn(async () => {
    const { key } = catalog.source;
    const previous = useVisitStore.getState().catalog;
    const awaited = stranded?.catalog?.key === key ? stranded : undefined;
    if (awaited) stranded = undefined;
    const carried =
      previous && (carryOver || previous.source.key === key) ? currentVisit(previous) : undefined;
    const message = await show(
      catalog,
      awaited ?? carried ?? recall('visit', key),
      awaited !== undefined || carryOver,
    );
    // Whoever corrects a catalog knows that it has changed.
    tell('arrival', carryOver ? undefined : message);
  });
}

/** Swaps the copy of the shop's catalog for what the shop serves now. */
export async function catchUp(): Promise<void> {
  const copy = useVisitStore.getState().catalog;
  if (copy?.source.copiedAt === undefined) return;
  const latest = await openShop();
  if (useVisitStore.getState().catalog === copy) await switchTo(latest);
  else latest.engine.stop();
}
