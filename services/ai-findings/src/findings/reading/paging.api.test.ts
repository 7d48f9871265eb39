import { addAccount, addFinding, addPentest, addProject, operatorAdmin } from '@parapet/testing';
import { publish } from '../test-support/engagement';

const TITLES = ['beta', 'Alpha', 'Beta', 'gamma', 'beta'];
const SEVERITIES = ['low', 'high', 'low', 'critical', 'high'];
const RANKS = { low: 1, high: 2, critical: 3 };
const KEYS = { title: ({ title }) => title.toLowerCase(), severity: ({ severity }) => RANKS[severity] };

let admin;
const findings = [];

// The reseller reads its own drafts, and the published copies of what the operator delivers for it.
beforeAll(async () => {
  const [account, operator] = [await addAccount(), await operatorAdmin()];
  ({ admin } = account);
  const delivered = await addProject(admin, account.customer, { deliveredBy: operator.companyId });
  for (const [by, project] of [
    [admin, account.project],
    [operator, delivered],
  ]) {
    const pentest = await addPentest(by, project);
    for (const [position, title] of TITLES.entries()) {
      findings.push(await addFinding(by, pentest.id, { title, severity: SEVERITIES[position] }));
    }
    await publish(by, pentest);
  }
});

describe.each(['title', 'severity'])('pages of drafts and published copies, by %s', (sort) => {
  it.each(['ASC', 'DESC'])('hold each finding once, with ties broken by id (%s)', async (direction) => {
    const paged = [];
    for (let offset = 0; offset < findings.length; offset += 3) {
      const page = await admin.call('listFindings', { sort, direction, offset, limit: 3 });
      expect(page.count).toBe(findings.length);
      paged.push(...page.findings);
    }
    const ascending = findings.map((finding) => `${KEYS[sort](finding)} ${finding.id}`).sort();
    expect(paged.map((finding) => `${KEYS[sort](finding)} ${finding.id}`)).toEqual(
      direction === 'ASC' ? ascending : ascending.reverse(),
    );
    expect(new Set(paged.map(({ side }) => side))).toEqual(new Set(['draft', 'published']));
  });
});
