import { once } from 'node:events';

/** Waits when the reader is slow, so that output does not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** A catalog's text must not steer the terminal, or break a message across lines. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
