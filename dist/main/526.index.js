export const id = 526;
export const ids = [526];
export const modules = {

/***/ 95176:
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
        throw (0,failure/* classify */.L)({ message, status, kinds, spent: { tokens: (0,formats_usage/* readUsage */.k9)(usage).tokens, cost } });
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
        ? (0,failure/* classify */.L)({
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
    return (0,failure/* classify */.L)({ message: `${what}: ${text}`, status: Number(status) || undefined, kinds, body });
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
        const address = routing?.createAddress();
        if (address)
            deadline.listenOn?.(address.token);
        const { code, ending, stdout, log } = await (0,run_command/* runCommand */.d)({
            command: typeof written === 'string' ? written : written.map(fill),
            cwd: request.workspace ?? cwd,
            env: { ...variant?.env, AGENT_EVALS_SUITE: folder, AGENT_EVALS_REPLY: replyFile, ...address?.env },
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
            const { value, thrown, log, seconds } = await pool.call(request, request.workspace ?? cwd, deadline);
            if (thrown)
                throw (0,failure/* classify */.L)({ ...thrown, log: [log, thrown.stack].filter(Boolean).join('\n') });
            return { raw: value, seconds, log };
        },
        endConversation: pool.letGo.bind(pool),
        close: () => {
            pool.close();
        },
    };
};

// EXTERNAL MODULE: ./src/agents/http.ts + 1 modules
var agents_http = __webpack_require__(45149);
// EXTERNAL MODULE: ./src/formats/unwrap.ts
var unwrap = __webpack_require__(41705);
// EXTERNAL MODULE: ./src/models/keys.ts
var keys = __webpack_require__(20824);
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
const modelAgent = (settings, { folder, source }, _cwd, routing) => {
    if (!routing?.cacheOnly)
        (0,keys/* requireKey */.X)(settings, 'the agent', source.at(['agent', 'model']));
    const system = settings.system && new TextDecoder().decode((0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(folder, settings.system)));
    return {
        async call({ input }, context) {
            const prompt = { system, ...toPrompt(input, settings.provider) };
            const { text, usage, model, cost, ending, seconds } = await context.model(settings, prompt, context);
            return {
                raw: { output: (0,unwrap/* dropReasoning */.Sk)(text), usage, model, cost, finished: ending !== 'cut off' },
                seconds,
                charged: true,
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
    if (http)
        return (0,agents_http/* httpAgent */.y)(http, suite, cwd);
    if (model)
        return modelAgent(model, suite, cwd, routing);
    return recordedAgent(suite.recorded ?? new Map(), suite, cwd);
}
/** The suite's agent, with its replies read and priced. A setting that it lacks is a `ConfigError` here, before any call. */
function openAgent(suite, routing) {
    const agent = createAgent(suite, routing);
    const { fields, unwrap, http } = suite.settings.agent;
    // Recorded rows are mapped as they are read, to learn their ids.
    const options = {
        fields: suite.recorded ? undefined : fields,
        unwrap,
        streamPath: http?.stream,
        remote: Boolean(http),
    };
    return {
        async ask(request, context, before) {
            const began = performance.now();
            const { raw, seconds = (performance.now() - began) / 1000, log, charged } = await agent.call(request, context);
            const read = (0,formats_reply/* readReply */.X)(raw, before.length ? { ...options, before } : options);
            const reply = context.complete ? await context.complete(read) : read;
            const { calls } = reply;
            reply.calls = reply.statedCalls = undefined;
            if (calls)
                reply.cost ??= await (0,prices/* priceCalls */.V5)(calls, reply.model, suite.settings.prices);
            const whole = request.conversation && (0,json/* isObject */.Gv)(raw) && 'output' in raw
                ? { ...raw, ...(0,json/* withoutNulls */.Le)(reply), tokens: reply.tokens, cost: reply.cost }
                : undefined;
            const { listCost, cacheable } = await (0,prices/* findListCost */.Vj)(calls ?? [], reply, suite.settings.prices);
            return { reply, seconds, log, charged, whole, listCost, cacheable };
        },
        endConversation: agent.endConversation,
        close: () => agent.close?.(),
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
/* harmony import */ var _judging_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(300);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72606);




/** Finds a missing key, a grader that cannot be loaded or a schema that is not one, before any call is paid for. */
async function checkGraders(graders, suite, context, needsKeys = true) {
    const done = new Set();
    for (const grader of graders) {
        const type = _types_js__WEBPACK_IMPORTED_MODULE_3__/* .graderTypes */ .J[grader.type];
        const place = grader.file + grader.key;
        if (!type || !(grader.judged || 'check' in type) || done.has(place))
            continue;
        done.add(place);
        const judge = grader.judged && (0,_judging_js__WEBPACK_IMPORTED_MODULE_2__/* .requireJudge */ .VV)(suite, grader.options.model);
        if (judge && needsKeys)
            (0,_models_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .requireKey */ .X)(judge, `the \`${grader.name}\` judge`, suite.source.at(['judge']));
        await type.check?.(grader.options, context, grader).catch((error) => {
            context.signal.throwIfAborted();
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`the grader \`${grader.name}\` cannot be used: ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .errorMessage */ .gJ)(error)}`, {
                file: grader.file,
            });
        });
    }
}


/***/ }),

/***/ 12284:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x7: () => (/* binding */ decideStatus),
  _Y: () => (/* binding */ gradeReply),
  lB: () => (/* binding */ notCompleted)
});

// EXTERNAL MODULE: ./src/formats/unread.ts
var unread = __webpack_require__(92993);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/graders/grader.ts
var graders_grader = __webpack_require__(73041);
// EXTERNAL MODULE: ./src/formats/messages/turns.ts
var messages_turns = __webpack_require__(8969);
// EXTERNAL MODULE: ./src/graders/prohibitions.ts
var prohibitions = __webpack_require__(97698);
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
        return (await findTurn(grader, subject, grade, true)) ?? failure;
    const [ban] = type === 'limit' ? [] : (0,prohibitions/* banOnly */.g)(grader);
    return (ban && (await findTurn(ban, subject, grade, false))) ?? failure;
}

