import { addPartner, addProject, addStaff, dayFromToday, mailTo, operatorAdmin, stranger } from '@parapet/testing';
import { addFirm, booking, newProject, scheduled, started } from '../test-support/engagement';

let firm;
beforeAll(async () => (firm = await addFirm()));

const statusOf = async (id) => (await firm.manager.call('getProject', { id })).project.status;

test('scheduling keeps the days as given, sets the proofreading date and grants the project', async () => {
  const { id } = await newProject(firm);
  await firm.engineer.refused(404, 'getProject', { id });
  const { assessment } = await firm.manager.call('scheduleAssessment', {
    id,
    ...booking(firm),
    startsOn: '2031-03-03',
    endsOn: '2031-03-07',
  });
  expect(assessment).toMatchObject({
    stage: 'scheduled',
    startsOn: '2031-03-03',
    endsOn: '2031-03-07',
    proofreadingDueAt: '2031-03-12T12:00:00.000Z',
  });
  expect((await firm.engineer.call('getProject', { id })).project).toMatchObject({
    status: 'scheduled',
    startsOn: '2031-03-03',
  });
});

test('a bad booking is refused by name and leaves nothing behind', async () => {
  const { id } = await newProject(firm);
  const refused = (status, fields) =>
    firm.manager.refused(status, 'scheduleAssessment', { id, ...booking(firm), ...fields });
  expect((await refused(400, { endsOn: dayFromToday(-1) })).fields.endsOn).toMatch(/before the start/);
  expect((await refused(400, { startsOn: '2031-02-30' })).fields).toHaveProperty('startsOn');
  expect((await refused(400, { startsOn: '9999-12-30', endsOn: '9999-12-31' })).fields).toHaveProperty('startsOn');
  expect((await refused(400, { engineerIds: [firm.proofreader.id] })).message).toContain(firm.proofreader.name);
  expect((await refused(404, { engineerIds: [(await addPartner()).id] })).fields).toHaveProperty('engineerIds');
  expect((await refused(404, { proofreaderId: firm.owner.id })).fields).toHaveProperty('proofreaderId');
  expect((await firm.manager.call('listAssessments', { projectId: id })).count).toBe(0);
});

test('reassigning moves the grant, and an edit of an older version is refused', async () => {
  const { id, projectId, version } = await scheduled(firm);
  const other = await addStaff(firm.admin, 'engineer');
  await firm.manager.call('updateAssessment', { id, version, engineerIds: [other.id] });
  await other.call('getProject', { id: projectId });
  await firm.engineer.refused(404, 'getAssessment', { id });
  const stale = await firm.manager.refused(409, 'updateAssessment', { id, version, name: 'Lost?' });
  expect(stale.assessment.engineers).toEqual([{ id: other.id, name: other.name }]);
});

test('five starts at once make one pentest, with a warning about the missing sign-off', async () => {
  const { id, projectId } = await scheduled(firm);
  const replies = await Promise.all(Array.from({ length: 5 }, () => firm.engineer.send('startAssessment', { id })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409]);
  expect(replies.find(({ status }) => status === 200).body.warnings).toEqual([
    expect.stringContaining('not signed off'),
  ]);
  expect((await firm.engineer.call('listPentests', { projectId })).count).toBe(1);
});

test('a pause stops the start and is mailed to the engineer, and sales is not told why', async () => {
  const { id, projectId } = await scheduled(firm);
  const sales = await addStaff(firm.admin, 'sales');
  await firm.owner.call('setProjectPaused', { id: projectId, paused: true, reason: 'The database fell over.' });
  expect((await firm.engineer.refused(409, 'startAssessment', { id })).code).toBe('paused');
  await mailTo(firm.engineer.email, 'Stop testing');
  const metaFor = async (user) => (await user.call('getProject', { id: projectId })).project.meta;
  expect(await metaFor(firm.engineer)).toMatchObject({
    pausedByName: firm.owner.name,
    pauseReason: 'The database fell over.',
  });
  expect(await metaFor(sales)).toMatchObject({ paused: true, pauseReason: null });
  expect((await sales.call('getAssessment', { id })).assessment).toMatchObject({
    side: 'summary',
    proofreader: null,
    moves: [],
  });
});

test('a project is cancelled with its open work, and can be reopened and completed', async () => {
  const { id, projectId } = await started(firm);
  expect(
    (await firm.manager.refused(409, 'setProjectStatus', { id: projectId, status: 'completed' })).message,
  ).toContain('testing');
  await firm.manager.call('setProjectStatus', { id: projectId, status: 'cancelled' });
  expect((await firm.manager.refused(409, 'cancelAssessment', { id })).message).toContain('cancelled');
  for (const status of ['sold', 'completed']) {
    await firm.manager.call('setProjectStatus', { id: projectId, status });
    expect(await statusOf(projectId)).toBe(status);
  }
});

