export const id = 829;
export const ids = [829];
export const modules = {

/***/ 58829:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openSuite: () => (/* binding */ openSuite)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _graders_types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72606);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _process_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90033);
/* harmony import */ var _process_variables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37728);
/* harmony import */ var _suite_documents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68888);
/* harmony import */ var _suite_load_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82584);
/* harmony import */ var _suite_suite_object_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91974);
/* harmony import */ var _suite_touched_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70914);









function fillEnvironment({ settings, source, functions }, variant) {
    const env = Object.entries(settings.variants[variant]?.env ?? {});
    const place = source.at(['variants', variant, 'env']);
    if (env.length && functions?.has(settings.agent.module ?? ''))
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL('a function runs in your own process, so it cannot be given `env`. Give the variant its own `agent`.', place);
    return Object.fromEntries(env.map(([name, value]) => [name, (0,_process_variables_js__WEBPACK_IMPORTED_MODULE_4__/* .fillVariables */ .$v)(value, `the variant ${variant}`, place)]));
}
/** `given` is a suite file, its folder, or a suite from code. */
function openSuite(given, variant) {
    const { source, functions } = typeof given === 'string'
        ? { source: (0,_suite_documents_js__WEBPACK_IMPORTED_MODULE_5__/* .readDocument */ .u0)((0,_suite_load_js__WEBPACK_IMPORTED_MODULE_6__/* .findSuiteFile */ .iC)(given)), functions: undefined }
        : (0,_suite_suite_object_js__WEBPACK_IMPORTED_MODULE_7__/* .readSuiteObject */ .W)(given);
    const suite = (0,_suite_load_js__WEBPACK_IMPORTED_MODULE_6__/* .loadSuite */ .bu)(source, _graders_types_js__WEBPACK_IMPORTED_MODULE_1__/* .graderTypes */ .J, (0,_process_git_js__WEBPACK_IMPORTED_MODULE_3__/* .findCheckout */ .I8)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(source.at().file)), { variant, functions });
    if (variant !== undefined)
        suite.variant = { name: variant, env: fillEnvironment(suite, variant) };
    const dead = (0,_suite_touched_js__WEBPACK_IMPORTED_MODULE_8__/* .findDeadPaths */ .wL)(suite, () => (0,_process_git_js__WEBPACK_IMPORTED_MODULE_3__/* .listFiles */ .CS)(suite.root));
    return Object.assign(suite, { hasDeadPaths: dead.length > 0, warnings: [...suite.warnings, ...dead] });
}


/***/ }),

/***/ 90033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   CS: () => (/* binding */ listFiles),
/* harmony export */   I8: () => (/* binding */ findCheckout),
/* harmony export */   O8: () => (/* binding */ uncommittedHash)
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

/***/ 21617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ readFixture),
/* harmony export */   _: () => (/* binding */ caseBuilder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(73382);
/* harmony import */ var _baseline_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79733);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87333);
/* harmony import */ var _io_fingerprint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52480);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73172);
/* harmony import */ var _io_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67336);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25528);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85827);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(68888);
/* harmony import */ var _graders_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(88859);












