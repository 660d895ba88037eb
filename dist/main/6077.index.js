export const id = 6077;
export const ids = [6077];
export const modules = {

/***/ 96077:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  regradeRun: () => (/* binding */ regradeRun)
});

// EXTERNAL MODULE: ./src/pipeline/collect/gate-chooser.ts
var gate_chooser = __webpack_require__(31708);
// EXTERNAL MODULE: ./src/pipeline/conclude/conclude-run.ts + 7 modules
var conclude_run = __webpack_require__(91301);
// EXTERNAL MODULE: ./src/baseline/format-1.ts
var format_1 = __webpack_require__(38818);
// EXTERNAL MODULE: ./src/graders/check-graders.ts
var check_graders = __webpack_require__(51409);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/run/grade/regrade.ts
var regrade = __webpack_require__(96429);
// EXTERNAL MODULE: ./src/run/journal/journal.ts
var journal_journal = __webpack_require__(10410);
// EXTERNAL MODULE: ./src/run/journal/resume.ts
var resume = __webpack_require__(28382);
// EXTERNAL MODULE: ./src/run/journal/stored-trial.ts
var stored_trial = __webpack_require__(85751);
// EXTERNAL MODULE: ./src/baseline/match.ts
var match = __webpack_require__(65606);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/run/secrets/redact.ts + 1 modules
var redact = __webpack_require__(59466);
// EXTERNAL MODULE: ./src/run/sources/source.ts
var source = __webpack_require__(46439);
;// CONCATENATED MODULE: ./src/run/sources/journal-source.ts








