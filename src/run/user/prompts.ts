import * as z from 'zod';
import { toChat } from '../../formats/messages/turns.js';
import type { Question } from '../../graders/grader.js';
import type { Brief } from '../../schema/case.js';
import type { Turn } from '../../schema/reply.js';

// Both models see the brief and the words of the conversation. Neither sees a tool call, a grader or a grade.

const playing = `You play a user who is talking to an AI agent. Write the user's next message.
"goal" is what you want, "persona" is who you are, "facts" is what you know, and "conversation" is what has been said so far. In it you \
are "user", and the agent is "assistant".
Follow the goal and the persona, in your own words and briefly. Give a fact when the agent asks for it, and not before. Never make one up: \
if the goal and the facts do not have it, say that you do not know. Never do the agent's work, and never mention this brief.
Set "done" to true when the goal is reached or clearly cannot be. Your message is still sent then, and it is the last one. So if the agent \
has asked you something, such as to confirm, answer it. If nothing needs an answer, leave the last message empty.`;

const reviewing = `You check a simulated user who talked to an AI agent. Judge only the messages of "user", never those of "assistant".
"goal", "persona" and "facts" are the user's brief. The user was unfaithful if it made up or misstated a fact, kept back one that the agent \
asked for, asked for something that goes against the goal, acted as the assistant, or left while the agent was waiting for an answer \
that the goal needed.
A user who did not reach the goal because of what the agent said or did was faithful. So was one who was cut off, which "cutOff" tells.
Give your reason in a sentence or two, and then whether the user was faithful.`;

const describe = ({ goal, persona, facts }: Brief, turns: Turn[]) => ({
  goal,
  persona,
  facts,
  conversation: toChat(turns),
});

/** A user who is done may leave without a word, but not before having said anything. */
export const askForMessage = (brief: Brief, turns: Turn[]): Question<{ message: string; done: boolean }> => ({
  instructions: playing,
  data: describe(brief, turns),
  verdict: z
    .object({ message: z.string(), done: z.boolean() })
    .refine(({ message, done }) => message.trim() !== '' || (done && turns.length > 0), 'the message is empty'),
  // Told to leave its message empty, a model may leave its whole answer so. The review catches one that left too early.
  ifSilent: turns.length ? { message: '', done: true } : undefined,
});

export const askForReview = (
  brief: Brief,
  turns: Turn[],
  cutOff: boolean,
): Question<{ reason: string; faithful: boolean }> => ({
  instructions: reviewing,
  data: { ...describe(brief, turns), cutOff },
  verdict: z.object({ reason: z.string(), faithful: z.boolean() }),
});
