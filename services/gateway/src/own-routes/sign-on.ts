import { createHash } from 'node:crypto';
import { escapeHtml } from '@parapet/contracts';
import type { OwnRoute } from './own-route';

const SUBMIT = 'document.forms[0].submit()';
const STYLE = 'body{font:16px system-ui;color-scheme:light dark;display:grid;place-items:center;min-height:90vh}';

const allowing = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

/** The console's policy lets no form leave, so this page carries the token under a policy of its own. */
export const handOff: OwnRoute<'handOff'> = async ({ input, request, reply, call }) => {
  const { token, loginUrl, name } = await call('signOnToken', { integrationId: input.id, address: request.ip });
  const policy = [
    "default-src 'none'",
    `script-src ${allowing(SUBMIT)}`,
    `style-src ${allowing(STYLE)}`,
    // Browsers also hold the tool's redirect to this list, and that may lead to another of its hosts.
    `form-action ${new URL(loginUrl).origin.replace(/[^\w.:/[\]-]/g, '')} https:`,
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ];
  await reply
    .headers({ 'content-security-policy': policy.join('; '), 'cache-control': 'no-store' })
    .type('text/html; charset=utf-8').send(`<!doctype html>
<html lang="en">
<title>Opening ${escapeHtml(name)}</title>
<meta name="viewport" content="width=device-width">
<style>${STYLE}</style>
<form method="post" action="${escapeHtml(loginUrl)}">
<input type="hidden" name="token" value="${escapeHtml(token)}">
<button>Continue to ${escapeHtml(name)}</button>
</form>
<script>${SUBMIT}</script>
</html>`);
  return undefined;
};

export const getJwks: OwnRoute<'getJwks'> = ({ call }) => call('signOnKeys', {});
