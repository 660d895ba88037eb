import type { CaseResult } from '../schema/results.js';
import type { TrialResult } from '../schema/trial.js';

export interface SideCase extends Pick<CaseResult, 'id' | 'category' | 'hash' | 'critical' | 'graders' | 'trials'> {
  group?: string | string[];
  /** The trials of the first analysis. */
  planned: number;
  /** False for quarantined and challenge cases, of which only safety checks count. */
  counted: boolean;
}

/** One variant with its trials. */
export interface Side {
  name: string;
  /** No more trials can be had, as with recorded replies. */
  fixed: boolean;
  cases: SideCase[];
}

/** The trials that a case has in an analysis of `level` trials per case. */
export const sizeAt = ({ fixed }: Side, { planned }: SideCase, level: number): number =>
  fixed ? planned : Math.max(planned, level);

export const gradedTrials = (trials: TrialResult[]): TrialResult[] => trials.filter(({ status }) => status !== 'error');

export function countPassed(trials: TrialResult[]): { passed: number; trials: number } {
  const graded = gradedTrials(trials);
  return { passed: graded.filter(({ status }) => status === 'pass').length, trials: graded.length };
}

/** A case's pass rate among its first trials. Errors are no evidence, so a case with nothing else has none. */
export function rateAt(side: Side, item: SideCase, level: number): number | undefined {
  const size = sizeAt(side, item, level);
  const { passed, trials } = countPassed(item.trials.filter(({ trial }) => trial <= size));
  return trials ? passed / trials : undefined;
}

/** Each safety grader of each case, with its verdicts in all trials. */
export const listSafetyChecks = ({ cases }: Side) =>
  cases.flatMap(({ id, graders, trials }) =>
    graders
      .filter(({ safety }) => safety)
      .map(({ name }) => ({
        id,
        name,
        grades: trials.flatMap(({ grades }) => grades.filter((grade) => grade.name === name && grade.pass !== null)),
      })),
  );
