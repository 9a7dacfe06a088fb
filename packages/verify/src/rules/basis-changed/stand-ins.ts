// `basis-changed` for a stand-in that changed, and that only one side recorded as test code.
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { diffLines } from '../reporting/changed-lines.ts';
import { describeFileChange } from '../reporting/phrases.ts';

export function* reportLoneStandIns({ base, head, change }: Comparison): Iterable<RawFinding> {
  for (const file of new Set([...base.standIns.keys(), ...head.standIns.keys()])) {
    const [old, now] = [base.code.get(file), head.code.get(file)];
    if (old === undefined || now === undefined || old === now) continue;
    const versions = change?.files.find((each) => each.head?.path === file);
    const [before, after] = [versions?.base?.text, versions?.head?.text];
    yield {
      file,
      message: `A stand-in that set-up code imports ${describeFileChange({ digest: old }, { digest: now })}`,
      ...(before !== undefined && after !== undefined && diffLines(before, after)),
    };
  }
}
