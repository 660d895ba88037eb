import { randomUUID } from 'node:crypto';
import { warning } from '@actions/core';
import { logText } from '../report/escape.js';

/** Prints text that an agent had a hand in. The runner obeys no command between the two markers. */
export function logUntrusted(text: string): void {
  const token = randomUUID();
  process.stdout.write(`::stop-commands::${token}\n${logText(text)}\n::${token}::\n`);
}

export const warn = (text: string): void => {
  warning(logText(text));
};
