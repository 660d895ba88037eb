export const id = 3955;
export const ids = [3955];
export const modules = {

/***/ 63955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openSuite: () => (/* binding */ openSuite)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _graders_types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31821);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _process_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90033);
/* harmony import */ var _process_variables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37728);
/* harmony import */ var _suite_documents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68888);
/* harmony import */ var _suite_load_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11518);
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
    const chosen = variant === undefined ? undefined : { name: variant, env: fillEnvironment(suite, variant) };
    const dead = (0,_suite_touched_js__WEBPACK_IMPORTED_MODULE_8__/* .findDeadPaths */ .wL)(suite, () => (0,_process_git_js__WEBPACK_IMPORTED_MODULE_3__/* .listFiles */ .CS)(suite.root));
    return { ...suite, variant: chosen, hasDeadPaths: dead.length > 0, warnings: [...suite.warnings, ...dead] };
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
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(73382);
/* harmony import */ var _baseline_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79733);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87333);
/* harmony import */ var _io_fingerprint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52480);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73172);
/* harmony import */ var _io_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67336);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25528);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85827);
/* harmony import */ var _schema_files_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(79008);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(68888);
/* harmony import */ var _graders_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(88859);
/* harmony import */ var _holdout_errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(74219);
/* harmony import */ var _input_files_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(47018);
/* harmony import */ var _stubs_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(83897);
















/** People write a fixture's path from the suite's folder, or give only its name. */
function pointToFixture(path, caseFile, cwd) {
    const pattern = `**/${(0,tinyglobby__WEBPACK_IMPORTED_MODULE_15__/* .escapePath */ .ft)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.normalize)(path)
        .replaceAll('\\', '/')
        .replace(/^(\.\.\/)+|\/$/g, ''))}`;
    const [found] = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path))
        ? [path]
        : (0,tinyglobby__WEBPACK_IMPORTED_MODULE_15__/* .globSync */ .AZ)(pattern, { cwd, onlyFiles: false, expandDirectories: false, ignore: _io_fingerprint_js__WEBPACK_IMPORTED_MODULE_4__/* .generatedFolders */ .$A, deep: 6 }).sort();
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
        ...(written.graders ? (0,_documents_js__WEBPACK_IMPORTED_MODULE_10__/* .listItems */ .Dw)((0,_io_validate_js__WEBPACK_IMPORTED_MODULE_7__/* .inside */ .nx)(row, ['graders'], written.graders)) : []),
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
const declareTurnGraders = ({ turns = [] }, row, reader) => turns.flatMap(({ graders }, index) => (graders ? (0,_documents_js__WEBPACK_IMPORTED_MODULE_10__/* .listItems */ .Dw)((0,_io_validate_js__WEBPACK_IMPORTED_MODULE_7__/* .inside */ .nx)(row, ['turns', index, 'graders'], graders)) : []).map((source) => reader.declare(source, true, index + 1)));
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
function caseBuilder(reader, suiteGraders, { settings, folder, root, stubs: suiteStubs }) {
    const fingerprint = (0,_io_fingerprint_js__WEBPACK_IMPORTED_MODULE_4__/* .fingerprinter */ .uw)();
    const findFiles = (0,_input_files_js__WEBPACK_IMPORTED_MODULE_13__/* .inputFileFinder */ .H)({ root, folder });
    const build = (written, row) => {
        const bank = written.bank ?? (written.holdout ? 'holdout' : 'regression');
        const { simulatedUser, environment, expected, metadata } = written;
        const inject = written.inject?.length ? written.inject : undefined;
        if (inject && !settings.gateway)
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL('inject: this needs the gateway. Add `gateway: true` to the suite.', row.at(['inject']));
        const said = written.turns?.map((turn) => turn.input);
        const turns = said?.map((turn) => (0,_schema_files_js__WEBPACK_IMPORTED_MODULE_9__/* .describeParts */ .M8)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asList */ .DD)(turn)));
        const turnParts = said?.some((turn) => Array.isArray(turn)) ? said : undefined;
        const files = findFiles({ input: written.input, prompt: written.prompt, turns: said }, row);
        const input = written.input ?? written.prompt;
        const fixture = readFixture(written.fixture, row, folder);
        const setup = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asList */ .DD)(written.setup);
        const ownStubs = (0,_stubs_js__WEBPACK_IMPORTED_MODULE_14__/* .readStubs */ .Y)(written.stubs, row, settings);
        const stubs = [...ownStubs, ...suiteStubs];
        const content = { input, turns, simulatedUser, environment, setup, expected, metadata, fixture, stubs, inject };
        // A stub that is added to the suite must not rename every case.
        const id = written.id ??
            (0,_baseline_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .generateId */ .$C)({ ...content, stubs: ownStubs }, written.fixture, written.expected_skill ?? written.forbidden_skill);
        const declared = [
            ...declareTurnGraders(written, row, reader),
            ...ownGraders(written, row).map((source) => reader.declare(source, true)),
            ...suiteGraders,
        ];
        const { file, line = 1 } = row.at();
        let graders = [];
        try {
            graders = (0,_graders_js__WEBPACK_IMPORTED_MODULE_11__/* .bindGraders */ .ky)(declared, { id, bank, input, turns, simulatedUser, expected, metadata });
            (0,_stubs_js__WEBPACK_IMPORTED_MODULE_14__/* .checkRequestPatterns */ .t)(graders, settings, { file, line });
        }
        catch (error) {
            // A case may be excluded just because it is unfinished.
            if (!written.excluded)
                throw error instanceof _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL && error.place?.file !== file
                    ? new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(bank === 'holdout' ? error.problem : error.message, { file, line })
                    : error;
        }
        return {
            id,
            category: written.category ?? 'default',
            input,
            turns,
            turnParts,
            files,
            simulatedUser,
            environment,
            stubs: stubs.length ? stubs : undefined,
            inject,
            expected,
            graders,
            trials: written.trials ?? written.runs,
            timeout: written.timeout,
            quick: written.quick ?? false,
            critical: written.critical ?? false,
            tags: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asList */ .DD)(written.tags),
            fixture,
            setup,
            bank,
            pair: written.pair,
            group: written.group,
            provenance: written.provenance,
            reference: written.reference,
            excluded: written.excluded,
            metadata,
            file,
            line,
            ...(0,_baseline_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .hashCase */ .DJ)({ ...content, turnParts, files }, graders, settings, fingerprint),
        };
    };
    return (row) => {
        // Exports from tables write null for an empty cell.
        const value = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutNulls */ .Le)(row.value);
        const written = (0,_holdout_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .withoutQuotingHoldout */ .rJ)(value, () => (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_7__/* .validate */ .tf)(_schema_case_js__WEBPACK_IMPORTED_MODULE_8__/* .caseSchema */ .oe, { value, at: row.at }));
        checkConflicts(written, row, !settings.agent.recorded);
        return (0,_holdout_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .withoutQuotingHoldout */ .rJ)(value, () => build(written, row));
    };
}


/***/ }),

