export const id = 144;
export const ids = [144];
export const modules = {

/***/ 97144:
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
// EXTERNAL MODULE: ./src/formats/reply.ts + 1 modules
var reply = __webpack_require__(66481);
// EXTERNAL MODULE: ./src/gate/statistics.ts
var statistics = __webpack_require__(72296);
// EXTERNAL MODULE: ./src/records/case.ts
var records_case = __webpack_require__(70804);
// EXTERNAL MODULE: ./src/records/errors.ts
var errors = __webpack_require__(32275);
// EXTERNAL MODULE: ./src/records/limits.ts
var limits = __webpack_require__(77112);
// EXTERNAL MODULE: ./src/records/text.ts
var records_text = __webpack_require__(55907);
// EXTERNAL MODULE: ./src/records/validate.ts
var validate = __webpack_require__(19758);
// EXTERNAL MODULE: ./src/suite/cells.ts
var cells = __webpack_require__(41781);
// EXTERNAL MODULE: ./src/suite/documents.ts + 2 modules
var documents = __webpack_require__(68888);
// EXTERNAL MODULE: ./src/dataset/trace-grader.ts
var trace_grader = __webpack_require__(95469);
;// CONCATENATED MODULE: ./src/dataset/calibrate.ts












const labelled = schemas/* object */.Ikc({
    id: records_case/* label */.Pf.optional(),
    input: schemas/* unknown */.L5J().optional(),
    output: schemas/* unknown */.L5J().refine((value) => value !== undefined && value !== null, 'is missing'),
    context: schemas/* unknown */.L5J().optional(),
    toolCalls: schemas/* unknown */.L5J().optional(),
    expected: schemas/* unknown */.L5J().optional(),
    metadata: schemas/* unknown */.L5J().optional(),
    pass: schemas/* literal */.euz([true, false, 0, 1], 'must be true or false').transform(Boolean),
});
/** Cohen's kappa. Its interval is Wilson's for the agreement, put on kappa's scale, so that it is never a point. */
function kappaOf({ tp, fp, fn, tn }) {
    const n = tp + fp + fn + tn;
    const agreement = (tp + tn) / n;
    const chance = ((tp + fp) * (tp + fn) + (tn + fn) * (tn + fp)) / n ** 2;
    if (!n || chance === 1)
        return { agreement: n ? agreement : null, kappa: null, interval: null };
    const scaled = (share) => Math.max(-1, (share - chance) / (1 - chance));
    const [low, high] = (0,statistics/* wilson */.rF)(agreement, n);
    return { agreement, kappa: scaled(agreement), interval: [scaled(low), scaled(high)] };
}
/** Holds the suite's judges, or the one named, against labelled rows. A row passes if every judge passes it. */
async function calibrate(suite, file, name, signal) {
    const judges = suite.declared.filter(({ grader }) => grader.judged);
    if (!judges.length)
        throw new errors/* ConfigError */.xL('the suite’s own `graders` have no judge, grounding or hallucination grader to calibrate.', suite.source.at(['graders']));
    const chosen = judges.filter(({ grader }) => name === undefined || grader.name === name);
    if (!chosen.length)
        throw new errors/* ConfigError */.xL(`the suite has no judge "${name ?? ''}". ${(0,records_text/* suggestion */.h)(name ?? '', judges.map(({ grader }) => grader.name))}`);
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
                    reason: reason || grader.redact(grader.grading.stopFindings(true).at(-1)?.message ?? 'not graded'),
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
                    output: (0,records_text/* clip */.$Q)(JSON.stringify(grader.redact(output)), 300),
                    reason,
                });
        }
    }
    finally {
        grader.grading.close();
    }
    return {
        graders: chosen.map((each) => each.grader.name),
        rows: rows.length,
        ...result,
        ...kappaOf(result.confusion),
    };
}

