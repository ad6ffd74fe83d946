import type { Visit } from '../../engine/model/actions';
import { extendTrail, rewindTrail } from '../../trails/recording/extend';
import { recordTrail } from '../../trails/recording/record';
import type { Trail } from '../../trails/format/trail';
import type { OpenCatalog } from '../catalog/open-catalog';
import { queryClient } from '../query-client';
import { screenQuery } from '../visit/screen';
import { commonPrefixLength } from '../visit/visit-key';
import { consentOn } from './consent';
import { sendDue } from './sending';
import { placeOf, storedTrails, storeTrails } from './stored-trails';

/** What a move makes of the trail that led up to it, if there is one. Undefined leaves that as it is. */
type Move = (trail: Trail | undefined) => Trail | undefined;

/** `crypto.randomUUID` is missing on a site without HTTPS. */
const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36).padStart(7, '0')).join(
    '',
  );

const startsWith = (visit: Visit, start: Visit): boolean => commonPrefixLength(visit, start) === start.length;

async function moveBetween(catalog: OpenCatalog, from: Visit, to: Visit): Promise<Move | undefined> {
  if (to.length < from.length && startsWith(from, to))
    return (trail) => trail && rewindTrail(trail, from.length - to.length);
  // A longer jump comes from a link, whose steps were someone else's.
  if (to.length !== from.length + 1 || !startsWith(to, from)) return undefined;
  const screens = await Promise.all(
    [from, to].map((visit) => queryClient.fetchQuery(screenQuery(catalog, visit))),
  );
  const step = recordTrail({ id: newId(), visit: to.slice(-1), screens });
  const startsOver = to.at(-1)!.some((action) => action.do === 'reset');
  return (trail) => {
    // Starting over ends a trail, with its choice if it has one. The next step begins another.
    if (startsOver) return undefined;
    return trail ? extendTrail(trail, step) : step;
  };
}

export async function recordMove(catalog: OpenCatalog, from: Visit, to: Visit): Promise<void> {
  const { source } = catalog;
  const move = await moveBetween(catalog, from, to);
  const [start, place] = [placeOf(source, from), placeOf(source, to)];
  const all = storedTrails();
  const earlier = all.find((stored) => stored.place === start);
  const trail = move?.(earlier?.trail);
  if (!trail) return;
  storeTrails([
    {
      trail,
      catalog: source.key,
      name: source.name,
      place,
      keptAt: Date.now(),
      due: consentOn(source) === true,
      sent: earlier?.sent ?? false,
    },
    ...all.filter((stored) => stored !== earlier),
  ]);
  void sendDue();
}
