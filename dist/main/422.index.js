export const id = 422;
export const ids = [422];
export const modules = {

/***/ 45149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ endpointSecrets),
  y: () => (/* binding */ httpAgent)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/formats/http-body.ts
var http_body = __webpack_require__(1055);
// EXTERNAL MODULE: ./src/formats/thrown.ts
var thrown = __webpack_require__(80064);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/process/run-command.ts
var run_command = __webpack_require__(62408);
// EXTERNAL MODULE: ./src/process/variables.ts
var variables = __webpack_require__(37728);
// EXTERNAL MODULE: ./src/formats/messages/read-history.ts
var read_history = __webpack_require__(38456);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
;// CONCATENATED MODULE: ./src/agents/body-template.ts





const names = [
    'input',
    'message',
    'conversation',
    'previous',
    'id',
    'category',
    'environment',
    'trial',
    'workspace',
    'replay',
];
const placeholder = /\{\{\s*([^{}\s]+)\s*\}\}/g;
/** Compiles `agent.http.body`. A string that is one placeholder takes the value as it is, with its type. */
function bodyTemplate(written, place) {
    if (written === undefined)
        return (request) => request;
    const template = (0,json/* mapStrings */.to)(written, (text) => {
        for (const [whole, path = ''] of text.matchAll(placeholder)) {
            const [name = ''] = path.split('.');
            if (!names.includes(name))
                throw new errors/* ConfigError */.xL(`agent.http.body: unknown ${whole}. ${(0,io_text/* suggestion */.h)(name, names)}`, place);
        }
        return (0,variables/* fillVariables */.$v)(text, 'agent.http.body', place);
    });
    return (request, conversation) => {
        const { input } = request;
        const message = (Array.isArray(input) ? (0,read_history/* lastUserText */.d)(input) : undefined) ?? input;
        const values = {
            ...request,
            replay: request.replay ?? null,
            previous: request.previous ?? [],
            conversation,
            message,
        };
        const lookUp = (path) => {
            const value = (0,json/* valueAt */.fK)(values, path);
            if (value !== undefined)
                return value;
            throw new errors/* CallError */.RA('unusable', `agent.http.body uses {{${path}}}, and this case has no ${path}.`);
        };
        return (0,json/* mapStrings */.to)(template, (text) => {
            const [first] = text.matchAll(placeholder);
            return first?.[0] === text
                ? lookUp(first[1] ?? '')
                : text.replace(placeholder, (_, path) => (0,json/* asText */.e1)(lookUp(path)));
        });
    };
}

;// CONCATENATED MODULE: ./src/agents/http.ts









/** The values that an endpoint's settings hold or read, none of which may reach an output. */
const endpointSecrets = ({ url, headers, body }) => [
    ...(0,variables/* variableValues */.x3)(url.replace(/^[^?]*/, '') + (0,json/* asText */.e1)(body)),
    ...(0,variables/* headerSecrets */.n3)(headers),
];
async function readBody(response) {
    const chunks = [];
    let bytes = 0;
    for await (const chunk of response.body ?? []) {
        bytes += chunk.length;
        if (bytes > limits/* limits */.F.replyBytes)
            throw (0,run_command/* tooLarge */.g)('the response');
        chunks.push(chunk);
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
}
const httpAgent = (endpoint, { source }) => {
    const place = source.at(['agent', 'http']);
    const url = (0,variables/* fillVariables */.$v)(endpoint.url, 'agent.http', place);
    if (!/^https?:\/\//.test(url) || !URL.canParse(url))
        throw new errors/* ConfigError */.xL(`agent.http: "${endpoint.url}" is not an http or https address.`, place);
    const headers = { 'content-type': 'application/json', ...(0,variables/* fillHeaders */.wC)(endpoint.headers, 'agent.http', place) };
    const buildBody = bodyTemplate(endpoint.body, place);
    return {
        async call(request, { seconds, signal }) {
            const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
            try {
                // Following a redirect would hand the headers to whatever it points at.
                const response = await fetch(url, {
                    method: 'POST',
                    headers,
                    body: JSON.stringify(buildBody(request, request.conversation ?? (0,external_node_crypto_.randomUUID)())),
                    redirect: 'manual',
                    signal: AbortSignal.any([signal, timeout]),
                });
                const body = await readBody(response);
                return { raw: (0,http_body/* readHttpBody */.B)({ status: response.status, headers: Object.fromEntries(response.headers), body }) };
            }
            catch (error) {
                signal.throwIfAborted();
                if (error instanceof errors/* CallError */.RA)
                    throw error;
                if (timeout.aborted)
                    throw (0,errors/* timedOut */.iU)(seconds);
                throw new errors/* CallError */.RA('transient', `the agent could not be reached: ${(0,thrown/* describeThrown */.Y)(error).message}`);
            }
        },
    };
};


/***/ }),

/***/ 80064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ describeThrown)
/* harmony export */ });
const loose = (value) => (typeof value === 'object' && value !== null ? value : {});
function classNames(value) {
    const parent = Object.getPrototypeOf(value);
    return parent ? [parent.constructor.name, ...classNames(parent)] : [];
}
function header(headers, name) {
    const table = loose(headers);
    const value = typeof table.get === 'function' ? headers.get(name) : table[name];
    return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}
/** Reads the fields that SDKs put on their exceptions. It imports nothing, so that workers start quickly. */
function describeThrown(thrown) {
    const chain = [];
    for (let link = thrown; link && chain.length < 5; link = loose(link).cause ?? loose(link).lastError)
        chain.push(loose(link));
    const holders = chain.flatMap((link) => [link, loose(link.response), loose(link.$metadata)]);
    const headers = holders.map((each) => each.headers ?? each.responseHeaders).find(Boolean);
    const { name, message } = loose(thrown);
    const cause = chain.length > 1 ? chain.at(-1)?.message : undefined;
    const text = typeof message === 'string' ? message : typeof thrown === 'string' ? thrown : JSON.stringify(thrown);
    return {
        message: `${typeof name === 'string' ? `${name}: ` : ''}${text}${typeof cause === 'string' && !text.includes(cause) ? ` (${cause})` : ''}`,
        status: holders
            .flatMap((each) => [each.status, each.status_code, each.statusCode, each.httpStatusCode])
            .map(Number)
            .find((status) => status >= 100),
        kinds: chain
            .flatMap((link) => [link.code, link.type, link.name, ...classNames(link)])
            .filter((kind) => typeof kind === 'string'),
        headers: { 'retry-after': header(headers, 'retry-after'), 'retry-after-ms': header(headers, 'retry-after-ms') },
        body: holders
            .map((each) => each.responseBody ?? each.error ?? each.data ?? each.body)
            .find((body) => typeof body === 'string' || body?.constructor === Object),
    };
}


/***/ }),

/***/ 65085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ findRegressions)
/* harmony export */ });
/* harmony import */ var _schema_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86485);

/** The cases to look at, the gravest first, and which of them make the run red. Reports only lay this out. */
function findRegressions({ cases, findings, verdict, run, }) {
    const levelOf = new Map(findings
        .filter(({ scope }) => scope === 'case')
        .reverse()
        .map(({ subject, level }) => [subject, level]));
    const groups = findings.filter(({ scope, rule }) => scope !== 'case' && ['rate', 'floor', 'reliability'].includes(rule));
    const inGroup = (item, level) => groups.some(({ scope, subject, level: its }) => {
        const within = scope === 'criterion'
            ? item.trials.some(({ grades }) => grades.some(({ name, pass }) => name === subject && pass === false))
            : scope === 'suite' || subject === item.category;
        return within && (!level || its === level);
    });
    const shown = cases.filter(({ hidden }) => !hidden);
    const failing = shown.filter((item) => (0,_schema_results_js__WEBPACK_IMPORTED_MODULE_0__/* .countPasses */ .vn)(item) < item.trials.length);
    // Where cases are known to have broken, one that was cleared as flaky is not what made a rate fall.
    const explained = [...levelOf.values()].includes('fail');
    const failedAnew = ({ uncompared, trials }) => uncompared &&
        trials.some(({ status, grades }) => status === 'fail' && grades.some(({ name, pass }) => pass === false && uncompared.includes(name)));
    const gating = ({ quarantined, bank }) => !quarantined && bank !== 'challenge' && run.command === 'run';
    const changedOrAllErrored = (item) => !['same', 'flaky'].includes(item.change) || item.trials.every(({ status }) => status === 'error');
    const fall = (item) => (item.baseline ? item.baseline.passed / item.baseline.trials : 1) - (0,_schema_results_js__WEBPACK_IMPORTED_MODULE_0__/* .countPasses */ .vn)(item) / item.trials.length;
    const regressions = failing.filter((item) => levelOf.has(item.id) ||
        (gating(item) &&
            (changedOrAllErrored(item) || failedAnew(item) || (inGroup(item) && !(explained && item.change === 'flaky')))));
    const red = verdict === 'fail' || verdict === 'tradeoff';
    const blamed = new Set(regressions.filter((item) => red && (levelOf.get(item.id) === 'fail' || inGroup(item, 'fail'))));
    regressions.sort((a, b) => Number(levelOf.get(b.id) === 'fail') - Number(levelOf.get(a.id) === 'fail') ||
        Number(blamed.has(b)) - Number(blamed.has(a)) ||
        fall(b) - fall(a));
    return regressions.map((item) => ({ id: item.id, blamed: blamed.has(item) }));
}


/***/ }),

/***/ 37016:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ nameSuiteIn),
/* harmony export */   T: () => (/* binding */ DEFAULT_SUITE)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);

const DEFAULT_SUITE = 'evals';
const bareCommand = /`npx agent-evals (baseline|check|freeze)(?=`| --)/g;
/** Puts a suite's path into the commands that a message suggests. Without it, they would act on the default suite. */
const nameSuiteIn = (message, path) => path === DEFAULT_SUITE ? message : message.replace(bareCommand, (command) => `${command} ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(path)}`);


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

/***/ 31811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XF: () => (/* binding */ REDACTED),
/* harmony export */   eh: () => (/* binding */ isSecretName),
/* harmony export */   s0: () => (/* binding */ hideSecrets)
/* harmony export */ });
const secretName = /(KEYS?|TOKENS?|SECRETS?|PASSWORDS?|PASSWD|PASSPHRASE|CREDENTIALS?|AUTHORIZATION|COOKIE|CONN(ECTION)?_?STR(ING)?S?|_PWD|(^|_)(AUTH|PASS|PAT|DSN|JWT))\d*($|[_-])/i;
const aboutASecret = /[_-](BUDGET|LIMIT|FILE|PATH|DIR|SOCK|NAME|TYPE|MODE|METHOD|PROVIDER|URI)$|(^|_)(MAX|MIN)_\w*TOKENS/i;
const isSecretName = (name) => secretName.test(name) && !aboutASecret.test(name);
const REDACTED = '[redacted]';
const hideSecrets = (text, secrets) => secrets.reduce((all, secret) => all.replaceAll(secret, REDACTED), text);


/***/ }),

/***/ 39839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ writeAtomically)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const BATCH_CHARACTERS = 1 << 16;
/** Writes a file from pieces. Whenever the process is killed, the file is either as it was or complete. */
function writeAtomically(file, pieces) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
    const draft = `${file}.new`;
    const handle = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(draft, 'w');
    try {
        let batch = '';
        for (const piece of pieces) {
            batch += piece;
            if (batch.length < BATCH_CHARACTERS)
                continue;
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(handle, batch);
            batch = '';
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(handle, batch);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(handle);
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, file);
}


/***/ }),

/***/ 14920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ isHidden),
/* harmony export */   f: () => (/* binding */ parseNumericOptions)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87333);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52034);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25528);
/* harmony import */ var _schema_case_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85827);
/* harmony import */ var _schema_suite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43227);






