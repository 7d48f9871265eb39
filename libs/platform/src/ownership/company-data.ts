// Every entity says whose data it is. The purge and the export of a company both follow from that.
import type { DataSource } from 'typeorm';
import { allOf, anyOf, raw, sql, type EntityClass, type Sql } from '../database';

type Property<Entity> = keyof Entity & string;

interface Contents<Entity> {
  /** Properties that hold file-store keys. */
  files?: Property<Entity>[];
  /** Properties that no export may contain, such as hashes and sealed secrets. */
  secrets?: Property<Entity>[];
  /** Narrows a company's export: a condition on the table's own columns. */
  exportedIf?: (companyId: string) => Sql;
  /** For a row of which a company may take away only a part. Times arrive as text. */
  exportedAs?: (row: Entity, companyId: string) => object;
}

interface OwnedDirectly<Entity> extends Contents<Entity> {
  /** Deleting a company deletes the rows in which any of these holds its id. */
  purgedWith: Property<Entity>[];
  /** A company's export has the rows in which any of these holds its id. Empty for rows that no one may take away. */
  exportedTo: Property<Entity>[];
}

interface OwnedThroughParent<Entity> extends Contents<Entity> {
  parent: () => EntityClass;
  /** The property that holds the parent's `id`. */
  through: Property<Entity>;
}

export type Ownership<Entity = Record<string, unknown>> = OwnedDirectly<Entity> | OwnedThroughParent<Entity>;

const declarations = new Map<object, Ownership | { exemptBecause: string }>();

export function CompanyData<Entity>(ownership: Ownership<Entity>): (entity: new () => Entity) => void {
  return (entity) => void declarations.set(entity, ownership as Ownership);
}

export function NotCompanyData(exemptBecause: string): (entity: EntityClass) => void {
  return (entity) => void declarations.set(entity, { exemptBecause });
}

/** Undefined for an exempt entity. Throws for one that is neither owned nor exempt, so no table can be forgotten. */
export function ownershipOf(entity: EntityClass): Ownership | undefined {
  const declared = declarations.get(entity);
  if (!declared) throw new Error(`${entity.name} needs @CompanyData or @NotCompanyData.`);
  return 'exemptBecause' in declared ? undefined : declared;
}

export function entitiesOf(dataSource: DataSource): EntityClass[] {
  return dataSource.entityMetadatas.map(({ target }) => target as EntityClass);
}

export const tableOf = (dataSource: DataSource, entity: EntityClass): Sql =>
  raw(`"${dataSource.getMetadata(entity).tableName}"`);

export function columnOf(dataSource: DataSource, entity: EntityClass, property: string): Sql {
  const column = dataSource.getMetadata(entity).findColumnWithPropertyName(property);
  if (!column) throw new Error(`${entity.name} has no column ${property}.`);
  return sql`${tableOf(dataSource, entity)}.${raw(`"${column.databaseName}"`)}`;
}

/** The condition that picks a company's rows from the entity's table. */
export function rowsOfCompany(
  dataSource: DataSource,
  entity: EntityClass,
  use: 'purgedWith' | 'exportedTo',
  companyId: string,
): Sql {
  const ownership = ownershipOf(entity);
  if (!ownership) return raw('FALSE');
  const narrowed = use === 'exportedTo' && ownership.exportedIf?.(companyId);
  if (!('parent' in ownership)) {
    const owners = ownership[use].map((property) => sql`${columnOf(dataSource, entity, property)} = ${companyId}`);
    return allOf(anyOf(...owners), narrowed);
  }
  const parent = ownership.parent();
  const ofParent = sql`${columnOf(dataSource, entity, ownership.through)} IN (
    SELECT ${columnOf(dataSource, parent, 'id')} FROM ${tableOf(dataSource, parent)}
    WHERE ${rowsOfCompany(dataSource, parent, use, companyId)})`;
  return allOf(ofParent, narrowed);
}
