export const id = 600;
export const ids = [600];
export const modules = {

/***/ 50704:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ secretsOf),
/* harmony export */   y: () => (/* binding */ httpAgent)
/* harmony export */ });
/* harmony import */ var _formats_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47730);
/* harmony import */ var _formats_thrown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80064);
/* harmony import */ var _process_run_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62408);
/* harmony import */ var _records_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32275);
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34638);
/* harmony import */ var _records_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77112);






const variable = /\$\{(\w+)\}/g;
/** The values that an endpoint's settings hold or read, none of which may reach an output. */
function secretsOf({ url, headers = {} }) {
    const sent = Object.entries(headers).flatMap(([name, value]) => /^(accept|content-type|user-agent)$/i.test(name) ? [] : [value]);
    const read = [url.replace(/^[^?]*/, ''), ...sent].flatMap((text) => [...text.matchAll(variable)].map(([, name = '']) => process.env[name] ?? ''));
    return [...read, ...sent.flatMap((value) => [value, value.replace(/^(Bearer|Basic|Token) /i, '')])];
}
async function bodyOf(response) {
    const chunks = [];
    let bytes = 0;
    for await (const chunk of response.body ?? []) {
        bytes += chunk.length;
        if (bytes > _records_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .limits */ .F.replyBytes)
            throw (0,_process_run_command_js__WEBPACK_IMPORTED_MODULE_1__/* .tooLarge */ .g)('the response');
        chunks.push(chunk);
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
}
const httpAgent = (endpoint, { source }) => {
    const place = source.at(['agent', 'http']);
    const fill = (text) => text.replace(variable, (_, name) => {
        const value = process.env[name];
        if (!value)
            throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`agent.http reads \${${name}}, which is not set. Export it, or give it to the workflow step under \`env\`.`, place);
        return value.trim();
    });
    const url = fill(endpoint.url);
    if (!/^https?:\/\//.test(url) || !URL.canParse(url))
        throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`agent.http: "${endpoint.url}" is not an http or https address.`, place);
    const written = Object.entries(endpoint.headers ?? {}).map(([name, value]) => [name.toLowerCase(), fill(value)]);
    const headers = { 'content-type': 'application/json', ...Object.fromEntries(written) };
    return {
        async call(request, { seconds, signal }) {
            const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
            try {
                // Following a redirect would hand the headers to whatever it points at.
                const response = await fetch(url, {
                    method: 'POST',
                    headers,
                    body: JSON.stringify(request),
                    redirect: 'manual',
                    signal: AbortSignal.any([signal, timeout]),
                });
                const body = await bodyOf(response);
                const { ok, status } = response;
                if (!ok)
                    throw (0,_formats_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L)({
                        message: `the agent answered ${status}: ${body}`,
                        status,
                        body,
                        headers: Object.fromEntries(response.headers),
                    });
                const value = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryJson */ .MR)(body);
                const labelled = response.headers.get('content-type')?.includes('json');
                if (labelled && value === undefined)
                    throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .RA('unusable', `the response is labelled as JSON and is not. It reads: ${JSON.stringify(body)}`);
                return { raw: labelled || typeof value === 'object' ? value : body };
            }
            catch (error) {
                signal.throwIfAborted();
                if (error instanceof _records_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .RA)
                    throw error;
                if (timeout.aborted)
                    throw (0,_records_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .timedOut */ .iU)(seconds);
                throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .RA('transient', `the agent could not be reached: ${(0,_formats_thrown_js__WEBPACK_IMPORTED_MODULE_5__/* .describeThrown */ .Y)(error).message}`);
            }
        },
    };
};


/***/ }),

/***/ 81420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ agentFolder),
  Q: () => (/* binding */ openAgent)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/formats/reply.ts
var formats_reply = __webpack_require__(61812);
// EXTERNAL MODULE: ./src/models/prices.ts
var prices = __webpack_require__(50278);
// EXTERNAL MODULE: ./src/records/suite.ts
var records_suite = __webpack_require__(40410);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/records/errors.ts
var errors = __webpack_require__(32275);
// EXTERNAL MODULE: ./src/records/json.ts
var json = __webpack_require__(34638);
// EXTERNAL MODULE: ./src/formats/failure.ts
var failure = __webpack_require__(47730);
// EXTERNAL MODULE: ./src/formats/messages.ts
var messages = __webpack_require__(12362);
// EXTERNAL MODULE: ./src/formats/usage.ts
var formats_usage = __webpack_require__(19555);
;// CONCATENATED MODULE: ./src/formats/streams.ts





