// The files and sections in which runners keep their settings. They are listed here and not in the adapters, since every
// recorder must record the same basis, and a reporter that a config names loads no adapter. A runner needs no entry for
// a file that its reporter names in the run's `config`, `configFiles` or `setupFiles`.

export const RUNNER_CONFIG_FILE: RegExp =
  /(^|\/)((jest|vitest|playwright)([.-][\w.-]+)?\.(config|workspace)(\.[\w-]+)+|\.mocharc\.\w+|mocha\.opts|\.?pytest\.(ini|toml))$/;

export const RUNNER_SETUP_FILE: RegExp =
  /(^|\/)(conftest\.py|(jest|vitest|mocha)[._-]?setup\.\w+|setup[._-]?jest\.\w+)$/i;

/** Where runners' settings stand in the files that they share with other tools. */
export const RUNNER_SECTIONS: Record<'packageJson' | 'pyprojectTool' | 'ini', string[]> = {
  packageJson: ['jest', 'mocha', 'vitest'],
  pyprojectTool: ['pytest'],
  ini: ['pytest', 'tool:pytest'],
};

/** The name of a script in package.json that counts among the runners' settings. */
export const TEST_SCRIPT: RegExp = /^(pre|post)?test(\W|$)/;
