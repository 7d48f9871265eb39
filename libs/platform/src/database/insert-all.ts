import type { EntityManager } from 'typeorm';
import { preparedQuery, raw, sql } from './sql';

/** One prepared statement for any number of rows. A property that is left out is null, not its column's default. */
export async function insertAll<Entity extends object>(
  db: EntityManager,
  entity: new () => Entity,
  rows: Partial<Entity>[],
): Promise<void> {
  const { tableName, columns } = db.dataSource.getMetadata(entity);
  const names = raw(columns.map(({ databaseName }) => `"${databaseName}"`).join(', '));
  const records = rows.map((row) =>
    Object.fromEntries(columns.map(({ databaseName, propertyName }) => [databaseName, Reflect.get(row, propertyName)])),
  );
  await preparedQuery(
    db,
    sql`INSERT INTO ${raw(tableName)} (${names})
        SELECT ${names} FROM json_populate_recordset(NULL::${raw(tableName)}, ${JSON.stringify(records)})`,
  );
}
