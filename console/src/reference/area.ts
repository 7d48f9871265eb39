import type { Area } from '../kit';

export const referenceArea: Area = {
  publicRoutes: [{ path: '/docs/api', load: () => import('./ReferencePage') }],
};
