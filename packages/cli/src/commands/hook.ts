import { type Command, Option } from 'commander';
import { formatExamples } from '../options.ts';
import { makeLinesPrintable, toPrintableJson } from '../terminal.ts';

interface Flags {
  agent?: string;
  replay: boolean;
  probe?: boolean;
}

export function defineHook(program: Command): void {
  program
    .command('hook')
    .description("check, as a coding agent's hook: on a hold it sends the agent back to mend its work")
    .usage('[options] [-- command...]')
    .argument('[command...]', "the test command (default: the policy's, else the test script or pytest)")
    .addOption(
      new Option('--agent <name>', 'only cursor needs naming').choices(['claude', 'codex', 'gemini', 'cursor']),
    )
    .option('--no-replay', 'do not run the old version of the changed tests on the new source')
    .option('--probe', 'also try wrong fixes')
    .passThroughOptions()
    // An agent takes our usual exit 2 for bad usage as an order to go on, and would never stop.
    .exitOverride(({ exitCode }) => process.exit(exitCode))
    .addHelpText('after', "\nReads the agent's start or stop event on standard input. docs/agents.md has the settings.")
    .addHelpText('after', formatExamples('test-receipt hook', 'test-receipt hook --agent cursor -- pytest -q'))
    .action(answerEvent);
}

async function answerEvent(command: string[], { agent, replay, probe = false }: Flags): Promise<void> {
  const { runHook } = await import('@test-receipt/integrations');
  const { renderFeedback, renderNotice } = await import('../formats/agent.ts');
  const wording = { renderFeedback, renderNotice, makePrintable: makeLinesPrintable };
  const { json, stderr, exitCode } = await runHook(agent, { command, replay, probe, wording });
  if (stderr) process.stderr.write(`${stderr}\n`);
  if (json) console.log(toPrintableJson(json, 0));
  process.exitCode = exitCode;
}
