import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { hashChangedEntries } from '../../baseline/changed-entries.js';
import { parseBaseline, readBaseline } from '../../baseline/read.js';
import { movesBetween, weakenedBaseline, weakenedCases, weakenedThresholds } from '../../baseline/weakened.js';
import { ConfigError, errorMessage } from '../../io/errors.js';
import { asList, valueAt } from '../../io/json.js';
import { limits } from '../../io/limits.js';
import { pathFrom } from '../../io/paths.js';
import { readText } from '../../io/read-text.js';
import { git } from '../../process/git.js';
import type { Baseline } from '../../schema/baseline.js';
import type { Finding } from '../../schema/results.js';
import { thresholdsSchema } from '../../schema/thresholds.js';
import { parseDocument } from '../../suite/documents.js';
import { parseThresholds } from '../../suite/thresholds.js';
import { ownedBy } from '../../suite/touched.js';
import { alignWith, type AppliedBaseline, localBaseline, noSuchBaseline } from './applied-baseline.js';
import { calibrationChanges } from './calibration-changes.js';
import type { Project } from './project.js';
import type { ChangeBase } from './change-base.js';

// Which baseline applies to a pull request or a branch, and what the change under test loosens.

/** The repository as its host has it now. A checkout of one commit cannot tell these. */
export interface Remote {
  /** Gives `undefined` only if the file is surely not there. */
  readFile: (path: string, ref: string) => Promise<string | undefined>;
  readPull: (number: number) => Promise<{ labels: string[]; head: string }>;
  /** Gives `undefined` if the list may be incomplete. */
  listChangedFiles: (number: number) => Promise<string[] | undefined>;
  compare: (branch: string, commit: string) => Promise<{ mergeBase: string; files?: string[] }>;
  listChanges: ChangeBase['listChanges'];
}

/** A pull request as the event that started the run has it. */
export interface Pull {
  number: number;
  head: { sha: string };
  base: { sha: string; ref?: string };
  labels: { name: string }[];
}

/** The label with which a person accepts a pull request's baseline. */
export interface AcceptLabel {
  name: string;
  isAmong: (labels: string[]) => boolean;
  /** Whether the entries that the pull request changes had this hash when the label was added. */
  covers: (change: { path: string; hash: string; liveHead?: string }) => Promise<'yes' | 'no' | 'unknown'>;
}

/** An entry of a merge queue. Its `base_sha` is the entry ahead of it, if there is one. */
export interface MergeGroup {
  head_sha: string;
  base_sha: string;
  base_ref: string;
}

const FILES_UNKNOWN = 'The changed files could not be learnt, so everything ran.';

const hasPaths = ({ settings }: Project['suite']): boolean =>
  [settings, ...Object.values(settings.categories)].some(({ paths }) => paths);

const describeChange = (files: string[] | undefined, root: string, workflowFile?: string): AppliedBaseline['change'] =>
  files && { files, alsoOwn: workflowFile ? [join(root, workflowFile)] : [] };

const isOutside = (path: string): boolean => path.startsWith('../') || isAbsolute(path);

/** The event's `base.sha` can be stale. The base that is under test is the first parent of the test merge. */
function testedBase({ head, base }: Pull, { root, commit }: Project['suite']): string {
  const [header = ''] = (git(['cat-file', '-p', 'HEAD'], root) ?? '').split('\n\n');
  const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent]) => parent);
  return first && second && commit !== head.sha ? first : base.sha;
}

interface Fetched {
  baseline?: Baseline;
  /** As the file has it, before it is aligned with the suite. */
  stored?: Baseline;
  /** Most changes leave the baseline alone, and then the checkout's copy need not be parsed. */
  text?: string;
}

async function fetchBaseline(
  remote: Remote,
  { suite, baselineFile, baselineGiven }: Project,
  ref: string,
  branch: string,
): Promise<Fetched> {
  let text: string | undefined;
  try {
    text = await remote.readFile(pathFrom(suite.root, baselineFile), ref);
  } catch (error) {
    throw new ConfigError(
      `the baseline could not be fetched from ${branch}: ${errorMessage(error)}`,
      { file: baselineFile },
      'baseline',
    );
  }
  if (text === undefined && baselineGiven && !existsSync(baselineFile)) throw noSuchBaseline(baselineFile);
  if (text === undefined) return {};
  const stored = parseBaseline(() => text, baselineFile, ` on ${branch}`);
  return { baseline: alignWith(suite, stored), stored, text };
}

