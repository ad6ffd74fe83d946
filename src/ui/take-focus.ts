/** A ref for an element that appears in place of the one that had the focus. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

/** A ref for an element that may have replaced the one that had the focus. */
export function catchFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus();
}

/** For a button that takes itself away: the focus goes to the page's heading first. */
export function leaving(act: () => void): () => void {
  return () => {
    document.querySelector('h1')?.focus({ preventScroll: true });
    act();
  };
}
