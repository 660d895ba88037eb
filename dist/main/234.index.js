export const id = 234;
export const ids = [234];
export const modules = {

/***/ 18234:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  regradeProject: () => (/* binding */ regradeProject)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/baseline/format-1.ts
var format_1 = __webpack_require__(38818);
// EXTERNAL MODULE: ./src/dataset/manifest.ts
var manifest = __webpack_require__(68443);
// EXTERNAL MODULE: ./src/gate/gate.ts + 15 modules
var gate = __webpack_require__(26715);
// EXTERNAL MODULE: ./src/graders/check-graders.ts
var check_graders = __webpack_require__(51409);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/run/journal.ts
var run_journal = __webpack_require__(63066);
// EXTERNAL MODULE: ./src/run/lanes.ts
var lanes = __webpack_require__(63502);
// EXTERNAL MODULE: ./src/run/redact.ts + 1 modules
var run_redact = __webpack_require__(21501);
// EXTERNAL MODULE: ./src/run/regrade.ts
var regrade = __webpack_require__(92437);
// EXTERNAL MODULE: ./src/run/stored-trial.ts
var stored_trial = __webpack_require__(55943);
;// CONCATENATED MODULE: ./src/run/regrade-journal.ts







const NO_REPLY = 'the run has no reply for it.';
function findObstacle(stored, item) {
    if (stored.error?.endsWith(NO_REPLY))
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
    const earlier = [...(0,regrade/* standingGrades */.vV)(before, item), ...before.grades];
    return after.grades.flatMap(({ name, pass }) => {
        const from = earlier.find((grade) => grade.name === name)?.pass ?? null;
        return pass === null || pass === (from ?? true)
            ? []
            : { id: after.id, trial: after.trial, grade: name, from, to: pass };
    });
}
const replyKey = ({ id, trial, reply, diff }) => (0,json/* shortHash */.BC)([id, trial, reply, diff]);
/** The verdicts of today's judges that a folder already holds, by the reply that each is of. */
async function readPaidGrades(folder, cases) {
    const paid = new Map();
    for await (const stored of (0,run_journal/* readJournal */.a0)(folder)) {
        const item = cases.get(stored.id);
        const grades = item && (0,regrade/* standingGrades */.vV)(stored, { ...item, graders: item.graders.filter(({ judged }) => judged) });
        if (grades?.length)
            paid.set(replyKey(stored), grades);
    }
    return paid;
}
/** Brings each trial in the journal up to today's graders. One that cannot be becomes an error, and keeps its reply. */
async function regradeJournal(suite, cases, journal, session, { concurrency, paid }) {
    const redact = (0,run_redact/* redactor */.$)(suite);
    const read = (name) => JSON.parse(journal.readLine(name) ?? '{}');
    const reasons = new Map();
    const giveUp = (stored, item, reason) => {
        const standing = (0,regrade/* standingGrades */.vV)(stored, item).map(({ name }) => name);
        const grades = stored.grades.map((grade) => standing.includes(grade.name) ? grade : { name: grade.name, pass: null });
        journal.add({ ...stored, status: 'error', error: `not graded again: ${reason}`, grades });
        reasons.set(item.id, reason);
    };
    const byCase = (0,json/* groupBy */.$z)(journal.trials, ({ id }) => id);
    const open = new Map();
    for (const item of cases) {
        const trials = byCase.get(item.id) ?? [];
        for (let trial = 1; trial <= item.planned; trial++) {
            const name = { id: item.id, trial };
            const blank = {
                schemaVersion: 1,
                ...name,
                planned: true,
                status: 'error',
                tokens: null,
                cost: null,
                seconds: 0,
            };
            if (!journal.has(name))
                giveUp({ ...blank, grades: [], given: item.given }, item, NO_REPLY);
        }
        for (const stored of trials.map(read)) {
            const obstacle = findObstacle(stored, item);
            if (obstacle)
                giveUp(stored, item, obstacle);
            else if ((0,regrade/* canRegrade */.vq)(stored, item))
                open.set((0,run_journal/* trialKey */.wK)(stored), { item, trial: stored.trial });
        }
    }
    await (0,lanes/* runInLanes */.e)([...open.values()], concurrency, session.stopper, async (job) => {
        const { item, trial } = job;
        const stored = read({ id: item.id, trial });
        if (!(0,regrade/* canRegrade */.vq)(stored, item))
            return;
        const outcome = await (0,regrade/* regradeTrial */.nl)(suite, item, stored, session.createContext(), paid.get(replyKey(stored)));
        const record = (0,stored_trial/* redacted */.pc)({ ...stored, ...outcome, ...(0,regrade/* stampGrading */.OQ)(item) }, redact);
        journal.add(record);
        job.flips = findFlips(stored, record, item);
    });
    for (const { item, trial, flips } of open.values())
        if (!flips)
            giveUp(read({ id: item.id, trial }), item, 'it was stopped first. Run the same command again to go on.');
    return {
        flips: [...open.values()].flatMap(({ flips = [] }) => flips),
        notRedone: Array.from(reasons, ([id, reason]) => ({ id, reason })),
    };
}

// EXTERNAL MODULE: ./src/run/resume.ts
var run_resume = __webpack_require__(25294);
// EXTERNAL MODULE: ./src/run/session.ts + 5 modules
var run_session = __webpack_require__(8072);
// EXTERNAL MODULE: ./src/schema/comparison.ts
var comparison = __webpack_require__(43694);
// EXTERNAL MODULE: ./src/pipeline/applied-baseline.ts + 1 modules
var applied_baseline = __webpack_require__(90724);
// EXTERNAL MODULE: ./src/pipeline/build-results.ts + 3 modules
var build_results = __webpack_require__(82507);
// EXTERNAL MODULE: ./src/pipeline/collect-findings.ts + 2 modules
var collect_findings = __webpack_require__(26465);
// EXTERNAL MODULE: ./src/pipeline/mode.ts
var pipeline_mode = __webpack_require__(64879);
// EXTERNAL MODULE: ./src/pipeline/options.ts
var options = __webpack_require__(14920);
// EXTERNAL MODULE: ./src/pipeline/read-results.ts
var read_results = __webpack_require__(17451);
// EXTERNAL MODULE: ./src/pipeline/select-trials.ts
var select_trials = __webpack_require__(63304);
// EXTERNAL MODULE: ./src/pipeline/write-outputs.ts + 1 modules
var write_outputs = __webpack_require__(64145);
;// CONCATENATED MODULE: ./src/pipeline/regrade-run.ts
























// One whole `regrade`: a run's stored replies under today's graders, gated as a run is. No agent is opened.
/** Older journals do not say how, or for which input, each trial was graded. The results beside them do. */
function createStamper(results, cases) {
    const [then, now] = [new Map(results.map((each) => [each.id, each])), new Map(cases.map((each) => [each.id, each]))];
    return (trial) => {
        const [result, item] = [then.get(trial.id), now.get(trial.id)];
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
/** The gate may want trials that only the agent could give. What it has proved without them stands. */
function decideWithStored(input, recorded) {
    const decide = (sampling) => (0,gate/* gate */.Gj)({ ...input, sampling });
    const open = decide(recorded ? 'fixed' : 'open');
    if (!('more' in open))
        return { decision: open, wantsMore: false };
    const stopped = decide('stopped');
    const proved = stopped.findings.some(({ level }) => level === 'fail');
    const decision = proved ? stopped : decide('fixed');
    return {
        decision: { ...decision, findings: decision.findings.filter(({ rule }) => rule !== 'interrupted') },
        wantsMore: true,
    };
}
const notRedoneFindings = (notRedone) => [...(0,json/* groupBy */.$z)(notRedone, ({ reason }) => reason)].map(([reason, cases]) => ({
    rule: 'errors',
    level: 'error',
    subject: 'regrade',
    message: `${(0,io_text/* count */.U9)(cases.length, 'case')} could not be graded again (${(0,io_text/* listed */.KE)(cases.map(({ id }) => id), 25)}): ${reason}`,
}));
async function regradeProject(project, given, { signal }, startedAt) {
    const { suite, thresholds } = project;
    const { regrade: from = '', out = '' } = given;
    const before = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(from, write_outputs/* outputFiles */.Lo.results)) ? (0,read_results/* readResults */.x)(from) : undefined;
    // A journal that stands beside a comparison is an older run's.
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(from, comparison/* COMPARISON_FILE */.l$)) && !before)
        throw new errors/* ConfigError */.xL(`this folder holds a comparison. Give one variant's run, such as \`--from ${(0,io_text/* shellWord */.r7)(Object.values((0,read_results/* readComparison */.W)(from).folders)[0] ?? 'DIR')}\`.`, { file: from });
    const earlier = (0,run_journal/* readHead */.zy)(from, 'grade again');
    if (earlier.suite !== suite.name)
        throw new errors/* ConfigError */.xL(`this run is of the suite "${earlier.suite}" and not "${suite.name}".`, { file: from });
    const mode = (0,pipeline_mode/* chooseMode */.j)(given);
    const applied = (0,applied_baseline/* baselineInCheckout */.fv)(project, mode);
    const selection = (0,select_trials/* selectTrials */.Y)(project, { ...given, resume: [from] }, mode, applied);
    const dataset = (0,manifest/* describeDataset */.g$)(suite, given.revealHoldout);
    // The replies are still the earlier run's, so its id, commit and agent stay, and it is never pooled with itself.
    const cutShort = earlier.cutShort ?? !(before?.run.complete ?? earlier.finished);
    const head = { ...earlier, dataset: dataset.sha256, cutShort, finished: false };
    const session = (0,run_session/* openSession */.f)(suite, signal, selection.caps, given.concurrency);
    try {
        await (0,check_graders/* checkGraders */.d)(selection.cases.flatMap(({ graders }) => graders), suite, session.createContext());
        const selected = new Map(selection.cases.map((item) => [item.id, item]));
        const paid = await readPaidGrades(out, selected);
        const journal = new run_journal/* Journal */.CQ(out, head);
        const stamp = createStamper(before?.cases ?? [], suite.cases);
        await (0,run_resume/* carryOver */.Y)([from], journal, (trial) => {
            const [item, record] = [selected.get(trial.id), stamp(trial)];
            const current = item !== undefined && (0,regrade/* isCurrent */.Oz)(record, item);
            return {
                record: item && (0,options/* isHidden */.d)(item, given) ? (0,stored_trial/* withheld */.uN)(record) : record,
                use: item !== undefined,
                planned: trial.planned,
                current,
            };
        });
        journal.begin();
        for (const [id, trials] of (0,json/* groupBy */.$z)(journal.trials.filter(({ planned }) => planned), ({ id }) => id))
            Object.assign(selected.get(id) ?? {}, { planned: Math.max(...trials.map(({ trial }) => trial)) });
        const regraded = await regradeJournal(suite, selection.cases, journal, session, {
            concurrency: given.concurrency ?? suite.settings.concurrency,
            paid,
        });
        const { cases, unselected, picked } = selection;
        const input = { cases, trials: journal.trials, baseline: applied.baseline, thresholds, unselected, picked };
        const { decision, wantsMore } = decideWithStored(input, Boolean(suite.recorded));
        const { stopper, budget } = session;
        const findings = [...stopper.findings(regraded.notRedone.length > 0), ...notRedoneFindings(regraded.notRedone)];
        const resume = `\`npx agent-evals run ${(0,io_text/* shellWord */.r7)(given.suite)} --resume ${(0,io_text/* shellWord */.r7)(out)}\``;
        if (cutShort) {
            const message = `The run that gave these replies was cut short, so they are only a part of what it planned. To finish it: ${resume}.`;
            findings.push({ rule: 'interrupted', level: 'error', subject: 'regrade', message });
        }
        const complete = !cutShort && !regraded.notRedone.length && !stopper.halted.aborted;
        const outcome = { decision, findings, complete, reused: 0 };
        const measured = (0,build_results/* measureRun */.uw)(project, selection, outcome, { applied, dataset, head, startedAt }, given);
        measured.regraded = { from: (0,errors/* shownPath */.pS)(from), ...regraded };
        measured.summary = {
            ...measured.summary,
            ...budget.measured,
            modelCalls: undefined,
            saved: undefined,
            simulator: undefined,
        };
        if (wantsMore && !cutShort) {
            const message = `To confirm what looks worse, the gate needs more trials of the agent: ${resume}.`;
            findings.push({ rule: 'baseline', level: 'warn', subject: 'regrade', message, unproven: true });
        }
        const results = (0,build_results/* conclude */.Ep)(measured, (0,collect_findings/* collectFindings */.F)(project, selection, outcome, applied, measured, true), project);
        return { results, journal, resumable: false };
    }
    finally {
        session.close();
    }
}


/***/ })

};
