import type { CompareSettings, VariantAnalysis } from '../../compare/analyse.js';
import { nextRound } from '../../compare/next-round.js';
import type { Side } from '../../compare/side.js';
import { groupBy } from '../../io/json.js';
import type { Finding } from '../../schema/results.js';
import type { AgentRun } from '../open/open-agents.js';
import type { PlannedVariant } from '../plan/plan-variants.js';
import { type Chooser, orderFrom } from './collect.js';

export type VariantRun = PlannedVariant & AgentRun;

/** The trials of all variants, and what was made of them. */
export interface Analysed {
  sides: Side[];
  analyses: Map<string, VariantAnalysis>;
  settings: CompareSettings;
  findings: Finding[];
}

export function toSide({ name, project, selection, source }: VariantRun): Side {
  const trials = groupBy(source.trials, ({ id }) => id);
  return {
    name,
    fixed: Boolean(project.suite.recorded),
    cases: selection.cases.map((item) => ({
      ...item,
      trials: trials.get(item.id) ?? [],
      counted: item.bank !== 'challenge' && !project.thresholds.quarantine.includes(item.id),
    })),
  };
}

/** Asks for round after round, until every variant is decided or has had its last analysis. */
export function chooseByComparison(
  runs: VariantRun[],
  settings: CompareSettings & { single: boolean },
): Chooser<Analysed> {
  return (stopped) => {
    const sides = runs.map(toSide);
    const { more, analyses } = nextRound(sides, settings);
    if (more.length && !stopped)
      return {
        more: more.flatMap((wanted) =>
          runs.flatMap(({ name, source }) => (name === wanted.variant ? orderFrom(source, [wanted]) : [])),
        ),
      };
    const findings = runs[0]?.session.stopper.findings(more.length > 0) ?? [];
    return { outcome: { sides, analyses, settings, findings } };
  };
}
