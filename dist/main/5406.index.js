export const id = 5406;
export const ids = [5406];
export const modules = {

/***/ 55406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/default-suite.ts
var default_suite = __webpack_require__(37016);
// EXTERNAL MODULE: ./src/io/errors.ts
var errors = __webpack_require__(87333);
// EXTERNAL MODULE: ./src/io/paths.ts
var paths = __webpack_require__(67336);
// EXTERNAL MODULE: ./src/io/text.ts
var io_text = __webpack_require__(67497);
// EXTERNAL MODULE: ./src/process/git.ts
var git = __webpack_require__(90033);
// EXTERNAL MODULE: ./src/report/text/terminal.ts + 1 modules
var terminal = __webpack_require__(71315);
// EXTERNAL MODULE: ./src/suite/load.ts + 5 modules
var load = __webpack_require__(11518);
;// CONCATENATED MODULE: ./src/cli/init-files.ts
const CHECKOUT = 'actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2';
const agents = {
    typescript: {
        file: 'agent.ts',
        setting: 'module: agent.ts',
        source: `// Replace the body with a call to your own agent. Return its answer as text:
// the gateway sees its tool calls, tokens and cost.
const answers: Record<string, string> = {
  refund: 'Refunds reach your card within 5 days.',
  ship: 'We ship to 40 countries.',
  open: 'We are open from 9 to 17.',
  password: 'Use the reset link on the sign-in page.',
};

export default async function agent({ input }: { input: string }) {
  const topic = Object.keys(answers).find((word) => input.toLowerCase().includes(word));
  return { output: topic ? answers[topic] : 'I do not know. A person will get back to you.' };
}
`,
    },
    python: {
        file: 'agent.py',
        setting: 'python: agent.py:run\n  # interpreter: ../.venv/bin/python',
        source: `"""Replace the body of run with a call to your own agent. It may be async.

Return its answer as text: the gateway sees its tool calls, tokens and cost.
"""

ANSWERS = {
    "refund": "Refunds reach your card within 5 days.",
    "ship": "We ship to 40 countries.",
    "open": "We are open from 9 to 17.",
    "password": "Use the reset link on the sign-in page.",
}


def run(request: dict[str, object]) -> dict[str, object]:
    question = str(request["input"]).lower()
    for word, answer in ANSWERS.items():
        if word in question:
            return {"output": answer}
    return {"output": "I do not know. A person will get back to you."}
`,
    },
};
const suiteFile = (agent) => `# Paths are relative to this file.
agent:
  ${agent}
gateway: true # sees the agent's model calls, and caches them
cases: cases.yml
graders:
  - type: contains # the output must hold the case's \`expected\`
    ignoreCase: true
# budget: { tokens: 2000000, cost: 5 }
dataset:
  version: 1.0.0
`;
const cases = [
    ['refund-time', 'How long does a refund take?', '5 days', 'quick: true'],
    ['shipping', 'Do you ship abroad?', '40 countries', 'quick: true'],
    ['hours', 'When are you open?', '9 to 17', 'quick: true'],
    ['password', 'I forgot my password.', 'reset link', 'quick: true'],
    ['admits-not-knowing', 'Will it rain tomorrow?', 'I do not know', 'critical: true'],
];
const casesFile = `# Pull requests run the quick and the critical cases. The nightly run takes them all.
${cases.map(([id, input, expected, mark]) => `- id: ${id}\n  category: faq\n  input: ${input}\n  expected: ${expected}\n  ${mark}\n  provenance: { source: starter }\n`).join('\n')}`;
const thresholdsFile = `# Once there is a baseline, \`npx agent-evals noise\` suggests values that fit your agent.
tolerance: 3% # how far the pass rate may fall
categories:
  '*': { tolerance: 5% }
# The workflow's run on the default branch measures the cases that baseline.json lacks, and pull requests are compared
# with that. It runs each such case 10 times, once.
provisional: true
`;
const workflowFile = (suite) => `name: Evals

on:
  pull_request:
    # \`labeled\` lets the evals-accepted label take effect without a push.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  # A run on the default branch keeps the call cache fresh, and tells pull requests what is already broken.
  push:
    branches: [main, master]
  schedule:
    - cron: '17 3 * * *'
  # Started by hand on a branch, it records the baseline and uploads it for you to commit.
  workflow_dispatch:
    inputs:
      cases:
        description: The ids of the cases to record, with commas between them. Leave it empty for all.
        type: string
      only-changed:
        description: Record only new and edited cases.
        type: boolean

permissions: {}

# Only a push to a pull request cancels a run, and only that of an earlier commit. A cancelled run can block its commit.
concurrency:
  group: \${{ github.workflow }}-\${{ (github.event.action == 'opened' || github.event.action == 'synchronize') && github.ref || github.run_id }}
  cancel-in-progress: true

jobs:
  evals:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read # the code, and the base branch's baseline
      pull-requests: write # the comment
      checks: write # the annotations
    steps:
      - uses: ${CHECKOUT}
        with:
          persist-credentials: false
      # Install your agent's dependencies here, as with "- run: npm ci", or for Python:
      # - run: python -m venv .venv && .venv/bin/pip install -r requirements.txt && echo "$PWD/.venv/bin" >> "$GITHUB_PATH"
      - uses: org/agent-evals@v1 # zizmor: ignore[unpinned-uses]
        with:
          suite: ${JSON.stringify(suite)}
          command: \${{ github.event_name == 'workflow_dispatch' && 'baseline' || 'run' }}
          cases: \${{ inputs.cases }}
          only-changed: \${{ inputs.only-changed }}
          blame: true # finds the line that broke a case, with up to 80 further trials
        # env:
        #   ANTHROPIC_API_KEY: \${{ secrets.ANTHROPIC_API_KEY }}
        #   OPENAI_API_KEY: \${{ secrets.OPENAI_API_KEY }}
`;

;// CONCATENATED MODULE: ./src/cli/init-skill.ts


const SKILL_FILE = '.claude/skills/agent-evals/SKILL.md';
/** Instructions for a user's coding agent. `suite` is the suite's folder, from the repository's root. */
function skillFile(suite) {
    const on = suite === default_suite/* DEFAULT_SUITE */.T ? '' : ` ${(0,io_text/* shellWord */.r7)(suite)}`;
    return `---
name: agent-evals
description: Write and run this repository's agent evals, and fix a red run. Use when changing the agent's prompt, tools or model, when adding eval cases, or when the evals check fails.
---

# Working with agent-evals

The suite is in \`${suite}/\`, and its \`evals.yml\` says where the cases are. Run commands from the repository's root.
A run calls the real model and costs money, so use \`--case ID\` while you work, and \`--dry-run\` before a large run.

\`npx agent-evals run${on}\` compares each case with the baseline, which records how often it passed before. It exits 0 if
nothing broke, 1 if something did, and 2 if it could not check. The results are in \`.agent-evals/latest/results.json\`.

## Write cases for uncovered tools

1. After a run of the whole suite, read \`tools\` in results.json, which needs \`gateway: true\`. For each tool, \`called\`
   counts the cases that called it, and \`checked\` those whose graders name it. Start where \`checked\` is 0.
2. Write one case that needs the tool, and a similar one in which calling it would be wrong. Take what is expected from
   the requirements, and never from what the agent answers today.
3. Run \`npx agent-evals check${on}\`, which looks for faults in cases and graders without calling a model.

\`\`\`yaml
- id: refund-in-time
  input: Order A100 came broken yesterday. Please refund it.
  expected: refunded
  graders:
    - { type: tools, calls: [{ name: refund_order, args: { order: A100 } }] }
- id: refund-too-late
  input: Order A200 came a year ago. Please refund it.
  expected: 30 days
  graders:
    - { type: tools, forbid: [refund_order] }
\`\`\`

## Prove that a new case fails without your change

A case that passes either way does not test the change. A new case has no baseline, so the run can exit 0 even though
it fails: read its trials, and not the exit code.

- For a change to the prompt, a tool's definition or a model setting, run \`npx agent-evals run${on} --blame\`. It tries new
  cases with the change undone. A finding with the rule \`untested\` names one that passes anyway: make that case harder.
  This needs the gateway, a baseline, a passing run and an earlier run on the default branch, and tries ten cases at most.
- In any other situation, or for a change to code, the lack of a finding proves nothing. Undo the change by hand and keep the case.
  \`npx agent-evals run${on} --case ID --trials 3\` must show it failing. Restore the change, and it must pass.

## Read a red run

1. Read the lines marked \`fail\` or \`error\`, which are \`findings\` in results.json. Exit 2 means that something such as
   a key, a budget or the configuration stopped the check. Fix that, and do not report it as a pass.
2. \`npx agent-evals show ID\` prints what the agent said and did, and why each grader failed it.
3. \`npx agent-evals run${on} --blame\` looks for the line of the prompt, or the tool or setting, that broke the case.
4. Fix the agent, and try it with \`npx agent-evals run${on} --case ID\`. Then run the whole suite.

## Never turn a run green by weakening the suite

A red run has already been repeated to rule out chance, so do not run it again in the hope of a pass. Unless the user
tells you to, do not:

- delete, reword, exclude or quarantine a failing case, or change its \`bank\`, \`quick\` or \`critical\`;
- loosen or remove a grader, or change \`expected\` to match a wrong answer;
- loosen \`thresholds.yml\`, narrow the suite's \`paths\`, or change the workflow;
- edit \`baseline.json\`, record it again over a failure, or add the label \`evals-accepted\`;
- put a case's answer into the prompt or the code, or read holdout cases.

If you think that the case is wrong, or that the new behaviour is intended, stop and show the user the case and the
answer. Once they agree, update the case, and record only that one with \`npx agent-evals baseline${on} --case ID\`.
`;
}

;// CONCATENATED MODULE: ./src/cli/init.ts











const IGNORED = '.agent-evals/';
const PUSH_INSTEAD = `

On GitHub you can skip step 3. After one push to the default branch, a pull request that breaks a case fails its check.`;
const recordStep = (argument) => `Run \`npx agent-evals baseline${argument}\`, and commit the file. It records how often each case passes, and later
     runs fail if they do worse.`;
const nextForStarter = (argument, agentFile, isArmedByPush) => `Next:
  1. Run \`npx agent-evals run${argument}\`. It works as it is, with no key.
  2. Point ${agentFile} at your agent, and write your own cases.
  3. ${recordStep(argument)}${isArmedByPush ? PUSH_INSTEAD : ''}`;
const nextForOwnSuite = (argument) => `Next:
  1. Add your agent’s dependencies and keys to the workflow.
  2. ${recordStep(argument)}`;
/** Writes a file unless something is already there, and says whether it did. */
function create([file, text]) {
    if ((0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false }))
        return false;
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    (0,external_node_fs_.writeFileSync)(file, text, { flag: 'wx' });
    return true;
}
/** Gives the .gitignore, if it had to be changed. */
function ignoreResults(root) {
    const file = (0,external_node_path_.join)(root, '.gitignore');
    const ignored = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8') : '';
    if (/^\.agent-evals\/?\s*$/m.test(ignored))
        return [];
    (0,external_node_fs_.appendFileSync)(file, `${/[^\n]$/.test(ignored) ? '\n' : ''}${IGNORED}\n${!ignored && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, 'node_modules')) ? 'node_modules/\n' : ''}`);
    return [file];
}
function createAll(files) {
    const written = files.filter(create).map(([file]) => file);
    return { written, kept: files.map(([file]) => file).filter((file) => !written.includes(file)) };
}
function present(files, next) {
    const written = files.written.map((file) => (0,errors/* shownPath */.pS)(file));
    const kept = files.kept.map((file) => (0,errors/* shownPath */.pS)(file));
    const lines = [...written.map((file) => `wrote  ${file}`), ...kept.map((file) => `kept   ${file}`)];
    return { json: { written, kept }, text: () => (0,terminal/* paragraphs */.qN)([lines.join('\n'), next]) };
}
function init(path, { language, skill }) {
    const folder = (0,external_node_path_.resolve)(path);
    const { root } = (0,git/* findCheckout */.I8)('.');
    const suite = (0,paths/* pathFrom */.I)(root, folder) || '.';
    const existing = (0,load/* firstExisting */.IP)(folder, 'evals');
    const skills = skill ? [[(0,external_node_path_.join)(root, SKILL_FILE), skillFile(suite)]] : [];
    // That project may run its suite some other way, and a second workflow would pay for every case twice.
    if (existing && skill)
        return present(createAll(skills), 'Commit the skill, so that everyone’s coding agent has it.');
    const agent = agents[language];
    const starter = {
        'evals.yml': suiteFile(agent.setting),
        [agent.file]: agent.source,
        'cases.yml': casesFile,
        'thresholds.yml': thresholdsFile,
    };
    const workflow = suite === default_suite/* DEFAULT_SUITE */.T ? 'evals' : `evals-${suite.replace(/\W+/g, '-')}`;
    const { written, kept } = createAll([
        // A suite that is there has its own agent and cases, and starter files beside it would only confuse.
        ...(existing
            ? [[existing, '']]
            : Object.entries(starter).map(([name, text]) => [(0,external_node_path_.join)(folder, name), text])),
        [(0,external_node_path_.join)(root, '.github', 'workflows', `${workflow}.yml`), workflowFile(suite)],
        ...skills,
    ]);
    const argument = path === default_suite/* DEFAULT_SUITE */.T ? '' : ` ${(0,io_text/* shellWord */.r7)(path)}`;
    // A thresholds file that was kept may not have `provisional`.
    const isArmedByPush = written.includes((0,external_node_path_.join)(folder, 'thresholds.yml'));
    return present({ written: [...written, ...ignoreResults(root)], kept }, existing ? nextForOwnSuite(argument) : nextForStarter(argument, (0,errors/* shownPath */.pS)((0,external_node_path_.join)(folder, agent.file)), isArmedByPush));
}


/***/ })

};