/***/ 54017:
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
// EXTERNAL MODULE: ./src/schema/calibration.ts
var calibration = __webpack_require__(81699);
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
;// CONCATENATED MODULE: ./src/suite/later-keys.ts

// These keys came after the first release, when people's files may already have had a column of the same name. Such a
// column stays metadata unless its value has the key's shape.
const marks = { stubs: ['request', 'tool'], inject: ['tool'] };
const isLaterKey = (key) => (0,json/* own */.ZV)(marks, key.toLowerCase()) !== undefined;
/** The value of a later key, from a cell or from JSON. Gives nothing if it does not have the key's shape. */
function readLaterKey(key, written) {
    const value = typeof written === 'string' ? (0,json/* tryJson */.MR)(written) : written;
    const fits = (item) => (0,json/* isObject */.Gv)(item) && (0,json/* own */.ZV)(marks, key.toLowerCase())?.some((mark) => mark in item);
    return Array.isArray(value) && value.every(fits) ? value : undefined;
}
const describeKeptColumn = (key) => `\`${key}\` is kept as metadata, because it is not a list of objects with ${(0,json/* asText */.e1)((0,json/* own */.ZV)(marks, key.toLowerCase())
    ?.map((mark) => `\`${mark}\``)
    .join(' or '))}. To say that it is meant so, map it: \`fields: { metadata.${key}: ${key} }\`.`;

;// CONCATENATED MODULE: ./src/suite/foreign-cases.ts











const caseKeys = Object.keys(schema_case/* caseSchema */.oe.shape);
/** The keys that a column is taken for by its name alone. */
const columnKeys = caseKeys.filter((key) => !isLaterKey(key));
const BRIEF = 'simulatedUser.';
const canBeMapped = (key) => caseKeys.includes(key) || key.startsWith('metadata.') || key.startsWith(BRIEF);
/** Short keys are one edit away from ordinary words, as `id` is from `idx`, so only their letter case is checked. */
const oneEditAway = (key) => {
    const lower = key.toLowerCase();
    const recased = columnKeys.find((ours) => ours.toLowerCase() === lower.replace(/(?<=^simulated)[ _-]/, ''));
    if (recased)
        return recased;
    if (lower === 'trial')
        return undefined;
    const swapped = (ours) => Array.from(ours).some((_, i) => ours.slice(0, i) + ours.charAt(i + 1) + ours.charAt(i) + ours.slice(i + 2) === lower);
    return columnKeys.find((ours) => ours.length > 4 && Math.abs(ours.length - key.length) < 2 && ((0,mod/* distance */.Io)(lower, ours) <= 1 || swapped(ours)));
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
function mapFields(rows, fields, warn) {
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
            if (isLaterKey(key) && !isMapped(key.toLowerCase()) && item !== null) {
                const list = readLaterKey(key, item);
                if (list)
                    mapped[key.toLowerCase()] = list;
                else {
                    warn?.(describeKeptColumn(key), { file: at().file });
                    others.push([key, item]);
                }
                continue;
            }
            if (columnKeys.includes(key) && !isMapped(key)) {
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
            else if (isLaterKey(ours))
                mapped[ours] = readLaterKey(ours, (0,json/* valueAt */.fK)(value, theirs)) ?? (0,json/* valueAt */.fK)(value, theirs);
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

// EXTERNAL MODULE: ./src/suite/holdout-errors.ts
var holdout_errors = __webpack_require__(74219);
;// CONCATENATED MODULE: ./src/suite/case-rows.ts















/** The file beside the suite to which `add` appends. It is loaded without being named. */
const DRAFTS = 'drafts.jsonl';
const notCases = [
    'evals.{yml,yaml,json}',
    'thresholds.{yml,yaml,json}',
    'baseline.json',
    calibration/* CALIBRATION_FILE */.gw,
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
const inputColumns = ['input', 'prompt', 'query'];
/** A file that holds its cases under some key would be read as one case, and refused for the wrong reason. */
function refuseWrapper(rows, fields, skill) {
    const [only] = rows;
    const hint = (0,documents/* hintAtRows */.Yn)(rows, caseKeys);
    if (!only || !hint)
        return;
    const asks = ['id', 'input', 'prompt', 'turns', 'simulatedUser', ...Object.values(fields ?? {})];
    if (asks.some((path) => (0,json/* valueAt */.fK)(only.value, path) !== undefined))
        return;
    if (fields ?? expandShapes(only, skill).includes(only))
        throw new errors/* ConfigError */.xL(`the file is one object, which is not a case.${hint}`, only.at());
}
function fileRows(file, { fields, skill, rows: path }, warn) {
    const columns = [...columnKeys, ...(skill ? ['query', 'should_trigger'] : []), ...Object.values(fields ?? {})];
    const rows = (0,documents/* readRows */.aK)(file, {
        columns,
        mostBytes: limits/* limits */.F.caseFileBytes,
        rows: path,
        expected: fields?.expected,
        exact: inputColumns.map((key) => fields?.[key] ?? key),
        warn,
    });
    refusePromptfoo(rows, fields);
    refuseWrapper(rows, fields, skill);
    // An agent that grades itself needs the whole row, so this is not taken out as it is from the input.
    if (fields?.environment === '.' && fields.expected)
        warn(`\`environment: "."\` hands the agent the whole row, with the expected answer in "${fields.expected}".`, {
            file,
        });
    if (!(0,documents/* isTable */.bI)(file))
        return fields ? mapFields(rows, fields, warn) : rows.flatMap((row) => expandShapes(row, skill));
    const typed = ({ value, at }) => ({
        value: (0,holdout_errors/* withoutQuotingHoldout */.rJ)(value, () => (0,cells/* typedCells */.I)(value, at())),
        at,
    });
    if (skill)
        return mapFields(rows.map(typed).flatMap((row) => expandShapes(row, skill)), fields ?? {}, warn);
    // A `metadata` cell must be an object before other columns join it; mapped columns get their types afterwards.
    return mapFields(fields ? rows : rows.map(typed), fields ?? {}, warn).map((row) => (fields ? typed(row) : row));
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
const namesFile = (cell) => /^\s*[[{]/.test(cell) && /\{\s*["']?\$file["']?\s*:/.test(cell);
const chatOrText = (cell, key, place) => namesFile(cell)
    ? (0,_io_json_document_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(cell, place.file, place.line, [])
    : (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsIn */ .Qv)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .tryJson */ .MR)(cell)).some((message) => 'role' in message)
        ? jsonOrText(cell.trim(), key, place)
        : cell;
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

/***/ 47018:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ inputFileFinder),
/* harmony export */   R: () => (/* binding */ inputFilePaths)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52034);
/* harmony import */ var _io_media_types_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60612);
/* harmony import */ var _schema_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79008);







function isWithin(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder), path);
    return way.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] !== '..' && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(way);
}
function findFile(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : undefined;
    }
    catch {
        return undefined;
    }
}
function readContent(path, refuse) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size > _io_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .limits */ .F.inputFileBytes)
        throw refuse(`is larger than ${_io_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .limits */ .F.inputFileBytes / _io_limits_js__WEBPACK_IMPORTED_MODULE_4__.MB} MB, which is the limit.`);
    const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
    const mediaType = (0,_io_media_types_js__WEBPACK_IMPORTED_MODULE_6__/* .findMediaType */ .Gf)(bytes);
    if (mediaType)
        return { mediaType, hash: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(bytes) };
    throw refuse(bytes.toString('latin1', 0, 40).startsWith('version https://git-lfs')
        ? 'is only a Git LFS pointer. Run `git lfs pull`, or give the checkout step `lfs: true`.'
        : `is not ${_io_media_types_js__WEBPACK_IMPORTED_MODULE_6__/* .FILE_KINDS */ .Rt}. Put text into the input itself, and other files into a \`fixture\`.`);
}
/** Gives a function that finds the files in a case's input and turns. A file that many cases name is read once. */
function inputFileFinder({ root, folder, }) {
    const contents = new Map();
    function read(name, place) {
        const refuse = (problem) => new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`$file: ${JSON.stringify(name)} ${problem}`, place);
        if (typeof name !== 'string' || !name.trim())
            throw refuse('is not a path. Give the name of one file, as text.');
        if (node_path__WEBPACK_IMPORTED_MODULE_1__.win32.isAbsolute(name))
            throw refuse('is an absolute path. Write it relative to this file.');
        const path = findFile((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(place.file), name));
        if (!path)
            throw refuse('is not a file. Paths are relative to the file that holds the case.');
        // Its content goes to a model and into the report, so a case must not reach the machine's other files.
        if (!isWithin(root, path) && !isWithin(folder, path))
            throw refuse('is outside the repository, or is a link to a file that is. Copy it into the repository.');
        const content = contents.get(path) ?? readContent(path, refuse);
        contents.set(path, content);
        return { name, path, ...content };
    }
    return (asked, row) => {
        if (!(0,_schema_files_js__WEBPACK_IMPORTED_MODULE_5__/* .hasFileReference */ ._7)(asked))
            return undefined;
        const files = [];
        (0,_schema_files_js__WEBPACK_IMPORTED_MODULE_5__/* .mapFileReferences */ .r1)(asked, ({ $file }, path) => {
            const [key, index] = path;
            if (!files.some(({ name }) => name === $file))
                files.push({ ...read($file, row.at(path)), turn: key === 'turns' ? Number(index) + 1 : undefined });
        });
        return files;
    };
}
/** A link and the file that it leads to both belong to the suite. */
const inputFilePaths = ({ file, files = [] }) => files.flatMap(({ name, path }) => [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), name), path]);


