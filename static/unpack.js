// Starts an exported page: unpacks the page's own modules and its recordings, and runs the first on the second.

/** @param {string} id */
async function unpack(id) {
  const bytes = Uint8Array.from(atob(document.getElementById(id)?.textContent ?? ""), (mark) => mark.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

Promise.all([unpack("modules"), unpack("recorded")]).then(([modules, recorded]) => {
  const addresses = Object.entries(modules).map(([name, source]) => [
    name,
    `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`,
  ]);
  const textContent = JSON.stringify({ imports: Object.fromEntries(addresses) });
  document.head.append(Object.assign(document.createElement("script"), { type: "importmap", textContent }));
  // Named up front, so that the browser need not find them one import at a time.
  for (const [, href] of addresses)
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  Object.assign(window, { recorded });
  const main = "js/main.js";
  return import(main);
});
