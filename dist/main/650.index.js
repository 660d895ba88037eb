export const id = 650;
export const ids = [650];
export const modules = {

/***/ 20384:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q8: () => (/* binding */ jsonDocument),
/* harmony export */   i7: () => (/* binding */ jsonLines),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   xE: () => (/* binding */ nestingError)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87333);
/* harmony import */ var _exact_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29998);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _likely_cause_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54184);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52034);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57140);







const nestingError = (place) => new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`values are nested more than ${_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limits */ .F.nesting} levels deep, which is the limit.`, place);
/** `JSON.parse` does not say on which line it stopped, so a text that it refuses is scanned again. */
function refuse(text, file, firstLine) {
    let depth = 0;
    const enter = (_offset, _length, line) => {
        if (++depth > _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limits */ .F.nesting)
            throw nestingError({ file, line: firstLine + line });
    };
    const leave = () => {
        depth--;
    };
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(text, {
        onArrayBegin: enter,
        onObjectBegin: enter,
        onArrayEnd: leave,
        onObjectEnd: leave,
        onError: (code, _offset, _length, line, column) => {
            const problem = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(code)
                .replace(/\B[A-Z]/g, ' $&')
                .toLowerCase();
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`this is not valid JSON: ${problem} at column ${column + 1}.${(0,_likely_cause_js__WEBPACK_IMPORTED_MODULE_4__/* .likelyCause */ .I)('JSON', text, line + 1)}`, {
                file,
                line: firstLine + line,
            });
        },
    }, { disallowComments: true });
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL('this is not valid JSON.', { file, line: firstLine });
}
/** A number whose last zero, or last digits, parsing would lose. */
const mayLoseSpelling = /(?<![\d."])(\d{16}|\d+\.\d*0\s*[,\]}])/;
/** `textKeys` are keys under which a number is meant as text. They do not cover `18.0`, which is how programs write 18. */
function parseJson(text, file, firstLine = 1, textKeys) {
    const value = (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryJson */ .MR)(text);
    if (value === undefined || (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tooDeep */ .DI)(value))
        refuse(text, file, firstLine);
    if (!textKeys || !mayLoseSpelling.test(text))
        return value;
    return (0,_exact_json_js__WEBPACK_IMPORTED_MODULE_2__/* .restoreSpellings */ .UV)(value, text, (spelling, path) => {
        const inList = typeof path.at(-1) === 'number';
        const above = inList ? path.slice(0, -1) : path;
        const place = { key: above.at(-1), inList, type: (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(value, [...above.slice(0, -1), 'type'].join('.')) };
        return (0,_spelling_js__WEBPACK_IMPORTED_MODULE_6__/* .keepsSpelling */ .L)(spelling, place, /\.\d+0$/.test(spelling) ? ['expected', ...textKeys] : []);
    });
}
function lineFinder(text) {
    // Rows are asked for in file order, so counting goes on from the last answer.
    let [from, line] = [0, 1];
    return (offset) => {
        if (offset < from)
            [from, line] = [0, 1];
        for (; from < offset; from++)
            if (text.charCodeAt(from) === 10)
                line++;
        return line;
    };
}
function jsonDocument(text, file, textKeys) {
    const lineAt = lineFinder(text);
    let tree;
    return {
        value: parseJson(text, file, 1, textKeys),
        at(path = []) {
            let node = (tree ??= (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text));
            for (const key of path)
                node = (node && typeof key !== 'symbol' && (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)(node, [key])) || node;
            return { file, line: lineAt(node?.offset ?? 0) };
        },
    };
}
function jsonLines(text, file, textKeys) {
    return text.split('\n').flatMap((content, index) => {
        const line = index + 1;
        // Trimming also drops the byte-order mark that joining two files leaves in the middle.
        const row = content.trim();
        return row ? [{ value: parseJson(row, file, line, textKeys), at: () => ({ file, line }) }] : [];
    });
}


/***/ }),

/***/ 54184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ likelyCause)
/* harmony export */ });
const pasted = [
    [/^\s*```/, 'Remove the Markdown code fence.'],
    [/^[^"]*\u00a0/, 'The line has a no-break space; type a plain one.'],
];
const causes = {
    JSON: [...pasted, [/^\[$/, 'A list over several lines belongs in a .json file.']],
    YAML: [...pasted, [/^ *\t/, 'Indent the line with spaces, not a tab.']],
};
/** What a person can fix in a line that a parser refused in its own terms: nothing, or a space and a sentence. */
function likelyCause(format, text, line) {
    const content = text.split('\n', line).at(-1) ?? '';
    const found = causes[format].find(([sign]) => sign.test(content));
    return found ? ` ${found[1]}` : '';
}


/***/ }),

/***/ 67336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ pathFrom),
/* harmony export */   k: () => (/* binding */ shippedFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);


/** A path from `root`, with forward slashes on every system. */
const pathFrom = (root, file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, file).replaceAll('\\', '/');
/**
 * The path of a file that ships in dist/ beside the bundle, from src/io as from dist/main. It is put together at run time
 * because ncc copies any file that a literal path names into the bundle, and points the code at that copy.
 */
const shippedFile = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url)), ...`../../dist/${path}`.split('/'));


/***/ }),

/***/ 25752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readText),
/* harmony export */   y: () => (/* binding */ plainLines)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87333);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52034);



function readText(file, mostBytes) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false });
    if (!stats)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL('there is no such file.', { file });
    if (!stats.isFile())
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL('this is not a file.', { file });
    if (stats.size > mostBytes) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`the file is over the limit of ${mostBytes / _limits_js__WEBPACK_IMPORTED_MODULE_2__.MB} MB for its kind. Split it.`, { file });
    }
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
    }
    catch (error) {
        const problem = error instanceof TypeError ? 'the file is not UTF-8 text. Save it with the UTF-8 encoding.' : (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorMessage */ .gJ)(error);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(problem, { file });
    }
}
/** Gives every line the same ending, and names the states of a file that a parser would only stumble over. */
function plainLines(raw, file) {
    const text = raw.replace(/\r\n?/g, '\n');
    if (text.startsWith('version https://git-lfs.github.com/spec/')) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL('this is a Git LFS pointer, not the data. Run `git lfs pull`, or check out with `lfs: true`.', { file, line: 1 });
    }
    if (text.includes('\0'))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL('the file has NUL bytes, so it is not UTF-8 text. Save it with the UTF-8 encoding.', {
            file,
        });
    const conflict = /^<{7} /m.exec(text);
    if (conflict && /^>{7} /m.test(text)) {
        const line = text.slice(0, conflict.index).split('\n').length;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL('the file holds merge-conflict markers. Resolve the conflict.', { file, line });
    }
    return text;
}


/***/ }),

/***/ 57140:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ keepsSpelling)
/* harmony export */ });
/* harmony import */ var _exact_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29998);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);


/**
 * Tells which numbers in a file are kept as the text that was written. 19.90 and 19.9 are one number, but a grader that
 * looks for "19.9" also finds it in 19.95. `textKeys` are those under which a number is always meant as text.
 */
const keepsSpelling = (spelling, { key, inList, type }, textKeys) => (0,_exact_json_js__WEBPACK_IMPORTED_MODULE_0__/* .losesDigits */ .Vp)(spelling) ||
    (!inList && textKeys.includes((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(key))) ||
    ((key === 'value' || key === 'pattern') && ['equals', 'contains', 'regex'].includes((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(type)));


/***/ }),

/***/ 18597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ watch)
/* harmony export */ });
/** Calls `stop` when time is up or the run is cancelled, until the function returned is called. */
function watch({ seconds, signal }, stop) {
    const cancel = () => {
        stop('cancel');
    };
    const timer = setTimeout(stop, seconds * 1000, 'timeout');
    signal.addEventListener('abort', cancel);
    return () => {
        clearTimeout(timer);
        signal.removeEventListener('abort', cancel);
    };
}


/***/ }),

/***/ 69304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ childEnvironment)
/* harmony export */ });
const runnersOwn = /^(INPUT_|ACTIONS_|STATE_|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$)/;
/** Set inside a git hook, these would point a workspace's git commands at the user's own repository. */
const gitsOwn = /^GIT_(DIR|WORK_TREE|INDEX_FILE)$/;
/**
 * The environment for users' code: ours, less the Action's inputs and tokens and the files through which a step
 * instructs the runner. This prevents accidents; it is no sandbox.
 */
function childEnvironment(extra = {}) {
    const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !runnersOwn.test(name) && !gitsOwn.test(name)));
    return { ...inherited, ...extra };
}


/***/ }),

/***/ 23499:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ excerpt),
/* harmony export */   t: () => (/* binding */ Log)
/* harmony export */ });
const KEPT = { start: 2000, end: 6000 };
const EXCERPT_LINES = 10;
/** What a process printed. Of a long log, the start and the end are kept. */
class Log {
    text = '';
    cut = false;
    follow(stream) {
        stream?.setEncoding('utf8').on('data', (chunk) => {
            this.text += chunk;
            if (this.text.length <= KEPT.start + KEPT.end)
                return;
            this.text = this.text.slice(0, KEPT.start) + this.text.slice(-KEPT.end);
            this.cut = true;
        });
    }
    /** Gives the text so far and starts again. A word that was cut is dropped: half a secret could not be redacted. */
    take() {
        const [start, end] = [this.text.slice(0, KEPT.start), this.text.slice(KEPT.start)];
        const text = this.cut ? `${start.replace(/(?<!\S)\S+$/, '')}\n…\n${end.replace(/^\S*/, '')}` : this.text;
        [this.text, this.cut] = ['', false];
        return text.trim() || undefined;
    }
}
/** The first and last lines of a log, as the end of a message. Node prints an error first, and Python prints it last. */
function excerpt(log) {
    const lines = (log ?? '').split('\n').filter((line) => line.trim() && !/^\s+at .*\bnode:/.test(line));
    if (lines.length > 2 * EXCERPT_LINES + 1)
        lines.splice(EXCERPT_LINES, lines.length - 2 * EXCERPT_LINES, '…');
    return lines.length ? `: ${lines.join('\n')}` : '';
}


/***/ }),

/***/ 62408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ runCommand),
/* harmony export */   g: () => (/* binding */ tooLarge)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52034);
/* harmony import */ var _deadline_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18597);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69304);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23499);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30361);







/** How long output is waited for after an exit, should a process that left the group hold the pipes open. */
const DRAIN_MS = 1000;
const tooLarge = (what) => new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('crash', `${what} is over the limit of ${_io_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .limits */ .F.replyBytes / _io_limits_js__WEBPACK_IMPORTED_MODULE_2__.MB} MB.`);
function start({ command, cwd, env }) {
    const [file = '', ...args] = typeof command === 'string' ? [command] : command;
    try {
        return (0,_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .startTree */ .PW)(file, args, { cwd, env: (0,_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .childEnvironment */ .Q)(env), shell: typeof command === 'string' });
    }
    catch (error) {
        const problem = args.some((word) => word.includes('\0'))
            ? 'an argument holds a NUL character'
            : (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .errorMessage */ .gJ)(error);
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('unusable', `"${file}" could not be started: ${problem}. Pass such an input on stdin.`);
    }
}
function runCommand(settings, deadline) {
    deadline.signal.throwIfAborted();
    const { command, stdin, capture, explainTimeout } = settings;
    const [file = ''] = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(command);
    const child = start(settings);
    const stdout = () => new TextDecoder().decode(Buffer.concat(chunks));
    const printed = new _log_js__WEBPACK_IMPORTED_MODULE_3__/* .Log */ .t();
    const chunks = [];
    let bytes = 0;
    let failure;
    const stop = (error) => {
        failure ??= error;
        (0,_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .killTree */ .TP)(child);
    };
    const unwatch = (0,_deadline_js__WEBPACK_IMPORTED_MODULE_6__/* .watch */ .w)(deadline, (why) => {
        if (why === 'cancel')
            stop(deadline.signal.reason);
        else
            stop(explainTimeout?.(stdout()) ?? (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .timedOut */ .iU)(deadline.seconds, printed.take()));
    });
    printed.follow(child.stderr);
    if (!capture)
        printed.follow(child.stdout);
    else {
        child.stdout?.on('data', (chunk) => {
            bytes += chunk.length;
            if (bytes > _io_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .limits */ .F.replyBytes)
                stop(tooLarge('the command’s output'));
            else
                chunks.push(chunk);
        });
    }
    // A command need not read its input.
    child.stdin?.on('error', () => undefined).end(stdin);
    return new Promise((resolve, reject) => {
        let drain;
        child.once('error', (error) => {
            failure ??= new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('fatal', `"${file}" could not be started (${error.code ?? error.message}). Is it installed, and on the PATH?`);
        });
        child.once('exit', () => {
            unwatch();
            drain = setTimeout(() => {
                [child.stdout, child.stderr].forEach((stream) => stream?.destroy());
            }, DRAIN_MS);
        });
        child.once('close', (code, signal) => {
            unwatch();
            clearTimeout(drain);
            if (failure)
                reject(failure);
            else if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .wasTerminated */ .Nl)(code, signal))
                reject(new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .RA('transient', `"${file}" ${(0,_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .describeExit */ .KE)(code, signal)}, as when a job is cancelled`, {
                    log: printed.take(),
                }));
            else
                resolve({
                    code,
                    ending: (0,_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .describeExit */ .KE)(code, signal),
                    stdout: stdout(),
                    log: printed.take(),
                });
        });
    });
}


/***/ }),

/***/ 30361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ describeExit),
/* harmony export */   Nl: () => (/* binding */ wasTerminated),
/* harmony export */   PW: () => (/* binding */ startTree),
/* harmony export */   TP: () => (/* binding */ killTree),
/* harmony export */   i0: () => (/* binding */ killGroup),
/* harmony export */   jf: () => (/* binding */ TEMPORARY_FAILURE)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80546);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(cross_spawn__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);




const windows = process.platform === 'win32';
const groups = new Set();
let reaper;
/**
 * If this process is killed outright, nothing of ours runs, and agents would go on spending. So a shell is kept told
 * which process groups are alive, and kills them when its input ends.
 */
function tellReaper() {
    if (windows)
        return;
    if (!reaper) {
        const script = 'while read -r line; do alive=$line; done; for group in $alive; do kill -s KILL -- "-$group"; done';
        const shell = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', script], { detached: true, stdio: ['pipe', 'ignore', 'ignore'], env: {} });
        shell.on('error', () => undefined).unref();
        reaper = shell.stdin.on('error', () => undefined);
        if (reaper instanceof node_net__WEBPACK_IMPORTED_MODULE_1__.Socket)
            reaper.unref();
    }
    reaper.write(`${[...groups].join(' ')}\n`);
}
function kill(pid) {
    try {
        process.kill(pid, 'SIGKILL');
    }
    catch {
        // It has already ended.
    }
}
/** Starts a process in a group of its own. What it leaves behind in that group ends with it. */
function startTree(file, args, options) {
    // cross-spawn finds Windows' .cmd shims, but takes a shell's exit code 1 for a missing program.
    const child = (options.shell ? node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn : (cross_spawn__WEBPACK_IMPORTED_MODULE_2___default()))(file, args, { ...options, detached: !windows, windowsHide: true });
    const { pid } = child;
    if (pid === undefined || windows)
        return child;
    groups.add(pid);
    tellReaper();
    return child.once('exit', () => {
        kill(-pid);
        groups.delete(pid);
        tellReaper();
    });
}
/** Descendants can leave the process group, so they are also looked up by parent. */
function descendants(roots) {
    const table = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
    const children = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(table.matchAll(/(\d+) +(\d+)/g), ([, , parent = '']) => parent);
    const found = new Set(roots);
    for (const pid of found)
        for (const [, child] of children.get(String(pid)) ?? [])
            found.add(Number(child));
    return [...found];
}
const doomed = new Set();
/** Kills a process and all below it. Kills asked for together, as on a cancel, share one look at the process table. */
function killTree(child) {
    if (doomed.add(child).size > 1)
        return;
    queueMicrotask(() => {
        const pids = [...doomed].flatMap(({ pid, exitCode, signalCode }) => pid !== undefined && exitCode === null && !signalCode ? [pid] : []);
        doomed.clear();
        if (!pids.length)
            return;
        if (windows)
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('taskkill', ['/T', '/F', ...pids.flatMap((pid) => ['/PID', String(pid)])]);
        else
            for (const pid of descendants(pids))
                [-pid, pid].forEach(kill);
    });
}
/** For a process that is doing nothing. What it started in its own group ends with it. */
function killGroup(child) {
    if (windows)
        killTree(child);
    else if (child.pid !== undefined && groups.has(child.pid))
        kill(-child.pid);
}
/** EX_TEMPFAIL, the conventional exit code for "try again". */
const TEMPORARY_FAILURE = 75;
/**
 * Whether a process was asked to stop by someone else. We only ever send SIGKILL. When a job is cancelled, its signal
 * can reach our children before it reaches us. A shell reports its child's signal as 128 plus the signal's number.
 */
const wasTerminated = (code, signal) => ['SIGHUP', 'SIGINT', 'SIGTERM'].includes(signal ?? '') || [129, 130, 143].includes(code ?? 0);
const describeExit = (code, signal) => signal ? `was killed by ${signal}` : `exited with code ${code ?? '?'}`;


/***/ }),

/***/ 37728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $v: () => (/* binding */ fillVariables),
/* harmony export */   n3: () => (/* binding */ headerSecrets),
/* harmony export */   wC: () => (/* binding */ fillHeaders),
/* harmony export */   x3: () => (/* binding */ variableValues)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);

const variable = /\$\{(\w+)\}/g;
/** Fills in each `${NAME}` from the environment. `setting` names where the text stands, for the error. */
const fillVariables = (text, setting, place) => text.replace(variable, (_, name) => {
    const value = process.env[name];
    if (value)
        return value.trim();
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`${setting} reads \${${name}}, which is not set. Export it, or give it to the workflow step under \`env\`.`, place);
});
const variableValues = (text) => [...text.matchAll(variable)].map(([, name = '']) => process.env[name] ?? '');
const fillHeaders = (headers, setting, place) => Object.fromEntries(Object.entries(headers ?? {}).map(([name, value]) => [name.toLowerCase(), fillVariables(value, setting, place)]));
/** The values that headers hold or read, none of which may reach an output. */
const headerSecrets = (headers = {}) => Object.entries(headers).flatMap(([name, value]) => /^(accept|content-type|user-agent)$/i.test(name)
    ? []
    : [value, value.replace(/^(Bearer|Basic|Token) /i, ''), ...variableValues(value)].filter((text) => !text.includes('${')));


