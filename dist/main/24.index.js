export const id = 24;
export const ids = [24];
export const modules = {

/***/ 38288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ readLines)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _records_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77112);


/** A file's lines, trimmed, without ever holding it whole. A line that is over the limit comes as `undefined`. */
async function* readLines(file) {
    let parts = [];
    let bytes = 0;
    const add = (part) => {
        bytes += part.length;
        if (bytes > _records_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.caseFileBytes)
            parts = [];
        else
            parts.push(part);
    };
    const take = () => {
        const line = bytes > _records_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.caseFileBytes ? undefined : Buffer.concat(parts).toString().trim();
        [parts, bytes] = [[], 0];
        return line;
    };
    for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file)) {
        let from = 0;
        for (let end = chunk.indexOf(10); end >= 0; from = end + 1, end = chunk.indexOf(10, from)) {
            add(chunk.subarray(from, end));
            yield take();
        }
        add(chunk.subarray(from));
    }
    if (bytes)
        yield take();
}


/***/ }),

/***/ 48024:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  isTrace: () => (/* binding */ isTrace),
  plainTrace: () => (/* binding */ plainTrace),
  readTraces: () => (/* binding */ readTraces)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/formats/otlp.ts
var otlp = __webpack_require__(91973);
// EXTERNAL MODULE: ./src/formats/reply.ts
var formats_reply = __webpack_require__(61812);
// EXTERNAL MODULE: ./src/records/json.ts
var json = __webpack_require__(34638);
// EXTERNAL MODULE: ./src/formats/messages.ts
var messages = __webpack_require__(12362);
// EXTERNAL MODULE: ./src/formats/usage.ts
var usage = __webpack_require__(19555);
;// CONCATENATED MODULE: ./src/formats/trace.ts



const kinds = {
    ...{ AGENT: 'agent', CHAIN: 'chain', LLM: 'model', TOOL: 'tool', RETRIEVER: 'retriever' },
    ...{
        invoke_agent: 'agent',
        invoke_workflow: 'chain',
        chat: 'model',
        generate_content: 'model',
        text_completion: 'model',
        execute_tool: 'tool',
        retrieval: 'retriever',
    },
};
const first = ({ attributes }, ...keys) => keys.map((key) => attributes[key]).find((value) => value !== undefined);
function usageOf(span) {
    const input = first(span, 'gen_ai.usage.input_tokens', 'gen_ai.usage.prompt_tokens', 'llm.token_count.prompt');
    const output = first(span, 'gen_ai.usage.output_tokens', 'gen_ai.usage.completion_tokens', 'llm.token_count.completion');
    return input === undefined && output === undefined
        ? undefined
        : { input: Number(input ?? 0), output: Number(output ?? 0) };
}
const kindOf = (span) => (0,json/* own */.ZV)(kinds, (0,json/* asText */.e1)(first(span, 'openinference.span.kind'))) ??
    (0,json/* own */.ZV)(kinds, (0,json/* asText */.e1)(first(span, 'gen_ai.operation.name'))) ??
    (first(span, 'gen_ai.request.model') ? 'model' : undefined);
/** Reads a list that was flattened into keys such as `prefix.0.role`. */
function flattened({ attributes }, pattern) {
    const items = new Map();
    for (const [key, value] of Object.entries(attributes)) {
        const [, index, field] = pattern.exec(key) ?? [];
        if (field)
            items.set(Number(index), { ...items.get(Number(index)), [field]: value });
    }
    return [...items].sort(([a], [b]) => a - b).map(([, item]) => item);
}
const flatMessages = {
    input: /^(?:llm\.input_messages|gen_ai\.prompt)\.(\d+)\.(?:message\.)?(role|content)(?:s\.0\.message_content\.text)?$/,
    output: /^(?:llm\.output_messages|gen_ai\.completion)\.(\d+)\.(?:message\.)?(role|content)(?:s\.0\.message_content\.text)?$/,
};
const messagesOf = (span, side) => (0,json/* decoded */.DH)(span.attributes[`gen_ai.${side}.messages`]) ?? flattened(span, flatMessages[side]);
const said = (span, side) => (0,messages/* lastText */.A2)(messagesOf(span, side), side === 'input' ? 'user' : 'assistant') ??
    (kindOf(span) === 'model' ? undefined : span.attributes[`${side}.value`]);
