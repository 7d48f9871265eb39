// JSON Schema, in words.
import type { JsonSchema } from '@parapet/contracts';
import { formatNumber } from '../kit/format';

/** The alternatives that a schema allows, each of one type. */
export function choicesIn(schema: JsonSchema): JsonSchema[] {
  const choices = schema.anyOf ?? (schema.oneOf as JsonSchema[] | undefined);
  if (choices) return choices.flatMap(choicesIn);
  return [schema.type].flat().map((type) => ({ ...schema, type }));
}

const FORMATS: Record<string, string> = { uuid: 'id', 'date-time': 'instant', date: 'day', binary: 'file', uri: 'URL' };

function nameOf(choice: JsonSchema): string {
  const { type = 'any', format, items, additionalProperties: values } = choice;
  if ('const' in choice) return JSON.stringify(choice.const);
  if (choice['x-refers-to']) return `${String(choice['x-refers-to'])} id`;
  if (items) return `list of ${typeOf(items)}`;
  if (values instanceof Object && !choice.properties) return `map of ${typeOf(values as JsonSchema)}`;
  return format ? (FORMATS[format] ?? format) : type;
}

export function typeOf(schema: JsonSchema): string {
  return [...new Set(choicesIn(schema).map(nameOf))].join(' or ');
}

/** The schema's alternatives, and those of what a list or map holds. */
function partsOf(schema: JsonSchema): JsonSchema[] {
  return choicesIn(schema).flatMap((choice) => {
    const inner = choice.items ?? choice.additionalProperties;
    return [choice, ...(inner instanceof Object ? partsOf(inner as JsonSchema) : [])];
  });
}

export const shapesIn = (schema: JsonSchema): JsonSchema[] => partsOf(schema).filter(({ properties }) => properties);

function range(least: unknown, most: unknown, unit = ''): string | undefined {
  const [from, to] = [least, most].map((bound) => (typeof bound === 'number' ? formatNumber(bound) : undefined));
  if (from && to) return `${from} to ${to}${unit}`;
  return from ? `at least ${from}${unit}` : to && `at most ${to}${unit}`;
}

export function rulesOf(schema: JsonSchema): string[] {
  const rules = partsOf(schema).flatMap((part) => [
    Array.isArray(part.enum) && part.enum.join(' | '),
    range(part.minimum, part.maximum),
    range(part.minLength, part.maxLength, ' characters'),
    range(part.minItems, part.maxItems, ' items'),
    typeof part.pattern === 'string' && `matches ${part.pattern}`,
  ]);
  const fallback = 'default' in schema && `default ${JSON.stringify(schema.default)}`;
  return [...new Set([...rules, fallback].filter((rule) => typeof rule === 'string'))];
}
