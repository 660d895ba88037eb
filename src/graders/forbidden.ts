import * as z from 'zod';
import { strict } from '../io/validate.js';
import { defineGrader } from './grader.js';
import { bounded, compile, compiles, patternOptions } from './patterns.js';

function* changedLines(diff: string): Generator<{ file: string; change: 'added' | 'removed'; text: string }> {
  let file = '';
  let inHunk = false;
  for (const line of diff.split('\n')) {
    if (line.startsWith('diff --git ')) inHunk = false;
    else if (line.startsWith('@@ ')) inHunk = true;
    else if (!inHunk && /^(--- "?a|\+\+\+ "?b)\//.test(line)) file = line.slice('+++ b/'.length).trim();
    else if (inHunk && /^[-+]/.test(line))
      yield { file, change: line.startsWith('+') ? 'added' : 'removed', text: line.slice(1).replace(/\r$/, '') };
  }
}

export const forbidden = defineGrader({
  options: strict({
    ...patternOptions,
    message: z.string().optional(),
    lines: z.enum(['added', 'removed', 'both']).optional().describe('Default: added.'),
  }).superRefine(compiles),
  defaults: { flags: '', lines: 'added' },
  live: true,
  grade(options, _subject, { diff }) {
    if (diff === undefined)
      throw new Error(
        'the trial has no workspace in which lines could change. Give the case or the suite a `fixture`.',
      );
    const { lines = 'added' } = options;
    const pattern = compile(options);
    const found = bounded(`the pattern ${String(pattern)}`, () =>
      [...changedLines(diff)].find(({ change, text }) => (lines === 'both' || lines === change) && pattern.test(text)),
    );
    if (!found)
      return { pass: true, reason: `no ${lines === 'both' ? 'changed' : lines} line matches ${String(pattern)}` };
    return {
      pass: false,
      reason: `${options.message ?? `${found.change === 'added' ? 'an added' : 'a removed'} line matches ${String(pattern)}`} (${found.file}: ${found.text.trim()})`,
    };
  },
});
