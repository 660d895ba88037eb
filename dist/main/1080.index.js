export const id = 1080;
export const ids = [1080];
export const modules = {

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
    let from = 0;
    let line = 1;
    return (offset) => {
        if (offset < from) {
            from = 0;
            line = 1;
        }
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
        return value.some((item) => typeof item === 'object' && item !== null && (!Array.isArray(item) || item.length))
            ? `[${value.map(canonical).join(',')}]`
            : JSON.stringify(value);
    if (!isObject(value))
        return value === undefined ? 'null' : JSON.stringify(value);
    let members = '';
    for (const key of Object.keys(value).sort())
        if (value[key] !== undefined)
            members += `,${JSON.stringify(key)}:${canonical(value[key])}`;
    return `{${members.slice(1)}}`;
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
    /** Of a case's input, in results.json. */
    inputCharacters: 300,
    replyBytes: 16 * MB,
    caseFileBytes: 64 * MB,
    inputFileBytes: 20 * MB,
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
    /** Of a simulated conversation. */
    turns: 200,
    concurrency: 256,
    timeoutSeconds: 86_400,
    retryAfterSeconds: 300,
    shownCharacters: 2000,
    reasonCharacters: 600,
    transcriptBytes: 8 * MB,
    /** The sample of judged answers that the HTML report deals. */
    reviewAnswers: 100,
    reviewBytes: 4 * MB,
};


/***/ }),

/***/ 1317:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ readJson)
/* harmony export */ });
/* harmony import */ var _json_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20384);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52034);
/* harmony import */ var _read_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25752);



const readJson = (file) => (0,_json_document_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonDocument */ .Q8)((0,_read_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainLines */ .y)((0,_read_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .f)(file, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.dataFileBytes), file), file);


/***/ }),

/***/ 25752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readText),
/* harmony export */   y: () => (/* binding */ plainLines)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52034);





