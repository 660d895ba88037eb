export const id = 3975;
export const ids = [3975];
export const modules = {

/***/ 17631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EA: () => (/* binding */ CacheStore),
/* harmony export */   o$: () => (/* binding */ mergeCaches),
/* harmony export */   y6: () => (/* binding */ listCacheFiles)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(73382);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88343);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52034);









const entrySchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(2),
    /** The texts that `ignore` masked in its request. */
    masked: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    hadKey: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** Set where the body is not text. */
    encoding: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz('base64').optional(),
    head: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr(), headers: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()) }).optional(),
    /** Milliseconds from the request to the headers, and then to each event. */
    pace: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig()),
    /** For telling what has changed. A long text is a list that holds its hash. */
    parts: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().regex(/^[0-9a-f]{32}$/)])])])),
});
const LONG_TEXT = 512;
const digest = (text) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .sc)(text).slice(0, 32);
const writeName = ({ key, position, began, ended, ofAgent, toService, passed }) => `${[key, position, Math.round(began), Math.round(ended), toService ? 's' : ofAgent ? 'a' : 'o', passed ? 'p' : 'n'].join('_')}.gz`;
function readName(folder, name) {
    const [, key, position, began, ended, role, result] = /^([\w-]+)_(\d+)_(\d+)_(\d+)_([aso])_([pn])\.gz$/.exec(name) ?? [];
    if (!key)
        return [];
    const numbers = { position: Number(position), began: Number(began), ended: Number(ended) };
    return [
        {
            key,
            ...numbers,
            ofAgent: role !== 'o',
            toService: role === 's',
            passed: result === 'p',
            files: [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)],
        },
    ];
}
function readCompressed(file = '') {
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
/** Our own files in a cache folder, by their paths in it. */
const listCacheFiles = (folder) => (0,tinyglobby__WEBPACK_IMPORTED_MODULE_8__/* .globSync */ .AZ)('{trials,texts,references}/**', { cwd: folder }).filter((path) => /^\w+\/[0-9a-f]{32}(\.gz|\/)/.test(path));
/** Whether a path from `listCacheFiles` says what the default branch asks, which only its own runs may do. */
const isReference = (path) => path.startsWith('references/');
class CacheStore {
    folder;
    /** Why the cache could not be written, if it could not. The run goes on without it. */
    problem;
    hasNewAnswers = false;
    storedTexts = new Set();
    oldest;
    constructor(folder, maxAgeDays) {
        this.folder = folder;
        this.oldest = Date.now() - maxAgeDays * _io_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .DAY_MS */ .s;
    }
    /** A trial's answers that have not expired, the newest first. Of two with one key, the one that was live last wins. */
    list(name) {
        const folder = this.trialFolder(name);
        const all = ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder) : [])
            .flatMap((file) => readName(folder, file))
            .filter(({ ended }) => ended > this.oldest && ended < Date.now() + _io_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .DAY_MS */ .s)
            .sort((a, b) => b.ended - a.ended || Number(b.passed) - Number(a.passed));
        return [...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(all, ({ key }) => key).values()].flatMap((versions) => versions.slice(0, 1).map((newest) => ({ ...newest, files: versions.flatMap(({ files }) => files) })));
    }
    read({ files: [file] }) {
        return entrySchema.safeParse((0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .tryJson */ .MR)(readCompressed(file) ?? '')).data;
    }
    /** Gives nothing where the answer, or one of its request's texts, has been lost. */
    readParts(listed) {
        const read = this.read(listed)?.parts.map(([where, text]) => [
            where,
            typeof text === 'string' ? text : readCompressed(this.textFile(text[0])),
        ]);
        return read?.every(([, text]) => text !== undefined) ? read : undefined;
    }
    write(name, entryName, entry) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.trialFolder(name), writeName(entryName));
        this.hasNewAnswers = true;
        this.attempt(() => {
            const parts = entry.parts.map(([where, text]) => [where, text.length < LONG_TEXT ? text : [this.share(text)]]);
            writeCompressed(file, JSON.stringify({ schemaVersion: 2, ...entry, parts }));
        });
        return { ...entryName, files: [file] };
    }
    markPassed(listed) {
        const [file = ''] = listed.files;
        this.attempt(() => {
            // Another run may have replaced it.
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(file, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), writeName({ ...listed, passed: true })));
        });
    }
    remove({ files }) {
        this.attempt(() => {
            for (const file of files)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(file, { force: true });
        });
    }
    /** The texts of a suite's reference files that have not expired, the newest first. A damaged one has none. */
    readReferences(suite) {
        return this.listReferences(suite)
            .filter(({ written }) => written > this.oldest && written < Date.now() + _io_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .DAY_MS */ .s)
            .map(({ file }) => readCompressed(file));
    }
    replaceReferences(suite, text) {
        this.attempt(() => {
            const replaced = this.listReferences(suite);
            writeCompressed((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.referenceFolder(suite), `${Date.now()}_${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.gz`), text);
            for (const { file } of replaced)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(file, { force: true });
        });
    }
    /** Deletes the files that have expired, and then the oldest until the rest are within the size limit. */
    prune() {
        this.attempt(() => {
            const files = listCacheFiles(this.folder)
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
    listReferences(suite) {
        return (0,tinyglobby__WEBPACK_IMPORTED_MODULE_8__/* .globSync */ .AZ)('*.gz', { cwd: this.referenceFolder(suite) })
            .map((name) => ({ file: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.referenceFolder(suite), name), written: parseInt(name) || 0 }))
            .sort((a, b) => b.written - a.written);
    }
    referenceFolder(suite) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, 'references', digest(suite));
    }
    share(text) {
        const hash = digest(text);
        if (!this.storedTexts.has(hash))
            writeCompressed(this.textFile(hash), text);
        this.storedTexts.add(hash);
        return hash;
    }
    textFile(hash) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, 'texts', `${hash}.gz`);
    }
    trialFolder({ id, trial }) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, 'trials', digest(JSON.stringify([id, trial])));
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
/** Adds the files of one cache folder to another. Files of one name are the same, and the younger is kept. */
function mergeCaches(from, into, { references = true } = {}) {
    for (const name of listCacheFiles(from).filter((path) => references || !isReference(path))) {
        const source = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(from, name);
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(into, name);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(source).mtimeMs > ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(target, { throwIfNoEntry: false })?.mtimeMs ?? 0))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.cpSync)(source, target, { preserveTimestamps: true });
    }
}


/***/ }),

/***/ 6362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ parseAmazonEvents),
/* harmony export */   z: () => (/* binding */ splitFrames)
/* harmony export */ });
/* harmony import */ var _smithy_eventstream_codec__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37788);
/* harmony import */ var _io_exact_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29998);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);



// AWS streams are binary: `application/vnd.amazon.eventstream`.
/** It is in no format, so a stream that holds it is not understood. */
const DAMAGED = 'a damaged frame';
const toText = (bytes) => Buffer.from(bytes).toString();
const codec = new _smithy_eventstream_codec__WEBPACK_IMPORTED_MODULE_2__/* .EventStreamCodec */ .BF(toText, (text) => Buffer.from(text));
/** Each frame starts with its own length. The last holds whatever is left, whole or not. */
function splitFrames(bytes) {
    const frames = [];
    for (let rest = bytes; rest.length;) {
        const length = (rest.length >= 4 && rest.readUInt32BE()) || rest.length;
        frames.push(rest.subarray(0, length));
        rest = rest.subarray(length);
    }
    return frames;
}
function readFrame(frame) {
    const { headers, body } = codec.decode(frame);
    const header = (name) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(headers[`:${name}`]?.value ?? '');
    const payload = (0,_io_exact_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryExactJson */ .PA)(toText(body));
    if (header('message-type') !== 'event') {
        const type = header('exception-type') || header('error-code');
        return { error: { type, message: `${type}: ${(0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(payload, 'message') ?? header('error-message'))}` } };
    }
    if (payload === undefined)
        return DAMAGED;
    if (header('event-type') !== 'chunk')
        return { [header('event-type')]: payload };
    return (0,_io_exact_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryExactJson */ .PA)(Buffer.from((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(payload, 'bytes')), 'base64').toString()) ?? DAMAGED;
}
/** Converse's events as AWS's clients give them, and InvokeModel's as the model wrote them. */
const parseAmazonEvents = (bytes) => splitFrames(bytes).map((frame) => {
    try {
        return readFrame(frame);
    }
    catch {
        return DAMAGED;
    }
});


/***/ }),

/***/ 87170:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ readModelResponse)
});

// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/exact-json.ts
var exact_json = __webpack_require__(29998);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/io/secret-names.ts
var secret_names = __webpack_require__(31811);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/formats/amazon-events.ts
var amazon_events = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/formats/usage.ts
var formats_usage = __webpack_require__(19555);
;// CONCATENATED MODULE: ./src/formats/bedrock-counts.ts


// Bedrock counts the tokens of every model itself, whatever the model's own body looks like.
const METRICS = 'amazon-bedrock-invocationMetrics';
function countsInHeaders(headers) {
    const count = (name) => Number(headers[`x-amzn-bedrock-${name}-token-count`] || NaN);
    return {
        inputTokenCount: count('input'),
        outputTokenCount: count('output'),
        cacheReadInputTokenCount: count('cache-read-input'),
        cacheWriteInputTokenCount: count('cache-write-input'),
    };
}
/** `value` is the body, or its events. A prompt that a guardrail stopped has no count, as it reached no model. */
function findBedrockUsage(headers, value) {
    const events = (0,json/* objectsIn */.Qv)([value].flat());
    const usage = (0,formats_usage/* usageByCall */.Ju)(events.map((event) => event[METRICS]).findLast(json/* isObject */.Gv) ?? countsInHeaders(headers));
    if (usage.length)
        return usage;
    return events.some((event) => event['amazon-bedrock-guardrailAction'] === 'INTERVENED') ? [] : undefined;
}
/** Whether the last of a stream's events has come, which is the one with its counts. */
const endsBedrockStream = (events) => (0,json/* objectsIn */.Qv)(events).some((event) => METRICS in event) ||
    ((0,json/* objectsIn */.Qv)(events).some((event) => event.messageStop) && 'metadata' in ((0,json/* objectsIn */.Qv)(events).at(-1) ?? {}));

// EXTERNAL MODULE: ./src/formats/credentials.ts
var credentials = __webpack_require__(42026);
// EXTERNAL MODULE: ./src/formats/event-stream.ts
var event_stream = __webpack_require__(78677);
// EXTERNAL MODULE: ./src/formats/failure.ts
var formats_failure = __webpack_require__(47730);
// EXTERNAL MODULE: ./src/formats/messages/format.ts
var format = __webpack_require__(91310);
// EXTERNAL MODULE: ./src/formats/messages/read-message.ts
var read_message = __webpack_require__(50487);
// EXTERNAL MODULE: ./src/formats/model-paths.ts
var model_paths = __webpack_require__(36488);
// EXTERNAL MODULE: ./src/formats/model-request.ts
var model_request = __webpack_require__(44465);
// EXTERNAL MODULE: ./src/formats/service.ts
var service = __webpack_require__(26471);
// EXTERNAL MODULE: ./src/formats/unpack.ts
var unpack = __webpack_require__(3012);
;// CONCATENATED MODULE: ./src/formats/model-response.ts


















