export { vitestAdapter } from './adapter.ts';