// EXTERNAL MODULE: ./src/job/open-suite.ts
var open_suite = __webpack_require__(71978);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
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
            (0,report_escape/* oneLine */.TN)(`${graders.join(' and ')} against ${(0,records_text/* count */.U9)(rows, 'labelled row')}`),
            (0,terminal/* columns */.YB)([
                ['', 'Judge: pass', 'Judge: fail'],
                ['Label: pass', (0,records_text/* number */.ai)(tp), (0,records_text/* number */.ai)(fn)],
                ['Label: fail', (0,records_text/* number */.ai)(fp), (0,records_text/* number */.ai)(tn)],
            ]),
            [
                agreement !== null && `They agree on ${(0,records_text/* percent */.KN)(agreement)}.`,
                kappa === null
                    ? 'Cohen’s kappa needs rows of both kinds.'
                    : `Cohen’s kappa is ${kappa.toFixed(2)} (95% interval ${interval?.map((end) => end.toFixed(2)).join(' to ') ?? ''}).`,
                fp + tn > 0 && `The judge caught ${tn} of the ${(0,records_text/* count */.U9)(fp + tn, 'bad answer')}.`,
            ]
                .filter(Boolean)
                .join(' '),
            ...disagreements
                .slice(0, MOST_SHOWN)
                .map(({ line, label, judge, output, reason }) => `${file}:${line ?? 1}: labelled ${verdict(label)}, judged ${verdict(judge)}\n  ${(0,report_escape/* oneLine */.TN)(output)}\n  ${(0,report_escape/* oneLine */.TN)(reason)}`),
            disagreements.length > MOST_SHOWN &&
                `… and ${(0,records_text/* number */.ai)(disagreements.length - MOST_SHOWN)} more; --json lists them all.`,
            errors[0] &&
                (0,report_escape/* oneLine */.TN)(`${(0,records_text/* count */.U9)(errors.length, 'row')} got no verdict, and are left out above. The first, on line ${errors[0].line ?? 1}: ${errors[0].reason}`),
        ]),
    };
}


/***/ }),

/***/ 95469:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TraceGrader: () => (/* binding */ TraceGrader)
/* harmony export */ });
/* harmony import */ var _graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94870);
/* harmony import */ var _graders_types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54213);
/* harmony import */ var _records_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34638);
/* harmony import */ var _run_budget_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50404);
/* harmony import */ var _run_grading_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74433);
/* harmony import */ var _run_redact_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68552);
/* harmony import */ var _run_stored_trial_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55943);
/* harmony import */ var _suite_graders_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88859);








/** The same traces are sampled in every run and on every machine. */
const inSample = (id, share) => share >= 1 || parseInt((0,_records_json_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(id).slice(0, 8), 16) / 2 ** 32 < share;
/** Grades replies that no case stands behind, with those of the suite's graders that need no expected answer. */
class TraceGrader {
    suite;
    sample;
    declared;
    grading;
    redact;
    constructor(suite, signal, sample = 1, declared = suite.declared.filter(({ needsAnswer, grader }) => !needsAnswer && !_graders_types_js__WEBPACK_IMPORTED_MODULE_1__/* .graderTypes */ .J[grader.type]?.live)) {
        this.suite = suite;
        this.sample = sample;
        this.declared = declared;
        this.grading = new _run_grading_js__WEBPACK_IMPORTED_MODULE_4__/* .Grading */ .N(suite, new _run_budget_js__WEBPACK_IMPORTED_MODULE_3__/* .Budget */ ._(suite.settings.budget), signal);
        this.redact = (0,_run_redact_js__WEBPACK_IMPORTED_MODULE_5__/* .redactor */ .$)(suite);
    }
    /** Finds a missing key or a grader that cannot be loaded. */
    check() {
        const usable = this.declared.filter(({ grader, needsAnswer }) => !needsAnswer && (this.sample > 0 || !grader.judged));
        return this.grading.check((0,_suite_graders_js__WEBPACK_IMPORTED_MODULE_7__/* .bindGraders */ .ky)(usable, { id: '', input: '1' }));
    }
    async grade({ id, input, reply, seconds }, known = {}) {
        const judging = !this.grading.stopped && inSample(id, this.sample);
        const subject = { id, input: input ?? '', ...known };
        const graders = (0,_suite_graders_js__WEBPACK_IMPORTED_MODULE_7__/* .bindGraders */ .ky)(this.declared, subject).filter(({ judged }) => judging || !judged);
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
        const spent = [];
        const grades = await (0,_graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_0__/* .gradeReply */ ._Y)(graders, { case: item, input, reply, seconds }, this.grading.context(spent));
        return {
            traceId: id,
            status: grades.length ? (0,_graders_grade_reply_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(grades, graders).status : 'ungraded',
            grades: grades.map((grade) => (0,_run_stored_trial_js__WEBPACK_IMPORTED_MODULE_6__/* .safeGrade */ .rY)(grade, this.redact)),
        };
    }
}


/***/ })

};
