export const id = 6013;
export const ids = [6013];
export const modules = {

/***/ 38818:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ format1GradersRevision),
/* harmony export */   Lr: () => (/* binding */ format1CaseHash),
/* harmony export */   e9: () => (/* binding */ format1AgentHash),
/* harmony export */   nd: () => (/* binding */ format1GraderKey),
/* harmony export */   rI: () => (/* binding */ format1GraderDescriber)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_fingerprint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52480);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);
/* harmony import */ var _schema_suite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43227);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79733);





// The hashes that files of format 1 hold. They are worked out from today's suite, to see whether such a file still matches it.
/** All metadata counted as part of a case. */
const format1CaseHash = ({ given, expected, metadata }) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)([given, (0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .formatNeutral */ .lc)(expected), metadata]);
/** Options counted as they were written, and code did not count. */
const format1GraderKey = (definition) => (0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .hashGrader */ .Cr)(definition, {}, []);
/** A custom grader's own file counted in manifests and in the revision of all graders, but not in its key. */
function format1GraderDescriber() {
    const fingerprintFile = (0,_io_fingerprint_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprinter */ .uw)();
    return (grader) => {
        const target = grader.type === 'custom' ? (0,_schema_suite_js__WEBPACK_IMPORTED_MODULE_3__/* .parseTarget */ .hu)(grader.options) : undefined;
        return (0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .describeGrader */ .JB)({ ...grader, key: grader.format1Key }, target && fingerprintFile((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(grader.file), target.file)));
    };
}
const format1GradersRevision = (graders) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(graders.map(format1GraderDescriber())).sort());
/** The agent's imports did not count. */
const format1AgentHash = (suite) => (0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .hashAgentWith */ .Sz)(suite, suite.agentFiles);


/***/ }),

/***/ 79733:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $C: () => (/* binding */ generateId),
/* harmony export */   Bg: () => (/* binding */ gradedMetadata),
/* harmony export */   Cr: () => (/* binding */ hashGrader),
/* harmony export */   DJ: () => (/* binding */ hashCase),
/* harmony export */   JB: () => (/* binding */ describeGrader),
/* harmony export */   Sz: () => (/* binding */ hashAgentWith),
/* harmony export */   lc: () => (/* binding */ formatNeutral),
/* harmony export */   mZ: () => (/* binding */ hashAgent)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_fingerprint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52480);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);
/* harmony import */ var _io_source_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29297);
/* harmony import */ var _schema_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79008);





// What makes a case, a grader or an agent the same one as before. The gate, the manifest, `--only-changed`, `--resume` and
// the Weakened warning all take it from here. format-1.ts has the hashes of the first stored format.
/** A CSV cannot tell 18 from "18", and a case must not count as edited for moving between formats. */
const formatNeutral = (value) => typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;
const asked = ({ input, turns, simulatedUser: user, environment, setup }) => [
    formatNeutral(input),
    turns,
    environment,
    setup,
    ...(user ? [user.goal, user.persona, user.facts] : []),
];
/** What else decides what a simulated user says to the agent. */
const playedBy = ({ simulatedUser: user }, { simulatedUser: shared, judge }) => user ? [shared.model ?? judge?.model, shared.temperature, user.maxTurns ?? shared.maxTurns] : [];
/** The part of a case's metadata that its graders can read. The rest is only notes. */
function gradedMetadata(metadata, graders) {
    const paths = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(graders.flatMap(({ metadataPaths }) => metadataPaths));
    if (!paths.length)
        return undefined;
    if (!paths.includes('.'))
        return Object.fromEntries(paths.map((path) => [path, formatNeutral((0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(metadata, path))]));
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(metadata)
        ? Object.fromEntries(Object.entries(metadata).map(([key, item]) => [key, formatNeutral(item)]))
        : metadata;
}
/** A case with no stubs and no injections has the hash that it had before there were any. */
const stubbed = ({ stubs = [], inject = [] }, identifyFile) => [
    ...stubs.map((stub) => ({ ...stub, place: undefined, file: stub.file && identifyFile(stub.file) })),
    ...inject.map((injection) => ({ injection })),
];
/** A file counts by its content, and not by where it is kept. */
function withFileContents(item) {
    const { input, turnParts, files } = item;
    if (!files)
        return item;
    return {
        ...item,
        turns: undefined,
        input: (0,_schema_files_js__WEBPACK_IMPORTED_MODULE_4__/* .mapFiles */ .qM)(turnParts ? { turnParts } : input, files, ({ hash }) => ({ $file: hash })),
    };
}
function hashCase(item, graders, settings, fingerprintFile) {
    const given = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)([
        ...asked(withFileContents(item)),
        ...playedBy(item, settings),
        item.fixture.map(([place, from]) => [place, fingerprintFile(from)]),
        ...stubbed(item, fingerprintFile),
    ]);
    return { given, hash: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)([given, formatNeutral(item.expected), gradedMetadata(item.metadata, graders)]) };
}
/** It has the fixture as written and not its content, so that a case with an edited fixture keeps its id. */
const generateId = (item, writtenFixture, skill) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)([...asked(item), writtenFixture, skill, ...stubbed(item, node_path__WEBPACK_IMPORTED_MODULE_0__.basename)]);
/**
 * An option that is written out at its default makes no other grader, and nor does a `message`, which only words the
 * reason. `dependsOn` is what else decides its verdicts: the hashes of its code, or its judge's model.
 */
