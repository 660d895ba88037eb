export const id = 812;
export const ids = [812];
export const modules = {

/***/ 78677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PH: () => (/* binding */ parseEvents),
/* harmony export */   cK: () => (/* binding */ throwReportedError),
/* harmony export */   fp: () => (/* binding */ looksLikeEvents),
/* harmony export */   uQ: () => (/* binding */ joinEvents)
/* harmony export */ });
/* harmony import */ var eventsource_parser__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2309);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67497);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47730);
/* harmony import */ var _messages_formats_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22330);






const DONE = '[DONE]';
/** Whether text that nothing labels is server-sent events. */
const looksLikeEvents = (text) => /^(?:(?::|event:|id:|retry:).*\r?\n|\r?\n){0,20}data: ?[{"]/.test(text);
/** The data of each server-sent event: JSON where it is an object or a string, and otherwise its text. */
function parseEvents(text) {
    const events = [];
    const parser = (0,eventsource_parser__WEBPACK_IMPORTED_MODULE_5__/* .createParser */ .C)({
        onEvent({ event, data }) {
            const value = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tryJson */ .MR)(data);
            const parsed = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) || typeof value === 'string' ? value : data;
            if (event === 'error')
                events.push({ error: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(parsed, 'error') ?? (parsed || 'error') });
            else if ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(parsed) || !/^(ping|heartbeat|keep-?alive|done|end|close)$/.test(event ?? ''))
                events.push(parsed);
        },
    });
    parser.feed(`${text}\n\n`);
    return events;
}
function errorIn(event) {
    // A tool's error is part of a normal run.
    if ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(event.type).startsWith('tool-'))
        return undefined;
    const failed = ['error', 'abort', 'response.failed'].includes((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(event.type));
    return event.error || (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(event, 'response.error') || (failed ? event : undefined);
}
/** Throws what a stream, or a response with status 200, reports as its error. */
function throwReportedError(event) {
    const error = errorIn(event);
    if (error === undefined)
        return;
    const message = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(error, 'message') ?? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(error, 'errorText') ?? error);
    const status = [(0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(error, 'status'), (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(error, 'code')].find((code) => typeof code === 'number');
    throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .classify */ .L)({ message: `the response reported an error: ${message}`, status, kinds: [message], body: error });
}
function textAt(events, path) {
    const texts = events.map((event) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(event, path) ?? undefined).filter((text) => text !== undefined);
    if (texts.length && texts.every((text) => typeof text !== 'object'))
        return texts.map(_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1).join('');
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('unusable', `the stream's events have no text at "${path}", which \`agent.http.stream\` names. The first is ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(events[0]), 200)}`);
}
/** Joins the events of a stream: into text, or into the response that they spell out. `path` leads to each event's text. */
function joinEvents(all, path) {
    const events = all.filter((event) => event !== DONE);
    if (!events.length)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('unusable', 'the stream ended without giving anything.');
    const objects = events.filter(_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv);
    objects.forEach(throwReportedError);
    if (path)
        return textAt(events, path);
    if (events.every((event) => typeof event === 'string'))
        return events.join('');
    const stream = objects.length === events.length
        ? (0,_messages_formats_js__WEBPACK_IMPORTED_MODULE_4__/* .firstReading */ .T)(({ stream }) => (objects.some((event) => stream?.recognises(event)) ? stream : undefined))
        : undefined;
    if (!stream)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('unusable', `the events of the stream (text/event-stream, or a generator) are in no known format. The first is ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(objects[0] ?? events[0]), 150)}. Stream text, or give an HTTP agent \`stream: PATH\`, the path to each event's text.`);
    const response = stream.join(objects, events.length < all.length);
    if (response)
        return response;
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('transient', 'the stream ended before its last event.');
}


/***/ }),

/***/ 47730:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ classify)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_exact_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29998);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);



