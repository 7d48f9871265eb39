import { Injectable } from '@nestjs/common';
import { COMPANY_EXPORT_HOURS, dayOf, SERVICE_NAMES, type RouteResult } from '@parapet/contracts';
import { query, sql, type Sql } from '@parapet/platform/database';
import { found } from '@parapet/platform/failures';
import { discardFiles } from '@parapet/platform/ownership';
import { Handle, Sweep, type Reply, type RouteContext, type Work } from '@parapet/platform/service';
import { randomUUID } from 'node:crypto';
import { vendorOf } from '../branding/brands';
import { lockCompany } from '../companies/companies';
import { CompanyExport } from './company-export.entity';

function recordOf(job: CompanyExport): RouteResult<'startCompanyExport'>['export'] {
  const steps = Object.keys(job.parts).length / (SERVICE_NAMES.length + 1);
  return { ...job, progress: job.status === 'done' ? 100 : Math.round(100 * steps) };
}

async function removeExports({ db }: Work, which: Sql): Promise<void> {
  const removed = await query<CompanyExport>(db, sql`DELETE FROM company_exports WHERE ${which} RETURNING file_key`);
  await discardFiles(
    db,
    removed.flatMap(({ fileKey }) => fileKey ?? []),
  );
}

@Injectable()
export class ExportHandlers {
  @Handle('startCompanyExport')
  async start(work: RouteContext<'startCompanyExport'>): Reply<'startCompanyExport'> {
    const { id: companyId } = await lockCompany(work.db, work.principal.companyId);
    const running = await work.db.findOneBy(CompanyExport, { companyId, status: 'running' });
    if (running) return { export: recordOf(running) };
    await removeExports(work, sql`company_id = ${companyId}`);
    const id = randomUUID();
    await work.db.insert(CompanyExport, {
      id,
      companyId,
      expiresAt: new Date(Date.now() + COMPANY_EXPORT_HOURS * 3_600_000),
    });
    // A partner's customer is not told of the operator behind it.
    const withheldId = work.principal.accountType === 'customer' ? (await vendorOf(work.db, companyId)).vendorId : null;
    await work.emit('company.exportRequested', { exportId: id, companyId, withheldId });
    return { export: recordOf(await work.db.findOneByOrFail(CompanyExport, { id })) };
  }

  @Handle('getCompanyExport')
  async get({ db, principal }: RouteContext<'getCompanyExport'>): Reply<'getCompanyExport'> {
    const job = await db.findOneBy(CompanyExport, { companyId: principal.companyId });
    return { export: job && recordOf(job) };
  }

  @Handle('downloadCompanyExport')
  async download({ db, principal }: RouteContext<'downloadCompanyExport'>): Reply<'downloadCompanyExport'> {
    const job = found(await db.findOneBy(CompanyExport, { companyId: principal.companyId }), 'export');
    const name = `parapet-export-${dayOf(job.createdAt)}.zip`;
    return { download: { name, contentType: 'application/zip', key: found(job.fileKey, 'export') } };
  }

  @Sweep('expire-company-exports')
  expire(work: Work): Promise<void> {
    return removeExports(work, sql`expires_at < now()`);
  }
}
