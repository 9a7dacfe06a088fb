import type { Libraries } from '../interpreter/index.ts';
import { assertLibrary } from './assert.ts';
import { builtinsLibrary } from './builtins.ts';
import { claimThrow } from './claims/errors.ts';
import { claimCondition } from './claims/normalize.ts';
import { contextManagersLibrary } from './context-managers.ts';
import { expectLibrary } from './expect.ts';
import { mocksLibrary } from './mocks.ts';
import { plansLibrary } from './plans.ts';
import { promisesLibrary } from './promises.ts';
import { spiesLibrary } from './spies.ts';
import { subtestsLibrary } from './subtests.ts';
import { supertestLibrary } from './supertest.ts';
import { GLOBAL_SYNONYMS, synonymsLibrary } from './synonyms.ts';
import { testingLibrary } from './testing-library.ts';
import { waitForLibrary } from './wait-for.ts';

/** The first library that recognizes a call has it, so the order matters where two could claim the same one. */
export const LIBRARIES: Libraries = {
  inOrder: [
    // These know calls by their exact names. They go before the assertion libraries, which take any call in a chain
    // that has `expect`, `should` or `assert` for an assertion, if only for one of unknown strength.
    subtestsLibrary,
    synonymsLibrary,
    builtinsLibrary,
    spiesLibrary,
    plansLibrary,
    testingLibrary,

    expectLibrary,
    assertLibrary,
    // `.expect(…)` is supertest's only if it is no other library's.
    supertestLibrary,

    // Any value may have a `then` or a `waitFor`, so these take what is left.
    promisesLibrary,
    waitForLibrary,

    // These recognize no calls.
    contextManagersLibrary,
    mocksLibrary,
  ],
  globalSynonyms: GLOBAL_SYNONYMS,
  claimCondition,
  claimThrow,
};