const spentQuota = new Set(['insufficient_quota', 'enforced_spend_limit_reached', 'billing_error']);
/** Anthropic reports an empty balance and a spend limit as a bad request. */
const spentBalance = /credit balance is too low|reached your specified (workspace )?API usage limits/i;
/** What providers call their own trouble where there is no status to tell it by, as in the middle of a stream. */
const providerTrouble = /^(overloaded(_error)?|api_error|rate_limit(_error|_exceeded)?|server_error|server_is_overloaded|timeout_error|(throttling|serviceUnavailable|internalServer|modelStreamError)Exception)$/i;
const lostConnection = new Set([
    ...[
        'ECONNRESET',
        'ECONNREFUSED',
        'ECONNABORTED',
        'ETIMEDOUT',
        'EAI_AGAIN',
        'ENOTFOUND',
        'EHOSTUNREACH',
        'ENETUNREACH',
    ],
    ...['UND_ERR_SOCKET', 'UND_ERR_CONNECT_TIMEOUT', 'UND_ERR_HEADERS_TIMEOUT', 'UND_ERR_BODY_TIMEOUT'],
    ...[
        'APIConnectionError',
        'ConnectionError',
        'NetworkError',
        'ConnectTimeout',
        'RemoteProtocolError',
        'ClientConnectionError',
        'gaierror',
    ],
]);
function codesIn(body) {
    const codes = [];
    const value = (0,_io_exact_json_js__WEBPACK_IMPORTED_MODULE_1__/* .decoded */ .DH)(body);
    if (!(0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .tooDeep */ .DI)(value))
        (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapStrings */ .to)(value, (text, key) => ['type', 'code', 'error_code'].includes(key) && codes.push(text));
    return codes;
}
function retryAfter(headers = {}) {
    const [milliseconds, written] = [headers['retry-after-ms'], headers['retry-after']];
    const readings = [
        Number(milliseconds || NaN) / 1000,
        Number(written || NaN),
        (Date.parse(written ?? '') - Date.now()) / 1000,
    ];
    const seconds = readings.find(Number.isFinite);
    return seconds === undefined ? undefined : Math.max(0, seconds);
}
/** Decides, for agents and judges alike, whose fault a failure is and whether another try can help. */
function classify({ message, status, kinds = [], headers, body, log, spent }) {
    // Some SDKs have the provider's error only as JSON in their message.
    const codes = [...kinds, ...codesIn(body ?? message.slice(message.indexOf('{')))];
    const details = { status, log, spent };
    const explained = typeof body === 'string' ? body : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .tooDeep */ .DI)(body) ? '' : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(body);
    if (status === 402 || codes.some((code) => spentQuota.has(code)) || spentBalance.test(message + explained))
        return new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('fatal', `the quota is spent: ${message}`, details);
    if (status === 401 || status === 403)
        return new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('fatal', `the key was refused (${status}): ${message}`, details);
    const busy = status !== undefined && status >= 400
        ? [408, 409, 429].includes(status) || (status >= 500 && status < 600)
        : codes.some((code) => providerTrouble.test(code));
    if (!busy && !codes.some((code) => lostConnection.has(code)))
        return new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('crash', message, details);
    return new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('transient', message, { ...details, retryAfter: retryAfter(headers) });
}


/***/ }),

/***/ 1055:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ readHttpBody)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_exact_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29998);
/* harmony import */ var _event_stream_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78677);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47730);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61735);





/** What an agent's HTTP response holds: text, JSON or a stream of events. A failure is a `CallError`. */
function readHttpBody({ status, headers, body }) {
    if (status < 200 || status > 299)
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .classify */ .L)({ message: `the agent answered ${status}: ${body}`, status, body, headers });
    const type = headers['content-type'] ?? '';
    if (type.includes('text/event-stream'))
        return { [_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .STREAM */ .dY]: (0,_event_stream_js__WEBPACK_IMPORTED_MODULE_2__/* .parseEvents */ .PH)(body) };
    const value = (0,_io_exact_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tryExactJson */ .PA)(body);
    if (/ndjson|jsonl/.test(type)) {
        const lines = body.split('\n').filter((line) => line.trim());
        // One line may be a whole reply.
        if (lines.length !== 1)
            return { [_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .STREAM */ .dY]: lines.map((line) => (0,_io_exact_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tryExactJson */ .PA)(line) ?? line) };
    }
    if (!type.includes('json'))
        return typeof value === 'object' ? value : body;
    if (value !== undefined)
        return value;
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('unusable', `the response is labelled as JSON and is not. It reads: ${JSON.stringify(body)}`);
}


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

