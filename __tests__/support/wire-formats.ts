// A model's answer in each vendor's wire format, whole and as a stream of events.
// An answer is `{ id, model, text, call: { id, name, args }, usage: { input, cached, output } }`; `input` includes `cached`.
import { EventStreamCodec } from '@smithy/eventstream-codec';

const halves = (text) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];

const chat = {
  asked: ({ messages }) => messages,
  whole({ id, model, text, call, usage }) {
    const calls = call && [
      { id: call.id, type: 'function', function: { name: call.name, arguments: JSON.stringify(call.args) } },
    ];
    return {
      id,
      object: 'chat.completion',
      created: 1,
      model,
      choices: [
        {
          index: 0,
          message: { role: 'assistant', content: text ?? null, tool_calls: calls },
          finish_reason: call ? 'tool_calls' : 'stop',
        },
      ],
      usage: {
        prompt_tokens: usage.input,
        completion_tokens: usage.output,
        total_tokens: usage.input + usage.output,
        prompt_tokens_details: { cached_tokens: usage.cached },
      },
    };
  },
  events(answer, request) {
    const { choices, usage, ...head } = chat.whole(answer);
    const chunk = (delta, reason = null) => ({
      ...head,
      object: 'chat.completion.chunk',
      choices: [{ index: 0, delta, finish_reason: reason }],
    });
    const { call, text } = answer;
    const calling = (part) => chunk({ tool_calls: [{ index: 0, ...part }] });
    return [
      chunk({ role: 'assistant', content: '' }),
      ...(text ? halves(text).map((content) => chunk({ content })) : []),
      ...(call
        ? [
            calling({ id: call.id, type: 'function', function: { name: call.name, arguments: '' } }),
            ...halves(JSON.stringify(call.args)).map((piece) => calling({ function: { arguments: piece } })),
          ]
        : []),
      chunk({}, choices[0].finish_reason),
      ...(request.stream_options?.include_usage ? [{ ...chunk({}), choices: [], usage }] : []),
      '[DONE]',
    ];
  },
};

const responses = {
  asked: ({ input }) => [input].flat(),
  whole: ({ id, model, text, call, usage }) => ({
    id,
    object: 'response',
    created_at: 1,
    status: 'completed',
    model,
    output: [
      call
        ? {
            type: 'function_call',
            id: `fc_${id}`,
            call_id: call.id,
            name: call.name,
            arguments: JSON.stringify(call.args),
            status: 'completed',
          }
        : {
            type: 'message',
            id: `msg_${id}`,
            role: 'assistant',
            status: 'completed',
            content: [{ type: 'output_text', text, annotations: [] }],
          },
    ],
    parallel_tool_calls: true,
    tool_choice: 'auto',
    tools: [],
    usage: {
      input_tokens: usage.input,
      input_tokens_details: { cached_tokens: usage.cached, cache_write_tokens: 0 },
      output_tokens: usage.output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: usage.input + usage.output,
    },
  }),
  events(answer) {
    const response = responses.whole(answer);
    const [item] = response.output;
    const at = { output_index: 0, item_id: item.id };
    const [part] = item.content ?? [];
    const inPart = { ...at, content_index: 0 };
    const opened = { ...item, status: 'in_progress', ...(part ? { content: [] } : { arguments: '' }) };
    return [
      { type: 'response.created', response: { ...response, status: 'in_progress', output: [], usage: null } },
      { type: 'response.output_item.added', output_index: 0, item: opened },
      ...(part
        ? [
            { type: 'response.content_part.added', ...inPart, part: { ...part, text: '' } },
            ...halves(part.text).map((delta) => ({ type: 'response.output_text.delta', ...inPart, delta })),
            { type: 'response.output_text.done', ...inPart, text: part.text },
            { type: 'response.content_part.done', ...inPart, part },
          ]
        : [
            ...halves(item.arguments).map((delta) => ({
              type: 'response.function_call_arguments.delta',
              ...at,
              delta,
            })),
            { type: 'response.function_call_arguments.done', ...at, arguments: item.arguments },
          ]),
      { type: 'response.output_item.done', output_index: 0, item },
      { type: 'response.completed', response },
    ].map((event, index) => ({ ...event, sequence_number: index }));
  },
};

