import { doubleClickGuard } from './double-click-guard';
import { openDialogs } from './open-dialogs';

/**
 * The first click of a double click can open or close a dialog. The second would then land on its backdrop and
 * close it again, or on a control that the shopper has not seen. This swallows it.
 */
export function guardDialogs(): void {
  const swallowIfUnseen = doubleClickGuard(() => openDialogs.getState().closers.length);
  addEventListener('mousedown', swallowIfUnseen, true);
  addEventListener('click', swallowIfUnseen, true);
}
