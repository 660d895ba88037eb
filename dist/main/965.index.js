export const id = 965;
export const ids = [965];
export const modules = {

/***/ 16965:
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
// EXTERNAL MODULE: ./src/dataset/draft.ts + 1 modules
var draft = __webpack_require__(72293);
// EXTERNAL MODULE: ./src/dataset/grade-traces.ts
var grade_traces = __webpack_require__(29542);
// EXTERNAL MODULE: ./src/dataset/read-lines.ts
var read_lines = __webpack_require__(38288);
// EXTERNAL MODULE: ./src/dataset/read-traces.ts + 2 modules
var read_traces = __webpack_require__(55511);
// EXTERNAL MODULE: ./src/job/outputs.ts + 6 modules
var outputs = __webpack_require__(65273);
// EXTERNAL MODULE: ./src/records/errors.ts
var errors = __webpack_require__(32275);
// EXTERNAL MODULE: ./src/records/json.ts
var json = __webpack_require__(34638);
// EXTERNAL MODULE: ./src/records/text.ts
var records_text = __webpack_require__(55907);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/culprits.ts
var culprits = __webpack_require__(9108);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
;// CONCATENATED MODULE: ./src/report/case-detail.ts





const LONGEST = 4000;
const labelled = (label, value) => value === undefined || value === ''
    ? []
    : [
        `  ${label.padEnd(9)}${(0,report_escape/* printable */.g$)((0,records_text/* clip */.$Q)((0,json/* asText */.e1)(value), LONGEST))
            .trimEnd()
            .replaceAll('\n', `\n${' '.repeat(11)}`)}`,
    ];
const gradeLines = (grades) => grades.flatMap(({ name, pass, reason, step }) => labelled(pass === null ? 'error' : pass ? 'pass' : 'FAIL', `${name}${step ? ` at the step of ${step}` : ''}${reason ? `: ${reason}` : ''}`));
const replyLines = (reply) => [
    ...(reply?.steps ?? []).flatMap(({ agent, output }) => labelled('step', `${agent}: ${(0,records_text/* clip */.$Q)((0,json/* asText */.e1)(output), 300)}`)),
    ...(reply?.toolCalls ?? []).flatMap(({ name, args, result, error }) => labelled('tool', `${name}(${(0,records_text/* clip */.$Q)((0,json/* asText */.e1)(args), 300)}) → ${error === undefined ? '' : 'error: '}${(0,records_text/* clip */.$Q)((0,report_escape/* oneLine */.TN)((0,json/* asText */.e1)(error ?? result)), 300) || '?'}`)),
    ...(reply?.earlier ?? []).flatMap((text) => labelled('said', text)),
    ...labelled('output', reply?.output),
];
/** One case with its trials. Trials that went the same way are told once. */
function caseDetail(item, trials) {
    const told = new Map();
    for (const trial of trials) {
        const lines = [
            ...replyLines(trial.reply),
            ...gradeLines(trial.grades),
            ...labelled('error', trial.error),
            ...labelled('diff', trial.diff),
            ...labelled('log', trial.log),
        ].join('\n');
        told.set(lines, [...(told.get(lines) ?? []), trial]);
    }
    const sections = [...told].map(([lines, same]) => {
        const { status = '', seconds = 0, tokens = null } = same[0] ?? {};
        return `${same.length > 1 ? 'Trials' : 'Trial'} ${same.map(({ trial }) => trial).join(', ')}: ${status}, ${(0,records_text/* duration */.p0)(seconds)}${tokens === null ? '' : `, ${(0,records_text/* count */.U9)(tokens, 'token')}`}\n${lines}`;
    });
    const head = [
        (0,report_escape/* oneLine */.TN)(`${item.id} (${item.category}): ${item.change}, passed ${(0,culprits/* tally */.N4)(item)}${item.baseline ? `; the baseline passed ${(0,culprits/* baselineTally */.WG)(item)}` : ''}`),
        ...labelled('file', item.file && `${item.file}:${item.line ?? 1}`),
        ...labelled('input', item.input),
        ...labelled('baseline', item.baseline?.tools && `went ${(0,culprits/* toolPath */.Ou)(item.baseline.tools)}`),
        ...labelled('holdout', item.hidden && 'withheld. Run with --reveal-holdout to see it.'),
    ];
    return (0,terminal/* paragraphs */.qN)([head.join('\n'), ...sections]);
}

// EXTERNAL MODULE: ./src/run/journal.ts
var journal = __webpack_require__(63066);
// EXTERNAL MODULE: ./src/run/redact.ts
var redact = __webpack_require__(68552);
// EXTERNAL MODULE: ./src/suite/stored.ts
var stored = __webpack_require__(75849);
// EXTERNAL MODULE: ./src/cli/shell.ts
var shell = __webpack_require__(72476);
;// CONCATENATED MODULE: ./src/cli/show.ts

















async function showCase(item, folder) {
    const whole = new Map();
    for await (const trial of (0,journal/* readJournal */.a0)(folder))
        if (trial.id === item.id)
            whole.set(trial.trial, trial);
    // A results.json can come without its journal.
    const trials = item.trials.map(({ output, ...trial }) => whole.get(trial.trial) ?? {
        ...trial,
        schemaVersion: 1,
        id: item.id,
        reply: { output, tokens: null, cost: null },
    });
    return {
        json: { ...item, trials: item.trials.map((trial, index) => ({ ...trial, ...trials[index] })) },
        text: () => caseDetail(item, trials),
    };
}
async function showTrace(id, file) {
    for await (const line of (0,read_lines/* readLines */.S)(file)) {
        const graded = (0,json/* tryJson */.MR)(line ?? '');
        if (!graded || !(0,read_traces.isTrace)(graded.traceId, id))
            continue;
        // The grades stand on their own where the file of traces is gone.
        const trace = (0,redact/* redactor */.$)()(await (0,draft/* findTrace */.b)([graded.file], id).catch(() => undefined));
        const head = (0,report_escape/* oneLine */.TN)(`Trace ${graded.traceId}: ${graded.status} (${graded.file}:${graded.line ?? 1})`);
        return {
            json: { ...graded, input: trace?.input, reply: trace?.reply },
            text: () => [head, ...labelled('input', trace?.input), ...replyLines(trace?.reply), ...gradeLines(graded.grades)].join('\n'),
        };
    }
    return undefined;
}
async function show(id, { out }) {
    const folder = out ?? shell/* DEFAULT_OUT */.xu;
    const cases = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, outputs/* outputFiles */.L.results)) ? (0,stored/* readResults */.x8)(folder).cases : [];
    const item = cases.find((each) => each.id === id);
    if (item)
        return showCase(item, folder);
    const grades = (0,external_node_path_.join)(out ?? shell/* DEFAULT_TRACES_OUT */.Od, grade_traces/* GRADES */.F4);
    const said = (0,external_node_fs_.existsSync)(grades) && (await showTrace(id, grades));
    if (said)
        return said;
    const hint = cases.length
        ? (0,records_text/* suggestion */.h)(id, cases.map((each) => each.id))
        : 'Run `agent-evals run` or `agent-evals grade` first, or give the folder with `--out`.';
    throw new errors/* ConfigError */.xL(`the last run has no case or trace "${id}". ${hint}`);
}
function view(folder, opening) {
    const file = (0,external_node_path_.resolve)(folder.endsWith('.html') ? folder : (0,external_node_path_.join)(folder, outputs/* outputFiles */.L.html));
    if (!(0,external_node_fs_.existsSync)(file))
        throw new errors/* ConfigError */.xL('there is no report yet. Run `agent-evals run` first, or give the folder with `--out`.', {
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