function hashGrader({ type, not, step, turn, options }, defaults, dependsOn) {
    const set = Object.entries(options).filter(([name, value]) => name !== 'message' && value !== (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(defaults, name));
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)({
        type,
        not,
        step,
        turn,
        options: Object.fromEntries(set),
        dependsOn: dependsOn.length ? dependsOn : undefined,
    });
}
/** A grader with its part in the case, which decides a trial's status as much as its definition does. */
const describeGrader = ({ key, name, required, safety }, code = '') => [key, name, required, safety, code].join(' ');
/** A hash of the agent's settings and of these files. An HTTP agent's headers may hold a key, and are left out. */
function hashAgentWith({ settings: { agent, variants }, variant }, files) {
    const { url, body, stream, start } = agent.http ?? {};
    const env = variant && variants[variant.name]?.env;
    return (0,_io_json_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)([{ ...agent, http: url, body, stream, env, ...(start && { start }) }, files.map(_io_fingerprint_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)]);
}
const hashAgent = (suite) => hashAgentWith(suite, (0,_io_source_files_js__WEBPACK_IMPORTED_MODULE_3__/* .withImports */ .zB)(suite.agentFiles, [suite.folder, suite.root]));


/***/ }),

/***/ 52480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ generatedFolders),
/* harmony export */   Rj: () => (/* binding */ fingerprint),
/* harmony export */   uw: () => (/* binding */ fingerprinter)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73382);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73172);




/** Folders that tools fill, whose content is nobody's work. */
const generatedFolders = ['.git', 'node_modules', '__pycache__', '.venv', '.agent-evals'].map((name) => `**/${name}/**`);
// Git may check the same file out with either line ending. latin1 leaves every other byte as it is.
const fileHash = (file) => (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'latin1').replaceAll('\r\n', '\n'));
/** A hash of a file's content, or of a folder's names and contents. */
function fingerprint(path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    if (!stats)
        return 'missing';
    if (!stats.isDirectory())
        return fileHash(path);
    const files = (0,tinyglobby__WEBPACK_IMPORTED_MODULE_3__/* .globSync */ .AZ)('**', { cwd: path, dot: true, ignore: generatedFolders }).sort();
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)(files.map((file) => [file, fileHash((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, file))]));
}
/** `fingerprint` for a pass over many cases that name the same few paths. */
function fingerprinter() {
    const known = new Map();
    return (path) => {
        const hash = known.get(path) ?? fingerprint(path);
        known.set(path, hash);
        return hash;
    };
}


/***/ }),

/***/ 59710:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ parseRequestPattern),
/* harmony export */   $S: () => (/* binding */ treatConnection),
/* harmony export */   As: () => (/* binding */ findTreatment),
/* harmony export */   Gn: () => (/* binding */ findOwnTreatment),
/* harmony export */   My: () => (/* binding */ destinationOf),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   Vd: () => (/* binding */ isDecrypted),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   kt: () => (/* binding */ matchesGlob),
/* harmony export */   o6: () => (/* binding */ parseHost),
/* harmony export */   uo: () => (/* binding */ treatments)
/* harmony export */ });
// Hosts and requests as suites name them. The preload for Node agents shares this file, so it imports nothing.
const treatments = ['model', 'cache', 'stub', 'pass', 'deny'];
const isDecrypted = (treatment) => treatment === 'model' || treatment === 'cache' || treatment === 'stub';
/** `*` stands for any text, dots and slashes included. */
const matchesGlob = (glob, text) => new RegExp(`^${glob.replace(/[\\^$.+?()[\]{}|]/g, '\\$&').replace(/\*+/g, '.*')}$`, 's').test(text);
function parseHost(text) {
    const [, name, port] = /^(\[[\da-f:]+\]|[\w*.-]+?)\.?(?::(\d{1,5}))?$/.exec(text.toLowerCase()) ?? [];
    return name ? { hostname: name, port: port ? Number(port) : undefined } : undefined;
}
const destinationOf = ({ hostname, port, protocol }) => ({
    hostname: hostname.replace(/\.$/, ''),
    port: Number(port || (protocol === 'https:' ? 443 : 80)),
});
const covers = (pattern, { hostname, port }) => matchesGlob(pattern.hostname, hostname) &&
    (pattern.port === undefined || port === undefined || pattern.port === port);