/** People write a fixture's path from the suite's folder, or give only its name. */
function pointToFixture(path, caseFile, cwd) {
    const pattern = `**/${(0,tinyglobby__WEBPACK_IMPORTED_MODULE_11__/* .escapePath */ .ft)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.normalize)(path)
        .replaceAll('\\', '/')
        .replace(/^(\.\.\/)+|\/$/g, ''))}`;
    const [found] = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path))
        ? [path]
        : (0,tinyglobby__WEBPACK_IMPORTED_MODULE_11__/* .globSync */ .AZ)(pattern, { cwd, onlyFiles: false, expandDirectories: false, ignore: _io_fingerprint_js__WEBPACK_IMPORTED_MODULE_4__/* .generatedFolders */ .$A, deep: 6 }).sort();
    if (found === undefined)
        return '';
    const where = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, found);
    return ` There is one at ${(0,_io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .shownPath */ .pS)(where)}. Paths start at the case's own file, so write "${(0,_io_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .pathFrom */ .I)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(caseFile), where) || '.'}".`;
}
function readFixture(written, source, suiteFolder) {
    if (written === undefined)
        return [];
    const here = source.at(['fixture']);
    return Object.entries(typeof written === 'string' ? { '.': written } : written).map(([place, path]) => {
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(place) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.normalize)(place).split(/[\\/]/)[0] === '..') {
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(`fixture: the place "${place}" is outside the workspace. Give a path inside it.`, here);
        }
        const from = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(here.file), path);
        if (!source.lenient && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(from))
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(`fixture: there is no "${path}" beside this file.${suiteFolder ? pointToFixture(path, here.file, suiteFolder) : ''}`, here);
        return [place, from];
    });
}
/** The graders that a case writes out, then those that its shorthand keys stand for. */
function ownGraders(written, row) {
    const short = (key, grader) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asList */ .DD)(written[key]).map((text, index) => (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_7__/* .inside */ .nx)(row, [key, index], grader(text)));
    return [
        ...(written.graders ? (0,_documents_js__WEBPACK_IMPORTED_MODULE_9__/* .listItems */ .Dw)((0,_io_validate_js__WEBPACK_IMPORTED_MODULE_7__/* .inside */ .nx)(row, ['graders'], written.graders)) : []),
        ...short('checks', (cmd) => ({ type: 'shell', cmd })),
        ...short('rubric', (rubric) => ({ type: 'judge', name: 'rubric', rubric })),
        ...short('forbidden', (text) => ({
            type: 'judge',
            name: 'forbidden',
            rubric: `${_schema_case_js__WEBPACK_IMPORTED_MODULE_8__/* .FORBIDDEN_RUBRIC */ ._1} ${text}`,
        })),
        ...short('expected_skill', (value) => ({ type: 'skill', value })),
        ...short('forbidden_skill', (value) => ({ type: 'skill', value, not: true })),
    ];
}
const declareTurnGraders = ({ turns = [] }, row, reader) => turns.flatMap(({ graders }, index) => (graders ? (0,_documents_js__WEBPACK_IMPORTED_MODULE_9__/* .listItems */ .Dw)((0,_io_validate_js__WEBPACK_IMPORTED_MODULE_7__/* .inside */ .nx)(row, ['turns', index, 'graders'], graders)) : []).map((source) => reader.declare(source, true, index + 1)));
function checkConflicts(written, row, needsInput) {
    const inputs = ['input', 'prompt', 'turns'].filter((key) => written[key] !== undefined);
    if (inputs.length > 1)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(`a case has one of \`${inputs.join('` and `')}\`, not both.`, row.at(inputs.slice(1, 2)));
    if (written.simulatedUser && inputs.some((key) => typeof written[key] !== 'string'))
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL('a simulated user takes the place of `turns`, and its `input` is the opening message, as text.', row.at(inputs));
    if (!inputs.length && !written.simulatedUser && needsInput)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL('the case has no `input`. Give it one, or map your key to it with `fields`.', row.at());
    if (written.trials && written.runs)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL('`runs` is the same as `trials`. Keep one.', row.at(['runs']));
    if (written.bank && written.holdout !== undefined && written.holdout !== (written.bank === 'holdout')) {
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(`\`holdout: ${written.holdout}\` contradicts \`bank: ${written.bank}\`. Keep one.`, row.at(['holdout']));
    }
}
function caseBuilder(reader, suiteGraders, { settings, folder }) {
    const fingerprint = (0,_io_fingerprint_js__WEBPACK_IMPORTED_MODULE_4__/* .fingerprinter */ .uw)();
    return (row) => {
        // Exports from tables write null for an empty cell.
        const written = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_7__/* .validate */ .tf)(_schema_case_js__WEBPACK_IMPORTED_MODULE_8__/* .caseSchema */ .oe, { value: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutNulls */ .Le)(row.value), at: row.at });
        checkConflicts(written, row, !settings.agent.recorded);
        const { simulatedUser, environment, expected, metadata } = written;
        const turns = written.turns?.map((turn) => turn.input);
        const input = written.input ?? written.prompt;
        const fixture = readFixture(written.fixture, row, folder);
        const setup = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asList */ .DD)(written.setup);
        const content = { input, turns, simulatedUser, environment, setup, expected, metadata, fixture };
        const id = written.id ?? (0,_baseline_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .generateId */ .$C)(content, written.fixture, written.expected_skill ?? written.forbidden_skill);
        const declared = [
            ...declareTurnGraders(written, row, reader),
            ...ownGraders(written, row).map((source) => reader.declare(source, true)),
            ...suiteGraders,
        ];
        const { file, line = 1 } = row.at();
        let graders = [];
        try {
            graders = (0,_graders_js__WEBPACK_IMPORTED_MODULE_10__/* .bindGraders */ .ky)(declared, { id, input, turns, simulatedUser, expected, metadata });
        }
        catch (error) {
            // A case may be excluded just because it is unfinished.
            if (!written.excluded)
                throw error instanceof _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL && error.place?.file !== file
                    ? new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(error.message, { file, line })
                    : error;
        }
        return {
            id,
            category: written.category ?? 'default',
            input,
            turns,
            simulatedUser,
            environment,
            expected,
            graders,
            trials: written.trials ?? written.runs,
            timeout: written.timeout,
            quick: written.quick ?? false,
            critical: written.critical ?? false,
            tags: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asList */ .DD)(written.tags),
            fixture,
            setup,
            bank: written.bank ?? (written.holdout ? 'holdout' : 'regression'),
            pair: written.pair,
            group: written.group,
            provenance: written.provenance,
            reference: written.reference,
            excluded: written.excluded,
            metadata,
            file,
            line,
            ...(0,_baseline_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .hashCase */ .DJ)(content, graders, settings, fingerprint),
        };
    };
}


/***/ }),

/***/ 56233:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ DRAFTS),
  y: () => (/* binding */ caseRows)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/fingerprint.ts
var fingerprint = __webpack_require__(52480);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/io/validate.ts
var validate = __webpack_require__(25528);
// EXTERNAL MODULE: ./src/schema/suite.ts
var suite = __webpack_require__(43227);
// EXTERNAL MODULE: ./src/suite/cells.ts
var cells = __webpack_require__(41781);
// EXTERNAL MODULE: ./src/suite/documents.ts + 2 modules
var documents = __webpack_require__(68888);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
;// CONCATENATED MODULE: ./src/suite/foreign-cases.ts










