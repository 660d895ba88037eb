export const id = 52;
export const ids = [52];
export const modules = {

/***/ 91052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   callModel: () => (/* binding */ callModel)
/* harmony export */ });
/* harmony import */ var _ai_sdk_anthropic__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57401);
/* harmony import */ var _ai_sdk_openai_compatible__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92323);
/* harmony import */ var ai__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16558);
/* harmony import */ var _formats_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47730);
/* harmony import */ var _formats_thrown_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80064);
/* harmony import */ var _formats_usage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19555);
/* harmony import */ var _records_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32275);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20824);








// The SDK's warnings go to stdout, where `--json` prints.
globalThis.AI_SDK_LOG_WARNINGS = false;
function modelOf(settings) {
    const apiKey = process.env[(0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .keyName */ .x)(settings)] ?? '';
    const baseURL = settings.baseUrl ?? (process.env[`${settings.provider.toUpperCase()}_BASE_URL`] || undefined);
    if (settings.provider === 'anthropic') {
        // Anthropic's own clients take the address without the version, and this one with it.
        return (0,_ai_sdk_anthropic__WEBPACK_IMPORTED_MODULE_4__/* .createAnthropic */ .nM)({ apiKey, baseURL: baseURL?.replace(/(\/v1)?\/?$/, '/v1') })(settings.model);
    }
    return (0,_ai_sdk_openai_compatible__WEBPACK_IMPORTED_MODULE_5__/* .createOpenAICompatible */ .jr)({
        name: 'openai',
        apiKey,
        baseURL: baseURL ?? 'https://api.openai.com/v1',
        supportsStructuredOutputs: true,
        // OpenAI's reasoning models refuse the older name, which is the only one that many other servers know.
        transformRequestBody: baseURL
            ? undefined
            : ({ max_tokens: most, ...body }) => ({ ...body, max_completion_tokens: most }),
    })(settings.model);
}
/** One try of one model call. Retries belong to the run, which shares them with every other call. */
async function callModel(settings, { system, messages, schema }, { seconds, signal }) {
    const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
    try {
        const result = await (0,ai__WEBPACK_IMPORTED_MODULE_6__/* .generateText */ .Df)({
            model: modelOf(settings),
            system: system
                ? { role: 'system', content: system, providerOptions: { anthropic: { cacheControl: { type: 'ephemeral' } } } }
                : undefined,
            messages,
            allowSystemInMessages: true,
            // The text is parsed by the caller, so that an answer that is not valid still has its tokens counted.
            output: schema ? { ...ai__WEBPACK_IMPORTED_MODULE_6__/* .Output */ .k7.text(), responseFormat: ai__WEBPACK_IMPORTED_MODULE_6__/* .Output */ .k7.object({ schema }).responseFormat } : undefined,
            providerOptions: { anthropic: { structuredOutputMode: 'outputFormat' } },
            temperature: settings.temperature,
            maxOutputTokens: settings.maxTokens,
            maxRetries: 0,
            abortSignal: AbortSignal.any([signal, timeout]),
        });
        const ending = result.finishReason === 'length' ? 'cut off' : result.finishReason === 'content-filter' ? 'refused' : 'done';
        return { ...(0,_formats_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .readUsage */ .k)(result.totalUsage), text: result.text, model: result.response.modelId, ending };
    }
    catch (error) {
        signal.throwIfAborted();
        if (timeout.aborted)
            throw (0,_records_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .timedOut */ .iU)(seconds);
        const failure = (0,_formats_thrown_js__WEBPACK_IMPORTED_MODULE_7__/* .describeThrown */ .Y)(error);
        const message = `${settings.model}${failure.status ? ` answered ${failure.status}` : ''}: ${failure.message.replace(/^AI_\w+: /, '')}`;
        const classified = (0,_formats_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L)({ ...failure, message });
        // A request that the server refuses is a fault of the settings, not of the prompt under test.
        if (classified.fault === 'crash')
            throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .RA(failure.status === 404 ? 'fatal' : 'unusable', message);
        throw classified;
    }
}


/***/ })

};
