export { jestAdapter } from './adapter.ts';
