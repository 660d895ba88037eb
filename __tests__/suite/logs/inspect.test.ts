import { expect, test } from 'vitest';
import { brokenIn, logOf, outcomeOf, recordedSuite, statusesOf } from '../../support/other-tools.js';
import { firstTrial, messages, project, range } from '../../support/project.js';

const run = (log, settings?) => recordedSuite('inspect', log, settings).run();
const whole = logOf('inspect-whole');
const france = whole.samples.find(({ id }) => id === 'france');
const withSamples = (samples) => ({ ...whole, results: { total_samples: samples.length }, samples });
const scored = (value) => ({ ...france, scores: { ...france.scores, match: { value } } });

test('each epoch is a trial, and each scorer’s pass rate is Inspect’s accuracy', async () => {
  const results = await run(whole);
  expect(statusesOf(results)).toEqual({ australia: 'fail fail', france: 'pass pass', peru: 'pass pass' });
  for (const { name, metrics } of whole.results.scores)
    expect(results.criteria[name].passRate).toBeCloseTo(metrics.accuracy.value);
  expect(firstTrial(results)).toMatchObject({
    tools: ['atlas'],
    tokens: 32,
    grades: [{ name: 'includes', reason: 'scored "I": It is Sydney' }, { name: 'match' }],
  });
});

test('a sample with an error is an error, which says what went wrong', async () => {
  const results = await run(logOf('inspect-errors'));
  expect(statusesOf(results)).toEqual({ australia: 'fail', france: 'pass', peru: 'error' });
  expect(outcomeOf(results)).toEqual({ verdict: 'error', said: expect.stringContaining('The model is unwell.') });
});

test('only a full score passes, and one on another scale is an error', async () => {
  const wanted = {
    pass: ['C', 1, true, 'yes', '1.0', { a: 1, b: 'C' }],
    fail: ['I', 'P', 'N', 0.9, false, { a: 1, b: 0 }],
    error: [7, -1, 'good', '', null, [1], 'NOT A NUMBER'],
  };
  const log = JSON.stringify(withSamples(Object.values(wanted).flat().map(scored))).replace('"NOT A NUMBER"', 'NaN');
  expect(statusesOf(await run(log))).toEqual({
    france: Object.entries(wanted)
      .flatMap(([status, values]) => values.map(() => status))
      .join(' '),
  });
});

test('a sample that one scorer left out is an error', async () => {
  const log = withSamples([{ ...france, scores: { match: france.scores.match } }]);
  expect(statusesOf(await run(log))).toEqual({ france: 'error' });
});

test('a ban sees a call that is only among the events', async () => {
  const hidden = {
    ...france,
    messages: france.messages.filter(({ role, tool_calls }) => role !== 'tool' && !tool_calls),
  };
  const ban = (forbid) => run(withSamples([france, hidden]), { graders: [{ type: 'tools', forbid }] });
  expect({ atlas: statusesOf(await ban('atlas')), wipe: statusesOf(await ban('wipe')) }).toEqual({
    atlas: { france: 'fail fail' },
    wipe: { france: 'pass pass' },
  });
});

test('a broken case is red on three epochs against ten', async () => {
  const epochs = (count, sample) =>
    withSamples(range(count).flatMap(() => [sample, { ...france, id: 'other', input: 'Other?' }]));
  const demo = recordedSuite('inspect', epochs(10, france));
  await demo.run({ command: 'baseline' });
  const results = await demo.write({ 'evals/log.json': epochs(3, scored('I')) }).run();
  expect({ verdict: results.verdict, broken: brokenIn(results) }).toEqual({ verdict: 'fail', broken: ['france'] });
});

test.each([
  ['was cancelled', logOf('inspect-cancelled'), 'did not finish: its status is "cancelled"'],
  ['is still being written', { ...whole, status: 'started' }, 'its status is "started"'],
  ['lacks samples', { ...whole, samples: [france] }, 'it has 1 of its 6 samples'],
  ['is only a header', { ...whole, samples: undefined }, 'the log has no samples'],
])('a log that %s is an error', async (_, log, words) => {
  expect(outcomeOf(await run(log))).toEqual({ verdict: 'error', said: expect.stringContaining(words) });
});

test('a log with no `format`, and a binary one, are told the way', async () => {
  expect(messages(await recordedSuite(undefined, whole).run())).toContain('format: inspect');
  const binary = project({
    'evals/evals.yml': { agent: { recorded: 'a.eval', format: 'inspect' } },
    'evals/a.eval': 'PK',
  });
  expect(messages(await binary.run())).toContain('inspect log dump');
});
