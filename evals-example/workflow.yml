# Copy this to .github/workflows/ to gate pull requests on the example.
name: Evals

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: [main]
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions: {}

jobs:
  evals:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read # the code, and the base branch's baseline
      pull-requests: write # the comment
      checks: write # the annotations
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: org/agent-evals@v1 # zizmor: ignore[unpinned-uses]
        with:
          suite: evals-example
