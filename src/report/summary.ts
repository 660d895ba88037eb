import { clip, count, listed, number, percent, shellWord } from '../io/text.js';
import { countPasses, type Finding, type Results, runKind, type Verdict } from '../schema/results.js';
import { crashed } from '../schema/trial.js';
import { type AcceptContext, acceptingStep } from './accepting.js';
import { cacheNotes, changeNotes } from './cache-notes.js';
import { challengeNotes } from './challenge-notes.js';
import { guardNotes } from './guard-notes.js';
import { judgeNotes } from './judge-notes.js';
import { regradeNotes } from './regrade-notes.js';

// What every report says, in plain text with `code` in backticks. Each format only lays it out and escapes it.

/** Where a report is read. Without it, that is a terminal or a file. */
export interface ReportContext extends AcceptContext {
  /** The address under which the repository's files stand at the tested commit. */
  blob?: string;
  run?: string;
  artifact?: string;
  advisory?: boolean;
  /** What tells this job of a matrix from the others. */
  matrixLabel?: string;
  /** What to do about an error that this context is known to cause. */
  onError?: string;
}

export const icons: Record<Verdict, string> = {
  fail: '❌',
  error: '🛑',
  tradeoff: '⚖️',
  inconclusive: '⚠️',
  pass: '✅',
  skipped: '⏭️',
};

export const levelIcons = { fail: icons.fail, error: icons.error, warn: icons.inconclusive };

const groupName = ({ scope, subject }: Finding): string =>
  scope === 'suite' ? 'the whole suite' : scope === 'holdout' ? 'the holdout' : clip(subject, 40);

