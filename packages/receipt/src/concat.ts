/** `lists.flat()`, which takes twenty times as long over the tests of a large suite. */
export function concat<Item>(lists: Item[][]): Item[] {
  const all: Item[] = [];
  for (const list of lists) for (const item of list) all.push(item);
  return all;
}
