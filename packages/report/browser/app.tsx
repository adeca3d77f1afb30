import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type DocumentPlace, OVERVIEWS } from "./model/address.ts";
import { NO_FILTERS } from "./model/filters.ts";
import type { Page } from "./model/read-page.ts";
import { entryMatches, patternOf } from "./model/search.ts";
import { count, titleOf } from "./model/words.ts";
import { useSettled, useWindowEvent } from "./parts/hooks.ts";
import { IconButton } from "./parts/icon-button.tsx";
import { AcrossView } from "./views/across-view.tsx";
import { DocumentList } from "./views/document-list.tsx";
import { DocumentView } from "./views/document-view.tsx";
import { ScoresView } from "./views/scores-view.tsx";

export function App({ page }: { page: Page }) {
  const { entries, scores, addresses } = page;
  const [hash, setHash] = useState(location.hash);
  const [query, setQuery] = useState("");
  const [filters, setFilters] = useState(NO_FILTERS);
  const search = useRef<HTMLInputElement>(null);
  const settled = useSettled(query);
  const pattern = useMemo(() => patternOf(settled), [settled]);

  const place = useMemo(() => addresses.read(hash), [hash]);
  const entry = "index" in place ? entries[place.index] : undefined;
  const hasList = entries.length > 1 || scores !== undefined;
  const title = entry
    ? titleOf(entry)
    : "overview" in place
      ? OVERVIEWS[place.overview]
      : entries.length > 0
        ? "Not found"
        : "No documents";

  function go(to: DocumentPlace): void {
    location.hash = addresses.write(to);
    setHash(location.hash);
  }
  /** If the open document does not match, Enter opens the first that does. */
  function openMatch(event: KeyboardEvent): void {
    const typed = patternOf(search.current?.value ?? "");
    if (event.key !== "Enter" || !typed || (entry && entryMatches(entry, typed))) return;
    const index = entries.findIndex((one) => entryMatches(one, typed));
    if (index < 0) return;
    event.stopPropagation();
    go({ index, isWhole: "index" in place && place.isWhole });
  }

  useEffect(() => {
    document.title = `${title} · erekit`;
  }, [title]);
  useWindowEvent("hashchange", () => setHash(location.hash));
  useWindowEvent("keydown", (event) => {
    if (event.key !== "/" || event.target === search.current) return;
    event.preventDefault();
    search.current?.select();
    search.current?.focus();
  });

  return (
    <div class={hasList ? "app with-list" : "app"}>
      <header class="top">
        <input
          type="search"
          ref={search}
          aria-label="Search"
          placeholder={entries.length > 1 ? "Search all documents" : "Search"}
          value={query}
          onKeyDown={openMatch}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <IconButton label="Switch between light and dark" icon="theme" onClick={switchTheme} />
      </header>
      {hasList && <DocumentList page={page} place={place} pattern={pattern} />}
      <main>
        {"index" in place ? (
          <DocumentView
            key={place.index}
            page={page}
            place={place}
            pattern={pattern}
            filters={filters}
            onFilters={setFilters}
            onPlace={go}
          />
        ) : "overview" in place ? (
          scores ? (
            <ScoresView scores={scores} />
          ) : (
            <AcrossView page={page} overview={place.overview} pattern={pattern} />
          )
        ) : (
          <>
            <div class="heading">
              <h1>{title}</h1>
            </div>
            {entries.length > 0 && (
              <p class="failure" role="alert">
                The address asks for “<bdi>{place.missing}</bdi>”, which is not among this page's{" "}
                {count(entries.length, "document")}.{" "}
                <a class="plain" href={addresses.write({ index: 0, isWhole: false })}>
                  Open the first
                </a>
              </p>
            )}
          </>
        )}
      </main>
    </div>
  );
}

function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}