const unread = (what) => ({ pieces: [], unread: what });
const failed = (more) => ({ pieces: [], usage: [], ...more });
const CUT_OFF = 'a model response that was cut off';
const NO_FORMAT = 'a model response in no known format';
/** Bedrock's price depends on the id that was asked for, such as `global.…`, which the model's own body leaves out. */
function findModel(request, answered) {
    const id = (0,model_paths/* findBedrockModel */.Zo)(request.path);
    return id && !id.startsWith('arn:') ? id : (0,json/* asText */.e1)(answered ?? '') || (0,model_request/* requestedModel */.cf)(request);
}
function readPieces(request, response) {
    const pieces = response.messages
        .map(read_message/* readMessage */.H)
        .flatMap((message) => (message.role === 'user' ? [] : message.pieces));
    const usage = (0,formats_usage/* usageByCall */.Ju)(response.usage);
    return {
        pieces,
        usage: usage.length ? usage : undefined,
        model: findModel(request, response.model),
        unread: pieces.find((piece) => piece.kind === 'unknown')?.what,
    };
}
/** A filter's block is an answer. Any other error is the provider's own, unless it says that the request was at fault. */
function blame(failure) {
    if ((0,formats_failure/* isFiltered */.s4)(failure))
        return {};
    const error = (0,formats_failure/* classify */.L8)(failure);
    if (error.fault !== 'crash')
        return { outage: error };
    return (0,formats_failure/* blamesRequest */.Ak)(failure) ? { refused: true } : { outage: new errors/* CallError */.RA('transient', error.message) };
}
/** An error inside a response with status 200. What came before it may hold a call. */
function readFailed(request, value, failure) {
    const blamed = blame({ ...failure, message: (0,secret_names/* hideSecrets */.s0)(failure.message, (0,credentials/* requestSecrets */.pN)(request)) });
    if (blamed.outage && Array.isArray(value))
        return { ...unread(CUT_OFF), ...blamed };
    const response = Array.isArray(value) ? (0,event_stream/* joinFailedEvents */.D9)((0,json/* objectsIn */.Qv)(value)) : (0,unpack/* readResponse */.Uk)(value);
    const rest = (0,json/* objectsIn */.Qv)([value].flat()).map((event) => ({ ...event, error: undefined }));
    const before = response ? readPieces(request, response) : (0,format/* mayHoldCall */.lV)(rest) ? unread(NO_FORMAT) : failed({});
    const saidNothing = before.pieces.every((piece) => piece.kind === 'text' && !piece.text);
    return { ...before, usage: before.usage ?? (saidNothing ? [] : undefined), ...blamed };
}
function readValue(request, value, { text = '', ending }) {
    const failure = (0,json/* objectsIn */.Qv)([value].flat()).map(event_stream/* reportedFailure */.G0).find(Boolean);
    if (failure)
        return readFailed(request, value, failure);
    let response;
    try {
        response = Array.isArray(value) ? (0,event_stream/* joinEvents */.uQ)(value) : (0,unpack/* readResponse */.Uk)(value);
    }
    catch (error) {
        if (ending !== 'hung up' && error instanceof errors/* CallError */.RA && error.fault !== 'unusable')
            return { ...unread(CUT_OFF), outage: error };
    }
    if (typeof response !== 'object')
        return unread(ending === 'hung up' ? CUT_OFF : NO_FORMAT);
    // Clients hang up once they have a stream's last event.
    const whole = ending === 'complete' ||
        endsBedrockStream(value) ||
        /\[DONE\]|"message_stop"|"(response|interaction)\.completed"/.test(text);
    return { ...readPieces(request, response), whole };
}
/** The id and status of a response or an interaction, as its last event gives them. */
function findState(value) {
    const states = Array.isArray(value) ? (0,json/* objectsIn */.Qv)(value).map((event) => event.response ?? event.interaction) : [value];
    const last = (0,json/* objectsIn */.Qv)(states).at(-1);
    return typeof last?.id === 'string' && typeof last.status === 'string' ? last : undefined;
}
function parseBody({ headers, text = '', bytes }) {
    const type = (0,json/* asText */.e1)(headers['content-type']);
    if (bytes && type.includes('amazon.eventstream'))
        return (0,amazon_events/* parseAmazonEvents */.f)(bytes);
    // Gemini streams a JSON list unless it is asked for events.
    return type.includes('event-stream') || (0,event_stream/* looksLikeEvents */.fp)(text) ? (0,event_stream/* parseEvents */.PH)(text) : (0,exact_json/* tryExactJson */.PA)(text);
}
function readAnswer(request, received) {
    const { headers, ending } = received;
    const value = parseBody(received);
    if ((0,json/* tooDeep */.DI)(value) || !((0,json/* isObject */.Gv)(value) || Array.isArray(value)))
        return unread(ending === 'hung up' ? CUT_OFF : NO_FORMAT);
    const read = readValue(request, value, received);
    const counted = read.usage ? undefined : findBedrockUsage(headers, value);
    const reading = counted ? { ...read, usage: counted, model: read.model ?? (0,model_request/* requestedModel */.cf)(request) } : read;
    const state = findState(value);
    if (!state)
        return reading;
    const going = ['queued', 'in_progress', 'cancelled'].includes((0,json/* asText */.e1)(state.status));
    const stored = { id: (0,json/* asText */.e1)(state.id), ended: !going, fetched: (0,model_request/* isFollowUp */.j9)(request) };
    // A stream that stops early has been read as such.
    if (!going || (Array.isArray(value) && !reading.whole))
        return { ...reading, stored };
    // Its usage is counted when it has ended.
    return {
        pieces: reading.pieces,
        usage: [],
        unread: 'a background response that was never fetched to its end',
        stored,
    };
}
/** Vertex counts each text by itself. */
const countPredictions = (value) => (0,json/* objectsIn */.Qv)((0,json/* valueAt */.fK)(value, 'predictions')).map((each) => ({
    input: (0,json/* valueAt */.fK)(each, 'embeddings.statistics.token_count'),
}));
function readEmbedding(request, { text = '', headers }) {
    const value = (0,json/* tryJson */.MR)(text);
    const failure = (0,json/* isObject */.Gv)(value) ? (0,event_stream/* reportedFailure */.G0)(value) : undefined;
    if ((0,json/* isObject */.Gv)(value) && failure)
        return readFailed(request, value, failure);
    const stated = (0,json/* valueAt */.fK)(value, 'usage') ?? (0,json/* valueAt */.fK)(value, 'usageMetadata') ?? countPredictions(value);
    const usage = findBedrockUsage(headers, value) ?? (0,formats_usage/* usageByCall */.Ju)(stated);
    // On Azure, the request names only a deployment.
    const model = findModel(request, request.path.startsWith('/openai/') ? (0,json/* valueAt */.fK)(value, 'model') : undefined);
    return { pieces: [], usage, model, whole: (0,json/* isObject */.Gv)(value) };
}
function readModelResponse(request, received) {
    const { kind, upstream } = request;
    const { status = 0, ending, headers } = received;
    if (kind === 'other')
        return failed({});
    if (kind === 'service')
        return (0,service/* readServiceResponse */.re)(request, received);
    if (kind === 'lookup')
        return failed({
            whole: status === 200 && ending === 'complete' && !(0,json/* valueAt */.fK)((0,json/* tryJson */.MR)(received.text ?? ''), 'error'),
        });
    if (status >= 400) {
        const body = (0,secret_names/* hideSecrets */.s0)(received.text ?? '', (0,credentials/* requestSecrets */.pN)(request));
        const message = `${upstream.host} answered ${status}: ${(0,io_text/* clip */.$Q)(body, limits/* limits */.F.reasonCharacters)}`;
        return failed(blame({ message, status, body, headers: headers }));
    }
    const reading = kind === 'embedding'
        ? readEmbedding(request, received)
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


/***/ }),

/***/ 26471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ readServiceRequest),
/* harmony export */   nN: () => (/* binding */ toHttpRequest),
/* harmony export */   re: () => (/* binding */ readServiceResponse)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67497);
/* harmony import */ var _binary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67999);
/* harmony import */ var _compressed_body_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43984);
/* harmony import */ var _http_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94134);






// Requests to a host that is no model: a search, a payment provider, an MCP server.
const KEPT_CHARACTERS = 100_000;
/** `bytes` is absent where the body is too large. It is then not cached, and neither is one that is not text. */
function readServiceRequest(head, bytes) {
    const text = bytes && (0,_compressed_body_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeBody */ .V)(bytes, head.headers['content-encoding']);
    if (text === undefined || text.includes('\uFFFD'))
        return { ...head, kind: 'service' };
    const body = (0,_http_request_js__WEBPACK_IMPORTED_MODULE_5__/* .readRequestBody */ .CX)(text, head.headers['content-type']);
    return { ...head, kind: 'service', body: { text, json: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(body) ? (0,_binary_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutBinary */ .i)(body) : {} } };
}
function toHttpRequest({ method, upstream, path, body }) {
    const parsed = body && Object.keys(body.json).length > 0;
    const text = body ? (0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(body.text, KEPT_CHARACTERS) : '[not text, or too large]';
    return { method, url: upstream.origin + path, body: parsed ? body.json : text === '{}' ? {} : text || undefined };
}
/** An answer that turns on the caller's key, or on the moment, is not `whole`, so it is not cached. */
function readServiceResponse({ upstream }, { status = 0, ending, problem }) {
    const failure = ending === 'broken'
        ? `the connection to ${upstream.host} failed: ${problem ?? ''}`
        : status === 429 || status >= 500
            ? `${upstream.host} answered ${status}.`
            : undefined;
    const whole = !failure && ending === 'complete' && ![206, 304, 401, 402, 403, 407, 408].includes(status);
    return { pieces: [], usage: [], whole, outage: failure ? new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('transient', failure) : undefined };
}


/***/ }),

/***/ 28304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ BodyCopy),
/* harmony export */   u: () => (/* binding */ receiveBody)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52034);


/** A copy of the bytes that go by, which is given up past the limit. */
class BodyCopy {
    chunks = [];
    size = 0;
    get tooLarge() {
        return this.size > _io_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.gatewayBodyBytes;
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
    return copy.bytes ?? node_stream__WEBPACK_IMPORTED_MODULE_0__.Readable.from(whole());
}


/***/ }),

/***/ 73975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Gateway: () => (/* binding */ Gateway)
});

// EXTERNAL MODULE: ./src/cache/keep.ts
var keep = __webpack_require__(64113);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 1 modules
var array = __webpack_require__(88965);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
;// CONCATENATED MODULE: ./src/cache/masking.ts


// `ignore` is for text that a program makes, such as today's date. Text that stands in the repository was written by
// somebody, so a difference in it is an edit, whatever pattern it matches.
const SHOWN_CHARACTERS = 120;
/** A shorter number, such as a day of the month, stands somewhere in every repository. */
const distinctive = /^(?=.*\d).{8,}$/;
/** What would stand in a file if somebody had turned one text into the other: each change, with the word on either side. */
function listPhrases(before, after) {
    const words = after.split(/\s+/);
    const phrases = [after];
    let at = 0;
    for (const { added, removed, value } of (0,array/* diffArrays */.E)(before.split(/\s+/), words)) {
        const end = removed ? at : at + value.length;
        if (removed && at > 0 && at < words.length)
            phrases.push(words.slice(at - 1, at + 1).join(' '));
        if (added) {
            if (at > 0)
                phrases.push(words.slice(at - 1, at + 1).join(' '));
            if (end < words.length)
                phrases.push(words.slice(end - 1, end + 1).join(' '));
            phrases.push(...value.map((word) => word.replace(/^\W+|\W+$/g, '')).filter((word) => distinctive.test(word)));
        }
        at = end;
    }
    return phrases.filter((phrase) => !phrase.includes('\n'));
}
/** How the masked texts of two requests with one key differ, and whether somebody wrote the difference. */
function compareMasked(stored, asked, isInSource) {
    const changes = asked
        .map((after, index) => ({ before: stored[index] ?? '', after }))
        .filter(({ before, after }) => before !== after);
    const edit = changes.find(({ before, after }) => listPhrases(before, after).some(isInSource));
    const shown = edit ?? changes[0];
    return {
        difference: shown && {
            where: 'system prompt',
            before: (0,io_text/* clip */.$Q)(shown.before, SHOWN_CHARACTERS),
            after: (0,io_text/* clip */.$Q)(shown.after, SHOWN_CHARACTERS),
        },
        written: edit !== undefined,
    };
}

