import { count, listed, number, percent } from '../io/text.js';
import { type Finding, type Rates, type Results, runKind, type Summary } from '../schema/results.js';
import { icons } from './summary.js';

function signedPoints(change: number): string {
  const size = Math.round(Math.abs(change) * 100);
  return size ? `${change < 0 ? '−' : '+'}${size} ${size === 1 ? 'pt' : 'pts'}` : '0';
}

export interface RateRow {
  name: string;
  rates: Rates;
  /** Baseline, this run, change, floor. */
  cells: string[];
  icon: string;
  /** False where trials did not run, or none gave a verdict. It then has no rate to show. */
  measured: boolean;
  /** Which cases it is made of, as the HTML report's filters. */
  view?: Record<string, string>;
  /** It fell by more than its tolerance, or is under its floor, and no rule found that proven. */
  unconfirmed?: boolean;
}

/** A tick says that the row ran in full and held. */
function chooseIcon(
  { verdict, run, findings }: Results,
  rates: Rates & Partial<Summary>,
  found: Finding[],
  dipped: boolean,
): string {
  const { passRate, compared, floor, cases, missingTrials, errors } = rates;
  if (found.some(({ level }) => level === 'fail')) return icons.fail;
  if (verdict === 'error' || runKind(run) !== 'gate' || missingTrials) return '';
  const allCompared = compared?.cases === cases && compared.passRate === passRate;
  const uncovered =
    passRate !== 1 && !floor && !allCompared && findings.some(({ rule, unproven }) => rule === 'baseline' && unproven);
  return found.length || uncovered ? icons.inconclusive : dipped || errors ? '' : icons.pass;
}

function rateRow(
  results: Results,
  name: string,
  rates: Rates & Partial<Summary>,
  scopes: Finding['scope'][],
  subject = name,
): RateRow {
  const { baselineRate, passRate, compared, floor, cases, tolerance, missingTrials = 0, trials = 0, errors } = rates;
  const found = results.findings.filter(
    (finding) =>
      finding.rule !== 'score' &&
      scopes.includes(finding.scope) &&
      (finding.subject === subject || finding.scope === 'suite'),
  );
  const change = compared
    ? signedPoints(compared.change) +
      (compared.cases < cases ? ` (${number(compared.cases)} of ${number(cases)} cases compared)` : '')
    : '–';
  // Trials that never ran count as not passed, which would read as a fall.
  const unmeasured = missingTrials
    ? `${number(trials)} of ${number(trials + missingTrials)} ran`
    : errors && errors === trials
      ? count(errors, 'error')
      : undefined;
  const now = unmeasured
    ? [unmeasured, '–']
    : [percent(passRate ?? 0) + (errors ? ` (${count(errors, 'error')})` : ''), change];
  const dipped = -(compared?.change ?? 0) > (tolerance ?? 1) + 1e-9 || (passRate ?? 0) < (floor ?? 0) - 1e-9;
  const icon = chooseIcon(results, rates, found, dipped);
  return {
    name,
    rates,
    cells: [baselineRate === null ? '–' : percent(baselineRate), ...now, floor ? percent(floor) : '–'],
    icon,
    measured: !unmeasured,
    unconfirmed: dipped && !unmeasured && !icon && results.verdict !== 'error' && runKind(results.run) === 'gate',
  };
}

const worstFirst = (rows: RateRow[]): RateRow[] =>
  rows.sort((a, b) => Number(b.icon === icons.fail) - Number(a.icon === icons.fail));

/** Categories, failing ones first, then the whole and the banks that stand apart. */
export function categoryRows(results: Results): RateRow[] {
  const aboutCases = results.findings.some(({ scope }) => scope === 'case');
  const categoryById = new Map(aboutCases ? results.cases.map(({ id, category }) => [id, category]) : []);
  // A case's finding marks its category too.
  const findings = results.findings.map((finding): Finding =>
    finding.scope === 'case'
      ? { ...finding, scope: 'category', subject: categoryById.get(finding.subject) ?? '' }
      : finding,
  );
  const names = Object.entries(results.categories);
  const marked = { ...results, findings };
  const rows = worstFirst(
    names.map(([name, rates]) => {
      const view = { category: name };
      if (names.length > 1) return { ...rateRow(marked, name, rates, ['category']), view };
      // The only category is the suite.
      const floor = Math.max(rates.floor ?? 0, results.summary.floor ?? 0);
      return { ...rateRow(marked, name, { ...rates, floor }, ['category', 'suite']), view };
    }),
  );
  const whole = { ...rateRow(results, 'all', results.summary, ['suite']), view: { status: 'all' } };
  const banks = Object.entries(results.banks ?? {}).map(([bank, rates]) => ({
    ...rateRow(results, `${bank} bank`, rates, ['holdout'], bank),
    ...(bank !== 'holdout' && { icon: '', view: { bank } }),
  }));
  return [
    ...rows,
    ...(rows.length > 1
      ? [
          {
            ...whole,
            unconfirmed: false,
            icon: whole.icon === icons.pass && results.verdict !== 'pass' ? '' : whole.icon,
          },
        ]
      : []),
    ...banks,
  ];
}

export const criterionRows = (results: Results): RateRow[] =>
  worstFirst(
    Object.entries(
      results.summary.missingTrials || results.summary.errors === results.summary.trials ? {} : results.criteria,
    ).map(([name, rates]) => ({
      ...rateRow(results, name, rates, ['criterion']),
      view: { grade: name },
      ...(rates.tolerance === undefined && { icon: '' }),
    })),
  );

/** No rule applies to a tag. */
export const tagRows = (results: Results): RateRow[] =>
  Object.entries(results.tags ?? {}).map(([name, rates]) => ({
    ...rateRow(results, name, rates, []),
    icon: '',
    view: { tag: name },
  }));

/** Why the table and the findings may seem to disagree. */
export function explainRates(results: Results): string[] {
  const { findings, summary, cases } = results;
  const unconfirmed = categoryRows(results).flatMap(({ name, unconfirmed: is }) => (is ? name : []));
  const differences = [
    summary.extraTrials > 0 && 'may use the trials that were run to confirm it',
    cases.some(({ change }) => change === 'broke') && 'may leave out cases that were already found broken',
    (summary.errors > 0 || cases.some(({ quarantined }) => quarantined)) && 'leaves out errors and quarantined cases',
  ].filter(Boolean);
  const aboutRate = findings.some(({ rule }) => rule === 'rate' || rule === 'floor');
  return [
    ...(aboutRate && differences.length
      ? [
          `The table has the planned trials of every case. A finding's figure can differ, as it ${differences.join(', and ')}.`,
        ]
      : []),
    ...(cases.some(({ uncompared }) => uncompared)
      ? ['The change is measured without the graders that are new since the baseline, and this run’s rate with them.']
      : []),
    ...(unconfirmed.length
      ? [
          `The pass rate was low in ${listed(unconfirmed)}. The gate could not tell that from chance, or does not apply to those cases, so there is neither a tick nor a finding.`,
        ]
      : []),
  ];
}
