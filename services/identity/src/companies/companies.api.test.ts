import {
  addAccount,
  addCustomer,
  addPartner,
  addStaff,
  giveHostName,
  operatorAdmin,
  stranger,
  tokenIn,
  unique,
} from '@parapet/testing';

let operator;
beforeAll(async () => {
  operator = await operatorAdmin();
});

test('customers are searched, sorted and paged within the reach of the caller', async () => {
  const [admin, rival] = await Promise.all([addPartner(operator), addPartner(operator)]);
  for (const name of ['beta', 'Alpha 100%', 'Gamma']) await addCustomer(admin, { name, phone: '555 0100' });
  const names = async (by, query) => (await by.call('listCustomers', query)).customers.map(({ name }) => name);

  expect(await names(admin, {})).toEqual(['Alpha 100%', 'beta', 'Gamma']);
  expect(await names(admin, { q: '%' })).toEqual(['Alpha 100%']);
  expect(
    await names(operator, { vendorId: admin.companyId, sort: 'name', direction: 'DESC', limit: 1, offset: 1 }),
  ).toEqual(['beta']);
  expect(await names(rival, {})).toEqual([]);
  await rival.refused(404, 'listVendorCustomers', { vendorId: admin.companyId });
  await rival.refused(404, 'createCustomer', { id: admin.companyId, name: 'Planted' });
  await rival.refused(404, 'updateVendor', { id: operator.companyId, name: 'Renamed' });

  const engineer = await addStaff(admin, 'engineer');
  expect((await engineer.call('listCustomers')).customers[0]).toMatchObject({ name: 'Alpha 100%', phone: '' });
});

test('an update changes only what it sends, and refuses an old version', async () => {
  const { admin, customer, owner } = await addAccount();
  const { id, version } = customer;
  expect(customer.dueDays).toEqual({ critical: 7, high: 30, medium: 90, low: 120 });
  const dueDays = { critical: 2, high: 10, medium: 40, low: 200 };
  await admin.call('updateCustomer', { id, version, dueDays, requireMfa: true });
  expect((await owner.refused(409, 'updateCompany', { version, name: 'Late' })).company).toMatchObject({
    name: customer.name,
    dueDays,
    requireMfa: false,
  });
  await admin.refused(400, 'updateCustomer', { id, website: 'javascript:alert(1)' });
});

describe('moving a customer', () => {
  test("ends the old partner's access, grants and invitations, and hands its users to the new one", async () => {
    const [{ admin, customer, owner, project }, successor] = await Promise.all([addAccount(), addPartner(operator)]);
    const engineer = await addStaff(admin, 'engineer', { projectIds: [project.id] });
    const invitation = { id: customer.id, email: `${unique('x')}@example.test`, name: 'X', roles: ['customer_admin'] };
    const { inviteUrl } = await admin.call('inviteCustomerUser', invitation);
    await admin.refused(403, 'moveCustomer', { id: customer.id, vendorId: successor.companyId });
    await operator.refused(404, 'moveCustomer', { id: customer.id, vendorId: customer.id });

    await operator.call('moveCustomer', { id: customer.id, vendorId: successor.companyId });
    await admin.refused(404, 'getUser', { id: owner.id });
    await stranger().refused(400, 'startActivation', { token: tokenIn(inviteUrl) });
    expect((await successor.call('listCustomerUsers', { customerId: customer.id })).users).toMatchObject([
      { id: owner.id, manageable: true },
    ]);
    expect((await owner.call('getSession')).profile.company.vendorId).toBe(successor.companyId);

    await operator.call('moveCustomer', { id: customer.id, vendorId: admin.companyId });
    await engineer.refused(404, 'getProject', { id: project.id });
  });

  test("signs its users out when their cookies went to the old partner's host name", async () => {
    const { admin, customer, owner } = await addAccount();
    await giveHostName(admin, `${unique('old')}.localhost`);
    await operator.call('moveCustomer', { id: customer.id, vendorId: operator.companyId });
    await owner.refused(401, 'getSession');
  });
});

test('deleting a company takes the password; the operator and a vendor with customers stay', async () => {
  const { admin, customer, owner } = await addAccount();
  await operator.refused(409, 'deleteCompany', { password: operator.password });
  await admin.refused(409, 'deleteCompany', { password: admin.password });
  await owner.refused(400, 'deleteCompany', { password: 'not the password' });

  const cookie = owner.cookieHeader;
  await owner.call('deleteCompany', { password: owner.password });
  await stranger().refused(401, 'getSession', {}, { headers: { cookie } });
  await stranger().refused(401, 'login', { email: owner.email, password: owner.password });
  await admin.refused(404, 'getCustomer', { id: customer.id });

  await admin.call('deleteCompany', { password: admin.password });
  await operator.refused(404, 'getVendor', { id: admin.companyId });
});
