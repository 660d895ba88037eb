export const id = 607;
export const ids = [607];
export const modules = {

/***/ 76607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   deliver: () => (/* binding */ deliver),
/* harmony export */   deliverFromDisk: () => (/* binding */ deliverFromDisk),
/* harmony export */   summarise: () => (/* binding */ summarise)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33838);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4616);
/* harmony import */ var _github_cache_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(42865);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87333);
/* harmony import */ var _pipeline_read_results_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17451);
/* harmony import */ var _report_text_comparison_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90075);
/* harmony import */ var _report_text_markdown_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52087);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(33566);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81729);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58592);
/* harmony import */ var _matrix_job_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72971);
/* harmony import */ var _publish_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(70186);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(18671);
/* harmony import */ var _report_context_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(23660);
/* harmony import */ var _stored_calls_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(71371);

















/** Does a piece of work unless the main step has done it, and notes for the post step that it is done. */
async function once(name, work, failure) {
    if ((0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .getState */ .Gu)(name))
        return (0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .getState */ .Gu)(name);
    try {
        const value = await work();
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .saveState */ .LZ)(name, value ?? 'done');
        return value;
    }
    catch (error) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_10__/* .warn */ .R)(`${failure}: ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorMessage */ .gJ)(error)}`);
        return undefined;
    }
}
async function summarise(report) {
    await _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .summary */ .z
        .addRaw(report)
        .write()
        .catch((error) => {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_10__/* .warn */ .R)(`The job summary could not be written: ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorMessage */ .gJ)(error)}`);
    });
}
const MOST_TWINS = 20;
/**
 * Two calls of one reusable workflow look alike from the inside. The second finds its artifact's name taken, and then takes
 * another key, so that neither job's comment replaces the other's.
 */
async function uploadUnderFreeName(inputs, event) {
    for (let twin = 0;; twin++) {
        const job = (0,_matrix_job_js__WEBPACK_IMPORTED_MODULE_11__/* .nameJob */ .PB)(inputs, event, twin);
        (0,_matrix_job_js__WEBPACK_IMPORTED_MODULE_11__/* .writeJobFile */ .XB)(job, inputs, event);
        try {
            return { id: await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .upload */ .Se)(job.artifactName, job.out), key: job.key };
        }
        catch (error) {
            if (twin === MOST_TWINS || !/\b409\b|already exists/.test((0,_io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorMessage */ .gJ)(error)))
                throw error;
            if (twin)
                continue;
            (0,_log_js__WEBPACK_IMPORTED_MODULE_10__/* .warn */ .R)('Another job of this run uses the Action with the same inputs. Give each its own `name`, so that their comments and re-runs stay apart.');
            await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_15__/* .saveEntry */ .w)([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(job.out, _matrix_job_js__WEBPACK_IMPORTED_MODULE_11__/* .JOB_FILE */ .T4)], (0,_matrix_job_js__WEBPACK_IMPORTED_MODULE_11__/* .twinKey */ .yH)(job.cachePrefix)).catch(() => undefined);
        }
    }
}
/** Everything that leaves the runner. What the main step does not get to, or fails at, the post step does. */
async function deliver(results, inputs, event, job) {
    const context = (0,_report_context_js__WEBPACK_IMPORTED_MODULE_16__/* .createReportContext */ .G)(inputs, event, job.label);
    const cached = once('cached', async () => {
        if (job.journalFiles.every((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file)))
            await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_15__/* .saveEntry */ .w)(job.journalFiles, (0,_matrix_job_js__WEBPACK_IMPORTED_MODULE_11__/* .journalKey */ .dR)(job.cachePrefix, event));
        return undefined;
    }, 'The trials could not be cached, so a re-run would pay for them again');
    let key = (0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .getState */ .Gu)('key') || job.key;
    const artifact = await once('artifact', async () => {
        const uploaded = await uploadUnderFreeName(inputs, event);
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .saveState */ .LZ)('key', (key = uploaded.key));
        return `${context.run ?? ''}/artifacts/${uploaded.id ?? ''}`;
    }, 'results.json could not be uploaded');
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .setOutput */ .uH)('artifact-url', artifact ?? '');
    await once('published', async () => {
        const destination = {
            api: (0,_remote_js__WEBPACK_IMPORTED_MODULE_13__/* .lazyApi */ .X)(inputs, event),
            sha: event.sha,
            pull: event.pull?.number,
            stamp: { ...event, key },
            context: { ...context, artifact },
        };
        if ('variants' in results) {
            const report = (0,_report_text_comparison_js__WEBPACK_IMPORTED_MODULE_6__/* .comparisonMarkdown */ .v)(results, destination.context);
            await summarise(report);
            await (0,_publish_js__WEBPACK_IMPORTED_MODULE_12__/* .comment */ .Im)({ verdict: results.complete ? 'pass' : 'error' }, destination, report, inputs.comment);
            return undefined;
        }
        await summarise((0,_report_text_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .markdownReport */ .q)(results, destination.context));
        // A shard decides nothing, and a baseline is no verdict on the commit.
        if (!inputs.shard && inputs.command !== 'baseline')
            await (0,_publish_js__WEBPACK_IMPORTED_MODULE_12__/* .publish */ .mk)(results, destination, inputs.comment);
        return undefined;
    }, 'The report could not be posted');
    await cached;
    await once('calls', () => (0,_stored_calls_js__WEBPACK_IMPORTED_MODULE_14__/* .saveCalls */ .P3)(job, event, inputs).then(() => undefined), 'The call cache could not be saved, so the next run pays again');
    if ('variants' in results)
        return;
    await once('control', () => (0,_stored_calls_js__WEBPACK_IMPORTED_MODULE_14__/* .saveControl */ .vd)(job, event, results).then(() => undefined), 'The control could not be saved, so pull requests cannot be excused by this run');
}
/** Delivers what the main step left in its folder. */
async function deliverFromDisk() {
    const [inputs, event] = [(0,_inputs_js__WEBPACK_IMPORTED_MODULE_9__/* .readInputs */ .K)(), (0,_event_js__WEBPACK_IMPORTED_MODULE_8__/* .readEvent */ .j_)()];
    const job = (0,_matrix_job_js__WEBPACK_IMPORTED_MODULE_11__/* .nameJob */ .PB)(inputs, event);
    const results = inputs.command === 'compare' ? (0,_pipeline_read_results_js__WEBPACK_IMPORTED_MODULE_5__/* .readComparison */ .W)(job.out) : (0,_pipeline_read_results_js__WEBPACK_IMPORTED_MODULE_5__/* .readResults */ .x)(job.out);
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);


