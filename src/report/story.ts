import type { CaseResult, Finding, Rates, Results, Verdict } from '../records/results.js';
import { clip, count, listed, percent, shellWord } from '../records/text.js';
import { whyNot } from '../records/trial.js';

// What every report says, in plain text with `code` in backticks. Each format only lays it out and escapes it.

/** Where a report is read. Without it, that is a terminal or a file. */
export interface Setting {
  /** The address under which the repository's files stand at the tested commit. */
  blob?: string;
  run?: string;
  artifact?: string;
  pullRequest?: boolean;
  acceptLabel?: string;
  advisory?: boolean;
  /** What tells this leg of a matrix from the others. */
  leg?: string;
  /** What to do about an error that this setting is known to cause. */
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

const groupName = ({ scope, subject }: Finding): string =>
  scope === 'suite' ? 'the suite' : scope === 'holdout' ? 'the holdout' : clip(subject, 40);

function troubles({ findings }: Results): string[] {
  const of = (rule: Finding['rule']) => findings.filter((finding) => finding.level === 'fail' && finding.rule === rule);
  const cases = (rule: Finding['rule'], kind: string, what: string) =>
    of(rule).length > 0 && `${count(new Set(of(rule).map(({ subject }) => subject)).size, kind)} ${what}`;
  const groups = (rule: Finding['rule'], one: string, many: string) =>
    of(rule).length > 0 && `${listed(of(rule).map(groupName), 3)} ${of(rule).length > 1 ? many : one}`;
  return [
    cases('safety', 'case', 'failed a safety check'),
    cases('case', 'case', 'broke'),
    cases('critical', 'critical case', 'failed'),
    groups('floor', 'is under its floor', 'are under their floors'),
    groups('rate', 'fell', 'fell'),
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

export const titleOf = ({ suite }: Results, { leg }: Setting): string =>
  clip(leg ? `${suite.name} (${leg})` : suite.name, 150);

export function headline(results: Results): string {
  const { verdict, findings, summary, run, improvements, baseline } = results;
  const all = troubles(results).slice(0, 3);
  const broken = all.length > 1 ? `${all.slice(0, -1).join(', ')}, and ${all.at(-1) ?? ''}` : all[0];
  const passed = `${percent(summary.passRate ?? 0)} of ${count(summary.cases, 'case')} passed`;
  if (verdict === 'skipped') return 'skipped, as the change touches none of its paths';
  if (verdict === 'error')
    return `not checked: ${stops[findings.find(({ level }) => level === 'error')?.rule ?? 'errors'] ?? 'trials ended in errors'}`;
  if (verdict === 'tradeoff') return `a trade-off: ${broken ?? ''}, while ${clip(improvements[0] ?? '', 100)}`;
  if (verdict === 'fail') return broken ?? 'inconclusive, which the thresholds count as a failure';
  if (run.shard) return `shard ${run.shard} is done, and the merge decides`;
  if (run.command === 'baseline') return 'the baseline is recorded';
  if (verdict === 'inconclusive') return `inconclusive: ${passed}`;
  return baseline ? `no regression found, ${passed}` : passed;
}

export function signedPoints(change: number): string {
  const size = Math.round(Math.abs(change) * 100);
  return size ? `${change < 0 ? '−' : '+'}${size} ${size === 1 ? 'pt' : 'pts'}` : '0';
}

export interface RateRow {
  name: string;
  rates: Rates;
  /** Baseline, this run, change, floor. */
  cells: string[];
  icon: string;
}

function rateRow(results: Results, name: string, rates: Rates, scopes: Finding['scope'][], subject = name): RateRow {
  const { baselineRate, passRate, compared, floor, cases } = rates;
  const found = results.findings.filter(
    (finding) => scopes.includes(finding.scope) && (finding.subject === subject || finding.scope === 'suite'),
  );
  const partly = compared && compared.cases < cases ? ` on ${compared.cases}` : '';
  const decided = results.verdict !== 'error' && results.run.command === 'run' && !results.run.shard;
  return {
    name,
    rates,
    cells: [
      baselineRate === null ? '–' : percent(baselineRate),
      percent(passRate ?? 0),
      compared ? signedPoints(compared.change) + partly : '–',
      floor ? percent(floor) : '–',
    ],
    icon: found.some(({ level }) => level === 'fail')
      ? icons.fail
      : found.length
        ? icons.inconclusive
        : decided
          ? icons.pass
          : '',
  };
}

const worstFirst = (rows: RateRow[]): RateRow[] =>
  rows.sort((a, b) => Number(b.icon === icons.fail) - Number(a.icon === icons.fail));

/** Categories, failing ones first, then the whole and the banks that stand apart. */
export function categoryRows(results: Results): RateRow[] {
  const categoryOf = new Map(results.cases.map(({ id, category }) => [id, category]));
  // A case's finding marks its category too.
  const findings = results.findings.map((finding): Finding =>
    finding.scope === 'case'
      ? { ...finding, scope: 'category', subject: categoryOf.get(finding.subject) ?? '' }
      : finding,
  );
  const names = Object.entries(results.categories);
  const marked = { ...results, findings };
  const rows = worstFirst(
    names.map(([name, rates]) => {
      if (names.length > 1) return rateRow(marked, name, rates, ['category']);
      // The only category is the suite.
      return rateRow(marked, name, { ...rates, floor: Math.max(rates.floor ?? 0, results.summary.floor ?? 0) }, [
        'category',
        'suite',
      ]);
    }),
  );
  const whole = rateRow(results, 'all', results.summary, ['suite']);
  const banks = Object.entries(results.banks ?? {}).map(([bank, rates]) => ({
    ...rateRow(results, `${bank} bank`, rates, ['holdout'], bank),
    ...(bank !== 'holdout' && { icon: '' }),
  }));
  return [
    ...rows,
    ...(rows.length > 1
      ? [{ ...whole, icon: whole.icon === icons.pass && results.verdict !== 'pass' ? '' : whole.icon }]
      : []),
    ...banks,
  ];
}

export const criterionRows = (results: Results): RateRow[] =>
  worstFirst(
    Object.entries(results.criteria).map(([name, rates]) => ({
      ...rateRow(results, name, rates, ['criterion']),
      ...(rates.tolerance === undefined && { icon: '' }),
    })),
  );

export const passesOf = ({ trials }: CaseResult): number => trials.filter(({ status }) => status === 'pass').length;

export const tally = (item: CaseResult): string => `${passesOf(item)}/${item.trials.length}`;

export const baselineTally = ({ baseline, change }: CaseResult): string =>
  baseline ? `${baseline.passed}/${baseline.trials}` : change;

export const toolPath = (tools: string[]): string =>
  tools.length ? `\`${clip(tools.join(' → '), 150)}\`` : 'without tools';

export function whatFailed({ trials, graders, baseline }: CaseResult): string {
  const trial = trials.find(({ status }) => status === 'fail') ?? trials.find(({ status }) => status === 'error');
  if (!trial) return '';
  const why = clip(
    whyNot(trial, (name) => graders.find((grader) => grader.name === name)?.required ?? true),
    300,
  );
  const strayed = baseline?.tools && trial.tools && baseline.tools.join() !== trial.tools.join();
  return trial.status === 'error'
    ? `error: ${why}`
    : strayed
      ? `${why}; the baseline went ${toolPath(baseline.tools ?? [])}`
      : why;
}

export interface Sorted {
  /** The cases to look at first. */
  culprits: CaseResult[];
  /** Those among them that make the run red. */
  blamed: Set<CaseResult>;
  folded: [title: string, cases: CaseResult[]][];
}

export function sortCases({ cases, findings, verdict, run }: Results): Sorted {
  const levelOf = new Map(
    findings
      .filter(({ scope }) => scope === 'case')
      .reverse()
      .map(({ subject, level }) => [subject, level]),
  );
  const groups = findings.filter(
    ({ scope, rule }) => scope !== 'case' && ['rate', 'floor', 'reliability'].includes(rule),
  );
  const inGroup = (item: CaseResult, level?: Finding['level']) =>
    groups.some(({ scope, subject, level: its }) => {
      const within =
        scope === 'criterion'
          ? item.trials.some(({ grades }) => grades.some(({ name, pass }) => name === subject && pass === false))
          : scope === 'suite' || subject === item.category;
      return within && (!level || its === level);
    });
  const shown = cases.filter(({ hidden }) => !hidden);
  const failing = shown.filter((item) => passesOf(item) < item.trials.length);
  const gating = ({ quarantined, bank }: CaseResult) => !quarantined && bank !== 'challenge' && run.command === 'run';
  const unproven = (item: CaseResult) =>
    !['same', 'flaky'].includes(item.change) || item.trials.every(({ status }) => status === 'error');
  const fall = (item: CaseResult) =>
    (item.baseline ? item.baseline.passed / item.baseline.trials : 1) - passesOf(item) / item.trials.length;
  const culprits = failing.filter(
    (item) => levelOf.has(item.id) || (gating(item) && (unproven(item) || inGroup(item))),
  );
  const red = verdict === 'fail' || verdict === 'tradeoff';
  const blamed = new Set(culprits.filter((item) => red && (levelOf.get(item.id) === 'fail' || inGroup(item, 'fail'))));
  culprits.sort(
    (a, b) =>
      Number(levelOf.get(b.id) === 'fail') - Number(levelOf.get(a.id) === 'fail') ||
      Number(blamed.has(b)) - Number(blamed.has(a)) ||
      fall(b) - fall(a),
  );
  const listedAbove = new Set(culprits);
  const rest = failing.filter((item) => !listedAbove.has(item) && !item.quarantined);
  const folded: Sorted['folded'] = [
    ['flaky', rest.filter(passesOf)],
    ['fixed', shown.filter(({ change }) => change === 'fixed')],
    [run.command === 'run' ? 'failing, with no change found' : 'failing', rest.filter((item) => !passesOf(item))],
    ['quarantined', shown.filter((item) => item.quarantined && !listedAbove.has(item))],
  ];
  return { culprits, blamed, folded: folded.filter(([, { length }]) => length) };
}

export function reproduce({ suite }: Results, cases: CaseResult[]): string {
  const flags = cases.slice(0, 3).map(({ id }) => `--case${id.startsWith('-') ? '=' : ' '}${shellWord(id)}`);
  return `agent-evals run ${shellWord(suite.path)} ${flags.join(' ')}`;
}

export function nextSteps({ verdict, findings, suite, summary, run }: Results, setting: Setting = {}): string[] {
  const steps: (string | false | undefined)[] = [];
  const acceptable = findings.some(({ level, rule }) => level === 'fail' && rule !== 'safety' && rule !== 'floor');
  if (verdict === 'tradeoff') steps.push('Something got better and something got worse, so a person decides.');
  if (acceptable) {
    const record = `\`agent-evals baseline ${shellWord(suite.path)}\``;
    steps.push(
      setting.pullRequest
        ? `If the change is intended, commit the result of ${record} to this pull request and add the label \`${setting.acceptLabel ?? ''}\`.`
        : `If the change is intended, record it with ${record} and commit the file.`,
    );
  }
  if (verdict === 'error') steps.push(setting.onError);
  if (verdict === 'pass' && run.mode === 'evidence' && summary.detectableDrop !== undefined) {
    steps.push(`This run could have found a drop of about ${Math.round(summary.detectableDrop * 100)} points or more.`);
  }
  if (setting.advisory && (verdict === 'fail' || verdict === 'tradeoff'))
    steps.push('This check is advisory, so the job stays green.');
  return steps.filter((step) => typeof step === 'string');
}
