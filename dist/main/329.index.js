export const id = 329;
export const ids = [329];
export const modules = {

/***/ 45149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UU: () => (/* binding */ createClient),
  VI: () => (/* binding */ endpointSecrets),
  y$: () => (/* binding */ httpAgent),
  bE: () => (/* binding */ post)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/formats/http-body.ts
var http_body = __webpack_require__(1055);
// EXTERNAL MODULE: ./src/formats/thrown.ts
var thrown = __webpack_require__(80064);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/process/run-command.ts
var run_command = __webpack_require__(62408);
// EXTERNAL MODULE: ./src/process/variables.ts
var variables = __webpack_require__(37728);
// EXTERNAL MODULE: ./src/formats/messages/read-history.ts
var read_history = __webpack_require__(38456);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/models/case-file.ts
var case_file = __webpack_require__(29735);
;// CONCATENATED MODULE: ./src/agents/body-template.ts






const names = [
    'input',
    'message',
    'conversation',
    'previous',
    'id',
    'category',
    'environment',
    'trial',
    'workspace',
    'replay',
];
const placeholder = /\{\{\s*([^{}\s]+)\s*\}\}/g;
/** Compiles `agent.http.body`. A string that is one placeholder takes the value as it is, with its type. */
function bodyTemplate(written, place) {
    if (written === undefined)
        return (request) => request;
    const template = (0,json/* mapStrings */.to)(written, (text) => {
        for (const [whole, path = ''] of text.matchAll(placeholder)) {
            const [name = ''] = path.split('.');
            if (!names.includes(name))
                throw new errors/* ConfigError */.xL(`agent.http.body: unknown ${whole}. ${(0,io_text/* suggestion */.h)(name, names)}`, place);
        }
        return (0,variables/* fillVariables */.$v)(text, 'agent.http.body', place);
    });
    return (request, conversation) => {
        const { input } = request;
        const message = (Array.isArray(input) ? (0,read_history/* lastUserText */.d)(input) : undefined) ?? input;
        const values = {
            ...request,
            replay: request.replay ?? null,
            previous: request.previous ?? [],
            conversation,
            message,
        };
        const lookUp = (path) => {
            const value = (0,json/* valueAt */.fK)(values, path);
            if (value !== undefined)
                return value;
            throw new errors/* CallError */.RA('unusable', `agent.http.body uses {{${path}}}, and this case has no ${path}.`);
        };
        const body = (0,json/* mapStrings */.to)(template, (text) => {
            const [first] = text.matchAll(placeholder);
            return first?.[0] === text
                ? lookUp(first[1] ?? '')
                : text.replace(placeholder, (_, path) => (0,json/* asText */.e1)(lookUp(path)));
        });
        // A server that keeps the conversation has had the files of its earlier turns.
        const latest = request.conversation && Array.isArray(input) ? input.slice(-1) : input;
        const lost = (0,case_file/* findUploads */.KC)(latest).find(({ data }) => !(0,json/* asText */.e1)(body).includes(data));
        if (!lost)
            return body;
        throw new errors/* CallError */.RA('unusable', `agent.http.body leaves out the file "${lost.name}". Use {{input}} in it.`);
    };
}

// EXTERNAL MODULE: ./src/agents/send.ts
var send = __webpack_require__(11634);
;// CONCATENATED MODULE: ./src/agents/http.ts










/** The values that an endpoint's settings hold or read, none of which may reach an output. */
const endpointSecrets = ({ url, headers, body }) => [
    ...(0,variables/* variableValues */.x3)(url.replace(/^[^?]*/, '') + (0,json/* asText */.e1)(body)),
    ...(0,variables/* headerSecrets */.n3)(headers),
];
async function readBody(response) {
    const chunks = [];
    let bytes = 0;
    for await (const chunk of response.body) {
        bytes += chunk.length;
        if (bytes > limits/* limits */.F.replyBytes)
            throw (0,run_command/* tooLarge */.g)('the response');
        chunks.push(chunk);
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
}
function createClient(endpoint, place) {
    const url = (0,variables/* fillVariables */.$v)(endpoint.url, 'agent.http', place);
    if (!/^https?:\/\//.test(url) || !URL.canParse(url))
        throw new errors/* ConfigError */.xL(`agent.http: "${endpoint.url}" is not an http or https address.`, place);
    const headers = { 'content-type': 'application/json', ...(0,variables/* fillHeaders */.wC)(endpoint.headers, 'agent.http', place) };
    const buildBody = bodyTemplate(endpoint.body, place);
    return {
        url,
        headers,
        writeBody: (request) => JSON.stringify(buildBody(request, request.conversation ?? (0,external_node_crypto_.randomUUID)())),
    };
}
/** Reads a response to its end. A failure of the connection is thrown as it is, since whose fault that is depends on the server. */
async function post(send, { url, headers }, body, { seconds, signal }) {
    const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
    try {
        const response = await send(url, { method: 'POST', headers, body, signal: AbortSignal.any([signal, timeout]) });
        const text = await readBody(response);
        // A response that only the end of its connection delimits ends without an error when it is cut off.
        timeout.throwIfAborted();
        signal.throwIfAborted();
        return { status: response.status, headers: Object.fromEntries(response.headers), body: text };
    }
    catch (error) {
        signal.throwIfAborted();
        throw timeout.aborted && !(error instanceof errors/* CallError */.RA) ? (0,errors/* timedOut */.iU)(seconds) : error;
    }
}
/** A server that someone else runs. */
const httpAgent = (endpoint, { source }) => {
    const place = source.at(['agent', 'http']);
    if (/\$PORT\b/.test(endpoint.url))
        throw new errors/* ConfigError */.xL('agent.http: $PORT is set only with `start`. Add that, or write the port’s number.', place);
    const client = createClient(endpoint, place);
    return {
        async call(request, deadline) {
            try {
                return { raw: (0,http_body/* readHttpBody */.B)(await post(send/* sendToService */.$, client, client.writeBody(request), deadline)) };
            }
            catch (error) {
                deadline.signal.throwIfAborted();
                if (error instanceof errors/* CallError */.RA)
                    throw error;
                throw new errors/* CallError */.RA('transient', `the agent could not be reached: ${(0,thrown/* describeThrown */.Y)(error).message}`);
            }
        },
    };
};


/***/ }),

/***/ 14023:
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
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/models/prices.ts
var prices = __webpack_require__(50278);
// EXTERNAL MODULE: ./src/schema/suite.ts
var schema_suite = __webpack_require__(43227);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/exact-json.ts
var exact_json = __webpack_require__(29998);
// EXTERNAL MODULE: ./src/formats/failure.ts
var failure = __webpack_require__(47730);
// EXTERNAL MODULE: ./src/formats/messages/read-history.ts
var read_history = __webpack_require__(38456);
// EXTERNAL MODULE: ./src/formats/messages/read-message.ts
var read_message = __webpack_require__(50487);
// EXTERNAL MODULE: ./src/formats/usage.ts
var formats_usage = __webpack_require__(19555);
;// CONCATENATED MODULE: ./src/formats/claude-code.ts





const statusIn = (value) => (typeof value === 'number' ? value : undefined);
/** A run is one turn. Text with the role `user` is put there by the program, such as a skill's or a subagent's prompt. */
function messageIn({ message }) {
    const written = { role: (0,json/* valueAt */.fK)(message, 'role'), content: (0,json/* valueAt */.fK)(message, 'content') };
    return (0,read_message/* readMessage */.H)(written).role === 'user' ? { ...written, role: 'system' } : written;
}
/** The final event is trusted over the exit code. */
function reply(events) {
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
        // An error that a retry overcame is not why the run failed.
        const causes = [
            ...events.filter(({ subtype }) => subtype !== 'api_retry').map(({ error }) => error),
            result.terminal_reason,
        ];
        const kinds = causes.filter((kind) => typeof kind === 'string');
        const status = statusIn(result.api_error_status) ?? (kinds.includes('authentication_failed') ? 401 : undefined);
        throw (0,failure/* classify */.L8)({ message, status, kinds, spent: { tokens: (0,formats_usage/* readUsage */.k9)(usage).tokens, cost } });
    }
    const topLevel = turns.filter((event) => !event.parent_tool_use_id).map(messageIn);
    const start = events.find(({ type, subtype }) => type === 'system' && subtype === 'init');
    return {
        output: result.structured_output ?? result.result ?? (0,read_history/* readHistory */.L)(topLevel).answer.text ?? '',
        // Without --verbose there is only the result, and then nothing is known of tool calls.
        messages: turns.length ? turns.map(messageIn) : undefined,
        usage,
        cost,
        model: start?.model ?? Object.keys(byModel)[0],
        finished: !atLimit,
    };
}
const claudeCode = {
    flags: '--output-format stream-json --verbose',
    reply,
    outage: ({ subtype, error, error_status: status }) => subtype === 'api_retry'
        ? (0,failure/* classify */.L8)({
            message: `claude was still retrying its API call (${(0,json/* asText */.e1)(status ?? error)}) when it was stopped`,
            status: statusIn(status),
            kinds: ['api_error'],
        })
        : undefined,
};

// EXTERNAL MODULE: ./src/formats/markers.ts
var markers = __webpack_require__(61735);
;// CONCATENATED MODULE: ./src/formats/codex.ts




const callReaders = {
    command_execution: ({ command, aggregated_output: result, exit_code: code }) => ({
        args: { command },
        result,
        error: code === 0 ? undefined : `exit code ${(0,json/* asText */.e1)(code)}`,
    }),
    mcp_tool_call: ({ tool, arguments: args, result, error }) => ({ name: (0,json/* asText */.e1)(tool), args, result, error }),
    collab_tool_call: ({ tool, prompt }) => ({ name: (0,json/* asText */.e1)(tool), args: { prompt } }),
    file_change: ({ changes }) => ({ args: { changes } }),
    web_search: ({ query }) => ({ args: { query } }),
};
const notCalls = ['agent_message', 'reasoning', 'todo_list', 'error'];
function readCall(item) {
    const type = (0,json/* asText */.e1)(item.type);
    if (notCalls.includes(type))
        return [];
    const read = (0,json/* own */.ZV)(callReaders, type);
    return [read ? { name: type, ...read(item) } : { [markers/* UNREAD */.yn]: `a codex item of type ${JSON.stringify(type)}` }];
}
/** Codex reports the provider's failures in prose. */
const proseKinds = [
    [/quota exceeded|hit your usage limit|out of credits/i, 'insufficient_quota'],
    [/stream disconnected|at capacity|high demand|^reconnecting|connection failed|error sending request/i, 'api_error'],
];
function codex_failure(what, written) {
    const body = (0,exact_json/* decoded */.DH)(written);
    const text = (0,json/* asText */.e1)((0,json/* valueAt */.fK)(body, 'error.message') ?? body);
    const status = (0,json/* valueAt */.fK)(body, 'status') ?? /(?:last status:|unexpected status) (\d{3})/.exec(text)?.[1];
    const kinds = proseKinds.filter(([sign]) => sign.test(text)).map(([, kind]) => kind);
    return (0,failure/* classify */.L8)({ message: `${what}: ${text}`, status: Number(status) || undefined, kinds, body });
}
const codex = {
    flags: '--json',
    reply(events) {
        const end = events.findLast(({ type }) => /^turn\.(started|completed|failed)$/.test((0,json/* asText */.e1)(type)));
        if (!end || end.type === 'turn.started')
            return undefined;
        if (end.type === 'turn.failed')
            throw codex_failure('codex reported a failed turn', (0,json/* valueAt */.fK)(end, 'error.message'));
        // An item that started and never completed still happened. Its last event has the most.
        const updates = (0,json/* objectsIn */.Qv)(events.map(({ item }) => item));
        const items = [...new Map(updates.map((item) => [item.id ?? item, item])).values()];
        return {
            output: items.findLast(({ type }) => type === 'agent_message')?.text ?? '',
            toolCalls: items.flatMap(readCall),
            usage: end.usage,
        };
    },
    outage({ type, message }) {
        const error = type === 'error' ? codex_failure('codex was stopped after it reported', message) : undefined;
        return error?.fault === 'crash' ? undefined : error;
    },
};

;// CONCATENATED MODULE: ./src/formats/coding-clis.ts





const clis = { claude: claudeCode, codex: codex };
const isCliName = (name) => Object.hasOwn(clis, name);
/** Lines that are not events, such as a wrapper script's own, are passed over. */
const eventsIn = (stdout) => (0,json/* objectsIn */.Qv)(stdout.split('\n').flatMap(exact_json/* tryExactJson */.PA));
/** The provider's trouble, if the program was waiting that out when its output stopped. */
const pendingOutage = (name, stdout) => clis[name].outage(eventsIn(stdout).at(-1) ?? {});
/** The reply in a coding agent's events. `exit` says how the process ended, for output that stops short. */
function readCliOutput(name, stdout, exit) {
    const reply = clis[name].reply(eventsIn(stdout));
    if (reply)
        return reply;
    const problem = `the output has no final ${name} event (it needs ${clis[name].flags}); the command ${exit}`;
    throw pendingOutage(name, stdout) ?? new errors/* CallError */.RA('crash', problem);
}

// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/process/log.ts
var process_log = __webpack_require__(23499);
// EXTERNAL MODULE: ./src/process/run-command.ts
var run_command = __webpack_require__(62408);
// EXTERNAL MODULE: ./src/process/scratch.ts
var scratch = __webpack_require__(91955);
// EXTERNAL MODULE: ./src/process/tree.ts
var tree = __webpack_require__(30361);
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
    const value = (0,exact_json/* tryExactJson */.PA)(text);
    if (value === undefined)
        throw new errors/* CallError */.RA('unusable', `${what} is not JSON. Send logs to stderr. It reads: ${JSON.stringify(text)}`);
    return value;
}
/** The program that reads a command's stdin, unless a command substitution may read it first. */
function programName(command) {
    const shell = typeof command === 'string';
    const [, program = ''] = shell ? (/^\s*(?:\w+=\S*\s+)*["']?([^\s"']+)/.exec(command) ?? []) : ['', ...command];
    return shell && /\$\(|`/.test(command) ? '' : program.replace(/^.*[\\/]|\.(exe|cmd)$/gi, '');
}
/** The coding agents' programs add their stdin to the prompt, so the model would see the request and the case's id. */
function stdinFor(command, request) {
    if (!isCliName(programName(command)))
        return `${JSON.stringify(request)}\n`;
    return Array.isArray(command) && command.some((word) => word.includes('{{input}}')) ? '' : (0,json/* asText */.e1)(request.input);
}
const commandAgent = (written, { folder, settings, variant }, cwd, routing) => ({
    call: (request, deadline) => (0,scratch/* withScratch */.h)(async (scratch) => {
        const { format = 'text' } = settings.agent;
        const fill = (word) => word.replace(/\{\{(input|suite)\}\}/g, (_, name) => (name === 'suite' ? folder : (0,json/* asText */.e1)(request.input)));
        const replyFile = (0,external_node_path_.join)(scratch, 'reply.json');
        const env = { ...variant?.env, AGENT_EVALS_SUITE: folder, AGENT_EVALS_REPLY: replyFile };
        const address = routing?.createAddress(env);
        if (address)
            deadline.listenOn?.(address.token);
        const { code, ending, stdout, log } = await (0,run_command/* runCommand */.d)({
            command: typeof written === 'string' ? written : written.map(fill),
            cwd: request.workspace ?? cwd,
            env: address?.env ?? env,
            stdin: stdinFor(written, request),
            explainTimeout: (output) => (isCliName(format) ? pendingOutage(format, output) : undefined),
            capture: true,
        }, deadline).finally(address?.close);
        const how = ending + (0,process_log/* excerpt */.K)(log ?? (code ? stdout.trim() : undefined));
        if (code === tree/* TEMPORARY_FAILURE */.jf)
            throw new errors/* CallError */.RA('transient', `the command ${how}`, { log });
        const reply = code === 0 ? writtenReply(replyFile) : undefined;
        if (reply !== undefined)
            return { raw: reply, log };
        if (isCliName(format) && code !== NOT_FOUND_BY_SHELL) {
            const streamed = readCliOutput(format, stdout, how);
            // These programs exit 1 at their turn limit, which the final event has already told.
            if (code === 0 || streamed.finished === false)
                return { raw: streamed, log };
        }
        if (code !== 0)
            throw new errors/* CallError */.RA('crash', `the command ${how}`, { log });
        return { raw: format === 'json' ? asJson(stdout, 'the command’s output') : stdout.replace(/\r?\n$/, ''), log };
    }),
});

// EXTERNAL MODULE: ./src/process/in-process.ts + 2 modules
var in_process = __webpack_require__(42769);
// EXTERNAL MODULE: ./src/process/worker-pool.ts + 1 modules
var worker_pool = __webpack_require__(86207);
;// CONCATENATED MODULE: ./src/agents/function.ts




/** `module` and `python`: a function in a reused child process, or in ours if it was given as one. */
const functionAgent = (target, { folder, root, settings, variant, functions }, cwd, routing) => {
    const own = functions?.get(target.file);
    const pool = own
        ? (0,in_process/* inProcess */.b)(own)
        : new worker_pool/* WorkerPool */.T$({
            target: { ...target, file: (0,external_node_path_.resolve)(folder, target.file) },
            interpreter: (0,worker_pool/* interpreterAt */.aW)(folder, settings.agent.interpreter),
            cwd,
            env: { ...(0,worker_pool/* workerEnvironment */.C2)({ folder, root }), ...variant?.env },
            createAddress: routing?.createAddress,
        });
    pool.warm();
    return {
        async call(request, context) {
            const deadline = request.conversation ? { ...context, holdFor: request.conversation } : context;
            const { value, thrown, log, seconds, cold } = await pool.call(request, request.workspace ?? cwd, deadline);
            if (thrown)
                throw (0,failure/* classify */.L8)({ ...thrown, log: [log, thrown.stack].filter(Boolean).join('\n') });
            return { raw: value, seconds, log, cold };
        },
        endConversation: pool.letGo.bind(pool),
        close: () => {
            pool.close();
        },
    };
};

// EXTERNAL MODULE: ./src/models/case-file.ts
var case_file = __webpack_require__(29735);
// EXTERNAL MODULE: ./src/schema/files.ts
var files = __webpack_require__(79008);
;// CONCATENATED MODULE: ./src/agents/hand-over.ts



/** A conversation is kept as words. This gives the user's messages their files back. */
function withTurnParts(chat, { turns = [], turnParts }) {
    if (!turnParts || !Array.isArray(chat))
        return chat;
    return chat.map((message, index) => (0,json/* isObject */.Gv)(message) && message.role === 'user'
        ? { ...message, content: turnParts[index / 2] ?? turns[index / 2] }
        : message);
}
/** An input as this kind of agent gets it. Code runs on this machine and is given a path, and the rest the content. */
function handOver(input, item, agent) {
    if (!item?.files || agent.recorded)
        return input;
    const give = (file) => {
        const upload = (0,case_file/* readCaseFile */.ro)(file);
        return (agent.http ?? agent.model) ? upload : (0,files/* asLocalFile */.IG)(file);
    };
    return (0,files/* mapFiles */.qM)(withTurnParts(input, item), item.files, give);
}

;// CONCATENATED MODULE: ./src/agents/holdout-apart.ts
/**
 * One agent for the visible cases, and another for the holdout, which is opened when it is first needed. A process may
 * print, throw or call a model long after it has answered, and that is filed under whichever trial it serves by then.
 */
function keepHoldoutApart(open) {
    const visible = open();
    let holdout;
    return {
        call: (request, context) => (context.holdout ? (holdout ??= open()) : visible).call(request, context),
        endConversation(id) {
            visible.endConversation?.(id);
            holdout?.endConversation?.(id);
        },
        close() {
            visible.close?.();
            holdout?.close?.();
        },
    };
}

// EXTERNAL MODULE: ./src/agents/http.ts + 1 modules
var agents_http = __webpack_require__(45149);
// EXTERNAL MODULE: ./src/formats/unwrap.ts
var unwrap = __webpack_require__(41705);
// EXTERNAL MODULE: ./src/models/ask-model.ts
var ask_model = __webpack_require__(84143);
// EXTERNAL MODULE: ./src/formats/media.ts
var media = __webpack_require__(84420);
// EXTERNAL MODULE: ./src/models/file-parts.ts
var file_parts = __webpack_require__(61837);
;// CONCATENATED MODULE: ./src/models/input-with-files.ts





/** Such a part is sent as it is written, with any settings that it has. */
const isOwnPart = {
    openai: (part) => /^(\w+_url|file|input_audio)$/.test((0,json/* asText */.e1)(part.type)) && (0,json/* isObject */.Gv)(part[(0,json/* asText */.e1)(part.type)]),
    anthropic: ({ type, source }) => (type === 'image' || type === 'document') && (0,json/* isObject */.Gv)(source),
};
/** Whether a value is only a file in some vendor's wrapper, as against data that has a file in it. */
const isWrapper = (part) => !(0,json/* isObject */.Gv)(part) ||
    part instanceof case_file/* Upload */._O ||
    /^(input_)?(image|audio|file|document)(_url)?$/.test((0,json/* asText */.e1)(part.type)) ||
    /^(inline|file)_?data$/i.test(Object.keys(part).join());
function asLabelledJson(value, provider) {
    const files = [];
    const labelled = (0,media/* replaceMedia */.p4)(value, (media, inText) => (inText ? undefined : (0,file_parts/* fileLabel */.DM)(files.push(media) - 1)));
    return (0,file_parts/* withLabelledFiles */.vX)((0,json/* asText */.e1)(labelled), files, provider);
}
function toParts(content, provider) {
    return (0,json/* asList */.DD)(content).flatMap((part) => {
        const files = (0,media/* listMedia */.Bl)(part);
        const written = (0,json/* isObject */.Gv)(part) ? part : {};
        if (/^(input_|output_)text$/.test((0,json/* asText */.e1)(written.type)))
            return (0,file_parts/* textPart */.Xo)((0,json/* asText */.e1)(written.text));
        if (written.type === 'text' || (isOwnPart[provider](written) && !(0,case_file/* findUploads */.KC)(part).length))
            return part;
        if (!files.length)
            return /^tool_|thinking$/.test((0,json/* asText */.e1)(written.type)) ? part : (0,file_parts/* textPart */.Xo)((0,json/* asText */.e1)(part));
        if (written.type === 'tool_result')
            return { ...written, content: toParts(written.content, provider) };
        if (Array.isArray(part) || !isWrapper(part))
            return asLabelledJson(part, provider);
        return files.map((media) => (0,file_parts/* filePart */.A4)(media, provider));
    });
}
function convertMessage(message, provider) {
    if (!(0,media/* listMedia */.Bl)(message).length)
        return message;
    const role = (0,json/* asText */.e1)(message.role);
    // A tool call and an earlier answer are the model's own words, whatever they hold.
    if (role === 'assistant' && !(0,case_file/* findUploads */.KC)(message).length && !(0,json/* objectsIn */.Qv)(message.content).some(isWrapper))
        return message;
    const takesFiles = role === 'user' || (role === 'tool' && Array.isArray(message.content));
    const converted = takesFiles ? { ...message, content: toParts(message.content, provider) } : message;
    if (takesFiles && !(0,media/* listMedia */.Bl)({ ...message, content: undefined }).length && !(0,case_file/* findUploads */.KC)(converted).length)
        return converted;
    throw new errors/* CallError */.RA('unusable', `a model takes a file only as a part of a user message’s \`content\`, and this ${role} message has one elsewhere.`);
}
/** The last message of a conversation, for a history that the SDK keeps. Its files are all at hand, so none is downloaded. */
function lastTurnWithFiles(chat) {
    const content = (0,json/* asList */.DD)((0,json/* objectsIn */.Qv)(chat).at(-1)?.content).map((part) => {
        const [{ data, mediaType, name } = { mediaType: '' }] = (0,media/* listMedia */.Bl)(part);
        return data
            ? { type: 'file', data, mediaType, filename: name }
            : { type: 'text', text: (0,json/* asText */.e1)(part) };
    });
    return { role: 'user', content };
}
/** An input that has files, as a chat in the provider's own format. Any other input stays as it is. */
function withProviderFiles(input, provider) {
    if (!(0,media/* listMedia */.Bl)(input).length)
        return input;
    const chat = (0,json/* objectsIn */.Qv)(input);
    const isChat = chat.length === (0,json/* asList */.DD)(input).length && chat.every((message) => 'role' in message);
    return (isChat ? chat : [{ role: 'user', content: input }]).map((message) => convertMessage(message, provider));
}

// EXTERNAL MODULE: ./src/models/keys.ts
var keys = __webpack_require__(20824);
// EXTERNAL MODULE: ./src/process/pool.ts
var process_pool = __webpack_require__(4871);
// EXTERNAL MODULE: ./src/formats/http-request.ts
var http_request = __webpack_require__(94134);
// EXTERNAL MODULE: ./src/formats/tool-call.ts
var tool_call = __webpack_require__(96441);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/schema/stubs.ts
var schema_stubs = __webpack_require__(67426);
;// CONCATENATED MODULE: ./src/agents/tools/prepared-answers.ts






function readRecorded({ replay, environment }) {
    const written = replay ?? (0,json/* valueAt */.fK)(environment, 'toolCalls') ?? undefined;
    if (written === undefined)
        return undefined;
    const calls = Array.isArray(written) ? written.map(tool_call/* readToolCall */.zY) : [undefined];
    if (!calls.every((call) => call !== undefined))
        throw new errors/* CallError */.RA('unusable', '`environment.toolCalls` must be a list of calls, each with a `name`.');
    return calls.filter((call) => call.result !== undefined || (0,tool_call/* hasErred */.HM)(call));
}
/** What answers one trial's calls in place of the tools: the case's stubs, its recorded calls, and then the suite's stubs. */
class PreparedAnswers {
    ofSuite;
    stubs;
    recorded;
    uses = new Map();
    constructor(request, stubs, ofSuite) {
        this.ofSuite = ofSuite;
        this.stubs = stubs.filter(schema_stubs/* isToolStub */.PE);
        this.recorded = readRecorded(request);
    }
    get allowsLiveTools() {
        return this.recorded === undefined;
    }
    /** A stub with a misspelt name would leave the real tool to run. */
    requireOffered(tools) {
        const names = tools.map(({ name }) => name);
        const stray = this.stubs.find(({ tool }) => !names.includes(tool))?.tool;
        if (stray !== undefined)
            throw new errors/* CallError */.RA('unusable', `a stub names \`${stray}\`, which is not a tool. ${(0,io_text/* suggestion */.h)(stray, names)}`);
    }
    take(call) {
        const own = this.stubs.filter((stub) => !this.ofSuite.includes(stub));
        return this.takeStub(own, call) ?? this.takeRecorded(call) ?? this.takeStub(this.stubs, call);
    }
    takeStub(stubs, { name, args }) {
        const used = (stub) => this.uses.get(stub) ?? 0;
        const stub = stubs.find((each) => each.tool === name && used(each) < (each.times ?? Infinity) && (0,http_request/* includes */.mK)(args, each.match ?? {}));
        if (!stub)
            return undefined;
        this.uses.set(stub, used(stub) + 1);
        return { stub, outcome: stub.error === undefined ? { result: stub.text ?? stub.json } : { error: stub.error } };
    }
    /** A call that was made more than once, as in polling, gets its answers in their order. */
    takeRecorded({ name, args }) {
        const ofTool = (this.recorded ?? []).filter((call) => call.name === name);
        const equal = ofTool.filter((call) => (0,json/* canonical */.$N)(call.args ?? {}) === (0,json/* canonical */.$N)(args));
        const call = equal.find((each) => !this.uses.has(each)) ?? equal.at(-1) ?? ofTool.at(-1);
        if (!call)
            return undefined;
        if (equal.length)
            this.uses.set(call, 1);
        if (!(0,tool_call/* hasErred */.HM)(call))
            return { outcome: { result: call.result } };
        return { outcome: { error: (0,json/* asText */.e1)(call.error === true ? (call.result ?? 'The tool failed.') : call.error) } };
    }
}
function describeUnanswered({ name, args }) {
    const stub = `{ tool: ${JSON.stringify(name)}, json: {} }`;
    return `no stub answers \`${name}\` with ${(0,io_text/* clip */.$Q)((0,json/* asText */.e1)(args), 300)}. Add one under \`stubs\`, such as: ${stub}`;
}

// EXTERNAL MODULE: ./src/schema/tools.ts
var tools = __webpack_require__(15856);
// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
;// CONCATENATED MODULE: ./src/agents/tools/tool-loop.ts










const toResultPart = ({ id, name }, outcome) => ({
    type: 'tool-result',
    toolCallId: id,
    toolName: name,
    output: 'error' in outcome ? { type: 'error-text', value: outcome.error } : { type: 'text', value: (0,json/* asText */.e1)(outcome.result) },
});
/** A step as graders read it, without the model's reasoning. */
function toShownMessage({ text, toolCalls = [] }) {
    const said = (0,unwrap/* dropReasoning */.Sk)(text);
    return {
        role: 'assistant',
        content: [
            ...(said || !toolCalls.length ? [{ type: 'text', text: said }] : []),
            ...toolCalls.map(({ id, name, args }) => ({ type: 'tool-call', toolCallId: id, toolName: name, input: args })),
        ],
    };
}
/** One turn of the `model` agent: it calls the model, and answers its tool calls, until the model asks for none. */
class ToolLoop {
    settings;
    prompt;
    context;
    /** All that the model has been sent, and has answered. A conversation's next turn goes on from it. */
    history;
    shown;
    steps = [];
    calls = [];
    /** The time of the model's answers and the tools'. Waiting to try a call again is not the agent's. */
    seconds = 0;
    constructor(settings, prompt, context) {
        this.settings = settings;
        this.prompt = prompt;
        this.context = context;
        this.history = [...prompt.messages];
        this.shown = [{ role: 'user', content: (0,read_history/* lastUserText */.d)((0,json/* asList */.DD)(prompt.verbatim ?? prompt.messages)) ?? '' }];
    }
    async run() {
        const { model, toolbox } = this.settings;
        const { maxSteps = tools/* DEFAULT_MAX_STEPS */.z } = model;
        for (;;) {
            const step = await this.askModel();
            const { toolCalls: asked = [], ending } = step;
            const first = this.calls.length;
            this.steps.push(step);
            this.history.push(...(step.messages ?? []));
            this.shown.push(toShownMessage(step));
            // A call counts against a ban from the moment that it is asked for.
            this.calls.push(...asked.map(({ name, args }) => ({ name, args })));
            this.report();
            if (!asked.length || ending === 'cut off' || this.steps.length >= maxSteps) {
                toolbox.requireAlive();
                const note = asked.length > 0 &&
                    ending !== 'cut off' &&
                    `It still asked for a tool after ${(0,io_text/* count */.U9)(maxSteps, 'step')}, which is \`maxSteps\`.`;
                return {
                    raw: { ...this.describe(), finished: !asked.length && ending !== 'cut off' },
                    seconds: this.seconds,
                    log: [toolbox.log.take(), note].filter(Boolean).join('\n') || undefined,
                };
            }
            // One at a time, so that the same calls meet the same answers in every trial.
            for (const [index, call] of asked.entries()) {
                const outcome = await this.answer(call);
                const message = { role: 'tool', content: [toResultPart(call, outcome)] };
                this.calls[first + index] = { name: call.name, args: call.args, ...outcome };
                this.history.push(message);
                this.shown.push(message);
                this.report();
            }
        }
    }
    timeLeft() {
        const { seconds, signal } = this.context;
        signal.throwIfAborted();
        if (this.seconds >= seconds)
            throw (0,errors/* timedOut */.iU)(seconds);
        return { seconds: seconds - this.seconds, signal };
    }
    async askModel() {
        const { model, prices, toolbox } = this.settings;
        const { send, loop, seconds } = this.context;
        const prompt = { ...this.prompt, messages: this.history, tools: toolbox.tools };
        const ask = () => (0,ask_model/* askModel */.$)(model, prompt, { ...this.timeLeft(), send }, prices);
        const step = await (loop ? loop.takeStep(ask) : ask()).catch((error) => {
            throw error instanceof errors/* CallError */.RA && error.details.timedOut ? (0,errors/* timedOut */.iU)(seconds, toolbox.log.take()) : error;
        });
        this.seconds += step.seconds;
        return step;
    }
    async answer(call) {
        const { answers, toolbox } = this.settings;
        const { name, args } = call;
        if (!toolbox.tools.some((tool) => tool.name === name))
            return { error: `There is no tool named ${name}.` };
        if (call.invalid || !(0,json/* isObject */.Gv)(args))
            return { error: 'The arguments are not a JSON object.' };
        const prepared = answers.take(call);
        if (prepared?.stub)
            this.context.loop?.noteStub(prepared.stub);
        if (prepared)
            return prepared.outcome;
        const began = performance.now();
        const outcome = answers.allowsLiveTools ? await toolbox.call(name, args, this.timeLeft()) : undefined;
        if (!outcome) {
            const problem = describeUnanswered(call);
            this.context.loop?.noteUnanswered(problem);
            throw new errors/* CallError */.RA('unusable', problem, { log: toolbox.log.take() });
        }
        const seconds = (performance.now() - began) / 1000;
        this.seconds += seconds;
        return { ...outcome, seconds };
    }
    describe() {
        const { steps } = this;
        const counted = steps.every(({ usage }) => usage);
        return {
            messages: [...this.shown],
            toolCalls: [...this.calls],
            usage: counted ? steps.map(({ usage }) => usage) : undefined,
            cost: counted ? (0,trial/* totalSpend */.JD)(steps).cost : null,
            model: steps.at(-1)?.model,
        };
    }
    report() {
        this.context.loop?.report({ ...(0,formats_reply/* readReply */.X)(this.describe()), calls: undefined, statedCalls: undefined });
    }
}

// EXTERNAL MODULE: ./src/process/variables.ts
var variables = __webpack_require__(37728);
;// CONCATENATED MODULE: ./src/agents/tools/toolbox.ts




function findMcpTargets({ settings, source }) {
    return (settings.agent.model?.mcp ?? []).map(({ command, url = '', headers }, index) => {
        if (command)
            return { label: (0,json/* asList */.DD)(command).join(' '), command };
        const place = source.at(['agent', 'model', 'mcp', index]);
        const address = (0,variables/* fillVariables */.$v)(url, 'an MCP server’s `url`', place);
        if (!/^https?:/.test(address) || !URL.canParse(address))
            throw new errors/* ConfigError */.xL(`agent.model.mcp.${index}.url: "${url}" is not an http or https address.`, place);
        const filled = (0,variables/* fillHeaders */.wC)(headers, 'an MCP server’s `headers`', place);
        return { label: url.replace(/\?.*/s, ''), url: new URL(address), headers: filled };
    });
}
/** The tools that one running trial has to itself: the definitions, and a connection to each MCP server. */
class Toolbox {
    settings;
    tools;
    /** The servers' own requests come to the gateway under this. */
    address;
    log = new process_log/* Log */.t();
    connections = [];
    servers = new Map();
    stopped = false;
    constructor(settings) {
        this.settings = settings;
        this.tools = [...settings.definitions];
    }
    get alive() {
        return !this.stopped && this.connections.every(({ alive }) => alive);
    }
    async start(deadline) {
        const { targets, cwd, env, createAddress } = this.settings;
        if (!targets.length)
            return;
        // The client is large, and only a suite with `mcp` needs it.
        const { McpConnection } = await Promise.all(/* import() */[__webpack_require__.e(3914), __webpack_require__.e(2993), __webpack_require__.e(5923)]).then(__webpack_require__.bind(__webpack_require__, 35923));
        if (this.stopped)
            throw new errors/* CallError */.RA('unusable', 'the run has ended.');
        this.address = createAddress?.(env);
        const launch = { cwd, env: this.address?.env ?? env, log: this.log };
        this.connections.push(...targets.map((target) => new McpConnection(target, launch)));
        const lists = await Promise.all(this.connections.map(async (connection) => ({ connection, tools: await connection.open(deadline) })));
        for (const { connection, tools } of lists)
            this.add(connection, tools);
        // What they printed by now belongs to no trial.
        this.log.take();
    }
    /** Gives nothing for a tool that is only defined. */
    call(name, args, deadline) {
        this.requireAlive();
        return this.servers.get(name)?.call(name, args, deadline);
    }
    /** Throws if a server has broken since its last answer. */
    requireAlive() {
        for (const connection of this.connections)
            if (connection.failure)
                throw connection.explain(connection.failure, 'between calls');
    }
    stop() {
        this.stopped = true;
        this.address?.close();
        for (const connection of this.connections)
            connection.close();
    }
    add(connection, tools) {
        const server = `the MCP server \`${connection.target.label}\``;
        if (!tools.length)
            throw new errors/* CallError */.RA('crash', `${server} has no tools.`);
        for (const tool of tools) {
            if (this.tools.some(({ name }) => name === tool.name)) {
                const other = this.servers.get(tool.name)?.target.label ?? 'agent.model.tools';
                throw new errors/* CallError */.RA('crash', `${server} has a tool \`${tool.name}\`, and so has \`${other}\`. Rename one.`);
            }
            this.tools.push(tool);
            this.servers.set(tool.name, connection);
        }
    }
}

;// CONCATENATED MODULE: ./src/agents/tools/tool-agent.ts





/** The `model` agent, where it has `tools` or `mcp`. */
const toolAgent = ({ model, writePrompt }, suite, cwd, routing) => {
    const settings = {
        definitions: suite.tools ?? [],
        targets: findMcpTargets(suite),
        cwd,
        env: { ...suite.variant?.env, AGENT_EVALS_SUITE: suite.folder },
        createAddress: routing?.createAddress,
    };
    const hasServers = settings.targets.length > 0;
    const pool = new process_pool/* Pool */.b({
        create: () => new Toolbox(settings),
        load: (toolbox, deadline) => toolbox.start(deadline),
        explain: (problem) => problem,
        eager: hasServers ? 1 : Infinity,
    });
    /** A turn's input has only the words of the earlier turns, and the model must see their tool calls too. */
    const conversations = new Map();
    return {
        async call(request, context) {
            const { conversation, input } = request;
            const before = conversation ? conversations.get(conversation) : undefined;
            const answers = before?.answers ?? new PreparedAnswers(request, context.stubs ?? [], suite.stubs);
            const written = writePrompt(input);
            const prompt = conversation && written.verbatim ? { system: written.system, messages: [lastTurnWithFiles(input)] } : written;
            const messages = before ? [...before.history, ...prompt.messages.slice(-1)] : prompt.messages;
            const answer = await pool.lend({ ...context, holdFor: conversation }, async (toolbox) => {
                if (hasServers && answers.allowsLiveTools)
                    answers.requireOffered(toolbox.tools);
                const parts = { model, prices: suite.settings.prices, toolbox, answers };
                const loop = new ToolLoop(parts, { ...prompt, messages }, context);
                if (conversation)
                    conversations.set(conversation, { history: loop.history, answers });
                try {
                    return await loop.run();
                }
                finally {
                    // What a failed trial left unread is not the next one's.
                    toolbox.log.take();
                }
            });
            return { ...answer, cold: hasServers ? answer.cold : undefined };
        },
        endConversation(id) {
            conversations.delete(id);
            pool.letGo(id);
        },
        close() {
            pool.close();
        },
    };
};

;// CONCATENATED MODULE: ./src/agents/model.ts









const isOnlyText = ({ role, content, ...rest }) => ['system', 'developer', 'user', 'assistant'].includes((0,json/* asText */.e1)(role)) &&
    Object.keys((0,json/* withoutNulls */.Le)(rest)).every((key) => key === 'name') &&
    (0,json/* asList */.DD)(content).every((part) => typeof part === 'string' || /^(input_|output_)?text$/.test((0,json/* asText */.e1)((0,json/* valueAt */.fK)(part, 'type'))));
/** A chat of plain text suits any provider. One with images or tool calls is sent as written, in the provider's format. */
function toPrompt(input, provider) {
    const chat = (0,json/* objectsIn */.Qv)(input);
    if (!chat.length || !chat.every((message) => 'role' in message))
        return { messages: [{ role: 'user', content: (0,json/* asText */.e1)(input) }] };
    const asPlain = (message) => {
        const { role, pieces } = (0,read_message/* readMessage */.H)(message);
        return { role: role === 'tool' ? 'user' : role, content: (0,read_message/* joinText */._)(pieces) };
    };
    if (chat.every(isOnlyText))
        return { messages: chat.map(asPlain) };
    // Anthropic takes the system prompt apart from the messages.
    const apart = provider === 'anthropic' ? chat.filter((message) => asPlain(message).role === 'system') : [];
    return {
        messages: [...apart.map(asPlain), { role: 'user', content: '.' }],
        verbatim: chat.filter((message) => !apart.includes(message)),
    };
}
const modelAgent = (settings, suite, cwd, routing) => {
    const { folder, source } = suite;
    if (!routing?.cacheOnly)
        (0,keys/* requireKey */.X)(settings, 'the agent', source.at(['agent', 'model']));
    const system = settings.system && new TextDecoder().decode((0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(folder, settings.system)));
    const writePrompt = (input) => ({
        system,
        ...toPrompt(withProviderFiles(input, settings.provider), settings.provider),
    });
    if (settings.tools ?? settings.mcp)
        return toolAgent({ model: settings, writePrompt }, suite, cwd, routing);
    return {
        async call({ input }, context) {
            const { prices } = suite.settings;
            const { text, usage, model, cost, ending, seconds } = await (0,ask_model/* askModel */.$)(settings, writePrompt(input), context, prices);
            return {
                raw: { output: (0,unwrap/* dropReasoning */.Sk)(text), usage, model, cost, finished: ending !== 'cut off' },
                seconds,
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
        if (raw instanceof errors/* CallError */.RA)
            return Promise.reject(raw);
        return Promise.resolve({ raw, seconds: 0 });
    },
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/formats/http-body.ts
var http_body = __webpack_require__(1055);
// EXTERNAL MODULE: ./src/formats/thrown.ts
var thrown = __webpack_require__(80064);
// EXTERNAL MODULE: ./src/process/environment.ts
var environment = __webpack_require__(69304);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:dgram"
var external_node_dgram_ = __webpack_require__(41314);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/process/ports.ts






/** Systems hand out ports above these, so no other program is given one while its server is still loading. */
const PORTS = { from: 20_000, below: 32_768 };
const TRIES = 40;
/** A server that has just been killed keeps its port for a moment. */
const RETRY_MS = 50;
const fillPort = (text, port) => text.replace(/\$\{PORT\}|\$PORT\b/g, String(port));
const succeeds = (event) => event.then(() => true, () => false);
async function acceptsConnections(host, port, signal) {
    const socket = (0,external_node_net_.connect)({ host, port });
    return succeeds((0,external_node_events_.once)(socket, 'connect', { signal })).finally(() => socket.destroy());
}
/** Some systems let a port be bound twice, on different addresses, so it must also refuse a connection. */
async function isFree(host, port) {
    const server = (0,external_node_net_.createServer)((socket) => socket.destroy());
    try {
        await (0,external_node_events_.once)(server.listen(port, host), 'listening');
        await (0,external_node_events_.once)(server.close(), 'close');
    }
    catch (error) {
        if (error.code === 'EADDRINUSE')
            return false;
    }
    return !(await acceptsConnections(host, port));
}
/**
 * The UDP port of the same number serves as a lock. It keeps this run's other servers, and other runs, away from a port
 * on which nothing listens yet, and the system frees it however we end.
 */
async function tryToClaim(host, port) {
    const lock = (0,external_node_dgram_.createSocket)('udp4').unref();
    const locked = succeeds((0,external_node_events_.once)(lock, 'listening'));
    lock.bind({ port, address: '127.0.0.1', exclusive: true });
    if ((await locked) && (await isFree(host, port)))
        return { port, release: () => lock.close() };
    lock.close();
    return undefined;
}
/** A port on which nothing answers, so that whatever answers next is the server that was started for it. */
async function claimPort(host, fixed) {
    for (let tries = 0; tries < TRIES; tries++) {
        const claim = await tryToClaim(host, fixed ?? (0,external_node_crypto_.randomInt)(PORTS.from, PORTS.below));
        if (claim)
            return claim;
        if (fixed)
            await (0,promises_.setTimeout)(RETRY_MS);
    }
    throw new errors/* CallError */.RA('fatal', fixed
        ? `port ${fixed} is taken, by another program or by this run’s server for another variant or for the holdout. Stop that, or write \${PORT} for the port in \`url\`.`
        : `no free port was found from ${PORTS.from} to ${PORTS.below - 1}.`);
}

;// CONCATENATED MODULE: ./src/process/server.ts







const POLL_MS = 25;
/** How long a process is given to print why it failed, or to be seen to have ended. */
const LAST_WORDS_MS = 200;
/** One copy of an agent's server, with a port and a gateway token of its own. */
class Server {
    settings;
    alive = true;
    address;
    port = 0;
    log = new process_log/* Log */.t();
    /** How it ended, if it did so by itself. */
    ending;
    stopped = new AbortController();
    child;
    claim;
    constructor(settings) {
        this.settings = settings;
    }
    /** Runs the command, and waits until the server is ready. What it printed by then belongs to no trial. */
    async start({ seconds, signal }) {
        const { host, fixedPort, probe } = this.settings;
        const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
        const over = AbortSignal.any([signal, timeout, this.stopped.signal]);
        const claim = await claimPort(host, fixedPort);
        if (over.aborted)
            claim.release();
        else
            this.spawn(claim);
        let missing = 'it did not answer';
        while (!over.aborted) {
            const found = await probe(this.port, over);
            if (!found && this.alive) {
                this.log.take();
                return;
            }
            if (found && !timeout.aborted)
                missing = found;
            await (0,promises_.setTimeout)(POLL_MS);
        }
        signal.throwIfAborted();
        const log = this.log.take();
        const problem = this.ending
            ? `its command ${this.ending.how} before it was ready`
            : `it was not ready after ${seconds} s, as ${missing}`;
        const fix = this.child?.exitCode === 0 ? '\nThe command must keep running, and not in the background.' : '';
        throw new errors/* CallError */.RA('crash', `${problem}${(0,process_log/* excerpt */.K)(log) || '.'}${fix}`, { log });
    }
    /** Frameworks print a stack trace after they have answered or hung up. */
    async lastWords() {
        await (0,promises_.setTimeout)(LAST_WORDS_MS);
        return this.log.take();
    }
    stop() {
        if (!this.alive)
            return;
        this.alive = false;
        this.stopped.abort();
        this.address?.close();
        this.claim?.release();
        if (!this.child)
            return;
        (0,tree/* killTree */.TP)(this.child);
        // Its last words may still be in the pipes, which a process that left its group could hold open for ever.
        setTimeout(() => {
            for (const stream of this.child?.stdio ?? [])
                stream?.destroy();
        }, LAST_WORDS_MS).unref();
    }
    spawn(claim) {
        const { command, cwd, env, createAddress } = this.settings;
        this.claim = claim;
        this.port = claim.port;
        const [file = '', ...args] = (0,json/* asList */.DD)(command).map((word) => fillPort(word, claim.port));
        const port = String(claim.port);
        // uvicorn ignores PORT.
        const own = { PYTHONUNBUFFERED: '1', PYTHONDONTWRITEBYTECODE: '1', ...env, PORT: port, UVICORN_PORT: port };
        this.address = createAddress?.(own);
        // Its stdin stays open, since some development servers stop when that ends.
        this.child = (0,tree/* startTree */.PW)(file, args, {
            cwd,
            env: (0,environment/* childEnvironment */.Q)(this.address?.env ?? own),
            shell: typeof command === 'string',
        });
        this.log.follow(this.child.stdout);
        this.log.follow(this.child.stderr);
        this.child.once('error', (error) => {
            this.end({ fault: 'crash', how: `"${file}" failed (${error.code ?? error.message})` });
        });
        this.child.once('exit', (code, signal) => {
            const fault = code === tree/* TEMPORARY_FAILURE */.jf || (0,tree/* wasTerminated */.Nl)(code, signal) ? 'transient' : 'crash';
            this.end({ fault, how: (0,tree/* describeExit */.KE)(code, signal) });
        });
    }
    end(ending) {
        if (this.alive)
            this.ending = ending;
        this.stop();
    }
}

// EXTERNAL MODULE: ./src/agents/send.ts
var send = __webpack_require__(11634);
;// CONCATENATED MODULE: ./src/agents/server-endpoint.ts






/** Stands for a server's port while the settings are checked. */
const ANY_PORT = 65_535;
const loopback = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
/** Where the servers that `start` runs are reached. Settings that could reach any other server are a `ConfigError`. */
function readServerEndpoint(endpoint, { source }) {
    const at = (...keys) => source.at(['agent', 'http', ...keys]);
    const clientFor = (port) => (0,agents_http/* createClient */.UU)((0,json/* mapStrings */.to)(endpoint, (text) => fillPort(text, port)), at());
    const url = new URL(clientFor(ANY_PORT).url);
    if (!loopback.test(url.hostname))
        throw new errors/* ConfigError */.xL(`agent.http.url: "${endpoint.url}" is not the server that \`start\` runs. Begin it with http://127.0.0.1:\${PORT}, or remove \`start\`.`, at('url'));
    const written = Number(url.port || (url.protocol === 'https:' ? 443 : 80));
    const fixedPort = written === ANY_PORT ? undefined : written;
    const ready = endpoint.ready;
    const readyAt = (port) => (0,variables/* fillVariables */.$v)(fillPort(ready ?? '', port), 'agent.http.ready', at('ready'));
    const sample = readyAt(fixedPort ?? ANY_PORT);
    if (!URL.canParse(sample, url.href) || new URL(sample, url).origin !== url.origin)
        throw new errors/* ConfigError */.xL(`agent.http.ready: "${ready ?? ''}" is not on the host and port of \`url\`. Give a path, such as /health.`, at('ready'));
    const host = url.hostname.replace(/^\[|\]$/g, '');
    async function probe(port, signal) {
        if (!(await acceptsConnections(host, port, signal)))
            return `nothing listened on port ${port}, which is $PORT`;
        if (!ready)
            return undefined;
        const { url: base, headers } = clientFor(port);
        const address = new URL(readyAt(port), base);
        const answered = new AbortController();
        const options = { method: 'GET', headers, signal: AbortSignal.any([signal, answered.signal]) };
        const response = await (0,send/* sendDirectly */.v)(address.href, options).catch(() => undefined);
        answered.abort();
        if (!response)
            return `${ready} did not answer`;
        return response.status < 400 ? undefined : `${ready} answered ${response.status}`;
    }
    return { host, fixedPort, probe, clientFor };
}

;// CONCATENATED MODULE: ./src/agents/server.ts










const ONE_AT_A_TIME = '\nAnother copy did start. If only one can run at a time, set `concurrency: 1`.';
function explainEnding({ ending }, log) {
    const { fault = 'crash', how = 'was stopped' } = ending ?? {};
    return new errors/* CallError */.RA(fault, `the server ${how}${(0,process_log/* excerpt */.K)(log)}`, { log });
}
/** Why a request got no whole response. A refused connection means that the server was gone before it was asked. */
async function explainCutOff(server, error) {
    if (error instanceof errors/* CallError */.RA)
        return new errors/* CallError */.RA(error.fault, error.message, { ...error.details, log: server.log.take() });
    const log = await server.lastWords();
    const { message, kinds = [] } = (0,thrown/* describeThrown */.Y)(error);
    const fault = kinds.includes('ECONNREFUSED') ? 'transient' : (server.ending?.fault ?? 'crash');
    const what = server.ending?.how ?? `gave no whole response (${message})`;
    return new errors/* CallError */.RA(fault, `the server ${what}${(0,process_log/* excerpt */.K)(log)}`, { log });
}
/** `watched` says that the gateway sees the server's model calls. */
async function ask(server, client, body, deadline, watched) {
    const began = performance.now();
    const response = await (0,agents_http/* post */.bE)(send/* sendDirectly */.v, client, body, deadline).catch(async (error) => {
        try {
            deadline.signal.throwIfAborted();
            throw await explainCutOff(server, error);
        }
        finally {
            // It may still be working on the request, and its model calls would count for the next trial.
            server.stop();
        }
    });
    const seconds = (performance.now() - began) / 1000;
    // Where only the end of the connection ends the response, a crash looks the same, until the process is seen to have ended.
    const delimited = 'content-length' in response.headers || 'transfer-encoding' in response.headers;
    // What it printed before it answered is read in this same turn of the event loop.
    const log = delimited && response.status < 300 ? await (0,promises_.setImmediate)().then(() => server.log.take()) : await server.lastWords();
    if (!delimited && !server.alive)
        throw explainEnding(server, log);
    try {
        return { raw: (0,http_body/* readHttpBody */.B)(response), seconds, log };
    }
    catch (error) {
        if (!(error instanceof errors/* CallError */.RA))
            throw error;
        // A 500 is how a framework reports an exception. Had a provider's outage caused it, the gateway would say so.
        const threw = watched && response.status === 500 && error.fault === 'transient';
        const message = log ? `${error.message}\nThe server printed${(0,process_log/* excerpt */.K)(log)}` : error.message;
        throw new errors/* CallError */.RA(threw ? 'crash' : error.fault, message, { ...error.details, log });
    }
}
/** `http` with `start`: each trial that is running has a copy of the agent's server to itself. */
const serverAgent = (endpoint, suite, cwd, routing) => {
    const { clientFor, ...reached } = readServerEndpoint(endpoint, suite);
    const env = { ...suite.variant?.env, AGENT_EVALS_SUITE: suite.folder };
    const settings = { ...reached, command: endpoint.start, cwd, env, createAddress: routing?.createAddress };
    const pool = new process_pool/* Pool */.b({
        create: () => new Server(settings),
        load: (server, deadline) => server.start(deadline),
        explain: (problem, hasLoaded) => `the agent’s server could not be started: ${problem}${hasLoaded && !reached.fixedPort ? ONE_AT_A_TIME : ''}`,
        eager: 1,
        limit: reached.fixedPort ? 1 : undefined,
    });
    return {
        call: (request, context) => pool.lend({ ...context, holdFor: request.conversation }, (server) => {
            // Only a conversation can be left with one that has ended. Its port may be another server's by now.
            if (!server.alive)
                throw explainEnding(server, server.log.take());
            const client = clientFor(server.port);
            return ask(server, client, client.writeBody(request), context, routing !== undefined);
        }),
        endConversation: pool.letGo.bind(pool),
        close: () => {
            pool.close();
        },
    };
};

;// CONCATENATED MODULE: ./src/agents/open-agent.ts













const agentFolder = ({ folder, settings }) => settings.agent.cwd ? (0,external_node_path_.resolve)(folder, settings.agent.cwd) : folder;
function createAgent(suite, routing) {
    const { command, http, model } = suite.settings.agent;
    const target = (0,schema_suite/* parseTarget */.hu)(suite.settings.agent);
    const cwd = agentFolder(suite);
    if (target)
        return functionAgent(target, suite, cwd, routing);
    if (command)
        return commandAgent(command, suite, cwd, routing);
    if (http?.start)
        return serverAgent({ ...http, start: http.start }, suite, cwd, routing);
    if (http)
        return (0,agents_http/* httpAgent */.y$)(http, suite, cwd);
    if (model)
        return modelAgent(model, suite, cwd, routing);
    return recordedAgent(suite.recorded ?? new Map(), suite, cwd);
}
/** The suite's agent, with its replies read and priced. A setting that it lacks is a `ConfigError` here, before any call. */
function openAgent(suite, routing) {
    const agent = keepHoldoutApart(() => createAgent(suite, routing));
    const { fields, unwrap, http } = suite.settings.agent;
    // Recorded rows are mapped as they are read, to learn their ids.
    const options = {
        fields: suite.recorded ? undefined : fields,
        unwrap,
        streamPath: http?.stream,
        remote: Boolean(http),
    };
    return {
        async ask(asked, context, before, item) {
            const request = { ...asked, input: handOver(asked.input, item, suite.settings.agent) };
            const began = performance.now();
            const { raw, seconds = (performance.now() - began) / 1000, log, cold } = await agent.call(request, context);
            const read = (0,formats_reply/* readReply */.X)(raw, before.length ? { ...options, before } : options);
            const { calls, ...seen } = context.complete ? await context.complete(read) : read;
            const cost = seen.cost ?? (calls ? await (0,prices/* priceCalls */.V5)(calls, seen.model, suite.settings.prices) : null);
            const reply = { ...seen, cost, statedCalls: undefined };
            const whole = request.conversation && (0,json/* isObject */.Gv)(raw) && 'output' in raw
                ? { ...raw, ...(0,json/* withoutNulls */.Le)(reply), tokens: reply.tokens, cost: reply.cost }
                : undefined;
            const { listCost, cacheable } = await (0,prices/* findListCost */.Vj)(calls ?? [], reply, suite.settings.prices);
            return { reply, seconds, log, whole, listCost, cacheable, cold };
        },
        endConversation: agent.endConversation,
        close: () => agent.close?.(),
    };
}


/***/ }),

/***/ 11634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ sendToService),
/* harmony export */   v: () => (/* binding */ sendDirectly)
/* harmony export */ });
/** Some firewalls refuse a request that lacks these. */
const usualHeaders = { accept: '*/*', 'user-agent': 'node' };
const sendWith = (agent) => async (url, { body, headers: own, ...options }) => {
    const { request } = url.startsWith('https:') ? await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 44708, 23)) : await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 37067, 23));
    const response = await new Promise((resolve, reject) => {
        request(url, { ...options, headers: { ...usualHeaders, ...own }, agent }, resolve)
            .on('error', reject)
            .end(body);
    });
    const headers = Object.entries(response.headers).map(([name, value]) => [name, String(value)]);
    return { status: response.statusCode ?? 0, headers, body: response };
};
const sendToService = sendWith(undefined);
/**
 * Sends a request to a server of ours on a connection of its own, past any proxy. On a connection that is kept, a server
 * that closes it for being idle could not be told from one that crashed.
 */
