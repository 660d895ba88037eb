export const id = 6607;
export const ids = [6607];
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
