import { expect, test } from 'vitest';
import { prepareReview } from '../../../src/report/html/review.js';
import { range } from '../../support/project.js';

const trial = (number, pass, more) => ({ trial: number, planned: true, grades: [{ name: 'rubric', pass }], ...more });

function prepare(cases, { id = 'run', output = '' } = {}) {
  const results = { run: { id }, suite: { path: 'my evals' }, cases: cases.map((item) => ({ graders: [], ...item })) };
  return prepareReview(results, {
    findCase: () => ({ input: 'q', given: 'g', graders: [{ name: 'rubric', judged: true }] }),
    readLine: (name) => JSON.stringify({ id: name, reply: { output } }),
  });
}

const many = range(1000).map((n) => ({ id: `c${n}`, trials: [trial(1, n >= 300)] }));

test('the sample depends only on the run, and has failures in about their real share', () => {
  const { sample, answers, command } = prepare(many);
  expect({ answers, dealt: sample.length, command }).toEqual({
    answers: 1000,
    dealt: 100,
    command: "npx agent-evals calibrate labels.jsonl --suite 'my evals' --save",
  });
  expect(sample.filter((answer) => Number(answer.case.slice(1)) < 300).length / 100).toBeCloseTo(0.3, 0.6);
  expect(prepare(many.toReversed()).sample).toEqual(sample);
  expect(prepare(many, { id: 'another' }).sample).not.toEqual(sample);
});

test('holdouts, repeats, trials run to confirm and answers with no verdict are not dealt', () => {
  const trials = [
    trial(1, true),
    trial(2, true),
    trial(3, null, { output: 'x' }),
    trial(4, false, { output: 'y', planned: false }),
  ];
  const holdout = { id: 'secret', bank: 'holdout', trials };
  expect(prepare([{ id: 'a', trials }, holdout])).toMatchObject({
    sample: [{ case: 'a', trial: '1', grader: 'rubric' }],
    cases: [{ id: 'a' }],
  });
  expect(prepare([holdout])).toBeUndefined();
});

test('long answers shorten the sample, and keep its order', () => {
  expect(prepare(many, { output: 'x'.repeat(1_000_000) }).sample).toEqual(prepare(many).sample.slice(0, 4));
});
