export { playwrightAdapter } from './adapter.ts';