const toolCallOf = (span) => ({
    name: (0,json/* asText */.e1)(first(span, 'gen_ai.tool.name', 'tool.name') ?? span.name),
    args: (0,json/* decoded */.DH)(first(span, 'gen_ai.tool.call.arguments', 'input.value', 'gcp.vertex.agent.tool_call_args')),
    result: first(span, 'gen_ai.tool.call.result', 'output.value', 'gcp.vertex.agent.tool_response'),
    error: span.error ?? span.attributes['error.type'],
});
function documentsOf(span) {
    const listed = (0,json/* decoded */.DH)(span.attributes['gen_ai.retrieval.documents']);
    return Array.isArray(listed)
        ? listed
        : flattened(span, /^retrieval\.documents\.(\d+)\.document\.(content)$/).map(({ content }) => content);
}
/** What a set of spans did. `outer` are those that speak for the whole, outermost first. */
function work(spans, outer) {
    const of = (kind) => spans.filter((span) => kindOf(span) === kind);
    const [models, tools, retrievers] = [of('model'), of('tool'), of('retriever')];
    const told = (some, side) => some.map((span) => said(span, side)).find((value) => value !== undefined);
    const answer = told(models.toSorted((a, b) => b.end - a.end), 'output');
    const whole = told(outer, 'output');
    const state = (0,json/* decoded */.DH)(whole);
    const requested = models.flatMap((span) => (0,messages/* toolCallsIn */.l9)(messagesOf(span, 'output')));
    return {
        input: told(outer, 'input') ?? told(models, 'input'),
        // A chain returns its whole state, with the answer as one field of it.
        output: whole === undefined || ((0,json/* isObject */.Gv)(state) && Object.values(state).includes(answer)) ? answer : whole,
        toolCalls: tools.length ? tools.map(toolCallOf) : requested,
        context: retrievers.length ? retrievers.flatMap(documentsOf) : undefined,
    };
}
/** Reads the spans of one trace, in OpenTelemetry's GenAI conventions or OpenInference's. Others give nothing. */
function traceOf(id, unordered) {
    const byId = new Map(unordered.map((span) => [span.id, span]));
    const ancestors = (span) => {
        const chain = new Set();
        for (let above = byId.get(span.parent); above && !chain.has(above); above = byId.get(above.parent))
            chain.add(above);
        return [...chain];
    };
    const above = new Map([...byId.values()].filter(kindOf).map((span) => [span, ancestors(span)]));
    const depth = (span) => above.get(span)?.length ?? 0;
    const spans = [...above.keys()].sort((a, b) => a.start - b.start || depth(a) - depth(b));
    const [opening] = spans;
    if (!opening)
        return undefined;
    const agents = spans.filter((span) => kindOf(span) === 'agent');
    const tops = spans.filter((span) => ['agent', 'chain'].includes(kindOf(span) ?? '') && !above.get(span)?.some(kindOf));
    // With several agents side by side, the first was asked and the last answered.
    const { input, ...done } = work(spans, tops.slice(-1));
    const steps = agents.map((agent) => ({
        agent: (0,json/* asText */.e1)(first(agent, 'gen_ai.agent.name', 'agent.name') ?? agent.name),
        ...work(spans.filter((span) => above.get(span)?.includes(agent)), [agent]),
    }));
    // Frameworks repeat a call's usage on the spans around it.
    const counted = spans.filter(usageOf);
    const wrappers = new Set(counted.flatMap((span) => above.get(span) ?? []));
    const last = spans.findLast((span) => kindOf(span) === 'model');
    const model = last && first(last, 'gen_ai.response.model', 'gen_ai.request.model', 'llm.model_name');
    const stopped = /length|max_tokens/.test((0,json/* asText */.e1)(last && first(last, 'gen_ai.response.finish_reasons'))) ||
        tops.some(({ error }) => error);
    const reply = {
        ...done,
        ...(0,usage/* readUsage */.k)(counted.filter((span) => !wrappers.has(span)).map(usageOf)),
        cost: null,
        model: typeof model === 'string' ? model : undefined,
        steps: steps.length ? steps : undefined,
        finished: stopped ? false : undefined,
        traceId: id,
    };
    const ended = spans.reduce((latest, { end }) => Math.max(latest, end), 0);
    return {
        id,
        spanId: opening.id,
        input: tops.length > 1 ? work(spans, tops).input : input,
        reply,
        seconds: (ended - opening.start) / 1000,
        startedAt: opening.start || undefined,
    };
}

// EXTERNAL MODULE: ./src/records/errors.ts
var errors = __webpack_require__(32275);
// EXTERNAL MODULE: ./src/records/limits.ts
var limits = __webpack_require__(77112);
// EXTERNAL MODULE: ./src/suite/documents.ts + 2 modules
var documents = __webpack_require__(68888);
// EXTERNAL MODULE: ./src/suite/json-document.ts
var json_document = __webpack_require__(40572);
// EXTERNAL MODULE: ./src/suite/read-text.ts
var read_text = __webpack_require__(52548);
// EXTERNAL MODULE: ./src/suite/stored.ts
var stored = __webpack_require__(75849);
// EXTERNAL MODULE: ./src/dataset/read-lines.ts
var read_lines = __webpack_require__(38288);
;// CONCATENATED MODULE: ./src/dataset/read-traces.ts