const anthropic = {
  asked: ({ messages }) => messages,
  whole: ({ id, model, text, call, usage }) => ({
    id,
    type: 'message',
    role: 'assistant',
    model,
    content: [call ? { type: 'tool_use', id: call.id, name: call.name, input: call.args } : { type: 'text', text }],
    stop_reason: call ? 'tool_use' : 'end_turn',
    stop_sequence: null,
    usage: {
      input_tokens: usage.input - usage.cached,
      cache_read_input_tokens: usage.cached,
      cache_creation_input_tokens: 0,
      output_tokens: usage.output,
    },
  }),
  events(answer) {
    const message = anthropic.whole(answer);
    const [block] = message.content;
    const deltas = answer.call
      ? halves(JSON.stringify(block.input)).map((piece) => ({ type: 'input_json_delta', partial_json: piece }))
      : halves(block.text).map((text) => ({ type: 'text_delta', text }));
    return [
      {
        type: 'message_start',
        message: { ...message, content: [], stop_reason: null, usage: { ...message.usage, output_tokens: 1 } },
      },
      {
        type: 'content_block_start',
        index: 0,
        content_block: { ...block, ...(answer.call ? { input: {} } : { text: '' }) },
      },
      { type: 'ping' },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index: 0, delta })),
      { type: 'content_block_stop', index: 0 },
      {
        type: 'message_delta',
        delta: { stop_reason: message.stop_reason, stop_sequence: null },
        usage: { output_tokens: answer.usage.output },
      },
      { type: 'message_stop' },
    ];
  },
};

const gemini = {
  asked: ({ contents }) => contents,
  whole: ({ id, model, text, call, usage }) => ({
    candidates: [
      {
        content: { role: 'model', parts: [call ? { functionCall: { name: call.name, args: call.args } } : { text }] },
        finishReason: 'STOP',
        index: 0,
      },
    ],
    usageMetadata: {
      promptTokenCount: usage.input,
      cachedContentTokenCount: usage.cached,
      candidatesTokenCount: usage.output - 2,
      thoughtsTokenCount: 2,
      totalTokenCount: usage.input + usage.output,
    },
    modelVersion: model,
    responseId: id,
  }),
  events(answer) {
    if (answer.call) return [gemini.whole(answer)];
    const [first, last] = halves(answer.text).map((text) => gemini.whole({ ...answer, text }));
    delete first.candidates[0].finishReason;
    return [{ ...first, usageMetadata: { promptTokenCount: answer.usage.input } }, last];
  },
};

/** Bedrock's, whose response names no model and whose stream is binary. */
export const converse = {
  asked: ({ messages }) => messages,
  whole: ({ text, call, usage }) => ({
    output: {
      message: {
        role: 'assistant',
        content: [call ? { toolUse: { toolUseId: call.id, name: call.name, input: call.args } } : { text }],
      },
    },
    stopReason: call ? 'tool_use' : 'end_turn',
    usage: {
      inputTokens: usage.input - usage.cached,
      cacheReadInputTokens: usage.cached,
      outputTokens: usage.output,
      totalTokens: usage.input + usage.output,
    },
    metrics: { latencyMs: 1 },
  }),
  events(answer) {
    const { stopReason, usage, metrics } = converse.whole(answer);
    const { call, text } = answer;
    const at = { contentBlockIndex: 0 };
    const deltas = call
      ? halves(JSON.stringify(call.args)).map((input) => ({ toolUse: { input } }))
      : halves(text).map((half) => ({ text: half }));
    return [
      { messageStart: { role: 'assistant' } },
      ...(call ? [{ contentBlockStart: { ...at, start: { toolUse: { toolUseId: call.id, name: call.name } } } }] : []),
      ...deltas.map((delta) => ({ contentBlockDelta: { ...at, delta } })),
      { contentBlockStop: at },
      { messageStop: { stopReason } },
      { metadata: { usage, metrics } },
    ];
  },
};

export const wireFormats = { chat, responses, anthropic, gemini };

const codec = new EventStreamCodec(
  (bytes) => Buffer.from(bytes).toString(),
  (text) => Buffer.from(text),
);

/** An AWS stream. Each event has one key, which is its type. */
export const amazonEvents = (events) =>
  Buffer.concat(
    events.flatMap(Object.entries).map(([type, payload]) => {
      const kind = type.endsWith('Exception') ? 'exception' : 'event';
      const headers = { ':message-type': kind, [`:${kind}-type`]: type, ':content-type': 'application/json' };
      return codec.encode({
        headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, { type: 'string', value }])),
        body: Buffer.from(JSON.stringify(payload)),
      });
    }),
  );

/** How InvokeModelWithResponseStream wraps a model's own event. */
export const asChunk = (event) => ({ chunk: { bytes: Buffer.from(JSON.stringify(event)).toString('base64') } });

export const serverSentEvents = (events) =>
  events
    .map(
      (event) =>
        `${event.type ? `event: ${event.type}\n` : ''}data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`,
    )
    .join('');
