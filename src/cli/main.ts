import { CommanderError } from 'commander';
import { ConfigError, errorMessage } from '../io/errors.js';
import { cancelSignal } from '../process/cancel.js';
import { redactor } from '../run/secrets/redact.js';
import { print, warn } from './print.js';
import { program } from './program.js';

export async function main(): Promise<void> {
  // A reader that stops reading, such as `head`, must not change the exit code.
  process.stdout.on('error', () => undefined);
  try {
    await program(cancelSignal()).parseAsync();
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    process.exitCode = 2;
    const message = redactor()(errorMessage(error));
    // Commander has already said what it found.
    if (!(error instanceof CommanderError)) warn(`agent-evals: ${message}`);
    const findings = [{ rule: error instanceof ConfigError ? error.rule : 'config', level: 'error', message }];
    if (process.argv.includes('--json'))
      await print({ json: { verdict: 'error', findings }, text: () => '', exit: 2 }, true);
  }
}
