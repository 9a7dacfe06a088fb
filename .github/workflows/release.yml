# A tag such as v1.2.3 becomes a release with the tested tarball attached. The Action downloads that in place of building.
name: release
on:
  push:
    tags: ['v*']
permissions:
  contents: read
jobs:
  test:
    uses: ./.github/workflows/test.yml

  pack:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 20
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: '3.11'
      - run: .ci/pack.sh "$GITHUB_REF_NAME" "$RUNNER_TEMP/release"
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: release
          path: ${{ runner.temp }}/release
          if-no-files-found: error

  # The only job that can write, and it runs no code of the repository or of a dependency.
  attach:
    needs: [test, pack]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      actions: read
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - run: gh run download "$GITHUB_RUN_ID" --name release
      - run: gh release create "$GITHUB_REF_NAME" ./*.tgz SHA256SUMS --verify-tag --title "$GITHUB_REF_NAME" --notes-file notes.md
