import IntegrationIcon from '@mui/icons-material/ExtensionOutlined';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { common, DialogButton, FormDialog, PageHeader, ResourceList, useCan } from '../kit';
import { t } from './messages';
import { AUDIENCES, IntegrationInputs, OpenButton } from './pieces';

export default function IntegrationsPage(): ReactElement {
  const navigate = useNavigate();
  const manages = useCan()('vendor.manage');
  const create = (close: () => void): ReactElement => (
    <FormDialog
      title={t.create}
      route="createIntegration"
      defaultValues={{ offeredTo: 'staff' }}
      submitLabel={t.create}
      onDone={({ integration }) => navigate(`/app/integrations/${integration.id}`)}
      onClose={close}
    >
      <IntegrationInputs />
    </FormDialog>
  );
  return (
    <>
      <PageHeader
        title={t.title}
        subtitle={t.subtitle}
        actions={manages && <DialogButton variant="contained" label={t.create} dialog={create} />}
      />
      <ResourceList
        route="listIntegrations"
        label={t.title}
        search={false}
        rowLink={({ id }) => `/app/integrations/${id}`}
        rowActions={(integration) => <OpenButton integration={integration} />}
        empty={{ icon: IntegrationIcon, title: t.none, hint: manages ? t.noneHintForAdmins : t.noneHint }}
        columns={[
          { label: common.name, sort: 'name', render: ({ name }) => name },
          { label: t.description, render: ({ description }) => description || common.none },
          manages && { label: t.offeredTo, render: ({ offeredTo }) => AUDIENCES[offeredTo] },
        ]}
      />
    </>
  );
}
