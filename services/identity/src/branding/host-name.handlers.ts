import { Injectable } from '@nestjs/common';
import { updateVersioned } from '@parapet/platform/database';
import { conflict, found } from '@parapet/platform/failures';
import { Handle, type Reply, type RouteContext, type UserWork } from '@parapet/platform/service';
import { IsNull } from 'typeorm';
import { Company } from '../companies/company.entity';
import { Brands, choicesOf } from './brands';
import { VendorBrand } from './vendor-brand.entity';

async function hostNamesOf({ db }: UserWork, id: string): Reply<'getPartnerHostNames'> {
  found(await db.findOneBy(Company, { id, kind: 'partner', deletedAt: IsNull() }), 'vendor');
  const { hostName, pendingHostName } = await choicesOf(db, id);
  return { hostNames: { inUse: hostName, pending: pendingHostName } };
}

@Injectable()
export class HostNameHandlers {
  constructor(private readonly brands: Brands) {}

  @Handle('getPartnerHostNames')
  get(work: RouteContext<'getPartnerHostNames'>): Reply<'getPartnerHostNames'> {
    return hostNamesOf(work, work.input.id);
  }

  /** The decision names the host, so that it cannot fall on one that the partner has asked for since. */
  @Handle('decideHostName')
  async decide(work: RouteContext<'decideHostName'>): Reply<'decideHostName'> {
    const { id, hostName, approved } = work.input;
    await work.db.findOne(VendorBrand, { where: { id }, lock: { mode: 'for_no_key_update' } });
    const { inUse, pending } = (await hostNamesOf(work, id)).hostNames;
    if (hostName !== pending && (approved || hostName !== inUse))
      throw conflict('The partner is not asking for this host name.');
    if (approved) await this.brands.refuseTakenHostName(work.db, id, hostName);
    const changes =
      hostName === pending ? { pendingHostName: null, hostName: approved ? hostName : inUse } : { hostName: null };
    await updateVersioned(work.db, VendorBrand, { id }, changes, undefined);
    work.announce({ resource: 'branding', id, to: { companyId: id } });
    await work.emit('notice.raised', {
      kind: 'connection',
      permission: 'vendor.manage',
      companyId: id,
      title: `The host name ${hostName} was ${approved ? 'approved' : 'refused'}`,
      path: '/app/settings/company?tab=brand',
    });
    return hostNamesOf(work, id);
  }
}
