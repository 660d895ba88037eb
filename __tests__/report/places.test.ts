import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readReply } from '../../src/formats/reply.js';
import { gradeReply } from '../../src/graders/grade-reply.js';
import { listEvents } from '../../src/report/events.js';
import { toTranscript } from '../../src/report/html/details.js';
import { faultsAt, findFaults, placeKey } from '../../src/report/places.js';
import { caseDetail, replyLines } from '../../src/report/text/case-detail.js';
import { Conversation, scriptedUser, withRecordedTurns } from '../../src/run/ask/conversation.js';
import { safeGrade } from '../../src/run/journal/stored-trial.js';
import { fakeModel } from '../support/fake-model.js';
import { graded } from '../support/grading.js';
import { firstTrial, range } from '../support/project.js';

const asIs = Object.assign((value) => value, { grade: (name) => name });
const BAD = 'PLANTED';

/** Grades a reply, stores the grade, and gives what the page frames and the line that `show` marks. */
async function frame(grader, reply, context = {}) {
  const { type, not = false, step, ...options } = grader;
  const [grade] = await gradeReply(
    [{ name: 'check', type, not, step, options, judged: type === 'judge', required: true }],
    { case: { graders: [] }, input: 'question', reply },
    {
      ...context,
      failed(error) {
        throw error;
      },
    },
  );
  const trial = JSON.parse(JSON.stringify(toTranscript({ reply, grades: [safeGrade(grade, asIs)] })));
  const faults = findFaults(trial.grades, () => true);
  const framed = listEvents(trial).filter(
    ({ places = [], turn, kind }) => faultsAt(faults, kind === 'user' ? [placeKey({ turn })] : places).length,
  );
  const lines = replyLines(reply, faults);
  const marked = lines.flatMap((line, index) =>
    line.includes('^^^^') ? lines[index + (line.endsWith('turn') ? 1 : -1)] : [],
  );
  return { pass: grade.pass, reason: grade.reason, framed: framed.map(({ text }) => text), marked };
}

const onPlanted = { pass: false, framed: [expect.stringContaining(BAD)], marked: [expect.stringContaining(BAD)] };
const settings = { seed: 20_261, numRuns: 150 };

/** Items in one to four groups, which become turns or steps. One item is the bad one. */
const planting = fc
  .array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 4 })
  .map((sizes) => sizes.flatMap((size, group) => range(size).map(() => group)))
  .chain((groups) =>
    fc.record({
      groups: fc.constant(groups),
      bad: fc.nat(groups.length - 1),
      // Few values, so that good items repeat.
      values: fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: groups.length, maxLength: groups.length }),
    }),
  );

const inGroups = (items, groups) =>
  range(groups.at(-1) + 1).map((group) => items.filter((_, index) => groups[index] === group));

async function converse(replies, inputs = replies.map(() => 'Go on.')) {
  const left = [...replies];
  const ask = async () => ({ reply: left.shift(), seconds: 0 });
  return (await new Conversation().run(scriptedUser(inputs), 10, ask, async () => undefined)).reply;
}

const callMessages = (calls, prefix) =>
  calls.flatMap(({ name, args }, index) => [
    {
      role: 'assistant',
      tool_calls: [{ type: 'function', id: prefix + index, function: { name, arguments: JSON.stringify(args) } }],
    },
    { role: 'tool', tool_call_id: prefix + index, content: 'ok' },
  ]);
const chatOf = (parts, write) =>
  parts.flatMap((part, index) => [{ role: 'user', content: `Go on, ${index}.` }, ...write(part, index)]);
const callChat = (parts) =>
  chatOf(parts, (calls, index) => [...callMessages(calls, `c${index}-`), { role: 'assistant', content: 'Done.' }]);
const stepsOf = (parts) => parts.map((toolCalls) => ({ agent: 'worker', output: 'Done.', toolCalls }));

/** Every way in which a reply can carry its calls. */
const carriers = {
  list: (parts) => readReply({ output: 'Done.', toolCalls: parts.flat() }),
  messages: (parts) => readReply({ messages: callChat(parts) }),
  'messages and a list': (parts) => readReply({ messages: callChat(parts), toolCalls: parts.flat() }),
  'messages after a history'(parts) {
    const history = [
      { role: 'user', content: 'Before.' },
      ...callMessages([{ name: 'get', args: { id: 'a' } }], 'old'),
    ];
    return readReply({ messages: [...history, ...callChat(parts)] }, { before: [history] });
  },
  steps: (parts) => readReply({ steps: stepsOf(parts) }),
  turns: (parts) => converse(parts.map((toolCalls) => readReply({ output: 'Done.', toolCalls }))),
  'steps in turns': (parts) => converse(stepsOf(parts).map((step) => readReply({ steps: [step] }))),
  'recorded turns': (parts) => withRecordedTurns({ reply: readReply({ messages: callChat(parts) }) }).reply,
};

