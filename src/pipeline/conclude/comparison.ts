import { join, resolve } from 'node:path';
import type { CompareSettings, VariantAnalysis } from '../../compare/analyse.js';
import type { Side } from '../../compare/side.js';
import { summariseComparison } from '../../compare/summarise.js';
import { caseLines } from '../../io/json.js';
import { writeAtomically } from '../../io/write-atomically.js';
import { findCheckout } from '../../process/git.js';
import { comparisonMarkdown } from '../../report/text/comparison.js';
import { lockFolder } from '../../run/journal/lock.js';
import { redactor } from '../../run/secrets/redact.js';
import { COMPARISON_FILE, DEFAULT_MARGIN, type VariantComparison } from '../../schema/comparison.js';
import type { Finding } from '../../schema/results.js';
import type { Suite } from '../../schema/suite.js';
import { sumSpend } from '../../schema/trial.js';
import { compareFinished, folderOf } from '../stored/finished-runs.js';
import { type CompareOptions, compareVariants } from '../commands/compare.js';
import { errorFinding } from './config-findings.js';
import type { Watcher } from '../collect/collect.js';
import { writeComparisonPage } from '../write/write-comparison.js';
import { outputFiles, removeOutputs } from '../write/write-outputs.js';

// One whole `compare`, from top to bottom. The command line and the Action both start here.

/** The trials of all variants, and what was made of them. */
export interface Compared {
  name: string;
  suite?: Suite;
  sides: Side[];
  analyses: Map<string, VariantAnalysis>;
  settings: CompareSettings;
  findings: Finding[];
  folders: Record<string, string>;
  /** Earlier runs paid for the trials. */
  free?: boolean;
}

interface Host extends Watcher {
  /** It may throw, and the comparison then ends as with any other bad configuration. */
  options: () => Partial<CompareOptions> | Promise<Partial<CompareOptions>>;
}

function buildComparison(
  path: string,
  { name, sides, analyses, settings, findings: found, folders, free }: Compared,
): VariantComparison {
  const { reference, variants, cases, findings: errors } = summariseComparison(sides, analyses, settings.errorRate);
  const findings = [...found, ...errors].sort((a, b) => Number(b.level === 'error') - Number(a.level === 'error'));
  return {
    schemaVersion: 1,
    suite: { name, path },
    reference,
    margin: settings.margin,
    complete: findings.every(({ level }) => level === 'warn'),
    findings,
    spent: free
      ? { tokens: 0, cost: 0 }
      : sumSpend(sides.flatMap((side) => side.cases.flatMap(({ trials }) => trials))),
    variants,
    folders,
    cases,
  };
}

/** However it ends, even by a kill, `out` holds a comparison that says so. `from` are finished runs to compare. */
export async function runComparison(
  { suite, out, from }: { suite: string; out: string; from?: string[] },
  host: Host,
): Promise<VariantComparison> {
  const write = async (compared: Compared) => {
    const comparison = buildComparison(suite, compared);
    writeAtomically(join(out, COMPARISON_FILE), caseLines(comparison));
    writeAtomically(join(out, outputFiles.markdown), [comparisonMarkdown(comparison)]);
    await writeComparisonPage(join(out, outputFiles.html), comparison, compared.suite);
    return comparison;
  };
  const writeUnchecked = (finding: Finding) =>
    write({
      name: suite,
      sides: [],
      analyses: new Map(),
      settings: { margin: DEFAULT_MARGIN, errorRate: 0 },
      findings: [finding],
      folders: {},
    });
  // An earlier run's results must not be left standing beside these reports, unless they are what is compared.
  const isCompared = from?.some((path) => folderOf(path) === resolve(out));
  const unlock = lockFolder(out, () => {
    if (!isCompared) removeOutputs(out);
  });
  try {
    const message = 'The comparison was killed before it could finish, or is still going.';
    await writeUnchecked({ rule: 'interrupted', level: 'error', subject: 'suite', message });
    const options = { ...(await host.options()), command: 'run' as const, suite, out };
    return await write(from ? compareFinished(from, options) : await compareVariants(options, host, new Date()));
  } catch (error) {
    return await writeUnchecked(redactor()(errorFinding(error, findCheckout('.').root)));
  } finally {
    unlock();
  }
}
