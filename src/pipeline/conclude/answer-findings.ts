import { startsWithReasoning } from '../../formats/unwrap.js';
import { type CaseHistory, trialsRun } from '../../gate/case-history.js';
import { asText } from '../../io/json.js';
import { listed } from '../../io/text.js';
import type { Case } from '../../schema/case.js';
import type { Finding } from '../../schema/results.js';
import type { Suite } from '../../schema/suite.js';

// Warnings that graders were shown more than the agent's answer.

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

const startOfHistory = /^\[\{.*?"role":"(system|developer|user|assistant|model|tool)"/;

/** A check of the text then searches the question and the tools' results too, and can pass on a wrong answer. */
export function bareHistories(cases: Case[], histories: CaseHistory[]): Finding[] {
  const searching = new Set(
    cases
      .filter(({ graders }) => graders.some(({ type }) => type === 'contains' || type === 'regex'))
      .map(({ id }) => id),
  );
  const bare = histories.filter(
    (history) =>
      searching.has(history.item.id) && trialsRun(history).some(({ output }) => startOfHistory.test(asText(output))),
  );
  const message = `The answers to ${listed(bare.map(({ item }) => item.id))} are lists of messages, which were searched whole as JSON text. Return \`{ messages }\`, so that the final answer is what is graded.`;
  return bare.length ? [{ rule: 'config', level: 'warn', subject: 'reply', message }] : [];
}
