#!/usr/bin/env node
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { program } from './program';
import { causeOf } from './system/errors';
import { printable } from './system/output';

/** Hands over the options that were typed before a command's name. A lost `--settings` would publish hidden columns. */
function handOverOptions(_: Command, command: Command): void {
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
function refuseUnknownCommand(word = ''): void {
  const names = program.commands.map((command) => command.name());
  if (!/^[a-z]+$/i.test(word) || [...names, 'help'].includes(word) || existsSync(word)) return;
  program.error(`There is no command or file "${word}". The commands are ${names.join(', ')}.`);
}

// `npm start` moves to the project's folder, but paths are meant from where it was typed.
const { npm_package_name: project, npm_lifecycle_event: script, INIT_CWD: typedIn } = process.env;
if (project === 'weighup' && (script === 'start' || script === 'cli') && typedIn) process.chdir(typedIn);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code === 'EPIPE') process.exit(0);
  console.error(`Cannot write the output: ${causeOf(error)}.`);
  process.exit(1);
});

// `weighup` is a command itself, so it would swallow what was meant for another.
program.hook('preAction', handOverOptions);
refuseUnknownCommand(process.argv[2]);

try {
  await program.parseAsync();
} catch (error) {
  console.error(printable(error instanceof Error ? error.message : String(error)));
  process.exitCode = 1;
}