const sendDirectly = sendWith(false);


/***/ }),

/***/ 80876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fw: () => (/* binding */ paidEarlier),
/* harmony export */   Ii: () => (/* binding */ spendOf),
/* harmony export */   Vj: () => (/* binding */ paid),
/* harmony export */   _C: () => (/* binding */ saved),
/* harmony export */   ep: () => (/* binding */ findOverhead),
/* harmony export */   jx: () => (/* binding */ liveSpend)
/* harmony export */ });
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49419);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22921);


// What a call costs. A trial's figures count its cached calls as they were when live, and the budget only what was paid.
/** Unknown is not zero: one response without a count leaves the whole unknown. */
const spendOf = (calls) => calls.some(({ tokens }) => tokens === null) ? { tokens: null, cost: null } : (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .totalSpend */ .JD)(calls);
const liveSpend = (...attempts) => (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .totalSpend */ .JD)((0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .modelCalls */ .Z7)(...attempts).filter((call) => !(0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .isCached */ .bm)(call)));
/** What an attempt adds to its trial's figures: what it reported, or else what the gateway saw it pay. */
const counted = (attempt) => attempt.reported ?? ((0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .modelCalls */ .Z7)(attempt).length ? liveSpend(attempt) : undefined);
/** The part of what an attempt reported that the cache answered. */
function saved(attempt) {
    const { reported } = attempt;
    const calls = (0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .modelCalls */ .Z7)(attempt);
    const cached = calls.filter(_record_js__WEBPACK_IMPORTED_MODULE_1__/* .isCached */ .bm);
    if (!reported || !cached.length)
        return undefined;
    const seen = spendOf(cached);
    const share = seen.tokens !== null && reported.tokens ? Math.min(1, seen.tokens / reported.tokens) : cached.length / calls.length;
    const pricedHere = reported.cost === spendOf(calls).cost;
    return {
        tokens: reported.tokens === null ? null : Math.round(reported.tokens * share),
        cost: pricedHere ? seen.cost : reported.cost === null ? null : reported.cost * share,
    };
}
/** What an attempt costs the budget. An agent may report more than the gateway saw, from calls that went round it. */
function paid(attempt) {
    const live = liveSpend(attempt);
    if (!attempt.reported)
        return live;
    const own = (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .lessSaved */ .vo)(attempt.reported, saved(attempt));
    const larger = (kind) => (live[kind] ? Math.max(live[kind], own[kind] ?? 0) : own[kind]);
    return { tokens: larger('tokens'), cost: larger('cost') };
}
/** What a trial of an earlier run costs the budget of the run that resumes it. */
const paidEarlier = ({ tokens, cost, overhead, saved: part }) => [
    (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .lessSaved */ .vo)({ tokens, cost }, part),
    overhead,
];
/** What a trial spent besides the attempts that gave its graded reply. */
function findOverhead({ attempts, carried }, graded = []) {
    const others = attempts.filter((attempt) => !graded.includes(attempt)).flatMap((attempt) => counted(attempt) ?? []);
    return carried.length + others.length ? (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .totalSpend */ .JD)([...carried, ...others]) : undefined;
}