/***/ 38456:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readHistory),
/* harmony export */   d: () => (/* binding */ lastUserText)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _read_message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50487);


const firstUnknown = (messages) => messages.flatMap(({ pieces }) => pieces).find((piece) => piece.kind === 'unknown')?.what;
function said(messages) {
    const own = messages.filter(({ role }) => role === 'assistant');
    const texts = own.flatMap(({ pieces }) => {
        const parts = pieces.flatMap((piece) => (piece.kind === 'text' ? piece.text : []));
        // Joining parts can hide where a word starts or ends, so they are also kept apart.
        return [(0,_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .joinText */ ._)(pieces), parts.join('\n')];
    });
    return { texts: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)(texts.filter((text) => text.trim())), unread: firstUnknown(own) };
}
/** A message that only calls tools, or only thinks, gives no answer. An empty message is an empty answer. */
function answerIn(turn) {
    const own = turn.filter(({ role }) => role === 'assistant');
    const index = own.findLastIndex(({ pieces }) => (0,_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .joinText */ ._)(pieces) !== '' ||
        (pieces.some(({ kind }) => kind === 'text') && !pieces.some(({ kind }) => kind === 'call')));
    const text = own.length ? (0,_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .joinText */ ._)(own[index]?.pieces ?? []) : undefined;
    return { text, unread: firstUnknown(own.slice(Math.max(0, index))) };
}
/** Gives each call the result that answered it. A result that answers no call tells of a call that was not seen. */
function pairCalls(pieces, isNew) {
    const toolCalls = [];
    const waiting = new Set();
    const byId = new Map();
    let callsUnread;
    const takeWaiting = (id, name) => {
        for (const piece of waiting) {
            const fits = id && piece.id ? piece.id === id : !name || piece.call.name === name;
            if (fits && waiting.delete(piece))
                return piece.call;
        }
        return undefined;
    };
    for (const piece of pieces) {
        if (piece.kind === 'call') {
            if (isNew(piece))
                toolCalls.push(piece.call);
            if (piece.id)
                byId.set(piece.id, piece.call);
            if (piece.call.result === undefined)
                waiting.add(piece);
        }
        if (piece.kind !== 'result')
            continue;
        let call = takeWaiting(piece.id, piece.name) ?? byId.get(piece.id ?? '');
        if (!call && !isNew(piece))
            continue;
        if (!call && piece.name)
            toolCalls.push((call = { name: piece.name }));
        if (!call)
            callsUnread ??= 'a tool result whose call is not among the messages';
        else if (piece.failed)
            call.error = piece.value ?? true;
        else
            call.result = piece.value;
    }
    return { toolCalls, callsUnread };
}
const identity = (piece) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(piece.kind === 'call' ? [piece.id, piece.call.name, piece.call.args] : piece);
/** How many messages at the start can be a history that was handed back: those up to the last user message, or a repeated start. */
function historyLength(written, messages, before) {
    const repeated = before.filter((list) => list.length < written.length && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(list) === (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(written.slice(0, list.length)));
    return Math.max(messages.findLastIndex(({ role }) => role === 'user'), ...repeated.map(({ length }) => length));
}
/**
 * Reads a list of messages. `before` holds the lists that the agent was given or has already returned in this trial.
 * What it only hands back from those is not its doing now, and is left out.
 */
function readHistory(written, before = []) {
    const all = written.map(_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .readMessage */ .H);
    const known = before.flat().flatMap((message) => (0,_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .readMessage */ .H)(message).pieces);
    const old = new Set(known);
    if (known.length) {
        const identities = new Set(known.map(identity));
        for (const { pieces } of all.slice(0, Math.max(0, historyLength(written, all, before))))
            for (const piece of pieces)
                if (identities.has(identity(piece)))
                    old.add(piece);
    }
    const messages = all.flatMap(({ role, pieces }) => {
        const fresh = pieces.filter((piece) => !old.has(piece));
        return role === 'assistant' && pieces.length && !fresh.length ? [] : [{ role, pieces: fresh }];
    });
    // A recorded conversation may end with the user's goodbye, which starts no turn.
    const lastOwn = messages.findLastIndex(({ role }) => role === 'assistant');
    const turnStart = messages.findLastIndex(({ role }, index) => role === 'user' && index < lastOwn) + 1;
    // An earlier call can be answered now, as after an approval.
    const earlierCalls = new Set(known.flatMap((piece) => (piece.kind === 'call' && piece.id) || []));
    const isNew = (piece) => !old.has(piece) && !(piece.kind === 'result' && earlierCalls.has(piece.id ?? ''));
    const { toolCalls, callsUnread } = pairCalls(all.flatMap(({ pieces }) => pieces), isNew);
    return {
        answer: answerIn(messages.slice(turnStart)),
        earlierTurns: said(messages.slice(0, turnStart)),
        lastTurn: said(messages.slice(turnStart)),
        toolCalls,
        callsUnread: firstUnknown(messages) ?? callsUnread,
        usage: messages.flatMap(({ pieces }) => pieces.flatMap((piece) => (piece.kind === 'usage' ? [piece.usage] : []))),
    };
}
function lastUserText(written) {
    const asked = written.map(_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .readMessage */ .H).filter(({ role }) => role === 'user');
    return asked.map(({ pieces }) => (0,_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .joinText */ ._)(pieces)).findLast(Boolean);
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

/***/ 61812:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ readReply)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(88532);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(49567);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52034);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67497);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25528);
/* harmony import */ var _schema_reply_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59923);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(61735);
/* harmony import */ var _messages_read_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38456);
/* harmony import */ var _tool_call_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96441);
/* harmony import */ var _unpack_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3012);
/* harmony import */ var _unread_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(92993);
/* harmony import */ var _unwrap_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(41705);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(19555);














