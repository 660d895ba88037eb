export const id = 1263;
export const ids = [1263];
export const modules = {

/***/ 91263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  add: () => (/* binding */ add),
  grade: () => (/* binding */ grade)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/default-suite.ts
var default_suite = __webpack_require__(37016);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/read-lines.ts
var read_lines = __webpack_require__(88088);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/pipeline/plan/open-suite.ts
var open_suite = __webpack_require__(63955);
// EXTERNAL MODULE: ./src/pipeline/commands/run.ts + 17 modules
var run = __webpack_require__(88904);
// EXTERNAL MODULE: ./src/report/case-lists.ts
var case_lists = __webpack_require__(68020);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/text/terminal.ts + 1 modules
var terminal = __webpack_require__(71315);
// EXTERNAL MODULE: ./src/schema/results.ts
var results = __webpack_require__(86485);
// EXTERNAL MODULE: ./src/suite/case-rows.ts + 2 modules
var case_rows = __webpack_require__(54017);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/formats/messages/read-history.ts
var read_history = __webpack_require__(38456);
// EXTERNAL MODULE: ./src/formats/messages/turns.ts
var messages_turns = __webpack_require__(8969);
// EXTERNAL MODULE: ./src/graders/types.ts + 24 modules
var types = __webpack_require__(31821);
// EXTERNAL MODULE: ./src/io/paths.ts
var paths = __webpack_require__(67336);
// EXTERNAL MODULE: ./src/run/secrets/redact.ts + 1 modules
var redact = __webpack_require__(59466);
// EXTERNAL MODULE: ./src/schema/files.ts
var files = __webpack_require__(79008);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/io/exact-json.ts
var exact_json = __webpack_require__(29998);
// EXTERNAL MODULE: ./src/io/write-atomically.ts
var write_atomically = __webpack_require__(39839);
;// CONCATENATED MODULE: ./src/suite/rewrite-case.ts






function rewriteLine(text, { id, line }, change) {
    const lines = text.split('\n');
    const old = lines[line - 1] ?? '';
    const before = (0,exact_json/* tryExactJson */.PA)(old.trim());
    if (!(0,json/* isObject */.Gv)(before) || (0,json/* asText */.e1)(before.id) !== id)
        return undefined;
    const row = change(before);
    return {
        row,
        text: lines
            .with(line - 1, old.replace(old.trim(), () => JSON.stringify(row)))
            .join('\n'),
    };
}
/** Only the keys that change are touched, so comments stay. */
function rewriteYaml(text, { id }, change) {
    const document = (0,dist/* parseDocument */.Tp)(text, { merge: true });
    const found = [];
    (0,dist/* visit */.YR)(document, (_, node) => {
        if (!(0,dist/* isMap */.jh)(node) || !['input', 'prompt', 'turns', 'simulatedUser'].some((key) => node.has(key)))
            return undefined;
        if ((0,json/* asText */.e1)(node.get('id')) === id)
            found.push(node);
        return dist/* visit */.YR.SKIP;
    });
    const [node] = found;
    if (!node || document.errors.length)
        return undefined;
    const before = node.toJS(document);
    const row = change(before);
    for (const [key, value] of Object.entries(row)) {
        if (value === undefined)
            node.delete(key);
        else if ((0,json/* canonical */.$N)(value) !== (0,json/* canonical */.$N)(before[key]))
            node.set(key, document.createNode(value));
    }
    return { row, text: document.toString({ lineWidth: 0 }) };
}
/** Changes one case in the file that holds it, and gives its new row. */
function rewriteCase(item, change) {
    const rewrite = /\.(jsonl|ndjson)$/i.test(item.file)
        ? rewriteLine
        : /\.ya?ml$/i.test(item.file)
            ? rewriteYaml
            : undefined;
    const rewritten = rewrite?.((0,external_node_fs_.readFileSync)(item.file, 'utf8'), item, change);
    if (!rewritten)
        throw new errors/* ConfigError */.xL('only a case that has its own `id` in a JSON Lines or YAML file can be amended. Edit this one by hand.', item);
    (0,write_atomically/* writeAtomically */.v)(item.file, [rewritten.text]);
    return rewritten.row;
}

// EXTERNAL MODULE: ./src/traces/plain-trace.ts
var plain_trace = __webpack_require__(60262);
// EXTERNAL MODULE: ./src/io/secret-names.ts
var secret_names = __webpack_require__(31811);
;// CONCATENATED MODULE: ./src/traces/scrub.ts



const email = /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]+@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;
const card = /(?<![\w-])(?:\d{13,19}|\d{4}([ -])\d{4}\1\d{4}\1\d{4}|\d{4}([ -])\d{6}\2\d{4,5})(?![\w-])/g;
// International, with an area code in brackets or a trunk zero, or ten digits. Dates and short order numbers are none of these.
const phone = /(?<![\w#-])(?:\+\d(?:[ .()-]{0,2}\d){7,14}|\(\d{2,5}\)(?:[ .-]?\d){6,8}|0\d{1,4}(?:[ .-]?\d){8}|(?:1[ .-])?\d{3}[ .-]?\d{3}[ .-]?\d{4})(?![\w-])/g;
/** A card's number starts with 2 to 6 and passes Luhn's check, which most ids and timestamps do not. */
const isCardNumber = (digits) => /^[2-6]/.test(digits) &&
    Array.from(digits, Number)
        .reverse()
        .reduce((total, digit, index) => total + (index % 2 ? ((2 * digit) % 10) + Number(digit > 4) : digit), 0) %
        10 ===
        0;
const inJsonText = /"([^"\\]{1,60})"(\s*:\s*)"(?:[^"\\]|\\.)*"/g;
const scrubText = (text) => text
    .replace(email, '[email]')
    .replace(card, (digits) => (/\D/.test(digits) || isCardNumber(digits) ? '[card]' : digits))
    .replace(phone, '[phone]')
    .replace(inJsonText, (whole, key, colon) => isSecretKey(key) ? `"${key}"${colon}"${secret_names/* REDACTED */.XF}"` : whole);
const isSecretKey = (key) => /(password|passwd|secret|api[_-]?key|(access|auth|refresh|session)[_-]?token|^token|^authorization)$/i.test(key);
/**
 * Replaces e-mail addresses, card numbers and phone numbers by their shape, and passwords and tokens by their key. Names and
 * street addresses are not found.
 */
function scrub(value, key = '') {
    if (Array.isArray(value))
        return value.map((item) => scrub(item, key));
    if ((0,json/* isObject */.Gv)(value)) {
        const taken = new Set();
        return Object.fromEntries(Object.entries(value).map(([name, item]) => [(0,io_text/* freeName */.IL)(scrubText(name), taken), scrub(item, name)]));
    }
    if (typeof value === 'string')
        return isSecretKey(key) ? secret_names/* REDACTED */.XF : scrubText(value);
    // Any other long number is more likely a time or an id.
    const scrubbed = typeof value === 'number' && /phone|mobile|card/i.test(key) ? scrubText(String(value)) : '';
    return scrubbed.startsWith('[') ? scrubbed : value;
}

;// CONCATENATED MODULE: ./src/traces/draft.ts















const UNREAD_DRAFT = 'a draft that nobody has read yet';
const UNFINISHED = /^a draft (with no grader|that cannot be graded|that nobody has read) yet/;
const defaultId = ({ id }) => `trace-${id.slice(0, 12)}`;
/** The user's messages, if there were several and all are text, and the tool calls that answered the earlier ones. */
function readConversation({ reply, history }) {
    const messages = history?.() ?? [];
    // Without an answer, the last message would be taken for a goodbye.
    const answered = messages === reply.messages ? messages : [...messages, { role: 'assistant', content: '' }];
    const turns = (reply.turns ?? (0,messages_turns/* splitTurns */.l)(answered)).map(({ input }) => input);
    if (turns.length < 2 || !turns.every((text) => text.trim()))
        return { earlierCalls: [] };
    return { turns, earlierCalls: messages === reply.messages ? [] : (0,read_history/* readHistory */.L)(messages).toolCalls };
}
/** Whoever wrote to the agent must not choose a file of the repository to be sent to it, so a reference becomes text. */
const withoutFiles = (input) => (0,files/* mapFileReferences */.r1)(JSON.parse(JSON.stringify(input)), json/* asText */.e1);
/** The keys of a case that come from a trace. Its tools' answers go into the environment, where the agent can read them. */
function describeTrace(suite, given, folder) {
    const item = suite.cases.find(({ id }) => id === given.caseId);
    const trace = (0,plain_trace.withCase)(given, item);
    const { id, input, environment, reply } = trace;
    if (input === undefined)
        throw new errors/* ConfigError */.xL(`the trace ${id} does not record what the agent was asked. Turn on content capture in its instrumentation.`);
    const clean = (value) => scrub((0,redact/* redactor */.$)(suite)(value));
    const { turns, earlierCalls } = readConversation(trace);
    const toolCalls = [...earlierCalls, ...(reply.toolCalls ?? [])]
        .filter(({ result, error }) => result !== undefined || error !== undefined)
        .map(({ name, args, result, error }) => ({ name, args, result, error }));
    const around = environment === undefined || (0,json/* isObject */.Gv)(environment) ? environment : { value: environment };
    // Even an empty list keeps the `model` agent from its live tools.
    const sealed = suite.settings.agent.model?.mcp ? { toolCalls: [], ...around } : environment;
    // A trial of one of the suite's own cases has that case's input, whose files the loader has checked.
    const asked = item?.files && input === item.input
        ? (0,files/* mapFiles */.qM)(input, item.files, ({ path }) => ({ $file: (0,paths/* pathFrom */.I)(folder, path) }))
        : withoutFiles(clean(input));
    return {
        input: turns ? undefined : asked,
        turns: clean(turns),
        environment: clean(toolCalls.length ? { ...around, toolCalls } : sealed),
        provenance: {
            source: `trace:${id}`,
            date: new Date(trace.startedAt ?? Date.now()).toISOString().slice(0, 10),
            transform: 'contact and card details replaced',
            reviewed: false,
        },
        metadata: (0,json/* withoutNulls */.Le)({
            observed: (0,io_text/* clip */.$Q)((0,json/* asText */.e1)(clean(reply.output)), 2000),
            feedback: trace.feedback,
            escalated: trace.escalated,
        }),
    };
}
/** Whether a grader needs the case's expected answer, or is one of its own that is handed it. */
function readsExpected(suite, row, place) {
    if (suite.declared.some(({ needsAnswer }) => needsAnswer))
        return true;
    try {
        const { graders } = suite.buildCase({
            value: { ...row, expected: undefined, excluded: undefined },
            at: () => place,
        });
        return row.graders !== undefined && graders.some(({ type, judged }) => judged || types/* graderTypes */.J[type]?.runsCode);
    }
    catch (error) {
        if (error instanceof errors/* ConfigError */.xL)
            return true;
        throw error;
    }
}
/** Gives an expected answer its grader. A draft that still could not be graded is excluded, with the reason. */
function finish(suite, draft, place, addsGrader) {
    const row = { ...draft };
    if (addsGrader && !readsExpected(suite, row, place))
        row.graders = [...(0,json/* asList */.DD)(row.graders), { type: 'contains' }];
    if (UNFINISHED.test((0,json/* asText */.e1)(row.excluded)))
        row.excluded = undefined;
    try {
        if (!suite.buildCase({ value: row, at: () => place }).graders.length)
            row.excluded ??= 'a draft with no grader yet';
    }
    catch (error) {
        // A case that was running must not be taken out of the suite by an amendment.
        if (!(error instanceof errors/* ConfigError */.xL) || (place.line && !draft.excluded))
            throw error;
        row.excluded = `a draft that cannot be graded yet: ${error.problem}`;
    }
    return row;
}
const findTwin = ({ cases }, trace) => trace && cases.find(({ provenance }) => provenance?.source === `trace:${trace.id}`);
/** Appends the trace to the suite's drafts as a case. With `excluded`, it does not run even if it could. */
function addDraft(suite, trace, { case: name, category, expected }, excluded) {
    const { provenance, metadata, ...asked } = describeTrace(suite, trace, suite.folder);
    const id = name ?? defaultId(trace);
    const twin = findTwin(suite, trace);
    const namesake = suite.cases.find((item) => item.id === id);
    if (twin)
        throw new errors/* ConfigError */.xL(`this trace is already the case ${twin.id}. To amend it, add \`--case ${(0,io_text/* shellWord */.r7)(twin.id)} --update\`.`, twin);
    if (namesake)
        throw new errors/* ConfigError */.xL(`the id "${id}" is taken. Give another with \`--case ID\`, or amend that case with \`--update\`.`, namesake);
    const file = (0,external_node_path_.join)(suite.folder, case_rows/* DRAFTS */.r);
    // With no baseline entry yet, only a critical case can turn a run red.
    const draft = {
        id,
        category,
        ...asked,
        expected,
        graders: undefined,
        critical: true,
        tags: ['production'],
        provenance,
        metadata,
    };
    const row = { ...finish(suite, draft, { file }, expected !== undefined), ...(excluded && { excluded }) };
    const unended = (0,external_node_fs_.existsSync)(file) && /[^\n]$/.test((0,external_node_fs_.readFileSync)(file, 'utf8'));
    (0,external_node_fs_.appendFileSync)(file, `${unended ? '\n' : ''}${JSON.stringify(row)}\n`);
    return { file, row, id };
}
/** Amends a case in its own file, with what the options and the trace give. Its other keys stay. */
function updateCase(suite, trace, { case: name, category, expected }) {
    const item = name === undefined ? findTwin(suite, trace) : suite.cases.find(({ id }) => id === name);
    if (!item)
        throw new errors/* ConfigError */.xL(name === undefined
            ? 'say which case to amend with `--case ID`.'
            : `the suite has no case "${name}". ${(0,io_text/* suggestion */.h)(name, suite.cases.map(({ id }) => id))}`);
    if (!trace && (category ?? expected) === undefined)
        throw new errors/* ConfigError */.xL('there is nothing to amend. Give a trace, `--expected` or `--category`.');
    const row = rewriteCase(item, (before) => {
        // The trace that it was made from must not undo what a person has since edited.
        const fromTrace = trace && (findTwin(suite, trace) !== item || (category ?? expected) === undefined)
            ? describeTrace(suite, trace, (0,external_node_path_.dirname)(item.file))
            : undefined;
        const merged = (key) => ({
            ...((0,json/* isObject */.Gv)(before[key]) && before[key]),
            ...fromTrace?.[key],
        });
        const amended = {
            ...before,
            ...(fromTrace && {
                ...fromTrace,
                prompt: undefined,
                provenance: merged('provenance'),
                metadata: merged('metadata'),
            }),
            ...(0,json/* withoutNulls */.Le)({ category, expected }),
        };
        return finish(suite, amended, item, expected !== undefined && before.expected === undefined);
    });
    return { file: item.file, row, id: item.id };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/io/json-document.ts
var json_document = __webpack_require__(20384);
// EXTERNAL MODULE: ./src/io/validate.ts
var validate = __webpack_require__(25528);
// EXTERNAL MODULE: ./src/traces/grade-traces.ts
var grade_traces = __webpack_require__(69196);
// EXTERNAL MODULE: ./src/traces/read-traces.ts + 4 modules
var read_traces = __webpack_require__(10249);
;// CONCATENATED MODULE: ./src/traces/draft-failed.ts












const gradedSchema = schemas/* object */.Ikc({
    traceId: schemas/* string */.YjP(),
    status: schemas/* string */.YjP(),
    file: schemas/* string */.YjP(),
    line: schemas/* int */.Whr().optional(),
    reasons: schemas/* array */.YOg(schemas/* string */.YjP()),
});
/** Traces may share an id, so the place counts too. */
const keyOf = (id, { file, line }) => (0,json/* canonical */.$N)([id, (0,external_node_path_.resolve)(file), line]);
/** The failures of the last `grade`, whose judges have been paid already. With `files`, only those in them. */
async function readFailures(folder, files) {
    const file = (0,external_node_path_.join)(folder, grade_traces/* GRADES */.F4);
    const fix = `Run \`npx agent-evals grade ${files.map(io_text/* shellWord */.r7).join(' ') || 'FILE'}\` first.`;
    if (!(0,external_node_fs_.existsSync)(file))
        throw new errors/* ConfigError */.xL(`there are no grades in ${(0,errors/* shownPath */.pS)(folder)}. ${fix}`);
    const covered = new Set();
    const failures = [];
    let line = 0;
    for await (const text of (0,read_lines/* readLines */.S)(file)) {
        const place = { file, line: ++line };
        if (text === '')
            continue;
        const refuse = (message) => new errors/* ConfigError */.xL(`this is not a graded trace: ${message}`, place);
        const graded = (0,validate/* parseOr */.ZW)(gradedSchema, (0,json_document/* parseJson */.qF)(text ?? '', file, line), refuse);
        covered.add((0,external_node_path_.resolve)(graded.file));
        if (graded.status === 'fail')
            failures.push(graded);
    }
    const ungraded = files.find((each) => !covered.has((0,external_node_path_.resolve)(each)));
    if (ungraded !== undefined)
        throw new errors/* ConfigError */.xL(`the last \`grade\` did not read ${ungraded}. ${fix}`);
    const wanted = new Set(files.map((each) => (0,external_node_path_.resolve)(each)));
    return failures.filter((graded) => !wanted.size || wanted.has((0,external_node_path_.resolve)(graded.file)));
}
/** Drafts a case of each failed trace. None runs until a person has read it. */
async function draftFailed(suite, { folder, files, category }) {
    const failures = await readFailures(folder, files);
    const waiting = new Map(failures.map((graded) => [keyOf(graded.traceId, graded), graded]));
    const ids = new Set(suite.cases.map(({ id }) => id));
    const holdouts = new Set(suite.cases.filter(({ bank }) => bank === 'holdout').map(({ id }) => id));
    const asked = ({ input, turns, environment }) => (0,json/* canonical */.$N)([input, turns, environment]);
    const known = new Map(suite.cases.filter(({ id }) => !holdouts.has(id)).map((item) => [asked(item), item.id]));
    const draft = (trace) => {
        if (holdouts.has(trace.caseId ?? ''))
            throw new errors/* ConfigError */.xL('it is a trial of a holdout case.');
        const request = asked(describeTrace(suite, trace, suite.folder));
        const twin = findTwin(suite, trace)?.id ?? known.get(request);
        if (twin !== undefined)
            throw new errors/* ConfigError */.xL(`the case ${twin} has it already.`);
        const { id } = addDraft(suite, trace, { case: (0,io_text/* freeName */.IL)(defaultId(trace), ids), category }, UNREAD_DRAFT);
        known.set(request, id);
        return id;
    };
    const { added, skipped } = { added: [], skipped: [] };
    for await (const found of (0,read_traces/* readTraces */.n)((0,json/* distinct */.dM)(failures.map(({ file }) => file)))) {
        const graded = 'trace' in found && waiting.get(keyOf(found.trace.id, found));
        if (!graded)
            continue;
        const { traceId, reasons } = graded;
        waiting.delete(keyOf(traceId, found));
        try {
            added.push({ id: draft(found.trace), traceId, reasons });
        }
        catch (error) {
            if (!(error instanceof errors/* ConfigError */.xL))
                throw error;
            skipped.push({ traceId, why: error.problem });
        }
    }
    const gone = [...waiting.values()].map(({ traceId, file }) => ({
        traceId,
        why: `${file} has changed since it was graded. Grade it again.`,
    }));
    return { added, skipped: [...skipped, ...gone] };
}

// EXTERNAL MODULE: ./src/traces/find-trace.ts
var find_trace = __webpack_require__(51939);
// EXTERNAL MODULE: ./src/cli/print.ts
var print = __webpack_require__(79381);
;// CONCATENATED MODULE: ./src/cli/traces.ts


















async function grade(files, { suite, out, sample }, signal) {
    const share = sample.endsWith('%') ? Number(sample.slice(0, -1)) / 100 : Number(sample || NaN);
    if (!(share >= 0 && share <= 1))
        throw new errors/* ConfigError */.xL(`--sample: "${sample}" is not a share; write 10% or 0.1.`);
    const result = await (0,grade_traces/* gradeTraces */.Wj)((0,open_suite.openSuite)(suite), files, out, share, signal);
    const { summary, criteria, worthReading, unreadable, firstError, stopped } = result;
    const checked = summary.pass + summary.fail > 0;
    return {
        exit: checked && !stopped.length ? 0 : 2,
        async *json() {
            yield `${JSON.stringify(result).slice(0, -1)},"traces":[`;
            let comma = '\n';
            for await (const line of (0,read_lines/* readLines */.S)((0,external_node_path_.join)(out, grade_traces/* GRADES */.F4))) {
                yield comma + (line ?? 'null');
                comma = ',\n';
            }
            yield '\n]}\n';
        },
        text: () => (0,terminal/* paragraphs */.qN)([
            summary.traces
                ? `${checked ? '' : 'Nothing was checked. '}${(0,io_text/* count */.U9)(summary.traces, 'trace')}: ${(0,io_text/* number */.ai)(summary.pass)} passed, ${(0,io_text/* number */.ai)(summary.fail)} failed, ${(0,io_text/* number */.ai)(summary.error)} with no verdict.`
                : 'No trace of an agent could be read.',
            firstError !== undefined && (0,report_escape/* oneLine */.TN)(`The first with no verdict is ${firstError}`),
            summary.ungraded > 0 &&
                `${(0,io_text/* count */.U9)(summary.ungraded, 'trace')} met no grader. Only the suite’s own \`graders\` that need no expected answer apply.`,
            summary.badFeedback + summary.escalated > 0 &&
                `${(0,io_text/* number */.ai)(summary.badFeedback)} had bad feedback, and ${(0,io_text/* number */.ai)(summary.escalated)} went to a person.`,
            stopped.join('\n'),
            (0,terminal/* columns */.YB)(Object.entries(criteria).map(([name, { passed, graded }]) => [
                name,
                `${(0,io_text/* number */.ai)(passed)}/${(0,io_text/* number */.ai)(graded)}`,
                (0,io_text/* percent */.KN)(passed / graded),
            ])),
            worthReading.length > 0 &&
                `Worth reading, with \`npx agent-evals show TRACE_ID\`:\n${(0,terminal/* columns */.YB)(worthReading.map(({ traceId, reasons }) => [traceId, reasons.join('; ')]), 0)}`,
            summary.unreadable > 0 &&
                `${(0,io_text/* number */.ai)(summary.unreadable)} could not be read:\n${unreadable
                    .slice(0, 10)
                    .map(({ file, line, problem }) => (0,report_escape/* oneLine */.TN)(`${file}:${line ?? 1}: ${problem}`))
                    .join('\n')}`,
            `Grades are in ${(0,errors/* shownPath */.pS)((0,external_node_path_.join)(out, grade_traces/* GRADES */.F4))}, and as OpenTelemetry events in ${grade_traces/* EVENTS */.qY} beside it.`,
        ]),
    };
}
const MAX_LISTED_DRAFTS = 20;
async function addFailed(files, { suite: path, out, category }) {
    const suite = (0,open_suite.openSuite)(path);
    const folder = out === print/* DEFAULT_OUT */.xu ? print/* DEFAULT_TRACES_OUT */.Od : out;
    const { added, skipped } = await draftFailed(suite, { folder, files, category });
    const file = (0,errors/* shownPath */.pS)((0,external_node_path_.join)(suite.folder, case_rows/* DRAFTS */.r));
    const table = (rows) => (0,terminal/* columns */.YB)(rows.slice(0, MAX_LISTED_DRAFTS), 0) +
        (rows.length > MAX_LISTED_DRAFTS ? `\n… and ${(0,io_text/* number */.ai)(rows.length - MAX_LISTED_DRAFTS)} more` : '');
    return {
        json: { file, added, skipped },
        exit: 0,
        text: () => (0,terminal/* paragraphs */.qN)([
            added.length + skipped.length === 0 && 'No trace failed, so there is nothing to add.',
            added.length > 0 &&
                `Added ${(0,io_text/* count */.U9)(added.length, 'draft')} to ${file}:\n${table(added.map(({ id, reasons }) => [id, reasons.join('; ')]))}`,
            skipped.length > 0 &&
                `Left out ${(0,io_text/* count */.U9)(skipped.length, 'failed trace')}:\n${table(skipped.map(({ traceId, why }) => [traceId, why]))}`,
            added.length > 0 &&
                `Each is excluded until you have read it: e-mail addresses, phone and card numbers were replaced, and names were not. Then remove its \`excluded\`, or say what a right answer holds with \`npx agent-evals add --suite ${(0,io_text/* shellWord */.r7)(path)} --case ID --update --expected TEXT\`.`,
        ]),
    };
}
async function add(files, flags, signal) {
    if (flags.failed)
        return addFailed(files, flags);
    const suite = (0,open_suite.openSuite)(flags.suite);
    if (!files.length && !flags.update)
        throw new errors/* ConfigError */.xL('give a file of traces, or `--case ID --update` to amend a case.');
    // A case that is amended from a file of many traces knows its own.
    const own = flags.update
        ? suite.cases.find(({ id }) => id === flags.case)?.provenance?.source?.match(/^trace:(.*)/s)?.[1]
        : undefined;
    const trace = files.length ? await (0,find_trace/* findTrace */.b)(files, flags.trace, own) : undefined;
    const { file, row, id } = trace && !flags.update ? addDraft(suite, trace, flags) : updateCase(suite, trace, flags);
    const job = { flags: { command: 'run', suite: flags.suite, out: flags.out, case: id } };
    const ran = row.excluded ? undefined : (await (0,run/* runSuite */.o)(job, { signal, say: print/* warn */.R8 })).report;
    const [item] = ran?.results.cases ?? [];
    const status = !ran
        ? 'excluded'
        : item?.trials.some((trial) => trial.status === 'fail')
            ? 'fail'
            : item && (0,results/* countPasses */.vn)(item)
                ? 'pass'
                : 'error';
    const message = {
        excluded: `It is excluded: ${(0,json/* asText */.e1)(row.excluded)}\nSay what a right answer holds with \`npx agent-evals add --suite ${(0,io_text/* shellWord */.r7)(flags.suite)} --case ${(0,io_text/* shellWord */.r7)(id)} --update --expected TEXT\`, or give it \`graders\` and remove \`excluded\`.`,
        fail: `Today’s agent fails it: ${item ? (0,case_lists/* whatFailed */.kU)(item) : ''}\nFix the agent until \`npx agent-evals run ${(0,io_text/* shellWord */.r7)(flags.suite)} --case ${(0,io_text/* shellWord */.r7)(id)}\` passes.`,
        pass: 'Warning: today’s agent passes it, so it does not capture the failure. Give it an `expected` or a grader that the bad answer fails.',
        error: `It could not be run: ${ran?.results.findings[0]?.message ?? ''}`,
    }[status];
    return {
        json: { id, file: (0,errors/* shownPath */.pS)(file), case: row, status, message },
        exit: status === 'error' ? 2 : 0,
        text: () => (0,terminal/* paragraphs */.qN)([
            `${flags.update ? `Amended ${id} in` : `Added ${id} to`} ${(0,errors/* shownPath */.pS)(file)}.${trace ? ' Read it before you commit: e-mail addresses, phone and card numbers were replaced, and names were not.' : ''}`,
            trace &&
                (0,json/* valueAt */.fK)(row, 'environment.toolCalls') !== undefined &&
                'What its tools answered is in `environment.toolCalls`. The `model` agent answers its tools from there, and any other agent gets it with the request.',
            message,
            ran?.results.dataset?.frozen === 'drifted' &&
                (0,default_suite/* nameSuiteIn */.H)('The frozen version is untouched. When the case is ready, raise `dataset.version` and run `npx agent-evals freeze`.', flags.suite),
        ]),
    };
}


/***/ })

};
