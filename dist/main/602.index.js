export const id = 602;
export const ids = [602];
export const modules = {

/***/ 6602:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  calibrate: () => (/* binding */ calibrate_calibrate)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/formats/reply.ts
var reply = __webpack_require__(61812);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/io/validate.ts
var validate = __webpack_require__(25528);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/stats/statistics.ts
var statistics = __webpack_require__(96772);
// EXTERNAL MODULE: ./src/suite/cells.ts
var cells = __webpack_require__(41781);
// EXTERNAL MODULE: ./src/suite/documents.ts + 2 modules
var documents = __webpack_require__(68888);
// EXTERNAL MODULE: ./src/traces/trace-grader.ts
var trace_grader = __webpack_require__(1699);
;// CONCATENATED MODULE: ./src/calibration/calibrate.ts












const labelled = schemas/* object */.Ikc({
    id: schema_case/* label */.Pf.optional(),
    input: schemas/* unknown */.L5J().optional(),
    output: schemas/* unknown */.L5J().refine((value) => value !== undefined && value !== null, 'is missing'),
    context: schemas/* unknown */.L5J().optional(),
    toolCalls: schemas/* unknown */.L5J().optional(),
    expected: schemas/* unknown */.L5J().optional(),
    metadata: schemas/* unknown */.L5J().optional(),
    pass: schemas/* literal */.euz([true, false, 0, 1], 'must be true or false').transform(Boolean),
});
/** Cohen's kappa. Its interval is Wilson's for the agreement, put on kappa's scale, so that it is never a point. */
function measureKappa({ tp, fp, fn, tn }) {
    const n = tp + fp + fn + tn;
    const agreement = (tp + tn) / n;
    const chance = ((tp + fp) * (tp + fn) + (tn + fn) * (tn + fp)) / n ** 2;
    if (!n || chance === 1)
        return { agreement: n ? agreement : null, kappa: null, interval: null };
    const scaled = (share) => Math.max(-1, (share - chance) / (1 - chance));
    const [low, high] = (0,statistics/* wilson */.rF)(agreement, n);
    return { agreement, kappa: scaled(agreement), interval: [scaled(low), scaled(high)] };
}
/** Compares the suite's judges, or the one named, with labelled rows. A row passes if every judge passes it. */
async function calibrate(suite, file, name, signal) {
    const judges = suite.declared.filter(({ grader }) => grader.judged);
    if (!judges.length)
        throw new errors/* ConfigError */.xL('the suite’s own `graders` have no judge, grounding or hallucination grader to calibrate.', suite.source.at(['graders']));
    const chosen = judges.filter(({ grader }) => name === undefined || grader.name === name);
    if (!chosen.length)
        throw new errors/* ConfigError */.xL(`the suite has no judge "${name ?? ''}". ${(0,io_text/* suggestion */.h)(name ?? '', judges.map(({ grader }) => grader.name))}`);
    const rows = (0,documents/* readRows */.aK)(file, { columns: Object.keys(labelled.shape), mostBytes: limits/* limits */.F.caseFileBytes }).map(({ value, at }) => ({
        ...(0,validate/* validate */.tf)(labelled, { value: (0,documents/* isTable */.bI)(file) ? (0,cells/* typedCells */.I)(value, at()) : value, at }),
        line: at().line,
    }));
    // A labelled row is one answer, whichever step the judge looks at in a run.
    const grader = new trace_grader.TraceGrader(suite, signal, 1, chosen.map((each) => ({ ...each, grader: { ...each.grader, step: undefined, required: true } })));
    const result = {
        confusion: { tp: 0, fp: 0, fn: 0, tn: 0 },
        disagreements: [],
        errors: [],
    };
    try {
        await grader.check();
        const verdicts = await (0,p_limit/* default */.A)(suite.settings.concurrency).map(rows, async ({ line, id = `line ${line ?? 1}`, input, output, context, toolCalls, pass, ...known }) => {
            return {
                line,
                id,
                pass,
                output,
                ...(await grader.grade({ id, input, reply: (0,reply/* readReply */.X)({ output, context, toolCalls }) }, known)),
            };
        });
        for (const { line, id, pass, output, status, grades } of verdicts) {
            const reason = grades.map((grade) => grade.reason).join(' ');
            if (status !== 'pass' && status !== 'fail') {
                result.errors.push({
                    line,
                    id,
                    reason: reason || grader.redact(grader.session.stopper.findings(true).at(-1)?.message ?? 'not graded'),
                });
                continue;
            }
            const judge = status === 'pass';
            result.confusion[judge ? (pass ? 'tp' : 'fp') : pass ? 'fn' : 'tn']++;
            if (judge !== pass)
                result.disagreements.push({
                    line,
                    id,
                    label: pass,
                    judge,
                    output: (0,io_text/* clip */.$Q)(JSON.stringify(grader.redact(output)), 300),
                    reason,
                });
        }
    }
    finally {
        grader.session.close();
    }
    return {
        graders: chosen.map((each) => each.grader.name),
        rows: rows.length,
        ...result,
        ...measureKappa(result.confusion),
    };
}

// EXTERNAL MODULE: ./src/pipeline/open-suite.ts
var open_suite = __webpack_require__(58829);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/text/terminal.ts
var terminal = __webpack_require__(51030);
;// CONCATENATED MODULE: ./src/cli/calibrate.ts






const MOST_SHOWN = 20;
async function calibrate_calibrate(file, flags, signal) {
    const result = await calibrate((0,open_suite.openSuite)(flags.suite), (0,external_node_path_.resolve)(file), flags.grader, signal);
    const { graders, rows, confusion, agreement, kappa, interval, disagreements, errors } = result;
    const { tp, fp, fn, tn } = confusion;
    const verdict = (pass) => (pass ? 'pass' : 'fail');
    return {
        json: result,
        exit: errors.length ? 2 : 0,
        text: () => (0,terminal/* paragraphs */.qN)([
            (0,report_escape/* oneLine */.TN)(`${graders.join(' and ')} against ${(0,io_text/* count */.U9)(rows, 'labelled row')}`),
            (0,terminal/* columns */.YB)([
                ['', 'Judge: pass', 'Judge: fail'],
                ['Label: pass', (0,io_text/* number */.ai)(tp), (0,io_text/* number */.ai)(fn)],
                ['Label: fail', (0,io_text/* number */.ai)(fp), (0,io_text/* number */.ai)(tn)],
            ]),
            [
                agreement !== null && `They agree on ${(0,io_text/* percent */.KN)(agreement)}.`,
                kappa === null
                    ? 'Cohen’s kappa needs rows of both kinds.'
                    : `Cohen’s kappa is ${kappa.toFixed(2)} (95% interval ${interval?.map((end) => end.toFixed(2)).join(' to ') ?? ''}).`,
                fp + tn > 0 && `The judge caught ${tn} of the ${(0,io_text/* count */.U9)(fp + tn, 'bad answer')}.`,
            ]
                .filter(Boolean)
                .join(' '),
            ...disagreements
                .slice(0, MOST_SHOWN)
                .map(({ line, label, judge, output, reason }) => `${file}:${line ?? 1}: labelled ${verdict(label)}, judged ${verdict(judge)}\n  ${(0,report_escape/* oneLine */.TN)(output)}\n  ${(0,report_escape/* oneLine */.TN)(reason)}`),
            disagreements.length > MOST_SHOWN &&
                `… and ${(0,io_text/* number */.ai)(disagreements.length - MOST_SHOWN)} more; --json lists them all.`,
            errors[0] &&
                (0,report_escape/* oneLine */.TN)(`${(0,io_text/* count */.U9)(errors.length, 'row')} got no verdict, and are left out above. The first, on line ${errors[0].line ?? 1}: ${errors[0].reason}`),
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


/***/ })

};
