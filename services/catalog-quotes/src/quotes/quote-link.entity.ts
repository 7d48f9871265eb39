import { sql } from '@parapet/platform/database';
import { CompanyData } from '@parapet/platform/ownership';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Quote } from './quote.entity';

@Entity('quote_links')
@CompanyData<QuoteLink>({
  parent: () => Quote,
  through: 'quoteId',
  secrets: ['tokenHash'],
  exportedIf: (companyId) => sql`quote_id IN (SELECT id FROM quotes WHERE vendor_id = ${companyId})`,
})
export class QuoteLink {
  @PrimaryColumn({ type: 'text' }) tokenHash!: string;
  @Column({ type: 'uuid' }) quoteId!: string;
  @Column({ type: 'text' }) email!: string;
  @Column({ type: 'text' }) name!: string;
  /** Set when it went to one of the customer's admins: it works only while they are one. */
  @Column({ type: 'uuid', nullable: true }) userId!: string | null;
}
