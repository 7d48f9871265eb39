import { Alert, Box, Button, Card } from '@mui/material';
import {
  ASSESSMENT_STAGES,
  NEXT_STEPS,
  type AssessmentDetails,
  type AssessmentMove,
  type StepHolder,
} from '@parapet/contracts';
import { useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import {
  ActionButton,
  Column,
  DialogButton,
  formatDay,
  FormDialog,
  Row,
  Slot,
  StageStepper,
  TextLink,
  useApi,
  useCan,
} from '../../kit';
import { GenerateButton } from '../reports/report-actions';
import { t as shared } from '../shared/messages';
import { assessmentPath, namesOf, TwoLines } from '../shared/pieces';
import { ScheduleDialog } from '../shared/ScheduleDialog';
import { t } from './messages';

interface Props {
  assessment: AssessmentDetails;
}

const STAGES = ASSESSMENT_STAGES.filter((stage) => stage !== 'cancelled');

function Schedule({ assessment: { id, projectId, name, daysSold } }: Props): ReactElement {
  const dialog = (close: () => void): ReactElement => (
    <ScheduleDialog projectId={projectId} assessmentId={id} name={name} daysSold={daysSold} onClose={close} />
  );
  return <DialogButton variant="contained" label={shared.schedule.action} dialog={dialog} />;
}

function Start({ assessment: { id, paused } }: Props): ReactElement {
  const isSigned = useApi('getEngagementRules', { id }).data?.rules.signedAt;
  return (
    <ActionButton
      variant="contained"
      label={t.start.action}
      route="startAssessment"
      input={{ id }}
      disabled={paused}
      confirm={isSigned ? undefined : t.start.unsigned}
      success={t.start.done}
    />
  );
}

function Report({ assessment }: Props): ReactNode {
  return useCan()('assessments.test') && <GenerateButton assessment={assessment} variant="contained" />;
}

function Proofread({ assessment }: Props): ReactNode {
  const [search] = useSearchParams();
  if (search.get('tab') === 'proofreading') return null;
  return (
    <Button variant="contained" component={Link} to={assessmentPath(assessment, 'proofreading')} replace>
      {t.proofread}
    </Button>
  );
}

function NoReaders({ customerId }: { customerId: string }): ReactNode {
  const customer = useApi('getCustomer', { id: customerId }).data?.customer;
  return (
    customer?.userCount === 0 && (
      <Alert severity="info">
        {t.close.noReaders(customer.name)}{' '}
        <TextLink to={`/app/customers/${customerId}?tab=users`}>{t.close.invite}</TextLink>
      </Alert>
    )
  );
}

function Close({ assessment: { id, pentestId, customerId } }: Props): ReactElement {
  const [keepOpenFamilyIds, onChange] = useState<string[]>([]);
  const { action, hint, done } = t.close;
  const dialog = (close: () => void): ReactElement => (
    <FormDialog
      title={action}
      hint={hint}
      route="closeAssessment"
      input={{ id, keepOpenFamilyIds }}
      submitLabel={action}
      success={done}
      onClose={close}
    >
      <NoReaders customerId={customerId} />
      {pentestId && <Slot name="publishDialog" props={{ pentestId, keepOpenFamilyIds, onChange }} />}
    </FormDialog>
  );
  return <DialogButton variant="contained" label={action} dialog={dialog} />;
}

const BUTTONS: Partial<Record<AssessmentMove, ComponentType<Props>>> = {
  schedule: Schedule,
  start: Start,
  report: Report,
  approve: Proofread,
  close: Close,
};

function holderOf({ manager, engineers, proofreader }: AssessmentDetails, heldBy: StepHolder): string {
  const people = { manager: manager ? [manager] : [], engineers, proofreader: proofreader ? [proofreader] : [] }[
    heldBy
  ];
  return people.length > 0 ? namesOf(people) : t.anyone[heldBy];
}

/** The stage, the next step, who holds it, and its button for those who may take it. */
export function Progress({ assessment }: Props): ReactElement {
  const { stage, moves, closing, closedAt, cancelReason } = assessment;
  const next = NEXT_STEPS[stage];
  const Action = next && moves.includes(next.move) && !closing ? BUTTONS[next.move] : undefined;
  const [first, second] = next
    ? [t.next(t.steps[next.move] ?? next.move), closing ? t.closing : t.heldBy(holderOf(assessment, next.heldBy))]
    : [t.over[stage], closedAt ? formatDay(closedAt) : cancelReason];
  return (
    <Card component="section" aria-label={t.progress} sx={{ p: 2 }}>
      <Column gap={1.5}>
        <StageStepper stages={STAGES} current={stage} />
        <Row>
          <Box sx={{ flex: '1 1 220px', fontWeight: 600 }}>
            <TwoLines first={first} second={second} />
          </Box>
          {Action && <Action assessment={assessment} />}
        </Row>
      </Column>
    </Card>
  );
}
