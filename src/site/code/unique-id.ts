const idsByPage = new WeakMap<Request, string[]>();

/** `id`, or `id-2` and so on if this page has asked for it before. */
export function uniqueId(page: Request, id: string): string {
  const asked = [...(idsByPage.get(page) ?? []), id];
  idsByPage.set(page, asked);
  const count = asked.filter((each) => each === id).length;
  return count === 1 ? id : `${id}-${count}`;
}
