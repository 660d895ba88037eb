export const id = 4314;
export const ids = [4314,5939];
export const modules = {

/***/ 38638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ alignBaseline),
/* harmony export */   Q: () => (/* binding */ pairCases)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85827);
/* harmony import */ var _format_1_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38818);



/** Pairs what is still unpaired, wherever exactly one case and one entry have a key. */
function pairBy(pairs, cases, entries, caseKey, entryKey) {
    const taken = new Set(pairs.values());
    const free = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(entries.filter((entry) => !taken.has(entry)), entryKey);
    if (!free.size)
        return;
    for (const [key, [item, twin]] of (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(cases.filter((each) => !pairs.has(each)), caseKey)) {
        const [entry, other] = free.get(key) ?? [];
        if (item && entry && !twin && !other)
            pairs.set(item, entry);
    }
}
/** By what the agent is given where that is unambiguous, and otherwise by id. */
function pairCases(cases, entries) {
    const pairs = new Map();
    const current = entries.filter(({ given }) => given);
    const old = entries.filter(({ given }) => !given);
    const idAndHash = ({ id, hash }) => `${hash} ${id}`;
    pairBy(pairs, cases, current, idAndHash, idAndHash);
    pairBy(pairs, cases, old, (item) => idAndHash({ id: item.id, hash: (0,_format_1_js__WEBPACK_IMPORTED_MODULE_2__/* .format1CaseHash */ .Lr)(item) }), idAndHash);
    // Recorded replies may come with no input, and then only their ids tell them apart.
    const withInput = cases.filter((item) => (0,_schema_case_js__WEBPACK_IMPORTED_MODULE_1__/* .askedBy */ .Ai)(item) !== undefined);
    pairBy(pairs, withInput, current, ({ hash }) => hash, ({ hash }) => hash);
    pairBy(pairs, withInput, old, _format_1_js__WEBPACK_IMPORTED_MODULE_2__/* .format1CaseHash */ .Lr, ({ hash }) => hash);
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
    return ([recorded, all].some((graders) => (0,_format_1_js__WEBPACK_IMPORTED_MODULE_2__/* .format1GradersRevision */ .C5)(graders) === revisions.graders) ||
        format1Dataset() === dataset.sha256);
}
/** Gives an entry of format 1 today's hashes, wherever the old ones still match. */
function upgrade(entry, item, sameCode) {
    const keys = new Map(item.graders.filter(({ type }) => sameCode || type !== 'custom').map(({ format1Key, key }) => [format1Key, key]));
    const graders = Object.fromEntries(Object.entries(entry.graders).map(([name, key]) => [name, keys.get(key) ?? key]));
    return {
        ...entry,
        graders,
        ...(entry.hash === (0,_format_1_js__WEBPACK_IMPORTED_MODULE_2__/* .format1CaseHash */ .Lr)(item) && { hash: item.hash, given: item.given, tags: item.tags }),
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


/***/ }),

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
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35948);
/* harmony import */ var _usage_means_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69491);







const orNothing = (value) => (Object.keys(value).length ? value : undefined);
function usualPath(trials) {
    const paths = trials.flatMap(({ status, tools }) => (status === 'pass' && tools ? [tools] : []));
    return [...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(paths, (path) => JSON.stringify(path)).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}
function tallyToolErrors(trials) {
    const uses = trials.flatMap((trial, index) => (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .toolUses */ .TS)(trial).map((use) => ({ ...use, trial: index + 1 })));
    const trialsOf = (some) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)(some.map(({ trial }) => trial));
    const rows = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedGroups */ .YH)(uses, ({ name }) => name).map(([name, all]) => {
        const erred = trialsOf(all.filter(({ errors }) => errors));
        return [name, { called: trialsOf(all).length, erred: orNothing(erred) }];
    });
    return orNothing(Object.fromEntries(rows));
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
    const attempts = runs.flatMap((run) => (run.hash === item.hash ? run.trials.filter(({ planned }) => planned) : []));
    const { reviewed, discarded } = (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .countConversations */ .o7)(attempts);
    const extra = (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .totalSpend */ .JD)(trials.map(({ overhead }) => overhead));
    const each = (total) => (total === null ? null : Number((total / trials.length).toPrecision(4)));
    const keys = Object.fromEntries(graders.map(({ name, key }) => [name, key]));
    const scoresOf = (key) => (0,_scores_js__WEBPACK_IMPORTED_MODULE_5__/* .recordScores */ .rc)(samples.flatMap(({ run, trial }) => (0,_scores_js__WEBPACK_IMPORTED_MODULE_5__/* .scoreIn */ .OB)(trial, run.graders.find((grader) => grader.key === key)?.name) ?? []), item.graders.find((grader) => grader.key === key)?.not);
    return {
        ...describeCase(item),
        passed: trials.length - (0,_schema_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .failedTrials */ .FU)({ failed, optional }).size,
        trials: trials.length,
        failed,
        ungraded: table(byVerdict(null)),
        scores: (0,_scores_js__WEBPACK_IMPORTED_MODULE_5__/* .collectScores */ .s0)(keys, scoresOf),
        tools: usualPath(trials),
        toolErrors: tallyToolErrors(trials),
        offeredTools: trials.some(({ offeredTools }) => offeredTools) || trials[0]?.offeredTools,
        offered: samples.findLast(({ run }) => run.offered)?.run.offered,
        tokens: (0,_usage_means_js__WEBPACK_IMPORTED_MODULE_6__/* .measureMeans */ .Z)(trials, 'tokens'),
        cost: (0,_usage_means_js__WEBPACK_IMPORTED_MODULE_6__/* .measureMeans */ .Z)(trials, 'cost'),
        listCost: (0,_usage_means_js__WEBPACK_IMPORTED_MODULE_6__/* .measureMeans */ .Z)(trials, 'listCost'),
        seconds: (0,_usage_means_js__WEBPACK_IMPORTED_MODULE_6__/* .measureMeans */ .Z)(trials, 'seconds'),
        overhead: (extra.tokens ?? extra.cost) === null ? undefined : { tokens: each(extra.tokens), cost: each(extra.cost) },
        conversations: reviewed ? { reviewed, discarded } : undefined,
        graders: keys,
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
/* harmony export */   Ti: () => (/* binding */ pairGraders),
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
function pairGraders(keys, graders) {
    const shared = new Map();
    const free = new Map(Object.entries(keys));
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
    return { shared, free, unchanged };
}
function matchEntry(entry, hash, graders) {
    if (!entry)
        return { shared: new Map(), edited: false, replaced: false, occasional: [] };
    const { shared, free, unchanged } = pairGraders(entry.graders, graders);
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

/***/ 35948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kr: () => (/* binding */ STEADY_SCORE),
/* harmony export */   OB: () => (/* binding */ scoreIn),
/* harmony export */   Pl: () => (/* binding */ findScores),
/* harmony export */   rc: () => (/* binding */ recordScores),
/* harmony export */   s0: () => (/* binding */ collectScores)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62952);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49419);
/* harmony import */ var _stats_statistics_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96772);




/** A recorded mean score that moves by no more than this has not really moved. */
const STEADY_SCORE = 0.02;
/** A trial's score from one grader, rounded as the baseline has it, so that equal scores stay equal. */
function scoreIn(trial, name) {
    if (trial.status === 'error' || (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .crashed */ .zB)(trial))
        return undefined;
    const score = trial.grades.find((grade) => grade.name === name)?.score;
    return score === undefined ? undefined : (0,_schema_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .roundScore */ .F5)(score);
}
const recordScores = (each, not) => each.length ? { mean: (0,_schema_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .roundScore */ .F5)((0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .mean */ .i2)(each, (score) => score)), not: not || undefined, each } : undefined;
/** An entry's record of the grader with this definition, whatever it was called there. */
function findScores({ graders, scores }, key) {
    return Object.entries(scores ?? {}).find(([name]) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(graders, name) === key)?.[1];
}
/** The `scores` of an entry with these graders. */
function collectScores(graders, recordOf) {
    const rows = Object.entries(graders).flatMap(([name, key]) => {
        const record = recordOf(key, name);
        return record ? [[name, record]] : [];
    });
    return rows.length ? Object.fromEntries(rows) : undefined;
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



/**
 * The mean and the mean logarithm over the completed trials that report the metric. What a worker spends on starting up
 * would hide a later rise, so tokens and cost leave out cold trials where there are others.
 */
function measureMeans(trials, metric) {
    const all = trials.filter(_schema_trial_js__WEBPACK_IMPORTED_MODULE_1__/* .completed */ .so);
    const warm = all.filter(({ cold }) => !cold);
    const values = (metric === 'seconds' || !warm.length ? all : warm).flatMap((trial) => trial[metric] ?? []);
    if (!values.length)
        return undefined;
    const logarithm = (0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_2__/* .mean */ .i2)(values, (value) => Math.log(Math.max(value, _schema_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .smallestUsage */ .P8[metric === 'listCost' ? 'cost' : metric])));
    return [Number((0,_stats_statistics_js__WEBPACK_IMPORTED_MODULE_2__/* .mean */ .i2)(values, (value) => value).toPrecision(6)), Number(logarithm.toFixed(4))];
}


/***/ }),

/***/ 45334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BQ: () => (/* binding */ criterionSeries),
/* harmony export */   G3: () => (/* binding */ passedMost),
/* harmony export */   Gp: () => (/* binding */ isFromControl),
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
/* harmony import */ var _grader_subsets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36158);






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
/** The series that the rules look at. They differ from `compared` only for a case that fails too often as a whole. */
function narrow(history, shared) {
    const { compared } = history;
    if (!compared || (0,_grader_subsets_js__WEBPACK_IMPORTED_MODULE_5__/* .wasReliable */ .SQ)(compared))
        return { guarded: compared, rated: compared };
    const under = (names) => paired(history, names, history.occasional.filter((name) => names.includes(name)));
    const only = (onlyGraders) => {
        const part = (history.replaced || onlyGraders.length < shared.length) && under(onlyGraders);
        return part ? { ...part, onlyGraders } : compared;
    };
    const passable = shared.filter((name) => {
        const series = under([name]);
        return !series || !(0,_grader_subsets_js__WEBPACK_IMPORTED_MODULE_5__/* .isHopeless */ .cs)(series, plannedOutcomes(series));
    });
    return {
        guarded: only((0,_grader_subsets_js__WEBPACK_IMPORTED_MODULE_5__/* .reliableGraders */ .LV)(shared, under)),
        rated: passable.length < shared.length ? only(passable) : compared,
    };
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
        const { guarded, rated } = narrow(history, shared);
        history.guarded = guarded;
        history.rated = rated;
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
/** Whether the control's trials replaced the baseline's. A critical case keeps its own. */
const isFromControl = ({ entry, item }) => entry?.recordedRate !== undefined && !item.critical;


/***/ }),

/***/ 36158:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LV: () => (/* binding */ reliableGraders),
/* harmony export */   SQ: () => (/* binding */ wasReliable),
/* harmony export */   cs: () => (/* binding */ isHopeless)
/* harmony export */ });
/* harmony import */ var _baseline_match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65606);

/** Whether a case passed often enough in the baseline for one failure to make it a suspect. */
const wasReliable = ({ baselinePasses, baselineTrials }) => 5 * baselinePasses >= 3 * baselineTrials;
/** The graders that the case passed most often, as many as it reliably passed together. */
function reliableGraders(names, tallyOf) {
    const rate = (name) => {
        const tally = tallyOf([name]);
        return tally ? (0,_baseline_match_js__WEBPACK_IMPORTED_MODULE_0__/* .baselineRate */ .ol)(tally) : 0;
    };
    return names
        .filter(rate)
        .sort((a, b) => rate(b) - rate(a))
        .reduce((kept, name) => {
        const tally = tallyOf([...kept, name]);
        return tally && wasReliable(tally) ? [...kept, name] : kept;
    }, []);
}
/**
 * Whether a grader almost never passes, in the baseline and in the planned trials together. A rate cannot pick graders
 * by the baseline alone: those that stay would be partly the lucky ones, and their return to normal would look like a fall.
 */
const isHopeless = ({ baselinePasses, baselineTrials }, planned) => 10 * (baselinePasses + planned.filter(Boolean).length) <= baselineTrials + planned.length;


/***/ }),

/***/ 65085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ findRegressions)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _schema_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86485);


/** The cases to look at, the gravest first, and which of them make the run red. Reports only lay this out. */
function findRegressions({ cases, findings, verdict, run, }) {
    const levelOf = new Map(findings
        .filter(({ scope }) => scope === 'case')
        .reverse()
        .map(({ subject, level }) => [subject, level]));
    const groups = findings.filter(({ scope, rule }) => scope !== 'case' && ['rate', 'floor', 'reliability'].includes(rule));
    const inGroup = (item, level) => groups.some(({ scope, subject, level: its }) => {
        const within = scope === 'criterion'
            ? item.trials.some(({ grades }) => grades.some(({ name, pass }) => name === subject && pass === false))
            : scope === 'suite' || subject === item.category;
        return within && (!level || its === level);
    });
    const shown = cases.filter(({ hidden }) => !hidden);
    // A case can break on a tool's errors while its graders pass.
    const failing = shown.filter((item) => (0,_schema_results_js__WEBPACK_IMPORTED_MODULE_1__/* .countPasses */ .vn)(item) < item.trials.length || ['broke', 'suspect'].includes(item.change));
    // Where cases are known to have broken, one that was cleared as flaky is not what made a rate fall.
    const explained = [...levelOf.values()].includes('fail');
    const failedAnew = ({ uncompared, trials }) => uncompared &&
        trials.some(({ status, grades }) => status === 'fail' && grades.some(({ name, pass }) => pass === false && uncompared.includes(name)));
    const gating = ({ quarantined, bank }) => !quarantined && bank !== 'challenge' && run.command === 'run';
    const changedOrAllErrored = (item) => !['same', 'flaky'].includes(item.change) || item.trials.every(({ status }) => status === 'error');
    const fall = (item) => (item.baseline ? item.baseline.passed / item.baseline.trials : 1) - (0,_schema_results_js__WEBPACK_IMPORTED_MODULE_1__/* .countPasses */ .vn)(item) / item.trials.length;
    const regressions = failing.filter((item) => levelOf.has(item.id) ||
        (gating(item) &&
            (changedOrAllErrored(item) || failedAnew(item) || (inGroup(item) && !(explained && item.change === 'flaky')))));
    const red = verdict === 'fail' || verdict === 'tradeoff';
    const blamed = new Set(regressions.filter((item) => red && (levelOf.get(item.id) === 'fail' || inGroup(item, 'fail'))));
    regressions.sort((a, b) => Number(levelOf.get(b.id) === 'fail') - Number(levelOf.get(a.id) === 'fail') ||
        Number(blamed.has(b)) - Number(blamed.has(a)) ||
        fall(b) - fall(a) ||
        (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .byNumberedText */ .Nh)(a.id, b.id));
    return regressions.map((item) => ({ id: item.id, blamed: blamed.has(item) }));
}


/***/ }),

/***/ 37016:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ nameSuiteIn),
/* harmony export */   T: () => (/* binding */ DEFAULT_SUITE)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);

