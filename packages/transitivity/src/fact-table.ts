import { at } from "./at.ts";
import type { Composition, Grammar } from "./compile-rules.ts";
import { SparseBits } from "./sparse-bits.ts";

/** A relation between two events, in numbers. */
export interface Fact {
  readonly source: number;
  readonly symbol: number;
  readonly target: number;
}

/** Two facts about one ordered pair that exclude each other. */
export type Clash = readonly [Fact, Fact];

/** A set of facts that stays closed under composition, and free of what the grammar excludes. */
export class FactTable {
  private readonly rows: (SparseBits | undefined)[];
  private readonly byFirst: readonly (readonly Composition[])[];
  /** The facts added by the current call, three numbers each: its work list and its undo log. */
  private added: number[] = [];
  private readonly grammar: Grammar;

  constructor(events: number, grammar: Grammar) {
    this.grammar = grammar;
    this.rows = new Array(events * grammar.size);
    this.byFirst = grammar.converse.map((_, symbol) =>
      grammar.compositions.filter((rule) => rule.first === symbol),
    );
  }

  row(source: number, symbol: number): SparseBits | undefined {
    return this.rows[source * this.grammar.size + symbol];
  }

  /** Adds a fact and all that follows from it. If that causes a clash, adds nothing and returns the clash. */
  add({ source, symbol, target }: Fact): Clash | undefined {
    if (this.row(source, symbol)?.has(target)) return undefined;
    this.added = [];
    const { added } = this;
    let clash = this.insert(source, symbol, target);
    for (let next = 0; next < added.length && !clash; next += 3) {
      const from = added[next] as number;
      const by = added[next + 1] as number;
      const to = added[next + 2] as number;
      // Rules come with their mirror images, so extending the converse extends the fact leftwards.
      clash = this.extend(from, by, to) ?? this.extend(to, at(this.grammar.converse, by), from);
    }
    for (let next = 0; clash && next < added.length; next += 3) {
      this.toggle(at(added, next), at(added, next + 1), at(added, next + 2));
    }
    return clash;
  }

  private extend(source: number, symbol: number, middle: number): Clash | undefined {
    for (const { second, result } of this.byFirst[symbol] as Composition[]) {
      const onward = this.row(middle, second);
      if (!onward) continue;
      for (const target of onward.without(this.row(source, result))) {
        const clash = this.insert(source, result, target);
        if (clash) return clash;
      }
    }
    return undefined;
  }

  private insert(source: number, symbol: number, target: number): Clash | undefined {
    this.toggle(source, symbol, target);
    this.added.push(source, symbol, target);
    const other = this.grammar.excluded[symbol]?.find((candidate) =>
      this.row(source, candidate)?.has(target),
    );
    if (other === undefined) return undefined;
    return [
      { source, symbol, target },
      { source, symbol: other, target },
    ];
  }

  private toggle(source: number, symbol: number, target: number): void {
    const converse = this.grammar.converse[symbol] as number;
    this.ownRow(source, symbol).toggle(target);
    if (source !== target || symbol !== converse) this.ownRow(target, converse).toggle(source);
  }

  private ownRow(source: number, symbol: number): SparseBits {
    const index = source * this.grammar.size + symbol;
    this.rows[index] ??= new SparseBits();
    return this.rows[index];
  }
}