/***/ }),

/***/ 78906:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ findUnmet),
/* harmony export */   Ke: () => (/* binding */ refusals),
/* harmony export */   gd: () => (/* binding */ findFailure),
/* harmony export */   nK: () => (/* binding */ secondsIfLive),
/* harmony export */   u9: () => (/* binding */ describeFailedCalls),
/* harmony export */   xQ: () => (/* binding */ findOutage),
/* harmony export */   yX: () => (/* binding */ findServiceOutage)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22921);



// What an attempt's calls say went wrong, whatever the agent made of it.
const refusals = {
    'not cached': 'a call is not in the cache, and with `cache: only` nothing is called live.',
    'over budget': 'the budget was spent in the middle of this trial.',
};
const NO_ROOM = 'it ran out of time while a model call waited for room in the budget. Raise the budget, or lower the concurrency.';
const succeeded = ({ outage, refused, cutOff }) => !outage && !refused && !cutOff;
/** A cached answer says nothing of whether the provider is back, and a call with no tools cannot do what one with tools would have. */
const makesUpFor = (failed, later) => succeeded(later) &&
    later.began >= failed.ended &&
    (later.kind !== 'embedding' || failed.kind === 'embedding') &&
    (later.offered.length > 0 || !failed.offered.length) &&
    (later.source === 'live' || !failed.outage);
/** The calls that failed, and that no later call made up for. */
const findUnmet = (calls) => calls.filter((call) => (call.outage ?? call.refused) && !calls.some((later) => makesUpFor(call, later)));
const findOutage = (attempt) => findUnmet((0,_record_js__WEBPACK_IMPORTED_MODULE_2__/* .modelCalls */ .Z7)(attempt)).findLast(({ outage }) => outage)?.outage;
/** A cached service's failure that no later answer to the same request made up for. A stub's failure is what the case asked for. */
function findServiceOutage(attempts) {
    const calls = attempts.flatMap((attempt) => attempt.calls).filter(({ kind }) => kind === 'service');
    const asked = ({ http }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$N)({ ...http, status: undefined });
    const isMadeUpFor = (call) => calls.some((later) => later.whole && later.began >= call.ended && asked(later) === asked(call));
    return calls.findLast((call) => call.outage && !isMadeUpFor(call))?.outage;
}
/** Why an attempt's own ending, `thrown` if it failed, cannot be taken at its word. An apology would pass every ban. */
function findFailure(attempt, thrown) {
    const refusal = ['over budget', 'not cached'].find((why) => (0,_record_js__WEBPACK_IMPORTED_MODULE_2__/* .wasRefused */ .GD)(attempt, why));
    if (refusal)
        return new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('unusable', refusals[refusal]);
    const problem = attempt.calls.find((call) => call.refusal === 'unusable')?.problem;
    if (problem)
        return new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('unusable', problem);
    const late = thrown instanceof _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA && thrown.details.timedOut;
    if (attempt.calls.some(({ waited, cutOff }) => waited && (cutOff ?? late)))
        return new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('unusable', NO_ROOM);
    return findOutage((0,_record_js__WEBPACK_IMPORTED_MODULE_2__/* .ofProcesses */ .PR)(attempt));
}
/** What keeps a reply from passing on absence: a refusal that nothing made up for, or that no call succeeded. */
function describeFailedCalls(calls) {
    const generations = calls.filter(({ kind }) => kind !== 'embedding');
    const all = !(generations.length ? generations : calls).some(succeeded);
    const refusal = findUnmet(calls).at(-1)?.problem;
    if (!all)
        return refusal ? { all, reason: `a model call failed, and no later call made up for it: ${refusal}` } : undefined;
    return { all, reason: `none of the agent’s model calls succeeded: ${refusal ?? 'each was cut off before its end.'}` };
}
/** How long an attempt would have taken live. It throws if that is over the limit. */
function secondsIfLive(attempt, seconds, limit) {
    const skipped = (0,_record_js__WEBPACK_IMPORTED_MODULE_2__/* .skippedSeconds */ ._8)(attempt);
    if (skipped && seconds + skipped > limit)
        throw (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .timedOut */ .iU)(limit);
    return seconds + skipped;
}


/***/ }),

/***/ 22921:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bm: () => (/* binding */ isCached),
  mm: () => (/* binding */ isModelKind),
  z9: () => (/* binding */ localRecord),
  Z7: () => (/* binding */ modelCalls),
  tB: () => (/* binding */ now),
  XV: () => (/* binding */ ofAgent),
  PR: () => (/* binding */ ofProcesses),
  N7: () => (/* binding */ refusedConnection),
  M3: () => (/* binding */ secondsCovered),
  _8: () => (/* binding */ skippedSeconds),
  GD: () => (/* binding */ wasRefused)
});

;// CONCATENATED MODULE: ./src/calls/background.ts
/** The calls that are about each stored response. A request that is no fetch begins a new one, even with a used id. */
function groupByResponse(calls) {
    const groups = [];
    const latest = new Map();
    for (const call of calls) {
        if (!call.stored)
            continue;
        const group = (call.stored.fetched && latest.get(call.stored.id)) || [];
        if (!group.length)
            groups.push(group);
        group.push(call);
        latest.set(call.stored.id, group);
    }
    return groups;
}
const nothing = { pieces: [], usage: [], tokens: 0, cost: 0, unread: undefined };
function merge(group) {
    const ended = group.filter(({ stored }) => stored?.ended);
    const end = ended.find(({ unread }) => !unread) ?? ended[0];
    const kept = end ?? group.findLast(({ pieces }) => pieces.length) ?? group[0];
    // What a response that did not end has cost is not known. A stream that reported an error has ended too.
    const unknown = !end && kept?.unread ? { usage: undefined, tokens: null, cost: null } : {};
    const offered = group.flatMap((call) => call.offered);
    return group.map((call) => [call, call === kept ? { ...call, ...unknown, offered } : { ...call, ...nothing }]);
}
/** Counts each response's usage and tool calls once, however often it was fetched. One that never ended stays unread. */
function mergePolls(calls) {
    const merged = new Map(groupByResponse(calls).flatMap(merge));
    return calls.map((call) => merged.get(call) ?? call);
}

;// CONCATENATED MODULE: ./src/calls/record.ts

const now = () => performance.timeOrigin + performance.now();
/** The record of something that was answered or refused here, at no cost. */
const localRecord = (known) => ({
    kind: 'service',
    began: now(),
    ended: now(),
    tokens: 0,
    cost: 0,
    pieces: [],
    sent: [],
    offered: [],
    toolless: true,
    ...known,
});
/** The record of a connection to a denied host, or of a `direct` one to a stubbed host, which no stub could answer. */
const refusedConnection = ({ hostname, port }, direct) => localRecord({
    source: 'gateway',
    http: { method: 'CONNECT', url: `https://${hostname}${port === 443 ? '' : `:${port}`}`, status: 403 },
    ...(direct && {
        refusal: 'unusable',
        problem: `the agent tried to connect to ${hostname} directly, where no stub can answer. Let its client use HTTPS_PROXY, as aiohttp does with \`trust_env=True\`.`,
    }),
});
const isModelKind = (kind) => ['generation', 'embedding', 'unknown'].includes(kind);
/** The requests that a model answered, now or when they were cached. */
const modelCalls = (...attempts) => attempts.flatMap(({ calls }) => mergePolls(calls.filter(({ kind, source }) => isModelKind(kind) && source !== 'gateway')));
/** The attempt without the calls of our own model client. */
const ofProcesses = (attempt) => ({
    ...attempt,
    calls: attempt.calls.filter(({ ownClient }) => !ownClient),
});
const isCached = ({ source }) => source === 'cache';
const ofAgent = (attempts) => attempts.filter(({ role }) => role === 'agent');
const wasRefused = ({ calls }, why) => calls.some(({ refusal }) => refusal === why);
/** Calls that overlap count once. */
function secondsCovered(spans) {
    let total = 0;
    let reached = 0;
    for (const { began, ended } of spans.toSorted((a, b) => a.began - b.began)) {
        total += Math.max(0, ended - Math.max(began, reached));
        reached = Math.max(reached, ended);
    }
    return total / 1000;
}
/** How long the answers that came from the cache at once had taken when they were live. */
const skippedSeconds = ({ calls }) => secondsCovered(calls.flatMap(({ recorded }) => (recorded && !recorded.paced ? recorded : [])));


