import { FEATURES, type ProjectRow } from '@parapet/contracts';
import type { ReactElement } from 'react';
import { CheckboxGroupInput, TextInput } from 'react-admin';
import { useWatch, type FieldValues } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { choicesOf, common, DialogButton, FormDialog, PickerInput, useCan } from '../../kit';
import { words } from '../messages';
import { t } from './messages';

function FeatureInputs(): ReactElement {
  const typeName: unknown = useWatch({ name: 'typeName' });
  return (
    <>
      <TextInput source="typeName" label={words.type} helperText={t.typeHint} />
      {Boolean(typeName) && (
        <CheckboxGroupInput source="features" label={t.features} choices={choicesOf(t.featureNames)} />
      )}
    </>
  );
}

const withFeatureSet = ({ typeName, features, ...fields }: FieldValues): object => ({
  ...fields,
  featureSet: typeName ? { name: typeName, features } : null,
});

export function NewProjectButton({ customerId }: { customerId?: string }): ReactElement | false {
  const navigate = useNavigate();
  const dialog = (close: () => void): ReactElement => (
    <FormDialog
      title={t.create}
      hint={t.createHint}
      route="createProject"
      defaultValues={{ customerId, features: FEATURES }}
      transform={withFeatureSet}
      submitLabel={common.create}
      success={t.created}
      onDone={({ project }) => navigate(`/app/projects/${project.id}`)}
      onClose={close}
    >
      <TextInput source="name" label={common.name} autoFocus />
      {!customerId && <PickerInput source="customerId" route="listCustomers" label={words.customer} />}
      <FeatureInputs />
    </FormDialog>
  );
  return useCan()('projects.manage') && <DialogButton variant="contained" label={t.create} dialog={dialog} />;
}

export function EditProjectDialog({ project, onClose }: { project: ProjectRow; onClose: () => void }): ReactElement {
  const { id, name, featureSet, features, version } = project;
  return (
    <FormDialog
      title={t.edit}
      route="updateProject"
      input={{ id }}
      record={{ name, typeName: featureSet?.name, features, version }}
      transform={withFeatureSet}
      success={common.saved}
      onClose={onClose}
    >
      <TextInput source="name" label={common.name} autoFocus />
      <FeatureInputs />
    </FormDialog>
  );
}
