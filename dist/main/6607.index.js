export const id = 6607;
export const ids = [6607];
export const modules = {

/***/ 76607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   deliver: () => (/* binding */ deliver),
/* harmony export */   deliverFromDisk: () => (/* binding */ deliverFromDisk),
/* harmony export */   deliverVerdict: () => (/* binding */ deliverVerdict),
/* harmony export */   summarise: () => (/* binding */ summarise)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33838);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4616);
/* harmony import */ var _github_cache_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42865);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87333);
/* harmony import */ var _pipeline_stored_run_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66490);
/* harmony import */ var _report_text_comparison_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90075);
/* harmony import */ var _report_text_markdown_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52087);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(33566);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(81729);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(58592);
/* harmony import */ var _matrix_job_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(72971);
/* harmony import */ var _publish_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(70186);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(18671);
/* harmony import */ var _report_context_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(23660);
/* harmony import */ var _stored_calls_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(71371);
/* harmony import */ var _stored_control_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(3715);
/* harmony import */ var _stored_provisional_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(48031);



















/** The runner shows saved state only to the post step, and the main step needs its own too. */
const saved = new Map();
const recall = (name) => saved.get(name) ?? (0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .getState */ .Gu)(name);
function remember(name, value) {
    saved.set(name, value);
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .saveState */ .LZ)(name, value);
}
/** Does a piece of work unless the main step has done it, and notes for the post step that it is done. */
async function once(name, work, failure) {
    if (recall(name))
        return recall(name);
    try {
        const value = await work();
        remember(name, value ?? 'done');
        return value;
    }
    catch (error) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_11__/* .warn */ .R)(`${failure}: ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .errorMessage */ .gJ)(error)}`);
        return undefined;
    }
}
async function summarise(report) {
    await _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .summary */ .z
        .addRaw(report)
        .write()
        .catch((error) => {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_11__/* .warn */ .R)(`The job summary could not be written: ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .errorMessage */ .gJ)(error)}`);
    });
}
const MAX_TWIN_JOBS = 20;
/**
 * Two calls of one reusable workflow look alike from the inside. The second finds its artifact's name taken, and then takes
 * another key, so that neither job's comment replaces the other's.
 */
async function uploadUnderFreeName(inputs, event) {
    for (let twin = 0;; twin++) {
        const job = (0,_matrix_job_js__WEBPACK_IMPORTED_MODULE_12__/* .nameJob */ .PB)(inputs, event, twin);
        (0,_matrix_job_js__WEBPACK_IMPORTED_MODULE_12__/* .writeJobFile */ .XB)(job, inputs, event);
        try {
            return { id: await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .upload */ .Se)(job.artifactName, job.out), key: job.key };
        }
        catch (error) {
            if (twin === MAX_TWIN_JOBS || !/\b409\b|already exists/.test((0,_io_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .errorMessage */ .gJ)(error)))
                throw error;
            if (twin)
                continue;
            (0,_log_js__WEBPACK_IMPORTED_MODULE_11__/* .warn */ .R)('Another job of this run uses the Action with the same inputs. Give each its own `name`, so that their comments and re-runs stay apart.');
            await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .saveEntry */ .wn)([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(job.out, _matrix_job_js__WEBPACK_IMPORTED_MODULE_12__/* .JOB_FILE */ .T4)], (0,_matrix_job_js__WEBPACK_IMPORTED_MODULE_12__/* .twinKey */ .yH)(job.cachePrefix)).catch(() => undefined);
        }
    }
}
const findDestination = (inputs, event, job, artifact) => ({
    api: (0,_remote_js__WEBPACK_IMPORTED_MODULE_14__/* .lazyApi */ .X)(inputs, event),
    sha: event.sha,
    pull: event.pull?.number,
    stamp: { ...event, key: recall('key') || job.key },
    context: { ...(0,_report_context_js__WEBPACK_IMPORTED_MODULE_18__/* .createReportContext */ .G)(inputs, event, job.label), artifact },
    posted: Number(recall('check')) || undefined,
});
const keepControl = (results, event, job) => once('control', () => (0,_stored_control_js__WEBPACK_IMPORTED_MODULE_16__/* .saveControl */ .v)(job, event, results).then(() => undefined), 'The control could not be saved, so pull requests cannot be excused by this run');
/** What others are waiting for, ahead of a run's follow-ups. `deliver` later brings the same comment and check up to date. */
async function deliverVerdict(results, inputs, event, job) {
    const check = await (0,_publish_js__WEBPACK_IMPORTED_MODULE_13__/* .publish */ .mk)(results, findDestination(inputs, event, job), inputs.comment);
    if (check !== undefined)
        remember('check', String(check));
    await keepControl(results, event, job);
}
/** Everything that leaves the runner. What the main step does not get to, or fails at, the post step does. */
async function deliver(results, inputs, event, job) {
    const context = (0,_report_context_js__WEBPACK_IMPORTED_MODULE_18__/* .createReportContext */ .G)(inputs, event, job.label);
    // These cost the most to lose, and a cancelled job has little time.
    await once('provisional', async () => {
        if (!('variants' in results) && results.provisional)
            await (0,_stored_provisional_js__WEBPACK_IMPORTED_MODULE_17__/* .saveProvisional */ .o)(job, event, inputs, results.provisional);
        return undefined;
    }, 'The provisional entries could not be saved, so the next run pays for the new ones again');
    const cached = once('cached', async () => {
        if (job.journalFiles.every((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file)))
            await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .saveEntry */ .wn)(job.journalFiles, (0,_matrix_job_js__WEBPACK_IMPORTED_MODULE_12__/* .journalKey */ .dR)(job.cachePrefix, event));
        return undefined;
    }, 'The trials could not be cached, so a re-run would pay for them again');
    const artifact = await once('artifact', async () => {
        const uploaded = await uploadUnderFreeName(inputs, event);
        remember('key', uploaded.key);
        return `${context.run ?? ''}/artifacts/${uploaded.id ?? ''}`;
    }, 'results.json could not be uploaded');
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .setOutput */ .uH)('artifact-url', artifact ?? '');
    await once('published', async () => {
        const destination = findDestination(inputs, event, job, artifact);
        if ('variants' in results) {
            const report = (0,_report_text_comparison_js__WEBPACK_IMPORTED_MODULE_7__/* .comparisonMarkdown */ .v)(results, destination.context);
            await summarise(report);
            await (0,_publish_js__WEBPACK_IMPORTED_MODULE_13__/* .comment */ .Im)({ verdict: results.complete ? 'pass' : 'error' }, destination, report, inputs.comment);
            return undefined;
        }
        await summarise((0,_report_text_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .markdownReport */ .q)(results, destination.context));
        // A shard decides nothing, and a baseline is no verdict on the commit.
        if (!inputs.shard && inputs.command !== 'baseline')
            await (0,_publish_js__WEBPACK_IMPORTED_MODULE_13__/* .publish */ .mk)(results, destination, inputs.comment);
        return undefined;
    }, 'The report could not be posted');
    await cached;
    await once('calls', () => (0,_stored_calls_js__WEBPACK_IMPORTED_MODULE_15__/* .saveCalls */ .P)(job, event, inputs).then(() => undefined), 'The call cache could not be saved, so the next run pays again');
    if ('variants' in results)
        return;
    await keepControl(results, event, job);
}
/** Delivers what the main step left in its folder. */
async function deliverFromDisk() {
    const inputs = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_10__/* .readInputs */ .K)();
    const event = (0,_event_js__WEBPACK_IMPORTED_MODULE_9__/* .readEvent */ .j_)();
    const job = (0,_matrix_job_js__WEBPACK_IMPORTED_MODULE_12__/* .nameJob */ .PB)(inputs, event);
    const results = inputs.command === 'compare' ? (0,_pipeline_stored_run_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .readComparison */ .WY)(job.out) : (0,_pipeline_stored_run_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .readResults */ .x8)(job.out);
    await deliver(results, inputs, event, job);
}


/***/ }),

/***/ 33566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G6: () => (/* binding */ defaultSubset),
/* harmony export */   j_: () => (/* binding */ readEvent),
/* harmony export */   q_: () => (/* binding */ defaultCache)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61351);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _process_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90033);