/** Collectors write JSON Lines to files named .json, so the first line tells. */
async function isLines(file) {
    if (/\.(jsonl|ndjson)$/i.test(file))
        return true;
    for await (const line of (0,read_lines/* readLines */.S)(file))
        if (line !== '')
            return line !== undefined && (0,json/* isObject */.Gv)((0,json/* tryJson */.MR)(line));
    return true;
}
const problemOf = (error) => (error instanceof errors/* ConfigError */.xL ? error.problem : (0,errors/* messageOf */.bD)(error));
/** With `spansOnly`, lines that cannot hold spans are not parsed. */
async function* rowsOf(file, spansOnly) {
    if (!(await isLines(file))) {
        try {
            yield* (0,documents/* itemsOf */.S3)((0,stored/* readJson */.Vh)(file)).map(({ value, at }) => ({ ...at(), value }));
        }
        catch (error) {
            yield { file, line: error instanceof errors/* ConfigError */.xL ? error.place?.line : undefined, problem: problemOf(error) };
        }
        return;
    }
    let line = 0;
    for await (const text of (0,read_lines/* readLines */.S)(file)) {
        line++;
        if (text === '' || (spansOnly && !text?.includes('"spans"')))
            continue;
        try {
            if (text === undefined)
                throw new Error(`the line is over the limit of ${limits/* limits */.F.caseFileBytes / limits.MB} MB.`);
            yield* (0,json/* asList */.DD)((0,json_document/* parseJson */.qF)(line === 1 ? (0,read_text/* plainLines */.y)(text, file) : text, file, line)).map((value) => ({
                file,
                line,
                value,
            }));
        }
        catch (error) {
            yield { file, line, problem: problemOf(error) };
        }
    }
}
/** A row that is a reply, with the `input` that it answered. */
function plainTrace({ id, input, prompt, ...raw }) {
    const reply = (0,formats_reply/* readReply */.X)(raw);
    if (!['output', 'messages', 'steps'].some((key) => key in raw))
        throw new Error('this is neither an OTLP export nor a reply with `output`, `messages` or `steps`.');
    const asked = input ??
        prompt ??
        reply.steps?.[0]?.input ??
        reply.messages?.find((message) => (0,json/* isObject */.Gv)(message) && message.role === 'user');
    return {
        id: reply.traceId ?? (0,json/* asText */.e1)(id ?? (0,json/* shortHash */.BC)([input, raw])),
        input: (0,json/* isObject */.Gv)(asked) && asked.role === 'user' ? asked.content : asked,
        reply,
    };
}
const spansOf = (row) => 'value' in row && (0,json/* isObject */.Gv)(row.value) && (0,otlp/* isOtlp */.oS)(row.value) ? (0,otlp/* spansIn */.$H)(row.value) : undefined;
/** The spans of a trace may be spread over many exports. A first pass finds the last, so that none is held longer than it must be. */
async function lastExports(files) {
    const last = new Map();
    let position = 0;
    for (const file of files) {
        for await (const row of rowsOf(file, true)) {
            const spans = spansOf(row);
            if (spans?.length)
                position++;
            for (const { traceId } of spans ?? [])
                last.set(traceId, position);
        }
    }
    return last;
}
/** Every trace in the files, and every place at which one could not be read. */
async function* readTraces(files) {
    const missing = files.find((file) => !(0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.isFile());
    if (missing !== undefined)
        throw new errors/* ConfigError */.xL('there is no such file.', { file: missing });
    const last = await lastExports(files);
    const open = new Map();
    const close = (id) => {
        const { spans, ...place } = open.get(id) ?? { spans: [], file: '' };
        open.delete(id);
        last.delete(id);
        const trace = traceOf(id, spans);
        return trace ? [{ ...place, trace }] : [];
    };
    let position = 0;
    for (const file of files) {
        for await (const row of rowsOf(file, false)) {
            const place = { file, line: row.line };
            const spans = spansOf(row);
            if (spans?.length)
                position++;
            for (const span of spans ?? []) {
                if (!open.get(span.traceId)?.spans.push(span))
                    open.set(span.traceId, { ...place, spans: [span] });
            }
            if (spans)
                for (const id of new Set(spans.map(({ traceId }) => traceId)))
                    yield* last.get(id) === position ? close(id) : [];
            else
                yield 'problem' in row ? row : attempt(place, row.value);
        }
    }
    // A file that is still being written has spans that the first pass did not see.
    for (const id of [...open.keys()])
        yield* close(id);
}
function attempt(place, value) {
    try {
        return (0,json/* isObject */.Gv)(value)
            ? { ...place, trace: plainTrace(value) }
            : { ...place, problem: 'a trace must be a JSON object.' };
    }
    catch (error) {
        return { ...place, problem: (0,errors/* messageOf */.bD)(error) };
    }
}
const isTrace = (id, wanted) => id === wanted || id === (0,otlp/* hexId */.FX)(wanted);


/***/ }),

