import type { ControlResult } from '@parapet/contracts';
import { CompanyData } from '@parapet/platform/ownership';
import { Column, Entity } from 'typeorm';
import { SIDED_OWNERSHIP, SidedRecord } from '../assessments/sided-record';

/** What a vendor had noted on a control before the checklist passed to another. It is for that vendor's export alone. */
@Entity('earlier_verdicts')
@CompanyData<EarlierVerdict>(SIDED_OWNERSHIP)
export class EarlierVerdict extends SidedRecord {
  @Column({ type: 'text' }) code!: string;
  @Column({ type: 'text' }) title!: string;
  @Column({ type: 'text', nullable: true }) result!: ControlResult | null;
  @Column({ type: 'text' }) notes!: string;
}
