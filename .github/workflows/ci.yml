name: CI
on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  suites:
    name: Suites, shard ${{ matrix.shard }}
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [0, 1, 2, 3]
    env:
      GTEST_TOTAL_SHARDS: ${{ strategy.job-total }}
      GTEST_SHARD_INDEX: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: ./vkops generate --check
      - run: ./vkops check --save "shard-$GTEST_SHARD_INDEX.json"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shard-*.json

  results:
    name: Verdict
    needs: suites
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          merge-multiple: true
      - name: Merge the shards, and prove the support table
        shell: bash
        run: |
          shards=(shard-*.json)
          ./vkops check "${shards[@]/#/--merge=}" --junit results.xml --report report.html | tee verdict.txt
      - name: Summarize
        if: ${{ !cancelled() }}
        run: tail -n 200 verdict.txt | sed 's/^/    /' >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: results
          path: |
            report.html
            results.xml

  project:
    name: Lint, unit tests, other devices and packages
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run --no-suites
