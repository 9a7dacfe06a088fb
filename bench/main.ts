// `npm run bench [NAME…]` runs the files of cases/ whose name holds a NAME, and prints a Markdown table.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Benchmark } from './figures.ts';

const wanted = process.argv.slice(2);
const all = fs.readdirSync(path.join(import.meta.dirname, 'cases'));
const chosen = all.filter((file) => wanted.length === 0 || wanted.some((name) => file.includes(name)));
if (chosen.length === 0) {
  console.error(`No such benchmark. There are: ${all.map((file) => path.basename(file, '.ts')).join(', ')}`);
  process.exit(2);
}

console.log(
  `${os.availableParallelism()} × ${os.cpus()[0]?.model}, Node ${process.version}, load ${os.loadavg()[0]}\n`,
);
console.log('| Work | Ours | Yardstick | Result | Aim | Met |\n|---|---|---|---|---|---|');
for (const file of chosen) {
  const { benchmark } = (await import(`./cases/${file}`)) as { benchmark: Benchmark };
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'test-receipt-bench-'));
  try {
    for await (const { work, ours, yardstick, result, aim } of benchmark(folder)) {
      const judged = aim ? [aim.text, aim.isMet ? 'yes' : '**no**'] : ['', ''];
      console.log(`| ${[work, ours, yardstick, result, ...judged].join(' | ')} |`);
    }
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