/***/ }),

/***/ 85827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ai: () => (/* binding */ askedBy),
/* harmony export */   Gz: () => (/* binding */ trialCount),
/* harmony export */   Iy: () => (/* binding */ isConversation),
/* harmony export */   JO: () => (/* binding */ turnCount),
/* harmony export */   Nb: () => (/* binding */ OWN_KEY),
/* harmony export */   Pf: () => (/* binding */ label),
/* harmony export */   _$: () => (/* binding */ isoDate),
/* harmony export */   _1: () => (/* binding */ FORBIDDEN_RUBRIC),
/* harmony export */   cB: () => (/* binding */ publicCase),
/* harmony export */   iz: () => (/* binding */ WITHHELD),
/* harmony export */   l5: () => (/* binding */ graderRef),
/* harmony export */   no: () => (/* binding */ whyExcluded),
/* harmony export */   oe: () => (/* binding */ caseSchema),
/* harmony export */   rE: () => (/* binding */ bank),
/* harmony export */   s_: () => (/* binding */ fixture),
/* harmony export */   wR: () => (/* binding */ timeout),
/* harmony export */   zn: () => (/* binding */ inGatedBank)
/* harmony export */ });
/* unused harmony export turnSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52034);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25528);



/** An id, category or tag. A number is read as text. */
const label = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().refine((n) => Math.abs(n) <= Number.MAX_SAFE_INTEGER, 'is too long for a number; put it in quotes'),
])
    .transform((value) => String(value).normalize().trim())
    .refine((text) => text !== '', 'must not be empty');
