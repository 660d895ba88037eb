import * as z from 'zod';
import { count } from '../io/text.js';
import { strict } from '../io/validate.js';
import { askJudge } from './ask-judge.js';
import { defineGrader, quoted, readOutput, requireReported } from './grader.js';
import { modelOption } from './judging.js';

const instructions = `You check whether an answer is grounded in the passages that were retrieved for it.
List every factual claim that "output" makes, one at a time. Greetings, questions and admissions of not knowing are not claims.
A claim is supported only if "context" states it or plainly implies it. What you know yourself does not count, and "input" only tells what was asked.`;

const verdict = z.object({ claims: z.array(z.object({ claim: z.string(), supported: z.boolean() })) });

export const grounding = defineGrader({
  options: strict({ model: modelOption }),
  judged: true,
  async grade(_options, subject, context, grader) {
    const { input, reply } = subject;
    const data = { input, context: requireReported(reply.context, 'context'), output: readOutput(reply) };
    const { claims } = await askJudge({ instructions, data, verdict }, subject, context, grader);
    const unsupported = claims.filter(({ supported }) => !supported).map(({ claim }) => quoted(claim));
    return {
      pass: !unsupported.length,
      at: { output: true },
      score: claims.length ? 1 - unsupported.length / claims.length : 1,
      reason: unsupported.length
        ? `the context does not support ${unsupported.join(', ')}`
        : `${count(claims.length, 'claim')}, none unsupported`,
    };
  },
});
