// The model format: the part of the preference graphs that enough trails support.
import * as v from 'valibot';
import { ProductId } from './trail';
import { parseVersioned } from './versioned';

export const MODEL_VERSION = 1;
export const MAX_INFLUENCE = 2;

const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));
const count = v.pipe(amount, v.integer());

/** A product, the trails that picked it, what their picks are worth, and what its places on screen predict. */
const edge = v.tuple([ProductId, count, amount, amount]);

const ModelSchema = v.object({
  version: v.literal(MODEL_VERSION),
  trails: count,
  /** Whether any of those trails is simulated. Such a model ranks, but is no evidence about real shoppers. */
  simulated: v.boolean(),
  /** The fewest trails behind any edge. */
  support: count,
  /** The power that lifts are raised to. It is 0 where they did not help on held-out trails. */
  influence: v.pipe(amount, v.maxValue(MAX_INFLUENCE)),
  contexts: v.array(
    v.object({ anchor: v.optional(ProductId), critique: v.optional(v.string()), edges: v.array(edge) }),
  ),
});

export type Model = v.InferOutput<typeof ModelSchema>;
export type Edge = v.InferOutput<typeof edge>;

/** Throws an `InputError` for anything but a model. */
export function parseModel(input: unknown): Model {
  return parseVersioned(ModelSchema, input, 'model', MODEL_VERSION);
}
