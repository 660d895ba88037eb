import { DEFAULT_SUITE } from '../io/default-suite.js';
import { shellWord } from '../io/text.js';

export const SKILL_FILE = '.claude/skills/agent-evals/SKILL.md';

/** Instructions for a user's coding agent. `suite` is the suite's folder, from the repository's root. */
export function skillFile(suite: string): string {
  const on = suite === DEFAULT_SUITE ? '' : ` ${shellWord(suite)}`;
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
