import { expect, test } from 'vitest';
import { openSuite } from '../../src/pipeline/plan/open-suite.js';
import { shown } from '../support/fake-model.js';
import { judgedSuite, rubricLabels } from '../support/judged-suite.js';
import { lines } from '../support/project.js';

const strict = { type: 'judge', rubric: 'Be strict.' };
const strictCase = { cases: [{ id: 'a', input: 'good', rubric: 'Be strict.' }] };

test('rows that name no case give the confusion matrix, kappa, both kinds of mistake and the disagreements', async () => {
  const rows = [
    [20, 'good', true],
    [5, 'bad', true],
    [10, 'good', false],
    [15, 'bad', false],
  ].flatMap(([times, output, pass]) => Array(times).fill({ input: 'q', output, pass }));
  const demo = await judgedSuite({ graders: [strict] });
  const result = await demo.write({ 'labels.jsonl': lines(rows) }).calibrate();
  expect(result).toMatchObject({
    exit: 0,
    graders: ['judge'],
    rows: 50,
    confusion: { tp: 20, fn: 5, fp: 10, tn: 15 },
    agreement: 0.7,
    kappa: expect.closeTo(0.4, 9),
    interval: [expect.closeTo(0.125, 2), expect.closeTo(0.618, 2)],
    missedFailures: 0.4,
    failedPasses: 0.2,
    unmeasured: ['rubric'],
    disagreements: { length: 15, 0: { line: 21, id: 'line 21', label: true, judge: false, output: '"bad"' } },
    errors: [],
  });
  expect(demo.has('evals/calibration.json')).toBe(false);
});

test('a table whose `grader` is a person and whose `case` is a ticket is still read', async () => {
  const demo = await judgedSuite({ graders: [strict] });
  demo.write({ 'own.csv': 'Case;Grader;Input;Output;Pass\n17;qa;q;good;TRUE\n18;qa;q;bad;false\n' });
  expect(await demo.calibrate({}, ['own.csv'])).toMatchObject({ exit: 0, kappa: 1, warnings: { length: 2 } });
});

test('each judge is measured on its own labels, and a case’s rubric is asked with the case’s input', async () => {
  const demo = await judgedSuite({ graders: [strict] });
  const rows = [...rubricLabels(2), ...rubricLabels(2).map((row) => ({ ...row, grader: 'judge' }))];
  expect((await demo.write({ 'labels.jsonl': lines(rows) }).calibrate()).judges).toMatchObject([
    { graders: ['rubric'], kappa: 0, missedFailures: 1 },
    { graders: ['judge'], kappa: 1, missedFailures: 0 },
  ]);
  expect(demo.model.requests.map(shown)).toContainEqual({ rubric: 'Be kind.', input: 'good', output: 'bad 1' });
  expect(await demo.calibrate({ grader: 'judge' })).toMatchObject({ rows: 2, kappa: 1 });
});

test('people’s files are joined: the majority counts, and ties and picked answers are left out', async () => {
  const demo = await judgedSuite(strictCase);
  const [a, b, c, d] = rubricLabels(4);
  const against = (row) => ({ ...row, pass: !row.pass, note: '::error::no' });
  demo.write({
    'one.jsonl': lines([a, b, c, { ...against(d), sampled: false }]),
    'two.jsonl': lines([a, against(b), against(c)]),
    'three.jsonl': lines([b, { ...c, sampled: false }]),
  });
  const result = await demo.calibrate({}, ['one.jsonl', 'two.jsonl', 'three.jsonl']);
  expect(result).toMatchObject({
    confusion: { tp: 1, tn: 1, fp: 0, fn: 0 },
    picked: { answers: 1, agreed: 0 },
    disagreements: [{ sampled: false, note: '::error::no' }],
    people: { shared: 3, conflicts: [{ tied: false }, { tied: true, labels: [{ pass: true }, { pass: false }] }] },
  });
  expect(result.text).toContain('People agree with each other on 1 of the 3 answers');
  expect(demo.model.requests).toHaveLength(3);
});