const numberFromText = (schema) => zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    .trim()
    .regex(/^\$?(\d+|\d{1,3}([,_]\d{3})+)?(\.\d+)?(e\d+)?$/, 'write a plain number, such as 200000 or 2.5')
    .transform((text) => Number(text.replace(/[$,_]/g, '')))
    .pipe(schema);
const shard = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    .regex(/^\d+\/\d+$/, 'write it as I/N, such as 2/3')
    .transform((text) => ({ index: parseInt(text), of: Number(text.split('/')[1]) }))
    .refine(({ index, of }) => index >= 1 && index <= of, 'I counts from 1 to N');
const written = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    trials: numberFromText(_schema_case_js__WEBPACK_IMPORTED_MODULE_3__/* .trialCount */ .Gz),
    concurrency: numberFromText(zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().min(1).max(_io_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .limits */ .F.concurrency)),
    'token-budget': numberFromText(zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().positive()),
    'cost-budget': numberFromText(zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().positive()),
    margin: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
        .transform((text) => (text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text || NaN)))
        .refine((share) => share >= 0 && share < 1, 'write a share under 1, such as 0.03 or 3%'),
    shard,
    cache: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().pipe(zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_schema_suite_js__WEBPACK_IMPORTED_MODULE_4__/* .cacheModes */ .Z5)),
})
    .partial();
/** Reads the settings that arrive as text. They are read inside the job, so that a bad one still leaves a results.json. */
function parseNumericOptions(values) {
    const { 'token-budget': tokenBudget, 'cost-budget': costBudget, ...rest } = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .parseOr */ .ZW)(written, values, (message) => new _io_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(message));
    return { ...rest, tokenBudget, costBudget };
}
const isHidden = ({ bank }, { revealHoldout }) => bank === 'holdout' && !revealHoldout;


/***/ }),

/***/ 17451:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ readComparison),
/* harmony export */   x: () => (/* binding */ readResults)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _gate_regressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65085);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87333);
/* harmony import */ var _io_json_document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20384);
/* harmony import */ var _io_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52034);
/* harmony import */ var _io_read_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1317);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67497);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25528);
/* harmony import */ var _schema_comparison_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(43694);
/* harmony import */ var _schema_results_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(86485);











/** Our own results.json has one case to a line, so one that is too long for a string can be read in pieces. */
function readLarge(file) {
    const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
    const [head, cases] = [[], []];
    for (let [from, line] = [0, 1]; from < bytes.length; line++) {
        const end = bytes.indexOf(10, from) + 1 || bytes.length;
        const text = bytes.toString('utf8', from, end).trimEnd();
        if (text.startsWith('    {'))
            cases.push((0,_io_json_document_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text.replace(/,$/, ''), file, line));
        else
            head.push(text);
        from = end;
    }
    return { value: { ...(0,_io_json_document_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(head.join('\n'), file), cases }, at: () => ({ file }) };
}
/** `path` is a results.json or the folder that holds one. A file from someone else gets a lower limit. */
function readResults(path, mostBytes = _io_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limits */ .F.resultsBytes) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'results.json') : path);
    const size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.size ?? 0;
    if (size > mostBytes)
        throw new _io_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(`the file is over the limit of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_7__/* .number */ .ai)(mostBytes / _io_limits_js__WEBPACK_IMPORTED_MODULE_5__.MB)} MB.`, { file });
    const results = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_8__/* .validateStored */ .ER)(_schema_results_js__WEBPACK_IMPORTED_MODULE_10__/* .resultsSchema */ .sy, size > _io_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limits */ .F.dataFileBytes ? readLarge(file) : (0,_io_read_json_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .V)(file), 'results file');
    // Older results files do not have the regressions.
    return { ...results, regressions: results.regressions ?? (0,_gate_regressions_js__WEBPACK_IMPORTED_MODULE_2__/* .findRegressions */ .q)(results) };
}
const readComparison = (folder) => (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_8__/* .validateStored */ .ER)(_schema_comparison_js__WEBPACK_IMPORTED_MODULE_9__/* .comparisonSchema */ .D, (0,_io_read_json_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .V)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _schema_comparison_js__WEBPACK_IMPORTED_MODULE_9__/* .COMPARISON_FILE */ .l$)), 'comparison');


/***/ }),

/***/ 64145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gv: () => (/* binding */ describeSuite),
  Lo: () => (/* binding */ outputFiles),
  Bf: () => (/* binding */ readPageAssets),
  rH: () => (/* binding */ removeOutputs),
  Kn: () => (/* binding */ writeOutputs)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/paths.ts
var paths = __webpack_require__(67336);
// EXTERNAL MODULE: ./src/io/write-atomically.ts
var write_atomically = __webpack_require__(39839);
// EXTERNAL MODULE: ./src/report/html/page.ts
var page = __webpack_require__(63159);
// EXTERNAL MODULE: ./src/schema/results.ts
var schema_results = __webpack_require__(86485);
// EXTERNAL MODULE: ./src/report/case-lists.ts
var case_lists = __webpack_require__(68020);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/facts.ts
var facts = __webpack_require__(51349);
// EXTERNAL MODULE: ./src/report/summary.ts + 2 modules
var summary = __webpack_require__(82299);
;// CONCATENATED MODULE: ./src/report/text/junit.ts





/**
 * One test for the verdict and one for each case. Other CI systems go red on any failed test, so a case fails here only
 * if it is what makes the run red; one that merely did not pass is skipped, with the reason.
 */
function* junitReport(results) {
    const { verdict, suite, findings, run } = results;
    const { blamed } = (0,case_lists/* sortCases */.mN)(results);
    const cases = results.cases.filter(({ hidden }) => !hidden);
    const code = schema_results/* exitCodes */.hS[verdict];
    const passed = ({ trials }) => trials.length > 0 && trials.every(({ status }) => status === 'pass');
    const skipped = cases.filter((item) => !blamed.has(item) && !passed(item)).length;
    const totals = `name="${(0,report_escape/* markup */.PT)(suite.name)}" tests="${cases.length + 1}" failures="${blamed.size + Number(code === 1)}" errors="${Number(code === 2)}" skipped="${skipped}" time="${run.seconds}"`;
    yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totals}>\n<testsuite ${totals}>\n<properties>\n`;
    for (const [label, value] of (0,facts/* aboutFacts */.x8)(results))
        yield `<property name="${(0,report_escape/* markup */.PT)(label)}" value="${(0,report_escape/* markup */.PT)(value)}"/>\n`;
    const tag = code === 1 ? 'failure' : 'error';
    const told = `<${tag} message="${(0,report_escape/* markup */.PT)((0,summary/* headline */.Pl)(results))}">${(0,report_escape/* markup */.PT)(findings.map(({ message }) => message).join('\n'))}</${tag}>`;
    yield `</properties>\n<testcase classname="agent-evals" name="verdict">${code ? told : ''}</testcase>\n`;
    for (const item of cases) {
        const seconds = item.trials.reduce((total, trial) => total + trial.seconds, 0);
        const why = !passed(item) &&
            (item.trials.length ? (0,report_escape/* markup */.PT)(`${item.change}, passed ${(0,case_lists/* tally */.N4)(item)}: ${(0,case_lists/* whatFailed */.kU)(item)}`) : 'not run');
        const kind = blamed.has(item) ? 'failure' : 'skipped';
        // GitLab shows only an element's text, and other systems only its message.
        const body = why ? `<${kind} message="${why}">${why}</${kind}>` : '';
        yield `<testcase classname="${(0,report_escape/* markup */.PT)(item.category)}" name="${(0,report_escape/* markup */.PT)(item.id)}" file="${(0,report_escape/* markup */.PT)(item.file ?? '')}" line="${item.line ?? 1}" time="${seconds.toFixed(3)}">${body}</testcase>\n`;
    }
    yield '</testsuite>\n</testsuites>\n';
}

// EXTERNAL MODULE: ./src/report/text/markdown.ts
var markdown = __webpack_require__(52087);
// EXTERNAL MODULE: ./src/run/redact.ts + 1 modules
var redact = __webpack_require__(21501);
// EXTERNAL MODULE: ./src/schema/comparison.ts
var comparison = __webpack_require__(43694);
;// CONCATENATED MODULE: ./src/pipeline/write-outputs.ts










const outputFiles = { results: 'results.json', markdown: 'report.md', html: 'report.html', junit: 'junit.xml' };
const readPageAssets = () => ({
    script: (0,external_node_fs_.readFileSync)((0,paths/* shippedFile */.k)('report/client.js'), 'utf8'),
    style: (0,external_node_fs_.readFileSync)((0,paths/* shippedFile */.k)('report/client.css'), 'utf8'),
});
function describeSuite(suite) {
    const cases = new Map(suite?.cases.map((item) => [item.id, item]));
    return { findCase: (id) => cases.get(id), redact: (0,redact/* redactor */.$)(suite) };
}
/** results.json goes first, so that nothing that a report does can cost it. */
function writeOutputs(out, results, extras) {
    (0,write_atomically/* writeAtomically */.v)((0,external_node_path_.join)(out, outputFiles.results), (0,json/* caseLines */.mA)(results));
    (0,write_atomically/* writeAtomically */.v)((0,external_node_path_.join)(out, outputFiles.markdown), [(0,markdown/* markdownReport */.q)(results, extras.context)]);
    (0,write_atomically/* writeAtomically */.v)((0,external_node_path_.join)(out, outputFiles.junit), junitReport(results));
    const sources = {
        ...describeSuite(extras.suite),
        references: extras.references,
        readLine: (id, key, mostBytes) => extras.journal?.readLine({ id, trial: Number(key) }, mostBytes),
    };
    (0,write_atomically/* writeAtomically */.v)((0,external_node_path_.join)(out, outputFiles.html), (0,page/* htmlReport */.g)(results, sources, extras.trend ?? [], readPageAssets()));
}
function removeOutputs(out) {
    for (const name of [...Object.values(outputFiles), comparison/* COMPARISON_FILE */.l$])
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(out, name), { force: true });
}


/***/ }),

/***/ 68020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ reproduce),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   Ou: () => (/* binding */ toolPath),
/* harmony export */   WG: () => (/* binding */ baselineTally),
/* harmony export */   kU: () => (/* binding */ whatFailed),
/* harmony export */   mN: () => (/* binding */ sortCases)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _schema_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86485);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49419);



const tally = (item) => `${(0,_schema_results_js__WEBPACK_IMPORTED_MODULE_1__/* .countPasses */ .vn)(item)}/${item.trials.length}`;
const baselineTally = ({ baseline, change }) => baseline ? `${baseline.passed}/${baseline.trials}` : change;
const toolPath = (tools) => tools.length ? `\`${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(tools.join(' → '), 150)}\`` : 'without tools';
function whatFailed({ trials, graders, baseline }) {
    const trial = trials.find(({ status }) => status === 'fail') ?? trials.find(({ status }) => status === 'error');
    if (!trial)
        return '';
    const why = (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .whyNot */ .OB)(trial, (name) => graders.find((grader) => grader.name === name)?.required ?? true), 300);
    const strayed = baseline?.tools && trial.tools && baseline.tools.join() !== trial.tools.join();
    return trial.status === 'error'
        ? `error: ${why}`
        : strayed
            ? `${why}; the baseline went ${toolPath(baseline.tools ?? [])}`
            : why;
}
function sortCases({ cases, regressions: stored, run }) {
    const shown = cases.filter(({ hidden }) => !hidden);
    const byId = new Map(stored.length ? shown.map((item) => [item.id, item]) : []);
    const regressions = stored.flatMap(({ id }) => byId.get(id) ?? []);
    const blamed = new Set(stored.flatMap(({ id, blamed: isBlamed }) => (isBlamed && byId.get(id)) || []));
    const failing = shown.filter((item) => (0,_schema_results_js__WEBPACK_IMPORTED_MODULE_1__/* .countPasses */ .vn)(item) < item.trials.length);
    const listedAbove = new Set(regressions);
    const rest = failing.filter((item) => !listedAbove.has(item) && !item.quarantined);
    const folded = [
        ['flaky', rest.filter(_schema_results_js__WEBPACK_IMPORTED_MODULE_1__/* .countPasses */ .vn)],
        ['fixed', shown.filter(({ change }) => change === 'fixed')],
        [run.command === 'run' ? 'failing, with no change found' : 'failing', rest.filter((item) => !(0,_schema_results_js__WEBPACK_IMPORTED_MODULE_1__/* .countPasses */ .vn)(item))],
        ['quarantined', shown.filter((item) => item.quarantined && !listedAbove.has(item))],
    ];
    // When no trial completed, every case failed for the same reason.
    if (!cases.some(({ trials }) => trials.some(_schema_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .completed */ .so)))
        return { regressions: regressions.slice(0, 1), blamed, folded: [] };
    return { regressions, blamed, folded: folded.filter(([, { length }]) => length) };
}
function reproduce({ suite, run }, cases) {
    const flags = cases.slice(0, 3).map(({ id }) => `--case${id.startsWith('-') ? '=' : ' '}${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(id)}`);
    return `npx agent-evals run ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(suite.path)}${run.variant ? ` --variant ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(run.variant)}` : ''} ${flags.join(' ')}`;
}


