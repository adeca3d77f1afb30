/** The choices that make two scores on one corpus comparable. A corpus lists its default first. */
export interface Protocol {
  readonly name: string;
  readonly description: string;
  /** The tasks that it scores. Default: all that gold annotates. */
  readonly tasks?: readonly string[];
  /**
   * What takes one label. `ordered`: (a, b) and (b, a) are two items. `unordered`: they are one,
   * whose direction must be right unless its label is symmetric.
   */
  readonly pairs: "ordered" | "unordered";
  /** The field set's figures take the place of the tasks' scores. */
  readonly figures?: true;
  /** Which of two equally confident claims on an item stands. Default: the first. */
  readonly ties?: "first" | "last";
  /** A symmetric gold relation is expected from both ends. For `ordered` pairs. */
  readonly mirrorGold?: true;
  /** Direction is ignored. This makes pairs unordered. */
  readonly undirected?: true;
  /** Any label of a task matches any other. */
  readonly unlabelled?: true;
  /** Only pairs inside one sentence count. */
  readonly withinSentence?: true;
  /** Labels that say "no relation", in gold or in a prediction. */
  readonly negativeLabels?: readonly string[];
  /** A judged pair counts as unanswered if the number in its first id is above that in its second. */
  readonly descendingIdsUnanswered?: true;
}
