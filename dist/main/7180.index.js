export const id = 7180;
export const ids = [7180];
export const modules = {

/***/ 77180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  calibrate: () => (/* binding */ calibrate_calibrate)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/errors.ts
var io_errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/run/secrets/redact.ts + 1 modules
var secrets_redact = __webpack_require__(59466);
// EXTERNAL MODULE: ./src/schema/calibration.ts
var calibration = __webpack_require__(81699);
// EXTERNAL MODULE: ./src/calibration/agreement.ts
var agreement = __webpack_require__(81364);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/graders/check-graders.ts
var check_graders = __webpack_require__(51409);
// EXTERNAL MODULE: ./src/graders/grade-reply.ts + 3 modules
var grade_reply = __webpack_require__(87838);
// EXTERNAL MODULE: ./src/run/grade/grade-trial.ts
var grade_trial = __webpack_require__(35975);
// EXTERNAL MODULE: ./src/run/journal/stored-trial.ts
var stored_trial = __webpack_require__(85751);
// EXTERNAL MODULE: ./src/run/session/session.ts + 5 modules
var session_session = __webpack_require__(97136);
;// CONCATENATED MODULE: ./src/calibration/ask-judges.ts







/** Puts each answer to its judges as they are now. It passes if all of them pass it. */
async function askJudges(suite, answers, signal) {
    const session = (0,session_session/* openSession */.f)(suite, signal, suite.settings.budget);
    const redact = (0,secrets_redact/* redactor */.$)(suite);
    const ask = async (answer) => {
        const { item, reply, diff } = answer.first;
        if (session.stopper.stopped)
            return { ...answer, reason: redact(session.stopper.findings(true).at(-1)?.message ?? 'not graded') };
        // Only the judges count here, and not whether the agent finished or passed its own checks.
        const stored = { reply: { ...reply, finished: undefined, criteria: undefined }, diff };
        const grades = await (0,grade_trial/* gradeTrial */.I)(suite, item, stored, session.createContext());
        const { status } = (0,grade_reply/* decideStatus */.x7)(grades, []);
        const reason = grades.map((grade) => (0,stored_trial/* safeGrade */.rY)(grade, redact).reason).join(' ');
        return { ...answer, judge: status === 'error' ? undefined : status === 'pass', reason };
    };
    try {
        const graders = answers.flatMap(({ first }) => first.item.graders);
        await (0,check_graders/* checkGraders */.d)(graders, suite, session.createContext());
        return await (0,p_limit/* default */.A)(suite.settings.concurrency).map(answers, ask);
    }
    finally {
        session.close();
    }
}

;// CONCATENATED MODULE: ./src/calibration/join-labels.ts

function identify({ case: id, item, reply, diff }) {
    const { output, context, toolCalls, turns, steps, earlier } = reply;
    // Two trials that differ only in how long they took gave the same answer.
    const shown = JSON.stringify({ context, toolCalls, turns, steps, earlier }, (key, value) => key === 'seconds' ? undefined : value);
    return (0,json/* shortHash */.BC)([id, item.graders.map(({ name }) => name), item.input, output, JSON.parse(shown), diff]);
}
/** In someone's own table a repeated row counts each time, and is matched with the same repeat in another's. */
function withIdentities(labels) {
    const repeats = new Map();
    return labels.map((label) => {
        const identity = identify(label);
        const inFile = `${identity} ${label.file}`;
        const repeat = label.downloaded ? 0 : (repeats.get(inFile) ?? 0);
        repeats.set(inFile, repeat + 1);
        return { label, identity: `${identity} ${repeat}` };
    });
}
function joinLabels(all) {
    return [...(0,json/* groupBy */.$z)(withIdentities(all), ({ identity }) => identity)].flatMap(([identity, group]) => {
        const given = group.map(({ label }) => label);
        const sampled = given.some((label) => label.sampled);
        // Whoever picked the answer had seen the judge's verdict, so they do not outvote those who had not.
        const counted = given.filter((label) => label.sampled === sampled);
        const labels = [...new Map(counted.map((label) => [label.file, label])).values()];
        const lead = labels.reduce((total, label) => total + (label.pass ? 1 : -1), 0);
        const pass = lead ? lead > 0 : undefined;
        const first = labels.find((label) => label.pass === pass) ?? labels[0];
        return first ? { key: (0,json/* shortHash */.BC)([identity, pass]), first, labels, pass, sampled } : [];
    });
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/formats/reply.ts
var reply = __webpack_require__(61812);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/io/validate.ts
var validate = __webpack_require__(25528);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/schema/reply.ts
var schema_reply = __webpack_require__(59923);
// EXTERNAL MODULE: ./src/suite/cells.ts
var cells = __webpack_require__(41781);
// EXTERNAL MODULE: ./src/suite/documents.ts + 2 modules
var documents = __webpack_require__(68888);
// EXTERNAL MODULE: ./src/suite/graders.ts + 1 modules
var graders = __webpack_require__(88859);
// EXTERNAL MODULE: ./src/traces/trace-grader.ts
var trace_grader = __webpack_require__(1699);
;// CONCATENATED MODULE: ./src/calibration/labels.ts













const rowSchema = schemas/* object */.Ikc({
    id: schema_case/* label */.Pf.optional(),
    case: schema_case/* label */.Pf.optional(),
    grader: schema_case/* label */.Pf.optional(),
    input: schemas/* unknown */.L5J().optional(),
    output: schemas/* unknown */.L5J().optional(),
    context: schemas/* unknown */.L5J().optional(),
    toolCalls: schemas/* unknown */.L5J().optional(),
    expected: schemas/* unknown */.L5J().optional(),
    metadata: schemas/* unknown */.L5J().optional(),
    pass: schemas/* literal */.euz([true, false, 0, 1], 'must be true or false').transform(Boolean),
    note: schemas/* unknown */.L5J().optional(),
    sampled: schemas/* union */.KCZ([schemas/* boolean */.zMY(), schemas/* literal */.euz([0, 1]).transform(Boolean), schemas/* stringbool */.uEf()]).default(true),
});
/** What the report adds to a row, so that the judge is shown just what it saw in the run. */
const downloadedSchema = schemas/* object */.Ikc({
    reply: schema_reply/* replySchema */.C.partial(),
    diff: schemas/* string */.YjP().optional(),
    given: schemas/* string */.YjP().optional(),
    revised: schemas/* boolean */.zMY().optional(),
});
const isDownloaded = ({ value }) => (0,json/* isObject */.Gv)(value.reply);
function readAnswer({ output, context, toolCalls }, downloaded, place) {
    if (downloaded)
        return { tokens: null, cost: null, ...downloaded.reply, output };
    if (output === undefined)
        throw new io_errors/* ConfigError */.xL('output: is missing', place);
    try {
        return (0,reply/* readReply */.X)({ output, context, toolCalls });
    }
    catch (error) {
        throw new io_errors/* ConfigError */.xL((0,io_errors/* errorMessage */.gJ)(error), place);
    }
}
class LabelReader {
    suite;
    only;
    warn;
    cases;
    judgeNames;
    constructor(suite, only, warn) {
        this.suite = suite;
        this.only = only;
        this.warn = warn;
        this.cases = new Map(suite.cases.map((item) => [item.id, item]));
        const graders = [...suite.declared.map(({ grader }) => grader), ...suite.cases.flatMap((item) => item.graders)];
        this.judgeNames = new Set(graders.flatMap(({ judged, name }) => (judged ? name : [])));
        if (!this.judgeNames.size)
            throw new io_errors/* ConfigError */.xL('the suite has no rubric, and no judge, grounding or hallucination grader to calibrate.', suite.source.at(['graders']));
        if (only !== undefined && !this.judgeNames.has(only))
            throw new io_errors/* ConfigError */.xL(`the suite has no judge "${only}". ${(0,io_text/* suggestion */.h)(only, [...this.judgeNames])}`);
    }
    readFile(file) {
        const rows = (0,documents/* readRows */.aK)(file, { columns: Object.keys(rowSchema.shape), mostBytes: limits/* limits */.F.caseFileBytes });
        const foreign = rows.some(isDownloaded)
            ? []
            : [...this.foreignColumn(rows, 'case', this.cases), ...this.foreignColumn(rows, 'grader', this.judgeNames)];
        return rows.flatMap(({ value, at }) => {
            const written = (0,json/* withoutNulls */.Le)((0,documents/* isTable */.bI)(file) ? (0,cells/* typedCells */.I)(value, at()) : value);
            const ours = Object.fromEntries(Object.entries(written).filter(([key]) => !foreign.includes(key)));
            return this.readLabel({ value: ours, at }) ?? [];
        });
    }
    /** In someone's own table, `grader` may be the person and `case` a ticket's number. */
    foreignColumn(rows, key, known) {
        const names = rows.flatMap(({ value }) => (0,json/* asText */.e1)(value[key] ?? undefined).trim() || []);
        const [first] = rows;
        if (!first || !names.length || names.some((name) => known.has(name.normalize())))
            return [];
        this.warn(`no row’s \`${key}\` is one that the suite has, so that key is not used.`, first.at());
        return [key];
    }
    readLabel(source) {
        const row = (0,validate/* validate */.tf)(rowSchema, source);
        const downloaded = isDownloaded(source) ? (0,validate/* validate */.tf)(downloadedSchema, source) : undefined;
        if (this.only !== undefined && row.grader !== undefined && row.grader !== this.only)
            return undefined;
        const { file, line = 1 } = source.at();
        const id = row.id ?? row.case ?? `line ${line}`;
        const asked = row.case === undefined ? this.withoutCase(row, id, source) : this.findCase(row, downloaded, source);
        if (!asked)
            return undefined;
        const judges = asked.graders.filter(({ judged }) => judged);
        const names = judges.map(({ name }) => name);
        const wanted = row.grader ?? this.only;
        const chosen = judges.filter(({ name }) => wanted === undefined || name === wanted);
        if (!chosen.length) {
            if (row.grader === undefined && row.case !== undefined && judges.length)
                return undefined;
            const owner = row.case === undefined ? 'the suite’s own `graders` have' : `the case "${row.case}" has`;
            const problem = `${owner} no judge${wanted === undefined ? '.' : ` "${wanted}". ${(0,io_text/* suggestion */.h)(wanted, names)}`}`;
            if (downloaded) {
                this.leaveOut(problem, source);
                return;
            }
            const fix = row.case === undefined ? ' For a case’s own rubric, name the `case` in the row.' : '';
            throw new io_errors/* ConfigError */.xL(problem + fix, source.at(['grader']));
        }
        // A row of someone's own is one answer, whichever step or turn the judge looks at in a run.
        const graders = downloaded ? chosen : chosen.map((grader) => ({ ...grader, step: undefined, turn: undefined }));
        return {
            file,
            line,
            id,
            pass: row.pass,
            note: (0,json/* asText */.e1)(row.note) || undefined,
            sampled: row.sampled,
            revised: downloaded?.revised ?? false,
            downloaded: downloaded !== undefined,
            case: row.case,
            item: { ...asked, graders },
            reply: readAnswer(row, downloaded, source.at()),
            diff: downloaded?.diff,
        };
    }
    withoutCase({ input, expected, metadata, grader = this.only }, id, source) {
        const judges = this.suite.declared.filter((each) => each.grader.judged);
        // Another judge may need an `expected` that the row lacks.
        const named = judges.filter((each) => each.grader.name === grader);
        const subject = { id, input: input ?? '', expected, metadata };
        try {
            return (0,trace_grader.standInCase)(this.suite, subject, (0,graders/* bindGraders */.ky)(named.length ? named : judges, subject));
        }
        catch (error) {
            throw error instanceof io_errors/* ConfigError */.xL ? new io_errors/* ConfigError */.xL(error.problem, source.at()) : error;
        }
    }
    findCase(row, downloaded, source) {
        const { case: id = '', input, expected } = row;
        const item = this.cases.get(id);
        const place = source.at(['case']);
        if (!item && downloaded) {
            this.leaveOut(`the suite has no case "${id}".`, source);
            return;
        }
        if (!item)
            throw new io_errors/* ConfigError */.xL(`the suite has no case "${id}". ${(0,io_text/* suggestion */.h)(id, [...this.cases.keys()])}`, place);
        if (item.bank === 'holdout')
            throw new io_errors/* ConfigError */.xL(`the case "${id}" is in the holdout, and labels must not quote it. Remove the row.`, place);
        const edited = downloaded !== undefined && downloaded.given !== item.given;
        // The answer was given to the question as it was then.
        const { turns, messages } = downloaded?.reply ?? {};
        const holdsQuestion = input !== undefined || turns !== undefined || (messages && item.input === undefined);
        if (edited && (!holdsQuestion || item.files?.length)) {
            this.leaveOut(`the case "${id}" has been edited since it gave this answer.`, source);
            return;
        }
        const asked = edited ? input : downloaded ? (item.input ?? input) : (input ?? item.input);
        return { ...item, input: asked, expected: expected ?? item.expected };
    }
    leaveOut(problem, source) {
        this.warn(`${problem} The label is left out.`, source.at());
    }
}
/** The labels in these files, or those of one judge. A label that the suite has outgrown is left out, with a warning. */
function readLabels(suite, files, only, warn) {
    const reader = new LabelReader(suite, only, warn);
    return (0,json/* distinct */.dM)(files).flatMap((file) => reader.readFile(file));
}

// EXTERNAL MODULE: ./src/stats/statistics.ts
var statistics = __webpack_require__(96772);
;// CONCATENATED MODULE: ./src/calibration/progress.ts


const ALPHA = 0.05;
function compareWithSaved(before, now) {
    const inBoth = (then, later) => {
        const known = new Set(then);
        return later.filter((key) => known.has(key)).length;
    };
    const shared = inBoth([...before.agreed, ...before.disagreed], [...now.agreed, ...now.disagreed]);
    const fixed = inBoth(before.disagreed, now.agreed);
    const broken = inBoth(before.agreed, now.disagreed);
    return {
        date: before.date,
        kappa: (0,agreement/* measureAgreement */.H)(before.confusion).kappa,
        shared,
        fixed,
        broken,
        direction: !shared ? 'unknown' : fixed === broken ? 'same' : fixed > broken ? 'better' : 'worse',
        clear: fixed !== broken && (0,statistics/* binomialCdf */.HU)(Math.min(fixed, broken), fixed + broken, 0.5) <= ALPHA,
    };
}

// EXTERNAL MODULE: ./src/calibration/saved.ts
var calibration_saved = __webpack_require__(99799);
// EXTERNAL MODULE: ./src/calibration/standing.ts
var standing = __webpack_require__(79034);
;// CONCATENATED MODULE: ./src/calibration/calibrate.ts












const SHOWN_CHARACTERS = 300;
const namesOf = ({ first }) => first.item.graders.map(({ name }) => name);
const rowOf = (answer) => ({
    file: (0,io_errors/* shownPath */.pS)(answer.first.file),
    line: answer.first.line,
    id: answer.first.id,
    graders: namesOf(answer),
});
const excerpt = ({ first }, redact) => (0,io_text/* clip */.$Q)(JSON.stringify(redact(first.reply.output ?? null)), SHOWN_CHARACTERS);
function comparePeople(answers, redact) {
    const shared = answers.filter(({ labels }) => labels.length > 1);
    const conflicts = shared
        .filter(({ labels, pass }) => labels.some((label) => label.pass !== pass))
        .map((answer) => ({
        ...rowOf(answer),
        output: excerpt(answer, redact),
        tied: answer.pass === undefined,
        labels: answer.labels.map(({ file, line, pass, note }) => ({
            file: (0,io_errors/* shownPath */.pS)(file),
            line,
            pass,
            note: redact(note),
        })),
    }));
    return { shared: shared.length, conflicts };
}
function describeJudge(verdicts, suite) {
    const definitions = verdicts.flatMap(({ first }) => first.item.graders.map((grader) => ({
        grader: grader.name,
        case: grader.own ? first.case : undefined,
        hash: (0,calibration_saved/* hashJudge */.eM)(grader, suite),
    })));
    const keys = (agreed) => verdicts.flatMap(({ key, label, judge }) => ((label === judge) === agreed ? key : [])).sort();
    return (0,calibration_saved/* withChecksum */.i7)({
        graders: (0,json/* distinct */.dM)(verdicts.flatMap(namesOf)),
        date: new Date().toISOString().slice(0, 10),
        confusion: (0,agreement/* countConfusion */.Q)(verdicts),
        definitions: [...new Map(definitions.map((each) => [(0,json/* canonical */.$N)(each), each])).values()],
        agreed: keys(true),
        disagreed: keys(false),
    });
}
/** Judges that were not measured now keep their entries, for as long as the suite has them. */
function mergeJudges(before, measured, suite) {
    const present = (0,standing/* listJudges */.Bu)(suite);
    const replaced = new Set(measured.map(calibration/* nameJudges */.uX));
    const measuredAlone = (name) => replaced.has((0,calibration/* nameJudges */.uX)({ graders: [name] }));
    const isKept = (judge) => judge.graders.every((name) => present.has(name)) &&
        !replaced.has((0,calibration/* nameJudges */.uX)(judge)) &&
        !judge.graders.every(measuredAlone);
    return [...before.filter(isKept), ...measured];
}
/** Compares the suite's judges, or the one named, with people's labels. With `save`, a complete result is stored. */
async function calibrate({ suite, calibrationFile }, files, { grader, save }, signal) {
    const redact = (0,secrets_redact/* redactor */.$)(suite);
    const warnings = [];
    const labels = readLabels(suite, files, grader, (message, place) => warnings.push(redact(`${(0,io_errors/* shownPlace */.z7)(place)}: ${message}`)));
    if (!labels.length)
        throw new io_errors/* ConfigError */.xL(`no label applies to the suite’s judges. ${warnings[0] ?? ''}`.trim());
    const before = (0,calibration_saved/* readCalibration */.hL)(calibrationFile);
    const answers = joinLabels(labels);
    const settled = answers.filter(({ pass }) => pass !== undefined);
    const judged = await askJudges(suite, settled, signal);
    const verdicts = judged.flatMap(({ pass, judge, ...answer }) => pass === undefined || judge === undefined ? [] : [{ ...answer, label: pass, judge }]);
    const errors = judged.flatMap((answer) => answer.judge === undefined ? { ...rowOf(answer), reason: answer.reason } : []);
    const counted = verdicts.filter(({ sampled }) => sampled);
    const picked = verdicts.filter(({ sampled }) => !sampled);
    const measured = [...(0,json/* groupBy */.$z)(counted, (verdict) => (0,json/* canonical */.$N)(namesOf(verdict))).values()].map((group) => describeJudge(group, suite));
    const saving = save && measured.length > 0 && !errors.length;
    if (saving)
        (0,calibration_saved/* writeCalibration */.wR)(calibrationFile, mergeJudges(before, measured, suite));
    const covered = new Set(measured.flatMap(({ graders }) => graders));
    return {
        graders: (0,json/* distinct */.dM)(answers.flatMap(namesOf)),
        rows: labels.length,
        ...(0,agreement/* measureAgreement */.H)((0,agreement/* countConfusion */.Q)(counted)),
        judges: measured.map((judge) => {
            const saved = before.find((each) => (0,calibration/* nameJudges */.uX)(each) === (0,calibration/* nameJudges */.uX)(judge) && !(0,calibration_saved/* isEditedByHand */.Wi)(each));
            return {
                graders: judge.graders,
                ...(0,agreement/* measureAgreement */.H)(judge.confusion),
                since: saved && compareWithSaved(saved, judge),
            };
        }),
        unmeasured: (grader === undefined ? [...(0,standing/* listJudges */.Bu)(suite).keys()] : [grader]).filter((name) => !covered.has(name)),
        picked: { answers: picked.length, agreed: picked.filter(({ label, judge }) => label === judge).length },
        revised: counted.flatMap((verdict) => verdict.labels).filter(({ revised }) => revised).length,
        people: comparePeople(answers, redact),
        disagreements: verdicts
            .filter(({ label, judge }) => label !== judge)
            .map((verdict) => ({
            ...rowOf(verdict),
            label: verdict.label,
            judge: verdict.judge,
            sampled: verdict.sampled,
            output: excerpt(verdict, redact),
            reason: verdict.reason,
            note: redact(verdict.first.note),
        })),
        errors,
        warnings,
        saved: saving ? (0,io_errors/* shownPath */.pS)(calibrationFile) : undefined,
    };
}

// EXTERNAL MODULE: ./src/pipeline/plan/open-suite.ts
var open_suite = __webpack_require__(63955);
// EXTERNAL MODULE: ./src/pipeline/plan/project.ts
var project = __webpack_require__(22505);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/judge-notes.ts
var judge_notes = __webpack_require__(60457);
// EXTERNAL MODULE: ./src/report/text/terminal.ts + 1 modules
var terminal = __webpack_require__(71315);
;// CONCATENATED MODULE: ./src/cli/calibrate.ts











const MAX_ITEMS_SHOWN = 20;
const NOTE_CHARACTERS = 300;
const verdict = (pass) => (pass ? 'pass' : 'fail');
const block = (title, ...lines) => [title, ...lines.filter((line) => line !== undefined)].map(report_escape/* oneLine */.TN).join('\n  ');
const someOf = (items) => [
    ...items.slice(0, MAX_ITEMS_SHOWN),
    items.length > MAX_ITEMS_SHOWN && `… and ${(0,io_text/* number */.ai)(items.length - MAX_ITEMS_SHOWN)} more; --json lists them all.`,
];
function describeProgress({ date, kappa, shared, fixed, broken, direction, clear }) {
    const then = `the calibration saved on ${date}${kappa === null ? '' : ` (kappa ${kappa.toFixed(2)})`}`;
    if (direction === 'unknown')
        return `It cannot be compared with ${then}, which used other labels.`;
    const lead = { better: 'Better than', worse: 'Worse than', same: 'The same as' }[direction];
    const doubt = direction === 'same' || clear ? '' : ' That is few enough to be chance.';
    return `${lead} ${then}: of the same ${(0,io_text/* count */.U9)(shared, 'answer')}, it now gets ${(0,io_text/* number */.ai)(fixed)} right that it got wrong, and ${(0,io_text/* number */.ai)(broken)} wrong that it got right.${doubt}`;
}
function calibrate_describeJudge(judge) {
    const { graders, confusion, agreement, kappa, interval, since } = judge;
    const { tp, fp, fn, tn } = confusion;
    const kappaText = kappa === null
        ? 'Cohen’s kappa needs rows of both kinds.'
        : `Cohen’s kappa is ${kappa.toFixed(2)} (95% interval ${interval?.map((end) => end.toFixed(2)).join(' to ') ?? ''}).`;
    return (0,terminal/* paragraphs */.qN)([
        (0,report_escape/* oneLine */.TN)(`${graders.join(' and ')} against ${(0,io_text/* count */.U9)((0,calibration/* countAnswers */.XA)(confusion), 'labelled answer')}`),
        (0,terminal/* columns */.YB)([
            ['', 'Judge: pass', 'Judge: fail'],
            ['Label: pass', (0,io_text/* number */.ai)(tp), (0,io_text/* number */.ai)(fn)],
            ['Label: fail', (0,io_text/* number */.ai)(fp), (0,io_text/* number */.ai)(tn)],
        ]),
        `They agree on ${(0,io_text/* percent */.KN)(agreement ?? 0)}. ${kappaText}\n${(0,judge_notes/* describeMistakes */.$r)(judge)}`,
        since && describeProgress(since),
    ]);
}
const listDisagreements = ({ disagreements }) => disagreements.map(({ file, line, graders, label, judge, sampled, output, reason, note }) => block(`${file}:${line}: labelled ${verdict(label)}, judged ${verdict(judge)} by ${graders.join(' and ')}${sampled ? '' : ' (outside the sample)'}`, output, `The judge: ${reason}`, note && `The note: ${(0,io_text/* clip */.$Q)(note, NOTE_CHARACTERS)}`));
const describePeople = ({ people: { shared, conflicts } }) => [
    shared > 0 &&
        `People agree with each other on ${(0,io_text/* number */.ai)(shared - conflicts.length)} of the ${(0,io_text/* count */.U9)(shared, 'answer')} that more than one labelled.`,
    ...someOf(conflicts.map(({ id, graders, output, tied, labels }) => block(`People disagree on ${id}, for ${graders.join(' and ')}. ${tied ? 'It is a tie, and is left out.' : 'The majority counts.'}`, output, ...labels.map(({ file, line, pass, note }) => `${file}:${line}: ${verdict(pass)}${note ? `: ${(0,io_text/* clip */.$Q)(note, NOTE_CHARACTERS)}` : ''}`)))),
];
const describeLeftOut = ({ picked, revised, unmeasured, errors, warnings }) => [
    picked.answers > 0 &&
        `The figures leave out ${(0,io_text/* count */.U9)(picked.answers, 'answer')} labelled outside the sample. The judge agrees on ${(0,io_text/* number */.ai)(picked.agreed)} of those.`,
    revised > 0 && `The figures include ${(0,io_text/* count */.U9)(revised, 'label')} changed after the judge’s verdict was shown.`,
    unmeasured.length > 0 && (0,report_escape/* oneLine */.TN)(`Not measured, for want of labels that count: ${(0,io_text/* listed */.KE)(unmeasured)}.`),
    someOf(warnings.map(report_escape/* oneLine */.TN)).filter(Boolean).join('\n'),
    errors[0] !== undefined &&
        (0,report_escape/* oneLine */.TN)(`${(0,io_text/* count */.U9)(errors.length, 'row')} got no verdict, and are left out above. The first, at ${errors[0].file}:${errors[0].line}: ${errors[0].reason}`),
];
function readMinKappa(written) {
    if (written === undefined)
        return undefined;
    if (written.trim() && Math.abs(Number(written)) <= 1)
        return Number(written);
    throw new io_errors/* ConfigError */.xL(`--min-kappa: "${(0,io_text/* clip */.$Q)(written, 40)}" is not a number from -1 to 1. Write it like 0.6.`);
}
/** A kappa that is not known has not reached the minimum. */
function checkKappa({ judges }, least) {
    if (least === undefined)
        return { exit: 0 };
    const under = judges.filter(({ kappa }) => kappa !== null && (0,statistics/* over */.Zh)(least, kappa));
    if (under.length)
        return { exit: 1, text: `Kappa is under ${least} for ${(0,io_text/* listed */.KE)(under.map(calibration/* nameJudges */.uX))}.` };
    if (judges.length && judges.every(({ kappa }) => kappa !== null))
        return { exit: 0 };
    return { exit: 2, text: '--min-kappa could not be checked. Label a sample that has both passes and failures.' };
}
async function calibrate_calibrate(files, flags, signal) {
    const least = readMinKappa(flags.minKappa);
    const suite = (0,open_suite.openSuite)(flags.suite);
    const paths = files.map((file) => (0,external_node_path_.resolve)(file));
    const result = await calibrate({ suite, calibrationFile: (0,project/* calibrationFileOf */.k)(suite.folder) }, paths, flags, signal);
    const { judges, errors, saved } = result;
    const checked = checkKappa(result, least);
    const unsaved = flags.save && !saved;
    return {
        json: result,
        exit: errors.length || unsaved ? 2 : checked.exit,
        text: () => (0,terminal/* paragraphs */.qN)([
            ...judges.map(calibrate_describeJudge),
            ...someOf(listDisagreements(result)),
            ...describePeople(result),
            ...describeLeftOut(result),
            checked.text && (0,report_escape/* oneLine */.TN)(checked.text),
            saved && `Saved ${saved}. Commit it, and later reports will show these figures.`,
            unsaved && `Nothing was saved, as ${errors.length ? 'some rows got no verdict' : 'no label counts'}.`,
        ]),
    };
}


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

/***/ 60262:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   plainTrace: () => (/* binding */ plainTrace),
/* harmony export */   trajectoryAsTrace: () => (/* binding */ trajectoryAsTrace),
/* harmony export */   withCase: () => (/* binding */ withCase)
/* harmony export */ });
/* harmony import */ var _formats_atif_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41552);
/* harmony import */ var _formats_messages_turns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8969);
/* harmony import */ var _formats_reply_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61812);
/* harmony import */ var _formats_signs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71830);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73172);
/* harmony import */ var _io_validate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25528);
/* harmony import */ var _schema_trial_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49419);








