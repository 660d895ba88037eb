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

// EXTERNAL MODULE: ./src/baseline/record.ts + 5 modules
var record = __webpack_require__(62205);
// EXTERNAL MODULE: ./src/dataset/manifest.ts
var manifest = __webpack_require__(68443);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/pipeline/comparison.ts + 1 modules
var pipeline_comparison = __webpack_require__(46298);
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
    const comparison = (0,pipeline_comparison/* compareInCheckout */.nu)(project, mode);
    const { cases } = (0,select_trials/* selectTrials */.Y)(project, options, mode, comparison);
    const runs = readPoolableRuns(paths, project.suite.name);
    const update = { cases, pooling: true, previous: comparison.baseline, dataset: (0,manifest/* describeDataset */.g$)(project.suite) };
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


/***/ }),

/***/ 17451:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ readResults)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _gate_regressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65085);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87333);
/* harmony import */ var _io_json_document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20384);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52034);
/* harmony import */ var _io_read_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1317);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67497);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25528);
/* harmony import */ var _schema_results_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(86485);










/** Our own results.json has one case to a line, so one that is too long for a string can be read in pieces. */
function readLarge(file) {
    const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
    const [head, cases] = [[], []];
    for (let [from, line] = [0, 1]; from < bytes.length; line++) {
        const end = bytes.indexOf(10, from) + 1 || bytes.length;
        const text = bytes.toString('utf8', from, end).trimEnd();
        if (text.startsWith('    {'))
            cases.push((0,_io_json_document_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text.replace(/,$/, ''), file, line));
        else
            head.push(text);
        from = end;
    }
    return { value: { ...(0,_io_json_document_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(head.join('\n'), file), cases }, at: () => ({ file }) };
}
/** `path` is a results.json or the folder that holds one. A file from someone else gets a lower limit. */
function readResults(path, mostBytes = _io_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limits */ .F.resultsBytes) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'results.json') : path);
    const size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.size ?? 0;
    if (size > mostBytes)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(`the file is over the limit of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_7__/* .number */ .ai)(mostBytes / _io_limits_js__WEBPACK_IMPORTED_MODULE_5__.MB)} MB.`, { file });
    const results = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_8__/* .validateStored */ .ER)(_schema_results_js__WEBPACK_IMPORTED_MODULE_9__/* .resultsSchema */ .sy, size > _io_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limits */ .F.dataFileBytes ? readLarge(file) : (0,_io_read_json_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .V)(file), 'results file');
    // Older results files do not have the regressions.
    return { ...results, regressions: results.regressions ?? (0,_gate_regressions_js__WEBPACK_IMPORTED_MODULE_2__/* .findRegressions */ .q)(results) };
}


/***/ })

};
