export const id = 3699;
export const ids = [3699];
export const modules = {

/***/ 83699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   finish: () => (/* binding */ finish)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _pipeline_write_outputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64145);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14031);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82299);
/* harmony import */ var _report_text_terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51030);
/* harmony import */ var _deliver_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76607);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58592);
/* harmony import */ var _publish_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70186);
/* harmony import */ var _report_context_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(23660);










function setOutputs({ verdict, summary, findings }, out) {
    const outputs = {
        verdict,
        'pass-rate': summary.passRate,
        regressions: findings.filter(({ level }) => level === 'fail').length,
        tokens: summary.tokens,
        cost: summary.cost,
        'results-path': (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(out, _pipeline_write_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .outputFiles */ .Lo.results),
    };
    for (const [name, value] of Object.entries(outputs))
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH)(name, value ?? '');
}
/** Ends the main step of a run: its outputs, its log and its status, and then what leaves the runner. */
async function finish(results, inputs, event, job, signal) {
    setOutputs(results, job.out);
    (0,_log_js__WEBPACK_IMPORTED_MODULE_7__/* .logUntrusted */ .t)((0,_report_text_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .terminalReport */ .RR)(results, false, (0,_report_context_js__WEBPACK_IMPORTED_MODULE_9__/* .createReportContext */ .G)(inputs, event, job.label)));
    const told = (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .logText */ .kc)((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(`${results.suite.name}: ${(0,_report_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(results)}`));
    if ((0,_publish_js__WEBPACK_IMPORTED_MODULE_8__/* .failsTheJob */ .iK)(results, inputs.advisory))
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setFailed */ .C1)(told);
    else if (!['pass', 'skipped'].includes(results.verdict) && !results.run.shard)
        (0,_log_js__WEBPACK_IMPORTED_MODULE_7__/* .warn */ .R)(told);
    // A cancelled step has seconds to live, and the post step minutes.
    if (!signal.aborted)
        await (0,_deliver_js__WEBPACK_IMPORTED_MODULE_6__.deliver)(results, inputs, event, job);
}


/***/ })

};
