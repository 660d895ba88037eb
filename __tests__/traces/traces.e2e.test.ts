import { ROOT_CONTEXT, SpanStatusCode, trace } from '@opentelemetry/api';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { BasicTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { expect, onTestFinished, test } from 'vitest';
import { scrub } from '../../src/traces/scrub.js';
import { loadGrader } from '../../src/index.js';
import { fakeModel, good } from '../support/fake-model.js';
import { agentFile, echo, echoCases, lines, messages, range, suite } from '../support/project.js';
import { listen } from '../support/server.js';

const polite = { type: 'contains', name: 'polite', value: 'stupid', not: true };
const said = (role, content) => JSON.stringify([{ role, parts: [{ type: 'text', content }] }]);

/** What the real SDK sends to a collector: one export a span. */
async function exported() {
  const exports = [];
  const collector = await listen(({ json }) => ({ body: {}, count: exports.push(json) }));
  onTestFinished(collector.close);
  const provider = new BasicTracerProvider({
    spanProcessors: [new SimpleSpanProcessor(new OTLPTraceExporter({ url: collector.url }))],
  });
  let clock = 1_790_000_000_000;
  const span = (parent, operation, attributes) => {
    const named = Object.entries({ 'operation.name': operation, ...attributes }).map(([key, value]) => [
      `gen_ai.${key}`,
      value,
    ]);
    return provider
      .getTracer('test')
      .startSpan(
        operation,
        { attributes: Object.fromEntries(named), startTime: clock++ },
        parent && trace.setSpan(ROOT_CONTEXT, parent),
      );
  };
  const root = span(undefined, 'invoke_agent', {
    'agent.name': 'router',
    'input.messages': said('user', 'Where is it?'),
    'output.messages': said('assistant', 'On its way.'),
  });
  const writer = span(root, 'invoke_agent', { 'agent.name': 'writer' });
  const tool = span(writer, 'execute_tool', { 'tool.name': 'find', 'tool.call.arguments': '{"id":1}' }).setStatus({
    code: SpanStatusCode.ERROR,
    message: 'timeout',
  });
  const chat = span(writer, 'chat', {
    'output.messages': said('assistant', 'A stupid question.'),
    'usage.input_tokens': 30,
    'usage.output_tokens': 5,
  });
  for (const each of [tool, chat, writer, root]) each.end(clock++);
  await provider.shutdown();
  return { id: root.spanContext().traceId, text: lines(exports) };
}

test('a trace from the real OpenTelemetry SDK is graded step by step', async () => {
  const { id, text } = await exported();
  const graders = [
    { type: 'contains' },
    polite,
    { ...polite, name: 'each-polite', step: '*' },
    { type: 'tools', calls: [{ name: 'find', args: { id: 1 } }] },
  ];
  const demo = suite(echo, { graders }, { 'traces.json': text });
  const grades = [
    { name: 'polite', pass: true },
    { name: 'each-polite', pass: false, step: 'writer' },
    { name: 'tools', pass: true },
  ];
  expect(await demo.cliJson('grade traces.json')).toMatchObject({
    code: 0,
    traces: [{ traceId: id, tokens: 35, grades }],
    worthReading: [{ reasons: ['failed each-polite at writer', 'the tool find gave an error'] }],
  });
  expect((await demo.cli(`show ${id}`)).stdout).toMatch(/Where is it\?.*FAIL +each-polite at the step of writer/s);
  const [{ resourceLogs }] = demo.rows('.agent-evals/traces/evaluations.otlp.jsonl');
  expect(resourceLogs[0].scopeLogs[0].logRecords[1]).toMatchObject({
    eventName: 'gen_ai.evaluation.result',
    traceId: id,
    attributes: expect.arrayContaining([{ key: 'gen_ai.evaluation.score.label', value: { stringValue: 'fail' } }]),
  });
});

test('an unreadable trace is reported with its place and loses no other, and the worst are ranked first', async () => {
  const rows = [
    { id: 'fine', output: 'ok' },
    { id: 'tool', output: 'ok', toolCalls: [{ name: 't', error: 'x' }] },
    { id: 'limit', output: '', finished: false },
    { id: 'rude', output: 'stupid' },
  ];
  const demo = suite(
    echo,
    { graders: [polite] },
    { 't.jsonl': `{"torn\n${lines([{ other: 1 }, ...rows])}`, 'none.jsonl': '' },
  );
  const result = await demo.cliJson('grade t.jsonl');
  expect([
    result.unreadable.map(({ line }) => line),
    result.worthReading.map(({ traceId }) => traceId),
    result.summary.traces,
  ]).toEqual([[1, 2], ['rude', 'limit', 'tool'], 4]);
  expect((await demo.cli('grade none.jsonl')).code).toBe(2);
});

test('judges see a steady sample, and code graders see all', async () => {
  const model = await fakeModel(() => good);
  const demo = suite(
    echo,
    { graders: [polite, { type: 'judge', rubric: 'r' }], judge: model.settings() },
    { 't.jsonl': lines(range(100).map((id) => ({ id, output: 'ok' }))) },
  );
  const judged = async () =>
    (await demo.cliJson('grade t.jsonl --sample 20%')).traces
      .flatMap(({ traceId, grades }) => (grades.length === 2 ? traceId : []))
      .sort();
  const sample = await judged();
  expect(sample.length > 10 && sample.length < 30).toBe(true);
  expect([
    await judged(),
    demo.rows('.agent-evals/traces/grades.jsonl').filter(({ grades }) => grades[0].pass).length,
  ]).toEqual([sample, 100]);
});

test('the same grading is a function', async () => {
  const grader = await loadGrader(suite(echo, { graders: [polite] }).path('evals'));
  onTestFinished(grader.close);
  expect(await grader.grade({ traceId: 't', input: 'q', output: 'stupid' })).toMatchObject({
    traceId: 't',
    status: 'fail',
    grades: [{ name: 'polite', pass: false }],
  });
});

test('a failure in production becomes a case that is red until the agent is fixed, and is then frozen', async () => {
  const input = 'Angry! Call +1 415 555 0134 or write to me@example.org, card 4111 1111 1111 1111.';
  const traces = lines([
    { trace_id: 'good', input: 'hi', output: 'hi' },
    { trace_id: 'bad', input, output: 'stupid' },
  ]);
  const settings = {
    cases: echoCases(2),
    graders: [polite, { type: 'regex', pattern: '.' }],
    dataset: { version: '1.0.0' },
  };
  const demo = suite(`({ input }) => (input.startsWith('Angry') ? 'stupid' : input)`, settings, { 't.jsonl': traces });
  await demo.cli('freeze');
  const manifest = demo.read('evals/manifests/1.0.0.json');
  expect((await demo.cliJson('grade t.jsonl')).worthReading[0].traceId).toBe('bad');
  expect(messages(await demo.cliJson('add t.jsonl'))).toContain('--trace ID');

  const added = await demo.cliJson('add t.jsonl --trace bad');
  expect(added).toMatchObject({
    status: 'fail',
    case: { input: 'Angry! Call [phone] or write to [email], card [card].', provenance: { source: 'trace:bad' } },
  });
  expect((await demo.cli('run')).code).toBe(1);
  expect((await demo.write({ 'evals/agent.mjs': agentFile(echo) }).cliJson('run')).verdict).toBe('pass');
  expect((await demo.cli('freeze')).code).toBe(2);
  demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), dataset: { version: '1.1.0' } } });
  expect(await demo.cliJson('freeze')).toMatchObject({ code: 0, added: ['trace-bad'] });
  expect(demo.read('evals/manifests/1.0.0.json')).toBe(manifest);

  expect((await demo.cli('add t.jsonl --trace good')).stdout).toContain('today’s agent passes it');
  expect(messages(await demo.cliJson('add t.jsonl --trace good'))).toContain('already the case');
});

test('a draft that cannot be graded yet is excluded, so the suite still runs', async () => {
  const demo = suite(echo, {}, { 't.jsonl': lines([{ id: 't', input: 'q', output: 'a' }]) });
  expect([(await demo.cliJson('add t.jsonl')).status, (await demo.run()).verdict]).toEqual(['excluded', 'pass']);
});

test.each([
  ['(415) 555-0134, 415.555.0134, 020 7946 0958, +49 (0)30 901820', '[phone], [phone], [phone], [phone]'],
  ['4111-1111-1111-1111 and 378282246310005', '[card] and [card]'],
  ['jörg+shop@bücher.example.', '[email].'],
  [
    'order 1005 on 2026-12-25 for $1,299.00, tracking TRK-7731',
    'order 1005 on 2026-12-25 for $1,299.00, tracking TRK-7731',
  ],
])('%s is stored as %s', (text, stored) => {
  expect(scrub({ nested: [text] })).toEqual({ nested: [stored] });
});
