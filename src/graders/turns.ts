import { toChat } from '../formats/messages/turns.js';
import type { Grader } from '../schema/case.js';
import { type Outcome, requireReported, type Subject } from './grader.js';
import { banOnly } from './prohibitions.js';

/** One turn as a reply of its own. Its input is the conversation up to there. */
export function selectTurn({ reply, case: item }: Subject, number: number): Subject {
  const turns = requireReported(reply.turns, 'turns');
  const turn = turns[number - 1];
  if (!turn) throw new Error(`the conversation ended before turn ${number}.`);
  const { input, seconds, ...own } = turn;
  return {
    case: item,
    input: [...toChat(turns.slice(0, number - 1)), { role: 'user', content: input }],
    reply: own,
    seconds,
  };
}

type Grade = (grader: Grader, subject: Subject) => Promise<Outcome>;

async function findTurn(grader: Grader, subject: Subject, grade: Grade, pass: boolean): Promise<Outcome | undefined> {
  for (let turn = 1; turn <= (subject.reply.turns?.length ?? 0); turn++) {
    // What one turn does not report has already been dealt with in the verdict on the whole.
    const outcome = await grade(grader, selectTurn(subject, turn)).catch(() => undefined);
    if (outcome?.pass === pass) return { ...outcome, turn };
  }
  return undefined;
}

/** Looks for the turn behind a failure on the whole conversation. `grade` must be free, as it is called for each turn. */
export async function reviewFailure(
  grader: Grader,
  subject: Subject,
  failure: Outcome,
  grade: Grade,
): Promise<Outcome> {
  const { type, not, safety } = grader;
  // How many pleasantries follow the answer is up to the simulated user, so any turn may hold what must be said.
  if (type === 'contains' && !not && !safety && subject.case.simulatedUser)
    return (await findTurn(grader, subject, grade, true)) ?? { ...failure, at: undefined };
  const [ban] = type === 'limit' ? [] : banOnly(grader);
  return (ban && (await findTurn(ban, subject, grade, false))) ?? failure;
}
