import { addAccount, addFinding, addPentest, addStaff, eventually, follow, inspect, press } from '@parapet/testing';
import { useBrowser, visit } from '@parapet/testing';

const browser = useBrowser();

async function say(page, label, text) {
  await page.getByRole('textbox', { name: label }).fill(text);
  await page.getByRole('textbox', { name: label }).press('Enter');
}
const hears = (page, text) => page.getByRole('log').getByText(text).waitFor();

test('a customer and an engineer talk about a finding, in two browsers', async () => {
  const { admin, owner, customer: company, project } = await addAccount();
  const pentest = await addPentest(admin, project);
  const finding = await addFinding(admin, pentest.id, { title: 'Reflected cross-site scripting' });
  await admin.call('publishPentest', { id: pentest.id });
  const engineer = await addStaff(admin, 'engineer', { allProjects: true });

  const staff = await browser.newPage();
  await staff.addInitScript(() => {
    window.shown = [];
    window.Notification = Object.assign(
      function (title) {
        window.shown.push(title);
      },
      { permission: 'granted' },
    );
  });
  await engineer.lendCookiesTo(staff);
  await staff.goto('/app/chats');
  await staff.getByText('No one is waiting').waitFor();

  const customer = await visit(browser, `/app/ai/findings/${finding.id}`, owner);
  await press(customer, 'Chat with an Engineer');
  await customer.getByText('Someone is online.').waitFor();
  await say(customer, 'Your question', 'Is <img src=x onerror=alert(1)> enough to show it?');
  await customer.getByText(/Waiting for someone to join/).waitFor();

  await hears(staff, '<img src=x onerror=alert(1)>');
  await staff.getByRole('link', { name: /Reflected cross-site scripting/ }).waitFor();
  expect(await staff.evaluate(() => window.shown)).toEqual([`${company.name} is waiting in a chat`]);
  await press(staff, 'Join');
  await customer.getByText(`With ${engineer.name}`).waitFor();
  await press(customer, 'Hide the chat');
  const code = 'if (title) {\n    encode(title);\n}';
  await say(staff, 'Message', code);
  await say(staff, 'Message', 'See https://example.test/encoding, not javascript:alert(1)');
  await press(customer, 'Chat, 2 unread');
  expect(await customer.getByRole('log').innerText()).toContain(code);
  expect(
    await customer
      .getByRole('log')
      .getByRole('link')
      .evaluateAll((links) => links.map((link) => link.href)),
  ).toEqual(['https://example.test/encoding']);

  await customer.reload();
  await hears(customer, 'encode(title)');
  await say(customer, 'Message', 'Thank you.');
  await hears(staff, 'Thank you.');
  for (const [name, page] of Object.entries({ customer, staff })) {
    await inspect(page, `chat-${name}`);
  }

  await press(staff, 'End the chat');
  await customer.getByText('The chat has ended.').waitFor();
  await press(customer, 'Hide the chat');
  await follow(customer, 'Is <img src=x onerror=alert(1)> enough to show it?');
  await eventually(async () => (await customer.getByRole('log').innerText()).includes('Thank you.'));
});
