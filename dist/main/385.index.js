export const id = 385;
export const ids = [385];
export const modules = {

/***/ 5822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ earlierTrials)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4616);
/* harmony import */ var _github_cache_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(42865);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73172);
/* harmony import */ var _io_read_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1317);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67497);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25528);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49419);
/* harmony import */ var _matrix_job_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72971);











/** The trials of an earlier attempt, or of an earlier run on the same commit of a pull request. */
async function lastAttempt({ journalFiles, cachePrefix, out }, event) {
    if (event.attempt === 1 && !event.pull)
        return { folders: [], notes: [] };
    let why = 'no earlier attempt left its trials in the cache';
    try {
        const key = await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_10__/* .restoreNewest */ .D)(journalFiles, [cachePrefix]);
        // What this very attempt saved is another job's, and so may any entry be once two jobs have been seen to share the key.
        const shared = key &&
            (key === (0,_matrix_job_js__WEBPACK_IMPORTED_MODULE_9__/* .journalKey */ .dR)(cachePrefix, event) ||
                (await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_10__/* .restoreNewest */ .D)([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, _matrix_job_js__WEBPACK_IMPORTED_MODULE_9__/* .JOB_FILE */ .T4)], [(0,_matrix_job_js__WEBPACK_IMPORTED_MODULE_9__/* .twinKey */ .yH)(cachePrefix)], true)));
        if (key && !shared)
            return { folders: [out], notes: [] };
        if (shared)
            why = 'another job has the same inputs, so the cached trials may be its own. Give each a `name`';
        for (const file of journalFiles)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true, recursive: true });
    }
    catch (error) {
        why = (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(error);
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
    const lost = (what) => (error) => void notes.push(`${what} could not be fetched (${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(error)}).`);
    for (const artifact of (await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_2__/* .listArtifacts */ .wn)().catch(lost('The shards’ artifacts'))) ?? []) {
        const [, index, of] = (artifact.name.startsWith(shardPrefix) && /^(\d+)-of-(\d+)/.exec(artifact.name.slice(shardPrefix.length))) || [];
        if (!index)
            continue;
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, 'shards', String(artifact.id));
        await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_2__/* .download */ .RG)(artifact, folder).catch(lost(artifact.name));
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _schema_trial_js__WEBPACK_IMPORTED_MODULE_8__/* .JOURNAL_HEAD */ .Xe)))
            continue;
        // A merge that is itself a job of a matrix takes only its own shards.
        const { matrix } = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_7__/* .validateStored */ .ER)(_matrix_job_js__WEBPACK_IMPORTED_MODULE_9__/* .jobFileSchema */ .p4, (0,_io_read_json_js__WEBPACK_IMPORTED_MODULE_5__/* .readJson */ .V)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _matrix_job_js__WEBPACK_IMPORTED_MODULE_9__/* .JOB_FILE */ .T4)), 'description of a shard');
        if (Object.entries(inputs.matrix).some(([name, value]) => name in matrix && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .canonical */ .$N)(matrix[name]) !== (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .canonical */ .$N)(value)))
            continue;
        folders.push(folder);
        found.add(Number(index));
        total = Number(of);
    }
    if (!found.size)
        notes.push('No shard left any trials, so this job ran whatever was wanted.');
    else if (found.size < total)
        notes.push(`${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(total - found.size, 'shard')} of ${total} left no trials, so this job ran them.`);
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


/***/ }),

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

/***/ 24274:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/baseline/read.ts
var read = __webpack_require__(19191);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/schema/baseline.ts
var baseline = __webpack_require__(62952);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/schema/thresholds.ts
var schema_thresholds = __webpack_require__(28911);
// EXTERNAL MODULE: ./src/stats/statistics.ts
var statistics = __webpack_require__(96772);
;// CONCATENATED MODULE: ./src/baseline/weakened.ts






const warning = (subject, message) => ({
    rule: 'weakened',
    level: 'warn',
    subject,
    message: `This change ${message}.`,
});
const lowered = (what, before = 0, now = 0) => (0,statistics/* over */.Zh)(before, now)
    ? [now ? `lowers ${what} from ${(0,io_text/* percent */.KN)(before)} to ${(0,io_text/* percent */.KN)(now)}` : `removes ${what} of ${(0,io_text/* percent */.KN)(before)}`]
    : [];
