/** The names by which settings and compiled catalogs refer to profiles. Both are stored, so none is ever renamed. */
export const GOODS_KINDS = ['laptop', 'other'] as const;

export type GoodsKind = (typeof GOODS_KINDS)[number];