describe('the calendar', () => {
  const period = { startsOn: dayFromToday(100), endsOn: dayFromToday(130) };
  const entriesFor = async (reader, { id }) =>
    (await reader.call('getCalendar', period)).people.find((person) => person.id === id).entries;
  let tester, project;

  beforeAll(async () => {
    tester = await addStaff(firm.admin, 'engineer');
    project = await newProject(firm, 'Shop; east, west\\');
    await firm.manager.call('scheduleAssessment', {
      id: project.id,
      ...booking({ ...firm, engineer: tester }, 100, 106),
      daysSold: 4,
    });
  });

  test('warns of overlaps, and hides other projects and notes from colleagues', async () => {
    const { warnings } = await tester.call('createLeave', {
      startsOn: dayFromToday(106),
      endsOn: dayFromToday(108),
      note: 'Surgery',
    });
    expect(warnings).toEqual([expect.stringContaining(project.name)]);
    expect(await entriesFor(firm.manager, tester)).toMatchObject([
      { kind: 'booking', title: project.name, daysSold: 4, daysBooked: 5, overlaps: true },
      { kind: 'leave', title: 'Surgery', overlaps: true },
    ]);
    const seen = await entriesFor(firm.engineer, tester);
    expect(seen).toMatchObject([
      { kind: 'busy', id: null, title: 'Another project', customerName: null },
      { kind: 'leave', title: 'Leave' },
    ]);
    await firm.engineer.refused(403, 'deleteLeave', { id: seen[1].id });
    const second = await firm.manager.call('scheduleAssessment', {
      id: project.id,
      ...booking({ ...firm, engineer: tester }, 108),
    });
    expect(second.warnings).toEqual([expect.stringContaining('on leave')]);
  });

  test('has a feed of whole days, which ends with a new address or with its user', async () => {
    const newToken = async () => new URL((await tester.call('createCalendarFeed')).feed.url).searchParams.get('token');
    const [replaced, token] = [await newToken(), await newToken()];
    const text = (await stranger().download('readCalendarFeed', { token })).toString().replaceAll('\r\n ', '');
    const compact = (days) => dayFromToday(days).replaceAll('-', '');
    expect(text).toContain(`DTSTART;VALUE=DATE:${compact(100)}\r\nDTEND;VALUE=DATE:${compact(107)}`);
    expect(text).toContain('Shop\\; east\\, west\\\\');
    await stranger().refused(404, 'readCalendarFeed', { token: replaced });
    await firm.admin.call('deleteUser', { id: tester.id });
    await stranger().refused(404, 'readCalendarFeed', { token });
  });

  test('ends the feed of an account that is locked down', async () => {
    const victim = await addStaff(firm.admin, 'sales');
    const token = new URL((await victim.call('createCalendarFeed')).feed.url).searchParams.get('token');
    await victim.call('lockDown', {});
    await stranger().refused(404, 'readCalendarFeed', { token });
  });
});

test('the dashboard shows each role its own work, and what is late', async () => {
  const own = await addFirm();
  const late = await scheduled(own, booking(own, -3));
  const coming = await scheduled(own, booking(own, 20));
  const boardOf = async (user) => (await user.call('getDashboard')).dashboard.delivery;
  const ids = ({ rows }) => rows.map(({ id }) => id);
  expect(ids((await boardOf(own.engineer)).myWork)).toEqual([late.id, coming.id]);
  expect(ids((await boardOf(own.proofreader)).myWork)).toEqual([]);
  const board = await boardOf(own.manager);
  expect([ids(board.late), ids(board.upcoming)]).toEqual([[late.id], [coming.id]]);
  expect(board.projects).toMatchObject({ sold: 1, scheduled: 2, active: 0 });
  expect(board.closedByMonth).toHaveLength(6);
  expect((await boardOf(own.owner)).late.count).toBe(0);
});

test("a reseller's dashboard does not ask it to schedule what the operator delivers", async () => {
  const { admin, customer } = await addFirm();
  await addProject(admin, customer, { deliveredBy: (await operatorAdmin()).companyId });
  const { delivery } = (await admin.call('getDashboard')).dashboard;
  expect(delivery).toMatchObject({ projects: { sold: 2 }, toSchedule: 1 });
});
