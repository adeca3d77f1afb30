import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { NO_FILTERS } from "./model/filters.ts";
import type { Page } from "./model/read-page.ts";
import { patternOf } from "./model/search.ts";
import { titleOf } from "./model/words.ts";
import { useSettled, useWindowEvent } from "./parts/hooks.ts";
import { IconButton } from "./parts/icon-button.tsx";
import { DocumentList } from "./views/document-list.tsx";
import { DocumentView } from "./views/document-view.tsx";
import { ScoresView } from "./views/scores-view.tsx";

export function App({ page }: { page: Page }) {
  const { entries, scores } = page;
  const [hash, setHash] = useState(location.hash);
  const [query, setQuery] = useState("");
  const [filters, setFilters] = useState(NO_FILTERS);
  const search = useRef<HTMLInputElement>(null);
  const settled = useSettled(query);
  const pattern = useMemo(() => patternOf(settled), [settled]);

  // "#3" is the third document. Any other address is the scores, or else the first.
  const asked = Number(hash.slice(1)) - 1;
  const index = entries[asked] ? asked : scores ? undefined : 0;
  const entry = index === undefined ? undefined : entries[index];
  const hasList = entries.length > 1 || scores !== undefined;

  useEffect(() => {
    document.title = `${entry ? titleOf(entry) : scores ? "Scores" : "No documents"} · erekit`;
  }, [entry]);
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
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <IconButton label="Switch between light and dark" icon="theme" onClick={switchTheme} />
      </header>
      {hasList && <DocumentList page={page} current={index} pattern={pattern} />}
      <main>
        {entry && index !== undefined ? (
          <DocumentView
            key={index}
            page={page}
            index={index}
            pattern={pattern}
            filters={filters}
            onFilters={setFilters}
          />
        ) : scores ? (
          <ScoresView scores={scores} />
        ) : (
          <div class="heading">
            <h1>No documents</h1>
          </div>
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
