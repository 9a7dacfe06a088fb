export { attachNodeTest } from './attach.ts';
