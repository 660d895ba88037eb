import * as __WEBPACK_EXTERNAL_MODULE__jiti_lib_jiti_mjs_e36b7183__ from "./jiti/lib/jiti.mjs";
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 240:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

var x = (y) => {
	var x = {}; __nccwpck_require__.d(x, y); return x
} 
var y = (x) => (() => (x))
module.exports = x({ ["createJiti"]: () => (__WEBPACK_EXTERNAL_MODULE__jiti_lib_jiti_mjs_e36b7183__.createJiti) });

/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

;// CONCATENATED MODULE: external "node:async_hooks"
const external_node_async_hooks_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");
;// CONCATENATED MODULE: external "node:net"
const external_node_net_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");
;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");
;// CONCATENATED MODULE: ./src/formats/thrown.ts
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

;// CONCATENATED MODULE: ./src/formats/markers.ts
// The keys with which a worker sends what JSON cannot hold. worker/agent_evals_replies.py uses the same ones.
/** Describes an object whose content could not be read, such as "a Promise". */
const UNREAD = '$unread';
/** The list of all that a generator or a stream gave. */
const STREAM = '$stream';
/** An HTTP response, as `{ status, headers, body }`. */
const HTTP_RESPONSE = '$response';
/** A framework's result, as a `ModelResponse`. */
const RESULT = '$result';

;// CONCATENATED MODULE: ./src/io/limits.ts
const MB = 1024 * 1024;
const DAY_MS = 86_400_000;
/** Every size past which input is refused or shortened. docs/limits.md states them for users. */
const limits = {
    /** Of a case's input, in results.json. */
    inputCharacters: 300,
    replyBytes: 16 * MB,
    caseFileBytes: 64 * MB,
    inputFileBytes: 20 * MB,
    yamlFileBytes: 8 * MB,
    dataFileBytes: 256 * MB,
    resultsBytes: 2000 * MB,
    gatewayBodyBytes: 32 * MB,
    callCacheBytes: 500 * MB,
    /** Shorter values turn up in ordinary text. */
    shortestSecret: 8,
    nesting: 100,
    yamlAliases: 10_000,
    yamlValues: 5_000_000,
    patternSeconds: 2,
    trialsPerCase: 1000,
    /** Of a simulated conversation. */
    turns: 200,
    concurrency: 256,
    timeoutSeconds: 86_400,
    retryAfterSeconds: 300,
    shownCharacters: 2000,
    reasonCharacters: 600,
    transcriptBytes: 8 * MB,
    /** The sample of judged answers that the HTML report deals. */
    reviewAnswers: 100,
    reviewBytes: 4 * MB,
};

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
        if ((size += text.length - 1) > limits.replyBytes)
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
        return { [RESULT]: await result };
    if (value instanceof Response) {
        const body = value.body ? (await drain(value.body)).join('') : '';
        return { [HTTP_RESPONSE]: { status: value.status, headers: Object.fromEntries(value.headers), body } };
    }
    if (isStream(value))
        return { [STREAM]: await drain(value) };
    if (value instanceof Uint8Array)
        return new TextDecoder().decode(value);
    const whole = 'toJSON' in value || value instanceof Map || value instanceof Set || !hasGetters(value);
    return whole ? value : { ...value, [UNREAD]: describe(value) };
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
    return opaque ? { [UNREAD]: describe(value) } : value;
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

;// CONCATENATED MODULE: ./src/worker/index.ts
// The child process in which a JavaScript or TypeScript agent or grader runs. The first message names the function;
// each later one is a call of it.





async function importFile(file) {
    if (!/\.[cm]?tsx?$/.test(file))
        return (await import(/* webpackIgnore: true */ (0,external_node_url_namespaceObject.pathToFileURL)(file).href));
    // Node's own type stripping fails on enums and on imports without an extension.
    const { createJiti } = await Promise.resolve(/* import() */).then(__nccwpck_require__.bind(__nccwpck_require__, 240));
    return createJiti(file, { tsconfigPaths: true }).import(file);
}
let lastFolder;
let call;
async function load(file, name) {
    const exports = await importFile(file);
    // CommonJS exports arrive under `default`.
    const found = [exports[name], exports.default?.[name]].find((each) => typeof each === 'function');
    if (!found)
        throw new Error(`it exports no function as "${name}". It exports: ${Object.keys(exports).join(', ') || 'nothing'}. Name one as FILE#name.`);
    call = found;
    return {};
}
/** `watch` lists keys of a grader's reply. `used` tells which of them the grader looked at. */
async function handle(message) {
    if (!('cwd' in message))
        return load(message.file, message.name);
    const { payload, cwd, watch } = message;
    // The folder of the last call may be gone, and then even asking for it throws.
    if (cwd !== lastFolder || process.cwd() !== cwd)
        process.chdir(cwd);
    lastFolder = cwd;
    const used = watch && watchKeys(payload.reply, watch);
    return { value: await resolveReply(call(payload)), used };
}
const calls = new external_node_async_hooks_namespaceObject.AsyncLocalStorage();
// Work that a call left running may fail during a later call, which is not to blame for it. A rejection belongs to the
// call that rejected on Node 24, and to the call that made the promise on Node 20.
process.on('uncaughtException', (error) => {
    const late = calls.getStore()?.answered;
    console.error(...(late ? ['Left over from an earlier call:'] : []), error);
    if (!late)
        process.exit(1);
});
async function answer(line) {
    const message = JSON.parse(line);
    const began = performance.now();
    const seconds = () => (performance.now() - began) / 1000;
    const state = { answered: false };
    try {
        const result = await ('cwd' in message ? calls.run(state, handle, message) : handle(message));
        return toJson({ ...result, seconds: seconds() });
    }
    catch (error) {
        return JSON.stringify({
            thrown: { ...describeThrown(error), stack: error instanceof Error ? error.stack : undefined },
            seconds: seconds(),
        });
    }
    finally {
        state.answered = true;
    }
}
const channel = new external_node_net_namespaceObject.Socket({ fd: 3 }).setEncoding('utf8').on('close', () => process.exit());
let line = '';
// No message is sent until the last has been answered, so one ends where a chunk does.
channel.on('data', (chunk) => {
    line += chunk;
    if (!chunk.endsWith('\n'))
        return;
    void answer(line).then((text) => channel.write(`${text}\n`));
    line = '';
});