const repository = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ full_name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).nullish();
const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ default_branch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() }).optional(),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
        head: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), repo: repository }),
        base: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() }),
        labels: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })).default([]),
        user: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).nullish(),
    })
        .optional(),
    workflow_run: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
        run_attempt: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().default(1),
        head_sha: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        head_branch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
        head_repository: repository,
    })
        .optional(),
});
function readEvent() {
    const { pull_request: pull, workflow_run: workflowRun, repository: about, } = payloadSchema.parse(_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.payload, { jitless: true });
    const fullName = `${_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo.owner}/${_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo.repo}`;
    const fromFork = pull?.head.repo !== undefined && pull.head.repo?.full_name !== fullName;
    const onDefault = ['schedule', 'merge_group'].includes(_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.eventName) ||
        _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.ref === `refs/heads/${about?.default_branch ?? ''}`;
    return {
        name: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.eventName,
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
/* harmony import */ var _pipeline_options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14920);







/** An empty input is one that was not given. */
const input = (name) => (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)(name) || undefined;
const choices = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    command: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['run', 'baseline', 'merge', 'report', 'compare']).default('run'),
    comment: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['always', 'on-failure', 'never']).default('always'),
    advisory: zod__WEBPACK_IMPORTED_MODULE_6__/* .stringbool */ .uEf({ error: 'write true or false' }).default(false),
});
function readInputs() {
    const written = { command: input('command'), comment: input('comment'), advisory: input('advisory') };
    const { command, comment, advisory } = choices.shape;
    const lenient = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        command: command.catch('run'),
        comment: comment.catch('always'),
        advisory: advisory.catch(false),
    });
    const matrix = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryJson */ .MR)((0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)('matrix'));
    const files = {
        subset: input('subset'),
        thresholds: input('thresholds'),
        baseline: input('baseline'),
        variant: input('variant'),
    };
    return {
        ...lenient.parse(written),
        ...files,
        suite: input('suite') ?? _io_default_suite_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_SUITE */ .T,
        shard: input('shard'),
        name: input('name'),
        acceptLabel: input('accept-label') ?? 'evals-accepted',
        token: (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)('github-token'),
        matrix: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(matrix) ? matrix : {},
        checked() {
            const chosen = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .parseOr */ .ZW)(choices, written, (message) => new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`the input ${message}`));
            if (chosen.command === 'merge' && input('shard'))
                throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('`command: merge` joins all the shards, so it takes no `shard`.');
            if (chosen.command === 'compare' && input('shard'))
                throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('`command: compare` takes no `shard`.');
            return {
                ...files,
                ...(0,_pipeline_options_js__WEBPACK_IMPORTED_MODULE_5__/* .parseNumericOptions */ .f)(Object.fromEntries(['trials', 'concurrency', 'token-budget', 'cost-budget', 'shard', 'cache', 'margin'].map((name) => [
                    name,
                    input(name),
                ]))),
            };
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
const MOST_ANNOTATIONS = 500;
async function postCheck({ octokit, repository }, { name, sha, conclusion, title, summary, annotations }) {
    const { checks } = octokit.rest;
    const rest = annotations.length - MOST_ANNOTATIONS;
    const output = (from) => ({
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
    });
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
                output: output(0),
            })).data).id;
    });
    for (let from = PER_REQUEST; from < Math.min(annotations.length, MOST_ANNOTATIONS); from += PER_REQUEST) {
        await (0,github_api/* retrying */.R$)(async (repeat) => {
            // An update appends its annotations.
            if (repeat && (await checks.get({ ...repository, check_run_id: id })).data.output.annotations_count > from)
                return;
            await checks.update({ ...repository, check_run_id: id, output: output(from) });
        });
    }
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
// EXTERNAL MODULE: ./src/report/summary.ts + 2 modules
var report_summary = __webpack_require__(82299);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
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
async function check(results, { api, sha, context }, summary) {
    const { verdict } = results;
    const annotations = buildAnnotations(results);
    const conclusion = failsTheJob(results, context.advisory ?? false)
        ? 'failure'
        : verdict === 'pass'
            ? 'success'
            : verdict === 'skipped'
                ? 'skipped'
                : 'neutral';
    try {
        await postCheck(api(), {
            name: (0,report_escape/* oneLine */.TN)(`agent-evals / ${(0,report_summary/* reportTitle */.r4)(results, context)}`),
            sha,
            conclusion,
            title: (0,report_escape/* oneLine */.TN)((0,report_summary/* headline */.Pl)(results)),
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
/** Posts the check run and the comment. Either may fail alone, and neither changes the verdict. */
async function publish(results, destination, commentMode) {
    const report = (0,markdown/* markdownReport */.q)(results, destination.context);
    await Promise.all([check(results, destination, report), comment(results, destination, report, commentMode)]);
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
    listChanges: async (from, to) => (0,pull_request/* filesChangedSince */.UM)(api(), from, to).catch(() => undefined),
    listChangedFiles: async (number) => (0,pull_request/* changedFiles */.Y_)(api(), number),
});


/***/ }),

/***/ 23660:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ createReportContext)
/* harmony export */ });
function createReportContext({ acceptLabel, advisory }, { home, sha, runId, pull, outsider }, matrixLabel) {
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
        advisory,
        onError: outsider && advice[outsider],
        matrixLabel,
    };
}


