export const id = 9178;
export const ids = [9178];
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
            dropped: Number(span.droppedAttributesCount) > 0,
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

/***/ 71830:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readSigns),
/* harmony export */   w: () => (/* binding */ isTroubled)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);


const signKey = /(?:^|[._])(?:(feedback)(?:[._](?:score|value|rating))?|escalated)$/i;
/** Reads a reply's keys, or the attributes of a trace's spans. A key may have a prefix, as in `app.user.feedback`. The worst value counts. */
function readSigns(tables) {
    const signs = {};
    for (const table of tables) {
        for (const key of Object.keys(table)) {
            const match = signKey.exec(key);
            const text = match ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(table[key], 'score') ?? table[key] ?? '').trim() : '';
            if (!text)
                continue;
            const figure = Number(text.replace('−', '-'));
            if (match?.[1] && Number.isFinite(figure))
                signs.feedback = Math.min(signs.feedback ?? figure, figure);
            else if (!match?.[1] && /^(true|yes|1|false|no|0)$/i.test(text))
                signs.escalated ||= /^[ty1]/i.test(text);
            else
                signs.unclear ??= `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(key, 40)} is ${JSON.stringify((0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(text, 40))}, and not ${match?.[1] ? 'a number' : 'true or false'}`;
        }
    }
    return signs;
}
const isTroubled = ({ feedback = 0, escalated, unclear }) => feedback < 0 || Boolean(escalated) || unclear !== undefined;


/***/ }),

/***/ 51939:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ findTrace),
/* harmony export */   u: () => (/* binding */ listTraces)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67497);
/* harmony import */ var _read_traces_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10249);




const IDS_LISTED = 8;
/** The trace with this id, or the only one. Different traces that share the id are refused, as either may be meant. */
async function findTrace(files, wanted, preferred) {
    const seen = [];
    let match;
    let problem = '';
    for await (const found of (0,_read_traces_js__WEBPACK_IMPORTED_MODULE_3__/* .readTraces */ .n)(files)) {
        if ('problem' in found)
            problem ||= ` ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .shownPlace */ .z7)(found)}: ${found.problem}`;
        else if (wanted === undefined ? found.trace.id === preferred : (0,_read_traces_js__WEBPACK_IMPORTED_MODULE_3__/* .isTrace */ .U)(found.trace.id, wanted)) {
            match ??= found;
            if ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$N)(match.trace) !== (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$N)(found.trace))
                throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`this trace has the same id as another, at ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .shownPlace */ .z7)(match)}. Copy the one that you mean to a file of its own.`, found);
        }
        else if (seen.length < IDS_LISTED)
            seen.push(found.trace);
    }
    if (match)
        return match.trace;
    const [only, other] = seen;
    if (!only)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`no trace of an agent could be read.${problem}`);
    if (wanted === undefined && !other)
        return only;
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`${wanted === undefined ? 'there are several traces' : `there is no trace "${wanted}"`}. Choose one with \`--trace ID\`; the first are ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(seen.map(({ id }) => id))}.`);
}
/** The traces with this id in one file, in its order. */
async function listTraces(file, id) {
    const all = [];
    for await (const found of (0,_read_traces_js__WEBPACK_IMPORTED_MODULE_3__/* .readTraces */ .n)([file]))
        if ('trace' in found && (0,_read_traces_js__WEBPACK_IMPORTED_MODULE_3__/* .isTrace */ .U)(found.trace.id, id))
            all.push(found);
    return all;
}


/***/ }),

/***/ 69196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F4: () => (/* binding */ GRADES),
/* harmony export */   Wj: () => (/* binding */ gradeTraces),
/* harmony export */   qY: () => (/* binding */ EVENTS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _formats_otlp_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91973);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87333);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49419);
/* harmony import */ var _read_traces_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10249);
/* harmony import */ var _trace_grader_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1699);







