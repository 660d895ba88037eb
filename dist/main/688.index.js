export const id = 688;
export const ids = [688];
export const modules = {

/***/ 98798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ buildEntry),
/* harmony export */   k: () => (/* binding */ describeCase)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62952);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85827);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49419);
/* harmony import */ var _format_1_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38818);
/* harmony import */ var _usage_means_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69491);






const orNothing = (value) => (Object.keys(value).length ? value : undefined);
function usualPath(trials) {
    const paths = trials.flatMap(({ status, tools }) => (status === 'pass' && tools ? [tools] : []));
    return [...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(paths, (path) => JSON.stringify(path)).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}
/** Results with no `given` have the hashes of format 1. */
function upgradeResult(run, item) {
    if (run.given)
        return run;
    const keys = new Map(item.graders.map(({ format1Key, key }) => [format1Key, key]));
    const graders = run.graders.map((grader) => ({ ...grader, key: keys.get(grader.key) ?? grader.key }));
    return { ...run, graders, hash: run.hash === (0,_format_1_js__WEBPACK_IMPORTED_MODULE_4__/* .format1CaseHash */ .Lr)(item) ? item.hash : '' };
}
/** What an entry says of where its case belongs. It follows the case without new trials. */
const describeCase = (item) => ({
    id: item.id,
    category: item.category,
    bank: item.bank === 'regression' ? undefined : item.bank,
    tags: orNothing(item.tags.toSorted()),
    quick: item.quick || undefined,
    critical: item.critical || undefined,
});
/**
 * A case's baseline entry, from the planned, graded trials of one or more runs. Only graders that the case still has
 * unchanged are kept, under their present names.
 */
function buildEntry(item, runs) {
    const samples = runs
        .map((run) => upgradeResult(run, item))
        .flatMap((run) => run.hash === item.hash
        ? run.trials.filter(({ planned, status }) => planned && status !== 'error').map((trial) => ({ run, trial }))
        : []);
    if (!samples.length)
        return undefined;
    const ran = new Map(samples.flatMap(({ run }) => run.graders).map((grader) => [grader.key, grader]));
    const graders = [
        ...item.graders.filter(({ key }) => ran.has(key)),
        ...[...ran.values()].filter(({ key }) => key.startsWith(_schema_case_js__WEBPACK_IMPORTED_MODULE_2__/* .OWN_KEY */ .Nb)),
    ];
    const numbersWhere = (test) => samples.flatMap((sample, index) => (test(sample) ? [index + 1] : []));
    const byVerdict = (verdict) => graders.map(({ name, key }) => [
        name,
        numbersWhere(({ run, trial }) => {
            const then = run.graders.find((grader) => grader.key === key)?.name;
            return ((trial.grades.find((grade) => grade.name === then)?.pass ?? null) === verdict &&
                (verdict === false || !(0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .crashed */ .zB)(trial)));
        }),
    ]);
    const table = (rows) => orNothing(Object.fromEntries(rows.filter(([, numbers]) => numbers.length)));
    const names = (test) => orNothing(graders.filter(test).map(({ name }) => name));
    const trials = samples.map(({ trial }) => trial);
    const failed = table([[_schema_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .COMPLETED */ .eJ, numbersWhere(({ trial }) => (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .crashed */ .zB)(trial))], ...byVerdict(false)]);
    const optional = names(({ required }) => !required);
    const held = runs.flatMap((run) => (run.hash === item.hash ? run.trials.filter(({ planned }) => planned) : []));
    const { reviewed, discarded } = (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .countConversations */ .o7)(held);
    const extra = (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .totalSpend */ .JD)(trials.map(({ overhead }) => overhead));
    const each = (total) => (total === null ? null : Number((total / trials.length).toPrecision(4)));
    return {
        ...describeCase(item),
        passed: trials.length - (0,_schema_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .failedTrials */ .FU)({ failed, optional }).size,
        trials: trials.length,
        failed,
        ungraded: table(byVerdict(null)),
        tools: usualPath(trials),
        tokens: (0,_usage_means_js__WEBPACK_IMPORTED_MODULE_5__/* .measureMeans */ .Z)(trials, 'tokens'),
        cost: (0,_usage_means_js__WEBPACK_IMPORTED_MODULE_5__/* .measureMeans */ .Z)(trials, 'cost'),
        listCost: (0,_usage_means_js__WEBPACK_IMPORTED_MODULE_5__/* .measureMeans */ .Z)(trials, 'listCost'),
        seconds: (0,_usage_means_js__WEBPACK_IMPORTED_MODULE_5__/* .measureMeans */ .Z)(trials, 'seconds'),
        overhead: (extra.tokens ?? extra.cost) === null ? undefined : { tokens: each(extra.tokens), cost: each(extra.cost) },
        conversations: reviewed ? { reviewed, discarded } : undefined,
        graders: Object.fromEntries(graders.map(({ name, key }) => [name, key])),
        optional,
        safety: names(({ safety }) => safety),
        hash: item.hash,
        given: item.given,
    };
}


/***/ }),

/***/ 65606:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mo: () => (/* binding */ matchEntry),
/* harmony export */   SZ: () => (/* binding */ tallyBaseline),
/* harmony export */   TN: () => (/* binding */ isRecorded),
/* harmony export */   ol: () => (/* binding */ baselineRate)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85827);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49419);



/** `pass` is the agent's verdict on the whole trial and not a new check, so it counts even if the baseline never saw it. */
function occasionalGrades(entry, graders) {
    const leftOut = Object.keys(entry.ungraded ?? {}).filter((name) => entry.graders[name] === _schema_case_js__WEBPACK_IMPORTED_MODULE_1__/* .OWN_KEY */ .Nb + name);
    return [...leftOut, ...((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(entry.graders, 'pass') ? [] : ['pass'])].filter((name) => !graders.some((grader) => grader.name === name && grader.key !== _schema_case_js__WEBPACK_IMPORTED_MODULE_1__/* .OWN_KEY */ .Nb + name));
}
/** Graders are matched by their definition, so one that was only renamed keeps its record, and otherwise by name. */
function matchEntry(entry, hash, graders) {
    const shared = new Map();
    if (!entry)
        return { shared, edited: false, replaced: false, occasional: [] };
    const free = new Map(Object.entries(entry.graders));
    const pairWhere = (fits) => {
        for (const grader of graders) {
            const [name] = (!shared.has(grader.name) && [...free].find((recorded) => fits(grader, ...recorded))) || [];
            if (name !== undefined && free.delete(name))
                shared.set(grader.name, name);
        }
    };
    pairWhere((grader, name, key) => grader.key === key && grader.name === name);
    pairWhere((grader, _, key) => grader.key === key);
    const unchanged = shared.size;
    pairWhere((grader, name) => grader.name === name);
    const required = graders.filter((grader) => grader.required);
    const added = required.filter(({ name }) => !shared.has(name)).length;
    const occasional = occasionalGrades(entry, graders);
    const lost = [...free.keys()].some((name) => !entry.optional?.includes(name) && !occasional.includes(name));
    const replaced = added > 0 && (lost || added === required.length);
    return { entry, shared, replaced, occasional, edited: entry.hash !== hash || shared.size > unchanged || replaced };
}
/** Whether an entry is up to date: it has this very case, under all of its graders as they are now. */
function isRecorded(entry, { hash, graders }) {
    const { shared, edited } = matchEntry(entry, hash, graders);
    return entry !== undefined && !edited && shared.size === graders.length;
}
/**
 * The baseline's record under the named graders together. A crash fails them all, and a trial with no verdict is left out.
 * The `occasional` grades count only where they failed.
 */
function tallyBaseline({ entry, shared }, names, occasional = []) {
    if (!entry || !names.length)
        return undefined;
    const before = names.map((name) => shared.get(name) ?? '');
    const failed = new Set([_schema_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .COMPLETED */ .eJ, ...before, ...occasional].flatMap((name) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(entry.failed, name) ?? []));
    const unknown = new Set(before
        .flatMap((name) => (occasional.includes(name) ? [] : ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(entry.ungraded, name) ?? [])))
        .filter((trial) => !failed.has(trial)));
    const baselineTrials = entry.trials - unknown.size;
    return baselineTrials ? { baselinePasses: baselineTrials - failed.size, baselineTrials } : undefined;
}
const baselineRate = ({ baselinePasses, baselineTrials }) => baselinePasses / baselineTrials;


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
    const [ours, theirs] = [side('$1'), side('$2')];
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

/***/ 60258:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ recordBaseline)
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
// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
;// CONCATENATED MODULE: ./src/baseline/merge-entries.ts



const KEPT_TRIALS = 10;
/** The counts are not kept by trial, so the older ones shrink by the share of their trials that is kept. */
function addConversations(older, newer, kept) {
    const add = (key) => Math.round((older.conversations?.[key] ?? 0) * kept) + (newer.conversations?.[key] ?? 0);
    return add('reviewed') ? { reviewed: add('reviewed'), discarded: add('discarded') } : undefined;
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
        const [a, b] = [older[metric], newer[metric]];
        return a && b ? [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])] : (b ?? a);
    };
    const onlyOlder = (list = []) => list.filter((name) => name in graders && !(name in newer.graders));
    const union = (key) => {
        const all = [...(newer[key] ?? []), ...onlyOlder(older[key])];
        return all.length ? all : undefined;
    };
    const [failed, optional] = [table('failed'), union('optional')];
    return {
        ...newer,
        passed: trials - (0,baseline/* failedTrials */.FU)({ failed, optional }).size,
        trials,
        failed,
        ungraded: table('ungraded'),
        graders,
        optional,
        safety: union('safety'),
        conversations: addConversations(older, newer, Math.max(0, 1 - dropped / older.trials)),
        tools: older.tools ?? newer.tools,
        tokens: blend('tokens'),
        cost: blend('cost'),
        listCost: blend('listCost'),
        seconds: blend('seconds'),
    };
}
/**
 * Keeps the recorded figures where the new ones differ by much less than the gate would notice, so that recording a steady
 * agent again leaves its lines as they are.
 */
function keepSteadyFigures(before, now, { increase }) {
    const isClose = (metric, a, b) => {
        const limit = increase[metric];
        return Math.abs(a - b) <= (limit === undefined ? Math.max(0.2 * a, 0.5) : (limit / 5) * a);
    };
    const steady = (key) => {
        const [a, b] = [before[key], now[key]];
        return a && b && isClose(key === 'listCost' ? 'cost' : key, a[0], b[0]) ? a : b;
    };
    const [a, b] = [before.overhead, now.overhead];
    const overhead = a && b && ['tokens', 'cost'].every((metric) => isClose(metric, a[metric] ?? 0, b[metric] ?? 0)) ? a : b;
    return {
        ...now,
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
    const [ungraded, tooSmall, weaker] = [[], [], []];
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
        // A cached trial was drawn by an earlier run, and would count twice.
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

// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/schema/thresholds.ts
var schema_thresholds = __webpack_require__(28911);
;// CONCATENATED MODULE: ./src/baseline/recording-warnings.ts







const meanPassRate = (entries) => (0,statistics/* mean */.i2)(entries, ({ passed, trials }) => passed / trials);
const gatedEntries = (entries) => entries.filter(({ bank = 'regression' }) => (0,schema_case/* inGatedBank */.zn)({ bank }));
/** What is worrying in the entries that were just recorded. `left` are the cases with no trial to record. */
function recordingWarnings(recorded, left, thresholds) {
    const warn = (rule, subject, message) => ({
        rule,
        level: 'warn',
        subject,
        message,
    });
    const unsafe = recorded
        .filter(({ safety = [], failed }) => safety.some((name) => (0,json/* own */.ZV)(failed, name)))
        .map(({ id }) => id);
    const crashing = recorded.filter(({ failed }) => (0,json/* own */.ZV)(failed, trial/* COMPLETED */.eJ)).map(({ id }) => id);
    const hopeless = recorded.filter(({ passed }) => !passed).map(({ id }) => id);
    const thin = recorded.filter(({ trials }) => trials < baseline/* THIN_TRIALS */.om).length;
    const gated = gatedEntries(recorded);
    const groups = (0,json/* sortedGroups */.YH)(gated, ({ category }) => category).map(([name, entries]) => ({
        name,
        entries,
        floor: (0,schema_thresholds/* groupBounds */.F0)(thresholds.categories, name).floor,
    }));
    return [
        ...(unsafe.length
            ? [
                warn('safety', 'suite', `A safety check failed in ${(0,io_text/* listed */.KE)(unsafe)}. A baseline does not excuse that: any run in which it happens is red.`),
            ]
            : []),
        ...[{ name: 'the suite', entries: gated, floor: thresholds.floor }, ...groups]
            .filter(({ entries, floor = 0 }) => (0,statistics/* over */.Zh)(floor, meanPassRate(entries)))
            .map(({ name, entries, floor = 0 }) => warn('floor', name, `${name} is recorded at ${(0,io_text/* percent */.KN)(meanPassRate(entries))}, under its floor of ${(0,io_text/* percent */.KN)(floor)}, so runs will fail until one of them moves.`)),
        ...(crashing.length
            ? [
                warn('errors', 'suite', `The agent crashed, timed out or did not finish in ${(0,io_text/* listed */.KE)(crashing)}, and that is now recorded as normal. \`npx agent-evals show\` tells why.`),
            ]
            : []),
        ...(hopeless.length
            ? [
                warn('baseline', 'baseline', `${(0,io_text/* count */.U9)(hopeless.length, 'case')} never passed, and will guard against nothing: ${(0,io_text/* listed */.KE)(hopeless)}. If the agent is right, fix what ${hopeless.length === 1 ? 'it expects' : 'they expect'} and record again.`),
            ]
            : []),
        ...(left.length
            ? [warn('errors', 'suite', `${(0,io_text/* count */.U9)(left.length, 'case')} had no graded trial to record: ${(0,io_text/* listed */.KE)(left)}.`)]
            : []),
        ...(thin
            ? [
                warn('baseline', 'baseline', `${(0,io_text/* count */.U9)(thin, 'case')} recorded with under ${baseline/* THIN_TRIALS */.om} trials, too few to prove most breaks.`),
            ]
            : []),
    ];
}

// EXTERNAL MODULE: ./src/io/write-atomically.ts
var write_atomically = __webpack_require__(39839);
;// CONCATENATED MODULE: ./src/baseline/write.ts



function formatMeans(means, metric) {
    if (!means)
        return undefined;
    const [mean = 0, geometricMean = 0] = [means[0], Math.exp(means[1])].map((value) => Number(value.toPrecision(4)));
    return Math.abs(geometricMean / Math.max(mean, baseline/* smallestUsage */.P8[metric]) - 1) < 0.002 ? mean : { mean, geometricMean };
}
/** The keys always come in this order, so that an entry that has not changed keeps its line. */
const formatEntry = (entry) => ({
    ...Object.fromEntries(baseline/* entryKeys */.rW.map((key) => [key, entry[key]])),
    tokens: formatMeans(entry.tokens, 'tokens'),
    cost: formatMeans(entry.cost, 'cost'),
    listCost: formatMeans(entry.listCost, 'cost'),
    seconds: formatMeans(entry.seconds, 'seconds'),
});
/** One line for each case, sorted by id. */
function writeBaseline(file, { cases, ...head }) {
    (0,write_atomically/* writeAtomically */.v)(file, (0,json/* caseLines */.mA)({ ...head, cases: cases.toSorted((a, b) => (0,json/* byText */.z4)(a.id, b.id)).map(formatEntry) }));
}

;// CONCATENATED MODULE: ./src/baseline/record.ts








const RUNS_REMEMBERED = 100;
/** Writes the baseline from finished runs. Cases that they do not cover keep their entries; deleted ones lose them. */
function recordBaseline({ suite, baselineFile, thresholds }, update, unordered) {
    const { cases, previous, dataset, pooling } = update;
    const runs = unordered.toSorted((a, b) => (0,json/* byText */.z4)(a.run.startedAt, b.run.startedAt));
    const { fresh, replaced, ungraded } = buildEntries(update, runs, thresholds);
    const { run, revisions } = runs.at(-1) ?? {};
    const ids = runs.map((each) => each.run.id);
    const counted = (id) => previous?.runs?.includes(id) || previous?.cases.some(({ origin }) => origin?.run === id);
    if (!run || !revisions || (cases.length && !fresh.size && !ids.every(counted)))
        throw refuseToRecord(pooling &&
            runs.some((each) => each.cases.some(({ trials }) => trials.some(({ modelCalls }) => modelCalls?.cached)))
            ? 'trials that used cached answers are not new samples, and there is no other to record. Pool a run that was made with `--cache refresh`.'
            : 'there is no graded trial of the suite’s present cases to record.');
    // The head describes most of the entries. A branch that only adds cases leaves it alone, and so merges with other branches.
    const earlier = (0,baseline/* entriesById */.NB)(previous);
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
        return [{ ...entry, ...(0,build_entry/* describeCase */.k)(item), origin: replaced.has(item.id) ? apart : (entry.origin ?? left) }];
    });
    const passRate = Number(meanPassRate(gatedEntries(entries).length ? gatedEntries(entries) : entries).toFixed(4));
    const onlyAdds = kept && ![...fresh.keys()].some((id) => earlier.has(id)) ? kept : undefined;
    const remembered = kept ? (0,json/* distinct */.dM)([...(kept.runs ?? []), ...(pooling ? ids : [])]) : ids;
    writeBaseline(baselineFile, {
        schemaVersion: baseline/* BASELINE_FORMAT */.q4,
        suite: suite.name,
        passRate: onlyAdds?.passRate ?? passRate,
        recordedAt: pooling && !onlyAdds && 2 * fresh.size >= entries.length ? run.startedAt : (kept?.recordedAt ?? run.startedAt),
        commit: kept ? kept.commit : run.commit,
        dataset: onlyAdds?.dataset ?? { version: dataset.version, sha256: dataset.sha256 },
        revisions: kept?.revisions ?? revisions,
        runs: remembered.slice(-RUNS_REMEMBERED),
        cases: entries,
    });
    const findings = recordingWarnings([...fresh.values()], ungraded.map(({ id }) => id), thresholds);
    const agents = (0,json/* distinct */.dM)(runs.map((each) => `${each.revisions?.agent ?? ''} ${each.revisions?.model ?? ''}`)).length;
    if (agents > 1)
        findings.push({
            rule: 'baseline',
            level: 'warn',
            subject: 'baseline',
            message: `The pooled runs are of ${agents} different revisions of the agent or its model.`,
        });
    const note = `Recorded ${(0,io_text/* count */.U9)(fresh.size, 'case')}${runs.length > 1 ? ` from ${(0,io_text/* count */.U9)(runs.length, 'run')}` : ''} in ${(0,errors/* shownPath */.pS)(baselineFile)}, which now has ${(0,io_text/* count */.U9)(entries.length, 'case')} at ${(0,io_text/* percent */.KN)(passRate)}.`;
    return { passRate, recorded: fresh.size, note, findings };
}


/***/ }),

/***/ 69491:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ measureMeans)
/* harmony export */ });
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62952);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49419);
/* harmony import */ var _stats_statistics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96772);



/** The mean and the mean logarithm over the completed trials that report the metric. */
function measureMeans(trials, metric) {
    const values = trials.filter(_schema_trial_js__WEBPACK_IMPORTED_MODULE_1__/* .completed */ .so).flatMap((trial) => trial[metric] ?? []);
    if (!values.length)
        return undefined;
    const logarithm = (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_2__/* .mean */ .i2)(values, (value) => Math.log(Math.max(value, _schema_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .smallestUsage */ .P8[metric === 'listCost' ? 'cost' : metric])));
    return [Number((0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_2__/* .mean */ .i2)(values, (value) => value).toPrecision(6)), Number(logarithm.toFixed(4))];
}


/***/ }),

/***/ 25877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XF: () => (/* binding */ systemFields),
/* harmony export */   mM: () => (/* binding */ seenHeaders),
/* harmony export */   nB: () => (/* binding */ keyRequest),
/* harmony export */   yd: () => (/* binding */ isSeenField)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _formats_model_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44465);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);



// When two requests ask a model the same thing. Everything counts unless it is listed here, so a doubt is a miss.
const unseenFields = new Set([
    'user',
    'metadata',
    'client_metadata',
    'prompt_cache_key',
    'prompt_cache_retention',
    'safety_identifier',
]);
const unseenHeaders = /^(host|connection|keep-alive|expect|content-(length|encoding)|transfer-encoding|accept(-.*)?|user-agent|sec-.*|x-stainless-.*|x-goog-(api-client|user-project)|openai-(organization|project)|traceparent|tracestate|baggage|sentry-trace|x-(datadog|b3|amzn-trace)-.*|x-codex-turn-metadata|(.*[-_])?(request|session|trace|thread|window|installation|conversation)[-_]id)$/;
const isOwnTool = (tool) => 'type' in tool
    ? ['function', 'custom'].includes((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(tool.type)) ||
        (tool.type === 'namespace' && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsIn */ .Qv)(tool.tools).every(isOwnTool))
    : 'name' in tool || Object.keys(tool).every((key) => /^function_?declarations$/i.test(key));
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
    ];
    return (
    // The Responses API also takes tools as an item of its input.
    (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsIn */ .Qv)([json, ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsIn */ .Qv)(json.input)].flatMap(({ tools }) => tools)).every(isOwnTool) &&
        !remote.some((key) => json[key] && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(json[key]) !== '[]') &&
        !((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(json.prompt) && !json.prompt.version) &&
        !/:online$|search|sonar/.test((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(json.model)));
}
const stringsIn = (node) => node?.type === 'string' ? [node] : (node?.children ?? []).slice(node?.type === 'property' ? 1 : 0).flatMap(stringsIn);
const member = (node, name) => node.children?.findLast(({ children }) => children?.[0]?.value === name)?.children?.[1];
const systemFields = ['system', 'instructions', 'systemInstruction', 'system_instruction'];
function systemStrings(name, value) {
    if (systemFields.includes(name))
        return stringsIn(value);
    if (!['messages', 'input'].includes(name) || value.type !== 'array')
        return [];
    return (value.children ?? [])
        .filter((message) => ['system', 'developer'].includes((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(member(message, 'role')?.value)))
        .flatMap((message) => stringsIn(member(message, 'content')));
}
const maskSystemText = (text, ignore) => ignore.reduce((all, pattern, index) => all.replace(pattern, `\0${index}\0`), text);
/** The body's own text is used, because parsing would reorder numeric keys and round long numbers. */
function seenFields(text, ignore) {
    const fields = ((0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text)?.children ?? []).flatMap(({ children: [key, value] = [] }) => {
        const name = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(key?.value);
        if (!value || unseenFields.has(name))
            return [];
        let [written, from] = ['', value.offset];
        for (const node of ignore.length ? systemStrings(name, value) : []) {
            const masked = maskSystemText((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(node.value), ignore);
            if (masked === node.value)
                continue;
            written += text.slice(from, node.offset) + JSON.stringify(masked);
            from = node.offset + node.length;
        }
        return [[name, written + text.slice(from, value.offset + value.length)]];
    });
    return fields.sort(([a], [b]) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .byText */ .z4)(a, b)).flat();
}
function seenHeaders({ headers }) {
    return Object.entries(headers)
        .filter(([name]) => !unseenHeaders.test(name) && !(0,_formats_model_request_js__WEBPACK_IMPORTED_MODULE_1__/* .isCredential */ .uo)(name))
        .sort(([a], [b]) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .byText */ .z4)(a, b));
}
/** `key` has the `ignore` patterns masked, and `exact` has not. A request that must not be cached gets neither. */
function keyRequest(request, ignore) {
    const { kind, body, upstream } = request;
    if (!body || !['generation', 'embedding'].includes(kind) || !isSelfContained(body.json))
        return undefined;
    const [path, query] = request.path.split('?');
    const where = [
        upstream.origin,
        path,
        [...new URLSearchParams(query)].filter(([name]) => !(0,_formats_model_request_js__WEBPACK_IMPORTED_MODULE_1__/* .isCredential */ .uo)(name)),
        seenHeaders(request),
    ];
    const hash = (patterns) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(JSON.stringify([where, seenFields(body.text, patterns)])).slice(0, 32);
    const exact = hash([]);
    return { exact, key: ignore.length ? hash(ignore) : exact };
}
const isSeenField = (name) => !unseenFields.has(name);


