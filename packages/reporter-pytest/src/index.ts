export { PYTHON_PRELOAD_VARIABLE, pytestVariables } from './attach.ts';
