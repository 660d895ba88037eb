export const id = 8541;
export const ids = [8541];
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
/* harmony import */ var _pipeline_commands_compare_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44559);
/* harmony import */ var _process_cancel_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(79507);
/* harmony import */ var _report_comparison_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32821);
/* harmony import */ var _report_text_comparison_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90075);
/* harmony import */ var _schema_comparison_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43694);
/* harmony import */ var _deliver_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76607);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58592);
/* harmony import */ var _start_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81774);
/* harmony import */ var _storage_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(69794);












/** `command: compare`, which runs the suite once for each variant. */
async function compare(inputs, event, job) {
    const signal = (0,_process_cancel_js__WEBPACK_IMPORTED_MODULE_11__/* .cancelSignal */ .B)();
    (0,_start_js__WEBPACK_IMPORTED_MODULE_9__/* .prepare */ .i)(inputs, event, job);
    const storage = (0,_storage_js__WEBPACK_IMPORTED_MODULE_10__/* .createStorage */ .w)(inputs, event, job, signal);
    const { report } = await (0,_pipeline_commands_compare_js__WEBPACK_IMPORTED_MODULE_3__/* .compareVariants */ .O)((0,_start_js__WEBPACK_IMPORTED_MODULE_9__/* .describeJob */ .h)(inputs, event, job), { signal }, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asList */ .DD)(inputs.variant), storage);
    const { comparison } = report;
    const outputs = {
        ...comparison.spent,
        verdict: comparison.complete ? '' : 'error',
        'results-path': (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(job.out, _schema_comparison_js__WEBPACK_IMPORTED_MODULE_6__/* .COMPARISON_FILE */ .l$),
    };
    for (const [name, value] of Object.entries(outputs))
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH)(name, value ?? '');
    (0,_log_js__WEBPACK_IMPORTED_MODULE_8__/* .logUntrusted */ .t)((0,_report_text_comparison_js__WEBPACK_IMPORTED_MODULE_5__/* .comparisonTerminal */ .I)(comparison));
    if (!comparison.complete)
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setFailed */ .C1)((0,_report_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .comparisonHeadline */ .Se)(comparison));
    if (!signal.aborted)
        await (0,_deliver_js__WEBPACK_IMPORTED_MODULE_7__.deliver)(comparison, inputs, event, job);
}


/***/ })

};