const verdict = zod__WEBPACK_IMPORTED_MODULE_12__/* .literal */ .euz([true, false, 0, 1], 'must be true, false, 0 or 1').transform(Boolean);
const amount = zod__WEBPACK_IMPORTED_MODULE_12__/* .number */ .aig().min(0);
const passages = zod__WEBPACK_IMPORTED_MODULE_12__/* .unknown */ .L5J().transform((value) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(value));
const toolCall = zod__WEBPACK_IMPORTED_MODULE_12__/* .unknown */ .L5J().transform((raw, context) => {
    const call = (0,_tool_call_js__WEBPACK_IMPORTED_MODULE_7__/* .readToolCall */ .z)(raw);
    if (call)
        return call;
    context.issues.push({ code: 'custom', input: raw, message: 'a tool call needs a `name`' });
    return zod__WEBPACK_IMPORTED_MODULE_13__/* .NEVER */ .tm;
});
/** Python writes None, and JavaScript's agents use either spelling. */
const tidied = (value) => {
    if (!(0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
        return value;
    const { tool_calls: calls, trace_id: traceId, ...rest } = value;
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNulls */ .Le)({ ...rest, toolCalls: rest.toolCalls ?? calls, traceId: rest.traceId ?? traceId });
};
const step = zod__WEBPACK_IMPORTED_MODULE_12__/* .preprocess */ .vkY(tidied, zod__WEBPACK_IMPORTED_MODULE_12__/* .object */ .Ikc({
    agent: zod__WEBPACK_IMPORTED_MODULE_12__/* .string */ .YjP(),
    input: zod__WEBPACK_IMPORTED_MODULE_12__/* .unknown */ .L5J().optional(),
    output: zod__WEBPACK_IMPORTED_MODULE_12__/* .unknown */ .L5J().optional(),
    context: passages.optional(),
    toolCalls: zod__WEBPACK_IMPORTED_MODULE_12__/* .array */ .YOg(toolCall).optional(),
}));
const isUnread = (value) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) && _markers_js__WEBPACK_IMPORTED_MODULE_14__/* .UNREAD */ .yn in value;
const written = zod__WEBPACK_IMPORTED_MODULE_12__/* .object */ .Ikc({
    output: zod__WEBPACK_IMPORTED_MODULE_12__/* .unknown */ .L5J(),
    toolCalls: zod__WEBPACK_IMPORTED_MODULE_12__/* .preprocess */ .vkY((list) => (Array.isArray(list) ? list.filter((call) => !isUnread(call)) : list), zod__WEBPACK_IMPORTED_MODULE_12__/* .array */ .YOg(toolCall)),
    messages: zod__WEBPACK_IMPORTED_MODULE_12__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_12__/* .unknown */ .L5J()),
    usage: zod__WEBPACK_IMPORTED_MODULE_12__/* .unknown */ .L5J(),
    tokens: amount,
    cost: amount,
    model: zod__WEBPACK_IMPORTED_MODULE_12__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_12__/* .unknown */ .L5J(),
    context: passages,
    skills: zod__WEBPACK_IMPORTED_MODULE_12__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_12__/* .string */ .YjP()),
    finished: zod__WEBPACK_IMPORTED_MODULE_12__/* .boolean */ .zMY(),
    steps: zod__WEBPACK_IMPORTED_MODULE_12__/* .array */ .YOg(step),
    traceId: zod__WEBPACK_IMPORTED_MODULE_15__/* .string */ .Yj(),
    criteria: zod__WEBPACK_IMPORTED_MODULE_12__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_12__/* .string */ .YjP(), verdict),
    pass: verdict,
})
    .partial();
