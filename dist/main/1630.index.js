export const id = 1630;
export const ids = [1630];
export const modules = {

/***/ 91630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check),
  freeze: () => (/* binding */ check_freeze)
});

// EXTERNAL MODULE: ./src/calibration/standing.ts
var standing = __webpack_require__(79034);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/io/json.ts
var json = __webpack_require__(73172);
// EXTERNAL MODULE: ./src/io/validate.ts
var validate = __webpack_require__(25528);
// EXTERNAL MODULE: ./src/run/grade/grade-trial.ts
var grade_trial = __webpack_require__(35975);
// EXTERNAL MODULE: ./src/run/ask/workspace.ts
var workspace = __webpack_require__(29230);
// EXTERNAL MODULE: ./src/schema/case.ts
var schema_case = __webpack_require__(85827);
// EXTERNAL MODULE: ./src/suite/build-case.ts
var build_case = __webpack_require__(21617);
;// CONCATENATED MODULE: ./src/dataset/audit-commands.ts







// Shell checks are tried where no agent has worked, and on the reference solution.
const solutionSchema = schemas/* looseObject */._H3({ fixture: schema_case/* fixture */.s_.optional(), setup: (0,validate/* oneOrMore */.h9)(schemas/* string */.YjP()).optional() });
/** A case with a workspace may have files to lay over it, and commands to run in it, as its reference. */
function splitReference(item, suite) {
    const { reference, file, line } = item;
    if (!(0,workspace/* needsWorkspace */.FJ)(item, suite) || !(0,json/* isObject */.Gv)(reference) || !('fixture' in reference || 'setup' in reference))
        return { reply: reference };
    const source = { value: reference, at: () => ({ file, line }) };
    const { fixture: files, setup, ...reply } = (0,validate/* validate */.tf)(solutionSchema, source);
    return {
        reply: Object.keys(reply).length ? reply : undefined,
        solution: { fixture: (0,build_case/* readFixture */.Y)(files, source, suite.folder), setup: (0,json/* asList */.DD)(setup) },
    };
}
/** The case's required shell checks. Those of a turn need the turns before it. */
const listCommands = ({ graders }) => graders.filter(({ type, required, turn, step }) => type === 'shell' && required && !turn && !step);
/** Runs the checks in a fresh workspace, after the solution if one is given. */
function tryCommands(suite, item, graders, { reply, solution }, context) {
    const deadline = { seconds: item.timeout ?? suite.settings.timeout, signal: context.signal };
    return (0,workspace/* withWorkspace */.A2)(item, suite, deadline, async (workspace) => {
        if (solution)
            await workspace?.apply(solution);
        const grades = await (0,grade_trial/* gradeTrial */.I)(suite, item, { reply, seconds: 0 }, context, { graders, cwd: workspace?.folder });
        return grades.filter(({ name }) => graders.some((grader) => grader.name === name));
    });
}

;// CONCATENATED MODULE: ./src/dataset/audit-finding.ts
const finding = (level) => (rule, { file, line }, message) => ({
    rule,
    level,
    message,
    file,
    line,
});
const fault = finding('fail');
const warning = finding('warn');

// EXTERNAL MODULE: ./src/dataset/audit-record.ts
var audit_record = __webpack_require__(59049);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/formats/reply.ts
var formats_reply = __webpack_require__(61812);
// EXTERNAL MODULE: ./src/graders/check-graders.ts
var check_graders = __webpack_require__(51409);
// EXTERNAL MODULE: ./src/graders/types.ts + 24 modules
var types = __webpack_require__(31821);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/run/session/session.ts + 5 modules
var session = __webpack_require__(97136);
;// CONCATENATED MODULE: ./src/dataset/audit-other-answers.ts



/** Every pair of cases would be too many to grade. Neighbours are the likeliest to be alike. */
const CASES_SEARCHED = 20;
const ANSWERS_TRIED = 3;
/** A `reference` that cannot be read has a fault of its own. */
function readRightAnswer(suite, item) {
    try {
        const { reply } = item.reference === undefined ? { reply: undefined } : splitReference(item, suite);
        if (reply !== undefined)
            return (0,formats_reply/* readReply */.X)(reply);
    }
    catch {
        return undefined;
    }
    if (item.expected === undefined)
        return undefined;
    const output = Array.isArray(item.expected) ? item.expected.map(json/* asText */.e1).join('\n') : item.expected;
    return { output, toolCalls: [], skills: [], tokens: 0, cost: 0 };
}
/** Without `expected`, what a case expects stands in its graders. */
function expectsOtherwise(item, other) {
    const keys = ({ graders }) => (0,json/* canonical */.$N)(graders.map(({ type, not, options }) => [type, not, options]));
    if (item.expected === undefined || other.expected === undefined)
        return item.expected !== other.expected || keys(item) !== keys(other);
    const values = ({ expected }) => (0,json/* asList */.DD)(expected).map((value) => (0,json/* asText */.e1)(value).trim().toLowerCase());
    return !values(item).some((value) => values(other).includes(value));
}
/** The right answers of some cases that expect something else than the one at `index`. None is of the holdout. */
function findOtherAnswers(suite, cases, index) {
    const item = cases[index];
    const answers = [];
    for (let step = 1; item && step < Math.min(cases.length, CASES_SEARCHED) && answers.length < ANSWERS_TRIED; step++) {
        const other = cases[(index + step) % cases.length];
        const reply = other && other.bank !== 'holdout' && expectsOtherwise(item, other) && readRightAnswer(suite, other);
        if (reply)
            answers.push({ id: other.id, reply });
    }
    return answers;
}