/** An exact name comes before any glob, then the longer name, and then the one with a port. */
const specificity = ({ hostname, port }) => (hostname.includes('*') ? 0 : 1000) + hostname.replaceAll('*', '').length + (port ? 0.5 : 0);
/** How the most specific pattern that covers a host says to treat it. */
function findTreatment(rules, destination) {
    const covering = Object.entries(rules).flatMap(([text, treatment]) => {
        const pattern = parseHost(text);
        return pattern && covers(pattern, destination) ? { treatment, rank: specificity(pattern) } : [];
    });
    return covering.sort((a, b) => b.rank - a.rank)[0]?.treatment;
}
/** As `findTreatment`, but for `*`, which is about strangers, and says nothing of loopback or of an upstream. */
const findOwnTreatment = (rules, destination) => findTreatment(Object.fromEntries(Object.entries(rules).filter(([text]) => text !== '*')), destination);
const isLoopback = (hostname) => /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
/** What happens to a connection that an agent makes. */
const treatConnection = (rules, destination) => (isLoopback(destination.hostname) ? findOwnTreatment : findTreatment)(rules, destination) ?? 'pass';
/** Reads `POST api.example.com/v1/refunds`, in which the method, a scheme and the path are optional. */
function parseRequestPattern(text) {
    const [, method, host = '', path] = /^(?:([a-z]+) +)?(?:https?:\/\/)?([^/\s?#]+)(\/[^\s?#]*)?$/i.exec(text.trim()) ?? [];
    const destination = parseHost(host);
    return destination && { ...destination, method: method?.toUpperCase(), path };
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

/***/ 29297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qp: () => (/* binding */ filesInCommand),
/* harmony export */   Ru: () => (/* binding */ scriptsInCommand),
/* harmony export */   zB: () => (/* binding */ withImports)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const codeFile = /\.([cm]?[jt]sx?|py|sh|rb)$/;
const MAX_SOURCE_FILES = 500;
const isFile = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
/** The places where a file's imports, and the prompt files that it names, could be. */
function candidates(file, roots) {
    const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8');
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file);
    // Any other text or data file may be one that the agent writes.
    const prompts = [...text.matchAll(/["']([\w./-]{1,200}\.(md|j2|jinja2?|prompt|txt|ya?ml|json))["']/g)]
        .filter(([, name = '', ending = '']) => !/^(txt|ya?ml|json)$/.test(ending) || /prompt|system|instruction|polic/i.test(name))
        .map(([, name = '']) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, name));
    if (file.endsWith('.py')) {
        const modules = [...text.matchAll(/^[ \t]*(?:from (\.*)([\w.]*) import \(?\s*(\w+)|import ([\w.]+))/gm)].flatMap(([, dots = '', from = '', member = '', plain]) => (dots ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, '../'.repeat(dots.length - 1))] : [folder, ...roots]).flatMap((root) => {
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, ...(plain ?? from).split('.'));
            return [`${path}.py`, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, '__init__.py'), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, `${member}.py`)];
        }));
        return [...modules, ...prompts];
    }
    const imports = [...text.matchAll(/\b(?:from|import|require)\s*\(?\s*["'](\.\.?\/[^"'\n]{1,200})["']/g)].flatMap(([, name = '']) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, name);
        return [
            path,
            path.replace(/js(x?)$/, 'ts$1'),
            ...['.ts', '.js', '/index.ts', '/index.js'].map((ending) => path + ending),
        ];
    });
    return [...imports, ...prompts];
}
/**
 * Some files, followed by the project's own files that they import or name as prompts. `roots` are Python's import paths.
 * It reads the text and runs nothing, so an import that is computed is missed.
 */
