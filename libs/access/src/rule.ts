// The one scope rule. It is written once, as SQL, for a subject that is either a known caller or each row of users.
import { PERMISSIONS, ROLES_IN_EVERY_PROJECT } from '@parapet/contracts';
import type { Principal, ProjectPermission, ProjectSide, Role } from '@parapet/contracts';
import { allOf, anyOf, raw, sql, type Sql } from '@parapet/platform/database';
import { ASSIGNMENTS, COMPANIES, GRANTS, PROJECTS, USERS } from './views';

/** A fact is a boolean when it is known already, which keeps it out of the query. */
type Fact = Sql | boolean;

interface Subject {
  userId: Sql;
  companyId: Sql;
  isOperator: Fact;
  isCustomer: Fact;
  allProjects: Fact;
  hasAnyRole(roles: readonly Role[]): Fact;
}

function both(...facts: Fact[]): Fact {
  if (facts.includes(false)) return false;
  const open = facts.filter((fact) => typeof fact !== 'boolean');
  return open.length ? allOf(...open) : true;
}

function either(...facts: Fact[]): Fact {
  if (facts.includes(true)) return true;
  const open = facts.filter((fact) => typeof fact !== 'boolean');
  return open.length ? anyOf(...open) : false;
}

const not = (fact: Fact): Fact => (typeof fact === 'boolean' ? !fact : sql`NOT (${fact})`);
const asSql = (fact: Fact): Sql => (typeof fact === 'boolean' ? raw(String(fact)) : fact);

export function callerSubject(principal: Principal): Subject {
  return {
    userId: sql`${principal.userId}::uuid`,
    companyId: sql`${principal.companyId}::uuid`,
    isOperator: principal.isOperator,
    isCustomer: principal.accountType === 'customer',
    allProjects: principal.allProjects,
    hasAnyRole: (roles) => principal.roles.some((role) => roles.includes(role)),
  };
}

/** A company as a whole, with no one acting for it. */
export function companySubject(companyId: string): Subject {
  const isA = (kind: string): Sql => sql`EXISTS (SELECT FROM ${COMPANIES} WHERE id = ${companyId} AND kind = ${kind})`;
  return {
    userId: raw('NULL::uuid'),
    companyId: sql`${companyId}::uuid`,
    isOperator: isA('operator'),
    isCustomer: isA('customer'),
    allProjects: false,
    hasAnyRole: () => false,
  };
}

/** Brings `person` and `employer` into a query, for `eachUserSubject`. */
export const USERS_WITH_EMPLOYERS = sql`${USERS} person JOIN ${COMPANIES} employer ON employer.id = person.company_id`;

export const eachUserSubject: Subject = {
  userId: raw('person.id'),
  companyId: raw('person.company_id'),
  isOperator: raw("employer.kind = 'operator'"),
  isCustomer: raw("employer.kind = 'customer'"),
  allProjects: raw('person.all_projects'),
  hasAnyRole: (roles) => raw(`person.roles && '{${roles.join()}}'::text[]`),
};

/** Brings `project` and its `customer` into a query. A deleted customer's projects drop out at once. */
export const PROJECTS_WITH_CUSTOMERS = sql`${PROJECTS} project JOIN ${COMPANIES} customer ON customer.id = project.customer_id`;

function isTheCustomer(subject: Subject): Fact {
  return both(subject.isCustomer, sql`customer.id = ${subject.companyId}`);
}

function isItsVendor(subject: Subject): Fact {
  return both(not(subject.isCustomer), sql`customer.vendor_id = ${subject.companyId}`);
}

/** A condition on `customer`. */
export function reachesCustomer(subject: Subject): Sql {
  return asSql(either(subject.isOperator, isItsVendor(subject), isTheCustomer(subject)));
}

function isOnSide(subject: Subject, side: ProjectSide): Fact {
  if (side === 'summary') return reachesCustomer(subject);
  // Delivering is not enough: a partner that has lost the customer is out before its projects have been handed over.
  const delivers = both(
    either(subject.isOperator, isItsVendor(subject)),
    sql`project.delivered_by = ${subject.companyId}`,
  );
  return side === 'internal' ? delivers : either(delivers, isItsVendor(subject), isTheCustomer(subject));
}

/** A condition on `project` and `customer`. Only the roles that carry the permission lend it their reach. */
export function holdsInProject(subject: Subject, permission: ProjectPermission): Sql {
  const { roles, side } = PERMISSIONS[permission];
  const isGranted = either(
    subject.allProjects,
    sql`project.id IN (SELECT project_id FROM ${GRANTS} WHERE user_id = ${subject.userId}
                       UNION ALL SELECT project_id FROM ${ASSIGNMENTS} WHERE user_id = ${subject.userId})`,
  );
  const inEveryProject = subject.hasAnyRole(roles.filter((role) => ROLES_IN_EVERY_PROJECT.includes(role)));
  return asSql(both(either(inEveryProject, both(subject.hasAnyRole(roles), isGranted)), isOnSide(subject, side)));
}
