import { startsWithReasoning } from '../formats/unwrap.js';
import { graderHasher, manifestFile } from '../dataset/manifest.js';
import { baselineAdvice, droppedCriteria } from '../gate/advice.js';
import { changeOf, figuresOf } from '../gate/figures.js';
import { type Decision, verdictOf } from '../gate/gate.js';
import { summaryOf } from '../gate/summary.js';
import { ranOf, type Track, uncomparedOf } from '../gate/tracks.js';
import type { ModelChoice } from '../graders/grader.js';
import { judgeModel } from '../graders/judging.js';
import type { Revisions } from '../records/baseline.js';
import type { Case } from '../records/case.js';
import { ConfigError, messageOf, shownPath } from '../records/errors.js';
import { asText, distinct, shortHash } from '../records/json.js';
import { type CaseResult, type Finding, HARNESS_VERSION, type Results } from '../records/results.js';
import { clip, listed, shellWord, suggestion } from '../records/text.js';
import { COMPLETED, completed } from '../records/trial.js';
import type { Redact } from '../run/redact.js';
import { pathFrom } from '../suite/load.js';
import type { JobOptions } from './options.js';
import type { Plan } from './plan.js';

const DAY_MS = 86_400_000;
const INPUT_CHARACTERS = 300;

export function findingOf(error: unknown, root: string): Finding {
  if (!(error instanceof ConfigError))
    return {
      rule: 'errors',
      level: 'error',
      subject: 'suite',
      message: `agent-evals itself failed: ${messageOf(error)}`,
    };
  const { rule, message, place } = error;
  return { rule, level: 'error', subject: rule, message, file: place && pathFrom(root, place.file), line: place?.line };
}