const repository = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ full_name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullish();
const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    action: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    label: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullish(),
    repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ default_branch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }).optional(),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        head: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), repo: repository }),
        base: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), ref: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }),
        labels: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })).default([]),
        user: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullish(),
    })
        .optional(),
    merge_group: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ head_sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), base_sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), base_ref: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
    workflow_run: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        run_attempt: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().default(1),
        head_sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        head_branch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
        head_repository: repository,
    })
        .optional(),
});
/** Under other events, such as `issue_comment` and `workflow_run`, the ref is the default branch whatever is under test. */
const EVENTS_OF_THEIR_REF = ['push', 'workflow_dispatch', 'repository_dispatch', 'deployment', 'deployment_status'];
/** Any workflow can check out another commit than its event's. Another project's checkout has its own baseline, and is no such case. */
function hasOtherCommit() {
    if (((0,_process_git_js__WEBPACK_IMPORTED_MODULE_1__/* .findCheckout */ .I8)('.').commit ?? _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.sha) === _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.sha)
        return false;
    const origin = (0,_process_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(['remote', 'get-url', 'origin'], '.')
        ?.trim()
        .replace(/\.git$/, '') ?? '';
    return !origin.startsWith(_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.serverUrl) || origin.endsWith(`/${_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo.repo}`);
}
function readEvent() {
    const { action, label, pull_request: pull, merge_group: mergeGroup, workflow_run: workflowRun, repository: about, } = payloadSchema.parse(_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.payload, { jitless: true });
    const fullName = `${_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo.owner}/${_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo.repo}`;
    const fromFork = pull?.head.repo !== undefined && pull.head.repo?.full_name !== fullName;
    const ofDefaultBranch = ['schedule', 'merge_group'].includes(_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.eventName) ||
        (EVENTS_OF_THEIR_REF.includes(_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.eventName) && _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.ref === `refs/heads/${about?.default_branch ?? ''}`);
    const onDefault = ofDefaultBranch && !hasOtherCommit();
    return {
        name: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.eventName,
        action: action ?? undefined,
        label: label?.name,
        repository: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo,
        home: `${_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.serverUrl}/${fullName}`,
        runId: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.runId || 0,
        attempt: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.runAttempt || 1,
        sha: pull?.head.sha ?? _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.sha,
        testedSha: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.sha,
        defaultBranch: onDefault ? undefined : (about?.default_branch ?? 'HEAD'),
        onDefaultBranch: onDefault && !pull && _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.eventName !== 'merge_group',
        ref: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.ref,
        pull,
        mergeGroup,
        outsider: fromFork ? 'fork' : pull?.user?.login === 'dependabot[bot]' ? 'dependabot' : undefined,
        workflowRun,
        workflowFile: /\.github\/workflows\/[^@]+/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[0],
        job: `${_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.workflow} ${_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.job}`,
    };
}
const defaultSubset = ({ name, pull }) => pull || name === 'merge_group'
    ? 'quick'
    : ['release', 'deployment', 'deployment_status'].includes(name)
        ? 'release'
        : 'full';
/** These runs ask the models afresh, so that a provider's drift is seen. */
const defaultCache = ({ name }) => ['schedule', 'release', 'deployment', 'deployment_status', 'workflow_dispatch'].includes(name)
    ? 'refresh'
    : undefined;


/***/ }),

/***/ 81729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ readInputs)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88343);
/* harmony import */ var _io_default_suite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37016);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25528);
/* harmony import */ var _pipeline_plan_options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85686);







/** An empty input is one that was not given. */
const input = (name) => (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)(name) || undefined;
const choices = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    command: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['run', 'baseline', 'merge', 'report', 'compare']).default('run'),
    comment: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['always', 'on-failure', 'never']).default('always'),
    advisory: zod__WEBPACK_IMPORTED_MODULE_6__/* .stringbool */ .uEf({ error: 'write true or false' }).default(false),
    blame: zod__WEBPACK_IMPORTED_MODULE_6__/* .stringbool */ .uEf({ error: 'write true or false' }).default(false),
    'only-changed': zod__WEBPACK_IMPORTED_MODULE_6__/* .stringbool */ .uEf({ error: 'write true or false' }).default(false),
});
function readInputs() {
    const written = {
        command: input('command'),
        comment: input('comment'),
        advisory: input('advisory'),
        blame: input('blame'),
        'only-changed': input('only-changed'),
    };
    const { command, comment, advisory } = choices.shape;
    const lenient = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        command: command.catch('run'),
        comment: comment.catch('always'),
        advisory: advisory.catch(false),
    });
    const matrix = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryJson */ .MR)((0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)('matrix'));
    const chosen = lenient.parse(written);
    const naming = {
        suite: input('suite') ?? _io_default_suite_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_SUITE */ .T,
        subset: input('subset'),
        thresholds: input('thresholds'),
        baseline: input('baseline'),
        variant: input('variant'),
        shard: input('shard'),
    };
    const cases = (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getMultilineInput */ .q3)('cases');
    const flags = {
        ...naming,
        command: chosen.command === 'baseline' ? 'baseline' : 'run',
        case: cases.length ? cases : undefined,
        onlyChanged: choices.shape['only-changed'].catch(false).parse(written['only-changed']),
        blame: choices.shape.blame.catch(false).parse(written.blame),
        trials: input('trials'),
        concurrency: input('concurrency'),
        tokenBudget: input('token-budget'),
        costBudget: input('cost-budget'),
        cache: input('cache'),
        margin: input('margin'),
    };
    return {
        ...chosen,
        ...naming,
        flags,
        name: input('name'),
        acceptLabel: input('accept-label') ?? 'evals-accepted',
        token: (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)('github-token'),
        matrix: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(matrix) ? matrix : {},
        check() {
            (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .parseOr */ .ZW)(choices, written, (message) => new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`the input ${message}`));
            if (chosen.command === 'merge' && flags.shard)
                throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('`command: merge` joins all the shards, so it takes no `shard`.');
            if (chosen.command === 'compare' && flags.shard)
                throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('`command: compare` takes no `shard`.');
            // On a gated run they would leave cases unchecked, and the job green.
            if (chosen.command !== 'baseline' && (flags.case ?? flags.onlyChanged))
                throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`the input \`${flags.case ? 'cases' : 'only-changed'}\` is for \`command: baseline\`, and this is \`command: ${chosen.command}\`. To run fewer cases, use \`subset\`.`);
            (0,_pipeline_plan_options_js__WEBPACK_IMPORTED_MODULE_5__/* .readOptions */ .T)(flags);
        },
    };
}


/***/ }),

/***/ 72971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cw: () => (/* binding */ ARTIFACT_PREFIX),
/* harmony export */   PB: () => (/* binding */ nameJob),
/* harmony export */   T4: () => (/* binding */ JOB_FILE),
/* harmony export */   XB: () => (/* binding */ writeJobFile),
/* harmony export */   dR: () => (/* binding */ journalKey),
/* harmony export */   p4: () => (/* binding */ jobFileSchema),
/* harmony export */   yH: () => (/* binding */ twinKey)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);
/* harmony import */ var _io_write_atomically_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39839);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49419);






const JOB_FILE = 'leg.json';
const ARTIFACT_PREFIX = 'agent-evals-';
/** The file in each artifact that tells `merge` and `report` which job made it. */
const jobFileSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(1),
    key: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().regex(/^[0-9a-f]{12}$/),
    label: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    matrix: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()),
    pull: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().positive().optional(),
});
/** The main step and the post step work the names out alike. `twin` counts other jobs that turn out to have the same inputs. */
function nameJob({ suite, matrix, subset, thresholds, baseline, command, shard, name: given, variant }, event, twin = 0) {
    const name = [given, command === 'compare' && 'compare', variant].filter(Boolean).join(', ') || undefined;
    const path = (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(suite)).replace(/(^|\/)evals\.(ya?ml|json)$/, '');
    const slug = path
        .replace(/[^\w]+/g, '-')
        .replace(/^-|-$/g, '')
        .slice(-60) || 'suite';
    const own = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)([
        path,
        event.job,
        matrix,
        subset,
        thresholds,
        baseline,
        command === 'baseline',
        shard,
        ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asList */ .DD)(name),
    ]);
    const key = twin ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)([own, twin]) : own;
    const out = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)('.agent-evals', `${slug}-${own}`);
    // A label starts a new workflow run on the same commit, which must neither pay again nor get another chance.
    const scope = event.pull && command !== 'baseline' ? event.testedSha : event.runId;
    const shardPrefix = `${ARTIFACT_PREFIX}${slug}-${(0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)(name ? [path, name] : path).slice(0, 4)}-shard-`;
    const start = shard
        ? `${shardPrefix}${shard.replace(/\D+/g, '-of-')}`
        : `${ARTIFACT_PREFIX}${slug}${command === 'baseline' || command === 'compare' ? `-${command}` : ''}`;
    const isShardNumber = (value) => shard && [shard, shard.split('/')[0]].includes((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(value));
    const suiteKey = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)([
        path,
        name,
        Object.fromEntries(Object.entries(matrix).filter(([, value]) => !isShardNumber(value))),
    ]);
    return {
        key,
        suiteKey,
        callsFolder: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)('.agent-evals', `calls-${suiteKey}`),
        controlFile: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)('.agent-evals', `control-${suiteKey}.json`),
        label: [...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asList */ .DD)(name), ...Object.values(matrix)]
            .map(_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)
            .filter((value) => !`/${suite}/`.includes(`/${value}/`))
            .join(', '),
        out,
        artifactName: `${start}-${key}-${event.attempt}`,
        shardPrefix,
        journalFiles: (command === 'compare' ? ['variants'] : [_schema_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .JOURNAL_HEAD */ .Xe, _schema_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .JOURNAL */ .Ex]).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(out, name)),
        cachePrefix: `agent-evals-${scope}-${own}-`,
    };
}
function writeJobFile({ out, key, label }, { matrix }, { pull }) {
    (0,_io_write_atomically_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(out, JOB_FILE), [JSON.stringify({ schemaVersion: 1, key, label, matrix, pull: pull?.number })]);
}
const journalKey = (cachePrefix, { runId, attempt }) => `${cachePrefix}${runId}-${attempt}`;
/** The key of an entry that says that several jobs share `cachePrefix`. */
const twinKey = (cachePrefix) => `twins-${cachePrefix}`;


/***/ }),

/***/ 70186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Im: () => (/* binding */ comment),
  iK: () => (/* binding */ failsTheJob),
  mk: () => (/* binding */ publish)
});

// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(28943);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
;// CONCATENATED MODULE: ./src/github/check-run.ts



