export const id = 5275;
export const ids = [5275];
export const modules = {

/***/ 65275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   embedTexts: () => (/* binding */ embedTexts),
/* harmony export */   readVectors: () => (/* binding */ readVectors)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(88343);
/* harmony import */ var _formats_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47730);
/* harmony import */ var _formats_thrown_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(80064);
/* harmony import */ var _formats_usage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19555);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67497);
/* harmony import */ var _process_variables_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37728);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20824);
/* harmony import */ var _no_timeouts_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96660);
/* harmony import */ var _prices_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(50278);
/* harmony import */ var _provider_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(68137);












const answerSchema = zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({
    data: zod__WEBPACK_IMPORTED_MODULE_10__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ index: zod__WEBPACK_IMPORTED_MODULE_10__/* .int */ .Whr().optional(), embedding: zod__WEBPACK_IMPORTED_MODULE_10__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_10__/* .number */ .aig()) })),
});
async function post(settings, input, { seconds, signal, send = fetch }) {
    const { model } = settings;
    const { origin, pathname, search } = (0,_provider_js__WEBPACK_IMPORTED_MODULE_9__/* .modelUrl */ .Z)(settings);
    const key = (0,_keys_js__WEBPACK_IMPORTED_MODULE_6__/* .apiKey */ .K)(settings);
    const headers = new Headers({ 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) });
    for (const [name, value] of Object.entries((0,_process_variables_js__WEBPACK_IMPORTED_MODULE_5__/* .fillHeaders */ .wC)(settings.headers, 'a header of the embedder')))
        headers.set(name, value);
    const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
    let response;
    let body;
    try {
        response = await send(`${origin}${pathname.replace(/\/$/, '')}/embeddings${search}`, {
            ..._no_timeouts_js__WEBPACK_IMPORTED_MODULE_7__/* .noTimeouts */ .c,
            method: 'POST',
            headers,
            body: JSON.stringify({ model, input }),
            // Following a redirect would hand the headers to whatever it points at.
            redirect: 'manual',
            signal: AbortSignal.any([signal, timeout]),
        });
        body = await response.text();
    }
    catch (error) {
        signal.throwIfAborted();
        if (timeout.aborted)
            throw (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .timedOut */ .iU)(seconds);
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .RA('transient', `${model} could not be reached: ${(0,_formats_thrown_js__WEBPACK_IMPORTED_MODULE_11__/* .describeThrown */ .Y)(error).message}`);
    }
    const { ok, status } = response;
    if (ok)
        return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryJson */ .MR)(body);
    const message = `${model} answered ${status}: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryJson */ .MR)(body), 'error.message') ?? body), 300)}`;
    const failure = (0,_formats_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L8)({ message, status, body, headers: Object.fromEntries(response.headers) });
    throw failure.fault === 'crash' ? new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .RA(status === 404 ? 'fatal' : 'unusable', message) : failure;
}
/** One try at embedding some texts, priced. The answer is read apart, so that one that is not valid is still counted. */
async function embedTexts(settings, texts, deadline, prices) {
    const began = performance.now();
    const answer = await post(settings, texts, deadline);
    const seconds = (performance.now() - began) / 1000;
    const usage = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(answer, 'usage');
    const { origin, pathname } = (0,_provider_js__WEBPACK_IMPORTED_MODULE_9__/* .modelUrl */ .Z)(settings);
    const calls = (0,_formats_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .usageByCall */ .Ju)(usage).map((call) => ({ ...call, url: origin + pathname }));
    const cost = calls.length ? await (0,_prices_js__WEBPACK_IMPORTED_MODULE_8__/* .priceCalls */ .V5)(calls, settings.model, prices) : null;
    return { answer, seconds, tokens: (0,_formats_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .readUsage */ .k9)(usage).tokens, cost };
}
/** One vector for each text, in their order. A vector of zeros is like nothing, and so would satisfy any ban. */
function readVectors(answer, texts, model) {
    const rows = answerSchema.safeParse(answer).data?.data ?? [];
    const vectors = rows.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => embedding);
    const isUsable = (vector) => vector.length === vectors[0]?.length && vector.some(Boolean);
    if (vectors.length === texts && vectors.every(isUsable))
        return vectors;
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .RA('unusable', `${model} did not give one usable embedding for each of the ${texts} texts.`);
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

/***/ 68137:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ modelUrl),
/* harmony export */   k: () => (/* binding */ createModel)
/* harmony export */ });
/* harmony import */ var _ai_sdk_anthropic__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57401);
/* harmony import */ var _ai_sdk_openai_compatible__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92323);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _process_variables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37728);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20824);
/* harmony import */ var _no_timeouts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96660);






const defaultUrls = { openai: 'https://api.openai.com/v1', anthropic: 'https://api.anthropic.com' };
/** OpenAI's reasoning models refuse `max_tokens`, which is the only name that many other servers know. */
const withNewLimitName = ({ max_tokens: most, ...body }) => ({
    ...body,
    max_completion_tokens: most,
});
const needsNewLimitName = ({ hostname }, model) => hostname === 'api.openai.com' || /(^|[/.])(o\d|gpt-([5-9]|\d\d\b(?!-turbo)))/.test(model);
const modelUrl = ({ baseUrl, provider }) => new URL(baseUrl ?? (process.env[`${provider.toUpperCase()}_BASE_URL`] || defaultUrls[provider]));
/** `verbatim` are messages in the provider's own format, which take the place of the first after the system's. */
function createModel(settings, verbatim, through = fetch) {
    const { provider, model } = settings;
    const url = modelUrl(settings);
    const headers = (0,_process_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .fillHeaders */ .wC)(settings.headers, 'a model’s `headers`');
    const key = (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .apiKey */ .K)(settings);
    async function send(address, request = {}) {
        const body = JSON.parse(request.body);
        if (verbatim) {
            const written = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(body.messages);
            const first = written.findIndex(({ role }) => role !== 'system');
            body.messages = written.flatMap((message, index) => (index === first ? verbatim : [message]));
        }
        const sent = new Headers(request.headers);
        if (!key)
            sent.delete('x-api-key');
        for (const [name, value] of Object.entries(headers))
            sent.set(name, value);
        // The SDK appends its path to the base URL, so the query, such as Azure's `api-version`, is put back here.
        const post = (json) => through(address + url.search, {
            ...request,
            ..._no_timeouts_js__WEBPACK_IMPORTED_MODULE_3__/* .noTimeouts */ .c,
            headers: sent,
            body: JSON.stringify(json),
        });
        if (provider !== 'openai' || body.max_tokens === undefined)
            return post(body);
        if (needsNewLimitName(url, model))
            return post(withNewLimitName(body));
        const response = await post(body);
        // A deployment's name need not tell which model it is.
        const refused = response.status === 400 && (await response.clone().text()).includes('max_completion_tokens');
        return refused ? post(withNewLimitName(body)) : response;
    }
    const shared = { apiKey: key, baseURL: url.origin + url.pathname, fetch: send };
    // Anthropic's own clients take the address without the version, and this one with it.
    if (provider === 'anthropic')
        return (0,_ai_sdk_anthropic__WEBPACK_IMPORTED_MODULE_4__/* .createAnthropic */ .nM)({ ...shared, baseURL: shared.baseURL.replace(/(\/v1)?\/?$/, '/v1') })(model);
    return (0,_ai_sdk_openai_compatible__WEBPACK_IMPORTED_MODULE_5__/* .createOpenAICompatible */ .jr)({ ...shared, name: 'openai', supportsStructuredOutputs: true })(model);
}


/***/ })

};
