/** For a file that counts as absent if it is missing, or cannot be read. */
export function tryRead<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
