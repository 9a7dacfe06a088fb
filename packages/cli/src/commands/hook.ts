import type { AgentName } from '@test-receipt/integrations';
import { type Command, Option } from 'commander';
import { formatExamples } from '../options.ts';
import { makeLinesPrintable, toPrintableJson } from '../terminal.ts';

export const AGENTS: AgentName[] = ['claude', 'codex', 'gemini', 'cursor', 'copilot'];

interface Flags {
  agent?: string;
  replay: boolean;
  probe?: boolean;
  partial?: boolean;
  directory?: string;
}

export function defineHook(program: Command): void {
  program
    .command('hook')
    .description("check, as a coding agent's hook: on a hold it sends the agent back to mend its work")
    .usage('[options] [-- command...]')
    .argument('[command...]', "the test command (default: the policy's, else the test script or pytest)")
    .addOption(
      new Option('--agent <name>', 'answer in its form (default: by the event, else with exit 2)').choices(AGENTS),
    )
    .option('--directory <folder>', 'the folder of the project, from the root of the repository')
    .option('--partial', 'the command picks its own tests, as for check')
    .option('--no-replay', 'do not run the old version of the changed tests on the new source')
    .option('--probe', 'also try wrong fixes')
    .passThroughOptions()
    // An agent takes our usual exit 2 for bad usage as an order to go on, and would never stop.
    .exitOverride(({ exitCode }) => process.exit(exitCode))
    .addHelpText('after', "\nReads the agent's start or stop event on standard input. docs/agents.md has the settings.")
    .addHelpText('after', formatExamples('test-receipt hook', 'test-receipt hook --agent cursor -- pytest -q'))
    .action(answerEvent);
}

async function answerEvent(command: string[], { agent, probe = false, ...flags }: Flags): Promise<void> {
  const { runHook } = await import('@test-receipt/integrations');
  const { renderFeedback, renderNotice } = await import('../formats/agent.ts');
  const wording = { renderFeedback, renderNotice, makePrintable: makeLinesPrintable };
  const { json, stderr, exitCode } = await runHook(agent, { ...flags, command, probe, wording });
  if (stderr) process.stderr.write(`${stderr}\n`);
  if (json) console.log(toPrintableJson(json, 0));
  process.exitCode = exitCode;
}