/***/ 12362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A2: () => (/* binding */ lastText),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   l9: () => (/* binding */ toolCallsIn),
/* harmony export */   zY: () => (/* binding */ readToolCall)
/* harmony export */ });
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34638);

const textTypes = new Set(['text', 'output_text', 'input_text', undefined]);
const callTypes = new Set([
    'tool_use',
    'server_tool_use',
    'mcp_tool_use',
    'function_call',
    'custom_tool_call',
    'tool-call',
    'tool_call',
]);
const resultTypes = new Set([
    'tool_result',
    'mcp_tool_result',
    'function_call_output',
    'custom_tool_call_output',
    'tool-result',
    'tool_call_response',
]);
const blocksOf = (message) => (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(message.content ?? message.parts);
function textOf(message) {
    if (typeof message.content === 'string')
        return message.content;
    return blocksOf(message)
        .flatMap((block) => (textTypes.has(block.type) ? [block.text ?? block.content] : []))
        .filter((text) => typeof text === 'string')
        .join('\n');
}
/** The text of the last message from `role` that has any. */
const lastText = (messages, role = 'assistant') => (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(messages)
    .filter((message) => message.role === role)
    .map(textOf)
    .findLast(Boolean);
/** One call, in our shape or any vendor's. Arguments that are not valid JSON stay text. */
function readToolCall(raw) {
    if (typeof raw === 'string')
        return { name: raw };
    if (!(0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(raw))
        return undefined;
    const call = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(raw.function) ? raw.function : raw;
    const name = call.name ?? call.toolName;
    if (typeof name !== 'string')
        return undefined;
    return {
        name,
        args: (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .decoded */ .DH)(call.args ?? call.arguments ?? call.input),
        result: raw.result ?? raw.output,
        error: raw.error ?? undefined,
    };
}
const idOf = (part) => (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(part.tool_call_id ?? part.tool_use_id ?? part.toolCallId ?? part.call_id ?? part.id);
/** The tool calls in a conversation, in order, each with the result that answered it. */
function toolCallsIn(messages) {
    const calls = [];
    const waiting = new Map();
    const open = (part) => {
        const call = readToolCall(part);
        if (!call)
            return;
        calls.push(call);
        waiting.set(idOf(part), call);
    };
    const answer = (part) => {
        const call = waiting.get(idOf(part));
        if (!call)
            return;
        const result = textOf(part) || (part.content ?? part.output ?? part.response ?? part.result);
        if (part.is_error)
            call.error = result ?? true;
        else
            call.result = result;
    };
    for (const message of (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(messages)) {
        if (message.role === 'tool' && 'tool_call_id' in message)
            answer(message);
        for (const part of [message, ...blocksOf(message)]) {
            if (callTypes.has(part.type))
                open(part);
            else if (resultTypes.has(part.type))
                answer(part);
        }
        (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(message.tool_calls).forEach(open);
        if ((0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(message.function_call))
            open(message.function_call);
    }
    return calls;
}


/***/ }),

/***/ 91973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ spansIn),
/* harmony export */   FX: () => (/* binding */ hexId),
/* harmony export */   kw: () => (/* binding */ evaluationEvents),
/* harmony export */   oS: () => (/* binding */ isOtlp)
/* harmony export */ });
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34638);

/** Ids are hex by the specification, and base64 in many real exports. */
function hexId(written) {
    const id = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(written ?? '');
    return /^[0-9a-f]*$/i.test(id)
        ? id.toLowerCase()
        : /^([\w+/-]{22}==|[\w+/-]{11}=)$/.test(id)
            ? Buffer.from(id, 'base64').toString('hex')
            : id;
}
function valueOf(any) {
    if (!(0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(any))
        return any;
    if ('arrayValue' in any)
        return (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)((0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(any, 'arrayValue.values')).map(valueOf);
    if ('kvlistValue' in any)
        return attributesOf((0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(any, 'kvlistValue.values'));
    return 'intValue' in any ? Number(any.intValue) : (any.stringValue ?? any.doubleValue ?? any.boolValue);
}
const attributesOf = (list) => Object.fromEntries((0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(list).map(({ key, value }) => [(0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(key), valueOf(value)]));
const isOtlp = (document) => 'resourceSpans' in document || 'batches' in document;
/** The spans of an OTLP/JSON export, or of Tempo's older spelling of it. */
function spansIn(document) {
    return (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(document.resourceSpans ?? document.batches)
        .flatMap((resource) => (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(resource.scopeSpans ?? resource.instrumentationLibrarySpans))
        .flatMap((scope) => (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(scope.spans))
        .map((span) => {
        const status = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(span, 'status.code');
        // Some instrumentations put the messages on an event of the span.
        const fromEvents = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(span.events).flatMap((event) => event.name === 'gen_ai.client.inference.operation.details' ? (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(event.attributes) : []);
        return {
            traceId: hexId(span.traceId),
            id: hexId(span.spanId),
            parent: hexId(span.parentSpanId),
            name: (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(span.name),
            start: Number(span.startTimeUnixNano ?? 0) / 1e6,
            end: Number(span.endTimeUnixNano ?? 0) / 1e6,
            attributes: attributesOf([...fromEvents, ...(0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(span.attributes)]),
            error: status === 2 || status === 'STATUS_CODE_ERROR'
                ? (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)((0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(span, 'status.message')) || 'error'
                : undefined,
        };
    });
}
/** A grade as OpenTelemetry's GenAI conventions have it, in an OTLP/JSON log export. */
function evaluationEvents(traceId, spanId, grades) {
    const attribute = (key, value) => value === undefined
        ? []
        : [{ key, value: typeof value === 'number' ? { doubleValue: value } : { stringValue: value } }];
    const valid = /^[0-9a-f]{32}$/.test(traceId);
    const logRecords = grades.map(({ name, pass, score, reason }) => ({
        timeUnixNano: `${Date.now()}000000`,
        eventName: 'gen_ai.evaluation.result',
        ...(valid && { traceId, spanId }),
        attributes: [
            ...attribute('gen_ai.evaluation.name', name),
            ...(pass === null
                ? attribute('error.type', 'no_verdict')
                : [
                    ...attribute('gen_ai.evaluation.score.value', score ?? Number(pass)),
                    ...attribute('gen_ai.evaluation.score.label', pass ? 'pass' : 'fail'),
                ]),
            ...attribute('gen_ai.evaluation.explanation', reason),
            ...attribute('gen_ai.response.id', valid ? undefined : traceId),
        ],
    }));
    return {
        resourceLogs: [
            {
                resource: { attributes: attribute('service.name', 'agent-evals') },
                scopeLogs: [{ scope: { name: 'agent-evals' }, logRecords }],
            },
        ],
    };
}


/***/ }),

/***/ 61812:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ readReply)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(88532);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(49567);
/* harmony import */ var _records_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32275);
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34638);
/* harmony import */ var _records_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77112);
/* harmony import */ var _records_reply_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23210);
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55907);
/* harmony import */ var _records_validate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19758);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12362);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19555);









const verdict = zod__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz([true, false, 0, 1], 'must be true, false, 0 or 1').transform(Boolean);
const amount = zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig().min(0);
const passages = zod__WEBPACK_IMPORTED_MODULE_8__/* .unknown */ .L5J().transform((value) => (0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(value));
const toolCalls = zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .unknown */ .L5J().transform((raw, context) => {
    const call = (0,_messages_js__WEBPACK_IMPORTED_MODULE_6__/* .readToolCall */ .zY)(raw);
    if (call)
        return call;
    context.issues.push({ code: 'custom', input: raw, message: 'a tool call needs a `name`' });
    return zod__WEBPACK_IMPORTED_MODULE_9__/* .NEVER */ .tm;
}));
/** Python writes None, and JavaScript's agents use either spelling. */
const tidied = (value) => {
    if (!(0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
        return value;
    const { tool_calls: calls, trace_id: traceId, ...rest } = value;
    return (0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNulls */ .Le)({ ...rest, toolCalls: rest.toolCalls ?? calls, traceId: rest.traceId ?? traceId });
};
const step = zod__WEBPACK_IMPORTED_MODULE_8__/* .preprocess */ .vkY(tidied, zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    agent: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    input: zod__WEBPACK_IMPORTED_MODULE_8__/* .unknown */ .L5J().optional(),
    output: zod__WEBPACK_IMPORTED_MODULE_8__/* .unknown */ .L5J().optional(),
    context: passages.optional(),
    toolCalls: toolCalls.optional(),
}));
const written = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    output: zod__WEBPACK_IMPORTED_MODULE_8__/* .unknown */ .L5J(),
    toolCalls,
    messages: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .unknown */ .L5J()),
    usage: zod__WEBPACK_IMPORTED_MODULE_8__/* .unknown */ .L5J(),
    tokens: amount,
    cost: amount,
    model: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_8__/* .unknown */ .L5J(),
    context: passages,
    skills: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
    finished: zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY(),
    steps: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(step),
    traceId: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .Yj(),
    criteria: zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), verdict),
    pass: verdict,
})
    .partial();
