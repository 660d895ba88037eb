import { expect, test } from 'vitest';
import { quoteChangedWords } from '../../src/changes/words.js';

test.each([
  ['Refund within 30 days.', 'Refund within 60 days.', '30 days', '60 days'],
  ['Be brief.', 'Be brief, warm.', 'brief', 'brief, warm'],
  ['Answer in French today.', 'Answer in French.', 'French today', 'French'],
  ['', 'Be kind.', '', 'Be kind.'],
])('from “%s” to “%s”, the changed words are quoted with one beside them', (before, after, was, is) => {
  expect(quoteChangedWords({ before, after })).toEqual({ before: was, after: is });
});