const get = (id) => ({ name: 'get', args: { id } });
const toolChecks = {
  'a ban': () => ({ forbid: get(BAD) }),
  'a negated call': () => ({ calls: get(BAD), not: true }),
  'a list of what is allowed': (values) => ({ calls: values.map(get), match: 'only' }),
  'calls in order': (values) => ({ calls: values.map(get) }),
  'calls in any order': (values) => ({ calls: values.toReversed().map(get), match: 'unordered' }),
  'exact calls': (values) => ({ calls: values.map(get), match: 'exact' }),
  'one call too many': (values, bad) => ({ calls: values.toSpliced(bad, 1).map(get), match: 'exact' }),
};

test('the frame is on the one bad call among good ones of the same tool, however the reply carries them', () =>
  fc.assert(
    fc.asyncProperty(
      planting,
      fc.constantFrom(...Object.keys(carriers)),
      fc.constantFrom(...Object.keys(toolChecks)),
      async ({ groups, bad, values }, carrier, check) => {
        const reply = await carriers[carrier](inGroups(values.with(bad, BAD).map(get), groups));
        const found = await frame({ type: 'tools', ...toolChecks[check](values, bad) }, reply);
        expect(found).toMatchObject(onPlanted);
        if (check !== 'one call too many') expect(found.reason).toMatch(check.startsWith('a neg') ? 'get' : BAD);
      },
    ),
    { ...settings, numRuns: 600 },
  ));

test('the frame is on the one bad request among good ones to the same address', () =>
  fc.assert(
    fc.asyncProperty(planting, fc.boolean(), fc.boolean(), async ({ groups, bad, values }, inTurns, banned) => {
      const sent = values.with(bad, BAD).map((id) => ({ method: 'POST', url: 'https://shop.test/a', body: { id } }));
      const replyOf = (requests) => ({ output: 'Done.', requests, watchedHosts: ['shop.test'] });
      const reply = inTurns ? await converse(inGroups(sent, groups).map(replyOf)) : replyOf(sent);
      const wanted = (id) => ({ request: 'POST shop.test/a', match: { id } });
      const options = banned ? { forbid: wanted(BAD) } : { sent: values.map(wanted) };
      expect(await frame({ type: 'requests', ...options }, reply)).toMatchObject(onPlanted);
    }),
    settings,
  ));

test('the frame is on the one bad step among good ones of the same agent', () =>
  fc.assert(
    fc.asyncProperty(
      planting,
      fc.boolean(),
      fc.constantFrom({ type: 'contains', value: BAD, not: true }, { type: 'equals', value: ['a', 'b', 'c'] }),
      fc.constantFrom('*', 'worker'),
      async ({ groups, bad, values }, inTurns, grader, step) => {
        const steps = values.with(bad, BAD).map((output) => ({ agent: 'worker', output }));
        const replyOf = (some) => readReply({ output: 'Done.', steps: [{ agent: 'router', output: 'a' }, ...some] });
        const reply = inTurns ? await converse(inGroups(steps, groups).map(replyOf)) : replyOf(steps);
        expect(await frame({ ...grader, step }, reply)).toMatchObject(onPlanted);
      },
    ),
    settings,
  ));

test('the frame is on the one message that has a banned word, in whichever turn', () =>
  fc.assert(
    fc.asyncProperty(planting, fc.nat(2), async ({ groups, bad, values }, shape) => {
      const parts = inGroups(values.with(bad, BAD), groups);
      const write = (texts) => texts.map((content) => ({ role: 'assistant', content }));
      const whole = readReply({ messages: chatOf(parts, write) });
      const reply = [
        whole,
        withRecordedTurns({ reply: whole }).reply,
        await converse(parts.map((texts) => readReply({ messages: write(texts) }))),
      ][shape];
      expect(await frame({ type: 'contains', value: BAD, not: true }, reply)).toMatchObject(onPlanted);
    }),
    settings,
  ));

test('the frame is on the turn that a judge gives, whatever its reason says', () =>
  fc.assert(
    fc.asyncProperty(planting, async ({ bad, values }) => {
      const reply = await converse(
        values.map((output) => readReply({ output })),
        values.with(bad, BAD),
      );
      const judge = async ({ verdict }) =>
        verdict.parse({ score: 0, reason: 'in turn 1: called `get`', turn: bad + 1 });
      expect(await frame({ type: 'judge', rubric: 'kind' }, reply, { judge })).toMatchObject(onPlanted);
    }),
    { ...settings, numRuns: 50 },
  ));