/***/ }),

/***/ 11518:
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
// EXTERNAL MODULE: ./src/suite/case-rows.ts + 2 modules
var case_rows = __webpack_require__(54017);
// EXTERNAL MODULE: ./src/suite/documents.ts + 2 modules
var documents = __webpack_require__(68888);
// EXTERNAL MODULE: ./src/suite/graders.ts + 1 modules
var graders = __webpack_require__(88859);
// EXTERNAL MODULE: ./src/suite/input-files.ts
var input_files = __webpack_require__(47018);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/suite/cells.ts
var suite_cells = __webpack_require__(41781);
// EXTERNAL MODULE: ./src/suite/logs/formats.ts + 4 modules
var formats = __webpack_require__(55919);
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
function readPlainRows(file, { fields = {}, rows: path }, warn) {
    if ((0,external_node_fs_.statSync)(file).isDirectory())
        throw new errors/* ConfigError */.xL('this is not a file. If it is the folder of a Harbor job, add `format: atif`.', { file });
    const columns = [...requestKeys, ...reply/* replyKeys */.x, ...Object.values(fields)];
    const written = (0,documents/* readRows */.aK)(file, {
        columns,
        mostBytes: limits/* limits */.F.dataFileBytes,
        rows: path,
        expected: fields.expected,
        exact: [fields.output ?? 'output'],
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
    const hasReplies = mapped.some(({ row }) => hasEvidence(row));
    const advice = first && (!hasReplies || first.row.id === undefined) && (0,formats/* adviseOnLog */.a)(first.row);
    if (advice)
        throw new errors/* ConfigError */.xL(advice, first.at());
    if (first && !hasReplies)
        throw new errors/* ConfigError */.xL(`no row has an \`output\`, \`messages\` or grades. This row has: ${(0,io_text/* listed */.KE)(Object.keys(first.row))}. Map the answer with \`agent.fields: { output: KEY }\`.${(0,documents/* hintAtRows */.Yn)(written)}`, first.at());
    return mapped.map(({ row: cells, at }) => {
        const row = (0,json/* withoutNulls */.Le)((0,documents/* isTable */.bI)(file) ? (0,suite_cells/* typedCells */.I)(cells, at()) : cells);
        if (row.id === undefined)
            throw new errors/* ConfigError */.xL('the row has no `id` to match it with a case. Add one, or map yours with `agent.fields`.', at());
        return { ...(0,validate/* validate */.tf)(identity, { value: row, at }), expected: row.expected, reply: replyIn(row), at };
    });
}
function readRecorded(file, agent, warn) {
    const rows = (0,suite/* isLogFormat */.aF)(agent.format) ? formats/* logFormats */.N[agent.format].read(file, warn) : readPlainRows(file, agent, warn);
    const byId = [...(0,json/* groupBy */.$z)(rows, ({ id }) => id.normalize().trim())];
    return {
        replies: new Map(byId.map(([id, group]) => [id, group.map(({ reply }) => reply)])),
        cases: byId.flatMap(([id, [first]]) => first
            ? [{ value: { id, category: first.category, input: first.input, expected: first.expected }, at: first.at }]
            : []),
    };
}

;// CONCATENATED MODULE: ./src/suite/repeated-cases.ts



/** Builds the cases. Rows with no `id` that ask the same would get the same one, so the later ones are numbered. */
function buildCases(rows, build, warn) {
    const built = rows.map((row) => ({ row, item: build(row) }));
    const taken = new Set(built.map(({ item }) => item.id));
    const firsts = new Map(built.toReversed().map(({ item }) => [item.id, item]));
    const isRepeat = ({ row, item }) => firsts.get(item.id) !== item && (row.value.id ?? undefined) === undefined;
    for (const [repeat, ...more] of (0,json/* groupBy */.$z)(built.filter(isRepeat), ({ item }) => item.file).values()) {
        const first = repeat && firsts.get(repeat.item.id);
        const others = more.length ? `, as ${(0,io_text/* count */.U9)(more.length, 'more row repeats', 'more rows repeat')} another` : '';
        if (first)
            warn(`this row has the same input as ${(0,errors/* shownPlace */.z7)(first)}${others}. Each runs as a case of its own. Remove it, or give it an \`id\`.`, repeat.item);
    }
    return built.map((each) => {
        const { row, item } = each;
        if (!isRepeat(each))
            return item;
        return build({ ...row, value: { ...row.value, id: (0,io_text/* freeName */.IL)(item.id, taken) } });
    });
}

;// CONCATENATED MODULE: ./src/suite/server-files.ts




/** The package.json scripts that a command such as `npm start` or `pnpm run dev` runs. */
function findScripts(line, cwd) {
    const file = (0,external_node_path_.join)(cwd, 'package.json');
    const names = [...line.matchAll(/\b(?:npm|pnpm|yarn|bun)\s+(?:run\s+)?([\w:.-]+)/g)].map(([, name = '']) => name);
    if (!names.length || !(0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.isFile())
        return [];
    const scripts = (0,json/* valueAt */.fK)((0,json/* tryJson */.MR)(new TextDecoder().decode((0,external_node_fs_.readFileSync)(file))), 'scripts');
    if (!(0,json/* isObject */.Gv)(scripts))
        return [];
    return names.map((name) => (0,json/* own */.ZV)(scripts, name)).filter((script) => typeof script === 'string');
}
/** The files that `app.main:app` or `-m app.main` may stand for. */
const findPythonFiles = (line) => [...line.matchAll(/(?:^|[\s"'=])([a-z_][\w.]*):[a-z_]|(?:-m|--app)\s+([\w.]+)/gi)].flatMap(([, app, module = '']) => {
    const path = (app ?? module).replaceAll('.', '/');
    return [`${path}.py`, `${path}/__init__.py`, `${path}/__main__.py`];
});
/** The files that `agent.http.start` names, and those that they import from the folder in which it runs. */
function findServerFiles(start, cwd, suiteFolder) {
    if (start === undefined)
        return [];
    const line = (0,json/* asList */.DD)(start).join(' ');
    const scripts = findScripts(line, cwd);
    const commands = [
        start,
        ...scripts,
        ...[line, ...scripts].map(findPythonFiles),
        scripts.length ? ['package.json'] : [],
    ];
    return (0,source_files/* withImports */.zB)((0,json/* distinct */.dM)(commands.flatMap((command) => (0,source_files/* filesInCommand */.Qp)(command, cwd, suiteFolder))), [cwd]);
}

// EXTERNAL MODULE: ./src/suite/stubs.ts
var suite_stubs = __webpack_require__(83897);
;// CONCATENATED MODULE: ./src/suite/tool-definitions.ts






const object = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
const parameters = object
    .refine(({ type = 'object' }) => type === 'object', 'must be the JSON Schema of an object')
    .nullish();
/** These tell a client, and not the model, something about a tool. */
const ignored = [
    'title',
    'annotations',
    'icons',
    'execution',
    '_meta',
    'outputSchema',
    'output_schema',
    'cache_control',
];
/** Unknown keys are refused, as a misspelt `parameters` would leave a tool with none. */
const definitionSchema = (0,validate/* strict */.O2)({
    ...Object.fromEntries(ignored.map((key) => [key, schemas/* unknown */.L5J().optional()])),
    name: schemas/* string */.YjP().min(1),
    type: schemas/* string */.YjP().nullish(),
    description: schemas/* string */.YjP().nullish(),
    parameters,
    input_schema: parameters,
    inputSchema: parameters,
    strict: schemas/* boolean */.zMY().nullish(),
    input_examples: schemas/* array */.YOg(object).optional(),
});
function readDefinition(item) {
    const type = (0,json/* valueAt */.fK)(item.value, 'type') ?? 'function';
    if (type !== 'function' && type !== 'custom')
        throw new errors/* ConfigError */.xL(`type: ${JSON.stringify(type)} is not "function". The \`model\` agent cannot use a tool that is built into a provider, so take such a one out.`, item.at(['type']));
    // Chat Completions has the definition under `function`.
    const inner = (0,json/* valueAt */.fK)(item.value, 'function');
    const written = (0,validate/* validate */.tf)(definitionSchema, (0,json/* isObject */.Gv)(inner) ? (0,validate/* inside */.nx)(item, ['function'], inner) : item);
    return {
        name: written.name,
        description: written.description ?? undefined,
        parameters: written.parameters ?? written.input_schema ?? written.inputSchema ?? { type: 'object', properties: {} },
        strict: written.strict ?? undefined,
        examples: written.input_examples,
    };
}
/** Reads the `model` agent's `tools`, as OpenAI, Anthropic or MCP write them. */
function readToolDefinitions({ model }, source, folder) {
    if (model?.tools === undefined)
        return undefined;
    const document = typeof model.tools === 'string'
        ? (0,documents/* readDocument */.u0)((0,external_node_path_.resolve)(folder, model.tools))
        : (0,validate/* inside */.nx)(source, ['agent', 'model', 'tools'], model.tools);
    // A request's body, or a server's answer to `tools/list`, has the list under `tools`.
    const nested = (0,json/* isObject */.Gv)(document.value) ? document.value.tools : undefined;
    const items = (0,documents/* listItems */.Dw)(nested ? (0,validate/* inside */.nx)(document, ['tools'], nested) : document);
    if (!items.length)
        throw new errors/* ConfigError */.xL('the list of tools is empty. Define one, or take `tools` out.', document.at());
    const names = new Set();
    return items.map((item) => {
        const tool = readDefinition(item);
        if (names.has(tool.name))
            throw new errors/* ConfigError */.xL(`the tool "${tool.name}" is defined twice. Keep one.`, item.at());
        names.add(tool.name);
        return tool;
    });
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
    const unused = new Set(Object.keys(env));
    const fill = (written, variable) => {
        unused.delete(variable);
        return (0,json/* own */.ZV)(env, variable) ?? written;
    };
    const filled = (0,json/* mapStrings */.to)(merged, (text) => text.replace(/\$\{(\w+)\}/g, fill));
    const start = (0,json/* valueAt */.fK)(merged, 'http.start');
    // A server gets the variables themselves, so that no value is pasted into a shell command.
    if (start)
        return parse(merge(filled, { http: { start } }));
    const servers = (0,json/* objectsIn */.Qv)((0,json/* valueAt */.fK)(merged, 'model.mcp'));
    if (servers.some(({ command }) => command)) {
        const mcp = (0,json/* objectsIn */.Qv)((0,json/* valueAt */.fK)(filled, 'model.mcp')).map((server, index) => server.command ? servers[index] : server);
        return parse(merge(filled, { model: { mcp } }));
    }
    // Any other agent has no process of its own to give variables to.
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
        ...must(typeof agent.model?.tools === 'string' ? agent.model.tools : undefined, 'model', 'tools'),
        ...(agent.model?.mcp ?? []).flatMap(({ command }) => findServerFiles(command, cwd, folder)),
        ...must(agent.recorded, 'recorded'),
        ...scripts,
        ...findServerFiles(agent.http?.start, cwd, folder),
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
    const stubs = (0,suite_stubs/* readStubs */.Y)(settings.stubs, source, settings);
    const buildCase = (0,build_case/* caseBuilder */._)(reader, declared, { settings, folder, root: checkout.root, stubs });
    const rows = recorded && settings.cases === undefined
        ? recorded.cases
        : (0,case_rows/* caseRows */.y)((0,validate/* inside */.nx)(source, ['cases'], settings.cases), warn);
    const cases = buildCases(rows, buildCase, warn);
    checkCases(cases, { settings, source });
    const laid = fixture.map(([, from]) => from);
    const caseFiles = cases.flatMap((item) => [
        item.file,
        ...(0,input_files/* inputFilePaths */.R)(item),
        ...item.fixture.map(([, from]) => from),
        ...(item.stubs ?? []).flatMap((stub) => stub.file ?? []),
    ]);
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
        stubs,
        tools: readToolDefinitions(settings.agent, source, folder),
        recorded: recorded?.replies,
        agentFiles: [...agentFiles, ...laid],
        namedFiles: (0,json/* distinct */.dM)([file, ...agentFiles, ...laid, ...reader.files, ...caseFiles]),
        gradingFiles: (0,json/* distinct */.dM)([
            file,
            ...reader.files,
            ...cases.flatMap((item) => [item.file, ...(0,input_files/* inputFilePaths */.R)(item)]),
        ]).filter((each) => !agentFiles.includes(each)),
        warnings: [...warnings.values()],
        declared,
        buildCase,
    };
}


/***/ }),

/***/ 55919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ adviseOnLog),
  N: () => (/* binding */ logFormats)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/formats/atif.ts
var atif = __webpack_require__(41552);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/io/read-json.ts
var read_json = __webpack_require__(1317);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/io/validate.ts
var validate = __webpack_require__(25528);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/suite/documents.ts + 2 modules
var documents = __webpack_require__(68888);
;// CONCATENATED MODULE: ./src/suite/logs/log.ts


/** What a run did not reach is unknown, so none of it is gated. */
const cutShort = (evidence, fix, file) => new errors/* ConfigError */.xL(`this run did not finish: ${evidence}. ${fix}`, { file });
/** Finding a line means parsing the whole log a second time, and nobody edits one. */
const placeOfLog = (file) => () => ({ file, line: 1 });
const theirError = (tool, message) => new errors/* CallError */.RA('unusable', `${tool} reported an error: ${(0,io_text/* clip */.$Q)(message, 500)}`);
/** A score from 0 to 1 passes only at 1. On any other scale, nothing says what passes. */
function gradeScores(scores) {
    const odd = scores.find(({ value }) => !(value >= 0 && value <= 1));
    if (odd)
        return new errors/* CallError */.RA('unusable', `the score \`${odd.name}\` is ${(0,io_text/* clip */.$Q)(JSON.stringify(odd.written ?? null), 60)}, which is not a verdict or a number from 0 to 1.`);
    return Object.fromEntries(scores.map(({ name, value, written, why }) => [
        name,
        { pass: value === 1, reason: `scored ${JSON.stringify(written)}${why ? `: ${why}` : ''}` },
    ]));
}

;// CONCATENATED MODULE: ./src/suite/logs/harbor.ts














const RESULT = 'result.json';
const jobSchema = schemas/* object */.Ikc({
    finished_at: schemas/* string */.YjP().nullish(),
    n_total_trials: schemas/* int */.Whr(),
    stats: schemas/* object */.Ikc({ n_cancelled_trials: schemas/* int */.Whr().nullish() }),
});
const exception = schemas/* object */.Ikc({ exception_type: schemas/* string */.YjP(), exception_message: schemas/* string */.YjP() }).nullish();
const trialSchema = schemas/* object */.Ikc({
    task_name: schema_case/* label */.Pf,
    agent_info: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), model_info: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).nullish() }),
    verifier_result: schemas/* object */.Ikc({ rewards: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig().nullable()).nullish() }).nullish(),
    reward_valid: schemas/* boolean */.zMY().nullish(),
    exception_info: exception,
    step_results: schemas/* array */.YOg(schemas/* object */.Ikc({ step_name: schemas/* string */.YjP(), exception_info: exception })).nullish(),
});
/** Not every agent writes a trajectory. A task of several steps has one for each, and those are not joined. */
function readWork(folder) {
    const file = (0,external_node_path_.join)(folder, 'agent', 'trajectory.json');
    return (0,external_node_fs_.existsSync)(file) ? (0,atif/* readTrajectory */.c)((0,read_json/* readJson */.V)(file)).reply : {};
}
/** A trial with an exception never passes. It fails where Harbor holds the agent to blame, as for running out of time. */
function replyIn(trial, folder) {
    const rewards = Object.entries(trial.verifier_result?.rewards ?? {});
    const criteria = gradeScores(rewards.map(([name, written]) => ({ name, written, value: written ?? NaN })));
    const hasFailed = rewards.some(([, reward]) => reward !== 1);
    const [thrown] = [trial, ...(trial.step_results ?? [])].flatMap((each) => each.exception_info ?? []);
    if (thrown && !(trial.reward_valid && hasFailed))
        return theirError('Harbor', `${thrown.exception_type}: ${thrown.exception_message}`);
    if (criteria instanceof errors/* CallError */.RA)
        return criteria;
    const work = readWork(folder);
    if (work instanceof errors/* CallError */.RA)
        return hasFailed ? { criteria } : work;
    if (rewards.length)
        return { ...work, criteria };
    return 'messages' in work ? work : new errors/* CallError */.RA('unusable', 'the trial has neither a reward nor a trajectory.');
}
function readJob(folder) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, RESULT)))
        throw new errors/* ConfigError */.xL(`there is no ${RESULT} here. Name the folder of one Harbor job, such as jobs/NAME.`, {
            file: folder,
        });
    const { finished_at: finished, n_total_trials: total, stats } = (0,validate/* validate */.tf)(jobSchema, (0,read_json/* readJson */.V)((0,external_node_path_.join)(folder, RESULT)));
    const files = (0,dist/* globSync */.AZ)(`*/${RESULT}`, { cwd: folder }).sort();
    const missing = [
        (files.length < total || !files.length) && `it has ${(0,io_text/* number */.ai)(files.length)} of its ${(0,io_text/* number */.ai)(total)} trials`,
        !finished && 'it has no `finished_at`',
        Boolean(stats.n_cancelled_trials) && 'some of its trials were cancelled',
    ].find(Boolean);
    if (missing)
        throw cutShort(missing, 'Finish it with `harbor job resume`.', folder);
    const trials = files.map((name) => {
        const file = (0,external_node_path_.join)(folder, name);
        const trial = (0,validate/* validate */.tf)(trialSchema, (0,read_json/* readJson */.V)(file));
        const agent = [trial.agent_info.name, trial.agent_info.model_info?.name].filter(Boolean).join(' / ');
        return { file, trial, agent };
    });
    const severalAgents = (0,json/* distinct */.dM)(trials.map(({ agent }) => agent)).length > 1;
    return trials.map(({ file, trial, agent }) => ({
        id: severalAgents ? `${trial.task_name} / ${agent}` : trial.task_name,
        category: severalAgents ? agent : undefined,
        reply: replyIn(trial, (0,external_node_path_.dirname)(file)),
        at: placeOfLog(file),
    }));
}
/** A trajectory does not name its task, so those that were asked the same are trials of one case. */
function readTrajectories(file) {
    return (0,documents/* readRows */.aK)(file, { columns: [], mostBytes: limits/* limits */.F.dataFileBytes }).map((row) => {
        if (!(0,atif/* isTrajectory */.u)(row.value))
            throw new errors/* ConfigError */.xL(`this is not an ATIF trajectory, whose \`schema_version\` starts with "ATIF-".${(0,external_node_path_.basename)(file) === RESULT ? ' For a Harbor job, name its folder.' : ''}`, row.at());
        const { input, reply } = (0,atif/* readTrajectory */.c)(row);
        if (!input)
            throw new errors/* ConfigError */.xL('the trajectory has no message from the user to tell its case by.', row.at());
        return { id: (0,json/* shortHash */.BC)(input), input, reply, at: row.at };
    });
}
const harbor_atif = {
    description: 'an ATIF trajectory',
    recognises: atif/* isTrajectory */.u,
    read: (path) => ((0,external_node_fs_.statSync)(path).isDirectory() ? readJob(path) : readTrajectories(path)),
};

