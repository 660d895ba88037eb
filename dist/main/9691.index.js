export const id = 9691;
export const ids = [9691];
export const modules = {

/***/ 39691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dryRun: () => (/* binding */ dryRun)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _pipeline_plan_applied_baseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68013);
/* harmony import */ var _pipeline_plan_mode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58805);
/* harmony import */ var _pipeline_plan_options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85686);
/* harmony import */ var _pipeline_plan_project_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22505);
/* harmony import */ var _pipeline_plan_select_trials_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72038);
/* harmony import */ var _report_facts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51349);
/* harmony import */ var _report_text_terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71315);
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(62952);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(49419);










function dryRun(flags) {
    const options = (0,_pipeline_plan_options_js__WEBPACK_IMPORTED_MODULE_3__/* .readOptions */ .T)(flags);
    const project = (0,_pipeline_plan_project_js__WEBPACK_IMPORTED_MODULE_4__/* .openProject */ .U)(options.files);
    const { suite, thresholds } = project;
    const mode = (0,_pipeline_plan_mode_js__WEBPACK_IMPORTED_MODULE_2__/* .chooseMode */ .jO)(options);
    const applied = (0,_pipeline_plan_applied_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .baselineInCheckout */ .fv)(project, mode);
    const { cases: planned, notes, caps } = (0,_pipeline_plan_select_trials_js__WEBPACK_IMPORTED_MODULE_5__/* .selectTrials */ .Y)(project, options, mode, applied);
    const entries = (0,_schema_baseline_js__WEBPACK_IMPORTED_MODULE_8__/* .entriesById */ .NB)(applied.baseline);
    const cases = planned.map(({ id, category, planned: trials }) => {
        const entry = entries.get(id);
        const each = (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .totalSpend */ .JD)([{ tokens: entry?.tokens?.[0] ?? null, cost: entry?.cost?.[0] ?? null }, entry?.overhead]);
        return {
            id,
            category,
            trials,
            tokens: each.tokens && Math.round(each.tokens * trials),
            cost: each.cost && each.cost * trials,
        };
    });
    const trials = cases.reduce((total, item) => total + item.trials, 0);
    const predicted = (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .totalSpend */ .JD)(cases);
    const unknown = cases.filter(({ tokens }) => tokens === null).length;
    const over = ['tokens', 'cost'].filter((kind) => (predicted[kind] ?? 0) > (caps[kind] ?? Infinity));
    const confirms = mode.compares && thresholds.mode !== 'literal' && !suite.recorded;
    return {
        json: { dryRun: true, trials, ...predicted, unpredicted: unknown, overBudget: over, notes, cases },
        text: () => (0,_report_text_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)([
            (0,_report_text_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .columns */ .YB)([
                ['Case', 'Category', 'Trials', 'Tokens'],
                ...cases.map((item) => [
                    item.id,
                    item.category,
                    (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(item.trials),
                    item.tokens === null ? '?' : (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(item.tokens),
                ]),
            ]),
            [
                `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(cases.length, 'case')} and ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(trials, 'planned trial')} would run${confirms ? ', plus trials to confirm critical cases and whatever looks worse' : ''}.`,
                unknown === cases.length
                    ? 'No baseline has their usage, so nothing is predicted.'
                    : `The baseline predicts ${(0,_report_facts_js__WEBPACK_IMPORTED_MODULE_6__/* .spentText */ .u8)(predicted)}${unknown ? `, leaving out ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(unknown, 'case')} that it has no usage for` : ''}.`,
                ...over.map((kind) => `That is over the budget for ${kind}.`),
                ...notes,
            ].join('\n'),
        ]),
    };
}


/***/ })

};
