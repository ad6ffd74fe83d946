import { tell } from '../notices';

let hasTold = false;

/** Said once, because every step would say it again. */
export function tellCannotSave(): void {
  if (hasTold) return;
  hasTold = true;
  tell('storage', {
    tone: 'trouble',
    title: 'Your visit could not be saved',
    text: 'This browser’s storage is full or blocked. You can shop on, and Share gives you a link to come back by.',
  });
}

export function tellDamaged(): void {
  tell('storage', {
    tone: 'trouble',
    title: 'Some saved data could not be read',
    text: 'It is damaged, or from a newer Weighup. Everything else is as you left it.',
  });
}
