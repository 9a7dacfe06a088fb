export { attachVitest } from './attach.ts';