const PER_REQUEST = 50;
/** Ten requests' worth. More would spend the repository's rate limit on notes that nobody reads. */
const MAX_ANNOTATIONS = 500;
function toOutput({ title, summary, annotations }, from) {
    const rest = annotations.length - MAX_ANNOTATIONS;
    return {
        title: (0,io_text/* clip */.$Q)(title, 250),
        summary,
        text: rest > 0 ? `${(0,io_text/* number */.ai)(rest)} more annotations are left out; results.json has every case.` : undefined,
        annotations: annotations.slice(from, from + PER_REQUEST).map(({ file, line, level, title: heading, message }) => ({
            path: file,
            start_line: line,
            end_line: line,
            annotation_level: level,
            title: (0,io_text/* clip */.$Q)(heading, 250),
            message,
        })),
    };
}
/** An update appends its annotations, so one that may have arrived must not be sent again. */
const countAnnotations = async ({ octokit, repository }, id) => (await octokit.rest.checks.get({ ...repository, check_run_id: id })).data.output.annotations_count;
/** Gives the check run's id. */
async function postCheck(api, check) {
    const { octokit, repository } = api;
    const { name, sha, conclusion, annotations } = check;
    const { checks } = octokit.rest;
    const ours = (0,external_node_crypto_.randomUUID)();
    const id = await (0,github_api/* retrying */.R$)(async (repeat) => {
        const made = repeat
            ? (await checks.listForRef({ ...repository, ref: sha, check_name: name, filter: 'all', per_page: 100 })).data.check_runs.find((run) => run.external_id === ours)
            : undefined;
        return (made ??
            (await checks.create({
                ...repository,
                name,
                head_sha: sha,
                external_id: ours,
                status: 'completed',
                conclusion,
                output: toOutput(check, 0),
            })).data).id;
    });
    for (let from = PER_REQUEST; from < Math.min(annotations.length, MAX_ANNOTATIONS); from += PER_REQUEST) {
        await (0,github_api/* retrying */.R$)(async (repeat) => {
            if (repeat && (await countAnnotations(api, id)) > from)
                return;
            await checks.update({ ...repository, check_run_id: id, output: toOutput(check, from) });
        });
    }
    return id;
}
/**
 * Gives a posted check run a new title and summary, and adds up to one request's worth of annotations to the `earlier`
 * ones that it was posted with. They are added once, however often this is tried.
 */
async function amendCheck(api, id, amended, earlier) {
    await (0,github_api/* retrying */.R$)(async () => {
        const isMissing = amended.annotations.length > 0 && (await countAnnotations(api, id)) <= Math.min(earlier, MAX_ANNOTATIONS);
        const { title, summary, annotations } = toOutput(amended, 0);
        const output = { title, summary, annotations: isMissing ? annotations : undefined };
        await api.octokit.rest.checks.update({ ...api.repository, check_run_id: id, output });
    });
}

;// CONCATENATED MODULE: ./src/github/comment.ts

const marker = /^<!-- agent-evals (\w+) run (\d+) attempt (\d+) -->/;
async function ourComments({ octokit, repository }, pull, key) {
    const all = await octokit.paginate(octokit.rest.issues.listComments, {
        ...repository,
        issue_number: pull,
        per_page: 100,
    });
    const marked = all.flatMap(({ id, body = '', user }) => {
        const [, its, runId, attempt] = marker.exec(body) ?? [];
        return its === key ? [{ id, key, runId: Number(runId), attempt: Number(attempt), user }] : [];
    });
    // Anyone can paste the marker. A comment is ours if a bot wrote it, or the person whose token we hold.
    const byPeople = marked.some(({ user }) => user?.type !== 'Bot');
    const me = byPeople
        ? await octokit.rest.users.getAuthenticated().then(({ data }) => data.login, () => undefined)
        : undefined;
    return marked.filter(({ user }) => user?.type === 'Bot' || (me !== undefined && user?.login === me));
}
const isNewer = (a, b) => a.runId > b.runId || (a.runId === b.runId && a.attempt > b.attempt);
/** Keeps one comment for a suite and matrix job, holding the newest run's report. Without `create`, only one that exists is updated. */
async function postComment(api, pull, stamp, report, create) {
    const { octokit, repository } = api;
    const body = `<!-- agent-evals ${stamp.key} run ${stamp.runId} attempt ${stamp.attempt} -->\n${report}`;
    await (0,github_api/* retrying */.R$)(async () => {
        let ours = await ourComments(api, pull, stamp.key);
        if (!ours.length && create) {
            await octokit.rest.issues.createComment({ ...repository, issue_number: pull, body });
            // An overlapping run may have made its own at the same moment.
            ours = await ourComments(api, pull, stamp.key);
            if (ours.length < 2)
                return;
        }
        // Every run picks the same one to keep, so two that tidy up at once cannot delete each other's.
        const [keeper, ...others] = ours.sort((a, b) => Number(isNewer(b, a)) - Number(isNewer(a, b)));
        if (keeper && !isNewer(keeper, stamp))
            await octokit.rest.issues.updateComment({ ...repository, comment_id: keeper.id, body });
        for (const { id } of others) {
            await octokit.rest.issues.deleteComment({ ...repository, comment_id: id }).catch((error) => {
                if ((0,github_api/* httpStatus */.nG)(error) !== 404)
                    throw error;
            });
        }
    });
}

// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/summary.ts + 4 modules
var report_summary = __webpack_require__(16691);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/report/blame-notes.ts
var blame_notes = __webpack_require__(71113);
// EXTERNAL MODULE: ./src/report/case-lists.ts
var case_lists = __webpack_require__(68020);
;// CONCATENATED MODULE: ./src/report/text/annotations.ts





/** A note on the line of each failing case, and of each fault in the configuration, the gravest first. */
function buildAnnotations(results) {
    const { regressions, blamed } = (0,case_lists/* sortCases */.mN)(results);
    const byCase = (0,json/* groupBy */.$z)(results.findings.filter(({ scope }) => scope === 'case'), ({ subject }) => subject);
    const faults = results.findings
        .filter(({ scope }) => scope !== 'case')
        .map(({ file, line, level, rule, message }) => ({ file, line, failure: level !== 'warn', title: rule, message }));
    const cases = regressions.map((item) => ({
        file: item.file,
        line: item.line,
        failure: blamed.has(item),
        title: `${(0,io_text/* clip */.$Q)(item.id, 150)}: passed ${(0,case_lists/* tally */.N4)(item)} (baseline: ${(0,case_lists/* baselineTally */.WG)(item)})`,
        message: [
            (0,case_lists/* whatFailed */.kU)(item),
            ...(byCase.get(item.id) ?? []).map(({ message }) => message),
            `Reproduce: ${(0,case_lists/* reproduce */.CC)(results, [item])}`,
        ].join('\n'),
    }));
    return [...faults, ...cases].flatMap(({ file, line = 1, failure, title, message }) => file && !file.startsWith('../')
        ? [
            {
                file,
                line: Math.max(1, line),
                level: failure ? 'failure' : 'warning',
                title: (0,report_escape/* printable */.g$)(title),
                message: (0,io_text/* clip */.$Q)((0,report_escape/* printable */.g$)(message), 3000),
            },
        ]
        : []);
}
/** A note on each line that blame has named. They come after the verdict, and are added to its check run. */
function blameAnnotations({ blame = [] }) {
    const named = blame
        .filter(({ outcome }) => outcome === 'found')
        .flatMap((entry) => entry.changes.flatMap(({ file, line, ...change }) => (file && line ? { entry, change, file, line } : [])));
    return [...(0,json/* groupBy */.$z)(named, ({ file, line }) => `${line} ${file}`).values()].flatMap((some) => {
        const [first] = some;
        if (!first)
            return [];
        const entries = (0,json/* distinct */.dM)(some.map(({ entry }) => entry));
        const title = `This change broke ${(0,io_text/* listed */.KE)(entries.map((entry) => (0,io_text/* clip */.$Q)(entry.case, 60)), 3)}`;
        const message = [...entries.map((entry) => (0,blame_notes/* describeBlame */.ne)([entry], first)), (0,blame_notes/* quoteChange */.xt)(first.change)].join('\n');
        const { file, line } = first;
        return { file, line, level: 'failure', title: (0,report_escape/* printable */.g$)(title), message: (0,io_text/* clip */.$Q)((0,report_escape/* printable */.g$)(message), 3000) };
    });
}

// EXTERNAL MODULE: ./src/report/text/markdown.ts
var markdown = __webpack_require__(52087);
// EXTERNAL MODULE: ./src/schema/results.ts
var results = __webpack_require__(86485);
// EXTERNAL MODULE: ./src/action/log.ts
var log = __webpack_require__(58592);
;// CONCATENATED MODULE: ./src/action/publish.ts









