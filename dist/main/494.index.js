export const id = 494;
export const ids = [494];
export const modules = {

/***/ 61735:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ HTTP_RESPONSE),
/* harmony export */   Mr: () => (/* binding */ RESULT),
/* harmony export */   dY: () => (/* binding */ STREAM),
/* harmony export */   yn: () => (/* binding */ UNREAD)
/* harmony export */ });
// The keys with which a worker sends what JSON cannot hold. worker/agent_evals_replies.py uses the same ones.
/** Describes an object whose content could not be read, such as "a Promise". */
const UNREAD = '$unread';
/** The list of all that a generator or a stream gave. */
const STREAM = '$stream';
/** An HTTP response, as `{ status, headers, body }`. */
const HTTP_RESPONSE = '$response';
/** A framework's result, as a `ModelResponse`. */
const RESULT = '$result';


/***/ }),

/***/ 92993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ findUnread)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61735);


/** The first thing in a value that the worker could not read. */
function findUnread(value) {
    if (typeof value !== 'object' || value === null)
        return undefined;
    if ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && [_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .STREAM */ .dY, _markers_js__WEBPACK_IMPORTED_MODULE_1__/* .HTTP_RESPONSE */ .Bu, _markers_js__WEBPACK_IMPORTED_MODULE_1__/* .RESULT */ .Mr].some((key) => key in value))
        return { what: 'a stream or a framework’s result inside another value', whole: true };
    const { [_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .UNREAD */ .yn]: what, ...rest } = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? value : {};
    for (const item of Object.values(value)) {
        const found = findUnread(item);
        if (found)
            return { what: found.what, whole: true };
    }
    if (what === undefined)
        return undefined;
    return Object.keys(rest).length ? { what: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(what), whole: false, rest } : { what: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(what), whole: true };
}


/***/ }),