const inWords = (names: string[]): string =>
  names.length > 3 ? listed(names, 3) : [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and ');

function troubles({ findings, cases: all }: Results): string[] {
  const of = (rule: Finding['rule']) => findings.filter((finding) => finding.level === 'fail' && finding.rule === rule);
  const cases = (rule: Finding['rule'], kind: string, what: string) => {
    const ids = new Set(of(rule).map(({ subject }) => subject));
    // No list of cases has these, so the count would seem too high.
    const held = ids.size && all.filter(({ id, hidden }) => hidden && ids.has(id)).length;
    return ids.size > 0 && `${count(ids.size, kind)} ${what}${held ? ` (${number(held)} in the holdout)` : ''}`;
  };
  return [
    cases('safety', 'case', 'failed a safety check'),
    cases('case', 'case', 'broke'),
    cases('critical', 'critical case', 'failed'),
    of('floor').length > 0 && `the pass rate is under its floor in ${inWords(of('floor').map(groupName))}`,
    of('rate').length > 0 && `the pass rate fell in ${inWords(of('rate').map(groupName))}`,
    of('score').length > 0 && `the score got worse in ${inWords(of('score').map(groupName))}`,
    of('reliability').length > 0 && 'reliability fell',
    ...(['tokens', 'cost', 'seconds'] as const).map(
      (rule) => of(rule).length > 0 && `${rule === 'seconds' ? 'time' : rule} rose`,
    ),
  ].filter((phrase) => phrase !== false);
}

const stops: Partial<Record<Finding['rule'], string>> = {
  config: 'the configuration has an error',
  baseline: 'the baseline cannot be used',
  budget: 'the budget ran out',
  interrupted: 'the run was cut short',
};

export const reportTitle = ({ suite }: Pick<Results, 'suite'>, { matrixLabel }: ReportContext): string =>
  clip(matrixLabel ? `${suite.name} (${matrixLabel})` : suite.name, 150);

function describeErrors({ cases }: Results): string {
  const trials = cases.flatMap((item) => item.trials);
  if (trials.some(({ status }) => status === 'error')) return 'trials ended in errors';
  const crashes = trials.filter(crashed).length;
  if (!crashes) return 'the run has an error';
  if (crashes === trials.length) return 'the agent crashed in every trial';
  return `the agent crashed or did not finish in ${count(crashes, 'trial')}`;
}

/** The rate is of the cases outside the holdout, so a failure there has to be told beside it. */
function describePassed({ summary, cases }: Results): string {
  const held = cases.filter(({ bank }) => bank === 'holdout');
  const failing = held.filter((item) => countPasses(item) < item.trials.length).length;
  const passed = `${percent(summary.passRate ?? 0)} of ${count(summary.cases, 'case')} passed`;
  return failing ? `${passed}, and ${number(failing)} of ${count(held.length, 'holdout case')} did not` : passed;
}

export function headline(results: Results): string {
  const { verdict, findings, run, improvements, baseline } = results;
  const all = troubles(results).slice(0, 3);
  const broken = all.length > 1 ? `${all.slice(0, -1).join(', ')}, and ${all.at(-1) ?? ''}` : all[0];
  const passed = describePassed(results);
  if (verdict === 'skipped') return 'skipped, as the change touches none of its paths';
  if (verdict === 'error')
    return `not checked: ${stops[findings.find(({ level }) => level === 'error')?.rule ?? 'errors'] ?? describeErrors(results)}`;
  if (verdict === 'tradeoff') return `a trade-off: ${broken ?? ''}, while ${clip(improvements[0] ?? '', 100)}`;
  if (verdict === 'fail') return broken ?? 'inconclusive, which the thresholds count as a failure';
  if (run.compared) return `one side of a comparison, ${passed}`;
  if (run.shard) return `shard ${run.shard} is done, and the merge decides`;
  if (runKind(run) === 'baseline')
    return `the baseline is recorded${findings.length ? `, with ${count(findings.length, 'warning')}` : ''}`;
  if (verdict === 'inconclusive' && findings.some(({ rule }) => rule === 'inherited'))
    return `inconclusive, as the base branch is already failing; ${passed}`;
  if (verdict === 'inconclusive') return `inconclusive, ${passed}`;
  return baseline ? `no regression found, ${passed}` : passed;
}

export function nextSteps(results: Results, context: ReportContext = {}): string[] {
  const { verdict, suite, summary, run, cases, regressions } = results;
  const steps: (string | false | undefined)[] = [];
  if (verdict === 'tradeoff') steps.push('Something got better and something got worse, so a person decides.');
  steps.push(acceptingStep(results, context));
  const blamed = new Set(regressions.filter((item) => item.blamed).map(({ id }) => id));
  const replayed = cases.some(
    ({ id, trials }) => (!blamed.size || blamed.has(id)) && trials.some(({ modelCalls }) => modelCalls?.cached),
  );
  if (replayed && (verdict === 'fail' || verdict === 'tradeoff'))
    steps.push(
      `This verdict rests on model answers from the cache. To ask the model again, run \`npx agent-evals run ${shellWord(suite.path)} --cache refresh\`.`,
    );
  if (verdict === 'error') steps.push(context.onError);
  if (
    verdict === 'pass' &&
    runKind(run) === 'gate' &&
    run.mode === 'evidence' &&
    summary.detectableDrop !== undefined &&
    summary.detectableDrop < (summary.baselineRate ?? 0)
  ) {
    steps.push(`This run could have found a drop of about ${Math.round(summary.detectableDrop * 100)} points or more.`);
  }
  if (context.advisory && (verdict === 'fail' || verdict === 'tradeoff'))
    steps.push('This check is advisory, so the job stays green.');
  return steps.filter((step) => typeof step === 'string');
}

function controlNotes({ cases }: Results): string[] {
  const replaced = cases.filter(({ baseline }) => baseline?.control).length;
  return replaced ? [`For ${count(replaced, 'case')}, the baseline’s figures are replaced by the control’s.`] : [];
}

export const otherNotes = (results: Results): string[] => [
  ...judgeNotes(results),
  ...regradeNotes(results),
  ...controlNotes(results),
  ...cacheNotes(results),
  ...results.run.notes,
  ...guardNotes(results),
  ...challengeNotes(results),
];

const MAX_CHANGES_LISTED = 25;

export function listNotes(results: Results): string[] {
  const changes = changeNotes(results);
  const rest = changes.length - MAX_CHANGES_LISTED;
  const more = rest > 0 ? [`results.json lists ${count(rest, 'more change')} under \`cacheMisses\`.`] : [];
  return [...changes.slice(0, MAX_CHANGES_LISTED), ...more, ...otherNotes(results)];
}
