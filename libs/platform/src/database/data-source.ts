import 'reflect-metadata';
import { types } from 'pg';
import { DataSource, DefaultNamingStrategy } from 'typeorm';
import { failToConnect, type Settings } from '../config';
import type { Logger } from '../telemetry';
import type { Migration } from './migrations';
import { snakeCase } from './sql';

export type EntityClass = new () => object;

// A calendar day must not pass through a Date, which would tie it to a time zone.
types.setTypeParser(types.builtins.DATE, (day) => day);
// Counts, sizes and money all fit a JavaScript number.
types.setTypeParser(types.builtins.INT8, Number);
types.setTypeParser(types.builtins.NUMERIC, Number);

class SnakeCaseColumns extends DefaultNamingStrategy {
  override columnName(propertyName: string, customName: string | undefined): string {
    return customName ?? snakeCase(propertyName);
  }
}

export const schemaOf = (part: string): string => part.replaceAll('-', '_');

/** Its connections see only the part's own schema, so SQL names its tables without a prefix. */
export function openDatabase(
  settings: Settings,
  part: string,
  log: Logger,
  contents: { entities?: EntityClass[]; migrations?: Migration[] } = {},
): Promise<DataSource> {
  return new DataSource({
    type: 'postgres',
    url: settings.DATABASE_URL,
    schema: schemaOf(part),
    applicationName: `parapet-${part}`,
    poolSize: settings.PARAPET_DATABASE_POOL,
    connectTimeoutMS: 15_000,
    installExtensions: false,
    namingStrategy: new SnakeCaseColumns(),
    extra: { options: `-c search_path=${schemaOf(part)},public -c timezone=UTC -c jit=off` },
    poolErrorHandler: (err: unknown) => log.warn({ err }, 'lost a database connection'),
    ...contents,
  })
    .initialize()
    .catch(failToConnect('DATABASE_URL'));
}
