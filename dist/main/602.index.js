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

/***/ 1699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TraceGrader: () => (/* binding */ TraceGrader)
/* harmony export */ });
/* harmony import */ var _graders_check_graders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51409);
/* harmony import */ var _graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94870);
/* harmony import */ var _graders_types_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72606);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73172);
/* harmony import */ var _run_grade_trial_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19551);
/* harmony import */ var _run_redact_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21501);
/* harmony import */ var _run_session_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8072);
/* harmony import */ var _run_stored_trial_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55943);
/* harmony import */ var _suite_graders_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88859);









/** The same traces are sampled in every run and on every machine. */
const inSample = (id, share) => share >= 1 || parseInt((0,_io_json_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(id).slice(0, 8), 16) / 2 ** 32 < share;
/** Grades replies that no case stands behind, with those of the suite's graders that need no expected answer. */
class TraceGrader {
    suite;
    sample;
    declared;
    session;
    redact;
    constructor(suite, signal, sample = 1, declared = suite.declared.filter(({ needsAnswer, grader }) => !needsAnswer && !_graders_types_js__WEBPACK_IMPORTED_MODULE_2__/* .graderTypes */ .J[grader.type]?.live)) {
        this.suite = suite;
        this.sample = sample;
        this.declared = declared;
        this.session = (0,_run_session_js__WEBPACK_IMPORTED_MODULE_6__/* .openSession */ .f)(suite, signal, suite.settings.budget);
        this.redact = (0,_run_redact_js__WEBPACK_IMPORTED_MODULE_5__/* .redactor */ .$)(suite);
    }
    /** Finds a missing key or a grader that cannot be loaded. */
    check() {
        const usable = this.declared.filter(({ grader, needsAnswer }) => !needsAnswer && (this.sample > 0 || !grader.judged));
        return (0,_graders_check_graders_js__WEBPACK_IMPORTED_MODULE_0__/* .checkGraders */ .d)((0,_suite_graders_js__WEBPACK_IMPORTED_MODULE_8__/* .bindGraders */ .ky)(usable, { id: '', input: '1' }), this.suite, this.session.createContext());
    }
    async grade({ id, input, reply, seconds }, known = {}) {
        const judging = !this.session.stopper.stopped && inSample(id, this.sample);
        const subject = { id, input: input ?? '', ...known };
        const graders = (0,_suite_graders_js__WEBPACK_IMPORTED_MODULE_8__/* .bindGraders */ .ky)(this.declared, subject).filter(({ judged }) => judging || !judged);
        const item = {
            ...subject,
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
        const grades = await (0,_run_grade_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .gradeTrial */ .I)(this.suite, item, { reply, seconds, input: input ?? null }, this.session.createContext());
        return {
            traceId: id,
            status: grades.length ? (0,_graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .decideStatus */ .x7)(grades, graders).status : 'ungraded',
            grades: grades.map((grade) => (0,_run_stored_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .safeGrade */ .rY)(grade, this.redact)),
        };
    }
}


/***/ })

};
