// Runs searches through the page's own modules for test_departures.py, which holds the assertions.

async (queries) => {
  const index = new DOMParser().parseFromString(await (await fetch(".")).text(), "text/html");
  document.body.append(index.getElementById("catalogue"));
  const load = (name) => import(new URL(`static/js/${name}.js`, location.href));
  const names = ["spaces/index", "sources/index", "trace/departures", "trace/step", "trace/visits"];
  const page = Object.assign({}, ...(await Promise.all(names.map(load))));
  const accounts = [];
  for (const query of queries) {
    let trace;
    for await (const record of page.records("api/v1/trace", { ...query, encoding: "packed" })) {
      if (trace) trace.add(record);
      else trace = page.openTrace(record);
    }
    const nodes = Array.from({ length: trace.count }, (_, node) => node);
    accounts.push({
      visits: page.visitsOf(trace, trace.last).map((visits) => visits.map((node) => trace.state(node))),
      reasons: nodes.flatMap((node) => page.departureAt(trace, node, trace.last) ?? []),
      bounds: Array.from({ length: trace.steps }, (_, step) => page.boundDuring(trace, step + 1)),
      left: page.frontierAt(trace, trace.last, 0, Infinity).size,
    });
  }
  return accounts;
};
