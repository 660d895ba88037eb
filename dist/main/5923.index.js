export const id = 5923;
export const ids = [5923];
export const modules = {

/***/ 35923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  McpConnection: () => (/* binding */ McpConnection)
});

// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/src-CwK0oHtt.mjs
var src_CwK0oHtt = __webpack_require__(73750);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/index.mjs
var dist = __webpack_require__(82993);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/public-CN4qhfnu.mjs + 3 modules
var public_CN4qhfnu = __webpack_require__(77562);
// EXTERNAL MODULE: ./src/formats/failure.ts
var failure = __webpack_require__(47730);
// EXTERNAL MODULE: ./src/formats/thrown.ts
var thrown = __webpack_require__(80064);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/models/no-timeouts.ts
var no_timeouts = __webpack_require__(96660);
// EXTERNAL MODULE: ./src/process/deadline.ts
var process_deadline = __webpack_require__(18597);
// EXTERNAL MODULE: ./src/process/log.ts
var process_log = __webpack_require__(23499);
// EXTERNAL MODULE: ./src/schema/results.ts
var results = __webpack_require__(86485);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/process/environment.ts
var environment = __webpack_require__(69304);
// EXTERNAL MODULE: ./src/process/tree.ts
var tree = __webpack_require__(30361);
;// CONCATENATED MODULE: ./src/agents/tools/mcp-process.ts






/** How long output is waited for after an exit, should a process that left the group hold the pipes open. */
const DRAIN_MS = 200;
/**
 * An MCP server's process, as the client's transport. The SDK's own would leave the server's children running, and the
 * server too if we were killed, and it skips what it cannot read.
 */
class McpProcess {
    command;
    launch;
    onclose;
    onmessage;
    /** What it did, if it broke the connection itself. */
    failure;
    child;
    closed = false;
    unread = '';
    constructor(command, launch) {
        this.command = command;
        this.launch = launch;
    }
    start() {
        const { cwd, env, log } = this.launch;
        const [file = '', ...args] = (0,json/* asList */.DD)(this.command);
        const child = (0,tree/* startTree */.PW)(file, args, {
            cwd,
            env: (0,environment/* childEnvironment */.Q)({ PYTHONUNBUFFERED: '1', PYTHONDONTWRITEBYTECODE: '1', ...env }),
            shell: typeof this.command === 'string',
        });
        this.child = child;
        log.follow(child.stderr);
        child.stdin?.on('error', () => undefined);
        child.stdout?.setEncoding('utf8').on('data', this.read.bind(this));
        child.on('error', (error) => {
            this.end(new errors/* CallError */.RA('crash', `could not be run (${error.code ?? error.message})`));
        });
        child.once('exit', (code, signal) => {
            const fault = code === tree/* TEMPORARY_FAILURE */.jf || (0,tree/* wasTerminated */.Nl)(code, signal) ? 'transient' : 'crash';
            const end = this.end.bind(this, new errors/* CallError */.RA(fault, (0,tree/* describeExit */.KE)(code, signal)));
            child.once('close', end);
            setTimeout(end, DRAIN_MS).unref();
        });
        return Promise.resolve();
    }
    send(message) {
        if (this.closed)
            return Promise.reject(new Error('it has ended'));
        this.child?.stdin?.write(`${JSON.stringify(message)}\n`);
        return Promise.resolve();
    }
    close() {
        this.end();
        return Promise.resolve();
    }
    read(chunk) {
        const [first = '', ...others] = chunk.split('\n');
        const lines = [this.unread + first, ...others];
        this.unread = lines.pop() ?? '';
        for (const line of lines)
            if (line.trim() && !this.closed)
                this.take(line);
        if (this.unread.length > limits/* limits */.F.replyBytes)
            this.end(new errors/* CallError */.RA('crash', `sent a message that is over the limit of ${limits/* limits */.F.replyBytes / limits.MB} MB`));
    }
    take(line) {
        let message;
        try {
            message = (0,src_CwK0oHtt.d)(line);
        }
        catch {
            // A word that was cut is dropped: half a secret could not be redacted.
            const start = JSON.stringify(line.length > 200 ? line.slice(0, 200).replace(/\S*$/, '…') : line);
            this.end(new errors/* CallError */.RA('crash', `printed ${start} on stdout, which is only for MCP messages (log to stderr)`));
            return;
        }
        this.onmessage?.(message);
    }
    end(failure) {
        if (this.closed)
            return;
        this.closed = true;
        this.failure = failure;
        if (this.child)
            (0,tree/* killTree */.TP)(this.child);
        for (const stream of this.child?.stdio ?? [])
            stream?.destroy();
        this.onclose?.();
    }
}

