name: test-receipt
description: Keep the receipts of a test run, and fail if the tests prove less than they did on base.
branding:
  icon: file-text
  color: green

inputs:
  record:
    description: A test command to run and record first. Without it, the receipts of an earlier step are used.
    default: ''
  replay:
    description: With false, a job that records does not run base's version of the changed tests on the new source.
    default: 'true'
  judge:
    description: With false, the receipts are only stored, for a later job to gather.
    default: 'true'
  gather:
    description: With true, the receipts are those that the other jobs of this run stored.
    default: 'false'
  fail-on:
    description: What fails the step. hold; unaccepted, also a review that nobody accepted; or review, any review.
    default: hold
  strict:
    description: With true, the same as fail-on review.
    default: 'false'
  name:
    description: Tells apart the calls of a reusable workflow. With gather, only the receipts of this name are taken.
    default: ''
  signing-key:
    description: The text of a private.pem to sign the receipts with. Give it only to a job that gathers.
    default: ''
  working-directory:
    description: Where the tests run.
    default: .
  token:
    description: Reads base's commit, the artifacts of other runs, and reviews. It needs no write permission.
    default: ${{ github.token }}

outputs:
  verdict:
    description: clear, review or hold. Empty if nothing was judged.
    value: ${{ steps.judge.outputs.verdict }}
  artifact:
    description: The name of the artifact that holds the receipts.
    value: ${{ steps.store.outputs.artifact }}

runs:
  using: composite
  steps:
    - name: Prepare
      id: prepare
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ACTION_REF: ${{ github.action_ref }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
      run: |
        fail() { echo "::error title=test-receipt cannot start::$1"; exit 2; }
        command -v node > /dev/null || fail 'There is no Node on the PATH. Add actions/setup-node before this step.'

        # In a container the checkout belongs to another user, and actions/checkout trusts it only for its own step.
        if [[ $(git rev-parse 2>&1) == *safe.directory* ]]; then
          root=$(pwd -P)
          until [[ -e $root/.git || $root == / ]]; do root=$(dirname "$root"); done
          git config --global --add safe.directory "$root"
          git config --global --add safe.directory "$root/.git"
        fi

        # The package comes built, and a copy of the repository does not. Without --ignore-scripts it would build twice.
        cd "$GITHUB_ACTION_PATH"
        if [[ ! -f dist/bin.cjs ]]; then
          export NODE_ENV=development
          advice='The log above says why. The copy in node_modules needs no build: see docs/ci.md.'
          setup() { npm run setup -- --filter test-receipt --ignore-scripts "$@" || fail "Its dependencies could not be installed. $advice"; }

          # A release's tag has the package attached. That file can be replaced, so a copy that is pinned by commit never takes it.
          version=$(node -p 'require("./package.json").version')
          download() {
            local url=$GITHUB_SERVER_URL/$ACTION_REPOSITORY/releases/download/v$version/test-receipt-$version.tgz
            curl --fail --silent --show-error --location --retry 2 --output release.tgz "$url" && return
            echo "$url could not be downloaded, so the Action is built."
            return 1
          }
          if [[ $ACTION_REF == "v$version" ]] && download; then
            setup --prod
            tar -xzf release.tgz --strip-components=1 package/dist || { rm -rf dist; fail "Its release could not be unpacked. $advice"; }
          else
            setup
            npm run build || { rm -rf dist; fail "It could not be built. $advice"; }
          fi
        fi
        node dist/bin.cjs --version || fail 'It does not run on this Node. The log above says why.'

    - name: Run the tests
      if: inputs.record != ''
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        RECORD: ${{ inputs.record }}
        RECEIPT_NAME: ${{ inputs.name }}
        JUDGES: ${{ inputs.judge != 'false' || '' }}
      run: |
        # All steps of an action share ten annotations of each kind. The runner's stay plain lines, to leave room.
        unmark() {
          while IFS= read -r line || [[ -n $line ]]; do
            if [[ $line =~ ^[[:space:]]*::((error|warning|notice).*) ]]; then line=${BASH_REMATCH[1]}; fi
            printf '%s\n' "$line"
          done
        }
        if [[ -n $JUDGES ]]; then exec > >(unmark) 2>&1; fi
        if [[ -n $RECEIPT_NAME ]]; then export TEST_RECEIPT_NAME=$RECEIPT_NAME; fi
        eval "node \"\$GITHUB_ACTION_PATH/dist/bin.cjs\" run $RECORD"

    - name: Collect the receipts
      id: store
      if: ${{ !cancelled() && steps.prepare.outcome == 'success' }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        MATRIX: ${{ toJSON(matrix) }}
        RECEIPT_NAME: ${{ inputs.name }}
        GATHER: ${{ inputs.gather == 'true' || '' }}
        TEST_RECEIPT_GITHUB_TOKEN: ${{ inputs.token }}
        TEST_RECEIPT_SIGNING_KEY: ${{ inputs.signing-key }}
      run: node "$GITHUB_ACTION_PATH/dist/bin.cjs" github store --matrix "$MATRIX" --name "$RECEIPT_NAME" ${GATHER:+--gather}

    - name: Upload the receipts
      if: ${{ !cancelled() && steps.store.outputs.artifact }}
      uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
      with:
        name: ${{ steps.store.outputs.artifact }}
        path: ${{ steps.store.outputs.receipts }}
        if-no-files-found: error

    - name: Judge
      id: judge
      if: ${{ !cancelled() && steps.store.outputs.artifact && inputs.judge != 'false' }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ARTIFACT: ${{ steps.store.outputs.artifact }}
        FAIL_ON: ${{ inputs.fail-on || 'hold' }}
        STRICT: ${{ inputs.strict == 'true' || '' }}
        RECORDED: ${{ inputs.record != '' && inputs.replay != 'false' || '' }}
        SIGNS: ${{ inputs.signing-key != '' || '' }}
        TEST_RECEIPT_GITHUB_TOKEN: ${{ inputs.token }}
      run: node "$GITHUB_ACTION_PATH/dist/bin.cjs" github judge "$ARTIFACT" --fail-on "$FAIL_ON" ${STRICT:+--strict} ${SIGNS:+--no-rebuild} ${RECORDED:+--replay}

    - name: Upload the page
      if: ${{ !cancelled() && steps.judge.outputs.page }}
      uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
      with:
        name: page-of-${{ steps.store.outputs.artifact }}
        path: ${{ steps.judge.outputs.page }}