const caseKeys = Object.keys(schema_case/* caseSchema */.oe.shape);
const BRIEF = 'simulatedUser.';
const canBeMapped = (key) => caseKeys.includes(key) || key.startsWith('metadata.') || key.startsWith(BRIEF);
/** Short keys are one edit away from ordinary words, as `id` is from `idx`, so only their letter case is checked. */
const oneEditAway = (key) => {
    const lower = key.toLowerCase();
    const recased = caseKeys.find((ours) => ours.toLowerCase() === lower.replace(/(?<=^simulated)[ _-]/, ''));
    if (recased)
        return recased;
    if (lower === 'trial')
        return undefined;
    const swapped = (ours) => Array.from(ours).some((_, i) => ours.slice(0, i) + ours.charAt(i + 1) + ours.charAt(i) + ours.slice(i + 2) === lower);
    return caseKeys.find((ours) => ours.length > 4 && Math.abs(ours.length - key.length) < 2 && ((0,mod/* distance */.Io)(lower, ours) <= 1 || swapped(ours)));
};
const inputKeys = ['input', 'prompt', 'turns'];
const answerKeys = [
    'expected',
    'reference',
    'graders',
    'checks',
    'rubric',
    'forbidden',
    'expected_skill',
    'forbidden_skill',
    'metadata',
];
function without(value, path) {
    if (!(0,json/* isObject */.Gv)(value))
        return value;
    const [key = '', ...rest] = Object.hasOwn(value, path) ? [path] : path.split('.');
    return Object.fromEntries(Object.entries(value).flatMap(([name, item]) => name !== key ? [[name, item]] : rest.length ? [[name, without(item, rest.join('.'))]] : []));
}
/** The value at `path`, less any part of it that tells the right answer, which the agent must never be given. */
function withoutAnswers(row, path, fields) {
    const prefix = path === '.' ? '' : `${path}.`;
    return answerKeys
        .map((key) => fields[key] ?? key)
        .filter((answer) => answer.startsWith(prefix))
        .reduce((given, answer) => without(given, answer.slice(prefix.length)), (0,json/* valueAt */.fK)(row, path));
}
/** Renames a foreign file's keys to ours, and keeps the others as metadata. */
function mapFields(rows, fields) {
    for (const [ours, theirs] of Object.entries(fields)) {
        const [first] = rows;
        if (first && rows.every(({ value }) => (0,json/* valueAt */.fK)(value, theirs) === undefined)) {
            const present = (0,io_text/* listed */.KE)(Object.keys(first.value), 12);
            throw new errors/* ConfigError */.xL(`\`fields\` maps ${ours} to "${theirs}", which no row has. This row has: ${present}.`, first.at());
        }
    }
    const taken = new Set(Object.values(fields));
    const hasInput = inputKeys.some((key) => key in fields);
    const isMapped = (key) => key in fields || (hasInput && inputKeys.includes(key));
    const cleared = new Set([...taken].map((path) => path.split('.')[0]));
    const all = rows.map(({ value, at }) => {
        const mapped = {};
        const others = [];
        for (const [key, item] of Object.entries(value)) {
            if (taken.has(key))
                continue;
            if (caseKeys.includes(key) && !isMapped(key)) {
                if (!cleared.has(key))
                    mapped[key] = item;
                continue;
            }
            const meant = cleared.has(key) || isMapped(key) ? undefined : oneEditAway(key);
            if (meant && !isMapped(meant)) {
                throw new errors/* ConfigError */.xL(`unknown key "${key}". Did you mean "${meant}"? To keep it as it is, map it: \`fields: { metadata.${key}: ${key} }\`.`, at([key]));
            }
            cleared.add(key);
            others.push([key, item]);
        }
        for (const [ours, theirs] of Object.entries(fields)) {
            if (ours.startsWith('metadata.'))
                others.push([ours.slice('metadata.'.length), (0,json/* valueAt */.fK)(value, theirs)]);
            else if (ours.startsWith(BRIEF))
                mapped.simulatedUser = (0,json/* withoutNulls */.Le)({
                    ...((0,json/* isObject */.Gv)(mapped.simulatedUser) && mapped.simulatedUser),
                    [ours.slice(BRIEF.length)]: (0,json/* valueAt */.fK)(value, theirs),
                });
            else if (inputKeys.includes(ours) || ours === 'simulatedUser')
                mapped[ours] = withoutAnswers(value, theirs, fields);
            else
                mapped[ours] = (0,json/* valueAt */.fK)(value, theirs);
        }
        if (others.length) {
            const { metadata } = mapped;
            mapped.metadata = {
                ...Object.fromEntries(others),
                ...((0,json/* isObject */.Gv)(metadata) ? metadata : (0,json/* withoutNulls */.Le)({ metadata })),
            };
        }
        return { value: mapped, at };
    });
    return withoutRepeatedTrials(all);
}
/** A benchmark's results have a row for each trial of a task. Rows that differ only in `trial` and other notes are one case. */
function withoutRepeatedTrials(rows) {
    const trialsSeen = new Map();
    return rows.filter(({ value: { metadata, ...task } }) => {
        const trial = (0,json/* valueAt */.fK)(metadata, 'trial');
        if (trial === undefined)
            return true;
        const key = (0,json/* shortHash */.BC)(task);
        const seen = trialsSeen.get(key);
        const repeats = seen !== undefined && !seen.has(trial);
        trialsSeen.set(key, (seen ?? new Set()).add(trial));
        return !repeats;
    });
}
const sentences = schemas/* array */.YOg(schemas/* string */.YjP()).optional();
const skillEval = schemas/* looseObject */._H3({
    id: schema_case/* label */.Pf,
    prompt: schemas/* string */.YjP(),
    category: schema_case/* label */.Pf.optional(),
    expected_output: schemas/* string */.YjP().optional(),
    files: sentences,
    expectations: sentences,
    assertions: sentences,
});
function skillCreatorCase(row, skill) {
    const { id, prompt, category, expected_output: expected, files = [], expectations, assertions, ...metadata } = (0,validate/* validate */.tf)(skillEval, row);
    const folder = (0,external_node_path_.dirname)(row.at().file);
    const rubric = [...(expectations ?? []), ...(assertions ?? [])];
    // By the format, files are relative to the skill's root, one level up; many real ones are relative to this file.
    const fixture = files.map((file) => [file, (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(folder, file)) ? file : `../${file}`]);
    const value = {
        id: `${skill}/${id}`,
        input: prompt,
        category,
        expected,
        rubric: rubric.length ? rubric : expected,
        fixture: Object.fromEntries(fixture),
        metadata: Object.keys(metadata).length ? metadata : undefined,
    };
    return { value, at: row.at, lenient: true };
}
const routingFile = (0,validate/* strict */.O2)({
    skill: schemas/* string */.YjP().min(1),
    category: schema_case/* label */.Pf.optional(),
    positives: sentences,
    negatives: sentences,
});
const triggerRow = schemas/* looseObject */._H3({ query: schemas/* string */.YjP(), should_trigger: schemas/* boolean */.zMY() });
/** Turns each of the other shapes that load without `fields` into rows of ours. */
function expandShapes(row, skill) {
    const value = row.value;
    const part = (key) => (value[key] === undefined ? [] : (0,documents/* listItems */.Dw)((0,validate/* inside */.nx)(row, [key], value[key])));
    if (typeof value.skill_name === 'string' && Array.isArray(value.evals)) {
        const name = value.skill_name;
        return part('evals').map((item) => skillCreatorCase(item, name));
    }
    if ('positives' in value || 'negatives' in value) {
        const { skill: name, category } = (0,validate/* validate */.tf)(routingFile, row);
        const side = (key, role) => part(key).map(({ value: input, at }) => ({ value: { input, category, [role]: name }, at }));
        return [...side('positives', 'expected_skill'), ...side('negatives', 'forbidden_skill')];
    }
    if ('should_trigger' in value) {
        if (!skill)
            throw new errors/* ConfigError */.xL('a trigger file does not name its skill. List it in the suite as `{ path: FILE, skill: NAME }`.', row.at());
        const { query, should_trigger: fires, ...rest } = (0,validate/* validate */.tf)(triggerRow, row);
        return [{ value: { ...rest, input: query, [fires ? 'expected_skill' : 'forbidden_skill']: skill }, at: row.at }];
    }
    if (Array.isArray(value.cases) && Object.keys(value).every((key) => key === 'cases' || key === '$schema'))
        return part('cases');
    return [row];
}

