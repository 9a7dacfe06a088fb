import type { AgentName, CiService } from '@test-receipt/integrations';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { formatExamples } from '../options.ts';
import { AGENTS } from './hook.ts';

export interface InitFlags {
  ci?: CiService | 'none';
  agent?: (AgentName | 'none')[];
  yes?: boolean;
}

export function defineInit(program: Command): void {
  program
    .command('init')
    .description('set a repository up: write the policy, the CI job and the hooks of coding agents')
    .usage('[options] [-- command...]')
    .argument('[command...]', 'the test command, where it is neither the test script nor pytest')
    .addOption(
      new Option('--ci <service>', 'write its job (default: the one in use)').choices(['github', 'gitlab', 'none']),
    )
    .option(
      '--agent <name>',
      `write its hook: ${AGENTS.join(', ')} or none; may be repeated (default: those in use)`,
      addAgent,
    )
    .option('--yes', 'ask nothing, and write. Without it and a terminal, the changes are only shown')
    .passThroughOptions()
    .addHelpText('after', formatExamples('test-receipt init', 'test-receipt init --yes --ci github --agent claude'))
    .action(async (command: string[], flags: InitFlags) => (await import('../set-up.ts')).setUp(command, flags));
}

function addAgent(name: string, earlier: string[] = []): string[] {
  if (![...AGENTS, 'none'].includes(name)) throw new InvalidArgumentError(`Give ${AGENTS.join(', ')} or none.`);
  return [...new Set([...earlier, name])];
}