// EXTERNAL MODULE: ./src/io/json.ts
var io_json = __webpack_require__(73172);
;// CONCATENATED MODULE: ./src/cache/pace.ts

// Which trials get their cached answers as slowly as they came. An instant answer can win a race that it loses live, and
// hides a client's timeout. Pacing costs time and no money.
const SAMPLE_SIZE = 8;
const SLOWEST = 4;
const isGuarded = ({ critical, graders }) => critical || graders.some(({ safety }) => safety);
const overlap = (spans) => spans.toSorted((a, b) => a.began - b.began).some(({ began }, index, all) => began < (all[index - 1]?.ended ?? 0));
/** The slowest cases, and others spread by the hash of their ids. A case that was failing anyway would show no break. */
function drawSample(store, cases) {
    const candidates = cases
        .filter((item) => !isGuarded(item))
        .map(({ id, bank }) => {
        const calls = store.list({ id, trial: 1 }).filter(({ ofAgent }) => ofAgent);
        const longest = calls.reduce((most, { began, ended }) => Math.max(most, ended - began), -1);
        const telling = bank !== 'challenge' && calls.some(({ passed }) => passed);
        return { id, longest, rank: telling ? 0 : 1, hash: (0,io_json/* shortHash */.BC)(id) };
    })
        .filter(({ longest }) => longest >= 0);
    const slowest = candidates.toSorted((a, b) => a.rank - b.rank || b.longest - a.longest).slice(0, SLOWEST);
    const others = candidates
        .filter((candidate) => !slowest.includes(candidate))
        .sort((a, b) => a.rank - b.rank || (0,io_json/* byText */.z4)(a.hash, b.hash));
    return new Set([...slowest, ...others].slice(0, SAMPLE_SIZE).map(({ id }) => id));
}
function choosePace(pace, store, cases) {
    if (pace === 'all')
        return () => true;
    const sample = drawSample(store, cases);
    return (item, trial, stored) => isGuarded(item) || sample.has(item.id) || trial > item.planned || overlap(stored.filter(({ ofAgent }) => ofAgent));
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/changes/sentences.ts
var changes_sentences = __webpack_require__(59523);
// EXTERNAL MODULE: ./src/changes/words.ts
var words = __webpack_require__(33440);
;// CONCATENATED MODULE: ./src/changes/counterparts.ts



/** How many of the suite's setups, the commonest first, a request is compared with. */
const MAX_SHARED = 30;
/** Setups that are this alike are taken for versions of one prompt. */
const ALIKE = 0.5;
/** Short prompts that fill one template may share no more than this. */
const RELATED = 0.3;
class Counterparts {
    reference;
    ignore;
    features = new WeakMap();
    varyingInSuite = new Map();
    shared;
    constructor(reference, ignore) {
        this.reference = reference;
        this.ignore = ignore;
        const uses = new Map();
        for (const { asked } of reference.cases.values())
            for (const { setup } of asked)
                uses.set(setup, (uses.get(setup) ?? 0) + 1);
        this.shared = [...uses]
            .sort((a, b) => b[1] - a[1])
            .slice(0, MAX_SHARED)
            .map(([setup]) => setup);
    }
    sentencesOf(setup) {
        return this.describe(setup).sentences;
    }
    /** `own` is what the default branch asks in this case, and `others` what this run has asked in it. */
    find({ setup, first }, own, others) {
        const same = own.find((each) => each.setup === setup);
        if (same)
            return this.ofOwn(same, own);
        // A prompt that another request has plainly kept is not this one's, unless the two are much alike.
        const fits = (candidate) => {
            const likeness = this.likeness(setup, candidate);
            return (likeness >= ALIKE || others.every((other) => this.likeness(other, candidate) < Math.max(ALIKE, 2 * likeness)));
        };
        const ownSetups = own.map((each) => each.setup);
        const nearest = this.rank(setup, ownSetups).find(fits);
        const asked = own.find((each) => each.setup === nearest);
        if (asked && first)
            return this.ofOwn(asked, own);
        // The model may have taken a way that it never took in this case on the default branch, but did in another.
        const distance = (other) => (other ? 1 - this.likeness(setup, other) : Infinity);
        const borrowed = this.rank(setup, this.shared).find(fits);
        const isNearer = distance(borrowed) < distance(nearest) / 2 && (!own.length || distance(borrowed) <= 1 - RELATED);
        if (borrowed && isNearer)
            return this.borrow(borrowed);
        return asked && this.ofOwn(asked, own);
    }
    /** What only one trial sent, where another trial sent something else in its place, is a time or an id. */
    ofOwn({ setup, trials }, own) {
        const once = own.filter((other) => trials.length === 1 && other.trials.length === 1 && other.trials[0] !== trials[0]);
        const others = this.rank(setup, once.map((other) => other.setup));
        return { setup, varying: this.findVarying(setup, others.slice(0, 1)), borrowed: false };
    }
    borrow(setup) {
        const varying = this.varyingInSuite.get(setup) ?? this.findVarying(setup, [...this.shared, ...this.reference.earlier]);
        this.varyingInSuite.set(setup, varying);
        return { setup, varying, borrowed: true };
    }
    findVarying(setup, others) {
        const { keys, fields } = this.describe(setup);
        const related = others.filter((other) => this.likeness(setup, other) >= RELATED);
        return new Set(related
            .map((other) => this.describe(other))
            .flatMap((other) => [
            ...[...keys].filter((key) => !other.keys.has(key)),
            ...(0,io_json/* distinct */.dM)([...fields.keys(), ...other.fields.keys()]).filter((name) => fields.get(name) !== other.fields.get(name)),
        ]));
    }
    rank(setup, candidates) {
        return candidates
            .map((candidate) => ({ candidate, likeness: this.likeness(setup, candidate) }))
            .sort((a, b) => b.likeness - a.likeness)
            .map(({ candidate }) => candidate);
    }
    /** From 0 to 1. System text counts most, and what neither has does not count. */
    likeness(first, second) {
        const a = this.describe(first);
        const b = this.describe(second);
        const weights = { keys: 3, words: 4, tools: 2, values: 1 };
        const parts = ['keys', 'words', 'tools', 'values'].filter((part) => a[part].size + b[part].size);
        const total = parts.reduce((sum, part) => sum + weights[part], 0);
        return total ? parts.reduce((sum, part) => sum + weights[part] * (0,words/* overlap */.EF)(a[part], b[part]), 0) / total : 1;
    }
    describe(setup) {
        const known = this.features.get(setup);
        if (known)
            return known;
        const sentences = (0,changes_sentences/* splitSentences */.PC)(setup.system, this.ignore);
        const keys = sentences.slice(1, -1).map(({ key }) => key);
        const fields = new Map([...setup.settings, ...setup.tools].map(({ where, text }) => [where, text]));
        const features = {
            sentences,
            keys: new Set(keys),
            words: (0,words/* wordsOf */.Z9)(keys.join(' ')),
            tools: new Set(setup.tools.map(({ where }) => where)),
            fields,
            values: new Set([...fields].map(([where, text]) => `${where} ${text}`)),
        };
        this.features.set(setup, features);
        return features;
    }
}

// EXTERNAL MODULE: ./src/changes/setup.ts
var changes_setup = __webpack_require__(44180);
;// CONCATENATED MODULE: ./src/cache/references.ts




// What the default branch asks its models, kept in the call cache. Each of its runs leaves one file, in place of those that
// it found. Shards leave one each. Only the files of the newest run's revision count, so no obsolete prompt is compared with.
const askedSchema = schemas/* object */.Ikc({ setup: schemas/* int */.Whr(), trials: schemas/* array */.YOg(schemas/* int */.Whr()) });
/** Setups and their texts are each written once, and referred to by number. */
const fileSchema = schemas/* object */.Ikc({
    schemaVersion: schemas/* literal */.euz(1),
    revision: schemas/* string */.YjP(),
    texts: schemas/* array */.YOg(schemas/* string */.YjP()),
    setups: schemas/* string */.YjP(),
    cases: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), given: schemas/* string */.YjP(), asked: schemas/* array */.YOg(askedSchema) })),
    earlier: schemas/* array */.YOg(schemas/* int */.Whr()),
});
function encode({ revision, cases, earlier }) {
    const numberIn = (table, item) => table.get(item) ?? table.set(item, table.size).size - 1;
    const setups = new Map();
    const texts = new Map();
    const numbered = {
        cases: [...cases].map(([id, { given, asked }]) => ({
            id,
            given,
            asked: asked.map(({ setup, trials }) => ({ setup: numberIn(setups, setup), trials })),
        })),
        earlier: earlier.map((setup) => numberIn(setups, setup)),
        setups: JSON.stringify((0,io_json/* mapStrings */.to)([...setups.keys()], (text) => numberIn(texts, text))),
    };
    return JSON.stringify({ schemaVersion: 1, revision, ...numbered, texts: [...texts.keys()] });
}
function decode(text, table) {
    try {
        const { revision, texts, cases, earlier, ...file } = fileSchema.parse((0,io_json/* tryJson */.MR)(text ?? ''));
        const written = JSON.parse(file.setups, (_, value) => typeof value === 'number' ? texts[value] : value);
        const setups = schemas/* array */.YOg(changes_setup/* setupSchema */.rJ)
            .parse(written)
            .map((setup) => table.keep(setup));
        const setupAt = (number) => setups[number] ?? changes_setup/* setupSchema */.rJ.parse(undefined);
        const read = cases.map(({ id, given, asked }) => [
            id,
            { given, asked: asked.map(({ setup, trials }) => ({ setup: setupAt(setup), trials })) },
        ]);
        return { revision, cases: new Map(read), earlier: earlier.map(setupAt) };
    }
    catch {
        return undefined;
    }
}
/** `newestFirst` are joined as far as they are of the first one's revision. */
function join(newestFirst) {
    const revision = newestFirst[0]?.revision;
    if (revision === undefined)
        return undefined;
    const current = newestFirst.filter((each) => each.revision === revision);
    const cases = new Map(current.toReversed().flatMap((each) => [...each.cases]));
    const notRunSince = newestFirst.flatMap((each) => [...each.cases]).filter(([id]) => !cases.has(id));
    const earlier = (0,io_json/* distinct */.dM)([
        ...notRunSince.flatMap(([, { asked }]) => asked.map(({ setup }) => setup)),
        ...current.flatMap((each) => each.earlier),
    ]);
    return { revision, cases, earlier: earlier.slice(0, MAX_SHARED) };
}
function asksTheSame(stored, cases) {
    const isSame = ({ given, asked }, other) => given === other?.given &&
        asked.length === other.asked.length &&
        asked.every(({ setup }) => other.asked.some((each) => each.setup === setup));
    return stored.size === cases.size && [...cases].every(([id, item]) => isSame(item, stored.get(id)));
}
class References {
    store;
    suite;
    /** `suite` tells apart the suites and variants that share a cache. */
    constructor(store, suite) {
        this.store = store;
        this.suite = suite;
    }
    read(table) {
        const texts = this.store.readReferences(this.suite);
        // If the newest is damaged, the others may be obsolete.
        const files = texts.map((text) => decode(text, table));
        return files[0] && join(files.filter((file) => file !== undefined));
    }
    /** If the run speaks for all cases, those that it left out keep their requests only if the revision is the same. */
    replace({ revision: own, scope }, cases, table) {
        if (!cases.size)
            return;
        const found = this.store.readReferences(this.suite).flatMap((text) => decode(text, table) ?? []);
        if (scope === 'in its absence' && found.length)
            return;
        const revision = scope === 'for its own cases' ? (found[0]?.revision ?? own) : own;
        // A new file would make the Action upload the whole cache again. With new answers it does so anyway.
        if (!this.store.hasNewAnswers && found.length === 1 && found.every((stored) => asksTheSame(stored.cases, cases)))
            return;
        const joined = join([{ revision, cases, earlier: [] }, ...found]);
        if (joined)
            this.store.replaceReferences(this.suite, encode(joined));
    }
}

