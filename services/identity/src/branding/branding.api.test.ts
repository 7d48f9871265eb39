import { Actor, addAccount, operatorAdmin, sharedInstance, stranger, unique } from '@parapet/testing';
import sharp from 'sharp';

const { origin } = sharedInstance();
const brandOf = async (visitor, input = {}) => (await visitor.call('getBranding', input)).branding;
const picture = (width, height) => sharp({ create: { width, height, channels: 3, background: '#c00' } });
const invitation = () => ({ email: `${unique('x')}@example.test`, name: 'X', roles: ['viewer'] });

test("a partner's customer sees the partner's brand, and the operator's only if the partner chooses so", async () => {
  const { admin, owner } = await addAccount();
  expect((await brandOf(owner)).name).toBe((await admin.call('getCompany')).company.name);

  const look = {
    name: 'Northwind',
    primaryColor: '#aa3300',
    appLinks: [{ label: 'Help', url: 'https://help.example.test/' }],
  };
  await admin.call('updateBranding', { ...look, primaryColor: '#AA3300' });
  expect(await brandOf(owner)).toMatchObject(look);
  await owner.call('logout');
  expect(await brandOf(owner)).toMatchObject({ name: 'Northwind', appLinks: [] });

  await admin.call('updateBranding', { useOperatorBrand: true });
  expect((await brandOf(owner)).name).toBe((await brandOf(await operatorAdmin())).name);
});

test('a host name or a link selects the brand, and links never follow the Host header', async () => {
  const [{ admin, owner }, rival] = await Promise.all([addAccount(), addAccount()]);
  await admin.call('updateBranding', { name: 'Hosted' });
  const { inviteUrl } = await owner.call('inviteUser', invitation(), { headers: { host: 'elsewhere.example.test' } });
  expect(new URL(inviteUrl).origin).toBe(origin);
  expect((await brandOf(stranger(), { brand: new URL(inviteUrl).searchParams.get('brand') })).name).toBe('Hosted');
  expect((await brandOf(stranger(), { brand: 'not an id' })).name).not.toBe('Hosted');

  const hostName = `${unique('portal')}.localhost`;
  await admin.call('updateBranding', { hostName: ` ${hostName.toUpperCase()}` });
  await (await operatorAdmin()).call('decideHostName', { id: admin.companyId, hostName, approved: true });
  const host = `${hostName}:${new URL(origin).port}`;
  expect((await brandOf(new Actor(origin, { host }), { brand: rival.admin.companyId })).name).toBe('Hosted');
  expect(new URL((await owner.call('inviteUser', invitation())).inviteUrl).host).toBe(host);
  for (const refused of [hostName, 'https://a.example.test', 'a.example.test/path']) {
    expect((await rival.admin.refused(400, 'updateBranding', { hostName: refused })).fields).toHaveProperty('hostName');
  }
});

test("a partner's host name has no effect until the operator approves it, and keeps no one else from it", async () => {
  const [{ admin, owner }, rival, operator] = await Promise.all([addAccount(), addAccount(), operatorAdmin()]);
  const [id, hostName] = [admin.companyId, `${unique('portal')}.localhost`];
  const linkedHost = async () => new URL((await owner.call('inviteUser', invitation())).inviteUrl).hostname;
  await rival.admin.call('updateBranding', { hostName, name: 'Squatter' });
  expect((await admin.call('updateBranding', { hostName })).branding).toMatchObject({
    hostName,
    hostNamePending: true,
  });
  expect((await brandOf(new Actor(origin, { host: hostName }))).name).not.toBe('Squatter');
  expect(await linkedHost()).toBe('127.0.0.1');

  await admin.refused(403, 'decideHostName', { id, hostName, approved: true });
  await operator.refused(409, 'decideHostName', { id, hostName: 'other.localhost', approved: true });
  await operator.call('decideHostName', { id, hostName, approved: true });
  await operator.refused(400, 'decideHostName', { id: rival.admin.companyId, hostName, approved: true });
  await admin.call('updateBranding', { hostName: 'next.localhost' });
  expect(await linkedHost()).toBe(hostName);
  await operator.call('decideHostName', { id, hostName: 'next.localhost', approved: false });
  expect((await operator.call('getPartnerHostNames', { id })).hostNames).toEqual({ inUse: hostName, pending: null });
  await operator.call('decideHostName', { id, hostName, approved: false });
  expect(await linkedHost()).toBe('127.0.0.1');
});

test('a logo is redrawn as a small PNG, and anything that is not an image is refused', async () => {
  const { admin, owner } = await addAccount();
  const download = (url) => stranger().request('GET', url.replace('/api', ''));
  await admin.upload('uploadLogo', {}, 'photo.txt', await picture(3000, 1000).jpeg().toBuffer());
  const { logoUrl } = await brandOf(owner);
  const { bytes, headers } = await download(logoUrl);
  expect(headers['content-type']).toBe('image/png');
  expect(await sharp(bytes).metadata()).toMatchObject({ format: 'png', width: 960, height: 320 });

  const cutOff = (await picture(200, 200).png().toBuffer()).subarray(0, 60);
  for (const content of ['<svg xmlns="http://www.w3.org/2000/svg"/>', '%PDF-1.7', cutOff]) {
    expect((await admin.refused(400, 'uploadLogo', {}, { file: { name: 'logo.png', content } })).message).toContain(
      'image',
    );
  }
  expect((await brandOf(owner)).logoUrl).toBe(logoUrl);

  await admin.call('deleteLogo');
  expect((await download(logoUrl)).status).toBe(404);
});
