import { judge } from './judge.ts';
import { aReceipt, aRun, aTest, opened } from './receipts.ts';

type Files = Record<string, string>;

/** The findings on two versions of some files, where each test file ran tests of these titles. Nothing is run. */
export async function judgeTexts(base: Files, head: Files, titles = ['works']) {
  const record = (files: Files) => {
    const testFiles = Object.keys(files).filter((file) => /\.test\.|test_/.test(file));
    const tests = testFiles.flatMap((file) => titles.map((title) => aTest(title, { file })));
    return opened(aReceipt([aRun(tests)], { files, code: { 'shop.js': '0' } }));
  };
  return (await judge({ base: record(base), head: record(head), location: '.' })).findings;
}
