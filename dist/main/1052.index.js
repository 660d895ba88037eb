export const id = 1052;
export const ids = [1052];
export const modules = {

/***/ 91052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   callModel: () => (/* binding */ callModel)
/* harmony export */ });
/* harmony import */ var ai__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55542);
/* harmony import */ var ai__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16558);
/* harmony import */ var _formats_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47730);
/* harmony import */ var _formats_thrown_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80064);
/* harmony import */ var _formats_usage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19555);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _provider_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68137);






/** With no `execute`, the SDK hands each call back to us. */
const toSdkTool = ({ description, parameters, strict, examples }) => ({
    description,
    inputSchema: (0,ai__WEBPACK_IMPORTED_MODULE_4__/* .jsonSchema */ .Og)(parameters),
    strict,
    inputExamples: examples?.map((input) => ({ input })),
});
/** One try of one model call. Retries belong to the run, which shares them with every other call. */
async function callModel(settings, { system, messages, verbatim, schema, anyJson, tools }, { seconds, signal }, through) {
    const began = performance.now();
    const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
    const json = schema ? ai__WEBPACK_IMPORTED_MODULE_5__/* .Output */ .k7.object({ schema }) : anyJson ? ai__WEBPACK_IMPORTED_MODULE_5__/* .Output */ .k7.json() : undefined;
    try {
        const result = await (0,ai__WEBPACK_IMPORTED_MODULE_5__/* .generateText */ .Df)({
            model: (0,_provider_js__WEBPACK_IMPORTED_MODULE_3__/* .createModel */ .k)(settings, verbatim, through),
            system: system
                ? { role: 'system', content: system, providerOptions: { anthropic: { cacheControl: { type: 'ephemeral' } } } }
                : undefined,
            messages,
            tools: tools && Object.fromEntries(tools.map((tool) => [tool.name, toSdkTool(tool)])),
            allowSystemInMessages: true,
            // The text is parsed by the caller, so that an answer that is not valid still has its tokens counted.
            output: json && { ...ai__WEBPACK_IMPORTED_MODULE_5__/* .Output */ .k7.text(), responseFormat: json.responseFormat },
            providerOptions: { anthropic: { structuredOutputMode: 'outputFormat' } },
            temperature: settings.temperature,
            maxOutputTokens: settings.maxTokens,
            maxRetries: 0,
            abortSignal: AbortSignal.any([signal, timeout]),
        });
        const ending = result.finishReason === 'length' ? 'cut off' : result.finishReason === 'content-filter' ? 'refused' : 'done';
        const { origin, pathname } = (0,_provider_js__WEBPACK_IMPORTED_MODULE_3__/* .modelUrl */ .Z)(settings);
        // The SDK's own counts leave out what the provider says it charged.
        const statedCost = (0,_formats_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .usageByCall */ .Ju)(result.usage.raw)[0]?.statedCost;
        return {
            ...(0,_formats_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .readUsage */ .k9)(result.totalUsage),
            calls: (0,_formats_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .usageByCall */ .Ju)(result.totalUsage).map((call) => ({ ...call, statedCost, url: origin + pathname })),
            text: result.text,
            model: result.response.modelId,
            ending,
            ...(tools && {
                toolCalls: result.toolCalls.map((call) => ({
                    id: call.toolCallId,
                    name: call.toolName,
                    args: call.input,
                    invalid: call.invalid,
                })),
                messages: result.response.messages.filter(({ role }) => role === 'assistant'),
            }),
            seconds: (performance.now() - began) / 1000,
        };
    }
    catch (error) {
        signal.throwIfAborted();
        if (timeout.aborted)
            throw (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .timedOut */ .iU)(seconds);
        const failure = (0,_formats_thrown_js__WEBPACK_IMPORTED_MODULE_6__/* .describeThrown */ .Y)(error);
        // A filter's block is an answer, as it is when it comes with status 200.
        if ((0,_formats_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .isFiltered */ .s4)(failure)) {
            const seconds = (performance.now() - began) / 1000;
            return { tokens: null, calls: [], text: '', model: settings.model, ending: 'refused', seconds };
        }
        const message = `${settings.model}${failure.status ? ` answered ${failure.status}` : ''}: ${failure.message.replace(/^AI_\w+: /, '')}`;
        const classified = (0,_formats_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L8)({ ...failure, message });
        // A request that the server refuses is a fault of the settings, not of the prompt under test.
        if (classified.fault === 'crash')
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .RA(failure.status === 404 ? 'fatal' : 'unusable', message);
        throw classified;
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
