export const id = 547;
export const ids = [547];
export const modules = {

/***/ 17631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ CacheStore),
/* harmony export */   o: () => (/* binding */ mergeCaches)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88343);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52034);








// The cache on disk. `trials/` has one file for each trial of each case, and `texts/` the long texts that many requests share.
// A file is replaced whole, and gzip checks it when it is read, so a kill, a race or damage can only lose entries.
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    /** The request's key, and how many times the trial had already had it answered. */
    key: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    exact: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    began: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    ended: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    /** Whether its trial passed when it was stored. */
    passed: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** Only for explaining a miss. A long text is a list that holds its hash. */
    parts: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().regex(/^[0-9a-f]{32}$/)])])])),
});
const fileSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ schemaVersion: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(1), entries: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(entrySchema) });
const LONG_TEXT = 512;
const isOurs = (name) => /^[0-9a-f]{32}\.gz/.test(name);
const digest = (text) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .sc)(text).slice(0, 32);
function readCompressed(file) {
    try {
        return (0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.gunzipSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file), { maxOutputLength: _io_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .limits */ .F.dataFileBytes }).toString();
    }
    catch {
        return undefined;
    }
}
function writeCompressed(file, text) {
    const draft = `${file}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(draft, (0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.gzipSync)(text));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, file);
}
const readEntries = (file) => fileSchema.safeParse((0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .tryJson */ .MR)(readCompressed(file) ?? '')).data?.entries ?? [];
/** Of two entries with one key, the one that was live last wins. */
function writeEntries(file, all) {
    const entries = [...new Map(all.toSorted((a, b) => a.ended - b.ended).map((entry) => [entry.key, entry])).values()];
    writeCompressed(file, JSON.stringify({ schemaVersion: 1, entries }));
}
const filesIn = (folder) => ['trials', 'texts'].flatMap((kind) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, kind))
    ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, kind))
        .filter(isOurs)
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(kind, name))
    : []);
class CacheStore {
    folder;
    /** Why the cache could not be written, if it could not. The run goes on without it. */
    problem;
    storedTexts = new Set();
    oldest;
    constructor(folder, maxAgeDays) {
        this.folder = folder;
        this.oldest = Date.now() - maxAgeDays * _io_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .DAY_MS */ .s;
    }
    read(name) {
        return readEntries(this.trialFile(name)).filter(({ ended }) => ended > this.oldest && ended < Date.now() + _io_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .DAY_MS */ .s);
    }
    /** Reads the file again first, as another run may have added to it. */
    update(name, added, dropped) {
        this.attempt(() => {
            writeEntries(this.trialFile(name), [...this.read(name).filter(({ key }) => !dropped.has(key)), ...added]);
        });
    }
    storeParts(parts) {
        return parts.map(([where, text]) => {
            if (text.length < LONG_TEXT)
                return [where, text];
            const hash = digest(text);
            if (this.storedTexts.size < this.storedTexts.add(hash).size)
                this.attempt(() => {
                    writeCompressed((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, 'texts', `${hash}.gz`), text);
                });
            return [where, [hash]];
        });
    }
    /** Gives nothing where a text has been lost. */
    readParts({ parts }) {
        const read = parts.map(([where, text]) => [
            where,
            typeof text === 'string' ? text : readCompressed((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, 'texts', `${text[0]}.gz`)),
        ]);
        return read.every(([, text]) => text !== undefined) ? read : undefined;
    }
    /** Deletes the files that have expired, and then the oldest until the rest are within the size limit. */
    prune() {
        this.attempt(() => {
            const files = filesIn(this.folder)
                .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, name))
                .flatMap((file) => {
                const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file, { throwIfNoEntry: false });
                return found ? [{ file, size: found.size, written: found.mtimeMs }] : [];
            });
            let total = 0;
            for (const { file, size, written } of files.sort((a, b) => b.written - a.written))
                if ((total += size) > _io_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .limits */ .F.callCacheBytes || written < this.oldest)
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(file, { force: true });
        });
    }
    trialFile({ id, trial }) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, 'trials', `${digest(JSON.stringify([id, trial]))}.gz`);
    }
    attempt(work) {
        try {
            work();
        }
        catch (error) {
            this.problem ??= (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorMessage */ .gJ)(error);
        }
    }
}
/** Adds the entries of one cache folder to another. */
function mergeCaches(from, into) {
    for (const name of filesIn(from)) {
        const [source, target] = [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(from, name), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(into, name)];
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(target))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.cpSync)(source, target, { preserveTimestamps: true });
        else {
            const written = new Date(Math.max((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(source).mtimeMs, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(target).mtimeMs));
            if (name.startsWith('trials') && !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(source).equals((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(target)))
                writeEntries(target, [source, target].flatMap(readEntries));
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(target, written, written);
        }
    }
}


/***/ }),

/***/ 69547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Gateway: () => (/* binding */ Gateway)
});

// EXTERNAL MODULE: ./src/cache/store.ts
var store = __webpack_require__(17631);
// EXTERNAL MODULE: ./src/formats/messages/read-message.ts
var read_message = __webpack_require__(50487);
// EXTERNAL MODULE: ./src/formats/model-request.ts
var model_request = __webpack_require__(44465);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/exact-json.ts
var exact_json = __webpack_require__(29998);
// EXTERNAL MODULE: ./src/io/json.ts
var io_json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/io/secret-names.ts
var secret_names = __webpack_require__(31811);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/formats/event-stream.ts
var event_stream = __webpack_require__(78677);
// EXTERNAL MODULE: ./src/formats/failure.ts
var failure = __webpack_require__(47730);
// EXTERNAL MODULE: ./src/formats/unpack.ts
var unpack = __webpack_require__(3012);
// EXTERNAL MODULE: ./src/formats/usage.ts
var formats_usage = __webpack_require__(19555);
;// CONCATENATED MODULE: ./src/formats/model-response.ts












const unread = (what) => ({ pieces: [], unread: what });
const failed = (more) => ({ pieces: [], usage: [], ...more });
function parseResponse(text, streamed) {
    const value = streamed ? (0,event_stream/* parseEvents */.PH)(text) : (0,exact_json/* tryExactJson */.PA)(text);
    if ((0,io_json/* tooDeep */.DI)(value))
        return undefined;
    // Gemini streams a JSON list unless it is asked for events.
    if (Array.isArray(value))
        return (0,event_stream/* joinEvents */.uQ)(value);
    if (!(0,io_json/* isObject */.Gv)(value))
        return undefined;
    (0,event_stream/* throwReportedError */.cK)(value);
    return (0,unpack/* readResponse */.Uk)(value);
}
function readAnswer(request, { headers, text = '', ending }) {
    const streamed = (0,io_json/* asText */.e1)(headers['content-type']).includes('event-stream') || (0,event_stream/* looksLikeEvents */.fp)(text);
    const cut = unread('a model response that was cut off');
    let response;
    try {
        response = parseResponse(text, streamed);
    }
    catch (error) {
        if (ending === 'hung up')
            return cut;
        // An error inside a response with status 200 is the provider's, whatever it is called.
        if (error instanceof errors/* CallError */.RA && error.fault !== 'unusable')
            return { ...cut, outage: error.fault === 'crash' ? new errors/* CallError */.RA('transient', error.message) : error };
    }
    if (typeof response !== 'object')
        return ending === 'hung up' ? cut : unread('a model response in no known format');
    const pieces = response.messages.flatMap((message) => (0,read_message/* readMessage */.H)(message).pieces);
    const usage = (0,formats_usage/* usageByCall */.Ju)(response.usage);
    return {
        pieces,
        usage: usage.length ? usage : undefined,
        model: (0,io_json/* asText */.e1)(response.model ?? '') || (0,model_request/* requestedModel */.cf)(request),
        // Clients hang up once they have a stream's last event.
        whole: ending === 'complete' || /\[DONE\]|"message_stop"|"response\.completed"/.test(text),
        unread: pieces.find((piece) => piece.kind === 'unknown')?.what,
    };
}
function readEmbedding(request, text = '') {
    const value = (0,io_json/* tryJson */.MR)(text);
    const whole = (0,io_json/* isObject */.Gv)(value) && !value.error;
    return { pieces: [], usage: (0,formats_usage/* usageByCall */.Ju)((0,io_json/* valueAt */.fK)(value, 'usage')), model: (0,model_request/* requestedModel */.cf)(request), whole };
}
function readModelResponse(request, received) {
    const { kind, upstream } = request;
    const { status = 0, ending, headers } = received;
    if (kind === 'other')
        return failed({});
    if (status >= 400) {
        const body = (0,secret_names/* hideSecrets */.s0)(received.text ?? '', (0,model_request/* requestSecrets */.pN)(request));
        const message = `${upstream.host} answered ${status}: ${(0,io_text/* clip */.$Q)(body, limits/* limits */.F.reasonCharacters)}`;
        const error = (0,failure/* classify */.L)({ message, status, body, headers: headers });
        return failed(error.fault === 'crash' ? { refused: true } : { outage: error });
    }
    const reading = kind === 'embedding'
        ? readEmbedding(request, received.text)
        : kind === 'unknown'
            ? unread(`a call to ${(0,io_text/* clip */.$Q)(request.path.replace(/\?.*/s, ''), 60)}, whose protocol the gateway does not read`)
            : status >= 300
                ? unread('a model call that was redirected')
                : received.text === undefined
                    ? unread('a model response that is too large, or compressed in an unknown way')
                    : readAnswer(request, received);
    if (ending !== 'broken' || reading.whole)
        return reading;
    const outage = new errors/* CallError */.RA('transient', `the connection to ${upstream.host} failed: ${received.problem ?? ''}`);
    return status ? { ...reading, outage } : failed({ outage });
}

// EXTERNAL MODULE: ./src/cache/key.ts
var cache_key = __webpack_require__(25877);
// EXTERNAL MODULE: ./src/cache/misses.ts
var misses = __webpack_require__(51460);
;// CONCATENATED MODULE: ./src/cache/trial-cache.ts






/** What one trial reads from the cache and adds to it. Nothing is written until the trial has ended. */
class TrialCache {
    store;
    name;
    settings;
    /** How the first request that missed differs from the one that was stored. */
    missed;
    entries;
    hasMissed = false;
    claims = new Map();
    added = new Map();
    dropped = new Set();
    constructor(store, name, settings) {
        this.store = store;
        this.name = name;
        this.settings = settings;
    }
    /** A request that a trial makes twice is two samples, and has two entries. Gives nothing for one that is never cached. */
    claim(request) {
        const keys = (0,cache_key/* keyRequest */.nB)(request, this.settings.ignore);
        if (!keys)
            return undefined;
        let times = 0;
        while (this.claims.has(`${keys.key} ${times}`))
            times++;
        const key = `${keys.key} ${times}`;
        this.entries ??= new Map(this.settings.reads ? this.store.read(this.name).map((entry) => [entry.key, entry]) : []);
        const claim = { key, exact: keys.exact, stored: this.entries.get(key) };
        if (!claim.stored && !this.hasMissed) {
            this.hasMissed = true;
            if (!times && this.entries.size)
                this.missed = this.explain(request, [...this.entries.values()]);
        }
        this.claims.set(key, claim);
        return claim;
    }
    /** Gives up the place of a request that got no answer, so that the client's own retry takes it. */
    release(claim) {
        if (this.claims.get(claim.key) === claim)
            this.claims.delete(claim.key);
    }
    fill({ key, exact }, request, response) {
        // A stream may split a secret over several events, so what the model said is looked at too.
        const said = readModelResponse(request, {
            status: 200,
            headers: { 'content-type': response.type },
            text: response.body,
            ending: 'complete',
        }).pieces;
        const text = `${response.body}\n${(0,read_message/* joinText */._)(said)}\n${JSON.stringify(said)}`;
        if (this.redact(text, request) !== text)
            return;
        this.added.set(key, { key, exact, ...response, parts: this.store.storeParts(this.describe(request)) });
    }
    drop(claims) {
        for (const claim of claims) {
            this.release(claim);
            this.added.delete(claim.key);
            if (claim.stored && this.entries?.delete(claim.key))
                this.dropped.add(claim.key);
        }
    }
    /** Whether an answer was taken for a request that differs in ignored text, from a trial that passed. */
    get usedMaskedPass() {
        return [...this.claims.values()].some(({ exact, stored }) => stored?.passed && stored.exact !== exact);
    }
    get keys() {
        return [...this.claims.keys()];
    }
    commit(passed) {
        if (!this.settings.writes || this.added.size + this.dropped.size === 0)
            return;
        this.store.update(this.name, Array.from(this.added.values(), (entry) => ({ ...entry, passed })), this.dropped);
    }
    redact(text, request) {
        return (0,secret_names/* hideSecrets */.s0)(this.settings.redact(text), (0,model_request/* requestSecrets */.pN)(request));
    }
    describe(request) {
        return (0,misses/* describeRequest */.Ng)(request).map(([where, text]) => [where, this.redact(text, request)]);
    }
    explain(request, entries) {
        const unused = entries.filter(({ key }) => !this.claims.has(key)).sort((a, b) => b.ended - a.ended);
        return (0,misses/* explainMiss */.gL)(this.describe(request), unused.map((entry) => this.store.readParts(entry)).filter((parts) => parts !== undefined), this.settings.ignore);
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
;// CONCATENATED MODULE: ./src/gateway/body.ts


/** A copy of the bytes that go by, which is given up past the limit. */
class BodyCopy {
    chunks = [];
    size = 0;
    get tooLarge() {
        return this.size > limits/* limits */.F.gatewayBodyBytes;
    }
    add(chunk) {
        if (!this.tooLarge)
            this.chunks.push(chunk);
        this.size += chunk.length;
    }
    get bytes() {
        return this.tooLarge ? undefined : Buffer.concat(this.chunks);
    }
}
/** A request's whole body, or past the limit a stream of it. */
async function receiveBody(incoming) {
    const copy = new BodyCopy();
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
        copy.add(chunk);
        if (copy.tooLarge)
            break;
    }
    async function* whole() {
        yield* copy.chunks;
        yield* incoming;
    }
    return copy.bytes ?? external_node_stream_.Readable.from(whole());
}

// EXTERNAL MODULE: ./src/gateway/call-log.ts
var call_log = __webpack_require__(75627);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(24371);
// EXTERNAL MODULE: ./src/formats/compressed-body.ts
var compressed_body = __webpack_require__(43984);
;// CONCATENATED MODULE: ./src/gateway/forward.ts






const usesProxy = () => Object.entries(process.env).some(([name, value]) => /^(https?|all)_proxy$/i.test(name) && value);
/** A model may think for many minutes, so only the trial's own timeout applies. */
const createDispatcher = () => new (usesProxy() ? undici.EnvHttpProxyAgent : undici.Agent)({ headersTimeout: 0, bodyTimeout: 0 });
/** These describe one connection, and not the message. */
const hopByHop = /^(host|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|http2-settings)$/;
const endToEnd = (headers) => Object.fromEntries(Object.entries(headers).filter(([name]) => !hopByHop.test(name)));
function credentialsIn({ username, password }) {
    const pair = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64');
    return username || password ? { authorization: `Basic ${pair}` } : {};
}
/** Passes a request on, and its response back chunk by chunk. A connection that the upstream breaks is broken for the client too. */
async function forward(dispatcher, { method, upstream, path, headers }, body, outgoing) {
    const hangUp = new AbortController();
    const { signal } = hangUp;
    const cancel = () => {
        hangUp.abort();
    };
    if (outgoing.destroyed)
        cancel();
    outgoing.once('close', cancel);
    const copy = new BodyCopy();
    const received = { headers: {}, ending: 'complete' };
    try {
        const response = await dispatcher.request({
            origin: upstream.origin,
            path,
            method: method,
            headers: { ...credentialsIn(upstream), ...endToEnd(headers) },
            body,
            signal,
        });
        Object.assign(received, { status: response.statusCode, headers: response.headers });
        outgoing.writeHead(response.statusCode, endToEnd(response.headers));
        if (!response.body.readableLength)
            outgoing.flushHeaders();
        for await (const chunk of response.body) {
            copy.add(chunk);
            if (!outgoing.write(chunk))
                await (0,external_node_events_.once)(outgoing, 'drain', { signal });
        }
        outgoing.end();
    }
    catch (error) {
        Object.assign(received, {
            ending: signal.aborted ? 'hung up' : 'broken',
            problem: (0,errors/* errorMessage */.gJ)(error) || (0,io_json/* asText */.e1)((0,io_json/* valueAt */.fK)(error, 'code')),
        });
        outgoing.socket?.destroySoon();
    }
    outgoing.off('close', cancel);
    const { bytes } = copy;
    return { ...received, text: bytes && (0,compressed_body/* decodeBody */.V)(bytes, received.headers['content-encoding']) };
}

// EXTERNAL MODULE: ./src/models/prices.ts
var models_prices = __webpack_require__(50278);
;// CONCATENATED MODULE: ./src/gateway/relay.ts







/** The body suits every vendor's client, and none tries a 402 again. */
function refuse(outgoing, status, message) {
    outgoing
        .writeHead(status, { 'content-type': 'application/json', 'x-should-retry': 'false' })
        .end(JSON.stringify({ type: 'error', error: { type: 'agent_evals_gateway', code: status, message } }));
}
function replay({ type, body }, outgoing) {
    const headers = { 'content-type': type };
    outgoing.writeHead(200, headers).end(body);
    return { status: 200, headers, text: body, ending: 'complete' };
}
/** Gives the reason why a live call may not be made, if there is one. */
function findRefusal(log, { cacheOnly }) {
    if (cacheOnly) {
        log.neededModel = true;
        return call_log/* NOT_CACHED */.Tt;
    }
    if (!log.meter?.isSpent)
        return undefined;
    const reason = 'the budget was spent in the middle of this trial.';
    log.meter.refuse();
    log.overBudget.abort(new errors/* CallError */.RA('unusable', reason));
    return reason;
}
async function measure({ usage, model }, request, prices) {
    if (!usage)
        return { tokens: null, cost: null, model };
    const asked = (0,model_request/* requestedModel */.cf)(request) ?? '';
    const pricedAs = Object.hasOwn(prices, asked) ? asked : model;
    const tokens = usage.reduce((total, each) => total + each.usage.input + each.usage.output, 0);
    for (const each of usage)
        each.model = pricedAs;
    return { tokens, cost: await (0,models_prices/* priceCalls */.V5)(usage, pricedAs, prices), model };
}
async function relay(request, body, outgoing, log, settings) {
    const began = (0,call_log/* now */.tB)();
    for (const key of (0,model_request/* requestSecrets */.pN)(request))
        settings.keys.add(key);
    const claim = log.cache?.claim(request);
    const hit = claim?.stored;
    if (claim)
        log.claims.push(claim);
    await log.charged;
    const refusal = hit ? undefined : findRefusal(log, settings);
    if (refusal) {
        if (claim)
            log.cache?.release(claim);
        refuse(outgoing, 402, refusal);
        return;
    }
    const json = request.kind === 'generation' ? request.body?.json : undefined;
    const sent = json ? log.novelties.take((0,model_request/* requestMessages */.QG)(json)) : [];
    const received = hit ? replay(hit, outgoing) : await forward(settings.dispatcher, request, body, outgoing);
    if (request.kind === 'other')
        return;
    const span = { began, ended: (0,call_log/* now */.tB)() };
    const reading = readModelResponse(request, received);
    const tools = json ? (0,model_request/* offeredTools */.hT)(json) : [];
    for (const [name] of tools)
        settings.offered.add(name);
    if (claim && !hit) {
        if (reading.whole && received.text)
            log.cache?.fill(claim, request, {
                ...span,
                type: (0,io_json/* asText */.e1)(received.headers['content-type'] ?? 'application/json'),
                body: received.text,
            });
        else
            log.cache?.release(claim);
    }
    const recording = measure(reading, request, settings.prices).then((spend) => {
        if (!hit)
            log.meter?.add(spend);
        log.calls.push({
            ...reading,
            ...spend,
            ...span,
            kind: request.kind,
            sent,
            offeredTools: tools.length > 0,
            cached: hit && { began: hit.began, ended: hit.ended },
        });
    });
    log.charged = Promise.all([log.charged, recording]).then(() => undefined);
    await recording;
}

// EXTERNAL MODULE: ./src/gateway/upstreams.ts
var gateway_upstreams = __webpack_require__(58172);
;// CONCATENATED MODULE: ./src/gateway/server.ts









const HOST = '127.0.0.1';
const PLACEHOLDER_KEY = 'no-key-needed-for-cached-calls';
/** The loopback server that stands between agents and their models for the length of a run. */
class GatewayServer {
    upstreams;
    /** Charged for the calls that belong to no trial, such as those made while an agent loads. */
    meter;
    strays = 0;
    entrances = new Map();
    settings;
    server = (0,external_node_http_.createServer)({ requestTimeout: 0, keepAliveTimeout: 0, maxHeaderSize: 1 << 17 }, (incoming, outgoing) => {
        this.serve(incoming, outgoing).catch(() => outgoing.destroy());
    });
    origin = '';
    constructor(upstreams, settings) {
        this.upstreams = upstreams;
        this.settings = { ...settings, dispatcher: createDispatcher() };
    }
    async listen() {
        await (0,external_node_events_.once)(this.server.listen(0, HOST), 'listening');
        this.origin = `http://${HOST}:${this.server.address().port}`;
    }
    /** A new address, whose random token ties the calls that arrive on it to one process. */
    createAddress(upstreams = this.upstreams) {
        const token = (0,external_node_crypto_.randomBytes)(16).toString('hex');
        this.entrances.set(token, { upstreams });
        const env = Object.fromEntries([...upstreams].map(([name, { url }]) => [name, `${this.origin}/${token}/${name}${(0,gateway_upstreams/* basePath */.Jp)(url)}`]));
        if (usesProxy())
            env.NO_PROXY = env.no_proxy = [process.env.no_proxy || process.env.NO_PROXY, HOST].filter(Boolean).join(',');
        // Clients refuse to start without a key, even if they never need it.
        if (this.settings.cacheOnly)
            for (const name of (0,gateway_upstreams/* keyVariables */.jr)(upstreams))
                if (!process.env[name])
                    env[name] = PLACEHOLDER_KEY;
        return { token, env, close: () => this.entrances.delete(token) };
    }
    /** Sends an address's calls to a log, until the function that it returns is called. */
    attach(token, log) {
        const entrance = this.entrances.get(token);
        if (entrance)
            entrance.log = log;
        return () => {
            if (entrance?.log === log)
                entrance.log = undefined;
        };
    }
    close() {
        this.server.close().closeAllConnections();
        void this.settings.dispatcher.destroy();
    }
    async serve(incoming, outgoing) {
        const [, token = '', name = '', rest = ''] = /^\/(\w+)\/(\w+)(\/.*)?$/s.exec(incoming.url ?? '') ?? [];
        const entrance = this.entrances.get(token);
        const upstream = entrance?.upstreams.get(name)?.url;
        if (!entrance || !upstream) {
            refuse(outgoing, 403, 'This is not an address that agent-evals gave out.');
            return;
        }
        // Azure's client for JavaScript prefers OPENAI_BASE_URL to its own endpoint, and its key must not go to OpenAI.
        if (name.startsWith('OPENAI_') && entrance.upstreams.get(name)?.isDefault && /[?&]api-version=/.test(rest)) {
            refuse(outgoing, 401, 'This call is meant for Azure. Set OPENAI_BASE_URL to your Azure endpoint followed by /openai.');
            return;
        }
        // Clients that try a WebSocket first fall back to HTTP on this status.
        if (/websocket/i.test(incoming.headers.upgrade ?? '')) {
            refuse(outgoing, 426, 'The gateway of agent-evals speaks HTTP only.');
            return;
        }
        const isStray = !entrance.log;
        const log = entrance.log ?? new call_log/* CallLog */.zj(this.meter);
        const head = {
            method: incoming.method ?? 'GET',
            upstream,
            path: (0,gateway_upstreams/* upstreamPath */.lF)(name, upstream, rest || '/'),
            headers: incoming.headers,
        };
        const call = receiveBody(incoming).then((body) => {
            const request = (0,model_request/* readModelRequest */.bM)(head, Buffer.isBuffer(body) ? body : undefined);
            if (isStray && request.kind === 'generation')
                this.strays++;
            return relay(request, body, outgoing, log, this.settings);
        });
        await log.track(call, outgoing);
    }
}

// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/gateway/evidence.ts
var evidence = __webpack_require__(75481);
;// CONCATENATED MODULE: ./src/gateway/trial-calls.ts




/** The model calls of one trial: the agent's in every try, and its judges'. */
class TrialCalls {
    server;
    meter;
    cache;
    agentLogs = [];
    ownLogs = [];
    savings = [];
    constructor(server, meter, cache) {
        this.server = server;
        this.meter = meter;
        this.cache = cache;
    }
    get logs() {
        return [...this.agentLogs, ...this.ownLogs];
    }
    /** Starts the log of one try of the agent. `listenOn` is told the token of the process that serves it. */
    watchAgent() {
        const log = new call_log/* CallLog */.zj(this.meter, this.cache);
        let detach;
        this.agentLogs.push(log);
        return {
            log,
            listenOn: (token) => (detach = this.server.attach(token, log)),
            finish() {
                detach?.();
                return log.finish();
            },
        };
    }
    /** Notes how much of what a try counts came from the cache, and gives the rest. */
    settle(counted, log) {
        const saved = (0,evidence/* findSaving */.o7)(counted, log.calls);
        if (saved)
            this.savings.push(saved);
        return (0,trial/* lessSaved */.vo)(counted, saved);
    }
    /** Sends one call of our own model client through the gateway. The client prices it, so the gateway does not charge it. */
    route = async (call, deadline) => {
        const log = new call_log/* CallLog */.zj(undefined, this.cache);
        this.ownLogs.push(log);
        const send = async (url, request) => {
            const { origin, pathname, search } = new URL(url);
            const address = this.server.createAddress(new Map([['MODEL', { url: new URL(origin), isDefault: false }]]));
            this.server.attach(address.token, log);
            return fetch(`${address.env.MODEL ?? ''}${pathname}${search}`, request).finally(address.close);
        };
        try {
            const completion = await call(send).finally(() => log.finish());
            const seconds = completion.seconds + log.cachedSeconds;
            if (seconds > deadline.seconds && log.cachedSeconds)
                throw (0,errors/* timedOut */.iU)(deadline.seconds);
            return { ...completion, seconds, paid: this.settle(completion, log), discard: log.discard.bind(log) };
        }
        catch (error) {
            log.discard();
            throw log.neededModel ? new errors/* CallError */.RA('unusable', call_log/* NOT_CACHED */.Tt) : error;
        }
    };
    get ranAgent() {
        return this.agentLogs.length > 0;
    }
    get sawAgent() {
        return this.agentLogs.some(({ calls, neededModel }) => calls.length > 0 || neededModel);
    }
    get neededModel() {
        return this.logs.some((log) => log.neededModel);
    }
    /** A live call that is refused after a cached one may refer to something that the provider has since forgotten. */
    get refusedAfterHit() {
        const calls = this.agentLogs.flatMap((log) => log.calls);
        const firstHit = calls.findIndex(({ cached }) => cached);
        return firstHit >= 0 && calls.slice(firstHit).some(({ refused }) => refused);
    }
    discard() {
        for (const log of this.logs)
            log.discard();
    }
    /** What was really paid for the calls that the gateway saw. */
    get liveSpend() {
        return (0,trial/* totalSpend */.JD)(this.logs.flatMap(({ live }) => live));
    }
    summarise() {
        const calls = this.logs.flatMap((log) => log.calls);
        const cached = calls.filter((call) => call.cached).length;
        const ofAgent = this.agentLogs.flatMap((log) => log.calls.map((call) => call.cached ?? call));
        return {
            modelCalls: { live: calls.length - cached, cached },
            modelSeconds: ofAgent.length ? Number((0,call_log/* secondsCovered */.M3)(ofAgent).toFixed(3)) : undefined,
            cached: (cached > 0 && cached === calls.length && !this.neededModel) || undefined,
            saved: this.savings.length ? (0,trial/* totalSpend */.JD)(this.savings) : undefined,
            missed: this.cache?.missed,
        };
    }
}