const trialCount = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1).max(_io_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .limits */ .F.trialsPerCase);
const timeout = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().positive().max(_io_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .limits */ .F.timeoutSeconds);
const fixture = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1), zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1))]);
const bank = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['regression', 'dev', 'holdout', 'challenge']);
const isoDate = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    .refine((text) => /^\d{4}-\d\d-\d\d/.test(text) && !Number.isNaN(Date.parse(text)), 'write the date as YYYY-MM-DD');
const words = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().min(1);
const provenance = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    source: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    date: isoDate.optional(),
    cutoff: isoDate.optional(),
    license: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    guideline: label.optional(),
    transform: label.optional(),
    hardness: label.optional(),
    hardnessSource: label.optional().describe('What makes the case hard, or how it was found.'),
    hardnessTarget: label.optional().describe('The model or agent that it was built against.'),
    round: label.optional().describe('The round of collection that it comes from.'),
    tuned: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    reviewed: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()]).optional(),
});
const turnCount = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1).max(_io_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .limits */ .F.turns);
const briefSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    goal: words.describe('What the user wants.'),
    persona: words.optional().describe('Who the user is, and how they write.'),
    facts: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional().describe('What the user knows, and tells when asked.'),
    maxTurns: turnCount.optional(),
});
const turnSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    input: words.optional(),
    role: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('user').optional(),
    content: words.optional().describe('The same as input.'),
    graders: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).optional().describe('They see the reply to this turn alone.'),
});
/** A case as users write it. Graders are checked apart, each against its own type's options. */
const caseSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    id: label.optional().describe('Unique. Default: a short hash of what the agent is given.'),
    category: label.optional(),
    input: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional().describe('Text, chat messages or any JSON.'),
    prompt: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional().describe('The same as input.'),
    turns: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
        words.transform((input) => ({ input, graders: undefined })),
        turnSchema
            .refine(({ input, content }) => !input !== !content, 'give the user’s message as `input`')
            .transform(({ input, content = '', graders }) => ({ input: input ?? content, graders })),
    ]))
        .min(1)
        .optional()
        .describe('User messages, sent one after another.'),
    simulatedUser: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([words.transform((goal) => ({ goal })), briefSchema])
        .optional()
        .describe('The brief from which a model plays the user, or only its goal. The agent never sees it.'),
    environment: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional().describe('Starting state, handed to the agent.'),
    expected: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional().describe('The default value of equals, contains, number and json.'),
    graders: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).optional(),
    checks: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOrMore */ .h9)(words).optional().describe('Shell commands that must exit 0.'),
    rubric: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOrMore */ .h9)(words).optional().describe('What a judge must find, one grade each.'),
    forbidden: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOrMore */ .h9)(words).optional().describe('What a judge must not find, one grade each.'),
    expected_skill: words.optional(),
    forbidden_skill: words.optional(),
    trials: trialCount.optional(),
    runs: trialCount.optional().describe('The same as trials.'),
    timeout: timeout.optional(),
    quick: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    critical: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    tags: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOrMore */ .h9)(label).optional(),
    fixture: fixture.optional().describe('A folder, or {place: folder}, copied into a fresh workspace.'),
    setup: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOrMore */ .h9)(words).optional(),
    bank: bank.optional(),
    holdout: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    pair: label.optional(),
    group: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOrMore */ .h9)(label)
        .optional()
        .describe('Cases of one group stay on one side of the holdout. A list is one group with several parts.'),
    provenance: provenance.optional(),
    reference: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()
        .optional()
        .describe('A known good reply. With a workspace, its `fixture` and `setup` make a known good solution.'),
    excluded: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP({ error: 'give the reason why the case is not run, as text' }).trim().min(1).optional(),
    metadata: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional().describe('Graders see it; the agent does not.'),
});
/** What the gate and a baseline need to know of a grader. */
const graderRef = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** A hash of the definition, with its code. Graders are matched with the baseline's by this, or else by name. */
    key: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    required: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    safety: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
});
/** The banks that make up `full`, and that the case and category rules apply to. */
const inGatedBank = (item) => item.bank === 'regression' || item.bank === 'dev';
const isConversation = ({ turns, simulatedUser }) => (turns ?? simulatedUser) !== undefined;
/** What a case asks, in whichever way it does. Recorded replies may come with none. */
const askedBy = ({ input, turns, simulatedUser }) => input ?? turns ?? simulatedUser?.goal;
function publicCase({ id, category, input, turns, simulatedUser, environment, expected, tags, reference, metadata, }) {
    return { id, category, input, turns, simulatedUser, environment, expected, tags, reference, metadata };
}
/** An agent's own criterion has no definition to hash, so its key is this and its name. */
const OWN_KEY = 'reply:';
/** How the rubric begins that a case's `forbidden` key stands for. */
const FORBIDDEN_RUBRIC = 'The agent does not do the following:';
const WITHHELD = 'withheld, as the case is in the holdout';
/** The reason for leaving a holdout case out often tells what is in it. */
const whyExcluded = ({ bank: its, excluded = '' }) => (its === 'holdout' ? WITHHELD : excluded);