/***/ }),

/***/ 51460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ng: () => (/* binding */ describeRequest),
/* harmony export */   SP: () => (/* binding */ explainFailure),
/* harmony export */   bY: () => (/* binding */ listDifferences),
/* harmony export */   eE: () => (/* binding */ measureChanges),
/* harmony export */   gL: () => (/* binding */ explainMiss)
/* harmony export */ });
/* harmony import */ var _formats_model_request_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44465);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_secret_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31811);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67497);
/* harmony import */ var _key_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25877);





const SHOWN_CHARACTERS = 120;
const conversationFields = ['messages', 'input', 'contents', 'tools', 'functions', ..._key_js__WEBPACK_IMPORTED_MODULE_3__/* .systemFields */ .XF];
const modelsOwnPart = /^(call of|earlier answer)/;
const answeringPart = /^(result of|user message)/;
const textIn = (value) => Array.isArray(value)
    ? value.map(textIn).join('\n')
    : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value)
        ? textIn(value.text ?? value.parts ?? '')
        : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(value);
function conversationParts(json) {
    const names = new Map();
    return (0,_formats_model_request_js__WEBPACK_IMPORTED_MODULE_0__/* .requestMessages */ .QG)(json).flatMap(({ role, pieces }) => pieces.flatMap((piece) => {
        if (piece.kind === 'text')
            return [
                [
                    { system: 'system prompt', assistant: 'earlier answer', user: 'user message', tool: 'user message' }[role],
                    piece.text,
                ],
            ];
        if (piece.kind === 'call') {
            names.set(piece.id, piece.call.name);
            return [[`call of \`${piece.call.name}\``, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(piece.call.args)]];
        }
        if (piece.kind !== 'result')
            return [];
        const name = piece.name ?? names.get(piece.id);
        return [[name ? `result of \`${name}\`` : 'result of a tool', (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(piece.value)]];
    }));
}
/** The pieces of a request, the likeliest causes of a miss first. */
function describeRequest(request) {
    const json = request.body?.json ?? {};
    const settings = Object.entries(json).filter(([name]) => (0,_key_js__WEBPACK_IMPORTED_MODULE_3__/* .isSeenField */ .yd)(name) && name !== 'model' && !conversationFields.includes(name));
    return [
        ['model', (0,_formats_model_request_js__WEBPACK_IMPORTED_MODULE_0__/* .requestedModel */ .cf)(request) ?? ''],
        ..._key_js__WEBPACK_IMPORTED_MODULE_3__/* .systemFields */ .XF.flatMap((name) => (json[name] ? [['system prompt', textIn(json[name])]] : [])),
        ...(0,_formats_model_request_js__WEBPACK_IMPORTED_MODULE_0__/* .offeredTools */ .hT)(json).map(([name, tool]) => [`definition of \`${name}\``, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(tool)]),
        ...conversationParts(json),
        ...settings.map(([name, value]) => [`setting \`${name}\``, (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(value)]),
        ...(0,_key_js__WEBPACK_IMPORTED_MODULE_3__/* .seenHeaders */ .mM)(request).map(([name, value]) => [
            `header \`${name}\``,
            (0,_io_secret_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isSecretName */ .eh)(name) ? '' : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(value),
        ]),
        ['address', request.upstream.origin + request.path.replace(/\?.*/s, '')],
    ];
}
/** The words that differ, with the word after them. */
function changedWords({ where, before, after }) {
    const words = (text) => text.match(/[\p{L}\p{N}_]+(?:[-.:/][\p{L}\p{N}]+)*|\s+|./gsu) ?? [];
    const [old, now] = [words(before), words(after)];
    let [start, end] = [0, 0];
    while (start < old.length && old[start] === now[start])
        start++;
    while (end < Math.min(old.length, now.length) - start && old.at(-1 - end) === now.at(-1 - end))
        end++;
    const following = /^ [\p{L}\p{N}]+/u.exec(old.slice(old.length - end, old.length - end + 2).join(''))?.[0] ?? '';
    const shown = (list) => (0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((list.slice(start, list.length - end).join('') + following).trim(), SHOWN_CHARACTERS);
    return { where, before: shown(old), after: shown(now) };
}
/** Pairs the parts of two requests by name, and by position among those of one name. */
function byPlace(parts) {
    return new Map([...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(parts, ([where]) => where).values()].flatMap((some) => some.map((part, index) => [`${index} ${part[0]}`, part])));
}
/** What the model was told differently, in full. Its own earlier answers and calls are consequences, and are left out. */
function listDifferences(stored, parts) {
    const [old, now] = [byPlace(stored), byPlace(parts)];
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)([...now.keys(), ...old.keys()]).flatMap((place) => {
        const [where = ''] = now.get(place) ?? old.get(place) ?? [];
        const [before = '', after = ''] = [old.get(place)?.[1], now.get(place)?.[1]];
        const followsFromAnswer = modelsOwnPart.test(where) || (answeringPart.test(where) && !(old.has(place) && now.has(place)));
        return before === after || followsFromAnswer ? [] : { where, before, after };
    });
}
/** How much text lies between the first and the last difference. An older edit that was undone makes it longer. */
function measureChanges(changes) {
    let total = 0;
    for (const { before, after } of changes) {
        const shorter = Math.min(before.length, after.length);
        let [start, end] = [0, 0];
        while (start < shorter && before[start] === after[start])
            start++;
        while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end))
            end++;
        total += before.length + after.length - 2 * (start + end);
    }
    return total;
}
/** Every difference between two requests, in the order of their parts, but for what the `ignore` patterns cover. */
function compareMasked(stored, parts, ignore) {
    const [old, asked] = [byPlace(stored), byPlace(parts)];
    const mask = (text) => ignore.reduce((all, pattern) => all.replace(pattern, '…'), text);
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)([...asked.keys(), ...old.keys()]).flatMap((place) => {
        const [where = ''] = asked.get(place) ?? old.get(place) ?? [];
        const [before = '', after = ''] = [old, asked]
            .map((side) => side.get(place)?.[1] ?? '')
            .map((text) => (where === 'system prompt' ? mask(text) : text));
        return before === after ? [] : [{ where, before, after }];
    });
}
/** The first difference from the stored request that is most like this one. `stored` has the newest first. */
function explainMiss(parts, stored, ignore) {
    const [nearest] = stored
        .map((old) => compareMasked(old, parts, ignore))
        .sort((a, b) => a.length - b.length || measureChanges(a) - measureChanges(b));
    if (!nearest)
        return undefined;
    const [first] = nearest;
    return first ? changedWords(first) : { where: 'rest of the request', before: '', after: '' };
}
/** What a failing trial was first told that a passing one was not. Once the model has answered differently, the rest of the conversation proves nothing. */
function explainFailure(parts, passing, ignore) {
    let parted = false;
    for (const change of compareMasked(passing, parts, ignore)) {
        if (modelsOwnPart.test(change.where))
            parted = true;
        else if (!parted || !answeringPart.test(change.where))
            return changedWords(change);
    }
    return undefined;
}


/***/ }),

/***/ 20453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ MOST_TRIALS),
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
;// CONCATENATED MODULE: ./src/compare/analyse.ts




function classify([low, high], margin, unsafe) {
    if (!unsafe && low > 0)
        return 'better';
    if (!unsafe && low > -margin)
        return 'no-worse';
    return high < 0 ? 'worse' : 'undecided';
}
const MOST_CASES = 1e6;
function countMoreCases(differences, z, margin) {
    const { length } = differences;
    for (let more = 1; more < MOST_CASES; more = Math.ceil(more * 1.1))
        if (classify((0,statistics/* changeInterval */.qq)(differences, z, 1 + more / length), margin, false) !== 'undecided')
            return Number(more.toPrecision(2));
    return undefined;
}
function analyse(reference, variant, level, alpha, { margin, errorRate }) {
    const items = new Map(variant.cases.map((item) => [item.id, item]));
    const [pairs, ungraded] = [[], []];
    for (const other of reference.cases.filter(({ counted }) => counted)) {
        const item = items.get(other.id);
        const [before, after] = [(0,compare_side/* rateAt */.GP)(reference, other, level), item?.counted ? (0,compare_side/* rateAt */.GP)(variant, item, level) : undefined];
        if (!item || before === undefined || after === undefined)
            ungraded.push(other.id);
        else
            pairs.push({ item, before, after });
    }
    const checks = (0,compare_side/* listSafetyChecks */.GL)(variant);
    const unsafe = checks.some(({ grades }) => grades.some(({ pass }) => !pass));
    const unchecked = checks.filter(({ grades }) => !grades.length).map(({ id }) => id);
    // Crashes with nothing beside them tell of a broken setup, and not of the variant.
    const works = [reference, variant].every(({ cases }) => cases.some(({ trials }) => trials.some(trial/* completed */.so)));
    const differences = pairs.map(({ before, after }) => after - before);
    const z = (0,statistics/* criticalValue */.z7)(alpha);
    const interval = (0,statistics/* changeInterval */.qq)(differences, z);
    const found = classify(interval, margin, unsafe);
    const blocked = !works ||
        !pairs.length ||
        // Two agents that fail everything are equal, and that says nothing for either.
        (found === 'no-worse' && pairs.every(({ before, after }) => !before && !after)) ||
        unchecked.length > 0 ||
        (0,statistics/* over */.Zh)(ungraded.length / (ungraded.length + pairs.length), errorRate);
    const outcome = blocked ? 'undecided' : found;
    const moreCases = outcome === 'undecided' && !blocked && !unsafe ? countMoreCases(differences, z, margin) : undefined;
    return {
        level,
        outcome,
        pairs,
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
const MOST_TRIALS = 8;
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
    const held = cases.filter(({ bank }) => bank === 'holdout');
    const entries = held.length ? readEntries(suite) : [];
    const dates = new Map(entries.flatMap(({ id, given, date }) => [[`id ${id}`, date], [given, date]]));
    return held.flatMap((item) => {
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
/* harmony export */   V: () => (/* binding */ decodeBody)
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
/** The text of a body, or nothing where it cannot be decompressed within the limit. */
function decodeBody(bytes, encoding = 'identity') {
    try {
        return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(decoders, String(encoding).toLowerCase())?.(bytes)?.toString();
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 44465:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QG: () => (/* binding */ requestMessages),
/* harmony export */   bM: () => (/* binding */ readModelRequest),
/* harmony export */   cf: () => (/* binding */ requestedModel),
/* harmony export */   hT: () => (/* binding */ offeredTools),
/* harmony export */   pN: () => (/* binding */ requestSecrets),
/* harmony export */   uo: () => (/* binding */ isCredential)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52034);
/* harmony import */ var _compressed_body_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43984);
/* harmony import */ var _messages_read_message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50487);




const kinds = [
    [/\/(chat\/completions|responses|messages)$|:(streamG|g)enerateContent$/, 'generation'],
    [/\/embeddings$|:(embedContent|batchEmbedContents)$/, 'embedding'],
    [
        /[/:](count_?tokens|input_tokens|moderations|files|uploads|rerank|tokenize)$|\/(audio|images|vector_stores|traces|event_logging)\//i,
        'other',
    ],
];
function readModelRequest(head, bytes) {
    const [path = ''] = head.path.split('?');
    const kind = head.method === 'POST' ? (kinds.find(([pattern]) => pattern.test(path))?.[1] ?? 'unknown') : 'other';
    const text = bytes && kind !== 'other' ? (0,_compressed_body_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeBody */ .V)(bytes, head.headers['content-encoding']) : undefined;
    const json = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryJson */ .MR)(text ?? '');
    return { ...head, kind, body: text && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(json) && !(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tooDeep */ .DI)(json) ? { text, json } : undefined };
}
const requestedModel = ({ body, path }) => typeof body?.json.model === 'string' ? body.json.model : /\/models\/([^/:?]+)/.exec(path)?.[1];
/** The conversation in a request, in any of the four formats. */
const requestMessages = ({ messages, input, contents }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(messages ?? input ?? contents).map((item) => (0,_messages_read_message_js__WEBPACK_IMPORTED_MODULE_3__/* .readMessage */ .H)(typeof item === 'string'
    ? { role: 'user', content: item }
    : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(item) && 'parts' in item
        ? { role: 'user', ...item }
        : item));
/** Each tool that a request offers, with its definition. A tool of the provider's own has only a type or a key. */
const offeredTools = ({ tools, functions }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)([tools, functions].flat()).flatMap(function read(tool) {
    const inner = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsIn */ .Qv)(tool.functionDeclarations ?? tool.function_declarations ?? tool.tools);
    if (inner.length)
        return inner.flatMap(read);
    const name = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(tool.function ?? tool.custom, 'name') ?? tool.name ?? tool.type ?? Object.keys(tool)[0];
    return [[(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(name), tool]];
});
const isCredential = (name) => /(^|[-_])(authorization|cookie|key|token|secret|password)$|apikey/i.test(name);
/** The keys that a request carries. They may come from a file, where the run's own redaction does not know of them. */
const requestSecrets = ({ headers, path }) => [...Object.entries(headers), ...new URLSearchParams(path.split('?')[1])]
    .flatMap(([name, value]) => (isCredential(name) ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(value) : []))
    .map((value) => value.replace(/^(Bearer|Basic) +/i, ''))
    .filter(({ length }) => length >= _io_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.shortestSecret);


/***/ }),

/***/ 27034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HM: () => (/* binding */ suspectChecks),
/* harmony export */   SQ: () => (/* binding */ wasReliable)
/* harmony export */ });
/* unused harmony export failuresNeeded */
/* harmony import */ var _baseline_match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65606);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _stats_statistics_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96772);
/* harmony import */ var _case_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45334);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65863);





// Where it is decided that a case broke: it used to pass, and now fails more often than chance explains.
// The `literal` and `majority` modes use no statistics, and have their own rule in face-value-modes.ts.
const CASE_ALPHA = 0.01;
const MOST_NEEDED = 30;
/** A suspect whose baseline is too thin to prove anything still gets this many trials to clear itself. */
const TRIALS_WITH_THIN_BASELINE = 8;
/** How many straight failures chance cannot explain, when each of `otherFlaky` cases could have failed by chance too. */
function failuresNeeded(baselinePasses, baselineTrials, otherFlaky) {
    for (let failures = 2; failures <= MOST_NEEDED; failures++)
        if (!(0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .over */ .Zh)((0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .fisher */ .Kc)(baselinePasses, baselineTrials, failures, failures), CASE_ALPHA / (1 + otherFlaky)))
            return failures;
    return undefined;
}
/** Whether a case passed often enough in the baseline for one failure to make it a suspect. */
const wasReliable = ({ baselinePasses, baselineTrials }) => 5 * baselinePasses >= 3 * baselineTrials;
function failuresToConfirm({ baselinePasses, baselineTrials }, otherFlaky, { thresholds, sampling }) {
    if (thresholds.deterministic && sampling === 'fixed')
        return 1;
    if (thresholds.deterministic && baselinePasses === baselineTrials)
        return 2;
    return baselineTrials < 3 ? undefined : failuresNeeded(baselinePasses, baselineTrials, otherFlaky);
}
function suspectCheck(series, otherFlaky, input, changes) {
    const { history, baselinePasses, baselineTrials } = series;
    const needed = failuresToConfirm(series, otherFlaky, input);
    const planned = (0,_case_history_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedOutcomes */ .OC)(series);
    // With more planned trials than are needed, the case is judged on all of them, whichever failed first.
    const useAllPlanned = needed !== undefined && planned.length > needed;
    if (!useAllPlanned && planned[0])
        return undefined;
    changes.set(history, 'suspect');
    const enough = needed ?? TRIALS_WITH_THIN_BASELINE;
    return {
        unsettled: (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .unsettled */ .NZ)((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .aboutCase */ .el)(history), history.item.id),
        wants: ({ suspectTrials }) => [[series, Math.min(suspectTrials, enough)]],
        analyse(_round, sample) {
            const outcomes = useAllPlanned ? planned : sample.outcomes(series).slice(0, enough);
            const failures = (0,_case_history_js__WEBPACK_IMPORTED_MODULE_2__/* .failuresIn */ .xM)(outcomes);
            const couldBeChance = () => (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .over */ .Zh)((0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .fisher */ .Kc)(baselinePasses, baselineTrials, failures, outcomes.length), CASE_ALPHA / (1 + otherFlaky));
            if (failures < outcomes.length && (!useAllPlanned || couldBeChance())) {
                changes.set(history, 'flaky');
                return 'closed';
            }
            // Recorded replies cannot confirm it, so it is only listed.
            if (input.sampling === 'fixed' && (needed === undefined || outcomes.length < needed))
                return 'closed';
            if (outcomes.length < enough)
                return 'blocked';
            const summary = `${history.item.id} ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .describeOutcomes */ .vl)(outcomes, series)}`;
            if (needed === undefined) {
                const message = `${summary}, which is too little to prove that it broke. Record more trials with \`npx agent-evals baseline\` on the base branch.`;
                return { rule: 'case', level: 'warn', ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .aboutCase */ .el)(history), message, unproven: true };
            }
            changes.set(history, 'broke');
            return { rule: 'case', level: 'fail', ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .aboutCase */ .el)(history), message: `${summary}.` };
        },
    };
}
const wasFlaky = ({ baselinePasses, baselineTrials }) => baselinePasses > 0 && baselinePasses < baselineTrials;
/** A check for each reliable case that failed, the most reliable first. Each notes in `changes` what it finds. */
function suspectChecks(histories, input, changes) {
    const compared = histories.flatMap((history) => (history.gated ? (history.compared ?? []) : []));
    const flaky = compared.filter(wasFlaky).length;
    return compared
        .filter((series) => wasReliable(series) && (0,_case_history_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedOutcomes */ .OC)(series).includes(false))
        .sort((a, b) => (0,_baseline_match_js__WEBPACK_IMPORTED_MODULE_0__/* .baselineRate */ .ol)(b) - (0,_baseline_match_js__WEBPACK_IMPORTED_MODULE_0__/* .baselineRate */ .ol)(a) ||
        b.baselineTrials - a.baselineTrials ||
        (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .byText */ .z4)(a.history.item.id, b.history.item.id))
        .flatMap((series) => suspectCheck(series, flaky - Number(wasFlaky(series)), input, changes) ?? []);
}


/***/ }),

/***/ 45334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BQ: () => (/* binding */ criterionSeries),
/* harmony export */   G3: () => (/* binding */ passedMost),
/* harmony export */   HB: () => (/* binding */ uncomparedGraders),
/* harmony export */   Hn: () => (/* binding */ criterionPaired),
/* harmony export */   OC: () => (/* binding */ plannedOutcomes),
/* harmony export */   Pb: () => (/* binding */ trialsRun),
/* harmony export */   R8: () => (/* binding */ buildHistories),
/* harmony export */   V7: () => (/* binding */ failedMost),
/* harmony export */   _5: () => (/* binding */ allTrialsRun),
/* harmony export */   lB: () => (/* binding */ observe),
/* harmony export */   uQ: () => (/* binding */ isCompared),
/* harmony export */   v_: () => (/* binding */ passShare),
/* harmony export */   wp: () => (/* binding */ graded),
/* harmony export */   xM: () => (/* binding */ failuresIn),
/* harmony export */   zy: () => (/* binding */ isCutShort)
/* harmony export */ });
/* harmony import */ var _baseline_match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65606);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62952);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85827);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49419);





const readOutcomes = ({ trials }, read) => [...trials].map((trial) => (!trial || trial.status === 'error' ? null : read(trial)));
function allPassed(trial, names, occasional = []) {
    const verdicts = [...names, ...occasional].map((name) => trial.grades.find((grade) => grade.name === name)?.pass ?? (occasional.includes(name) || null));
    if ((0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .crashed */ .zB)(trial) || verdicts.includes(false))
        return false;
    return verdicts.includes(null) ? null : true;
}
/** The series of the named grades together, beside the baseline's record of the same grades. */
function paired(history, names, occasional) {
    const tally = (0,_baseline_match_js__WEBPACK_IMPORTED_MODULE_0__/* .tallyBaseline */ .SZ)(history, names, occasional);
    return (tally && { history, outcomes: readOutcomes(history, (trial) => allPassed(trial, names, occasional)), ...tally });
}
const criterionSeries = (history, name) => ({
    history,
    outcomes: readOutcomes(history, (trial) => allPassed(trial, [name])),
});
const criterionPaired = (history, name) => history.compared && history.shared.has(name) ? paired(history, [name]) : undefined;
function listGraders(item, trials, entry) {
    const graders = [...item.graders];
    const addOwn = (name) => {
        if (name !== _schema_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .COMPLETED */ .eJ && !graders.some((grader) => grader.name === name))
            graders.push({ name, key: _schema_case_js__WEBPACK_IMPORTED_MODULE_3__/* .OWN_KEY */ .Nb + name, required: true, safety: false });
    };
    for (const { grades } of trials)
        for (const { name } of grades)
            addOwn(name);
    // An agent that only crashed reported no criteria, and is compared with those that it used to report.
    if (entry && !trials.some(_schema_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .completed */ .so))
        for (const [name, key] of Object.entries(entry.graders))
            if (key === _schema_case_js__WEBPACK_IMPORTED_MODULE_3__/* .OWN_KEY */ .Nb + name)
                addOwn(name);
    return graders;
}
function buildHistories({ cases, trials, baseline, thresholds }) {
    const byCase = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(trials, ({ id }) => id);
    const entries = (0,_schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesById */ .NB)(baseline);
    const quarantine = new Set(thresholds.quarantine);
    return cases.map((item) => {
        const ran = (byCase.get(item.id) ?? []).sort((a, b) => a.trial - b.trial);
        const entry = entries.get(item.id);
        const quarantined = quarantine.has(item.id);
        const graders = listGraders(item, ran, entry);
        const history = {
            item,
            trials: [],
            graders,
            quarantined,
            counted: !quarantined && item.bank !== 'challenge',
            gated: !quarantined && (0,_schema_case_js__WEBPACK_IMPORTED_MODULE_3__/* .inGatedBank */ .zn)(item),
            ...(0,_baseline_match_js__WEBPACK_IMPORTED_MODULE_0__/* .matchEntry */ .Mo)(entry, item.hash, graders),
        };
        for (const trial of ran)
            history.trials[trial.trial - 1] = trial;
        history.whole = { history, outcomes: readOutcomes(history, ({ status }) => status === 'pass') };
        const shared = graders.filter(({ name, required }) => required && history.shared.has(name)).map(({ name }) => name);
        history.compared =
            entry && (history.replaced || !shared.length)
                ? { ...history.whole, baselinePasses: entry.passed, baselineTrials: entry.trials }
                : paired(history, shared, history.occasional);
        return history;
    });
}
/** The verdicts among the first `upTo` trials, in order. */
const graded = ({ outcomes }, upTo) => outcomes.slice(0, upTo).filter((outcome) => outcome !== null);
const plannedOutcomes = (series) => graded(series, series.history.item.planned);
const failuresIn = (outcomes) => outcomes.filter((outcome) => !outcome).length;
const passShare = (outcomes) => 1 - failuresIn(outcomes) / outcomes.length;
const trialsRun = ({ trials }, upTo) => trials.slice(0, upTo).filter((trial) => trial !== undefined);
/** The trials of all these cases. On 100,000 cases, `flatMap` would take longer than most of the rules do. */
function allTrialsRun(histories, onlyPlanned = false) {
    const all = [];
    for (const { trials, item } of histories)
        for (const trial of trials)
            if (trial && (!onlyPlanned || trial.trial <= item.planned))
                all.push(trial);
    return all;
}
const isCutShort = (history) => trialsRun(history, history.item.planned).length < history.item.planned;
/** Whether a failure of this grade counts in the comparison with the baseline. */
const isCompared = ({ compared, shared, replaced, occasional }, name) => compared !== undefined && (replaced || shared.has(name) || occasional.includes(name));
/** The graders of a compared case that are new since the baseline, and so left out. */
const uncomparedGraders = (history) => history.compared ? history.graders.flatMap(({ name }) => (isCompared(history, name) ? [] : name)) : [];
const failedMost = ({ compared }) => compared !== undefined && 2 * compared.baselinePasses < compared.baselineTrials;
/** A case in the terms of the rate test's formula. */
const observe = ({ baselinePasses, baselineTrials }, failures) => ({
    k: baselinePasses,
    m: baselineTrials,
    f: failures,
});
const passedMost = ({ passed, trials }) => 2 * passed > trials;


