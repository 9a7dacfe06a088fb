import { countRuns, mergeTests, open, seal, STATUSES, type Test, createTextReader } from '@test-receipt/receipt';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aReceipt, aRun, aTest, oddText } from '../support/receipts.ts';

const tests: fc.Arbitrary<Test> = fc.record(
  {
    title: fc.array(oddText, { maxLength: 3 }),
    status: fc.constantFrom(...STATUSES),
    file: fc.constantFrom('a.test.js', 'é/b c.py'),
    project: oddText,
    line: fc.nat(),
    durationMs: fc.nat(),
    attempts: fc.nat(),
    reason: oddText,
    failure: oddText,
    assertions: fc.nat(),
    unexpectedPass: fc.boolean(),
    rewritten: fc.boolean(),
  },
  { requiredKeys: ['title', 'status'], noNullPrototype: true },
);

const runs = fc
  .tuple(fc.array(tests), fc.constantFrom('jest', 'junit'), fc.array(oddText, { maxLength: 2 }))
  .map(([all, runner, texts]) =>
    aRun(all, { runner, filters: texts, errors: texts.map((message) => ({ kind: 'load', message })) }),
  );

test('a sealed receipt opens as the same receipt, from its text and from its bytes', () => {
  const property = fc.property(fc.array(runs, { maxLength: 3 }), fc.string({ unit: 'grapheme' }), (all, source) => {
    const files = { 'a.test.js': `//${source}`, 'z.test.js': `/*${source}*/` };
    const receipt = aReceipt(all, { files });
    const text = seal(receipt);
    expect(open(text, 'r.json').receipt).toEqual(receipt);
    const again = open(Buffer.from(text), 'r.json').receipt!;
    expect(again).toEqual(receipt);
    expect(Object.keys(files).map(createTextReader(again.basis, 'r.json'))).toEqual(Object.values(files));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('no payload verifies with a byte changed, added or taken out', () => {
  const envelope = JSON.parse(seal(aReceipt([aRun([aTest('adds')])])));
  const payload = [...Buffer.from(envelope.payload, 'base64')];
  const bits = fc.sample(fc.integer({ min: 1, max: 255 }), { seed: 2, numRuns: payload.length });
  const edits = [
    ...payload.map((byte, at) => payload.with(at, byte ^ bits[at]!)),
    ...[0, 100, payload.length - 1].flatMap((at) => [payload.toSpliced(at, 1), payload.toSpliced(at + 1, 0, 0x20)]),
  ];
  const signers = edits.map((edited) => {
    const text = `${JSON.stringify({ ...envelope, payload: Buffer.from(edited).toString('base64') })}\n`;
    return open(Buffer.from(text), 'r.json').signer;
  });
  expect(new Set(signers)).toEqual(new Set(['nobody']));
});

test('the quick check of tests lets through only what the schema would', () => {
  const fields = ['title', 'status', 'file', 'line', 'durationMs', 'attempts', 'failure', 'rewritten', 'unknown'];
  const values = [undefined, null, '', 'passed', 'later', 0, -1, 1.5, true, [], ['a'], [1], {}];
  const firstOf = (all: object[]): unknown => {
    try {
      return open(seal(aReceipt([aRun(all as Test[], { files: [] })])), 'r.json').receipt!.runs[0]!.tests[0];
    } catch (error) {
      return String(error);
    }
  };
  for (const odd of fields.flatMap((field) => values.map((value) => ({ ...aTest('a'), [field]: value })))) {
    // A neighbour with an unknown field sends the whole list to the schema.
    expect(firstOf([odd])).toEqual(firstOf([odd, { ...aTest('b'), tags: [] }]));
  }
});

test('a run that is repeated counts once, and loses no test', () => {
  const alike = fc
    .constantFrom<string[][]>(['a'], ['a\x012'], ['a', 'b'], ['a\0b'])
    .map((title): Test => ({ title, status: 'passed' }));
  const property = fc.property(fc.array(fc.oneof(tests, alike)), (all) => {
    expect(mergeTests([aRun(all), aRun(all)])).toHaveLength(all.length);
    expect(countRuns([aRun(all), aRun(all)])).toEqual(countRuns([aRun(all)]));
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});