const GRADES = 'grades.jsonl';
const EVENTS = 'evaluations.otlp.jsonl';
const WORTH_READING = 20;
const MAX_LISTED_PROBLEMS = 100;
const BATCH_CHARACTERS = 1 << 16;
/** More than any number of failed grades. */
const FIRST = 1e9;
/** What the user went through counts most, then failed grades, a run that did not finish, tool errors, and grades with no verdict. */
function interest({ grades }, { reply, feedback = 0, escalated, unclear }) {
    const { toolCalls = [] } = reply;
    const signs = [];
    if (feedback < 0)
        signs.push([`bad feedback (${feedback})`, FIRST]);
    if (escalated)
        signs.push(['escalated to a person', FIRST]);
    if (unclear)
        signs.push([unclear, 20]);
    const failed = grades
        .filter(({ pass }) => pass === false)
        .map(({ name, step }) => [
        `failed ${name}${step ? ` at ${step}` : ''}`,
        name === _schema_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .COMPLETED */ .eJ ? 50 : 100,
    ]);
    const erred = new Set(toolCalls.filter(({ error }) => error).map(({ name }) => `the tool ${name} gave an error`));
    const open = grades
        .filter(({ pass }) => pass === null)
        .map(({ name }) => [`no verdict from ${name}`, 1]);
    return [...signs, ...failed, ...[...erred].slice(0, 4).map((reason) => [reason, 10]), ...open];
}
/** Grades traces as they are read and writes their grades as it goes, so memory holds little more than their ids. */
async function gradeTraces(suite, files, out, sample, signal) {
    const grader = new _trace_grader_js__WEBPACK_IMPORTED_MODULE_6__.TraceGrader(suite, signal, sample);
    const summary = { traces: 0, pass: 0, fail: 0, error: 0, ungraded: 0, unreadable: 0, badFeedback: 0, escalated: 0 };
    const criteria = new Map();
    const unreadable = [];
    let ranked = [];
    let firstError;
    const handles = [];
    const waiting = ['', ''];
    const flush = () => {
        for (const [which, handle] of handles.entries())
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(handle, waiting.splice(which, 1, '').join(''));
    };
    const write = (which, value) => {
        waiting[which] = `${waiting[which] ?? ''}${JSON.stringify(value)}\n`;
        // A judge's grade is paid for, and is on disk at once.
        if (paid || waiting[which].length > BATCH_CHARACTERS)
            flush();
    };
    const paid = grader.declared.some((each) => each.grader.judged);
    const shown = new Map(files.map((file) => [file, (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(file)]));
    const handle = async (found) => {
        const file = shown.get(found.file) ?? found.file;
        const line = found.line;
        if ('problem' in found) {
            if (summary.unreadable++ < MAX_LISTED_PROBLEMS)
                unreadable.push({ file, line, problem: grader.redact(found.problem) });
            return;
        }
        const { reply, spanId, feedback, escalated } = found.trace;
        const graded = await grader.grade(found.trace);
        const { traceId, status, grades } = graded;
        const signs = interest(graded, found.trace);
        const { reasons, tools } = grader.redact({
            reasons: signs.map(([reason]) => reason),
            tools: reply.toolCalls?.map(({ name }) => name),
        });
        write(0, {
            schemaVersion: 1,
            traceId,
            status,
            grades,
            file,
            line,
            reasons,
            tools,
            feedback,
            escalated,
            tokens: reply.tokens,
        });
        if (grades.length)
            write(1, (0,_formats_otlp_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluationEvents */ .kw)(traceId, spanId, grades));
        summary.traces++;
        summary[status]++;
        const open = status === 'error' && grades.find(({ pass }) => pass === null);
        if (open)
            firstError ??= `${traceId}: \`${open.name}\`: ${open.reason ?? ''}`;
        if ((feedback ?? 0) < 0)
            summary.badFeedback++;
        if (escalated)
            summary.escalated++;
        for (const { name, pass } of grades) {
            const { passed = 0, graded: before = 0 } = criteria.get(name) ?? {};
            if (pass !== null)
                criteria.set(name, { passed: passed + Number(pass), graded: before + 1 });
        }
        const weight = signs.reduce((total, [, each]) => total + each, 0);
        if (weight > (ranked[WORTH_READING - 1]?.weight ?? 0))
            ranked = [...ranked, { traceId, reasons, weight }].sort((a, b) => b.weight - a.weight).slice(0, WORTH_READING);
    };
    try {
        // The last grades are overwritten only once it is known that there will be new ones.
        const traces = (0,_read_traces_js__WEBPACK_IMPORTED_MODULE_5__/* .readTraces */ .n)(files);
        await grader.check();
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(out, { recursive: true });
        handles.push(...[GRADES, EVENTS].map((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, name), 'w')));
        const lane = async () => {
            for (let next = await traces.next(); !next.done && !signal.aborted; next = await traces.next())
                await handle(next.value);
        };
        await Promise.all(Array.from({ length: suite.settings.concurrency }, lane));
    }
    finally {
        flush();
        handles.forEach(node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync);
        grader.session.close();
    }
    const worthReading = ranked.map(({ traceId, reasons }) => ({ traceId, reasons }));
    return {
        summary,
        criteria: Object.fromEntries(criteria),
        worthReading,
        unreadable,
        firstError,
        stopped: grader.session.stopper.findings(true).flatMap(({ level, message }) => (level === 'error' ? message : [])),
    };
}