;// CONCATENATED MODULE: ./src/dataset/audit-graders.ts














const emptyReply = { output: '', toolCalls: [], skills: [], tokens: 0, cost: 0 };
/** Needs neither a model nor the place where an agent ran. */
const isFree = ({ type, judged }) => !judged && !types/* graderTypes */.J[type]?.live;
/** Says what must not happen, so saying nothing rightly satisfies it. */
const isProhibition = ({ type, not, safety, options }) => not ||
    safety ||
    type === 'limit' ||
    (type === 'tools' && (!(0,json/* asList */.DD)(options.calls).length || options.match === 'only'));
/** A grader's reason may quote any part of its case. */
const detail = ({ bank }, text) => (bank === 'holdout' ? `the reason is ${schema_case/* WITHHELD */.iz}.` : text);
async function referenceFaults(suite, item, commands, context) {
    try {
        const { reply: written, solution } = splitReference(item, suite);
        const reply = written === undefined ? undefined : (0,formats_reply/* readReply */.X)(written);
        const free = item.graders.filter((grader) => grader.required && isFree(grader));
        // A reply alone does not change the files that most checks look at.
        const checks = commands.filter(({ options }) => solution !== undefined || !(0,workspace/* needsWorkspace */.FJ)(item, suite) || (0,json/* asText */.e1)(options.cmd).includes('AGENT_EVALS_REPLY'));
        const grades = [
            ...(reply ? await (0,grade_trial/* gradeTrial */.I)(suite, item, { reply, seconds: 0 }, context, { graders: free }) : []),
            ...(checks.length
                ? await tryCommands(suite, item, checks, { reply: reply ?? emptyReply, solution }, context)
                : []),
        ];
        const failed = grades.find(({ pass }) => pass === false);
        if (failed)
            throw new Error(`\`${failed.name}\`: ${(0,io_text/* clip */.$Q)(failed.reason ?? '', 300)}`);
        return [];
    }
    catch (error) {
        return [
            fault('reference', item, `the graders of ${item.id} reject its own \`reference\`: ${detail(item, (0,errors/* errorMessage */.gJ)(error))}`),
        ];
    }
}
async function untouchedFaults(suite, item, commands, context) {
    if (!commands.length)
        return [];
    let grades;
    try {
        grades = await tryCommands(suite, item, commands, { reply: emptyReply }, context);
    }
    catch (error) {
        return [fault('setup', item, `the workspace of ${item.id} cannot be made: ${detail(item, (0,errors/* errorMessage */.gJ)(error))}`)];
    }
    // The agent may be meant to write the missing program, and then only a reference can show that the check works.
    const missing = grades.find(({ pass, reason = '' }) => pass === null || (item.reference === undefined && /\bcode 127\b/.test(reason)));
    if (missing)
        return [
            warning('untouched', item, `a shell check of ${item.id} could not be run: ${detail(item, (0,io_text/* clip */.$Q)(missing.reason ?? '', 300))}`),
        ];
    if (commands.every(isProhibition) || !grades.every(({ pass }) => pass))
        return [];
    const others = item.graders.filter((grader) => grader.required && !commands.includes(grader) && !isProhibition(grader));
    const message = `the shell checks of ${item.id} all pass before the agent has done anything. Add one that only finished work passes.`;
    return [
        others.length
            ? warning('untouched', item, `${message} Until then the case rests on ${(0,io_text/* listed */.KE)(others.map(({ name }) => `\`${name}\``))}.`)
            : fault('untouched', item, message),
    ];
}
async function findFaults(suite, item, others, runsCommands, context) {
    const required = item.graders.filter((grader) => grader.required);
    const grade = (reply) => (0,grade_trial/* gradeTrial */.I)(suite, item, { reply, seconds: 0 }, context, { graders: required.filter(isFree) });
    const commands = runsCommands ? listCommands(item) : [];
    const findings = await untouchedFaults(suite, item, commands, context);
    if (item.reference !== undefined && !findings.some(({ rule }) => rule === 'setup'))
        findings.push(...(await referenceFaults(suite, item, commands, context)));
    const answerExpected = item.expected === undefined ? !required.every(isProhibition) : (0,json/* asText */.e1)(item.expected).trim() !== '';
    if (!answerExpected || !required.length || !required.every(isFree))
        return findings;
    const accepts = async (reply) => (await grade(reply)).every(({ pass }) => pass);
    if (await accepts(emptyReply)) {
        const message = `the graders of ${item.id} accept an empty reply. Add one that only a real answer passes.`;
        return [...findings, fault('empty', item, message)];
    }
    for (const { id, reply } of others()) {
        const message = `the graders of ${item.id} accept the right answer of ${id}, which expects something else. Make them stricter, so that they tell the two apart.`;
        if (await accepts(reply))
            return [...findings, warning('lenient', item, message)];
    }
    return findings;
}
/** Tries each case's code graders and shell checks on a reply that they must accept, and on some that they must not. */
async function graderFaults(suite, cases, signal, runsCommands) {
    const { stopper, createContext, close } = (0,session/* openSession */.f)(suite, signal);
    try {
        await (0,check_graders/* checkGraders */.d)(cases.flatMap(({ graders }) => graders.filter(isFree)), suite, createContext());
        const findings = await (0,p_limit/* default */.A)(suite.settings.concurrency).map(cases, (item, index) => {
            const stop = (reason) => {
                stopper.stop(item.bank === 'holdout' ? `a grader of ${item.id} cannot be used: ${detail(item, reason)}` : reason);
            };
            const others = () => findOtherAnswers(suite, cases, index);
            return stopper.stopped ? [] : findFaults(suite, item, others, runsCommands, { ...createContext(), stop });
        });
        signal.throwIfAborted();
        if (stopper.reason)
            throw new errors/* ConfigError */.xL(stopper.reason, suite.source.at(['graders']));
        return findings.flat();
    }
    finally {
        close();
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/io/fingerprint.ts
var fingerprint = __webpack_require__(52480);
// EXTERNAL MODULE: ./src/io/limits.ts
var limits = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/suite/touched.ts
var touched = __webpack_require__(70914);
;// CONCATENATED MODULE: ./src/dataset/near-copies.ts
const NEAR = 0.7;
/** Each text as the sorted set of its shingles, which are its words and word pairs. The rarest have the lowest numbers. */
function numberShingles(texts) {
    const numbers = new Map();
    const uses = [];
    const numberOf = (shingle) => {
        let number = numbers.get(shingle);
        if (number === undefined)
            numbers.set(shingle, (number = uses.push(0) - 1));
        uses[number] = (uses[number] ?? 0) + 1;
        return number;
    };
    const sets = texts.map((words) => {
        const pairs = words.slice(1).map((word, index) => `${words[index] ?? ''} ${word}`);
        return Int32Array.from(new Set([...words, ...pairs].map(numberOf)));
    });
    const ranks = new Int32Array(uses.length);
    [...uses.keys()].sort((a, b) => (uses[a] ?? 0) - (uses[b] ?? 0)).forEach((number, rank) => (ranks[number] = rank));
    return sets.map((set) => set.map((number) => ranks[number] ?? 0).sort());
}
function overlap(a, b) {
    let shared = 0;
    for (let i = 0, j = 0; i < a.length && j < b.length;) {
        const order = (a[i] ?? 0) - (b[j] ?? 0);
        if (order === 0)
            shared++;
        if (order <= 0)
            i++;
        if (order >= 0)
            j++;
    }
    return shared;
}
/**
 * For each probe, a text among `others` whose words and word pairs have a Jaccard similarity with its own of at least
 * NEAR. With the rarest shingles first, two such texts must share one of their first few, so only those are indexed.
 * No pair is missed, and few are compared.
 */
function nearCopies(probes, others) {
    const sets = numberShingles([...probes, ...others]);
    const prefix = (set) => set.subarray(0, set.length - Math.ceil(NEAR * set.length - 1e-9) + 1);
    const postings = new Map();
    for (const [index, set] of sets.slice(probes.length).entries()) {
        for (const [position, shingle] of prefix(set).entries()) {
            if (!postings.get(shingle)?.push({ index, set, position }))
                postings.set(shingle, [{ index, set, position }]);
        }
    }
    const comparedWith = new Int32Array(others.length).fill(-1);
    return sets.slice(0, probes.length).map((probe, number) => {
        for (const [at, shingle] of prefix(probe).entries()) {
            for (const { index, set, position } of postings.get(shingle) ?? []) {
                if (comparedWith[index] === number)
                    continue;
                comparedWith[index] = number;
                // This is the first shingle that they share, so they can share no more than what follows it.
                const needed = (NEAR / (1 + NEAR)) * (probe.length + set.length) - 1e-9;
                if (Math.min(probe.length - at, set.length - position) < needed)
                    continue;
                const shared = overlap(probe, set);
                if (shared >= needed)
                    return { index, similarity: shared / (probe.length + set.length - shared) };
            }
        }
        return undefined;
    });
}

// EXTERNAL MODULE: ./src/dataset/revealed.ts
var revealed = __webpack_require__(55826);
;// CONCATENATED MODULE: ./src/dataset/words.ts

/** Lower-case words and numbers. In scripts that put no spaces between words, each character is one. */
const splitWords = (text) => text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu) ?? [];
/** The text that is particular to a case. A system message is shared by many, so it is left out. */
function askedIn({ input, turns, simulatedUser }) {
    if (simulatedUser)
        return [(0,json/* asText */.e1)(input), simulatedUser.goal].filter(Boolean);
    const chat = (0,json/* objectsIn */.Qv)(input).filter((message) => 'role' in message && message.role !== 'system');
    const texts = [];
    if (typeof input === 'number')
        return [String(input)];
    (0,json/* mapStrings */.to)(turns ?? (chat.length ? chat.map(({ content }) => content) : input), (text, key) => texts.push((0,json/* isObject */.Gv)(input) || key !== 'type' ? text : ''));
    return texts;
}

;// CONCATENATED MODULE: ./src/dataset/audit-holdout.ts














/** Fewer words than this turn up in a prompt by chance. */
const QUOTE_WORDS = 4;
const named = (item) => `${item.id} (${item.bank}, ${(0,errors/* shownPlace */.z7)(item)})`;
function copies(holdouts, open) {
    const words = (item) => splitWords(askedIn(item).join(' '));
    const same = new Map(open.map((item) => [item.given, item]));
    const near = nearCopies(holdouts.map(words), open.map(words));
    return holdouts.flatMap((item, index) => {
        // Recorded cases need have no input at all.
        const twin = (0,schema_case/* askedBy */.Ai)(item) === undefined ? undefined : same.get(item.given);
        const other = twin ?? open[near[index]?.index ?? -1];
        if (!other)
            return [];
        return fault('copy', item, `the holdout case ${item.id} is ${twin ? 'an exact' : `a near (${(0,io_text/* percent */.KN)(near[index]?.similarity ?? 1)} alike)`} copy of ${named(other)}.`);
    });
}
function watchedFiles({ root, folder, settings, namedFiles }) {
    const patterns = [settings.paths, ...Object.values(settings.categories).map(({ paths }) => paths)]
        .map(json/* asList */.DD)
        .filter(({ length }) => length);
    const under = (cwd) => (0,dist/* globSync */.AZ)('**', { cwd, dot: true, ignore: fingerprint/* generatedFolders */.$A });
    const matchers = patterns.map(touched/* pathMatcher */.kZ);
    const listed = matchers.length ? under(root).filter((file) => matchers.some((matches) => matches(file))) : [];
    const own = [folder, ...namedFiles].flatMap((path) => (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ? under(path).map((file) => (0,external_node_path_.resolve)(path, file)) : [path]);
    // Recorded replies are answers to the cases, and may well repeat them.
    const recorded = settings.agent.recorded && (0,external_node_path_.resolve)(folder, settings.agent.recorded);
    const isRecorded = (file) => recorded !== undefined && (file + external_node_path_.sep).startsWith(recorded + external_node_path_.sep);
    return (0,json/* distinct */.dM)([...listed.map((file) => (0,external_node_path_.resolve)(root, file)), ...own]).filter((file) => !isRecorded(file) && ((0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.size ?? Infinity) <= limits/* limits */.F.caseFileBytes);
}
function quotes(holdouts, suite) {
    const root = { next: new Map() };
    for (const item of holdouts) {
        for (const words of askedIn(item)
            .map(splitWords)
            .filter(({ length }) => length >= QUOTE_WORDS)) {
            let branch = root;
            for (const word of words)
                branch = branch.next.get(word) ?? branch.next.set(word, { next: new Map() }).get(word) ?? root;
            branch.item = item;
        }
    }
    const found = new Map();
    for (const file of root.next.size ? watchedFiles(suite) : []) {
        // In source code and JSON a line break is written \n, which must not join two words.
        const words = splitWords((0,external_node_fs_.readFileSync)(file, 'utf8').replace(/\\[nrt]/g, ' '));
        for (let start = 0; start < words.length; start++) {
            for (let at = start, branch = root.next.get(words[at] ?? ''); branch; branch = branch.next.get(words[++at] ?? '')) {
                if (branch.item && branch.item.file !== file)
                    found.set(branch.item, file);
            }
        }
    }
    return [...found].map(([item, file]) => fault('quoted', item, `the holdout case ${item.id} is quoted in ${(0,errors/* shownPath */.pS)(file)}.`));
}
/** A group of several parts is split only if all are the same. One shared part may still be a leak, and gives a warning. */
function splitGroups(holdouts, open) {
    const partsOf = ({ group }) => (0,json/* asList */.DD)(group).toSorted();
    const byGroup = new Map(open.toReversed().map((item) => [(0,json/* canonical */.$N)(partsOf(item)), item]));
    const byPart = new Map(open.toReversed().flatMap((item) => partsOf(item).map((part) => [part, item])));
    const told = new Set();
    return holdouts.flatMap((item) => {
        const parts = partsOf(item);
        const other = parts.length ? byGroup.get((0,json/* canonical */.$N)(parts)) : undefined;
        const sides = (name, outside) => `"${name}" is on both sides of the holdout: ${item.id} is in it, and ${named(outside)} is not.`;
        if (other)
            return fault('group', item, `the group ${sides((0,json/* asList */.DD)(item.group).join(', '), other)}`);
        return parts.flatMap((part) => {
            const sharing = byPart.get(part);
            const isNew = told.size < told.add(part).size;
            return sharing && isNew ? warning('group', item, `the part of a group ${sides(part, sharing)}`) : [];
        });
    });
}
/** The ways in which a holdout stops being unseen. */
function holdoutFaults(suite, cases) {
    const holdouts = cases.filter(({ bank }) => bank === 'holdout');
    if (!holdouts.length)
        return [];
    const open = cases.filter(({ bank }) => bank !== 'holdout');
    return [
        ...splitGroups(holdouts, open),
        ...copies(holdouts, open),
        ...holdouts
            .filter(({ provenance }) => provenance?.tuned)
            .map((item) => fault('tuned', item, `the holdout case ${item.id} is marked \`tuned\`. Move it to another bank.`)),
        ...quotes(holdouts, suite),
        ...(0,revealed/* describeRevealed */.GI)(suite, holdouts).map((message) => warning('revealed', { file: (0,revealed/* revealedFile */.jA)(suite), line: 1 }, message)),
    ];
}

