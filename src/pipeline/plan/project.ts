import { join, resolve } from 'node:path';
import { CALIBRATION_FILE } from '../../schema/calibration.js';
import { readDocument } from '../../suite/documents.js';
import { firstExisting, type LoadedSuite } from '../../suite/load.js';
import { type LoadedThresholds, loadThresholds, thresholdsWarnings } from '../../suite/thresholds.js';
import { openSuite } from './open-suite.js';
import type { ProjectFiles } from './options.js';

/** A suite with the files that stand beside it. */
export interface Project extends LoadedThresholds {
  suite: LoadedSuite;
  thresholdsFile?: string;
  baselineFile: string;
  /** The path was given, so the file has to exist. */
  baselineGiven: boolean;
  calibrationFile: string;
}

export const calibrationFileOf = (folder: string): string => resolve(folder, CALIBRATION_FILE);

/** A suite from code has no files beside it, so it has thresholds and a baseline only if they are given. */
export function openProject({ suite: path, suiteObject, variant, thresholds, baseline }: ProjectFiles): Project {
  const suite = openSuite(suiteObject ?? path, variant);
  const beside = suiteObject ? suite.file : suite.folder;
  const thresholdsFile =
    thresholds && typeof thresholds === 'string' ? resolve(thresholds) : firstExisting(beside, 'thresholds');
  const written =
    typeof thresholds === 'object'
      ? { value: thresholds, at: () => ({ file: resolve('(thresholds)') }) }
      : thresholdsFile
        ? readDocument(thresholdsFile)
        : undefined;
  return {
    suite: { ...suite, warnings: [...thresholdsWarnings(written), ...suite.warnings] },
    ...loadThresholds(written, suite),
    thresholdsFile,
    baselineFile: resolve(baseline ?? join(beside, 'baseline.json')),
    baselineGiven: baseline !== undefined,
    calibrationFile: calibrationFileOf(beside),
  };
}
