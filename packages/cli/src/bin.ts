#!/usr/bin/env node
// This file is built for very old releases of Node too, so that it can tell them which one is needed.
import { isSupportedNode, NEEDED_NODE } from './node-version.ts';

if (isSupportedNode(process.versions.node)) {
  require(`${import.meta.dirname}/start.cjs`);
} else {
  process.stderr.write(`test-receipt: Node ${process.versions.node} is not supported.\nUse ${NEEDED_NODE}.\n`);
  // An agent takes exit 2 from its hook as an order to go on, and would never stop.
  process.exitCode = process.argv[2] === 'hook' ? 1 : 2;
}