/** A row that is a reply, with the `input` that it answered. */
function plainTrace(row) {
    if ('schemaVersion' in row && 'planned' in row)
        return trialAsTrace(row);
    const { id, input, prompt, environment, ...raw } = row;
    if (!['output', 'messages', 'steps'].some((key) => key in raw))
        throw new Error('this is neither an OTLP export nor a reply with `output`, `messages` or `steps`.');
    const reply = (0,_formats_reply_js__WEBPACK_IMPORTED_MODULE_2__/* .readReply */ .X)(raw, { before: Array.isArray(input) ? [input] : [] });
    const asked = input ??
        prompt ??
        reply.steps?.[0]?.input ??
        reply.messages?.find((message) => (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(message) && message.role === 'user');
    const { feedback, escalated, unclear } = (0,_formats_signs_js__WEBPACK_IMPORTED_MODULE_3__/* .readSigns */ .L)([raw]);
    const history = Array.isArray(input) ? input : reply.messages;
    return {
        id: reply.traceId ?? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asText */ .e1)(id ?? (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .shortHash */ .BC)([input, raw])),
        input: (0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(asked) && asked.role === 'user' ? asked.content : asked,
        environment: environment ?? undefined,
        history: history && (() => history),
        feedback,
        escalated,
        unclear,
        reply,
    };
}
function trajectoryAsTrace(source) {
    const { id, input, reply } = (0,_formats_atif_js__WEBPACK_IMPORTED_MODULE_0__/* .readTrajectory */ .c)(source);
    if (reply instanceof _io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CallError */ .RA)
        throw reply;
    return plainTrace({ ...reply, id, input });
}
/** A line of trials.jsonl. Its reply has been read already. */
function trialAsTrace(row) {
    const record = (0,_io_validate_js__WEBPACK_IMPORTED_MODULE_6__/* .parseOr */ .ZW)(_schema_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .journalLineSchema */ .LZ, row, (message) => new Error(`this is not a valid trial: ${message}`));
    const { id, trial, seconds, error } = record;
    const reply = (0,_schema_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .crashed */ .zB)(record) ? { tokens: null, cost: null, ...record.reply, finished: false } : record.reply;
    if (!reply)
        throw new Error(`trial ${trial} of ${id} has no reply${error ? `: ${error}` : '.'}`);
    return {
        id: reply.traceId ?? `${id}#${trial}`,
        caseId: id,
        input: reply.turns && (0,_formats_messages_turns_js__WEBPACK_IMPORTED_MODULE_1__/* .toChat */ .O)(reply.turns),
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
/* harmony export */   TraceGrader: () => (/* binding */ TraceGrader),
/* harmony export */   standInCase: () => (/* binding */ standInCase)
/* harmony export */ });
/* harmony import */ var _formats_signs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71830);
/* harmony import */ var _graders_check_graders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51409);
/* harmony import */ var _graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87838);
/* harmony import */ var _graders_types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31821);
/* harmony import */ var _io_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87333);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73172);
/* harmony import */ var _run_grade_grade_trial_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35975);
/* harmony import */ var _run_secrets_redact_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59466);
/* harmony import */ var _run_session_session_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97136);
/* harmony import */ var _run_journal_stored_trial_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(85751);
/* harmony import */ var _suite_graders_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(88859);
/* harmony import */ var _plain_trace_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(60262);












