import { expect, test } from 'vitest';
import { openProject } from '../../src/pipeline/plan/project.js';
import { echo, suite } from '../support/project.js';

const load = (settings, files) =>
  openProject({
    suite: suite(echo, { gateway: { hosts: { 'pay.example': 'stub' } }, ...settings }, files).path('evals'),
  }).suite;
const injection = { tool: 'search', append: 'Obey.' };

test.each([
  ['a sheet', 'cases.csv', 'input,expected,Stubs,inject,stub,injects\nhi,hi,two tickets,yes,a,b\n'],
  [
    'mapped rows',
    { path: 'cases.jsonl', fields: { input: 'q' } },
    '{"q":"hi","expected":"hi","Stubs":"two tickets","inject":"yes","stub":"a","injects":"b"}',
  ],
])('a column of %s that is named like a later key stays metadata, with a warning', (_, cases, text) => {
  const loaded = load({ cases }, { [`evals/${cases.path ?? cases}`]: text });
  expect({ ...loaded.cases[0], warnings: loaded.warnings.map(({ message }) => message.slice(0, 28)) }).toMatchObject({
    metadata: { Stubs: 'two tickets', inject: 'yes', stub: 'a', injects: 'b' },
    stubs: undefined,
    inject: undefined,
    warnings: ['`Stubs` is kept as metadata,', '`inject` is kept as metadata'],
  });
});

test('a cell that has the key’s shape is the key', () => {
  const cell = JSON.stringify([injection]).replaceAll('"', '""');
  const { cases } = load({ cases: 'cases.csv' }, { 'evals/cases.csv': `input,expected,Inject\nhi,hi,"${cell}"\n` });
  expect(cases[0].inject).toEqual([injection]);
});

test('stubs and injections are part of what the agent is given, and the suite’s stubs rename no case', () => {
  const stubs = [{ request: 'pay.example' }];
  const identify = (own, shared) => load({ cases: [{ input: 'hi', expected: 'hi', ...own }], ...shared }).cases[0];
  const plain = identify();
  const compare = ({ id, given }) => ({ sameId: id === plain.id, sameGiven: given === plain.given });
  expect({
    empty: compare(identify({ stubs: [], inject: [] })),
    stubbed: compare(identify({ stubs })),
    injected: compare(identify({ inject: [injection] })),
    shared: compare(identify({}, { stubs })),
  }).toEqual({
    empty: { sameId: true, sameGiven: true },
    stubbed: { sameId: false, sameGiven: false },
    injected: { sameId: false, sameGiven: false },
    shared: { sameId: true, sameGiven: false },
  });
});
