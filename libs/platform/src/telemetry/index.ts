export * from './faults';
export * from './instruments';
export * from './logger';
export * from './readings';
export * from './start-telemetry';
