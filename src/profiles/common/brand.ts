import type { Field } from '../../catalog/read/profile/field';

export const BRAND_HEADER =
  /^(?:product )?(?:brand|manufacturer|make|maker|company|marcas|marken|marques)s?(?: ?name)?$/.source;

/** The maker of goods whose makers are not known. */
export const anyBrand: Field = {
  attribute: {
    key: 'brand',
    label: 'Brand',
    noun: 'brand',
    kind: 'category',
    better: null,
    importance: 1,
    noticeable: 0,
    verb: 'are made by',
  },
  reader: 'spelling',
  headers: [BRAND_HEADER, '^shopify vendor$'],
  open: true,
};
