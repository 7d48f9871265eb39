import { ApiError, type RouteResponse } from '@parapet/contracts';
import type { ReactElement, ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ErrorState, LoadingState, statusOf, useApi } from '../kit';
import { t } from './messages';
import { Outcome, serverOrOffline, type NextStep } from './pieces';

type Check = 'startActivation' | 'startReset' | 'startSetup';

export const useLinkToken = (): string => useSearchParams()[0].get('token') ?? '';

export const isLinkFault = (error: unknown): error is ApiError =>
  error instanceof ApiError && !!error.body.code?.startsWith('link_');

/** Without an `error`, the address held no token at all. */
export function DeadLink({ error, steps }: { error?: ApiError; steps: NextStep[] }): ReactElement {
  const title = t.link.byCode[error?.body.code ?? ''];
  // The title already says what the first sentence does.
  const text = error && (title ? error.message.replace(/^.*?\. /, '') : error.message);
  return <Outcome title={title ?? t.link.title} text={text ?? t.link.missing} steps={steps} />;
}

interface CheckedLinkProps<Name extends Check> {
  route: Name;
  steps: NextStep[];
  children: (token: string, reply: RouteResponse<Name>, checkAgain: () => void) => ReactNode;
}

/** Asks whether the link still works before anyone types into its form. */
export function CheckedLink<Name extends Check>({ route, steps, children }: CheckedLinkProps<Name>): ReactNode {
  const token = useLinkToken();
  const { data, error, refetch } = useApi<Check>(route, token ? { token } : null, { once: true });
  if (data) return children(token, data as RouteResponse<Name>, () => void refetch());
  if (isLinkFault(error)) return <DeadLink error={error} steps={steps} />;
  if (!token || statusOf(error) === 400) return <DeadLink steps={steps} />;
  return error ? <ErrorState error={serverOrOffline(error)} onRetry={refetch} /> : <LoadingState />;
}