/** A runner shows ten annotations of a level for a step. One is kept for the verdict, and some for our own warnings. */
const LOG_ANNOTATIONS = { failure: 9, warning: 6 };
const failsTheJob = ({ verdict }, advisory) => advisory ? verdict === 'error' : results/* exitCodes */.hS[verdict] !== 0;
async function check(results, { api, sha, context, posted }, summary) {
    const { verdict } = results;
    const title = (0,report_escape/* oneLine */.TN)((0,report_summary/* headline */.Pl)(results));
    const ofBlame = blameAnnotations(results);
    const ofVerdict = buildAnnotations(results);
    const annotations = [...ofBlame, ...ofVerdict];
    const conclusion = failsTheJob(results, context.advisory ?? false)
        ? 'failure'
        : verdict === 'pass'
            ? 'success'
            : verdict === 'skipped'
                ? 'skipped'
                : 'neutral';
    try {
        if (posted !== undefined) {
            await amendCheck(api(), posted, { title, summary, annotations: ofBlame }, ofVerdict.length);
            return posted;
        }
        return await postCheck(api(), {
            name: (0,report_escape/* oneLine */.TN)(`agent-evals / ${(0,report_summary/* reportTitle */.r4)(results, context)}`),
            sha,
            conclusion,
            title,
            summary,
            annotations,
        });
    }
    catch (error) {
        (0,log/* warn */.R)(`The check run could not be posted, so its annotations are in this log: ${(0,github_api/* explain */.WE)(error, 'checks: write')}`);
        for (const level of ['failure', 'warning']) {
            process.stdout.write(annotations
                .filter((each) => each.level === level)
                .slice(0, LOG_ANNOTATIONS[level])
                .map(report_escape/* workflowAnnotation */.d_)
                .join(''));
        }
        return undefined;
    }
}
async function comment({ verdict }, { api, pull, stamp }, report, mode) {
    if (pull === undefined || mode === 'never')
        return;
    // A comment that exists is always brought up to date, so that an old red does not outlive its fix.
    const create = mode === 'always' ? verdict !== 'skipped' : results/* exitCodes */.hS[verdict] !== 0;
    try {
        await postComment(api(), pull, stamp, report, create);
    }
    catch (error) {
        (0,log/* warn */.R)(`The comment could not be posted, so the report is in the job summary: ${(0,github_api/* explain */.WE)(error, 'pull-requests: write')}`);
    }
}
/** Posts the check run and the comment, and gives the check run's id. Either may fail alone, and neither changes the verdict. */
async function publish(results, destination, commentMode) {
    const report = (0,markdown/* markdownReport */.q)(results, destination.context);
    const [id] = await Promise.all([
        check(results, destination, report),
        comment(results, destination, report, commentMode),
    ]);
    return id;
}


/***/ }),

/***/ 18671:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ createRemote),
  X: () => (/* binding */ lazyApi)
});

// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(28943);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
;// CONCATENATED MODULE: ./src/github/files.ts


/** A file as it is at `ref`. Only a sure "not there" gives nothing. */
async function fileAt({ octokit, repository }, path, ref) {
    try {
        // Without the raw media type, a file over 1 MB comes back empty.
        const request = {
            ...repository,
            path,
            ref,
            mediaType: { format: 'raw' },
            request: { parseSuccessResponseBody: false },
        };
        return await (0,github_api/* retrying */.R$)(async () => (0,consumers_.text)((await octokit.rest.repos.getContent(request)).data));
    }
    catch (error) {
        if ((0,github_api/* httpStatus */.nG)(error) !== 404)
            throw error;
        // A commit that does not exist, and a repository that the token cannot see, answer 404 too.
        await (0,github_api/* retrying */.R$)(() => octokit.rest.repos.getCommit({ ...repository, ref, mediaType: { format: 'sha' } }));
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/github/pull-request.ts
var pull_request = __webpack_require__(52524);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
;// CONCATENATED MODULE: ./src/action/remote.ts




/** The client is made on first use, so that a run that needs none also needs no token. */
function lazyApi({ token }, { repository }) {
    let api;
    return () => {
        if (!token)
            throw new errors/* ConfigError */.xL('the input `github-token` is empty');
        return (api ??= (0,github_api/* connect */.Ng)(token, repository));
    };
}
const createRemote = (api) => ({
    async readFile(path, ref) {
        try {
            return await fileAt(api(), path, ref);
        }
        catch (error) {
            throw new Error((0,github_api/* explain */.WE)(error, 'contents: read'), { cause: error });
        }
    },
    readPull: async (number) => (0,pull_request/* livePull */.kz)(api(), number),
    compare: async (from, to) => (0,pull_request/* compareCommits */.kC)(api(), from, to),
    listChanges: async (from, to) => (await (0,pull_request/* compareCommits */.kC)(api(), from, to).catch(() => undefined))?.files,
    listChangedFiles: async (number) => (0,pull_request/* changedFiles */.Y_)(api(), number),
});


/***/ }),

/***/ 23660:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ createReportContext)
/* harmony export */ });
function createReportContext({ acceptLabel, advisory, baseline }, { home, sha, runId, pull, outsider }, matrixLabel) {
    const number = pull?.number ?? '';
    const advice = {
        fork: `This pull request is from a fork, so it gets no secrets and no model key. To run its evals, a maintainer reads the change and opens a pull request for it from a branch of this repository: \`gh pr checkout ${number} && git switch -c evals/${number} && git push -u origin HEAD && gh pr create --fill\`.`,
        dependabot: 'This pull request is from Dependabot, which gets the repository’s Dependabot secrets and not its Actions secrets. If the suite needs a model key, add it as a Dependabot secret too.',
    };
    return {
        blob: `${home}/blob/${sha}`,
        run: `${home}/actions/runs/${runId}`,
        pullRequest: pull !== undefined,
        acceptLabel,
        baseline,
        advisory,
        onError: outsider && advice[outsider],
        matrixLabel,
    };
}


/***/ }),

/***/ 71371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ restoreCalls),
/* harmony export */   P: () => (/* binding */ saveCalls)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88343);
/* harmony import */ var _cache_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17631);
/* harmony import */ var _github_cache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42865);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73172);
/* harmony import */ var _io_write_atomically_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39839);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58592);









// The call cache travels in the Actions cache. An entry there cannot be changed, and a pull request's own
// would shadow the default branch's, so the two have separate prefixes and are merged here.
const callsPrefix = ({ suiteKey }, owner) => `agent-evals-calls-${suiteKey}-${owner}-`;
const refOwner = ({ onDefaultBranch, ref }) => (onDefaultBranch ? 'default' : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .shortHash */ .BC)(ref));
const shardOwner = ({ runId }, index) => `shard-${runId}-${index}`;
const unique = ({ runId, attempt }, { key }) => `${runId}-${attempt}-${key}`;
/** The files that are in the Actions cache already: in the default branch's entry, and in the one that this job would replace. */
const restoredSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ shared: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()), own: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()) });
/** A file, because it may be the post step that saves. Subfolders are not uploaded with the results. */
const restoredFile = ({ out }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, 'restored', 'calls.json');
const readRestored = (job) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(restoredFile(job))
    ? restoredSchema.parse((0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .tryJson */ .MR)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(restoredFile(job), 'utf8')))
    : { shared: [], own: [] };
/** Losing an entry costs calls and nothing else, so a failure only warns. */
async function restoreCalls(job, event, shards) {
    const merged = `${job.callsFolder}-merged`;
    const owners = [
        'default',
        refOwner(event),
        ...Array.from({ length: shards }, (_, index) => shardOwner(event, index + 1)),
    ];
    // Whatever is here came with the checkout, or was left on a reused runner.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(merged, { recursive: true, force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(merged, { recursive: true });
    const restored = new Map();
    for (const owner of (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)(owners)) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(job.callsFolder, { recursive: true, force: true });
        try {
            // Only the default branch's own runs say what it asks.
            const references = owner === 'default' || event.onDefaultBranch;
            if (await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .restoreNewest */ .Di)([job.callsFolder], [callsPrefix(job, owner)]))
                (0,_cache_store_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeCaches */ .o$)(job.callsFolder, merged, { references });
            restored.set(owner, (0,_cache_store_js__WEBPACK_IMPORTED_MODULE_2__/* .listCacheFiles */ .y6)(job.callsFolder));
        }
        catch (error) {
            (0,_log_js__WEBPACK_IMPORTED_MODULE_7__/* .warn */ .R)(`The call cache could not be restored: ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorMessage */ .gJ)(error)}`);
        }
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(job.callsFolder, { recursive: true, force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(merged, job.callsFolder);
    const lists = { shared: restored.get('default') ?? [], own: restored.get(refOwner(event)) ?? [] };
    (0,_io_write_atomically_js__WEBPACK_IMPORTED_MODULE_6__/* .writeAtomically */ .v)(restoredFile(job), [JSON.stringify(lists)]);
}
/** Saves only if an answer was added or dropped. Any entry but the default branch's leaves out what that one holds. */
async function saveCalls(job, event, { shard }) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(job.callsFolder, 'trials')))
        return;
    const { shared, own } = readRestored(job);
    const owner = shard ? shardOwner(event, parseInt(shard)) : refOwner(event);
    const known = new Set([...shared, ...own]);
    const present = new Set((0,_cache_store_js__WEBPACK_IMPORTED_MODULE_2__/* .listCacheFiles */ .y6)(job.callsFolder));
    const elsewhere = new Set(owner === 'default' ? [] : shared);
    const added = [...present].some((file) => !known.has(file));
    const dropped = own.some((file) => !present.has(file) && !elsewhere.has(file));
    if (!added && !dropped)
        return;
    for (const file of elsewhere)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(job.callsFolder, file), { force: true });
    await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .saveEntry */ .wn)([job.callsFolder], callsPrefix(job, owner) + unique(event, job));
}


/***/ }),

/***/ 3715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ restoreControl),
/* harmony export */   v: () => (/* binding */ saveControl)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _github_cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42865);
/* harmony import */ var _pipeline_stored_run_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66490);




// The control travels from the default branch to pull requests in the Actions cache.
const controlPrefix = ({ suiteKey }) => `agent-evals-control-${suiteKey}-`;
/** The newest control of the base commit, or else the newest of any. Whether it may be used is decided when it is read. */
async function restoreControl(job, base) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(job.controlFile, { force: true });
    const prefix = controlPrefix(job);
    const key = await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .restoreNewest */ .Di)([job.controlFile], [`${prefix}${base}-`, prefix]).catch(() => undefined);
    return key && job.controlFile;
}
async function saveControl(job, event, { control, run }) {
    if (!control || !run.commit)
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(job.out, _pipeline_stored_run_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .outputFiles */ .Lo.results), job.controlFile);
    await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .saveEntry */ .wn)([job.controlFile], `${controlPrefix(job)}${run.commit}-${event.runId}-${event.attempt}-${job.key}`);
}


