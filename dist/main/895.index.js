export const id = 895;
export const ids = [895];
export const modules = {

/***/ 5895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  callModel: () => (/* binding */ callModel)
});

// EXTERNAL MODULE: ./node_modules/ai/dist/index.mjs + 1 modules
var dist = __webpack_require__(16558);
// EXTERNAL MODULE: ./src/formats/failure.ts
var formats_failure = __webpack_require__(47730);
// EXTERNAL MODULE: ./src/formats/thrown.ts
var thrown = __webpack_require__(80064);
// EXTERNAL MODULE: ./src/formats/usage.ts
var usage = __webpack_require__(19555);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/anthropic/dist/index.mjs
var anthropic_dist = __webpack_require__(57401);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/openai-compatible/dist/index.mjs + 1 modules
var openai_compatible_dist = __webpack_require__(92323);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/process/variables.ts
var variables = __webpack_require__(37728);
// EXTERNAL MODULE: ./src/models/keys.ts
var keys = __webpack_require__(20824);
;// CONCATENATED MODULE: ./src/models/provider.ts





const defaultUrls = { openai: 'https://api.openai.com/v1', anthropic: 'https://api.anthropic.com' };
/** OpenAI's reasoning models refuse `max_tokens`, which is the only name that many other servers know. */
const withNewLimitName = ({ max_tokens: most, ...body }) => ({
    ...body,
    max_completion_tokens: most,
});
const needsNewLimitName = ({ hostname }, model) => hostname === 'api.openai.com' || /(^|[/.])(o\d|gpt-([5-9]|\d\d\b(?!-turbo)))/.test(model);
/** `verbatim` are messages in the provider's own format, which take the place of those that the SDK wrote. */
function createModel(settings, verbatim, through = fetch) {
    const { provider, model } = settings;
    const url = new URL(settings.baseUrl ?? (process.env[`${provider.toUpperCase()}_BASE_URL`] || defaultUrls[provider]));
    const headers = (0,variables/* fillHeaders */.wC)(settings.headers, 'a model’s `headers`');
    const key = (0,keys/* apiKey */.K)(settings);
    async function send(address, request = {}) {
        const body = JSON.parse(request.body);
        if (verbatim)
            body.messages = [...(0,json/* objectsIn */.Qv)(body.messages).filter(({ role }) => role === 'system'), ...verbatim];
        const sent = new Headers(request.headers);
        if (!key)
            sent.delete('x-api-key');
        for (const [name, value] of Object.entries(headers))
            sent.set(name, value);
        // The SDK appends its path to the base URL, so the query, such as Azure's `api-version`, is put back here.
        const post = (json) => through(address + url.search, { ...request, headers: sent, body: JSON.stringify(json) });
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
        return (0,anthropic_dist/* createAnthropic */.nM)({ ...shared, baseURL: shared.baseURL.replace(/(\/v1)?\/?$/, '/v1') })(model);
    return (0,openai_compatible_dist/* createOpenAICompatible */.jr)({ ...shared, name: 'openai', supportsStructuredOutputs: true })(model);
}

;// CONCATENATED MODULE: ./src/models/call-model.ts






/** One try of one model call. Retries belong to the run, which shares them with every other call. */
async function callModel(settings, { system, messages, verbatim, schema }, { seconds, signal }, through) {
    const began = performance.now();
    const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
    try {
        const result = await (0,dist/* generateText */.Df)({
            model: createModel(settings, verbatim, through),
            system: system
                ? { role: 'system', content: system, providerOptions: { anthropic: { cacheControl: { type: 'ephemeral' } } } }
                : undefined,
            messages,
            allowSystemInMessages: true,
            // The text is parsed by the caller, so that an answer that is not valid still has its tokens counted.
            output: schema ? { ...dist/* Output */.k7.text(), responseFormat: dist/* Output */.k7.object({ schema }).responseFormat } : undefined,
            providerOptions: { anthropic: { structuredOutputMode: 'outputFormat' } },
            temperature: settings.temperature,
            maxOutputTokens: settings.maxTokens,
            maxRetries: 0,
            abortSignal: AbortSignal.any([signal, timeout]),
        });
        const ending = result.finishReason === 'length' ? 'cut off' : result.finishReason === 'content-filter' ? 'refused' : 'done';
        return {
            ...(0,usage/* readUsage */.k9)(result.totalUsage),
            text: result.text,
            model: result.response.modelId,
            ending,
            seconds: (performance.now() - began) / 1000,
        };
    }
    catch (error) {
        signal.throwIfAborted();
        if (timeout.aborted)
            throw (0,errors/* timedOut */.iU)(seconds);
        const failure = (0,thrown/* describeThrown */.Y)(error);
        const message = `${settings.model}${failure.status ? ` answered ${failure.status}` : ''}: ${failure.message.replace(/^AI_\w+: /, '')}`;
        const classified = (0,formats_failure/* classify */.L)({ ...failure, message });
        // A request that the server refuses is a fault of the settings, not of the prompt under test.
        if (classified.fault === 'crash')
            throw new errors/* CallError */.RA(failure.status === 404 ? 'fatal' : 'unusable', message);
        throw classified;
    }
}


/***/ })

};