const NO_REPLY = 'the run has no reply for it.';
function findObstacle(stored, item) {
    if (stored.unanswered)
        return NO_REPLY;
    if (stored.given !== item.given)
        return 'what the agent is given has changed, so it has to run again.';
    if ((0,regrade/* isCurrent */.Oz)(stored, item) || (0,regrade/* canRegrade */.vq)(stored, item))
        return undefined;
    if (!stored.reply)
        return 'no reply was stored, as with a holdout.';
    const standing = (0,regrade/* standingGrades */.vV)(stored, item).map(({ name }) => name);
    const open = item.graders.filter(({ name, judged }) => !judged && !standing.includes(name));
    return `${(0,io_text/* listed */.KE)(open.map(({ name }) => `\`${name}\``)) || 'a grader'} would need more than the stored reply: the workspace, the agent, text that was redacted, or a whole conversation.`;
}
/** A grader that is new counts as a flip where it fails. */
function findFlips(before, after, item) {
    // An unnamed grader is named by its place, so one that is inserted takes the name of another.
    const { shared } = (0,match/* pairGraders */.Ti)(before.graders ?? {}, item.graders);
    const nameBefore = (name) => shared.get(name) ?? ((0,json/* own */.ZV)(before.graders, name) ? undefined : name);
    return after.grades.flatMap(({ name, pass }) => {
        const from = before.grades.find((grade) => grade.name === nameBefore(name))?.pass ?? null;
        return pass === null || pass === (from ?? true)
            ? []
            : { id: after.id, trial: after.trial, grade: name, from, to: pass };
    });
}
const replyKey = ({ id, trial, reply, diff }) => (0,json/* shortHash */.BC)([id, trial, reply, diff]);
/** The verdicts of today's judges that a folder already holds, by the reply that each is of. */
async function readPaidGrades(folder, cases) {
    const paid = new Map();
    for await (const stored of (0,journal_journal/* readJournal */.a0)(folder)) {
        const item = cases.get(stored.id);
        const grades = item && (0,regrade/* standingGrades */.vV)(stored, { ...item, graders: item.graders.filter(({ judged }) => judged) });
        if (grades?.length)
            paid.set(replyKey(stored), grades);
    }
    return paid;
}
const unansweredTrial = ({ id, given }, trial) => ({
    schemaVersion: 1,
    id,
    trial,
    planned: true,
    status: 'error',
    tokens: null,
    cost: null,
    seconds: 0,
    grades: [],
    given,
    unanswered: true,
});
/** Brings each trial in a journal up to today's graders. One that cannot be becomes an error, and keeps its reply. */
class JournalSource {
    settings;
    outdated = [];
    reused = 0;
    cases;
    redact;
    /** For each trial that was graded again, its grades that changed. */
    flips = new Map();
    /** For each case that could not be graded again, why. */
    reasons = new Map();
    constructor(settings) {
        this.settings = settings;
        const { suite, cases, journal } = settings;
        this.cases = new Map(cases.map((item) => [item.id, item]));
        this.redact = (0,redact/* redactor */.$)(suite);
        const byCase = (0,json/* groupBy */.$z)(journal.trials, ({ id }) => id);
        for (const item of cases) {
            for (let trial = 1; trial <= item.planned; trial++)
                if (!journal.has({ id: item.id, trial }))
                    this.giveUp(unansweredTrial(item, trial), NO_REPLY);
            for (const { id, trial } of byCase.get(item.id) ?? []) {
                const stored = (0,journal_journal/* readWhole */.oD)(journal, { id, trial });
                const obstacle = findObstacle(stored, item);
                if (obstacle)
                    this.giveUp(stored, obstacle);
                else if ((0,regrade/* canRegrade */.vq)(stored, item))
                    this.outdated.push({ id, trial });
            }
        }
    }
    get trials() {
        return this.settings.journal.trials;
    }
    async produce(wanted) {
        const { suite, session, journal, paid } = this.settings;
        const item = (0,source/* findCase */.G)(this.cases, wanted.id);
        const stored = (0,journal_journal/* readWhole */.oD)(journal, wanted);
        if (!(0,regrade/* canRegrade */.vq)(stored, item))
            throw new Error(`trial ${wanted.trial} of ${wanted.id} cannot be graded again`);
        const outcome = await (0,regrade/* regradeTrial */.nl)(suite, item, stored, session.createContext(), paid.get(replyKey(stored)));
        const record = (0,stored_trial/* redacted */.pc)({ ...stored, ...outcome, ...(0,regrade/* stampGrading */.OQ)(item) }, this.redact);
        const kept = journal.add(record);
        this.flips.set((0,journal_journal/* trialKey */.wK)(wanted), findFlips(stored, record, item));
        return kept;
    }
    /** Gives up the trials that a stop left outdated, and tells what changed. */
    finish() {
        for (const wanted of this.outdated.filter((each) => !this.flips.has((0,journal_journal/* trialKey */.wK)(each))))
            this.giveUp((0,journal_journal/* readWhole */.oD)(this.settings.journal, wanted), 'it was stopped first. Run the same command again to go on.');
        return {
            flips: this.outdated.flatMap((each) => this.flips.get((0,journal_journal/* trialKey */.wK)(each)) ?? []),
            notRedone: Array.from(this.reasons, ([id, reason]) => ({ id, reason })),
        };
    }
    giveUp(stored, reason) {
        const standing = (0,regrade/* standingGrades */.vV)(stored, (0,source/* findCase */.G)(this.cases, stored.id)).map(({ name }) => name);
        const grades = stored.grades.map((grade) => standing.includes(grade.name) ? grade : { name: grade.name, pass: null });
        this.settings.journal.add({ ...stored, status: 'error', error: `not graded again: ${reason}`, grades });
        this.reasons.set(stored.id, reason);
    }
}

// EXTERNAL MODULE: ./src/pipeline/plan/options.ts
var plan_options = __webpack_require__(85686);
// EXTERNAL MODULE: ./src/pipeline/open/opening.ts
var open_opening = __webpack_require__(49179);
;// CONCATENATED MODULE: ./src/pipeline/open/open-stored.ts










/** Older journals do not say how, or for which input, each trial was graded. The results beside them do. */
function createStamper(results, cases) {
    const then = new Map(results.map((each) => [each.id, each]));
    const now = new Map(cases.map((each) => [each.id, each]));
    return (trial) => {
        const result = then.get(trial.id);
        const item = now.get(trial.id);
        if (trial.given || !item)
            return trial;
        if (trial.hash)
            return { ...trial, given: trial.hash === item.hash ? item.given : result?.given };
        if (result?.hash !== (0,format_1/* format1CaseHash */.Lr)(item))
            return trial;
        const keys = result.graders.map(({ name, key }) => [name, item.graders.find((each) => each.format1Key === key)?.key ?? key]);
        return { ...trial, hash: item.hash, given: item.given, graders: Object.fromEntries(keys) };
    };
}
/** Each case plans as many trials as it did when the replies were given. */
function planAsStored(cases, trials) {
    const byCase = (0,json/* groupBy */.$z)(trials.filter(({ planned }) => planned), ({ id }) => id);
    return cases.map((item) => {
        const numbers = byCase.get(item.id)?.map(({ trial }) => trial);
        return numbers ? { ...item, planned: Math.max(...numbers) } : item;
    });
}
/** Opens a run whose replies come from a stored run's journal, which is copied to `out`. No agent is opened. */
async function openStored(run, stored, out, opening) {
    const { project, options, selection, head } = run;
    const { suite } = project;
    const session = (0,open_opening/* startSession */.J)(run, opening);
    const graders = selection.cases.flatMap((item) => item.graders);
    await (0,check_graders/* checkGraders */.d)(graders, suite, session.createContext());
    const selected = new Map(selection.cases.map((item) => [item.id, item]));
    const paid = await readPaidGrades(out, selected);
    const journal = opening.keep(new journal_journal/* Journal */.CQ(out, head));
    const stamp = createStamper(stored.results?.cases ?? [], suite.cases);
    await (0,resume/* carryOver */.Y)([stored.folder], journal, (trial) => {
        const item = selected.get(trial.id);
        const record = stamp(trial);
        return {
            record: item && (0,plan_options/* isHidden */.d)(item, options) ? (0,stored_trial/* withheld */.uN)(record) : record,
            use: item !== undefined,
            planned: trial.planned,
            current: item !== undefined && (0,regrade/* isCurrent */.Oz)(record, item),
        };
    });
    journal.begin();
    const cases = planAsStored(selection.cases, journal.trials);
    const source = new JournalSource({ suite, session, cases, journal, paid });
    return { ...run, selection: { ...selection, cases }, session, journal, source };
}

// EXTERNAL MODULE: ./src/pipeline/pipeline.ts + 1 modules
var pipeline = __webpack_require__(68746);
// EXTERNAL MODULE: ./src/pipeline/plan/control.ts
var control = __webpack_require__(10637);
// EXTERNAL MODULE: ./src/pipeline/plan/plan-run.ts
var plan_run = __webpack_require__(46077);
// EXTERNAL MODULE: ./src/pipeline/stored/run-folder.ts
var run_folder = __webpack_require__(66490);
// EXTERNAL MODULE: ./src/pipeline/write/write-run.ts + 2 modules
var write_run = __webpack_require__(36212);
;// CONCATENATED MODULE: ./src/pipeline/commands/regrade.ts








/** `regrade`. Replies come from the journal in the folder `from`, and no further trial is chosen. */
const regradeRun = (job, watcher, from) => (0,pipeline/* runPipeline */.a)(job, watcher, {
    plan(options, load) {
        const project = load(options.files);
        const stored = (0,run_folder/* readRun */.cI)(from, 'grade again');
        const run = (0,plan_run/* planRegrade */.g)(project, options, stored);
        return { run, stored, control: (0,control/* recallControl */.Lx)(stored, project.suite, run.applied) };
    },
    open: async ({ run, stored }, opening) => [await openStored(run, stored, job.flags.out, opening)],
    chooser: ({ control }, [run]) => () => ({ outcome: (0,gate_chooser/* decideOnStored */.FR)(run, control) }),
    conclude: (outcome, { runs: [run], startedAt }) => (0,conclude_run/* concludeRegrade */.k5)(run, outcome, { from, out: job.flags.out }, startedAt),
    output: (0,write_run/* runOutput */.rG)(job),
});


/***/ })

};