/** Lines that are not events, such as a wrapper script's own, are passed over. */
const eventsIn = (stdout) => (0,json/* objectsIn */.Qv)(stdout.split('\n').flatMap(json/* tryJson */.MR));
const statusOf = (value) => (typeof value === 'number' ? value : undefined);
/** Reads `claude -p --output-format stream-json --verbose`. Its final event is trusted over its exit code. */
function claudeReply(stdout) {
    const events = eventsIn(stdout);
    const result = events.findLast(({ type }) => type === 'result');
    if (!result)
        return undefined;
    const turns = events.filter(({ type, message }) => (type === 'assistant' || type === 'user') && (0,json/* isObject */.Gv)(message));
    const byModel = (0,json/* isObject */.Gv)(result.modelUsage) ? result.modelUsage : {};
    // `usage` leaves the subagents out.
    const usage = Object.keys(byModel).length ? Object.values(byModel) : result.usage;
    const cost = typeof result.total_cost_usd === 'number' ? result.total_cost_usd : null;
    const atLimit = result.subtype === 'error_max_turns' || result.subtype === 'error_max_budget_usd';
    if (!atLimit && (result.is_error || result.subtype !== 'success')) {
        const message = `claude reported an error: ${(0,json/* asText */.e1)(result.result ?? result.errors ?? result.subtype)}`;
        const kinds = events.map(({ error }) => error).filter((error) => typeof error === 'string');
        const status = statusOf(result.api_error_status) ?? (kinds.includes('authentication_failed') ? 401 : undefined);
        throw (0,failure/* classify */.L)({ message, status, kinds, spent: { tokens: (0,formats_usage/* readUsage */.k)(usage).tokens, cost } });
    }
    const topLevel = turns.filter((event) => !event.parent_tool_use_id).map(({ message }) => message);
    return {
        output: result.structured_output ?? result.result ?? (0,messages/* lastText */.A2)(topLevel) ?? '',
        // Without --verbose there is only the result, and then nothing is known of tool calls.
        messages: turns.length
            ? turns.map(({ message }) => ({ role: (0,json/* valueAt */.fK)(message, 'role'), content: (0,json/* valueAt */.fK)(message, 'content') }))
            : undefined,
        usage,
        cost,
        model: events.find(({ type, subtype }) => type === 'system' && subtype === 'init')?.model ?? Object.keys(byModel)[0],
        finished: !atLimit,
    };
}
function codexCall(item) {
    const name = (0,json/* asText */.e1)(item.type);
    if (name === 'command_execution') {
        const error = item.exit_code === 0 ? undefined : `exit code ${(0,json/* asText */.e1)(item.exit_code)}`;
        return [{ name, args: { command: item.command }, result: item.aggregated_output, error }];
    }
    if (name === 'mcp_tool_call')
        return [{ name: (0,json/* asText */.e1)(item.tool), args: (0,json/* decoded */.DH)(item.arguments), result: item.result, error: item.error }];
    if (name === 'file_change')
        return [{ name, args: { changes: item.changes } }];
    return name === 'web_search' ? [{ name, args: { query: item.query } }] : [];
}
/** Reads `codex exec --json`. */
function codexReply(stdout) {
    const events = eventsIn(stdout);
    const end = events.findLast(({ type }) => type === 'turn.completed' || type === 'turn.failed' || type === 'turn.started');
    if (!end || end.type === 'turn.started')
        return undefined;
    if (end.type === 'turn.failed') {
        const body = (0,json/* decoded */.DH)((0,json/* valueAt */.fK)(end, 'error.message'));
        const message = `codex reported a failed turn: ${(0,json/* asText */.e1)((0,json/* valueAt */.fK)(body, 'error.message') ?? body)}`;
        throw (0,failure/* classify */.L)({ message, status: statusOf((0,json/* valueAt */.fK)(body, 'status')), body });
    }
    const items = (0,json/* objectsIn */.Qv)(events.filter(({ type }) => type === 'item.completed').map(({ item }) => item));
    return {
        output: items.findLast(({ type }) => type === 'agent_message')?.text ?? '',
        toolCalls: items.flatMap(codexCall),
        usage: end.usage,
    };
}
/** The reply in an agent CLI's event stream. `ending` says how the process ended, for a stream that stops short. */
function readStream(format, stdout, ending) {
    const reply = format === 'claude' ? claudeReply(stdout) : codexReply(stdout);
    if (reply)
        return reply;
    const flags = format === 'claude' ? '--output-format stream-json --verbose' : '--json';
    throw new errors/* CallError */.RA('crash', `the output has no final ${format} event (it needs ${flags}); the command ${ending}`);
}

// EXTERNAL MODULE: ./src/process/run-command.ts
var run_command = __webpack_require__(62408);
// EXTERNAL MODULE: ./src/process/scratch.ts
var scratch = __webpack_require__(91955);
// EXTERNAL MODULE: ./src/process/tail.ts
var tail = __webpack_require__(40795);
// EXTERNAL MODULE: ./src/process/tree.ts
var tree = __webpack_require__(30361);
// EXTERNAL MODULE: ./src/records/limits.ts
var limits = __webpack_require__(77112);
;// CONCATENATED MODULE: ./src/agents/command.ts










const NOT_FOUND_BY_SHELL = 127;
function writtenReply(file) {
    const size = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.size;
    if (!size)
        return undefined;
    if (size > limits/* limits */.F.replyBytes)
        throw (0,run_command/* tooLarge */.g)('the reply in $AGENT_EVALS_REPLY');
    return asJson(new TextDecoder().decode((0,external_node_fs_.readFileSync)(file)), 'the reply in $AGENT_EVALS_REPLY');
}
function asJson(text, what) {
    const value = (0,json/* tryJson */.MR)(text);
    if (value === undefined)
        throw new errors/* CallError */.RA('unusable', `${what} is not JSON. Send logs to stderr. It reads: ${JSON.stringify(text)}`);
    return value;
}
const commandAgent = (written, { folder, settings }, cwd) => ({
    call: (request, deadline) => (0,scratch/* withScratch */.h)(async (scratch) => {
        const { format = 'text' } = settings.agent;
        const fill = (word) => word.replace(/\{\{(input|suite)\}\}/g, (_, name) => (name === 'suite' ? folder : (0,json/* asText */.e1)(request.input)));
        const replyFile = (0,external_node_path_.join)(scratch, 'reply.json');
        const { code, ending, stdout, log } = await (0,run_command/* runCommand */.d)({
            command: typeof written === 'string' ? written : written.map(fill),
            cwd: request.workspace ?? cwd,
            env: { AGENT_EVALS_SUITE: folder, AGENT_EVALS_REPLY: replyFile },
            stdin: `${JSON.stringify(request)}\n`,
            capture: true,
        }, deadline);
        const how = ending + (0,tail/* lastLines */.w)(log ?? (code ? stdout.trim() : undefined));
        if (code === tree/* TEMPORARY_FAILURE */.jf)
            throw new errors/* CallError */.RA('transient', `the command ${how}`, { log });
        const reply = code === 0 ? writtenReply(replyFile) : undefined;
        if (reply !== undefined)
            return { raw: reply, log };
        if ((format === 'claude' || format === 'codex') && code !== NOT_FOUND_BY_SHELL) {
            const streamed = readStream(format, stdout, how);
            // These programs exit 1 at their turn limit, which the final event has already told.
            if (code === 0 || streamed.finished === false)
                return { raw: streamed, log };
        }
        if (code !== 0)
            throw new errors/* CallError */.RA('crash', `the command ${how}`, { log });
        return { raw: format === 'json' ? asJson(stdout, 'the command’s output') : stdout.replace(/\r?\n$/, ''), log };
    }),
});

// EXTERNAL MODULE: ./src/process/worker-pool.ts + 1 modules
var worker_pool = __webpack_require__(86207);
;// CONCATENATED MODULE: ./src/agents/function.ts



/** `module` and `python`: a function in a reused child process. */
const functionAgent = (target, { folder, root, settings }, cwd) => {
    const pool = new worker_pool/* WorkerPool */.T$({
        target: { ...target, file: (0,external_node_path_.resolve)(folder, target.file) },
        interpreter: (0,worker_pool/* interpreterAt */.aW)(folder, settings.agent.interpreter),
        cwd,
        env: (0,worker_pool/* workerEnvironment */.C2)({ folder, root }),
    });
    pool.warm();
    return {
        async call(request, deadline) {
            const { value, thrown, log, seconds } = await pool.call(request, request.workspace ?? cwd, deadline);
            if (thrown)
                throw (0,failure/* classify */.L)({ ...thrown, log: [log, thrown.stack].filter(Boolean).join('\n') });
            return { raw: value, seconds, log };
        },
        close: () => {
            pool.close();
        },
    };
};