/***/ }),

/***/ 48031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ createProvisionalStore),
  o: () => (/* binding */ saveProvisional)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/github/api.ts
var api = __webpack_require__(28943);
;// CONCATENATED MODULE: ./src/github/ancestry.ts

/** Whether `from` is `to` or one of its ancestors. A commit that GitHub no longer has is no ancestor. */
async function isAncestorOnGitHub({ octokit, repository }, from, to) {
    try {
        const { data } = await (0,api/* retrying */.R$)(() => octokit.rest.repos.compareCommitsWithBasehead({ ...repository, basehead: `${from}...${to}` }));
        return data.status === 'ahead' || data.status === 'identical';
    }
    catch (error) {
        if ((0,api/* httpStatus */.nG)(error) !== 404)
            throw error;
        // A repository that the token cannot see answers 404 too.
        await (0,api/* retrying */.R$)(() => octokit.rest.repos.getCommit({ ...repository, ref: to, mediaType: { format: 'sha' } }));
        return false;
    }
}

// EXTERNAL MODULE: ./src/github/cache.ts
var cache = __webpack_require__(42865);
// EXTERNAL MODULE: ./src/github/pull-request.ts
var pull_request = __webpack_require__(52524);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/pipeline/stored/provisional-file.ts
var provisional_file = __webpack_require__(60981);
// EXTERNAL MODULE: ./src/provisional/apply.ts
var apply = __webpack_require__(40426);
// EXTERNAL MODULE: ./src/action/remote.ts + 1 modules
var remote = __webpack_require__(18671);
;// CONCATENATED MODULE: ./src/action/stored-provisional.ts









// Provisional entries have a cache entry of their own, so that they outlive any control. Only the default branch writes
// it, and GitHub shows what a pull request writes to no run but that pull request's.
function nameEntry({ suiteKey }, { baseline }) {
    const key = (0,json/* shortHash */.BC)([suiteKey, ...(0,json/* asList */.DD)(baseline)]);
    return { prefix: `agent-evals-provisional-${key}-`, file: (0,external_node_path_.join)('.agent-evals', `provisional-${key}.json`) };
}
/** Those that the run of `base` left, or else the newest. */
async function restore(job, inputs, base) {
    const { prefix, file } = nameEntry(job, inputs);
    // Whatever is here came with the checkout, or was left on a reused runner.
    (0,external_node_fs_.rmSync)(file, { force: true, recursive: true });
    const key = await (0,cache/* restoreNewest */.Di)([file], base ? [`${prefix}${base}-`, prefix] : [prefix]);
    return key === undefined ? undefined : (0,provisional_file/* readBatches */.P)(file);
}
/** What this step fetched. A batch among these that it does not hand on has been retired. */
let fetched = [];
/** What this step has stored, so that it does not store the same again. */
let lastSaved;
/** Keeps what an overlapping run has stored in the meantime, too. */
async function saveProvisional(job, event, inputs, ours) {
    const hash = (0,json/* shortHash */.BC)(ours);
    if (!event.onDefaultBranch || hash === lastSaved)
        return;
    const stored = (await restore(job, inputs).catch(() => undefined)) ?? [];
    const kept = stored.filter((batch) => (0,apply/* isAmong */.FB)(batch, ours) || !(0,apply/* isAmong */.FB)(batch, fetched));
    const { prefix, file } = nameEntry(job, inputs);
    (0,provisional_file/* writeBatches */.U)(file, (0,apply/* mergeBatches */.jj)(kept, ours));
    await (0,cache/* saveEntry */.wn)([file], `${prefix}${event.testedSha}-${event.runId}-${event.attempt}-${job.key}-${hash}`);
    lastSaved = hash;
}
function createProvisionalStore(inputs, event, job) {
    const api = (0,remote/* lazyApi */.X)(inputs, event);
    const { pull } = event;
    const orNothing = (ask) => (async () => ask())().catch(() => undefined);
    return {
        async fetch({ changeBase }) {
            const batches = await restore(job, inputs, changeBase?.commits[0]);
            fetched = batches ?? [];
            return batches;
        },
        async keep(batches) {
            // Saving to a read-only cache only warns, and the trials would then be paid for again in every run.
            if (!(0,cache/* canSave */.aC)())
                throw new Error('this job may not write to the Actions cache');
            await saveProvisional(job, event, inputs, batches);
        },
        isAncestor: (from, to) => orNothing(() => isAncestorOnGitHub(api(), from, to)),
        listChangedFiles: pull && (() => orNothing(() => (0,pull_request/* changedFiles */.Y_)(api(), pull.number))),
    };
}


/***/ }),

/***/ 17631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EA: () => (/* binding */ CacheStore),
/* harmony export */   o$: () => (/* binding */ mergeCaches),
/* harmony export */   y6: () => (/* binding */ listCacheFiles)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(73382);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88343);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52034);









const entrySchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(2),
    /** The texts that `ignore` masked in its request. */
    masked: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    hadKey: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** Set where the body is not text. */
    encoding: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz('base64').optional(),
    head: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr(), headers: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()) }).optional(),
    /** Milliseconds from the request to the headers, and then to each event. */
    pace: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig()),
    /** For telling what has changed. A long text is a list that holds its hash. */
    parts: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().regex(/^[0-9a-f]{32}$/)])])])),
});
const LONG_TEXT = 512;
const digest = (text) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .sc)(text).slice(0, 32);
const writeName = ({ key, position, began, ended, ofAgent, toService, passed }) => `${[key, position, Math.round(began), Math.round(ended), toService ? 's' : ofAgent ? 'a' : 'o', passed ? 'p' : 'n'].join('_')}.gz`;
function readName(folder, name) {
    const [, key, position, began, ended, role, result] = /^([\w-]+)_(\d+)_(\d+)_(\d+)_([aso])_([pn])\.gz$/.exec(name) ?? [];
    if (!key)
        return [];
    const numbers = { position: Number(position), began: Number(began), ended: Number(ended) };
    return [
        {
            key,
            ...numbers,
            ofAgent: role !== 'o',
            toService: role === 's',
            passed: result === 'p',
            files: [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)],
        },
    ];
}
function readCompressed(file = '') {
    try {
        return (0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.gunzipSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file), { maxOutputLength: _io_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .limits */ .F.dataFileBytes }).toString();
    }
    catch {
        return undefined;
    }
}
function writeCompressed(file, text) {
    const draft = `${file}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(draft, (0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.gzipSync)(text));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, file);
}
/** Our own files in a cache folder, by their paths in it. */
const listCacheFiles = (folder) => (0,tinyglobby__WEBPACK_IMPORTED_MODULE_8__/* .globSync */ .AZ)('{trials,texts,references}/**', { cwd: folder }).filter((path) => /^\w+\/[0-9a-f]{32}(\.gz|\/)/.test(path));
/** Whether a path from `listCacheFiles` says what the default branch asks, which only its own runs may do. */
const isReference = (path) => path.startsWith('references/');
class CacheStore {
    folder;
    /** Why the cache could not be written, if it could not. The run goes on without it. */
    problem;
    hasNewAnswers = false;
    storedTexts = new Set();
    oldest;
    constructor(folder, maxAgeDays) {
        this.folder = folder;
        this.oldest = Date.now() - maxAgeDays * _io_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .DAY_MS */ .s;
    }
    /** A trial's answers that have not expired, the newest first. Of two with one key, the one that was live last wins. */
    list(name) {
        const folder = this.trialFolder(name);
        const all = ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder) : [])
            .flatMap((file) => readName(folder, file))
            .filter(({ ended }) => ended > this.oldest && ended < Date.now() + _io_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .DAY_MS */ .s)
            .sort((a, b) => b.ended - a.ended || Number(b.passed) - Number(a.passed));
        return [...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(all, ({ key }) => key).values()].flatMap((versions) => versions.slice(0, 1).map((newest) => ({ ...newest, files: versions.flatMap(({ files }) => files) })));
    }
    read({ files: [file] }) {
        return entrySchema.safeParse((0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .tryJson */ .MR)(readCompressed(file) ?? '')).data;
    }
    /** Gives nothing where the answer, or one of its request's texts, has been lost. */
    readParts(listed) {
        const read = this.read(listed)?.parts.map(([where, text]) => [
            where,
            typeof text === 'string' ? text : readCompressed(this.textFile(text[0])),
        ]);
        return read?.every(([, text]) => text !== undefined) ? read : undefined;
    }
    write(name, entryName, entry) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.trialFolder(name), writeName(entryName));
        this.hasNewAnswers = true;
        this.attempt(() => {
            const parts = entry.parts.map(([where, text]) => [where, text.length < LONG_TEXT ? text : [this.share(text)]]);
            writeCompressed(file, JSON.stringify({ schemaVersion: 2, ...entry, parts }));
        });
        return { ...entryName, files: [file] };
    }
    markPassed(listed) {
        const [file = ''] = listed.files;
        this.attempt(() => {
            // Another run may have replaced it.
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(file, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), writeName({ ...listed, passed: true })));
        });
    }
    remove({ files }) {
        this.attempt(() => {
            for (const file of files)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(file, { force: true });
        });
    }
    /** The texts of a suite's reference files that have not expired, the newest first. A damaged one has none. */
    readReferences(suite) {
        return this.listReferences(suite)
            .filter(({ written }) => written > this.oldest && written < Date.now() + _io_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .DAY_MS */ .s)
            .map(({ file }) => readCompressed(file));
    }
    replaceReferences(suite, text) {
        this.attempt(() => {
            const replaced = this.listReferences(suite);
            writeCompressed((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.referenceFolder(suite), `${Date.now()}_${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.gz`), text);
            for (const { file } of replaced)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(file, { force: true });
        });
    }
    /** Deletes the files that have expired, and then the oldest until the rest are within the size limit. */
    prune() {
        this.attempt(() => {
            const files = listCacheFiles(this.folder)
                .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, name))
                .flatMap((file) => {
                const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file, { throwIfNoEntry: false });
                return found ? [{ file, size: found.size, written: found.mtimeMs }] : [];
            });
            let total = 0;
            for (const { file, size, written } of files.sort((a, b) => b.written - a.written))
                if ((total += size) > _io_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .limits */ .F.callCacheBytes || written < this.oldest)
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(file, { force: true });
        });
    }
    listReferences(suite) {
        return (0,tinyglobby__WEBPACK_IMPORTED_MODULE_8__/* .globSync */ .AZ)('*.gz', { cwd: this.referenceFolder(suite) })
            .map((name) => ({ file: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.referenceFolder(suite), name), written: parseInt(name) || 0 }))
            .sort((a, b) => b.written - a.written);
    }
    referenceFolder(suite) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, 'references', digest(suite));
    }
    share(text) {
        const hash = digest(text);
        if (!this.storedTexts.has(hash))
            writeCompressed(this.textFile(hash), text);
        this.storedTexts.add(hash);
        return hash;
    }
    textFile(hash) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, 'texts', `${hash}.gz`);
    }
    trialFolder({ id, trial }) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, 'trials', digest(JSON.stringify([id, trial])));
    }
    attempt(work) {
        try {
            work();
        }
        catch (error) {
            this.problem ??= (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorMessage */ .gJ)(error);
        }
    }
}
/** Adds the files of one cache folder to another. Files of one name are the same, and the younger is kept. */
function mergeCaches(from, into, { references = true } = {}) {
    for (const name of listCacheFiles(from).filter((path) => references || !isReference(path))) {
        const source = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(from, name);
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(into, name);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(source).mtimeMs > ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(target, { throwIfNoEntry: false })?.mtimeMs ?? 0))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.cpSync)(source, target, { preserveTimestamps: true });
    }
}


/***/ }),

/***/ 28943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ng: () => (/* binding */ connect),
/* harmony export */   R$: () => (/* binding */ retrying),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   nG: () => (/* binding */ httpStatus)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61351);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67497);





const TIMEOUT_MS = 30_000;
const RETRIES = 3;
const MAX_RETRY_WAIT_SECONDS = 60;
function connect(token, repository) {
    const octokit = (0,_actions_github__WEBPACK_IMPORTED_MODULE_1__/* .getOctokit */ .Q)(token, {
        log: { debug: () => undefined, info: () => undefined, warn: () => undefined, error: () => undefined },
    });
    octokit.hook.before('request', (options) => {
        options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
    });
    return { octokit, repository };
}
const httpStatus = (error) => Number((0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(error, 'status') ?? 500);
const header = (error, name) => Number((0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(error, `response.headers.${name}`) ?? NaN);
/** Seconds to wait for a rate limit to lift; NaN where the error is no rate limit. */
function rateWait(error) {
    const asked = header(error, 'retry-after');
    return Number.isNaN(asked) && header(error, 'x-ratelimit-remaining') === 0
        ? header(error, 'x-ratelimit-reset') - Date.now() / 1000
        : asked;
}
/**
 * Tries again after a server error, a lost connection or a short rate limit. A write that seemed to fail may have been
 * made, so `work` is told when it is a repeat, and then looks before it writes.
 */
async function retrying(work) {
    for (let tries = 0;; tries++) {
        try {
            return await work(tries > 0);
        }
        catch (error) {
            const status = httpStatus(error);
            const asked = rateWait(error);
            const passing = status >= 500 || status === 429 || (status === 403 && !Number.isNaN(asked));
            if (!passing || tries === RETRIES || asked > MAX_RETRY_WAIT_SECONDS)
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(1000 * (Number.isNaN(asked) ? 0.5 * 2 ** tries : asked));
        }
    }
}
/** Why a request failed, with the permission that it needs where that is the likely cause. */
function explain(error, permission) {
    const refused = [403, 404].includes(httpStatus(error)) &&
        Number.isNaN(rateWait(error)) &&
        !/rate limit|abuse detection/i.test((0,_io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .gJ)(error));
    const told = (0,_io_text_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)((0,_io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .gJ)(error).replace(/ - https:\S+$/, ''), 200);
    return refused
        ? `${told}. The job needs the permission \`${permission}\`; the token of a fork’s pull request is always read-only.`
        : `${told}.`;
}


/***/ }),

/***/ 4616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RG: () => (/* binding */ download),
/* harmony export */   Se: () => (/* binding */ upload),
/* harmony export */   wn: () => (/* binding */ listArtifacts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const client = async () => (await Promise.all(/* import() */[__webpack_require__.e(2271), __webpack_require__.e(6799)]).then(__webpack_require__.bind(__webpack_require__, 76799))).default;
const findBy = (run) => run && { token: run.token, workflowRunId: run.runId, repositoryOwner: run.owner, repositoryName: run.repo };
/** Uploads the files in a folder, and gives the artifact's id. */
async function upload(name, folder) {
    const files = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true }).flatMap((entry) => entry.isFile() && !entry.name.endsWith('.lock') ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name) : []);
    return (await (await client()).uploadArtifact(name, files, folder)).id;
}
/** Oldest first. */
async function listArtifacts(run) {
    return (await (await client()).listArtifacts({ findBy: findBy(run) })).artifacts.sort((a, b) => a.id - b.id);
}
async function download({ id }, path, run) {
    await (await client()).downloadArtifact(id, { path, findBy: findBy(run) });
}


/***/ }),

/***/ 42865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Di: () => (/* binding */ restoreNewest),
/* harmony export */   aC: () => (/* binding */ canSave),
/* harmony export */   wn: () => (/* binding */ saveEntry)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
// The Actions cache carries a journal from one run on a commit to the next. It is never a baseline: entries expire, and a
// pull request's own entry would shadow the default branch's.

async function service() {
    const cache = await Promise.all(/* import() */[__webpack_require__.e(2271), __webpack_require__.e(142)]).then(__webpack_require__.bind(__webpack_require__, 60142));
    if (cache.isFeatureAvailable())
        return cache;
    throw new Error('this runner has no cache service');
}
const cacheMode = () => process.env.ACTIONS_CACHE_MODE?.trim().toLowerCase() ?? '';
/** GitHub gives a read-only cache to triggers that an outsider can start, and to a job whose `cache-mode` asks for one. */
const canSave = () => !['read', 'none'].includes(cacheMode());
let toldReadOnly = false;
function tellReadOnly() {
    if (!toldReadOnly)
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)(`Nothing is saved for later runs, because this job may not write to the Actions cache: its \`cache-mode\` is \`${cacheMode()}\`. GitHub sets that for triggers such as \`issue_comment\` and \`workflow_run\`.`);
    toldReadOnly = true;
}
/** An entry cannot be changed, so each save needs a key of its own. Where none may be saved, one warning says so for all. */
async function saveEntry(files, key) {
    if (!canSave())
        tellReadOnly();
    else if ((await (await service()).saveCache(files, key)) === -1)
        throw new Error('the cache service did not take it');
}
/** Restores the newest entry under the first of the prefixes that has any, and gives its key. */
const restoreNewest = async (files, prefixes, lookupOnly = false) => (await service()).restoreCache(files, prefixes[0], prefixes, { lookupOnly });


/***/ }),

/***/ 52524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y_: () => (/* binding */ changedFiles),
/* harmony export */   kC: () => (/* binding */ compareCommits),
/* harmony export */   kz: () => (/* binding */ livePull)
/* harmony export */ });
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28943);

/** GitHub lists no more than this many files of a pull request. */
const MAX_PULL_REQUEST_FILES = 3000;
/** The pull request as it is now, which the event that started the run may no longer be. */
async function livePull({ octokit, repository }, number) {
    const { data } = await (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .retrying */ .R$)(() => octokit.rest.pulls.get({ ...repository, pull_number: number }));
    // The repository is null once a fork has been deleted.
    const from = data.head.repo;
    return {
        labels: data.labels.map(({ name }) => name),
        head: data.head.sha,
        headRepository: from?.full_name,
        headBranch: data.head.ref,
    };
}
const bothNames = ({ filename, previous_filename: before, }) => (before ? [filename, before] : [filename]);
/** A renamed file counts under both names. Nothing is given where the list may be incomplete. */
async function changedFiles({ octokit, repository }, number) {
    const files = await (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .retrying */ .R$)(() => octokit.paginate(octokit.rest.pulls.listFiles, { ...repository, pull_number: number, per_page: 100 }));
    return files.length >= MAX_PULL_REQUEST_FILES || !files.length ? undefined : files.flatMap(bothNames);
}
/** A comparison lists no more than this many files. */
const MAX_COMPARED_FILES = 300;
/** Where a commit left a branch, and what it has changed since. `files` is absent unless all of the branch is in the commit and the list is complete. */
async function compareCommits({ octokit, repository }, from, to) {
    const { data } = await (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .retrying */ .R$)(() => octokit.rest.repos.compareCommitsWithBasehead({ ...repository, basehead: `${from}...${to}` }));
    const { status, files } = data;
    const complete = status === 'ahead' && files && files.length < MAX_COMPARED_FILES;
    return { mergeBase: data.merge_base_commit.sha, files: complete ? files.flatMap(bothNames) : undefined };
}