/***/ }),

/***/ 51349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ routingHeader),
/* harmony export */   K8: () => (/* binding */ scoreFacts),
/* harmony export */   M9: () => (/* binding */ routingRows),
/* harmony export */   fC: () => (/* binding */ usageFacts),
/* harmony export */   u8: () => (/* binding */ spentText),
/* harmony export */   x8: () => (/* binding */ aboutFacts)
/* harmony export */ });
/* harmony import */ var _io_default_suite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37016);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);
/* harmony import */ var _schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62952);



const known = (facts) => facts.filter((fact) => Boolean(fact[1]));
const spentText = ({ tokens, cost }) => `${tokens === null ? 'tokens unknown' : (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(tokens, 'token')}, ${cost === null ? 'cost unknown' : (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .dollars */ .E9)(cost)}`;
const describeSimulator = (figures) => `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(figures.conversations, 'conversation')}, of which ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(figures.discarded)} left the brief and ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(figures.failed)} failed (an error rate of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(figures.errorRate)}). Its part of what was spent: ${spentText(figures)}`;
function usageFacts({ summary, usage, run }) {
    const labels = { tokens: 'Tokens per trial', cost: 'Cost per trial', seconds: 'Time per trial' };
    return known([
        ['Spent', `${spentText(summary)}, ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(run.seconds)}`],
        ['Simulated user', summary.simulator && describeSimulator(summary.simulator)],
        ..._schema_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .metrics */ .qd.map((metric) => {
            const change = usage?.[metric];
            return [
                labels[metric],
                change && `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)(metric, change.now)}; the baseline has ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj)(metric, change.baseline)}`,
            ];
        }),
    ]);
}
/** Scores that only some suites have. */
function scoreFacts({ summary, pairConsistency }) {
    if (summary.missingTrials)
        return [];
    const k = summary.passHatK.length;
    return known([
        [`pass^${k}`, k > 1 && `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(summary.passHatK[k - 1] ?? 0)} pass all ${k} trials`],
        [`pass@${k}`, k > 1 && `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(summary.passAtK[k - 1] ?? 0)} pass at least one`],
        ['Weighted by traffic', summary.weightedRate !== undefined && (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(summary.weightedRate)],
        ['Pairs with both sides right', pairConsistency !== undefined && (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(pairConsistency)],
    ]);
}
const routingHeader = [
    'Skill',
    'Fired rightly',
    'Fired wrongly',
    'Missed',
    'Rightly quiet',
    'Precision',
    'Recall',
];
const routingRows = ({ routing = {} }) => Object.entries(routing).map(([skill, { tp, fp, fn, tn, precision, recall }]) => [
    skill,
    ...[tp, fp, fn, tn].map(_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai),
    ...[precision, recall].map((share) => (share === null ? '–' : (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(share))),
]);
function describeAudit({ audit, reviewed }, suite) {
    if (!audit)
        return undefined;
    const { status, date = '', faults = 0, warnings = 0, commands } = audit;
    const found = `${status} on ${date}, with ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(faults, 'fault')} and ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(warnings, 'warning')}${commands ? '' : ', and with no command run'}`;
    return `${status === 'not run' ? (0,_io_default_suite_js__WEBPACK_IMPORTED_MODULE_0__/* .nameSuiteIn */ .H)('none for this dataset; `npx agent-evals check` makes one', suite) : found}${reviewed ? `; ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(reviewed, 'case')} marked as reviewed` : ''}`;
}
function aboutFacts({ suite, dataset, summary, banks, baseline, revisions, run }) {
    const frozen = { matches: 'frozen', drifted: 'drifted from its frozen version', no: 'not frozen' };
    const pairs = (table) => Object.entries(table).flatMap(([name, value]) => (value ? `${name} ${String(value)}` : []));
    const apart = Object.entries(banks ?? {}).flatMap(([bank, { cases }]) => bank === 'dev' || bank === 'regression' ? [] : `; ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(cases)} in the ${bank} bank`);
    const trials = [
        `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(summary.trials + summary.missingTrials)} planned`,
        `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(summary.extraTrials)} to confirm`,
        (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(summary.errors, 'error'),
        ...(summary.missingTrials ? [`${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(summary.missingTrials)} not run`] : []),
    ];
    return known([
        [
            'Dataset',
            dataset && `${dataset.version ?? 'no version'}, \`${dataset.sha256.slice(0, 12)}\`, ${frozen[dataset.frozen]}`,
        ],
        ['Cutoff', dataset?.cutoff],
        ['Sampling', dataset?.sampling],
        ['Audit', dataset && describeAudit(dataset, suite.path)],
        ['Banks', dataset && pairs(dataset.banks).join(', ')],
        [
            'Ran',
            dataset && `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(summary.cases, 'case')}${run.subset ? ` of the subset ${run.subset}` : ''}${apart.join('')}`,
        ],
        ['Trials', dataset && trials.join(', ')],
        ['Excluded', dataset && (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(dataset.excluded.map(({ id, reason }) => `${id} (${reason})`))],
        ['Variant', run.variant],
        ['Gate', !run.compared && run.mode],
        [
            'Baseline',
            dataset &&
                run.command === 'run' &&
                (baseline
                    ? `${baseline.source}, recorded ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(baseline.ageDays, 'day')} ago${baseline.commit ? ` at \`${baseline.commit.slice(0, 7)}\`` : ''}`
                    : 'none'),
        ],
        ['Commit', run.commit && `\`${run.commit.slice(0, 7)}\``],
        ['Revisions', revisions && pairs(revisions).join(', ')],
    ]);
}


/***/ }),

/***/ 26641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ trendChart),
/* harmony export */   nP: () => (/* binding */ rateChart),
/* harmony export */   o1: () => (/* binding */ legend),
/* harmony export */   uM: () => (/* binding */ linkTo)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14031);


const at = (share) => `${(share * 100).toFixed(2)}%`;
/** A link to a view of the cases. The keys are those of `View` in client/address.ts. */
const linkTo = (view, text) => `<a href="#${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .PT)(new URLSearchParams(view).toString())}" dir="auto">${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .PT)(text)}</a>`;
function plot({ measured, rates: { passRate, interval, baselineRate, floor } }) {
    if (!measured)
        return '';
    const [low = 0, high = 0] = interval ?? [];
    const label = `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(passRate ?? 0)}, with a 95% interval from ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(low)} to ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(high)}`;
    return `<svg class="plot" role="img" aria-label="${label}"><title>${label}</title>
<line class="axis" x1="0" x2="100%" y1="12" y2="12"/><line class="interval" x1="${at(low)}" x2="${at(high)}" y1="12" y2="12"/>
${floor ? `<line class="floor" x1="${at(floor)}" x2="${at(floor)}" y1="1" y2="23"/>` : ''}
${baselineRate === null ? '' : `<circle class="before" cx="${at(baselineRate)}" cy="12" r="8"/>`}<circle class="now" cx="${at(passRate ?? 0)}" cy="12" r="4.5"/></svg>`;
}
/** A table of rates, each drawn on a scale from 0 to 100% with its interval, baseline and floor. */
function rateChart(title, rows) {
    if (!rows.length)
        return '';
    const body = rows.map((row) => `<tr><th scope="row">${row.view ? linkTo(row.view, row.name) : (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .PT)(row.name)} <span class="quiet">(${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(row.rates.cases)})</span></th><td class="wide">${plot(row)}</td>${[...row.cells, row.icon].map((cell, index) => `<td${index === 3 ? ' class="wide-only"' : ''}>${cell}</td>`).join('')}</tr>`);
    const scale = '<th class="wide"><span class="scale"><span>0%</span><span>50%</span><span>100%</span></span></th>';
    return `<div class="scroll" tabindex="0" role="group" aria-label="${title}"><table class="rates"><thead><tr><th>${title}</th>${scale}<th>Baseline</th><th>This run</th><th>Change</th><th class="wide-only">Floor</th><td></td></tr></thead><tbody>${body.join('\n')}</tbody></table></div>`;
}
const legend = `<p class="legend quiet"><span><svg><line class="interval" x1="2" x2="22" y1="12" y2="12"/><circle class="now" cx="12" cy="12" r="4.5"/></svg>this run, with its 95% interval</span>
<span><svg><circle class="before" cx="12" cy="12" r="8"/></svg>baseline</span><span><svg><line class="floor" x1="12" x2="12" y1="1" y2="23"/></svg>floor</span></p>`;
function trendChart(trend) {
    const [first, last] = [trend[0], trend.at(-1)];
    if (!first || !last || first === last)
        return '';
    const lowest = Math.max(0, Math.floor(Math.min(...trend.map(({ passRate }) => passRate)) * 10 - 0.5) / 10);
    const x = (index) => (45 + (index * 540) / (trend.length - 1)).toFixed(1);
    const y = (rate) => (110 - (100 * (rate - lowest)) / (1 - lowest)).toFixed(1);
    const rule = (rate) => `<line class="axis" x1="45" x2="585" y1="${y(rate)}" y2="${y(rate)}"/><text x="38" y="${y(rate)}" dy="4" text-anchor="end">${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(rate)}</text>`;
    const dots = trend.map(({ commit, date, passRate }, index) => `<circle class="now" cx="${x(index)}" cy="${y(passRate)}" r="4"><title>${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .PT)(`${date}, ${commit.slice(0, 7)}: ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(passRate)}`)}</title></circle>`);
    return `<h2>The baseline over ${trend.length} commits</h2><svg class="trend" viewBox="0 0 600 135" role="img" aria-label="From ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(first.passRate)} to ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(last.passRate)}">${rule(1)}${rule(lowest)}
<polyline points="${trend.map(({ passRate }, index) => `${x(index)},${y(passRate)}`).join(' ')}"/>${dots.join('')}
<text x="45" y="130">${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .PT)(first.date)}</text><text x="585" y="130" text-anchor="end">${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .PT)(last.date)}</text></svg>`;
}


/***/ }),

/***/ 57350:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ readChat)
/* harmony export */ });
/* harmony import */ var _formats_messages_read_message_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50487);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);


