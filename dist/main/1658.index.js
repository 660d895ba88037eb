export const id = 1658;
export const ids = [1658];
export const modules = {

/***/ 31658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   report: () => (/* binding */ report)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _github_api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28943);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4616);
/* harmony import */ var _github_pull_request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52524);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87333);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52034);
/* harmony import */ var _io_read_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1317);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25528);
/* harmony import */ var _pipeline_stored_run_folder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(66490);
/* harmony import */ var _report_text_markdown_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(52087);
/* harmony import */ var _schema_results_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(86485);
/* harmony import */ var _deliver_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(76607);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(58592);
/* harmony import */ var _matrix_job_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(72971);
/* harmony import */ var _publish_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(70186);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(18671);
/* harmony import */ var _report_context_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(23660);


















const MAX_REPORTS = 20;
/**
 * Posts another run's results, from a `workflow_run` workflow whose token can write. The pull request's code made that
 * artifact, so only validated data is taken from it, the report is rendered anew, and its pull request is checked.
 */
async function report(inputs, event, out) {
    const api = (0,_remote_js__WEBPACK_IMPORTED_MODULE_16__/* .lazyApi */ .X)(inputs, event);
    const source = event.workflowRun;
    inputs.check();
    if (!source)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .ConfigError */ .xL('`command: report` runs only in a workflow that `workflow_run` starts.');
    const run = { ...event.repository, token: inputs.token, runId: source.id };
    const all = await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .listArtifacts */ .wn)(run).catch((error) => {
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .ConfigError */ .xL(`the run’s artifacts could not be listed: ${(0,_github_api_js__WEBPACK_IMPORTED_MODULE_2__/* .explain */ .WE)(error, 'actions: read')}`);
    });
    const ours = all.filter(({ name }) => name.startsWith(_matrix_job_js__WEBPACK_IMPORTED_MODULE_14__/* .ARTIFACT_PREFIX */ .Cw) && !/-(shard-\d+-of-\d+|baseline|compare)-\w+-\d+$/.test(name));
    const latest = [...new Map(ours.map((artifact) => [artifact.name.replace(/-\d+$/, ''), artifact])).values()];
    if (!latest.length)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .ConfigError */ .xL(`run ${source.id} uploaded no results, so there is nothing to report.`);
    if (latest.length > MAX_REPORTS)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .ConfigError */ .xL(`run ${source.id} has over ${MAX_REPORTS} artifacts of results, which is the limit.`);
    const verdicts = [];
    for (const artifact of latest) {
        if (artifact.size > _io_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .limits */ .F.dataFileBytes)
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .ConfigError */ .xL(`an artifact is over the limit of ${_io_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .limits */ .F.dataFileBytes / _io_limits_js__WEBPACK_IMPORTED_MODULE_6__.MB} MB.`);
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(process.env.RUNNER_TEMP ?? '.', out, String(artifact.id));
        await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .download */ .RG)(artifact, folder, run);
        const { key, label, pull } = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_8__/* .validateStored */ .ER)(_matrix_job_js__WEBPACK_IMPORTED_MODULE_14__/* .jobFileSchema */ .p4, (0,_io_read_json_js__WEBPACK_IMPORTED_MODULE_7__/* .readJson */ .V)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, _matrix_job_js__WEBPACK_IMPORTED_MODULE_14__/* .JOB_FILE */ .T4)), 'description of a job');
        const results = (0,_pipeline_stored_run_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .readResults */ .x8)(folder, _io_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .limits */ .F.dataFileBytes);
        const live = pull === undefined ? undefined : await (0,_github_pull_request_js__WEBPACK_IMPORTED_MODULE_4__/* .livePull */ .kz)(api(), pull);
        if (live &&
            (live.headRepository !== source.head_repository?.full_name ||
                (live.head !== source.head_sha && live.headBranch !== source.head_branch))) {
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .ConfigError */ .xL(`the artifact names pull request ${pull ?? ''}, which is not the one that run ${source.id} tested. Nothing was posted.`);
        }
        const current = live?.head === source.head_sha;
        if (live && !current)
            (0,_log_js__WEBPACK_IMPORTED_MODULE_13__/* .warn */ .R)('The pull request has moved on since that run, so its comment is left as it is.');
        results.run.notes.unshift('These results were made by the pull request’s own code.');
        const address = `${event.home}/actions/runs/${source.id}`;
        const context = {
            ...(0,_report_context_js__WEBPACK_IMPORTED_MODULE_17__/* .createReportContext */ .G)(inputs, event, label),
            blob: `${event.home}/blob/${source.head_sha}`,
            run: address,
            artifact: `${address}/artifacts/${artifact.id}`,
            pullRequest: live !== undefined,
        };
        await (0,_deliver_js__WEBPACK_IMPORTED_MODULE_12__.summarise)((0,_report_text_markdown_js__WEBPACK_IMPORTED_MODULE_10__/* .markdownReport */ .q)(results, context));
        await (0,_publish_js__WEBPACK_IMPORTED_MODULE_15__/* .publish */ .mk)(results, {
            api,
            sha: source.head_sha,
            pull: current ? pull : undefined,
            stamp: { key, runId: source.id, attempt: source.run_attempt },
            context,
        }, inputs.comment);
        verdicts.push(results.verdict);
    }
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH)('verdict', _schema_results_js__WEBPACK_IMPORTED_MODULE_11__/* .resultsSchema */ .sy.shape.verdict.options.find((verdict) => verdicts.includes(verdict)));
}


/***/ })

};
