// Starts the page, and says why if it cannot. An exported file's modules and recordings are unpacked first.
//
// This script is the first thing inside the template's notice, which is visible by default and blames blocked scripts.
// It hides the notice before its text is parsed, so the notice never flashes. Old browsers must be able to parse the
// script in order to be told that they are old, so it uses no syntax newer than `import()`.

/** @typedef {"blocked" | "old" | "damaged" | "failed"} Cause The templates have a `data-cause` section for each. */

const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));

/** The newest features that the page relies on. Chrome 120, Firefox 125 and Safari 17.2 have them all. */
function isBrowserRecent() {
  return (
    "popover" in HTMLElement.prototype &&
    "toSorted" in Array.prototype &&
    "DecompressionStream" in window &&
    CSS.supports("selector(&)") &&
    CSS.supports("selector(:has(a))")
  );
}

/** @param {Cause} cause @param {unknown} [error] */
function showNotice(cause, error) {
  for (const section of notice.querySelectorAll("section")) section.hidden = section.dataset.cause !== cause;
  for (const detail of notice.querySelectorAll("samp")) detail.textContent = String(error).slice(0, 200);
  notice.hidden = false;
  const app = document.getElementById("app");
  if (app) app.remove();
}

/** A live file says when the page's own parts have arrived, so that the page need not wait for the engine's. */
function partsArrived() {
  return new Promise((done) => {
    addEventListener("halfway-parts", done);
    addEventListener("DOMContentLoaded", done);
  });
}

/** Throws if the part is missing or fails its checksum. @param {string} id */
async function unpack(id) {
  const part = /** @type {HTMLElement} */ (document.getElementById(id));
  const bytes = Uint8Array.from(atob(part.textContent), (mark) => mark.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** Gives each module a `data:` address through an import map. WebKit fetches a `modulepreload` link to such an address
 * with CORS, fails, and then refuses the module, so they are not preloaded. */
async function unpackFile() {
  const [modules, recorded] = await Promise.all([unpack("modules"), unpack("recorded")]);
  const addresses = Object.entries(modules).map(([name, source]) => [
    name,
    `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`,
  ]);
  const textContent = JSON.stringify({ imports: Object.fromEntries(addresses) });
  document.head.append(Object.assign(document.createElement("script"), { type: "importmap", textContent }));
  Object.assign(window, { recorded });
}

async function startPage() {
  notice.hidden = true;
  // A site's policy may allow this script, and still refuse the modules or the styles.
  let isBlocked = false;
  addEventListener("securitypolicyviolation", (event) => {
    if (event.disposition === "enforce" && /^(script|style)-src/.test(event.effectiveDirective)) isBlocked = true;
  });
  await partsArrived();
  if (!isBrowserRecent()) return showNotice("old");

  const isFile = notice.dataset.page === "file";
  try {
    if (isFile) await unpackFile();
  } catch (error) {
    console.error(error);
    return showNotice("damaged");
  }
  try {
    const hasStyles = getComputedStyle(document.documentElement).getPropertyValue("--ink") !== "";
    if (!hasStyles) throw new Error("The style sheets did not load.");
    await import(isFile ? "js/main.js" : "./js/main.js");
    notice.remove();
  } catch (error) {
    console.error(error);
    // The browser reports a violation of the policy in a task of its own.
    setTimeout(() => showNotice(isBlocked ? "blocked" : "failed", error), 50);
  }
}

startPage();
