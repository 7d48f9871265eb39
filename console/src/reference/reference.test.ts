import { searchOperations } from './document';
import { exampleOf } from './example';
import { rulesOf, shapesIn, typeOf } from './schema';

const id = { type: 'string', format: 'uuid' };
const line = {
  type: 'object',
  properties: { serviceId: { ...id, 'x-refers-to': 'service' } },
  required: ['serviceId'],
};
const operation = (fields) => ({
  method: 'GET',
  path: '/',
  summary: '',
  tags: [],
  security: [],
  parameters: [],
  ...fields,
});

it.each([
  [{ type: ['string', 'null'], maxLength: 2000 }, 'string or null', ['at most 2,000 characters']],
  [{ anyOf: [id, id, { type: 'null' }] }, 'id or null', []],
  [{ type: 'integer', minimum: 0, maximum: 5, default: 0 }, 'integer', ['0 to 5', 'default 0']],
  [
    { type: 'array', minItems: 2, items: { type: 'string', enum: ['a', 'b'] } },
    'list of string',
    ['at least 2 items', 'a | b'],
  ],
  [{ type: 'object', additionalProperties: {} }, 'map of any', []],
  [{ const: false }, 'false', []],
  [line.properties.serviceId, 'service id', []],
])('puts %j into words', (schema, type, rules) => expect([typeOf(schema), rulesOf(schema)]).toEqual([type, rules]));

it('finds the objects within a list that may be null', () => {
  expect(shapesIn({ anyOf: [{ type: 'array', items: line }, { type: 'null' }] })).toEqual([line]);
});

it('writes a command with the required input alone', () => {
  const schema = {
    properties: { lines: { type: 'array', items: line }, note: { type: 'string' } },
    required: ['lines'],
  };
  const create = { method: 'POST', path: '/customers/{id}/quotes', security: [{ cookie: [] }, { token: [] }] };
  expect(
    exampleOf(operation({ ...create, requestBody: { content: { 'application/json': { schema } } } }), '/api').split(
      ' \\\n  ',
    ),
  ).toEqual([
    "curl -X POST '/api/customers/<id>/quotes'",
    '-H "Authorization: Bearer $TOKEN"',
    "-H 'Content-Type: application/json'",
    `-d '{"lines":[{"serviceId":"<serviceId>"}]}'`,
  ]);
});

it('puts routes that are about a word before those that only take it', () => {
  const [takes, about] = [operation({ parameters: [{ name: 'assetId' }] }), operation({ summary: 'List assets' })];
  expect(searchOperations([takes, operation({}), about], ' get  ASSET')).toEqual([about, takes]);
});