/***/ 41705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sk: () => (/* binding */ dropReasoning),
/* harmony export */   oA: () => (/* binding */ unwrap),
/* harmony export */   wd: () => (/* binding */ startsWithReasoning)
/* harmony export */ });
/* unused harmony export dropFence */
const TAGS = 'think|thinking|reasoning|thought';
const opening = new RegExp(`^\\s*<(${TAGS})>`, 'i');
const startsWithReasoning = (text) => opening.test(text);
/** Drops the reasoning at the start of an answer. Reasoning that never ends leaves no answer. */
function dropReasoning(text) {
    const [, tag] = opening.exec(text) ?? [];
    if (!tag)
        return text;
    const end = new RegExp(`</${tag}>`, 'i').exec(text);
    return end ? text.slice(end.index + end[0].length).trimStart() : '';
}
/** Drops a code fence around the whole answer. An answer that has several fenced blocks stays as it is. */
function dropFence(text) {
    const [first = '', ...rest] = text.trim().split(/\r?\n/);
    const [, fence] = /^(`{3,}|~{3,})[\w+#. -]*$/.exec(first) ?? [];
    const closing = fence ? rest.findIndex((line) => line.trimEnd() === fence) : -1;
    return closing >= 0 && closing === rest.length - 1 ? rest.slice(0, -1).join('\n') : text;
}
const unwrap = (text) => dropFence(dropReasoning(text));


/***/ }),

/***/ 87333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RA: () => (/* binding */ CallError),
/* harmony export */   gJ: () => (/* binding */ errorMessage),
/* harmony export */   iU: () => (/* binding */ timedOut),
/* harmony export */   pS: () => (/* binding */ shownPath),
/* harmony export */   xL: () => (/* binding */ ConfigError),
/* harmony export */   z7: () => (/* binding */ shownPlace)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** A path as the user would type it from here. */
const shownPath = (file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(process.cwd(), file).replaceAll('\\', '/') || '.';
const shownPlace = ({ file, line }) => shownPath(file) + (line ? `:${line}` : '');
/** Something the user has to fix before anything can be checked. */
class ConfigError extends Error {
    problem;
    place;
    rule;
    constructor(problem, place, rule = 'config') {
        super(place ? `${shownPlace(place)}: ${problem}` : problem);
        this.problem = problem;
        this.place = place;
        this.rule = rule;
    }
}
class CallError extends Error {
    fault;
    details;
    constructor(fault, message, details = {}) {
        super(message);
        this.fault = fault;
        this.details = details;
    }
}
const timedOut = (seconds, log) => new CallError('crash', `timed out after ${Number(seconds.toFixed(2))} s`, { log });
const errorMessage = (error) => (error instanceof Error ? error.message : String(error));


/***/ }),

/***/ 29998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DH: () => (/* binding */ decoded),
/* harmony export */   PA: () => (/* binding */ tryExactJson),
/* harmony export */   UV: () => (/* binding */ restoreSpellings),
/* harmony export */   Vp: () => (/* binding */ losesDigits)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);


/** A whole number with more digits than a floating-point number keeps, such as a 20-digit id. */
const losesDigits = (spelling) => /^-?\d{16,}$/.test(spelling) && String(Number(spelling)) !== spelling;
/** Replaces the chosen numbers in `root`, which was parsed from `text`, with their spellings. */
function restoreSpellings(root, text, keeps) {
    const holder = { root };
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(text, {
        onLiteralValue(value, offset, length, _line, _column, formatPath) {
            const spelling = text.slice(offset, offset + length);
            if (typeof value !== 'number' || String(value) === spelling || !keeps(spelling, formatPath()))
                return;
            const path = ['root', ...formatPath()];
            const key = path.pop() ?? '';
            const parent = path.reduce((above, step) => above?.[step], holder);
            if (parent?.[key] === value)
                parent[key] = spelling;
        },
    });
    return holder.root;
}
/** As `tryJson`, but a whole number that would be rounded comes as text with all its digits. */
function tryExactJson(text) {
    const value = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tryJson */ .MR)(text);
    if (value === undefined || !/(?<![\d."])\d{16}/.test(text) || (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tooDeep */ .DI)(value))
        return value;
    return restoreSpellings(value, text, losesDigits);
}
/** The value that a string holds as JSON, or else the value itself. */
const decoded = (value) => typeof value === 'string' ? (tryExactJson(value) ?? value) : value;


/***/ }),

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

/***/ 73172:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ canonical),
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   BC: () => (/* binding */ shortHash),
/* harmony export */   DD: () => (/* binding */ asList),
/* harmony export */   DI: () => (/* binding */ tooDeep),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Le: () => (/* binding */ withoutNulls),
/* harmony export */   MR: () => (/* binding */ tryJson),
/* harmony export */   Qv: () => (/* binding */ objectsIn),
/* harmony export */   YH: () => (/* binding */ sortedGroups),
/* harmony export */   ZV: () => (/* binding */ own),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   mA: () => (/* binding */ caseLines),
/* harmony export */   sc: () => (/* binding */ sha256),
/* harmony export */   to: () => (/* binding */ mapStrings),
/* harmony export */   z4: () => (/* binding */ byText)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52034);


const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const asList = (value) => value === undefined ? [] : Array.isArray(value) ? value : [value];
const objectsIn = (value) => (Array.isArray(value) ? value.filter(isObject) : []);
const asText = (value) => typeof value === 'string' ? value : value === undefined ? '' : JSON.stringify(value);
/** Looks up a name that users chose, which may well be `constructor`. */
const own = (table, name) => table && Object.hasOwn(table, name) ? table[name] : undefined;
function withoutNulls(value) {
    const absent = (item) => item === null || item === undefined;
    return Object.values(value).some(absent)
        ? Object.fromEntries(Object.entries(value).filter(([, item]) => !absent(item)))
        : value;
}
function tryJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Follows a dotted path. `.` is the value itself, and a key that has dots in it wins over a nested one. */
function valueAt(value, path) {
    if (path === '.')
        return value;
    if (typeof value !== 'object' || value === null)
        return undefined;
    const table = value;
    const dot = path.indexOf('.');
    if (Object.hasOwn(table, path) || dot < 0)
        return own(table, path);
    return valueAt(own(table, path.slice(0, dot)), path.slice(dot + 1));
}
/** Copies a value with each string changed. `key` is the nearest object key above the string. */
function mapStrings(value, change, key = '') {
    if (typeof value === 'string')
        return change(value, key);
    if (Array.isArray(value))
        return value.map((item) => mapStrings(item, change, key));
    if (!isObject(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapStrings(item, change, name)]));
}
function tooDeep(value, room = _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.nesting) {
    if (typeof value !== 'object' || value === null)
        return false;
    return room === 0 || Object.values(value).some((item) => tooDeep(item, room - 1));
}
/** Order by code unit, which unlike `localeCompare` is the same on every machine. */
const byText = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
/** JSON with sorted keys, so that equal values give equal text. */
function canonical(value) {
    if (Array.isArray(value))
        return `[${value.map(canonical).join(',')}]`;
    if (!isObject(value))
        return value === undefined ? 'null' : JSON.stringify(value);
    const keys = Object.keys(value).filter((key) => value[key] !== undefined);
    return `{${keys
        .sort()
        .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)
        .join(',')}}`;
}
const sha256 = (data) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', data);
const shortHash = (value) => sha256(canonical(value)).slice(0, 12);
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
const distinct = (items) => [...new Set(items)];
/** A JSON object whose `cases` stand one to a line, in pieces, so that no one string has to hold it all. */
function* caseLines({ cases, ...head }) {
    yield '{\n';
    for (const [key, value] of Object.entries(head)) {
        if (value !== undefined)
            yield `  ${JSON.stringify(key)}: ${JSON.stringify(value)},\n`;
    }
    yield '  "cases": [\n';
    for (const [index, item] of cases.entries())
        yield `    ${JSON.stringify(item)}${index < cases.length - 1 ? ',' : ''}\n`;
    yield '  ]\n}\n';
}
const sortedGroups = (items, keyOf) => [...groupBy(items, keyOf)].sort(([a], [b]) => byText(a, b));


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

/***/ 52034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ limits),
/* harmony export */   MB: () => (/* binding */ MB),
/* harmony export */   s: () => (/* binding */ DAY_MS)
/* harmony export */ });
const MB = 1024 * 1024;
const DAY_MS = 86_400_000;
/** Every size past which input is refused or shortened. docs/limits.md states them for users. */
const limits = {
    replyBytes: 16 * MB,
    caseFileBytes: 64 * MB,
    yamlFileBytes: 8 * MB,
    dataFileBytes: 256 * MB,
    resultsBytes: 2000 * MB,
    gatewayBodyBytes: 32 * MB,
    callCacheBytes: 500 * MB,
    /** Shorter values turn up in ordinary text. */
    shortestSecret: 8,
    nesting: 100,
    yamlAliases: 10_000,
    yamlValues: 5_000_000,
    patternSeconds: 2,
    trialsPerCase: 1000,
    concurrency: 256,
    timeoutSeconds: 86_400,
    retryAfterSeconds: 300,
    shownCharacters: 2000,
    reasonCharacters: 600,
    transcriptBytes: 8 * MB,
};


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

/***/ 67497:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   IL: () => (/* binding */ freeName),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   MP: () => (/* binding */ escapePattern),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   WR: () => (/* binding */ points),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   h: () => (/* binding */ suggestion),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   r7: () => (/* binding */ shellWord),
/* harmony export */   vj: () => (/* binding */ amount)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

const number = (value) => String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
const count = (n, one, many = `${one}s`) => `${number(n)} ${n === 1 ? one : many}`;
/** Never rounds an imperfect rate to 100%, or one above nothing to 0%. */
function percent(rate) {
    const whole = Math.round(rate * 100);
    if (whole === 100 && rate < 1 - 1e-9)
        return `${Math.floor(rate * 1000) / 10}%`;
    if (whole === 0 && rate > 1e-9)
        return `${Math.ceil(rate * 1000) / 10}%`;
    return `${whole}%`;
}
const points = (share) => {
    const size = Number((Math.abs(share) * 100).toFixed(1));
    return `${size} ${size === 1 ? 'point' : 'points'}`;
};
const dollars = (cost) => `$${cost >= 1 ? cost.toFixed(2) : Number(cost.toPrecision(3))}`;
function clip(text, most) {
    if (text.length <= most)
        return text;
    // A slice would keep the whole original alive; the round trip through bytes makes a copy.
    return Buffer.from(`${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`).toString();
}
function listed(items, most = 8) {
    const rest = items.length - most;
    return items.slice(0, most).join(', ') + (rest > 0 ? ` and ${number(rest)} more` : '');
}
function nearest(word, known) {
    const start = word.slice(0, 100).toLowerCase();
    let best;
    // Past this many edits, a guess would only mislead.
    let least = Math.ceil(start.length / 3) + 1;
    for (const candidate of known) {
        const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(start, candidate.toLowerCase());
        if (edits < least)
            [best, least] = [candidate, edits];
    }
    return best;
}
/** The end of a message about a name that does not exist. */
function suggestion(word, known) {
    const guess = nearest(word, known);
    return known.length ? `${guess ? `Did you mean "${guess}"? ` : ''}Known: ${listed(known, 25)}.` : 'There are none.';
}
const shellWord = (word) => /^[\w./:=,+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
const escapePattern = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
/** Takes a name that is still free: `tools`, then `tools-2`. */
function freeName(wanted, taken) {
    let name = wanted;
    for (let n = 2; taken.has(name); n++)
        name = `${wanted}-${n}`;
    taken.add(name);
    return name;
}
const duration = (seconds) => seconds < 90 ? `${Number(seconds.toPrecision(2))} s` : `${number(seconds / 60)} min`;
const amount = (metric, value) => ({ tokens: number, cost: dollars, seconds: duration })[metric](value);


/***/ }),

/***/ 25528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ validateStored),
/* harmony export */   O2: () => (/* binding */ strict),
/* harmony export */   ZW: () => (/* binding */ parseOr),
/* harmony export */   h9: () => (/* binding */ oneOrMore),
/* harmony export */   nx: () => (/* binding */ inside),
/* harmony export */   tf: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67497);




const inside = (parent, path, value) => ({
    value,
    at: (rest = []) => parent.at([...path, ...rest]),
});
/** An object that refuses unknown keys, naming the nearest right one. */
const strict = (shape) => zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej(shape, {
    error: (issue) => {
        if (issue.code !== 'unrecognized_keys')
            return undefined;
        const key = issue.keys[0] ?? '';
        return `unknown key "${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(key, 60)}". ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(key, Object.keys(shape))}`;
    },
});
const oneOrMore = (item) => zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([item, zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(item)]);
function explain(issues, above = []) {
    // A misspelt key also leaves the right one missing; the misspelling is the cause.
    const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
    if (!issue)
        return { path: above, pointer: above, message: 'is not valid' };
    const path = [...above, ...issue.path];
    if (issue.code === 'unrecognized_keys')
        return { path, pointer: [...path, ...issue.keys.slice(0, 1)], message: issue.message };
    let { message } = issue;
    if (issue.code === 'invalid_union' && issue.errors.length) {
        const mismatch = (branch) => branch.flatMap((each) => (each.code === 'invalid_type' && !each.path.length ? [each.expected] : []));
        const meant = issue.errors.find((branch) => !mismatch(branch).length);
        if (meant)
            return explain(meant, path);
        message = `expected ${issue.errors.flatMap(mismatch).join(' or ')}`;
    }
    message = message.replace(/^Invalid input: /, '');
    if (issue.input === undefined) {
        if (issue.code === 'invalid_type' || issue.code === 'invalid_union')
            message = `is missing (${message.replace(/, received.*/, '')})`;
    }
    else if (issue.code !== 'custom' && typeof issue.input !== 'object') {
        message += ` (found ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(JSON.stringify(issue.input), 60)})`;
    }
    return { path, pointer: path, message };
}
/** Parses a value, or hands the first problem, in words, to `refuse`. */
function parseOr(schema, value, refuse) {
    const parsed = schema.safeParse(value);
    if (parsed.success)
        return parsed.data;
    const { path, pointer, message } = explain(schema.safeParse(value, { reportInput: true }).error?.issues ?? []);
    throw refuse(path.length ? `${path.map(String).join('.')}: ${message}` : message, pointer);
}
const validate = (schema, { value, at }) => parseOr(schema, value, (message, path) => new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(message, at(path)));
/** Parses a file of ours. One from a later release is refused as that, not as a corrupt one. */
function validateStored(schema, document, what, newest = 1) {
    const version = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(document.value) ? document.value.schemaVersion : undefined;
    if (typeof version === 'number' && version > newest) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`this ${what} has the newer format ${(0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(version)}, and this release reads up to format ${newest}. Upgrade agent-evals.`, document.at(['schemaVersion']));
    }
    return parseOr(schema, document.value, (message, path) => new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`this is not a valid ${what}: ${message}`, document.at(path)));
}


/***/ }),

/***/ 59923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ replySchema),
/* harmony export */   x: () => (/* binding */ replyKeys)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

const toolCallSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** For a tool that is built into OpenAI's Responses API, the type of its item, such as `web_search_call`. */
    item: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    args: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    result: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    error: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
});
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    agent: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    input: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    output: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    context: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()).optional(),
    toolCalls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(toolCallSchema).optional(),
});
/** `input` includes the cached tokens. */
const usageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ input: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), output: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), cacheRead: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), cacheWrite: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() });
/** A reply as graders see it, whatever shape it came in. A key is absent where the agent reported nothing. */
const replySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    output: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    /** What else the agent said: in earlier turns, and between its tool calls. */
    earlier: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()).optional(),
    toolCalls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(toolCallSchema).optional(),
    /** Further calls that the gateway saw a model ask for. They count against a ban, and for nothing else. */
    requestedCalls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(toolCallSchema).optional(),
    /** For each key that may be incomplete, the first thing in the reply that was not understood. */
    unread: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ output: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), earlier: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), toolCalls: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })
        .partial()
        .optional(),
    messages: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()).optional(),
    usage: usageSchema.optional(),
    tokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable(),
    cost: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable(),
    model: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    context: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()).optional(),
    skills: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    finished: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    steps: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(stepSchema).optional(),
    traceId: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    criteria: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()).optional(),
});
/** Every key that has a meaning in an agent's reply. */
const replyKeys = [
    ...Object.keys(replySchema.omit({ earlier: true, unread: true, requestedCalls: true }).shape),
    'pass',
    'tool_calls',
    'trace_id',
];


/***/ }),

/***/ 68888:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bI: () => (/* binding */ isTable),
  Dw: () => (/* binding */ listItems),
  Tp: () => (/* binding */ parseDocument),
  u0: () => (/* binding */ readDocument),
  aK: () => (/* binding */ readRows)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/json-document.ts
var json_document = __webpack_require__(20384);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/io/read-text.ts
var read_text = __webpack_require__(25752);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/io/validate.ts
var validate = __webpack_require__(25528);
// EXTERNAL MODULE: ./node_modules/csv-parse/lib/sync.js + 9 modules
var sync = __webpack_require__(25175);
;// CONCATENATED MODULE: ./src/suite/csv-rows.ts



const delimiters = [',', ';', '\t', '|'];
const TITLE_LINES = 30;
const headingKey = (heading) => heading.toLowerCase().replace(/[\s_-]+/g, '');
function split(text, delimiter, firstLine, quote = true) {
    const lines = [];
    let line = firstLine;
    (0,sync/* parse */.qg)(text, {
        delimiter,
        quote,
        relax_column_count: true,
        relax_quotes: true,
        trim: true,
        on_record: (cells, context) => {
            if (cells.some(Boolean))
                lines.push({ cells, line, last: firstLine + context.lines - 1 });
            line = firstLine + context.lines;
            return null;
        },
    });
    return lines;
}
/** Tab-separated files are mostly written with no quoting, so that a quote in one is only a quote. */
function splitLeniently(text, delimiter, firstLine) {
    try {
        return split(text, delimiter, firstLine);
    }
    catch (error) {
        if (delimiter !== '\t')
            throw error;
        return split(text, delimiter, firstLine, false);
    }
}
/** The header is the line, and the separator the one, that together show the most of the expected columns. */
function findHeader(lines, known) {
    let best;
    let most = 0;
    for (const [index, line] of lines.slice(0, TITLE_LINES).entries()) {
        for (const delimiter of delimiters) {
            const found = new Set(line.split(delimiter).flatMap((cell) => known.get(headingKey(cell.replaceAll('"', ''))) ?? [])).size;
            if (found > most)
                [best, most] = [{ index, delimiter }, found];
        }
        // Past a plain header, a row whose text happens to list column names must not take its place.
        if (most >= 2)
            break;
    }
    return best;
}
/** Rows as objects of text. Headings are matched to `columns` in any letter case, and empty cells are left out. */
function csvRows(text, file, columns, warn) {
    if (!text.trim())
        return [];
    const known = new Map(columns.map((column) => [headingKey(column), column]));
    const lines = text.split('\n');
    const found = findHeader(lines, known);
    if (!found) {
        throw new errors/* ConfigError */.xL(`no header row names one of the columns ${(0,io_text/* listed */.KE)(columns, 6)}. Add one, or map yours with \`fields\`.`, { file, line: 1 });
    }
    let header;
    let rows;
    try {
        [header, ...rows] = splitLeniently(lines.slice(found.index).join('\n'), found.delimiter, found.index + 1);
    }
    catch (error) {
        if (!(error instanceof sync/* CsvError */.J$))
            throw error;
        const problem = error.code === 'CSV_QUOTE_NOT_CLOSED'
            ? 'a quote at or above this line is never closed'
            : 'a quoted cell has text after its closing quote';
        throw new errors/* ConfigError */.xL(`this is not valid CSV: ${problem}.`, { file, line: found.index + Number(error.lines) });
    }
    const headings = header?.cells ?? [];
    const names = headings.map((heading) => known.get(headingKey(heading)) ?? heading);
    const twice = names.find((name, index) => name && names.indexOf(name) < index);
    if (twice)
        throw new errors/* ConfigError */.xL(`the column "${twice}" stands twice. Rename one.`, { file, line: header?.line });
    return rows
        .filter(({ cells }) => cells.join('\n') !== headings.join('\n'))
        .map(({ cells, line, last }) => {
        const place = { file, line };
        const isRow = (each) => each.split(found.delimiter).length === headings.length;
        if (last > line && headings.length > 1 && lines.slice(line - 1, last).every(isRow))
            warn?.(`lines ${line} to ${last} are read as one row, because a quote opens on the first and closes on the last, yet each looks like a row. To keep a quote as text, double it and put the cell in quotes.`, place);
        if (cells.slice(names.findLastIndex(Boolean) + 1).some(Boolean)) {
            throw new errors/* ConfigError */.xL(`the row has more cells than the header has names. Put quotes around a cell that holds "${found.delimiter}".`, place);
        }
        const value = Object.fromEntries(cells.flatMap((cell, index) => (cell && names[index] ? [[names[index], cell]] : [])));
        return { value, at: () => place };
    });
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/io/likely-cause.ts
var likely_cause = __webpack_require__(54184);
// EXTERNAL MODULE: ./src/io/spelling.ts
var spelling = __webpack_require__(57140);
;// CONCATENATED MODULE: ./src/suite/yaml-document.ts







