import type { JsonSchema } from '@parapet/contracts';
import { JSON_TYPE, jsonBodyOf, type Operation } from './document';
import { choicesIn } from './schema';

function requiredFields({ properties = {}, required = [] }: JsonSchema): object {
  return Object.fromEntries(required.map((name) => [name, sampleOf(properties[name] ?? {}, name)]));
}

function sampleOf(schema: JsonSchema, name: string): unknown {
  const [choice = {}] = choicesIn(schema);
  if (Array.isArray(choice.enum)) return choice.enum[0];
  if (choice.items) return [sampleOf(choice.items, name)];
  if (choice.type === 'object') return requiredFields(choice);
  if (choice.type === 'integer' || choice.type === 'number') return choice.minimum ?? 0;
  return choice.const ?? (choice.type === 'boolean' ? true : `<${name}>`);
}

/** A curl command with the required input. What stands in angle brackets is for the reader to fill in. */
export function exampleOf(operation: Operation, base: string): string {
  const { method, path, parameters, security, requestBody } = operation;
  const query = parameters
    .filter((parameter) => parameter.in === 'query' && parameter.required)
    .map(({ name, schema }) => `${name}=${String(sampleOf(schema, name))}`)
    .join('&');
  const body = jsonBodyOf(operation);
  const signIn = security.some((way) => 'token' in way)
    ? '-H "Authorization: Bearer $TOKEN"'
    : security.length > 0 && "-b cookies.txt -H 'X-Requested-With: curl'";
  const lines = [
    `curl ${method === 'GET' ? '' : `-X ${method} `}'${base}${path.replace(/\{(\w+)\}/g, '<$1>')}${query && `?${query}`}'`,
    signIn,
    body ? `-H 'Content-Type: ${JSON_TYPE}'` : requestBody && "-F 'file=@<file>'",
    body && `-d '${JSON.stringify(requiredFields(body))}'`,
  ];
  return lines.filter(Boolean).join(' \\\n  ');
}