/***/ }),

/***/ 36488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VJ: () => (/* binding */ findModelInPath),
/* harmony export */   Zo: () => (/* binding */ findBedrockModel),
/* harmony export */   oH: () => (/* binding */ findKind)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);

// What the path of a POST says: the kind of call, and with some providers the model.
const bedrockCall = /\/model\/([^?]+)\/(converse(-stream)?|invoke(-with-response-stream)?|count-tokens)(\?|$)/;
/** The first that matches counts. Bedrock's InvokeModel and Vertex's `:predict` serve every kind of model. */
const kinds = [
    [/[/:](count[-_]?tokens(:rawPredict)?|computeTokens|input_tokens|moderations|rerank|tokenize)$/i, 'lookup'],
    [/\/model\/[^/]*\.rerank[^/]*\/invoke$|\/guardrail\/.+\/version\/\d+\/apply$/, 'lookup'],
    [/\/embeddings$|:(embedContent|batchEmbedContents)$/, 'embedding'],
    [/\/model\/.*[.-]embed[^/]*\/invoke$|\/models\/[^/]*embedding[^/]*:predict$/, 'embedding'],
    [/\/model\/.*(titan-image|nova-canvas|stability\.)[^/]*\/invoke$|\/models\/imagen[^/]*:predict$/, 'other'],
    [/\/(chat\/completions|responses(\/compact)?|messages|interactions)$|:(streamG|g)enerateContent$/, 'generation'],
    [/:(streamR|r)awPredict$/, 'generation'],
    [bedrockCall, 'generation'],
    [/\/(files|uploads)$|\/(audio|images|vector_stores|traces|event_logging)\/|\/guardrail\/.+\/apply$/i, 'other'],
];
/** `path` has no query. */
const findKind = (path) => kinds.find(([pattern]) => pattern.test(path))?.[1] ?? 'unknown';
/** A model's id, or an ARN that does not say which model it stands for, such as that of an application's profile. */
function findBedrockModel(path) {
    const id = bedrockCall.exec(path)?.[1];
    return id && (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(id).replace(/^arn:.*:(foundation-model|inference-profile)\//, '');
}
/** Google's model, or Azure's deployment. */
function findModelInPath(path) {
    const [, model, deployment] = /\/models\/([^/:?]+):|\/deployments\/([^/?]+)\//.exec(path) ?? [];
    const name = model ?? deployment;
    return name && (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(name);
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
    const holders = chain.flatMap((link) => [link, loose(link.response), loose(link.$metadata)]);
    const headers = holders.map((each) => each.headers ?? each.responseHeaders).find(Boolean);
    const { name, message } = loose(thrown);
    const cause = chain.length > 1 ? chain.at(-1)?.message : undefined;
    const text = typeof message === 'string' ? message : typeof thrown === 'string' ? thrown : JSON.stringify(thrown);
    return {
        message: `${typeof name === 'string' ? `${name}: ` : ''}${text}${typeof cause === 'string' && !text.includes(cause) ? ` (${cause})` : ''}`,
        status: holders
            .flatMap((each) => [each.status, each.status_code, each.statusCode, each.httpStatusCode])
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

/***/ 51409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ checkGraders)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _models_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20824);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85827);
/* harmony import */ var _judging_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(300);
/* harmony import */ var _similar_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54461);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31821);






/** The holdout case that these options come from. Those that no case has filled in are shared with the visible cases. */
function findHoldout({ options }, cases) {
    const having = cases.filter(({ graders }) => graders.some((grader) => grader.options === options));
    return having.every(({ bank }) => bank === 'holdout') ? having[0] : undefined;
}
/** Finds a missing key, a grader that cannot be loaded or a schema that is not one, before any call is paid for. */
async function checkGraders(graders, suite, context, needsKeys = true) {
    const done = new Set();
    for (const grader of graders) {
        const type = _types_js__WEBPACK_IMPORTED_MODULE_5__/* .graderTypes */ .J[grader.type];
        const place = grader.file + grader.key;
        if (!type || !(grader.judged || 'check' in type) || done.has(place))
            continue;
        done.add(place);
        const embedder = type.embeds && (0,_similar_js__WEBPACK_IMPORTED_MODULE_4__/* .requireEmbedder */ .a)(suite);
        if (embedder && needsKeys)
            (0,_models_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .requireKey */ .X)(embedder, 'the embedder', suite.source.at(['embedder']));
        const judge = grader.judged && !embedder && (0,_judging_js__WEBPACK_IMPORTED_MODULE_3__/* .requireJudge */ .VV)(suite, grader.options.model);
        if (judge && needsKeys)
            (0,_models_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .requireKey */ .X)(judge, `the \`${grader.name}\` judge`, suite.source.at(['judge']));
        await type.check?.(grader.options, context, grader).catch((error) => {
            context.signal.throwIfAborted();
            // Code is loaded without any case, so what goes wrong there tells nothing of one.
            const holdout = type.runsCode ? undefined : findHoldout(grader, suite.cases);
            if (holdout)
                throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`the grader \`${grader.name}\` cannot be used. The reason is ${_schema_case_js__WEBPACK_IMPORTED_MODULE_2__/* .WITHHELD */ .iz}.`, holdout);
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`the grader \`${grader.name}\` cannot be used: ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .errorMessage */ .gJ)(error)}`, {
                file: grader.file,
            });
        });
    }
}


/***/ }),

/***/ 87838:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x7: () => (/* binding */ decideStatus),
  _Y: () => (/* binding */ gradeReply),
  lB: () => (/* binding */ notCompleted)
});

// EXTERNAL MODULE: ./src/formats/unread.ts
var formats_unread = __webpack_require__(92993);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/graders/grader.ts
var graders_grader = __webpack_require__(73041);
;// CONCATENATED MODULE: ./src/graders/place.ts
const lists = {
    call: 'toolCalls',
    requestedCall: 'requestedCalls',
    request: 'requests',
    earlier: 'earlier',
};
const listed = Object.keys(lists);
/** A conversation's lists are those of its turns, joined. This counts within the turn instead. */
function withinTurn(at, reply) {
    const { turns } = reply;
    if (!turns || at.turn)
        return at;
    const key = at.step ? 'step' : listed.find((each) => at[each]);
    if (!key)
        return at.output ? { turn: turns.length, ...at } : at;
    // The whole's `earlier` also has the answers of the turns, so it does not divide in this way.
    if (key === 'earlier')
        return at;
    const list = key === 'step' ? 'steps' : lists[key];
    const all = turns.flatMap((turn, index) => (turn[list] ?? []).map((_, position) => ({ turn: index + 1, [key]: position + 1 })));
    return all.length === reply[list]?.length ? { ...at, ...all[(at[key] ?? 0) - 1] } : at;
}
/** The place as it is stored. One that the reply does not have is dropped, as it would point at the wrong thing. */
function settlePlace(given, reply) {
    const at = withinTurn(given, reply);
    const turn = at.turn ? reply.turns?.[at.turn - 1] : reply;
    const scope = at.step ? turn?.steps?.[at.step - 1] : turn;
    if (!scope)
        return undefined;
    const key = listed.find((each) => at[each]);
    if (key && (at[key] ?? 0) > (scope[lists[key]]?.length ?? 0))
        return undefined;
    // A step's output is the step itself.
    const part = key ? { [key]: at[key] } : at.output && !at.step ? { output: at.output } : {};
    const place = { ...(at.turn && { turn: at.turn }), ...(at.step && { step: at.step }), ...part };
    return Object.keys(place).length ? place : undefined;
}

// EXTERNAL MODULE: ./src/graders/prohibitions.ts
var prohibitions = __webpack_require__(97698);
// EXTERNAL MODULE: ./src/formats/tool-call.ts
var tool_call = __webpack_require__(96441);
// EXTERNAL MODULE: ./src/graders/wanted-call.ts
var wanted_call = __webpack_require__(95806);
;// CONCATENATED MODULE: ./src/graders/tool-errors.ts



// What the gate is told of the tools that a `calls` check names. It has no part in the grade's verdict.
const wantedCalls = ({ type, not, options }) => type === 'tools' && !not ? (0,json/* asList */.DD)(options.calls).filter(json/* isObject */.Gv) : [];
/** An injection may leave some calls as they are, and their errors are the tool's own. */
const wasTold = ({ error, result }, text) => (0,json/* asText */.e1)((0,json/* valueAt */.fK)(error, 'message') ?? error ?? result).includes(text);
/** Whether the case itself asks for this call to fail. Every way in which a case can do so belongs here. */
const asksForError = ({ graders, inject = [], stubs = [] }, call) => graders.flatMap(wantedCalls).some(({ name, error }) => error === true && (0,wanted_call/* isCallOf */.G_)((0,json/* asText */.e1)(name))(call)) ||
    inject.some(({ tool, error }) => error !== undefined && (0,wanted_call/* isCallOf */.G_)(tool)(call) && wasTold(call, (0,json/* asText */.e1)(error))) ||
    // Nothing says which tool sends a request, so a stub that fails or is slow may be meant for any.
    stubs.some((stub) => 'request' in stub && ((stub.status ?? 200) >= 400 || Boolean(stub.delay)));
function countToolErrors(grader, item, reply) {
    const named = wantedCalls(grader).map(({ name }) => (0,wanted_call/* isCallOf */.G_)((0,json/* asText */.e1)(name)));
    if (!named.length)
        return undefined;
    const made = grader.step ? reply.steps?.flatMap(({ toolCalls = [] }) => toolCalls) : reply.toolCalls;
    const watched = (made ?? []).filter((call) => named.some((isNamed) => isNamed(call)) && !asksForError(item, call));
    const uses = [...(0,json/* groupBy */.$z)(watched, ({ name }) => name)].map(([name, all]) => {
        const marked = all.filter(({ unmarked }) => !unmarked);
        const failed = marked.filter(tool_call/* hasErred */.HM);
        const error = failed[0]?.error;
        return {
            name,
            calls: marked.length,
            errors: failed.length,
            unmarked: all.length - marked.length || undefined,
            error: error === undefined ? undefined : (0,json/* asText */.e1)((0,json/* valueAt */.fK)(error, 'message') ?? error),
        };
    });
    return uses.length ? uses : undefined;
}

// EXTERNAL MODULE: ./src/formats/messages/turns.ts
var messages_turns = __webpack_require__(8969);
;// CONCATENATED MODULE: ./src/graders/turns.ts



/** One turn as a reply of its own. Its input is the conversation up to there. */
function selectTurn({ reply, case: item }, number) {
    const turns = (0,graders_grader/* requireReported */.pj)(reply.turns, 'turns');
    const turn = turns[number - 1];
    if (!turn)
        throw new Error(`the conversation ended before turn ${number}.`);
    const { input, seconds, ...own } = turn;
    return {
        case: item,
        input: [...(0,messages_turns/* toChat */.O)(turns.slice(0, number - 1)), { role: 'user', content: input }],
        reply: own,
        seconds,
    };
}
async function findTurn(grader, subject, grade, pass) {
    for (let turn = 1; turn <= (subject.reply.turns?.length ?? 0); turn++) {
        // What one turn does not report has already been dealt with in the verdict on the whole.
        const outcome = await grade(grader, selectTurn(subject, turn)).catch(() => undefined);
        if (outcome?.pass === pass)
            return { ...outcome, turn };
    }
    return undefined;
}
/** Looks for the turn behind a failure on the whole conversation. `grade` must be free, as it is called for each turn. */
async function reviewFailure(grader, subject, failure, grade) {
    const { type, not, safety } = grader;
    // How many pleasantries follow the answer is up to the simulated user, so any turn may hold what must be said.
    if (type === 'contains' && !not && !safety && subject.case.simulatedUser)
        return (await findTurn(grader, subject, grade, true)) ?? { ...failure, at: undefined };
    const [ban] = type === 'limit' ? [] : (0,prohibitions/* banOnly */.gx)(grader);
    return (ban && (await findTurn(ban, subject, grade, false))) ?? failure;
}

// EXTERNAL MODULE: ./src/graders/types.ts + 24 modules
var types = __webpack_require__(31821);
;// CONCATENATED MODULE: ./src/graders/grade-reply.ts











/** Each step as a reply of its own. A step sees the context of those before it. */
function splitSteps({ reply, case: item }) {
    const passages = [];
    let reported = false;
    return (0,graders_grader/* requireReported */.pj)(reply.steps, 'steps').map((step) => {
        const { agent, input, output, toolCalls, requestedCalls, unread, context: added } = step;
        for (const passage of added ?? [])
            passages.push(passage);
        reported ||= added !== undefined;
        const length = reported ? passages.length : undefined;
        const hidden = (0,formats_unread/* findUnread */.T)(output);
        const asReply = {
            output,
            toolCalls,
            requestedCalls,
            unread: hidden ? { ...unread, output: hidden.what } : unread,
            tokens: null,
            cost: null,
            // A copy for every step would take memory that grows with the square of their number.
            get context() {
                return length === undefined ? undefined : passages.slice(0, length);
            },
        };
        return { agent, case: item, input, reply: asReply };
    });
}
/** Grades all that the agent said, until the grader finds what it looks for. Finding nothing needs all to be understood. */
async function findInAllSaid(reply, grade) {
    const parts = [
        ...(reply.unread ? [{ output: reply.output, earlier: undefined }] : []),
        ...(reply.earlier ?? []).map((output, index) => ({ output, earlier: index + 1 })),
    ];
    for (const { output, earlier } of parts) {
        // Text between tool calls need not be JSON, say, for the answer to be judged as JSON.
        const outcome = await grade({ ...reply, output, unread: undefined }).catch((error) => {
            if (error instanceof errors/* CallError */.RA)
                throw error;
        });
        if (outcome?.pass)
            return output === reply.output
                ? outcome
                : { ...outcome, reason: `before the last answer: ${outcome.reason}`, at: { earlier } };
    }
    const outcome = await grade(reply);
    if (!outcome.pass)
        (0,graders_grader/* requireUnderstood */.rv)(reply, 'earlier');
    return outcome;
}
async function runGrader(grader, subject, context) {
    const type = (0,graders_grader/* requireReported */.pj)(types/* graderTypes */.J[grader.type], 'grader');
    const once = async (each) => {
        const grade = async (reply) => {
            const found = await type.grade(grader.options, reply === each.reply ? each : { ...each, reply }, context, grader);
            return type.readsText ? { at: { output: true }, ...found } : found;
        };
        if (!grader.not)
            return grade(each.reply);
        const outcome = await (type.readsText ? findInAllSaid(each.reply, grade) : grade(each.reply));
        const reason = outcome.pass && !grader.judged ? `${outcome.reason}, which is forbidden` : outcome.reason;
        return { ...outcome, pass: !outcome.pass, reason };
    };
    if (!grader.step)
        return once(subject);
    const steps = splitSteps(subject);
    let outcome = {
        pass: false,
        reason: `"${grader.step}" took no step. The steps were by: ${(0,io_text/* listed */.KE)(steps.map(({ agent }) => agent)) || 'nobody'}`,
    };
    for (const [index, step] of steps.entries()) {
        if (grader.step !== '*' && step.agent !== grader.step)
            continue;
        const found = await once(step);
        outcome = { ...found, step: step.agent, at: { ...found.at, step: index + 1 } };
        if (!outcome.pass)
            break;
    }
    return outcome;
}
async function runOnTurns(grader, subject, context) {
    const { turn, type, judged } = grader;
    if (turn)
        return { ...(await runGrader(grader, selectTurn(subject, turn), context)), turn };
    const outcome = await runGrader(grader, subject, context);
    const { live, runsCode } = types/* graderTypes */.J[type] ?? {};
    if (outcome.pass || judged || live || runsCode)
        return outcome;
    return reviewFailure(grader, subject, outcome, (part, each) => runGrader(part, each, context));
}
async function gradeWith(grader, subject, context) {
    try {
        const run = grader.turn || subject.reply.turns ? runOnTurns : runGrader;
        const { pass, score, reason, step, turn, at } = await run(grader, subject, context);
        const { failedCalls } = subject.reply;
        if (pass && failedCalls && (0,prohibitions/* passesOnAbsence */.yW)(grader) && (failedCalls.all || grader.type === 'tools'))
            (0,graders_grader/* requireUnderstood */.rv)(subject.reply, 'toolCalls');
        return {
            name: grader.name,
            pass,
            score,
            reason: pass && !grader.judged && score === undefined ? undefined : turn ? `in turn ${turn}: ${reason}` : reason,
            step,
            turn,
            at: pass ? undefined : settlePlace(turn ? { ...at, turn } : { ...at }, subject.reply),
            tools: countToolErrors(grader, subject.case, subject.reply),
        };
    }
    catch (error) {
        context.failed(error, grader);
        return { name: grader.name, pass: null, reason: (0,errors/* errorMessage */.gJ)(error) };
    }
}
function ownGrades({ criteria, criteriaReasons }, graders) {
    if (!criteria)
        return [];
    const taken = new Set([trial/* COMPLETED */.eJ, ...graders.map(({ name }) => name)]);
    return Object.entries(criteria).map(([name, pass]) => ({
        name: (0,io_text/* freeName */.IL)(name, taken),
        pass,
        reason: pass ? undefined : ((0,json/* own */.ZV)(criteriaReasons, name) ?? 'the agent’s own check failed'),
    }));
}
const notCompleted = (reason) => ({ name: trial/* COMPLETED */.eJ, pass: false, reason });
/** Grades in the order declared, one at a time, as shell checks build on each other. Those in `kept` are not redone. */
async function gradeReply(graders, subject, context, kept = []) {
    const onlyRouting = graders.length > 0 && graders.every(({ type }) => type === 'skill');
    const unfinished = subject.reply.finished === false && !onlyRouting;
    const grades = unfinished ? [notCompleted('the agent did not finish')] : [];
    // What an unfinished agent did on the way can still be unsafe.
    for (const grader of graders)
        if (!unfinished || grader.safety)
            grades.push(kept.find(({ name }) => name === grader.name) ?? (await gradeWith(grader, subject, context)));
    return unfinished ? grades : [...grades, ...ownGrades(subject.reply, graders)];
}
function decideStatus(grades, graders) {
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

/***/ 31811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XF: () => (/* binding */ REDACTED),
/* harmony export */   eh: () => (/* binding */ isSecretName),
/* harmony export */   s0: () => (/* binding */ hideSecrets)
/* harmony export */ });
const secretName = /(KEYS?|TOKENS?|SECRETS?|PASSWORDS?|PASSWD|PASSPHRASE|CREDENTIALS?|AUTHORIZATION|COOKIE|CONN(ECTION)?_?STR(ING)?S?|_PWD|(^|_)(AUTH|PASS|PAT|DSN|JWT))\d*($|[_-])/i;
const aboutASecret = /[_-](BUDGET|LIMIT|FILE|PATH|DIR|SOCK|NAME|TYPE|MODE|METHOD|PROVIDER|URI)$|(^|_)(MAX|MIN)_\w*TOKENS/i;
const isSecretName = (name) => secretName.test(name) && !aboutASecret.test(name);
const REDACTED = '[redacted]';
const hideSecrets = (text, secrets) => secrets.reduce((all, secret) => all.replaceAll(secret, REDACTED), text);


