// Searches worth showing. Each key names a string, `example.KEY`.

/** @type {Record<string, import("../../state/navigation/address.js").Params>} */
export const EXAMPLES = {
  three: { start: "12345678.", goal: "123.46758" },
  spiral: { start: "2831647.5", goal: "spiral" },
  nineteen: { start: "23415x768", goal: "12345678x" },
  classic: { start: "13524678.", goal: "46758123." },
  hardest: { start: "8672543.1", goal: "12345678." },
  unsolvable: { start: "812043765", goal: "123456780" },
  small: { start: "4 5 0/1 2 3", goal: "blank-last" },
  fifteen: { start: "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12", goal: "blank-last" },
  deep: { start: "8 12 5 3/13 11 2 1/9 6 0 4/14 7 10 15", goal: "1 2 3 4/5 0 6 7/8 9 10 11/12 13 14 15" },
};
