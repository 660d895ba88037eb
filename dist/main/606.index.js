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
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55907);




/** `baseline --from`: records from earlier runs, with no call. */
async function pool(options, paths) {
    if (options.shard ?? options.resume)
        throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('`--from` runs nothing, so it takes neither `--shard` nor `--resume`.');
    const plan = await (0,_job_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .planJob */ .b1)(options);
    const runs = (0,_job_record_js__WEBPACK_IMPORTED_MODULE_1__/* .poolable */ .J)(paths, plan.suite.name);
    const { baseline, recorded, findings } = (0,_job_record_js__WEBPACK_IMPORTED_MODULE_1__/* .recordBaseline */ .V)(plan, runs);
    const file = (0,_records_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .shownPath */ .pS)(plan.baselineFile);
    return {
        json: { verdict: 'pass', file, runs: runs.length, recorded, passRate: baseline.passRate, findings },
        text: () => [
            `Recorded ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(recorded, 'case')} from ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(runs.length, 'run')} in ${file}, which now has ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(baseline.cases.length, 'case')} at ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(baseline.passRate)}.`,
            ...findings.map(({ message }) => `  warn  ${message}`),
        ].join('\n'),
    };
}


/***/ })

};