const unusable = (message) => new _records_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('unusable', message);
function mapped(raw, fields) {
    const ours = Object.entries(raw).filter(([key]) => _records_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .replyKeys */ .x.includes(key));
    const theirs = Object.entries(fields).flatMap(([key, path]) => _records_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .replyKeys */ .x.includes(key) ? [[key, (0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(raw, path)]] : []);
    if (theirs.length && theirs.every(([, value]) => value === undefined)) {
        throw unusable(`the reply has none of the keys that \`agent.fields\` maps. It has: ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(Object.keys(raw))}.`);
    }
    return Object.fromEntries([...ours, ...theirs]);
}
/** What the steps report between them, where the reply does not say it for the whole. */
function fromSteps(parts) {
    return parts?.some(Boolean) ? parts.flatMap((part) => part ?? []) : undefined;
}
/** Turns whatever an agent returned into a `Reply`. `fields` maps our keys to a foreign reply's. */
function readReply(raw, fields) {
    if (raw === undefined || raw === null)
        throw unusable('the agent returned nothing. Return its answer as text, or as `{ output }`.');
    if ((0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tooDeep */ .DI)(raw))
        throw unusable(`the reply is nested more than ${_records_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .limits */ .F.nesting} levels deep, which is the limit.`);
    if (!(0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(raw))
        return { output: raw, tokens: null, cost: null };
    const value = fields ? mapped(raw, fields) : raw;
    const unknown = Object.keys(value).filter((key) => !_records_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .replyKeys */ .x.includes(key));
    if (unknown.length === Object.keys(value).length)
        return { output: value, tokens: null, cost: null };
    if (unknown.length && !['output', 'messages', 'criteria', 'pass'].some((key) => key in value)) {
        throw unusable(`the reply mixes keys of ours with others (${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(unknown)}). Wrap the answer in \`output\`.`);
    }
    const { usage, pass, ...reply } = (0,_records_validate_js__WEBPACK_IMPORTED_MODULE_5__/* .parseOr */ .ZW)(written, tidied(value), (message) => unusable(`the reply is not valid: ${message}`));
    const { messages, steps } = reply;
    const counted = (0,_usage_js__WEBPACK_IMPORTED_MODULE_7__/* .readUsage */ .k)(usage);
    return {
        ...reply,
        output: reply.output ?? (messages ? ((0,_messages_js__WEBPACK_IMPORTED_MODULE_6__/* .lastText */ .A2)(messages) ?? '') : steps?.at(-1)?.output),
        toolCalls: reply.toolCalls ?? (messages ? (0,_messages_js__WEBPACK_IMPORTED_MODULE_6__/* .toolCallsIn */ .l9)(messages) : fromSteps(steps?.map((each) => each.toolCalls))),
        context: reply.context ?? fromSteps(steps?.map((each) => each.context)),
        usage: counted.usage,
        tokens: reply.tokens ?? counted.tokens,
        cost: reply.cost ?? null,
        criteria: pass === undefined ? reply.criteria : { ...reply.criteria, pass },
    };
}


/***/ }),

