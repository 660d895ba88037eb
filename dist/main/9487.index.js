export const id = 9487;
export const ids = [9487];
export const modules = {

/***/ 58592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ warn),
/* harmony export */   t: () => (/* binding */ logUntrusted)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14031);



/** Prints text that an agent had a hand in. The runner obeys no command between the two markers. */
function logUntrusted(text) {
    const token = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    process.stdout.write(`::stop-commands::${token}\n${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .logText */ .kc)(text)}\n::${token}::\n`);
}
const warn = (text) => {
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .logText */ .kc)(text));
};


/***/ }),

/***/ 39487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/pipeline/commands/run.ts + 17 modules
var run = __webpack_require__(88904);
// EXTERNAL MODULE: ./src/process/cancel.ts
var cancel = __webpack_require__(79507);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/run/secrets/redact.ts + 1 modules
var redact = __webpack_require__(59466);
// EXTERNAL MODULE: ./src/action/event.ts
var action_event = __webpack_require__(33566);
// EXTERNAL MODULE: ./src/pipeline/stored/run-folder.ts
var run_folder = __webpack_require__(66490);
// EXTERNAL MODULE: ./src/report/summary.ts + 4 modules
var summary = __webpack_require__(16691);
// EXTERNAL MODULE: ./src/report/text/terminal.ts + 1 modules
var terminal = __webpack_require__(71315);
// EXTERNAL MODULE: ./src/action/deliver.ts
var deliver = __webpack_require__(76607);
// EXTERNAL MODULE: ./src/action/log.ts
var log = __webpack_require__(58592);
// EXTERNAL MODULE: ./src/action/publish.ts + 3 modules
var publish = __webpack_require__(70186);
// EXTERNAL MODULE: ./src/action/report-context.ts
var report_context = __webpack_require__(23660);
;// CONCATENATED MODULE: ./src/action/finish.ts










function setOutputs({ verdict, summary, findings }, out) {
    const outputs = {
        verdict,
        'pass-rate': summary.passRate,
        regressions: findings.filter(({ level }) => level === 'fail').length,
        tokens: summary.tokens,
        cost: summary.cost,
        'results-path': (0,external_node_path_.resolve)(out, run_folder/* outputFiles */.Lo.results),
    };
    for (const [name, value] of Object.entries(outputs))
        (0,core/* setOutput */.uH)(name, value ?? '');
}
/** Makes the verdict known while the run goes on with its follow-ups. */
async function announce(results, inputs, event, job) {
    setOutputs(results, job.out);
    (0,log/* logUntrusted */.t)(`${(0,report_escape/* oneLine */.TN)((0,summary/* headline */.Pl)(results))}. That verdict is final. Further trials follow, for blame or for provisional entries.`);
    await (0,deliver.deliverVerdict)(results, inputs, event, job);
}
/** Ends the main step of a run: its outputs, its log and its status, and then what leaves the runner. */
async function finish(results, inputs, event, job, signal) {
    setOutputs(results, job.out);
    (0,log/* logUntrusted */.t)((0,terminal/* terminalReport */.RR)(results, false, (0,report_context/* createReportContext */.G)(inputs, event, job.label)));
    const told = (0,report_escape/* logText */.kc)((0,report_escape/* oneLine */.TN)(`${results.suite.name}: ${(0,summary/* headline */.Pl)(results)}`));
    if ((0,publish/* failsTheJob */.iK)(results, inputs.advisory))
        (0,core/* setFailed */.C1)(told);
    else if (!['pass', 'skipped'].includes(results.verdict) && !results.run.shard)
        (0,log/* warn */.R)(told);
    // A cancelled step has seconds to live, and the post step minutes.
    if (!signal.aborted)
        await (0,deliver.deliver)(results, inputs, event, job);
}

// EXTERNAL MODULE: ./src/action/inputs.ts
var action_inputs = __webpack_require__(81729);
// EXTERNAL MODULE: ./src/action/matrix-job.ts
var matrix_job = __webpack_require__(72971);
// EXTERNAL MODULE: ./src/action/start.ts
var start = __webpack_require__(81774);
// EXTERNAL MODULE: ./src/action/storage.ts + 6 modules
var action_storage = __webpack_require__(69794);
;// CONCATENATED MODULE: ./src/action/main.ts















