// Teach: the list of documents, and what can be done with the chosen one.

import { html, useEffect } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { documents, documentWith, lastChosen, linkedDocument, titleOf } from "../../state/documents/documents.js";
import { useDropHandler } from "../../state/form/files.js";
import { address } from "../../state/navigation/address.js";
import { Link } from "../navigation.js";
import { BuiltIn } from "./built-in.js";
import { BUILT_IN, DocumentList, openFiles, openingFault, startDocument, toDocument } from "./documents.js";
import { Editor } from "./editor/editor.js";
import { HandOut } from "./hand-out.js";
import { Marking } from "./marking.js";
import { Present } from "./present.js";
import { Title, useDocument } from "./reading.js";

/** @import { TeachersDocument } from "../../state/documents/documents.js" */

/** @type {Record<string, (props: {document: any}) => unknown>} */
const MODES = { edit: Editor, present: Present, handout: HandOut, mark: Marking };

function Welcome() {
  useDropHandler(openFiles);
  return html`<div class="column">
    <p>${t("teach.welcome")}</p>
    <p>${t("teach.howToBegin")}</p>
    <div class="button-row"><button type="button" class="primary" onClick=${startDocument}>${t("teach.first")}</button></div>
  </div>`;
}

/** @param {{document: TeachersDocument}} props */
function DocumentTitle({ document }) {
  const { reply, isCurrent } = useDocument(document.title.includes("$") ? { text: `# ${document.title}` } : null, 200);
  return html`<${Title} tag="h2" of=${isCurrent && reply?.title_html ? reply : { title: titleOf(document) }} />`;
}

/** @param {{document?: TeachersDocument}} props */
function Chosen({ document }) {
  const mode = Object.hasOwn(MODES, address.value.mode ?? "") ? address.value.mode : "edit";
  // A table that holds its own boards can be marked without a document.
  const modes = document ? Object.keys(MODES) : ["edit", "mark"];
  const Mode = document || mode === "mark" ? MODES[mode] : Welcome;
  return html`<div class="document-head">
      ${document ? html`<${DocumentTitle} document=${document} />` : html`<h2>${t("view.teach")}</h2>`}
      <nav aria-label=${t("teach.modes")}>
        ${modes.map((name) => html`<${Link} to=${toDocument(document?.id ?? "", name)} current=${name === mode}>${t(`teach.${name}`)}<//>`)}
      </nav>
    </div>
    <div class="document-body"><${Mode} key=${document?.id} document=${document ?? null} /></div>`;
}

export function Teach() {
  const { doc } = address.value;
  const builtIn = BUILT_IN.includes(doc) ? doc : "";
  const document = doc
    ? linkedDocument.value
    : (linkedDocument.value ?? documentWith(lastChosen.now.peek()) ?? documents.value[0]);
  useEffect(() => {
    if (document && document.id !== lastChosen.now.peek()) lastChosen.set(document.id);
  }, [document?.id]);
  useEffect(() => {
    return () => {
      openingFault.value = "";
    };
  }, [doc]);
  return html`<${DocumentList} chosen=${builtIn || document?.id} />
    <div class="document">
      ${openingFault.value && html`<p class="error" role="alert">${openingFault.value}</p>`}
      ${doc && !builtIn && !document && html`<p class="error" role="alert">${t("teach.notHere")}</p>`}
      ${builtIn ? html`<${BuiltIn} key=${builtIn} name=${builtIn} />` : html`<${Chosen} document=${document} />`}
    </div>`;
}
