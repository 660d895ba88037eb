import { dirname } from 'node:path';
import { graderTypes } from '../graders/types.js';
import { findCheckout, listFiles } from '../process/git.js';
import { findSuiteFile, type LoadedSuite, loadSuite } from '../suite/load.js';
import { findDeadPaths } from '../suite/touched.js';

export const DEFAULT_SUITE = 'evals';

/** `path` is a suite file or its folder. */
export function openSuite(path: string): LoadedSuite {
  const file = findSuiteFile(path);
  const suite = loadSuite(file, graderTypes, findCheckout(dirname(file)));
  const dead = findDeadPaths(suite, () => listFiles(suite.root));
  return Object.assign(suite, { hasDeadPaths: dead.length > 0, warnings: [...suite.warnings, ...dead] });
}