async function thresholdChanges(
  remote: Remote,
  { suite, thresholds, thresholdsFile }: Project,
  ref: string,
  suiteIsOld: Promise<boolean>,
): Promise<Finding[]> {
  const file = thresholdsFile ?? join(suite.folder, 'thresholds.yml');
  if (isOutside(pathFrom(suite.root, file))) return [];
  try {
    const text = await remote.readFile(pathFrom(suite.root, file), ref);
    // A first thresholds file loosens the defaults only for a suite that was already gating.
    if (text === undefined) return (await suiteIsOld) ? weakenedThresholds(thresholdsSchema.parse({}), thresholds) : [];
    return weakenedThresholds(parseThresholds(parseDocument(text, file)), thresholds);
  } catch (error) {
    return [
      {
        rule: 'weakened',
        level: 'warn',
        subject: 'thresholds',
        message: `The base branch’s thresholds could not be read, so what this change does to them is not known: ${errorMessage(error)}`,
      },
    ];
  }
}

/** What an `ignore` pattern covers can change with no model being asked again. */
async function ignoreChanges(
  remote: Remote,
  { file, root, settings }: Project['suite'],
  ref: string,
): Promise<Finding[]> {
  const patterns = settings.gateway?.ignore ?? [];
  if (!patterns.length) return [];
  const before = await remote
    .readFile(pathFrom(root, file), ref)
    .then((text) => valueAt(parseDocument(text ?? '{}', file).value, 'gateway.ignore'))
    .catch(() => undefined);
  return patterns
    .filter((pattern) => !asList(before).includes(pattern))
    .map((pattern) => ({
      rule: 'weakened',
      level: 'warn',
      subject: 'gateway',
      message: `This change adds \`${pattern}\` to \`gateway.ignore\`, so cached answers are used where system text differs in it.`,
    }));
}

/** The pull request's own baseline does not apply without the label, so one that is broken only warns. */
function baselineChanges(base: Baseline, baseText: string | undefined, { baselineFile, suite }: Project): Finding[] {
  try {
    if (existsSync(baselineFile) && readText(baselineFile, limits.dataFileBytes) === baseText) return [];
    return weakenedBaseline(base, alignWith(suite, readBaseline(baselineFile)), suite.cases);
  } catch (error) {
    return [
      { rule: 'weakened', level: 'warn', subject: 'baseline', message: `Once this is merged, ${errorMessage(error)}` },
    ];
  }
}

const UNCOVERED = {
  no: 'This pull request’s baseline has changed since the label was added',
  unknown: 'There is no record of what this pull request’s baseline was when the label was added',
};

const askAgain = (why: keyof typeof UNCOVERED, { name }: AcceptLabel): Finding => ({
  rule: 'weakened',
  level: 'warn',
  subject: 'label',
  message: `${UNCOVERED[why]}, so the base branch’s applies. To accept it as it is now, remove the label \`${name}\` and add it again.`,
});

