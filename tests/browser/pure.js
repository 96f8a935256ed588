// Calls the page's pure modules for test_modules.py, which holds the assertions.

async ({ query, steps }) => {
  const load = (name) => import(new URL(`static/js/${name}.js`, location.href));
  const names = [
    "catalogue",
    "server",
    "trace/trace",
    "trace/counts",
    "trace/step",
    "trace/timeline",
    "picture/layout",
  ];
  const page = Object.assign({}, ...(await Promise.all(names.map(load))));
  let trace;
  for await (const record of page.records("api/v1/trace", { ...query, encoding: "packed" })) {
    if (trace) trace.add(record);
    else trace = new page.Trace(record, page.catalogue.algorithms[record.algorithm]);
  }
  const { ux, uy, radius, apart } = page.layOut(trace, "depth");
  const place = (node) => {
    const out = radius[trace.side[node]][trace.depth[node]];
    return [trace.side[node] * apart + ux[node] * out, uy[node] * out];
  };
  const moment = (step) => ({
    ...page.countsAt(trace, step),
    layers: page.layersAt(trace, step),
    board: step ? [...trace.board(trace.node[step])] : null,
    children: page.stepAt(trace, step)?.children.map(({ move, tiles, status }) => [move, tiles, status]),
    next: [0, 1].map((side) => page.frontierAt(trace, step, side, 3).nodes.map((node) => [...trace.board(node)])),
  });
  return {
    seconds: new page.Timeline([trace], true).duration,
    moments: Array.from({ length: Math.min(steps, trace.steps) + 1 }, (_, step) => moment(step)),
    meeting: trace.result.meeting && trace.find(trace.result.meeting).map(place),
    areas: page.layOut(trace, "area").radius.map((side) => Math.PI * side.at(-2) ** 2),
  };
};