const SPREADSHEET = 'this is a spreadsheet, which is not read. Save it as "CSV UTF-8", and name that file.';
/** Files that people name in good faith, and that no encoding would make text. */
const binaryKinds = {
    ...Object.fromEntries(['.xlsx', '.xls', '.xlsm', '.ods', '.numbers'].map((ending) => [ending, SPREADSHEET])),
    '.parquet': 'Parquet is not read. Export it as JSON Lines, and name that file.',
    '.eval': 'this is Inspect’s binary log. Write it as JSON with `inspect log dump FILE > log.json`, and read that with `format: inspect`.',
};
function readText(file, mostBytes) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false });
    if (!stats)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('there is no such file.', { file });
    if (!stats.isFile())
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('this is not a file.', { file });
    const advice = (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(binaryKinds, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(file).toLowerCase());
    if (advice)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(advice, { file });
    if (stats.size > mostBytes) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`the file is over the limit of ${mostBytes / _limits_js__WEBPACK_IMPORTED_MODULE_4__.MB} MB for its kind. Split it.`, { file });
    }
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
    }
    catch (error) {
        const problem = error instanceof TypeError ? 'the file is not UTF-8 text. Save it with the UTF-8 encoding.' : (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .gJ)(error);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(problem, { file });
    }
}
/** Gives every line the same ending, and names the states of a file that a parser would only stumble over. */
function plainLines(raw, file) {
    const text = raw.replace(/\r\n?/g, '\n');
    if (text.startsWith('version https://git-lfs.github.com/spec/')) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('this is a Git LFS pointer, not the data. Run `git lfs pull`, or check out with `lfs: true`.', { file, line: 1 });
    }
    if (text.includes('\0'))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('the file has NUL bytes, so it is not UTF-8 text. Save it with the UTF-8 encoding.', {
            file,
        });
    const conflict = /^<{7} /m.exec(text);
    if (conflict && /^>{7} /m.test(text)) {
        const line = text.slice(0, conflict.index).split('\n').length;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('the file holds merge-conflict markers. Resolve the conflict.', { file, line });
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
    ((key === 'value' || key === 'pattern') &&
        ['equals', 'contains', 'regex', 'similar', 'retrieval'].includes((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(type)));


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
/* harmony export */   Nh: () => (/* binding */ byNumberedText),
/* harmony export */   QO: () => (/* binding */ scoreText),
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
/** A mean score, or a change in one. */
const scoreText = (score) => score.toFixed(2);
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
let collator;
/** Puts case-2 before case-10. */
const byNumberedText = (a, b) => (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);
function nearest(word, known) {
    const start = word.slice(0, 100).toLowerCase();
    let best;
    // Past this many edits, a guess would only mislead.
    let least = Math.ceil(start.length / 3) + 1;
    for (const candidate of known) {
        const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(start, candidate.toLowerCase());
        if (edits < least) {
            best = candidate;
            least = edits;
        }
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
    let { message } = issue.code === 'invalid_key' ? (issue.issues[0] ?? issue) : issue;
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
const usedBefore = new WeakSet();
/** Parses a value, or hands the first problem, in words, to `refuse`. */
function parseOr(schema, value, refuse) {
    // Most schemas parse one file, and compiling them would take longer than that does.
    const parsed = schema.safeParse(value, usedBefore.has(schema) ? undefined : { jitless: true });
    usedBefore.add(schema);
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

/***/ 69600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ placeSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

const position = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().positive();
/** Where in a reply a grader failed. Each number counts from 1, within the turn and the step if those are given. */
const placeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    turn: position,
    step: position,
    call: position.describe('One of `toolCalls`.'),
    requestedCall: position.describe('One of `requestedCalls`.'),
    request: position.describe('One of `requests`.'),
    earlier: position.describe('One of the texts in `earlier`.'),
    output: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(true).describe('The answer.'),
})
    .partial();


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
    /** The result came in a format that has no mark for an error, so it may be one. */
    unmarked: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** How long the tool took, where that is known. */
    seconds: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
const httpRequestSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    method: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Parsed, if it is JSON or a form. */
    body: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    /** Absent where no answer came. */
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().optional(),
});
const injectedSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    tool: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    args: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['append', 'result', 'error']),
    text: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
});
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    agent: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    input: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    output: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    context: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()).optional(),
    toolCalls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(toolCallSchema).optional(),
    /** These two are as in a reply. Only a step that was read from a trace has them. */
    requestedCalls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(toolCallSchema).optional(),
    unread: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ output: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), toolCalls: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).partial().optional(),
});
/** `input` includes the cached tokens. */
const usageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ input: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), output: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), cacheRead: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), cacheWrite: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() });
const singleReplySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    output: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    /** What else the agent said: in earlier turns, and between its tool calls. */
    earlier: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()).optional(),
    toolCalls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(toolCallSchema).optional(),
    /** Further calls that the gateway saw a model ask for. They count against a ban, and for nothing else. */
    requestedCalls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(toolCallSchema).optional(),
    /** What the agent sent to the hosts that the suite names. */
    requests: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(httpRequestSchema).optional(),
    /** What `inject` told the model that tools had returned. */
    injected: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(injectedSchema).optional(),
    /** The hosts that the agent cannot have reached unseen. */
    watchedHosts: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    /** For each key that may be incomplete, the first thing in the reply that was not understood. */
    unread: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ output: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), earlier: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), toolCalls: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })
        .partial()
        .optional(),
    /** A model call failed, and nothing made up for it. With `all`, none succeeded. */
    failedCalls: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ all: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(), reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).optional(),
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
    /** Why each of them failed, where the reply says. */
    criteriaReasons: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
});
const turnSchema = singleReplySchema.omit({ messages: true }).extend({
    input: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    seconds: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    /** The images and other files in the agent's messages. */
    files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()).optional(),
});
/** A reply as graders see it, whatever shape it came in. A key is absent where the agent reported nothing. */
const replySchema = singleReplySchema.extend({ turns: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(turnSchema).optional() });
/** Every key that has a meaning in an agent's reply. */
const replyKeys = [
    ...Object.keys(singleReplySchema.omit({
        earlier: true,
        unread: true,
        requestedCalls: true,
        failedCalls: true,
        requests: true,
        injected: true,
        watchedHosts: true,
        criteriaReasons: true,
    }).shape),
    'pass',
    'tool_calls',
    'trace_id',
];


