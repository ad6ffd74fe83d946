import { create } from 'zustand';

export interface Message {
  title: string;
  text?: string;
  /** Good news gives way at the next step. Trouble stays until it is dismissed. */
  tone: 'news' | 'trouble';
  wayOn?: { label: string; take: () => void };
}

/** A message replaces the last one on its topic. */
type Topic = 'arrival' | 'file' | 'storage' | 'offline' | 'view';

export const useNoticeStore = create<Partial<Record<Topic, Message>>>(() => ({}));

export function tell(topic: Topic, message: Message | undefined): void {
  useNoticeStore.setState({ [topic]: message });
}

export function messagesOf(store: Partial<Record<Topic, Message>>): [Topic, Message][] {
  return (Object.entries(store) as [Topic, Message][]).filter(([, message]) => message);
}

export function clearNews(): void {
  for (const [topic, { tone }] of messagesOf(useNoticeStore.getState())) {
    if (tone === 'news') tell(topic, undefined);
  }
}
