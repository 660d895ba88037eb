export const id = 938;
export const ids = [938];
export const modules = {

/***/ 61735:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ HTTP_RESPONSE),
/* harmony export */   Mr: () => (/* binding */ RESULT),
/* harmony export */   dY: () => (/* binding */ STREAM),
/* harmony export */   yn: () => (/* binding */ UNREAD)
/* harmony export */ });
// The keys with which a worker sends what JSON cannot hold. worker/agent_evals_replies.py uses the same ones.
/** Describes an object whose content could not be read, such as "a Promise". */
const UNREAD = '$unread';
/** The list of all that a generator or a stream gave. */
const STREAM = '$stream';
/** An HTTP response, as `{ status, headers, body }`. */
const HTTP_RESPONSE = '$response';
/** A framework's result, as a `ModelResponse`. */
const RESULT = '$result';


/***/ }),

/***/ 91310:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $9: () => (/* binding */ unknownPiece),
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   ON: () => (/* binding */ resultPiece),
/* harmony export */   SU: () => (/* binding */ textPiece),
/* harmony export */   lR: () => (/* binding */ readArguments),
/* harmony export */   pU: () => (/* binding */ callPiece)
/* harmony export */ });
/* harmony import */ var _io_exact_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29998);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);


const optionalText = (value) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(value ?? '') || undefined;
const unknownPiece = (what) => ({ kind: 'unknown', what });
const textPiece = (text) => typeof text === 'string' ? { kind: 'text', text } : unknownPiece('a text part whose text is not a string');
/** Arguments that are not valid JSON stay text, and a grader that needs them then gives an error. */
const readArguments = (written) => (written === '' ? {} : (0,_io_exact_json_js__WEBPACK_IMPORTED_MODULE_0__/* .decoded */ .DH)(written ?? undefined));
const callPiece = (id, name, args, more) => typeof name === 'string' && name
    ? { kind: 'call', id: optionalText(id), call: { name, args: readArguments(args), ...more } }
    : unknownPiece('a tool call with no name');
const isTextPart = (part) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(part) && typeof part.text === 'string' && /^$|text$/.test((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(part.type));
/** A result that is only wrapped in text parts is given as its text. */
function unwrapResult(value) {
    if (Array.isArray(value) && value.length && value.every(isTextPart))
        return value.map(({ text }) => text).join('\n');
    return isTextPart(value) && 'type' in value ? value.text : value;
}
const resultPiece = (id, name, value, failed = false) => ({
    kind: 'result',
    id: optionalText(id),
    name: optionalText(name),
    value: unwrapResult(value),
    failed,
});
/** Appends a streamed fragment to the text under `key`. */
function append(target, key, fragment) {
    if (typeof fragment === 'string')
        target[key] = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(target[key] ?? '') + fragment;
}


/***/ }),

/***/ 22330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ firstReading),
  W: () => (/* binding */ messageFormats)
});

// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/formats/messages/format.ts
var format = __webpack_require__(91310);
;// CONCATENATED MODULE: ./src/formats/messages/ai-sdk.ts


/** A UI message holds a call and its result in one part. */
const readInvocation = (part, name) => (0,json/* isObject */.Gv)(part)
    ? (0,format/* callPiece */.pU)(part.toolCallId, name ?? part.toolName, part.input ?? part.args ?? part.rawInput, {
        result: part.output ?? part.result,
        error: part.errorText,
    })
    : (0,format/* unknownPiece */.$9)('a tool invocation that is not an object');
function readResult({ toolCallId, toolName, output, result, error, errorText }) {
    const problem = error ?? errorText;
    if (problem !== undefined)
        return (0,format/* resultPiece */.ON)(toolCallId, toolName, problem, true);
    if (!(0,json/* isObject */.Gv)(output) || !/^(text|json|content|error-\w+)$/.test((0,json/* asText */.e1)(output.type)) || !('value' in output))
        return (0,format/* resultPiece */.ON)(toolCallId, toolName, output ?? result);
    return (0,format/* resultPiece */.ON)(toolCallId, toolName, output.value, (0,json/* asText */.e1)(output.type).startsWith('error'));
}
const isIgnoredEvent = (type) => /^(start|finish)(-step)?$|^(text|tool-input)-(start|delta|end)$|^reasoning-|^(message-metadata|raw)$/.test(type);
/** The events of `fullStream`, and of the UI message stream. Those that are also parts are read as parts. */
function join(events, done) {
    const finish = events.findLast(({ type }) => type === 'finish');
    if (!finish && !done)
        return undefined;
    let step = [];
    const steps = [step];
    for (const event of events) {
        const type = (0,json/* asText */.e1)(event.type);
        if (type === 'start-step' && step.length)
            steps.push((step = []));
        if (type === 'text-delta') {
            if (step.at(-1)?.type !== 'text')
                step.push({ type: 'text' });
            (0,format/* append */.BC)(step.at(-1) ?? {}, 'text', event.delta ?? event.text ?? event.textDelta);
        }
        else if (/^tool-input-(available|error)$/.test(type))
            step.push({ ...event, type: 'tool-call' });
        else if (type.startsWith('tool-output-'))
            step.push({ ...event, type: 'tool-result' });
        else if (!isIgnoredEvent(type))
            step.push(event);
    }
    return {
        messages: steps.map((content) => ({ role: 'assistant', content })),
        usage: finish?.totalUsage,
        finished: finish?.finishReason !== 'length',
    };
}
/** The AI SDK's model messages and UI messages. */
const aiSdk = {
    keys: { toolInvocations: (calls) => (0,json/* asList */.DD)(calls).map((call) => readInvocation(call)) },
    ignoredKeys: ['providerOptions', 'providerMetadata', 'createdAt'],
    part(part, type) {
        // A UI part is named after its tool, which may well be called "call" or "result".
        if (type.startsWith('tool-') && 'state' in part)
            return [readInvocation(part, type.slice('tool-'.length))];
        if (type === 'tool-call' || type === 'dynamic-tool')
            return [readInvocation(part)];
        if (type === 'custom' && /\.(message_start|compaction|fallback|container_upload)$/.test((0,json/* asText */.e1)(part.kind)))
            return [];
        if (type === 'tool-invocation')
            return [readInvocation(part.toolInvocation)];
        return type === 'tool-result' || type === 'tool-error' ? [readResult(part)] : undefined;
    },
    ignoredParts: [
        ...['step-start', 'source', 'source-url', 'source-document', 'reasoning-file', 'redacted-reasoning'],
        ...['tool-approval-request', 'tool-approval-response'],
    ],
    stream: {
        recognises: ({ type }) => ['text-delta', 'start-step', 'tool-input-available'].includes((0,json/* asText */.e1)(type)),
        join,
    },
};

;// CONCATENATED MODULE: ./src/formats/messages/anthropic.ts


const cutOff = ['max_tokens', 'model_context_window_exceeded', 'pause_turn'];
const response = ({ type, role, content, usage, model, stop_reason: reason }) => type === 'message' && role === 'assistant' && Array.isArray(content)
    ? { messages: [{ role, content }], usage, model, finished: !cutOff.includes(reason), oneCall: true }
    : undefined;
