export const id = 606;
export const ids = [606];
export const modules = {

/***/ 23606:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pool: () => (/* binding */ pool)
/* harmony export */ });
/* harmony import */ var _job_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32876);
/* harmony import */ var _job_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31799);
/* harmony import */ var _records_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32275);



/** `baseline --from`: records from earlier runs, with no call. */
async function pool(options, paths) {
    if (options.shard ?? options.resume)
        throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('`--from` runs nothing, so it takes neither `--shard` nor `--resume`.');
    const plan = await (0,_job_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .planJob */ .b1)(options);
    const runs = (0,_job_record_js__WEBPACK_IMPORTED_MODULE_1__/* .poolable */ .J)(paths, plan.suite.name);
    const { passRate, recorded, note, findings } = (0,_job_record_js__WEBPACK_IMPORTED_MODULE_1__/* .recordBaseline */ .V)(plan, runs);
    return {
        json: { verdict: 'pass', file: (0,_records_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .shownPath */ .pS)(plan.baselineFile), runs: runs.length, recorded, passRate, findings },
        text: () => [note, ...findings.map(({ message }) => `  warn  ${message}`)].join('\n'),
    };
}


/***/ })

};
