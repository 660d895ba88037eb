import { isRecorded } from '../../baseline/match.js';
import { ConfigError } from '../../io/errors.js';
import { canonical, distinct, withoutNulls } from '../../io/json.js';
import { count, listed } from '../../io/text.js';
import type { Caps } from '../../calls/budget.js';
import { readHead } from '../../run/journal/journal.js';
import { type Baseline, entriesById } from '../../schema/baseline.js';
import type { Case, PlannedCase } from '../../schema/case.js';
import type { Finding } from '../../schema/results.js';
import type { Suite } from '../../schema/suite.js';
import type { Thresholds } from '../../schema/thresholds.js';
import type { JournalHead } from '../../schema/trial.js';
import { type Filters, selectCases, takeShard } from '../../suite/select.js';
import { findReach, withoutJudges } from '../../suite/touched.js';
import type { AppliedBaseline } from './applied-baseline.js';
import type { Mode } from './mode.js';
import type { Options, SelectionOptions } from './options.js';
import type { Project } from './project.js';

/** What a run is going to do. */
export interface Selection {
  cases: PlannedCase[];
  unselected: Case[];
  /** The filters that chose the cases. */
  filters: JournalHead['selection'];
  /** The filters for the journal to keep. Resuming a part of a run must not lose the rest of it. */
  kept: JournalHead['selection'];
  /** The cases were picked one by one. */
  picked: boolean;
  findings: Finding[];
  caps: Caps;
  concurrency: number;
  /** The change under test touches none of the suite's paths. */
  skipped: boolean;
  notes: string[];
}

const listFilters = ({ subset, categories, cases, also = [] }: Selection['filters']): Filters[] => [
  { subset, categories, cases },
  ...also,
];

function joinFilters(all: Filters[]): Selection['filters'] {
  const [first, ...also] = new Map(all.map((each) => [canonical(each), each])).values();
  return { ...first, also: also.length ? also : undefined };
}

/** Resumed runs go on with all that any of them selected, in whatever the options leave open. */
function chooseFilters(
  { subset, categories, cases, trials, defaultSubset }: SelectionOptions,
  resumed: string[],
  mode: Mode,
): Pick<Selection, 'filters' | 'kept'> {
  const earlier = resumed.map((folder) => readHead(folder).selection);
  const before = earlier.flatMap(listFilters);
  const now = (before.length ? before : [{ subset: defaultSubset }]).map((each) => ({
    ...each,
    subset: each.subset ?? mode.defaultSubset,
    ...withoutNulls({ subset, categories, cases }),
  }));
  const mostTrials = Math.max(0, ...earlier.map((each) => each.trials ?? 0)) || undefined;
  const unjudged = earlier[0]?.unjudged?.filter((name) => earlier.every((each) => each.unjudged?.includes(name)));
  const shared = { trials: trials ?? mostTrials, unjudged };
  return { filters: { ...joinFilters(now), ...shared }, kept: { ...joinFilters([...before, ...now]), ...shared } };
}

function selectAny(
  suite: Suite,
  thresholds: Thresholds,
  filters: Selection['filters'],
): ReturnType<typeof selectCases> {
  const parts = listFilters(filters).map((each) => selectCases(suite, thresholds, each));
  return {
    cases: [...new Map(parts.flatMap(({ cases }) => cases).map((item) => [item.id, item])).values()],
    notes: distinct(parts.flatMap(({ notes }) => notes)),
  };
}

/** The cases that these filters would have chosen as the baseline has them, and no longer do. */
function findMovedOut(
  { suite, thresholds }: Project,
  filters: Selection['filters'],
  chosen: Set<string>,
  baseline?: Baseline,
): Finding[] {
  const entries = entriesById(baseline);
  const asRecorded = suite.cases.flatMap((item): Case[] => {
    const entry = entries.get(item.id);
    if (!entry || chosen.size === suite.cases.length) return [];
    const {
      category,
      tags = entry.given ? [] : item.tags,
      bank = 'regression',
      quick = false,
      critical = false,
    } = entry;
    return [{ ...item, category, tags, bank, quick, critical, excluded: undefined }];
  });
  let ids: string[];
  try {
    ids = selectAny({ ...suite, cases: asRecorded }, thresholds, filters).cases.flatMap(({ id }) =>
      chosen.has(id) ? [] : id,
    );
  } catch (error) {
    // The filters name a tag, a category or a case that the baseline does not have, so they chose nothing of it.
    if (error instanceof ConfigError) return [];
    throw error;
  }
  const message = `Since the baseline, ${count(ids.length, 'case')} left this run's selection through a change of category, tag, bank, \`quick\` or \`excluded\`, and did not run: ${listed(ids, 25)}.`;
  return ids.length ? [{ rule: 'weakened', level: 'warn', subject: 'selection', message }] : [];
}

function countPlanned(item: Case, suite: Suite, mode: Mode, flag: number | undefined): number {
  if (suite.recorded) return suite.recorded.get(item.id)?.length ?? 1;
  return flag ?? Math.max(item.trials ?? suite.settings.trials, mode.fewestTrials);
}

/** Works out which trials are planned, with no call to any agent. */
export function selectTrials(
  project: Project,
  { selection: options, limits, resume }: Pick<Options, 'selection' | 'limits' | 'resume'>,
  mode: Mode,
  { baseline, base = baseline, change }: Partial<AppliedBaseline> = {},
): Selection {
  const { suite, thresholds } = project;
  const { filters, kept } = chooseFilters(options, resume.folders, mode);
  const { cases: selected, notes } = selectAny(suite, thresholds, filters);

  const alsoOwn = [...(change?.alsoOwn ?? []), project.baselineFile, project.thresholdsFile ?? suite.file];
  const affected = change && !suite.hasDeadPaths ? findReach(suite, change.files, alsoOwn) : undefined;
  const unjudged = new Set(filters.unjudged ?? affected?.untouched);
  const lighter = selected.map((item) => (unjudged.has(item.category) ? withoutJudges(item) : item));
  if (lighter.some((item, index) => item.graders.length !== selected[index]?.graders.length)) {
    notes.push(
      `Judges were left out for ${listed([...unjudged])}, which this change does not touch. The baseline is compared without them too.`,
    );
  }

  let cases = lighter.map((item) => ({ ...item, planned: countPlanned(item, suite, mode, filters.trials) }));
  if (options.onlyChanged) {
    const entries = entriesById(baseline);
    cases = cases.filter((item) => !isRecorded(entries.get(item.id), item));
  }
  const total = cases.length;
  if (options.shard) cases = takeShard(cases, options.shard);
  const share = (cap: number | undefined) => cap && (options.shard ? (cap * Math.max(1, cases.length)) / total : cap);
  const chosen = new Set(selected.map(({ id }) => id));
  return {
    cases,
    unselected: suite.cases.filter(({ id, excluded }) => !excluded && !chosen.has(id)),
    filters,
    kept: { ...kept, unjudged: [...unjudged] },
    picked: listFilters(filters).every((each) => each.cases !== undefined),
    findings: mode.compares ? findMovedOut(project, filters, chosen, base) : [],
    caps: {
      tokens: share(limits.tokens ?? suite.settings.budget.tokens),
      cost: share(limits.cost ?? suite.settings.budget.cost),
    },
    concurrency: limits.concurrency ?? suite.settings.concurrency,
    skipped: affected?.skipped ?? false,
    notes,
  };
}
