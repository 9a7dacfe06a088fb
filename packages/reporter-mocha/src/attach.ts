// MOCHA_OPTIONS came only with Mocha 10.5, and a script may set it. So Mocha's private loader is given one more module.
import { describeUnknownBuild, type Host } from '@test-receipt/record';

const COMMAND_LINE = /\/mocha\/lib\/cli\/run-helpers\.c?js$/;
const LIBRARY = /\/mocha\/lib\/mocha\.c?js$/;

type Method = (this: Instance, ...args: unknown[]) => unknown;
type Instance = Partial<Record<'loadFilesAsync' | 'run', Method>>;

export function attachMocha(host: Host): void {
  const file = host.shipped('mocha.js');
  let isAttached = false;
  let hasLibrary = false;

  host.onLoad<{ handleRequires: (modules?: string[], ...rest: unknown[]) => unknown }>(COMMAND_LINE, (exports) => {
    const { handleRequires } = exports;
    exports.handleRequires = (modules = [], ...rest) => {
      isAttached = true;
      if (!hasLibrary) host.refuse(describeUnknownBuild('Mocha'));
      const canRecord = host.started({ runner: 'mocha' });
      return handleRequires(canRecord ? [file, ...modules] : modules, ...rest);
    };
  });

  // A program that runs Mocha itself, as Hardhat does, is noticed when it begins.
  host.onLoad<{ prototype: Instance }>(LIBRARY, ({ prototype }) => {
    hasLibrary = true;
    for (const name of ['loadFilesAsync', 'run'] as const) {
      const original = prototype[name];
      if (!original) continue;
      prototype[name] = function (...args) {
        if (isAttached) return original.apply(this, args);
        isAttached = true;
        try {
          if (host.started({ runner: 'mocha' })) require(file);
        } catch (error) {
          host.fail(error);
        }
        return prototype[name]!.apply(this, args);
      };
    }
  });
}
