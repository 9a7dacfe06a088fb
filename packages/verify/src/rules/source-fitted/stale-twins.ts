// `source-fitted` for a file that is loaded in the place of changed source, and lacks the change.
import { posix } from 'node:path';
import { isBuiltFromOld, isJs, scanSpecifiers } from '@test-receipt/source';
import type { ChangedFile, Twin } from '../../change.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { CODE_KINDS } from '../../text/users.ts';
import { diffLines } from '../reporting/changed-lines.ts';
import { listImportingTests } from './edited-source.ts';

export function* reportStaleTwins(comparison: Comparison): Iterable<RawFinding> {
  const { change, source } = comparison;
  const files = new Map(source?.files.map((file) => [(file.head ?? file.base)!.path, file]));
  for (const twin of change?.twins ?? []) {
    const file = files.get(twin.of);
    if (!isStale(twin, file, comparison) || !isLoaded(twin, comparison)) continue;
    yield {
      message: `${twin.path}${twin.isIgnored ? ', which git ignores,' : ''} is loaded in the place of this file${describeLack(twin, file)}`,
      file: twin.of,
      ...(file?.head && diffLines(file.base?.text ?? '', file.head.text ?? '')),
      headline: 'The tests pass, but may not have run the changed source',
      advice: `Rebuild or delete ${twin.path}, and run the tests again.`,
    };
  }
}

function describeLack({ kind }: Twin, file: ChangedFile | undefined): string {
  if (!file || kind === 'package') return '';
  return file.head ? ', and lacks its change' : ', which is gone';
}

function isStale(twin: Twin, file: ChangedFile | undefined, { source }: Comparison): boolean {
  if (twin.kind === 'package') return true;
  if (!file?.head) return file !== undefined;
  if (twin.kind === 'binary' || twin.text === undefined) return twin.isOlder && file.base?.text !== file.head.text;
  const built = source!.head.readBody(twin.path);
  const now = source!.head.readBody(file.head.path);
  const old = file.base ? source!.base.readBody(file.base.path) : [];
  return built && now && old ? isBuiltFromOld(built, old, now) : false;
}

/** An import without an ending finds the .js file first, with the default settings of Jest, Vite and Node. */
function isLoaded({ kind, path, of }: Twin, comparison: Comparison): boolean {
  const { head } = comparison;
  const listTargets = (test: string): string[] =>
    scanSpecifiers({ path: test, text: head.readText(test) ?? '' })
      .filter((specifier) => specifier.startsWith('.'))
      .map((specifier) => posix.join(posix.dirname(test), specifier));

  if (kind === 'build') {
    const tests = [...head.basis.values()].filter((file) => CODE_KINDS.has(file.kind) && isJs(file.path));
    const buildFolder = path.slice(0, path.indexOf('/', of.search(/(?<=^|\/)src\//)) + 1);
    return tests.some((test) => listTargets(test.path).some((target) => `${target}/`.startsWith(buildFolder)));
  }
  const importers = [...listImportingTests(of, comparison), ...listImportingTests(path, comparison)];
  return importers.length === 0 || !importers.every((test) => listTargets(test).includes(of));
}
