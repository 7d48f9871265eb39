import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { execute } from '../../../services/host/src/programs/execute';
import { testProgram } from './programs';

/** A new private authority, and its certificate for one server with these names, such as `DNS:localhost,IP:127.0.0.1`. */
export async function issueCertificate(folder: string, names: string) {
  const openssl = await testProgram(['openssl'], 'openssl');
  const [caFile, caKey, certFile, keyFile] = ['ca.crt', 'ca.key', 'server.crt', 'server.key'].map((name) =>
    join(folder, name),
  );
  const newKey = ['req', '-x509', '-days', '2', '-nodes', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1'];
  await execute(openssl, [...newKey, '-subj', '/CN=Test authority', '-keyout', caKey, '-out', caFile]);
  await execute(openssl, [
    ...[...newKey, '-subj', '/CN=Test server', '-keyout', keyFile, '-out', certFile, '-CA', caFile, '-CAkey', caKey],
    ...['-addext', `subjectAltName=${names}`, '-addext', 'basicConstraints=CA:false'],
  ]);
  for (const file of [caFile, certFile]) chmodSync(file, 0o644);
  return { caFile, certFile, keyFile };
}