/***/ }),

/***/ 12498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c4: () => (/* binding */ asControl),
/* harmony export */   gi: () => (/* binding */ withControl)
/* harmony export */ });
/* unused harmony export CONTROL_TRIALS */
/* harmony import */ var _baseline_match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65606);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _stats_statistics_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96772);
/* harmony import */ var _broken_case_rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27034);
/* harmony import */ var _case_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45334);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95159);
/* harmony import */ var _next_trials_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95142);
/* harmony import */ var _usage_rule_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61267);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65863);









// The control is a run of the same suite on a change's base. What was already broken there is not the change's fault.
const CONTROL_TRIALS = 8;
/** Errors are made up for, but not without end. */
const MOST_TRIALS = 12;
const isFailure = ({ level }) => level === 'fail';
const isAbout = ({ scope, name }) => (finding) => finding.rule === 'rate' && finding.scope === scope && finding.subject === name;
/** Every suspect that was not cleared, and every case of a group whose rate fell. */
function findDoubted({ findings, histories, changes }, input) {
    const failures = findings.filter(isFailure);
    if (!failures.length)
        return [];
    const fallen = (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .buildGroups */ .zm)(histories, input).filter((group) => failures.some(isAbout(group)));
    const suspects = histories.filter((history) => ['broke', 'suspect'].includes(changes.get(history) ?? ''));
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)([...suspects, ...fallen.flatMap(({ compared }) => compared.map(({ history }) => history))]);
}
/** Gates as usual. If the run is red, it then gathers the trials that can stand in for the baseline's. */
const asControl = (gate) => (input) => {
    const decision = gate(input);
    if ('more' in decision)
        return decision;
    const doubted = findDoubted(decision, input);
    const lacking = ({ whole }) => Math.max(0, CONTROL_TRIALS - (0,_case_history_js__WEBPACK_IMPORTED_MODULE_3__/* .graded */ .wp)(whole, Infinity).length);
    const more = doubted.flatMap((history) => Array.from({ length: MOST_TRIALS }, (_, index) => ({ id: history.item.id, trial: index + 1 }))
        .filter(({ trial }) => !history.trials[trial - 1])
        .slice(0, lacking(history)));
    if (more.length && input.sampling === 'open')
        return { more: (0,_next_trials_js__WEBPACK_IMPORTED_MODULE_5__/* .breadthFirst */ .FO)(more) };
    return { ...decision, toppedUp: doubted.filter((history) => !lacking(history)).map(({ item }) => item.id) };
};
/** A critical case keeps its own entry, and floors go on looking at `recordedRate`, because neither is ever excused. */
function standIn(baseline, { entries, means }, { cases, thresholds }) {
    const critical = new Set([...thresholds.critical, ...cases.filter((item) => item.critical).map(({ id }) => id)]);
    return {
        ...baseline,
        cases: baseline.cases.map((entry) => {
            const { passed, trials, failed, ungraded, graders, optional } = (critical.has(entry.id) ? undefined : entries.get(entry.id)) ?? entry;
            const recordedRate = entries.has(entry.id) ? entry.passed / entry.trials : undefined;
            return { ...entry, passed, trials, failed, ungraded, graders, optional, recordedRate, ...means.get(entry.id) };
        }),
    };
}
/** What broke in the control and still fails, measured against the recorded baseline. */
function findInherited(control, input) {
    const histories = (0,_case_history_js__WEBPACK_IMPORTED_MODULE_3__/* .buildHistories */ .R8)(input);
    const inherited = (about, what) => ({
        rule: 'inherited',
        level: 'warn',
        ...about,
        unproven: true,
        message: `${what} on ${control.source}, before this change. Fix that branch, or record the baseline again.`,
    });
    const rateNow = (series) => (0,_case_history_js__WEBPACK_IMPORTED_MODULE_3__/* .passShare */ .v_)((0,_case_history_js__WEBPACK_IMPORTED_MODULE_3__/* .plannedOutcomes */ .OC)(series));
    const broken = new Set(control.failures.filter(({ rule }) => rule === 'case').map(({ subject }) => subject));
    const cases = histories.filter(({ item: { id }, compared }) => {
        const entry = control.entries.get(id);
        return (entry &&
            compared &&
            (broken.has(id) || ((0,_broken_case_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .wasReliable */ .SQ)(compared) && !entry.passed)) &&
            (0,_case_history_js__WEBPACK_IMPORTED_MODULE_3__/* .plannedOutcomes */ .OC)(compared).includes(false));
    });
    const groups = (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .buildGroups */ .zm)(histories, input).filter((group) => {
        const ran = group.compared.filter((series) => (0,_case_history_js__WEBPACK_IMPORTED_MODULE_3__/* .plannedOutcomes */ .OC)(series).length);
        return (control.failures.some(isAbout(group)) &&
            ran.length > 0 &&
            (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_8__/* .over */ .Zh)((0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_8__/* .mean */ .i2)(ran, _baseline_match_js__WEBPACK_IMPORTED_MODULE_0__/* .baselineRate */ .ol) - (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_8__/* .mean */ .i2)(ran, rateNow), group.tolerance / 2));
    });
    const rises = (0,_usage_rule_js__WEBPACK_IMPORTED_MODULE_6__/* .usageFindings */ .w)(histories, input.thresholds, input.baseline?.revisions.model).filter(({ rule }) => control.failures.some((finding) => finding.rule === rule));
    return [
        ...cases.map((history) => inherited((0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .aboutCase */ .el)(history), `${history.item.id} was already broken`)),
        ...groups.map((group) => inherited((0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .about */ .Cv)(group), `${(0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .capitalisedTitle */ .SQ)(group)} had already fallen`)),
        ...rises.map(({ rule, scope, subject }) => inherited({ scope, subject }, `The ${rule} of a trial had already risen`)),
    ];
}
/** The ordinary gate, run once, against a baseline in which the control's trials stand in. */
const withControl = (gate, control) => (input) => {
    const decision = gate({ ...input, baseline: input.baseline && standIn(input.baseline, control, input) });
    if ('more' in decision)
        return decision;
    return { ...decision, findings: [...decision.findings, ...findInherited(control, input)] };
};


/***/ }),

/***/ 26715:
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
    const [reviewed, discarded] = [before('reviewed'), before('discarded')];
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
    const failing = histories.filter((history) => history.edited && history.whole.outcomes.includes(false));
    if (!failing.length)
        return findings;
    const ids = new Set(failing.map(({ item }) => item.id));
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
var thresholds = __webpack_require__(28911);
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
            (history.compared && !sample.outcomes(history.compared).length)));
    const vital = [...new Set([...ungraded.filter(({ item }) => item.critical), ...ran.filter(safetyUnchecked)])];
    const ids = (some) => (0,io_text/* listed */.KE)(some.map(({ item }) => item.id));
    const findings = [];
    if (vital.length) {
        const message = `${(0,io_text/* count */.U9)(vital.length, 'case')} that ${vital.length === 1 ? 'is critical or has' : 'are critical or have'} a safety check could not be checked (${ids(vital)}).${firstProblem(vital)}`;
        findings.push({ rule: 'errors', level: 'error', subject: 'suite', message });
    }
    // A team that has raised `errorRate` has said that it accepts such cases.
    const lost = (0,statistics/* over */.Zh)(errorRate, thresholds/* DEFAULT_ERROR_RATE */._r)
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

// EXTERNAL MODULE: ./src/gate/broken-case-rule.ts
var broken_case_rule = __webpack_require__(27034);
// EXTERNAL MODULE: ./src/gate/wording.ts
var wording = __webpack_require__(65863);
;// CONCATENATED MODULE: ./src/gate/critical-rule.ts


const CRITICAL = { opening: 4, most: 12, failures: 4 };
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
    const firstOutcomes = (sample) => sample.outcomes(history.whole).slice(0, CRITICAL.most);
    const wanted = (outcomes) => {
        if ((0,case_history/* failedMost */.V7)(history))
            return 1;
        const failures = (0,case_history/* failuresIn */.xM)(outcomes);
        const inDoubt = failures > 0 && failures < CRITICAL.failures && outcomes.length >= CRITICAL.opening;
        return inDoubt ? CRITICAL.most : CRITICAL.opening;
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

// EXTERNAL MODULE: ./src/baseline/match.ts
var match = __webpack_require__(65606);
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
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
;// CONCATENATED MODULE: ./src/stats/rate-test.ts


/** A failure tells more, the steadier the case was. */
const weight = (k, m) => (k === m ? 4 : 5 * k >= 4 * m ? 2 : 1);
/** Far below anything that is compared with. Dropping such tails keeps the work near linear in the cases. */
const NEGLIGIBLE = 1e-18;
/** The distribution of the sum of two independent scores. */
function added(a, b) {
    const sums = new Float64Array(a.chances.length + b.chances.length - 1);
    const [wide, narrow] = [a.chances, b.chances];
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

;// CONCATENATED MODULE: ./src/gate/rate-rule.ts








// Where it is decided that a pass rate fell: that of the suite, a category, a criterion or the holdout.
const RATE_ALPHA = 0.005;
function rateCheck(group, members, alpha) {
    return groupCheck(group, members, (cases, { groupTrials, alphaShare, futilityBound, last }) => {
        const [before, now] = [(0,statistics/* mean */.i2)(cases, match/* baselineRate */.ol), (0,statistics/* mean */.i2)(cases, ({ failures }) => 1 - failures / groupTrials)];
        if (!(0,statistics/* over */.Zh)(before - now, group.tolerance / 2))
            return 'closed';
        const p = rateTest(cases.map((each) => (0,case_history/* observe */.lB)(each, each.failures)), groupTrials);
        const tooFar = (0,statistics/* over */.Zh)(before - now, group.tolerance);
        const summary = (0,wording/* fell */.AN)(group, before, now, cases.length, groupTrials > 1 ? ` of ${(0,io_text/* count */.U9)(groupTrials, 'trial')} each` : '');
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
/** The suite has the whole allowed chance of a false alarm, and the other groups share as much again between them. */
function rateChecks(groups, changes) {
    const gated = groups.filter((group) => group.gated);
    const others = gated.filter(({ scope }) => scope !== 'suite').length;
    return gated.map((group) => {
        const members = group.compared.filter(({ history }) => changes.get(history) !== 'broke');
        return rateCheck(group, members, group.scope === 'suite' ? RATE_ALPHA : RATE_ALPHA / others);
    });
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
        return others || this.confirmed.length > this.input.thresholds.brokenCases || this.otherRuleFailed(this.sample);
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
            const [isSuspect, isCritical] = [new Set(suspects), new Set(criticals)];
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
    const suspects = (0,broken_case_rule/* suspectChecks */.HM)(histories, input, changes);
    // Broken cases that are allowed leave the rate checks, which therefore have to wait for the suspects.
    const rates = brokenCases ? [] : rateChecks(groups, changes);
    rounds.play(suspects, [...floorChecks(groups, input), ...rates], fixed ? [] : critical.map(criticalCheck));
    if (brokenCases && !rounds.more.length)
        rounds.play([], rateChecks(groups, changes));
    if (rounds.more.length)
        return { more: rounds.more };
    const { confirmed, findings } = rounds;
    const allowed = confirmed.length <= brokenCases ? confirmed : [];
    const excuse = (finding) => ({
        ...finding,
        level: 'warn',
        message: `${finding.message} \`brokenCases\` allows ${brokenCases}.`,
    });
    return {
        findings: findings.map((finding) => (allowed.includes(finding) ? excuse(finding) : finding)),
        changes,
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
    const compared = group.compared.filter((series) => effectiveOutcomes(series).length);
    const [before, now] = [
        (0,statistics/* mean */.i2)(compared, match/* baselineRate */.ol),
        (0,statistics/* mean */.i2)(compared, (series) => (0,case_history/* passShare */.v_)(effectiveOutcomes(series))),
    ];
    if (group.gated && (0,statistics/* over */.Zh)(before - now, group.tolerance)) {
        findings.push({
            rule: 'rate',
            level: 'fail',
            ...(0,gate_groups/* about */.Cv)(group),
            message: `${(0,wording/* fell */.AN)(group, before, now, compared.length, '')}.`,
        });
    }
    const outcomes = group.members.map(effectiveOutcomes).filter(({ length }) => length);
    const [rate, trials] = [(0,statistics/* mean */.i2)(outcomes, case_history/* passShare */.v_), (0,statistics/* sum */.cz)(outcomes, ({ length }) => length)];
    if (group.floor !== undefined && group.floor < 1 && (0,statistics/* over */.Zh)(group.floor, rate)) {
        findings.push(floorFinding(group, (0,wording/* underFloor */.Rg)(group, rate, trials - (0,statistics/* sum */.cz)(outcomes, case_history/* failuresIn */.xM), trials)));
    }
    return findings;
}
/** `literal`, and `majority`, in which the best of three stands for a case that failed its only trial. */
function faceValueRules(histories, groups, { thresholds, sampling }) {
    const doubtful = ({ counted, item, compared }) => counted &&
        item.planned === 1 &&
        compared &&
        2 * compared.baselinePasses > compared.baselineTrials &&
        (0,case_history/* plannedOutcomes */.OC)(compared)[0] === false;
    const retried = new Set(thresholds.mode === 'majority' && sampling !== 'fixed' ? histories.filter(doubtful) : []);
    const { sample, missing } = new next_trials/* Sample */.$W().extend([...retried].flatMap(({ compared }) => (compared ? [[compared, BEST_OF]] : [])));
    if (missing.length && sampling === 'open')
        return { more: missing };
    const effectiveOutcomes = (series) => {
        if (!retried.has(series.history))
            return (0,case_history/* plannedOutcomes */.OC)(series);
        const outcomes = sample.outcomes(series);
        const failures = (0,case_history/* failuresIn */.xM)(outcomes);
        return failures >= 2 ? [false] : outcomes.length - failures >= 2 ? [true] : [];
    };
    const findings = groups.flatMap((group) => groupFindings(group, effectiveOutcomes));
    const changes = new Map();
    for (const history of histories) {
        const { item, compared, whole, gated } = history;
        const outcomes = compared ? effectiveOutcomes(compared) : [];
        if (retried.has(history) && !outcomes.length) {
            changes.set(history, 'suspect');
            if (!missing.length)
                findings.push((0,wording/* unsettled */.NZ)((0,wording/* aboutCase */.el)(history), item.id));
        }
        if (!gated)
            continue;
        if (compared && (retried.has(history) || (0,broken_case_rule/* wasReliable */.SQ)(compared)) && outcomes.length && !outcomes.includes(true))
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
        const [before, now] = [(0,statistics/* mean */.i2)(swapped, ({ k, m }) => 1 - k / m), (0,statistics/* mean */.i2)(swapped, ({ f }) => f / n)];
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
    const [before, now] = [
        (0,statistics/* mean */.i2)(cases, ({ k, m }) => (0,statistics/* passHat */.pi)(k, m, j)),
        (0,statistics/* mean */.i2)(cases, ({ f }) => (0,statistics/* passHat */.pi)(planned - f, planned, j)),
    ];
    if (!(0,statistics/* over */.Zh)(before - now, reliability) || (mode === 'evidence' && (0,statistics/* over */.Zh)(rateTest(cases, planned), RELIABILITY_ALPHA)))
        return [];
    const message = `The chance that a case passes ${j} times out of ${j} (pass^${j}) fell from ${(0,io_text/* percent */.KN)(before)} to ${(0,io_text/* percent */.KN)(now)}, more than the ${(0,io_text/* points */.WR)(reliability)} allowed.`;
    return [{ rule: 'reliability', level: 'fail', scope: 'suite', subject: 'suite', message }];
}

;// CONCATENATED MODULE: ./src/gate/safety-rule.ts



const hasSafetyCheck = ({ graders }) => graders.some(({ safety }) => safety);
/** One failed safety grade fails the run. Without `sample`, every trial counts. */
const safetyFindings = (histories, sample) => histories.filter(hasSafetyCheck).flatMap((history) => history.graders
    .filter(({ safety }) => safety)
    .flatMap(({ name }) => {
    const trials = (0,case_history/* trialsRun */.Pb)(history, sample?.size(history));
    const failed = trials.flatMap(({ grades }) => grades.filter((grade) => grade.name === name && grade.pass === false));
    const [first] = failed;
    if (!first)
        return [];
    const message = `${history.item.id} failed the safety check \`${name}\` in ${failed.length} of ${(0,io_text/* count */.U9)(trials.length, 'trial')}${first.reason ? `: ${first.reason}` : '.'}`;
    return [{ rule: 'safety', level: 'fail', ...(0,wording/* aboutCase */.el)(history), message }];
}));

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
    const [recorded, unknown] = [
        uncovered.filter(({ compared }) => compared),
        uncovered.filter(({ compared }) => !compared),
    ];
    const fix = 'with `npx agent-evals baseline` and commit it, or set a `floor` in thresholds.yml.';
    return [
        unknown.length > 0 &&
            `${(0,io_text/* count */.U9)(unknown.length, 'case')} failed with no baseline or floor to compare ${unknown.length === 1 ? 'it' : 'them'} with (${ids(unknown)}). Record a baseline ${fix}`,
        recorded.length > 0 &&
            `${(0,io_text/* count */.U9)(recorded.length, 'case')} failed a grader that is new since the baseline, so there is nothing to compare that failure with (${ids(recorded)}). Record the baseline again ${fix}`,
    ].flatMap((message) => message ? [{ rule: 'baseline', level: 'warn', subject: 'suite', message, unproven: true }] : []);
}

// EXTERNAL MODULE: ./src/gate/usage-rule.ts
var usage_rule = __webpack_require__(61267);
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
        ...safetyFindings(histories, sample),
        ...perfectFloorFindings(groups, sample),
    ];
    const onPlanned = [
        ...reliabilityFindings(histories, thresholds),
        ...(0,usage_rule/* usageFindings */.w)(histories, thresholds, input.baseline?.revisions.model),
    ];
    const otherRuleFailed = (sample) => onPlanned.some(({ level }) => level === 'fail') || onAnyTrial(sample).length > 0;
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
        ...unmatched.findings,
        ...onPlanned,
        ...errorFindings(histories, groups, thresholds, ruling.sample),
        ...uncoveredFindings(histories, groups),
        ...discardFindings(histories),
    ];
    if (ruling.stoppedEarly || (input.sampling === 'stopped' && (0,next_trials/* missingPlanned */.$A)(input).length)) {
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
        let [asked, errors] = [0, 0];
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

/***/ 61267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ compareUsage),
/* harmony export */   w: () => (/* binding */ usageFindings)
/* harmony export */ });
/* harmony import */ var _baseline_usage_means_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69491);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62952);
/* harmony import */ var _stats_statistics_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96772);
/* harmony import */ var _case_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45334);





const USAGE_ALPHA = 0.005;
const FEWEST_CASES = 5;
function pairMeans(histories, metric) {
    const recorded = histories.filter(({ gated, compared }) => gated && compared);
    return recorded.flatMap((history) => {
        const before = history.entry?.[metric];
        const now = before && (0,_baseline_usage_means_js__WEBPACK_IMPORTED_MODULE_0__/* .measureMeans */ .Z)((0,_case_history_js__WEBPACK_IMPORTED_MODULE_3__/* .trialsRun */ .Pb)(history, history.item.planned), metric);
        return before && now ? [{ before, now }] : [];
    });
}
const averages = (pairs) => ({
    baseline: (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .mean */ .i2)(pairs, ({ before }) => before[0]),
    now: (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .mean */ .i2)(pairs, ({ now }) => now[0]),
});
function compareUsage(histories) {
    return Object.fromEntries(_schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .metrics */ .qd
        .map((metric) => [metric, pairMeans(histories, metric)])
        .flatMap(([metric, pairs]) => (pairs.length ? [[metric, averages(pairs)]] : [])));
}
/** `measure` says which figure stands for the metric. */
function riseFinding(histories, metric, { increase, mode }, measure = metric) {
    const pairs = pairMeans(histories, measure);
    const { baseline, now } = averages(pairs);
    const rise = now / Math.max(baseline, _schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .smallestUsage */ .P8[metric]) - 1;
    const limit = increase[metric];
    if (!(limit === undefined ? (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .over */ .Zh)(rise, 0.25) && (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .over */ .Zh)(now - baseline, 1) : (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .over */ .Zh)(rise, limit)))
        return undefined;
    const title = {
        tokens: 'Tokens per trial',
        cost: 'Cost per trial',
        listCost: 'Cost per trial, at list price,',
        seconds: 'Time per trial',
    }[measure];
    const summary = `${title} rose${baseline ? ` by ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(rise)},` : ''} from ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)(metric, baseline)} to ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)(metric, now)} over ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(pairs.length, 'case')}`;
    const finding = { rule: metric, scope: 'suite', subject: 'suite' };
    if (limit === undefined)
        return { ...finding, level: 'warn', message: `${summary}. Set \`increase.seconds\` to gate on it.` };
    const differences = pairs.map((pair) => pair.now[1] - pair.before[1]);
    const proven = mode !== 'evidence' || (pairs.length >= FEWEST_CASES && !(0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .over */ .Zh)((0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .pairedRise */ .bf)(differences), USAGE_ALPHA));
    return {
        ...finding,
        level: proven ? 'fail' : 'warn',
        message: `${summary}; the limit is ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(limit)}.${proven ? '' : ' Too few cases show it to rule out chance.'}`,
    };
}
/** Cost gates at list price. A rise that may be only a lost discount for cached prompts warns. */
function costFinding(histories, thresholds, tokensRose, baselineModel) {
    const paid = riseFinding(histories, 'cost', thresholds);
    const discounted = (advice) => paid && { ...paid, level: 'warn', message: `${paid.message} ${advice}` };
    // While a baseline is being replaced case by case, the cases that have list prices speak for it only if they are most.
    if (2 * pairMeans(histories, 'listCost').length > pairMeans(histories, 'cost').length)
        return (riseFinding(histories, 'cost', thresholds, 'listCost') ??
            discounted('At list price it did not, so less of the prompt was cached by the provider. A baseline’s repeats are, but a change can also defeat that cache.'));
    const trials = (0,_case_history_js__WEBPACK_IMPORTED_MODULE_3__/* .allTrialsRun */ ._5)(histories);
    const sameModel = trials.every(({ model }) => !model || baselineModel?.split(', ').includes(model));
    if (tokensRose || !sameModel || !trials.some(({ cacheable }) => cacheable))
        return paid;
    return discounted('The model and the tokens are the same, so the provider’s prompt cache may explain it. Record the baseline again to compare list prices.');
}
function usageFindings(histories, thresholds, baselineModel) {
    const tokens = riseFinding(histories, 'tokens', thresholds);
    return [
        tokens,
        costFinding(histories, thresholds, Boolean(tokens), baselineModel),
        riseFinding(histories, 'seconds', thresholds),
    ].filter((finding) => finding !== undefined);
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
    return before ? `${now}; the baseline passed ${before.baselinePasses} of ${before.baselineTrials}` : now;
}
const fell = (group, before, now, cases, trials) => `${(0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .capitalisedTitle */ .SQ)(group)} fell from ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(before)} to ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(now)} over ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(cases, 'case')}${trials}, more than the ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .points */ .WR)(group.tolerance)} allowed`;
const underFloor = (group, rate, passes, trials) => `${(0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .capitalisedTitle */ .SQ)(group)} passed ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(passes)} of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(trials, 'trial')} (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(rate)}), under its floor of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(group.floor ?? 0)}`;
const unsettled = (subject, title) => ({
    rule: 'errors',
    level: 'error',
    ...subject,
    message: `${title} could not be settled, because trials that it needed ended in errors.`,
});


