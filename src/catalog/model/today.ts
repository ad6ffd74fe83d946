/** The local day, as "2030-12-31". A date formatter would take longer to load than a small catalog to read. */
export function localDay(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