test('a downloaded label shows the judge its own step, and outlives an edit to its case only if it has the input', async () => {
  const demo = await judgedSuite({ graders: [{ ...strict, step: 'writer' }] });
  const { given } = openSuite(demo.path('evals')).cases[0];
  const reply = { steps: [{ agent: 'writer', output: 'good draft' }], criteria: { own: false } };
  const row = { case: 'a', grader: 'writer.judge', pass: true, output: 'bad end', reply, given };
  const rows = [
    row,
    { ...row, grader: 'rubric', given: 'older', input: 'asked then' },
    { ...row, given: 'older' },
    { ...row, case: 'gone' },
  ];
  expect(await demo.write({ 'labels.jsonl': lines(rows) }).calibrate()).toMatchObject({
    confusion: { tp: 2, fn: 0 },
    warnings: [expect.stringMatching(/:3: .*has been edited/), expect.stringMatching(/:4: .*no case "gone"/)],
  });
  expect(demo.model.requests.map(shown)).toContainEqual(expect.objectContaining({ input: 'asked then' }));
});

test.each([
  [{ case: 'aa' }, 'labels.jsonl:2: the suite has no case "aa"'],
  [{ grader: 'rubrik' }, 'labels.jsonl:2: the case "a" has no judge "rubrik". Did you mean "rubric"?'],
  [{ case: undefined }, 'name the `case` in the row'],
  [{ case: 'secret' }, 'labels.jsonl:2: the case "secret" is in the holdout'],
  [{ output: null }, 'labels.jsonl:2: output: is missing'],
  [{ pass: 'maybe' }, 'labels.jsonl:2: pass: must be true or false'],
])('a row with %j is refused before any judge is paid', async (wrong, message) => {
  const demo = await judgedSuite({ cases: [...strictCase.cases, { id: 'secret', input: 'x', holdout: true }] });
  const [first, second] = rubricLabels(2);
  await expect(demo.write({ 'labels.jsonl': lines([first, { ...second, ...wrong }]) }).calibrate()).rejects.toThrow(
    message,
  );
  expect(demo.model.requests).toEqual([]);
});

test('after a rubric is edited, the same command says whether it got better', async () => {
  const demo = await judgedSuite();
  await demo.calibrate({ save: true });
  const better = await demo.edit(strictCase).calibrate({ save: true });
  const worse = await demo
    .edit({ cases: [{ id: 'a', input: 'good', rubric: 'Be nice.' }] })
    .write({ 'labels.jsonl': lines(rubricLabels(2)) })
    .calibrate();
  expect({ better: better.judges[0].since, worse: worse.judges[0].since }).toMatchObject({
    better: { direction: 'better', kappa: 0, shared: 12, fixed: 6, broken: 0, clear: true },
    worse: { direction: 'worse', kappa: 1, shared: 2, fixed: 0, broken: 1, clear: false },
  });
  expect(better.text).toContain('of the same 12 answers, it now gets 6 right that it got wrong');
});

test('--min-kappa exits 1 under the minimum, and 2 where there is no kappa', async () => {
  const demo = await judgedSuite();
  const exitOn = async (rows, minKappa = '0.4') =>
    (await demo.write({ 'labels.jsonl': lines(rows) }).calibrate({ minKappa })).exit;
  expect({
    under: await exitOn(rubricLabels(2)),
    at: await exitOn(rubricLabels(2), '0'),
    oneKind: await exitOn(rubricLabels(1)),
    allPicked: await exitOn(rubricLabels(2).map((row) => ({ ...row, sampled: false }))),
  }).toEqual({ under: 1, at: 0, oneKind: 2, allPicked: 2 });
  await expect(exitOn(rubricLabels(2), '60')).rejects.toThrow('from -1 to 1');
});

test('nothing is saved when a row got no verdict', async () => {
  const demo = await judgedSuite({}, (_, number) =>
    number > 1 ? { verdict: { reason: '', score: 1 } } : { text: '?' },
  );
  expect(await demo.calibrate({ save: true })).toMatchObject({ exit: 2, errors: { length: 1 } });
  expect(demo.has('evals/calibration.json')).toBe(false);
});

test('saving one judge keeps the others, and drops those that the suite no longer has', async () => {
  const demo = await judgedSuite({ graders: [strict] });
  demo.write({ 'other.jsonl': lines([{ output: 'good', pass: true }]) });
  const saved = () => demo.json('evals/calibration.json').judges.flatMap(({ graders }) => graders);
  await demo.calibrate({ save: true }, ['other.jsonl']);
  await demo.calibrate({ save: true });
  expect(saved()).toEqual(['judge', 'rubric']);
  await demo.edit({ graders: [] }).calibrate({ save: true });
  expect(saved()).toEqual(['rubric']);
});
