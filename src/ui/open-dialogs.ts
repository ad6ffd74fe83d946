import { createStore } from 'zustand';
import { doubleClickGuard } from './double-click-guard';

/** How to close each dialog that is open, so that the browser's Back button can. */
export const openDialogs = createStore<{ closers: (() => void)[] }>(() => ({ closers: [] }));

/** Returns the function that takes the dialog off the list. */
export function listDialog(close: () => void): () => void {
  openDialogs.setState(({ closers }) => ({ closers: [...closers, close] }));
  return () =>
    openDialogs.setState(({ closers }) => ({ closers: closers.filter((other) => other !== close) }));
}

/**
 * The first click of a double click can open or close a dialog. The second would then land on its backdrop and
 * close it again, or on a control that the shopper has not seen. This swallows it.
 */
export function guardDialogs(): void {
  const swallowIfUnseen = doubleClickGuard(() => openDialogs.getState().closers.length);
  addEventListener('mousedown', swallowIfUnseen, true);
  addEventListener('click', swallowIfUnseen, true);
}
