// One exchange in each supported message format: the agent says `first` and calls a tool, gets "done", and says `last`.

const lc = (name, kwargs) => ({ lc: 1, type: 'constructor', id: ['langchain_core', 'messages', name], kwargs });
const text = (words) => ({ type: 'text', text: words });

export const histories = {
  'OpenAI Chat': (name, args, first, last) => [
    {
      role: 'assistant',
      content: first,
      refusal: null,
      tool_calls: [{ id: '1', type: 'function', function: { name, arguments: JSON.stringify(args) } }],
    },
    { role: 'tool', tool_call_id: '1', content: 'done' },
    { role: 'assistant', content: last },
  ],
  'OpenAI Chat, with functions': (name, args, first, last) => [
    { role: 'assistant', content: first, function_call: { name, arguments: JSON.stringify(args) } },
    { role: 'function', name, content: 'done' },
    { role: 'assistant', content: null, refusal: last },
  ],
  'OpenAI Responses': (name, args, first, last) => [
    { type: 'reasoning', id: 'r', summary: [] },
    { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: first }] },
    { type: 'function_call', id: 'f', call_id: '1', name, arguments: JSON.stringify(args) },
    { type: 'function_call_output', call_id: '1', output: 'done' },
    { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: last }] },
  ],
  'OpenAI Responses, with MCP': (name, args, first, last) => [
    { role: 'assistant', content: first },
    { type: 'mcp_list_tools', id: 'l', tools: [] },
    { type: 'mcp_call', id: '1', server_label: 's', name, arguments: JSON.stringify(args), output: 'done' },
    { role: 'assistant', content: last },
  ],
  'OpenAI Agents, with a hosted tool': (name, args, first, last) => [
    { role: 'assistant', content: first },
    {
      type: 'hosted_tool_call',
      name: 'mcp_call',
      output: 'done',
      providerData: { type: 'mcp_call', id: '1', name, arguments: JSON.stringify(args) },
    },
    { role: 'assistant', content: last },
  ],
  Anthropic: (name, args, first, last) => [
    {
      role: 'assistant',
      content: [{ type: 'thinking', thinking: 'hm' }, text(first), { type: 'tool_use', id: '1', name, input: args }],
    },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: '1', content: [text('done')] }] },
    { role: 'assistant', content: [text(last.slice(0, 3)), text(last.slice(3))] },
  ],
  Gemini: (name, args, first, last) => [
    { role: 'model', parts: [{ text: first }, { functionCall: { name, args }, thoughtSignature: 'x' }] },
    { role: 'user', parts: [{ functionResponse: { name, response: 'done' } }] },
    { role: 'model', parts: [{ text: 'hm', thought: true }, { text: last }] },
  ],
  'Gemini in Python': (name, args, first, last) => [
    {
      role: 'model',
      parts: [
        { text: first, function_call: null },
        { text: null, function_call: { id: null, name, args } },
      ],
    },
    { role: 'user', parts: [{ function_response: { name, response: 'done' } }] },
    { role: 'model', parts: [{ text: last, video_metadata: null }] },
  ],
  Bedrock: (name, args, first, last) => [
    { role: 'assistant', content: [{ text: first }, { toolUse: { toolUseId: '1', name, input: args } }] },
    { role: 'user', content: [{ toolResult: { toolUseId: '1', content: [{ text: 'done' }] } }] },
    { role: 'assistant', content: [{ reasoningContent: { reasoningText: { text: 'hm' } } }, { text: last }] },
  ],
  'AI SDK model messages': (toolName, input, first, last) => [
    { role: 'assistant', content: [text(first), { type: 'tool-call', toolCallId: '1', toolName, input }] },
    {
      role: 'tool',
      content: [{ type: 'tool-result', toolCallId: '1', toolName, output: { type: 'text', value: 'done' } }],
    },
    { role: 'assistant', content: [{ type: 'reasoning', text: 'hm' }, text(last)] },
  ],
  'AI SDK UI messages': (name, input, first, last) => [
    {
      id: 'a',
      role: 'assistant',
      parts: [
        { type: 'step-start' },
        text(first),
        { type: `tool-${name}`, toolCallId: '1', state: 'output-available', input, output: 'done' },
      ],
    },
    { id: 'b', role: 'assistant', parts: [text(last)] },
  ],
  'LangChain in Python': (name, args, first, last) => [
    {
      type: 'ai',
      content: [text(first), { type: 'tool_use', id: '1', name, input: args }],
      tool_calls: [{ id: '1', name, args, type: 'tool_call' }],
      additional_kwargs: {},
    },
    { type: 'tool', content: 'done', tool_call_id: '1', name, status: 'success' },
    { type: 'ai', content: last, tool_calls: [], response_metadata: { model_name: 'm' } },
  ],
  'LangChain in JavaScript': (name, args, first, last) => [
    lc('AIMessageChunk', {
      content: first,
      additional_kwargs: { tool_calls: [{ id: '1', function: { name, arguments: JSON.stringify(args) } }] },
    }),
    lc('ToolMessage', { content: 'done', tool_call_id: '1' }),
    lc('AIMessage', { content: last }),
  ],
  Inspect: (name, args, first, last) => [
    {
      role: 'assistant',
      source: 'generate',
      content: first,
      tool_calls: [{ id: '1', function: name, arguments: args, type: 'function' }],
    },
    { role: 'tool', content: 'done', tool_call_id: '1', function: name },
    { role: 'assistant', content: [{ type: 'reasoning', reasoning: 'hm' }, text(last)] },
  ],
  'pydantic-ai': (name, args, first, last) => [
    {
      kind: 'response',
      parts: [
        { part_kind: 'text', content: first },
        { part_kind: 'tool-call', tool_call_id: '1', tool_name: name, args },
      ],
    },
    { kind: 'request', parts: [{ part_kind: 'tool-return', tool_call_id: '1', tool_name: name, content: 'done' }] },
    { kind: 'response', parts: [{ part_kind: 'text', content: last }] },
  ],
  OpenTelemetry: (name, args, first, last) => [
    {
      role: 'assistant',
      parts: [
        { type: 'text', content: first },
        { type: 'tool_call', id: '1', name, arguments: args },
      ],
    },
    { role: 'tool', parts: [{ type: 'tool_call_response', id: '1', response: 'done' }] },
    { role: 'assistant', parts: [{ type: 'text', content: last }], finish_reason: 'stop' },
  ],
};