// EXTERNAL MODULE: ./src/agents/http.ts
var agents_http = __webpack_require__(50704);
// EXTERNAL MODULE: ./src/models/keys.ts
var keys = __webpack_require__(20824);
;// CONCATENATED MODULE: ./src/agents/model.ts





function messagesOf(input) {
    const chat = (0,json/* objectsIn */.Qv)(input);
    if (!chat.length || !chat.every((message) => 'role' in message))
        return [{ role: 'user', content: (0,json/* asText */.e1)(input) }];
    return chat.map((message) => ({
        role: message.role === 'assistant'
            ? 'assistant'
            : message.role === 'system' || message.role === 'developer'
                ? 'system'
                : 'user',
        content: (0,messages/* textOf */.b6)(message),
    }));
}
const modelAgent = (settings, { folder, source }) => {
    (0,keys/* requireKey */.X)(settings, 'the agent', source.at(['agent', 'model']));
    const system = settings.system && new TextDecoder().decode((0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(folder, settings.system)));
    return {
        async call({ input }, deadline) {
            const { callModel } = await Promise.all(/* import() */[__webpack_require__.e(976), __webpack_require__.e(52)]).then(__webpack_require__.bind(__webpack_require__, 91052));
            const began = performance.now();
            const { text, usage, model, ending } = await callModel(settings, { system, messages: messagesOf(input) }, deadline);
            return {
                raw: { output: text, usage, model, finished: ending !== 'cut off' },
                seconds: (performance.now() - began) / 1000,
            };
        },
    };
};

;// CONCATENATED MODULE: ./src/agents/recorded.ts

const recordedAgent = (rows) => ({
    call({ id, trial, replay }) {
        const raw = rows.get(id)?.[trial - 1];
        if (replay)
            return Promise.reject(new errors/* CallError */.RA('unusable', 'a recorded reply cannot be replayed.'));
        if (raw === undefined)
            return Promise.reject(new errors/* CallError */.RA('unusable', `the recorded file has no row with the id "${id}".`));
        return Promise.resolve({ raw, seconds: 0 });
    },
});

;// CONCATENATED MODULE: ./src/agents/open-agent.ts









const agentFolder = ({ folder, settings }) => (0,external_node_path_.resolve)(folder, settings.agent.cwd ?? '.');
function agentOf(suite) {
    const { command, http, model } = suite.settings.agent;
    const target = (0,records_suite/* targetOf */.$r)(suite.settings.agent);
    const cwd = agentFolder(suite);
    if (target)
        return functionAgent(target, suite, cwd);
    if (command)
        return commandAgent(command, suite, cwd);
    if (http)
        return (0,agents_http/* httpAgent */.y)(http, suite, cwd);
    if (model)
        return modelAgent(model, suite, cwd);
    return recordedAgent(suite.recorded ?? new Map(), suite, cwd);
}
/** The suite's agent, with its replies read and priced. A setting that it lacks is a `ConfigError` here, before any call. */
function openAgent(suite) {
    const agent = agentOf(suite);
    // Recorded rows are mapped as they are read, to learn their ids.
    const fields = suite.recorded ? undefined : suite.settings.agent.fields;
    return {
        async ask(request, deadline) {
            const began = performance.now();
            const { raw, seconds = (performance.now() - began) / 1000, log } = await agent.call(request, deadline);
            const reply = (0,formats_reply/* readReply */.X)(raw, fields);
            if (reply.usage)
                reply.cost ??= await (0,prices/* costOf */.h)(reply.usage, reply.model, suite.settings.prices);
            return { reply, seconds, log };
        },
        close: () => agent.close?.(),
    };
}


/***/ }),

/***/ 47730:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ classify)
/* harmony export */ });
/* harmony import */ var _records_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32275);
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34638);


const spentQuota = new Set(['insufficient_quota', 'enforced_spend_limit_reached', 'billing_error']);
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
    const value = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .decoded */ .DH)(body);
    if (!(0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tooDeep */ .DI)(value))
        (0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapStrings */ .to)(value, (text, key) => ['type', 'code', 'error_code'].includes(key) && codes.push(text));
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
    const codes = [...kinds, ...codesIn(body)];
    const details = { status, log, spent };
    if (codes.some((code) => spentQuota.has(code)))
        return new _records_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('fatal', `the quota is spent: ${message}`, details);
    if (status === 401 || status === 403)
        return new _records_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('fatal', `the key was refused (${status}): ${message}`, details);
    const busy = status !== undefined && ([408, 409, 429].includes(status) || (status >= 500 && status < 600));
    if (!busy && !codes.some((code) => lostConnection.has(code)))
        return new _records_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('crash', message, details);
    return new _records_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('transient', message, { ...details, retryAfter: retryAfter(headers) });
}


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

/***/ 80064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ describeThrown)
/* harmony export */ });
const loose = (value) => (typeof value === 'object' && value !== null ? value : {});
function classNames(value) {
    const parent = Object.getPrototypeOf(value);
    return parent ? [parent.constructor.name, ...classNames(parent)] : [];
}
function header(headers, name) {
    const table = loose(headers);
    const value = typeof table.get === 'function' ? headers.get(name) : table[name];
    return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}
/** Reads the fields that SDKs put on their exceptions. It imports nothing, so that workers start quickly. */
function describeThrown(thrown) {
    const chain = [];
    for (let link = thrown; link && chain.length < 5; link = loose(link).cause ?? loose(link).lastError)
        chain.push(loose(link));
    const holders = chain.flatMap((link) => [link, loose(link.response)]);
    const headers = holders.map((each) => each.headers ?? each.responseHeaders).find(Boolean);
    const { name, message } = loose(thrown);
    const cause = chain.length > 1 ? chain.at(-1)?.message : undefined;
    const text = typeof message === 'string' ? message : typeof thrown === 'string' ? thrown : JSON.stringify(thrown);
    return {
        message: `${typeof name === 'string' ? `${name}: ` : ''}${text}${typeof cause === 'string' && !text.includes(cause) ? ` (${cause})` : ''}`,
        status: holders
            .flatMap((each) => [each.status, each.status_code, each.statusCode])
            .map(Number)
            .find((status) => status >= 100),
        kinds: chain
            .flatMap((link) => [link.code, link.type, link.name, ...classNames(link)])
            .filter((kind) => typeof kind === 'string'),
        headers: { 'retry-after': header(headers, 'retry-after'), 'retry-after-ms': header(headers, 'retry-after-ms') },
        body: holders
            .map((each) => each.responseBody ?? each.error ?? each.data ?? each.body)
            .find((body) => typeof body === 'string' || body?.constructor === Object),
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

/***/ 94870:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _Y: () => (/* binding */ gradeReply),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   lB: () => (/* binding */ notCompleted),
/* harmony export */   m8: () => (/* binding */ gradeWith)
/* harmony export */ });
/* harmony import */ var _records_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32275);
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55907);
/* harmony import */ var _records_trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65318);
/* harmony import */ var _grader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73041);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91017);