;// CONCATENATED MODULE: ./src/agents/tools/mcp-connection.ts










function describePart(part) {
    if (part.type === 'text')
        return part.text;
    if (part.type === 'resource_link')
        return JSON.stringify(part);
    if (part.type !== 'resource')
        return `[${part.type}: ${part.mimeType}]`;
    return 'text' in part.resource ? part.resource.text : `[resource: ${part.resource.uri}]`;
}
function readResult({ content, structuredContent, isError }) {
    const text = content.map(describePart).join('\n');
    if (isError)
        return { error: text || 'The tool failed.' };
    return { result: content.length ? text : (structuredContent ?? '') };
}
/** Our own deadline bounds each request, so the client's is set out of its way. */
const timeout = 2 * limits/* limits */.F.timeoutSeconds * 1000;
/** The official client, connected to one MCP server. */
class McpConnection {
    target;
    launch;
    client;
    transport;
    closed = false;
    constructor(target, launch) {
        this.target = target;
        this.launch = launch;
    }
    /** Set once the server has ended, or has broken the protocol. */
    get failure() {
        return this.transport instanceof McpProcess ? this.transport.failure : undefined;
    }
    get alive() {
        return !this.closed && !this.failure;
    }
    /** Connects, and gives the server's tools. */
    open(deadline) {
        return this.within(deadline, 'before it listed its tools', async () => {
            // An older server may exit, or stay silent, when it is asked for its versions. So a process is asked only once it
            // has refused the older handshake.
            const client = await this.connect('url' in this.target ? 'auto' : 'legacy').catch((error) => {
                if (!(error instanceof src_CwK0oHtt.ct) || this.closed)
                    throw error;
                return this.connect('auto');
            });
            const { tools } = await client.listTools(undefined, { timeout });
            return tools.map(({ name, description, inputSchema }) => ({ name, description, parameters: inputSchema }));
        });
    }
    call(name, args, deadline) {
        return this.within(deadline, `during a call of \`${name}\``, async () => {
            try {
                if (!this.client)
                    throw new Error('it is not connected');
                return readResult(await this.client.callTool({ name, arguments: args }, { timeout }));
            }
            catch (error) {
                // Some servers answer with an error of the protocol when a handler throws, or the arguments are wrong.
                if (error instanceof src_CwK0oHtt.ct)
                    return { error: error.message };
                throw error;
            }
        });
    }
    /** Words a failure, with what the server has printed. */
    explain({ fault, message, details }, when) {
        const log = this.launch.log.take();
        const problem = `the MCP server \`${this.target.label}\` ${message} ${when}${(0,process_log/* excerpt */.K)(log) || '.'}`;
        return new errors/* CallError */.RA(fault, problem, { ...details, log });
    }
    close() {
        this.closed = true;
        this.transport?.close().catch(() => undefined);
    }
    async connect(mode) {
        const { target, launch } = this;
        void this.transport?.close();
        this.transport =
            'command' in target
                ? new McpProcess(target.command, launch)
                : new dist/* StreamableHTTPClientTransport */.jS(target.url, { requestInit: { ...no_timeouts/* noTimeouts */.c, headers: target.headers } });
        this.client = new public_CN4qhfnu.t({ name: 'agent-evals', version: results/* HARNESS_VERSION */.CM }, { versionNegotiation: { mode }, logger: {} });
        await this.client.connect(this.transport, { timeout });
        return this.client;
    }
    /** A server whose request was given up may still be working on it, so any failure ends the connection. */
    async within(deadline, when, work) {
        deadline.signal.throwIfAborted();
        let unwatch;
        const late = new Promise((_, reject) => {
            unwatch = (0,process_deadline/* watch */.w)(deadline, () => {
                const seconds = Number(deadline.seconds.toFixed(1));
                reject(new errors/* CallError */.RA('crash', `gave no answer for ${seconds} s`, { timedOut: true }));
            });
        });
        try {
            return await Promise.race([work(), late]);
        }
        catch (error) {
            this.close();
            deadline.signal.throwIfAborted();
            if (this.failure)
                throw this.explain(this.failure, when);
            if (error instanceof errors/* CallError */.RA)
                throw this.explain(error, when);
            const { fault, message, details } = (0,failure/* classify */.L8)((0,thrown/* describeThrown */.Y)(error));
            // A server that has restarted answers 404 to the sessions that it had.
            throw this.explain(new errors/* CallError */.RA(details.status === 404 ? 'transient' : fault, `failed (${message})`, details), when);
        }
        finally {
            unwatch?.();
        }
    }
}


