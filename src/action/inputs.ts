import { getInput, getMultilineInput } from '@actions/core';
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
  blame: z.stringbool({ error: 'write true or false' }).default(false),
  'only-changed': z.stringbool({ error: 'write true or false' }).default(false),
});

export interface Inputs
  extends
    Omit<z.infer<typeof choices>, 'only-changed' | 'blame'>,
    Pick<Flags, 'suite' | 'subset' | 'thresholds' | 'baseline' | 'variant' | 'shard'> {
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
  const written = {
    command: input('command'),
    comment: input('comment'),
    advisory: input('advisory'),
    blame: input('blame'),
    'only-changed': input('only-changed'),
  };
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
  const cases = getMultilineInput('cases');
  const flags: Flags = {
    ...naming,
    command: chosen.command === 'baseline' ? 'baseline' : 'run',
    case: cases.length ? cases : undefined,
    onlyChanged: choices.shape['only-changed'].catch(false).parse(written['only-changed']),
    blame: choices.shape.blame.catch(false).parse(written.blame),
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
      // On a gated run they would leave cases unchecked, and the job green.
      if (chosen.command !== 'baseline' && (flags.case ?? flags.onlyChanged))
        throw new ConfigError(
          `the input \`${flags.case ? 'cases' : 'only-changed'}\` is for \`command: baseline\`, and this is \`command: ${chosen.command}\`. To run fewer cases, use \`subset\`.`,
        );
      readOptions(flags);
    },
  };
}
