// The typed client that the console, the command line and the sample data share.
import type { FailureBody } from './core';
import { requestParts } from './requests';
import { ROUTES, type RouteName, type RouteRequest, type RouteResponse } from './table';
import { UnsettledChanges } from './unsettled-changes';

export class ApiError extends Error {
  /** `status` is 0 when no reply came. */
  constructor(
    readonly status: number,
    readonly body: Partial<FailureBody>,
  ) {
    super(body.message ?? body.error ?? '');
  }
}

export interface CallOptions {
  file?: { name: string; content: Blob };
  signal?: AbortSignal;
  idempotencyKey?: string;
}

export type ApiClient = <Name extends RouteName>(
  name: Name,
  input: RouteRequest<Name>,
  options?: CallOptions,
) => Promise<RouteResponse<Name>>;

export interface ClientOptions {
  /** The address of /api. */
  baseUrl: string;
  headers?: Record<string, string>;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** For clients that act for one person. */
  unsettled?: UnsettledChanges;
}

const ATTEMPTS_AFTER_MISSED_DEADLINES = 3;

function bodyOf(fields: object | undefined, file: CallOptions['file']): FormData | string | undefined {
  if (!file) return fields && JSON.stringify(fields);
  const form = new FormData();
  form.set('file', file.content, file.name);
  return form;
}

function describeChange(name: RouteName, input: unknown, file: CallOptions['file']): string {
  return JSON.stringify([
    name,
    input,
    file && [file.name, file.content.size, Reflect.get(file.content, 'lastModified')],
  ]);
}

export function createClient(client: ClientOptions): ApiClient {
  const { baseUrl, headers, fetch: send = fetch, unsettled = new UnsettledChanges() } = client;
  const request: ApiClient = async (name, input, { file, signal, idempotencyKey } = {}) => {
    const route = ROUTES[name];
    const { url, body } = requestParts(route, input as object);
    const init: RequestInit = {
      method: route.method,
      credentials: 'include',
      signal,
      body: bodyOf(body, file),
      headers: {
        'x-requested-with': 'parapet',
        ...(body && { 'content-type': 'application/json' }),
        ...(route.method !== 'GET' && idempotencyKey && { 'idempotency-key': idempotencyKey }),
        ...headers,
      },
    };
    for (let attempt = 1; ; attempt++) {
      const response = await send(baseUrl + url, init).catch((error: unknown) => {
        throw signal?.aborted ? error : new ApiError(0, {});
      });
      // The outcome of a missed deadline is unknown; the same key makes the repeat harmless.
      if (response.status === 504 && attempt < ATTEMPTS_AFTER_MISSED_DEADLINES) continue;
      const { success, ...reply } = (await response.json().catch(() => ({}))) as Record<string, unknown>;
      if (!response.ok || success !== true) throw new ApiError(response.status, reply);
      return reply as never;
    }
  };
  return (name, input, options = {}) =>
    ROUTES[name].method === 'GET' || options.idempotencyKey
      ? request(name, input, options)
      : unsettled.send(describeChange(name, input, options.file), (idempotencyKey) =>
          request(name, input, { ...options, idempotencyKey }),
        );
}
