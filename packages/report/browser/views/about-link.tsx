import type { Link } from "../model/build-model.ts";
import { rationaleOf } from "../model/light.ts";
import { useScene } from "../model/scene.ts";
import { Facts } from "../parts/facts.tsx";
import { LinkRow } from "../parts/links.tsx";
import { Meter } from "../parts/meter.tsx";
import { EdgeLine, MentionName, VerdictTag } from "../parts/names.tsx";
import { Windowed } from "../parts/windowed.tsx";
import { Quotes } from "./quotes.tsx";

const STANDINGS = {
  direct: undefined,
  implied: "implied by other links",
  conflicting: "at odds with links that are as sure or surer, so only listed",
};

export function AboutLink({ link }: { link: Link }) {
  const { model, lit, links } = useScene();
  const { relations, confidence } = link;
  const [{ source, target, verdict }] = relations;
  const rationale = rationaleOf(link);
  const isPair = ({ from, to }: Link): boolean =>
    (from === link.from && to === link.to) || (from === link.to && to === link.from);
  const others = links.filter((other) => other !== link && isPair(other));
  const meaning = model.scheme.tasks.flatMap(({ labels }) => labels).find(({ name }) => name === link.label);
  return (
    <>
      <p class="subject" role="status">
        <EdgeLine edge={relations[0]} />
      </p>
      <Facts
        rows={[
          ["means", meaning?.description],
          ["confidence", confidence === undefined ? undefined : <Meter key="meter" value={confidence} />],
          [
            "against gold",
            model.document.verdicts && (verdict ? <VerdictTag key="tag" verdict={verdict} /> : "not counted"),
          ],
          ["standing", STANDINGS[link.standing]],
        ]}
      />
      <h3>In the text</h3>
      <Quotes mentions={[source, target].flatMap((id) => model.mentions.get(id) ?? [])} />
      {(rationale || lit.chain.length > 0) && (
        <h3>
          {rationale ? "Rationale " : "Follows from"}
          {rationale && (
            <span class="aside">{rationale.verified ? "the graph supports it" : "not verified"}</span>
          )}
        </h3>
      )}
      {rationale?.text && (
        <p class="said" dir="auto">
          {rationale.text}
        </p>
      )}
      <ol class="steps">
        {lit.chain.map((edge) => (
          <li key={edge}>
            <EdgeLine edge={edge} />
          </li>
        ))}
      </ol>
      {rationale?.coreference && (
        <p class="edge-line">
          <span class="aside">also said of</span>
          {rationale.coreference.map((id) => (
            <MentionName key={id} id={id} />
          ))}
        </p>
      )}
      {relations.length > 1 && (
        <>
          <h3>Stated for {relations.length} pairs of mentions</h3>
          <Windowed items={relations} size={30}>
            {(some) =>
              some.map((relation) => (
                <p key={relation} class="edge-line">
                  <EdgeLine edge={relation} />
                  {relation.verdict && <VerdictTag verdict={relation.verdict} />}
                  <span class="aside">{relation.confidence?.toFixed(2)}</span>
                  {relation.rationale !== rationale && relation.rationale?.text && (
                    <bdi class="said">{relation.rationale.text}</bdi>
                  )}
                </p>
              ))
            }
          </Windowed>
        </>
      )}
      {others.length > 0 && <h3>Also between these two</h3>}
      <ul>
        {others.map((other) => (
          <LinkRow key={other.key} link={other} />
        ))}
      </ul>
    </>
  );
}