/** A list of messages in any supported format. Each tool call carries its result. */
function readChat(messages) {
    const events = [];
    const waiting = new Map();
    for (const written of messages) {
        const { role, pieces } = (0,_formats_messages_read_message_js__WEBPACK_IMPORTED_MODULE_0__/* .readMessage */ .H)(written);
        const kind = role === 'assistant' ? 'agent' : role === 'system' ? 'system' : 'user';
        for (const [index, piece] of pieces.entries()) {
            const last = events.at(-1);
            if (piece.kind === 'text' && last && pieces[index - 1]?.kind === 'text')
                last.text += piece.text;
            else if (piece.kind === 'text')
                events.push({ kind, text: piece.text });
            else if (piece.kind === 'unknown')
                events.push({ kind: 'unread', name: piece.what, text: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(written) });
            else if (piece.kind === 'call') {
                const { name, args, result, error } = piece.call;
                const event = { kind: 'call', name, text: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(args) };
                if ((error ?? result) === undefined)
                    waiting.set(event, piece.id);
                else
                    Object.assign(event, { result: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(error ?? result), failed: error !== undefined });
                events.push(event);
            }
            else if (piece.kind === 'result') {
                const [call] = [...waiting].find(([event, id]) => id && piece.id ? id === piece.id : !piece.name || piece.name === event.name) ?? [];
                const answer = { result: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(piece.value), failed: piece.failed || undefined };
                if (call && waiting.delete(call))
                    Object.assign(call, answer);
                else
                    events.push({ kind: 'call', name: piece.name ?? 'a tool', text: '', ...answer });
            }
        }
        if (kind === 'user' && !pieces.length)
            events.push({ kind, text: '(no text, such as an image)' });
    }
    return events.filter(({ kind, text }) => text.trim() || kind === 'call');
}


/***/ }),

/***/ 10337:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ pageDetails),
  A: () => (/* binding */ toTranscript)
});

// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
;// CONCATENATED MODULE: ./src/report/expectation.ts

const shown = (value) => JSON.stringify(value);
const each = (value, word) => (0,json/* asList */.DD)(value).map(shown).join(` ${word} `);
const call = (wanted) => (0,json/* isObject */.Gv)(wanted)
    ? `${(0,json/* asText */.e1)(wanted.name)}${wanted.args === undefined ? '' : ` with ${shown(wanted.args)}`}${wanted.schema ? ' with arguments that fit a schema' : ''}`
    : (0,json/* asText */.e1)(wanted);
function describeTools({ calls, forbid, match = 'ordered' }) {
    const wanted = (0,json/* asList */.DD)(calls).map(call);
    const made = {
        ordered: `calls ${wanted.join(', then ')}`,
        unordered: `calls ${wanted.join(' and ')}, in any order`,
        exact: `calls exactly ${wanted.join(', then ') || 'no tool'}`,
        only: `calls nothing but ${wanted.join(' and ') || 'no tool'}`,
    }[(0,json/* asText */.e1)(match)];
    return `the agent ${[calls && made, forbid && `never calls ${(0,json/* asList */.DD)(forbid).map(call).join(' or ')}`].filter(Boolean).join(', and ')}`;
}
const descriptions = {
    equals: ({ value }) => `the answer is ${each(value, 'or')}`,
    contains: ({ value, any }) => `the answer contains ${each(value, any ? 'or' : 'and')}`,
    regex: ({ pattern, flags }) => `the answer matches /${(0,json/* asText */.e1)(pattern)}/${(0,json/* asText */.e1)(flags)}`,
    number: ({ value, tolerance }) => `the answer's last number is that of ${shown(value)}${tolerance ? `, within ${(0,json/* asText */.e1)(tolerance)}` : ''}`,
    json: ({ value }) => `the answer is JSON that includes ${(0,json/* asText */.e1)(value)}`,
    state: ({ value }) => `the final state includes ${(0,json/* asText */.e1)(value)}`,
    schema: ({ schema }) => `the answer is valid against the schema ${(0,json/* asText */.e1)(schema)}`,
    tools: describeTools,
    limit: (most) => `the trial takes at most ${Object.entries(most)
        .map(([name, value]) => `${(0,json/* asText */.e1)(value)} ${name === 'cost' ? 'dollars' : name}`)
        .join(', ')}`,
    shell: ({ cmd }) => `this command exits 0: ${(0,json/* asText */.e1)(cmd)}`,
    forbidden: ({ pattern, lines = 'added' }) => `no ${lines === 'both' ? 'changed' : (0,json/* asText */.e1)(lines)} line matches /${(0,json/* asText */.e1)(pattern)}/`,
    skill: ({ value }) => `the skill ${(0,json/* asText */.e1)(value)} fires`,
    custom: ({ module, python }) => `your grader, ${(0,json/* asText */.e1)(module ?? python)}, returns true`,
    judge: ({ rubric, threshold = 0.7 }) => `a judge scores ${(0,json/* asText */.e1)(threshold)} or more on this rubric: ${(0,json/* asText */.e1)(rubric)}`,
    grounding: () => 'a judge finds every claim supported by the context',
    hallucination: () => 'a judge finds nothing invented',
    replay: () => 'a second run with the same tool results takes the same path',
};
/** What a grader asks for, as a sentence. */
function describeExpectation({ type, options, not, turn, step }) {
    const where = [turn && ` in turn ${turn}`, step && (step === '*' ? ' in every step' : ` in the steps of ${step}`)]
        .filter(Boolean)
        .join('');
    return `${not ? 'Fails' : 'Passes'} if${where && `,${where},`} ${descriptions[type]?.(options) ?? (0,json/* asText */.e1)(options)}`;
}

// EXTERNAL MODULE: ./src/report/html/chat-events.ts
var chat_events = __webpack_require__(57350);
;// CONCATENATED MODULE: ./src/report/html/details.ts




function readAsked({ input, turns }) {
    if (turns)
        return turns.map((text, index) => ({ kind: 'user', text, turn: index + 1 }));
    const chat = (0,json/* objectsIn */.Qv)(input).some((message) => 'role' in message) ? (0,chat_events/* readChat */.l)((0,json/* objectsIn */.Qv)(input)) : undefined;
    return chat ?? (input === undefined ? [] : [{ kind: 'user', text: (0,json/* asText */.e1)(input) }]);
}
function describeCase(result, { findCase, references, redact = (value) => value }) {
    const { id, file, line, input, baseline } = result;
    const item = findCase?.(id);
    const { goal, persona, facts } = item?.simulatedUser ?? {};
    const given = Object.entries({
        'The simulated user’s goal': goal,
        Persona: persona,
        Facts: facts,
        Environment: item?.environment,
    })
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => [name, (0,json/* asText */.e1)(value)]);
    const reference = references?.get(id);
    return {
        id,
        place: file && `${file}:${line ?? 1}`,
        asked: redact(item ? readAsked(item) : input ? [{ kind: 'user', text: input }] : []),
        given: given.length ? redact(Object.fromEntries(given)) : undefined,
        graders: result.graders.map(({ name, required, safety }) => {
            const grader = item?.graders.find((each) => each.name === name);
            return {
                name,
                expects: grader && redact(describeExpectation(grader)),
                optional: !required || undefined,
                safety: safety || undefined,
            };
        }),
        path: baseline?.tools,
        reproduce: result.reproduce,
        seen: reference?.seen,
        references: reference?.trials.map(({ key = '' }) => key),
    };
}
function toTranscript(record, key) {
    const { reply } = record;
    if (!reply?.messages)
        return { ...record, key };
    return {
        ...record,
        key,
        reply: { ...reply, messages: undefined },
        chat: reply.turns ? undefined : (0,chat_events/* readChat */.l)(reply.messages),
    };
}
/** With less room than this the page counts as full, as finding a trial that still fits could mean reading them all. */
const LEAST_ROOM_BYTES = 4096;
/**
 * The JSON of each `PageDetail` that fits in the stated size: the first failure of each case, then other failures, then
 * passes. `cases` has the gravest first.
 */
function* pageDetails(cases, sources) {
    let room = limits/* limits */.F.transcriptBytes;
    const described = new Set();
    for (const wanted of ['first failure', 'failure', 'pass']) {
        for (const item of cases) {
            const first = item.trials.find(({ status }) => status !== 'pass');
            for (const [index, each] of item.trials.entries()) {
                if (wanted !== (each === first ? 'first failure' : each.status === 'pass' ? 'pass' : 'failure'))
                    continue;
                const key = item.keys?.[index];
                const line = sources.readLine?.(item.id, key ?? String(each.trial), room);
                if (line === undefined)
                    continue;
                // Most lines need no reading, and there may be tens of thousands.
                const trial = key !== undefined || line.includes('"messages":[')
                    ? JSON.stringify(toTranscript(JSON.parse(line), key))
                    : line;
                const others = described.has(item.id)
                    ? []
                    : [
                        { case: describeCase(item, sources) },
                        ...(sources.references?.get(item.id)?.trials ?? []).map((other) => ({ trial: other })),
                    ];
                const text = [`{"trial":${trial}}`, ...others.map((detail) => JSON.stringify(detail))].join(',\n');
                const bytes = Buffer.byteLength(text);
                if (bytes > room)
                    continue;
                room -= bytes;
                described.add(item.id);
                yield text;
                if (room < LEAST_ROOM_BYTES)
                    return;
            }
        }
    }
}


/***/ }),

/***/ 36123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ plainTable),
/* harmony export */   LW: () => (/* binding */ aboutRun),
/* harmony export */   M0: () => (/* binding */ overview),
/* harmony export */   QQ: () => (/* binding */ findingList),
/* harmony export */   RG: () => (/* binding */ noteList),
/* harmony export */   td: () => (/* binding */ rich)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _case_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14031);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51349);
/* harmony import */ var _rate_rows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80170);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82299);
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26641);