/***/ }),

/***/ 71371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AY: () => (/* binding */ restoreCalls),
/* harmony export */   K3: () => (/* binding */ restoreControl),
/* harmony export */   P3: () => (/* binding */ saveCalls),
/* harmony export */   vd: () => (/* binding */ saveControl)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _cache_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17631);
/* harmony import */ var _github_cache_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42865);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73172);
/* harmony import */ var _pipeline_write_outputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64145);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58592);








// The call cache and the control travel in the Actions cache. An entry there cannot be changed, and a pull request's own
// would shadow the default branch's, so the two have separate prefixes and are merged here.
const callsPrefix = ({ suiteKey }, owner) => `agent-evals-calls-${suiteKey}-${owner}-`;
const controlPrefix = ({ suiteKey }) => `agent-evals-control-${suiteKey}-`;
const refOwner = ({ onDefaultBranch, ref }) => (onDefaultBranch ? 'default' : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .shortHash */ .BC)(ref));
const shardOwner = ({ runId }, index) => `shard-${runId}-${index}`;
const unique = ({ runId, attempt }, { key }) => `${runId}-${attempt}-${key}`;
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
    for (const owner of (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(owners)) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(job.callsFolder, { recursive: true, force: true });
        try {
            if (await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_7__/* .restoreNewest */ .D)([job.callsFolder], [callsPrefix(job, owner)]))
                (0,_cache_store_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeCaches */ .o)(job.callsFolder, merged);
        }
        catch (error) {
            (0,_log_js__WEBPACK_IMPORTED_MODULE_6__/* .warn */ .R)(`The call cache could not be restored: ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(error)}`);
        }
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(job.callsFolder, { recursive: true, force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(merged, job.callsFolder);
}
async function saveCalls(job, event, { shard }) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(job.callsFolder, 'trials')))
        return;
    const owner = shard ? shardOwner(event, parseInt(shard)) : refOwner(event);
    await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_7__/* .saveEntry */ .w)([job.callsFolder], callsPrefix(job, owner) + unique(event, job));
}
/** The newest control of the base commit, or else the newest of any. Whether it may be used is decided when it is read. */
async function restoreControl(job, base) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(job.controlFile, { force: true });
    const prefix = controlPrefix(job);
    const key = await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_7__/* .restoreNewest */ .D)([job.controlFile], [`${prefix}${base}-`, prefix]).catch(() => undefined);
    return key && job.controlFile;
}
async function saveControl(job, event, { control, run }) {
    if (!control || !run.commit)
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(job.out, _pipeline_write_outputs_js__WEBPACK_IMPORTED_MODULE_5__/* .outputFiles */ .Lo.results), job.controlFile);
    await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_7__/* .saveEntry */ .w)([job.controlFile], `${controlPrefix(job)}${run.commit}-${unique(event, job)}`);
}


