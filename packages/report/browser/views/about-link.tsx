import type { Link, Node } from "../model/build-model.ts";
import { rationaleOf } from "../model/light.ts";
import { useScene } from "../model/scene.ts";
import { Facts } from "../parts/facts.tsx";
import { Meter } from "../parts/meter.tsx";
import { EdgeLine, MentionName, VerdictTag } from "../parts/names.tsx";
import { Windowed } from "../parts/windowed.tsx";
import { DetailLink } from "./detail-link.tsx";
import { Quotes } from "./quotes.tsx";

const STANDINGS = {
  direct: undefined,
  implied: "implied by other links",
  conflicting: "at odds with links that are as sure or surer, so only listed",
};

export function AboutLink({ link }: { link: Link }) {
  const { model, lit, shown } = useScene();
  const { relations, confidence } = link;
  const [{ source, target, verdict }] = relations;
  const rationale = rationaleOf(link);
  // A rationale was checked against the whole graph, so the check says nothing once part of it is hidden.
  const alsoSaid =
    rationale?.coreference?.filter((id) => [link.from, link.to].includes(model.nodes.get(id) as Node)) ?? [];
  const isWhole =
    (!rationale?.chain?.length || rationale.chain === lit.chain) &&
    alsoSaid.length === (rationale?.coreference?.length ?? 0);
  const check = !rationale?.verified
    ? "not verified"
    : isWhole
      ? "the graph supports it"
      : "it rests on hidden links";
  const isPair = ({ from, to }: Link): boolean =>
    (from === link.from && to === link.to) || (from === link.to && to === link.from);
  const others = shown.filter((other) => other !== link && isPair(other));
  const meaning = model.scheme.tasks.flatMap(({ labels }) => labels).find(({ name }) => name === link.label);
  return (
    <>
      <p class="subject" role="status">
        <EdgeLine edge={relations[0]} hasButtons />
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
      {rationale?.text && (
        <>
          <h3>
            Rationale <span class="aside">{check}</span>
          </h3>
          <p class="said" dir="auto">
            {rationale.text}
          </p>
        </>
      )}
      {lit.chain.length > 0 && (
        <h3>
          Follows from{" "}
          {rationale?.chain === lit.chain && !rationale.verified && <span class="aside">not verified</span>}
        </h3>
      )}
      <ol class="steps">
        {lit.chain.map((edge) => (
          <li key={edge}>
            <EdgeLine edge={edge} hasButtons />
          </li>
        ))}
      </ol>
      {alsoSaid.length > 0 && (
        <p class="edge-line">
          <span class="aside">also said of</span>
          {alsoSaid.map((id) => (
            <MentionName key={id} id={id} isButton />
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
                  <EdgeLine edge={relation} hasButtons />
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
          <DetailLink key={other.key} link={other} />
        ))}
      </ul>
    </>
  );
}
