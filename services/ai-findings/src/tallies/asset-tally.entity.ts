import { CompanyData } from '@parapet/platform/ownership';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The open, published families that still affect an asset. An asset with none has no row. */
@Entity('asset_tallies')
@CompanyData<AssetTally>({ purgedWith: ['customerId'], exportedTo: [] })
export class AssetTally {
  @PrimaryColumn({ type: 'uuid' }) assetId!: string;
  @Column({ type: 'uuid' }) projectId!: string;
  @Column({ type: 'uuid' }) customerId!: string;
  @Column({ type: 'integer' }) openCount!: number;
  /** By severity, worst first. */
  @Column({ type: 'integer', array: true }) risk!: number[];
}