/***/ 19555:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ readUsage),
/* harmony export */   v: () => (/* binding */ addUsage)
/* harmony export */ });
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34638);

const snakeCase = (path) => path.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
/** Vendors' SDKs spell the same key in camel case for JavaScript and in snake case for Python. */
const spellings = (...paths) => paths.flatMap((path) => [path, snakeCase(path)]);
const keys = {
    input: spellings('promptTokens', 'inputTokens', 'promptTokenCount', 'input'),
    output: spellings('completionTokens', 'outputTokens', 'candidatesTokenCount', 'output'),
    total: spellings('totalTokens', 'totalTokenCount'),
    // Counted within the input by their vendors.
    readWithin: spellings('promptTokensDetails.cachedTokens', 'inputTokensDetails.cachedTokens', 'cachedContentTokenCount', 'inputTokenDetails.cacheReadTokens', 'inputTokenDetails.cacheRead', 'cachedInputTokens', 'cacheRead'),
    writeWithin: spellings('inputTokenDetails.cacheWriteTokens', 'inputTokenDetails.cacheCreation', 'cacheWrite'),
    // Counted beside the input or output.
    readBeside: spellings('cacheReadInputTokens'),
    writeBeside: spellings('cacheCreationInputTokens', 'cacheWriteInputTokens'),
    toolPrompt: spellings('toolUsePromptTokenCount'),
    thoughts: spellings('thoughtsTokenCount'),
};
function figure(raw, paths) {
    for (const path of paths) {
        const value = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(raw, path);
        if (typeof value === 'number' && value >= 0)
            return value;
    }
    return undefined;
}
function oneUsage(raw) {
    const [input, output] = [figure(raw, keys.input), figure(raw, keys.output)];
    if (input === undefined && output === undefined)
        return undefined;
    const part = (name) => figure(raw, keys[name]) ?? 0;
    // Gateways that translate Anthropic's counts into OpenAI's repeat them, already added in.
    const translated = 'prompt_tokens' in raw || 'inputTokenDetails' in raw;
    const beside = translated ? 0 : part('readBeside') + part('writeBeside');
    return {
        input: (input ?? 0) + beside + part('toolPrompt'),
        output: (output ?? 0) + part('thoughts'),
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
/** Reads one usage object in any vendor's shape, or a list of them. A shape that is not known gives no tokens. */
function readUsage(raw) {
    const parts = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(raw).filter(_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv);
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


/***/ }),

/***/ 41823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A$: () => (/* binding */ datasetRef),
/* harmony export */   FU: () => (/* binding */ failedTrials),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   d2: () => (/* binding */ baselineSchema),
/* harmony export */   oK: () => (/* binding */ revisionsSchema),
/* harmony export */   qd: () => (/* binding */ metrics)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64377);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70804);


