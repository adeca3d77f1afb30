import type { Mention } from "@erekit/ere-types";
import { cutText, passagesOf } from "../model/cut-text.ts";
import { useScene } from "../model/scene.ts";
import { Windowed } from "../parts/windowed.tsx";

/** The sentences that hold some mentions. */
export function Quotes({ mentions }: { mentions: readonly Mention[] }) {
  const { text, sentences } = useScene().model.document;
  const passages = passagesOf(mentions, text, sentences);
  const pieces = cutText(text, mentions, passages, undefined);
  return (
    <Windowed items={passages} size={6}>
      {(some) =>
        some.map((passage) => (
          <blockquote key={passage.start} dir="auto">
            {pieces
              .filter(({ start, end }) => passage.start <= start && end <= passage.end)
              .map(({ start, end, mentions: here }) =>
                here.length > 0 ? <b key={start}>{text.slice(start, end)}</b> : text.slice(start, end),
              )}
          </blockquote>
        ))
      }
    </Windowed>
  );
}
