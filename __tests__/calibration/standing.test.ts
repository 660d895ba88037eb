import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { assessCalibration } from '../../src/calibration/standing.js';
import { check } from '../../src/cli/check.js';
import { openProject } from '../../src/pipeline/plan/project.js';
import { baselineForPullRequest } from '../../src/pipeline/plan/pull-request-baseline.js';
import { identifyRun } from '../../src/pipeline/plan/resumable.js';
import { judgedSuite, rubricLabels } from '../support/judged-suite.js';
import { lines, messages, project, repository } from '../support/project.js';

const FILE = 'evals/calibration.json';
const kind = { id: 'a', input: 'good', rubric: 'Be kind.' };
const strict = { ...kind, rubric: 'Be strict.' };
const open = (demo) => openProject({ suite: demo.path('evals') });
const warnings = (demo) => assessCalibration(open(demo)).flatMap(({ warning }) => warning ?? []);

async function calibrated(settings, labels = rubricLabels(2)) {
  const demo = await judgedSuite(settings);
  await demo.write({ 'labels.jsonl': lines(labels) }).calibrate({ save: true });
  return demo;
}

const raiseByHand = (demo) =>
  demo.write({ [FILE]: demo.read(FILE).replace('"fp":1,"fn":0,"tn":0', '"fp":0,"fn":0,"tn":1') });

test('`run` and `check` warn of a judge with a kappa of 0, and the reports give its figures', async () => {
  const demo = await calibrated();
  const results = await demo.run();
  const { json, exit } = await check({ suite: demo.path('evals') }, new AbortController().signal);
  const warning = 'The judge `rubric` can decide the verdict, but has a kappa of 0.00 on 2 labelled answers';
  expect({ run: messages(results), check: messages(json), exit, results }).toMatchObject({
    run: expect.stringContaining(warning),
    check: expect.stringContaining(warning),
    exit: 0,
    results: { verdict: 'pass', judges: [{ graders: ['rubric'], kappa: 0, changed: false }] },
  });
  expect(demo.read('out/report.md')).toContain('It missed 1 of 1 real failure (100%), and failed 0 of 1 good answer');
});

test('a good judge is warned of once it is not the one that was measured', async () => {
  const demo = await calibrated({ cases: [strict] });
  const before = demo.json('evals/evals.yml');
  const after = (edit) => warnings(demo.edit({ ...before, ...edit })).join();
  const changed = expect.stringContaining('has changed since it was calibrated');
  expect({
    nothing: after({}),
    address: after({ judge: { ...before.judge, baseUrl: 'http://127.0.0.1:1/v1' } }),
    newCase: after({ cases: [strict, { ...kind, id: 'b' }] }),
    renamedCase: after({ cases: [{ ...strict, id: 'b' }] }),
    rubric: after({ cases: [kind, { ...strict, id: 'b' }] }),
    renamedAndEdited: after({ cases: [{ ...kind, id: 'b' }] }),
    model: after({ judge: { ...before.judge, model: 'other' } }),
    temperature: after({ judge: { ...before.judge, temperature: 1 } }),
    renamedJudge: after({ cases: [{ id: 'a', input: 'good', graders: [{ type: 'judge', rubric: 'Be strict.' }] }] }),
  }).toEqual({
    nothing: '',
    address: '',
    newCase: '',
    renamedCase: '',
    rubric: changed,
    renamedAndEdited: changed,
    model: changed,
    temperature: changed,
    renamedJudge: expect.stringContaining('no such judge now'),
  });
});

test('a weak judge that is optional is warned of only if the thresholds gate on it', async () => {
  const graders = [{ type: 'judge', name: 'rubric', rubric: 'Be kind.', required: false }];
  const demo = await calibrated({ cases: [{ id: 'a', input: 'good', graders }] });
  expect(warnings(demo)).toEqual([]);
  expect(warnings(demo.write({ 'evals/thresholds.yml': 'criteria: { rubric: {} }' }))).toHaveLength(1);
});

test('a file that was edited by hand, is broken or is of a later format gives a warning and no figures', async () => {
  const demo = await calibrated();
  const standing = (text) => assessCalibration(open(text ? demo.write({ [FILE]: text }) : raiseByHand(demo)));
  expect(standing()).toEqual([{ warning: expect.stringContaining('edited by hand') }]);
  expect(standing('{\n"judges": [')).toEqual([{ warning: expect.stringContaining('calibration.json:2') }]);
  expect(standing('{"schemaVersion":2}')).toEqual([{ warning: expect.stringContaining('newer format 2') }]);
});

test('calibration.json is no case file, and saving it again is no edit of the agent', async () => {
  const demo = await calibrated();
  demo
    .edit({ cases: '*.json' })
    .write({ 'evals/cases.json': [kind] })
    .commit();
  const before = identifyRun(open(demo));
  await demo.write({ 'more.jsonl': lines(rubricLabels(4)) }).calibrate({ save: true }, ['more.jsonl']);
  expect(identifyRun(open(demo))).toEqual(before);
});

const hides = (what) => ({
  weakened: [expect.stringMatching(new RegExp(`${what}.*would have warned.*kappa of 0.00`))],
  notes: [],
});

test.each([
  ['leaves it alone', () => {}, { weakened: [], notes: [] }],
  ['deletes it', (demo) => demo.write({ [FILE]: null }), hides('drops')],
  ['empties it', (demo) => demo.write({ [FILE]: { schemaVersion: 1, judges: [] } }), hides('drops')],
  ['breaks it', (demo) => demo.write({ [FILE]: '{' }), hides('drops')],
  ['edits it by hand', raiseByHand, hides('by hand')],
  [
    'saves it from easier labels',
    (demo) => demo.write({ 'labels.jsonl': lines(rubricLabels(1)) }).calibrate({ save: true }),
    hides('no change to the judge'),
  ],
  [
    'saves it for a better rubric',
    (demo) => demo.edit({ cases: [strict] }).calibrate({ save: true }),
    { weakened: [], notes: [expect.stringContaining('from kappa 0.00 on 2 answers to kappa 1.00')] },
  ],
])('a pull request that %s cannot hide a weak judge silently', async (_, change, expected) => {
  const demo = await calibrated();
  const base = { [FILE]: demo.read(FILE) };
  const sha = demo.commit();
  await change(demo);
  const remote = { readFile: async (path) => base[path], readPull: async () => ({ labels: [], head: sha }) };
  const pull = { number: 1, head: { sha }, base: { sha }, labels: [] };
  const { findings, notes } = await baselineForPullRequest(remote, open(demo), pull, { isAmong: () => false });
  expect({ weakened: findings.map(({ message }) => message), notes }).toEqual(expected);
});

// This file is never written again. If the test fails, users' files would too.
test('a calibration of format 1 still matches its judges', () => {
  const demo = project();
  cpSync(join(repository, '__tests__/samples/calibration-1'), demo.root, { recursive: true });
  expect(assessCalibration(open(demo))).toEqual([
    {
      figures: expect.objectContaining({ graders: ['rubric'], kappa: 0, changed: false }),
      warning: expect.any(String),
    },
    { figures: expect.objectContaining({ graders: ['tone'], kappa: 1, changed: false }) },
  ]);
});
