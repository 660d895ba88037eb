import { expect, test } from 'vitest';
import { audit } from '../../src/dataset/audit.js';
import { openSuite } from '../../src/pipeline/plan/open-suite.js';
import { echo, lines, range, suite } from '../support/project.js';

/** All that loading and auditing say of a suite with these files. */
async function said(files, settings) {
  const demo = suite(echo, { cases: Object.keys(files)[0].replace('evals/', ''), graders: [], ...settings }, files);
  try {
    return JSON.stringify((await audit(openSuite(demo.path('evals')), new AbortController().signal)).findings);
  } catch (error) {
    return error.message;
  }
}

const rows = (bank, ...cases) => ({
  'evals/cases.jsonl': lines(cases.map((more, index) => ({ id: `c${index}`, input: 'hi', bank, ...more }))),
});

test.each([
  ['an invalid pattern', (bank) => rows(bank, { graders: [{ type: 'regex', pattern: '(zebra' }] })],
  [
    'a pattern that is filled in',
    (bank) => rows(bank, { metadata: { p: '(zebra' } }),
    { graders: [{ type: 'regex', pattern: '{{metadata.p}}' }] },
  ],
  ['a value of the wrong type', (bank) => rows(bank, { trials: 'zebra' })],
  ['a missing fixture', (bank) => rows(bank, { fixture: 'zebra' })],
  ['an invalid schema', (bank) => rows(bank, { graders: [{ type: 'schema', schema: { $ref: '#/zebra' } }] })],
  ['a stray placeholder', (bank) => rows(bank, { graders: [{ type: 'contains', value: '{{zebra}}' }] })],
  ['a rejected reference', (bank) => rows(bank, { reference: 'no', graders: [{ type: 'contains', value: 'zebra' }] })],
  [
    'a shortcut',
    (bank) =>
      rows(bank, ...range(10).map((n) => ({ input: n % 2 ? 'zebra' : 'horse', expected: n % 2 ? 'no' : 'zebra' }))),
  ],
  ['a bad cell', (bank) => ({ 'evals/cases.csv': `id,input,bank,trials\na,hi,${bank},zebra\n` })],
])('%s is quoted for a visible case, and not for a holdout', async (_, files, settings = {}) => {
  expect(await said(files('dev'), settings)).toContain('zebra');
  const hidden = await said(files('holdout'), settings);
  expect(hidden).toContain('withheld');
  expect(hidden).not.toContain('zebra');
});

test('the error keeps the line and the key', async () => {
  expect(await said(rows(undefined, {}, { holdout: true, graders: [{ type: 'regex', pattern: '(' }] }))).toMatch(
    /cases\.jsonl:2: pattern: there is a mistake here/,
  );
});