const DEFAULT_SUITE = 'evals';
const bareCommand = /`npx agent-evals (baseline|check|freeze)(?=`| --)/g;
/** Puts a suite's path into the commands that a message suggests. Without it, they would act on the default suite. */
const nameSuiteIn = (message, path) => path === DEFAULT_SUITE ? message : message.replace(bareCommand, (command) => `${command} ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(path)}`);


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
        parts = [];
        bytes = 0;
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

/***/ 39839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ writeAtomically)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const BATCH_CHARACTERS = 1 << 16;
/** Writes a file from pieces. Whenever the process is killed, the file is either as it was or complete. */
function writeAtomically(file, pieces) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
    const draft = `${file}.new`;
    const handle = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(draft, 'w');
    try {
        let batch = '';
        for (const piece of pieces) {
            batch += piece;
            if (batch.length < BATCH_CHARACTERS)
                continue;
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(handle, batch);
            batch = '';
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(handle, batch);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(handle);
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, file);
}


/***/ }),

/***/ 85686:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ readOptions),
/* harmony export */   d: () => (/* binding */ isHidden)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88343);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52034);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25528);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85827);
/* harmony import */ var _schema_suite_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43227);







const numberFromText = (schema) => zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .trim()
    .regex(/^\$?(\d+|\d{1,3}([,_]\d{3})+)?(\.\d+)?(e\d+)?$/, 'write a plain number, such as 200000 or 2.5')
    .transform((text) => Number(text.replace(/[$,_]/g, '')))
    .pipe(schema);
const shard = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .regex(/^\d+\/\d+$/, 'write it as I/N, such as 2/3')
    .transform((text) => ({ index: parseInt(text), of: Number(text.split('/')[1]) }))
    .refine(({ index, of }) => index >= 1 && index <= of, 'I counts from 1 to N');
const written = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    trials: numberFromText(_schema_case_js__WEBPACK_IMPORTED_MODULE_4__/* .trialCount */ .Gz),
    concurrency: numberFromText(zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr().min(1).max(_io_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .limits */ .F.concurrency)),
    'token-budget': numberFromText(zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr().positive()),
    'cost-budget': numberFromText(zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().positive()),
    margin: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
        .transform((text) => (text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text || NaN)))
        .refine((share) => share >= 0 && share < 1, 'write a share under 1, such as 0.03 or 3%'),
    shard,
    cache: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().pipe(zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(_schema_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .cacheModes */ .Z5)),
})
    .partial();
/** The pipeline calls this inside the job, so that a bad flag still leaves a results.json. */
function readOptions(flags, defaults = {}) {
    const { command, out, revealHoldout, suite, suiteObject, thresholds, baseline, variant } = flags;
    const asWritten = {
        trials: flags.trials?.toString(),
        concurrency: flags.concurrency?.toString(),
        'token-budget': flags.tokenBudget?.toString(),
        'cost-budget': flags.costBudget?.toString(),
        margin: flags.margin,
        shard: flags.shard,
        cache: flags.cache,
    };
    const read = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .parseOr */ .ZW)(written, asWritten, (message) => new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(message));
    const listIfGiven = (names) => (names === undefined ? undefined : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(names));
    return {
        command,
        out,
        revealHoldout,
        blame: flags.blame,
        files: { suite, suiteObject, thresholds, baseline, variant },
        selection: {
            subset: flags.subset,
            categories: listIfGiven(flags.category),
            cases: listIfGiven(flags.case),
            defaultSubset: defaults.subset,
            trials: read.trials,
            shard: read.shard,
            onlyChanged: flags.onlyChanged,
        },
        limits: { tokens: read['token-budget'], cost: read['cost-budget'], concurrency: read.concurrency },
        cache: {
            mode: read.cache ?? defaults.cache ?? (command === 'baseline' ? 'refresh' : undefined),
            folder: flags.cacheDir,
            withoutSecrets: defaults.withoutSecrets,
        },
        resume: {
            folders: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(flags.resume === true ? out : flags.resume || undefined),
            ifPossible: defaults.resumeIfPossible,
            notes: [],
        },
        control: { asControl: flags.asControl, path: flags.control },
        margin: read.margin,
    };
}
const isHidden = ({ bank }, { revealHoldout }) => bank === 'holdout' && !revealHoldout;


/***/ }),

/***/ 60981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ readBatches),
/* harmony export */   U: () => (/* binding */ writeBatches)
/* harmony export */ });
/* harmony import */ var _io_read_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1317);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25528);
/* harmony import */ var _io_write_atomically_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39839);
/* harmony import */ var _schema_provisional_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20789);




const readBatches = (file) => (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .validateStored */ .ER)(_schema_provisional_js__WEBPACK_IMPORTED_MODULE_3__/* .provisionalFileSchema */ .Id, (0,_io_read_json_js__WEBPACK_IMPORTED_MODULE_0__/* .readJson */ .V)(file), 'list of provisional entries').batches;
function writeBatches(file, batches) {
    (0,_io_write_atomically_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .v)(file, [JSON.stringify({ schemaVersion: 1, batches }), '\n']);
}


/***/ }),

/***/ 66490:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lo: () => (/* binding */ outputFiles),
/* harmony export */   O8: () => (/* binding */ holdsComparison),
/* harmony export */   WY: () => (/* binding */ readComparison),
/* harmony export */   cI: () => (/* binding */ readRun),
/* harmony export */   mN: () => (/* binding */ findSavedControl),
/* harmony export */   pd: () => (/* binding */ hasResults),
/* harmony export */   rH: () => (/* binding */ removeOutputs),
/* harmony export */   x8: () => (/* binding */ readResults),
/* harmony export */   yS: () => (/* binding */ folderOf)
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
/* harmony import */ var _run_journal_journal_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(10410);
/* harmony import */ var _schema_comparison_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(43694);
/* harmony import */ var _schema_provisional_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(20789);
/* harmony import */ var _schema_results_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(86485);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(49419);














// What a run or a comparison leaves in its folder, and how it is read.
const outputFiles = { results: 'results.json', markdown: 'report.md', html: 'report.html', junit: 'junit.xml' };
/** `path` is a folder, or a file in it. */
const folderOf = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path));
const hasResults = (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, outputFiles.results));
/** A journal that stands beside a comparison is an older run's. */
const holdsComparison = (folder) => !hasResults(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _schema_comparison_js__WEBPACK_IMPORTED_MODULE_10__/* .COMPARISON_FILE */ .l$));
/** Our own results.json has one case to a line, so one that is too long for a string can be read in pieces. */
function readLarge(file) {
    const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
    const head = [];
    const cases = [];
    for (let from = 0, line = 1; from < bytes.length; line++) {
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
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, outputFiles.results) : path);
    const size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.size ?? 0;
    if (size > mostBytes)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(`the file is over the limit of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_7__/* .number */ .ai)(mostBytes / _io_limits_js__WEBPACK_IMPORTED_MODULE_5__.MB)} MB.`, { file });
    const results = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_8__/* .validateStored */ .ER)(_schema_results_js__WEBPACK_IMPORTED_MODULE_12__/* .resultsSchema */ .sy, size > _io_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limits */ .F.dataFileBytes ? readLarge(file) : (0,_io_read_json_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .V)(file), 'results file');
    // Older results files do not have the regressions.
    return { ...results, regressions: results.regressions ?? (0,_gate_regressions_js__WEBPACK_IMPORTED_MODULE_2__/* .findRegressions */ .q)(results) };
}
const readComparison = (folder) => (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_8__/* .validateStored */ .ER)(_schema_comparison_js__WEBPACK_IMPORTED_MODULE_10__/* .comparisonSchema */ .D, (0,_io_read_json_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .V)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _schema_comparison_js__WEBPACK_IMPORTED_MODULE_10__/* .COMPARISON_FILE */ .l$)), 'comparison');
/** `purpose` is what the caller means to do with the run, for the message if there is none. */
function readRun(folder, purpose) {
    if (holdsComparison(folder))
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(`this folder holds a comparison. Give one variant's run, such as \`--from ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_7__/* .shellWord */ .r7)(Object.values(readComparison(folder).folders)[0] ?? 'DIR')}\`.`, { file: folder });
    const results = hasResults(folder) ? readResults(folder) : undefined;
    const head = (0,_run_journal_journal_js__WEBPACK_IMPORTED_MODULE_9__/* .readHead */ .zy)(folder, purpose);
    return {
        folder,
        head: {
            ...head,
            variant: head.variant ?? results?.run.variant,
            cutShort: head.cutShort ?? !(results?.run.complete ?? head.finished),
        },
        results,
        readControl() {
            if (head.control === undefined)
                return undefined;
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _schema_trial_js__WEBPACK_IMPORTED_MODULE_13__/* .CONTROL_FILE */ .zL);
            const saved = readResults(path);
            if (saved.run.id !== head.control)
                throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL('this is not the control that the run had.', { file: path });
            return { results: saved, path };
        },
    };
}
/** The path of the copy that a run keeps of its control, if it had one. */
const findSavedControl = (folder) => (0,_run_journal_journal_js__WEBPACK_IMPORTED_MODULE_9__/* .readHead */ .zy)(folder).control === undefined ? undefined : (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _schema_trial_js__WEBPACK_IMPORTED_MODULE_13__/* .CONTROL_FILE */ .zL));
function removeOutputs(folder) {
    for (const name of [...Object.values(outputFiles), _schema_comparison_js__WEBPACK_IMPORTED_MODULE_10__/* .COMPARISON_FILE */ .l$, _schema_provisional_js__WEBPACK_IMPORTED_MODULE_11__/* .PROVISIONAL_FILE */ ._c])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), { force: true });
}


/***/ }),

/***/ 90033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   CS: () => (/* binding */ listFiles),
/* harmony export */   Cd: () => (/* binding */ isOnOtherBranch),
/* harmony export */   EO: () => (/* binding */ runGit),
/* harmony export */   I8: () => (/* binding */ findCheckout),
/* harmony export */   O8: () => (/* binding */ uncommittedHash),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   U_: () => (/* binding */ defaultBranches)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73382);
/* harmony import */ var _io_fingerprint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52480);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52034);
/* harmony import */ var _io_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67336);







function runGit(args, cwd) {
    // In a container job, the checkout belongs to another user, and git would refuse to read it.
    const trust = process.env.GITHUB_ACTIONS ? ['-c', 'safe.directory=*'] : [];
    return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', [...trust, ...args], { cwd, encoding: 'utf8', maxBuffer: _io_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .limits */ .F.dataFileBytes });
}
/** What git printed, or nothing where it failed or is not installed. */
function git(args, cwd) {
    const { status, stdout } = runGit(args, cwd);
    return status === 0 ? stdout : undefined;
}
/** Whether `from` is `to` or one of its ancestors. Gives nothing where the checkout lacks the history to tell. */
function isAncestor(from, to, root) {
    if (from === to)
        return true;
    if (!/^\w+$/.test(from + to))
        return false;
    if (git(['merge-base', '--is-ancestor', from, to], root) !== undefined)
        return true;
    // Even a checkout of one commit knows its parents.
    const [header = ''] = (git(['cat-file', 'commit', to], root) ?? '').split('\n\n');
    if (header.split('\n').includes(`parent ${from}`))
        return true;
    return git(['rev-parse', '--is-shallow-repository'], root)?.trim() === 'false' ? false : undefined;
}
/** The names under which a checkout may have the default branch, the likeliest first. */
const defaultBranches = ['origin/HEAD', 'main', 'master'];
/** Whether a branch is checked out, and the checkout has another that is the default. */
function isOnOtherBranch(root) {
    const nameOf = (branch) => git(['rev-parse', '--abbrev-ref', '--verify', '--quiet', branch], root)?.trim();
    const current = nameOf('HEAD');
    const standard = defaultBranches.map(nameOf).find(Boolean);
    return standard !== undefined && current !== 'HEAD' && standard.replace(/^origin\//, '') !== current;
}
function findCheckout(folder) {
    // Before the first commit this fails, and still prints the way up.
    const { stdout } = runGit(['rev-parse', '--show-cdup', '--verify', '--quiet', 'HEAD'], folder);
    if (!stdout)
        return { root: process.cwd(), commit: null };
    const [up = '', commit = ''] = stdout.split('\n');
    return { root: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, up), commit: commit || null };
}
/** The files of a repository, or of a plain folder, from its root. */
const listFiles = (root) => git(['ls-files', '-z', '--cached', '--others', '--exclude-standard'], root)?.split('\0').filter(Boolean) ??
    (0,tinyglobby__WEBPACK_IMPORTED_MODULE_6__/* .globSync */ .AZ)('**', { cwd: root, dot: true, ignore: _io_fingerprint_js__WEBPACK_IMPORTED_MODULE_2__/* .generatedFolders */ .$A });
/**
 * A hash of the edits that are not committed, which can change an agent without changing any file that the suite names.
 * Edits to the files in `except` do not count.
 */
function uncommittedHash({ root, commit }, except = []) {
    const patch = (commit && git(['-c', 'core.quotePath=false', 'diff-index', '--patch', 'HEAD'], root)) ?? '';
    const headers = new Set(except.map((file) => (0,_io_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathFrom */ .I)(root, file)).map((path) => `diff --git a/${path} b/${path}`));
    const edits = patch
        .split(/^(?=diff --git )/m)
        .filter((part) => !headers.has(part.split('\n', 1)[0] ?? ''))
        .join('');
    return edits ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .shortHash */ .BC)(edits) : undefined;
}


/***/ }),

/***/ 40426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Af: () => (/* binding */ stampEntry),
/* harmony export */   FB: () => (/* binding */ isAmong),
/* harmony export */   Lw: () => (/* binding */ overlay),
/* harmony export */   jj: () => (/* binding */ mergeBatches),
/* harmony export */   rA: () => (/* binding */ findCases)
/* harmony export */ });
/* unused harmony export emptyBaseline */
/* harmony import */ var _baseline_align_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38638);
/* harmony import */ var _baseline_build_entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98798);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62952);
/* harmony import */ var _combine_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15977);