const metrics = ['tokens', 'cost', 'seconds'];
const means = zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()]).describe('The mean, and the mean logarithm.');
const trialsByGrade = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive()));
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    passed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0),
    trials: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(),
    failed: trialsByGrade.optional().describe('For each grade, the trials in which it failed.'),
    ungraded: trialsByGrade.optional().describe('For each grade, the trials in which it gave no verdict.'),
    category: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    bank: _case_js__WEBPACK_IMPORTED_MODULE_0__/* .bank */ .rE.optional(),
    quick: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    critical: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    tools: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional().describe('The tool path of a passing trial.'),
    tokens: means.optional(),
    cost: means.optional(),
    seconds: means.optional(),
    overhead: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable(), cost: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable() }).optional(),
    graders: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('Each grade’s name, and the hash of its definition.'),
    optional: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    safety: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    hash: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
})
    .refine((entry) => entry.passed === entry.trials - failedTrials(entry).size, {
    error: '`passed`, `trials` and `failed` do not add up, as after an edit by hand; record the case again',
});
/** The trials in which a required grade failed. */
function failedTrials(entry) {
    return new Set(Object.entries(entry.failed ?? {}).flatMap(([name, trials]) => (entry.optional?.includes(name) ? [] : trials)));
}
const datasetRef = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(), sha256: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
const revisionsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    agent: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    model: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    judge: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    graders: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    harness: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
const baselineSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1),
    suite: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    passRate: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    recordedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$({ offset: true }),
    commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    dataset: datasetRef,
    revisions: revisionsSchema,
    cases: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(entrySchema)
        .refine((cases) => new Set(cases.map(({ id }) => id)).size === cases.length, 'a case stands twice, as after a bad merge'),
});
const entriesOf = (baseline) => new Map(baseline?.cases.map((entry) => [entry.id, entry]));


/***/ }),

/***/ 22280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CM: () => (/* binding */ HARNESS_VERSION),
/* harmony export */   hS: () => (/* binding */ exitCodes),
/* harmony export */   sy: () => (/* binding */ resultsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41823);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70804);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65318);




