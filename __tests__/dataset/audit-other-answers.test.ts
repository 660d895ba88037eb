import { expect, test } from 'vitest';
import { audit } from '../../src/dataset/audit.js';
import { openSuite } from '../../src/pipeline/plan/open-suite.js';
import { suite } from '../support/project.js';

const short = { id: 'short', expected: '5 days' };
const long = { id: 'long', expected: '15 days' };

test.each([
  ['one expected text holds another', [short, long], ['short accept the right answer of long']],
  [
    'a pattern fits another case’s reference',
    [
      { id: 'any', graders: [{ type: 'regex', pattern: '\\d' }] },
      { id: 'two', reference: 'Gate 2', expected: 'Gate 2' },
    ],
    ['any accept the right answer of two'],
  ],
  ['each tells the other apart', [short, { id: 'week', expected: 'a week' }], []],
  ['both expect the same', [short, { id: 'same', expected: '5 days' }], []],
  ['the other is in the holdout', [short, { ...long, holdout: true }], []],
  ['a case only forbids something', [{ id: 'ban', graders: [{ type: 'contains', value: 'x', not: true }] }, long], []],
])('check warns of graders that accept another case’s answer: %s', async (_, written, expected) => {
  const cases = written.map((item) => ({ input: `About ${item.id}`, graders: [{ type: 'contains' }], ...item }));
  const demo = suite('', { cases, graders: [] });
  const { findings } = await audit(openSuite(demo.path('evals')), new AbortController().signal);
  expect(findings.filter(({ rule }) => rule === 'lenient')).toMatchObject(
    expected.map((words) => ({ level: 'warn', message: expect.stringContaining(words) })),
  );
});
