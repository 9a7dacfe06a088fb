import { groupBy, type Test } from '@test-receipt/receipt';
import { ANY_TEXT, type Declaration, isPython, lineOf, type Outline } from '@test-receipt/source';

interface Row {
  declaration: Declaration;
  pattern: string;
}

const SEPARATOR = '\x01';

const indexes = new WeakMap<Outline, { exact: Map<string, Row[]>; generated: Row[]; byOwnTitle: Map<string, Row[]> }>();

function indexOf(outline: Outline): NonNullable<ReturnType<typeof indexes.get>> {
  if (!indexes.has(outline)) {
    const rows = outline.declarations.flatMap((declaration) =>
      [...new Set(declaration.titles.map((title) => title.join(SEPARATOR)))].map((pattern) => ({
        declaration,
        pattern,
      })),
    );
    indexes.set(outline, {
      exact: groupBy(rows, ({ pattern }) => pattern),
      // The more of a title is written out, the surer its match.
      generated: rows
        .filter(({ pattern }) => pattern.includes(ANY_TEXT))
        .sort((a, b) => b.pattern.length - a.pattern.length),
      byOwnTitle: groupBy(rows, ({ pattern }) => pattern.slice(pattern.lastIndexOf(SEPARATOR) + 1)),
    });
  }
  return indexes.get(outline)!;
}

function fits(pattern: string, title: string): boolean {
  const [first = '', ...rest] = pattern.split(ANY_TEXT);
  if (!title.startsWith(first) || !title.endsWith(rest.at(-1)!)) return false;
  let at = first.length;
  return rest.every((piece) => (at = title.indexOf(piece, at)) >= 0 && (at += piece.length) >= 0);
}

function titlesOf({ title, file = '' }: Test): string[] {
  // pytest puts a row's id in brackets after the name.
  return isPython(file) ? title.map((part) => part.replace(/\[.*$/s, '')) : title;
}

/** The declarations that give a test of this title. */
export function declarationsTitled(outline: Outline, test: Test): Declaration[] {
  const { exact, generated } = indexOf(outline);
  const title = titlesOf(test).join(SEPARATOR);
  return [...(exact.get(title) ?? []), ...generated.filter(({ pattern }) => fits(pattern, title))].map(
    (row) => row.declaration,
  );
}

/** Gives the declaration of each test of one file and project, asked in the order of the run. */
export function linker(outline: Outline): (test: Test) => Declaration {
  const taken = new Map<Declaration, number>();
  const holdsLine = ({ site }: Declaration, { line, file }: Test): boolean =>
    line !== undefined &&
    site.file.path === file &&
    lineOf(site) <= line &&
    line <= lineOf({ ...site, start: site.end });

  return (test) => {
    const titles = titlesOf(test);
    let candidates = declarationsTitled(outline, test);
    // A subtest belongs to the test around it.
    for (let n = titles.length - 1; n > 0 && candidates.length === 0; n -= 1)
      candidates = declarationsTitled(outline, { ...test, title: titles.slice(0, n) });
    // A group may be declared in a way that we do not know.
    if (candidates.length === 0)
      candidates = (indexOf(outline).byOwnTitle.get(titles.at(-1) ?? '') ?? []).map((row) => row.declaration);
    if (candidates.length === 0) candidates = outline.declarations.filter((each) => holdsLine(each, test));

    const onLine = candidates.length > 1 ? candidates.filter((each) => holdsLine(each, test)) : [];
    const best = onLine.length > 0 ? onLine : candidates;
    const declaration = best.find((each) => (taken.get(each) ?? 0) < each.titles.length) ?? best[0] ?? outline.rest;
    taken.set(declaration, (taken.get(declaration) ?? 0) + 1);
    return declaration;
  };
}
