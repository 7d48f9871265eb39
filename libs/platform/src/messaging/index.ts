export * from './connection';
export * from './envelopes';
export * from './outbox';
export { RequestsInHand } from './replicas';
export * from './requester';
export * from './stream';