;// CONCATENATED MODULE: ./src/dataset/audit-shortcuts.ts








const MAX_DISTINCT_LABELS = 10;
const MIN_CASES_PER_SIDE = 5;
/** A shortcut makes at most this share of the mistakes of always guessing the commoner side. */
const MISTAKES = 0.2;
function wordsIn(value, where) {
    if (Array.isArray(value))
        return value.flatMap((item) => wordsIn(item, where));
    if ((0,json/* isObject */.Gv)(value))
        return Object.entries(value).flatMap(([key, item]) => [
            `the key "${(0,io_text/* clip */.$Q)(key, 40)}" in \`${where}\``,
            ...wordsIn(item, `${where}.${(0,io_text/* clip */.$Q)(key, 40)}`),
        ]);
    return splitWords((0,json/* asText */.e1)(value)).map((word) => `the word "${word}" in \`${where}\``);
}
/** All that the agent is given besides the input's text. `listFiles` gives the names in a fixture. */
const otherFeatures = ({ id, category, input, environment, setup, fixture }, listFiles) => [
    ...wordsIn((0,json/* isObject */.Gv)(input) ? input : (0,json/* objectsIn */.Qv)(input).filter(({ role }) => role === 'system'), 'input'),
    ...wordsIn(environment, 'environment'),
    ...fixture
        .flatMap(([place, from]) => [place, ...listFiles(from)])
        .flatMap(splitWords)
        .map((word) => `the word "${word}" in the name of a file in the workspace`),
    ...wordsIn(setup, 'setup'),
    `the category ${category}, which the agent is told,`,
    ...splitWords(id.replace(/\d+/g, ' ')).map((word) => `the word "${word}" in the id, which the agent is told,`),
];
function labelOf({ expected, graders }) {
    const skill = graders.find(({ type }) => type === 'skill');
    return expected === undefined && skill
        ? `${skill.not ? 'not ' : ''}${(0,json/* asText */.e1)(skill.options.value)}`
        : (0,json/* asText */.e1)(expected);
}
/** The simplest rule that tells the label from the rest, with the number of cases that it gets wrong. */
function bestRule(examples, label, positives) {
    let best = ['', Infinity];
    const consider = (rule, hits, misses) => {
        const wrong = positives - hits + misses;
        const mistakes = Math.min(wrong, examples.length - wrong);
        // Of equal rules, the one about the input's own words is the easiest to act on.
        if (mistakes < best[1] || (mistakes === best[1] && rule.endsWith('"') && !best[0].endsWith('"')))
            best = [rule, mistakes];
    };
    const counts = new Map();
    for (const example of examples) {
        for (const word of example.features) {
            const [hits, misses] = counts.get(word) ?? [0, 0];
            counts.set(word, example.label === label ? [hits + 1, misses] : [hits, misses + 1]);
        }
    }
    for (const [word, [hits, misses]] of counts)
        consider(word, hits, misses);
    let hits = 0;
    for (const [index, example] of examples.entries()) {
        hits += Number(example.label === label);
        if (example.length !== examples[index + 1]?.length)
            consider(`input length (over ${(0,io_text/* number */.ai)(example.length)} characters or not)`, hits, index + 1 - hits);
    }
    return best;
}
/** Labels that an agent could get right without understanding the input. */
function shortcutWarnings(cases) {
    const byLabel = (0,json/* groupBy */.$z)(cases.filter(labelOf), labelOf);
    if (byLabel.size > MAX_DISTINCT_LABELS)
        return [];
    const files = new Map();
    const listFiles = (from) => {
        if (!files.has(from))
            files.set(from, (0,external_node_fs_.statSync)(from, { throwIfNoEntry: false })?.isDirectory()
                ? (0,dist/* globSync */.AZ)('**', { cwd: from, dot: true, ignore: fingerprint/* generatedFolders */.$A })
                : []);
        return files.get(from) ?? [];
    };
    const examples = [...byLabel]
        .flatMap(([label, items]) => items.map((item) => {
        const text = askedIn(item).join(' ');
        const features = new Set([
            ...splitWords(text).map((word) => `the word "${word}"`),
            ...otherFeatures(item, listFiles),
        ]);
        return { item, label, length: text.length, features };
    }))
        .sort((a, b) => a.length - b.length);
    // Of two labels, what predicts one predicts the other.
    return [...byLabel].slice(0, byLabel.size === 2 ? 1 : undefined).flatMap(([label, items]) => {
        const smaller = Math.min(items.length, examples.length - items.length);
        const [rule, mistakes] = bestRule(examples, label, items.length);
        if (!items[0] || smaller < MIN_CASES_PER_SIDE || mistakes >= MISTAKES * smaller)
            return [];
        const visible = examples.filter(({ item }) => item.bank !== 'holdout');
        const onlyInHoldout = !visible.some((example) => example.label === label) ||
            (examples.some(({ features }) => features.has(rule)) && !visible.some(({ features }) => features.has(rule)));
        if (onlyInHoldout)
            return warning('shortcut', items[0], `one feature alone predicts the label of ${items[0].id}. It is ${schema_case/* WITHHELD */.iz}.`);
        return warning('shortcut', items[0], `${rule} alone predicts the label "${(0,io_text/* clip */.$Q)(label, 40)}" in ${(0,io_text/* number */.ai)(examples.length - mistakes)} of ${(0,io_text/* number */.ai)(examples.length)} cases. Add cases that break the pattern.`);
    });
}

