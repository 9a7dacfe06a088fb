# For "acceptance": "approved". When a review arrives, it runs .github/workflows/test.yml again. It checks nothing out.
name: test-receipt review
on:
  pull_request_review:
    types:
      - submitted
      - dismissed
permissions:
  actions: write
  pull-requests: read
jobs:
  rerun:
    if: github.event.review.state != 'commented' && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - name: Run the check again, if the change accepts a finding
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NUMBER: ${{ github.event.pull_request.number }}
          COMMIT: ${{ github.event.pull_request.head.sha }}
        run: |
          files=$(gh api --paginate "repos/$GH_REPO/pulls/$NUMBER/files" --jq '.[].filename')
          grep -qxF .test-receipt-accepted.json <<< "$files" || exit 0
          run=$(gh run list --workflow test.yml --event pull_request --commit "$COMMIT" --json databaseId --jq '.[0].databaseId // empty')
          [ -n "$run" ] || exit 0
          until [ "$(gh run view "$run" --json status --jq .status)" = completed ]; do sleep 20; done
          gh run rerun "$run"