// EXTERNAL MODULE: ./src/graders/types.ts + 18 modules
var types = __webpack_require__(72606);
;// CONCATENATED MODULE: ./src/graders/grade-reply.ts







/** Each step as a reply of its own. A step sees the context of those before it. */
function splitSteps({ reply, case: item }) {
    const passages = [];
    let reported = false;
    return (0,graders_grader/* requireReported */.pj)(reply.steps, 'steps').map(({ agent, input, output, toolCalls, context: added }) => {
        for (const passage of added ?? [])
            passages.push(passage);
        reported ||= added !== undefined;
        const length = reported ? passages.length : undefined;
        const hidden = (0,unread/* findUnread */.T)(output);
        const asReply = {
            output,
            toolCalls,
            unread: hidden && { output: hidden.what },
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
    const parts = [...(reply.unread ? [reply.output] : []), ...(reply.earlier ?? [])];
    for (const output of parts) {
        // Text between tool calls need not be JSON, say, for the answer to be judged as JSON.
        const outcome = await grade({ ...reply, output, unread: undefined }).catch((error) => {
            if (error instanceof errors/* CallError */.RA)
                throw error;
        });
        if (outcome?.pass)
            return output === reply.output ? outcome : { ...outcome, reason: `before the last answer: ${outcome.reason}` };
    }
    const outcome = await grade(reply);
    if (!outcome.pass)
        (0,graders_grader/* requireUnderstood */.rv)(reply, 'earlier');
    return outcome;
}
async function runGrader(grader, subject, context) {
    const type = (0,graders_grader/* requireReported */.pj)(types/* graderTypes */.J[grader.type], 'grader');
    const once = async (each) => {
        const grade = async (reply) => type.grade(grader.options, { ...each, reply }, context, grader);
        if (!grader.not)
            return type.grade(grader.options, each, context, grader);
        const outcome = await (type.readsText ? findInAllSaid(each.reply, grade) : grade(each.reply));
        const reason = outcome.pass && !grader.judged ? `${outcome.reason}, which is forbidden` : outcome.reason;
        return { ...outcome, pass: !outcome.pass, reason };
    };
    if (!grader.step)
        return once(subject);
    const steps = splitSteps(subject);
    const chosen = steps.filter(({ agent }) => grader.step === '*' || agent === grader.step);
    let outcome = {
        pass: false,
        reason: `"${grader.step}" took no step. The steps were by: ${(0,io_text/* listed */.KE)(steps.map(({ agent }) => agent)) || 'nobody'}`,
    };
    for (const step of chosen) {
        outcome = { ...(await once(step)), step: step.agent };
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
        const { pass, score, reason, step, turn } = await run(grader, subject, context);
        return {
            name: grader.name,
            pass,
            score,
            reason: pass && !grader.judged && score === undefined ? undefined : turn ? `in turn ${turn}: ${reason}` : reason,
            step,
            turn,
        };
    }
    catch (error) {
        context.failed(error, grader);
        return { name: grader.name, pass: null, reason: (0,errors/* errorMessage */.gJ)(error) };
    }
}
function ownGrades({ criteria }, graders) {
    if (!criteria)
        return [];
    const taken = new Set([trial/* COMPLETED */.eJ, ...graders.map(({ name }) => name)]);
    return Object.entries(criteria).map(([name, pass]) => ({
        name: (0,io_text/* freeName */.IL)(name, taken),
        pass,
        reason: pass ? undefined : 'the agent’s own check failed',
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
/* harmony export */   V5: () => (/* binding */ priceCalls),
/* harmony export */   Vj: () => (/* binding */ findListCost),
/* harmony export */   zP: () => (/* binding */ priceUsage)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);

/** Dollars, or null where the model's price is not known. */
async function priceUsage(usage, model, overrides) {
    if (!usage || !model)
        return null;
    const { input, output, cacheRead, cacheWrite } = usage;
    // APIs answer with the dated name of the model that was asked for.
    const price = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(overrides, model) ?? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(overrides, model.replace(/-\d{4}-?\d\d-?\d\d$/, ''));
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
/** Prices each call by itself. `model` is that of the calls that name none. */
async function priceCalls(calls, model, overrides) {
    let total = 0;
    for (const call of calls) {
        const cost = await priceUsage(call.usage, call.model ?? model, overrides);
        if (cost === null)
            return null;
        total += cost;
    }
    return total;
}
/**
 * A baseline's repeated prompts are cached by the provider and a pull request's are not, so costs are compared at list
 * price. `cost` may be the agent's own figure, which is then scaled by the discount that its usage shows.
 */
async function findListCost(calls, { model, cost }, overrides) {
    if (cost === null)
        return {};
    const priceWith = (change) => priceCalls(calls.map((call) => ({ ...call, usage: { ...call.usage, ...change(call.usage) } })), model, overrides);
    const list = await priceWith(() => ({ cacheRead: 0, cacheWrite: 0 }));
    if (calls.some(({ usage }) => usage.cacheRead + usage.cacheWrite > 0)) {
        const paid = await priceWith(() => ({}));
        return { listCost: paid && list !== null ? (cost * list) / paid : undefined, cacheable: true };
    }
    return { listCost: cost, cacheable: (await priceWith(({ input }) => ({ cacheRead: input }))) !== list || undefined };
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
        return Object.assign({ name: value.name, message: value.message }, value);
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







/** Both ways go through JSON, as with a worker, so that the function can change neither a case nor a reply that it has given. */
async function callOnCopy(code, payload, keys) {
    const copy = JSON.parse(JSON.stringify(payload));
    const used = keys && watchKeys(copy.reply, keys);
    const began = performance.now();
    const seconds = () => (performance.now() - began) / 1000;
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
    if (text.length > limits/* limits */.F.replyBytes)
        throw (0,run_command/* tooLarge */.g)('the reply');
    return { value: (0,exact_json/* tryExactJson */.PA)(text)?.[0], used: used && [...used], seconds: seconds() };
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

/***/ 86207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T$: () => (/* binding */ WorkerPool),
  aW: () => (/* binding */ interpreterAt),
  C2: () => (/* binding */ workerEnvironment)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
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
        this.address = createAddress?.();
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
        [this.line, this.bytes] = ['', 0];
        if (!returned)
            this.fail(new errors/* CallError */.RA('unusable', 'something wrote to file descriptor 3, on which replies travel.'));
        // What it printed before it answered is read in this same turn of the event loop.
        else
            setImmediate(() => this.settle?.(Object.assign(returned, { log: this.log.take() })));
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
const CORES = (0,external_node_os_.availableParallelism)();
/** Loading is bound by the processor, and one core is left for the calls that are already running. */
const STARTS_AT_ONCE = Math.max(1, CORES - 1);
/** This many start as soon as a call waits. Python starts so much faster than Node that even a short run gains by them. */
const EAGER_WORKERS = { module: 1, python: 3 };
/** A start takes longer than this, so a call that gets a used worker sooner has no need of a new one. */
const PATIENCE_MS = 20;
/** Short waits add up. After this many, another worker has time to pay for its start. */
const WAITS_PER_WORKER = 1500;
/** A call this short waits for nothing but the processor, and more workers than cores would only slow it down. */
const INSTANT_SECONDS = 0.0005;
/** Workers that have loaded one function. Each is used again, and another starts when a call is kept waiting for one. */
class WorkerPool {
    settings;
    all = new Set();
    idle = [];
    waiting = [];
    /** The workers that are kept for a conversation, by its id. */
    held = new Map();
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
        this.spare ??= new Worker(this.settings);
    }
    /** Finds out whether the function can be loaded, without calling it. */
    async check(signal) {
        this.release(await this.acquire({ seconds: LOAD_SECONDS, signal }));
    }
    /** Loading is not part of the call: it counts neither against the deadline nor in `seconds`. */
    async call(payload, cwd, deadline, watch) {
        const { holdFor } = deadline;
        const worker = (holdFor && this.held.get(holdFor)) || (await this.acquire(deadline));
        if (holdFor)
            this.held.set(holdFor, worker);
        if (worker.address)
            deadline.listenOn?.(worker.address.token);
        try {
            const returned = await worker.send({ payload, cwd, watch }, deadline);
            this.lastSeconds = returned.seconds;
            return returned;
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
            this.all.delete(worker);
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
        if (size < EAGER_WORKERS[this.settings.target.language])
            return true;
        return (size < CORES || this.lastSeconds > INSTANT_SECONDS) && ++this.waits % WAITS_PER_WORKER === 0;
    }
    release(worker) {
        if (!worker.alive)
            this.all.delete(worker);
        else if (this.waiting.length)
            this.waiting.shift()?.resolve(worker);
        else
            this.idle.push(worker);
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
        const { file, name } = this.settings.target;
        let worker;
        this.starting++;
        try {
            [worker, this.spare] = [this.spare ?? new Worker(this.settings), undefined];
            this.all.add(worker);
            const { thrown, log } = await worker.send({ file, name }, { seconds: Math.max(seconds, LOAD_SECONDS), signal });
            if (thrown)
                throw new errors/* CallError */.RA('crash', thrown.message, { log: [log, thrown.stack].filter(Boolean).join('\n') });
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
            const { log } = error instanceof errors/* CallError */.RA ? error.details : {};
            const failure = new errors/* CallError */.RA(this.hasLoaded ? 'transient' : 'fatal', `${(0,errors/* shownPath */.pS)(file)} could not be loaded: ${(0,errors/* errorMessage */.gJ)(error)}${/No module named/.test((0,errors/* errorMessage */.gJ)(error)) ? '. If that is installed in a virtual environment, set `interpreter` to its Python.' : ''}`, { log });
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

/***/ 19551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ gradeTrial)
/* harmony export */ });
/* harmony import */ var _agents_open_agent_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95176);
/* harmony import */ var _formats_messages_turns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8969);
/* harmony import */ var _graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12284);
/* harmony import */ var _graders_judging_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(300);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87333);





function createGradingContext(suite, item, diff, context, live) {
    const { signal, workers, model, retrier, overhead, stop } = context;
    return {
        cwd: live.cwd ?? (0,_agents_open_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .agentFolder */ .K)(suite),
        suiteFolder: suite.folder,
        diff,
        seconds: item.timeout ?? suite.settings.timeout,
        signal,
        workers,
        async judge(question, choice) {
            const [settings, prompt] = [(0,_graders_judging_js__WEBPACK_IMPORTED_MODULE_3__/* .requireJudge */ .VV)(suite, choice), (0,_graders_judging_js__WEBPACK_IMPORTED_MODULE_3__/* .buildJudgePrompt */ .c7)(question)];
            const deadline = { seconds: Math.max(_graders_judging_js__WEBPACK_IMPORTED_MODULE_3__/* .JUDGE_SECONDS */ .M_, suite.settings.timeout), signal };
            const completion = await retrier.call(() => model(settings, prompt, deadline));
            overhead.push(completion);
            try {
                return (0,_graders_judging_js__WEBPACK_IMPORTED_MODULE_3__/* .readVerdict */ .wk)(question, completion);
            }
            catch (error) {
                completion.discard?.();
                throw error;
            }
        },
        rerun: live.rerun ?? (() => Promise.reject(new Error('there is no agent to run again.'))),
        failed(error, { name }) {
            if (error instanceof _io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CallError */ .RA && error.fault === 'fatal')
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

/***/ 8072:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ openSession)
});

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
    findPool(target, declaredIn, interpreter) {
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

// EXTERNAL MODULE: ./src/models/prices.ts
var models_prices = __webpack_require__(50278);
;// CONCATENATED MODULE: ./src/models/model-client.ts

const createModelClient = (prices, charge, route = (call) => call()) => async (settings, prompt, deadline) => {
    // The SDK is large, and a run with only code graders never needs it.
    const { callModel } = await Promise.all(/* import() */[__webpack_require__.e(976), __webpack_require__.e(895)]).then(__webpack_require__.bind(__webpack_require__, 5895));
    const priced = await route(async (through) => {
        const completion = await callModel(settings, prompt, deadline, through);
        const pricedAs = Object.hasOwn(prices, settings.model) ? settings.model : completion.model;
        return { ...completion, cost: await (0,models_prices/* priceUsage */.zP)(completion.usage, pricedAs, prices) };
    }, deadline);
    charge(priced.paid ?? priced);
    return priced;
};

// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
;// CONCATENATED MODULE: ./src/run/budget.ts

const kinds = ['tokens', 'cost'];
/** What a run has spent, agents and judges together, against what it may. */
class Budget {
    caps;
    spent = { tokens: 0, cost: 0 };
    unmeasured = new Set();
    refused = false;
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
    /** Adds a call that completed. */
    charge(spend) {
        this.add(spend);
        this.expect(spend);
    }
    /** Notes that a trial was stopped for want of budget. */
    refuse() {
        this.refused = true;
    }
    /** What was spent, with null where a call did not report it. */
    get measured() {
        const known = (kind) => (this.unmeasured.has(kind) ? null : this.spent[kind]);
        return { tokens: known('tokens'), cost: known('cost') };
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

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
;// CONCATENATED MODULE: ./src/run/retry.ts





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
;// CONCATENATED MODULE: ./src/run/stopper.ts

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

;// CONCATENATED MODULE: ./src/run/session.ts





function openSession(suite, cancel, caps = {}, concurrency = suite.settings.concurrency) {
    const budget = new Budget(caps);
    const stopper = new Stopper(cancel, budget);
    const retrier = new Retrier(concurrency, suite.settings.retries, stopper.halted);
    const workers = new GraderWorkers(suite);
    const charge = budget.charge.bind(budget);
    const stop = stopper.stop.bind(stopper);
    return {
        budget,
        stopper,
        createContext: (calls) => ({
            signal: stopper.cancelled,
            budget,
            model: createModelClient(suite.settings.prices, charge, calls?.route),
            retrier,
            workers,
            stop,
            overhead: [],
            partial: [],
            calls,
        }),
        close: workers.close.bind(workers),
    };
}


/***/ }),

/***/ 55943:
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
const safeGrade = ({ name, pass, score, reason, step, turn }, redact) => ({
    name: redact.grade(name),
    pass,
    score,
    reason: reason && shorten(redact(reason)),
    step: redact(step),
    turn,
});
/** A holdout trial keeps its id, its status, the names of its grades and its usage. */
const withheld = (trial) => ({
    ...trial,
    error: trial.status === 'error' ? _schema_case_js__WEBPACK_IMPORTED_MODULE_3__/* .WITHHELD */ .iz : undefined,
    grades: trial.grades.map(({ name, pass }) => ({ name, pass })),
    model: undefined,
    unfaithful: trial.unfaithful && _schema_case_js__WEBPACK_IMPORTED_MODULE_3__/* .WITHHELD */ .iz,
    reply: undefined,
    diff: undefined,
    log: undefined,
});
/** Every key is written out: on this path, spreading an object costs more than the rest of the work. */
const redacted = (whole, redact) => ({
    schemaVersion: whole.schemaVersion,
    id: whole.id,
    trial: whole.trial,
    planned: whole.planned,
    status: whole.status,
    error: whole.error && shorten(redact(whole.error)),
    grades: whole.grades.map((grade) => safeGrade(grade, redact)),
    tokens: whole.tokens,
    cost: whole.cost,
    listCost: whole.listCost,
    cacheable: whole.cacheable,
    overhead: whole.overhead,
    seconds: Math.round(whole.seconds * 1000) / 1000,
    model: redact(whole.model),
    turns: whole.turns,
    endedBy: whole.endedBy,
    simulator: whole.simulator,
    unfaithful: whole.unfaithful && shorten(redact(whole.unfaithful)),
    modelCalls: whole.modelCalls,
    modelSeconds: whole.modelSeconds,
    cached: whole.cached,
    saved: whole.saved,
    missed: whole.missed,
    hash: whole.hash,
    given: whole.given,
    graders: whole.graders,
    reply: redact(whole.reply),
    diff: redact(whole.diff),
    log: redact(whole.log),
});
/** What stays in memory, and goes into results.json. */
function shortenTrial(whole) {
    const { id, trial, planned, status, error, grades, tokens, cost, listCost, cacheable, overhead, seconds, model } = whole;
    const { reply, modelCalls, modelSeconds, cached, saved, missed, turns, endedBy, simulator, unfaithful } = whole;
    const text = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(reply?.output);
    const output = text.length > _io_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.shownCharacters ? (0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text, _io_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.shownCharacters) : reply?.output;
    const tools = reply?.toolCalls?.slice(0, TOOLS_SHOWN).map(({ name }) => (0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(name, 100));
    const short = {
        id,
        trial,
        planned,
        status,
        error,
        output,
        tools,
        grades,
        tokens,
        cost,
        listCost,
        cacheable,
        overhead,
        seconds,
        model,
    };
    if (turns ?? simulator)
        Object.assign(short, { turns, endedBy, simulator, unfaithful });
    return modelCalls ? { ...short, modelCalls, modelSeconds, cached, saved, missed } : short;
}


/***/ })

};