const asObject = (value) => ((0,json/* isObject */.Gv)(value) ? (0,json/* withoutNulls */.Le)(value) : {});
function anthropic_join(events) {
    if (!events.some(({ type }) => type === 'message_stop'))
        return undefined;
    const content = [];
    const byIndex = new Map();
    const message = {};
    const usages = [];
    for (const event of events) {
        const { type, index, delta } = event;
        if (type === 'message_start')
            usages.push({ ...asObject(Object.assign(message, event.message).usage) });
        if (type === 'message_delta') {
            Object.assign(message, delta);
            Object.assign(usages.at(-1) ?? {}, asObject(event.usage));
        }
        if (type !== 'content_block_start' && type !== 'content_block_delta')
            continue;
        let block = type === 'content_block_start' ? undefined : byIndex.get(index);
        if (!block)
            content.push((block = { type: 'text', ...asObject(event.content_block) }));
        byIndex.set(index, block);
        (0,format/* append */.BC)(block, 'text', (0,json/* valueAt */.fK)(delta, 'text'));
        (0,format/* append */.BC)(block, 'partial_json', (0,json/* valueAt */.fK)(delta, 'partial_json'));
    }
    return response({ ...message, type: 'message', role: 'assistant', content, usage: usages });
}
/** Anthropic's Messages API. */
const anthropic = {
    ignoredKeys: ['stop_reason', 'stop_sequence', 'stop_details', 'container', 'context_management', 'cache_control'],
    part(block, type) {
        if (/^(server_|mcp_)?tool_use$/.test(type))
            return [(0,format/* callPiece */.pU)(block.id, block.name, (0,json/* asText */.e1)(block.partial_json) || block.input)];
        if (!type.endsWith('tool_result') || !('tool_use_id' in block))
            return undefined;
        return [(0,format/* resultPiece */.ON)(block.tool_use_id, undefined, block.content, block.is_error === true)];
    },
    ignoredParts: ['thinking', 'redacted_thinking', 'image', 'document', 'container_upload', 'mcp_tool_listing'],
    response,
    stream: { recognises: ({ type }) => type === 'message_start' || type === 'content_block_delta', join: anthropic_join },
};

;// CONCATENATED MODULE: ./src/formats/messages/bedrock.ts


const ignoredBlocks = ['reasoningContent', 'image', 'document', 'video', 'cachePoint', 'guardContent'];
/** Amazon Bedrock's Converse API. A block has one key, which says what it is. Text blocks are the same as Gemini's. */
const bedrock = {
    part(block) {
        const [key = '', other] = Object.keys(block);
        const value = block[key];
        if (other !== undefined || !(0,json/* isObject */.Gv)(value))
            return undefined;
        if (key === 'toolUse')
            return [(0,format/* callPiece */.pU)(value.toolUseId, value.name, value.input)];
        if (key !== 'toolResult')
            return ignoredBlocks.includes(key) ? [] : undefined;
        const result = (0,json/* valueAt */.fK)(value.content, '0.json') ?? value.content;
        return [(0,format/* resultPiece */.ON)(value.toolUseId, undefined, result, value.status === 'error')];
    },
    response({ output, stopReason, usage }) {
        const message = (0,json/* valueAt */.fK)(output, 'message');
        if (!(0,json/* isObject */.Gv)(message) || typeof stopReason !== 'string')
            return undefined;
        return { messages: [message], usage, finished: stopReason !== 'max_tokens', oneCall: true };
    },
};

;// CONCATENATED MODULE: ./src/formats/messages/gemini.ts


/** The Python SDK spells every key in snake case. */
const camelCased = (value) => Object.fromEntries(Object.entries(value).map(([key, item]) => [key.replace(/_[a-z]/g, (pair) => pair.charAt(1).toUpperCase()), item]));
const fields = (value) => ((0,json/* isObject */.Gv)(value) ? value : {});
const nothing = () => [];
const readers = {
    text: (text, { thought }) => (thought ? [] : [(0,format/* textPiece */.SU)(text)]),
    functionCall: (call) => [(0,format/* callPiece */.pU)(fields(call).id, fields(call).name, fields(call).args ?? {})],
    functionResponse: (result) => [(0,format/* resultPiece */.ON)(fields(result).id, fields(result).name, fields(result).response)],
    executableCode: (code) => [(0,format/* callPiece */.pU)(undefined, 'code_execution', code)],
    codeExecutionResult: (result) => [(0,format/* resultPiece */.ON)(undefined, 'code_execution', fields(result).output)],
    thought: nothing,
    thoughtSignature: nothing,
    inlineData: nothing,
    fileData: nothing,
    videoMetadata: nothing,
    partMetadata: nothing,
    mediaResolution: nothing,
};
function gemini_response(written) {
    const { candidates, usageMetadata: usage, modelVersion: model } = camelCased(written);
    const all = (0,json/* objectsIn */.Qv)(candidates).map(camelCased);
    if (!all[0] || !all.every(({ content, finishReason }) => (0,json/* valueAt */.fK)(content, 'parts') ?? finishReason))
        return undefined;
    const messages = all.reverse().map(({ content, groundingMetadata: grounding }) => {
        // A search by the provider shows only in the candidate's metadata.
        const queries = camelCased(fields(grounding)).webSearchQueries;
        const search = queries ? [{ functionCall: { name: 'google_search', args: { queries } } }] : [];
        return { role: 'model', parts: [...search, ...(0,json/* objectsIn */.Qv)((0,json/* valueAt */.fK)(content, 'parts'))] };
    });
    // The Python SDK runs functions itself, and keeps the calls apart from the last response.
    const before = (0,json/* objectsIn */.Qv)(camelCased(written).automaticFunctionCallingHistory);
    const finished = all.at(-1)?.finishReason !== 'MAX_TOKENS';
    return { messages: [...before, ...messages], usage, model, finished, oneCall: true };
}
/** Google's `generateContent`. A part has no type, and is known by its keys. */
const gemini = {
    part(written, type) {
        const part = camelCased(written);
        // LangChain repeats the key as a type.
        const keys = Object.keys(part).filter((key) => !(key === 'type' && Object.hasOwn(part, type)));
        if (!keys.every((key) => (0,json/* own */.ZV)(readers, key)))
            return undefined;
        return keys.flatMap((key) => readers[key]?.(part[key], part) ?? []);
    },
    response: gemini_response,
    stream: {
        recognises: ({ candidates }) => Array.isArray(candidates),
        join(events) {
            const chunks = events.flatMap(({ candidates }) => (0,json/* objectsIn */.Qv)(candidates)).map(camelCased);
            const end = chunks.findLast(({ finishReason }) => finishReason);
            const parts = chunks.flatMap(({ content }) => (0,json/* objectsIn */.Qv)((0,json/* valueAt */.fK)(content, 'parts')));
            return end && gemini_response({ ...events.at(-1), candidates: [{ ...end, content: { parts } }] });
        },
    },
};

;// CONCATENATED MODULE: ./src/formats/messages/inspect.ts

/** Inspect's messages, which are otherwise read as OpenAI's. A call of a provider's own tool holds its result. */
const inspect = {
    ignoredKeys: ['source', 'internal'],
    part: (part, type) => type === 'tool_use' && 'tool_type' in part
        ? [(0,format/* callPiece */.pU)(part.id, part.name, part.arguments, { result: part.result, error: part.error })]
        : undefined,
};