// The parts of the page that need no script.
const MOST_FINDINGS = 30;
/** A text with quotation marks may quote an agent, whose own backticks must not vanish. */
const rich = (text) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .withCode */ .SM)(text, _escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markup */ .PT, (code) => `<code>${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markup */ .PT)(text.includes('"') ? `\`${code}\`` : code)}</code>`);
const definitions = (facts) => facts.length ? `<dl>${facts.map(([label, value]) => `<dt>${label}</dt><dd>${rich(value)}</dd>`).join('')}</dl>` : '';
const plainTable = ({ header, rows }, firstCell = (text) => `<bdi>${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markup */ .PT)(text)}</bdi>`) => rows.length
    ? `<div class="scroll" tabindex="0" role="group" aria-label="${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markup */ .PT)(header[0] ?? '')}"><table class="rates"><thead><tr>${header.map((cell) => `<th>${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markup */ .PT)(cell)}</th>`).join('')}</tr></thead><tbody>${rows
        .map(([name = '', ...cells]) => `<tr><th scope="row">${firstCell(name)}</th>${cells.map((cell) => `<td>${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markup */ .PT)(cell)}</td>`).join('')}</tr>`)
        .join('')}</tbody></table></div>`
    : '';
function linkFinding({ scope, subject, rule }, shown) {
    if (scope === 'case')
        return shown.has(subject) ? (0,_charts_js__WEBPACK_IMPORTED_MODULE_6__/* .linkTo */ .uM)({ case: subject }, 'Open the case') : '';
    if (scope === 'category')
        return (0,_charts_js__WEBPACK_IMPORTED_MODULE_6__/* .linkTo */ .uM)({ category: subject, status: 'failing' }, 'See the cases');
    if (scope === 'criterion')
        return (0,_charts_js__WEBPACK_IMPORTED_MODULE_6__/* .linkTo */ .uM)({ grade: subject }, 'See the cases');
    if (!shown.size || scope === 'holdout')
        return '';
    if (rule === 'errors')
        return (0,_charts_js__WEBPACK_IMPORTED_MODULE_6__/* .linkTo */ .uM)({ status: 'not-passing' }, 'See the cases');
    return ['rate', 'floor', 'reliability'].includes(rule) ? (0,_charts_js__WEBPACK_IMPORTED_MODULE_6__/* .linkTo */ .uM)({ status: 'failing' }, 'See the cases') : '';
}
function findingList(findings, shown, more = []) {
    const lines = findings.map((finding) => `<li>${_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .levelIcons */ .hc[finding.level]} ${rich(finding.message)} ${linkFinding(finding, shown)}</li>`);
    const list = (some) => (some.length ? `<ul class="findings">${some.join('')}</ul>` : '');
    const rest = lines.slice(MOST_FINDINGS);
    return (list([...lines.slice(0, MOST_FINDINGS), ...more.map((line) => `<li>${line}</li>`)]) +
        (rest.length ? `<details><summary>${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rest.length, 'more finding')}</summary>${list(rest)}</details>` : ''));
}
const noteList = (notes) => notes.map((note) => `<p class="quiet">${rich(note)}</p>`).join('');
const fold = (title, body) => body && `<details><summary>${title}</summary>${body}</details>`;
function overview(results, regressions) {
    const { verdict, suite, findings, improvements, cases } = results;
    const criteria = (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .criterionRows */ .l_)(results);
    const byCriterion = (0,_charts_js__WEBPACK_IMPORTED_MODULE_6__/* .rateChart */ .nP)('Criterion', criteria);
    const gated = criteria.some(({ rates }) => rates.tolerance !== undefined);
    const shown = new Set(cases.flatMap(({ id, hidden }) => (hidden ? [] : id)));
    return [
        `<h1>${_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .icons */ .Pt[verdict]} <bdi>${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markup */ .PT)(suite.name)}</bdi>: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markup */ .PT)((0,_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .headline */ .Pl)(results))}</h1>`,
        findingList(findings, shown, improvements.map((improvement) => `📈 Better: ${rich(improvement)}.`)),
        regressions.length ? `<p>Reproduce: <code>${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markup */ .PT)((0,_case_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .reproduce */ .CC)(results, regressions))}</code></p>` : '',
        noteList([...(0,_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .nextSteps */ .Zn)(results), ...(0,_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .listNotes */ .mn)(results)]),
        (0,_charts_js__WEBPACK_IMPORTED_MODULE_6__/* .rateChart */ .nP)('Category', (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .categoryRows */ .wr)(results)),
        gated ? byCriterion : '',
        results.summary.trials && !results.summary.missingTrials ? _charts_js__WEBPACK_IMPORTED_MODULE_6__/* .legend */ .o1 : '',
        noteList((0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .explainRates */ .X2)(results)),
        fold('By tag', (0,_charts_js__WEBPACK_IMPORTED_MODULE_6__/* .rateChart */ .nP)('Tag', (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .tagRows */ .Od)(results))),
        !gated && criteria.length > 1 ? fold('By grader', byCriterion) : '',
        plainTable({ header: _facts_js__WEBPACK_IMPORTED_MODULE_3__/* .routingHeader */ .AF, rows: (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .routingRows */ .M9)(results) }),
        definitions((0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .scoreFacts */ .K8)(results)),
    ].join('\n');
}
const aboutRun = (results, trend) => (0,_charts_js__WEBPACK_IMPORTED_MODULE_6__/* .trendChart */ .CY)(trend) +
    (results.dataset ? `<h2>About this run</h2>${definitions([...(0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .usageFacts */ .fC)(results), ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .aboutFacts */ .x8)(results)])}` : '');


/***/ }),

/***/ 63159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ buildPage),
/* harmony export */   g: () => (/* binding */ htmlReport)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49419);
/* harmony import */ var _case_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14031);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10337);
/* harmony import */ var _overview_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36123);







const inScript = (json) => json.replaceAll('<', '\\u003c');
function pageCase(item) {
    const { id, category, tags, bank, change, input, baseline, trials, graders, keys } = item;
    const counts = (name) => graders.find((grader) => grader.name === name)?.required ?? true;
    const failed = new Set();
    for (const { grades } of trials)
        for (const { name, pass } of grades)
            if (pass === false)
                failed.add(name);
    const meanOf = (total) => total && Number((total / trials.length).toPrecision(3));
    return {
        id,
        category,
        tags,
        bank: bank === 'regression' ? undefined : bank,
        change,
        input,
        before: baseline && (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .baselineTally */ .WG)(item),
        failed: failed.size ? [...failed] : undefined,
        tokens: meanOf(trials.reduce((total, { tokens }) => total + (tokens ?? 0), 0)) || undefined,
        seconds: meanOf(trials.reduce((total, { seconds }) => total + seconds, 0)),
        trials: trials.map((trial, index) => ({
            key: keys?.[index] ?? String(trial.trial),
            status: trial.status,
            extra: !trial.planned || undefined,
            why: trial.status === 'pass' ? undefined : (0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .whyNot */ .OB)(trial, counts), 200),
        })),
    };
}
function* jsonList(id, items, toJson) {
    let comma = '';
    yield `<script type="application/json" id="${id}">[`;
    for (const item of items) {
        yield comma + inScript(toJson(item));
        comma = ',\n';
    }
    yield ']</script>\n';
}
/** One file that needs no network. `above` and `below` are the HTML around the cases. */
function* buildPage({ title, above, below }, cases, sources, { script, style }) {
    yield `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', script, 'base64')}'">
<link rel="icon" href="data:,"><title>${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .markup */ .PT)(title)}</title><style>${style}</style></head>
<body><main>${cases.length ? '<a class="skip overview" href="#app">Skip to the cases</a>' : ''}<div class="overview">${above}</div><div id="app" tabindex="-1"></div><div class="overview">${below}</div></main>\n`;
    if (cases.length) {
        yield* jsonList('cases', cases, (item) => JSON.stringify(pageCase(item)));
        yield* jsonList('details', (0,_details_js__WEBPACK_IMPORTED_MODULE_5__/* .pageDetails */ .C)(cases, sources), (json) => json);
        yield `<script>${script}</script>\n`;
    }
    yield '</body></html>\n';
}
function htmlReport(results, sources, trend, assets) {
    const { regressions, folded } = (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .sortCases */ .mN)(results);
    const first = new Set([...regressions, ...folded.flatMap(([, some]) => some)]);
    const cases = [
        ...Array.from(first, (item) => ({ ...item, reproduce: (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .reproduce */ .CC)(results, [item]) })),
        ...results.cases.filter((item) => !item.hidden && !first.has(item)),
    ];
    const title = `${results.suite.name}: ${results.verdict}`;
    return buildPage({ title, above: (0,_overview_js__WEBPACK_IMPORTED_MODULE_6__/* .overview */ .M0)(results, regressions), below: (0,_overview_js__WEBPACK_IMPORTED_MODULE_6__/* .aboutRun */ .LW)(results, trend) }, cases, sources, assets);
}


/***/ }),

/***/ 80170:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Od: () => (/* binding */ tagRows),
/* harmony export */   X2: () => (/* binding */ explainRates),
/* harmony export */   l_: () => (/* binding */ criterionRows),
/* harmony export */   wr: () => (/* binding */ categoryRows)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _schema_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86485);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82299);



function signedPoints(change) {
    const size = Math.round(Math.abs(change) * 100);
    return size ? `${change < 0 ? '−' : '+'}${size} ${size === 1 ? 'pt' : 'pts'}` : '0';
}
/** A tick says that the row ran in full and held. */
function chooseIcon({ verdict, run, findings }, rates, found, dipped) {
    const { passRate, compared, floor, cases, missingTrials, errors } = rates;
    if (found.some(({ level }) => level === 'fail'))
        return _summary_js__WEBPACK_IMPORTED_MODULE_2__/* .icons */ .Pt.fail;
    if (verdict === 'error' || (0,_schema_results_js__WEBPACK_IMPORTED_MODULE_1__/* .runKind */ .Il)(run) !== 'gate' || missingTrials)
        return '';
    const allCompared = compared?.cases === cases && compared.passRate === passRate;
    const uncovered = passRate !== 1 && !floor && !allCompared && findings.some(({ rule, unproven }) => rule === 'baseline' && unproven);
    return found.length || uncovered ? _summary_js__WEBPACK_IMPORTED_MODULE_2__/* .icons */ .Pt.inconclusive : dipped || errors ? '' : _summary_js__WEBPACK_IMPORTED_MODULE_2__/* .icons */ .Pt.pass;
}
function rateRow(results, name, rates, scopes, subject = name) {
    const { baselineRate, passRate, compared, floor, cases, tolerance, missingTrials = 0, trials = 0, errors } = rates;
    const found = results.findings.filter((finding) => scopes.includes(finding.scope) && (finding.subject === subject || finding.scope === 'suite'));
    const change = compared
        ? signedPoints(compared.change) +
            (compared.cases < cases ? ` (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(compared.cases)} of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(cases)} cases compared)` : '')
        : '–';
    // Trials that never ran count as not passed, which would read as a fall.
    const unmeasured = missingTrials
        ? `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(trials)} of ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(trials + missingTrials)} ran`
        : errors && errors === trials
            ? (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(errors, 'error')
            : undefined;
    const now = unmeasured
        ? [unmeasured, '–']
        : [(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(passRate ?? 0) + (errors ? ` (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(errors, 'error')})` : ''), change];
    const dipped = -(compared?.change ?? 0) > (tolerance ?? 1) + 1e-9 || (passRate ?? 0) < (floor ?? 0) - 1e-9;
    const icon = chooseIcon(results, rates, found, dipped);
    return {
        name,
        rates,
        cells: [baselineRate === null ? '–' : (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(baselineRate), ...now, floor ? (0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(floor) : '–'],
        icon,
        measured: !unmeasured,
        unconfirmed: dipped && !unmeasured && !icon && results.verdict !== 'error' && (0,_schema_results_js__WEBPACK_IMPORTED_MODULE_1__/* .runKind */ .Il)(results.run) === 'gate',
    };
}
const worstFirst = (rows) => rows.sort((a, b) => Number(b.icon === _summary_js__WEBPACK_IMPORTED_MODULE_2__/* .icons */ .Pt.fail) - Number(a.icon === _summary_js__WEBPACK_IMPORTED_MODULE_2__/* .icons */ .Pt.fail));
/** Categories, failing ones first, then the whole and the banks that stand apart. */
function categoryRows(results) {
    const aboutCases = results.findings.some(({ scope }) => scope === 'case');
    const categoryById = new Map(aboutCases ? results.cases.map(({ id, category }) => [id, category]) : []);
    // A case's finding marks its category too.
    const findings = results.findings.map((finding) => finding.scope === 'case'
        ? { ...finding, scope: 'category', subject: categoryById.get(finding.subject) ?? '' }
        : finding);
    const names = Object.entries(results.categories);
    const marked = { ...results, findings };
    const rows = worstFirst(names.map(([name, rates]) => {
        const view = { category: name };
        if (names.length > 1)
            return { ...rateRow(marked, name, rates, ['category']), view };
        // The only category is the suite.
        const floor = Math.max(rates.floor ?? 0, results.summary.floor ?? 0);
        return { ...rateRow(marked, name, { ...rates, floor }, ['category', 'suite']), view };
    }));
    const whole = { ...rateRow(results, 'all', results.summary, ['suite']), view: { status: 'all' } };
    const banks = Object.entries(results.banks ?? {}).map(([bank, rates]) => ({
        ...rateRow(results, `${bank} bank`, rates, ['holdout'], bank),
        ...(bank !== 'holdout' && { icon: '', view: { bank } }),
    }));
    return [
        ...rows,
        ...(rows.length > 1
            ? [
                {
                    ...whole,
                    unconfirmed: false,
                    icon: whole.icon === _summary_js__WEBPACK_IMPORTED_MODULE_2__/* .icons */ .Pt.pass && results.verdict !== 'pass' ? '' : whole.icon,
                },
            ]
            : []),
        ...banks,
    ];
}
const criterionRows = (results) => worstFirst(Object.entries(results.summary.missingTrials || results.summary.errors === results.summary.trials ? {} : results.criteria).map(([name, rates]) => ({
    ...rateRow(results, name, rates, ['criterion']),
    view: { grade: name },
    ...(rates.tolerance === undefined && { icon: '' }),
})));
/** No rule applies to a tag. */
const tagRows = (results) => Object.entries(results.tags ?? {}).map(([name, rates]) => ({
    ...rateRow(results, name, rates, []),
    icon: '',
    view: { tag: name },
}));
/** Why the table and the findings may seem to disagree. */
function explainRates(results) {
    const { findings, summary, cases } = results;
    const unconfirmed = categoryRows(results).flatMap(({ name, unconfirmed: is }) => (is ? name : []));
    const differences = [
        summary.extraTrials > 0 && 'may use the trials that were run to confirm it',
        cases.some(({ change }) => change === 'broke') && 'may leave out cases that were already found broken',
        (summary.errors > 0 || cases.some(({ quarantined }) => quarantined)) && 'leaves out errors and quarantined cases',
    ].filter(Boolean);
    const aboutRate = findings.some(({ rule }) => rule === 'rate' || rule === 'floor');
    return [
        ...(aboutRate && differences.length
            ? [
                `The table has the planned trials of every case. A finding's figure can differ, as it ${differences.join(', and ')}.`,
            ]
            : []),
        ...(cases.some(({ uncompared }) => uncompared)
            ? ['The change is measured without the graders that are new since the baseline, and this run’s rate with them.']
            : []),
        ...(unconfirmed.length
            ? [
                `The pass rate was low in ${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(unconfirmed)}. The gate could not tell that from chance, or does not apply to those cases, so there is neither a tick nor a finding.`,
            ]
            : []),
    ];
}


