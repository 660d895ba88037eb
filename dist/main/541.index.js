export const id = 541;
export const ids = [541];
export const modules = {

/***/ 28541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compare: () => (/* binding */ compare)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);
/* harmony import */ var _pipeline_run_comparison_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34335);
/* harmony import */ var _process_cancel_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(79507);
/* harmony import */ var _report_comparison_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32821);
/* harmony import */ var _report_text_comparison_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90075);
/* harmony import */ var _schema_comparison_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43694);
/* harmony import */ var _deliver_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76607);
/* harmony import */ var _earlier_trials_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5822);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(58592);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(81774);
/* harmony import */ var _stored_calls_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(71371);













/** `command: compare`, which runs the suite once for each variant. */
async function compare(inputs, event, job) {
    const signal = (0,_process_cancel_js__WEBPACK_IMPORTED_MODULE_12__/* .cancelSignal */ .B)();
    (0,_start_js__WEBPACK_IMPORTED_MODULE_10__/* .prepare */ .i)(inputs, event, job);
    const options = async () => {
        const given = (0,_start_js__WEBPACK_IMPORTED_MODULE_10__/* .buildOptions */ .D)(inputs, event, job);
        const { folders: resume, notes } = await (0,_earlier_trials_js__WEBPACK_IMPORTED_MODULE_8__/* .earlierTrials */ .W)(inputs, event, job);
        if (given.cache && given.cache !== 'off')
            await (0,_stored_calls_js__WEBPACK_IMPORTED_MODULE_11__/* .restoreCalls */ .AY)(job, event, 0);
        return { ...given, resume, notes, defaultSubset: 'full', asControl: false, variants: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asList */ .DD)(inputs.variant) };
    };
    const comparison = await (0,_pipeline_run_comparison_js__WEBPACK_IMPORTED_MODULE_3__/* .runComparison */ .r)({ suite: inputs.suite, out: job.out }, { signal, options });
    const outputs = {
        ...comparison.spent,
        verdict: comparison.complete ? '' : 'error',
        'results-path': (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(job.out, _schema_comparison_js__WEBPACK_IMPORTED_MODULE_6__/* .COMPARISON_FILE */ .l$),
    };
    for (const [name, value] of Object.entries(outputs))
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH)(name, value ?? '');
    (0,_log_js__WEBPACK_IMPORTED_MODULE_9__/* .logUntrusted */ .t)((0,_report_text_comparison_js__WEBPACK_IMPORTED_MODULE_5__/* .comparisonTerminal */ .I)(comparison));
    if (!comparison.complete)
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setFailed */ .C1)((0,_report_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .comparisonHeadline */ .Se)(comparison));
    if (!signal.aborted)
        await (0,_deliver_js__WEBPACK_IMPORTED_MODULE_7__.deliver)(comparison, inputs, event, job);
}


/***/ })

};
