import { join, resolve } from 'node:path';
import * as z from 'zod';
import { shownPath } from '../io/errors.js';
import { asList, asText, shortHash } from '../io/json.js';
import { writeAtomically } from '../io/write-atomically.js';
import { JOURNAL, JOURNAL_HEAD } from '../schema/trial.js';
import type { Event } from './event.js';
import type { Inputs } from './inputs.js';

export const JOB_FILE = 'leg.json';
export const ARTIFACT_PREFIX = 'agent-evals-';

/** The file in each artifact that tells `merge` and `report` which job made it. */
export const jobFileSchema = z.object({
  schemaVersion: z.literal(1),
  key: z.string().regex(/^[0-9a-f]{12}$/),
  label: z.string(),
  matrix: z.record(z.string(), z.unknown()),
  pull: z.int().positive().optional(),
});

/** The names that belong to one use of the Action: a suite in one job of a matrix. */
export interface MatrixJob {
  /** The same in every run of this job, and different for every other. */
  key: string;
  /** The matrix values that the suite's name does not already tell. */
  label: string;
  out: string;
  artifactName: string;
  /** What the names of all this suite's shards' artifacts begin with. */
  shardPrefix: string;
  journalFiles: string[];
  cachePrefix: string;
  /** The same for every job that runs this suite on this agent, whatever its workflow, command or shard. */
  suiteKey: string;
  callsFolder: string;
  controlFile: string;
}

/** The main step and the post step work the names out alike. `twin` counts other jobs that turn out to have the same inputs. */
export function nameJob(
  { suite, matrix, subset, thresholds, baseline, command, shard, name: given, variant }: Inputs,
  event: Event,
  twin = 0,
): MatrixJob {
  const name = [given, command === 'compare' && 'compare', variant].filter(Boolean).join(', ') || undefined;
  const path = shownPath(resolve(suite)).replace(/(^|\/)evals\.(ya?ml|json)$/, '');
  const slug =
    path
      .replace(/[^\w]+/g, '-')
      .replace(/^-|-$/g, '')
      .slice(-60) || 'suite';
  const own = shortHash([
    path,
    event.job,
    matrix,
    subset,
    thresholds,
    baseline,
    command === 'baseline',
    shard,
    ...asList(name),
  ]);
  const key = twin ? shortHash([own, twin]) : own;
  const out = join('.agent-evals', `${slug}-${own}`);
  // A label starts a new workflow run on the same commit, which must neither pay again nor get another chance.
  const scope = event.pull && command !== 'baseline' ? event.testedSha : event.runId;
  const shardPrefix = `${ARTIFACT_PREFIX}${slug}-${shortHash(name ? [path, name] : path).slice(0, 4)}-shard-`;
  const start = shard
    ? `${shardPrefix}${shard.replace(/\D+/g, '-of-')}`
    : `${ARTIFACT_PREFIX}${slug}${command === 'baseline' || command === 'compare' ? `-${command}` : ''}`;
  const isShardNumber = (value: unknown) => shard && [shard, shard.split('/')[0]].includes(asText(value));
  const suiteKey = shortHash([
    path,
    name,
    Object.fromEntries(Object.entries(matrix).filter(([, value]) => !isShardNumber(value))),
  ]);
  return {
    key,
    suiteKey,
    callsFolder: join('.agent-evals', `calls-${suiteKey}`),
    controlFile: join('.agent-evals', `control-${suiteKey}.json`),
    label: [...asList(name), ...Object.values(matrix)]
      .map(asText)
      .filter((value) => !`/${suite}/`.includes(`/${value}/`))
      .join(', '),
    out,
    artifactName: `${start}-${key}-${event.attempt}`,
    shardPrefix,
    journalFiles: (command === 'compare' ? ['variants'] : [JOURNAL_HEAD, JOURNAL]).map((name) => join(out, name)),
    cachePrefix: `agent-evals-${scope}-${own}-`,
  };
}

export function writeJobFile({ out, key, label }: MatrixJob, { matrix }: Inputs, { pull }: Event): void {
  writeAtomically(join(out, JOB_FILE), [JSON.stringify({ schemaVersion: 1, key, label, matrix, pull: pull?.number })]);
}

export const journalKey = (cachePrefix: string, { runId, attempt }: Event): string =>
  `${cachePrefix}${runId}-${attempt}`;

/** The key of an entry that says that several jobs share `cachePrefix`. */
export const twinKey = (cachePrefix: string): string => `twins-${cachePrefix}`;