;// CONCATENATED MODULE: ./src/suite/case-rows.ts













/** The file beside the suite to which `add` appends. It is loaded without being named. */
const DRAFTS = 'drafts.jsonl';
const notCases = [
    'evals.{yml,yaml,json}',
    'thresholds.{yml,yaml,json}',
    'baseline.json',
    'manifests/**',
    ...fingerprint/* generatedFolders */.$A,
];
function matchFiles(pattern, source) {
    const suiteFile = source.at().file;
    const cwd = (0,external_node_path_.dirname)(suiteFile);
    const exact = (0,external_node_path_.resolve)(cwd, pattern);
    if ((0,external_node_fs_.statSync)(exact, { throwIfNoEntry: false })?.isFile())
        return [exact];
    const files = (0,dist/* globSync */.AZ)(pattern, { cwd, ignore: notCases })
        .sort()
        .map((file) => (0,external_node_path_.resolve)(cwd, file))
        .filter((file) => file !== suiteFile);
    if (files.length)
        return files;
    const present = (0,dist/* globSync */.AZ)('**/*.{jsonl,json,yml,yaml,csv,tsv}', { cwd, ignore: notCases, deep: 3 }).sort();
    throw new errors/* ConfigError */.xL(`cases: "${pattern}" matches no file. ${present.length ? `Beside the suite there are: ${(0,io_text/* listed */.KE)(present)}.` : 'Paths are relative to the suite file.'}`, source.at());
}
/** promptfoo's checks would otherwise be kept as metadata, and check nothing. */
function refusePromptfoo(rows, fields = {}) {
    const mapped = Object.values(fields).map((path) => path.split('.')[0]);
    for (const { value, at } of rows) {
        const key = Object.keys(value).find((name) => /^(__expected\d*|assert)$/.test(name) && !mapped.includes(name));
        if (key)
            throw new errors/* ConfigError */.xL(`\`${key}\` holds promptfoo's assertions, which would not be run. Put plain values under \`expected\`, and name the checks under \`graders\`.`, at([key]));
    }
}
function fileRows(file, { fields, skill, rows: path }, warn) {
    const columns = [...caseKeys, ...(skill ? ['query', 'should_trigger'] : []), ...Object.values(fields ?? {})];
    const rows = (0,documents/* readRows */.aK)(file, {
        columns,
        mostBytes: limits/* limits */.F.caseFileBytes,
        rows: path,
        expected: fields?.expected,
        warn,
    });
    refusePromptfoo(rows, fields);
    // An agent that grades itself needs the whole row, so this is not taken out as it is from the input.
    if (fields?.environment === '.' && fields.expected)
        warn(`\`environment: "."\` hands the agent the whole row, with the expected answer in "${fields.expected}".`, {
            file,
        });
    if (!(0,documents/* isTable */.bI)(file))
        return fields ? mapFields(rows, fields) : rows.flatMap((row) => expandShapes(row, skill));
    const typed = ({ value, at }) => ({ value: (0,cells/* typedCells */.I)(value, at()), at });
    if (skill)
        return mapFields(rows.map(typed).flatMap((row) => expandShapes(row, skill)), fields ?? {});
    // A `metadata` cell must be an object before other columns join it; mapped columns get their types afterwards.
    return mapFields(fields ? rows : rows.map(typed), fields ?? {}).map((row) => (fields ? typed(row) : row));
}
/** The rows of everything that the suite's `cases` lists, in order. */
function caseRows(cases, warn) {
    const seen = new Set();
    const fromFiles = (files, settings = {}) => files.flatMap((file) => {
        // Overlapping patterns name a file once; other fields or another skill make other cases of it.
        const reading = JSON.stringify([file, settings]);
        if (seen.has(reading))
            return [];
        seen.add(reading);
        return fileRows(file, settings, warn);
    });
    const rows = (cases.value === undefined ? [] : (0,documents/* listItems */.Dw)(cases)).flatMap((source) => {
        if (typeof source.value === 'string')
            return fromFiles(matchFiles(source.value, source));
        if (!(0,json/* isObject */.Gv)(source.value))
            throw new errors/* ConfigError */.xL('cases: expected a glob, { path, fields } or a case.', source.at());
        if (!('path' in source.value || 'fields' in source.value))
            return expandShapes(source, undefined);
        const { path, ...settings } = (0,validate/* validate */.tf)(suite/* caseFileSchema */.sz, source);
        const unknown = Object.keys(settings.fields ?? {}).find((key) => !canBeMapped(key));
        if (unknown)
            throw new errors/* ConfigError */.xL(`fields: unknown key "${unknown}". ${(0,io_text/* suggestion */.h)(unknown, caseKeys)}`, source.at(['fields', unknown]));
        return fromFiles(matchFiles(path, source), settings);
    });
    const drafts = (0,external_node_path_.join)((0,external_node_path_.dirname)(cases.at().file), DRAFTS);
    return (0,external_node_fs_.existsSync)(drafts) && (0,external_node_fs_.statSync)(drafts).size ? [...rows, ...fromFiles([drafts])] : rows;
}


