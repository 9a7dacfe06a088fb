# Recorders use some private parts of their runners, so any release of a runner can break one.
name: latest runners
on:
  schedule:
    - cron: '17 4 * * 1'
  workflow_dispatch:
permissions:
  contents: read
jobs:
  latest:
    strategy:
      fail-fast: false
      matrix:
        runner: [jest, vitest, mocha, playwright, node-test, pytest]
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          # node:test is part of Node.
          node-version: ${{ matrix.runner == 'node-test' && 'latest' || 'lts/*' }}
          check-latest: true
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: 3.x
          check-latest: true
      - run: npm run setup
      - run: npm run build
      - run: npm run test:latest -- ${{ matrix.runner }}
