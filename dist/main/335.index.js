export const id = 335;
export const ids = [335];
export const modules = {

/***/ 34335:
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
// EXTERNAL MODULE: ./src/compare/side.ts
var compare_side = __webpack_require__(41816);
;// CONCATENATED MODULE: ./src/compare/summarise.ts





/** A case differs when its pass rates are more than this apart. */
const DIFFERS = 0.5;
/** Unknown is not zero, so one trial without the figure leaves the mean unknown. */
function meanUsage(trials, metric) {
    const known = trials.length > 0 && trials.every((trial) => trial[metric] !== null);
    return known ? (0,statistics/* mean */.i2)(trials, (trial) => trial[metric] ?? 0) : null;
}
const measureAlone = (side) => side.cases.flatMap((item) => {
    const rate = item.counted ? (0,compare_side/* rateAt */.GP)(side, item, Infinity) : undefined;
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
    const critical = pairs.flatMap(({ item, before, after }) => item.critical && before - after > DIFFERS ? item.id : []);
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
        critical: critical.length ? critical : undefined,
        unsafe: (0,compare_side/* listSafetyChecks */.GL)(side).flatMap(({ id, name, grades }) => {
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
        : 'no case was completed on both sides, or none passed on either.';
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
            variants: Object.fromEntries(byId.map(({ name, cases }) => [name, (0,compare_side/* countPassed */.on)(cases.get(id)?.trials ?? [])])),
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
// EXTERNAL MODULE: ./src/pipeline/compare-finished.ts
var compare_finished = __webpack_require__(54976);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/agents/open-agent.ts + 7 modules
var open_agent = __webpack_require__(95176);
// EXTERNAL MODULE: ./src/compare/next-round.ts + 1 modules
var next_round = __webpack_require__(20453);
// EXTERNAL MODULE: ./src/dataset/manifest.ts
var manifest = __webpack_require__(68443);
// EXTERNAL MODULE: ./src/dataset/revealed.ts
var revealed = __webpack_require__(55826);
// EXTERNAL MODULE: ./src/gate/gate.ts + 15 modules
var gate = __webpack_require__(26715);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/run/journal.ts
var journal = __webpack_require__(63066);
// EXTERNAL MODULE: ./src/run/lanes.ts
var lanes = __webpack_require__(63502);
// EXTERNAL MODULE: ./src/run/runner.ts + 2 modules
var run_runner = __webpack_require__(47636);
// EXTERNAL MODULE: ./src/run/session.ts + 5 modules
var run_session = __webpack_require__(8072);
// EXTERNAL MODULE: ./src/pipeline/build-results.ts + 3 modules
var build_results = __webpack_require__(82507);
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
// EXTERNAL MODULE: ./src/pipeline/write-outputs.ts + 1 modules
var write_outputs = __webpack_require__(64145);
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
    const circumstances = { applied: { source: '' }, dataset, head, startedAt };
    const measured = (0,build_results/* measureRun */.uw)(project, { ...run.selection, cases }, outcome, circumstances, options);
    measured.run.compared = true;
    (0,write_outputs/* writeOutputs */.Kn)(options.out, (0,build_results/* conclude */.Ep)(measured, [...stops, ...decision.findings], project, 'inconclusive'), {
        journal,
        suite: project.suite,
    });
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
            const cases = plan.selection.cases.map((item) => ({ ...item, planned: Math.max(item.planned, next_round/* MOST_TRIALS */.e) }));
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
        let round = (0,next_round/* nextRound */.q)(listSides(), settings);
        for (; round.more.length && !session.stopper.stopped; round = (0,next_round/* nextRound */.q)(listSides(), settings)) {
            counts.total += round.more.length;
            await (0,lanes/* runInLanes */.e)(round.more, concurrency, session.stopper, async (next) => runs.get(next.variant)?.runner.runOne(next));
        }
        const stopped = session.stopper.findings(round.more.length > 0);
        const stops = stopped.filter(({ level }) => level === 'error');
        const findings = [...stopped, ...(0,config_findings/* revealedHoldout */.Ab)(suite, selection.cases), ...(0,config_findings/* suiteWarnings */.mT)(suite)];
        for (const run of runs.values()) {
            const reached = toSide(run).cases.map(({ trials }) => Math.max(1, ...trials.map(({ trial }) => trial)));
            // In a comparison that finished, only cases with errors can be a round ahead of the rest.
            const level = reached.reduce((a, b) => (stops.length ? Math.max(a, b) : Math.min(a, b)));
            writeVariant(run, Math.min(level, next_round/* MOST_TRIALS */.e), stops, startedAt);
            if (run.gateway)
                findings.push(...(0,gateway_findings/* reportOnGateway */.G)(run.gateway, run.project.suite, run.selection.cases).findings);
        }
        const folders = Object.fromEntries(plans.map(({ name, options }) => [name, (0,errors/* shownPath */.pS)(options.out)]));
        return {
            name: suite.name,
            suite,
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
    const unfinished = plans.filter(({ options }) => (0,journal/* isUnfinished */.ui)(options.out));
    if (!unfinished.length)
        return;
    const obstacle = unfinished
        .map(({ options, head, project }) => (0,open_journal/* whyNotResumable */.k_)(options.out, head, project.suite))
        .find(Boolean);
    const folder = (0,journal/* nameAsideFolder */.u5)(out);
    (0,external_node_fs_.mkdirSync)(folder);
    (0,external_node_fs_.renameSync)(variantFolder(out, ''), variantFolder(folder, ''));
    say?.((0,open_journal/* describeAside */.Az)('comparison', folder, obstacle, `npx agent-evals compare ${(0,io_text/* shellWord */.r7)(suite)}`));
}

// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/report/comparison.ts
var report_comparison = __webpack_require__(32821);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/summary.ts + 2 modules
var summary = __webpack_require__(82299);
// EXTERNAL MODULE: ./src/report/html/charts.ts
var charts = __webpack_require__(26641);
// EXTERNAL MODULE: ./src/report/html/overview.ts
var overview = __webpack_require__(36123);
// EXTERNAL MODULE: ./src/report/html/page.ts
var page = __webpack_require__(63159);
;// CONCATENATED MODULE: ./src/report/html/comparison-page.ts







/** Pass rate against cost, or against tokens or time where a cost is unknown. A line is the interval of the change. */
function qualityChart({ variants, reference }) {
    const all = Object.entries(variants).filter(([, { passRate }]) => passRate !== null);
    const metric = ['cost', 'tokens', 'seconds'].find((each) => all.every(([, variant]) => variant[each] !== null) && all.some(([, variant]) => variant[each]));
    if (!metric)
        return '';
    const dots = all.map(([name, variant]) => {
        const rate = variant.passRate ?? 0;
        const [low = rate, high = rate] = variant.interval?.map((end) => Math.min(1, Math.max(0, (variant.referenceRate ?? 0) + end))) ?? [];
        return { name, rate, low, high, spent: variant[metric] ?? 0 };
    });
    const most = Math.max(...dots.map(({ spent }) => spent)) * 1.15;
    const bottom = Math.max(0, Math.floor(Math.min(...dots.map(({ low }) => low)) * 10 - 0.2) / 10);
    const top = Math.min(1, Math.ceil(Math.max(...dots.map(({ high }) => high)) * 10 + 0.2) / 10);
    const x = (spent) => `${(12 + (84 * spent) / most).toFixed(1)}%`;
    const y = (rate) => (230 - (200 * (rate - bottom)) / (top - bottom)).toFixed(1);
    const rules = [bottom, (bottom + top) / 2, top].map((rate) => `<line class="axis" x1="12%" x2="96%" y1="${y(rate)}" y2="${y(rate)}"/><text x="10%" y="${y(rate)}" dy="4" text-anchor="end">${(0,io_text/* percent */.KN)(rate)}</text>`);
    const ticks = [0, most / 2, most].map((spent, index) => `<text x="${x(spent)}" y="250" text-anchor="${['start', 'middle', 'end'][index] ?? ''}">${(0,io_text/* amount */.vj)(metric, spent)}</text>`);
    const marks = dots.map(({ name, rate, low, high, spent }, index) => {
        const [left, isReference] = [spent > most / 2, name === reference];
        const crowd = dots
            .slice(0, index)
            .filter((other) => Math.abs(Number(y(other.rate)) - Number(y(rate))) < 14 && Math.abs(other.spent - spent) < most / 4).length;
        return `<line class="interval" x1="${x(spent)}" x2="${x(spent)}" y1="${y(low)}" y2="${y(high)}"/><circle class="${isReference ? 'before' : 'now'}" cx="${x(spent)}" cy="${y(rate)}" r="${isReference ? 8 : 5}"/><text class="name" x="${x(spent)}" y="${y(rate)}" dx="${left ? -13 : 13}" dy="${-6 + 16 * crowd}" text-anchor="${left ? 'end' : 'start'}">${(0,report_escape/* markup */.PT)((0,io_text/* clip */.$Q)(name, 30))}</text>`;
    });
    const what = metric === 'seconds' ? 'time' : metric;
    const label = dots.map(({ name, rate, spent }) => `${name}: ${(0,io_text/* percent */.KN)(rate)} at ${(0,io_text/* amount */.vj)(metric, spent)}`).join('; ');
    return `<h2>Pass rate against ${what} per trial</h2><svg class="quality" role="img" aria-label="${(0,report_escape/* markup */.PT)(label)}">${[...rules, ...ticks, ...marks].join('')}</svg>
<p class="quiet">Higher and further left is better. The ring is the reference, and each bar is the interval of a variant's change from it.</p>`;
}
/** Each case with the trials of all variants, those that differ first. */
function joinCases({ variants }, sides) {
    const moved = (key) => new Set(Object.values(variants).flatMap((variant) => variant[key]));
    const [broke, fixed] = [moved('broke'), moved('fixed')];
    const joined = new Map();
    for (const { name, cases } of sides)
        for (const item of cases.filter(({ hidden }) => !hidden)) {
            const { trials = [], keys = [] } = joined.get(item.id) ?? {};
            joined.set(item.id, {
                ...item,
                baseline: undefined,
                change: broke.has(item.id)
                    ? 'broke'
                    : fixed.has(item.id)
                        ? 'fixed'
                        : trials.length + item.trials.length
                            ? 'same'
                            : 'not-run',
                trials: [...trials, ...item.trials],
                keys: [...keys, ...item.trials.map(({ trial }) => `${name}:${trial}`)],
            });
        }
    const gravity = ({ change }) => ['fixed', 'broke'].indexOf(change);
    return [...joined.values()].sort((a, b) => gravity(b) - gravity(a));
}
function comparisonPage(comparison, sides, sources, assets) {
    const { suite, complete, findings } = comparison;
    const cases = joinCases(comparison, sides);
    const tables = (0,report_comparison/* comparisonTables */.rJ)(comparison);
    const sentences = (0,report_comparison/* comparisonSentences */.CX)(comparison).slice(complete ? 1 : 0);
    const above = [
        `<h1>${complete ? '⚖️' : summary/* icons */.Pt.error} <bdi>${(0,report_escape/* markup */.PT)(suite.name)}</bdi>: ${(0,overview/* rich */.td)((0,report_comparison/* comparisonHeadline */.Se)(comparison))}</h1>`,
        (0,overview/* findingList */.QQ)(findings, new Set(cases.map(({ id }) => id)), sentences.map((sentence) => (0,overview/* rich */.td)(sentence))),
        qualityChart(comparison),
        (0,overview/* plainTable */.$b)(tables.variants),
        (0,overview/* plainTable */.$b)(tables.categories, (category) => (0,charts/* linkTo */.uM)({ category }, category)),
        (0,overview/* noteList */.RG)((0,report_comparison/* comparisonNotes */.$r)(comparison)),
        comparison.cases.length
            ? `<p>${(0,charts/* linkTo */.uM)({ status: 'differs' }, `See the ${(0,io_text/* count */.U9)(comparison.cases.length, 'case')} that ${comparison.cases.length > 1 ? 'differ' : 'differs'}`)}</p>`
            : '',
    ].join('\n');
    return (0,page/* buildPage */.K)({ title: `${suite.name}: comparison`, above, below: '' }, cases, sources, assets);
}

// EXTERNAL MODULE: ./src/pipeline/read-results.ts
var read_results = __webpack_require__(17451);
;// CONCATENATED MODULE: ./src/pipeline/write-comparison-page.ts








/** The page is made from the variants' own results and journals, which is all that `compare --from` has. */
async function writeComparisonPage(file, comparison, suite) {
    const folders = Object.entries(comparison.folders).filter(([, folder]) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, write_outputs/* outputFiles */.Lo.results)));
    const differing = new Set(comparison.cases.map(({ id }) => id));
    const lines = new Map();
    // Memory holds little more than the page can, with the cases that differ first.
    for (const wanted of [true, false]) {
        for (const [name, folder] of folders) {
            let room = limits/* limits */.F.transcriptBytes / folders.length;
            for await (const trial of (0,journal/* readJournal */.a0)(folder)) {
                const line = differing.has(trial.id) === wanted ? JSON.stringify(trial) : '';
                if (!line || line.length > room)
                    continue;
                room -= line.length;
                lines.set(`${name}:${trial.trial} ${trial.id}`, line);
            }
        }
    }
    const sides = folders.map(([name, folder]) => ({ name, cases: (0,read_results/* readResults */.x)(folder).cases }));
    const sources = { ...(0,write_outputs/* describeSuite */.gv)(suite), readLine: (id, key) => lines.get(`${key} ${id}`) };
    (0,write_atomically/* writeAtomically */.v)(file, comparisonPage(comparison, sides, sources, (0,write_outputs/* readPageAssets */.Bf)()));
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
    const write = async (compared) => {
        const comparison = buildComparison(suite, compared);
        (0,write_atomically/* writeAtomically */.v)((0,external_node_path_.join)(out, schema_comparison/* COMPARISON_FILE */.l$), (0,json/* caseLines */.mA)(comparison));
        (0,write_atomically/* writeAtomically */.v)((0,external_node_path_.join)(out, write_outputs/* outputFiles */.Lo.markdown), [(0,text_comparison/* comparisonMarkdown */.v)(comparison)]);
        await writeComparisonPage((0,external_node_path_.join)(out, write_outputs/* outputFiles */.Lo.html), comparison, compared.suite);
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
    const isCompared = from?.some((path) => (0,compare_finished/* folderOf */.y)(path) === (0,external_node_path_.resolve)(out));
    const unlock = (0,lock/* lockFolder */.M)(out, () => {
        if (!isCompared)
            (0,write_outputs/* removeOutputs */.rH)(out);
    });
    try {
        const message = 'The comparison was killed before it could finish, or is still going.';
        await writeUnchecked({ rule: 'interrupted', level: 'error', subject: 'suite', message });
        const options = { ...(await host.options()), command: 'run', suite, out };
        return await write(from ? (0,compare_finished/* compareFinished */.s)(from, options) : await compareVariants(options, host, new Date()));
    }
    catch (error) {
        return await writeUnchecked((0,redact/* redactor */.$)()((0,config_findings/* errorFinding */.i9)(error, (0,git/* findCheckout */.I8)('.').root)));
    }
    finally {
        unlock();
    }
}


/***/ })

};
