import { join, resolve } from 'node:path';
import { firstExisting, type LoadedSuite } from '../suite/load.js';
import { type LoadedThresholds, loadThresholds } from '../suite/thresholds.js';
import { openSuite } from './open-suite.js';
import type { RunOptions } from './options.js';

/** A suite with the files that stand beside it. */
export interface Project extends LoadedThresholds {
  suite: LoadedSuite;
  thresholdsFile?: string;
  baselineFile: string;
  /** The path was given, so the file has to exist. */
  baselineGiven: boolean;
}

export function openProject(options: Pick<RunOptions, 'suite' | 'thresholds' | 'baseline'>): Project {
  const suite = openSuite(options.suite);
  const thresholdsFile = options.thresholds ? resolve(options.thresholds) : firstExisting(suite.folder, 'thresholds');
  const baselineFile = resolve(options.baseline ?? join(suite.folder, 'baseline.json'));
  return {
    suite,
    ...loadThresholds(thresholdsFile, suite),
    thresholdsFile,
    baselineFile,
    baselineGiven: options.baseline !== undefined,
  };
}