/***/ }),

/***/ 96660:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ noTimeouts)
/* harmony export */ });
/** Where Node's `fetch` keeps its dispatcher. Version 8 of undici changed the interface, and the key with it. */
const key = Symbol.for(`undici.globalDispatcher.${parseInt(process.versions.undici ?? '0') >= 8 ? 2 : 1}`);
const dispatcher = {
    dispatch: (options, handler) => Reflect.get(globalThis, key).dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
};
/**
 * Options for `fetch`, which otherwise gives up after 300 s of silence, whatever the suite's `timeout` says. The request
 * still goes through the process's own dispatcher, and so through its proxy.
 */
const noTimeouts = { dispatcher };


/***/ }),

/***/ 62952:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A$: () => (/* binding */ datasetRef),
/* harmony export */   F5: () => (/* binding */ roundScore),
/* harmony export */   FU: () => (/* binding */ failedTrials),
/* harmony export */   NB: () => (/* binding */ entriesById),
/* harmony export */   Oo: () => (/* binding */ entrySchema),
/* harmony export */   P8: () => (/* binding */ smallestUsage),
/* harmony export */   d2: () => (/* binding */ baselineSchema),
/* harmony export */   oK: () => (/* binding */ revisionsSchema),
/* harmony export */   om: () => (/* binding */ THIN_TRIALS),
/* harmony export */   q4: () => (/* binding */ BASELINE_FORMAT),
/* harmony export */   qd: () => (/* binding */ metrics),
/* harmony export */   rW: () => (/* binding */ entryKeys),
/* harmony export */   z0: () => (/* binding */ dependenciesSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64377);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85827);


const metrics = ['tokens', 'cost', 'seconds'];
/** Zero has no logarithm, and below these a difference is of no account. */
const smallestUsage = { tokens: 1, cost: 1e-6, seconds: 0.01 };
/** A file has one number where both means are the same. Format 1 has the pair as the gate uses it. */
function means(metric) {
    const logarithm = (value) => Math.log(Math.max(value, smallestUsage[metric]));
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().transform((mean) => [mean, logarithm(mean)]),
        zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ mean: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), geometricMean: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() })
            .transform(({ mean, geometricMean }) => [mean, logarithm(geometricMean)]),
        zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()]),
    ])
        .optional();
}
const trialsByGrade = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive()));
const roundScore = (score) => Number(score.toFixed(4));
const scoreRecord = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    mean: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    not: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe('The grader has `not`, so a lower score is better.'),
    each: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()).min(1).describe('The trials’ own scores, oldest first.'),
})
    .refine(({ mean, each }) => Math.abs(mean - each.reduce((total, score) => total + score, 0) / each.length) < 0.001, {
    error: '`mean` is not the mean of `each`, as after an edit by hand; record the case again',
});
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    passed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0),
    trials: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(),
    failed: trialsByGrade.optional().describe('For each grade, the trials in which it failed.'),
    ungraded: trialsByGrade.optional().describe('For each grade, the trials in which it gave no verdict.'),
    scores: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), scoreRecord).optional().describe('For each grade that has a score.'),
    category: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    bank: _case_js__WEBPACK_IMPORTED_MODULE_0__/* .bank */ .rE.optional(),
    tags: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    quick: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    critical: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    tools: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional().describe('The tool path of a passing trial.'),
    toolErrors: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ called: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(), erred: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive()).min(1).optional() }))
        .optional()
        .describe('For each tool that a `calls` check names, how many trials called it, and those in which it erred.'),
    offeredTools: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe('Whether any trial offered a tool through the gateway.'),
    offered: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional().describe('The tools that the model was offered in each trial that passed.'),
    tokens: means('tokens'),
    cost: means('cost'),
    listCost: means('cost').describe('The cost before the provider’s discount for cached prompts.'),
    seconds: means('seconds'),
    overhead: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable(), cost: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable() }).optional(),
    conversations: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ reviewed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(), discarded: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0) })
        .optional()
        .describe('With a simulated user, and with the trials that ended in an error.'),
    graders: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('Each grade’s name, and the hash of its definition.'),
    optional: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    safety: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    hash: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('Changes when the case is edited.'),
    given: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('A hash of what the agent is given. An entry from format 1 has none.'),
    origin: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ run: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), agent: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })
        .optional()
        .describe('Where it was recorded apart from the rest.'),
})
    .refine((entry) => entry.passed === entry.trials - failedTrials(entry).size, {
    error: '`passed`, `trials` and `failed` do not add up, as after an edit by hand; record the case again',
});
const entryKeys = Object.keys(entrySchema.shape);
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
const dependenciesSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    image: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('The runner’s image, where the CI system names it.'),
    lockfiles: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('The hash of each lockfile, by its path in the repository.'),
});
const BASELINE_FORMAT = 2;
const baselineSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz([1, BASELINE_FORMAT]),
    suite: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    passRate: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    recordedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$({ offset: true }),
    commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    dataset: datasetRef,
    revisions: revisionsSchema,
    dependencies: dependenciesSchema.optional(),
    runs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
        .optional()
        .describe('The ids of the runs whose trials it holds, so that none is counted twice.'),
    cases: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(entrySchema)
        .refine((cases) => new Set(cases.map(({ id }) => id)).size === cases.length, 'a case stands twice, as after a bad merge'),
});
const entriesById = (baseline) => new Map(baseline?.cases.map((entry) => [entry.id, entry]));
/** A baseline with fewer trials of a case than this cannot prove most breaks. */
const THIN_TRIALS = 5;


