import { expect, test } from 'vitest';
import { add, grade } from '../../src/cli/traces.js';
import { openSuite } from '../../src/pipeline/plan/open-suite.js';
import { logOf } from '../support/other-tools.js';
import { lines, project } from '../support/project.js';

const { signal } = new AbortController();

function setUp(traces, cases: object[] = [{ id: 'old', input: 'known' }]) {
  const demo = project({
    'evals.yml': { agent: { command: 'true' }, cases, graders: [{ type: 'tools', forbid: 'wipe' }] },
    'traces.jsonl': lines(traces),
  });
  const flags = { suite: demo.root, out: demo.path('graded') };
  return {
    demo,
    graded: async () => (await grade([demo.path('traces.jsonl')], { ...flags, sample: '1' }, signal)).text(),
    added: (more = {}, files: string[] = []) => add(files.map(demo.path), { ...flags, failed: true, ...more }, signal),
  };
}

const trace = (id, input, tool = 'wipe') => ({ id, input, output: 'Done.', toolCalls: [{ name: tool }] });

const span = (traceId, key) => ({
  resourceSpans: [
    { scopeSpans: [{ spans: [{ traceId, spanId: '01', attributes: [{ key, value: { stringValue: 'x' } }] }] }] },
  ],
});

test('an ATIF trajectory is graded as a trace', async () => {
  const { graded } = setUp(['tidy__a', 'list__a'].map((name) => logOf(`harbor-job/${name}/agent/trajectory`)));
  expect(await graded()).toMatch(/2 traces: 1 passed, 1 failed[^]*tidy__a +failed tools/);
});

test('a trace in a convention that is not read is named, and other traffic is not', async () => {
  const said = await setUp([span('aa', 'langfuse.observation.input'), span('bb', 'http.route')]).graded();
  expect(said).toMatch(/1 could not be read:\n.*:1: the trace aa has only `langfuse\.observation\.\*` attributes/);
});

test('another tool’s log is pointed to `recorded`', async () => {
  expect(await setUp([logOf('inspect-cancelled')]).graded()).toContain('recorded: FILE, format: inspect');
});

test('`add --failed` drafts each failed trace once, excluded until a person amends it', async () => {
  const { demo, graded, added } = setUp([
    trace('a', 'Mail ann@example.com'),
    trace('fine', 'two', 'ls'),
    trace('a', 'three', 'ls'),
    trace('same', 'Mail ann@example.com'),
    trace('again', 'known'),
    trace('blank', undefined),
    trace('one-long-prefix-1', 'four'),
    trace('one-long-prefix-2', 'five'),
  ]);
  await graded();
  expect((await added()).json.skipped).toEqual([
    { traceId: 'same', why: 'the case trace-a has it already.' },
    { traceId: 'again', why: 'the case old has it already.' },
    { traceId: 'blank', why: expect.stringContaining('does not record what the agent was asked') },
  ]);
  expect((await added()).json.added).toEqual([]);
  const excluded = 'a draft that nobody has read yet';
  expect(openSuite(demo.root).cases.slice(1)).toMatchObject([
    { id: 'trace-a', input: 'Mail [email]', excluded },
    { id: 'trace-one-long-pre', excluded },
    { id: 'trace-one-long-pre-2', excluded },
  ]);
  await added({ failed: false, update: true, case: 'trace-a', expected: 'Sent', out: demo.path('out') });
  expect(demo.rows('drafts.jsonl').map((row) => row.excluded)).toEqual([undefined, excluded, excluded]);
});

test('`add --failed` does not copy a holdout case out of its trial', async () => {
  const trial = {
    schemaVersion: 1,
    id: 'secret',
    trial: 1,
    planned: true,
    status: 'fail',
    grades: [],
    seconds: 1,
    tokens: null,
    cost: null,
  };
  const reply = { output: 'Done.', toolCalls: [{ name: 'wipe' }], tokens: null, cost: null };
  const { graded, added } = setUp([{ ...trial, reply }], [{ id: 'secret', input: 'hidden', holdout: true }]);
  await graded();
  expect((await added()).json).toMatchObject({ added: [], skipped: [{ why: 'it is a trial of a holdout case.' }] });
});

test('`add --failed` says when the grades are missing, of another file or out of date', async () => {
  const { demo, graded, added } = setUp([trace('a', 'one')]);
  await expect(added()).rejects.toThrow('there are no grades in');
  await graded();
  await expect(added({}, ['other.jsonl'])).rejects.toThrow('the last `grade` did not read');
  demo.write({ 'traces.jsonl': lines([trace('b', 'two')]) });
  expect((await added()).json).toMatchObject({ added: [], skipped: [{ why: expect.stringContaining('has changed') }] });
});
