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
let call;
async function handle(message) {
    if ('cwd' in message) {
        if (process.cwd() !== message.cwd)
            process.chdir(message.cwd);
        return call(message.payload);
    }
    const exports = await importFile(message.file);
    // CommonJS exports arrive under `default`.
    const found = [exports[message.name], exports.default?.[message.name]].find((each) => typeof each === 'function');
    if (!found)
        throw new Error(`it exports no function as "${message.name}". It exports: ${Object.keys(exports).join(', ') || 'nothing'}. Name one as FILE#name.`);
    call = found;
    return undefined;
}
async function answer(line) {
    const message = JSON.parse(line);
    const began = performance.now();
    const seconds = () => (performance.now() - began) / 1000;
    try {
        return JSON.stringify({ value: await handle(message), seconds: seconds() });
    }
    catch (error) {
        return JSON.stringify({
            thrown: { ...describeThrown(error), stack: error instanceof Error ? error.stack : undefined },
            seconds: seconds(),
        });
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

