import { getInput } from '@actions/core';
import * as z from 'zod';
import { DEFAULT_SUITE } from '../io/default-suite.js';
import { ConfigError } from '../io/errors.js';
import { isObject, type JsonObject, tryJson } from '../io/json.js';
import { parseOr } from '../io/validate.js';
import { type Flags, readOptions } from '../pipeline/plan/options.js';

/** An empty input is one that was not given. */
const input = (name: string): string | undefined => getInput(name) || undefined;

const choices = z.object({
  command: z.enum(['run', 'baseline', 'merge', 'report', 'compare']).default('run'),
  comment: z.enum(['always', 'on-failure', 'never']).default('always'),
  advisory: z.stringbool({ error: 'write true or false' }).default(false),
});

export interface Inputs
  extends z.infer<typeof choices>, Pick<Flags, 'suite' | 'subset' | 'thresholds' | 'baseline' | 'variant' | 'shard'> {
  /** The inputs that the command line has too. */
  flags: Flags;
  name?: string;
  acceptLabel: string;
  token: string;
  matrix: JsonObject;
  /** Throws if any input is wrong. Until then a wrong one stands at its default, so that the error can still be reported. */
  check: () => void;
}

export function readInputs(): Inputs {
  const written = { command: input('command'), comment: input('comment'), advisory: input('advisory') };
  const { command, comment, advisory } = choices.shape;
  const lenient = z.object({
    command: command.catch('run'),
    comment: comment.catch('always'),
    advisory: advisory.catch(false),
  });
  const matrix = tryJson(getInput('matrix'));
  const chosen = lenient.parse(written);
  const naming = {
    suite: input('suite') ?? DEFAULT_SUITE,
    subset: input('subset'),
    thresholds: input('thresholds'),
    baseline: input('baseline'),
    variant: input('variant'),
    shard: input('shard'),
  };
  const flags: Flags = {
    ...naming,
    command: chosen.command === 'baseline' ? 'baseline' : 'run',
    trials: input('trials'),
    concurrency: input('concurrency'),
    tokenBudget: input('token-budget'),
    costBudget: input('cost-budget'),
    cache: input('cache'),
    margin: input('margin'),
  };
  return {
    ...chosen,
    ...naming,
    flags,
    name: input('name'),
    acceptLabel: input('accept-label') ?? 'evals-accepted',
    token: getInput('github-token'),
    matrix: isObject(matrix) ? matrix : {},
    check() {
      parseOr(choices, written, (message) => new ConfigError(`the input ${message}`));
      if (chosen.command === 'merge' && flags.shard)
        throw new ConfigError('`command: merge` joins all the shards, so it takes no `shard`.');
      if (chosen.command === 'compare' && flags.shard) throw new ConfigError('`command: compare` takes no `shard`.');
      readOptions(flags);
    },
  };
}