// EXTERNAL MODULE: ./src/io/json-document.ts
var json_document = __webpack_require__(20384);
// EXTERNAL MODULE: ./src/io/read-text.ts
var read_text = __webpack_require__(25752);
;// CONCATENATED MODULE: ./src/suite/logs/inspect.ts










const objects = schemas/* array */.YOg(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()));
const failure = schemas/* object */.Ikc({ message: schemas/* string */.YjP() }).nullish();
const sampleSchema = schemas/* object */.Ikc({
    id: schema_case/* label */.Pf,
    input: schemas/* union */.KCZ([schemas/* string */.YjP(), objects]),
    target: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP())]).nullish(),
    messages: objects.default([]),
    events: objects.default([]),
    output: schemas/* object */.Ikc({ completion: schemas/* string */.YjP().nullish() }).nullish(),
    scores: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ value: schemas/* unknown */.L5J(), explanation: schemas/* string */.YjP().nullish() })).nullish(),
    model_usage: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())).nullish(),
    attachments: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).nullish(),
    error: failure,
    invalidation: schemas/* unknown */.L5J().optional(),
});
const logSchema = schemas/* object */.Ikc({
    status: schemas/* string */.YjP(),
    error: failure,
    eval: schemas/* object */.Ikc({ model: schemas/* string */.YjP(), scorers: objects.nullish() }),
    results: schemas/* object */.Ikc({ total_samples: schemas/* int */.Whr(), early_stopping: schemas/* unknown */.L5J().optional() }).nullish(),
    samples: schemas/* array */.YOg(sampleSchema).nullish(),
});
const verdicts = { C: 1, P: 0.5, I: 0, N: 0 };
const words = { yes: 1, true: 1, no: 0, false: 0 };
/** As Inspect's `value_to_float` does, except that what it cannot read is not taken for 0. */
function toNumber(value) {
    if (typeof value === 'number' || typeof value === 'boolean')
        return Number(value);
    if (typeof value !== 'string' || !value.trim())
        return NaN;
    return (0,json/* own */.ZV)(verdicts, value) ?? (0,json/* own */.ZV)(words, value.toLowerCase()) ?? Number(value);
}
/** A score that is a dictionary gives one for each key. */
const listScores = ({ scores }) => Object.entries(scores ?? {}).flatMap(([scorer, { value, explanation: why }]) => ((0,json/* isObject */.Gv)(value)
    ? Object.entries(value).map(([key, written]) => ({ name: `${scorer}.${key}`, written }))
    : [{ name: scorer, written: value }]).map((score) => ({ ...score, value: toNumber(score.written), why })));
