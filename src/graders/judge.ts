import * as z from 'zod';
import { asText, type JsonObject, objectsIn } from '../io/json.js';
import { clip } from '../io/text.js';
import { strict } from '../io/validate.js';
import type { Turn } from '../schema/reply.js';
import { askJudge } from './ask-judge.js';
import { defineGrader, readOutput, requireUnderstood } from './grader.js';
import { modelOption } from './judging.js';
import { isBanningJudge } from './prohibitions.js';

const THRESHOLD = 0.7;
const RESULT_CHARACTERS = 2000;

const instructions = `You grade an AI agent's work against one rubric.
"rubric" is the standard. "input" is what the agent was asked and "output" is its answer. Where present, "expected" describes a right \
answer, "toolCalls" is what the agent did, "context" is what it retrieved and "diff" is what it changed.
Judge by the rubric alone; length and confidence earn nothing. Give your reason in a sentence or two, then a score from 0 (not met) to 1 (fully met).`;

const ofConversation = `${instructions}
"input" is a whole conversation, and "output" only its last answer. Turn 1 is the user's first message with the agent's reply, and each \
tool call has the turn in which it was made. Where one turn decides your score, give its number as "turn", and otherwise null.`;

// Anthropic's schemas take no bounds, so the range is checked apart from the shape.
const verdict = z.object({
  reason: z.string(),
  score: z.number().refine((score) => score >= 0 && score <= 1, 'must be from 0 to 1'),
});

// A verdict is worth more than its turn, so one that is missing or odd does not cost it.
const verdictOnTurns = verdict.extend({
  turn: z.preprocess((turn) => (Number.isInteger(turn) ? turn : null), z.number().nullable()),
});

function saidBesidesAnswers(turns: Turn[]): unknown[] | undefined {
  const said = turns.flatMap(({ earlier = [] }) => earlier);
  return said.length ? said : undefined;
}

const shorten = (data: JsonObject): JsonObject => ({
  ...data,
  toolCalls:
    data.toolCalls &&
    objectsIn(data.toolCalls).map((call) => ({ ...call, result: clip(asText(call.result), RESULT_CHARACTERS) })),
});

export const judge = defineGrader({
  options: strict({
    rubric: z.string().trim().min(1),
    threshold: z.number().gt(0).max(1).optional().describe('Default: 0.7.'),
    model: modelOption,
  }),
  judged: true,
  defaults: { threshold: THRESHOLD },
  async grade({ rubric, threshold = THRESHOLD }, subject, context, grader) {
    const { case: item, input, reply } = subject;
    const banning = isBanningJudge(grader);
    const calls =
      reply.toolCalls &&
      (reply.turns?.flatMap(({ toolCalls = [] }, index) => toolCalls.map((call) => ({ turn: index + 1, ...call }))) ??
        reply.toolCalls);
    const data = {
      rubric,
      input,
      expected: item.expected,
      context: reply.context,
      // A time differs in every run, and would keep the judge's answer from being cached.
      toolCalls: calls?.map((call) => ({ ...call, seconds: undefined, unmarked: undefined })),
      toolCallsMayBeIncomplete: reply.unread?.toolCalls === undefined ? undefined : true,
      diff: context.diff,
      alsoSaidByAgent: banning ? (reply.turns ? saidBesidesAnswers(reply.turns) : reply.earlier) : undefined,
      output: readOutput(reply),
    };
    const { score, reason, turn } = await askJudge<z.infer<typeof verdict> & { turn?: number | null }>(
      {
        instructions: reply.turns ? ofConversation : instructions,
        data,
        verdict: reply.turns ? verdictOnTurns : verdict,
        shorten,
      },
      subject,
      context,
      grader,
    );
    if (banning && score >= threshold !== grader.not) requireUnderstood(reply, 'earlier', 'toolCalls');
    return { pass: score >= threshold, score, reason, at: turn ? { turn } : undefined };
  },
});
