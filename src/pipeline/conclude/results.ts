import { findDependencies } from '../../baseline/dependencies.js';
import { describeGrader } from '../../baseline/identity.js';
import { nameGroup } from '../../compare/units.js';
import { findRevealed } from '../../dataset/revealed.js';
import {
  allTrialsRun,
  type CaseHistory,
  isFromControl,
  trialsRun,
  uncomparedGraders,
} from '../../gate/case-history.js';
import type { Decision } from '../../gate/gate.js';
import { findRegressions } from '../../gate/regressions.js';
import { decideVerdict } from '../../gate/verdict.js';
import type { ModelChoice } from '../../graders/grader.js';
import { judgeModel } from '../../graders/judging.js';
import { nameSuiteIn } from '../../io/default-suite.js';
import { asText, distinct, shortHash } from '../../io/json.js';
import { DAY_MS, limits } from '../../io/limits.js';
import { pathFrom } from '../../io/paths.js';
import { clip, count } from '../../io/text.js';
import { groupMisses } from '../../metrics/cache-figures.js';
import { classifyChange, computeFigures } from '../../metrics/figures.js';
import { summariseCases } from '../../metrics/summary.js';
import { countGuarded } from '../../provisional/gaps.js';
import { redactor } from '../../run/secrets/redact.js';
import type { Revisions } from '../../schema/baseline.js';
import { askedBy, type Case } from '../../schema/case.js';
import { type CaseResult, type Finding, HARNESS_VERSION, type Results, type Verdict } from '../../schema/results.js';
import type { Suite } from '../../schema/suite.js';
import type { RunOutcome } from '../collect/collect.js';
import { hasOwnEdits } from '../plan/change-base.js';
import { hashBaseline } from '../plan/control.js';
import { type Flags, isHidden, type Options } from '../plan/options.js';
import type { PlannedRun } from '../plan/plan-run.js';
import type { Project } from '../plan/project.js';
import { guardsOf } from './guards.js';
import { judgeAgreements } from './judge-findings.js';
import { alwaysOffered, measureCoverage } from './tool-coverage.js';

/** Results before their verdict is decided. */
export type Measured = Omit<Results, 'verdict' | 'regressions'>;

/** What there is to say of a run that has not checked anything. */
export function emptyResults(
  { suite, command }: Pick<Flags, 'suite' | 'command'>,
  startedAt: Date,
  name = suite,
): Measured {
  return {
    schemaVersion: 1,
    suite: { name, path: suite },
    findings: [],
    improvements: [],
    summary: summariseCases([]),
    categories: {},
    tags: {},
    criteria: {},
    run: {
      id: '',
      command,
      commit: null,
      startedAt: startedAt.toISOString(),
      seconds: (Date.now() - startedAt.getTime()) / 1000,
      complete: false,
      reusedTrials: 0,
      notes: [],
    },
    cases: [],
  };
}

function listRevisions(suite: Suite, agent: string, histories: CaseHistory[]): Revisions {
  // Most cases share the suite's graders.
  const graders = distinct(suite.cases.flatMap((item) => item.graders));
  const names = (all: (string | undefined)[]) => distinct(all).filter(Boolean).sort().join(', ') || null;
  return {
    agent,
    model: names(allTrialsRun(histories).map(({ model }) => model)),
    judge: names(
      graders
        .filter(({ judged }) => judged)
        .map(
          ({ type, options }) =>
            (type === 'similar'
              ? suite.settings.embedder
              : judgeModel(suite.settings.judge, options.model as ModelChoice)
            )?.model,
        ),
    ),
    graders: shortHash(distinct(graders.map((grader) => describeGrader(grader))).sort()),
    harness: HARNESS_VERSION,
  };
}

function caseResults(
  suite: Suite,
  options: Options,
  { histories, changes }: Decision,
  cases: Map<string, Case>,
): CaseResult[] {
  const redact = redactor(suite);
  const files = new Map(
    distinct(suite.cases.map(({ file }) => file)).map((file) => [file, pathFrom(suite.root, file)]),
  );
  return histories.map((history) => {
    const { id, category, bank, hash, critical } = history.item;
    const hidden = isHidden(history.item, options);
    const item = hidden ? undefined : cases.get(id);
    const { entry } = history;
    const found = changes.get(history);
    const compared = found ? history.guarded : history.compared;
    const group = nameGroup(cases.get(id)?.group);
    const uncompared = uncomparedGraders(history);
    return {
      id,
      category,
      change: !history.trials.length
        ? 'not-run'
        : found === 'broke' || found === 'suspect' || (found && !history.edited)
          ? found
          : classifyChange(history),
      bank,
      tags: item?.tags.length ? item.tags : undefined,
      group: group && shortHash(group),
      quick: item?.quick || undefined,
      critical: critical || undefined,
      quarantined: history.quarantined || undefined,
      hidden: hidden || undefined,
      file: item && files.get(item.file),
      line: item?.line,
      input: item && clip(redact(asText(item.turns?.join('\n') ?? askedBy(item))), limits.inputCharacters),
      baseline: compared && {
        passed: compared.baselinePasses,
        trials: compared.baselineTrials,
        graders: compared.onlyGraders,
        tools: hidden ? undefined : entry?.tools,
        control: isFromControl(history) || undefined,
      },
      uncompared: uncompared.length ? uncompared : undefined,
      offered: hidden ? undefined : alwaysOffered(trialsRun(history)),
      hash,
      given: cases.get(id)?.given,
      graders: history.graders.map(({ name, key, required, safety }) => ({ name, key, required, safety })),
      trials: trialsRun(history).map((trial) => ({ ...trial, id: undefined, offered: undefined })),
    };
  });
}

