export const id = 2898;
export const ids = [2898];
export const modules = {

/***/ 12898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  show: () => (/* binding */ show),
  view: () => (/* binding */ view)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/read-lines.ts
var read_lines = __webpack_require__(88088);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/pipeline/stored/run-folder.ts
var run_folder = __webpack_require__(66490);
// EXTERNAL MODULE: ./src/report/case-lists.ts
var case_lists = __webpack_require__(68020);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/places.ts
var report_places = __webpack_require__(49012);
;// CONCATENATED MODULE: ./src/report/events.ts

// What happened in a trial, as the page and `show` list it. Each event has the places by which a grade may point at it.
const toText = (value) => typeof value === 'string' ? value : value === undefined ? '' : JSON.stringify(value);
const callEvent = ({ name, args, result, error, seconds }, place) => ({
    kind: 'call',
    name,
    text: toText(args),
    result: (error ?? result) === undefined ? undefined : toText(error ?? result),
    failed: error !== undefined,
    seconds,
    places: [(0,report_places/* placeKey */.r4)(place)],
});
const said = (text, place) => ({
    kind: 'agent',
    text: toText(text),
    places: [(0,report_places/* placeKey */.r4)(place)],
});
const alsoAt = (event, { places = [] }) => ({
    ...event,
    places: [...(event.places ?? []), ...places],
});
const callEvents = (calls = [], scope = {}) => calls.map((call, index) => callEvent(call, { ...scope, call: index + 1 }));
const requestedEvents = (calls = [], scope = {}) => calls.map((call, index) => ({ ...callEvent(call, { ...scope, requestedCall: index + 1 }), kind: 'requested' }));
/** A step comes first, and then the calls that it made. */
const stepEvents = (steps = [], scope = {}) => steps.flatMap(({ agent, input, output, context, toolCalls, requestedCalls }, index) => {
    const place = { ...scope, step: index + 1 };
    const own = {
        kind: 'step',
        name: agent,
        text: toText(output),
        input: input === undefined ? undefined : toText(input),
        context: context?.map(toText),
        places: [(0,report_places/* placeKey */.r4)(place)],
    };
    const calls = [...callEvents(toolCalls, place), ...requestedEvents(requestedCalls, place)];
    return [own, ...calls.map((event) => ({ ...event, inStep: true }))];
});
/** Puts events after the last call, or else before the answer. */
function amongCalls(events, more) {
    const end = events.at(-1)?.kind === 'agent' ? events.length - 1 : events.length;
    const last = events.findLastIndex(({ kind, inStep }) => kind === 'step' || kind === 'call' || inStep);
    return [...events.slice(0, last + 1 || end), ...more, ...events.slice(last + 1 || end)];
}
/** The closest first. A call that was listed with no arguments can only be known by its name. */
const likenesses = [
    ({ name, text, result }) => [name, text, result],
    ({ name, text }) => [name, text],
    ({ name }) => [name],
];
/**
 * Graders count the reply's own list of calls, which messages or steps may show already. Each is found there, or else
 * added. They are paired from the end, as messages may start with a history whose calls are not this trial's.
 */
function withCalls(events, calls) {
    const twins = new Map();
    const left = new Set(calls);
    for (const likeness of likenesses) {
        const free = new Map();
        for (const event of events.filter((each) => each.kind === 'call' && !twins.has(each))) {
            const key = JSON.stringify(likeness(event));
            if (!free.get(key)?.push(event))
                free.set(key, [event]);
        }
        const isByName = likeness === likenesses.at(-1);
        for (const call of [...left].reverse().filter(({ text }) => !isByName || !text)) {
            const twin = free.get(JSON.stringify(likeness(call)))?.pop();
            if (twin && left.delete(call))
                twins.set(twin, call);
        }
    }
    const placed = events.map((event) => {
        const call = twins.get(event);
        return call ? alsoAt(event, call) : event;
    });
    return amongCalls(placed, [...left]);
}
/** Marks the calls whose results were injected, and adds what only the gateway saw. */
function withGatewayEvents(events, reply, scope) {
    const { injected = [], requests = [], requestedCalls } = reply;
    const left = [...injected];
    const marked = amongCalls(events, requestedEvents(requestedCalls, scope)).map((event) => {
        const isCall = event.kind === 'call' || event.kind === 'requested';
        const index = left.findIndex(({ tool, args }) => isCall && event.name === tool && (!event.text || event.text === toText(args)));
        return index < 0 ? event : { ...event, injected: left.splice(index, 1)[0] };
    });
    const unplaced = left.map((each) => ({
        kind: 'call',
        name: each.tool,
        text: toText(each.args),
        injected: each,
    }));
    const sent = requests.map(({ method, url, body, status }, index) => ({
        kind: 'request',
        name: `${method} ${url}`,
        text: toText(body),
        result: status === undefined ? 'no answer' : `status ${status}`,
        failed: (status ?? 400) >= 400,
        places: [(0,report_places/* placeKey */.r4)({ ...scope, request: index + 1 })],
    }));
    return amongCalls(marked, [...unplaced, ...sent]);
}
const earlierEvents = ({ earlier = [] }, scope) => earlier.map((text, index) => said(text, { ...scope, earlier: index + 1 }));
const answerEvents = ({ output }, scope) => output === undefined ? [] : [said(output, { ...scope, output: true })];
function replyEvents(reply, scope) {
    const done = withCalls(stepEvents(reply.steps, scope), callEvents(reply.toolCalls, scope));
    return [...withGatewayEvents(done, reply, scope), ...earlierEvents(reply, scope), ...answerEvents(reply, scope)];
}
/** Gives the messages that have these texts their places. */
function withTexts(events, texts) {
    const byText = new Map(events.flatMap((event) => (event.kind === 'agent' ? [[event.text.trim(), event]] : [])));
    const placed = new Map();
    for (const text of texts) {
        const event = byText.get(text.text.trim());
        if (event)
            placed.set(event, alsoAt(placed.get(event) ?? event, text));
    }
    return events.map((event) => placed.get(event) ?? event);
}
function chatEvents(chat, reply) {
    // The reply may state what its messages do not show.
    const answer = answerEvents(reply, {});
    const told = chat.some(({ kind, text }) => kind === 'agent' && text.trim() === answer[0]?.text.trim());
    const messages = withTexts(chat, [...earlierEvents(reply, {}), ...answer]);
    const all = [...messages, ...stepEvents(reply.steps), ...(told ? [] : answer)];
    const events = withGatewayEvents(withCalls(all, callEvents(reply.toolCalls)), reply, {});
    if (chat.filter(({ kind }) => kind === 'user').length < 2)
        return events;
    let turn = 0;
    return events.map((event) => ({ ...event, turn: (turn += Number(event.kind === 'user')) || undefined }));
}
/** What happened in a trial, in order. */
function listEvents({ reply, chat }) {
    if (!reply?.turns)
        return chat ? chatEvents(chat, reply ?? {}) : replyEvents(reply ?? {}, {});
    const events = reply.turns.flatMap((turn, index) => [{ kind: 'user', text: turn.input }, ...replyEvents(turn, { turn: index + 1 })].map((event) => ({
        ...event,
        turn: index + 1,
    })));
    // A recorded conversation may state steps and calls beside its turns.
    const steps = reply.turns.some((turn) => turn.steps) ? [] : stepEvents(reply.steps);
    return withCalls([...withTexts(events, earlierEvents(reply, {})), ...steps], callEvents(reply.toolCalls));
}

// EXTERNAL MODULE: ./src/report/text/terminal.ts + 1 modules
var terminal = __webpack_require__(71315);
;// CONCATENATED MODULE: ./src/report/text/case-detail.ts







const MAX_VALUE_LENGTH = 4000;
const labelled = (label, value, most = MAX_VALUE_LENGTH) => value === undefined || value === ''
    ? []
    : [
        `  ${`${label} `.padEnd(9)}${(0,report_escape/* printable */.g$)((0,io_text/* clip */.$Q)((0,json/* asText */.e1)(value), most))
            .trimEnd()
            .replaceAll('\n', `\n${' '.repeat(11)}`)}`,
    ];
const gradeLines = (grades) => grades.flatMap(({ name, pass, reason, step }) => labelled(pass === null ? 'error' : pass ? 'pass' : 'FAIL', `${name === 'pass' ? 'the agent’s own verdict' : name}${step ? ` at the step of ${step}` : ''}${reason ? `: ${reason}` : ''}`));
const case_detail_short = (text = '') => (0,io_text/* clip */.$Q)(text, 300);
const faultLines = (grades, where) => labelled('^^^^', grades.length ? `${grades.map(({ name }) => name).join(', ')} failed ${where}` : undefined);
function eventLines(event) {
    const { kind, name = '', text, result, failed, seconds, input, context, turn, places = [] } = event;
    if (kind === 'step')
        return [
            ...labelled('step', `${name}: ${case_detail_short(text) || '(no output)'}`),
            ...labelled(' input', input, 300),
            ...(context ?? []).flatMap((passage) => labelled(' context', passage, 300)),
        ];
    if (kind === 'request')
        return labelled('request', `${case_detail_short(name.replace(/ https?:\/\//, ' ') + (text && ` with ${text}`))} → ${result?.replace('status ', '') ?? ''}`);
    if (kind === 'user')
        return labelled('user', text);
    if (kind === 'agent')
        return labelled(places.includes((0,report_places/* placeKey */.r4)({ turn, output: true })) ? (turn ? 'agent' : 'output') : 'said', text);
    return labelled(`${event.inStep ? ' ' : ''}${kind === 'call' ? 'tool' : 'asked'}`, `${name}(${case_detail_short(text)}) → ${failed ? 'error: ' : ''}${case_detail_short((0,report_escape/* oneLine */.TN)(result ?? '')) || '?'}${seconds === undefined ? '' : ` (${(0,io_text/* duration */.p0)(seconds)})`}`);
}
/** What happened, with a mark under whatever a grade in `faults` points at. */
const replyLines = (reply, faults) => listEvents({ reply }).flatMap((event, index, events) => {
    const { turn, injected, places } = event;
    const opensTurn = turn !== undefined && turn !== events[index - 1]?.turn;
    return [
        ...(opensTurn ? [`  Turn ${turn}`, ...faultLines((0,report_places/* faultsAt */.v9)(faults, [(0,report_places/* placeKey */.r4)({ turn })]), 'in this turn')] : []),
        ...eventLines(event),
        ...faultLines((0,report_places/* faultsAt */.v9)(faults, places), event.kind === 'step' ? 'in this step' : 'here'),
        ...labelled('injected', injected && `${injected.tool}, ${injected.kind}: ${case_detail_short(injected.text)}`),
    ];
});
const endings = { user: 'by the user', maxTurns: 'at `maxTurns`', script: 'with the script' };
/** One case with its trials. Trials that went the same way are told once. */
function caseDetail(item, trials, change = item.change) {
    const counts = (name) => item.graders.find((grader) => grader.name === name)?.required ?? true;
    const before = (0,case_lists/* describeBefore */.hB)(item);
    const told = new Map();
    for (const trial of trials) {
        const lines = [
            ...replyLines(trial.reply, (0,report_places/* findFaults */.HA)(trial.grades, counts)),
            ...labelled('ended', trial.endedBy && endings[trial.endedBy]),
            ...labelled('review', trial.simulator?.discarded
                ? `the user left its brief in ${(0,io_text/* count */.U9)(trial.simulator.discarded, 'conversation')}: ${trial.unfaithful ?? 'this is the next attempt.'}`
                : undefined),
            ...gradeLines(trial.grades),
            ...labelled('changed', trial.missed && `the model's ${trial.missed.where}: "${trial.missed.before}" → "${trial.missed.after}"`),
            ...labelled('trace', trial.reply?.traceId),
            ...labelled('error', trial.error),
            ...labelled('diff', trial.diff === '' ? 'the agent changed no file' : trial.diff),
            ...labelled('log', trial.log, Infinity),
        ].join('\n');
        told.set(lines, [...(told.get(lines) ?? []), trial]);
    }
    const sections = [...told].map(([lines, same]) => {
        const { status = '', seconds = 0, tokens = null } = same[0] ?? {};
        return `${same.length > 1 ? 'Trials' : 'Trial'} ${same.map(({ trial }) => trial).join(', ')}: ${status}, ${(0,io_text/* duration */.p0)(seconds)}${tokens === null ? '' : `, ${(0,io_text/* count */.U9)(tokens, 'token')}`}\n${lines}`;
    });
    const head = [
        (0,report_escape/* oneLine */.TN)(`${item.id} (${item.category}): ${change}, passed ${(0,case_lists/* tally */.N4)(item)}${before ? `; ${before}` : ''}`),
        ...labelled('file', item.file && `${item.file}:${item.line ?? 1}`),
        ...labelled('input', item.input),
        ...labelled('baseline', item.baseline?.tools && (0,case_lists/* toolPath */.Ou)(item.baseline.tools)),
        ...labelled('holdout', item.hidden && 'withheld. Run with --reveal-holdout to see it.'),
    ];
    return (0,terminal/* paragraphs */.qN)([head.join('\n'), ...sections]);
}

// EXTERNAL MODULE: ./src/run/journal/journal.ts
var journal = __webpack_require__(10410);
// EXTERNAL MODULE: ./src/run/secrets/redact.ts + 1 modules
var redact = __webpack_require__(59466);
// EXTERNAL MODULE: ./src/traces/find-trace.ts
var find_trace = __webpack_require__(51939);
// EXTERNAL MODULE: ./src/traces/grade-traces.ts
var grade_traces = __webpack_require__(69196);
// EXTERNAL MODULE: ./src/traces/read-traces.ts + 4 modules
var read_traces = __webpack_require__(10249);
// EXTERNAL MODULE: ./src/cli/print.ts
var print = __webpack_require__(79381);
;// CONCATENATED MODULE: ./src/cli/show.ts



















async function showCase(item, inherited, folder, only) {
    const whole = new Map();
    for await (const trial of (0,journal/* readJournal */.a0)(folder))
        if (trial.id === item.id)
            whole.set(trial.trial, trial);
    // A results.json can come without its journal.
    const chosen = item.trials.filter(({ trial }) => trial === (only ?? trial));
    const trials = chosen.map(({ output, ...trial }) => whole.get(trial.trial) ?? {
        ...trial,
        schemaVersion: 1,
        id: item.id,
        reply: { output, tokens: null, cost: null },
    });
    return {
        json: { ...item, trials: chosen.map((trial, index) => ({ ...trial, ...trials[index] })) },
        text: () => caseDetail(item, trials, (0,case_lists/* shownChange */.c_)(item, inherited)),
    };
}
/** Replies may share an id, so each that has it is shown. */
async function showTrace(id, grades) {
    const matches = [];
    for await (const line of (0,read_lines/* readLines */.S)(grades)) {
        const graded = (0,json/* tryJson */.MR)(line ?? '');
        if (graded && (0,read_traces/* isTrace */.U)(graded.traceId, id))
            matches.push(graded);
    }
    const shown = [];
    for (const [file, inFile] of (0,json/* groupBy */.$z)(matches, (graded) => graded.file)) {
        // The grades stand on their own where the file of traces is gone.
        const found = await (0,find_trace/* listTraces */.u)(file, id).catch(() => []);
        for (const graded of inFile) {
            const candidates = found.length > 1 ? found.filter(({ line }) => line === graded.line) : found;
            const trace = candidates.length === 1 ? candidates[0]?.trace : undefined;
            shown.push({ ...graded, ...(0,redact/* redactor */.$)()({ input: trace?.input, reply: trace?.reply }) });
        }
    }
    const [first, ...others] = shown;
    const describe = (each) => [
        (0,report_escape/* oneLine */.TN)(`Trace ${each.traceId}: ${each.status} (${each.file}:${each.line ?? 1})`),
        ...labelled('input', each.input),
        ...replyLines(each.reply, (0,report_places/* findFaults */.HA)(each.grades, () => each.status === 'fail')),
        ...labelled('feedback', each.feedback),
        ...labelled('escalated', each.escalated ? 'to a person' : undefined),
        ...gradeLines(each.grades),
    ].join('\n');
    return (first && {
        json: { ...first, others: others.length ? others : undefined },
        text: () => (0,terminal/* paragraphs */.qN)(shown.map(describe)),
    });
}
async function showInVariants(id, folder) {
    const { folders } = (0,run_folder/* readComparison */.WY)(folder);
    const shown = [];
    for (const [name, out] of Object.entries(folders))
        shown.push([name, await show(id, { out })]);
    if (!shown.length)
        throw new errors/* ConfigError */.xL('the last comparison has no trials.');
    return {
        json: Object.fromEntries(shown.map(([name, { json }]) => [name, json])),
        text: () => (0,terminal/* paragraphs */.qN)(shown.flatMap(([name, { text }]) => [`Variant ${name}`, text()])),
    };
}
async function show(id, { out }) {
    const folder = out ?? print/* DEFAULT_OUT */.xu;
    if ((0,run_folder/* holdsComparison */.O8)(folder))
        return showInVariants(id, folder);
    const { cases, findings } = (0,run_folder/* hasResults */.pd)(folder) ? (0,run_folder/* readResults */.x8)(folder) : { cases: [], findings: [] };
    const inherited = (0,case_lists/* findInherited */.w7)({ findings });
    const item = cases.find((each) => each.id === id);
    if (item)
        return showCase(item, inherited, folder);
    for await (const { id: caseId, trial, reply } of cases.length ? (0,journal/* readJournal */.a0)(folder) : []) {
        const owner = [reply, ...(reply?.turns ?? [])].some((each) => each?.traceId && (0,read_traces/* isTrace */.U)(each.traceId, id)) &&
            cases.find((each) => each.id === caseId);
        if (owner)
            return showCase(owner, inherited, folder, trial);
    }
    const grades = (0,external_node_path_.join)(out ?? print/* DEFAULT_TRACES_OUT */.Od, grade_traces/* GRADES */.F4);
    const said = (0,external_node_fs_.existsSync)(grades) && (await showTrace(id, grades));
    if (said)
        return said;
    const hint = cases.length
        ? (0,io_text/* suggestion */.h)(id, cases.map((each) => each.id))
        : 'Run `npx agent-evals run` or `npx agent-evals grade` first, or give the folder with `--out`.';
    throw new errors/* ConfigError */.xL(`the last run has no case or trace "${id}". ${hint}`);
}
function view(folder, opening) {
    const file = (0,external_node_path_.resolve)(folder.endsWith('.html') ? folder : (0,external_node_path_.join)(folder, run_folder/* outputFiles */.Lo.html));
    if (!(0,external_node_fs_.existsSync)(file))
        throw new errors/* ConfigError */.xL('there is no report yet. Run `npx agent-evals run` first, or give the folder with `--out`.', {
            file,
        });
    const opener = process.env.BROWSER ??
        (process.platform === 'darwin' ? 'open' : process.platform === 'win32' ? 'explorer' : 'xdg-open');
    // With no browser to open, the path is all that can be given.
    if (opening)
        (0,external_node_child_process_.spawn)(opener, [file], { detached: true, stdio: 'ignore' })
            .on('error', () => undefined)
            .unref();
    return { json: { file }, text: () => `The report is ${file}` };
}


/***/ })

};
