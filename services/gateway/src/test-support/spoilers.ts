// Bad inputs for any route, made from its schema and one input that is good.
import { createHash } from 'node:crypto';
import { jsonSchemaOf, LIMITS } from '@parapet/contracts';
import { shapeOf } from './route-inputs';

const nested = (depth) => (depth ? { deeper: [nested(depth - 1)] } : 1);
const WRONG_TYPES = [undefined, null, true, 7, 'yes', [], [[null]], {}, nested(20), nested(LIMITS.jsonNesting)];

/** Three bytes each and no pattern, so that PostgreSQL cannot compress it into an index. */
const incompressible = (length) =>
  Array.from({ length }, (_, at) => String.fromCharCode(0x4e00 + ((at * at * 31 + at * 7919) % 20_011))).join('');

/** None of these is an address that could be called. */
const AWKWARD_TEXTS = [
  'a\0b\ud800c\udfff\u202e\ufffe\x1b\x7f💣İß\u2028e\u0301',
  `'"%_\\{}$1 $& :*&|!( <b>{{x}} #[x] =1+1\r\nBcc: x`,
  '__proto__',
  'constructor',
  '\\',
  '\u200b',
  '',
  ' ',
];
const EXTREME_DAYS = ['9999-12-31', '0001-01-01', '0000-01-01', '1969-12-31', '2032-02-29', '2031-02-30'];
const EXTREME_TIMES = ['T23:59:59.999999999-23:59', 'T00:00:00+23:59', 'T12:00:00Z'];
const EXTREME_NUMBERS = [0, -1, 0.5, 1e-7, 32_768, 2 ** 31, 2 ** 53 - 1, 1e300];

function badTexts({ format, maxLength = LIMITS.textCharacters }, good) {
  if (format === 'date') return EXTREME_DAYS;
  if (format === 'date-time') return EXTREME_DAYS.flatMap((day) => EXTREME_TIMES.map((time) => day + time));
  if (format === 'uuid') return [String(good).toUpperCase(), String(good).replace(/\w/g, 'f'), 'null'];
  const huge = [incompressible(maxLength), 'x'.repeat(maxLength + 1)];
  if (format === 'uri') return [...AWKWARD_TEXTS, ...AWKWARD_TEXTS.map((text) => `${good}/${text}`), ...huge];
  if (format === 'email') return [...AWKWARD_TEXTS, `o'_+-${'x'.repeat(230)}@example.test`, ...huge];
  return [...AWKWARD_TEXTS, ...huge, '> - '.repeat(maxLength / 4)];
}

function badValues(schema, good) {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.flatMap((choice) => badValues(choice, good));
  if (schema.enum) return [...schema.enum, 'toString'];
  if (schema.type === 'string') return badTexts(schema, good);
  if (schema.type === 'boolean') return [true, false];
  if (schema.type === 'array' && good?.length)
    return [2, Math.min(schema.maxItems ?? 500, 500)].map((length) => Array(length).fill(good[0]));
  if (schema.type === 'object' && schema.additionalProperties)
    return AWKWARD_TEXTS.map((key) => Object.fromEntries([[key, key]]));
  if (schema.type !== 'integer' && schema.type !== 'number') return [];
  return [schema.maximum ?? 1, schema.minimum ?? 1, ...EXTREME_NUMBERS];
}

function* placesIn(given, value, path) {
  if (path.length) yield { path, schema: given, value };
  if (!value || typeof value !== 'object') return;
  const { items, properties, additionalProperties } = shapeOf(given);
  for (const [key, inner] of Object.entries(value))
    yield* placesIn(items ?? properties?.[key] ?? additionalProperties ?? {}, inner, [...path, key]);
}

/** For each place in `full`, an input with all its fields, every way to spoil it: `{path, value, isId}`. */
function spoilersFor(route, full) {
  return [...placesIn(jsonSchemaOf(route.input, 'input'), full, [])].map(({ path, schema, value: good }) =>
    [...new Set([...badValues(schema, good), ...WRONG_TYPES])]
      .filter((value) => value !== good)
      .map((value) => ({ path, value, isId: shapeOf(schema).format === 'uuid' })),
  );
}

/** `input` with the one bad value. An optional field that leads to it is taken from `full`. */
export function spoiled(input, full, { path, value }) {
  if (!path.length) return value;
  const [key, ...rest] = path;
  const copy = Array.isArray(input) ? [...input] : { ...input };
  copy[key] = spoiled(input[key] ?? full[key], full[key], { path: rest, value });
  return copy;
}

/**
 * Only what the schema lets through reaches the handler. Each of the `rounds` has one such spoiler for every field, and
 * `oddTexts` has one for every text. `refused` are a few of the others, and the ids that lead nowhere.
 */
export function chooseSpoilers(route, { input, full }, tries, seed) {
  const rank = (...place) => createHash('md5').update(`${seed} ${place}`).digest('hex');
  const shuffled = (spoilers) =>
    spoilers
      .map((spoiler, position) => ({ spoiler, order: rank(spoiler.path, position) }))
      .sort((a, b) => a.order.localeCompare(b.order))
      .map(({ spoiler }) => spoiler);
  const passes = (spoiler) =>
    !spoiler.isId && spoiler.value !== undefined && route.input.safeParse(spoiled(input, full, spoiler)).success;
  const byField = spoilersFor(route, full);
  const passing = byField.map((spoilers) => shuffled(spoilers.filter(passes)));
  const rounds = Array.from(
    { length: Math.min(tries, Math.max(0, ...passing.map(({ length }) => length))) },
    (_, round) => passing.flatMap((spoilers) => spoilers[round] ?? []),
  );
  const others = byField.flatMap((spoilers, field) => spoilers.filter((each) => !passing[field].includes(each)));
  return {
    rounds,
    oddTexts: passing.flat().filter(({ value }) => value === AWKWARD_TEXTS[0]),
    refused: shuffled(others).slice(0, Math.ceil(Math.log(tries + 1))),
  };
}