/** Changes when the case is recorded again, even at the same count, and not when any other case is. */
const stampEntry = (entry, recorded) => entry && (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)([entry.origin?.run ?? recorded?.runs?.[0] ?? '', entry.passed, entry.trials, entry.failed]);
/** A case may have several entries, and pairing is one to one. So first entries are paired first, and then second ones. */
function findCases(batches, cases) {
    const entries = batches.flatMap((batch) => batch.entries.map(({ entry }) => entry));
    const byId = [...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(entries, ({ id }) => id).values()];
    const found = new Map();
    for (let depth = 0;; depth++) {
        const layer = byId.flatMap((same) => same[depth] ?? []);
        if (!layer.length)
            return found;
        for (const [item, entry] of (0,_baseline_align_js__WEBPACK_IMPORTED_MODULE_0__/* .pairCases */ .Q)(cases, layer))
            found.set(entry, item);
    }
}
/** With no file, the oldest entries stand for the whole. */
const emptyBaseline = ({ madeAt, commit, revisions }) => ({
    schemaVersion: _schema_baseline_js__WEBPACK_IMPORTED_MODULE_3__/* .BASELINE_FORMAT */ .q4,
    suite: '',
    passRate: 0,
    recordedAt: madeAt,
    commit,
    dataset: { version: null, sha256: '' },
    revisions,
    cases: [],
});
/** `recorded` is aligned with `cases`. The batches are oldest first, and all were made at ancestors of this commit. */
function overlay(recorded, given, cases) {
    const caseOf = findCases(given, cases);
    const inFile = (0,_schema_baseline_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesById */ .NB)(recorded);
    const removedInFile = new Map(recorded?.removed?.map((entry) => [entry.id, entry]));
    const held = new Map(inFile);
    const removed = new Map(removedInFile);
    const made = new Map();
    const orphans = new Set();
    const batches = [];
    for (const batch of given) {
        const entries = [];
        for (const stored of batch.entries) {
            const item = caseOf.get(stored.entry);
            const under = item
                ? inFile.get(item.id)
                : stored.over === undefined
                    ? undefined
                    : removedInFile.get(stored.entry.id);
            if (stored.over !== stampEntry(under, recorded))
                continue;
            if (!item) {
                const other = removed.get(stored.entry.id);
                if (!other || stored.entry.passed / stored.entry.trials > other.passed / other.trials)
                    removed.set(stored.entry.id, stored.entry);
                orphans.add(stored);
                entries.push(stored);
                continue;
            }
            const entry = { ...stored.entry, id: item.id, origin: { run: batch.run, agent: batch.revisions.agent } };
            held.set(item.id, (0,_combine_js__WEBPACK_IMPORTED_MODULE_4__/* .combine */ .kg)(item, held.get(item.id), entry));
            made.set(item.id, [...(made.get(item.id) ?? []), entry]);
            entries.push({ ...stored, entry: { ...stored.entry, ...(0,_baseline_build_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCase */ .k)(item) } });
        }
        if (entries.length)
            batches.push({ ...batch, entries });
    }
    const [oldest] = batches;
    return {
        baseline: oldest
            ? { ...(recorded ?? emptyBaseline(oldest)), cases: [...held.values()], removed: [...removed.values()] }
            : recorded,
        provisional: new Set([...made.keys()].filter((id) => held.get(id) !== inFile.get(id))),
        made,
        batches,
        orphans,
    };
}
const batchKey = ({ run, madeAt }) => `${run} ${madeAt}`;
/** For runs that overlapped. What was stored first stays first, so a slow run of an older commit replaces nothing. */
function mergeBatches(stored, ours) {
    return [...new Map([...stored, ...ours].map((batch) => [batchKey(batch), batch])).values()];
}
const isAmong = (batch, others) => others.some((other) => batchKey(other) === batchKey(batch));


/***/ }),

/***/ 15977:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kg: () => (/* binding */ combine),
  x1: () => (/* binding */ findLackingGraders),
  jg: () => (/* binding */ hardlyPassed)
});

// EXTERNAL MODULE: ./src/baseline/match.ts
var match = __webpack_require__(65606);
// EXTERNAL MODULE: ./src/baseline/scores.ts
var scores = __webpack_require__(35948);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/schema/baseline.ts
var baseline = __webpack_require__(62952);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/schema/trial.ts
var schema_trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/gate/case-history.ts
var case_history = __webpack_require__(45334);
// EXTERNAL MODULE: ./src/schema/thresholds.ts
var thresholds = __webpack_require__(28911);
// EXTERNAL MODULE: ./src/stats/statistics.ts
var statistics = __webpack_require__(96772);
;// CONCATENATED MODULE: ./src/provisional/keeps-guard.ts






/** A case that passes this often is a suspect after one failure, and a break of it is soon proved. */
const STEADY_RATE = 0.8;
let defaults;
/** The pass rate that the gate would hold a failure of `name` against, or 0 if it would not see that failure. */
function rateAgainst(item, entry, names, name) {
    const grades = name === schema_trial/* COMPLETED */.eJ ? [{ name, pass: false }] : names.map((each) => ({ name: each, pass: each !== name }));
    const trial = {
        id: item.id,
        trial: 1,
        planned: true,
        status: 'fail',
        grades,
        tokens: null,
        cost: null,
        seconds: 0,
    };
    const [history] = (0,case_history/* buildHistories */.R8)({
        cases: [{ ...item, planned: 1 }],
        trials: [trial],
        baseline: { cases: [{ ...entry, id: item.id }] },
        thresholds: (defaults ??= thresholds/* thresholdsSchema */.qb.parse({})),
        sampling: 'fixed',
    });
    const seeing = [history?.guarded, history?.compared].flatMap((series) => series?.outcomes[0] === false ? series : []);
    return Math.max(0, ...seeing.map(match/* baselineRate */.ol));
}
/**
 * Whether every failure that `before` guards against is guarded by `after` too: at the same pass rate, or at a steady one.
 * It asks the gate, so it holds however the gate chooses the graders to compare.
 */
function keepsGuard(item, before, after) {
    const ownGrades = Object.entries(before.graders).flatMap(([name, key]) => (key === schema_case/* OWN_KEY */.Nb + name ? name : []));
    const names = [...item.graders.filter(({ required }) => required).map(({ name }) => name), ...ownGrades];
    return [schema_trial/* COMPLETED */.eJ, ...names].every((name) => !(0,statistics/* over */.Zh)(Math.min(STEADY_RATE, rateAgainst(item, before, names, name)), rateAgainst(item, after, names, name)));
}

;// CONCATENATED MODULE: ./src/provisional/combine.ts







// What a provisional entry adds to the entry that a case already has. It fills a gap, and changes nothing else.
/** With a half in place of a fifth, lucky streaks of flaky cases would become entries, and raise false alarms. */
const hardlyPassed = ({ passed, trials }) => 5 * passed <= trials;
const listGraders = ({ graders, optional = [], safety = [] }) => Object.entries(graders).map(([name, key]) => ({
    name,
    key,
    required: !optional.includes(name),
    safety: safety.includes(name),
}));
function findLackingGraders(entry, graders) {
    const { shared, occasional } = (0,match/* matchEntry */.Mo)(entry, entry.hash, graders);
    return graders.filter(({ name, key }) => !shared.has(name) && !(key.startsWith(schema_case/* OWN_KEY */.Nb) && occasional.includes(name)));
}
const joinTools = ({ toolErrors }, kept) => kept.length ? { ...toolErrors, ...Object.fromEntries(kept) } : toolErrors;
/** A recorded score stays, unless it is of a grader that the case mostly failed, and so guards nothing. */
function chooseScores(held, added) {
    const mostlyFailed = (key) => Object.entries(held.failed ?? {}).some(([name, { length }]) => (0,json/* own */.ZV)(held.graders, name) === key && 2 * length > held.trials);
    return (0,scores/* collectScores */.s0)(added.graders, (key, name) => (mostlyFailed(key) ? undefined : (0,scores/* findScores */.Pl)(held, key)) ?? (0,json/* own */.ZV)(added.scores, name));
}
/** The recorded figures and sound tools stay, so that a rise in tokens, cost or time on the default branch does not become normal. */
const replaceTrials = (held, added) => ({
    ...added,
    scores: chooseScores(held, added),
    tokens: held.tokens ?? added.tokens,
    cost: held.cost ?? added.cost,
    listCost: held.cost ? held.listCost : added.listCost,
    seconds: held.seconds ?? added.seconds,
    conversations: held.conversations ?? added.conversations,
    toolErrors: joinTools(added, Object.entries(held.toolErrors ?? {}).filter(([, { erred }]) => !erred)),
});
/** Sets one grader's verdicts beside those that the entry has, trial by trial. */
function addGrader(held, added, grader) {
    // A grader that has been renamed still has its old name here.
    const name = (0,json/* own */.ZV)(held.graders, grader.name) ? `${grader.name} ${grader.key}` : grader.name;
    const numbers = Array.from({ length: held.trials }, (_, index) => index + 1);
    const unknown = [...((0,json/* own */.ZV)(added.ungraded, grader.name) ?? []), ...((0,json/* own */.ZV)(added.failed, schema_trial/* COMPLETED */.eJ) ?? [])];
    const withRow = (table, row) => (row.length ? { ...table, [name]: row } : table);
    const withName = (names, belongs) => (belongs ? [...(names ?? []), name] : names);
    const failed = withRow(held.failed, numbers.filter((trial) => (0,json/* own */.ZV)(added.failed, grader.name)?.includes(trial)));
    const score = (0,json/* own */.ZV)(added.scores, grader.name);
    const optional = withName(held.optional, !grader.required);
    return {
        ...held,
        passed: held.trials - (0,baseline/* failedTrials */.FU)({ failed, optional }).size,
        failed,
        ungraded: withRow(held.ungraded, numbers.filter((trial) => trial > added.trials || unknown.includes(trial))),
        scores: score ? { ...held.scores, [name]: score } : held.scores,
        graders: { ...held.graders, [name]: grader.key },
        optional,
        safety: withName(held.safety, grader.safety),
        toolErrors: joinTools(added, Object.entries(held.toolErrors ?? {})),
    };
}
/** Gives `held` itself where the provisional entry has nothing to add, or could add it only by guarding less. */
function combine(item, held, added) {
    if (!held)
        return added;
    const isFix = hardlyPassed(held) && added.passed === added.trials;
    const isThicker = held.trials < baseline/* THIN_TRIALS */.om && added.trials > held.trials;
    if ((isFix || isThicker) && keepsGuard(item, held, added))
        return replaceTrials(held, added);
    const lacking = findLackingGraders(held, listGraders(added));
    if (!lacking.length)
        return held;
    const withAll = lacking.reduce((entry, grader) => addGrader(entry, added, grader), held);
    if (keepsGuard(item, held, withAll))
        return withAll;
    return lacking.reduce((entry, grader) => {
        const withOne = addGrader(entry, added, grader);
        return keepsGuard(item, held, withOne) ? withOne : entry;
    }, held);
}


/***/ }),

/***/ 71113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ne: () => (/* binding */ describeBlame),
/* harmony export */   oj: () => (/* binding */ BLAME_ICON),
/* harmony export */   r3: () => (/* binding */ blameNotes),
/* harmony export */   xt: () => (/* binding */ quoteChange)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);


const BLAME_ICON = '🔎';
const QUOTED_CHARACTERS = 200;
const CONTEXT_CHARACTERS = 60;
const CASES_NAMED = 5;
/** A long text, such as a tool's definition, is quoted from shortly before its first difference. */
function quoteChange({ before, after, moved }) {
    let same = 0;
    while (!moved && same < before.length && before[same] === after[same])
        same++;
    const isLong = Math.max(before.length, after.length) > QUOTED_CHARACTERS;
    const from = isLong ? Math.max(0, same - CONTEXT_CHARACTERS) : 0;
    const quote = (text) => `\`${from ? '…' : ''}${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(text.slice(from).replaceAll('`', "'").replace(/\s+/g, ' ').trim(), QUOTED_CHARACTERS)}\``;
    if (moved)
        return `Moved: ${quote(after || before)}`;
    if (!after.trim())
        return `Removed: ${quote(before)}`;
    return before.trim() ? `${quote(before)} → ${quote(after)}` : `Added: ${quote(after)}`;
}
function nameChange({ where, after, moved, file, line }, here) {
    if (!file)
        return `${here ? 'a' : 'this'} change to the ${where}`;
    const kind = moved ? 'move in' : after.trim() ? 'line of' : 'deletion in';
    if (!here)
        return `this ${kind} ${file}`;
    return here.file === file && here.line === line ? `this ${kind} ${file}` : `the change at ${file}:${line ?? 1}`;
}
/** One sentence about cases that have the same answer. `here` is the line on which it is shown, if it is on one. */
function describeBlame(entries, here) {
    const [{ outcome, changes, reason = 'the search did not settle' }] = entries;
    const each = (say) => (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(entries.map(say), CASES_NAMED);
    const id = (entry) => (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(entry.case, 60);
    if (outcome === 'undecided')
        return `Blame is undecided for ${each(id)}, because ${reason}.`;
    if (outcome === 'found') {
        const undone = here || changes.length === 1
            ? changes.map((change) => nameChange(change, here)).join(' and ')
            : `these ${changes.length} changes together`;
        return `Undoing ${undone} makes ${each((entry) => `${id(entry)} pass ${entry.passed} of ${entry.trials}`)}.`;
    }
    const cause = 'the cause is elsewhere: in code, a tool or the provider';
    if (!changes.length)
        return `The model’s instructions, tools and settings are as on the default branch for ${each(id)}, so ${cause}.`;
    const all = changes.length > 1 ? `all ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(changes.length, 'change')}` : 'the one change';
    return `With ${all} undone, ${each((entry) => `${id(entry)} still fails ${entry.trials - entry.passed} of ${entry.trials}`)}, so ${cause}.`;
}
function quoteWithPlace(change, among) {
    const { where, file, line = 1 } = change;
    const place = among === 1 ? file && `Line ${line}` : file ? `${file}:${line}` : `In the ${where}`;
    return `${place ? `${place}: ` : ''}${quoteChange(change).replace(/^\w/, (letter) => (place ? letter.toLowerCase() : letter))}`;
}
/** What blame found. Cases with the same answer share a note. */
const blameNotes = ({ blame = [] }) => [...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(blame, ({ outcome, changes, reason }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)([outcome, changes, reason])).values()].flatMap(([first, ...rest]) => {
    if (!first)
        return [];
    const named = first.outcome === 'found' ? first.changes : [];
    const quotes = named.map((change) => quoteWithPlace(change, named.length));
    return `${describeBlame([first, ...rest])} ${quotes.join('; ')}`.trim();
});


/***/ }),

/***/ 22444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ cacheNotes),
/* harmony export */   C: () => (/* binding */ changeNotes)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51349);



const months = 'jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec';
const dateLike = new RegExp(`\\d{4}-\\d\\d-\\d\\d|\\d\\d?[/.]\\d\\d?[/.]\\d{4}|\\b(${months})[a-z]* \\d|\\d (${months})|\\b(mon|tues|wednes|thurs|fri|satur|sun)day`, 'i');
const quoted = (text) => (text ? `\`${text.replaceAll('`', "'").replace(/\s+/g, ' ')}\`` : 'nothing');
function describeMiss({ where, cases, before, after, moved }) {
    if (where === 'credential')
        return `The agent’s requests have lost their key, in ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(cases, 'case')}. Check the name of its variable.`;
    if (moved && before === after)
        return `The model saw a block of the ${where} in another place, ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(cases, 'case')}: ${quoted(after)}.`;
    const dated = where === 'system prompt' && dateLike.test(before) && dateLike.test(after);
    const change = before || after ? `: ${quoted(before)} → ${quoted(after)}` : '';
    return `${where.startsWith('request to') ? 'The agent made' : 'The model saw'} a change in the ${where}, ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(cases, 'case')}${change}.${dated ? ' If that is only today’s date, add a pattern for it to `gateway.ignore`. Text that stands in the repository is never masked.' : ''}`;
}
function describeMasking(cases) {
    const masked = cases.flatMap(({ trials }) => trials.find((trial) => trial.masked)?.masked ?? []);
    const changes = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)(masked.map(({ before, after }) => `${quoted(before)} → ${quoted(after)}`));
    const note = `\`gateway.ignore\` masked a difference in the system prompt, ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(masked.length, 'case')}: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(changes, 3)}. Cached answers were used all the same.`;
    return masked.length ? [note] : [];
}
/** What the model saw differently. */
const changeNotes = ({ cacheMisses = [] }) => cacheMisses.map(describeMiss);
/** What was masked, and what was spent and saved. */
function cacheNotes({ summary, cases }) {
    const { modelCalls, saved } = summary;
    return [
        ...describeMasking(cases),
        ...(modelCalls?.cached && saved
            ? [
                `Model calls: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(modelCalls.live)} live and ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(modelCalls.cached)} from the cache. Spent: ${(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .spentText */ .u8)(summary)}. Saved: ${(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .spentText */ .u8)(saved)}.`,
            ]
            : []),
    ];
}


