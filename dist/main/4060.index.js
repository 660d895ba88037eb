export const id = 4060;
export const ids = [4060];
export const modules = {

/***/ 84060:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   noise: () => (/* binding */ noise)
/* harmony export */ });
/* harmony import */ var _io_default_suite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37016);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67497);
/* harmony import */ var _metrics_noise_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40571);
/* harmony import */ var _pipeline_plan_applied_baseline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68013);
/* harmony import */ var _pipeline_plan_project_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22505);
/* harmony import */ var _report_text_terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71315);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85827);
/* harmony import */ var _schema_thresholds_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(28911);










function noise(options) {
    const project = (0,_pipeline_plan_project_js__WEBPACK_IMPORTED_MODULE_6__/* .openProject */ .U)(options);
    const { thresholds, baselineFile } = project;
    const cases = new Map(project.suite.cases.filter((item) => (0,_schema_case_js__WEBPACK_IMPORTED_MODULE_8__/* .inGatedBank */ .zn)(item) && !item.excluded).map((item) => [item.id, item]));
    const entries = ((0,_pipeline_plan_applied_baseline_js__WEBPACK_IMPORTED_MODULE_5__/* .localBaseline */ .HQ)(project, true).baseline?.cases ?? []).filter(({ id }) => cases.has(id));
    // What is suggested starts from the defaults; what can be detected, from the tolerance in force.
    const measure = (some, standard, inForce) => {
        const measured = (0,_metrics_noise_js__WEBPACK_IMPORTED_MODULE_4__/* .measureNoise */ .T)(some, standard);
        return measured && { ...measured, detectableDrop: (0,_metrics_noise_js__WEBPACK_IMPORTED_MODULE_4__/* .measureNoise */ .T)(some, inForce)?.detectableDrop ?? 1 };
    };
    const suite = measure(entries, _schema_thresholds_js__WEBPACK_IMPORTED_MODULE_9__/* .thresholdsSchema */ .qb.parse({}).tolerance, thresholds.tolerance);
    if (!suite)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL((0,_io_default_suite_js__WEBPACK_IMPORTED_MODULE_0__/* .nameSuiteIn */ .H)('noise is measured from repeated trials, and this baseline has none. Record it with `npx agent-evals baseline --trials 10`.', options.suite), { file: baselineFile }, 'baseline');
    const categories = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedGroups */ .YH)(entries, ({ id }) => cases.get(id)?.category ?? '').flatMap(([name, some]) => {
        const measured = measure(some, _schema_thresholds_js__WEBPACK_IMPORTED_MODULE_9__/* .GROUP_TOLERANCE */ .gb, (0,_schema_thresholds_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBounds */ .F0)(thresholds.categories, name).tolerance);
        return measured ? [[name, measured]] : [];
    });
    const flaky = entries
        .filter(({ passed, trials }) => passed > 0 && passed < trials)
        .map(({ id, passed, trials }) => ({ id, passed, trials }))
        .sort((a, b) => a.passed / a.trials - b.passed / b.trials);
    const key = (name) => /^[a-z][\w-]*$/i.test(name) && !/^(true|false|null)$/i.test(name) ? name : JSON.stringify(name);
    const suggested = [
        `tolerance: ${suite.tolerance}`,
        `floor: ${suite.floor}`,
        'categories:',
        ...categories.map(([name, { tolerance, floor }]) => `  ${key(name)}: { tolerance: ${tolerance}, floor: ${(0,_schema_thresholds_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBounds */ .F0)(thresholds.categories, name).floor === 1 ? 1 : floor} }`),
    ].join('\n');
    const row = ([name, each]) => [
        `${name} (${each.cases})`,
        (0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(each.passRate),
        `±${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .points */ .WR)(each.sigma)}`,
        `±${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .points */ .WR)(each.drift)}`,
        (0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .points */ .WR)(each.detectableDrop),
    ];
    return {
        json: { flaky, suite, categories: Object.fromEntries(categories), thresholds: `${suggested}\n` },
        text: () => (0,_report_text_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)([
            `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(flaky.length, 'flaky case')} of ${entries.length} in the baseline.`,
            flaky.length > 0 && (0,_report_text_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .columns */ .YB)(flaky.map(({ id, passed, trials }) => [id, `${passed}/${trials}`])),
            (0,_report_text_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .columns */ .YB)([
                ['Group', 'Pass rate', 'Distribution of one run', 'Drift between runs', 'Smallest drop found'],
                ...[['all', suite], ...categories].map(row),
            ]),
            `# Thresholds that chance alone will rarely cross. Paste them into thresholds.yml.\n${suggested}`,
        ]),
    };
}


/***/ })

};
