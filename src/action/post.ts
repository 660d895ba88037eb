import { getState } from '@actions/core';
import { errorMessage } from '../io/errors.js';
import { warn } from './log.js';

/** Runs when the job ends, however the main step did. Mostly nothing is left to do, and then little is loaded. */
export async function post(): Promise<void> {
  if (!getState('started') || ['cached', 'calls', 'control', 'provisional', 'artifact', 'published'].every(getState))
    return;
  try {
    await (await import('./deliver.js')).deliverFromDisk();
  } catch (error) {
    warn(`The results could not be delivered: ${errorMessage(error)}`);
  }
}
