import FindingIcon from '@mui/icons-material/BugReportOutlined';
import PortalIcon from '@mui/icons-material/ShieldOutlined';
import type { Area } from '../kit';
import { t } from './messages';

const access = 'published.read';
const home = { to: '/app/ai', icon: PortalIcon, access } as const;

export const portalArea: Area = {
  routes: [
    { path: '/app/ai', access, load: () => import('./PortalHome') },
    { path: '/app/ai/projects/:id', access, load: () => import('./project/ProjectPage') },
    { path: '/app/ai/findings', access, load: () => import('./FindingsPage') },
    { path: '/app/ai/findings/:id', access, load: () => import('./finding/FindingPage') },
  ],
  menu: [
    { ...home, label: t.projects, accountType: 'customer', group: 'main', order: 10 },
    { ...home, label: t.results, accountType: 'vendor', group: 'testing', order: 15 },
    {
      label: t.findings,
      to: '/app/ai/findings',
      search: '?open=true',
      icon: FindingIcon,
      access,
      accountType: 'customer',
      group: 'main',
      order: 20,
    },
  ],
};
