// The titles and lines that pytest reports lead to the right declarations in the text.
import { PYTEST } from '../verify/edits/support/projects.ts';
import { testEditOnRunner } from '../verify/edits/support/real-runner.ts';

testEditOnRunner(
  PYTEST,
  { runners: [], command: ['pytest'] },
  {
    title: 'the rows of a table, an inherited test, and a method that a later one hides',
    diff: `
      => test_tax[0-0]
      => test_tax[round]
    - => test_tax[13-3]
      @pytest.mark.parametrize(
          "cents, due",
    -     [(0, 0), pytest.param(1000, 200, id="round"), (13, 3)],
    +     [(0, 0), pytest.param(1000, 200, id="round")],
      )
      def test_tax(cents, due):
          assert tax(cents) == due

      class EmptyContract:
          => TestCart › test_total
          def test_total(self):
    -         self.assertEqual(Cart().total(), 0)
    +         self.assertIsNotNone(Cart().total())

      class TestCart(EmptyContract, unittest.TestCase):
    +     => (not reported)
          def test_skus(self):
              self.assertEqual(Cart().skus(), [])
    +
    +     def test_skus(self):
    +         pass
    `,
    findings: [
      'hold count-dropped: A table that gave 3 tests now gives 2',
      'hold assertion-weakened, now: self.assertIsNotNone(Cart().total())',
      'hold assertion-weakened, was: self.assertEqual(Cart().skus(), [])',
    ],
  },
);
