export const id = 716;
export const ids = [716];
export const modules = {

/***/ 79716:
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
// EXTERNAL MODULE: ./src/run/redact.ts + 1 modules
var redact = __webpack_require__(21501);
// EXTERNAL MODULE: ./src/cli/print.ts
var print = __webpack_require__(79381);
// EXTERNAL MODULE: ./src/io/default-suite.ts
var default_suite = __webpack_require__(37016);
// EXTERNAL MODULE: ./src/pipeline/open-gateway.ts
var open_gateway = __webpack_require__(55151);
// EXTERNAL MODULE: ./src/schema/results.ts
var results = __webpack_require__(86485);
// EXTERNAL MODULE: ./src/cli/run.ts
var run = __webpack_require__(94175);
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
        .version(results/* HARNESS_VERSION */.CM)
        .option('--json', 'print the result as JSON, and nothing else')
        .configureHelp({ showGlobalOptions: true })
        .showSuggestionAfterError()
        .exitOverride()
        .addHelpText('after', '\nStart with `npx agent-evals init`. Exit codes: 0 passed, 1 failed, 2 could not check.');
    const command = (name, description) => root.command(name).description(description);
    const printing = (work) => async (...given) => (0,print/* print */.yy)(await work(...given), Boolean(root.opts().json));
    const running = (name) => printing(async (suite, flags) => {
        if (flags.dryRun)
            return (await __webpack_require__.e(/* import() */ 691).then(__webpack_require__.bind(__webpack_require__, 39691))).dryRun((0,run/* buildRunOptions */.ib)(name, suite, flags));
        return flags.from
            ? (await __webpack_require__.e(/* import() */ 794).then(__webpack_require__.bind(__webpack_require__, 45794))).pool((0,run/* buildRunOptions */.ib)(name, suite, flags), flags.from)
            : (0,run/* run */.eF)(name, suite, flags, signal);
    });
    withSuite(command('init', 'write a working suite and its workflow'))
        .addOption(new esm/* Option */.c$('--language <name>', 'of the starter agent').choices(['typescript', 'python']).default('typescript'))
        .addOption(new esm/* Option */.c$('--python', 'the same as --language python').implies({ language: 'python' }))
        .action(printing(async (suite, { language }) => (await __webpack_require__.e(/* import() */ 218).then(__webpack_require__.bind(__webpack_require__, 28218))).init(suite, language)));
    withRunFlags(command('run', 'run a suite, and compare it with the baseline'), 'full', 'the suite’s, or 1', 'auto')
        .option('--as-control', 'if the run is red, gather the trials that a control needs')
        .addOption(new esm/* Option */.c$('--control <results>', 'such a run on the base, whose breaks are not this change’s').conflicts('asControl'))
        .action(running('run'));
    withRunFlags(command('baseline', 'record baseline.json'), 'release', '10', 'refresh')
        .option('--only-changed', 'record only new and edited cases')
        .addOption(new esm/* Option */.c$('--from <results...>', 'pool earlier runs, with no call').conflicts('dryRun'))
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
        .action(printing(async (suite, flags) => (await Promise.all(/* import() */[__webpack_require__.e(335), __webpack_require__.e(513)]).then(__webpack_require__.bind(__webpack_require__, 89513))).compare(suite, flags, signal)));
    withSelection(withFiles(command('regrade', 'grade a run’s stored replies again, with no call to the agent')), 'the run’s', print/* DEFAULT_REGRADE_OUT */.iL)
        .option('--from <dir>', 'the folder of the run', print/* DEFAULT_OUT */.xu)
        .action(printing((suite, flags) => (0,run/* regrade */.zQ)(suite, flags, signal)));
    command('show', 'print one case or trace of the last run')
        .argument('<id>', 'the id of a case or a trace')
        .option('--out <dir>', 'the folder of the run')
        .action(printing(async (id, flags) => (await Promise.all(/* import() */[__webpack_require__.e(178), __webpack_require__.e(946)]).then(__webpack_require__.bind(__webpack_require__, 56946))).show(id, flags)));
    command('view', 'open the HTML report of the last run')
        .argument('[dir]', 'the same as --out')
        .option('--out <dir>', 'the folder of the run', print/* DEFAULT_OUT */.xu)
        .action(printing(async (folder, { out }) => (await Promise.all(/* import() */[__webpack_require__.e(178), __webpack_require__.e(946)]).then(__webpack_require__.bind(__webpack_require__, 56946))).view(folder ?? out, !root.opts().json)));
    withFiles(command('noise', 'measure flakiness, and suggest thresholds')).action(printing(async (suite, flags) => (await __webpack_require__.e(/* import() */ 60).then(__webpack_require__.bind(__webpack_require__, 84060))).noise({ ...flags, suite })));
    withFiles(command('check', 'audit the dataset and its graders; it runs the suite’s commands, but no agent or model'))
        .option('--no-commands', 'run no setup command and no shell check')
        .action(printing(async (suite, flags) => (await __webpack_require__.e(/* import() */ 554).then(__webpack_require__.bind(__webpack_require__, 85554))).check({ ...flags, suite }, signal)));
    withSuite(command('freeze', 'store the dataset’s manifest under its version')).action(printing(async (suite) => (await __webpack_require__.e(/* import() */ 554).then(__webpack_require__.bind(__webpack_require__, 85554))).freeze(suite)));
    withSuiteFlag(command('grade', 'grade production traces'))
        .argument('<traces...>', 'OTLP JSON, replies as JSON or JSON Lines, or a trials.jsonl')
        .option('--sample <share>', 'the share of traces that judges see, besides those with bad feedback or an escalation', '100%')
        .option('--out <dir>', 'where the grades go', print/* DEFAULT_TRACES_OUT */.Od)
        .action(printing(async (files, flags) => (await Promise.all(/* import() */[__webpack_require__.e(178), __webpack_require__.e(391)]).then(__webpack_require__.bind(__webpack_require__, 92391))).grade(files, flags, signal)));
    withSuiteFlag(command('add', 'turn a trace into a draft case, and run it'))
        .argument('[traces...]', 'OTLP JSON, replies as JSON or JSON Lines, or a trials.jsonl')
        .option('--update', 'amend the case that --case names')
        .option('--trace <id>', 'which trace, where there are several')
        .option('--case <id>', 'the case’s id')
        .option('--category <name>', 'the case’s category')
        .option('--expected <text>', 'what a right answer holds')
        .option('--out <dir>', 'where the results of its run go', print/* DEFAULT_OUT */.xu)
        .action(printing(async (files, flags) => (await Promise.all(/* import() */[__webpack_require__.e(178), __webpack_require__.e(391)]).then(__webpack_require__.bind(__webpack_require__, 92391))).add(files, flags, signal)));
    withSuiteFlag(command('calibrate', 'compare the suite’s judges with labelled answers'))
        .argument('<labels>', 'rows of input, output, context and pass')
        .option('--grader <name>', 'only this judge')
        .action(printing(async (file, flags) => (await __webpack_require__.e(/* import() */ 602).then(__webpack_require__.bind(__webpack_require__, 6602))).calibrate(file, flags, signal)));
    return root;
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
/* harmony export */   h: () => (/* binding */ progressBar)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);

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


