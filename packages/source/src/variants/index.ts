export { chooseVariants, type Variant } from './choose.ts';
export { canVary, readChange, type SourceChange } from './read-change.ts';
