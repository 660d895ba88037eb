import { strict } from '../records/validate.js';
import { anyValue, defineGrader, evidence } from './grader.js';
import { including } from './json.js';

export const state = defineGrader({
  options: strict({ value: anyValue }),
  grade: ({ value }, { reply }) => including(evidence(reply.state, 'state'), value, 'state'),
});