;// CONCATENATED MODULE: ./src/formats/messages/langchain.ts


const roles = {
    ai: 'assistant',
    human: 'user',
    system: 'system',
    tool: 'tool',
    function: 'tool',
};
function message(written) {
    // JavaScript serialises a message as its class and the arguments of its constructor.
    const serialised = written.type === 'constructor' && Array.isArray(written.id);
    const type = (0,json/* asText */.e1)(serialised ? written.id.at(-1) : written.type);
    const fields = serialised ? written.kwargs : (written.data ?? written);
    if (!(0,json/* isObject */.Gv)(fields) || !('content' in fields))
        return undefined;
    const role = (0,json/* own */.ZV)(roles, type.replace(/Message(Chunk)?$/, '').toLowerCase()) ?? fields.role;
    return role === undefined ? undefined : { ...fields, role };
}
const isAnswer = (value) => !('role' in value) && message(value)?.role === 'assistant';
function langchain_join(events) {
    const chunks = events.map((event) => (isAnswer(event) ? (message(event) ?? {}) : { content: [event] }));
    const fragments = chunks.flatMap((chunk) => (0,json/* objectsIn */.Qv)(chunk.tool_call_chunks));
    const calls = [...(0,json/* groupBy */.$z)(fragments, ({ index, id }) => (0,json/* asText */.e1)(index ?? id)).values()].map((parts) => ({
        id: parts[0]?.id,
        name: parts[0]?.name,
        args: parts.map(({ args }) => (0,json/* asText */.e1)(args ?? '')).join(''),
    }));
    const content = chunks.flatMap((chunk) => chunk.content);
    return {
        messages: [
            {
                role: 'assistant',
                content,
                tool_calls: calls.length ? calls : chunks.flatMap((chunk) => chunk.tool_calls ?? []),
            },
        ],
        usage: chunks.flatMap((chunk) => chunk.usage_metadata ?? []),
        oneCall: true,
    };
}
/** LangChain's and LangGraph's messages, in JavaScript and Python. `tool_calls` is read as in OpenAI's chat format. */
const langchain = {
    message,
    keys: {
        invalid_tool_calls: (calls) => (0,json/* objectsIn */.Qv)(calls).map(({ id, name, args }) => (0,format/* callPiece */.pU)(id, name, args)),
        usage_metadata(usage, { response_metadata: about }) {
            const model = (0,json/* valueAt */.fK)(about, 'model_name') ?? (0,json/* valueAt */.fK)(about, 'model');
            return (0,json/* isObject */.Gv)(usage) ? [{ kind: 'usage', usage: { ...usage, model } }] : [];
        },
        // The provider's own spelling of the calls, which counts only where LangChain did not parse them.
        additional_kwargs(extra, { tool_calls: parsed, invalid_tool_calls: invalid }, readParts) {
            const { tool_calls: calls, function_call: call, tool_outputs: builtIn, refusal } = (0,json/* isObject */.Gv)(extra) ? extra : {};
            const unparsed = (0,json/* objectsIn */.Qv)(parsed).length + (0,json/* objectsIn */.Qv)(invalid).length ? [] : (0,json/* objectsIn */.Qv)(calls ?? [{ function: call }]);
            return [
                ...unparsed.flatMap(({ id, function: it }) => it ? (0,format/* callPiece */.pU)(id, (0,json/* valueAt */.fK)(it, 'name'), (0,json/* valueAt */.fK)(it, 'arguments')) : []),
                ...readParts(builtIn ?? []),
                ...(refusal ? [(0,format/* textPiece */.SU)(refusal)] : []),
            ];
        },
    },
    ignoredKeys: ['response_metadata', 'tool_call_chunks', 'example', 'chunk_position'],
    part(block, type) {
        if (/^(server_|invalid_)?tool_call$/.test(type) && 'args' in block)
            return [(0,format/* callPiece */.pU)(block.id, block.name, block.args)];
        if (type !== 'server_tool_result')
            return undefined;
        return [(0,format/* resultPiece */.ON)(block.tool_call_id ?? block.toolCallId, undefined, block.output, block.status === 'error')];
    },
    ignoredParts: ['audio', 'video', 'reasoning_content'],
    response(value) {
        if (isAnswer(value))
            return { messages: [value], oneCall: true };
        return undefined;
    },
    stream: { recognises: isAnswer, join: langchain_join },
};

// EXTERNAL MODULE: ./src/formats/tool-call.ts
var tool_call = __webpack_require__(96441);
;// CONCATENATED MODULE: ./src/formats/messages/openai-chat.ts



const readCalls = (calls) => (0,json/* asList */.DD)(calls).map((raw) => {
    const call = (0,tool_call/* readToolCall */.z)(raw);
    const id = (0,json/* valueAt */.fK)(raw, 'id');
    return call
        ? { kind: 'call', id: typeof id === 'string' ? id : undefined, call }
        : (0,format/* unknownPiece */.$9)('a tool call with no name');
});
function openai_chat_response({ choices, usage, model }) {
    const all = (0,json/* objectsIn */.Qv)(choices);
    if (!all[0] || !all.every(({ message }) => (0,json/* isObject */.Gv)(message)))
        return undefined;
    // With several choices, the first is the answer and the others count as said too.
    const messages = all.map(({ message }) => ({ role: 'assistant', ...message })).reverse();
    return { messages, usage, model, finished: all[0].finish_reason !== 'length', oneCall: true };
}
function joinChoice(chunks) {
    const message = { content: '' };
    const calls = [];
    for (const { delta } of chunks) {
        const { content, refusal, tool_calls: parts, function_call: old, ...rest } = (0,json/* isObject */.Gv)(delta) ? delta : {};
        Object.assign(message, (0,json/* withoutNulls */.Le)(rest));
        (0,format/* append */.BC)(message, 'refusal', refusal);
        // Content that is not text goes where the message's reader will name it as not understood.
        if (typeof (content ?? '') !== 'string')
            message.content_delta = content;
        (0,format/* append */.BC)(message, 'content', content);
        for (const { id, index, function: piece, custom } of (0,json/* objectsIn */.Qv)(old ? [{ function: old }] : parts)) {
            // Some servers give every call the same index, and tell them apart by id.
            let call = calls.findLast((each) => each.index === index && (!id || each.id === id));
            if (!call)
                calls.push((call = { id, index, function: {} }));
            call.function.name ||= (0,json/* valueAt */.fK)(piece ?? custom, 'name');
            (0,format/* append */.BC)(call.function, 'arguments', (0,json/* valueAt */.fK)(piece, 'arguments') ?? (0,json/* valueAt */.fK)(custom, 'input'));
        }
    }
    return {
        message: { ...message, tool_calls: calls },
        finish_reason: chunks.findLast((chunk) => chunk.finish_reason)?.finish_reason,
    };
}
/** OpenAI's Chat Completions, and the many servers and libraries that copy it. */
const openaiChat = {
    keys: {
        tool_calls: readCalls,
        toolCalls: readCalls,
        function_call: readCalls,
        refusal: (text) => [(0,format/* textPiece */.SU)(text)],
        audio: (audio) => [(0,format/* textPiece */.SU)((0,json/* valueAt */.fK)(audio, 'transcript'))],
    },
    ignoredKeys: [
        ...['id', 'name', 'type', 'model', 'annotations', 'metadata', 'usage', 'parsed', 'extra_content'],
        ...['reasoning', 'reasoning_content', 'reasoning_details', 'thinking_blocks', 'provider_specific_fields'],
    ],
    part(part, type) {
        if (type === 'text')
            return [(0,format/* textPiece */.SU)(part.text ?? part.content)];
        return type === 'refusal' ? [(0,format/* textPiece */.SU)(part.refusal)] : undefined;
    },
    ignoredParts: ['image_url', 'input_audio', 'file'],
    response: openai_chat_response,
    stream: {
        recognises: ({ choices }) => (0,json/* objectsIn */.Qv)(choices).some((choice) => 'delta' in choice),
        join(events, done) {
            const chunks = events.flatMap(({ choices }) => (0,json/* objectsIn */.Qv)(choices));
            const indexes = [...new Set(chunks.map(({ index }) => index ?? 0))];
            const choices = indexes.map((index) => joinChoice(chunks.filter((chunk) => (chunk.index ?? 0) === index)));
            if (!done && !choices.every((choice) => choice.finish_reason))
                return undefined;
            const last = (key) => events.findLast((event) => event[key])?.[key];
            return openai_chat_response({ choices, usage: last('usage'), model: last('model') });
        },
    },
};

