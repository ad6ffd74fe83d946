import { create } from 'zustand';

/** A view over the screen. It goes into the address, so its parameters are short texts such as product ids. */
export interface Overlay {
  name: string;
  params: Record<string, string>;
}

export interface OverlayControl {
  overlay: Overlay | null;
  /** Opens it in place of any other. */
  open: (name: string, params?: Overlay['params']) => void;
  close: () => void;
}

export const useOverlay = create<OverlayControl>((set) => ({
  overlay: null,
  open: (name, params = {}) => set({ overlay: { name, params } }),
  close: () => set({ overlay: null }),
}));
