export const id = 179;
export const ids = [179];
export const modules = {

/***/ 91973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ spansIn),
/* harmony export */   FX: () => (/* binding */ hexId),
/* harmony export */   kw: () => (/* binding */ evaluationEvents),
/* harmony export */   oS: () => (/* binding */ isOtlp)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);

/** Ids are hex by the specification, and base64 in many real exports. */
function hexId(written) {
    const id = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(written ?? '');
    return /^[0-9a-f]*$/i.test(id)
        ? id.toLowerCase()
        : /^([\w+/-]{22}==|[\w+/-]{11}=)$/.test(id)
            ? Buffer.from(id, 'base64').toString('hex')
            : id;
}
function readValue(any) {
    if (!(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(any))
        return any;
    if ('arrayValue' in any)
        return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(any, 'arrayValue.values')).map(readValue);
    if ('kvlistValue' in any)
        return readAttributes((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(any, 'kvlistValue.values'));
    return 'intValue' in any ? Number(any.intValue) : (any.stringValue ?? any.doubleValue ?? any.boolValue);
}
const readAttributes = (list) => Object.fromEntries((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(list).map(({ key, value }) => [(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(key), readValue(value)]));
const isOtlp = (document) => 'resourceSpans' in document || 'batches' in document;
/** The spans of an OTLP/JSON export, or of Tempo's older spelling of it. */
function spansIn(document) {
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(document.resourceSpans ?? document.batches)
        .flatMap((resource) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(resource.scopeSpans ?? resource.instrumentationLibrarySpans))
        .flatMap((scope) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(scope.spans))
        .map((span) => {
        const status = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(span, 'status.code');
        // Some instrumentations put the messages on an event of the span.
        const fromEvents = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(span.events).flatMap((event) => event.name === 'gen_ai.client.inference.operation.details' ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(event.attributes) : []);
        return {
            traceId: hexId(span.traceId),
            id: hexId(span.spanId),
            parent: hexId(span.parentSpanId),
            name: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(span.name),
            start: Number(span.startTimeUnixNano ?? 0) / 1e6,
            end: Number(span.endTimeUnixNano ?? 0) / 1e6,
            attributes: readAttributes([...fromEvents, ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(span.attributes)]),
            error: status === 2 || status === 'STATUS_CODE_ERROR'
                ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(span, 'status.message')) || 'error'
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

/***/ 1317:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ readJson)
/* harmony export */ });
/* harmony import */ var _json_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20384);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52034);
/* harmony import */ var _read_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25752);



const readJson = (file) => (0,_json_document_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonDocument */ .Q8)((0,_read_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainLines */ .y)((0,_read_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .f)(file, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.dataFileBytes), file), file);


/***/ }),

/***/ 88088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ readLines)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52034);