/***/ }),

/***/ 82299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Pl: () => (/* binding */ headline),
  Pt: () => (/* binding */ icons),
  hc: () => (/* binding */ levelIcons),
  mn: () => (/* binding */ listNotes),
  Zn: () => (/* binding */ nextSteps),
  r4: () => (/* binding */ reportTitle)
});

// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/schema/results.ts
var schema_results = __webpack_require__(86485);
// EXTERNAL MODULE: ./src/schema/trial.ts
var trial = __webpack_require__(49419);
// EXTERNAL MODULE: ./src/report/facts.ts
var facts = __webpack_require__(51349);
;// CONCATENATED MODULE: ./src/report/cache-notes.ts


const MISSES_SHOWN = 5;
const months = 'jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec';
const dateLike = new RegExp(`\\d{4}-\\d\\d-\\d\\d|\\d\\d?[/.]\\d\\d?[/.]\\d{4}|\\b(${months})[a-z]* \\d|\\d (${months})|\\b(mon|tues|wednes|thurs|fri|satur|sun)day`, 'i');
const quoted = (text) => (text ? `\`${text.replaceAll('`', "'").replace(/\s+/g, ' ')}\`` : 'nothing');
function describeMiss({ where, cases, before, after }) {
    const dated = where === 'system prompt' && dateLike.test(before) && dateLike.test(after);
    const change = before || after ? `: ${quoted(before)} → ${quoted(after)}` : '';
    return `The model saw a change in the ${where}, ${(0,io_text/* count */.U9)(cases, 'case')}${change}.${dated ? ' If that is only today’s date, add a pattern for it to `gateway.ignore`.' : ''}`;
}
/** What the model saw differently, and what was spent and saved. */
function cacheNotes({ summary, cacheMisses = [] }) {
    const { modelCalls, saved } = summary;
    const rest = cacheMisses.length - MISSES_SHOWN;
    return [
        ...cacheMisses.slice(0, MISSES_SHOWN).map(describeMiss),
        ...(rest > 0 ? [`results.json lists ${(0,io_text/* count */.U9)(rest, 'more change')} under \`cacheMisses\`.`] : []),
        ...(modelCalls?.cached && saved
            ? [
                `Model calls: ${(0,io_text/* number */.ai)(modelCalls.live)} live and ${(0,io_text/* number */.ai)(modelCalls.cached)} from the cache. Spent: ${(0,facts/* spentText */.u8)(summary)}. Saved: ${(0,facts/* spentText */.u8)(saved)}.`,
            ]
            : []),
    ];
}

// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
;// CONCATENATED MODULE: ./src/report/regrade-notes.ts


const verdict = (pass) => (pass === null ? 'no grade' : pass ? 'pass' : 'fail');
/** The grades that flipped, with equal flips told together. */
function regradeNotes({ regraded }) {
    if (!regraded)
        return [];
    const { from, flips } = regraded;
    const kinds = (0,json/* groupBy */.$z)(flips, (flip) => `\`${flip.grade}\` went from ${verdict(flip.from)} to ${verdict(flip.to)}`);
    return [
        `The replies in ${from} were graded again, with no call to the agent, and ${(0,io_text/* count */.U9)(flips.length, 'grade')} flipped.`,
        ...Array.from(kinds, ([kind, some]) => {
            const cases = Array.from((0,json/* groupBy */.$z)(some, ({ id }) => id), ([id, { length }]) => (length > 1 ? `${id} (${length} trials)` : id));
            return `${kind} in ${(0,io_text/* listed */.KE)(cases, 20)}.`;
        }),
    ];
}

;// CONCATENATED MODULE: ./src/report/summary.ts





const icons = {
    fail: '❌',
    error: '🛑',
    tradeoff: '⚖️',
    inconclusive: '⚠️',
    pass: '✅',
    skipped: '⏭️',
};
const levelIcons = { fail: icons.fail, error: icons.error, warn: icons.inconclusive };
const groupName = ({ scope, subject }) => scope === 'suite' ? 'the whole suite' : scope === 'holdout' ? 'the holdout' : (0,io_text/* clip */.$Q)(subject, 40);
const inWords = (names) => names.length > 3 ? (0,io_text/* listed */.KE)(names, 3) : [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and ');
function troubles({ findings }) {
    const of = (rule) => findings.filter((finding) => finding.level === 'fail' && finding.rule === rule);
    const cases = (rule, kind, what) => of(rule).length > 0 && `${(0,io_text/* count */.U9)(new Set(of(rule).map(({ subject }) => subject)).size, kind)} ${what}`;
    return [
        cases('safety', 'case', 'failed a safety check'),
        cases('case', 'case', 'broke'),
        cases('critical', 'critical case', 'failed'),
        of('floor').length > 0 && `the pass rate is under its floor in ${inWords(of('floor').map(groupName))}`,
        of('rate').length > 0 && `the pass rate fell in ${inWords(of('rate').map(groupName))}`,
        of('reliability').length > 0 && 'reliability fell',
        ...['tokens', 'cost', 'seconds'].map((rule) => of(rule).length > 0 && `${rule === 'seconds' ? 'time' : rule} rose`),
    ].filter((phrase) => phrase !== false);
}
const stops = {
    config: 'the configuration has an error',
    baseline: 'the baseline cannot be used',
    budget: 'the budget ran out',
    interrupted: 'the run was cut short',
};
const reportTitle = ({ suite }, { matrixLabel }) => (0,io_text/* clip */.$Q)(matrixLabel ? `${suite.name} (${matrixLabel})` : suite.name, 150);
function describeErrors({ cases }) {
    const trials = cases.flatMap((item) => item.trials);
    if (trials.some(({ status }) => status === 'error'))
        return 'trials ended in errors';
    return trials.length && trials.every(trial/* crashed */.zB) ? 'the agent crashed in every trial' : 'the run has an error';
}
function headline(results) {
    const { verdict, findings, summary, run, improvements, baseline } = results;
    const all = troubles(results).slice(0, 3);
    const broken = all.length > 1 ? `${all.slice(0, -1).join(', ')}, and ${all.at(-1) ?? ''}` : all[0];
    const passed = `${(0,io_text/* percent */.KN)(summary.passRate ?? 0)} of ${(0,io_text/* count */.U9)(summary.cases, 'case')} passed`;
    if (verdict === 'skipped')
        return 'skipped, as the change touches none of its paths';
    if (verdict === 'error')
        return `not checked: ${stops[findings.find(({ level }) => level === 'error')?.rule ?? 'errors'] ?? describeErrors(results)}`;
    if (verdict === 'tradeoff')
        return `a trade-off: ${broken ?? ''}, while ${(0,io_text/* clip */.$Q)(improvements[0] ?? '', 100)}`;
    if (verdict === 'fail')
        return broken ?? 'inconclusive, which the thresholds count as a failure';
    if (run.compared)
        return `one side of a comparison, ${passed}`;
    if (run.shard)
        return `shard ${run.shard} is done, and the merge decides`;
    if ((0,schema_results/* runKind */.Il)(run) === 'baseline')
        return `the baseline is recorded${findings.length ? `, with ${(0,io_text/* count */.U9)(findings.length, 'warning')}` : ''}`;
    if (verdict === 'inconclusive' && findings.some(({ rule }) => rule === 'inherited'))
        return `inconclusive, as the base branch is already failing; ${passed}`;
    if (verdict === 'inconclusive')
        return `inconclusive, ${passed}`;
    return baseline ? `no regression found, ${passed}` : passed;
}
function nextSteps({ verdict, findings, suite, summary, run, cases, regressions }, context = {}) {
    const steps = [];
    const acceptable = findings.some(({ level, rule }) => level === 'fail' && rule !== 'safety' && rule !== 'floor');
    if (verdict === 'tradeoff')
        steps.push('Something got better and something got worse, so a person decides.');
    if (acceptable) {
        const record = `\`npx agent-evals baseline ${(0,io_text/* shellWord */.r7)(suite.path)}\``;
        steps.push(context.pullRequest
            ? `If the change is intended, fix what the cases expect, commit the result of ${record} to this pull request, and add the label \`${context.acceptLabel ?? ''}\`.`
            : `If the change is intended, fix what the cases expect, then run ${record} and commit the file.`);
    }
    const blamed = new Set(regressions.filter((item) => item.blamed).map(({ id }) => id));
    const replayed = cases.some(({ id, trials }) => (!blamed.size || blamed.has(id)) && trials.some(({ modelCalls }) => modelCalls?.cached));
    if (replayed && (verdict === 'fail' || verdict === 'tradeoff'))
        steps.push(`This verdict rests on model answers from the cache. To draw them again, run \`npx agent-evals run ${(0,io_text/* shellWord */.r7)(suite.path)} --cache refresh\`.`);
    if (verdict === 'error')
        steps.push(context.onError);
    if (verdict === 'pass' &&
        run.mode === 'evidence' &&
        summary.detectableDrop !== undefined &&
        summary.detectableDrop < (summary.baselineRate ?? 0)) {
        steps.push(`This run could have found a drop of about ${Math.round(summary.detectableDrop * 100)} points or more.`);
    }
    if (context.advisory && (verdict === 'fail' || verdict === 'tradeoff'))
        steps.push('This check is advisory, so the job stays green.');
    return steps.filter((step) => typeof step === 'string');
}
const listNotes = (results) => [
    ...regradeNotes(results),
    ...cacheNotes(results),
    ...results.run.notes,
];


/***/ }),

/***/ 52087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ markdownReport)
/* harmony export */ });
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67497);
/* harmony import */ var _case_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14031);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51349);
/* harmony import */ var _rate_rows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80170);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82299);