// EXTERNAL MODULE: ./src/io/write-atomically.ts
var write_atomically = __webpack_require__(39839);
// EXTERNAL MODULE: ./src/dataset/manifest.ts
var dataset_manifest = __webpack_require__(68443);
;// CONCATENATED MODULE: ./src/dataset/freeze.ts






const bumps = ['major', 'minor', 'patch'];
function changesBetween(before, now) {
    const earlier = new Map(before?.cases.map((entry) => [entry.id, entry]));
    const present = new Set(now.cases.map(({ id }) => id));
    const differing = (...keys) => now.cases
        .filter((entry) => earlier.has(entry.id) && keys.some((key) => earlier.get(entry.id)?.[key] !== entry[key]))
        .map(({ id }) => id);
    const changes = {
        added: [...present].filter((id) => !earlier.has(id)),
        removed: [...earlier.keys()].filter((id) => !present.has(id)),
        relabelled: differing('success'),
        edited: differing('coverage', 'category', 'bank', 'excluded'),
        annotated: differing('notes'),
    };
    if (!before || before.sha256 === now.sha256)
        return changes;
    const setting = (facet) => before.settings[facet] !== now.settings[facet];
    const covered = changes.added.length + changes.removed.length + changes.edited.length > 0 || setting('coverage');
    return { ...changes, bump: changes.relabelled.length || setting('success') ? 'major' : covered ? 'minor' : 'patch' };
}
const changesText = (changes) => ['added', 'removed', 'relabelled', 'edited', 'annotated']
    .flatMap((kind) => (changes[kind].length ? `${kind}: ${(0,io_text/* listed */.KE)(changes[kind])}` : []))
    .join('; ') || 'the settings under `dataset` or the weights';