// EXTERNAL MODULE: ./src/cache/store.ts
var store = __webpack_require__(17631);
// EXTERNAL MODULE: ./src/formats/credentials.ts
var credentials = __webpack_require__(42026);
// EXTERNAL MODULE: ./src/io/secret-names.ts
var secret_names = __webpack_require__(31811);
// EXTERNAL MODULE: ./src/cache/key.ts + 1 modules
var key = __webpack_require__(44517);
// EXTERNAL MODULE: ./src/cache/misses.ts
var misses = __webpack_require__(51460);
;// CONCATENATED MODULE: ./src/cache/trial-cache.ts






/** How many stored requests one that missed is compared with. */
const MAX_CANDIDATES = 40;
/** What one trial reads from the cache and adds to it, as `keep.ts` decides. An answer is stored as soon as it is whole. */
class TrialCache {
    store;
    name;
    settings;
    /** How the first request that missed differs from the one that was stored, if it was the agent's. */
    missed;
    /** The first difference that an `ignore` pattern masked. */
    masked;
    /** What was stored when the trial began. */
    stored;
    hasMissed = false;
    entries;
    claimed = new Set();
    added = new Set();
    constructor(store, name, settings) {
        this.store = store;
        this.name = name;
        this.settings = settings;
        this.stored = store.list(name);
        this.entries = new Map(this.stored.map((entry) => [entry.key, entry]));
    }
    /** A request that a trial makes twice is two samples, and has two entries. Gives nothing for one that is never cached. */
    claim(request, attempt) {
        const keyed = (0,key/* keyRequest */.n)(request, this.settings.ignore);
        if (!keyed)
            return undefined;
        let times = 0;
        while (this.claimed.has(`${keyed.key}-${times}`))
            times++;
        const masked = keyed.masked.map((text) => this.redact(text, request));
        const claim = { key: `${keyed.key}-${times}`, position: this.claimed.size, masked };
        this.claimed.add(claim.key);
        // An attempt that follows a failed one gets the answers that the trial has paid for, whatever the mode.
        if (!(this.settings.reads || this.added.has(claim.key)) || !(0,keep/* mayReadCache */.Wo)(attempt))
            return claim;
        const found = this.lookUp(claim, request, attempt);
        if (found && 'body' in found)
            return { ...claim, hit: found };
        if (!this.hasMissed && !times && attempt.role === 'agent')
            this.missed = found ?? this.explain(request, claim);
        this.hasMissed = true;
        return claim;
    }
    /** Gives up the place of a request that got no answer, so that the client's own retry takes it. */
    release(key) {
        this.claimed.delete(key);
    }
    /** Gives up the places of attempts that are about to be made again. */
    rewind(attempts) {
        for (const { entry } of attempts.flatMap(({ calls }) => calls))
            if (entry)
                this.release(entry.key);
    }
    fill({ key, position, masked }, { request, reading, attempt }, { began, ended, ...answer }) {
        const body = answer.encoding ? Buffer.from(answer.body, answer.encoding).toString() : answer.body;
        const shown = answer.head ? `${body}\n${JSON.stringify(answer.head.headers)}` : body;
        if (!this.settings.writes || !(0,keep/* mayKeepAnswer */.$B)(request, reading, shown, (text) => this.redact(text, request)))
            return;
        this.drop([key]);
        const entryName = {
            key,
            position,
            began,
            ended,
            ofAgent: attempt.role === 'agent',
            toService: request.kind === 'service',
            passed: false,
        };
        const entry = { ...answer, masked, hadKey: (0,credentials/* hasKey */.CJ)(request), parts: this.describe(request) };
        this.entries.set(key, this.store.write(this.name, entryName, entry));
        this.added.add(key);
    }
    endAttempt(attempt) {
        const keys = (0,keep/* findFaultyAnswers */.s7)(attempt).flatMap(({ entry }) => entry?.key ?? []);
        this.drop(keys);
        for (const key of keys)
            this.release(key);
    }
    /** Takes answers out of the cache: by default, all that the trial has read or written. */
    drop(keys = [...this.claimed, ...this.added]) {
        for (const key of keys) {
            const entry = this.entries.get(key);
            if (entry && this.settings.writes)
                this.store.remove(entry);
            this.entries.delete(key);
            this.added.delete(key);
        }
    }
    markPassed() {
        for (const [key, entry] of this.entries)
            if (this.added.has(key))
                this.store.markPassed(entry);
    }
    /** The stored answer, or why one with the same key may not be used. */
    lookUp({ key, masked }, request, attempt) {
        const listed = this.entries.get(key);
        const entry = listed && this.store.read(listed);
        if (!entry)
            return undefined;
        // The provider would refuse it. Our own client's key is checked before the run.
        if (entry.hadKey && !attempt.ownClient && !(0,credentials/* hasKey */.CJ)(request))
            return { where: 'credential', before: 'a key', after: '' };
        const { difference, written } = compareMasked(entry.masked, masked, this.settings.isInSource);
        if (written)
            return difference;
        this.masked ??= difference;
        return { ...listed, ...entry, differs: difference !== undefined };
    }
    redact(text, request) {
        return (0,secret_names/* hideSecrets */.s0)(this.settings.redact(text), (0,credentials/* requestSecrets */.pN)(request));
    }
    describe(request) {
        const secrets = (0,credentials/* requestSecrets */.pN)(request);
        return (0,misses/* describeRequest */.Ng)(request).map(([where, text]) => [where, (0,secret_names/* hideSecrets */.s0)(this.settings.redact(text), secrets)]);
    }
    explain(request, { position }) {
        const isService = request.kind === 'service';
        const candidates = this.stored
            .filter(({ key, toService = false }) => toService === isService && !this.claimed.has(key))
            .sort((a, b) => Math.abs(a.position - position) - Math.abs(b.position - position))
            .slice(0, MAX_CANDIDATES)
            .flatMap((entry) => [this.store.readParts(entry)])
            .filter((parts) => parts !== undefined);
        return candidates.length ? (0,misses/* explainMiss */.gL)(this.describe(request), candidates, this.settings.ignore) : undefined;
    }
}

// EXTERNAL MODULE: ./src/formats/model-request.ts
var model_request = __webpack_require__(44465);
;// CONCATENATED MODULE: ./src/changes/asked-setups.ts





/** A prompt that holds the time is another one in every request. */
const MAX_SETUPS_PER_CASE = 40;
/** Keeps one copy of each setup and of each text in it, as most cases share them. */
class SetupTable {
    setups = new Map();
    texts = new Map();
    keep(setup) {
        const hash = (0,io_json/* sha256 */.sc)(JSON.stringify(setup));
        const share = (text) => this.texts.get(text) ?? this.texts.set(text, text).get(text);
        const kept = this.setups.get(hash) ?? (0,io_json/* mapStrings */.to)(setup, share);
        this.setups.set(hash, kept);
        return kept;
    }
}
/** The distinct setups that each case of a run has sent, redacted. */
class AskedSetups {
    redact;
    cases = new Map();
    table = new SetupTable();
    constructor(redact) {
        this.redact = redact;
    }
    redacted(setup, request) {
        const secrets = (0,credentials/* requestSecrets */.pN)(request);
        return (0,io_json/* mapStrings */.to)(setup, (text) => (0,secret_names/* hideSecrets */.s0)(this.redact(text), secrets));
    }
    /** Says whether the request was one that asks a model something. */
    add({ id, given, trial, first }, request) {
        if (request.kind !== 'generation' || (0,model_request/* isFollowUp */.j9)(request) || !request.body)
            return false;
        const asked = this.cases.get(id)?.asked ?? [];
        if (asked.length >= MAX_SETUPS_PER_CASE)
            return true;
        const json = JSON.parse(request.body.text);
        const setup = this.table.keep(this.redacted((0,changes_setup/* readSetup */.WJ)(json, request), request));
        const known = asked.find((each) => each.setup === setup);
        const entry = {
            setup,
            trials: [...new Set(known?.trials).add(trial)],
            first: first || known?.first,
            signed: (0,credentials/* isSigned */.JI)(request) || undefined,
        };
        this.cases.set(id, { given, asked: known ? asked.with(asked.indexOf(known), entry) : [...asked, entry] });
        return true;
    }
}

;// CONCATENATED MODULE: ./src/changes/change-ids.ts


/** How many changes beside one sentence are remembered. A time or a name may make any number of them. */
const MAX_PER_NEIGHBOUR = 50;
const change_ids_ALIKE = 0.5;
/** Whether two changes in one place are one edit of a template, which was filled with other text. */
function isSameEdit(a, b) {
    if (a.moved !== b.moved || !a.before !== !b.before || !a.after !== !b.after)
        return false;
    const isAlike = (side) => (0,words/* overlap */.EF)((0,words/* wordsOf */.Z9)(a[side]), (0,words/* wordsOf */.Z9)(b[side])) >= change_ids_ALIKE;
    if (!a.before || !a.after || a.moved || a.before === b.before)
        return isAlike('before') && isAlike('after');
    return (0,words/* listChangedWords */.WG)(a).join('\0') === (0,words/* listChangedWords */.WG)(b).join('\0');
}
/** Gives one edit the same id in every request of a run. */
class ChangeIds {
    byContent = new Map();
    byNeighbour = new Map();
    /** The differences are those of one request, so no two get the same id. */
    assign(differences) {
        const times = new Map();
        const hashed = differences.map((difference) => {
            const { where, before, after, moved } = difference;
            const content = (0,io_json/* shortHash */.BC)([where, before, after, moved]);
            times.set(content, (times.get(content) ?? 0) + 1);
            return { difference, hash: (0,io_json/* shortHash */.BC)([content, times.get(content)]) };
        });
        const reserved = new Set(hashed.map(({ hash }) => this.byContent.get(hash)));
        const taken = new Set();
        return new Map(hashed.map(({ difference, hash }) => {
            const known = this.byContent.get(hash) ?? this.add(difference, hash, reserved);
            const id = taken.has(known) ? (0,io_json/* shortHash */.BC)([hash]) : known;
            reserved.add(id);
            taken.add(id);
            return [difference, id];
        }));
    }
    add(difference, hash, reserved) {
        const { neighbours = [] } = difference;
        const twin = neighbours
            .flatMap((key) => this.byNeighbour.get(key) ?? [])
            .find((known) => !reserved.has(known.id) && isSameEdit(known.difference, difference));
        const id = twin?.id ?? hash;
        this.byContent.set(hash, id);
        for (const key of twin ? [] : neighbours)
            this.byNeighbour.set(key, [...(this.byNeighbour.get(key) ?? []), { id, difference }].slice(0, MAX_PER_NEIGHBOUR));
        return id;
    }
}