/***/ }),

/***/ 17631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ CacheStore),
/* harmony export */   o: () => (/* binding */ mergeCaches)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88343);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52034);








// The cache on disk. `trials/` has one file for each trial of each case, and `texts/` the long texts that many requests share.
// A file is replaced whole, and gzip checks it when it is read, so a kill, a race or damage can only lose entries.
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    /** The request's key, and how many times the trial had already had it answered. */
    key: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    exact: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    began: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    ended: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    /** Whether its trial passed when it was stored. */
    passed: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** Only for explaining a miss. A long text is a list that holds its hash. */
    parts: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().regex(/^[0-9a-f]{32}$/)])])])),
});
const fileSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ schemaVersion: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(1), entries: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(entrySchema) });
const LONG_TEXT = 512;
const isOurs = (name) => /^[0-9a-f]{32}\.gz/.test(name);
const digest = (text) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .sc)(text).slice(0, 32);
function readCompressed(file) {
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
const readEntries = (file) => fileSchema.safeParse((0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .tryJson */ .MR)(readCompressed(file) ?? '')).data?.entries ?? [];
/** Of two entries with one key, the one that was live last wins. */
function writeEntries(file, all) {
    const entries = [...new Map(all.toSorted((a, b) => a.ended - b.ended).map((entry) => [entry.key, entry])).values()];
    writeCompressed(file, JSON.stringify({ schemaVersion: 1, entries }));
}
const filesIn = (folder) => ['trials', 'texts'].flatMap((kind) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, kind))
    ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, kind))
        .filter(isOurs)
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(kind, name))
    : []);
