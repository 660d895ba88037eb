import { join, resolve } from 'node:path';
import * as z from 'zod';
import { type Api, connect } from '../github/api.js';
import { ConfigError, shownPath } from '../records/errors.js';
import { asText, shortHash } from '../records/json.js';
import { JOURNAL, JOURNAL_HEAD } from '../records/trial.js';
import type { Setting } from '../report/story.js';
import { type Event, readEvent } from './event.js';
import { type Inputs, readInputs } from './inputs.js';

export const LEG_FILE = 'leg.json';
export const ARTIFACT_PREFIX = 'agent-evals-';

/** leg.json, in each artifact: what `merge` and `report` need to know of the job that made it. */
export const legSchema = z.object({
  schemaVersion: z.literal(1),
  key: z.string().regex(/^[0-9a-f]{12}$/),
  label: z.string(),
  matrix: z.record(z.string(), z.unknown()),
  pull: z.int().positive().optional(),
});

/** One use of the Action: a suite in a job, on one leg of its matrix. The main step and the post step work it out alike. */
export class Leg {
  readonly inputs: Inputs = readInputs();
  readonly event: Event = readEvent();
  /** The same in every run of this leg, and different for every other. */
  readonly key: string;
  readonly out: string;
  /** What the names of all this suite's shards' artifacts begin with. */
  readonly shardPrefix: string;
  readonly artifactName: string;
  private connection?: Api;

  constructor() {
    const { suite, matrix, subset, thresholds, baseline, command, shard } = this.inputs;
    const path = shownPath(resolve(suite)).replace(/(^|\/)evals\.(ya?ml|json)$/, '');
    const slug =
      path
        .replace(/[^\w]+/g, '-')
        .replace(/^-|-$/g, '')
        .slice(-60) || 'suite';
    this.key = shortHash([path, this.event.job, matrix, subset, thresholds, baseline, command === 'baseline', shard]);
    this.out = join('.agent-evals', `${slug}-${this.key}`);
    this.shardPrefix = `${ARTIFACT_PREFIX}${slug}-${shortHash(path).slice(0, 4)}-shard-`;
    const start = shard
      ? `${this.shardPrefix}${shard.replace(/\D+/g, '-of-')}`
      : `${ARTIFACT_PREFIX}${slug}${command === 'baseline' ? '-baseline' : ''}`;
    this.artifactName = `${start}-${this.key}-${this.event.attempt}`;
  }

  get api(): Api {
    if (!this.inputs.token) throw new ConfigError('the input `github-token` is empty');
    return (this.connection ??= connect(this.inputs.token, this.event.repository));
  }

  /** The matrix values that the suite's name does not already tell. */
  get label(): string {
    const { matrix, suite } = this.inputs;
    return Object.values(matrix)
      .map(asText)
      .filter((value) => !`/${suite}/`.includes(`/${value}/`))
      .join(', ');
  }

  get description(): z.infer<typeof legSchema> {
    return {
      schemaVersion: 1,
      key: this.key,
      label: this.label,
      matrix: this.inputs.matrix,
      pull: this.event.pull?.number,
    };
  }

  get journal(): { files: string[]; cachePrefix: string } {
    return {
      files: [JOURNAL_HEAD, JOURNAL].map((name) => join(this.out, name)),
      cachePrefix: `agent-evals-${this.event.runId}-${this.key}-`,
    };
  }

  get setting(): Setting {
    const { home, sha, runId, pull, outsider } = this.event;
    const onError = `This pull request is from a fork or from Dependabot, so it gets no secrets and no model key. To run its evals, a maintainer reads the change and pushes it to a branch of this repository: \`gh pr checkout ${pull?.number ?? ''} && git push origin HEAD:refs/heads/evals/${pull?.number ?? ''}\`.`;
    const { acceptLabel, advisory } = this.inputs;
    return {
      blob: `${home}/blob/${sha}`,
      run: `${home}/actions/runs/${runId}`,
      pullRequest: pull !== undefined,
      acceptLabel,
      advisory,
      onError: outsider ? onError : undefined,
      leg: this.label,
    };
  }
}