/***/ }),

/***/ 60262:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   plainTrace: () => (/* binding */ plainTrace),
/* harmony export */   trajectoryAsTrace: () => (/* binding */ trajectoryAsTrace),
/* harmony export */   withCase: () => (/* binding */ withCase)
/* harmony export */ });
/* harmony import */ var _formats_atif_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41552);
/* harmony import */ var _formats_messages_turns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8969);
/* harmony import */ var _formats_reply_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61812);
/* harmony import */ var _formats_signs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71830);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73172);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25528);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49419);








/** A row that is a reply, with the `input` that it answered. */
function plainTrace(row) {
    if ('schemaVersion' in row && 'planned' in row)
        return trialAsTrace(row);
    const { id, input, prompt, environment, ...raw } = row;
    if (!['output', 'messages', 'steps'].some((key) => key in raw))
        throw new Error('this is neither an OTLP export nor a reply with `output`, `messages` or `steps`.');
    const reply = (0,_formats_reply_js__WEBPACK_IMPORTED_MODULE_2__/* .readReply */ .X)(raw, { before: Array.isArray(input) ? [input] : [] });
    const asked = input ??
        prompt ??
        reply.steps?.[0]?.input ??
        reply.messages?.find((message) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(message) && message.role === 'user');
    const { feedback, escalated, unclear } = (0,_formats_signs_js__WEBPACK_IMPORTED_MODULE_3__/* .readSigns */ .L)([raw]);
    const history = Array.isArray(input) ? input : reply.messages;
    return {
        id: reply.traceId ?? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asText */ .e1)(id ?? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .shortHash */ .BC)([input, raw])),
        input: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(asked) && asked.role === 'user' ? asked.content : asked,
        environment: environment ?? undefined,
        history: history && (() => history),
        feedback,
        escalated,
        unclear,
        reply,
    };
}
function trajectoryAsTrace(source) {
    const { id, input, reply } = (0,_formats_atif_js__WEBPACK_IMPORTED_MODULE_0__/* .readTrajectory */ .c)(source);
    if (reply instanceof _io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CallError */ .RA)
        throw reply;
    return plainTrace({ ...reply, id, input });
}
/** A line of trials.jsonl. Its reply has been read already. */
function trialAsTrace(row) {
    const record = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_6__/* .parseOr */ .ZW)(_schema_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .journalLineSchema */ .LZ, row, (message) => new Error(`this is not a valid trial: ${message}`));
    const { id, trial, seconds, error } = record;
    const reply = (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .crashed */ .zB)(record) ? { tokens: null, cost: null, ...record.reply, finished: false } : record.reply;
    if (!reply)
        throw new Error(`trial ${trial} of ${id} has no reply${error ? `: ${error}` : '.'}`);
    return {
        id: reply.traceId ?? `${id}#${trial}`,
        caseId: id,
        input: reply.turns && (0,_formats_messages_turns_js__WEBPACK_IMPORTED_MODULE_1__/* .toChat */ .O)(reply.turns),
        reply,
        seconds,
    };
}
/** A trial does not hold what it was asked, and its case does. */
function withCase(trace, item) {
    return item ? { ...trace, input: trace.input ?? item.input, environment: item.environment } : trace;
}