async function main_run(inputs, event, job) {
    const signal = (0,cancel/* cancelSignal */.B)();
    (0,start/* prepare */.i)(inputs, event, job);
    const starting = (cases) => {
        (0,core/* info */.pq)(`Running ${(0,io_text/* count */.U9)(cases, 'case')}.`);
    };
    const onVerdict = ({ results }) => announce(results, inputs, event, job);
    const storage = (0,action_storage/* createStorage */.w)(inputs, event, job, signal);
    const { report } = await (0,run/* runSuite */.o)((0,start/* describeJob */.h)(inputs, event, job), { signal, starting, onVerdict }, storage);
    const { results, project } = report;
    if (project && inputs.command === 'baseline' && results.verdict === 'pass')
        (0,external_node_fs_.copyFileSync)(project.baselineFile, (0,external_node_path_.join)(job.out, 'baseline.json'));
    await finish(results, inputs, event, job, signal);
}
async function main() {
    try {
        const inputs = (0,action_inputs/* readInputs */.K)();
        const event = (0,action_event/* readEvent */.j_)();
        const job = (0,matrix_job/* nameJob */.PB)(inputs, event);
        if (inputs.command === 'report')
            await (await __webpack_require__.e(/* import() */ 1658).then(__webpack_require__.bind(__webpack_require__, 31658))).report(inputs, event, job.out);
        else if (inputs.command === 'compare')
            await (await Promise.all(/* import() */[__webpack_require__.e(4559), __webpack_require__.e(8541)]).then(__webpack_require__.bind(__webpack_require__, 28541))).compare(inputs, event, job);
        else
            await main_run(inputs, event, job);
    }
    catch (error) {
        (0,core/* setOutput */.uH)('verdict', 'error');
        (0,core/* setFailed */.C1)((0,report_escape/* logText */.kc)((0,redact/* redactor */.$)()((0,errors/* errorMessage */.gJ)(error))));
    }
}


/***/ }),

/***/ 81774:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ describeJob),
/* harmony export */   i: () => (/* binding */ prepare)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33566);
/* harmony import */ var _matrix_job_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72971);
/* harmony import */ var _report_context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23660);






// How every command that runs trials begins.
function prepare(inputs, event, job) {
    // Whatever is here was left on a reused runner, or came with the checkout.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(job.out, { recursive: true, force: true });
    (0,_matrix_job_js__WEBPACK_IMPORTED_MODULE_4__/* .writeJobFile */ .XB)(job, inputs, event);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(job.callsFolder, { recursive: true, force: true });
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .saveState */ .LZ)('started', 'true');
}
function describeJob(inputs, event, job) {
    const comparing = inputs.command === 'compare';
    return {
        flags: { ...inputs.flags, out: job.out, cacheDir: job.callsFolder, asControl: event.onDefaultBranch && !comparing },
        defaults: {
            // A baseline has its own default.
            subset: inputs.command === 'baseline' ? undefined : comparing ? 'full' : (0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultSubset */ .G6)(event),
            cache: (0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultCache */ .q_)(event),
            resumeIfPossible: true,
            withoutSecrets: event.outsider !== undefined,
        },
        check() {
            inputs.check();
            if (event.name === 'pull_request_target')
                throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('under `pull_request_target` this would either test the base branch or run a stranger’s code with your secrets. Use `pull_request`, and `command: report` to comment on forks.');
        },
        reportContext: (0,_report_context_js__WEBPACK_IMPORTED_MODULE_5__/* .createReportContext */ .G)(inputs, event, job.label),
    };
}


/***/ }),

/***/ 69794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ createStorage)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/schema/baseline.ts
var baseline = __webpack_require__(62952);
;// CONCATENATED MODULE: ./src/baseline/changed-entries.ts


/** Recording other cases can rewrite an entry's `origin`, and nothing is compared with it. */
const describe = (entry) => (0,json/* canonical */.$N)(entry ? { ...entry, origin: null } : null);
/**
 * A hash of the entries that `proposed` adds, changes or deletes, or nothing if there are none. It stays the same when
 * both baselines take in the same change to other entries.
 */