/***/ }),

/***/ 32821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ comparisonNotes),
/* harmony export */   CX: () => (/* binding */ comparisonSentences),
/* harmony export */   Se: () => (/* binding */ comparisonHeadline),
/* harmony export */   rJ: () => (/* binding */ comparisonTables)
/* harmony export */ });
/* unused harmony exports signed, rankVariants */
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51349);



// What every report of a comparison says, in plain text with `code` in backticks.
function signed(share) {
    const size = Math.abs(share * 100).toFixed(1);
    return Number(size) ? `${share < 0 ? '−' : '+'}${size}` : '0';
}
/** The best first. */
const rankVariants = ({ variants }) => Object.entries(variants).sort(([, a], [, b]) => (b.change ?? 0) - (a.change ?? 0));
function describeCost(variant, reference) {
    for (const metric of ['cost', 'tokens']) {
        const now = variant[metric];
        const before = reference?.[metric];
        if (now === null || !before)
            continue;
        const change = Math.round((now / before - 1) * 100);
        if (metric === 'cost')
            return change ? ` and costs ${Math.abs(change)}% ${change < 0 ? 'less' : 'more'}` : ' and costs the same';
        return change ? ` and uses ${Math.abs(change)}% ${change < 0 ? 'fewer' : 'more'} tokens` : '';
    }
    return '';
}
const phrases = { better: 'is better', 'no-worse': 'is no worse', worse: 'is worse', undecided: 'is undecided' };
function describeUnsafe({ unsafe: [first, ...others] }) {
    const more = others.length ? ` and ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(others.length, 'more time')}` : '';
    return (first &&
        `failed the safety check \`${first.grade}\` in ${first.id}${more}${first.reason ? ` (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(first.reason, 200)})` : ''}`);
}
/** One sentence for each variant but the reference, such as "mini is no worse (−0.4 points, −2.6 to +1.8) and costs 81% less." */
function comparisonSentences(comparison) {
    const reference = comparison.variants[comparison.reference];
    return rankVariants(comparison).flatMap(([name, variant]) => {
        const { outcome, change, interval, moreCases, critical, units } = variant;
        const unsafe = describeUnsafe(variant);
        if (!outcome)
            return [];
        if (change === undefined || !interval)
            return `${name} could not be compared${unsafe ? `, and ${unsafe}` : ''}.`;
        const figures = `${signed(change)} points, ${signed(interval[0])} to ${signed(interval[1])}`;
        return [
            `${name} ${phrases[outcome]} (${figures})${describeCost(variant, reference)}.`,
            unsafe && `It ${unsafe}, so it cannot be called better or no worse.`,
            critical &&
                `It fails ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(critical.length, 'critical case')} that ${comparison.reference} passes (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(critical, 3)}).`,
            outcome === 'undecided' && variant.broke.length > 0 && `It passes far less often in ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(variant.broke, 3)}.`,
            units && `Cases of one \`group\` count as one, so this rests on ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(units, 'independent result')}.`,
            moreCases &&
                `About ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(moreCases, 'more case')} like these${units ? ', in new groups,' : ''} would settle it.`,
        ]
            .filter(Boolean)
            .join(' ');
    });
}
const comparisonHeadline = (comparison) => comparison.complete ? (comparisonSentences(comparison)[0] ?? '') : 'The comparison could not finish.';
function comparisonTables(comparison) {
    const ranked = rankVariants(comparison);
    const names = ranked.map(([name]) => name);
    const rate = (share) => `${(share * 100).toFixed(1)}%`;
    const categories = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)(ranked.flatMap(([, variant]) => Object.keys(variant.categories))).sort();
    return {
        variants: {
            header: ['Variant', 'Outcome', 'Pass rate', 'Change', 'Cost', 'Tokens', 'Time', 'Trials'],
            rows: ranked.map(([name, variant]) => [
                name,
                variant.outcome?.replace('-', ' ') ?? 'reference',
                variant.passRate === null ? '–' : rate(variant.passRate),
                variant.change === undefined ? '–' : signed(variant.change),
                ...['cost', 'tokens', 'seconds'].map((metric) => variant[metric] === null ? '–' : (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)(metric, variant[metric])),
                (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(variant.trials) + (variant.errors ? ` (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(variant.errors, 'error')})` : ''),
            ]),
        },
        categories: {
            header: ['Category', ...names],
            rows: (categories.length > 1 ? categories : []).map((category) => [
                category,
                ...ranked.map(([, variant]) => {
                    const figures = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(variant.categories, category);
                    return figures
                        ? rate(figures.passRate) + (figures.change === undefined ? '' : ` (${signed(figures.change)})`)
                        : '–';
                }),
            ]),
        },
        cases: {
            header: ['Case that differs', ...names],
            rows: comparison.cases.map(({ id, variants }) => [
                id,
                ...names.map((name) => (variants[name]?.trials ? `${variants[name].passed}/${variants[name].trials}` : '–')),
            ]),
        },
    };
}
function comparisonNotes(comparison) {
    const { reference: name, margin, variants, spent, cases, folders } = comparison;
    const reference = variants[name];
    if (!reference)
        return [];
    const unsafe = describeUnsafe(reference);
    const earlier = Object.entries(variants).filter(([, { referenceRate }]) => referenceRate !== undefined && Math.abs(referenceRate - (reference.passRate ?? 0)) >= 0.0005);
    const [example] = Object.entries(variants).flatMap(([other, { broke, fixed }]) => [...broke, ...fixed].slice(0, 1).map((id) => ({ other, id })));
    return [
        `Changes are in points against ${name}, paired by case. "No worse" means that a fall of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .points */ .WR)(margin)} or more is ruled out. Tokens, cost and time are the agent's, per trial.`,
        unsafe && `${name}, the reference, ${unsafe}.`,
        ...earlier.map(([other, { referenceRate = 0 }]) => `${other} was compared on only some of ${name}'s trials, in which ${name} passed ${(referenceRate * 100).toFixed(1)}%.`),
        cases.length > 0 &&
            example &&
            `Read a case: \`npx agent-evals show ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(example.id)} --out ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(folders[example.other] ?? '')}\``,
        `Spent: ${(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .spentText */ .u8)(spent)}.`,
    ].filter((note) => typeof note === 'string');
}


/***/ }),

/***/ 90075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ comparisonTerminal),
/* harmony export */   v: () => (/* binding */ comparisonMarkdown)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32821);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14031);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16691);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71315);