const bumped = (version, bump) => (0,dataset_manifest/* splitVersion */.$J)(version)
    .map((part, index) => (index < bumps.indexOf(bump) ? part : index === bumps.indexOf(bump) ? part + 1 : 0))
    .join('.');
/** Stores the manifest under the dataset's version. A frozen one is never written again. */
function freeze(suite) {
    const manifest = (0,dataset_manifest/* buildManifest */.u1)(suite);
    const { version, sha256 } = manifest;
    const place = suite.source.at(['dataset', 'version']);
    if (!version)
        throw new errors/* ConfigError */.xL('the dataset has no version to freeze. Add `dataset: { version: 1.0.0 }`.', place);
    const file = (0,dataset_manifest/* manifestFile */.YE)(suite, version);
    const same = (0,external_node_fs_.existsSync)(file) ? (0,dataset_manifest/* readManifest */.WI)(file) : undefined;
    if (same && same.sha256 === (0,dataset_manifest/* buildManifest */.u1)(suite, same.schemaVersion).sha256)
        return {
            ...changesBetween(manifest, manifest),
            version,
            sha256: same.sha256,
            file: (0,errors/* shownPath */.pS)(file),
            written: false,
        };
    const previous = (0,dataset_manifest/* frozenVersions */.cY)(suite).at(-1);
    const last = previous ? (0,dataset_manifest/* readManifest */.WI)((0,dataset_manifest/* manifestFile */.YE)(suite, previous)) : undefined;
    const changes = changesBetween(last, (0,dataset_manifest/* buildManifest */.u1)(suite, last?.schemaVersion));
    const least = previous && bumped(previous, changes.bump ?? 'patch');
    if (least && (0,dataset_manifest/* byVersion */.oN)(version, least) < 0) {
        const why = {
            major: 'what counts as success changed',
            minor: 'what is covered changed',
            patch: 'only metadata changed',
        }[changes.bump ?? 'patch'];
        throw new errors/* ConfigError */.xL(`${previous} is frozen, and ${why} since (${changesText(changes)}). That takes a ${changes.bump ?? 'patch'} bump: set \`dataset.version\` to ${least}.`, place);
    }
    (0,write_atomically/* writeAtomically */.v)(file, (0,json/* caseLines */.mA)(manifest));
    return { ...changes, version, sha256, file: (0,errors/* shownPath */.pS)(file), previous, written: true };
}