/***/ }),

/***/ 68020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ reproduce),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   Ou: () => (/* binding */ toolPath),
/* harmony export */   WG: () => (/* binding */ baselineTally),
/* harmony export */   c_: () => (/* binding */ shownChange),
/* harmony export */   gd: () => (/* binding */ findFailure),
/* harmony export */   hB: () => (/* binding */ describeBefore),
/* harmony export */   kU: () => (/* binding */ whatFailed),
/* harmony export */   mN: () => (/* binding */ sortCases),
/* harmony export */   w7: () => (/* binding */ findInherited)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _schema_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86485);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49419);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49012);




const tally = (item) => `${(0,_schema_results_js__WEBPACK_IMPORTED_MODULE_1__/* .countPasses */ .vn)(item)}/${item.trials.length}`;
const baselineTally = ({ baseline, change }) => baseline ? `${baseline.passed}/${baseline.trials}${baseline.control ? ' in the control' : ''}` : change;
/** Such as "the baseline passed 10/10". */
const describeBefore = ({ baseline }) => baseline && `the ${baseline.control ? 'control' : 'baseline'} passed ${baseline.passed}/${baseline.trials}`;
/** The cases that were already broken in the control, and still fail. */
const findInherited = ({ findings }) => new Set(findings.flatMap(({ rule, scope, subject }) => (rule === 'inherited' && scope === 'case' ? subject : [])));
/** Against the control such a case is the same, which would read as if nothing were wrong. */
const shownChange = ({ id, change }, inherited) => inherited.has(id) && change !== 'broke' && change !== 'suspect' ? 'inherited' : change;
const toolPath = (tools) => tools.length ? `called \`${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(tools.join(' → '), 150)}\`` : 'called no tool';
/** The trial that shows why a case fails, and the grade that decided it. A trial with an error has none. */
function findFailure({ trials, graders, baseline }) {
    const counts = (name) => {
        const grader = graders.find((each) => each.name === name);
        return !grader || (baseline?.graders?.includes(name) ?? grader.required);
    };
    for (const trial of trials) {
        const grade = trial.status === 'fail' && trial.grades.find(({ name, pass }) => pass === false && counts(name));
        if (grade)
            return { trial, grade };
    }
    return { trial: trials.find(({ status }) => status === 'error') };
}
function whatFailed(item) {
    const { trials, baseline } = item;
    const { trial, grade } = findFailure(item);
    if (!trial) {
        const tool = trials.flatMap(_schema_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .toolUses */ .TS).find(({ calls, errors }) => errors === calls);
        return tool ? (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(`\`${tool.name}\` gave an error: ${tool.error ?? ''}`, 300) : '';
    }
    const place = grade && (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .describePlace */ .df)(grade);
    const why = (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .whyNot */ .OB)(trial, (name) => name === grade?.name), 300) + (place ? ` (${place})` : '');
    const strayed = baseline?.tools && trial.tools && baseline.tools.join() !== trial.tools.join();
    return trial.status === 'error'
        ? `error: ${why}`
        : strayed
            ? `${why}; the baseline ${toolPath(baseline.tools ?? [])}`
            : why;
}
function sortCases({ cases, regressions: stored, run }) {
    const shown = cases.filter(({ hidden }) => !hidden);
    const byId = new Map(stored.length ? shown.map((item) => [item.id, item]) : []);
    const regressions = stored.flatMap(({ id }) => byId.get(id) ?? []);
    const blamed = new Set(stored.flatMap(({ id, blamed: isBlamed }) => (isBlamed && byId.get(id)) || []));
    const failing = shown
        .filter((item) => (0,_schema_results_js__WEBPACK_IMPORTED_MODULE_1__/* .countPasses */ .vn)(item) < item.trials.length)
        .sort((a, b) => (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .byNumberedText */ .Nh)(a.id, b.id));
    const listedAbove = new Set(regressions);
    const rest = failing.filter((item) => !listedAbove.has(item) && !item.quarantined);
    const folded = [
        ['flaky', rest.filter(_schema_results_js__WEBPACK_IMPORTED_MODULE_1__/* .countPasses */ .vn)],
        ['fixed', shown.filter(({ change }) => change === 'fixed')],
        [run.command === 'run' ? 'failing, with no change found' : 'failing', rest.filter((item) => !(0,_schema_results_js__WEBPACK_IMPORTED_MODULE_1__/* .countPasses */ .vn)(item))],
        ['quarantined', shown.filter((item) => item.quarantined && !listedAbove.has(item))],
    ];
    // When no trial completed, every case failed for the same reason.
    if (!cases.some(({ trials }) => trials.some(_schema_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .completed */ .so)))
        return { regressions: regressions.slice(0, 1), blamed, folded: [] };
    return { regressions, blamed, folded: folded.filter(([, { length }]) => length) };
}
function reproduce({ suite, run }, cases) {
    const flags = cases.slice(0, 3).map(({ id }) => `--case${id.startsWith('-') ? '=' : ' '}${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(id)}`);
    const kept = ['variant', 'control'].flatMap((name) => run[name] ? `--${name} ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(run[name])}` : []);
    return ['npx agent-evals run', (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(suite.path), ...kept, ...flags].join(' ');
}


/***/ }),

/***/ 40304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tx: () => (/* binding */ causeCases),
/* harmony export */   Ud: () => (/* binding */ foldFindings),
/* harmony export */   hT: () => (/* binding */ suspectsNote),
/* harmony export */   il: () => (/* binding */ findCauses),
/* harmony export */   nP: () => (/* binding */ causesHeading),
/* harmony export */   s0: () => (/* binding */ causeExample),
/* harmony export */   z2: () => (/* binding */ pickExamples)
/* harmony export */ });
/* unused harmony export describeDeparture */
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49419);
/* harmony import */ var _case_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68020);




// Many broken cases are seldom many faults. These are told by what they have in common.
/** Fewer than this are quicker to read one by one. */
const MIN_TO_GROUP = 6;
const INHERITED = 'Already broken before this change';
const code = (name) => `\`${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(name, 60)}\``;
/** The first difference alone, as cases with one fault reach it and go on from it in their own ways. */
function describeDeparture(usual, now) {
    const shared = usual.findIndex((name, index) => name !== now[index]);
    const start = shared < 0 ? usual.length : shared;
    const [expected, ...expectedLater] = usual.slice(start);
    const [called, ...calledLater] = now.slice(start);
    if (expected === undefined)
        return called === undefined ? undefined : `added a call of ${code(called)}`;
    if (called === undefined)
        return `left out ${code(expected)}`;
    const isEarly = expectedLater.includes(called);
    const isLate = calledLater.includes(expected);
    if (isEarly && isLate && usual.length === now.length)
        return `called ${code(called)} before ${code(expected)}`;
    if (isLate && (!isEarly || now.length > usual.length))
        return `added a call of ${code(called)}`;
    if (isEarly && now.length < usual.length)
        return `left out ${code(expected)}`;
    return `called ${code(called)} where the baseline called ${code(expected)}`;
}
function nameCause(item) {
    const { trial, grade } = (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .findFailure */ .gd)(item);
    if (!trial) {
        const tool = item.trials.flatMap(_schema_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .toolUses */ .TS).find(({ calls, errors }) => errors === calls);
        return tool ? `${code(tool.name)} gave errors` : 'Something else failed';
    }
    if (!grade)
        return 'Trials ended in errors';
    if (grade.name === _schema_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .COMPLETED */ .eJ)
        return 'The agent crashed or did not finish';
    const failed = `${code(grade.name)} failed${grade.step ? ` at the step of ${code(grade.step)}` : ''}`;
    const usual = item.baseline?.tools;
    if (!usual || !trial.tools)
        return failed;
    const departure = describeDeparture(usual, trial.tools);
    if (departure)
        return `${failed}, and the agent ${departure}`;
    return usual.length ? `${failed}, with the same tools as the baseline` : failed;
}
/** The largest cause first, and what was inherited last. There are none where grouping would not make the list much shorter. */
function findCauses(results, cases) {
    if (cases.length < MIN_TO_GROUP)
        return [];
    const inherited = (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .findInherited */ .w7)(results);
    const titleOf = (item) => ((0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .shownChange */ .c_)(item, inherited) === 'inherited' ? INHERITED : nameCause(item));
    const size = ({ title, cases: some }) => (title === INHERITED ? 0 : some.length);
    const causes = [...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(cases, titleOf)].flatMap(([title, [first, ...others]]) => first ? [{ title, cases: [first, ...others] }] : []);
    return 2 * causes.length > cases.length ? [] : causes.sort((a, b) => size(b) - size(a));
}
const causesHeading = (causes) => `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(causes.flatMap(({ cases }) => cases).length, 'case')} failed in ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(causes.length, 'way')}`;
/** Why more cases are listed than the headline says broke. */
function suspectsNote(causes) {
    const suspects = causes.flatMap(({ cases }) => cases).filter(({ change }) => change === 'suspect').length;
    return suspects
        ? `The run neither confirmed nor cleared ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(suspects)} of these, so they do not count as broken.`
        : undefined;
}
const listIds = (ids) => (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(ids.map((id) => (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(id, 60)), 5);
const causeCases = ({ cases }) => listIds(cases.map(({ id }) => id).sort(_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .byNumberedText */ .Nh));
const causeExample = ({ cases: [first] }) => `In ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(first.id, 60)}: ${(0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .whatFailed */ .kU)(first)}`;
/** The cases that are worth running again first: one of each cause, if there are causes. */
function pickExamples(results, cases) {
    const causes = findCauses(results, cases);
    return causes.length ? causes.map(({ cases: [first] }) => first) : cases;
}
const outcomes = {
    case: 'broke',
    safety: 'failed a safety check',
    critical: 'are critical and failed',
};
/** Warnings of one rule can differ in their advice, so most are left as they are. */
const kindOf = ({ scope, rule, level }) => scope === 'case' && (rule === 'inherited' || (level === 'fail' && rule in outcomes)) ? rule : undefined;
/** Many findings that say the same of different cases become one, in the place of the first. */
function foldFindings(findings) {
    const kinds = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(findings, (finding) => kindOf(finding) ?? '');
    return findings.flatMap((finding) => {
        const kind = kindOf(finding);
        const all = (kind ? kinds.get(kind) : undefined) ?? [finding];
        if (finding !== all[0])
            return [];
        const alike = all.toSorted((a, b) => (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .byNumberedText */ .Nh)(a.subject, b.subject));
        const ids = [...new Set(alike.map(({ subject }) => subject))];
        if (ids.length < MIN_TO_GROUP)
            return alike;
        const outcome = outcomes[finding.rule];
        const message = outcome
            ? `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(ids.length, 'case')} ${outcome}: ${listIds(ids)}.`
            : `${alike[0]?.message ?? ''} The same goes for ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(ids.length - 1)} more: ${listIds(ids.slice(1))}.`;
        return [{ ...finding, message, alike }];
    });
}


/***/ }),

/***/ 51349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ routingHeader),
/* harmony export */   K8: () => (/* binding */ scoreFacts),
/* harmony export */   M9: () => (/* binding */ routingRows),
/* harmony export */   fC: () => (/* binding */ usageFacts),
/* harmony export */   u8: () => (/* binding */ spentText),
/* harmony export */   x8: () => (/* binding */ aboutFacts)
/* harmony export */ });
/* harmony import */ var _io_default_suite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37016);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62952);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49419);




const known = (facts) => facts.filter((fact) => Boolean(fact[1]));
const spentText = ({ tokens, cost }) => `${tokens === null ? 'tokens unknown' : (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(tokens, 'token')}, ${cost === null ? 'cost unknown' : (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .dollars */ .E9)(cost)}`;
const describeSimulator = (figures) => `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(figures.conversations, 'conversation')}, of which ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(figures.discarded)} left the brief and ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(figures.failed)} failed (an error rate of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(figures.errorRate)}). Its part of what was spent: ${spentText(figures)}`;
function usageFacts({ summary, usage, run }) {
    const labels = { tokens: 'Tokens per trial', cost: 'Cost per trial', seconds: 'Time per trial' };
    return known([
        ['Spent', `${spentText(summary)}, ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(run.seconds)}`],
        ['Simulated user', summary.simulator && describeSimulator(summary.simulator)],
        ..._schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .metrics */ .qd.map((metric) => {
            const change = usage?.[metric];
            return [
                labels[metric],
                change && `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)(metric, change.now)}; the baseline has ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)(metric, change.baseline)}`,
            ];
        }),
    ]);
}
/** Scores that only some suites have. */
function scoreFacts({ summary, pairConsistency }) {
    if (summary.missingTrials)
        return [];
    const k = summary.passHatK.length;
    return known([
        [`pass^${k}`, k > 1 && `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(summary.passHatK[k - 1] ?? 0)} pass all ${k} trials`],
        [`pass@${k}`, k > 1 && `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(summary.passAtK[k - 1] ?? 0)} pass at least one`],
        ['Weighted by traffic', summary.weightedRate !== undefined && (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(summary.weightedRate)],
        ['Pairs with both sides right', pairConsistency !== undefined && (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(pairConsistency)],
    ]);
}
const routingHeader = [
    'Skill',
    'Fired rightly',
    'Fired wrongly',
    'Missed',
    'Rightly quiet',
    'Precision',
    'Recall',
];
const routingRows = ({ routing = {} }) => Object.entries(routing).map(([skill, { tp, fp, fn, tn, precision, recall }]) => [
    skill,
    ...[tp, fp, fn, tn].map(_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai),
    ...[precision, recall].map((share) => (share === null ? '–' : (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(share))),
]);
function describeAudit({ audit, reviewed }, suite) {
    if (!audit)
        return undefined;
    const { status, date = '', faults = 0, warnings = 0, commands } = audit;
    const found = `${status} on ${date}, with ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(faults, 'fault')} and ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(warnings, 'warning')}${commands ? '' : ', and with no command run'}`;
    return `${status === 'not run' ? (0,_io_default_suite_js__WEBPACK_IMPORTED_MODULE_0__/* .nameSuiteIn */ .H)('none for this dataset; `npx agent-evals check` makes one', suite) : found}${reviewed ? `; ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(reviewed, 'case')} marked as reviewed` : ''}`;
}
/** Findings speak of every bank, and call a case ungraded when it crashes with no baseline. The summary does neither. */
function countMishaps(cases, { errors }) {
    const trials = cases.flatMap((item) => item.trials);
    const crashes = trials.filter(_schema_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .crashed */ .zB).length;
    const others = trials.filter(({ status }) => status === 'error').length - errors;
    return [
        (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(errors, 'error') + (others > 0 ? ` (and ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(others)} in other banks or further trials)` : ''),
        ...(crashes ? [`${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(crashes)} crashed or unfinished`] : []),
    ];
}
function aboutFacts({ suite, dataset, summary, banks, baseline, revisions, run, cases: all }) {
    const frozen = { matches: 'frozen', drifted: 'drifted from its frozen version', no: 'not frozen' };
    const pairs = (table) => Object.entries(table).flatMap(([name, value]) => (value ? `${name} ${String(value)}` : []));
    const apart = Object.entries(banks ?? {}).flatMap(([bank, { cases }]) => bank === 'dev' || bank === 'regression' ? [] : `; ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(cases)} in the ${bank} bank`);
    const trials = [
        `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(summary.trials + summary.missingTrials)} planned`,
        `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(summary.extraTrials)} to confirm`,
        ...countMishaps(all, summary),
        ...(summary.missingTrials ? [`${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(summary.missingTrials)} not run`] : []),
    ];
    return known([
        [
            'Dataset',
            dataset && `${dataset.version ?? 'no version'}, \`${dataset.sha256.slice(0, 12)}\`, ${frozen[dataset.frozen]}`,
        ],
        ['Cutoff', dataset?.cutoff],
        ['Sampling', dataset?.sampling],
        ['Audit', dataset && describeAudit(dataset, suite.path)],
        ['Banks', dataset && pairs(dataset.banks).join(', ')],
        [
            'Ran',
            dataset && `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(summary.cases, 'case')}${run.subset ? ` of the subset ${run.subset}` : ''}${apart.join('')}`,
        ],
        ['Trials', dataset && trials.join(', ')],
        ['Excluded', dataset && (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(dataset.excluded.map(({ id, reason }) => `${id} (${reason})`))],
        ['Variant', run.variant],
        ['Gate', !run.compared && run.mode],
        [
            'Baseline',
            dataset &&
                run.command === 'run' &&
                (baseline
                    ? `${baseline.source}, recorded ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(baseline.ageDays, 'day')} ago${baseline.commit ? ` at \`${baseline.commit.slice(0, 7)}\`` : ''}`
                    : 'none'),
        ],
        [
            'Guarded cases',
            summary.guarded &&
                `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(summary.guarded.recorded)} recorded, ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(summary.guarded.provisional)} provisional, ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(summary.guarded.unguarded)} unguarded`,
        ],
        ['Commit', run.commit && `\`${run.commit.slice(0, 7)}\``],
        ['Revisions', revisions && pairs(revisions).join(', ')],
    ]);
}


/***/ }),