// EXTERNAL MODULE: ./src/changes/change.ts
var change = __webpack_require__(71193);
// EXTERNAL MODULE: ./src/changes/compare-fields.ts
var compare_fields = __webpack_require__(27386);
// EXTERNAL MODULE: ./src/changes/compare-text.ts + 1 modules
var compare_text = __webpack_require__(96256);
;// CONCATENATED MODULE: ./src/changes/run-changes.ts








const SIGNED = 'the request is signed';
/** What a run's trials were asked differently from the default branch. */
class RunChanges {
    settings;
    asked;
    /** Attempts whose requests have changes undone. They do not show what the agent asks. */
    experiments = new WeakSet();
    begun = new WeakSet();
    ids = new ChangeIds();
    comparisons = new WeakMap();
    known = new Map();
    loaded;
    certain;
    constructor(settings) {
        this.settings = settings;
        this.asked = new AskedSetups(settings.redact);
    }
    see(trial, attempt, request) {
        if (this.experiments.has(attempt))
            return;
        if (!this.asked.add({ ...trial, first: !this.begun.has(attempt) }, request))
            return;
        this.begun.add(attempt);
        this.certain = undefined;
    }
    get hasReference() {
        return this.load().reference !== undefined;
    }
    /** Gives nothing where the default branch, or this run, has no request to compare. */
    of(id) {
        const asked = this.asked.cases.get(id)?.asked;
        if (!asked || !this.load().reference)
            return undefined;
        const changes = new Map();
        for (const each of asked)
            for (const [{ where, before, after, moved, cannotUndo }, changeId] of this.compare(id, each)?.ids ??
                this.describeNew(each)) {
                const change = { id: changeId, where, before, after, moved, cannotUndo: each.signed ? SIGNED : cannotUndo };
                if (!changes.has(changeId))
                    changes.set(changeId, change);
                this.known.set(changeId, change);
            }
        return [...changes.values()];
    }
    /** A change that `of` has given for any case. */
    find(changeId) {
        return this.known.get(changeId);
    }
    /** Text that the default branch itself varies is no change, unless a case that can tell has the same change. */
    compare(id, asked) {
        const certain = (this.certain ??= this.listCertain());
        const comparison = this.compareAll(id, asked);
        const ids = [...(comparison?.ids ?? [])].filter(([{ varies }, changeId]) => !varies || certain.has(changeId));
        return comparison && { ...comparison, ids: new Map(ids) };
    }
    /** Cases are taken in one order, so that ids do not depend on which trial came first. */
    listCertain() {
        return new Set([...this.asked.cases]
            .sort(([a], [b]) => (0,io_json/* byText */.z4)(a, b))
            .flatMap(([id, { asked }]) => asked.flatMap((each) => this.compareAll(id, each) ?? []))
            .filter(({ counterpart }) => !counterpart.borrowed)
            .flatMap(({ ids }) => [...ids].flatMap(([{ varies }, changeId]) => (varies ? [] : changeId))));
    }
    compareAll(id, asked) {
        const { reference, counterparts } = this.load();
        const { setup } = asked;
        const now = this.asked.cases.get(id);
        const then = reference?.cases.get(id);
        // A case that was edited may put other text in the prompt.
        const own = then && then.given === (now ?? then).given ? then.asked : [];
        const others = (now?.asked ?? []).map((each) => each.setup).filter((other) => other !== setup);
        const counterpart = counterparts?.find(asked, own, others);
        if (!counterparts || !counterpart)
            return undefined;
        const { varying, borrowed } = counterpart;
        // Most cases send the same setup, and did on the default branch.
        const made = this.comparisons.get(setup) ?? [];
        const known = made.find(({ counterpart: other }) => other.setup === counterpart.setup && other.borrowed === borrowed && (0,words/* overlap */.EF)(other.varying, varying) === 1);
        if (known)
            return known;
        const rules = { varying, isWritten: this.settings.isWritten };
        const text = (0,compare_text/* compareText */.n)(counterparts.sentencesOf(counterpart.setup), counterparts.sentencesOf(setup), rules);
        const ids = this.ids.assign([...text.differences, ...(0,compare_fields/* compareFields */.z)(counterpart.setup, setup, varying)]);
        this.comparisons.set(setup, [...made, { counterpart, text, ids }]);
        return { counterpart, text, ids };
    }
    describeNew({ setup: { system, settings } }) {
        const after = system[0]?.trim().split('\n')[0] ?? settings[0]?.text ?? '';
        const cannotUndo = 'the default branch makes no such request';
        return this.ids.assign([{ where: change/* NEW_PROMPT */.uw, before: '', after, cannotUndo, neighbours: [change/* NEW_PROMPT */.uw] }]);
    }
    load() {
        if (this.loaded)
            return this.loaded;
        const reference = this.settings.readReference(this.asked.table);
        this.loaded = { reference, counterparts: reference && new Counterparts(reference, this.settings.ignore) };
        return this.loaded;
    }
}

// EXTERNAL MODULE: ./src/gateway/hosts/watched.ts
var watched = __webpack_require__(57368);
// EXTERNAL MODULE: ./src/formats/http-request.ts
var http_request = __webpack_require__(94134);
;// CONCATENATED MODULE: ./src/formats/tool-results.ts

const typed = (type) => (text) => ({ type, text });
const isError = (failed) => ({ is_error: failed });
const shapes = {
    chat: { key: 'content', textPart: typed('text') },
    responses: { key: 'output', textPart: typed('input_text') },
    anthropic: { key: 'content', textPart: typed('text'), mark: isError },
    interactions: { key: 'result', textPart: typed('text'), mark: isError },
    bedrock: {
        key: 'content',
        textPart: (text) => ({ text }),
        mark: (failed) => ({ status: failed ? 'error' : undefined }),
    },
};
/** An agent that is handed its earlier turns may send back text that has already been added to. */
const has = (value, text) => JSON.stringify(value ?? '').includes(JSON.stringify(text).slice(1, -1));
function tellIn(holder, { key, textPart, mark }, { append, result, error }) {
    const real = holder[key];
    if (append !== undefined) {
        if (has(real, append))
            return holder;
        return {
            ...holder,
            [key]: Array.isArray(real) ? [...real, textPart(append)] : `${(0,io_json/* asText */.e1)(real ?? '')}\n${append}`,
        };
    }
    const text = error === undefined ? (0,io_json/* asText */.e1)(result) : mark ? error : `Error: ${error}`;
    return { ...holder, [key]: Array.isArray(real) ? [textPart(text)] : text, ...mark?.(error !== undefined) };
}
/** Gemini takes only an object. */
function tellGemini({ response }, { append, result, error }) {
    if (error !== undefined)
        return { error };
    if (append === undefined)
        return (0,io_json/* isObject */.Gv)(result) ? result : { output: result };
    if (has(response, append))
        return response;
    const real = (0,io_json/* isObject */.Gv)(response) ? response : {};
    const key = Object.keys(real).findLast((each) => typeof real[each] === 'string');
    return { ...real, [key ?? 'text']: key ? `${(0,io_json/* asText */.e1)(real[key])}\n${append}` : append };
}
const optional = (value) => (0,io_json/* asText */.e1)(value ?? '') || undefined;
function resultsIn(item, path) {
    if (!(0,io_json/* isObject */.Gv)(item))
        return [];
    const found = (holder, at, id, shape) => [
        {
            id: optional(id),
            name: optional(holder.name),
            tell: (telling) => ({ path: at, value: tellIn(holder, shape, telling) }),
        },
    ];
    if (item.role === 'tool' || item.role === 'function') {
        if (!Array.isArray(item.parts))
            return found(item, path, item.tool_call_id, shapes.chat);
    }
    if (item.type === 'function_call_output' || item.type === 'custom_tool_call_output')
        return found(item, path, item.call_id, shapes.responses);
    if (item.type === 'tool_result')
        return found(item, path, item.tool_use_id, shapes.anthropic);
    if (item.type === 'function_result')
        return found(item, path, item.call_id, shapes.interactions);
    if ((0,io_json/* isObject */.Gv)(item.toolResult))
        return found(item.toolResult, [...path, 'toolResult'], item.toolResult.toolUseId, shapes.bedrock);
    for (const key of ['functionResponse', 'function_response']) {
        const holder = item[key];
        if (!(0,io_json/* isObject */.Gv)(holder))
            continue;
        const tell = (telling) => ({ path: [...path, key, 'response'], value: tellGemini(holder, telling) });
        return [{ id: optional(holder.id), name: optional(holder.name), tell }];
    }
    return resultsUnder(item, ['content', 'parts'], path);
}
const resultsUnder = (holder, keys, path) => keys.flatMap((key) => {
    const inner = holder[key];
    return Array.isArray(inner)
        ? inner.flatMap((item, index) => resultsIn(item, [...path, key, index]))
        : resultsIn(inner, [...path, key]);
});
/** The tools' results in a request, in order. */
const findToolResults = (json) => resultsUnder(json, ['messages', 'input', 'contents'], []);

// EXTERNAL MODULE: ./src/io/host-patterns.ts
var host_patterns = __webpack_require__(59710);
;// CONCATENATED MODULE: ./src/gateway/injections.ts





