// What the browser keeps. One that blocks storage still plays, until the page is closed.

/** @param {() => Storage} storage Even naming it throws, where it is blocked. */
function shelf(storage) {
  /** @type {<T>(use: (storage: Storage) => T, otherwise: T) => T} */
  const attempt = (use, otherwise) => {
    try {
      return use(storage());
    } catch {
      return otherwise; // blocked or full
    }
  };
  return {
    names: () => attempt(Object.keys, []),
    /** @param {string} name */
    recall: (name) => attempt((kept) => JSON.parse(kept.getItem(name) ?? "null"), null),
    /** @type {(name: string, value: unknown) => boolean} Says whether it is kept. */
    keep: (name, value) =>
      attempt((kept) => {
        kept.setItem(name, JSON.stringify(value));
        return true;
      }, false),
    /** @param {string} name */
    forget: (name) => attempt((kept) => kept.removeItem(name), undefined),
  };
}

/** For this tab alone, through a reload. */
export const { recall, keep } = shelf(() => sessionStorage);
/** For every tab, and so for everyone who uses this browser. It outlasts them all. */
export const lasting = shelf(() => localStorage);
