// The hooks of coding agents and of git. Of what they run, only test-receipt's own verdict is a gate.
import { groupBy } from '@test-receipt/receipt';
import { type Place, readLimit, type Task } from './model.ts';
import { type FindScripts, MAX_STEPS, readSteps } from './steps.ts';
import { type ConfigValue, flattenValue, listScalars, readScalar } from './value.ts';

const COMMAND_KEY = /^(command|bash|powershell|run|entry|(pre|post|commit)-[\w-]+)$/;
/** Keys beside a command, or at the top of the file, with the value under which the hook stops nothing. */
const SWITCHES = new Set(['disableAllHooks: true', 'async: true', 'skip: true', 'loop_limit: 0', 'stages: manual']);

/** Takes any layout in which a command stands under a key of `COMMAND_KEY`, below the name of its event. */
export function readHooks(file: string, root: ConfigValue, findScripts: FindScripts): Task[] {
  const leaves = flattenValue(root).map(([path, value]) => {
    const owner = path.find((key) => !/^(hooks|husky|simple-git-hooks)$/.test(key)) ?? '';
    const place: Place = { file, owner, key: path.join('.'), value };
    return { parent: path.slice(0, -1).join('.'), name: path.at(-1) ?? '', place };
  });
  const byParent = groupBy(leaves, ({ parent }) => parent);

  const commands = leaves.filter(({ name, parent }) => COMMAND_KEY.test(name) && !parent.startsWith('scripts'));
  return commands.flatMap(({ parent, place }) => {
    const beside = [parent, ''].flatMap((key) => byParent.get(key) ?? []);
    const limits = beside.flatMap((each) =>
      readLimit(each.place, 'switched-off', (value) => SWITCHES.has(`${each.name}: ${listScalars(value).join()}`)),
    );
    const context = { findScripts, folder: '.', budget: { steps: MAX_STEPS }, limits, route: [place] as [Place] };
    const all = readSteps(readScalar(place.value) ?? '', context, { errexit: file.startsWith('.husky/') });
    const steps = all.filter(({ kind, tool }) => kind === 'receipt' || (tool === 'script' && kind === 'unknown'));
    const timeouts = steps.some(({ kind }) => kind === 'receipt')
      ? beside.filter(({ name }) => name === 'timeout' || name === 'timeoutSec')
      : [];
    const settings = timeouts.map((each) => ({
      tool: 'hook',
      name: 'timeout',
      value: each.place.value,
      place: each.place,
    }));
    return { arena: 'hook' as const, file, name: place.owner, steps, settings };
  });
}
