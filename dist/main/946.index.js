export const id = 946;
export const ids = [946];
export const modules = {

/***/ 56946:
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
// EXTERNAL MODULE: ./src/pipeline/read-results.ts
var read_results = __webpack_require__(17451);
// EXTERNAL MODULE: ./src/pipeline/write-outputs.ts + 1 modules
var write_outputs = __webpack_require__(64145);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/case-lists.ts
var case_lists = __webpack_require__(68020);
// EXTERNAL MODULE: ./src/report/text/terminal.ts
var terminal = __webpack_require__(51030);
;// CONCATENATED MODULE: ./src/report/text/case-detail.ts





const LONGEST = 4000;
const labelled = (label, value, most = LONGEST) => value === undefined || value === ''
    ? []
    : [
        `  ${`${label} `.padEnd(9)}${(0,report_escape/* printable */.g$)((0,io_text/* clip */.$Q)((0,json/* asText */.e1)(value), most))
            .trimEnd()
            .replaceAll('\n', `\n${' '.repeat(11)}`)}`,
    ];
const gradeLines = (grades) => grades.flatMap(({ name, pass, reason, step }) => labelled(pass === null ? 'error' : pass ? 'pass' : 'FAIL', `${name === 'pass' ? 'the agent’s own verdict' : name}${step ? ` at the step of ${step}` : ''}${reason ? `: ${reason}` : ''}`));
const singleReplyLines = (reply, label) => [
    ...(reply?.steps ?? []).flatMap(({ agent, output }) => labelled('step', `${agent}: ${(0,io_text/* clip */.$Q)((0,json/* asText */.e1)(output), 300)}`)),
    ...(reply?.toolCalls ?? []).flatMap(({ name, args, result, error, seconds }) => labelled('tool', `${name}(${(0,io_text/* clip */.$Q)((0,json/* asText */.e1)(args), 300)}) → ${error === undefined ? '' : 'error: '}${(0,io_text/* clip */.$Q)((0,report_escape/* oneLine */.TN)((0,json/* asText */.e1)(error ?? result)), 300) || '?'}${seconds === undefined ? '' : ` (${(0,io_text/* duration */.p0)(seconds)})`}`)),
    ...(reply?.earlier ?? []).flatMap((text) => labelled('said', text)),
    ...labelled(label, reply?.output),
];
const replyLines = (reply) => reply?.turns?.flatMap((turn, index) => [
    `  Turn ${index + 1}`,
    ...labelled('user', turn.input),
    ...singleReplyLines(turn, 'agent'),
]) ?? singleReplyLines(reply, 'output');
const endings = { user: 'by the user', maxTurns: 'at `maxTurns`', script: 'with the script' };
/** One case with its trials. Trials that went the same way are told once. */
function caseDetail(item, trials) {
    const told = new Map();
    for (const trial of trials) {
        const lines = [
            ...replyLines(trial.reply),
            ...labelled('ended', trial.endedBy && endings[trial.endedBy]),
            ...labelled('review', trial.simulator?.discarded
                ? `the user left its brief in ${(0,io_text/* count */.U9)(trial.simulator.discarded, 'conversation')}: ${trial.unfaithful ?? 'this is the one that was held after it.'}`
                : undefined),
            ...gradeLines(trial.grades),
            ...labelled('changed', trial.missed && `the model's ${trial.missed.where}: "${trial.missed.before}" → "${trial.missed.after}"`),
            ...labelled('trace', trial.reply?.traceId),
            ...labelled('error', trial.error),
            ...labelled('diff', trial.diff),
            ...labelled('log', trial.log, Infinity),
        ].join('\n');
        told.set(lines, [...(told.get(lines) ?? []), trial]);
    }
    const sections = [...told].map(([lines, same]) => {
        const { status = '', seconds = 0, tokens = null } = same[0] ?? {};
        return `${same.length > 1 ? 'Trials' : 'Trial'} ${same.map(({ trial }) => trial).join(', ')}: ${status}, ${(0,io_text/* duration */.p0)(seconds)}${tokens === null ? '' : `, ${(0,io_text/* count */.U9)(tokens, 'token')}`}\n${lines}`;
    });
    const head = [
        (0,report_escape/* oneLine */.TN)(`${item.id} (${item.category}): ${item.change}, passed ${(0,case_lists/* tally */.N4)(item)}${item.baseline ? `; the baseline passed ${(0,case_lists/* baselineTally */.WG)(item)}` : ''}`),
        ...labelled('file', item.file && `${item.file}:${item.line ?? 1}`),
        ...labelled('input', item.input),
        ...labelled('baseline', item.baseline?.tools && `went ${(0,case_lists/* toolPath */.Ou)(item.baseline.tools)}`),
        ...labelled('holdout', item.hidden && 'withheld. Run with --reveal-holdout to see it.'),
    ];
    return (0,terminal/* paragraphs */.qN)([head.join('\n'), ...sections]);
}

// EXTERNAL MODULE: ./src/run/journal.ts
var journal = __webpack_require__(63066);
// EXTERNAL MODULE: ./src/run/redact.ts + 1 modules
var redact = __webpack_require__(21501);
// EXTERNAL MODULE: ./src/schema/comparison.ts
var comparison = __webpack_require__(43694);
// EXTERNAL MODULE: ./src/traces/find-trace.ts
var find_trace = __webpack_require__(51939);
// EXTERNAL MODULE: ./src/traces/grade-traces.ts
var grade_traces = __webpack_require__(69196);
// EXTERNAL MODULE: ./src/traces/read-traces.ts + 2 modules
var read_traces = __webpack_require__(14977);
// EXTERNAL MODULE: ./src/cli/print.ts
var print = __webpack_require__(79381);
;// CONCATENATED MODULE: ./src/cli/show.ts



















async function showCase(item, folder, only) {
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
        text: () => caseDetail(item, trials),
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
        ...replyLines(each.reply),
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
    const { folders } = (0,read_results/* readComparison */.W)(folder);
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
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, write_outputs/* outputFiles */.Lo.results)) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, comparison/* COMPARISON_FILE */.l$)))
        return showInVariants(id, folder);
    const cases = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, write_outputs/* outputFiles */.Lo.results)) ? (0,read_results/* readResults */.x)(folder).cases : [];
    const item = cases.find((each) => each.id === id);
    if (item)
        return showCase(item, folder);
    for await (const { id: caseId, trial, reply } of cases.length ? (0,journal/* readJournal */.a0)(folder) : []) {
        const owner = [reply, ...(reply?.turns ?? [])].some((each) => each?.traceId && (0,read_traces/* isTrace */.U)(each.traceId, id)) &&
            cases.find((each) => each.id === caseId);
        if (owner)
            return showCase(owner, folder, trial);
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
    const file = (0,external_node_path_.resolve)(folder.endsWith('.html') ? folder : (0,external_node_path_.join)(folder, write_outputs/* outputFiles */.Lo.html));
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
