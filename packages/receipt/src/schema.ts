import * as v from 'valibot';
import { FORMAT_VERSION, NOT_RUN_CAUSES, type Receipt, STATUSES } from './model.ts';

export const PAYLOAD_TYPE = 'application/vnd.in-toto+json';
export const STATEMENT_TYPE = 'https://in-toto.io/Statement/v1';
export const PREDICATE_TYPE = 'https://in-toto.io/attestation/test-result/v0.1';

const text = v.string();
const texts = v.array(text);
const digests = v.record(text, text);
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const exitCode = v.nullable(v.pipe(v.number(), v.integer()));

const counts = v.object({
  collected: count,
  passed: count,
  failed: count,
  skipped: count,
  todo: count,
  xfail: count,
  notRun: count,
});

const identity = { title: texts, file: v.optional(text), project: v.optional(text) };

const test = v.object({
  ...identity,
  status: v.picklist(STATUSES),
  line: v.optional(count),
  durationMs: v.optional(v.number()),
  attempts: v.optional(count),
  reason: v.optional(text),
  notRunCause: v.optional(v.picklist(NOT_RUN_CAUSES)),
  failure: v.optional(text),
  assertions: v.optional(count),
  unexpectedPass: v.optional(v.boolean()),
  rewritten: v.optional(v.boolean()),
});

const run = v.object({
  runner: text,
  version: v.optional(text),
  runtime: v.optional(v.object({ name: text, version: text })),
  directory: text,
  config: v.optional(text),
  shard: v.optional(v.object({ index: count, total: count })),
  args: texts,
  exitCode,
  completed: v.boolean(),
  refusal: v.optional(v.object({ cause: text, nextStep: text })),
  filters: texts,
  bailed: v.optional(v.boolean()),
  focused: texts,
  disabledChecks: texts,
  errors: v.array(v.object({ kind: text, message: text, file: v.optional(text), tolerated: v.optional(v.boolean()) })),
  files: texts,
  tests: v.array(test),
});

const BASIS_KINDS = [
  'test',
  'helper',
  'setup',
  'mock',
  'snapshot',
  'fixture',
  'config',
  'policy',
  'protected',
] as const;

const basisFile = v.object({
  path: text,
  kind: v.picklist(BASIS_KINDS),
  digest: text,
  length: v.optional(count),
  target: v.optional(text),
});

const treeChange = v.object({
  path: text,
  kind: v.picklist([...BASIS_KINDS, 'code', 'report', 'data']),
  fate: v.picklist(['added', 'edited', 'removed', 'rewritten']),
  before: v.optional(text),
  after: v.optional(text),
});

const receipt: v.GenericSchema<Receipt> = v.object({
  version: v.literal(FORMAT_VERSION),
  name: v.optional(text),
  command: v.object({
    argv: texts,
    directory: text,
    startedAt: text,
    durationMs: v.number(),
    exitCode,
    signal: v.optional(text),
    witness: v.picklist(['parent', 'process', 'importer']),
    completed: v.boolean(),
    output: v.optional(text),
  }),
  runs: v.array(run),
  counts,
  environment: v.object({ hash: text, parts: digests }),
  tree: v.object({
    gitTree: v.optional(text),
    commit: v.optional(text),
    uncommitted: v.optional(v.boolean()),
    tracked: text,
    untracked: digests,
    outputs: texts,
    changes: v.optional(v.array(treeChange)),
  }),
  basis: v.object({ files: v.array(basisFile), text, sources: v.boolean(), packages: v.optional(v.array(text)) }),
  code: digests,
  replaced: v.optional(
    v.object({
      startedAt: text,
      exitCode,
      passed: v.boolean(),
      counts,
      sameTree: v.boolean(),
      fixed: v.array(v.object(identity)),
    }),
  ),
});

interface Resource {
  name?: string;
  digest: Record<string, string>;
}

export interface Statement {
  _type: typeof STATEMENT_TYPE;
  subject: Resource[];
  predicateType: typeof PREDICATE_TYPE;
  predicate: { result: 'PASSED' | 'FAILED'; configuration: Resource[]; testReceipt: Receipt };
}

const resources = v.array(v.object({ name: v.optional(text), digest: digests }));

export const statementSchema: v.GenericSchema<Statement> = v.object({
  _type: v.literal(STATEMENT_TYPE),
  subject: resources,
  predicateType: v.literal(PREDICATE_TYPE),
  predicate: v.object({ result: v.picklist(['PASSED', 'FAILED']), configuration: resources, testReceipt: receipt }),
});

/** Enough of a statement to tell a newer format from a faulty one. */
export const versionSchema: v.GenericSchema<{ predicate: { testReceipt: { version: number } } }> = v.object({
  predicate: v.object({ testReceipt: v.object({ version: v.number() }) }),
});

export interface Envelope {
  payloadType: typeof PAYLOAD_TYPE;
  payload: string;
  /** `publicKey`, SPKI in base64, is our addition to DSSE. It shows damage and is never a ground for trust. */
  signatures: { keyid?: string; sig: string; publicKey?: string }[];
}

export const envelopeSchema: v.GenericSchema<Envelope> = v.object({
  payloadType: v.literal(PAYLOAD_TYPE),
  payload: text,
  signatures: v.pipe(
    v.array(v.object({ keyid: v.optional(text), sig: text, publicKey: v.optional(text) })),
    v.maxLength(100),
  ),
});
