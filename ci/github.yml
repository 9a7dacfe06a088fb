# One job. Save it as .github/workflows/test.yml, and name your copy of the Action in place of OWNER and COMMIT.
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
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - uses: OWNER/test-receipt@COMMIT
        with:
          record: npm test
