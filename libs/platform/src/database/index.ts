export * from './data-source';
export * from './insert-all';
export * from './migrations';
export * from './paging';
export * from './sql';
export * from './versions';
