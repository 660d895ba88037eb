export const id = 574;
export const ids = [574];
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

/***/ 71830:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readSigns),
/* harmony export */   w: () => (/* binding */ isTroubled)
/* harmony export */ });
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73172);
/* harmony import */ var _io_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67497);


const signKey = /(?:^|[._])(?:(feedback)(?:[._](?:score|value|rating))?|escalated)$/i;
/** Reads a reply's keys, or the attributes of a trace's spans. A key may have a prefix, as in `app.user.feedback`. The worst value counts. */
function readSigns(tables) {
    const signs = {};
    for (const table of tables) {
        for (const key of Object.keys(table)) {
            const match = signKey.exec(key);
            const text = match ? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)((0,_io_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(table[key], 'score') ?? table[key] ?? '').trim() : '';
            if (!text)
                continue;
            const figure = Number(text.replace('−', '-'));
            if (match?.[1] && Number.isFinite(figure))
                signs.feedback = Math.min(signs.feedback ?? figure, figure);
            else if (!match?.[1] && /^(true|yes|1|false|no|0)$/i.test(text))
                signs.escalated ||= /^[ty1]/i.test(text);
            else
                signs.unclear ??= `${(0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(key, 40)} is ${JSON.stringify((0,_io_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(text, 40))}, and not ${match?.[1] ? 'a number' : 'true or false'}`;
        }
    }
    return signs;
}
const isTroubled = ({ feedback = 0, escalated, unclear }) => feedback < 0 || Boolean(escalated) || unclear !== undefined;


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

/***/ 60262:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   plainTrace: () => (/* binding */ plainTrace),
/* harmony export */   withCase: () => (/* binding */ withCase)
/* harmony export */ });
/* harmony import */ var _formats_messages_turns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8969);
/* harmony import */ var _formats_reply_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61812);
/* harmony import */ var _formats_signs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71830);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25528);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49419);






/** A row that is a reply, with the `input` that it answered. */
function plainTrace(row) {
    if ('schemaVersion' in row && 'planned' in row)
        return trialAsTrace(row);
    const { id, input, prompt, environment, ...raw } = row;
    if (!['output', 'messages', 'steps'].some((key) => key in raw))
        throw new Error('this is neither an OTLP export nor a reply with `output`, `messages` or `steps`.');
    const reply = (0,_formats_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .readReply */ .X)(raw, { before: Array.isArray(input) ? [input] : [] });
    const asked = input ??
        prompt ??
        reply.steps?.[0]?.input ??
        reply.messages?.find((message) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(message) && message.role === 'user');
    const { feedback, escalated, unclear } = (0,_formats_signs_js__WEBPACK_IMPORTED_MODULE_2__/* .readSigns */ .L)([raw]);
    const history = Array.isArray(input) ? input : reply.messages;
    return {
        id: reply.traceId ?? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(id ?? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .shortHash */ .BC)([input, raw])),
        input: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(asked) && asked.role === 'user' ? asked.content : asked,
        environment: environment ?? undefined,
        history: history && (() => history),
        feedback,
        escalated,
        unclear,
        reply,
    };
}
/** A line of trials.jsonl. Its reply has been read already. */
function trialAsTrace(row) {
    const record = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .parseOr */ .ZW)(_schema_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .journalLineSchema */ .LZ, row, (message) => new Error(`this is not a valid trial: ${message}`));
    const { id, trial, seconds, error } = record;
    const reply = (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .crashed */ .zB)(record) ? { tokens: null, cost: null, ...record.reply, finished: false } : record.reply;
    if (!reply)
        throw new Error(`trial ${trial} of ${id} has no reply${error ? `: ${error}` : '.'}`);
    return {
        id: reply.traceId ?? `${id}#${trial}`,
        caseId: id,
        input: reply.turns && (0,_formats_messages_turns_js__WEBPACK_IMPORTED_MODULE_0__/* .toChat */ .O)(reply.turns),
        reply,
        seconds,
    };
}
/** A trial does not hold what it was asked, and its case does. */
function withCase(trace, item) {
    return item ? { ...trace, input: trace.input ?? item.input, environment: item.environment } : trace;
}


