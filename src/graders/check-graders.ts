import { ConfigError, errorMessage } from '../io/errors.js';
import { requireKey } from '../models/keys.js';
import { type Case, type Grader, WITHHELD } from '../schema/case.js';
import type { Suite } from '../schema/suite.js';
import type { Context, ModelChoice } from './grader.js';
import { requireJudge } from './judging.js';
import { requireEmbedder } from './similar.js';
import { graderTypes } from './types.js';

/** The holdout case that these options come from. Those that no case has filled in are shared with the visible cases. */
function findHoldout({ options }: Grader, cases: Case[]): Case | undefined {
  const having = cases.filter(({ graders }) => graders.some((grader) => grader.options === options));
  return having.every(({ bank }) => bank === 'holdout') ? having[0] : undefined;
}

/** Finds a missing key, a grader that cannot be loaded or a schema that is not one, before any call is paid for. */
export async function checkGraders(
  graders: Iterable<Grader>,
  suite: Pick<Suite, 'settings' | 'source' | 'cases'>,
  context: Pick<Context, 'workers' | 'signal'>,
  needsKeys = true,
): Promise<void> {
  const done = new Set<string>();
  for (const grader of graders) {
    const type = graderTypes[grader.type];
    const place = grader.file + grader.key;
    if (!type || !(grader.judged || 'check' in type) || done.has(place)) continue;
    done.add(place);
    const embedder = type.embeds && requireEmbedder(suite);
    if (embedder && needsKeys) requireKey(embedder, 'the embedder', suite.source.at(['embedder']));
    const judge = grader.judged && !embedder && requireJudge(suite, grader.options.model as ModelChoice);
    if (judge && needsKeys) requireKey(judge, `the \`${grader.name}\` judge`, suite.source.at(['judge']));
    await type.check?.(grader.options, context, grader).catch((error: unknown) => {
      context.signal.throwIfAborted();
      // Code is loaded without any case, so what goes wrong there tells nothing of one.
      const holdout = type.runsCode ? undefined : findHoldout(grader, suite.cases);
      if (holdout)
        throw new ConfigError(`the grader \`${grader.name}\` cannot be used. The reason is ${WITHHELD}.`, holdout);
      throw new ConfigError(`the grader \`${grader.name}\` cannot be used: ${errorMessage(error)}`, {
        file: grader.file,
      });
    });
  }
}