/***/ }),

/***/ 75627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M3: () => (/* binding */ secondsCovered),
/* harmony export */   Tt: () => (/* binding */ NOT_CACHED),
/* harmony export */   tB: () => (/* binding */ now),
/* harmony export */   zj: () => (/* binding */ CallLog)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _transcript_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69774);


const now = () => performance.timeOrigin + performance.now();
/** How long a call that is still going when its agent has answered is waited for. */
const GRACE_MS = 1000;
/** The model calls of one try of an agent or a judge. */
class CallLog {
    meter;
    cache;
    calls = [];
    novelties = new _transcript_js__WEBPACK_IMPORTED_MODULE_1__/* .Novelties */ .c();
    /** The cache entries that it read or wrote. */
    claims = [];
    /** Aborted when the budget is spent, which stops the agent. */
    overBudget = new AbortController();
    /** A call was refused because it was not in the cache, and no model may be called. */
    neededModel = false;
    /** Settles once the calls that have ended are charged. */
    charged = Promise.resolve();
    going = new Map();
    constructor(meter, cache) {
        this.meter = meter;
        this.cache = cache;
    }
    async track(call, outgoing) {
        this.going.set(call, outgoing);
        await call.finally(() => this.going.delete(call));
    }
    /** Waits for the calls that are still going, and then cuts them off. */
    async finish() {
        const ended = () => Promise.allSettled(this.going.keys());
        if (this.going.size)
            await Promise.race([ended(), (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(GRACE_MS, undefined, { ref: false })]);
        for (const outgoing of this.going.values())
            outgoing.destroy();
        await ended();
        this.calls.sort((a, b) => a.began - b.began);
    }
    /** Takes this try's answers out of the cache, so that another try does not replay its fault. */
    discard() {
        this.cache?.drop(this.claims.splice(0));
    }
    /** The provider's failure that no later call made up for, whatever the agent made of it. */
    get outage() {
        const lastStart = this.calls.findLast(({ outage }) => !outage)?.began ?? 0;
        return this.calls.findLast(({ outage, ended }) => outage && ended >= lastStart)?.outage;
    }
    get live() {
        return this.calls.filter(({ cached }) => !cached);
    }
    /** How long the cached calls took when they were live. */
    get cachedSeconds() {
        return secondsCovered(this.calls.flatMap(({ cached }) => cached ?? []));
    }
}
/** Calls that overlap count once. */
function secondsCovered(spans) {
    let [total, reached] = [0, 0];
    for (const { began, ended } of spans.toSorted((a, b) => a.began - b.began)) {
        total += Math.max(0, ended - Math.max(began, reached));
        reached = Math.max(reached, ended);
    }
    return total / 1000;
}
const NOT_CACHED = 'a model call is not in the cache, and with `cache: only` no model is called.';


/***/ }),

/***/ 75481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o7: () => (/* binding */ findSaving),
/* harmony export */   zt: () => (/* binding */ addEvidence)
/* harmony export */ });
/* unused harmony export spendOf */
/* harmony import */ var _formats_usage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19555);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49419);
/* harmony import */ var _transcript_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69774);




// What the gateway saw, added to what the agent said of itself.
/** Unknown is not zero: one response without a count leaves the whole unknown. */
const spendOf = (calls) => calls.some(({ tokens }) => tokens === null) ? { tokens: null, cost: null } : (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .totalSpend */ .JD)(calls);
/** A call that was not seen is absent only if every response was understood, and a model could have asked for a tool. */
function findDoubt(calls, reply) {
    const unread = calls.find((call) => call.unread)?.unread;
    const offered = calls.some(({ offeredTools }) => offeredTools);
    return unread ?? (offered || reply.toolCalls ? undefined : 'no list of them, and no model request offered a tool');
}
function addToolCalls(reply, calls, { made, unanswered }) {
    if (reply.statedCalls)
        return {};
    const toolCalls = reply.toolCalls?.length ? reply.toolCalls : made;
    const identity = ({ name, args }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$N)([name, args]);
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
    const transcript = (0,_transcript_js__WEBPACK_IMPORTED_MODULE_3__/* .buildTranscript */ .n)(calls.map(({ sent, pieces }) => ({ sent, answer: pieces })));
    const { tokens, cost } = spendOf(calls);
    const usages = tokens === null ? [] : calls.flatMap(({ usage = [] }) => usage);
    const counted = usages.length && reply.tokens === null
        ? { calls: usages, usage: usages.map(({ usage }) => usage).reduce(_formats_usage_js__WEBPACK_IMPORTED_MODULE_0__/* .addUsage */ .vk) }
        : undefined;
    // Where the agent counted otherwise, its own count is what gets priced.
    const agrees = reply.tokens === null || reply.tokens === tokens;
    return {
        ...reply,
        ...addToolCalls(reply, calls, transcript),
        ...counted,
        messages: reply.messages ?? transcript.messages,
        model: reply.model ?? calls.findLast(({ kind, model }) => kind === 'generation' && model)?.model,
        tokens: reply.tokens ?? tokens,
        cost: reply.cost ?? (agrees ? cost : null),
    };
}
/** The part of what a reply counts that the cache answered, and that was therefore not paid for. */
function findSaving(counted, calls) {
    const cached = calls.filter((call) => call.cached);
    if (!cached.length)
        return undefined;
    const seen = spendOf(cached);
    const share = seen.tokens !== null && counted.tokens ? Math.min(1, seen.tokens / counted.tokens) : cached.length / calls.length;
    const pricedHere = counted.cost === spendOf(calls).cost;
    return {
        tokens: counted.tokens === null ? null : Math.round(counted.tokens * share),
        cost: pricedHere ? seen.cost : counted.cost === null ? null : counted.cost * share,
    };
}


/***/ }),

/***/ 69774:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ Novelties),
/* harmony export */   n: () => (/* binding */ buildTranscript)
/* harmony export */ });
/* harmony import */ var _formats_messages_read_message_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50487);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);


/** Frameworks ask for structured output through tools of these names, which do nothing. */
const carriesOutput = /^(final_result(_\w+)?|set_model_response|StructuredOutput|json|extract-\d+)$/;
/** Every request repeats the conversation so far. This keeps only what is new in each, so memory grows with the conversation. */
class Novelties {
    seen = new Set();
    take(messages) {
        const times = new Map();
        const sent = messages.flatMap(({ role, pieces }) => pieces.filter(({ kind }) => kind === 'result' || (kind === 'text' && (role === 'user' || role === 'tool'))));
        return sent.filter((piece) => {
            const identity = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(JSON.stringify(piece));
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
            Object.assign(found.call, piece.failed ? { error: piece.value ?? true } : { result: piece.value });
            if (sent.includes(piece))
                messages.push({ role: 'tool', tool_call_id: found.id, name: found.call.name, content: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(piece.value) });
        }
        if (!answer.length)
            continue;
        last = answer.filter((piece) => piece.kind === 'call');
        const calls = last.map(({ id, call }) => ({
            id,
            type: 'function',
            function: { name: call.name, arguments: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(call.args) },
        }));
        messages.push({ role: 'assistant', content: (0,_formats_messages_read_message_js__WEBPACK_IMPORTED_MODULE_0__/* .joinText */ ._)(answer), tool_calls: calls.length ? calls : undefined });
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
function findUpstreams(suite, extra) {
    const sources = [suite.variant?.env ?? {}, process.env, ...readEnvFiles(suite)];
    const valueOf = (name = '') => sources.map((source) => source[name]).find(Boolean);
    return new Map(Object.entries({ ...vendors, ...extra }).map(([name, standard]) => {
        const set = valueOf(name) ?? valueOf((0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)(twins, name));
        const address = set ?? standard;
        if (!/^https?:/i.test(address) || !URL.canParse(address) || address.includes('${'))
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(`${name}, in the environment or a .env file, is not a plain http or https address, so the gateway cannot forward to it.`, suite.source.at(['gateway']));
        return [name, { url: new URL(address), isDefault: set === undefined }];
    }));
}
/** The variables that hold the keys for these upstreams: `OPENROUTER_BASE_URL` goes with `OPENROUTER_API_KEY`. */
const keyVariables = (upstreams) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)([...upstreams.keys()].map((name) => `${name.replace(/^GOOGLE_(?=GEMINI)|_(BASE_URL|API_BASE|API_URL|URL|ENDPOINT)$/g, '')}_API_KEY`));
/** An address of the gateway ends in its upstream's own path, because clients look at it to decide whether to add `/v1`. */
const basePath = ({ pathname }) => pathname.replace(/\/$/, '');
/** The path and query to ask of an upstream. Anthropic's clients disagree on whether the base URL holds the version. */
function upstreamPath(name, upstream, asked) {
    const path = name === 'ANTHROPIC_BASE_URL' ? asked.replace(/(\/v1)*(?=\/messages(\/|\?|$))/, '/v1') : asked;
    const query = [...upstream.searchParams].filter(([key]) => !new URLSearchParams(path.split('?')[1]).has(key));
    return query.length ? `${path}${path.includes('?') ? '&' : '?'}${new URLSearchParams(query).toString()}` : path;
}


/***/ }),

/***/ 88088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ readLines)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52034);


/** A file's lines, trimmed, without ever holding it whole. Only a line feed ends a line. One over `mostBytes` comes as `undefined`. */
async function* readLines(file, mostBytes = _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.caseFileBytes) {
    let parts = [];
    let bytes = 0;
    const add = (part) => {
        bytes += part.length;
        if (bytes > mostBytes)
            parts = [];
        else
            parts.push(part);
    };
    const take = () => {
        const line = bytes > mostBytes ? undefined : Buffer.concat(parts).toString().trim();
        [parts, bytes] = [[], 0];
        return line;
    };
    for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file)) {
        let from = 0;
        for (let end = chunk.indexOf(10); end >= 0; from = end + 1, end = chunk.indexOf(10, from)) {
            add(chunk.subarray(from, end));
            yield take();
        }
        add(chunk.subarray(from));
    }
    if (bytes)
        yield take();
}


/***/ }),

/***/ 93223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ groupMisses),
/* harmony export */   e: () => (/* binding */ countModelCalls)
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
/** Each case's first miss, or else its entry in `causes`, with equal differences counted together, the commonest first. */
function groupMisses(cases, causes) {
    if (!cases.some(({ trials }) => trials.some(({ modelCalls }) => modelCalls)))
        return undefined;
    const misses = cases.flatMap(({ id, trials }) => trials.find(({ missed }) => missed)?.missed ?? causes?.get(id) ?? []);
    return [...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(misses, _io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N).values()]
        .flatMap((equal) => equal.slice(0, 1).map(({ where, before, after }) => ({ where, cases: equal.length, before, after })))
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

/***/ 90724:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e3: () => (/* binding */ alignWith),
  fv: () => (/* binding */ baselineInCheckout),
  HQ: () => (/* binding */ localBaseline),
  Qe: () => (/* binding */ noSuchBaseline)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/baseline/format-1.ts
var format_1 = __webpack_require__(38818);
;// CONCATENATED MODULE: ./src/baseline/align.ts



/** Pairs what is still unpaired, wherever exactly one case and one entry have a key. */
function pairBy(pairs, cases, entries, caseKey, entryKey) {
    const taken = new Set(pairs.values());
    const free = (0,json/* groupBy */.$z)(entries.filter((entry) => !taken.has(entry)), entryKey);
    if (!free.size)
        return;
    for (const [key, [item, twin]] of (0,json/* groupBy */.$z)(cases.filter((each) => !pairs.has(each)), caseKey)) {
        const [entry, other] = free.get(key) ?? [];
        if (item && entry && !twin && !other)
            pairs.set(item, entry);
    }
}
/** By what the agent is given where that is unambiguous, and otherwise by id. */
function pairCases(cases, entries) {
    const pairs = new Map();
    const [current, old] = [entries.filter(({ given }) => given), entries.filter(({ given }) => !given)];
    const idAndHash = ({ id, hash }) => `${hash} ${id}`;
    pairBy(pairs, cases, current, idAndHash, idAndHash);
    pairBy(pairs, cases, old, (item) => idAndHash({ id: item.id, hash: (0,format_1/* format1CaseHash */.Lr)(item) }), idAndHash);
    // Recorded replies may come with no input, and then only their ids tell them apart.
    const withInput = cases.filter((item) => (0,schema_case/* askedBy */.Ai)(item) !== undefined);
    pairBy(pairs, withInput, current, ({ hash }) => hash, ({ hash }) => hash);
    pairBy(pairs, withInput, old, format_1/* format1CaseHash */.Lr, ({ hash }) => hash);
    pairBy(pairs, withInput, current, ({ given }) => given, ({ given = '' }) => given);
    // Once ids are seen to have moved from one case to another, an id alone would pair a case with its neighbour.
    const ids = new Set(entries.map(({ id }) => id));
    const renumbered = [...pairs].some(([item, entry]) => item.id !== entry.id && ids.has(item.id));
    const byId = ({ id, given }) => (renumbered ? `${given ?? ''} ${id}` : id);
    pairBy(pairs, cases, entries, byId, byId);
    return pairs;
}
/** Format 1 has no hash of a custom grader's code in its entries, but has one of all graders together. */
function codeIsUnchanged({ revisions, dataset }, pairs, cases, format1Dataset) {
    const recorded = [...pairs].flatMap(([item, entry]) => item.graders.filter(({ format1Key }) => Object.values(entry.graders).includes(format1Key)));
    if (!recorded.some(({ type }) => type === 'custom'))
        return true;
    const all = cases.flatMap(({ graders }) => graders);
    return ([recorded, all].some((graders) => (0,format_1/* format1GradersRevision */.C5)(graders) === revisions.graders) ||
        format1Dataset() === dataset.sha256);
}
/** Gives an entry of format 1 today's hashes, wherever the old ones still match. */
function upgrade(entry, item, sameCode) {
    const keys = new Map(item.graders.filter(({ type }) => sameCode || type !== 'custom').map(({ format1Key, key }) => [format1Key, key]));
    const graders = Object.fromEntries(Object.entries(entry.graders).map(([name, key]) => [name, keys.get(key) ?? key]));
    return {
        ...entry,
        graders,
        ...(entry.hash === (0,format_1/* format1CaseHash */.Lr)(item) && { hash: item.hash, given: item.given, tags: item.tags }),
    };
}
/** Gives each entry the id of the case that it matches, and sets apart those that match none. */
function alignBaseline(baseline, cases, format1Dataset) {
    const pairs = pairCases(cases, baseline.cases);
    const sameCode = baseline.schemaVersion !== 1 || codeIsUnchanged(baseline, pairs, cases, format1Dataset);
    const taken = new Set(pairs.values());
    return {
        ...baseline,
        cases: [...pairs].map(([item, entry]) => ({
            ...(entry.given ? entry : upgrade(entry, item, sameCode)),
            id: item.id,
        })),
        removed: baseline.cases.filter((entry) => !taken.has(entry)),
    };
}

// EXTERNAL MODULE: ./src/baseline/read.ts
var read = __webpack_require__(19191);
// EXTERNAL MODULE: ./src/dataset/manifest.ts
var manifest = __webpack_require__(68443);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
;// CONCATENATED MODULE: ./src/pipeline/applied-baseline.ts





const noSuchBaseline = (file) => new errors/* ConfigError */.xL('there is no such baseline. Fix the path, or record it with `npx agent-evals baseline`.', { file }, 'baseline');
const alignWith = (suite, baseline) => baseline && alignBaseline(baseline, suite.cases, () => (0,manifest/* buildManifest */.u1)(suite, 1).sha256);
function localBaseline({ suite, baselineFile, baselineGiven }, mustExist = baselineGiven, settle = false) {
    if (mustExist && !(0,external_node_fs_.existsSync)(baselineFile))
        throw noSuchBaseline(baselineFile);
    return { baseline: alignWith(suite, (0,read/* readBaseline */.m)(baselineFile, settle)), source: (0,errors/* shownPath */.pS)(baselineFile) };
}
/** A baseline that is about to be recorded need not exist yet. */
const baselineInCheckout = (project, { forBaseline }) => localBaseline(project, project.baselineGiven && !forBaseline, forBaseline);


/***/ }),

/***/ 82507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ep: () => (/* binding */ conclude),
  wL: () => (/* binding */ emptyResults),
  uw: () => (/* binding */ measureRun)
});

// EXTERNAL MODULE: ./src/baseline/identity.ts
var identity = __webpack_require__(79733);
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
// EXTERNAL MODULE: ./src/gate/usage-rule.ts
var usage_rule = __webpack_require__(61267);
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
        ...(0,cache_figures/* countModelCalls */.e)(all),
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
        const [tp = 0, fp = 0, fn = 0, tn = 0] = ['tp', 'fp', 'fn', 'tn'].map((name) => trials.filter(({ cell }) => cell === name).length);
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
            { ...measureRates(series), ...((0,schema_thresholds/* isGated */.m3)(thresholds, name) && (0,schema_thresholds/* groupBounds */.F0)(thresholds.criteria, name)) },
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

// EXTERNAL MODULE: ./src/run/redact.ts + 1 modules
var run_redact = __webpack_require__(21501);
// EXTERNAL MODULE: ./src/schema/results.ts
var results = __webpack_require__(86485);
// EXTERNAL MODULE: ./src/pipeline/options.ts
var pipeline_options = __webpack_require__(14920);
// EXTERNAL MODULE: ./src/pipeline/read-control.ts
var read_control = __webpack_require__(20264);
;// CONCATENATED MODULE: ./src/pipeline/build-results.ts


















const INPUT_CHARACTERS = 300;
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
    const shared = new Set();
    for (const item of suite.cases)
        for (const grader of item.graders)
            shared.add(grader);
    const graders = [...shared];
    const names = (all) => (0,json/* distinct */.dM)(all).filter(Boolean).sort().join(', ') || null;
    return {
        agent,
        model: names((0,case_history/* allTrialsRun */._5)(histories).map(({ model }) => model)),
        judge: names(graders
            .filter(({ judged }) => judged)
            .map(({ options }) => (0,judging/* judgeModel */.fL)(suite.settings.judge, options.model)?.model)),
        graders: (0,json/* shortHash */.BC)((0,json/* distinct */.dM)(graders.map((grader) => (0,identity/* describeGrader */.JB)(grader))).sort()),
        harness: results/* HARNESS_VERSION */.CM,
    };
}
function caseResults(suite, options, { histories, changes }, cases) {
    const redact = (0,run_redact/* redactor */.$)(suite);
    const files = new Map((0,json/* distinct */.dM)(suite.cases.map(({ file }) => file)).map((file) => [file, (0,paths/* pathFrom */.I)(suite.root, file)]));
    return histories.map((history) => {
        const { id, category, bank, hash, critical } = history.item;
        const hidden = (0,pipeline_options/* isHidden */.d)(history.item, options);
        const item = hidden ? undefined : cases.get(id);
        const { compared, entry } = history;
        const found = changes.get(history);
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
            quick: item?.quick || undefined,
            critical: critical || undefined,
            quarantined: history.quarantined || undefined,
            hidden: hidden || undefined,
            file: item && files.get(item.file),
            line: item?.line,
            input: item && (0,io_text/* clip */.$Q)(redact((0,json/* asText */.e1)(item.turns?.join('\n') ?? (0,schema_case/* askedBy */.Ai)(item))), INPUT_CHARACTERS),
            baseline: compared && {
                passed: compared.baselinePasses,
                trials: compared.baselineTrials,
                tools: hidden ? undefined : entry?.tools,
            },
            uncompared: uncompared.length ? uncompared : undefined,
            hash,
            given: cases.get(id)?.given,
            graders: history.graders.map(({ name, key, required, safety }) => ({ name, key, required, safety })),
            trials: (0,case_history/* trialsRun */.Pb)(history).map((trial) => Object.assign({}, trial, { id: undefined })),
        };
    });
}
/** The figures, cases and circumstances of a run. Its findings are added afterwards. */
function measureRun({ suite, thresholds }, selection, { decision, complete, reused }, { applied, dataset, head, startedAt, }, options) {
    const { histories, improvements } = decision;
    const { baseline, source, accepted } = applied;
    const { filters } = selection;
    const cases = new Map(selection.cases.map((item) => [item.id, item]));
    const empty = emptyResults(options, startedAt, suite.name);
    const reuse = reused
        ? [`${(0,io_text/* count */.U9)(reused, 'finished trial')} reused from an earlier attempt or a shard, and not paid for again.`]
        : [];
    const results = caseResults(suite, options, decision, cases);
    return {
        ...empty,
        improvements,
        ...computeFigures(histories, cases, thresholds, suite.settings.categories),
        dataset,
        baseline: baseline && {
            source,
            commit: baseline.commit,
            recordedAt: baseline.recordedAt,
            ageDays: Math.max(0, Math.floor((startedAt.getTime() - Date.parse(baseline.recordedAt)) / limits/* DAY_MS */.s)),
        },
        accepted,
        cacheMisses: (0,cache_figures/* groupMisses */._)(results),
        control: baseline && decision.toppedUp && { baseline: (0,read_control/* hashBaseline */.mn)(baseline), cases: decision.toppedUp },
        revisions: listRevisions(suite, head.agent, histories),
        run: {
            ...empty.run,
            id: head.id,
            mode: thresholds.mode,
            subset: filters.subset ?? (filters.cases ? undefined : 'full'),
            shard: options.shard && `${options.shard.index}/${options.shard.of}`,
            variant: suite.variant?.name,
            commit: head.commit,
            complete,
            reusedTrials: reused,
            notes: [...selection.notes, ...(applied.notes ?? []), ...(options.notes ?? []), ...reuse],
        },
        cases: results,
    };
}
const levelOrder = { fail: 0, error: 1, warn: 2 };
/** Adds the findings, the gravest first and each at its case's line, and then the verdict and the regressions. */
function conclude(measured, found, project, whenClean) {
    const redact = (0,run_redact/* redactor */.$)(project?.suite);
    const aboutCases = found.some(({ scope }) => scope === 'case');
    const cases = new Map(aboutCases ? measured.cases.map((item) => [item.id, item]) : []);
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

/***/ 26465:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ collectFindings)
});

// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/schema/baseline.ts
var schema_baseline = __webpack_require__(62952);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/gate/case-history.ts
var case_history = __webpack_require__(45334);
;// CONCATENATED MODULE: ./src/gate/baseline-warnings.ts