/***/ }),

/***/ 41781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ typedCells)
/* harmony export */ });
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_json_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20384);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67497);




const flag = (cell, key, place) => {
    if (/^(true|yes|y|x|1(\.0)?|pass)$/i.test(cell))
        return true;
    if (/^(false|no|n|0(\.0)?|fail)$/i.test(cell))
        return false;
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`${key}: "${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(cell, 40)}" is neither true nor false.`, place);
};
const figure = (cell, key, place) => {
    // 1,234 is a thousand to some people and just over one to others.
    const ambiguous = /^[1-9]\d{0,2},\d{3}$/.test(cell) || (key === 'tokens' && /^[1-9]\d{0,2}\.\d{3}$/.test(cell));
    const value = Number(cell.replace(',', '.'));
    if (!ambiguous && Number.isFinite(value))
        return value;
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`${key}: "${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(cell, 40)}" is not a plain number. Write it like 1234 or 0.5, with no unit or thousands separator.`, place);
};
const jsonOrText = (cell, _key, { file, line }) => /^(\{|\[\s*["{[\]])/.test(cell) ? (0,_io_json_document_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(cell, file, line, []) : cell;
const names = (cell, key, place) => cell.startsWith('[') ? jsonOrText(cell, key, place) : cell.split(/\s*[,;|]\s*/).filter(Boolean);
const chatOrText = (cell, key, place) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsIn */ .Qv)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .tryJson */ .MR)(cell)).some((message) => 'role' in message) ? jsonOrText(cell, key, place) : cell;
const assertion = /^(not-)?(i?contains(-any|-all|-json)?|equals|starts-with|regex|is-json|javascript|python|fn|llm-rubric|grade|similar|factuality|levenshtein|model-graded-\w+)(\([\d.]+\))?:/;
const expected = (cell, key, place) => {
    const [written] = assertion.exec(cell) ?? [];
    if (!written)
        return cell;
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`${key}: "${written}…" is a promptfoo-style assertion, and would be compared as plain text. Keep only the value here, and name the check under \`graders\`.`, place);
};
const all = (reader, keys) => keys.split(' ').map((key) => [key, reader]);
const readers = Object.fromEntries([
    ...all(flag, 'quick critical holdout should_trigger pass finished'),
    ...all(figure, 'trials runs timeout tokens cost'),
    ...all(names, 'tags skills'),
    ...all((cell, key, place) => (cell.startsWith('["') ? jsonOrText(cell, key, place) : cell), 'group'),
    ...all(chatOrText, 'input prompt'),
    ...all(expected, 'expected __expected'),
    ...all(jsonOrText, 'turns simulatedUser environment graders checks rubric forbidden fixture setup provenance metadata'),
    ...all(jsonOrText, 'toolCalls tool_calls messages usage state context steps criteria'),
]);
/** Gives a CSV row's cells the types of their keys. Every other cell stays text, so `007` is still `007`. */
function typedCells(row, place) {
    return Object.fromEntries(Object.entries(row).map(([key, cell]) => {
        const reader = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(readers, key);
        return [key, reader && typeof cell === 'string' ? reader(cell, key, place) : cell];
    }));
}


/***/ }),

/***/ 82584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  iC: () => (/* binding */ findSuiteFile),
  IP: () => (/* binding */ firstExisting),
  bu: () => (/* binding */ loadSuite)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/paths.ts
var paths = __webpack_require__(67336);
// EXTERNAL MODULE: ./src/io/source-files.ts
var source_files = __webpack_require__(29297);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/io/validate.ts
var validate = __webpack_require__(25528);
// EXTERNAL MODULE: ./src/schema/reply.ts
var reply = __webpack_require__(59923);
// EXTERNAL MODULE: ./src/schema/suite.ts
var suite = __webpack_require__(43227);
// EXTERNAL MODULE: ./src/suite/build-case.ts
var build_case = __webpack_require__(21617);
// EXTERNAL MODULE: ./src/suite/case-rows.ts + 1 modules
var case_rows = __webpack_require__(56233);
// EXTERNAL MODULE: ./src/suite/documents.ts + 2 modules
var documents = __webpack_require__(68888);
// EXTERNAL MODULE: ./src/suite/graders.ts + 1 modules
var graders = __webpack_require__(88859);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/suite/cells.ts
var suite_cells = __webpack_require__(41781);
;// CONCATENATED MODULE: ./src/suite/recorded-rows.ts










/** What a row may say about the request, as against the reply. */
const requestKeys = ['id', 'category', 'trial', 'input', 'expected'];
const identity = schemas/* object */.Ikc({ id: schema_case/* label */.Pf, category: schema_case/* label */.Pf.optional() });
/** A reply needs one of these for any grader to have something to look at. */
const evidenceKeys = ['output', 'messages', 'toolCalls', 'tool_calls', 'steps', 'state', 'skills', 'criteria', 'pass'];
const hasEvidence = (row) => evidenceKeys.some((key) => key in row);
/** The reply in a row, or the error that its trial ends in. The row itself is never taken for the output. */
function replyIn(row) {
    const problem = row.error ? ` It has the error ${(0,io_text/* clip */.$Q)(JSON.stringify(row.error), 200)}.` : '';
    if (!hasEvidence(row) || (problem && row.output === ''))
        return new errors/* CallError */.RA('unusable', `the recorded row has no output.${problem}`);
    return Object.fromEntries(Object.entries(row).filter(([key]) => reply/* replyKeys */.x.includes(key)));
}
function readRecorded(file, { fields = {}, rows: path }, warn) {
    const columns = [...requestKeys, ...reply/* replyKeys */.x, ...Object.values(fields)];
    const written = (0,documents/* readRows */.aK)(file, {
        columns,
        mostBytes: limits/* limits */.F.dataFileBytes,
        rows: path,
        expected: fields.expected,
        warn,
    });
    const mapped = written.map(({ value, at }) => {
        const renamed = Object.entries(fields).map(([ours, theirs]) => [ours, (0,json/* valueAt */.fK)(value, theirs)]);
        return {
            row: { ...value, ...Object.fromEntries(renamed.filter(([, item]) => item !== undefined)) },
            at,
        };
    });
    const [first] = mapped;
    if (first && !mapped.some(({ row }) => hasEvidence(row)))
        throw new errors/* ConfigError */.xL(`no row has an \`output\`, \`messages\` or grades. This row has: ${(0,io_text/* listed */.KE)(Object.keys(first.row))}. Map the answer with \`agent.fields: { output: KEY }\`.`, first.at());
    const rows = mapped.map(({ row: cells, at }) => {
        const row = (0,json/* withoutNulls */.Le)((0,documents/* isTable */.bI)(file) ? (0,suite_cells/* typedCells */.I)(cells, at()) : cells);
        if (row.id === undefined)
            throw new errors/* ConfigError */.xL('the row has no `id` to match it with a case. Add one, or map yours with `agent.fields`.', at());
        return { ...(0,validate/* validate */.tf)(identity, { value: row, at }), expected: row.expected, reply: replyIn(row), at };
    });
    const byId = [...(0,json/* groupBy */.$z)(rows, ({ id }) => id)];
    return {
        replies: new Map(byId.map(([id, group]) => [id, group.map(({ reply }) => reply)])),
        cases: byId.flatMap(([, [first]]) => first ? [{ value: { id: first.id, category: first.category, expected: first.expected }, at: first.at }] : []),
    };
}

