import { html, render } from "../vendor/preact.js";
import { isExported, isLive } from "./sources/file.js";
import { chartOf, openTrace } from "./spaces/index.js";
import { followLesson } from "./state/documents/lesson.js";
import { dropHandler, openFile } from "./state/form/files.js";
import { beginLive } from "./state/search/live.js";
import { followAddress } from "./state/search/show.js";
import { App, searchesFor } from "./views/app.js";
import { onKey } from "./views/keys.js";
import { Warnings } from "./views/warnings.js";

if (isLive) beginLive();
followAddress(searchesFor, { openTrace, chartOf });
followLesson();
render(html`<${App} />`, document.getElementById("app") ?? document.body);
render(html`<${Warnings} />`, document.getElementById("warnings") ?? document.body);
addEventListener("keydown", onKey);

// A file dropped beside the fields is meant as the start, not as a page for the browser to open.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (type !== "drop" || isExported) return;
    if (dropHandler.current) dropHandler.current([...event.dataTransfer.files], event.target);
    else openFile("start", event.dataTransfer.files[0]);
  });
}
