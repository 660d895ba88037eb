export const id = 235;
export const ids = [235];
export const modules = {

/***/ 64235:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ runComparison)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/schema/trial.ts
var schema_trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/stats/statistics.ts
var statistics = __webpack_require__(96772);
;// CONCATENATED MODULE: ./src/compare/side.ts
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

;// CONCATENATED MODULE: ./src/compare/summarise.ts





/** A case differs when its pass rates are more than this apart. */
const DIFFERS = 0.5;
/** Unknown is not zero, so one trial without the figure leaves the mean unknown. */
function meanUsage(trials, metric) {
    const known = trials.length > 0 && trials.every((trial) => trial[metric] !== null);
    return known ? (0,statistics/* mean */.i2)(trials, (trial) => trial[metric] ?? 0) : null;
}
const measureAlone = (side) => side.cases.flatMap((item) => {
    const rate = item.counted ? rateAt(side, item, Infinity) : undefined;
    return rate === undefined ? [] : { item, before: rate, after: rate };
});
function describeVariant(side, isReference, analysis) {
    const pairs = analysis?.pairs ?? measureAlone(side);
    const trials = side.cases.flatMap((item) => item.trials);
    const whole = trials.filter(schema_trial/* completed */.so);
    const measure = (some) => ({
        passRate: (0,statistics/* mean */.i2)(some, ({ after }) => after),
        change: analysis && (0,statistics/* mean */.i2)(some, ({ before, after }) => after - before),
    });
    const moved = (sign) => pairs.filter(({ before, after }) => sign * (after - before) > DIFFERS).map(({ item }) => item.id);
    return {
        outcome: isReference ? undefined : (analysis?.outcome ?? 'undecided'),
        ...(pairs.length ? measure(pairs) : { passRate: null }),
        ...(analysis?.pairs.length && { referenceRate: (0,statistics/* mean */.i2)(pairs, ({ before }) => before), interval: analysis.interval }),
        moreCases: analysis?.moreCases,
        trials: trials.length,
        errors: trials.filter(({ status }) => status === 'error').length,
        tokens: meanUsage(whole, 'tokens'),
        cost: meanUsage(whole, 'cost'),
        seconds: meanUsage(whole, 'seconds'),
        broke: moved(-1),
        fixed: moved(1),
        unsafe: listSafetyChecks(side).flatMap(({ id, name, grades }) => {
            const failed = grades.find(({ pass }) => !pass);
            return failed ? { id, grade: name, reason: failed.reason } : [];
        }),
        categories: Object.fromEntries((0,json/* sortedGroups */.YH)(pairs, ({ item }) => item.category).map(([name, some]) => [
            name,
            { cases: some.length, ...measure(some) },
        ])),
    };
}
function errorFindings(sides, name, { blocked, ungraded }, errorRate) {
    if (!blocked && !ungraded.length)
        return [];
    const problem = sides
        .filter((side, index) => !index || side.name === name)
        .flatMap((side) => side.cases.flatMap(({ id, trials }) => trials.map((trial) => ({ side, id, trial }))))
        .find(({ id, trial }) => !(0,schema_trial/* completed */.so)(trial) && (!ungraded.length || ungraded.includes(id)));
    const what = ungraded.length
        ? `${(0,io_text/* count */.U9)(ungraded.length, 'case')} had no verdict on one side (${(0,io_text/* listed */.KE)(ungraded)}). \`errorRate\` allows ${(0,io_text/* percent */.KN)(errorRate)}, and none with a safety check.`
        : 'no case was completed on both sides.';
    const first = problem ? ` The first, ${problem.id} in ${problem.side.name}: ${(0,schema_trial/* whyNot */.OB)(problem.trial)}` : '';
    return [
        {
            rule: 'errors',
            level: blocked ? 'error' : 'warn',
            subject: name,
            message: `In comparing ${name}, ${what}${first}`,
        },
    ];
}
/** The first side is the reference. */
function summariseComparison(sides, analyses, errorRate) {
    const variants = Object.fromEntries(sides.map((side, index) => [side.name, describeVariant(side, !index, analyses.get(side.name))]));
    const differing = new Set(Object.values(variants).flatMap(({ broke, fixed }) => [...broke, ...fixed]));
    const byId = sides.map(({ name, cases }) => ({ name, cases: new Map(cases.map((item) => [item.id, item])) }));
    return {
        reference: sides[0]?.name ?? '',
        variants,
        findings: [...analyses].flatMap(([name, analysis]) => errorFindings(sides, name, analysis, errorRate)),
        cases: (sides[0]?.cases ?? [])
            .filter(({ id }) => differing.has(id))
            .map(({ id, category }) => ({
            id,
            category,
            variants: Object.fromEntries(byId.map(({ name, cases }) => [name, countPassed(cases.get(id)?.trials ?? [])])),
        })),
    };
}