/***/ }),

/***/ 10249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ isTrace),
  n: () => (/* binding */ readTraces)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/formats/atif.ts
var atif = __webpack_require__(41552);
// EXTERNAL MODULE: ./src/formats/otlp.ts
var otlp = __webpack_require__(91973);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
;// CONCATENATED MODULE: ./src/formats/span-kind.ts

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
const firstAttribute = ({ attributes }, ...keys) => keys.map((key) => attributes[key]).find((value) => value !== undefined);
const spanKind = (span) => (0,json/* own */.ZV)(kinds, (0,json/* asText */.e1)(firstAttribute(span, 'openinference.span.kind'))) ??
    (0,json/* own */.ZV)(kinds, (0,json/* asText */.e1)(firstAttribute(span, 'gen_ai.operation.name'))) ??
    (firstAttribute(span, 'gen_ai.request.model') ? 'model' : undefined);
const foreignPrefix = /^(langfuse\.observation|traceloop|langsmith|braintrust|mlflow|gen_ai|llm|ai)(?=\.)/;
/** The prefix of attributes that tell of an agent's work, for spans that have no kind. Other traffic, and an embedding, has none. */
const findForeignConvention = (spans) => spans
    .filter((span) => !firstAttribute(span, 'openinference.span.kind', 'gen_ai.operation.name'))
    .flatMap(({ attributes }) => Object.keys(attributes))
    .map((key) => foreignPrefix.exec(key)?.[0])
    .find(Boolean);

// EXTERNAL MODULE: ./src/io/exact-json.ts
var exact_json = __webpack_require__(29998);
// EXTERNAL MODULE: ./src/formats/messages/read-history.ts
var read_history = __webpack_require__(38456);
// EXTERNAL MODULE: ./src/formats/signs.ts
var signs = __webpack_require__(71830);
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
/** A span is read for the whole trace, and again for each agent above it, so this is remembered. */
const spanResponse = (span) => (span.response ??= (0,read_history/* readHistory */.L)(spanMessages(span, 'output')));

;// CONCATENATED MODULE: ./src/formats/span-calls.ts





