// The strip across the top of a scene's text that says that its beginning has scrolled out of view.

import { html, useEffect, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { reducedMotion } from "../../state/browser/preferences.js";
import { isScrolled } from "./column.js";

const column = () => /** @type {HTMLElement} */ (document.querySelector(".reader-text"));

export function MoreAbove() {
  const hasMore = useSignal(false);
  useEffect(() => {
    const text = column();
    const measure = () => (hasMore.value = isScrolled(text));
    measure();
    text.addEventListener("scroll", measure);
    return () => text.removeEventListener("scroll", measure);
  }, []);
  if (!hasMore.value) return null;
  const scrollBack = () => {
    column().querySelector("h2")?.focus({ preventScroll: true });
    column().scrollTo({ top: 0, behavior: reducedMotion.peek() ? "auto" : "smooth" });
  };
  return html`<button type="button" class="more-above" onClick=${scrollBack}>${t("learn.moreAbove")} <span aria-hidden="true">↑</span></button>`;
}