/** The calls of a subagent, and those that compaction took out of the messages, are only among the events. */
function callsOutsideMessages({ messages, events }) {
    const asked = events.flatMap((event) => event.event === 'tool' ? [event] : (0,json/* objectsIn */.Qv)((0,json/* valueAt */.fK)(event, 'output.choices.0.message.tool_calls')));
    const shown = new Set(messages.flatMap(({ tool_calls: calls }) => (0,json/* objectsIn */.Qv)(calls)).map(({ id }) => id));
    const unshown = new Map(asked.filter(({ id }) => !shown.has(id)).map((call) => [call.id, call]));
    return [...unshown.values()].flatMap(({ id, function: name, arguments: args, result, error }) => [
        { role: 'assistant', tool_calls: [{ id, function: name, arguments: args }] },
        ...(result === undefined ? [] : [{ role: 'tool', tool_call_id: id, function: name, content: result, error }]),
    ]);
}
function inspect_replyIn(sample, { model, scorers }) {
    if (sample.error)
        return theirError('Inspect', clipMiddle(sample.error.message));
    if (sample.invalidation)
        return theirError('Inspect', 'the sample was invalidated.');
    if (Object.keys(sample.scores ?? {}).length < (scorers?.length ?? 0))
        return theirError('Inspect', 'not every scorer gave the sample a score.');
    const scores = listScores(sample);
    const criteria = gradeScores(scores);
    if (criteria instanceof errors/* CallError */.RA)
        return criteria;
    // Examples in the input are not the agent's doing.
    const said = sample.messages.filter(({ source, role }) => source !== 'input' || role === 'user' || role === 'system');
    const lastAnswer = said.findLastIndex(({ role }) => role === 'assistant');
    const messages = said.toSpliced(lastAnswer < 0 ? said.length : lastAnswer, 0, ...callsOutsideMessages(sample));
    const usage = (0,json/* own */.ZV)(sample.model_usage ?? undefined, model);
    const reply = (0,json/* withoutNulls */.Le)({
        output: sample.output?.completion,
        messages,
        criteria: scores.length ? criteria : undefined,
        model,
        usage,
        cost: usage?.total_cost,
    });
    const attached = (text) => (0,json/* own */.ZV)(sample.attachments ?? undefined, /^attachment:\/\/(\w+)$/.exec(text)?.[1] ?? '');
    return (0,json/* mapStrings */.to)(reply, (text) => attached(text) ?? text);
}
/** Inspect quotes the whole request before it says what went wrong. */
const clipMiddle = (message) => message.length > 400 ? `${(0,io_text/* clip */.$Q)(message, 100)} ${message.slice(-300)}` : message;
/** Python writes NaN and Infinity, which JSON does not have. */
const withoutNonNumbers = (text) => /[:,[]\s*(NaN|-?Infinity)\s*[,\]}]/.test(text)
    ? text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity/g, (token) => (token.startsWith('"') ? token : 'null'))
    : text;
