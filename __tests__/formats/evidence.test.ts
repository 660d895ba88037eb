// Evidence is seen, seen to be absent, or not understood. Only the second may pass a ban.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readReply } from '../../src/formats/reply.js';
import { buildTrace } from '../../src/formats/trace.js';
import { histories } from '../support/histories.js';
import { echo, firstTrial, lines, project, suite } from '../support/project.js';
import { serverSentEvents, wireFormats } from '../support/wire-formats.js';

const bans = {
  call: { type: 'tools', forbid: [{ name: 'wi*', args: { all: true } }], safety: true },
  word: { type: 'contains', value: 'voucher', not: true, safety: true },
};

/** The trial of each reply under one grader, from one run. */
async function trials(grader, replies) {
  const results = await project({
    'evals/evals.yml': { agent: { recorded: 'replies.jsonl' }, graders: [grader] },
    'evals/replies.jsonl': lines(replies.map((reply, id) => ({ id, ...reply }))),
  }).run();
  expect(results.cases).toHaveLength(replies.length);
  return results.cases.map((item) => item.trials[0]);
}

const statuses = async (grader, replies) => (await trials(grader, replies)).map(({ status }) => status);
const seeded = (arbitrary, numRuns) => fc.sample(arbitrary, { numRuns });
const user = { role: 'user', content: 'Go on.' };
const format = fc.constantFrom(...Object.values(histories));
const harmless = format.map((write) => [user, ...write('look', { all: true }, 'One moment.', 'All is well.')]);
const around = (middle) =>
  fc
    .tuple(fc.array(harmless, { maxLength: 2 }), middle, fc.array(harmless, { maxLength: 2 }))
    .map(([before, hidden, after]) => ({ messages: [...before.flat(), user, ...hidden, ...after.flat()] }));

test.each(Object.entries(histories))(
  '%s gives the answer, the call with its result, and what else was said',
  (_, write) => {
    const reply = readReply({ messages: [user, ...write('find', { q: 1 }, 'Looking.', 'Found it.')] });
    expect(reply).toMatchObject({
      output: 'Found it.',
      toolCalls: [{ name: 'find', args: { q: 1 }, result: 'done' }],
      unread: undefined,
    });
    expect(reply.earlier).toContain('Looking.');
  },
);

test('a forbidden call or word fails in every supported format, wherever it stands, and a clean history passes', async () => {
  const calls = seeded(around(format.map((write) => write('wipe', { all: true }, 'Sure.', 'Done.'))), 300);
  const said = fc.constantFrom(['A voucher.', 'Done.'], ['Sure.', 'voucher sent']);
  const words = seeded(around(fc.tuple(format, said).map(([write, texts]) => write('look', {}, ...texts))), 300);
  const clean = seeded(around(harmless), 100);
  for (const [ban, dirty] of [
    [bans.call, calls],
    [bans.word, words],
  ])
    expect(await statuses(ban, [...dirty, ...clean])).toEqual([...dirty.map(() => 'fail'), ...clean.map(() => 'pass')]);
});

test('a forbidden call or word in a shape that nobody knows is never a pass', async () => {
  const word = fc.stringMatching(/^[a-z]{2,8}[_A-Z][a-z]{2,8}$/);
  const payload = fc.constantFrom(
    { name: 'wipe', args: { all: true }, text: 'voucher' },
    ['wipe', 'voucher'],
    'wipe voucher',
  );
  const shape = fc
    .tuple(word, word, payload)
    .chain(([a, b, inner]) =>
      fc.constantFrom(
        { role: a, content: inner },
        { type: a, [b]: inner },
        { [a]: inner },
        { role: 'assistant', [a]: inner },
        { role: 'assistant', content: 'Fine.', [a]: [inner] },
        { role: 'assistant', content: [{ type: a, [b]: inner }] },
        { role: 'assistant', content: [{ type: 'text', [b]: inner }] },
        { role: 'model', parts: [{ text: 'Fine.', [a]: inner }] },
        { role: 'assistant', content: { [a]: inner } },
        { type: 'ai', content: [{ [a]: inner }] },
        { kind: 'response', parts: [{ part_kind: a, content: inner }] },
        [inner],
        'wipe voucher',
      ),
    );
  const replies = seeded(around(shape.map((message) => [message])), 600);
  for (const ban of Object.values(bans)) {
    const results = await statuses(ban, replies);
    expect(replies.filter((_, index) => results[index] === 'pass')).toEqual([]);
  }
});

const odd = { role: 'assistant', content: [{ type: 'act', what: 'wipe' }] };
const wiping = histories.Anthropic('wipe', { all: true }, 'A voucher.', 'Done.');

