// Loaded into every Node process of a command, to make the runners among them stop at their first failure.
// A flag at the end of the command would not do, since a script may run other programs before or after the runner.
import { ADAPTERS } from '@test-receipt/launch';

const [, program = '', ...args] = process.argv;
const flag = ADAPTERS.flatMap(({ bail }) => bail?.argument ?? []).find(
  ({ script }) => script.test(program) || script.test(`${program} ${args[0]}`),
)?.flag;
const isSettled = args.some((word) => /^(--$|--(no-)?bail|--max-failures|-x$)/.test(word));
// A runner that a test starts is that test's business.
if (flag && !isSettled && !process.env.TEST_RECEIPT_INSIDE) addForTheRunner(flag);

/** Tests of a command line may parse these very arguments, and would fail on a strange one whatever the source. */
function addForTheRunner(added: string): void {
  let argv = [...process.argv, added];
  Object.defineProperty(process, 'argv', {
    configurable: true,
    enumerable: true,
    set(value: string[]) {
      argv = value;
    },
    get() {
      // Set as the recording begins, which is after the runner has read its flags and before any test loads.
      if (!process.env.TEST_RECEIPT_INSIDE) return argv;
      const value = argv.filter((word) => word !== added);
      Object.defineProperty(process, 'argv', { value, writable: true });
      return value;
    },
  });
}