;// CONCATENATED MODULE: ./src/formats/messages/openai-responses.ts


const callId = (item) => item.call_id ?? item.callId ?? item.id;
/** A built-in tool's item has no name, so `web_search_call` is a call of `web_search`. */
function readCall(item, type) {
    const { name, action, operation, queries, code } = item;
    const args = item.arguments ?? item.input ?? action ?? operation ?? ((queries ?? code) && { queries, code });
    return (0,format/* callPiece */.pU)(callId(item), name ?? type.replace(/_call$/, ''), args, {
        result: item.output ?? item.result ?? item.results ?? item.outputs,
        error: item.error,
        ...(!name && { item: type }),
    });
}
function part(item, type) {
    if (type === 'output_text' || type === 'input_text')
        return [(0,format/* textPiece */.SU)(item.text)];
    // OpenAI Agents for JavaScript wraps a built-in tool's item, and puts the item's type where the name belongs.
    if (type === 'hosted_tool_call' && (0,json/* isObject */.Gv)(item.providerData) && item.providerData.type) {
        const inner = { ...item, name: undefined, ...item.providerData };
        return part(inner, (0,json/* asText */.e1)(inner.type)) ?? (inner.type === 'mcp_list_tools' ? [] : [readCall(item, type)]);
    }
    if (type.endsWith('_call') || type === 'mcp_approval_request' || type === 'program')
        return [readCall(item, type)];
    if (!/_call_(output|result)$|^(tool_search|program)_output$/.test(type))
        return undefined;
    return [(0,format/* resultPiece */.ON)(item.call_id ?? item.callId, item.name, item.output ?? item.result ?? item.tools)];
}
const openai_responses_response = ({ object, output, usage, model, status }) => object === 'response' && Array.isArray(output)
    ? { messages: output, usage, model, finished: (status ?? 'completed') === 'completed', oneCall: true }
    : undefined;
/** OpenAI's Responses API, and the items of OpenAI Agents. */
const openaiResponses = {
    ignoredKeys: ['status', 'phase', 'providerData', 'provider_data'],
    part,
    ignoredParts: [
        ...['reasoning', 'compaction', 'input_image', 'input_file', 'mcp_list_tools', 'mcp_approval_response'],
        ...['additional_tools', 'reasoning_deadline', 'current_time_reminder'],
    ],
    response: openai_responses_response,
    stream: {
        recognises: ({ type }) => (0,json/* asText */.e1)(type).startsWith('response.'),
        join(events) {
            const last = events.findLast(({ type }) => type === 'response.completed' || type === 'response.incomplete');
            if (!(0,json/* isObject */.Gv)(last?.response))
                return undefined;
            const items = events.filter(({ type }) => type === 'response.output_item.done').map(({ item }) => item);
            const deltas = events.filter(({ type }) => type === 'response.output_text.delta').map(({ delta }) => delta);
            // Some servers leave the output out of their last event.
            const output = [last.response.output, items].find((list) => (0,json/* valueAt */.fK)(list, '0')) ?? [
                { role: 'assistant', content: deltas.join('') },
            ];
            return openai_responses_response({ ...last.response, object: 'response', output });
        },
    },
};

;// CONCATENATED MODULE: ./src/formats/messages/opentelemetry.ts

/** The messages of OpenTelemetry's GenAI conventions. Their `tool_call` part is read as a Responses item. */
const openTelemetry = {
    ignoredKeys: ['finish_reason'],
    part: (part, type) => type.endsWith('tool_call_response') ? [(0,format/* resultPiece */.ON)(part.id, part.name, part.response ?? part.result)] : undefined,
    ignoredParts: ['blob', 'uri'],
};

;// CONCATENATED MODULE: ./src/formats/messages/pydantic-ai.ts


/** pydantic-ai's `ModelRequest` and `ModelResponse`. */
const pydanticAi = {
    message({ kind, parts, usage, model_name: model }) {
        if (kind === 'response')
            return {
                role: 'assistant',
                parts,
                usage_metadata: (0,json/* isObject */.Gv)(usage) ? usage : undefined,
                response_metadata: { model },
            };
        if (kind !== 'request')
            return undefined;
        return { role: (0,json/* objectsIn */.Qv)(parts).some((part) => part.part_kind === 'user-prompt') ? 'user' : 'system', parts };
    },
    part({ part_kind: written, tool_call_id: id, tool_name: name, args, content, outcome }) {
        const kind = (0,json/* asText */.e1)(written).replace('builtin-', '');
        if (kind === 'text')
            return [(0,format/* textPiece */.SU)(content)];
        if (kind === 'user-prompt')
            return [(0,format/* textPiece */.SU)((0,json/* asText */.e1)(content))];
        if (kind === 'tool-call')
            return [(0,format/* callPiece */.pU)(id, name, args ?? {})];
        if (kind === 'tool-return')
            return [(0,format/* resultPiece */.ON)(id, name, content, (outcome ?? 'success') !== 'success')];
        if (kind === 'retry-prompt')
            return name ? [(0,format/* resultPiece */.ON)(id, name, content, true)] : [];
        return ['thinking', 'file', 'compaction'].includes(kind) ? [] : undefined;
    },
};

;// CONCATENATED MODULE: ./src/formats/messages/formats.ts










/** The first format that knows a shape reads it, so a format comes before any other whose rule would also match. */
const messageFormats = [
    openaiChat,
    inspect,
    anthropic,
    aiSdk,
    langchain,
    openTelemetry,
    openaiResponses,
    gemini,
    bedrock,
    pydanticAi,
];
function firstReading(read) {
    for (const format of messageFormats) {
        const reading = read(format);
        if (reading !== undefined)
            return reading;
    }
    return undefined;
}


/***/ }),