/***/ 60457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ judgeNotes),
/* harmony export */   $r: () => (/* binding */ describeMistakes),
/* harmony export */   aY: () => (/* binding */ describeAgreement)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _schema_calibration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81699);


/** The two ways in which a judge can be wrong, each with the number of labels behind it. */
function describeMistakes({ confusion: { tp, fp, fn, tn }, missedFailures, failedPasses }) {
    const missed = missedFailures === null
        ? 'was shown no real failure'
        : `missed ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(fp)} of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(fp + tn, 'real failure')} (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(missedFailures)})`;
    const failed = failedPasses === null
        ? 'was shown no good answer'
        : `failed ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(fn)} of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(tp + fn, 'good answer')} (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(failedPasses)})`;
    return `It ${missed}, and ${failed}.`;
}
function describeAgreement(judge) {
    const { agreement, confusion, kappa, date, changed } = judge;
    const measured = `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(agreement ?? 0)} of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)((0,_schema_calibration_js__WEBPACK_IMPORTED_MODULE_1__/* .countAnswers */ .XA)(confusion), 'labelled answer')}`;
    const rest = `${kappa === null ? 'no kappa' : `kappa ${kappa.toFixed(2)}`}, measured on ${date}`;
    return `The judge ${(0,_schema_calibration_js__WEBPACK_IMPORTED_MODULE_1__/* .nameJudges */ .uX)(judge)} agreed with ${measured} (${rest}). ${describeMistakes(judge)}${changed ? ' It has changed since.' : ''}`;
}
/** How far the judges that took part in the run can be trusted. */
const judgeNotes = ({ judges = [], cases }) => judges
    .filter(({ graders }) => cases.some((item) => item.graders.some(({ name }) => graders.includes(name))))
    .map(describeAgreement);


/***/ }),

/***/ 49012:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HA: () => (/* binding */ findFaults),
/* harmony export */   df: () => (/* binding */ describePlace),
/* harmony export */   r4: () => (/* binding */ placeKey),
/* harmony export */   v9: () => (/* binding */ faultsAt)
/* harmony export */ });
/** Such as "turn 2, tool call 3". It is also the key by which an event is found. */
const placeKey = ({ turn, step, call, requestedCall, request, earlier, output }) => [
    turn && `turn ${turn}`,
    step && `step ${step}`,
    call && `tool call ${call}`,
    requestedCall && `requested call ${requestedCall}`,
    request && `request ${request}`,
    earlier && `earlier message ${earlier}`,
    output && 'the answer',
]
    .filter(Boolean)
    .join(', ');
/** Where a grade failed, in words, less what its reason says already. */
const describePlace = ({ at, turn }) => at && !at.output && !at.earlier ? placeKey({ ...at, turn: turn ? undefined : at.turn }) : '';
/** `counts` tells which grades decide the trial. The others are never at fault. */
function findFaults(grades, counts) {
    const faults = new Map();
    for (const grade of grades) {
        const key = grade.pass === false && grade.at && counts(grade.name) && placeKey(grade.at);
        if (key)
            faults.set(key, [...(faults.get(key) ?? []), grade]);
    }
    return faults;
}
const faultsAt = (faults, places = []) => places.flatMap((key) => faults?.get(key) ?? []);


/***/ }),

/***/ 80170:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Od: () => (/* binding */ tagRows),
/* harmony export */   X2: () => (/* binding */ explainRates),
/* harmony export */   l_: () => (/* binding */ criterionRows),
/* harmony export */   wr: () => (/* binding */ categoryRows)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _schema_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86485);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16691);



function signedPoints(change) {
    const size = Math.round(Math.abs(change) * 100);
    return size ? `${change < 0 ? '−' : '+'}${size} ${size === 1 ? 'pt' : 'pts'}` : '0';
}
/** A tick says that the row ran in full and held. */
function chooseIcon({ verdict, run, findings }, rates, found, dipped) {
    const { passRate, compared, floor, cases, missingTrials, errors } = rates;
    if (found.some(({ level }) => level === 'fail'))
        return _summary_js__WEBPACK_IMPORTED_MODULE_2__/* .icons */ .Pt.fail;
    if (verdict === 'error' || (0,_schema_results_js__WEBPACK_IMPORTED_MODULE_1__/* .runKind */ .Il)(run) !== 'gate' || missingTrials)
        return '';
    const allCompared = compared?.cases === cases && compared.passRate === passRate;
    const uncovered = passRate !== 1 && !floor && !allCompared && findings.some(({ rule, unproven }) => rule === 'baseline' && unproven);
    return found.length || uncovered ? _summary_js__WEBPACK_IMPORTED_MODULE_2__/* .icons */ .Pt.inconclusive : dipped || errors ? '' : _summary_js__WEBPACK_IMPORTED_MODULE_2__/* .icons */ .Pt.pass;
}
function rateRow(results, name, rates, scopes, subject = name) {
    const { baselineRate, passRate, compared, floor, cases, tolerance, missingTrials = 0, trials = 0, errors } = rates;
    const found = results.findings.filter((finding) => finding.rule !== 'score' &&
        scopes.includes(finding.scope) &&
        (finding.subject === subject || finding.scope === 'suite'));
    const change = compared
        ? signedPoints(compared.change) +
            (compared.cases < cases ? ` (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(compared.cases)} of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(cases)} cases compared)` : '')
        : '–';
    // Trials that never ran count as not passed, which would read as a fall.
    const unmeasured = missingTrials
        ? `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(trials)} of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(trials + missingTrials)} ran`
        : errors && errors === trials
            ? (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(errors, 'error')
            : undefined;
    const now = unmeasured
        ? [unmeasured, '–']
        : [(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(passRate ?? 0) + (errors ? ` (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(errors, 'error')})` : ''), change];
    const dipped = -(compared?.change ?? 0) > (tolerance ?? 1) + 1e-9 || (passRate ?? 0) < (floor ?? 0) - 1e-9;
    const icon = chooseIcon(results, rates, found, dipped);
    return {
        name,
        rates,
        cells: [baselineRate === null ? '–' : (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(baselineRate), ...now, floor ? (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(floor) : '–'],
        icon,
        measured: !unmeasured,
        unconfirmed: dipped && !unmeasured && !icon && results.verdict !== 'error' && (0,_schema_results_js__WEBPACK_IMPORTED_MODULE_1__/* .runKind */ .Il)(results.run) === 'gate',
    };
}
const worstFirst = (rows) => rows.sort((a, b) => Number(b.icon === _summary_js__WEBPACK_IMPORTED_MODULE_2__/* .icons */ .Pt.fail) - Number(a.icon === _summary_js__WEBPACK_IMPORTED_MODULE_2__/* .icons */ .Pt.fail));
/** Categories, failing ones first, then the whole and the banks that stand apart. */
function categoryRows(results) {
    const aboutCases = results.findings.some(({ scope }) => scope === 'case');
    const categoryById = new Map(aboutCases ? results.cases.map(({ id, category }) => [id, category]) : []);
    // A case's finding marks its category too.
    const findings = results.findings.map((finding) => finding.scope === 'case'
        ? { ...finding, scope: 'category', subject: categoryById.get(finding.subject) ?? '' }
        : finding);
    const names = Object.entries(results.categories);
    const marked = { ...results, findings };
    const rows = worstFirst(names.map(([name, rates]) => {
        const view = { category: name };
        if (names.length > 1)
            return { ...rateRow(marked, name, rates, ['category']), view };
        // The only category is the suite.
        const floor = Math.max(rates.floor ?? 0, results.summary.floor ?? 0);
        return { ...rateRow(marked, name, { ...rates, floor }, ['category', 'suite']), view };
    }));
    const whole = { ...rateRow(results, 'all', results.summary, ['suite']), view: { status: 'all' } };
    const banks = Object.entries(results.banks ?? {}).map(([bank, rates]) => ({
        ...rateRow(results, `${bank} bank`, rates, ['holdout'], bank),
        ...(bank !== 'holdout' && { icon: '', view: { bank } }),
    }));
    return [
        ...rows,
        ...(rows.length > 1
            ? [
                {
                    ...whole,
                    unconfirmed: false,
                    icon: whole.icon === _summary_js__WEBPACK_IMPORTED_MODULE_2__/* .icons */ .Pt.pass && results.verdict !== 'pass' ? '' : whole.icon,
                },
            ]
            : []),
        ...banks,
    ];
}
const criterionRows = (results) => worstFirst(Object.entries(results.summary.missingTrials || results.summary.errors === results.summary.trials ? {} : results.criteria).map(([name, rates]) => ({
    ...rateRow(results, name, rates, ['criterion']),
    view: { grade: name },
    ...(rates.tolerance === undefined && { icon: '' }),
})));
/** No rule applies to a tag. */
const tagRows = (results) => Object.entries(results.tags ?? {}).map(([name, rates]) => ({
    ...rateRow(results, name, rates, []),
    icon: '',
    view: { tag: name },
}));
/** Why the table and the findings may seem to disagree. */
function explainRates(results) {
    const { findings, summary, cases } = results;
    const unconfirmed = categoryRows(results).flatMap(({ name, unconfirmed: is }) => (is ? name : []));
    const differences = [
        summary.extraTrials > 0 && 'may use the trials that were run to confirm it',
        cases.some(({ change }) => change === 'broke') && 'may leave out cases that were already found broken',
        (summary.errors > 0 || cases.some(({ quarantined }) => quarantined)) && 'leaves out errors and quarantined cases',
    ].filter(Boolean);
    const aboutRate = findings.some(({ rule }) => rule === 'rate' || rule === 'floor');
    return [
        ...(aboutRate && differences.length
            ? [
                `The table has the planned trials of every case. A finding's figure can differ, as it ${differences.join(', and ')}.`,
            ]
            : []),
        ...(cases.some(({ uncompared }) => uncompared)
            ? ['The change is measured without the graders that are new since the baseline, and this run’s rate with them.']
            : []),
        ...(unconfirmed.length
            ? [
                `The pass rate was low in ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(unconfirmed)}. The gate could not tell that from chance, or does not apply to those cases, so there is neither a tick nor a finding.`,
            ]
            : []),
    ];
}


/***/ }),

/***/ 94564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ scoreRows),
/* harmony export */   U: () => (/* binding */ scoreHeader)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16691);


const scoreHeader = (side = 'This run') => ['Mean score', 'Baseline', side, 'Change', 'Tolerance', ''];
function signedScore(change) {
    const size = (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreText */ .QO)(Math.abs(change));
    return Number(size) ? `${change < 0 ? '−' : '+'}${size}` : '0';
}
/** A row for each grader that gives scores, those with a finding first. A run that was cut short has no fair sample. */
function scoreRows({ criteria, findings, summary }) {
    const rows = Object.entries(summary.missingTrials ? {} : criteria).flatMap(([name, figures]) => {
        const { score, baselineScore, scoredCases = figures.cases, lowerIsBetter, scoreTolerance } = figures;
        if (score === undefined)
            return [];
        const found = findings.find(({ rule, subject }) => rule === 'score' && subject === name);
        const cells = [
            `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(name, 60)} (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(scoredCases)})${lowerIsBetter ? ', lower is better' : ''}`,
            baselineScore === undefined ? '–' : (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreText */ .QO)(baselineScore),
            (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreText */ .QO)(score),
            baselineScore === undefined ? '–' : signedScore(score - baselineScore),
            String(scoreTolerance ?? '–'),
            found ? _summary_js__WEBPACK_IMPORTED_MODULE_1__/* .levelIcons */ .hc[found.level] : '',
        ];
        return [{ cells, found }];
    });
    return rows.sort((a, b) => Number(!a.found) - Number(!b.found)).map(({ cells }) => cells);
}


/***/ }),

/***/ 16691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Pl: () => (/* binding */ headline),
  Pt: () => (/* binding */ icons),
  hc: () => (/* binding */ levelIcons),
  mn: () => (/* binding */ listNotes),
  Zn: () => (/* binding */ nextSteps),
  WL: () => (/* binding */ otherNotes),
  r4: () => (/* binding */ reportTitle)
});

// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/schema/results.ts
var schema_results = __webpack_require__(86485);
// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
;// CONCATENATED MODULE: ./src/report/accepting.ts