/** A file's lines, trimmed, without ever holding it whole. Only a line feed ends a line. One over `mostBytes` comes as `undefined`. */
async function* readLines(file, mostBytes = _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.caseFileBytes) {
    let parts = [];
    let bytes = 0;
    const add = (part) => {
        bytes += part.length;
        if (bytes > mostBytes)
            parts = [];
        else
            parts.push(part);
    };
    const take = () => {
        const line = bytes > mostBytes ? undefined : Buffer.concat(parts).toString().trim();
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

/***/ 14977:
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
// EXTERNAL MODULE: ./src/io/exact-json.ts
var exact_json = __webpack_require__(29998);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/formats/messages/read-history.ts
var read_history = __webpack_require__(38456);
;// CONCATENATED MODULE: ./src/formats/span-messages.ts

/** Reads a list that was flattened into keys such as `prefix.0.role`. Each item keeps the rest of its keys as they are. */
function flattenedList(attributes, prefix) {
    const items = new Map();
    for (const key of Object.keys(attributes)) {
        const [, index, rest] = (key.startsWith(prefix) && /^\.(\d+)\.(.+)/.exec(key.slice(prefix.length))) || [];
        if (rest && !items.get(Number(index))?.push([rest, attributes[key]]))
            items.set(Number(index), [[rest, attributes[key]]]);
    }
    return [...items].sort(([a], [b]) => a - b).map(([, entries]) => Object.fromEntries(entries));
}
function openInferenceMessage(flat, role) {
    const parts = flattenedList(flat, 'message.contents').map((part) => ({
        type: part['message_content.type'] ?? 'text',
        text: part['message_content.text'],
    }));
    const name = flat['message.function_call_name'];
    return {
        role: flat['message.role'] ?? role,
        content: flat['message.content'],
        // A call among the contents is repeated under `tool_calls`.
        parts: parts.filter(({ type }) => type !== 'tool_use' || !('message.tool_calls.0.tool_call.function.name' in flat)),
        function_call: name && { name, arguments: flat['message.function_call_arguments_json'] },
        tool_calls: flattenedList(flat, 'message.tool_calls').map((call) => ({
            id: call['tool_call.id'],
            name: call['tool_call.function.name'],
            arguments: call['tool_call.function.arguments'],
        })),
    };
}
/** The messages on a span, in OpenTelemetry's GenAI conventions, their older flattened form, or OpenInference's. */
function spanMessages({ attributes }, side) {
    const whole = (0,exact_json/* decoded */.DH)(attributes[`gen_ai.${side}.messages`]);
    if (whole !== undefined)
        return Array.isArray(whole) ? whole : [whole];
    const role = side === 'input' ? 'user' : 'assistant';
    const openInference = flattenedList(attributes, `llm.${side}_messages`);
    if (openInference.length)
        return openInference.map((flat) => openInferenceMessage(flat, role));
    return flattenedList(attributes, side === 'input' ? 'gen_ai.prompt' : 'gen_ai.completion').map((flat) => ({
        role: flat.role ?? role,
        content: flat.content,
        tool_calls: flattenedList(flat, 'tool_calls'),
    }));
}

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
function spanUsage(span) {
    const input = first(span, 'gen_ai.usage.input_tokens', 'gen_ai.usage.prompt_tokens', 'llm.token_count.prompt');
    const output = first(span, 'gen_ai.usage.output_tokens', 'gen_ai.usage.completion_tokens', 'llm.token_count.completion');
    return input === undefined && output === undefined
        ? undefined
        : { input: Number(input ?? 0), output: Number(output ?? 0) };
}
const spanKind = (span) => (0,json/* own */.ZV)(kinds, (0,json/* asText */.e1)(first(span, 'openinference.span.kind'))) ??
    (0,json/* own */.ZV)(kinds, (0,json/* asText */.e1)(first(span, 'gen_ai.operation.name'))) ??
    (first(span, 'gen_ai.request.model') ? 'model' : undefined);
/** A span is read for the whole trace, and again for each agent above it. */
function once(read) {
    const known = new WeakMap();
    return (span) => {
        const found = known.get(span) ?? { value: read(span) };
        known.set(span, found);
        return found.value;
    };
}
const question = once((span) => (0,read_history/* lastUserText */.d)(spanMessages(span, 'input')));
const response = once((span) => (0,read_history/* readHistory */.L)(spanMessages(span, 'output')));
function said(span, side) {
    const text = side === 'input' ? question(span) : response(span).answer.text;
    return text ?? (spanKind(span) === 'model' ? undefined : span.attributes[`${side}.value`]);
}
const readToolSpan = (span) => ({
    name: (0,json/* asText */.e1)(first(span, 'gen_ai.tool.name', 'tool.name') ?? span.name),
    args: (0,exact_json/* decoded */.DH)(first(span, 'gen_ai.tool.call.arguments', 'input.value', 'gcp.vertex.agent.tool_call_args')),
    result: first(span, 'gen_ai.tool.call.result', 'output.value', 'gcp.vertex.agent.tool_response'),
    error: span.error ?? span.attributes['error.type'],
});
function readDocuments(span) {
    const listed = (0,exact_json/* decoded */.DH)(span.attributes['gen_ai.retrieval.documents']);
    return Array.isArray(listed)
        ? listed
        : flattenedList(span.attributes, 'retrieval.documents').flatMap((item) => item['document.content'] ?? []);
}
/** What a set of spans did. `outer` are those that speak for the whole, outermost first. */
function work(spans, outer) {
    const of = (kind) => spans.filter((span) => spanKind(span) === kind);
    const [models, tools, retrievers] = [of('model'), of('tool'), of('retriever')];
    const told = (some, side) => {
        const span = some.find((each) => said(each, side) !== undefined);
        return span && said(span, side);
    };
    const answer = told(models.toSorted((a, b) => b.end - a.end), 'output');
    const whole = told(outer, 'output');
    const state = (0,exact_json/* decoded */.DH)(whole);
    const responses = models.toSorted((a, b) => a.end - b.end).map(response);
    const requested = responses.flatMap(({ toolCalls }) => toolCalls);
    const unrecorded = !requested.length && models.some((span) => /tool/.test((0,json/* asText */.e1)(first(span, 'gen_ai.response.finish_reasons'))));
    // A chain returns its whole state, with the answer as one field of it.
    const fromModel = whole === undefined || ((0,json/* isObject */.Gv)(state) && Object.values(state).includes(answer));
    const unread = (0,json/* withoutNulls */.Le)({
        output: fromModel ? responses.at(-1)?.answer.unread : undefined,
        toolCalls: tools.length
            ? undefined
            : (responses.find(({ callsUnread }) => callsUnread)?.callsUnread ??
                (unrecorded ? 'a model call that asked for a tool, whose messages were not recorded' : undefined)),
    });
    return {
        input: told(outer, 'input') ?? told(models, 'input'),
        output: fromModel ? answer : whole,
        toolCalls: tools.length ? tools.map(readToolSpan) : requested,
        unread: Object.keys(unread).length ? unread : undefined,
        context: retrievers.length ? retrievers.flatMap(readDocuments) : undefined,
    };
}
/** Reads the spans of one trace, in OpenTelemetry's GenAI conventions or OpenInference's. Others give nothing. */
function buildTrace(id, unordered) {
    const byId = new Map(unordered.map((span) => [span.id, span]));
    const ancestors = (span) => {
        const chain = new Set();
        for (let above = byId.get(span.parent); above && !chain.has(above); above = byId.get(above.parent))
            chain.add(above);
        return [...chain];
    };
    const above = new Map([...byId.values()].filter(spanKind).map((span) => [span, ancestors(span)]));
    const depth = (span) => above.get(span)?.length ?? 0;
    const spans = [...above.keys()].sort((a, b) => a.start - b.start || depth(a) - depth(b));
    const [opening] = spans;
    if (!opening)
        return undefined;
    const agents = spans.filter((span) => spanKind(span) === 'agent');
    const tops = spans.filter((span) => ['agent', 'chain'].includes(spanKind(span) ?? '') && !above.get(span)?.some(spanKind));
    // With several agents side by side, the first was asked and the last answered.
    const { input, ...done } = work(spans, tops.slice(-1));
    const steps = agents.map((agent) => ({
        agent: (0,json/* asText */.e1)(first(agent, 'gen_ai.agent.name', 'agent.name') ?? agent.name),
        ...work(spans.filter((span) => above.get(span)?.includes(agent)), [agent]),
    }));
    // Frameworks repeat a call's usage on the spans around it.
    const counted = spans.filter(spanUsage);
    const wrappers = new Set(counted.flatMap((span) => above.get(span) ?? []));
    const last = spans.findLast((span) => spanKind(span) === 'model');
    const model = last && first(last, 'gen_ai.response.model', 'gen_ai.request.model', 'llm.model_name');
    const stopped = /length|max_tokens/.test((0,json/* asText */.e1)(last && first(last, 'gen_ai.response.finish_reasons'))) ||
        tops.some(({ error }) => error);
    const reply = {
        ...done,
        ...(0,usage/* readUsage */.k9)(counted.filter((span) => !wrappers.has(span)).map(spanUsage)),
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

// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/json-document.ts
var json_document = __webpack_require__(20384);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/io/read-json.ts
var read_json = __webpack_require__(1317);
// EXTERNAL MODULE: ./src/io/read-lines.ts
var read_lines = __webpack_require__(88088);
// EXTERNAL MODULE: ./src/io/read-text.ts
var read_text = __webpack_require__(25752);
// EXTERNAL MODULE: ./src/suite/documents.ts + 2 modules
var documents = __webpack_require__(68888);
;// CONCATENATED MODULE: ./src/traces/read-traces.ts












/** Collectors write JSON Lines to files named .json, so the first line tells. */
async function isLines(file) {
    if (/\.(jsonl|ndjson)$/i.test(file))
        return true;
    for await (const line of (0,read_lines/* readLines */.S)(file))
        if (line !== '')
            return line !== undefined && (0,json/* isObject */.Gv)((0,json/* tryJson */.MR)(line));
    return true;
}
const describeProblem = (error) => error instanceof errors/* ConfigError */.xL ? error.problem : (0,errors/* errorMessage */.gJ)(error);
/** With `spansOnly`, lines that cannot hold spans are not parsed. */
async function* readTraceRows(file, spansOnly) {
    if (!(await isLines(file))) {
        try {
            yield* (0,documents/* listItems */.Dw)((0,read_json/* readJson */.V)(file)).map(({ value, at }) => ({ ...at(), value }));
        }
        catch (error) {
            yield {
                file,
                line: error instanceof errors/* ConfigError */.xL ? error.place?.line : undefined,
                problem: describeProblem(error),
            };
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
            yield { file, line, problem: describeProblem(error) };
        }
    }
}
/** A row that is a reply, with the `input` that it answered. */
function plainTrace({ id, input, prompt, ...raw }) {
    const reply = (0,formats_reply/* readReply */.X)(raw, { before: Array.isArray(input) ? [input] : [] });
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
const readSpans = (row) => 'value' in row && (0,json/* isObject */.Gv)(row.value) && (0,otlp/* isOtlp */.oS)(row.value) ? (0,otlp/* spansIn */.$H)(row.value) : undefined;
/** A small number takes a fraction of an id's memory. Two traces that share one are only held for longer. */
const slotOf = (traceId) => parseInt((0,json/* sha256 */.sc)(traceId).slice(0, 8), 16) >> 1;
/** The spans of a trace may be spread over many exports. A first pass finds the last, so that none is held longer than it must be. */
async function lastExports(files) {
    const last = new Map();
    let position = 0;
    for (const file of files) {
        for await (const row of readTraceRows(file, true)) {
            const spans = readSpans(row);
            if (spans?.length)
                position++;
            for (const id of new Set(spans?.map(({ traceId }) => traceId)))
                last.set(slotOf(id), position);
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
        const trace = buildTrace(id, spans);
        return trace ? [{ ...place, trace }] : [];
    };
    let position = 0;
    for (const file of files) {
        for await (const row of readTraceRows(file, false)) {
            const place = { file, line: row.line };
            const spans = readSpans(row);
            if (spans?.length)
                position++;
            for (const span of spans ?? []) {
                if (!open.get(span.traceId)?.spans.push(span))
                    open.set(span.traceId, { ...place, spans: [span] });
            }
            if (spans)
                for (const id of new Set(spans.map(({ traceId }) => traceId)))
                    yield* last.get(slotOf(id)) === position ? close(id) : [];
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
        return { ...place, problem: (0,errors/* errorMessage */.gJ)(error) };
    }
}
const isTrace = (id, wanted) => id === wanted || id === (0,otlp/* hexId */.FX)(wanted);


/***/ }),

/***/ 2309:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ createParser)
/* harmony export */ });
/* unused harmony export ParseError */
class ParseError extends Error {
  constructor(message, options) {
    super(message), this.name = "ParseError", this.type = options.type, this.field = options.field, this.value = options.value, this.line = options.line;
  }
}
const LF = 10, CR = 13, SPACE = 32;
function noop(_arg) {
}
function createParser(config) {
  if (typeof config == "function")
    throw new TypeError(
      "`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?"
    );
  const { onEvent = noop, onError = noop, onRetry = noop, onComment, maxBufferSize } = config, pendingFragments = [];
  let pendingFragmentsLength = 0, isFirstChunk = !0, id, data = "", dataLines = 0, eventType, terminated = !1;
  function feed(chunk) {
    if (terminated)
      throw new Error(
        "Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing."
      );
    if (isFirstChunk && (isFirstChunk = !1, chunk.charCodeAt(0) === 239 && chunk.charCodeAt(1) === 187 && chunk.charCodeAt(2) === 191 && (chunk = chunk.slice(3))), pendingFragments.length === 0) {
      const trailing2 = processLines(chunk);
      trailing2 !== "" && (pendingFragments.push(trailing2), pendingFragmentsLength = trailing2.length), checkBufferSize();
      return;
    }
    if (chunk.indexOf(`
`) === -1 && chunk.indexOf("\r") === -1) {
      pendingFragments.push(chunk), pendingFragmentsLength += chunk.length, checkBufferSize();
      return;
    }
    pendingFragments.push(chunk);
    const input = pendingFragments.join("");
    pendingFragments.length = 0, pendingFragmentsLength = 0;
    const trailing = processLines(input);
    trailing !== "" && (pendingFragments.push(trailing), pendingFragmentsLength = trailing.length), checkBufferSize();
  }
  function checkBufferSize() {
    maxBufferSize !== void 0 && (pendingFragmentsLength + data.length <= maxBufferSize || (terminated = !0, pendingFragments.length = 0, pendingFragmentsLength = 0, id = void 0, data = "", dataLines = 0, eventType = void 0, onError(
      new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, {
        type: "max-buffer-size-exceeded"
      })
    )));
  }
  function processLines(chunk) {
    let searchIndex = 0;
    if (chunk.indexOf("\r") === -1) {
      let lfIndex = chunk.indexOf(`
`, searchIndex);
      for (; lfIndex !== -1; ) {
        if (searchIndex === lfIndex) {
          dataLines > 0 && onEvent({ id, event: eventType, data }), id = void 0, data = "", dataLines = 0, eventType = void 0, searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
          continue;
        }
        const firstCharCode = chunk.charCodeAt(searchIndex);
        if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
          const valueStart = chunk.charCodeAt(searchIndex + 5) === SPACE ? searchIndex + 6 : searchIndex + 5, value = chunk.slice(valueStart, lfIndex);
          if (dataLines === 0 && chunk.charCodeAt(lfIndex + 1) === LF) {
            onEvent({ id, event: eventType, data: value }), id = void 0, data = "", eventType = void 0, searchIndex = lfIndex + 2, lfIndex = chunk.indexOf(`
`, searchIndex);
            continue;
          }
          data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        } else isEventPrefix(chunk, searchIndex, firstCharCode) ? eventType = chunk.slice(
          chunk.charCodeAt(searchIndex + 6) === SPACE ? searchIndex + 7 : searchIndex + 6,
          lfIndex
        ) || void 0 : parseLine(chunk, searchIndex, lfIndex);
        searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
      }
      return chunk.slice(searchIndex);
    }
    for (; searchIndex < chunk.length; ) {
      const crIndex = chunk.indexOf("\r", searchIndex), lfIndex = chunk.indexOf(`
`, searchIndex);
      let lineEnd = -1;
      if (crIndex !== -1 && lfIndex !== -1 ? lineEnd = crIndex < lfIndex ? crIndex : lfIndex : crIndex !== -1 ? crIndex === chunk.length - 1 ? lineEnd = -1 : lineEnd = crIndex : lfIndex !== -1 && (lineEnd = lfIndex), lineEnd === -1)
        break;
      parseLine(chunk, searchIndex, lineEnd), searchIndex = lineEnd + 1, chunk.charCodeAt(searchIndex - 1) === CR && chunk.charCodeAt(searchIndex) === LF && searchIndex++;
    }
    return chunk.slice(searchIndex);
  }
  function parseLine(chunk, start, end) {
    if (start === end) {
      dispatchEvent();
      return;
    }
    const firstCharCode = chunk.charCodeAt(start);
    if (isDataPrefix(chunk, start, firstCharCode)) {
      const valueStart = chunk.charCodeAt(start + 5) === SPACE ? start + 6 : start + 5, value2 = chunk.slice(valueStart, end);
      data = dataLines === 0 ? value2 : `${data}
${value2}`, dataLines++;
      return;
    }
    if (isEventPrefix(chunk, start, firstCharCode)) {
      eventType = chunk.slice(chunk.charCodeAt(start + 6) === SPACE ? start + 7 : start + 6, end) || void 0;
      return;
    }
    if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
      const value2 = chunk.slice(chunk.charCodeAt(start + 3) === SPACE ? start + 4 : start + 3, end);
      value2.includes("\0") || (id = value2);
      return;
    }
    if (firstCharCode === 58) {
      if (onComment) {
        const line2 = chunk.slice(start, end);
        onComment(line2.slice(chunk.charCodeAt(start + 1) === SPACE ? 2 : 1));
      }
      return;
    }
    const line = chunk.slice(start, end), fieldSeparatorIndex = line.indexOf(":");
    if (fieldSeparatorIndex === -1) {
      processField(line, "", line);
      return;
    }
    const field = line.slice(0, fieldSeparatorIndex), offset = line.charCodeAt(fieldSeparatorIndex + 1) === SPACE ? 2 : 1, value = line.slice(fieldSeparatorIndex + offset);
    processField(field, value, line);
  }
  function processField(field, value, line) {
    switch (field) {
      case "event":
        eventType = value || void 0;
        break;
      case "data":
        data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        break;
      case "id":
        value.includes("\0") || (id = value);
        break;
      case "retry":
        /^\d+$/.test(value) ? onRetry(parseInt(value, 10)) : onError(
          new ParseError(`Invalid \`retry\` value: "${value}"`, {
            type: "invalid-retry",
            value,
            line
          })
        );
        break;
      default:
        onError(
          new ParseError(
            `Unknown field "${field.length > 20 ? `${field.slice(0, 20)}\u2026` : field}"`,
            { type: "unknown-field", field, value, line }
          )
        );
        break;
    }
  }
  function dispatchEvent() {
    dataLines > 0 && onEvent({
      id,
      event: eventType,
      data
    }), id = void 0, data = "", dataLines = 0, eventType = void 0;
  }
  function reset(options = {}) {
    if (options.consume && pendingFragments.length > 0) {
      const incompleteLine = pendingFragments.join("");
      parseLine(incompleteLine, 0, incompleteLine.length);
    }
    isFirstChunk = !0, id = void 0, data = "", dataLines = 0, eventType = void 0, pendingFragments.length = 0, pendingFragmentsLength = 0, terminated = !1;
  }
  return { feed, reset };
}
function isDataPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 100 && chunk.charCodeAt(i + 1) === 97 && chunk.charCodeAt(i + 2) === 116 && chunk.charCodeAt(i + 3) === 97 && chunk.charCodeAt(i + 4) === 58;
}
function isEventPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 101 && chunk.charCodeAt(i + 1) === 118 && chunk.charCodeAt(i + 2) === 101 && chunk.charCodeAt(i + 3) === 110 && chunk.charCodeAt(i + 4) === 116 && chunk.charCodeAt(i + 5) === 58;
}

//# sourceMappingURL=index.js.map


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


/***/ })

};
