export const id = 4220;
export const ids = [4220];
export const modules = {

/***/ 14220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/process/cancel.ts
var cancel = __webpack_require__(79507);
// EXTERNAL MODULE: ./src/run/secrets/redact.ts + 1 modules
var redact = __webpack_require__(59466);
// EXTERNAL MODULE: ./src/cli/print.ts
var print = __webpack_require__(79381);
// EXTERNAL MODULE: ./src/io/default-suite.ts
var default_suite = __webpack_require__(37016);
// EXTERNAL MODULE: ./src/pipeline/open/open-gateway.ts + 1 modules
var open_gateway = __webpack_require__(76652);
// EXTERNAL MODULE: ./src/schema/results.ts
var schema_results = __webpack_require__(86485);
;// CONCATENATED MODULE: ./src/cli/help-groups.ts

// `--help` lists what a newcomer needs first. A command or flag that is not named here goes under the last heading.
const COMMANDS = {
    'Everyday commands:': ['init', 'run', 'baseline', 'show', 'view'],
    'Improving a suite:': ['check', 'noise', 'regrade', 'calibrate', 'freeze'],
    'Production traces:': ['grade', 'add'],
};
const OTHER_COMMANDS = 'Other commands:';
const OPTIONS = {
    'Everyday options:': ['case', 'category', 'subset', 'trials', 'only-changed', 'blame', 'dry-run', 'cost-budget'],
};
const OTHER_OPTIONS = 'Other options:';
const WITH_MANY_OPTIONS = ['run', 'baseline'];
const ORDER = [...Object.keys(COMMANDS), OTHER_COMMANDS, ...Object.keys(OPTIONS), OTHER_OPTIONS];
const findHeading = (groups, name) => Object.entries(groups).find(([, names]) => names.includes(name))?.[0];
/** Commander orders groups by their first member's definition, and not by their importance. */
const groupItems = (...given) => new Map([...new esm/* Help */._V().groupItems(...given)].sort(([a], [b]) => ORDER.indexOf(a) - ORDER.indexOf(b)));
/** Call it once every command is defined. */
function groupHelp(root) {
    for (const command of root.commands)
        command.helpGroup(findHeading(COMMANDS, command.name()) ?? OTHER_COMMANDS);
    for (const command of root.commands.filter((each) => WITH_MANY_OPTIONS.includes(each.name()))) {
        for (const option of command.options)
            option.helpGroup(findHeading(OPTIONS, option.name()) ?? OTHER_OPTIONS);
        command.optionsGroup(OTHER_OPTIONS).helpOption(true);
        command.configureHelp({ ...command.configureHelp(), groupItems });
    }
    root.commandsGroup(OTHER_COMMANDS).helpCommand(true);
    return root.configureHelp({ ...root.configureHelp(), groupItems });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/pipeline/commands/run.ts + 17 modules
var run = __webpack_require__(88904);
// EXTERNAL MODULE: ./src/pipeline/plan/resumable.ts
var resumable = __webpack_require__(29180);
// EXTERNAL MODULE: ./src/pipeline/stored/run-folder.ts
var run_folder = __webpack_require__(66490);
// EXTERNAL MODULE: ./src/report/case-lists.ts
var case_lists = __webpack_require__(68020);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/summary.ts + 4 modules
var summary = __webpack_require__(16691);
// EXTERNAL MODULE: ./src/report/text/terminal.ts + 1 modules
var terminal = __webpack_require__(71315);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
;// CONCATENATED MODULE: ./src/cli/run.ts















function pointers(results, { out, control }) {
    const { run, suite, summary, verdict } = results;
    const [regression] = (0,case_lists/* sortCases */.mN)(results).regressions;
    const where = out === print/* DEFAULT_OUT */.xu ? '' : ` --out ${(0,io_text/* shellWord */.r7)(out)}`;
    const resume = (0,resumable/* resumeCommand */.VJ)(out, { command: run.command, suite: suite.path, variant: run.variant, control });
    const lines = [
        verdict === 'error' &&
            summary.trials > 0 &&
            !results.regraded &&
            `Go on from here: ${resume}${where}${run.shard ? ` --shard ${run.shard}` : ''}`,
        regression && `Read a case: npx agent-evals show ${(0,io_text/* shellWord */.r7)(regression.id)}${where}`,
        verdict === 'fail' &&
            Boolean(results.cacheMisses?.length) &&
            !results.blame &&
            !results.regraded &&
            'Find the change that broke it: run again with --blame',
        summary.trials > 0 && `Full report: npx agent-evals view${where}  (${(0,errors/* shownPath */.pS)((0,external_node_path_.join)(out, run_folder/* outputFiles */.Lo.html))})`,
    ];
    return lines.flatMap((line) => (line ? (0,report_escape/* oneLine */.TN)(line) : [])).join('\n');
}
function present({ report: { results } }, flags) {
    const coloured = (0,print/* useColour */.Oi)(process.stdout);
    return {
        json: () => (0,json/* caseLines */.mA)(results),
        text: () => (0,terminal/* paragraphs */.qN)([(0,terminal/* terminalReport */.RR)(results, coloured), pointers(results, flags)]),
        coloured,
        exit: schema_results/* exitCodes */.hS[results.verdict],
    };
}
function onVerdict({ results }) {
    (0,print/* warn */.R8)(`${(0,report_escape/* oneLine */.TN)((0,summary/* headline */.Pl)(results))}. That verdict is final. Further trials follow, for blame or for provisional entries.`);
}
const run_run = async (flags, signal) => present(await (0,progress/* watchInTerminal */.N)(signal, (watcher) => (0,run/* runSuite */.o)({ flags }, { ...watcher, onVerdict })), flags);
async function regrade(suite, { from, ...given }, signal) {
    const folder = from.replace(/[\\/]?(results\.json|trials\.jsonl)$/, '') || '.';
    if ((0,external_node_fs_.existsSync)(given.out) && (0,external_node_fs_.existsSync)(folder) && (0,external_node_fs_.realpathSync)(given.out) === (0,external_node_fs_.realpathSync)(folder))
        throw new errors/* ConfigError */.xL('`regrade` leaves the earlier run as it is, so give it another folder as `--out`.');
    const { regradeRun } = await __webpack_require__.e(/* import() */ 6077).then(__webpack_require__.bind(__webpack_require__, 96077));
    const flags = { ...given, command: 'run', suite };
    return present(await (0,progress/* watchInTerminal */.N)(signal, (watcher) => regradeRun({ flags }, watcher, folder)), flags);
}

;// CONCATENATED MODULE: ./src/cli/program.ts







const collect = (value, earlier = []) => [...earlier, value];
const withSuite = (command) => command.argument('[suite]', 'an evals.yml, or its folder', default_suite/* DEFAULT_SUITE */.T);
const withSuiteFlag = (command) => command.option('--suite <path>', 'an evals.yml, or its folder', default_suite/* DEFAULT_SUITE */.T);
const withFiles = (command) => withSuite(command)
    .option('--thresholds <file>', 'default: thresholds.yml beside the suite')
    .option('--baseline <file>', 'default: baseline.json beside the suite');
const withSelection = (command, subset, out) => command
    .option('--subset <name>', `quick, full, release, challenge or a tag; default: ${subset}`)
    .option('--category <name>', 'only this category; may be repeated', collect)
    .option('--case <id>', 'only this case; may be repeated', collect)
    .option('--concurrency <n>', 'trials at a time; default: the suite’s, or 8')
    .option('--token-budget <n>', 'start no trial once this many tokens are spent')
    .option('--cost-budget <dollars>', 'start no trial once this much is spent')
    .option('--out <dir>', 'where results and reports go', out)
    .option('--reveal-holdout', 'keep and show the content of holdout trials');
const withTrials = (command, trials, cache) => command
    .option('--trials <n>', `planned trials per case; default: ${trials}`)
    .option('--resume [dir...]', 'go on with an earlier run, or join shards; default: the one in --out')
    .option('--cache <mode>', `auto, only, refresh or off; default: ${cache}`)
    .option('--cache-dir <dir>', 'where the gateway keeps model calls', open_gateway/* DEFAULT_CACHE_DIR */.Ti);
const withRunFlags = (command, subset, trials, cache) => withTrials(withSelection(withFiles(command), subset, print/* DEFAULT_OUT */.xu), trials, cache)
    .option('--variant <name>', 'run one of the suite’s variants in place of its agent')
    .option('--shard <i/n>', 'run one share of the cases, and gate nothing')
    .option('--dry-run', 'list what would run and what it would cost');
/** Every command and flag. All but `run` and `baseline` load their code only when used. */
function program(signal) {
    const root = new esm/* Command */.uB('agent-evals')
        .description('Runs an agent’s evals, and tells a regression from noise.')
        .version(schema_results/* HARNESS_VERSION */.CM)
        .option('--json', 'print the result as JSON, and nothing else')
        .configureHelp({ showGlobalOptions: true })
        .showSuggestionAfterError()
        .exitOverride()
        .addHelpText('after', '\nStart with `npx agent-evals init`. Exit codes: 0 passed, 1 failed, 2 could not check.');
    const command = (name, description) => root.command(name).description(description);
    const printing = (work) => async (...given) => (0,print/* print */.yy)(await work(...given), Boolean(root.opts().json));
    const running = (name) => printing(async (suite, { dryRun, from, ...given }) => {
        const flags = { ...given, command: name, suite };
        if (dryRun)
            return (await __webpack_require__.e(/* import() */ 9691).then(__webpack_require__.bind(__webpack_require__, 39691))).dryRun(flags);
        return from ? (await __webpack_require__.e(/* import() */ 8921).then(__webpack_require__.bind(__webpack_require__, 28921))).pool(flags, from) : run_run(flags, signal);
    });
    withSuite(command('init', 'write a working suite and its workflow'))
        .addOption(new esm/* Option */.c$('--language <name>', 'of the starter agent').choices(['typescript', 'python']).default('typescript'))
        .addOption(new esm/* Option */.c$('--python', 'the same as --language python').implies({ language: 'python' }))
        .option('--skill', 'write a skill that teaches a coding agent to use the suite')
        .action(printing(async (suite, flags) => (await __webpack_require__.e(/* import() */ 5406).then(__webpack_require__.bind(__webpack_require__, 55406))).init(suite, flags)));
    withRunFlags(command('run', 'run a suite, and compare it with the baseline'), 'full', 'the suite’s, or 1', 'auto')
        .option('--blame', 'after the verdict, find the change to the prompt, tools or settings that broke a case')
        .option('--as-control', 'if the run is red, gather the trials that a control needs')
        .option('--control <results>', 'such a run on the base, whose breaks are not this change’s; with --as-control, it only hands on its provisional entries')
        .action(running('run'));
    withRunFlags(command('baseline', 'record how often each case passes, in baseline.json'), 'release', '10', 'refresh')
        .option('--only-changed', 'record only new and edited cases')
        .addOption(new esm/* Option */.c$('--from <results...>', 'pool earlier runs, or record a control’s provisional entries, with no call').conflicts('dryRun'))
        .action(running('baseline'));
    withTrials(withSelection(withSuite(command('compare', 'run variants of the agent side by side')), 'full', print/* DEFAULT_OUT */.xu), 'the suite’s, or 1', 'off')
        .option('--variant <name>', 'only this variant; may be repeated; default: all', collect)
        .option('--margin <share>', 'the fall in pass rate that a variant must rule out to be no worse; default: 0.03')
        .option('--thresholds <file>', 'for `errorRate`; default: thresholds.yml beside the suite')
        .addOption(new esm/* Option */.c$('--from <results...>', 'compare finished runs, with no call').conflicts([
        'variant',
        'resume',
        'subset',
        'category',
        'case',
        'trials',
    ]))
        .action(printing(async (suite, flags) => (await Promise.all(/* import() */[__webpack_require__.e(4559), __webpack_require__.e(9513)]).then(__webpack_require__.bind(__webpack_require__, 89513))).compare(suite, flags, signal)));
    withSelection(withFiles(command('regrade', 'grade a run’s stored replies again, with no call to the agent')), 'the run’s', print/* DEFAULT_REGRADE_OUT */.iL)
        .option('--from <dir>', 'the folder of the run', print/* DEFAULT_OUT */.xu)
        .action(printing((suite, flags) => regrade(suite, flags, signal)));
    command('show', 'print one case or trace of the last run')
        .argument('<id>', 'the id of a case or a trace')
        .option('--out <dir>', 'the folder of the run')
        .action(printing(async (id, flags) => (await Promise.all(/* import() */[__webpack_require__.e(9178), __webpack_require__.e(2898)]).then(__webpack_require__.bind(__webpack_require__, 12898))).show(id, flags)));
    command('view', 'open the HTML report of the last run')
        .argument('[dir]', 'the same as --out')
        .option('--out <dir>', 'the folder of the run', print/* DEFAULT_OUT */.xu)
        .action(printing(async (folder, { out }) => (await Promise.all(/* import() */[__webpack_require__.e(9178), __webpack_require__.e(2898)]).then(__webpack_require__.bind(__webpack_require__, 12898))).view(folder ?? out, !root.opts().json)));
    withFiles(command('noise', 'measure flakiness, and suggest thresholds')).action(printing(async (suite, flags) => (await __webpack_require__.e(/* import() */ 4060).then(__webpack_require__.bind(__webpack_require__, 84060))).noise({ ...flags, suite })));
    withFiles(command('check', 'audit the dataset and its graders; it runs the suite’s commands, but no agent or model'))
        .option('--no-commands', 'run no setup command and no shell check')
        .action(printing(async (suite, flags) => (await __webpack_require__.e(/* import() */ 1630).then(__webpack_require__.bind(__webpack_require__, 91630))).check({ ...flags, suite }, signal)));
    withSuite(command('freeze', 'store the dataset’s manifest under its version')).action(printing(async (suite) => (await __webpack_require__.e(/* import() */ 1630).then(__webpack_require__.bind(__webpack_require__, 91630))).freeze(suite)));
    withSuiteFlag(command('grade', 'grade production traces'))
        .argument('<traces...>', 'OTLP JSON, ATIF, replies as JSON or JSON Lines, or a trials.jsonl')
        .option('--sample <share>', 'the share of traces that judges see, besides those with bad feedback or an escalation', '100%')
        .option('--out <dir>', 'where the grades go', print/* DEFAULT_TRACES_OUT */.Od)
        .action(printing(async (files, flags) => (await Promise.all(/* import() */[__webpack_require__.e(9178), __webpack_require__.e(1263)]).then(__webpack_require__.bind(__webpack_require__, 91263))).grade(files, flags, signal)));
    withSuiteFlag(command('add', 'turn a trace into a draft case, and run it'))
        .argument('[traces...]', 'OTLP JSON, ATIF, replies as JSON or JSON Lines, or a trials.jsonl')
        .option('--update', 'amend the case that --case names')
        .addOption(new esm/* Option */.c$('--failed', 'draft every trace that failed the last `grade`, excluded until it is read').conflicts([
        'update',
        'trace',
        'case',
        'expected',
    ]))
        .option('--trace <id>', 'which trace, where there are several')
        .option('--case <id>', 'the case’s id')
        .option('--category <name>', 'the case’s category')
        .option('--expected <text>', 'what a right answer holds')
        .option('--out <dir>', 'where the results of its run go; with --failed, where `grade` wrote', print/* DEFAULT_OUT */.xu)
        .action(printing(async (files, flags) => (await Promise.all(/* import() */[__webpack_require__.e(9178), __webpack_require__.e(1263)]).then(__webpack_require__.bind(__webpack_require__, 91263))).add(files, flags, signal)));
    withSuiteFlag(command('calibrate', 'compare the suite’s judges with labelled answers'))
        .argument('<labels...>', 'one file for each person: downloaded from the report, or rows of input, output and pass')
        .option('--grader <name>', 'only this judge')
        .option('--min-kappa <n>', 'exit 1 if a judge’s kappa is under this')
        .option('--save', 'write calibration.json beside the suite, for later reports')
        .action(printing(async (files, flags) => (await __webpack_require__.e(/* import() */ 7180).then(__webpack_require__.bind(__webpack_require__, 77180))).calibrate(files, flags, signal)));
    return groupHelp(root);
}

;// CONCATENATED MODULE: ./src/cli/main.ts






async function main() {
    // A reader that stops reading, such as `head`, must not change the exit code.
    process.stdout.on('error', () => undefined);
    try {
        await program((0,cancel/* cancelSignal */.B)()).parseAsync();
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7 && error.exitCode === 0)
            return;
        process.exitCode = 2;
        const message = (0,redact/* redactor */.$)()((0,errors/* errorMessage */.gJ)(error));
        // Commander has already said what it found.
        if (!(error instanceof esm/* CommanderError */.b7))
            (0,print/* warn */.R8)(`agent-evals: ${message}`);
        const findings = [{ rule: error instanceof errors/* ConfigError */.xL ? error.rule : 'config', level: 'error', message }];
        if (process.argv.includes('--json'))
            await (0,print/* print */.yy)({ json: { verdict: 'error', findings }, text: () => '', exit: 2 }, true);
    }
}


/***/ }),