;// CONCATENATED MODULE: ./src/dataset/audit.ts









const MIN_CATEGORY_CASES = 5;
function lateSources(cases, suiteCutoff) {
    return cases.flatMap((item) => {
        const date = item.provenance?.date?.slice(0, 10);
        const cutoff = (item.provenance?.cutoff ?? suiteCutoff)?.slice(0, 10);
        return date && cutoff && date > cutoff
            ? fault('cutoff', item, `the source of ${item.id} is dated ${date}, after its cutoff of ${cutoff}.`)
            : [];
    });
}
const halfPairs = (cases) => [
    ...(0,json/* groupBy */.$z)(cases.filter(({ pair }) => pair), ({ pair = '' }) => pair),
].flatMap(([pair, [side, other]]) => side && !other ? fault('pair', side, `${side.id} is the only side of the pair "${pair}" that runs.`) : []);
function frozenFaults(suite) {
    return (0,dataset_manifest/* frozenVersions */.cY)(suite).flatMap((version) => {
        const file = (0,dataset_manifest/* manifestFile */.YE)(suite, version);
        const stored = (0,dataset_manifest/* readManifest */.WI)(file);
        if ((0,dataset_manifest/* hashManifest */.sP)(stored) !== stored.sha256 || stored.version !== version)
            return fault('frozen', { file, line: 1 }, `the manifest of ${version} was edited after it was frozen. Restore it from git.`);
        const changes = version === suite.settings.dataset.version
            ? changesBetween(stored, (0,dataset_manifest/* buildManifest */.u1)(suite, stored.schemaVersion))
            : undefined;
        if (!changes?.bump)
            return [];
        const message = `the frozen version ${version} has changed (${changesText(changes)}). Set \`dataset.version\` to ${bumped(version, changes.bump)} and run \`npx agent-evals freeze\`.`;
        return fault('frozen', suite.source.at(['dataset', 'version']), message);
    });
}
function ungraded(cases) {
    const bare = cases.filter(({ graders }) => !graders.some(({ required }) => required));
    const message = `${(0,io_text/* count */.U9)(bare.length, 'case')} with no required grader (${(0,io_text/* listed */.KE)(bare.map(({ id }) => id), 5)}). A run is an error unless the agent returns \`criteria\` or \`pass\`.`;
    return bare[0] ? [warning('graders', bare[0], message)] : [];
}
function coverageWarnings(cases) {
    const unsourced = [
        ...(0,json/* groupBy */.$z)(cases.filter(({ provenance }) => !provenance?.source), ({ file }) => file).values(),
    ];
    const categories = (0,json/* sortedGroups */.YH)(cases.filter(schema_case/* inGatedBank */.zn), ({ category }) => category);
    return [
        ...unsourced.flatMap((items) => items[0]
            ? warning('provenance', items[0], `${(0,io_text/* count */.U9)(items.length, 'case')} with no \`provenance.source\`: ${(0,io_text/* listed */.KE)(items.map(({ id }) => id), 5)}.`)
            : []),
        ...categories.flatMap(([name, items]) => {
            const [first] = items;
            if (!first)
                return [];
            return [
                ...(items.some(({ quick, critical }) => quick || critical)
                    ? []
                    : [warning('quick', first, `the category ${name} has no \`quick\` case.`)]),
                ...(items.length < MIN_CATEGORY_CASES
                    ? [
                        warning('few', first, `the category ${name} has ${(0,io_text/* count */.U9)(items.length, 'case')}; with under ${MIN_CATEGORY_CASES} its rate says little.`),
                    ]
                    : []),
            ];
        }),
    ];
}
/** Looks for what would make the dataset's scores mean less than they seem to. Calls no agent and no model. */
async function audit(suite, signal, runsCommands = true) {
    const cases = suite.cases.filter(({ excluded }) => !excluded);
    const tally = (names) => Object.fromEntries((0,json/* sortedGroups */.YH)(names, (name) => name).map(([name, { length }]) => [name, length]));
    return {
        cases: cases.length,
        excluded: suite.cases.length - cases.length,
        findings: [
            ...holdoutFaults(suite, cases),
            ...lateSources(cases, suite.settings.dataset.cutoff),
            ...(await graderFaults(suite, cases, signal, runsCommands)),
            ...halfPairs(cases),
            ...frozenFaults(suite),
            ...suite.warnings.map(({ message, ...place }) => warning('config', place, message)),
            ...ungraded(cases),
            ...coverageWarnings(cases),
            ...shortcutWarnings(cases),
        ],
        coverage: {
            category: tally(cases.map(({ category }) => category)),
            bank: tally(cases.map(({ bank }) => bank)),
            tag: tally(cases.flatMap(({ tags }) => tags)),
            source: tally(cases.map(({ provenance }) => provenance?.source?.replace(/^trace:.*/s, 'trace') ?? 'not given')),
        },
    };
}

