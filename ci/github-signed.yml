# Signs in a job that runs none of the change's code. Name your copy of the Action in place of OWNER and COMMIT.
name: test
on:
  push:
    branches: [main]
  pull_request:
  # To store base's receipts again once they have expired.
  workflow_dispatch:
permissions:
  contents: read
  actions: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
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
      - uses: actions/checkout@v5
      - uses: OWNER/test-receipt@COMMIT
        with:
          gather: true
          signing-key: ${{ secrets.TEST_RECEIPT_SIGNING_KEY }}
