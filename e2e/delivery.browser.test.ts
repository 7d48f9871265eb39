import {
  addAccount,
  addFinding,
  addProject,
  addStaff,
  AFTER_A_JOB,
  choose,
  chooseFromMenu,
  dialog,
  follow,
  inspect,
} from '@parapet/testing';
import { openTab, press, seeStage, submit, useBrowser } from '@parapet/testing';

const browser = useBrowser();
let account, manager, engineer, proofreader, address, assessment;

beforeAll(async () => {
  account = await addAccount();
  [manager, engineer, proofreader] = await Promise.all(
    ['manager', 'engineer', 'proofreader'].map((role) => addStaff(account.admin, role)),
  );
});

const pages = new Map();

/** Each person keeps one browser. The manager and the customer are a day apart. */
async function goAs(actor, path) {
  if (!pages.has(actor)) {
    const page = await browser.newPage({ timezoneId: actor === manager ? 'Pacific/Auckland' : 'America/Los_Angeles' });
    await actor.lendCookiesTo(page);
    pages.set(actor, page);
  }
  await pages.get(actor).goto(path);
  return pages.get(actor);
}

test('a manager schedules a sold project, and is warned of leave', async () => {
  await engineer.call('createLeave', { startsOn: '2031-03-07', endsOn: '2031-03-11' });
  const page = await goAs(manager, '/app/workflows/projectmanagement');
  await page.waitForURL('**/projectmanagement/quoted');
  await openTab(page, 'Sold');
  await press(page, 'Schedule');
  await page.getByLabel('First day').fill('2031-03-03');
  await page.getByLabel('Last day').fill('2031-03-02');
  await choose(page, 'Engineers', engineer.name);
  await choose(page, 'Proofreader', proofreader.name);
  await press(dialog(page), 'Schedule');
  await page.getByText('is before the start').first().waitFor();
  await page.getByLabel('Last day').fill('2031-03-07');
  await page.getByText(`${engineer.name} is not free`).waitFor();
  await submit(page, 'Schedule');

  await page.goto('/app/workflows/projectmanagement/calendar?from=2031-03-03');
  await page.getByText('Overlapping bookings').waitFor();
  await page.getByRole('link', { name: account.project.name }).click();
  await seeStage(page, 'Scheduled');
  await page
    .getByText(/Mar 3\s–\s7, 2031/)
    .first()
    .waitFor();
  address = new URL(page.url()).pathname;
});

test('the customer reads the same days, signs off and hands over a credential', async () => {
  const page = await goAs(account.owner, `${address}?tab=preparation`);
  await page.getByText(/Mar 3\s–\s7, 2031/).waitFor();
  await press(page, 'Edit rules');
  await page.getByLabel('Targets').fill('shop.example.com\napi.example.com');
  await submit(page, 'Save');
  await press(page, 'Sign off');
  await submit(page, 'Sign off');
  await press(page, 'Hand over a credential');
  await page.getByLabel('What it is for').fill('Shop admin');
  await page.getByLabel('User name, password').fill('admin / sample secret');
  await submit(page, 'Save');
  await page.getByText(`Signed off by ${account.owner.name}`).waitFor();
  expect(await page.getByRole('tab').allInnerTexts()).toEqual(['Overview', 'Preparation', 'Files']);
});

test('an engineer starts, publishes a status update and generates the report', async () => {
  const page = await goAs(engineer, '/app');
  await page.getByRole('region', { name: 'My work' }).getByRole('link', { name: account.project.name }).click();
  await openTab(page, 'Preparation');
  await press(page, 'Show');
  await page.getByText('admin / sample secret').waitFor();
  await submit(page, 'Close');
  await press(page, 'Start testing');
  await seeStage(page, 'Testing');
  ({ assessment } = await engineer.call('getAssessment', { id: address.split('/').pop() }));
  await addFinding(engineer, assessment.pentestId, { title: 'Sessions never end' });

  await openTab(page, 'Status updates');
  await press(page, 'New status update');
  await page.getByRole('textbox', { name: 'Message' }).fill('Day one went well.');
  await press(page, 'Write a new finding');
  await page.getByLabel('Title').fill('Open database');
  await submit(page, 'Add');
  await page.getByRole('link', { name: 'Open database' }).waitFor();
  await inspect(page, 'delivery-updates');
  await press(page, 'Publish update');
  await submit(page, 'Publish update');
  expect((await account.owner.call('listStatusUpdates', { id: assessment.id })).statusUpdates).toMatchObject([
    { message: 'Day one went well.' },
  ]);

  await press(page, 'Generate report');
  await submit(page, 'Generate');
  await seeStage(page, 'Draft');
});

