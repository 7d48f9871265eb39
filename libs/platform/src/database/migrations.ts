import {
  MigrationExecutor,
  type DataSource,
  type EntityManager,
  type MigrationInterface,
  type QueryRunner,
} from 'typeorm';
import { compareReleases, RELEASE } from '../release';
import { lockName, query, queryOne, raw, sql } from './sql';

export type Migration = new () => MigrationInterface;

/** `writtenAt` (UTC, `YYYY-MM-DDTHH:MM`) orders a service's migrations. Neither it nor the name may ever change. */
export function sqlMigration(writtenAt: string, name: string, statements: string): Migration {
  return class implements MigrationInterface {
    name = `${name}${Date.parse(`${writtenAt}Z`)}`;

    async up(runner: QueryRunner): Promise<void> {
      await runner.query(statements);
    }

    down(): Promise<void> {
      return Promise.reject(new Error('Migrations only go forward; restore a backup to go back.'));
    }
  };
}

/** One lock for all services, because they share the database's extensions. A backup holds it too. */
export const MIGRATION_LOCK = 'parapet migrations';

/** Each schema's comment names the release that last changed its tables, so that any process can tell. */
const RELEASE_NOTE = 'Migrated by Parapet ';

export const nameOfMigration = (migration: Migration): string => new migration().name ?? migration.name;

const timeOf = (name: string): number => Number(name.slice(-13));

export class NewerDatabase extends Error {
  static readonly REMEDY = 'Run the newer release, or restore a backup from before the upgrade.';
  readonly problem: string;

  constructor(evidence: string) {
    const problem = `This database belongs to a newer release of Parapet than this one (${RELEASE}): ${evidence}.`;
    super(`${problem} ${NewerDatabase.REMEDY}`);
    this.problem = problem;
  }
}

/** The newest release that has changed any table. */
export async function releaseOfDatabase(db: EntityManager): Promise<string | undefined> {
  const notes = await query<{ note: string | null }>(
    db,
    sql`SELECT obj_description(oid, 'pg_namespace') AS note FROM pg_namespace`,
  );
  return notes
    .flatMap(({ note }) => (note?.startsWith(RELEASE_NOTE) ? note.slice(RELEASE_NOTE.length) : []))
    .sort(compareReleases)
    .at(-1);
}

export async function refuseNewerDatabase(db: EntityManager): Promise<void> {
  const release = await releaseOfDatabase(db);
  if (release && compareReleases(release, RELEASE) > 0) throw new NewerDatabase(`release ${release} migrated it`);
}

/** The names of a schema's migrations that have run, in that order. Refuses what a newer release has migrated. */
export async function appliedMigrations(db: EntityManager, schema: string, known: string[]): Promise<string[]> {
  await refuseNewerDatabase(db);
  const exists = sql`SELECT 1 FROM pg_tables WHERE schemaname = ${schema} AND tablename = 'migrations'`;
  if (!(await queryOne(db, exists))) return [];
  const rows = await query<{ name: string }>(db, sql`SELECT name FROM ${raw(schema)}.migrations ORDER BY id`);
  const unknown = rows.find(({ name }) => !known.includes(name));
  if (unknown) throw new NewerDatabase(`its schema ${schema} has the migration ${unknown.name}`);
  return rows.map(({ name }) => name);
}

const prepareSchema = (schema: string): string => `
  CREATE SCHEMA IF NOT EXISTS ${schema};
  CREATE EXTENSION IF NOT EXISTS pg_trgm SCHEMA public;
  CREATE TABLE IF NOT EXISTS ${schema}.migrations (id serial PRIMARY KEY, timestamp bigint NOT NULL, name varchar NOT NULL)`;

const noteRelease = (schema: string): string => `COMMENT ON SCHEMA ${schema} IS '${RELEASE_NOTE}${RELEASE}'`;

export async function runMigrations(dataSource: DataSource, schema: string): Promise<void> {
  const known = dataSource.migrations.map((migration) => migration.name ?? migration.constructor.name);
  const isUpToDate = async (db: EntityManager): Promise<boolean> => {
    const { length } = await appliedMigrations(db, schema, known);
    return length > 0 && length === known.length;
  };
  // Without the lock, so that a backup holds up no restart.
  if (await isUpToDate(dataSource.manager)) return;
  await dataSource.transaction(async (db) => {
    await lockName(db, MIGRATION_LOCK);
    if (await isUpToDate(db)) return;
    await db.query(prepareSchema(schema));
    await new MigrationExecutor(dataSource, db.queryRunner).executePendingMigrations();
    await db.query(noteRelease(schema));
  });
}

/** In the order in which they run. */
export const inMigrationOrder = (migrations: Migration[]): Migration[] =>
  migrations.toSorted((one, other) => timeOf(nameOfMigration(one)) - timeOf(nameOfMigration(other)));

/** Runs just these, in the runner's transaction. A restore uses it to rebuild the tables that a backup was taken from. */
export async function replayMigrations(runner: QueryRunner, schema: string, migrations: Migration[]): Promise<void> {
  await runner.query(`${prepareSchema(schema)}; ${noteRelease(schema)}; SET LOCAL search_path = ${schema}, public`);
  for (const migration of migrations) {
    const name = nameOfMigration(migration);
    await new migration().up(runner);
    await query(runner.manager, sql`INSERT INTO migrations (timestamp, name) VALUES (${timeOf(name)}, ${name})`);
  }
}