function hashChangedEntries(base, proposed) {
    const before = (0,baseline/* entriesById */.NB)(base);
    const after = (0,baseline/* entriesById */.NB)(proposed);
    const changed = (0,json/* distinct */.dM)([...before.keys(), ...after.keys()])
        .filter((id) => describe(before.get(id)) !== describe(after.get(id)))
        .sort(json/* byText */.z4);
    return changed.length ? (0,json/* sha256 */.sc)((0,json/* canonical */.$N)(changed.map((id) => [id, describe(after.get(id))]))) : undefined;
}

// EXTERNAL MODULE: ./src/baseline/read.ts
var read = __webpack_require__(19191);
// EXTERNAL MODULE: ./src/baseline/weakened.ts
var weakened = __webpack_require__(53757);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/io/paths.ts
var paths = __webpack_require__(67336);
// EXTERNAL MODULE: ./src/io/read-text.ts
var read_text = __webpack_require__(25752);
// EXTERNAL MODULE: ./src/process/git.ts
var git = __webpack_require__(90033);
// EXTERNAL MODULE: ./src/schema/thresholds.ts
var schema_thresholds = __webpack_require__(28911);
// EXTERNAL MODULE: ./src/suite/documents.ts + 2 modules
var documents = __webpack_require__(68888);
// EXTERNAL MODULE: ./src/suite/thresholds.ts
var suite_thresholds = __webpack_require__(86126);
// EXTERNAL MODULE: ./src/suite/touched.ts
var touched = __webpack_require__(70914);
// EXTERNAL MODULE: ./src/pipeline/plan/applied-baseline.ts
var applied_baseline = __webpack_require__(68013);
// EXTERNAL MODULE: ./src/calibration/agreement.ts
var agreement = __webpack_require__(81364);
// EXTERNAL MODULE: ./src/calibration/saved.ts
var saved = __webpack_require__(99799);
// EXTERNAL MODULE: ./src/calibration/standing.ts
var standing = __webpack_require__(79034);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/schema/calibration.ts
var calibration = __webpack_require__(81699);
;// CONCATENATED MODULE: ./src/pipeline/plan/calibration-changes.ts








function calibration_changes_describe({ confusion }) {
    const { kappa } = (0,agreement/* measureAgreement */.H)(confusion);
    return `${kappa === null ? 'no kappa' : `kappa ${kappa.toFixed(2)}`} on ${(0,io_text/* count */.U9)((0,calibration/* countAnswers */.XA)(confusion), 'answer')}`;
}
function compareEntries(base, own, project) {
    if ((0,json/* canonical */.$N)(base) === (0,json/* canonical */.$N)(own))
        return [];
    const name = (0,calibration/* nameJudges */.uX)(base);
    const { figures, warning } = (0,standing/* assessJudge */.uz)(base, project);
    const hidden = warning ? ` The base branch’s would have warned: ${warning}` : '';
    if (!own)
        return [{ weakened: `This change drops the calibration of ${name} (${calibration_changes_describe(base)}).${hidden}` }];
    if ((0,saved/* isEditedByHand */.Wi)(own))
        return [{ weakened: `This change edits the calibration of ${name} by hand.${hidden}` }];
    const move = `from ${calibration_changes_describe(base)} to ${calibration_changes_describe(own)}`;
    return warning && figures?.changed === false && !(0,standing/* assessJudge */.uz)(own, project).warning
        ? [{ weakened: `This change takes ${name} ${move}, with no change to the judge.${hidden}` }]
        : [{ note: `This change calibrates ${name} again, ${move}.` }];
}
function readOwn({ calibrationFile }) {
    try {
        return (0,saved/* readCalibration */.hL)(calibrationFile);
    }
    catch {
        // The run warns of the broken file. Here it counts as dropping every judge.
        return [];
    }
}
async function listChanges(project, readBase) {
    const { suite, calibrationFile } = project;
    try {
        const text = await readBase((0,paths/* pathFrom */.I)(suite.root, calibrationFile));
        const own = new Map(readOwn(project).map((judge) => [(0,calibration/* nameJudges */.uX)(judge), judge]));
        const base = text === undefined ? [] : (0,saved/* parseCalibration */.AT)(text, calibrationFile);
        return base.flatMap((judge) => compareEntries(judge, own.get((0,calibration/* nameJudges */.uX)(judge)), project));
    }
    catch (error) {
        const weakened = `The base branch’s ${calibration/* CALIBRATION_FILE */.gw} could not be read, so what this change does to it is not known: ${(0,errors/* errorMessage */.gJ)(error)}`;
        return [{ weakened }];
    }
}
/** `readBase` gives a file of the base branch, or nothing if it is surely not there. */
async function calibrationChanges(project, readBase) {
    const changes = (0,standing/* listJudges */.Bu)(project.suite).size ? await listChanges(project, readBase) : [];
    return {
        findings: changes.flatMap((change) => 'weakened' in change
            ? [{ rule: 'weakened', level: 'warn', subject: 'calibration', message: change.weakened }]
            : []),
        notes: changes.flatMap((change) => ('note' in change ? change.note : [])),
    };
}

