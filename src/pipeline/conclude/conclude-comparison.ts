import { MAX_COMPARISON_TRIALS } from '../../compare/next-round.js';
import { summariseComparison } from '../../compare/summarise.js';
import { ungated } from '../../gate/gate.js';
import { shownPath } from '../../io/errors.js';
import { distinct, groupBy } from '../../io/json.js';
import { redactor } from '../../run/secrets/redact.js';
import { DEFAULT_MARGIN, type VariantComparison } from '../../schema/comparison.js';
import type { Finding, Results } from '../../schema/results.js';
import type { Suite } from '../../schema/suite.js';
import { sumSpend } from '../../schema/trial.js';
import { type Analysed, toSide, type VariantRun } from '../collect/comparison-chooser.js';
import type { FinishedRuns } from '../plan/finished-runs.js';
import { assessRun, type RunReport } from './conclude-run.js';
import { addVerdict } from './results.js';

/** A comparison, and the reports of the variants that it ran. */
export interface ComparisonReport {
  comparison: VariantComparison;
  suite?: Suite;
  variants: { folder: string; report: RunReport }[];
}

function buildComparison(
  { sides, analyses, settings, findings: found }: Analysed,
  { suite, folders, spent }: Pick<VariantComparison, 'suite' | 'folders' | 'spent'>,
): VariantComparison {
  const { reference, variants, cases, findings: errors } = summariseComparison(sides, analyses, settings.errorRate);
  const findings = [...found, ...errors].sort((a, b) => Number(b.level === 'error') - Number(a.level === 'error'));
  const complete = findings.every(({ level }) => level === 'warn');
  return {
    schemaVersion: 1,
    suite,
    reference,
    margin: settings.margin,
    complete,
    findings,
    spent,
    variants,
    folders,
    cases,
  };
}

/** What there is to say of a comparison that has not checked anything. */
export function emptyComparison(path: string, finding: Finding): ComparisonReport {
  const settings = { margin: DEFAULT_MARGIN, errorRate: 0 };
  const nothing = { sides: [], analyses: new Map<string, never>(), settings, findings: [redactor()(finding)] };
  const comparison = buildComparison(nothing, { suite: { name: path, path }, folders: {}, spent: sumSpend([]) });
  return { comparison, variants: [] };
}

/** The warnings that a run's setup may have bent its figures. They matter to a comparison as much as to the run. */
const setupWarnings = ({ findings }: Results): Finding[] =>
  findings.filter(({ rule, level }) => rule === 'config' && level === 'warn');

/** Says each thing once, and names the variants unless it is true of them all. */
function mergeFindings(variants: { name: string; findings: Finding[] }[]): Finding[] {
  const all = variants.flatMap(({ name, findings }) => findings.map((finding) => ({ name, finding })));
  return [...groupBy(all, ({ finding }) => finding.message)].flatMap(([message, same]) => {
    const names = distinct(same.map(({ name }) => name));
    const prefix = names.length < variants.length ? `${names.join(', ')}: ` : '';
    return same.slice(0, 1).map(({ finding }) => ({ ...finding, message: prefix + message }));
  });
}

/** The variant's own results, which `show`, `view` and `compare --from` read, and what the comparison is to repeat. */
function concludeVariant(run: VariantRun, stops: Finding[], startedAt: Date) {
  const { name, folder, project, selection, mode, source, journal } = run;
  const reached = toSide(run).cases.map(({ trials }) => Math.max(1, ...trials.map(({ trial }) => trial)));
  // In a comparison that finished, only cases with errors can be a round ahead of the rest.
  const level = reached.reduce((a, b) => (stops.length ? Math.max(a, b) : Math.min(a, b)));
  const extendedTo = project.suite.recorded ? 0 : Math.min(level, MAX_COMPARISON_TRIALS);
  const cases = selection.cases.map((item) => ({ ...item, planned: Math.max(item.planned, extendedTo) }));
  const decision = ungated({ cases, trials: source.trials, thresholds: project.thresholds, sampling: 'stopped' });
  const outcome = { decision, findings: stops, complete: !stops.length, reused: source.reused };
  const { measured, findings, ofGateway } = assessRun(run, outcome, startedAt);
  const results = addVerdict(
    { ...measured, run: { ...measured.run, compared: true } },
    findings,
    project,
    mode.whenClean,
  );
  return {
    name,
    folder,
    report: { results, project, journal, resumable: stops.length > 0 || journal.hasOthers },
    findings: [...ofGateway.filter(({ level }) => level !== 'warn'), ...setupWarnings(results)],
  };
}

export function concludeComparison(
  runs: VariantRun[],
  outcome: Analysed,
  path: string,
  startedAt: Date,
): ComparisonReport {
  const suite = runs[0]?.project.suite;
  const stops = outcome.findings.filter(({ level }) => level === 'error');
  const variants = runs.map((run) => concludeVariant(run, stops, startedAt));
  const findings = redactor(suite)([...outcome.findings, ...mergeFindings(variants)]);
  const comparison = buildComparison(
    { ...outcome, findings },
    {
      suite: { name: suite?.name ?? path, path },
      folders: Object.fromEntries(runs.map(({ name, folder }) => [name, shownPath(folder)])),
      spent: sumSpend(runs.flatMap(({ source }) => source.trials)),
    },
  );
  return { comparison, suite, variants };
}

export function concludeFinished(
  finished: FinishedRuns['finished'],
  outcome: Analysed,
  path: string,
): ComparisonReport {
  const warnings = mergeFindings(finished.map(({ name, results }) => ({ name, findings: setupWarnings(results) })));
  const comparison = buildComparison(
    { ...outcome, findings: [...outcome.findings, ...warnings] },
    {
      suite: { name: finished[0]?.results.suite.name ?? path, path },
      folders: Object.fromEntries(finished.map(({ name, folder }) => [name, folder])),
      // The earlier runs paid for the trials.
      spent: { tokens: 0, cost: 0 },
    },
  );
  return { comparison, variants: [] };
}
