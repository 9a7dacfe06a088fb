# A fork's run gets no secrets. This second workflow signs its receipts afterwards, and checks nothing out.
name: sign receipts
on:
  workflow_run:
    workflows: [test]
    types: [completed]
permissions:
  actions: read
jobs:
  sign:
    if: github.event.workflow_run.head_repository.full_name != github.repository
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/test-receipt@COMMIT
        with:
          gather: true
          judge: false
          signing-key: ${{ secrets.TEST_RECEIPT_SIGNING_KEY }}
