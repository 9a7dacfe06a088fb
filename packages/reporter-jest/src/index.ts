export { attachJest } from './attach.ts';
export { BAIL_VARIABLE } from './circus-bail.ts';