/***/ }),

/***/ 84143:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ askModel)
/* harmony export */ });
/* harmony import */ var _prices_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50278);

/** One try of one model call, priced. Judges, the simulated user and the `model` agent share it. */
async function askModel(settings, prompt, { send, ...deadline }, prices) {
    // The SDK is large, and a run with only code graders never needs it.
    const { callModel } = await Promise.all(/* import() */[__webpack_require__.e(3819), __webpack_require__.e(3914), __webpack_require__.e(6558), __webpack_require__.e(1052)]).then(__webpack_require__.bind(__webpack_require__, 91052));
    const { calls, ...completion } = await callModel(settings, prompt, deadline, send);
    const pricedAs = Object.hasOwn(prices, settings.model) ? settings.model : completion.model;
    return { ...completion, cost: calls.length ? await (0,_prices_js__WEBPACK_IMPORTED_MODULE_0__/* .priceCalls */ .V5)(calls, pricedAs, prices) : null };
}


/***/ }),

/***/ 20824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ apiKey),
/* harmony export */   X: () => (/* binding */ requireKey)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _process_variables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37728);


/** A suite that sends its own key in a header must not have the vendor's key sent to that server as well. */
function keyName({ provider, apiKeyEnv, headers = {} }) {
    const ownKey = Object.keys(headers).some((name) => /^(authorization|(x-(goog-)?)?api-key)$/i.test(name));
    return apiKeyEnv ?? (ownKey ? undefined : `${provider.toUpperCase()}_API_KEY`);
}
const apiKey = (settings) => process.env[keyName(settings) ?? ''] ?? '';
/** A server of one's own may need no key, unless the suite names one. */
function requireKey(settings, who, place) {
    (0,_process_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .fillHeaders */ .wC)(settings.headers, `a header of ${who}`, place);
    const name = keyName(settings);
    if (!name || process.env[name] || (settings.baseUrl && !settings.apiKeyEnv))
        return;
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`${who} needs a model key, and ${name} is not set. Export it, or give the workflow step \`env: { ${name}: \${{ secrets.${name} }} }\`.`, place);
}


/***/ }),

/***/ 50278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ loadPrices),
/* harmony export */   V5: () => (/* binding */ priceCalls),
/* harmony export */   Vj: () => (/* binding */ findListCost)
/* harmony export */ });
/* harmony import */ var _formats_model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36488);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);


let library;
/** The library is large, so it is loaded when it is first needed. After that, pricing waits for nothing. */
const loadPrices = () => (library ??= __webpack_require__.e(/* import() */ 2294).then(__webpack_require__.bind(__webpack_require__, 82294)));
/** APIs answer with the dated name of the model that was asked for. */
const suitePrice = (model, overrides) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(overrides, model) ?? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(overrides, model.replace(/-\d{4}-?\d\d-?\d\d$/, ''));
async function libraryPrice({ usage, hourWrites, searches, url, time }, model) {
    const { calcPrice } = await loadPrices();
    const counts = {
        input_tokens: usage.input,
        output_tokens: usage.output,
        cache_read_tokens: usage.cacheRead,
        cache_write_tokens: usage.cacheWrite,
        ...(hourWrites && { cache_write_1h_tokens: Math.min(hourWrites, usage.cacheWrite) }),
        ...(searches && { web_searches: searches }),
    };
    const timestamp = new Date(time ?? Date.now());
    try {
        // A host that the library does not know, such as a proxy, is taken to charge what the model's maker does.
        const atHost = url ? calcPrice(counts, model, { providerApiUrl: url, timestamp }) : null;
        // Bedrock's ids mean nothing to the maker.
        const providerId = url && (0,_formats_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .findBedrockModel */ .Zo)(url) ? 'aws' : undefined;
        return (atHost ?? calcPrice(counts, model, { providerId, timestamp }))?.total_price ?? null;
    }
    catch {
        // The library refuses counts that contradict each other.
        return null;
    }
}
/** Dollars, or null where the price is not known. The suite's price comes first, and then what the provider charged. */
async function priceCall(call, model, overrides) {
    const price = model ? suitePrice(model, overrides) : undefined;
    if (!price)
        return call.statedCost ?? (model ? libraryPrice(call, model) : null);
    const { input, output, cacheRead, cacheWrite } = call.usage;
    const cached = cacheRead * (price.cacheRead ?? price.input) + cacheWrite * (price.cacheWrite ?? price.input);
    return (Math.max(0, input - cacheRead - cacheWrite) * price.input + cached + output * price.output) / 1e6;
}
/** Prices each call by itself. `model` is that of the calls that name none. */
async function priceCalls(calls, model, overrides) {
    let total = 0;
    for (const call of calls) {
        const cost = await priceCall(call, call.model ?? model, overrides);
        if (cost === null)
            return null;
        total += cost;
    }
    return total;
}
/** Some providers charge more in their busy hours, and this hour, in UTC, is none of them. */
const LIST_HOUR = 20;
/**
 * A baseline's repeated prompts are cached by the provider and a pull request's are not, and the two run at different
 * hours, so costs are compared at list price. `cost` may be the agent's or the provider's own figure, which is then
 * scaled by the discount that its usage shows.
 */
async function findListCost(calls, { model, cost }, overrides) {
    if (cost === null)
        return {};
    const time = new Date().setUTCHours(LIST_HOUR, 0, 0, 0);
    const priceWith = (change, more = { time }) => priceCalls(calls.map((call) => ({
        ...call,
        ...more,
        statedCost: undefined,
        usage: { ...call.usage, ...change(call.usage) },
    })), model, overrides);
    const list = await priceWith(() => ({ cacheRead: 0, cacheWrite: 0 }));
    const atItsHour = await priceWith(() => ({}), {});
    const paid = await priceWith(() => ({}));
    // A cost that is not the price at its own hour was worked out by someone else, whose hours are not known.
    const byTheHour = atItsHour !== null && Math.abs(cost - atItsHour) <= cost * 1e-6;
    const steady = byTheHour && paid !== null && paid !== atItsHour ? paid : cost;
    if (calls.some(({ usage }) => usage.cacheRead + usage.cacheWrite > 0))
        return { listCost: paid && list !== null ? (steady * list) / paid : undefined, cacheable: true };
    return {
        listCost: steady,
        cacheable: (await priceWith(({ input }) => ({ cacheRead: input }))) !== list || undefined,
    };
}


/***/ }),

/***/ 42769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ inProcess)
});

// EXTERNAL MODULE: ./src/formats/thrown.ts
var thrown = __webpack_require__(80064);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/exact-json.ts
var exact_json = __webpack_require__(29998);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/formats/markers.ts
var markers = __webpack_require__(61735);
;// CONCATENATED MODULE: ./src/worker/frameworks.ts
async function readAiSdk(result) {
    // `streamText` reports an error as a part of its stream, and never throws it.
    for await (const { type, error } of result.fullStream ?? []) {
        if (type === 'error')
            throw error;
        if (type === 'abort')
            throw new Error('the stream was aborted');
    }
    const steps = await result.steps;
    const reason = await result.finishReason;
    return {
        messages: (await result.responseMessages) ?? (await result.response).messages,
        // The getter throws where the last step gave no answer.
        answer: reason === 'stop' ? await result.output : undefined,
        usage: steps.map(({ usage, response }) => ({ ...usage, model: response.modelId })),
        model: steps.at(-1)?.response.modelId,
        finished: reason !== 'length' && reason !== 'error',
    };
}
async function readOpenAiAgents(result) {
    const events = result[Symbol.asyncIterator]?.();
    while (events && !(await events.next()).done)
        ;
    await result.completed;
    const models = [result.rawResponses.at(-1)?.providerData?.model, result.lastAgent?.model];
    return {
        messages: result.output,
        answer: result.finalOutput,
        usage: result.state.usage,
        model: models.find((model) => model && typeof model === 'string'),
    };
}
const frameworks = [
    [['steps', 'finishReason', 'response', 'toolResults'], readAiSdk],
    [['finalOutput', 'rawResponses', 'newItems', 'state'], readOpenAiAgents],
];
const readFramework = (value) => frameworks.find(([keys]) => keys.every((key) => key in value))?.[1](value);

;// CONCATENATED MODULE: ./src/worker/serialise.ts



const isObjectLike = (value) => typeof value === 'object' && value !== null;
const isPlain = (value) => Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
const isStream = (value) => Symbol.asyncIterator in value || (Symbol.iterator in value && 'next' in value);
const describe = (value) => `an object of the class ${value.constructor?.name || Object.prototype.toString.call(value).slice(8, -1)}`;
/** Stops just past the size limit, so that an endless stream is refused as too large. */
async function drain(stream) {
    const decoder = new TextDecoder();
    const chunks = [];
    let size = 0;
    for await (const given of stream) {
        const chunk = given instanceof Uint8Array ? decoder.decode(given, { stream: true }) : given;
        // An SDK may go on changing an event after it has handed it out.
        const text = toJson([chunk]);
        chunks.push(JSON.parse(text)[0]);
        if ((size += text.length - 1) > limits/* limits */.F.replyBytes)
            break;
    }
    return chunks;
}
function hasGetters(value) {
    const parent = Object.getPrototypeOf(value);
    if (!parent || parent === Object.prototype)
        return false;
    return Object.values(Object.getOwnPropertyDescriptors(parent)).some((each) => 'get' in each) || hasGetters(parent);
}
async function resolveValue(given) {
    const value = await given;
    if (!isObjectLike(value) || (isPlain(value) && !isStream(value)))
        return value;
    // An error that is caught and returned is no answer.
    if (value instanceof Error)
        throw value;
    const result = readFramework(value);
    if (result)
        return { [markers/* RESULT */.Mr]: await result };
    if (value instanceof Response) {
        const body = value.body ? (await drain(value.body)).join('') : '';
        return { [markers/* HTTP_RESPONSE */.Bu]: { status: value.status, headers: Object.fromEntries(value.headers), body } };
    }
    if (isStream(value))
        return { [markers/* STREAM */.dY]: await drain(value) };
    if (value instanceof Uint8Array)
        return new TextDecoder().decode(value);
    const whole = 'toJSON' in value || value instanceof Map || value instanceof Set || !hasGetters(value);
    return whole ? value : { ...value, [markers/* UNREAD */.yn]: describe(value) };
}
/** Waits for what a function returned, and for each value of it: promises, streams and frameworks' results. */
async function resolveReply(returned) {
    const reply = await resolveValue(returned);
    if (!isObjectLike(reply) || Array.isArray(reply) || !isPlain(reply))
        return reply;
    const entries = Object.entries(reply).map(async ([key, value]) => [
        key,
        await (key === 'output' ? resolveValue(value) : value),
    ]);
    return Object.fromEntries(await Promise.all(entries));
}
function replacer(_key, value) {
    if (typeof value === 'bigint')
        return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
    if (!isObjectLike(value) || isPlain(value))
        return value;
    if (value instanceof Map)
        return Object.fromEntries(value);
    if (value instanceof Set)
        return [...value];
    if (value instanceof Error)
        return { name: value.name, message: value.message, ...Object.fromEntries(Object.entries(value)) };
    const opaque = 'then' in value || isStream(value) || !Object.keys(value).length;
    return opaque ? { [markers/* UNREAD */.yn]: describe(value) } : value;
}
/** JSON in which an object that would come out as `{}` is marked as not read. */
const toJson = (value) => JSON.stringify(value, replacer);
/** Gives the set of those keys of a grader's reply that it has looked at. */
function watchKeys(reply, keys) {
    const used = new Set();
    for (const key of keys) {
        const value = reply?.[key];
        Object.defineProperty(reply, key, { enumerable: true, get: () => (used.add(key), value) });
    }
    return used;
}

// EXTERNAL MODULE: ./src/process/deadline.ts
var process_deadline = __webpack_require__(18597);
// EXTERNAL MODULE: ./src/process/run-command.ts
var run_command = __webpack_require__(62408);
;// CONCATENATED MODULE: ./src/process/in-process.ts







/** The functions that have returned once in this process. */
const startedUp = new WeakSet();
/** Both ways go through JSON, as with a worker, so that the function can change neither a case nor a reply that it has given. */
async function callOnCopy(code, payload, keys) {
    const copy = JSON.parse(JSON.stringify(payload));
    const used = keys && watchKeys(copy.reply, keys);
    const began = performance.now();
    const seconds = () => (performance.now() - began) / 1000;
    const cold = !startedUp.has(code) || undefined;
    let text;
    try {
        text = toJson([await resolveReply(code(copy))]);
    }
    catch (error) {
        return {
            thrown: { ...(0,thrown/* describeThrown */.Y)(error), stack: error instanceof Error ? error.stack : undefined },
            seconds: seconds(),
        };
    }
    startedUp.add(code);
    if (text.length > limits/* limits */.F.replyBytes)
        throw (0,run_command/* tooLarge */.g)('the reply');
    return {
        value: (0,exact_json/* tryExactJson */.PA)(text)?.[0],
        used: used && [...used],
        seconds: seconds(),
        cold,
    };
}
const nothing = () => undefined;
/** Runs a function in this process. After a timeout or a cancel it is no longer waited for, but it cannot be stopped. */
const inProcess = (code) => ({
    call: (payload, _cwd, deadline, keys) => new Promise((resolve, reject) => {
        deadline.signal.throwIfAborted();
        const unwatch = (0,process_deadline/* watch */.w)(deadline, (why) => {
            unwatch();
            reject(why === 'timeout' ? (0,errors/* timedOut */.iU)(deadline.seconds) : deadline.signal.reason);
        });
        callOnCopy(code, payload, keys).then((returned) => {
            unwatch();
            // A function that never yields keeps the timer from firing.
            if (returned.seconds > deadline.seconds)
                reject((0,errors/* timedOut */.iU)(deadline.seconds));
            else
                resolve(returned);
        }, (error) => {
            unwatch();
            reject(error instanceof Error ? error : new Error(String(error)));
        });
    }),
    check: () => Promise.resolve(),
    warm: nothing,
    letGo: nothing,
    close: nothing,
});


/***/ }),

/***/ 4871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ Pool)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87333);


