import { render } from "preact";
import { App } from "./app.tsx";
import { readPage } from "./model/read-page.ts";

render(<App page={readPage()} />, document.getElementById("page") as HTMLElement);
