import { Box } from '@mui/material';
import type { ServiceHealth } from '@parapet/contracts';
import type { ReactElement } from 'react';
import { common, formatNumber, Muted, RowTable, SectionCard, StatusChip, useIsPhone, type ListColumn } from '../kit';
import { t as messages } from './messages';

const t = messages.services;

/** Work that has waited longer than this is late. */
const PATIENCE_SECONDS = 60;

export function Presence({ isUp }: { isUp: boolean }): ReactElement {
  return <StatusChip status="" tone={isUp ? 'success' : 'error'} label={isUp ? messages.up : messages.down} />;
}

export function needsAttention({ isUp, isWorkerUp, backlog }: ServiceHealth): boolean {
  if (!isUp || !isWorkerUp || !backlog) return true;
  const { jobsFailed, eventsParked, longestWaitSeconds, eventLagSeconds } = backlog;
  return jobsFailed + eventsParked > 0 || Math.max(longestWaitSeconds, eventLagSeconds) > PATIENCE_SECONDS;
}

function Pending({ count, seconds = 0 }: { count?: number; seconds?: number }): ReactElement {
  const minutes = Math.round(seconds / 60);
  const age = minutes < 120 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
  return (
    <>
      {count === undefined ? common.none : formatNumber(count)}
      {seconds > PATIENCE_SECONDS && <Box sx={{ color: 'warning.main', fontSize: 13 }}>{t.oldest(age)}</Box>}
    </>
  );
}

const COLUMNS: ListColumn<ServiceHealth>[] = [
  {
    label: t.service,
    render: ({ name }) => (
      <>
        {name}
        <Muted>{t.duties[name]}</Muted>
      </>
    ),
  },
  { label: t.requests, render: ({ isUp }) => <Presence isUp={isUp} /> },
  { label: t.worker, render: ({ isWorkerUp }) => <Presence isUp={isWorkerUp} /> },
  {
    label: t.running,
    align: 'right',
    hideBelow: 'md',
    render: ({ backlog }) => <Pending count={backlog?.jobsRunning} />,
  },
  {
    label: t.waiting,
    align: 'right',
    render: ({ backlog }) => <Pending count={backlog?.jobsWaiting} seconds={backlog?.longestWaitSeconds} />,
  },
  {
    label: t.unconfirmed,
    align: 'right',
    render: ({ backlog }) => <Pending count={backlog?.eventsUnconfirmed} seconds={backlog?.eventLagSeconds} />,
  },
];

/** A phone shows cards, which have no heads to say what each value is. */
const LABELLED_COLUMNS = COLUMNS.map((column, position): ListColumn<ServiceHealth> => ({
  ...column,
  render: (row, rows) => (
    <>
      {position > 0 && <Muted>{column.label}</Muted>}
      {column.render(row, rows)}
    </>
  ),
}));

export function Services({ services }: { services: ServiceHealth[] }): ReactElement {
  const columns = useIsPhone() ? LABELLED_COLUMNS : COLUMNS;
  return (
    <SectionCard title={t.title} flush>
      <RowTable label={t.title} rows={services} columns={columns} />
    </SectionCard>
  );
}