/** The results of a run that has not checked anything, and so is an error. */
export function emptyResults(
  { suite, command }: Pick<JobOptions, 'suite' | 'command'>,
  startedAt: Date,
  findings: Finding[],
): Results {
  return {
    schemaVersion: 1,
    verdict: 'error',
    suite: { name: suite, path: suite },
    findings,
    improvements: [],
    summary: summaryOf([]),
    categories: {},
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

function revisionsOf({ suite, head }: Plan, tracks: Track[]): Revisions {
  const graders = suite.cases.flatMap((item) => item.graders);
  const names = (all: (string | undefined)[]) => distinct(all).filter(Boolean).sort().join(', ') || null;
  return {
    agent: head.agent,
    model: names(tracks.flatMap((track) => ranOf(track).map(({ model }) => model))),
    judge: names(
      graders
        .filter(({ judged }) => judged)
        .map(({ options }) => judgeModel(suite.settings.judge, options.model as ModelChoice)?.model),
    ),
    graders: shortHash(distinct(graders.map(graderHasher())).sort()),
    harness: HARNESS_VERSION,
  };
}

export const isHidden = ({ bank }: Pick<Case, 'bank'>, { revealHoldout }: JobOptions): boolean =>
  bank === 'holdout' && !revealHoldout;

function caseResults(
  { suite, options }: Plan,
  { tracks, changes }: Decision,
  cases: Map<string, Case>,
  redact: Redact,
): CaseResult[] {
  const files = new Map(
    distinct(suite.cases.map(({ file }) => file)).map((file) => [file, pathFrom(suite.root, file)]),
  );
  return tracks.map((track) => {
    const { id, category, bank, hash, critical } = track.item;
    const hidden = isHidden(track.item, options);
    const item = hidden ? undefined : cases.get(id);
    const { compared, entry } = track;
    const uncompared = uncomparedOf(track);
    return {
      id,
      category,
      change: changes.get(track) ?? changeOf(track),
      bank,
      quick: item?.quick || undefined,
      critical: critical || undefined,
      quarantined: track.quarantined || undefined,
      hidden: hidden || undefined,
      file: item && files.get(item.file),
      line: item?.line,
      input: item && clip(redact(asText(item.input ?? item.turns?.join('\n'))), INPUT_CHARACTERS),
      baseline: compared && { passed: compared.k, trials: compared.m, tools: hidden ? undefined : entry?.tools },
      uncompared: uncompared.length ? uncompared : undefined,
      hash,
      graders: track.graders.map(({ name, key, required, safety }) => ({ name, key, required, safety })),
      trials: ranOf(track).map((trial) => Object.assign({}, trial, { id: undefined })),
    };
  });
}

/** An agent's own criteria are known only from its replies, so a misspelt one shows only after a full run. */
function unknownCriteria({ suite, thresholds, source, unselected }: Plan, tracks: Track[]): Finding[] {
  const named = Object.keys(thresholds.criteria).filter((name) => name !== '*');
  if (
    !named.length ||
    unselected.some(({ bank }) => bank === 'regression') ||
    !tracks.some((track) => ranOf(track).some(completed))
  )
    return [];
  const known = distinct([...suite.cases, ...tracks].flatMap(({ graders }) => graders.map(({ name }) => name))).filter(
    (name) => name !== COMPLETED,
  );
  return named
    .filter((name) => !known.includes(name))
    .map((name) =>
      findingOf(
        new ConfigError(
          `no grader or reply gives the criterion "${name}". ${suggestion(name, known)}`,
          source?.at(['criteria', name]),
        ),
        suite.root,
      ),
    );
}

function drift({ dataset, suite }: Plan): Finding[] {
  if (dataset.frozen !== 'drifted') return [];
  const file = shownPath(manifestFile(suite, dataset.version ?? ''));
  const message = `The dataset has drifted from its frozen version ${dataset.version ?? ''} (${file}). Raise \`dataset.version\` and run \`agent-evals freeze\`.`;
  return [{ rule: 'config', level: 'warn', subject: 'dataset', message }];
}

const MOST_WARNINGS = 10;

const suiteWarnings = ({ suite }: Plan): Finding[] =>
  suite.warnings.slice(0, MOST_WARNINGS).map(({ message, ...place }) => ({
    ...findingOf(new ConfigError(message, place), suite.root),
    level: 'warn',
  }));

/** Reasoning, or a code fence where the exact text matters, that graders saw as part of the answer. */
function wrappedAnswers({ suite, cases }: Plan, tracks: Track[]): Finding[] {
  if (suite.settings.agent.unwrap !== undefined) return [];
  const exact = new Set(
    cases
      .filter(({ graders }) => graders.some(({ type }) => ['json', 'schema', 'equals'].includes(type)))
      .map(({ id }) => id),
  );
  const wrapped = tracks.filter((track) =>
    ranOf(track).some(
      ({ output, status }) =>
        typeof output === 'string' &&
        (startsWithReasoning(output) ||
          (status !== 'pass' && exact.has(track.item.id) && output.trimStart().startsWith('```'))),
    ),
  );
  const message = `The answers to ${listed(wrapped.map(({ item }) => item.id))} start with a reasoning block or a code fence, which was graded as part of the answer. Set \`agent.unwrap\` to true to drop it, or to false to keep it without this warning.`;
  return wrapped.length ? [{ rule: 'config', level: 'warn', subject: 'unwrap', message }] : [];
}

export interface Ending {
  decision: Decision;
  /** What the run itself has to report: the budget, an interrupt. */
  findings: Finding[];
  cutShort: boolean;
  reused: number;
}

export function resultsOf(
  plan: Plan,
  { decision, findings: ofRun, cutShort, reused }: Ending,
  startedAt: Date,
  redact: Redact,
): Results {
  const { suite, options, comparison, dataset, thresholds, head } = plan;
  const { tracks, improvements } = decision;
  const { baseline } = comparison;
  const cases = new Map(plan.cases.map((item) => [item.id, item]));
  const revisions = revisionsOf(plan, tracks);
  const ageDays = baseline
    ? Math.max(0, Math.floor((startedAt.getTime() - Date.parse(baseline.recordedAt)) / DAY_MS))
    : 0;
  const gated = options.command === 'run' && !options.shard && !plan.skipped;
  const record = `agent-evals baseline ${shellWord(options.suite)}`;
  const located = (finding: Finding): Finding => {
    const item = finding.scope === 'case' ? cases.get(finding.subject) : undefined;
    return item && !isHidden(item, options)
      ? { ...finding, file: pathFrom(suite.root, item.file), line: item.line }
      : finding;
  };
  const stopExplained = ofRun.some(({ level }) => level === 'error');
  const order = { fail: 0, error: 1, warn: 2 };
  const findings = [
    ...ofRun,
    ...decision.findings.filter(({ rule }) => rule !== 'interrupted' || !stopExplained).map(located),
    ...(comparison.findings ?? []),
    ...(gated ? droppedCriteria(tracks) : []),
    ...(gated && !cutShort ? unknownCriteria(plan, tracks) : []),
    ...(gated && baseline
      ? baselineAdvice(tracks, { baseline, ageDays, dataset: dataset.sha256, cases: suite.cases, revisions, record })
      : []),
    ...drift(plan),
    ...suiteWarnings(plan),
    ...wrappedAnswers(plan, tracks),
  ]
    .map((finding) => ({ ...finding, message: redact(finding.message) }))
    .sort((a, b) => order[a.level] - order[b.level]);
  const verdict = verdictOf(findings, improvements, thresholds);
  const empty = emptyResults(options, startedAt, findings);
  return {
    ...empty,
    verdict: verdict !== 'pass' ? verdict : plan.skipped ? 'skipped' : options.shard ? 'inconclusive' : 'pass',
    suite: { name: suite.name, path: options.suite },
    improvements,
    ...figuresOf(tracks, cases, thresholds, suite.settings.categories),
    dataset,
    baseline: baseline && {
      source: comparison.source,
      commit: baseline.commit,
      recordedAt: baseline.recordedAt,
      ageDays,
    },
    accepted: comparison.accepted,
    revisions,
    run: {
      ...empty.run,
      id: head.id,
      mode: thresholds.mode,
      subset: head.selection.subset ?? (head.selection.cases ? undefined : 'full'),
      shard: options.shard && `${options.shard.index}/${options.shard.of}`,
      commit: suite.commit,
      complete: !cutShort && !plan.skipped,
      reusedTrials: reused,
      notes: plan.notes,
    },
    cases: caseResults(plan, decision, cases, redact),
  };
}
