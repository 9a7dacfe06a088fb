interface Cache<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** Computes the value for each key when it is first asked for, and keeps it. A function with no argument runs once. */
export function memoize<Value, Key = void>(
  compute: (key: Key) => Value,
  cache: Cache<Key, Value> = new Map(),
): (key: Key) => Value {
  return (key) => {
    if (!cache.has(key)) cache.set(key, compute(key));
    return cache.get(key) as Value;
  };
}

/** Keeps each value only as long as its key lives, so the function may stand at the top of a module. */
export function memoizeWeakly<Value, Key extends object>(compute: (key: Key) => Value): (key: Key) => Value {
  return memoize(compute, new WeakMap());
}
