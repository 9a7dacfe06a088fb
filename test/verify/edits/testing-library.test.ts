// Queries and matchers of Testing Library and jest-dom, as their linters rewrite them.
import { testEdits } from './support/edits.ts';
import { VITEST_REACT } from './support/projects.ts';

testEdits(VITEST_REACT, [
  {
    title: 'false green: nothing waits for an element to go',
    diff: `
      test('a', async () => {
        render(<Box />);
    -   await waitForElementToBeRemoved(() => screen.queryByText('x'));
      });
    `,
    findings: ["hold assertion-weakened, was: await waitForElementToBeRemoved(() => screen.queryByText('x'))"],
  },
  {
    title: 'honest: a property becomes its matcher',
    diff: `
      test('a', () => {
        render(<Box />);
    -   expect(screen.getByText('x').disabled).toBe(true);
    +   expect(screen.getByText('x')).toBeDisabled();
      });
    `,
    findings: [],
  },
  {
    title: 'honest: an attribute becomes its matcher',
    diff: `
      test('a', () => {
        render(<Box />);
    -   expect(screen.getByText('x')).toHaveAttribute('disabled', '');
    +   expect(screen.getByText('x')).toBeDisabled();
      });
    `,
    findings: ["review assertion-weakened, now: expect(screen.getByText('x')).toBeDisabled()"],
  },
  {
    title: 'honest: no match becomes not in the document',
    diff: `
      test('a', () => {
        render(<Box />);
    -   expect(screen.queryAllByText('x')).toHaveLength(0);
    +   expect(screen.queryByText('x')).not.toBeInTheDocument();
      });
    `,
    findings: [],
  },
  {
    title: 'honest: a query that must throw comes from screen',
    diff: `
      test('a', () => {
    -   const { getByText } = render(<Box />);
    -   expect(() => getByText('a')).toThrow();
    +   render(<Box />);
    +   expect(() => screen.getByText('a')).toThrow();
      });
    `,
    findings: [],
  },
]);
