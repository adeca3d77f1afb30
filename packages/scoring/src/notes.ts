const MESSAGES = {
  "trained-on": "documents that the model was trained on, which make these scores too high",
  "competing-claims": "predicted relations that lost to another label or direction on their pair",
  "competing-gold": "gold relations that gave way to another label or direction on their pair",
  "outside-protocol": "predicted relations on pairs that are not judged",
  "gold-outside-protocol": "gold relations on pairs that are not judged",
  "unjudged-mentions":
    "predicted mentions left out, with their relations, where gold marks none of their kind",
  "unmapped-relations": "predicted relations whose label has no definite counterpart in gold's scheme",
  "coreference-links": "predicted coreference links left out, since only `clusters` are scored",
  "different-words": "CoNLL documents whose words differ from gold's, matched by token position alone",
  "unannotated-tasks": "documents left out of a task that their gold does not annotate",
  "extra-predictions": "predicted documents outside the chosen part of gold",
  "gold-problems": "problems in reading gold, which `ere check` lists",
  "predicted-problems": "problems short of a failure in the prediction, which `ere check` lists",
  "contradictory-order": "temporal relations that awareness infers nothing from, as they contradict others",
} as const;

export type NoteCode = keyof typeof MESSAGES;

/** Something that the scores leave out. `message` names what `count` counts. */
export interface Note {
  readonly code: NoteCode;
  readonly count: number;
  readonly message: string;
}

export type TakeNote = (code: NoteCode, count: number) => void;

export function createNotes(): { note: TakeNote; list(): Note[] } {
  const counts = new Map<NoteCode, number>();
  return {
    note(code, count) {
      if (count > 0) counts.set(code, (counts.get(code) ?? 0) + count);
    },
    list: () => [...counts].map(([code, count]) => ({ code, count, message: MESSAGES[code] })),
  };
}
