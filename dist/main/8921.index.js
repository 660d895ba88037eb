export const id = 8921;
export const ids = [8921];
export const modules = {

/***/ 28921:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pool: () => (/* binding */ pool)
});

// EXTERNAL MODULE: ./src/baseline/build-entries.ts + 1 modules
var build_entries = __webpack_require__(76758);
// EXTERNAL MODULE: ./src/baseline/record.ts
var record = __webpack_require__(10458);
// EXTERNAL MODULE: ./src/schema/baseline.ts
var schema_baseline = __webpack_require__(62952);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
;// CONCATENATED MODULE: ./src/baseline/troubled-cases.ts


const isFall = ({ rule, level, unproven }) => ['case', 'critical', 'rate', 'score', 'reliability', 'inherited'].includes(rule) &&
    (level === 'fail' || unproven === true);
function covers({ scope, subject }, item) {
    if (scope === 'case')
        return subject === item.id;
    if (scope === 'holdout')
        return item.bank === 'holdout';
    if (item.quarantined || !(0,schema_case/* inGatedBank */.zn)(item))
        return false;
    if (scope === 'criterion')
        return item.graders.some(({ name }) => name === subject);
    return scope !== 'category' || subject === item.category;
}
/**
 * The cases that a run found broken, suspect, inherited or in a group that fell. Pooling them would make that normal.
 * Where it only graded again the very replies that an entry was recorded from, the agent has not changed.
 */
function findTroubledCases({ cases, findings, regraded, run }, baseline) {
    const falls = findings.filter(isFall);
    const entries = (0,schema_baseline/* entriesById */.NB)(baseline);
    const hasSameReplies = ({ id }) => regraded && entries.has(id) && (entries.get(id)?.origin?.run ?? baseline?.runs?.[0]) === run.id;
    return cases
        .filter((item) => ['broke', 'suspect'].includes(item.change) || falls.some((finding) => covers(finding, item)))
        .filter((item) => !hasSameReplies(item))
        .map(({ id }) => id);
}

// EXTERNAL MODULE: ./src/baseline/write.ts
var write = __webpack_require__(15896);
// EXTERNAL MODULE: ./src/dataset/manifest.ts
var manifest = __webpack_require__(68443);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/process/git.ts
var git = __webpack_require__(90033);
// EXTERNAL MODULE: ./src/baseline/build-entry.ts
var build_entry = __webpack_require__(98798);
// EXTERNAL MODULE: ./src/baseline/recording-warnings.ts
var recording_warnings = __webpack_require__(93516);
// EXTERNAL MODULE: ./src/provisional/apply.ts
var apply = __webpack_require__(40426);
;// CONCATENATED MODULE: ./src/provisional/adopt.ts




/** The baseline with the provisional entries of the chosen cases recorded in it, which retires them. */
function adoptEntries(recorded, batches, { suite, cases, chosen, dataset, }) {
    const { baseline, provisional, made } = (0,apply/* overlay */.Lw)(recorded, batches, cases);
    const adopted = new Set([...provisional].filter((id) => chosen.has(id)));
    if (!baseline || !adopted.size)
        return undefined;
    const inFile = (0,schema_baseline/* entriesById */.NB)(recorded);
    const laid = (0,schema_baseline/* entriesById */.NB)(baseline);
    const entries = cases.flatMap((item) => {
        const entry = (adopted.has(item.id) ? laid : inFile).get(item.id);
        if (!entry || item.excluded)
            return [];
        const origin = adopted.has(item.id) ? made.get(item.id)?.at(-1)?.origin : entry.origin;
        return [{ ...entry, ...(0,build_entry/* describeCase */.k)(item), origin }];
    });
    const gated = (0,recording_warnings/* gatedEntries */.Uy)(entries);
    return {
        baseline: {
            ...baseline,
            schemaVersion: schema_baseline/* BASELINE_FORMAT */.q4,
            suite,
            passRate: Number((0,recording_warnings/* meanPassRate */.RJ)(gated.length ? gated : entries).toFixed(4)),
            dataset: recorded?.dataset ?? { version: dataset.version, sha256: dataset.sha256 },
            cases: entries,
            removed: undefined,
        },
        adopted: [...adopted],
    };
}

// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/pipeline/plan/applied-baseline.ts
var applied_baseline = __webpack_require__(68013);
// EXTERNAL MODULE: ./src/pipeline/plan/mode.ts
var plan_mode = __webpack_require__(58805);
// EXTERNAL MODULE: ./src/pipeline/plan/options.ts
var plan_options = __webpack_require__(85686);
// EXTERNAL MODULE: ./src/pipeline/plan/project.ts
var plan_project = __webpack_require__(22505);
// EXTERNAL MODULE: ./src/pipeline/plan/select-trials.ts
var select_trials = __webpack_require__(72038);
// EXTERNAL MODULE: ./src/pipeline/stored/run-folder.ts
var run_folder = __webpack_require__(66490);
;// CONCATENATED MODULE: ./src/pipeline/commands/pool.ts

















