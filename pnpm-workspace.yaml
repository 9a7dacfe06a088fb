packages: [packages/*, bench, tools/lint, test, test/runners/*]
# No dependency needs its install script, and pnpm refuses to install past one that is not listed.
allowBuilds:
  esbuild: false
  '@parcel/watcher': false
  unrs-resolver: false
  tree-sitter-python: false