;// CONCATENATED MODULE: ./src/suite/variants.ts





/** Objects are merged key by key, `null` takes a key away, and anything else replaces what was there. */
function merge(base, over) {
    if (!(0,json/* isObject */.Gv)(base) || !(0,json/* isObject */.Gv)(over))
        return over;
    const keys = Object.keys({ ...base, ...over });
    return (0,json/* withoutNulls */.Le)(Object.fromEntries(keys.map((key) => [key, key in over ? merge(base[key], over[key]) : base[key]])));
}
/** An address or a path alone is short for an object. */
const spellOut = (agent) => ({
    ...agent,
    ...(typeof agent.http === 'string' && { http: { url: agent.http } }),
    ...(typeof agent.recorded === 'string' && { recorded: { path: agent.recorded } }),
});
/** The agent's settings in one variant. */
function applyVariant(name, { variants }, source) {
    const variant = (0,json/* own */.ZV)(variants, name);
    if (variant === undefined)
        throw new errors/* ConfigError */.xL(`the suite has no variant "${name}". ${(0,io_text/* suggestion */.h)(name, Object.keys(variants))}`, source.at(['variants']));
    const { agent: over = {}, env = {} } = variant ?? {};
    const base = spellOut((0,json/* valueAt */.fK)(source.value, 'agent'));
    const isOtherKind = suite/* agentKinds */.xs.some((kind) => over[kind] && !(kind in base));
    const kept = isOtherKind ? { cwd: base.cwd, unwrap: base.unwrap } : base;
    const merged = merge(kept, spellOut(over));
    const parse = (value) => (0,validate/* validate */.tf)(suite/* agentSchema */.JW, (0,validate/* inside */.nx)(source, ['variants', name, 'agent'], value));
    if (merged.module ?? merged.python ?? merged.command)
        return parse(merged);
    // Any other agent has no process of its own to give variables to.
    const unused = new Set(Object.keys(env));
    const fill = (written, variable) => {
        unused.delete(variable);
        return (0,json/* own */.ZV)(env, variable) ?? written;
    };
    const filled = (0,json/* mapStrings */.to)(merged, (text) => text.replace(/\$\{(\w+)\}/g, fill));
    const [stray] = unused;
    if (stray !== undefined)
        throw new errors/* ConfigError */.xL(`the agent has no process of its own and its settings do not read \${${stray}}, so this would change nothing. Set it under the variant's \`agent\`.`, source.at(['variants', name, 'env', stray]));
    return parse(filled);
}

;// CONCATENATED MODULE: ./src/suite/load.ts
