/** YAML reads `007` as 7, the id `1.10` as 1.1 and the phone number +4400 as 4400, which their authors never mean. */
function keepSpelling(document, textKeys) {
    const keys = ['id', 'category', 'expected', ...textKeys];
    (0,dist/* visit */.YR)(document, {
        Scalar(key, node, ancestors) {
            const { value, source = '' } = node;
            if (key === 'key' || typeof value !== 'number' || String(value) === source)
                return;
            const inList = (0,dist/* isSeq */.oP)(ancestors.at(-1));
            const [map, pair] = ancestors.slice(inList ? -3 : -2);
            const place = { key: (0,dist/* isPair */.tO)(pair) && String(pair.key), inList, type: (0,dist/* isMap */.jh)(map) && map.get('type') };
            if (/^(0\d|\+\d{4})/.test(source) || (0,spelling/* keepsSpelling */.L)(source, place, keys))
                node.value = source;
        },
    });
}
/** Aliases share their values, so a small file can stand for an endless one. */
function checkExpansion(root, place) {
    let values = 0;
    const walk = (value, depth) => {
        values += typeof value === 'string' ? 1 + value.length / 16 : 1;
        if (values > limits/* limits */.F.yamlValues)
            throw new errors/* ConfigError */.xL(`its aliases expand to over ${(0,io_text/* number */.ai)(limits/* limits */.F.yamlValues)} values, which is the limit.`, place);
        if (typeof value !== 'object' || value === null)
            return;
        if (depth >= limits/* limits */.F.nesting)
            throw (0,json_document/* nestingError */.xE)(place);
        for (const item of Object.values(value))
            walk(item, depth + 1);
    };
    walk(root, 0);
}
function findOffset(document, path) {
    let node = document.contents;
    let offset = document.contents?.range?.[0] ?? 0;
    for (const step of path) {
        const pair = (0,dist/* isMap */.jh)(node)
            ? node.items.find(({ key }) => (0,dist/* isScalar */.jn)(key) && String(key.value) === String(step))
            : undefined;
        node = (0,dist/* isSeq */.oP)(node) ? node.items[Number(step)] : pair?.value;
        const marker = pair?.key ?? node;
        if ((0,dist/* isNode */.Ll)(marker))
            offset = marker.range?.[0] ?? offset;
    }
    return offset;
}
function yamlDocuments(text, file, textKeys = []) {
    const lineCounter = new dist/* LineCounter */.HN();
    const placeAt = (offset) => ({ file, line: lineCounter.linePos(offset).line });
    return (0,dist/* parseAllDocuments */.hR)(text, { lineCounter, merge: true, prettyErrors: false, logLevel: 'silent' }).flatMap((document) => {
        const [error] = document.errors;
        if (error?.code === 'RESOURCE_EXHAUSTION')
            throw (0,json_document/* nestingError */.xE)(placeAt(error.pos[0]));
        if (error) {
            const place = placeAt(error.pos[0]);
            throw new errors/* ConfigError */.xL(`this is not valid YAML: ${error.message}.${(0,likely_cause/* likelyCause */.I)('YAML', text, place.line)}`, place);
        }
        const at = (path = []) => placeAt(findOffset(document, path));
        let value;
        try {
            keepSpelling(document, textKeys);
            value = document.toJS({ maxAliasCount: limits/* limits */.F.yamlAliases });
        }
        catch (cause) {
            if (cause instanceof RangeError)
                throw (0,json_document/* nestingError */.xE)(at());
            throw new errors/* ConfigError */.xL(`its YAML aliases cannot be used (the limit is ${(0,io_text/* number */.ai)(limits/* limits */.F.yamlAliases)}): ${(0,errors/* errorMessage */.gJ)(cause)}`, at());
        }
        checkExpansion(value, at());
        return value === null ? [] : [{ value, at }];
    });
}