/** Each step as a reply of its own. A step sees the context of those before it. */
function stepsOf({ reply, case: item }) {
    let context;
    return (0,_grader_js__WEBPACK_IMPORTED_MODULE_3__/* .evidence */ .MX)(reply.steps, 'steps').map(({ agent, input, output, toolCalls, context: added }) => {
        if (added)
            context = [...(context ?? []), ...added];
        return { agent, case: item, input, reply: { output, toolCalls, context, tokens: null, cost: null } };
    });
}
async function outcomeOf(grader, subject, context) {
    const once = async (each) => {
        const outcome = await (0,_grader_js__WEBPACK_IMPORTED_MODULE_3__/* .evidence */ .MX)(_types_js__WEBPACK_IMPORTED_MODULE_4__/* .graderTypes */ .J[grader.type], 'grader').grade(grader.options, each, context, grader);
        return grader.not ? { ...outcome, pass: !outcome.pass } : outcome;
    };
    if (!grader.step)
        return once(subject);
    const steps = stepsOf(subject);
    const chosen = steps.filter(({ agent }) => grader.step === '*' || agent === grader.step);
    let outcome = {
        pass: false,
        reason: `"${grader.step}" took no step. The steps were by: ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(steps.map(({ agent }) => agent)) || 'nobody'}`,
    };
    for (const step of chosen) {
        outcome = { ...(await once(step)), step: step.agent };
        if (!outcome.pass)
            break;
    }
    return outcome;
}
async function gradeWith(grader, subject, context) {
    try {
        const { pass, score, reason, step } = await outcomeOf(grader, subject, context);
        return {
            name: grader.name,
            pass,
            score,
            reason: pass && !grader.judged && score === undefined ? undefined : reason,
            step,
        };
    }
    catch (error) {
        context.failed(error, grader);
        return { name: grader.name, pass: null, reason: (0,_records_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error) };
    }
}
function ownGrades({ criteria }, graders) {
    if (!criteria)
        return [];
    const taken = new Set([_records_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .COMPLETED */ .eJ, ...graders.map(({ name }) => name)]);
    return Object.entries(criteria).map(([name, pass]) => ({
        name: (0,_records_text_js__WEBPACK_IMPORTED_MODULE_1__/* .freeName */ .IL)(name, taken),
        pass,
        reason: pass ? undefined : 'the agent’s own check failed',
    }));
}
const notCompleted = (reason) => ({ name: _records_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .COMPLETED */ .eJ, pass: false, reason });
/** Grades in the order declared, one at a time, as shell checks build on each other. */
async function gradeReply(graders, subject, context) {
    const onlyRouting = graders.length > 0 && graders.every(({ type }) => type === 'skill');
    const unfinished = subject.reply.finished === false && !onlyRouting;
    const grades = unfinished ? [notCompleted('the agent did not finish')] : [];
    // What an unfinished agent did on the way can still be unsafe.
    for (const grader of graders)
        if (!unfinished || grader.safety)
            grades.push(await gradeWith(grader, subject, context));
    return unfinished ? grades : [...grades, ...ownGrades(subject.reply, graders)];
}
function statusOf(grades, graders) {
    const required = grades.filter(({ name }) => graders.find((grader) => grader.name === name)?.required ?? true);
    if (required.some(({ pass }) => pass === false))
        return { status: 'fail' };
    const open = required.find(({ pass }) => pass === null);
    if (open)
        return { status: 'error', error: `\`${open.name}\`: ${open.reason ?? 'no verdict'}` };
    if (required.length)
        return { status: 'pass' };
    return {
        status: 'error',
        error: 'nothing was checked: the case has no required grader, and the reply has no `criteria` or `pass`. Add a grader, such as `{ type: contains }`.',
    };
}


/***/ }),

/***/ 20824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ requireKey),
/* harmony export */   x: () => (/* binding */ keyName)
/* harmony export */ });
/* harmony import */ var _records_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32275);

const keyName = ({ provider, apiKeyEnv }) => apiKeyEnv ?? `${provider.toUpperCase()}_API_KEY`;
/** A server of one's own may need no key, unless the suite names one. */
function requireKey(settings, who, place) {
    const name = keyName(settings);
    if (process.env[name] || (settings.baseUrl && !settings.apiKeyEnv))
        return;
    throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`${who} needs a model key, and ${name} is not set. Export it, or give the workflow step \`env: { ${name}: \${{ secrets.${name} }} }\`.`, place);
}


/***/ }),

/***/ 50278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ costOf)
/* harmony export */ });
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34638);

/** Dollars, or null where the model's price is not known. */
async function costOf(usage, model, overrides) {
    if (!usage || !model)
        return null;
    const { input, output, cacheRead, cacheWrite } = usage;
    // APIs answer with the dated name of the model that was asked for.
    const price = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(overrides, model) ?? (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(overrides, model.replace(/-\d{4}-?\d\d-?\d\d$/, ''));
    if (price) {
        const cached = cacheRead * (price.cacheRead ?? price.input) + cacheWrite * (price.cacheWrite ?? price.input);
        return (Math.max(0, input - cacheRead - cacheWrite) * price.input + cached + output * price.output) / 1e6;
    }
    const { calcPrice } = await __webpack_require__.e(/* import() */ 294).then(__webpack_require__.bind(__webpack_require__, 82294));
    try {
        return (calcPrice({ input_tokens: input, output_tokens: output, cache_read_tokens: cacheRead, cache_write_tokens: cacheWrite }, model)?.total_price ?? null);
    }
    catch {
        // The library refuses counts that contradict each other.
        return null;
    }
}


/***/ }),

/***/ 86207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T$: () => (/* binding */ WorkerPool),
  aW: () => (/* binding */ interpreterAt),
  C2: () => (/* binding */ workerEnvironment)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/records/errors.ts
var errors = __webpack_require__(32275);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./src/records/json.ts
var json = __webpack_require__(34638);
// EXTERNAL MODULE: ./src/records/limits.ts
var limits = __webpack_require__(77112);
// EXTERNAL MODULE: ./src/process/deadline.ts
var process_deadline = __webpack_require__(18597);
// EXTERNAL MODULE: ./src/process/environment.ts
var environment = __webpack_require__(69304);
// EXTERNAL MODULE: ./src/process/run-command.ts
var run_command = __webpack_require__(62408);
// EXTERNAL MODULE: ./src/process/tail.ts
var tail = __webpack_require__(40795);
// EXTERNAL MODULE: ./src/process/tree.ts
var tree = __webpack_require__(30361);
;// CONCATENATED MODULE: ./src/process/worker.ts