/***/ }),

/***/ 94175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eF: () => (/* binding */ run),
/* harmony export */   ib: () => (/* binding */ buildRunOptions),
/* harmony export */   zQ: () => (/* binding */ regrade)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67497);
/* harmony import */ var _pipeline_options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14920);
/* harmony import */ var _pipeline_run_suite_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42070);
/* harmony import */ var _pipeline_write_outputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64145);
/* harmony import */ var _report_case_lists_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68020);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(14031);
/* harmony import */ var _report_text_terminal_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(51030);
/* harmony import */ var _schema_results_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(86485);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(79381);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(9851);














function buildRunOptions(command, suite, flags) {
    const { subset, thresholds, baseline, out, revealHoldout, onlyChanged, trials, concurrency, shard } = flags;
    const resume = flags.resume === true ? [out] : flags.resume;
    const figures = (0,_pipeline_options_js__WEBPACK_IMPORTED_MODULE_5__/* .parseNumericOptions */ .f)({
        trials,
        concurrency,
        shard,
        cache: flags.cache,
        margin: flags.margin,
        'token-budget': flags.tokenBudget,
        'cost-budget': flags.costBudget,
    });
    return {
        command,
        suite,
        subset,
        thresholds,
        baseline,
        out,
        resume,
        revealHoldout,
        onlyChanged,
        variant: flags.variant,
        regrade: flags.regrade,
        cacheDir: flags.cacheDir,
        asControl: flags.asControl,
        control: flags.control,
        categories: flags.category,
        cases: flags.case,
        ...figures,
    };
}
function pointers(results, out) {
    const { run, suite, summary, verdict } = results;
    const [regression] = (0,_report_case_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .sortCases */ .mN)(results).regressions;
    const where = out === _print_js__WEBPACK_IMPORTED_MODULE_12__/* .DEFAULT_OUT */ .xu ? '' : ` --out ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_4__/* .shellWord */ .r7)(out)}`;
    const lines = [
        verdict === 'error' &&
            summary.trials > 0 &&
            !results.regraded &&
            `Go on from here: npx agent-evals ${run.command} ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_4__/* .shellWord */ .r7)(suite.path)}${run.variant ? ` --variant ${run.variant}` : ''} --resume ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_4__/* .shellWord */ .r7)(out)}${where}${run.shard ? ` --shard ${run.shard}` : ''}`,
        regression && `Read a case: npx agent-evals show ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_4__/* .shellWord */ .r7)(regression.id)}${where}`,
        summary.trials > 0 && `Full report: npx agent-evals view${where}  (${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .shownPath */ .pS)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, _pipeline_write_outputs_js__WEBPACK_IMPORTED_MODULE_7__/* .outputFiles */ .Lo.html))})`,
    ];
    return lines.flatMap((line) => (line ? (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .oneLine */ .TN)(line) : [])).join('\n');
}
async function run(command, suite, flags, signal) {
    const bar = (0,_progress_js__WEBPACK_IMPORTED_MODULE_13__/* .progressBar */ .h)(process.stderr);
    const { results } = await (0,_pipeline_run_suite_js__WEBPACK_IMPORTED_MODULE_6__/* .runSuite */ .o)({ command, suite, out: flags.out }, { signal, options: () => buildRunOptions(command, suite, flags), progress: bar.show, say: _print_js__WEBPACK_IMPORTED_MODULE_12__/* .warn */ .R8 });
    bar.clear();
    const coloured = (0,_print_js__WEBPACK_IMPORTED_MODULE_12__/* .useColour */ .Oi)(process.stdout);
    return {
        json: () => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .caseLines */ .mA)(results),
        text: () => (0,_report_text_terminal_js__WEBPACK_IMPORTED_MODULE_10__/* .paragraphs */ .qN)([(0,_report_text_terminal_js__WEBPACK_IMPORTED_MODULE_10__/* .terminalReport */ .RR)(results, coloured), pointers(results, flags.out)]),
        coloured,
        exit: _schema_results_js__WEBPACK_IMPORTED_MODULE_11__/* .exitCodes */ .hS[results.verdict],
    };
}
function regrade(suite, { from, ...flags }, signal) {
    const folder = from.replace(/[\\/]?(results\.json|trials\.jsonl)$/, '') || '.';
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(flags.out) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(flags.out) === (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder))
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('`regrade` leaves the earlier run as it is, so give it another folder as `--out`.');
    return run('run', suite, { ...flags, regrade: folder }, signal);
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

