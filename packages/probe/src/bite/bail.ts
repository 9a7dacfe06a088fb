// Loaded into every Node process of a command, to make the runners among them stop at their first failure.
// A flag at the end of the command would not do, since a script may run other programs before or after the runner.

const FLAGS: [program: RegExp, flag: string][] = [
  [/[/\\](jest|_?mocha)(\.c?js)?$/, '--bail'],
  [/[/\\]vitest(\.mjs)?$/, '--bail=1'],
  [/[/\\](playwright|(playwright|@playwright[/\\]test)[/\\]cli\.js) test$/, '-x'],
];

const [, program = '', ...args] = process.argv;
const flag = FLAGS.find(([pattern]) => pattern.test(program) || pattern.test(`${program} ${args[0]}`))?.[1];
const isSettled = args.some((word) => /^(--$|--(no-)?bail|--max-failures|-x$)/.test(word));
// A runner that a test starts is that test's business.
if (flag && !isSettled && !process.env.TEST_RECEIPT_INSIDE) process.argv.push(flag);

export {};