const OLD_DAYS = 90;
const SUSPICIOUS = { fewest: 5, share: 0.9 };
/** What makes a comparison with this baseline weaker than it looks. None of it changes the verdict. */
function baselineWarnings(histories, baseline, results) {
    const ageDays = results.baseline?.ageDays ?? 0;
    const record = `npx agent-evals baseline ${(0,io_text/* shellWord */.r7)(results.suite.path)}`;
    const compared = histories.flatMap((history) => history.compared ?? []);
    const thin = compared.filter(({ baselineTrials }) => baselineTrials < schema_baseline/* THIN_TRIALS */.om).length;
    const [added, edited] = [histories.filter(({ entry }) => !entry), histories.filter((history) => history.edited)];
    const ids = (some) => (0,io_text/* listed */.KE)(some.map(({ item }) => item.id));
    const removed = (baseline.removed ?? []).map(({ id }) => id);
    const regraded = (0,json/* distinct */.dM)(histories.flatMap(case_history/* uncomparedGraders */.HB));
    const differences = [
        added.length > 0 && `${(0,io_text/* count */.U9)(added.length, 'case')} new, and not compared (${ids(added)})`,
        edited.length > 0 && `${(0,io_text/* count */.U9)(edited.length, 'case')} edited, and still compared (${ids(edited)})`,
        removed.length > 0 && `${(0,io_text/* count */.U9)(removed.length, 'case')} removed (${(0,io_text/* listed */.KE)(removed)})`,
        regraded.length > 0 && `new graders are not compared (${(0,io_text/* listed */.KE)(regraded)})`,
    ].filter(Boolean);
    const usedToFail = compared.filter(({ history }) => (0,case_history/* failedMost */.V7)(history));
    const nowPass = usedToFail.filter((series) => (0,case_history/* plannedOutcomes */.OC)(series).length && !(0,case_history/* plannedOutcomes */.OC)(series).includes(false)).length;
    const changed = (what) => {
        const [was, is] = [baseline.revisions[what], results.revisions?.[what]];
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
        differences.length > 0 &&
            `The dataset changed since the baseline: ${differences.join('; ')}. Bring it up to date with \`${record} --only-changed\`.`,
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
        if (!history.entry || !(0,case_history/* trialsRun */.Pb)(history).some(trial/* completed */.so))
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
;// CONCATENATED MODULE: ./src/pipeline/answer-findings.ts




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

// EXTERNAL MODULE: ./src/pipeline/config-findings.ts
var config_findings = __webpack_require__(17305);
;// CONCATENATED MODULE: ./src/pipeline/collect-findings.ts




/** All that a run has to report: its own stop, the gate's findings, and warnings about the baseline and the suite. */
function collectFindings(project, { cases, unselected, findings: selectionFindings, picked }, { decision, findings: runFindings, complete }, { baseline, findings: changeFindings = [] }, measured, compares) {
    const { suite } = project;
    const { histories } = decision;
    const stopExplained = runFindings.some(({ level }) => level === 'error');
    const comparisonFindings = () => [
        ...droppedCriteria(histories),
        ...(complete ? (0,config_findings/* unknownCriteria */.KA)(project, unselected, histories) : []),
        ...(baseline ? baselineWarnings(histories, baseline, measured) : []),
        ...selectionFindings,
        ...(picked ? [] : missingRecordings(suite, baseline)),
    ];
    return [
        ...runFindings,
        ...decision.findings.filter(({ rule }) => rule !== 'interrupted' || !stopExplained),
        ...changeFindings,
        ...(compares ? comparisonFindings() : []),
        ...(0,config_findings/* datasetDrift */.Eg)(suite, measured.dataset),
        ...(0,config_findings/* revealedHoldout */.Ab)(suite, cases),
        ...(0,config_findings/* suiteWarnings */.mT)(suite),
        ...wrappedAnswers(suite, cases, histories),
        ...bareHistories(cases, histories),
    ];
}
/** Where the recorded rows are the cases, a harness that died early looks like a smaller suite. */
function missingRecordings({ recorded, settings }, baseline) {
    const ids = (recorded && settings.cases === undefined && baseline?.removed?.map(({ id }) => id)) || [];
    const message = `The recorded file has no row for ${(0,io_text/* count */.U9)(ids.length, 'case')} of the baseline (${(0,io_text/* listed */.KE)(ids)}), so its run may have been cut short. If they were removed on purpose, run \`npx agent-evals baseline --only-changed\`.`;
    return ids.length ? [{ rule: 'errors', level: 'error', subject: 'suite', message }] : [];
}


/***/ }),

/***/ 54976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ compareFinished),
/* harmony export */   y: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _compare_next_round_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20453);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67497);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85827);
/* harmony import */ var _schema_comparison_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43694);
/* harmony import */ var _schema_thresholds_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28911);
/* harmony import */ var _suite_documents_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(68888);
/* harmony import */ var _suite_thresholds_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(86126);
/* harmony import */ var _read_results_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(17451);












const folderOf = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path));
/** A pair means something only if both sides were asked the same and held to the same. */
const describeTask = ({ hash, graders }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .canonical */ .$N)([
    hash,
    graders
        .filter(({ required, key }) => required && !key.startsWith(_schema_case_js__WEBPACK_IMPORTED_MODULE_6__/* .OWN_KEY */ .Nb))
        .map(({ key }) => key)
        .sort(),
]);
/** `compare --from`: one analysis of finished runs, with no call. The first is the reference. */
function compareFinished(paths, { margin = _schema_comparison_js__WEBPACK_IMPORTED_MODULE_7__/* .DEFAULT_MARGIN */ .PH, thresholds }) {
    if (paths.length < 2)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL('`--from` needs two runs or more. The first is the reference.');
    const folders = paths.map(folderOf);
    const twin = folders.find((folder, index) => folders.indexOf(folder) < index);
    if (twin)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL('each run is named after its folder, and this one is given twice.', { file: twin });
    const nameOf = (folder) => folders.some((other) => other !== folder && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(other) === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder))
        ? (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(folder)
        : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder);
    const runs = paths.map((file) => {
        const results = (0,_read_results_js__WEBPACK_IMPORTED_MODULE_11__/* .readResults */ .x)(file);
        if (!results.run.complete)
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL('this run was cut short or never began, so it cannot be compared.', { file });
        return { name: nameOf(folderOf(file)), folder: (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(folderOf(file)), results };
    });
    const tasks = new Map(runs[0]?.results.cases.map((item) => [item.id, describeTask(item)]));
    const findings = [];
    const sides = runs.map(({ name, results }) => {
        const cases = results.cases.map((item) => ({
            ...item,
            // Extra trials were run because of how the first went. Only their safety grades count.
            planned: item.trials.filter(({ planned }) => planned).length,
            counted: !item.quarantined && item.bank !== 'challenge' && tasks.get(item.id) === describeTask(item),
        }));
        const alike = new Set(results.cases.filter((item) => tasks.get(item.id) === describeTask(item)).map(({ id }) => id));
        const left = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)([...tasks.keys(), ...cases.map(({ id }) => id)]).filter((id) => !alike.has(id));
        const message = `${name} is compared without ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(left.length, 'case')} that one of the two runs lacks, or asks or grades differently (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(left)}). \`npx agent-evals regrade\` puts a run under today's graders.`;
        if (left.length)
            findings.push({ rule: 'config', level: 'warn', subject: name, message });
        return { name, fixed: true, cases };
    });
    const errorRate = thresholds ? (0,_suite_thresholds_js__WEBPACK_IMPORTED_MODULE_10__/* .parseThresholds */ .S)((0,_suite_documents_js__WEBPACK_IMPORTED_MODULE_9__/* .readDocument */ .u0)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(thresholds))).errorRate : _schema_thresholds_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_ERROR_RATE */ ._r;
    const settings = { margin, errorRate, single: true };
    return {
        name: runs[0]?.results.suite.name ?? '',
        sides,
        analyses: (0,_compare_next_round_js__WEBPACK_IMPORTED_MODULE_2__/* .nextRound */ .q)(sides, settings).analyses,
        settings,
        findings,
        folders: Object.fromEntries(runs.map(({ name, folder }) => [name, folder])),
        free: true,
    };
}


/***/ }),

/***/ 17305:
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
const MOST_WARNINGS = 10;
const suiteWarnings = (suite) => suite.warnings.slice(0, MOST_WARNINGS).map(({ message, ...place }) => ({
    ...errorFinding(new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(message, place), suite.root),
    level: 'warn',
}));


/***/ }),

/***/ 42923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ reportOnGateway)
/* harmony export */ });
/* harmony import */ var _graders_tools_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69935);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67497);



const warning = (message) => ({ rule: 'config', level: 'warn', subject: 'gateway', message });
/** A tool that was never offered can never be called, so a ban on a misspelt name always passes. */
function unofferedTools(cases, offered) {
    const named = cases
        .filter(({ bank }) => bank !== 'holdout')
        .flatMap(({ graders }) => graders)
        .filter(({ type }) => type === 'tools')
        .flatMap(({ options }) => [...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(options.calls), ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(options.forbid)])
        .map((entry) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(entry, 'name') ?? entry));
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(offered.length ? named : [])
        .filter((name) => !offered.some((tool) => (0,_graders_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .toolPattern */ .hL)(name).test(tool)))
        .map((name) => {
        const guess = (0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .pA)(name, offered);
        const hint = guess ? `Did you mean \`${guess}\`?` : `They offered ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(offered)}.`;
        return warning(`A \`tools\` grader names \`${name}\`, which no model request in this run offered. ${hint}`);
    });
}
const NO_CALL = 'No model call came through the gateway. If the agent calls a model, its base URL is probably written in its code: let it read OPENAI_BASE_URL or the like, or name its variable under `gateway.upstreams`.';
/** That no call came through is a warning where a check rests on the calls, and otherwise only a note. */
function reportOnGateway(gateway, { settings: { agent }, functions }, cases) {
    const { needKey, sawAgent, offered, cacheProblem, server } = gateway;
    const bypassed = sawAgent === false &&
        !functions?.has(agent.module ?? '') &&
        (agent.module ?? agent.python ?? agent.command) !== undefined;
    const matters = cases.some(({ graders }) => graders.some(({ type }) => ['tools', 'limit', 'skill'].includes(type)));
    const message = `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(needKey.size, 'case')} asked a model something that is not in the cache, and cannot be checked without a model key: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)([...needKey].sort())}.`;
    const warnings = [
        bypassed && matters && NO_CALL,
        server.strays > 0 &&
            `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(server.strays, 'model call')} came while no trial was running, as when an agent loads. No grader saw them, and they are not cached.`,
        cacheProblem && `The call cache could not be written, so the next run pays again: ${cacheProblem}`,
    ];
    const findings = [
        ...(needKey.size ? [{ rule: 'errors', level: 'error', subject: 'suite', message }] : []),
        ...warnings.flatMap((text) => (text ? warning(text) : [])),
        ...unofferedTools(cases, [...offered]),
    ];
    return { findings, notes: bypassed && !matters ? [NO_CALL] : [] };
}


/***/ }),

/***/ 64879:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ chooseMode)
/* harmony export */ });
/* unused harmony export BASELINE_TRIALS */
/* harmony import */ var _gate_control_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12498);
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26715);
/* harmony import */ var _schema_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86485);



const BASELINE_TRIALS = 10;
function chooseMode(options) {
    const kind = (0,_schema_results_js__WEBPACK_IMPORTED_MODULE_2__/* .runKind */ .Il)(options);
    const forBaseline = options.command === 'baseline';
    return {
        gate: kind !== 'gate' ? _gate_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .plannedOnly */ .hT : options.asControl ? (0,_gate_control_js__WEBPACK_IMPORTED_MODULE_0__/* .asControl */ .c4)(_gate_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .gate */ .Gj) : _gate_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .gate */ .Gj,
        compares: kind === 'gate',
        forBaseline,
        writesBaseline: kind === 'baseline',
        partial: kind === 'shard',
        defaultSubset: forBaseline ? 'release' : undefined,
        fewestTrials: forBaseline ? BASELINE_TRIALS : 1,
        whenClean: kind === 'shard' ? 'inconclusive' : 'pass',
    };
}


/***/ }),

/***/ 55151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JA: () => (/* binding */ openGateway),
/* harmony export */   Ti: () => (/* binding */ DEFAULT_CACHE_DIR),
/* harmony export */   zo: () => (/* binding */ routeThrough)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _gateway_upstreams_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58172);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _run_redact_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21501);




const DEFAULT_CACHE_DIR = '.agent-evals/cache';
/** GitHub leaves a fork's secrets empty. A server of one's own with no key variable at all needs no key. */
function lacksKeys(suite, upstreams) {
    const { judge, agent, simulatedUser } = suite.settings;
    const models = [judge, agent.model, simulatedUser].filter((model) => model !== undefined);
    const names = [
        ...(0,_gateway_upstreams_js__WEBPACK_IMPORTED_MODULE_1__/* .keyVariables */ .jr)(upstreams),
        'GOOGLE_API_KEY',
        'ANTHROPIC_AUTH_TOKEN',
        ...models.flatMap(({ apiKeyEnv }) => apiKeyEnv ?? []),
    ];
    const keys = names.flatMap((name) => process.env[name] ?? []);
    const ownServer = [...upstreams.values()].some(({ isDefault }) => !isDefault) || models.some(({ baseUrl }) => baseUrl);
    return !keys.some(Boolean) && (keys.length > 0 || !ownServer);
}
/** Starts the gateway, if the suite has one. */
async function openGateway(suite, options) {
    const { gateway: settings, prices } = suite.settings;
    if (!settings) {
        if (options.cache !== 'only')
            return undefined;
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('`cache: only` needs the call cache. Add `gateway: true` to the suite.', {
            file: suite.file,
        });
    }
    const upstreams = (0,_gateway_upstreams_js__WEBPACK_IMPORTED_MODULE_1__/* .findUpstreams */ .ys)(suite, settings.upstreams);
    const standard = options.command === 'baseline'
        ? 'refresh'
        : options.withoutSecrets && lacksKeys(suite, upstreams)
            ? 'only'
            : 'auto';
    // undici makes itself the dispatcher of the host's `fetch`, unless Node's own copy has loaded first, as this makes it.
    new Headers();
    // Its HTTP client is large, and a suite without a gateway never needs it.
    const { Gateway } = await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(547)]).then(__webpack_require__.bind(__webpack_require__, 69547));
    const gateway = new Gateway(settings, upstreams, prices, {
        cache: options.cache ?? options.defaultCache ?? standard,
        cacheDir: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(options.cacheDir ?? DEFAULT_CACHE_DIR),
        redact: (0,_run_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .redactor */ .$)(suite),
    });
    await gateway.server.listen();
    return gateway;
}
const routeThrough = (gateway) => gateway && { createAddress: () => gateway.server.createAddress(), cacheOnly: gateway.cacheOnly };


/***/ }),

/***/ 58214:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ describeAside),
/* harmony export */   Ov: () => (/* binding */ createJournalHead),
/* harmony export */   _0: () => (/* binding */ openJournal),
/* harmony export */   k_: () => (/* binding */ whyNotResumable),
/* harmony export */   zN: () => (/* binding */ checkResumable)
/* harmony export */ });
/* harmony import */ var _baseline_format_1_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38818);
/* harmony import */ var _baseline_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79733);
/* harmony import */ var _dataset_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68443);
/* harmony import */ var _dataset_revealed_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55826);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67497);
/* harmony import */ var _process_git_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90033);
/* harmony import */ var _run_journal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(63066);
/* harmony import */ var _run_regrade_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(92437);
/* harmony import */ var _run_resume_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(25294);
/* harmony import */ var _run_stored_trial_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(55943);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(14920);













const createJournalHead = ({ suite, baselineFile, thresholdsFile, }) => ({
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
        (0,_dataset_revealed_js__WEBPACK_IMPORTED_MODULE_3__/* .revealedFile */ .jA)(suite),
        ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asList */ .DD)(thresholdsFile),
    ]),
    finished: false,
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
/** A journal never lends its trials to other code. Gives the options with only the folders that may be resumed. */
function checkResumable(options, now, suite) {
    const notes = [...(options.notes ?? [])];
    const resume = options.resume?.filter((folder) => {
        const difference = findDifference((0,_run_journal_js__WEBPACK_IMPORTED_MODULE_8__/* .readHead */ .zy)(folder), now, suite);
        if (difference && !options.resumeIfPossible)
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ConfigError */ .xL(`this run ${difference}, so its trials say nothing of this one. Run without \`--resume\`.`, { file: folder });
        if (difference)
            notes.push(`An earlier run's trials were not reused: it ${difference}.`);
        return !difference;
    });
    return { ...options, resume, notes };
}
/** Why `--resume` would refuse a folder. A journal that cannot be read must not stop the run that replaces it. */
function whyNotResumable(folder, now, suite) {
    try {
        return findDifference((0,_run_journal_js__WEBPACK_IMPORTED_MODULE_8__/* .readHead */ .zy)(folder), now, suite);
    }
    catch {
        return 'has a journal that cannot be read';
    }
}
/** Says where unfinished trials went, and suggests `command` only where it would resume them. */
function describeAside(what, folder, obstacle, command) {
    const ended = `The last ${what} here did not finish or ended in an error`;
    return obstacle
        ? `${ended}, so its trials were moved to ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .shownPath */ .pS)(folder)}. This one cannot resume it, because it ${obstacle}.`
        : `${ended}, so its trials were moved aside. To go on with it: ${command} --resume ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shellWord */ .r7)((0,_io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .shownPath */ .pS)(folder))}`;
}
/** Starts the journal in `options.out`, with the trials of the runs that are being resumed. */
async function openJournal(head, suite, cases, options, mode, say) {
    const { out, resume = [] } = options;
    if (out === undefined)
        return (0,_run_journal_js__WEBPACK_IMPORTED_MODULE_8__/* .storeInMemory */ .W9)();
    const aside = resume.some((folder) => (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .shownPath */ .pS)(folder) === (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .shownPath */ .pS)(out)) ? undefined : (0,_run_journal_js__WEBPACK_IMPORTED_MODULE_8__/* .setAside */ .Fi)(out);
    if (aside) {
        const command = `npx agent-evals ${options.command} ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shellWord */ .r7)(options.suite)}${options.variant ? ` --variant ${options.variant}` : ''}`;
        say?.(describeAside('run', aside, whyNotResumable(aside, head, suite), command));
    }
    const journal = new _run_journal_js__WEBPACK_IMPORTED_MODULE_8__/* .Journal */ .CQ(out, head);
    const [all, selected] = [
        new Map(suite.cases.map((item) => [item.id, item])),
        new Map(cases.map((item) => [item.id, item])),
    ];
    await (0,_run_resume_js__WEBPACK_IMPORTED_MODULE_10__/* .carryOver */ .Y)(resume, journal, (trial) => {
        const item = selected.get(trial.id);
        const known = item ?? all.get(trial.id);
        // A trial that does not say how it was graded comes from a journal whose whole dataset was found to be the same.
        const stamped = trial.graders || !known ? trial : { ...trial, ...(0,_run_regrade_js__WEBPACK_IMPORTED_MODULE_9__/* .stampGrading */ .OQ)(known) };
        const record = known && (0,_options_js__WEBPACK_IMPORTED_MODULE_12__/* .isHidden */ .d)(known, options) ? (0,_run_stored_trial_js__WEBPACK_IMPORTED_MODULE_11__/* .withheld */ .uN)(stamped) : stamped;
        const current = item !== undefined && (0,_run_regrade_js__WEBPACK_IMPORTED_MODULE_9__/* .isCurrent */ .Oz)(record, item);
        // A baseline holds planned trials only: extra ones were run because of how the first went.
        const wanted = item !== undefined && (!mode.forBaseline || (trial.planned && trial.trial <= item.planned));
        return {
            record,
            current,
            use: wanted && (current || (0,_run_regrade_js__WEBPACK_IMPORTED_MODULE_9__/* .canRegrade */ .vq)(record, item)),
            planned: trial.trial <= (item?.planned ?? 0),
        };
    });
    journal.begin();
    return journal;
}


/***/ }),

/***/ 81243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ openProject)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _suite_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68888);
/* harmony import */ var _suite_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82584);
/* harmony import */ var _suite_thresholds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86126);
/* harmony import */ var _open_suite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58829);





/** A suite from code has no files beside it, so it has thresholds and a baseline only if they are given. */
function openProject(options) {
    const { suiteObject, thresholdsObject } = options;
    const suite = (0,_open_suite_js__WEBPACK_IMPORTED_MODULE_4__.openSuite)(suiteObject ?? options.suite, options.variant);
    const beside = suiteObject ? suite.file : suite.folder;
    const thresholdsFile = options.thresholds ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(options.thresholds) : (0,_suite_load_js__WEBPACK_IMPORTED_MODULE_2__/* .firstExisting */ .IP)(beside, 'thresholds');
    const written = thresholdsObject
        ? { value: thresholdsObject, at: () => ({ file: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)('(thresholds)') }) }
        : thresholdsFile
            ? (0,_suite_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocument */ .u0)(thresholdsFile)
            : undefined;
    return {
        suite,
        ...(0,_suite_thresholds_js__WEBPACK_IMPORTED_MODULE_3__/* .loadThresholds */ .H)(written, suite),
        thresholdsFile,
        baselineFile: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(options.baseline ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(beside, 'baseline.json')),
        baselineGiven: options.baseline !== undefined,
    };
}


/***/ }),

/***/ 20264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OJ: () => (/* binding */ readControl),
/* harmony export */   mn: () => (/* binding */ hashBaseline)
/* harmony export */ });
/* unused harmony exports baseInCheckout, buildControl */
/* harmony import */ var _baseline_build_entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98798);
/* harmony import */ var _baseline_usage_means_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69491);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52034);
/* harmony import */ var _process_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90033);
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62952);
/* harmony import */ var _suite_touched_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70914);
/* harmony import */ var _read_results_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(17451);