test('a proofreader reads the PDF and rejects it, and the engineer answers', async () => {
  const desk = await goAs(proofreader, '/app/workflows/proofreading');
  await desk.getByRole('link', { name: account.project.name }).click();
  await desk
    .getByRole('region', { name: 'The report as a PDF' })
    .getByText(account.customer.name)
    .first()
    .waitFor(AFTER_A_JOB);
  await press(desk, 'Reject');
  await desk.getByLabel('What has to change').fill('The summary is thin.');
  await submit(desk, 'Reject');
  await seeStage(desk, 'Testing');

  const page = pages.get(engineer);
  await page.getByText('The summary is thin.').waitFor();
  await openTab(page, 'Sections');
  await page.getByRole('textbox', { name: 'Text of Executive summary' }).fill('{{customer}} has two serious flwas.');
  await press(page, 'Generate report');
  await submit(page, 'Generate');
  await seeStage(desk, 'Draft');
});

test('the proofreader corrects a word, regenerates and approves; the manager closes', async () => {
  const desk = pages.get(proofreader);
  await desk.getByText('To proofread', { exact: true }).waitFor();
  await desk.getByRole('textbox', { name: 'Text of Executive summary' }).fill('{{customer}} has two serious flaws.');
  await press(desk, 'Regenerate');
  await openTab(desk, 'What changed');
  await desk.locator('del', { hasText: 'flwas' }).waitFor(AFTER_A_JOB);
  await press(desk, 'Approve');
  await inspect(desk, 'delivery-approve');
  await submit(desk, 'Approve');
  await seeStage(desk, 'Reviewed');

  const page = await goAs(manager, address);
  await press(page, 'Close assessment');
  await submit(page, 'Close assessment');
  await seeStage(page, 'Closed');

  const portal = await goAs(account.owner, `${address}?tab=reports`);
  await portal.getByRole('link', { name: 'Download' }).waitFor();
  expect(await portal.getByRole('link', { name: 'Download' }).count()).toBe(1);
  expect((await account.owner.call('listFindings', { projectId: account.project.id })).count).toBe(2);
});

test('a manager moves a booking and cancels it, enters leave, and takes a calendar feed', async () => {
  const project = await addProject(manager, account.customer);
  const booking = { id: project.id, startsOn: '2032-03-01', endsOn: '2032-03-05', engineerIds: [engineer.id] };
  const { id } = (await manager.call('scheduleAssessment', booking)).assessment;
  const page = await goAs(manager, `/app/assessments/${id}`);
  await chooseFromMenu(page, 'Reschedule or reassign');
  await page.getByLabel('First day').fill('2032-03-08');
  await submit(page, 'Save');
  await chooseFromMenu(page, 'Cancel assessment');
  await page.getByLabel('Reason').fill('The launch has moved.');
  await submit(page, 'Cancel assessment');
  expect((await manager.call('getAssessment', { id })).assessment).toMatchObject({
    startsOn: '2032-03-08',
    endsOn: '2032-03-12',
    stage: 'cancelled',
    cancelReason: 'The launch has moved.',
  });

  await follow(page, 'Calendar');
  await press(page, 'Add leave');
  await page.getByLabel('Note').fill('A conference');
  await submit(page, 'Save');
  await press(page, 'Calendar feed');
  await press(page, 'Create address');
  const feed = await dialog(page).locator('code').innerText();
  await submit(page, 'Done');
  expect(await (await fetch(feed)).text()).toContain('BEGIN:VEVENT');
  await page.getByRole('button', { name: /^A conference/ }).click();
  await submit(page, 'Remove');
  expect(await (await fetch(feed)).text()).not.toContain('BEGIN:VEVENT');
});

test("a list's search and page survive going back", async () => {
  await Promise.all(
    Array.from({ length: 26 }, (_, number) => addProject(manager, account.customer, { name: `Branch ${number + 10}` })),
  );
  const page = await goAs(manager, '/app/projects');
  await page.getByPlaceholder('Project or customer').fill('Branch');
  await page.getByText('1–25 of 26').waitFor();
  await press(page, 'Go to next page');
  await page.getByRole('link', { name: 'Branch 35' }).click();
  await page.getByRole('heading', { name: 'Branch 35' }).waitFor();
  await page.goBack();
  await page.getByText('26–26 of 26').waitFor();
  expect(await page.getByPlaceholder('Project or customer').inputValue()).toBe('Branch');
});
