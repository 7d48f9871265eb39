import { Injectable } from '@nestjs/common';
import { companyFactsOf, projectFactsOf } from '@parapet/access';
import { insertAll } from '@parapet/platform/database';
import { OnMany, type EventsContext } from '@parapet/platform/service';
import { AuditEntry } from './audit-entry.entity';

@Injectable()
export class AuditRecorder {
  @OnMany('audit.recorded')
  async record({ db, events }: EventsContext<'audit.recorded'>): Promise<void> {
    const payloads = events.map(({ payload }) => payload);
    const projects = await projectFactsOf(
      db,
      payloads.flatMap(({ projectId }) => projectId ?? []),
    );
    const companies = await companyFactsOf(db, [
      ...payloads.flatMap(({ actorCompanyId, customerId }) => [actorCompanyId ?? [], customerId ?? []].flat()),
      ...[...projects.values()].map(({ customerId }) => customerId),
    ]);
    const entries = events.flatMap(({ payload, eventId, occurredAt, requestId }): Partial<AuditEntry>[] => {
      const employer = companies.get(payload.actorCompanyId ?? '');
      const project = projects.get(payload.projectId ?? '');
      const customerId = employer?.kind === 'customer' ? employer.id : (payload.customerId ?? project?.customerId);
      const customer = companies.get(customerId ?? '');
      // Its company has been deleted since, and a purge that has already run would never come back for this row.
      if (payload.actorCompanyId && !employer) return [];
      const isByCustomer = employer?.id === customer?.id || !employer;
      return [
        {
          ...payload,
          id: eventId,
          occurredAt,
          requestId,
          customerId: customer?.id ?? null,
          customerName: customer?.name,
          projectName: project?.name,
          vendorId: isByCustomer ? customer?.vendorId : null,
          delivererId: isByCustomer ? project?.deliveredBy : null,
        },
      ];
    });
    await insertAll(db, AuditEntry, entries);
  }
}