/***/ 79381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Od: () => (/* binding */ DEFAULT_TRACES_OUT),
/* harmony export */   Oi: () => (/* binding */ useColour),
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   iL: () => (/* binding */ DEFAULT_REGRADE_OUT),
/* harmony export */   xu: () => (/* binding */ DEFAULT_OUT),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);

const DEFAULT_OUT = '.agent-evals/latest';
const DEFAULT_REGRADE_OUT = '.agent-evals/regraded';
const DEFAULT_TRACES_OUT = '.agent-evals/traces';
const useColour = (stream) => stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
const warn = (text) => void process.stderr.write(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .logText */ .kc)(text)}\n`);
const write = (text) => new Promise((done) => process.stdout.write(text, done));
async function print({ json, text, coloured, exit = 0 }, asJson) {
    process.exitCode = exit;
    if (!asJson)
        await write(`${coloured ? text() : (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .logText */ .kc)(text())}\n`);
    else if (typeof json !== 'function')
        await write(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .logJson */ .dF)(JSON.stringify(json, null, 2))}\n`);
    else {
        let batch = '';
        for await (const piece of json()) {
            batch += (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .logJson */ .dF)(piece);
            if (batch.length < 1 << 16)
                continue;
            await write(batch);
            batch = '';
        }
        await write(batch);
    }
}


