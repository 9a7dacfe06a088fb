// Finds the declaration in the text from which a test of a run came.
import { groupBy, memoizeWeakly, type Test } from '@test-receipt/receipt';
import { ANY_TEXT, type Declaration, findLine, isPython, type TestFileModel } from '@test-receipt/source';

interface Row {
  declaration: Declaration;
  pattern: string;
}

interface Index {
  exact: Map<string, Row[]>;
  /** The rows whose titles have a generated part, by the text before that part. */
  generated: Map<string, Row[]>;
  byOwnTitle: Map<string, Row[]>;
  /** What `findDeclarations` has answered, by title. */
  titled: Map<string, Declaration[]>;
}

const SEPARATOR = '\x01';

const indexTitles = memoizeWeakly(({ declarations }: TestFileModel): Index => {
  const rows = declarations.flatMap((declaration) => {
    const patterns = new Set(declaration.titles.map((title) => title.join(SEPARATOR)));
    return [...patterns].map((pattern) => ({ declaration, pattern }));
  });
  const generated = rows.filter(({ pattern }) => pattern.includes(ANY_TEXT));
  return {
    exact: groupBy(rows, ({ pattern }) => pattern),
    generated: groupBy(generated, ({ pattern }) => pattern.slice(0, pattern.indexOf(ANY_TEXT))),
    byOwnTitle: groupBy(rows, ({ pattern }) => pattern.slice(pattern.lastIndexOf(SEPARATOR) + 1)),
    titled: new Map(),
  };
});

function fits(pattern: string, title: string): boolean {
  const [first = '', ...rest] = pattern.split(ANY_TEXT);
  if (!title.endsWith(rest.at(-1) ?? '')) return false;
  let at = first.length;
  return rest.every((piece) => (at = title.indexOf(piece, at)) >= 0 && (at += piece.length) >= 0);
}

function stripRowIds({ title, file = '' }: Test): string[] {
  // pytest puts a row's id in brackets after the name.
  return isPython(file) ? title.map((part) => part.replace(/\[.*$/s, '')) : title;
}

/** The declarations that give a test of this title. */
export function findDeclarations(model: TestFileModel, test: Test): Declaration[] {
  const { exact, generated, titled } = indexTitles(model);
  const title = stripRowIds(test).join(SEPARATOR);
  const known = titled.get(title);
  if (known) return known;

  const fitting = [...generated].flatMap(([start, rows]) =>
    title.startsWith(start) ? rows.filter(({ pattern }) => fits(pattern, title)) : [],
  );
  // The more of a title is written out, the surer its match.
  fitting.sort((a, b) => b.pattern.length - a.pattern.length);
  const declarations = [...(exact.get(title) ?? []), ...fitting].map(({ declaration }) => declaration);
  titled.set(title, declarations);
  return declarations;
}

/** Gives the declaration of each test of one file and project, asked in the order of the run. */
export function createLinker(model: TestFileModel): (test: Test) => Declaration {
  const taken = new Map<Declaration, number>();
  const { byOwnTitle } = indexTitles(model);
  const places = new Map(
    model.declarations.map((each) => [
      each,
      { first: findLine(each.range), last: findLine({ ...each.range, start: each.range.end }) },
    ]),
  );

  return (test) => {
    const { line = 0, file } = test;
    const holdsLine = (each: Declaration): boolean => {
      const { first, last } = places.get(each)!;
      return first <= line && line <= last && each.range.file.path === file;
    };
    const titles = stripRowIds(test);
    let candidates = findDeclarations(model, test);
    // A subtest belongs to the test around it.
    for (let n = titles.length - 1; n > 0 && candidates.length === 0; n -= 1)
      candidates = findDeclarations(model, { ...test, title: titles.slice(0, n) });
    // A group may be declared in a way that we do not know.
    if (candidates.length === 0) candidates = (byOwnTitle.get(titles.at(-1) ?? '') ?? []).map((row) => row.declaration);
    if (candidates.length === 0) candidates = model.declarations.filter(holdsLine);

    const onLine = candidates.length > 1 ? candidates.filter(holdsLine) : [];
    const best = onLine.length > 0 ? onLine : candidates;
    const declaration = best.find((each) => (taken.get(each) ?? 0) < each.titles.length) ?? best[0] ?? model.rest;
    taken.set(declaration, (taken.get(declaration) ?? 0) + 1);
    return declaration;
  };
}
