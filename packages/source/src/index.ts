export * from './variants/index.ts';
