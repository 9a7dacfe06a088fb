# Signs in a job that runs none of the change's code. Name your copy of the Action in place of OWNER and COMMIT.
name: test
on:
  push:
    branches: [main]
  pull_request:
  merge_group:
  # To store base's receipts again once they have expired.
  workflow_dispatch:
permissions:
  contents: read
  actions: read
  pull-requests: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
      - run: npm ci
      - uses: OWNER/test-receipt@COMMIT
        with:
          record: npm test
          judge: false

  verdict:
    needs: test
    # A required check that is skipped counts as passed.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: OWNER/test-receipt@COMMIT
        with:
          gather: true
          signing-key: ${{ secrets.TEST_RECEIPT_SIGNING_KEY }}