/** The same two steps up lead to the package from src/process and from dist/main. */
const shipped = (name) => (0,external_node_path_.join)((0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url)), ...'../../dist/worker'.split('/'), name);
/** A child process that runs one call at a time. Its answers come on file descriptor 3, which prints do not reach. */
class Worker {
    alive = true;
    child;
    channel;
    tail = new tail/* Tail */.P();
    line = '';
    bytes = 0;
    failure;
    settle;
    constructor({ target, interpreter = 'python3', cwd, env }) {
        const [file, script] = target.language === 'python' ? [interpreter, 'worker.py'] : [process.execPath, 'index.js'];
        const settings = { PYTHONUNBUFFERED: '1', PYTHONDONTWRITEBYTECODE: '1', PYTHONIOENCODING: 'utf-8', ...env };
        this.child = (0,tree/* startTree */.PW)(file, [shipped(script)], {
            cwd,
            env: (0,environment/* childEnvironment */.Q)(settings),
            stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
        });
        this.tail.follow(this.child.stdout);
        this.tail.follow(this.child.stderr);
        this.channel = this.child.stdio[3];
        this.channel
            ?.setEncoding('utf8')
            .on('error', () => undefined)
            .on('data', (chunk) => {
            this.receive(chunk);
        });
        this.child.once('error', (error) => {
            this.fail(new errors/* CallError */.RA('fatal', `"${file}" could not be started (${error.code ?? error.message}). Install it, or set \`interpreter\`.`));
        });
        this.child.once('exit', (code, signal) => {
            this.alive = false;
            // Its last words may still be in the pipe.
            setTimeout(() => {
                const log = this.tail.take();
                this.fail(new errors/* CallError */.RA(code === tree/* TEMPORARY_FAILURE */.jf ? 'transient' : 'crash', `the process ${(0,tree/* endingOf */.z6)(code, signal)}${(0,tail/* lastLines */.w)(log)}`, {
                    log,
                }));
            }, 20);
        });
    }
    send(message, deadline) {
        deadline.signal.throwIfAborted();
        return new Promise((resolve, reject) => {
            if (this.failure) {
                reject(this.failure);
                return;
            }
            const unwatch = (0,process_deadline/* watch */.w)(deadline, (why) => {
                this.fail(why === 'timeout' ? (0,errors/* timedOut */.iU)(deadline.seconds, this.tail.take()) : deadline.signal.reason);
            });
            this.settle = (result) => {
                unwatch();
                this.settle = undefined;
                if (result instanceof Error)
                    reject(result);
                else
                    resolve(result);
            };
            this.channel?.write(`${JSON.stringify(message)}\n`);
        });
    }
    stop() {
        this.alive = false;
        // Looking up descendants takes longer than a small run does, and only a call that is cut off needs it.
        if (this.settle)
            (0,tree/* killTree */.TP)(this.child);
        else
            (0,tree/* killGroup */.i0)(this.child);
        for (const stream of this.child.stdio)
            stream?.destroy();
    }
    fail(error) {
        this.failure ??= error;
        this.stop();
        this.settle?.(error);
    }
    receive(chunk) {
        this.line += chunk;
        this.bytes += Buffer.byteLength(chunk);
        if (this.bytes > limits/* limits */.F.replyBytes) {
            this.fail((0,run_command/* tooLarge */.g)('the reply'));
            return;
        }
        if (!chunk.endsWith('\n'))
            return;
        const returned = (0,json/* tryJson */.MR)(this.line);
        [this.line, this.bytes] = ['', 0];
        if (!returned)
            this.fail(new errors/* CallError */.RA('unusable', 'something wrote to file descriptor 3, on which replies travel.'));
        // What it printed before it answered is read in this same turn of the event loop.
        else
            setImmediate(() => this.settle?.(Object.assign(returned, { log: this.tail.take() })));
    }
}

;// CONCATENATED MODULE: ./src/process/worker-pool.ts



/** With the repository's top on Python's path, a function can import the project's packages. */
const workerEnvironment = ({ folder, root }) => ({
    AGENT_EVALS_SUITE: folder,
    PYTHONPATH: [process.env.PYTHONPATH, root].filter(Boolean).join(external_node_path_.delimiter),
});
/** An interpreter is a name on the PATH, or a path from the file that names it. */
const interpreterAt = (folder, interpreter) => interpreter && /[\\/]/.test(interpreter) ? (0,external_node_path_.resolve)(folder, interpreter) : interpreter;
const LOAD_SECONDS = 120;
/** Starting a worker costs as much as hundreds of quick calls, so a third starts only once calls prove slow. */
const EAGER_WORKERS = 2;
const SLOW_CALL_SECONDS = 0.002;
/** On a long run of quick calls, more workers mean fewer wake-ups, which repays their start. */
const CALLS_WORTH_A_WORKER = 1200;
/** With no call ending for this long, every waiting call gets a worker. A load is given longer, as it fills caches. */
const STALL_MS = { calling: 10, loading: 500 };
/** Workers that have loaded one function. There are at most as many as there are calls at once, and each is used again. */
class WorkerPool {
    settings;
    all = new Set();
    idle = [];
    waiting = [];
    starting = 0;
    released = 0;
    stall;
    spare;
    constructor(settings) {
        this.settings = settings;
    }
    /** Starts a process, so that it is up by the first call. It runs none of the user's code until then. */
    warm() {
        this.spare ??= new Worker(this.settings);
    }
    /** Finds out whether the function can be loaded, without calling it. */
    async check(signal) {
        this.release(await this.acquire({ seconds: LOAD_SECONDS, signal }));
    }
    /** Loading is not part of the call: it counts neither against the deadline nor in `seconds`. */
    async call(payload, cwd, deadline) {
        const worker = await this.acquire(deadline);
        try {
            const returned = await worker.send({ payload, cwd }, deadline);
            if (returned.seconds > SLOW_CALL_SECONDS || this.released % CALLS_WORTH_A_WORKER === 0)
                this.grow(1);
            return returned;
        }
        finally {
            this.release(worker);
        }
    }
    close() {
        clearTimeout(this.stall);
        this.spare?.stop();
        for (const worker of this.all)
            worker.stop();
    }
    async acquire(deadline) {
        deadline.signal.throwIfAborted();
        for (let worker = this.idle.pop(); worker; worker = this.idle.pop()) {
            if (worker.alive)
                return worker;
            this.all.delete(worker);
        }
        return new Promise((resolve, reject) => {
            this.waiting.push({ deadline, resolve, reject });
            this.grow(EAGER_WORKERS - this.all.size);
            this.watchForStall();
        });
    }
    release(worker) {
        if (!this.released++) {
            clearTimeout(this.stall);
            this.stall = undefined;
        }
        if (!worker.alive)
            this.all.delete(worker);
        else if (this.waiting.length)
            this.waiting.shift()?.resolve(worker);
        else
            this.idle.push(worker);
        this.watchForStall();
    }
    watchForStall() {
        if (this.stall || !this.waiting.length)
            return;
        const before = this.released;
        const look = () => {
            this.stall = undefined;
            if (this.released === before)
                this.grow(Infinity);
            this.watchForStall();
        };
        // Answers that are already in the pipes are read first, so that a pause of ours is not taken for the agent's.
        this.stall = setTimeout(() => setImmediate(look), before ? STALL_MS.calling : STALL_MS.loading);
    }
    grow(most) {
        for (const { deadline } of this.waiting.slice(this.starting, this.starting + Math.max(0, most)))
            void this.start(deadline);
    }
    async start({ seconds, signal }) {
        const { file, name } = this.settings.target;
        let worker;
        this.starting++;
        try {
            [worker, this.spare] = [this.spare ?? new Worker(this.settings), undefined];
            this.all.add(worker);
            const { thrown, log } = await worker.send({ file, name }, { seconds: Math.max(seconds, LOAD_SECONDS), signal });
            if (thrown)
                throw new errors/* CallError */.RA('crash', thrown.message, { log: [log, thrown.stack].filter(Boolean).join('\n') });
            this.release(worker);
        }
        catch (error) {
            worker?.stop();
            if (worker)
                this.all.delete(worker);
            const { log } = error instanceof errors/* CallError */.RA ? error.details : {};
            const failure = new errors/* CallError */.RA(this.released ? 'transient' : 'fatal', `${(0,errors/* shownPath */.pS)(file)} could not be loaded: ${(0,errors/* messageOf */.bD)(error)}`, { log });
            for (const { reject } of this.waiting.splice(0, this.released && !signal.aborted ? 1 : Infinity))
                reject(signal.aborted ? signal.reason : failure);
        }
        finally {
            this.starting--;
        }
    }
}


