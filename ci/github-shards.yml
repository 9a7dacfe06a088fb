# Shards, or legs of a matrix, under one verdict. It expects test-receipt among the devDependencies.
name: test
on:
  push:
    branches: [main]
  pull_request:
  merge_group:
permissions:
  contents: read
  actions: read
  pull-requests: read
jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
      - run: npm ci
      - uses: ./node_modules/test-receipt
        with:
          record: npm test -- --shard=${{ matrix.shard }}/2
          judge: false

  verdict:
    needs: test
    # A required check that is skipped counts as passed.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
      - run: npm ci
      - uses: ./node_modules/test-receipt
        with:
          gather: true
