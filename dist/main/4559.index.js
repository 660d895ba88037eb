export const id = 4559;
export const ids = [4559];
export const modules = {

/***/ 44559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ compareFinished),
  O: () => (/* binding */ compareVariants)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/compare/next-round.ts + 1 modules
var next_round = __webpack_require__(20453);
// EXTERNAL MODULE: ./src/schema/comparison.ts
var schema_comparison = __webpack_require__(43694);
// EXTERNAL MODULE: ./src/schema/thresholds.ts
var schema_thresholds = __webpack_require__(28911);
// EXTERNAL MODULE: ./src/suite/documents.ts + 2 modules
var documents = __webpack_require__(68888);
// EXTERNAL MODULE: ./src/suite/thresholds.ts
var suite_thresholds = __webpack_require__(86126);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/pipeline/collect/collect.ts + 1 modules
var collect = __webpack_require__(16250);
;// CONCATENATED MODULE: ./src/pipeline/collect/comparison-chooser.ts



function toSide({ name, project, selection, source }) {
    const trials = (0,json/* groupBy */.$z)(source.trials, ({ id }) => id);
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
/** Asks for round after round, until every variant is decided or has had its last analysis. */
function chooseByComparison(runs, settings) {
    return (stopped) => {
        const sides = runs.map(toSide);
        const { more, analyses } = (0,next_round/* nextRound */.q)(sides, settings);
        if (more.length && !stopped)
            return {
                more: more.flatMap((wanted) => runs.flatMap(({ name, source }) => (name === wanted.variant ? (0,collect/* orderFrom */.H)(source, [wanted]) : []))),
            };
        const findings = runs[0]?.session.stopper.findings(more.length > 0) ?? [];
        return { outcome: { sides, analyses, settings, findings } };
    };
}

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
        units: analysis && analysis.units < pairs.length ? analysis.units : undefined,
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

// EXTERNAL MODULE: ./src/gate/gate.ts + 16 modules
var gate = __webpack_require__(50877);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/run/secrets/redact.ts + 1 modules
var redact = __webpack_require__(59466);
// EXTERNAL MODULE: ./src/pipeline/conclude/conclude-run.ts + 7 modules
var conclude_run = __webpack_require__(91301);
// EXTERNAL MODULE: ./src/pipeline/conclude/results.ts + 4 modules
var conclude_results = __webpack_require__(8854);
;// CONCATENATED MODULE: ./src/pipeline/conclude/conclude-comparison.ts











function buildComparison({ sides, analyses, settings, findings: found }, { suite, folders, spent }) {
    const { reference, variants, cases, findings: errors } = summariseComparison(sides, analyses, settings.errorRate);
    const findings = [...found, ...errors].sort((a, b) => Number(b.level === 'error') - Number(a.level === 'error'));
    const complete = findings.every(({ level }) => level === 'warn');
    return {
        schemaVersion: 1,
        suite,
        reference,
        margin: settings.margin,
        complete,
        findings,
        spent,
        variants,
        folders,
        cases,
    };
}
/** What there is to say of a comparison that has not checked anything. */
function emptyComparison(path, finding) {
    const settings = { margin: schema_comparison/* DEFAULT_MARGIN */.PH, errorRate: 0 };
    const nothing = { sides: [], analyses: new Map(), settings, findings: [(0,redact/* redactor */.$)()(finding)] };
    const comparison = buildComparison(nothing, { suite: { name: path, path }, folders: {}, spent: (0,schema_trial/* sumSpend */.Kk)([]) });
    return { comparison, variants: [] };
}
/** The warnings that a run's setup may have bent its figures. They matter to a comparison as much as to the run. */
const setupWarnings = ({ findings }) => findings.filter(({ rule, level }) => rule === 'config' && level === 'warn');
/** Says each thing once, and names the variants unless it is true of them all. */
function mergeFindings(variants) {
    const all = variants.flatMap(({ name, findings }) => findings.map((finding) => ({ name, finding })));
    return [...(0,json/* groupBy */.$z)(all, ({ finding }) => finding.message)].flatMap(([message, same]) => {
        const names = (0,json/* distinct */.dM)(same.map(({ name }) => name));
        const prefix = names.length < variants.length ? `${names.join(', ')}: ` : '';
        return same.slice(0, 1).map(({ finding }) => ({ ...finding, message: prefix + message }));
    });
}
/** The variant's own results, which `show`, `view` and `compare --from` read, and what the comparison is to repeat. */
function concludeVariant(run, stops, startedAt) {
    const { name, folder, project, selection, mode, source, journal } = run;
    const reached = toSide(run).cases.map(({ trials }) => Math.max(1, ...trials.map(({ trial }) => trial)));
    // In a comparison that finished, only cases with errors can be a round ahead of the rest.
    const level = reached.reduce((a, b) => (stops.length ? Math.max(a, b) : Math.min(a, b)));
    const extendedTo = project.suite.recorded ? 0 : Math.min(level, next_round/* MAX_COMPARISON_TRIALS */.D);
    const cases = selection.cases.map((item) => ({ ...item, planned: Math.max(item.planned, extendedTo) }));
    const decision = (0,gate/* ungated */.nQ)({ cases, trials: source.trials, thresholds: project.thresholds, sampling: 'stopped' });
    const outcome = { decision, findings: stops, complete: !stops.length, reused: source.reused };
    const { measured, findings, ofGateway } = (0,conclude_run/* assessRun */._W)(run, outcome, startedAt);
    const results = (0,conclude_results/* addVerdict */.bD)({ ...measured, run: { ...measured.run, compared: true } }, findings, project, mode.whenClean);
    return {
        name,
        folder,
        report: { results, project, journal, resumable: stops.length > 0 || journal.hasOthers },
        findings: [...ofGateway.filter(({ level }) => level !== 'warn'), ...setupWarnings(results)],
    };
}
function concludeComparison(runs, outcome, path, startedAt) {
    const suite = runs[0]?.project.suite;
    const stops = outcome.findings.filter(({ level }) => level === 'error');
    const variants = runs.map((run) => concludeVariant(run, stops, startedAt));
    const findings = (0,redact/* redactor */.$)(suite)([...outcome.findings, ...mergeFindings(variants)]);
    const comparison = buildComparison({ ...outcome, findings }, {
        suite: { name: suite?.name ?? path, path },
        folders: Object.fromEntries(runs.map(({ name, folder }) => [name, (0,errors/* shownPath */.pS)(folder)])),
        spent: (0,schema_trial/* sumSpend */.Kk)(runs.flatMap(({ source }) => source.trials)),
    });
    return { comparison, suite, variants };
}
function concludeFinished(finished, outcome, path) {
    const warnings = mergeFindings(finished.map(({ name, results }) => ({ name, findings: setupWarnings(results) })));
    const comparison = buildComparison({ ...outcome, findings: [...outcome.findings, ...warnings] }, {
        suite: { name: finished[0]?.results.suite.name ?? path, path },
        folders: Object.fromEntries(finished.map(({ name, folder }) => [name, folder])),
        // The earlier runs paid for the trials.
        spent: { tokens: 0, cost: 0 },
    });
    return { comparison, variants: [] };
}

// EXTERNAL MODULE: ./src/pipeline/open/make-room.ts
var make_room = __webpack_require__(54397);
// EXTERNAL MODULE: ./src/pipeline/open/open-agents.ts + 15 modules
var open_agents = __webpack_require__(43735);
// EXTERNAL MODULE: ./src/pipeline/pipeline.ts + 1 modules
var pipeline = __webpack_require__(68746);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/pipeline/stored/run-folder.ts
var run_folder = __webpack_require__(66490);
;// CONCATENATED MODULE: ./src/pipeline/plan/finished-runs.ts






/** A pair means something only if both sides were asked the same and held to the same. */
const describeTask = ({ hash, graders }) => (0,json/* canonical */.$N)([
    hash,
    graders
        .filter(({ required, key }) => required && !key.startsWith(schema_case/* OWN_KEY */.Nb))
        .map(({ key }) => key)
        .sort(),
]);
/** Makes each finished run a side of a comparison. The first is the reference. */
function pairFinishedRuns(paths) {
    if (paths.length < 2)
        throw new errors/* ConfigError */.xL('`--from` needs two runs or more. The first is the reference.');
    const folders = paths.map(run_folder/* folderOf */.yS);
    const twin = folders.find((folder, index) => folders.indexOf(folder) < index);
    if (twin)
        throw new errors/* ConfigError */.xL('each run is named after its folder, and this one is given twice.', { file: twin });
    const nameOf = (folder) => folders.some((other) => other !== folder && (0,external_node_path_.basename)(other) === (0,external_node_path_.basename)(folder))
        ? (0,errors/* shownPath */.pS)(folder)
        : (0,external_node_path_.basename)(folder);
    const runs = paths.map((file) => {
        const results = (0,run_folder/* readResults */.x8)(file);
        if (!results.run.complete)
            throw new errors/* ConfigError */.xL('this run was cut short or never began, so it cannot be compared.', { file });
        return { name: nameOf((0,run_folder/* folderOf */.yS)(file)), folder: (0,errors/* shownPath */.pS)((0,run_folder/* folderOf */.yS)(file)), results };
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
        const message = `${name} is compared without ${(0,io_text/* count */.U9)(left.length, 'case')} that one of the two runs lacks, or asks or grades differently (${(0,io_text/* listed */.KE)(left)}). \`npx agent-evals regrade\` puts a run under today's graders.`;
        if (left.length)
            findings.push({ rule: 'config', level: 'warn', subject: name, message });
        return { name, fixed: true, cases };
    });
    return { finished: runs, sides, findings };
}

// EXTERNAL MODULE: ./src/pipeline/plan/plan-variants.ts
var plan_variants = __webpack_require__(38452);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/io/write-atomically.ts
var write_atomically = __webpack_require__(39839);
// EXTERNAL MODULE: ./src/report/comparison.ts
var report_comparison = __webpack_require__(32821);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/summary.ts + 4 modules
var summary = __webpack_require__(16691);
// EXTERNAL MODULE: ./src/report/html/charts.ts
var charts = __webpack_require__(26641);
// EXTERNAL MODULE: ./src/report/html/overview.ts + 1 modules
var overview = __webpack_require__(31298);
// EXTERNAL MODULE: ./src/report/html/page.ts + 2 modules
var page = __webpack_require__(95020);
;// CONCATENATED MODULE: ./src/report/html/quality-chart.ts


const LABEL_HEIGHT = 20;
/** As many as fit in half of a phone's width. */
const LABEL_CHARACTERS = 20;
const TOP = 30;
/** Names of models often differ only at the end. */
const shorten = (name) => name.length > LABEL_CHARACTERS ? `${name.slice(0, 8)}…${name.slice(9 - LABEL_CHARACTERS)}` : name;
/** The chart's width is not known here, so each label gets a line of its own, as near to its dot as there is room. */
function spreadLabels(wanted, lowest) {
    const rows = [];
    for (const y of wanted)
        rows.push(Math.max(y, (rows.at(-1) ?? -Infinity) + LABEL_HEIGHT));
    return rows.map((y, index) => Math.min(y, lowest - (rows.length - 1 - index) * LABEL_HEIGHT));
}
/** Pass rate against cost, or against tokens or time where a cost is unknown. A line is the interval of the change. */
function qualityChart({ variants, reference }) {
    const all = Object.entries(variants).filter(([, { passRate }]) => passRate !== null);
    const metric = ['cost', 'tokens', 'seconds'].find((each) => all.every(([, variant]) => variant[each] !== null) && all.some(([, variant]) => variant[each]));
    if (!metric)
        return '';
    const dots = all
        .map(([name, variant]) => {
        const rate = variant.passRate ?? 0;
        const [low = rate, high = rate] = variant.interval?.map((end) => Math.min(1, Math.max(0, (variant.referenceRate ?? 0) + end))) ?? [];
        return { name, rate, low, high, spent: variant[metric] ?? 0 };
    })
        .sort((a, b) => b.rate - a.rate);
    const height = Math.max(200, dots.length * LABEL_HEIGHT);
    const most = Math.max(...dots.map(({ spent }) => spent)) * 1.15;
    const bottom = Math.max(0, Math.floor(Math.min(...dots.map(({ low }) => low)) * 10 - 0.2) / 10);
    const top = Math.min(1, Math.ceil(Math.max(...dots.map(({ high }) => high)) * 10 + 0.2) / 10);
    const x = (spent) => `${(12 + (84 * spent) / most).toFixed(1)}%`;
    const y = (rate) => (TOP + height - (height * (rate - bottom)) / (top - bottom)).toFixed(1);
    const rules = [bottom, (bottom + top) / 2, top].map((rate) => `<line class="axis" x1="12%" x2="96%" y1="${y(rate)}" y2="${y(rate)}"/><text x="10%" y="${y(rate)}" dy="4" text-anchor="end">${(0,io_text/* percent */.KN)(rate)}</text>`);
    const ticks = [0, most / 2, most].map((spent, index) => `<text x="${x(spent)}" y="${TOP + height + 20}" text-anchor="${['start', 'middle', 'end'][index] ?? ''}">${(0,io_text/* amount */.vj)(metric, spent)}</text>`);
    const rows = spreadLabels(dots.map(({ rate }) => Number(y(rate)) - 10), TOP + height - 10);
    const marks = dots.map(({ name, rate, low, high, spent }, index) => {
        const left = spent > most / 2;
        const isReference = name === reference;
        const row = (rows[index] ?? 0).toFixed(1);
        const leader = `<svg x="${x(spent)}" overflow="visible"><line class="leader" x2="${left ? -14 : 14}" y1="${y(rate)}" y2="${row}"/></svg>`;
        return `${leader}<line class="interval" x1="${x(spent)}" x2="${x(spent)}" y1="${y(low)}" y2="${y(high)}"/><circle class="${isReference ? 'before' : 'now'}" cx="${x(spent)}" cy="${y(rate)}" r="${isReference ? 8 : 5}"/><text class="name" x="${x(spent)}" y="${row}" dx="${left ? -16 : 16}" dy="4" text-anchor="${left ? 'end' : 'start'}">${(0,report_escape/* markup */.PT)(shorten(name))}</text>`;
    });
    const what = metric === 'seconds' ? 'time' : metric;
    const label = dots.map(({ name, rate, spent }) => `${name}: ${(0,io_text/* percent */.KN)(rate)} at ${(0,io_text/* amount */.vj)(metric, spent)}`).join('; ');
    return `<h2>Pass rate against ${what} per trial</h2><svg class="quality" height="${TOP + height + 30}" role="img" aria-label="${(0,report_escape/* markup */.PT)(label)}">${[...rules, ...ticks, ...marks].join('')}</svg>
<p class="quiet">Higher and further left is better. The ring is the reference, and each bar is the interval of a variant's change from it.</p>`;
}

// EXTERNAL MODULE: ./src/report/html/rich.ts
var rich = __webpack_require__(75782);
;// CONCATENATED MODULE: ./src/report/html/comparison-page.ts










/** Each case with the trials of all variants, those that differ first. */
function joinCases({ variants, reference }, sides) {
    const joined = new Map();
    for (const { name, cases } of sides.toSorted((a, b) => Number(b.name === reference) - Number(a.name === reference))) {
        const broke = new Set((0,json/* own */.ZV)(variants, name)?.broke);
        const fixed = new Set((0,json/* own */.ZV)(variants, name)?.fixed);
        for (const item of cases.filter(({ hidden }) => !hidden)) {
            const { trials = [], keys = [], sides: before = [] } = joined.get(item.id) ?? {};
            const change = broke.has(item.id)
                ? 'broke'
                : fixed.has(item.id)
                    ? 'fixed'
                    : item.trials.length
                        ? 'same'
                        : 'not-run';
            const all = [...before, { name, item: { ...item, change } }];
            joined.set(item.id, {
                ...item,
                baseline: undefined,
                change: ['broke', 'fixed', 'same'].find((each) => all.some((side) => side.item.change === each)) ?? change,
                trials: [...trials, ...item.trials],
                keys: [...keys, ...item.trials.map(({ trial }) => `${name}:${trial}`)],
                sides: all,
            });
        }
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
        `<h1>${complete ? '⚖️' : summary/* icons */.Pt.error} <bdi>${(0,report_escape/* markup */.PT)(suite.name)}</bdi>: ${(0,rich/* rich */.t)((0,report_comparison/* comparisonHeadline */.Se)(comparison))}</h1>`,
        (0,overview/* findingList */.QQ)(findings, new Set(cases.map(({ id }) => id)), sentences.map((sentence) => (0,rich/* rich */.t)(sentence))),
        qualityChart(comparison),
        (0,overview/* plainTable */.$b)(tables.variants, (variant) => (0,charts/* linkTo */.uM)({ variant }, variant)),
        (0,overview/* plainTable */.$b)(tables.categories, (category) => (0,charts/* linkTo */.uM)({ category }, category)),
        (0,overview/* noteList */.RG)((0,report_comparison/* comparisonNotes */.$r)(comparison)),
        comparison.cases.length
            ? `<p>${(0,charts/* linkTo */.uM)({ status: 'differs' }, `See the ${(0,io_text/* count */.U9)(comparison.cases.length, 'case')} that ${comparison.cases.length > 1 ? 'differ' : 'differs'}`)}</p>`
            : '',
    ].join('\n');
    return (0,page/* buildPage */.K)({ title: `${suite.name}: comparison`, above, below: '' }, cases, sources, assets);
}

// EXTERNAL MODULE: ./src/report/text/comparison.ts
var text_comparison = __webpack_require__(90075);
// EXTERNAL MODULE: ./src/run/journal/journal.ts
var journal = __webpack_require__(10410);
// EXTERNAL MODULE: ./src/pipeline/plan/open-suite.ts
var open_suite = __webpack_require__(63955);
// EXTERNAL MODULE: ./src/pipeline/write/write-run.ts + 2 modules
var write_run = __webpack_require__(36212);
;// CONCATENATED MODULE: ./src/pipeline/write/write-comparison.ts













/** Finished runs keep only the start of each input. A suite has the rest, for the cases that have not changed since. */
function findSuiteOf(runs, given) {
    const describe = ({ id, hash }) => `${hash} ${id}`;
    const ran = new Set(runs.at(-1)?.cases.map(describe));
    for (const path of (0,json/* distinct */.dM)([given, ...runs.map(({ suite }) => suite.path)])) {
        try {
            const suite = (0,open_suite.openSuite)(path);
            const cases = suite.cases.filter((item) => ran.has(describe(item)));
            if (cases.length)
                return { ...suite, cases };
        }
        catch (error) {
            if (!(error instanceof errors/* ConfigError */.xL))
                throw error;
        }
    }
    return undefined;
}
/** The page is made from the variants' own results and journals, which is all that `compare --from` has. */
async function writeComparisonPage(file, comparison, suite) {
    const folders = Object.entries(comparison.folders).filter(([, folder]) => (0,run_folder/* hasResults */.pd)(folder));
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
    const sides = folders.map(([name, folder]) => ({ name, ...(0,run_folder/* readResults */.x8)(folder) }));
    const sources = {
        ...(0,write_run/* describeSuite */.gv)(suite ?? findSuiteOf(sides, comparison.suite.path)),
        readLine: (id, key) => lines.get(`${key} ${id}`),
    };
    (0,write_atomically/* writeAtomically */.v)(file, comparisonPage(comparison, sides, sources, (0,write_run/* readPageAssets */.Bf)()));
}
/** `from` are the finished runs that are compared. Their results must stay, even if one of them is in `out`. */
const comparisonOutput = ({ suite: path, out }, from = []) => ({
    noun: 'comparison',
    clear() {
        if (!from.some((run) => (0,run_folder/* folderOf */.yS)(run) === (0,external_node_path_.resolve)(out)))
            (0,run_folder/* removeOutputs */.rH)(out);
    },
    unchecked: (finding) => emptyComparison(path, finding),
    async write({ comparison, suite, variants }) {
        for (const { folder, report } of variants)
            (0,write_run/* writeRun */.bp)(folder, report);
        (0,write_atomically/* writeAtomically */.v)((0,external_node_path_.join)(out, schema_comparison/* COMPARISON_FILE */.l$), (0,json/* caseLines */.mA)(comparison));
        (0,write_atomically/* writeAtomically */.v)((0,external_node_path_.join)(out, run_folder/* outputFiles */.Lo.markdown), [(0,text_comparison/* comparisonMarkdown */.v)(comparison)]);
        await writeComparisonPage((0,external_node_path_.join)(out, run_folder/* outputFiles */.Lo.html), comparison, suite);
    },
});

;// CONCATENATED MODULE: ./src/pipeline/commands/compare.ts














/** `compare`. Replies come from each variant's agent, and the comparison chooses the trials. */
function compareVariants(job, watcher, names, storage = {}) {
    const { suite, out } = job.flags;
    // Variants are compared on live answers, unless the flags ask for the cache.
    return (0,pipeline/* runPipeline */.a)({ ...job, defaults: { ...job.defaults, cache: 'off' } }, watcher, {
        async plan(options) {
            const resume = { ...options.resume, ...(await storage.findEarlier?.()) };
            const runs = (0,plan_variants/* planVariants */.k)({ ...options, resume }, out, names);
            const { errorRate, deterministic } = runs[0].project.thresholds;
            const settings = { margin: options.margin ?? schema_comparison/* DEFAULT_MARGIN */.PH, errorRate, single: deterministic };
            return { runs, settings, resumed: resume.folders };
        },
        open: ({ runs, resumed }, opening) => (0,open_agents/* openAgents */.J)(runs, opening, storage, () => {
            (0,make_room/* makeRoomForVariants */.h)(runs, { suite, out, resumed }, watcher);
        }),
        chooser: ({ settings }, runs) => chooseByComparison(runs, settings),
        conclude: (outcome, { runs, startedAt }) => concludeComparison(runs, outcome, suite, startedAt),
        output: comparisonOutput(job.flags),
    });
}
/** `compare --from`. The runs in `from` have finished, so there is nothing to open or collect, and one analysis. */
const compareFinished = (job, watcher, from) => (0,pipeline/* runPipeline */.a)(job, watcher, {
    plan({ files: { thresholds }, margin = schema_comparison/* DEFAULT_MARGIN */.PH }) {
        const paired = pairFinishedRuns(from);
        const errorRate = typeof thresholds === 'string'
            ? (0,suite_thresholds/* parseThresholds */.S)((0,documents/* readDocument */.u0)((0,external_node_path_.resolve)(thresholds))).errorRate
            : schema_thresholds/* DEFAULT_ERROR_RATE */._r;
        return { ...paired, settings: { margin, errorRate, single: true } };
    },
    open: () => [],
    chooser: ({ sides, settings, findings }) => () => ({ outcome: { sides, settings, findings, analyses: (0,next_round/* nextRound */.q)(sides, settings).analyses } }),
    conclude: (outcome, { plan }) => concludeFinished(plan.finished, outcome, job.flags.suite),
    output: comparisonOutput(job.flags, from),
});


/***/ })

};