const firstExisting = (folder, name) => ['yml', 'yaml', 'json'].map((ending) => (0,external_node_path_.join)(folder, `${name}.${ending}`)).find((file) => (0,external_node_fs_.existsSync)(file));
function suiteAbove(folder) {
    const found = firstExisting(folder, 'evals') ?? firstExisting((0,external_node_path_.join)(folder, 'evals'), 'evals');
    if (found)
        return (0,external_node_path_.dirname)(found);
    return (0,external_node_path_.dirname)(folder) === folder || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')) ? undefined : suiteAbove((0,external_node_path_.dirname)(folder));
}
function findSuiteFile(path) {
    const absolute = (0,external_node_path_.resolve)(path);
    const file = (0,external_node_fs_.statSync)(absolute, { throwIfNoEntry: false })?.isFile() ? absolute : firstExisting(absolute, 'evals');
    if (file)
        return file;
    const near = suiteAbove(process.cwd());
    const fix = near
        ? `There is one at "${(0,errors/* shownPath */.pS)(near)}": give that path, or run from the folder above it.`
        : 'Give the path of an evals.yml or its folder, or write one with `npx agent-evals init`.';
    throw new errors/* ConfigError */.xL(`there is no suite at "${path}". ${fix}`);
}
function findAgentFiles(agent, source, folder) {
    const must = (path, ...keys) => {
        if (path === undefined)
            return [];
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(folder, path)))
            return [(0,external_node_path_.resolve)(folder, path)];
        throw new errors/* ConfigError */.xL(`agent.${keys.join('.')}: there is no "${path}". Paths are relative to the suite file.`, source.at(['agent', ...keys]));
    };
    const unknown = Object.keys(agent.fields ?? {}).find((key) => ![...reply/* replyKeys */.x, ...(agent.recorded ? requestKeys : ['id', 'category'])].includes(key));
    if (unknown)
        throw new errors/* ConfigError */.xL(`agent.fields: unknown key "${unknown}". ${(0,io_text/* suggestion */.h)(unknown, reply/* replyKeys */.x)}`, source.at(['agent', 'fields', unknown]));
    const [cwd = folder] = must(agent.cwd, 'cwd');
    const target = (0,suite/* parseTarget */.hu)(agent);
    const scripts = (0,source_files/* filesInCommand */.Qp)(agent.command ?? [], cwd, folder);
    return [
        ...must(target?.file, target?.language ?? ''),
        ...must(agent.model?.system, 'model', 'system'),
        ...must(agent.recorded, 'recorded'),
        ...scripts,
    ];
}
function checkSystemPrompt({ model }, folder, warn) {
    if (!model?.system)
        return;
    const file = (0,external_node_path_.resolve)(folder, model.system);
    const text = (0,external_node_fs_.readFileSync)(file, 'utf8');
    const found = /\{\{\s*[\w.]+\s*\}\}/.exec(text);
    if (found)
        warn(`the system prompt is sent as it is written, so ${found[0]} is not filled in.`, {
            file,
            line: text.slice(0, found.index).split('\n').length,
        });
}
function checkCases(cases, suite) {
    const seen = new Map();
    for (const item of cases) {
        const first = seen.get(item.id);
        if (first)
            throw new errors/* ConfigError */.xL(`the id "${item.id}" is also that of ${(0,errors/* shownPlace */.z7)(first)}. Give each case an \`id\` of its own.`, item);
        seen.set(item.id, item);
    }
    const firstByCategory = new Map(cases.toReversed().map((item) => [item.category, item]));
    const categories = [...firstByCategory.keys()].sort();
    // "Refunds" beside "refunds" would be a category of its own, outside the other's floor.
    for (const [one, other] of (0,json/* groupBy */.$z)(firstByCategory.values(), ({ category }) => category.normalize('NFKC').toLowerCase().replace(/\.$/, '')).values()) {
        if (one && other)
            throw new errors/* ConfigError */.xL(`the category "${one.category}" is spelt "${other.category}" at ${(0,errors/* shownPlace */.z7)(other)}. Use one spelling.`, one);
    }
    const unknown = Object.keys(suite.settings.categories).find((name) => !categories.includes(name));
    if (unknown)
        throw new errors/* ConfigError */.xL(`no case has the category "${unknown}". ${(0,io_text/* suggestion */.h)(unknown, categories)}`, suite.source.at(['categories', unknown]));
}
/** Reads a suite and all its cases. `checkout` says in which repository, and at which commit, it stands. */
function loadSuite(source, types, checkout, { variant, functions } = {}) {
    const { file } = source.at();
    const folder = (0,external_node_path_.dirname)(file);
    const settings = (0,validate/* validate */.tf)(suite/* suiteSchema */.Y9, source);
    for (const name of Object.keys(settings.variants))
        applyVariant(name, settings, source);
    if (variant !== undefined)
        settings.agent = applyVariant(variant, settings, source);
    const agentFiles = functions?.has(settings.agent.module ?? '') ? [] : findAgentFiles(settings.agent, source, folder);
    const fixture = (0,build_case/* readFixture */.Y)(settings.fixture, source);
    const warnings = new Map();
    const warn = (message, { file, line }) => warnings.set(`${file} ${line ?? 1} ${message}`, { message, file, line });
    checkSystemPrompt(settings.agent, folder, warn);
    const reader = new graders/* GraderReader */.DF(types, warn, { ...checkout, folder, settings, functions }, new Set((0,source_files/* withImports */.zB)(agentFiles, [folder, checkout.root])));
    const declared = (0,documents/* listItems */.Dw)((0,validate/* inside */.nx)(source, ['graders'], settings.graders)).map((grader) => reader.declare(grader, false));
    const recorded = settings.agent.recorded
        ? readRecorded((0,external_node_path_.resolve)(folder, settings.agent.recorded), settings.agent, warn)
        : undefined;
    const buildCase = (0,build_case/* caseBuilder */._)(reader, declared, { settings, folder });
    const rows = recorded && settings.cases === undefined
        ? recorded.cases
        : (0,case_rows/* caseRows */.y)((0,validate/* inside */.nx)(source, ['cases'], settings.cases), warn);
    const cases = rows.map(buildCase);
    checkCases(cases, { settings, source });
    const laid = fixture.map(([, from]) => from);
    const caseFiles = cases.flatMap((item) => [item.file, ...item.fixture.map(([, from]) => from)]);
    return {
        ...checkout,
        name: settings.name ?? ((0,paths/* pathFrom */.I)(checkout.root, folder) || 'evals'),
        file,
        folder,
        settings,
        source,
        functions,
        cases,
        fixture,
        recorded: recorded?.replies,
        agentFiles: [...agentFiles, ...laid],
        namedFiles: (0,json/* distinct */.dM)([file, ...agentFiles, ...laid, ...reader.files, ...caseFiles]),
        gradingFiles: (0,json/* distinct */.dM)([file, ...reader.files, ...cases.map((item) => item.file)]).filter((each) => !agentFiles.includes(each)),
        warnings: [...warnings.values()],
        declared,
        buildCase,
    };
}


/***/ }),

/***/ 91974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ SUITE_OBJECT),
/* harmony export */   W: () => (/* binding */ readSuiteObject)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52034);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67497);