const HARNESS_VERSION = '1.0.0';
const verdictSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['fail', 'error', 'tradeoff', 'inconclusive', 'pass', 'skipped']);
const exitCodes = {
    fail: 1,
    error: 2,
    tradeoff: 1,
    inconclusive: 0,
    pass: 0,
    skipped: 0,
};
const findingSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    rule: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        'case',
        'rate',
        'floor',
        'critical',
        'safety',
        'reliability',
        'tokens',
        'seconds',
        'cost',
        'budget',
        'errors',
        'config',
        'baseline',
        'weakened',
        'interrupted',
    ]),
    level: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['fail', 'error', 'warn']),
    subject: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    scope: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['case', 'category', 'criterion', 'holdout', 'suite'])
        .optional()
        .describe('What kind of thing the subject is.'),
    message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    unproven: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional().describe('This finding makes the verdict inconclusive.'),
    file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().optional(),
});
const interval = zod__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()]);
const known = zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable();
const ratesSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    cases: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    passRate: known,
    interval: interval.nullable(),
    baselineRate: known,
    compared: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ cases: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), passRate: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), change: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), interval })
        .optional()
        .describe('This run on the cases and graders that baselineRate stands for.'),
    floor: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    tolerance: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
});
const summarySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    ...ratesSchema.shape,
    trials: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().describe('Planned trials that ran.'),
    missingTrials: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().describe('Planned trials that did not run. They count as not passed.'),
    extraTrials: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    errors: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    passAtK: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()),
    passHatK: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()),
    tokens: known,
    cost: known,
    weightedRate: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    detectableDrop: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
});
const change = zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['broke', 'suspect', 'flaky', 'fixed', 'same', 'new', 'edited']);
const counts = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ passed: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), trials: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr() });
const caseResultSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    category: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    change,
    bank: _case_js__WEBPACK_IMPORTED_MODULE_1__/* .bank */ .rE,
    quick: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    critical: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    quarantined: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    hidden: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional().describe('A holdout case whose content is withheld.'),
    file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().optional(),
    input: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    baseline: counts.extend({ tools: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional() }).optional(),
    uncompared: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional().describe('Graders that are new or changed since the baseline.'),
    hash: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    graders: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_1__/* .graderRef */ .l5),
    trials: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .trialSchema */ .WI),
});
const usageChange = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ baseline: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), now: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }).optional();
const resultsSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    verdict: verdictSchema,
    suite: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }),
    findings: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(findingSchema),
    improvements: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    summary: summarySchema,
    categories: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), summarySchema),
    criteria: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), ratesSchema),
    banks: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), summarySchema).optional(),
    pairConsistency: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    routing: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ tp: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), fp: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), fn: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), tn: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), precision: known, recall: known }))
        .optional(),
    usage: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ tokens: usageChange, cost: usageChange, seconds: usageChange })
        .optional()
        .describe('The agent’s means a trial, over the compared cases.'),
    dataset: _baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .datasetRef */ .A$
        .extend({
        frozen: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['matches', 'drifted', 'no']),
        banks: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()),
        excluded: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })),
    })
        .optional(),
    baseline: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ source: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), commit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(), recordedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), ageDays: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr() })
        .optional(),
    accepted: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), from: counts.optional(), to: counts.optional() }))
        .optional()
        .describe('With the accept label: what the pull request’s baseline moves against the base branch’s.'),
    revisions: _baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .revisionsSchema */ .oK.optional(),
    run: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        command: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['run', 'baseline']),
        mode: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        subset: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        shard: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        commit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
        startedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        seconds: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
        complete: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().describe('False when the run was cut short or never began.'),
        reusedTrials: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        notes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    }),
    cases: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(caseResultSchema),
});


/***/ }),

/***/ 75849:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   mF: () => (/* binding */ readBaseline),
/* harmony export */   nk: () => (/* binding */ parseBaseline),
/* harmony export */   x8: () => (/* binding */ readResults)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _records_baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41823);
/* harmony import */ var _records_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32275);
/* harmony import */ var _records_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77112);
/* harmony import */ var _records_results_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22280);
/* harmony import */ var _records_validate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19758);
/* harmony import */ var _json_document_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40572);
/* harmony import */ var _read_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52548);









const readJson = (file) => (0,_json_document_js__WEBPACK_IMPORTED_MODULE_7__/* .jsonDocument */ .Q8)((0,_read_text_js__WEBPACK_IMPORTED_MODULE_8__/* .plainLines */ .y)((0,_read_text_js__WEBPACK_IMPORTED_MODULE_8__/* .readText */ .f)(file, _records_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .limits */ .F.dataFileBytes), file), file);
/** `read` gives the text; `side` says whose copy it is, where that is not the checkout's. */
function parseBaseline(read, file, side = '') {
    try {
        return (0,_records_validate_js__WEBPACK_IMPORTED_MODULE_6__/* .validateStored */ .ER)(_records_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .baselineSchema */ .d2, (0,_json_document_js__WEBPACK_IMPORTED_MODULE_7__/* .jsonDocument */ .Q8)((0,_read_text_js__WEBPACK_IMPORTED_MODULE_8__/* .plainLines */ .y)(read(), file), file), 'baseline');
    }
    catch (error) {
        if (!(error instanceof _records_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL))
            throw error;
        const problem = `the baseline${side} cannot be used: ${error.problem.replace(/\.$/, '')}. A good copy from git mends it, and so does deleting it and running \`agent-evals baseline\`.`;
        throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(problem, error.place, 'baseline');
    }
}
const readBaseline = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? parseBaseline(() => (0,_read_text_js__WEBPACK_IMPORTED_MODULE_8__/* .readText */ .f)(file, _records_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .limits */ .F.dataFileBytes), file) : undefined;
/** `path` is a results.json or the folder that holds one. */
function readResults(path) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'results.json') : path;
    return (0,_records_validate_js__WEBPACK_IMPORTED_MODULE_6__/* .validateStored */ .ER)(_records_results_js__WEBPACK_IMPORTED_MODULE_5__/* .resultsSchema */ .sy, readJson((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(file)), 'results file');
}


/***/ }),

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string)
/* harmony export */ });
/* unused harmony exports number, boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return core._coercedNumber(schemas.ZodNumber, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
