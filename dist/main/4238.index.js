export const id = 4238;
export const ids = [4238];
export const modules = {

/***/ 41552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ readTrajectory),
/* harmony export */   u: () => (/* binding */ isTrajectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88343);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _io_read_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1317);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25528);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(61735);








// The Agent Trajectory Interchange Format, which Harbor defines.
const content = zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullish() }))])
    .transform((parts) => (typeof parts === 'string' ? parts : parts.flatMap(({ text }) => text ?? []).join('')));
const figure = zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().min(0).nullish();
const reference = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ trajectory_id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullish(), trajectory_path: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullish() });
const result = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    source_call_id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullish(),
    content: content.nullish(),
    subagent_trajectory_ref: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(reference).nullish(),
});
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    source: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['system', 'user', 'agent']),
    message: content,
    tool_calls: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ tool_call_id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), function_name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), arguments: zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J().optional() }))
        .nullish(),
    observation: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ results: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(result) }).nullish(),
    metrics: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ prompt_tokens: figure, completion_tokens: figure, cached_tokens: figure, cost_usd: figure })
        .nullish(),
    is_copied_context: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().nullish(),
});
const trajectorySchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    schema_version: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^ATIF-v1\./, 'only version 1 of ATIF is read'),
    session_id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullish(),
    trajectory_id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullish(),
    agent: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ model_name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullish() }),
    steps: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(stepSchema).min(1),
    notes: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullish(),
    final_metrics: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        total_prompt_tokens: figure,
        total_completion_tokens: figure,
        total_cached_tokens: figure,
        total_cost_usd: figure,
        total_steps: figure,
    })
        .nullish(),
    continued_trajectory_ref: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullish(),
    subagent_trajectories: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J()).nullish(),
});
const isTrajectory = (value) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value) && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(value.schema_version).startsWith('ATIF-');
/** A reference is followed only to a file in the same folder, and only once. */
function readNeighbour(path, from, seen) {
    const file = path && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(from.at().file), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    if (!file || seen.has(file) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return undefined;
    seen.add(file);
    return (0,_io_read_json_js__WEBPACK_IMPORTED_MODULE_4__/* .readJson */ .V)(file);
}
/** A trajectory, and those in which it is continued. */
function readParts(source, seen) {
    const part = { ...(0,_io_validate_js__WEBPACK_IMPORTED_MODULE_5__/* .validate */ .tf)(trajectorySchema, source), source };
    const next = readNeighbour(part.continued_trajectory_ref, source, seen);
    return [part, ...(next ? readParts(next, seen) : [])];
}
const ownSteps = (parts) => parts.flatMap(({ steps }) => steps).filter((step) => !step.is_copied_context);
/** ATIF allows `total_steps` to differ from the steps only where `notes` says why. */
function findMissingPart(parts) {
    const { continued_trajectory_ref: next, final_metrics: totals, notes } = parts.at(-1) ?? {};
    if (next)
        return `it is continued in "${next}", which is not beside it`;
    const present = parts.flatMap(({ steps }) => steps).length;
    return !notes && present < (totals?.total_steps ?? 0)
        ? `it has ${present} of its ${(0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(totals?.total_steps)} steps`
        : undefined;
}
function callsInStep({ source, tool_calls: calls, observation }) {
    const results = observation?.results ?? [];
    if (source === 'agent' && !calls?.length && results.some((each) => each.content))
        return [{ [_markers_js__WEBPACK_IMPORTED_MODULE_7__/* .UNREAD */ .yn]: 'a step that has an observation, and no `tool_calls` to say what the agent did' }];
    // Terminus gives one observation for all the calls of a step.
    const shared = results.find((each) => !each.source_call_id);
    return (calls ?? []).map(({ tool_call_id: id, function_name: name, arguments: args }) => ({
        name,
        args,
        result: (results.find((each) => each.source_call_id === id) ?? shared)?.content,
    }));
}
/** The calls of the agent and of its subagents, with a mark wherever some may be missing. */
function listCalls(parts, seen) {
    const callsOf = (subagent) => {
        const its = subagent && readParts(subagent, seen);
        return its && !findMissingPart(its)
            ? listCalls(its, seen)
            : [{ [_markers_js__WEBPACK_IMPORTED_MODULE_7__/* .UNREAD */ .yn]: 'a subagent whose whole trajectory is not in the file or beside it' }];
    };
    return parts.flatMap((part) => {
        const embedded = (part.subagent_trajectories ?? []).map((value, index) => (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_5__/* .inside */ .nx)(part.source, ['subagent_trajectories', index], value));
        const ids = embedded.map(({ value }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value) && value.trajectory_id);
        const elsewhere = (step) => (step.observation?.results ?? [])
            .flatMap((each) => each.subagent_trajectory_ref ?? [])
            .filter(({ trajectory_id: id }) => !id || !ids.includes(id))
            .flatMap(({ trajectory_path: path }) => callsOf(readNeighbour(path, part.source, seen)));
        return [
            ...ownSteps([part]).flatMap((step) => [...callsInStep(step), ...elsewhere(step)]),
            ...embedded.flatMap(callsOf),
        ];
    });
}
function readSpend(parts) {
    const totals = parts.at(-1)?.final_metrics;
    const sum = (key) => {
        const figures = ownSteps(parts).flatMap(({ metrics }) => metrics?.[key] ?? []);
        return figures.length ? figures.reduce((a, b) => a + b) : undefined;
    };
    const usage = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutNulls */ .Le)({
        input: totals?.total_prompt_tokens ?? sum('prompt_tokens'),
        output: totals?.total_completion_tokens ?? sum('completion_tokens'),
        cacheRead: totals?.total_cached_tokens ?? sum('cached_tokens'),
    });
    return { usage, cost: totals?.total_cost_usd ?? sum('cost_usd') };
}
function readTrajectory(source) {
    const seen = new Set([source.at().file]);
    const parts = readParts(source, seen);
    const [first] = parts;
    const steps = ownSteps(parts);
    const id = first?.trajectory_id ?? first?.session_id ?? undefined;
    const input = first?.steps.find((step) => step.source === 'user')?.message;
    const answered = steps.findLast((step) => step.source !== 'system')?.source === 'agent';
    const missing = findMissingPart(parts) ?? (answered ? undefined : 'it ends before the agent answers');
    if (missing)
        return { id, input, reply: new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .RA('unusable', `the trajectory was cut short: ${missing}.`) };
    const messages = steps.map(({ source: role, message, tool_calls: calls }) => ({
        role: role === 'agent' ? 'assistant' : role,
        content: message,
        tool_calls: calls?.map((call) => ({ id: call.tool_call_id, name: call.function_name, arguments: call.arguments })),
    }));
    const reply = { messages, toolCalls: listCalls(parts, seen), model: first?.agent.model_name, ...readSpend(parts) };
    return { id, input, reply: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutNulls */ .Le)(reply) };
}