/***/ }),

/***/ 49419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ex: () => (/* binding */ JOURNAL),
/* harmony export */   Gh: () => (/* binding */ cacheFigures),
/* harmony export */   J6: () => (/* binding */ journalHeadSchema),
/* harmony export */   JD: () => (/* binding */ totalSpend),
/* harmony export */   Kk: () => (/* binding */ sumSpend),
/* harmony export */   LZ: () => (/* binding */ journalLineSchema),
/* harmony export */   OB: () => (/* binding */ whyNot),
/* harmony export */   TS: () => (/* binding */ toolUses),
/* harmony export */   WI: () => (/* binding */ trialSchema),
/* harmony export */   Xe: () => (/* binding */ JOURNAL_HEAD),
/* harmony export */   Y0: () => (/* binding */ simulatorSchema),
/* harmony export */   eJ: () => (/* binding */ COMPLETED),
/* harmony export */   gK: () => (/* binding */ cacheMissSchema),
/* harmony export */   o7: () => (/* binding */ countConversations),
/* harmony export */   so: () => (/* binding */ completed),
/* harmony export */   vo: () => (/* binding */ lessSaved),
/* harmony export */   zB: () => (/* binding */ crashed),
/* harmony export */   zL: () => (/* binding */ CONTROL_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69600);
/* harmony import */ var _reply_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59923);



/** The grade that a crashed, timed-out or unfinished trial fails. */
const COMPLETED = 'completed';
const toolUseSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    calls: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    errors: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    unmarked: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional().describe('Further calls, in a format that has no mark for an error.'),
    error: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('The first error.'),
});
const gradeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    pass: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().nullable().describe('Null where the grader gave no verdict.'),
    score: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    step: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('The agent whose step was graded.'),
    turn: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional().describe('The turn that was graded, or in which the fault was found.'),
    at: _place_js__WEBPACK_IMPORTED_MODULE_0__/* .placeSchema */ .J.optional().describe('Where it failed. Numbers count from 1, within the turn and step if given.'),
    tools: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(toolUseSchema).optional().describe('How the tools fared that the grader’s `calls` name.'),
});
const spend = { tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullable(), cost: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullable() };
const cacheFigures = {
    modelCalls: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ live: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), cached: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() })
        .optional()
        .describe('The calls that went through the gateway.'),
    saved: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc(spend).optional().describe('What the cached calls had cost when they were live.'),
};
const cacheMissSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    where: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    before: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    after: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    moved: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('It only changed its place.'),
});
const simulatorSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    conversations: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().describe('How many were started.'),
    reviewed: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    discarded: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().describe('Those in which the review found that the user had left the brief.'),
    failed: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().describe('Those that ended because the simulated user or the review gave no usable answer.'),
    ...spend,
});
const trialShape = {
    trial: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().positive(),
    planned: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['pass', 'fail', 'error']),
    error: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    grades: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(gradeSchema),
    ...spend,
    listCost: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()
        .optional()
        .describe('The cost before the provider’s discount for cached prompts, where that is known.'),
    cacheable: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('Its cost depends on what the provider had cached.'),
    cold: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('It was the first trial of a worker, so its usage may include starting up.'),
    overhead: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc(spend)
        .optional()
        .describe('Spent besides the graded reply: judges, the simulated user, replays and failed tries.'),
    seconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    model: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    turns: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional().describe('In a conversation, how many messages the user sent.'),
    endedBy: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['user', 'maxTurns', 'script']).optional(),
    simulator: simulatorSchema.optional(),
    unfaithful: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('How the simulated user left the brief in the conversation that is kept.'),
    ...cacheFigures,
    modelSeconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional().describe('How long the agent waited for its models.'),
    cached: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('All its model calls came from the cache.'),
    missed: cacheMissSchema
        .optional()
        .describe('How its first request that missed the cache differs from the stored one.'),
    masked: cacheMissSchema.optional().describe('The first difference that an `ignore` pattern masked.'),
    offeredTools: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('Whether a request of the agent’s through the gateway offered a tool.'),
    hosts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional().describe('The named hosts to which a request came through.'),
};
/** A trial as results.json holds it: long text is cut. */
const trialSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    ...trialShape,
    output: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
    tools: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
});
/** A line of trials.jsonl: the trial, whole. */
const journalLineSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(1),
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    ...trialShape,
    hash: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('Of the case, when the trial was graded.'),
    given: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('A hash of what the agent was given.'),
    graders: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional().describe('The key of each grader, when the trial was graded.'),
    unanswered: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('Set by `regrade`: the run that it read did not have this trial.'),
    offered: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional().describe('The tools that the agent’s requests offered.'),
    reply: _reply_js__WEBPACK_IMPORTED_MODULE_1__/* .replySchema */ .C.optional(),
    diff: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    log: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
