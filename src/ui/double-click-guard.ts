type Press = Pick<MouseEvent, 'detail' | 'preventDefault' | 'stopPropagation'>;

/** A listener that swallows the rest of a double click when `onShow` has changed since its first click. */
export function doubleClickGuard(onShow: () => unknown): (event: Press) => void {
  let seen = onShow();
  return (event) => {
    if (event.detail <= 1) seen = onShow();
    if (onShow() === seen) return;
    event.preventDefault();
    event.stopPropagation();
  };
}
