import { gzipSync } from 'node:zlib';
import { addAccount, addPentest, addProject, addStaff, button, choose, chooseFromMenu, dialog } from '@parapet/testing';
import { eventually, field, inspect, PHONE, press, useBrowser, visit } from '@parapet/testing';

const browser = useBrowser();
let account;
beforeAll(async () => (account = await addAccount()));

const menu = (page) => page.getByRole('navigation', { name: 'Main' });

test('the root leads to a sign-in page that needs under 400 kB of gzipped code', async () => {
  const page = await browser.newPage();
  const code = [];
  page.on('response', (response) => /\.(js|css)$/.test(response.url()) && code.push(response.body()));
  await page.goto('/');
  await button(page, 'Sign in').waitFor();
  expect(new URL(page.url()).pathname).toBe('/auth/login');
  const bytes = (await Promise.all(code)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(400_000);
});

test('a screen that a role may not use is neither in its menu nor at its address', async () => {
  for (const actor of [account.owner, await addStaff(account.admin, 'sales')]) {
    const page = await visit(browser, '/app/ai/editor', actor);
    await page.getByText('Page not found').waitFor();
    const entries = await menu(page).getByRole('link').allTextContents();
    expect(entries.length).toBeGreaterThan(1);
    expect(entries).not.toContain('Editor');
  }
});

test("a list shows another's change without a reload, and keeps its search on going back", async () => {
  const page = await browser.newPage();
  await account.admin.lendCookiesTo(page);
  await Promise.all([page.waitForResponse('**/api/events'), page.goto('/app/ai/editor')]);
  await page.getByRole('link', { name: account.project.name }).waitFor();
  await addProject(account.admin, account.customer, { name: 'Mobile banking' });
  await page.getByRole('link', { name: 'Mobile banking' }).waitFor();

  await page.getByRole('searchbox').fill('banking');
  await page.getByRole('link', { name: account.project.name }).waitFor({ state: 'detached' });
  await page.getByRole('link', { name: 'Mobile banking' }).click();
  await page.getByRole('heading', { name: 'Mobile banking' }).waitFor();
  await page.goBack();
  await eventually(async () => expect(await page.getByRole('searchbox').inputValue()).toBe('banking'));
});

test('on a phone the menu is a drawer, and filters fold away', async () => {
  const page = await visit(browser, '/app/assets', account.admin, { viewport: PHONE });
  await press(page, 'Show or hide the menu');
  await inspect(page, 'drawer');
  await menu(page).getByRole('link', { name: 'Editor' }).click();
  await page.getByRole('link', { name: account.project.name }).waitFor();
  await press(page, 'Filter and sort');
  await choose(page, 'Status', 'Cancelled');
  await page.getByText('Nothing matches').waitFor();
});

test("a form merges with another's change to other fields, and shows their value when both changed one", async () => {
  const { id } = await addPentest(account.admin, account.project);
  const page = await visit(browser, `/app/ai/editor/pentests/${id}`, account.admin);
  const renameWhile = async (name, theirs) => {
    await chooseFromMenu(page, 'Edit pentest');
    await field(page, 'Name').fill(name);
    await account.admin.call('updatePentest', { id, ...theirs });
    await press(page, 'Save');
  };
  await renameWhile('Mine', { kind: 'scan' });
  await page.getByRole('heading', { name: 'Mine' }).waitFor();
  expect((await account.admin.call('getPentest', { id })).pentest).toMatchObject({ name: 'Mine', kind: 'scan' });

  await renameWhile('Mine again', { name: 'Theirs' });
  await dialog(page).getByRole('alert').getByText('Theirs').waitFor();
  await press(page, 'Save');
  await page.getByRole('heading', { name: 'Mine again' }).waitFor();
});
