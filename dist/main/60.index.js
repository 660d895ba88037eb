export const id = 60;
export const ids = [60];
export const modules = {

/***/ 84060:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   noise: () => (/* binding */ noise)
/* harmony export */ });
/* harmony import */ var _gate_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95159);
/* harmony import */ var _gate_noise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11601);
/* harmony import */ var _job_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32876);
/* harmony import */ var _records_case_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70804);
/* harmony import */ var _records_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32275);
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55907);
/* harmony import */ var _records_thresholds_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56308);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87496);








function noise(options) {
    const project = (0,_job_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .openProject */ .U8)(options);
    const { thresholds, baselineFile } = project;
    const cases = new Map(project.suite.cases.filter((item) => (0,_records_case_js__WEBPACK_IMPORTED_MODULE_3__/* .isEveryday */ .A)(item) && !item.excluded).map((item) => [item.id, item]));
    const entries = ((0,_job_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .localComparison */ .vH)(project, true).baseline?.cases ?? []).filter(({ id }) => cases.has(id));
    // What is suggested starts from the defaults; what can be detected, from the tolerance in force.
    const measure = (some, standard, inForce) => {
        const measured = (0,_gate_noise_js__WEBPACK_IMPORTED_MODULE_1__/* .noiseOf */ .Y)(some, standard);
        return measured && { ...measured, detectableDrop: (0,_gate_noise_js__WEBPACK_IMPORTED_MODULE_1__/* .noiseOf */ .Y)(some, inForce)?.detectableDrop ?? 1 };
    };
    const suite = measure(entries, _records_thresholds_js__WEBPACK_IMPORTED_MODULE_6__/* .thresholdsSchema */ .qb.parse({}).tolerance, thresholds.tolerance);
    if (!suite)
        throw new _records_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ConfigError */ .xL('noise is measured from repeated trials, and this baseline has none. Record it with `agent-evals baseline --trials 10`.', { file: baselineFile }, 'baseline');
    const categories = (0,_gate_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedGroups */ .YH)(entries, ({ id }) => cases.get(id)?.category ?? '').flatMap(([name, some]) => {
        const measured = measure(some, _records_thresholds_js__WEBPACK_IMPORTED_MODULE_6__/* .GROUP_TOLERANCE */ .gb, (0,_records_thresholds_js__WEBPACK_IMPORTED_MODULE_6__/* .boundsOf */ .BO)(thresholds.categories, name).tolerance);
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
        ...categories.map(([name, { tolerance, floor }]) => `  ${key(name)}: { tolerance: ${tolerance}, floor: ${(0,_records_thresholds_js__WEBPACK_IMPORTED_MODULE_6__/* .boundsOf */ .BO)(thresholds.categories, name).floor === 1 ? 1 : floor} }`),
    ].join('\n');
    const row = ([name, each]) => [
        `${name} (${each.cases})`,
        (0,_records_text_js__WEBPACK_IMPORTED_MODULE_5__/* .percent */ .KN)(each.passRate),
        `±${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_5__/* .points */ .WR)(each.sigma)}`,
        `±${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_5__/* .points */ .WR)(each.drift)}`,
        (0,_records_text_js__WEBPACK_IMPORTED_MODULE_5__/* .points */ .WR)(each.detectableDrop),
    ];
    return {
        json: { flaky, suite, categories: Object.fromEntries(categories), thresholds: `${suggested}\n` },
        text: () => (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)([
            `${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(flaky.length, 'flaky case')} of ${entries.length} in the baseline.`,
            flaky.length > 0 && (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .columns */ .YB)(flaky.map(({ id, passed, trials }) => [id, `${passed}/${trials}`])),
            (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .columns */ .YB)([
                ['Group', 'Pass rate', 'Spread of one run', 'Drift between runs', 'Smallest drop found'],
                ...[['all', suite], ...categories].map(row),
            ]),
            `# Thresholds that luck alone will rarely cross. Paste them into thresholds.yml.\n${suggested}`,
        ]),
    };
}


/***/ })

};