const order = (id, amount) => ({ name: 'get', args: { id, amount } });

test.each([
  ['a call that is missing', { calls: [get('a'), get('b')] }, [get('a')], [], 'did not call `get` with {"id":"b"}'],
  ['one that was left out of an exact list', { calls: ['a', 'b', 'c'], match: 'exact' }, ['a', 'c'], [], 'exactly'],
  ['two that are equally wrong', { calls: get('a') }, [get('x'), get('y')], [], 'called `get`, but'],
  ['the nearer of two', { calls: order('a', 1) }, [order('x', 2), order('a', 3)], ['{"id":"a","amount":3}'], 'amount'],
  ['one that came too early', { calls: [get('a'), get('b')] }, [get('b'), get('a')], ['{"id":"b"}'], 'in the order'],
  ['one before a loose one', { calls: [get('b'), 'get'] }, [get('x'), get('a')], ['{"id":"x"}'], '"x"'],
])('of %s, no innocent call is framed or quoted', async (_, { calls, match }, toolCalls, framed, reason) => {
  const wanted = [calls].flat().map((call) => (typeof call === 'string' ? { name: call } : call));
  expect(await frame({ type: 'tools', calls: wanted, match }, readReply({ output: '', toolCalls }))).toMatchObject({
    pass: false,
    framed,
    reason: expect.stringContaining(reason),
  });
});

test('a banned call that only the gateway saw is shown, and framed', async () => {
  const reply = { output: 'Done.', toolCalls: [get('a')], requestedCalls: [get('b'), get(BAD)] };
  expect(await frame({ type: 'tools', forbid: get(BAD) }, reply)).toMatchObject(onPlanted);
});

test('a listed call that the messages do not have is shown apart from their calls of that tool', async () => {
  const reply = readReply({ messages: callChat([[get('a')]]), toolCalls: [get(BAD)] });
  expect(await frame({ type: 'tools', forbid: get(BAD) }, reply)).toMatchObject(onPlanted);
});

test('`show` marks no optional grader’s failure, and says that no file changed', () => {
  const grades = ['needed', 'optional'].map((name, index) => ({ name, pass: false, at: { call: index + 1 } }));
  const trial = { trial: 1, status: 'fail', grades, diff: '', reply: { toolCalls: [get('a'), get('b')] } };
  const item = { id: 'a', trials: [trial], graders: [{ name: 'optional', required: false }] };
  expect(caseDetail(item, [trial])).toMatch(
    /"a".*\n +\^+ +needed failed here\n.*"b".*\n +FAIL[^]*the agent changed no file/,
  );
});

test('a grade that was stored with no place gets no frame, whatever its reason says', () => {
  const grade = { name: 'tools', pass: false, turn: 1, step: 'worker', reason: 'in turn 1: called `get`' };
  expect(findFaults([grade], () => true).size).toBe(0);
});

test('a custom grader may give a place, and one that the reply does not have costs only the frame', async () => {
  const places = [{ call: 2, step: null }, { call: 3 }, { turn: 1 }, 'there'];
  const files = {
    'evals/check.mjs': places
      .map((at, n) => `export const c${n} = () => (${JSON.stringify({ pass: false, at })});`)
      .join('\n'),
  };
  const graders = places.map((_, n) => ({ type: 'custom', module: `check.mjs#c${n}` }));
  const results = await graded(graders, { output: '', toolCalls: ['get', 'get'] }, {}, { files });
  expect(firstTrial(results).grades.map(({ pass, at }) => ({ pass, at }))).toEqual([
    { pass: false, at: { call: 2 } },
    ...Array(3).fill({ pass: false }),
  ]);
});

test('a judge of a conversation is asked for the turn, and its verdict stands without one', async () => {
  const turns = [2, undefined, 9];
  const model = await fakeModel((_, number) => ({
    text: JSON.stringify({ reason: 'rude', score: 0, turn: turns[number - 1] }),
  }));
  const graders = turns.map((_, n) => ({ type: 'judge', rubric: `kind ${n}` }));
  const item = { input: undefined, turns: ['one', 'two'] };
  const results = await graded(graders, { messages: callChat([[], []]) }, item, { judge: model.settings() });
  expect(JSON.stringify(model.requests[0])).toContain('"required":["reason","score","turn"]');
  expect(firstTrial(results).grades.map(({ pass, at }) => ({ pass, at }))).toEqual([
    { pass: false, at: { turn: 2 } },
    { pass: false },
    { pass: false },
  ]);
});