;// CONCATENATED MODULE: ./src/pipeline/plan/pull-request-baseline.ts

















const FILES_UNKNOWN = 'The changed files could not be learnt, so everything ran.';
const hasPaths = ({ settings }) => [settings, ...Object.values(settings.categories)].some(({ paths }) => paths);
const describeChange = (files, root, workflowFile) => files && { files, alsoOwn: workflowFile ? [(0,external_node_path_.join)(root, workflowFile)] : [] };
const isOutside = (path) => path.startsWith('../') || (0,external_node_path_.isAbsolute)(path);
/** The event's `base.sha` can be stale. The base that is under test is the first parent of the test merge. */
function testedBase({ head, base }, { root, commit }) {
    const [header = ''] = ((0,git/* git */.$Y)(['cat-file', '-p', 'HEAD'], root) ?? '').split('\n\n');
    const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent]) => parent);
    return first && second && commit !== head.sha ? first : base.sha;
}
async function fetchBaseline(remote, { suite, baselineFile, baselineGiven }, ref, branch) {
    let text;
    try {
        text = await remote.readFile((0,paths/* pathFrom */.I)(suite.root, baselineFile), ref);
    }
    catch (error) {
        throw new errors/* ConfigError */.xL(`the baseline could not be fetched from ${branch}: ${(0,errors/* errorMessage */.gJ)(error)}`, { file: baselineFile }, 'baseline');
    }
    if (text === undefined && baselineGiven && !(0,external_node_fs_.existsSync)(baselineFile))
        throw (0,applied_baseline/* noSuchBaseline */.Qe)(baselineFile);
    if (text === undefined)
        return {};
    const stored = (0,read/* parseBaseline */.n)(() => text, baselineFile, ` on ${branch}`);
    return { baseline: (0,applied_baseline/* alignWith */.e3)(suite, stored), stored, text };
}
async function thresholdChanges(remote, { suite, thresholds, thresholdsFile }, ref, suiteIsOld) {
    const file = thresholdsFile ?? (0,external_node_path_.join)(suite.folder, 'thresholds.yml');
    if (isOutside((0,paths/* pathFrom */.I)(suite.root, file)))
        return [];
    try {
        const text = await remote.readFile((0,paths/* pathFrom */.I)(suite.root, file), ref);
        // A first thresholds file loosens the defaults only for a suite that was already gating.
        if (text === undefined)
            return (await suiteIsOld) ? (0,weakened/* weakenedThresholds */.z8)(schema_thresholds/* thresholdsSchema */.qb.parse({}), thresholds) : [];
        return (0,weakened/* weakenedThresholds */.z8)((0,suite_thresholds/* parseThresholds */.S)((0,documents/* parseDocument */.Tp)(text, file)), thresholds);
    }
    catch (error) {
        return [
            {
                rule: 'weakened',
                level: 'warn',
                subject: 'thresholds',
                message: `The base branch’s thresholds could not be read, so what this change does to them is not known: ${(0,errors/* errorMessage */.gJ)(error)}`,
            },
        ];
    }
}
/** What an `ignore` pattern covers can change with no model being asked again. */
async function ignoreChanges(remote, { file, root, settings }, ref) {
    const patterns = settings.gateway?.ignore ?? [];
    if (!patterns.length)
        return [];
    const before = await remote
        .readFile((0,paths/* pathFrom */.I)(root, file), ref)
        .then((text) => (0,json/* valueAt */.fK)((0,documents/* parseDocument */.Tp)(text ?? '{}', file).value, 'gateway.ignore'))
        .catch(() => undefined);
    return patterns
        .filter((pattern) => !(0,json/* asList */.DD)(before).includes(pattern))
        .map((pattern) => ({
        rule: 'weakened',
        level: 'warn',
        subject: 'gateway',
        message: `This change adds \`${pattern}\` to \`gateway.ignore\`, so cached answers are used where system text differs in it.`,
    }));
}
/** The pull request's own baseline does not apply without the label, so one that is broken only warns. */
function baselineChanges(base, baseText, { baselineFile, suite }) {
    try {
        if ((0,external_node_fs_.existsSync)(baselineFile) && (0,read_text/* readText */.f)(baselineFile, limits/* limits */.F.dataFileBytes) === baseText)
            return [];
        return (0,weakened/* weakenedBaseline */.C2)(base, (0,applied_baseline/* alignWith */.e3)(suite, (0,read/* readBaseline */.m)(baselineFile)), suite.cases);
    }
    catch (error) {
        return [
            { rule: 'weakened', level: 'warn', subject: 'baseline', message: `Once this is merged, ${(0,errors/* errorMessage */.gJ)(error)}` },
        ];
    }
}
const UNCOVERED = {
    no: 'This pull request’s baseline has changed since the label was added',
    unknown: 'There is no record of what this pull request’s baseline was when the label was added',
};
const askAgain = (why, { name }) => ({
    rule: 'weakened',
    level: 'warn',
    subject: 'label',
    message: `${UNCOVERED[why]}, so the base branch’s applies. To accept it as it is now, remove the label \`${name}\` and add it again.`,
});
/** The base branch's baseline applies. One that the change brings along does only once a person has added the label. */
async function baselineForPullRequest(remote, project, pull, label, workflowFile) {
    const { suite, baselineFile } = project;
    const path = (0,paths/* pathFrom */.I)(suite.root, baselineFile);
    const ref = testedBase(pull, suite);
    const branch = pull.base.ref ?? 'the base branch';
    const fetching = isOutside(path)
        ? Promise.resolve((0,applied_baseline/* localBaseline */.HQ)(project))
        : fetchBaseline(remote, project, ref, branch);
    const arrived = fetching.catch(() => ({}));
    const [live, loosened, masked, recalibrated] = await Promise.all([
        remote.readPull(pull.number).catch(() => undefined),
        thresholdChanges(remote, project, ref, arrived.then(({ baseline }) => baseline !== undefined)),
        ignoreChanges(remote, suite, ref),
        calibrationChanges(project, (file) => remote.readFile(file, ref)),
    ]);
    const labelled = label.isAmong(live?.labels ?? pull.labels.map(({ name }) => name));
    const own = labelled ? (0,read/* readBaseline */.m)(baselineFile) : undefined;
    const hash = own && !isOutside(path) && hashChangedEntries((await arrived).stored, own);
    const coverage = hash ? await label.covers({ path, hash, liveHead: live?.head }) : undefined;
    const proposed = coverage === 'yes' ? (0,applied_baseline/* alignWith */.e3)(suite, own) : undefined;
    // With the label, a pull request can fix a baseline that is broken on the base branch.
    const { baseline: base, text } = await (proposed ? arrived : fetching);
    const ofCases = base ? (0,weakened/* weakenedCases */.a)(base, suite.cases) : [];
    const filtered = hasPaths(suite);
    // After a later push, the list would be of another commit's changes.
    const files = (filtered || ofCases.length) && live?.head === pull.head.sha
        ? await remote.listChangedFiles(pull.number).catch(() => undefined)
        : undefined;
    const touchesSuite = files?.some((0,touched/* ownedBy */.LW)(suite)) ?? true;
    const notes = [
        ...recalibrated.notes,
        filtered && !files && FILES_UNKNOWN,
        labelled && !own && `The label \`${label.name}\` is set, but this pull request has no baseline to accept.`,
        !base &&
            !labelled &&
            (0,external_node_fs_.existsSync)(baselineFile) &&
            `${branch} has no baseline yet. This pull request’s counts from the next change on, or now with the label \`${label.name}\`.`,
    ];
    return {
        baseline: proposed ?? base,
        source: proposed
            ? `${path} of this pull request, accepted by label`
            : isOutside(path)
                ? path
                : `${path} on ${branch} (${ref.slice(0, 7)})`,
        changeBase: { commits: [ref], listChanges: remote.listChanges },
        readRecordedOnBase: proposed && (() => Promise.resolve(base)),
        findings: [
            ...(coverage && coverage !== 'yes' ? [askAgain(coverage, label)] : []),
            ...loosened,
            ...masked,
            ...recalibrated.findings,
            ...(touchesSuite ? ofCases : []),
            ...(base ? baselineChanges(base, text, project) : []),
        ],
        base,
        notes: notes.filter((note) => note !== false),
        accepted: proposed && (0,weakened/* movesBetween */.jg)(base, proposed),
        change: describeChange(files, suite.root, workflowFile),
    };
}
/**
 * Each pull request in a merge queue has passed its own check, with the label where it needed one, so the merged baseline
 * applies. The change is all that the base branch lacks, as a queue can merge the entries ahead on this one's check alone.
 */
