import type { Results, Verdict } from '../schema/results.js';
import type { Thresholds } from '../schema/thresholds.js';

/**
 * The only place where a verdict is decided. `whenClean` is the verdict if nothing was found, which is not `pass` for a
 * run that compares nothing.
 */
export function decideVerdict(
  { findings, improvements }: Pick<Results, 'findings' | 'improvements'>,
  { inconclusive }: Partial<Thresholds> = {},
  whenClean: Verdict = 'pass',
): Verdict {
  const broken = findings.filter(({ level }) => level === 'fail');
  const traded = improvements.length > 0 && !broken.some(({ rule }) => rule === 'safety' || rule === 'critical');
  if (broken.length && !traded) return 'fail';
  if (findings.some(({ level }) => level === 'error')) return 'error';
  if (broken.length) return 'tradeoff';
  if (!findings.some(({ unproven }) => unproven)) return whenClean;
  return inconclusive === 'fail' ? 'fail' : 'inconclusive';
}
