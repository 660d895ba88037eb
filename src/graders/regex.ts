import { strict } from '../records/validate.js';
import { defineGrader, outputText, quoted } from './grader.js';
import { bounded, compile, compiles, patternOptions } from './patterns.js';

export const regex = defineGrader({
  options: strict(patternOptions).superRefine(compiles),
  grade(options, subject) {
    const output = outputText(subject);
    const pattern = compile(options);
    const match = bounded(`the pattern ${String(pattern)}`, () => pattern.exec(output));
    return {
      pass: match !== null,
      reason: `${String(pattern)} ${match ? `matches ${quoted(match[0])}` : `does not match ${quoted(output)}`}`,
    };
  },
});
