name: agent-evals
description: Run an AI agent's evals on each pull request, and go red only when chance cannot explain the failures.
branding:
  icon: check-circle
  color: green

inputs:
  suite:
    description: 'An evals.yml, or its folder. Default: `evals`.'
  subset:
    description: '`quick`, `full`, `release`, `challenge` or a tag. Default: `quick` on pull requests and merge queues, `release` on releases, deployments and `command: baseline`, and `full` otherwise.'
  token-budget:
    description: "No trial starts once this many tokens are spent. Default: the suite's."
  cost-budget:
    description: "The same, in dollars. Default: the suite's."
  thresholds:
    description: 'Default: thresholds.yml beside the suite.'
  baseline:
    description: 'Default: baseline.json beside the suite. It is read from the base branch.'
  trials:
    description: "Planned trials per case. Default: the suite's, and 10 for a baseline."
  concurrency:
    description: "Trials at a time. Default: the suite's."
  shard:
    description: '`I/N` runs one share of the cases, for a later `command: merge`.'
  command:
    description: "`run` (default); `baseline` records and uploads the baseline; `merge` joins shards; `report` posts the results of another run; `compare` runs the suite's variants side by side."
  cases:
    description: 'For `baseline`: the ids of the cases to record, with commas or line breaks between them. The other entries are kept.'
  only-changed:
    description: 'For `baseline`: with `true`, only new and edited cases are recorded.'
  variant:
    description: "One of the suite's `variants`, to run in place of its agent. For `compare`, several with commas between them. Default: all."
  margin:
    description: 'For `compare`: the fall in pass rate that a variant must rule out to be no worse. Default: `0.03`.'
  cache:
    description: 'For a suite with a gateway: `auto`, `only`, `refresh` or `off`. Default: `refresh` for baselines and for scheduled, release, deployment and manual runs; `only` for a fork with no model key; otherwise `auto`.'
  blame:
    description: 'With `true`, a red run goes on to find the change that broke a case, in up to 80 further trials, and a green one checks that new cases test the change. It needs the gateway.'
  comment:
    description: '`always` (default), `on-failure` or `never`. With `on-failure`, an earlier comment is still updated.'
  advisory:
    description: 'With `true`, only the verdict `error` fails the job.'
  accept-label:
    description: "The label that makes a pull request's own baseline apply, as it was when the label was added. Default: `evals-accepted`."
  github-token:
    description: "For the baseline, the comment and the check run. Default: the job's token."
    default: ${{ github.token }}
  name:
    description: Tells this use of the Action from others with the same inputs, such as two calls of one reusable workflow.
  matrix:
    description: Tells the jobs of a matrix apart. Leave it as it is.
    default: ${{ toJSON(matrix) }}

outputs:
  verdict:
    description: '`pass`, `fail`, `tradeoff`, `inconclusive`, `error` or `skipped`. After `compare` it is `error` or empty.'
  pass-rate:
    description: From 0 to 1. Empty if nothing ran.
  regressions:
    description: The number of findings that fail the run.
  tokens:
    description: All that was spent, judges included. Empty if unknown.
  cost:
    description: In dollars. Empty if unknown.
  results-path:
    description: The path of results.json, or after `compare` of comparison.json.
  artifact-url:
    description: The address of the uploaded results. Empty if the upload failed.

runs:
  using: node24
  main: dist/action.js
  post: dist/post.js