/***/ 50487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ readMessage),
/* harmony export */   _: () => (/* binding */ joinText)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61735);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91310);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22330);





const roles = {
    system: 'system',
    developer: 'system',
    user: 'user',
    human: 'user',
    assistant: 'assistant',
    model: 'assistant',
    ai: 'assistant',
    tool: 'tool',
    function: 'tool',
};
const keyReaders = Object.fromEntries(_formats_js__WEBPACK_IMPORTED_MODULE_3__/* .messageFormats */ .W.toReversed().flatMap(({ keys = {} }) => Object.entries(keys)));
const ignoredKeys = new Set(['role', 'content', 'parts', ..._formats_js__WEBPACK_IMPORTED_MODULE_3__/* .messageFormats */ .W.flatMap((each) => each.ignoredKeys ?? [])]);
const ignoredParts = new Set(_formats_js__WEBPACK_IMPORTED_MODULE_3__/* .messageFormats */ .W.flatMap((format) => format.ignoredParts ?? []));
const quoted = (value) => JSON.stringify((0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(value), 40));
function describe(noun, value) {
    if (!(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        return `${noun} that is not an object (${quoted(value)})`;
    if (_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .UNREAD */ .yn in value)
        return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(value[_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .UNREAD */ .yn]);
    const type = value.type ?? value.part_kind;
    if (type !== undefined)
        return `${noun} of type ${quoted(type)}`;
    return `${noun} with the keys ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(Object.keys(value).map(quoted), 4) || 'none'}`;
}
function readPart(written) {
    if (typeof written === 'string')
        return [(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .textPiece */ .SU)(written)];
    if (!(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(written))
        return undefined;
    const part = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutNulls */ .Le)(written);
    const type = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(part.type);
    return ignoredParts.has(type) ? [] : (0,_formats_js__WEBPACK_IMPORTED_MODULE_3__/* .firstReading */ .T)((format) => format.part?.(part, type));
}
const readParts = (parts) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(parts).flatMap((part) => readPart(part) ?? [(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownPiece */ .$9)(describe('a part', part))]);
const isEmpty = (value) => value === undefined || value === '' || (typeof value === 'object' && !Object.keys(value ?? {}).length);
/** LangChain repeats a call of `tool_calls` in the content, in the provider's spelling and not always whole. */
const repeats = (inContent, listedCall) => inContent.kind === 'call' &&
    listedCall.kind === 'call' &&
    inContent.call.name === listedCall.call.name &&
    ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(inContent.call.args) === (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(listedCall.call.args)
        ? !inContent.id || inContent.id === listedCall.id
        : inContent.id === listedCall.id && isEmpty(inContent.call.args));
/** A key that no format knows may be a timestamp, or may be where this framework keeps its calls or its text. */
function unknownKeys(message, pieces) {
    const hasNoTextOrCalls = !pieces.some((piece) => piece.kind === 'call' || (piece.kind === 'text' && piece.text));
    return Object.entries(message)
        .filter(([key, value]) => !ignoredKeys.has(key) && !(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(keyReaders, key) && !isEmpty(value))
        .filter(([key, value]) => typeof value === 'object' ||
        (typeof value === 'string' && (hasNoTextOrCalls || /tool|call|function|action/i.test(key))))
        .map(([key]) => (0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownPiece */ .$9)(`an assistant message with the key ${quoted(key)}`));
}
function assistantPieces(message, content) {
    const fromKeys = Object.entries(message).flatMap(([key, value]) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(keyReaders, key)?.(value, message, readParts) ?? []);
    const pieces = [...content.filter((piece) => !fromKeys.some((other) => repeats(piece, other))), ...fromKeys];
    return [...pieces, ...unknownKeys(message, pieces)];
}
function toolPieces(message, content) {
    const id = message.tool_call_id ?? message.toolCallId;
    if (id === undefined && (!content.length || content.some(({ kind }) => kind === 'result' || kind === 'call')))
        return content;
    const error = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(message.error, 'message') ?? message.error;
    const name = message.name ?? message.tool_name ?? message.function;
    return [
        (0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .resultPiece */ .ON)(id, name, error ?? message.content ?? message.parts, error !== undefined || message.status === 'error'),
    ];
}
/** Reads one message, or one item that stands between messages, in any known format. */
function readMessage(written) {
    const unknown = (what) => ({ role: 'assistant', pieces: [(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownPiece */ .$9)(what)] });
    if (!(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(written))
        return unknown(describe('a message', written));
    const item = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutNulls */ .Le)(written);
    const rewritten = 'role' in item ? item : (0,_formats_js__WEBPACK_IMPORTED_MODULE_3__/* .firstReading */ .T)((format) => format.message?.(item));
    if (!rewritten) {
        const pieces = readPart(item);
        // Text with no role may be anyone's.
        if (!pieces || isEmpty(item) || pieces.some(({ kind }) => kind === 'text'))
            return unknown(describe('a message', item));
        return { role: pieces.length && pieces.every(({ kind }) => kind === 'result') ? 'tool' : 'assistant', pieces };
    }
    const message = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutNulls */ .Le)(rewritten);
    const role = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(roles, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(message.role).toLowerCase());
    if (!role)
        return unknown(`a message with the role ${quoted(message.role)}`);
    // A UI message of AI SDK 4 repeats the text of its parts as its content.
    const inParts = readParts(message.parts);
    const repeated = typeof message.content === 'string' && joinText(inParts).includes(message.content);
    const content = [...(repeated && inParts.length ? [] : readParts(message.content)), ...inParts];
    if (role === 'assistant')
        return { role, pieces: assistantPieces(message, content) };
    if (role === 'tool')
        return { role, pieces: toolPieces(message, content) };
    // What else a user or the system sent is not the agent's doing, so it need not be understood.
    const pieces = content.filter(({ kind }) => kind !== 'unknown');
    return { role: pieces.some(({ kind }) => kind === 'result') ? 'tool' : role, pieces };
}
/** Adjacent text parts are one text, as streams and citations split it anywhere. Text on either side of a call is not. */
const joinText = (pieces) => pieces.reduce((all, piece, index) => {
    if (piece.kind !== 'text')
        return all;
    return all && pieces[index - 1]?.kind !== 'text' ? `${all}\n${piece.text}` : all + piece.text;
}, '');


/***/ }),

/***/ 96441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ readToolCall)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _messages_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91310);


function readSeconds(call) {
    const milliseconds = call.durationMs ?? call.duration_ms ?? call.latencyMs ?? call.latency_ms;
    if (typeof call.seconds === 'number' && call.seconds >= 0)
        return call.seconds;
    return typeof milliseconds === 'number' && milliseconds >= 0 ? milliseconds / 1000 : undefined;
}
/** One entry of a list of tool calls, in our shape or a vendor's. */
function readToolCall(raw) {
    if (typeof raw === 'string')
        return { name: raw };
    if (!(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(raw))
        return undefined;
    const call = [raw.function, raw.custom].find(_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv) ?? raw;
    // Inspect has the name under `function`.
    const name = call.name ?? call.toolName ?? call.tool_name ?? call.function;
    if (typeof name !== 'string')
        return undefined;
    return {
        name,
        args: (0,_messages_format_js__WEBPACK_IMPORTED_MODULE_1__/* .readArguments */ .lR)(call.args ?? call.arguments ?? call.input ?? call.parameters ?? call.input_parameters),
        result: raw.result ?? raw.output,
        error: raw.error ?? undefined,
        seconds: readSeconds(raw),
    };
}


/***/ }),

