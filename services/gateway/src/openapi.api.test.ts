import { execFileSync } from 'node:child_process';
import { pathParameters, routeEntries } from '@parapet/contracts';
import { stranger } from '@parapet/testing';

let document, operations;
beforeAll(async () => {
  document = await stranger().call('getOpenApi', { strict: true });
  operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
  );
});

const withoutNames = (path) => path.replace(/\{\w+\}/g, '{}');

/** In a process of its own, because jest cannot load the validator's ES modules. */
function validate(given) {
  const script = `
    import { json } from 'node:stream/consumers';
    import { Validator } from '@seriousme/openapi-schema-validator';
    console.log(JSON.stringify(await new Validator().validate(await json(process.stdin))));`;
  const options = { cwd: __dirname, input: JSON.stringify(given), encoding: 'utf8' } as const;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script], options));
}

it('is valid OpenAPI 3.1 when it is asked for without `success`', async () => {
  expect(validate(document)).toEqual({ valid: true });
  const usual = await stranger().call('getOpenApi');
  expect(usual).toEqual({ success: true, ...document });
  expect(validate(usual).valid).toBe(false);
});

it('has no two paths that differ only in the names of their parameters', () => {
  const paths = Object.keys(document.paths).map(withoutNames);
  expect(paths).toEqual([...new Set(paths)]);
});

it('describes every route under a topic, with each field of its input', () => {
  const topics = document.tags.map(({ name }) => name);
  expect(operations).toHaveLength(routeEntries().length);
  for (const [name, route] of routeEntries()) {
    const operation = operations.find(({ operationId }) => operationId === name);
    const namesIn = (place) => operation.parameters.filter((one) => one.in === place).map((one) => one.name);
    const inBody = Object.keys(operation.requestBody?.content['application/json']?.schema.properties ?? {});
    expect([operation.method, withoutNames(operation.path)]).toEqual([route.method, withoutNames(route.path)]);
    expect([name, namesIn('path')]).toEqual([name, pathParameters(operation)]);
    expect([...pathParameters(route), ...namesIn('query'), ...inBody].sort()).toEqual(
      Object.keys(route.input.shape).sort(),
    );
    expect([name, topics.includes(operation.tags[0])]).toEqual([name, true]);
  }
});

it('gives every parameter and field a type', () => {
  const untyped = (schema, at) => [
    ...(['type', 'const', 'anyOf', 'oneOf'].some((keyword) => keyword in schema) ? [] : [at]),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, field]) => untyped(field, `${at}.${name}`)),
    ...[schema.items ?? [], schema.anyOf ?? [], schema.oneOf ?? []].flat().flatMap((inner) => untyped(inner, at)),
  ];
  const faults = operations.flatMap(({ operationId, parameters, requestBody, responses }) => {
    const bodies = [requestBody, responses[200]].flatMap((part) => Object.values(part?.content ?? {}));
    return [...parameters, ...bodies].flatMap(({ schema }) => untyped(schema, operationId));
  });
  expect(faults).toEqual([]);
});