/***/ }),

/***/ 81699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oq: () => (/* binding */ calibrationSchema),
/* harmony export */   XA: () => (/* binding */ countAnswers),
/* harmony export */   fI: () => (/* binding */ judgeAgreementSchema),
/* harmony export */   gw: () => (/* binding */ CALIBRATION_FILE),
/* harmony export */   nK: () => (/* binding */ LOWEST_KAPPA),
/* harmony export */   uX: () => (/* binding */ nameJudges)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85827);


const CALIBRATION_FILE = 'calibration.json';
/** Under this, a judge agrees with people little more than chance would have it. */
const LOWEST_KAPPA = 0.4;
const tally = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0);
/** `tp`: both passed it. `fp`: the judge passed what the label fails. */
const confusionSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ tp: tally, fp: tally, fn: tally, tn: tally });
const savedJudgeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    /** More than one where the labels named no judge, and were compared with the verdict of all together. */
    graders: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).min(1),
    date: _case_js__WEBPACK_IMPORTED_MODULE_0__/* .isoDate */ ._$,
    confusion: confusionSchema,
    /** What was measured. A grader that a case declares is given with that case. */
    definitions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ grader: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), case: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), hash: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })),
    /** Hashes of the labelled answers on which the judge agreed, and of those on which it did not. */
    agreed: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    disagreed: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    checksum: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
/** calibration.json. It holds names, counts and hashes, and no text of any case or answer. */
const calibrationSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ schemaVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1), judges: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(savedJudgeSchema) });
const known = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable();
const agreementSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    confusion: confusionSchema,
    agreement: known,
    kappa: known,
    interval: zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()]).nullable().describe('The 95% interval of kappa.'),
    missedFailures: known.describe('The share of the answers that people failed which the judge passed.'),
    failedPasses: known.describe('The share of the answers that people passed which the judge failed.'),
});
const judgeAgreementSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    graders: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    date: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    changed: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('The judge’s rubric, threshold or model is not the one that was measured.'),
    ...agreementSchema.shape,
});
const countAnswers = ({ tp, fp, fn, tn }) => tp + fp + fn + tn;
const nameJudges = ({ graders }) => graders.map((name) => `\`${name}\``).join(' and ');


/***/ }),

/***/ 20789:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ batchSchema),
/* harmony export */   Id: () => (/* binding */ provisionalFileSchema),
/* harmony export */   _c: () => (/* binding */ PROVISIONAL_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64377);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62952);