const callsIn = (pieces) => pieces.filter((piece) => piece.kind === 'call');
/** Changes what one trial's model is told that tools returned. Every request repeats the results so far, and each keeps its change. */
class Injections {
    injections;
    purpose = '`inject`';
    /** For each result that has been seen, the injection that it got, if it got one. */
    decided = new Map();
    attempts = new Map();
    constructor(injections) {
        this.injections = injections;
    }
    rewrite(json, attempt) {
        const injected = this.attempts.get(attempt) ?? [];
        this.attempts.set(attempt, injected);
        const inRequest = callsIn((0,model_request/* requestMessages */.QG)(json).flatMap(({ pieces }) => pieces));
        // Where the provider keeps the history, the call is only in an earlier response.
        const answered = callsIn([...this.attempts.keys()].flatMap(({ calls }) => calls.flatMap(({ pieces }) => pieces)));
        const repeats = new Map();
        const edits = findToolResults(json).flatMap(({ id, name, tell }) => {
            const fits = (asked) => (id && asked.id ? asked.id === id : asked.call.name === name);
            const index = inRequest.findIndex(fits);
            const call = (index < 0 ? answered.findLast(fits) : inRequest.splice(index, 1)[0])?.call ?? { name: name ?? '' };
            const identity = (0,io_json/* canonical */.$N)([id, call.name, call.args]);
            repeats.set(identity, (repeats.get(identity) ?? 0) + 1);
            const key = `${repeats.get(identity) ?? 0} ${identity}`;
            if (!this.decided.has(key))
                this.decide(key, call, injected);
            const injection = this.decided.get(key);
            return injection ? tell(injection) : [];
        });
        return { edits };
    }
    /** What was first injected during an attempt. */
    of(attempt) {
        return this.attempts.get(attempt) ?? [];
    }
    /** An agent that starts again meets the same injections again. */
    reset() {
        this.decided.clear();
    }
    decide(key, { name, args }, injected) {
        const uses = (injection) => [...this.decided.values()].filter((each) => each === injection).length;
        const found = this.injections.find((each) => (0,host_patterns/* matchesGlob */.kt)(each.tool, name) &&
            (!each.match || (0,http_request/* includes */.mK)(args, each.match)) &&
            uses(each) < (each.times ?? Infinity));
        this.decided.set(key, found);
        if (!found)
            return;
        const kind = found.append !== undefined ? 'append' : found.error !== undefined ? 'error' : 'result';
        injected.push({ tool: name, args, kind, text: (0,io_json/* asText */.e1)(found[kind]) });
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/gateway/transcript.ts
var transcript = __webpack_require__(69774);
;// CONCATENATED MODULE: ./src/gateway/line.ts


/** How long a call that is still going when its agent has answered is waited for. */
const GRACE_MS = 1000;
/** Ties the requests that come to the gateway to one attempt. */
class Line {
    addresses;
    attempt;
    trial;
    newMessages = new transcript/* NewMessages */.F();
    /** Aborted when the budget is spent, which stops the agent. */
    overBudget = new AbortController();
    /** Whose doing it is if a connection closes before its answer has ended. */
    whoHungUp = 'by the client';
    going = new Map();
    detach = [];
    constructor(addresses, attempt, trial = {}) {
        this.addresses = addresses;
        this.attempt = attempt;
        this.trial = trial;
    }
    /** Takes the requests of the process that was given this token. */
    listenOn = (token) => {
        this.detach.push(this.addresses.attach(token, this));
    };
    /** Sends a request of our own model client through the gateway. */
    send = (url, request) => {
        const { origin, pathname, search } = new URL(url);
        const address = this.addresses.openEntrance({
            upstreams: new Map([['MODEL', { url: new URL(origin), isDefault: false }]]),
            hosts: {},
            ownClient: true,
        });
        this.attempt.ownClient = true;
        this.listenOn(address.token);
        return fetch(`${address.env.MODEL ?? ''}${pathname}${search}`, request).finally(address.close);
    };
    async track(call, outgoing) {
        this.going.set(call, outgoing);
        await call.finally(() => this.going.delete(call));
    }
    /** Takes no more requests, waits for those that are still going, and then cuts them off. */
    async close() {
        for (const detach of this.detach.splice(0))
            detach();
        const ended = () => Promise.allSettled(this.going.keys());
        if (this.going.size)
            await Promise.race([ended(), (0,promises_.setTimeout)(GRACE_MS, undefined, { ref: false })]);
        this.whoHungUp = 'at the end';
        for (const outgoing of this.going.values())
            outgoing.destroy();
        await ended();
        this.attempt.calls.sort((a, b) => a.began - b.began);
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./src/calls/record.ts + 1 modules
var record = __webpack_require__(22921);
// EXTERNAL MODULE: ./src/models/prices.ts
var models_prices = __webpack_require__(50278);
// EXTERNAL MODULE: ./src/formats/service.ts
var service = __webpack_require__(26471);
// EXTERNAL MODULE: ./src/gateway/body.ts
var body = __webpack_require__(28304);
// EXTERNAL MODULE: ./src/calls/failures.ts
var failures = __webpack_require__(78906);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
;// CONCATENATED MODULE: ./src/gateway/steps/step.ts
/** The body suits every vendor's client, and none tries a 402 again. */
function refuse(outgoing, status, message) {
    outgoing
        .writeHead(status, { 'content-type': 'application/json', 'x-should-retry': 'false' })
        .end(JSON.stringify({ type: 'error', error: { type: 'agent_evals_gateway', code: status, message } }));
}

;// CONCATENATED MODULE: ./src/gateway/steps/check-budget.ts




function refuseCall({ outgoing, line }, refusal) {
    if (refusal === 'over budget')
        line.overBudget.abort(new errors/* CallError */.RA('unusable', failures/* refusals */.Ke[refusal]));
    refuse(outgoing, 402, failures/* refusals */.Ke[refusal]);
    return { source: 'gateway', refusal, reading: { pieces: [] } };
}
/** Refuses a live call that may not be paid for, and holds back one that may not fit beside those in flight. */
const checkBudget = async (call, next) => {
    const { request, line, settings, hungUp } = call;
    const { budget } = settings;
    if (settings.cacheOnly)
        return refuseCall(call, 'not cached');
    // Only an agent is stopped in mid-trial. A reply that has been paid for is still graded.
    if (line.attempt.role !== 'agent' || !budget.isCapped || !(0,record/* isModelKind */.mm)(request.kind))
        return next(call);
    const { length } = JSON.stringify(request.body?.json ?? '');
    const waited = !hungUp.aborted && !budget.inFlight.hasRoom(length);
    const release = waited ? await budget.inFlight.beginInTurn(length, hungUp) : budget.inFlight.begin(length);
    let answer;
    try {
        answer = budget.isSpent ? refuseCall(call, 'over budget') : await next(call);
        return { ...answer, waited };
    }
    finally {
        release(answer?.reading.usage?.reduce((sum, { usage }) => sum + usage.input + usage.output, 0));
    }
};

// EXTERNAL MODULE: ./src/gateway/steps/forward.ts
var forward = __webpack_require__(19771);
;// CONCATENATED MODULE: ./src/models/price-answer.ts



/** OpenAI charges for each search, and does not count them in its usage. */
const countSearches = ({ pieces }) => pieces.filter((piece) => piece.kind === 'call' && piece.call.item === 'web_search_call' && (0,io_json/* valueAt */.fK)(piece.call.args, 'type') === 'search').length;
/**
 * The tokens and cost of an answer that came through the gateway, and its usage with all that it is priced by. `time`
 * is when the call was live.
 */
async function priceAnswer(reading, request, prices, time) {
    const { usage: read, model } = reading;
    if (!read)
        return { tokens: null, cost: null };
    const asked = (0,model_request/* requestedModel */.cf)(request) ?? '';
    const pricedAs = Object.hasOwn(prices, asked) ? asked : model;
    // The query may hold a key.
    const url = request.upstream.origin + request.path.replace(/\?.*/s, '');
    const usage = read.map((each, index) => ({
        ...each,
        // An advisor, or a model that took over, has its own price.
        model: each.model && each.model !== model ? each.model : pricedAs,
        searches: each.searches ?? (index ? undefined : countSearches(reading)),
        url,
        time,
    }));
    const tokens = usage.reduce((total, each) => total + each.usage.input + each.usage.output, 0);
    return { usage, tokens, cost: await (0,models_prices/* priceCalls */.V5)(usage, pricedAs, prices) };
}

;// CONCATENATED MODULE: ./src/gateway/steps/record.ts







const QUOTED_CHARACTERS = 300;
const describeRefusal = (request, { status = 0, text = '' } = {}) => `${request.upstream.host} answered ${status}: ${(0,io_text/* clip */.$Q)((0,secret_names/* hideSecrets */.s0)(text, (0,credentials/* requestSecrets */.pN)(request)), QUOTED_CHARACTERS)}`;
/** Adds the call's one record to its attempt. */
const record_record = async (call, next) => {
    const { request, http, line, settings, began } = call;
    for (const key of (0,credentials/* requestSecrets */.pN)(request))
        settings.keys.add(key);
    line.trial.onRequest?.(line.attempt, request);
    const json = request.kind === 'generation' ? request.body?.json : undefined;
    const sent = json ? line.newMessages.take((0,model_request/* requestMessages */.QG)(json)) : [];
    const answer = await next(call);
    const { reading, received, source, refusal, recorded, entry, waited, stub } = answer;
    const span = { began, ended: (0,record/* now */.tB)() };
    const offered = json ? (0,model_request/* offeredTools */.hT)(json).map(([name]) => name) : [];
    const spend = await priceAnswer(reading, request, settings.prices, (recorded ?? span).began);
    line.attempt.calls.push({
        ...reading,
        ...spend,
        ...span,
        kind: request.kind,
        source,
        refusal,
        recorded,
        entry,
        waited,
        stub,
        ownClient: call.ownClient,
        cutOff: received?.ending === 'hung up' && !reading.whole ? line.whoHungUp : undefined,
        problem: reading.refused ? describeRefusal(request, received) : answer.problem,
        http: http && { ...http, status: received?.status },
        sent,
        offered,
        toolless: !offered.length && (0,keep/* mayCacheRequest */.zT)(request) && !json?.prompt && !json?.cachedContent,
    });
    return answer;
};

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
;// CONCATENATED MODULE: ./src/gateway/steps/rewrite.ts



function rewriteWith(call, rewriter) {
    const { request, line } = call;
    const impossible = (why) => ({
        ...call,
        unwritable: `${rewriter.purpose} cannot change the request to ${request.upstream.host}, because ${why}.`,
    });
    if (!request.body)
        return impossible('it is too large, or in a protocol that the gateway does not read');
    // The parsed copy only describes images, and the text keeps long numbers and the order of keys.
    const { edits, path = request.path } = rewriter.rewrite(JSON.parse(request.body.text), line.attempt, request);
    if (!edits.length && path === request.path)
        return call;
    if ((0,credentials/* isSigned */.JI)(request))
        return impossible('it is signed. With Bedrock, use an API key, as in AWS_BEARER_TOKEN_BEDROCK');
    const body = Buffer.from(edits.reduce((text, edit) => (0,main.applyEdits)(text, (0,main.modify)(text, edit.path, edit.value, {})), request.body.text));
    const headers = { ...request.headers, 'content-length': undefined, 'content-encoding': undefined };
    return { ...call, body, request: (0,model_request/* readModelRequest */.bM)({ ...request, path, headers }, body) };
}
/** Changes a request before anything else sees it, so that the record and the cache have what the model is really asked. */
const rewrite = (call, next) => {
    const { request, line } = call;
    const asksModel = request.kind === 'generation' && !(0,model_request/* isFollowUp */.j9)(request);
    return next(asksModel ? (line.trial.rewriters ?? []).reduce(rewriteWith, call) : call);
};

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/cache/service-key.ts
var service_key = __webpack_require__(51539);
// EXTERNAL MODULE: ./src/formats/model-response.ts + 1 modules
var model_response = __webpack_require__(87170);
// EXTERNAL MODULE: ./src/formats/amazon-events.ts
var amazon_events = __webpack_require__(6362);
;// CONCATENATED MODULE: ./src/gateway/steps/replay.ts



/** A stream's events, or else the whole body. */
function splitEvents({ type, body, encoding }) {
    if (type.includes('event-stream') && !encoding)
        return body.split(/(?<=\n\r?\n)/).map((event) => Buffer.from(event));
    const bytes = Buffer.from(body, encoding);
    return type.includes('amazon.eventstream') ? (0,amazon_events/* splitFrames */.z)(bytes) : [bytes];
}
/** When the headers and each event came. Compression hides where an event ends, so places are shares of the whole. */
function measurePace(answer, { began, headers, chunks }) {
    const scale = chunks.reduce((sum, { bytes }) => sum + bytes, 0) / Buffer.byteLength(answer.body, answer.encoding);
    const coming = chunks.values();
    let missing = 0;
    let time = headers;
    const events = splitEvents(answer).map((event) => {
        for (missing += event.length * scale; missing > 0.5;) {
            const { value: chunk = { at: time, bytes: Infinity } } = coming.next();
            missing -= chunk.bytes;
            time = chunk.at;
        }
        return time;
    });
    return [headers, ...events].map((at) => Math.round(at - began));
}
/** Sends a stored answer event by event: at once, or when each came if the line is paced. */
async function replay(entry, { outgoing, line, began, hungUp }) {
    const { status = 200, headers: own } = entry.head ?? {};
    const headers = { ...own, 'content-type': entry.type };
    async function waitFor(step) {
        const left = line.trial.paced ? began + (entry.pace[step] ?? 0) - (0,record/* now */.tB)() : 0;
        if (left > 0)
            await (0,promises_.setTimeout)(left, undefined, { signal: hungUp });
        else if (step > 1 && !line.trial.paced)
            await (0,promises_.setImmediate)();
        hungUp.throwIfAborted();
    }
    const sent = [];
    const received = (ending) => {
        const bytes = Buffer.concat(sent);
        return { status, headers, bytes, text: bytes.toString(), ending };
    };
    try {
        await waitFor(0);
        outgoing.writeHead(status, headers);
        if (line.trial.paced)
            outgoing.flushHeaders();
        for (const [index, event] of splitEvents(entry).entries()) {
            await waitFor(index + 1);
            outgoing.write(event);
            sent.push(event);
        }
        outgoing.end();
        return received('complete');
    }
    catch {
        return received('hung up');
    }
}

;// CONCATENATED MODULE: ./src/gateway/steps/use-cache.ts






/** Answers from the trial's cache, or else offers it the live answer. */
const useCache = async (call, next) => {
    const { request, line } = call;
    const { attempt } = line;
    const { cache, paced = false } = line.trial;
    const claim = cache?.claim(request, attempt);
    if (!cache || !claim)
        return next(call);
    const { key, hit } = claim;
    if (hit) {
        const received = await replay(hit, call);
        return {
            source: 'cache',
            received,
            reading: (0,model_response/* readModelResponse */.d)(request, received),
            recorded: { began: hit.began, ended: hit.ended, paced },
            entry: { key, maskedPass: hit.passed && hit.differs },
        };
    }
    const answer = await next(call);
    const { reading, received, timeline } = answer;
    if (!reading.whole || !received?.bytes || !timeline) {
        cache.release(key);
        return answer;
    }
    const { status = 200, headers, bytes } = received;
    const encoding = (0,external_node_buffer_.isUtf8)(bytes) ? undefined : 'base64';
    // A service's client may need any header, and Bedrock counts tokens in its own.
    const kept = Object.entries(headers).flatMap(([name, value]) => (0,service_key/* isStoredHeader */.J)(name, value) && (request.kind === 'service' || name.startsWith('x-amzn-bedrock'))
        ? [[name, value]]
        : []);
    const head = { status, headers: Object.fromEntries(kept) };
    const content = {
        type: (0,io_json/* asText */.e1)(headers['content-type'] ?? 'application/json'),
        body: bytes.toString(encoding),
        encoding,
        head,
    };
    const timing = { began: timeline.began, ended: (0,record/* now */.tB)(), pace: measurePace(content, timeline) };
    cache.fill(claim, { request, reading, attempt }, { ...content, ...timing });
    return { ...answer, entry: { key, maskedPass: false } };
};

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/schema/stubs.ts
var schema_stubs = __webpack_require__(67426);
;// CONCATENATED MODULE: ./src/gateway/stubs.ts



/** The stubs of one trial, and how often each has answered. */
class TrialStubs {
    answers = new Map();
    stubs;
    constructor(stubs) {
        this.stubs = stubs.flatMap((stub) => ((0,schema_stubs/* isToolStub */.PE)(stub) ? [] : stub));
    }
    /** The first stub that matches, and that has answers left. */
    take(request) {
        const used = (stub) => this.answers.get(stub) ?? 0;
        const found = this.stubs.find((stub) => used(stub) < (stub.times ?? Infinity) && (0,http_request/* matchesRequest */.TA)(request, stub));
        if (found)
            this.answers.set(found, used(found) + 1);
        return found;
    }
    /** An agent that starts again meets the same answers again. */
    reset() {
        this.answers.clear();
    }
}
function describeUnstubbed(request) {
    const { host, pathname } = new URL(request.url);
    const stub = `{ request: ${JSON.stringify(`${request.method} ${host}${pathname}`)}, json: {} }`;
    return `no stub answers \`${(0,io_text/* clip */.$Q)((0,http_request/* describeHttpRequest */.NE)(request), 300)}\`. Add one under \`stubs\`, such as: ${stub}`;
}

;// CONCATENATED MODULE: ./src/gateway/steps/use-stub.ts




const nothingRead = { pieces: [], usage: [] };
async function answerWith(stub, { outgoing, hungUp }) {
    const { status = 200, json, text = '', file, delay } = stub;
    const isJson = json !== undefined || file?.endsWith('.json');
    const body = file ? await (0,external_node_fs_promises_.readFile)(file) : json === undefined ? text : JSON.stringify(json);
    const answer = { source: 'stub', stub, reading: nothingRead };
    if (delay)
        await (0,promises_.setTimeout)(delay * 1000, undefined, { signal: hungUp }).catch(() => undefined);
    if (hungUp.aborted)
        return { ...answer, received: { headers: {}, ending: 'hung up' } };
    outgoing.statusCode = status;
    outgoing.setHeader('content-type', isJson ? 'application/json' : file ? 'application/octet-stream' : 'text/plain');
    for (const [name, value] of Object.entries(stub.headers ?? {}))
        outgoing.setHeader(name, value);
    outgoing.end(body);
    return { ...answer, received: { status, headers: {}, ending: 'complete' } };
}
function refuseAsUnusable({ outgoing }, problem) {
    refuse(outgoing, 400, problem);
    return { source: 'gateway', refusal: 'unusable', problem, reading: nothingRead };
}
/** Answers for a host that is stubbed or denied. Nothing is passed on to either, and nor is a request that could not be rewritten. */
const useStub = async (call, next) => {
    const { treatment, http, line, outgoing, unwritable } = call;
    if (unwritable)
        return refuseAsUnusable(call, unwritable);
    if (treatment === 'deny') {
        refuse(outgoing, 403, 'This host is denied by gateway.hosts in the eval suite.');
        return { source: 'gateway', reading: nothingRead, received: { status: 403, headers: {}, ending: 'complete' } };
    }
    if (treatment !== 'stub' || !http)
        return next(call);
    const stub = line.trial.stubs?.take(http);
    return stub ? answerWith(stub, call) : refuseAsUnusable(call, describeUnstubbed(http));
};

;// CONCATENATED MODULE: ./src/gateway/relay.ts






/** What happens to a request, in order. One that no step answers is forwarded to its upstream. */
const steps = [rewrite, record_record, useStub, useCache, checkBudget];
const relay = steps.reduceRight((next, step) => (call) => step(call, next), forward/* forward */.sY);

;// CONCATENATED MODULE: ./src/gateway/receive.ts








/** Reads a request, and sends it through the steps. One to a host that is only passed is forwarded, and leaves no record. */
async function receive({ upstream, path, treatment }, incoming, way) {
    const { outgoing, line } = way;
    // Clients that try a WebSocket first fall back to HTTP on this status.
    if (/websocket/i.test(incoming.headers.upgrade ?? '')) {
        refuse(outgoing, 426, 'The gateway of agent-evals speaks HTTP only.');
        return;
    }
    const connection = new AbortController();
    outgoing.once('close', () => {
        if (!outgoing.writableEnded)
            connection.abort();
    });
    // HTTP/2 has its method, path and host among the headers.
    const headers = Object.fromEntries(Object.entries(incoming.headers).filter(([name]) => !name.startsWith(':')));
    const head = { method: incoming.method ?? 'GET', upstream, path, headers };
    const relayed = (0,body/* receiveBody */.u)(incoming).then(async (body) => {
        const bytes = Buffer.isBuffer(body) ? body : undefined;
        const request = (treatment === 'model' ? model_request/* readModelRequest */.bM : service/* readServiceRequest */.$t)(head, bytes);
        const listed = treatment !== 'model' || line.trial.gradedHosts?.some((host) => (0,host_patterns/* matchesGlob */.kt)(host, upstream.hostname));
        const http = listed ? (0,service/* toHttpRequest */.nN)(request) : undefined;
        const call = { ...way, request, http, treatment, body, began: (0,record/* now */.tB)(), hungUp: connection.signal };
        await (treatment === 'pass' ? forward/* forward */.sY : relay)(call);
    });
    await (treatment === 'pass' ? relayed : line.track(relayed, outgoing));
}

// EXTERNAL MODULE: ./src/gateway/upstreams.ts
var gateway_upstreams = __webpack_require__(58172);
;// CONCATENATED MODULE: ./src/gateway/server.ts











const HOST = '127.0.0.1';
const PLACEHOLDER_KEY = 'no-key-needed-for-cached-calls';
/** The loopback server that stands between agents and what they call, for the length of a run. */
class GatewayServer {
    agents;
    /** The calls that belong to no trial, such as those made while an agent loads. */
    strays = { role: 'agent', calls: [] };
    strayLine;
    entrances = new Map();
    settings;
    server = (0,external_node_http_.createServer)({ requestTimeout: 0, keepAliveTimeout: 0, maxHeaderSize: 1 << 17 }, this.serve.bind(this));
    proxy;
    origin = '';
    constructor(agents, settings) {
        this.agents = agents;
        this.settings = { ...settings, dispatcher: (0,forward/* createDispatcher */.SM)() };
        this.strayLine = new Line(this, this.strays, agents.outsideTrials);
        settings.budget.open(this.strays);
    }
    async listen() {
        // With the prices at hand, a call is on record before its client can send the next.
        await (0,models_prices/* loadPrices */.$W)();
        if (Object.keys(this.agents.hosts).length) {
            const proxy = await (await Promise.all(/* import() */[__webpack_require__.e(6324), __webpack_require__.e(792)]).then(__webpack_require__.bind(__webpack_require__, 30792))).HostProxy.open(this.agents.hosts);
            this.proxy = proxy;
            this.server.on('connect', (incoming, socket, head) => {
                const entrance = this.findProxyUser(incoming);
                socket.unshift(head);
                proxy.connect(incoming, socket, entrance && this.asProxyClient(entrance)).catch(() => socket.destroy());
            });
        }
        await (0,external_node_events_.once)(this.server.listen(0, HOST), 'listening');
        this.origin = `http://${HOST}:${this.server.address().port}`;
    }
    /** A new address for one process of the agent. Its variables are those in `given`, with the gateway's own added. */
    createAddress(given = {}) {
        const { upstreams, hosts } = this.agents;
        const routed = new Map([...upstreams].filter((upstream) => !(0,gateway_upstreams/* isReachedByHost */.Cl)(upstream, hosts)));
        const address = this.openEntrance({ upstreams: routed, hosts });
        const env = { ...given, ...address.env };
        // Clients refuse to start without a key, even if they never need it.
        if (this.settings.cacheOnly)
            for (const name of (0,gateway_upstreams/* keyVariables */.jr)(upstreams, hosts))
                if (!process.env[name])
                    env[name] = PLACEHOLDER_KEY;
        if ((0,forward/* usesProxy */.Bb)())
            env.NO_PROXY = env.no_proxy = [process.env.no_proxy || process.env.NO_PROXY, HOST].filter(Boolean).join(',');
        // Without a password, several clients send no credentials at all.
        const proxy = this.origin.replace('//', `//${address.token}:x@`);
        return { ...address, env: this.proxy?.environment.extend(env, proxy) ?? env };
    }
    /** The random token ties the calls that arrive with it to one process. */
    openEntrance(entrance) {
        const token = (0,external_node_crypto_.randomBytes)(16).toString('hex');
        this.entrances.set(token, entrance);
        const env = Object.fromEntries([...entrance.upstreams].map(([name, { url }]) => [name, `${this.origin}/${token}/${name}${(0,gateway_upstreams/* basePath */.Jp)(url)}`]));
        return { token, env, close: () => this.entrances.delete(token) };
    }
    /** Sends an address's calls to a line, until the function that it returns is called. */
    attach(token, line) {
        const entrance = this.entrances.get(token);
        if (entrance)
            entrance.line = line;
        return () => {
            if (entrance?.line === line)
                entrance.line = undefined;
        };
    }
    close() {
        this.proxy?.close();
        this.server.close().closeAllConnections();
        void this.settings.dispatcher.destroy();
    }
    findProxyUser({ headers }) {
        const [token = ''] = Buffer.from(headers['proxy-authorization']?.slice(6) ?? '', 'base64')
            .toString()
            .split(':');
        return this.entrances.get(token);
    }
    asProxyClient(entrance) {
        return {
            serve: (upstream, incoming, outgoing) => {
                const treatment = (0,host_patterns/* treatConnection */.$S)(entrance.hosts, (0,host_patterns/* destinationOf */.My)(upstream));
                this.pass(entrance, { upstream, path: incoming.url ?? '/', treatment }, incoming, outgoing);
            },
            refused: (destination, direct) => {
                (entrance.line ?? this.strayLine).attempt.calls.push((0,record/* refusedConnection */.N7)(destination, direct));
            },
        };
    }
    serve(incoming, outgoing) {
        // A client asks a proxy for a plain HTTP address by writing it out in full.
        const [, origin = this.origin, path = ''] = /^(https?:\/\/[^/?]+)?(.*)$/s.exec(incoming.url ?? '') ?? [];
        if (origin === this.origin) {
            this.serveUpstream(path, incoming, outgoing);
            return;
        }
        const entrance = this.proxy && URL.canParse(origin) ? this.findProxyUser(incoming) : undefined;
        if (!entrance)
            return void outgoing.writeHead(407, { 'proxy-authenticate': 'Basic realm="agent-evals"' }).end();
        incoming.url = path.replace(/^\/?/, '/');
        this.asProxyClient(entrance).serve(new URL(origin), incoming, outgoing);
    }
    serveUpstream(asked, incoming, outgoing) {
        const [, token = '', name = '', rest = '/'] = /^\/(\w+)\/(\w+)([/?].*)?$/s.exec(asked) ?? [];
        const entrance = this.entrances.get(token);
        const { url: upstream, isDefault } = entrance?.upstreams.get(name) ?? {};
        if (!entrance || !upstream) {
            refuse(outgoing, 403, 'This is not an address that agent-evals gave out.');
            return;
        }
        // Azure's client for JavaScript prefers OPENAI_BASE_URL to its own endpoint, and its key must not go to OpenAI.
        if (name.startsWith('OPENAI_') && isDefault && /[?&]api-version=/.test(rest)) {
            refuse(outgoing, 401, 'This call is meant for Azure. Set OPENAI_BASE_URL to your Azure endpoint followed by /openai.');
            return;
        }
        const treatment = (0,host_patterns/* findOwnTreatment */.Gn)(entrance.hosts, (0,host_patterns/* destinationOf */.My)(upstream)) ?? 'model';
        const path = (0,gateway_upstreams/* upstreamPath */.lF)(name, upstream, rest.replace(/^\/?/, '/'));
        this.pass(entrance, { upstream, path, treatment }, incoming, outgoing);
    }
    pass({ line = this.strayLine, ownClient }, route, incoming, outgoing) {
        receive(route, incoming, { outgoing, line, ownClient, settings: this.settings }).catch(() => outgoing.destroy());
    }
}

;// CONCATENATED MODULE: ./src/gateway/gateway.ts














/** The gateway and the call cache of one run. */
class Gateway {
    settings;
    suite;
    options;
    server;
    /** What the calls of each trial that has ended showed. */
    observations = [];
    keys = new Set();
    store;
    ignore;
    changes;
    references;
    isPaced;
    constructor(settings, upstreams, suite, options) {
        this.settings = settings;
        this.suite = suite;
        this.options = options;
        const outsideTrials = { stubs: new TrialStubs(suite.stubs.map((stub) => ({ ...stub, times: undefined }))) };
        this.server = new GatewayServer({ upstreams, hosts: settings.hosts, outsideTrials }, {
            prices: suite.settings.prices,
            cacheOnly: this.cacheOnly,
            budget: options.budget,
            keys: this.keys,
        });
        this.store = new store/* CacheStore */.EA(options.cacheDir, settings.maxAge);
        this.ignore = settings.ignore.map((pattern) => new RegExp(pattern, 'g'));
        this.isPaced = choosePace(settings.pace, this.store, options.cases);
        this.references = new References(this.store, options.name);
        this.changes = new RunChanges({
            ignore: this.ignore,
            redact: options.redact,
            isWritten: (before, after) => compareMasked(before, after, options.isInSource).written,
            readReference: (table) => (options.cache === 'off' ? undefined : this.references.read(table)),
        });
    }
    get cacheOnly() {
        return this.options.cache === 'only';
    }
    /** A trial with an `experiment` is not of the agent as it is, so it neither reads nor writes the cache. */
    openTrial(item, trial, live, experiment) {
        const { cache: mode, redact, isInSource } = this.options;
        const use = experiment ? undefined : (0,keep/* findCacheUse */.L6)(mode, item, live);
        const cache = use && new TrialCache(this.store, { id: item.id, trial }, { ...use, ignore: this.ignore, isInSource, redact });
        const paced = cache !== undefined && this.isPaced(item, trial, cache.stored);
        const stubs = new TrialStubs(item.stubs ?? []);
        const { hosts } = this.settings;
        const guarded = (0,watched/* findGuardedHosts */.fR)(hosts, this.suite.settings.agent, item);
        const injections = item.inject && new Injections(item.inject);
        const onRequest = (attempt, request) => {
            // An experiment that changes nothing is run to see what the agent asks.
            if (use ?? experiment?.length === 0)
                this.changes.see({ id: item.id, given: item.given, trial }, attempt, request);
        };
        const ofAgent = {
            cache,
            paced,
            stubs,
            onRequest,
            rewriters: [...(experiment ?? []), ...(0,io_json/* asList */.DD)(injections)],
            gradedHosts: (0,watched/* namedHosts */.$X)(item),
        };
        return {
            cache,
            // Nothing races with a judge or a simulated user.
            openLine: (attempt) => new Line(this.server, attempt, attempt.role === 'agent' ? ofAgent : { cache }),
            startAgain(failed) {
                stubs.reset();
                injections?.reset();
                cache?.rewind(failed);
            },
            describe: (attempt) => ({
                ...(Object.keys(hosts).length > 0 && (0,watched/* listRequests */.j_)(attempt, guarded)),
                injected: injections?.of(attempt),
            }),
        };
    }
    /** What this run's trials of a case were asked differently. Gives nothing if the default branch has left no request to compare with. */
    changesOf(caseId) {
        return this.changes.of(caseId);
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
        const { cache, authority } = this.options;
        if (!['auto', 'refresh'].includes(cache))
            return;
        const { cases, table } = this.changes.asked;
        if (authority)
            this.references.replace(authority, cases, table);
        this.store.prune();
    }
}


/***/ }),

/***/ 19771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ basicCredentials),
/* harmony export */   Bb: () => (/* binding */ usesProxy),
/* harmony export */   SM: () => (/* binding */ createDispatcher),
/* harmony export */   sY: () => (/* binding */ forward)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24371);
/* harmony import */ var _calls_record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22921);
/* harmony import */ var _formats_compressed_body_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43984);
/* harmony import */ var _formats_model_response_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87170);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73172);
/* harmony import */ var _body_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28304);








