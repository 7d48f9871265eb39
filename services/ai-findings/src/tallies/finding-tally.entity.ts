import { CompanyData } from '@parapet/platform/ownership';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** How many findings a vendor has on one side of a project. */
@Entity('finding_tallies')
@CompanyData<FindingTally>({ purgedWith: ['customerId'], exportedTo: [] })
export class FindingTally {
  @PrimaryColumn({ type: 'uuid' }) projectId!: string;
  @PrimaryColumn({ type: 'uuid' }) vendorId!: string;
  @PrimaryColumn({ type: 'text' }) side!: string;
  @Column({ type: 'uuid' }) customerId!: string;
  @Column({ type: 'integer' }) total!: number;
  @Column({ type: 'integer', array: true }) cells!: number[];
  /** Empty on the draft side. */
  @Column({ type: 'text', array: true }) categories!: string[];
}