const MOST_DAYS = 3;
/** Tells one recorded baseline from another, whatever its cases have since been renamed to. */
const hashBaseline = ({ recordedAt, cases, removed = [] }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .shortHash */ .BC)([
    recordedAt,
    [...cases, ...removed]
        .map(({ passed, trials, failed, tokens }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonical */ .$N)([passed, trials, failed, tokens]))
        .sort(),
]);
/** A merge's first parent, or else the commit at which this branch left the default one. */
function baseInCheckout({ root, commit }) {
    const ask = (...args) => (0,_process_git_js__WEBPACK_IMPORTED_MODULE_5__/* .git */ .$Y)(args, root)?.trim();
    const parents = ask('log', '-1', '--format=%P')?.split(' ') ?? [];
    const fork = ['origin/HEAD', 'main', 'master'].map((branch) => ask('merge-base', 'HEAD', branch)).find(Boolean);
    const commits = parents.length > 1 ? [commit, parents[0]] : fork && fork !== commit ? [fork] : [commit, parents[0]];
    return {
        commits: commits.flatMap((each) => each || []),
        listChanges: (from, to) => Promise.resolve(/^\w+$/.test(from) && ask('merge-base', '--is-ancestor', from, to) !== undefined
            ? (0,_process_git_js__WEBPACK_IMPORTED_MODULE_5__/* .git */ .$Y)(['diff', '-z', '--name-only', '--no-renames', from, to], root)?.split('\0').filter(Boolean)
            : undefined),
    };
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
async function findObjection({ control, run, suite: { name } }, suite, baseline, base) {
    if (!control)
        return 'it was not run with `--as-control`';
    if (name !== suite.name)
        return 'it is of another suite';
    if (control.baseline !== hashBaseline(baseline))
        return 'it was compared with another baseline';
    if (!(Date.now() - Date.parse(run.startedAt) <= MOST_DAYS * _io_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .DAY_MS */ .s))
        return `it is more than ${MOST_DAYS} days old`;
    return (await isOfBase(run.commit, suite, base)) ? undefined : 'it is not of this change’s base';
}
/** Only a case that is asked and graded as it was in the control can be excused by it. */
function buildControl({ cases: results, findings, control, run }, cases) {
    const failures = findings.filter(({ level }) => level === 'fail');
    const measures = _schema_baseline_js__WEBPACK_IMPORTED_MODULE_6__/* .metrics */ .qd
        .filter((metric) => failures.some(({ rule }) => rule === metric))
        .flatMap((metric) => (metric === 'cost' ? [metric, 'listCost'] : [metric]));
    const [byId, toppedUp] = [new Map(results.map((result) => [result.id, result])), new Set(control?.cases)];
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
        const entry = toppedUp.has(item.id) &&
            sameGraders &&
            (0,_baseline_build_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .buildEntry */ .J)(item, [{ ...result, trials: result.trials.map((trial) => ({ ...trial, planned: true })) }]);
        if (entry)
            built.entries.set(item.id, entry);
    }
    return built;
}
/** A control that cannot be used costs an excuse and nothing else, so it gives a note and no error. */
async function readControl(findPath, suite, { baseline, changeBase }) {
    if (!baseline)
        return { notes: [] };
    let objection;
    try {
        const path = await findPath();
        if (path === undefined)
            return { notes: [] };
        const results = (0,_read_results_js__WEBPACK_IMPORTED_MODULE_8__/* .readResults */ .x)(path);
        objection = await findObjection(results, suite, baseline, changeBase ?? baseInCheckout(suite));
        if (!objection)
            return { control: buildControl(results, suite.cases), path, notes: [] };
    }
    catch (error) {
        objection = (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .gJ)(error).replace(/\.$/, '');
    }
    return { notes: [`The control was not used, because ${objection}.`] };
}


/***/ }),

/***/ 42070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ runSuite)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/agents/open-agent.ts + 7 modules
var open_agent = __webpack_require__(95176);
// EXTERNAL MODULE: ./src/baseline/record.ts + 4 modules
var record = __webpack_require__(60258);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/process/git.ts
var git = __webpack_require__(90033);
;// CONCATENATED MODULE: ./src/baseline/trend.ts


const MOST_POINTS = 50;
/** The baseline's pass rate at each commit that changed it, oldest first. A one-commit checkout has no history. */
function readTrend(baselineFile) {
    const [folder, name] = [(0,external_node_path_.dirname)(baselineFile), (0,external_node_path_.basename)(baselineFile)];
    const commits = [
        ...((0,git/* git */.$Y)(['log', `-${MOST_POINTS}`, '--format=%H %cs', '--', name], folder) ?? '').matchAll(/(\w+) (\S+)/g),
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

// EXTERNAL MODULE: ./src/dataset/manifest.ts
var manifest = __webpack_require__(68443);
// EXTERNAL MODULE: ./src/dataset/revealed.ts
var revealed = __webpack_require__(55826);
// EXTERNAL MODULE: ./src/run/journal.ts
var journal = __webpack_require__(63066);
// EXTERNAL MODULE: ./src/run/lock.ts
var lock = __webpack_require__(68642);
// EXTERNAL MODULE: ./src/schema/suite.ts
var schema_suite = __webpack_require__(43227);
// EXTERNAL MODULE: ./src/schema/trial.ts
var schema_trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/pipeline/applied-baseline.ts + 1 modules
var applied_baseline = __webpack_require__(90724);
// EXTERNAL MODULE: ./src/pipeline/build-results.ts + 3 modules
var build_results = __webpack_require__(82507);
// EXTERNAL MODULE: ./src/pipeline/collect-findings.ts + 2 modules
var collect_findings = __webpack_require__(26465);
// EXTERNAL MODULE: ./src/pipeline/config-findings.ts
var config_findings = __webpack_require__(17305);
// EXTERNAL MODULE: ./src/pipeline/mode.ts
var pipeline_mode = __webpack_require__(64879);
// EXTERNAL MODULE: ./src/pipeline/open-gateway.ts
var open_gateway = __webpack_require__(55151);
// EXTERNAL MODULE: ./src/pipeline/open-journal.ts
var open_journal = __webpack_require__(58214);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/cache/misses.ts
var misses = __webpack_require__(51460);
// EXTERNAL MODULE: ./src/formats/http-body.ts
var http_body = __webpack_require__(1055);
// EXTERNAL MODULE: ./src/formats/reply.ts
var reply = __webpack_require__(61812);
// EXTERNAL MODULE: ./src/graders/judging.ts
var judging = __webpack_require__(300);
// EXTERNAL MODULE: ./src/metrics/cache-figures.ts
var cache_figures = __webpack_require__(93223);
// EXTERNAL MODULE: ./src/report/html/chat-events.ts
var chat_events = __webpack_require__(57350);
// EXTERNAL MODULE: ./src/report/html/details.ts + 1 modules
var details = __webpack_require__(10337);
// EXTERNAL MODULE: ./src/run/redact.ts + 1 modules
var redact = __webpack_require__(21501);
// EXTERNAL MODULE: ./src/pipeline/compare-finished.ts
var compare_finished = __webpack_require__(54976);
// EXTERNAL MODULE: ./src/pipeline/read-results.ts
var read_results = __webpack_require__(17451);
;// CONCATENATED MODULE: ./src/pipeline/passing-references.ts














const MOST_CASES = 50;
const MOST_TRIALS = 10;
async function readFromControl(path, ids) {
    const { cases, run } = (0,read_results/* readResults */.x)(path);
    const found = new Map();
    const note = 'Only the control’s results were at hand, so its tool calls have just their names, and a long answer is cut.';
    for (const { id, trials } of cases.filter((item) => ids.has(item.id))) {
        const { tools, output, ...trial } = trials.find(({ status }) => status === 'pass') ?? {};
        const reply = { output, toolCalls: tools?.map((name) => ({ name })), tokens: null, cost: null };
        if ('status' in trial)
            found.set(id, { ...trial, id, key: 'control', reply, note });
    }
    const folder = (0,compare_finished/* folderOf */.y)(path);
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, schema_trial/* JOURNAL_HEAD */.Xe)) && (0,journal/* readHead */.zy)(folder).id === run.id)
        for await (const trial of (0,journal/* readJournal */.a0)(folder))
            if (trial.status === 'pass' && found.get(trial.id)?.trial === trial.trial)
                found.set(trial.id, (0,details/* toTranscript */.A)(trial, 'control'));
    return [...found.values()];
}
/** The agent's requests among these entries, the newest first. The last one of a trial holds its whole conversation. */
const listRequests = (store, entries) => entries
    .toSorted((a, b) => b.ended - a.ended)
    .flatMap((entry) => {
    const parts = store.readParts(entry);
    return parts && !parts.some(([where, text]) => where === 'system prompt' && text.includes(judging/* DATA_IS_DATA */.xb))
        ? { entry, parts }
        : [];
});
function toEvents({ entry, parts }) {
    const events = [];
    for (const [where, text] of parts) {
        const [, kind, name] = /^(call|result) of `?(.*?)`?$/.exec(where) ?? [];
        if (kind === 'call')
            events.push({ kind, name, text });
        else if (kind)
            Object.assign(events.find((event) => event.name === name && event.result === undefined) ?? {}, { result: text });
        else if (where === 'user message' || where === 'earlier answer')
            events.push({ kind: where === 'user message' ? 'user' : 'agent', text });
    }
    const { messages = [] } = (0,reply/* readReply */.X)((0,http_body/* readHttpBody */.B)({ status: 200, headers: { 'content-type': entry.type }, body: entry.body }));
    return [...events, ...(0,chat_events/* readChat */.l)(messages)];
}
/** Of the versions of the agent that passed, it takes the one whose requests are most like today's. */
function readFromCache({ store, failures, ignore }, id) {
    const { trial: failing = 0, keys = [] } = failures.get(id) ?? {};
    const [now] = listRequests(store, store.read({ id, trial: failing }).filter(({ key }) => keys.includes(key)));
    const compare = ({ parts }) => (now ? (0,misses/* listDifferences */.bY)(parts, now.parts) : []);
    const distance = (request) => (0,misses/* measureChanges */.eE)(compare(request).filter(({ where }) => !where.startsWith('result of')));
    for (let trial = 1; trial <= MOST_TRIALS; trial++) {
        const passing = listRequests(store, store.read({ id, trial }).filter(({ passed }) => passed));
        const [then] = passing.sort((a, b) => distance(a) - distance(b));
        if (!then)
            continue;
        const note = 'This is what the model was sent and answered in a trial that passed, from the call cache.';
        return {
            trials: [{ id, key: 'cache', status: 'pass', grades: [], chat: toEvents(then), note }],
            seen: compare(then),
            cause: now && (0,misses/* explainFailure */.SP)(now.parts, then.parts, ignore),
        };
    }
    return undefined;
}
/** The report is whole without them, so one that cannot be read is left out. */
async function findReferences({ regressions }, suite, { control, gateway }) {
    const ids = new Set(regressions.slice(0, MOST_CASES).map(({ id }) => id));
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
        if (trials.length)
            references.set(id, (0,redact/* redactor */.$)(suite)({ trials, seen: cached?.seen, cause: cached?.cause }));
    }
    return references;
}
/** A run that is red on cached answers has no miss to tell of, so its broken cases say how they differ from a pass. */
function repeatMisses({ cases, regressions, cacheMisses }, references) {
    const blamed = regressions.filter((item) => item.blamed);
    return cacheMisses && (0,cache_figures/* groupMisses */._)(cases, new Map(blamed.map(({ id }) => [id, references.get(id)?.cause])));
}

// EXTERNAL MODULE: ./src/pipeline/project.ts
var pipeline_project = __webpack_require__(81243);
// EXTERNAL MODULE: ./src/pipeline/read-control.ts
var read_control = __webpack_require__(20264);
// EXTERNAL MODULE: ./src/pipeline/run-trials.ts
var run_trials = __webpack_require__(10205);
// EXTERNAL MODULE: ./src/pipeline/select-trials.ts
var select_trials = __webpack_require__(63304);
// EXTERNAL MODULE: ./src/pipeline/write-outputs.ts + 1 modules
var write_outputs = __webpack_require__(64145);
;// CONCATENATED MODULE: ./src/pipeline/run-suite.ts
























const interrupted = (message) => ({ rule: 'interrupted', level: 'error', subject: 'suite', message });
/** However it ends, even by a kill, `start.out` holds results that say so. It rejects if it cannot write there. */
async function runSuite(start, host) {
    const { out } = start;
    if (out === undefined)
        return runAndWrite(start, host);
    // An earlier run's pass must not be left standing for this one.
    const unlock = (0,lock/* lockFolder */.M)(out, () => {
        (0,write_outputs/* removeOutputs */.rH)(out);
    });
    try {
        return await runAndWrite(start, host);
    }
    finally {
        unlock();
    }
}
async function runAndWrite(start, host) {
    const startedAt = new Date();
    const { out } = start;
    const writeUnchecked = (finding, project) => {
        const results = (0,build_results/* conclude */.Ep)((0,build_results/* emptyResults */.wL)(start, startedAt, project?.suite.name), [finding], project);
        if (out !== undefined)
            (0,write_outputs/* writeOutputs */.Kn)(out, results, { context: host.reportContext });
        return { results, project };
    };
    writeUnchecked(interrupted('The run was killed before it could finish, or is still going.'));
    let project;
    let finished;
    try {
        const options = { ...(await host.options()), ...start };
        project = (0,pipeline_project/* openProject */.U)(options);
        const run = options.regrade === undefined ? runProject : (await __webpack_require__.e(/* import() */ 234).then(__webpack_require__.bind(__webpack_require__, 18234))).regradeProject;
        finished = await run(project, options, host, startedAt);
    }
    catch (error) {
        const cancelled = interrupted('The run was cancelled before it had any results.');
        if (host.signal.aborted)
            return writeUnchecked(cancelled, project);
        return { ...writeUnchecked((0,config_findings/* errorFinding */.i9)(error, (0,git/* findCheckout */.I8)('.').root), project), error };
    }
    const { results, journal, resumable, references } = finished;
    if (out !== undefined)
        (0,write_outputs/* writeOutputs */.Kn)(out, results, {
            context: host.reportContext,
            journal,
            suite: project.suite,
            references,
            trend: results.baseline && readTrend(project.baselineFile),
        });
    journal?.setFinished(!resumable);
    journal?.close();
    return { results, project };
}
async function runProject(project, given, host, startedAt) {
    const { suite } = project;
    const mode = (0,pipeline_mode/* chooseMode */.j)(given);
    const gateway = await (0,open_gateway/* openGateway */.JA)(suite, given);
    const routing = (0,open_gateway/* routeThrough */.zo)(gateway);
    let agent;
    try {
        // A function agent's process starts while the run is planned. Other agents open later, so a skipped run needs no key.
        agent = (0,schema_suite/* parseTarget */.hu)(suite.settings.agent) && (0,open_agent/* openAgent */.Q)(suite, routing);
        // 1. Plan: which baseline applies, and which trials are wanted.
        const findBaseline = async () => host.findBaseline && !mode.forBaseline ? host.findBaseline(project) : (0,applied_baseline/* baselineInCheckout */.fv)(project, mode);
        const fetching = [findBaseline(), Promise.resolve(host.findEarlier?.())];
        // If the baseline is refused, a journal must not be left half fetched: it would be stored as this run's.
        await Promise.allSettled(fetching);
        const [applied, earlier] = await Promise.all(fetching);
        const { baseline } = applied;
        const identity = (0,open_journal/* createJournalHead */.Ov)(project);
        const options = (0,open_journal/* checkResumable */.zN)({ ...given, ...earlier }, identity, suite);
        const selection = (0,select_trials/* selectTrials */.Y)(project, options, mode, applied);
        if (options.revealHoldout && options.out !== undefined && !selection.skipped)
            (0,revealed/* recordRevealed */.mY)(suite, selection.cases);
        const dataset = (0,manifest/* describeDataset */.g$)(suite, options.revealHoldout);
        // A resumed run is the same run, and must not be pooled with itself.
        const id = options.resume?.[0] === undefined ? (0,external_node_crypto_.randomUUID)() : (0,journal/* readHead */.zy)(options.resume[0]).id;
        const head = { ...identity, id, dataset: dataset.sha256, selection: selection.kept };
        // 2. Run the planned trials, and then whatever else the gate asks for.
        if (!selection.skipped) {
            await host.restoreCalls?.(project);
            host.starting?.(selection.cases.length);
        }
        const findControl = () => mode.compares && !selection.skipped ? (options.control ?? host.fetchControl?.(applied)) : undefined;
        const readingControl = (0,read_control/* readControl */.OJ)(findControl, suite, applied);
        const outcome = selection.skipped
            ? (0,run_trials/* skipTrials */.Z3)(project)
            : await (0,run_trials/* runTrials */.Fj)(project, selection, {
                agent: (agent ??= (0,open_agent/* openAgent */.Q)(suite, routing)),
                gateway,
                baseline,
                control: readingControl.then(({ control }) => control),
                head,
            }, options, mode, host);
        // 3. Measure, record the baseline if that is the job, and decide the verdict.
        const { path: controlPath, notes } = await readingControl;
        const measured = (0,build_results/* measureRun */.uw)(project, selection, outcome, { applied, dataset, head, startedAt }, options);
        measured.run.notes.push(...notes, ...(outcome.notes ?? []));
        const findings = (0,collect_findings/* collectFindings */.F)(project, selection, outcome, applied, measured, mode.compares && !selection.skipped);
        if (mode.writesBaseline && findings.every(({ level }) => level === 'warn')) {
            const recorded = tryToRecord(project, { cases: selection.cases, previous: baseline, dataset }, measured);
            findings.push(...recorded.findings);
            measured.run.notes.unshift(...recorded.notes);
        }
        const results = (0,build_results/* conclude */.Ep)(measured, findings, project, selection.skipped ? 'skipped' : mode.whenClean);
        const references = await findReferences(results, suite, { control: controlPath, gateway });
        results.cacheMisses = repeatMisses(results, references);
        const unfinished = !outcome.complete || results.verdict === 'error' || mode.partial;
        return {
            results,
            journal: outcome.journal,
            references,
            // A later run moves a resumable journal aside, and overwrites any other.
            resumable: (unfinished && hasPaidWork(results)) || outcome.journal?.hasOthers,
        };
    }
    finally {
        agent?.close();
        gateway?.close();
    }
}
/** A baseline that cannot be written is a finding, so that the trials that were paid for are still reported. */
function tryToRecord(project, update, run) {
    try {
        const { note, findings } = (0,record/* recordBaseline */.V)(project, update, [run]);
        return { findings, notes: [note] };
    }
    catch (error) {
        return { findings: [(0,config_findings/* errorFinding */.i9)(error, project.suite.root)], notes: [] };
    }
}
const hasPaidWork = ({ cases }) => cases.some(({ trials }) => trials.some((trial) => (0,schema_trial/* completed */.so)(trial) || trial.output !== undefined));


/***/ }),

/***/ 10205:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ runTrials),
/* harmony export */   Z3: () => (/* binding */ skipTrials),
/* harmony export */   uZ: () => (/* binding */ checkBeforePaying)
/* harmony export */ });
/* harmony import */ var _gate_case_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45334);
/* harmony import */ var _gate_control_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12498);
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26715);
/* harmony import */ var _graders_check_graders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51409);
/* harmony import */ var _models_keys_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20824);
/* harmony import */ var _run_redact_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21501);
/* harmony import */ var _run_runner_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47636);
/* harmony import */ var _run_session_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8072);
/* harmony import */ var _run_simulated_user_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(24907);
/* harmony import */ var _gateway_findings_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(42923);
/* harmony import */ var _open_journal_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58214);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(14920);












/** Finds all that can be found wrong without a paid call, before the journal is touched. */
async function checkBeforePaying(suite, cases, session, gateway) {
    const needsKeys = !gateway?.cacheOnly;
    await (0,_graders_check_graders_js__WEBPACK_IMPORTED_MODULE_3__/* .checkGraders */ .d)(cases.flatMap(({ graders }) => graders), suite, session.createContext(), needsKeys);
    const simulator = !suite.recorded && cases.some(({ simulatedUser }) => simulatedUser) && (0,_run_simulated_user_js__WEBPACK_IMPORTED_MODULE_8__/* .requireSimulatorModel */ .$s)(suite);
    if (simulator && needsKeys)
        (0,_models_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .requireKey */ .X)(simulator, 'the simulated user', suite.source.at(['simulatedUser']));
}
/** Runs the trials that the mode's gate asks for. */
async function runTrials({ suite, thresholds }, { cases, unselected, picked, caps }, { agent, gateway, baseline, control, head, }, options, mode, { signal, progress, onTrial, say }) {
    const concurrency = options.concurrency ?? suite.settings.concurrency;
    const session = (0,_run_session_js__WEBPACK_IMPORTED_MODULE_7__/* .openSession */ .f)(suite, signal, caps, concurrency);
    if (gateway)
        gateway.server.meter = session.budget;
    try {
        await checkBeforePaying(suite, cases, session, gateway);
        const journal = await (0,_open_journal_js__WEBPACK_IMPORTED_MODULE_10__/* .openJournal */ ._0)(head, suite, cases, options, mode, say);
        const hidden = new Set(cases.filter((item) => (0,_options_js__WEBPACK_IMPORTED_MODULE_11__/* .isHidden */ .d)(item, options)).map(({ id }) => id));
        const passed = new Set(baseline?.cases.filter(_gate_case_history_js__WEBPACK_IMPORTED_MODULE_0__/* .passedMost */ .G3).map(({ id }) => id));
        const secondTry = new Set(mode.compares && !suite.recorded ? cases.map(({ id }) => id).filter((id) => passed.has(id)) : []);
        const redact = (0,_run_redact_js__WEBPACK_IMPORTED_MODULE_5__/* .redactor */ .$)(suite);
        const runner = new _run_runner_js__WEBPACK_IMPORTED_MODULE_6__/* .Runner */ .b({
            suite,
            agent,
            session,
            gateway,
            cases,
            concurrency,
            journal,
            redact,
            hidden,
            secondTry,
            progress,
            onTrial,
        });
        const { decision, cutShort } = await runner.run(async (trials, stopped) => {
            // The first trials are the same with any control, so they do not wait for it.
            const arrived = (trials.length > 0 || stopped) && (await control);
            const gate = arrived ? (0,_gate_control_js__WEBPACK_IMPORTED_MODULE_1__/* .withControl */ .gi)(mode.gate, arrived) : mode.gate;
            const sampling = stopped ? 'stopped' : suite.recorded ? 'fixed' : 'open';
            return gate({ cases, trials, baseline, thresholds, unselected, picked, sampling });
        });
        // A control gathers its further trials only as far as the budget goes, and has its verdict by then.
        const unfinished = cutShort && (!decision.toppedUp || decision.findings.some(({ rule }) => rule === 'interrupted'));
        const seen = gateway && (0,_gateway_findings_js__WEBPACK_IMPORTED_MODULE_9__/* .reportOnGateway */ .G)(gateway, suite, cases);
        return {
            decision,
            findings: [...session.stopper.findings(unfinished), ...(seen?.findings ?? [])],
            notes: seen?.notes,
            complete: !unfinished && !session.stopper.halted.aborted,
            reused: runner.reused,
            journal,
        };
    }
    finally {
        session.close();
    }
}
const skipTrials = ({ thresholds }) => ({
    decision: (0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .ungated */ .nQ)({ cases: [], trials: [], thresholds, sampling: 'stopped' }),
    findings: [],
    complete: false,
    reused: 0,
});


/***/ }),

/***/ 63304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ selectTrials)
/* harmony export */ });
/* harmony import */ var _baseline_match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65606);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67497);
/* harmony import */ var _run_journal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63066);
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
function chooseFilters({ subset, categories, cases, trials, resume = [], defaultSubset }, mode) {
    const earlier = resume.map((folder) => (0,_run_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .readHead */ .zy)(folder).selection);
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
function selectTrials(project, options, mode, { baseline, base = baseline, change }) {
    const { suite, thresholds } = project;
    const { filters, kept } = chooseFilters(options, mode);
    const { cases: selected, notes } = selectAny(suite, thresholds, filters);
    const alsoOwn = [...(change?.alsoOwn ?? []), project.baselineFile, project.thresholdsFile ?? suite.file];
    const affected = change && !suite.hasDeadPaths ? (0,_suite_touched_js__WEBPACK_IMPORTED_MODULE_7__/* .findReach */ .Vg)(suite, change.files, alsoOwn) : undefined;
    const unjudged = new Set(filters.unjudged ?? affected?.untouched);
    const lighter = selected.map((item) => (unjudged.has(item.category) ? (0,_suite_touched_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutJudges */ .nG)(item) : item));
    if (lighter.some((item, index) => item.graders.length !== selected[index]?.graders.length)) {
        notes.push(`Judges were left out for ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)([...unjudged])}, which this change does not touch. The baseline is compared without them too.`);
    }
    let cases = lighter.map((item) => Object.assign(item, { planned: countPlanned(item, suite, mode, filters.trials) }));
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
            tokens: share(options.tokenBudget ?? suite.settings.budget.tokens),
            cost: share(options.costBudget ?? suite.settings.budget.cost),
        },
        skipped: affected?.skipped ?? false,
        notes,
    };
}


/***/ }),