/** GitHub refuses a comment or a check summary of about 65,000 bytes. The rest is room for a marker. */
const MOST_BYTES = 64_000;
/** A report that is too long is made again with fewer rows in each list. */
const STAGES = [25, 10, 4, 1, 0];
const TEXT_CHARACTERS = 800;
const text = (value, most = TEXT_CHARACTERS) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)((0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(value, most));
const fold = (title, body) => body && `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
const encodePath = (path) => Buffer.from(path)
    .toString()
    .split('/')
    .map(encodeURIComponent)
    .join('/')
    .replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'));
class Page {
    results;
    sorted;
    context;
    most;
    side;
    constructor(results, sorted, context, most) {
        this.results = results;
        this.sorted = sorted;
        this.context = context;
        this.most = most;
        this.side = context.pullRequest ? 'This PR' : 'This run';
    }
    render() {
        const { results, sorted, context } = this;
        const { verdict, findings, improvements } = results;
        const weakening = ({ rule }) => rule === 'weakened';
        const criteria = (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .criterionRows */ .l_)(results);
        const gatedCriteria = criteria.some(({ rates }) => rates.tolerance !== undefined);
        const links = [
            context.artifact && `[Download the full report](${context.artifact})`,
            context.run && `[Workflow run](${context.run})`,
        ];
        return `${[
            `### ${_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .icons */ .Pt[verdict]} ${text((0,_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .reportTitle */ .r4)(results, context))}: ${text((0,_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .headline */ .Pl)(results))}`,
            this.list(findings.filter(weakening), ({ message }) => `- ${_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .icons */ .Pt.inconclusive} **Weakened:** ${text(message)}`, 'warning'),
            this.list(findings.filter((finding) => !weakening(finding)), ({ level, message }) => `- ${_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .levelIcons */ .hc[level]} ${text(message)}`, 'finding'),
            this.list(improvements, (improvement) => `- 📈 Better: ${text(improvement)}.`, 'improvement'),
            this.rates('Category', (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .categoryRows */ .wr)(results)),
            gatedCriteria && this.rates('Criterion', criteria),
            ...(0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .explainRates */ .X2)(results).map((note) => `_${text(note)}_`),
            this.table(_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .routingHeader */ .AF, '--:', (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .routingRows */ .M9)(results), (row) => row.map((cell) => text(cell, 100)), 'skill'),
            (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .scoreFacts */ .K8)(results)
                .map(([label, value]) => `**${label}:** ${value}`)
                .join(' · '),
            this.cases(sorted.regressions),
            sorted.regressions.length > 0 && this.command((0,_case_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .reproduce */ .CC)(results, sorted.regressions)),
            ...(0,_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .nextSteps */ .Zn)(results, context).map((step) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownBlock */ .dI)((0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(step, TEXT_CHARACTERS))),
            this.list((0,_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .listNotes */ .mn)(results), (note) => `- ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownBlock */ .dI)((0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(note, TEXT_CHARACTERS))}`, 'note'),
            this.accepted(),
            ...sorted.folded.map(([title, cases]) => fold(`${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(cases.length)} ${title}`, this.cases(cases))),
            fold('Tags', this.rates('Tag', (0,_rate_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .tagRows */ .Od)(results))),
            !gatedCriteria && fold('Criteria', this.rates('Criterion', criteria)),
            results.summary.trials > 0 && fold('Tokens, cost and time', this.facts((0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .usageFacts */ .fC)(results))),
            fold('About this run', this.facts((0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .aboutFacts */ .x8)(results))),
            links.filter(Boolean).join(' · '),
        ]
            .filter(Boolean)
            .join('\n\n')}\n`;
    }
    list(items, line, what, most = this.most) {
        const rest = items.length - most;
        const shown = items.slice(0, most).map(line).join('\n');
        return rest > 0 ? `${shown}\n\n_${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rest, `more ${what}`)} left out here; results.json has them all._` : shown;
    }
    table(header, alignment, items, cells, what) {
        if (!items.length)
            return '';
        const row = (values) => `| ${values.join(' | ')} |`;
        const rule = header.map((title, index) => (index && title && title !== 'What failed' ? alignment : '---'));
        return `${row(header)}\n|${rule.join('|')}|\n${this.list(items, (item) => row(cells(item)), what)}`;
    }
    rates(title, rows) {
        const cells = ({ name, rates, cells: figures, icon }) => [
            `${text(name, 100)} (${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(rates.cases)})`,
            ...figures,
            icon,
        ];
        return this.table([title, 'Baseline', this.side, 'Change', 'Floor', ''], '--:', rows, cells, 'row');
    }
    cases(cases) {
        const { blob } = this.context;
        const name = ({ id, file, line }) => {
            const shown = text(id.replaceAll('`', "'"), 100);
            return blob && file && file.length < 300 && !file.split('/').includes('..')
                ? `[${shown}](${blob}/${encodePath(file)}#L${line ?? 1})`
                : shown;
        };
        return this.table(['Case', 'Baseline', this.side, 'What failed'], '--:', cases, (item) => [name(item), (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .baselineTally */ .WG)(item), (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(item), text((0,_case_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .whatFailed */ .kU)(item))], 'case');
    }
    /** A command has to stay exact to be of use, so it is fenced and not escaped. */
    command(command) {
        if (command.length > 2000 || /\p{Cc}/u.test(command))
            return '';
        const fence = '`'.repeat(1 + Math.max(0, ...(command.match(/`+/g) ?? []).map(({ length }) => length)));
        return `Reproduce: ${fence}${command}${fence}`;
    }
    accepted() {
        const { accepted } = this.results;
        if (!accepted?.length)
            return '';
        const shown = (side) => (side ? `${side.passed}/${side.trials}` : '–');
        const table = this.table(['Case', 'Base branch', 'This PR’s baseline'], '--:', accepted, ({ id, from, to }) => [text(id, 100), shown(from), shown(to)], 'case');
        return `**Accepted by label.** What this pull request’s baseline moves:\n\n${table}`;
    }
    facts(facts) {
        return facts
            .map(([label, value]) => `- **${label}:** ${text(value, this.most ? TEXT_CHARACTERS : 100)}`)
            .join('\n');
    }
}
/** The pull request comment, which is also the check's and the job's summary. */
function markdownReport(results, context = {}) {
    const sorted = (0,_case_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sortCases */ .mN)(results);
    let report = '';
    for (const most of STAGES) {
        report = new Page(results, sorted, context, most).render();
        if (Buffer.byteLength(report) <= MOST_BYTES)
            break;
    }
    return report;
}


/***/ }),

/***/ 21501:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ redactor)
});

// EXTERNAL MODULE: ./src/io/json.ts
var io_json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/io/secret-names.ts
var secret_names = __webpack_require__(31811);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./src/agents/http.ts + 1 modules
var http = __webpack_require__(45149);
// EXTERNAL MODULE: ./src/process/variables.ts
var variables = __webpack_require__(37728);
;// CONCATENATED MODULE: ./src/run/secrets.ts






/** A value, and the parts of it that may turn up alone: the keys in a list, or the lines of a private key. */
const withParts = (value) => [
    value,
    ...value
        .split(/[\s,;]+/)
        .filter((part) => part.length >= 2 * limits/* limits */.F.shortestSecret && !/^(https?:|[\w ]+=[^=])/.test(part)),
];
/** The secrets inside any value: a URL's password, `Password=…` in a connection string, and JSON under a secret's name. */
function embeddedSecrets(value) {
    const inUrls = [...value.matchAll(/:\/\/[^/\s:@]*:([^/\s]+)@/g)].map(([, password = '']) => password);
    const inPairs = [...value.matchAll(/(?:^|[;?& ])(\w+)=([^;&\s]+)/g)].flatMap(([, name = '', item = '']) => (0,secret_names/* isSecretName */.eh)(`_${name}`) ? item : []);
    const inJson = [];
    const json = value.trimStart().startsWith('{') ? (0,io_json/* tryJson */.MR)(value) : undefined;
    if (!(0,io_json/* tooDeep */.DI)(json))
        (0,io_json/* mapStrings */.to)(json, (text, key) => (0,secret_names/* isSecretName */.eh)(key) && inJson.push(...withParts(text)));
    return [...[...inUrls, ...inPairs].flatMap((item) => [item, (0,external_node_querystring_.unescape)(item)]), ...inJson];
}
/** Secrets are found by value: those of secret-looking environment variables, and what the suite's settings name. */
function findSecrets(suite) {
    const { agent, judge, simulatedUser } = suite?.settings ?? {};
    const ofGraders = [];
    for (const { graders } of suite?.cases ?? [])
        for (const { judged, options } of graders)
            if (judged)
                ofGraders.push(options.model);
    const models = (0,io_json/* distinct */.dM)([agent?.model, judge, simulatedUser, ...ofGraders]).filter(io_json/* isObject */.Gv);
    const named = new Set(models.map(({ apiKeyEnv }) => apiKeyEnv));
    return [
        ...[...Object.entries(process.env), ...Object.entries(suite?.variant?.env ?? {})].flatMap(([name, value = '']) => [
            ...(named.has(name) || (0,secret_names/* isSecretName */.eh)(name) ? withParts(value) : []),
            ...embeddedSecrets(value),
        ]),
        ...(agent?.http ? (0,http/* endpointSecrets */.V)(agent.http) : []),
        ...models.flatMap(({ headers }) => (0,variables/* headerSecrets */.n3)(headers)),
    ]
        .map((value) => value.trim())
        .filter(({ length }) => length >= limits/* limits */.F.shortestSecret);
}

;// CONCATENATED MODULE: ./src/run/redact.ts





/** The spellings in which a value ends up in logs and error messages. */
function spellings(secret) {
    const bytes = Buffer.from(secret);
    // Inside longer base64 a value is spelt in one of three ways, by its offset, and shares its outer characters.
    const base64 = [0, 1, 2].map((skip) => bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)).toString('base64'));
    const escaped = (text) => JSON.stringify(text).slice(1, -1);
    // A grader's reason quotes an output that may itself be JSON.
    return [
        secret,
        escaped(secret),
        escaped(escaped(secret)),
        encodeURIComponent(secret),
        bytes.toString('base64'),
        ...base64,
    ];
}
/** A name that the agent chose is only redacted for a secret that is too long to be a word. */
const LONGER_THAN_A_WORD = 20;
/** The length of the longest start of a secret with which a text ends. */
function cutSecretLength(text, forms) {
    let longest = 0;
    for (const form of forms) {
        const tail = text.slice(-form.length);
        const start = form.slice(0, limits/* limits */.F.shortestSecret);
        for (let at = tail.indexOf(start); at >= 0; at = tail.indexOf(start, at + 1))
            if (form.startsWith(tail.slice(at)))
                longest = Math.max(longest, tail.length - at);
    }
    return longest;
}
/** Redacts content, and never identity: the suite's own ids and names stay, even if a password such as "postgres" is in them. */
function redactor(suite) {
    const forms = (0,io_json/* distinct */.dM)(findSecrets(suite).flatMap(spellings));
    if (!forms.length)
        return Object.assign((value) => value, { grade: (name) => name });
    const anyOf = (texts) => new RegExp(texts
        .toSorted((a, b) => b.length - a.length)
        .map(io_text/* escapePattern */.MP)
        .join('|'), 'g');
    const secret = anyOf(forms);
    const names = suite?.cases.flatMap(({ id, category, graders }) => [id, category, ...graders.map(({ name }) => name)]) ?? [];
    const kept = new Set((0,io_json/* distinct */.dM)(names).filter((name) => name.search(secret) >= 0 && !forms.includes(name)));
    const pattern = anyOf([...forms, ...kept]);
    const text = (value) => {
        const whole = value.replace(pattern, (found) => (kept.has(found) ? found : secret_names/* REDACTED */.XF));
        if (!whole.includes('…'))
            return whole;
        // A message that quotes a long text cuts it with an ellipsis, which may fall inside a secret.
        const parts = whole.split('…').map((part, index, all) => {
            const length = index < all.length - 1 ? cutSecretLength(part, forms) : 0;
            return length ? part.slice(0, -length) + secret_names/* REDACTED */.XF : part;
        });
        return parts.join('…');
    };
    const walk = (value) => {
        if (typeof value === 'string')
            return text(value);
        if (Array.isArray(value))
            return value.map(walk);
        return (0,io_json/* isObject */.Gv)(value)
            ? Object.fromEntries(Object.entries(value).map(([key, item]) => [text(key), walk(item)]))
            : value;
    };
    const grade = (name) => name.replace(pattern, (found) => (kept.has(found) || found.length < LONGER_THAN_A_WORD ? found : secret_names/* REDACTED */.XF));
    return Object.assign((value) => walk(value), { grade });
}


/***/ }),

/***/ 62952:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A$: () => (/* binding */ datasetRef),
/* harmony export */   FU: () => (/* binding */ failedTrials),
/* harmony export */   NB: () => (/* binding */ entriesById),
/* harmony export */   P8: () => (/* binding */ smallestUsage),
/* harmony export */   d2: () => (/* binding */ baselineSchema),
/* harmony export */   oK: () => (/* binding */ revisionsSchema),
/* harmony export */   om: () => (/* binding */ THIN_TRIALS),
/* harmony export */   q4: () => (/* binding */ BASELINE_FORMAT),
/* harmony export */   qd: () => (/* binding */ metrics),
/* harmony export */   rW: () => (/* binding */ entryKeys)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64377);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85827);


const metrics = ['tokens', 'cost', 'seconds'];
/** Zero has no logarithm, and below these a difference is of no account. */
const smallestUsage = { tokens: 1, cost: 1e-6, seconds: 0.01 };
/** A file has one number where both means are the same. Format 1 has the pair as the gate uses it. */
function means(metric) {
    const logarithm = (value) => Math.log(Math.max(value, smallestUsage[metric]));
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().transform((mean) => [mean, logarithm(mean)]),
        zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ mean: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), geometricMean: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() })
            .transform(({ mean, geometricMean }) => [mean, logarithm(geometricMean)]),
        zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()]),
    ])
        .optional();
}
const trialsByGrade = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive()));
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    passed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0),
    trials: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(),
    failed: trialsByGrade.optional().describe('For each grade, the trials in which it failed.'),
    ungraded: trialsByGrade.optional().describe('For each grade, the trials in which it gave no verdict.'),
    category: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    bank: _case_js__WEBPACK_IMPORTED_MODULE_0__/* .bank */ .rE.optional(),
    tags: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    quick: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    critical: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    tools: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional().describe('The tool path of a passing trial.'),
    tokens: means('tokens'),
    cost: means('cost'),
    listCost: means('cost').describe('The cost before the provider’s discount for cached prompts.'),
    seconds: means('seconds'),
    overhead: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable(), cost: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable() }).optional(),
    conversations: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ reviewed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(), discarded: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0) })
        .optional()
        .describe('With a simulated user, and with the trials that ended in an error.'),
    graders: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('Each grade’s name, and the hash of its definition.'),
    optional: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    safety: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    hash: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('Changes when the case is edited.'),
    given: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('A hash of what the agent is given. An entry from format 1 has none.'),
    origin: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ run: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), agent: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })
        .optional()
        .describe('Where it was recorded apart from the rest.'),
})
    .refine((entry) => entry.passed === entry.trials - failedTrials(entry).size, {
    error: '`passed`, `trials` and `failed` do not add up, as after an edit by hand; record the case again',
});
const entryKeys = Object.keys(entrySchema.shape);
/** The trials in which a required grade failed. */
function failedTrials(entry) {
    return new Set(Object.entries(entry.failed ?? {}).flatMap(([name, trials]) => (entry.optional?.includes(name) ? [] : trials)));
}
const datasetRef = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(), sha256: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
const revisionsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    agent: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    model: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    judge: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    graders: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    harness: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
const BASELINE_FORMAT = 2;
const baselineSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz([1, BASELINE_FORMAT]),
    suite: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    passRate: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    recordedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$({ offset: true }),
    commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    dataset: datasetRef,
    revisions: revisionsSchema,
    runs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
        .optional()
        .describe('The ids of the runs whose trials it holds, so that none is counted twice.'),
    cases: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(entrySchema)
        .refine((cases) => new Set(cases.map(({ id }) => id)).size === cases.length, 'a case stands twice, as after a bad merge'),
});
const entriesById = (baseline) => new Map(baseline?.cases.map((entry) => [entry.id, entry]));
/** A baseline with fewer trials of a case than this cannot prove most breaks. */
const THIN_TRIALS = 5;


/***/ }),

/***/ 43694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ comparisonSchema),
/* harmony export */   PH: () => (/* binding */ DEFAULT_MARGIN),
/* harmony export */   l$: () => (/* binding */ COMPARISON_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86485);


const COMPARISON_FILE = 'comparison.json';
const DEFAULT_MARGIN = 0.03;
const known = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable();
const counts = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ passed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), trials: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr() });
const variantSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    outcome: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['better', 'no-worse', 'worse', 'undecided']).optional().describe('Absent on the reference.'),
    passRate: known.describe('The mean over cases. Errors are left out.'),
    referenceRate: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional().describe('The reference’s, on the cases and trials that decided the outcome.'),
    change: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    interval: zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()]).optional(),
    moreCases: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional().describe('When undecided: about how many more cases like these would settle it.'),
    trials: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    errors: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    tokens: known.describe('Per trial, as are cost and seconds.'),
    cost: known,
    seconds: known,
    broke: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    fixed: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    critical: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional().describe('Those of `broke` that are critical.'),
    unsafe: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), grade: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() })),
    categories: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ cases: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), passRate: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), change: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional() })),
});
const comparisonSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1),
    suite: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    reference: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    margin: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    complete: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('False when the comparison could not finish. The findings say why.'),
    findings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_results_js__WEBPACK_IMPORTED_MODULE_0__/* .findingSchema */ .$f),
    spent: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ tokens: known, cost: known }),
    variants: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), variantSchema),
    folders: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('Where each variant’s own results are.'),
    cases: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), category: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), variants: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), counts) }))
        .describe('The cases that some variant broke or fixed.'),
});


/***/ }),

/***/ 86485:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ findingSchema),
/* harmony export */   CM: () => (/* binding */ HARNESS_VERSION),
/* harmony export */   Il: () => (/* binding */ runKind),
/* harmony export */   d5: () => (/* binding */ auditSchema),
/* harmony export */   hS: () => (/* binding */ exitCodes),
/* harmony export */   sy: () => (/* binding */ resultsSchema),
/* harmony export */   vn: () => (/* binding */ countPasses)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62952);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85827);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49419);




const HARNESS_VERSION = '1.0.0';
const verdictSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['fail', 'error', 'tradeoff', 'inconclusive', 'pass', 'skipped']);
const exitCodes = {
    fail: 1,
    error: 2,
    tradeoff: 1,
    inconclusive: 0,
    pass: 0,
    skipped: 0,
};
const findingSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    rule: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        'case',
        'rate',
        'floor',
        'critical',
        'safety',
        'reliability',
        'tokens',
        'seconds',
        'cost',
        'budget',
        'errors',
        'config',
        'baseline',
        'weakened',
        'interrupted',
        'inherited',
        'simulator',
    ]),
    level: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['fail', 'error', 'warn']),
    subject: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    scope: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['case', 'category', 'criterion', 'holdout', 'suite'])
        .optional()
        .describe('What kind of thing the subject is.'),
    message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    unproven: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional().describe('This finding makes the verdict inconclusive.'),
    file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().optional(),
});
const interval = zod__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()]);
const known = zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable();
const ratesSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    cases: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    passRate: known,
    interval: interval.nullable(),
    baselineRate: known,
    compared: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ cases: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), passRate: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), change: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), interval })
        .optional()
        .describe('This run on the cases and graders that baselineRate stands for.'),
    floor: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    tolerance: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
});
const summarySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    ...ratesSchema.shape,
    trials: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().describe('Planned trials that ran.'),
    missingTrials: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().describe('Planned trials that did not run. They count as not passed.'),
    extraTrials: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    errors: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    passAtK: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()),
    passHatK: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()),
    tokens: known,
    cost: known,
    ..._trial_js__WEBPACK_IMPORTED_MODULE_2__/* .cacheFigures */ .Gh,
    simulator: _trial_js__WEBPACK_IMPORTED_MODULE_2__/* .simulatorSchema */ .Y0
        .extend({ errorRate: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().describe('The share that was discarded or failed.') })
        .optional(),
    weightedRate: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    detectableDrop: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
});
const change = zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['broke', 'suspect', 'flaky', 'fixed', 'same', 'new', 'edited', 'not-run']);
const counts = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ passed: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), trials: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr() });
const caseResultSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    category: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    change,
    bank: _case_js__WEBPACK_IMPORTED_MODULE_1__/* .bank */ .rE,
    tags: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
    quick: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    critical: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    quarantined: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    hidden: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional().describe('A holdout case whose content is withheld.'),
    file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().optional(),
    input: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    baseline: counts.extend({ tools: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional() }).optional(),
    uncompared: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional().describe('Graders that are new since the baseline.'),
    hash: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    given: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    graders: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_1__/* .graderRef */ .l5),
    trials: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .trialSchema */ .WI),
});
const auditSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['passed', 'failed', 'not run']),
    date: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    faults: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().optional(),
    warnings: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().optional(),
    commands: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional().describe('False after `--no-commands`.'),
});
const usageChange = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ baseline: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), now: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }).optional();
const resultsSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    verdict: verdictSchema,
    suite: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }),
    findings: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(findingSchema),
    improvements: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    regressions: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), blamed: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY() }))
        .optional()
        .describe('The cases to look at, the gravest first. Those that are blamed make the run red.'),
    summary: summarySchema,
    categories: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), summarySchema),
    tags: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), summarySchema).optional(),
    criteria: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), ratesSchema),
    banks: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), summarySchema).optional(),
    pairConsistency: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    routing: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ tp: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), fp: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), fn: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), tn: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), precision: known, recall: known }))
        .optional(),
    usage: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ tokens: usageChange, cost: usageChange, seconds: usageChange })
        .optional()
        .describe('The agent’s means per trial, over the compared cases.'),
    dataset: _baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .datasetRef */ .A$
        .extend({
        frozen: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['matches', 'drifted', 'no']),
        banks: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()),
        cutoff: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        sampling: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        audit: auditSchema.optional().describe('What `check` found for this very dataset, in this checkout.'),
        reviewed: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().optional().describe('How many cases have `provenance.reviewed`.'),
        revealed: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().optional().describe('How many holdout cases have been revealed.'),
        excluded: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })),
    })
        .optional(),
    baseline: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ source: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), commit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(), recordedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), ageDays: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr() })
        .optional(),
    accepted: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), from: counts.optional(), to: counts.optional() }))
        .optional()
        .describe('With the accept label: what the pull request’s baseline moves against the base branch’s.'),
    cacheMisses: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .cacheMissSchema */ .gK.extend({ cases: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr() }))
        .optional()
        .describe('What the model saw differently, and in how many cases.'),
    control: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ baseline: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), cases: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) })
        .optional()
        .describe('With --as-control: a hash of the baseline, and the cases whose trials can stand in for its entries.'),
    regraded: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        from: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        flips: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), trial: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), grade: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), from: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().nullable(), to: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY() })),
        notRedone: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })),
    })
        .optional()
        .describe('After `regrade`: the grades that changed, and the cases that could not be graded again.'),
    revisions: _baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .revisionsSchema */ .oK.optional(),
    run: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        command: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['run', 'baseline']),
        mode: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        subset: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        shard: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        variant: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        compared: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional().describe('The run is one side of a comparison, and is not gated.'),
        commit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
        startedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        seconds: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
        complete: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().describe('False when the run was cut short or never began.'),
        reusedTrials: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        notes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    }),
    cases: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(caseResultSchema),
});
/** A shard of either command only gathers trials. Whoever joins the shards gates or records them. */
const runKind = ({ command, shard, compared, }) => (compared ? 'variant' : shard ? 'shard' : command === 'baseline' ? 'baseline' : 'gate');
const countPasses = ({ trials }) => trials.filter(({ status }) => status === 'pass').length;


/***/ })

};