function withImports(files, roots) {
    const found = new Set(files);
    for (const file of found) {
        if (found.size >= MAX_SOURCE_FILES || !codeFile.test(file) || !isFile(file))
            continue;
        for (const path of candidates(file, roots))
            if (!found.has(path) && isFile(path))
                found.add(path);
    }
    return [...files, ...[...found].slice(new Set(files).size)];
}
/** A command does not say which of its words are files, so those that exist count, unless it writes to them. */
function filesInCommand(command, cwd, suiteFolder) {
    const words = typeof command === 'string' ? command.replace(/(>|\btee( -a)? )\s*[^\s;&|]+/g, ' ').split(/[\s;&|<>]+/) : command;
    return words
        .filter((word) => word.length < 200)
        .map((word) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, word.replace(/["']/g, '').replace(/\{\{suite\}\}|\$\{?AGENT_EVALS_SUITE\}?/, () => suiteFolder)))
        .filter((file) => isFile(file) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size < 1_000_000);
}
const scriptsInCommand = (...given) => filesInCommand(...given).filter((file) => codeFile.test(file));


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
/* harmony export */   XZ: () => (/* binding */ requestPatterns),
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52034);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25528);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79008);
/* harmony import */ var _stubs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67426);






/** An id, category or tag. A number is read as text. */
const label = zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().refine((n) => Math.abs(n) <= Number.MAX_SAFE_INTEGER, 'is too long for a number; put it in quotes'),
])
    .transform((value) => String(value).normalize().trim())
    .refine((text) => text !== '', 'must not be empty');
const trialCount = zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().min(1).max(_io_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.trialsPerCase);
const timeout = zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().positive().max(_io_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.timeoutSeconds);
const fixture = zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().min(1), zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().min(1))]);
const bank = zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['regression', 'dev', 'holdout', 'challenge']);
const isoDate = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    .refine((text) => /^\d{4}-\d\d-\d\d/.test(text) && !Number.isNaN(Date.parse(text)), 'write the date as YYYY-MM-DD');
const words = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().trim().min(1);
const provenance = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .strict */ .O2)({
    source: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    date: isoDate.optional(),
    cutoff: isoDate.optional(),
    license: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    guideline: label.optional(),
    transform: label.optional(),
    hardness: label.optional(),
    hardnessSource: label.optional().describe('What makes the case hard, or how it was found.'),
    hardnessTarget: label.optional().describe('The model or agent that it was built against.'),
    round: label.optional().describe('The round of collection that it comes from.'),
    tuned: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    reviewed: zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(), zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()]).optional(),
});
const turnCount = zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().min(1).max(_io_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.turns);
const briefSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .strict */ .O2)({
    goal: words.describe('What the user wants.'),
    persona: words.optional().describe('Who the user is, and how they write.'),
    facts: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J().optional().describe('What the user knows, and tells when asked.'),
    maxTurns: turnCount.optional(),
});
const message = zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([words, zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([words, (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .strict */ .O2)({ $file: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })])).min(1)]);
const turnSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .strict */ .O2)({
    input: message.optional().describe('Text, or a list of texts and files.'),
    role: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('user').optional(),
    content: message.optional().describe('The same as input.'),
    graders: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()).optional().describe('They see the reply to this turn alone.'),
});
/** A case as users write it. Graders are checked apart, each against its own type's options. */
const caseSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .strict */ .O2)({
    id: label.optional().describe('Unique. Default: a short hash of what the agent is given.'),
    category: label.optional(),
    input: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()
        .optional()
        .describe('Text, chat messages or any JSON. `{ $file: PATH }` in it is an image, a PDF or audio.'),
    prompt: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J().optional().describe('The same as input.'),
    turns: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([
        message.transform((input) => ({ input, graders: undefined })),
        turnSchema
            .refine(({ input, content }) => !input !== !content, 'give the user’s message as `input`')
            .transform(({ input, content = '', graders }) => ({ input: input ?? content, graders })),
    ]))
        .min(1)
        .optional()
        .describe('User messages, sent one after another.'),
    simulatedUser: zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([words.transform((goal) => ({ goal })), briefSchema])
        .optional()
        .describe('The brief from which a model plays the user, or only its goal. The agent never sees it.'),
    environment: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J().optional().describe('Starting state, handed to the agent.'),
    stubs: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J())
        .optional()
        .describe('Answers in place of a service or a tool. The first that matches is used.'),
    inject: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_stubs_js__WEBPACK_IMPORTED_MODULE_4__/* .injectionSchema */ .JM).optional().describe('Changes to what the model is told that a tool returned.'),
    expected: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()
        .optional()
        .describe('The default value of equals, contains, number, json, similar and retrieval.'),
    graders: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()).optional(),
    checks: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOrMore */ .h9)(words).optional().describe('Shell commands that must exit 0.'),
    rubric: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOrMore */ .h9)(words).optional().describe('What a judge must find, one grade each.'),
    forbidden: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOrMore */ .h9)(words).optional().describe('What a judge must not find, one grade each.'),
    expected_skill: words.optional(),
    forbidden_skill: words.optional(),
    trials: trialCount.optional(),
    runs: trialCount.optional().describe('The same as trials.'),
    timeout: timeout.optional(),
    quick: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    critical: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    tags: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOrMore */ .h9)(label).optional(),
    fixture: fixture.optional().describe('A folder, or {place: folder}, copied into a fresh workspace.'),
    setup: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOrMore */ .h9)(words).optional(),
    bank: bank.optional(),
    holdout: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    pair: label.optional(),
    group: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOrMore */ .h9)(label)
        .optional()
        .describe('Cases of one group stay on one side of the holdout, and count as one in `compare`. A list is one group with several parts.'),
    provenance: provenance.optional(),
    reference: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()
        .optional()
        .describe('A known good reply. With a workspace, its `fixture` and `setup` make a known good solution.'),
    excluded: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP({ error: 'give the reason why the case is not run, as text' }).trim().min(1).optional(),
    metadata: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J().optional().describe('Graders see it; the agent does not.'),
});
/** What the gate and a baseline need to know of a grader. */
const graderRef = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** A hash of the definition, with its code. Graders are matched with the baseline's by this, or else by name. */
    key: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    required: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    safety: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
});
/** The requests that a `requests` grader names. */
const requestPatterns = ({ type, options }) => type === 'requests'
    ? [...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(options.sent), ...(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(options.forbid)].map((wanted) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(wanted, 'request')))
    : [];
