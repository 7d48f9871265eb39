const ERROR_CLASS = /^[A-Z][A-Za-z]{2,40}$/;
/** PostgreSQL's `23505`, Node's `ECONNREFUSED`, our own `storage_full`. */
const ERROR_CODE = /^([0-9][0-9A-Z]{4}|[A-Z][A-Z_]{2,39}|[a-z][a-z_]{2,39})$/;
const DEEPEST_CAUSE = 5;

function codeOf(error: unknown, depth = 0): string | undefined {
  if (!(error instanceof Object) || depth > DEEPEST_CAUSE) return undefined;
  const code: unknown = Reflect.get(error, 'code');
  return typeof code === 'string' && ERROR_CODE.test(code) ? code : codeOf(Reflect.get(error, 'cause'), depth + 1);
}

/**
 * An error's class and code, such as `QueryFailedError 23505`. Its message may quote a finding or an address, so this
 * is all of it that a span or the system page shows.
 */
export function faultOf(error: unknown): string {
  const className: unknown = error instanceof Object && error.constructor?.name;
  const kind = typeof className === 'string' && ERROR_CLASS.test(className) ? className : 'Error';
  return [kind, codeOf(error)].filter(Boolean).join(' ');
}
