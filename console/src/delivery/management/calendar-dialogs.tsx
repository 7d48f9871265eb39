import { Button } from '@mui/material';
import type { CalendarPerson } from '@parapet/contracts';
import { useState, type ReactElement } from 'react';
import { SelectInput, TextInput } from 'react-admin';
import {
  ActionButton,
  Column,
  common,
  CopyField,
  formatDay,
  FormDialog,
  Modal,
  Muted,
  today,
  useApi,
  useCan,
  useProfile,
} from '../../kit';
import { PeriodInputs } from '../shared/PeriodInputs';
import { t } from './messages';

export function LeaveDialog({ people, onClose }: { people: CalendarPerson[]; onClose: () => void }): ReactElement {
  const manages = useCan()('assessments.manage');
  return (
    <FormDialog
      title={t.leave.add}
      route="createLeave"
      defaultValues={{ userId: useProfile().user.id, startsOn: today(), endsOn: today() }}
      success={({ warnings }) => [t.leave.added, ...warnings].join(' ')}
      onClose={onClose}
    >
      {manages && <SelectInput source="userId" label={t.calendar.person} choices={people} isRequired />}
      <PeriodInputs />
      <TextInput source="note" label={t.leave.note} />
    </FormDialog>
  );
}

export function FeedDialog({ onClose }: { onClose: () => void }): ReactElement {
  const feed = useApi('getCalendarFeed', {}).data?.feed;
  const [url, setUrl] = useState<string>();
  const actions = url ? (
    <Button variant="contained" onClick={onClose}>
      {common.done}
    </Button>
  ) : (
    <>
      {feed && <ActionButton label={t.feed.end} route="deleteCalendarFeed" input={{}} />}
      <ActionButton
        variant="contained"
        label={feed ? t.feed.replace : t.feed.create}
        route="createCalendarFeed"
        input={{}}
        onDone={(reply) => setUrl(reply.feed?.url)}
      />
    </>
  );
  return (
    <Modal title={t.feed.action} actions={actions} onClose={onClose}>
      <Column>
        <Muted>{t.feed.hint}</Muted>
        {url ? <CopyField label={t.feed.address} text={url} /> : feed && t.feed.since(formatDay(feed.createdAt))}
      </Column>
    </Modal>
  );
}