async function baselineForMergeGroup(remote, project, group, workflowFile) {
    const { suite } = project;
    const branch = group.base_ref.replace(/^refs\/heads\//, '');
    const compared = await remote.compare(branch, group.head_sha).catch(() => undefined);
    const files = compared?.files?.length ? compared.files : undefined;
    const ref = compared?.mergeBase ?? group.base_sha;
    return {
        ...(0,applied_baseline/* localBaseline */.HQ)(project),
        changeBase: { commits: [ref], listChanges: remote.listChanges },
        readRecordedOnBase: isOutside((0,paths/* pathFrom */.I)(suite.root, project.baselineFile))
            ? undefined
            : async () => (await fetchBaseline(remote, project, ref, branch)).baseline,
        change: describeChange(files, suite.root, workflowFile),
        notes: hasPaths(suite) && !files ? [FILES_UNKNOWN] : [],
    };
}
/** Any other branch is compared with the default branch. `defaultBranch` is absent where that is what is checked out. */
async function baselineForBranch(remote, project, defaultBranch) {
    const path = (0,paths/* pathFrom */.I)(project.suite.root, project.baselineFile);
    if (defaultBranch === undefined || isOutside(path))
        return (0,applied_baseline/* localBaseline */.HQ)(project);
    return {
        baseline: (await fetchBaseline(remote, project, defaultBranch, defaultBranch)).baseline,
        source: `${path} on ${defaultBranch}`,
    };
}

// EXTERNAL MODULE: ./src/github/cache.ts
var cache = __webpack_require__(42865);
// EXTERNAL MODULE: ./src/io/write-atomically.ts
var write_atomically = __webpack_require__(39839);
// EXTERNAL MODULE: ./src/action/log.ts
var log = __webpack_require__(58592);
;// CONCATENATED MODULE: ./src/action/accept-label.ts






// What a label covers is kept as the key of an entry in the pull request's own scope of the Actions cache. Unlike a
// comment, that cannot be edited, and unlike a check run, it outlives a rebase and can be written for a fork.
/** The cache takes no entry without a file. */
const FILE = (0,external_node_path_.join)('.agent-evals', 'accepted.txt');
/** `covers` is asked only while the pull request has the label. */
function createAcceptLabel(name, { pull, action, label, runId }) {
    const isOurs = (other) => other?.toLowerCase() === name.toLowerCase();
    /** Whether the label was added to the very commit that this run tests. */
    function sawItAdded(liveHead) {
        if (action === 'labeled' && isOurs(label))
            return true;
        // In a workflow that labels do not start, the label is added after the event, and the job is then run again.
        return pull?.labels.some((each) => isOurs(each.name)) ? action === 'opened' : liveHead === pull?.head.sha;
    }
    return {
        name,
        isAmong: (labels) => labels.some(isOurs),
        async covers({ path, hash, liveHead }) {
            const prefix = `agent-evals-accepted-${pull?.number ?? ''}-${(0,json/* shortHash */.BC)([path, name.toLowerCase()])}-`;
            const key = `${prefix}${hash}-${runId}`;
            const findKey = (start) => (0,cache/* restoreNewest */.Di)([FILE], [start]).catch(() => undefined);
            if (!sawItAdded(liveHead)) {
                const newest = await findKey(prefix);
                return newest === undefined ? 'unknown' : newest.startsWith(`${prefix}${hash}-`) ? 'yes' : 'no';
            }
            try {
                if (!(0,cache/* canSave */.aC)())
                    throw new Error('this run may not write to the Actions cache');
                (0,write_atomically/* writeAtomically */.v)(FILE, [hash]);
                await (0,cache/* saveEntry */.wn)([FILE], key);
            }
            catch (error) {
                // Another job of this run, or an earlier attempt, may have saved the same.
                if (!(await findKey(key)))
                    (0,log/* warn */.R)(`What the label covers could not be saved, so the next run will ask for it again: ${(0,errors/* errorMessage */.gJ)(error)}`);
            }
            return 'yes';
        },
    };
}

// EXTERNAL MODULE: ./src/github/artifacts.ts
var artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/io/read-json.ts
var read_json = __webpack_require__(1317);
// EXTERNAL MODULE: ./src/io/validate.ts
var validate = __webpack_require__(25528);
// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/action/matrix-job.ts
var matrix_job = __webpack_require__(72971);
;// CONCATENATED MODULE: ./src/action/earlier-trials.ts











/** The trials of an earlier attempt, or of an earlier run on the same commit of a pull request. */
async function lastAttempt({ journalFiles, cachePrefix, out }, event) {
    if (event.attempt === 1 && !event.pull)
        return { folders: [], notes: [] };
    let why = 'no earlier attempt left its trials in the cache';
    try {
        const key = await (0,cache/* restoreNewest */.Di)(journalFiles, [cachePrefix]);
        // What this very attempt saved is another job's, and so may any entry be once two jobs have been seen to share the key.
        const shared = key &&
            (key === (0,matrix_job/* journalKey */.dR)(cachePrefix, event) ||
                (await (0,cache/* restoreNewest */.Di)([(0,external_node_path_.join)(out, matrix_job/* JOB_FILE */.T4)], [(0,matrix_job/* twinKey */.yH)(cachePrefix)], true)));
        if (key && !shared)
            return { folders: [out], notes: [] };
        if (shared)
            why = 'another job has the same inputs, so the cached trials may be its own. Give each a `name`';
        for (const file of journalFiles)
            (0,external_node_fs_.rmSync)(file, { force: true, recursive: true });
    }
    catch (error) {
        why = (0,errors/* errorMessage */.gJ)(error);
    }
    return {
        folders: [],
        notes: event.attempt > 1 ? [`This is attempt ${event.attempt}, and it starts afresh: ${why}.`] : [],
    };
}
async function shards({ shardPrefix, out }, inputs) {
    const folders = [];
    const notes = [];
    const found = new Set();
    let total = 0;
    const lost = (what) => (error) => void notes.push(`${what} could not be fetched (${(0,errors/* errorMessage */.gJ)(error)}).`);
    for (const artifact of (await (0,artifacts/* listArtifacts */.wn)().catch(lost('The shards’ artifacts'))) ?? []) {
        const [, index, of] = (artifact.name.startsWith(shardPrefix) && /^(\d+)-of-(\d+)/.exec(artifact.name.slice(shardPrefix.length))) || [];
        if (!index)
            continue;
        const folder = (0,external_node_path_.join)(out, 'shards', String(artifact.id));
        await (0,artifacts/* download */.RG)(artifact, folder).catch(lost(artifact.name));
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, trial/* JOURNAL_HEAD */.Xe)))
            continue;
        // A merge that is itself a job of a matrix takes only its own shards.
        const { matrix } = (0,validate/* validateStored */.ER)(matrix_job/* jobFileSchema */.p4, (0,read_json/* readJson */.V)((0,external_node_path_.join)(folder, matrix_job/* JOB_FILE */.T4)), 'description of a shard');
        if (Object.entries(inputs.matrix).some(([name, value]) => name in matrix && (0,json/* canonical */.$N)(matrix[name]) !== (0,json/* canonical */.$N)(value)))
            continue;
        folders.push(folder);
        found.add(Number(index));
        total = Number(of);
    }
    if (!found.size)
        notes.push('No shard left any trials, so this job ran whatever was wanted.');
    else if (found.size < total)
        notes.push(`${(0,io_text/* count */.U9)(total - found.size, 'shard')} of ${total} left no trials, so this job ran them.`);
    return { folders, notes, shards: total };
}
/** This job's own earlier attempt comes first: its verdicts stand, even where a shard has since been run again. */
async function earlierTrials(inputs, event, job) {
    const parts = [await lastAttempt(job, event), ...(inputs.command === 'merge' ? [await shards(job, inputs)] : [])];
    return {
        folders: parts.flatMap(({ folders }) => folders),
        notes: parts.flatMap(({ notes }) => notes),
        shards: parts.at(-1)?.shards,
    };
}

