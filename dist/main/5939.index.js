export const id = 5939;
export const ids = [5939];
export const modules = {

/***/ 90033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   CS: () => (/* binding */ listFiles),
/* harmony export */   Cd: () => (/* binding */ isOnOtherBranch),
/* harmony export */   EO: () => (/* binding */ runGit),
/* harmony export */   I8: () => (/* binding */ findCheckout),
/* harmony export */   O8: () => (/* binding */ uncommittedHash),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   U_: () => (/* binding */ defaultBranches)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73382);
/* harmony import */ var _io_fingerprint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52480);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52034);
/* harmony import */ var _io_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67336);







function runGit(args, cwd) {
    // In a container job, the checkout belongs to another user, and git would refuse to read it.
    const trust = process.env.GITHUB_ACTIONS ? ['-c', 'safe.directory=*'] : [];
    return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', [...trust, ...args], { cwd, encoding: 'utf8', maxBuffer: _io_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .limits */ .F.dataFileBytes });
}
/** What git printed, or nothing where it failed or is not installed. */
function git(args, cwd) {
    const { status, stdout } = runGit(args, cwd);
    return status === 0 ? stdout : undefined;
}
/** Whether `from` is `to` or one of its ancestors. Gives nothing where the checkout lacks the history to tell. */
function isAncestor(from, to, root) {
    if (from === to)
        return true;
    if (!/^\w+$/.test(from + to))
        return false;
    if (git(['merge-base', '--is-ancestor', from, to], root) !== undefined)
        return true;
    // Even a checkout of one commit knows its parents.
    const [header = ''] = (git(['cat-file', 'commit', to], root) ?? '').split('\n\n');
    if (header.split('\n').includes(`parent ${from}`))
        return true;
    return git(['rev-parse', '--is-shallow-repository'], root)?.trim() === 'false' ? false : undefined;
}
/** The names under which a checkout may have the default branch, the likeliest first. */
const defaultBranches = ['origin/HEAD', 'main', 'master'];
/** Whether a branch is checked out, and the checkout has another that is the default. */
function isOnOtherBranch(root) {
    const nameOf = (branch) => git(['rev-parse', '--abbrev-ref', '--verify', '--quiet', branch], root)?.trim();
    const current = nameOf('HEAD');
    const standard = defaultBranches.map(nameOf).find(Boolean);
    return standard !== undefined && current !== 'HEAD' && standard.replace(/^origin\//, '') !== current;
}
function findCheckout(folder) {
    // Before the first commit this fails, and still prints the way up.
    const { stdout } = runGit(['rev-parse', '--show-cdup', '--verify', '--quiet', 'HEAD'], folder);
    if (!stdout)
        return { root: process.cwd(), commit: null };
    const [up = '', commit = ''] = stdout.split('\n');
    return { root: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, up), commit: commit || null };
}
/** The files of a repository, or of a plain folder, from its root. */
const listFiles = (root) => git(['ls-files', '-z', '--cached', '--others', '--exclude-standard'], root)?.split('\0').filter(Boolean) ??
    (0,tinyglobby__WEBPACK_IMPORTED_MODULE_6__/* .globSync */ .AZ)('**', { cwd: root, dot: true, ignore: _io_fingerprint_js__WEBPACK_IMPORTED_MODULE_2__/* .generatedFolders */ .$A });
/**
 * A hash of the edits that are not committed, which can change an agent without changing any file that the suite names.
 * Edits to the files in `except` do not count.
 */
function uncommittedHash({ root, commit }, except = []) {
    const patch = (commit && git(['-c', 'core.quotePath=false', 'diff-index', '--patch', 'HEAD'], root)) ?? '';
    const headers = new Set(except.map((file) => (0,_io_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathFrom */ .I)(root, file)).map((path) => `diff --git a/${path} b/${path}`));
    const edits = patch
        .split(/^(?=diff --git )/m)
        .filter((part) => !headers.has(part.split('\n', 1)[0] ?? ''))
        .join('');
    return edits ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .shortHash */ .BC)(edits) : undefined;
}


/***/ }),

/***/ 81699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oq: () => (/* binding */ calibrationSchema),
/* harmony export */   XA: () => (/* binding */ countAnswers),
/* harmony export */   fI: () => (/* binding */ judgeAgreementSchema),
/* harmony export */   gw: () => (/* binding */ CALIBRATION_FILE),
/* harmony export */   nK: () => (/* binding */ LOWEST_KAPPA),
/* harmony export */   uX: () => (/* binding */ nameJudges)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85827);


const CALIBRATION_FILE = 'calibration.json';
/** Under this, a judge agrees with people little more than chance would have it. */
const LOWEST_KAPPA = 0.4;
const tally = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0);
/** `tp`: both passed it. `fp`: the judge passed what the label fails. */
const confusionSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ tp: tally, fp: tally, fn: tally, tn: tally });
const savedJudgeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    /** More than one where the labels named no judge, and were compared with the verdict of all together. */
    graders: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).min(1),
    date: _case_js__WEBPACK_IMPORTED_MODULE_0__/* .isoDate */ ._$,
    confusion: confusionSchema,
    /** What was measured. A grader that a case declares is given with that case. */
    definitions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ grader: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), case: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), hash: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })),
    /** Hashes of the labelled answers on which the judge agreed, and of those on which it did not. */
    agreed: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    disagreed: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    checksum: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
/** calibration.json. It holds names, counts and hashes, and no text of any case or answer. */
const calibrationSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ schemaVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1), judges: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(savedJudgeSchema) });
const known = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable();
const agreementSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    confusion: confusionSchema,
    agreement: known,
    kappa: known,
    interval: zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()]).nullable().describe('The 95% interval of kappa.'),
    missedFailures: known.describe('The share of the answers that people failed which the judge passed.'),
    failedPasses: known.describe('The share of the answers that people passed which the judge failed.'),
});
const judgeAgreementSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    graders: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    date: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    changed: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('The judge’s rubric, threshold or model is not the one that was measured.'),
    ...agreementSchema.shape,
});
const countAnswers = ({ tp, fp, fn, tn }) => tp + fp + fn + tn;
const nameJudges = ({ graders }) => graders.map((name) => `\`${name}\``).join(' and ');


/***/ })

};
