const CODES = new Set(Intl.supportedValuesOf('currency'));

// Codes that are also everyday words in a price cell.
for (const word of ['ALL', 'TOP', 'CUP', 'MOP']) CODES.delete(word);

const SIGNS: [RegExp, string][] = [
  [/€|\beuros?\b/i, 'EUR'],
  [/£|\bpounds?\b/i, 'GBP'],
  [/₹|\brs\b|\brupees?\b/i, 'INR'],
  [/\bR\$/, 'BRL'],
  [/\bCA?\$/, 'CAD'],
  [/\bAU?\$/, 'AUD'],
  [/\bNZ\$/, 'NZD'],
  [/\bHK\$/, 'HKD'],
  [/\bSG?\$/, 'SGD'],
  [/\bMX\$/, 'MXN'],
  [/\bNT\$/, 'TWD'],
  [/\bUS ?\$/, 'USD'],
  [/[元价]|CN¥|\byuan\b|\brmb\b/i, 'CNY'],
  [/円|\byen\b/i, 'JPY'],
  [/₩|원/, 'KRW'],
  [/₽|руб|\bRUR\b/i, 'RUB'],
  [/₺|\bTL\b/, 'TRY'],
  [/₴|грн/i, 'UAH'],
  [/zł/i, 'PLN'],
  [/Kč/i, 'CZK'],
  [/\bFt\b/, 'HUF'],
  [/\blei\b/i, 'RON'],
  [/\bRp\b/i, 'IDR'],
  [/\bRM\b/, 'MYR'],
  [/₪/, 'ILS'],
  [/₫|đ(?!\p{L})/u, 'VND'],
  [/₱/, 'PHP'],
  [/฿/, 'THB'],
  [/₦/, 'NGN'],
  [/₸|тенге/i, 'KZT'],
  [/৳|\bTk\b/, 'BDT'],
  [/лв/i, 'BGN'],
  [/\bKSh\b/i, 'KES'],
];

/** Signs that several currencies share. Each stands for the first, unless the header names another. */
const SHARED_SIGNS: [RegExp, string[]][] = [
  [/\$|\bdollars?\b/i, ['USD', 'CAD', 'AUD', 'NZD', 'SGD', 'HKD', 'TWD', 'MXN', 'ARS', 'CLP', 'COP', 'BRL']],
  [/[¥￥]/, ['JPY', 'CNY']],
];

/** The ISO 4217 code of the currency that a text names, or else `expected`. */
export function currencyIn(text: string, expected?: string): string | undefined {
  const words = text.replace(/[\d_]+/g, ' ');
  const code = words
    .toUpperCase()
    .match(/\b[A-Z]{3}\b/g)
    ?.find((word) => CODES.has(word));
  const named = code ?? SIGNS.find(([sign]) => sign.test(words))?.[1];
  if (named) return named;
  const sharing = SHARED_SIGNS.find(([sign]) => sign.test(words))?.[1];
  return !sharing || (expected && sharing.includes(expected)) ? expected : sharing[0];
}
