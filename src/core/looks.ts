/** The name of a picture. Rules say which one a thing wears; only the view knows what it shows. */
export type Look = string;

const ids = new Map<Look, number>([['', 0]]);

/**
 * Numbers a look so that it fits in a column. The empty look is 0, and is never drawn.
 * The numbers hold for this process only: they are neither hashed nor stored.
 */
export const lookId = (look: Look): number => {
  let id = ids.get(look);
  if (id === undefined) {
    id = ids.size;
    ids.set(look, id);
  }
  return id;
};

/** Every look numbered so far, each at its number. */
export const knownLooks = (): Look[] => [...ids.keys()];
