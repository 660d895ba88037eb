import { shellWord } from './text.js';

export const DEFAULT_SUITE = 'evals';

const bareCommand = /`npx agent-evals (baseline|check|freeze)(?=`| --)/g;

/** Puts a suite's path into the commands that a message suggests. Without it, they would act on the default suite. */
export const nameSuiteIn = (message: string, path: string): string =>
  path === DEFAULT_SUITE ? message : message.replace(bareCommand, (command) => `${command} ${shellWord(path)}`);