/** Past this, nobody would read the command before running it. */
const MAX_COMMAND_LENGTH = 1000;
/** These would not survive in a line of code in Markdown. */
const unquotable = /[`|\p{C}]|\s\s|[^\S ]/u;
/** Gives nothing where a failure is of more than cases that can be named, so that everything must be recorded. */
function listAffected(failures, { cases, regressions }) {
    const recordable = cases.filter(({ bank }) => bank !== 'holdout' && bank !== 'challenge');
    const broken = failures.flatMap(({ scope, subject }) => (scope === 'case' ? [subject] : []));
    // A fall that is spread over many cases shows in only some of them in any one run, so its whole group is affected.
    const onlyBrokenFell = regressions.every(({ id, blamed }) => !blamed || broken.includes(id));
    const named = failures.map(({ rule, scope, subject }) => recordable
        .filter(({ id, category }) => {
        if (scope === 'case')
            return id === subject;
        if (rule === 'rate' && scope !== 'holdout' && onlyBrokenFell)
            return broken.includes(id);
        return scope === 'category' && category === subject;
    })
        .map(({ id }) => id));
    const ids = (0,json/* distinct */.dM)(named.flat());
    const fits = ids.join(' --case ').length <= MAX_COMMAND_LENGTH && !ids.some((id) => unquotable.test(id));
    return fits && named.every((each) => each.length) ? ids : undefined;
}
/** What to do if the change is intended. A new baseline does not help against a floor or a safety check. */
function acceptingStep(results, context) {
    const failures = results.findings.filter(({ level, rule }) => level === 'fail' && rule !== 'safety' && rule !== 'floor');
    if (!failures.length)
        return undefined;
    const ids = listAffected(failures, results) ?? [];
    const flag = (name, value) => (value ? [`--${name}`, value] : []);
    const words = [
        results.suite.path,
        ...flag('variant', results.run.variant),
        ...flag('baseline', context.baseline),
        ...ids.flatMap((id) => flag('case', id)),
    ];
    const record = `\`npx agent-evals baseline ${words.map(io_text/* shellWord */.r7).join(' ')}\``;
    const start = 'If the change is intended, fix what the cases expect,';
    if (!context.pullRequest)
        return `${start} then run ${record} and commit the file.`;
    const input = ids.length && !ids.some((id) => id.includes(',')) ? ` and \`cases\` set to \`${ids.join(',')}\`` : '';
    return `${start} commit the result of ${record} to this pull request, and then add the label \`${context.acceptLabel ?? ''}\`. With no local key, a run of the Action on this branch with \`command: baseline\`${input} uploads that file.`;
}

// EXTERNAL MODULE: ./src/report/cache-notes.ts
var cache_notes = __webpack_require__(22444);
;// CONCATENATED MODULE: ./src/report/challenge-notes.ts


/** A case that passes half the time gets this many in a row once in a thousand runs. */
const STEADY_TRIALS = 10;
/** A challenge case cannot turn a run red, so one that the agent has mastered could break again unseen. */
function challengeNotes({ cases, run }) {
    if (!run.complete || (0,schema_results/* runKind */.Il)(run) !== 'gate')
        return [];
    const mastered = cases
        .filter(({ bank, quarantined, trials }) => bank === 'challenge' && !quarantined && trials.length >= STEADY_TRIALS)
        .filter((item) => (0,schema_results/* countPasses */.vn)(item) === item.trials.length)
        .map(({ id }) => id);
    if (!mastered.length)
        return [];
    const them = mastered.length === 1 ? 'it' : 'them';
    return [
        `${(0,io_text/* count */.U9)(mastered.length, 'challenge case')} passed every one of ${STEADY_TRIALS} or more trials: ${(0,io_text/* listed */.KE)(mastered)}. Give ${them} \`bank: regression\` and record ${them} in the baseline, so that a break turns the run red.`,
    ];
}

;// CONCATENATED MODULE: ./src/report/guard-notes.ts

/** How many cases could break without turning a run red, and what to do about it. */
function guardNotes({ summary: { guarded }, suite, run, baseline }) {
    if (!guarded?.unguarded)
        return [];
    const { recorded, provisional, unguarded } = guarded;
    const record = `\`npx agent-evals baseline ${(0,io_text/* shellWord */.r7)(suite.path)}\``;
    // This is the first note that a newcomer reads.
    if (!baseline && !recorded && !provisional && run.provisional)
        return [
            `There is no baseline yet, so nothing shows whether ${unguarded === 1 ? 'this case' : `these ${(0,io_text/* number */.ai)(unguarded)} cases`} got worse. To record how often each passes today, run ${record}, or let the workflow do it on a push to the default branch.`,
        ];
    const fix = run.provisional
        ? `The default branch’s next runs make provisional entries, or you can run ${record} now.`
        : `Run ${record}, or set \`provisional: true\` in thresholds.yml to have the default branch do it.`;
    return [
        `${(0,io_text/* number */.ai)(unguarded)} of ${(0,io_text/* count */.U9)(recorded + provisional + unguarded, 'case')} ${unguarded === 1 ? 'is' : 'are'} unguarded, with no baseline entry that could prove every break. ${fix}`,
    ];
}

// EXTERNAL MODULE: ./src/report/judge-notes.ts
var judge_notes = __webpack_require__(60457);
;// CONCATENATED MODULE: ./src/report/regrade-notes.ts


const verdict = (pass) => (pass === null ? 'no grade' : pass ? 'pass' : 'fail');
/** The grades that flipped, with equal flips told together. */
function regradeNotes({ regraded }) {
    if (!regraded)
        return [];
    const { from, flips } = regraded;
    const kinds = (0,json/* groupBy */.$z)(flips, (flip) => `\`${flip.grade}\` went from ${verdict(flip.from)} to ${verdict(flip.to)}`);
    return [
        `The replies in ${from} were graded again, with no call to the agent, and ${(0,io_text/* count */.U9)(flips.length, 'grade')} flipped.`,
        ...Array.from(kinds, ([kind, some]) => {
            const cases = Array.from((0,json/* groupBy */.$z)(some, ({ id }) => id), ([id, { length }]) => (length > 1 ? `${id} (${length} trials)` : id));
            return `${kind} in ${(0,io_text/* listed */.KE)(cases, 20)}.`;
        }),
    ];
}

;// CONCATENATED MODULE: ./src/report/summary.ts









const icons = {
    fail: '❌',
    error: '🛑',
    tradeoff: '⚖️',
    inconclusive: '⚠️',
    pass: '✅',
    skipped: '⏭️',
};
const levelIcons = { fail: icons.fail, error: icons.error, warn: icons.inconclusive };
const groupName = ({ scope, subject }) => scope === 'suite' ? 'the whole suite' : scope === 'holdout' ? 'the holdout' : (0,io_text/* clip */.$Q)(subject, 40);
const inWords = (names) => names.length > 3 ? (0,io_text/* listed */.KE)(names, 3) : [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and ');
function troubles({ findings, cases: all }) {
    const of = (rule) => findings.filter((finding) => finding.level === 'fail' && finding.rule === rule);
    const cases = (rule, kind, what) => {
        const ids = new Set(of(rule).map(({ subject }) => subject));
        // No list of cases has these, so the count would seem too high.
        const held = ids.size && all.filter(({ id, hidden }) => hidden && ids.has(id)).length;
        return ids.size > 0 && `${(0,io_text/* count */.U9)(ids.size, kind)} ${what}${held ? ` (${(0,io_text/* number */.ai)(held)} in the holdout)` : ''}`;
    };
    return [
        cases('safety', 'case', 'failed a safety check'),
        cases('case', 'case', 'broke'),
        cases('critical', 'critical case', 'failed'),
        of('floor').length > 0 && `the pass rate is under its floor in ${inWords(of('floor').map(groupName))}`,
        of('rate').length > 0 && `the pass rate fell in ${inWords(of('rate').map(groupName))}`,
        of('score').length > 0 && `the score got worse in ${inWords(of('score').map(groupName))}`,
        of('reliability').length > 0 && 'reliability fell',
        ...['tokens', 'cost', 'seconds'].map((rule) => of(rule).length > 0 && `${rule === 'seconds' ? 'time' : rule} rose`),
    ].filter((phrase) => phrase !== false);
}
const stops = {
    config: 'the configuration has an error',
    baseline: 'the baseline cannot be used',
    budget: 'the budget ran out',
    interrupted: 'the run was cut short',
};
const reportTitle = ({ suite }, { matrixLabel }) => (0,io_text/* clip */.$Q)(matrixLabel ? `${suite.name} (${matrixLabel})` : suite.name, 150);
function describeErrors({ cases }) {
    const trials = cases.flatMap((item) => item.trials);
    if (trials.some(({ status }) => status === 'error'))
        return 'trials ended in errors';
    const crashes = trials.filter(trial/* crashed */.zB).length;
    if (!crashes)
        return 'the run has an error';
    if (crashes === trials.length)
        return 'the agent crashed in every trial';
    return `the agent crashed or did not finish in ${(0,io_text/* count */.U9)(crashes, 'trial')}`;
}
/** The rate is of the cases outside the holdout, so a failure there has to be told beside it. */
function describePassed({ summary, cases }) {
    const held = cases.filter(({ bank }) => bank === 'holdout');
    const failing = held.filter((item) => (0,schema_results/* countPasses */.vn)(item) < item.trials.length).length;
    const passed = `${(0,io_text/* percent */.KN)(summary.passRate ?? 0)} of ${(0,io_text/* count */.U9)(summary.cases, 'case')} passed`;
    return failing ? `${passed}, and ${(0,io_text/* number */.ai)(failing)} of ${(0,io_text/* count */.U9)(held.length, 'holdout case')} did not` : passed;
}
function headline(results) {
    const { verdict, findings, run, improvements, baseline } = results;
    const all = troubles(results).slice(0, 3);
    const broken = all.length > 1 ? `${all.slice(0, -1).join(', ')}, and ${all.at(-1) ?? ''}` : all[0];
    const passed = describePassed(results);
    if (verdict === 'skipped')
        return 'skipped, as the change touches none of its paths';
    if (verdict === 'error')
        return `not checked: ${stops[findings.find(({ level }) => level === 'error')?.rule ?? 'errors'] ?? describeErrors(results)}`;
    if (verdict === 'tradeoff')
        return `a trade-off: ${broken ?? ''}, while ${(0,io_text/* clip */.$Q)(improvements[0] ?? '', 100)}`;
    if (verdict === 'fail')
        return broken ?? 'inconclusive, which the thresholds count as a failure';
    if (run.compared)
        return `one side of a comparison, ${passed}`;
    if (run.shard)
        return `shard ${run.shard} is done, and the merge decides`;
    if ((0,schema_results/* runKind */.Il)(run) === 'baseline')
        return `the baseline is recorded${findings.length ? `, with ${(0,io_text/* count */.U9)(findings.length, 'warning')}` : ''}`;
    if (verdict === 'inconclusive' && findings.some(({ rule }) => rule === 'inherited'))
        return `inconclusive, as the base branch is already failing; ${passed}`;
    if (verdict === 'inconclusive')
        return `inconclusive, ${passed}`;
    return baseline ? `no regression found, ${passed}` : passed;
}
function nextSteps(results, context = {}) {
    const { verdict, suite, summary, run, cases, regressions } = results;
    const steps = [];
    if (verdict === 'tradeoff')
        steps.push('Something got better and something got worse, so a person decides.');
    steps.push(acceptingStep(results, context));
    const blamed = new Set(regressions.filter((item) => item.blamed).map(({ id }) => id));
    const replayed = cases.some(({ id, trials }) => (!blamed.size || blamed.has(id)) && trials.some(({ modelCalls }) => modelCalls?.cached));
    if (replayed && (verdict === 'fail' || verdict === 'tradeoff'))
        steps.push(`This verdict rests on model answers from the cache. To ask the model again, run \`npx agent-evals run ${(0,io_text/* shellWord */.r7)(suite.path)} --cache refresh\`.`);
    if (verdict === 'error')
        steps.push(context.onError);
    if (verdict === 'pass' &&
        (0,schema_results/* runKind */.Il)(run) === 'gate' &&
        run.mode === 'evidence' &&
        summary.detectableDrop !== undefined &&
        summary.detectableDrop < (summary.baselineRate ?? 0)) {
        steps.push(`This run could have found a drop of about ${Math.round(summary.detectableDrop * 100)} points or more.`);
    }
    if (context.advisory && (verdict === 'fail' || verdict === 'tradeoff'))
        steps.push('This check is advisory, so the job stays green.');
    return steps.filter((step) => typeof step === 'string');
}
function controlNotes({ cases }) {
    const replaced = cases.filter(({ baseline }) => baseline?.control).length;
    return replaced ? [`For ${(0,io_text/* count */.U9)(replaced, 'case')}, the baseline’s figures are replaced by the control’s.`] : [];
}
const otherNotes = (results) => [
    ...(0,judge_notes/* judgeNotes */.$b)(results),
    ...regradeNotes(results),
    ...controlNotes(results),
    ...(0,cache_notes/* cacheNotes */.A)(results),
    ...results.run.notes,
    ...guardNotes(results),
    ...challengeNotes(results),
];
const MAX_CHANGES_LISTED = 25;
function listNotes(results) {
    const changes = (0,cache_notes/* changeNotes */.C)(results);
    const rest = changes.length - MAX_CHANGES_LISTED;
    const more = rest > 0 ? [`results.json lists ${(0,io_text/* count */.U9)(rest, 'more change')} under \`cacheMisses\`.`] : [];
    return [...changes.slice(0, MAX_CHANGES_LISTED), ...more, ...otherNotes(results)];
}


/***/ }),

/***/ 52087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ markdownReport)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _blame_notes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71113);
/* harmony import */ var _cache_notes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22444);
/* harmony import */ var _case_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68020);
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40304);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14031);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51349);
/* harmony import */ var _rate_rows_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80170);
/* harmony import */ var _score_rows_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94564);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(16691);