/** Stands for the file that such a suite does not have. Its paths start at the working directory. */
const SUITE_OBJECT = '(suite)';
const isFunction = (value) => typeof value === 'function';
/** JSON would drop these or write them as `{}`, and a check that looks for `{}` never fires. */
function refuseLoss(key, value) {
    const kind = Object.prototype.toString.call(value).slice(8, -1);
    const kept = kind === 'Number' ? Number.isFinite(value) : /^(Object|Array|String|Boolean|Null|Undefined)$/.test(kind);
    if (kept)
        return value;
    const advice = kind === 'RegExp' ? "Write `{ type: 'regex', pattern: 'TEXT' }`." : 'Give it as JSON would hold it.';
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`\`${key}\` is ${kind === 'Number' ? String(value) : `a ${kind}`}, which a suite cannot hold. ${advice}`, {
        file: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(SUITE_OBJECT),
    });
}
/** Turns a suite from code into what its file would hold. Each function becomes a `module` that is named after its source. */
function readSuiteObject(suite) {
    const place = { file: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(SUITE_OBJECT) };
    if ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .tooDeep */ .DI)(suite))
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`it is circular, or nested more than ${_io_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .limits */ .F.nesting} levels deep.`, place);
    const [names, taken] = [new Map(), new Set()];
    const nameOf = (code) => {
        const name = names.get(code) ?? (0,_io_text_js__WEBPACK_IMPORTED_MODULE_4__/* .freeName */ .IL)(`function ${(0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)(String(code))}`, taken);
        names.set(code, name);
        return name;
    };
    const withGraders = (holder) => {
        if (!(0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(holder))
            return holder;
        const { graders, turns } = holder;
        if (!Array.isArray(graders) && !Array.isArray(turns))
            return holder;
        return {
            ...holder,
            ...(Array.isArray(graders) && { graders: graders.map(readGrader) }),
            ...(Array.isArray(turns) && { turns: turns.map(withGraders) }),
        };
    };
    const withModule = (settings) => {
        if (isFunction(settings))
            return { module: nameOf(settings) };
        return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(settings) && isFunction(settings.module)
            ? { ...settings, module: nameOf(settings.module) }
            : settings;
    };
    const readGrader = (grader) => isFunction(grader)
        ? { type: 'custom', name: grader.name || undefined, module: nameOf(grader) }
        : withModule(grader);
    const withAgent = (holder) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(holder) && holder.agent ? { ...holder, agent: withModule(holder.agent) } : holder;
    const value = { ...withAgent(withGraders(suite)) };
    value.cases = Array.isArray(value.cases) ? value.cases.map(withGraders) : withGraders(value.cases);
    if ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value.variants))
        value.variants = Object.fromEntries(Object.entries(value.variants).map(([name, each]) => [name, withAgent(each)]));
    // As JSON, it hashes as the same suite in a file does, and the caller's later changes do not reach it.
    return {
        source: { value: JSON.parse(JSON.stringify(value, refuseLoss)), at: () => place },
        functions: new Map(Array.from(names, ([code, name]) => [name, code])),
    };
}


/***/ }),

/***/ 70914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LW: () => (/* binding */ ownedBy),
/* harmony export */   Vg: () => (/* binding */ findReach),
/* harmony export */   kZ: () => (/* binding */ pathMatcher),
/* harmony export */   nG: () => (/* binding */ withoutJudges),
/* harmony export */   wL: () => (/* binding */ findDeadPaths)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67336);



/** A folder's name covers what is in it, and a pattern that starts with `!` takes files away. */
function pathMatcher(patterns) {
    const widen = (list) => list.map((pattern) => pattern.replace(/^!?(\.?\/)?|\/$/g, '')).flatMap((pattern) => [pattern, `${pattern}/**`]);
    const wanted = patterns.filter((pattern) => !pattern.startsWith('!'));
    const ignore = widen(patterns.filter((pattern) => pattern.startsWith('!')));
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_2___default()(wanted.length ? widen(wanted) : ['**'], { dot: true, ignore });
    return (file) => patterns.length > 0 && matches(file);
}
/** Tells whether a path from the repository's root is the suite's: in its folder, named by it, or among `alsoOwn`. */
function ownedBy(suite, alsoOwn = []) {
    const own = [suite.folder, ...suite.namedFiles, ...alsoOwn].map((path) => (0,_io_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathFrom */ .I)(suite.root, path));
    return (file) => own.some((path) => path === '' || file === path || file.startsWith(`${path}/`));
}
/** What a change to `changed` can affect. `alsoOwn` are further files that belong to the suite, such as the workflow. */
function findReach(suite, changed, alsoOwn) {
    const isOwn = ownedBy(suite, alsoOwn);
    const inSuite = pathMatcher((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(suite.settings.paths));
    const claims = Object.entries(suite.settings.categories).flatMap(([name, { paths }]) => paths ? [{ name, has: pathMatcher((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(paths)) }] : []);
    const claimed = (file) => claims.some(({ has }) => has(file));
    const relevant = suite.settings.paths
        ? changed.filter((file) => isOwn(file) || inSuite(file) || claimed(file))
        : changed;
    const touchesAll = !relevant.length || relevant.some((file) => isOwn(file) || !claimed(file));
    return {
        skipped: suite.settings.paths !== undefined && !relevant.length,
        untouched: new Set(touchesAll ? [] : claims.filter(({ has }) => !relevant.some(has)).map(({ name }) => name)),
    };
}
/** Drops the judges that a case can do without. */
function withoutJudges(item) {
    if (item.critical || !item.graders.some(({ judged, required }) => required && !judged))
        return item;
    return { ...item, graders: item.graders.filter(({ judged, safety }) => safety || !judged) };
}
/** A pattern that matches no file is a mistake, and would skip every change. `listFiles` gives the repository's files. */
function findDeadPaths({ settings, source }, listFiles) {
    const lists = [
        { paths: settings.paths, at: ['paths'] },
        ...Object.entries(settings.categories).map(([name, { paths }]) => ({ paths, at: ['categories', name, 'paths'] })),
    ];
    let files;
    return lists.flatMap(({ paths, at }) => {
        if (paths === undefined)
            return [];
        const written = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(paths);
        const exceptions = written.filter((pattern) => pattern.startsWith('!'));
        const wanted = written.filter((pattern) => !pattern.startsWith('!'));
        const isDead = (patterns) => !(files ??= listFiles()).some(pathMatcher(patterns));
        const dead = wanted.length
            ? wanted.filter((pattern) => isDead([pattern, ...exceptions]))
            : isDead(written)
                ? [written.join(', ')]
                : [];
        return dead.map((pattern) => ({
            message: `paths: "${pattern}" matches no file, so no change is skipped. Patterns start at the repository's root.`,
            ...source.at(at),
        }));
    });
}


/***/ })

};