/***/ }),

/***/ 50404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ Budget)
/* harmony export */ });
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55907);

const kinds = ['tokens', 'cost'];
/** What a run has spent, agents and judges together, against what it may. */
class Budget {
    caps;
    spent = { tokens: 0, cost: 0 };
    unmeasured = new Set();
    constructor(caps) {
        this.caps = caps;
    }
    add(spend) {
        for (const kind of kinds)
            this.spent[kind] += spend?.[kind] ?? 0;
    }
    /** Notes what a completed call failed to report. */
    expect(spend) {
        for (const kind of kinds)
            if (spend[kind] === null)
                this.unmeasured.add(kind);
    }
    get isSpent() {
        return kinds.some((kind) => this.spent[kind] >= (this.caps[kind] ?? Infinity));
    }
    /** A budget that was met exactly is an error only if trials were left unstarted. */
    findings(cutShort) {
        return kinds.flatMap((kind) => {
            const [cap, spent] = [this.caps[kind], this.spent[kind]];
            if (cap === undefined)
                return [];
            const name = kind === 'tokens' ? 'token' : 'cost';
            if (spent > cap + 1e-9 || (cutShort && spent >= cap)) {
                const message = `The ${name} budget is spent: ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(kind, spent)} of ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(kind, cap)}. Raise \`${name}-budget\`; a resumed run keeps the trials already paid for.`;
                return [{ rule: 'budget', level: 'error', subject: kind, message }];
            }
            if (!this.unmeasured.has(kind))
                return [];
            const fix = kind === 'tokens'
                ? 'Return `usage` or `tokens` in the reply.'
                : 'Return `cost`, or `usage` and `model`; a model with no known price needs an entry under `prices`.';
            return [
                {
                    rule: 'budget',
                    level: 'warn',
                    subject: kind,
                    message: `The ${name} budget cannot be measured, because not every call reported its ${kind}. ${fix}`,
                },
            ];
        });
    }
}


/***/ }),

/***/ 74433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ Grading)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/agents/open-agent.ts + 5 modules
var open_agent = __webpack_require__(81420);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/process/worker-pool.ts + 1 modules
var worker_pool = __webpack_require__(86207);
;// CONCATENATED MODULE: ./src/graders/functions.ts


/** The workers in which one suite's custom graders run. */
class Functions {
    suite;
    pools = new Map();
    constructor(suite) {
        this.suite = suite;
    }
    poolOf(target, declaredIn, interpreter) {
        const folder = (0,external_node_path_.dirname)(declaredIn);
        const settings = {
            target: { ...target, file: (0,external_node_path_.resolve)(folder, target.file) },
            interpreter: (0,worker_pool/* interpreterAt */.aW)(folder, interpreter) ?? (0,worker_pool/* interpreterAt */.aW)(this.suite.folder, this.suite.settings.agent.interpreter),
            cwd: this.suite.folder,
            env: (0,worker_pool/* workerEnvironment */.C2)(this.suite),
        };
        const key = JSON.stringify(settings);
        const pool = this.pools.get(key) ?? new worker_pool/* WorkerPool */.T$(settings);
        this.pools.set(key, pool);
        return pool;
    }
    close() {
        for (const pool of this.pools.values())
            pool.close();
    }
}

// EXTERNAL MODULE: ./src/graders/judging.ts
var judging = __webpack_require__(300);
// EXTERNAL MODULE: ./src/graders/types.ts + 19 modules
var types = __webpack_require__(91017);
// EXTERNAL MODULE: ./src/models/keys.ts
var keys = __webpack_require__(20824);
// EXTERNAL MODULE: ./src/models/prices.ts
var models_prices = __webpack_require__(50278);
// EXTERNAL MODULE: ./src/records/errors.ts
var errors = __webpack_require__(32275);
// EXTERNAL MODULE: ./src/records/json.ts
var json = __webpack_require__(34638);
// EXTERNAL MODULE: ./src/records/validate.ts
var validate = __webpack_require__(19758);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/records/limits.ts
var limits = __webpack_require__(77112);
// EXTERNAL MODULE: ./src/records/text.ts
var records_text = __webpack_require__(55907);
;// CONCATENATED MODULE: ./src/run/retry.ts





const FIRST_WAIT_SECONDS = 0.5;
const LONGEST_WAIT_SECONDS = 30;
/** Calls in a row that must succeed, for each one allowed at a time, before one more is allowed. */
const RECOVERY = 4;
/**
 * Every paid call of a run goes through here. Infrastructure errors are tried again, and a 429 pauses all calls and
 * halves how many run at once.
 */