/***/ }),

/***/ 43227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JW: () => (/* binding */ agentSchema),
/* harmony export */   Y9: () => (/* binding */ suiteSchema),
/* harmony export */   Z5: () => (/* binding */ cacheModes),
/* harmony export */   hC: () => (/* binding */ modelSchema),
/* harmony export */   hu: () => (/* binding */ parseTarget),
/* harmony export */   sz: () => (/* binding */ caseFileSchema),
/* harmony export */   xs: () => (/* binding */ agentKinds)
/* harmony export */ });
/* unused harmony export gatewaySchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52034);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25528);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85827);




const text = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().min(1);
const fieldMap = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), text);
const rowsPath = text.optional().describe('The dotted path to the list of rows in the file.');
const globs = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOrMore */ .h9)(text);
const webAddress = text.refine((url) => /^https?:/.test(url) && URL.canParse(url), 'is not an http or https address');
const modelSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    provider: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['anthropic', 'openai']),
    model: text,
    baseUrl: webAddress.optional().describe('Any server that speaks the provider’s protocol.'),
    apiKeyEnv: text.optional().describe('Default: ANTHROPIC_API_KEY or OPENAI_API_KEY.'),
    headers: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional().describe('Sent with each call. ${VAR} reads the environment.'),
    temperature: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().min(0).max(2).optional().describe('Sent only when set.'),
    maxTokens: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().positive().optional(),
});
const agentKinds = ['module', 'python', 'command', 'http', 'model', 'recorded'];
const endpointSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    url: text,
    headers: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
    body: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional().describe('JSON with placeholders such as {{input}}. Default: the whole request.'),
    stream: text.optional().describe('The dotted path to the text of each server-sent event.'),
});
const agentSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    module: text.optional().describe('A JavaScript or TypeScript file; #name picks a named export.'),
    python: text.optional().describe('file.py:function'),
    command: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([text, zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_2__/* .label */ .Pf.or(zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(''))).min(1)]).optional(),
    http: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([text.transform((url) => ({ url })), endpointSchema]).optional(),
    model: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
        ...modelSchema.shape,
        system: text.optional().describe('A file that holds the system prompt.'),
    }).optional(),
    recorded: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([text, (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({ path: text, rows: rowsPath, fields: fieldMap.optional() })])
        .optional()
        .describe('A file of replies made elsewhere, one row per trial.'),
    interpreter: text.optional(),
    format: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['text', 'json', 'claude', 'codex']).optional(),
    cwd: text.optional(),
    unwrap: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional().describe('Drop a leading <think> block, and a code fence around the whole answer.'),
    rows: rowsPath,
    fields: fieldMap.optional().describe('Our reply keys, mapped to a foreign reply’s.'),
})
    .refine((agent) => agentKinds.filter((kind) => agent[kind] !== undefined).length === 1, `give exactly one of ${agentKinds.join(', ')}`)
    .refine((agent) => !agent.format || agent.command, {
    error: 'only a `command` agent has a format',
    path: ['format'],
})
    .refine((agent) => !agent.rows || agent.recorded, { error: 'only a `recorded` agent has rows', path: ['rows'] })
    // A recorded file may be named as a file of cases is, with its settings beside its path.
    .transform(({ recorded, ...agent }) => typeof recorded === 'object'
    ? {
        ...agent,
        recorded: recorded.path,
        rows: recorded.rows ?? agent.rows,
        fields: recorded.fields ?? agent.fields,
    }
    : { ...agent, recorded });
const caseFileSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    path: text,
    rows: rowsPath,
    fields: fieldMap.optional(),
    skill: text.optional(),
});
const perMillion = zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().min(0);
function isPattern(pattern) {
    try {
        return !new RegExp(pattern).test('');
    }
    catch {
        return false;
    }
}
const gatewaySchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    upstreams: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^\w+$/, 'is not the name of a variable'), webAddress)
        .default({})
        .describe('More variables to point at the gateway, each with its default.'),
    ignore: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(text.refine(isPattern, 'is not a regular expression that matches some text'))
        .default([])
        .describe('Patterns that are masked in system text before requests are matched.'),
    maxAge: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().positive().default(7).describe('Days for which a cached call is used.'),
});
const cacheModes = ['auto', 'only', 'refresh', 'off'];
const suiteSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    $schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    name: _case_js__WEBPACK_IMPORTED_MODULE_2__/* .label */ .Pf.optional(),
    agent: agentSchema,
    variants: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
        .regex(/^[a-z][\w.-]*$/i, 'a variant’s name starts with a letter, and has only letters, digits and _ . -'), (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
        env: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^\w+$/, 'is not the name of a variable'), zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY()]).transform(String))
            .optional()
            .describe('Variables for the agent. ${VAR} reads the environment.'),
        agent: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).optional().describe('Merged over the suite’s agent.'),
    }).nullable())
        .default({})
        .describe('Other versions of the agent, for `compare`. The first is the reference.'),
    cases: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
    graders: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).default([]),
    fixture: _case_js__WEBPACK_IMPORTED_MODULE_2__/* .fixture */ .s_.optional().describe('Files copied into every case’s workspace, before the case’s own fixture.'),
    trials: _case_js__WEBPACK_IMPORTED_MODULE_2__/* .trialCount */ .Gz.default(1),
    concurrency: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().min(1).max(_io_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .limits */ .F.concurrency).default(8),
    timeout: _case_js__WEBPACK_IMPORTED_MODULE_2__/* .timeout */ .wR.default(120).describe('Seconds per trial.'),
    retries: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().min(0).max(10).default(3).describe('For infrastructure errors only.'),
    budget: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({ tokens: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().positive().optional(), cost: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().positive().optional() }).default({}),
    judge: modelSchema.optional(),
    simulatedUser: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
        ...modelSchema.partial().shape,
        maxTurns: _case_js__WEBPACK_IMPORTED_MODULE_2__/* .turnCount */ .JO.default(10),
        review: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(true).describe('Have a model check that the user kept to the brief.'),
    })
        .prefault({})
        .describe('The model that plays the user. Default: the judge’s.'),
    gateway: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().transform((on) => (on ? gatewaySchema.parse({}) : undefined)), gatewaySchema])
        .optional()
        .describe('See the agent’s model calls, and cache them.'),
    prices: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
        input: perMillion,
        output: perMillion,
        cacheRead: perMillion.optional(),
        cacheWrite: perMillion.optional(),
    }))
        .default({})
        .describe('Dollars per million tokens, by model. They win over the built-in prices.'),
    paths: globs.optional().describe('From the repository root. A pull request that touches none is skipped.'),
    categories: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({ paths: globs.optional(), weight: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().min(0).max(1).optional() }))
        .default({}),
    dataset: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
        version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP({ error: 'write it as MAJOR.MINOR.PATCH' })
            .regex(/^\d+\.\d+\.\d+$/, 'write it as MAJOR.MINOR.PATCH')
            .optional(),
        cutoff: _case_js__WEBPACK_IMPORTED_MODULE_2__/* .isoDate */ ._$.optional(),
        guideline: _case_js__WEBPACK_IMPORTED_MODULE_2__/* .label */ .Pf.optional(),
        transform: _case_js__WEBPACK_IMPORTED_MODULE_2__/* .label */ .Pf.optional(),
        sampling: _case_js__WEBPACK_IMPORTED_MODULE_2__/* .label */ .Pf.optional(),
    }).default({}),
});
/** Splits `agent.ts#name` or `agent.py:name`. */
function parseTarget({ module, python }) {
    if (module !== undefined) {
        const [, file = module, name = 'default'] = /^(.*)#([\w$]+)$/.exec(module) ?? [];
        return { language: 'module', file, name };
    }
    if (python === undefined)
        return undefined;
    const [, file = python, name = 'run'] = /^(.*):(\w+)$/.exec(python) ?? [];
    return { language: 'python', file, name };
}


/***/ })

};
