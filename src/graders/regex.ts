import { strict } from '../io/validate.js';
import { defineGrader, outputText, quoted } from './grader.js';
import { exactOption, fold, outputForms } from './look-alikes.js';
import { bounded, compile, compiles, patternOptions } from './patterns.js';

export const regex = defineGrader({
  options: strict({ ...patternOptions, exact: exactOption }).superRefine(compiles),
  defaults: { flags: '', exact: false },
  readsText: true,
  grade(options, subject) {
    const output = outputText(subject);
    const pattern = compile(options);
    // A pattern that names such characters, as `^[^’]*$` does, is about them, and folding would hide what it looks for.
    const aboutCharacters =
      fold(options.pattern) !== options.pattern || /\\[uxr]|\\p\{ASCII| -~/i.test(options.pattern);
    const forms = outputForms(output, options.exact ?? aboutCharacters);
    const match = bounded(`the pattern ${String(pattern)}`, () =>
      forms.map((form) => pattern.exec(form)).find(Boolean),
    );
    return {
      pass: Boolean(match),
      reason: `${String(pattern)} ${match ? `matches ${quoted(match[0])}` : `does not match ${quoted(output)}`}`,
    };
  },
});