/***/ 51030:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RR: () => (/* binding */ terminalReport),
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   qN: () => (/* binding */ paragraphs)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);
/* harmony import */ var _schema_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86485);
/* harmony import */ var _case_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14031);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51349);
/* harmony import */ var _rate_rows_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80170);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82299);








const MOST_ROWS = 15;
/** Columns padded to fit. Those from the second up to `lastFigure` are figures, and stand to the right. */
function columns(rows, lastFigure = Infinity) {
    const clean = rows.map((row) => row.map(_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN));
    const widths = clean[0]?.map((_, column) => clean.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0)) ?? [];
    const pad = (cell, column) => column && column <= lastFigure ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
    return clean.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd()).join('\n');
}
const paragraphs = (parts) => parts.filter(Boolean).join('\n\n');
const andMore = (total, what) => total > MOST_ROWS ? `\n  … and ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(total - MOST_ROWS, `more ${what}`)}` : '';
function rateTable(title, rows) {
    const body = rows.map(({ name, rates, cells, icon }) => [
        `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(name, 40)} (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(rates.cases)})`,
        ...cells,
        icon,
    ]);
    return (rows.length > 0 &&
        columns([[title, 'Baseline', 'This run', 'Change', 'Floor', ''], ...body.slice(0, 4 * MOST_ROWS)]) +
            andMore(rows.length - 3 * MOST_ROWS, 'row'));
}
/** The report for a terminal or a log. It reads as the comment does. */
function terminalReport(results, colour, context) {
    const { verdict, suite, findings, improvements, summary } = results;
    const paint = (style, text) => colour ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(style, text, { validateStream: false }) : text;
    const tint = _schema_results_js__WEBPACK_IMPORTED_MODULE_2__/* .exitCodes */ .hS[verdict] ? 'red' : verdict === 'pass' ? 'green' : 'yellow';
    const { regressions, folded } = (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .sortCases */ .mN)(results);
    const criteria = (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .criterionRows */ .l_)(results);
    const caseRows = regressions
        .slice(0, MOST_ROWS)
        .map((item) => [(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(item.id, 60), (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .baselineTally */ .WG)(item), (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4)(item), (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .whatFailed */ .kU)(item)]);
    const facts = summary.trials
        ? [...(0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .scoreFacts */ .K8)(results), ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .usageFacts */ .fC)(results).slice(0, summary.simulator ? 2 : 1), ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .aboutFacts */ .x8)(results)]
        : [];
    return paragraphs([
        paint(['bold', tint], (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(`${_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .icons */ .Pt[verdict]} ${suite.name}: ${(0,_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .headline */ .Pl)(results)}`)),
        [
            ...findings
                .slice(0, MOST_ROWS)
                .map(({ level, message }) => `  ${paint(level === 'warn' ? 'yellow' : 'red', level.padEnd(5))} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)((0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(message, 1500))}`),
            ...improvements.map((improvement) => `  ${paint('green', 'up   ')} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(improvement)}.`),
        ].join('\n') + andMore(findings.length, 'finding'),
        rateTable('Category', (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .categoryRows */ .wr)(results)),
        criteria.some(({ rates }) => rates.tolerance !== undefined) && rateTable('Criterion', criteria),
        (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .explainRates */ .X2)(results).map(_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN).join('\n'),
        results.routing && columns([_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .routingHeader */ .AF, ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .routingRows */ .M9)(results)]),
        regressions.length > 0 &&
            columns([['Case', 'Baseline', 'This run', 'What failed'], ...caseRows], 2) + andMore(regressions.length, 'case'),
        folded
            .map(([title, cases]) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(`${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(cases.length)} ${title}: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(cases
            .slice(0, 20)
            .map(({ id }) => id)
            .join(', '), 100)}`))
            .join('\n'),
        [
            ...(regressions.length ? [`Reproduce: ${(0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .reproduce */ .CC)(results, regressions)}`] : []),
            ...(0,_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .nextSteps */ .Zn)(results, context),
            ...(0,_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .listNotes */ .mn)(results),
        ]
            .map(_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)
            .join('\n'),
        facts.length > 0 &&
            paint('dim', columns(facts.map(([label, value]) => [label, value.replaceAll('`', '')]), 0)),
    ]);
}


/***/ })

};