class CacheStore {
    folder;
    /** Why the cache could not be written, if it could not. The run goes on without it. */
    problem;
    storedTexts = new Set();
    oldest;
    constructor(folder, maxAgeDays) {
        this.folder = folder;
        this.oldest = Date.now() - maxAgeDays * _io_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .DAY_MS */ .s;
    }
    read(name) {
        return readEntries(this.trialFile(name)).filter(({ ended }) => ended > this.oldest && ended < Date.now() + _io_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .DAY_MS */ .s);
    }
    /** Reads the file again first, as another run may have added to it. */
    update(name, added, dropped) {
        this.attempt(() => {
            writeEntries(this.trialFile(name), [...this.read(name).filter(({ key }) => !dropped.has(key)), ...added]);
        });
    }
    storeParts(parts) {
        return parts.map(([where, text]) => {
            if (text.length < LONG_TEXT)
                return [where, text];
            const hash = digest(text);
            if (this.storedTexts.size < this.storedTexts.add(hash).size)
                this.attempt(() => {
                    writeCompressed((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, 'texts', `${hash}.gz`), text);
                });
            return [where, [hash]];
        });
    }
    /** Gives nothing where a text has been lost. */
    readParts({ parts }) {
        const read = parts.map(([where, text]) => [
            where,
            typeof text === 'string' ? text : readCompressed((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, 'texts', `${text[0]}.gz`)),
        ]);
        return read.every(([, text]) => text !== undefined) ? read : undefined;
    }
    /** Deletes the files that have expired, and then the oldest until the rest are within the size limit. */
    prune() {
        this.attempt(() => {
            const files = filesIn(this.folder)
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
    trialFile({ id, trial }) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, 'trials', `${digest(JSON.stringify([id, trial]))}.gz`);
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
/** Adds the entries of one cache folder to another. */
function mergeCaches(from, into) {
    for (const name of filesIn(from)) {
        const [source, target] = [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(from, name), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(into, name)];
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(target))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.cpSync)(source, target, { preserveTimestamps: true });
        else {
            const written = new Date(Math.max((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(source).mtimeMs, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(target).mtimeMs));
            if (name.startsWith('trials') && !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(source).equals((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(target)))
                writeEntries(target, [source, target].flatMap(readEntries));
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(target, written, written);
        }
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
const LONGEST_WAIT_SECONDS = 60;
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
            const [status, asked] = [httpStatus(error), rateWait(error)];
            const passing = status >= 500 || status === 429 || (status === 403 && !Number.isNaN(asked));
            if (!passing || tries === RETRIES || asked > LONGEST_WAIT_SECONDS)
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


const client = async () => (await Promise.all(/* import() */[__webpack_require__.e(271), __webpack_require__.e(799)]).then(__webpack_require__.bind(__webpack_require__, 76799))).default;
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
/* harmony export */   D: () => (/* binding */ restoreNewest),
/* harmony export */   w: () => (/* binding */ saveEntry)
/* harmony export */ });
// The Actions cache carries a journal from one run on a commit to the next. It is never a baseline: entries expire, and a
// pull request's own entry would shadow the default branch's.
async function service() {
    const cache = await Promise.all(/* import() */[__webpack_require__.e(271), __webpack_require__.e(142)]).then(__webpack_require__.bind(__webpack_require__, 60142));
    if (cache.isFeatureAvailable())
        return cache;
    throw new Error('this runner has no cache service');
}
/** An entry cannot be changed, so each save needs a key of its own. */
async function saveEntry(files, key) {
    if ((await (await service()).saveCache(files, key)) === -1)
        throw new Error('the cache service did not take it');
}
/** Restores the newest entry under the first of the prefixes that has any, and gives its key. */
const restoreNewest = async (files, prefixes, lookupOnly = false) => (await service()).restoreCache(files, prefixes[0], prefixes, { lookupOnly });


/***/ }),

/***/ 52524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UM: () => (/* binding */ filesChangedSince),
/* harmony export */   Y_: () => (/* binding */ changedFiles),
/* harmony export */   kz: () => (/* binding */ livePull)
/* harmony export */ });
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28943);

/** GitHub lists no more than this many files of a pull request. */
const MOST_FILES = 3000;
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
    return files.length >= MOST_FILES || !files.length ? undefined : files.flatMap(bothNames);
}
/** A comparison lists no more than this many files. */
const MOST_COMPARED = 300;
/** The files that changed from an ancestor to a later commit. Nothing is given for any other pair, or where the list may be incomplete. */
async function filesChangedSince({ octokit, repository }, from, to) {
    const { data } = await (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .retrying */ .R$)(() => octokit.rest.repos.compareCommitsWithBasehead({ ...repository, basehead: `${from}...${to}` }));
    return data.status === 'ahead' && data.files && data.files.length < MOST_COMPARED
        ? data.files.flatMap(bothNames)
        : undefined;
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
        const [now, before] = [variant[metric], reference?.[metric]];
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
        const { outcome, change, interval, moreCases, critical } = variant;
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
            moreCases && `About ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(moreCases, 'more case')} like these would settle it.`,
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
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82299);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51030);





const MOST_ROWS = 25;
const MOST_BYTES = 64_000;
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
        .slice(0, MOST_ROWS)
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
    const whole = renderMarkdown(comparison, context, MOST_ROWS);
    return Buffer.byteLength(whole) <= MOST_BYTES ? whole : renderMarkdown(comparison, context, 2);
}
const comparisonTerminal = (comparison) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)([
    [(0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonHeadline */ .Se)(comparison), ...restOf(comparison)].map(_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN).join('\n'),
    comparison.findings.map(({ level, message }) => `  ${level.padEnd(5)} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(message)}`).join('\n'),
    ...Object.values((0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonTables */ .rJ)(comparison)).map((table) => table.rows.length > 0 &&
        `${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .columns */ .YB)([table.header, ...table.rows.slice(0, MOST_ROWS)])}\n  ${leftOut(table, MOST_ROWS)}`.trimEnd()),
    (0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonNotes */ .$r)(comparison).map(_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN).join('\n'),
]);


