export const id = 7002;
export const ids = [7002];
export const modules = {

/***/ 87002:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   evaluateSuite: () => (/* binding */ evaluateSuite)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25528);
/* harmony import */ var _suite_suite_object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91974);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88904);






const text = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional();
const figure = zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional();
const names = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOrMore */ .h9)(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional();
const optionsSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .strict */ .O2)({
    subset: text,
    category: names,
    case: names,
    variant: text,
    trials: figure,
    concurrency: figure,
    tokenBudget: figure,
    costBudget: figure,
    thresholds: zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({})]).optional(),
    baseline: text,
    out: text,
    resume: zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(), (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOrMore */ .h9)(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())]).optional(),
    shard: text,
    cache: text,
    cacheDir: text,
    revealHoldout: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    asControl: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    control: text,
    signal: zod__WEBPACK_IMPORTED_MODULE_5__/* ["instanceof"] */ .Nlp(AbortSignal).optional(),
    onTrial: zod__WEBPACK_IMPORTED_MODULE_5__/* .custom */ .IeY((value) => typeof value === 'function', 'must be a function').optional(),
}).refine(({ resume, out }) => !resume || out, '`resume` needs `out`, where the trials are kept');
/** `run`, for a caller in the same process. */
async function evaluateSuite(suite, given) {
    const { signal, onTrial, ...options } = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .parseOr */ .ZW)(optionsSchema, given, (message) => new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`options: ${message}`));
    const named = typeof suite === 'string' ? { suite } : { suite: _suite_suite_object_js__WEBPACK_IMPORTED_MODULE_3__/* .SUITE_OBJECT */ .J, suiteObject: suite };
    // The call cache is files too.
    const cache = (options.out ?? options.cacheDir) === undefined ? 'off' : undefined;
    // The caller's own mistake comes back to it as it was thrown, once the run has stopped.
    const failure = new AbortController();
    const tell = (trial) => {
        try {
            onTrial?.(structuredClone(trial));
        }
        catch (error) {
            failure.abort(error);
        }
    };
    const { report, error } = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runSuite */ .o)({ flags: { ...options, ...named, command: 'run' }, defaults: { cache } }, { signal: AbortSignal.any([failure.signal, ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(signal)]), onTrial: onTrial && tell });
    failure.signal.throwIfAborted();
    if (error !== undefined)
        throw new Error(report.results.findings[0]?.message);
    return report.results;
}


/***/ })

};