/** GitHub refuses a comment or a check summary of about 65,000 bytes. The rest is room for a marker. */
const MAX_COMMENT_BYTES = 64_000;
/** A report that is too long is made again with fewer rows in each list. */
const STAGES = [25, 10, 4, 1, 0];
const TEXT_CHARACTERS = 800;
const text = (value, most = TEXT_CHARACTERS) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .markdown */ .wD)((0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(value, most));
const noteLine = (note) => `- ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .markdownBlock */ .dI)((0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(note, TEXT_CHARACTERS))}`;
const fold = (title, body) => body && `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
const encodePath = (path) => Buffer.from(path)
    .toString()
    .split('/')
    .map(encodeURIComponent)
    .join('/')
    .replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'));
class Page {
    results;
    sorted;
    context;
    most;
    side;
    constructor(results, sorted, context, most) {
        this.results = results;
        this.sorted = sorted;
        this.context = context;
        this.most = most;
        this.side = context.pullRequest ? 'This PR' : 'This run';
    }
    render() {
        const { results, sorted, context } = this;
        const { verdict, findings, improvements } = results;
        const weakening = ({ rule }) => rule === 'weakened';
        const listed = (0,_causes_js__WEBPACK_IMPORTED_MODULE_4__/* .foldFindings */ .Ud)(findings.filter((finding) => !weakening(finding)));
        const criteria = (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_7__/* .criterionRows */ .l_)(results);
        const gatedCriteria = criteria.some(({ rates }) => rates.tolerance !== undefined);
        const links = [
            context.artifact && `[Download the full report](${context.artifact})`,
            context.run && `[Workflow run](${context.run})`,
        ];
        return `${[
            `### ${_summary_js__WEBPACK_IMPORTED_MODULE_9__/* .icons */ .Pt[verdict]} ${text((0,_summary_js__WEBPACK_IMPORTED_MODULE_9__/* .reportTitle */ .r4)(results, context))}: ${text((0,_summary_js__WEBPACK_IMPORTED_MODULE_9__/* .headline */ .Pl)(results))}`,
            this.list(findings.filter(weakening), ({ message }) => `- ${_summary_js__WEBPACK_IMPORTED_MODULE_9__/* .icons */ .Pt.inconclusive} **Weakened:** ${text(message)}`, 'warning'),
            this.list(listed, ({ level, message }) => `- ${_summary_js__WEBPACK_IMPORTED_MODULE_9__/* .levelIcons */ .hc[level]} ${text(message)}`, 'finding'),
            this.list((0,_blame_notes_js__WEBPACK_IMPORTED_MODULE_1__/* .blameNotes */ .r3)(results), (note) => `- ${_blame_notes_js__WEBPACK_IMPORTED_MODULE_1__/* .BLAME_ICON */ .oj} ${text(note, 2 * TEXT_CHARACTERS)}`, 'answer'),
            this.list(improvements, (improvement) => `- 📈 Better: ${text(improvement)}.`, 'improvement'),
            this.rates('Category', (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_7__/* .categoryRows */ .wr)(results)),
            gatedCriteria && this.rates('Criterion', criteria),
            ...(0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_7__/* .explainRates */ .X2)(results).map((note) => `_${text(note)}_`),
            this.table((0,_score_rows_js__WEBPACK_IMPORTED_MODULE_8__/* .scoreHeader */ .U)(this.side), '--:', (0,_score_rows_js__WEBPACK_IMPORTED_MODULE_8__/* .scoreRows */ .A)(results), (row) => row.map((cell) => text(cell, 100)), 'score'),
            this.table(_facts_js__WEBPACK_IMPORTED_MODULE_6__/* .routingHeader */ .AF, '--:', (0,_facts_js__WEBPACK_IMPORTED_MODULE_6__/* .routingRows */ .M9)(results), (row) => row.map((cell) => text(cell, 100)), 'skill'),
            (0,_facts_js__WEBPACK_IMPORTED_MODULE_6__/* .scoreFacts */ .K8)(results)
                .map(([label, value]) => `**${label}:** ${value}`)
                .join(' · '),
            this.regressions(),
            sorted.regressions.length > 0 && this.command((0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .reproduce */ .CC)(results, (0,_causes_js__WEBPACK_IMPORTED_MODULE_4__/* .pickExamples */ .z2)(results, sorted.regressions))),
            ...(0,_summary_js__WEBPACK_IMPORTED_MODULE_9__/* .nextSteps */ .Zn)(results, context).map((step) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .markdownBlock */ .dI)((0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(step, TEXT_CHARACTERS))),
            // Any one of the changes may be the one that matters, so they get far more rows than other lists.
            this.list((0,_cache_notes_js__WEBPACK_IMPORTED_MODULE_2__/* .changeNotes */ .C)(results), noteLine, 'change', this.most ** 2),
            this.list((0,_summary_js__WEBPACK_IMPORTED_MODULE_9__/* .otherNotes */ .WL)(results), noteLine, 'note'),
            this.accepted(),
            ...sorted.folded.map(([title, cases]) => fold(`${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(cases.length)} ${title}`, this.cases(cases))),
            fold('The finding for each case', this.list(listed.flatMap(({ alike = [] }) => alike), ({ message }) => `- ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .markdownBlock */ .dI)((0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(message, TEXT_CHARACTERS))}`, 'finding')),
            fold('Tags', this.rates('Tag', (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_7__/* .tagRows */ .Od)(results))),
            !gatedCriteria && fold('Criteria', this.rates('Criterion', criteria)),
            results.summary.trials > 0 && fold('Tokens, cost and time', this.facts((0,_facts_js__WEBPACK_IMPORTED_MODULE_6__/* .usageFacts */ .fC)(results))),
            fold('About this run', this.facts((0,_facts_js__WEBPACK_IMPORTED_MODULE_6__/* .aboutFacts */ .x8)(results))),
            links.filter(Boolean).join(' · '),
        ]
            .filter(Boolean)
            .join('\n\n')}\n`;
    }
    list(items, line, what, most = this.most) {
        const rest = items.length - most;
        const shown = items.slice(0, most).map(line).join('\n');
        return rest > 0 ? `${shown}\n\n_${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rest, `more ${what}`)} left out here; results.json has them all._` : shown;
    }
    table(header, alignment, items, cells, what) {
        if (!items.length)
            return '';
        const row = (values) => `| ${values.join(' | ')} |`;
        const rule = header.map((title, index) => (index && title && title !== 'What failed' ? alignment : '---'));
        return `${row(header)}\n|${rule.join('|')}|\n${this.list(items, (item) => row(cells(item)), what)}`;
    }
    rates(title, rows) {
        const cells = ({ name, rates, cells: figures, icon }) => [
            `${text(name, 100)} (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(rates.cases)})`,
            ...figures,
            icon,
        ];
        return this.table([title, 'Baseline', this.side, 'Change', 'Floor', ''], '--:', rows, cells, 'row');
    }
    regressions() {
        const { regressions } = this.sorted;
        const causes = (0,_causes_js__WEBPACK_IMPORTED_MODULE_4__/* .findCauses */ .il)(this.results, regressions);
        if (!causes.length)
            return this.cases(regressions);
        const lines = this.list(causes, (cause) => `- **${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(cause.cases.length, 'case')}:** ${text(cause.title)} (${text((0,_causes_js__WEBPACK_IMPORTED_MODULE_4__/* .causeCases */ .Tx)(cause))}).\n  - ${text((0,_causes_js__WEBPACK_IMPORTED_MODULE_4__/* .causeExample */ .s0)(cause))}`, 'way');
        return [`**${(0,_causes_js__WEBPACK_IMPORTED_MODULE_4__/* .causesHeading */ .nP)(causes)}:**`, lines, (0,_causes_js__WEBPACK_IMPORTED_MODULE_4__/* .suspectsNote */ .hT)(causes), fold('Each case', this.cases(regressions))]
            .filter(Boolean)
            .join('\n\n');
    }
    cases(cases) {
        const { blob } = this.context;
        const name = ({ id, file, line }) => {
            const shown = text(id.replaceAll('`', "'"), 100);
            return blob && file && file.length < 300 && !file.split('/').includes('..')
                ? `[${shown}](${blob}/${encodePath(file)}#L${line ?? 1})`
                : shown;
        };
        return this.table(['Case', 'Baseline', this.side, 'What failed'], '--:', cases, (item) => [name(item), (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .baselineTally */ .WG)(item), (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4)(item), text((0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .whatFailed */ .kU)(item))], 'case');
    }
    /** A command has to stay exact to be of use, so it is fenced and not escaped. */
    command(command) {
        if (command.length > 2000 || /\p{Cc}/u.test(command))
            return '';
        const fence = '`'.repeat(1 + Math.max(0, ...(command.match(/`+/g) ?? []).map(({ length }) => length)));
        return `Reproduce: ${fence}${command}${fence}`;
    }
    accepted() {
        const { accepted } = this.results;
        if (!accepted?.length)
            return '';
        const shown = (side) => (side ? `${side.passed}/${side.trials}` : '–');
        const table = this.table(['Case', 'Base branch', 'This PR’s baseline'], '--:', accepted, ({ id, from, to }) => [text(id, 100), shown(from), shown(to)], 'case');
        return `**Accepted by label.** What this pull request’s baseline moves:\n\n${table}`;
    }
    facts(facts) {
        return facts
            .map(([label, value]) => `- **${label}:** ${text(value, this.most ? TEXT_CHARACTERS : 100)}`)
            .join('\n');
    }
}
/** The pull request comment, which is also the check's and the job's summary. */
function markdownReport(results, context = {}) {
    const sorted = (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .sortCases */ .mN)(results);
    let report = '';
    for (const most of STAGES) {
        report = new Page(results, sorted, context, most).render();
        if (Buffer.byteLength(report) <= MAX_COMMENT_BYTES)
            break;
    }
    return report;
}


/***/ }),

/***/ 10410:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ Journal),
/* harmony export */   Fi: () => (/* binding */ setAside),
/* harmony export */   W9: () => (/* binding */ storeInMemory),
/* harmony export */   a0: () => (/* binding */ readJournal),
/* harmony export */   oD: () => (/* binding */ readWhole),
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
/* harmony import */ var _stored_trial_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(85751);











const trialKey = ({ id, trial }) => `${trial} ${id}`;
function readHead(folder, purpose = 'resume') {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .JOURNAL_HEAD */ .Xe);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_7__/* .validateStored */ .ER)(_schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .journalHeadSchema */ .J6, (0,_io_read_json_js__WEBPACK_IMPORTED_MODULE_5__/* .readJson */ .V)(file), 'journal');
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`there is no run to ${purpose} here, as ${_schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .JOURNAL_HEAD */ .Xe} is missing. Give the folder that \`--out\` named.`, { file: folder });
}
/** Older journals say only in these words that a trial was never answered. */
const upgrade = (trial) => trial.error === 'not graded again: the run has no reply for it.' ? { ...trial, unanswered: true } : trial;
/** The trials in a folder's journal. A last line that a kill cut short is passed over; damage anywhere else is an error. */
async function* readJournal(folder) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .JOURNAL */ .Ex);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return;
    let line = 0;
    let torn = 0;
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
            yield upgrade((0,_io_validate_js__WEBPACK_IMPORTED_MODULE_7__/* .validateStored */ .ER)(_schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .journalLineSchema */ .LZ, { value, at: () => place }, 'journal line'));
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
    // The new run may have been given this very file as its control.
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, _schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .CONTROL_FILE */ .zL)))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, _schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .CONTROL_FILE */ .zL), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .CONTROL_FILE */ .zL));
    return folder;
}
const readWhole = (journal, trial) => JSON.parse(journal.readLine(trial) ?? '{}');
/** For a run that writes no file. Only an error can be asked for again, so no other trial is kept whole. */
function storeInMemory() {
    const entries = new Map();
    const nothing = () => undefined;
    return {
        add(whole, planned = whole.planned) {
            const trial = (0,_stored_trial_js__WEBPACK_IMPORTED_MODULE_10__/* .shortenTrial */ .mv)(whole, planned);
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
        writeHead: nothing,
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
        this.writeHead({ finished: false });
    }
    writeHead(ending) {
        (0,_io_write_atomically_js__WEBPACK_IMPORTED_MODULE_8__/* .writeAtomically */ .v)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.out, _schema_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .JOURNAL_HEAD */ .Xe), [JSON.stringify({ ...this.head, ...ending }), '\n']);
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
        const trial = (0,_stored_trial_js__WEBPACK_IMPORTED_MODULE_10__/* .shortenTrial */ .mv)(whole, planned);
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

/***/ 62952:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A$: () => (/* binding */ datasetRef),
/* harmony export */   F5: () => (/* binding */ roundScore),
/* harmony export */   FU: () => (/* binding */ failedTrials),
/* harmony export */   NB: () => (/* binding */ entriesById),
/* harmony export */   Oo: () => (/* binding */ entrySchema),
/* harmony export */   P8: () => (/* binding */ smallestUsage),
/* harmony export */   d2: () => (/* binding */ baselineSchema),
/* harmony export */   oK: () => (/* binding */ revisionsSchema),
/* harmony export */   om: () => (/* binding */ THIN_TRIALS),
/* harmony export */   q4: () => (/* binding */ BASELINE_FORMAT),
/* harmony export */   qd: () => (/* binding */ metrics),
/* harmony export */   rW: () => (/* binding */ entryKeys),
/* harmony export */   z0: () => (/* binding */ dependenciesSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64377);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85827);


const metrics = ['tokens', 'cost', 'seconds'];
/** Zero has no logarithm, and below these a difference is of no account. */
const smallestUsage = { tokens: 1, cost: 1e-6, seconds: 0.01 };
/** A file has one number where both means are the same. Format 1 has the pair as the gate uses it. */
function means(metric) {
    const logarithm = (value) => Math.log(Math.max(value, smallestUsage[metric]));
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().transform((mean) => [mean, logarithm(mean)]),
        zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ mean: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), geometricMean: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() })
            .transform(({ mean, geometricMean }) => [mean, logarithm(geometricMean)]),
        zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()]),
    ])
        .optional();
}
const trialsByGrade = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive()));
const roundScore = (score) => Number(score.toFixed(4));
const scoreRecord = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    mean: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    not: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe('The grader has `not`, so a lower score is better.'),
    each: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()).min(1).describe('The trials’ own scores, oldest first.'),
})
    .refine(({ mean, each }) => Math.abs(mean - each.reduce((total, score) => total + score, 0) / each.length) < 0.001, {
    error: '`mean` is not the mean of `each`, as after an edit by hand; record the case again',
});
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    passed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0),
    trials: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(),
    failed: trialsByGrade.optional().describe('For each grade, the trials in which it failed.'),
    ungraded: trialsByGrade.optional().describe('For each grade, the trials in which it gave no verdict.'),
    scores: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), scoreRecord).optional().describe('For each grade that has a score.'),
    category: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    bank: _case_js__WEBPACK_IMPORTED_MODULE_0__/* .bank */ .rE.optional(),
    tags: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    quick: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    critical: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    tools: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional().describe('The tool path of a passing trial.'),
    toolErrors: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ called: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(), erred: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive()).min(1).optional() }))
        .optional()
        .describe('For each tool that a `calls` check names, how many trials called it, and those in which it erred.'),
    offeredTools: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe('Whether any trial offered a tool through the gateway.'),
    offered: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional().describe('The tools that the model was offered in each trial that passed.'),
    tokens: means('tokens'),
    cost: means('cost'),
    listCost: means('cost').describe('The cost before the provider’s discount for cached prompts.'),
    seconds: means('seconds'),
    overhead: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable(), cost: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable() }).optional(),
    conversations: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ reviewed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(), discarded: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0) })
        .optional()
        .describe('With a simulated user, and with the trials that ended in an error.'),
    graders: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('Each grade’s name, and the hash of its definition.'),
    optional: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    safety: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    hash: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('Changes when the case is edited.'),
    given: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('A hash of what the agent is given. An entry from format 1 has none.'),
    origin: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ run: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), agent: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })
        .optional()
        .describe('Where it was recorded apart from the rest.'),
})
    .refine((entry) => entry.passed === entry.trials - failedTrials(entry).size, {
    error: '`passed`, `trials` and `failed` do not add up, as after an edit by hand; record the case again',
});
const entryKeys = Object.keys(entrySchema.shape);
/** The trials in which a required grade failed. */
function failedTrials(entry) {
    return new Set(Object.entries(entry.failed ?? {}).flatMap(([name, trials]) => (entry.optional?.includes(name) ? [] : trials)));
}
const datasetRef = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(), sha256: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
const revisionsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    agent: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    model: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    judge: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    graders: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    harness: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
const dependenciesSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    image: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('The runner’s image, where the CI system names it.'),
    lockfiles: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('The hash of each lockfile, by its path in the repository.'),
});
const BASELINE_FORMAT = 2;
const baselineSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz([1, BASELINE_FORMAT]),
    suite: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    passRate: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    recordedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$({ offset: true }),
    commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    dataset: datasetRef,
    revisions: revisionsSchema,
    dependencies: dependenciesSchema.optional(),
    runs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
        .optional()
        .describe('The ids of the runs whose trials it holds, so that none is counted twice.'),
    cases: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(entrySchema)
        .refine((cases) => new Set(cases.map(({ id }) => id)).size === cases.length, 'a case stands twice, as after a bad merge'),
});
const entriesById = (baseline) => new Map(baseline?.cases.map((entry) => [entry.id, entry]));
/** A baseline with fewer trials of a case than this cannot prove most breaks. */
const THIN_TRIALS = 5;


