import { dirname } from 'node:path';
import { graderTypes } from '../graders/types.js';
import { findCheckout } from '../process/git.js';
import { findSuiteFile, type LoadedSuite, loadSuite } from '../suite/load.js';

export const DEFAULT_SUITE = 'evals';

/** `path` is a suite file or its folder. */
export function openSuite(path: string): LoadedSuite {
  const file = findSuiteFile(path);
  return loadSuite(file, graderTypes, findCheckout(dirname(file)));
}