/***/ }),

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
/* harmony export */   GS: () => (/* binding */ MISSING_CALL),
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   ON: () => (/* binding */ resultPiece),
/* harmony export */   QH: () => (/* binding */ unknownPart),
/* harmony export */   SU: () => (/* binding */ textPiece),
/* harmony export */   W: () => (/* binding */ unknownEvents),
/* harmony export */   lR: () => (/* binding */ readArguments),
/* harmony export */   lV: () => (/* binding */ mayHoldCall),
/* harmony export */   m9: () => (/* binding */ answerToCall),
/* harmony export */   pU: () => (/* binding */ callPiece)
/* harmony export */ });
/* harmony import */ var _io_exact_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29998);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61735);



const optionalText = (value) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(value ?? '') || undefined;
const unknownPiece = (what) => ({ kind: 'unknown', what });
/** A part that is read as an unknown piece. */
const unknownPart = (what) => ({ [_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .UNREAD */ .yn]: what });
const isEmpty = (value) => value === undefined || value === '' || (typeof value === 'object' && !Object.keys(value ?? {}).length);
const callWords = /tool|call|function/i;
/** Whether something that no reader knows has a key or a type that speaks of a call. */
const mayHoldCall = (value) => typeof value === 'object' &&
    Object.entries(value ?? {}).some(([key, item]) => (!isEmpty(item) && callWords.test(key.endsWith('type') ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(item) : key)) || mayHoldCall(item));
/** Stands for the events that a stream's reader passed over, if one of them may hold a call. */
const unknownEvents = (events) => events.some(mayHoldCall) ? [unknownPart('an event of an unknown kind that may hold a tool call')] : [];
const MISSING_CALL = 'a response that stopped for a tool call which it does not show';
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
const resultPiece = (id, name, value, failed) => ({
    kind: 'result',
    id: optionalText(id),
    name: optionalText(name),
    value: unwrapResult(value),
    failed,
});
/** What a result adds to the call that it answers. */
const answerToCall = ({ value, failed }) => failed
    ? { error: value ?? true, unmarked: undefined }
    : { result: value, unmarked: failed === undefined || undefined };
/** Appends a streamed fragment to the text under `key`. */
function append(target, key, fragment) {
    if (typeof fragment === 'string')
        target[key] = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(target[key] ?? '') + fragment;
}


/***/ }),