const crashed = ({ grades }) => grades[0]?.name === COMPLETED;
const completed = (trial) => trial.status !== 'error' && !crashed(trial);
/** The tools with a call in which an error could be seen. */
const toolUses = ({ grades }) => grades.flatMap(({ tools = [] }) => tools.filter(({ calls }) => calls));
/** Why a trial did not pass, in one line. `counts` tells which grades decide the trial. */
function whyNot(trial, counts = () => true) {
    const grade = trial.status === 'fail' && trial.grades.find(({ name, pass }) => pass === false && counts(name));
    if (!grade)
        return trial.error ?? 'no reason was kept';
    return `\`${grade.name}\`: ${grade.reason ?? 'failed'}`;
}
const plus = (a, b) => (a === null ? b : a + (b ?? 0));
/** Unknown is not zero: the total is null where nothing is known, and the cost also where some tokens have no price. */
function totalSpend(parts) {
    const total = { tokens: null, cost: null };
    let unpriced = false;
    for (const part of parts) {
        if (!part)
            continue;
        total.tokens = plus(total.tokens, part.tokens);
        total.cost = plus(total.cost, part.cost);
        unpriced ||= Boolean(part.tokens) && part.cost === null;
    }
    return unpriced ? { ...total, cost: null } : total;
}
function lessSaved(counted, saved) {
    const less = (all, part = null) => all && Math.max(0, Number((all - (part ?? 0)).toFixed(12)));
    return saved ? { tokens: less(counted.tokens, saved.tokens), cost: less(counted.cost, saved.cost) } : counted;
}
/** What was really paid. A trial's own figures count its cached calls too. */
function sumSpend(trials) {
    const parts = [];
    for (const trial of trials)
        if (trial.saved)
            parts.push(lessSaved(totalSpend([trial, trial.overhead]), trial.saved));
        else
            parts.push(trial, trial.overhead);
    return totalSpend(parts);
}
function countConversations(trials) {
    const all = trials.map(({ simulator }) => simulator).filter((figures) => figures !== undefined);
    const total = (key) => all.reduce((sum, each) => sum + each[key], 0);
    return {
        conversations: total('conversations'),
        reviewed: total('reviewed'),
        discarded: total('discarded'),
        failed: total('failed'),
        ...totalSpend(all),
    };
}
const JOURNAL = 'trials.jsonl';
const JOURNAL_HEAD = 'run.json';
const CONTROL_FILE = 'control.json';
const filtersSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ subset: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), categories: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), cases: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })
    .partial();
/** run.json: what the trials beside it are trials of. */
const journalHeadSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(1),
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    suite: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    dataset: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    asked: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .optional()
        .describe('A hash of what the agent is given in all cases. The first journals have none.'),
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    agent: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    variant: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    control: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('The id of the run that was its control. control.json has a copy.'),
    uncommitted: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('A hash of the working tree’s changes to tracked files.'),
    selection: filtersSchema.extend({
        also: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(filtersSchema).optional().describe('Further selections, from the runs that were joined.'),
        trials: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
        unjudged: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    }),
    cutShort: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('Set by `regrade`: whether the run that gave the replies was cut short.'),
    finished: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
});


/***/ })

};