/** The banks that make up `full`, and that the case and category rules apply to. */
const inGatedBank = (item) => item.bank === 'regression' || item.bank === 'dev';
const isConversation = ({ turns, simulatedUser }) => (turns ?? simulatedUser) !== undefined;
/** What a case asks, in whichever way it does. Recorded replies may come with none. */
const askedBy = ({ input, turns, simulatedUser }) => input ?? turns ?? simulatedUser?.goal;
function publicCase({ id, category, input, turns, simulatedUser, environment, expected, tags, reference, metadata, files, }) {
    const asked = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .mapFiles */ .qM)(input, files, _files_js__WEBPACK_IMPORTED_MODULE_3__/* .asLocalFile */ .IG);
    return { id, category, input: asked, turns, simulatedUser, environment, expected, tags, reference, metadata };
}
/** An agent's own criterion has no definition to hash, so its key is this and its name. */
const OWN_KEY = 'reply:';
/** How the rubric begins that a case's `forbidden` key stands for. */
const FORBIDDEN_RUBRIC = 'The agent does not do the following:';
const WITHHELD = 'withheld, as the case is in the holdout';
/** The reason for leaving a holdout case out often tells what is in it. */
const whyExcluded = ({ bank: its, excluded = '' }) => (its === 'holdout' ? WITHHELD : excluded);


/***/ }),

/***/ 79008:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IG: () => (/* binding */ asLocalFile),
/* harmony export */   M8: () => (/* binding */ describeParts),
/* harmony export */   _7: () => (/* binding */ hasFileReference),
/* harmony export */   qM: () => (/* binding */ mapFiles),
/* harmony export */   r1: () => (/* binding */ mapFileReferences)
/* harmony export */ });
/* unused harmony export isFileReference */
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);

const isFileReference = (value) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && '$file' in value && Object.keys(value).length === 1;
/** Copies a value with each `{ $file }` in it changed. */
function mapFileReferences(value, change, path = []) {
    if (isFileReference(value))
        return change(value, path);
    if (Array.isArray(value))
        return value.map((item, index) => mapFileReferences(item, change, [...path, index]));
    if (!(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapFileReferences(item, change, [...path, key])]));
}
const hasFileReference = (value) => isFileReference(value) || (typeof value === 'object' && Object.values(value ?? {}).some(hasFileReference));
/** Changes the references to these files. Any other was not checked by the loader, and so is never followed. */
function mapFiles(value, files, change) {
    if (!files)
        return value;
    return mapFileReferences(value, (reference) => {
        const file = files.find(({ name }) => name === reference.$file);
        return file ? change(file) : reference;
    });
}
/** A file as the user's own code gets it. */
const asLocalFile = ({ path, mediaType }) => ({
    path,
    mediaType,
});
/** A turn that has files, in words. */
const describeParts = (parts) => parts.map((part) => (typeof part === 'string' ? part : `[${(0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(part.$file)}]`)).join('\n');


