import type { Term } from '../term.ts';

export interface Variable {
  value: Term;
  /** How many guards the declaration stood under. An assignment under more may or may not happen. */
  guardCount: number;
  /** A function that other code may call at any time assigns to the variable. */
  isVolatile?: boolean;
}

export class Scope {
  readonly variables: Map<string, Variable> = new Map();
  /** The modules whose every name is imported into this scope. */
  readonly wildcards: Term[] = [];
  /** The names that Python's `global` and `nonlocal` hand to an outer scope. */
  readonly shared: Set<string> = new Set();
  readonly parent: Scope | undefined;

  constructor(parent?: Scope) {
    this.parent = parent;
  }

  find(name: string): Variable | undefined {
    return this.variables.get(name) ?? this.parent?.find(name);
  }

  /** Whether the variable belongs to this scope or to one between it and `outer`. */
  ownsWithin(name: string, outer: Scope): boolean {
    return this !== outer && (this.variables.has(name) || (this.parent?.ownsWithin(name, outer) ?? false));
  }

  listWildcards(): Term[] {
    return [...this.wildcards, ...(this.parent?.listWildcards() ?? [])];
  }
}