;// CONCATENATED MODULE: ./src/gateway/gateway.ts






/** The gateway and the call cache of one run. */
class Gateway {
    options;
    server;
    /** The name of every tool that a request has offered. */
    offered = new Set();
    /** The cases that asked for a model when none could be called. */
    needKey = new Set();
    /** For each case that failed, the cache keys of its first trial that did. */
    failures = new Map();
    /** Whether an agent's call came through. It is unknown until an agent has run. */
    sawAgent;
    keys = new Set();
    store;
    ignore;
    constructor(settings, upstreams, prices, options) {
        this.options = options;
        this.server = new GatewayServer(upstreams, {
            prices,
            cacheOnly: this.cacheOnly,
            offered: this.offered,
            keys: this.keys,
        });
        this.store = new store/* CacheStore */.E(options.cacheDir, settings.maxAge);
        this.ignore = settings.ignore.map((pattern) => new RegExp(pattern, 'g'));
    }
    get cacheOnly() {
        return this.options.cache === 'only';
    }
    /** With `live`, nothing is read from the cache. A holdout's calls are neither read nor stored. */
    openTrial({ id, bank }, trial, meter, live = false) {
        const { cache: mode, redact } = this.options;
        const reads = mode !== 'refresh' && !live;
        const cache = mode === 'off' || bank === 'holdout'
            ? undefined
            : new TrialCache(this.store, { id, trial }, { reads, writes: mode !== 'only', ignore: this.ignore, redact });
        return new TrialCalls(this.server, meter, cache);
    }
    /** Redacts the keys that only the gateway has seen, such as those that the agent reads from a file. */
    hideKeys(value) {
        const unknown = [...this.keys].filter((key) => key !== PLACEHOLDER_KEY && this.options.redact(key) === key);
        return unknown.length ? (0,io_json/* mapStrings */.to)(value, (text) => (0,secret_names/* hideSecrets */.s0)(text, unknown)) : value;
    }
    /** Why the cache could not be written, if it could not. */
    get cacheProblem() {
        return this.store.problem;
    }
    close() {
        this.server.close();
        if (['auto', 'refresh'].includes(this.options.cache))
            this.store.prune();
    }
}


/***/ })

};
