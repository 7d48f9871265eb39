/** Fires on Ctrl-C or a polite kill, which then no longer end the process: the caller clears up first. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => controller.abort(new Error('It was interrupted.')));
  return controller.signal;
}
