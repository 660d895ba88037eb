export const id = 218;
export const ids = [218];
export const modules = {

/***/ 28218:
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
// EXTERNAL MODULE: ./src/report/text/terminal.ts
var terminal = __webpack_require__(51030);
// EXTERNAL MODULE: ./src/suite/load.ts + 2 modules
var load = __webpack_require__(82584);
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
`;
const workflowFile = (suite) => `name: Evals

on:
  pull_request:
    # \`labeled\` lets the evals-accepted label take effect without a push.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  # A run on the default branch keeps the call cache fresh, and tells pull requests what is already broken.
  push:
    branches: [main, master]
  schedule:
    - cron: '17 3 * * *'
  # Started by hand, it records the baseline and uploads it for you to commit.
  workflow_dispatch:

permissions: {}

concurrency:
  group: \${{ github.workflow }}-\${{ github.event_name }}-\${{ github.ref }}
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
      # Install your agent's dependencies here.
      - uses: org/agent-evals@v1 # zizmor: ignore[unpinned-uses]
        with:
          suite: ${JSON.stringify(suite)}
          command: \${{ github.event_name == 'workflow_dispatch' && 'baseline' || 'run' }}
        # env:
        #   ANTHROPIC_API_KEY: \${{ secrets.ANTHROPIC_API_KEY }}
`;

;// CONCATENATED MODULE: ./src/cli/init.ts










const IGNORED = '.agent-evals/';
function init(path, language) {
    const folder = (0,external_node_path_.resolve)(path);
    const { root } = (0,git/* findCheckout */.I8)('.');
    const agent = agents[language];
    const suite = (0,paths/* pathFrom */.I)(root, folder) || '.';
    const existing = (0,load/* firstExisting */.IP)(folder, 'evals');
    const starter = {
        'evals.yml': suiteFile(agent.setting),
        [agent.file]: agent.source,
        'cases.yml': casesFile,
        'thresholds.yml': thresholdsFile,
    };
    const workflow = suite === default_suite/* DEFAULT_SUITE */.T ? 'evals' : `evals-${suite.replace(/\W+/g, '-')}`;
    const files = [
        // A suite that is there has its own agent and cases, and starter files beside it would only confuse.
        ...(existing
            ? [[existing, '']]
            : Object.entries(starter).map(([name, text]) => [(0,external_node_path_.join)(folder, name), text])),
        [(0,external_node_path_.join)(root, '.github', 'workflows', `${workflow}.yml`), workflowFile(suite)],
    ];
    const [written, kept] = [[], []];
    for (const [file, text] of files) {
        ((0,external_node_fs_.existsSync)(file) ? kept : written).push((0,errors/* shownPath */.pS)(file));
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        if (!(0,external_node_fs_.existsSync)(file))
            (0,external_node_fs_.writeFileSync)(file, text, { flag: 'wx' });
    }
    const ignoreFile = (0,external_node_path_.join)(root, '.gitignore');
    const ignored = (0,external_node_fs_.existsSync)(ignoreFile) ? (0,external_node_fs_.readFileSync)(ignoreFile, 'utf8') : '';
    if (!/^\.agent-evals\/?\s*$/m.test(ignored)) {
        (0,external_node_fs_.appendFileSync)(ignoreFile, `${/[^\n]$/.test(ignored) ? '\n' : ''}${IGNORED}\n${!ignored && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, 'node_modules')) ? 'node_modules/\n' : ''}`);
        written.push((0,errors/* shownPath */.pS)(ignoreFile));
    }
    const argument = path === default_suite/* DEFAULT_SUITE */.T ? '' : ` ${(0,io_text/* shellWord */.r7)(path)}`;
    return {
        json: { written, kept },
        text: () => (0,terminal/* paragraphs */.qN)([
            [...written.map((file) => `wrote  ${file}`), ...kept.map((file) => `kept   ${file}`)].join('\n'),
            `Next:
  1. npx agent-evals run${argument}  works as it is, with no key.
  2. Point ${(0,errors/* shownPath */.pS)((0,external_node_path_.join)(folder, agent.file))} at your agent, and write your own cases.
  3. npx agent-evals baseline${argument}  records what pull requests are compared with. Commit it with the rest.`,
        ]),
    };
}


/***/ })

};
