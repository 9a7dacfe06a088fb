import fs from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { build } from 'esbuild';

/** Writes the JSON Schemas from the very schemas that the readers use. */
export async function writeJsonSchemas() {
  const contents = `export { envelopeSchema, statementSchema } from './packages/receipt/src/schema.ts';
    export { policySchema } from './packages/verify/src/policy-schema.ts';`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const { envelopeSchema, statementSchema, policySchema } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
  );

  for (const [name, title, schema] of [
    ['envelope', 'A receipt file of test-receipt: a DSSE envelope', envelopeSchema],
    ['receipt', 'The payload of a receipt of test-receipt: an in-toto statement', statementSchema],
    ['policy', 'The policy of test-receipt: test-receipt.json', policySchema],
  ]) {
    fs.writeFileSync(`dist/${name}.schema.json`, `${JSON.stringify({ title, ...toJsonSchema(schema) }, null, 2)}\n`);
  }
}
