import { formatWhen, type NamedEvent } from "@erekit/questions";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../src/page-data.ts";
import type { Page } from "../model/read-page.ts";
import { titleOf } from "../model/words.ts";
import { Windowed } from "../parts/windowed.tsx";

/** Documents that are named before the row is opened. */
const NAMED = 3;

interface Props {
  readonly page: Page;
  /** What stands before the phrase. */
  readonly lead: ComponentChildren;
  readonly finding: {
    readonly phrase: string;
    readonly disputed?: true;
    readonly sources: readonly (NamedEvent & { readonly effect?: string })[];
  };
}

/** An event or a cause that documents report. It opens to quote each, with a link to the place. */
export function Finding({ page, lead, finding: { phrase, disputed, sources } }: Props) {
  const [isOpen, setOpen] = useState(false);
  const title = (document: string): string => titleOf(page.entries[Number(document)] as Entry);
  const documents = [...new Set(sources.map(({ document }) => document))];
  const dates = new Set(sources.flatMap(({ when }) => (when ? formatWhen(when) : [])));
  return (
    <div class="finding">
      <button
        type="button"
        class="row"
        aria-expanded={isOpen}
        data-item
        tabIndex={-1}
        onClick={() => setOpen(!isOpen)}
      >
        <span class="lead">{lead}</span>
        <span class="what">
          <bdi class="trigger">{phrase}</bdi>{" "}
          {disputed && <span class="tag status">sources disagree: {[...dates].join(", ")}</span>}
        </span>
        <bdi class="aside what">
          {documents.slice(0, NAMED).map(title).join(", ")}
          {documents.length > NAMED && ` and ${documents.length - NAMED} more`}
        </bdi>
      </button>
      {isOpen && (
        <div class="sources">
          <Windowed items={sources} size={20}>
            {(some) =>
              some.map(({ document, mention, when, quotation, effect }) => (
                <blockquote key={`${document} ${mention}`}>
                  <p dir="auto">{quotation}</p>
                  <p class="aside">
                    <a
                      class="plain"
                      href={page.addresses.write({
                        index: Number(document),
                        isWhole: false,
                        choice: { mention },
                      })}
                      data-item
                      tabIndex={-1}
                    >
                      <bdi>{title(document)}</bdi>
                    </a>
                    {when && ` · ${formatWhen(when)}`}
                    {effect && (
                      <>
                        {" "}
                        · led to: <bdi>{effect}</bdi>
                      </>
                    )}
                  </p>
                </blockquote>
              ))
            }
          </Windowed>
        </div>
      )}
    </div>
  );
}
