import { strict } from '../io/validate.js';
import { anyValue, defineGrader, requireReported, requireUnderstood } from './grader.js';
import { including } from './json.js';

export const state = defineGrader({
  options: strict({ value: anyValue }),
  grade({ value }, { reply }) {
    const outcome = including(requireReported(reply.state, 'state'), value, 'state');
    if (!outcome.pass) requireUnderstood(reply, 'state');
    return outcome;
  },
});
