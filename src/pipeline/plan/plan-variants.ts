import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigError } from '../../io/errors.js';
import { distinct } from '../../io/json.js';
import { JOURNAL_HEAD } from '../../schema/trial.js';
import { variantMode } from './mode.js';
import { openSuite } from './open-suite.js';
import type { Options } from './options.js';
import { type PlannedRun, planRun } from './plan-run.js';
import { openProject } from './project.js';

/** Each variant is a run with a folder of its own. */
export interface PlannedVariant extends PlannedRun {
  name: string;
  folder: string;
}

export const variantFolder = (out: string, name: string): string => join(out, 'variants', name);

/** With one name given, that variant is compared with the suite's first. */
function chooseVariants(path: string, named: string[]): [string, ...string[]] {
  const { settings, source } = openSuite(path);
  const all = Object.keys(settings.variants);
  const names = distinct(named.flatMap((name) => name.split(/\s*[,\n]\s*/)).filter(Boolean));
  const chosen = names.length > 1 ? names : distinct([...(names.length ? all.slice(0, 1) : all), ...names]);
  const [reference, ...others] = chosen.sort((a, b) => all.indexOf(a) - all.indexOf(b));
  if (reference === undefined || !others.length)
    throw new ConfigError(
      'a comparison needs two variants, such as `variants: { current: {}, mini: { env: { MODEL: gpt-5-mini } } }`.',
      source.at(['variants']),
    );
  return [reference, ...others];
}

/** The first is the reference. `out` is the comparison's folder. */
export function planVariants(options: Options, out: string, named: string[]): [PlannedVariant, ...PlannedVariant[]] {
  const { resume } = options;
  const planVariant = (name: string): PlannedVariant => {
    const files = { ...options.files, variant: name };
    const folder = variantFolder(out, name);
    const folders = resume.folders
      .map((earlier) => variantFolder(earlier, name))
      .filter((earlier) => existsSync(join(earlier, JOURNAL_HEAD)));
    const own = { ...options, files, out: folder, resume: { ...resume, folders } };
    return { ...planRun(openProject(files), own, variantMode), name, folder };
  };
  const [reference, ...others] = chooseVariants(options.files.suite, named);
  const variants: [PlannedVariant, ...PlannedVariant[]] = [planVariant(reference), ...others.map(planVariant)];
  const [file] = resume.folders;
  if (file !== undefined && !resume.ifPossible && !variants.some((run) => run.options.resume.folders.length))
    throw new ConfigError('there is no comparison to resume here. Give the folder that `--out` named.', { file });
  return variants;
}