/***/ 29998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DH: () => (/* binding */ decoded),
/* harmony export */   PA: () => (/* binding */ tryExactJson),
/* harmony export */   UV: () => (/* binding */ restoreSpellings),
/* harmony export */   Vp: () => (/* binding */ losesDigits)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);


/** A whole number with more digits than a floating-point number keeps, such as a 20-digit id. */
const losesDigits = (spelling) => /^-?\d{16,}$/.test(spelling) && String(Number(spelling)) !== spelling;
/** Replaces the chosen numbers in `root`, which was parsed from `text`, with their spellings. */
function restoreSpellings(root, text, keeps) {
    const holder = { root };
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(text, {
        onLiteralValue(value, offset, length, _line, _column, formatPath) {
            const spelling = text.slice(offset, offset + length);
            if (typeof value !== 'number' || String(value) === spelling || !keeps(spelling, formatPath()))
                return;
            const path = ['root', ...formatPath()];
            const key = path.pop() ?? '';
            const parent = path.reduce((above, step) => above?.[step], holder);
            if (parent?.[key] === value)
                parent[key] = spelling;
        },
    });
    return holder.root;
}
/** As `tryJson`, but a whole number that would be rounded comes as text with all its digits. */
function tryExactJson(text) {
    const value = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tryJson */ .MR)(text);
    if (value === undefined || !/(?<![\d."])\d{16}/.test(text) || (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tooDeep */ .DI)(value))
        return value;
    return restoreSpellings(value, text, losesDigits);
}
/** The value that a string holds as JSON, or else the value itself. */
const decoded = (value) => typeof value === 'string' ? (tryExactJson(value) ?? value) : value;


/***/ }),

/***/ 73172:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ canonical),
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   BC: () => (/* binding */ shortHash),
/* harmony export */   DD: () => (/* binding */ asList),
/* harmony export */   DI: () => (/* binding */ tooDeep),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Le: () => (/* binding */ withoutNulls),
/* harmony export */   MR: () => (/* binding */ tryJson),
/* harmony export */   Qv: () => (/* binding */ objectsIn),
/* harmony export */   YH: () => (/* binding */ sortedGroups),
/* harmony export */   ZV: () => (/* binding */ own),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   mA: () => (/* binding */ caseLines),
/* harmony export */   sc: () => (/* binding */ sha256),
/* harmony export */   to: () => (/* binding */ mapStrings),
/* harmony export */   z4: () => (/* binding */ byText)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52034);


const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const asList = (value) => value === undefined ? [] : Array.isArray(value) ? value : [value];
const objectsIn = (value) => (Array.isArray(value) ? value.filter(isObject) : []);
const asText = (value) => typeof value === 'string' ? value : value === undefined ? '' : JSON.stringify(value);
/** Looks up a name that users chose, which may well be `constructor`. */
const own = (table, name) => table && Object.hasOwn(table, name) ? table[name] : undefined;
function withoutNulls(value) {
    const absent = (item) => item === null || item === undefined;
    return Object.values(value).some(absent)
        ? Object.fromEntries(Object.entries(value).filter(([, item]) => !absent(item)))
        : value;
}
function tryJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Follows a dotted path. `.` is the value itself, and a key that has dots in it wins over a nested one. */
function valueAt(value, path) {
    if (path === '.')
        return value;
    if (typeof value !== 'object' || value === null)
        return undefined;
    const table = value;
    const dot = path.indexOf('.');
    if (Object.hasOwn(table, path) || dot < 0)
        return own(table, path);
    return valueAt(own(table, path.slice(0, dot)), path.slice(dot + 1));
}
/** Copies a value with each string changed. `key` is the nearest object key above the string. */
function mapStrings(value, change, key = '') {
    if (typeof value === 'string')
        return change(value, key);
    if (Array.isArray(value))
        return value.map((item) => mapStrings(item, change, key));
    if (!isObject(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapStrings(item, change, name)]));
}
function tooDeep(value, room = _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.nesting) {
    if (typeof value !== 'object' || value === null)
        return false;
    return room === 0 || Object.values(value).some((item) => tooDeep(item, room - 1));
}
/** Order by code unit, which unlike `localeCompare` is the same on every machine. */
const byText = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
/** JSON with sorted keys, so that equal values give equal text. */
function canonical(value) {
    if (Array.isArray(value))
        return value.some((item) => typeof item === 'object' && item !== null && (!Array.isArray(item) || item.length))
            ? `[${value.map(canonical).join(',')}]`
            : JSON.stringify(value);
    if (!isObject(value))
        return value === undefined ? 'null' : JSON.stringify(value);
    let members = '';
    for (const key of Object.keys(value).sort())
        if (value[key] !== undefined)
            members += `,${JSON.stringify(key)}:${canonical(value[key])}`;
    return `{${members.slice(1)}}`;
}
const sha256 = (data) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', data);
const shortHash = (value) => sha256(canonical(value)).slice(0, 12);
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
const distinct = (items) => [...new Set(items)];
/** A JSON object whose `cases` stand one to a line, in pieces, so that no one string has to hold it all. */
function* caseLines({ cases, ...head }) {
    yield '{\n';
    for (const [key, value] of Object.entries(head)) {
        if (value !== undefined)
            yield `  ${JSON.stringify(key)}: ${JSON.stringify(value)},\n`;
    }
    yield '  "cases": [\n';
    for (const [index, item] of cases.entries())
        yield `    ${JSON.stringify(item)}${index < cases.length - 1 ? ',' : ''}\n`;
    yield '  ]\n}\n';
}
const sortedGroups = (items, keyOf) => [...groupBy(items, keyOf)].sort(([a], [b]) => byText(a, b));


/***/ }),

/***/ 52034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ limits),
/* harmony export */   MB: () => (/* binding */ MB),
/* harmony export */   s: () => (/* binding */ DAY_MS)
/* harmony export */ });
const MB = 1024 * 1024;
const DAY_MS = 86_400_000;
/** Every size past which input is refused or shortened. docs/limits.md states them for users. */
const limits = {
    replyBytes: 16 * MB,
    caseFileBytes: 64 * MB,
    yamlFileBytes: 8 * MB,
    dataFileBytes: 256 * MB,
    resultsBytes: 2000 * MB,
    gatewayBodyBytes: 32 * MB,
    callCacheBytes: 500 * MB,
    /** Shorter values turn up in ordinary text. */
    shortestSecret: 8,
    nesting: 100,
    yamlAliases: 10_000,
    yamlValues: 5_000_000,
    patternSeconds: 2,
    trialsPerCase: 1000,
    /** Of a simulated conversation. */
    turns: 200,
    concurrency: 256,
    timeoutSeconds: 86_400,
    retryAfterSeconds: 300,
    shownCharacters: 2000,
    reasonCharacters: 600,
    transcriptBytes: 8 * MB,
};


/***/ }),

