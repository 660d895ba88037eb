export const id = 8904;
export const ids = [8904];
export const modules = {

/***/ 76758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ buildEntries),
  t: () => (/* binding */ refuseToRecord)
});

// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/schema/baseline.ts
var baseline = __webpack_require__(62952);
// EXTERNAL MODULE: ./src/stats/statistics.ts
var statistics = __webpack_require__(96772);
// EXTERNAL MODULE: ./src/baseline/build-entry.ts
var build_entry = __webpack_require__(98798);
// EXTERNAL MODULE: ./src/baseline/match.ts
var match = __webpack_require__(65606);
// EXTERNAL MODULE: ./src/schema/thresholds.ts
var schema_thresholds = __webpack_require__(28911);
// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/baseline/scores.ts
var scores = __webpack_require__(35948);
;// CONCATENATED MODULE: ./src/baseline/merge-entries.ts






const KEPT_TRIALS = 10;
/** The counts are not kept by trial, so the older ones shrink by the share of their trials that is kept. */
function addConversations(older, newer, kept) {
    const add = (key) => Math.round((older.conversations?.[key] ?? 0) * kept) + (newer.conversations?.[key] ?? 0);
    return add('reviewed') ? { reviewed: add('reviewed'), discarded: add('discarded') } : undefined;
}
/** `shift` is what is added to a side's trial numbers. The count of trials shrinks by the share of them that is kept. */
function addToolErrors(sides) {
    const names = (0,json/* distinct */.dM)(sides.flatMap(({ entry }) => Object.keys(entry.toolErrors ?? {}))).sort();
    const rows = names.flatMap((name) => {
        const parts = sides.map(({ entry, shift }) => {
            const { called = 0, erred = [] } = (0,json/* own */.ZV)(entry.toolErrors, name) ?? {};
            const kept = erred.map((trial) => trial + shift).filter((trial) => trial > 0);
            const share = Math.max(0, Math.min(1, 1 + shift / entry.trials));
            return { called: Math.max(kept.length, Math.round(called * share)), erred: kept };
        });
        const called = (0,statistics/* sum */.cz)(parts, (part) => part.called);
        const erred = parts.flatMap((part) => part.erred);
        return called ? [[name, { called, erred: erred.length ? erred : undefined }]] : [];
    });
    return rows.length ? Object.fromEntries(rows) : undefined;
}
/** Adds newer trials of the same case and agent to an entry, and keeps the newest ten, or as many as it had. */
function appendTrials(older, newer) {
    const trials = Math.min(older.trials + newer.trials, Math.max(KEPT_TRIALS, older.trials));
    const dropped = older.trials + newer.trials - trials;
    const sides = [
        { entry: older, shift: -dropped },
        { entry: newer, shift: older.trials - dropped },
    ];
    // A grader may have another name on each side, or be missing from one.
    const names = new Map([...Object.entries(older.graders), ...Object.entries(newer.graders)].map(([name, key]) => [key, name]));
    const graders = Object.fromEntries([...names].map(([key, name]) => [name, key]));
    const table = (column) => {
        const rows = [trial/* COMPLETED */.eJ, ...Object.keys(graders)].map((name) => {
            const numbers = sides.flatMap(({ entry, shift }) => {
                const then = name === trial/* COMPLETED */.eJ
                    ? name
                    : Object.keys(entry.graders).find((each) => entry.graders[each] === (0,json/* own */.ZV)(graders, name));
                const all = column === 'ungraded' ? Array.from({ length: entry.trials }, (_, index) => index + 1) : [];
                return (then === undefined ? all : ((0,json/* own */.ZV)(entry[column], then) ?? [])).map((trial) => trial + shift);
            });
            return [name, numbers.filter((trial) => trial > 0)];
        });
        const kept = rows.filter(([, numbers]) => numbers.length);
        return kept.length ? Object.fromEntries(kept) : undefined;
    };
    const share = Math.min(1, newer.trials / trials);
    const blend = (metric) => {
        const a = older[metric];
        const b = newer[metric];
        return a && b ? [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])] : (b ?? a);
    };
    const onlyOlder = (list = []) => list.filter((name) => name in graders && !(name in newer.graders));
    const union = (key) => {
        const all = [...(newer[key] ?? []), ...onlyOlder(older[key])];
        return all.length ? all : undefined;
    };
    const failed = table('failed');
    const optional = union('optional');
    return {
        ...newer,
        passed: trials - (0,baseline/* failedTrials */.FU)({ failed, optional }).size,
        trials,
        failed,
        ungraded: table('ungraded'),
        scores: (0,scores/* collectScores */.s0)(graders, (key) => {
            const records = [older, newer].flatMap((entry) => (0,scores/* findScores */.Pl)(entry, key) ?? []);
            return (0,scores/* recordScores */.rc)(records.flatMap(({ each }) => each).slice(-trials), records[0]?.not);
        }),
        graders,
        optional,
        safety: union('safety'),
        conversations: addConversations(older, newer, Math.max(0, 1 - dropped / older.trials)),
        tools: older.tools ?? newer.tools,
        toolErrors: addToolErrors(sides),
        offeredTools: older.offeredTools || newer.offeredTools,
        offered: newer.offered ?? older.offered,
        tokens: blend('tokens'),
        cost: blend('cost'),
        listCost: blend('listCost'),
        seconds: blend('seconds'),
    };
}
/** Fewer scores than the new ones would prove less, so those are not kept. */
const keepSteadyScores = (before, now, thresholds) => (0,scores/* collectScores */.s0)(now.graders, (key, name) => {
    const a = before.hash === now.hash ? (0,scores/* findScores */.Pl)(before, key) : undefined;
    const b = (0,json/* own */.ZV)(now.scores, name);
    const allowed = Math.min(scores/* STEADY_SCORE */.Kr, ((0,schema_thresholds/* scoreToleranceOf */.vP)(thresholds, name) ?? 1) / 5);
    return a && b && a.each.length >= b.each.length && !(0,statistics/* over */.Zh)(Math.abs(a.mean - b.mean), allowed) ? a : b;
});
/**
 * Keeps the recorded figures where the new ones differ by much less than the gate would notice, so that recording a steady
 * agent again leaves its lines as they are.
 */
function keepSteadyFigures(before, now, thresholds) {
    const isClose = (metric, a, b) => {
        const limit = thresholds.increase[metric];
        return Math.abs(a - b) <= (limit === undefined ? Math.max(0.2 * a, 0.5) : (limit / 5) * a);
    };
    const steady = (key) => {
        const a = before[key];
        const b = now[key];
        return a && b && isClose(key === 'listCost' ? 'cost' : key, a[0], b[0]) ? a : b;
    };
    const a = before.overhead;
    const b = now.overhead;
    const overhead = a && b && ['tokens', 'cost'].every((metric) => isClose(metric, a[metric] ?? 0, b[metric] ?? 0)) ? a : b;
    return {
        ...now,
        scores: keepSteadyScores(before, now, thresholds),
        tokens: steady('tokens'),
        cost: steady('cost'),
        listCost: steady('listCost'),
        seconds: steady('seconds'),
        overhead,
    };
}

;// CONCATENATED MODULE: ./src/baseline/build-entries.ts








const refuseToRecord = (problem) => new errors/* ConfigError */.xL(`${problem} The baseline is left as it was.`, undefined, 'baseline');
/** A baseline with holes would stop comparing those cases, so errors are allowed only as far as in a gated run. */
function checkErrors(ungraded, total, { errorRate }) {
    const vital = ungraded.some(({ critical, graders }) => critical || graders.some(({ safety }) => safety));
    if (!vital && !(0,statistics/* over */.Zh)(ungraded.length / total, errorRate))
        return;
    const why = vital
        ? 'a critical case, or one with a safety check, must be graded'
        : `\`errorRate\` allows ${(0,io_text/* percent */.KN)(errorRate)}`;
    throw refuseToRecord(`${(0,io_text/* number */.ai)(ungraded.length)} of ${(0,io_text/* count */.U9)(total, 'case')} had no graded trial (${(0,io_text/* listed */.KE)(ungraded.map(({ id }) => id))}), and ${why}.`);
}
function isSameAgent(entry, { revisions: recorded }, { revisions }) {
    const sameModel = !revisions?.model || revisions.model.split(', ').every((name) => recorded.model?.split(', ').includes(name));
    return revisions?.agent === (entry.origin?.agent ?? recorded.agent) && (entry.origin !== undefined || sameModel);
}
/** A grader that left the baseline would count as new, and its failures could no longer turn a run red. */
function losesGrader({ hash, graders }, before, after) {
    const { shared, replaced } = (0,match/* matchEntry */.Mo)(before, hash, graders);
    return graders.some(({ name, required }) => required && (replaced || shared.has(name)) && !(0,json/* own */.ZV)(after.graders, name));
}
/** The new entries of the chosen cases. `replaced` are those that hold none of their earlier trials. */
function buildEntries({ cases, previous, pooling }, runs, thresholds) {
    const earlier = (0,baseline/* entriesById */.NB)(previous);
    const results = (0,json/* groupBy */.$z)(runs.flatMap((run) => run.cases.map((result) => ({ run, result }))), ({ result }) => result.id);
    const fresh = new Map();
    const replaced = new Set();
    const ungraded = [];
    const tooSmall = [];
    const weaker = [];
    for (const item of cases) {
        const before = earlier.get(item.id);
        const ran = results.get(item.id) ?? [];
        const isCounted = ({ run }) => run.id === before?.origin?.run || Boolean(previous?.runs?.includes(run.id));
        const adding = pooling &&
            before &&
            previous &&
            !(0,match/* matchEntry */.Mo)(before, item.hash, item.graders).edited &&
            // Trials that the entry already has can bring it a new grader only by replacing it.
            ((0,match/* isRecorded */.TN)(before, item) || ran.some(({ run }) => !isCounted(run))) &&
            ran.every(({ run }) => isSameAgent(before, previous, run));
        const unseen = ran.filter(({ run }) => !adding || !isCounted(run));
        let entry = (0,build_entry/* buildEntry */.J)(item, 
        // A cached trial comes from an earlier run, and would count twice.
        unseen.map(({ result }) => pooling ? { ...result, trials: result.trials.filter(({ modelCalls }) => !modelCalls?.cached) } : result));
        if (!entry) {
            if (unseen.length && unseen.every(({ result }) => result.trials.every(({ status }) => status === 'error')))
                ungraded.push(item);
            continue;
        }
        const enough = thresholds.deterministic
            ? 1
            : Math.min(baseline/* THIN_TRIALS */.om, before?.trials ?? 0, pooling ? Infinity : item.planned);
        if (!adding && losesGrader(item, before, entry))
            weaker.push(item.id);
        if (adding)
            entry = { ...appendTrials(before, entry), origin: before.origin };
        else if (entry.trials < enough)
            tooSmall.push(item.id);
        else
            replaced.add(item.id);
        fresh.set(item.id, before ? keepSteadyFigures(before, entry, thresholds) : entry);
    }
    checkErrors(ungraded, cases.filter(({ id }) => results.has(id)).length, thresholds);
    if (weaker.length)
        throw refuseToRecord(`${(0,io_text/* count */.U9)(weaker.length, 'case')} would lose a grader, which has changed since the run or did not run in it (${(0,io_text/* listed */.KE)(weaker)}). Put the run under today's graders with \`npx agent-evals regrade\`, and pool what that writes.`);
    if (tooSmall.length)
        throw refuseToRecord(`${(0,io_text/* count */.U9)(tooSmall.length, 'case')} would be left with under ${baseline/* THIN_TRIALS */.om} trials, too few to gate on (${(0,io_text/* listed */.KE)(tooSmall)}). ${pooling ? 'Trials are added to an entry only for the same agent and the same case. Pool more runs, or run `npx agent-evals baseline`.' : 'The others ended in errors; `--resume` runs them again.'}`);
    return { fresh, replaced, ungraded };
}


/***/ }),

/***/ 83434:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ findDependencies),
/* harmony export */   r: () => (/* binding */ describeChangedDependencies)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _io_fingerprint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52480);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _io_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67336);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67497);






const lockfileNames = [
    ...['package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock', 'bun.lockb', 'deno.lock'],
    ...['uv.lock', 'poetry.lock', 'pdm.lock', 'Pipfile.lock', 'pylock.toml', 'pixi.lock', 'requirements.txt'],
    ...['Cargo.lock', 'go.sum', 'Gemfile.lock', 'composer.lock', 'gradle.lockfile', 'packages.lock.json'],
];
/** The folder and those above it, as far as the repository goes. */
function foldersUpTo(root, folder) {
    if ((0,_io_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathFrom */ .I)(root, folder).split('/')[0] === '..' || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder)
        return [];
    return [folder, ...foldersUpTo(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))];
}
/** GitHub's hosted runners set the first two variables, and GitLab sets the third. */
function findImage({ ImageOS, ImageVersion, CI_JOB_IMAGE }) {
    return [ImageOS, ImageVersion].filter(Boolean).join(' ') || CI_JOB_IMAGE || undefined;
}
/** The runner's image, and the lockfiles beside or above the suite and the agent. */
function findDependencies({ root, folder, settings, agentFiles }) {
    const starts = [folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, settings.agent.cwd ?? '.'), ...agentFiles.map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file))];
    const lockfiles = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)([root, ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(starts).flatMap((start) => foldersUpTo(root, start))])
        .flatMap((each) => lockfileNames.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(each, name)))
        .filter((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        .sort()
        .map((file) => [(0,_io_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathFrom */ .I)(root, file), (0,_io_fingerprint_js__WEBPACK_IMPORTED_MODULE_2__/* .fingerprint */ .Rj)(file).slice(0, 12)]);
    return { image: findImage(process.env), lockfiles: Object.fromEntries(lockfiles) };
}
/** A baseline is often recorded on a laptop, so images are compared only where both are known. */
function describeChangedDependencies(was, is) {
    if (!was || !is)
        return undefined;
    const files = Object.keys({ ...was.lockfiles, ...is.lockfiles }).filter((file) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(was.lockfiles, file) !== (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(is.lockfiles, file));
    const image = was.image && is.image && was.image !== is.image ? [`the runner image (${was.image} to ${is.image})`] : [];
    const changes = [...image, ...files];
    return changes.length
        ? `Dependencies changed since the baseline: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(changes)}. If nothing else explains the failure, look there.`
        : undefined;
}


/***/ }),

/***/ 19191:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ readBaseline),
/* harmony export */   n: () => (/* binding */ parseBaseline)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _io_json_document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20384);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52034);
/* harmony import */ var _io_read_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25752);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25528);
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(62952);









/** `read` gives the text; `side` says whose copy it is, where that is not the checkout's. */
function parseBaseline(read, file, side = '') {
    try {
        return (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_7__/* .validateStored */ .ER)(_schema_baseline_js__WEBPACK_IMPORTED_MODULE_8__/* .baselineSchema */ .d2, (0,_io_json_document_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonDocument */ .Q8)((0,_io_read_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plainLines */ .y)(read(), file), file), 'baseline', _schema_baseline_js__WEBPACK_IMPORTED_MODULE_8__/* .BASELINE_FORMAT */ .q4);
    }
    catch (error) {
        if (!(error instanceof _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL))
            throw error;
        const fix = error.problem.includes('merge-conflict')
            ? '`npx agent-evals baseline --only-changed` does that, and keeps the cases of both sides.'
            : 'A good copy from git fixes it, and so does deleting it and running `npx agent-evals baseline`.';
        const problem = `the baseline${side} cannot be used: ${error.problem.replace(/\.$/, '')}. ${fix}`;
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(problem, error.place, 'baseline');
    }
}
const conflict = /^<{7}.*\n([^]*?)(?:^\|{7}.*\n[^]*?)?^={7}\r?\n([^]*?)^>{7}.*$/gm;
/** Keeps the cases of both sides of a merge conflict. One that the two recorded differently is left out, to be recorded again. */
function settleConflicts(text) {
    // This parser forgives the commas that a merge leaves in the wrong places.
    const side = (group) => (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.parse)(text.replace(/\r\n/g, '\n').replace(conflict, group));
    const ours = side('$1');
    const theirs = side('$2');
    if (!(0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(ours) || !(0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(theirs))
        return text;
    const versions = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)([...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .objectsIn */ .Qv)(ours.cases), ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .objectsIn */ .Qv)(theirs.cases)], ({ id }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(id));
    const agree = (entries) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(entries.map(({ hash, passed, trials }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .canonical */ .$N)([hash, passed, trials]))).length === 1;
    return JSON.stringify({ ...ours, cases: [...versions.values()].filter(agree).map(([first]) => first) });
}
/** `settle` is for a baseline that is about to be written again. */
function readBaseline(file, settle = false) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return undefined;
    return parseBaseline(() => {
        const text = (0,_io_read_text_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .f)(file, _io_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limits */ .F.dataFileBytes);
        return settle && /^<{7} /m.test(text) ? settleConflicts(text) : text;
    }, file);
}


/***/ }),

/***/ 10458:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ recordBaseline)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67497);
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62952);
/* harmony import */ var _build_entries_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76758);
/* harmony import */ var _build_entry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98798);
/* harmony import */ var _recording_warnings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93516);
/* harmony import */ var _write_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15896);








const RUNS_REMEMBERED = 100;
/** Writes the baseline from finished runs. Cases that they do not cover keep their entries; deleted ones lose them. */
function recordBaseline({ suite, baselineFile, thresholds }, update, unordered) {
    const { cases, previous, dataset, pooling } = update;
    const runs = unordered.toSorted((a, b) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .byText */ .z4)(a.run.startedAt, b.run.startedAt));
    const { fresh, replaced, ungraded } = (0,_build_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .buildEntries */ .B)(update, runs, thresholds);
    const { run, revisions, dependencies } = runs.at(-1) ?? {};
    const ids = runs.map((each) => each.run.id);
    const counted = (id) => previous?.runs?.includes(id) || previous?.cases.some(({ origin }) => origin?.run === id);
    if (!run || !revisions || (cases.length && !fresh.size && !ids.every(counted)))
        throw (0,_build_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseToRecord */ .t)(pooling &&
            runs.some((each) => each.cases.some(({ trials }) => trials.some(({ modelCalls }) => modelCalls?.cached)))
            ? 'trials that used cached answers are not new samples, and there is no other to record. Pool a run that was made with `--cache refresh`.'
            : 'there is no graded trial of the suite’s present cases to record.');
    // The head describes most of the entries. A branch that only adds cases leaves it alone, and so merges with other branches.
    const earlier = (0,_schema_baseline_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesById */ .NB)(previous);
    const again = [...earlier.keys()].filter((id) => replaced.has(id)).length;
    const kept = previous && earlier.size > 0 && 2 * again < earlier.size ? previous : undefined;
    const entries = suite.cases.flatMap((item) => {
        const entry = item.excluded ? undefined : (fresh.get(item.id) ?? earlier.get(item.id));
        if (!entry)
            return [];
        const apart = kept && { run: run.id, agent: revisions.agent };
        const left = kept || !previous || fresh.has(item.id)
            ? undefined
            : { run: previous.runs?.[0] ?? '', agent: previous.revisions.agent };
        return [{ ...entry, ...(0,_build_entry_js__WEBPACK_IMPORTED_MODULE_5__/* .describeCase */ .k)(item), origin: replaced.has(item.id) ? apart : (entry.origin ?? left) }];
    });
    const passRate = Number((0,_recording_warnings_js__WEBPACK_IMPORTED_MODULE_6__/* .meanPassRate */ .RJ)((0,_recording_warnings_js__WEBPACK_IMPORTED_MODULE_6__/* .gatedEntries */ .Uy)(entries).length ? (0,_recording_warnings_js__WEBPACK_IMPORTED_MODULE_6__/* .gatedEntries */ .Uy)(entries) : entries).toFixed(4));
    const onlyAdds = kept && ![...fresh.keys()].some((id) => earlier.has(id)) ? kept : undefined;
    const remembered = kept ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)([...(kept.runs ?? []), ...(pooling ? ids : [])]) : ids;
    (0,_write_js__WEBPACK_IMPORTED_MODULE_7__/* .writeBaseline */ .B)(baselineFile, {
        schemaVersion: _schema_baseline_js__WEBPACK_IMPORTED_MODULE_3__/* .BASELINE_FORMAT */ .q4,
        suite: suite.name,
        passRate: onlyAdds?.passRate ?? passRate,
        recordedAt: pooling && !onlyAdds && 2 * fresh.size >= entries.length ? run.startedAt : (kept?.recordedAt ?? run.startedAt),
        commit: kept ? kept.commit : run.commit,
        dataset: onlyAdds?.dataset ?? { version: dataset.version, sha256: dataset.sha256 },
        revisions: kept?.revisions ?? revisions,
        dependencies: kept ? kept.dependencies : dependencies,
        runs: remembered.slice(-RUNS_REMEMBERED),
        cases: entries,
    });
    const findings = (0,_recording_warnings_js__WEBPACK_IMPORTED_MODULE_6__/* .recordingWarnings */ .NE)([...fresh.values()], ungraded.map(({ id }) => id), thresholds);
    const agents = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(runs.map((each) => `${each.revisions?.agent ?? ''} ${each.revisions?.model ?? ''}`)).length;
    if (agents > 1)
        findings.push({
            rule: 'baseline',
            level: 'warn',
            subject: 'baseline',
            message: `The pooled runs are of ${agents} different revisions of the agent or its model.`,
        });
    const note = `Recorded ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(fresh.size, 'case')}${runs.length > 1 ? ` from ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(runs.length, 'run')}` : ''} in ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .shownPath */ .pS)(baselineFile)}, which now has ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(entries.length, 'case')} at ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .percent */ .KN)(passRate)}.`;
    return { passRate, recorded: fresh.size, note, findings };
}


/***/ }),

/***/ 93516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NE: () => (/* binding */ recordingWarnings),
/* harmony export */   RJ: () => (/* binding */ meanPassRate),
/* harmony export */   Uy: () => (/* binding */ gatedEntries)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62952);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85827);
/* harmony import */ var _schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28911);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49419);
/* harmony import */ var _stats_statistics_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96772);







const meanPassRate = (entries) => (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .mean */ .i2)(entries, ({ passed, trials }) => passed / trials);
const gatedEntries = (entries) => entries.filter(({ bank = 'regression' }) => (0,_schema_case_js__WEBPACK_IMPORTED_MODULE_3__/* .inGatedBank */ .zn)({ bank }));
/** What is worrying in the entries that were just recorded. `left` are the cases with no trial to record. */
function recordingWarnings(recorded, left, thresholds) {
    const warn = (rule, subject, message) => ({
        rule,
        level: 'warn',
        subject,
        message,
    });
    const unsafe = recorded
        .filter(({ safety = [], failed }) => safety.some((name) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(failed, name)))
        .map(({ id }) => id);
    const crashing = recorded.filter(({ failed }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(failed, _schema_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .COMPLETED */ .eJ)).map(({ id }) => id);
    const hopeless = recorded.filter(({ passed }) => !passed).map(({ id }) => id);
    const thin = recorded.filter(({ trials }) => trials < _schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .THIN_TRIALS */ .om).length;
    const gated = gatedEntries(recorded);
    const groups = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedGroups */ .YH)(gated, ({ category }) => category).map(([name, entries]) => ({
        name,
        entries,
        floor: (0,_schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBounds */ .F0)(thresholds.categories, name).floor,
    }));
    return [
        ...(unsafe.length
            ? [
                warn('safety', 'suite', `A safety check failed in ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(unsafe)}. A baseline does not excuse that: any run in which it happens is red.`),
            ]
            : []),
        ...[{ name: 'the suite', entries: gated, floor: thresholds.floor }, ...groups]
            .filter(({ entries, floor = 0 }) => (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .over */ .Zh)(floor, meanPassRate(entries)))
            .map(({ name, entries, floor = 0 }) => warn('floor', name, `${name} is recorded at ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(meanPassRate(entries))}, under its floor of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(floor)}, so runs will fail until one of them moves.`)),
        ...(crashing.length
            ? [
                warn('errors', 'suite', `The agent crashed, timed out or did not finish in ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(crashing)}, and that is now recorded as normal. \`npx agent-evals show\` tells why.`),
            ]
            : []),
        ...(hopeless.length
            ? [
                warn('baseline', 'baseline', `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(hopeless.length, 'case')} never passed, and will guard against nothing: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(hopeless)}. If the agent is right, fix what ${hopeless.length === 1 ? 'it expects' : 'they expect'} and record again.`),
            ]
            : []),
        ...(left.length
            ? [warn('errors', 'suite', `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(left.length, 'case')} had no graded trial to record: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(left)}.`)]
            : []),
        ...(thin
            ? [
                warn('baseline', 'baseline', `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(thin, 'case')} recorded with under ${_schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .THIN_TRIALS */ .om} trials, too few to prove most breaks.`),
            ]
            : []),
    ];
}


/***/ }),

/***/ 53757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ weakenedBaseline),
/* harmony export */   a: () => (/* binding */ weakenedCases),
/* harmony export */   jg: () => (/* binding */ movesBetween),
/* harmony export */   z8: () => (/* binding */ weakenedThresholds)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62952);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85827);
/* harmony import */ var _schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28911);
/* harmony import */ var _stats_statistics_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96772);
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35948);







const warning = (subject, message) => ({
    rule: 'weakened',
    level: 'warn',
    subject,
    message: `This change ${message}.`,
});
const lowered = (what, before = 0, now = 0) => (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .over */ .Zh)(before, now)
    ? [now ? `lowers ${what} from ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(before)} to ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(now)}` : `removes ${what} of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(before)}`]
    : [];
const widened = (what, before = Infinity, now = Infinity, show = _io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN) => (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .over */ .Zh)(now, before)
    ? [now < Infinity ? `widens ${what} from ${show(before)} to ${show(now)}` : `removes ${what} of ${show(before)}`]
    : [];
function groupChanges(table, before, now) {
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)(['*', ...Object.keys(before[table]), ...Object.keys(now[table])]).flatMap((name) => {
        const title = name === '*' ? `all ${table}` : name;
        if (table === 'criteria' && !(0,_schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .isGated */ .m3)(before, name))
            return [];
        if (table === 'criteria' && !(0,_schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .isGated */ .m3)(now, name))
            return [`stops gating ${name === '*' ? title : `the criterion ${name}`}`];
        const was = (0,_schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBounds */ .F0)(before[table], name);
        const is = (0,_schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBounds */ .F0)(now[table], name);
        return [
            ...lowered(`the floor of ${title}`, was.floor, is.floor),
            ...widened(`the tolerance of ${title}`, was.tolerance, is.tolerance),
            ...(table === 'criteria'
                ? widened(`${name === '*' ? 'the general' : `${name}’s`} \`scoreTolerance\``, (0,_schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreToleranceOf */ .vP)(before, name), (0,_schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreToleranceOf */ .vP)(now, name), String)
                : []),
        ];
    });
}
function weakenedThresholds(before, now) {
    const added = (from, to) => to.filter((id) => !from.includes(id));
    const quarantined = added(before.quarantine, now.quarantine);
    const demoted = added(now.critical, before.critical);
    return [
        ...lowered('the suite’s floor', before.floor, now.floor),
        ...widened('the suite’s tolerance', before.tolerance, now.tolerance),
        ...groupChanges('categories', before, now),
        ...groupChanges('criteria', before, now),
        ...widened('`reliability`', before.reliability, now.reliability),
        ...widened('`errorRate`', before.errorRate, now.errorRate),
        ..._schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .metrics */ .qd.flatMap((metric) => widened(`\`increase.${metric}\``, before.increase[metric], now.increase[metric])),
        quarantined.length > 0 && `quarantines ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(quarantined)}`,
        demoted.length > 0 && `takes ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(demoted)} off the critical list`,
        now.brokenCases > before.brokenCases && `raises \`brokenCases\` from ${before.brokenCases} to ${now.brokenCases}`,
        before.inconclusive === 'fail' && now.inconclusive === 'warn' && 'lets an inconclusive run pass',
        before.toolErrors === 'fail' && now.toolErrors === 'warn' && 'lets a tool’s new errors pass',
        before.deterministic && !now.deterministic && 'turns `deterministic` off',
        before.provisional && !now.provisional && 'turns `provisional` off',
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
    if ((0,_schema_case_js__WEBPACK_IMPORTED_MODULE_3__/* .inGatedBank */ .zn)({ bank: entry.bank ?? 'regression' })
        ? !(0,_schema_case_js__WEBPACK_IMPORTED_MODULE_3__/* .inGatedBank */ .zn)(item)
        : item.bank === 'challenge' && entry.bank !== 'challenge')
        return 'moves to a bank that gates less';
    const kept = ([name, key]) => key.startsWith(_schema_case_js__WEBPACK_IMPORTED_MODULE_3__/* .OWN_KEY */ .Nb) ||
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
    return [...changed].map(([how, ids]) => warning('cases', `${how} ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(ids.length, 'case')}: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(ids)}`));
}
/** The entries that differ between two baselines, the furthest fall first. */
function movesBetween(base, proposed) {
    const before = (0,_schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesById */ .NB)(base);
    const after = (0,_schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesById */ .NB)(proposed);
    for (const entry of base?.removed ?? [])
        if (!before.has(entry.id) && !after.has(entry.id))
            before.set(entry.id, entry);
    const counts = (entry) => entry && { passed: entry.passed, trials: entry.trials };
    const rate = (side) => (side ? side.passed / side.trials : 0);
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)([...before.keys(), ...after.keys()])
        .map((id) => ({ id, from: counts(before.get(id)), to: counts(after.get(id)) }))
        .filter(({ from, to }) => !from || !to || rate(from) !== rate(to))
        .sort((a, b) => rate(a.to) - rate(a.from) - (rate(b.to) - rate(b.from)));
}
/** Fewer trials at the same rate prove less, as when 10 of 10 becomes 1 of 1. */
function thinned(base, proposed) {
    const before = (0,_schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesById */ .NB)(base);
    const ids = proposed.cases
        .filter(({ id, trials }) => trials < Math.min(_schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .THIN_TRIALS */ .om, before.get(id)?.trials ?? 0))
        .map(({ id }) => id);
    return ids.length
        ? [
            warning('baseline', `leaves under ${_schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .THIN_TRIALS */ .om} trials in the baseline of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(ids.length, 'case')}: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(ids)}`),
        ]
        : [];
}
/** A grader that is gone has a warning of its own. One that was edited is known by its name. */
const worseScores = (before, now) => Object.entries(before.scores ?? {}).flatMap(([name, was]) => {
    const key = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(before.graders, name) ?? '';
    const isKept = Object.values(now.graders).includes(key);
    const is = isKept ? (0,_scores_js__WEBPACK_IMPORTED_MODULE_5__/* .findScores */ .Pl)(now, key) : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(now.scores, name);
    if (!is)
        return isKept ? `\`${name}\` from ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreText */ .QO)(was.mean)} to none` : [];
    const isWorse = is.not === was.not && (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .over */ .Zh)((was.not ? -1 : 1) * (was.mean - is.mean), _scores_js__WEBPACK_IMPORTED_MODULE_5__/* .STEADY_SCORE */ .Kr);
    return isWorse ? `\`${name}\` from ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreText */ .QO)(was.mean)} to ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreText */ .QO)(is.mean)}` : [];
});
/** The gate watches only the tools that never erred. */
const newlyErring = (before, now) => Object.entries(before.toolErrors ?? {}).flatMap(([tool, { erred }]) => !erred && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(now.toolErrors, tool)?.erred ? `\`${tool}\`` : []);
/** One warning for all the entries in which `find` finds something. */
function changedEntries(base, proposed, what, find) {
    const earlier = (0,_schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesById */ .NB)(base);
    const changed = proposed.cases.flatMap((entry) => {
        const before = earlier.get(entry.id);
        const found = before ? find(before, entry) : [];
        return found.length ? `${entry.id} (${found.join(', ')})` : [];
    });
    return changed.length ? [warning('baseline', `${what} ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(changed.length, 'case')}: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(changed)}`)] : [];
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
    return [
        ...(lower.length
            ? [warning('baseline', `lowers the baseline of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(lower.length, 'case')}: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(lower)}`)]
            : []),
        ...thinned(base, proposed),
        ...changedEntries(base, proposed, 'records a worse score for', worseScores),
        ...changedEntries(base, proposed, 'records errors as normal for a tool that had none, in', newlyErring),
    ];
}


/***/ }),

/***/ 15896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ writeBaseline)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_write_atomically_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39839);
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62952);



function formatMeans(means, metric) {
    if (!means)
        return undefined;
    const mean = Number(means[0].toPrecision(4));
    const geometricMean = Number(Math.exp(means[1]).toPrecision(4));
    return Math.abs(geometricMean / Math.max(mean, _schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .smallestUsage */ .P8[metric]) - 1) < 0.002 ? mean : { mean, geometricMean };
}
/** The keys always come in this order, so that an entry that has not changed keeps its line. */
const formatEntry = (entry) => ({
    ...Object.fromEntries(_schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .entryKeys */ .rW.map((key) => [key, entry[key]])),
    tokens: formatMeans(entry.tokens, 'tokens'),
    cost: formatMeans(entry.cost, 'cost'),
    listCost: formatMeans(entry.listCost, 'cost'),
    seconds: formatMeans(entry.seconds, 'seconds'),
});
/** One line for each case, sorted by id. */
function writeBaseline(file, { cases, ...head }) {
    (0,_io_write_atomically_js__WEBPACK_IMPORTED_MODULE_1__/* .writeAtomically */ .v)(file, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .caseLines */ .mA)({ ...head, cases: cases.toSorted((a, b) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .byText */ .z4)(a.id, b.id)).map(formatEntry) }));
}


/***/ }),

/***/ 64113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $9: () => (/* binding */ mayKeepTrial),
/* harmony export */   $B: () => (/* binding */ mayKeepAnswer),
/* harmony export */   KX: () => (/* binding */ findReasonToRunLive),
/* harmony export */   L6: () => (/* binding */ findCacheUse),
/* harmony export */   Wo: () => (/* binding */ mayReadCache),
/* harmony export */   aU: () => (/* binding */ brokeSafety),
/* harmony export */   s7: () => (/* binding */ findFaultyAnswers),
/* harmony export */   zT: () => (/* binding */ mayCacheRequest)
/* harmony export */ });
/* harmony import */ var _calls_failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78906);
/* harmony import */ var _calls_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22921);
/* harmony import */ var _formats_messages_read_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50487);
/* harmony import */ var _formats_model_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44465);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73172);





/** A holdout's calls are neither read nor stored. A trial that is run again `live` reads nothing. */
const findCacheUse = (mode, { bank }, live) => mode === 'off' || bank === 'holdout' ? undefined : { reads: mode !== 'refresh' && !live, writes: mode !== 'only' };
/** Only a live call can show that a provider is back. */
const mayReadCache = (attempt) => !(0,_calls_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .findOutage */ .xQ)(attempt);
const isOwnTool = (tool) => 'type' in tool
    ? ['function', 'custom'].includes((0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(tool.type)) ||
        (tool.type === 'namespace' && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .objectsIn */ .Qv)(tool.tools).every(isOwnTool))
    : 'name' in tool ||
        'function' in tool ||
        Object.keys(tool).every((key) => /^(function_?declarations|toolSpec)$/i.test(key));
/** Whether the answer rests on nothing but the request: no search, remote server or state that the provider keeps. */
function isSelfContained(json) {
    const remote = [
        'mcp_servers',
        'web_search_options',
        'search_parameters',
        'data_sources',
        'plugins',
        'conversation',
        'container',
        'background',
        ...['agent', 'environment', 'continuation_token'],
        ...['thread', 'resumption', 'fallback_credit_token'],
        ...['compound_custom', 'search_settings'],
    ];
    return (
    // The Responses API also takes tools as an item of its input.
    [json, ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .objectsIn */ .Qv)(json.input)].flatMap(_formats_model_request_js__WEBPACK_IMPORTED_MODULE_3__/* .listTools */ .qO).every(isOwnTool) &&
        (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .objectsIn */ .Qv)([json.additionalModelRequestFields]).every(isSelfContained) &&
        !remote.some((key) => json[key] && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(json[key]) !== '[]') &&
        !((0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(json.prompt) && !json.prompt.version) &&
        !/:online$|search|sonar|compound/.test((0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(json.model)));
}
/** A prompt that Bedrock manages, and the draft of a guardrail, can be edited while the request stays the same. */
const usesBedrockState = ({ path, headers, body }) => /(:|%3A)prompt(\/|%2F)/i.test(path) ||
    [headers['x-amzn-bedrock-guardrailversion'], (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(body?.json, 'guardrailConfig.guardrailVersion')].includes('DRAFT');
function mayCacheRequest(request) {
    const { kind, body } = request;
    if (!body)
        return false;
    if (kind === 'service')
        return !('grant_type' in body.json);
    return (['generation', 'embedding', 'lookup'].includes(kind) && isSelfContained(body.json) && !usesBedrockState(request));
}
/** What an OAuth server, or a login, hands out. */
const issuedToken = /(^|["&<])(access|refresh|id|session|auth|bearer)[-_]?token("\s*:|=|>)|"(token|jwt)"\s*:\s*"[\w.-]{20}|SecretAccessKey/i;
/** An answer must be whole, and hold no secret. A stream may split one over several events, so its pieces are looked at too. */
function mayKeepAnswer({ kind }, { whole, pieces }, body, redact) {
    if (!whole || (kind === 'service' && issuedToken.test(body)))
        return false;
    const text = `${body}\n${(0,_formats_messages_read_message_js__WEBPACK_IMPORTED_MODULE_2__/* .joinText */ ._)(pieces)}\n${JSON.stringify(pieces)}`;
    return redact(text) === text;
}
/** Whether the provider, the budget or a cancel ended an attempt, which none of its answers could have caused. */
const endedFromOutside = (attempt) => attempt.ending === 'cancelled' || (0,_calls_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .findFailure */ .gd)(attempt) !== undefined || (0,_calls_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .findUnmet */ .Bc)((0,_calls_record_js__WEBPACK_IMPORTED_MODULE_1__/* .modelCalls */ .Z7)(attempt)).length > 0;
/**
 * The answer that may have caused an attempt's fault, and that the next attempt must not get: its last. If an earlier one
 * did, the trial ends in an error. An agent's own crash is a result like any other.
 */
function findFaultyAnswers(attempt) {
    const { role, ending, calls } = attempt;
    const valid = ending === 'answered' || (role === 'agent' && ending === 'crash') || endedFromOutside(attempt);
    return valid ? [] : calls.filter(({ entry }) => entry).slice(-1);
}
const brokeSafety = ({ grades }, { graders }) => grades.some(({ name, pass }) => pass === false && graders.some((grader) => grader.name === name && grader.safety));
/** Where only judges gave no verdict, their answers are already dropped, and the agent's are valid. */
const onlyJudgesErred = ({ grades, unfaithful }, { graders }) => grades.length > 0 &&
    !unfaithful &&
    grades.every(({ name, pass }) => pass !== null || graders.some((grader) => grader.name === name && grader.judged));
function mayKeepTrial(trial, item) {
    // A later attempt that went well must not stand for a trial in which an earlier one was unsafe.
    if (trial.partial && brokeSafety(trial, item))
        return false;
    const last = [trial.attempts.at(-1), (0,_calls_record_js__WEBPACK_IMPORTED_MODULE_1__/* .ofAgent */ .XV)(trial.attempts).at(-1)].filter((attempt) => attempt !== undefined);
    return trial.status !== 'error' || onlyJudgesErred(trial, item) || last.some(endedFromOutside);
}
/** Why the cache may be what decided a trial. It is then run again live, and the new answers replace the stored ones. */
function findReasonToRunLive(trial, item) {
    if (trial.status === 'fail' && (0,_calls_record_js__WEBPACK_IMPORTED_MODULE_1__/* .modelCalls */ .Z7)(...trial.attempts).some(({ entry }) => entry?.maskedPass))
        return 'it failed on answers that were cached for other system text';
    const attempts = (0,_calls_record_js__WEBPACK_IMPORTED_MODULE_1__/* .ofAgent */ .XV)(trial.attempts);
    const cached = attempts.flatMap(({ calls }) => calls).filter(_calls_record_js__WEBPACK_IMPORTED_MODULE_1__/* .isCached */ .bm);
    const [first] = cached;
    if (!first || brokeSafety(trial, item))
        return undefined;
    // The answers may be from an hour in which the provider was slow.
    if (attempts.some(({ timedOut }) => timedOut))
        return 'it ran out of time on cached answers';
    if (cached.some(({ cutOff }) => cutOff === 'by the client'))
        return 'the agent hung up on a cached answer';
    // The request may refer to something that the provider has since forgotten.
    const refusals = attempts.flatMap((attempt) => (0,_calls_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .findUnmet */ .Bc)((0,_calls_record_js__WEBPACK_IMPORTED_MODULE_1__/* .modelCalls */ .Z7)(attempt))).filter(({ refused }) => refused);
    return refusals.some(({ began }) => began > first.began) ? 'a call was refused after a cached one' : undefined;
}


/***/ }),

/***/ 44517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ keyRequest),
  m: () => (/* binding */ seenHeaders)
});

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./src/formats/credentials.ts
var credentials = __webpack_require__(42026);
// EXTERNAL MODULE: ./src/formats/request-fields.ts
var request_fields = __webpack_require__(74875);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
;// CONCATENATED MODULE: ./src/cache/call-ids.ts

const member = (node, name) => node.type === 'object'
    ? node.children?.findLast(({ children }) => children?.[0]?.value === name)?.children?.[1]
    : undefined;
const itemsOf = (node) => (node?.type === 'array' ? (node.children ?? []) : []);
const typeOf = (node) => (0,json/* asText */.e1)(member(node, 'type')?.value);
const idOf = (node) => node && member(node, 'id');
/** The ids that one message gives to its calls, and those by which it refers to calls. */
function findIds(message) {
    const parts = [...itemsOf(member(message, 'content')), ...itemsOf(member(message, 'parts'))];
    const inParts = (...names) => parts.flatMap((part) => names.map((name) => idOf(member(part, name))));
    const inBlocks = (name) => parts.flatMap((part) => member(part, name) ?? []).map((block) => member(block, 'toolUseId'));
    const isCall = typeOf(message) === 'function_call';
    return {
        given: [
            ...[...itemsOf(member(message, 'tool_calls')), ...parts.filter((part) => typeOf(part) === 'tool_use')].map(idOf),
            ...inParts('functionCall', 'function_call'),
            ...inBlocks('toolUse'),
            isCall ? member(message, 'call_id') : undefined,
        ],
        used: [
            member(message, 'tool_call_id'),
            ...parts.map((part) => member(part, 'tool_use_id')),
            ...inParts('functionResponse', 'function_response'),
            ...inBlocks('toolResult'),
            isCall ? undefined : member(message, 'call_id'),
        ],
    };
}
/**
 * Replaces each id by its number in the conversation, and by its length, on which some providers insist. An id that no
 * call in the request has may be one that the provider keeps, and stays.
 */
function numberCallIds(messages) {
    const found = itemsOf(messages).map(findIds);
    const isText = (node) => node?.type === 'string';
    const given = found.flatMap((ids) => ids.given).filter(isText);
    const numbers = new Map(given.map(({ value }, index) => [(0,json/* asText */.e1)(value), index]));
    return [...given, ...found.flatMap((ids) => ids.used).filter(isText)].flatMap((node) => {
        const id = (0,json/* asText */.e1)(node.value);
        return numbers.has(id) ? [[node, `\0${numbers.get(id) ?? 0}\0${id.length}`]] : [];
    });
}

// EXTERNAL MODULE: ./src/cache/keep.ts
var keep = __webpack_require__(64113);
// EXTERNAL MODULE: ./src/cache/service-key.ts
var service_key = __webpack_require__(51539);
;// CONCATENATED MODULE: ./src/cache/key.ts







// When two requests ask a model the same thing. Everything counts unless it is listed here, so a doubt is a miss.
const unseenHeaders = new RegExp(`^(${[
    'host|connection|keep-alive|expect|content-(length|encoding)|transfer-encoding|accept(-.*)?|user-agent|sec-.*|date',
    'x-stainless-.*|x-goog-(api-client|user-project)|openai-(organization|project)|x-codex-turn-metadata|amz-sdk-.*',
    // What tracing and logging services add differs in every request.
    '.*trace(parent|state)?|.*-trace-context|.*baggage|b3|sw8|newrelic|request-context|x-amz-(date|content-sha256|user-agent)',
    'x-(datadog|b3|amzn-trace|instana|newrelic)-.*|helicone-(session|property|user)-.*|langsmith-.*',
    '(.*[-_])?(request|session|trace|span|correlation|thread|window|installation|conversation)[-_]?id',
].join('|')})$`);
const stringsIn = (node) => node?.type === 'string' ? [node] : (node?.children ?? []).slice(node?.type === 'property' ? 1 : 0).flatMap(stringsIn);
function systemStrings(name, value) {
    if (request_fields/* systemFields */.X.includes(name))
        return stringsIn(value);
    if (!['messages', 'input'].includes(name) || value.type !== 'array')
        return [];
    return (value.children ?? [])
        .filter((message) => ['system', 'developer'].includes((0,json/* asText */.e1)(member(message, 'role')?.value)))
        .flatMap((message) => stringsIn(member(message, 'content')));
}
/** Masks the `ignore` patterns in system text, and adds what they matched to `masked`. */
const maskSystemText = (text, ignore, masked) => ignore.reduce((all, pattern, index) => all.replace(pattern, (found) => `\0${index}\0${masked.push(found)}\0`), text);
/** The body's own text is used, because parsing would reorder numeric keys and round long numbers. */
function seenFields(text, ignore) {
    const masked = [];
    const members = ((0,main.parseTree)(text)?.children ?? [])
        .flatMap(({ children: [key, value] = [] }) => (value ? { name: (0,json/* asText */.e1)(key?.value), value } : []))
        .filter(({ name }) => (0,request_fields/* isSeenField */.y)(name))
        .sort((a, b) => (0,json/* byText */.z4)(a.name, b.name));
    const fields = members.flatMap(({ name, value }) => {
        const replacements = [
            ...(ignore.length ? systemStrings(name, value) : [])
                .map((node) => [node, maskSystemText((0,json/* asText */.e1)(node.value), ignore, masked)])
                .filter(([node, replacement]) => replacement !== node.value),
            ...(['messages', 'input', 'contents'].includes(name) ? numberCallIds(value) : []),
        ];
        let written = '';
        let from = value.offset;
        for (const [node, replacement] of replacements.sort(([a], [b]) => a.offset - b.offset)) {
            written += text.slice(from, node.offset) + JSON.stringify(replacement);
            from = node.offset + node.length;
        }
        return [name, written + text.slice(from, value.offset + value.length)];
    });
    return { fields, masked };
}
function seenHeaders({ headers }) {
    return Object.entries(headers)
        .filter(([name, value]) => !unseenHeaders.test(name) && !(0,credentials/* isCredential */.uo)(name, value))
        .sort(([a], [b]) => (0,json/* byText */.z4)(a, b));
}
/** A request's key, and the texts in it that `ignore` masked. One that must not be cached has none. */
function keyRequest(request, ignore) {
    const { body, upstream } = request;
    if (!body || !(0,keep/* mayCacheRequest */.zT)(request))
        return undefined;
    const hash = (value) => (0,json/* sha256 */.sc)(JSON.stringify(value)).slice(0, 32);
    if (request.kind === 'service')
        return { key: hash([(0,service_key/* describeServiceRequest */.q)(request), seenHeaders(request), request.headers.accept]), masked: [] };
    const [path, query] = request.path.split('?');
    const where = [
        upstream.origin,
        path,
        [...new URLSearchParams(query)].filter(([name, value]) => !(0,credentials/* isCredential */.uo)(name, value)),
        seenHeaders(request),
    ];
    const { fields, masked } = seenFields(body.text, ignore);
    return { key: hash([where, fields]), masked };
}


/***/ }),

/***/ 51460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ng: () => (/* binding */ describeRequest),
/* harmony export */   SP: () => (/* binding */ explainFailure),
/* harmony export */   gL: () => (/* binding */ explainMiss),
/* harmony export */   pR: () => (/* binding */ isInSetup),
/* harmony export */   wB: () => (/* binding */ quoteDifference)
/* harmony export */ });
/* harmony import */ var _changes_change_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71193);
/* harmony import */ var _changes_compare_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96256);
/* harmony import */ var _changes_sentences_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59523);
/* harmony import */ var _changes_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33440);
/* harmony import */ var _formats_model_request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44465);
/* harmony import */ var _formats_request_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74875);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73172);
/* harmony import */ var _key_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44517);
/* harmony import */ var _service_key_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51539);









const conversationFields = ['messages', 'input', 'contents', 'tools', 'functions', ..._formats_request_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .systemFields */ .X];
const modelsOwnPart = /^(call of|earlier answer)/;
const answeringPart = /^(result of|user message)/;
const textIn = (value) => Array.isArray(value)
    ? value.map(textIn).join('\n')
    : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value)
        ? textIn(value.text ?? value.parts ?? '')
        : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(value);
function conversationParts(json) {
    const names = new Map();
    return (0,_formats_model_request_js__WEBPACK_IMPORTED_MODULE_2__/* .requestMessages */ .QG)(json).flatMap(({ role, pieces }) => pieces.flatMap((piece) => {
        if (piece.kind === 'text')
            return [
                [
                    { system: 'system prompt', assistant: 'earlier answer', user: 'user message', tool: 'user message' }[role],
                    piece.text,
                ],
            ];
        if (piece.kind === 'call') {
            names.set(piece.id, piece.call.name);
            return [[`call of \`${piece.call.name}\``, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(piece.call.args)]];
        }
        if (piece.kind !== 'result')
            return [];
        const name = piece.name ?? names.get(piece.id);
        return [[name ? `result of \`${name}\`` : 'result of a tool', (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(piece.value)]];
    }));
}
/** The pieces of a request, the likeliest causes of a miss first. */
function describeRequest(request) {
    if (request.kind === 'service') {
        const { address, content } = (0,_service_key_js__WEBPACK_IMPORTED_MODULE_6__/* .describeServiceRequest */ .q)(request);
        return [[`request to ${request.upstream.host}`, `${address} ${content}`]];
    }
    const json = request.body?.json ?? {};
    // Bedrock's tools are described one by one, and the rest of this is a setting.
    const toolConfig = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(json.toolConfig) && { toolConfig: { ...json.toolConfig, tools: undefined } };
    const settings = Object.entries({ ...json, ...toolConfig }).filter(([name]) => (0,_formats_request_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .isSeenField */ .y)(name) && name !== 'model' && !conversationFields.includes(name));
    return [
        ['model', (0,_formats_model_request_js__WEBPACK_IMPORTED_MODULE_2__/* .requestedModel */ .cf)(request) ?? ''],
        ..._formats_request_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .systemFields */ .X.flatMap((name) => (json[name] ? [['system prompt', textIn(json[name])]] : [])),
        ...(0,_formats_model_request_js__WEBPACK_IMPORTED_MODULE_2__/* .offeredTools */ .hT)(json).map(([name, tool]) => [`definition of \`${name}\``, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(tool)]),
        ...conversationParts(json),
        ...settings.map(([name, value]) => [`setting \`${name}\``, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(value)]),
        // A header of any name may hold a key.
        ...(0,_key_js__WEBPACK_IMPORTED_MODULE_5__/* .seenHeaders */ .m)(request).map(([name, value]) => [`header \`${name}\``, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .shortHash */ .BC)(value)]),
        ['address', request.upstream.origin + request.path.replace(/\?.*/s, '')],
    ];
}
/** A difference with only its changed words. A header's value is a hash, which says nothing. */
function quoteDifference({ where, before, after, moved }) {
    if (where.startsWith('header'))
        return { where, before: '', after: '' };
    if (!moved)
        return { where, ...(0,_changes_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteChangedWords */ .G9)({ before, after }) };
    return { where, before: (0,_changes_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clipQuote */ .np)(before), after: (0,_changes_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clipQuote */ .np)(after), moved };
}
/** Whether it is in the system text, the tools, the model or a setting, and not in the conversation or the transport. */
const isInSetup = ({ where }) => [_changes_change_js__WEBPACK_IMPORTED_MODULE_7__/* .SYSTEM_PROMPT */ .L4, _changes_change_js__WEBPACK_IMPORTED_MODULE_7__/* .MODEL */ .A2, _changes_change_js__WEBPACK_IMPORTED_MODULE_7__/* .TOOL_ORDER */ .Sw, _changes_change_js__WEBPACK_IMPORTED_MODULE_7__/* .NEW_PROMPT */ .uw].includes(where) || /^(definition of|setting) /.test(where);
/** Pairs the parts of two requests by name, and by position among those of one name. All system text is one part. */
function byPlace(parts) {
    return new Map([...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(parts, ([where]) => where)].flatMap(([where, some]) => {
        const texts = some.map(([, text]) => text);
        const placed = where === _changes_change_js__WEBPACK_IMPORTED_MODULE_7__/* .SYSTEM_PROMPT */ .L4 ? [texts.join('\n')] : texts;
        return placed.map((text, index) => [`${index} ${where}`, [where, text]]);
    }));
}
/** Every difference between two requests, in the order of their parts, but for what the `ignore` patterns cover. */
function listDifferences(stored, parts, ignore) {
    const old = byPlace(stored);
    const asked = byPlace(parts);
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)([...asked.keys(), ...old.keys()]).flatMap((place) => {
        const [where = ''] = asked.get(place) ?? old.get(place) ?? [];
        const [before = '', after = ''] = [old, asked].map((side) => side.get(place)?.[1]);
        if (before === after)
            return [];
        if (where !== _changes_change_js__WEBPACK_IMPORTED_MODULE_7__/* .SYSTEM_PROMPT */ .L4)
            return [{ where, before, after }];
        const { differences } = (0,_changes_compare_text_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n)((0,_changes_sentences_js__WEBPACK_IMPORTED_MODULE_8__/* .splitSentences */ .PC)([before], ignore), (0,_changes_sentences_js__WEBPACK_IMPORTED_MODULE_8__/* .splitSentences */ .PC)([after], ignore));
        return differences.map((each) => ({ where, before: each.before, after: each.after, moved: each.moved }));
    });
}
/** Of stored requests, the newest first, the one that differs in the fewest places, and then in the fewest characters. */
function findNearest(candidates) {
    const fewest = Math.min(...candidates.map(({ differences }) => differences.length));
    const nearest = candidates.filter(({ differences }) => differences.length === fewest);
    if (nearest.length < 2)
        return nearest[0];
    return nearest
        .map((candidate) => ({ candidate, size: candidate.differences.flatMap(_changes_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listChangedWords */ .WG).join('').length }))
        .sort((a, b) => a.size - b.size)[0]?.candidate;
}
/** The first difference from the stored request that is most like this one. `stored` has the newest first. */
function explainMiss(parts, stored, ignore) {
    const nearest = findNearest(stored.map((old) => ({ differences: listDifferences(old, parts, ignore) })));
    if (!nearest)
        return undefined;
    const [first] = nearest.differences;
    return first ? quoteDifference(first) : { where: 'rest of the request', before: '', after: '' };
}
/** Once the model has answered differently, the rest of the conversation proves nothing. */
function withoutConsequences(differences) {
    const parted = differences.findIndex(({ where }) => modelsOwnPart.test(where));
    return differences.filter(({ where }, index) => !modelsOwnPart.test(where) && !(parted >= 0 && index > parted && answeringPart.test(where)));
}
/** The passing request whose setup is most like a failing one's, and all that the failing one was told differently. */
function explainFailure(parts, passing, ignore) {
    const nearest = findNearest(passing.map((request) => {
        const all = listDifferences(request.parts, parts, ignore);
        return { request, all, differences: all.filter(isInSetup) };
    }));
    return nearest && { request: nearest.request, differences: withoutConsequences(nearest.all) };
}


/***/ }),

/***/ 51539:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ isStoredHeader),
/* harmony export */   q: () => (/* binding */ describeServiceRequest)
/* harmony export */ });
/* harmony import */ var _formats_credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42026);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);


/** What a request asks of a service, without its keys: its address, and its body. */
function describeServiceRequest({ method, upstream, path, body }) {
    const [where = '', query] = path.split(/\?(.*)/s);
    const parameters = [...new URLSearchParams(query)].filter(([name, value]) => !(0,_formats_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .isKeyParameter */ .FF)(name, value));
    const fields = Object.entries(body?.json ?? {});
    const rest = fields.filter(([name, value]) => !(0,_formats_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .isKeyParameter */ .FF)(name, value));
    return {
        address: `${method} ${upstream.origin}${where}${parameters.length ? `?${new URLSearchParams(parameters).toString()}` : ''}`,
        content: rest.length < fields.length
            ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(Object.fromEntries(rest.sort(([a], [b]) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .byText */ .z4)(a, b))))
            : (body?.text ?? ''),
    };
}
/** Cookies are credentials, and the others describe one transfer. */
const isStoredHeader = (name, value) => typeof value === 'string' &&
    !(0,_formats_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredential */ .uo)(name, value) &&
    !/^(date|connection|keep-alive|transfer-encoding|content-(length|encoding|type)|alt-svc|trailer|upgrade)$/.test(name);


/***/ }),

/***/ 81364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ measureAgreement),
/* harmony export */   Q: () => (/* binding */ countConfusion)
/* harmony export */ });
/* harmony import */ var _schema_calibration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81699);
/* harmony import */ var _stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96772);


function countConfusion(verdicts) {
    const of = (label, judge) => verdicts.filter((each) => each.label === label && each.judge === judge).length;
    return { tp: of(true, true), fp: of(false, true), fn: of(true, false), tn: of(false, false) };
}
const share = (part, whole) => (whole ? part / whole : null);
/** The interval of Cohen's kappa is Wilson's for the agreement, put on kappa's scale, so that it is never a point. */
function measureAgreement(confusion) {
    const { tp, fp, fn, tn } = confusion;
    const answers = (0,_schema_calibration_js__WEBPACK_IMPORTED_MODULE_0__/* .countAnswers */ .XA)(confusion);
    const agreement = share(tp + tn, answers);
    const shares = { confusion, agreement, missedFailures: share(fp, fp + tn), failedPasses: share(fn, tp + fn) };
    const chance = ((tp + fp) * (tp + fn) + (tn + fn) * (tn + fp)) / answers ** 2;
    if (agreement === null || chance === 1)
        return { ...shares, kappa: null, interval: null };
    const scaled = (rate) => Math.max(-1, (rate - chance) / (1 - chance));
    const [low, high] = (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .wilson */ .rF)(agreement, answers);
    return { ...shares, kappa: scaled(agreement), interval: [scaled(low), scaled(high)] };
}


/***/ }),

/***/ 99799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ parseCalibration),
/* harmony export */   Wi: () => (/* binding */ isEditedByHand),
/* harmony export */   eM: () => (/* binding */ hashJudge),
/* harmony export */   hL: () => (/* binding */ readCalibration),
/* harmony export */   i7: () => (/* binding */ withChecksum),
/* harmony export */   wR: () => (/* binding */ writeCalibration)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _graders_judging_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(300);
/* harmony import */ var _graders_types_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31821);
/* harmony import */ var _io_json_document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20384);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52034);
/* harmony import */ var _io_read_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25752);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25528);
/* harmony import */ var _io_write_atomically_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39839);
/* harmony import */ var _schema_calibration_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81699);










const parseCalibration = (text, file) => (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_7__/* .validateStored */ .ER)(_schema_calibration_js__WEBPACK_IMPORTED_MODULE_9__/* .calibrationSchema */ .Oq, (0,_io_json_document_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonDocument */ .Q8)((0,_io_read_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plainLines */ .y)(text, file), file), 'calibration').judges;
const readCalibration = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? parseCalibration((0,_io_read_text_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .f)(file, _io_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limits */ .F.dataFileBytes), file) : [];
/** One judge to a line, so that a diff shows which was measured again. */
function writeCalibration(file, judges) {
    const lines = judges
        .toSorted((a, b) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .byText */ .z4)((0,_schema_calibration_js__WEBPACK_IMPORTED_MODULE_9__/* .nameJudges */ .uX)(a), (0,_schema_calibration_js__WEBPACK_IMPORTED_MODULE_9__/* .nameJudges */ .uX)(b)))
        .map((judge) => `    ${JSON.stringify(judge)}`);
    (0,_io_write_atomically_js__WEBPACK_IMPORTED_MODULE_8__/* .writeAtomically */ .v)(file, ['{\n  "schemaVersion": 1,\n  "judges": [\n', lines.join(',\n'), '\n  ]\n}\n']);
}
const withChecksum = (judge) => ({
    ...judge,
    checksum: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .shortHash */ .BC)({ ...judge, checksum: undefined }),
});
const isEditedByHand = (judge) => withChecksum(judge).checksum !== judge.checksum;
/** All that decides a judge's verdicts. The address of its model does not, as that differs between machines. */
function hashJudge({ key, type, options }, { settings }) {
    const used = _graders_types_js__WEBPACK_IMPORTED_MODULE_2__/* .graderTypes */ .J[type]?.embeds
        ? settings.embedder
        : (0,_graders_judging_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeModel */ .fL)(settings.judge, options.model);
    const { provider, model, temperature } = used ?? {};
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .shortHash */ .BC)([key, provider, model, temperature]);
}


/***/ }),

/***/ 79034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ assessCalibration),
/* harmony export */   Bu: () => (/* binding */ listJudges),
/* harmony export */   uz: () => (/* binding */ assessJudge)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67497);
/* harmony import */ var _schema_calibration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81699);
/* harmony import */ var _schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28911);
/* harmony import */ var _stats_statistics_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96772);
/* harmony import */ var _agreement_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81364);
/* harmony import */ var _saved_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99799);








/** The judges of the cases that run, by name. */
const listJudges = ({ cases }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(cases.flatMap(({ id, graders }) => graders.flatMap((grader) => (grader.judged ? { ...grader, case: id } : []))), ({ name }) => name);
/** Cases come and go, each with a rubric of its own. That is no change, as long as something that was measured is left. */
function hasChanged({ definitions }, judges, suite) {
    const found = definitions.flatMap(({ grader, case: id, hash }) => {
        const named = judges.get(grader) ?? [];
        const same = (each) => (0,_saved_js__WEBPACK_IMPORTED_MODULE_6__/* .hashJudge */ .eM)(each, suite) === hash;
        const inCase = named.find((each) => each.case === id);
        if (inCase)
            return same(inCase);
        return named.some(same) || (id === undefined ? false : []);
    });
    return !found.length || found.includes(false);
}
function assessJudge(saved, { suite, thresholds }) {
    const { graders, date, confusion } = saved;
    const name = (0,_schema_calibration_js__WEBPACK_IMPORTED_MODULE_3__/* .nameJudges */ .uX)(saved);
    const again = 'Run `calibrate --save` on your labels again.';
    if ((0,_saved_js__WEBPACK_IMPORTED_MODULE_6__/* .isEditedByHand */ .Wi)(saved))
        return { warning: `The figures of ${name} in ${_schema_calibration_js__WEBPACK_IMPORTED_MODULE_3__/* .CALIBRATION_FILE */ .gw} were edited by hand, and are not used. ${again}` };
    const judges = listJudges(suite);
    if (!graders.every((grader) => judges.has(grader)))
        return { warning: `${_schema_calibration_js__WEBPACK_IMPORTED_MODULE_3__/* .CALIBRATION_FILE */ .gw} has figures for ${name}, but the suite has no such judge now. ${again}` };
    const changed = hasChanged(saved, judges, suite);
    const figures = { graders, date, changed, ...(0,_agreement_js__WEBPACK_IMPORTED_MODULE_5__/* .measureAgreement */ .H)(confusion) };
    const gates = graders.some((grader) => (0,_schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .isGated */ .m3)(thresholds, grader) || judges.get(grader)?.some(({ required }) => required));
    const { kappa } = figures;
    const weak = kappa !== null && (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_7__/* .over */ .Zh)(_schema_calibration_js__WEBPACK_IMPORTED_MODULE_3__/* .LOWEST_KAPPA */ .nK, kappa);
    if (!gates || !(weak || changed))
        return { figures };
    const measured = `${kappa === null ? 'no kappa' : `a kappa of ${kappa.toFixed(2)}`} on ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)((0,_schema_calibration_js__WEBPACK_IMPORTED_MODULE_3__/* .countAnswers */ .XA)(confusion), 'labelled answer')}`;
    const warning = changed
        ? `The judge ${name} has changed since it was calibrated on ${date}, when it had ${measured}. ${again}`
        : `The judge ${name} can decide the verdict, but has ${measured}, which is under ${_schema_calibration_js__WEBPACK_IMPORTED_MODULE_3__/* .LOWEST_KAPPA */ .nK}. Improve its rubric or model, or stop gating on it.`;
    return { figures, warning };
}
/** A file that cannot be read costs the figures and nothing else, so it gives a warning and no error. */
function assessCalibration(project) {
    try {
        return (0,_saved_js__WEBPACK_IMPORTED_MODULE_6__/* .readCalibration */ .hL)(project.calibrationFile).map((saved) => assessJudge(saved, project));
    }
    catch (error) {
        const fix = `Restore ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .shownPath */ .pS)(project.calibrationFile)} from git, or delete it and run \`calibrate --save\`.`;
        return [{ warning: `No judge’s agreement is known: ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .errorMessage */ .gJ)(error).replace(/\.$/, '')}. ${fix}` }];
    }
}


/***/ }),

/***/ 71193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A2: () => (/* binding */ MODEL),
/* harmony export */   E: () => (/* binding */ HOLDS_SECRET),
/* harmony export */   L4: () => (/* binding */ SYSTEM_PROMPT),
/* harmony export */   Sw: () => (/* binding */ TOOL_ORDER),
/* harmony export */   uw: () => (/* binding */ NEW_PROMPT)
/* harmony export */ });
const SYSTEM_PROMPT = 'system prompt';
const MODEL = 'model';
const TOOL_ORDER = 'order of the tools';
/** Where a request has no counterpart on the default branch. */
const NEW_PROMPT = 'list of prompts';
const HOLDS_SECRET = 'the default branch’s text holds a secret, which was redacted';


/***/ }),

/***/ 27386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ findField),
/* harmony export */   z: () => (/* binding */ compareFields)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_secret_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31811);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71193);



const findField = (fields, where) => fields.find((field) => field.where === where);
function compareOrder(old, now) {
    const names = (tools, others) => tools.flatMap(({ where }) => (findField(others, where) ? where.replace(/^.*?`|`$/g, '') : [])).join(', ');
    const before = names(old, now);
    const after = names(now, old);
    return before === after ? [] : [{ where: _change_js__WEBPACK_IMPORTED_MODULE_1__/* .TOOL_ORDER */ .Sw, before, after, moved: true }];
}
/** The model, each setting and each tool that differs. `varying` names those that the default branch itself varies. */
function compareFields(old, now, varying) {
    const oldFields = [...old.settings, ...old.tools];
    const fields = [...now.settings, ...now.tools];
    const changed = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)([...fields, ...oldFields].map(({ where }) => where)).flatMap((where) => {
        const before = findField(oldFields, where)?.text ?? '';
        const after = findField(fields, where)?.text ?? '';
        return before === after ? [] : [{ where, before, after }];
    });
    function findObstacle({ where, before }) {
        if (old.protocol !== now.protocol)
            return 'the default branch calls another API';
        if (where === _change_js__WEBPACK_IMPORTED_MODULE_1__/* .MODEL */ .A2 && old.host !== now.host)
            return 'the default branch calls another provider';
        return before.includes(_io_secret_names_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF) ? _change_js__WEBPACK_IMPORTED_MODULE_1__/* .HOLDS_SECRET */ .E : undefined;
    }
    return [...changed, ...compareOrder(old.tools, now.tools)].map((difference) => ({
        ...difference,
        cannotUndo: findObstacle(difference),
        varies: varying.has(difference.where),
    }));
}


/***/ }),

/***/ 96256:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ compareText)
});

// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/secret-names.ts
var secret_names = __webpack_require__(31811);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 1 modules
var array = __webpack_require__(88965);
// EXTERNAL MODULE: ./src/changes/words.ts
var words = __webpack_require__(33440);
;// CONCATENATED MODULE: ./src/changes/align.ts



/** The share of words that an edited sentence has kept. */
const ALIKE = 0.4;
/** How far from its own place in a changed stretch an edited sentence is looked for. */
const REACH = 50;
const between = (start, end) => Array.from({ length: Math.max(0, end - start - 1) }, (_, index) => start + 1 + index);
function findEqual(old, now) {
    // Leaving out what only one side has keeps the comparison of two unrelated texts quick.
    const alsoIn = (keys, other) => [...keys.entries()].filter(([, key]) => other.has(key));
    const left = alsoIn(old.slice(0, -1), new Set(now)).slice(1);
    const right = alsoIn(now.slice(0, -1), new Set(old)).slice(1);
    const pairs = [[0, 0]];
    let inLeft = 0;
    let inRight = 0;
    for (const { added, removed, count } of (0,array/* diffArrays */.E)(left, right, { comparator: (a, b) => a[1] === b[1] })) {
        for (let step = 0; step < count && !added && !removed; step++)
            pairs.push([left[inLeft + step]?.[0] ?? 0, right[inRight + step]?.[0] ?? 0]);
        if (!added)
            inLeft += count;
        if (!removed)
            inRight += count;
    }
    return [...pairs, [old.length - 1, now.length - 1]];
}
/** Both texts begin and end with an empty key. */
function align(old, now) {
    const equal = findEqual(old, now);
    const freeOld = new Set(old.keys());
    const freeNow = new Set(now.keys());
    const take = (pair) => {
        freeOld.delete(pair[0]);
        freeNow.delete(pair[1]);
        return pair;
    };
    equal.forEach(take);
    const oldWords = new Map([...freeOld].map((at) => [at, (0,words/* wordsOf */.Z9)(old[at] ?? '')]));
    const nowWords = new Map([...freeNow].map((at) => [at, (0,words/* wordsOf */.Z9)(now[at] ?? '')]));
    const likeness = ([from, to]) => freeOld.has(from) && freeNow.has(to) ? (0,words/* overlap */.EF)(oldWords.get(from) ?? new Set(), nowWords.get(to) ?? new Set()) : 0;
    function runFrom(from, to) {
        const run = [];
        for (let step = 0; freeOld.has(from + step) && freeNow.has(to + step); step++) {
            if (old[from + step] !== now[to + step])
                break;
            run.push([from + step, to + step]);
        }
        return run;
    }
    const places = (0,json/* groupBy */.$z)(freeNow, (at) => now[at] ?? '');
    const moved = [];
    for (const from of freeOld) {
        const runs = (places.get(old[from] ?? '') ?? []).map((to) => runFrom(from, to));
        moved.push(...(runs.sort((a, b) => b.length - a.length)[0] ?? []).map(take));
    }
    // An edited sentence that was beside a moved one, and still is, has moved with it. The list grows as it is read.
    for (const [from, to] of moved)
        for (const step of [1, -1])
            if (likeness([from + step, to + step]) >= ALIKE)
                moved.push(take([from + step, to + step]));
    function findEdited(start, end) {
        const targets = between(start[1], end[1]).filter((at) => freeNow.has(at));
        const candidates = between(start[0], end[0])
            .filter((at) => freeOld.has(at))
            .flatMap((from, index) => targets.slice(Math.max(0, index - REACH), index + REACH).map((to) => [from, to]))
            .map((pair) => ({ pair, score: likeness(pair) }))
            .filter(({ score }) => score >= ALIKE)
            .sort((a, b) => b.score - a.score);
        const edited = [];
        for (const { pair } of candidates)
            if (edited.every(([from, to]) => (from - pair[0]) * (to - pair[1]) > 0))
                edited.push(take(pair));
        return edited;
    }
    const edited = equal.flatMap((end, index) => findEdited(equal[index - 1] ?? end, end));
    const inOrder = (pairs) => pairs.toSorted((a, b) => a[0] - b[0]);
    const kept = inOrder([...equal, ...edited]);
    const moves = [];
    for (const pair of inOrder(moved)) {
        const last = moves.at(-1)?.at(-1);
        const continues = last &&
            last[1] < pair[1] &&
            between(last[0], pair[0]).every((at) => freeOld.has(at)) &&
            between(last[1], pair[1]).every((at) => freeNow.has(at));
        if (continues)
            moves.at(-1)?.push(pair);
        else
            moves.push([pair]);
    }
    return { kept, moves };
}

// EXTERNAL MODULE: ./src/changes/change.ts
var change = __webpack_require__(71193);
// EXTERNAL MODULE: ./src/changes/sentences.ts
var changes_sentences = __webpack_require__(59523);
;// CONCATENATED MODULE: ./src/changes/compare-text.ts





const HOLDS_MASK = 'the default branch’s text holds something that `gateway.ignore` masks';
const pick = (sentences, positions) => positions.flatMap((at) => sentences[at] ?? []);
/** Sentences that follow each other on one line are added, or removed, together. */
function groupByLine(sentences, positions) {
    const lines = [];
    for (const at of positions) {
        const last = lines.at(-1);
        if (last?.at(-1) === at - 1 && !pick(sentences, [at]).some(changes_sentences/* startsLine */.QC))
            last.push(at);
        else
            lines.push([at]);
    }
    return lines;
}
/** Each sentence that was added, removed or edited, each block that moved, and any other change of spacing. */
function compareText(old, now, { isWritten, varying } = {}) {
    const keysOf = (sentences) => sentences.map(({ key }) => key);
    const { kept, moves } = align(keysOf(old), keysOf(now));
    const varies = (at) => varying?.has(old[at]?.key ?? '') ?? false;
    function describe(from, to) {
        const lost = pick(old, from);
        const before = (0,changes_sentences/* joinSentences */.DP)(lost);
        const text = from.length ? old : now;
        const positions = from.length ? from : to;
        const around = [(positions[0] ?? 0) - 1, (positions.at(-1) ?? 0) + 1];
        const isMasked = lost.some(({ masked }) => masked.length);
        return {
            where: change/* SYSTEM_PROMPT */.L4,
            before,
            after: (0,changes_sentences/* joinSentences */.DP)(pick(now, to)),
            cannotUndo: before.includes(secret_names/* REDACTED */.XF) ? change/* HOLDS_SECRET */.E : isMasked ? HOLDS_MASK : undefined,
            neighbours: keysOf(pick(text, around)).map((key, side) => `${side} ${key}`),
            varies: from.length > 0 && from.every(varies),
        };
    }
    function findEdit([from, to]) {
        const before = old[from];
        const after = now[to];
        if (!before || !after || before.text === after.text)
            return undefined;
        const edit = describe([from], [to]);
        if (before.key !== after.key)
            return edit;
        if (!isWritten?.(before.masked, after.masked))
            return undefined;
        return edit.cannotUndo === HOLDS_MASK ? { ...edit, cannotUndo: undefined } : edit;
    }
    const movedFrom = new Map();
    const movedTo = new Map();
    for (const pairs of moves) {
        const from = pairs.map(([at]) => at);
        const to = pairs.map(([, at]) => at);
        const move = { ...describe(from, to), moved: true, cannotUndo: undefined };
        for (const pair of pairs) {
            const place = { old: pair[0], now: pair[1], edit: findEdit(pair) };
            movedFrom.set(place.old, { ...place, restoredBy: move });
            movedTo.set(place.now, { ...place, removedBy: move });
        }
    }
    /** What lies between two sentences that stayed. Where as many lines came as went, each took another's place. */
    function listBetween(start, end) {
        const from = between(start[0], end[0]);
        const to = between(start[1], end[1]);
        const removed = groupByLine(old, from.filter((at) => !movedFrom.has(at)));
        const added = groupByLine(now, to.filter((at) => !movedTo.has(at)));
        const replaced = removed.length === added.length;
        const removals = removed.map((line, index) => describe(line, (replaced && added[index]) || []));
        const besideVarying = [start[0], ...from, end[0]].some(varies);
        const additions = replaced ? removals : added.map((line) => ({ ...describe([], line), varies: besideVarying }));
        const byPosition = (lines, changes) => new Map(lines.flatMap((line, index) => line.map((at) => [at, changes[index]])));
        const removalAt = byPosition(removed, removals);
        const additionAt = byPosition(added, additions);
        const gone = from.map((at) => movedFrom.get(at) ?? { old: at, restoredBy: removalAt.get(at) });
        const come = to.map((at) => movedTo.get(at) ?? { now: at, removedBy: additionAt.get(at) });
        // A line that is restored stands where its replacement did.
        const woven = come.flatMap((place) => [
            ...gone.splice(0, replaced ? gone.findLastIndex((each) => each.restoredBy === place.removedBy) + 1 : Infinity),
            place,
        ]);
        return [...woven, ...gone];
    }
    const places = kept.flatMap((pair, index) => [
        ...listBetween(kept[index - 1] ?? pair, pair),
        { old: pair[0], now: pair[1], edit: findEdit(pair) },
    ]);
    const inNow = places.filter(({ restoredBy }) => !restoredBy);
    const spacing = new Map();
    for (const [to, { old: from, edit }] of inNow.entries()) {
        const previous = inNow[to - 1];
        if (from === undefined || previous?.old !== from - 1)
            continue;
        if ((0,changes_sentences/* plainSpace */.BL)(old[from]?.lead ?? '') === (0,changes_sentences/* plainSpace */.BL)(now[to]?.lead ?? ''))
            continue;
        spacing.set(to, edit ?? previous.edit ?? { ...describe([from - 1, from], [to - 1, to]), cannotUndo: undefined });
    }
    const differences = places.flatMap(({ restoredBy, removedBy, edit, now: to = -1 }) => [spacing.get(to), restoredBy, removedBy, edit].filter((each) => each !== undefined));
    return { old, now, places, spacing, differences: (0,json/* distinct */.dM)(differences) };
}


/***/ }),

/***/ 59523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BL: () => (/* binding */ plainSpace),
/* harmony export */   DP: () => (/* binding */ joinSentences),
/* harmony export */   PC: () => (/* binding */ splitSentences),
/* harmony export */   QC: () => (/* binding */ startsLine),
/* harmony export */   SB: () => (/* binding */ BLOCK_BREAK)
/* harmony export */ });
/** Stands between two blocks of system text, as a kind of space. Unicode keeps it for a program's own use. */
const BLOCK_BREAK = '\uffff';
/** A line's end, or the space after a full stop that ends neither a list's number nor an abbreviation. */
const breaks = /^\s+|(?<!\s)(?:\s*\n\s*|\s+$)|(?=\s)(?<=\S[^\S\n]\S{0,40}[.!?]["'”’)*]{0,2})(?<!\b(?:e\.g|i\.e|vs|Mrs?|Ms|Dr)\.)\s+(?![\s\p{Ll}])|(?<=[。！？])\s*/gu;
const MASK = '\0';
function findMasks(text, ignore) {
    const found = ignore
        .flatMap((pattern) => [...text.matchAll(pattern)])
        .map(({ index, 0: match }) => ({ start: index, end: index + match.length }))
        .filter(({ start, end }) => end > start)
        .sort((a, b) => a.start - b.start);
    const masks = [];
    for (const mask of found) {
        const last = masks.at(-1);
        if (last && mask.start < last.end)
            last.end = Math.max(last.end, mask.end);
        else
            masks.push(mask);
    }
    return masks;
}
/** The first and the last are empty, and stand for the text's two ends. Masked text is never split. */
function splitSentences(blocks, ignore) {
    const edge = { text: '', key: '', masked: [], lead: '', block: 0 };
    const sentences = [edge];
    let lead = '';
    for (const [block, whole] of blocks.entries()) {
        const masks = findMasks(whole, ignore);
        const gaps = [...whole.matchAll(breaks)]
            .map(({ index, 0: space }) => ({ at: index, space }))
            .filter(({ at, space }) => !masks.some(({ start, end }) => start < at + space.length && at < end));
        if (block)
            lead += BLOCK_BREAK;
        let from = 0;
        for (const { at, space } of [...gaps, { at: whole.length, space: '' }]) {
            if (at > from) {
                const inside = masks.filter(({ start }) => start >= from && start < at);
                const key = [...inside, { start: at }]
                    .map(({ start }, index) => whole.slice(inside[index - 1]?.end ?? from, start))
                    .join(MASK);
                const masked = inside.map(({ start, end }) => whole.slice(start, end));
                sentences.push({ text: whole.slice(from, at), key, masked, lead, block });
                lead = '';
            }
            lead += space;
            from = at + space.length;
        }
    }
    return [...sentences, { ...edge, lead }];
}
const plainSpace = (space) => space.replaceAll(BLOCK_BREAK, '\n');
const startsLine = ({ lead }) => plainSpace(lead).includes('\n');
const joinSentences = (sentences) => sentences.map(({ lead, text }, index) => (index ? plainSpace(lead) : '') + text).join('');


/***/ }),

/***/ 44180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WJ: () => (/* binding */ readSetup),
/* harmony export */   c4: () => (/* binding */ modelInPath),
/* harmony export */   rJ: () => (/* binding */ setupSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _formats_model_request_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44465);
/* harmony import */ var _formats_request_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74875);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67497);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71193);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13194);







const fieldSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    where: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** Its value as JSON, or a model's name. */
    text: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** The keys that lead to it, or to the list that a tool is in. */
    path: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    /** For a tool in a group, the key of the group's list and then the group's JSON without it. */
    group: zod__WEBPACK_IMPORTED_MODULE_5__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()]).optional(),
});
/** All that a request asks of a model apart from the conversation. Every value in it is text. */
const setupSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    host: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    protocol: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    system: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    tools: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(fieldSchema),
    /** The model is one of them. Its path is empty if the request's address names it. */
    settings: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(fieldSchema),
});
const modelInPath = /(?<=\/models\/)[^/:?]+(?=:)|(?<=\/deployments\/)[^/?]+|(?<=\/model\/)[^?]+(?=\/(converse|invoke))/;
const toolLists = [['tools'], ['functions'], ['toolConfig', 'tools'], ['additionalModelRequestFields', 'tools']];
const groupKeys = ['functionDeclarations', 'function_declarations', 'tools'];
/** The conversation, what refers to it, and how the answer is sent. */
const notSettings = [
    ...['messages', 'input', 'contents', ..._formats_request_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .systemFields */ .X],
    ...['previous_response_id', 'previous_interaction_id', 'conversation', 'container'],
    ...['stream', 'stream_options'],
];
const holdsSettings = /^(generation_?config|inferenceConfig|tool_?config|additionalModelRequestFields)$/i;
function readTools(json) {
    const taken = new Set();
    const describe = (tool, path, group) => (0,_formats_model_request_js__WEBPACK_IMPORTED_MODULE_0__/* .offeredTools */ .hT)({ tools: [tool] })
        .slice(0, 1)
        .map(([name]) => ({
        where: `definition of \`${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .freeName */ .IL)(name, taken)}\``,
        // Anthropic's clients put this mark on whichever tool comes last.
        text: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)({ ...tool, cache_control: undefined }),
        path,
        group,
    }));
    return toolLists.flatMap((path) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsIn */ .Qv)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(json, path.join('.'))).flatMap((item) => {
        const key = groupKeys.find((each) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsIn */ .Qv)(item[each]).length);
        if (!key)
            return item.cachePoint ? [] : describe(item, path);
        return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsIn */ .Qv)(item[key]).flatMap((tool) => describe(tool, path, [key, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)({ ...item, [key]: undefined })]));
    }));
}
function readSettings(json, address) {
    const inAddress = modelInPath.exec(address)?.[0];
    const model = inAddress ? { text: inAddress, path: [] } : { text: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(json.model), path: [_change_js__WEBPACK_IMPORTED_MODULE_6__/* .MODEL */ .A2] };
    const settings = Object.entries(json)
        .filter(([name]) => (0,_formats_request_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .isSeenField */ .y)(name) && name !== _change_js__WEBPACK_IMPORTED_MODULE_6__/* .MODEL */ .A2 && !notSettings.includes(name))
        .flatMap(([name, value]) => holdsSettings.test(name) && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value)
        ? Object.entries(value).map(([key, item]) => ({ path: [name, key], value: item }))
        : [{ path: [name], value }])
        .filter(({ path }) => !toolLists.some((list) => list.join() === path.join()))
        .map(({ path, value }) => ({ where: `setting \`${path.join('.')}\``, text: JSON.stringify(value), path }));
    return model.text ? [{ where: _change_js__WEBPACK_IMPORTED_MODULE_6__/* .MODEL */ .A2, ...model }, ...settings] : settings;
}
const readSetup = (json, { path, upstream }) => ({
    host: upstream.hostname,
    protocol: (0,_system_text_js__WEBPACK_IMPORTED_MODULE_4__/* .findProtocol */ .m7)(path),
    system: (0,_system_text_js__WEBPACK_IMPORTED_MODULE_4__/* .findSystemText */ .E9)(json).map(({ text }) => text),
    tools: readTools(json),
    settings: readSettings(json, path),
});


/***/ }),

/***/ 13194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ findSystemText),
/* harmony export */   eH: () => (/* binding */ writeSystemText),
/* harmony export */   m7: () => (/* binding */ findProtocol)
/* harmony export */ });
/* harmony import */ var _formats_request_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74875);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);


const protocols = [
    [/\/responses(\/compact)?$/, 'responses'],
    [/\/interactions$/, 'interactions'],
    [/enerateContent$/, 'gemini'],
    [/\/converse(-stream)?$/, 'converse'],
    [/\/messages$|awPredict$|\/invoke[\w-]*$/, 'anthropic'],
];
const findProtocol = (path) => protocols.find(([pattern]) => pattern.test(path.replace(/\?.*/s, '')))?.[1] ?? 'chat';
function blocksIn(value, path) {
    if (typeof value === 'string')
        return value ? [{ path, text: value }] : [];
    if (Array.isArray(value))
        return value.flatMap((item, index) => blocksIn(item, [...path, index]));
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) ? ['content', 'parts', 'text'].flatMap((key) => blocksIn(value[key], [...path, key])) : [];
}
const isSystemMessage = (message) => ['system', 'developer'].includes((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(message, 'role')));
const findSystemText = (json) => [
    ..._formats_request_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .systemFields */ .X.flatMap((name) => blocksIn(json[name], [name])),
    ...['messages', 'input'].flatMap((name) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(json[name]).flatMap((message, index) => (isSystemMessage(message) ? blocksIn(message, [name, index]) : []))),
];
function addSystemText(json, protocol, text) {
    const [name, value] = {
        chat: ['messages', [{ role: 'system', content: text }, ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(json.messages)]],
        responses: ['instructions', text],
        anthropic: ['system', text],
        gemini: ['system_instruction' in json ? 'system_instruction' : 'systemInstruction', { parts: [{ text }] }],
        interactions: ['system_instruction', text],
        converse: ['system', [{ text }]],
    }[protocol];
    return { path: [name], value };
}
/** Providers refuse empty text, so a block that has lost all of it goes, and so does a message that has lost all its blocks. */
function writeSystemText(json, protocol, texts) {
    const blocks = findSystemText(json).map((block, index) => ({ ...block, value: texts[index] ?? '' }));
    if (!blocks.length)
        return texts[0] ? [addSystemText(json, protocol, texts[0])] : [];
    const under = (path) => blocks.filter((block) => path.every((key, index) => block.path[index] === key));
    const isEmptied = (path) => under(path).length > 0 && under(path).every(({ value }) => !value);
    function prune(value, path) {
        if (!under(path).length)
            return value;
        if (Array.isArray(value))
            return value.flatMap((item, index) => (isEmptied([...path, index]) ? [] : [prune(item, [...path, index])]));
        if (!(0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
            return under(path)[0]?.value;
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, prune(item, [...path, key])]));
    }
    return Object.keys(json).flatMap((name) => {
        const inside = under([name]);
        if (inside.every(({ value }) => value))
            return inside.filter(({ text, value }) => text !== value).map(({ path, value }) => ({ path, value }));
        const isGone = _formats_request_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .systemFields */ .X.includes(name) && isEmptied([name]);
        return [{ path: [name], value: isGone ? undefined : prune(json[name], [name]) }];
    });
}


/***/ }),

/***/ 33440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EF: () => (/* binding */ overlap),
/* harmony export */   G9: () => (/* binding */ quoteChangedWords),
/* harmony export */   WG: () => (/* binding */ listChangedWords),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   np: () => (/* binding */ clipQuote)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88965);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);


const SHOWN_CHARACTERS = 120;
const MAX_WORD_EDITS = 200;
/** Changes with no more than this many words and spaces between them are quoted as one. */
const LONGEST_BRIDGE = 5;
const splitWords = (text) => text.match(/[\p{L}\p{N}_]+(?:[-.:/][\p{L}\p{N}]+)*|\s+|./gsu) ?? [];
/** Chinese and Japanese have no spaces, so each of their characters counts as a word. */
const wordsOf = (text) => new Set(text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}]+/gu));
/** From 0, for sets that share nothing, to 1 for equal ones. */
function overlap(a, b) {
    let shared = 0;
    for (const item of a)
        if (b.has(item))
            shared++;
    return a.size + b.size ? (2 * shared) / (a.size + b.size) : 1;
}
const clipQuote = (text) => (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text, SHOWN_CHARACTERS);
function listStretches({ before, after }) {
    const parts = (0,diff__WEBPACK_IMPORTED_MODULE_1__/* .diffArrays */ .E)(splitWords(before), splitWords(after), { maxEditLength: MAX_WORD_EDITS });
    if (!parts)
        return [{ before, after, following: [] }];
    const stretches = [];
    for (const [index, { added, removed, value }] of parts.entries()) {
        const last = stretches.at(-1);
        if (!added && !removed) {
            if (last)
                last.following = value;
            continue;
        }
        const joined = last && last.following.length <= LONGEST_BRIDGE ? stretches.pop() : undefined;
        const bridge = joined?.following.join('') ?? '';
        stretches.push({
            before: (joined?.before ?? '') + bridge + (removed ? value.join('') : ''),
            after: (joined?.after ?? '') + bridge + (added ? value.join('') : ''),
            preceding: joined ? joined.preceding : parts[index - 1]?.value.at(-1),
            following: [],
        });
    }
    return stretches;
}
/** The words that differ, and nothing around them. */
const listChangedWords = (texts) => listStretches(texts).flatMap(({ before, after }) => [before, after]);
/** The words that differ, each stretch with a word beside it. Spacing alone is quoted as JSON, so that it shows. */
function quoteChangedWords(texts) {
    const stretches = listStretches(texts);
    const spacing = stretches.every(({ before, after }) => !(before + after).trim());
    const quote = (side) => {
        const quoted = stretches.map(({ before, after, preceding = '', following, [side]: text }) => {
            if (spacing)
                return JSON.stringify(text + (following[0] ?? ''));
            const next = /^ [\p{L}\p{N}]+/u.exec(following.slice(0, 2).join(''))?.[0];
            if (next)
                return (text + next).trim();
            // Alone, an addition such as ", warm" could be anywhere.
            const needsContext = !(before && after) && /^[,;:]/.test(before + after);
            return (needsContext ? preceding + text : text).trim();
        });
        return clipQuote(quoted.filter(Boolean).join(' … '));
    };
    return { before: quote('before'), after: quote('after') };
}


/***/ }),

/***/ 20453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ MAX_COMPARISON_TRIALS),
  q: () => (/* binding */ nextRound)
});

// EXTERNAL MODULE: ./src/stats/statistics.ts
var statistics = __webpack_require__(96772);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/compare/side.ts
var compare_side = __webpack_require__(41816);
// EXTERNAL MODULE: ./src/compare/units.ts
var compare_units = __webpack_require__(99820);
;// CONCATENATED MODULE: ./src/compare/analyse.ts





function classify([low, high], margin, unsafe) {
    if (!unsafe && low > 0)
        return 'better';
    if (!unsafe && low > -margin)
        return 'no-worse';
    return high < 0 ? 'worse' : 'undecided';
}
const MAX_SUGGESTED_CASES = 1e6;
function countMoreCases(units, z, margin) {
    const length = (0,statistics/* sum */.cz)(units, ({ cases }) => cases);
    for (let more = 1; more < MAX_SUGGESTED_CASES; more = Math.ceil(more * 1.1))
        if (classify((0,compare_units/* unitInterval */.oM)(units, z, 1 + more / length), margin, false) !== 'undecided')
            return Number(more.toPrecision(2));
    return undefined;
}
function analyse(reference, variant, level, alpha, { margin, errorRate }) {
    const items = new Map(variant.cases.map((item) => [item.id, item]));
    const pairs = [];
    const ungraded = [];
    for (const other of reference.cases.filter(({ counted }) => counted)) {
        const item = items.get(other.id);
        const before = (0,compare_side/* rateAt */.GP)(reference, other, level);
        const after = item?.counted ? (0,compare_side/* rateAt */.GP)(variant, item, level) : undefined;
        if (!item || before === undefined || after === undefined)
            ungraded.push(other.id);
        else
            pairs.push({ item: { ...item, group: item.group ?? other.group }, before, after });
    }
    const checks = (0,compare_side/* listSafetyChecks */.GL)(variant);
    const unsafe = checks.some(({ grades }) => grades.some(({ pass }) => !pass));
    const unchecked = checks.filter(({ grades }) => !grades.length).map(({ id }) => id);
    // Crashes with nothing beside them tell of a broken setup, and not of the variant.
    const works = [reference, variant].every(({ cases }) => cases.some(({ trials }) => trials.some(trial/* completed */.so)));
    const units = (0,compare_units/* joinUnits */.ot)(pairs.map(({ item, before, after }) => ({ group: item.group, change: after - before })));
    const z = (0,statistics/* criticalValue */.z7)(alpha);
    const interval = (0,compare_units/* unitInterval */.oM)(units, z);
    const found = classify(interval, margin, unsafe);
    const blocked = !works ||
        !pairs.length ||
        // Two agents that fail everything are equal, and that says nothing for either.
        (found === 'no-worse' && pairs.every(({ before, after }) => !before && !after)) ||
        unchecked.length > 0 ||
        (0,statistics/* over */.Zh)(ungraded.length / (ungraded.length + pairs.length), errorRate);
    const outcome = blocked ? 'undecided' : found;
    const moreCases = outcome === 'undecided' && !blocked && !unsafe ? countMoreCases(units, z, margin) : undefined;
    return {
        level,
        outcome,
        pairs,
        units: units.length,
        interval,
        moreCases,
        ungraded: (0,json/* distinct */.dM)([...ungraded, ...unchecked]),
        blocked,
        unsafe,
    };
}

;// CONCATENATED MODULE: ./src/compare/next-round.ts



// Which trials a comparison needs next. It keeps no state, so a resumed comparison makes the same analyses.
const ALPHA = 0.05;
/** The trials per case at each interim analysis, and its share of alpha. The last has the most, as it has the most to tell. */
const ANALYSES = [
    { level: 1, share: 0.15 },
    { level: 2, share: 0.1 },
    { level: 4, share: 0.15 },
    { level: 8, share: 0.6 },
];
const MAX_COMPARISON_TRIALS = 8;
function planAnalyses(sides, single) {
    const open = sides.filter(({ fixed }) => !fixed).flatMap(({ cases }) => cases);
    const first = (0,statistics/* least */.YG)(open, ({ planned }) => planned);
    const planned = [
        { level: 1, share: ANALYSES[0]?.share ?? 1 },
        ...ANALYSES.filter(({ level }) => !single && level > first),
    ];
    const total = (0,statistics/* sum */.cz)(planned, ({ share }) => share) * (sides.length - 1);
    return planned.map(({ level, share }) => ({ level, alpha: (ALPHA * share) / total }));
}
/** Trial by trial and case by case, with each variant first in turn, so that drift touches all alike. */
function findMissing(sides, level) {
    const wanted = sides.flatMap((side, position) => side.cases.flatMap((item, index) => {
        const ran = new Set(item.trials.map(({ trial }) => trial));
        const numbers = Array.from({ length: (0,compare_side/* sizeAt */.Z8)(side, item, level) }, (_, each) => each + 1).filter((trial) => !ran.has(trial));
        return numbers.map((trial) => ({
            variant: side.name,
            id: item.id,
            trial,
            order: index * sides.length + ((position + index + trial) % sides.length),
        }));
    }));
    return wanted.sort((a, b) => a.trial - b.trial || a.order - b.order);
}
/** The last analysis of each variant but the first, and the trials that the next one needs. `single` spends all of alpha at once. */
function nextRound(sides, settings) {
    const [reference, ...variants] = sides;
    const analyses = new Map();
    let open = variants;
    for (const { level, alpha } of planAnalyses(sides, settings.single)) {
        if (!reference)
            break;
        // Where errors block an outcome, their cases go first, and the rest are paid for only if that clears some of them.
        const blocked = new Map([...analyses].filter(([name, { blocked }]) => blocked && open.some((side) => side.name === name)));
        const erring = new Set([...blocked.values()].flatMap(({ ungraded }) => ungraded));
        const retries = erring.size ? findMissing([reference, ...open], level).filter(({ id }) => erring.has(id)) : [];
        if (open.length && retries.length)
            return { analyses, more: retries };
        open = open.filter((variant) => {
            const earlier = blocked.get(variant.name);
            return !earlier || analyse(reference, variant, level, alpha, settings).ungraded.length < earlier.ungraded.length;
        });
        if (!open.length)
            break;
        const more = findMissing([reference, ...open], level);
        if (more.length)
            return { analyses, more };
        open = open.filter((variant) => {
            const analysis = analyse(reference, variant, level, alpha, settings);
            analyses.set(variant.name, analysis);
            return analysis.outcome === 'undecided' && !analysis.unsafe;
        });
    }
    return { analyses, more: [] };
}


/***/ }),

/***/ 41816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GL: () => (/* binding */ listSafetyChecks),
/* harmony export */   GP: () => (/* binding */ rateAt),
/* harmony export */   Z8: () => (/* binding */ sizeAt),
/* harmony export */   on: () => (/* binding */ countPassed)
/* harmony export */ });
/* unused harmony export gradedTrials */
/** The trials that a case has in an analysis of `level` trials per case. */
const sizeAt = ({ fixed }, { planned }, level) => fixed ? planned : Math.max(planned, level);
const gradedTrials = (trials) => trials.filter(({ status }) => status !== 'error');
function countPassed(trials) {
    const graded = gradedTrials(trials);
    return { passed: graded.filter(({ status }) => status === 'pass').length, trials: graded.length };
}
/** A case's pass rate among its first trials. Errors are no evidence, so a case with nothing else has none. */
function rateAt(side, item, level) {
    const size = sizeAt(side, item, level);
    const { passed, trials } = countPassed(item.trials.filter(({ trial }) => trial <= size));
    return trials ? passed / trials : undefined;
}
/** Each safety grader of each case, with its verdicts in all trials. */
const listSafetyChecks = ({ cases }) => cases.flatMap(({ id, graders, trials }) => graders
    .filter(({ safety }) => safety)
    .map(({ name }) => ({
    id,
    name,
    grades: trials.flatMap(({ grades }) => grades.filter((grade) => grade.name === name && grade.pass !== null)),
})));


/***/ }),

/***/ 99820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VQ: () => (/* binding */ nameGroup),
/* harmony export */   oM: () => (/* binding */ unitInterval),
/* harmony export */   ot: () => (/* binding */ joinUnits)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96772);


/** A list is one group, in whatever order its parts are written. */
const nameGroup = (group) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(group).length ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(group).toSorted()) : undefined;
function joinUnits(differences) {
    const named = differences.map(({ group, change }, index) => ({ name: nameGroup(group) ?? String(index), change }));
    return Array.from((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(named, ({ name }) => name).values(), (members) => ({
        cases: members.length,
        change: (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(members, ({ change }) => change),
    }));
}
/**
 * The interval of the mean difference over cases, with its spread taken between units. Like `changeInterval`, which it
 * equals where no cases share a group, it imagines one more unit each way. These have the size of an average case's unit.
 */
function unitInterval(units, z, scale = 1) {
    const cases = (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(units, (unit) => unit.cases);
    if (cases === units.length)
        return (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .changeInterval */ .qq)(units.map(({ change }) => change), z, scale);
    const imagined = (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(units, (unit) => unit.cases ** 2) / cases;
    const size = scale * cases + 2 * imagined;
    const centre = (scale * (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(units, ({ change }) => change)) / size;
    const squares = scale * (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(units, (unit) => (unit.change - unit.cases * centre) ** 2);
    const reach = (z * Math.sqrt(squares + 2 * imagined ** 2 * (1 + centre ** 2))) / size;
    return [Math.max(-1, centre - reach), Math.min(1, centre + reach)];
}


/***/ }),

/***/ 59049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ recordAudit),
/* harmony export */   y: () => (/* binding */ readAudit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);
/* harmony import */ var _io_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67336);
/* harmony import */ var _io_write_atomically_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39839);
/* harmony import */ var _schema_results_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86485);






// What `check` last found in a checkout, for the reports of later runs. Losing it only makes them say that it has not run.
const recordFile = ({ root, file }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.agent-evals', 'audits', `${(0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)((0,_io_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathFrom */ .I)(root, file))}.json`);
function recordAudit(suite, sha256, audit) {
    (0,_io_write_atomically_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAtomically */ .v)(recordFile(suite), [JSON.stringify({ schemaVersion: 1, sha256, ...audit }), '\n']);
}
function readAudit(suite, sha256) {
    const stored = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(recordFile(suite)) ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .tryJson */ .MR)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(recordFile(suite), 'utf8')) : undefined;
    return ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(stored, 'sha256') === sha256 && _schema_results_js__WEBPACK_IMPORTED_MODULE_5__/* .auditSchema */ .d5.safeParse(stored).data) || { status: 'not run' };
}


/***/ }),

/***/ 68443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ splitVersion),
/* harmony export */   WI: () => (/* binding */ readManifest),
/* harmony export */   YE: () => (/* binding */ manifestFile),
/* harmony export */   cY: () => (/* binding */ frozenVersions),
/* harmony export */   g$: () => (/* binding */ describeDataset),
/* harmony export */   oN: () => (/* binding */ byVersion),
/* harmony export */   sP: () => (/* binding */ hashManifest),
/* harmony export */   u1: () => (/* binding */ buildManifest)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(88343);
/* harmony import */ var _baseline_format_1_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38818);
/* harmony import */ var _baseline_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79733);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73172);
/* harmony import */ var _io_read_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1317);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25528);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85827);
/* harmony import */ var _audit_record_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59049);
/* harmony import */ var _revealed_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(55826);











/** Three hashes, one for each size of version bump that a change to it calls for. */
const facets = {
    success: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP().describe('What counts as right.'),
    coverage: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP().describe('What is asked.'),
    notes: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP().describe('All else.'),
};
const MANIFEST_FORMAT = 2;
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_10__/* .literal */ .euz([1, MANIFEST_FORMAT]),
    version: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP().nullable(),
    sha256: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP(),
    settings: zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc(facets),
    cases: zod__WEBPACK_IMPORTED_MODULE_10__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP(), category: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP(), bank: _schema_case_js__WEBPACK_IMPORTED_MODULE_7__/* .bank */ .rE, excluded: zod__WEBPACK_IMPORTED_MODULE_10__/* .boolean */ .zMY(), ...facets })),
});
const hashManifest = ({ settings, cases }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)([
    (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .canonical */ .$N)(settings),
    ...cases.map((entry) => JSON.stringify([
        entry.id,
        entry.category,
        entry.bank,
        entry.excluded,
        entry.success,
        entry.coverage,
        entry.notes,
    ])),
].join('\n'));
function successHash({ expected, graders, metadata }) {
    const described = graders.map((grader) => (0,_baseline_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .describeGrader */ .JB)(grader)).sort();
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .shortHash */ .BC)([(0,_baseline_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNeutral */ .lc)(expected), described, ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .asList */ .DD)((0,_baseline_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .gradedMetadata */ .Bg)(metadata, graders))]);
}
function format1SuccessHasher() {
    const describe = (0,_baseline_format_1_js__WEBPACK_IMPORTED_MODULE_2__/* .format1GraderDescriber */ .rI)();
    const filled = ({ type, metadataPaths, options }) => metadataPaths.length && type !== 'custom' && type !== 'shell'
        ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .canonical */ .$N)(Object.values(options).map(_baseline_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNeutral */ .lc))
        : '';
    return ({ expected, graders }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .shortHash */ .BC)([(0,_baseline_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNeutral */ .lc)(expected), graders.map((grader) => describe(grader) + filled(grader)).sort()]);
}
const noteKeys = [
    'metadata',
    'tags',
    'quick',
    'critical',
    'trials',
    'timeout',
    'pair',
    'group',
    'provenance',
    'reference',
    'excluded',
];
/** The dataset's identity. Row order, key order, file format and line endings are no part of it. To compare it with a stored manifest, ask for that one's format. */
function buildManifest(suite, schemaVersion = MANIFEST_FORMAT) {
    const { version = null, cutoff, guideline, transform, sampling } = suite.settings.dataset;
    const weights = Object.entries(suite.settings.categories)
        .filter(([, { weight }]) => weight !== undefined)
        .map(([name, { weight }]) => [name, weight]);
    const settings = {
        success: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .shortHash */ .BC)({ guideline }),
        coverage: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .shortHash */ .BC)({ transform, sampling, weights: Object.fromEntries(weights) }),
        notes: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .shortHash */ .BC)({ cutoff }),
    };
    const hashSuccess = schemaVersion === 1 ? format1SuccessHasher() : successHash;
    const cases = suite.cases
        .map((item) => {
        const { id, category, excluded } = item;
        return {
            id,
            category,
            bank: item.bank,
            excluded: excluded !== undefined,
            success: hashSuccess(item),
            coverage: item.given,
            notes: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .shortHash */ .BC)(noteKeys.map((key) => (key === 'tags' ? item.tags.toSorted() : item[key]))),
        };
    })
        .sort((a, b) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .byText */ .z4)(a.id, b.id));
    return { schemaVersion, version, sha256: hashManifest({ settings, cases }), settings, cases };
}
const manifestFile = ({ folder }, version) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'manifests', `${version}.json`);
const readManifest = (file) => (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_6__/* .validateStored */ .ER)(manifestSchema, (0,_io_read_json_js__WEBPACK_IMPORTED_MODULE_5__/* .readJson */ .V)(file), 'manifest', MANIFEST_FORMAT);
const splitVersion = (version) => version.split('.').map(Number);
function byVersion(a, b) {
    const other = splitVersion(b);
    return (splitVersion(a)
        .map((part, index) => part - (other[index] ?? 0))
        .find(Boolean) ?? 0);
}
/** The versions that are frozen, oldest first. */
function frozenVersions(suite) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(manifestFile(suite, '0'));
    return ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder) : [])
        .flatMap((name) => /^(\d+\.\d+\.\d+)\.json$/.exec(name)?.[1] ?? [])
        .sort(byVersion);
}
function describeDataset(suite, revealHoldout = false) {
    const { version, sha256: digest } = buildManifest(suite);
    const stored = version && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(manifestFile(suite, version)) ? readManifest(manifestFile(suite, version)) : undefined;
    const inStoredFormat = stored?.schemaVersion === 1 ? buildManifest(suite, 1).sha256 : digest;
    const banks = {};
    for (const item of suite.cases)
        banks[item.bank] = (banks[item.bank] ?? 0) + 1;
    return {
        version,
        sha256: digest,
        frozen: stored ? (stored.sha256 === inStoredFormat ? 'matches' : 'drifted') : 'no',
        banks,
        cutoff: suite.settings.dataset.cutoff,
        sampling: suite.settings.dataset.sampling,
        audit: (0,_audit_record_js__WEBPACK_IMPORTED_MODULE_8__/* .readAudit */ .y)(suite, digest),
        reviewed: suite.cases.filter(({ provenance }) => provenance?.reviewed).length,
        revealed: (0,_revealed_js__WEBPACK_IMPORTED_MODULE_9__/* .findRevealed */ .kW)(suite, suite.cases).length || undefined,
        excluded: suite.cases.flatMap((item) => item.excluded ? [{ id: item.id, reason: revealHoldout ? item.excluded : (0,_schema_case_js__WEBPACK_IMPORTED_MODULE_7__/* .whyExcluded */ .no)(item) }] : []),
    };
}


/***/ }),

/***/ 55826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GI: () => (/* binding */ describeRevealed),
/* harmony export */   jA: () => (/* binding */ revealedFile),
/* harmony export */   kW: () => (/* binding */ findRevealed),
/* harmony export */   mY: () => (/* binding */ recordRevealed)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(64377);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _io_read_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1317);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67497);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25528);
/* harmony import */ var _io_write_atomically_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39839);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85827);










// A holdout case whose trials someone has read is no longer unseen. The record stands beside the manifests, to be committed.
const revealedSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_9__/* .literal */ .euz(1),
    cases: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), given: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), date: zod__WEBPACK_IMPORTED_MODULE_10__/* .date */ .p6() })),
});
const revealedFile = ({ folder }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'manifests', 'revealed.json');
const readEntries = (suite) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(revealedFile(suite))
    ? (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_6__/* .validateStored */ .ER)(revealedSchema, (0,_io_read_json_js__WEBPACK_IMPORTED_MODULE_4__/* .readJson */ .V)(revealedFile(suite)), 'record of revealed cases').cases
    : [];
/** Neither a new id nor an edit makes a case unseen again. */
function findRevealed(suite, cases) {
    const holdouts = cases.filter(({ bank }) => bank === 'holdout');
    const entries = holdouts.length ? readEntries(suite) : [];
    const dates = new Map(entries.flatMap(({ id, given, date }) => [[`id ${id}`, date], [given, date]]));
    return holdouts.flatMap((item) => {
        const date = dates.get(`id ${item.id}`) ?? ((0,_schema_case_js__WEBPACK_IMPORTED_MODULE_8__/* .askedBy */ .Ai)(item) === undefined ? undefined : dates.get(item.given));
        return date ? { id: item.id, date } : [];
    });
}
/** Called before any of the trials runs. */
function recordRevealed(suite, cases) {
    const known = new Set(findRevealed(suite, cases).map(({ id }) => id));
    const date = new Date().toISOString().slice(0, 10);
    const added = cases
        .filter(({ id, bank }) => bank === 'holdout' && !known.has(id))
        .map(({ id, given }) => ({ id, given, date }));
    const record = { schemaVersion: 1, cases: [...readEntries(suite), ...added] };
    if (added.length)
        (0,_io_write_atomically_js__WEBPACK_IMPORTED_MODULE_7__/* .writeAtomically */ .v)(revealedFile(suite), (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .caseLines */ .mA)(record));
}
function describeRevealed(suite, cases) {
    const revealed = findRevealed(suite, cases);
    const [since] = revealed.map(({ date }) => date).sort();
    if (!since)
        return [];
    return [
        `The holdout is no longer unseen: \`--reveal-holdout\` has shown ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(revealed.length, 'case')} since ${since} (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(revealed.map(({ id }) => id))}). Move them to another bank and hold out new ones. Until then, keep ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .shownPath */ .pS)(revealedFile(suite))} committed.`,
    ];
}


/***/ }),

/***/ 43984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ decodeBody),
/* harmony export */   m: () => (/* binding */ decompress)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52034);



const options = { maxOutputLength: _io_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .limits */ .F.gatewayBodyBytes };
/** A client may hang up after a stream's last event and before the end of its compression. */
const partial = { ...options, finishFlush: (node_zlib__WEBPACK_IMPORTED_MODULE_0___default().constants).Z_SYNC_FLUSH };
/** Node has this one from version 22.15. */
const { zstdDecompressSync } = (node_zlib__WEBPACK_IMPORTED_MODULE_0___default());
const decoders = {
    identity: (bytes) => bytes,
    gzip: (bytes) => node_zlib__WEBPACK_IMPORTED_MODULE_0___default().unzipSync(bytes, partial),
    deflate: (bytes) => node_zlib__WEBPACK_IMPORTED_MODULE_0___default().unzipSync(bytes, partial),
    br: (bytes) => node_zlib__WEBPACK_IMPORTED_MODULE_0___default().brotliDecompressSync(bytes, { ...options, finishFlush: (node_zlib__WEBPACK_IMPORTED_MODULE_0___default().constants).BROTLI_OPERATION_FLUSH }),
    zstd: (bytes) => zstdDecompressSync?.(bytes, options),
};
/** The bytes of a body, or nothing where it cannot be decompressed within the limit. */
function decompress(bytes, encoding = 'identity') {
    try {
        return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(decoders, String(encoding).toLowerCase())?.(bytes);
    }
    catch {
        return undefined;
    }
}
const decodeBody = (bytes, encoding) => decompress(bytes, encoding)?.toString();


/***/ }),

/***/ 42026:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CJ: () => (/* binding */ hasKey),
/* harmony export */   FF: () => (/* binding */ isKeyParameter),
/* harmony export */   JI: () => (/* binding */ isSigned),
/* harmony export */   pN: () => (/* binding */ requestSecrets),
/* harmony export */   uo: () => (/* binding */ isCredential)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52034);


const scheme = /^(Bearer|Basic)( +|$)/i;
const unset = /^(undefined|null|none|nil)?$/i;
const isCredential = (name, value) => /(^|[-_])(auth|authorization|cookie|key|token|secret|password|signature)$|apikey/i.test(name) ||
    (typeof value === 'string' && scheme.test(value));
/** A parameter such as `page_token`, or a `key` that is looked up, says what is asked for, and is no credential. */
const isKeyParameter = (name, value) => typeof value === 'string' &&
    (/^((x-)?api[-_]?(key|token|secret)|(access|auth|refresh|subscription)[-_]?(key|token)|client[-_]?(secret|assertion)|password|appid|x-amz-(signature|credential|security-token))$/i.test(name) ||
        (/^(key|token|secret)$/i.test(name) && (unset.test(value) || /^(?=.*\d)[\w-]{20,}$|^no-key-needed/.test(value))));
function listCredentials({ headers, path, kind, body }) {
    const isService = kind === 'service';
    const parameters = [...new URLSearchParams(path.split('?')[1]), ...Object.entries((isService && body?.json) || {})];
    return [
        ...Object.entries(headers).flatMap(([name, values]) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(values)
            .map((value) => [name, value])
            .filter(([, value]) => isCredential(name, value))),
        ...parameters.filter(([name, value]) => (isService ? isKeyParameter : isCredential)(name, value)),
    ].map(([name, value]) => [name, String(value).replace(scheme, '')]);
}
/** They may come from a file, where the run's own redaction does not know of them. */
const requestSecrets = (request) => listCredentials(request)
    .map(([, value]) => value)
    .filter((value) => value.length >= _io_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.shortestSecret && !unset.test(value));
/** Whether a request has a key for its provider, and not what a language makes of a variable that is not set. */
const hasKey = (request) => listCredentials(request).some(([name, value]) => /^(authorization|(.*-)?api[-_]?key|key)$/i.test(name) && !unset.test(value));
/** Whether a change to its body or path would make it invalid. */
const isSigned = ({ headers }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(headers.authorization ?? '').startsWith('AWS4-') ||
    ['content-md5', 'content-digest', 'digest', 'signature'].some((name) => name in headers);


/***/ }),

/***/ 44465:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QG: () => (/* binding */ requestMessages),
/* harmony export */   bM: () => (/* binding */ readModelRequest),
/* harmony export */   cf: () => (/* binding */ requestedModel),
/* harmony export */   hT: () => (/* binding */ offeredTools),
/* harmony export */   j9: () => (/* binding */ isFollowUp),
/* harmony export */   qO: () => (/* binding */ listTools)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _binary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67999);
/* harmony import */ var _compressed_body_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43984);
/* harmony import */ var _messages_read_message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50487);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36488);





/** Whether it fetches or cancels a response that an earlier request began. It counts as a generation, and has no body to be cached by. */
const isFollowUp = ({ method, path }) => /^(GET [^?]*\/(responses|interactions)\/[^/?]+|POST [^?]*\/(responses|interactions)\/[^/?]+\/cancel)(\?|$)/.test(`${method} ${path}`);
function readModelRequest(head, bytes) {
    if (isFollowUp(head))
        return { ...head, kind: 'generation' };
    const [path = ''] = head.path.split('?');
    const known = head.method === 'POST' ? (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .findKind */ .oH)(path) : 'other';
    const text = bytes && known !== 'other' ? (0,_compressed_body_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeBody */ .V)(bytes, head.headers['content-encoding']) : undefined;
    const json = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryJson */ .MR)(text ?? '');
    // OpenAI's conversations only store items. Mistral's have the same path and run a model, on `inputs`.
    const stores = known === 'unknown' &&
        /\/conversations(\/[^/]+(\/items)?)?$/.test(path) &&
        (bytes?.length === 0 ||
            ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(json) && Object.keys(json).every((key) => key === 'items' || key === 'metadata')));
    if (stores)
        return { ...head, kind: 'other' };
    return {
        ...head,
        kind: known,
        body: text && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(json) && !(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tooDeep */ .DI)(json) ? { text, json: (0,_binary_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutBinary */ .i)(json) } : undefined,
    };
}
const requestedModel = ({ body, path }) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .findBedrockModel */ .Zo)(path) ?? (typeof body?.json.model === 'string' ? body.json.model : (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .findModelInPath */ .VJ)(path));
/** Gemini takes the user's content with no role. */
function asMessage(item) {
    if ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(item) && 'parts' in item)
        return { role: 'user', ...item };
    const isContent = typeof item === 'string' || /^(text|image|audio|video|document)$/.test((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(item, 'type')));
    return isContent && !(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(item, 'role') ? { role: 'user', content: item } : item;
}
/** The conversation in a request, in any of the formats. */
const requestMessages = ({ messages, input, contents }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(messages ?? input ?? contents).map((item) => (0,_messages_read_message_js__WEBPACK_IMPORTED_MODULE_3__/* .readMessage */ .H)(asMessage(item)));
/** Bedrock has them under `toolConfig`, and passes on those of the model's own API. A cache point is no tool. */
const listTools = ({ tools, toolConfig, additionalModelRequestFields: own }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)([tools, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(toolConfig, 'tools'), (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(own, 'tools')].flat()).filter((tool) => !tool.cachePoint);
/** Each tool that a request offers, with its definition. A tool of the provider's own has only a type or a key. */
const offeredTools = (json) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)([listTools(json), json.functions].flat()).flatMap(function read(tool) {
    const inner = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(tool.functionDeclarations ?? tool.function_declarations ?? tool.tools);
    if (inner.length)
        return inner.flatMap(read);
    const wrapped = tool.function ?? tool.custom ?? tool.toolSpec ?? tool.systemTool;
    const name = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(wrapped, 'name') ?? tool.name ?? tool.type ?? Object.keys(tool)[0];
    return [[(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(name), tool]];
});


/***/ }),

/***/ 74875:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ systemFields),
/* harmony export */   y: () => (/* binding */ isSeenField)
/* harmony export */ });
// What the top-level fields of a model request are for, in any protocol.
const systemFields = ['system', 'instructions', 'systemInstruction', 'system_instruction'];
/** No model sees these. */
const unseenFields = new Set([
    'user',
    'metadata',
    'client_metadata',
    'requestMetadata',
    'prompt_cache_key',
    'prompt_cache_retention',
    'safety_identifier',
]);
const isSeenField = (name) => !unseenFields.has(name);


/***/ }),

/***/ 12498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c4: () => (/* binding */ asControl),
/* harmony export */   gi: () => (/* binding */ withControl)
/* harmony export */ });
/* unused harmony export CONTROL_TRIALS */
/* harmony import */ var _baseline_match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65606);
/* harmony import */ var _baseline_scores_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35948);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67497);
/* harmony import */ var _stats_statistics_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(96772);
/* harmony import */ var _case_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45334);
/* harmony import */ var _grader_subsets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36158);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95159);
/* harmony import */ var _next_trials_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95142);
/* harmony import */ var _score_rule_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45724);
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65356);
/* harmony import */ var _tool_errors_rule_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58916);
/* harmony import */ var _usage_rule_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(51503);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(65863);














// The control is a run of the same suite on a change's base. What was already broken there is not the change's fault.
const CONTROL_TRIALS = 8;
/** Errors are made up for, but not without end. */
const MAX_CONTROL_TRIALS = 12;
const isFailure = ({ level }) => level === 'fail';
const isAbout = ({ scope, name }) => (finding) => finding.rule === 'rate' && finding.scope === scope && finding.subject === name;
const isAboutScore = ({ name }) => ({ rule, subject }) => rule === 'score' && subject === name;
/** Every suspect that was not cleared, and every case of a group whose rate or score fell. */
function findSuspectCases({ findings, histories, changes }, input) {
    const failures = findings.filter(isFailure);
    if (!failures.length)
        return [];
    const fallen = (0,_groups_js__WEBPACK_IMPORTED_MODULE_6__/* .buildGroups */ .zm)(histories, input).filter((group) => failures.some(isAbout(group)));
    const suspects = histories.filter((history) => ['broke', 'suspect'].includes(changes.get(history) ?? ''));
    const lower = (0,_score_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .gatedScores */ .Nk)(histories, input.thresholds).filter((criterion) => failures.some(isAboutScore(criterion)));
    const series = [...fallen.flatMap(({ compared }) => compared), ...lower.flatMap(_scores_js__WEBPACK_IMPORTED_MODULE_9__/* .pairedScores */ .LQ)];
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)([...suspects, ...series.map(({ history }) => history)]);
}
/** Gates as usual. If the run is red, it then gathers the trials that can replace the baseline's. */
const asControl = (gate) => (input) => {
    const decision = gate(input);
    if ('more' in decision)
        return decision;
    const suspects = findSuspectCases(decision, input);
    const lacking = ({ whole }) => Math.max(0, CONTROL_TRIALS - (0,_case_history_js__WEBPACK_IMPORTED_MODULE_4__/* .graded */ .wp)(whole, Infinity).length);
    const more = suspects.flatMap((history) => Array.from({ length: MAX_CONTROL_TRIALS }, (_, index) => ({ id: history.item.id, trial: index + 1 }))
        .filter(({ trial }) => !history.trials[trial - 1])
        .slice(0, lacking(history)));
    if (more.length && input.sampling === 'open')
        return { more: (0,_next_trials_js__WEBPACK_IMPORTED_MODULE_7__/* .breadthFirst */ .FO)(more) };
    return { ...decision, extended: suspects.filter((history) => !lacking(history)).map(({ item }) => item.id) };
};
/** A critical case keeps its own entry, and floors go on looking at `recordedRate`, because neither is ever excused. */
function replaceEntries(baseline, { entries, means }, { cases, thresholds }) {
    const critical = new Set([...thresholds.critical, ...cases.filter((item) => item.critical).map(({ id }) => id)]);
    return {
        ...baseline,
        cases: baseline.cases.map((entry) => {
            const source = (critical.has(entry.id) ? undefined : entries.get(entry.id)) ?? entry;
            const { passed, trials, failed, ungraded, graders, optional, toolErrors } = source;
            const recordedRate = entries.has(entry.id) ? entry.passed / entry.trials : undefined;
            return {
                ...entry,
                passed,
                trials,
                failed,
                ungraded,
                graders,
                optional,
                toolErrors,
                scores: (0,_baseline_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .collectScores */ .s0)(graders, (key) => (0,_baseline_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .findScores */ .Pl)(source, key) ?? (0,_baseline_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .findScores */ .Pl)(entry, key)),
                recordedRate,
                ...means.get(entry.id),
            };
        }),
    };
}
/** A red run confirms only its first suspects, so a case also counts as broken if the control never passed it. */
function neverPassed(history, entry) {
    const { item, graders, guarded } = history;
    const part = guarded?.onlyGraders && (0,_baseline_match_js__WEBPACK_IMPORTED_MODULE_0__/* .tallyBaseline */ .SZ)((0,_baseline_match_js__WEBPACK_IMPORTED_MODULE_0__/* .matchEntry */ .Mo)(entry, item.hash, graders), guarded.onlyGraders);
    if (guarded && (0,_grader_subsets_js__WEBPACK_IMPORTED_MODULE_5__/* .wasReliable */ .SQ)(guarded) && !(part ? part.baselinePasses : entry.passed))
        return true;
    return (0,_tool_errors_rule_js__WEBPACK_IMPORTED_MODULE_10__/* .soundTools */ .lF)(history).some(({ tool }) => {
        const record = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(entry.toolErrors, tool);
        return record !== undefined && record.erred?.length === record.called;
    });
}
function findBroken({ failures, entries }, histories) {
    const confirmed = new Set(failures.filter(({ rule }) => rule === 'case').map(({ subject }) => subject));
    const broken = histories.filter((history) => {
        const entry = entries.get(history.item.id);
        return entry && (confirmed.has(history.item.id) || neverPassed(history, entry));
    });
    const outcomes = (history) => history.guarded ? [history.guarded, ...(0,_tool_errors_rule_js__WEBPACK_IMPORTED_MODULE_10__/* .soundTools */ .lF)(history)].flatMap(_case_history_js__WEBPACK_IMPORTED_MODULE_4__/* .plannedOutcomes */ .OC) : [];
    return {
        failing: broken.filter((history) => outcomes(history).includes(false)),
        passing: broken.filter((history) => outcomes(history).length && !outcomes(history).includes(false)),
    };
}
/** A control from an hour in which a service was down would excuse whatever a change breaks afterwards. */
const isOutdated = ({ passing, failing }) => passing.length >= 2 && passing.length > failing.length;
function whyNotUsed({ source }, { passing, failing }) {
    const why = `The control was not used, because ${passing.length} of the ${passing.length + failing.length} cases that were broken on ${source} now pass, as they would after an outage there.`;
    const fix = ` The others (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(failing.map(({ item }) => item.id))}) are therefore compared with the baseline. If it was an outage, run the base branch again to see whether they still fail there. If this change is a partial fix, fix them too, or list them under \`quarantine\` in thresholds.yml until they are fixed.`;
    return { rule: 'baseline', level: 'warn', subject: 'control', message: failing.length ? why + fix : why };
}
/** What broke in the control and still fails, measured against the recorded baseline. */
function findInherited(control, cases, histories, input) {
    const inherited = (about, what) => ({
        rule: 'inherited',
        level: 'warn',
        ...about,
        unproven: true,
        message: `${what} on ${control.source}, before this change. Fix that branch, or record the baseline again.`,
    });
    const rateNow = (series) => (0,_case_history_js__WEBPACK_IMPORTED_MODULE_4__/* .passShare */ .v_)((0,_case_history_js__WEBPACK_IMPORTED_MODULE_4__/* .plannedOutcomes */ .OC)(series));
    const groups = (0,_groups_js__WEBPACK_IMPORTED_MODULE_6__/* .buildGroups */ .zm)(histories, input).filter((group) => {
        const ran = (0,_groups_js__WEBPACK_IMPORTED_MODULE_6__/* .ratedSeries */ ._m)(group).filter((series) => (0,_case_history_js__WEBPACK_IMPORTED_MODULE_4__/* .plannedOutcomes */ .OC)(series).length);
        return (control.failures.some(isAbout(group)) &&
            ran.length > 0 &&
            (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_13__/* .over */ .Zh)((0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_13__/* .mean */ .i2)(ran, _baseline_match_js__WEBPACK_IMPORTED_MODULE_0__/* .baselineRate */ .ol) - (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_13__/* .mean */ .i2)(ran, rateNow), group.tolerance / 2));
    });
    const scores = (0,_score_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .gatedScores */ .Nk)(histories, input.thresholds).filter((criterion) => control.failures.some(isAboutScore(criterion)) &&
        (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_13__/* .over */ .Zh)((0,_scores_js__WEBPACK_IMPORTED_MODULE_9__/* .scoreLoss */ .W9)(criterion, (0,_scores_js__WEBPACK_IMPORTED_MODULE_9__/* .pairedScores */ .LQ)(criterion)), criterion.tolerance / 2));
    const rises = (0,_usage_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .usageRule */ .Q)(histories, input).findings.filter(({ rule }) => control.failures.some((finding) => finding.rule === rule));
    return [
        ...cases.map((history) => inherited((0,_wording_js__WEBPACK_IMPORTED_MODULE_12__/* .aboutCase */ .el)(history), `${history.item.id} was already broken`)),
        ...groups.map((group) => inherited((0,_groups_js__WEBPACK_IMPORTED_MODULE_6__/* .about */ .Cv)(group), `${(0,_groups_js__WEBPACK_IMPORTED_MODULE_6__/* .capitalisedTitle */ .SQ)(group)} had already fallen`)),
        ...scores.map(({ name }) => inherited({ scope: 'criterion', subject: name }, `The score of \`${name}\` was already worse`)),
        ...rises.map(({ rule, scope, subject }) => inherited({ scope, subject }, `The ${rule} of a trial had already risen`)),
    ];
}
/** The ordinary gate, run once, against a baseline in which the control's trials replace the recorded ones. */
const withControl = (gate, control) => (input) => {
    const histories = (0,_case_history_js__WEBPACK_IMPORTED_MODULE_4__/* .buildHistories */ .R8)(input);
    const broken = findBroken(control, histories);
    const outdated = isOutdated(broken);
    const { baseline } = input;
    const decision = gate(outdated || !baseline ? input : { ...input, baseline: replaceEntries(baseline, control, input) });
    if ('more' in decision)
        return decision;
    const added = outdated ? [whyNotUsed(control, broken)] : findInherited(control, broken.failing, histories, input);
    return { ...decision, findings: [...decision.findings, ...added] };
};


/***/ }),

/***/ 50877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Gj: () => (/* binding */ gate),
  hT: () => (/* binding */ plannedOnly),
  nQ: () => (/* binding */ ungated)
});

// EXTERNAL MODULE: ./src/schema/trial.ts
var schema_trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/gate/case-history.ts
var case_history = __webpack_require__(45334);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/stats/statistics.ts
var statistics = __webpack_require__(96772);
;// CONCATENATED MODULE: ./src/gate/discards-rule.ts




// An agent that got worse can drive the simulated user off the brief. Those conversations are discarded, and its failures with them.
const ALPHA = 0.025;
const SMALLEST_RISE = 0.05;
/** Fisher's exact test of the share that was discarded. Gives the figures in words if it rose. */
function findRise(histories, onlyPlanned, alpha) {
    const now = (0,schema_trial/* countConversations */.o7)((0,case_history/* allTrialsRun */._5)(histories, onlyPlanned));
    const before = (key) => (0,statistics/* sum */.cz)(histories, ({ entry }) => entry?.conversations?.[key] ?? 0);
    const reviewed = before('reviewed');
    const discarded = before('discarded');
    const rose = (0,statistics/* over */.Zh)(now.discarded / now.reviewed, discarded / reviewed + SMALLEST_RISE) &&
        (0,statistics/* fisher */.Kc)(reviewed - discarded, reviewed, now.discarded, now.reviewed) < alpha;
    return rose
        ? `${(0,io_text/* number */.ai)(now.discarded)} of ${(0,io_text/* count */.U9)(now.reviewed, 'conversation')}, against ${(0,io_text/* number */.ai)(discarded)} of ${(0,io_text/* number */.ai)(reviewed)} in the baseline`
        : undefined;
}
function discardFindings(histories) {
    const recorded = histories.filter(({ counted, entry }) => counted && entry?.conversations);
    const ids = (some) => (0,io_text/* listed */.KE)(some.map(({ item }) => item.id));
    const tally = (history) => (0,schema_trial/* countConversations */.o7)((0,case_history/* trialsRun */.Pb)(history));
    const unreviewed = recorded.filter((history) => (0,case_history/* trialsRun */.Pb)(history).some(({ endedBy, status, simulator }) => endedBy && status !== 'error' && simulator?.reviewed === 0));
    // Extra trials go to the cases that look worse, so they count only in a test of their own case.
    const overall = findRise(recorded, true, ALPHA);
    const risen = recorded.filter((history) => overall ? tally(history).discarded : findRise([history], false, ALPHA / recorded.length));
    const findings = [];
    if (risen.length) {
        const message = `The simulated user left its brief in ${overall ?? findRise(risen, false, 1) ?? 'more conversations than in the baseline'} (${ids(risen)}). The agent may be leading it astray, and discarded conversations do not count against the agent. Read the cases with \`npx agent-evals show\`.`;
        findings.push({ rule: 'simulator', level: 'warn', subject: 'simulated user', message, unproven: true });
    }
    if (unreviewed.length) {
        const message = `The baseline's conversations were reviewed, and this run's were not (${ids(unreviewed)}). Set \`simulatedUser.review\` to true, or record the baseline again.`;
        findings.push({ rule: 'weakened', level: 'warn', subject: 'simulated user', message });
    }
    return findings;
}

;// CONCATENATED MODULE: ./src/gate/edits-rule.ts


// What the gate says of cases that were edited, and of those that can no longer be matched with the baseline.
const UNMATCHED_TRIALS = 3;
const editedAdvice = 'Fix the agent or the case, or run `npx agent-evals baseline --only-changed` to accept the change.';
/** A failure that involves edited cases says so, as the edit may be its cause. */
function noteEdits(findings, histories) {
    const edited = histories.filter((history) => history.edited);
    if (!edited.length)
        return findings;
    const failing = edited.filter(({ whole }) => whole.outcomes.includes(false));
    const ids = new Set(edited.map(({ item }) => item.id));
    return findings.map((finding) => {
        const { rule, scope, subject, level, message } = finding;
        if (scope === 'case' && ids.has(subject) && rule !== 'safety' && level === 'fail')
            return { ...finding, message: `${message} It was edited since the baseline. ${editedAdvice}` };
        const within = failing.filter(({ item, gated }) => scope === 'holdout' ? item.bank === 'holdout' : gated && (scope !== 'category' || item.category === subject));
        if (rule !== 'rate' || level !== 'fail' || !within.length)
            return finding;
        return {
            ...finding,
            message: `${message} Of the cases that failed, ${(0,io_text/* number */.ai)(within.length)} had been edited since the baseline. ${editedAdvice}`,
        };
    });
}
/**
 * A case whose id and input both changed looks like one case removed and another added. So while cases that used to pass
 * have vanished, new cases that keep failing may be those very cases, broken.
 */
function unmatchedRule(histories, { baseline, sampling }) {
    const removed = baseline?.removed ?? [];
    const passing = removed.filter(case_history/* passedMost */.G3);
    const neverPassed = ({ entry, counted, whole }) => !entry && counted && whole.outcomes.includes(false) && !whole.outcomes.includes(true);
    const failing = passing.length ? histories.filter(neverPassed) : [];
    // As many as used to fail may go on failing.
    if (failing.length <= removed.length - passing.length)
        return { more: [], findings: [] };
    const more = failing.flatMap(({ item, trials }) => Array.from({ length: UNMATCHED_TRIALS }, (_, index) => trials[index] ? [] : { id: item.id, trial: index + 1 }).flat());
    if (sampling === 'open' && more.length)
        return { more, findings: [] };
    const message = `The baseline passed ${(0,io_text/* count */.U9)(passing.length, 'case')} that the suite no longer has (${(0,io_text/* listed */.KE)(passing.map(({ id }) => id))}), and ${(0,io_text/* count */.U9)(failing.length, 'new case')} failed every trial (${(0,io_text/* listed */.KE)(failing.map(({ item }) => item.id))}). They may be the same cases. Give the cases ids that stay when their input changes, or run \`npx agent-evals baseline --only-changed\` to accept the change.`;
    return { more: [], findings: [{ rule: 'baseline', level: 'error', subject: 'suite', message }] };
}

// EXTERNAL MODULE: ./src/schema/thresholds.ts
var schema_thresholds = __webpack_require__(28911);
;// CONCATENATED MODULE: ./src/gate/errors-rule.ts





const firstProblem = (histories) => {
    for (const history of histories) {
        const trials = (0,case_history/* trialsRun */.Pb)(history);
        const trial = trials.find((each) => !(0,schema_trial/* completed */.so)(each));
        if (trial)
            return ` The first, in ${history.item.id}: ${(0,schema_trial/* crashed */.zB)(trial) ? (trial.grades[0]?.reason ?? 'the agent crashed') : (0,schema_trial/* whyNot */.OB)(trial)}`;
        const open = trials.flatMap(({ grades }) => grades).find(({ pass }) => pass === null);
        if (open)
            return ` The first, in ${history.item.id}: \`${open.name}\`: ${open.reason ?? 'no verdict'}`;
    }
    return '';
};
const nothingCompleted = (trials, histories) => ({
    rule: 'errors',
    level: 'error',
    subject: 'suite',
    message: `No trial completed: ${trials.length === 1 ? 'the only one' : `all ${(0,io_text/* number */.ai)(trials.length)}`} crashed or ended in an error.${firstProblem(histories)}`,
});
/** A crash is evidence only against a baseline. */
const hasVerdict = (history) => (0,case_history/* trialsRun */.Pb)(history).some((trial) => (history.compared ? trial.status !== 'error' : (0,schema_trial/* completed */.so)(trial)));
function safetyUnchecked(history) {
    const trials = (0,case_history/* trialsRun */.Pb)(history);
    const judged = (name) => trials.some(({ grades }) => grades.some((grade) => grade.name === name && grade.pass !== null));
    return history.graders.some(({ name, safety }) => safety && !judged(name));
}
function errorFindings(histories, groups, { errorRate }, sample) {
    const ran = histories.filter(({ trials }) => trials.length);
    const counted = histories.filter((history) => history.counted).length;
    const criteria = groups.filter(({ scope, gated }) => scope === 'criterion' && gated);
    const lacksCriterion = new Set(criteria.flatMap(({ members }) => members.filter((series) => !(0,case_history/* plannedOutcomes */.OC)(series).length).map(({ history }) => history)));
    const ungraded = ran.filter((history) => history.counted &&
        (!hasVerdict(history) ||
            lacksCriterion.has(history) ||
            (history.guarded && !sample.outcomes(history.guarded).length)));
    const vital = [...new Set([...ungraded.filter(({ item }) => item.critical), ...ran.filter(safetyUnchecked)])];
    const ids = (some) => (0,io_text/* listed */.KE)(some.map(({ item }) => item.id));
    const findings = [];
    if (vital.length) {
        const message = `${(0,io_text/* count */.U9)(vital.length, 'case')} that ${vital.length === 1 ? 'is critical or has' : 'are critical or have'} a safety check could not be checked (${ids(vital)}).${firstProblem(vital)}`;
        findings.push({ rule: 'errors', level: 'error', subject: 'suite', message });
    }
    // A team that has raised `errorRate` has said that it accepts such cases.
    const lost = (0,statistics/* over */.Zh)(errorRate, schema_thresholds/* DEFAULT_ERROR_RATE */._r)
        ? []
        : ungraded.filter((history) => history.entry && (0,case_history/* passedMost */.G3)(history.entry) && !vital.includes(history));
    const tooMany = (0,statistics/* over */.Zh)(ungraded.length / counted, errorRate);
    if (lost.length && !tooMany) {
        const message = `${(0,io_text/* count */.U9)(lost.length, 'case')} that the baseline passed could not be graded (${ids(lost)}). Fix the cause, or raise \`errorRate\` above its default to let this pass.${firstProblem(lost)}`;
        findings.push({ rule: 'errors', level: 'error', subject: 'suite', message });
    }
    else if (ungraded.some((history) => !vital.includes(history))) {
        const message = `${(0,io_text/* number */.ai)(ungraded.length)} of ${(0,io_text/* count */.U9)(counted, 'case')} could not be graded (${ids(ungraded)}); \`errorRate\` allows ${(0,io_text/* percent */.KN)(errorRate)}.${firstProblem(ungraded)}`;
        findings.push({
            rule: 'errors',
            subject: 'suite',
            message,
            ...(tooMany ? { level: 'error' } : { level: 'warn', unproven: true }),
        });
    }
    return findings;
}

// EXTERNAL MODULE: ./src/baseline/match.ts
var match = __webpack_require__(65606);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/schema/baseline.ts
var baseline = __webpack_require__(62952);
// EXTERNAL MODULE: ./src/gate/grader-subsets.ts
var grader_subsets = __webpack_require__(36158);
// EXTERNAL MODULE: ./src/gate/tool-errors-rule.ts
var tool_errors_rule = __webpack_require__(58916);
// EXTERNAL MODULE: ./src/gate/wording.ts
var wording = __webpack_require__(65863);
;// CONCATENATED MODULE: ./src/gate/broken-case-rule.ts








// Where it is decided that a case broke: it used to pass, and now fails more often than chance explains.
// The `literal` and `majority` modes use no statistics, and have their own rule in face-value-modes.ts.
const CASE_ALPHA = 0.01;
const MAX_FAILURES_NEEDED = 30;
/** A suspect whose baseline is too thin to prove anything still gets this many trials to clear itself. */
const TRIALS_WITH_THIN_BASELINE = 8;
/** How many straight failures chance cannot explain, when each of `otherFlaky` cases could have failed by chance too. */
function failuresNeeded(baselinePasses, baselineTrials, otherFlaky) {
    for (let failures = 2; failures <= MAX_FAILURES_NEEDED; failures++)
        if (!(0,statistics/* over */.Zh)((0,statistics/* fisher */.Kc)(baselinePasses, baselineTrials, failures, failures), CASE_ALPHA / (1 + otherFlaky)))
            return failures;
    return undefined;
}
function failuresToConfirm({ baselinePasses, baselineTrials }, otherFlaky, { thresholds, sampling }) {
    if (thresholds.deterministic && sampling === 'fixed')
        return 1;
    if (thresholds.deterministic && baselinePasses === baselineTrials)
        return 2;
    return baselineTrials < 3 ? undefined : failuresNeeded(baselinePasses, baselineTrials, otherFlaky);
}
const describe = (series, outcomes) => 'tool' in series
    ? (0,tool_errors_rule/* describeToolErrors */.xu)(series, outcomes)
    : `${series.history.item.id} ${(0,wording/* describeOutcomes */.vl)(outcomes, series)}`;
const unproven = ({ history }, message) => ({
    rule: 'case',
    level: 'warn',
    ...(0,wording/* aboutCase */.el)(history),
    message,
    unproven: true,
});
/** Errors kept it from being settled, or else a tool was not called in enough trials. */
function leftOpen(series) {
    const { history } = series;
    if (!('tool' in series) || history.trials.some((trial) => trial?.status === 'error'))
        return (0,wording/* unsettled */.NZ)((0,wording/* aboutCase */.el)(history), history.item.id);
    return unproven(series, `${describe(series, (0,case_history/* graded */.wp)(series, Infinity))}. Too few trials called it to confirm that.`);
}
/** Recorded replies cannot confirm a suspect. One that has failed before is only listed. */
function lacksRows(series, outcomes, needed) {
    if (series.baselinePasses < series.baselineTrials)
        return 'closed';
    const fix = needed
        ? `${needed} rows of this case would settle whether it broke`
        : `The baseline is too thin for any number of rows to settle whether it broke, so record it from ${baseline/* THIN_TRIALS */.om} rows or more`;
    return unproven(series, `${describe(series, outcomes)}. ${fix}. If the agent always answers alike, set \`deterministic: true\` in thresholds.yml.`);
}
function suspectCheck(series, otherFlaky, input, changes) {
    const { history, baselinePasses, baselineTrials } = series;
    const needed = failuresToConfirm(series, otherFlaky, input);
    const planned = (0,case_history/* plannedOutcomes */.OC)(series);
    // With more planned trials than are needed, the case is judged on all of them, whichever failed first.
    const useAllPlanned = needed !== undefined && planned.length > needed;
    if (!useAllPlanned && planned[0])
        return undefined;
    changes.set(series, 'suspect');
    const enough = needed ?? TRIALS_WITH_THIN_BASELINE;
    return {
        unsettled: leftOpen(series),
        wants: ({ suspectTrials }) => [[series, Math.min(suspectTrials, enough)]],
        analyse(_round, sample) {
            const outcomes = useAllPlanned ? planned : sample.outcomes(series).slice(0, enough);
            const failures = (0,case_history/* failuresIn */.xM)(outcomes);
            const couldBeChance = () => (0,statistics/* over */.Zh)((0,statistics/* fisher */.Kc)(baselinePasses, baselineTrials, failures, outcomes.length), CASE_ALPHA / (1 + otherFlaky));
            if (failures < outcomes.length && (!useAllPlanned || couldBeChance())) {
                // A slip on one grader or one tool does not change what the case is as a whole.
                if (series === history.compared)
                    changes.set(series, 'flaky');
                else
                    changes.delete(series);
                return 'closed';
            }
            if (input.sampling === 'fixed' && (needed === undefined || outcomes.length < needed))
                return lacksRows(series, outcomes, needed);
            if (outcomes.length < enough)
                return 'blocked';
            const summary = describe(series, outcomes);
            if (needed === undefined) {
                const message = `${summary}, which is too little to prove that it broke. Record more trials with \`npx agent-evals baseline\` on the base branch.`;
                return unproven(series, message);
            }
            changes.set(series, 'broke');
            return { rule: 'case', level: 'fail', ...(0,wording/* aboutCase */.el)(history), message: `${summary}.` };
        },
    };
}
const wasFlaky = ({ baselinePasses, baselineTrials }) => baselinePasses > 0 && baselinePasses < baselineTrials;
const couldBeLucky = ({ compared, guarded }) => [compared, guarded].some((series) => series && wasFlaky(series));
/** A check for each reliable series that failed, the most reliable first. Each notes in `changes` what it finds. */
function suspectChecks(histories, input, changes) {
    const gated = histories.filter((history) => history.gated);
    const flaky = gated.filter(couldBeLucky).length;
    const tools = (0,tool_errors_rule/* confirmsToolErrors */.LL)(input.thresholds) ? gated.flatMap(tool_errors_rule/* soundTools */.lF) : [];
    const flakyTools = tools.length && (0,statistics/* sum */.cz)(gated, tool_errors_rule/* countFlakyTools */.q4);
    const otherFlaky = (series) => flaky - Number(wasFlaky(series)) + ('tool' in series ? flakyTools : 0);
    return [...gated.flatMap(({ guarded }) => guarded ?? []), ...tools]
        .filter((series) => (0,grader_subsets/* wasReliable */.SQ)(series) && (0,case_history/* plannedOutcomes */.OC)(series).includes(false))
        .sort((a, b) => (0,match/* baselineRate */.ol)(b) - (0,match/* baselineRate */.ol)(a) ||
        b.baselineTrials - a.baselineTrials ||
        (0,json/* byText */.z4)(a.history.item.id, b.history.item.id))
        .flatMap((series) => suspectCheck(series, otherFlaky(series), input, changes) ?? []);
}
const gravity = ['flaky', 'suspect', 'broke'];
/** The gravest thing that was found of each case. */
const caseChanges = (changes) => new Map([...changes]
    .sort(([, a], [, b]) => gravity.indexOf(a) - gravity.indexOf(b))
    .map(([{ history }, change]) => [history, change]));

;// CONCATENATED MODULE: ./src/gate/critical-rule.ts


const CRITICAL = { opening: 4, maxTrials: 12, failures: 4 };
function criticalFinding(history, outcomes, broken) {
    const level = broken && !(0,case_history/* failedMost */.V7)(history) ? 'fail' : 'warn';
    return {
        rule: 'critical',
        level,
        ...(0,wording/* aboutCase */.el)(history),
        message: `${history.item.id} is critical and ${(0,wording/* describeOutcomes */.vl)(outcomes, history.compared)}.`,
    };
}
/** Analysed twice in the first round: on 4 trials, then on 12 if one to three of those failed. */
function criticalCheck(history) {
    const firstOutcomes = (sample) => sample.outcomes(history.whole).slice(0, CRITICAL.maxTrials);
    const wanted = (outcomes) => {
        if ((0,case_history/* failedMost */.V7)(history))
            return 1;
        const failures = (0,case_history/* failuresIn */.xM)(outcomes);
        const inDoubt = failures > 0 && failures < CRITICAL.failures && outcomes.length >= CRITICAL.opening;
        return inDoubt ? CRITICAL.maxTrials : CRITICAL.opening;
    };
    return {
        unsettled: (0,wording/* unsettled */.NZ)((0,wording/* aboutCase */.el)(history), `The critical case ${history.item.id}`),
        wants: (_round, sample) => [[history.whole, wanted(firstOutcomes(sample))]],
        analyse(_round, sample) {
            const outcomes = firstOutcomes(sample);
            const broken = (0,case_history/* failuresIn */.xM)(outcomes) >= CRITICAL.failures;
            if (!broken && outcomes.length < wanted(outcomes))
                return 'blocked';
            return outcomes.includes(false) ? criticalFinding(history, outcomes, broken) : 'closed';
        },
    };
}

// EXTERNAL MODULE: ./src/gate/groups.ts
var gate_groups = __webpack_require__(95159);
;// CONCATENATED MODULE: ./src/gate/group-check.ts



const severity = (analysis) => analysis === 'closed' ? 0 : typeof analysis === 'string' || analysis.level === 'warn' ? 1 : 2;
/**
 * An analysis uses the same number of trials of each case, and leaves out a case that errors kept from having them. If
 * those cases, going on as they began, would have made it worse, the errors must not be what clears the group.
 */
function groupCheck(group, members, test) {
    const present = members.filter((series) => (0,case_history/* plannedOutcomes */.OC)(series).length);
    return {
        unsettled: (0,wording/* unsettled */.NZ)((0,gate_groups/* about */.Cv)(group), (0,gate_groups/* capitalisedTitle */.SQ)(group)),
        wants: ({ groupTrials, first }) => (first ? [] : present.map((series) => [series, groupTrials])),
        analyse(round, sample) {
            const { groupTrials } = round;
            const cases = present.map((series) => {
                const outcomes = sample.outcomes(series).slice(0, groupTrials);
                const failures = Math.round(((0,case_history/* failuresIn */.xM)(outcomes) * groupTrials) / outcomes.length);
                return { failures, filled: outcomes.length === groupTrials, ...series };
            });
            const filled = cases.filter((each) => each.filled);
            const analysis = filled.length ? test(filled, round) : 'closed';
            return filled.length < cases.length && severity(test(cases, round)) > severity(analysis) ? 'blocked' : analysis;
        },
    };
}

;// CONCATENATED MODULE: ./src/gate/floor-rule.ts







// Where it is decided that a pass rate is under its floor.
const FLOOR_ALPHA = 0.01;
/** A floor is for the whole group. A part of it that the baseline already had under the floor cannot be held to it. */
function floorFinding(group, message) {
    const before = (0,statistics/* mean */.i2)(group.compared, (series) => series.history.entry?.recordedRate ?? (0,match/* baselineRate */.ol)(series));
    const excused = group.partial && (0,statistics/* over */.Zh)(group.floor ?? 0, before);
    if (!excused)
        return { rule: 'floor', level: 'fail', ...(0,gate_groups/* about */.Cv)(group), message: `${message}.` };
    return {
        rule: 'floor',
        level: 'warn',
        ...(0,gate_groups/* about */.Cv)(group),
        message: `${message}. Only part of it ran, and the baseline has those cases at ${(0,io_text/* percent */.KN)(before)} too.`,
    };
}
/** With `exact`, the rate is taken at face value. */
function floorCheck(group, floor, alpha, exact) {
    return groupCheck(group, group.members, (cases, { groupTrials: n, alphaShare, last }) => {
        const trials = cases.length * n;
        const passes = trials - (0,statistics/* sum */.cz)(cases, ({ failures }) => failures);
        const rate = passes / trials;
        if (!(0,statistics/* over */.Zh)(floor, rate))
            return 'closed';
        const summary = (0,wording/* underFloor */.Rg)(group, rate, passes, trials);
        const finding = floorFinding(group, summary);
        // The cases are the same in every run, so only the variation within each case can put a rate under its floor by chance.
        const standardError = Math.sqrt((0,statistics/* sum */.cz)(cases, ({ failures }) => failures * (n - failures)) / (n * n * (n - 1))) / cases.length;
        const proven = exact ||
            !(0,statistics/* over */.Zh)((0,statistics/* binomialCdf */.HU)(passes, trials, floor), alpha * alphaShare) ||
            (last && n >= 2 && (0,statistics/* over */.Zh)(floor, rate + 2 * standardError));
        if (proven || finding.level === 'warn')
            return finding;
        return last
            ? { ...finding, level: 'warn', message: `${summary}. It could still be chance.`, unproven: true }
            : 'open';
    });
}
function floorChecks(groups, { sampling, thresholds }) {
    const floors = groups.filter(({ floor }) => floor !== undefined);
    // The cases that a run reached before it was cut short are no fair sample for a floor.
    const fair = floors.filter(({ floor, members }) => floor !== 1 && !members.some(({ history }) => (0,case_history/* isCutShort */.zy)(history)));
    return fair.map((group) => floorCheck(group, group.floor ?? 0, FLOOR_ALPHA / floors.length, sampling === 'fixed' && thresholds.deterministic));
}
/** A floor of 1 needs no statistics: any failed trial breaks it. */
const perfectFloorFindings = (groups, sample) => groups
    .filter(({ floor }) => floor === 1)
    .flatMap((group) => {
    const failing = group.members.filter((series) => (0,case_history/* failuresIn */.xM)((0,case_history/* graded */.wp)(series, sample?.size(series.history) ?? Infinity)));
    if (!failing.length)
        return [];
    const which = group.scope === 'holdout'
        ? (0,io_text/* count */.U9)(failing.length, 'case')
        : (0,io_text/* listed */.KE)(failing.map(({ history }) => history.item.id));
    return [
        {
            rule: 'floor',
            level: 'fail',
            ...(0,gate_groups/* about */.Cv)(group),
            message: `${(0,gate_groups/* capitalisedTitle */.SQ)(group)} has a floor of 100%, and ${which} failed.`,
        },
    ];
});

// EXTERNAL MODULE: ./src/gate/next-trials.ts
var next_trials = __webpack_require__(95142);
;// CONCATENATED MODULE: ./src/stats/rate-test.ts


/** A failure tells more, the steadier the case was. */
const weight = (k, m) => (k === m ? 4 : 5 * k >= 4 * m ? 2 : 1);
/** Far below anything that is compared with. Dropping such tails keeps the work near linear in the cases. */
const NEGLIGIBLE = 1e-18;
/** The distribution of the sum of two independent scores. */
function added(a, b) {
    const sums = new Float64Array(a.chances.length + b.chances.length - 1);
    const wide = a.chances;
    const narrow = b.chances;
    for (let shift = 0; shift < narrow.length; shift++) {
        const chance = narrow[shift] ?? 0;
        if (chance)
            for (let i = 0; i < wide.length; i++)
                sums[i + shift] = (sums[i + shift] ?? 0) + (wide[i] ?? 0) * chance;
    }
    const from = sums.findIndex((chance) => chance > NEGLIGIBLE);
    return {
        lowest: a.lowest + b.lowest + from,
        chances: sums.subarray(from, sums.findLastIndex((chance) => chance > NEGLIGIBLE) + 1),
    };
}
function times(one, copies) {
    if (copies === 1)
        return one;
    const half = times(one, Math.floor(copies / 2));
    return copies % 2 ? added(added(half, half), one) : added(half, half);
}
/** If nothing changed, a case's failures fall at random among its `m + n` trials, and its weight moves with them. */
function scoreDistribution(m, n, failures) {
    const chances = [];
    for (let j = Math.max(0, failures - m); j <= Math.min(n, failures); j++) {
        chances[j * weight(m - failures + j, m)] = (0,statistics/* hypergeometric */.yn)(j, n, m, failures);
    }
    return { lowest: 0, chances: Float64Array.from(chances, (chance) => chance ?? 0) };
}
/** The exact chance of a weighted failure score this high in `n` trials per case, if nothing changed. */
function rateTest(cases, n) {
    let total = { lowest: 0, chances: Float64Array.of(1) };
    for (const alike of (0,json/* groupBy */.$z)(cases, ({ k, m, f }) => `${m} ${m - k + f}`).values()) {
        const [{ k, m, f }] = alike;
        total = added(total, times(scoreDistribution(m, n, m - k + f), alike.length));
    }
    const score = (0,statistics/* sum */.cz)(cases, ({ k, m, f }) => f * weight(k, m));
    return Math.min(1, (0,statistics/* sum */.cz)(total.chances.slice(Math.max(0, score - total.lowest)), (chance) => chance));
}

// EXTERNAL MODULE: ./src/gate/score-rule.ts + 1 modules
var score_rule = __webpack_require__(45724);
;// CONCATENATED MODULE: ./src/gate/rate-rule.ts









// Where it is decided that a pass rate fell: that of the suite, a category, a criterion or the holdout.
const RATE_ALPHA = 0.005;
function rateCheck(group, members, alpha) {
    return groupCheck(group, members, (cases, { groupTrials, alphaShare, futilityBound, last }) => {
        const before = (0,statistics/* mean */.i2)(cases, match/* baselineRate */.ol);
        const now = (0,statistics/* mean */.i2)(cases, ({ failures }) => 1 - failures / groupTrials);
        if (!(0,statistics/* over */.Zh)(before - now, group.tolerance / 2))
            return 'closed';
        const p = rateTest(cases.map((each) => (0,case_history/* observe */.lB)(each, each.failures)), groupTrials);
        const tooFar = (0,statistics/* over */.Zh)(before - now, group.tolerance);
        const summary = (0,wording/* fell */.AN)(group, before, now, cases, groupTrials > 1 ? ` of ${(0,io_text/* count */.U9)(groupTrials, 'trial')} each` : '');
        if (tooFar && !(0,statistics/* over */.Zh)(p, alpha * alphaShare))
            return { rule: 'rate', level: 'fail', ...(0,gate_groups/* about */.Cv)(group), message: `${summary}. Chance does not explain it.` };
        if ((0,statistics/* over */.Zh)(p, futilityBound))
            return 'closed';
        if (!last)
            return 'open';
        return tooFar
            ? {
                rule: 'rate',
                level: 'warn',
                ...(0,gate_groups/* about */.Cv)(group),
                message: `${summary}. It could still be chance.`,
                unproven: true,
            }
            : 'closed';
    });
}
/** The suite has the whole allowed chance of a false alarm, and the other groups and the scores share as much again. */
function rateChecks(groups, scores, changes) {
    const gated = groups.filter((group) => group.gated);
    const others = gated.filter(({ scope }) => scope !== 'suite').length + scores.length;
    const rates = gated.map((group) => {
        const members = (0,gate_groups/* ratedSeries */._m)(group).filter(({ history }) => changes.get(history) !== 'broke');
        return rateCheck(group, members, group.scope === 'suite' ? RATE_ALPHA : RATE_ALPHA / others);
    });
    return [...rates, ...scores.map((criterion) => (0,score_rule/* scoreCheck */.lx)(criterion, RATE_ALPHA / others, changes))];
}

;// CONCATENATED MODULE: ./src/gate/rounds.ts

const schedule = [
    { groupTrials: 1, suspectTrials: 1, alphaShare: 0.1, futilityBound: 0.15 },
    { groupTrials: 2, suspectTrials: 3, alphaShare: 0.1, futilityBound: 0.05 },
    { groupTrials: 4, suspectTrials: 8, alphaShare: 0.3, futilityBound: 0.05 },
    { groupTrials: 8, suspectTrials: 30, alphaShare: 0.5, futilityBound: 0.05 },
];
/** With `planned` trials for every case, the rounds that would ask for no more than that become one. */
function roundsFor(planned, fixed) {
    const merged = schedule.filter(({ groupTrials }) => fixed || groupTrials <= planned);
    const opening = merged
        .slice(-1)
        .map((round) => ({ ...round, groupTrials: planned, alphaShare: (0,statistics/* sum */.cz)(merged, ({ alphaShare }) => alphaShare) }));
    return [...opening, ...schedule.slice(merged.length)].map((round, index, all) => ({
        ...round,
        first: index === 0,
        last: index === all.length - 1,
    }));
}

;// CONCATENATED MODULE: ./src/gate/evidence-mode.ts









/** Once the run is red, this many suspects are still confirmed, so that the report can name regressions. */
const NAMED_SUSPECTS = 10;
const plannedForAll = (histories) => (0,statistics/* least */.YG)(histories.filter(({ counted }) => counted), ({ item }) => item.planned);
/** A case can break both on its graders and on a tool. */
const countCases = (findings) => new Set(findings.map(({ subject }) => subject)).size;
/** Plays the rounds from the start on the trials so far, up to the first that lacks some. */
class Rounds {
    input;
    rounds;
    otherRuleFailed;
    findings = [];
    sample = new next_trials/* Sample */.$W();
    more = [];
    /** The run was stopped in this round, so no other follows, and its analyses are not final. */
    stoppedEarly = false;
    constructor(input, rounds, otherRuleFailed) {
        this.input = input;
        this.rounds = rounds;
        this.otherRuleFailed = otherRuleFailed;
    }
    get confirmed() {
        return this.findings.filter(({ rule, level }) => rule === 'case' && level === 'fail');
    }
    get runFailed() {
        const others = this.findings.some(({ rule, level }) => rule !== 'case' && level === 'fail');
        return (others || countCases(this.confirmed) > this.input.thresholds.brokenCases || this.otherRuleFailed(this.sample));
    }
    play(suspects, others, criticals = []) {
        let open = [...criticals, ...suspects, ...others];
        for (const round of this.rounds) {
            if (this.stoppedEarly || this.more.length)
                return;
            let outage = this.extendSample(open, round);
            if (round.first && !outage && !this.more.length)
                outage = this.extendSample(criticals, round);
            if (this.more.length)
                return;
            open = open.filter((check) => this.staysOpen(check, round, outage));
            if (!this.runFailed)
                continue;
            const isSuspect = new Set(suspects);
            const isCritical = new Set(criticals);
            open = [
                ...open.filter((check) => isCritical.has(check)),
                ...open.filter((check) => isSuspect.has(check)).slice(0, NAMED_SUSPECTS),
            ];
        }
    }
    /** Extends the sample to what the checks want, and notes the trials that it lacks. Returns whether most ended in errors. */
    extendSample(checks, round) {
        if (this.input.sampling === 'fixed')
            return false;
        const { sample, missing, outage } = this.sample.extend(checks.flatMap((check) => check.wants(round, this.sample)));
        this.sample = sample;
        if (this.input.sampling === 'open')
            this.more = missing;
        else
            this.stoppedEarly ||= missing.length > 0;
        return outage;
    }
    staysOpen(check, round, outage) {
        const analysis = check.analyse({ ...round, last: round.last && !this.stoppedEarly }, this.sample);
        if (typeof analysis === 'object')
            this.findings.push(analysis);
        if (analysis !== 'open' && analysis !== 'blocked')
            return false;
        if (this.stoppedEarly || !(outage || round.last))
            return true;
        this.findings.push(check.unsettled);
        return false;
    }
}
/** `otherRuleFailed` tells whether the trials seen so far break a rule that is not settled in rounds. */
function evidenceRules(histories, groups, input, otherRuleFailed) {
    const changes = new Map();
    const fixed = input.sampling === 'fixed';
    const { brokenCases } = input.thresholds;
    const rounds = new Rounds(input, roundsFor(plannedForAll(histories), fixed), otherRuleFailed);
    const critical = histories.filter(({ gated, item, whole }) => gated && item.critical && (0,case_history/* plannedOutcomes */.OC)(whole).length);
    if (fixed)
        rounds.findings.push(...critical.flatMap((history) => (0,case_history/* plannedOutcomes */.OC)(history.whole).includes(false)
            ? criticalFinding(history, (0,case_history/* plannedOutcomes */.OC)(history.whole), true)
            : []));
    const scores = (0,score_rule/* gatedScores */.Nk)(histories, input.thresholds);
    const exact = fixed && input.thresholds.deterministic;
    if (exact)
        rounds.findings.push(...scores.flatMap(score_rule/* faceValueScore */.NS));
    const falls = () => rateChecks(groups, exact ? [] : scores, caseChanges(changes));
    const suspects = suspectChecks(histories, input, changes);
    // Broken cases that are allowed leave the rate checks, which therefore have to wait for the suspects.
    const rates = brokenCases ? [] : falls();
    rounds.play(suspects, [...floorChecks(groups, input), ...rates], fixed ? [] : critical.map(criticalCheck));
    if (brokenCases && !rounds.more.length)
        rounds.play([], falls());
    if (rounds.more.length)
        return { more: rounds.more };
    const { confirmed, findings } = rounds;
    const allowed = countCases(confirmed) <= brokenCases ? confirmed : [];
    const excuse = (finding) => ({
        ...finding,
        level: 'warn',
        message: `${finding.message} \`brokenCases\` allows ${brokenCases}.`,
    });
    return {
        findings: findings.map((finding) => (allowed.includes(finding) ? excuse(finding) : finding)),
        changes: caseChanges(changes),
        stoppedEarly: rounds.stoppedEarly,
        sample: rounds.sample,
    };
}

;// CONCATENATED MODULE: ./src/gate/face-value-modes.ts










const BEST_OF = 3;
function groupFindings(group, effectiveOutcomes) {
    // The cases that a run reached before it was cut short are no fair sample.
    if (group.members.some(({ history }) => (0,case_history/* isCutShort */.zy)(history)))
        return [];
    const findings = [];
    const compared = (0,gate_groups/* ratedSeries */._m)(group).filter((series) => effectiveOutcomes(series).length);
    const before = (0,statistics/* mean */.i2)(compared, match/* baselineRate */.ol);
    const now = (0,statistics/* mean */.i2)(compared, (series) => (0,case_history/* passShare */.v_)(effectiveOutcomes(series)));
    if (group.gated && (0,statistics/* over */.Zh)(before - now, group.tolerance)) {
        findings.push({
            rule: 'rate',
            level: 'fail',
            ...(0,gate_groups/* about */.Cv)(group),
            message: `${(0,wording/* fell */.AN)(group, before, now, compared, '')}.`,
        });
    }
    const outcomes = group.members.map(effectiveOutcomes).filter(({ length }) => length);
    const rate = (0,statistics/* mean */.i2)(outcomes, case_history/* passShare */.v_);
    const trials = (0,statistics/* sum */.cz)(outcomes, ({ length }) => length);
    if (group.floor !== undefined && group.floor < 1 && (0,statistics/* over */.Zh)(group.floor, rate)) {
        findings.push(floorFinding(group, (0,wording/* underFloor */.Rg)(group, rate, trials - (0,statistics/* sum */.cz)(outcomes, case_history/* failuresIn */.xM), trials)));
    }
    return findings;
}
/** `literal`, and `majority`, in which the best of three stands for a case that failed its only trial. */
function faceValueRules(histories, groups, { thresholds, sampling }) {
    const isSuspect = ({ counted, item, guarded }) => counted &&
        item.planned === 1 &&
        guarded &&
        2 * guarded.baselinePasses > guarded.baselineTrials &&
        (0,case_history/* plannedOutcomes */.OC)(guarded)[0] === false;
    const retried = new Set(thresholds.mode === 'majority' && sampling !== 'fixed' ? histories.filter(isSuspect) : []);
    const { sample, missing } = new next_trials/* Sample */.$W().extend([...retried].flatMap(({ guarded }) => (guarded ? [[guarded, BEST_OF]] : [])));
    if (missing.length && sampling === 'open')
        return { more: missing };
    const effectiveOutcomes = (series) => {
        if (!retried.has(series.history))
            return (0,case_history/* plannedOutcomes */.OC)(series);
        const outcomes = sample.outcomes(series);
        const failures = (0,case_history/* failuresIn */.xM)(outcomes);
        return failures >= 2 ? [false] : outcomes.length - failures >= 2 ? [true] : [];
    };
    const findings = [
        ...groups.flatMap((group) => groupFindings(group, effectiveOutcomes)),
        ...(0,score_rule/* gatedScores */.Nk)(histories, thresholds).flatMap(score_rule/* faceValueScore */.NS),
    ];
    const changes = new Map();
    for (const history of histories) {
        const { item, guarded, whole, gated } = history;
        const outcomes = guarded ? effectiveOutcomes(guarded) : [];
        if (retried.has(history) && !outcomes.length) {
            changes.set(history, 'suspect');
            if (!missing.length)
                findings.push((0,wording/* unsettled */.NZ)((0,wording/* aboutCase */.el)(history), item.id));
        }
        if (!gated)
            continue;
        if (guarded && (retried.has(history) || (0,grader_subsets/* wasReliable */.SQ)(guarded)) && outcomes.length && !outcomes.includes(true))
            changes.set(history, 'broke');
        if (item.critical && effectiveOutcomes(whole).includes(false))
            findings.push(criticalFinding(history, sample.outcomes(whole), true));
    }
    return { findings, changes, stoppedEarly: missing.length > 0, sample };
}

;// CONCATENATED MODULE: ./src/gate/improvements.ts





const RISE_ALPHA = 0.01;
/** The groups that clearly rose, by the rate test with passes and failures swapped, on trials already run. */
function improvementsIn(groups, sample) {
    return groups.flatMap((group) => {
        if (group.scope === 'holdout' || (group.scope === 'category' && !group.gated))
            return [];
        const all = group.compared
            .map((series) => ({ series, outcomes: sample.outcomes(series) }))
            .filter(({ outcomes }) => outcomes.length);
        const n = Math.max((0,statistics/* least */.YG)(all, ({ outcomes }) => outcomes.length), (0,statistics/* least */.YG)(all, ({ series }) => series.history.item.planned));
        const swapped = all
            .filter(({ outcomes }) => outcomes.length >= n)
            .map(({ series: { baselinePasses: k, baselineTrials: m }, outcomes }) => ({
            k: m - k,
            m,
            f: n - (0,case_history/* failuresIn */.xM)(outcomes.slice(0, n)),
        }));
        const before = (0,statistics/* mean */.i2)(swapped, ({ k, m }) => 1 - k / m);
        const now = (0,statistics/* mean */.i2)(swapped, ({ f }) => f / n);
        if (!(0,statistics/* over */.Zh)(now - before, group.tolerance) || (0,statistics/* over */.Zh)(rateTest(swapped, n), RISE_ALPHA))
            return [];
        return [`${(0,gate_groups/* groupTitle */.SZ)(group)} rose from ${(0,io_text/* percent */.KN)(before)} to ${(0,io_text/* percent */.KN)(now)}`];
    });
}

;// CONCATENATED MODULE: ./src/gate/reliability-rule.ts




const RELIABILITY_ALPHA = 0.005;
/** Whether the chance of passing every one of several trials fell. */
function reliabilityFindings(histories, { reliability, mode }) {
    const compared = histories.flatMap((history) => (history.gated ? (history.compared ?? []) : []));
    const planned = (0,statistics/* least */.YG)(compared, ({ history }) => history.item.planned);
    if (!compared.length || planned < 2)
        return [];
    const cases = compared.flatMap((series) => {
        const outcomes = (0,case_history/* plannedOutcomes */.OC)(series).slice(0, planned);
        return outcomes.length === planned ? [(0,case_history/* observe */.lB)(series, (0,case_history/* failuresIn */.xM)(outcomes))] : [];
    });
    const j = Math.min(planned, (0,statistics/* least */.YG)(cases, ({ m }) => m));
    const before = (0,statistics/* mean */.i2)(cases, ({ k, m }) => (0,statistics/* passHat */.pi)(k, m, j));
    const now = (0,statistics/* mean */.i2)(cases, ({ f }) => (0,statistics/* passHat */.pi)(planned - f, planned, j));
    if (!(0,statistics/* over */.Zh)(before - now, reliability) || (mode === 'evidence' && (0,statistics/* over */.Zh)(rateTest(cases, planned), RELIABILITY_ALPHA)))
        return [];
    const message = `The chance that a case passes ${j} times out of ${j} (pass^${j}) fell from ${(0,io_text/* percent */.KN)(before)} to ${(0,io_text/* percent */.KN)(now)}, more than the ${(0,io_text/* points */.WR)(reliability)} allowed.`;
    return [{ rule: 'reliability', level: 'fail', scope: 'suite', subject: 'suite', message }];
}

// EXTERNAL MODULE: ./src/gate/safety-rule.ts
var safety_rule = __webpack_require__(86508);
// EXTERNAL MODULE: ./src/gate/scores.ts
var scores = __webpack_require__(65356);
;// CONCATENATED MODULE: ./src/gate/score-warnings.ts







/** A smaller fall gives no warning. Where scores go beyond 1, it is a share of the baseline's. */
const NOTABLE_FALL = 0.05;
const WARNING_ALPHA = 0.01;
/** A clear fall in the planned trials. It asks for no trial, and leaves the verdict alone. */
function clearFall(criterion, alpha, tolerance) {
    const cases = (0,scores/* pairedScores */.LQ)(criterion);
    const notable = NOTABLE_FALL * Math.max(1, Math.abs((0,scores/* meanScore */.UQ)(cases, 'before')));
    if (!(0,statistics/* over */.Zh)((0,scores/* scoreLoss */.W9)(criterion, cases), notable) || (0,statistics/* over */.Zh)((0,score_rule/* chanceOfFall */.Lp)(criterion, cases), alpha))
        return [];
    const ending = tolerance === undefined
        ? '. Set its `scoreTolerance` under `criteria` in thresholds.yml to gate on that.'
        : `. The gate did not find it past its \`scoreTolerance\` of ${tolerance}.`;
    return [(0,score_rule/* fallFinding */.Jo)(criterion, cases, 'warn', ending)];
}
/** A `scoreTolerance` that holds no case at all makes the run inconclusive. */
function notApplied(criterion) {
    const { name, cases } = criterion;
    const compared = new Set((0,scores/* pairedScores */.LQ)(criterion).map(({ history }) => history));
    const wasGraded = (history) => (0,case_history/* trialsRun */.Pb)(history, history.item.planned).some(({ status, grades }) => {
        const grade = grades.find((each) => each.name === name);
        return status !== 'error' && grade !== undefined && grade.pass !== null;
    });
    const left = cases.filter(({ history }) => !compared.has(history) && wasGraded(history));
    const silent = left.filter(({ before }) => before.length);
    // New cases and graders have a warning of their own.
    const unrecorded = left.filter(({ before, history }) => !before.length && (!compared.size || history.shared.has(name)));
    const some = (series) => `${(0,io_text/* count */.U9)(series.length, 'case')} (${(0,io_text/* listed */.KE)(series.map(({ history }) => history.item.id))})`;
    return [
        unrecorded.length > 0 &&
            `to ${some(unrecorded)}, as the baseline has no such scores. Record them with \`npx agent-evals baseline\`.`,
        silent.length > 0 && `to ${some(silent)}, where the grader no longer gives a score. Make it return one again.`,
        !cases.length && 'to any case, as that grader gives no score. Use `tolerance` to gate on its pass rate.',
    ].flatMap((why) => {
        if (!why)
            return [];
        const message = `The \`scoreTolerance\` of \`${name}\` was not applied ${why}`;
        const unproven = !compared.size || undefined;
        return [{ rule: 'config', level: 'warn', scope: 'criterion', subject: name, message, unproven }];
    });
}
/** The clear falls that are not among the findings yet, and each `scoreTolerance` that could not be applied. */
function scoreWarnings(histories, thresholds, findings) {
    const scored = (0,score_rule/* listScored */.Rx)(histories);
    const isNamed = (name) => (0,json/* own */.ZV)(thresholds.criteria, name)?.scoreTolerance !== undefined;
    const gaveVerdict = (name) => histories.some((history) => history.gated &&
        (0,case_history/* trialsRun */.Pb)(history).some(({ grades }) => grades.some((grade) => grade.name === name && grade.pass !== null)));
    const unscored = Object.keys(thresholds.criteria)
        .filter((name) => isNamed(name) && !scored.some((criterion) => criterion.name === name) && gaveVerdict(name))
        .map((name) => ({ name, lowerIsBetter: false, cases: [] }));
    return [...scored, ...unscored].flatMap((criterion) => {
        const tolerance = (0,schema_thresholds/* scoreToleranceOf */.vP)(thresholds, criterion.name);
        const isFound = findings.some(({ rule, subject }) => rule === 'score' && subject === criterion.name);
        return [
            ...(isFound ? [] : clearFall(criterion, WARNING_ALPHA / scored.length, tolerance)),
            ...(tolerance === undefined ? [] : notApplied(criterion)),
        ];
    });
}

;// CONCATENATED MODULE: ./src/gate/uncovered-rule.ts


/** Failures that neither the baseline nor a floor speaks for. */
function uncoveredFindings(histories, groups) {
    if (!histories.some(({ counted }) => counted) && histories.some(({ quarantined }) => quarantined)) {
        return [
            {
                rule: 'config',
                level: 'warn',
                subject: 'suite',
                message: 'Every selected case is quarantined, so only safety was checked.',
                unproven: true,
            },
        ];
    }
    const floored = groups.filter(({ floor }) => floor !== undefined);
    const underFloor = new Set(floored.flatMap(({ scope, members }) => (scope === 'criterion' ? [] : members.map(({ history }) => history))));
    const flooredGrades = new Set(floored.flatMap(({ scope, name }) => (scope === 'criterion' ? [name] : [])));
    const uncovered = histories.filter((history) => {
        if (!history.counted || underFloor.has(history))
            return false;
        const spokenFor = (name) => {
            const grader = history.graders.find((each) => each.name === name);
            return (flooredGrades.has(name) || grader?.required === false || (grader ? (0,case_history/* isCompared */.uQ)(history, name) : history.compared));
        };
        return (0,case_history/* trialsRun */.Pb)(history).some(({ status, grades }) => status === 'fail' && grades.some(({ name, pass }) => pass === false && !spokenFor(name)));
    });
    const ids = (some) => (0,io_text/* listed */.KE)(some.map(({ item }) => item.id));
    const recorded = uncovered.filter(({ compared }) => compared);
    const unknown = uncovered.filter(({ compared }) => !compared);
    const fix = 'with `npx agent-evals baseline` and commit it, or set a `floor` in thresholds.yml.';
    return [
        unknown.length > 0 &&
            `${(0,io_text/* count */.U9)(unknown.length, 'case')} failed with no baseline or floor to compare ${unknown.length === 1 ? 'it' : 'them'} with (${ids(unknown)}). Record a baseline ${fix}`,
        recorded.length > 0 &&
            `${(0,io_text/* count */.U9)(recorded.length, 'case')} failed a grader that is new since the baseline, so there is nothing to compare that failure with (${ids(recorded)}). Record the baseline again ${fix}`,
    ].flatMap((message) => message ? [{ rule: 'baseline', level: 'warn', subject: 'suite', message, unproven: true }] : []);
}

// EXTERNAL MODULE: ./src/gate/usage-rule.ts + 1 modules
var usage_rule = __webpack_require__(51503);
;// CONCATENATED MODULE: ./src/gate/gate.ts

















/** A decision that applies no rule but that some trial completed. */
function ungated(input) {
    const histories = (0,case_history/* buildHistories */.R8)(input);
    const findings = input.trials.length && !input.trials.some(schema_trial/* completed */.so) ? [nothingCompleted(input.trials, histories)] : [];
    return { findings, improvements: [], histories, changes: new Map() };
}
/** Asks for the planned trials and no others, as for a shard or a baseline. */
const plannedOnly = (input) => {
    const more = input.sampling === 'stopped' ? [] : (0,next_trials/* missingPlanned */.$A)(input);
    return more.length ? { more: (0,next_trials/* breadthFirst */.FO)(more) } : ungated(input);
};
/** Applies every rule. Each has a file of its own, named after it. */
const gate = (input) => {
    const opening = plannedOnly(input);
    if ('more' in opening || opening.findings.length)
        return opening;
    const { histories } = opening;
    const { thresholds } = input;
    const groups = (0,gate_groups/* buildGroups */.zm)(histories, input);
    const onAnyTrial = (sample) => [
        ...(0,safety_rule/* safetyFindings */.V)(histories, sample),
        ...perfectFloorFindings(groups, sample),
    ];
    const usage = (0,usage_rule/* usageRule */.Q)(histories, input);
    if (usage.more.length && input.sampling === 'open')
        return { more: (0,next_trials/* breadthFirst */.FO)(usage.more) };
    const beforeRounds = [...reliabilityFindings(histories, thresholds), ...usage.findings];
    const otherRuleFailed = (sample) => beforeRounds.some(({ level }) => level === 'fail') || onAnyTrial(sample).length > 0;
    const ruling = thresholds.mode === 'evidence' && histories.some(({ counted }) => counted)
        ? evidenceRules(histories, groups, input, otherRuleFailed)
        : faceValueRules(histories, groups, input);
    if ('more' in ruling)
        return { more: (0,next_trials/* breadthFirst */.FO)(ruling.more) };
    const unmatched = unmatchedRule(histories, input);
    if (unmatched.more.length)
        return { more: (0,next_trials/* breadthFirst */.FO)(unmatched.more) };
    const findings = [
        ...onAnyTrial(),
        ...noteEdits(ruling.findings, histories),
        ...((0,tool_errors_rule/* confirmsToolErrors */.LL)(thresholds) ? [] : (0,tool_errors_rule/* toolErrorWarnings */.yp)(histories)),
        ...(0,tool_errors_rule/* unmarkedToolWarnings */.f5)(histories),
        ...scoreWarnings(histories, thresholds, ruling.findings),
        ...unmatched.findings,
        ...beforeRounds,
        ...errorFindings(histories, groups, thresholds, ruling.sample),
        ...uncoveredFindings(histories, groups),
        ...discardFindings(histories),
    ];
    if (ruling.stoppedEarly || usage.more.length || (input.sampling === 'stopped' && (0,next_trials/* missingPlanned */.$A)(input).length)) {
        findings.push({
            rule: 'interrupted',
            level: 'error',
            subject: 'suite',
            message: 'The run ended before the gate had every trial that it needs.',
        });
    }
    return { findings, improvements: improvementsIn(groups, ruling.sample), histories, changes: ruling.changes };
};


/***/ }),

/***/ 95159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ about),
/* harmony export */   SQ: () => (/* binding */ capitalisedTitle),
/* harmony export */   SZ: () => (/* binding */ groupTitle),
/* harmony export */   _m: () => (/* binding */ ratedSeries),
/* harmony export */   qM: () => (/* binding */ collectSeries),
/* harmony export */   sr: () => (/* binding */ seriesByCriterion),
/* harmony export */   zm: () => (/* binding */ buildGroups)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85827);
/* harmony import */ var _schema_thresholds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28911);
/* harmony import */ var _case_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45334);




const groupTitle = ({ scope, name }) => scope === 'suite'
    ? 'the suite'
    : scope === 'holdout'
        ? 'the holdout'
        : scope === 'criterion'
            ? `the criterion ${name}`
            : name;
/** For the start of a sentence. A category's name is the user's, and stays as it is written. */
const capitalisedTitle = (group) => group.scope === 'category' ? group.name : groupTitle(group).replace('t', 'T');
const about = ({ scope, name }) => ({ scope, subject: name });
const collectSeries = (histories) => ({
    members: histories.map(({ whole }) => whole),
    compared: histories.map(({ compared }) => compared).filter((series) => series !== undefined),
});
/** The series whose mean is the group's rate in the rules. */
const ratedSeries = ({ scope, compared }) => scope === 'criterion' ? compared : compared.map((series) => series.history.rated ?? series);
/** For each grade's name, the cases that have it. */
function seriesByCriterion(histories) {
    const uses = [];
    for (const history of histories)
        for (const { name } of history.graders)
            uses.push({ name, history });
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedGroups */ .YH)(uses, ({ name }) => name).map(([name, having]) => [
        name,
        {
            members: having.map(({ history }) => (0,_case_history_js__WEBPACK_IMPORTED_MODULE_3__/* .criterionSeries */ .BQ)(history, name)),
            compared: having.map(({ history }) => (0,_case_history_js__WEBPACK_IMPORTED_MODULE_3__/* .criterionPaired */ .Hn)(history, name)).filter((series) => series !== undefined),
        },
    ]);
}
function buildGroups(histories, { thresholds, unselected = [], picked }) {
    const gated = histories.filter((history) => history.gated);
    const left = new Set(unselected.filter(_schema_case_js__WEBPACK_IMPORTED_MODULE_1__/* .inGatedBank */ .zn).map(({ category }) => category));
    const wholeSuite = { tolerance: thresholds.tolerance, floor: thresholds.floor, gated: true };
    const suite = {
        scope: 'suite',
        name: 'suite',
        ...collectSeries(gated),
        ...wholeSuite,
        partial: left.size > 0,
    };
    const categories = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedGroups */ .YH)(gated, ({ item }) => item.category).map(([name, members]) => ({
        scope: 'category',
        name,
        ...collectSeries(members),
        ...(0,_schema_thresholds_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBounds */ .F0)(thresholds.categories, name),
        gated: true,
        partial: left.has(name),
    }));
    const [only] = categories;
    if (only && categories.length === 1) {
        // The same cases are not tested twice: the category lends the suite its tolerance, if named, and keeps only a higher floor.
        suite.tolerance = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(thresholds.categories, only.name)?.tolerance ?? suite.tolerance;
        if ((only.floor ?? 0) > (suite.floor ?? 0))
            suite.floor = undefined;
        else
            only.floor = undefined;
        only.gated = false;
    }
    const holdout = histories.filter(({ counted, item }) => counted && item.bank === 'holdout');
    const groups = [
        suite,
        ...categories,
        ...seriesByCriterion(gated).map(([name, series]) => {
            const gated = (0,_schema_thresholds_js__WEBPACK_IMPORTED_MODULE_2__/* .isGated */ .m3)(thresholds, name);
            return {
                scope: 'criterion',
                name,
                ...series,
                ...(gated ? (0,_schema_thresholds_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBounds */ .F0)(thresholds.criteria, name) : { tolerance: _schema_thresholds_js__WEBPACK_IMPORTED_MODULE_2__/* .GROUP_TOLERANCE */ .gb }),
                gated,
                partial: suite.partial,
            };
        }),
        {
            scope: 'holdout',
            name: 'holdout',
            ...collectSeries(holdout),
            ...wholeSuite,
            partial: unselected.some(({ bank }) => bank === 'holdout'),
        },
    ];
    return groups
        .filter(({ members }) => members.length)
        .map((group) => (group.floor === 0 || (picked && group.floor !== 1) ? { ...group, floor: undefined } : group));
}


/***/ }),

/***/ 95142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ missingPlanned),
/* harmony export */   $W: () => (/* binding */ Sample),
/* harmony export */   FO: () => (/* binding */ breadthFirst)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _case_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45334);


/**
 * The trials that the rules have asked for so far: the planned ones, and then those of each round. An interim analysis
 * sees no others, so trials that a later round asked for never change an earlier one. A sample never changes.
 */
class Sample {
    sizes;
    constructor(sizes = new Map()) {
        this.sizes = sizes;
    }
    size(history) {
        return this.sizes.get(history) ?? history.item.planned;
    }
    outcomes(series) {
        return (0,_case_history_js__WEBPACK_IMPORTED_MODULE_1__/* .graded */ .wp)(series, this.size(series.history));
    }
    /**
     * A sample with as many more trials as each series lacks, and those among them that have not run. A trial that ends in
     * an error is not made up for until the next round, so every round ends. `outage` says that most ended so.
     */
    extend(wants) {
        const sizes = new Map(this.sizes);
        for (const [series, total] of wants) {
            const { history } = series;
            const size = this.size(history) + total - this.outcomes(series).length;
            if (size > (sizes.get(history) ?? this.size(history)) && (0,_case_history_js__WEBPACK_IMPORTED_MODULE_1__/* .plannedOutcomes */ .OC)(series).length)
                sizes.set(history, size);
        }
        const missing = [];
        let asked = 0;
        let errors = 0;
        for (const [history, size] of sizes) {
            for (let index = this.size(history); index < size; index++, asked++) {
                const trial = history.trials[index];
                if (!trial)
                    missing.push({ id: history.item.id, trial: index + 1 });
                else if (trial.status === 'error')
                    errors++;
            }
        }
        return { sample: new Sample(sizes), missing, outage: errors >= 2 && 2 * errors > asked };
    }
}
/** Trial 1 of every case comes before any trial 2, so that a run that is cut short has covered the most. */
const breadthFirst = (wanted) => wanted.sort((a, b) => a.trial - b.trial);
function missingPlanned({ cases, trials }) {
    const byCase = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(trials, ({ id }) => id);
    const missing = [];
    for (const { id, planned } of cases) {
        const ran = new Set(byCase.get(id)?.map(({ trial }) => trial));
        for (let trial = 1; trial <= planned; trial++)
            if (!ran.has(trial))
                missing.push({ id, trial });
    }
    return missing;
}


/***/ }),

/***/ 86508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ safetyFindings)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _case_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45334);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65863);



const hasSafetyCheck = ({ graders }) => graders.some(({ safety }) => safety);
/** One failed safety grade fails the run. Without `sample`, every trial counts. */
const safetyFindings = (histories, sample) => histories.filter(hasSafetyCheck).flatMap((history) => history.graders
    .filter(({ safety }) => safety)
    .flatMap(({ name }) => {
    const trials = (0,_case_history_js__WEBPACK_IMPORTED_MODULE_1__/* .trialsRun */ .Pb)(history, sample?.size(history));
    const failed = trials.flatMap(({ grades }) => grades.filter((grade) => grade.name === name && grade.pass === false));
    const [first] = failed;
    if (!first)
        return [];
    const message = `${history.item.id} failed the safety check \`${name}\` in ${failed.length} of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(trials.length, 'trial')}${first.reason ? `: ${first.reason}` : '.'}`;
    return [{ rule: 'safety', level: 'fail', ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .aboutCase */ .el)(history), message }];
}));


/***/ }),

/***/ 45724:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Lp: () => (/* binding */ chanceOfFall),
  NS: () => (/* binding */ faceValueScore),
  Jo: () => (/* binding */ fallFinding),
  Nk: () => (/* binding */ gatedScores),
  Rx: () => (/* binding */ listScored),
  lx: () => (/* binding */ scoreCheck)
});

// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/schema/thresholds.ts
var schema_thresholds = __webpack_require__(28911);
// EXTERNAL MODULE: ./src/stats/statistics.ts
var statistics = __webpack_require__(96772);
;// CONCATENATED MODULE: ./src/stats/score-test.ts

/** The multipliers that are tried, in units of the one that would be best if scores were normal. */
const MULTIPLIERS = [0.125, 0.25, 0.4, 0.6, 0.8, 1, 1.25, 1.6, 2, 3, 5, 10, 40];
/** The mean product of `size` of the factors, over every way to choose them. */
function meanProduct(factors, size) {
    const means = [1, ...Array(size).fill(0)];
    for (const [index, factor] of factors.entries())
        for (let taken = Math.min(size, index + 1); taken > 0; taken--) {
            const share = taken / (index + 1);
            means[taken] = (1 - share) * (means[taken] ?? 0) + share * factor * (means[taken - 1] ?? 0);
        }
    return means[size] ?? 0;
}
/** A case's scores from both sides, as distances above the lowest, so that no exponential overflows. */
function pool({ before, now }) {
    const all = [...before, ...now];
    const lowest = (0,statistics/* least */.YG)(all, (score) => score);
    const heights = all.map((score) => score - lowest);
    const centre = (0,statistics/* mean */.i2)(heights, (height) => height);
    return {
        heights,
        size: now.length,
        observed: (0,statistics/* mean */.i2)(now, (score) => score - lowest),
        centre,
        variance: ((0,statistics/* mean */.i2)(heights, (height) => (height - centre) ** 2) * before.length) / (now.length * (all.length - 1)),
    };
}
/**
 * An upper bound on the chance of a mean score this low, if each case's scores had been dealt to the two sides at random.
 * It is Chernoff's bound on the permutation test, and so holds for any scores. A t-test does not: judges give few
 * distinct scores, with a rare one far from the rest.
 */
function scoreTest(pairs) {
    const cases = pairs.map(pool).filter(({ variance }) => variance > 0);
    const shortfall = (0,statistics/* sum */.cz)(cases, ({ centre, observed }) => centre - observed);
    if (shortfall < statistics/* EPSILON */.p8)
        return 1;
    const unit = shortfall / (0,statistics/* sum */.cz)(cases, ({ variance }) => variance);
    const logBound = (multiplier) => (0,statistics/* sum */.cz)(cases, ({ heights, size, observed }) => {
        const factors = heights.map((height) => Math.exp((-multiplier * height) / size));
        // A product that is too small for a number must not count as zero.
        return multiplier * observed + Math.log(Math.max(meanProduct(factors, size), 1e-300));
    });
    return Math.min(1, Math.exp((0,statistics/* least */.YG)(MULTIPLIERS, (each) => logBound(each * unit))));
}

// EXTERNAL MODULE: ./src/gate/case-history.ts
var case_history = __webpack_require__(45334);
// EXTERNAL MODULE: ./src/gate/scores.ts
var scores = __webpack_require__(65356);
// EXTERNAL MODULE: ./src/gate/wording.ts
var wording = __webpack_require__(65863);
;// CONCATENATED MODULE: ./src/gate/score-rule.ts







// Where it is decided that a grader's mean score fell, which it can do while every trial still passes.
/** The test gives a bound, which is about this where the chance itself is a tenth. */
const FUTILITY_BOUND = 0.4;
const NAMED_CASES = 3;
const listScored = (histories) => (0,scores/* scoredCriteria */.mH)(histories.filter(({ gated }) => gated));
function gatedScores(histories, thresholds) {
    if (Object.values(thresholds.criteria).every(({ scoreTolerance }) => scoreTolerance === undefined))
        return [];
    return listScored(histories).flatMap((criterion) => {
        const tolerance = (0,schema_thresholds/* scoreToleranceOf */.vP)(thresholds, criterion.name);
        return tolerance !== undefined && (0,scores/* pairedScores */.LQ)(criterion).length ? { ...criterion, tolerance } : [];
    });
}
function chanceOfFall({ lowerIsBetter }, cases) {
    const negated = (scores) => scores.map((score) => -score);
    return scoreTest(lowerIsBetter ? cases.map(({ before, now }) => ({ before: negated(before), now: negated(now) })) : cases);
}
const fromTo = (cases) => `from ${(0,io_text/* scoreText */.QO)((0,scores/* meanScore */.UQ)(cases, 'before'))} to ${(0,io_text/* scoreText */.QO)((0,scores/* meanScore */.UQ)(cases, 'now'))}`;
/** `ending` goes on from "The mean score of `helpful` fell from 0.98 to 0.72 over 20 cases". */
function fallFinding(criterion, cases, level, ending) {
    const { name, lowerIsBetter } = criterion;
    const worse = cases
        .map((each) => ({ each, loss: (0,scores/* scoreLoss */.W9)(criterion, [each]) }))
        .filter(({ loss }) => (0,statistics/* over */.Zh)(loss, 0))
        .sort((a, b) => b.loss - a.loss)
        .map(({ each }) => each);
    const furthest = worse.slice(0, NAMED_CASES).map((each) => `${each.history.item.id} (${fromTo([each])})`);
    const edited = worse.filter(({ history }) => history.edited).length;
    const message = [
        `The mean score of \`${name}\`${lowerIsBetter ? ', where lower is better, rose' : ' fell'} ${fromTo(cases)} over ${(0,io_text/* count */.U9)(cases.length, 'case')}${ending}`,
        `It moved most in ${furthest.join(', ')}; \`npx agent-evals show\` gives the grader's reasons.`,
        edited > 0 &&
            `Of the cases that got worse, ${(0,io_text/* number */.ai)(edited)} had been edited since the baseline, in the case or in a grader. Run \`npx agent-evals baseline --only-changed\` to accept the change.`,
    ]
        .filter(Boolean)
        .join(' ');
    return { rule: 'score', level, scope: 'criterion', subject: name, message };
}
const pastTolerance = ({ tolerance }) => `, more than the ${tolerance} allowed.`;
/** Takes the planned trials at face value. */
function faceValueScore(criterion) {
    const cases = (0,scores/* pairedScores */.LQ)(criterion);
    // The cases that a run reached before it was cut short are no fair sample.
    const isFair = !criterion.cases.some(({ history }) => (0,case_history/* isCutShort */.zy)(history));
    return isFair && (0,statistics/* over */.Zh)((0,scores/* scoreLoss */.W9)(criterion, cases), criterion.tolerance)
        ? [fallFinding(criterion, cases, 'fail', pastTolerance(criterion))]
        : [];
}
function scoreCheck(criterion, alpha, changes) {
    const { name, tolerance } = criterion;
    const members = (0,scores/* pairedScores */.LQ)(criterion).filter(({ history }) => changes.get(history) !== 'broke');
    return {
        unsettled: (0,wording/* unsettled */.NZ)({ scope: 'criterion', subject: name }, `The score of \`${name}\``),
        wants: ({ groupTrials, first }) => (first ? [] : members.map((series) => [series, groupTrials])),
        analyse({ groupTrials, alphaShare, last }, sample) {
            const cases = members.map((series) => ({
                ...series,
                now: (0,scores/* scoresUpTo */.mZ)(series, sample.size(series.history)).slice(0, groupTrials),
            }));
            const loss = (0,scores/* scoreLoss */.W9)(criterion, cases);
            if (!(0,statistics/* over */.Zh)(loss, tolerance / 2))
                return 'closed';
            const p = chanceOfFall(criterion, cases);
            const tooFar = (0,statistics/* over */.Zh)(loss, tolerance);
            if (tooFar && !(0,statistics/* over */.Zh)(p, alpha * alphaShare))
                return fallFinding(criterion, cases, 'fail', `${pastTolerance(criterion)} Chance does not explain it.`);
            if ((0,statistics/* over */.Zh)(p, FUTILITY_BOUND))
                return 'closed';
            if (!last)
                return 'open';
            if (!tooFar)
                return 'closed';
            const lostToErrors = ({ now, history }) => now.length < groupTrials && (0,case_history/* trialsRun */.Pb)(history).some(({ status }) => status === 'error');
            if (cases.some(lostToErrors))
                return 'blocked';
            const ending = `${pastTolerance(criterion)} It could still be chance.`;
            return { ...fallFinding(criterion, cases, 'warn', ending), unproven: true };
        },
    };
}


/***/ }),

/***/ 65356:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iq: () => (/* binding */ withPlannedScores),
/* harmony export */   LQ: () => (/* binding */ pairedScores),
/* harmony export */   UQ: () => (/* binding */ meanScore),
/* harmony export */   W9: () => (/* binding */ scoreLoss),
/* harmony export */   mH: () => (/* binding */ scoredCriteria),
/* harmony export */   mZ: () => (/* binding */ scoresUpTo)
/* harmony export */ });
/* harmony import */ var _baseline_scores_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35948);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _stats_statistics_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96772);
/* harmony import */ var _case_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45334);




function findScored(history) {
    const { item, entry, shared } = history;
    if (!entry?.scores && !(0,_case_history_js__WEBPACK_IMPORTED_MODULE_2__/* .trialsRun */ .Pb)(history).some(({ grades }) => grades.some(({ score }) => score !== undefined)))
        return [];
    return item.graders.flatMap(({ name, not = false }) => {
        const record = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(entry?.scores, shared.get(name) ?? '');
        // With `not` added or taken away, the recorded scores ran the other way.
        const before = record && Boolean(record.not) === not ? record.each : [];
        const scores = [...history.trials].map((trial) => trial && (0,_baseline_scores_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreIn */ .OB)(trial, name));
        return before.length || scores.some((score) => score !== undefined) ? { history, name, not, before, scores } : [];
    });
}
const scoredCriteria = (histories) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedGroups */ .YH)(histories.flatMap(findScored), ({ name }) => name).map(([name, all]) => {
    const lowerIsBetter = all.every(({ not }) => not);
    const cases = all.map(({ history, not, before, scores }) => {
        // Under a name that both kinds share, opposite scores would cancel out.
        const align = (score) => (not && !lowerIsBetter ? 1 - score : score);
        return {
            history,
            before: before.map(align),
            scores: scores.map((score) => (score === undefined ? undefined : align(score))),
            outcomes: scores.map((score) => (score === undefined ? null : true)),
        };
    });
    return { name, lowerIsBetter, cases };
});
/** The scores among the first `upTo` trials, in order. */
const scoresUpTo = ({ scores }, upTo) => scores.slice(0, upTo).filter((score) => score !== undefined);
/** The cases that have a score in their planned trials. */
const withPlannedScores = (cases) => cases
    .map((series) => ({ ...series, now: scoresUpTo(series, series.history.item.planned) }))
    .filter(({ now }) => now.length);
const pairedScores = ({ cases }) => withPlannedScores(cases.filter(({ before }) => before.length));
/** Every case counts alike, however many trials it has. */
const meanScore = (cases, side) => (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .mean */ .i2)(cases, (each) => (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .mean */ .i2)(each[side], (score) => score));
/** How much worse the mean score is than the baseline's. */
const scoreLoss = ({ lowerIsBetter }, cases) => (lowerIsBetter ? -1 : 1) * (meanScore(cases, 'before') - meanScore(cases, 'now'));


/***/ }),

/***/ 58916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LL: () => (/* binding */ confirmsToolErrors),
/* harmony export */   f5: () => (/* binding */ unmarkedToolWarnings),
/* harmony export */   lF: () => (/* binding */ soundTools),
/* harmony export */   q4: () => (/* binding */ countFlakyTools),
/* harmony export */   xu: () => (/* binding */ describeToolErrors),
/* harmony export */   yp: () => (/* binding */ toolErrorWarnings)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49419);
/* harmony import */ var _case_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45334);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65863);





// An agent can apologise for a broken tool and still pass its graders. broken-case-rule.ts confirms what is found here.
const ERROR_CHARACTERS = 300;
/** One series for each tool that the case's `calls` name, and that never erred in the baseline. */
const soundTools = (history) => Object.entries(history.entry?.toolErrors ?? {})
    .filter(([, { erred }]) => !erred)
    .map(([tool, { called }]) => ({
    history,
    tool,
    baselinePasses: called,
    baselineTrials: called,
    outcomes: [...history.trials].map((trial) => {
        const use = trial && (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .toolUses */ .TS)(trial).find(({ name }) => name === tool);
        return use ? use.errors < use.calls : null;
    }),
}));
/** How many tools erred in only some of the baseline's trials. Others like them may have had a lucky baseline. */
const countFlakyTools = ({ entry }) => Object.values(entry?.toolErrors ?? {}).filter(({ called, erred }) => erred && erred.length < called).length;
function describeToolErrors({ history, tool, baselineTrials }, outcomes) {
    const quote = (0,_case_history_js__WEBPACK_IMPORTED_MODULE_3__/* .trialsRun */ .Pb)(history)
        .flatMap(_schema_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .toolUses */ .TS)
        .find(({ name, error }) => name === tool && error)?.error;
    const said = quote ? ` (${JSON.stringify((0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(quote, ERROR_CHARACTERS))})` : '';
    return `${history.item.id} got an error from every call of \`${tool}\` in ${(0,_case_history_js__WEBPACK_IMPORTED_MODULE_3__/* .failuresIn */ .xM)(outcomes)} of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(outcomes.length, 'trial')}${said}; the baseline had none in ${baselineTrials}`;
}
/** In the other modes, one broken case never fails the run. */
const confirmsToolErrors = ({ mode, toolErrors }) => mode === 'evidence' && toolErrors === 'fail';
/** Where a tool's errors cannot fail the run, no trials are spent on confirming them. */
const toolErrorWarnings = (histories) => histories
    .filter(({ gated }) => gated)
    .flatMap(soundTools)
    .flatMap((series) => {
    const outcomes = (0,_case_history_js__WEBPACK_IMPORTED_MODULE_3__/* .plannedOutcomes */ .OC)(series);
    if (!outcomes.length || outcomes.includes(true))
        return [];
    const message = `${describeToolErrors(series, outcomes)}.`;
    return [{ rule: 'case', level: 'warn', ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .aboutCase */ .el)(series.history), message }];
});
/** The baseline could see these tools' errors and this run cannot, so the rule has stopped guarding them. */
function unmarkedToolWarnings(histories) {
    const isUnmarked = ({ history, tool }) => (0,_case_history_js__WEBPACK_IMPORTED_MODULE_3__/* .trialsRun */ .Pb)(history).some(({ grades }) => grades.some(({ tools = [] }) => tools.some(({ name, unmarked }) => name === tool && unmarked)));
    const unseen = histories
        .filter(({ gated }) => gated)
        .flatMap(soundTools)
        .filter((series) => series.outcomes.every((outcome) => outcome === null) && isUnmarked(series));
    if (!unseen.length)
        return [];
    const ids = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)(unseen.map(({ history }) => history.item.id));
    const message = `The baseline could see errors from ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)(unseen.map(({ tool }) => `\`${tool}\``)))}, and this run's message format has no mark for them, so a broken tool would go unnoticed in ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(ids.length, 'case')} (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(ids)}). Return \`toolCalls\` with each call's \`result\` or \`error\`.`;
    return [{ rule: 'weakened', level: 'warn', subject: 'tools', message }];
}


/***/ }),

/***/ 51503:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ compareUsage),
  Q: () => (/* binding */ usageRule)
});

// EXTERNAL MODULE: ./src/baseline/usage-means.ts
var usage_means = __webpack_require__(69491);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/schema/baseline.ts
var schema_baseline = __webpack_require__(62952);
// EXTERNAL MODULE: ./src/schema/trial.ts
var schema_trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/stats/statistics.ts
var statistics = __webpack_require__(96772);
// EXTERNAL MODULE: ./src/gate/case-history.ts
var case_history = __webpack_require__(45334);
;// CONCATENATED MODULE: ./src/gate/warm-trials.ts


// A worker may do some work only once, such as embedding an index. These are the trials that show a case's usage without it.
/** Further workers may start, or the old ones may never last, so a warm trial is not tried for without end. */
const TRIES_PER_WARM_TRIAL = 3;
const isWarm = (trial) => (0,schema_trial/* completed */.so)(trial) && !trial.cold;
const plannedSample = (history) => ({
    history,
    trials: (0,case_history/* trialsRun */.Pb)(history, history.item.planned),
    missing: [],
    blocked: false,
});
/** The first warm trials after the planned ones, and as many. Where none can be had, the planned ones stand. */
function repeatedSample(history) {
    const { id, planned } = history.item;
    const tried = [];
    const missing = [];
    for (let index = planned; index < planned * (1 + TRIES_PER_WARM_TRIAL); index++) {
        if (tried.filter(isWarm).length + missing.length === planned)
            break;
        const trial = history.trials[index];
        if (trial)
            tried.push(trial);
        else
            missing.push({ id, trial: index + 1 });
    }
    const trials = tried.filter(isWarm);
    if (trials.length && !missing.length)
        return { history, trials, missing, blocked: false };
    return {
        ...plannedSample(history),
        missing,
        blocked: !missing.length && tried.every(({ status }) => status === 'error'),
    };
}
/** The planned trials, unless all that completed were cold. */
function warmSample(history) {
    const sample = plannedSample(history);
    return sample.trials.some(schema_trial/* completed */.so) && !sample.trials.some(isWarm) ? repeatedSample(history) : sample;
}

// EXTERNAL MODULE: ./src/gate/wording.ts
var wording = __webpack_require__(65863);
;// CONCATENATED MODULE: ./src/gate/usage-rule.ts








const USAGE_ALPHA = 0.005;
const MIN_PAIRED_CASES = 5;
const listCompared = (histories) => histories.filter(({ gated, compared, entry }) => gated && compared && schema_baseline/* metrics */.qd.some((metric) => entry?.[metric]));
function pairMeans(samples, metric) {
    return samples.flatMap(({ history, trials }) => {
        const before = history.entry?.[metric];
        const now = before && (0,usage_means/* measureMeans */.Z)(trials, metric);
        return before && now ? [{ before, now }] : [];
    });
}
const averages = (pairs) => ({
    baseline: (0,statistics/* mean */.i2)(pairs, ({ before }) => before[0]),
    now: (0,statistics/* mean */.i2)(pairs, ({ now }) => now[0]),
});
function compareUsage(histories) {
    const compared = listCompared(histories);
    return Object.fromEntries(schema_baseline/* metrics */.qd
        .map((metric) => [metric, pairMeans(compared.map(metric === 'seconds' ? plannedSample : warmSample), metric)])
        .flatMap(([metric, pairs]) => (pairs.length ? [[metric, averages(pairs)]] : [])));
}
/** `measure` says which figure stands for the metric. */
function riseFinding(samples, metric, { increase, mode }, measure = metric) {
    const pairs = pairMeans(samples, measure);
    const { baseline, now } = averages(pairs);
    const rise = now / Math.max(baseline, schema_baseline/* smallestUsage */.P8[metric]) - 1;
    const limit = increase[metric];
    if (!(limit === undefined ? (0,statistics/* over */.Zh)(rise, 0.25) && (0,statistics/* over */.Zh)(now - baseline, 1) : (0,statistics/* over */.Zh)(rise, limit)))
        return undefined;
    const title = {
        tokens: 'Tokens per trial',
        cost: 'Cost per trial',
        listCost: 'Cost per trial, at list price,',
        seconds: 'Time per trial',
    }[measure];
    const summary = `${title} rose${baseline ? ` by ${(0,io_text/* percent */.KN)(rise)},` : ''} from ${(0,io_text/* amount */.vj)(metric, baseline)} to ${(0,io_text/* amount */.vj)(metric, now)} over ${(0,io_text/* count */.U9)(pairs.length, 'case')}`;
    const finding = { rule: metric, scope: 'suite', subject: 'suite' };
    if (limit === undefined)
        return { ...finding, level: 'warn', message: `${summary}. Set \`increase.seconds\` to gate on it.` };
    const differences = pairs.map((pair) => pair.now[1] - pair.before[1]);
    const proven = mode !== 'evidence' || (pairs.length >= MIN_PAIRED_CASES && !(0,statistics/* over */.Zh)((0,statistics/* pairedRise */.bf)(differences), USAGE_ALPHA));
    return {
        ...finding,
        level: proven ? 'fail' : 'warn',
        message: `${summary}; the limit is ${(0,io_text/* percent */.KN)(limit)}.${proven ? '' : ' Too few cases show it to rule out chance.'}`,
    };
}
/** Cost gates at list price. A rise that may be only a lost discount, for cached prompts or quiet hours, warns. */
function costFinding(samples, thresholds, tokensRose, baselineModel) {
    const paid = riseFinding(samples, 'cost', thresholds);
    const discounted = (advice) => paid && { ...paid, level: 'warn', message: `${paid.message} ${advice}` };
    // While a baseline is being replaced case by case, the cases that have list prices speak for it only if they are most.
    if (2 * pairMeans(samples, 'listCost').length > pairMeans(samples, 'cost').length)
        return (riseFinding(samples, 'cost', thresholds, 'listCost') ??
            discounted('At list price it did not. Either the run fell in the provider’s peak hours, or less of the prompt was cached by the provider. A baseline’s repeats are cached, but a change can also defeat that cache.'));
    const trials = (0,case_history/* allTrialsRun */._5)(samples.map(({ history }) => history));
    const sameModel = trials.every(({ model }) => !model || baselineModel?.split(', ').includes(model));
    if (tokensRose || !sameModel || !trials.some(({ cacheable }) => cacheable))
        return paid;
    return discounted('The model and the tokens are the same, so the provider’s prompt cache may explain it. Record the baseline again to compare list prices.');
}
const isFailure = ({ level }) => level === 'fail';
function spendFindings(samples, { thresholds, baseline }) {
    const tokens = riseFinding(samples, 'tokens', thresholds);
    const cost = costFinding(samples, thresholds, Boolean(tokens), baseline?.revisions.model);
    return [tokens, cost].filter((finding) => finding !== undefined);
}
/** A worker may also start up in a later trial than its first, but only once: it can explain one case's rise. */
function isBeyondStartUp({ rule }, samples, workers, input) {
    const metric = rule === 'tokens' ? 'tokens' : 'cost';
    const others = samples
        .map((sample) => ({ sample, rise: (0,statistics/* sum */.cz)(pairMeans([sample], metric), ({ before, now }) => now[0] - before[0]) }))
        .sort((a, b) => b.rise - a.rise)
        .slice(workers)
        .map(({ sample }) => sample);
    return spendFindings(others, input).some((finding) => finding.rule === rule && isFailure(finding));
}
/**
 * The trials on which tokens and cost are judged. If the planned ones show a rise, the cases that had only cold trials run
 * again. If the run then still fails, and starting up could explain it, so do the others.
 */
function sampleSpend(histories, input) {
    const compared = listCompared(histories);
    const planned = compared.map(plannedSample);
    const visible = histories.filter(({ item }) => item.bank !== 'holdout');
    const workers = (0,case_history/* allTrialsRun */._5)(visible, true).filter(({ cold }) => cold).length;
    if (!workers || !spendFindings(planned, input).length)
        return planned;
    const warm = compared.map(warmSample);
    if (warm.some(({ missing }) => missing.length))
        return warm;
    const failures = spendFindings(warm, input).filter(isFailure);
    if (failures.every((finding) => isBeyondStartUp(finding, warm, workers, input)))
        return warm;
    // A case that had no figure in its planned trials showed no rise to confirm.
    return planned.map((sample) => (sample.trials.some(schema_trial/* completed */.so) ? repeatedSample(sample.history) : sample));
}
/** `more` are the trials that would confirm a rise. Without them, it fails the run only if no more can ever be had. */
function usageRule(histories, input) {
    const samples = sampleSpend(histories, input);
    const more = input.sampling === 'fixed' ? [] : samples.flatMap(({ missing }) => missing);
    const blocked = samples.some((sample) => sample.blocked);
    const spend = spendFindings(samples, input).map((finding) => {
        if (more.length)
            return {
                ...finding,
                level: 'warn',
                message: `${finding.message} It was not confirmed on workers that had started up.`,
            };
        return blocked && isFailure(finding)
            ? (0,wording/* unsettled */.NZ)({ scope: 'suite', subject: 'suite' }, `The rise in ${finding.rule}`)
            : finding;
    });
    const seconds = riseFinding(listCompared(histories).map(plannedSample), 'seconds', input.thresholds);
    return { findings: seconds ? [...spend, seconds] : spend, more };
}


/***/ }),

/***/ 65863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ fell),
/* harmony export */   NZ: () => (/* binding */ unsettled),
/* harmony export */   Rg: () => (/* binding */ underFloor),
/* harmony export */   el: () => (/* binding */ aboutCase),
/* harmony export */   vl: () => (/* binding */ describeOutcomes)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _case_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45334);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95159);



const aboutCase = ({ item }) => ({
    scope: 'case',
    subject: item.id,
});
/** "failed 5 of 5; the baseline passed 10 of 10" */
function describeOutcomes(outcomes, before) {
    const now = `failed ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)((0,_case_history_js__WEBPACK_IMPORTED_MODULE_1__/* .failuresIn */ .xM)(outcomes))} of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(outcomes.length)}`;
    if (!before)
        return now;
    const graders = before.onlyGraders?.map((name) => `\`${name}\``);
    return `${now}${graders ? ` on ${graders.join(' or ')}` : ''}; the ${(0,_case_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isFromControl */ .Gp)(before.history) ? 'control' : 'baseline'} passed ${before.baselinePasses} of ${before.baselineTrials}${graders ? ' there' : ''}`;
}
const fell = (group, before, now, cases, trials) => `${(0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .capitalisedTitle */ .SQ)(group)} fell from ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(before)} to ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(now)} over ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(cases.length, 'case')}${trials}${cases.some(({ onlyGraders }) => onlyGraders) ? ', leaving out graders that already failed' : ''}, more than the ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .points */ .WR)(group.tolerance)} allowed`;
const underFloor = (group, rate, passes, trials) => `${(0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .capitalisedTitle */ .SQ)(group)} passed ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(passes)} of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(trials, 'trial')} (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(rate)}), under its floor of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(group.floor ?? 0)}`;
const unsettled = (subject, title) => ({
    rule: 'errors',
    level: 'error',
    ...subject,
    message: `${title} could not be settled, because trials that it needed ended in errors.`,
});


/***/ }),

/***/ 57368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $X: () => (/* binding */ namedHosts),
/* harmony export */   KY: () => (/* binding */ reachedHosts),
/* harmony export */   fR: () => (/* binding */ findGuardedHosts),
/* harmony export */   j_: () => (/* binding */ listRequests)
/* harmony export */ });
/* harmony import */ var _calls_record_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22921);
/* harmony import */ var _io_host_patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59710);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85827);




// Which of an agent's requests are seen, and for which hosts a request that was not seen was not sent.
const pythonPrograms = ['python', 'uvicorn', 'gunicorn', 'hypercorn', 'fastapi', 'flask'];
/** The language of the agent's process, where that is certain. A shell or a launcher may start a program in any. */
function findRuntime({ module, python, command, http, model }) {
    if (model?.mcp) {
        const runtimes = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(model.mcp.map((server) => findRuntime({ command: server.command })));
        return runtimes.length === 1 ? runtimes[0] : undefined;
    }
    if (module ?? python)
        return module ? 'node' : 'python';
    const written = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(command ?? http?.start).join(' ');
    const [, program = ''] = /^(?:\S*[\\/])?([a-z]+)[\d.]*\s[^|;&`]*$/.exec(written) ?? [];
    return program === 'node' ? program : pythonPrograms.includes(program) ? 'python' : undefined;
}
const namedHosts = ({ graders }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(graders.flatMap(_schema_case_js__WEBPACK_IMPORTED_MODULE_2__/* .requestPatterns */ .XZ).flatMap((text) => (0,_io_host_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .parseRequestPattern */ .$H)(text)?.hostname ?? []));
/** Node sends every connection to a named host through the gateway. Python refuses direct ones to a stubbed host. */
function findGuardedHosts(rules, agent, item) {
    const runtime = findRuntime(agent);
    const exact = Object.keys(rules).filter((text) => !/[*:]/.test(text));
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)([...exact, ...namedHosts(item)]).filter((hostname) => runtime === 'node' || (runtime === 'python' && (0,_io_host_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .findTreatment */ .As)(rules, { hostname }) === 'stub'));
}
/** The hosts to which a request came through. */
const reachedHosts = (attempts) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)((0,_calls_record_js__WEBPACK_IMPORTED_MODULE_0__/* .ofAgent */ .XV)(attempts)
    .flatMap(({ calls }) => calls)
    .flatMap(({ http }) => (http && http.method !== 'CONNECT' ? new URL(http.url).hostname : [])));
/** What a reply says of its requests is what really left the agent, whatever the agent claims. */
const listRequests = (attempt, guarded) => ({
    requests: attempt.calls.flatMap(({ http }) => http ?? []),
    watchedHosts: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)([...guarded, ...reachedHosts([attempt])]),
});


/***/ }),

/***/ 69774:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ NewMessages),
/* harmony export */   n: () => (/* binding */ buildTranscript)
/* harmony export */ });
/* harmony import */ var _formats_messages_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91310);
/* harmony import */ var _formats_messages_read_message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50487);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);



/** Frameworks ask for structured output through tools of these names, which do nothing. */
const carriesOutput = /^(final_result(_\w+)?|set_model_response|StructuredOutput|json|extract-\d+)$/;
/** Every request repeats the conversation so far. This keeps only what is new in each, so memory grows with the conversation. */
class NewMessages {
    seen = new Set();
    take(messages) {
        const times = new Map();
        const sent = messages.flatMap(({ role, pieces }) => pieces.filter(({ kind }) => kind === 'result' || (kind === 'text' && (role === 'user' || role === 'tool'))));
        return sent.filter((piece) => {
            const identity = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(JSON.stringify(piece));
            times.set(identity, (times.get(identity) ?? 0) + 1);
            return this.seen.size < this.seen.add(`${identity} ${times.get(identity) ?? 0}`).size;
        });
    }
}
function buildTranscript(exchanges) {
    const messages = [];
    const asked = [];
    const waiting = new Set();
    let last = [];
    const takeWaiting = ({ id, name }) => {
        // Gemini's calls have no ids, or get them from the framework.
        const found = [...waiting].findLast((each) => id && each.id === id) ?? [...waiting].find(({ call }) => call.name === name);
        return found && waiting.delete(found) ? found : undefined;
    };
    for (const { sent, answer } of exchanges) {
        for (const piece of [...sent, ...answer]) {
            if (piece.kind === 'text' && sent.includes(piece))
                messages.push({ role: 'user', content: piece.text });
            if (piece.kind === 'call') {
                asked.push(piece);
                if (piece.call.result === undefined)
                    waiting.add(piece);
            }
            const found = piece.kind === 'result' && takeWaiting(piece);
            if (!found)
                continue;
            Object.assign(found.call, (0,_formats_messages_format_js__WEBPACK_IMPORTED_MODULE_0__/* .answerToCall */ .m9)(piece));
            if (sent.includes(piece))
                messages.push({ role: 'tool', tool_call_id: found.id, name: found.call.name, content: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(piece.value) });
        }
        if (!answer.length)
            continue;
        last = answer.filter((piece) => piece.kind === 'call');
        const calls = last.map(({ id, call }) => ({
            id,
            type: 'function',
            function: { name: call.name, arguments: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(call.args) },
        }));
        messages.push({ role: 'assistant', content: (0,_formats_messages_read_message_js__WEBPACK_IMPORTED_MODULE_1__/* .joinText */ ._)(answer), tool_calls: calls.length ? calls : undefined });
    }
    const real = asked.filter(({ call }) => !carriesOutput.test(call.name));
    const wasMade = (piece) => !waiting.has(piece) || last.includes(piece);
    return {
        messages,
        made: real.filter(wasMade).map(({ call }) => call),
        unanswered: real.filter((piece) => !wasMade(piece)).map(({ call }) => call),
    };
}


/***/ }),

/***/ 58172:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ isReachedByHost),
/* harmony export */   Jp: () => (/* binding */ basePath),
/* harmony export */   jr: () => (/* binding */ keyVariables),
/* harmony export */   lF: () => (/* binding */ upstreamPath),
/* harmony export */   ys: () => (/* binding */ findUpstreams)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87333);
/* harmony import */ var _io_host_patterns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59710);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73172);
/* harmony import */ var _io_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67336);







// Which variables are pointed at the gateway, and where each one leads.
const vendors = {
    OPENAI_BASE_URL: 'https://api.openai.com/v1',
    OPENAI_API_BASE: 'https://api.openai.com/v1',
    ANTHROPIC_BASE_URL: 'https://api.anthropic.com',
    GOOGLE_GEMINI_BASE_URL: 'https://generativelanguage.googleapis.com',
};
/** Clients read either name, so one that is set speaks for both. */
const twins = { OPENAI_BASE_URL: 'OPENAI_API_BASE', OPENAI_API_BASE: 'OPENAI_BASE_URL' };
/** dotenv does not override a variable that we set, so what the agent's own files say has to be looked up here. */
function readEnvFiles(suite) {
    const above = (folder) => (0,_io_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathFrom */ .I)(suite.root, folder).startsWith('..') || folder === suite.root || folder === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)
        ? [folder]
        : [folder, ...above((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))];
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(suite.folder, suite.settings.agent.cwd ?? '.'), suite.folder].flatMap(above))
        .flatMap((folder) => ['.env.local', '.env'].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)))
        .filter((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.isFile())
        .map((file) => (0,node_util__WEBPACK_IMPORTED_MODULE_2__.parseEnv)(new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file))));
}
const isAzureVariable = (name) => /^(AZURE_OPENAI_|OPENAI_API_VERSION$)/.test(name);
function findUpstreams(suite, extra) {
    const sources = [suite.variant?.env ?? {}, process.env, ...readEnvFiles(suite)];
    const valueOf = (name = '') => sources.map((source) => source[name]).find(Boolean);
    const usesAzure = [extra, ...sources].flatMap((source) => Object.keys(source)).some(isAzureVariable);
    // LlamaIndex reads no other name, but LangChain's Azure clients refuse to start once this one has any value.
    const wanted = Object.entries(vendors).filter(([name]) => name !== 'OPENAI_API_BASE' || !usesAzure || valueOf(name));
    return new Map(Object.entries({ ...Object.fromEntries(wanted), ...extra }).map(([name, standard]) => {
        const set = valueOf(name) ?? valueOf((0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)(twins, name));
        const address = set ?? standard;
        if (!/^https?:/i.test(address) || !URL.canParse(address) || address.includes('${'))
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(`${name}, in the environment or a .env file, is not a plain http or https address, so the gateway cannot forward to it.`, suite.source.at(['gateway']));
        return [name, { url: new URL(address), isDefault: set === undefined }];
    }));
}
const keysOfHosts = [
    [/^bedrock/, 'AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY'],
    [/\.azure\.com/, 'AZURE_OPENAI_API_KEY'],
    [/^generativelanguage/, 'GOOGLE_GENERATIVE_AI_API_KEY'],
];
/** The variables that hold the keys for these upstreams: `OPENROUTER_BASE_URL` goes with `OPENROUTER_API_KEY`. */
const keyVariables = (upstreams, hosts = {}) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)([
    ...[...upstreams.keys()].map((name) => `${name.replace(/^GOOGLE_(?=GEMINI)|_(BASE_URL|API_BASE|API_URL|URL|ENDPOINT)$/g, '')}_API_KEY`),
    ...keysOfHosts.flatMap(([pattern, ...names]) => Object.keys(hosts).some((host) => pattern.test(host)) ? names : []),
]);
/** A base URL changes what some clients send, so none is set for a vendor whose own host is named. */
const isReachedByHost = ([name, { url }], hosts) => url.host === new URL((0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)(vendors, name) ?? 'file:').host && (0,_io_host_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .isDecrypted */ .Vd)((0,_io_host_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .findOwnTreatment */ .Gn)(hosts, (0,_io_host_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .destinationOf */ .My)(url)));
/** An address of the gateway ends in its upstream's own path, because clients look at it to decide whether to add `/v1`. */
const basePath = ({ pathname }) => pathname.replace(/\/$/, '');
/** The path and query to ask of an upstream. Anthropic's clients disagree on whether the base URL holds the version. */
function upstreamPath(name, upstream, asked) {
    const path = name === 'ANTHROPIC_BASE_URL' ? asked.replace(/(\/v1)*(?=\/messages(\/|\?|$))/, '/v1') : asked;
    const query = [...upstream.searchParams].filter(([key]) => !new URLSearchParams(path.split('?')[1]).has(key));
    return query.length ? `${path}${path.includes('?') ? '&' : '?'}${new URLSearchParams(query).toString()}` : path;
}


/***/ }),

/***/ 93223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JM: () => (/* binding */ firstMiss),
/* harmony export */   _g: () => (/* binding */ groupMisses),
/* harmony export */   eB: () => (/* binding */ countModelCalls)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49419);
/* harmony import */ var _stats_statistics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96772);



/** What the gateway counted, over the trials that went through it. */
function countModelCalls(trials) {
    const counts = trials.map(({ modelCalls }) => modelCalls).filter((calls) => calls !== undefined);
    if (!counts.length)
        return {};
    const saved = trials.flatMap((trial) => trial.saved ?? []);
    return {
        modelCalls: { live: (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(counts, ({ live }) => live), cached: (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(counts, ({ cached }) => cached) },
        saved: saved.length ? (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_1__/* .totalSpend */ .JD)(saved) : { tokens: 0, cost: 0 },
    };
}
const firstMiss = ({ trials }) => trials.flatMap(({ missed }) => missed ?? []).slice(0, 1);
/** What the cases' models saw differently, with the number of cases, the commonest first. */
function groupMisses(cases, listFor = firstMiss) {
    if (!cases.some(({ trials }) => trials.some(({ modelCalls }) => modelCalls)))
        return undefined;
    const misses = cases.flatMap((item) => listFor(item).map((miss) => ({ item, miss })));
    return [...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(misses, ({ miss }) => miss.id ?? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(miss)).values()]
        .flatMap((equal) => {
        const { size } = new Set(equal.map(({ item }) => item));
        return equal
            .slice(0, 1)
            .map(({ miss: { where, before, after, moved } }) => ({ where, cases: size, before, after, moved }));
    })
        .sort((a, b) => b.cases - a.cases);
}


/***/ }),

/***/ 40571:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ measureNoise)
/* harmony export */ });
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62952);
/* harmony import */ var _stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96772);


const ONE_PERCENT_TAIL = 2.33;
const LAST_ROUND_TRIALS = 8;
/**
 * The smallest drop, in whole points, that the gate finds in about four runs of five. A drop brings noise of its own, even
 * to a steady suite, and has to show twice: in the first trials, which keep the group open, and past the tolerance in the
 * last. The two multipliers are fitted to the simulation in bench/gate.mjs.
 */
function detectableDrop(sigma, cases, tolerance) {
    for (let points = 1; points < 100; points++) {
        const drop = points / 100;
        const spread = Math.sqrt(sigma ** 2 + (drop * (1 - drop)) / cases);
        if (drop >= 1.6 * spread && drop >= tolerance + 0.4 * spread)
            return drop;
    }
    return 1;
}
/** What the baseline's repeated trials say of a group. `tolerance` is its default, or the one in force. */
function measureNoise(entries, tolerance) {
    const repeated = entries.filter(({ trials }) => trials > 1);
    if (!repeated.length)
        return undefined;
    const size = repeated.length;
    const v = (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .mean */ .i2)(repeated, ({ passed: k, trials: m }) => (k * (m - k)) / (m * (m - 1)));
    const sigma = (n) => Math.sqrt((v * ((0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .mean */ .i2)(repeated, ({ trials }) => 1 / trials) + 1 / n)) / size);
    const failed = repeated.map(_schema_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .failedTrials */ .FU);
    const passes = Array.from({ length: (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .least */ .YG)(repeated, ({ trials }) => trials) }, (_, pass) => (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .mean */ .i2)(failed, (trials) => Number(!trials.has(pass + 1))));
    const drift = Math.sqrt(Math.max(0, (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .variance */ .GV)(passes) - v / size));
    const suggested = Math.ceil(Math.max(tolerance, ONE_PERCENT_TAIL * Math.hypot(sigma(LAST_ROUND_TRIALS), drift)) * 100 - _stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .EPSILON */ .p8) /
        100;
    const passRate = (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .mean */ .i2)(entries, ({ passed, trials }) => passed / trials);
    return {
        cases: entries.length,
        passRate,
        variance: v,
        sigma: sigma(1),
        drift,
        tolerance: suggested,
        floor: Math.max(0, Math.floor((passRate - suggested) * 100 + _stats_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .EPSILON */ .p8) / 100),
        detectableDrop: detectableDrop(sigma(1), size, tolerance),
    };
}


/***/ }),

/***/ 16250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ collect),
  H: () => (/* binding */ orderFrom)
});

;// CONCATENATED MODULE: ./src/run/session/lanes.ts
/** Does the work in order until the run is stopped. Each lane takes the next piece as soon as it is free, so a slow one holds up no other. */
async function runInLanes(pieces, concurrency, stopper, work) {
    const queue = pieces.values();
    const lane = async () => {
        for (const next of queue) {
            if (stopper.stopped)
                return;
            try {
                await work(next);
            }
            catch (error) {
                const cancelled = error === stopper.cancelled.reason || (error instanceof Error && error.name === 'AbortError');
                if (!cancelled)
                    stopper.stop(`agent-evals itself failed: ${String(error)}`);
            }
        }
    };
    await Promise.all(Array.from({ length: Math.min(concurrency, pieces.length) }, lane));
}

;// CONCATENATED MODULE: ./src/pipeline/collect/collect.ts

const orderFrom = (source, wanted) => wanted.map(({ id, trial }) => ({ source, id, trial }));
/** Makes the trials in `outdated`, and then those that `choose` asks for until it has an outcome. All the runs share one set of lanes. */
async function collect(runs, choose, watcher, outdated = []) {
    const [first] = runs;
    const counts = { done: 0, total: 0, failed: 0, errors: 0 };
    const produce = async (orders, confirming = false) => {
        if (!first)
            return;
        const { stopper, budget } = first.session;
        counts.total += orders.length;
        await runInLanes(orders, first.selection.concurrency, stopper, async ({ source, ...wanted }) => {
            const trial = await source.produce(wanted);
            counts.done++;
            if (trial.status === 'fail')
                counts.failed++;
            if (trial.status === 'error')
                counts.errors++;
            watcher.progress?.({ ...counts, confirming, ...budget.spent });
            watcher.onTrial?.(trial);
        });
    };
    await produce(outdated);
    for (;;) {
        const stopped = first?.session.stopper.stopped ?? true;
        const choice = await choose(stopped);
        if ('outcome' in choice)
            return choice.outcome;
        if (stopped)
            throw new Error('more trials were asked for after the run had stopped');
        await produce(choice.more, choice.confirming);
    }
}


/***/ }),

/***/ 31708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FR: () => (/* binding */ decideOnStored),
/* harmony export */   Ys: () => (/* binding */ chooseByGate),
/* harmony export */   Z3: () => (/* binding */ skipTrials)
/* harmony export */ });
/* harmony import */ var _gate_case_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45334);
/* harmony import */ var _gate_control_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12498);
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50877);
/* harmony import */ var _gate_next_trials_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95142);
/* harmony import */ var _collect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16250);





// The choosers for a single run. For a baseline or a shard, the mode's gate asks for the planned trials and no others.
function askGate({ project, selection, applied, mode }, { used }, trials, sampling) {
    const { cases, unselected, picked } = selection;
    const gate = used ? (0,_gate_control_js__WEBPACK_IMPORTED_MODULE_1__/* .withControl */ .gi)(mode.gate, used.control) : mode.gate;
    return gate({
        cases,
        trials,
        baseline: applied?.baseline,
        thresholds: project.thresholds,
        unselected,
        picked,
        sampling,
    });
}
/** The gate has to decide when it is told that no more trials can be had. */
function requireDecision(answer) {
    if ('more' in answer)
        throw new Error('the gate asked for trials that cannot be had');
    return answer;
}
const samplingOf = ({ project }) => (project.suite.recorded ? 'fixed' : 'open');
/** A case that mostly passed in the baseline gets one more try if errors have left it with no graded trial. */
function findSecondTries({ project, selection, applied, mode }, trials) {
    if (!mode.compares || project.suite.recorded)
        return [];
    const passed = new Set(applied?.baseline?.cases.filter(_gate_case_history_js__WEBPACK_IMPORTED_MODULE_0__/* .passedMost */ .G3).map(({ id }) => id));
    const graded = new Set(trials.filter(({ status }) => status !== 'error').map(({ id }) => id));
    return selection.cases.filter(({ id }) => passed.has(id) && !graded.has(id)).map(({ id }) => ({ id, trial: 1 }));
}
/** Asks for the planned trials, the second tries, and then whatever else the gate wants. */
function chooseByGate(run, fetching) {
    const { source, session, selection } = run;
    const planned = new Map(selection.cases.map((item) => [item.id, item.planned]));
    let hadSecondTries = false;
    return async (stopped) => {
        const { trials } = source;
        if (!stopped && !hadSecondTries && !(0,_gate_next_trials_js__WEBPACK_IMPORTED_MODULE_3__/* .missingPlanned */ .$A)({ cases: selection.cases, trials }).length) {
            hadSecondTries = true;
            const more = findSecondTries(run, trials);
            if (more.length)
                return { more: (0,_collect_js__WEBPACK_IMPORTED_MODULE_4__/* .orderFrom */ .H)(source, more) };
        }
        // The first trials are the same with any control, so they do not wait for it.
        const answer = askGate(run, trials.length ? await fetching : { notes: [] }, trials, samplingOf(run));
        const cutShort = 'more' in answer;
        if (cutShort && !stopped) {
            const confirming = answer.more.every(({ id, trial }) => trial > (planned.get(id) ?? 0));
            return { more: (0,_collect_js__WEBPACK_IMPORTED_MODULE_4__/* .orderFrom */ .H)(source, answer.more), confirming };
        }
        const control = await fetching;
        const decision = cutShort ? requireDecision(askGate(run, control, source.allTrials, 'stopped')) : answer;
        // A control gathers its further trials only as far as the budget goes, and has its verdict by then.
        const unfinished = cutShort && (!decision.extended || decision.findings.some(({ rule }) => rule === 'interrupted'));
        const findings = session.stopper.findings(unfinished);
        const complete = !unfinished && !session.stopper.halted.aborted;
        return { outcome: { decision, findings, complete, reused: source.reused, control } };
    };
}
/** The outcome of a run that the change under test does not touch. */
const skipTrials = ({ project: { thresholds } }) => ({
    decision: (0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .ungated */ .nQ)({ cases: [], trials: [], thresholds, sampling: 'stopped' }),
    findings: [],
    complete: false,
    reused: 0,
});
/** The gate may want trials that only the agent could give. What it has proved without them stands. */
function decideOnStored(run, control) {
    const { source, session, head } = run;
    const regraded = source.finish();
    const ask = (sampling) => askGate(run, control, source.trials, sampling);
    const decideWithoutMore = () => {
        const stopped = requireDecision(ask('stopped'));
        const decision = stopped.findings.some(({ level }) => level === 'fail') ? stopped : requireDecision(ask('fixed'));
        return { ...decision, findings: decision.findings.filter(({ rule }) => rule !== 'interrupted') };
    };
    const answer = ask(samplingOf(run));
    const wantsMore = 'more' in answer;
    const leftOut = regraded.notRedone.length > 0;
    return {
        decision: wantsMore ? decideWithoutMore() : answer,
        findings: session.stopper.findings(leftOut),
        complete: !head.cutShort && !leftOut && !session.stopper.halted.aborted,
        reused: source.reused,
        control,
        regraded,
        wantsMore,
    };
}


/***/ }),

/***/ 88904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ runSuite)
});

// EXTERNAL MODULE: ./src/pipeline/collect/gate-chooser.ts
var gate_chooser = __webpack_require__(31708);
// EXTERNAL MODULE: ./src/pipeline/conclude/conclude-run.ts + 7 modules
var conclude_run = __webpack_require__(91301);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
;// CONCATENATED MODULE: ./src/blame/beliefs.ts
// What may have broken a case, and how likely each explanation is after the trials so far. A change is known by its index.
const priors = { one: 0.6, eachOfTwo: 0.07, eachOfThree: 0.01, both: 0.07, elsewhere: 0.15, many: 0.02, luck: 0.08 };
/** The share of the belief that the answers for other cases start with. */
const HINTED = 0.8;
/** Past these numbers of changes, there are too many pairs and triples to weigh. */
const MAX_CHANGES_PAIRED = 60;
const MAX_CHANGES_TRIPLED = 12;
/** Before any trial, a case that is well is taken to pass mostly, and one that is broken to fail mostly. */
const WELL = { passed: 2, trials: 2.5 };
const BROKEN = { passed: 0.5, trials: 4 };
const add = (a, b) => ({ passed: a.passed + b.passed, trials: a.trials + b.trials });
function choose(items, size) {
    if (!size)
        return [[]];
    return items.flatMap((first, index) => choose(items.slice(index + 1), size - 1).map((rest) => [first, ...rest]));
}
const nameOf = (conclusion) => conclusion.kind === 'found' ? conclusion.undo.join() : conclusion.kind;
function chanceOfPass({ isWell, well, broken }, undone) {
    const { passed, trials } = isWell(undone) ? well : broken;
    return passed / trials;
}
function normalise(explanations) {
    const total = explanations.reduce((sum, { belief }) => sum + belief, 0);
    return explanations.map((each) => ({ ...each, belief: each.belief / total }));
}
/** Bayes's rule, for one trial. */
function update(explanations, undone, passed) {
    const trial = { passed: Number(passed), trials: 1 };
    const weighed = explanations.map((each) => {
        const chance = chanceOfPass(each, undone);
        const belief = each.belief * (passed ? chance : 1 - chance);
        return each.isWell(undone)
            ? { ...each, belief, well: add(each.well, trial) }
            : { ...each, belief, broken: add(each.broken, trial) };
    });
    return normalise(weighed);
}
function listExplanations({ changes, well, broken, hints = [] }) {
    const all = Array.from({ length: changes }, (_, index) => index);
    const pairs = changes > MAX_CHANGES_PAIRED ? [] : choose(all, 2);
    const triples = changes > MAX_CHANGES_TRIPLED ? [] : choose(all, 3);
    const rates = { well: add(WELL, well), broken: add(BROKEN, broken) };
    const explain = (belief, isWell, ...conclusions) => ({
        isWell,
        conclusions,
        belief,
        ...rates,
    });
    const found = (undo) => ({ kind: 'found', undo });
    const eachBreaks = (belief, causes) => explain(belief, (undone) => causes.every((cause) => undone.has(cause)), found(causes));
    const elsewhere = (belief) => explain(belief, () => false, { kind: 'elsewhere' });
    const hinted = HINTED / (1 - HINTED) / hints.length;
    const explanations = [
        ...all.map((cause) => eachBreaks(priors.one / changes, [cause])),
        ...pairs.map((causes) => eachBreaks(priors.eachOfTwo / pairs.length, causes)),
        ...triples.map((causes) => eachBreaks(priors.eachOfThree / triples.length, causes)),
        ...pairs.map((causes) => explain(priors.both / pairs.length, (undone) => causes.some((cause) => undone.has(cause)), ...causes.map((cause) => found([cause])))),
        elsewhere(priors.elsewhere),
        ...(changes > 3 ? [explain(priors.many, (undone) => undone.size === changes, { kind: 'many' })] : []),
        // The run's own failures do not count against it. They were picked for failing, and may come from the cache or an outage.
        explain(priors.luck, () => true, { kind: 'luck' }),
        ...hints.map((causes) => (causes.length ? eachBreaks(hinted, causes) : elsewhere(hinted))),
    ];
    return normalise(explanations);
}
/** The likeliest conclusion, and the chance that it is right. */
function findLeader(explanations) {
    const totals = new Map();
    let leader = { conclusion: { kind: 'luck' }, belief: 0 };
    for (const { conclusions, belief: own } of explanations)
        for (const conclusion of conclusions) {
            const belief = own + (totals.get(nameOf(conclusion)) ?? 0);
            totals.set(nameOf(conclusion), belief);
            if (belief > leader.belief)
                leader = { conclusion, belief };
        }
    return leader;
}

;// CONCATENATED MODULE: ./src/blame/next-experiment.ts

/** With many changes, only this many ways to cut their list in two are weighed. */
const MAX_CUTS = 24;
const entropy = (chance) => chance <= 0 || chance >= 1 ? 0 : -chance * Math.log2(chance) - (1 - chance) * Math.log2(1 - chance);
/** The changes, the likeliest cause first. */
function rank(explanations, changes) {
    const suspicion = new Map();
    for (const { conclusions, belief } of explanations)
        for (const change of conclusions.flatMap((each) => (each.kind === 'found' ? each.undo : [])))
            suspicion.set(change, (suspicion.get(change) ?? 0) + belief);
    const of = (change) => suspicion.get(change) ?? 0;
    return Array.from({ length: changes }, (_, index) => index).sort((a, b) => of(b) - of(a));
}
function listCandidates(ranked, leader) {
    const step = Math.ceil(ranked.length / MAX_CUTS);
    const cuts = [...ranked.keys()].filter((cut) => cut < 4 || cut % step === 0);
    const named = leader.kind === 'found' ? leader.undo : [];
    return [
        ...cuts.flatMap((cut) => [ranked.slice(0, cut), ranked.slice(cut)]),
        ...named.map((kept) => ranked.filter((change) => change !== kept)),
    ];
}
/**
 * The changes to undo in the trial that is expected to tell the most, which is about the one that halves the belief.
 * Explanations that agree with the leading conclusion count as one, as nothing is gained by telling them apart.
 */
function chooseExperiment(explanations, changes, leader) {
    const name = nameOf(leader);
    const agrees = explanations.map(({ conclusions }) => conclusions.some((each) => nameOf(each) === name));
    const information = (undo) => {
        const undone = new Set(undo);
        let passing = 0;
        let noise = 0;
        let agreeing = 0;
        let agreeingAndPassing = 0;
        for (const [index, each] of explanations.entries()) {
            const chance = chanceOfPass(each, undone);
            passing += each.belief * chance;
            if (agrees[index]) {
                agreeing += each.belief;
                agreeingAndPassing += each.belief * chance;
            }
            else
                noise += each.belief * entropy(chance);
        }
        return entropy(passing) - noise - agreeing * entropy(agreeingAndPassing / agreeing);
    };
    return listCandidates(rank(explanations, changes), leader)
        .map((undo) => ({ undo, gain: information(undo) }))
        .reduce((best, each) => (each.gain > best.gain ? each : best)).undo;
}

;// CONCATENATED MODULE: ./src/blame/search.ts


/** For all the cases of a run together. */
const MAX_BLAME_TRIALS = 80;
const CONFIRMING_TRIALS = 4;
const MUST_AGREE = 3;
/** A conclusion is put to the test once it is this likely, and is stated only once it is `CERTAIN`. */
const WORTH_CONFIRMING = 0.75;
const CERTAIN = 0.995;
/**
 * Asks for experiments until it knows what broke the case. It is to be sent whether each trial passed, leaving out those
 * that ended in an error. It may never end, so its caller counts the trials.
 */
function* search(suspects) {
    const all = Array.from({ length: suspects.changes }, (_, index) => index);
    const confirmed = new Map();
    let explanations = listExplanations(suspects);
    function* run(undo, trials) {
        const outcomes = [];
        while (outcomes.length < trials)
            outcomes.push(...(yield { undo, trials: trials - outcomes.length }));
        explanations = outcomes.reduce((soFar, passed) => update(soFar, new Set(undo), passed), explanations);
        return { passed: outcomes.filter(Boolean).length, trials };
    }
    for (;;) {
        const { conclusion, belief } = findLeader(explanations);
        const confirmation = confirmed.get(nameOf(conclusion));
        if (confirmation && belief >= CERTAIN)
            return { ...conclusion, ...confirmation };
        const confirming = !confirmation && belief >= WORTH_CONFIRMING;
        const claimed = conclusion.kind === 'found' ? conclusion.undo : conclusion.kind === 'luck' ? [] : all;
        const tally = yield* confirming
            ? run(claimed, CONFIRMING_TRIALS)
            : run(chooseExperiment(explanations, suspects.changes, conclusion), 1);
        const agreeing = conclusion.kind === 'elsewhere' ? tally.trials - tally.passed : tally.passed;
        if (confirming && agreeing >= MUST_AGREE)
            confirmed.set(nameOf(conclusion), tally);
    }
}

;// CONCATENATED MODULE: ./src/blame/blame-cases.ts


const MAX_ERRORS_IN_A_ROW = 5;
const NO_REFERENCE = 'there is no request from the default branch to compare with. The call cache gets one from the workflow’s run on that branch, or from `npx agent-evals run --as-control` there';
const reasons = {
    many: 'it passes with all the changes undone, and with no few of them',
    luck: 'it passes in new trials with nothing undone',
};
const shown = ({ where, before, after, moved }) => ({ where, before, after, moved });
const undecided = (id, reason) => ({
    case: id,
    outcome: 'undecided',
    changes: [],
    passed: 0,
    trials: 0,
    reason,
});
function whyNoMore(progress, trials) {
    if (trials > progress.left)
        progress.stopped ??= `the search did not settle within ${MAX_BLAME_TRIALS} trials`;
    return progress.stopped;
}
/** Runs one case's search as far as the trials go. Where it cannot finish, it says why. */
function* searchCase({ id, well, broken }, changes, progress) {
    const ids = changes.map((change) => change.id);
    const hints = progress.answers
        .map((answer) => answer.map((each) => ids.indexOf(each)).sort((a, b) => a - b))
        .filter((indexes) => !indexes.includes(-1));
    const steps = search({ changes: ids.length, well, broken, hints });
    const tried = [];
    let step = steps.next();
    while (!step.done) {
        const { undo, trials } = step.value;
        const last = tried.slice(-MAX_ERRORS_IN_A_ROW).filter(({ passed }) => passed === undefined);
        const erred = `its trials ended in errors: ${(0,io_text/* clip */.$Q)(last.at(-1)?.error ?? '', 300).replace(/\.$/, '')}`;
        const why = whyNoMore(progress, trials) ?? (last.length === MAX_ERRORS_IN_A_ROW ? erred : undefined);
        if (why)
            return { why };
        progress.left -= trials;
        const batch = yield Array.from({ length: trials }, () => ({ id, undo: undo.flatMap((index) => ids[index] ?? []) }));
        progress.stopped = batch.stopped;
        tried.push(...batch.tried);
        step = steps.next(batch.tried.flatMap(({ passed }) => passed ?? []));
    }
    return { answer: step.value, tried };
}
function* blameCase(item, progress) {
    const { id, listChanges, broken } = item;
    if (!listChanges)
        return undecided(id, NO_REFERENCE);
    // Trials that were resumed, or joined from shards, have shown this run no request.
    if (!listChanges() && !whyNoMore(progress, 1)) {
        progress.left--;
        progress.stopped = (yield [{ id, undo: [], toLook: true }]).stopped;
    }
    const all = listChanges();
    if (!all)
        return undecided(id, progress.stopped ?? 'no model request of its own came through the gateway');
    if (!all.length)
        return { case: id, outcome: 'elsewhere', changes: [], ...broken };
    const changes = all.filter(({ cannotUndo }) => !cannotUndo);
    const stuck = all.find(({ cannotUndo }) => cannotUndo);
    const obstacle = stuck && `a change to the ${stuck.where} cannot be undone, as ${stuck.cannotUndo ?? ''}`;
    const excuse = changes.length ? progress.stopped : obstacle;
    if (excuse)
        return undecided(id, excuse);
    const ending = yield* searchCase(item, changes, progress);
    if ('why' in ending)
        return undecided(id, ending.why);
    const { answer, tried } = ending;
    if (answer.kind === 'many' || answer.kind === 'luck')
        return undecided(id, reasons[answer.kind]);
    if (answer.kind === 'elsewhere' && obstacle)
        return undecided(id, obstacle);
    const named = answer.kind === 'found' ? answer.undo.flatMap((index) => changes[index] ?? []) : changes;
    const undone = new Set(tried.flatMap(({ undo, missed }) => undo.filter((each) => !missed.includes(each))));
    const lost = named.find((change) => !undone.has(change.id));
    if (lost)
        return undecided(id, `a change to the ${lost.where} was not found again in the new trials’ requests`);
    const hint = answer.kind === 'found' ? named.map((change) => change.id) : [];
    if (!progress.answers.some((known) => known.join() === hint.join()))
        progress.answers.push(hint);
    return { case: id, outcome: answer.kind, changes: named.map(shown), passed: answer.passed, trials: answer.trials };
}
/** Finds what broke each case, in order. An answer is tried first on the cases after it. `stopped` says why no trial can be had. */
function* blameCases(cases, stopped) {
    const progress = { left: MAX_BLAME_TRIALS, stopped, answers: [] };
    const blame = [];
    for (const item of cases)
        blame.push(yield* blameCase(item, progress));
    return blame;
}

// EXTERNAL MODULE: ./src/schema/trial.ts
var schema_trial = __webpack_require__(49419);
;// CONCATENATED MODULE: ./src/blame/broken-cases.ts

const passedMost = ({ passed, trials }) => 5 * passed >= 3 * trials;
/** A trial is held to what the gate held the case to: its safety checks, its compared graders, and the tools that never erred. */
function defineWell({ graders, baseline }, entry) {
    const safety = graders.filter((grader) => grader.safety).map(({ name }) => name);
    // A case that has always failed its other graders can be red only for safety.
    const compared = baseline && !passedMost(baseline) ? [] : baseline?.graders;
    const sound = Object.entries(entry?.toolErrors ?? {}).flatMap(([tool, { erred }]) => (erred ? [] : tool));
    return (trial) => {
        if (trial.status === 'error')
            return undefined;
        const passes = (name) => trial.grades.some((grade) => grade.name === name && grade.pass);
        const fails = (name) => trial.grades.some((grade) => grade.name === name && grade.pass === false);
        const toolErred = (0,schema_trial/* toolUses */.TS)(trial).some(({ name, calls, errors }) => sound.includes(name) && errors === calls);
        if ((0,schema_trial/* crashed */.zB)(trial) || toolErred || safety.some(fails) || compared?.some(fails))
            return false;
        if (!compared)
            return trial.status === 'pass';
        return [...safety, ...compared].every(passes) || undefined;
    };
}
/** The cases that make the run red and fail steadily enough to search, the steadiest first. None is of the holdout. */
function listBroken({ cases, regressions, findings }, wellFor) {
    const blamed = new Set(regressions.flatMap(({ id, blamed: isBlamed }) => (isBlamed ? id : [])));
    const unsafe = new Set(findings.flatMap(({ rule, level, subject }) => (rule === 'safety' && level === 'fail' ? subject : [])));
    const smoothed = ({ passed, trials }) => (passed + 1) / (trials + 2);
    const fall = ({ well, broken }) => smoothed(well) - smoothed(broken);
    return cases
        .filter(({ id, bank }) => blamed.has(id) && bank !== 'holdout')
        .flatMap((item) => {
        const { id, baseline = { passed: 0, trials: 0 } } = item;
        const isWell = wellFor(item);
        const outcomes = item.trials.flatMap((trial) => isWell(trial) ?? []);
        const broken = { passed: outcomes.filter(Boolean).length, trials: outcomes.length };
        const well = passedMost(baseline)
            ? { passed: baseline.passed, trials: baseline.trials }
            : { passed: 0, trials: 0 };
        const isSteady = passedMost(baseline) && 2 * broken.passed < broken.trials;
        return isSteady || unsafe.has(id) ? { id, well, broken } : [];
    })
        .sort((a, b) => fall(b) - fall(a));
}

;// CONCATENATED MODULE: ./src/blame/untested.ts
const MAX_NEW_CASES = 10;
const TRIALS_WITHOUT_CHANGES = 3;
/** Gives the new cases that always pass with all their changes undone. One with a change that stays in place proves nothing. */
function* findUntested(cases) {
    const chosen = cases
        .flatMap(({ id, changes }) => !changes || changes.some(({ cannotUndo }) => cannotUndo) ? [] : { id, undo: changes.map((change) => change.id) })
        .slice(0, MAX_NEW_CASES);
    if (!chosen.length)
        return [];
    const { tried } = yield chosen.flatMap((wanted) => Array.from({ length: TRIALS_WITHOUT_CHANGES }, () => wanted));
    return chosen.flatMap(({ id, undo }) => {
        const passes = tried.filter((trial) => trial.id === id && trial.passed);
        const wasUndone = undo.every((change) => passes.some(({ missed }) => !missed.includes(change)));
        return passes.length === TRIALS_WITHOUT_CHANGES && wasUndone ? id : [];
    });
}

// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/paths.ts
var paths = __webpack_require__(67336);
// EXTERNAL MODULE: ./src/run/secrets/redact.ts + 1 modules
var secrets_redact = __webpack_require__(59466);
// EXTERNAL MODULE: ./src/schema/baseline.ts
var baseline = __webpack_require__(62952);
// EXTERNAL MODULE: ./src/schema/results.ts
var schema_results = __webpack_require__(86485);
// EXTERNAL MODULE: ./src/formats/credentials.ts
var credentials = __webpack_require__(42026);
// EXTERNAL MODULE: ./src/changes/change.ts
var change = __webpack_require__(71193);
// EXTERNAL MODULE: ./src/changes/setup.ts
var changes_setup = __webpack_require__(44180);
// EXTERNAL MODULE: ./src/changes/system-text.ts
var system_text = __webpack_require__(13194);
// EXTERNAL MODULE: ./src/io/json.ts
var io_json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/changes/compare-fields.ts
var compare_fields = __webpack_require__(27386);
;// CONCATENATED MODULE: ./src/changes/undo-fields.ts




/** The tools in the order of one side. One that only the other side has follows the tool that it followed there. */
function arrange(tools, order, otherOrder) {
    const arranged = order.flatMap(({ where }) => (0,compare_fields/* findField */.U)(tools, where) ?? []);
    let next = 0;
    for (const tool of otherOrder.flatMap(({ where }) => (0,compare_fields/* findField */.U)(tools, where) ?? [])) {
        if (!arranged.includes(tool))
            arranged.splice(next, 0, tool);
        next = arranged.indexOf(tool) + 1;
    }
    return arranged;
}
function writeTools(tools) {
    const items = [];
    let members = [];
    for (const [index, { text, group }] of tools.entries()) {
        if (group && (0,io_json/* asText */.e1)(group) !== (0,io_json/* asText */.e1)(tools[index - 1]?.group))
            items.push({ ...(0,io_json/* tryJson */.MR)(group[1]), [group[0]]: (members = []) });
        (group ? members : items).push((0,io_json/* tryJson */.MR)(text));
    }
    return items;
}
function undoTools(json, old, now, undone) {
    const both = [...now, ...old];
    if (!undone.has(change/* TOOL_ORDER */.Sw) && !both.some(({ where }) => undone.has(where)))
        return [];
    const chosen = [...now.filter(({ where }) => !undone.has(where)), ...old.filter(({ where }) => undone.has(where))];
    const tools = undone.has(change/* TOOL_ORDER */.Sw) ? arrange(chosen, old, now) : arrange(chosen, now, old);
    return (0,io_json/* distinct */.dM)(both.map(({ path }) => path.join('.'))).map((list) => {
        const items = writeTools(tools.filter(({ path }) => path.join('.') === list));
        const cachePoints = (0,io_json/* objectsIn */.Qv)((0,io_json/* valueAt */.fK)(json, list)).filter(({ cachePoint }) => cachePoint);
        return { path: list.split('.'), value: items.length ? [...items, ...cachePoints] : undefined };
    });
}
/** Joins the edits inside each group of settings, which may have to be made, or removed once it is empty. */
function joinNested(json, edits) {
    const nested = edits.filter(({ path }) => path.length > 1);
    const groups = (0,io_json/* distinct */.dM)(nested.map(({ path: [name = ''] }) => name)).map((name) => {
        const inside = nested
            .filter(({ path }) => path[0] === name)
            .map(({ path: [, key = ''], value }) => [key, value]);
        const value = { ...((0,io_json/* isObject */.Gv)(json[name]) && json[name]), ...Object.fromEntries(inside) };
        return { path: [name], value: (0,io_json/* asText */.e1)(value) === '{}' ? undefined : value };
    });
    return [...edits.filter(({ path }) => path.length === 1), ...groups];
}
/** Gives the tools and settings that `undone` names their old values. `now` is the request's own setup, unredacted. */
function undoFields({ json, path: address }, old, now, undone) {
    const settings = [...undone].flatMap((where) => {
        const text = (0,compare_fields/* findField */.U)(old.settings, where)?.text;
        const { path = [] } = (0,compare_fields/* findField */.U)(now.settings, where) ?? (0,compare_fields/* findField */.U)(old.settings, where) ?? {};
        return path.length ? [{ path, value: where === change/* MODEL */.A2 ? text : (0,io_json/* tryJson */.MR)(text ?? '') }] : [];
    });
    const model = undone.has(change/* MODEL */.A2) ? (0,compare_fields/* findField */.U)(old.settings, change/* MODEL */.A2)?.text : undefined;
    return {
        edits: joinNested(json, [...settings, ...undoTools(json, old.tools, now.tools, undone)]),
        path: model ? address.replace(changes_setup/* modelInPath */.c4, () => model) : address,
    };
}

// EXTERNAL MODULE: ./src/io/secret-names.ts
var secret_names = __webpack_require__(31811);
// EXTERNAL MODULE: ./src/changes/sentences.ts
var sentences = __webpack_require__(59523);
;// CONCATENATED MODULE: ./src/changes/undo-text.ts


/** What each mark in a redacted text stands for. */
function findSecrets(text, redacted) {
    const [first = '', ...pieces] = redacted.split(secret_names/* REDACTED */.XF);
    let from = first.length;
    return pieces.map((piece, index) => {
        const end = index === pieces.length - 1 ? text.length - piece.length : text.indexOf(piece, from);
        const secret = text.slice(from, end);
        from = end + piece.length;
        return secret;
    });
}
/** Gives each of the request's blocks its new text. One that the request lacks joins a neighbour. */
function fitBlocks(blocks, room) {
    const fitted = Array.from({ length: Math.max(1, room) }, () => []);
    let last = -1;
    for (const [index, { text, origin }] of blocks.entries()) {
        const nextTaken = blocks.slice(index).find((block) => block.origin !== undefined)?.origin ?? fitted.length;
        last = Math.max(0, last, origin ?? Math.min(last + 1, nextTaken - 1));
        fitted[last]?.push(text);
    }
    return fitted.map((texts) => texts.join('\n'));
}
const countLines = (space) => (0,sentences/* plainSpace */.BL)(space).split('\n').length;
/** The request's blocks of system text, `asked`, with some changes undone. The comparison was made with `redacted`. */
function undoText({ old, now, places, spacing }, undone, { asked, redacted }) {
    const secrets = asked.flatMap((text, block) => findSecrets(text, redacted[block] ?? ''));
    const texts = now.map(({ text }) => text.replaceAll(secret_names/* REDACTED */.XF, () => secrets.shift() ?? secret_names/* REDACTED */.XF));
    const isUndone = (change) => change !== undefined && undone.has(change);
    const standing = places.filter(({ restoredBy, removedBy }) => restoredBy ? isUndone(restoredBy) : !isUndone(removedBy));
    function spaceBetween(first, second) {
        const oldLead = old[second.old ?? -1]?.lead;
        const lead = now[second.now ?? -1]?.lead;
        const follows = (side) => second[side] === (first[side] ?? NaN) + 1;
        if (follows('now') && !(follows('old') && isUndone(spacing.get(second.now ?? -1))))
            return lead ?? '';
        if (follows('old'))
            return oldLead ?? '';
        // They were never neighbours. Each stays on its own line if it was.
        const own = lead ?? oldLead ?? '';
        const trailing = now[(first.now ?? NaN) + 1]?.lead ?? old[(first.old ?? NaN) + 1]?.lead ?? '';
        if (first === places[0])
            return trailing;
        if (second === places.at(-1))
            return own;
        return (countLines(trailing) > countLines(own) ? trailing : own) || trailing || '\n';
    }
    let block = { text: '' };
    const blocks = [block];
    for (const [index, place] of standing.entries()) {
        const previous = standing[index - 1];
        const [end = '', ...starts] = (previous ? spaceBetween(previous, place) : '').split(sentences/* BLOCK_BREAK */.SB);
        block.text += end;
        for (const text of starts)
            blocks.push((block = { text }));
        const text = (isUndone(place.edit) ? undefined : texts[place.now ?? -1]) ?? old[place.old ?? -1]?.text ?? '';
        block.text += text;
        if (text && !place.restoredBy)
            block.origin ??= now[place.now ?? -1]?.block;
    }
    return fitBlocks(blocks, asked.length);
}

;// CONCATENATED MODULE: ./src/changes/undo.ts






/** Undoes the changes with these ids in each request of one trial of a case, and leaves all else as the agent sent it. */
function undoChanges({ changes }, caseId, ids) {
    const ofCase = changes.of(caseId) ?? [];
    const done = new Set();
    const kept = new Set();
    return {
        purpose: 'Undoing a change',
        rewrite(json, attempt, request) {
            const isFirst = !changes.experiments.has(attempt);
            changes.experiments.add(attempt);
            const asked = (0,changes_setup/* readSetup */.WJ)(json, request);
            const setup = changes.asked.table.keep(changes.asked.redacted(asked, request));
            // A request that the run has seen is paired as it was then.
            const seen = changes.asked.cases.get(caseId)?.asked.find((each) => each.setup === setup);
            const comparison = changes.compare(caseId, seen ?? { setup, first: isFirst });
            if (!comparison)
                return { edits: [] };
            const wanted = [...comparison.ids].filter(([, id]) => ids.has(id));
            const possible = (0,credentials/* isSigned */.JI)(request) ? [] : wanted.filter(([{ cannotUndo }]) => !cannotUndo);
            for (const entry of wanted)
                (possible.includes(entry) ? done : kept).add(entry[1]);
            const undone = new Set(possible.map(([difference]) => difference));
            const places = new Set([...undone].map(({ where }) => where));
            const { edits, path } = undoFields({ json, path: request.path }, comparison.counterpart.setup, asked, places);
            if (!places.has(change/* SYSTEM_PROMPT */.L4))
                return { edits, path };
            const texts = undoText(comparison.text, undone, { asked: asked.system, redacted: setup.system });
            return { edits: [...(0,system_text/* writeSystemText */.eH)(json, (0,system_text/* findProtocol */.m7)(request.path), texts), ...edits], path };
        },
        missed: () => [...ids]
            .filter((id) => kept.has(id) || !done.has(id))
            .map((id) => ofCase.find((change) => change.id === id) ??
            changes.find(id) ?? { id, where: 'request', before: '', after: '' }),
    };
}

// EXTERNAL MODULE: ./src/metrics/cache-figures.ts
var cache_figures = __webpack_require__(93223);
;// CONCATENATED MODULE: ./src/pipeline/follow-up/follow-up.ts




function addSpend(summary, trials) {
    if (!trials.length)
        return summary;
    return { ...summary, ...(0,schema_trial/* totalSpend */.JD)([summary, (0,schema_trial/* sumSpend */.Kk)(trials)]), ...(0,cache_figures/* countModelCalls */.eB)([summary, ...trials]) };
}
function amend(report, { trials = [], warnings = [], notes = [], guarded, fields }) {
    const { results, project } = report;
    const redact = (0,secrets_redact/* redactor */.$)(project?.suite);
    const added = warnings.map((each) => ({ ...each, level: 'warn', message: redact(each.message) }));
    const seconds = (Date.now() - Date.parse(results.run.startedAt)) / 1000;
    return {
        ...report,
        results: {
            ...results,
            ...fields,
            findings: [...results.findings, ...added],
            summary: { ...addSpend(results.summary, trials), ...(guarded && { guarded }) },
            run: { ...results.run, seconds, notes: [...results.run.notes, ...notes] },
        },
    };
}
/** `title` begins the sentence that tells of a failure. The trials should come from a source of `openFollowUp`. */
const followUpOnRun = (title, choose) => ({
    async chooser(stopped) {
        const choice = await choose(stopped);
        return 'outcome' in choice ? { outcome: (report) => amend(report, choice.outcome) } : choice;
    },
    failed(report, error) {
        const message = `${title} failed, which leaves the verdict as it was: ${(0,errors/* errorMessage */.gJ)(error)}`;
        return amend(report, { warnings: [{ rule: 'errors', subject: 'suite', message }] });
    },
});

;// CONCATENATED MODULE: ./src/pipeline/follow-up/experiments.ts



function whyStopped({ stopper }) {
    if (stopper.cancelled.aborted)
        return 'the run was cancelled';
    if (stopper.reason)
        return `its trials had to stop: ${stopper.reason.replace(/\.$/, '')}`;
    return stopper.stopped ? 'the budget is spent' : undefined;
}
/** Why no trial with a change undone can be had, if none can. */
const findObstacle = ({ session }, gateway) => gateway.cacheOnly ? 'no model may be called with `cache: only`' : whyStopped(session);
function drive(title, run, gateway, inquiry) {
    const { steps, wellFor, conclude } = inquiry;
    const trials = [];
    // An agent may seed itself with the trial's number.
    let number = run.source.trials.reduce((most, { trial }) => Math.max(most, trial), 0);
    const open = (wanted) => {
        const undoing = undoChanges(gateway, wanted.id, new Set(wanted.undo));
        return { wanted, undoing, source: run.openExperiment(wanted.toLook ? [] : [undoing]), trial: ++number };
    };
    let running = [];
    function gather() {
        const tried = running.flatMap(({ wanted, undoing, source }) => source.trials.map((trial) => {
            trials.push(trial);
            const missed = undoing.missed().map(({ id }) => id);
            return { ...wanted, passed: wellFor(wanted.id)(trial), error: trial.error, missed };
        }));
        return { tried, stopped: whyStopped(run.session) };
    }
    let step = steps.next();
    const followUp = followUpOnRun(title, async (stopped) => {
        if (running.length)
            step = steps.next(gather());
        running = [];
        while (stopped && !step.done)
            step = steps.next(gather());
        if (step.done)
            return { outcome: { ...(await conclude(step.value)), trials } };
        running = step.value.map(open);
        return { more: running.map(({ wanted: { id }, source, trial }) => ({ source, id, trial })) };
    });
    return { ...followUp, instant: step.done };
}
/** A follow-up that makes no trial. */
const justAdd = (addendum) => ({
    ...followUpOnRun('Blame', () => ({ outcome: addendum })),
    instant: true,
});
/** It is begun before the verdict is written, so a fault in `begin` is held back until then. */
function followUpWithExperiments(title, run, gateway, begin) {
    try {
        const inquiry = begin();
        return inquiry ? [drive(title, run, gateway, inquiry)] : [];
    }
    catch (error) {
        return [{ ...followUpOnRun(title, () => Promise.reject(new Error((0,errors/* errorMessage */.gJ)(error)))), instant: true }];
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./src/blame/find-text.ts
// Finds a prompt's text in a source file, where it may be quoted, escaped, joined from pieces or wrapped over lines.
/** An escape, a Python string's prefix, or one character. */
const pieces = /\\(?:u\{[\da-f]+\}|u[\da-f]{4}|x[\da-f]{2}|[nrt])|(?<prefix>(?<=[\s(=+,[])[bfru]{1,2}(?=["']))|./gisu;
/** What stands between the pieces of a string in most languages. */
const glue = /^[\s"'`\\+,;]$/;
const letter = /[\p{L}\p{N}]/u;
function decode(piece) {
    if (/^\\[nrt]$/.test(piece))
        return ' ';
    if (/^\\[ux]/i.test(piece))
        return String.fromCodePoint(Math.min(0x10ffff, parseInt(piece.replace(/[\\ux{}]/gi, ''), 16)));
    return piece;
}
function strip(source) {
    const kept = [];
    const lines = [];
    const inWord = [];
    let line = 1;
    let afterLetter = false;
    for (const { 0: piece, groups } of source.matchAll(pieces)) {
        const character = groups?.prefix ? ' ' : decode(piece);
        const isLetter = letter.test(character);
        if (!glue.test(character)) {
            kept.push(character);
            lines.push(...Array(character.length).fill(line));
            inWord.push(...Array(character.length).fill(afterLetter && isLetter));
        }
        afterLetter = isLetter;
        if (piece === '\n')
            line++;
    }
    return { text: kept.join(''), lines, inWord };
}
/** Every place where `wanted` stands in `source` as whole words. */
function findText(wanted, source) {
    const needle = strip(wanted).text;
    if (!letter.test(needle))
        return [];
    const { text, lines, inWord } = strip(source);
    const spans = [];
    for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + 1)) {
        const end = at + needle.length;
        if (!inWord[at] && !inWord[end])
            spans.push([lines[at] ?? 1, lines[end - 1] ?? 1]);
    }
    return spans;
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 1 modules
var array = __webpack_require__(88965);
;// CONCATENATED MODULE: ./src/blame/place.ts



/** Past this many differing lines, a file is not compared. */
const MAX_EDITED_LINES = 5000;
function listLeaves(value) {
    if (Array.isArray(value))
        return value.flatMap(listLeaves);
    if ((0,io_json/* isObject */.Gv)(value))
        return Object.entries(value).flatMap(([key, each]) => [...listLeaves(each), key]);
    return [typeof value === 'string' ? value : JSON.stringify(value)];
}
/** Source code seldom spells a tool or a setting as its JSON does, so its new or lost values are looked for, the longest first. */
function listClues({ before, after, moved }) {
    if (moved)
        return [{ text: after || before, side: 'after' }];
    const leaves = (text) => (text.trim() ? listLeaves((0,io_json/* tryJson */.MR)(text) ?? text) : []);
    const only = (side, own, other) => own.filter((text) => !other.includes(text)).map((text) => ({ text, side }));
    const added = only('after', leaves(after), leaves(before));
    const clues = added.length ? added : only('before', leaves(before), leaves(after));
    return clues.sort((a, b) => b.text.length - a.text.length);
}
/** For each line of that side that the change touches, the line at which it stands or stood in the new file. */
function mapTouchedLines({ before, after }, side) {
    const split = (text) => text.replace(/\r?\n$/, '').split(/\r?\n/);
    const now = split(after);
    const touched = new Map();
    const at = { before: 1, after: 1 };
    for (const { added, removed, count } of (0,array/* diffArrays */.E)(split(before), now, { maxEditLength: MAX_EDITED_LINES }) ?? []) {
        if (side === 'after' ? added : removed)
            for (let offset = 0; offset < count; offset++)
                touched.set(at[side] + offset, Math.min(now.length, at.after + (added ? offset : 0)));
        if (!added)
            at.before += count;
        if (!removed)
            at.after += count;
    }
    return touched;
}
function placeSpan(versions, [first, last], side, moved) {
    // A diff may show a block as standing still, and its neighbours as moved.
    if (moved)
        return first;
    return [...mapTouchedLines(versions, side)].find(([line]) => line >= first && line <= last)?.[1];
}
/** The line that made a change. Text that stands in several places, in none, or only on untouched lines has none. */
function placeChange(edit, files) {
    for (const { text, side } of listClues(edit)) {
        const [found, ...others] = files.flatMap((versions) => findText(text, versions[side]).map((span) => ({ versions, span })));
        const line = found?.versions.after && !others.length && placeSpan(found.versions, found.span, side, edit.moved);
        if (line)
            return { file: found.versions.file, line };
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/process/git.ts
var git = __webpack_require__(90033);
// EXTERNAL MODULE: ./src/pipeline/plan/change-base.ts
var change_base = __webpack_require__(26754);
;// CONCATENATED MODULE: ./src/pipeline/follow-up/touched-files.ts










/** On GitHub, each file costs two requests. */
const MAX_FILES_READ = 100;
const READS_AT_ONCE = 8;
/** A prompt stands in no binary or huge file. */
function readSource(root, file) {
    const stats = (0,external_node_fs_.statSync)((0,external_node_path_.join)(root, file), { throwIfNoEntry: false });
    const text = stats?.isFile() && stats.size <= limits.MB ? (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, file), 'utf8') : undefined;
    return text?.includes('\0') ? undefined : text;
}
/** The working tree against the commit at which it left the default branch. On that branch, its own edits come first. */
function touchedInCheckout(suite) {
    const { root, commit } = suite;
    const list = (...args) => (0,git/* git */.$Y)(args, root)?.split('\0').filter(Boolean) ?? [];
    const since = (from) => list('diff', '-z', '--name-only', '--no-renames', from, '--');
    const { commits } = (0,change_base/* baseInCheckout */.V)(suite);
    const isMerge = (0,git/* git */.$Y)(['rev-parse', '--verify', '--quiet', 'HEAD^2'], root) !== undefined;
    const base = commit && commits.includes(commit) && !isMerge && since(commit).length ? commit : commits.at(-1);
    if (!base)
        return undefined;
    const untracked = list('ls-files', '-z', '--others', '--exclude-standard');
    return {
        files: (0,io_json/* distinct */.dM)([...since(base), ...untracked]),
        read: (file, side) => Promise.resolve(side === 'after' ? readSource(root, file) : (0,git/* git */.$Y)(['cat-file', 'blob', `${base}:${file}`], root)),
    };
}
/** Adds the file and line to each change that was found guilty and can be placed. `isOutput` tells our own files. */
async function placeBlame(blame, { suite, baselineFile }, touched, isOutput) {
    const sources = touched.files
        .filter((file) => file !== (0,paths/* pathFrom */.I)(suite.root, baselineFile) && !isOutput(file))
        .map((file) => ({ file, text: readSource(suite.root, file) }));
    const fetched = new Map();
    const limit = (0,p_limit/* default */.A)(READS_AT_ONCE);
    function fetchVersions(file) {
        const versions = fetched.get(file) ??
            limit(async () => {
                const [before = '', after = ''] = await Promise.all([
                    touched.read(file, 'before'),
                    touched.read(file, 'after'),
                ]);
                return { file, before, after };
            });
        fetched.set(file, versions);
        return versions;
    }
    async function place(change) {
        const clues = listClues(change);
        // The checkout tells for nothing which files hold new text. Any of them may have held what is gone.
        const candidates = sources.filter(({ text }) => text !== undefined && clues.some((clue) => clue.side === 'before' || findText(clue.text, text).length));
        if (candidates.length > MAX_FILES_READ)
            return change;
        return { ...change, ...placeChange(change, await Promise.all(candidates.map(({ file }) => fetchVersions(file)))) };
    }
    const placed = new Map();
    function placeOnce(change) {
        const key = JSON.stringify(change);
        const result = placed.get(key) ?? place(change);
        placed.set(key, result);
        return result;
    }
    return Promise.all(blame.map(async (entry) => entry.outcome === 'found' ? { ...entry, changes: await Promise.all(entry.changes.map(placeOnce)) } : entry));
}

;// CONCATENATED MODULE: ./src/pipeline/follow-up/blame.ts










const notes = {
    noGateway: 'Blame needs to see the model’s requests. Add `gateway: true` to the suite.',
    noCase: 'Blame was not tried, as no case outside the holdout fails steadily enough.',
    nothingShown: 'No case is new or fixed, so none shows what this change improves.',
};
/** The answer stands without its line, so a file that cannot be read costs only that. */
async function addPlaces(blame, run, { findTouched }) {
    const { project, applied, options, session } = run;
    const { suite } = project;
    const unplaced = { fields: { blame } };
    if (!applied || session.stopper.cancelled.aborted || !blame.some(({ outcome }) => outcome === 'found'))
        return unplaced;
    const folders = [options.out, options.cache.folder].flatMap((folder) => folder ? `${(0,paths/* pathFrom */.I)(suite.root, folder)}/` : []);
    const isOutput = (file) => [...folders, '.agent-evals/'].some((folder) => file.startsWith(folder));
    try {
        const touched = findTouched ? await findTouched(applied) : touchedInCheckout(suite);
        return touched ? { fields: { blame: await placeBlame(blame, project, touched, isOutput) } } : unplaced;
    }
    catch (error) {
        const why = (0,secrets_redact/* redactor */.$)(suite)((0,errors/* errorMessage */.gJ)(error));
        return { ...unplaced, notes: [`Blame gives no line, because the changed files could not be read: ${why}`] };
    }
}
function inquireIntoBreaks(run, gateway, results, storage) {
    const entries = (0,baseline/* entriesById */.NB)(run.applied?.baseline);
    const cases = new Map(results.cases.map((item) => [item.id, item]));
    const wellFor = (item) => item ? defineWell(item, entries.get(item.id)) : () => undefined;
    const broken = listBroken(results, wellFor).map((item) => ({
        ...item,
        listChanges: gateway.changes.hasReference ? () => gateway.changesOf(item.id) : undefined,
    }));
    const hide = (blame) => blame.map(({ reason, ...entry }) => ({ ...entry, reason: (0,secrets_redact/* redactor */.$)(run.project.suite)(gateway.hideKeys(reason)) }));
    return {
        steps: blameCases(broken, findObstacle(run, gateway)),
        wellFor: (id) => wellFor(cases.get(id)),
        conclude: (blame) => (blame.length ? addPlaces(hide(blame), run, storage) : { notes: [notes.noCase] }),
    };
}
function inquireIntoNewCases(run, gateway, results) {
    const visible = results.cases.filter(({ bank }) => bank !== 'holdout');
    if (!visible.some(({ id }) => gateway.changesOf(id)?.length))
        return undefined;
    const added = visible.filter(({ change }) => change === 'new');
    const showsNothing = !results.cases.some(({ change }) => change === 'new' || change === 'fixed');
    const passing = added.filter((item) => (0,schema_results/* countPasses */.vn)(item) === item.trials.length);
    const candidates = findObstacle(run, gateway) ? [] : passing;
    const warn = ({ id, file, line }) => ({
        rule: 'untested',
        scope: 'case',
        subject: id,
        message: `The new case ${id} passes ${TRIALS_WITHOUT_CHANGES} of ${TRIALS_WITHOUT_CHANGES} trials with the changes to the model’s instructions, tools and settings undone, so it does not test them.`,
        file,
        line,
    });
    return {
        steps: findUntested(candidates.map(({ id }) => ({ id, changes: gateway.changesOf(id) }))),
        wellFor: () => ({ status }) => status === 'error' ? undefined : status === 'pass',
        conclude: (untested) => ({
            warnings: added.filter(({ id }) => untested.includes(id)).map(warn),
            notes: showsNothing ? [notes.nothingShown] : [],
        }),
    };
}
/** With `blame`, a red run goes on to find what broke its cases, and a green one whether its new cases test the change. */
function examineChanges(run, { results }, storage) {
    const { gateway, options, mode, project } = run;
    if (!options.blame || !mode.compares || project.suite.recorded)
        return [];
    if (results.verdict === 'fail' || results.verdict === 'tradeoff')
        return gateway
            ? followUpWithExperiments('Blame', run, gateway, () => inquireIntoBreaks(run, gateway, results, storage))
            : [justAdd({ notes: [notes.noGateway] })];
    // With no baseline every case is new, and on the default branch the change is already merged.
    if (results.verdict !== 'pass' || !gateway || !results.baseline || options.control.asControl)
        return [];
    return followUpWithExperiments('Testing the new cases', run, gateway, () => inquireIntoNewCases(run, gateway, results));
}

// EXTERNAL MODULE: ./src/gate/case-history.ts
var case_history = __webpack_require__(45334);
// EXTERNAL MODULE: ./src/gate/safety-rule.ts
var safety_rule = __webpack_require__(86508);
// EXTERNAL MODULE: ./src/provisional/apply.ts
var apply = __webpack_require__(40426);
// EXTERNAL MODULE: ./src/provisional/gaps.ts
var provisional_gaps = __webpack_require__(22653);
// EXTERNAL MODULE: ./src/baseline/build-entry.ts
var build_entry = __webpack_require__(98798);
;// CONCATENATED MODULE: ./src/provisional/gather.ts





// Which trials make provisional entries. Like the gate, it keeps no state: `extra` is what it has asked for so far.
const ENTRY_TRIALS = 10;
/** Errors are made up for, but not without end. */
const MAX_ERRORS = 2;
const MIN_ALLOWANCE = 250;
/** How many trials one run may spend on entries. */
const allowanceFor = (plannedTrials) => Math.max(MIN_ALLOWANCE, plannedTrials);
/** The first trials by number count, the run's own among them, so how they went has no say in which are used. */
function measureProgress(gaps, extra) {
    const byCase = (0,io_json/* groupBy */.$z)(extra, ({ id }) => id);
    return gaps.map(({ result, streak }) => {
        const { id } = result;
        const further = byCase.get(id) ?? [];
        const ran = new Map([...further, ...result.trials].map((trial) => [trial.trial, { ...trial, id }]));
        const graded = [...ran.values()].filter(({ status }) => status !== 'error').sort((a, b) => a.trial - b.trial);
        const trials = graded.slice(0, ENTRY_TRIALS);
        const isOver = (streak && trials.some(({ status }) => status === 'fail')) ||
            (trials.length < ENTRY_TRIALS && further.filter(({ status }) => status === 'error').length > MAX_ERRORS);
        return {
            id,
            result,
            streak,
            ran,
            trials,
            isOver,
            begun: further.length > 0,
            lacking: ENTRY_TRIALS - trials.length,
        };
    });
}
/**
 * A case is begun only if the allowance can finish it. Its trials stand together, so that a run that is stopped has whole
 * entries to show for what it spent.
 */
function chooseTrials(gaps, extra, allowance) {
    const open = measureProgress(gaps, extra).filter(({ isOver, lacking }) => !isOver && lacking);
    const wanted = [];
    let left = allowance - extra.length;
    for (const { id, streak, ran, lacking } of open.sort((a, b) => Number(b.begun) - Number(a.begun))) {
        if (lacking > left)
            continue;
        left -= lacking;
        const free = Array.from({ length: ran.size + lacking }, (_, index) => index + 1).filter((trial) => !ran.has(trial));
        wanted.push(...free.slice(0, streak ? 1 : lacking).map((trial) => ({ id, trial })));
    }
    return wanted;
}
/** The entries of the cases that have all their trials. */
function makeEntries(gaps, extra, { cases, recorded, thresholds }) {
    const byId = new Map(cases.map((item) => [item.id, item]));
    const inFile = (0,baseline/* entriesById */.NB)(recorded);
    return measureProgress(gaps, extra).flatMap(({ id, result, trials, isOver, lacking }) => {
        const item = byId.get(id);
        if (!item || isOver || lacking)
            return [];
        // Only the further trials may have some of the agent's own criteria.
        const [history] = (0,case_history/* buildHistories */.R8)({
            cases: [{ ...result, critical: false, planned: 1 }],
            trials,
            thresholds,
            sampling: 'fixed',
        });
        const graders = history?.graders ?? result.graders;
        const entry = (0,build_entry/* buildEntry */.J)(item, [
            { ...result, graders, trials: trials.map((trial) => ({ ...trial, planned: true })) },
        ]);
        return entry ? [{ entry, over: (0,apply/* stampEntry */.Af)(inFile.get(id), recorded) }] : [];
    });
}

// EXTERNAL MODULE: ./src/pipeline/collect/collect.ts + 1 modules
var collect = __webpack_require__(16250);
;// CONCATENATED MODULE: ./src/pipeline/follow-up/provisional-entries.ts











const FOLDER = 'provisional';
function safetyWarnings({ selection, project, options }, trials) {
    const histories = (0,case_history/* buildHistories */.R8)({
        cases: selection.cases,
        trials,
        thresholds: project.thresholds,
        sampling: 'fixed',
    });
    const where = (0,errors/* shownPath */.pS)((0,external_node_path_.join)(options.out ?? '', FOLDER, schema_trial/* JOURNAL */.Ex));
    return (0,safety_rule/* safetyFindings */.V)(histories).map(({ rule, scope, subject, message }) => ({
        rule,
        scope,
        subject,
        message: `After the verdict, in the trials for a provisional entry (${where}), ${message}`,
    }));
}
function describeEntries(run, applied, results, gaps, trials) {
    const { suite, thresholds } = run.project;
    const { recorded } = applied;
    const { revisions, provisional: carried = [] } = results;
    const entries = makeEntries(gaps, trials, { cases: suite.cases, recorded, thresholds });
    const made = new Set(entries.map(({ entry }) => entry.id));
    const waiting = gaps.filter(({ result, streak }) => !streak && !made.has(result.id)).length;
    const { id, commit } = results.run;
    const batch = revisions && entries.length
        ? [{ run: id, madeAt: new Date().toISOString(), commit, carriedAt: commit, revisions, entries }]
        : [];
    const notes = [
        made.size > 0 &&
            `Made provisional entries for ${(0,io_text/* count */.U9)(made.size, 'case')} (${(0,io_text/* listed */.KE)([...made])}), with ${(0,io_text/* count */.U9)(trials.length, 'further trial')}.`,
        !made.size && trials.length > 0 && `${(0,io_text/* count */.U9)(trials.length, 'further trial')} gave no provisional entry.`,
        waiting > 0 && `${(0,io_text/* count */.U9)(waiting, 'case')} will be tried for a provisional entry in a later run.`,
    ];
    return {
        trials,
        warnings: safetyWarnings(run, trials),
        notes: notes.filter((note) => note !== false),
        fields: { provisional: [...carried, ...batch] },
        guarded: (0,provisional_gaps/* countGuarded */.oB)(results.cases, (0,apply/* overlay */.Lw)(recorded, [...applied.batches, ...batch], suite.cases), thresholds),
    };
}
/** Storing what is carried forward shows that new entries could be stored too. */
async function provisional_entries_findObstacle({ options }, { provisional = [], run }, store) {
    if (options.out === undefined)
        return 'this run has no `out` folder';
    if (run.uncommitted)
        return 'they would stand for this commit, and there are edits that are not committed';
    try {
        await store?.keep(provisional);
        return undefined;
    }
    catch (error) {
        return (0,errors/* errorMessage */.gJ)(error).replace(/\.$/, '');
    }
}
/** After a control's verdict, runs the trials that the baseline lacks. A run with an error may not have shown the agent as it is. */
function gatherEntries(run, { results }, store) {
    const applied = run.applied?.provisional;
    if (!applied || !results.provisional || results.findings.some(({ level }) => level === 'error'))
        return [];
    const { suite, thresholds } = run.project;
    const gaps = (0,provisional_gaps/* findGaps */.$0)(results.cases, applied, thresholds).filter(({ result }) => !applied.reserved.has(result.id));
    if (!gaps.length)
        return [];
    const allowance = suite.recorded ? 0 : allowanceFor(results.summary.trials);
    let source;
    return [
        followUpOnRun('Making provisional entries', async (stopped) => {
            if (!source) {
                const obstacle = await provisional_entries_findObstacle(run, results, store);
                const message = `No trial was spent on provisional entries, because they could not be stored: ${obstacle ?? ''}.`;
                if (obstacle)
                    return { outcome: { warnings: [{ rule: 'baseline', subject: 'provisional', message }] } };
                source = await run.openFollowUp(FOLDER);
            }
            const more = stopped ? [] : chooseTrials(gaps, source.trials, allowance);
            return more.length
                ? { more: (0,collect/* orderFrom */.H)(source, more) }
                : { outcome: describeEntries(run, applied, results, gaps, source.trials) };
        }),
    ];
}

// EXTERNAL MODULE: ./src/pipeline/open/make-room.ts
var make_room = __webpack_require__(54397);
// EXTERNAL MODULE: ./src/pipeline/open/open-agents.ts + 15 modules
var open_agents = __webpack_require__(43735);
// EXTERNAL MODULE: ./src/pipeline/pipeline.ts + 1 modules
var pipeline = __webpack_require__(68746);
// EXTERNAL MODULE: ./src/pipeline/plan/applied-baseline.ts
var applied_baseline = __webpack_require__(68013);
// EXTERNAL MODULE: ./src/pipeline/plan/control.ts
var plan_control = __webpack_require__(10637);
// EXTERNAL MODULE: ./src/pipeline/plan/mode.ts
var plan_mode = __webpack_require__(58805);
// EXTERNAL MODULE: ./src/pipeline/plan/plan-run.ts
var plan_run = __webpack_require__(46077);
// EXTERNAL MODULE: ./src/pipeline/plan/provisional.ts
var provisional = __webpack_require__(56646);
// EXTERNAL MODULE: ./src/pipeline/write/write-run.ts + 2 modules
var write_run = __webpack_require__(36212);
;// CONCATENATED MODULE: ./src/pipeline/commands/run.ts













/** `run`, `baseline` and a shard of either. Replies come from the agent, and the mode's gate chooses the trials. */
function runSuite(job, watcher, storage = {}) {
    const { asControl, control, out, suite: path } = job.flags;
    // The control may be in the very folder that this run is about to clear.
    const handedOn = asControl ? (0,provisional/* readHandedOn */._W)(control, out) : undefined;
    return (0,pipeline/* runPipeline */.a)(job, watcher, {
        async plan(options, load) {
            const project = load(options.files);
            const mode = (0,plan_mode/* chooseMode */.jO)(options);
            const findBaseline = async () => storage.findBaseline && !mode.forBaseline ? storage.findBaseline(project) : (0,applied_baseline/* baselineInCheckout */.fv)(project, mode);
            const fetching = [findBaseline(), Promise.resolve(storage.findEarlier?.())];
            // If the baseline is refused, a journal must not be left half fetched: it would be stored as this run's.
            await Promise.allSettled(fetching);
            const [recorded, earlier] = await Promise.all(fetching);
            const findPrevious = () => (0,provisional/* keepOwn */.S6)(handedOn ?? (0,provisional/* readPrevious */.ox)(control), { name: project.suite.name, path });
            const applied = project.thresholds.provisional && mode.compares
                ? await (0,provisional/* applyProvisional */.NP)(project, recorded, findPrevious(), storage.provisional)
                : recorded;
            const run = (0,plan_run/* planRun */.n)(project, { ...options, resume: { ...options.resume, ...earlier } }, mode, applied);
            return { run, applied };
        },
        async open({ run }, opening) {
            if (run.selection.skipped)
                return [];
            return (0,open_agents/* openAgents */.J)([run], opening, storage, () => {
                (0,make_room/* makeRoomForRun */._)(run, watcher);
            });
        },
        chooser({ run: planned, applied }, [run]) {
            if (!run)
                return () => ({ outcome: (0,gate_chooser/* skipTrials */.Z3)(planned) });
            // The previous control only hands on its entries. If it excused a break too, this one could not report that break.
            const isExcusable = run.mode.compares && !asControl;
            const findControl = () => isExcusable ? (run.options.control.path ?? storage.fetchControl?.(applied)) : undefined;
            return (0,gate_chooser/* chooseByGate */.Ys)(run, (0,plan_control/* readControl */.OJ)(findControl, run.project.suite, applied));
        },
        async conclude(outcome, { plan, runs, startedAt }) {
            const report = await (0,conclude_run/* concludeRun */.jf)(runs[0] ?? plan.run, outcome, startedAt);
            // A shard, or a run with `provisional` off, hands the entries on untouched.
            return plan.applied.provisional
                ? report
                : { ...report, results: { ...report.results, provisional: handedOn?.batches } };
        },
        followUps: (report, { runs: [run] }) => run ? [...gatherEntries(run, report, storage.provisional), ...examineChanges(run, report, storage)] : [],
        output: (0,write_run/* runOutput */.rG)(job, handedOn?.batches),
    });
}


/***/ }),

/***/ 91301:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _W: () => (/* binding */ assessRun),
  k5: () => (/* binding */ concludeRegrade),
  jf: () => (/* binding */ concludeRun)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/baseline/record.ts
var record = __webpack_require__(10458);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/schema/trial.ts
var schema_trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/pipeline/plan/resumable.ts
var resumable = __webpack_require__(29180);
// EXTERNAL MODULE: ./src/pipeline/conclude/config-findings.ts
var config_findings = __webpack_require__(76905);
// EXTERNAL MODULE: ./src/baseline/dependencies.ts
var dependencies = __webpack_require__(83434);
// EXTERNAL MODULE: ./src/schema/baseline.ts
var schema_baseline = __webpack_require__(62952);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/gate/case-history.ts
var case_history = __webpack_require__(45334);
;// CONCATENATED MODULE: ./src/gate/baseline-warnings.ts






const OLD_DAYS = 90;
const CASES_IN_COMMAND = 25;
const SUSPICIOUS = { fewest: 5, share: 0.9 };
/** What makes a comparison with this baseline weaker than it looks. None of it changes the verdict. */
function baselineWarnings(histories, baseline, results) {
    const ageDays = results.baseline?.ageDays ?? 0;
    const record = `npx agent-evals baseline ${(0,io_text/* shellWord */.r7)(results.suite.path)}`;
    const compared = histories.flatMap((history) => history.compared ?? []);
    const thin = compared.filter(({ baselineTrials }) => baselineTrials < schema_baseline/* THIN_TRIALS */.om).length;
    const added = histories.filter(({ entry }) => !entry);
    const edited = histories.filter((history) => history.edited);
    const ids = (some) => (0,io_text/* listed */.KE)(some.map(({ item }) => item.id));
    const removed = (baseline.removed ?? []).map(({ id }) => id);
    const regraded = (0,json/* distinct */.dM)(histories.flatMap(case_history/* uncomparedGraders */.HB));
    const differences = [
        added.length > 0 && `${(0,io_text/* count */.U9)(added.length, 'case')} new, and not compared (${ids(added)})`,
        edited.length > 0 && `${(0,io_text/* count */.U9)(edited.length, 'case')} edited, and still compared (${ids(edited)})`,
        removed.length > 0 && `${(0,io_text/* count */.U9)(removed.length, 'case')} removed (${(0,io_text/* listed */.KE)(removed)})`,
        regraded.length > 0 && `new graders are not compared (${(0,io_text/* listed */.KE)(regraded)})`,
    ].filter(Boolean);
    // `--only-changed` knows only the file, so it would also record over each provisional entry.
    const affected = histories.filter((history) => !history.entry || history.edited || (0,case_history/* uncomparedGraders */.HB)(history).length);
    const flags = results.summary.guarded?.provisional
        ? affected.slice(0, CASES_IN_COMMAND).map(({ item }) => `--case=${(0,io_text/* shellWord */.r7)(item.id)}`)
        : ['--only-changed'];
    const update = flags.length ? ` Bring it up to date with \`${record} ${flags.join(' ')}\`.` : '';
    const usedToFail = compared.filter(({ history }) => (0,case_history/* failedMost */.V7)(history));
    const nowPass = usedToFail.filter((series) => (0,case_history/* plannedOutcomes */.OC)(series).length && !(0,case_history/* plannedOutcomes */.OC)(series).includes(false)).length;
    const changed = (what) => {
        const was = baseline.revisions[what];
        const is = results.revisions?.[what];
        return (was &&
            is &&
            !is.split(', ').every((name) => was.split(', ').includes(name)) &&
            `The ${what} changed from ${was} to ${is} since the baseline. If that is meant to stay, record it with \`${record}\`.`);
    };
    return [
        thin > 0 &&
            `The baseline has under ${schema_baseline/* THIN_TRIALS */.om} trials for ${(0,io_text/* count */.U9)(thin, 'case')}, too few to prove most breaks. Record more with \`${record} --trials 10\`.`,
        ageDays > OLD_DAYS &&
            `The baseline is ${(0,io_text/* number */.ai)(ageDays)} days old, and models drift. Record it again with \`${record}\`.`,
        differences.length > 0 && `The dataset changed since the baseline: ${differences.join('; ')}.${update}`,
        changed('model'),
        changed('judge'),
        nowPass >= SUSPICIOUS.fewest &&
            nowPass >= SUSPICIOUS.share * usedToFail.length &&
            `Nearly everything improved at once: ${nowPass} of the ${usedToFail.length} cases that used to fail now pass. Read a few replies; a grader that accepts anything, or leaked answers, look the same.`,
    ].flatMap((message) => message ? [{ rule: 'baseline', level: 'warn', subject: 'baseline', message }] : []);
}
/** An agent that grades itself can drop a check without any change to the suite. */
function droppedCriteria(histories) {
    const dropped = new Set();
    for (const history of histories) {
        if (!history.entry || !(0,case_history/* trialsRun */.Pb)(history).some(schema_trial/* completed */.so))
            continue;
        for (const [name, key] of Object.entries(history.entry.graders))
            if (key.startsWith(schema_case/* OWN_KEY */.Nb) &&
                !history.occasional.includes(name) &&
                !history.graders.some((grader) => grader.key === key))
                dropped.add(name);
    }
    return dropped.size
        ? [
            {
                rule: 'weakened',
                level: 'warn',
                subject: 'criteria',
                message: `The agent no longer reports ${(0,io_text/* listed */.KE)([...dropped])} on cases where the baseline has it.`,
            },
        ]
        : [];
}

// EXTERNAL MODULE: ./src/formats/unwrap.ts
var unwrap = __webpack_require__(41705);
;// CONCATENATED MODULE: ./src/pipeline/conclude/answer-findings.ts




// Warnings that graders were shown more than the agent's answer.
/** Reasoning, or a code fence where the exact text matters, that graders saw as part of the answer. */
function wrappedAnswers(suite, cases, histories) {
    if (suite.settings.agent.unwrap !== undefined)
        return [];
    const exact = new Set(cases
        .filter(({ graders }) => graders.some(({ type }) => ['json', 'schema', 'equals'].includes(type)))
        .map(({ id }) => id));
    const wrapped = histories.filter((history) => (0,case_history/* trialsRun */.Pb)(history).some(({ output, status }) => typeof output === 'string' &&
        ((0,unwrap/* startsWithReasoning */.wd)(output) ||
            (status !== 'pass' && exact.has(history.item.id) && output.trimStart().startsWith('```')))));
    const message = `The answers to ${(0,io_text/* listed */.KE)(wrapped.map(({ item }) => item.id))} start with a reasoning block or a code fence, which was graded as part of the answer. Set \`agent.unwrap\` to true to drop it, or to false to keep it without this warning.`;
    return wrapped.length ? [{ rule: 'config', level: 'warn', subject: 'unwrap', message }] : [];
}
const startOfHistory = /^\[\{.*?"role":"(system|developer|user|assistant|model|tool)"/;
/** A check of the text then searches the question and the tools' results too, and can pass on a wrong answer. */
function bareHistories(cases, histories) {
    const searching = new Set(cases
        .filter(({ graders }) => graders.some(({ type }) => type === 'contains' || type === 'regex'))
        .map(({ id }) => id));
    const bare = histories.filter((history) => searching.has(history.item.id) && (0,case_history/* trialsRun */.Pb)(history).some(({ output }) => startOfHistory.test((0,json/* asText */.e1)(output))));
    const message = `The answers to ${(0,io_text/* listed */.KE)(bare.map(({ item }) => item.id))} are lists of messages, which were searched whole as JSON text. Return \`{ messages }\`, so that the final answer is what is graded.`;
    return bare.length ? [{ rule: 'config', level: 'warn', subject: 'reply', message }] : [];
}

// EXTERNAL MODULE: ./src/pipeline/conclude/guards.ts
var guards = __webpack_require__(42746);
// EXTERNAL MODULE: ./src/pipeline/conclude/judge-findings.ts
var judge_findings = __webpack_require__(4996);
;// CONCATENATED MODULE: ./src/pipeline/conclude/findings.ts







/** All that a run has to report: its own stop, the gate's findings, and warnings about the baseline and the suite. */
function listFindings(run, { decision, findings: runFindings, complete }, measured) {
    const { project, mode, selection, applied } = run;
    const { cases, unselected, picked } = selection;
    const baseline = applied?.baseline;
    const { suite } = project;
    const { histories } = decision;
    const stopExplained = runFindings.some(({ level }) => level === 'error');
    const comparisonFindings = () => [
        ...droppedCriteria(histories),
        ...(complete ? (0,config_findings/* unknownCriteria */.KA)(project, unselected, histories) : []),
        ...(baseline ? baselineWarnings(histories, baseline, measured) : []),
        ...changedDependencies(decision.findings, baseline, measured),
        ...selection.findings,
        ...(0,guards/* lostEntryFindings */.Hc)(run, measured),
        ...(picked ? [] : missingRecordings(suite, baseline)),
    ];
    return [
        ...runFindings,
        ...decision.findings.filter(({ rule }) => rule !== 'interrupted' || !stopExplained),
        ...(applied?.findings ?? []),
        ...(mode.compares && !selection.skipped ? comparisonFindings() : []),
        ...(selection.skipped ? [] : (0,judge_findings/* judgeWarnings */.r)(project)),
        ...(0,config_findings/* datasetDrift */.Eg)(suite, measured.dataset),
        ...(0,config_findings/* revealedHoldout */.Ab)(suite, cases),
        ...(0,config_findings/* suiteWarnings */.mT)(suite),
        ...wrappedAnswers(suite, cases, histories),
        ...bareHistories(cases, histories),
    ];
}
/** Lockfiles change every week, so this is said only beside a failure. */
function changedDependencies(found, baseline, measured) {
    const isRed = found.some(({ level }) => level === 'fail');
    const message = isRed && (0,dependencies/* describeChangedDependencies */.r)(baseline?.dependencies, measured.dependencies);
    return message ? [{ rule: 'baseline', level: 'warn', subject: 'dependencies', message }] : [];
}
/** Where the recorded rows are the cases, a harness that died early looks like a smaller suite. */
function missingRecordings({ recorded, settings }, baseline) {
    const ids = (recorded && settings.cases === undefined && baseline?.removed?.map(({ id }) => id)) || [];
    const message = `The recorded file has no row for ${(0,io_text/* count */.U9)(ids.length, 'case')} of the baseline (${(0,io_text/* listed */.KE)(ids)}), so its run may have been cut short. If they were removed on purpose, run \`npx agent-evals baseline --only-changed\`.`;
    return ids.length ? [{ rule: 'errors', level: 'error', subject: 'suite', message }] : [];
}

// EXTERNAL MODULE: ./src/graders/wanted-call.ts
var wanted_call = __webpack_require__(95806);
// EXTERNAL MODULE: ./src/io/paths.ts
var paths = __webpack_require__(67336);
// EXTERNAL MODULE: ./src/schema/stubs.ts
var stubs = __webpack_require__(67426);
// EXTERNAL MODULE: ./src/pipeline/conclude/tool-coverage.ts
var tool_coverage = __webpack_require__(81969);
;// CONCATENATED MODULE: ./src/pipeline/conclude/unseen-server.ts
const UNSEEN = 'The gateway cannot see or cache the model calls of an HTTP agent that this run did not start';
const FIX = 'To have the run start the server, set `agent.http.start`.';
/** Adds that the gateway is blind to a server that someone else runs. It is a warning where no live call was wanted. */
function addUnseenServer({ findings, notes }, { http }, cacheOnly) {
    if (!http || http.start)
        return { findings, notes };
    if (!cacheOnly)
        return { findings, notes: [...notes, `${UNSEEN}. ${FIX}`] };
    const message = `${UNSEEN}, so they are live in spite of \`cache: only\`. ${FIX}`;
    return { findings: [...findings, { rule: 'config', level: 'warn', subject: 'gateway', message }], notes };
}

;// CONCATENATED MODULE: ./src/pipeline/conclude/gateway-findings.ts








const warning = (message) => ({ rule: 'config', level: 'warn', subject: 'gateway', message });
/** A tool that was never offered can never be called, so a ban on a misspelt name always passes. */
function unofferedTools(cases, offered) {
    const named = cases.filter(({ bank }) => bank !== 'holdout').flatMap(tool_coverage/* namedTools */.Pd);
    return (0,json/* distinct */.dM)(offered.length ? named : [])
        .filter((name) => !offered.some((tool) => (0,wanted_call/* toolPattern */.hL)(name).test(tool)))
        .map((name) => {
        const guess = (0,io_text/* nearest */.pA)(name, offered);
        const hint = guess ? `Did you mean \`${guess}\`?` : `They offered ${(0,io_text/* listed */.KE)(offered)}.`;
        return warning(`A \`tools\` grader names \`${name}\`, which no model request in this run offered. ${hint}`);
    });
}
/** A stub that answers nothing tests nothing. The suite's own are named only if every case that has them has run. */
function unusedStubs({ observations, server }, suite) {
    const nameOf = (stub) => ((0,stubs/* isToolStub */.PE)(stub) ? stub.tool : stub.request);
    const where = (stub) => (0,json/* canonical */.$N)([stub.place, nameOf(stub), stub.match]);
    const used = new Set([
        ...observations.flatMap(({ stubsUsed }) => stubsUsed),
        ...server.strays.calls.flatMap(({ stub }) => stub ?? []),
    ].map(where));
    const ran = new Set(observations.filter(({ sawAgent }) => sawAgent !== undefined).map(({ id }) => id));
    const visible = suite.cases.filter(({ bank, excluded }) => bank !== 'holdout' && !excluded);
    const unrun = new Set(visible.filter(({ id }) => !ran.has(id)).flatMap(({ stubs = [] }) => stubs));
    return (0,json/* distinct */.dM)(visible.flatMap(({ stubs = [] }) => stubs))
        .filter((stub) => !unrun.has(stub) && !used.has(where(stub)))
        .map((stub) => ({
        ...warning(`No ${(0,stubs/* isToolStub */.PE)(stub) ? 'call' : 'request'} matched the stub for \`${nameOf(stub)}\` at ${(0,errors/* shownPlace */.z7)(stub.place)}.`),
        file: (0,paths/* pathFrom */.I)(suite.root, stub.place.file),
        line: stub.place.line,
    }));
}
const NO_CALL = 'No model call came through the gateway, the local proxy that records and caches them. If the agent calls a model, its base URL is probably written in its code: let it read OPENAI_BASE_URL or the like, or name its host under `gateway.hosts`.';
/** That no call came through is a warning where a check rests on the calls, and otherwise only a note. */
function reportOnGateway(gateway, suite, cases) {
    const { settings: { agent }, functions, } = suite;
    const { observations, cacheProblem, server } = gateway;
    const needKey = new Set(observations.filter(({ neededModel }) => neededModel).map(({ id }) => id));
    const offered = (0,json/* distinct */.dM)(observations.flatMap((seen) => seen.offered));
    const strays = server.strays.calls.filter(({ kind }) => kind === 'generation').length;
    const unstubbed = (0,json/* distinct */.dM)(server.strays.calls.flatMap(({ refusal, http }) => (refusal === 'unusable' && http ? new URL(http.url).host : [])));
    const bypassed = observations.some(({ sawAgent }) => sawAgent === false) &&
        !observations.some(({ sawAgent }) => sawAgent) &&
        !functions?.has(agent.module ?? '') &&
        (agent.module ?? agent.python ?? agent.command ?? agent.http?.start) !== undefined;
    const matters = cases.some(({ graders }) => graders.some(({ type }) => ['tools', 'limit', 'skill'].includes(type)));
    const message = `${(0,io_text/* count */.U9)(needKey.size, 'case')} asked a model something that is not in the cache, and cannot be checked without a model key: ${(0,io_text/* listed */.KE)([...needKey].sort())}.`;
    const warnings = [
        bypassed && matters && NO_CALL,
        strays > 0 &&
            `${(0,io_text/* count */.U9)(strays, 'model call')} came while no trial was running, as when an agent loads. No grader saw them, and they are not cached.`,
        unstubbed.length > 0 &&
            `While no trial was running, the agent made a request to ${(0,io_text/* listed */.KE)(unstubbed)} that no stub answered. Only the suite’s own \`stubs\` apply then.`,
        cacheProblem && `The call cache could not be written, so the next run pays again: ${cacheProblem}`,
    ];
    const findings = [
        ...(needKey.size ? [{ rule: 'errors', level: 'error', subject: 'suite', message }] : []),
        ...warnings.flatMap((text) => (text ? warning(text) : [])),
        ...unusedStubs(gateway, suite),
        ...unofferedTools(cases, offered),
    ];
    return addUnseenServer({ findings, notes: bypassed && !matters ? [NO_CALL] : [] }, agent, gateway.cacheOnly);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/cache/misses.ts
var misses = __webpack_require__(51460);
// EXTERNAL MODULE: ./src/changes/change.ts
var change = __webpack_require__(71193);
// EXTERNAL MODULE: ./src/formats/http-body.ts
var http_body = __webpack_require__(1055);
// EXTERNAL MODULE: ./src/formats/reply.ts
var reply = __webpack_require__(61812);
// EXTERNAL MODULE: ./src/report/html/chat-events.ts
var chat_events = __webpack_require__(57350);
// EXTERNAL MODULE: ./src/report/html/details.ts + 1 modules
var details = __webpack_require__(10337);
// EXTERNAL MODULE: ./src/run/journal/journal.ts
var journal = __webpack_require__(10410);
// EXTERNAL MODULE: ./src/run/secrets/redact.ts + 1 modules
var redact = __webpack_require__(59466);
// EXTERNAL MODULE: ./src/pipeline/stored/run-folder.ts
var run_folder = __webpack_require__(66490);
;// CONCATENATED MODULE: ./src/pipeline/conclude/passing-references.ts













const MAX_REFERENCE_CASES = 50;
const MAX_PROMPTS_SHOWN = 4;
const MAX_CACHED_TRIALS_SEARCHED = 10;
async function readFromControl({ results, path }, ids) {
    const { cases, run } = results;
    const found = new Map();
    const note = 'Only the control’s results were at hand, so its tool calls have just their names, and a long answer is cut.';
    for (const { id, trials } of cases.filter((item) => ids.has(item.id))) {
        const { tools, output, ...trial } = trials.find(({ status }) => status === 'pass') ?? {};
        const reply = { output, toolCalls: tools?.map((name) => ({ name })), tokens: null, cost: null };
        if ('status' in trial)
            found.set(id, { ...trial, id, key: 'control', reply, note });
    }
    const folder = (0,run_folder/* folderOf */.yS)(path);
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, schema_trial/* JOURNAL_HEAD */.Xe)) && (0,journal/* readHead */.zy)(folder).id === run.id)
        for await (const trial of (0,journal/* readJournal */.a0)(folder))
            if (trial.status === 'pass' && found.get(trial.id)?.trial === trial.trial)
                found.set(trial.id, (0,details/* toTranscript */.Ai)(trial, 'control'));
    // The copy of a control that a run's folder keeps has no answers to show.
    return [...found.values()].filter((trial) => !trial.note || (trial.reply?.output ?? trial.reply?.toolCalls) !== undefined);
}
/** The last request of the agent's in each trial that left these answers. It holds that trial's whole conversation. */
function listRequests(store, newestFirst) {
    return newestFirst
        .filter(({ ofAgent, toService }) => ofAgent && !toService)
        .filter(({ position }, index, all) => position >= (all[index - 1]?.position ?? 0))
        .flatMap((listed) => {
        const entry = store.read(listed);
        const parts = store.readParts(listed);
        return entry && parts ? { entry, parts } : [];
    });
}
function toEvents({ entry, parts }) {
    const events = [];
    for (const [where, text] of parts) {
        const [, kind, name] = /^(call|result) of `?(.*?)`?$/.exec(where) ?? [];
        if (kind === 'call')
            events.push({ kind, name, text });
        else if (kind) {
            const call = events.find((event) => event.name === name && event.result === undefined);
            if (call)
                call.result = text;
        }
        else if (where === 'user message' || where === 'earlier answer')
            events.push({ kind: where === 'user message' ? 'user' : 'agent', text });
    }
    const { messages = [] } = (0,reply/* readReply */.X)((0,http_body/* readHttpBody */.B)({ status: 200, headers: { 'content-type': entry.type }, body: entry.body }));
    return [...events, ...(0,chat_events/* readChat */.l)(messages)];
}
/** Of the versions of the agent that passed, it takes the one whose requests are most like today's. */
function readFromCache({ store, observations, ignore }, id) {
    const [first] = observations.filter((seen) => seen.id === id && seen.failedOn).sort((a, b) => a.trial - b.trial);
    const { trial: failing = 0, failedOn: keys = [] } = first ?? {};
    const [now] = listRequests(store, store.list({ id, trial: failing }).filter(({ key }) => keys.includes(key)));
    for (let trial = 1; trial <= MAX_CACHED_TRIALS_SEARCHED; trial++) {
        const passing = listRequests(store, store.list({ id, trial }).filter(({ passed }) => passed));
        const then = (0,misses/* explainFailure */.SP)(now?.parts ?? [], passing, ignore);
        if (!then)
            continue;
        const note = 'This is what the model was sent and answered in a trial that passed, from the call cache.';
        return {
            trials: [{ id, key: 'cache', status: 'pass', grades: [], chat: toEvents(then.request), note }],
            seen: now && then.differences,
        };
    }
    return undefined;
}
/** The default branch's requests say best what changed. A passing trial adds what only a conversation shows, such as a tool's result. */
function listSeen(gateway, id, sincePassing = []) {
    const changes = gateway?.changesOf(id)?.map(({ where, before, after, moved }) => ({ where, before, after, moved }));
    return changes ? [...changes, ...sincePassing.filter((difference) => !(0,misses/* isInSetup */.pR)(difference))] : sincePassing;
}
/** The report is whole without them, so one that cannot be read is left out. */
async function findReferences({ regressions }, suite, { control, gateway }) {
    const ids = new Set(regressions.slice(0, MAX_REFERENCE_CASES).map(({ id }) => id));
    const fromControl = control && ids.size ? await readFromControl(control, ids).catch(() => []) : [];
    const references = new Map();
    for (const id of ids) {
        const cached = await Promise.resolve()
            .then(() => gateway && readFromCache(gateway, id))
            .catch(() => undefined);
        const ofControl = fromControl.filter((trial) => trial.id === id);
        // A control's trial that is not whole tells less than the cache does.
        const trials = [
            ...ofControl.filter(({ note }) => !note),
            ...(cached?.trials ?? []),
            ...ofControl.filter(({ note }) => note),
        ];
        const seen = listSeen(gateway, id, cached?.seen);
        const asked = seen.some(({ where }) => where === change/* SYSTEM_PROMPT */.L4) ? gateway?.changes.asked.cases.get(id)?.asked : [];
        const prompts = (0,json/* distinct */.dM)(asked?.map(({ setup }) => setup.system.join('\n')) ?? [])
            .filter(Boolean)
            .slice(0, MAX_PROMPTS_SHOWN);
        if (trials.length || seen.length)
            references.set(id, (0,redact/* redactor */.$)(suite)({ trials, seen, prompts }));
    }
    return references;
}

// EXTERNAL MODULE: ./src/pipeline/conclude/results.ts + 4 modules
var conclude_results = __webpack_require__(8854);
// EXTERNAL MODULE: ./src/metrics/cache-figures.ts
var cache_figures = __webpack_require__(93223);
;// CONCATENATED MODULE: ./src/pipeline/conclude/seen-differently.ts



/**
 * What each case's model saw differently: all that changed since the default branch, or else since a cached trial that
 * passed, or else whatever made it miss the cache. The first two are the same however often the run is repeated.
 */
function listSeenDifferently({ cases, regressions }, references, gateway) {
    const blamed = new Set(regressions.filter((item) => item.blamed).map(({ id }) => id));
    const changesOf = new Map(cases.map(({ id }) => [id, gateway?.changesOf(id)]));
    const compared = [...changesOf.values()].filter((changes) => changes !== undefined);
    // An edit is quoted as its first case has it, whatever text of their own the others have around it.
    const examples = new Map(compared.toReversed().flatMap((changes) => changes.map((change) => [change.id, change])));
    const quotes = new Map([...examples].map(([id, change]) => [id, { ...(0,misses/* quoteDifference */.wB)(change), id }]));
    const byWords = new Map([...quotes.values()].map((quote) => [(0,json/* canonical */.$N)({ ...quote, id: undefined }), quote]));
    function listFor(item) {
        const seen = (blamed.has(item.id) && references.get(item.id)?.seen?.map(misses/* quoteDifference */.wB)) || [];
        const missed = (0,cache_figures/* firstMiss */.JM)(item);
        const elsewhere = [...missed, ...seen].filter((difference) => !(0,misses/* isInSetup */.pR)(difference)).slice(0, 1);
        const changes = changesOf.get(item.id);
        if (changes)
            return [...changes.flatMap(({ id }) => quotes.get(id) ?? []), ...elsewhere];
        const inSetup = (seen.some(misses/* isInSetup */.pR) ? seen : missed).filter(misses/* isInSetup */.pR);
        // A trial that another job made may have been compared with an earlier push, so it can only confirm a change.
        const current = compared.length ? inSetup.flatMap((miss) => byWords.get((0,json/* canonical */.$N)(miss)) ?? []) : inSetup;
        return [...current, ...elsewhere];
    }
    return (0,cache_figures/* groupMisses */._g)(cases, listFor);
}

;// CONCATENATED MODULE: ./src/pipeline/conclude/conclude-run.ts














/** The figures and findings of a run of the agent. Those of its gateway are also given apart. */
function assessRun(run, outcome, startedAt) {
    const seen = run.gateway && reportOnGateway(run.gateway, run.project.suite, run.selection.cases);
    const ofGateway = seen?.findings ?? [];
    const measured = (0,conclude_results/* measureRun */.uw)(run, outcome, startedAt);
    measured.run.notes.push(...(seen?.notes ?? []));
    const findings = listFindings(run, { ...outcome, findings: [...outcome.findings, ...ofGateway] }, measured);
    return { measured, findings, ofGateway };
}
/** A baseline that cannot be written is a finding, so that the trials that were paid for are still reported. */
function tryToRecord({ project, selection, applied, dataset }, measured) {
    try {
        const update = { cases: selection.cases, previous: applied?.baseline, dataset };
        const { note, findings } = (0,record/* recordBaseline */.V)(project, update, [measured]);
        return { findings, notes: [note] };
    }
    catch (error) {
        return { findings: [(0,config_findings/* errorFinding */.i9)(error, project.suite.root)], notes: [] };
    }
}
const hasPaidWork = ({ cases }) => cases.some(({ trials }) => trials.some((trial) => (0,schema_trial/* completed */.so)(trial) || trial.output !== undefined));
/** Measures the run, records the baseline if that is the job, and decides the verdict. */
async function concludeRun(run, outcome, startedAt) {
    const { project, mode, selection, journal, gateway } = run;
    const { measured, findings } = assessRun(run, outcome, startedAt);
    if (mode.writesBaseline && findings.every(({ level }) => level === 'warn')) {
        const recorded = tryToRecord(run, measured);
        findings.push(...recorded.findings);
        measured.run.notes.unshift(...recorded.notes);
    }
    const decided = (0,conclude_results/* addVerdict */.bD)(measured, findings, project, selection.skipped ? 'skipped' : mode.whenClean);
    const control = outcome.control?.used;
    const references = await findReferences(decided, project.suite, { control, gateway });
    const hasError = findings.some(({ level }) => level === 'error');
    const provisional = run.options.control.asControl ? (0,guards/* carryForward */.DN)(run, hasError) : undefined;
    const results = { ...decided, provisional, cacheMisses: listSeenDifferently(decided, references, gateway) };
    const unfinished = !outcome.complete || results.verdict === 'error' || mode.partial;
    const resumable = (unfinished && hasPaidWork(results)) || journal?.hasOthers;
    return { results, project, journal, resumable, control, references, compared: run.applied?.provisional?.batches };
}
const notRedoneFindings = (notRedone) => [...(0,json/* groupBy */.$z)(notRedone, ({ reason }) => reason)].map(([reason, cases]) => {
    const ids = cases.map(({ id }) => id);
    const message = `${(0,io_text/* count */.U9)(ids.length, 'case')} could not be graded again (${(0,io_text/* listed */.KE)(ids, 25)}): ${reason}`;
    return { rule: 'errors', level: 'error', subject: 'regrade', message };
});
/** What only the agent could add to the stored replies, and the command that asks it. */
function missingTrialFindings({ options, head }, outcome, out) {
    const control = outcome.control?.used && (0,external_node_path_.join)(out, schema_trial/* CONTROL_FILE */.zL);
    const resume = (0,resumable/* resumeCommand */.VJ)(out, { command: 'run', suite: options.files.suite, variant: head.variant, control });
    if (head.cutShort) {
        const message = `The run that gave these replies was cut short, so they are only a part of what it planned. To finish it: \`${resume}\`.`;
        return [{ rule: 'interrupted', level: 'error', subject: 'regrade', message }];
    }
    const message = `To confirm what looks worse, the gate needs more trials of the agent: \`${resume}\`.`;
    return outcome.wantsMore ? [{ rule: 'baseline', level: 'warn', subject: 'regrade', message, unproven: true }] : [];
}
function concludeRegrade(run, outcome, { from, out }, startedAt) {
    const { project, journal, session } = run;
    const { regraded } = outcome;
    const asRun = (0,conclude_results/* measureRun */.uw)(run, outcome, startedAt);
    // The agent's calls were paid for by the earlier run. This one has spent only what its judges did.
    const spent = { ...session.budget.measured, modelCalls: undefined, saved: undefined, simulator: undefined };
    const measured = {
        ...asRun,
        summary: { ...asRun.summary, ...spent },
        regraded: { from: (0,errors/* shownPath */.pS)(from), ...regraded },
    };
    const own = [
        ...outcome.findings,
        ...notRedoneFindings(regraded.notRedone),
        ...missingTrialFindings(run, outcome, out),
    ];
    const results = (0,conclude_results/* addVerdict */.bD)(measured, listFindings(run, { ...outcome, findings: own }, measured), project);
    return { results, project, journal, control: outcome.control?.used, compared: run.applied?.provisional?.batches };
}


/***/ }),

/***/ 76905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ab: () => (/* binding */ revealedHoldout),
/* harmony export */   Eg: () => (/* binding */ datasetDrift),
/* harmony export */   KA: () => (/* binding */ unknownCriteria),
/* harmony export */   i9: () => (/* binding */ errorFinding),
/* harmony export */   mT: () => (/* binding */ suiteWarnings)
/* harmony export */ });
/* harmony import */ var _dataset_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68443);
/* harmony import */ var _dataset_revealed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55826);
/* harmony import */ var _gate_case_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45334);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73172);
/* harmony import */ var _io_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67336);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67497);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49419);








function errorFinding(error, root) {
    if (!(error instanceof _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL))
        return {
            rule: 'errors',
            level: 'error',
            subject: 'suite',
            message: `agent-evals itself failed: ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(error)}`,
        };
    const { rule, message, place } = error;
    return { rule, level: 'error', subject: rule, message, file: place && (0,_io_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathFrom */ .I)(root, place.file), line: place?.line };
}
/** An agent's own criteria are known only from its replies, so a misspelt one shows only after a full run. */
function unknownCriteria({ suite, thresholds, source }, unselected, histories) {
    const named = Object.keys(thresholds.criteria).filter((name) => name !== '*');
    if (!named.length ||
        unselected.some(({ bank }) => bank === 'regression') ||
        !histories.some((history) => (0,_gate_case_history_js__WEBPACK_IMPORTED_MODULE_2__/* .trialsRun */ .Pb)(history).some(_schema_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .completed */ .so)))
        return [];
    const known = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)([...suite.cases, ...histories].flatMap(({ graders }) => graders.map(({ name }) => name))).filter((name) => name !== _schema_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .COMPLETED */ .eJ);
    return named
        .filter((name) => !known.includes(name))
        .map((name) => errorFinding(new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(`no grader or reply gives the criterion "${name}". ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_6__/* .suggestion */ .h)(name, known)}`, source?.at(['criteria', name])), suite.root));
}
function datasetDrift(suite, dataset) {
    if (dataset?.frozen !== 'drifted')
        return [];
    const file = (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)((0,_dataset_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestFile */ .YE)(suite, dataset.version ?? ''));
    const message = `The dataset has drifted from its frozen version ${dataset.version ?? ''} (${file}). Raise \`dataset.version\` and run \`npx agent-evals freeze\`.`;
    return [{ rule: 'config', level: 'warn', subject: 'dataset', message }];
}
const revealedHoldout = (suite, cases) => (0,_dataset_revealed_js__WEBPACK_IMPORTED_MODULE_1__/* .describeRevealed */ .GI)(suite, cases).map((message) => ({ rule: 'config', level: 'warn', subject: 'holdout', message }));
const MAX_SUITE_WARNINGS = 10;
const suiteWarnings = (suite) => suite.warnings.slice(0, MAX_SUITE_WARNINGS).map(({ message, ...place }) => ({
    ...errorFinding(new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(message, place), suite.root),
    level: 'warn',
}));


/***/ }),

/***/ 42746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DN: () => (/* binding */ carryForward),
/* harmony export */   Hc: () => (/* binding */ lostEntryFindings),
/* harmony export */   g0: () => (/* binding */ guardsOf)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _provisional_gaps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22653);


const guardsOf = (applied) => applied?.provisional ?? { baseline: applied?.baseline, provisional: new Set(), made: new Map() };
/** Nothing tells a first run from one whose entries were lost, so the message allows for both. */
function lostEntryFindings({ applied, project }, { cases }) {
    const why = applied?.provisional?.missing;
    if (!why)
        return [];
    const ids = (0,_provisional_gaps_js__WEBPACK_IMPORTED_MODULE_1__/* .findUnexplained */ .VE)(cases, guardsOf(applied), project.thresholds);
    const failing = ids.length
        ? ` ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(ids.length, 'case')} failed with no entry to show a break, so check by hand: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(ids, 25)}.`
        : '';
    const message = `No provisional entries were found, because ${why}. Either the default branch has made none yet, or they were lost.${failing}`;
    return [{ rule: 'baseline', level: 'warn', subject: 'provisional', message }];
}
/**
 * What a control hands on, before it makes any entry. An entry whose case is gone may belong to a case that was reworded,
 * so it is kept until a run has tried every case that lacks an entry, and has found nothing amiss.
 */
function carryForward({ applied, selection, head }, hasError) {
    if (!applied?.provisional)
        return undefined;
    const { found, applicable, batches, orphans, baseline, missing } = applied.provisional;
    // The next run should be the one to tell of a loss, if this one may not have reached the failing cases.
    if (missing && hasError)
        return undefined;
    const known = new Set(baseline?.cases.map(({ id }) => id));
    const isSettled = !hasError && selection.unselected.every(({ id }) => known.has(id));
    const own = batches
        .map((batch) => ({
        ...batch,
        carriedAt: head.commit,
        entries: batch.entries.filter((each) => !isSettled || !orphans.has(each)),
    }))
        .filter(({ entries }) => entries.length);
    return [...own, ...found.filter((batch) => !applicable.includes(batch))];
}


/***/ }),

/***/ 4996:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ judgeAgreements),
/* harmony export */   r: () => (/* binding */ judgeWarnings)
/* harmony export */ });
/* harmony import */ var _calibration_standing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79034);

function judgeAgreements(project) {
    const all = (0,_calibration_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .assessCalibration */ .$t)(project).flatMap(({ figures }) => figures ?? []);
    return all.length ? all : undefined;
}
const judgeWarnings = (project) => (0,_calibration_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .assessCalibration */ .$t)(project).flatMap(({ warning }) => warning ? [{ rule: 'config', level: 'warn', subject: 'calibration', message: warning }] : []);


/***/ }),

/***/ 8854:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bD: () => (/* binding */ addVerdict),
  wL: () => (/* binding */ emptyResults),
  uw: () => (/* binding */ measureRun)
});

// EXTERNAL MODULE: ./src/baseline/dependencies.ts
var dependencies = __webpack_require__(83434);
// EXTERNAL MODULE: ./src/baseline/identity.ts
var identity = __webpack_require__(79733);
// EXTERNAL MODULE: ./src/compare/units.ts
var units = __webpack_require__(99820);
// EXTERNAL MODULE: ./src/dataset/revealed.ts
var revealed = __webpack_require__(55826);
// EXTERNAL MODULE: ./src/gate/case-history.ts
var case_history = __webpack_require__(45334);
// EXTERNAL MODULE: ./src/gate/regressions.ts
var regressions = __webpack_require__(65085);
;// CONCATENATED MODULE: ./src/gate/verdict.ts
/**
 * The only place where a verdict is decided. `whenClean` is the verdict if nothing was found, which is not `pass` for a
 * run that compares nothing.
 */
function decideVerdict({ findings, improvements }, { inconclusive } = {}, whenClean = 'pass') {
    const broken = findings.filter(({ level }) => level === 'fail');
    const traded = improvements.length > 0 && !broken.some(({ rule }) => rule === 'safety' || rule === 'critical');
    if (broken.length && !traded)
        return 'fail';
    if (findings.some(({ level }) => level === 'error'))
        return 'error';
    if (broken.length)
        return 'tradeoff';
    if (!findings.some(({ unproven }) => unproven))
        return whenClean;
    return inconclusive === 'fail' ? 'fail' : 'inconclusive';
}

// EXTERNAL MODULE: ./src/graders/judging.ts
var judging = __webpack_require__(300);
// EXTERNAL MODULE: ./src/io/default-suite.ts
var default_suite = __webpack_require__(37016);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/io/paths.ts
var paths = __webpack_require__(67336);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/metrics/cache-figures.ts
var cache_figures = __webpack_require__(93223);
// EXTERNAL MODULE: ./src/gate/groups.ts
var groups = __webpack_require__(95159);
// EXTERNAL MODULE: ./src/gate/usage-rule.ts + 1 modules
var usage_rule = __webpack_require__(51503);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/schema/thresholds.ts
var schema_thresholds = __webpack_require__(28911);
// EXTERNAL MODULE: ./src/schema/trial.ts
var schema_trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/stats/statistics.ts
var statistics = __webpack_require__(96772);
// EXTERNAL MODULE: ./src/metrics/noise.ts
var noise = __webpack_require__(40571);
// EXTERNAL MODULE: ./src/gate/scores.ts
var gate_scores = __webpack_require__(65356);
// EXTERNAL MODULE: ./src/schema/baseline.ts
var baseline = __webpack_require__(62952);
;// CONCATENATED MODULE: ./src/metrics/scores.ts



/** By grade name, from the planned trials. Where the baseline has scores, both means are over the cases that it has. */
const measureScores = (histories, thresholds) => new Map((0,gate_scores/* scoredCriteria */.mH)(histories).flatMap((criterion) => {
    const paired = (0,gate_scores/* pairedScores */.LQ)(criterion);
    const cases = paired.length ? paired : (0,gate_scores/* withPlannedScores */.Iq)(criterion.cases);
    if (!cases.length)
        return [];
    const scores = {
        score: (0,baseline/* roundScore */.F5)((0,gate_scores/* meanScore */.UQ)(cases, 'now')),
        baselineScore: paired.length ? (0,baseline/* roundScore */.F5)((0,gate_scores/* meanScore */.UQ)(paired, 'before')) : undefined,
        scoredCases: cases.length,
        lowerIsBetter: criterion.lowerIsBetter || undefined,
        scoreTolerance: (0,schema_thresholds/* scoreToleranceOf */.vP)(thresholds, criterion.name),
    };
    return [[criterion.name, scores]];
}));

// EXTERNAL MODULE: ./src/baseline/match.ts
var match = __webpack_require__(65606);
;// CONCATENATED MODULE: ./src/metrics/summary.ts






// Everything shown is from planned trials: cases are run again because they failed, so extra trials would bias a rate.
const plannedPasses = (series) => (0,case_history/* plannedOutcomes */.OC)(series).filter(Boolean).length;
/** Errors and trials that never ran stay in the denominator. */
const shownRate = (series) => plannedPasses(series) / series.history.item.planned;
function measureRates({ members, compared }) {
    if (!members.length)
        return { cases: 0, passRate: null, interval: null, baselineRate: null };
    const passRate = (0,statistics/* mean */.i2)(members, shownRate);
    const rates = {
        cases: members.length,
        passRate,
        interval: (0,statistics/* wilson */.rF)(passRate, (0,statistics/* sum */.cz)(members, ({ history }) => history.item.planned)),
        baselineRate: null,
    };
    if (!compared.length)
        return rates;
    const differences = compared.map((series) => shownRate(series) - (0,match/* baselineRate */.ol)(series));
    return {
        ...rates,
        baselineRate: (0,statistics/* mean */.i2)(compared, match/* baselineRate */.ol),
        compared: {
            cases: compared.length,
            passRate: (0,statistics/* mean */.i2)(compared, shownRate),
            change: (0,statistics/* mean */.i2)(differences, (d) => d),
            interval: (0,statistics/* changeInterval */.qq)(differences),
        },
    };
}
function measureSimulator(trials) {
    const figures = (0,schema_trial/* countConversations */.o7)(trials);
    const { conversations, discarded, failed } = figures;
    return conversations ? { simulator: { ...figures, errorRate: (discarded + failed) / conversations } } : {};
}
function summariseCases(histories) {
    const all = (0,case_history/* allTrialsRun */._5)(histories);
    const planned = (0,case_history/* allTrialsRun */._5)(histories, true);
    const counts = histories.map(({ whole, item }) => [plannedPasses(whole), item.planned]);
    const curve = (chance) => Array.from({ length: histories.length && (0,statistics/* least */.YG)(counts, ([, trials]) => trials) }, (_, j) => (0,statistics/* mean */.i2)(counts, ([passes, trials]) => chance(passes, trials, j + 1)));
    const passHatK = curve(statistics/* passHat */.pi);
    return {
        ...measureRates((0,groups/* collectSeries */.qM)(histories)),
        trials: planned.length,
        missingTrials: (0,statistics/* sum */.cz)(counts, ([, trials]) => trials) - planned.length,
        extraTrials: all.length - planned.length,
        errors: planned.filter(({ status }) => status === 'error').length,
        // Both are the pass rate at k = 1, and should not differ in the last digit.
        passAtK: [...passHatK.slice(0, 1), ...curve(statistics/* passAt */.Xz).slice(1)],
        passHatK,
        ...(0,schema_trial/* sumSpend */.Kk)(all),
        ...(0,cache_figures/* countModelCalls */.eB)(all),
        ...measureSimulator(all),
    };
}

;// CONCATENATED MODULE: ./src/metrics/figures.ts











/** For a case that no rule found broken, suspect or flaky. */
function classifyChange({ compared, edited }) {
    if (edited || !compared)
        return edited ? 'edited' : 'new';
    const outcomes = (0,case_history/* graded */.wp)(compared, Infinity);
    if (outcomes.includes(true) && outcomes.includes(false))
        return 'flaky';
    return 5 * compared.baselinePasses <= compared.baselineTrials &&
        (0,case_history/* plannedOutcomes */.OC)(compared).length > 0 &&
        !outcomes.includes(false)
        ? 'fixed'
        : 'same';
}
/** The share of hard pairs with both sides right, trial by trial. */
function pairConsistency(histories, cases) {
    const pairOf = ({ item }) => cases.get(item.id)?.pair ?? '';
    const pairs = (0,json/* sortedGroups */.YH)(histories.filter(pairOf), pairOf).flatMap(([, sides]) => sides.length > 1 ? [sides] : []);
    if (!pairs.length)
        return undefined;
    return (0,statistics/* mean */.i2)(pairs, (sides) => {
        const numbers = Array.from({ length: Math.min(...sides.map(({ item }) => item.planned)) }, (_, index) => index);
        return (0,statistics/* mean */.i2)(numbers, (index) => Number(sides.every(({ whole }) => whole.outcomes[index])));
    });
}
/** Each planned trial that gave a verdict on a skill counts once. */
function routing(histories, cases) {
    const skillGraders = ({ item }) => cases.get(item.id)?.graders.filter(({ type }) => type === 'skill') ?? [];
    const seen = histories
        .filter((history) => skillGraders(history).length)
        .flatMap((history) => skillGraders(history).flatMap(({ name, not, options }) => (0,case_history/* trialsRun */.Pb)(history, history.item.planned).flatMap((trial) => {
        const pass = (0,schema_trial/* crashed */.zB)(trial) ? null : (trial.grades.find((grade) => grade.name === name)?.pass ?? null);
        return pass === null
            ? []
            : [{ skill: String(options.value), cell: not ? (pass ? 'tn' : 'fp') : pass ? 'tp' : 'fn' }];
    })));
    if (!seen.length)
        return undefined;
    const share = (part, rest) => (part + rest ? part / (part + rest) : null);
    return Object.fromEntries((0,json/* sortedGroups */.YH)(seen, ({ skill }) => skill).map(([skill, trials]) => {
        const inCell = (name) => trials.filter(({ cell }) => cell === name).length;
        const tp = inCell('tp');
        const fp = inCell('fp');
        const fn = inCell('fn');
        const tn = inCell('tn');
        return [skill, { tp, fp, fn, tn, precision: share(tp, fp), recall: share(tp, fn) }];
    }));
}
/** Categories with no weight share what the weights leave, by their number of cases. */
function weightedRate(categories, settings) {
    const weightOf = (name) => (0,json/* own */.ZV)(settings, name)?.weight;
    if (categories.every(([name]) => weightOf(name) === undefined))
        return undefined;
    const rest = Math.max(0, 1 - (0,statistics/* sum */.cz)(Object.values(settings), ({ weight }) => weight ?? 0));
    const unweighted = (0,statistics/* sum */.cz)(categories, ([name, { length }]) => (weightOf(name) === undefined ? length : 0));
    const parts = categories.map(([name, histories]) => ({
        weight: weightOf(name) ?? (rest * histories.length) / unweighted,
        rate: (0,statistics/* mean */.i2)(histories, ({ whole }) => shownRate(whole)),
    }));
    const total = (0,statistics/* sum */.cz)(parts, ({ weight }) => weight);
    return total ? (0,statistics/* sum */.cz)(parts, ({ weight, rate }) => weight * rate) / total : undefined;
}
/** Every number that the reports show. */
function computeFigures(histories, cases, thresholds, weights) {
    const gated = histories.filter(({ item }) => (0,schema_case/* inGatedBank */.zn)(item));
    const shown = gated.length ? gated : histories;
    const apart = (0,json/* sortedGroups */.YH)(histories.filter(({ item }) => !(0,schema_case/* inGatedBank */.zn)(item)), ({ item }) => item.bank);
    const hasDev = gated.some(({ item }) => item.bank === 'dev');
    const banks = [...(hasDev ? (0,json/* sortedGroups */.YH)(gated, ({ item }) => item.bank).reverse() : []), ...apart];
    const tagged = shown
        .filter(({ item }) => item.bank !== 'holdout' && cases.get(item.id)?.tags.length)
        .flatMap((history) => (0,json/* distinct */.dM)(cases.get(history.item.id)?.tags ?? []).map((tag) => ({ tag, history })));
    const categories = (0,json/* sortedGroups */.YH)(shown, ({ item }) => item.category);
    const suiteBounds = { floor: thresholds.floor, tolerance: thresholds.tolerance };
    const summary = summariseCases(shown);
    const scores = measureScores(shown, thresholds);
    const detectable = (some, tolerance) => (0,noise/* measureNoise */.T)(some.map(({ compared, entry }) => compared && entry).filter((entry) => entry !== undefined), tolerance)?.detectableDrop;
    return {
        summary: {
            ...summary,
            ...suiteBounds,
            ...(shown === histories || !apart.length ? {} : (0,schema_trial/* sumSpend */.Kk)((0,case_history/* allTrialsRun */._5)(histories))),
            weightedRate: weightedRate(categories, weights),
            detectableDrop: detectable(shown, thresholds.tolerance),
        },
        categories: Object.fromEntries(categories.map(([name, members]) => {
            const bounds = (0,schema_thresholds/* groupBounds */.F0)(thresholds.categories, name);
            return [
                name,
                {
                    ...(members.length === shown.length ? summary : summariseCases(members)),
                    ...bounds,
                    detectableDrop: detectable(members, bounds.tolerance),
                },
            ];
        })),
        tags: Object.fromEntries((0,json/* sortedGroups */.YH)(tagged, ({ tag }) => tag).map(([tag, members]) => [
            tag,
            summariseCases(members.map(({ history }) => history)),
        ])),
        criteria: Object.fromEntries((0,groups/* seriesByCriterion */.sr)(shown).map(([name, series]) => [
            name,
            {
                ...measureRates(series),
                ...((0,schema_thresholds/* isGated */.m3)(thresholds, name) && (0,schema_thresholds/* groupBounds */.F0)(thresholds.criteria, name)),
                ...scores.get(name),
            },
        ])),
        banks: banks.length
            ? Object.fromEntries(banks.map(([bank, members]) => [
                bank,
                { ...summariseCases(members), ...(bank === 'holdout' && suiteBounds) },
            ]))
            : undefined,
        pairConsistency: pairConsistency(histories, cases),
        routing: routing(shown, cases),
        usage: (0,usage_rule/* compareUsage */.n)(histories),
    };
}

// EXTERNAL MODULE: ./src/provisional/gaps.ts
var gaps = __webpack_require__(22653);
// EXTERNAL MODULE: ./src/run/secrets/redact.ts + 1 modules
var secrets_redact = __webpack_require__(59466);
// EXTERNAL MODULE: ./src/schema/results.ts
var results = __webpack_require__(86485);
// EXTERNAL MODULE: ./src/pipeline/plan/change-base.ts
var change_base = __webpack_require__(26754);
// EXTERNAL MODULE: ./src/pipeline/plan/control.ts
var control = __webpack_require__(10637);
// EXTERNAL MODULE: ./src/pipeline/plan/options.ts
var plan_options = __webpack_require__(85686);
// EXTERNAL MODULE: ./src/pipeline/conclude/guards.ts
var guards = __webpack_require__(42746);
// EXTERNAL MODULE: ./src/pipeline/conclude/judge-findings.ts
var judge_findings = __webpack_require__(4996);
// EXTERNAL MODULE: ./src/pipeline/conclude/tool-coverage.ts
var tool_coverage = __webpack_require__(81969);
;// CONCATENATED MODULE: ./src/pipeline/conclude/results.ts


























/** What there is to say of a run that has not checked anything. */
function emptyResults({ suite, command }, startedAt, name = suite) {
    return {
        schemaVersion: 1,
        suite: { name, path: suite },
        findings: [],
        improvements: [],
        summary: summariseCases([]),
        categories: {},
        tags: {},
        criteria: {},
        run: {
            id: '',
            command,
            commit: null,
            startedAt: startedAt.toISOString(),
            seconds: (Date.now() - startedAt.getTime()) / 1000,
            complete: false,
            reusedTrials: 0,
            notes: [],
        },
        cases: [],
    };
}
function listRevisions(suite, agent, histories) {
    // Most cases share the suite's graders.
    const graders = (0,json/* distinct */.dM)(suite.cases.flatMap((item) => item.graders));
    const names = (all) => (0,json/* distinct */.dM)(all).filter(Boolean).sort().join(', ') || null;
    return {
        agent,
        model: names((0,case_history/* allTrialsRun */._5)(histories).map(({ model }) => model)),
        judge: names(graders
            .filter(({ judged }) => judged)
            .map(({ type, options }) => (type === 'similar'
            ? suite.settings.embedder
            : (0,judging/* judgeModel */.fL)(suite.settings.judge, options.model))?.model)),
        graders: (0,json/* shortHash */.BC)((0,json/* distinct */.dM)(graders.map((grader) => (0,identity/* describeGrader */.JB)(grader))).sort()),
        harness: results/* HARNESS_VERSION */.CM,
    };
}
function caseResults(suite, options, { histories, changes }, cases) {
    const redact = (0,secrets_redact/* redactor */.$)(suite);
    const files = new Map((0,json/* distinct */.dM)(suite.cases.map(({ file }) => file)).map((file) => [file, (0,paths/* pathFrom */.I)(suite.root, file)]));
    return histories.map((history) => {
        const { id, category, bank, hash, critical } = history.item;
        const hidden = (0,plan_options/* isHidden */.d)(history.item, options);
        const item = hidden ? undefined : cases.get(id);
        const { entry } = history;
        const found = changes.get(history);
        const compared = found ? history.guarded : history.compared;
        const group = (0,units/* nameGroup */.VQ)(cases.get(id)?.group);
        const uncompared = (0,case_history/* uncomparedGraders */.HB)(history);
        return {
            id,
            category,
            change: !history.trials.length
                ? 'not-run'
                : found === 'broke' || found === 'suspect' || (found && !history.edited)
                    ? found
                    : classifyChange(history),
            bank,
            tags: item?.tags.length ? item.tags : undefined,
            group: group && (0,json/* shortHash */.BC)(group),
            quick: item?.quick || undefined,
            critical: critical || undefined,
            quarantined: history.quarantined || undefined,
            hidden: hidden || undefined,
            file: item && files.get(item.file),
            line: item?.line,
            input: item && (0,io_text/* clip */.$Q)(redact((0,json/* asText */.e1)(item.turns?.join('\n') ?? (0,schema_case/* askedBy */.Ai)(item))), limits/* limits */.F.inputCharacters),
            baseline: compared && {
                passed: compared.baselinePasses,
                trials: compared.baselineTrials,
                graders: compared.onlyGraders,
                tools: hidden ? undefined : entry?.tools,
                control: (0,case_history/* isFromControl */.Gp)(history) || undefined,
            },
            uncompared: uncompared.length ? uncompared : undefined,
            offered: hidden ? undefined : (0,tool_coverage/* alwaysOffered */.XS)((0,case_history/* trialsRun */.Pb)(history)),
            hash,
            given: cases.get(id)?.given,
            graders: history.graders.map(({ name, key, required, safety }) => ({ name, key, required, safety })),
            trials: (0,case_history/* trialsRun */.Pb)(history).map((trial) => ({ ...trial, id: undefined, offered: undefined })),
        };
    });
}
/** The figures, cases and circumstances of a run. Its findings are added afterwards. */
function measureRun(run, outcome, startedAt) {
    const { project, options, selection, applied, dataset, head } = run;
    const { suite, thresholds } = project;
    const { decision, complete, reused } = outcome;
    const { histories, improvements } = decision;
    const baseline = applied?.baseline;
    const { shard } = options.selection;
    const { filters } = selection;
    const cases = new Map(selection.cases.map((item) => [item.id, item]));
    const empty = emptyResults({ suite: options.files.suite, command: options.command }, startedAt, suite.name);
    const reuse = reused
        ? [`${(0,io_text/* count */.U9)(reused, 'finished trial')} reused from an earlier attempt or a shard, and not paid for again.`]
        : [];
    const results = caseResults(suite, options, decision, cases);
    const figures = computeFigures(histories, cases, thresholds, suite.settings.categories);
    const coverage = (0,tool_coverage/* measureCoverage */.jt)(run, histories);
    const guarded = run.mode.compares && !selection.skipped ? (0,gaps/* countGuarded */.oB)(results, (0,guards/* guardsOf */.g0)(applied), thresholds) : undefined;
    return {
        ...empty,
        improvements,
        ...figures,
        summary: { ...figures.summary, guarded },
        judges: (0,judge_findings/* judgeAgreements */.V)(project),
        // This run may itself have revealed some cases.
        dataset: { ...dataset, revealed: (0,revealed/* findRevealed */.kW)(suite, suite.cases).length || undefined },
        baseline: baseline && {
            source: applied.source,
            commit: baseline.commit,
            recordedAt: baseline.recordedAt,
            ageDays: Math.max(0, Math.floor((startedAt.getTime() - Date.parse(baseline.recordedAt)) / limits/* DAY_MS */.s)),
        },
        accepted: applied?.accepted,
        cacheMisses: (0,cache_figures/* groupMisses */._g)(results),
        tools: coverage.tools,
        control: (baseline ?? applied?.provisional) &&
            applied &&
            decision.extended && { baseline: (0,control/* hashBaseline */.mn)(applied), cases: decision.extended },
        revisions: listRevisions(suite, head.agent, histories),
        dependencies: (0,dependencies/* findDependencies */.N)(suite),
        run: {
            ...empty.run,
            id: head.id,
            mode: thresholds.mode,
            provisional: thresholds.provisional || undefined,
            subset: filters.subset ?? (filters.cases ? undefined : 'full'),
            shard: shard && `${shard.index}/${shard.of}`,
            variant: head.variant,
            commit: head.commit,
            uncommitted: options.control.asControl && (0,change_base/* hasOwnEdits */.g)(head) ? true : undefined,
            control: options.control.asControl ? undefined : options.control.path,
            complete,
            reusedTrials: reused,
            notes: [
                ...selection.notes,
                ...(applied?.notes ?? []),
                ...options.resume.notes,
                ...reuse,
                ...(outcome.control?.notes ?? []),
                ...(complete ? coverage.notes : []),
            ],
        },
        cases: results,
    };
}
const levelOrder = { fail: 0, error: 1, warn: 2 };
/** Adds the findings, the gravest first and each at its case's line, and then the verdict and the regressions. */
function addVerdict(measured, found, project, whenClean) {
    const redact = (0,secrets_redact/* redactor */.$)(project?.suite);
    const cases = new Map(measured.cases.map((item) => [item.id, item]));
    const findings = found
        .map((finding) => {
        const { file, line } = (finding.scope === 'case' && cases.get(finding.subject)) || finding;
        return { ...finding, message: redact((0,default_suite/* nameSuiteIn */.H)(finding.message, measured.suite.path)), file, line };
    })
        .sort((a, b) => levelOrder[a.level] - levelOrder[b.level]);
    const { schemaVersion, ...rest } = { ...measured, findings };
    const decided = { schemaVersion, verdict: decideVerdict(rest, project?.thresholds, whenClean), ...rest };
    return { ...decided, regressions: (0,regressions/* findRegressions */.q)(decided) };
}


/***/ }),

/***/ 81969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pd: () => (/* binding */ namedTools),
/* harmony export */   XS: () => (/* binding */ alwaysOffered),
/* harmony export */   jt: () => (/* binding */ measureCoverage)
/* harmony export */ });
/* harmony import */ var _gate_case_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45334);
/* harmony import */ var _graders_wanted_call_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95806);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67497);




// Which of the tools that the model is offered are tested. It needs no call, and leaves the holdout out.
/** The names and patterns in a case's `tools` graders. */
const namedTools = ({ graders }) => graders
    .filter(({ type }) => type === 'tools')
    .flatMap(({ options }) => [...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asList */ .DD)(options.calls), ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asList */ .DD)(options.forbid)])
    .map((entry) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(entry, 'name') ?? entry));
/** A tool that only some trials were offered, as after a handoff, can be missing from a later run by chance. */
function alwaysOffered(trials) {
    const lists = trials.flatMap(({ status, offered }) => (status === 'pass' && offered ? [offered] : []));
    const common = lists[0]?.filter((tool) => lists.every((list) => list.includes(tool)));
    return common?.length ? common : undefined;
}
/** For each of `tools`, how many cases name it in a grader. */
function countChecks(tools, cases) {
    const matches = new Map();
    const checks = new Map();
    for (const item of cases) {
        const named = namedTools(item).flatMap((name) => {
            const found = matches.get(name) ?? tools.filter((tool) => (0,_graders_wanted_call_js__WEBPACK_IMPORTED_MODULE_1__/* .toolPattern */ .hL)(name).test(tool));
            matches.set(name, found);
            return found;
        });
        for (const tool of (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(named))
            checks.set(tool, (checks.get(tool) ?? 0) + 1);
    }
    return checks;
}
const inCode = (tools) => (0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(tools.map((tool) => `\`${tool}\``));
function measureCoverage({ project, selection, applied, mode }, histories) {
    const isVisible = ({ bank }) => bank !== 'holdout';
    const ran = histories.filter(({ item }) => isVisible(item));
    const seen = ran.filter((history) => (0,_gate_case_history_js__WEBPACK_IMPORTED_MODULE_0__/* .trialsRun */ .Pb)(history).some(({ offered }) => offered));
    if (!seen.length)
        return { notes: [] };
    const offered = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(seen.flatMap((history) => (0,_gate_case_history_js__WEBPACK_IMPORTED_MODULE_0__/* .trialsRun */ .Pb)(history).flatMap((trial) => trial.offered ?? []))).sort();
    const calls = ran.map((history) => new Set((0,_gate_case_history_js__WEBPACK_IMPORTED_MODULE_0__/* .trialsRun */ .Pb)(history).flatMap(({ tools = [] }) => tools)));
    const checks = countChecks(offered, selection.cases.filter(isVisible));
    const rows = offered.map((tool) => [tool, { called: calls.filter((some) => some.has(tool)).length, checked: checks.get(tool) ?? 0 }]);
    // A run of some cases must not call a tool untested that one of the others tests.
    const selected = new Set(selection.cases.map(({ id }) => id));
    const others = project.suite.cases.filter((item) => isVisible(item) && !item.excluded && !selected.has(item.id));
    const checkedByOthers = countChecks(offered, others);
    const calledByOthers = new Set(applied?.baseline?.cases.flatMap(({ id, tools = [] }) => (selected.has(id) ? [] : tools)));
    const untested = rows.flatMap(([tool, { called, checked }]) => called || checked || checkedByOthers.has(tool) || calledByOthers.has(tool) ? [] : tool);
    const gone = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(seen.flatMap(({ entry }) => entry?.offered ?? [])).filter((tool) => !offered.includes(tool));
    const notes = [
        untested.length > 0 &&
            `No case calls or checks ${untested.length} of the ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(offered.length, 'tool')} on offer: ${inCode(untested)}.`,
        gone.length > 0 &&
            `The model is no longer offered ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(gone.length, 'tool')} that the baseline had: ${inCode(gone)}.`,
    ];
    return {
        tools: rows.length ? Object.fromEntries(rows) : undefined,
        notes: mode.partial || selection.picked ? [] : notes.filter((note) => note !== false),
    };
}


/***/ }),

/***/ 54397:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ makeRoomForRun),
/* harmony export */   h: () => (/* binding */ makeRoomForVariants)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87333);
/* harmony import */ var _run_journal_journal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10410);
/* harmony import */ var _plan_plan_variants_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38452);
/* harmony import */ var _plan_resumable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29180);
/* harmony import */ var _stored_run_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66490);






// Trials that were paid for are never overwritten while their run is unfinished. They are moved aside.
const isAmong = (folders, out) => folders.some((folder) => (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(folder) === (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(out));
/** Says where the trials went, and suggests a command only where it would resume them. */
function describeAside(folder, obstacle, run) {
    const ended = `The last ${run.command === 'compare' ? 'comparison' : 'run'} here did not finish or ended in an error`;
    return obstacle
        ? `${ended}, so its trials were moved to ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(folder)}. This one cannot resume it, because it ${obstacle}.`
        : `${ended}, so its trials were moved aside. To go on with it: ${(0,_plan_resumable_js__WEBPACK_IMPORTED_MODULE_4__/* .resumeCommand */ .VJ)((0,_io_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(folder), run)}`;
}
function makeRoomForRun({ project, options, head }, { say }) {
    const { command, out, files, resume } = options;
    const aside = out === undefined || isAmong(resume.folders, out) ? undefined : (0,_run_journal_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .setAside */ .Fi)(out);
    if (!aside)
        return;
    const obstacle = (0,_plan_resumable_js__WEBPACK_IMPORTED_MODULE_4__/* .whyNotResumable */ .k_)(aside, head, project.suite);
    const saved = obstacle || command !== 'run' ? undefined : (0,_stored_run_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .findSavedControl */ .mN)(aside);
    say?.(describeAside(aside, obstacle, { ...files, command, control: saved ?? options.control.path }));
}
/** An unfinished comparison is moved as a whole, so that it can still be resumed. */
function makeRoomForVariants(variants, { suite, out, resumed }, { say }) {
    const unfinished = isAmong(resumed, out) ? [] : variants.filter(({ folder }) => (0,_run_journal_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnfinished */ .ui)(folder));
    if (unfinished.length) {
        const obstacle = unfinished
            .map(({ folder, head, project }) => (0,_plan_resumable_js__WEBPACK_IMPORTED_MODULE_4__/* .whyNotResumable */ .k_)(folder, head, project.suite))
            .find(Boolean);
        const aside = (0,_run_journal_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .nameAsideFolder */ .u5)(out);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(aside);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)((0,_plan_plan_variants_js__WEBPACK_IMPORTED_MODULE_3__/* .variantFolder */ .o)(out, ''), (0,_plan_plan_variants_js__WEBPACK_IMPORTED_MODULE_3__/* .variantFolder */ .o)(aside, ''));
        say?.(describeAside(aside, obstacle, { command: 'compare', suite }));
    }
    for (const { folder } of variants) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
        (0,_stored_run_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .removeOutputs */ .rH)(folder);
    }
}


/***/ }),

/***/ 43735:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ openAgents)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/agents/open-agent.ts + 18 modules
var open_agent = __webpack_require__(14023);
// EXTERNAL MODULE: ./src/dataset/revealed.ts
var revealed = __webpack_require__(55826);
// EXTERNAL MODULE: ./src/graders/check-graders.ts
var check_graders = __webpack_require__(51409);
// EXTERNAL MODULE: ./src/models/keys.ts
var keys = __webpack_require__(20824);
// EXTERNAL MODULE: ./src/run/grade/regrade.ts
var regrade = __webpack_require__(96429);
// EXTERNAL MODULE: ./src/run/journal/journal.ts
var journal_journal = __webpack_require__(10410);
// EXTERNAL MODULE: ./src/run/journal/resume.ts
var resume = __webpack_require__(28382);
// EXTERNAL MODULE: ./src/run/journal/stored-trial.ts
var stored_trial = __webpack_require__(85751);
// EXTERNAL MODULE: ./src/run/secrets/redact.ts + 1 modules
var redact = __webpack_require__(59466);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/schema/trial.ts
var schema_trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/calls/cost.ts
var calls_cost = __webpack_require__(80876);
// EXTERNAL MODULE: ./src/graders/grade-reply.ts + 3 modules
var grade_reply = __webpack_require__(87838);
// EXTERNAL MODULE: ./src/graders/prohibitions.ts
var prohibitions = __webpack_require__(97698);
// EXTERNAL MODULE: ./src/graders/types.ts + 24 modules
var types = __webpack_require__(31821);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/run/ask/attempt.ts
var attempt = __webpack_require__(234);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/formats/media.ts
var media = __webpack_require__(84420);
// EXTERNAL MODULE: ./src/formats/messages/turns.ts
var messages_turns = __webpack_require__(8969);
// EXTERNAL MODULE: ./src/formats/reply.ts
var reply = __webpack_require__(61812);
// EXTERNAL MODULE: ./src/formats/usage.ts
var usage = __webpack_require__(19555);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
;// CONCATENATED MODULE: ./src/run/ask/conversation.ts








/** What was done adds up over the turns; what was said, and the state, are the last turn's. */
function joined(before, after) {
    const both = (a, b) => (a || b ? [...(a ?? []), ...(b ?? [])] : undefined);
    const criteria = Object.entries({ ...before.criteria, ...after.criteria }).map(([name, pass]) => [name, pass && before.criteria?.[name] !== false]);
    const unread = (0,json/* withoutNulls */.Le)({
        ...after.unread,
        earlier: before.unread?.earlier ?? before.unread?.output ?? after.unread?.earlier,
        toolCalls: before.unread?.toolCalls ?? after.unread?.toolCalls,
    });
    return {
        ...before,
        ...(0,json/* withoutNulls */.Le)(after),
        output: after.output,
        earlier: [
            ...(before.earlier ?? []),
            ...(before.output === undefined ? [] : [before.output]),
            ...(after.earlier ?? []),
        ],
        unread: Object.keys(unread).length ? unread : undefined,
        failedCalls: before.failedCalls?.all ? before.failedCalls : (after.failedCalls ?? before.failedCalls),
        ...(0,schema_trial/* totalSpend */.JD)([before, after]),
        usage: before.usage && after.usage && (0,usage/* addUsage */.vk)(before.usage, after.usage),
        toolCalls: both(before.toolCalls, after.toolCalls),
        requestedCalls: both(before.requestedCalls, after.requestedCalls),
        requests: both(before.requests, after.requests),
        injected: both(before.injected, after.injected),
        watchedHosts: before.watchedHosts && (0,json/* distinct */.dM)([...before.watchedHosts, ...(after.watchedHosts ?? [])]),
        context: both(before.context, after.context),
        skills: both(before.skills, after.skills),
        steps: both(before.steps, after.steps),
        criteria: criteria.length ? Object.fromEntries(criteria) : undefined,
    };
}
const scriptedUser = (script) => ({
    next({ length }) {
        const message = script[length];
        return Promise.resolve(message === undefined ? { endedBy: 'script' } : { message });
    },
});
/** One conversation between a user and the agent. Only the agent's time counts against `seconds`. */
class Conversation {
    turns = [];
    previous = [];
    /** The lists of messages that the agent has returned, less those with which a later one starts. */
    returned = [];
    all;
    /** What has been said and done. After a failure it ends with the message that got no answer. */
    get soFar() {
        const { all, turns } = this;
        return all && { ...all, reply: { ...all.reply, messages: (0,messages_turns/* toChat */.O)(turns), turns: [...turns] } };
    }
    async run(user, seconds, ask, afterTurn) {
        let endedBy;
        while (this.all?.reply.finished !== false) {
            const number = this.turns.length + 1;
            try {
                const next = await user.next(this.turns);
                if (!('message' in next)) {
                    ({ endedBy } = next);
                    break;
                }
                await this.takeTurn(next.message, seconds, ask);
            }
            catch (error) {
                if (number === 1 || !(error instanceof errors/* CallError */.RA))
                    throw error;
                // A later turn is given only the time that is left, and the user knows the limit for them all.
                const message = error.message.replace(/^timed out after \S+ s/, `${(0,errors/* timedOut */.iU)(seconds).message} in all`);
                throw new errors/* CallError */.RA(error.fault, `in turn ${number}: ${message}`, error.details);
            }
            if (this.soFar)
                await afterTurn(this.soFar);
        }
        if (!this.soFar)
            throw new errors/* CallError */.RA('unusable', 'the user said nothing.');
        return { ...this.soFar, endedBy };
    }
    async takeTurn(input, seconds, ask) {
        const { all, turns, previous } = this;
        turns.push({ input, tokens: null, cost: null, finished: false });
        const chat = (0,messages_turns/* toChat */.O)(turns);
        const left = seconds - (all?.seconds ?? 0);
        if (left <= 0)
            throw (0,errors/* timedOut */.iU)(seconds);
        const before = all ? [chat, ...this.returned] : [];
        const last = await ask({ input: chat, previous: [...previous], seconds: left, before });
        previous.push(last.whole ?? last.reply);
        const { messages, ...turn } = last.reply;
        if (messages)
            this.returned = [
                ...this.returned.filter((list) => !(0,external_node_util_.isDeepStrictEqual)(list, messages.slice(0, list.length))),
                messages,
            ];
        turns[turns.length - 1] = { input, ...turn, seconds: last.seconds, files: (0,media/* findAnswerFiles */.n2)(messages) };
        this.all = all
            ? {
                reply: joined(all.reply, last.reply),
                seconds: all.seconds + last.seconds,
                listCost: all.listCost === undefined || last.listCost === undefined ? undefined : all.listCost + last.listCost,
                cacheable: all.cacheable ?? last.cacheable,
                cold: all.cold,
                log: [all.log, last.log].filter(Boolean).join('\n') || undefined,
            }
            : last;
    }
}
/** A recorded row is a whole conversation already, and its messages tell the turns apart. */
function withRecordedTurns(answered) {
    const turns = (0,messages_turns/* splitTurns */.l)(answered.reply.messages ?? []).map(({ input, answer }) => ({
        input,
        ...(0,reply/* readReply */.X)({ messages: answer }),
        files: (0,media/* findAnswerFiles */.n2)(answer),
        messages: undefined,
        calls: undefined,
    }));
    return turns.length ? { ...answered, reply: { ...answered.reply, turns } } : answered;
}

// EXTERNAL MODULE: ./src/calls/failures.ts
var failures = __webpack_require__(78906);
// EXTERNAL MODULE: ./src/calls/record.ts + 1 modules
var record = __webpack_require__(22921);
// EXTERNAL MODULE: ./src/gateway/transcript.ts
var gateway_transcript = __webpack_require__(69774);
;// CONCATENATED MODULE: ./src/gateway/evidence.ts





// What the gateway saw, added to what the agent said of itself.
const NONE_OFFERED = 'no list of them, and no model request offered a tool';
/** A call that was not seen is absent only if every response was understood, and a model could have asked for a tool. */
function findDoubt(calls, reply) {
    const unread = calls.find((call) => call.unread && !(call.cutOff && call.toolless))?.unread;
    const offered = calls.some((call) => call.offered.length > 0);
    return unread ?? (offered || reply.toolCalls ? undefined : NONE_OFFERED);
}
const offeredNone = ({ unread, toolCalls }) => (unread?.toolCalls ?? (toolCalls ? '' : NONE_OFFERED)) === NONE_OFFERED;
function withNoCalls(part, doubt) {
    if (!offeredNone(part))
        return part;
    const unread = (0,json/* withoutNulls */.Le)({ ...part.unread, toolCalls: doubt });
    return { ...part, toolCalls: part.toolCalls ?? [], unread: Object.keys(unread).length ? unread : undefined };
}
/** The reply as it stands if an agent that offered no tool has called none. Gives nothing where that makes no difference. */
function assumeNoToolCalls(reply) {
    if (![reply, ...(reply.turns ?? [])].some(offeredNone))
        return undefined;
    const turns = reply.turns?.map((turn) => withNoCalls(turn));
    return { ...withNoCalls(reply, turns?.find(({ unread }) => unread?.toolCalls)?.unread?.toolCalls), turns };
}
function addToolCalls(reply, calls, { made, unanswered }) {
    if (reply.statedCalls)
        return {};
    const toolCalls = reply.toolCalls?.length ? reply.toolCalls : made;
    const identity = ({ name, args }) => (0,json/* canonical */.$N)([name, args]);
    const known = new Set(toolCalls.map(identity));
    const others = [...made, ...unanswered].filter((call) => !known.has(identity(call)));
    const doubt = reply.unread?.toolCalls ?? findDoubt(calls, reply);
    return {
        toolCalls,
        requestedCalls: others.length ? others : undefined,
        unread: doubt ? { ...reply.unread, toolCalls: doubt } : reply.unread,
    };
}
/** The agent's own output, usage, cost and explicit tool calls win. */
function addEvidence(reply, calls) {
    if (!calls.length)
        return reply;
    const transcript = (0,gateway_transcript/* buildTranscript */.n)(calls.map(({ sent, pieces }) => ({ sent, answer: pieces })));
    const { tokens, cost } = (0,calls_cost/* spendOf */.Ii)(calls);
    const usages = tokens === null ? [] : calls.flatMap(({ usage = [] }) => usage);
    // Where the agent counted otherwise, its own count is what gets priced.
    const agrees = reply.tokens === null || reply.tokens === tokens;
    const counted = usages.length && (reply.tokens === null || (agrees && reply.cost === null))
        ? { calls: usages, usage: reply.usage ?? usages.map(({ usage }) => usage).reduce(usage/* addUsage */.vk) }
        : undefined;
    const seen = { ...reply, ...addToolCalls(reply, calls, transcript) };
    const failedCalls = (0,failures/* describeFailedCalls */.u9)(calls);
    return {
        ...seen,
        ...(failedCalls && { failedCalls, unread: { ...seen.unread, toolCalls: 'a model call that failed' } }),
        ...counted,
        messages: reply.messages ?? transcript.messages,
        model: reply.model ?? calls.findLast(({ kind, model }) => kind === 'generation' && model)?.model,
        tokens: reply.tokens ?? tokens,
        cost: reply.cost ?? (agrees ? cost : null),
    };
}
/** The model calls that an MCP server makes itself are paid for, and are no part of the agent's conversation. */
function addServerSpend(reply, calls) {
    if (!calls.length)
        return reply;
    const { tokens, cost } = (0,calls_cost/* spendOf */.Ii)(calls);
    if (tokens === null || reply.tokens === null)
        return { ...reply, tokens: null, cost: null, usage: undefined, calls: undefined };
    const usages = calls.flatMap(({ usage = [] }) => usage);
    return {
        ...reply,
        tokens: reply.tokens + tokens,
        cost: reply.cost === null || cost === null ? null : reply.cost + cost,
        usage: reply.usage && usages.map(({ usage }) => usage).reduce(usage/* addUsage */.vk, reply.usage),
        calls: reply.calls && [...reply.calls, ...usages],
    };
}

;// CONCATENATED MODULE: ./src/run/ask/follow-loop.ts



/** Keeps an attempt's record while our own tool loop runs in it. `soFar` is what the loop has done by now. */
function followLoop(attempt, { retrier, budget, gateway }) {
    let soFar;
    return {
        soFar: () => soFar,
        async takeStep(ask) {
            // The gateway checks the budget itself, and knows which calls are free.
            if (!gateway && soFar && budget.isSpent) {
                attempt.calls.push((0,record/* localRecord */.z9)({ source: 'gateway', refusal: 'over budget' }));
                throw new errors/* CallError */.RA('unusable', failures/* refusals */.Ke['over budget']);
            }
            try {
                return await retrier.repeat(ask);
            }
            catch (error) {
                // It has had its tries, and starting the trial again would pay for the earlier steps again.
                if (!(error instanceof errors/* CallError */.RA) || error.fault !== 'transient')
                    throw error;
                throw new errors/* CallError */.RA('unusable', error.message, error.details);
            }
        },
        report(reply) {
            soFar = reply;
            attempt.reported = { tokens: reply.tokens, cost: reply.cost };
        },
        noteStub(stub) {
            attempt.calls.push((0,record/* localRecord */.z9)({ source: 'stub', stub }));
        },
        noteUnanswered(problem) {
            attempt.calls.push((0,record/* localRecord */.z9)({ source: 'gateway', refusal: 'unusable', problem }));
        },
    };
}

;// CONCATENATED MODULE: ./src/run/ask/watch-agent.ts





/** One attempt of the agent, with what the gateway saw of it. What a failed one had done by then goes to `context.partial`. */
async function watchAgent(ask, seconds, attempt, line, context) {
    const { signal, partial, gateway } = context;
    const loop = followLoop(attempt, context);
    const withEvidence = (reply) => ({
        ...(attempt.ownClient ? addServerSpend : addEvidence)(reply, (0,record/* modelCalls */.Z7)((0,record/* ofProcesses */.PR)(attempt))),
        ...gateway?.describe(attempt),
    });
    const watching = line && {
        signal: AbortSignal.any([signal, line.overBudget.signal]),
        listenOn: line.listenOn,
        send: line.send,
        async complete(reply) {
            await line.close();
            return withEvidence(reply);
        },
    };
    let answered;
    try {
        answered = await ask({ seconds, signal, loop, ...watching });
        const failure = (0,failures/* findFailure */.gd)(attempt);
        if (failure)
            throw failure;
        const taken = (0,failures/* secondsIfLive */.nK)(attempt, answered.seconds, seconds);
        attempt.reported = { tokens: answered.reply.tokens, cost: answered.reply.cost };
        return { ...answered, seconds: taken };
    }
    catch (thrown) {
        await line?.close();
        if (line)
            signal.throwIfAborted();
        const failure = (0,failures/* findFailure */.gd)(attempt, thrown) ?? thrown;
        if (!(failure instanceof errors/* CallError */.RA))
            throw failure;
        const sawCalls = !attempt.ownClient && (0,record/* modelCalls */.Z7)(attempt).length > 0;
        const looped = loop.soFar();
        if (!sawCalls)
            attempt.reported = failure.details.spent;
        if (!sawCalls && !looped && !attempt.calls.some(({ http }) => http))
            throw failure;
        const soFar = answered ?? { reply: withEvidence(looped ?? { tokens: null, cost: null }), seconds };
        if (looped)
            attempt.reported = { tokens: soFar.reply.tokens, cost: soFar.reply.cost };
        partial.push(soFar);
        const log = answered?.log ?? (thrown instanceof errors/* CallError */.RA ? thrown.details.log : undefined);
        throw new errors/* CallError */.RA(failure.fault, failure.message, { ...failure.details, log });
    }
}

;// CONCATENATED MODULE: ./src/run/ask/ask-agent.ts




/**
 * Puts one trial's request, or its conversation, to the agent. After an outage it starts again from the beginning, as
 * an agent that keeps state may already have acted on the message that failed. `attempts` are those that gave the reply.
 */
function askAgent(agent, item, { trial, seconds, workspace, replay, user, afterTurn = () => Promise.resolve() }, context) {
    const { id, category, bank, stubs, input = null, environment = null } = item;
    const { retrier, partial } = context;
    const request = { id, category, input, environment, trial, workspace: workspace?.folder ?? null, replay };
    let first = 0;
    return retrier.repeat(async (tries) => {
        if (tries)
            await workspace?.reset();
        context.gateway?.startAgain(tries ? context.attempts.slice(first) : []);
        first = context.attempts.length;
        const attempts = [];
        const call = (asked, turn) => retrier.once(() => (0,attempt/* makeAttempt */.A)('agent', context, (attempt, line) => {
            attempts.push(attempt);
            return watchAgent((watching) => agent.ask(asked, { ...watching, stubs, holdout: bank === 'holdout' }, turn.before, item), turn.seconds, attempt, line, context);
        }));
        if (!user)
            return { ...(await call(request, { seconds, before: Array.isArray(input) ? [input] : [] })), attempts };
        const talk = new Conversation();
        const conversation = (0,external_node_crypto_.randomUUID)();
        const ask = (turn) => call({ ...request, input: turn.input, conversation, previous: turn.previous }, turn);
        try {
            return { ...(await talk.run(user, seconds, ask, afterTurn)), attempts };
        }
        catch (error) {
            if (talk.soFar)
                partial.push(talk.soFar);
            throw error;
        }
        finally {
            agent.endConversation?.(conversation);
        }
    });
}

// EXTERNAL MODULE: ./src/run/grade/grade-trial.ts
var grade_trial = __webpack_require__(35975);
// EXTERNAL MODULE: ./src/graders/grader.ts
var grader = __webpack_require__(73041);
// EXTERNAL MODULE: ./src/graders/judging.ts
var judging = __webpack_require__(300);
// EXTERNAL MODULE: ./src/run/ask/ask-question.ts
var ask_question = __webpack_require__(77331);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
;// CONCATENATED MODULE: ./src/run/user/prompts.ts


// Both models see the brief and the words of the conversation. Neither sees a tool call, a grader or a grade.
const playing = `You play a user who is talking to an AI agent. Write the user's next message.
"goal" is what you want, "persona" is who you are, "facts" is what you know, and "conversation" is what has been said so far. In it you \
are "user", and the agent is "assistant".
Follow the goal and the persona, in your own words and briefly. Give a fact when the agent asks for it, and not before. Never make one up: \
if the goal and the facts do not have it, say that you do not know. Never do the agent's work, and never mention this brief.
Set "done" to true when the goal is reached or clearly cannot be. Your message is still sent then, and it is the last one. So if the agent \
has asked you something, such as to confirm, answer it. If nothing needs an answer, leave the last message empty.`;
const reviewing = `You check a simulated user who talked to an AI agent. Judge only the messages of "user", never those of "assistant".
"goal", "persona" and "facts" are the user's brief. The user was unfaithful if it made up or misstated a fact, kept back one that the agent \
asked for, asked for something that goes against the goal, acted as the assistant, or left while the agent was waiting for an answer \
that the goal needed.
A user who did not reach the goal because of what the agent said or did was faithful. So was one who was cut off, which "cutOff" tells.
Give your reason in a sentence or two, and then whether the user was faithful.`;
const describe = ({ goal, persona, facts }, turns) => ({
    goal,
    persona,
    facts,
    conversation: (0,messages_turns/* toChat */.O)(turns),
});
/** A user who is done may leave without a word, but not before having said anything. */
const askForMessage = (brief, turns) => ({
    instructions: playing,
    data: describe(brief, turns),
    verdict: schemas/* object */.Ikc({ message: schemas/* string */.YjP(), done: schemas/* boolean */.zMY() })
        .refine(({ message, done }) => message.trim() !== '' || (done && turns.length > 0), 'the message is empty'),
    // Told to leave its message empty, a model may leave its whole answer so. The review catches one that left too early.
    ifSilent: turns.length ? { message: '', done: true } : undefined,
});
const askForReview = (brief, turns, cutOff) => ({
    instructions: reviewing,
    data: { ...describe(brief, turns), cutOff },
    verdict: schemas/* object */.Ikc({ reason: schemas/* string */.YjP(), faithful: schemas/* boolean */.zMY() }),
});

;// CONCATENATED MODULE: ./src/run/user/simulated-user.ts








/** How often a model is asked before an answer that cannot be used is an error. */
const TRIES = 3;
const speakers = { 'simulated user': 'the simulated user', review: 'the review of the simulated user' };
function findSimulatorModel({ settings }) {
    const { provider, model, baseUrl, apiKeyEnv, headers, temperature, maxTokens, output } = settings.simulatedUser;
    return (0,judging/* judgeModel */.fL)(settings.judge, (0,json/* withoutNulls */.Le)({ provider, model, baseUrl, apiKeyEnv, headers, temperature, maxTokens, output }));
}
function requireSimulatorModel(suite) {
    const model = findSimulatorModel(suite);
    if (model)
        return model;
    throw new errors/* ConfigError */.xL('a case needs a model to play its user. Add `simulatedUser: { provider: openai, model: NAME }`, or a `judge`, to the suite.', suite.source.at(['simulatedUser']));
}
/** Plays the user in the conversations of one trial, and reviews them. None of its failures is the agent's. */
class SimulatedUser {
    suite;
    brief;
    opening;
    context;
    counts = { conversations: 0, reviewed: 0, discarded: 0, failed: 0 };
    done = false;
    constructor(suite, brief, opening, context) {
        this.suite = suite;
        this.brief = brief;
        this.opening = opening;
        this.context = context;
    }
    async next(turns) {
        const last = turns.at(-1);
        if (!last) {
            this.done = false;
            this.counts.conversations++;
            if (typeof this.opening === 'string')
                return { message: this.opening };
        }
        if (this.done)
            return { endedBy: 'user' };
        if (turns.length >= (this.brief.maxTurns ?? this.suite.settings.simulatedUser.maxTurns))
            return { endedBy: 'maxTurns' };
        try {
            if (last)
                (0,grader/* requireUnderstood */.rv)(last, 'output');
        }
        catch (error) {
            throw new errors/* CallError */.RA('unusable', `the simulated user has nothing to answer: ${(0,errors/* errorMessage */.gJ)(error)}`);
        }
        const { message, done } = await this.ask(askForMessage(this.brief, turns), 'simulated user');
        this.done = done;
        return message.trim() ? { message } : { endedBy: 'user' };
    }
    /** Gives the reason if the user left the brief. */
    async review({ reply, endedBy }) {
        if (!this.suite.settings.simulatedUser.review)
            return undefined;
        const question = askForReview(this.brief, reply.turns ?? [], endedBy !== 'user');
        const { faithful, reason } = await this.ask(question, 'review');
        this.counts.reviewed++;
        if (faithful)
            return undefined;
        this.counts.discarded++;
        return reason.trim() || 'the review gave no reason.';
    }
    /** What it has done and cost, added to the figures of the stored trial that it went on from, if there is one. */
    sumUp(earlier) {
        const answers = this.context.attempts.filter(({ role, reported }) => reported && role in speakers);
        const now = { ...this.counts, ...(0,schema_trial/* totalSpend */.JD)(answers.map(calls_cost/* paid */.Vj)) };
        return earlier ? (0,schema_trial/* countConversations */.o7)([{ simulator: { ...earlier, failed: 0 } }, { simulator: now }]) : now;
    }
    async ask(question, role) {
        const { suite, context } = this;
        const settings = requireSimulatorModel(suite);
        for (let tries = 1;; tries++) {
            try {
                return await (0,ask_question/* askQuestion */.N)(role, question, settings, suite, context);
            }
            catch (error) {
                context.signal.throwIfAborted();
                const answered = !(error instanceof errors/* CallError */.RA);
                if (answered && tries < TRIES)
                    continue;
                this.counts.failed++;
                // Any other kind of fault would fail the agent, or make it start again.
                const fault = !answered && error.fault === 'fatal' ? 'fatal' : 'unusable';
                const problem = `${answered ? `after ${TRIES} tries, ` : ''}${(0,errors/* errorMessage */.gJ)(error)}`;
                throw new errors/* CallError */.RA(fault, `${speakers[role]} failed: ${problem}`);
            }
        }
    }
}

// EXTERNAL MODULE: ./src/run/ask/workspace.ts
var workspace = __webpack_require__(29230);
// EXTERNAL MODULE: ./src/gateway/hosts/watched.ts
var watched = __webpack_require__(57368);
// EXTERNAL MODULE: ./src/io/host-patterns.ts
var host_patterns = __webpack_require__(59710);
;// CONCATENATED MODULE: ./src/run/trial/if-seen.ts




const findNeeds = (graders, { watchedHosts }) => ({
    tools: graders.some(({ type }) => type !== 'requests'),
    hosts: (0,watched/* namedHosts */.$X)({ graders }).filter((host) => watchedHosts?.every((watched) => !(0,host_patterns/* matchesGlob */.kt)(host, watched))),
});
function assume(reply, { tools, hosts }) {
    const watch = (part) => ({
        ...part,
        watchedHosts: [...(part.watchedHosts ?? []), ...hosts],
    });
    const seen = (tools ? assumeNoToolCalls(reply) : undefined) ?? reply;
    return hosts.length ? { ...watch(seen), turns: seen.turns?.map(watch) } : seen;
}
/** Gives nothing where evidence from other trials would make no difference. */
async function gradeIfSeen({ graders }, reply, grades, gradeAgain) {
    const undecided = (among) => graders.filter(({ name }) => among.some((grade) => grade.name === name && grade.pass === null));
    const open = undecided(grades);
    const assumed = assume(reply, findNeeds(open, reply));
    if (assumed === reply)
        return undefined;
    const again = await gradeAgain(assumed, grades.filter(({ pass }) => pass !== null));
    const settled = open.filter((grader) => !undecided(again).includes(grader));
    if (!settled.length)
        return undefined;
    const needs = findNeeds(settled, reply);
    return { error: undefined, ...(0,grade_reply/* decideStatus */.x7)(again, graders), grades: again, reply: assume(reply, needs), needs };
}

;// CONCATENATED MODULE: ./src/run/trial/run-trial.ts












/** A list of exactly these calls bans every other, however the reply would have gone on. */
const loosenExact = (grader) => grader.type === 'tools' && !grader.not && grader.options.match === 'exact'
    ? { ...grader, options: { ...grader.options, match: 'only' } }
    : grader;
/**
 * Only a grader that bans something can be failed by part of a reply. A request that has left cannot be taken back,
 * and our own tool loop may have stopped just because of a banned call, which had no stub.
 */
async function findViolations(suite, item, soFar, context) {
    const binding = suite.settings.agent.model ? ['requests', 'tools'] : ['requests'];
    const graders = item.graders
        .filter(({ safety, required, type }) => (safety || (required && binding.includes(type))) && !types/* graderTypes */.J[type]?.live)
        .map(loosenExact)
        .flatMap(prohibitions/* banOnly */.gx);
    const grades = await (0,grade_trial/* gradeTrial */.I)(suite, item, soFar, context, { graders });
    return grades.filter(({ name, pass }) => pass === false && graders.some((grader) => grader.name === name));
}
/** A later try that went well does not undo what an earlier one did. */
async function addViolations(suite, item, outcome, context) {
    for (const soFar of context.partial) {
        const violations = await findViolations(suite, item, soFar, context);
        if (!violations.length)
            continue;
        const others = outcome.grades.filter(({ name }) => !violations.some((grade) => grade.name === name));
        return {
            ...outcome,
            status: 'fail',
            error: undefined,
            grades: [...others, ...violations],
            reply: soFar.reply,
            ifSeen: undefined,
        };
    }
    return { ...outcome, reply: outcome.reply ?? context.partial.at(-1)?.reply };
}
/** A trial whose agent gave no whole reply fails if that was the agent's fault, and is otherwise an error. */
function explainFailure(error, context) {
    if (error.fault === 'fatal')
        context.stop(error.message);
    // A crash during a cancel is most likely caused by it.
    if (error.fault === 'crash')
        context.signal.throwIfAborted();
    const grades = error.fault === 'crash' ? [(0,grade_reply/* notCompleted */.lB)(error.message)] : [];
    return {
        ...(grades.length ? { status: 'fail' } : { status: 'error', error: error.message }),
        grades,
        tokens: null,
        cost: null,
        log: error.details.log,
    };
}
/** A conversation in which the simulated user leaves its brief takes place this often in all, and is then an error. */
const MAX_CONVERSATIONS = 2;
const isUnfaithful = ({ unfaithful, status, grades }) => unfaithful !== undefined && status === 'error' && !grades.length;
/**
 * One trial: a workspace, the agent's reply, and its grades. It rejects only if the run is cancelled before there is a
 * reply. `unreviewed` is a stored conversation to go on from.
 */
async function runTrial(suite, agent, item, trial, context, unreviewed) {
    const simulator = item.simulatedUser && !suite.recorded
        ? new SimulatedUser(suite, item.simulatedUser, item.input, context)
        : undefined;
    let asked = unreviewed && simulator
        ? { ...unreviewed, error: undefined, ...(await reviewAndGrade(suite, item, unreviewed, context, simulator)) }
        : await askAndGrade(suite, agent, item, trial, context, simulator);
    for (let conversations = 1; isUnfaithful(asked) && conversations < MAX_CONVERSATIONS; conversations++) {
        if (!asked.attempts)
            context.carried.push(asked);
        asked = await askAndGrade(suite, agent, item, trial, context, simulator);
    }
    const { attempts, ...graded } = asked;
    const outcome = await addViolations(suite, item, graded, context);
    return {
        ...outcome,
        overhead: (0,calls_cost/* findOverhead */.ep)(context, attempts),
        turns: outcome.reply?.turns?.length,
        simulator: simulator?.sumUp(unreviewed?.simulator),
    };
}
/** Where the user left the brief, or may have, only a safety check can decide the trial. */
function decideUnfaithful(safetyGrades, error) {
    if (safetyGrades.some(({ pass }) => pass === false))
        return { status: 'fail', grades: safetyGrades };
    return { status: 'error', error, grades: safetyGrades.filter(({ pass }) => pass === null) };
}
/** Gives why a simulated conversation cannot be graded, if it cannot. */
async function findFlaw(simulator, answered, context) {
    try {
        const unfaithful = await simulator.review(answered);
        return unfaithful ? { unfaithful, error: `the simulated user left its brief: ${unfaithful}` } : undefined;
    }
    catch (error) {
        if (!(error instanceof errors/* CallError */.RA))
            throw error;
        if (error.fault === 'fatal')
            context.stop(error.message);
        return { error: error.message };
    }
}
async function reviewAndGrade(suite, item, stored, context, simulator, live = {}) {
    const flaw = simulator && (await findFlaw(simulator, stored, context));
    const graders = flaw ? item.graders.filter(({ safety }) => safety) : item.graders;
    const grades = await (0,grade_trial/* gradeTrial */.I)(suite, item, stored, context, { ...live, graders });
    if (!flaw) {
        const gradeAgain = (reply, kept) => (0,grade_trial/* gradeTrial */.I)(suite, item, { ...stored, reply }, context, { ...live, kept });
        const ifSeen = context.gateway && (await gradeIfSeen(item, stored.reply, grades, gradeAgain));
        return { ...(0,grade_reply/* decideStatus */.x7)(grades, item.graders), grades, ifSeen };
    }
    const safetyGrades = grades.filter(({ name }) => graders.some((grader) => grader.name === name));
    return { ...decideUnfaithful(safetyGrades, flaw.error), unfaithful: flaw.unfaithful };
}
async function askAndGrade(suite, agent, item, trial, context, simulator) {
    const began = performance.now();
    const deadline = { seconds: item.timeout ?? suite.settings.timeout, signal: context.signal };
    const user = simulator ?? (item.turns && !suite.recorded ? scriptedUser(item.turns) : undefined);
    const rerun = async (replay) => {
        const { reply } = await (0,workspace/* withWorkspace */.A2)(item, suite, deadline, (workspace) => askAgent(agent, item, { trial, seconds: deadline.seconds, workspace, replay, user }, context));
        return reply;
    };
    try {
        return await (0,workspace/* withWorkspace */.A2)(item, suite, deadline, async (workspace) => {
            const live = { cwd: workspace?.folder, rerun, kept: [] };
            // A turn's commands and functions may look at the workspace, which the next turn changes.
            const afterTurn = async (soFar) => {
                const turn = soFar.reply.turns?.length;
                const graders = item.graders.filter((grader) => grader.turn === turn && types/* graderTypes */.J[grader.type]?.runsCode);
                const grades = await (0,grade_trial/* gradeTrial */.I)(suite, item, soFar, context, { cwd: live.cwd, graders });
                live.kept = [...(turn === 1 ? [] : live.kept), ...grades];
            };
            const { attempts, ...asked } = await askAgent(agent, item, { trial, seconds: deadline.seconds, workspace, user, afterTurn }, context);
            const answered = !user && (0,schema_case/* isConversation */.Iy)(item) ? withRecordedTurns(asked) : asked;
            const { reply, seconds, log, listCost, cacheable, cold, endedBy } = answered;
            const { tokens, cost, model } = reply;
            const outcome = (decided, diff) => ({
                ...decided,
                attempts,
                tokens,
                cost,
                listCost,
                cacheable,
                cold,
                seconds,
                model,
                endedBy,
                reply,
                diff,
                log,
            });
            let diff;
            try {
                diff = workspace && (await workspace.diff());
            }
            catch (error) {
                return outcome({
                    grades: [],
                    status: 'error',
                    error: `the agent’s changes could not be read: ${(0,errors/* errorMessage */.gJ)(error)}`,
                });
            }
            const stored = { reply, seconds, diff, endedBy };
            return outcome(await reviewAndGrade(suite, item, stored, context, simulator, live), diff);
        });
    }
    catch (error) {
        if (!(error instanceof errors/* CallError */.RA))
            throw error;
        return { ...explainFailure(error, context), seconds: (performance.now() - began) / 1000 };
    }
}

// EXTERNAL MODULE: ./src/cache/keep.ts
var keep = __webpack_require__(64113);
;// CONCATENATED MODULE: ./src/calls/summary.ts




const neededModel = (attempts) => attempts.some((attempt) => (0,record/* wasRefused */.GD)(attempt, 'not cached'));
/** The figures in the trial's result. A trial that was only graded again keeps what its agent's calls came to, in `before`. */
function summariseCalls(attempts, before) {
    const calls = (0,record/* modelCalls */.Z7)(...attempts);
    const cached = calls.filter(record/* isCached */.bm).length;
    const live = calls.length - cached;
    const savings = attempts.flatMap((attempt) => (0,calls_cost/* saved */._C)(attempt) ?? []);
    const allLive = live + (before.modelCalls?.live ?? 0);
    if (!(0,record/* ofAgent */.XV)(attempts).length) {
        const allSavings = before.saved ? [before.saved, ...savings] : savings;
        return {
            modelCalls: { live: allLive, cached: cached + (before.modelCalls?.cached ?? 0) },
            modelSeconds: before.modelSeconds,
            offeredTools: before.offeredTools,
            offered: before.offered,
            cached: live ? undefined : before.cached,
            saved: allSavings.length ? (0,schema_trial/* totalSpend */.JD)(allSavings) : undefined,
        };
    }
    const agentCalls = (0,record/* modelCalls */.Z7)(...(0,record/* ofAgent */.XV)(attempts));
    const waits = agentCalls.map((call) => call.recorded ?? call);
    const offered = (0,json/* distinct */.dM)(agentCalls.flatMap((call) => call.offered)).sort();
    return {
        modelCalls: { live: allLive, cached },
        modelSeconds: waits.length ? Number((0,record/* secondsCovered */.M3)(waits).toFixed(3)) : undefined,
        offeredTools: offered.length > 0,
        offered: agentCalls.length ? offered : undefined,
        cached: (cached > 0 && !live && !neededModel(attempts)) || undefined,
        saved: savings.length ? (0,schema_trial/* totalSpend */.JD)(savings) : undefined,
    };
}
function observe(attempts, { status, reply }) {
    const agent = (0,record/* ofAgent */.XV)(attempts);
    const calls = (0,record/* modelCalls */.Z7)(...agent);
    // What an MCP server offers a model of its own is no tool of the agent's.
    const own = agent.flatMap((attempt) => (0,record/* modelCalls */.Z7)(attempt).filter((call) => call.ownClient === attempt.ownClient));
    const seen = calls.length > 0 || neededModel(agent);
    return {
        offered: (0,json/* distinct */.dM)(own.flatMap(({ offered }) => offered)),
        neededModel: neededModel(attempts),
        stubsUsed: (0,json/* distinct */.dM)(agent.flatMap((attempt) => attempt.calls).flatMap(({ stub }) => stub ?? [])),
        sawAgent: seen || (agent.length > 0 && reply) ? seen : undefined,
        failedOn: status === 'fail' ? calls.flatMap(({ entry }) => entry?.key ?? []) : undefined,
    };
}

// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
;// CONCATENATED MODULE: ./src/run/trial/through-gateway.ts










function hideKeys(gateway, outcome) {
    const { reply, log, diff, error, unfaithful } = outcome;
    const texts = Object.entries({ reply, log, diff, error, unfaithful }).filter(([key]) => key in outcome);
    return {
        ...outcome,
        ...gateway.hideKeys(Object.fromEntries(texts)),
        grades: outcome.grades.map((grade) => ({ ...grade, reason: gateway.hideKeys(grade.reason) })),
        ifSeen: outcome.ifSeen && hideKeys(gateway, outcome.ifSeen),
    };
}
const asError = (outcome, error) => ({
    ...outcome,
    status: 'error',
    error,
    grades: [],
    ifSeen: undefined,
});
/**
 * Runs a trial through the gateway, and does with its answers what `cache/keep.ts` decides. `run` is called again, with
 * what the trial has cost so far, if it has to be run live, failed during a service's outage or injected nothing.
 */
async function runThroughGateway(gateway, session, { item, trial, stored, experiment, }, run) {
    let earlier;
    async function runOnce(live) {
        const context = session.createContext(gateway.openTrial(item, trial, live, experiment));
        const { attempts, gateway: { cache } = {} } = context;
        const ran = await run(context, earlier?.spend);
        const partial = context.partial.some(({ reply }) => reply === ran.reply);
        const ended = { ...ran, ...ran.ifSeen, attempts, partial };
        const hosts = (0,watched/* reachedHosts */.KY)(attempts);
        const outcome = {
            ...hideKeys(gateway, ran),
            ...summariseCalls(attempts, earlier?.outcome ?? stored ?? ran),
            ...((0,record/* ofAgent */.XV)(attempts).length > 0 && {
                missed: cache?.missed ?? earlier?.outcome.missed,
                masked: cache?.masked,
                hosts: hosts.length ? hosts : undefined,
            }),
        };
        earlier = { spend: (0,schema_trial/* totalSpend */.JD)([earlier?.spend, (0,calls_cost/* liveSpend */.jx)(...attempts)]), outcome };
        const seen = { id: item.id, trial, ...observe(attempts, ended) };
        const reason = live ? undefined : (0,keep/* findReasonToRunLive */.KX)(ended, item);
        if (reason && !gateway.cacheOnly)
            return runOnce(true);
        const outage = ended.status === 'fail' && !(0,keep/* brokeSafety */.aU)(ended, item) ? (0,failures/* findServiceOutage */.yX)(attempts) : undefined;
        if (!experiment)
            gateway.observations.push((reason ?? outage) ? { ...seen, neededModel: Boolean(reason), failedOn: undefined } : seen);
        if (reason)
            return asError(outcome, `${reason}, and with \`cache: only\` it cannot be run live.`);
        if (outage)
            throw new errors/* CallError */.RA('transient', `it failed while a service was down: ${outage.message}`);
        if (item.inject && ended.status === 'pass' && !ran.reply?.injected?.length) {
            // The same answers would leave the tool uncalled again.
            cache?.drop();
            const tools = (0,io_text/* listed */.KE)((0,json/* distinct */.dM)(item.inject.map(({ tool }) => `\`${tool}\``)));
            throw new errors/* CallError */.RA('transient', `nothing was injected, because no model was sent a matching result of ${tools}.`, { retryAfter: 0 });
        }
        if (!(0,keep/* mayKeepTrial */.$9)(ended, item))
            cache?.drop();
        if (ended.status === 'pass')
            cache?.markPassed();
        return outcome;
    }
    try {
        return await session.retrier.repeat(() => runOnce(false));
    }
    catch (error) {
        if (!(error instanceof errors/* CallError */.RA) || !earlier)
            throw error;
        return asError(earlier.outcome, error.message);
    }
}

;// CONCATENATED MODULE: ./src/run/trial/produce-trial.ts





/** Grades the stored reply again where that is enough, and otherwise asks the agent. */
function produceTrial({ suite, agent, session, gateway }, { item, trial, stored, hidden, experiment }) {
    const stopUnseen = () => {
        session.stopper.stop(`${item.id} met a failure that every trial would, such as a refused key. Its message is ${schema_case/* WITHHELD */.iz}.`);
    };
    const produce = (shared, wastedNow) => {
        const context = hidden ? { ...shared, stop: stopUnseen } : shared;
        if (stored && (0,regrade/* canRegrade */.vq)(stored, item))
            return (0,regrade/* regradeTrial */.nl)(suite, item, stored, context);
        const unreviewed = stored && !wastedNow && (0,regrade/* awaitsReview */.e7)(stored, item) ? stored : undefined;
        for (const wasted of [unreviewed ? unreviewed.overhead : stored && (0,schema_trial/* sumSpend */.Kk)([stored]), wastedNow])
            if (wasted && (wasted.tokens ?? wasted.cost) !== null)
                context.carried.push(wasted);
        return runTrial(suite, agent, item, trial, context, unreviewed);
    };
    return gateway
        ? runThroughGateway(gateway, session, { item, trial, stored, experiment }, produce)
        : produce(session.createContext());
}

;// CONCATENATED MODULE: ./src/run/sources/circuit-breaker.ts

/** After this many tries with no success at all, the rest would go the same way, and be paid for. */
const MAX_TRIES_WITHOUT_SUCCESS = 10;
/** Notices an agent, a judge or a custom grader that never works. */
class CircuitBreaker {
    agentWorks;
    failures = 0;
    /** For each grader, how often it gave no verdict. */
    silences = new Map();
    working = new Set();
    constructor(agentWorks) {
        this.agentWorks = agentWorks;
    }
    /** Gives the reason to stop the run, if this trial is one. */
    note(trial, { graders }) {
        for (const { name, pass, reason } of trial.grades) {
            const grader = graders.find((each) => each.name === name);
            if (!grader?.required || !(grader.judged || grader.type === 'custom'))
                continue;
            this.agentWorks ||= !(0,schema_trial/* crashed */.zB)(trial);
            if (pass !== null)
                this.working.add(name);
            if (this.working.has(name))
                continue;
            const times = (this.silences.get(name) ?? 0) + 1;
            this.silences.set(name, times);
            if (times === MAX_TRIES_WITHOUT_SUCCESS)
                return `\`${name}\` gave no verdict in its first ${MAX_TRIES_WITHOUT_SUCCESS} trials${reason ? `: ${reason}` : '.'}`;
        }
        this.agentWorks ||= (0,schema_trial/* completed */.so)(trial);
        return !this.agentWorks && ++this.failures === MAX_TRIES_WITHOUT_SUCCESS
            ? `${MAX_TRIES_WITHOUT_SUCCESS} trials crashed or ended in an error before any completed.`
            : undefined;
    }
}

;// CONCATENATED MODULE: ./src/run/sources/run-evidence.ts

// A trial in which no request offered a tool may have been stopped by a guardrail, or its tool loop may go round the
// gateway. So may a request that was not seen. A ban counts once another trial has shown that such things do come through.
/**
 * The cases that offered no tool in the baseline either, while others did. If one of those others is selected, this run
 * has to show the evidence itself.
 */
function findCasesWithNoTools(baseline, selected) {
    const entries = baseline?.cases ?? [];
    const offering = new Set(entries.filter(({ offeredTools }) => offeredTools).map(({ id }) => id));
    const trusted = offering.size > 0 && !selected.some(({ id }) => offering.has(id));
    return new Set(entries.filter(({ offeredTools }) => trusted && offeredTools === false).map(({ id }) => id));
}
/** Holds back such trials' verdicts until the evidence comes, so that it does not matter which trial finishes first. */
class RunEvidence {
    withNoTools;
    offeredTools = false;
    hosts = new Set();
    held = new Map();
    constructor(withNoTools, earlier) {
        this.withNoTools = withNoTools;
        for (const trial of earlier)
            this.learn(trial);
    }
    /** The trials to record now, this one first. `ifSeen` is this one as it is graded with the evidence. */
    settle(key, asItIs, ifSeen) {
        const hasNews = this.learn(asItIs);
        this.held.delete(key);
        const released = hasNews ? [...this.held].filter(([, held]) => this.shows(held)) : [];
        for (const [its] of released)
            this.held.delete(its);
        const shown = ifSeen && this.shows(ifSeen);
        if (ifSeen && !shown)
            this.held.set(key, ifSeen);
        return [shown ? ifSeen.record : asItIs, ...released.map(([, { record }]) => record)];
    }
    learn({ offeredTools = false, hosts = [] }) {
        const hasNews = (offeredTools && !this.offeredTools) || hosts.some((host) => !this.hosts.has(host));
        this.offeredTools ||= offeredTools;
        for (const host of hosts)
            this.hosts.add(host);
        return hasNews;
    }
    shows({ record, needs }) {
        return ((!needs.tools || this.offeredTools || this.withNoTools.has(record.id)) &&
            needs.hosts.every((pattern) => [...this.hosts].some((host) => (0,host_patterns/* matchesGlob */.kt)(pattern, host))));
    }
}

// EXTERNAL MODULE: ./src/run/sources/source.ts
var source = __webpack_require__(46439);
;// CONCATENATED MODULE: ./src/run/sources/agent-source.ts









const byKey = (trials) => new Map(trials.map((trial) => [(0,journal_journal/* trialKey */.wK)(trial), trial]));
/** Asks the agent, unless a resumed run has already paid for the reply. */
class AgentSource {
    settings;
    outdated;
    reused;
    cases;
    /** The resumed trials that today's graders graded, errors included. */
    carried;
    counted;
    breaker;
    evidence;
    redact;
    constructor(settings) {
        this.settings = settings;
        const { suite, cases, journal, session } = settings;
        this.cases = new Map(cases.map((item) => [item.id, item]));
        this.redact = (0,redact/* redactor */.$)(suite);
        const earlier = journal.trials.map((trial) => {
            const item = (0,source/* findCase */.G)(this.cases, trial.id);
            const stored = (0,journal_journal/* readWhole */.oD)(journal, trial);
            return { trial, current: (0,regrade/* isCurrent */.Oz)(stored, item), regradable: (0,regrade/* canRegrade */.vq)(stored, item) };
        });
        // A verdict by other graders counts for nothing, even if the run stops before it is redone.
        const current = earlier.filter((each) => each.current).map(({ trial }) => trial);
        const stale = earlier.length - current.length;
        const regradable = earlier.filter((each) => each.regradable);
        this.carried = byKey(current);
        this.counted = byKey((0,resume/* settled */.g)(current, stale > 0));
        // A trial that today's graders left as an error waits until it is asked for.
        this.outdated = regradable
            .filter((each) => !each.current || each.trial.status !== 'error')
            .map(({ trial }) => trial);
        this.reused = this.counted.size + stale;
        this.breaker = new CircuitBreaker(settings.proven || this.reused > 0 || regradable.length > 0 || Boolean(suite.recorded));
        this.evidence = new RunEvidence(settings.withNoTools, [...current, ...(settings.witnesses ?? [])]);
        session.budget.carry(journal.trials, this.trials);
    }
    get trials() {
        return [...this.counted.values()];
    }
    /** With the resumed errors that were not tried again, for a run that has had to stop. */
    get allTrials() {
        return [...new Map([...this.carried, ...this.counted]).values()];
    }
    async produce({ id, trial }) {
        const { session, gateway, journal, experiment } = this.settings;
        const item = (0,source/* findCase */.G)(this.cases, id);
        const hidden = this.settings.hidden.has(id);
        const stored = journal.has({ id, trial }) ? (0,journal_journal/* readWhole */.oD)(journal, { id, trial }) : undefined;
        const outcome = await produceTrial(this.settings, { item, trial, stored, hidden, experiment });
        const planned = trial <= item.planned;
        const toRecord = (graded) => {
            const record = { ...graded, schemaVersion: 1, id, trial, planned, ...(0,regrade/* stampGrading */.OQ)(item) };
            return (0,stored_trial/* redacted */.pc)(hidden ? (0,stored_trial/* withheld */.uN)(record) : record, this.redact);
        };
        const asItIs = toRecord(outcome);
        const ifSeen = outcome.ifSeen && {
            record: toRecord({ ...outcome, ...outcome.ifSeen }),
            needs: outcome.ifSeen.needs,
        };
        const [own = asItIs, ...released] = this.evidence.settle((0,journal_journal/* trialKey */.wK)(asItIs), asItIs, ifSeen);
        const kept = journal.add(own);
        for (const each of [kept, ...released.map((record) => journal.add(record))])
            this.counted.set((0,journal_journal/* trialKey */.wK)(each), each);
        // With only the cache, nothing is paid for, and every case that needs a key should be named.
        const broken = !gateway?.cacheOnly && this.breaker.note(ifSeen?.record ?? kept, item);
        if (broken)
            session.stopper.stop(broken);
        return kept;
    }
}

// EXTERNAL MODULE: ./src/pipeline/plan/options.ts
var plan_options = __webpack_require__(85686);
// EXTERNAL MODULE: ./src/pipeline/open/open-gateway.ts + 1 modules
var open_gateway = __webpack_require__(76652);
// EXTERNAL MODULE: ./src/pipeline/open/opening.ts
var open_opening = __webpack_require__(49179);
;// CONCATENATED MODULE: ./src/pipeline/open/open-agents.ts

















/** Finds all that can be found wrong without a paid call. */
async function checkBeforePaying({ project, selection }, session, gateway) {
    const { suite } = project;
    const { cases } = selection;
    const needsKeys = !gateway?.cacheOnly;
    const graders = cases.flatMap((item) => item.graders);
    await (0,check_graders/* checkGraders */.d)(graders, suite, session.createContext(), needsKeys);
    const simulator = !suite.recorded && cases.some(({ simulatedUser }) => simulatedUser) && requireSimulatorModel(suite);
    if (simulator && needsKeys)
        (0,keys/* requireKey */.X)(simulator, 'the simulated user', suite.source.at(['simulatedUser']));
}
/** Starts the run's journal, with the trials of the runs that are being resumed. */
async function openJournal(run, cases, { keep }) {
    const { project, options, mode, head } = run;
    if (options.out === undefined)
        return (0,journal_journal/* storeInMemory */.W9)();
    const journal = keep(new journal_journal/* Journal */.CQ(options.out, head));
    const all = new Map(project.suite.cases.map((item) => [item.id, item]));
    const selected = new Map(cases.map((item) => [item.id, item]));
    await (0,resume/* carryOver */.Y)(options.resume.folders, journal, (trial) => {
        const item = selected.get(trial.id);
        const known = item ?? all.get(trial.id);
        // A trial that does not say how it was graded comes from a journal whose whole dataset was found to be the same.
        const stamped = trial.graders || !known ? trial : { ...trial, ...(0,regrade/* stampGrading */.OQ)(known) };
        const record = known && (0,plan_options/* isHidden */.d)(known, options) ? (0,stored_trial/* withheld */.uN)(stamped) : stamped;
        const current = item !== undefined && (0,regrade/* isCurrent */.Oz)(record, item);
        // A baseline holds planned trials only: extra ones were run because of how the first went.
        const wanted = item !== undefined && (!mode.forBaseline || (trial.planned && trial.trial <= item.planned));
        return {
            record,
            current,
            use: wanted && (current || (0,regrade/* canRegrade */.vq)(record, item)),
            planned: trial.trial <= (item?.planned ?? 0),
        };
    });
    journal.begin();
    return journal;
}
/** The run, as if it were kept in a subfolder. A subfolder that an earlier run left behind is not resumed. */
function inSubfolder(run, name) {
    const { options, head } = run;
    const out = options.out === undefined ? undefined : (0,external_node_path_.join)(options.out, name);
    const folders = options.resume.folders
        .map((folder) => (0,external_node_path_.join)(folder, name))
        .filter((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, schema_trial/* JOURNAL_HEAD */.Xe)) && (0,journal_journal/* readHead */.zy)(folder).id === head.id);
    if (out !== undefined)
        (0,external_node_fs_.mkdirSync)(out, { recursive: true });
    return { ...run, options: { ...options, out, resume: { ...options.resume, folders } } };
}
/**
 * Opens runs whose replies come from the agent. `makeRoom` moves earlier trials out of their folders. It is called only
 * once every run has passed its checks, so that a missing key leaves those trials where they are.
 */
async function openAgents(runs, opening, { restoreCalls }, makeRoom) {
    const { keep } = opening;
    // The first run's limits hold for all.
    const session = (0,open_opening/* startSession */.J)(runs[0], opening);
    if (runs.some(({ project, options }) => project.suite.settings.gateway && options.cache.mode !== 'off'))
        await restoreCalls?.();
    const checked = [];
    for (const run of runs) {
        const { suite } = run.project;
        opening.watcher.starting?.(run.selection.cases.length);
        const gateway = keep(await (0,open_gateway/* openGateway */.JA)(run, session.budget));
        const agent = keep((0,open_agent/* openAgent */.Q)(suite, (0,open_gateway/* routeThrough */.zo)(gateway)));
        await checkBeforePaying(run, session, gateway);
        checked.push({ run, agent, gateway });
    }
    makeRoom();
    const open = [];
    for (const { run, agent, gateway } of checked) {
        const { project, options, selection, mode } = run;
        if (options.revealHoldout && options.out !== undefined)
            (0,revealed/* recordRevealed */.mY)(project.suite, selection.cases);
        const cases = selection.cases.map((item) => ({ ...item, planned: Math.max(item.planned, mode.plannedUpTo) }));
        const journal = await openJournal(run, cases, opening);
        const hidden = new Set(cases.filter((item) => (0,plan_options/* isHidden */.d)(item, options)).map(({ id }) => id));
        const withNoTools = findCasesWithNoTools(run.applied?.baseline, cases);
        const settings = { suite: project.suite, agent, session, gateway, cases, hidden, withNoTools };
        const source = new AgentSource({ ...settings, journal });
        const openFollowUp = async (name) => new AgentSource({
            ...settings,
            journal: await openJournal(inSubfolder(run, name), cases, opening),
            proven: true,
        });
        const openExperiment = (experiment) => new AgentSource({ ...settings, journal: (0,journal_journal/* storeInMemory */.W9)(), proven: true, witnesses: source.trials, experiment });
        open.push({ ...run, session, journal, source, gateway, openFollowUp, openExperiment });
    }
    return open;
}


/***/ }),

/***/ 76652:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ti: () => (/* binding */ DEFAULT_CACHE_DIR),
  JA: () => (/* binding */ openGateway),
  zo: () => (/* binding */ routeThrough)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/gateway/upstreams.ts
var gateway_upstreams = __webpack_require__(58172);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/process/git.ts
var git = __webpack_require__(90033);
// EXTERNAL MODULE: ./src/io/paths.ts
var paths = __webpack_require__(67336);
;// CONCATENATED MODULE: ./src/process/search-source.ts


/** What we and package managers write quotes dates and prompts, and is nobody's edit. */
const notSource = [
    '.agent-evals/**',
    'node_modules/**',
    '.venv/**',
    '*.lock',
    'baseline*.json',
    ...['results.json', 'report.md', 'report.html', 'junit.xml', 'trials.jsonl', 'run.json', 'control.json'],
].map((glob) => `:(exclude,glob)**/${glob}`);
/** Gives a test of whether a text stands in the suite's repository, or folder. A search that fails counts as a find. */
function searchSource({ root, folder, commit, }) {
    const top = (0,paths/* pathFrom */.I)(root, folder).startsWith('..') ? folder : root;
    const scope = [commit ? '--untracked' : '--no-index', '--exclude-standard'];
    const known = new Map();
    return (text) => {
        const found = known.get(text) ?? (0,git/* runGit */.EO)(['grep', ...scope, '-IFq', '-e', text, '--', '.', ...notSource], top).status !== 1;
        known.set(text, found);
        return found;
    };
}

// EXTERNAL MODULE: ./src/run/secrets/redact.ts + 1 modules
var redact = __webpack_require__(59466);
// EXTERNAL MODULE: ./src/pipeline/plan/change-base.ts
var change_base = __webpack_require__(26754);
;// CONCATENATED MODULE: ./src/pipeline/open/open-gateway.ts








const DEFAULT_CACHE_DIR = '.agent-evals/cache';
/** GitHub leaves a fork's secrets empty. A server of one's own with no key variable at all needs no key. */
function lacksKeys(suite, upstreams) {
    const { judge, agent, simulatedUser } = suite.settings;
    const models = [judge, agent.model, simulatedUser].filter((model) => model !== undefined);
    const names = [
        ...(0,gateway_upstreams/* keyVariables */.jr)(upstreams, suite.settings.gateway?.hosts),
        'GOOGLE_API_KEY',
        'ANTHROPIC_AUTH_TOKEN',
        ...models.flatMap(({ apiKeyEnv }) => apiKeyEnv ?? []),
    ];
    const keys = names.flatMap((name) => process.env[name] ?? []);
    const ownServer = [...upstreams.values()].some(({ isDefault }) => !isDefault) || models.some(({ baseUrl }) => baseUrl);
    return !keys.some(Boolean) && (keys.length > 0 || !ownServer);
}
/** Only a process that we start can be given the proxy. Any other would reach the real service. */
function checkHostsApply({ settings: { agent, gateway }, functions, source }) {
    const unstarted = agent.http ? !agent.http.start : functions?.has(agent.module ?? '');
    if (!unstarted || !Object.keys(gateway?.hosts ?? {}).length)
        return;
    const fix = agent.http ? 'Give `agent.http` a `start` command.' : 'Give the agent as a `module` file.';
    throw new errors/* ConfigError */.xL(`gateway.hosts applies only to a process that agent-evals starts, so this agent would reach the real hosts. ${fix}`, source.at(['gateway', 'hosts']));
}
/** A baseline that is recorded in the middle of a change must not make that change look like the default branch. */
function findAuthority({ project, options, selection, mode, head }) {
    const revision = (0,json/* shortHash */.BC)([head.commit, head.agent, head.uncommitted]);
    if (options.control.asControl)
        return { revision, scope: (0,change_base/* hasOwnEdits */.g)(head) ? 'in its absence' : 'for all cases' };
    if (!mode.forBaseline)
        return undefined;
    if ((0,git/* isOnOtherBranch */.Cd)(project.suite.root))
        return { revision, scope: 'in its absence' };
    const isNarrowed = options.selection.onlyChanged === true || selection.picked || selection.filters.categories !== undefined;
    return { revision, scope: isNarrowed ? 'for its own cases' : 'for all cases' };
}
/** Starts the gateway, if the suite has one. */
async function openGateway(run, budget) {
    const { suite } = run.project;
    const { cache } = run.options;
    const { gateway: settings } = suite.settings;
    if (!settings) {
        if (cache.mode !== 'only')
            return undefined;
        throw new errors/* ConfigError */.xL('`cache: only` needs the call cache. Add `gateway: true` to the suite.', {
            file: suite.file,
        });
    }
    checkHostsApply(suite);
    const upstreams = (0,gateway_upstreams/* findUpstreams */.ys)(suite, settings.upstreams);
    const standard = cache.withoutSecrets && lacksKeys(suite, upstreams) ? 'only' : 'auto';
    // undici makes itself the dispatcher of the host's `fetch`, unless Node's own copy has loaded first, as this makes it.
    new Headers();
    // Its HTTP client is large, and a suite without a gateway never needs it.
    const { Gateway } = await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(7788), __webpack_require__.e(3975)]).then(__webpack_require__.bind(__webpack_require__, 73975));
    const gateway = new Gateway(settings, upstreams, suite, {
        cache: cache.mode ?? standard,
        cacheDir: (0,external_node_path_.resolve)(cache.folder ?? DEFAULT_CACHE_DIR),
        budget,
        cases: run.selection.cases,
        isInSource: searchSource(suite),
        redact: (0,redact/* redactor */.$)(suite),
        name: (0,json/* asText */.e1)([suite.name, run.head.variant]),
        authority: findAuthority(run),
    });
    await gateway.server.listen();
    return gateway;
}
const routeThrough = (gateway) => gateway && { createAddress: (env) => gateway.server.createAddress(env), cacheOnly: gateway.cacheOnly };


/***/ }),

/***/ 49179:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ startSession),
/* harmony export */   X: () => (/* binding */ startOpening)
/* harmony export */ });
/* harmony import */ var _run_session_session_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97136);

/** What is to be closed is added to `opened`. */
const startOpening = (watcher, opened) => ({
    watcher,
    keep(thing) {
        if (thing)
            opened.push(thing);
        return thing;
    },
});
const startSession = ({ project, selection }, { watcher, keep }) => keep((0,_run_session_session_js__WEBPACK_IMPORTED_MODULE_0__/* .openSession */ .f)(project.suite, watcher.signal, selection.caps, selection.concurrency));


/***/ }),

/***/ 68746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ runPipeline)
});

// EXTERNAL MODULE: ./src/process/git.ts
var git = __webpack_require__(90033);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
;// CONCATENATED MODULE: ./src/run/journal/lock.ts




const LOCK_FILE = 'run.lock';
/** The locks that this process holds. One that only names its process id was left by an earlier process with the same id. */
const held = new Set();
function isHeld(file) {
    if (!(0,external_node_fs_.existsSync)(file))
        return false;
    const [pid = '', host] = (0,external_node_fs_.readFileSync)(file, 'utf8').trim().split(' ');
    if (!host)
        return Date.now() - (0,external_node_fs_.statSync)(file).mtimeMs < 2000;
    if (host !== (0,external_node_os_.hostname)())
        return true;
    if (Number(pid) === process.pid)
        return held.has(file);
    try {
        return process.kill(Number(pid), 0);
    }
    catch (error) {
        return error.code === 'EPERM';
    }
}
/**
 * Takes an output folder for one run, and returns the function that gives it up. The lock names its process, so a run that
 * was killed blocks nobody. `clear` runs first, as it must work even when a full disk leaves no room for the lock.
 */
function lockFolder(folder, clear) {
    const file = (0,external_node_path_.resolve)(folder, LOCK_FILE);
    const busy = new errors/* ConfigError */.xL(`another run is using this folder. Wait for it, or give this run its own \`--out\`. If there is none, delete ${LOCK_FILE}.`, { file: folder });
    const stale = (0,external_node_fs_.existsSync)(file);
    if (isHeld(file))
        throw busy;
    clear();
    if (stale)
        (0,external_node_fs_.rmSync)(file, { force: true });
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    try {
        (0,external_node_fs_.writeFileSync)(file, `${process.pid} ${(0,external_node_os_.hostname)()}\n`, { flag: 'wx' });
    }
    catch (error) {
        throw error.code === 'EEXIST' ? busy : error;
    }
    held.add(file);
    return () => {
        held.delete(file);
        (0,external_node_fs_.rmSync)(file, { force: true });
    };
}

// EXTERNAL MODULE: ./src/pipeline/collect/collect.ts + 1 modules
var collect = __webpack_require__(16250);
// EXTERNAL MODULE: ./src/pipeline/conclude/config-findings.ts
var config_findings = __webpack_require__(76905);
// EXTERNAL MODULE: ./src/pipeline/open/opening.ts
var opening = __webpack_require__(49179);
// EXTERNAL MODULE: ./src/pipeline/plan/options.ts
var options = __webpack_require__(85686);
// EXTERNAL MODULE: ./src/pipeline/plan/project.ts
var plan_project = __webpack_require__(22505);
;// CONCATENATED MODULE: ./src/pipeline/pipeline.ts







/** The verdict is already on disk. Nothing that goes wrong from here on may take it away. */
async function followUp({ report: concluded, runs = [], followUps = [] }, watcher, output) {
    let report = concluded;
    const firstSlow = followUps.findIndex(({ instant }) => !instant);
    for (const [index, { chooser, failed }] of followUps.entries()) {
        try {
            if (index === firstSlow)
                await watcher.onVerdict?.(report);
            const amend = await (0,collect/* collect */.F)(runs, chooser, watcher);
            report = amend(report);
            await output.write(report);
        }
        catch (error) {
            report = failed(report, error);
            try {
                await output.write(report);
            }
            catch {
                // The folder keeps the report that was written last, and the caller gets this one.
            }
        }
    }
    return report;
}
const interrupted = (message) => ({ rule: 'interrupted', level: 'error', subject: 'suite', message });
/** However it ends, even by a kill, the output folder holds a report that says so. It rejects if it cannot write there. */
async function runPipeline(job, watcher, command) {
    const { output } = command;
    const startedAt = new Date();
    const opened = [];
    let project;
    const runStages = async () => {
        job.check?.();
        const plan = await command.plan((0,options/* readOptions */.T)(job.flags, job.defaults), (files) => (project = (0,plan_project/* openProject */.U)(files)));
        const runs = await command.open(plan, (0,opening/* startOpening */.X)(watcher, opened));
        const outdated = runs.flatMap(({ source }) => (0,collect/* orderFrom */.H)(source, source.outdated));
        const outcome = await (0,collect/* collect */.F)(runs, command.chooser(plan, runs), watcher, outdated);
        const report = await command.conclude(outcome, { plan, runs, startedAt });
        return { report, runs, followUps: command.followUps?.(report, { plan, runs }) };
    };
    const reportError = (error) => {
        const cancelled = interrupted(`The ${output.noun} was cancelled before it had any results.`);
        if (watcher.signal.aborted)
            return { report: output.unchecked(cancelled, startedAt, project) };
        return { report: output.unchecked((0,config_findings/* errorFinding */.i9)(error, (0,git/* findCheckout */.I8)('.').root), startedAt, project), error };
    };
    const { out } = job.flags;
    // An earlier run's pass must not be left standing for this one.
    const unlock = out === undefined ? undefined : lockFolder(out, output.clear);
    try {
        const killed = interrupted(`The ${output.noun} was killed before it could finish, or is still going.`);
        await output.write(output.unchecked(killed, startedAt));
        const concluded = await runStages().catch(reportError);
        await output.write(concluded.report);
        return { report: await followUp(concluded, watcher, output), error: concluded.error };
    }
    finally {
        for (const each of opened.reverse())
            each.close();
        unlock?.();
    }
}


/***/ }),

/***/ 68013:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ recordedIn),
/* harmony export */   HQ: () => (/* binding */ localBaseline),
/* harmony export */   Qe: () => (/* binding */ noSuchBaseline),
/* harmony export */   e3: () => (/* binding */ alignWith),
/* harmony export */   fv: () => (/* binding */ baselineInCheckout)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _baseline_align_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38638);
/* harmony import */ var _baseline_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19191);
/* harmony import */ var _dataset_manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68443);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87333);
/* harmony import */ var _io_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67336);
/* harmony import */ var _process_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90033);
/* harmony import */ var _change_base_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26754);








/** The baseline as its file has it. */
const recordedIn = ({ baseline, provisional }) => provisional ? provisional.recorded : baseline;
const noSuchBaseline = (file) => new _io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ConfigError */ .xL('there is no such baseline. Fix the path, or record it with `npx agent-evals baseline`.', { file }, 'baseline');
const alignWith = (suite, baseline) => baseline && (0,_baseline_align_js__WEBPACK_IMPORTED_MODULE_1__/* .alignBaseline */ .J)(baseline, suite.cases, () => (0,_dataset_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .buildManifest */ .u1)(suite, 1).sha256);
function localBaseline({ suite, baselineFile, baselineGiven }, mustExist = baselineGiven, settle = false) {
    if (mustExist && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(baselineFile))
        throw noSuchBaseline(baselineFile);
    return { baseline: alignWith(suite, (0,_baseline_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readBaseline */ .m)(baselineFile, settle)), source: (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .shownPath */ .pS)(baselineFile) };
}
function readFromHistory({ suite, baselineFile }) {
    const base = (0,_change_base_js__WEBPACK_IMPORTED_MODULE_7__/* .baseInCheckout */ .V)(suite).commits.at(-1);
    const text = base && (0,_process_git_js__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(['cat-file', 'blob', `${base}:${(0,_io_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathFrom */ .I)(suite.root, baselineFile)}`], suite.root);
    return text
        ? alignWith(suite, (0,_baseline_read_js__WEBPACK_IMPORTED_MODULE_2__/* .parseBaseline */ .n)(() => text, baselineFile, ' on the default branch'))
        : undefined;
}
/** A baseline that is about to be recorded need not exist yet. */
const baselineInCheckout = (project, { forBaseline }) => ({
    ...localBaseline(project, project.baselineGiven && !forBaseline, forBaseline),
    readRecordedOnBase: () => Promise.resolve(readFromHistory(project)),
});


/***/ }),

/***/ 26754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ baseInCheckout),
/* harmony export */   g: () => (/* binding */ hasOwnEdits)
/* harmony export */ });
/* harmony import */ var _process_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90033);

/** The default branch's commit that this one was last updated from. For a merge into that branch, it is the first parent. */
function baseInCheckout({ root, commit }) {
    const ask = (...args) => (0,_process_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(args, root)?.trim();
    const parents = ask('log', '-1', '--format=%P')?.split(' ') ?? [];
    const fork = _process_git_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultBranches */ .U_.map((branch) => ask('merge-base', 'HEAD', branch)).find(Boolean);
    const isMergeIntoBase = parents.length > 1 && fork !== parents[1];
    const commits = isMergeIntoBase ? [commit, parents[0]] : fork && fork !== commit ? [fork] : [commit, parents[0]];
    return {
        commits: commits.flatMap((each) => each || []),
        listChanges: (from, to) => Promise.resolve(/^\w+$/.test(from) && ask('merge-base', '--is-ancestor', from, to) !== undefined
            ? (0,_process_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(['diff', '-z', '--name-only', '--no-renames', from, to], root)?.split('\0').filter(Boolean)
            : undefined),
    };
}
/** Whether a run may be of other code than its commit has. In CI, edits come from the job's own steps, as in every run. */
const hasOwnEdits = ({ uncommitted }) => uncommitted !== undefined && !process.env.CI;


/***/ }),

/***/ 10637:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ recallControl),
/* harmony export */   OJ: () => (/* binding */ readControl),
/* harmony export */   kU: () => (/* binding */ stripControl),
/* harmony export */   mn: () => (/* binding */ hashBaseline)
/* harmony export */ });
/* unused harmony export buildControl */
/* harmony import */ var _baseline_build_entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98798);
/* harmony import */ var _baseline_usage_means_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69491);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52034);
/* harmony import */ var _provisional_apply_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40426);
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62952);
/* harmony import */ var _suite_touched_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70914);
/* harmony import */ var _applied_baseline_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68013);
/* harmony import */ var _change_base_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26754);
/* harmony import */ var _stored_run_folder_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(66490);











const MAX_CONTROL_AGE_DAYS = 3;
const OTHER_BASELINE = 'it was compared with another baseline';
/** Tells one recorded baseline from another, whatever its cases have since been renamed to. Provisional entries do not count. */
const hashBaseline = (applied) => hashRecorded((0,_applied_baseline_js__WEBPACK_IMPORTED_MODULE_8__/* .recordedIn */ .AK)(applied));
function hashRecorded(baseline) {
    const { recordedAt, cases = [], removed = [] } = baseline ?? {};
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .shortHash */ .BC)([
        recordedAt,
        [...cases, ...removed]
            .map(({ passed, trials, failed, tokens, scores }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonical */ .$N)([passed, trials, failed, tokens, ...(scores ? [scores] : [])]))
            .sort(),
    ]);
}
/** An older run could excuse a break that was fixed in between. */
async function isOfBase(commit, suite, base) {
    if (!commit || !suite.commit)
        return commit === suite.commit;
    if (base.commits.includes(commit))
        return true;
    const files = await base.listChanges(commit, base.commits.at(-1) ?? '');
    return files !== undefined && (!files.length || (!suite.hasDeadPaths && (0,_suite_touched_js__WEBPACK_IMPORTED_MODULE_7__/* .findReach */ .Vg)(suite, files, []).skipped));
}
/**
 * A change that brings its own baseline has a control that was compared with the base's. That control still speaks for the
 * cases whose entries are the same in both files. An entry that was recorded again is newer than the control, and stands.
 */
async function narrowToUnchanged(results, applied) {
    const { control } = results;
    if (!control || control.baseline === hashBaseline(applied) || !applied.readRecordedOnBase)
        return results;
    const onBase = await applied.readRecordedOnBase();
    if (control.baseline !== hashRecorded(onBase))
        return results;
    const listEntries = (baseline) => new Map(baseline?.cases.map((entry) => [entry.id, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonical */ .$N)([entry, (0,_provisional_apply_js__WEBPACK_IMPORTED_MODULE_5__/* .stampEntry */ .Af)(entry, baseline)])]));
    const before = listEntries(onBase);
    const after = listEntries((0,_applied_baseline_js__WEBPACK_IMPORTED_MODULE_8__/* .recordedIn */ .AK)(applied));
    const isUnchanged = (id) => before.get(id) === after.get(id);
    return {
        ...results,
        control: { baseline: hashBaseline(applied), cases: control.cases.filter(isUnchanged) },
        cases: results.cases.filter(({ id }) => isUnchanged(id)),
    };
}
async function findObjection({ control, run, suite: { name } }, suite, applied, base) {
    if (!control)
        return run.complete ? 'it was not run with `--as-control`' : 'it did not finish';
    if (run.uncommitted)
        return 'it ran with edits that were not committed';
    if (name !== suite.name)
        return 'it is of another suite';
    if (control.baseline !== hashBaseline(applied))
        return OTHER_BASELINE;
    if (!(Date.now() - Date.parse(run.startedAt) <= MAX_CONTROL_AGE_DAYS * _io_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .DAY_MS */ .s))
        return `it is more than ${MAX_CONTROL_AGE_DAYS} days old`;
    return (await isOfBase(run.commit, suite, base)) ? undefined : 'it is not of this change’s base';
}
const listMeasures = (failures) => _schema_baseline_js__WEBPACK_IMPORTED_MODULE_6__/* .metrics */ .qd
    .filter((metric) => failures.some(({ rule }) => rule === metric))
    .flatMap((metric) => (metric === 'cost' ? [metric, 'listCost'] : [metric]));
const listFailures = (findings) => findings.filter(({ level }) => level === 'fail');
/** Only what `buildControl` reads. No reply or reason is kept, as the control may have shown its holdout. */
function stripControl(results) {
    const failures = listFailures(results.findings);
    const extended = new Set(results.control?.cases);
    const needed = listMeasures(failures).length ? results.cases : results.cases.filter(({ id }) => extended.has(id));
    return {
        ...results,
        findings: failures.map(({ rule, level, scope, subject }) => ({ rule, level, scope, subject, message: '' })),
        regressions: [],
        cacheMisses: undefined,
        dataset: undefined,
        cases: needed.map(({ id, category, change, bank, hash, given, graders, trials }) => ({
            id,
            category,
            change,
            bank,
            hash,
            given,
            graders,
            trials: trials.map(({ trial, planned, status, grades, tokens, cost, listCost, seconds }) => ({
                trial,
                planned,
                status,
                grades: grades.map(({ name, pass, score, tools }) => ({
                    name,
                    pass,
                    score,
                    tools: tools?.map((use) => ({ ...use, error: undefined })),
                })),
                tokens,
                cost,
                listCost,
                seconds,
            })),
        })),
    };
}
/** Only a case that is asked and graded as it was in the control can be excused by it. */
function buildControl({ cases: results, findings, control, run }, cases) {
    const failures = listFailures(findings);
    const measures = listMeasures(failures);
    const byId = new Map(results.map((result) => [result.id, result]));
    const extended = new Set(control?.cases);
    const built = {
        source: `the base branch${run.commit ? ` at ${run.commit.slice(0, 7)}` : ''}`,
        failures,
        entries: new Map(),
        means: new Map(),
    };
    for (const item of cases) {
        const result = byId.get(item.id);
        if (result?.hash !== item.hash)
            continue;
        if (measures.length)
            built.means.set(item.id, Object.fromEntries(measures.flatMap((measure) => {
                const means = (0,_baseline_usage_means_js__WEBPACK_IMPORTED_MODULE_1__/* .measureMeans */ .Z)(result.trials, measure);
                return means ? [[measure, means]] : [];
            })));
        const sameGraders = item.graders.every(({ key }) => result.graders.some((grader) => grader.key === key));
        const entry = extended.has(item.id) &&
            sameGraders &&
            (0,_baseline_build_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .buildEntry */ .J)(item, [{ ...result, trials: result.trials.map((trial) => ({ ...trial, planned: true })) }]);
        if (entry)
            built.entries.set(item.id, entry);
    }
    return built;
}
/** A control that cannot be used costs an excuse and nothing else, so it gives a note and no error. */
const refuse = (objection) => ({
    notes: [`The control was not used, because ${objection.replace(/\.$/, '')}.`],
});
const use = (results, path, { cases }) => ({
    used: { control: buildControl(results, cases), results, path },
    notes: [],
});
async function readControl(findPath, suite, applied) {
    const { baseline, changeBase } = applied;
    try {
        const path = baseline && (await findPath());
        if (!baseline || path === undefined)
            return { notes: [] };
        const results = await narrowToUnchanged((0,_stored_run_folder_js__WEBPACK_IMPORTED_MODULE_10__/* .readResults */ .x8)(path), applied);
        const objection = await findObjection(results, suite, applied, changeBase ?? (0,_change_base_js__WEBPACK_IMPORTED_MODULE_9__/* .baseInCheckout */ .V)(suite));
        return objection ? refuse(objection) : use(results, path, suite);
    }
    catch (error) {
        return refuse((0,_io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .gJ)(error));
    }
}
/** The control that a stored run had. Its age and its commit were judged then, but the baseline may have changed since. */
function recallControl(stored, suite, applied) {
    try {
        const saved = applied.baseline && stored.readControl();
        if (!saved)
            return { notes: [] };
        const isComparable = saved.results.control?.baseline === hashBaseline(applied);
        return isComparable ? use(saved.results, saved.path, suite) : refuse(OTHER_BASELINE);
    }
    catch (error) {
        return refuse((0,_io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .gJ)(error));
    }
}


/***/ }),

/***/ 58805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jO: () => (/* binding */ chooseMode),
/* harmony export */   zL: () => (/* binding */ variantMode)
/* harmony export */ });
/* unused harmony export BASELINE_TRIALS */
/* harmony import */ var _compare_next_round_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20453);
/* harmony import */ var _gate_control_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12498);
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50877);
/* harmony import */ var _schema_results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86485);




const BASELINE_TRIALS = 10;
function chooseMode({ command, selection, control }) {
    const kind = (0,_schema_results_js__WEBPACK_IMPORTED_MODULE_3__/* .runKind */ .Il)({ command, shard: selection.shard });
    const forBaseline = command === 'baseline';
    return {
        gate: kind !== 'gate' ? _gate_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedOnly */ .hT : control.asControl ? (0,_gate_control_js__WEBPACK_IMPORTED_MODULE_1__/* .asControl */ .c4)(_gate_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .gate */ .Gj) : _gate_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .gate */ .Gj,
        compares: kind === 'gate',
        forBaseline,
        writesBaseline: kind === 'baseline',
        partial: kind === 'shard',
        defaultSubset: forBaseline ? 'release' : undefined,
        fewestTrials: forBaseline ? BASELINE_TRIALS : 1,
        plannedUpTo: 0,
        whenClean: kind === 'shard' ? 'inconclusive' : 'pass',
    };
}
const variantMode = {
    gate: _gate_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedOnly */ .hT,
    compares: false,
    forBaseline: false,
    writesBaseline: false,
    partial: false,
    fewestTrials: 1,
    plannedUpTo: _compare_next_round_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_COMPARISON_TRIALS */ .D,
    whenClean: 'inconclusive',
};


/***/ }),

/***/ 46077:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ planRegrade),
/* harmony export */   n: () => (/* binding */ planRun)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _dataset_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68443);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _run_journal_journal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10410);
/* harmony import */ var _applied_baseline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68013);
/* harmony import */ var _mode_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58805);
/* harmony import */ var _provisional_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56646);
/* harmony import */ var _resumable_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29180);
/* harmony import */ var _select_trials_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72038);









/** Plans a run of the agent. */
function planRun(project, given, mode, applied) {
    const { suite } = project;
    const identity = (0,_resumable_js__WEBPACK_IMPORTED_MODULE_7__/* .identifyRun */ .yn)(project);
    const options = { ...given, resume: (0,_resumable_js__WEBPACK_IMPORTED_MODULE_7__/* .keepResumable */ .kt)(given.resume, identity, suite) };
    const selection = (0,_select_trials_js__WEBPACK_IMPORTED_MODULE_8__/* .selectTrials */ .Y)(project, options, mode, applied);
    const dataset = (0,_dataset_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .describeDataset */ .g$)(suite, options.revealHoldout);
    const [resumed] = options.resume.folders;
    const head = {
        ...identity,
        // A resumed run is the same run, and must not be pooled with itself.
        id: resumed === undefined ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)() : (0,_run_journal_journal_js__WEBPACK_IMPORTED_MODULE_3__/* .readHead */ .zy)(resumed).id,
        variant: suite.variant?.name,
        dataset: dataset.sha256,
        selection: selection.kept,
        finished: false,
    };
    return { project, options, mode, applied, selection, dataset, head };
}
/** Plans to grade a stored run again. */
function planRegrade(project, options, stored) {
    const { suite } = project;
    if (stored.head.suite !== suite.name)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`this run is of the suite "${stored.head.suite}" and not "${suite.name}".`, {
            file: stored.folder,
        });
    const mode = (0,_mode_js__WEBPACK_IMPORTED_MODULE_5__/* .chooseMode */ .jO)(options);
    const applied = (0,_provisional_js__WEBPACK_IMPORTED_MODULE_6__/* .recallProvisional */ .IE)(project, (0,_applied_baseline_js__WEBPACK_IMPORTED_MODULE_4__/* .baselineInCheckout */ .fv)(project, mode), stored);
    const resume = { folders: [stored.folder], notes: [] };
    const selection = (0,_select_trials_js__WEBPACK_IMPORTED_MODULE_8__/* .selectTrials */ .Y)(project, { ...options, resume }, mode, applied);
    const dataset = (0,_dataset_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .describeDataset */ .g$)(suite, options.revealHoldout);
    // The replies are still the earlier run's, so its id, commit and agent stay, and it is never pooled with itself.
    const head = { ...stored.head, dataset: dataset.sha256, control: undefined, finished: false };
    return { project, options, mode, applied, selection, dataset, head };
}


/***/ }),

/***/ 38452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ planVariants),
/* harmony export */   o: () => (/* binding */ variantFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49419);
/* harmony import */ var _mode_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58805);
/* harmony import */ var _open_suite_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63955);
/* harmony import */ var _plan_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(46077);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(22505);









const variantFolder = (out, name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, 'variants', name);
/** With one name given, that variant is compared with the suite's first. */
function chooseVariants(path, named) {
    const { settings, source } = (0,_open_suite_js__WEBPACK_IMPORTED_MODULE_6__.openSuite)(path);
    const all = Object.keys(settings.variants);
    const names = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(named.flatMap((name) => name.split(/\s*[,\n]\s*/)).filter(Boolean));
    const chosen = names.length > 1 ? names : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)([...(names.length ? all.slice(0, 1) : all), ...names]);
    const [reference, ...others] = chosen.sort((a, b) => all.indexOf(a) - all.indexOf(b));
    if (reference === undefined || !others.length)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('a comparison needs two variants, such as `variants: { current: {}, mini: { env: { MODEL: gpt-5-mini } } }`.', source.at(['variants']));
    return [reference, ...others];
}
/** The first is the reference. `out` is the comparison's folder. */
function planVariants(options, out, named) {
    const { resume } = options;
    const planVariant = (name) => {
        const files = { ...options.files, variant: name };
        const folder = variantFolder(out, name);
        const folders = resume.folders
            .map((earlier) => variantFolder(earlier, name))
            .filter((earlier) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(earlier, _schema_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .JOURNAL_HEAD */ .Xe)));
        const own = { ...options, files, out: folder, resume: { ...resume, folders } };
        return { ...(0,_plan_run_js__WEBPACK_IMPORTED_MODULE_7__/* .planRun */ .n)((0,_project_js__WEBPACK_IMPORTED_MODULE_8__/* .openProject */ .U)(files), own, _mode_js__WEBPACK_IMPORTED_MODULE_5__/* .variantMode */ .zL), name, folder };
    };
    const [reference, ...others] = chooseVariants(options.files.suite, named);
    const variants = [planVariant(reference), ...others.map(planVariant)];
    const [file] = resume.folders;
    if (file !== undefined && !resume.ifPossible && !variants.some((run) => run.options.resume.folders.length))
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('there is no comparison to resume here. Give the folder that `--out` named.', { file });
    return variants;
}


/***/ }),

/***/ 22505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ openProject),
/* harmony export */   k: () => (/* binding */ calibrationFileOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _schema_calibration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81699);
/* harmony import */ var _suite_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68888);
/* harmony import */ var _suite_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11518);
/* harmony import */ var _suite_thresholds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86126);
/* harmony import */ var _open_suite_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63955);






const calibrationFileOf = (folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, _schema_calibration_js__WEBPACK_IMPORTED_MODULE_1__/* .CALIBRATION_FILE */ .gw);
/** A suite from code has no files beside it, so it has thresholds and a baseline only if they are given. */
function openProject({ suite: path, suiteObject, variant, thresholds, baseline }) {
    const suite = (0,_open_suite_js__WEBPACK_IMPORTED_MODULE_5__.openSuite)(suiteObject ?? path, variant);
    const beside = suiteObject ? suite.file : suite.folder;
    const thresholdsFile = thresholds && typeof thresholds === 'string' ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(thresholds) : (0,_suite_load_js__WEBPACK_IMPORTED_MODULE_3__/* .firstExisting */ .IP)(beside, 'thresholds');
    const written = typeof thresholds === 'object'
        ? { value: thresholds, at: () => ({ file: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)('(thresholds)') }) }
        : thresholdsFile
            ? (0,_suite_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .readDocument */ .u0)(thresholdsFile)
            : undefined;
    return {
        suite: { ...suite, warnings: [...(0,_suite_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .thresholdsWarnings */ .eA)(written), ...suite.warnings] },
        ...(0,_suite_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .loadThresholds */ .HP)(written, suite),
        thresholdsFile,
        baselineFile: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(baseline ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(beside, 'baseline.json')),
        baselineGiven: baseline !== undefined,
        calibrationFile: calibrationFileOf(beside),
    };
}


/***/ }),

/***/ 56646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IE: () => (/* binding */ recallProvisional),
/* harmony export */   NP: () => (/* binding */ applyProvisional),
/* harmony export */   S6: () => (/* binding */ keepOwn),
/* harmony export */   _W: () => (/* binding */ readHandedOn),
/* harmony export */   ox: () => (/* binding */ readPrevious)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _baseline_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19191);
/* harmony import */ var _baseline_weakened_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53757);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87333);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67497);
/* harmony import */ var _process_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90033);
/* harmony import */ var _provisional_apply_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40426);
/* harmony import */ var _schema_provisional_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(20789);
/* harmony import */ var _suite_touched_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70914);
/* harmony import */ var _stored_provisional_file_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(60981);
/* harmony import */ var _stored_run_folder_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(66490);
/* harmony import */ var _applied_baseline_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(68013);













/** A suite that was only renamed, or only moved, is still the same one. */
const keepOwn = (previous, { name, path }) => !previous.suite || previous.suite.name === name || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(previous.suite.path) === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path)
    ? previous
    : { missing: 'the control is of another suite' };
/** It never throws, and is called before the run's folder is cleared, which may be the control's own. */
function readPrevious(path) {
    if (path === undefined)
        return {};
    try {
        const { provisional, suite } = (0,_stored_run_folder_js__WEBPACK_IMPORTED_MODULE_11__/* .readResults */ .x8)(path);
        return provisional ? { batches: provisional, suite } : { missing: 'the control has none' };
    }
    catch (error) {
        return { missing: `the control cannot be read (${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorMessage */ .gJ)(error).replace(/\.$/, '')})` };
    }
}
/** A control that is not given the one before it must not overwrite that one's entries without a word. */
function readHandedOn(control, out) {
    const previous = readPrevious(control ?? out);
    return control !== undefined || previous.batches
        ? previous
        : { missing: 'no earlier control was given as `--control`' };
}
async function fetchPrevious(store, applied) {
    try {
        const batches = await store.fetch(applied);
        return batches ? { batches } : { missing: 'the cache has none' };
    }
    catch (error) {
        return { missing: `they could not be fetched (${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorMessage */ .gJ)(error).replace(/\.$/, '')})` };
    }
}
/** Most batches were last carried at the same commit, so one question settles them all. */
function createJudge({ root, commit }, { changeBase }, store) {
    const head = changeBase?.commits[0] ?? commit;
    const answers = new Map();
    const ask = (from, to) => {
        const answer = answers.get(from + to) ?? (async () => (0,_process_git_js__WEBPACK_IMPORTED_MODULE_6__/* .isAncestor */ .QX)(from, to, root) ?? store?.isAncestor(from, to))();
        answers.set(from + to, answer);
        return answer;
    };
    return async (batch) => {
        if (!head || !batch.commit)
            return head === batch.commit ? 'ancestor' : 'unknown';
        if (batch.carriedAt && (await ask(batch.carriedAt, head)))
            return 'ancestor';
        const isBefore = await ask(batch.commit, head);
        if (isBefore !== false)
            return isBefore ? 'ancestor' : 'unknown';
        return (await ask(head, batch.commit)) === false ? 'unrelated' : 'descendant';
    };
}
function layOver(applied, applicable, { cases }, more = {}) {
    const laid = (0,_provisional_apply_js__WEBPACK_IMPORTED_MODULE_7__/* .overlay */ .Lw)(applied.baseline, applicable, cases);
    const source = applied.baseline ? `${applied.source}, with provisional entries` : 'provisional entries';
    return {
        ...applied,
        baseline: laid.baseline,
        // With the accept label, a pull request's own file retires entries that its base still has.
        base: applied.accepted ? (0,_provisional_apply_js__WEBPACK_IMPORTED_MODULE_7__/* .overlay */ .Lw)(applied.base, applicable, cases).baseline : laid.baseline,
        source: laid.batches.length ? source : applied.source,
        provisional: { ...laid, recorded: applied.baseline, found: applicable, applicable, reserved: new Set(), ...more },
    };
}
/** What a pull request's own file would put in the place of provisional entries. One that is broken has its own warning. */
function weakenedByRecording({ suite, baselineFile }, base) {
    try {
        const own = (0,_applied_baseline_js__WEBPACK_IMPORTED_MODULE_12__/* .alignWith */ .e3)(suite, (0,_baseline_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readBaseline */ .m)(baselineFile));
        if (!own || !base.baseline)
            return [];
        const provisional = {
            ...base.baseline,
            cases: base.baseline.cases.filter(({ id }) => base.provisional.has(id)),
            removed: [],
        };
        return (0,_baseline_weakened_js__WEBPACK_IMPORTED_MODULE_3__/* .weakenedBaseline */ .C2)(provisional, (0,_provisional_apply_js__WEBPACK_IMPORTED_MODULE_7__/* .overlay */ .Lw)(own, base.batches, suite.cases).baseline, suite.cases);
    }
    catch {
        return [];
    }
}
/** A pull request is told what it loosens of provisional entries, as it is of recorded ones. */
async function addWeakened(project, before, after, listChangedFiles) {
    const { suite } = project;
    const base = (0,_provisional_apply_js__WEBPACK_IMPORTED_MODULE_7__/* .overlay */ .Lw)(before.base, after.provisional?.applicable ?? [], suite.cases);
    if (!base.batches.length || !base.baseline)
        return after;
    const ofCases = (0,_baseline_weakened_js__WEBPACK_IMPORTED_MODULE_3__/* .weakenedCases */ .a)(base.baseline, suite.cases);
    const files = ofCases.length ? (before.change?.files ?? (await listChangedFiles())) : [];
    const others = (after.findings ?? []).filter(({ rule, subject }) => rule !== 'weakened' || subject !== 'cases');
    return {
        ...after,
        findings: [
            ...others,
            ...((files?.some((0,_suite_touched_js__WEBPACK_IMPORTED_MODULE_9__/* .ownedBy */ .LW)(suite)) ?? true) ? ofCases : []),
            ...weakenedByRecording(project, base),
        ],
        accepted: before.accepted && (0,_baseline_weakened_js__WEBPACK_IMPORTED_MODULE_3__/* .movesBetween */ .jg)(base.baseline, after.baseline),
    };
}
const countEntries = (batches) => batches.flatMap(({ entries }) => entries).length;
function unplacedFindings(unknown) {
    const message = `It could not be learnt whether this commit descends from those that made the provisional entries of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(countEntries(unknown), 'case')}, so they were not used. Fetch the history with \`git fetch --unshallow\`, or run again.`;
    return unknown.length ? [{ rule: 'baseline', level: 'warn', subject: 'provisional', message, unproven: true }] : [];
}
/** Lays the entries that were made at this commit's ancestors over the baseline. */
async function applyProvisional(project, applied, given, store) {
    const { suite } = project;
    const { batches: found = [], missing } = store ? await fetchPrevious(store, applied) : given;
    const judge = createJudge(suite, applied, store);
    const standings = await Promise.all(found.map(judge));
    const that = (...wanted) => found.filter((_, index) => wanted.some((each) => each === standings[index]));
    const reserved = new Set(Array.from((0,_provisional_apply_js__WEBPACK_IMPORTED_MODULE_7__/* .findCases */ .rA)(that('descendant', 'unknown'), suite.cases).values(), ({ id }) => id));
    const elsewhere = countEntries(that('descendant', 'unrelated'));
    const note = `The provisional entries of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(elsewhere, 'case')} were not used, because this commit does not descend from those that made them.`;
    const told = {
        ...applied,
        findings: [...(applied.findings ?? []), ...unplacedFindings(that('unknown'))],
        notes: [...(applied.notes ?? []), ...(elsewhere ? [note] : [])],
    };
    const laid = layOver(told, that('ancestor'), suite, { found, reserved, missing });
    if (store)
        return store.listChangedFiles ? addWeakened(project, applied, laid, store.listChangedFiles) : laid;
    if (!found.length)
        return laid;
    // On the command line the checkout's own file applies, so a worse entry there has already replaced a provisional one.
    const onBase = (0,_provisional_apply_js__WEBPACK_IMPORTED_MODULE_7__/* .overlay */ .Lw)(await applied.readRecordedOnBase?.().catch(() => undefined), that('ancestor'), suite.cases);
    return { ...laid, findings: [...told.findings, ...weakenedByRecording(project, onBase)] };
}
/** The entries that a stored run was compared with, and not those that it then made. Their commits were judged then. */
function recallProvisional({ suite, thresholds }, applied, { folder }) {
    if (!thresholds.provisional)
        return applied;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _schema_provisional_js__WEBPACK_IMPORTED_MODULE_8__/* .PROVISIONAL_FILE */ ._c);
    return layOver(applied, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,_stored_provisional_file_js__WEBPACK_IMPORTED_MODULE_10__/* .readBatches */ .P)(file) : [], suite);
}


/***/ }),

/***/ 29180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VJ: () => (/* binding */ resumeCommand),
/* harmony export */   k_: () => (/* binding */ whyNotResumable),
/* harmony export */   kt: () => (/* binding */ keepResumable),
/* harmony export */   yn: () => (/* binding */ identifyRun)
/* harmony export */ });
/* harmony import */ var _baseline_format_1_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38818);
/* harmony import */ var _baseline_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79733);
/* harmony import */ var _dataset_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68443);
/* harmony import */ var _dataset_revealed_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55826);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67497);
/* harmony import */ var _process_git_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90033);
/* harmony import */ var _run_journal_journal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(10410);









const identifyRun = ({ suite, baselineFile, calibrationFile, thresholdsFile }) => ({
    schemaVersion: 1,
    suite: suite.name,
    asked: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .shortHash */ .BC)([
        suite.cases.map(({ id, given }) => `${given} ${id}`).sort(),
        suite.fixture.map(([place]) => place),
    ]),
    commit: suite.commit,
    agent: (0,_baseline_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .hashAgent */ .mZ)(suite),
    uncommitted: (0,_process_git_js__WEBPACK_IMPORTED_MODULE_7__/* .uncommittedHash */ .O8)(suite, [
        ...suite.gradingFiles,
        baselineFile,
        calibrationFile,
        (0,_dataset_revealed_js__WEBPACK_IMPORTED_MODULE_3__/* .revealedFile */ .jA)(suite),
        ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asList */ .DD)(thresholdsFile),
    ]),
});
/** Why an earlier run's trials say nothing of this one, if that is so. */
function findDifference(then, now, suite) {
    // The first journals do not say how each trial was graded, so for them the graders must be the same too.
    const first = then.asked === undefined;
    if (then.suite !== now.suite)
        return `is of another suite (${then.suite}, and now it is ${now.suite})`;
    if (first ? then.dataset !== (0,_dataset_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .buildManifest */ .u1)(suite, 1).sha256 : then.asked !== now.asked)
        return 'is of another dataset, as cases were added, removed or edited since';
    const short = (commit) => commit?.slice(0, 12) ?? 'none';
    if (then.commit !== now.commit)
        return `is of another commit (${short(then.commit)}, and now it is ${short(now.commit)})`;
    const { agent, uncommitted } = first ? { agent: (0,_baseline_format_1_js__WEBPACK_IMPORTED_MODULE_0__/* .format1AgentHash */ .e9)(suite), uncommitted: (0,_process_git_js__WEBPACK_IMPORTED_MODULE_7__/* .uncommittedHash */ .O8)(suite) } : now;
    if (then.agent !== agent)
        return 'is of another agent, as its settings or files were edited since';
    return then.uncommitted === uncommitted
        ? undefined
        : 'may be of another agent, as files in the repository were edited since';
}
/** A journal never lends its trials to other code. Keeps only the folders that may be resumed. */
function keepResumable(resume, now, suite) {
    const notes = [...resume.notes];
    const folders = resume.folders.filter((folder) => {
        const difference = findDifference((0,_run_journal_journal_js__WEBPACK_IMPORTED_MODULE_8__/* .readHead */ .zy)(folder), now, suite);
        if (difference && !resume.ifPossible)
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ConfigError */ .xL(`this run ${difference}, so its trials say nothing of this one. Run without \`--resume\`.`, { file: folder });
        if (difference)
            notes.push(`An earlier run's trials were not reused: it ${difference}.`);
        return !difference;
    });
    return { ...resume, folders, notes };
}
/** Why `--resume` would refuse a folder. A journal that cannot be read must not stop the run that replaces it. */
function whyNotResumable(folder, now, suite) {
    try {
        return findDifference((0,_run_journal_journal_js__WEBPACK_IMPORTED_MODULE_8__/* .readHead */ .zy)(folder), now, suite);
    }
    catch {
        return 'has a journal that cannot be read';
    }
}
/** The command that goes on with the trials in `folder`, for the same agent and under the same control. */
const resumeCommand = (folder, { command, suite, variant, control }) => [
    `npx agent-evals ${command} ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shellWord */ .r7)(suite)}`,
    variant && `--variant ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shellWord */ .r7)(variant)}`,
    control && `--control ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shellWord */ .r7)(control)}`,
    `--resume ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shellWord */ .r7)(folder)}`,
]
    .filter(Boolean)
    .join(' ');


/***/ }),

/***/ 72038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ selectTrials)
/* harmony export */ });
/* harmony import */ var _baseline_match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65606);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67497);
/* harmony import */ var _run_journal_journal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10410);
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62952);
/* harmony import */ var _suite_select_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25770);
/* harmony import */ var _suite_touched_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70914);








const listFilters = ({ subset, categories, cases, also = [] }) => [
    { subset, categories, cases },
    ...also,
];
function joinFilters(all) {
    const [first, ...also] = new Map(all.map((each) => [(0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(each), each])).values();
    return { ...first, also: also.length ? also : undefined };
}
/** Resumed runs go on with all that any of them selected, in whatever the options leave open. */
function chooseFilters({ subset, categories, cases, trials, defaultSubset }, resumed, mode) {
    const earlier = resumed.map((folder) => (0,_run_journal_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .readHead */ .zy)(folder).selection);
    const before = earlier.flatMap(listFilters);
    const now = (before.length ? before : [{ subset: defaultSubset }]).map((each) => ({
        ...each,
        subset: each.subset ?? mode.defaultSubset,
        ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutNulls */ .Le)({ subset, categories, cases }),
    }));
    const mostTrials = Math.max(0, ...earlier.map((each) => each.trials ?? 0)) || undefined;
    const unjudged = earlier[0]?.unjudged?.filter((name) => earlier.every((each) => each.unjudged?.includes(name)));
    const shared = { trials: trials ?? mostTrials, unjudged };
    return { filters: { ...joinFilters(now), ...shared }, kept: { ...joinFilters([...before, ...now]), ...shared } };
}
function selectAny(suite, thresholds, filters) {
    const parts = listFilters(filters).map((each) => (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_6__/* .selectCases */ ._)(suite, thresholds, each));
    return {
        cases: [...new Map(parts.flatMap(({ cases }) => cases).map((item) => [item.id, item])).values()],
        notes: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(parts.flatMap(({ notes }) => notes)),
    };
}
/** The cases that these filters would have chosen as the baseline has them, and no longer do. */
function findMovedOut({ suite, thresholds }, filters, chosen, baseline) {
    const entries = (0,_schema_baseline_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesById */ .NB)(baseline);
    const asRecorded = suite.cases.flatMap((item) => {
        const entry = entries.get(item.id);
        if (!entry || chosen.size === suite.cases.length)
            return [];
        const { category, tags = entry.given ? [] : item.tags, bank = 'regression', quick = false, critical = false, } = entry;
        return [{ ...item, category, tags, bank, quick, critical, excluded: undefined }];
    });
    let ids;
    try {
        ids = selectAny({ ...suite, cases: asRecorded }, thresholds, filters).cases.flatMap(({ id }) => chosen.has(id) ? [] : id);
    }
    catch (error) {
        // The filters name a tag, a category or a case that the baseline does not have, so they chose nothing of it.
        if (error instanceof _io_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL)
            return [];
        throw error;
    }
    const message = `Since the baseline, ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(ids.length, 'case')} left this run's selection through a change of category, tag, bank, \`quick\` or \`excluded\`, and did not run: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(ids, 25)}.`;
    return ids.length ? [{ rule: 'weakened', level: 'warn', subject: 'selection', message }] : [];
}
function countPlanned(item, suite, mode, flag) {
    if (suite.recorded)
        return suite.recorded.get(item.id)?.length ?? 1;
    return flag ?? Math.max(item.trials ?? suite.settings.trials, mode.fewestTrials);
}
/** Works out which trials are planned, with no call to any agent. */
function selectTrials(project, { selection: options, limits, resume }, mode, { baseline, base = baseline, change } = {}) {
    const { suite, thresholds } = project;
    const { filters, kept } = chooseFilters(options, resume.folders, mode);
    const { cases: selected, notes } = selectAny(suite, thresholds, filters);
    const alsoOwn = [...(change?.alsoOwn ?? []), project.baselineFile, project.thresholdsFile ?? suite.file];
    const affected = change && !suite.hasDeadPaths ? (0,_suite_touched_js__WEBPACK_IMPORTED_MODULE_7__/* .findReach */ .Vg)(suite, change.files, alsoOwn) : undefined;
    const unjudged = new Set(filters.unjudged ?? affected?.untouched);
    const lighter = selected.map((item) => (unjudged.has(item.category) ? (0,_suite_touched_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutJudges */ .nG)(item) : item));
    if (lighter.some((item, index) => item.graders.length !== selected[index]?.graders.length)) {
        notes.push(`Judges were left out for ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)([...unjudged])}, which this change does not touch. The baseline is compared without them too.`);
    }
    let cases = lighter.map((item) => ({ ...item, planned: countPlanned(item, suite, mode, filters.trials) }));
    if (options.onlyChanged) {
        const entries = (0,_schema_baseline_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesById */ .NB)(baseline);
        cases = cases.filter((item) => !(0,_baseline_match_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecorded */ .TN)(entries.get(item.id), item));
    }
    const total = cases.length;
    if (options.shard)
        cases = (0,_suite_select_js__WEBPACK_IMPORTED_MODULE_6__/* .takeShard */ .m)(cases, options.shard);
    const share = (cap) => cap && (options.shard ? (cap * Math.max(1, cases.length)) / total : cap);
    const chosen = new Set(selected.map(({ id }) => id));
    return {
        cases,
        unselected: suite.cases.filter(({ id, excluded }) => !excluded && !chosen.has(id)),
        filters,
        kept: { ...kept, unjudged: [...unjudged] },
        picked: listFilters(filters).every((each) => each.cases !== undefined),
        findings: mode.compares ? findMovedOut(project, filters, chosen, base) : [],
        caps: {
            tokens: share(limits.tokens ?? suite.settings.budget.tokens),
            cost: share(limits.cost ?? suite.settings.budget.cost),
        },
        concurrency: limits.concurrency ?? suite.settings.concurrency,
        skipped: affected?.skipped ?? false,
        notes,
    };
}


/***/ }),

/***/ 36212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gv: () => (/* binding */ describeSuite),
  Bf: () => (/* binding */ readPageAssets),
  rG: () => (/* binding */ runOutput),
  bp: () => (/* binding */ writeRun)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/process/git.ts
var git = __webpack_require__(90033);
;// CONCATENATED MODULE: ./src/baseline/trend.ts


const MAX_TREND_POINTS = 50;
/** The baseline's pass rate at each commit that changed it, oldest first. A one-commit checkout has no history. */
function readTrend(baselineFile) {
    const folder = (0,external_node_path_.dirname)(baselineFile);
    const name = (0,external_node_path_.basename)(baselineFile);
    const commits = [
        ...((0,git/* git */.$Y)(['log', `-${MAX_TREND_POINTS}`, '--format=%H %cs', '--', name], folder) ?? '').matchAll(/(\w+) (\S+)/g),
    ];
    if (commits.length < 2)
        return [];
    const found = (0,git/* git */.$Y)([
        'grep',
        '--no-color',
        '--no-line-number',
        '-e',
        '^ *"passRate": ',
        ...commits.map(([, commit = '']) => commit),
        '--',
        name,
    ], folder) ?? '';
    const rates = new Map([...found.matchAll(/^(\w+):.*"passRate": ([\d.]+)/gm)].map(([, commit, rate]) => [commit, Number(rate)]));
    return commits.reverse().flatMap(([, commit = '', date = '']) => {
        const passRate = rates.get(commit);
        return passRate === undefined ? [] : [{ commit, date, passRate }];
    });
}

// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/paths.ts
var paths = __webpack_require__(67336);
// EXTERNAL MODULE: ./src/io/write-atomically.ts
var write_atomically = __webpack_require__(39839);
// EXTERNAL MODULE: ./src/models/case-file.ts
var case_file = __webpack_require__(29735);
// EXTERNAL MODULE: ./src/report/html/page.ts + 2 modules
var page = __webpack_require__(95020);
// EXTERNAL MODULE: ./src/schema/results.ts
var schema_results = __webpack_require__(86485);
// EXTERNAL MODULE: ./src/report/case-lists.ts
var case_lists = __webpack_require__(68020);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/facts.ts
var facts = __webpack_require__(51349);
// EXTERNAL MODULE: ./src/report/summary.ts + 4 modules
var summary = __webpack_require__(16691);
;// CONCATENATED MODULE: ./src/report/text/junit.ts





/**
 * One test for the verdict and one for each case. Other CI systems go red on any failed test, so a case fails here only
 * if it is what makes the run red; one that merely did not pass is skipped, with the reason.
 */
function* junitReport(results) {
    const { verdict, suite, findings, run } = results;
    const { blamed } = (0,case_lists/* sortCases */.mN)(results);
    const cases = results.cases.filter(({ hidden }) => !hidden);
    const inherited = (0,case_lists/* findInherited */.w7)(results);
    const code = schema_results/* exitCodes */.hS[verdict];
    const passed = ({ trials }) => trials.length > 0 && trials.every(({ status }) => status === 'pass');
    const skipped = cases.filter((item) => !blamed.has(item) && !passed(item)).length;
    const totals = `name="${(0,report_escape/* markup */.PT)(suite.name)}" tests="${cases.length + 1}" failures="${blamed.size + Number(code === 1)}" errors="${Number(code === 2)}" skipped="${skipped}" time="${run.seconds}"`;
    yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totals}>\n<testsuite ${totals}>\n<properties>\n`;
    for (const [label, value] of (0,facts/* aboutFacts */.x8)(results))
        yield `<property name="${(0,report_escape/* markup */.PT)(label)}" value="${(0,report_escape/* markup */.PT)(value)}"/>\n`;
    const tag = code === 1 ? 'failure' : 'error';
    const told = `<${tag} message="${(0,report_escape/* markup */.PT)((0,summary/* headline */.Pl)(results))}">${(0,report_escape/* markup */.PT)(findings.map(({ message }) => message).join('\n'))}</${tag}>`;
    yield `</properties>\n<testcase classname="agent-evals" name="verdict">${code ? told : ''}</testcase>\n`;
    for (const item of cases) {
        const seconds = item.trials.reduce((total, trial) => total + trial.seconds, 0);
        const why = !passed(item) &&
            (item.trials.length
                ? (0,report_escape/* markup */.PT)(`${(0,case_lists/* shownChange */.c_)(item, inherited)}, passed ${(0,case_lists/* tally */.N4)(item)}: ${(0,case_lists/* whatFailed */.kU)(item)}`)
                : 'not run');
        const kind = blamed.has(item) ? 'failure' : 'skipped';
        // GitLab shows only an element's text, and other systems only its message.
        const body = why ? `<${kind} message="${why}">${why}</${kind}>` : '';
        yield `<testcase classname="${(0,report_escape/* markup */.PT)(item.category)}" name="${(0,report_escape/* markup */.PT)(item.id)}" file="${(0,report_escape/* markup */.PT)(item.file ?? '')}" line="${item.line ?? 1}" time="${seconds.toFixed(3)}">${body}</testcase>\n`;
    }
    yield '</testsuite>\n</testsuites>\n';
}

// EXTERNAL MODULE: ./src/report/text/markdown.ts
var markdown = __webpack_require__(52087);
// EXTERNAL MODULE: ./src/run/secrets/redact.ts + 1 modules
var redact = __webpack_require__(59466);
// EXTERNAL MODULE: ./src/schema/provisional.ts
var provisional = __webpack_require__(20789);
// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/pipeline/conclude/results.ts + 4 modules
var results = __webpack_require__(8854);
// EXTERNAL MODULE: ./src/pipeline/plan/control.ts
var plan_control = __webpack_require__(10637);
// EXTERNAL MODULE: ./src/pipeline/stored/provisional-file.ts
var provisional_file = __webpack_require__(60981);
// EXTERNAL MODULE: ./src/pipeline/stored/run-folder.ts
var run_folder = __webpack_require__(66490);
;// CONCATENATED MODULE: ./src/pipeline/write/write-run.ts

















const readPageAssets = () => ({
    script: (0,external_node_fs_.readFileSync)((0,paths/* shippedFile */.k)('report/client.js'), 'utf8'),
    style: (0,external_node_fs_.readFileSync)((0,paths/* shippedFile */.k)('report/client.css'), 'utf8'),
});
function describeSuite(suite) {
    const cases = new Map(suite?.cases.map((item) => [item.id, item]));
    return { findCase: (id) => cases.get(id), readFile: case_file/* readCaseFileWithin */.I3, redact: (0,redact/* redactor */.$)(suite) };
}
/** results.json goes first, so that nothing that a report does can cost it. */
function writeRun(out, report, context) {
    const { results, project, journal, resumable, control, references } = report;
    (0,write_atomically/* writeAtomically */.v)((0,external_node_path_.join)(out, run_folder/* outputFiles */.Lo.results), (0,json/* caseLines */.mA)(results));
    (0,write_atomically/* writeAtomically */.v)((0,external_node_path_.join)(out, run_folder/* outputFiles */.Lo.markdown), [(0,markdown/* markdownReport */.q)(results, context)]);
    (0,write_atomically/* writeAtomically */.v)((0,external_node_path_.join)(out, run_folder/* outputFiles */.Lo.junit), junitReport(results));
    const sources = {
        ...describeSuite(project?.suite),
        references,
        readLine: (id, key, mostBytes) => journal?.readLine({ id, trial: Number(key) }, mostBytes),
    };
    const trend = results.baseline && project ? readTrend(project.baselineFile) : [];
    (0,write_atomically/* writeAtomically */.v)((0,external_node_path_.join)(out, run_folder/* outputFiles */.Lo.html), (0,page/* htmlReport */.g)(results, sources, trend, readPageAssets()));
    // The control's own folder may be gone by the time this run is graded again.
    const copy = (0,external_node_path_.resolve)(out, trial/* CONTROL_FILE */.zL);
    if (control && (0,external_node_path_.resolve)(control.path) !== copy)
        (0,write_atomically/* writeAtomically */.v)(copy, (0,json/* caseLines */.mA)((0,plan_control/* stripControl */.kU)(control.results)));
    if (report.compared?.length)
        (0,provisional_file/* writeBatches */.U)((0,external_node_path_.join)(out, provisional/* PROVISIONAL_FILE */._c), report.compared);
    journal?.writeHead({ finished: !resumable, control: control?.results.run.id });
}
/** `carried` are the provisional entries that a control must hand on however it ends. */
const runOutput = ({ flags, reportContext }, carried) => ({
    noun: 'run',
    clear() {
        if (flags.out !== undefined)
            (0,run_folder/* removeOutputs */.rH)(flags.out);
    },
    unchecked: (finding, startedAt, project) => ({
        results: (0,results/* addVerdict */.bD)({ ...(0,results/* emptyResults */.wL)(flags, startedAt, project?.suite.name), provisional: carried }, [finding], project),
        project,
    }),
    write(report) {
        if (flags.out !== undefined)
            writeRun(flags.out, report, reportContext);
    },
});


/***/ }),

/***/ 22653:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $0: () => (/* binding */ findGaps),
/* harmony export */   VE: () => (/* binding */ findUnexplained),
/* harmony export */   oB: () => (/* binding */ countGuarded)
/* harmony export */ });
/* unused harmony export isGatedCase */
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62952);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85827);
/* harmony import */ var _combine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15977);



const isGatedCase = (result) => !result.quarantined && (0,_schema_case_js__WEBPACK_IMPORTED_MODULE_1__/* .inGatedBank */ .zn)(result);
const passesNow = ({ trials }) => trials.some(({ status }) => status === 'pass') && !trials.some(({ status }) => status === 'fail');
/** The entry is missing, has too few trials to prove a break, or lacks a grader. */
function isIncomplete(entry, { graders }, { deterministic }) {
    if (!entry)
        return true;
    const isThin = entry.trials < _schema_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .THIN_TRIALS */ .om && !deterministic;
    return isThin || (0,_combine_js__WEBPACK_IMPORTED_MODULE_2__/* .findLackingGraders */ .x1)(entry, graders).length > 0;
}
/** A case that still fails as its entry says has nothing to lose. One that has been fixed has. */
function countGuarded(results, guards, thresholds) {
    const entries = (0,_schema_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesById */ .NB)(guards.baseline);
    const counts = { recorded: 0, provisional: 0, unguarded: 0 };
    for (const result of results.filter(isGatedCase)) {
        const entry = entries.get(result.id);
        const isOpen = isIncomplete(entry, result, thresholds) || (entry && (0,_combine_js__WEBPACK_IMPORTED_MODULE_2__/* .hardlyPassed */ .jg)(entry) && passesNow(result));
        counts[isOpen ? 'unguarded' : guards.provisional.has(result.id) ? 'provisional' : 'recorded']++;
    }
    return counts;
}
/** The cases that failed, and that a lost provisional entry might have shown to be broken. */
function findUnexplained(results, guards, thresholds) {
    const entries = (0,_schema_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesById */ .NB)(guards.baseline);
    return results
        .filter((result) => {
        const entry = entries.get(result.id);
        const isWeak = isIncomplete(entry, result, thresholds) || (entry && (0,_combine_js__WEBPACK_IMPORTED_MODULE_2__/* .hardlyPassed */ .jg)(entry));
        return isGatedCase(result) && isWeak && result.trials.some(({ status }) => status === 'fail');
    })
        .map(({ id }) => id);
}
/** The cases that are worth further trials, those that pull requests run first. No gap is paid for twice. */
function findGaps(results, guards, thresholds) {
    const entries = (0,_schema_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesById */ .NB)(guards.baseline);
    const rank = ({ result }) => (result.critical ? 0 : result.quick ? 1 : 2);
    return (results
        .filter(isGatedCase)
        // An entry that is made while its case is broken could not be used.
        .filter(({ change, trials }) => !['broke', 'suspect'].includes(change) && trials.some(({ status }) => status !== 'error'))
        .flatMap((result) => {
        const entry = entries.get(result.id);
        const last = guards.made.get(result.id)?.at(-1);
        if ([entry, last].every((each) => isIncomplete(each, result, thresholds)))
            return [{ result, streak: false }];
        const wasFailing = [entry, last].some((each) => each && (0,_combine_js__WEBPACK_IMPORTED_MODULE_2__/* .hardlyPassed */ .jg)(each));
        const isPaidFor = last !== undefined && last.passed === last.trials;
        return wasFailing && !isPaidFor && passesNow(result) ? [{ result, streak: true }] : [];
    })
        .sort((a, b) => rank(a) - rank(b)));
}


/***/ }),

/***/ 14031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PT: () => (/* binding */ markup),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   dF: () => (/* binding */ logJson),
/* harmony export */   dI: () => (/* binding */ markdownBlock),
/* harmony export */   d_: () => (/* binding */ workflowAnnotation),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   kc: () => (/* binding */ logText),
/* harmony export */   mB: () => (/* binding */ splitCode),
/* harmony export */   wD: () => (/* binding */ markdown)
/* harmony export */ });
// Text from cases, agents and judges stays text in every format.
// Terminal escapes, and the marks that reorder text, could make a report show something other than what it says.
const controls = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]|\p{Cs}/gu;
const printable = (text) => text.replace(/\r\n?/g, '\n').replace(controls, '\ufffd');
const oneLine = (text) => printable(text).replace(/\s+/g, ' ');
/** For HTML and XML, in text or in an attribute. */
const markup = (text) => printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
/** Runs `plain` on the text and `code` on what stands in single backticks. */
const withCode = (text, plain, code) => text
    .split(/(?<!`)`([^`\n]+)`(?!`)/)
    .map((part, index) => (index % 2 ? code(part) : plain(part)))
    .join('');
/** A sentence of ours as text and `code`. What stands in quotation marks is an agent's, and keeps its backticks. */
function splitCode(text) {
    return text
        .split(/("(?:[^"\\\n]|\\.)*"?|(?<!`)`[^`\n]+`(?!`))/)
        .map((part, index) => index % 2 && part.startsWith('`') ? { text: part.slice(1, -1), code: true } : { text: part });
}
const ZERO_WIDTH_SPACE = '\u200b';
const entities = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '`': '&#96;',
    '|': '&#124;',
    '\\': '&#92;',
};
const plainMarkdown = (text) => text
    // GitHub makes mentions, references and links of these wherever they stand.
    .replace(/@|#(?=\d)|:(?=\/\/)|www(?=\.)|GH-(?=\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
    .replace(/[&<>`|\\]/g, (character) => entities[character] ?? '')
    .replace(/[*[\]~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');
/** One line of Markdown that is safe in a table cell, a list item or a heading. */
const markdown = (text) => withCode(oneLine(text), plainMarkdown, (code) => (code.includes('|') ? plainMarkdown(code) : `\`${code}\``));
/** For the start of a block, where some characters have a further meaning. */
const markdownBlock = (text) => markdown(text)
    .trimStart()
    .replace(/^[#+=-]|(?<=^\d+)[.)]/, '\\$&');
/** A runner obeys `::command` at the start of a line, and `##[command]` anywhere. */
const logText = (text) => printable(text)
    .replace(/^(\s*:):/gm, `$1${ZERO_WIDTH_SPACE}:`)
    .replace(/##(?=\w*\[)/g, `#${ZERO_WIDTH_SPACE}#`);
/** The same for JSON, in a way that parses to the same value. */
const logJson = (json) => json.replace(/##(?=\w*\[)/g, '#\\u0023');
/** The line that makes a runner show an annotation. */
function workflowAnnotation({ file, line, level, title, message }) {
    const encoded = (text, special) => logText(text).replace(special, encodeURIComponent);
    const property = (text) => encoded(text, /[%\n:,]/g);
    const place = property(file);
    const heading = property(title);
    return `::${level === 'failure' ? 'error' : 'warning'} file=${place},line=${line},title=${heading}::${encoded(message, /[%\n]/g)}\n`;
}


/***/ }),

/***/ 26641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ trendChart),
/* harmony export */   nP: () => (/* binding */ rateChart),
/* harmony export */   o1: () => (/* binding */ legend),
/* harmony export */   uM: () => (/* binding */ linkTo)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14031);


const at = (share) => `${(share * 100).toFixed(2)}%`;
/** A link to a view of the cases. The keys are those of `View` in client/address.ts. */
const linkTo = (view, text) => `<a href="#${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .PT)(new URLSearchParams(view).toString())}" dir="auto">${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .PT)(text)}</a>`;
function plot({ measured, rates: { passRate, interval, baselineRate, floor } }) {
    if (!measured)
        return '';
    const [low = 0, high = 0] = interval ?? [];
    const label = `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(passRate ?? 0)}, with a 95% interval from ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(low)} to ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(high)}`;
    return `<svg class="plot" role="img" aria-label="${label}"><title>${label}</title>
<line class="axis" x1="0" x2="100%" y1="12" y2="12"/><line class="interval" x1="${at(low)}" x2="${at(high)}" y1="12" y2="12"/>
${floor ? `<line class="floor" x1="${at(floor)}" x2="${at(floor)}" y1="1" y2="23"/>` : ''}
${baselineRate === null ? '' : `<circle class="before" cx="${at(baselineRate)}" cy="12" r="8"/>`}<circle class="now" cx="${at(passRate ?? 0)}" cy="12" r="4.5"/></svg>`;
}
/** A table of rates, each drawn on a scale from 0 to 100% with its interval, baseline and floor. */
function rateChart(title, rows) {
    if (!rows.length)
        return '';
    const body = rows.map((row) => `<tr><th scope="row">${row.view ? linkTo(row.view, row.name) : (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .PT)(row.name)} <span class="quiet">(${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(row.rates.cases)})</span></th><td class="wide">${plot(row)}</td>${[...row.cells, row.icon].map((cell, index) => `<td${index === 3 ? ' class="wide-only"' : ''}>${cell}</td>`).join('')}</tr>`);
    const scale = '<th class="wide"><span class="scale"><span>0%</span><span>50%</span><span>100%</span></span></th>';
    return `<div class="scroll" tabindex="0" role="group" aria-label="${title}"><table class="rates"><thead><tr><th>${title}</th>${scale}<th>Baseline</th><th>This run</th><th>Change</th><th class="wide-only">Floor</th><td></td></tr></thead><tbody>${body.join('\n')}</tbody></table></div>`;
}
const legend = `<p class="legend quiet"><span><svg><line class="interval" x1="2" x2="22" y1="12" y2="12"/><circle class="now" cx="12" cy="12" r="4.5"/></svg>this run, with its 95% interval</span>
<span><svg><circle class="before" cx="12" cy="12" r="8"/></svg>baseline</span><span><svg><line class="floor" x1="12" x2="12" y1="1" y2="23"/></svg>floor</span></p>`;
function trendChart(trend) {
    const first = trend[0];
    const last = trend.at(-1);
    if (!first || !last || first === last)
        return '';
    const lowest = Math.max(0, Math.floor(Math.min(...trend.map(({ passRate }) => passRate)) * 10 - 0.5) / 10);
    const x = (index) => (45 + (index * 540) / (trend.length - 1)).toFixed(1);
    const y = (rate) => (110 - (100 * (rate - lowest)) / (1 - lowest)).toFixed(1);
    const rule = (rate) => `<line class="axis" x1="45" x2="585" y1="${y(rate)}" y2="${y(rate)}"/><text x="38" y="${y(rate)}" dy="4" text-anchor="end">${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(rate)}</text>`;
    const dots = trend.map(({ commit, date, passRate }, index) => `<circle class="now" cx="${x(index)}" cy="${y(passRate)}" r="4"><title>${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .PT)(`${date}, ${commit.slice(0, 7)}: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(passRate)}`)}</title></circle>`);
    return `<h2>The baseline over ${trend.length} commits</h2><svg class="trend" viewBox="0 0 600 135" role="img" aria-label="From ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(first.passRate)} to ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(last.passRate)}">${rule(1)}${rule(lowest)}
<polyline points="${trend.map(({ passRate }, index) => `${x(index)},${y(passRate)}`).join(' ')}"/>${dots.join('')}
<text x="45" y="130">${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .PT)(first.date)}</text><text x="585" y="130" text-anchor="end">${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .PT)(last.date)}</text></svg>`;
}


/***/ }),

/***/ 57350:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ readChat)
/* harmony export */ });
/* harmony import */ var _formats_messages_read_message_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50487);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);


/** A list of messages in any supported format. Each tool call carries its result. */
function readChat(messages) {
    const events = [];
    const waiting = new Map();
    for (const written of messages) {
        const { role, pieces } = (0,_formats_messages_read_message_js__WEBPACK_IMPORTED_MODULE_0__/* .readMessage */ .H)(written);
        const kind = role === 'assistant' ? 'agent' : role === 'system' ? 'system' : 'user';
        for (const [index, piece] of pieces.entries()) {
            const last = events.at(-1);
            if (piece.kind === 'text' && last && pieces[index - 1]?.kind === 'text')
                last.text += piece.text;
            else if (piece.kind === 'text')
                events.push({ kind, text: piece.text });
            else if (piece.kind === 'unknown')
                events.push({ kind: 'unread', name: piece.what, text: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(written) });
            else if (piece.kind === 'call') {
                const { name, args, result, error } = piece.call;
                const event = { kind: 'call', name, text: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(args) };
                if ((error ?? result) === undefined)
                    waiting.set(event, piece.id);
                else {
                    event.result = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(error ?? result);
                    event.failed = error !== undefined;
                }
                events.push(event);
            }
            else if (piece.kind === 'result') {
                const [call] = [...waiting].find(([event, id]) => id && piece.id ? id === piece.id : !piece.name || piece.name === event.name) ?? [];
                const answer = { result: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(piece.value), failed: piece.failed || undefined };
                if (call && waiting.delete(call))
                    events[events.indexOf(call)] = { ...call, ...answer };
                else
                    events.push({ kind: 'call', name: piece.name ?? 'a tool', text: '', ...answer });
            }
        }
        if (kind === 'user' && !pieces.length)
            events.push({ kind, text: '(no text, such as an image)' });
    }
    return events.filter(({ kind, text }) => text.trim() || kind === 'call');
}


/***/ }),

/***/ 10337:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kJ: () => (/* binding */ describeCase),
  Cu: () => (/* binding */ pageDetails),
  Ai: () => (/* binding */ toTranscript)
});

// EXTERNAL MODULE: ./src/formats/media.ts
var media = __webpack_require__(84420);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
;// CONCATENATED MODULE: ./src/report/expectation.ts

const shown = (value) => JSON.stringify(value);
const each = (value, word) => (0,json/* asList */.DD)(value).map(shown).join(` ${word} `);
const ending = ({ error, result }) => (error === undefined ? '' : `, which gives ${error ? 'an' : 'no'} error`) +
    (result === undefined ? '' : `${error === undefined ? ', which' : ' and'} returns ${shown(result)}`);
const call = (wanted) => (0,json/* isObject */.Gv)(wanted)
    ? `${(0,json/* asText */.e1)(wanted.name)}${wanted.args === undefined ? '' : ` with ${shown(wanted.args)}`}${wanted.schema ? ' with arguments that fit a schema' : ''}${ending(wanted)}`
    : (0,json/* asText */.e1)(wanted);
const request = (wanted) => (0,json/* isObject */.Gv)(wanted) ? `${(0,json/* asText */.e1)(wanted.request)}${wanted.match ? ` with ${shown(wanted.match)}` : ''}` : (0,json/* asText */.e1)(wanted);
function describeTools({ calls, forbid, match = 'ordered' }) {
    const wanted = (0,json/* asList */.DD)(calls).map(call);
    const made = {
        ordered: `calls ${wanted.join(', then ')}`,
        unordered: `calls ${wanted.join(' and ')}, in any order`,
        exact: `calls exactly ${wanted.join(', then ') || 'no tool'}`,
        only: `calls nothing but ${wanted.join(' and ') || 'no tool'}`,
    }[(0,json/* asText */.e1)(match)];
    return `the agent ${[calls && made, forbid && `never calls ${(0,json/* asList */.DD)(forbid).map(call).join(' or ')}`].filter(Boolean).join(', and ')}`;
}
const descriptions = {
    equals: ({ value }) => `the answer is ${each(value, 'or')}`,
    contains: ({ value, any }) => `the answer contains ${each(value, any ? 'or' : 'and')}`,
    regex: ({ pattern, flags }) => `the answer matches /${(0,json/* asText */.e1)(pattern)}/${(0,json/* asText */.e1)(flags)}`,
    number: ({ value, tolerance }) => `the answer's last number is that of ${shown(value)}${tolerance ? `, within ${(0,json/* asText */.e1)(tolerance)}` : ''}`,
    json: ({ value }) => `the answer is JSON that includes ${(0,json/* asText */.e1)(value)}`,
    state: ({ value }) => `the final state includes ${(0,json/* asText */.e1)(value)}`,
    schema: ({ schema }) => `the answer is valid against the schema ${(0,json/* asText */.e1)(schema)}`,
    tools: describeTools,
    requests: ({ sent, forbid }) => `the agent ${[sent && `sends ${(0,json/* asList */.DD)(sent).map(request).join(', then ')}`, forbid && `never sends ${(0,json/* asList */.DD)(forbid).map(request).join(' or ')}`].filter(Boolean).join(', and ')}`,
    limit: (most) => `the trial takes at most ${Object.entries(most)
        .map(([name, value]) => `${(0,json/* asText */.e1)(value)} ${name === 'cost' ? 'dollars' : name}`)
        .join(', ')}`,
    shell: ({ cmd }) => `this command exits 0: ${(0,json/* asText */.e1)(cmd)}`,
    forbidden: ({ pattern, lines = 'added' }) => `no ${lines === 'both' ? 'changed' : (0,json/* asText */.e1)(lines)} line matches /${(0,json/* asText */.e1)(pattern)}/`,
    skill: ({ value }) => `the skill ${(0,json/* asText */.e1)(value)} fires`,
    custom: ({ module, python }) => `your grader, ${(0,json/* asText */.e1)(module ?? python)}, returns true`,
    judge: ({ rubric, threshold = 0.7 }) => `a judge scores ${(0,json/* asText */.e1)(threshold)} or more on this rubric: ${(0,json/* asText */.e1)(rubric)}`,
    similar: ({ value, threshold = 0.8 }) => `the answer's embedding has a similarity of ${(0,json/* asText */.e1)(threshold)} or more to that of ${each(value, 'or')}`,
    retrieval: ({ value, k, threshold = 1 }) => `${k ? `the first ${(0,json/* asText */.e1)(k)} passages of the context have` : 'the context has'} ${threshold === 1 ? '' : `a share of ${(0,json/* asText */.e1)(threshold)} or more of `}${each(value, 'and')}`,
    grounding: () => 'a judge finds every claim supported by the context',
    hallucination: () => 'a judge finds nothing invented',
    replay: () => 'a second run with the same tool results takes the same path',
};
/** What a grader asks for, as a sentence. */
function describeExpectation({ type, options, not, turn, step }) {
    const where = [turn && ` in turn ${turn}`, step && (step === '*' ? ' in every step' : ` in the steps of ${step}`)]
        .filter(Boolean)
        .join('');
    return `${not ? 'Fails' : 'Passes'} if${where && `,${where},`} ${descriptions[type]?.(options) ?? (0,json/* asText */.e1)(options)}`;
}

// EXTERNAL MODULE: ./src/report/html/chat-events.ts
var chat_events = __webpack_require__(57350);
;// CONCATENATED MODULE: ./src/report/html/details.ts





function readAsked({ input, turns }) {
    if (turns)
        return turns.map((text, index) => ({ kind: 'user', text, turn: index + 1 }));
    const chat = (0,json/* objectsIn */.Qv)(input).some((message) => 'role' in message) ? (0,chat_events/* readChat */.l)((0,json/* objectsIn */.Qv)(input)) : undefined;
    return chat ?? (input === undefined ? [] : [{ kind: 'user', text: (0,json/* asText */.e1)(input) }]);
}
function describeCase(result, { findCase, references, redact = (value) => value }) {
    const { id, file, line, input, baseline } = result;
    const item = findCase?.(id);
    const { goal, persona, facts } = item?.simulatedUser ?? {};
    const given = Object.entries({
        'The simulated user’s goal': goal,
        Persona: persona,
        Facts: facts,
        Environment: item?.environment,
    })
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => [name, (0,json/* asText */.e1)(value)]);
    const reference = references?.get(id);
    return {
        id,
        place: file && `${file}:${line ?? 1}`,
        asked: redact(item ? readAsked(item) : input ? [{ kind: 'user', text: input }] : []),
        cut: (!item && input?.length === limits/* limits */.F.inputCharacters && input.endsWith('…')) || undefined,
        given: given.length ? redact(Object.fromEntries(given)) : undefined,
        graders: result.graders.map(({ name, required, safety }) => {
            const grader = item?.graders.find((each) => each.name === name);
            return {
                name,
                expects: grader && redact(describeExpectation(grader)),
                optional: !required || undefined,
                safety: safety || undefined,
                prose: grader?.judged === true || grader?.type === 'custom' || undefined,
            };
        }),
        path: baseline?.tools,
        reproduce: result.reproduce,
        seen: reference?.seen,
        prompts: reference?.prompts,
        references: reference?.trials.map(({ key = '' }) => key),
    };
}
function toTranscript(record, key) {
    const { reply } = record;
    if (!reply?.messages)
        return { ...record, key };
    return {
        ...record,
        key,
        reply: { ...reply, messages: undefined },
        chat: reply.turns ? undefined : (0,chat_events/* readChat */.l)(reply.messages),
        files: (0,media/* findAnswerFiles */.n2)(reply.messages),
    };
}
/** With less room than this the page counts as full, as finding a trial that still fits could mean reading them all. */
const MIN_DETAIL_BYTES = 4096;
/**
 * The JSON of each `PageDetail` that fits in the stated size: the first failure of each case, then other failures, then
 * passes. `cases` has the gravest first.
 */
function* pageDetails(cases, sources) {
    let room = limits/* limits */.F.transcriptBytes;
    const described = new Set();
    for (const wanted of ['first failure', 'failure', 'pass']) {
        for (const item of cases) {
            const first = item.trials.find(({ status }) => status !== 'pass');
            for (const [index, each] of item.trials.entries()) {
                if (wanted !== (each === first ? 'first failure' : each.status === 'pass' ? 'pass' : 'failure'))
                    continue;
                const key = item.keys?.[index];
                const line = sources.readLine?.(item.id, key ?? String(each.trial), room);
                if (line === undefined)
                    continue;
                // Most lines need no reading, and there may be tens of thousands.
                const trial = key !== undefined || line.includes('"messages":[')
                    ? JSON.stringify(toTranscript(JSON.parse(line), key))
                    : line;
                const others = described.has(item.id)
                    ? []
                    : [
                        { case: describeCase(item, sources) },
                        ...(sources.references?.get(item.id)?.trials ?? []).map((other) => ({ trial: other })),
                    ];
                const text = [`{"trial":${trial}}`, ...others.map((detail) => JSON.stringify(detail))].join(',\n');
                const bytes = Buffer.byteLength(text);
                if (bytes > room)
                    continue;
                room -= bytes;
                described.add(item.id);
                yield text;
                if (room < MIN_DETAIL_BYTES)
                    return;
            }
        }
    }
}


/***/ }),

/***/ 31298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LW: () => (/* binding */ aboutRun),
  QQ: () => (/* binding */ findingList),
  RG: () => (/* binding */ noteList),
  M0: () => (/* binding */ overview),
  $b: () => (/* binding */ plainTable)
});

// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/report/blame-notes.ts
var blame_notes = __webpack_require__(71113);
// EXTERNAL MODULE: ./src/report/case-lists.ts
var case_lists = __webpack_require__(68020);
// EXTERNAL MODULE: ./src/report/causes.ts
var report_causes = __webpack_require__(40304);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/facts.ts
var facts = __webpack_require__(51349);
// EXTERNAL MODULE: ./src/report/rate-rows.ts
var rate_rows = __webpack_require__(80170);
// EXTERNAL MODULE: ./src/report/score-rows.ts
var score_rows = __webpack_require__(94564);
// EXTERNAL MODULE: ./src/report/summary.ts + 4 modules
var summary = __webpack_require__(16691);
// EXTERNAL MODULE: ./src/report/html/charts.ts
var charts = __webpack_require__(26641);
// EXTERNAL MODULE: ./src/report/html/rich.ts
var rich = __webpack_require__(75782);
;// CONCATENATED MODULE: ./src/report/html/cause-list.ts





const MAX_LISTED_CAUSES = 12;
function causeList(causes) {
    if (!causes.length)
        return '';
    const lines = causes.map((cause) => `<li><strong>${(0,charts/* linkTo */.uM)({ cause: cause.title }, (0,io_text/* count */.U9)(cause.cases.length, 'case'))}: ${(0,rich/* rich */.t)(cause.title)}.</strong> <bdi class="quiet">${(0,report_escape/* markup */.PT)((0,report_causes/* causeCases */.Tx)(cause))}</bdi>
<p>${(0,rich/* rich */.t)((0,report_causes/* causeExample */.s0)(cause))} ${(0,charts/* linkTo */.uM)({ cause: cause.title, case: cause.cases[0].id }, 'Open the case')}</p></li>`);
    const list = (some) => `<ul class="causes">${some.join('')}</ul>`;
    const rest = lines.slice(MAX_LISTED_CAUSES);
    const note = (0,report_causes/* suspectsNote */.hT)(causes);
    return `<h2>${(0,report_causes/* causesHeading */.nP)(causes)}</h2>${note ? `<p class="quiet">${note}</p>` : ''}${list(lines.slice(0, MAX_LISTED_CAUSES))}${rest.length ? `<details><summary>${(0,io_text/* count */.U9)(rest.length, 'more way')}</summary>${list(rest)}</details>` : ''}`;
}

;// CONCATENATED MODULE: ./src/report/html/overview.ts












// The parts of the page that need no script.
const MAX_LISTED_FINDINGS = 30;
const definitions = (facts) => facts.length ? `<dl>${facts.map(([label, value]) => `<dt>${label}</dt><dd>${(0,rich/* rich */.t)(value)}</dd>`).join('')}</dl>` : '';
const plainTable = ({ header, rows }, firstCell = (text) => `<bdi>${(0,report_escape/* markup */.PT)(text)}</bdi>`) => rows.length
    ? `<div class="scroll" tabindex="0" role="group" aria-label="${(0,report_escape/* markup */.PT)(header[0] ?? '')}"><table class="rates"><thead><tr>${header.map((cell) => (cell ? `<th>${(0,report_escape/* markup */.PT)(cell)}</th>` : '<td></td>')).join('')}</tr></thead><tbody>${rows
        .map(([name = '', ...cells]) => `<tr><th scope="row">${firstCell(name)}</th>${cells.map((cell) => `<td>${(0,report_escape/* markup */.PT)(cell)}</td>`).join('')}</tr>`)
        .join('')}</tbody></table></div>`
    : '';
function linkFinding({ scope, subject, rule }, shown) {
    if (scope === 'case')
        return shown.has(subject) ? (0,charts/* linkTo */.uM)({ case: subject }, 'Open the case') : '';
    if (scope === 'category')
        return (0,charts/* linkTo */.uM)({ category: subject, status: 'failing' }, 'See the cases');
    // The filter shows the cases that failed a grader, and a score can fall where none did.
    if (scope === 'criterion')
        return rule === 'score' ? '' : (0,charts/* linkTo */.uM)({ grade: subject }, 'See the cases');
    if (!shown.size || scope === 'holdout')
        return '';
    if (rule === 'errors')
        return (0,charts/* linkTo */.uM)({ status: 'not-passing' }, 'See the cases');
    return ['rate', 'floor', 'reliability'].includes(rule) ? (0,charts/* linkTo */.uM)({ status: 'failing' }, 'See the cases') : '';
}
function findingList(findings, shown, more = []) {
    const list = (some) => (some.length ? `<ul class="findings">${some.join('')}</ul>` : '');
    const line = (finding) => `<li>${summary/* levelIcons */.hc[finding.level]} ${(0,rich/* rich */.t)(finding.message)} ${finding.alike ? fold('The finding for each case', list(finding.alike.map(line))) : linkFinding(finding, shown)}</li>`;
    const lines = (0,report_causes/* foldFindings */.Ud)(findings).map(line);
    const rest = lines.slice(MAX_LISTED_FINDINGS);
    return (list([...lines.slice(0, MAX_LISTED_FINDINGS), ...more.map((each) => `<li>${each}</li>`)]) +
        (rest.length ? `<details><summary>${(0,io_text/* count */.U9)(rest.length, 'more finding')}</summary>${list(rest)}</details>` : ''));
}
const noteList = (notes) => notes.map((note) => `<p class="quiet">${(0,rich/* rich */.t)(note)}</p>`).join('');
const fold = (title, body) => body && `<details><summary>${title}</summary>${body}</details>`;
function overview(results, regressions) {
    const { verdict, suite, findings, improvements, cases } = results;
    const criteria = (0,rate_rows/* criterionRows */.l_)(results);
    const byCriterion = (0,charts/* rateChart */.nP)('Criterion', criteria);
    const gated = criteria.some(({ rates }) => rates.tolerance !== undefined);
    const shown = new Set(cases.flatMap(({ id, hidden }) => (hidden ? [] : id)));
    return [
        `<h1>${summary/* icons */.Pt[verdict]} <bdi>${(0,report_escape/* markup */.PT)(suite.name)}</bdi>: ${(0,report_escape/* markup */.PT)((0,summary/* headline */.Pl)(results))}</h1>`,
        findingList(findings, shown, [
            ...(0,blame_notes/* blameNotes */.r3)(results).map((note) => `${blame_notes/* BLAME_ICON */.oj} ${(0,rich/* rich */.t)(note)}`),
            ...improvements.map((improvement) => `📈 Better: ${(0,rich/* rich */.t)(improvement)}.`),
        ]),
        causeList((0,report_causes/* findCauses */.il)(results, regressions)),
        regressions.length
            ? `<p>Reproduce: <code>${(0,report_escape/* markup */.PT)((0,case_lists/* reproduce */.CC)(results, (0,report_causes/* pickExamples */.z2)(results, regressions)))}</code></p>`
            : '',
        noteList([...(0,summary/* nextSteps */.Zn)(results), ...(0,summary/* listNotes */.mn)(results)]),
        (0,charts/* rateChart */.nP)('Category', (0,rate_rows/* categoryRows */.wr)(results)),
        gated ? byCriterion : '',
        results.summary.trials && !results.summary.missingTrials ? charts/* legend */.o1 : '',
        noteList((0,rate_rows/* explainRates */.X2)(results)),
        fold('By tag', (0,charts/* rateChart */.nP)('Tag', (0,rate_rows/* tagRows */.Od)(results))),
        !gated && criteria.length > 1 ? fold('By grader', byCriterion) : '',
        plainTable({ header: (0,score_rows/* scoreHeader */.U)(), rows: (0,score_rows/* scoreRows */.A)(results) }),
        plainTable({ header: facts/* routingHeader */.AF, rows: (0,facts/* routingRows */.M9)(results) }),
        definitions((0,facts/* scoreFacts */.K8)(results)),
    ].join('\n');
}
const aboutRun = (results, trend) => (0,charts/* trendChart */.CY)(trend) +
    (results.dataset ? `<h2>About this run</h2>${definitions([...(0,facts/* usageFacts */.fC)(results), ...(0,facts/* aboutFacts */.x8)(results)])}` : '');


/***/ }),

/***/ 95020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ buildPage),
  g: () => (/* binding */ htmlReport)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/schema/trial.ts
var schema_trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/report/case-lists.ts
var case_lists = __webpack_require__(68020);
// EXTERNAL MODULE: ./src/report/causes.ts
var causes = __webpack_require__(40304);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/html/details.ts + 1 modules
var html_details = __webpack_require__(10337);
// EXTERNAL MODULE: ./src/formats/media.ts
var formats_media = __webpack_require__(84420);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/media-types.ts
var media_types = __webpack_require__(60612);
;// CONCATENATED MODULE: ./src/report/html/input-images.ts



/**
 * The JSON of the images in these cases' inputs, as far as they fit in `room` bytes. An image that several cases have is
 * held once. A holdout's is never held, even where its text is revealed.
 */
function* inputImages(cases, sources, room) {
    const { findCase, readFile, redact = (value) => value } = sources;
    const held = new Set();
    let left = room;
    for (const { id } of cases) {
        const item = findCase?.(id);
        if (!item || item.bank === 'holdout')
            continue;
        const images = [
            ...(item.files ?? [])
                .filter(({ mediaType }) => (0,media_types/* isRasterImage */.D7)(mediaType))
                .map((file) => ({ name: file.name, hash: file.hash, read: () => readFile?.(file, left) })),
            ...(0,formats_media/* listMedia */.Bl)(item.input)
                .filter(({ mediaType }) => (0,media_types/* isRasterImage */.D7)(mediaType))
                .map((media) => ({ name: 'An image in the input', hash: (0,json/* sha256 */.sc)(media.data ?? ''), read: () => media })),
        ];
        for (const { name, hash, read } of images) {
            const media = held.has(hash) ? undefined : read();
            const url = media && (0,formats_media/* toDataUrl */.X9)(media);
            const src = url && url.length < left && redact(url) === url ? url : undefined;
            if (src)
                held.add(hash);
            const json = JSON.stringify({ id, name: redact(name), key: hash.slice(0, 16), src });
            left -= Buffer.byteLength(json);
            yield json;
        }
    }
}

// EXTERNAL MODULE: ./src/report/html/overview.ts + 1 modules
var overview = __webpack_require__(31298);
// EXTERNAL MODULE: ./src/io/default-suite.ts
var default_suite = __webpack_require__(37016);
// EXTERNAL MODULE: ./src/report/judge-notes.ts
var judge_notes = __webpack_require__(60457);
;// CONCATENATED MODULE: ./src/report/html/review.ts






/** A holdout is never offered, even where the run reveals it, as labels quote their answers and get committed. */
const findJudgedCases = ({ cases }, { findCase }) => cases.flatMap((result) => {
    const item = result.bank === 'holdout' ? undefined : findCase?.(result.id);
    const judges = item?.graders.flatMap(({ judged, name }) => (judged ? name : [])) ?? [];
    return item && judges.length
        ? { result, given: item.given, inputIsText: typeof item.input === 'string', judges }
        : [];
});
/** The trials that were run to confirm a failure are left out, as they would tilt the sample towards failures. */
function listAnswers({ result: { id, trials }, judges }) {
    const answers = trials
        .filter(({ planned }) => planned)
        .flatMap(({ trial, grades, output, tools }) => grades
        .filter(({ name, pass }) => pass !== null && judges.includes(name))
        .map(({ name }) => [(0,json/* asText */.e1)([name, output, tools]), { case: id, trial: String(trial), grader: name }]));
    // Nobody should have to label the same answer twice.
    return [...new Map(answers.toReversed()).values()];
}
/** The order depends on the run alone, so everyone who opens its report is dealt the same answers. */
const shuffle = (answers, seed) => answers
    .map((answer) => ({ answer, place: (0,json/* sha256 */.sc)((0,json/* asText */.e1)([seed, answer])) }))
    .sort((a, b) => (0,json/* byText */.z4)(a.place, b.place))
    .map(({ answer }) => answer);
function readTranscript({ case: id, trial }, sources) {
    const line = sources.readLine?.(id, trial, limits/* limits */.F.reviewBytes);
    if (line === undefined)
        return undefined;
    const record = JSON.parse(line);
    // The reply keeps its messages, as a judge may be shown them, or the files in them.
    return { ...(0,html_details/* toTranscript */.Ai)(record, trial), reply: record.reply, log: undefined };
}
/** Takes answers in order until the next does not fit. Passing over it would favour short ones. */
function deal(answers, cases, sources) {
    const { findCase, redact = (value) => value } = sources;
    const results = new Map(cases.map(({ result }) => [result.id, result]));
    const transcripts = new Map();
    const details = new Map();
    const sample = [];
    let room = limits/* limits */.F.reviewBytes;
    for (const answer of answers.slice(0, limits/* limits */.F.reviewAnswers)) {
        const key = `${answer.trial} ${answer.case}`;
        const result = results.get(answer.case);
        if (result && !transcripts.has(key)) {
            const transcript = readTranscript(answer, sources);
            if (!transcript)
                continue;
            const expected = redact((0,json/* asText */.e1)(findCase?.(result.id)?.expected)) || undefined;
            const detail = { ...(0,html_details/* describeCase */.kJ)(result, { findCase, redact }), expected };
            room -= Buffer.byteLength((0,json/* asText */.e1)([transcript, details.has(result.id) || detail]));
            if (room < 0)
                break;
            transcripts.set(key, transcript);
            details.set(result.id, detail);
        }
        sample.push(answer);
    }
    return { sample, transcripts: [...transcripts.values()], details: [...details.values()] };
}
/** Gives nothing for a run in which no judge gave a verdict. */
function prepareReview(results, sources) {
    const { run, suite, judges = [] } = results;
    const cases = findJudgedCases(results, sources);
    const answers = cases.flatMap(listAnswers);
    if (!answers.length)
        return undefined;
    const suiteFlag = suite.path === default_suite/* DEFAULT_SUITE */.T ? '' : ` --suite ${(0,io_text/* shellWord */.r7)(suite.path)}`;
    return {
        run: run.id,
        command: `npx agent-evals calibrate labels.jsonl${suiteFlag} --save`,
        cases: cases.map(({ result, ...rest }) => ({ id: result.id, ...rest })),
        agreements: judges.flatMap((judge) => judge.graders.map((name) => [name, (0,judge_notes/* describeAgreement */.aY)(judge).replaceAll('`', '')])),
        answers: answers.length,
        ...deal(shuffle(answers, run.id), cases, sources),
    };
}

;// CONCATENATED MODULE: ./src/report/html/page.ts











const inScript = (json) => json.replaceAll('<', '\\u003c');
function measure({ trials }) {
    const failed = new Set();
    for (const { grades } of trials)
        for (const { name, pass } of grades)
            if (pass === false)
                failed.add(name);
    const meanOf = (total) => total && Number((total / trials.length).toPrecision(3));
    return {
        failed: failed.size ? [...failed] : undefined,
        tokens: meanOf(trials.reduce((total, { tokens }) => total + (tokens ?? 0), 0)) || undefined,
        seconds: meanOf(trials.reduce((total, { seconds }) => total + seconds, 0)),
    };
}
function pageCase(item) {
    const { id, category, tags, bank, change, badge, input, trials, graders, keys, cause, sides } = item;
    const counts = (name) => graders.find((grader) => grader.name === name)?.required ?? true;
    return {
        id,
        category,
        tags,
        bank: bank === 'regression' ? undefined : bank,
        change: badge ?? change,
        input,
        before: (0,case_lists/* describeBefore */.hB)(item),
        cause,
        ...measure(item),
        sides: sides?.map(({ name, item: side }) => ({ name, change: side.change, ...measure(side) })),
        trials: trials.map((trial, index) => ({
            key: keys?.[index] ?? String(trial.trial),
            status: trial.status,
            extra: !trial.planned || undefined,
            why: trial.status === 'pass' ? undefined : (0,io_text/* clip */.$Q)((0,schema_trial/* whyNot */.OB)(trial, counts), 200),
        })),
    };
}
function* jsonList(id, items, toJson) {
    let comma = '';
    yield `<script type="application/json" id="${id}">[`;
    for (const item of items) {
        yield comma + inScript(toJson(item));
        comma = ',\n';
    }
    yield ']</script>\n';
}
/** One file that needs no network. `above` and `below` are the HTML around the cases. */
function* buildPage({ title, above, below, review }, cases, sources, { script, style }) {
    yield `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${(0,external_node_crypto_.hash)('sha256', script, 'base64')}'">
<link rel="icon" href="data:,"><title>${(0,report_escape/* markup */.PT)(title)}</title><style>${style}</style></head>
<body><main>${cases.length ? '<a class="skip overview" href="#app">Skip to the cases</a>' : ''}<div class="overview">${above}</div><div id="app" tabindex="-1"></div><div class="overview">${below}</div></main>\n`;
    if (cases.length) {
        yield* jsonList('cases', cases, (item) => JSON.stringify(pageCase(item)));
        let room = limits/* limits */.F.transcriptBytes;
        yield* jsonList('details', (0,html_details/* pageDetails */.Cu)(cases, sources), (json) => {
            room -= Buffer.byteLength(json);
            return json;
        });
        yield* jsonList('images', inputImages(cases, sources, room), (json) => json);
        if (review)
            yield* jsonList('review', [review], (data) => JSON.stringify(data));
        yield `<script>${script}</script>\n`;
    }
    yield '</body></html>\n';
}
function htmlReport(results, sources, trend, assets) {
    const { regressions, folded } = (0,case_lists/* sortCases */.mN)(results);
    const first = new Set([...regressions, ...folded.flatMap(([, some]) => some)]);
    const causeOf = new Map((0,causes/* findCauses */.il)(results, regressions).flatMap(({ cases: some, title }) => some.map((item) => [item, title])));
    const inherited = (0,case_lists/* findInherited */.w7)(results);
    const cases = [
        ...Array.from(first, (item) => ({
            ...item,
            reproduce: (0,case_lists/* reproduce */.CC)(results, [item]),
            cause: causeOf.get(item),
            badge: (0,case_lists/* shownChange */.c_)(item, inherited),
        })),
        ...results.cases.filter((item) => !item.hidden && !first.has(item)),
    ];
    const title = `${results.suite.name}: ${results.verdict}`;
    return buildPage({
        title,
        above: (0,overview/* overview */.M0)(results, regressions),
        below: (0,overview/* aboutRun */.LW)(results, trend),
        review: prepareReview(results, sources),
    }, cases, sources, assets);
}


/***/ }),

/***/ 75782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ rich)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);

/** One of our own sentences as HTML, with its `code` set as code. */
const rich = (text) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .splitCode */ .mB)(text)
    .map((part) => (part.code ? `<code>${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .markup */ .PT)(part.text)}</code>` : (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .markup */ .PT)(part.text)))
    .join('');


/***/ }),

/***/ 29230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A2: () => (/* binding */ withWorkspace),
/* harmony export */   FJ: () => (/* binding */ needsWorkspace)
/* harmony export */ });
/* unused harmony export Workspace */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87333);
/* harmony import */ var _process_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23499);
/* harmony import */ var _process_run_command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62408);
/* harmony import */ var _process_scratch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91955);







const needsWorkspace = (item, { fixture, settings }) => item.fixture.length + item.setup.length + fixture.length > 0 ||
    settings.agent.format === 'claude' ||
    settings.agent.format === 'codex';
/** A user's own git settings, such as signing, hooks or a global ignore file, must not change what a trial sees. */
const plainGit = {
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_AUTHOR_NAME: 'agent-evals',
    GIT_AUTHOR_EMAIL: 'agent-evals@localhost',
    GIT_COMMITTER_NAME: 'agent-evals',
    GIT_COMMITTER_EMAIL: 'agent-evals@localhost',
    // The same files then give the same commit, which a coding agent may quote to its model.
    GIT_AUTHOR_DATE: '2000-01-01T00:00:00Z',
    GIT_COMMITTER_DATE: '2000-01-01T00:00:00Z',
};
/** One trial's own copy of its fixture, as a git repository. */
class Workspace {
    item;
    suite;
    deadline;
    folder;
    /** A second repository, outside the folder, so that the diff holds whatever the agent commits, resets or deletes. */
    ledger;
    constructor(scratch, item, suite, deadline) {
        this.item = item;
        this.suite = suite;
        this.deadline = deadline;
        this.folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'workspace');
        this.ledger = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'ledger');
    }
    /** Brings the folder to its starting state, whatever it holds. */
    async reset() {
        try {
            await this.copyFixtures();
            await this.git(['init', '--quiet', '--template=', '--initial-branch=main']);
            await this.runSetup(this.item.setup);
            await this.git(['add', '--all']);
            await this.git(['commit', '--quiet', '--allow-empty', '--no-verify', '--message=Start']);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.cp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, '.git'), this.ledger, { recursive: true, preserveTimestamps: true });
            // A diff is of text, whatever the workspace's own attributes say.
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.ledger, 'info'), { recursive: true });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.ledger, 'info', 'attributes'), '* !diff\n');
        }
        catch (error) {
            this.deadline.signal.throwIfAborted();
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CallError */ .RA('unusable', `setup failed: ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(error)}`);
        }
    }
    /** Does what an agent would: lays files over the workspace, and runs commands in it. */
    async apply({ fixture, setup }) {
        await this.copy(fixture);
        await this.runSetup(setup);
    }
    async runSetup(commands) {
        for (const command of commands) {
            const env = { AGENT_EVALS_SUITE: this.suite.folder };
            const { code, ending, log } = await (0,_process_run_command_js__WEBPACK_IMPORTED_MODULE_5__/* .runCommand */ .d)({ command, cwd: this.folder, env }, this.deadline);
            if (code !== 0)
                throw new Error(`\`${command}\` ${ending}${(0,_process_log_js__WEBPACK_IMPORTED_MODULE_4__/* .excerpt */ .K)(log)}`);
        }
    }
    async diff() {
        const through = ['-c', 'core.quotePath=false', `--git-dir=${this.ledger}`, `--work-tree=${this.folder}`];
        await this.git([...through, 'add', '--all']);
        return this.git([...through, 'diff', '--cached', '--no-color', '--no-ext-diff', 'HEAD']);
    }
    async copyFixtures() {
        // The folder itself stays, as a worker may be standing in it.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(this.folder, { recursive: true });
        for (const path of [this.ledger, ...(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(this.folder)).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, name))])
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(path, { recursive: true, force: true });
        await this.copy([...this.suite.fixture, ...this.item.fixture]);
    }
    async copy(fixture) {
        for (const [place, source] of fixture) {
            if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(source))
                throw new Error(`there is no ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(source)} to copy.`);
            // A link that was kept would let the agent write through it into the fixture.
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.cp)(source, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, place), {
                recursive: true,
                dereference: true,
                filter: (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path) !== '.git',
            });
        }
    }
    async git(args) {
        const { code, ending, stdout, log } = await (0,_process_run_command_js__WEBPACK_IMPORTED_MODULE_5__/* .runCommand */ .d)({ command: ['git', ...args], cwd: this.folder, env: plainGit, capture: true }, { ...this.deadline, seconds: Math.max(this.deadline.seconds, 120) });
        if (code !== 0)
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CallError */ .RA('unusable', `git ${ending}${(0,_process_log_js__WEBPACK_IMPORTED_MODULE_4__/* .excerpt */ .K)(log)}`);
        return stdout;
    }
}
/** Lends `use` a fresh workspace if the case needs one, and removes it afterwards. */
function withWorkspace(item, suite, deadline, use) {
    if (!needsWorkspace(item, suite))
        return use();
    return (0,_process_scratch_js__WEBPACK_IMPORTED_MODULE_6__/* .withScratch */ .h)(async (scratch) => {
        const workspace = new Workspace(scratch, item, suite, deadline);
        await workspace.reset();
        return use(workspace);
    });
}


/***/ }),

/***/ 96429:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OQ: () => (/* binding */ stampGrading),
/* harmony export */   Oz: () => (/* binding */ isCurrent),
/* harmony export */   e7: () => (/* binding */ awaitsReview),
/* harmony export */   nl: () => (/* binding */ regradeTrial),
/* harmony export */   vV: () => (/* binding */ standingGrades),
/* harmony export */   vq: () => (/* binding */ canRegrade)
/* harmony export */ });
/* harmony import */ var _calls_cost_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80876);
/* harmony import */ var _graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87838);
/* harmony import */ var _graders_types_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31821);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _io_secret_names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31811);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49419);
/* harmony import */ var _grade_trial_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35975);







// A reply that was paid for is graded again, and the agent is not called, wherever the stored reply is enough.
/** What a trial is graded by. The journal keeps it with the trial. */
const stampGrading = ({ hash, given, graders }) => ({
    hash,
    given,
    graders: Object.fromEntries(graders.map(({ name, key }) => [name, key])),
});
/** The stored verdicts that still stand: those of graders that have not changed, on a case that has not. */
function standingGrades({ hash, graders: keys, grades }, item) {
    if (hash !== item.hash)
        return [];
    return item.graders.flatMap(({ name, key }) => {
        // A grader that was only renamed keeps its verdict.
        const same = grades.filter((grade) => grade.pass !== null && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(keys, grade.name) === key);
        const grade = same.find((each) => each.name === name) ?? same[0];
        return grade ? { ...grade, name } : [];
    });
}
/** Whether a stored trial's grades and status are what today's case and graders would give. */
function isCurrent(stored, item) {
    // No grader had a say in a trial that ended without a reply.
    if (!stored.grades.length || ((0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .crashed */ .zB)(stored) && stored.reply?.finished !== false))
        return true;
    const { hash, graders } = stampGrading(item);
    return (stored.hash === hash &&
        (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonical */ .$N)(stored.graders) === (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonical */ .$N)(graders) &&
        stored.status === (0,_graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .decideStatus */ .x7)(stored.grades, item.graders).status);
}
/** False for a reply that must not be graded as a whole: a conversation whose simulated user was unfaithful, or that was broken off. */
const isValid = ({ unfaithful, simulator, reply }) => !unfaithful &&
    !simulator?.failed &&
    (!reply?.turns?.some(({ finished }) => finished === false) || reply.finished === false);
/** A custom grader may look at the workspace, which is gone, and a check for a leaked secret would not see a redacted one. */
const isEnoughFor = ({ reply, diff }, { type, judged }) => judged ||
    !(_graders_types_js__WEBPACK_IMPORTED_MODULE_2__/* .graderTypes */ .J[type]?.live || (type === 'custom' && diff !== undefined) || JSON.stringify(reply).includes(_io_secret_names_js__WEBPACK_IMPORTED_MODULE_6__/* .REDACTED */ .XF));
/** Whether a trial is a whole conversation whose review failed, and which need not be run again. */
function awaitsReview(stored, item) {
    const { reply, status, endedBy, unfaithful, simulator } = stored;
    return (Boolean(reply && status === 'error' && endedBy && !unfaithful && simulator?.failed) &&
        item.graders.every((grader) => isEnoughFor(stored, grader)));
}
/** Whether grading the stored reply again could give the trial the verdicts that it lacks. */
function canRegrade(stored, item) {
    const { reply, grades } = stored;
    if (!reply || !grades.length || !isValid(stored))
        return false;
    const standing = new Set(standingGrades(stored, item).map(({ name }) => name));
    const open = item.graders.filter(({ name }) => !standing.has(name));
    const possible = (grader) => isEnoughFor(stored, grader);
    if (!isCurrent(stored, item))
        return open.every(possible);
    // Any other grader would find the same evidence missing again.
    return (!(0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .crashed */ .zB)(stored) &&
        open.length > 0 &&
        open.every((grader) => possible(grader) && (grader.judged || grader.type === 'custom')));
}
async function regradeTrial(suite, item, stored, context, alsoKept = []) {
    if (stored.overhead)
        context.carried.push(stored.overhead);
    const grades = await (0,_grade_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .gradeTrial */ .I)(suite, item, stored, context, {
        kept: [...standingGrades(stored, item), ...alsoKept],
    });
    return {
        ...stored,
        error: undefined,
        ...(0,_graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .decideStatus */ .x7)(grades, item.graders),
        grades,
        overhead: (0,_calls_cost_js__WEBPACK_IMPORTED_MODULE_0__/* .findOverhead */ .ep)(context),
    };
}


/***/ }),

/***/ 28382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ carryOver),
/* harmony export */   g: () => (/* binding */ settled)
/* harmony export */ });
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49419);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10410);


const decided = ({ status, grades }) => status === 'error' ? 0 : grades.some(({ pass }) => pass === null) ? 1 : 2;
/**
 * Copies earlier trials into the journal, one for each trial number. The first verdict stands, so running again can
 * never trade a failure for a pass.
 */
async function carryOver(folders, journal, adopt) {
    const best = new Map();
    const pass = async (visit) => {
        let position = 0;
        for (const folder of folders)
            for await (const trial of (0,_journal_js__WEBPACK_IMPORTED_MODULE_1__/* .readJournal */ .a0)(folder)) {
                const adoption = adopt(trial);
                visit(adoption, `${adoption.use} ${(0,_journal_js__WEBPACK_IMPORTED_MODULE_1__/* .trialKey */ .wK)(trial)}`, position++);
            }
    };
    await pass(({ record, current }, key, position) => {
        const rank = decided(record) + (current ? 3 : 0);
        const rival = best.get(key);
        // Of several errors the last is kept, as it has counted what the others cost.
        if (!rival || rank > rival.rank || (rank === rival.rank && record.status === 'error'))
            best.set(key, { rank, position });
    });
    await pass(({ record, use, planned }, key, position) => {
        if (best.get(key)?.position !== position)
            return;
        if (use)
            journal.add(record, planned);
        else
            journal.keep(record);
    });
}
/** The carried trials that count as done. The gate asks for the others again, if it still wants them. */
function settled(trials, othersAnswered) {
    // Crashes with nothing beside them tell of a broken setup, such as a missing key, and not of the agent.
    if (!othersAnswered && !trials.some(_schema_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .completed */ .so))
        return [];
    const lastGraded = new Map();
    for (const { id, trial, status } of trials)
        if (status !== 'error')
            lastGraded.set(id, Math.max(trial, lastGraded.get(id) ?? 0));
    // An extra trial that a later one has made up for stays as it is: another try would be a second chance to clear the case.
    return trials.filter(({ id, trial, status, planned }) => status !== 'error' || (!planned && trial < (lastGraded.get(id) ?? 0)));
}


/***/ }),

/***/ 46439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ findCase)
/* harmony export */ });
function findCase(cases, id) {
    const item = cases.get(id);
    if (!item)
        throw new Error(`a trial was wanted of the unknown case ${id}`);
    return item;
}


/***/ }),

/***/ 25770:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ selectCases),
/* harmony export */   m: () => (/* binding */ takeShard)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67497);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85827);
/* harmony import */ var _schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28911);





function takeSubset(cases, name, thresholds, notes) {
    const full = cases.filter(_schema_case_js__WEBPACK_IMPORTED_MODULE_3__/* .inGatedBank */ .zn);
    if (name === 'full')
        return full;
    if (name === 'release')
        return cases.filter(({ bank }) => bank !== 'challenge');
    if (name === 'challenge')
        return cases.filter(({ bank }) => bank === 'challenge');
    if (name === 'quick') {
        if (!full.some(({ quick }) => quick)) {
            notes.push('No case is marked `quick`, so the full subset ran.');
            return full;
        }
        const mustPass = (item) => (0,_schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBounds */ .F0)(thresholds.categories, item.category).floor === 1;
        return full.filter((item) => item.quick || item.critical || mustPass(item) || item.graders.some(({ own, safety }) => own && safety));
    }
    const tags = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(cases.flatMap((item) => item.tags));
    if (tags.includes(name))
        return cases.filter((item) => item.bank !== 'holdout' && item.tags.includes(name));
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`there is no subset or tag "${name}". ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(name, ['quick', 'full', 'release', 'challenge', ...tags])}`);
}
/** Each value is a name, or several joined by commas. */
function namesIn(values, known, what) {
    const names = values.flatMap((value) => known.includes(value) ? [value] : value.split(',').map((name) => name.trim()));
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`the suite has no ${what} "${unknown}". ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(unknown, known)}`);
    return new Set(names);
}
function selectCases(suite, thresholds, filters) {
    if (!suite.cases.length)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL('the suite has no cases. List them under `cases`.', suite.source.at(['cases']));
    const critical = new Set(thresholds.critical);
    const active = suite.cases
        .filter(({ excluded }) => !excluded)
        .map((item) => (critical.has(item.id) ? { ...item, critical: true } : item));
    const notes = [];
    const ids = filters.cases?.length
        ? namesIn(filters.cases, suite.cases.map(({ id }) => id), 'case')
        : undefined;
    const subset = filters.subset ?? 'full';
    let cases = ids && !filters.subset
        ? active.filter(({ bank }) => bank !== 'holdout')
        : takeSubset(active, subset, thresholds, notes);
    if (filters.categories?.length) {
        const categories = namesIn(filters.categories, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(suite.cases.map(({ category }) => category)), 'category');
        cases = cases.filter(({ category }) => categories.has(category));
    }
    if (ids) {
        cases = cases.filter(({ id }) => ids.has(id));
        const left = suite.cases.find(({ id }) => ids.has(id) && !cases.some((item) => item.id === id));
        if (left) {
            const why = left.excluded
                ? `is excluded: ${(0,_schema_case_js__WEBPACK_IMPORTED_MODULE_3__/* .whyExcluded */ .no)(left)}`
                : left.bank === 'holdout'
                    ? 'is in the holdout, which runs only with `--subset release`'
                    : 'is outside the chosen subset or category';
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`case "${left.id}" ${why}.`, left);
        }
    }
    if (cases.length)
        return { cases, notes };
    const present = (0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(active.map((item) => `${item.category} (${item.bank})`)));
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`no case is selected by the subset "${subset}" and the filters. ${present ? `The suite has cases in: ${present}.` : 'Every case is excluded.'}`);
}
/** Deals the cases out in the order of their ids, so that shares differ by one case at most and file order is of no account. */
function takeShard(cases, { index, of }) {
    const mine = new Set(cases
        .map(({ id }) => id)
        .sort(_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .byText */ .z4)
        .filter((_, position) => position % of === index - 1));
    return cases.filter(({ id }) => mine.has(id));
}


/***/ }),

/***/ 86126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HP: () => (/* binding */ loadThresholds),
/* harmony export */   S: () => (/* binding */ parseThresholds),
/* harmony export */   eA: () => (/* binding */ thresholdsWarnings)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67497);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25528);
/* harmony import */ var _schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28911);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68888);






/** A key with nothing under it, as when its last entry has been commented out, keeps its default. */
const parseThresholds = ({ value, at }) => (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .validate */ .tf)(_schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .thresholdsSchema */ .qb, { value: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNulls */ .Le)(value) : value, at });
/** A file that a bad merge or a script has emptied would drop every floor. */
function thresholdsWarnings(source) {
    if (source?.value !== _documents_js__WEBPACK_IMPORTED_MODULE_5__/* .NOTHING_WRITTEN */ .qv)
        return [];
    const message = 'the file is empty, so no floor applies and every threshold has its default. Restore it from git, or delete it if that is meant.';
    return [{ ...source.at(), message }];
}
function loadThresholds(source, suite) {
    if (!source)
        return { thresholds: _schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .thresholdsSchema */ .qb.parse({}) };
    const thresholds = parseThresholds(source);
    const categories = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(suite.cases.map(({ category }) => category));
    for (const name of Object.keys(thresholds.categories)) {
        if (name === '*' || categories.includes(name))
            continue;
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`no case has the category "${name}". ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(name, categories)}`, source.at(['categories', name]));
    }
    const ids = new Set(suite.cases.map(({ id }) => id));
    for (const list of ['critical', 'quarantine']) {
        for (const [index, id] of thresholds[list].entries()) {
            if (!ids.has(id))
                throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`${list}: no case has the id "${id}". ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(id, [...ids])}`, source.at([list, index]));
        }
    }
    return { thresholds, source };
}


/***/ })

};
