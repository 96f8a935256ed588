// The edits that the graph editor can make. Each returns a new graph.

/** @import { Drawable, Link, Vertex } from "./outline.js" */

/** The first of A, B, C… that is free. @param {Drawable} graph */
function freeName({ nodes }) {
  for (let at = 0; ; at++) {
    const name = String.fromCharCode(65 + (at % 26)) + (at < 26 ? "" : Math.floor(at / 26));
    if (!nodes.some((node) => node.name === name)) return name;
  }
}

/** A copy of the graph with a new node at a position. The first node of a new graph is its start.
 * @param {Drawable} graph @param {[number, number]} at @returns {Drawable} */
export function addNode(graph, at) {
  const name = freeName(graph);
  const marked = graph.nodes.length ? graph.marked : { start: name, goals: [] };
  return { ...graph, marked, nodes: [...graph.nodes, { name, h: null, at }] };
}

/** @param {Drawable} graph @param {string} old @param {Partial<Vertex>} changes @returns {Drawable} */
export function changeNode({ nodes, edges, marked }, old, changes) {
  const renamed = (/** @type {string} */ name) => (name === old ? (changes.name ?? old) : name);
  return {
    nodes: nodes.map((node) => (node.name === old ? { ...node, ...changes } : node)),
    edges: edges.map((edge) => ({ ...edge, origin: renamed(edge.origin), target: renamed(edge.target) })),
    marked: { start: marked.start && renamed(marked.start), goals: marked.goals.map(renamed) },
  };
}

/** @param {Drawable} graph @param {string} name @returns {Drawable} */
export const deleteNode = ({ nodes, edges, marked }, name) => ({
  nodes: nodes.filter((node) => node.name !== name),
  edges: edges.filter(({ origin, target }) => origin !== name && target !== name),
  marked: { start: marked.start === name ? null : marked.start, goals: marked.goals.filter((goal) => goal !== name) },
});

/** A copy of the graph with a new edge of cost 1. The edge is one-way if the previous one was.
 * @param {Drawable} graph @param {string} origin @param {string} target @returns {Drawable} */
export const join = (graph, origin, target) => ({
  ...graph,
  edges: [...graph.edges, { origin, target, cost: 1, two_way: graph.edges.at(-1)?.two_way ?? true }],
});

/** A copy of the graph with one edge changed, or deleted if `changes` is not given.
 * @param {Drawable} graph @param {number} place @param {Partial<Link> | null} changes @returns {Drawable} */
export const changeEdge = (graph, place, changes) => ({
  ...graph,
  edges: graph.edges.flatMap((edge, at) => (at !== place ? edge : changes ? { ...edge, ...changes } : [])),
});

/** @param {Drawable} graph @param {string} name @returns {Drawable} */
export function toggleGoal(graph, name) {
  const { goals } = graph.marked;
  return {
    ...graph,
    marked: { ...graph.marked, goals: goals.includes(name) ? goals.filter((goal) => goal !== name) : [...goals, name] },
  };
}