// EXTERNAL MODULE: ./src/io/default-suite.ts
var default_suite = __webpack_require__(37016);
// EXTERNAL MODULE: ./src/io/paths.ts
var paths = __webpack_require__(67336);
// EXTERNAL MODULE: ./src/pipeline/plan/applied-baseline.ts
var applied_baseline = __webpack_require__(68013);
// EXTERNAL MODULE: ./src/pipeline/plan/open-suite.ts
var open_suite = __webpack_require__(63955);
// EXTERNAL MODULE: ./src/pipeline/plan/project.ts
var plan_project = __webpack_require__(22505);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/text/terminal.ts + 1 modules
var terminal = __webpack_require__(71315);
// EXTERNAL MODULE: ./src/run/secrets/redact.ts + 1 modules
var redact = __webpack_require__(59466);
// EXTERNAL MODULE: ./src/suite/select.ts
var suite_select = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/cli/print.ts
var print = __webpack_require__(79381);
;// CONCATENATED MODULE: ./src/cli/check.ts




















const MAX_FINDINGS_SHOWN = 100;
async function check(options, signal) {
    const project = (0,plan_project/* openProject */.U)(options);
    const { suite } = project;
    (0,applied_baseline/* localBaseline */.HQ)(project);
    if (suite.cases.every(({ excluded }) => excluded))
        (0,suite_select/* selectCases */._)(suite, project.thresholds, {});
    const { commands = true } = options;
    const result = await audit(suite, signal, commands);
    const ofJudges = (0,standing/* assessCalibration */.$t)(project).flatMap(({ warning: message }) => message ? warning('calibration', { file: project.calibrationFile, line: 1 }, message) : []);
    const findings = (0,redact/* redactor */.$)(suite)([...result.findings, ...ofJudges].map((finding) => ({
        ...finding,
        message: (0,default_suite/* nameSuiteIn */.H)(finding.message, options.suite),
    })));
    const fromRoot = findings.map((finding) => ({ ...finding, file: (0,paths/* pathFrom */.I)(suite.root, finding.file) }));
    const faults = findings.filter(({ level }) => level === 'fail').length;
    const untried = commands ? 0 : suite.cases.filter((item) => !item.excluded && listCommands(item).length).length;
    try {
        (0,audit_record/* recordAudit */.h)(suite, (0,dataset_manifest/* buildManifest */.u1)(suite).sha256, {
            status: faults ? 'failed' : 'passed',
            date: new Date().toISOString().slice(0, 10),
            faults,
            warnings: findings.length - faults,
            commands: !untried,
        });
    }
    catch (error) {
        (0,print/* warn */.R8)(`Reports will not know of this audit, as it could not be noted: ${(0,errors/* errorMessage */.gJ)(error)}`);
    }
    // In a workflow these put each finding on its line. They go to stderr, so that `--json` stays whole.
    if (process.env.GITHUB_ACTIONS) {
        for (const { file, line = 1, level, rule, message } of fromRoot.slice(0, MAX_FINDINGS_SHOWN))
            process.stderr.write((0,report_escape/* workflowAnnotation */.d_)({ file, line, level: level === 'fail' ? 'failure' : 'warning', title: rule, message }));
    }
    const coverage = Object.entries(result.coverage).map(([facet, counts]) => [
        `By ${facet}`,
        (0,io_text/* listed */.KE)(Object.entries(counts).map(([name, cases]) => `${name} ${(0,io_text/* number */.ai)(cases)}`), 20) || 'none',
    ]);
    return {
        json: { ...result, verdict: faults ? 'fail' : 'pass', findings: fromRoot, untried },
        exit: faults ? 1 : 0,
        text: () => (0,terminal/* paragraphs */.qN)([
            (0,report_escape/* oneLine */.TN)(`${faults ? '❌' : '✅'} ${suite.name}: ${(0,io_text/* count */.U9)(result.cases, 'case')}${result.excluded ? ` and ${(0,io_text/* number */.ai)(result.excluded)} excluded` : ''}, ${(0,io_text/* count */.U9)(faults, 'fault')}, ${(0,io_text/* count */.U9)(findings.length - faults, 'warning')}`),
            findings
                .slice(0, MAX_FINDINGS_SHOWN)
                .map((finding) => (0,report_escape/* oneLine */.TN)(`${(0,errors/* shownPlace */.z7)(finding)}: ${finding.level === 'fail' ? 'fault' : 'warning'}: ${finding.message}`))
                .join('\n'),
            findings.length > MAX_FINDINGS_SHOWN &&
                `… and ${(0,io_text/* number */.ai)(findings.length - MAX_FINDINGS_SHOWN)} more; --json lists them all.`,
            untried > 0 && `The shell checks of ${(0,io_text/* count */.U9)(untried, 'case')} were not tried, because of \`--no-commands\`.`,
            (0,terminal/* columns */.YB)(coverage, 0),
            'holdout' in result.coverage.bank &&
                `A near copy shares ${(0,io_text/* percent */.KN)(NEAR)} or more of its words and word pairs (Jaccard similarity). Finding none does not prove that the holdout is uncontaminated: a paraphrase or a model’s training data would not show.`,
        ]),
    };
}
function check_freeze(path) {
    const frozen = freeze((0,open_suite.openSuite)(path));
    const { version, sha256, file, previous, written, added } = frozen;
    const since = previous ? `Since ${previous}, ${changesText(frozen)}.` : `It has ${(0,io_text/* count */.U9)(added.length, 'case')}.`;
    return {
        json: frozen,
        text: () => written
            ? `Froze ${version} (${sha256.slice(0, 12)}) in ${file}. Commit it.\n${since}`
            : `${version} is already frozen, and unchanged.`,
    };
}


/***/ })

};