const readToolSpan = (span) => ({
    name: (0,json/* asText */.e1)(firstAttribute(span, 'gen_ai.tool.name', 'tool.name') ?? span.name),
    args: (0,exact_json/* decoded */.DH)(firstAttribute(span, 'gen_ai.tool.call.arguments', 'input.value', 'gcp.vertex.agent.tool_call_args')),
    result: firstAttribute(span, 'gen_ai.tool.call.result', 'output.value', 'gcp.vertex.agent.tool_response'),
    error: span.error ?? span.attributes['error.type'],
    seconds: span.start && span.end >= span.start ? Math.round(span.end - span.start) / 1000 : undefined,
});
/** The calls that are left once each of `known` has taken one of its name, with the same arguments if it can. */
function withoutKnown(calls, known) {
    const left = new Set(calls);
    const take = (fits) => {
        for (const call of left)
            if (fits(call))
                return left.delete(call);
        return false;
    };
    const inexact = known.filter(({ name, args }) => !take((call) => call.name === name && (0,json/* asText */.e1)(call.args) === (0,json/* asText */.e1)(args)));
    for (const { name } of inexact)
        take((call) => call.name === name);
    return [...left];
}
/** OpenInference keeps the vendor's own response beside the messages, and may leave a hosted call out of those. */
function callsInAnswer(span) {
    const { toolCalls } = spanResponse(span);
    const raw = (0,exact_json/* decoded */.DH)(span.attributes['output.value']);
    if (!(0,json/* isObject */.Gv)(raw))
        return toolCalls;
    const inRaw = (0,read_history/* readHistory */.L)(Array.isArray(raw.output) ? raw.output : [raw]).toolCalls;
    return [...toolCalls, ...withoutKnown(inRaw, toolCalls)];
}
function endedInCall(span) {
    const reasons = [
        ...Object.entries(span.attributes).flatMap(([key, value]) => (/\.finish_reasons?$/.test(key) ? [value] : [])),
        ...(0,json/* objectsIn */.Qv)(spanMessages(span, 'output')).map((message) => message.finish_reason),
    ];
    return /tool|function/i.test((0,json/* asText */.e1)(reasons));
}
function doubtAboutModel(span, calls) {
    const { answer, callsUnread } = spanResponse(span);
    if (callsUnread)
        return callsUnread;
    if (span.dropped)
        return 'a model call whose span lost attributes to a size limit';
    if (calls.length)
        return undefined;
    if (endedInCall(span))
        return 'a model call that asked for a tool, whose messages were not recorded';
    return answer.text || span.wrapsWork ? undefined : 'a model call whose answer was not recorded';
}
/** These are taken for model calls because they name a model, but no model answers in them. */
const givesNoAnswer = (span) => /^(embed|rerank|create_agent)/i.test((0,json/* asText */.e1)(firstAttribute(span, 'openinference.span.kind', 'gen_ai.operation.name', 'llm.request.type')));
const markedAsTool = /^(gen_ai\.tool\.name|tool\.name|ai\.toolCall\.name)$/;
/** A span in a convention that is not read, which looks like a call that is not among the known ones. */
function isStrayCall({ attributes }, known) {
    const name = Object.entries(attributes).find(([key]) => markedAsTool.test(key))?.[1];
    if (name !== undefined)
        return !known.some((call) => call.name === name);
    return [attributes['traceloop.span.kind'], attributes['langfuse.observation.type']].includes('tool') && !known.length;
}
/** `spans` are in the order in which they began. */
function readSpanCalls(spans) {
    const of = (kind) => spans.filter((span) => spanKind(span) === kind);
    const ran = of('tool').map(readToolSpan);
    const models = of('model').filter((span) => !givesNoAnswer(span));
    // An agent that runs elsewhere has no spans under it, and its own messages are all that tells of its calls.
    const opaque = of('agent').filter(({ wrapsWork }) => !wrapsWork);
    const answers = [...models, ...opaque]
        .sort((a, b) => a.end - b.end)
        .map((span) => ({ span, calls: callsInAnswer(span) }));
    const asked = answers.flatMap(({ calls }) => calls);
    const doubts = [
        ...answers.map(({ span, calls }) => spanKind(span) === 'model' || calls.length
            ? doubtAboutModel(span, calls)
            : 'an agent span with no model or tool span under it'),
        !answers.length && !ran.length ? 'no span of a model or a tool' : undefined,
        of(undefined).some((span) => isStrayCall(span, [...ran, ...asked]))
            ? 'a tool span in an unknown format'
            : undefined,
    ];
    const unread = doubts.find(Boolean);
    if (!ran.length)
        return { toolCalls: asked, unread };
    const others = withoutKnown(asked, ran);
    return { toolCalls: ran, requestedCalls: others.length ? others : undefined, unread };
}

// EXTERNAL MODULE: ./src/formats/usage.ts
var formats_usage = __webpack_require__(19555);
;// CONCATENATED MODULE: ./src/formats/trace.ts