const widened = (what, before = Infinity, now = Infinity) => (0,statistics/* over */.Zh)(now, before)
    ? [
        now < Infinity
            ? `widens ${what} from ${(0,io_text/* percent */.KN)(before)} to ${(0,io_text/* percent */.KN)(now)}`
            : `removes ${what} of ${(0,io_text/* percent */.KN)(before)}`,
    ]
    : [];
function groupChanges(table, before, now) {
    return (0,json/* distinct */.dM)(['*', ...Object.keys(before[table]), ...Object.keys(now[table])]).flatMap((name) => {
        const title = name === '*' ? `all ${table}` : name;
        if (table === 'criteria' && !(0,schema_thresholds/* isGated */.m3)(before, name))
            return [];
        if (table === 'criteria' && !(0,schema_thresholds/* isGated */.m3)(now, name))
            return [`stops gating ${name === '*' ? title : `the criterion ${name}`}`];
        const [was, is] = [(0,schema_thresholds/* groupBounds */.F0)(before[table], name), (0,schema_thresholds/* groupBounds */.F0)(now[table], name)];
        return [
            ...lowered(`the floor of ${title}`, was.floor, is.floor),
            ...widened(`the tolerance of ${title}`, was.tolerance, is.tolerance),
        ];
    });
}
function weakenedThresholds(before, now) {
    const added = (from, to) => to.filter((id) => !from.includes(id));
    const [quarantined, demoted] = [added(before.quarantine, now.quarantine), added(now.critical, before.critical)];
    return [
        ...lowered('the suite’s floor', before.floor, now.floor),
        ...widened('the suite’s tolerance', before.tolerance, now.tolerance),
        ...groupChanges('categories', before, now),
        ...groupChanges('criteria', before, now),
        ...widened('`reliability`', before.reliability, now.reliability),
        ...widened('`errorRate`', before.errorRate, now.errorRate),
        ...baseline/* metrics */.qd.flatMap((metric) => widened(`\`increase.${metric}\``, before.increase[metric], now.increase[metric])),
        quarantined.length > 0 && `quarantines ${(0,io_text/* listed */.KE)(quarantined)}`,
        demoted.length > 0 && `takes ${(0,io_text/* listed */.KE)(demoted)} off the critical list`,
        now.brokenCases > before.brokenCases && `raises \`brokenCases\` from ${before.brokenCases} to ${now.brokenCases}`,
        before.inconclusive === 'fail' && now.inconclusive === 'warn' && 'lets an inconclusive run pass',
        before.deterministic && !now.deterministic && 'turns `deterministic` off',
        before.mode !== now.mode && `changes \`mode\` from ${before.mode} to ${now.mode}`,
    ].flatMap((message) => (message ? warning('thresholds', message) : []));
}
function loosened(entry, item) {
    if (!item)
        return 'deletes';
    if (item.excluded)
        return 'excludes';
    if (item.hash !== entry.hash)
        return 'edits';
    if ((0,schema_case/* inGatedBank */.zn)({ bank: entry.bank ?? 'regression' })
        ? !(0,schema_case/* inGatedBank */.zn)(item)
        : item.bank === 'challenge' && entry.bank !== 'challenge')
        return 'moves to a bank that gates less';
    const kept = ([name, key]) => key.startsWith(schema_case/* OWN_KEY */.Nb) ||
        entry.optional?.includes(name) ||
        item.graders.some((grader) => grader.key === key && grader.required && (grader.safety || !entry.safety?.includes(name)));
    if (!Object.entries(entry.graders).every(kept))
        return 'removes, changes or relaxes a grader of';
    if (entry.critical && !item.critical)
        return 'takes `critical` off';
    return entry.quick && !item.quick ? 'takes `quick` off' : undefined;
}
/** The base branch's cases are known from its baseline. */
function weakenedCases(base, cases) {
    const byId = new Map(cases.map((item) => [item.id, item]));
    const changed = new Map();
    const removed = new Set(base.removed);
    for (const entry of [...base.cases, ...removed]) {
        const how = loosened(entry, removed.has(entry) ? undefined : byId.get(entry.id));
        if (how && !changed.get(how)?.push(entry.id))
            changed.set(how, [entry.id]);
    }
    return [...changed].map(([how, ids]) => warning('cases', `${how} ${(0,io_text/* count */.U9)(ids.length, 'case')}: ${(0,io_text/* listed */.KE)(ids)}`));
}
/** The entries that differ between two baselines, the furthest fall first. */
function movesBetween(base, proposed) {
    const [before, after] = [(0,baseline/* entriesById */.NB)(base), (0,baseline/* entriesById */.NB)(proposed)];
    for (const entry of base?.removed ?? [])
        if (!before.has(entry.id) && !after.has(entry.id))
            before.set(entry.id, entry);
    const counts = (entry) => entry && { passed: entry.passed, trials: entry.trials };
    const rate = (side) => (side ? side.passed / side.trials : 0);
    return (0,json/* distinct */.dM)([...before.keys(), ...after.keys()])
        .map((id) => ({ id, from: counts(before.get(id)), to: counts(after.get(id)) }))
        .filter(({ from, to }) => !from || !to || rate(from) !== rate(to))
        .sort((a, b) => rate(a.to) - rate(a.from) - (rate(b.to) - rate(b.from)));
}
/** Fewer trials at the same rate prove less, as when 10 of 10 becomes 1 of 1. */
function thinned(base, proposed) {
    const before = (0,baseline/* entriesById */.NB)(base);
    const ids = proposed.cases
        .filter(({ id, trials }) => trials < Math.min(baseline/* THIN_TRIALS */.om, before.get(id)?.trials ?? 0))
        .map(({ id }) => id);
    return ids.length
        ? [
            warning('baseline', `leaves under ${baseline/* THIN_TRIALS */.om} trials in the baseline of ${(0,io_text/* count */.U9)(ids.length, 'case')}: ${(0,io_text/* listed */.KE)(ids)}`),
        ]
        : [];
}
function weakenedBaseline(base, proposed, cases) {
    if (!proposed)
        return [warning('baseline', 'deletes the baseline')];
    const present = new Set(cases.map(({ id }) => id));
    const lower = movesBetween(base, proposed).flatMap(({ id, from, to }) => {
        if (!from || !present.has(id) || (to && to.passed / to.trials > from.passed / from.trials))
            return [];
        return [`${id} (${from.passed}/${from.trials} to ${to ? `${to.passed}/${to.trials}` : 'no entry'})`];
    });
    return lower.length
        ? [
            warning('baseline', `lowers the baseline of ${(0,io_text/* count */.U9)(lower.length, 'case')}: ${(0,io_text/* listed */.KE)(lower)}`),
            ...thinned(base, proposed),
        ]
        : thinned(base, proposed);
}

// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/io/paths.ts
var paths = __webpack_require__(67336);
// EXTERNAL MODULE: ./src/io/read-text.ts
var read_text = __webpack_require__(25752);
// EXTERNAL MODULE: ./src/process/git.ts
var git = __webpack_require__(90033);
// EXTERNAL MODULE: ./src/suite/documents.ts + 2 modules
var documents = __webpack_require__(68888);
// EXTERNAL MODULE: ./src/suite/thresholds.ts
var suite_thresholds = __webpack_require__(86126);
// EXTERNAL MODULE: ./src/suite/touched.ts
var touched = __webpack_require__(70914);
// EXTERNAL MODULE: ./src/pipeline/applied-baseline.ts + 1 modules
var applied_baseline = __webpack_require__(90724);
;// CONCATENATED MODULE: ./src/pipeline/pull-request-baseline.ts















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
    return { baseline: (0,applied_baseline/* alignWith */.e3)(suite, stored), text };
}
async function thresholdChanges(remote, { suite, thresholds, thresholdsFile }, ref, suiteIsOld) {
    const file = thresholdsFile ?? (0,external_node_path_.join)(suite.folder, 'thresholds.yml');
    if (isOutside((0,paths/* pathFrom */.I)(suite.root, file)))
        return [];
    try {
        const text = await remote.readFile((0,paths/* pathFrom */.I)(suite.root, file), ref);
        // A first thresholds file loosens the defaults only for a suite that was already gating.
        if (text === undefined)
            return (await suiteIsOld) ? weakenedThresholds(schema_thresholds/* thresholdsSchema */.qb.parse({}), thresholds) : [];
        return weakenedThresholds((0,suite_thresholds/* parseThresholds */.S)((0,documents/* parseDocument */.Tp)(text, file)), thresholds);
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
        return weakenedBaseline(base, (0,applied_baseline/* alignWith */.e3)(suite, (0,read/* readBaseline */.m)(baselineFile)), suite.cases);
    }
    catch (error) {
        return [
            { rule: 'weakened', level: 'warn', subject: 'baseline', message: `Once this is merged, ${(0,errors/* errorMessage */.gJ)(error)}` },
        ];
    }
}
/** The base branch's baseline applies. One that the change brings along does only once a person has added the label. */
async function baselineForPullRequest(remote, project, pull, acceptLabel, workflowFile) {
    const { suite, baselineFile } = project;
    const path = (0,paths/* pathFrom */.I)(suite.root, baselineFile);
    const [ref, branch] = [testedBase(pull, suite), pull.base.ref ?? 'the base branch'];
    const fetching = isOutside(path)
        ? Promise.resolve((0,applied_baseline/* localBaseline */.HQ)(project))
        : fetchBaseline(remote, project, ref, branch);
    const arrived = fetching.catch(() => ({}));
    const [live, loosened, masked] = await Promise.all([
        remote.readPull(pull.number).catch(() => undefined),
        thresholdChanges(remote, project, ref, arrived.then(({ baseline }) => baseline !== undefined)),
        ignoreChanges(remote, suite, ref),
    ]);
    const labelled = (live?.labels ?? pull.labels.map(({ name }) => name)).some((name) => name.toLowerCase() === acceptLabel.toLowerCase());
    const proposed = labelled ? (0,applied_baseline/* alignWith */.e3)(suite, (0,read/* readBaseline */.m)(baselineFile)) : undefined;
    // With the label, a pull request can fix a baseline that is broken on the base branch.
    const { baseline: base, text } = await (proposed ? arrived : fetching);
    const ofCases = base ? weakenedCases(base, suite.cases) : [];
    const filtered = [suite.settings, ...Object.values(suite.settings.categories)].some(({ paths }) => paths);
    // After a later push, the list would be of another commit's changes.
    const files = (filtered || ofCases.length) && live?.head === pull.head.sha
        ? await remote.listChangedFiles(pull.number).catch(() => undefined)
        : undefined;
    const touchesSuite = files?.some((0,touched/* ownedBy */.LW)(suite)) ?? true;
    const notes = [
        filtered && !files && 'The changed files could not be learnt, so everything ran.',
        labelled && !proposed && `The label \`${acceptLabel}\` is set, but this pull request has no baseline to accept.`,
        !base &&
            !proposed &&
            (0,external_node_fs_.existsSync)(baselineFile) &&
            `${branch} has no baseline yet. This pull request’s counts from the next change on, or now with the label \`${acceptLabel}\`.`,
    ];
    return {
        baseline: proposed ?? base,
        source: proposed
            ? `${path} of this pull request, accepted by label`
            : isOutside(path)
                ? path
                : `${path} on ${branch} (${ref.slice(0, 7)})`,
        changeBase: { commits: [ref], listChanges: remote.listChanges },
        findings: [
            ...loosened,
            ...masked,
            ...(touchesSuite ? ofCases : []),
            ...(base ? baselineChanges(base, text, project) : []),
        ],
        base,
        notes: notes.filter((note) => note !== false),
        accepted: proposed && movesBetween(base, proposed),
        change: files && { files, alsoOwn: workflowFile ? [(0,external_node_path_.join)(suite.root, workflowFile)] : [] },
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

// EXTERNAL MODULE: ./src/pipeline/run-suite.ts + 2 modules
var run_suite = __webpack_require__(42070);
// EXTERNAL MODULE: ./src/process/cancel.ts
var cancel = __webpack_require__(79507);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/run/redact.ts + 1 modules
var redact = __webpack_require__(21501);
// EXTERNAL MODULE: ./src/action/earlier-trials.ts
var earlier_trials = __webpack_require__(5822);
// EXTERNAL MODULE: ./src/action/event.ts
var action_event = __webpack_require__(33566);
// EXTERNAL MODULE: ./src/pipeline/write-outputs.ts + 1 modules
var write_outputs = __webpack_require__(64145);
// EXTERNAL MODULE: ./src/report/summary.ts + 2 modules
var summary = __webpack_require__(82299);
// EXTERNAL MODULE: ./src/report/text/terminal.ts
var terminal = __webpack_require__(51030);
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
        'results-path': (0,external_node_path_.resolve)(out, write_outputs/* outputFiles */.Lo.results),
    };
    for (const [name, value] of Object.entries(outputs))
        (0,core/* setOutput */.uH)(name, value ?? '');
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
// EXTERNAL MODULE: ./src/action/remote.ts + 1 modules
var action_remote = __webpack_require__(18671);
// EXTERNAL MODULE: ./src/action/start.ts
var start = __webpack_require__(81774);
// EXTERNAL MODULE: ./src/action/stored-calls.ts
var stored_calls = __webpack_require__(71371);
;// CONCATENATED MODULE: ./src/action/main.ts





















async function run(inputs, event, job) {
    const { out, label } = job;
    const context = (0,report_context/* createReportContext */.G)(inputs, event, label);
    const remote = (0,action_remote/* createRemote */.h)((0,action_remote/* lazyApi */.X)(inputs, event));
    const signal = (0,cancel/* cancelSignal */.B)();
    const command = inputs.command === 'baseline' ? 'baseline' : 'run';
    (0,start/* prepare */.i)(inputs, event, job);
    let options = {};
    let shards = 0;
    const { results, project } = await (0,run_suite/* runSuite */.o)({ command, suite: inputs.suite, out }, {
        signal,
        reportContext: context,
        options: () => (options = (0,start/* buildOptions */.D)(inputs, event, job)),
        async findEarlier() {
            const earlier = await (0,earlier_trials/* earlierTrials */.W)(inputs, event, job);
            shards = earlier.shards ?? 0;
            return { resume: earlier.folders, notes: earlier.notes };
        },
        async restoreCalls({ suite }) {
            if (suite.settings.gateway && options.cache !== 'off')
                await (0,stored_calls/* restoreCalls */.AY)(job, event, shards);
        },
        async fetchControl({ changeBase }) {
            const [base] = changeBase?.commits ?? [];
            if (!base)
                return undefined;
            // The agent is set going first. A cancelled step has no time to wait for the download.
            await (0,promises_.setImmediate)();
            if (signal.aborted)
                return undefined;
            return Promise.race([(0,stored_calls/* restoreControl */.K3)(job, base), (0,external_node_events_.once)(signal, 'abort').then(() => undefined)]);
        },
        findBaseline: (opened) => event.pull
            ? baselineForPullRequest(remote, opened, event.pull, inputs.acceptLabel, event.workflowFile)
            : baselineForBranch(remote, opened, event.defaultBranch),
        starting: (cases) => {
            (0,core/* info */.pq)(`Running ${(0,io_text/* count */.U9)(cases, 'case')}.`);
        },
    });
    if (project && command === 'baseline' && results.verdict === 'pass')
        (0,external_node_fs_.copyFileSync)(project.baselineFile, (0,external_node_path_.join)(out, 'baseline.json'));
    await finish(results, inputs, event, job, signal);
}
async function main() {
    try {
        const [inputs, event] = [(0,action_inputs/* readInputs */.K)(), (0,action_event/* readEvent */.j_)()];
        const job = (0,matrix_job/* nameJob */.PB)(inputs, event);
        if (inputs.command === 'report')
            await (await __webpack_require__.e(/* import() */ 658).then(__webpack_require__.bind(__webpack_require__, 31658))).report(inputs, event, job.out);
        else if (inputs.command === 'compare')
            await (await Promise.all(/* import() */[__webpack_require__.e(335), __webpack_require__.e(541)]).then(__webpack_require__.bind(__webpack_require__, 28541))).compare(inputs, event, job);
        else
            await run(inputs, event, job);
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
/* harmony export */   D: () => (/* binding */ buildOptions),
/* harmony export */   i: () => (/* binding */ prepare)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33566);
/* harmony import */ var _matrix_job_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72971);





// How every command that runs trials begins.
function prepare(inputs, event, job) {
    // Whatever is here was left on a reused runner, or came with the checkout.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(job.out, { recursive: true, force: true });
    (0,_matrix_job_js__WEBPACK_IMPORTED_MODULE_4__/* .writeJobFile */ .XB)(job, inputs, event);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(job.callsFolder, { recursive: true, force: true });
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .saveState */ .LZ)('started', 'true');
}
function buildOptions(inputs, event, job) {
    const options = inputs.checked();
    if (event.name === 'pull_request_target') {
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('under `pull_request_target` this would either test the base branch or run a stranger’s code with your secrets. Use `pull_request`, and `command: report` to comment on forks.');
    }
    // A baseline has its own default.
    const subset = inputs.command === 'baseline' ? undefined : (0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultSubset */ .G6)(event);
    return {
        ...options,
        defaultSubset: subset,
        resumeIfPossible: true,
        defaultCache: (0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultCache */ .q_)(event),
        cacheDir: job.callsFolder,
        withoutSecrets: event.outsider !== undefined,
        asControl: event.onDefaultBranch,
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


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ }),

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string)
/* harmony export */ });
/* unused harmony exports number, boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return core._coercedNumber(schemas.ZodNumber, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
