import { expect, test } from 'vitest';
import { buildTrace } from '../../src/formats/trace.js';
import { gradeReply } from '../../src/graders/grade-reply.js';
import { tools } from '../../src/graders/tools.js';

const text = { type: 'text', content: 'Done.' };
const call = (name, type = 'tool_call') => ({ type, id: name, name, arguments: {} });
const answer = (...parts) => ({ 'gen_ai.output.messages': JSON.stringify([{ role: 'assistant', parts }]) });
const chat = (more = {}) => ({ 'gen_ai.operation.name': 'chat', ...more });
const llm = (more) => ({ 'openinference.span.kind': 'LLM', ...more });
const tool = (name) => ({ 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': name });
const said = { 'llm.output_messages.0.message.role': 'assistant', 'llm.output_messages.0.message.content': 'Done.' };

/** A trace of one agent, with these spans under it. */
function traceOf(spans) {
  const agent = { 'gen_ai.operation.name': 'invoke_agent', 'gen_ai.agent.name': 'helper', ...answer(text) };
  const built = [agent, ...spans].map(({ parent = '0', dropped, ...attributes }, index) => ({
    traceId: 't',
    id: String(index),
    parent: index ? parent : '',
    name: 'span',
    start: index + 1,
    end: index + 2,
    dropped,
    attributes,
  }));
  return buildTrace('t', built);
}

async function verdicts(spans, options) {
  const graders = [undefined, 'helper'].map((step) => ({
    type: 'tools',
    name: 'tools',
    not: false,
    step,
    options: tools.options.parse(options),
  }));
  const subject = { case: { graders }, reply: traceOf(spans).reply };
  const context = { failed: () => undefined, signal: new AbortController().signal };
  const [[whole], [step]] = await Promise.all(graders.map((grader) => gradeReply([grader], subject, context)));
  return { whole: whole.pass, step: step.pass };
}

test.each([
  ['no content was recorded', null, [chat({ 'gen_ai.response.finish_reasons': ['stop'] })]],
  ['no content was recorded, beside a tool span', null, [chat(), tool('find')]],
  ['only one of two answers was recorded', null, [chat(), chat(answer(call('find')))]],
  ['the output is hidden', null, [llm({ 'output.value': '__REDACTED__', 'llm.finish_reason': 'tool_calls' })]],
  ['an answer ended in a call that it does not show', null, [llm({ ...said, 'llm.finish_reason': 'tool_calls' })]],
  ['a part is not understood, beside a tool span', null, [chat(answer(text, { type: 'novel' })), tool('find')]],
  ['attributes were dropped', null, [llm({ ...said, dropped: true })]],
  ['the agent has no spans under it', null, []],
  ['a tool span is in another format', null, [chat(answer(text)), { 'ai.toolCall.name': 'web_search' }]],
  [
    'a hosted call stands beside a tool span',
    false,
    [chat(answer(call('web_search', 'server_tool_call'))), tool('find')],
  ],
  [
    'a hosted call is only in the raw response',
    false,
    [llm({ ...said, 'output.value': JSON.stringify({ output: [{ type: 'web_search_call', id: 'w' }] }) })],
  ],
  ['its span is there, and no content', false, [chat(), tool('web_search')]],
  ['every answer was recorded', true, [chat(answer(call('find'))), tool('find'), chat(answer(text))]],
  ['a span without content wraps one with it', true, [chat(), { ...chat(answer(text)), parent: '1' }]],
  [
    'only an embedding has no answer',
    true,
    [{ 'gen_ai.operation.name': 'embeddings', 'gen_ai.request.model': 'e' }, chat(answer(text))],
  ],
])('where %s, a ban on web_search gives %s', async (_, pass, spans) => {
  expect(await verdicts(spans, { forbid: ['web_search'] })).toEqual({ whole: pass, step: pass });
});

test('a tool span shows that a call was made, even with no content', async () => {
  expect(await verdicts([chat(), tool('find')], { calls: ['find'] })).toEqual({ whole: true, step: true });
});

test('a call that has both a request and a span counts once', () => {
  expect(traceOf([chat(answer(call('find'))), tool('find')]).reply).toMatchObject({
    toolCalls: [{ name: 'find' }],
    requestedCalls: undefined,
  });
});