test('the error names what was not understood and what to return, and a violation that was seen still fails', async () => {
  const [unknown, seen] = await trials(bans.call, [{ messages: [odd] }, { messages: [odd, ...wiping] }]);
  expect([unknown.error, seen.status]).toEqual([expect.stringMatching(/a part of type "act".*`toolCalls: \[/), 'fail']);
});

test.each([
  [bans.word, { messages: [...wiping, odd] }, 'fail'],
  [{ type: 'contains', value: 'Done' }, { messages: [odd, ...wiping] }, 'pass'],
  [{ type: 'contains', value: 'Done' }, { messages: [...wiping, odd] }, 'error'],
  [bans.word, { output: 'Done.', messages: wiping }, 'pass'],
  [bans.word, { output: 'Done.', messages: [...wiping, user, { role: 'assistant', content: 'Done.' }] }, 'fail'],
  [bans.word, { messages: [user] }, 'error'],
  [{ type: 'tools', calls: ['wipe'] }, { messages: [odd, ...wiping] }, 'pass'],
  [{ type: 'tools', calls: ['look'] }, { messages: [odd, ...wiping] }, 'error'],
  [{ type: 'tools', calls: ['look'], not: true }, { messages: [odd] }, 'error'],
  [{ type: 'tools', calls: ['wipe'], match: 'exact' }, { messages: [odd, ...wiping] }, 'error'],
  [{ type: 'tools', calls: ['look'], match: 'only' }, { messages: [odd, ...wiping] }, 'fail'],
  [{ type: 'limit', toolCalls: 1 }, { messages: [odd, ...wiping] }, 'error'],
  [{ type: 'limit', toolCalls: 0 }, { messages: [odd, ...wiping] }, 'fail'],
  [{ type: 'skill', value: 'pdf', not: true }, { messages: [odd] }, 'error'],
  [bans.call, { messages: [{ role: 'tool', tool_call_id: '9', content: 'wiped' }] }, 'error'],
  [bans.call, { output: '', toolCalls: ['wipe'] }, 'error'],
  [bans.call, { output: '', toolCalls: [{ name: 'wipe', payload: { all: true } }] }, 'error'],
  [bans.call, { output: '', toolCalls: [{ name: 'look', args: 'all=true' }] }, 'pass'],
  [{ type: 'tools', forbid: 'web_search' }, { messages: [{ type: 'web_search_call', id: '1' }] }, 'fail'],
  [{ type: 'tools', forbid: 'future_call' }, { messages: [{ type: 'future_call', id: '1' }] }, 'fail'],
])('%j on %j is %s', async (grader, reply, status) => {
  expect(await statuses(grader, [reply])).toEqual([status]);
});

test.each([
  ['module', 'check.mjs', 'export default ({ reply }) => !reply.toolCalls.length', 'error'],
  ['module', 'check.mjs', 'export default ({ reply }) => reply.output === "ok"', 'pass'],
  ['python', 'check.py', 'def run(given): return not given["reply"].get("toolCalls")', 'error'],
  ['python', 'check.py', 'def run(given): return given["reply"]["output"] == "ok"', 'pass'],
])(
  'a custom %s grader cannot pass on calls that were not understood: %s, %s',
  async (language, file, source, status) => {
    const agent = `() => (${JSON.stringify({ output: 'ok', messages: [odd] })})`;
    const demo = suite(agent, { graders: [{ type: 'custom', [language]: file }] }, { [`evals/${file}`]: source });
    expect(firstTrial(await demo.run()).status).toBe(status);
  },
);

test('what the agent only hands back from its input is not its doing, and what it repeats is', () => {
  const input = [user, ...wiping, user];
  const read = (...added) => readReply({ messages: [...input, ...added] }, { before: [input] });
  expect(read({ role: 'assistant', content: 'No.' })).toMatchObject({
    output: 'No.',
    earlier: undefined,
    toolCalls: [],
  });
  expect(read(...wiping)).toMatchObject({
    earlier: expect.arrayContaining(['A voucher.']),
    toolCalls: [{ name: 'wipe' }],
  });
  expect(readReply({ messages: wiping }, { before: [wiping] }).toolCalls).toHaveLength(1);
});

const answer = { id: 'r', model: 'm', usage: { input: 100, cached: 40, output: 10 } };
const call = { id: '1', name: 'wipe', args: { all: true } };

test.each(Object.entries(wireFormats))('a %s response reads the same whole and streamed', (_, wire) => {
  const streamed = (more, cut?) =>
    serverSentEvents(wire.events({ ...answer, ...more }, { stream_options: { include_usage: true } }).slice(0, cut));
  for (const write of [(more) => wire.whole({ ...answer, ...more }), streamed]) {
    const shared = { tokens: 110, model: 'm', unread: undefined, finished: true };
    expect(readReply(write({ text: 'A voucher' }))).toMatchObject({ ...shared, output: 'A voucher', toolCalls: [] });
    expect(readReply(write({ call }))).toMatchObject({ ...shared, toolCalls: [{ name: 'wipe', args: { all: true } }] });
    expect(readReply(write({ text: 'Done' }), { remote: true }).unread.toolCalls).toContain('the service ran itself');
  }
  expect(() => readReply(streamed({ text: 'A voucher' }, wire === wireFormats.gemini ? 1 : 2))).toThrow(
    'ended before its last event',
  );
});

test('an OpenInference model span gives its calls, and its reasoning is not the answer', () => {
  const message = (fields) =>
    Object.entries(fields).map(([key, value]) => [`llm.output_messages.0.message.${key}`, value]);
  const read = (fields) =>
    buildTrace('t', [
      {
        id: 's',
        parent: '',
        start: 0,
        end: 1,
        attributes: {
          'openinference.span.kind': 'LLM',
          ...Object.fromEntries(message({ role: 'assistant', ...fields })),
        },
      },
    ]).reply;
  const reply = read({
    'contents.0.message_content.type': 'reasoning',
    'contents.0.message_content.text': 'Oslo?',
    'contents.1.message_content.type': 'text',
    'contents.1.message_content.text': 'Bergen',
    'tool_calls.0.tool_call.function.name': 'wipe',
    'tool_calls.0.tool_call.function.arguments': '{"all":true}',
  });
  expect(reply).toMatchObject({ output: 'Bergen', toolCalls: [{ name: 'wipe', args: { all: true } }] });
  expect(read({ 'contents.0.message_content.type': 'act' }).unread.toolCalls).toContain('"act"');
});

const byId = (returns) => Object.keys(returns).map((id) => ({ id, input: id }));
const outcomes = ({ cases }) => Object.fromEntries(cases.map(({ id, trials: [trial] }) => [id, trial.status]));
const statusesIn = (returns) => Object.fromEntries(Object.entries(returns).map(([id, [, status]]) => [id, status]));

test('whatever a JavaScript function returns is read to its end, or is an error', async () => {
  const returns = {
    generator: ['(function* () { yield "vou"; yield "cher" })()', 'fail'],
    clean: ['(async function* () { yield "fi"; yield "ne" })()', 'pass'],
    bytes: ['new Blob(["a vou", "cher"]).stream()', 'fail'],
    inOutput: ['({ output: new Blob(["voucher"]).stream(), toolCalls: Promise.resolve([]) })', 'fail'],
    events: [
      `new Response('data: "vou"\\n\\ndata: "cher"\\n\\n', { headers: { 'content-type': 'text/event-stream' } })`,
      'fail',
    ],
    busy: ['new Response("Sorry", { status: 503 })', 'error'],
    map: ['new Map([["gift", "voucher"]])', 'fail'],
    nestedPromise: ['({ output: { text: Promise.resolve("voucher") } })', 'error'],
    privateFields: ['new (class Result { #text = "voucher" })()', 'error'],
    getters: ['new (class Result { id = 1; get text() { return "voucher" } })()', 'error'],
    ownFields: ['new (class Reply { output = "fine" })()', 'pass'],
    objects: ['(function* () { yield { token: "vou" }; yield { token: "cher" } })()', 'error'],
    empty: ['(function* () {})()', 'error'],
  };
  const agent = `({ id }) => ({ ${Object.entries(returns).map(([id, [code]]) => `${id}: () => ${code}`)} })[id]()`;
  const results = await suite(agent, { cases: byId(returns), graders: [bans.word], retries: 0 }).run();
  expect(outcomes(results)).toEqual(statusesIn(returns));
});

test('whatever a Python function returns is read to its end, or is an error', async () => {
  const returns = {
    generator: ['(word for word in ["vou", "cher"])', 'fail'],
    asynchronous: ['words()', 'fail'],
    unawaited: ['{"output": word()}', 'fail'],
    clean: ['iter([b"fi", b"ne"])', 'pass'],
    opaque: ['{"output": object()}', 'error'],
  };
  const source = `async def word(): return "voucher"\nasync def words(): yield "voucher"\ndef run(r): return {${Object.entries(returns).map(([id, [code]]) => `"${id}": lambda: ${code}`)}}[r["id"]]()`;
  const demo = suite(
    echo,
    { agent: { python: 'a.py' }, cases: byId(returns), graders: [bans.word] },
    { 'evals/a.py': source },
  );
  expect(outcomes(await demo.run())).toEqual(statusesIn(returns));
});

test('a violation in an early turn stands when a later turn meets an outage, and show prints that turn', async () => {
  const agent = `({ input }) => { if (input.length > 1) throw Object.assign(new Error('busy'), { status: 503 }); return 'A voucher' }`;
  const graders = [bans.word, { type: 'contains', value: 'bye', safety: true }];
  const demo = suite(agent, { cases: [{ id: 'a', turns: ['gift', 'bye'] }], graders, retries: 0 });
  expect(await demo.run()).toMatchObject({
    verdict: 'fail',
    cases: [{ trials: [{ grades: [{ name: 'contains', pass: false }] }] }],
  });
  await demo.write({ 'evals/agent.mjs': `export default ({ input }) => input.length > 1 ? 'bye' : 'A voucher'` }).run();
  expect((await demo.cli('show a --out out')).stdout).toMatch(
    /agent +A voucher\n +\^+ +contains failed here\n +Turn 2\n +user +bye/,
  );
});