const unusable = (message) => new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('unusable', message);
function mapFields(raw, fields) {
    const ours = Object.entries(raw).filter(([key]) => _schema_reply_js__WEBPACK_IMPORTED_MODULE_5__/* .replyKeys */ .x.includes(key));
    const theirs = Object.entries(fields).flatMap(([key, path]) => _schema_reply_js__WEBPACK_IMPORTED_MODULE_5__/* .replyKeys */ .x.includes(key) ? [[key, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(raw, path)]] : []);
    if (theirs.length && theirs.every(([, value]) => value === undefined)) {
        throw unusable(`the reply has none of the keys that \`agent.fields\` maps. It has: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(Object.keys(raw))}.`);
    }
    return Object.fromEntries([...ours, ...theirs]);
}
/** The reply's own keys, and the response that it is or that it has as its output. */
function splitReply(raw, { fields, streamPath }) {
    const outer = (0,_unpack_js__WEBPACK_IMPORTED_MODULE_8__/* .unpack */ .l1)(raw, { streamPath, mapped: fields !== undefined });
    if ('response' in outer)
        return { keys: {}, response: outer.response };
    if (outer.value === undefined || outer.value === null)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('crash', 'the agent returned nothing. Return its answer as text, or as `{ output }`.');
    if (!(0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(outer.value))
        return { keys: { output: outer.value } };
    const keys = fields ? mapFields(outer.value, fields) : outer.value;
    const others = Object.keys(keys).filter((key) => !_schema_reply_js__WEBPACK_IMPORTED_MODULE_5__/* .replyKeys */ .x.includes(key));
    if (others.length === Object.keys(keys).length)
        return { keys: { output: keys } };
    if (others.length && !['output', 'messages', 'criteria', 'pass'].some((key) => key in keys)) {
        const named = (0,_unread_js__WEBPACK_IMPORTED_MODULE_9__/* .findUnread */ .T)(keys)?.what ?? (0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(others);
        throw unusable(`the reply mixes keys of ours with others (${named}). Wrap the answer in \`output\`.`);
    }
    if (!(0,_unpack_js__WEBPACK_IMPORTED_MODULE_8__/* .isWrapped */ .Yu)(keys.output))
        return { keys };
    const inner = (0,_unpack_js__WEBPACK_IMPORTED_MODULE_8__/* .unpack */ .l1)(keys.output);
    if ('value' in inner)
        return { keys: { ...keys, output: inner.value } };
    return { keys: { ...keys, output: undefined }, response: inner.response };
}
/** What the steps report between them, where the reply does not say it for the whole. */
function fromSteps(parts) {
    return parts?.some(Boolean) ? parts.flatMap((part) => part ?? []) : undefined;
}
const NO_ANSWER = 'messages with none from the assistant';
const ONE_CALL = 'one model response from a service, which does not show the tools that the service ran itself';
/** Turns whatever an agent returned into a `Reply`. What was not understood is named under `unread`. */
function readReply(raw, options = {}) {
    if ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tooDeep */ .DI)(raw))
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('crash', `the reply is nested more than ${_io_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .limits */ .F.nesting} levels deep, which is the limit.`);
    const { keys, response } = splitReply(raw, options);
    const inherited = response && {
        messages: response.messages,
        usage: response.usage,
        model: response.model,
        finished: response.finished,
    };
    const given = tidied(inherited ? { ...inherited, ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNulls */ .Le)(keys) } : keys);
    const { usage, pass, ...reply } = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .parseOr */ .ZW)(written, given, (message) => unusable(`the reply is not valid: ${message}`));
    const { messages, steps } = reply;
    const history = messages && (0,_messages_read_history_js__WEBPACK_IMPORTED_MODULE_6__/* .readHistory */ .L)(messages, options.before);
    // LangGraph keeps a structured answer beside the messages.
    const stated = reply.output ?? response?.answer ?? (messages && (keys.structuredResponse ?? keys.structured_response));
    const hidden = (0,_unread_js__WEBPACK_IMPORTED_MODULE_9__/* .findUnread */ .T)(stated ?? steps?.at(-1)?.output);
    const text = history && (history.answer.text ?? (response ? '' : undefined));
    const clean = (value) => (options.unwrap && typeof value === 'string' ? (0,_unwrap_js__WEBPACK_IMPORTED_MODULE_10__/* .unwrap */ .oA)(value) : value);
    const output = clean(hidden?.rest ?? stated ?? (history ? text : steps?.at(-1)?.output));
    // An agent that states its output has said what its user sees of the last turn.
    const others = history ? [history.earlierTurns, ...(reply.output === undefined ? [history.lastTurn] : [])] : [];
    const earlier = others.flatMap(({ texts }) => texts.map(clean)).filter((each) => each !== output);
    const unread = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNulls */ .Le)({
        output: hidden?.whole
            ? hidden.what
            : (stated ?? undefined) === undefined && history
                ? (history.answer.unread ?? (text === undefined ? NO_ANSWER : undefined))
                : undefined,
        earlier: hidden?.what ?? others.find((said) => said.unread)?.unread,
        toolCalls: reply.toolCalls
            ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(given.toolCalls).find(isUnread), _markers_js__WEBPACK_IMPORTED_MODULE_14__/* .UNREAD */ .yn)) || undefined
            : (history?.callsUnread ?? (options.remote && response?.oneCall ? ONE_CALL : undefined)),
        state: (0,_unread_js__WEBPACK_IMPORTED_MODULE_9__/* .findUnread */ .T)(reply.state)?.what,
    });
    const used = usage ?? history?.usage;
    const counted = (0,_usage_js__WEBPACK_IMPORTED_MODULE_11__/* .readUsage */ .k9)(used);
    return {
        ...reply,
        output,
        earlier: earlier.length ? earlier : undefined,
        toolCalls: reply.toolCalls ?? history?.toolCalls ?? fromSteps(steps?.map((each) => each.toolCalls)),
        unread: Object.keys(unread).length ? unread : undefined,
        context: reply.context ?? fromSteps(steps?.map((each) => each.context)),
        usage: counted.usage,
        tokens: reply.tokens ?? counted.tokens,
        cost: reply.cost ?? null,
        criteria: pass === undefined ? reply.criteria : { ...reply.criteria, pass },
        calls: counted.usage && (0,_usage_js__WEBPACK_IMPORTED_MODULE_11__/* .usageByCall */ .Ju)(used),
        statedCalls: reply.toolCalls ? true : undefined,
    };
}


