import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../engine/input-error';
import { t } from '../i18n';
import { explainInputError } from '../i18n/input-errors';
import { addAudit } from './audit';
import { addDemo } from './demo';
import { BAD_INPUT, INTERNAL_ERROR, printError } from './output';
import { addRoster } from './roster';
import { addSchool } from './school';
import { addScore } from './score';
import { addServe } from './serve';
import { addSet } from './set';
import { addVerify } from './verify';
import '../features/exam/words/en/errors';
import '../features/supervisor/words/en/staff-list';
import './words/en/cli';
import './words/en/errors';

function createProgram(): Command {
  const program = new Command('dragon-head')
    .description(t('cli.about'))
    .version(version)
    .helpCommand('help [command]', t('cli.help'))
    .exitOverride()
    .configureOutput({ outputError: (message) => printError(message.replace(/^error: /, '')) });
  for (const add of [addServe, addSchool, addSet, addAudit, addDemo, addScore, addVerify, addRoster]) add(program);
  return program;
}

/** Says what went wrong, and gives the exit status. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  if (error instanceof InputError) {
    const reason = explainInputError(error);
    printError(error.facts.line === undefined ? reason : t('cli.atLine', { line: error.facts.line, reason }));
    return BAD_INPUT;
  }
  printError(t('cli.unexpected', { reason: error instanceof Error ? error.message : String(error) }));
  return INTERNAL_ERROR;
}

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : report(error)));

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = report(error);
}
