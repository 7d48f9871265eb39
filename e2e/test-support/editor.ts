import { addAccount, addPentest, eventually, visit } from '@parapet/testing';

// A page left open would reload with every change that the later tests make.
const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((page) => page.context().close())));

/** A vendor's admin with a project and a pentest, and `open`, which shows them a page. */
export async function editorWorld(browser) {
  const account = await addAccount();
  const pentest = await addPentest(account.admin, account.project, { name: 'Web shop, spring test' });
  const open = async (path, { as = account.admin, ...options } = {}) => {
    const page = await visit(browser, path, as, options);
    opened.push(page);
    return page;
  };
  const stored = (id, expected, as = account.admin) =>
    eventually(async () => expect((await as.call('getFinding', { id })).finding).toMatchObject(expected));
  return { ...account, pentest, open, stored };
}

export const findingPath = ({ id }) => `/app/ai/editor/findings/${id}`;
export const holds = (locator, value) => eventually(async () => expect(await locator.inputValue()).toBe(value));