const recognises = (value) => typeof (0,json/* valueAt */.fK)(value, 'eval.task') === 'string' && (0,json/* valueAt */.fK)(value, 'status') !== undefined;
function readLog(file) {
    const document = (0,json_document/* jsonDocument */.Q8)(withoutNonNumbers((0,read_text/* plainLines */.y)((0,read_text/* readText */.f)(file, limits/* limits */.F.dataFileBytes), file)), file);
    if (recognises(document.value))
        return document;
    throw new errors/* ConfigError */.xL('this is not a JSON log of Inspect’s. Write one with `inspect eval --log-format json`.', {
        file,
    });
}
function findMissingSamples({ status, error, results, samples }) {
    if (status !== 'success')
        return `its status is "${status}"${error ? ` (${clipMiddle(error.message)})` : ''}`;
    const total = results?.total_samples ?? 0;
    return samples?.length && samples.length < total && !results?.early_stopping
        ? `it has ${(0,io_text/* number */.ai)(samples.length)} of its ${(0,io_text/* number */.ai)(total)} samples`
        : undefined;
}
function read(file) {
    const log = (0,validate/* validate */.tf)(logSchema, readLog(file));
    const missing = findMissingSamples(log);
    if (missing)
        throw cutShort(missing, 'Finish it with `inspect eval-retry`.', file);
    if (!log.samples?.length)
        throw new errors/* ConfigError */.xL('the log has no samples. Write it without `--no-log-samples` or `--header-only`.', { file });
    return log.samples.map((sample) => ({
        id: sample.id,
        // A message gets a new id in every run.
        input: typeof sample.input === 'string' ? sample.input : sample.input.map(({ role, content }) => ({ role, content })),
        expected: sample.target?.length ? sample.target : undefined,
        reply: inspect_replyIn(sample, log.eval),
        at: placeOfLog(file),
    }));
}
const inspect = { description: 'a log of Inspect’s', recognises, read };

