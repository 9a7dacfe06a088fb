// As instrument.test.ts, in a real Python.
import { expect, test } from 'vitest';
import { dedent } from '../support/dedent.ts';
import { Project } from '../support/project.ts';
import { instrumentAll } from './instrumented.ts';

const SOURCE = dedent(`
  """The docstring stays first."""
  from __future__ import annotations
  import re
  RATE = 2
  class Box:
      size = 3
      def grow(self, by=1):
          self.size += by
          return self.size, by > 1
  def f(a, b):
      total = 0; total += 1
      for n in [x * RATE for x in (a, b) if x != 1]:
          if n < 2: continue
          elif 2 <= n < 4 and not b:
              total -= n
          else:
              total += Box().grow(n)[0]
      match a:
          case 2:
              raise KeyError("a" "b")
      return total if a or b else f"{a + 1}", bool(re.match(r"^1+$", str(a))), __doc__
`);

const CALLER = dedent(`
  import builtins, json, sys
  def call(text, on):
      builtins._test_receipt_switch = lambda asked: asked == on
      results = []
      for args in [(0, 0), (1, 0), (1, 2), (2, 1), (3, 1)]:
          try:
              exec(text, names := {})
              results.append(repr(names["f"](*args)))
          except Exception as error:
              results.append(type(error).__name__)
      return results
  print(json.dumps([call(*each) for each in json.load(sys.stdin)]))
`);

test('with a switch on, instrumented Python does what that mutant does when it is written', async () => {
  const { text, switched } = await instrumentAll('a.py', SOURCE);
  const pairs = [{ id: -1, mutant: { text: SOURCE, after: 'none' } }, ...switched];
  const input = JSON.stringify(
    pairs.flatMap(({ id, mutant }) => [
      [text, id],
      [mutant.text, -1],
    ]),
  );
  const results = JSON.parse((await new Project().run(['python', '-c', CALLER], { input })).stdout);
  const label = (offset: number) => pairs.map(({ mutant }, at) => [mutant.after, results[2 * at + offset]]);
  expect(label(0)).toEqual(label(1));
  expect(results[0][0]).toBe("('1', False, 'The docstring stays first.')");
  expect(switched.length).toBeGreaterThan(25);
});
