/** The values that a command line gives an option, as `--name value` or `--name=value`, under any of its names. */
export function readOptionValues(args: string[], ...names: string[]): string[] {
  return args.flatMap((argument, n) => {
    if (names.includes(argument)) return args[n + 1] ?? [];
    const name = names.find((each) => argument.startsWith(`${each}=`));
    return name ? argument.slice(name.length + 1) : [];
  });
}

/** Each use of one of these options, as a user would write it. */
export function listOptionsUsed(args: string[], names: string[]): string[] {
  return names.flatMap((name) => readOptionValues(args, name).map((value) => `${name} ${value}`));
}