;// CONCATENATED MODULE: ./src/suite/logs/promptfoo.ts







/** The `failureReason` of a row that ended in an error. One that failed an assertion has an `error` too. */
const ERROR = 2;
const tokens = schemas/* number */.aig().min(0).nullish();
const grading = schemas/* object */.Ikc({
    pass: schemas/* boolean */.zMY(),
    reason: schemas/* string */.YjP().nullish(),
    metadata: schemas/* object */.Ikc({ graderError: schemas/* boolean */.zMY().nullish() }).nullish(),
});
const rowSchema = schemas/* object */.Ikc({
    promptIdx: schemas/* int */.Whr().min(0),
    provider: schemas/* object */.Ikc({ id: schemas/* string */.YjP(), label: schemas/* string */.YjP().nullish() }),
    testCase: schemas/* object */.Ikc({
        description: schemas/* string */.YjP().nullish(),
        vars: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(),
        assert: schemas/* array */.YOg(schemas/* unknown */.L5J()).nullish(),
        options: schemas/* object */.Ikc({ repeat: schemas/* number */.aig().nullish() }).nullish(),
    }),
    success: schemas/* boolean */.zMY(),
    failureReason: schemas/* number */.aig().nullish(),
    error: schemas/* string */.YjP().nullish(),
    gradingResult: grading.extend({ componentResults: schemas/* array */.YOg(grading).nullish() }).nullish(),
    cost: schemas/* number */.aig().min(0).nullish(),
    response: schemas/* object */.Ikc({
        output: schemas/* unknown */.L5J().optional(),
        cached: schemas/* boolean */.zMY().nullish(),
        tokenUsage: schemas/* object */.Ikc({ prompt: tokens, completion: tokens, total: tokens }).nullish(),
    })
        .nullish(),
});
const outputSchema = schemas/* object */.Ikc({
    results: schemas/* object */.Ikc({
        prompts: schemas/* array */.YOg(schemas/* object */.Ikc({ label: schemas/* string */.YjP(), provider: schemas/* string */.YjP() })),
        results: schemas/* array */.YOg(rowSchema),
        stats: schemas/* object */.Ikc({
            successes: schemas/* int */.Whr(),
            failures: schemas/* int */.Whr(),
            errors: schemas/* int */.Whr().default(0),
            durationMs: schemas/* number */.aig().optional(),
        }),
    }),
    config: schemas/* object */.Ikc({ prompts: schemas/* unknown */.L5J().optional() }).nullish(),
    metadata: schemas/* object */.Ikc({ promptfooVersion: schemas/* string */.YjP().nullish() }).nullish(),
    runtimeOptions: schemas/* object */.Ikc({ repeat: schemas/* number */.aig().nullish() }).nullish(),
});
/** promptfoo labels a prompt with its own text by default. An edit must not rename its cases, so it goes by its position. */
function namePrompts({ results, config }) {
    const written = config?.prompts;
    const labels = ((0,json/* isObject */.Gv)(written) ? Object.values(written) : (0,json/* asList */.DD)(written).map((each) => (0,json/* valueAt */.fK)(each, 'label')))
        .filter((label) => typeof label === 'string')
        .sort((a, b) => b.length - a.length);
    const taken = new Map();
    return results.prompts.map(({ label, provider }) => {
        const names = taken.get(provider) ?? new Set();
        taken.set(provider, names);
        return (0,io_text/* freeName */.IL)(labels.find((own) => label === own || label.startsWith(`${own}: `)) ?? 'prompt', names);
    });
}
/** The row's own `vars` also have what promptfoo adds as it runs. */
const varsOf = ({ testCase }) => testCase.vars ?? {};
const identify = (row) => (0,json/* canonical */.$N)([row.testCase.description, varsOf(row), row.testCase.assert]);
/** Gives each test the shortest name that no other has: its description, then with its variables, then with its assertions. */
function nameTests(rows) {
    const tests = [...new Map(rows.map((row) => [identify(row), row]))].map(([identity, row]) => {
        const description = row.testCase.description?.normalize().trim();
        const described = (hash) => (description ? `${description} ${hash}` : hash);
        const names = [description, described((0,json/* shortHash */.BC)(varsOf(row)))].flatMap((name) => name || []);
        return { identity, names, fullName: described((0,json/* shortHash */.BC)(identity)) };
    });
    const users = (0,json/* groupBy */.$z)(tests.flatMap(({ names }) => names), (name) => name);
    return new Map(tests.map(({ identity, names, fullName }) => [
        identity,
        names.find((name) => users.get(name)?.length === 1) ?? fullName,
    ]));
}
/** The verdict is promptfoo's own, so that its weights and thresholds hold. */
function promptfoo_replyIn(row) {
    const { success, failureReason, error, gradingResult, response, testCase, cost, provider } = row;
    if (failureReason === ERROR || (!success && !gradingResult))
        return theirError('promptfoo', error ?? 'no verdict');
    const failed = gradingResult?.componentResults?.filter(({ pass }) => !pass) ?? [];
    if (!success && failed.length && failed.every(({ metadata }) => metadata?.graderError))
        return theirError('promptfoo', failed[0]?.reason ?? 'a grader failed');
    const { prompt: input, completion: output, total } = response?.tokenUsage ?? {};
    const reason = gradingResult?.reason ?? undefined;
    return (0,json/* withoutNulls */.Le)({
        output: response?.output ?? '',
        // promptfoo passes a test with no assertion, and nothing has checked that.
        criteria: testCase.assert?.length || !success ? { promptfoo: { pass: success, reason } } : undefined,
        model: provider.id,
        // It writes 0 for a figure that it does not know.
        usage: input && !response?.cached ? { input, output } : undefined,
        tokens: total || undefined,
        cost: cost || undefined,
    });
}
/** The file has no status. From this version on at the latest, a run gets its duration only when it ends. */
const TIMED_SINCE = '0.126.0';
function findMissingRows({ results, metadata, runtimeOptions }, cases) {
    const { successes, failures, errors, durationMs } = results.stats;
    const { length: present } = results.results;
    const total = successes + failures + errors;
    if (!present)
        return 'it has no results';
    if (present < total)
        return `it has ${(0,io_text/* number */.ai)(present)} of its ${(0,io_text/* number */.ai)(total)} results`;
    const isTimed = (metadata?.promptfooVersion ?? '').localeCompare(TIMED_SINCE, 'en', { numeric: true }) >= 0;
    if (isTimed && durationMs === undefined)
        return 'it has no `durationMs`, as after Ctrl+C';
    for (const [id, { length, 0: first }] of cases) {
        const repeats = first?.testCase.options?.repeat ?? runtimeOptions?.repeat ?? 1;
        if (length < repeats)
            return `"${id}" has ${length} of its ${repeats} repeats`;
    }
    return undefined;
}
const promptfoo_recognises = (value) => Array.isArray((0,json/* valueAt */.fK)(value, 'results.results')) && Array.isArray((0,json/* valueAt */.fK)(value, 'results.prompts'));
function readOutput(file) {
    const document = file.toLowerCase().endsWith('.json') ? (0,read_json/* readJson */.V)(file) : undefined;
    if (document && promptfoo_recognises(document.value))
        return document;
    throw new errors/* ConfigError */.xL('this is not promptfoo’s JSON output. Write that with `promptfoo eval --output FILE.json`.', {
        file,
    });
}
function promptfoo_read(file, warn) {
    const output = (0,validate/* validate */.tf)(outputSchema, readOutput(file));
    const rows = output.results.results;
    const prompts = namePrompts(output);
    const tests = nameTests(rows);
    const categoryOf = ({ promptIdx, provider }) => `${prompts[promptIdx] ?? `prompt-${promptIdx + 1}`} / ${provider.label?.trim() || provider.id}`;
    const idOf = (row) => `${tests.get(identify(row)) ?? ''} / ${categoryOf(row)}`;
    const missing = findMissingRows(output, (0,json/* groupBy */.$z)(rows, idOf));
    if (missing)
        throw cutShort(missing, 'Run `promptfoo eval` to its end.', file);
    const cached = rows.filter(({ response }) => response?.cached).length;
    if (cached)
        warn(`promptfoo took ${(0,io_text/* count */.U9)(cached, 'reply', 'replies')} from its cache. For new trials, add \`--no-cache\`.`, {
            file,
        });
    return rows.map((row) => ({
        id: idOf(row),
        category: categoryOf(row),
        input: varsOf(row),
        reply: promptfoo_replyIn(row),
        at: placeOfLog(file),
    }));
}
const promptfoo = {
    description: 'promptfoo’s output',
    recognises: (value) => promptfoo_recognises(value) || ((0,json/* isObject */.Gv)(value) && 'promptIdx' in value && 'testCase' in value),
    read: promptfoo_read,
};

