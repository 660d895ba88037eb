import { manifestFile } from '../../dataset/manifest.js';
import { describeRevealed } from '../../dataset/revealed.js';
import { type CaseHistory, trialsRun } from '../../gate/case-history.js';
import { ConfigError, errorMessage, shownPath } from '../../io/errors.js';
import { distinct } from '../../io/json.js';
import { pathFrom } from '../../io/paths.js';
import { suggestion } from '../../io/text.js';
import type { Case } from '../../schema/case.js';
import type { Dataset, Finding } from '../../schema/results.js';
import type { Suite } from '../../schema/suite.js';
import { completed, COMPLETED } from '../../schema/trial.js';
import type { Project } from '../plan/project.js';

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

const MAX_SUITE_WARNINGS = 10;

export const suiteWarnings = (suite: Suite): Finding[] =>
  suite.warnings.slice(0, MAX_SUITE_WARNINGS).map(({ message, ...place }) => ({
    ...errorFinding(new ConfigError(message, place), suite.root),
    level: 'warn',
  }));
