import { openApiBreaks } from './test-support/openapi-breaks';
import { recorded } from './test-support/releases';

const whole = recorded('0.1.0', 'openapi.json');
const operation = (id, { paths }) =>
  Object.values(paths)
    .flatMap(Object.values)
    .find(({ operationId }) => operationId === id);
const KEPT = ['createApiToken', 'listCustomers', 'login', 'updateReportSettings', 'updateBranding'];
const released = {
  ...whole,
  paths: Object.fromEntries(
    Object.entries(whole.paths).filter(([path]) => KEPT.some((id) => operation(id, { paths: [whole.paths[path]] }))),
  ),
};

const json = ({ content }) => content['application/json'].schema;

/** The breaks after an edit to a copy of the released document. */
function breaksAfter(edit) {
  const document = JSON.parse(JSON.stringify(released));
  const route = (id) => operation(id, document);
  edit({
    document,
    route,
    body: (id) => json(route(id).requestBody),
    token: json(route('createApiToken').requestBody).properties,
    customer: json(route('listCustomers').responses[200]).properties.customers.items,
  });
  return openApiBreaks(released, document);
}

const pathOf = (id, { paths }) => Object.keys(paths).find((path) => operation(id, { paths: [paths[path]] }));
const failure = (document) => json(document.components.responses.Failure);

test.each([
  ['was removed', ({ document }) => delete document.paths[pathOf('login', document)].post],
  ['is no longer called login', ({ route }) => (route('login').operationId = 'signIn')],
  ['no longer works with no sign-in', ({ route }) => (route('login').security = [{ cookie: [] }, { token: [] }])],
  ['no longer works with token', ({ route }) => route('listCustomers').security.pop()],
  ['body.readOnly was removed', ({ token }) => delete token.readOnly],
  ['body.readOnly is now required', ({ body }) => body('createApiToken').required.push('readOnly')],
  ['body.reason is now required', ({ body }) => body('login').required.push('reason')],
  ['body.name no longer takes string', ({ token }) => (token.name.type = 'number')],
  ['body.name no longer takes other values', ({ token }) => (token.name.enum = ['one'])],
  ['body.name has a narrower maxLength', ({ token }) => (token.name.maxLength -= 1)],
  ['body.name has a narrower pattern', ({ token }) => (token.name.pattern = '^a')],
  ['body.expiresInDays has a narrower minimum', ({ token }) => (token.expiresInDays.minimum += 1)],
  ['body.expiresInDays has another default', ({ token }) => (token.expiresInDays.default = 7)],
  ['body.paper no longer takes letter', ({ body }) => body('updateReportSettings').properties.paper.enum.pop()],
  ['body.hostName no longer takes null', ({ body }) => body('updateBranding').properties.hostName.anyOf.pop()],
  ['appLinks[].url was removed', ({ body }) => delete body('updateBranding').properties.appLinks.items.properties.url],
  ['body is no longer application/json', ({ route }) => delete route('login').requestBody],
  [' was removed', ({ route }) => route('listCustomers').parameters.pop()],
  [' is now required', ({ route }) => (route('listCustomers').parameters[0].required = true)],
  ['reply.customers[].name was removed', ({ customer }) => delete customer.properties.name],
  ['reply.customers[].name may now be null', ({ customer }) => (customer.properties.name.type = ['string', 'null'])],
  ['reply.customers[].name may now be number', ({ customer }) => (customer.properties.name.type = 'number')],
  ['reply.customers[].id may now be absent', ({ customer }) => customer.required.shift()],
  ['no longer answers 200', ({ route }) => delete route('login').responses[200]],
  ['reply.code was removed', ({ document }) => delete failure(document).properties.code],
])('the comparer reports: %s', (expected, edit) => {
  expect(new Set(breaksAfter(edit).map((found) => found.endsWith(expected)))).toEqual(new Set([true]));
});

test('the comparer lets additions and wider input pass', () => {
  const breaks = breaksAfter(({ document, route, body, token, customer }) => {
    document.paths['/more'] = { get: route('listCustomers') };
    token.note = { type: 'string' };
    token.name = { anyOf: [{ ...token.name, maxLength: 9000 }, { type: 'null' }] };
    token.expiresInDays.type = 'number';
    body('login').required.pop();
    body('updateReportSettings').properties.paper.enum.push('a3');
    customer.properties.motto = { type: 'string' };
    customer.required.push('motto');
  });
  expect(breaks).toEqual([]);
});