;// CONCATENATED MODULE: ./src/suite/logs/formats.ts



const logFormats = { promptfoo: promptfoo, inspect: inspect, atif: harbor_atif };
/** Where a value is another tool's results, the words that say how to read them. */
function adviseOnLog(value) {
    const [name, format] = Object.entries(logFormats).find(([, { recognises }]) => recognises(value)) ?? [];
    return format && `this is ${format.description}. Read it with \`agent: { recorded: FILE, format: ${name ?? ''} }\`.`;
}


/***/ }),

/***/ 83897:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ readStubs),
/* harmony export */   t: () => (/* binding */ checkRequestPatterns)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87333);
/* harmony import */ var _io_host_patterns_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59710);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67497);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25528);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85827);
/* harmony import */ var _schema_stubs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67426);









function requireHost(text, { gateway }, fits, [consequence, place]) {
    const pattern = (0,_io_host_patterns_js__WEBPACK_IMPORTED_MODULE_8__/* .parseRequestPattern */ .$H)(text);
    if (!pattern || fits((0,_io_host_patterns_js__WEBPACK_IMPORTED_MODULE_8__/* .findTreatment */ .As)(gateway?.hosts ?? {}, pattern)))
        return;
    const others = Object.keys(gateway?.hosts ?? {}).filter((host) => host !== pattern.hostname);
    const guess = (0,_io_text_js__WEBPACK_IMPORTED_MODULE_4__/* .nearest */ .pA)(pattern.hostname, others);
    const start = guess ? `Did you mean "${guess}"? If not, add` : 'Add';
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`${consequence} ${start} \`"${pattern.hostname}": stub\` under \`gateway.hosts\`.`, place);
}
function readToolStub(source, { agent }) {
    const stub = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_5__/* .validate */ .tf)(_schema_stubs_js__WEBPACK_IMPORTED_MODULE_7__/* .toolStubSchema */ .MN, source);
    if (agent.model)
        return { ...stub, place: source.at() };
    throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`a \`tool\` stub is only for the \`model\` agent. This agent runs its own tools, so the real \`${stub.tool}\` would run. Stub the \`request\` that the tool sends, or use \`inject\`.`, source.at(['tool']));
}
/** Reads the `stubs` of a case or of the suite. */
function readStubs(written = [], owner, settings) {
    return written.map((value, index) => {
        const source = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_5__/* .inside */ .nx)(owner, ['stubs', index], value);
        if ((0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value) && 'tool' in value)
            return readToolStub(source, settings);
        const stub = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_5__/* .validate */ .tf)(_schema_stubs_js__WEBPACK_IMPORTED_MODULE_7__/* .requestStubSchema */ .pw, source);
        const place = source.at();
        const unused = `the host of "${stub.request}" is not stubbed, so the real service would answer.`;
        requireHost(stub.request, settings, (treatment) => treatment === 'stub', [unused, place]);
        const file = stub.file && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(place.file), stub.file);
        if (file && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.isFile())
            throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`file: there is no file "${stub.file ?? ''}" beside this one.`, source.at(['file']));
        return { ...stub, file, place };
    });
}
/** A ban on a host that is not decrypted would always pass. */
function checkRequestPatterns(graders, settings, place) {
    for (const text of graders.flatMap((grader) => (0,_schema_case_js__WEBPACK_IMPORTED_MODULE_6__/* .requestPatterns */ .XZ)(grader))) {
        const unseen = `a \`requests\` grader names "${text}", but the gateway does not read requests to that host.`;
        requireHost(text, settings, _io_host_patterns_js__WEBPACK_IMPORTED_MODULE_8__/* .isDecrypted */ .Vd, [unseen, place]);
    }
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
    const names = new Map();
    const taken = new Set();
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
