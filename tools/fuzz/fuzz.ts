// npm run fuzz -- TARGET [MINUTES] [SEED] [FOLDER]
// Feeds one reader mutated inputs for that much CPU time. Files under FOLDER join the project's own as seeds.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { Random } from './random.ts';
import type { Target } from './target.ts';
import { createJunitTarget } from './targets/junit.ts';
import { createPolicyTarget } from './targets/policy.ts';
import { createReceiptsTarget } from './targets/receipts.ts';
import { createTextTarget } from './targets/text.ts';
import { keep, type Progress, work } from './worker.ts';

const TARGETS: Record<string, (outside: string | undefined, scratch: string) => Target> = {
  receipts: createReceiptsTarget,
  junit: createJunitTarget,
  policy: createPolicyTarget,
  text: createTextTarget,
};
const HEAP_MEGABYTES = 1024;

// The packages load some libraries on demand with the `require` that their bundle has.
globalThis.require = createRequire(import.meta.url);

const [name = '', minutes = '10', seed = '1', outside] = process.argv.slice(2);
if (!Object.hasOwn(TARGETS, name) || !(Number(minutes) > 0) || !Number.isInteger(Number(seed))) {
  console.error(`Usage: npm run fuzz -- ${Object.keys(TARGETS).join('|')} [MINUTES] [SEED] [FOLDER]`);
  process.exit(2);
}
const folder = process.env.FUZZ_FOLDER ?? fs.mkdtempSync(path.join(os.tmpdir(), `fuzz-${name}-`));
const target = TARGETS[name]!(outside, folder);
const readProgress = (): Progress =>
  JSON.parse(fs.readFileSync(path.join(folder, 'progress.json'), 'utf8')) as Progress;

if (process.env.FUZZ_FOLDER) await work(target, Number(seed), readProgress(), Number(minutes) * 60, folder);
else supervise();

/** The work is done in a child, which starts again after an input that crashes or hangs it. */
function supervise(): void {
  for (
    let next: Progress = { input: 0, read: 0, cpuSeconds: 0 };
    ;
    next = { ...readProgress(), input: readProgress().input + 1 }
  ) {
    fs.writeFileSync(path.join(folder, 'progress.json'), JSON.stringify(next));
    const ending = runChild();
    if (ending === 0) break;
    const { input } = readProgress();
    keep(
      folder,
      `crash or hang at input ${input}`,
      `Ended with ${ending}`,
      target.generateInput(new Random(Number(seed), input)),
    );
  }
  const findings = path.join(folder, 'findings');
  const count = fs.existsSync(findings) ? fs.readdirSync(findings).length : 0;
  const { input, read } = readProgress();
  console.log(
    `${name}, seed ${seed}: ${input} inputs in ${minutes} minutes of CPU, ${read} of them read, ${count} findings`,
  );
  if (count > 0) process.exitCode = 1;
  else fs.rmSync(folder, { recursive: true });
}

function runChild(): number | string | null {
  const args = [...process.execArgv, `--max-old-space-size=${HEAP_MEGABYTES}`, ...process.argv.slice(1)];
  const env = { ...process.env, FUZZ_FOLDER: folder };
  const { status, signal } = spawnSync(process.execPath, args, { env, stdio: 'inherit' });
  return status ?? signal;
}
