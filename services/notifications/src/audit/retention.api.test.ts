import { CommandRun, eventually, sharedInstance, unique } from '@parapet/testing';

test('the audit log keeps everything, unless PARAPET_AUDIT_DAYS is set', async () => {
  const instance = sharedInstance();
  const requestId = unique('request');
  await instance.sql(
    `INSERT INTO notifications.audit_entries (id, occurred_at, action, address, request_id, records)
     SELECT gen_random_uuid(), now() - make_interval(days => age), age, '', $1, '{}' FROM unnest('{3649,3651}'::int[]) age`,
    [requestId],
  );
  const ages = async () =>
    (
      await instance.sql('SELECT action FROM notifications.audit_entries WHERE request_id = $1 ORDER BY 1', [requestId])
    ).map(({ action }) => action);
  const sweepsPass = async () => {
    await instance.sql(`INSERT INTO notifications.discarded_files VALUES ('none/${unique('file')}', now())`);
    await eventually(
      async () => !(await instance.sql("SELECT FROM notifications.discarded_files WHERE key ^@ 'none/'")).length,
    );
  };
  await sweepsPass();
  await sweepsPass();
  expect(await ages()).toEqual(['3649', '3651']);

  const worker = await new CommandRun(['work', 'notifications'], {
    ...instance.env,
    PARAPET_AUDIT_DAYS: '3650',
  }).ready();
  await eventually(async () => expect(await ages()).toEqual(['3649'])).finally(() => worker.stop());
});