/***/ 14031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PT: () => (/* binding */ markup),
/* harmony export */   SM: () => (/* binding */ withCode),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   dF: () => (/* binding */ logJson),
/* harmony export */   dI: () => (/* binding */ markdownBlock),
/* harmony export */   d_: () => (/* binding */ workflowAnnotation),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   kc: () => (/* binding */ logText),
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
    const [place, heading] = [file, title].map((text) => encoded(text, /[%\n:,]/g));
    return `::${level === 'failure' ? 'error' : 'warning'} file=${place ?? ''},line=${line},title=${heading ?? ''}::${encoded(message, /[%\n]/g)}\n`;
}


/***/ }),

/***/ 63066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ Journal),
/* harmony export */   Fi: () => (/* binding */ setAside),
/* harmony export */   W9: () => (/* binding */ storeInMemory),
/* harmony export */   a0: () => (/* binding */ readJournal),
/* harmony export */   u5: () => (/* binding */ nameAsideFolder),
/* harmony export */   ui: () => (/* binding */ isUnfinished),
/* harmony export */   wK: () => (/* binding */ trialKey),
/* harmony export */   zy: () => (/* binding */ readHead)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52034);
/* harmony import */ var _io_read_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1317);
/* harmony import */ var _io_read_lines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88088);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25528);
/* harmony import */ var _io_write_atomically_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39839);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(49419);
/* harmony import */ var _stored_trial_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(55943);











const trialKey = ({ id, trial }) => `${trial} ${id}`;
function readHead(folder, purpose = 'resume') {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .JOURNAL_HEAD */ .Xe);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_7__/* .validateStored */ .ER)(_schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .journalHeadSchema */ .J6, (0,_io_read_json_js__WEBPACK_IMPORTED_MODULE_5__/* .readJson */ .V)(file), 'journal');
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`there is no run to ${purpose} here, as ${_schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .JOURNAL_HEAD */ .Xe} is missing. Give the folder that \`--out\` named.`, { file: folder });
}
/** The trials in a folder's journal. A last line that a kill cut short is passed over; damage anywhere else is an error. */
async function* readJournal(folder) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .JOURNAL */ .Ex);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return;
    let [line, torn] = [0, 0];
    for await (const text of (0,_io_read_lines_js__WEBPACK_IMPORTED_MODULE_6__/* .readLines */ .S)(file, _io_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .limits */ .F.dataFileBytes)) {
        line++;
        if (text === '')
            continue;
        if (torn)
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('this line of the journal is damaged. Delete it, and its trial runs again.', {
                file,
                line: torn,
            });
        const value = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryJson */ .MR)(text ?? '');
        const place = { file, line };
        if (value === undefined)
            torn = line;
        else
            yield (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_7__/* .validateStored */ .ER)(_schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .journalLineSchema */ .LZ, { value, at: () => place }, 'journal line');
    }
}
function isUnfinished(out) {
    const head = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, _schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .JOURNAL_HEAD */ .Xe);
    const hasTrials = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(head) && Boolean((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, _schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .JOURNAL */ .Ex), { throwIfNoEntry: false })?.size);
    return hasTrials && !(0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)((0,_io_read_json_js__WEBPACK_IMPORTED_MODULE_5__/* .readJson */ .V)(head).value, 'finished');
}
const nameAsideFolder = (out) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, `unfinished-${new Date().toISOString().replace(/\D/g, '')}`);
/** Moves the trials of a run that did not finish out of a new run's way, and gives the folder that now has them. */
function setAside(out) {
    if (!isUnfinished(out))
        return undefined;
    const folder = nameAsideFolder(out);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder);
    for (const name of [_schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .JOURNAL */ .Ex, _schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .JOURNAL_HEAD */ .Xe])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    return folder;
}
/** For a run that writes no file. Only an error can be asked for again, so no other trial is kept whole. */
function storeInMemory() {
    const entries = new Map();
    const nothing = () => undefined;
    return {
        add(whole, planned = whole.planned) {
            const trial = Object.assign((0,_stored_trial_js__WEBPACK_IMPORTED_MODULE_10__/* .shortenTrial */ .mv)(whole), { planned });
            entries.set(trialKey(trial), { trial, line: whole.status === 'error' ? JSON.stringify(whole) : undefined });
            return trial;
        },
        has: (trial) => entries.has(trialKey(trial)),
        readLine: (trial) => entries.get(trialKey(trial))?.line,
        get trials() {
            return Array.from(entries.values(), ({ trial }) => trial);
        },
        hasOthers: false,
        keep: nothing,
        begin: nothing,
        setFinished: nothing,
        close: nothing,
    };
}
/** trials.jsonl. Each trial is on disk before the next starts in its place, and only a shortened form stays in memory. */
class Journal {
    out;
    head;
    entries = new Map();
    draft;
    file;
    size = 0;
    /** Until `begin`, lines go to a draft, as the journal in `out` may be one that is being resumed. */
    constructor(out, head) {
        this.out = out;
        this.head = head;
        this.draft = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, `${_schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .JOURNAL */ .Ex}.new`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(this.draft, '');
        this.file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(this.draft, 'a+');
    }
    begin() {
        // Windows does not rename a file that is open.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(this.file);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(this.draft, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.out, _schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .JOURNAL */ .Ex));
        this.file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.out, _schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .JOURNAL */ .Ex), 'a+');
        this.setFinished(false);
    }
    setFinished(finished) {
        (0,_io_write_atomically_js__WEBPACK_IMPORTED_MODULE_8__/* .writeAtomically */ .v)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.out, _schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .JOURNAL_HEAD */ .Xe), [JSON.stringify({ ...this.head, finished }), '\n']);
    }
    /** Whether it holds trials that this run does not use. */
    hasOthers = false;
    /** Keeps a trial that this run does not use, as a later one may. */
    keep(whole) {
        this.write(whole);
        this.hasOthers = true;
    }
    /** A later line for the same trial takes the earlier one's place. The line keeps the `planned` that its trial ran as. */
    add(whole, planned = whole.planned) {
        const offset = this.size;
        const bytes = this.write(whole);
        const trial = Object.assign((0,_stored_trial_js__WEBPACK_IMPORTED_MODULE_10__/* .shortenTrial */ .mv)(whole), { planned });
        this.entries.set(trialKey(trial), { trial, offset, bytes });
        return trial;
    }
    write(whole) {
        const line = `${JSON.stringify(whole)}\n`;
        const bytes = Buffer.byteLength(line);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeSync)(this.file, line) < bytes)
            throw new Error(`${_schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .JOURNAL */ .Ex} could not be written whole. Is the disk full?`);
        this.size += bytes;
        return bytes;
    }
    has(trial) {
        return this.entries.has(trialKey(trial));
    }
    get trials() {
        return Array.from(this.entries.values(), ({ trial }) => trial);
    }
    /** The trial's line, unless it is longer than `mostBytes`. */
    readLine(trial, mostBytes = Infinity) {
        const entry = this.entries.get(trialKey(trial));
        if (!entry || entry.bytes > mostBytes)
            return undefined;
        const buffer = Buffer.allocUnsafe(entry.bytes - 1);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(this.file, buffer, 0, buffer.length, entry.offset);
        return buffer.toString();
    }
    close() {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(this.file);
    }
}


/***/ }),

/***/ 63502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ runInLanes)
/* harmony export */ });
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


/***/ }),

/***/ 68642:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ lockFolder)
/* harmony export */ });
/* unused harmony export LOCK_FILE */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87333);




const LOCK_FILE = 'run.lock';
/** The locks that this process holds. One that only names its process id was left by an earlier process with the same id. */
const held = new Set();
function isHeld(file) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return false;
    const [pid = '', host] = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8').trim().split(' ');
    if (!host)
        return Date.now() - (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).mtimeMs < 2000;
    if (host !== (0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)())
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
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder, LOCK_FILE);
    const busy = new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(`another run is using this folder. Wait for it, or give this run its own \`--out\`. If there is none, delete ${LOCK_FILE}.`, { file: folder });
    const stale = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file);
    if (isHeld(file))
        throw busy;
    clear();
    if (stale)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, `${process.pid} ${(0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)()}\n`, { flag: 'wx' });
    }
    catch (error) {
        throw error.code === 'EEXIST' ? busy : error;
    }
    held.add(file);
    return () => {
        held.delete(file);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    };
}


/***/ }),

/***/ 92437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OQ: () => (/* binding */ stampGrading),
/* harmony export */   Oz: () => (/* binding */ isCurrent),
/* harmony export */   e7: () => (/* binding */ awaitsReview),
/* harmony export */   nl: () => (/* binding */ regradeTrial),
/* harmony export */   vV: () => (/* binding */ standingGrades),
/* harmony export */   vq: () => (/* binding */ canRegrade)
/* harmony export */ });
/* harmony import */ var _graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12284);
/* harmony import */ var _graders_types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72606);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);
/* harmony import */ var _io_secret_names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31811);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49419);
/* harmony import */ var _grade_trial_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19551);
/* harmony import */ var _run_trial_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15048);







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
        const same = grades.filter((grade) => grade.pass !== null && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(keys, grade.name) === key);
        const grade = same.find((each) => each.name === name) ?? same[0];
        return grade ? { ...grade, name } : [];
    });
}
/** Whether a stored trial's grades and status are what today's case and graders would give. */
function isCurrent(stored, item) {
    // No grader had a say in a trial that ended without a reply.
    if (!stored.grades.length || ((0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .crashed */ .zB)(stored) && stored.reply?.finished !== false))
        return true;
    const { hash, graders } = stampGrading(item);
    return (stored.hash === hash &&
        (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(stored.graders) === (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(graders) &&
        stored.status === (0,_graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_0__/* .decideStatus */ .x7)(stored.grades, item.graders).status);
}
/** False for a reply that must not be graded as a whole: a conversation that the simulated user spoilt, or that was broken off. */
const isSound = ({ unfaithful, simulator, reply }) => !unfaithful &&
    !simulator?.failed &&
    (!reply?.turns?.some(({ finished }) => finished === false) || reply.finished === false);
/** A custom grader may look at the workspace, which is gone, and a check for a leaked secret would not see a redacted one. */
const isEnoughFor = ({ reply, diff }, { type, judged }) => judged ||
    !(_graders_types_js__WEBPACK_IMPORTED_MODULE_1__/* .graderTypes */ .J[type]?.live || (type === 'custom' && diff !== undefined) || JSON.stringify(reply).includes(_io_secret_names_js__WEBPACK_IMPORTED_MODULE_6__/* .REDACTED */ .XF));
/** Whether a trial is a whole conversation whose review failed, and which need not be held again. */
function awaitsReview(stored, item) {
    const { reply, status, endedBy, unfaithful, simulator } = stored;
    return (Boolean(reply && status === 'error' && endedBy && !unfaithful && simulator?.failed) &&
        item.graders.every((grader) => isEnoughFor(stored, grader)));
}
/** Whether grading the stored reply again could give the trial the verdicts that it lacks. */
function canRegrade(stored, item) {
    const { reply, grades } = stored;
    if (!reply || !grades.length || !isSound(stored))
        return false;
    const standing = new Set(standingGrades(stored, item).map(({ name }) => name));
    const open = item.graders.filter(({ name }) => !standing.has(name));
    const possible = (grader) => isEnoughFor(stored, grader);
    if (!isCurrent(stored, item))
        return open.every(possible);
    // Any other grader would find the same evidence missing again.
    return (!(0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .crashed */ .zB)(stored) &&
        open.length > 0 &&
        open.every((grader) => possible(grader) && (grader.judged || grader.type === 'custom')));
}
async function regradeTrial(suite, item, stored, context, alsoKept = []) {
    if (stored.overhead)
        context.overhead.push(stored.overhead);
    const grades = await (0,_grade_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .gradeTrial */ .I)(suite, item, stored, context, {
        kept: [...standingGrades(stored, item), ...alsoKept],
    });
    return { ...stored, error: undefined, ...(0,_graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_0__/* .decideStatus */ .x7)(grades, item.graders), grades, overhead: (0,_run_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .sumOverhead */ .s)(context) };
}


/***/ }),

/***/ 25294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ carryOver),
/* harmony export */   g: () => (/* binding */ settled)
/* harmony export */ });
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49419);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63066);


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
        const [rank, held] = [decided(record) + (current ? 3 : 0), best.get(key)];
        // Of several errors the last is kept, as it has counted what the others cost.
        if (!held || rank > held.rank || (rank === held.rank && record.status === 'error'))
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

/***/ 15048:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ runTrial),
  s: () => (/* binding */ sumOverhead)
});

// EXTERNAL MODULE: ./src/graders/grade-reply.ts + 1 modules
var grade_reply = __webpack_require__(12284);
// EXTERNAL MODULE: ./src/graders/prohibitions.ts
var prohibitions = __webpack_require__(97698);
// EXTERNAL MODULE: ./src/graders/types.ts + 18 modules
var types = __webpack_require__(72606);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/formats/messages/turns.ts
var messages_turns = __webpack_require__(8969);
// EXTERNAL MODULE: ./src/formats/reply.ts
var reply = __webpack_require__(61812);
// EXTERNAL MODULE: ./src/formats/usage.ts
var usage = __webpack_require__(19555);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
;// CONCATENATED MODULE: ./src/run/conversation.ts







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
        ...(0,trial/* totalSpend */.JD)([before, after]),
        usage: before.usage && after.usage && (0,usage/* addUsage */.vk)(before.usage, after.usage),
        toolCalls: both(before.toolCalls, after.toolCalls),
        requestedCalls: both(before.requestedCalls, after.requestedCalls),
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
    async hold(user, seconds, ask, afterTurn) {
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
        const { messages } = last.reply;
        if (messages)
            this.returned = [
                ...this.returned.filter((list) => !(0,external_node_util_.isDeepStrictEqual)(list, messages.slice(0, list.length))),
                messages,
            ];
        turns[turns.length - 1] = Object.assign({ input }, last.reply, { messages: undefined, seconds: last.seconds });
        this.all = all
            ? {
                reply: joined(all.reply, last.reply),
                seconds: all.seconds + last.seconds,
                listCost: all.listCost === undefined || last.listCost === undefined ? undefined : all.listCost + last.listCost,
                cacheable: all.cacheable ?? last.cacheable,
                log: [all.log, last.log].filter(Boolean).join('\n') || undefined,
            }
            : last;
    }
}
/** A recorded row is a whole conversation already, and its messages tell the turns apart. */
function withRecordedTurns(answered) {
    const turns = (0,messages_turns/* splitTurns */.l)(answered.reply.messages ?? []).map(({ input, answer }) => Object.assign({ input }, (0,reply/* readReply */.X)({ messages: answer }), { messages: undefined, calls: undefined }));
    return turns.length ? { ...answered, reply: { ...answered.reply, turns } } : answered;
}

// EXTERNAL MODULE: ./src/gateway/call-log.ts
var call_log = __webpack_require__(75627);
// EXTERNAL MODULE: ./src/gateway/evidence.ts
var evidence = __webpack_require__(75481);
;// CONCATENATED MODULE: ./src/run/watch-agent.ts




/** One try of the agent, with what the gateway saw of it. What a failed try had done by then goes to `context.partial`. */
async function watchAgent(calls, ask, seconds, { signal, budget, overhead, partial }) {
    const { log, listenOn, finish } = calls.watchAgent();
    const complete = async (reply) => {
        await finish();
        return (0,evidence/* addEvidence */.zt)(reply, log.calls);
    };
    let answered;
    let thrown;
    try {
        answered = await ask({ signal: AbortSignal.any([signal, log.overBudget.signal]), listenOn, complete });
    }
    catch (error) {
        thrown = error;
        await finish();
    }
    const taken = (answered?.seconds ?? 0) + log.cachedSeconds;
    // An agent that turns an outage into an apology would pass every negated check, so its own ending counts last.
    const failure = log.overBudget.signal.reason ??
        (log.neededModel ? new errors/* CallError */.RA('unusable', call_log/* NOT_CACHED */.Tt) : log.outage) ??
        thrown ??
        (log.cachedSeconds && taken > seconds ? (0,errors/* timedOut */.iU)(seconds) : undefined);
    const live = (0,trial/* totalSpend */.JD)(log.live);
    if (answered && !failure) {
        if (answered.charged)
            return answered;
        // The gateway has charged the live calls. An agent may report more, from calls that went round it.
        budget.add((0,trial/* lessSaved */.vo)(calls.settle(answered.reply, log), live));
        budget.expect(answered.reply);
        return { ...answered, seconds: taken, charged: true };
    }
    signal.throwIfAborted();
    if (!(failure instanceof errors/* CallError */.RA) || !log.calls.length)
        throw failure ?? new Error('the agent neither answered nor failed');
    partial.push(answered ?? { reply: (0,evidence/* addEvidence */.zt)({ tokens: null, cost: null }, log.calls), seconds });
    overhead.push(live);
    if (failure.fault !== 'crash')
        log.discard();
    throw new errors/* CallError */.RA(failure.fault, failure.message, {
        ...failure.details,
        spent: undefined,
        log: answered?.log ?? (thrown instanceof errors/* CallError */.RA ? thrown.details.log : undefined),
    });
}

;// CONCATENATED MODULE: ./src/run/ask-agent.ts




/** One try of one call of the agent, charged to the budget. */
async function callAgent(agent, request, { seconds, before }, context) {
    const { budget, overhead, signal, model, calls } = context;
    try {
        const call = { seconds, signal, model };
        const answered = await (calls
            ? watchAgent(calls, (watching) => agent.ask(request, { ...call, ...watching }, before), seconds, context)
            : agent.ask(request, call, before));
        if (!answered.charged)
            budget.charge(answered.reply);
        return answered;
    }
    catch (error) {
        const spent = error instanceof errors/* CallError */.RA ? error.details.spent : undefined;
        if (spent)
            overhead.push(spent);
        budget.add(spent);
        throw error;
    }
}
/**
 * Puts one trial's request, or its conversation, to the agent. After an outage it starts again from the beginning, as
 * an agent that keeps state may already have acted on the message that failed.
 */
function askAgent(agent, { id, category, input = null, environment = null }, { trial, seconds, workspace, replay, user, afterTurn = () => Promise.resolve() }, context) {
    const { retrier, overhead, partial } = context;
    const request = { id, category, input, environment, trial, workspace: workspace?.folder ?? null, replay };
    return retrier.repeat(async (tries) => {
        if (tries)
            await workspace?.reset();
        if (!user) {
            const before = Array.isArray(input) ? [input] : [];
            return retrier.once(() => callAgent(agent, request, { seconds, before }, context));
        }
        const [held, conversation] = [new Conversation(), (0,external_node_crypto_.randomUUID)()];
        const ask = (turn) => retrier.once(() => callAgent(agent, { ...request, input: turn.input, conversation, previous: turn.previous }, turn, context));
        try {
            return await held.hold(user, seconds, ask, afterTurn);
        }
        catch (error) {
            const { soFar } = held;
            if (soFar) {
                overhead.push(soFar.reply);
                partial.push(soFar);
            }
            throw error;
        }
        finally {
            agent.endConversation?.(conversation);
        }
    });
}

// EXTERNAL MODULE: ./src/run/grade-trial.ts
var grade_trial = __webpack_require__(19551);
// EXTERNAL MODULE: ./src/run/simulated-user.ts + 1 modules
var simulated_user = __webpack_require__(24907);
// EXTERNAL MODULE: ./src/run/workspace.ts
var workspace = __webpack_require__(96120);
;// CONCATENATED MODULE: ./src/run/run-trial.ts











const sumOverhead = ({ overhead }) => overhead.length ? (0,trial/* totalSpend */.JD)(overhead) : undefined;
/** Only a grader that bans something can be failed by part of a conversation. */
async function findViolations(suite, item, soFar, context) {
    const graders = item.graders.filter((grader) => grader.safety && !types/* graderTypes */.J[grader.type]?.live).flatMap(prohibitions/* banOnly */.g);
    const grades = await (0,grade_trial/* gradeTrial */.I)(suite, item, soFar, context, { graders });
    return grades.filter(({ name, pass }) => pass === false && graders.some((grader) => grader.name === name));
}
/** A later try that went well does not undo what an earlier one did, and must not stand for the trial in the cache. */
async function addViolations(suite, item, outcome, context) {
    for (const soFar of context.partial) {
        const violations = await findViolations(suite, item, soFar, context);
        if (!violations.length)
            continue;
        context.calls?.discard();
        const others = outcome.grades.filter(({ name }) => !violations.some((grade) => grade.name === name));
        return {
            ...outcome,
            status: 'fail',
            error: undefined,
            grades: [...others, ...violations],
            reply: soFar.reply,
            overhead: sumOverhead(context),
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
        overhead: sumOverhead(context),
        log: error.details.log,
    };
}
/** A conversation that the user spoilt is held this often in all, and is then an error. */
const CONVERSATIONS = 2;
/** One trial: a workspace, the agent's reply, and its grades. Rejects only if the run is cancelled before there is a reply. `unreviewed` is a stored conversation to go on from. */
async function runTrial(suite, agent, item, trial, context, unreviewed) {
    const simulator = item.simulatedUser && !suite.recorded
        ? new simulated_user/* SimulatedUser */.C1(suite, item.simulatedUser, item.input, context)
        : undefined;
    let outcome;
    if (unreviewed && simulator) {
        Object.assign(simulator.figures, unreviewed.simulator, { failed: 0 });
        const decided = await reviewAndGrade(suite, item, unreviewed, context, simulator);
        outcome = { ...unreviewed, error: undefined, ...decided, overhead: sumOverhead(context) };
    }
    else
        outcome = await askAndGrade(suite, agent, item, trial, context, simulator);
    for (let held = 1; outcome.unfaithful && outcome.status === 'error' && !outcome.grades.length && held < CONVERSATIONS; held++) {
        context.overhead.push(outcome);
        outcome = await askAndGrade(suite, agent, item, trial, context, simulator);
    }
    if (context.partial.length)
        outcome = await addViolations(suite, item, outcome, context);
    const turns = outcome.reply?.turns?.length;
    return turns || simulator ? { ...outcome, turns, simulator: simulator?.figures } : outcome;
}
/** Where the user left the brief, or may have, only a safety check can decide the trial. */
function decideUnsound(safetyGrades, error) {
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
    const grades = await (0,grade_trial/* gradeTrial */.I)(suite, item, stored, context, Object.assign(live, { graders }));
    if (!flaw)
        return Object.assign((0,grade_reply/* decideStatus */.x7)(grades, item.graders), { grades });
    const safetyGrades = grades.filter(({ name }) => graders.some((grader) => grader.name === name));
    return { ...decideUnsound(safetyGrades, flaw.error), unfaithful: flaw.unfaithful };
}
async function askAndGrade(suite, agent, item, trial, context, simulator) {
    const began = performance.now();
    const deadline = { seconds: item.timeout ?? suite.settings.timeout, signal: context.signal };
    const user = simulator ?? (item.turns && !suite.recorded ? scriptedUser(item.turns) : undefined);
    const rerun = async (replay) => {
        const { reply } = await (0,workspace/* withWorkspace */.A2)(item, suite, deadline, (workspace) => askAgent(agent, item, { trial, seconds: deadline.seconds, workspace, replay, user }, context));
        context.overhead.push(reply);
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
            const asked = await askAgent(agent, item, { trial, seconds: deadline.seconds, workspace, user, afterTurn }, context);
            const answered = !user && (0,schema_case/* isConversation */.Iy)(item) ? withRecordedTurns(asked) : asked;
            const { reply, seconds, log, listCost, cacheable, endedBy } = answered;
            const { tokens, cost, model } = reply;
            const outcome = ({ status, error, grades, unfaithful }, diff) => ({
                status,
                error,
                grades,
                tokens,
                cost,
                listCost,
                cacheable,
                overhead: sumOverhead(context),
                seconds,
                model,
                endedBy,
                unfaithful,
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


/***/ }),

/***/ 47636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ Runner)
});

