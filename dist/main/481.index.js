export const id = 481;
export const ids = [481];
export const modules = {

/***/ 42481:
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
// EXTERNAL MODULE: ./src/pipeline/open-gateway.ts
var open_gateway = __webpack_require__(55151);
// EXTERNAL MODULE: ./src/pipeline/open-suite.ts
var open_suite = __webpack_require__(58829);
// EXTERNAL MODULE: ./src/schema/results.ts
var schema_results = __webpack_require__(86485);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/pipeline/options.ts
var options = __webpack_require__(14920);
// EXTERNAL MODULE: ./src/pipeline/run-suite.ts + 24 modules
var run_suite = __webpack_require__(70616);
// EXTERNAL MODULE: ./src/pipeline/write-outputs.ts + 4 modules
var write_outputs = __webpack_require__(18992);
// EXTERNAL MODULE: ./src/report/case-lists.ts
var case_lists = __webpack_require__(68020);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/text/terminal.ts
var terminal = __webpack_require__(51030);
;// CONCATENATED MODULE: ./src/cli/progress.ts

const WIDTH = 24;
const REDRAW_MS = 80;
function progressText({ done, total, failed, errors, tokens, confirming }) {
    const parts = [
        `${(0,io_text/* number */.ai)(done)}/${(0,io_text/* number */.ai)(total)}`,
        failed > 0 && `${(0,io_text/* number */.ai)(failed)} failed`,
        errors > 0 && (0,io_text/* count */.U9)(errors, 'error'),
        Boolean(tokens) && (0,io_text/* count */.U9)(tokens ?? 0, 'token'),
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

;// CONCATENATED MODULE: ./src/cli/run.ts













function buildRunOptions(command, suite, flags) {
    const { subset, thresholds, baseline, out, revealHoldout, onlyChanged, trials, concurrency, shard } = flags;
    const resume = flags.resume === true ? [out] : flags.resume;
    const figures = (0,options/* parseNumericOptions */.f)({
        trials,
        concurrency,
        shard,
        cache: flags.cache,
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
    const [regression] = (0,case_lists/* sortCases */.mN)(results).regressions;
    const where = out === print/* DEFAULT_OUT */.xu ? '' : ` --out ${(0,io_text/* shellWord */.r7)(out)}`;
    const lines = [
        verdict === 'error' &&
            summary.trials > 0 &&
            `Go on from here: agent-evals ${run.command} ${(0,io_text/* shellWord */.r7)(suite.path)} --resume ${(0,io_text/* shellWord */.r7)(out)}${where}${run.shard ? ` --shard ${run.shard}` : ''}`,
        regression && `Read a case: agent-evals show ${(0,io_text/* shellWord */.r7)(regression.id)}${where}`,
        summary.trials > 0 && `Full report: agent-evals view${where}  (${(0,errors/* shownPath */.pS)((0,external_node_path_.join)(out, write_outputs/* outputFiles */.Lo.html))})`,
    ];
    return lines.flatMap((line) => (line ? (0,report_escape/* oneLine */.TN)(line) : [])).join('\n');
}
async function run(command, suite, flags, signal) {
    const bar = progressBar(process.stderr);
    const { results } = await (0,run_suite/* runSuite */.o)({ command, suite, out: flags.out }, { signal, options: () => buildRunOptions(command, suite, flags), progress: bar.show, say: print/* warn */.R8 });
    bar.clear();
    const coloured = (0,print/* useColour */.Oi)(process.stdout);
    return {
        json: () => (0,json/* caseLines */.mA)(results),
        text: () => (0,terminal/* paragraphs */.qN)([(0,terminal/* terminalReport */.RR)(results, coloured), pointers(results, flags.out)]),
        coloured,
        exit: schema_results/* exitCodes */.hS[results.verdict],
    };
}

;// CONCATENATED MODULE: ./src/cli/program.ts






const collect = (value, earlier = []) => [...earlier, value];
const withSuite = (command) => command.argument('[suite]', 'an evals.yml, or its folder', open_suite.DEFAULT_SUITE);
const withSuiteFlag = (command) => command.option('--suite <path>', 'an evals.yml, or its folder', open_suite.DEFAULT_SUITE);
const withFiles = (command) => withSuite(command)
    .option('--thresholds <file>', 'default: thresholds.yml beside the suite')
    .option('--baseline <file>', 'default: baseline.json beside the suite');
const withRunFlags = (command, subset, trials) => withFiles(command)
    .option('--subset <name>', `quick, full, release, challenge or a tag; default: ${subset}`)
    .option('--category <name>', 'only this category; may be repeated', collect)
    .option('--case <id>', 'only this case; may be repeated', collect)
    .option('--trials <n>', `planned trials per case; default: ${trials}`)
    .option('--concurrency <n>', 'trials at a time; default: the suite’s, or 8')
    .option('--token-budget <n>', 'start no trial once this many tokens are spent')
    .option('--cost-budget <dollars>', 'start no trial once this much is spent')
    .option('--out <dir>', 'where results and reports go', print/* DEFAULT_OUT */.xu)
    .option('--resume [dir...]', 'go on with an earlier run, or join shards; default: the one in --out')
    .option('--shard <i/n>', 'run one share of the cases, and gate nothing')
    .option('--cache <mode>', 'auto, only, refresh or off; default: auto, and refresh for a baseline')
    .option('--cache-dir <dir>', 'where the gateway keeps model calls', open_gateway/* DEFAULT_CACHE_DIR */.T)
    .option('--dry-run', 'list what would run and what it would cost')
    .option('--reveal-holdout', 'keep and show the content of holdout trials');
/** Every command and flag. All but `run` and `baseline` load their code only when used. */
function program(signal) {
    const root = new esm/* Command */.uB('agent-evals')
        .description('Runs an agent’s evals, and tells a regression from noise.')
        .version(schema_results/* HARNESS_VERSION */.CM)
        .option('--json', 'print the result as JSON, and nothing else')
        .configureHelp({ showGlobalOptions: true })
        .showSuggestionAfterError()
        .exitOverride()
        .addHelpText('after', '\nStart with `agent-evals init`. Exit codes: 0 passed, 1 failed, 2 could not check.');
    const command = (name, description) => root.command(name).description(description);
    const printing = (work) => async (...given) => (0,print/* print */.yy)(await work(...given), Boolean(root.opts().json));
    const running = (name) => printing(async (suite, flags) => {
        if (flags.dryRun)
            return (await __webpack_require__.e(/* import() */ 691).then(__webpack_require__.bind(__webpack_require__, 39691))).dryRun(buildRunOptions(name, suite, flags));
        return flags.from
            ? (await __webpack_require__.e(/* import() */ 794).then(__webpack_require__.bind(__webpack_require__, 45794))).pool(buildRunOptions(name, suite, flags), flags.from)
            : run(name, suite, flags, signal);
    });
    withSuite(command('init', 'write a working suite and its workflow'))
        .addOption(new esm/* Option */.c$('--language <name>', 'of the starter agent').choices(['typescript', 'python']).default('typescript'))
        .addOption(new esm/* Option */.c$('--python', 'the same as --language python').implies({ language: 'python' }))
        .action(printing(async (suite, { language }) => (await __webpack_require__.e(/* import() */ 218).then(__webpack_require__.bind(__webpack_require__, 28218))).init(suite, language)));
    withRunFlags(command('run', 'run a suite, and compare it with the baseline'), 'full', 'the suite’s, or 1')
        .option('--as-control', 'if the run is red, gather the trials that a control needs')
        .addOption(new esm/* Option */.c$('--control <results>', 'such a run on the base, whose breaks are not this change’s').conflicts('asControl'))
        .action(running('run'));
    withRunFlags(command('baseline', 'record baseline.json'), 'release', '10')
        .option('--only-changed', 'record only new and edited cases')
        .addOption(new esm/* Option */.c$('--from <results...>', 'pool earlier runs, with no call').conflicts('dryRun'))
        .action(running('baseline'));
    command('show', 'print one case or trace of the last run')
        .argument('<id>', 'the id of a case or a trace')
        .option('--out <dir>', 'the folder of the run')
        .action(printing(async (id, flags) => (await Promise.all(/* import() */[__webpack_require__.e(998), __webpack_require__.e(946)]).then(__webpack_require__.bind(__webpack_require__, 56946))).show(id, flags)));
    command('view', 'open the HTML report of the last run')
        .argument('[dir]', 'the same as --out')
        .option('--out <dir>', 'the folder of the run', print/* DEFAULT_OUT */.xu)
        .action(printing(async (folder, { out }) => (await Promise.all(/* import() */[__webpack_require__.e(998), __webpack_require__.e(946)]).then(__webpack_require__.bind(__webpack_require__, 56946))).view(folder ?? out, !root.opts().json)));
    withFiles(command('noise', 'measure flakiness, and suggest thresholds')).action(printing(async (suite, flags) => (await __webpack_require__.e(/* import() */ 60).then(__webpack_require__.bind(__webpack_require__, 84060))).noise({ ...flags, suite })));
    withFiles(command('check', 'validate and audit the dataset, with no agent call')).action(printing(async (suite, flags) => (await __webpack_require__.e(/* import() */ 308).then(__webpack_require__.bind(__webpack_require__, 71308))).check({ ...flags, suite }, signal)));
    withSuite(command('freeze', 'store the dataset’s manifest under its version')).action(printing(async (suite) => (await __webpack_require__.e(/* import() */ 308).then(__webpack_require__.bind(__webpack_require__, 71308))).freeze(suite)));
    withSuiteFlag(command('grade', 'grade production traces'))
        .argument('<traces...>', 'OTLP JSON, or JSON Lines of replies')
        .option('--sample <share>', 'the share of traces that judges see', '100%')
        .option('--out <dir>', 'where the grades go', print/* DEFAULT_TRACES_OUT */.Od)
        .action(printing(async (files, flags) => (await Promise.all(/* import() */[__webpack_require__.e(998), __webpack_require__.e(570)]).then(__webpack_require__.bind(__webpack_require__, 37570))).grade(files, flags, signal)));
    withSuiteFlag(command('add', 'turn a trace into a draft case, and run it'))
        .argument('<traces...>', 'OTLP JSON, or JSON Lines of replies')
        .option('--trace <id>', 'which trace, where there are several')
        .option('--case <id>', 'the new case’s id')
        .option('--category <name>', 'the new case’s category')
        .option('--expected <text>', 'what a right answer holds')
        .option('--out <dir>', 'where the results of its run go', print/* DEFAULT_OUT */.xu)
        .action(printing(async (files, flags) => (await Promise.all(/* import() */[__webpack_require__.e(998), __webpack_require__.e(570)]).then(__webpack_require__.bind(__webpack_require__, 37570))).add(files, flags, signal)));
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
/* harmony export */   xu: () => (/* binding */ DEFAULT_OUT),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);

const DEFAULT_OUT = '.agent-evals/latest';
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


/***/ })

};
