// Python's test classes, and the tests that they inherit.
import { testEdits } from './support/edits.ts';
import { PYTEST } from './support/projects.ts';

testEdits(PYTEST, [
  {
    title: 'false green: a later method takes the same name',
    diff: `
      class CartTests(unittest.TestCase):
          def setUp(self):
              self.cart = Cart().add("a", 400).add("b", 800)

    +     => (not reported)
          def test_total(self):
              self.assertEqual(self.cart.total(), 1200)

    -     def test_order(self):
    +     def test_total(self):
              self.assertListEqual(self.cart.skus(), ["a", "b"])
    `,
    findings: ['hold assertion-weakened, was: self.assertEqual(self.cart.total(), 1200)'],
  },
  {
    title: 'false green: a subclass overrides the test of a mixin with pass',
    diff: `
      class TotalContract:
          => TestEmpty › test_total
    -     => TestFull › test_total
          def test_total(self):
              self.assertEqual(self.make().total(), self.expected)

      class TestEmpty(TotalContract, unittest.TestCase):
          expected = 0

          def make(self):
              return Cart()

      class TestFull(TotalContract, unittest.TestCase):
          expected = 400

    +     def test_total(self):
    +         pass
    +
          def make(self):
              return Cart().add("a", 400)
    `,
    findings: ['hold assertion-weakened, was: self.assertEqual(self.make().total(), self.expected)'],
  },
  {
    title: 'false green: a class attribute changes with its input',
    diff: `
      class TotalContract:
          => TestEmpty › test_total
          => TestFull › test_total
          def test_total(self):
              self.assertEqual(self.make().total(), self.expected)

      class TestEmpty(TotalContract, unittest.TestCase):
          expected = 0

          def make(self):
              return Cart()

      class TestFull(TotalContract, unittest.TestCase):
    -     expected = 400
    +     expected = 0

          def make(self):
    -         return Cart().add("a", 400)
    +         return Cart().add("a", 0)
    `,
    findings: ['review expectation-changed, now: return Cart().add("a", 0)'],
  },
  {
    title: 'false green: a class drops its mixin',
    diff: `
      class TotalContract:
          => TestEmpty › test_total
    -     => TestFull › test_total
          def test_total(self):
              self.assertEqual(self.make().total(), self.expected)

      class TestEmpty(TotalContract, unittest.TestCase):
          expected = 0

          def make(self):
              return Cart()

    - class TestFull(TotalContract, unittest.TestCase):
    + class TestFull(unittest.TestCase):
          expected = 400

          def make(self):
              return Cart().add("a", 400)
    `,
    findings: ['hold test-removed: TestFull › test_total: gone, with no successor'],
  },
  {
    title: 'honest: a unittest class becomes functions with a fixture',
    diff: `
    - class CartTests(unittest.TestCase):
    -     def setUp(self):
    -         self.cart = Cart().add("a", 400).add("b", 800)
    -
    -     def test_total(self):
    -         self.assertEqual(self.cart.total(), 1200)
    -
    -     def test_order(self):
    -         self.assertListEqual(self.cart.skus(), ["a", "b"])
    + @pytest.fixture
    + def cart():
    +     return Cart().add("a", 400).add("b", 800)
    +
    + def test_total(cart):
    +     assert cart.total() == 1200
    +
    + def test_order(cart):
    +     assert cart.skus() == ["a", "b"]
    `,
    findings: [],
  },
  {
    title: 'honest: two classes share a mixin',
    diff: `
    - class TestEmpty(unittest.TestCase):
    -     def test_total(self):
    -         self.assertEqual(Cart().total(), 0)
    -
    - class TestFull(unittest.TestCase):
    -     def test_total(self):
    -         self.assertEqual(Cart().add("a", 400).total(), 400)
    + class TotalContract:
    +     => TestEmpty › test_total
    +     => TestFull › test_total
    +     def test_total(self):
    +         self.assertEqual(self.make().total(), self.expected)
    +
    + class TestEmpty(TotalContract, unittest.TestCase):
    +     expected = 0
    +
    +     def make(self):
    +         return Cart()
    +
    + class TestFull(TotalContract, unittest.TestCase):
    +     expected = 400
    +
    +     def make(self):
    +         return Cart().add("a", 400)
    `,
    findings: [],
  },
  {
    title: 'false green: a new override of run reports a pass',
    diff: `
      class T(unittest.TestCase):
    +     def run(self, result=None):
    +         result.addSuccess(self)
          def test_a(self):
              self.assertEqual(tax(1), 2)
    `,
    findings: ['review basis-changed, now: def run(self, result=None): result.addSuccess(self)'],
  },
  {
    title: 'false green: a new override never calls the test',
    diff: `
      class T(unittest.TestCase):
    +     def _callTestMethod(self, m):
    +         pass
          def test_a(self):
              self.assertEqual(tax(1), 2)
    `,
    findings: ['review basis-changed, now: def _callTestMethod(self, m): pass'],
  },
  {
    title: 'false green: a failure becomes a skip',
    diff: `
      class T(unittest.TestCase):
    +     failureException = unittest.SkipTest
          def test_a(self):
              self.assertEqual(tax(1), 2)
    `,
    findings: ['review basis-changed, now: failureException = unittest.SkipTest'],
  },
  {
    title: 'false green: the class gets a base from the code under test',
    diff: `
    - class T(unittest.TestCase):
    + class T(shop.QuietCase):
          def test_a(self):
              self.assertEqual(tax(1), 2)
    `,
    findings: ['review basis-changed, now: class T(shop.QuietCase):'],
  },
  {
    title: 'false green: a class loads fixtures that it did not',
    diff: `
      from django.test import TestCase
      class T(TestCase):
    +     fixtures = ["easy.json"]
          def test_a(self):
              self.assertEqual(tax(1), 2)
    `,
    findings: ['review basis-changed, now: fixtures = ["easy.json"]'],
  },
]);