// EXTERNAL MODULE: ./src/gate/next-trials.ts
var next_trials = __webpack_require__(95142);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/schema/trial.ts
var schema_trial = __webpack_require__(49419);
;// CONCATENATED MODULE: ./src/run/cached-trial.ts

// The cache must never be the reason for a verdict. These rules decide what a trial leaves in it, and when it is drawn again.
/** Where only judges gave no verdict, their answers are already dropped, and the agent's are sound. */
const onlyJudgesErred = ({ grades, unfaithful }, { graders }) => grades.length > 0 &&
    !unfaithful &&
    grades.every(({ name, pass }) => pass !== null || graders.some((grader) => grader.name === name && grader.judged));
const brokeSafety = ({ grades }, { graders }) => grades.some(({ name, pass }) => pass === false && graders.some((grader) => grader.name === name && grader.safety));
/** Runs a trial through the gateway. `run` may be called twice, the second time with nothing read from the cache. */
async function runThroughGateway(gateway, item, trial, budget, run) {
    let calls = gateway.openTrial(item, trial, budget);
    const attempt = async (wasted) => {
        const { reply, log, diff, error, unfaithful, grades, ...rest } = await run(calls, wasted).catch((cancel) => {
            // The calls that a cancelled trial has paid for are sound.
            calls.cache?.commit(false);
            throw cancel;
        });
        const reasons = grades.map((grade) => ({ ...grade, reason: gateway.hideKeys(grade.reason) }));
        return { ...rest, ...gateway.hideKeys({ reply, log, diff, error, unfaithful }), grades: reasons };
    };
    let outcome = await attempt();
    const masked = outcome.status === 'fail' && calls.cache?.usedMaskedPass;
    if (masked && gateway.cacheOnly) {
        gateway.needKey.add(item.id);
        const error = 'it failed on answers that were cached for other system text, and with `cache: only` it cannot be run live.';
        return { ...outcome, ...calls.summarise(), status: 'error', error, grades: [] };
    }
    if (masked || (calls.refusedAfterHit && !brokeSafety(outcome, item))) {
        const [wasted, first] = [calls.liveSpend, calls.summarise()];
        calls.discard();
        calls.cache?.commit(false);
        calls = gateway.openTrial(item, trial, budget, true);
        outcome = await attempt(wasted);
        outcome.modelCalls = first.modelCalls;
    }
    if (outcome.status === 'error' && !onlyJudgesErred(outcome, item))
        calls.discard();
    calls.cache?.commit(outcome.status === 'pass');
    if (outcome.status === 'fail' && calls.cache && trial < (gateway.failures.get(item.id)?.trial ?? Infinity))
        gateway.failures.set(item.id, { trial, keys: calls.cache.keys });
    if (calls.neededModel)
        gateway.needKey.add(item.id);
    // An agent that crashed may not have got as far as its first call.
    gateway.sawAgent ||= calls.ranAgent && (calls.sawAgent || outcome.reply) ? calls.sawAgent : gateway.sawAgent;
    const summary = calls.summarise();
    const before = outcome.modelCalls;
    return {
        ...outcome,
        ...summary,
        // A trial that was only graded again keeps what its agent's calls came to.
        modelCalls: {
            live: summary.modelCalls.live + (before?.live ?? 0),
            cached: summary.modelCalls.cached + (calls.ranAgent ? 0 : (before?.cached ?? 0)),
        },
        ...(!calls.ranAgent && {
            modelSeconds: outcome.modelSeconds,
            cached: summary.modelCalls.live ? undefined : outcome.cached,
            saved: (outcome.saved ?? summary.saved) && (0,schema_trial/* totalSpend */.JD)([outcome.saved, summary.saved]),
            missed: outcome.missed,
        }),
    };
}

;// CONCATENATED MODULE: ./src/run/circuit-breaker.ts

/** After this many tries with no success at all, the rest would go the same way, and be paid for. */
const TRIES = 10;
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
            if (times === TRIES)
                return `\`${name}\` gave no verdict in its first ${TRIES} trials${reason ? `: ${reason}` : '.'}`;
        }
        this.agentWorks ||= (0,schema_trial/* completed */.so)(trial);
        return !this.agentWorks && ++this.failures === TRIES
            ? `${TRIES} trials crashed or ended in an error before any completed.`
            : undefined;
    }
}

// EXTERNAL MODULE: ./src/run/journal.ts
var run_journal = __webpack_require__(63066);
// EXTERNAL MODULE: ./src/run/lanes.ts
var lanes = __webpack_require__(63502);
// EXTERNAL MODULE: ./src/run/regrade.ts
var regrade = __webpack_require__(92437);
// EXTERNAL MODULE: ./src/run/resume.ts
var resume = __webpack_require__(25294);
// EXTERNAL MODULE: ./src/run/run-trial.ts + 3 modules
var run_trial = __webpack_require__(15048);
// EXTERNAL MODULE: ./src/run/stored-trial.ts
var stored_trial = __webpack_require__(55943);
;// CONCATENATED MODULE: ./src/run/runner.ts











/** Runs whatever trials a gate asks for, until it decides or the run has to stop. */
class Runner {
    settings;
    /** How many trials came from an earlier run and were not run again. */
    reused;
    cases;
    carried;
    trials;
    progress = {
        done: 0,
        total: 0,
        failed: 0,
        errors: 0,
        confirming: false,
        tokens: null,
        cost: null,
    };
    breaker;
    /** The carried trials whose stored replies are to be graded again. */
    regrade;
    constructor(settings) {
        this.settings = settings;
        const { cases, journal, session } = settings;
        const earlier = journal.trials;
        const byKey = (trials) => new Map(trials.map((trial) => [(0,run_journal/* trialKey */.wK)(trial), trial]));
        this.cases = new Map(cases.map((item) => [item.id, item]));
        const stale = new Set();
        this.regrade = earlier.filter((trial) => {
            const [item, stored] = [this.findCase(trial.id), this.readStored(trial)];
            if (!(0,regrade/* isCurrent */.Oz)(stored, item))
                stale.add(trial);
            return (0,regrade/* canRegrade */.vq)(stored, item);
        });
        // A verdict by other graders counts for nothing, even if the run stops before it is redone.
        const current = earlier.filter((trial) => !stale.has(trial));
        this.carried = byKey(current);
        this.trials = byKey((0,resume/* settled */.g)(current, stale.size > 0));
        this.reused = this.trials.size + stale.size;
        this.breaker = new CircuitBreaker(this.reused > 0 || this.regrade.length > 0 || Boolean(settings.suite.recorded));
        for (const { tokens, cost, overhead, saved } of earlier) {
            session.budget.add((0,schema_trial/* lessSaved */.vo)({ tokens, cost }, saved));
            session.budget.add(overhead);
        }
        for (const trial of this.trials.values())
            if ((0,schema_trial/* completed */.so)(trial))
                session.budget.expect(trial);
    }
    /** `decide` is told when no more trials can be had, and must then decide. */
    async run(decide) {
        await this.regradeCarried();
        let triedAgain = false;
        for (;;) {
            if (!triedAgain &&
                this.settings.secondTry.size &&
                !(0,next_trials/* missingPlanned */.$A)({ cases: this.settings.cases, trials: this.finished }).length) {
                triedAgain = true;
                await this.runAll(this.findUngraded());
            }
            const step = await decide([...this.trials.values()], false);
            if (!('more' in step))
                return { decision: step, cutShort: false };
            if (this.settings.session.stopper.stopped)
                break;
            this.progress.confirming = step.more.every(({ id, trial }) => trial > (this.cases.get(id)?.planned ?? 0));
            await this.runAll(step.more);
        }
        const decision = await decide([...new Map([...this.carried, ...this.trials]).values()], true);
        if ('more' in decision)
            throw new Error('the gate asked for trials after the run had stopped');
        return { decision, cutShort: true };
    }
    /** The trials that count so far. */
    get finished() {
        return [...this.trials.values()];
    }
    /** Grades the carried trials again whose graders have changed. One that is still an error is left to be asked for. */
    regradeCarried() {
        return this.runAll(this.regrade.filter((trial) => trial.status !== 'error' || !this.carried.has((0,run_journal/* trialKey */.wK)(trial))));
    }
    runAll(wanted) {
        const { concurrency, session } = this.settings;
        this.progress.total += wanted.length;
        return (0,lanes/* runInLanes */.e)(wanted, concurrency, session.stopper, (next) => this.runOne(next));
    }
    findCase(id) {
        const item = this.cases.get(id);
        if (!item)
            throw new Error(`the gate asked for the unknown case ${id}`);
        return item;
    }
    readStored(wanted) {
        return JSON.parse(this.settings.journal.readLine(wanted) ?? '{}');
    }
    /** The first trial of each case that is owed a second try. */
    findUngraded() {
        const ids = new Set(this.settings.secondTry);
        for (const { id, status } of this.trials.values())
            if (status !== 'error')
                ids.delete(id);
        return Array.from(ids, (id) => ({ id, trial: 1 }));
    }
    /** Grades the stored reply again where that is enough, and otherwise asks the agent. */
    async produce(item, trial, calls, wastedNow) {
        const { suite, agent, session, journal, hidden } = this.settings;
        const { id } = item;
        const context = session.createContext(calls);
        if (hidden.has(id))
            context.stop = () => {
                session.stopper.stop(`${id} met a failure that every trial would, such as a refused key. Its message is ${schema_case/* WITHHELD */.iz}.`);
            };
        const stored = journal.has({ id, trial }) ? this.readStored({ id, trial }) : undefined;
        if (stored && (0,regrade/* canRegrade */.vq)(stored, item))
            return (0,regrade/* regradeTrial */.nl)(suite, item, stored, context);
        const unreviewed = stored && !wastedNow && (0,regrade/* awaitsReview */.e7)(stored, item) ? stored : undefined;
        for (const wasted of [unreviewed ? unreviewed.overhead : stored && (0,schema_trial/* sumSpend */.Kk)([stored]), wastedNow])
            if (wasted && (wasted.tokens ?? wasted.cost) !== null)
                context.overhead.push(wasted);
        return (0,run_trial/* runTrial */.W)(suite, agent, item, trial, context, unreviewed);
    }
    async runOne({ id, trial }) {
        const { session, gateway, journal, redact, hidden } = this.settings;
        const item = this.findCase(id);
        const outcome = await (gateway
            ? runThroughGateway(gateway, item, trial, session.budget, (calls, wasted) => this.produce(item, trial, calls, wasted))
            : this.produce(item, trial));
        const planned = trial <= item.planned;
        const record = Object.assign(outcome, { schemaVersion: 1, id, trial, planned }, (0,regrade/* stampGrading */.OQ)(item));
        const kept = journal.add((0,stored_trial/* redacted */.pc)(hidden.has(id) ? (0,stored_trial/* withheld */.uN)(record) : record, redact), planned);
        this.trials.set((0,run_journal/* trialKey */.wK)(kept), kept);
        // With only the cache, nothing is paid for, and every case that needs a key should be named.
        const broken = !gateway?.cacheOnly && this.breaker.note(kept, item);
        if (broken)
            session.stopper.stop(broken);
        this.count(kept);
        this.settings.onTrial?.(kept);
    }
    count({ status }) {
        const { progress } = this;
        progress.done++;
        if (status === 'fail')
            progress.failed++;
        if (status === 'error')
            progress.errors++;
        this.settings.progress?.({ ...progress, ...this.settings.session.budget.spent });
    }
}


/***/ }),

/***/ 24907:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C1: () => (/* binding */ SimulatedUser),
  $s: () => (/* binding */ requireSimulatorModel)
});

// UNUSED EXPORTS: findSimulatorModel

// EXTERNAL MODULE: ./src/graders/grader.ts
var grader = __webpack_require__(73041);
// EXTERNAL MODULE: ./src/graders/judging.ts
var judging = __webpack_require__(300);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/formats/messages/turns.ts
var messages_turns = __webpack_require__(8969);
;// CONCATENATED MODULE: ./src/run/simulator-prompts.ts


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
});
const askForReview = (brief, turns, cutOff) => ({
    instructions: reviewing,
    data: { ...describe(brief, turns), cutOff },
    verdict: schemas/* object */.Ikc({ reason: schemas/* string */.YjP(), faithful: schemas/* boolean */.zMY() }),
});

;// CONCATENATED MODULE: ./src/run/simulated-user.ts






/** How often a model is asked before an answer that cannot be used is an error. */
const TRIES = 3;
function findSimulatorModel({ settings }) {
    const { provider, model, baseUrl, apiKeyEnv, headers, temperature, maxTokens } = settings.simulatedUser;
    return (0,judging/* judgeModel */.fL)(settings.judge, (0,json/* withoutNulls */.Le)({ provider, model, baseUrl, apiKeyEnv, headers, temperature, maxTokens }));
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
    figures = {
        conversations: 0,
        reviewed: 0,
        discarded: 0,
        failed: 0,
        tokens: null,
        cost: null,
    };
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
            this.figures.conversations++;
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
        const { message, done } = await this.ask(askForMessage(this.brief, turns), 'the simulated user');
        this.done = done;
        return message.trim() ? { message } : { endedBy: 'user' };
    }
    /** Gives the reason if the user left the brief. */
    async review({ reply, endedBy }) {
        if (!this.suite.settings.simulatedUser.review)
            return undefined;
        const question = askForReview(this.brief, reply.turns ?? [], endedBy !== 'user');
        const { faithful, reason } = await this.ask(question, 'the review of the simulated user');
        this.figures.reviewed++;
        if (faithful)
            return undefined;
        this.figures.discarded++;
        return reason.trim() || 'the review gave no reason.';
    }
    async ask(question, who) {
        const { model, retrier, overhead, signal } = this.context;
        const [settings, prompt] = [requireSimulatorModel(this.suite), (0,judging/* buildJudgePrompt */.c7)(question)];
        const deadline = { seconds: Math.max(judging/* JUDGE_SECONDS */.M_, this.suite.settings.timeout), signal };
        const fail = (error) => {
            signal.throwIfAborted();
            this.figures.failed++;
            // Any other kind of fault would fail the agent, or make it start again.
            const fault = error instanceof errors/* CallError */.RA && error.fault === 'fatal' ? 'fatal' : 'unusable';
            return new errors/* CallError */.RA(fault, `${who} failed: ${(0,errors/* errorMessage */.gJ)(error)}`);
        };
        for (let tries = 1;; tries++) {
            const completion = await retrier
                .call(() => model(settings, prompt, deadline))
                .catch((error) => Promise.reject(fail(error)));
            overhead.push(completion);
            Object.assign(this.figures, (0,trial/* totalSpend */.JD)([this.figures, completion.paid ?? completion]));
            try {
                return (0,judging/* readVerdict */.wk)(question, completion, ['the model', 'answer']);
            }
            catch (error) {
                completion.discard?.();
                if (tries === TRIES)
                    throw fail(`after ${TRIES} tries, ${(0,errors/* errorMessage */.gJ)(error)}`);
            }
        }
    }
}


/***/ }),

/***/ 96120:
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

/***/ 28911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F0: () => (/* binding */ groupBounds),
/* harmony export */   _r: () => (/* binding */ DEFAULT_ERROR_RATE),
/* harmony export */   gb: () => (/* binding */ GROUP_TOLERANCE),
/* harmony export */   m3: () => (/* binding */ isGated),
/* harmony export */   qb: () => (/* binding */ thresholdsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88532);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25528);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85827);




const share = (most) => zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()]).transform((written, context) => {
    const [, digits, sign] = /^(\d*[.,]?\d+)\s*(%?)$/.exec(String(written).trim()) ?? [];
    const figure = typeof written === 'number' ? written : Number(digits?.replace(',', '.'));
    const value = sign ? figure / 100 : figure;
    // A rise may pass 100%, but a bare 25 is far more likely to be a percentage that lost its sign.
    if (value >= 0 && value <= (sign ? most : Math.min(most, 5)))
        return value;
    const fix = !sign && figure > 1 && figure <= 100 ? `${figure}% or ${figure / 100}` : '85% or 0.85';
    context.issues.push({
        code: 'custom',
        input: written,
        message: `${JSON.stringify(written)} is not a share; write ${fix}`,
    });
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .NEVER */ .tm;
});
const DEFAULT_ERROR_RATE = 0.02;
const rate = share(1);
const rise = share(Infinity);
const bounds = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({ floor: rate.optional(), tolerance: rate.optional() }));
const thresholdsSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    $schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    mode: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['evidence', 'majority', 'literal']).default('evidence'),
    tolerance: rate.default(0.03).describe('Allowed drop of the suite’s pass rate.'),
    floor: rate.optional(),
    categories: bounds.default({}).describe('By name, or "*".'),
    criteria: bounds.default({}).describe('By grade name, or "*".'),
    critical: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_2__/* .label */ .Pf).default([]),
    quarantine: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_2__/* .label */ .Pf).default([]).describe('Case ids that are run and shown, and gate only on safety.'),
    brokenCases: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().min(0).default(0),
    reliability: rate.default(0.05).describe('Allowed drop of pass^k.'),
    increase: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({ tokens: rise.default(0.25), cost: rise.default(0.25), seconds: rise.optional() }).prefault({}),
    errorRate: rate.default(DEFAULT_ERROR_RATE).describe('Share of cases that may be left with no graded trial.'),
    inconclusive: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['warn', 'fail']).default('warn'),
    deterministic: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(false),
});
const GROUP_TOLERANCE = 0.05;
/** A category's or criterion's own settings, over those of `"*"`. */
function groupBounds(table, name) {
    const named = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(table, name);
    return {
        floor: named?.floor ?? table['*']?.floor,
        tolerance: named?.tolerance ?? table['*']?.tolerance ?? GROUP_TOLERANCE,
    };
}
const isGated = ({ criteria }, name) => '*' in criteria || Object.hasOwn(criteria, name);


/***/ }),

/***/ 96772:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GV: () => (/* binding */ variance),
/* harmony export */   HU: () => (/* binding */ binomialCdf),
/* harmony export */   Kc: () => (/* binding */ fisher),
/* harmony export */   Xz: () => (/* binding */ passAt),
/* harmony export */   YG: () => (/* binding */ least),
/* harmony export */   Zh: () => (/* binding */ over),
/* harmony export */   bf: () => (/* binding */ pairedRise),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   i2: () => (/* binding */ mean),
/* harmony export */   p8: () => (/* binding */ EPSILON),
/* harmony export */   pi: () => (/* binding */ passHat),
/* harmony export */   qq: () => (/* binding */ changeInterval),
/* harmony export */   rF: () => (/* binding */ wilson),
/* harmony export */   yn: () => (/* binding */ hypergeometric),
/* harmony export */   z7: () => (/* binding */ criticalValue)
/* harmony export */ });
/* unused harmony export studentTail */
const EPSILON = 1e-9;
const Z = 1.96;
const over = (a, b) => a > b + EPSILON;
function sum(items, valueOf) {
    let total = 0;
    for (const item of items)
        total += valueOf(item);
    return total;
}
const mean = (items, valueOf) => sum(items, valueOf) / items.length;
const least = (items, valueOf) => items.reduce((low, item) => Math.min(low, valueOf(item)), Infinity);
function variance(values) {
    const centre = mean(values, (value) => value);
    return values.length < 2 ? 0 : sum(values, (value) => (value - centre) ** 2) / (values.length - 1);
}
const logFactorials = [0];
function logFactorial(n) {
    for (let i = logFactorials.length; i <= n; i++)
        logFactorials.push((logFactorials[i - 1] ?? 0) + Math.log(i));
    return logFactorials[n] ?? 0;
}
const logChoose = (a, b) => b < 0 || b > a ? -Infinity : logFactorial(a) - logFactorial(b) - logFactorial(a - b);
/** The chance that `j` of `failures` fall among this run's `n` trials and the rest among the baseline's `m`. */
const hypergeometric = (j, n, m, failures) => Math.exp(logChoose(n, j) + logChoose(m, failures - j) - logChoose(m + n, failures));
/** Fisher's exact test, one-sided: `f` or more failures in `n`, against `k` passes in `m`. */
function fisher(k, m, f, n) {
    let p = 0;
    for (let j = f; j <= n; j++)
        p += hypergeometric(j, n, m, m - k + f);
    return Math.min(1, p);
}
function binomialCdf(x, trials, rate) {
    let p = 0;
    for (let i = 0; i <= x; i++)
        p += Math.exp(logChoose(trials, i) + i * Math.log(rate) + (trials - i) * Math.log1p(-rate));
    return Math.min(1, p);
}
/** P(T ≥ t) for Student's distribution, by the finite series that whole degrees of freedom allow. */
function studentTail(t, freedom) {
    const angle = Math.atan(t / Math.sqrt(freedom));
    const odd = freedom % 2;
    let series = 0;
    for (let power = odd, term = Math.cos(angle) ** odd; power <= freedom - 2; power += 2) {
        series += term;
        term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
    }
    const within = odd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
    return (1 - within) / 2;
}
/** One-sided paired t-test that the differences are above zero. Equal differences count as proven. */
function pairedRise(differences) {
    const centre = mean(differences, (value) => value);
    const spread = Math.sqrt(variance(differences) / differences.length);
    if (spread < EPSILON)
        return centre > EPSILON ? 0 : 1;
    return studentTail(centre / spread, differences.length - 1);
}
function wilson(rate, trials) {
    const centre = rate + Z ** 2 / (2 * trials);
    const reach = Z * Math.sqrt((rate * (1 - rate)) / trials + Z ** 2 / (4 * trials ** 2));
    const scale = 1 + Z ** 2 / trials;
    return [Math.max(0, (centre - reach) / scale), Math.min(1, (centre + reach) / scale)];
}
/** The z beyond which, on both sides together, a normal distribution has `alpha`. */
function criticalValue(alpha) {
    const outside = (z) => {
        let series = 0;
        for (let k = 0, term = z; term > 1e-17; term *= z ** 2 / (2 * ++k + 1))
            series += term;
        return 1 - series * Math.exp(-(z ** 2) / 2) * Math.sqrt(2 / Math.PI);
    };
    let [low, high] = [0, 8];
    while (high - low > 1e-9) {
        const middle = (low + high) / 2;
        [low, high] = outside(middle) > alpha ? [middle, high] : [low, middle];
    }
    return high;
}
/**
 * The interval of a mean paired difference, with one imagined case each way so that it is never a point. `scale` gives
 * the interval that so many times as many cases like these would have.
 */
function changeInterval(differences, z = Z, scale = 1) {
    const size = scale * differences.length + 2;
    const centre = (scale * sum(differences, (d) => d)) / size;
    const reach = z * Math.sqrt(((scale * sum(differences, (d) => d * d) + 2) / size - centre ** 2) / size);
    return [Math.max(-1, centre - reach), Math.min(1, centre + reach)];
}
/** pass^j: the chance that j of the trials, drawn without replacement, all passed. */
function passHat(passes, trials, j) {
    let chance = 1;
    for (let i = 0; i < j && chance > 0; i++)
        chance *= (passes - i) / (trials - i);
    return chance;
}
const passAt = (passes, trials, j) => 1 - passHat(trials - passes, trials, j);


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
/* harmony export */   H: () => (/* binding */ loadThresholds),
/* harmony export */   S: () => (/* binding */ parseThresholds)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67497);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25528);
/* harmony import */ var _schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28911);





/** A key with nothing under it, as when its last entry has been commented out, keeps its default. */
const parseThresholds = ({ value, at }) => (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .validate */ .tf)(_schema_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .thresholdsSchema */ .qb, { value: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNulls */ .Le)(value) : value, at });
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
