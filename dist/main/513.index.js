export const id = 513;
export const ids = [513];
export const modules = {

/***/ 89513:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compare: () => (/* binding */ compare)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _pipeline_run_comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34335);
/* harmony import */ var _report_text_comparison_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90075);
/* harmony import */ var _report_text_terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51030);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79381);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9851);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94175);







async function compare(suite, flags, signal) {
    const { out, from, variant: variants } = flags;
    const bar = (0,_progress_js__WEBPACK_IMPORTED_MODULE_5__/* .progressBar */ .h)(process.stderr);
    const options = () => ({ ...(0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .buildRunOptions */ .ib)('run', suite, { ...flags, variant: undefined }), out, variants });
    const comparison = await (0,_pipeline_run_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .runComparison */ .r)({ suite, out, from }, { signal, options, progress: bar.show, say: _print_js__WEBPACK_IMPORTED_MODULE_4__/* .warn */ .R8 });
    bar.clear();
    const resumable = !comparison.complete && !from && Object.values(comparison.variants).some(({ trials }) => trials);
    return {
        json: comparison,
        text: () => (0,_report_text_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)([
            (0,_report_text_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .comparisonTerminal */ .I)(comparison),
            resumable
                ? 'To go on from here, run the same command with `--resume`.'
                : `The reports are in ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .shownPath */ .pS)(out)}.`,
        ]),
        exit: comparison.complete ? 0 : 2,
    };
}


/***/ })

};
