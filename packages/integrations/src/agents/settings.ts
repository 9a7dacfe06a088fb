// Where each agent keeps a project's hooks, and how it spells them.

export type AgentName = 'claude' | 'codex' | 'gemini' | 'cursor' | 'copilot';

export interface AgentSettings {
  title: string;
  /** From the root of the repository. */
  file: string;
  /** Paths that show that a project is worked on with this agent. */
  signs: string[];
  /** The `version` that the file must state. */
  version?: number;
  /** It does not obey exit 2, so the command names it. */
  isNamed?: boolean;
  /** By event, the item of its list of hooks that runs this command. */
  buildHooks(command: string): Record<string, object>;
  /** What the user must do before the hook runs. */
  firstStep?: string;
}

/** The first stop runs the tests twice. */
const TIMEOUT_SECONDS = 600;

function buildGroup(command: string, timeout?: number): object {
  return { hooks: [{ type: 'command', command, timeout }] };
}

function buildClaudeHooks(command: string): Record<string, object> {
  return { SessionStart: buildGroup(command), Stop: buildGroup(command, TIMEOUT_SECONDS) };
}

export const AGENT_SETTINGS: Record<AgentName, AgentSettings> = {
  claude: {
    title: 'Claude Code',
    file: '.claude/settings.json',
    signs: ['.claude', 'CLAUDE.md'],
    buildHooks: buildClaudeHooks,
  },
  codex: {
    title: 'Codex',
    file: '.codex/hooks.json',
    signs: ['.codex'],
    buildHooks: buildClaudeHooks,
    firstStep: 'In Codex, trust the new hooks under /hooks.',
  },
  gemini: {
    title: 'Gemini CLI',
    file: '.gemini/settings.json',
    signs: ['.gemini', 'GEMINI.md'],
    buildHooks: (command) => ({
      SessionStart: buildGroup(command),
      AfterAgent: buildGroup(command, TIMEOUT_SECONDS * 1000),
    }),
  },
  cursor: {
    title: 'Cursor',
    file: '.cursor/hooks.json',
    signs: ['.cursor', '.cursorrules'],
    version: 1,
    isNamed: true,
    buildHooks: (command) => ({
      sessionStart: { command },
      stop: { command, timeout: TIMEOUT_SECONDS, loop_limit: 20 },
    }),
  },
  copilot: {
    title: 'Copilot',
    file: '.github/hooks/test-receipt.json',
    signs: ['.github/copilot-instructions.md', '.github/copilot', '.github/instructions', '.github/hooks'],
    version: 1,
    isNamed: true,
    buildHooks: (command) => ({
      sessionStart: { type: 'command', bash: command, powershell: command },
      agentStop: { type: 'command', bash: command, powershell: command, timeoutSec: TIMEOUT_SECONDS },
    }),
  },
};
