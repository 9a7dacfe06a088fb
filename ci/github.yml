# One job. Save it as .github/workflows/test.yml. It expects test-receipt among the devDependencies.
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
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
      - run: npm ci
      - uses: ./node_modules/test-receipt
        with:
          record: npm test