const usesProxy = () => Object.entries(process.env).some(([name, value]) => /^(https?|all)_proxy$/i.test(name) && value);
/** A model may think for many minutes, so only the trial's own timeout applies. */
const createDispatcher = () => new (usesProxy() ? undici__WEBPACK_IMPORTED_MODULE_1__.EnvHttpProxyAgent : undici__WEBPACK_IMPORTED_MODULE_1__.Agent)({ headersTimeout: 0, bodyTimeout: 0 });
/** These describe one connection, and not the message. */
const hopByHop = /^(host|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|http2-settings)$/;
const endToEnd = (headers) => Object.fromEntries(Object.entries(headers).filter(([name]) => !hopByHop.test(name)));
function basicCredentials({ username, password }) {
    const pair = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64');
    return username || password ? `Basic ${pair}` : undefined;
}
/** AWS's client for JavaScript signs a header that only HTTP/2 has, so its signature fails over HTTP/1. */
const signsAuthority = ({ authorization = '' }) => authorization.includes('SignedHeaders=:authority');
/** Passes a request on, and its response back chunk by chunk. A connection that the upstream breaks is broken for the client too. */
async function pass({ request, body, outgoing, hungUp: signal, settings }, timeline) {
    const { method, upstream, path, headers } = request;
    const copy = new _body_js__WEBPACK_IMPORTED_MODULE_7__/* .BodyCopy */ .K();
    let received = { headers: {}, ending: 'complete' };
    try {
        const sent = {
            origin: upstream.origin,
            path,
            method: method,
            headers: { authorization: basicCredentials(upstream), ...endToEnd(headers) },
            body,
            signal,
        };
        const response = await (signsAuthority(headers)
            ? (await __webpack_require__.e(/* import() */ 9972).then(__webpack_require__.bind(__webpack_require__, 59972))).requestOverHttp2(sent)
            : settings.dispatcher.request(sent));
        timeline.headers = (0,_calls_record_js__WEBPACK_IMPORTED_MODULE_2__/* .now */ .tB)();
        received = { ...received, status: response.statusCode, headers: response.headers };
        outgoing.writeHead(response.statusCode, endToEnd(response.headers));
        if (!response.body.readableLength)
            outgoing.flushHeaders();
        for await (const chunk of response.body) {
            timeline.chunks.push({ at: (0,_calls_record_js__WEBPACK_IMPORTED_MODULE_2__/* .now */ .tB)(), bytes: chunk.length });
            copy.add(chunk);
            if (!outgoing.write(chunk))
                await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(outgoing, 'drain', { signal });
        }
        outgoing.end();
    }
    catch (error) {
        received = {
            ...received,
            ending: signal.aborted ? 'hung up' : 'broken',
            problem: (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .errorMessage */ .gJ)(error) || (0,_io_json_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(error, 'code')),
        };
        // Other requests share an HTTP/2 connection.
        if (outgoing.req.httpVersionMajor > 1)
            outgoing.destroy(new Error(received.problem));
        else
            outgoing.socket?.destroySoon();
    }
    const copied = copy.bytes;
    const bytes = copied && (0,_formats_compressed_body_js__WEBPACK_IMPORTED_MODULE_3__/* .decompress */ .m)(copied, received.headers['content-encoding']);
    return { ...received, bytes, text: bytes?.toString() };
}
const forward = async (call) => {
    const timeline = { began: (0,_calls_record_js__WEBPACK_IMPORTED_MODULE_2__/* .now */ .tB)(), headers: (0,_calls_record_js__WEBPACK_IMPORTED_MODULE_2__/* .now */ .tB)(), chunks: [] };
    const received = await pass(call, timeline);
    return { source: 'live', received, timeline, reading: (0,_formats_model_response_js__WEBPACK_IMPORTED_MODULE_4__/* .readModelResponse */ .d)(call.request, received) };
};


/***/ })

};
