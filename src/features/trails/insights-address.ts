/** The fragment belongs to the visit, so the insights page goes by the query. */
export const INSIGHTS_ADDRESS = '?insights';

export const isAtInsights = (): boolean => new URLSearchParams(location.search).has('insights');