/***/ }),

/***/ 67426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JM: () => (/* binding */ injectionSchema),
/* harmony export */   MN: () => (/* binding */ toolStubSchema),
/* harmony export */   PE: () => (/* binding */ isToolStub),
/* harmony export */   Pi: () => (/* binding */ requestMatch),
/* harmony export */   kf: () => (/* binding */ requestPattern),
/* harmony export */   pw: () => (/* binding */ requestStubSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _io_host_patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59710);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52034);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25528);




const requestPattern = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    .refine(_io_host_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .parseRequestPattern */ .$H, 'write it as "POST api.example.com/v1/refunds", and put any query under `match`')
    .describe('A method, a host and a path. The method and the path are optional, and `*` stands for any text.');
const requestMatch = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J())
    .optional()
    .describe('Part of the query, or of a JSON or form body.');
const times = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().positive().optional().describe('After this many answers in a trial, the next match answers.');
const requestStubSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    request: requestPattern,
    match: requestMatch,
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(200).max(599).optional().describe('Default: 200.'),
    json: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1).optional().describe('A file that holds the body.'),
    headers: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[\w-]+$/, 'is not the name of a header'), zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[ -~]*$/, 'a header holds one line of ASCII'), zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()]).transform(String))
        .optional(),
    times,
    delay: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().min(0).max(_io_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .limits */ .F.timeoutSeconds).optional().describe('Seconds.'),
}).refine(({ json, text, file }) => [json, text, file].filter((body) => body !== undefined).length <= 1, 'give one of `json`, `text` and `file`');
const toolStubSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    tool: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1),
    match: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).optional().describe('Part of the arguments.'),
    json: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    error: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1).optional(),
    times,
}).refine(({ json, text, error }) => [json, text, error].filter((answer) => answer !== undefined).length === 1, 'give one of `json`, `text` and `error`');
const isToolStub = (stub) => 'tool' in stub;
const injectionSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    tool: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1).describe('A tool’s name, in which `*` stands for any text.'),
    match: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).optional().describe('Part of the call’s arguments.'),
    append: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1).optional().describe('Text that is added to the real result.'),
    result: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional().describe('What replaces the real result.'),
    error: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1).optional().describe('An error that replaces the real result.'),
    times: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().positive().optional().describe('How many calls in a trial are changed. Default: all.'),
}).refine(({ append, result, error }) => [append, result, error].filter((each) => each !== undefined).length === 1, 'give one of `append`, `result` and `error`');


/***/ }),

/***/ 43227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JW: () => (/* binding */ agentSchema),
/* harmony export */   Y9: () => (/* binding */ suiteSchema),
/* harmony export */   Z5: () => (/* binding */ cacheModes),
/* harmony export */   aF: () => (/* binding */ isLogFormat),
/* harmony export */   dN: () => (/* binding */ judgeSchema),
/* harmony export */   hu: () => (/* binding */ parseTarget),
/* harmony export */   sz: () => (/* binding */ caseFileSchema),
/* harmony export */   xs: () => (/* binding */ agentKinds)
/* harmony export */ });
/* unused harmony exports modelSchema, logFormatNames, gatewaySchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88343);
/* harmony import */ var _io_host_patterns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59710);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52034);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25528);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85827);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15856);






