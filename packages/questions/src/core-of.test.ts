import { expect, test } from "vitest";
import { coreOf } from "./core-of.ts";

test.each([
  ["a certificate on our gateway had expired at 09:00", "expired", "certificate had expired"],
  ["The gateway's certificate expired on 4 March", "expired", "certificate expired"],
  ["The disk alert did not fire", "fire", "disk alert did not fire"],
  ["one of the nodes crashed", "crashed", "one of the nodes crashed"],
  ["the pilot's loss of directional control", "loss", "loss of directional control"],
])("the core of %s", (phrase, trigger, core) => expect(coreOf(phrase, trigger)).toBe(core));
