import { render } from "preact";
import { App } from "./app.js";
import { readPage } from "./model/read-page.js";

render(<App page={readPage()} />, document.getElementById("page") as HTMLElement);
