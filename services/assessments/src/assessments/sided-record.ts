// Records of an assessment that stay with its vendor until they are shared with the customer.
import { customerReachedBy, type ProjectFacts } from '@parapet/access';
import { raw, sql, type Sql } from '@parapet/platform/database';
import { Column, PrimaryGeneratedColumn } from 'typeorm';
import type { Assessment } from './assessment.entity';

export abstract class SidedRecord {
  @PrimaryGeneratedColumn('uuid') id!: string;
  @Column({ type: 'uuid' }) assessmentId!: string;
  @Column({ type: 'uuid' }) customerId!: string;
  @Column({ type: 'uuid' }) vendorId!: string;
  @Column({ type: 'boolean' }) shared!: boolean;
  /** The database derives these two, for purges and exports. */
  @Column({ type: 'uuid', nullable: true, insert: false, update: false }) privateTo!: string | null;
  @Column({ type: 'uuid', nullable: true, insert: false, update: false }) sharedWith!: string | null;
  @Column({ type: 'timestamptz' }) createdAt!: Date;
}

type Owner = 'customerId' | 'vendorId' | 'privateTo' | 'sharedWith';
export const SIDED_OWNERSHIP: { purgedWith: Owner[]; exportedTo: Owner[]; exportedIf: (companyId: string) => Sql } = {
  purgedWith: ['customerId', 'privateTo'],
  exportedTo: ['vendorId', 'sharedWith'],
  // What is shared follows the customer when it moves.
  exportedIf: (companyId) => sql`NOT shared OR ${customerReachedBy(companyId, 'customer_id')}`,
};

/** For what both sides read, and which so follows the customer when it moves. */
export const ifCustomerIsReached = (companyId: string): Sql =>
  sql`assessment_id IN (SELECT id FROM assessments WHERE ${customerReachedBy(companyId, 'customer_id')})`;

/** Part of released migrations, so it must not change. */
export const SIDED_COLUMNS = `
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  assessment_id uuid NOT NULL REFERENCES assessments,
  customer_id uuid NOT NULL,
  vendor_id uuid NOT NULL,
  shared boolean NOT NULL DEFAULT false,
  private_to uuid GENERATED ALWAYS AS (CASE WHEN NOT shared THEN vendor_id END) STORED,
  shared_with uuid GENERATED ALWAYS AS (CASE WHEN shared THEN customer_id END) STORED,
  created_at timestamptz NOT NULL DEFAULT clock_timestamp()`;

export function belongingTo({
  id,
  customerId,
  vendorId,
}: Assessment): Pick<SidedRecord, 'assessmentId' | 'customerId' | 'vendorId'> {
  return { assessmentId: id, customerId, vendorId };
}

/** For what either side may add at any time. After a move it must stay out of the old vendor's export. */
export function addedTo(assessment: Assessment, { deliveredBy }: ProjectFacts): ReturnType<typeof belongingTo> {
  return { ...belongingTo(assessment), vendorId: deliveredBy };
}

/** `insider` is the caller's company if they are on the assessment's internal side, else null. */
export function visibleTo(insider: string | null, alias: string): Sql {
  return sql`(${raw(alias)}.shared OR ${raw(alias)}.vendor_id = ${insider}::uuid)`;
}

export function ifVisible<Row extends SidedRecord>(row: Row | null, insider: string | null): Row | null {
  return row && (row.shared || row.vendorId === insider) ? row : null;
}
