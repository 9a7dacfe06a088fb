import type { BasisFile } from '@test-receipt/receipt';
import { matcherOf } from '@test-receipt/record';
import { isPython, lineOf, shapeOf, type Statement, textOf, UnparsableError } from '@test-receipt/source';
import type { Comparison, Observation } from '../evidence.ts';
import { differingLines } from '../text/lines.ts';

const rule = 'basis-changed';

type Change = Omit<Observation, 'rule' | 'file'>;

export function* basisChanged(comparison: Comparison): Iterable<Observation> {
  const { base, head, reading, policy } = comparison;
  // A receipt that was never finished has no basis.
  if ([base, head].some((side) => side.intact.every(({ receipt }) => !receipt.command.completed))) return;
  const carriesText = (side: typeof base): boolean => side.intact.some(({ receipt }) => receipt.basis.sources);
  const isWithheld = carriesText(base) && !carriesText(head);
  if (isWithheld)
    yield {
      rule,
      level: 'hold',
      message: 'Head was recorded without the test text that base carried, so no assertion was compared',
    };

  const isProtected = matcherOf(policy.protect);
  const moved = new Set(
    [base, head]
      .flatMap((side) => reading.changed.map((path) => side.basis.get(path)?.digest))
      .filter((digest, n, all) => all.indexOf(digest) !== n),
  );
  for (const file of reading.changed) {
    const [old, now] = [base.basis.get(file), head.basis.get(file)];
    if (isProtected(file)) {
      yield {
        rule,
        level: 'hold',
        file,
        message: `A protected file ${fateOf(old, now)}`,
        ...(old && now && linesOf(file, comparison)),
      };
    } else if (!(
      (!old || !now) &&
      moved.has((old ?? now)!.digest) &&
      (old ?? now)!.kind !== 'setup' &&
      (old ?? now)!.kind !== 'config'
    )) {
      const change = isWithheld && (now ?? old)!.kind === 'test' ? undefined : changeOf(file, old, now, comparison);
      if (change) yield { rule, file, ...change };
    }
  }
  // A recorder that did not know of the protection lists such code by its digest alone.
  for (const [file, digest] of base.code) {
    if (isProtected(file) && !head.basis.has(file) && head.code.get(file) !== digest)
      yield { rule, level: 'hold', file, message: `A protected file changed (${head.code.get(file) ?? 'gone'})` };
  }
}

/** With the digest, so that a further change is a new finding. */
function fateOf(old: BasisFile | undefined, now: BasisFile | undefined): string {
  return now ? `${old ? 'changed' : 'is new'} (${now.digest.slice(0, 7)})` : 'is gone';
}

function linesOf(file: string, { base, head }: Comparison): Partial<Change> {
  const [before, after] = [base.textOf(file), head.textOf(file)];
  return before === undefined && after === undefined ? {} : differingLines(before ?? '', after ?? '');
}

function changeOf(
  file: string,
  old: BasisFile | undefined,
  now: BasisFile | undefined,
  comparison: Comparison,
): Change | undefined {
  const { reading, base, head } = comparison;
  const { kind } = (now ?? old)!;
  if (kind === 'config') return { message: `The runner's configuration ${fateOf(old, now)}` };
  if (kind === 'policy')
    return { message: `The policy ${fateOf(old, now)}; base's still applies`, ...linesOf(file, comparison) };
  if (kind === 'snapshot' || kind === 'fixture' || kind === 'protected') return undefined;
  // A test that no runner loads here proves nothing on either side.
  if (kind === 'test' && !base.collected.has(file) && !head.collected.has(file) && !reading.reached.has(file))
    return undefined;

  const [before, after] = [old ? reading.base.syntaxOf(file) : [], now ? reading.head.syntaxOf(file) : []];
  const fault =
    kind === 'test'
      ? faultIn(file, old, now, comparison)
      : [after, before].find((each) => each instanceof UnparsableError);
  if (fault) {
    if (!now || (!old && kind !== 'setup' && fault.line === 0))
      return kind === 'setup' ? { message: 'Set-up code is gone' } : undefined;
    const isWithheld = old?.length !== undefined && now.length === undefined;
    const message = `It ${fateOf(old, now)}, and its assertions could not be compared. ${fault.message}`;
    return { message, line: fault.line || undefined, level: isWithheld ? 'hold' : undefined };
  }
  // What a test or its helper does is compared test by test.
  if (kind === 'test' || (kind === 'helper' && (reading.reached.has(file) || !old || !now))) return undefined;
  return codeChange(
    kind === 'setup' ? 'Set-up code' : kind === 'mock' ? 'A manual mock' : 'Code that the tests may start or load',
    file,
    before as Statement[],
    after as Statement[],
  );
}

function faultIn(
  file: string,
  old: BasisFile | undefined,
  now: BasisFile | undefined,
  { reading, base }: Comparison,
): UnparsableError | undefined {
  // A file that did not load in base had no test to lose.
  const hadTests =
    old && base.slots.some(({ tests }) => tests.some((test) => test.file === file || test.file === undefined));
  return [now && reading.head.outlineOf(file), hadTests && reading.base.outlineOf(file)].find(
    (each) => each instanceof UnparsableError,
  );
}

/** The first statement at the top of a file that differs in more than layout. */
function codeChange(what: string, file: string, before: Statement[], after: Statement[]): Change | undefined {
  const only = (own: Statement[], other: Statement[]): Statement[] => {
    const shapes = new Set(other.map(shapeOf));
    return own.filter(
      (each) => !shapes.has(shapeOf(each)) && !isImport(each) && !(isPython(file) && isOnlyOffered(each, own)),
    );
  };
  const [gone, fresh] = [only(before, after), only(after, before)];
  const shown = fresh[0] ?? gone[0];
  const textsOf = (all: Statement[]): string | undefined =>
    [...new Set(all.map(({ site }) => textOf(site)))].join('\n') || undefined;
  return (
    shown && { message: `${what} changed`, line: lineOf(shown.site), before: textsOf(gone), after: textsOf(fresh) }
  );
}

function isImport(statement: Statement): boolean {
  return (
    statement.kind === 'bind' &&
    [statement.value, statement.value.parts[0]].some((part) => part?.kind === 'module') &&
    statement.target.name !== '*' &&
    !statement.target.name.startsWith('pytest_')
  );
}

/** A fixture, function or class in conftest.py that acts only where a test asks for it, and is compared there. */
function isOnlyOffered(statement: Statement, all: Statement[]): boolean {
  if (
    statement.kind !== 'bind' ||
    !('decorators' in statement.value) ||
    !statement.site.file.path.endsWith('conftest.py')
  )
    return false;
  const actsAlone = (each: Statement): boolean =>
    each.kind !== 'bind' ||
    each.target.name.startsWith('pytest_') ||
    ('decorators' in each.value &&
      each.value.decorators.some(({ parts }) => parts.some(({ name }) => name === 'autouse')));
  const name = JSON.stringify(statement.target.name);
  return !actsAlone(statement) && !all.some((each) => actsAlone(each) && shapeOf(each).includes(`"name":${name}`));
}
