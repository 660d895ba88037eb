import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { movesBetween, weakenedBaseline, weakenedCases, weakenedThresholds } from '../gate/weakened.js';
import { explain } from '../github/api.js';
import { fileAt } from '../github/files.js';
import { changedFiles, livePull } from '../github/pull-request.js';
import { type Comparison, localComparison, noSuchBaseline, type Project } from '../job/plan.js';
import { git } from '../process/git.js';
import type { Baseline } from '../records/baseline.js';
import { ConfigError, messageOf } from '../records/errors.js';
import type { Finding } from '../records/results.js';
import { thresholdsSchema } from '../records/thresholds.js';
import { parseDocument } from '../suite/documents.js';
import { pathFrom } from '../suite/load.js';
import { parseBaseline, readBaseline } from '../suite/stored.js';
import { parseThresholds } from '../suite/thresholds.js';
import { ownedBy } from '../suite/touched.js';
import type { Event } from './event.js';
import type { Leg } from './leg.js';

type Pull = NonNullable<Event['pull']>;

const isOutside = (path: string): boolean => path.startsWith('../') || isAbsolute(path);

/** The event's `base.sha` can be stale. The base that is under test is the first parent of the test merge. */
function testedBase({ head, base }: Pull, { root, commit }: Project['suite']): string {
  const [header = ''] = (git(['cat-file', '-p', 'HEAD'], root) ?? '').split('\n\n');
  const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent]) => parent);
  return first && second && commit !== head.sha ? first : base.sha;
}

async function fetchBaseline(
  leg: Leg,
  { suite, baselineFile, baselineGiven }: Project,
  ref: string,
  branch: string,
): Promise<Baseline | undefined> {
  let text: string | undefined;
  try {
    text = await fileAt(leg.api, pathFrom(suite.root, baselineFile), ref);
  } catch (error) {
    throw new ConfigError(
      `the baseline could not be fetched from ${branch}: ${explain(error, 'contents: read')}`,
      { file: baselineFile },
      'baseline',
    );
  }
  if (text === undefined && baselineGiven && !existsSync(baselineFile)) throw noSuchBaseline(baselineFile);
  return text === undefined ? undefined : parseBaseline(() => text, baselineFile, ` on ${branch}`);
}

async function thresholdChanges(
  leg: Leg,
  { suite, thresholds, thresholdsFile }: Project,
  ref: string,
  suiteIsOld: Promise<boolean>,
): Promise<Finding[]> {
  const file = thresholdsFile ?? join(suite.folder, 'thresholds.yml');
  if (isOutside(pathFrom(suite.root, file))) return [];
  try {
    const text = await fileAt(leg.api, pathFrom(suite.root, file), ref);
    // A first thresholds file loosens the defaults only for a suite that was already gating.
    if (text === undefined) return (await suiteIsOld) ? weakenedThresholds(thresholdsSchema.parse({}), thresholds) : [];
    return weakenedThresholds(parseThresholds(parseDocument(text, file)), thresholds);
  } catch (error) {
    return [
      {
        rule: 'weakened',
        level: 'warn',
        subject: 'thresholds',
        message: `The base branch’s thresholds could not be read, so what this change does to them is not known: ${messageOf(error)}`,
      },
    ];
  }
}

/** The pull request's own baseline does not apply without the label, so one that is broken only warns. */
function baselineChanges(base: Baseline, { baselineFile, suite }: Project): Finding[] {
  try {
    return weakenedBaseline(base, readBaseline(baselineFile), suite.cases);
  } catch (error) {
    return [
      { rule: 'weakened', level: 'warn', subject: 'baseline', message: `Once this is merged, ${messageOf(error)}` },
    ];
  }
}

async function onPullRequest(leg: Leg, project: Project, pull: Pull): Promise<Comparison> {
  const { suite, baselineFile } = project;
  const path = pathFrom(suite.root, baselineFile);
  const [ref, branch] = [testedBase(pull, suite), pull.base.ref ?? 'the base branch'];
  const { acceptLabel } = leg.inputs;
  const fetching = isOutside(path)
    ? Promise.resolve(localComparison(project).baseline)
    : fetchBaseline(leg, project, ref, branch);
  const arrived = fetching.catch(() => undefined);
  const [live, loosened] = await Promise.all([
    livePull(leg.api, pull.number).catch(() => undefined),
    thresholdChanges(leg, project, ref, arrived.then(Boolean)),
  ]);
  const labelled = (live?.labels ?? pull.labels.map(({ name }) => name)).some(
    (name) => name.toLowerCase() === acceptLabel.toLowerCase(),
  );
  const proposed = labelled ? readBaseline(baselineFile) : undefined;
  // With the label, a pull request can mend a baseline that is broken on the base branch.
  const base = await (proposed ? arrived : fetching);

  const ofCases = base ? weakenedCases(base, suite.cases) : [];
  const filtered = [suite.settings, ...Object.values(suite.settings.categories)].some(({ paths }) => paths);
  // After a later push, the list would be of another commit's changes.
  const files =
    (filtered || ofCases.length) && live?.head === pull.head.sha
      ? await changedFiles(leg.api, pull.number).catch(() => undefined)
      : undefined;
  const touchesSuite = files?.some(ownedBy(suite)) ?? true;
  const notes = [
    filtered && !files && 'The changed files could not be learnt, so everything ran.',
    labelled && !proposed && `The label \`${acceptLabel}\` is set, but this pull request has no baseline to accept.`,
    !base &&
      !proposed &&
      existsSync(baselineFile) &&
      `${branch} has no baseline yet. This pull request’s counts from the next change on, or now with the label \`${acceptLabel}\`.`,
  ];
  return {
    baseline: proposed ?? base,
    source: proposed
      ? `${path} of this pull request, accepted by label`
      : isOutside(path)
        ? path
        : `${path} on ${branch} (${ref.slice(0, 7)})`,
    findings: [...loosened, ...(touchesSuite ? ofCases : []), ...(base ? baselineChanges(base, project) : [])],
    notes: notes.filter((note) => note !== false),
    accepted: proposed && movesBetween(base, proposed),
    change: files && { files, alsoOwn: leg.event.workflowFile ? [join(suite.root, leg.event.workflowFile)] : [] },
  };
}

/** The baseline that this event is held against: never one that the change under test brought along, unless a person accepted it. */
export async function compare(leg: Leg, project: Project): Promise<Comparison> {
  const { pull, defaultBranch } = leg.event;
  if (pull) return onPullRequest(leg, project, pull);
  const path = pathFrom(project.suite.root, project.baselineFile);
  if (defaultBranch === undefined || isOutside(path)) return localComparison(project);
  return {
    baseline: await fetchBaseline(leg, project, defaultBranch, defaultBranch),
    source: `${path} on ${defaultBranch}`,
  };
}