/***/ 80667:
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
function readResult({ toolCallId, toolName, output, result, error, errorText, isError }) {
    const problem = error ?? errorText;
    if (problem !== undefined)
        return (0,format/* resultPiece */.ON)(toolCallId, toolName, problem, true);
    if (!(0,json/* isObject */.Gv)(output) || !/^(text|json|content|error-\w+)$/.test((0,json/* asText */.e1)(output.type)) || !('value' in output))
        return (0,format/* resultPiece */.ON)(toolCallId, toolName, output ?? result, isError === true);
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


const cutOff = ['max_tokens', 'model_context_window_exceeded', 'pause_turn', 'server_timeout'];
const isCall = ({ type }) => (0,json/* asText */.e1)(type).endsWith('tool_use');
function response({ type, role, content, incomplete_content: begun, usage, model, stop_reason: reason }) {
    if (type !== 'message' || role !== 'assistant' || !Array.isArray(content))
        return undefined;
    const blocks = [...content, ...(0,json/* objectsIn */.Qv)(begun).filter(isCall)];
    const missing = reason === 'tool_use' && !(0,json/* objectsIn */.Qv)(blocks).some(isCall) ? [(0,format/* unknownPart */.QH)(format/* MISSING_CALL */.GS)] : [];
    const messages = [{ role, content: [...blocks, ...missing] }];
    return { messages, usage, model, finished: !cutOff.includes(reason), oneCall: true };
}
const asObject = (value) => ((0,json/* isObject */.Gv)(value) ? (0,json/* withoutNulls */.Le)(value) : {});
/** A tool that the provider runs marks its error in the type of its content. */
const isFailedResult = (block) => block.is_error === true || /_tool(_result)?_error$/.test((0,json/* asText */.e1)((0,json/* valueAt */.fK)(block, 'content.type')));
const knownEvent = /^(message_(start|delta|stop)|content_block_(start|delta|stop)|error)$/;
function anthropic_join(events, _done, failed) {
    if (!failed && !events.some(({ type }) => type === 'message_stop'))
        return undefined;
    const content = [];
    const byIndex = new Map();
    let message = {};
    const usages = [];
    for (const event of events) {
        const { type, index, delta } = event;
        if (type === 'message_start') {
            message = { ...message, ...((0,json/* isObject */.Gv)(event.message) && event.message) };
            usages.push(asObject(message.usage));
            // With programmatic tool calling, the whole call is here and no block follows.
            for (const [at, block] of (0,json/* objectsIn */.Qv)((0,json/* valueAt */.fK)(event.message, 'content')).entries()) {
                const copy = { ...block };
                content.push(copy);
                byIndex.set(at, copy);
            }
        }
        if (type === 'message_delta') {
            message = { ...message, ...((0,json/* isObject */.Gv)(delta) && delta) };
            const soFar = usages.pop();
            if (soFar)
                usages.push({ ...soFar, ...asObject(event.usage) });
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
    const unknown = (0,format/* unknownEvents */.W)(events.filter(({ type }) => !knownEvent.test((0,json/* asText */.e1)(type))));
    return response({ ...message, type: 'message', role: 'assistant', content: [...content, ...unknown], usage: usages });
}
/** Anthropic's Messages API. */
const anthropic = {
    ignoredKeys: ['stop_reason', 'stop_sequence', 'stop_details', 'container', 'context_management', 'cache_control'],
    part(block, type) {
        if (/^(incomplete_)?(server_|mcp_)?tool_use$/.test(type))
            return [(0,format/* callPiece */.pU)(block.id ?? block.tool_use_id, block.name, (0,json/* asText */.e1)(block.partial_json) || block.input)];
        if (!type.endsWith('tool_result') || !('tool_use_id' in block))
            return undefined;
        return [(0,format/* resultPiece */.ON)(block.tool_use_id, undefined, block.content, isFailedResult(block))];
    },
    ignoredParts: [
        'thinking',
        'redacted_thinking',
        'image',
        'document',
        'container_upload',
        'mcp_tool_listing',
        'fallback',
    ],
    response,
    stream: { recognises: ({ type }) => type === 'message_start' || type === 'content_block_delta', join: anthropic_join },
};

;// CONCATENATED MODULE: ./src/formats/messages/bedrock.ts


const ignoredBlocks = [
    ...['reasoningContent', 'image', 'document', 'video', 'audio'],
    ...['cachePoint', 'guardContent', 'searchResult'],
];
const bedrock_cutOff = ['max_tokens', 'model_context_window_exceeded', 'malformed_model_output'];
function bedrock_response({ output, stopReason, usage, trace }) {
    const message = (0,json/* valueAt */.fK)(output, 'message');
    if (!(0,json/* isObject */.Gv)(message) || typeof stopReason !== 'string')
        return undefined;
    const showsCall = (0,json/* objectsIn */.Qv)(message.content).some(({ toolUse }) => toolUse);
    const missing = stopReason === 'malformed_tool_use' || (stopReason === 'tool_use' && !showsCall);
    return {
        messages: [...(missing ? [{ role: 'assistant', content: [(0,format/* unknownPart */.QH)(format/* MISSING_CALL */.GS)] }] : []), message],
        usage,
        model: (0,json/* valueAt */.fK)(trace, 'promptRouter.invokedModelId'),
        finished: !bedrock_cutOff.includes(stopReason),
        oneCall: true,
    };
}
/** Only a call and a result are announced. Text just begins. */
function joinBlocks(events) {
    const blocks = [];
    const byIndex = new Map();
    for (const event of (0,json/* objectsIn */.Qv)(events.map((each) => each.contentBlockStart ?? each.contentBlockDelta))) {
        const { contentBlockIndex: index, start, delta } = event;
        if ((0,json/* isObject */.Gv)(start) && Object.keys(start).length) {
            const block = structuredClone(start);
            if ((0,json/* isObject */.Gv)(block.toolUse))
                block.toolUse.input ??= '';
            blocks.push(block);
            byIndex.set(index, block);
        }
        for (const [key, value] of Object.entries((0,json/* isObject */.Gv)(delta) ? delta : {})) {
            const started = byIndex.get(index)?.[key];
            const last = blocks.at(-1);
            if (key === 'text' && last && 'text' in last)
                (0,format/* append */.BC)(last, 'text', value);
            else if (key === 'text')
                blocks.push({ text: value });
            else if (key === 'toolUse' && (0,json/* isObject */.Gv)(started))
                (0,format/* append */.BC)(started, 'input', (0,json/* asText */.e1)((0,json/* valueAt */.fK)(value, 'input') ?? ''));
            else if (key === 'toolResult' && (0,json/* isObject */.Gv)(started))
                started.content = [started.content ?? [], value].flat();
            else if (key !== 'citation' && !ignoredBlocks.includes(key))
                blocks.push((0,format/* unknownPart */.QH)('a streamed part of a block that did not start, or is of an unknown kind'));
        }
    }
    return blocks;
}
const isKnownEvent = (event) => Object.keys(event).some((key) => /^(message(Start|Stop)|contentBlock(Start|Delta|Stop)|metadata|error)$/.test(key));
function bedrock_join(events, _done, failed) {
    const last = (path) => events.map((event) => (0,json/* valueAt */.fK)(event, path)).findLast(Boolean);
    const content = [...joinBlocks(events), ...(0,format/* unknownEvents */.W)(events.filter((event) => !isKnownEvent(event)))];
    return bedrock_response({
        output: { message: { role: 'assistant', content } },
        stopReason: last('messageStop.stopReason') ?? (failed ? 'error' : undefined),
        usage: last('metadata.usage'),
        trace: last('metadata.trace'),
    });
}
/**
 * Amazon Bedrock's Converse API, whose shapes Nova's own bodies have too. A block has one key, which says what it is.
 * Text blocks are the same as Gemini's.
 */
const bedrock = {
    part(block) {
        const [key = '', other] = Object.keys(block);
        const value = block[key];
        if (other !== undefined || !(0,json/* isObject */.Gv)(value))
            return undefined;
        if (key === 'toolUse')
            return [(0,format/* callPiece */.pU)(value.toolUseId, value.name, value.input)];
        if (key === 'citationsContent')
            return (0,json/* objectsIn */.Qv)(value.content).map(({ text }) => (0,format/* textPiece */.SU)(text));
        if (key !== 'toolResult')
            return ignoredBlocks.includes(key) ? [] : undefined;
        const result = (0,json/* valueAt */.fK)(value.content, '0.json') ?? value.content;
        return [(0,format/* resultPiece */.ON)(value.toolUseId, undefined, result, value.status === 'error')];
    },
    response: bedrock_response,
    stream: { recognises: (event) => (0,json/* isObject */.Gv)(event.messageStart ?? event.contentBlockDelta), join: bedrock_join },
};

;// CONCATENATED MODULE: ./src/formats/messages/gemini-arguments.ts

const segment = /\.([^.[\]]+)|\[(\d+)\]|\['([^'\\]*)'\]|\["([^"\\]*)"\]/g;
function parsePath(path) {
    if (path.replace(segment, '') !== '$' || path.length > 500)
        return undefined;
    return [...path.matchAll(segment)].map(([, name, index, single, double]) => name ?? single ?? double ?? Number(index));
}
function changed(value, [key, ...rest], change) {
    if (key === undefined)
        return change(value);
    if (typeof key === 'string') {
        const table = (0,json/* isObject */.Gv)(value) ? value : {};
        return { ...table, [key]: changed((0,json/* own */.ZV)(table, key), rest, change) };
    }
    const list = Array.isArray(value) ? value : [];
    return list.toSpliced(key, 1, changed(list[key], rest, change));
}
/** A call that did not end, or has a path that is not understood, is left with arguments that are not known. */
function joinCall(fragments) {
    const { id, name } = fragments[0] ?? {};
    const unfinished = { id, name, willContinue: true };
    if (fragments.at(-1)?.willContinue)
        return unfinished;
    let args = Object.fromEntries(fragments.flatMap((each) => Object.entries((0,json/* isObject */.Gv)(each.args) ? each.args : {})));
    for (const { jsonPath, stringValue: text, numberValue, boolValue } of fragments.flatMap((each) => (0,json/* objectsIn */.Qv)(each.partialArgs))) {
        const path = parsePath((0,json/* asText */.e1)(jsonPath));
        if (!path)
            return unfinished;
        args = changed(args, path, (old) => typeof text === 'string' ? (0,json/* asText */.e1)(old) + text : (numberValue ?? boolValue ?? null));
    }
    return { id, name, args };
}
/** Puts one whole call in the place of the parts that it was streamed in. */
function joinStreamedCalls(parts) {
    const joined = [];
    let open;
    for (const part of parts) {
        const call = part.functionCall;
        if (!(0,json/* isObject */.Gv)(call)) {
            joined.push({ part });
            continue;
        }
        const fragments = open && !call.name ? open : [];
        if (fragments !== open)
            joined.push(call.willContinue || call.partialArgs ? { part, fragments } : { part });
        fragments.push(call);
        open = call.willContinue ? fragments : undefined;
    }
    return joined.map(({ part, fragments }) => (fragments ? { ...part, functionCall: joinCall(fragments) } : part));
}

;// CONCATENATED MODULE: ./src/formats/messages/gemini.ts



/** The Python SDK spells every key in snake case. */
const camelCased = (value) => Object.fromEntries(Object.entries(value).map(([key, item]) => [key.replace(/_[a-z]/g, (pair) => pair.charAt(1).toUpperCase()), item]));
const fields = (value) => ((0,json/* isObject */.Gv)(value) ? value : {});
const nothing = () => [];
/** `GOOGLE_SEARCH_WEB` is `google_search`, as in the other places that name it. */
const hostedName = (tool) => (0,json/* asText */.e1)(camelCased(fields(tool)).toolType)
    .toLowerCase()
    .replace(/_(web|image)$|^tool_type_unspecified$/, '');
function readCall(written) {
    const { id, name, args, willContinue, partialArgs } = camelCased(fields(written));
    return [(0,format/* callPiece */.pU)(id, name, willContinue || partialArgs ? undefined : (args ?? {}))];
}
const readers = {
    text: (text, { thought }) => (thought ? [] : [(0,format/* textPiece */.SU)(text)]),
    functionCall: readCall,
    toolCall: (call) => [(0,format/* callPiece */.pU)(fields(call).id, hostedName(call), fields(call).args)],
    toolResponse: (result) => [(0,format/* resultPiece */.ON)(fields(result).id, hostedName(result), fields(result).response)],
    audioTranscription: (transcription) => [(0,format/* textPiece */.SU)(fields(transcription).text ?? '')],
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
    mediaProcessing: nothing,
    speechMetadata: nothing,
    documentMetadata: nothing,
    spreadsheetMetadata: nothing,
    audioMetadata: nothing,
};
const toolsBySource = {
    web: 'google_search',
    image: 'google_search',
    maps: 'google_maps',
    retrievedContext: 'file_search',
};
/** The provider's own tools may show only in a candidate's metadata. */
function hostedCalls({ groundingMetadata, urlContextMetadata }) {
    const { webSearchQueries, imageSearchQueries, retrievalQueries, groundingChunks } = camelCased(fields(groundingMetadata));
    const chunks = (0,json/* objectsIn */.Qv)(groundingChunks).map(camelCased);
    const queries = [webSearchQueries, imageSearchQueries].flatMap((list) => list ?? []);
    const pages = (0,json/* objectsIn */.Qv)(camelCased(fields(urlContextMetadata)).urlMetadata).map(camelCased);
    const urls = pages.map(({ retrievedUrl }) => retrievedUrl);
    // A page that was fetched is listed as a source too.
    const sources = chunks.filter(({ web }) => !web || !pages.length);
    return [
        ...(queries.length ? [{ name: 'google_search', args: { queries }, result: chunks }] : []),
        ...(pages.length ? [{ name: 'url_context', args: { urls }, result: pages }] : []),
        ...sources.map((chunk) => ({
            name: Object.entries(toolsBySource).find(([key]) => chunk[key])?.[1],
            result: chunks,
        })),
        ...((0,format/* isEmpty */.Im)(retrievalQueries) ? [] : [{}]),
    ];
}
const isBlocked = (event) => Boolean(camelCased(fields(camelCased(event).promptFeedback)).blockReason);
function messageOf({ content, finishReason }) {
    const parts = joinStreamedCalls((0,json/* objectsIn */.Qv)((0,json/* valueAt */.fK)(content, 'parts')));
    const missing = /_CALLS?$/.test((0,json/* asText */.e1)(finishReason)) ? [(0,format/* unknownPart */.QH)(format/* MISSING_CALL */.GS)] : [];
    return { role: 'model', parts: [...missing, ...parts] };
}
function gemini_response(written) {
    const { candidates, usageMetadata: usage, modelVersion: model } = camelCased(written);
    const given = (0,json/* objectsIn */.Qv)(candidates).map(camelCased);
    // A blocked prompt gets no candidate, which is an empty answer.
    const all = !given.length && isBlocked(written) ? [{ finishReason: 'SAFETY' }] : given;
    if (!all[0] || !all.every(({ content, finishReason }) => (0,json/* valueAt */.fK)(content, 'parts') ?? finishReason))
        return undefined;
    // The Python SDK runs functions itself, and keeps the calls apart from the last response.
    const before = (0,json/* objectsIn */.Qv)(camelCased(written).automaticFunctionCallingHistory);
    const messages = [...before, ...all.map(messageOf).reverse()];
    const finished = all[0].finishReason !== 'MAX_TOKENS';
    return { messages, usage, model, hosted: all.flatMap(hostedCalls), finished, oneCall: true };
}
function gemini_join(written, _done, failed) {
    const events = written.map(camelCased);
    const chunks = events.flatMap(({ candidates }) => (0,json/* objectsIn */.Qv)(candidates)).map(camelCased);
    const stopped = failed === true || events.some(isBlocked) ? 'OTHER' : undefined;
    const finishReason = chunks.findLast((chunk) => chunk.finishReason)?.finishReason ?? stopped;
    if (!finishReason)
        return undefined;
    const parts = [
        ...chunks.flatMap(({ content }) => (0,json/* objectsIn */.Qv)((0,json/* valueAt */.fK)(content, 'parts'))),
        ...(0,format/* unknownEvents */.W)(events.filter(({ candidates, usageMetadata, error }) => !candidates && !usageMetadata && !error)),
    ];
    const last = (key) => events.findLast((event) => event[key])?.[key];
    const joined = gemini_response({
        candidates: [{ finishReason, content: { parts } }],
        usageMetadata: last('usageMetadata'),
        modelVersion: last('modelVersion'),
        automaticFunctionCallingHistory: last('automaticFunctionCallingHistory'),
    });
    return joined && { ...joined, hosted: chunks.flatMap(hostedCalls) };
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
    stream: { recognises: (event) => Array.isArray(event.candidates) || isBlocked(event), join: gemini_join },
};

;// CONCATENATED MODULE: ./src/formats/messages/gemini-interactions.ts


const isInteraction = ({ object, id, status, steps, output }) => object === 'interaction' ||
    (typeof id === 'string' &&
        typeof status === 'string' &&
        output === undefined &&
        Array.isArray(steps) &&
        (0,json/* objectsIn */.Qv)(steps).every((step) => 'type' in step && !('agent' in step)));
function gemini_interactions_response(interaction) {
    const { steps = [], outputs, status, usage, model, agent } = interaction;
    // An older version of the API has `outputs` of another shape.
    if (!isInteraction(interaction) || !Array.isArray(steps) || (outputs && !steps.length))
        return undefined;
    const waits = status === 'requires_action';
    const missing = waits && !(0,json/* objectsIn */.Qv)(steps).some(({ type }) => (0,json/* asText */.e1)(type).endsWith('_call'));
    return {
        messages: [...(missing ? [(0,format/* unknownPart */.QH)(format/* MISSING_CALL */.GS)] : []), ...steps],
        usage,
        model,
        // A managed agent has tools of its own, and need not show them.
        hosted: agent ? [{}] : [],
        finished: waits || status === 'completed',
        oneCall: true,
    };
}
function error(event) {
    const interaction = (0,json/* isObject */.Gv)(event.interaction) && event.event_type ? event.interaction : event;
    if (!event.event_type && !isInteraction(event))
        return undefined;
    const inStep = (0,json/* objectsIn */.Qv)([interaction.steps, event.step].flat()).find((step) => step.type === 'model_output' && step.error);
    const failed = interaction.status === 'failed' ? ((0,json/* objectsIn */.Qv)(interaction.errors)[0] ?? 'the interaction failed') : undefined;
    return inStep?.error ?? failed;
}
const ignoredDelta = /^(thought_(signature|summary)|text_annotation_delta|image|audio|video|document)$/;
function joinSteps(events) {
    const steps = [];
    const byIndex = new Map();
    for (const { event_type: kind, index, step: started, delta } of events) {
        if (kind === 'step.start') {
            const step = (0,json/* isObject */.Gv)(started) ? { ...started } : (0,format/* unknownPart */.QH)('a step that is not an object');
            steps.push(step);
            byIndex.set(index, step);
        }
        const type = (0,json/* asText */.e1)((0,json/* valueAt */.fK)(delta, 'type'));
        if (kind !== 'step.delta' || ignoredDelta.test(type))
            continue;
        const step = byIndex.get(index);
        if (step?.type === 'model_output' && type === 'text')
            (0,format/* append */.BC)(step, 'streamed', (0,json/* valueAt */.fK)(delta, 'text'));
        else if (step && type === 'arguments_delta' && (0,json/* asText */.e1)(step.type).endsWith('_call'))
            (0,format/* append */.BC)(step, 'streamed', (0,json/* valueAt */.fK)(delta, 'arguments'));
        else if (step?.type === type)
            Object.assign(step, delta);
        else
            steps.push((0,format/* unknownPart */.QH)('a streamed part of a step that did not start, or is of an unknown kind'));
    }
    return steps.map(({ streamed, ...step }) => {
        if (!streamed)
            return step;
        if (step.type !== 'model_output')
            return { ...step, arguments: streamed };
        return { ...step, content: [...(0,json/* objectsIn */.Qv)(step.content), { type: 'text', text: streamed }] };
    });
}
const gemini_interactions_knownEvent = /^(interaction\.(created|completed|status_update)|step\.(start|delta|stop)|error)$/;
function gemini_interactions_join(events, _done, failed) {
    const [first, last] = ['created', 'completed'].map((name) => events
        .filter((event) => event.event_type === `interaction.${name}`)
        .map(({ interaction }) => interaction)
        .findLast(json/* isObject */.Gv));
    if (!last && !failed)
        return undefined;
    const stated = (0,json/* objectsIn */.Qv)(last?.steps);
    const streamed = [
        ...(first || stated.length ? [] : [(0,format/* unknownPart */.QH)('a stream that lacks its start')]),
        ...joinSteps(events),
    ];
    const unknown = (0,format/* unknownEvents */.W)(events.filter((event) => !gemini_interactions_knownEvent.test((0,json/* asText */.e1)(event.event_type))));
    const steps = [...unknown, ...(streamed.length > stated.length ? streamed : stated)];
    return gemini_interactions_response({ ...first, ...last, object: 'interaction', steps });
}
const roles = { user_input: 'user', model_output: 'assistant' };
/** Google's Interactions API. A step that calls a tool is read as a Responses item. */
const geminiInteractions = {
    message: ({ type, content }) => Object.hasOwn(roles, (0,json/* asText */.e1)(type)) ? { role: roles[(0,json/* asText */.e1)(type)], content } : undefined,
    part: (step, type) => type.endsWith('_result') && 'call_id' in step
        ? [(0,format/* resultPiece */.ON)(step.call_id, step.name, step.result, step.is_error === true)]
        : undefined,
    ignoredParts: ['thought'],
    response: gemini_interactions_response,
    error,
    stream: { recognises: (event) => /^(interaction|step)\./.test((0,json/* asText */.e1)(event.event_type)), join: gemini_interactions_join },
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


const langchain_roles = {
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
    const role = (0,json/* own */.ZV)(langchain_roles, type.replace(/Message(Chunk)?$/, '').toLowerCase()) ?? fields.role;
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
;// CONCATENATED MODULE: ./src/formats/messages/openai-chat-stream.ts


/** Some servers give every call the same index, and some of those give no id, so a name may be all that starts a call. */
function continues({ id, function: soFar }, name, args) {
    if (!name || !soFar.name)
        return true;
    return name === soFar.name && (Boolean(id) || !args.trim() || !(0,json/* isObject */.Gv)((0,json/* tryJson */.MR)(soFar.arguments ?? '')));
}
function joinCalls(deltas) {
    const calls = [];
    const doubts = [];
    const fragments = deltas.flatMap((delta) => [
        ...(0,json/* asList */.DD)(delta.tool_calls ?? []),
        ...(delta.function_call ? [{ function: delta.function_call }] : []),
    ]);
    for (const fragment of fragments) {
        const { id, index, function: piece, custom } = (0,json/* isObject */.Gv)(fragment) ? fragment : { id: fragment };
        const name = (0,json/* valueAt */.fK)(piece ?? custom ?? fragment, 'name');
        const written = (0,json/* valueAt */.fK)(piece ?? fragment, 'arguments') ?? (0,json/* valueAt */.fK)(custom, 'input') ?? undefined;
        const last = calls.findLast((each) => each.index === index && (!id || each.id === id));
        const call = last && continues(last, name, (0,json/* asText */.e1)(written)) ? last : { id, index, function: { name } };
        if (call !== last)
            calls.push(call);
        if (last && call !== last && !last.function.arguments)
            doubts.push((0,format/* unknownPart */.QH)('two streamed names that may be one tool’s'));
        call.function.name ||= name;
        if (written !== undefined)
            (0,format/* append */.BC)(call.function, 'arguments', (0,json/* asText */.e1)(written));
    }
    return { calls, doubts };
}
/** Groq sends each tool that it runs twice: when it starts, and again with its output. */
function joinExecuted(deltas) {
    const tools = [];
    for (const tool of deltas.flatMap((delta) => (0,json/* objectsIn */.Qv)(delta.executed_tools))) {
        const started = tools.findIndex(({ index, type, name, output }) => index === tool.index && type === tool.type && name === tool.name && !output);
        if (started < 0)
            tools.push(tool);
        else
            tools[started] = { ...tools[started], ...tool };
    }
    return tools;
}
function joinChoice(chunks, others) {
    const deltas = chunks.map(({ delta }) => delta).filter(json/* isObject */.Gv);
    const all = (key) => deltas.flatMap((delta) => (0,json/* asList */.DD)(delta[key] ?? []));
    const { calls, doubts } = joinCalls(deltas);
    // Some servers repeat the whole message beside each delta.
    const beside = calls.length ? [] : chunks.map((chunk) => ({ ...chunk, delta: undefined }));
    // Mistral mixes text with lists of parts.
    const parts = [...all('content'), ...doubts, ...(0,format/* unknownEvents */.W)([...beside, ...others])];
    const message = {
        ...Object.fromEntries(deltas.flatMap((delta) => Object.entries(delta)).filter(([, value]) => !(0,format/* isEmpty */.Im)(value))),
        content: parts.every((part) => typeof part === 'string') ? parts.join('') : parts,
        refusal: all('refusal').map(json/* asText */.e1).join('') || undefined,
        annotations: all('annotations').length ? all('annotations') : undefined,
        executed_tools: all('executed_tools').length ? joinExecuted(deltas) : undefined,
        function_call: undefined,
        tool_calls: calls,
    };
    return { message, finish_reason: chunks.findLast((chunk) => chunk.finish_reason)?.finish_reason };
}
function joinChunks(events, done) {
    const chunks = events.flatMap(({ choices }) => (0,json/* objectsIn */.Qv)(choices));
    const others = events.filter(({ choices, usage, error }) => !choices && !usage && !error);
    const indexes = [...new Set(chunks.map(({ index }) => index ?? 0))];
    const choices = indexes.map((index) => joinChoice(chunks.filter((chunk) => (chunk.index ?? 0) === index), others));
    if (!done && !choices.every((choice) => choice.finish_reason))
        return undefined;
    const last = (path) => events.map((event) => (0,json/* valueAt */.fK)(event, path)).findLast((value) => !(0,format/* isEmpty */.Im)(value));
    return {
        choices,
        usage: last('usage') ?? last('x_groq.usage'),
        model: last('model'),
        citations: last('citations'),
        search_results: last('search_results'),
    };
}

;// CONCATENATED MODULE: ./src/formats/messages/openai-chat.ts




const readCalls = (calls) => (0,json/* asList */.DD)(calls).map((raw) => {
    const call = (0,tool_call/* readToolCall */.zY)(raw);
    const id = (0,json/* valueAt */.fK)(raw, 'id');
    return call
        ? { kind: 'call', id: typeof id === 'string' ? id : undefined, call }
        : (0,format/* unknownPiece */.$9)('a tool call with no name');
});
/** The tools that Groq ran itself. */
const readExecuted = (tools) => (0,json/* asList */.DD)(tools).map((tool) => (0,format/* callPiece */.pU)(undefined, (0,json/* valueAt */.fK)(tool, 'name') ?? (0,json/* valueAt */.fK)(tool, 'type'), (0,json/* valueAt */.fK)(tool, 'arguments'), {
    unmarked: true,
    result: (0,json/* valueAt */.fK)(tool, 'output') ?? undefined,
}));
/** Azure gives no message for a choice that it filtered, and Mistral gives a list where it ran tools. */
function messagesOf({ message, messages, finish_reason: reason }) {
    const written = (0,json/* isObject */.Gv)(message) ? [message] : reason === 'content_filter' ? [{ content: '' }] : (0,json/* objectsIn */.Qv)(messages);
    const showsCall = written.some((each) => !(0,format/* isEmpty */.Im)(each.tool_calls ?? each.toolCalls ?? each.function_call));
    const missing = written.length && !showsCall && (reason === 'tool_calls' || reason === 'function_call');
    return [...(missing ? [{ content: [(0,format/* unknownPart */.QH)(format/* MISSING_CALL */.GS)] }] : []), ...written].map((each) => ({
        role: 'assistant',
        ...each,
    }));
}
function openai_chat_response({ choices, usage, model, citations, search_results: found }) {
    const all = (0,json/* objectsIn */.Qv)(choices);
    const byChoice = all.map(messagesOf);
    if (!all[0] || byChoice.some(format/* isEmpty */.Im))
        return undefined;
    // With several choices, the first is the answer and the others count as said too.
    const messages = byChoice.reverse().flat();
    const cited = messages
        .flatMap(({ annotations }) => (0,json/* objectsIn */.Qv)(annotations))
        .filter(({ type }) => type === 'url_citation');
    const showsTools = messages.some((message) => !(0,format/* isEmpty */.Im)(message.executed_tools));
    const sources = showsTools ? undefined : [found, citations, cited].find((list) => !(0,format/* isEmpty */.Im)(list));
    const hosted = sources ? [{ name: 'web_search', result: sources }] : [];
    return { messages, usage, model, hosted, finished: all[0].finish_reason !== 'length', oneCall: true };
}
function openai_chat_error(event) {
    const choices = (0,json/* objectsIn */.Qv)(event.choices);
    const stopped = choices
        .map((choice) => (0,json/* asText */.e1)(choice.finish_reason))
        .find((reason) => /^(error|insufficient_system_resource)$/.test(reason));
    return choices.find((choice) => choice.error)?.error ?? (0,json/* valueAt */.fK)(event, 'x_groq.error') ?? stopped;
}
/** OpenAI's Chat Completions, and the many servers and libraries that copy it. */
const openaiChat = {
    keys: {
        tool_calls: readCalls,
        toolCalls: readCalls,
        function_call: readCalls,
        executed_tools: readExecuted,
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
    ignoredParts: ['image_url', 'input_audio', 'file', 'document_url', 'reference'],
    response: openai_chat_response,
    error: openai_chat_error,
    stream: {
        recognises: ({ choices }) => (0,json/* objectsIn */.Qv)(choices).some((choice) => 'delta' in choice),
        join(events, done) {
            const joined = joinChunks(events, done);
            return joined && openai_chat_response(joined);
        },
    },
};

;// CONCATENATED MODULE: ./src/formats/messages/openai-responses.ts


const callId = (item) => item.call_id ?? item.callId ?? item.id;
/** A built-in tool's item has no name, so `web_search_call` is a call of `web_search`. */
function openai_responses_readCall(item, type) {
    const { name, action, operation, queries, code } = item;
    const args = item.arguments ?? item.input ?? action ?? operation ?? ((queries ?? code) && { queries, code });
    return (0,format/* callPiece */.pU)(callId(item), name ?? type.replace(/_call$/, ''), args, {
        result: item.output ?? item.result ?? item.results ?? item.outputs,
        error: item.error ?? (item.status === 'failed' ? 'the call failed' : undefined),
        ...(!name && { item: type }),
    });
}
function part(item, type) {
    if (type === 'output_text' || type === 'input_text')
        return [(0,format/* textPiece */.SU)(item.text)];
    // OpenAI Agents for JavaScript wraps a built-in tool's item, and puts the item's type where the name belongs.
    if (type === 'hosted_tool_call' && (0,json/* isObject */.Gv)(item.providerData) && item.providerData.type) {
        const inner = { ...item, name: undefined, ...item.providerData };
        return part(inner, (0,json/* asText */.e1)(inner.type)) ?? (inner.type === 'mcp_list_tools' ? [] : [openai_responses_readCall(item, type)]);
    }
    if (type.endsWith('_call') || type === 'mcp_approval_request' || type === 'program')
        return [openai_responses_readCall(item, type)];
    if (!/_call_(output|result)$|^(tool_search|program)_output$/.test(type))
        return undefined;
    return [(0,format/* resultPiece */.ON)(item.call_id ?? item.callId, item.name, item.output ?? item.result ?? item.tools)];
}
function openai_responses_response({ object, output, usage, model, status }) {
    if (!Array.isArray(output))
        return undefined;
    // A compaction only hands back the conversation that it was given.
    if (object === 'response.compaction')
        return { messages: [], usage, model, oneCall: true };
    if (object !== 'response')
        return undefined;
    return {
        messages: output,
        usage,
        model,
        finished: (status ?? 'completed') === 'completed',
        oneCall: true,
    };
}
/** The output as the events gave it. An item that was begun and not ended is a call whose arguments are not known. */
function streamedItems(events) {
    const itemsOf = (type) => events.filter((event) => event.type === `response.output_item.${type}`);
    const done = itemsOf('done');
    const begun = itemsOf('added').filter((event) => !done.some((other) => other.output_index === event.output_index));
    const items = [
        ...(0,json/* objectsIn */.Qv)(done.map(({ item }) => item)),
        ...(0,json/* objectsIn */.Qv)(begun.map(({ item }) => item))
            .filter(({ type }) => type !== 'message')
            .map((item) => ({ ...item, arguments: undefined, input: undefined })),
    ];
    const text = events
        .filter(({ type }) => type === 'response.output_text.delta')
        .map(({ delta }) => delta)
        .join('');
    return text && !items.some(({ role }) => role) ? [...items, { role: 'assistant', content: text }] : items;
}
function openai_responses_join(events, _done, failed) {
    const last = events.findLast(({ type }) => /^response\.(completed|incomplete|failed)$/.test((0,json/* asText */.e1)(type)))?.response;
    if (!(0,json/* isObject */.Gv)(last) && !failed)
        return undefined;
    const whole = (0,json/* isObject */.Gv)(last) ? last : {};
    const stated = Array.isArray(whole.output) ? whole.output : [];
    const streamed = streamedItems(events);
    // Some servers leave the output, or a part of it, out of their last event.
    const items = streamed.length > stated.length ? streamed : stated;
    const showsCall = items.some((item) => !/^(message|reasoning|)$/.test((0,json/* asText */.e1)((0,json/* valueAt */.fK)(item, 'type'))));
    const unknown = showsCall ? [] : (0,format/* unknownEvents */.W)(events.filter((event) => !event.response && !event.item));
    const output = [...unknown, ...(items.length ? items : [{ role: 'assistant', content: '' }])];
    return openai_responses_response({ ...whole, object: 'response', output });
}
/** OpenAI's Responses API, and the items of OpenAI Agents. */
const openaiResponses = {
    ignoredKeys: ['status', 'phase', 'providerData', 'provider_data'],
    part,
    ignoredParts: [
        ...['reasoning', 'compaction', 'input_image', 'input_file', 'mcp_list_tools', 'mcp_approval_response'],
        ...['additional_tools', 'reasoning_deadline', 'current_time_reminder'],
    ],
    response: openai_responses_response,
    error: ({ object, status }) => (object === 'response' && status === 'failed' ? 'the response failed' : undefined),
    stream: { recognises: ({ type }) => (0,json/* asText */.e1)(type).startsWith('response.'), join: openai_responses_join },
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
    geminiInteractions,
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
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80667);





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
/** LangChain repeats a call of `tool_calls` in the content, in the provider's spelling and not always whole. */
const repeats = (inContent, listedCall) => inContent.kind === 'call' &&
    listedCall.kind === 'call' &&
    inContent.call.name === listedCall.call.name &&
    ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(inContent.call.args) === (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(listedCall.call.args)
        ? !inContent.id || inContent.id === listedCall.id
        : inContent.id === listedCall.id && (0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .isEmpty */ .Im)(inContent.call.args));
/** A key that no format knows may be a timestamp, or may be where this framework keeps its calls or its text. */
function unknownKeys(message, pieces) {
    const hasNoTextOrCalls = !pieces.some((piece) => piece.kind === 'call' || (piece.kind === 'text' && piece.text));
    return Object.entries(message)
        .filter(([key, value]) => !ignoredKeys.has(key) && !(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(keyReaders, key) && !(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .isEmpty */ .Im)(value))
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
    // LangChain states a `status`, and Inspect, which names the `function`, an `error`. Chat Completions has neither.
    const canMark = error !== undefined || message.status !== undefined || message.function !== undefined;
    const failed = error !== undefined || message.status === 'error';
    return [(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .resultPiece */ .ON)(id, name, error ?? message.content ?? message.parts, canMark ? failed : undefined)];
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
        if (!pieces || (0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .isEmpty */ .Im)(item) || pieces.some(({ kind }) => kind === 'text'))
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

/***/ 8969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ toChat),
/* harmony export */   l: () => (/* binding */ splitTurns)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _read_message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50487);


/** A list of messages as turns: each has what the user said, and the messages that answered it. */
function splitTurns(written) {
    const turns = [];
    for (const message of written) {
        const { role, pieces } = (0,_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .readMessage */ .H)(message);
        const last = turns.at(-1);
        if (role === 'system')
            continue;
        if (role !== 'user')
            last?.answer.push(message);
        else if (last?.answer.length === 0)
            last.input += `\n${(0,_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .joinText */ ._)(pieces)}`;
        else
            turns.push({ input: (0,_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .joinText */ ._)(pieces), answer: [] });
    }
    // A recorded conversation may end with the user's goodbye, which starts no turn.
    return turns.filter(({ answer }) => answer.length);
}
/** The words of a conversation as chat messages. The last turn may still be waiting for its answer. */
const toChat = (turns) => turns.flatMap((turn) => [
    { role: 'user', content: turn.input },
    ...(turn.output === undefined && turn.finished === false
        ? []
        : [{ role: 'assistant', content: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(turn.output) }]),
]);


/***/ }),

/***/ 96441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HM: () => (/* binding */ hasErred),
/* harmony export */   yO: () => (/* binding */ hasSucceeded),
/* harmony export */   zY: () => (/* binding */ readToolCall)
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
        error: raw.error === '' ? undefined : (raw.error ?? undefined),
        seconds: readSeconds(raw),
    };
}
const hasErred = ({ error }) => (error ?? false) !== false;
/** Whether the call is known to have ended, in a format that would have marked an error. */
const hasSucceeded = (call) => !hasErred(call) && !call.unmarked && [call.result, call.error, call.seconds].some((part) => part !== undefined);


/***/ }),

