import * as z from 'zod';
import { strict } from '../records/validate.js';
import { defineGrader } from './grader.js';
import { bounded, compile, compiles, patternOptions } from './patterns.js';

function* addedLines(diff: string): Generator<{ file: string; text: string }> {
  let [file, inHunk] = ['', false];
  for (const line of diff.split('\n')) {
    if (line.startsWith('diff --git ')) inHunk = false;
    else if (line.startsWith('@@ ')) inHunk = true;
    else if (!inHunk && line.startsWith('+++ ')) file = line.slice('+++ b/'.length).trim();
    else if (inHunk && line.startsWith('+')) yield { file, text: line.slice(1).replace(/\r$/, '') };
  }
}

export const forbidden = defineGrader({
  options: strict({ ...patternOptions, message: z.string().optional() }).superRefine(compiles),
  live: true,
  grade(options, _subject, { diff }) {
    if (diff === undefined)
      throw new Error(
        'the trial has no workspace in which lines could be added. Give the case or the suite a `fixture`.',
      );
    const pattern = compile(options);
    const found = bounded(`the pattern ${String(pattern)}`, () =>
      [...addedLines(diff)].find(({ text }) => pattern.test(text)),
    );
    if (!found) return { pass: true, reason: `no added line matches ${String(pattern)}` };
    return {
      pass: false,
      reason: `${options.message ?? `an added line matches ${String(pattern)}`} (${found.file}: ${found.text.trim()})`,
    };
  },
});