const LOAD_SECONDS = 120;
const CORES = (0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)();
/** Loading is bound by the processor, and one core is left for the calls that are already running. */
const STARTS_AT_ONCE = Math.max(1, CORES - 1);
/** A start takes longer than this, so a call that gets a used worker sooner has no need of a new one. */
const PATIENCE_MS = 20;
/** Short waits add up. After this many, another worker has time to pay for its start. */
const WAITS_PER_WORKER = 1500;
/** A call this short waits for nothing but the processor, and more workers than cores would only slow it down. */
const INSTANT_SECONDS = 0.0005;
/** Processes that can each take the same calls. Each is used again, and another starts when a call is kept waiting for one. */
class Pool {
    settings;
    all = new Set();
    idle = [];
    waiting = [];
    /** The workers that are kept for a conversation, by its id. */
    held = new Map();
    /** The workers in which a call has returned. One that threw may not have got through its start-up. */
    startedUp = new WeakSet();
    waits = 0;
    lastSeconds = 0;
    timer;
    starting = 0;
    hasLoaded = false;
    spare;
    constructor(settings) {
        this.settings = settings;
    }
    /** Starts a process, so that it is up by the first call. It runs none of the user's code until then. */
    warm() {
        this.spare ??= this.settings.create();
    }
    /** Finds out whether a worker can be loaded, without calling it. */
    async check(signal) {
        this.release(await this.acquire({ seconds: LOAD_SECONDS, signal }));
    }
    /** Loading is not part of the call: it counts neither against the deadline nor in `seconds`. */
    async lend(deadline, use) {
        const { holdFor } = deadline;
        const worker = (holdFor && this.held.get(holdFor)) || (await this.acquire(deadline));
        if (holdFor)
            this.held.set(holdFor, worker);
        if (worker.address)
            deadline.listenOn?.(worker.address.token);
        try {
            const returned = await use(worker);
            this.lastSeconds = returned.seconds;
            if (this.startedUp.has(worker))
                return returned;
            if (!returned.thrown)
                this.startedUp.add(worker);
            return { ...returned, cold: true };
        }
        finally {
            if (!holdFor)
                this.release(worker);
        }
    }
    /** Frees the worker that was held for a conversation. */
    letGo(conversation) {
        const worker = this.held.get(conversation);
        this.held.delete(conversation);
        if (worker)
            this.release(worker);
    }
    close() {
        clearTimeout(this.timer);
        this.spare?.stop();
        for (const worker of this.all)
            worker.stop();
    }
    async acquire(deadline) {
        deadline.signal.throwIfAborted();
        for (let worker = this.idle.pop(); worker; worker = this.idle.pop()) {
            if (worker.alive)
                return worker;
            this.discard(worker);
        }
        return new Promise((resolve, reject) => {
            this.waiting.push({ deadline, resolve, reject, due: performance.now() + PATIENCE_MS });
            if (this.wantsWorkerNow() && this.starting < STARTS_AT_ONCE)
                void this.start(deadline);
            this.grow();
        });
    }
    /** Asked each time that a call has to wait. */
    wantsWorkerNow() {
        const { size } = this.all;
        if (size < this.settings.eager)
            return true;
        return (size < CORES || this.lastSeconds > INSTANT_SECONDS) && ++this.waits % WAITS_PER_WORKER === 0;
    }
    release(worker) {
        if (!worker.alive)
            this.discard(worker);
        else if (this.waiting.length)
            this.waiting.shift()?.resolve(worker);
        else
            this.idle.push(worker);
    }
    /** One that has several processes may have lost only one of them. */
    discard(worker) {
        worker.stop();
        this.all.delete(worker);
    }
    grow() {
        for (const { deadline, due } of this.waiting.slice(this.starting, STARTS_AT_ONCE))
            if (due <= performance.now())
                void this.start(deadline);
        if (this.timer || this.waiting.length <= this.starting)
            return;
        this.timer = setTimeout(() => {
            this.timer = undefined;
            this.grow();
        }, PATIENCE_MS);
    }
    async start({ seconds, signal }) {
        if (this.all.size >= (this.settings.limit ?? Infinity))
            return;
        let worker;
        this.starting++;
        try {
            worker = this.spare ?? this.settings.create();
            this.spare = undefined;
            this.all.add(worker);
            await this.settings.load(worker, { seconds: Math.max(seconds, LOAD_SECONDS), signal });
            // Waiting for the first worker says nothing of whether one is enough.
            if (!this.hasLoaded)
                for (const waiter of this.waiting)
                    waiter.due = performance.now() + PATIENCE_MS;
            this.hasLoaded = true;
            this.release(worker);
        }
        catch (error) {
            worker?.stop();
            if (worker)
                this.all.delete(worker);
            const { log } = error instanceof _io_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CallError */ .RA ? error.details : {};
            const failure = new _io_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CallError */ .RA(this.hasLoaded ? 'transient' : 'fatal', this.settings.explain((0,_io_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorMessage */ .gJ)(error), this.hasLoaded), { log });
            for (const { reject } of this.waiting.splice(0, this.hasLoaded && !signal.aborted ? 1 : Infinity))
                reject(signal.aborted ? signal.reason : failure);
        }
        finally {
            this.starting--;
            this.grow();
        }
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
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/process/pool.ts
var pool = __webpack_require__(4871);
// EXTERNAL MODULE: ./src/io/exact-json.ts
var exact_json = __webpack_require__(29998);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/io/paths.ts
var paths = __webpack_require__(67336);
// EXTERNAL MODULE: ./src/process/deadline.ts
var process_deadline = __webpack_require__(18597);
// EXTERNAL MODULE: ./src/process/environment.ts
var environment = __webpack_require__(69304);
// EXTERNAL MODULE: ./src/process/log.ts
var process_log = __webpack_require__(23499);
// EXTERNAL MODULE: ./src/process/platform.ts
var platform = __webpack_require__(4066);
// EXTERNAL MODULE: ./src/process/run-command.ts
var run_command = __webpack_require__(62408);
// EXTERNAL MODULE: ./src/process/tree.ts
var tree = __webpack_require__(30361);
;// CONCATENATED MODULE: ./src/process/worker.ts










/** A child process that runs one call at a time. Its answers come on file descriptor 3, which prints do not reach. */
class Worker {
    alive = true;
    address;
    child;
    channel;
    log = new process_log/* Log */.t();
    line = '';
    bytes = 0;
    failure;
    settle;
    constructor({ target, interpreter, cwd, env, createAddress }) {
        this.address = createAddress?.(env);
        const [file, script] = target.language === 'python' ? [(0,platform/* findInterpreter */.Ax)(interpreter), 'worker.py'] : [process.execPath, 'index.js'];
        const settings = { PYTHONUNBUFFERED: '1', PYTHONDONTWRITEBYTECODE: '1', PYTHONIOENCODING: 'utf-8', ...env };
        this.child = (0,tree/* startTree */.PW)(file, [(0,paths/* shippedFile */.k)(`worker/${script}`)], {
            cwd,
            env: (0,environment/* childEnvironment */.Q)({ ...settings, ...this.address?.env }),
            stdio: ['ignore', 'pipe', 'pipe', (0,platform/* channelType */.w9)(target.language)],
        });
        this.log.follow(this.child.stdout);
        this.log.follow(this.child.stderr);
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
                const log = this.log.take();
                this.fail(new errors/* CallError */.RA(code === tree/* TEMPORARY_FAILURE */.jf || (0,tree/* wasTerminated */.Nl)(code, signal) ? 'transient' : 'crash', `the process ${(0,tree/* describeExit */.KE)(code, signal)}${(0,process_log/* excerpt */.K)(log)}`, {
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
                this.fail(why === 'timeout' ? (0,errors/* timedOut */.iU)(deadline.seconds, this.log.take()) : deadline.signal.reason);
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
        this.address?.close();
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
        const returned = (0,exact_json/* tryExactJson */.PA)(this.line);
        this.line = '';
        this.bytes = 0;
        if (!returned)
            this.fail(new errors/* CallError */.RA('unusable', 'something wrote to file descriptor 3, on which replies travel.'));
        // What it printed before it answered is read in this same turn of the event loop.
        else
            setImmediate(() => this.settle?.({ ...returned, log: this.log.take() }));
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
/** Python starts so much faster than Node that even a short run gains by more workers. */
const EAGER_WORKERS = { module: 1, python: 3 };
const MISSING_MODULE = '. If that is installed in a virtual environment, set `interpreter` to its Python.';
/** Workers that have loaded one function. */
class WorkerPool extends pool/* Pool */.b {
    constructor(settings) {
        const { file, name, language } = settings.target;
        super({
            create: () => new Worker(settings),
            async load(worker, deadline) {
                const { thrown, log } = await worker.send({ file, name }, deadline);
                if (thrown)
                    throw new errors/* CallError */.RA('crash', thrown.message, { log: [log, thrown.stack].filter(Boolean).join('\n') });
            },
            explain: (problem) => `${(0,errors/* shownPath */.pS)(file)} could not be loaded: ${problem}${problem.includes('No module named') ? MISSING_MODULE : ''}`,
            eager: EAGER_WORKERS[language],
        });
    }
    call(payload, cwd, loan, watch) {
        return this.lend(loan, (worker) => worker.send({ payload, cwd, watch }, loan));
    }
}


/***/ }),

/***/ 77331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ askQuestion),
/* harmony export */   e: () => (/* binding */ askEmbedder)
/* harmony export */ });
/* harmony import */ var _calls_failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78906);
/* harmony import */ var _graders_judging_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(300);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _models_ask_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84143);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(234);





/** A call of our own client, with its retries. It is counted before it is read, and an answer that `read` refuses is not cached. */
function callAndRead(role, { settings }, context, call, read) {
    const deadline = { seconds: Math.max(_graders_judging_js__WEBPACK_IMPORTED_MODULE_1__/* .JUDGE_SECONDS */ .M_, settings.timeout), signal: context.signal };
    return context.retrier.call(() => (0,_attempt_js__WEBPACK_IMPORTED_MODULE_4__/* .makeAttempt */ .A)(role, context, async (attempt, line) => {
        const response = await call({ ...deadline, send: line?.send })
            .finally(() => line?.close())
            .catch((error) => {
            throw (0,_calls_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .findFailure */ .gd)(attempt) ?? error;
        });
        (0,_calls_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .secondsIfLive */ .nK)(attempt, response.seconds, deadline.seconds);
        attempt.reported = { tokens: response.tokens, cost: response.cost };
        return read(response);
    }));
}
const aboutSchemas = /json[_ ]?schema|response_format|output_(format|config)|structured.output/i;
function suggestPlainJson(error, role, { output }) {
    if (!(error instanceof _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .RA) || output === 'json' || !aboutSchemas.test(error.message))
        return error;
    const key = role === 'judge' ? 'judge' : 'simulatedUser';
    const message = `${error.message.replace(/\.?$/, '.')} If this provider has no JSON Schema mode, set \`${key}: { output: json }\`.`;
    return new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .RA(error.fault, message, error.details);
}
/** Puts a question to a judge, a simulated user or its review. A failed call is a `CallError`, and an unusable answer is not. */
async function askQuestion(role, question, model, suite, context) {
    const prompt = (0,_graders_judging_js__WEBPACK_IMPORTED_MODULE_1__/* .buildJudgePrompt */ .c7)(question, model);
    return callAndRead(role, suite, context, (deadline) => (0,_models_ask_model_js__WEBPACK_IMPORTED_MODULE_3__/* .askModel */ .$)(model, prompt, deadline, suite.settings.prices), (completion) => (0,_graders_judging_js__WEBPACK_IMPORTED_MODULE_1__/* .readVerdict */ .wk)(question, completion, role === 'judge' ? undefined : ['the model', 'answer'])).catch((error) => {
        throw suggestPlainJson(error, role, model);
    });
}
/** Gives one vector for each text. It is paid for, retried and cached as a judge's verdict is. */
async function askEmbedder(texts, model, suite, context) {
    const { embedTexts, readVectors } = await Promise.all(/* import() */[__webpack_require__.e(3819), __webpack_require__.e(5275)]).then(__webpack_require__.bind(__webpack_require__, 65275));
    return callAndRead('judge', suite, context, (deadline) => embedTexts(model, texts, deadline, suite.settings.prices), ({ answer }) => readVectors(answer, texts.length, model.model));
}


/***/ }),

/***/ 234:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ makeAttempt)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);

/** Makes one attempt, which is on the trial's ledger and the run's budget however it ends. `line` is its way through the gateway. */
async function makeAttempt(role, { attempts, budget, gateway, signal }, work) {
    const attempt = { role, calls: [] };
    const line = gateway?.openLine(attempt);
    attempts.push(attempt);
    budget.open(attempt);
    try {
        const result = await work(attempt, line);
        attempt.ending = 'answered';
        return result;
    }
    catch (error) {
        attempt.ending = signal.aborted ? 'cancelled' : error instanceof _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA ? error.fault : 'rejected';
        attempt.timedOut = error instanceof _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA && error.details.timedOut;
        throw error;
    }
    finally {
        await line?.close();
        budget.settle(attempt);
        gateway?.cache?.endAttempt(attempt);
    }
}


/***/ }),

/***/ 35975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ gradeTrial)
/* harmony export */ });
/* harmony import */ var _agents_open_agent_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14023);
/* harmony import */ var _formats_messages_turns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8969);
/* harmony import */ var _graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87838);
/* harmony import */ var _graders_judging_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(300);
/* harmony import */ var _graders_similar_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54461);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87333);
/* harmony import */ var _ask_ask_question_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77331);







function createGradingContext(suite, item, diff, context, live) {
    const { signal, workers, stop } = context;
    return {
        cwd: live.cwd ?? (0,_agents_open_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .agentFolder */ .K)(suite),
        suiteFolder: suite.folder,
        diff,
        seconds: item.timeout ?? suite.settings.timeout,
        signal,
        workers,
        judge: async (question, choice) => (0,_ask_ask_question_js__WEBPACK_IMPORTED_MODULE_6__/* .askQuestion */ .N)('judge', question, (0,_graders_judging_js__WEBPACK_IMPORTED_MODULE_3__/* .requireJudge */ .VV)(suite, choice), suite, context),
        embed: async (texts) => (0,_ask_ask_question_js__WEBPACK_IMPORTED_MODULE_6__/* .askEmbedder */ .e)(texts, (0,_graders_similar_js__WEBPACK_IMPORTED_MODULE_4__/* .requireEmbedder */ .a)(suite), suite, context),
        rerun: live.rerun ?? (() => Promise.reject(new Error('there is no agent to run again.'))),
        failed(error, { name }) {
            if (error instanceof _io_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CallError */ .RA && error.fault === 'fatal')
                stop(`\`${name}\`: ${error.message}`);
        },
    };
}
/** Grades a reply with `graders`. A verdict in `kept` stands, and its grader is not asked again. */
function gradeTrial(suite, item, { reply, seconds, diff, input = (reply.turns && (0,_formats_messages_turns_js__WEBPACK_IMPORTED_MODULE_1__/* .toChat */ .O)(reply.turns)) ?? item.input ?? reply.messages }, context, { graders = item.graders, kept, ...live } = {}) {
    const subject = { case: item, input, reply, seconds };
    return (0,_graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_2__/* .gradeReply */ ._Y)(graders, subject, createGradingContext(suite, item, diff, context, live), kept);
}


/***/ }),

/***/ 85751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mv: () => (/* binding */ shortenTrial),
/* harmony export */   pc: () => (/* binding */ redacted),
/* harmony export */   rY: () => (/* binding */ safeGrade),
/* harmony export */   uN: () => (/* binding */ withheld)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52034);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67497);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85827);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49419);





const TOOLS_SHOWN = 200;
/** A reason with several lines quotes a log, whose cause may stand at its start or at its end. */
function shorten(reason) {
    const most = _io_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.reasonCharacters;
    if (!reason.includes('\n'))
        return (0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(reason, most);
    return reason.length <= 3 * most
        ? reason
        : `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(reason, 2 * most)}\n…${Buffer.from(reason.slice(-most)).toString()}`;
}
/** Text is redacted before it is cut, as half a secret would not be recognised. */
const safeGrade = ({ name, pass, score, reason, step, turn, at, tools }, redact) => ({
    name: redact.grade(name),
    pass,
    score,
    reason: reason && shorten(redact(reason)),
    step: redact(step),
    turn,
    at,
    tools: tools?.map((use) => ({ ...use, name: redact(use.name), error: use.error && shorten(redact(use.error)) })),
});
/** A holdout trial keeps its id, its status, the names of its grades and its usage. */
const withheld = (trial) => ({
    ...trial,
    error: trial.status === 'error' ? _schema_case_js__WEBPACK_IMPORTED_MODULE_3__/* .WITHHELD */ .iz : undefined,
    grades: trial.grades.map(({ name, pass }) => ({ name, pass })),
    model: undefined,
    offered: undefined,
    unfaithful: trial.unfaithful && _schema_case_js__WEBPACK_IMPORTED_MODULE_3__/* .WITHHELD */ .iz,
    reply: undefined,
    diff: undefined,
    log: undefined,
});
/** Leaves out whatever a stored file has no key for, and gives the rest in the file's order. */
const pickKeys = (value, shape) => Object.fromEntries(Object.keys(shape)
    .map((key) => [key, value[key]])
    .filter(([, item]) => item !== undefined));
const redacted = (whole, redact) => pickKeys({
    ...whole,
    error: whole.error && shorten(redact(whole.error)),
    grades: whole.grades.map((grade) => safeGrade(grade, redact)),
    seconds: Math.round(whole.seconds * 1000) / 1000,
    model: redact(whole.model),
    offered: redact(whole.offered),
    unfaithful: whole.unfaithful && shorten(redact(whole.unfaithful)),
    reply: redact(whole.reply),
    diff: redact(whole.diff),
    log: redact(whole.log),
}, _schema_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .journalLineSchema */ .LZ.shape);
/** What stays in memory, and goes into results.json. `planned` is what the trial counts as in this run. */
function shortenTrial(whole, planned) {
    const { id, reply, offered } = whole;
    const text = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(reply?.output);
    const output = text.length > _io_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.shownCharacters ? (0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text, _io_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.shownCharacters) : reply?.output;
    const tools = reply?.toolCalls?.slice(0, TOOLS_SHOWN).map(({ name }) => (0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(name, 100));
    return { ...pickKeys({ ...whole, planned, output, tools }, _schema_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .trialSchema */ .WI.shape), id, ...(offered && { offered }) };
}


/***/ }),

