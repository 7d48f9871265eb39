// The parts of the OpenAPI document that the reference shows.
import type { JsonSchema } from '@parapet/contracts';

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required?: boolean;
  description?: string;
  schema: JsonSchema;
}

type Content = Record<string, { schema: JsonSchema }>;

export interface Operation {
  method: string;
  path: string;
  operationId: string;
  summary: string;
  description: string;
  tags: string[];
  security: Record<string, unknown>[];
  parameters: Parameter[];
  requestBody?: { content: Content };
  responses: Record<string, { description?: string; content?: Content; $ref?: string }>;
}

export interface ApiDocument {
  info: { description: string };
  tags: { name: string; description: string }[];
  paths: Record<string, Record<string, Omit<Operation, 'method' | 'path'>>>;
  components: { schemas: { Failure: JsonSchema }; responses: Record<string, { description: string }> };
}

export const JSON_TYPE = 'application/json';

export function operationsOf({ paths }: ApiDocument): Operation[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
  );
}

export const jsonBodyOf = ({ requestBody }: Operation): JsonSchema | undefined =>
  requestBody?.content[JSON_TYPE]?.schema;

/** Each status once, with what it means. */
export function failuresOf({ components }: ApiDocument, operations: Operation[]): [status: string, meaning: string][] {
  const failures = operations
    .flatMap(({ responses }) => Object.entries(responses))
    .filter(([status]) => Number(status) >= 400)
    .map(
      ([status, { $ref = '' }]) =>
        [status, components.responses[$ref.split('/').at(-1) ?? '']?.description ?? ''] as const,
    );
  return [...new Map(failures)].sort();
}

/** Those that have every word. A route that is about the words comes before one that only has such a field. */
export function searchOperations(operations: Operation[], query: string): Operation[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const headOf = ({ method, path, summary, operationId }: Operation): string[] => [
    method,
    `/api${path}`,
    summary,
    operationId,
  ];
  const allOf = (operation: Operation): string[] => [
    ...headOf(operation),
    ...operation.tags,
    ...operation.parameters.map(({ name }) => name),
    ...Object.keys(jsonBodyOf(operation)?.properties ?? {}),
  ];
  const having = (textsOf: typeof headOf): Operation[] =>
    operations.filter((operation) => words.every((word) => textsOf(operation).join(' ').toLowerCase().includes(word)));
  return [...new Set([...having(headOf), ...having(allOf)])];
}
