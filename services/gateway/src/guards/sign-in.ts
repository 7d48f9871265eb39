import { Injectable } from '@nestjs/common';
import { AuthGuard, PassportStrategy } from '@nestjs/passport';
import { signInFinder, type SignInFinder } from '@parapet/access';
import { ROUTES, SESSION_COOKIE, UNATTENDED_HEADER, type Principal } from '@parapet/contracts';
import type { FastifyRequest } from 'fastify';
import { Strategy } from 'passport-custom';
import { Connections } from '../connections';

const TOUCH_INTERVAL_MS = 60_000;

export type ApiRequest = FastifyRequest & { user: Principal | null; rawBody?: string };

/** A browser reopens the stream of changes by itself, and cannot add a header to it. */
const isAttended = ({ headers, routeOptions }: FastifyRequest): boolean =>
  !headers[UNATTENDED_HEADER] && routeOptions.url !== `/api${ROUTES.streamChanges.path}`;

/** Finds who is calling: by an API token if the request has one, else by its cookie. */
@Injectable()
export class SignInStrategy extends PassportStrategy(Strategy, 'sign-in') {
  private readonly findSignIn: SignInFinder;

  constructor(private readonly connections: Connections) {
    super();
    this.findSignIn = signInFinder(connections.dataSource.manager);
  }

  async validate(request: FastifyRequest): Promise<Principal | false> {
    const { requester, log } = this.connections;
    const bearer = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const token = bearer ?? request.cookies[SESSION_COOKIE];
    const signIn = token && (await this.findSignIn(token, bearer ? 'token' : 'session'));
    if (!signIn) return false;
    const { lastUsedAt, ...principal } = signIn;
    if (Date.now() - (lastUsedAt?.getTime() ?? 0) > TOUCH_INTERVAL_MS && (bearer || isAttended(request))) {
      requester
        .call('touchSignIn', { signInId: principal.signInId }, { requestId: request.id, principal })
        .catch((err: unknown) => log.warn({ err, requestId: request.id }, 'could not note the use of a sign-in'));
    }
    return principal;
  }
}

/** Lets strangers through as null, because the route's own `access` decides about them. */
@Injectable()
export class SignInGuard extends AuthGuard('sign-in') {
  override handleRequest<User>(error: unknown, user: User | false): User | null {
    if (error) throw error;
    return user || null;
  }
}
