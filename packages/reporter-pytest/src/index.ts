export { pytestVariables } from './attach.ts';