/** The figures, cases and circumstances of a run. Its findings are added afterwards. */
export function measureRun(run: PlannedRun, outcome: RunOutcome, startedAt: Date): Measured {
  const { project, options, selection, applied, dataset, head } = run;
  const { suite, thresholds } = project;
  const { decision, complete, reused } = outcome;
  const { histories, improvements } = decision;
  const baseline = applied?.baseline;
  const { shard } = options.selection;
  const { filters } = selection;
  const cases = new Map(selection.cases.map((item) => [item.id, item]));
  const empty = emptyResults({ suite: options.files.suite, command: options.command }, startedAt, suite.name);
  const reuse = reused
    ? [`${count(reused, 'finished trial')} reused from an earlier attempt or a shard, and not paid for again.`]
    : [];
  const results = caseResults(suite, options, decision, cases);
  const figures = computeFigures(histories, cases, thresholds, suite.settings.categories);
  const coverage = measureCoverage(run, histories);
  const guarded =
    run.mode.compares && !selection.skipped ? countGuarded(results, guardsOf(applied), thresholds) : undefined;
  return {
    ...empty,
    improvements,
    ...figures,
    summary: { ...figures.summary, guarded },
    judges: judgeAgreements(project),
    // This run may itself have revealed some cases.
    dataset: { ...dataset, revealed: findRevealed(suite, suite.cases).length || undefined },
    baseline: baseline && {
      source: applied.source,
      commit: baseline.commit,
      recordedAt: baseline.recordedAt,
      ageDays: Math.max(0, Math.floor((startedAt.getTime() - Date.parse(baseline.recordedAt)) / DAY_MS)),
    },
    accepted: applied?.accepted,
    cacheMisses: groupMisses(results),
    tools: coverage.tools,
    control: (baseline ?? applied?.provisional) &&
      applied &&
      decision.extended && { baseline: hashBaseline(applied), cases: decision.extended },
    revisions: listRevisions(suite, head.agent, histories),
    dependencies: findDependencies(suite),
    run: {
      ...empty.run,
      id: head.id,
      mode: thresholds.mode,
      provisional: thresholds.provisional || undefined,
      subset: filters.subset ?? (filters.cases ? undefined : 'full'),
      shard: shard && `${shard.index}/${shard.of}`,
      variant: head.variant,
      commit: head.commit,
      uncommitted: options.control.asControl && hasOwnEdits(head) ? true : undefined,
      control: options.control.asControl ? undefined : options.control.path,
      complete,
      reusedTrials: reused,
      notes: [
        ...selection.notes,
        ...(applied?.notes ?? []),
        ...options.resume.notes,
        ...reuse,
        ...(outcome.control?.notes ?? []),
        ...(complete ? coverage.notes : []),
      ],
    },
    cases: results,
  };
}

const levelOrder = { fail: 0, error: 1, warn: 2 };

/** Adds the findings, the gravest first and each at its case's line, and then the verdict and the regressions. */
export function addVerdict(measured: Measured, found: Finding[], project?: Project, whenClean?: Verdict): Results {
  const redact = redactor(project?.suite);
  const cases = new Map(measured.cases.map((item) => [item.id, item]));
  const findings = found
    .map((finding) => {
      const { file, line } = (finding.scope === 'case' && cases.get(finding.subject)) || finding;
      return { ...finding, message: redact(nameSuiteIn(finding.message, measured.suite.path)), file, line };
    })
    .sort((a, b) => levelOrder[a.level] - levelOrder[b.level]);
  const { schemaVersion, ...rest } = { ...measured, findings };
  const decided = { schemaVersion, verdict: decideVerdict(rest, project?.thresholds, whenClean), ...rest };
  return { ...decided, regressions: findRegressions(decided) };
}
