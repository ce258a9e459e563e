#!/usr/bin/env node
/** The `trickbook` command. Each command's code is loaded only when it runs, for a quick start. */
import { readFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { Command, InvalidArgumentError, Option } from 'commander';
import { TOOLCHAINS } from '../cartridge/export/toolchains.ts';

const { version, description } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
) as { version: string; description: string };

const wholeNumber = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
};

const repeated = (text: string, earlier: string[] = []) => [...earlier, text];

const program = new Command('trickbook')
  .description(description)
  .version(version)
  .showHelpAfterError('(add --help for usage)');

program
  .command('serve')
  .description('serve the book to this computer')
  .option('--port <number>', 'the port; 0 takes any free one', wholeNumber(0, 65_535))
  .action(async (options) => {
    const { url } = await (await import('./serve.ts')).serve(options);
    console.log(`Trickbook is at ${url} (Ctrl+C stops it)`);
  });

program
  .command('asm')
  .description('assemble Motorola-syntax 68000 source to a flat binary')
  .argument('<file>', 'the main source file')
  .requiredOption('-o, --output <file>', 'where to write the binary')
  .option('-D, --define <name=value>', 'define a constant; may be repeated', repeated)
  .option('--root <folder>', "look here first for includes (default: the main file's folder)")
  .option('--symbols <file>', 'also write the symbols, as JSON')
  .action(async (file, options) => (await import('./asm.ts')).asm(file, options));

program
  .command('run')
  .description('run a Mega Drive ROM without a display')
  .argument('[rom]', 'a ROM file (default: the demo ROM)')
  .option('--frames <number>', 'how many frames to run', wholeNumber(1, 10_000_000))
  .option('--pad <script>', 'buttons to hold, by frame: 50-59:R,70-70:AS (of UDLRABCS)')
  .option('--pal', 'be a 50 Hz console')
  .option('--png <file>', 'write the last frame')
  .option('--ram <file>', 'write the 64 KiB of work RAM')
  .option('--bench', 'print frames per CPU-second, as JSON')
  .action(async (rom, options) => (await import('./run.ts')).run(rom, options));

const trickCommand = (name: string) =>
  program
    .command(name)
    .argument('<routine>', 'such as SinCos, SearchAngle, MapAngle or LogAngle')
    .option(
      '--set <name=value>',
      'change a parameter, such as mapCellSize=16; may be repeated',
      repeated,
    )
    .option('--source <file>', "use this edited copy of the routine's source file");

trickCommand('call')
  .description('read lines of "d0 d1" from standard input, and print "d0 d1 cycles" for each')
  .action(async (routine, options) => (await import('./call.ts')).call(routine, options));

trickCommand('export')
  .description('write a routine and its tables for another toolchain')
  .addOption(
    new Option('--for <toolchain>', 'what to write')
      .choices(Object.keys(TOOLCHAINS))
      .makeOptionMandatory(),
  )
  .requiredOption('-o, --output <folder>', 'where to write the files')
  .action(async (routine, options) => (await import('./export.ts')).exportTo(routine, options));

function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno, path } = error as NodeJS.ErrnoException;
  const cause = errno !== undefined && getSystemErrorMap().get(errno)?.[1];
  return cause && path ? `${path}: ${cause}` : error.message;
}

// A reader such as `head` may stop listening, and that is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${explain(error)}`);
  process.exitCode = 1;
}
