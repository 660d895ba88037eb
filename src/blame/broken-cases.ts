import type { BaselineEntry } from '../schema/baseline.js';
import type { CaseResult, Results } from '../schema/results.js';
import { crashed, toolUses, type TrialResult } from '../schema/trial.js';
import type { Tally } from './beliefs.js';

/** Whether a trial is as the case was before it broke. A trial that ended in an error is neither. */
export type IsWell = (trial: TrialResult) => boolean | undefined;

const passedMost = ({ passed, trials }: Tally): boolean => 5 * passed >= 3 * trials;

/** A trial is held to what the gate held the case to: its safety checks, its compared graders, and the tools that never erred. */
export function defineWell({ graders, baseline }: CaseResult, entry?: BaselineEntry): IsWell {
  const safety = graders.filter((grader) => grader.safety).map(({ name }) => name);
  // A case that has always failed its other graders can be red only for safety.
  const compared = baseline && !passedMost(baseline) ? [] : baseline?.graders;
  const sound = Object.entries(entry?.toolErrors ?? {}).flatMap(([tool, { erred }]) => (erred ? [] : tool));
  return (trial) => {
    if (trial.status === 'error') return undefined;
    const passes = (name: string) => trial.grades.some((grade) => grade.name === name && grade.pass);
    const fails = (name: string) => trial.grades.some((grade) => grade.name === name && grade.pass === false);
    const toolErred = toolUses(trial).some(({ name, calls, errors }) => sound.includes(name) && errors === calls);
    if (crashed(trial) || toolErred || safety.some(fails) || compared?.some(fails)) return false;
    if (!compared) return trial.status === 'pass';
    return [...safety, ...compared].every(passes) || undefined;
  };
}

export interface Broken {
  id: string;
  well: Tally;
  broken: Tally;
}

/** The cases that make the run red and fail steadily enough to search, the steadiest first. None is of the holdout. */
export function listBroken({ cases, regressions, findings }: Results, wellFor: (item: CaseResult) => IsWell): Broken[] {
  const blamed = new Set(regressions.flatMap(({ id, blamed: isBlamed }) => (isBlamed ? id : [])));
  const unsafe = new Set(
    findings.flatMap(({ rule, level, subject }) => (rule === 'safety' && level === 'fail' ? subject : [])),
  );
  const smoothed = ({ passed, trials }: Tally) => (passed + 1) / (trials + 2);
  const fall = ({ well, broken }: Broken) => smoothed(well) - smoothed(broken);
  return cases
    .filter(({ id, bank }) => blamed.has(id) && bank !== 'holdout')
    .flatMap((item) => {
      const { id, baseline = { passed: 0, trials: 0 } } = item;
      const isWell = wellFor(item);
      const outcomes = item.trials.flatMap((trial) => isWell(trial) ?? []);
      const broken = { passed: outcomes.filter(Boolean).length, trials: outcomes.length };
      const well = passedMost(baseline)
        ? { passed: baseline.passed, trials: baseline.trials }
        : { passed: 0, trials: 0 };
      const isSteady = passedMost(baseline) && 2 * broken.passed < broken.trials;
      return isSteady || unsafe.has(id) ? { id, well, broken } : [];
    })
    .sort((a, b) => fall(b) - fall(a));
}
