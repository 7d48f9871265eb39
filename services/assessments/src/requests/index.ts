import type { Capability } from '@parapet/platform/service';
import { Entitlement } from './entitlement.entity';
import { EntitlementHandlers } from './entitlement.handlers';
import { addEntitledFeatures, createRequests } from './migrations';
import { RequestFinding } from './request-finding.entity';
import { CustomerRequest } from './request.entity';
import { RequestEvents } from './request.events';
import { RequestHandlers } from './request.handlers';
import { RequestWorker } from './request.worker';
import { RetestFile } from './retest-file.entity';
import { TicketEvents } from './ticket.events';
import { VerdictHandlers } from './verdict.handlers';

/** Listed after projects and assessments, whose event handlers have to run first. */
export const requests: Capability = {
  entities: [Entitlement, CustomerRequest, RequestFinding, RetestFile],
  migrations: [createRequests, addEntitledFeatures],
  providers: [RequestHandlers, VerdictHandlers, EntitlementHandlers, RequestWorker, RequestEvents, TicketEvents],
};