/***/ 67497:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   IL: () => (/* binding */ freeName),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   MP: () => (/* binding */ escapePattern),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   WR: () => (/* binding */ points),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   h: () => (/* binding */ suggestion),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   r7: () => (/* binding */ shellWord),
/* harmony export */   vj: () => (/* binding */ amount)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

const number = (value) => String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
const count = (n, one, many = `${one}s`) => `${number(n)} ${n === 1 ? one : many}`;
/** Never rounds an imperfect rate to 100%, or one above nothing to 0%. */
function percent(rate) {
    const whole = Math.round(rate * 100);
    if (whole === 100 && rate < 1 - 1e-9)
        return `${Math.floor(rate * 1000) / 10}%`;
    if (whole === 0 && rate > 1e-9)
        return `${Math.ceil(rate * 1000) / 10}%`;
    return `${whole}%`;
}
const points = (share) => {
    const size = Number((Math.abs(share) * 100).toFixed(1));
    return `${size} ${size === 1 ? 'point' : 'points'}`;
};
const dollars = (cost) => `$${cost >= 1 ? cost.toFixed(2) : Number(cost.toPrecision(3))}`;
function clip(text, most) {
    if (text.length <= most)
        return text;
    // A slice would keep the whole original alive; the round trip through bytes makes a copy.
    return Buffer.from(`${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`).toString();
}
function listed(items, most = 8) {
    const rest = items.length - most;
    return items.slice(0, most).join(', ') + (rest > 0 ? ` and ${number(rest)} more` : '');
}
function nearest(word, known) {
    const start = word.slice(0, 100).toLowerCase();
    let best;
    // Past this many edits, a guess would only mislead.
    let least = Math.ceil(start.length / 3) + 1;
    for (const candidate of known) {
        const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(start, candidate.toLowerCase());
        if (edits < least)
            [best, least] = [candidate, edits];
    }
    return best;
}
/** The end of a message about a name that does not exist. */
function suggestion(word, known) {
    const guess = nearest(word, known);
    return known.length ? `${guess ? `Did you mean "${guess}"? ` : ''}Known: ${listed(known, 25)}.` : 'There are none.';
}
const shellWord = (word) => /^[\w./:=,+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
const escapePattern = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
/** Takes a name that is still free: `tools`, then `tools-2`. */
function freeName(wanted, taken) {
    let name = wanted;
    for (let n = 2; taken.has(name); n++)
        name = `${wanted}-${n}`;
    taken.add(name);
    return name;
}
const duration = (seconds) => seconds < 90 ? `${Number(seconds.toPrecision(2))} s` : `${number(seconds / 60)} min`;
const amount = (metric, value) => ({ tokens: number, cost: dollars, seconds: duration })[metric](value);


/***/ }),

/***/ 25528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ validateStored),
/* harmony export */   O2: () => (/* binding */ strict),
/* harmony export */   ZW: () => (/* binding */ parseOr),
/* harmony export */   h9: () => (/* binding */ oneOrMore),
/* harmony export */   nx: () => (/* binding */ inside),
/* harmony export */   tf: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67497);




const inside = (parent, path, value) => ({
    value,
    at: (rest = []) => parent.at([...path, ...rest]),
});
/** An object that refuses unknown keys, naming the nearest right one. */
const strict = (shape) => zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej(shape, {
    error: (issue) => {
        if (issue.code !== 'unrecognized_keys')
            return undefined;
        const key = issue.keys[0] ?? '';
        return `unknown key "${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(key, 60)}". ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(key, Object.keys(shape))}`;
    },
});
const oneOrMore = (item) => zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([item, zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(item)]);
function explain(issues, above = []) {
    // A misspelt key also leaves the right one missing; the misspelling is the cause.
    const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
    if (!issue)
        return { path: above, pointer: above, message: 'is not valid' };
    const path = [...above, ...issue.path];
    if (issue.code === 'unrecognized_keys')
        return { path, pointer: [...path, ...issue.keys.slice(0, 1)], message: issue.message };
    let { message } = issue;
    if (issue.code === 'invalid_union' && issue.errors.length) {
        const mismatch = (branch) => branch.flatMap((each) => (each.code === 'invalid_type' && !each.path.length ? [each.expected] : []));
        const meant = issue.errors.find((branch) => !mismatch(branch).length);
        if (meant)
            return explain(meant, path);
        message = `expected ${issue.errors.flatMap(mismatch).join(' or ')}`;
    }
    message = message.replace(/^Invalid input: /, '');
    if (issue.input === undefined) {
        if (issue.code === 'invalid_type' || issue.code === 'invalid_union')
            message = `is missing (${message.replace(/, received.*/, '')})`;
    }
    else if (issue.code !== 'custom' && typeof issue.input !== 'object') {
        message += ` (found ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(JSON.stringify(issue.input), 60)})`;
    }
    return { path, pointer: path, message };
}
const usedBefore = new WeakSet();
/** Parses a value, or hands the first problem, in words, to `refuse`. */
function parseOr(schema, value, refuse) {
    // Most schemas parse one file, and compiling them would take longer than that does.
    const parsed = schema.safeParse(value, usedBefore.has(schema) ? undefined : { jitless: true });
    usedBefore.add(schema);
    if (parsed.success)
        return parsed.data;
    const { path, pointer, message } = explain(schema.safeParse(value, { reportInput: true }).error?.issues ?? []);
    throw refuse(path.length ? `${path.map(String).join('.')}: ${message}` : message, pointer);
}
const validate = (schema, { value, at }) => parseOr(schema, value, (message, path) => new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(message, at(path)));
/** Parses a file of ours. One from a later release is refused as that, not as a corrupt one. */
function validateStored(schema, document, what, newest = 1) {
    const version = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(document.value) ? document.value.schemaVersion : undefined;
    if (typeof version === 'number' && version > newest) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`this ${what} has the newer format ${(0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(version)}, and this release reads up to format ${newest}. Upgrade agent-evals.`, document.at(['schemaVersion']));
    }
    return parseOr(schema, document.value, (message, path) => new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`this is not a valid ${what}: ${message}`, document.at(path)));
}


/***/ }),

/***/ 59923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ replySchema),
/* harmony export */   x: () => (/* binding */ replyKeys)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

const toolCallSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** For a tool that is built into OpenAI's Responses API, the type of its item, such as `web_search_call`. */
    item: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    args: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    result: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    error: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    /** How long the tool took, where that is known. */
    seconds: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    agent: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    input: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    output: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    context: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()).optional(),
    toolCalls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(toolCallSchema).optional(),
});
/** `input` includes the cached tokens. */
const usageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ input: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), output: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), cacheRead: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), cacheWrite: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() });
const singleReplySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    output: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    /** What else the agent said: in earlier turns, and between its tool calls. */
    earlier: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()).optional(),
    toolCalls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(toolCallSchema).optional(),
    /** Further calls that the gateway saw a model ask for. They count against a ban, and for nothing else. */
    requestedCalls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(toolCallSchema).optional(),
    /** For each key that may be incomplete, the first thing in the reply that was not understood. */
    unread: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ output: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), earlier: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), toolCalls: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })
        .partial()
        .optional(),
    messages: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()).optional(),
    usage: usageSchema.optional(),
    tokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable(),
    cost: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable(),
    model: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    context: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()).optional(),
    skills: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    finished: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    steps: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(stepSchema).optional(),
    traceId: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    criteria: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()).optional(),
});
const turnSchema = singleReplySchema
    .omit({ messages: true })
    .extend({ input: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), seconds: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional() });
