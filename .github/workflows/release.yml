name: Release

on:
  release:
    types: [released]

permissions: {}

jobs:
  move-major-tag:
    runs-on: ubuntu-latest
    permissions:
      contents: write # the tag
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - name: Check that the bundle is of this version
        run: test "v$(node dist/cli.js --version)" = "$GITHUB_REF_NAME"
      - name: Move the major tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          major="${GITHUB_REF_NAME%%.*}"
          refs="repos/$GITHUB_REPOSITORY/git/refs"
          gh api --method PATCH "$refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true ||
            gh api "$refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
