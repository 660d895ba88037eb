export const id = 7718;
export const ids = [7718];
export const modules = {

/***/ 58592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ warn),
/* harmony export */   t: () => (/* binding */ logUntrusted)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14031);



/** Prints text that an agent had a hand in. The runner obeys no command between the two markers. */
function logUntrusted(text) {
    const token = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    process.stdout.write(`::stop-commands::${token}\n${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .logText */ .kc)(text)}\n::${token}::\n`);
}
const warn = (text) => {
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .logText */ .kc)(text));
};


/***/ }),

/***/ 27718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   post: () => (/* binding */ post)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87333);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58592);



/** Runs when the job ends, however the main step did. Mostly nothing is left to do, and then little is loaded. */
async function post() {
    if (!(0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getState */ .Gu)('started') || ['cached', 'calls', 'control', 'provisional', 'artifact', 'published'].every(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getState */ .Gu))
        return;
    try {
        await (await Promise.all(/* import() */[__webpack_require__.e(7622), __webpack_require__.e(3382), __webpack_require__.e(1351), __webpack_require__.e(1080), __webpack_require__.e(6013), __webpack_require__.e(4314), __webpack_require__.e(6607), __webpack_require__.e(6483)]).then(__webpack_require__.bind(__webpack_require__, 76607))).deliverFromDisk();
    }
    catch (error) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_2__/* .warn */ .R)(`The results could not be delivered: ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorMessage */ .gJ)(error)}`);
    }
}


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
const timedOut = (seconds, log) => new CallError('crash', `timed out after ${Number(seconds.toFixed(2))} s`, { log, timedOut: true });
const errorMessage = (error) => (error instanceof Error ? error.message : String(error));


/***/ }),

/***/ 14031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PT: () => (/* binding */ markup),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   dF: () => (/* binding */ logJson),
/* harmony export */   dI: () => (/* binding */ markdownBlock),
/* harmony export */   d_: () => (/* binding */ workflowAnnotation),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   kc: () => (/* binding */ logText),
/* harmony export */   mB: () => (/* binding */ splitCode),
/* harmony export */   wD: () => (/* binding */ markdown)
/* harmony export */ });
// Text from cases, agents and judges stays text in every format.
// Terminal escapes, and the marks that reorder text, could make a report show something other than what it says.
const controls = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]|\p{Cs}/gu;
const printable = (text) => text.replace(/\r\n?/g, '\n').replace(controls, '\ufffd');
const oneLine = (text) => printable(text).replace(/\s+/g, ' ');
/** For HTML and XML, in text or in an attribute. */
const markup = (text) => printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
/** Runs `plain` on the text and `code` on what stands in single backticks. */
const withCode = (text, plain, code) => text
    .split(/(?<!`)`([^`\n]+)`(?!`)/)
    .map((part, index) => (index % 2 ? code(part) : plain(part)))
    .join('');
/** A sentence of ours as text and `code`. What stands in quotation marks is an agent's, and keeps its backticks. */
function splitCode(text) {
    return text
        .split(/("(?:[^"\\\n]|\\.)*"?|(?<!`)`[^`\n]+`(?!`))/)
        .map((part, index) => index % 2 && part.startsWith('`') ? { text: part.slice(1, -1), code: true } : { text: part });
}
const ZERO_WIDTH_SPACE = '\u200b';
const entities = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '`': '&#96;',
    '|': '&#124;',
    '\\': '&#92;',
};
const plainMarkdown = (text) => text
    // GitHub makes mentions, references and links of these wherever they stand.
    .replace(/@|#(?=\d)|:(?=\/\/)|www(?=\.)|GH-(?=\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
    .replace(/[&<>`|\\]/g, (character) => entities[character] ?? '')
    .replace(/[*[\]~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');
/** One line of Markdown that is safe in a table cell, a list item or a heading. */
const markdown = (text) => withCode(oneLine(text), plainMarkdown, (code) => (code.includes('|') ? plainMarkdown(code) : `\`${code}\``));
/** For the start of a block, where some characters have a further meaning. */
const markdownBlock = (text) => markdown(text)
    .trimStart()
    .replace(/^[#+=-]|(?<=^\d+)[.)]/, '\\$&');
/** A runner obeys `::command` at the start of a line, and `##[command]` anywhere. */
const logText = (text) => printable(text)
    .replace(/^(\s*:):/gm, `$1${ZERO_WIDTH_SPACE}:`)
    .replace(/##(?=\w*\[)/g, `#${ZERO_WIDTH_SPACE}#`);
/** The same for JSON, in a way that parses to the same value. */
const logJson = (json) => json.replace(/##(?=\w*\[)/g, '#\\u0023');
/** The line that makes a runner show an annotation. */
function workflowAnnotation({ file, line, level, title, message }) {
    const encoded = (text, special) => logText(text).replace(special, encodeURIComponent);
    const property = (text) => encoded(text, /[%\n:,]/g);
    const place = property(file);
    const heading = property(title);
    return `::${level === 'failure' ? 'error' : 'warning'} file=${place},line=${line},title=${heading}::${encoded(message, /[%\n]/g)}\n`;
}


/***/ })

};
