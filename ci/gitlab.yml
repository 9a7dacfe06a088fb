# Copy this into .gitlab-ci.yml. It expects test-receipt among the project's devDependencies.
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH

stages: [test, verdict]

default:
  image: node:24
  before_script:
    - npm ci

# For shards, add "parallel: 2" and pass --shard=$CI_NODE_INDEX/$CI_NODE_TOTAL.
test:
  stage: test
  script:
    - node_modules/.bin/test-receipt run -- npm test
  artifacts:
    when: always
    paths: [test-receipts/]

# It gets the receipts of all earlier jobs. On the default branch, its artifact is the base of later merge requests.
test-receipt:
  stage: verdict
  when: always
  script:
    - node_modules/.bin/test-receipt gitlab
  artifacts:
    when: always
    expose_as: test receipt
    paths: [test-receipt-report/, test-receipts/]
    reports:
      codequality: test-receipt-report/code-quality.json
