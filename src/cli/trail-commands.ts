import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ExportOptions } from './commands/trails-export';
import type { MineOptions } from './commands/trails-mine';
import type { TrailTrialOptions } from './commands/trails-simulate';

const USUAL_DATABASE = 'weighup-trails.db';

export function parseCount(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It takes a whole number from 1.');
}

function parseStrength(text: string): number {
  if (/^\d(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It takes a number from 0 to 9, such as 0.5.');
}

export const databaseOption = new Option(
  '--database <file or URL>',
  'a SQLite file or a postgres:// URL for trails',
)
  .env('DATABASE_URL')
  .default(USUAL_DATABASE)
  .argParser((text) => text || USUAL_DATABASE);

export function addTrailCommands(trails: Command, settingsOption: Option): void {
  trails.description("mine, export and evaluate shoppers' trails");

  trails
    .command('mine')
    .description("turn a trail file, or else the collector's database, into a model")
    .argument('[file]')
    .addOption(databaseOption)
    .option('--out <file>', 'write the model to a file')
    .option('--support <number>', 'leave out what fewer trails than this picked (default: 5)', parseCount)
    .option('--simulated', 'mine simulated trails too, and mark the model as simulated')
    .action(async (file: string | undefined, options: MineOptions) =>
      (await import('./commands/trails-mine')).mineTrails(file, options),
    );

  trails
    .command('export')
    .description("print the collector's trails, one on each line")
    .addOption(databaseOption)
    .option('--out <file>', 'write them to a file')
    .action(async (options: ExportOptions) =>
      (await import('./commands/trails-export')).exportTrails(options),
    );

  trails
    .command('evaluate')
    .description('compare trail rankers on a trail file or a folder of Entree files')
    .argument('<path>')
    .option('--json', 'print JSON in place of the table')
    .action(async (path: string, { json }: { json?: boolean }) =>
      (await import('./commands/trails-evaluate')).evaluateTrails(path, json ?? false),
    );

  trails
    .command('simulate')
    .description("measure what earlier simulated shoppers' trails do for later ones")
    .argument('<catalog>')
    .addOption(settingsOption)
    .option('--trails <number>', 'how many earlier shoppers', parseCount, 5000)
    .option('--shoppers <number>', 'how many later shoppers', parseCount, 300)
    .option('--seed <number>', 'the same seed gives the same shoppers', parseCount, 1)
    .option('--strength <number>', 'how much hidden tastes count against the spec sheet', parseStrength, 1)
    .option('--out <file>', "write the earlier shoppers' trails to a file")
    .option('--json', 'print JSON in place of the table')
    .action(async (catalog: string, options: TrailTrialOptions) =>
      (await import('./commands/trails-simulate')).simulateTrails(catalog, options),
    );
}
