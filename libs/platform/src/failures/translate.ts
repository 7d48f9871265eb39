import type { z } from 'zod';
import { badInput, conflict, Failure, unavailable } from './failure';

const FIELDS_NAMED = 20;
const LOST_CONNECTION = /^(08|57P0|53300|ECONNRE|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN)/;
const LOST_CONNECTION_MESSAGE =
  /connection terminated|not queryable|query runner (was )?already released|timeout exceeded when trying to connect/i;

export function errorCode(error: unknown): string {
  return String(Reflect.get(Object(error), 'code') ?? '');
}

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(input, {
    error: (issue) => (issue.input === undefined ? 'Required.' : null),
  });
  if (!error) return data;
  const faults = error.issues.slice(0, FIELDS_NAMED).map(({ path, message }) => [path.join('.'), message] as const);
  const summary = faults
    .slice(0, 3)
    .map(([field, fault]) => (field ? `${field}: ${fault}` : fault).replace(/\.?$/, '.'));
  throw badInput(summary.join(' '), Object.fromEntries(faults.filter(([field]) => field)));
}

/** What the caller is told about any error. A 500 is a defect, which the caller of this function logs. */
export function toFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  const code = errorCode(error);
  if (code === '23505') return conflict('This already exists.', 'duplicate');
  if (code === '23503') return conflict('This is still in use, or refers to something that has been removed.');
  if (['22003', '22007', '22008', '54000'].includes(code)) return badInput('A number, date or text is out of range.');
  if (['53100', 'ENOSPC', 'EDQUOT'].includes(code)) {
    return new Failure(507, 'storage_full', 'The server has run out of disk space, so nothing was saved.');
  }
  if (LOST_CONNECTION.test(code) || LOST_CONNECTION_MESSAGE.test(String(error))) return unavailable('The database');
  return new Failure(500, 'server_error', 'Something went wrong on the server.');
}
