// `weighup` is a command itself, so it would swallow what was meant for another.
import { existsSync } from 'node:fs';
import type { Command } from 'commander';

/** Hands over the options that were typed before a command's name. A lost `--settings` would publish hidden columns. */
export function handOverOptions(program: Command, command: Command): void {
  if (command === program) return;
  for (const option of program.options) {
    const key = option.attributeName();
    if (program.getOptionValueSource(key) !== 'cli') continue;
    if (!command.options.some(({ long }) => long === option.long)) {
      program.error(`error: "${command.name()}" has no option '${option.long}'`);
    }
    if (command.getOptionValueSource(key) === 'cli') program.error(`error: '${option.long}' is given twice`);
    command.setOptionValueWithSource(key, program.getOptionValue(key), 'cli');
  }
}

/** A first word that looks like no file, and is none, was meant as a command. */
export function refuseUnknownCommand(program: Command, word = ''): void {
  const names = program.commands.map((command) => command.name());
  if (!/^[a-z]+$/i.test(word) || [...names, 'help'].includes(word) || existsSync(word)) return;
  program.error(`There is no command or file "${word}". The commands are ${names.join(', ')}.`);
}
