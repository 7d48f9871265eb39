export * from './settings';
export * from './servers';