/***/ 92993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ findUnread)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61735);


/** The first thing in a value that the worker could not read. */
function findUnread(value) {
    if (typeof value !== 'object' || value === null)
        return undefined;
    if ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && [_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .STREAM */ .dY, _markers_js__WEBPACK_IMPORTED_MODULE_1__/* .HTTP_RESPONSE */ .Bu, _markers_js__WEBPACK_IMPORTED_MODULE_1__/* .RESULT */ .Mr].some((key) => key in value))
        return { what: 'a stream or a framework’s result inside another value', whole: true };
    const { [_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .UNREAD */ .yn]: what, ...rest } = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? value : {};
    for (const item of Object.values(value)) {
        const found = findUnread(item);
        if (found)
            return { what: found.what, whole: true };
    }
    if (what === undefined)
        return undefined;
    return Object.keys(rest).length ? { what: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(what), whole: false, rest } : { what: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(what), whole: true };
}


/***/ }),

/***/ 41705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sk: () => (/* binding */ dropReasoning),
/* harmony export */   oA: () => (/* binding */ unwrap),
/* harmony export */   wd: () => (/* binding */ startsWithReasoning)
/* harmony export */ });
/* unused harmony export dropFence */
const TAGS = 'think|thinking|reasoning|thought';
const opening = new RegExp(`^\\s*<(${TAGS})>`, 'i');
const startsWithReasoning = (text) => opening.test(text);
/** Drops the reasoning at the start of an answer. Reasoning that never ends leaves no answer. */
function dropReasoning(text) {
    const [, tag] = opening.exec(text) ?? [];
    if (!tag)
        return text;
    const end = new RegExp(`</${tag}>`, 'i').exec(text);
    return end ? text.slice(end.index + end[0].length).trimStart() : '';
}
/** Drops a code fence around the whole answer. An answer that has several fenced blocks stays as it is. */
function dropFence(text) {
    const [first = '', ...rest] = text.trim().split(/\r?\n/);
    const [, fence] = /^(`{3,}|~{3,})[\w+#. -]*$/.exec(first) ?? [];
    const closing = fence ? rest.findIndex((line) => line.trimEnd() === fence) : -1;
    return closing >= 0 && closing === rest.length - 1 ? rest.slice(0, -1).join('\n') : text;
}
const unwrap = (text) => dropFence(dropReasoning(text));


/***/ }),

/***/ 87333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RA: () => (/* binding */ CallError),
/* harmony export */   gJ: () => (/* binding */ errorMessage),
/* harmony export */   iU: () => (/* binding */ timedOut),
/* harmony export */   pS: () => (/* binding */ shownPath),
/* harmony export */   xL: () => (/* binding */ ConfigError),
/* harmony export */   z7: () => (/* binding */ shownPlace)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** A path as the user would type it from here. */
const shownPath = (file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(process.cwd(), file).replaceAll('\\', '/') || '.';
const shownPlace = ({ file, line }) => shownPath(file) + (line ? `:${line}` : '');
/** Something the user has to fix before anything can be checked. */
class ConfigError extends Error {
    problem;
    place;
    rule;
    constructor(problem, place, rule = 'config') {
        super(place ? `${shownPlace(place)}: ${problem}` : problem);
        this.problem = problem;
        this.place = place;
        this.rule = rule;
    }
}
class CallError extends Error {
    fault;
    details;
    constructor(fault, message, details = {}) {
        super(message);
        this.fault = fault;
        this.details = details;
    }
}
const timedOut = (seconds, log) => new CallError('crash', `timed out after ${Number(seconds.toFixed(2))} s`, { log, timedOut: true });
const errorMessage = (error) => (error instanceof Error ? error.message : String(error));


/***/ })

};
