import { Alert } from '@mui/material';
import { PROJECT_STATUSES, type AssessmentRow, type RouteResponse } from '@parapet/contracts';
import type { ReactElement, ReactNode } from 'react';
import {
  BarChart,
  Column,
  formatDays,
  formatMoney,
  Loaded,
  PageHeader,
  SectionCard,
  SeverityBars,
  Slot,
  StatTile,
  statusLabel,
  TextLink,
  Tiles,
  TrendChart,
  useApi,
  useCan,
} from '../../kit';
import { words } from '../messages';
import { assessmentPath, Due, isRunning, Line, Nothing, StateChips, TwoLines } from '../shared/pieces';
import { FirstReport } from './FirstReport';
import { t } from './messages';

type Dashboard = RouteResponse<'getDashboard'>['dashboard'];
type Delivery = NonNullable<Dashboard['delivery']>;

const MANAGEMENT = '/app/workflows/projectmanagement';
const MONTH = new Intl.DateTimeFormat('en-US', { month: 'short', timeZone: 'UTC' });

function nextDate(row: AssessmentRow): ReactNode {
  if (isRunning(row)) return <Due on={row.proofreadingDueAt} owed />;
  return row.startsOn && <Due on={row.startsOn} owed />;
}

function Assessments({
  title,
  hint,
  none,
  list,
}: {
  title: string;
  hint?: string;
  none: string;
  list: Delivery['late'];
}): ReactElement {
  return (
    <SectionCard title={title} hint={hint} flush>
      {list.count === 0 && <Nothing>{none}</Nothing>}
      {list.rows.map((row) => (
        <Line
          key={row.id}
          end={
            <>
              {nextDate(row)}
              <StateChips status={row.stage} paused={row.paused} />
            </>
          }
        >
          <TwoLines
            first={
              <TextLink to={assessmentPath(row, row.stage === 'draft' ? 'proofreading' : undefined)}>
                {row.projectName}
              </TextLink>
            }
            second={[row.customerName, row.startsOn && formatDays(row.startsOn, row.endsOn)]
              .filter(Boolean)
              .join(' · ')}
          />
        </Line>
      ))}
      {list.count > list.rows.length && <Line>{t.more(list.count - list.rows.length)}</Line>}
    </SectionCard>
  );
}

function SalesTiles({ sales }: { sales: NonNullable<Dashboard['sales']> }): ReactElement {
  const worth = (amounts: typeof sales.sentValue): string =>
    amounts.map(({ total, currency }) => formatMoney(total, currency)).join(' + ');
  return (
    <Tiles min={150}>
      <StatTile label={t.sales.requested} value={sales.requested} to="/app/quotes?status=draft" />
      <StatTile label={t.sales.sent} value={sales.sent} hint={worth(sales.sentValue)} to="/app/quotes?status=sent" />
      <StatTile
        label={t.sales.accepted}
        value={sales.accepted}
        hint={worth(sales.acceptedValue)}
        to="/app/quotes?status=accepted"
      />
      <StatTile label={t.sales.renewals} value={sales.renewalsDue} to="/app/subscriptions" />
    </Tiles>
  );
}

function Work({ delivery: { myWork, late, actionItems } }: { delivery: Delivery }): ReactElement {
  return (
    <Tiles min={420}>
      <Assessments title={t.myWork} hint={t.myWorkHint} none={t.noWork} list={myWork} />
      <Column>
        <Assessments title={t.late} hint={t.lateHint} none={t.noneLate} list={late} />
        {actionItems.count > 0 && (
          <SectionCard title={t.actionItems} flush>
            {actionItems.rows.map((item) => (
              <Line key={item.id} end={item.dueOn && <Due on={item.dueOn} owed />}>
                <TwoLines
                  first={<TextLink to={assessmentPath({ id: item.assessmentId })}>{item.title}</TextLink>}
                  second={item.assessmentName}
                />
              </Line>
            ))}
          </SectionCard>
        )}
      </Column>
    </Tiles>
  );
}

function Charts({ delivery, findings }: Dashboard): ReactElement {
  const statuses = PROJECT_STATUSES.filter((status) => status !== 'cancelled');
  return (
    <Tiles min={300}>
      {delivery && (
        <SectionCard title={t.pipeline} hint={t.pipelineHint}>
          <BarChart
            label={t.pipeline}
            bars={statuses.map((status) => ({
              label: statusLabel(status),
              value: delivery.projects[status],
              to: `${MANAGEMENT}/${status}`,
            }))}
          />
        </SectionCard>
      )}
      {findings?.overview && (
        <SectionCard title={t.bySeverity} hint={t.published}>
          <SeverityBars
            counts={findings.overview.openBySeverity}
            linkTo={(severity) => `/app/ai/findings?open=true&severity=${severity}`}
          />
        </SectionCard>
      )}
      {delivery && (
        <SectionCard title={t.closed}>
          <TrendChart
            label={t.closed}
            height={150}
            points={delivery.closedByMonth.map(({ month }) => MONTH.format(new Date(month)))}
            series={[{ label: t.closed, values: delivery.closedByMonth.map(({ count }) => count) }]}
          />
        </SectionCard>
      )}
    </Tiles>
  );
}

function Board({ dashboard }: { dashboard: Dashboard }): ReactElement {
  const { sales, delivery, findings } = dashboard;
  const can = useCan();
  const delivers = can('drafts.read');
  return (
    <Column>
      {Object.values(dashboard).includes(null) && <Alert severity="warning">{t.down}</Alert>}
      {can('assessments.manage') && <FirstReport {...dashboard} />}
      {delivers && (
        <Tiles min={150}>
          <StatTile label={t.myWork} value={delivery?.myWork.count} />
          <StatTile label={t.late} value={delivery?.late.count} tone="error" />
          {can('assessments.manage') && (
            <StatTile label={t.toSchedule} value={delivery?.toSchedule} to={`${MANAGEMENT}/sold`} />
          )}
          <StatTile label={t.active} value={delivery?.projects.active} to={`${MANAGEMENT}/active`} />
          <StatTile
            label={t.openFindings}
            value={findings?.overview?.open}
            hint={findings?.overview && t.overdue(findings.overview.overdue)}
            to="/app/ai/findings?open=true"
          />
        </Tiles>
      )}
      {delivers && delivery && <Work delivery={delivery} />}
      {can('quotes.manage') && sales && <SalesTiles sales={sales} />}
      <Charts {...dashboard} />
      {can('customers.manage') && delivery && (
        <Assessments title={t.upcoming} none={t.noneUpcoming} list={delivery.upcoming} />
      )}
      <Slot name="dashboard" props={{}} />
    </Column>
  );
}

export default function DashboardPage(): ReactElement {
  const query = useApi('getDashboard', {});
  return (
    <>
      <PageHeader title={words.dashboard} />
      <Loaded query={query}>{({ dashboard }) => <Board dashboard={dashboard} />}</Loaded>
    </>
  );
}
