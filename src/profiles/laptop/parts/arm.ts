import { FAMILY, GENERATION, MODEL, VARIANT, type BuiltIn, type Family, type Processor } from './estimate';

type Row = readonly [pattern: RegExp, name: string, score: number, specificity: number, graphics: BuiltIn];

const X1_45: BuiltIn = ['Adreno X1-45', 10];
const X1_85: BuiltIn = ['Adreno X1-85', 19];
const ADRENO_618: BuiltIn = ['Adreno 618', 1.4];
const MALI_G72: BuiltIn = ['Mali-G72', 1];
const MALI_G52: BuiltIn = ['Mali-G52', 1];
const MALI_G57: BuiltIn = ['Mali-G57', 3.5];

/** These names follow no rule, so they are listed. The first match wins. */
const CHIPS: readonly Row[] = [
  [/\bx2 elite extreme\b|\bx2e 9\d/, 'Snapdragon X2 Elite Extreme', 350, VARIANT, ['Adreno X2-90', 42]],
  [/\bx2 elite\b|\bx2e\b/, 'Snapdragon X2 Elite', 285, MODEL, ['Adreno X2', 35]],
  [/\bx2 plus\b|\bx2p\b/, 'Snapdragon X2 Plus', 190, MODEL, ['Adreno X2', 19]],
  [/\bsnapdragon x2\b/, 'Snapdragon X2', 190, GENERATION, ['Adreno X2', 19]],
  [/\bx1e ?(?:84|00)/, 'Snapdragon X Elite X1E-84', 220, VARIANT, X1_85],
  [/\bx1e ?80/, 'Snapdragon X Elite X1E-80', 205, VARIANT, X1_85],
  [/\bx1e ?78/, 'Snapdragon X Elite X1E-78', 195, VARIANT, X1_85],
  [/\bx1p ?6[46]/, 'Snapdragon X Plus X1P-64', 178, VARIANT, X1_85],
  [/\bx1p ?4[26]/, 'Snapdragon X Plus X1P-42', 150, VARIANT, X1_45],
  [/\b(?:x1? ?|snapdragon )elite\b|\bx1e\b/, 'Snapdragon X Elite', 200, MODEL, X1_85],
  [/\b(?:x1? ?|snapdragon )plus\b|\bx1p\b/, 'Snapdragon X Plus', 158, MODEL, X1_45],
  [/\bx1 ?26/, 'Snapdragon X X1-26', 138, MODEL, X1_45],
  [/\bsnapdragon x1?\b/, 'Snapdragon X', 138, GENERATION, X1_45],
  [/\bsq ?3\b/, 'Microsoft SQ3', 72, MODEL, ['Adreno 690', 9]],
  [/\bsq ?2\b/, 'Microsoft SQ2', 44, MODEL, ['Adreno 690', 6]],
  [/\bsq ?1\b/, 'Microsoft SQ1', 42, MODEL, ['Adreno 685', 5.5]],
  [/\b8cx gen ?3\b/, 'Snapdragon 8cx Gen 3', 72, VARIANT, ['Adreno 690', 9]],
  [/\b8cx\b/, 'Snapdragon 8cx', 42, MODEL, ['Adreno 680', 5]],
  [/\bsnapdragon 8c\b/, 'Snapdragon 8c', 35, MODEL, ['Adreno 675', 4]],
  [/\b7c (?:plus )?gen ?3\b/, 'Snapdragon 7c+ Gen 3', 38, VARIANT, ['Adreno 642', 3.5]],
  [/\bsnapdragon 7c\b|\bsc7180\b/, 'Snapdragon 7c', 21, MODEL, ADRENO_618],
  [/\bsnapdragon 850\b/, 'Snapdragon 850', 27, MODEL, ['Adreno 630', 2.6]],
  [/\bsnapdragon 835\b/, 'Snapdragon 835', 20, MODEL, ['Adreno 540', 1.8]],
  [/\bsnapdragon 8\b/, 'Snapdragon 8', 42, GENERATION, ['Adreno', 5]],
  [/\bsnapdragon 7\b/, 'Snapdragon 7', 21, GENERATION, ADRENO_618],
  [/\bkompanio ultra\b/, 'Kompanio Ultra', 115, MODEL, ['Immortalis-G925', 20]],
  [/\bkompanio 1380\b/, 'Kompanio 1380', 46, MODEL, MALI_G57],
  [/\bkompanio 1[23]00|\bmt ?8195/, 'Kompanio 1200', 41, MODEL, MALI_G57],
  [/\bkompanio 838\b|\bmt ?8188/, 'Kompanio 838', 33, MODEL, ['Mali-G57', 2.2]],
  [/\bkompanio 8[02]\d\b|\bmt ?8192/, 'Kompanio 820', 30, MODEL, MALI_G57],
  [/\bkompanio 540\b/, 'Kompanio 540', 32, MODEL, ['Mali-G57', 1.8]],
  [/\bkompanio 52\d\b|\bmt ?8186/, 'Kompanio 520', 21, MODEL, MALI_G52],
  [/\bkompanio 500 series\b/, 'Kompanio 500 series', 18, GENERATION, MALI_G72],
  [/\bkompanio 500\b|\bmt ?8183|\bmediatek 8183/, 'Kompanio 500', 16, MODEL, MALI_G72],
  [/\bmt ?8788/, 'MediaTek MT8788', 16, MODEL, MALI_G72],
  [/\bmt ?8173/, 'MediaTek MT8173', 9, MODEL, ['PowerVR GX6250', 0.6]],
  [/\bkirin 9006c?\b/, 'Kirin 9006C', 50, MODEL, ['Mali-G78', 7]],
  [/\brk ?3399\b|\bcortex a72\b/, 'Arm Cortex-A72', 10, GENERATION, ['Mali-T860', 0.6]],
];

const FAMILIES = Object.entries({
  Snapdragon: /\bsnapdragon\b/,
  Kompanio: /\bkompanio\b/,
  MediaTek: /\bmediatek\b(?! wi ?fi| mt79)/,
});

const ARM_CONTEXT =
  /snapdragon|qualcomm|mediatek|kompanio|kirin|cortex|\b(?:sq ?[123]\b|mt ?8\d{3}|rk ?3399|x[12][ep] ?\d\d)|^x2? (?:elite|plus)/;

export function readArm(words: string): Processor | Family | undefined {
  if (!ARM_CONTEXT.test(words)) return undefined;
  const row = CHIPS.find(([pattern]) => pattern.test(words));
  if (row) return { maker: 'arm', name: row[1], score: row[2], specificity: row[3], graphics: row[4] };
  const name = FAMILIES.find(([, pattern]) => pattern.test(words))?.[0];
  return name ? { maker: 'arm', name, specificity: FAMILY } : undefined;
}