/** The same traces are sampled in every run and on every machine. */
const inSample = (id, share) => share >= 1 || parseInt((0,_io_json_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .sc)(id).slice(0, 8), 16) / 2 ** 32 < share;
/** The case that graders see for a reply that has none. */
const standInCase = ({ file }, content, graders) => ({
    ...content,
    category: 'default',
    graders,
    quick: false,
    critical: false,
    tags: [],
    fixture: [],
    setup: [],
    bank: 'regression',
    file,
    line: 1,
    given: '',
    hash: '',
});
/** Grades replies that no case stands behind, with those of the suite's graders that need no expected answer. */
class TraceGrader {
    suite;
    sample;
    session;
    redact;
    declared;
    cases;
    /** With no sample, judges are needed only for a troubled trace, so what they lack is told then. */
    judgeProblem;
    constructor(suite, signal, sample = 1) {
        this.suite = suite;
        this.sample = sample;
        this.declared = suite.declared.filter(({ needsAnswer, grader }) => !needsAnswer && !_graders_types_js__WEBPACK_IMPORTED_MODULE_3__/* .graderTypes */ .J[grader.type]?.live);
        this.session = (0,_run_session_session_js__WEBPACK_IMPORTED_MODULE_8__/* .openSession */ .f)(suite, signal, suite.settings.budget);
        this.redact = (0,_run_secrets_redact_js__WEBPACK_IMPORTED_MODULE_7__/* .redactor */ .$)(suite);
        this.cases = new Map(suite.cases.map((item) => [item.id, item]));
    }
    /** Finds a missing key or a grader that cannot be loaded. */
    async check() {
        const usable = (0,_suite_graders_js__WEBPACK_IMPORTED_MODULE_10__/* .bindGraders */ .ky)(this.declared, { id: '', input: '1' });
        const checkSome = (judged) => (0,_graders_check_graders_js__WEBPACK_IMPORTED_MODULE_1__/* .checkGraders */ .d)(usable.filter((grader) => grader.judged === judged), this.suite, this.session.createContext());
        await checkSome(false);
        await checkSome(true).catch((error) => {
            if (this.sample > 0)
                throw error;
            this.judgeProblem = (0,_io_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .errorMessage */ .gJ)(error);
        });
    }
    async grade(trace) {
        const { id, input, environment, reply, seconds } = (0,_plain_trace_js__WEBPACK_IMPORTED_MODULE_11__.withCase)(trace, this.cases.get(trace.caseId ?? ''));
        const judging = !this.session.stopper.stopped && ((0,_formats_signs_js__WEBPACK_IMPORTED_MODULE_0__/* .isTroubled */ .w)(trace) || inSample(id, this.sample));
        const graders = (0,_suite_graders_js__WEBPACK_IMPORTED_MODULE_10__/* .bindGraders */ .ky)(this.declared, { id, input: input ?? '' }).filter(({ judged }) => judging || !judged);
        const { files } = this.cases.get(trace.caseId ?? '') ?? {};
        const item = standInCase(this.suite, { id, input: input ?? '', files, environment }, graders);
        const grades = await (0,_run_grade_grade_trial_js__WEBPACK_IMPORTED_MODULE_6__/* .gradeTrial */ .I)(this.suite, item, { reply, seconds, input: input ?? null }, this.session.createContext(), {
            kept: this.judgeProblem
                ? graders.flatMap(({ name, judged }) => (judged ? { name, pass: null, reason: this.judgeProblem } : []))
                : [],
        });
        return {
            traceId: id,
            status: grades.length ? (0,_graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_2__/* .decideStatus */ .x7)(grades, graders).status : 'ungraded',
            grades: grades.map((grade) => (0,_run_journal_stored_trial_js__WEBPACK_IMPORTED_MODULE_9__/* .safeGrade */ .rY)(grade, this.redact)),
        };
    }
}


/***/ })

};
