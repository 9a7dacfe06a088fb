export { mochaAdapter } from './adapter.ts';
