export { attachJest } from './attach.ts';
