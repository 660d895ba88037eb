export const id = 570;
export const ids = [570];
export const modules = {

/***/ 37570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   add: () => (/* binding */ add),
/* harmony export */   grade: () => (/* binding */ grade)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87333);
/* harmony import */ var _io_read_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88088);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67497);
/* harmony import */ var _pipeline_open_suite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58829);
/* harmony import */ var _pipeline_run_suite_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70616);
/* harmony import */ var _report_case_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68020);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14031);
/* harmony import */ var _report_text_terminal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51030);
/* harmony import */ var _schema_results_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(86485);
/* harmony import */ var _traces_draft_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(56375);
/* harmony import */ var _traces_grade_traces_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(69196);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(79381);













async function grade(files, { suite, out, sample }, signal) {
    const share = sample.endsWith('%') ? Number(sample.slice(0, -1)) / 100 : Number(sample || NaN);
    if (!(share >= 0 && share <= 1))
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`--sample: "${sample}" is not a share; write 10% or 0.1.`);
    const result = await (0,_traces_grade_traces_js__WEBPACK_IMPORTED_MODULE_11__/* .gradeTraces */ .Wj)((0,_pipeline_open_suite_js__WEBPACK_IMPORTED_MODULE_4__.openSuite)(suite), files, out, share, signal);
    const { summary, criteria, worthReading, unreadable, stopped } = result;
    return {
        exit: summary.traces && !stopped.length ? 0 : 2,
        async *json() {
            yield `${JSON.stringify(result).slice(0, -1)},"traces":[`;
            let comma = '\n';
            for await (const line of (0,_io_read_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .readLines */ .S)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(out, _traces_grade_traces_js__WEBPACK_IMPORTED_MODULE_11__/* .GRADES */ .F4))) {
                yield comma + (line ?? 'null');
                comma = ',\n';
            }
            yield '\n]}\n';
        },
        text: () => (0,_report_text_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)([
            summary.traces
                ? `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(summary.traces, 'trace')}: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(summary.pass)} passed, ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(summary.fail)} failed, ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(summary.error)} with no verdict.`
                : 'No trace of an agent could be read.',
            summary.ungraded > 0 &&
                `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(summary.ungraded, 'trace')} met no grader. Only the suite’s own \`graders\` that need no expected answer apply.`,
            stopped.join('\n'),
            (0,_report_text_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .columns */ .YB)(Object.entries(criteria).map(([name, { passed, graded }]) => [
                name,
                `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(passed)}/${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(graded)}`,
                (0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(passed / graded),
            ])),
            worthReading.length > 0 &&
                `Worth reading, with \`agent-evals show TRACE_ID\`:\n${(0,_report_text_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .columns */ .YB)(worthReading.map(({ traceId, reasons }) => [traceId, reasons.join('; ')]), 0)}`,
            summary.unreadable > 0 &&
                `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(summary.unreadable)} could not be read:\n${unreadable
                    .slice(0, 10)
                    .map(({ file, line, problem }) => (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(`${file}:${line ?? 1}: ${problem}`))
                    .join('\n')}`,
            `Grades are in ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(out, _traces_grade_traces_js__WEBPACK_IMPORTED_MODULE_11__/* .GRADES */ .F4))}, and as OpenTelemetry events in ${_traces_grade_traces_js__WEBPACK_IMPORTED_MODULE_11__/* .EVENTS */ .qY} beside it.`,
        ]),
    };
}
async function add(files, flags, signal) {
    const suite = (0,_pipeline_open_suite_js__WEBPACK_IMPORTED_MODULE_4__.openSuite)(flags.suite);
    const { file, row, id } = (0,_traces_draft_js__WEBPACK_IMPORTED_MODULE_10__/* .addDraft */ .P)(suite, await (0,_traces_draft_js__WEBPACK_IMPORTED_MODULE_10__/* .findTrace */ .b)(files, flags.trace), flags);
    const ran = row.excluded
        ? undefined
        : await (0,_pipeline_run_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .runSuite */ .o)({ command: 'run', suite: flags.suite, out: flags.out }, { signal, options: () => ({ cases: [id] }), say: _print_js__WEBPACK_IMPORTED_MODULE_12__/* .warn */ .R8 });
    const [item] = ran?.results.cases ?? [];
    const status = !ran
        ? 'excluded'
        : item?.trials.some((trial) => trial.status === 'fail')
            ? 'fail'
            : item && (0,_schema_results_js__WEBPACK_IMPORTED_MODULE_9__/* .countPasses */ .vn)(item)
                ? 'pass'
                : 'error';
    const message = {
        excluded: 'It cannot be graded yet, so it is excluded. Give it `expected` or `graders`, and remove `excluded`.',
        fail: `Today’s agent fails it: ${item ? (0,_report_case_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .whatFailed */ .kU)(item) : ''}\nFix the agent until \`agent-evals run ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shellWord */ .r7)(flags.suite)} --case ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shellWord */ .r7)(id)}\` passes.`,
        pass: 'Warning: today’s agent passes it, so it does not capture the failure. Give it an `expected` or a grader that the bad answer fails.',
        error: `It could not be run: ${ran?.results.findings[0]?.message ?? ''}`,
    }[status];
    return {
        json: { id, file: (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(file), case: row, status, message },
        exit: status === 'error' ? 2 : 0,
        text: () => (0,_report_text_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)([
            `Added ${id} to ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(file)}. Read it before you commit: e-mail addresses, phone and card numbers were replaced, and names were not.`,
            message,
            ran?.results.dataset?.frozen === 'drifted' &&
                'The frozen version is untouched. When the case is ready, raise `dataset.version` and run `agent-evals freeze`.',
        ]),
    };
}


/***/ })

};
