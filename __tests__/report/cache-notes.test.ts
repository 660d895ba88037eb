import { expect, test } from 'vitest';
import { emptyResults } from '../../src/pipeline/conclude/results.js';
import { markdownReport } from '../../src/report/text/markdown.js';

function commentWith(changes) {
  const cacheMisses = Array.from({ length: changes }, (_, n) => ({
    where: 'system prompt',
    cases: 1,
    before: '',
    after: `Rule ${n}.`.padEnd(120, 'x'),
  }));
  return markdownReport(
    { ...emptyResults({ suite: 'evals', command: 'run' }, new Date()), verdict: 'pass', regressions: [], cacheMisses },
    {},
  );
}

test('the comment lists every change while they fit, and then says how many it left out', () => {
  expect(commentWith(200).match(/The model saw/g)).toHaveLength(200);
  expect(commentWith(2000)).toContain('1,900 more changes left out');
});