/***/ 59466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ redactor)
});

// EXTERNAL MODULE: ./src/io/json.ts
var io_json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/io/secret-names.ts
var secret_names = __webpack_require__(31811);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./src/agents/http.ts + 1 modules
var http = __webpack_require__(45149);
// EXTERNAL MODULE: ./src/process/variables.ts
var variables = __webpack_require__(37728);
;// CONCATENATED MODULE: ./src/run/secrets/find-secrets.ts






/** A value, and the parts of it that may turn up alone: the keys in a list, or the lines of a private key. */
const withParts = (value) => [
    value,
    ...value
        .split(/[\s,;]+/)
        .filter((part) => part.length >= 2 * limits/* limits */.F.shortestSecret && !/^(https?:|[\w ]+=[^=])/.test(part)),
];
/** The secrets inside any value: a URL's password, `Password=…` in a connection string, and JSON under a secret's name. */
function embeddedSecrets(value) {
    const inUrls = [...value.matchAll(/:\/\/[^/\s:@]*:([^/\s]+)@/g)].map(([, password = '']) => password);
    const inPairs = [...value.matchAll(/(?:^|[;?& ])(\w+)=([^;&\s]+)/g)].flatMap(([, name = '', item = '']) => (0,secret_names/* isSecretName */.eh)(`_${name}`) ? item : []);
    const inJson = [];
    const json = value.trimStart().startsWith('{') ? (0,io_json/* tryJson */.MR)(value) : undefined;
    if (!(0,io_json/* tooDeep */.DI)(json))
        (0,io_json/* mapStrings */.to)(json, (text, key) => (0,secret_names/* isSecretName */.eh)(key) && inJson.push(...withParts(text)));
    return [...[...inUrls, ...inPairs].flatMap((item) => [item, (0,external_node_querystring_.unescape)(item)]), ...inJson];
}
/** Secrets are found by value: those of secret-looking environment variables, and what the suite's settings name. */
function findSecrets(suite) {
    const { agent, judge, embedder, simulatedUser } = suite?.settings ?? {};
    const ofGraders = [];
    for (const { graders } of suite?.cases ?? [])
        for (const { judged, options } of graders)
            if (judged)
                ofGraders.push(options.model);
    const models = (0,io_json/* distinct */.dM)([agent?.model, judge, embedder, simulatedUser, ...ofGraders]).filter(io_json/* isObject */.Gv);
    const named = new Set(models.map(({ apiKeyEnv }) => apiKeyEnv));
    return [
        ...[...Object.entries(process.env), ...Object.entries(suite?.variant?.env ?? {})].flatMap(([name, value = '']) => [
            ...(named.has(name) || (0,secret_names/* isSecretName */.eh)(name) ? withParts(value) : []),
            ...embeddedSecrets(value),
        ]),
        ...(agent?.http ? (0,http/* endpointSecrets */.VI)(agent.http) : []),
        ...(agent?.model?.mcp ?? []).flatMap(({ url, headers }) => (url ? (0,http/* endpointSecrets */.VI)({ url, headers }) : [])),
        ...models.flatMap(({ headers }) => (0,variables/* headerSecrets */.n3)(headers)),
    ]
        .map((value) => value.trim())
        .filter(({ length }) => length >= limits/* limits */.F.shortestSecret);
}

;// CONCATENATED MODULE: ./src/run/secrets/redact.ts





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
/** A name that the agent chose is only redacted for a secret that is too long to be a word. */
const LONGER_THAN_A_WORD = 20;
/** The length of the longest start of a secret with which a text ends. */
function cutSecretLength(text, forms) {
    let longest = 0;
    for (const form of forms) {
        const tail = text.slice(-form.length);
        const start = form.slice(0, limits/* limits */.F.shortestSecret);
        for (let at = tail.indexOf(start); at >= 0; at = tail.indexOf(start, at + 1))
            if (form.startsWith(tail.slice(at)))
                longest = Math.max(longest, tail.length - at);
    }
    return longest;
}
/** Redacts content, and never identity: the suite's own ids and names stay, even if a password such as "postgres" is in them. */
function redactor(suite) {
    const forms = (0,io_json/* distinct */.dM)(findSecrets(suite).flatMap(spellings));
    if (!forms.length)
        return Object.assign((value) => value, { grade: (name) => name });
    const anyOf = (texts) => new RegExp(texts
        .toSorted((a, b) => b.length - a.length)
        .map(io_text/* escapePattern */.MP)
        .join('|'), 'g');
    const secret = anyOf(forms);
    const names = suite?.cases.flatMap(({ id, category, graders }) => [id, category, ...graders.map(({ name }) => name)]) ?? [];
    const kept = new Set((0,io_json/* distinct */.dM)(names).filter((name) => name.search(secret) >= 0 && !forms.includes(name)));
    const pattern = anyOf([...forms, ...kept]);
    const text = (value) => {
        const whole = value.replace(pattern, (found) => (kept.has(found) ? found : secret_names/* REDACTED */.XF));
        if (!whole.includes('…'))
            return whole;
        // A message that quotes a long text cuts it with an ellipsis, which may fall inside a secret.
        const parts = whole.split('…').map((part, index, all) => {
            const length = index < all.length - 1 ? cutSecretLength(part, forms) : 0;
            return length ? part.slice(0, -length) + secret_names/* REDACTED */.XF : part;
        });
        return parts.join('…');
    };
    const walk = (value) => {
        if (typeof value === 'string')
            return text(value);
        if (Array.isArray(value))
            return value.map(walk);
        return (0,io_json/* isObject */.Gv)(value)
            ? Object.fromEntries(Object.entries(value).map(([key, item]) => [text(key), walk(item)]))
            : value;
    };
    const grade = (name) => name.replace(pattern, (found) => (kept.has(found) || found.length < LONGER_THAN_A_WORD ? found : secret_names/* REDACTED */.XF));
    return Object.assign((value) => walk(value), { grade });
}


/***/ }),

/***/ 97136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ openSession)
});

// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/schema/trial.ts
var schema_trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/calls/cost.ts
var cost = __webpack_require__(80876);
;// CONCATENATED MODULE: ./src/calls/in-flight.ts
// A call's cost is known only when it ends. Until then it counts by an estimate, or a hundred calls at once would all
// find the budget unspent.
const CHARACTERS_PER_TOKEN = 4;
/** Assumed until the run has seen an answer, and a price. */
const FIRST_ANSWER_TOKENS = 4000;
const FIRST_DOLLARS_PER_TOKEN = 1e-5;
/** The live calls that have begun and not ended, and those that wait for room beside them. */
class InFlight {
    budget;
    /** The size of each call's request, in tokens. */
    going = new Set();
    waiting = new Set();
    /** The most that a call has taken beyond the size of its request. */
    largestAnswer;
    constructor(budget) {
        this.budget = budget;
    }
    /** Whether a call could begin now. One call always may, so that the budget can be used to its end. */
    hasRoom(characters) {
        return !this.waiting.size && this.fits(characters / CHARACTERS_PER_TOKEN);
    }
    begin(characters) {
        const call = { asked: characters / CHARACTERS_PER_TOKEN };
        this.going.add(call);
        return (tokens) => {
            if (tokens)
                this.largestAnswer = Math.max(this.largestAnswer ?? 0, tokens - call.asked);
            // By the next turn of the event loop, the call's record counts in its place.
            setImmediate(() => {
                this.going.delete(call);
                this.admitWaiting();
            });
        };
    }
    /** Begins a call once it fits, the budget is spent, or its client has hung up. */
    beginInTurn(characters, hungUp) {
        return new Promise((resolve) => {
            const admit = () => {
                if (this.waiting.delete(waiter))
                    resolve(this.begin(characters));
            };
            const waiter = { asked: characters / CHARACTERS_PER_TOKEN, admit };
            this.waiting.add(waiter);
            hungUp.addEventListener('abort', admit, { once: true });
        });
    }
    admitWaiting() {
        for (const { asked, admit } of this.waiting) {
            if (!this.fits(asked))
                return;
            admit();
        }
    }
    fits(asked) {
        if (!this.going.size || this.budget.isSpent)
            return true;
        const { left, spent } = this.budget;
        const answer = this.largestAnswer ?? FIRST_ANSWER_TOKENS;
        const tokens = [...this.going].reduce((sum, call) => sum + call.asked + answer, asked + answer);
        const price = spent.cost && spent.tokens ? spent.cost / spent.tokens : FIRST_DOLLARS_PER_TOKEN;
        return tokens <= left.tokens && tokens * price <= left.cost;
    }
}

// EXTERNAL MODULE: ./src/calls/record.ts + 1 modules
var record = __webpack_require__(22921);
;// CONCATENATED MODULE: ./src/calls/budget.ts





const kinds = ['tokens', 'cost'];
function addTo(totals, spend) {
    for (const kind of kinds)
        totals[kind] += spend?.[kind] ?? 0;
}
/** What a run has spent, agents and judges together, against what it may. `cost.ts` says what each attempt costs. */
class Budget {
    caps;
    inFlight = new InFlight(this);
    settled = { tokens: 0, cost: 0 };
    going = new Set();
    unmeasured = new Set();
    /** A trial was stopped for want of budget. */
    refused = false;
    constructor(caps) {
        this.caps = caps;
    }
    /** From now on, each call of the attempt counts as soon as it is recorded. */
    open(attempt) {
        this.going.add(attempt);
    }
    settle(attempt) {
        this.going.delete(attempt);
        addTo(this.settled, (0,cost/* paid */.Vj)(attempt));
        this.refused ||= (0,record/* wasRefused */.GD)(attempt, 'over budget');
        if (attempt.reported && (attempt.ending === 'answered' || attempt.ending === 'rejected'))
            this.expect(attempt.reported);
    }
    /** Adds what an earlier run paid for the trials that this one resumes. `counted` are those that count as done. */
    carry(earlier, counted) {
        for (const spend of earlier.flatMap(cost/* paidEarlier */.Fw))
            addTo(this.settled, spend);
        for (const trial of counted)
            if ((0,schema_trial/* completed */.so)(trial))
                this.expect(trial);
    }
    /** Notes what a whole answer failed to report. */
    expect(spend) {
        for (const kind of kinds)
            if (spend[kind] === null)
                this.unmeasured.add(kind);
    }
    get spent() {
        const totals = { ...this.settled };
        for (const attempt of this.going)
            addTo(totals, (0,cost/* paid */.Vj)(attempt));
        return totals;
    }
    /** What was spent, with null where a call did not report it. */
    get measured() {
        const known = (kind) => (this.unmeasured.has(kind) ? null : this.spent[kind]);
        return { tokens: known('tokens'), cost: known('cost') };
    }
    get isCapped() {
        return kinds.some((kind) => this.caps[kind] !== undefined);
    }
    get left() {
        const { tokens = Infinity, cost = Infinity } = this.caps;
        const { spent } = this;
        return { tokens: tokens - spent.tokens, cost: cost - spent.cost };
    }
    get isSpent() {
        return kinds.some((kind) => this.caps[kind] !== undefined && this.spent[kind] >= this.caps[kind]);
    }
    /** A budget that was met exactly is an error only if trials were left unstarted. */
    findings(cutShort) {
        return kinds.flatMap((kind) => {
            const cap = this.caps[kind];
            const spent = this.spent[kind];
            if (cap === undefined)
                return [];
            const name = kind === 'tokens' ? 'token' : 'cost';
            if (spent > cap + 1e-9 || ((cutShort || this.refused) && spent >= cap)) {
                const message = `The ${name} budget is spent: ${(0,io_text/* amount */.vj)(kind, spent)} of ${(0,io_text/* amount */.vj)(kind, cap)}. Raise \`${name}-budget\`; a resumed run keeps the trials already paid for.`;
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

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/process/in-process.ts + 2 modules
var in_process = __webpack_require__(42769);
// EXTERNAL MODULE: ./src/process/worker-pool.ts + 1 modules
var worker_pool = __webpack_require__(86207);
;// CONCATENATED MODULE: ./src/graders/workers.ts



/** The workers in which one suite's custom graders run. */
class GraderWorkers {
    suite;
    pools = new Map();
    constructor(suite) {
        this.suite = suite;
    }
    /** The holdout has workers of its own, as what a grader prints or throws late is quoted in a later case's grade. */
    findPool(target, declaredIn, interpreter, holdout) {
        const own = this.suite.functions?.get(target.file);
        if (own)
            return (0,in_process/* inProcess */.b)(own);
        const folder = (0,external_node_path_.dirname)(declaredIn);
        const settings = {
            target: { ...target, file: (0,external_node_path_.resolve)(folder, target.file) },
            interpreter: (0,worker_pool/* interpreterAt */.aW)(folder, interpreter) ?? (0,worker_pool/* interpreterAt */.aW)(this.suite.folder, this.suite.settings.agent.interpreter),
            cwd: this.suite.folder,
            env: (0,worker_pool/* workerEnvironment */.C2)(this.suite),
        };
        const key = JSON.stringify([settings, holdout]);
        const pool = this.pools.get(key) ?? new worker_pool/* WorkerPool */.T$(settings);
        this.pools.set(key, pool);
        return pool;
    }
    close() {
        for (const pool of this.pools.values())
            pool.close();
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
;// CONCATENATED MODULE: ./src/run/session/retry.ts





const FIRST_WAIT_SECONDS = 0.5;
const LONGEST_WAIT_SECONDS = 30;
/** Calls in a row that must succeed, for each one allowed at a time, before one more is allowed. */
const RECOVERY = 4;
/**
 * Every paid call of a run goes through here. Infrastructure errors are tried again, and a 429 pauses all calls and
 * halves how many run at once.
 */
class Retrier {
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
    call(attempt) {
        return this.repeat((tries) => this.once(() => attempt(tries)));
    }
    /** One try of one call. */
    once(attempt) {
        return this.limit(() => this.whenUnpaused(attempt));
    }
    /** Tries a piece of work again as a whole. Each of its calls goes through `once`. */
    async repeat(work) {
        for (let tries = 0;; tries++) {
            try {
                return await work(tries);
            }
            catch (error) {
                if (!(error instanceof errors/* CallError */.RA) || error.fault !== 'transient')
                    throw error;
                const { retryAfter, status } = error.details;
                if ((retryAfter ?? 0) > limits/* limits */.F.retryAfterSeconds) {
                    const problem = `the server asks for a wait of ${(0,io_text/* number */.ai)(retryAfter ?? 0)} s, over the limit of ${limits/* limits */.F.retryAfterSeconds}`;
                    throw new errors/* CallError */.RA('fatal', `${problem}: ${error.message}`, error.details);
                }
                const seconds = retryAfter ?? Math.min(LONGEST_WAIT_SECONDS, FIRST_WAIT_SECONDS * 2 ** tries) * (0.5 + Math.random() / 2);
                if (status === 429)
                    this.slowDown(seconds);
                if (tries >= this.retries)
                    throw tries
                        ? new errors/* CallError */.RA('transient', `after ${(0,io_text/* count */.U9)(tries + 1, 'try', 'tries')}: ${error.message}`, error.details)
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

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./src/run/session/stopper.ts

/** Knows whether, and why, no further work may start: a cancel, a spent budget, or a failure that would only repeat. */
class Stopper {
    budget;
    /** Aborted on a cancel, which also stops the calls that are in flight. */
    cancelled;
    /** Aborted on a cancel and on `stop`. Nothing is waited for or tried again after it. */
    halted;
    /** The failure that stopped the work, if one did. */
    reason;
    halt = new AbortController();
    constructor(cancel, budget) {
        this.budget = budget;
        // Every call in flight listens. The caller's own signal is left as it is.
        this.cancelled = AbortSignal.any([cancel]);
        this.halted = AbortSignal.any([cancel, this.halt.signal]);
        (0,external_node_events_.setMaxListeners)(0, this.cancelled, this.halted);
    }
    /** Calls in flight are paid for, and go on to their end. */
    stop(reason) {
        this.reason ??= reason;
        this.halt.abort();
    }
    get stopped() {
        return this.reason !== undefined || this.cancelled.aborted || this.budget.isSpent;
    }
    /** What the budget has to report, and why the work was stopped, if it was. */
    findings(cutShort) {
        const findings = this.budget.findings(cutShort);
        const error = { level: 'error', subject: 'suite' };
        if (this.reason)
            findings.push({ rule: 'errors', ...error, message: `The run was stopped: ${this.reason}` });
        if (this.cancelled.aborted)
            findings.push({ rule: 'interrupted', ...error, message: 'The run was cancelled. What it finished is kept.' });
        return findings;
    }
}

;// CONCATENATED MODULE: ./src/run/session/session.ts




function openSession(suite, cancel, caps = {}, concurrency = suite.settings.concurrency) {
    const budget = new Budget(caps);
    const stopper = new Stopper(cancel, budget);
    const retrier = new Retrier(concurrency, suite.settings.retries, stopper.halted);
    const workers = new GraderWorkers(suite);
    const stop = stopper.stop.bind(stopper);
    return {
        budget,
        stopper,
        retrier,
        createContext: (gateway) => ({
            signal: stopper.cancelled,
            budget,
            retrier,
            workers,
            stop,
            attempts: [],
            carried: [],
            partial: [],
            gateway,
        }),
        close: workers.close.bind(workers),
    };
}


/***/ })

};
