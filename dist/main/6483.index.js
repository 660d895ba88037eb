export const id = 6483;
export const ids = [6483];
export const modules = {

/***/ 85751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mv: () => (/* binding */ shortenTrial),
/* harmony export */   pc: () => (/* binding */ redacted),
/* harmony export */   rY: () => (/* binding */ safeGrade),
/* harmony export */   uN: () => (/* binding */ withheld)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52034);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67497);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85827);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49419);





const TOOLS_SHOWN = 200;
/** A reason with several lines quotes a log, whose cause may stand at its start or at its end. */
function shorten(reason) {
    const most = _io_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.reasonCharacters;
    if (!reason.includes('\n'))
        return (0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(reason, most);
    return reason.length <= 3 * most
        ? reason
        : `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(reason, 2 * most)}\n…${Buffer.from(reason.slice(-most)).toString()}`;
}
/** Text is redacted before it is cut, as half a secret would not be recognised. */
const safeGrade = ({ name, pass, score, reason, step, turn, at, tools }, redact) => ({
    name: redact.grade(name),
    pass,
    score,
    reason: reason && shorten(redact(reason)),
    step: redact(step),
    turn,
    at,
    tools: tools?.map((use) => ({ ...use, name: redact(use.name), error: use.error && shorten(redact(use.error)) })),
});
/** A holdout trial keeps its id, its status, the names of its grades and its usage. */
const withheld = (trial) => ({
    ...trial,
    error: trial.status === 'error' ? _schema_case_js__WEBPACK_IMPORTED_MODULE_3__/* .WITHHELD */ .iz : undefined,
    grades: trial.grades.map(({ name, pass }) => ({ name, pass })),
    model: undefined,
    offered: undefined,
    unfaithful: trial.unfaithful && _schema_case_js__WEBPACK_IMPORTED_MODULE_3__/* .WITHHELD */ .iz,
    reply: undefined,
    diff: undefined,
    log: undefined,
});
/** Leaves out whatever a stored file has no key for, and gives the rest in the file's order. */
const pickKeys = (value, shape) => Object.fromEntries(Object.keys(shape)
    .map((key) => [key, value[key]])
    .filter(([, item]) => item !== undefined));
const redacted = (whole, redact) => pickKeys({
    ...whole,
    error: whole.error && shorten(redact(whole.error)),
    grades: whole.grades.map((grade) => safeGrade(grade, redact)),
    seconds: Math.round(whole.seconds * 1000) / 1000,
    model: redact(whole.model),
    offered: redact(whole.offered),
    unfaithful: whole.unfaithful && shorten(redact(whole.unfaithful)),
    reply: redact(whole.reply),
    diff: redact(whole.diff),
    log: redact(whole.log),
}, _schema_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .journalLineSchema */ .LZ.shape);
/** What stays in memory, and goes into results.json. `planned` is what the trial counts as in this run. */
function shortenTrial(whole, planned) {
    const { id, reply, offered } = whole;
    const text = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(reply?.output);
    const output = text.length > _io_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.shownCharacters ? (0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text, _io_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.shownCharacters) : reply?.output;
    const tools = reply?.toolCalls?.slice(0, TOOLS_SHOWN).map(({ name }) => (0,_io_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(name, 100));
    return { ...pickKeys({ ...whole, planned, output, tools }, _schema_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .trialSchema */ .WI.shape), id, ...(offered && { offered }) };
}


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
