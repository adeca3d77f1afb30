import type { Pair } from "@erekit/ere-types";
import type { SavedLink } from "../markup/markup.ts";

/** An `E` line, with its arguments by role in lower case. */
export interface Frame {
  readonly id: string;
  readonly type: string;
  readonly trigger: string;
  readonly roles: ReadonlyMap<string, string>;
  /** The arguments, for messages. */
  readonly written: string;
  readonly place: string;
}

/** BECauSE's types, which a short file may use with only one argument. */
const CONNECTIVE = /^(?:consequence|motivation|purpose|non-?causal)$/i;
const NON_CAUSAL = /^non-?causal$/i;

/**
 * Some corpora mark the word that states a cause, such as "because", as an event with a Cause and an Effect.
 * That word is no event. `inhibiting` are the frames whose cause works against their effect.
 */
export function readConnectives(frames: readonly Frame[], inhibiting: ReadonlySet<string>) {
  const types = new Set(
    frames.flatMap(({ type, roles }) => (roles.has("cause") && roles.has("effect") ? type : [])),
  );
  const isBecause = ({ type, roles }: Frame): boolean =>
    CONNECTIVE.test(type) && ["cause", "effect", "arg0", "arg1"].some((role) => roles.has(role));
  const connectives = new Set(frames.filter((frame) => types.has(frame.type) || isBecause(frame)));
  const links: SavedLink[] = [];
  const unrelated: Pair[] = [];
  const unused: { frame: Frame; why: string }[] = [];
  for (const frame of connectives) {
    const { id, type, roles } = frame;
    const [source, target] = [roles.get("cause"), roles.get("effect")];
    const [first = source, second = target] = [roles.get("arg0"), roles.get("arg1")];
    if (NON_CAUSAL.test(type)) {
      if (first && second) unrelated.push([first, second]);
    } else if (!source || !target) unused.push({ frame, why: "it lacks a Cause or an Effect" });
    else if (inhibiting.has(id)) unused.push({ frame, why: "its cause prevents its effect" });
    else links.push({ source, label: "CAUSE", target });
  }
  return { connectives, links, unrelated, unused };
}