const PROVISIONAL_FILE = 'provisional.json';
const provisionalEntrySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    entry: _baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .entrySchema */ .Oo,
    over: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('A hash of the recorded entry that it adds to, if the case had one.'),
});
/** The provisional entries that one run made. */
const batchSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    run: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    madeAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .refine((text) => zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$({ offset: true }).safeParse(text).success, 'is not a date and time'),
    commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    carriedAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable().describe('The descendant of `commit` whose run last carried it forward.'),
    revisions: _baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .revisionsSchema */ .oK,
    entries: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(provisionalEntrySchema),
});
const provisionalFileSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ schemaVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1), batches: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(batchSchema) });


/***/ }),

/***/ 86485:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ findingSchema),
/* harmony export */   CM: () => (/* binding */ HARNESS_VERSION),
/* harmony export */   Il: () => (/* binding */ runKind),
/* harmony export */   d5: () => (/* binding */ auditSchema),
/* harmony export */   hS: () => (/* binding */ exitCodes),
/* harmony export */   sy: () => (/* binding */ resultsSchema),
/* harmony export */   vn: () => (/* binding */ countPasses)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62952);
/* harmony import */ var _calibration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81699);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85827);
/* harmony import */ var _provisional_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20789);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49419);






const HARNESS_VERSION = '1.0.0';
const verdictSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['fail', 'error', 'tradeoff', 'inconclusive', 'pass', 'skipped']);
const exitCodes = {
    fail: 1,
    error: 2,
    tradeoff: 1,
    inconclusive: 0,
    pass: 0,
    skipped: 0,
};
const findingSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    rule: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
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
        'inherited',
        'simulator',
        'score',
        'untested',
    ]),
    level: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['fail', 'error', 'warn']),
    subject: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    scope: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['case', 'category', 'criterion', 'holdout', 'suite'])
        .optional()
        .describe('What kind of thing the subject is.'),
    message: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    unproven: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('This finding makes the verdict inconclusive.'),
    file: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional(),
});
const interval = zod__WEBPACK_IMPORTED_MODULE_5__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig()]);
const known = zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().nullable();
const ratesSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    cases: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    passRate: known,
    interval: interval.nullable(),
    baselineRate: known,
    compared: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ cases: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), passRate: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), change: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), interval })
        .optional()
        .describe('This run on the cases and graders that baselineRate stands for.'),
    floor: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional(),
    tolerance: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional(),
});
const scoresSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    score: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional().describe('The mean score. With baselineScore, both are over the same cases.'),
    baselineScore: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional(),
    scoredCases: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional().describe('How many cases the scores are of.'),
    lowerIsBetter: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('The scores are of graders with `not`.'),
    scoreTolerance: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional(),
});
const summarySchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    ...ratesSchema.shape,
    trials: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().describe('Planned trials that ran.'),
    missingTrials: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().describe('Planned trials that did not run. They count as not passed.'),
    extraTrials: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    errors: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    passAtK: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig()),
    passHatK: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig()),
    tokens: known,
    cost: known,
    ..._trial_js__WEBPACK_IMPORTED_MODULE_4__/* .cacheFigures */ .Gh,
    simulator: _trial_js__WEBPACK_IMPORTED_MODULE_4__/* .simulatorSchema */ .Y0
        .extend({ errorRate: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().describe('The share that was discarded or failed.') })
        .optional(),
    weightedRate: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional(),
    detectableDrop: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional(),
    guarded: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ recorded: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), provisional: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), unguarded: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr() })
        .optional()
        .describe('The gated cases that ran, by the kind of entry that guards them.'),
});
const change = zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['broke', 'suspect', 'flaky', 'fixed', 'same', 'new', 'edited', 'not-run']);
const counts = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ passed: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), trials: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr() });
const caseResultSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    category: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    change,
    bank: _case_js__WEBPACK_IMPORTED_MODULE_2__/* .bank */ .rE,
    tags: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional(),
    group: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional().describe('A hash that the cases of one `group` share.'),
    quick: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    critical: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    quarantined: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    hidden: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('A holdout case whose content is withheld.'),
    file: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional(),
    input: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    baseline: counts
        .extend({
        tools: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional(),
        control: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('The counts are the control’s, which replaced the baseline’s.'),
        graders: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional().describe('Where the counts are of only some graders, their names.'),
    })
        .optional(),
    uncompared: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional().describe('Graders that are new since the baseline.'),
    offered: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional().describe('The tools that the model was offered in each trial that passed.'),
    hash: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    given: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    graders: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_2__/* .graderRef */ .l5),
    trials: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .trialSchema */ .WI),
});
const auditSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['passed', 'failed', 'not run']),
    date: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    faults: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional(),
    warnings: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional(),
    commands: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('False after `--no-commands`.'),
});
const usageChange = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ baseline: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), now: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() }).optional();
const blameSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    case: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    outcome: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['found', 'elsewhere', 'undecided']),
    changes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .cacheMissSchema */ .gK.extend({
        moved: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
        file: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        line: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional(),
    })),
    passed: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().describe('How many of `trials` passed with those changes undone.'),
    trials: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional().describe('Why it is undecided.'),
});
const resultsSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(1),
    verdict: verdictSchema,
    suite: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }),
    findings: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(findingSchema),
    improvements: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    regressions: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), blamed: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY() }))
        .optional()
        .describe('The cases to look at, the gravest first. Those that are blamed make the run red.'),
    summary: summarySchema,
    categories: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), summarySchema),
    tags: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), summarySchema).optional(),
    criteria: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), ratesSchema.extend(scoresSchema.shape)),
    banks: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), summarySchema).optional(),
    judges: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_calibration_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeAgreementSchema */ .fI)
        .optional()
        .describe('How well judges agreed with labels, from calibration.json.'),
    pairConsistency: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional(),
    routing: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ tp: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), fp: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), fn: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), tn: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), precision: known, recall: known }))
        .optional(),
    usage: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ tokens: usageChange, cost: usageChange, seconds: usageChange })
        .optional()
        .describe('The agent’s means per trial, over the compared cases.'),
    dataset: _baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .datasetRef */ .A$
        .extend({
        frozen: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['matches', 'drifted', 'no']),
        banks: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()),
        cutoff: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        sampling: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        audit: auditSchema.optional().describe('What `check` found for this very dataset, in this checkout.'),
        reviewed: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional().describe('How many cases have `provenance.reviewed`.'),
        revealed: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional().describe('How many holdout cases have been revealed.'),
        excluded: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })),
    })
        .optional(),
    baseline: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ source: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(), recordedAt: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), ageDays: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr() })
        .optional(),
    accepted: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), from: counts.optional(), to: counts.optional() }))
        .optional()
        .describe('With the accept label: what the pull request’s baseline moves against the base branch’s.'),
    cacheMisses: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .cacheMissSchema */ .gK.extend({ cases: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr() }))
        .optional()
        .describe('What the model saw differently, and in how many cases.'),
    control: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ baseline: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), cases: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()) })
        .optional()
        .describe('With --as-control: a hash of the baseline, and the cases whose trials can replace its entries.'),
    provisional: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_provisional_js__WEBPACK_IMPORTED_MODULE_3__/* .batchSchema */ .AN)
        .optional()
        .describe('With --as-control: the provisional entries so far, by the run that made them, oldest first.'),
    blame: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(blameSchema).optional().describe('With --blame: what broke each broken case.'),
    tools: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ called: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), checked: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr() }))
        .optional()
        .describe('For each tool that was offered, how many cases called it, and how many have a grader that names it.'),
    regraded: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        from: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        flips: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), trial: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), grade: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), from: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().nullable(), to: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY() })),
        notRedone: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })),
    })
        .optional()
        .describe('After `regrade`: the grades that changed, and the cases that could not be graded again.'),
    revisions: _baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .revisionsSchema */ .oK.optional(),
    dependencies: _baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .dependenciesSchema */ .z0.optional(),
    run: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        command: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['run', 'baseline']),
        mode: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        provisional: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('The thresholds have `provisional` on.'),
        subset: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        shard: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        variant: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        compared: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('The run is one side of a comparison, and is not gated.'),
        commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
        uncommitted: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('With --as-control: outside CI, it ran with uncommitted edits.'),
        control: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional().describe('What was given as --control, in a run that is not a control itself.'),
        startedAt: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        seconds: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
        complete: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().describe('False when the run was cut short or never began.'),
        reusedTrials: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        notes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    }),
    cases: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(caseResultSchema),
});
/** A shard of either command only gathers trials. Whoever joins the shards gates or records them. */
const runKind = ({ command, shard, compared, }) => (compared ? 'variant' : shard ? 'shard' : command === 'baseline' ? 'baseline' : 'gate');
const countPasses = ({ trials }) => trials.filter(({ status }) => status === 'pass').length;


/***/ })

};
