export { attachPlaywright } from './attach.ts';