// EXTERNAL MODULE: ./src/action/remote.ts + 1 modules
var action_remote = __webpack_require__(18671);
// EXTERNAL MODULE: ./src/action/stored-calls.ts
var stored_calls = __webpack_require__(71371);
// EXTERNAL MODULE: ./src/action/stored-control.ts
var stored_control = __webpack_require__(3715);
;// CONCATENATED MODULE: ./src/action/touched-files.ts

/** Even a checkout of one commit knows its parent. */
const findParent = () => /^parent (\w+)$/m.exec((0,git/* git */.$Y)(['cat-file', 'commit', 'HEAD'], '.') ?? '')?.[1];
/**
 * The checkout has one commit, and on a pull request that is the test merge. Annotations count lines in the pull
 * request's head, so both sides are read from GitHub.
 */
async function findTouched(remote, { sha, pull, defaultBranch }, { changeBase }) {
    const from = changeBase?.commits[0] ?? defaultBranch ?? findParent();
    if (!from)
        return undefined;
    const { mergeBase, files: ahead } = await remote.compare(from, sha);
    const files = ahead ?? (await remote.listChanges(mergeBase, sha)) ?? (pull && (await remote.listChangedFiles(pull.number)));
    return files && { files, read: (file, side) => remote.readFile(file, side === 'before' ? mergeBase : sha) };
}

