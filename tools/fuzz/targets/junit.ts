import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { readReports } from '@test-receipt/junit';
import { open, seal } from '@test-receipt/receipt';
import { type Language, mutateText } from '../mutate-text.ts';
import { wrapAsOpened, createReceipt, createRun, showInEveryFormat } from '../receipts.ts';
import { extractFixtures, readTexts } from '../seeds.ts';
import { type Target, ignoreRefusal } from '../target.ts';

const REPORT = `<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="pytest tests" tests="4" failures="1">
<testsuite name="pytest" tests="4" failures="1" errors="1" time="0.1" file="test_a.py">
<properties><property name="a" value="b"/></properties>
<testcase classname="tests.test_a.TestCart" name="test_adds[1-2]" file="tests/test_a.py" line="3" time="0.01"/>
<testcase classname="Cart" name="pays"><failure message="no" type="Error"><![CDATA[at a.js:1]]></failure></testcase>
<testcase classname="Cart" name="ships" assertions="2"><flakyFailure message="once"/><system-out>a &amp; b</system-out></testcase>
<testcase classname="Cart" name="refunds" status="notrun"><skipped type="pytest.xfail" message="later"/></testcase>
<error message="collection failure">ImportError</error>
</testsuite>
</testsuites>
`;

const XML: Omit<Language, 'seeds'> = {
  oddities: [
    '""',
    '"-1"',
    '"1e999"',
    '"NaN"',
    '"1,5"',
    '"9007199254740993"',
    '"__proto__"',
    '"../.."',
    '"&#0;"',
    '"&a;"',
    '"UTF-16"',
    '"C:\\a"',
    '"file://%"',
    '<testcase/>',
    '<testsuite/>',
    '<failure/>',
    '<skipped/>',
    '<!DOCTYPE a [<!ENTITY a "&a;&a;">]>',
  ],
  wrappers: [
    ['', ''],
    ['<testsuite name="a">', '</testsuite>'],
    ['<testcase name="a">', '</testcase>'],
  ],
};

export function createJunitTarget(outside: string | undefined, scratch: string): Target {
  const seeds = [REPORT, ...extractFixtures('test', /^\s*<(\?xml|testsuite)/), ...readTexts(outside, '**/*.xml')];
  return {
    generateInput(random) {
      const seed = random.roll(4) ? REPORT : random.pick(seeds);
      let xml = random.changed(seed, (each) => mutateText(each, random, { ...XML, seeds }));
      if (random.roll(8))
        xml = xml.replace(/(="[^"]{0,9})([^"])/g, (all, kept: string, last: string) =>
          random.roll(9) ? kept + random.pick(['.', '/', '[', ':', ' ', last]).repeat(random.size()) : all,
        );
      if (random.roll(20)) {
        const [[before, after], depth] = [random.pick(XML.wrappers), random.size()];
        xml = xml.replace(/<testcase[^>]*\/>/, (found) => before.repeat(depth) + found + after.repeat(depth));
      }
      return { 'report.xml': random.roll(20) ? Buffer.from(`\ufeff${xml}`, 'utf16le') : xml };
    },

    async check(input) {
      const file = path.join(scratch, 'report.xml');
      fs.writeFileSync(file, input['report.xml']!);
      const runs = await ignoreRefusal(() => readReports([file], { root: scratch, directory: scratch }));
      if (!runs) return false;
      const receipt = createReceipt(runs.map(({ runner, tests, errors }) => createRun(tests, { runner, errors })));
      assert.deepEqual(open(seal(receipt), 'imported.json').receipt?.counts, receipt.counts);
      await showInEveryFormat(wrapAsOpened(receipt));
      return true;
    },
  };
}