/** A reply as graders see it, whatever shape it came in. A key is absent where the agent reported nothing. */
const replySchema = singleReplySchema.extend({ turns: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(turnSchema).optional() });
/** Every key that has a meaning in an agent's reply. */
const replyKeys = [
    ...Object.keys(singleReplySchema.omit({ earlier: true, unread: true, requestedCalls: true }).shape),
    'pass',
    'tool_calls',
    'trace_id',
];


/***/ }),

/***/ 49419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ex: () => (/* binding */ JOURNAL),
/* harmony export */   Gh: () => (/* binding */ cacheFigures),
/* harmony export */   J6: () => (/* binding */ journalHeadSchema),
/* harmony export */   JD: () => (/* binding */ totalSpend),
/* harmony export */   Kk: () => (/* binding */ sumSpend),
/* harmony export */   LZ: () => (/* binding */ journalLineSchema),
/* harmony export */   OB: () => (/* binding */ whyNot),
/* harmony export */   WI: () => (/* binding */ trialSchema),
/* harmony export */   Xe: () => (/* binding */ JOURNAL_HEAD),
/* harmony export */   Y0: () => (/* binding */ simulatorSchema),
/* harmony export */   eJ: () => (/* binding */ COMPLETED),
/* harmony export */   gK: () => (/* binding */ cacheMissSchema),
/* harmony export */   o7: () => (/* binding */ countConversations),
/* harmony export */   so: () => (/* binding */ completed),
/* harmony export */   vo: () => (/* binding */ lessSaved),
/* harmony export */   zB: () => (/* binding */ crashed)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _reply_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59923);


/** The grade that a crashed, timed-out or unfinished trial fails. */
const COMPLETED = 'completed';
const gradeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    pass: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().nullable().describe('Null where the grader gave no verdict.'),
    score: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    step: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('The agent whose step was graded.'),
    turn: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional().describe('The turn that was graded, or in which the fault was found.'),
});
const spend = { tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable(), cost: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable() };
const cacheFigures = {
    modelCalls: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ live: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), cached: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr() })
        .optional()
        .describe('The calls that went through the gateway.'),
    saved: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc(spend).optional().describe('What the cached calls had cost when they were live.'),
};
const cacheMissSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ where: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), before: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), after: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
const simulatorSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    conversations: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().describe('How many were started.'),
    reviewed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    discarded: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().describe('Those in which the review found that the user had left the brief.'),
    failed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().describe('Those that ended because the simulated user or the review gave no usable answer.'),
    ...spend,
});
const trialShape = {
    trial: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(),
    planned: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['pass', 'fail', 'error']),
    error: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    grades: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(gradeSchema),
    ...spend,
    listCost: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()
        .optional()
        .describe('The cost before the provider’s discount for cached prompts, where that is known.'),
    cacheable: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe('Its cost depends on what the provider had cached.'),
    overhead: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc(spend)
        .optional()
        .describe('Spent besides the graded reply: judges, the simulated user, replays and failed tries.'),
    seconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    model: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    turns: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional().describe('In a conversation, how many messages the user sent.'),
    endedBy: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['user', 'maxTurns', 'script']).optional(),
    simulator: simulatorSchema.optional(),
    unfaithful: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('How the simulated user left the brief in the conversation that is kept.'),
    ...cacheFigures,
    modelSeconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional().describe('How long the agent waited for its models.'),
    cached: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe('All its model calls came from the cache.'),
    missed: cacheMissSchema
        .optional()
        .describe('How its first request that missed the cache differs from the stored one.'),
};
/** A trial as results.json holds it: long text is cut. */
const trialSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    ...trialShape,
    output: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(),
    tools: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
});
/** A line of trials.jsonl: the trial, whole. */
const journalLineSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1),
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    ...trialShape,
    hash: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('Of the case, when the trial was graded.'),
    given: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('A hash of what the agent was given.'),
    graders: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional().describe('The key of each grader, when the trial was graded.'),
    reply: _reply_js__WEBPACK_IMPORTED_MODULE_0__/* .replySchema */ .C.optional(),
    diff: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    log: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
const crashed = ({ grades }) => grades[0]?.name === COMPLETED;
const completed = (trial) => trial.status !== 'error' && !crashed(trial);
/** Why a trial did not pass, in one line. `counts` tells which grades decide the trial. */
function whyNot(trial, counts = () => true) {
    const grade = trial.status === 'fail' && trial.grades.find(({ name, pass }) => pass === false && counts(name));
    if (!grade)
        return trial.error ?? 'no reason was kept';
    return `\`${grade.name}\`: ${grade.reason ?? 'failed'}`;
}
const plus = (a, b) => (a === null ? b : a + (b ?? 0));
/** Unknown is not zero: the total is null where nothing is known, and the cost also where some tokens have no price. */
function totalSpend(parts) {
    const total = { tokens: null, cost: null };
    let unpriced = false;
    for (const part of parts) {
        if (!part)
            continue;
        total.tokens = plus(total.tokens, part.tokens);
        total.cost = plus(total.cost, part.cost);
        unpriced ||= Boolean(part.tokens) && part.cost === null;
    }
    return unpriced ? { ...total, cost: null } : total;
}
function lessSaved(counted, saved) {
    const less = (all, part = null) => all && Math.max(0, Number((all - (part ?? 0)).toFixed(12)));
    return saved ? { tokens: less(counted.tokens, saved.tokens), cost: less(counted.cost, saved.cost) } : counted;
}
/** What was really paid. A trial's own figures count its cached calls too. */
function sumSpend(trials) {
    const parts = [];
    for (const trial of trials)
        if (trial.saved)
            parts.push(lessSaved(totalSpend([trial, trial.overhead]), trial.saved));
        else
            parts.push(trial, trial.overhead);
    return totalSpend(parts);
}
function countConversations(trials) {
    const all = trials.map(({ simulator }) => simulator).filter((figures) => figures !== undefined);
    const total = (key) => all.reduce((sum, each) => sum + each[key], 0);
    return {
        conversations: total('conversations'),
        reviewed: total('reviewed'),
        discarded: total('discarded'),
        failed: total('failed'),
        ...totalSpend(all),
    };
}
const JOURNAL = 'trials.jsonl';
const JOURNAL_HEAD = 'run.json';
const filtersSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ subset: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), categories: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), cases: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) })
    .partial();
/** run.json: what the trials beside it are trials of. */
const journalHeadSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1),
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    suite: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    dataset: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    asked: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .optional()
        .describe('A hash of what the agent is given in all cases. The first journals have none.'),
    commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    agent: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    uncommitted: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('A hash of the working tree’s changes to tracked files.'),
    selection: filtersSchema.extend({
        also: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(filtersSchema).optional().describe('Further selections, from the runs that were joined.'),
        trials: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional(),
        unjudged: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    }),
    cutShort: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe('Set by `regrade`: whether the run that gave the replies was cut short.'),
    finished: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
});


/***/ })

};
