export { attachMocha } from './attach.ts';
