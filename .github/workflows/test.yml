name: test
on:
  push:
    branches: [main]
  pull_request:
  merge_group:
  workflow_call:
permissions:
  contents: read
jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # The image of Ubuntu 26.04 has no conda, which installs micromamba below.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          # The oldest that is supported. The tests install Node 24 themselves.
          node-version: 20
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: '3.11'

      - name: Install micromamba, which fetches the tools of .ci/
        if: runner.os == 'Linux'
        run: |
          "$CONDA/bin/conda" create --yes --quiet --prefix "$RUNNER_TEMP/conda" --override-channels --channel conda-forge micromamba
          mkdir "$RUNNER_TEMP/bin"
          ln -s "$RUNNER_TEMP/conda/bin/micromamba" "$RUNNER_TEMP/bin"
          echo "$RUNNER_TEMP/bin" >>"$GITHUB_PATH"
      - name: Run all checks and tests
        if: runner.os == 'Linux'
        run: .ci/run

      # One command to a step: PowerShell goes on after one that fails.
      - if: runner.os != 'Linux'
        run: npm test
      - if: runner.os != 'Linux' && !cancelled()
        run: npm run test:versions
      - if: runner.os != 'Linux' && !cancelled()
        run: npm run test:install
