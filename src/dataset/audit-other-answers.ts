import { readReply } from '../formats/reply.js';
import { asList, asText, canonical } from '../io/json.js';
import type { Case } from '../schema/case.js';
import type { Reply } from '../schema/reply.js';
import type { Suite } from '../schema/suite.js';
import { splitReference } from './audit-commands.js';

/** Every pair of cases would be too many to grade. Neighbours are the likeliest to be alike. */
const CASES_SEARCHED = 20;
const ANSWERS_TRIED = 3;

export interface OtherAnswer {
  id: string;
  reply: Reply;
}

/** A `reference` that cannot be read has a fault of its own. */
function readRightAnswer(suite: Suite, item: Case): Reply | undefined {
  try {
    const { reply } = item.reference === undefined ? { reply: undefined } : splitReference(item, suite);
    if (reply !== undefined) return readReply(reply);
  } catch {
    return undefined;
  }
  if (item.expected === undefined) return undefined;
  const output = Array.isArray(item.expected) ? item.expected.map(asText).join('\n') : item.expected;
  return { output, toolCalls: [], skills: [], tokens: 0, cost: 0 };
}

/** Without `expected`, what a case expects stands in its graders. */
function expectsOtherwise(item: Case, other: Case): boolean {
  const keys = ({ graders }: Case) => canonical(graders.map(({ type, not, options }) => [type, not, options]));
  if (item.expected === undefined || other.expected === undefined)
    return item.expected !== other.expected || keys(item) !== keys(other);
  const values = ({ expected }: Case) => asList(expected).map((value) => asText(value).trim().toLowerCase());
  return !values(item).some((value) => values(other).includes(value));
}

/** The right answers of some cases that expect something else than the one at `index`. None is of the holdout. */
export function findOtherAnswers(suite: Suite, cases: Case[], index: number): OtherAnswer[] {
  const item = cases[index];
  const answers: OtherAnswer[] = [];
  for (let step = 1; item && step < Math.min(cases.length, CASES_SEARCHED) && answers.length < ANSWERS_TRIED; step++) {
    const other = cases[(index + step) % cases.length];
    const reply = other && other.bank !== 'holdout' && expectsOtherwise(item, other) && readRightAnswer(suite, other);
    if (reply) answers.push({ id: other.id, reply });
  }
  return answers;
}