const hasEntries = ({ provisional }) => Boolean(provisional?.length);
/** Earlier runs that are fit to pool. The same run given twice counts once. */
function readPoolableRuns(paths, suite) {
    const runs = paths.map((file) => {
        const results = (0,run_folder/* readResults */.x8)(file);
        const refuse = (problem) => new errors/* ConfigError */.xL(`${problem}, so it cannot go into the baseline.`, { file }, 'baseline');
        if (!results.run.complete && !hasEntries(results))
            throw refuse('this run was cut short or never began');
        if (results.suite.name !== suite)
            throw refuse(`this run is of the suite "${results.suite.name}" and not "${suite}"`);
        if (!hasEntries(results) && !results.cases.some(({ trials }) => trials.some(trial/* completed */.so)))
            throw refuse('no trial of this run completed');
        return results;
    });
    return [...new Map(runs.map((results) => [results.run.id, results])).values()];
}
/** A control that has provisional entries gives those, and not the one trial that it has of every other case. */
function recordEntries({ suite, baselineFile }, cases, previous, controls) {
    const batches = controls.reduce((all, { provisional = [] }) => (0,apply/* mergeBatches */.jj)(all, provisional), []);
    const isEarlier = (commit) => commit === suite.commit || (commit && suite.commit && (0,git/* isAncestor */.QX)(commit, suite.commit, suite.root));
    const applicable = batches.filter(({ commit, carriedAt }) => isEarlier(carriedAt) || isEarlier(commit));
    if (!applicable.length)
        throw (0,build_entries/* refuseToRecord */.t)('the control’s provisional entries were made at commits that this checkout does not descend from. Pull the default branch, with its history.');
    const chosen = new Set(cases.map(({ id }) => id));
    const result = adoptEntries(previous, applicable, {
        suite: suite.name,
        cases: suite.cases,
        chosen,
        dataset: (0,manifest/* describeDataset */.g$)(suite),
    });
    if (!result)
        return {
            passRate: previous?.passRate ?? 0,
            recorded: 0,
            note: 'The control has no provisional entry that the baseline lacks.',
            findings: [],
        };
    const { baseline, adopted } = result;
    (0,write/* writeBaseline */.B)(baselineFile, baseline);
    const note = `Recorded the provisional entries of ${(0,io_text/* count */.U9)(adopted.length, 'case')} (${(0,io_text/* listed */.KE)(adopted)}) in ${(0,errors/* shownPath */.pS)(baselineFile)}, which now has ${(0,io_text/* count */.U9)(baseline.cases.length, 'case')} at ${(0,io_text/* percent */.KN)(baseline.passRate)}.`;
    return { passRate: baseline.passRate, recorded: adopted.length, note, findings: [] };
}
/** A case that is in trouble in one run is skipped in all, as keeping only its good runs would flatter it. */
function recordTrials(project, selected, previous, runs) {
    const troubled = new Set(runs.flatMap((run) => findTroubledCases(run, previous)));
    const skipped = selected.filter(({ id }) => troubled.has(id)).map(({ id }) => id);
    const cases = selected.filter(({ id }) => !troubled.has(id));
    const message = `${(0,io_text/* count */.U9)(skipped.length, 'case')} skipped, which a run found broken, suspect, inherited or in a group that fell: ${(0,io_text/* listed */.KE)(skipped, Infinity)}. To accept such a change, run \`npx agent-evals baseline\`.`;
    const ran = new Set(runs.flatMap((run) => run.cases.map(({ id }) => id)));
    if (skipped.length && !cases.some(({ id }) => ran.has(id)))
        throw (0,build_entries/* refuseToRecord */.t)(`nothing is left to pool. ${message}`);
    const recorded = (0,record/* recordBaseline */.V)(project, { cases, pooling: true, previous, dataset: (0,manifest/* describeDataset */.g$)(project.suite) }, runs);
    const warning = { rule: 'baseline', level: 'warn', subject: 'baseline', message };
    return skipped.length ? { ...recorded, findings: [warning, ...recorded.findings] } : recorded;
}
/** `baseline --from`: records from earlier runs, with no call. */
function poolRuns(flags, paths) {
    const options = (0,plan_options/* readOptions */.T)(flags);
    if (flags.shard ?? flags.resume)
        throw new errors/* ConfigError */.xL('`--from` runs nothing, so it takes neither `--shard` nor `--resume`.');
    const project = (0,plan_project/* openProject */.U)(options.files);
    const mode = (0,plan_mode/* chooseMode */.jO)(options);
    const applied = (0,applied_baseline/* baselineInCheckout */.fv)(project, mode);
    const { cases } = (0,select_trials/* selectTrials */.Y)(project, options, mode, applied);
    const runs = readPoolableRuns(paths, project.suite.name);
    if (runs.some(hasEntries) && !runs.every(hasEntries))
        throw new errors/* ConfigError */.xL('a control gives its provisional entries, and other runs give their trials. Give each kind to `--from` in a command of its own.');
    const record = runs.some(hasEntries) ? recordEntries : recordTrials;
    return {
        ...record(project, cases, applied.baseline, runs),
        file: (0,errors/* shownPath */.pS)(project.baselineFile),
        runs: runs.length,
    };
}

;// CONCATENATED MODULE: ./src/cli/pool.ts

function pool(flags, paths) {
    const { file, runs, passRate, recorded, note, findings } = poolRuns(flags, paths);
    return {
        json: { verdict: 'pass', file, runs, recorded, passRate, findings },
        text: () => [note, ...findings.map(({ message }) => `  warn  ${message}`)].join('\n'),
    };
}


/***/ })

};