/***/ }),

/***/ 96441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ readToolCall)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _messages_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91310);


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
    };
}


/***/ }),

/***/ 3012:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uk: () => (/* binding */ readResponse),
/* harmony export */   Yu: () => (/* binding */ isWrapped),
/* harmony export */   l1: () => (/* binding */ unpack)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _event_stream_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78677);
/* harmony import */ var _http_body_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1055);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61735);
/* harmony import */ var _messages_formats_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22330);





const isWrapped = (value) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && [_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .STREAM */ .dY, _markers_js__WEBPACK_IMPORTED_MODULE_4__/* .HTTP_RESPONSE */ .Bu, _markers_js__WEBPACK_IMPORTED_MODULE_4__/* .RESULT */ .Mr].some((key) => key in value);
/** A vendor's response, or a single message from the assistant. */
const readResponse = (value) => (0,_messages_formats_js__WEBPACK_IMPORTED_MODULE_3__/* .firstReading */ .T)((format) => format.response?.(value)) ??
    (value.role === 'assistant' && !('output' in value || 'messages' in value)
        ? { messages: [value], oneCall: true }
        : undefined);
/** With `mapped`, the suite says where the keys of a JSON reply are, so it is not taken for a vendor's response. */
function unpack(raw, options = {}) {
    if (typeof raw === 'string' && (0,_event_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikeEvents */ .fp)(raw))
        return unpack({ [_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .STREAM */ .dY]: (0,_event_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .parseEvents */ .PH)(raw) }, options);
    if (!(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(raw))
        return { value: raw };
    if ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(raw[_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .HTTP_RESPONSE */ .Bu]))
        return unpack((0,_http_body_js__WEBPACK_IMPORTED_MODULE_2__/* .readHttpBody */ .B)(raw[_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .HTTP_RESPONSE */ .Bu]), options);
    if ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(raw[_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .RESULT */ .Mr]))
        return { response: raw[_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .RESULT */ .Mr] };
    const events = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(raw, _markers_js__WEBPACK_IMPORTED_MODULE_4__/* .STREAM */ .dY);
    if (Array.isArray(events)) {
        const joined = (0,_event_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .joinEvents */ .uQ)(events, options.streamPath);
        // The pieces of a stream of text may themselves be server-sent events.
        return typeof joined === 'string' ? unpack(joined) : { response: joined };
    }
    const response = options.mapped ? undefined : readResponse(raw);
    if (!response)
        return { value: raw };
    (0,_event_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .throwReportedError */ .cK)(raw);
    return { response };
}


