import { dirname } from 'node:path';
import { graderTypes } from '../../graders/types.js';
import { ConfigError } from '../../io/errors.js';
import { findCheckout, listFiles } from '../../process/git.js';
import { fillVariables } from '../../process/variables.js';
import type { Suite } from '../../schema/suite.js';
import { readDocument } from '../../suite/documents.js';
import { findSuiteFile, type LoadedSuite, loadSuite } from '../../suite/load.js';
import { readSuiteObject } from '../../suite/suite-object.js';
import { findDeadPaths } from '../../suite/touched.js';

function fillEnvironment({ settings, source, functions }: Suite, variant: string): Record<string, string> {
  const env = Object.entries(settings.variants[variant]?.env ?? {});
  const place = source.at(['variants', variant, 'env']);
  if (env.length && functions?.has(settings.agent.module ?? ''))
    throw new ConfigError(
      'a function runs in your own process, so it cannot be given `env`. Give the variant its own `agent`.',
      place,
    );
  return Object.fromEntries(env.map(([name, value]) => [name, fillVariables(value, `the variant ${variant}`, place)]));
}

/** `given` is a suite file, its folder, or a suite from code. */
export function openSuite(given: string | object, variant?: string): LoadedSuite {
  const { source, functions } =
    typeof given === 'string'
      ? { source: readDocument(findSuiteFile(given)), functions: undefined }
      : readSuiteObject(given);
  const suite = loadSuite(source, graderTypes, findCheckout(dirname(source.at().file)), { variant, functions });
  const chosen = variant === undefined ? undefined : { name: variant, env: fillEnvironment(suite, variant) };
  const dead = findDeadPaths(suite, () => listFiles(suite.root));
  return { ...suite, variant: chosen, hasDeadPaths: dead.length > 0, warnings: [...suite.warnings, ...dead] };
}
