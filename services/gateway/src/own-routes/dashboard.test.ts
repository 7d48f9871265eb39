import { getDashboard } from './dashboard';

it('leaves null the tile of a service that is down, and keeps the others', async () => {
  const call = async (name) => (name === 'salesSummary' ? Promise.reject(new Error('Down')) : name);
  expect(await getDashboard({ call })).toEqual({
    dashboard: { identity: 'identitySummary', sales: null, delivery: 'deliverySummary', findings: 'findingsSummary' },
  });
});
