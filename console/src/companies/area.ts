import CustomerIcon from '@mui/icons-material/BusinessOutlined';
import UsersIcon from '@mui/icons-material/GroupOutlined';
import PartnerIcon from '@mui/icons-material/HandshakeOutlined';
import type { Area } from '../kit';
import { t } from './messages';

export const companiesArea: Area = {
  routes: [
    { path: '/app/users', access: ['staff.read', 'users.manage'], load: () => import('./UsersPage') },
    { path: '/app/customers', access: 'staff.read', load: () => import('./CustomersPage') },
    { path: '/app/customers/:id', access: 'staff.read', load: () => import('./CustomerPage') },
    { path: '/app/partners', access: 'partners.read', load: () => import('./PartnersPage') },
    { path: '/app/partners/:id', access: 'partners.read', load: () => import('./PartnerPage') },
  ],
  menu: [
    {
      label: t.customers.title,
      to: '/app/customers',
      icon: CustomerIcon,
      group: 'business',
      order: 10,
      access: 'customers.manage',
    },
    {
      label: t.partners.title,
      to: '/app/partners',
      icon: PartnerIcon,
      group: 'business',
      order: 90,
      access: 'partners.read',
    },
    { label: t.users.title, to: '/app/users', icon: UsersIcon, group: 'settings', order: 10, access: 'users.manage' },
  ],
  widgets: [
    { slot: 'partner.notices', access: 'installation.manage', load: () => import('./HostNameNotice') },
    { slot: 'partner.actions', access: 'installation.manage', load: () => import('./WithdrawHostName') },
  ],
};