const MAX_TABLE_ROWS = 25;
const MAX_COMMENT_BYTES = 64_000;
const restOf = (comparison) => (0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonSentences */ .CX)(comparison).slice(comparison.complete ? 1 : 0);
const leftOut = ({ rows }, most) => rows.length > most ? `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rows.length - most, 'more row')} left out here; comparison.json has them all.` : '';
function renderMarkdown(comparison, context, most) {
    const row = (cells) => `| ${cells.map((cell) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)((0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(cell, 100))).join(' | ')} |`;
    const table = (each) => each.rows.length > 0 &&
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)([
            [row(each.header), `|---|${'--:|'.repeat(each.header.length - 1)}`, ...each.rows.slice(0, most).map(row)].join('\n'),
            leftOut(each, most),
        ]);
    const list = (lines) => lines
        .slice(0, MAX_TABLE_ROWS)
        .map((line) => `- ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownBlock */ .dI)((0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(line, 800))}`)
        .join('\n');
    return `${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)([
        `### ${comparison.complete ? '⚖️' : _summary_js__WEBPACK_IMPORTED_MODULE_3__/* .icons */ .Pt.error} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)(`${(0,_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .reportTitle */ .r4)(comparison, context)}: ${(0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonHeadline */ .Se)(comparison)}`)}`,
        list([
            ...comparison.findings.map(({ level, message }) => `${_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .levelIcons */ .hc[level]} ${message}`),
            ...restOf(comparison),
        ]),
        ...Object.values((0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonTables */ .rJ)(comparison)).map(table),
        list((0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonNotes */ .$r)(comparison)),
        context.artifact && `[Download the full report](${context.artifact})`,
    ])}\n`;
}
/** The pull request comment and the job summary. */
function comparisonMarkdown(comparison, context = {}) {
    const whole = renderMarkdown(comparison, context, MAX_TABLE_ROWS);
    return Buffer.byteLength(whole) <= MAX_COMMENT_BYTES ? whole : renderMarkdown(comparison, context, 2);
}
const comparisonTerminal = (comparison) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)([
    [(0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonHeadline */ .Se)(comparison), ...restOf(comparison)].map(_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN).join('\n'),
    comparison.findings.map(({ level, message }) => `  ${level.padEnd(5)} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(message)}`).join('\n'),
    ...Object.values((0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonTables */ .rJ)(comparison)).map((table) => table.rows.length > 0 &&
        `${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .columns */ .YB)([table.header, ...table.rows.slice(0, MAX_TABLE_ROWS)])}\n  ${leftOut(table, MAX_TABLE_ROWS)}`.trimEnd()),
    (0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonNotes */ .$r)(comparison).map(_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN).join('\n'),
]);


/***/ }),

/***/ 71315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  YB: () => (/* binding */ columns),
  qN: () => (/* binding */ paragraphs),
  RR: () => (/* binding */ terminalReport)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/schema/results.ts
var schema_results = __webpack_require__(86485);
// EXTERNAL MODULE: ./src/report/blame-notes.ts
var blame_notes = __webpack_require__(71113);
// EXTERNAL MODULE: ./src/report/case-lists.ts
var case_lists = __webpack_require__(68020);
// EXTERNAL MODULE: ./src/report/causes.ts
var report_causes = __webpack_require__(40304);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/facts.ts
var report_facts = __webpack_require__(51349);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/schema/trial.ts
var schema_trial = __webpack_require__(49419);
;// CONCATENATED MODULE: ./src/report/notable-facts.ts



/** The labels of the rows that say nothing surprising about this run. A row that is not named here is always shown. */
function listRoutine({ suite, dataset, summary, banks = {}, baseline, run, cases }) {
    const k = summary.passHatK.length;
    const isSteady = summary.passHatK[k - 1] === summary.passAtK[k - 1];
    const hasMishap = cases.some(({ trials }) => trials.some((trial) => trial.status === 'error' || (0,schema_trial/* crashed */.zB)(trial)));
    const isUsualSubset = (run.subset ?? 'full') === 'full' || (run.command === 'baseline' && run.subset === 'release');
    const routine = {
        [`pass^${k}`]: isSteady,
        [`pass@${k}`]: isSteady,
        Spent: summary.tokens === null && summary.cost === null,
        'Tokens per trial': true,
        'Cost per trial': true,
        'Time per trial': true,
        Dataset: dataset?.frozen !== 'drifted',
        Cutoff: true,
        Sampling: true,
        Audit: dataset?.audit?.status !== 'failed',
        Banks: true,
        Ran: isUsualSubset && !('holdout' in banks || 'challenge' in banks),
        Trials: !hasMishap && !summary.missingTrials,
        Gate: run.mode === 'evidence',
        Baseline: !baseline || baseline.source === external_node_path_.posix.join(suite.path, 'baseline.json'),
        'Guarded cases': !summary.guarded?.provisional,
        Commit: true,
        Revisions: true,
    };
    return Object.entries(routine).flatMap(([label, is]) => (is ? label : []));
}
/** The rows of facts that a terminal shows. The report files have them all. */
function notableFacts(results) {
    if (!results.summary.trials)
        return [];
    const routine = listRoutine(results);
    return [...(0,report_facts/* scoreFacts */.K8)(results), ...(0,report_facts/* usageFacts */.fC)(results), ...(0,report_facts/* aboutFacts */.x8)(results)].filter(([label]) => !routine.includes(label));
}

// EXTERNAL MODULE: ./src/report/rate-rows.ts
var rate_rows = __webpack_require__(80170);
// EXTERNAL MODULE: ./src/report/score-rows.ts
var score_rows = __webpack_require__(94564);
// EXTERNAL MODULE: ./src/report/summary.ts + 4 modules
var summary = __webpack_require__(16691);
;// CONCATENATED MODULE: ./src/report/text/terminal.ts













const MAX_TERMINAL_ROWS = 15;
/** Columns padded to fit. Those from the second up to `lastFigure` are figures, and stand to the right. */
function columns(rows, lastFigure = Infinity) {
    const clean = rows.map((row) => row.map(report_escape/* oneLine */.TN));
    const widths = clean[0]?.map((_, column) => clean.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0)) ?? [];
    const pad = (cell, column) => column && column <= lastFigure ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
    return clean.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd()).join('\n');
}
const paragraphs = (parts) => parts.filter(Boolean).join('\n\n');
const andMore = (total, what, shown = MAX_TERMINAL_ROWS) => total > shown ? `\n  … and ${(0,io_text/* count */.U9)(total - shown, `more ${what}`)}` : '';
/** Only a long list of one kind about single cases is cut short, so that it cannot push out a warning or an error. */
function pickFindings(findings) {
    const kinds = (0,json/* groupBy */.$z)(findings.filter(({ scope }) => scope === 'case'), ({ level, rule }) => `${level} ${rule}`);
    const surplus = new Set([...kinds.values()].flatMap((kind) => kind.slice(MAX_TERMINAL_ROWS)));
    return findings.filter((finding) => !surplus.has(finding));
}
/** Leaves out each column that has only dashes under its heading. */
function withoutEmptyColumns(rows) {
    const isUsed = (rows[0] ?? []).map((_, column) => rows.slice(1).some((row) => row[column] !== '–'));
    return rows.map((row) => row.filter((_, column) => isUsed[column]));
}
function rateTable(title, rows) {
    const body = rows.map(({ name, rates, cells, icon }) => [
        `${(0,io_text/* clip */.$Q)(name, 40)} (${(0,io_text/* number */.ai)(rates.cases)})`,
        ...cells,
        icon,
    ]);
    return (rows.length > 0 &&
        columns(withoutEmptyColumns([
            [title, 'Baseline', 'This run', 'Change', 'Floor', ''],
            ...body.slice(0, 4 * MAX_TERMINAL_ROWS),
        ])) + andMore(rows.length - 3 * MAX_TERMINAL_ROWS, 'row'));
}
const causeLines = (causes) => [
    `${(0,report_causes/* causesHeading */.nP)(causes)}:`,
    ...causes
        .slice(0, MAX_TERMINAL_ROWS)
        .flatMap((cause) => [
        `  ${(0,report_escape/* oneLine */.TN)(`${(0,io_text/* count */.U9)(cause.cases.length, 'case')}: ${cause.title} (${(0,report_causes/* causeCases */.Tx)(cause)}).`)}`,
        `    ${(0,report_escape/* oneLine */.TN)((0,report_causes/* causeExample */.s0)(cause))}`,
    ]),
    ...(0,json/* asList */.DD)((0,report_causes/* suspectsNote */.hT)(causes)),
].join('\n') + andMore(causes.length, 'way');
/** The report for a terminal or a log. It reads as the comment does. */
function terminalReport(results, colour, context) {
    const { verdict, suite, improvements } = results;
    const findings = (0,report_causes/* foldFindings */.Ud)(results.findings);
    const paint = (style, text) => colour ? (0,external_node_util_.styleText)(style, text, { validateStream: false }) : text;
    const tint = schema_results/* exitCodes */.hS[verdict] ? 'red' : verdict === 'pass' ? 'green' : 'yellow';
    const { regressions, folded } = (0,case_lists/* sortCases */.mN)(results);
    const causes = (0,report_causes/* findCauses */.il)(results, regressions);
    const criteria = (0,rate_rows/* criterionRows */.l_)(results);
    const scores = (0,score_rows/* scoreRows */.A)(results);
    const caseRows = regressions
        .slice(0, MAX_TERMINAL_ROWS)
        .map((item) => [(0,io_text/* clip */.$Q)(item.id, 60), (0,case_lists/* baselineTally */.WG)(item), (0,case_lists/* tally */.N4)(item), (0,case_lists/* whatFailed */.kU)(item)]);
    const facts = notableFacts(results);
    const shownFindings = pickFindings(findings);
    return paragraphs([
        paint(['bold', tint], (0,report_escape/* oneLine */.TN)(`${summary/* icons */.Pt[verdict]} ${suite.name}: ${(0,summary/* headline */.Pl)(results)}`)),
        [
            ...shownFindings.map(({ level, message }) => `  ${paint(level === 'warn' ? 'yellow' : 'red', level.padEnd(5))} ${(0,report_escape/* oneLine */.TN)((0,io_text/* clip */.$Q)(message, 1500))}`),
            ...(0,blame_notes/* blameNotes */.r3)(results).map((note) => `  ${paint('cyan', 'blame')} ${(0,report_escape/* oneLine */.TN)(note)}`),
            ...improvements.map((improvement) => `  ${paint('green', 'up   ')} ${(0,report_escape/* oneLine */.TN)(improvement)}.`),
        ].join('\n') + andMore(findings.length, 'finding', shownFindings.length),
        rateTable('Category', (0,rate_rows/* categoryRows */.wr)(results)),
        criteria.some(({ rates }) => rates.tolerance !== undefined) && rateTable('Criterion', criteria),
        (0,rate_rows/* explainRates */.X2)(results).map(report_escape/* oneLine */.TN).join('\n'),
        scores.length > 0 &&
            columns([(0,score_rows/* scoreHeader */.U)(), ...scores.slice(0, MAX_TERMINAL_ROWS)]) + andMore(scores.length, 'score'),
        results.routing && columns([report_facts/* routingHeader */.AF, ...(0,report_facts/* routingRows */.M9)(results)]),
        causes.length
            ? causeLines(causes)
            : regressions.length > 0 &&
                columns([['Case', 'Baseline', 'This run', 'What failed'], ...caseRows], 2) +
                    andMore(regressions.length, 'case'),
        folded
            .map(([title, cases]) => (0,report_escape/* oneLine */.TN)(`${(0,io_text/* number */.ai)(cases.length)} ${title}: ${(0,io_text/* clip */.$Q)(cases
            .slice(0, 20)
            .map(({ id }) => id)
            .join(', '), 100)}`))
            .join('\n'),
        [
            ...(regressions.length ? [`Reproduce: ${(0,case_lists/* reproduce */.CC)(results, (0,report_causes/* pickExamples */.z2)(results, regressions))}`] : []),
            ...(0,summary/* nextSteps */.Zn)(results, context),
            ...(0,summary/* listNotes */.mn)(results),
        ]
            .map(report_escape/* oneLine */.TN)
            .join('\n'),
        facts.length > 0 &&
            paint('dim', columns(facts.map(([label, value]) => [label, value.replaceAll('`', '')]), 0)),
    ]);
}


/***/ })

};
