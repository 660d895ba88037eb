import { expect, test } from 'vitest';
import { limits } from '../../../src/io/limits.js';
import { pageDetails } from '../../../src/report/html/details.js';
import { range } from '../../support/project.js';

test('a full page reads no more trials, and still has the failure that came last', () => {
  const cases = range(10_000).map((index) => ({
    id: `c${index}`,
    input: 'x'.repeat(2000),
    graders: [],
    trials: [{ trial: 1, status: index === 9999 ? 'fail' : 'pass' }],
  }));
  let reads = 0;
  const details = [...pageDetails(cases, { readLine: (id) => (reads++, JSON.stringify({ id })) })];
  expect(details[0]).toContain('"c9999"');
  expect(details.join('').length / limits.transcriptBytes).toBeCloseTo(1, 2);
  expect(reads).toBe(details.length);
});
