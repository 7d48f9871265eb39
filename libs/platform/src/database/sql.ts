import type { EntityManager } from 'typeorm';

/** A piece of SQL. Values inside it travel as parameters; other pieces nest. */
export class Sql {
  constructor(
    private readonly texts: readonly string[],
    private readonly values: readonly unknown[],
  ) {}

  /** Appends its values to `parameters`, and returns the text that refers to them. */
  render(parameters: unknown[]): string {
    let statement = this.texts[0] ?? '';
    for (let position = 1; position < this.texts.length; position++) {
      const value = this.values[position - 1];
      statement +=
        (value instanceof Sql ? value.render(parameters) : `$${parameters.push(value)}`) + this.texts[position];
    }
    return statement;
  }
}

export const sql = (texts: TemplateStringsArray, ...values: unknown[]): Sql => new Sql(texts, values);

/** Trusted text, such as a column's name. Never anything that a user typed. */
export const raw = (text: string): Sql => new Sql([text], []);

export function joinSql(pieces: readonly Sql[], separator: string): Sql {
  return new Sql(['', ...pieces.map((_, position) => (position < pieces.length - 1 ? separator : ''))], pieces);
}

/** A filter that was not asked for is left out by being falsy: `input.status && sql\`…\``. */
export type Condition = Sql | false | '' | null | undefined;

function combine(conditions: readonly Condition[], operator: string, whenNone: string): Sql {
  const present = conditions.filter((condition) => condition instanceof Sql).map((condition) => sql`(${condition})`);
  return present.length ? sql`(${joinSql(present, operator)})` : raw(whenNone);
}

export const allOf = (...conditions: Condition[]): Sql => combine(conditions, ' AND ', 'TRUE');
export const anyOf = (...conditions: Condition[]): Sql => combine(conditions, ' OR ', 'FALSE');

/** A single id is compared directly: for a list of unknown length, a prepared statement would be planned each time. */
export function oneOf(column: string, ids: readonly string[]): Sql {
  return ids.length === 1 ? sql`${raw(column)} = ${ids[0]}` : sql`${raw(column)} = ANY(${ids})`;
}

/** For a few ids in a prepared statement. The subquery hides their number from the planner, which then keeps one plan. */
export const oneOfFew = (column: string, ids: readonly string[], type: 'uuid' | 'text' = 'uuid'): Sql =>
  sql`${raw(column)} = ANY((SELECT ${ids}::${raw(type)}[])::${raw(type)}[])`;

export const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

const camelCased = new Map<string, string>();

function camelCase(column: string): string {
  const name = camelCased.get(column) ?? column.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
  camelCased.set(column, name);
  return name;
}

/** The rows of any statement, RETURNING included, with their columns' names in camelCase. */
export async function query<Row = unknown>(db: EntityManager, statement: Sql): Promise<Row[]> {
  const parameters: unknown[] = [];
  return rowsOf(await db.query<unknown[]>(statement.render(parameters), parameters));
}

/** Each one holds memory in every connection that has run it. */
const MOST_PREPARED_STATEMENTS = 400;
const statementNames = new Map<string, string>();

/**
 * The same, planned once for each connection. It is for hot statements of a few fixed shapes, which cost more to plan
 * than to run. They must name their columns: a `*` would break them when a migration adds one.
 */
export async function preparedQuery<Row = unknown>(db: EntityManager, statement: Sql): Promise<Row[]> {
  const parameters: unknown[] = [];
  const text = statement.render(parameters);
  if (!statementNames.has(text) && statementNames.size < MOST_PREPARED_STATEMENTS) {
    statementNames.set(text, `statement_${statementNames.size}`);
  }
  const name = statementNames.get(text);
  // TypeORM hands this to pg as it is, and pg prepares a statement that has a name.
  return rowsOf(await db.query<unknown[]>({ name, text } as never, parameters));
}

function rowsOf<Row>(result: unknown[]): Row[] {
  // TypeORM answers UPDATE and DELETE with [rows, count].
  const rows = (Array.isArray(result[0]) ? result[0] : result) as Record<string, unknown>[];
  const names = Object.keys(rows[0] ?? {}).map((column) => [camelCase(column), column] as const);
  return rows.map((row) => {
    const renamed: Record<string, unknown> = {};
    for (const [name, column] of names) renamed[name] = row[column];
    return renamed as Row;
  });
}

export async function queryOne<Row>(db: EntityManager, statement: Sql): Promise<Row | undefined> {
  return (await query<Row>(db, statement))[0];
}

/** Holds a lock on `name` until the transaction ends, for "only one at a time" where there is no row to lock. */
export async function lockName(db: EntityManager, name: string): Promise<void> {
  await query(db, sql`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
}