/***/ }),

/***/ 81699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oq: () => (/* binding */ calibrationSchema),
/* harmony export */   XA: () => (/* binding */ countAnswers),
/* harmony export */   fI: () => (/* binding */ judgeAgreementSchema),
/* harmony export */   gw: () => (/* binding */ CALIBRATION_FILE),
/* harmony export */   nK: () => (/* binding */ LOWEST_KAPPA),
/* harmony export */   uX: () => (/* binding */ nameJudges)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85827);


const CALIBRATION_FILE = 'calibration.json';
/** Under this, a judge agrees with people little more than chance would have it. */
const LOWEST_KAPPA = 0.4;
const tally = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0);
/** `tp`: both passed it. `fp`: the judge passed what the label fails. */
const confusionSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ tp: tally, fp: tally, fn: tally, tn: tally });
const savedJudgeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    /** More than one where the labels named no judge, and were compared with the verdict of all together. */
    graders: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).min(1),
    date: _case_js__WEBPACK_IMPORTED_MODULE_0__/* .isoDate */ ._$,
    confusion: confusionSchema,
    /** What was measured. A grader that a case declares is given with that case. */
    definitions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ grader: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), case: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), hash: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })),
    /** Hashes of the labelled answers on which the judge agreed, and of those on which it did not. */
    agreed: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    disagreed: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    checksum: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
/** calibration.json. It holds names, counts and hashes, and no text of any case or answer. */
const calibrationSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ schemaVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1), judges: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(savedJudgeSchema) });
const known = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable();
const agreementSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    confusion: confusionSchema,
    agreement: known,
    kappa: known,
    interval: zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()]).nullable().describe('The 95% interval of kappa.'),
    missedFailures: known.describe('The share of the answers that people failed which the judge passed.'),
    failedPasses: known.describe('The share of the answers that people passed which the judge failed.'),
});
const judgeAgreementSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    graders: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    date: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    changed: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('The judge’s rubric, threshold or model is not the one that was measured.'),
    ...agreementSchema.shape,
});
const countAnswers = ({ tp, fp, fn, tn }) => tp + fp + fn + tn;
const nameJudges = ({ graders }) => graders.map((name) => `\`${name}\``).join(' and ');


/***/ }),

/***/ 43694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ comparisonSchema),
/* harmony export */   PH: () => (/* binding */ DEFAULT_MARGIN),
/* harmony export */   l$: () => (/* binding */ COMPARISON_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86485);


const COMPARISON_FILE = 'comparison.json';
const DEFAULT_MARGIN = 0.03;
const known = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable();
const counts = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ passed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), trials: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr() });
const variantSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    outcome: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['better', 'no-worse', 'worse', 'undecided']).optional().describe('Absent on the reference.'),
    passRate: known.describe('The mean over cases. Errors are left out.'),
    referenceRate: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional().describe('The reference’s, on the cases and trials that decided the outcome.'),
    change: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    interval: zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()]).optional(),
    units: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()
        .optional()
        .describe('Where cases share a `group`: how many groups and lone cases the interval rests on.'),
    moreCases: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional().describe('When undecided: about how many more cases like these would settle it.'),
    trials: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    errors: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    tokens: known.describe('Per trial, as are cost and seconds.'),
    cost: known,
    seconds: known,
    broke: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    fixed: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    critical: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional().describe('Those of `broke` that are critical.'),
    unsafe: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), grade: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() })),
    categories: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ cases: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), passRate: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), change: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional() })),
});
const comparisonSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1),
    suite: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    reference: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    margin: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    complete: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('False when the comparison could not finish. The findings say why.'),
    findings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_results_js__WEBPACK_IMPORTED_MODULE_0__/* .findingSchema */ .$f),
    spent: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ tokens: known, cost: known }),
    variants: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), variantSchema),
    folders: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('Where each variant’s own results are.'),
    cases: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), category: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), variants: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), counts) }))
        .describe('The cases that some variant broke or fixed.'),
});


/***/ }),

/***/ 20789:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ batchSchema),
/* harmony export */   Id: () => (/* binding */ provisionalFileSchema),
/* harmony export */   _c: () => (/* binding */ PROVISIONAL_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64377);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62952);


const PROVISIONAL_FILE = 'provisional.json';
const provisionalEntrySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    entry: _baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .entrySchema */ .Oo,
    over: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('A hash of the recorded entry that it adds to, if the case had one.'),
});
/** The provisional entries that one run made. */
const batchSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    run: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    madeAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .refine((text) => zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$({ offset: true }).safeParse(text).success, 'is not a date and time'),
    commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    carriedAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable().describe('The descendant of `commit` whose run last carried it forward.'),
    revisions: _baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .revisionsSchema */ .oK,
    entries: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(provisionalEntrySchema),
});
const provisionalFileSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ schemaVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1), batches: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(batchSchema) });


/***/ }),

/***/ 86485:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ findingSchema),
/* harmony export */   CM: () => (/* binding */ HARNESS_VERSION),
/* harmony export */   Il: () => (/* binding */ runKind),
/* harmony export */   d5: () => (/* binding */ auditSchema),
/* harmony export */   hS: () => (/* binding */ exitCodes),
/* harmony export */   sy: () => (/* binding */ resultsSchema),
/* harmony export */   vn: () => (/* binding */ countPasses)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62952);
/* harmony import */ var _calibration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81699);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85827);
/* harmony import */ var _provisional_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20789);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49419);






const HARNESS_VERSION = '1.0.0';
const verdictSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['fail', 'error', 'tradeoff', 'inconclusive', 'pass', 'skipped']);
const exitCodes = {
    fail: 1,
    error: 2,
    tradeoff: 1,
    inconclusive: 0,
    pass: 0,
    skipped: 0,
};
const findingSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    rule: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'case',
        'rate',
        'floor',
        'critical',
        'safety',
        'reliability',
        'tokens',
        'seconds',
        'cost',
        'budget',
        'errors',
        'config',
        'baseline',
        'weakened',
        'interrupted',
        'inherited',
        'simulator',
        'score',
        'untested',
    ]),
    level: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['fail', 'error', 'warn']),
    subject: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    scope: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['case', 'category', 'criterion', 'holdout', 'suite'])
        .optional()
        .describe('What kind of thing the subject is.'),
    message: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    unproven: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('This finding makes the verdict inconclusive.'),
    file: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional(),
});
const interval = zod__WEBPACK_IMPORTED_MODULE_5__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig()]);
const known = zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().nullable();
const ratesSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    cases: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    passRate: known,
    interval: interval.nullable(),
    baselineRate: known,
    compared: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ cases: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), passRate: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), change: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), interval })
        .optional()
        .describe('This run on the cases and graders that baselineRate stands for.'),
    floor: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional(),
    tolerance: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional(),
});
const scoresSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    score: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional().describe('The mean score. With baselineScore, both are over the same cases.'),
    baselineScore: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional(),
    scoredCases: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional().describe('How many cases the scores are of.'),
    lowerIsBetter: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('The scores are of graders with `not`.'),
    scoreTolerance: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional(),
});
const summarySchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    ...ratesSchema.shape,
    trials: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().describe('Planned trials that ran.'),
    missingTrials: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().describe('Planned trials that did not run. They count as not passed.'),
    extraTrials: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    errors: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    passAtK: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig()),
    passHatK: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig()),
    tokens: known,
    cost: known,
    ..._trial_js__WEBPACK_IMPORTED_MODULE_4__/* .cacheFigures */ .Gh,
    simulator: _trial_js__WEBPACK_IMPORTED_MODULE_4__/* .simulatorSchema */ .Y0
        .extend({ errorRate: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().describe('The share that was discarded or failed.') })
        .optional(),
    weightedRate: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional(),
    detectableDrop: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional(),
    guarded: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ recorded: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), provisional: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), unguarded: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr() })
        .optional()
        .describe('The gated cases that ran, by the kind of entry that guards them.'),
});
const change = zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['broke', 'suspect', 'flaky', 'fixed', 'same', 'new', 'edited', 'not-run']);
const counts = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ passed: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), trials: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr() });
const caseResultSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    category: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    change,
    bank: _case_js__WEBPACK_IMPORTED_MODULE_2__/* .bank */ .rE,
    tags: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional(),
    group: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional().describe('A hash that the cases of one `group` share.'),
    quick: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    critical: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    quarantined: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    hidden: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('A holdout case whose content is withheld.'),
    file: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional(),
    input: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    baseline: counts
        .extend({
        tools: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional(),
        control: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('The counts are the control’s, which replaced the baseline’s.'),
        graders: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional().describe('Where the counts are of only some graders, their names.'),
    })
        .optional(),
    uncompared: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional().describe('Graders that are new since the baseline.'),
    offered: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional().describe('The tools that the model was offered in each trial that passed.'),
    hash: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    given: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    graders: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_2__/* .graderRef */ .l5),
    trials: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .trialSchema */ .WI),
});
const auditSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['passed', 'failed', 'not run']),
    date: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    faults: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional(),
    warnings: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional(),
    commands: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('False after `--no-commands`.'),
});
const usageChange = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ baseline: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), now: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() }).optional();
const blameSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    case: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    outcome: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['found', 'elsewhere', 'undecided']),
    changes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .cacheMissSchema */ .gK.extend({
        moved: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
        file: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        line: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional(),
    })),
    passed: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().describe('How many of `trials` passed with those changes undone.'),
    trials: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional().describe('Why it is undecided.'),
});
const resultsSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(1),
    verdict: verdictSchema,
    suite: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }),
    findings: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(findingSchema),
    improvements: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    regressions: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), blamed: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY() }))
        .optional()
        .describe('The cases to look at, the gravest first. Those that are blamed make the run red.'),
    summary: summarySchema,
    categories: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), summarySchema),
    tags: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), summarySchema).optional(),
    criteria: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), ratesSchema.extend(scoresSchema.shape)),
    banks: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), summarySchema).optional(),
    judges: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_calibration_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeAgreementSchema */ .fI)
        .optional()
        .describe('How well judges agreed with labels, from calibration.json.'),
    pairConsistency: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional(),
    routing: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ tp: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), fp: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), fn: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), tn: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), precision: known, recall: known }))
        .optional(),
    usage: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ tokens: usageChange, cost: usageChange, seconds: usageChange })
        .optional()
        .describe('The agent’s means per trial, over the compared cases.'),
    dataset: _baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .datasetRef */ .A$
        .extend({
        frozen: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['matches', 'drifted', 'no']),
        banks: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()),
        cutoff: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        sampling: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        audit: auditSchema.optional().describe('What `check` found for this very dataset, in this checkout.'),
        reviewed: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional().describe('How many cases have `provenance.reviewed`.'),
        revealed: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional().describe('How many holdout cases have been revealed.'),
        excluded: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })),
    })
        .optional(),
    baseline: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ source: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(), recordedAt: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), ageDays: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr() })
        .optional(),
    accepted: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), from: counts.optional(), to: counts.optional() }))
        .optional()
        .describe('With the accept label: what the pull request’s baseline moves against the base branch’s.'),
    cacheMisses: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .cacheMissSchema */ .gK.extend({ cases: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr() }))
        .optional()
        .describe('What the model saw differently, and in how many cases.'),
    control: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ baseline: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), cases: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()) })
        .optional()
        .describe('With --as-control: a hash of the baseline, and the cases whose trials can replace its entries.'),
    provisional: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_provisional_js__WEBPACK_IMPORTED_MODULE_3__/* .batchSchema */ .AN)
        .optional()
        .describe('With --as-control: the provisional entries so far, by the run that made them, oldest first.'),
    blame: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(blameSchema).optional().describe('With --blame: what broke each broken case.'),
    tools: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ called: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), checked: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr() }))
        .optional()
        .describe('For each tool that was offered, how many cases called it, and how many have a grader that names it.'),
    regraded: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        from: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        flips: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), trial: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), grade: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), from: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().nullable(), to: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY() })),
        notRedone: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })),
    })
        .optional()
        .describe('After `regrade`: the grades that changed, and the cases that could not be graded again.'),
    revisions: _baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .revisionsSchema */ .oK.optional(),
    dependencies: _baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .dependenciesSchema */ .z0.optional(),
    run: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        command: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['run', 'baseline']),
        mode: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        provisional: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('The thresholds have `provisional` on.'),
        subset: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        shard: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        variant: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        compared: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('The run is one side of a comparison, and is not gated.'),
        commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
        uncommitted: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('With --as-control: outside CI, it ran with uncommitted edits.'),
        control: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional().describe('What was given as --control, in a run that is not a control itself.'),
        startedAt: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        seconds: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
        complete: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().describe('False when the run was cut short or never began.'),
        reusedTrials: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        notes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    }),
    cases: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(caseResultSchema),
});
/** A shard of either command only gathers trials. Whoever joins the shards gates or records them. */
const runKind = ({ command, shard, compared, }) => (compared ? 'variant' : shard ? 'shard' : command === 'baseline' ? 'baseline' : 'gate');
const countPasses = ({ trials }) => trials.filter(({ status }) => status === 'pass').length;


/***/ }),

/***/ 28911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F0: () => (/* binding */ groupBounds),
/* harmony export */   _r: () => (/* binding */ DEFAULT_ERROR_RATE),
/* harmony export */   gb: () => (/* binding */ GROUP_TOLERANCE),
/* harmony export */   m3: () => (/* binding */ isGated),
/* harmony export */   qb: () => (/* binding */ thresholdsSchema),
/* harmony export */   vP: () => (/* binding */ scoreToleranceOf)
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
const bounds = { floor: rate.optional(), tolerance: rate.optional() };
const scoreTolerance = rate.optional().describe('Allowed fall of the mean score. Without it, a clear fall only warns.');
const thresholdsSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    $schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    mode: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['evidence', 'majority', 'literal']).default('evidence'),
    tolerance: rate.default(0.03).describe('Allowed drop of the suite’s pass rate.'),
    floor: rate.optional(),
    categories: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)(bounds)).default({}).describe('By name, or "*".'),
    criteria: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({ ...bounds, scoreTolerance }))
        .default({})
        .describe('By grade name, or "*".'),
    critical: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_2__/* .label */ .Pf).default([]),
    quarantine: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_2__/* .label */ .Pf).default([]).describe('Case ids that are run and shown, and gate only on safety.'),
    brokenCases: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().min(0).default(0),
    reliability: rate.default(0.05).describe('Allowed drop of pass^k.'),
    increase: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({ tokens: rise.default(0.25), cost: rise.default(0.25), seconds: rise.optional() }).prefault({}),
    errorRate: rate.default(DEFAULT_ERROR_RATE).describe('Share of cases that may be left with no graded trial.'),
    toolErrors: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['fail', 'warn'])
        .default('fail')
        .describe('For a tool that `calls` names, which never erred in the baseline and now always does.'),
    inconclusive: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['warn', 'fail']).default('warn'),
    provisional: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY()
        .default(false)
        .describe('A control records what the baseline lacks, and later runs are compared with that.'),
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
const scoreToleranceOf = ({ criteria }, name) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(criteria, name)?.scoreTolerance ?? criteria['*']?.scoreTolerance;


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
    let low = 0;
    let high = 8;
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


/***/ })

};
