/** A token, standing for the whole text that ends with it. */
export interface Twig {
  readonly token: number;
  readonly position: number;
  readonly parent: Twig | undefined;
  readonly children: Map<number, Twig>;
  /** The row of the memory that holds its keys and values, once it has been read. */
  cell?: number;
  holders: number;
}

/** The texts in use, with what they start with in common held once. */
export interface TokenTree {
  /** Keeps the text until it is released. Its tokens that were not in the tree are added to `unread`. */
  hold(tokens: readonly number[], unread: Set<Twig>): Twig;
  release(last: Twig): void;
  /** How many of the text's first tokens are in the tree. */
  countHeld(tokens: readonly number[]): number;
  /** The lowest free row becomes the twig's, unless it has one. */
  place(twig: Twig): number;
  /** One more than the highest row in use. */
  extent(): number;
  /** How many tokens are held. */
  size(): number;
}

export function createTokenTree(): TokenTree {
  const roots = new Map<number, Twig>();
  const isUsed: boolean[] = [];
  let size = 0;
  return {
    hold(tokens, unread) {
      let parent: Twig | undefined;
      for (const [position, token] of tokens.entries()) {
        const siblings = parent?.children ?? roots;
        let twig = siblings.get(token);
        if (!twig) {
          twig = { token, position, parent, children: new Map(), holders: 0 };
          siblings.set(token, twig);
          unread.add(twig);
          size++;
        }
        twig.holders++;
        parent = twig;
      }
      return parent as Twig;
    },
    release(last) {
      for (let twig: Twig | undefined = last; twig; twig = twig.parent) {
        if (--twig.holders > 0) continue;
        (twig.parent?.children ?? roots).delete(twig.token);
        if (twig.cell !== undefined) isUsed[twig.cell] = false;
        size--;
      }
    },
    countHeld(tokens) {
      let siblings: Map<number, Twig> | undefined = roots;
      const first = tokens.findIndex((token) => {
        siblings = siblings?.get(token)?.children;
        return !siblings;
      });
      return first < 0 ? tokens.length : first;
    },
    place(twig) {
      const free = isUsed.indexOf(false);
      twig.cell ??= free < 0 ? isUsed.length : free;
      isUsed[twig.cell] = true;
      return twig.cell;
    },
    extent: () => isUsed.lastIndexOf(true) + 1,
    size: () => size,
  };
}
