# Shards, or legs of a matrix, under one verdict. Name your copy of the Action in place of OWNER and COMMIT.
name: test
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
  actions: read
jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - uses: OWNER/test-receipt@COMMIT
        with:
          record: npm test -- --shard=${{ matrix.shard }}/2
          judge: false

  verdict:
    needs: test
    # A required check that is skipped counts as passed.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - uses: OWNER/test-receipt@COMMIT
        with:
          gather: true
