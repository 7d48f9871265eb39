import { Injectable } from '@nestjs/common';
import { projectNameOf, searchCustomers, searchProjects } from '@parapet/access';
import { holds, type RouteResult } from '@parapet/contracts';
import { containsText, listedRows, query, sql } from '@parapet/platform/database';
import { Handle, type Reply, type RouteContext } from '@parapet/platform/service';
import { assetVisibleTo, readerAcrossProjects, type Reader } from '../../assets';
import { findingMatches } from './finding-reads';
import { findingRowsFor } from './sides';
import { talliedSides } from './tallied-sides';

type Search = RouteContext<'searchEverything'>;
type Hit = RouteResult<'searchEverything'>['hits'][number];

const HITS_OF_EACH_KIND = 6;

/** As an OR, the planner would expect almost no row to pass, and would sort every match instead of stopping early. */
const IS_DRAFT_OR_LATEST = sql`CASE finding.side WHEN 'draft' THEN TRUE ELSE family.current_finding_id = finding.id END`;

async function findFindings({ db, input }: Search, reader: Reader): Promise<Hit[]> {
  return listedRows<Hit>(
    db,
    { offset: 0, limit: HITS_OF_EACH_KIND },
    {
      select: sql`'finding' AS kind, finding.id, finding.title, finding.severity, family.reference,
        ${projectNameOf('finding.project_id')} || ' · ' || pentest.name AS context,
        CASE finding.side WHEN 'draft' THEN '/app/ai/editor/findings/' ELSE '/app/ai/findings/' END || finding.id AS path`,
      from: findingRowsFor(reader),
      parts: (await talliedSides(db, reader)).parts(reader.perRow),
      where: [findingMatches(input.q), IS_DRAFT_OR_LATEST],
      id: 'finding.id',
      sorts: { severity: 'finding.severity' },
      defaultOrder: ['severity', 'DESC'],
    },
  );
}

function findAssets({ db, input }: Search, reader: Reader): Promise<Hit[]> {
  return query(
    db,
    sql`SELECT 'asset' AS kind, asset.id, asset.name AS title, ${projectNameOf('asset.project_id')} AS context,
          '/app/assets/' || asset.id AS path
        FROM assets asset WHERE ${containsText('asset.name', input.q)} AND ${assetVisibleTo(reader.perRow)}
        ORDER BY lower(asset.name), asset.id LIMIT ${HITS_OF_EACH_KIND}`,
  );
}

async function findProjects({ db, principal, input }: Search): Promise<Hit[]> {
  const projects = await searchProjects(db, principal, input.q, HITS_OF_EACH_KIND);
  const area = principal.accountType === 'customer' ? '/app/ai/projects' : '/app/projects';
  return projects.map(({ id, name, customerName }) => ({
    kind: 'project',
    id,
    title: name,
    context: customerName,
    path: `${area}/${id}`,
  }));
}

async function findCustomers({ db, principal, input }: Search): Promise<Hit[]> {
  if (!holds(principal, 'customers.manage')) return [];
  const customers = await searchCustomers(db, principal, input.q, HITS_OF_EACH_KIND);
  return customers.map(({ id, name }) => ({
    kind: 'customer',
    id,
    title: name,
    context: null,
    path: `/app/customers/${id}`,
  }));
}

@Injectable()
export class SearchHandlers {
  @Handle('searchEverything')
  async search(work: Search): Reply<'searchEverything'> {
    const kinds = [findCustomers, findProjects, findFindings, findAssets];
    const reader = await readerAcrossProjects(work.db, work.principal);
    const hits = (await Promise.all(kinds.map((find) => find(work, reader)))).flat();
    return { count: hits.length, hits };
  }
}