/***/ }),

/***/ 1699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TraceGrader: () => (/* binding */ TraceGrader)
/* harmony export */ });
/* harmony import */ var _formats_signs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71830);
/* harmony import */ var _graders_check_graders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51409);
/* harmony import */ var _graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12284);
/* harmony import */ var _graders_types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72606);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73172);
/* harmony import */ var _run_grade_trial_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19551);
/* harmony import */ var _run_redact_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(21501);
/* harmony import */ var _run_session_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8072);
/* harmony import */ var _run_stored_trial_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(55943);
/* harmony import */ var _suite_graders_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(88859);
/* harmony import */ var _plain_trace_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(60262);












/** The same traces are sampled in every run and on every machine. */
const inSample = (id, share) => share >= 1 || parseInt((0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .sc)(id).slice(0, 8), 16) / 2 ** 32 < share;
/** Grades replies that no case stands behind, with those of the suite's graders that need no expected answer. */
class TraceGrader {
    suite;
    sample;
    declared;
    session;
    redact;
    cases;
    /** With no sample, judges are needed only for a troubled trace, so what they lack is told then. */
    judgeProblem;
    constructor(suite, signal, sample = 1, declared = suite.declared.filter(({ needsAnswer, grader }) => !needsAnswer && !_graders_types_js__WEBPACK_IMPORTED_MODULE_3__/* .graderTypes */ .J[grader.type]?.live)) {
        this.suite = suite;
        this.sample = sample;
        this.declared = declared;
        this.session = (0,_run_session_js__WEBPACK_IMPORTED_MODULE_8__/* .openSession */ .f)(suite, signal, suite.settings.budget);
        this.redact = (0,_run_redact_js__WEBPACK_IMPORTED_MODULE_7__/* .redactor */ .$)(suite);
        this.cases = new Map(suite.cases.map((item) => [item.id, item]));
    }
    /** Finds a missing key or a grader that cannot be loaded. */
    async check() {
        const usable = (0,_suite_graders_js__WEBPACK_IMPORTED_MODULE_10__/* .bindGraders */ .ky)(this.declared.filter(({ needsAnswer }) => !needsAnswer), { id: '', input: '1' });
        const checkSome = (judged) => (0,_graders_check_graders_js__WEBPACK_IMPORTED_MODULE_1__/* .checkGraders */ .d)(usable.filter((grader) => grader.judged === judged), this.suite, this.session.createContext());
        await checkSome(false);
        await checkSome(true).catch((error) => {
            if (this.sample > 0)
                throw error;
            this.judgeProblem = (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorMessage */ .gJ)(error);
        });
    }
    async grade(trace, { expected, metadata } = {}) {
        const { id, input, environment, reply, seconds } = (0,_plain_trace_js__WEBPACK_IMPORTED_MODULE_11__.withCase)(trace, this.cases.get(trace.caseId ?? ''));
        const judging = !this.session.stopper.stopped && ((0,_formats_signs_js__WEBPACK_IMPORTED_MODULE_0__/* .isTroubled */ .w)(trace) || inSample(id, this.sample));
        const graders = (0,_suite_graders_js__WEBPACK_IMPORTED_MODULE_10__/* .bindGraders */ .ky)(this.declared, { id, input: input ?? '', expected, metadata }).filter(({ judged }) => judging || !judged);
        const item = {
            id,
            input: input ?? '',
            environment,
            expected,
            metadata,
            category: 'default',
            graders,
            quick: false,
            critical: false,
            tags: [],
            fixture: [],
            setup: [],
            bank: 'regression',
            file: this.suite.file,
            line: 1,
            given: '',
            hash: '',
        };
        const grades = await (0,_run_grade_trial_js__WEBPACK_IMPORTED_MODULE_6__/* .gradeTrial */ .I)(this.suite, item, { reply, seconds, input: input ?? null }, this.session.createContext(), {
            kept: this.judgeProblem
                ? graders.flatMap(({ name, judged }) => (judged ? { name, pass: null, reason: this.judgeProblem } : []))
                : [],
        });
        return {
            traceId: id,
            status: grades.length ? (0,_graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_2__/* .decideStatus */ .x7)(grades, graders).status : 'ungraded',
            grades: grades.map((grade) => (0,_run_stored_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .safeGrade */ .rY)(grade, this.redact)),
        };
    }
}


