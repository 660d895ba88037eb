import { buildHistories } from '../gate/case-history.js';
import { withoutNulls } from '../io/json.js';
import { listed } from '../io/text.js';
import type { Caps } from '../run/budget.js';
import { readHead } from '../run/journal.js';
import type { PlannedCase } from '../run/runner.js';
import type { Case } from '../schema/case.js';
import type { Suite } from '../schema/suite.js';
import type { JournalHead } from '../schema/trial.js';
import { selectCases, takeShard } from '../suite/select.js';
import { findReach, withoutJudges } from '../suite/touched.js';
import type { Comparison } from './comparison.js';
import type { Mode } from './mode.js';
import type { RunOptions } from './options.js';
import type { Project } from './project.js';

/** What a run is going to do. */
export interface Selection {
  cases: PlannedCase[];
  unselected: Case[];
  /** The filters that chose the cases, which the journal keeps for a resumed run. */
  filters: JournalHead['selection'];
  caps: Caps;
  /** The change under test touches none of the suite's paths. */
  skipped: boolean;
  notes: string[];
}

/** A resumed run goes on with the filters that it began with, in whatever the options leave open. */
function chooseFilters(
  { subset, categories, cases, trials, resume = [] }: RunOptions,
  mode: Mode,
): Selection['filters'] {
  return {
    subset: mode.defaultSubset,
    ...(resume[0] === undefined ? {} : readHead(resume[0]).selection),
    ...withoutNulls({ subset, categories, cases, trials }),
  };
}

function countPlanned(item: Case, suite: Suite, mode: Mode, flag: number | undefined): number {
  if (suite.recorded) return suite.recorded.get(item.id)?.length ?? 1;
  return flag ?? Math.max(item.trials ?? suite.settings.trials, mode.fewestTrials);
}

/** Works out which trials are planned, with no call to any agent. */
export function selectTrials(
  project: Project,
  options: RunOptions,
  mode: Mode,
  { baseline, change }: Comparison,
): Selection {
  const { suite, thresholds } = project;
  const filters = chooseFilters(options, mode);
  const { cases: selected, notes } = selectCases(suite, thresholds, filters);

  const affected =
    change &&
    findReach(suite, change.files, [...change.alsoOwn, project.baselineFile, project.thresholdsFile ?? suite.file]);
  const unjudged = new Set(filters.unjudged ?? affected?.untouched);
  const lighter = selected.map((item) => (unjudged.has(item.category) ? withoutJudges(item) : item));
  if (lighter.some((item, index) => item.graders.length !== selected[index]?.graders.length)) {
    notes.push(
      `Judges were left out for ${listed([...unjudged])}, which this change does not touch. The baseline is compared without them too.`,
    );
  }

  let cases = lighter.map((item) => Object.assign(item, { planned: countPlanned(item, suite, mode, filters.trials) }));
  if (options.onlyChanged) {
    const histories = buildHistories({ cases, trials: [], baseline, thresholds, sampling: 'open' });
    cases = cases.filter((_, index) => !histories[index]?.compared);
  }
  const total = cases.length;
  if (options.shard) cases = takeShard(cases, options.shard);
  const share = (cap: number | undefined) => cap && (options.shard ? (cap * Math.max(1, cases.length)) / total : cap);
  const chosen = new Set(selected.map(({ id }) => id));
  return {
    cases,
    unselected: suite.cases.filter(({ id, excluded }) => !excluded && !chosen.has(id)),
    filters: { ...filters, unjudged: [...unjudged] },
    caps: {
      tokens: share(options.tokenBudget ?? suite.settings.budget.tokens),
      cost: share(options.costBudget ?? suite.settings.budget.cost),
    },
    skipped: affected?.skipped ?? false,
    notes,
  };
}
