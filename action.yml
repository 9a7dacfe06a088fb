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
  signing-key:
    description: The text of a private.pem to sign the receipts with. Give it only to a job that gathers.
    default: ''
  working-directory:
    description: Where the tests run.
    default: .
  token:
    description: Reads the artifacts of other runs. It needs no write permission.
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
    - name: Build test-receipt
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        NODE_ENV: development
      run: test -f dist/bin.cjs || { npm run --silent setup -- --filter test-receipt && npm run --silent build; }

    - name: Run the tests
      if: inputs.record != ''
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        RECORD: ${{ inputs.record }}
      run: eval "node \"\$GITHUB_ACTION_PATH/dist/bin.cjs\" run $RECORD"

    - name: Collect the receipts
      id: store
      if: ${{ !cancelled() }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        MATRIX: ${{ toJSON(matrix) }}
        GATHER: ${{ inputs.gather == 'true' || '' }}
        TEST_RECEIPT_GITHUB_TOKEN: ${{ inputs.token }}
        TEST_RECEIPT_SIGNING_KEY: ${{ inputs.signing-key }}
      run: node "$GITHUB_ACTION_PATH/dist/bin.cjs" github store --matrix "$MATRIX" ${GATHER:+--gather}

    - name: Upload the receipts
      if: ${{ !cancelled() && steps.store.outputs.artifact }}
      uses: actions/upload-artifact@v7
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
        FAIL_ON: ${{ inputs.fail-on }}
        STRICT: ${{ inputs.strict == 'true' || '' }}
        RECORDED: ${{ inputs.record != '' && inputs.replay != 'false' || '' }}
        SIGNS: ${{ inputs.signing-key != '' || '' }}
        TEST_RECEIPT_GITHUB_TOKEN: ${{ inputs.token }}
      run: node "$GITHUB_ACTION_PATH/dist/bin.cjs" github judge "$ARTIFACT" --fail-on "$FAIL_ON" ${STRICT:+--strict} ${SIGNS:+--no-rebuild} ${RECORDED:+--replay}

    - name: Upload the page
      if: ${{ !cancelled() && steps.judge.outputs.page }}
      uses: actions/upload-artifact@v7
      with:
        name: page-of-${{ steps.store.outputs.artifact }}
        path: ${{ steps.judge.outputs.page }}
