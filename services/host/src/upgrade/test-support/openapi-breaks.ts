// Finds what would break a client written against an older OpenAPI document.
// Input may only widen; output may only keep its promises. A new value in a reply's enum is not a break.
import { isDeepStrictEqual } from 'node:util';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];

/** A schema as the alternatives that it allows, each of one type. */
function choicesOf(schema) {
  const { anyOf, oneOf, ...rest } = schema;
  // Release 0.1.0 wrote an empty alternative for a Date, which JSON cannot carry.
  const choices = (anyOf ?? oneOf)?.filter((choice) => Object.keys(choice).length > 0);
  if (choices) return choices.flatMap((choice) => choicesOf({ ...rest, ...choice }));
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

const valuesOf = (schema) => ('const' in schema ? [schema.const] : schema.enum);
const typeOf = (schema) => schema.type ?? (valuesOf(schema) ? typeof valuesOf(schema)[0] : 'any');
const fitsIn = (narrow, wide) => wide === 'any' || wide === narrow || (wide === 'number' && narrow === 'integer');

/** For each of `choices`, the breaks against the counterpart that suits it best. */
function againstBest(choices, counterparts, breaksOf, whenNone) {
  return choices.flatMap((choice) => {
    const fitting = counterparts.filter((other) => fitsIn(typeOf(choice), typeOf(other)));
    const outcomes = fitting.map((other) => breaksOf(choice, other)).sort((a, b) => a.length - b.length);
    return outcomes[0] ?? whenNone(typeOf(choice));
  });
}

function innerBreaks(before, after, at, compare) {
  const fields = Object.entries(before.properties ?? {}).flatMap(([name, schema]) =>
    after.properties?.[name] ? compare(schema, after.properties[name], `${at}.${name}`) : `${at}.${name} was removed`,
  );
  const parts = ['items', 'additionalProperties', 'propertyNames']
    .filter((key) => before[key] instanceof Object && after[key] instanceof Object)
    .flatMap((key) => compare(before[key], after[key], `${at}[]`));
  return [...fields, ...parts];
}

function narrowings(before, after, at) {
  const [allowed, stillAllowed] = [valuesOf(before), valuesOf(after)];
  const lost = stillAllowed ? (allowed ?? ['other values']).filter((value) => !stillAllowed.includes(value)) : [];
  const tightened = [
    ...LOWER_BOUNDS.filter((key) => after[key] > (before[key] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((key) => after[key] < (before[key] ?? Infinity)),
    ...['pattern', 'format', 'multipleOf'].filter((key) => after[key] && after[key] !== before[key]),
  ];
  const demanded = (after.required ?? []).filter((name) => !before.required?.includes(name));
  const isClosed = after.additionalProperties === false && before.additionalProperties !== false;
  return [
    ...lost.map((value) => `${at} no longer takes ${value}`),
    ...tightened.map((key) => `${at} has a narrower ${key}`),
    ...demanded.map((name) => `${at}.${name} is now required`),
    ...(isClosed ? [`${at} no longer takes other fields`] : []),
    ...('default' in before && !isDeepStrictEqual(before.default, after.default) ? [`${at} has another default`] : []),
    ...innerBreaks(before, after, at, inputBreaks),
  ];
}

function inputBreaks(before, after, at): string[] {
  const breaksOf = (was, is) => narrowings(was, is, at);
  return againstBest(choicesOf(before), choicesOf(after), breaksOf, (type) => `${at} no longer takes ${type}`);
}

function brokenPromises(before, after, at) {
  // A field with an empty schema promised nothing.
  const promised = (before.required ?? []).filter((name) => Object.keys(before.properties?.[name] ?? {}).length > 0);
  const unsure = promised.filter((name) => after.properties?.[name] && !after.required?.includes(name));
  const lost = valuesOf(after) ? (before.enum ?? []).filter((value) => !valuesOf(after).includes(value)) : [];
  return [
    ...unsure.map((name) => `${at}.${name} may now be absent`),
    ...lost.map((value) => `${at} is never ${value} any more`),
    ...(before.format && before.format !== after.format ? [`${at} has another format`] : []),
    ...innerBreaks(before, after, at, outputBreaks),
  ];
}

function outputBreaks(before, after, at): string[] {
  const breaksOf = (is, was) => brokenPromises(was, is, at);
  return againstBest(choicesOf(after), choicesOf(before), breaksOf, (type) => `${at} may now be ${type}`);
}

function contentBreaks(before = {}, after = {}, at, compare) {
  return Object.keys(before).flatMap((type) =>
    after[type] ? compare(before[type].schema ?? {}, after[type].schema ?? {}, at) : `${at} is no longer ${type}`,
  );
}

/** Parameters, as the fields of one object. Those in a path go by their place, because their names are never sent. */
function parametersOf({ path, parameters = [] }) {
  const nameOf = ({ in: place, name }) => `${place}.${place === 'path' ? path.split('/').indexOf(`{${name}}`) : name}`;
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map((parameter) => [nameOf(parameter), parameter.schema])),
    required: parameters.filter(({ required }) => required).map(nameOf),
  };
}

function operationBreaks(before, after) {
  const ways = ({ security }) => (security.length ? security.flatMap(Object.keys) : ['cookie', 'token', 'no sign-in']);
  const noBody = { 'application/json': { schema: { type: 'object' } } };
  const body = before.requestBody?.content ?? (after.requestBody ? noBody : {});
  return [
    ...(before.operationId === after.operationId ? [] : [`is no longer called ${before.operationId}`]),
    ...ways(before).flatMap((way) => (ways(after).includes(way) ? [] : `no longer works with ${way}`)),
    ...inputBreaks(parametersOf(before), parametersOf(after), 'parameters'),
    ...contentBreaks(body, after.requestBody?.content, 'body', inputBreaks),
    ...Object.keys(before.responses).flatMap((status) =>
      after.responses[status]
        ? contentBreaks(before.responses[status].content, after.responses[status].content, 'reply', outputBreaks)
        : `no longer answers ${status}`,
    ),
  ];
}

/** The document with each `$ref` replaced by what it names. */
function resolved(document) {
  const targetOf = (reference) =>
    reference
      .split('/')
      .slice(1)
      .reduce((part, name) => part[name], document);
  const revive = (_, value) => (value?.$ref ? JSON.parse(JSON.stringify(targetOf(value.$ref)), revive) : value);
  return JSON.parse(JSON.stringify(document.paths), revive);
}

function operationsOf(document) {
  return new Map(
    Object.entries<object>(resolved(document)).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [
        `${method.toUpperCase()} ${path.replace(/{\w+}/g, '{}')}`,
        { ...operation, path },
      ]),
    ),
  );
}

export function openApiBreaks(older, newer): string[] {
  const now = operationsOf(newer);
  return [...operationsOf(older)].flatMap(([route, before]) => {
    const breaks = now.has(route) ? operationBreaks(before, now.get(route)) : ['was removed'];
    return breaks.map((what) => `${route} ${what}`);
  });
}