/***/ }),

/***/ 9851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ watchInTerminal)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79381);


const WIDTH = 24;
const REDRAW_MS = 80;
function progressText({ done, total, failed, errors, tokens, confirming }) {
    const parts = [
        `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(done)}/${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(total)}`,
        failed > 0 && `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(failed)} failed`,
        errors > 0 && (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(errors, 'error'),
        Boolean(tokens) && (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(tokens ?? 0, 'token'),
        confirming && 'confirming',
    ];
    return parts.filter(Boolean).join(', ');
}
/** A bar on one line of a terminal. Anywhere else it draws nothing. */
function progressBar(stream) {
    if (!stream.isTTY)
        return { clear: () => undefined };
    let drawnAt = -Infinity;
    return {
        show(progress) {
            if (performance.now() - drawnAt < REDRAW_MS)
                return;
            drawnAt = performance.now();
            const filled = Math.round((WIDTH * progress.done) / progress.total);
            stream.write(`\r${`${'█'.repeat(filled).padEnd(WIDTH, '░')} ${progressText(progress)}`.slice(0, (stream.columns || 80) - 1)}\x1b[K`);
        },
        clear: () => void stream.write('\r\x1b[K'),
    };
}
/** Shows a job's progress and warnings on stderr while it runs. */
async function watchInTerminal(signal, work) {
    const bar = progressBar(process.stderr);
    try {
        return await work({ signal, progress: bar.show, say: _print_js__WEBPACK_IMPORTED_MODULE_1__/* .warn */ .R8 });
    }
    finally {
        bar.clear();
    }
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

/***/ 71315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  YB: () => (/* binding */ columns),
  qN: () => (/* binding */ paragraphs),
  RR: () => (/* binding */ terminalReport)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/schema/results.ts
var schema_results = __webpack_require__(86485);
// EXTERNAL MODULE: ./src/report/blame-notes.ts
var blame_notes = __webpack_require__(71113);
// EXTERNAL MODULE: ./src/report/case-lists.ts
var case_lists = __webpack_require__(68020);
// EXTERNAL MODULE: ./src/report/causes.ts
var report_causes = __webpack_require__(40304);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/facts.ts
var report_facts = __webpack_require__(51349);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/schema/trial.ts
var schema_trial = __webpack_require__(49419);
;// CONCATENATED MODULE: ./src/report/notable-facts.ts



/** The labels of the rows that say nothing surprising about this run. A row that is not named here is always shown. */
function listRoutine({ suite, dataset, summary, banks = {}, baseline, run, cases }) {
    const k = summary.passHatK.length;
    const isSteady = summary.passHatK[k - 1] === summary.passAtK[k - 1];
    const hasMishap = cases.some(({ trials }) => trials.some((trial) => trial.status === 'error' || (0,schema_trial/* crashed */.zB)(trial)));
    const isUsualSubset = (run.subset ?? 'full') === 'full' || (run.command === 'baseline' && run.subset === 'release');
    const routine = {
        [`pass^${k}`]: isSteady,
        [`pass@${k}`]: isSteady,
        Spent: summary.tokens === null && summary.cost === null,
        'Tokens per trial': true,
        'Cost per trial': true,
        'Time per trial': true,
        Dataset: dataset?.frozen !== 'drifted',
        Cutoff: true,
        Sampling: true,
        Audit: dataset?.audit?.status !== 'failed',
        Banks: true,
        Ran: isUsualSubset && !('holdout' in banks || 'challenge' in banks),
        Trials: !hasMishap && !summary.missingTrials,
        Gate: run.mode === 'evidence',
        Baseline: !baseline || baseline.source === external_node_path_.posix.join(suite.path, 'baseline.json'),
        'Guarded cases': !summary.guarded?.provisional,
        Commit: true,
        Revisions: true,
    };
    return Object.entries(routine).flatMap(([label, is]) => (is ? label : []));
}
/** The rows of facts that a terminal shows. The report files have them all. */
function notableFacts(results) {
    if (!results.summary.trials)
        return [];
    const routine = listRoutine(results);
    return [...(0,report_facts/* scoreFacts */.K8)(results), ...(0,report_facts/* usageFacts */.fC)(results), ...(0,report_facts/* aboutFacts */.x8)(results)].filter(([label]) => !routine.includes(label));
}

// EXTERNAL MODULE: ./src/report/rate-rows.ts
var rate_rows = __webpack_require__(80170);
// EXTERNAL MODULE: ./src/report/score-rows.ts
var score_rows = __webpack_require__(94564);
// EXTERNAL MODULE: ./src/report/summary.ts + 4 modules
var summary = __webpack_require__(16691);
;// CONCATENATED MODULE: ./src/report/text/terminal.ts













const MAX_TERMINAL_ROWS = 15;
/** Columns padded to fit. Those from the second up to `lastFigure` are figures, and stand to the right. */
function columns(rows, lastFigure = Infinity) {
    const clean = rows.map((row) => row.map(report_escape/* oneLine */.TN));
    const widths = clean[0]?.map((_, column) => clean.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0)) ?? [];
    const pad = (cell, column) => column && column <= lastFigure ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
    return clean.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd()).join('\n');
}
const paragraphs = (parts) => parts.filter(Boolean).join('\n\n');
const andMore = (total, what, shown = MAX_TERMINAL_ROWS) => total > shown ? `\n  … and ${(0,io_text/* count */.U9)(total - shown, `more ${what}`)}` : '';
/** Only a long list of one kind about single cases is cut short, so that it cannot push out a warning or an error. */
function pickFindings(findings) {
    const kinds = (0,json/* groupBy */.$z)(findings.filter(({ scope }) => scope === 'case'), ({ level, rule }) => `${level} ${rule}`);
    const surplus = new Set([...kinds.values()].flatMap((kind) => kind.slice(MAX_TERMINAL_ROWS)));
    return findings.filter((finding) => !surplus.has(finding));
}
/** Leaves out each column that has only dashes under its heading. */
function withoutEmptyColumns(rows) {
    const isUsed = (rows[0] ?? []).map((_, column) => rows.slice(1).some((row) => row[column] !== '–'));
    return rows.map((row) => row.filter((_, column) => isUsed[column]));
}
function rateTable(title, rows) {
    const body = rows.map(({ name, rates, cells, icon }) => [
        `${(0,io_text/* clip */.$Q)(name, 40)} (${(0,io_text/* number */.ai)(rates.cases)})`,
        ...cells,
        icon,
    ]);
    return (rows.length > 0 &&
        columns(withoutEmptyColumns([
            [title, 'Baseline', 'This run', 'Change', 'Floor', ''],
            ...body.slice(0, 4 * MAX_TERMINAL_ROWS),
        ])) + andMore(rows.length - 3 * MAX_TERMINAL_ROWS, 'row'));
}
const causeLines = (causes) => [
    `${(0,report_causes/* causesHeading */.nP)(causes)}:`,
    ...causes
        .slice(0, MAX_TERMINAL_ROWS)
        .flatMap((cause) => [
        `  ${(0,report_escape/* oneLine */.TN)(`${(0,io_text/* count */.U9)(cause.cases.length, 'case')}: ${cause.title} (${(0,report_causes/* causeCases */.Tx)(cause)}).`)}`,
        `    ${(0,report_escape/* oneLine */.TN)((0,report_causes/* causeExample */.s0)(cause))}`,
    ]),
    ...(0,json/* asList */.DD)((0,report_causes/* suspectsNote */.hT)(causes)),
].join('\n') + andMore(causes.length, 'way');
/** The report for a terminal or a log. It reads as the comment does. */
function terminalReport(results, colour, context) {
    const { verdict, suite, improvements } = results;
    const findings = (0,report_causes/* foldFindings */.Ud)(results.findings);
    const paint = (style, text) => colour ? (0,external_node_util_.styleText)(style, text, { validateStream: false }) : text;
    const tint = schema_results/* exitCodes */.hS[verdict] ? 'red' : verdict === 'pass' ? 'green' : 'yellow';
    const { regressions, folded } = (0,case_lists/* sortCases */.mN)(results);
    const causes = (0,report_causes/* findCauses */.il)(results, regressions);
    const criteria = (0,rate_rows/* criterionRows */.l_)(results);
    const scores = (0,score_rows/* scoreRows */.A)(results);
    const caseRows = regressions
        .slice(0, MAX_TERMINAL_ROWS)
        .map((item) => [(0,io_text/* clip */.$Q)(item.id, 60), (0,case_lists/* baselineTally */.WG)(item), (0,case_lists/* tally */.N4)(item), (0,case_lists/* whatFailed */.kU)(item)]);
    const facts = notableFacts(results);
    const shownFindings = pickFindings(findings);
    return paragraphs([
        paint(['bold', tint], (0,report_escape/* oneLine */.TN)(`${summary/* icons */.Pt[verdict]} ${suite.name}: ${(0,summary/* headline */.Pl)(results)}`)),
        [
            ...shownFindings.map(({ level, message }) => `  ${paint(level === 'warn' ? 'yellow' : 'red', level.padEnd(5))} ${(0,report_escape/* oneLine */.TN)((0,io_text/* clip */.$Q)(message, 1500))}`),
            ...(0,blame_notes/* blameNotes */.r3)(results).map((note) => `  ${paint('cyan', 'blame')} ${(0,report_escape/* oneLine */.TN)(note)}`),
            ...improvements.map((improvement) => `  ${paint('green', 'up   ')} ${(0,report_escape/* oneLine */.TN)(improvement)}.`),
        ].join('\n') + andMore(findings.length, 'finding', shownFindings.length),
        rateTable('Category', (0,rate_rows/* categoryRows */.wr)(results)),
        criteria.some(({ rates }) => rates.tolerance !== undefined) && rateTable('Criterion', criteria),
        (0,rate_rows/* explainRates */.X2)(results).map(report_escape/* oneLine */.TN).join('\n'),
        scores.length > 0 &&
            columns([(0,score_rows/* scoreHeader */.U)(), ...scores.slice(0, MAX_TERMINAL_ROWS)]) + andMore(scores.length, 'score'),
        results.routing && columns([report_facts/* routingHeader */.AF, ...(0,report_facts/* routingRows */.M9)(results)]),
        causes.length
            ? causeLines(causes)
            : regressions.length > 0 &&
                columns([['Case', 'Baseline', 'This run', 'What failed'], ...caseRows], 2) +
                    andMore(regressions.length, 'case'),
        folded
            .map(([title, cases]) => (0,report_escape/* oneLine */.TN)(`${(0,io_text/* number */.ai)(cases.length)} ${title}: ${(0,io_text/* clip */.$Q)(cases
            .slice(0, 20)
            .map(({ id }) => id)
            .join(', '), 100)}`))
            .join('\n'),
        [
            ...(regressions.length ? [`Reproduce: ${(0,case_lists/* reproduce */.CC)(results, (0,report_causes/* pickExamples */.z2)(results, regressions))}`] : []),
            ...(0,summary/* nextSteps */.Zn)(results, context),
            ...(0,summary/* listNotes */.mn)(results),
        ]
            .map(report_escape/* oneLine */.TN)
            .join('\n'),
        facts.length > 0 &&
            paint('dim', columns(facts.map(([label, value]) => [label, value.replaceAll('`', '')]), 0)),
    ]);
}


/***/ })

};
