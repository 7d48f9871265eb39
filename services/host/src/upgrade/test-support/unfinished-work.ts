import { addPentest, eventually, unique } from '@parapet/testing';
import { Client } from 'pg';

/** Runs `task` while an import is half done and an event waits for its subscriber. Locks hold both up. */
export async function withUnfinishedWork(instance, admin, project, task) {
  const pentest = await addPentest(admin, project);
  const blocker = new Client({ connectionString: instance.env.DATABASE_URL });
  await blocker.connect();
  try {
    await blocker.query('BEGIN; LOCK ai_findings.scans, notifications.audit_entries IN SHARE MODE');
    const title = unique('Sample import');
    const sheet = `Title,Severity,Host\n${title},high,host.sample.invalid`;
    const reply = await admin.send('startImport', { id: pentest.id }, { file: { name: 'sample.csv', content: sheet } });
    await eventually(
      async () => (await instance.sql("SELECT FROM ai_findings.jobs WHERE state = 'running'")).length > 0,
    );
    return await task({ importId: reply.body.import.id, title, requestId: reply.headers['x-request-id'] });
  } finally {
    await blocker.end();
  }
}

/** Waits until that work has been done, and done once. */
export async function expectFinished(instance, admin, { importId, title, requestId }) {
  await eventually(async () => {
    expect((await admin.call('getImport', { id: importId })).import.status).toBe('done');
    expect(
      await instance.sql('SELECT action FROM notifications.audit_entries WHERE request_id = $1', [requestId]),
    ).toEqual([{ action: 'startImport' }]);
  });
  expect(await instance.sql('SELECT title FROM ai_findings.findings WHERE title = $1', [title])).toEqual([{ title }]);
}