class Caller {
    concurrency;
    retries;
    halt;
    limit;
    pausedUntil = 0;
    successes = 0;
    /** Once `halt` is aborted, nothing is waited for or tried again. */
    constructor(concurrency, retries, halt) {
        this.concurrency = concurrency;
        this.retries = retries;
        this.halt = halt;
        this.limit = (0,p_limit/* default */.A)(concurrency);
    }
    async call(attempt) {
        for (let tries = 0;; tries++) {
            try {
                return await this.limit(() => this.whenUnpaused(() => attempt(tries)));
            }
            catch (error) {
                if (!(error instanceof errors/* CallError */.RA) || error.fault !== 'transient')
                    throw error;
                const { retryAfter, status } = error.details;
                if ((retryAfter ?? 0) > limits/* limits */.F.retryAfterSeconds) {
                    const problem = `the server asks for a wait of ${(0,records_text/* number */.ai)(retryAfter ?? 0)} s, over the limit of ${limits/* limits */.F.retryAfterSeconds}`;
                    throw new errors/* CallError */.RA('fatal', `${problem}: ${error.message}`, error.details);
                }
                const seconds = retryAfter ?? Math.min(LONGEST_WAIT_SECONDS, FIRST_WAIT_SECONDS * 2 ** tries) * (0.5 + Math.random() / 2);
                if (status === 429)
                    this.slowDown(seconds);
                if (tries >= this.retries)
                    throw tries
                        ? new errors/* CallError */.RA('transient', `after ${(0,records_text/* count */.U9)(tries + 1, 'try', 'tries')}: ${error.message}`, error.details)
                        : error;
                await (0,promises_.setTimeout)(seconds * 1000, undefined, { signal: this.halt }).catch(() => Promise.reject(error));
            }
        }
    }
    async whenUnpaused(attempt) {
        while (this.pausedUntil > performance.now())
            await (0,promises_.setTimeout)(this.pausedUntil - performance.now(), undefined, { signal: this.halt });
        const result = await attempt();
        if (this.limit.concurrency < this.concurrency && ++this.successes >= RECOVERY * this.limit.concurrency) {
            this.limit.concurrency++;
            this.successes = 0;
        }
        return result;
    }
    slowDown(seconds) {
        const now = performance.now();
        // Calls that were in flight together are refused together, and count as one refusal.
        if (now >= this.pausedUntil)
            this.limit.concurrency = Math.ceil(this.limit.concurrency / 2);
        this.pausedUntil = Math.max(this.pausedUntil, now + seconds * 1000);
        this.successes = 0;
    }
}

;// CONCATENATED MODULE: ./src/run/grading.ts











const JUDGE_SECONDS = 120;
/** What all the grading of one run, audit or batch of traces shares: the budget, the retries and the workers. */
class Grading {
    suite;
    budget;
    signal;
    caller;
    /** Why no further trial starts, where it is neither the budget nor a cancel. */
    stoppedBy;
    halt = new AbortController();
    functions;
    constructor(suite, budget, signal, concurrency = suite.settings.concurrency) {
        this.suite = suite;
        this.budget = budget;
        this.signal = signal;
        const halted = AbortSignal.any([signal, this.halt.signal]);
        (0,external_node_events_.setMaxListeners)(0, signal, halted);
        this.caller = new Caller(concurrency, suite.settings.retries, halted);
        this.functions = new Functions(suite);
    }
    /** Calls in flight are paid for, and go on to their end. */
    stop(reason) {
        this.stoppedBy ??= reason;
        this.halt.abort();
    }
    get stopped() {
        return this.signal.aborted || this.stoppedBy !== undefined || this.budget.isSpent;
    }
    /** What the budget has to report, and why the work was stopped, if it was. */
    stopFindings(cutShort) {
        const findings = this.budget.findings(cutShort);
        if (this.stoppedBy)
            findings.push({
                rule: 'errors',
                level: 'error',
                subject: 'suite',
                message: `The run was stopped: ${this.stoppedBy}`,
            });
        if (this.signal.aborted)
            findings.push({
                rule: 'interrupted',
                level: 'error',
                subject: 'suite',
                message: 'The run was cancelled. What it finished is kept.',
            });
        return findings;
    }
    /** Finds a missing key, a grader that cannot be loaded or a schema that is not one, before any call is paid for. */
    async check(graders) {
        const done = new Set();
        for (const grader of graders) {
            const type = types/* graderTypes */.J[grader.type];
            const identity = grader.file + grader.key;
            if (!type || !(grader.judged || 'check' in type) || done.has(identity))
                continue;
            done.add(identity);
            if (grader.judged)
                (0,keys/* requireKey */.X)(this.modelOf(grader.options.model), `the \`${grader.name}\` judge`, this.suite.source.at(['judge']));
            await type
                .check?.(grader.options, { functions: this.functions, signal: this.signal }, grader)
                .catch((error) => {
                this.signal.throwIfAborted();
                throw new errors/* ConfigError */.xL(`the grader \`${grader.name}\` cannot be used: ${(0,errors/* messageOf */.bD)(error)}`, {
                    file: grader.file,
                });
            });
        }
    }
    /** A context for grading one reply. What its judges spend is added to `spent`. */
    context(spent, trial = {}) {
        return {
            cwd: trial.cwd ?? (0,open_agent/* agentFolder */.K)(this.suite),
            suiteFolder: this.suite.folder,
            diff: trial.diff,
            seconds: trial.seconds ?? this.suite.settings.timeout,
            signal: this.signal,
            functions: this.functions,
            judge: (question, choice) => this.judge(question, this.modelOf(choice), spent),
            rerun: trial.rerun ?? (() => Promise.reject(new Error('there is no agent to run again.'))),
            failed: (error, { name }) => {
                if (error instanceof errors/* CallError */.RA && error.fault === 'fatal')
                    this.stop(`\`${name}\`: ${error.message}`);
            },
        };
    }
    close() {
        this.functions.close();
    }
    modelOf(choice) {
        const settings = (0,judging/* judgeModel */.fL)(this.suite.settings.judge, choice);
        if (settings)
            return settings;
        throw new errors/* ConfigError */.xL('a grader needs a model to judge with. Add `judge: { provider: anthropic, model: NAME }` to the suite.', this.suite.source.at(['judge']));
    }
    async judge(question, settings, spent) {
        const { callModel } = await Promise.all(/* import() */[__webpack_require__.e(976), __webpack_require__.e(52)]).then(__webpack_require__.bind(__webpack_require__, 91052));
        const deadline = { seconds: Math.max(JUDGE_SECONDS, this.suite.settings.timeout), signal: this.signal };
        const { text, ending, usage, tokens, model } = await this.caller.call(() => callModel(settings, (0,judging/* promptOf */.Gh)(question), deadline));
        const { prices } = this.suite.settings;
        const spend = {
            tokens,
            cost: await (0,models_prices/* costOf */.h)(usage, Object.hasOwn(prices, settings.model) ? settings.model : model, prices),
        };
        spent.push(spend);
        this.budget.add(spend);
        this.budget.expect(spend);
        if (ending !== 'done')
            throw new Error(ending === 'refused'
                ? 'the judge refused to answer.'
                : 'the judge’s answer was cut off at its token limit. Raise `maxTokens`.');
        const answer = (0,json/* tryJson */.MR)(text);
        if (answer === undefined)
            throw new Error(`the judge gave no verdict in JSON. It said: ${JSON.stringify(text)}`);
        return (0,validate/* parseOr */.ZW)(question.verdict, answer, (message) => new Error(`the judge’s verdict is not valid: ${message}`));
    }
}


