/** A tab that is out of sight paints nothing, and its work should not wait for ever. */
const TIMEOUT_MILLISECONDS = 100;

/** Resolves once the next frame is painted, for work that the shopper should not wait for. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, TIMEOUT_MILLISECONDS);
  });
}