function spanUsage(span) {
    const input = firstAttribute(span, 'gen_ai.usage.input_tokens', 'gen_ai.usage.prompt_tokens', 'llm.token_count.prompt');
    const output = firstAttribute(span, 'gen_ai.usage.output_tokens', 'gen_ai.usage.completion_tokens', 'llm.token_count.completion');
    return input === undefined && output === undefined
        ? undefined
        : { input: Number(input ?? 0), output: Number(output ?? 0) };
}
// A span is read for the whole trace, and again for each agent above it.
const question = (span) => (span.question ??= { text: (0,read_history/* lastUserText */.d)(spanMessages(span, 'input')) }).text;
function said(span, side) {
    const text = side === 'input' ? question(span) : spanResponse(span).answer.text;
    return text ?? (spanKind(span) === 'model' ? undefined : span.attributes[`${side}.value`]);
}
function readDocuments(span) {
    const listed = (0,exact_json/* decoded */.DH)(span.attributes['gen_ai.retrieval.documents']);
    return Array.isArray(listed)
        ? listed
        : flattenedList(span.attributes, 'retrieval.documents').flatMap((item) => item['document.content'] ?? []);
}
/** What a set of spans did. `outer` are those that speak for the whole, outermost first. */
function work(spans, outer) {
    const of = (kind) => spans.filter((span) => spanKind(span) === kind);
    const models = of('model');
    const retrievers = of('retriever');
    const told = (some, side) => {
        const span = some.find((each) => said(each, side) !== undefined);
        return span && said(span, side);
    };
    const answer = told(models.toSorted((a, b) => b.end - a.end), 'output');
    const whole = told(outer, 'output');
    const state = (0,exact_json/* decoded */.DH)(whole);
    // A chain returns its whole state, with the answer as one field of it.
    const fromModel = whole === undefined || ((0,json/* isObject */.Gv)(state) && Object.values(state).includes(answer));
    const last = models.toSorted((a, b) => a.end - b.end).at(-1);
    const { toolCalls, requestedCalls, unread: callsUnread } = readSpanCalls(spans);
    const unread = {
        output: fromModel && last ? spanResponse(last).answer.unread : undefined,
        toolCalls: callsUnread,
    };
    return {
        input: told(outer, 'input') ?? told(models, 'input'),
        output: fromModel ? answer : whole,
        toolCalls,
        requestedCalls,
        unread: (unread.output ?? unread.toolCalls) ? (0,json/* withoutNulls */.Le)(unread) : undefined,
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
    const above = new Map([...byId.values()].map((span) => [span, ancestors(span)]));
    const depth = (span) => above.get(span)?.length ?? 0;
    const all = [...above.keys()].sort((a, b) => a.start - b.start || depth(a) - depth(b));
    const spans = all.filter(spanKind);
    const [opening] = spans;
    if (!opening)
        return undefined;
    for (const span of spans.filter((each) => ['model', 'tool'].includes(spanKind(each) ?? '')))
        for (const outer of above.get(span) ?? [])
            // A model's span around a tool's is a whole loop, whose answers no other span holds.
            outer.wrapsWork ||= spanKind(span) === 'model' || spanKind(outer) === 'agent';
    const agents = spans.filter((span) => spanKind(span) === 'agent');
    const tops = spans.filter((span) => ['agent', 'chain'].includes(spanKind(span) ?? '') && !above.get(span)?.some(spanKind));
    // With several agents side by side, the first was asked and the last answered.
    const { input, output, toolCalls, requestedCalls, unread, context } = work(all, tops.slice(-1));
    const steps = agents.map((agent) => ({
        agent: (0,json/* asText */.e1)(firstAttribute(agent, 'gen_ai.agent.name', 'agent.name') ?? agent.name),
        ...work(all.filter((span) => span === agent || above.get(span)?.includes(agent)), [agent]),
    }));
    // Frameworks repeat a call's usage on the spans around it.
    const counted = spans.filter(spanUsage);
    const wrappers = new Set(counted.flatMap((span) => above.get(span) ?? []));
    const last = spans.findLast((span) => spanKind(span) === 'model');
    const model = last && firstAttribute(last, 'gen_ai.response.model', 'gen_ai.request.model', 'llm.model_name');
    const stopped = /length|max_tokens/.test((0,json/* asText */.e1)(last && firstAttribute(last, 'gen_ai.response.finish_reasons'))) ||
        tops.some(({ error }) => error);
    const { usage, tokens } = (0,formats_usage/* readUsage */.k9)(counted.filter((span) => !wrappers.has(span)).map(spanUsage));
    const reply = {
        output,
        toolCalls,
        requestedCalls,
        unread,
        context,
        usage,
        tokens,
        cost: null,
        model: typeof model === 'string' ? model : undefined,
        steps: steps.length ? steps : undefined,
        finished: stopped ? false : undefined,
        traceId: id,
    };
    const ended = spans.reduce((latest, { end }) => Math.max(latest, end), 0);
    const { feedback, escalated, unclear } = (0,signs/* readSigns */.L)(unordered.map(({ attributes }) => attributes));
    const firstModel = spans.find((span) => spanKind(span) === 'model');
    return {
        id,
        feedback,
        escalated,
        unclear,
        environment: (0,exact_json/* decoded */.DH)(unordered.map((span) => span.attributes['agent_evals.environment']).find(Boolean)),
        history: firstModel && (() => spanMessages(firstModel, 'input')),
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
// EXTERNAL MODULE: ./src/suite/logs/formats.ts + 4 modules
var formats = __webpack_require__(55919);
// EXTERNAL MODULE: ./src/traces/plain-trace.ts
var plain_trace = __webpack_require__(60262);
;// CONCATENATED MODULE: ./src/traces/read-traces.ts















/** Collectors write JSON Lines to files named .json, and people save arrays as .jsonl, so the first line tells. */
async function isLines(file) {
    for await (const line of (0,read_lines/* readLines */.S)(file)) {
        if (line === '')
            continue;
        if (line === undefined || (0,json/* tryJson */.MR)(line) !== undefined)
            return (0,json/* isObject */.Gv)((0,json/* tryJson */.MR)(line ?? '')) || /\.(jsonl|ndjson)$/i.test(file);
        return /\.(jsonl|ndjson)$/i.test(file) && !/^(\[|\{$)/.test(line);
    }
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
            for (const value of (0,json/* asList */.DD)((0,json_document/* parseJson */.qF)(line === 1 ? (0,read_text/* plainLines */.y)(text, file) : text, file, line)))
                yield { file, line, value };
        }
        catch (error) {
            yield { file, line, problem: describeProblem(error) };
        }
    }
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
/** Every trace in the files, and every place at which one could not be read. A missing file throws at once. */
function readTraces(files) {
    const missing = files.find((file) => !(0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.isFile());
    if (missing !== undefined)
        throw new errors/* ConfigError */.xL('there is no such file.', { file: missing });
    return assembleTraces(files);
}
async function* assembleTraces(files) {
    const last = await lastExports(files);
    const open = new Map();
    const close = (id) => {
        const held = open.get(id);
        if (!held)
            return undefined;
        open.delete(id);
        const { file, line, spans } = held;
        const trace = buildTrace(id, spans);
        if (trace)
            return { file, line, trace };
        const foreign = findForeignConvention(spans);
        if (!foreign)
            return undefined;
        const problem = `the trace ${id} has only \`${foreign}.*\` attributes, which are not read. Export it in OpenTelemetry’s GenAI conventions or OpenInference’s.`;
        return { file, line, problem };
    };
    let position = 0;
    for (const file of files) {
        for await (const row of readTraceRows(file, false)) {
            const spans = readSpans(row);
            if (spans?.length)
                position++;
            for (const span of spans ?? []) {
                if (!open.get(span.traceId)?.spans.push(span))
                    open.set(span.traceId, { file, line: row.line, spans: [span] });
            }
            if (!spans)
                yield 'problem' in row ? row : attempt(row);
            for (const id of new Set(spans?.map(({ traceId }) => traceId))) {
                const found = last.get(slotOf(id)) === position && close(id);
                if (found)
                    yield found;
            }
        }
    }
    // A file that is still being written has spans that the first pass did not see.
    for (const id of [...open.keys()])
        yield* (0,json/* asList */.DD)(close(id));
}
function attempt({ file, line, value }) {
    try {
        if ((0,atif/* isTrajectory */.u)(value))
            return { file, line, trace: (0,plain_trace.trajectoryAsTrace)({ value, at: () => ({ file, line }) }) };
        const advice = (0,formats/* adviseOnLog */.a)(value);
        if (advice)
            return { file, line, problem: advice };
        return (0,json/* isObject */.Gv)(value)
            ? { file, line, trace: (0,plain_trace.plainTrace)(value) }
            : { file, line, problem: 'a trace must be a JSON object.' };
    }
    catch (error) {
        return { file, line, problem: describeProblem(error) };
    }
}
const isTrace = (id, wanted) => id === wanted || id === (0,otlp/* hexId */.FX)(wanted);


/***/ }),

/***/ 1699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TraceGrader: () => (/* binding */ TraceGrader),
/* harmony export */   standInCase: () => (/* binding */ standInCase)
/* harmony export */ });
/* harmony import */ var _formats_signs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71830);
/* harmony import */ var _graders_check_graders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51409);
/* harmony import */ var _graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87838);
/* harmony import */ var _graders_types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31821);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73172);
/* harmony import */ var _run_grade_grade_trial_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35975);
/* harmony import */ var _run_secrets_redact_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59466);
/* harmony import */ var _run_session_session_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97136);
/* harmony import */ var _run_journal_stored_trial_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(85751);
/* harmony import */ var _suite_graders_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(88859);
/* harmony import */ var _plain_trace_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(60262);












