export const id = 691;
export const ids = [691];
export const modules = {

/***/ 39691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dryRun: () => (/* binding */ dryRun)
/* harmony export */ });
/* harmony import */ var _job_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32876);
/* harmony import */ var _records_baseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41823);
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55907);
/* harmony import */ var _records_trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65318);
/* harmony import */ var _report_facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51349);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87496);






async function dryRun(options) {
    const { cases: planned, comparison, notes, caps, suite, thresholds } = await (0,_job_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .planJob */ .b1)(options);
    const entries = (0,_records_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOf */ .Mc)(comparison.baseline);
    const cases = planned.map(({ id, category, planned: trials }) => {
        const entry = entries.get(id);
        const each = (0,_records_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .totalSpend */ .JD)([{ tokens: entry?.tokens?.[0] ?? null, cost: entry?.cost?.[0] ?? null }, entry?.overhead]);
        return {
            id,
            category,
            trials,
            tokens: each.tokens && Math.round(each.tokens * trials),
            cost: each.cost && each.cost * trials,
        };
    });
    const trials = cases.reduce((total, item) => total + item.trials, 0);
    const predicted = (0,_records_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .totalSpend */ .JD)(cases);
    const unknown = cases.filter(({ tokens }) => tokens === null).length;
    const over = ['tokens', 'cost'].filter((kind) => (predicted[kind] ?? 0) > (caps[kind] ?? Infinity));
    const confirms = options.command === 'run' && thresholds.mode !== 'literal' && !suite.recorded && !options.shard;
    return {
        json: { dryRun: true, trials, ...predicted, unpredicted: unknown, overBudget: over, notes, cases },
        text: () => (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)([
            (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .columns */ .YB)([
                ['Case', 'Category', 'Trials', 'Tokens'],
                ...cases.map((item) => [
                    item.id,
                    item.category,
                    (0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(item.trials),
                    item.tokens === null ? '?' : (0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(item.tokens),
                ]),
            ]),
            [
                `${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(cases.length, 'case')} and ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(trials, 'planned trial')} would run${confirms ? ', plus trials to confirm critical cases and whatever looks worse' : ''}.`,
                unknown === cases.length
                    ? 'No baseline has their usage, so nothing is predicted.'
                    : `The baseline predicts ${(0,_report_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .spentText */ .u8)(predicted)}${unknown ? `, leaving out ${(0,_records_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(unknown, 'case')} that it has no usage for` : ''}.`,
                ...over.map((kind) => `That is over the budget for ${kind}.`),
                ...notes,
            ].join('\n'),
        ]),
    };
}


/***/ })

};
