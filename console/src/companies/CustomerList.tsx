import CustomerIcon from '@mui/icons-material/BusinessOutlined';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Ago, common, COMPANY_LABELS, CompanyInputs, DialogButton, FormDialog, formatNumber, Picker } from '../kit';
import { ResourceList, useApi, useCan, type ListFilter } from '../kit';
import { t } from './messages';

export function AddCustomerButton({ vendorId }: { vendorId: string }): ReactNode {
  const navigate = useNavigate();
  if (!useCan()('customers.manage')) return null;
  const dialog = (close: () => void): ReactElement => (
    <FormDialog
      title={t.customers.create}
      route="createCustomer"
      input={{ id: vendorId }}
      submitLabel={t.customers.create}
      success={({ customer }) => t.customers.created(customer.name)}
      onDone={({ customer }) => navigate(`/app/customers/${customer.id}`)}
      onClose={close}
    >
      <CompanyInputs autoFocus />
    </FormDialog>
  );
  return <DialogButton variant="contained" label={t.customers.create} dialog={dialog} />;
}

const VENDOR_FILTER: ListFilter = {
  name: 'vendorId',
  label: t.vendor,
  render: (value, onChange) => (
    <Picker route="listVendors" input={{ includeOperator: true }} label={t.vendor} value={value} onChange={onChange} />
  ),
};

/** The customers in the user's reach, or those of one vendor. */
export function CustomerList({ vendorId, actions }: { vendorId?: string; actions?: ReactNode }): ReactElement {
  const showsVendor = useCan()('partners.read') && !vendorId;
  const industries = useApi('listIndustries', {}).data?.industries ?? [];
  return (
    <ResourceList
      route="listCustomers"
      input={vendorId ? { vendorId } : {}}
      label={t.customers.title}
      actions={actions}
      sort={{ field: 'name', order: 'ASC' }}
      filters={[
        { name: 'industry', label: COMPANY_LABELS.industry, choices: industries },
        ...(showsVendor ? [VENDOR_FILTER] : []),
      ]}
      rowLink={({ id }) => `/app/customers/${id}`}
      empty={{ icon: CustomerIcon, title: t.customers.none, hint: t.customers.noneHint }}
      columns={[
        { label: common.name, sort: 'name', render: ({ name }) => name },
        showsVendor && { label: t.vendor, sort: 'vendorName', render: ({ vendorName }) => vendorName },
        { label: COMPANY_LABELS.industry, sort: 'industry', render: ({ industry }) => industry || common.none },
        { label: t.users.title, sort: 'userCount', align: 'right', render: ({ userCount }) => formatNumber(userCount) },
        {
          label: t.added,
          sort: 'createdAt',
          hideBelow: 'md',
          align: 'right',
          render: ({ createdAt }) => <Ago at={createdAt} />,
        },
      ]}
    />
  );
}
