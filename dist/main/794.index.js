export const id = 794;
export const ids = [794];
export const modules = {

/***/ 45794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pool: () => (/* binding */ pool)
});

// EXTERNAL MODULE: ./src/baseline/record.ts + 4 modules
var record = __webpack_require__(60258);
// EXTERNAL MODULE: ./src/dataset/manifest.ts
var manifest = __webpack_require__(68443);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/pipeline/applied-baseline.ts + 1 modules
var applied_baseline = __webpack_require__(90724);
// EXTERNAL MODULE: ./src/pipeline/mode.ts
var pipeline_mode = __webpack_require__(64879);
// EXTERNAL MODULE: ./src/pipeline/project.ts
var pipeline_project = __webpack_require__(81243);
// EXTERNAL MODULE: ./src/pipeline/read-results.ts
var read_results = __webpack_require__(17451);
// EXTERNAL MODULE: ./src/pipeline/select-trials.ts
var select_trials = __webpack_require__(63304);
;// CONCATENATED MODULE: ./src/pipeline/pool-runs.ts









/** Earlier runs that are fit to pool. The same run given twice counts once. */
function readPoolableRuns(paths, suite) {
    const runs = paths.map((file) => {
        const results = (0,read_results/* readResults */.x)(file);
        const refuse = (problem) => new errors/* ConfigError */.xL(`${problem}, so it cannot go into the baseline.`, { file }, 'baseline');
        if (!results.run.complete)
            throw refuse('this run was cut short or never began');
        if (results.suite.name !== suite)
            throw refuse(`this run is of the suite "${results.suite.name}" and not "${suite}"`);
        if (!results.cases.some(({ trials }) => trials.some(trial/* completed */.so)))
            throw refuse('no trial of this run completed');
        return results;
    });
    return [...new Map(runs.map((results) => [results.run.id, results])).values()];
}
/** `baseline --from`: records from earlier runs, with no call. */
function poolRuns(options, paths) {
    if (options.shard ?? options.resume)
        throw new errors/* ConfigError */.xL('`--from` runs nothing, so it takes neither `--shard` nor `--resume`.');
    const project = (0,pipeline_project/* openProject */.U)(options);
    const mode = (0,pipeline_mode/* chooseMode */.j)(options);
    const applied = (0,applied_baseline/* baselineInCheckout */.fv)(project, mode);
    const { cases } = (0,select_trials/* selectTrials */.Y)(project, options, mode, applied);
    const runs = readPoolableRuns(paths, project.suite.name);
    const update = { cases, pooling: true, previous: applied.baseline, dataset: (0,manifest/* describeDataset */.g$)(project.suite) };
    return { ...(0,record/* recordBaseline */.V)(project, update, runs), file: (0,errors/* shownPath */.pS)(project.baselineFile), runs: runs.length };
}

;// CONCATENATED MODULE: ./src/cli/pool.ts

function pool(options, paths) {
    const { file, runs, passRate, recorded, note, findings } = poolRuns(options, paths);
    return {
        json: { verdict: 'pass', file, runs, recorded, passRate, findings },
        text: () => [note, ...findings.map(({ message }) => `  warn  ${message}`)].join('\n'),
    };
}


/***/ })

};
