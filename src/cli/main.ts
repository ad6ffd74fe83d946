#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import { description, version } from '../../package.json';
import type { BuildOptions } from './commands/build';
import type { CollectOptions } from './commands/collect';
import { handOverOptions, refuseUnknownCommand } from './misplaced';
import { printable } from './system/output';
import type { ServeOptions } from './commands/serve';
import type { SimulateOptions } from './commands/simulate';
import { causeOf } from './system/errors';
import { addTrailCommands, databaseOption, parseCount } from './trail-commands';

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number up to 65535.');
}

const settingsOption = new Option(
  '--settings <file>',
  'a JSON file that corrects how the catalog is read, and brands the page',
);
const modelOption = new Option('--model <file>', 'rank with a model from "weighup trails mine"');

// `npm start` moves to the project's folder, but paths are meant from where it was typed.
const { npm_package_name: project, npm_lifecycle_event: script, INIT_CWD: typedIn } = process.env;
if (project === 'weighup' && (script === 'start' || script === 'cli') && typedIn) process.chdir(typedIn);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code === 'EPIPE') process.exit(0);
  console.error(`Cannot write the output: ${causeOf(error)}.`);
  process.exit(1);
});

// Each command is loaded when it is called, so that none pays for another's start-up.
const program = new Command('weighup')
  .description(description)
  .version(version)
  .argument('[catalog]', 'the file to shop on, in place of the sample')
  .option('-p, --port <number>', 'the port to serve on (default: 4173, or any free one)', parsePort)
  .addOption(settingsOption)
  .addOption(modelOption)
  .option('--collect', 'also collect the trails of shoppers who agree to it')
  .addOption(databaseOption)
  .enablePositionalOptions()
  .helpCommand(true)
  .hook('preAction', handOverOptions)
  .action(async (catalog: string | undefined, options: ServeOptions) =>
    (await import('./commands/serve')).serve(catalog, options),
  );

program
  .command('build')
  .description('write a static site for any host')
  .argument('[catalog]', 'the file to publish, in place of the sample')
  .requiredOption('--out <folder>', 'a new or empty folder, or one that this command wrote')
  .addOption(settingsOption)
  .addOption(modelOption)
  .option('--collector <url>', 'where "weighup collect" takes the trails of shoppers who agree to it')
  .action(async (catalog: string | undefined, options: BuildOptions) =>
    (await import('./commands/build')).build(catalog, options),
  );

program
  .command('inspect')
  .description('say how a catalog file is read')
  .argument('<catalog>')
  .addOption(settingsOption)
  .option('--json', 'print every attribute, product, skipped row and problem as JSON')
  .action(async (catalog: string, { json, settings }: { json?: boolean; settings?: string }) =>
    (await import('./commands/inspect')).inspect(catalog, json ?? false, settings),
  );

program
  .command('advise')
  .description('run the engine over JSON lines: actions in, screens out')
  .argument('<catalog>')
  .addOption(settingsOption)
  .addOption(modelOption)
  .action(async (catalog: string, { settings, model }: { settings?: string; model?: string }) =>
    (await import('./commands/advise')).advise(catalog, settings, model),
  );

program
  .command('simulate')
  .description('compare methods on simulated shoppers')
  .argument('<catalog>')
  .addOption(settingsOption)
  .option('--shoppers <number>', 'how many of each kind', '300')
  .option('--seed <number>', 'the same seed gives the same shoppers', '1')
  .option('--kinds <list>', 'any of target, utility, elimination, conflicted, erratic (default: all)')
  .option(
    '--methods <list>',
    'any of default, published, filter, unit, dynamic, incremental, maut (default: all)',
  )
  .option('--grow <number>', 'add synthetic products until the catalog has this many')
  .option('--json', 'print JSON in place of the table')
  .option('--out <file>', 'write the JSON to a file')
  .option('--ingredients', 'in place of the baselines, turn off each ingredient of the learner in turn')
  .option('--chart <file>', 'draw an SVG chart')
  .action(async (catalog: string, options: SimulateOptions) =>
    (await import('./commands/simulate')).simulate(catalog, options),
  );

program
  .command('collect')
  .description("take shoppers' trails, and serve the model that is mined from them")
  .addOption(databaseOption)
  .option('-p, --port <number>', 'the port to listen on (default: 4174, or any free one)', parsePort)
  .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
  .option('--origin <address...>', 'the sites whose pages may send trails (default: pages on loopback)')
  .option('--rate <number>', 'the most trails a minute from one client (default: 120)', parseCount)
  .option('--behind-proxy', 'tell clients apart by the last entry of X-Forwarded-For')
  .action(async (options: CollectOptions) => (await import('./commands/collect')).collect(options));

addTrailCommands(program.command('trails'), settingsOption);

refuseUnknownCommand(program, process.argv[2]);

try {
  await program.parseAsync();
} catch (error) {
  console.error(printable(error instanceof Error ? error.message : String(error)));
  process.exitCode = 1;
}
