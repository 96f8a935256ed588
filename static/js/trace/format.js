// The records of a trace as docs/api.md describes them, and what the store needs from a space to read them.

/**
 * @import { Trace } from "./store.js"
 *
 * @typedef {any} State Whatever the space's decoder gives. Only the space looks inside one.
 *
 * @typedef {{lines: string[], marks: Record<string, number>, helpers: Record<string, {about: string, lines: string[]}>}} Listing
 *
 * @typedef {object} ExpansionOrder Which node is expanded next, as the algorithm declares it.
 * @property {"shallowest" | "deepest" | null} depth Compared first.
 * @property {"g" | "h" | "f" | "max(f, 2g)" | "priority" | null} lowest Compared next.
 * @property {Record<string, string>} sentence The rule, in each language.
 * @property {Record<string, string> | null} details What else a student needs to run the search by hand.
 * @property {boolean} is_implied_by_name Whether a question leaves out the sentence.
 *
 * @typedef {object} Method
 * @property {ExpansionOrder | null} order Null if the algorithm declares none.
 * @property {"queue" | "stack" | "priority"} frontier
 * @property {number} sides
 * @property {boolean} iterative
 * @property {boolean} is_complete Whether it never leaves a state untried.
 * @property {"any path" | "fewest edges" | "least cost"} finds
 * @property {number | null} worst_ratio 1 if the path is certain to be cheapest.
 * @property {"g" | "h" | "f" | null} score The number by which it judges a node. f is g + weight × h.
 * @property {string | null} priority The formula that orders its priority queue.
 * @property {{by: "layers" | "bound" | "priority" | "both priorities", plus: number} | null} proof How it rules out cheap paths as it goes.
 * @property {Listing} code
 *
 * @typedef {{space: string, start: State, goal: State, algorithm: string, heuristic: string | null, order: string,
 *   goal_test: string, alternate: string, ties: string | null, repeats: string | null, weight: number,
 *   depth_limit: number | null, course: string | null, exhaust: boolean, max_states: number, max_seconds: number,
 *   detail_states: number, unit_costs: boolean, named_states: boolean, method: Method} & Record<string, any>} Header The space adds keys of its own.
 *
 * @typedef {{budget: string, at_least: number | null, suggestion: Record<string, string | number> | null}} Limit
 *
 * @typedef {{status: string, algorithm: string, length: number | null, cost: number | null, optimal: boolean, expanded: number,
 *   generated: number, reached: number, max_frontier: number, max_depth: number, meeting: State | null,
 *   layers: {forward: number[], backward: number[]}, limit: Limit | null, notes: string[],
 *   answer?: number | null} & Record<string, any>} Result `answer` is what faulty code would print.
 *
 * @typedef {{expanded: number[], generated: number[], reached: number[], layers: number[][], bound: number}} Tally
 *
 * @typedef {{move: string, state: State, fate: "new" | "seen" | "better" | "cut", g: number, h: number}} Generated
 *
 * @typedef {object} Decoder Fills a store from one encoding, and keeps the states, which the store knows only by key.
 * @property {(record: any, trace: Trace) => void} decode
 * @property {(trace: Trace, node: number) => State} state
 * @property {(trace: Trace, node: number) => string} move The action that led to a node.
 * @property {(trace: Trace, step: number) => Generated[]} children
 * @property {(state: State) => number} keyOf Equal states have equal keys.
 * @property {(first: State, second: State) => boolean} same
 * @property {(state: State) => boolean} isGoal
 * @property {(result: Result) => State[]} path
 */

export {};
