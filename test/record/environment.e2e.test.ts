import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';
import { record } from './recorded.ts';

test('a lockfile, a version and a listed variable each change the part that bears their name', () => {
  const partsOf = (lock: string, report = {}) =>
    record(new Project({ 'package-lock.json': lock }), { report: { version: '1', ...report } }).environment;
  const base = partsOf('a\n');
  const differing = ({ parts, hash }: typeof base) => [
    hash !== base.hash,
    ...Object.keys(parts).filter((name) => parts[name] !== base.parts[name]),
  ];
  expect(differing(partsOf('a\r\n', { variables: { USER: 'someone' } }))).toEqual([false]);
  expect(differing(partsOf('b\n'))).toEqual([true, 'package-lock.json']);
  expect(differing(partsOf('a\n', { version: '2' }))).toEqual([true, 'jest']);
  expect(differing(partsOf('a\n', { variables: { TZ: 'UTC' } }))).toEqual([true, '$TZ']);
});

const DIST = './node_modules/test-receipt/dist';

test.concurrent.for([
  ['jest-30', "test('a', () => {})", ['jest'], [`--reporters=${DIST}/jest.js`]],
  ['mocha-11', "it('a', () => {})", ['mocha'], ['--require', `${DIST}/mocha.js`]],
  ['node-24', "require('node:test')('a', () => {})", ['node', '--test'], ['--test-reporter=test-receipt/node-test']],
] as const)('%s has one hash, in any folder and however it is attached', async ([runner, text, argv, flags]) => {
  const hashOf = async (command: string[]) => {
    const project = new Project({ 'test/a.test.js': text }, [runner]);
    expect(await project.run(command)).toMatchObject({ exit: 0 });
    return (await project.json(['show'])).environment.hash;
  };
  const hash = await hashOf([...argv, ...flags]);
  expect(hash).toMatch(/^[0-9a-f]{64}$/);
  expect(await hashOf(['test-receipt', 'run', '--', ...argv])).toBe(hash);
});