// EXTERNAL MODULE: ./src/io/write-atomically.ts
var write_atomically = __webpack_require__(39839);
// EXTERNAL MODULE: ./src/process/git.ts
var git = __webpack_require__(90033);
// EXTERNAL MODULE: ./src/report/text/comparison.ts
var text_comparison = __webpack_require__(90075);
// EXTERNAL MODULE: ./src/run/lock.ts
var lock = __webpack_require__(68642);
// EXTERNAL MODULE: ./src/run/redact.ts + 1 modules
var redact = __webpack_require__(21501);
// EXTERNAL MODULE: ./src/schema/comparison.ts
var schema_comparison = __webpack_require__(43694);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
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
    const others = new Map(reference.cases.map((item) => [item.id, item]));
    const [pairs, ungraded] = [[], []];
    for (const item of variant.cases) {
        const other = others.get(item.id);
        if (!other || !item.counted)
            continue;
        const [before, after] = [rateAt(reference, other, level), rateAt(variant, item, level)];
        if (before === undefined || after === undefined)
            ungraded.push(item.id);
        else
            pairs.push({ item, before, after });
    }
    const checks = listSafetyChecks(variant);
    const unsafe = checks.some(({ grades }) => grades.some(({ pass }) => !pass));
    const unchecked = checks.filter(({ grades }) => !grades.length).map(({ id }) => id);
    // Crashes with nothing beside them tell of a broken setup, and not of the variant.
    const works = [reference, variant].every(({ cases }) => cases.some(({ trials }) => trials.some(schema_trial/* completed */.so)));
    const blocked = !works ||
        !pairs.length ||
        unchecked.length > 0 ||
        (0,statistics/* over */.Zh)(ungraded.length / (ungraded.length + pairs.length), errorRate);
    const differences = pairs.map(({ before, after }) => after - before);
    const z = (0,statistics/* criticalValue */.z7)(alpha);
    const interval = (0,statistics/* changeInterval */.qq)(differences, z);
    const outcome = blocked ? 'undecided' : classify(interval, margin, unsafe);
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
        const numbers = Array.from({ length: sizeAt(side, item, level) }, (_, each) => each + 1).filter((trial) => !ran.has(trial));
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
        if (!reference || !open.length)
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

// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/schema/thresholds.ts
var schema_thresholds = __webpack_require__(28911);
// EXTERNAL MODULE: ./src/suite/documents.ts + 2 modules
var documents = __webpack_require__(68888);
// EXTERNAL MODULE: ./src/suite/thresholds.ts
var suite_thresholds = __webpack_require__(86126);
// EXTERNAL MODULE: ./src/pipeline/read-results.ts
var read_results = __webpack_require__(17451);
;// CONCATENATED MODULE: ./src/pipeline/compare-finished.ts