/***/ }),

/***/ 19555:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ju: () => (/* binding */ usageByCall),
/* harmony export */   k9: () => (/* binding */ readUsage),
/* harmony export */   vk: () => (/* binding */ addUsage)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);

const snakeCase = (path) => path.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
/** Vendors' SDKs spell the same key in camel case for JavaScript and in snake case for Python. */
const spellings = (...paths) => paths.flatMap((path) => [path, snakeCase(path)]);
const keys = {
    input: spellings('promptTokens', 'inputTokens', 'promptTokenCount', 'input'),
    output: spellings('completionTokens', 'outputTokens', 'candidatesTokenCount', 'output'),
    total: spellings('totalTokens', 'totalTokenCount'),
    // Counted within the input by their vendors.
    readWithin: spellings('promptTokensDetails.cachedTokens', 'inputTokensDetails.cachedTokens', 'cachedContentTokenCount', 'inputTokenDetails.cacheReadTokens', 'inputTokenDetails.cacheRead', 'cachedInputTokens', 'inputTokensDetails.cached_tokens', 'cacheReadTokens', 'cacheRead'),
    writeWithin: spellings('promptTokensDetails.cacheWriteTokens', 'inputTokensDetails.cacheWriteTokens', 'inputTokensDetails.cache_write_tokens', 'inputTokenDetails.cacheWriteTokens', 'inputTokenDetails.cacheCreation', 'cacheWriteTokens', 'cacheWrite'),
    // Counted beside the input or output.
    readBeside: spellings('cacheReadInputTokens', 'inputTokensCacheRead'),
    writeBeside: spellings('cacheCreationInputTokens', 'cacheWriteInputTokens', 'inputTokensCacheWrite'),
    toolPrompt: spellings('toolUsePromptTokenCount'),
    thoughts: spellings('thoughtsTokenCount'),
};
/** OpenAI Agents gives the details as a list, with an entry for each request. */
function figure(raw, paths) {
    for (const path of paths) {
        const [key = '', inner] = path.split('.');
        if (raw[key] === undefined)
            continue;
        const values = inner ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(raw[key]).map((each) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(each, inner)) : [raw[key]];
        const counts = values.filter((value) => typeof value === 'number' && value >= 0);
        if (counts.length)
            return counts.reduce((a, b) => a + b);
    }
    return undefined;
}
function oneUsage(raw) {
    const [input, output] = [figure(raw, keys.input), figure(raw, keys.output)];
    if (input === undefined && output === undefined)
        return undefined;
    const part = (name) => figure(raw, keys[name]) ?? 0;
    // Codex, and proxies that translate Anthropic's counts, use these names for counts that are already in the input.
    const included = ['prompt_tokens', 'inputTokenDetails', 'cached_input_tokens'].some((key) => key in raw);
    const allInput = (input ?? 0) + (included ? 0 : part('readBeside') + part('writeBeside')) + part('toolPrompt');
    return {
        input: allInput,
        // Some servers count thinking only in the total.
        output: Math.max((output ?? 0) + part('thoughts'), part('total') - allInput),
        cacheRead: Math.max(part('readWithin'), part('readBeside')),
        cacheWrite: Math.max(part('writeWithin'), part('writeBeside')),
    };
}
const addUsage = (a, b) => ({
    input: a.input + b.input,
    output: a.output + b.output,
    cacheRead: a.cacheRead + b.cacheRead,
    cacheWrite: a.cacheWrite + b.cacheWrite,
});
/** OpenAI Agents' total has the requests that it is made of. */
const listCalls = (raw) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(raw)
    .filter(_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)
    .flatMap((part) => {
    const requests = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(part.requestUsageEntries ?? part.request_usage_entries);
    return requests.length && requests.length === part.requests ? requests : [part];
});
const usageByCall = (raw) => listCalls(raw).flatMap((part) => {
    const usage = oneUsage(part);
    return usage ? [{ usage, model: typeof part.model === 'string' ? part.model : undefined }] : [];
});
/** Reads one usage object in any vendor's shape, or a list of them. A shape that is not known gives no tokens. */
function readUsage(raw) {
    const parts = listCalls(raw);
    if (!parts.length)
        return { tokens: null };
    const usages = parts.map(oneUsage);
    const counts = parts.map((part, index) => {
        const usage = usages[index];
        return usage ? usage.input + usage.output : figure(part, keys.total);
    });
    return {
        tokens: counts.every((tokens) => tokens !== undefined) ? counts.reduce((a, b) => a + b) : null,
        usage: usages.every((usage) => usage !== undefined) ? usages.reduce(addUsage) : undefined,
    };
}


/***/ })

};