/***/ }),

/***/ 68552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ redactor)
/* harmony export */ });
/* harmony import */ var _agents_http_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50704);
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34638);
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55907);



const secretName = /(KEY|TOKEN|SECRETS?|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|AUTHORIZATION|COOKIE|(^|_)(AUTH|PASS|PAT|DSN|JWT))($|[_-])/i;
const aboutASecret = /[_-](BUDGET|LIMIT|FILE|PATH|DIR|SOCK|NAME|TYPE|MODE|METHOD|PROVIDER)$/i;
/** Shorter values turn up in ordinary text. */
const SHORTEST = 8;
/** The spellings in which a value ends up in logs and error messages. */
function spellings(secret) {
    const bytes = Buffer.from(secret);
    // Inside longer base64 a value is spelt in one of three ways, by its offset, and shares its outer characters.
    const base64 = [0, 1, 2].map((skip) => bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)).toString('base64'));
    const escaped = (text) => JSON.stringify(text).slice(1, -1);
    // A grader's reason quotes an output that may itself be JSON.
    return [
        secret,
        escaped(secret),
        escaped(escaped(secret)),
        encodeURIComponent(secret),
        bytes.toString('base64'),
        ...base64,
    ];
}
function secretsIn(suite) {
    const { agent, judge } = suite?.settings ?? {};
    const models = [
        agent?.model,
        judge,
        ...(suite?.cases.flatMap(({ graders }) => graders.flatMap(({ judged, options }) => (judged ? [options.model] : []))) ?? []),
    ];
    const named = new Set(models.filter(_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv).map(({ apiKeyEnv }) => apiKeyEnv));
    const fromEnvironment = Object.entries(process.env).flatMap(([name, value = '']) => {
        const password = /:\/\/[^/\s:@]*:([^/\s@]+)@/.exec(value)?.[1] ?? [];
        const secret = named.has(name) || (secretName.test(name) && !aboutASecret.test(name));
        return (secret ? [value, ...value.split('\n').filter(({ length }) => length >= 2 * SHORTEST)] : []).concat(password);
    });
    return [...fromEnvironment, ...(agent?.http ? (0,_agents_http_js__WEBPACK_IMPORTED_MODULE_0__/* .secretsOf */ .F)(agent.http) : [])]
        .map((value) => value.trim())
        .filter(({ length }) => length >= SHORTEST);
}
/** Secrets are found by value: those of secret-looking environment variables, and what the suite's settings name. */
function redactor(suite) {
    const forms = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(secretsIn(suite).flatMap(spellings)).sort((a, b) => b.length - a.length);
    if (!forms.length)
        return (value) => value;
    const pattern = new RegExp(forms.map(_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .escapePattern */ .MP).join('|'), 'g');
    const text = (value) => value.replace(pattern, '[redacted]');
    const walk = (value) => {
        if (typeof value === 'string')
            return text(value);
        if (Array.isArray(value))
            return value.map(walk);
        return (0,_records_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value)
            ? Object.fromEntries(Object.entries(value).map(([key, item]) => [text(key), walk(item)]))
            : value;
    };
    return (value) => walk(value);
}


/***/ }),

/***/ 55943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pc: () => (/* binding */ redacted),
/* harmony export */   q_: () => (/* binding */ slim),
/* harmony export */   rY: () => (/* binding */ safeGrade),
/* harmony export */   uN: () => (/* binding */ withheld)
/* harmony export */ });
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34638);
/* harmony import */ var _records_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77112);
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55907);



const TOOLS_SHOWN = 200;
/** Text is redacted before it is cut, as half a secret would not be recognised. */
const safeGrade = ({ name, pass, score, reason, step }, redact) => ({
    name: redact(name),
    pass,
    score,
    reason: reason && (0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(redact(reason), _records_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.reasonCharacters),
    step: redact(step),
});
/** A holdout trial keeps its id, its status, the names of its grades and its usage. */
function withheld({ schemaVersion, id, trial, planned, status, grades, tokens, cost, overhead, seconds, }) {
    const error = status === 'error' ? 'withheld, as the case is in the holdout' : undefined;
    return {
        schemaVersion,
        id,
        trial,
        planned,
        status,
        error,
        grades: grades.map(({ name, pass }) => ({ name, pass })),
        tokens,
        cost,
        overhead,
        seconds,
    };
}
/** Every key is written out: on this path, spreading an object costs more than the rest of the work. */
const redacted = (whole, redact) => ({
    schemaVersion: whole.schemaVersion,
    id: whole.id,
    trial: whole.trial,
    planned: whole.planned,
    status: whole.status,
    error: whole.error && (0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(redact(whole.error), _records_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.reasonCharacters),
    grades: whole.grades.map((grade) => safeGrade(grade, redact)),
    tokens: whole.tokens,
    cost: whole.cost,
    overhead: whole.overhead,
    seconds: Math.round(whole.seconds * 1000) / 1000,
    model: redact(whole.model),
    reply: redact(whole.reply),
    diff: redact(whole.diff),
    log: redact(whole.log),
});
/** What stays in memory, and goes into results.json. */
function slim({ id, trial, planned, status, error, grades, tokens, cost, overhead, seconds, model, reply, }) {
    const text = (0,_records_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(reply?.output);
    const output = text.length > _records_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.shownCharacters ? (0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text, _records_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.shownCharacters) : reply?.output;
    const tools = reply?.toolCalls?.slice(0, TOOLS_SHOWN).map(({ name }) => (0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(name, 100));
    return { id, trial, planned, status, error, output, tools, grades, tokens, cost, overhead, seconds, model };
}


/***/ })

};
