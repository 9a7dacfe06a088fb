// The tests that pack the package and install it, which asks the registry for its dependencies.
import { defineConfig } from 'vitest/config';
import usual, { defineSuite, INSTALL } from '../vitest.config.ts';

export default defineConfig({
  test: { ...usual.test, projects: [defineSuite({ name: 'install', include: INSTALL })] },
});
