// Calls the page's pure modules for test_modules.py, which holds the assertions.

async ({ query, steps }) => {
  // Some modules read the catalogue as they load. Nothing else of the page is needed.
  const index = new DOMParser().parseFromString(await (await fetch(".")).text(), "text/html");
  document.body.append(index.getElementById("catalogue"));
  const load = (name) => import(new URL(`static/js/${name}.js`, location.href));
  const names = ["spaces/index", "sources/index", "trace/counts", "trace/step", "trace/timeline", "picture/layout"];
  const page = Object.assign({}, ...(await Promise.all(names.map(load))));
  let trace;
  for await (const record of page.records("api/v1/trace", { ...query, encoding: "packed" })) {
    if (trace) trace.add(record);
    else trace = page.openTrace(record);
  }
  const { ux, uy, radius, apart } = page.layOut(trace, "depth");
  const place = (node) => {
    const out = radius[trace.side[node]][trace.depth[node]];
    return [trace.side[node] * apart + ux[node] * out, uy[node] * out];
  };
  const plain = (state) => (typeof state === "string" ? state : [...state]);
  const moment = (step) => ({
    ...page.countsAt(trace, step),
    layers: page.layersAt(trace, step),
    state: step ? plain(trace.state(trace.node[step])) : null,
    g: step ? trace.g[trace.node[step]] : null,
    children: page
      .stepAt(trace, step)
      ?.children.map(({ move, state, status, h }) => [move || null, state, status, status === "seen" ? 0 : h]),
    next: [0, 1].map((side) => page.frontierAt(trace, step, side, 3).nodes.map((node) => plain(trace.state(node)))),
    unlisted: [0, 1].map((side) => page.frontierAt(trace, step, side, Infinity)).map((f) => f.size - f.nodes.length),
    dropsNext: trace.removedAt.subarray(0, trace.count).filter((left) => left === step + 1).length > 1,
  });
  // Playwright passes one string many times faster than thousands of objects.
  return JSON.stringify({
    seconds: new page.Timeline([trace], true).duration,
    moments: Array.from({ length: Math.min(steps, trace.steps) + 1 }, (_, step) => moment(step)),
    meeting: trace.result.meeting && trace.find(trace.result.meeting).map(place),
    areas: page.layOut(trace, "area").radius.map((side) => Math.PI * side.at(-2) ** 2),
  });
};
