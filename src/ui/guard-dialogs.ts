import { openDialogs } from './open-dialogs';

/**
 * The first click of a double click can open or close a dialog. The second would then land on its backdrop and
 * close it again, or on a control that the shopper has not seen. This swallows it.
 */
export function guardDialogs(): void {
  let seen = 0;

  function swallowIfUnseen(event: MouseEvent): void {
    const { length } = openDialogs.getState().closers;
    if (event.detail <= 1) seen = length;
    if (length === seen) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener('mousedown', swallowIfUnseen, true);
  addEventListener('click', swallowIfUnseen, true);
}
