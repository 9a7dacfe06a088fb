export { pytestAdapter } from './adapter.ts';
