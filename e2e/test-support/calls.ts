/** The paths of the API calls that the page makes from now on. Until the list is emptied, one address counts once. */
export function callsOf(page): string[] {
  const calls = [];
  const asked = new Set<string>();
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (!pathname.startsWith('/api/') || request.resourceType() !== 'fetch') return;
    if (calls.length === 0) asked.clear();
    if (!asked.has(request.url())) calls.push(pathname);
    asked.add(request.url());
  });
  return calls;
}
