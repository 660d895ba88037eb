import { expect, test } from 'vitest';
import { openSuite } from '../../src/pipeline/plan/open-suite.js';
import { project } from '../support/project.js';

const load = (cases, files, more = {}) =>
  openSuite(project({ 'evals.yml': { agent: { command: 'true' }, cases, ...more }, ...files }).root);

const sheet = (text, fields?) => load({ path: 'c.csv', fields }, { 'c.csv': text });

test('rows that repeat an input each run, and the first keeps its id', () => {
  const [alone] = sheet('input,expected\na,1\n').cases;
  const { cases, warnings } = sheet('input,expected\na,1\nb,2\na,3\na,1\n');
  expect(cases.filter(({ input }) => input === 'a').map(({ id, expected }) => ({ id, expected }))).toEqual([
    { id: alone.id, expected: '1' },
    { id: `${alone.id}-2`, expected: '3' },
    { id: `${alone.id}-3`, expected: '1' },
  ]);
  expect(warnings).toMatchObject([{ line: 4, message: expect.stringMatching(/same input as .*c\.csv:2, as 1 more/) }]);
});

test.each([
  ['an input keeps its spaces', 'id,input,expected,quick\n a ,  def f(): , x , true\n', undefined, '  def f(): '],
  ['so does a mapped one', 'id,q,expected\na, hi ,x\n', { input: 'q' }, ' hi '],
  ['so does a whole row', 'id,q,expected\na, hi ,x\n', { input: '.' }, { id: 'a', q: ' hi ' }],
  ['so does one between tabs', 'id\tinput\texpected\na\t hi \tx\n', undefined, ' hi '],
  ['a file that is laid out with spaces loses them', 'id, input, expected\na, hi , x\n', undefined, 'hi'],
  ['spaces outside quotes are no part of it', 'id,input,expected\na, "hi, you" ,x\n', undefined, 'hi, you'],
])('in a CSV, %s', (_, text, fields, input) => {
  expect(sheet(text, fields).cases).toMatchObject([{ id: 'a', input, expected: 'x' }]);
});

test('a CSV row has the id and hash of the same case in JSON', () => {
  const [{ id, hash }] = load([{ input: 'a b', expected: 'c' }], {}).cases;
  expect(sheet('input,expected\na b,c\n').cases).toMatchObject([{ id, hash }]);
});

test.each([
  ['c.xlsx', { 'c.xlsx': Buffer.from([0x50, 0x4b, 3, 4, 0xff]) }, 'Save it as "CSV UTF-8"'],
  ['c.json', { 'c.json': { version: 1, data: { items: [{ input: 'a' }] } } }, '{ path: FILE, rows: data.items }'],
  [{ path: 'c.json', fields: { input: 'q' } }, { 'c.json': { examples: [{ q: 'a' }] } }, 'rows: examples'],
])('the cases %j are refused with the fix', (cases, files, words) => {
  expect(() => load(cases, files)).toThrow(words);
});

test('a key that breaks a rule is told the rule', () => {
  expect(() => load([{ input: 'a' }], {}, { variants: { '6b': {} } })).toThrow(
    'variants.6b: a variant’s name starts with a letter',
  );
});