// EXTERNAL MODULE: ./src/action/stored-provisional.ts + 1 modules
var stored_provisional = __webpack_require__(48031);
;// CONCATENATED MODULE: ./src/action/storage.ts










/** What the pipeline fetches from GitHub: the base branch's files, and what earlier jobs left in caches and artifacts. */
function createStorage(inputs, event, job, signal) {
    const remote = (0,action_remote/* createRemote */.h)((0,action_remote/* lazyApi */.X)(inputs, event));
    // Each shard leaves its own model calls, and their number is learnt with their trials.
    let shards = 0;
    return {
        findBaseline(project) {
            const { pull, mergeGroup, workflowFile } = event;
            if (pull)
                return baselineForPullRequest(remote, project, pull, createAcceptLabel(inputs.acceptLabel, event), workflowFile);
            if (mergeGroup)
                return baselineForMergeGroup(remote, project, mergeGroup, workflowFile);
            return baselineForBranch(remote, project, event.defaultBranch);
        },
        async findEarlier() {
            const { folders, notes, shards: found = 0 } = await earlierTrials(inputs, event, job);
            shards = found;
            return { folders, notes };
        },
        restoreCalls: () => (0,stored_calls/* restoreCalls */.A)(job, event, shards),
        provisional: (0,stored_provisional/* createProvisionalStore */.I)(inputs, event, job),
        findTouched: (applied) => findTouched(remote, event, applied),
        async fetchControl({ changeBase }) {
            const [base] = changeBase?.commits ?? [];
            if (!base)
                return undefined;
            // The agent is set going first. A cancelled step has no time to wait for the download.
            await (0,promises_.setImmediate)();
            if (signal.aborted)
                return undefined;
            return Promise.race([(0,stored_control/* restoreControl */.K)(job, base), (0,external_node_events_.once)(signal, 'abort').then(() => undefined)]);
        },
    };
}


/***/ }),

/***/ 79507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ cancelSignal)
/* harmony export */ });
/** A signal that is aborted when this process is asked to stop. It then stops by itself, with its results written. */
function cancelSignal() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(name, () => {
            controller.abort();
        });
    return controller.signal;
}


/***/ })

};
