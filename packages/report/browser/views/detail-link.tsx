import type { Link } from "../model/build-model.ts";
import { LinkChip } from "../parts/links.tsx";
import { EdgeLine } from "../parts/names.tsx";

/** A name goes to its event, and the chip to the link. */
export const DetailLink = ({ link }: { link: Link }) => (
  <li class="detail-link">
    <EdgeLine edge={link.relations[0]} hasButtons />
    {link.standing !== "direct" && <span class="tag">{link.standing}</span>}
    <LinkChip link={link} />
  </li>
);
