import type { Scheme, Task } from "@erekit/ere-types";
import type { Method } from "../method.ts";
import type { MethodSettings, RationaleKind } from "../settings.ts";
import type { Wording } from "../wording.ts";

/** `tasks` are those of the scheme that the model knows. */
export type CreateMethod = (scheme: Scheme, tasks: readonly Task[], settings: MethodSettings) => Method;

/** A method, with its defaults. */
export interface Recipe {
  readonly create: CreateMethod;
  /** Its way to ask about a text with no mentions, if it finds the events itself. Such a method is never trained. */
  readonly createFinder?: CreateMethod;
  readonly partitionSize: number | null;
  /** The kinds that it can write. By default it writes all of them. */
  readonly rationales: readonly RationaleKind[];
  /** Whether training keeps only a sample of the questions that have no answer. */
  readonly samplesNegatives: boolean;
  /** The task that it is meant for, asked by default in a scheme that has it. */
  readonly task?: string;
  /** By name. `brief` is for fine-tuning in the shared layout, and the first for all else. */
  wordings(
    settings: Pick<MethodSettings, "rationales" | "rationalesFirst">,
  ): Readonly<Record<string, Wording>>;
}
