/** One page of a list, counted from 1. */
export function page(items, number, size) {
  return { items: items.slice((number - 1) * size, number * size), isLast: number * size >= items.length };
}
