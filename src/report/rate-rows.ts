import { number, percent } from '../io/text.js';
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
}

function chooseIcon(
  { verdict, run, findings }: Results,
  { passRate, compared, floor, cases }: Rates,
  found: Finding[],
): string {
  if (found.some(({ level }) => level === 'fail')) return icons.fail;
  if (verdict === 'error' || runKind(run) !== 'gate') return '';
  const allCompared = compared?.cases === cases && compared.passRate === passRate;
  const uncovered =
    passRate !== 1 && !floor && !allCompared && findings.some(({ rule, unproven }) => rule === 'baseline' && unproven);
  return found.length || uncovered ? icons.inconclusive : icons.pass;
}

function rateRow(
  results: Results,
  name: string,
  rates: Rates & Partial<Summary>,
  scopes: Finding['scope'][],
  subject = name,
): RateRow {
  const { baselineRate, passRate, compared, floor, cases, missingTrials, trials } = rates;
  const found = results.findings.filter(
    (finding) => scopes.includes(finding.scope) && (finding.subject === subject || finding.scope === 'suite'),
  );
  const change = compared
    ? signedPoints(compared.change) + (compared.cases < cases ? ` on ${compared.cases}` : '')
    : '–';
  // Trials that never ran count as not passed, which would read as a fall.
  const now = missingTrials
    ? [`${number(trials ?? 0)} of ${number((trials ?? 0) + missingTrials)} ran`, '–']
    : [percent(passRate ?? 0), change];
  return {
    name,
    rates,
    cells: [baselineRate === null ? '–' : percent(baselineRate), ...now, floor ? percent(floor) : '–'],
    icon: chooseIcon(results, rates, found),
  };
}

const worstFirst = (rows: RateRow[]): RateRow[] =>
  rows.sort((a, b) => Number(b.icon === icons.fail) - Number(a.icon === icons.fail));

/** Categories, failing ones first, then the whole and the banks that stand apart. */
export function categoryRows(results: Results): RateRow[] {
  const categoryById = new Map(results.cases.map(({ id, category }) => [id, category]));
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
    Object.entries(results.summary.missingTrials ? {} : results.criteria).map(([name, rates]) => ({
      ...rateRow(results, name, rates, ['criterion']),
      ...(rates.tolerance === undefined && { icon: '' }),
    })),
  );

/** No rule applies to a tag. */
export const tagRows = (results: Results): RateRow[] =>
  Object.entries(results.tags ?? {}).map(([name, rates]) => ({ ...rateRow(results, name, rates, []), icon: '' }));
