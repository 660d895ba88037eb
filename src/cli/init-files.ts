const CHECKOUT = 'actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2';

export const agents = {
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

export const suiteFile = (agent: string): string => `# Paths are relative to this file.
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
] as const;

export const casesFile = `# Pull requests run the quick and the critical cases. The nightly run takes them all.
${cases.map(([id, input, expected, mark]) => `- id: ${id}\n  category: faq\n  input: ${input}\n  expected: ${expected}\n  ${mark}\n  provenance: { source: starter }\n`).join('\n')}`;

export const thresholdsFile = `# Once there is a baseline, \`npx agent-evals noise\` suggests values that fit your agent.
tolerance: 3% # how far the pass rate may fall
categories:
  '*': { tolerance: 5% }
# The workflow's run on the default branch measures the cases that baseline.json lacks, and pull requests are compared
# with that. It runs each such case 10 times, once.
provisional: true
`;

export const workflowFile = (suite: string): string => `name: Evals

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
