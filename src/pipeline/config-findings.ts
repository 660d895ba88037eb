import { manifestFile } from '../dataset/manifest.js';
import { describeRevealed } from '../dataset/revealed.js';
import { startsWithReasoning } from '../formats/unwrap.js';
import { type CaseHistory, trialsRun } from '../gate/case-history.js';
import { ConfigError, errorMessage, shownPath } from '../io/errors.js';
import { distinct } from '../io/json.js';
import { pathFrom } from '../io/paths.js';
import { listed, suggestion } from '../io/text.js';
import type { Case } from '../schema/case.js';
import type { Dataset, Finding } from '../schema/results.js';
import type { Suite } from '../schema/suite.js';
import { completed, COMPLETED } from '../schema/trial.js';
import type { Project } from './project.js';

export function errorFinding(error: unknown, root: string): Finding {
  if (!(error instanceof ConfigError))
    return {
      rule: 'errors',
      level: 'error',
      subject: 'suite',
      message: `agent-evals itself failed: ${errorMessage(error)}`,
    };
  const { rule, message, place } = error;
  return { rule, level: 'error', subject: rule, message, file: place && pathFrom(root, place.file), line: place?.line };
}

/** An agent's own criteria are known only from its replies, so a misspelt one shows only after a full run. */
export function unknownCriteria(
  { suite, thresholds, source }: Project,
  unselected: Case[],
  histories: CaseHistory[],
): Finding[] {
  const named = Object.keys(thresholds.criteria).filter((name) => name !== '*');
  if (
    !named.length ||
    unselected.some(({ bank }) => bank === 'regression') ||
    !histories.some((history) => trialsRun(history).some(completed))
  )
    return [];
  const known = distinct(
    [...suite.cases, ...histories].flatMap(({ graders }) => graders.map(({ name }) => name)),
  ).filter((name) => name !== COMPLETED);
  return named
    .filter((name) => !known.includes(name))
    .map((name) =>
      errorFinding(
        new ConfigError(
          `no grader or reply gives the criterion "${name}". ${suggestion(name, known)}`,
          source?.at(['criteria', name]),
        ),
        suite.root,
      ),
    );
}

export function datasetDrift(suite: Suite, dataset: Dataset | undefined): Finding[] {
  if (dataset?.frozen !== 'drifted') return [];
  const file = shownPath(manifestFile(suite, dataset.version ?? ''));
  const message = `The dataset has drifted from its frozen version ${dataset.version ?? ''} (${file}). Raise \`dataset.version\` and run \`npx agent-evals freeze\`.`;
  return [{ rule: 'config', level: 'warn', subject: 'dataset', message }];
}

export const revealedHoldout = (suite: Suite, cases: Case[]): Finding[] =>
  describeRevealed(suite, cases).map((message) => ({ rule: 'config', level: 'warn', subject: 'holdout', message }));

const MOST_WARNINGS = 10;

export const suiteWarnings = (suite: Suite): Finding[] =>
  suite.warnings.slice(0, MOST_WARNINGS).map(({ message, ...place }) => ({
    ...errorFinding(new ConfigError(message, place), suite.root),
    level: 'warn',
  }));

/** Reasoning, or a code fence where the exact text matters, that graders saw as part of the answer. */
export function wrappedAnswers(suite: Suite, cases: Case[], histories: CaseHistory[]): Finding[] {
  if (suite.settings.agent.unwrap !== undefined) return [];
  const exact = new Set(
    cases
      .filter(({ graders }) => graders.some(({ type }) => ['json', 'schema', 'equals'].includes(type)))
      .map(({ id }) => id),
  );
  const wrapped = histories.filter((history) =>
    trialsRun(history).some(
      ({ output, status }) =>
        typeof output === 'string' &&
        (startsWithReasoning(output) ||
          (status !== 'pass' && exact.has(history.item.id) && output.trimStart().startsWith('```'))),
    ),
  );
  const message = `The answers to ${listed(wrapped.map(({ item }) => item.id))} start with a reasoning block or a code fence, which was graded as part of the answer. Set \`agent.unwrap\` to true to drop it, or to false to keep it without this warning.`;
  return wrapped.length ? [{ rule: 'config', level: 'warn', subject: 'unwrap', message }] : [];
}