;// CONCATENATED MODULE: ./src/suite/documents.ts










const extension = (file) => (0,external_node_path_.extname)(file).toLowerCase();
const isYaml = (file) => ['.yml', '.yaml'].includes(extension(file));
const isTable = (file) => ['.csv', '.tsv'].includes(extension(file));
/** Empties the lines that are `//` comments. No line of valid JSON can start that way. */
const withoutComments = (text) => text.replace(/(^|\n)[ \t]*\/\/[^\n]*/g, '$1');
/** JSON Lines is often saved as .json. Its first line is then a whole object, and more follows. */
function isJsonLines(text) {
    const [first = '', second] = text.trim().split('\n', 2);
    return second !== undefined && (0,json/* isObject */.Gv)((0,json/* tryJson */.MR)(first));
}
/** The one value in a JSON or YAML text. An empty YAML file is an empty object. */
function parseDocument(raw, file) {
    const text = (0,read_text/* plainLines */.y)(raw, file);
    if (extension(file) === '.json')
        return (0,json_document/* jsonDocument */.Q8)(withoutComments(text), file, []);
    const [first, second] = yamlDocuments(text, file);
    if (second)
        throw new errors/* ConfigError */.xL('the file holds a second YAML document. Remove the `---` above this line.', second.at());
    return first ?? { value: {}, at: () => ({ file, line: 1 }) };
}
const readDocument = (file) => parseDocument((0,read_text/* readText */.f)(file, isYaml(file) ? limits/* limits */.F.yamlFileBytes : limits/* limits */.F.dataFileBytes), file);
const listItems = (list) => Array.isArray(list.value) ? list.value.map((item, index) => (0,validate/* inside */.nx)(list, [index], item)) : [list];
function listAt(document, path) {
    const list = (0,json/* valueAt */.fK)(document.value, path);
    if (Array.isArray(list))
        return (0,validate/* inside */.nx)(document, path.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key)), list);
    const keys = (0,json/* isObject */.Gv)(document.value) ? Object.keys(document.value) : [];
    throw new errors/* ConfigError */.xL(`rows: there is no list at "${path}". ${(0,io_text/* suggestion */.h)(path, keys)}`, document.at());
}
function documentsIn(text, file, { columns, expected, warn }) {
    const textKeys = expected?.split('.').slice(-1) ?? [];
    if (isTable(file))
        return csvRows(text, file, columns, warn);
    if (isYaml(file))
        return yamlDocuments(text, file, textKeys);
    if (!['.json', '.jsonl', '.ndjson'].includes(extension(file)))
        throw new errors/* ConfigError */.xL('the name does not tell the format. End it in .jsonl, .json, .yml, .yaml, .csv or .tsv.', {
            file,
        });
    const json = withoutComments(text);
    if (extension(file) !== '.json' || !json.trim() || isJsonLines(json))
        return (0,json_document/* jsonLines */.i7)(json, file, textKeys);
    return [(0,json_document/* jsonDocument */.Q8)(json, file, textKeys)];
}
/** The rows of a JSON Lines, JSON, YAML or CSV file. */
function readRows(file, settings) {
    const text = (0,read_text/* plainLines */.y)((0,read_text/* readText */.f)(file, isYaml(file) ? limits/* limits */.F.yamlFileBytes : settings.mostBytes), file);
    const oneToALine = ['.jsonl', '.ndjson'].includes(extension(file));
    const rows = documentsIn(text, file, settings).flatMap((document) => settings.rows ? listItems(listAt(document, settings.rows)) : oneToALine ? [document] : listItems(document));
    if (!rows.length)
        throw new errors/* ConfigError */.xL('the file has no rows.', { file });
    const stray = rows.find(({ value }) => !(0,json/* isObject */.Gv)(value));
    if (stray)
        throw new errors/* ConfigError */.xL('a row must be an object with keys, such as {"input": "…"}.', stray.at());
    return rows;
}


/***/ })

};
