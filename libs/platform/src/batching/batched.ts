/**
 * Gathers the items that are given in one turn of the event loop, or within `waitMs`, and runs them together.
 * A batch starts after its last item has come, so it never gives an answer that is older than the question.
 */
export function batched<Item, Outcome>(
  run: (items: Item[]) => Promise<Outcome>,
  waitMs = 0,
): (item: Item) => Promise<Outcome> {
  let gathering: { items: Item[]; outcome: Promise<Outcome> } | undefined;
  return (item) => {
    if (!gathering) {
      const items: Item[] = [];
      const gathered = new Promise((resolve) => (waitMs ? setTimeout(resolve, waitMs) : setImmediate(resolve)));
      const outcome = gathered.then(() => {
        gathering = undefined;
        return run(items);
      });
      gathering = { items, outcome };
    }
    gathering.items.push(item);
    return gathering.outcome;
  };
}
