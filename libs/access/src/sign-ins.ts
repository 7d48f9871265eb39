import type { Principal, ProjectPermission } from '@parapet/contracts';
import { batched } from '@parapet/platform/batching';
import { anyOf, oneOfFew, preparedQuery, sql, type Sql } from '@parapet/platform/database';
import { hashToken } from '@parapet/platform/secrets';
import type { EntityManager } from 'typeorm';
import { eachUserSubject, holdsInProject, PROJECTS_WITH_CUSTOMERS, USERS_WITH_EMPLOYERS } from './rule';
import { SIGN_INS } from './views';

export type SignIn = Principal & { lastUsedAt: Date | null };

function signInsWhere<More = unknown>(db: EntityManager, condition: Sql, more = sql``): Promise<(SignIn & More)[]> {
  return preparedQuery(
    db,
    sql`SELECT person.id AS user_id, person.name, person.email, person.company_id, person.roles, person.all_projects,
          CASE employer.kind WHEN 'customer' THEN 'customer' ELSE 'vendor' END AS account_type,
          employer.kind = 'operator' AS is_operator, employer.vendor_id,
          sign_in.id AS sign_in_id, sign_in.via, sign_in.read_only, sign_in.mfa_setup_required, sign_in.last_used_at ${more}
        FROM ${USERS_WITH_EMPLOYERS} JOIN ${SIGN_INS} sign_in ON sign_in.user_id = person.id
        WHERE person.active AND ${condition}`,
  );
}

export type SignInFinder = (token: string, via: Principal['via']) => Promise<SignIn | undefined>;

/**
 * It reads afresh for every request, so that a revocation or a change of role holds from the next one.
 * Requests that arrive together share the statement.
 */
export function signInFinder(db: EntityManager): SignInFinder {
  const find = batched((hashes: string[]) =>
    signInsWhere<{ tokenHash: string }>(db, oneOfFew('sign_in.token_hash', hashes, 'text'), sql`, sign_in.token_hash`),
  );
  return async (token, via) => {
    const hash = hashToken(token);
    const match = (await find(hash)).find((signIn) => signIn.tokenHash === hash && signIn.via === via);
    if (!match) return undefined;
    const { tokenHash, ...signIn } = match;
    return signIn;
  };
}

export function findSignIn(db: EntityManager, token: string, via: Principal['via']): Promise<SignIn | undefined> {
  return signInFinder(db)(token, via);
}

/** Those of the sign-ins that still hold, as they now stand: for connections that outlive a request. */
export function liveSignIns(db: EntityManager, signInIds: readonly string[]): Promise<SignIn[]> {
  return signInsWhere(db, sql`sign_in.id = ANY(${signInIds})`);
}

const isOneOf = (userIds: readonly string[]): Sql => oneOfFew('person.id', userIds);

export function liveSignInsOf(db: EntityManager, userIds: readonly string[]): Promise<SignIn[]> {
  return signInsWhere(db, isOneOf(userIds));
}

/** The same, for those of the users who hold one of the permissions in the project. */
export function liveSignInsInProject(
  db: EntityManager,
  userIds: readonly string[],
  projectId: string,
  permissions: ProjectPermission[],
): Promise<SignIn[]> {
  const holdsOne = anyOf(...permissions.map((permission) => holdsInProject(eachUserSubject, permission)));
  return signInsWhere(
    db,
    sql`${isOneOf(userIds)} AND EXISTS (SELECT FROM ${PROJECTS_WITH_CUSTOMERS} WHERE project.id = ${projectId} AND ${holdsOne})`,
  );
}

/** Those whose sign-in has ended, or whose roles have changed, since they connected. Their connections must close. */
export async function changedSignIns(db: EntityManager, connected: readonly Principal[]): Promise<Set<Principal>> {
  if (!connected.length) return new Set();
  const live = await liveSignIns(
    db,
    connected.map(({ signInId }) => signInId),
  );
  const rolesNow = new Map(live.map(({ signInId, roles }) => [signInId, roles.join()]));
  return new Set(connected.filter(({ signInId, roles }) => rolesNow.get(signInId) !== roles.join()));
}
