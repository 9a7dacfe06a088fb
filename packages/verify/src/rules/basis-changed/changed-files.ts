// `basis-changed` for config, the policy, set-up code, mocks and helpers, and for test files that cannot be read.
import { type BasisFile, compileGlobs, normalizeGlob, parsePolicyPaths } from '@test-receipt/receipt';
import { definesNewHelper, UnparsableError } from '@test-receipt/source';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { hasBasis, listTests, type ReceiptSet } from '../../runs/receipt-set.ts';
import type { Reading } from '../../text/reading.ts';
import { diffLines } from '../reporting/changed-lines.ts';
import { describeFileChange, NOT_COMPARED } from '../reporting/phrases.ts';
import { describeConfigChange } from './changed-config.ts';
import { diffStatements } from './changed-statements.ts';
import { reportUncompared } from './uncompared.ts';
import { reportUnfollowed } from './unfollowed.ts';

/** A file of the basis that differs between the sides. At least one of `old` and `now` is given. */
interface Changed {
  file: string;
  old: BasisFile | undefined;
  now: BasisFile | undefined;
}

/** Undefined where the change of a file needs no finding. */
type Change = Omit<RawFinding, 'file'> | undefined;

const CODE = { setup: 'Set-up code', mock: 'A manual mock', helper: 'Code that the tests may start or load' };

export function* reportChangedFiles(comparison: Comparison): Iterable<RawFinding> {
  const { base, head, reading, policy } = comparison;
  if (!hasBasis(base) || !hasBasis(head)) return;
  const carriesText = (side: ReceiptSet): boolean => side.intact.some(({ receipt }) => receipt.basis.sources);
  const isWithheld = carriesText(base) && !carriesText(head);
  if (isWithheld) {
    const message = 'Head was recorded without the test text that base carried, so no assertion was compared';
    yield { level: 'hold', message, headline: NOT_COMPARED };
  }

  const isProtected = compileGlobs(policy.protect);
  const withTests = new Set(reading.changed.length > 0 ? listTests(base).map(({ file }) => file) : []);
  const reported = new Set(reading.changed.filter((each) => isProtected(each)));
  for (const { path } of comparison.unrunFiles) reported.add(path);
  for (const file of reading.changed.filter((each) => !reported.has(each))) {
    const changed = { file, old: base.basis.get(file), now: head.basis.get(file) };
    const kind = (changed.now ?? changed.old)?.kind;
    let change: Change;
    if (kind === 'config') change = describeConfigChange(file, comparison);
    else if (kind === 'policy') change = describePolicyChange(changed, comparison);
    else if (isWithheld) continue;
    else if (kind === 'test') change = describeTestFileChange(changed, withTests, comparison);
    else if (kind === 'setup' || kind === 'mock' || kind === 'helper')
      change = describeCodeChange(kind, changed, comparison);
    if (!change) continue;
    reported.add(file);
    yield { file, ...change };
  }
  if (isWithheld) return;
  for (const finding of reportUncompared(comparison, reported)) yield { ...finding, headline: NOT_COMPARED };
  yield* reportUnfollowed(comparison, reported);
}

function describePolicyChange({ file, old, now }: Changed, comparison: Comparison): Change {
  const { base, head } = comparison;
  const headline = 'The tests pass, but the policy changed';
  const lines = { headline, ...diffLines(base.readText(file) ?? '', head.readText(file) ?? '') };
  const details = listNewlyIgnored(file, comparison);
  if (details.length === 0)
    return { message: `The policy ${describeFileChange(old, now)}; base's still applies`, ...lines };
  const message = `The policy ${describeFileChange(old, now)}, and now ignores paths that base recorded or protects`;
  return { level: 'hold', message, details, ...lines };
}

/** Head was recorded under its own `ignore`, so what that newly covers may only seem to be gone, or never show. */
function listNewlyIgnored(policyFile: string, { base, head, policy }: Comparison): string[] {
  const [before, after] = [parsePolicyPaths(base.readText(policyFile)), parsePolicyPaths(head.readText(policyFile))];
  const [wasIgnored, isIgnored] = [compileGlobs(before.ignore), compileGlobs(after.ignore)];
  const isProtected = compileGlobs(policy.protect);
  // A glob stands for the files under it that no receipt lists.
  const globs = [...(policy.protect ?? []), ...(after.ignore ?? [])].filter((glob) => !glob.startsWith('!'));
  const guarded = [...head.basis.keys(), ...globs.map(normalizeGlob)].filter(isProtected);
  return [...new Set([...base.basis.keys(), ...base.code.keys(), ...guarded])]
    .filter((path) => path !== policyFile && isIgnored(path) && !wasIgnored(path))
    .sort();
}

/** A test file that can be read is compared test by test. `withTests` holds undefined if some test has no file. */
function describeTestFileChange(
  changed: Changed,
  withTests: Set<string | undefined>,
  { base, head, reading }: Comparison,
): Change {
  const { file, old, now } = changed;
  const isUsed =
    base.collected.has(file) || head.collected.has(file) || reading.reached.has(file) || withTests.has(undefined);
  if (!now || !isUsed || reading.moved.has(file)) return undefined;
  // A file that did not load in base had no test to lose.
  const hadTests = old && (withTests.has(file) || withTests.has(undefined));
  const models = [reading.head.readModel(file), hadTests && reading.base.readModel(file)];
  const fault = models.find((each) => each instanceof UnparsableError);
  // A new file takes nothing away, so it is enough to know that it is no broken one.
  return fault && (old || fault.line > 0) ? describeUnreadable(changed, fault) : undefined;
}

function describeCodeChange(kind: keyof typeof CODE, changed: Changed, { reading }: Comparison): Change {
  const { file, old, now } = changed;
  if (kind === 'helper' && (!old || !now)) return undefined;
  const [before, after] = [old ? reading.base.readSyntax(file) : [], now ? reading.head.readSyntax(file) : []];
  if (after instanceof UnparsableError) return describeUnreadable(changed, after);
  if (before instanceof UnparsableError) return describeUnreadable(changed, before);
  if (kind === 'helper' && isComparedInTests(file, reading)) return undefined;
  const texts = diffStatements(
    before,
    after.filter((each) => kind !== 'helper' || !definesNewHelper(each, before)),
  );
  return texts && { message: `${CODE[kind]} ${old && now ? 'changed' : now ? 'is new' : 'is gone'}`, ...texts };
}

/** What a helper does is compared in the tests that loaded it. `reportUnfollowed` has the parts that they did not enter. */
function isComparedInTests(helper: string, reading: Reading): boolean {
  const users = reading.reached.get(helper) ?? [];
  const loads = (user: string): boolean =>
    [reading.base, reading.head].some((side) => side.findModel(user)?.loadedFiles.has(helper));
  return users.some(loads) && users.every((user) => reading.head.findModel(user) ?? reading.changed.includes(user));
}

function describeUnreadable({ old, now }: Changed, fault: UnparsableError): Change {
  const isWithheld = old?.length !== undefined && now !== undefined && now.length === undefined;
  const message = `It ${describeFileChange(old, now)}, and what it checks could not be compared. ${fault.message}`;
  return { message, headline: NOT_COMPARED, line: fault.line || undefined, level: isWithheld ? 'hold' : undefined };
}
