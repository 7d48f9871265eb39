import AssetIcon from '@mui/icons-material/DnsOutlined';
import { Chip } from '@mui/material';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { Link, useSearchParams } from 'react-router-dom';
import {
  common,
  DialogButton,
  formatDay,
  FormDialog,
  linesOf,
  Picker,
  PickerInput,
  ResourceList,
  Row,
  SearchField,
  SeverityTally,
  TagsInput,
  useCan,
  type ListFilter,
} from '../kit';
import { CHANGE_ASSETS } from './access';
import { t } from './messages';

const BY_PROJECT: ListFilter = {
  name: 'projectId',
  label: t.project,
  render: (value, onChange) => (
    <Picker route="listTestedProjects" label={t.project} value={value} onChange={onChange} />
  ),
};

const BY_TAG: ListFilter = {
  name: 'tag',
  label: t.tag,
  render: (value, onChange) => <SearchField label={t.tag} value={value ?? ''} onChange={onChange} />,
};

export function AssetTags({ tags, projectId }: { tags: string[]; projectId: string }): ReactElement {
  return (
    <Row sx={{ gap: 0.5 }}>
      {tags.map((tag) => (
        <Chip
          key={tag}
          label={tag}
          clickable
          component={Link}
          to={`/app/assets?${new URLSearchParams({ projectId, tag })}`}
        />
      ))}
    </Row>
  );
}

function AddDialog({ projectId, onClose }: { projectId?: string; onClose: () => void }): ReactElement {
  const filteredBy = useSearchParams()[0].get('projectId');
  return (
    <FormDialog
      title={t.add}
      route="createAssets"
      defaultValues={{ projectId: projectId ?? filteredBy }}
      transform={(values) => ({ ...values, names: values.names && linesOf(values.names) })}
      submitLabel={common.add}
      success={({ created, existing }) => t.created(created, existing)}
      onClose={onClose}
    >
      {!projectId && (
        <PickerInput
          source="projectId"
          label={t.project}
          route="listTestedProjects"
          optionHint={({ customerName }) => customerName}
        />
      )}
      <TextInput
        source="names"
        label={t.names}
        helperText={t.namesHint}
        multiline
        minRows={6}
        maxRows={14}
        autoFocus={!!projectId}
      />
      <TagsInput source="tags" label={t.tags} />
    </FormDialog>
  );
}

/** The assets of one project, or of all. */
export default function AssetList({ projectId }: { projectId?: string }): ReactElement {
  const add = <DialogButton label={t.add} dialog={(close) => <AddDialog projectId={projectId} onClose={close} />} />;
  return (
    <ResourceList
      route="listAssets"
      input={{ projectId }}
      label={t.title}
      search={t.search}
      sort={{ field: 'name', order: 'ASC' }}
      filters={projectId ? [BY_TAG] : [BY_PROJECT, BY_TAG]}
      actions={useCan()(CHANGE_ASSETS) && add}
      rowLink={({ id }) => `/app/assets/${id}`}
      empty={{ icon: AssetIcon, title: t.none, hint: t.noneHint }}
      columns={[
        { label: t.asset, sort: 'name', render: ({ name }) => name },
        !projectId && { label: t.project, render: ({ projectName }) => projectName },
        {
          label: t.open,
          sort: 'openCount',
          render: ({ openCount, openBySeverity }) =>
            openCount ? <SeverityTally counts={openBySeverity} /> : common.none,
        },
        { label: t.tags, render: (asset) => asset.tags.length > 0 && <AssetTags {...asset} /> },
        { label: t.added, sort: 'createdAt', hideBelow: 'md', render: ({ createdAt }) => formatDay(createdAt) },
      ]}
    />
  );
}
