// Example graphs, each of which illustrates one idea. Each key names a string, `example.KEY`.

/** @param {string} algorithm @param {string} edges @param {string} nodes */
const example = (algorithm, edges, nodes) => ({
  algorithm,
  graph: ["start S\ngoal G", edges, nodes].join("\n\n").replaceAll("; ", "\n"),
});

/** @type {Record<string, Record<string, string>>} */
export const EXAMPLES = {
  romania: { graph: "romania", algorithm: "astar" },
  fewest: example(
    "bfs",
    "S -- A 2; S -- D 7; A -- B 2; B -- C 2; C -- G 2; D -- G 8; B -- D 4",
    "S x=0 y=100; A x=60 y=0; B x=180 y=30; C x=300 y=0; G x=360 y=100; D x=180 y=190",
  ),
  early: example(
    "ucs",
    "S -> G 10; S -> A 2; A -> B 3; B -> G 2",
    "S x=0 y=0; G x=330 y=0; A x=90 y=140; B x=240 y=140",
  ),
  overestimate: example(
    "astar",
    "S -> A 1; S -> B 2; A -> G 3; B -> G 4",
    "S h=4 x=0 y=90; A h=7 x=160 y=0; B h=3 x=160 y=180; G h=0 x=320 y=90",
  ),
  reopening: example(
    "astar",
    "S -> A 1; S -> B 1; A -> C 1; B -> C 3; C -> G 4",
    "S h=0 x=0 y=90; A h=5 x=120 y=0; B h=1 x=120 y=180; C h=0 x=240 y=90; G h=0 x=380 y=90",
  ),
  ties: example(
    "astar",
    "S -> A 1; S -> B 1; S -> C 1; A -> D 1; B -> E 1; C -> F 1; D -> G 1; E -> G 1; F -> G 1",
    "S h=3 x=0 y=110; A h=2 x=110 y=0; B h=2 x=110 y=110; C h=2 x=110 y=220; D h=1 x=230 y=0; E h=1 x=230 y=110; F h=1 x=230 y=220; G h=0 x=340 y=110",
  ),
};