/***/ }),

/***/ 51030:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RR: () => (/* binding */ terminalReport),
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   qN: () => (/* binding */ paragraphs)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);
/* harmony import */ var _schema_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86485);
/* harmony import */ var _case_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14031);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51349);
/* harmony import */ var _rate_rows_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80170);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82299);








const MOST_ROWS = 15;
/** Columns padded to fit. Those from the second up to `lastFigure` are figures, and stand to the right. */
function columns(rows, lastFigure = Infinity) {
    const clean = rows.map((row) => row.map(_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN));
    const widths = clean[0]?.map((_, column) => clean.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0)) ?? [];
    const pad = (cell, column) => column && column <= lastFigure ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
    return clean.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd()).join('\n');
}
const paragraphs = (parts) => parts.filter(Boolean).join('\n\n');
const andMore = (total, what) => total > MOST_ROWS ? `\n  … and ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(total - MOST_ROWS, `more ${what}`)}` : '';
function rateTable(title, rows) {
    const body = rows.map(({ name, rates, cells, icon }) => [
        `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(name, 40)} (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(rates.cases)})`,
        ...cells,
        icon,
    ]);
    return (rows.length > 0 &&
        columns([[title, 'Baseline', 'This run', 'Change', 'Floor', ''], ...body.slice(0, 4 * MOST_ROWS)]) +
            andMore(rows.length - 3 * MOST_ROWS, 'row'));
}
/** The report for a terminal or a log. It reads as the comment does. */
function terminalReport(results, colour, context) {
    const { verdict, suite, findings, improvements, summary } = results;
    const paint = (style, text) => colour ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(style, text, { validateStream: false }) : text;
    const tint = _schema_results_js__WEBPACK_IMPORTED_MODULE_2__/* .exitCodes */ .hS[verdict] ? 'red' : verdict === 'pass' ? 'green' : 'yellow';
    const { regressions, folded } = (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .sortCases */ .mN)(results);
    const criteria = (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .criterionRows */ .l_)(results);
    const caseRows = regressions
        .slice(0, MOST_ROWS)
        .map((item) => [(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(item.id, 60), (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .baselineTally */ .WG)(item), (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4)(item), (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .whatFailed */ .kU)(item)]);
    const facts = summary.trials
        ? [...(0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .scoreFacts */ .K8)(results), ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .usageFacts */ .fC)(results).slice(0, summary.simulator ? 2 : 1), ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .aboutFacts */ .x8)(results)]
        : [];
    return paragraphs([
        paint(['bold', tint], (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(`${_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .icons */ .Pt[verdict]} ${suite.name}: ${(0,_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .headline */ .Pl)(results)}`)),
        [
            ...findings
                .slice(0, MOST_ROWS)
                .map(({ level, message }) => `  ${paint(level === 'warn' ? 'yellow' : 'red', level.padEnd(5))} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)((0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(message, 1500))}`),
            ...improvements.map((improvement) => `  ${paint('green', 'up   ')} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(improvement)}.`),
        ].join('\n') + andMore(findings.length, 'finding'),
        rateTable('Category', (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .categoryRows */ .wr)(results)),
        criteria.some(({ rates }) => rates.tolerance !== undefined) && rateTable('Criterion', criteria),
        (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .explainRates */ .X2)(results).map(_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN).join('\n'),
        results.routing && columns([_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .routingHeader */ .AF, ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .routingRows */ .M9)(results)]),
        regressions.length > 0 &&
            columns([['Case', 'Baseline', 'This run', 'What failed'], ...caseRows], 2) + andMore(regressions.length, 'case'),
        folded
            .map(([title, cases]) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(`${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(cases.length)} ${title}: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(cases
            .slice(0, 20)
            .map(({ id }) => id)
            .join(', '), 100)}`))
            .join('\n'),
        [
            ...(regressions.length ? [`Reproduce: ${(0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .reproduce */ .CC)(results, regressions)}`] : []),
            ...(0,_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .nextSteps */ .Zn)(results, context),
            ...(0,_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .listNotes */ .mn)(results),
        ]
            .map(_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)
            .join('\n'),
        facts.length > 0 &&
            paint('dim', columns(facts.map(([label, value]) => [label, value.replaceAll('`', '')]), 0)),
    ]);
}


/***/ })

};
