import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Link, Model, Node } from "./build-model.ts";
import type { Choice, Lit } from "./light.ts";

/** What every view of a document shares. */
export interface Scene {
  readonly model: Model;
  /** Those that pass the filters, implied or not. */
  readonly links: readonly Link[];
  /** Those of `links` that are drawn and listed. */
  readonly shown: readonly Link[];
  readonly lit: Lit;
  readonly pattern: RegExp | undefined;
  readonly found: ReadonlySet<Node>;
  readonly isFiltered: boolean;
  choose(choice: Choice | undefined): void;
}

export const SceneContext = createContext<Scene | undefined>(undefined);

export const useScene = (): Scene => useContext(SceneContext) as Scene;

export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(" ");

/** What makes any element stand for an event or a time. `Roving` gives it the keyboard. */
export function nodeProps({ lit, found, choose }: Scene, node: Node, name: string) {
  const isChosen = lit.chosen.has(node);
  return {
    class: classes(
      name,
      isChosen ? "chosen" : lit.near.has(node) && "near",
      found.has(node) && "found",
      node.status,
    ),
    "aria-pressed": isChosen,
    "data-item": true,
    tabIndex: -1,
    onClick: () => choose(lit.node === node ? undefined : { mention: node.mentions[0].id }),
  };
}

export function linkProps({ lit, choose }: Scene, { key, standing }: Link, name: string) {
  const isChosen = lit.link?.key === key;
  return {
    class: classes(name, isChosen ? "chosen" : lit.nearLinks.has(key) && "near", standing),
    "aria-pressed": isChosen,
    "data-item": true,
    tabIndex: -1,
    onClick: () => choose(isChosen ? undefined : { link: key }),
  };
}

/** Why a view of a task has no links. Failed work must not read as "no relation". */
export function whyEmpty({ model, isFiltered }: Scene): string {
  if (model.document.tasks.length === 0 && model.document.failures.length === 0)
    return "None was looked for.";
  if (isFiltered) return "None with these filters.";
  return model.document.failures.length > 0 ? "None found, but work is missing." : "None found.";
}

export const whyNoEvents = (scene: Scene): string =>
  scene.model.document.tasks.length > 0 ? whyEmpty(scene) : "None is marked. To find them, run ere extract.";
