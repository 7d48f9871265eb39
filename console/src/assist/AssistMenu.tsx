import AssistIcon from '@mui/icons-material/AutoAwesomeOutlined';
import { Button, Menu, MenuItem } from '@mui/material';
import type { RouteName, SuggestionDetail } from '@parapet/contracts';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { FormDialog, Modal, useApi } from '../kit';
import { t } from './messages';
import { SuggestionDialog, type Acceptance } from './SuggestionDialog';

export interface AssistTask extends Acceptance {
  label: string;
  route: Extract<RouteName, `suggest${string}`>;
  input: object;
  hint?: string;
  inputs?: ReactNode;
  defaultValues?: object;
  transform?: (values: FieldValues) => object;
}

/** Asks what the task needs, then shows the suggestion. */
function TaskDialog({ task, onClose }: { task: AssistTask; onClose: () => void }): ReactElement {
  const [step, setStep] = useState<'ask' | 'closed' | SuggestionDetail>('ask');
  // What was typed comes back with the form, when a failed request is tried again.
  const typed = useRef(task.defaultValues);
  // A form closes just before it reports its reply, so "closed" is final only if no reply follows.
  useEffect(() => void (step === 'closed' && onClose()), [step, onClose]);
  if (typeof step === 'object')
    return <SuggestionDialog {...task} id={step.id} onRetry={() => setStep('ask')} onClose={onClose} />;
  const { label, inputs, transform, ...form } = task;
  const remember = (values: FieldValues): object => {
    typed.current = values;
    return transform?.(values) ?? values;
  };
  return (
    <FormDialog
      {...form}
      defaultValues={typed.current}
      transform={remember}
      title={label}
      submitLabel={t.ask}
      width={640}
      onClose={() => setStep('closed')}
      onDone={({ suggestion }) => setStep(suggestion)}
    >
      {inputs}
    </FormDialog>
  );
}

/** One task is a button, several a menu. Where no model can be asked, it says why. */
export function AssistMenu({ projectId, tasks }: { projectId?: string; tasks: AssistTask[] }): ReactElement {
  const availability = useApi('getAssistAvailability', { projectId }).data;
  // Kept from when the task was chosen, so that reaching the cap does not take away the suggestion that reached it.
  const [reason, setReason] = useState<string | null>();
  const [anchor, setAnchor] = useState<Element | null>(null);
  const [chosen, setChosen] = useState<string>();
  const task = tasks.find(({ label }) => label === chosen);
  const only = tasks.length === 1 ? tasks[0] : undefined;
  const choose = (label?: string): void => {
    setAnchor(null);
    setChosen(label);
    setReason(availability?.reason);
  };
  return (
    <>
      <Button
        variant="outlined"
        startIcon={<AssistIcon />}
        aria-haspopup
        onClick={({ currentTarget }) => (only ? choose(only.label) : setAnchor(currentTarget))}
      >
        {only?.label ?? t.tab}
      </Button>
      <Menu anchorEl={anchor} open={!!anchor} onClose={() => choose()}>
        {tasks.map(({ label }) => (
          <MenuItem key={label} onClick={() => choose(label)}>
            {label}
          </MenuItem>
        ))}
      </Menu>
      {task && !reason && <TaskDialog task={task} onClose={choose} />}
      {task && reason && (
        <Modal title={t.unavailable} onClose={() => choose()}>
          {reason}
        </Modal>
      )}
    </>
  );
}