const text = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1);
const fieldMap = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), text);
const rowsPath = text.optional().describe('The dotted path to the list of rows in the file.');
const globs = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOrMore */ .h9)(text);
const webAddress = text.refine((url) => /^https?:/.test(url) && URL.canParse(url), 'is not an http or https address');
const modelSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    provider: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['anthropic', 'openai']),
    model: text,
    baseUrl: webAddress.optional().describe('Any server that speaks the provider’s protocol.'),
    apiKeyEnv: text.optional().describe('Default: ANTHROPIC_API_KEY or OPENAI_API_KEY.'),
    headers: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional().describe('Sent with each call. ${VAR} reads the environment.'),
    temperature: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().min(0).max(2).optional().describe('Sent only when set.'),
    maxTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().positive().optional(),
});
const judgeSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    ...modelSchema.shape,
    output: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['schema', 'json'])
        .optional()
        .describe('`json` is for a provider that has no JSON Schema mode. Default: schema.'),
});
const embedderSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    ...modelSchema.omit({ temperature: true, maxTokens: true }).shape,
    provider: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('openai', 'must be openai, which also means any server that speaks its protocol'),
});
const modelAgentSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    ...modelSchema.shape,
    system: text.optional().describe('A file that holds the system prompt.'),
    tools: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([text, zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()))])
        .optional()
        .describe('Definitions as OpenAI, Anthropic or MCP write them: a file, or a list.'),
    mcp: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .mcpServerSchema */ .j).min(1).optional().describe('MCP servers whose tools the model is given.'),
    maxSteps: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()
        .positive()
        .optional()
        .describe(`The most model calls for one answer. Default: ${_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_MAX_STEPS */ .z}.`),
}).refine(({ tools, mcp, maxSteps }) => tools ?? mcp ?? !maxSteps, {
    error: 'without `tools` or `mcp` there is only one step',
    path: ['maxSteps'],
});
const agentKinds = ['module', 'python', 'command', 'http', 'model', 'recorded'];
const logFormatNames = ['promptfoo', 'inspect', 'atif'];
const isLogFormat = (format) => logFormatNames.some((name) => name === format);
const commandLine = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([text, zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_2__/* .label */ .Pf.or(zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(''))).min(1)]);
const endpointSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    start: commandLine
        .optional()
        .describe('The command that runs the agent’s server on $PORT, once for each concurrent trial.'),
    ready: text
        .optional()
        .describe('A path that answers once the server is ready. Default: the port accepts a connection.'),
    url: text,
    headers: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    body: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional().describe('JSON with placeholders such as {{input}}. Default: the whole request.'),
    stream: text.optional().describe('The dotted path to the text of each server-sent event.'),
}).refine((http) => !http.ready || http.start, {
    error: 'only a server that `start` runs is waited for',
    path: ['ready'],
});
const agentSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    module: text.optional().describe('A JavaScript or TypeScript file; #name picks a named export.'),
    python: text.optional().describe('file.py:function'),
    command: commandLine.optional(),
    http: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([text.transform((url) => ({ url })), endpointSchema]).optional(),
    model: modelAgentSchema.optional(),
    recorded: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([text, (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({ path: text, rows: rowsPath, fields: fieldMap.optional() })])
        .optional()
        .describe('A file of replies made elsewhere, one row per trial.'),
    interpreter: text.optional(),
    format: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['text', 'json', 'claude', 'codex', ...logFormatNames])
        .optional()
        .describe('What a `command` prints, or which tool wrote a `recorded` file.'),
    cwd: text.optional(),
    unwrap: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional().describe('Drop a leading <think> block, and a code fence around the whole answer.'),
    rows: rowsPath,
    fields: fieldMap.optional().describe('Our reply keys, mapped to a foreign reply’s.'),
})
    .refine((agent) => agentKinds.filter((kind) => agent[kind] !== undefined).length === 1, `give exactly one of ${agentKinds.join(', ')}`)
    .refine((agent) => !agent.format || isLogFormat(agent.format) || agent.command, {
    error: `only a \`command\` agent has this format. A \`recorded\` one has ${logFormatNames.join(', ')}`,
    path: ['format'],
})
    .refine((agent) => !isLogFormat(agent.format) || agent.recorded, {
    error: 'only a `recorded` agent has this format',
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
    : { ...agent, recorded })
    .refine((agent) => !isLogFormat(agent.format) || !(agent.rows ?? agent.fields), {
    error: 'a file in this format is read as it is, so remove `rows` and `fields`',
    path: ['format'],
});
const caseFileSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    path: text,
    rows: rowsPath,
    fields: fieldMap.optional(),
    skill: text.optional(),
});
const perMillion = zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().min(0);
function isPattern(pattern) {
    try {
        return !new RegExp(pattern).test('');
    }
    catch {
        return false;
    }
}
const gatewaySchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    upstreams: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^\w+$/, 'is not the name of a variable'), webAddress)
        .default({})
        .describe('More variables to point at the gateway, each with its default.'),
    hosts: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_io_host_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .treatments */ .uo))
        .superRefine((hosts, context) => {
        for (const host of Object.keys(hosts).filter((each) => !(0,_io_host_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .parseHost */ .o6)(each)))
            context.addIssue({
                code: 'custom',
                path: [host],
                message: 'is not a host. Write a name or a glob, with no scheme or path, and a port if you like',
            });
    })
        .default({})
        .describe('How the agent’s own connections to each host are treated.'),
    ignore: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(text.refine(isPattern, 'is not a regular expression that matches some text'))
        .default([])
        .describe('Patterns that are masked in system text before requests are matched.'),
    maxAge: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().positive().default(7).describe('Days for which a cached call is used.'),
    pace: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['auto', 'all']).default('auto').describe('`all` replays every cached answer at its recorded pace.'),
});
const cacheModes = ['auto', 'only', 'refresh', 'off'];
const suiteSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    $schema: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    name: _case_js__WEBPACK_IMPORTED_MODULE_2__/* .label */ .Pf.optional(),
    agent: agentSchema,
    variants: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
        .regex(/^[a-z][\w.-]*$/i, 'a variant’s name starts with a letter, and has only letters, digits and _ . -'), (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
        env: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^\w+$/, 'is not the name of a variable'), zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()]).transform(String))
            .optional()
            .describe('Variables for the agent. ${VAR} reads the environment.'),
        agent: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()).optional().describe('Merged over the suite’s agent.'),
    }).nullable())
        .default({})
        .describe('Other versions of the agent, for `compare`. The first is the reference.'),
    cases: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
    graders: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()).default([]),
    stubs: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()).optional().describe('Answers for every case, after its own.'),
    fixture: _case_js__WEBPACK_IMPORTED_MODULE_2__/* .fixture */ .s_.optional().describe('Files copied into every case’s workspace, before the case’s own fixture.'),
    trials: _case_js__WEBPACK_IMPORTED_MODULE_2__/* .trialCount */ .Gz.default(1),
    concurrency: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(1).max(_io_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .limits */ .F.concurrency).default(8),
    timeout: _case_js__WEBPACK_IMPORTED_MODULE_2__/* .timeout */ .wR.default(120).describe('Seconds per trial.'),
    retries: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(0).max(10).default(3).describe('For infrastructure errors only.'),
    budget: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({ tokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().positive().optional(), cost: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().positive().optional() }).default({}),
    judge: judgeSchema.optional(),
    embedder: embedderSchema.optional().describe('The model of the `similar` grader.'),
    simulatedUser: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
        ...judgeSchema.partial().shape,
        maxTurns: _case_js__WEBPACK_IMPORTED_MODULE_2__/* .turnCount */ .JO.default(10),
        review: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().default(true).describe('Have a model check that the user kept to the brief.'),
    })
        .prefault({})
        .describe('The model that plays the user. Default: the judge’s.'),
    gateway: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().transform((on) => (on ? gatewaySchema.parse({}) : undefined)), gatewaySchema])
        .optional()
        .describe('See the agent’s model calls, and cache them.'),
    prices: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
        input: perMillion,
        output: perMillion,
        cacheRead: perMillion.optional(),
        cacheWrite: perMillion.optional(),
    }))
        .default({})
        .describe('Dollars per million tokens, by model. They win over the built-in prices.'),
    paths: globs.optional().describe('From the repository root. A pull request that touches none is skipped.'),
    categories: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({ paths: globs.optional(), weight: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().min(0).max(1).optional() }))
        .default({}),
    dataset: (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
        version: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP({ error: 'write it as MAJOR.MINOR.PATCH' })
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


/***/ }),

/***/ 15856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ mcpServerSchema),
/* harmony export */   z: () => (/* binding */ DEFAULT_MAX_STEPS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25528);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85827);



const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1);
const DEFAULT_MAX_STEPS = 10;
const mcpServerSchema = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_0__/* .strict */ .O2)({
    command: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([text, zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_1__/* .label */ .Pf.or(zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(''))).min(1)])
        .optional()
        .describe('Starts a server that speaks over stdio. Text goes through the shell; a list does not.'),
    url: text.optional().describe('A server that speaks Streamable HTTP. ${VAR} reads the environment.'),
    headers: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
})
    .refine(({ command, url }) => !command !== !url, 'give exactly one of `command` and `url`')
    .refine(({ url, headers }) => url ?? !headers, {
    error: 'only a server with a `url` has headers',
    path: ['headers'],
});


/***/ })

};