/** The base branch's baseline applies. One that the change brings along does only once a person has added the label. */
export async function baselineForPullRequest(
  remote: Remote,
  project: Project,
  pull: Pull,
  label: AcceptLabel,
  workflowFile?: string,
): Promise<AppliedBaseline> {
  const { suite, baselineFile } = project;
  const path = pathFrom(suite.root, baselineFile);
  const ref = testedBase(pull, suite);
  const branch = pull.base.ref ?? 'the base branch';
  const fetching: Promise<Fetched> = isOutside(path)
    ? Promise.resolve(localBaseline(project))
    : fetchBaseline(remote, project, ref, branch);
  const arrived = fetching.catch((): Fetched => ({}));
  const [live, loosened, masked, recalibrated] = await Promise.all([
    remote.readPull(pull.number).catch(() => undefined),
    thresholdChanges(
      remote,
      project,
      ref,
      arrived.then(({ baseline }) => baseline !== undefined),
    ),
    ignoreChanges(remote, suite, ref),
    calibrationChanges(project, (file) => remote.readFile(file, ref)),
  ]);
  const labelled = label.isAmong(live?.labels ?? pull.labels.map(({ name }) => name));
  const own = labelled ? readBaseline(baselineFile) : undefined;
  const hash = own && !isOutside(path) && hashChangedEntries((await arrived).stored, own);
  const coverage = hash ? await label.covers({ path, hash, liveHead: live?.head }) : undefined;
  const proposed = coverage === 'yes' ? alignWith(suite, own) : undefined;
  // With the label, a pull request can fix a baseline that is broken on the base branch.
  const { baseline: base, text } = await (proposed ? arrived : fetching);

  const ofCases = base ? weakenedCases(base, suite.cases) : [];
  const filtered = hasPaths(suite);
  // After a later push, the list would be of another commit's changes.
  const files =
    (filtered || ofCases.length) && live?.head === pull.head.sha
      ? await remote.listChangedFiles(pull.number).catch(() => undefined)
      : undefined;
  const touchesSuite = files?.some(ownedBy(suite)) ?? true;
  const notes = [
    ...recalibrated.notes,
    filtered && !files && FILES_UNKNOWN,
    labelled && !own && `The label \`${label.name}\` is set, but this pull request has no baseline to accept.`,
    !base &&
      !labelled &&
      existsSync(baselineFile) &&
      `${branch} has no baseline yet. This pull request’s counts from the next change on, or now with the label \`${label.name}\`.`,
  ];
  return {
    baseline: proposed ?? base,
    source: proposed
      ? `${path} of this pull request, accepted by label`
      : isOutside(path)
        ? path
        : `${path} on ${branch} (${ref.slice(0, 7)})`,
    changeBase: { commits: [ref], listChanges: remote.listChanges },
    readRecordedOnBase: proposed && (() => Promise.resolve(base)),
    findings: [
      ...(coverage && coverage !== 'yes' ? [askAgain(coverage, label)] : []),
      ...loosened,
      ...masked,
      ...recalibrated.findings,
      ...(touchesSuite ? ofCases : []),
      ...(base ? baselineChanges(base, text, project) : []),
    ],
    base,
    notes: notes.filter((note) => note !== false),
    accepted: proposed && movesBetween(base, proposed),
    change: describeChange(files, suite.root, workflowFile),
  };
}

/**
 * Each pull request in a merge queue has passed its own check, with the label where it needed one, so the merged baseline
 * applies. The change is all that the base branch lacks, as a queue can merge the entries ahead on this one's check alone.
 */
export async function baselineForMergeGroup(
  remote: Remote,
  project: Project,
  group: MergeGroup,
  workflowFile?: string,
): Promise<AppliedBaseline> {
  const { suite } = project;
  const branch = group.base_ref.replace(/^refs\/heads\//, '');
  const compared = await remote.compare(branch, group.head_sha).catch(() => undefined);
  const files = compared?.files?.length ? compared.files : undefined;
  const ref = compared?.mergeBase ?? group.base_sha;
  return {
    ...localBaseline(project),
    changeBase: { commits: [ref], listChanges: remote.listChanges },
    readRecordedOnBase: isOutside(pathFrom(suite.root, project.baselineFile))
      ? undefined
      : async () => (await fetchBaseline(remote, project, ref, branch)).baseline,
    change: describeChange(files, suite.root, workflowFile),
    notes: hasPaths(suite) && !files ? [FILES_UNKNOWN] : [],
  };
}

/** Any other branch is compared with the default branch. `defaultBranch` is absent where that is what is checked out. */
export async function baselineForBranch(
  remote: Remote,
  project: Project,
  defaultBranch?: string,
): Promise<AppliedBaseline> {
  const path = pathFrom(project.suite.root, project.baselineFile);
  if (defaultBranch === undefined || isOutside(path)) return localBaseline(project);
  return {
    baseline: (await fetchBaseline(remote, project, defaultBranch, defaultBranch)).baseline,
    source: `${path} on ${defaultBranch}`,
  };
}