const folderOf = (path) => (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ? (0,external_node_path_.resolve)(path) : (0,external_node_path_.dirname)((0,external_node_path_.resolve)(path));
/** A pair means something only if both sides were asked the same and held to the same. */
const describeTask = ({ hash, graders }) => (0,json/* canonical */.$N)([
    hash,
    graders
        .filter(({ required, key }) => required && !key.startsWith(schema_case/* OWN_KEY */.Nb))
        .map(({ key }) => key)
        .sort(),
]);
/** `compare --from`: one analysis of finished runs, with no call. The first is the reference. */
function compareFinished(paths, { margin = schema_comparison/* DEFAULT_MARGIN */.PH, thresholds }) {
    if (paths.length < 2)
        throw new errors/* ConfigError */.xL('`--from` needs two runs or more. The first is the reference.');
    const folders = paths.map(folderOf);
    const twin = folders.find((folder, index) => folders.indexOf(folder) < index);
    if (twin)
        throw new errors/* ConfigError */.xL('each run is named after its folder, and this one is given twice.', { file: twin });
    const nameOf = (folder) => folders.some((other) => other !== folder && (0,external_node_path_.basename)(other) === (0,external_node_path_.basename)(folder))
        ? (0,errors/* shownPath */.pS)(folder)
        : (0,external_node_path_.basename)(folder);
    const runs = paths.map((file) => {
        const results = (0,read_results/* readResults */.x)(file);
        if (!results.run.complete)
            throw new errors/* ConfigError */.xL('this run was cut short or never began, so it cannot be compared.', { file });
        return { name: nameOf(folderOf(file)), folder: (0,errors/* shownPath */.pS)(folderOf(file)), results };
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
        const left = (0,json/* distinct */.dM)([...tasks.keys(), ...cases.map(({ id }) => id)]).filter((id) => !alike.has(id));
        const message = `${name} is compared without ${(0,io_text/* count */.U9)(left.length, 'case')} that one of the two runs lacks, or asks or grades differently (${(0,io_text/* listed */.KE)(left)}). \`agent-evals regrade\` puts a run under today's graders.`;
        if (left.length)
            findings.push({ rule: 'config', level: 'warn', subject: name, message });
        return { name, fixed: true, cases };
    });
    const errorRate = thresholds ? (0,suite_thresholds/* parseThresholds */.S)((0,documents/* readDocument */.u0)((0,external_node_path_.resolve)(thresholds))).errorRate : schema_thresholds/* DEFAULT_ERROR_RATE */._r;
    const settings = { margin, errorRate, single: true };
    return {
        name: runs[0]?.results.suite.name ?? '',
        sides,
        analyses: nextRound(sides, settings).analyses,
        settings,
        findings,
        folders: Object.fromEntries(runs.map(({ name, folder }) => [name, folder])),
        free: true,
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/agents/open-agent.ts + 7 modules
var open_agent = __webpack_require__(95176);
// EXTERNAL MODULE: ./src/dataset/manifest.ts
var manifest = __webpack_require__(68443);
// EXTERNAL MODULE: ./src/dataset/revealed.ts
var revealed = __webpack_require__(55826);
// EXTERNAL MODULE: ./src/gate/gate.ts + 15 modules
var gate = __webpack_require__(26715);
// EXTERNAL MODULE: ./src/run/journal.ts
var journal = __webpack_require__(63066);
// EXTERNAL MODULE: ./src/run/lanes.ts
var lanes = __webpack_require__(63502);
// EXTERNAL MODULE: ./src/run/runner.ts + 2 modules
var run_runner = __webpack_require__(47636);
// EXTERNAL MODULE: ./src/run/session.ts + 5 modules
var run_session = __webpack_require__(8072);
// EXTERNAL MODULE: ./src/pipeline/build-results.ts + 4 modules
var build_results = __webpack_require__(41713);
// EXTERNAL MODULE: ./src/pipeline/config-findings.ts
var config_findings = __webpack_require__(17305);
// EXTERNAL MODULE: ./src/pipeline/gateway-findings.ts
var gateway_findings = __webpack_require__(42923);
// EXTERNAL MODULE: ./src/pipeline/mode.ts
var pipeline_mode = __webpack_require__(64879);
// EXTERNAL MODULE: ./src/pipeline/open-gateway.ts
var open_gateway = __webpack_require__(55151);
// EXTERNAL MODULE: ./src/pipeline/open-journal.ts
var open_journal = __webpack_require__(58214);
// EXTERNAL MODULE: ./src/pipeline/open-suite.ts
var open_suite = __webpack_require__(58829);
// EXTERNAL MODULE: ./src/pipeline/options.ts
var pipeline_options = __webpack_require__(14920);
// EXTERNAL MODULE: ./src/pipeline/project.ts
var pipeline_project = __webpack_require__(81243);
// EXTERNAL MODULE: ./src/pipeline/run-trials.ts
var run_trials = __webpack_require__(10205);
// EXTERNAL MODULE: ./src/pipeline/select-trials.ts
var select_trials = __webpack_require__(63304);
// EXTERNAL MODULE: ./src/pipeline/write-outputs.ts + 4 modules
var write_outputs = __webpack_require__(18992);
;// CONCATENATED MODULE: ./src/pipeline/compare-variants.ts






























const variantFolder = (out, name) => (0,external_node_path_.join)(out, 'variants', name);
/** With one name given, that variant is compared with the suite's first. */
function chooseVariants({ suite: path, variants: named = [] }) {
    const { settings, source } = (0,open_suite.openSuite)(path);
    const all = Object.keys(settings.variants);
    const names = (0,json/* distinct */.dM)(named.flatMap((name) => name.split(/\s*[,\n]\s*/)).filter(Boolean));
    const chosen = names.length > 1 ? names : (0,json/* distinct */.dM)([...(names.length ? all.slice(0, 1) : all), ...names]);
    if (chosen.length < 2)
        throw new errors/* ConfigError */.xL('a comparison needs two variants, such as `variants: { current: {}, mini: { env: { MODEL: gpt-5-mini } } }`.', source.at(['variants']));
    return chosen.sort((a, b) => all.indexOf(a) - all.indexOf(b));
}
/** Plans a variant's run. Nothing is started or written yet. */
function planVariant(name, given) {
    const resume = given.resume
        ?.map((folder) => variantFolder(folder, name))
        .filter((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, schema_trial/* JOURNAL_HEAD */.Xe)));
    const own = { ...given, variant: name, out: variantFolder(given.out, name), resume, defaultCache: 'off' };
    const project = (0,pipeline_project/* openProject */.U)(own);
    const identity = (0,open_journal/* createJournalHead */.Ov)(project);
    const options = { ...(0,open_journal/* checkResumable */.zN)(own, identity, project.suite), out: own.out };
    const mode = { ...(0,pipeline_mode/* chooseMode */.j)(options), compares: false };
    const selection = (0,select_trials/* selectTrials */.Y)(project, options, mode, { source: '' });
    const dataset = (0,manifest/* describeDataset */.g$)(project.suite, options.revealHoldout);
    const id = options.resume?.[0] === undefined ? (0,external_node_crypto_.randomUUID)() : (0,journal/* readHead */.zy)(options.resume[0]).id;
    const head = { ...identity, id, dataset: dataset.sha256, selection: selection.kept };
    return { name, project, options, mode, selection, dataset, head };
}
function toSide({ name, project, selection, runner }) {
    const trials = (0,json/* groupBy */.$z)(runner.finished, ({ id }) => id);
    return {
        name,
        fixed: Boolean(project.suite.recorded),
        cases: selection.cases.map((item) => ({
            ...item,
            trials: trials.get(item.id) ?? [],
            counted: item.bank !== 'challenge' && !project.thresholds.quarantine.includes(item.id),
        })),
    };
}
/** The variant's own results and reports, which `show`, `view` and `compare --from` read. */
function writeVariant(run, level, stops, startedAt) {
    const { project, options, runner, journal, dataset, head } = run;
    const fixed = Boolean(project.suite.recorded);
    const cases = run.selection.cases.map((item) => ({
        ...item,
        planned: fixed ? item.planned : Math.max(item.planned, level),
    }));
    const decision = (0,gate/* ungated */.nQ)({ cases, trials: runner.finished, thresholds: project.thresholds, sampling: 'stopped' });
    const outcome = { decision, findings: [], complete: !stops.length, reused: runner.reused };
    const circumstances = { comparison: { source: '' }, dataset, head, startedAt };
    const measured = (0,build_results/* measureRun */.uw)(project, { ...run.selection, cases }, outcome, circumstances, options);
    measured.run.compared = true;
    (0,write_outputs/* writeOutputs */.Kn)(options.out, (0,build_results/* conclude */.Ep)(measured, [...stops, ...decision.findings], project, 'inconclusive'), { journal });
    journal.setFinished(!stops.length && !journal.hasOthers);
}
async function compareVariants(given, { signal, progress, say }, startedAt) {
    const plans = chooseVariants(given).map((name) => planVariant(name, given));
    const [{ project, selection }] = plans;
    const { suite, thresholds } = project;
    if (given.resume && !given.resumeIfPossible && !plans.some(({ options }) => options.resume?.length))
        throw new errors/* ConfigError */.xL('there is no comparison to resume here. Give the folder that `--out` named.', {
            file: given.resume[0] ?? '',
        });
    const concurrency = given.concurrency ?? suite.settings.concurrency;
    const session = (0,run_session/* openSession */.f)(suite, signal, selection.caps, concurrency);
    const opened = [session];
    try {
        const agents = [];
        for (const plan of plans) {
            const gateway = await (0,open_gateway/* openGateway */.JA)(plan.project.suite, plan.options);
            if (gateway)
                gateway.server.meter = session.budget;
            opened.push(...(0,json/* asList */.DD)(gateway));
            const agent = (0,open_agent/* openAgent */.Q)(plan.project.suite, (0,open_gateway/* routeThrough */.zo)(gateway));
            opened.push(agent);
            await (0,run_trials/* checkBeforePaying */.uZ)(plan.project.suite, plan.selection.cases, session, gateway);
            agents.push({ plan, agent, gateway });
        }
        if (!given.resume?.some((folder) => (0,errors/* shownPath */.pS)(folder) === (0,errors/* shownPath */.pS)(given.out)))
            setComparisonAside(given, plans, say);
        if (given.revealHoldout)
            (0,revealed/* recordRevealed */.mY)(suite, selection.cases);
        const runs = new Map();
        const counts = { done: 0, total: 0, failed: 0, errors: 0, confirming: false };
        const onTrial = ({ status }) => {
            counts.total = Math.max(counts.total, ++counts.done);
            if (status !== 'pass')
                counts[status === 'fail' ? 'failed' : 'errors']++;
            progress?.({ ...counts, ...session.budget.spent });
        };
        for (const { plan, agent, gateway } of agents) {
            const { name, project: { suite: own }, options, mode, head, } = plan;
            // Every case gets the same further trials, whatever its own results, so all of them count as planned.
            const cases = plan.selection.cases.map((item) => ({ ...item, planned: Math.max(item.planned, MOST_TRIALS) }));
            (0,external_node_fs_.mkdirSync)(options.out, { recursive: true });
            (0,write_outputs/* removeOutputs */.rH)(options.out);
            const journal = await (0,open_journal/* openJournal */._0)(head, own, cases, options, mode);
            opened.push(journal);
            const hidden = new Set(cases.filter((item) => (0,pipeline_options/* isHidden */.d)(item, options)).map(({ id }) => id));
            const settings = { agent, session, gateway, cases, concurrency, journal, hidden, onTrial };
            const runner = new run_runner/* Runner */.b({ ...settings, suite: own, redact: (0,redact/* redactor */.$)(own), secondTry: new Set() });
            runs.set(name, { ...plan, runner, journal, gateway });
            await runner.regradeCarried();
        }
        const settings = {
            margin: given.margin ?? schema_comparison/* DEFAULT_MARGIN */.PH,
            errorRate: thresholds.errorRate,
            single: thresholds.deterministic,
        };
        const listSides = () => Array.from(runs.values(), toSide);
        let round = nextRound(listSides(), settings);
        for (; round.more.length && !session.stopper.stopped; round = nextRound(listSides(), settings)) {
            counts.total += round.more.length;
            await (0,lanes/* runInLanes */.e)(round.more, concurrency, session.stopper, async (next) => runs.get(next.variant)?.runner.runOne(next));
        }
        const stopped = session.stopper.findings(round.more.length > 0);
        const stops = stopped.filter(({ level }) => level === 'error');
        const findings = [...stopped, ...(0,config_findings/* revealedHoldout */.Ab)(suite, selection.cases), ...(0,config_findings/* suiteWarnings */.mT)(suite)];
        for (const run of runs.values()) {
            const level = run.runner.finished.reduce((most, { trial }) => Math.max(most, trial), 1);
            writeVariant(run, Math.min(level, MOST_TRIALS), stops, startedAt);
            if (run.gateway)
                findings.push(...(0,gateway_findings/* reportOnGateway */.G)(run.gateway, run.project.suite, run.selection.cases).findings);
        }
        const folders = Object.fromEntries(plans.map(({ name, options }) => [name, (0,errors/* shownPath */.pS)(options.out)]));
        return {
            name: suite.name,
            sides: listSides(),
            analyses: round.analyses,
            settings,
            findings: (0,redact/* redactor */.$)(suite)(findings),
            folders,
        };
    }
    finally {
        for (const each of opened.reverse())
            each.close();
    }
}
/** Moves an unfinished comparison out of the way as a whole, so that it can still be resumed. */
function setComparisonAside({ out, suite }, plans, say) {
    if (!plans.some(({ options }) => (0,journal/* isUnfinished */.ui)(options.out)))
        return;
    const folder = (0,journal/* nameAsideFolder */.u5)(out);
    (0,external_node_fs_.mkdirSync)(folder);
    (0,external_node_fs_.renameSync)(variantFolder(out, ''), variantFolder(folder, ''));
    say?.(`The last comparison here did not finish, and its trials were moved aside. To go on with it: agent-evals compare ${(0,io_text/* shellWord */.r7)(suite)} --resume ${(0,io_text/* shellWord */.r7)((0,errors/* shownPath */.pS)(folder))}`);
}

;// CONCATENATED MODULE: ./src/pipeline/run-comparison.ts














function buildComparison(path, { name, sides, analyses, settings, findings: found, folders, free }) {
    const { reference, variants, cases, findings: errors } = summariseComparison(sides, analyses, settings.errorRate);
    const findings = [...found, ...errors].sort((a, b) => Number(b.level === 'error') - Number(a.level === 'error'));
    return {
        schemaVersion: 1,
        suite: { name, path },
        reference,
        margin: settings.margin,
        complete: findings.every(({ level }) => level === 'warn'),
        findings,
        spent: free
            ? { tokens: 0, cost: 0 }
            : (0,schema_trial/* sumSpend */.Kk)(sides.flatMap((side) => side.cases.flatMap(({ trials }) => trials))),
        variants,
        folders,
        cases,
    };
}
/** However it ends, even by a kill, `out` holds a comparison that says so. `from` are finished runs to compare. */
async function runComparison({ suite, out, from }, host) {
    const write = (compared) => {
        const comparison = buildComparison(suite, compared);
        (0,write_atomically/* writeAtomically */.v)((0,external_node_path_.join)(out, schema_comparison/* COMPARISON_FILE */.l$), (0,json/* caseLines */.mA)(comparison));
        (0,write_atomically/* writeAtomically */.v)((0,external_node_path_.join)(out, write_outputs/* outputFiles */.Lo.markdown), [(0,text_comparison/* comparisonMarkdown */.v)(comparison)]);
        return comparison;
    };
    const writeUnchecked = (finding) => write({
        name: suite,
        sides: [],
        analyses: new Map(),
        settings: { margin: schema_comparison/* DEFAULT_MARGIN */.PH, errorRate: 0 },
        findings: [finding],
        folders: {},
    });
    // An earlier run's results must not be left standing beside these reports, unless they are what is compared.
    const isCompared = from?.some((path) => folderOf(path) === (0,external_node_path_.resolve)(out));
    const unlock = (0,lock/* lockFolder */.M)(out, () => {
        if (!isCompared)
            (0,write_outputs/* removeOutputs */.rH)(out);
    });
    try {
        const message = 'The comparison was killed before it could finish, or is still going.';
        writeUnchecked({ rule: 'interrupted', level: 'error', subject: 'suite', message });
        const options = { ...(await host.options()), command: 'run', suite, out };
        return write(from ? compareFinished(from, options) : await compareVariants(options, host, new Date()));
    }
    catch (error) {
        return writeUnchecked((0,redact/* redactor */.$)()((0,config_findings/* errorFinding */.i9)(error, (0,git/* findCheckout */.I8)('.').root)));
    }
    finally {
        unlock();
    }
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
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62952);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51349);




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
        const { outcome, change, interval, moreCases } = variant;
        const unsafe = describeUnsafe(variant);
        if (!outcome)
            return [];
        if (change === undefined || !interval)
            return `${name} could not be compared${unsafe ? `, and ${unsafe}` : ''}.`;
        const figures = `${signed(change)} points, ${signed(interval[0])} to ${signed(interval[1])}`;
        return [
            `${name} ${phrases[outcome]} (${figures})${describeCost(variant, reference)}.`,
            unsafe && `It ${unsafe}, so it cannot be called better or no worse.`,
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
            header: ['Variant', 'Outcome', 'Pass rate', 'Change', 'Tokens', 'Cost', 'Time', 'Trials'],
            rows: ranked.map(([name, variant]) => [
                name,
                variant.outcome?.replace('-', ' ') ?? 'reference',
                variant.passRate === null ? '–' : rate(variant.passRate),
                variant.change === undefined ? '–' : signed(variant.change),
                ..._schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .metrics */ .qd.map((metric) => (variant[metric] === null ? '–' : (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)(metric, variant[metric]))),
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
            `Read a case: \`agent-evals show ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(example.id)} --out ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(folders[example.other] ?? '')}\``,
        `Spent: ${(0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .spentText */ .u8)(spent)}.`,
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
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22524);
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


/***/ })

};
