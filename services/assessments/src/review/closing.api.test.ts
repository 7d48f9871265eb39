// Each test holds a row that the close needs, so that the close stands at a known step when its process is killed.
import { addFinding, eventually, mailTo, operatorAdmin, startInstance } from '@parapet/testing';
import { Client } from 'pg';
import { addFirm, reportsOf, reviewed, stageOf, started } from '../test-support/engagement';

let instance, firm;
beforeAll(async () => {
  instance = await startInstance();
  firm = await addFirm(await operatorAdmin(instance));
});
afterAll(() => instance?.stop());

async function approvedAssessment() {
  const assessment = await started(firm);
  const finding = await addFinding(firm.engineer, assessment.pentestId, { description: 'Approved.' });
  return { assessment, finding, report: await reviewed(firm, assessment) };
}

/** Starts the close, and returns once it waits for the row. */
async function stallClose(assessment, table, id) {
  const holder = new Client({ connectionString: instance.env.DATABASE_URL });
  await holder.connect();
  await holder.query('BEGIN');
  await holder.query(`SELECT FROM ${table} WHERE id = $1 FOR UPDATE`, [id]);
  const reply = firm.manager.send('closeAssessment', { id: assessment.id }).catch(() => undefined);
  const { pid } = (await holder.query('SELECT pg_backend_pid() AS pid')).rows[0];
  await eventually(
    async () =>
      (await instance.sql('SELECT FROM pg_stat_activity WHERE $1 = ANY(pg_blocking_pids(pid))', [pid])).length > 0,
  );
  return { reply, release: () => holder.end() };
}

const publishedText = async ({ id }) => (await firm.owner.send('getFinding', { id })).body.finding?.description;

test('a close that dies after publishing is finished, and an edit made meanwhile stays a draft', async () => {
  const { assessment, finding, report } = await approvedAssessment();
  const { reply, release } = await stallClose(assessment, 'assessments.uploads', report.id);
  expect(await publishedText(finding)).toBe('Approved.');
  await firm.engineer.call('updateFinding', { id: finding.id, description: 'Never proofread.' });
  await instance.restart('services');
  expect(await reply).toBeUndefined();
  expect(await reportsOf(firm.owner, assessment)).toEqual([]);

  await release();
  await eventually(async () => (await stageOf(firm.manager, assessment)) === 'closed');
  expect(await reportsOf(firm.owner, assessment)).toMatchObject([{ id: report.id }]);
  expect(await publishedText(finding)).toBe('Approved.');
});

test('a close that dies before publishing has published nothing, and is finished in the same name', async () => {
  const { assessment, finding, report } = await approvedAssessment();
  const { release } = await stallClose(assessment, 'ai_findings.pentests', assessment.pentestId);
  await instance.restart('services');
  expect(await publishedText(finding)).toBeUndefined();
  expect((await firm.manager.call('getAssessment', { id: assessment.id })).assessment).toMatchObject({
    stage: 'reviewed',
    closing: true,
  });

  await release();
  await eventually(async () => (await stageOf(firm.manager, assessment)) === 'closed');
  expect(await reportsOf(firm.owner, assessment)).toMatchObject([{ id: report.id }]);
  expect(await publishedText(finding)).toBe('Approved.');
  const history = 'SELECT actor_id FROM ai_findings.family_changes WHERE family_id = $1';
  expect(await instance.sql(history, [finding.familyId])).toEqual([{ actor_id: firm.manager.id }]);
});

test('an interrupted close whose findings have changed is called off, and the closer is told', async () => {
  const { assessment, finding } = await approvedAssessment();
  const { release } = await stallClose(assessment, 'ai_findings.pentests', assessment.pentestId);
  await instance.restart('services');
  await instance.sql("UPDATE ai_findings.findings SET description = 'Never proofread.' WHERE id = $1", [finding.id]);
  await release();
  await mailTo(firm.manager.email, 'could not be closed', { instance });
  expect([await stageOf(firm.manager, assessment), await publishedText(finding)]).toEqual(['reviewed', undefined]);
});

test('an edit of a section waits until the close is over', async () => {
  const { assessment, report } = await approvedAssessment();
  const { id } = assessment;
  const [section] = (await firm.engineer.call('listSections', { id })).sections;
  const { reply, release } = await stallClose(assessment, 'ai_findings.pentests', assessment.pentestId);
  const edit = firm.engineer.send('updateSection', { id, sectionId: section.id, body: 'Never proofread.' });
  await eventually(
    async () =>
      (
        await instance.sql(
          "SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND application_name = 'parapet-assessments'",
        )
      ).length > 0,
  );
  expect((await firm.engineer.call('listSections', { id })).sections[0].body).toBe(section.body);

  await release();
  expect([(await reply).status, (await edit).status]).toEqual([200, 200]);
  expect(await reportsOf(firm.owner, assessment)).toMatchObject([{ id: report.id, stale: false }]);
});