/***/ }),

/***/ 2309:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ createParser)
/* harmony export */ });
/* unused harmony export ParseError */
class ParseError extends Error {
  constructor(message, options) {
    super(message), this.name = "ParseError", this.type = options.type, this.field = options.field, this.value = options.value, this.line = options.line;
  }
}
const LF = 10, CR = 13, SPACE = 32;
function noop(_arg) {
}
function createParser(config) {
  if (typeof config == "function")
    throw new TypeError(
      "`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?"
    );
  const { onEvent = noop, onError = noop, onRetry = noop, onComment, maxBufferSize } = config, pendingFragments = [];
  let pendingFragmentsLength = 0, isFirstChunk = !0, id, data = "", dataLines = 0, eventType, terminated = !1;
  function feed(chunk) {
    if (terminated)
      throw new Error(
        "Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing."
      );
    if (isFirstChunk && (isFirstChunk = !1, chunk.charCodeAt(0) === 239 && chunk.charCodeAt(1) === 187 && chunk.charCodeAt(2) === 191 && (chunk = chunk.slice(3))), pendingFragments.length === 0) {
      const trailing2 = processLines(chunk);
      trailing2 !== "" && (pendingFragments.push(trailing2), pendingFragmentsLength = trailing2.length), checkBufferSize();
      return;
    }
    if (chunk.indexOf(`
`) === -1 && chunk.indexOf("\r") === -1) {
      pendingFragments.push(chunk), pendingFragmentsLength += chunk.length, checkBufferSize();
      return;
    }
    pendingFragments.push(chunk);
    const input = pendingFragments.join("");
    pendingFragments.length = 0, pendingFragmentsLength = 0;
    const trailing = processLines(input);
    trailing !== "" && (pendingFragments.push(trailing), pendingFragmentsLength = trailing.length), checkBufferSize();
  }
  function checkBufferSize() {
    maxBufferSize !== void 0 && (pendingFragmentsLength + data.length <= maxBufferSize || (terminated = !0, pendingFragments.length = 0, pendingFragmentsLength = 0, id = void 0, data = "", dataLines = 0, eventType = void 0, onError(
      new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, {
        type: "max-buffer-size-exceeded"
      })
    )));
  }
  function processLines(chunk) {
    let searchIndex = 0;
    if (chunk.indexOf("\r") === -1) {
      let lfIndex = chunk.indexOf(`
`, searchIndex);
      for (; lfIndex !== -1; ) {
        if (searchIndex === lfIndex) {
          dataLines > 0 && onEvent({ id, event: eventType, data }), id = void 0, data = "", dataLines = 0, eventType = void 0, searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
          continue;
        }
        const firstCharCode = chunk.charCodeAt(searchIndex);
        if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
          const valueStart = chunk.charCodeAt(searchIndex + 5) === SPACE ? searchIndex + 6 : searchIndex + 5, value = chunk.slice(valueStart, lfIndex);
          if (dataLines === 0 && chunk.charCodeAt(lfIndex + 1) === LF) {
            onEvent({ id, event: eventType, data: value }), id = void 0, data = "", eventType = void 0, searchIndex = lfIndex + 2, lfIndex = chunk.indexOf(`
`, searchIndex);
            continue;
          }
          data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        } else isEventPrefix(chunk, searchIndex, firstCharCode) ? eventType = chunk.slice(
          chunk.charCodeAt(searchIndex + 6) === SPACE ? searchIndex + 7 : searchIndex + 6,
          lfIndex
        ) || void 0 : parseLine(chunk, searchIndex, lfIndex);
        searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
      }
      return chunk.slice(searchIndex);
    }
    for (; searchIndex < chunk.length; ) {
      const crIndex = chunk.indexOf("\r", searchIndex), lfIndex = chunk.indexOf(`
`, searchIndex);
      let lineEnd = -1;
      if (crIndex !== -1 && lfIndex !== -1 ? lineEnd = crIndex < lfIndex ? crIndex : lfIndex : crIndex !== -1 ? crIndex === chunk.length - 1 ? lineEnd = -1 : lineEnd = crIndex : lfIndex !== -1 && (lineEnd = lfIndex), lineEnd === -1)
        break;
      parseLine(chunk, searchIndex, lineEnd), searchIndex = lineEnd + 1, chunk.charCodeAt(searchIndex - 1) === CR && chunk.charCodeAt(searchIndex) === LF && searchIndex++;
    }
    return chunk.slice(searchIndex);
  }
  function parseLine(chunk, start, end) {
    if (start === end) {
      dispatchEvent();
      return;
    }
    const firstCharCode = chunk.charCodeAt(start);
    if (isDataPrefix(chunk, start, firstCharCode)) {
      const valueStart = chunk.charCodeAt(start + 5) === SPACE ? start + 6 : start + 5, value2 = chunk.slice(valueStart, end);
      data = dataLines === 0 ? value2 : `${data}
${value2}`, dataLines++;
      return;
    }
    if (isEventPrefix(chunk, start, firstCharCode)) {
      eventType = chunk.slice(chunk.charCodeAt(start + 6) === SPACE ? start + 7 : start + 6, end) || void 0;
      return;
    }
    if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
      const value2 = chunk.slice(chunk.charCodeAt(start + 3) === SPACE ? start + 4 : start + 3, end);
      value2.includes("\0") || (id = value2);
      return;
    }
    if (firstCharCode === 58) {
      if (onComment) {
        const line2 = chunk.slice(start, end);
        onComment(line2.slice(chunk.charCodeAt(start + 1) === SPACE ? 2 : 1));
      }
      return;
    }
    const line = chunk.slice(start, end), fieldSeparatorIndex = line.indexOf(":");
    if (fieldSeparatorIndex === -1) {
      processField(line, "", line);
      return;
    }
    const field = line.slice(0, fieldSeparatorIndex), offset = line.charCodeAt(fieldSeparatorIndex + 1) === SPACE ? 2 : 1, value = line.slice(fieldSeparatorIndex + offset);
    processField(field, value, line);
  }
  function processField(field, value, line) {
    switch (field) {
      case "event":
        eventType = value || void 0;
        break;
      case "data":
        data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        break;
      case "id":
        value.includes("\0") || (id = value);
        break;
      case "retry":
        /^\d+$/.test(value) ? onRetry(parseInt(value, 10)) : onError(
          new ParseError(`Invalid \`retry\` value: "${value}"`, {
            type: "invalid-retry",
            value,
            line
          })
        );
        break;
      default:
        onError(
          new ParseError(
            `Unknown field "${field.length > 20 ? `${field.slice(0, 20)}\u2026` : field}"`,
            { type: "unknown-field", field, value, line }
          )
        );
        break;
    }
  }
  function dispatchEvent() {
    dataLines > 0 && onEvent({
      id,
      event: eventType,
      data
    }), id = void 0, data = "", dataLines = 0, eventType = void 0;
  }
  function reset(options = {}) {
    if (options.consume && pendingFragments.length > 0) {
      const incompleteLine = pendingFragments.join("");
      parseLine(incompleteLine, 0, incompleteLine.length);
    }
    isFirstChunk = !0, id = void 0, data = "", dataLines = 0, eventType = void 0, pendingFragments.length = 0, pendingFragmentsLength = 0, terminated = !1;
  }
  return { feed, reset };
}
function isDataPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 100 && chunk.charCodeAt(i + 1) === 97 && chunk.charCodeAt(i + 2) === 116 && chunk.charCodeAt(i + 3) === 97 && chunk.charCodeAt(i + 4) === 58;
}
function isEventPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 101 && chunk.charCodeAt(i + 1) === 118 && chunk.charCodeAt(i + 2) === 101 && chunk.charCodeAt(i + 3) === 110 && chunk.charCodeAt(i + 4) === 116 && chunk.charCodeAt(i + 5) === 58;
}

//# sourceMappingURL=index.js.map


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ }),

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string)
/* harmony export */ });
/* unused harmony exports number, boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return core._coercedNumber(schemas.ZodNumber, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