/** The same traces are sampled in every run and on every machine. */
const inSample = (id, share) => share >= 1 || parseInt((0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .sc)(id).slice(0, 8), 16) / 2 ** 32 < share;
/** The case that graders see for a reply that has none. */
const standInCase = ({ file }, content, graders) => ({
    ...content,
    category: 'default',
    graders,
    quick: false,
    critical: false,
    tags: [],
    fixture: [],
    setup: [],
    bank: 'regression',
    file,
    line: 1,
    given: '',
    hash: '',
});
/** Grades replies that no case stands behind, with those of the suite's graders that need no expected answer. */
class TraceGrader {
    suite;
    sample;
    session;
    redact;
    declared;
    cases;
    /** With no sample, judges are needed only for a troubled trace, so what they lack is told then. */
    judgeProblem;
    constructor(suite, signal, sample = 1) {
        this.suite = suite;
        this.sample = sample;
        this.declared = suite.declared.filter(({ needsAnswer, grader }) => !needsAnswer && !_graders_types_js__WEBPACK_IMPORTED_MODULE_3__/* .graderTypes */ .J[grader.type]?.live);
        this.session = (0,_run_session_session_js__WEBPACK_IMPORTED_MODULE_8__/* .openSession */ .f)(suite, signal, suite.settings.budget);
        this.redact = (0,_run_secrets_redact_js__WEBPACK_IMPORTED_MODULE_7__/* .redactor */ .$)(suite);
        this.cases = new Map(suite.cases.map((item) => [item.id, item]));
    }
    /** Finds a missing key or a grader that cannot be loaded. */
    async check() {
        const usable = (0,_suite_graders_js__WEBPACK_IMPORTED_MODULE_10__/* .bindGraders */ .ky)(this.declared, { id: '', input: '1' });
        const checkSome = (judged) => (0,_graders_check_graders_js__WEBPACK_IMPORTED_MODULE_1__/* .checkGraders */ .d)(usable.filter((grader) => grader.judged === judged), this.suite, this.session.createContext());
        await checkSome(false);
        await checkSome(true).catch((error) => {
            if (this.sample > 0)
                throw error;
            this.judgeProblem = (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorMessage */ .gJ)(error);
        });
    }
    async grade(trace) {
        const { id, input, environment, reply, seconds } = (0,_plain_trace_js__WEBPACK_IMPORTED_MODULE_11__.withCase)(trace, this.cases.get(trace.caseId ?? ''));
        const judging = !this.session.stopper.stopped && ((0,_formats_signs_js__WEBPACK_IMPORTED_MODULE_0__/* .isTroubled */ .w)(trace) || inSample(id, this.sample));
        const graders = (0,_suite_graders_js__WEBPACK_IMPORTED_MODULE_10__/* .bindGraders */ .ky)(this.declared, { id, input: input ?? '' }).filter(({ judged }) => judging || !judged);
        const { files } = this.cases.get(trace.caseId ?? '') ?? {};
        const item = standInCase(this.suite, { id, input: input ?? '', files, environment }, graders);
        const grades = await (0,_run_grade_grade_trial_js__WEBPACK_IMPORTED_MODULE_6__/* .gradeTrial */ .I)(this.suite, item, { reply, seconds, input: input ?? null }, this.session.createContext(), {
            kept: this.judgeProblem
                ? graders.flatMap(({ name, judged }) => (judged ? { name, pass: null, reason: this.judgeProblem } : []))
                : [],
        });
        return {
            traceId: id,
            status: grades.length ? (0,_graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_2__/* .decideStatus */ .x7)(grades, graders).status : 'ungraded',
            grades: grades.map((grade) => (0,_run_journal_stored_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .safeGrade */ .rY)(grade, this.redact)),
        };
    }
}


/***/ })

};
