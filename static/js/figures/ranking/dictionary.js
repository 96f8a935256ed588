// Every order of a few tiles, in dictionary order, with a group for each first tile.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { Caption } from "../controls.js";
import { listed } from "../listed.js";
import { isHidden } from "../options.js";

/** @import { FigureProps } from "../options.js" */

/** Under `hide: ranks`, these are enough to show how the numbering begins. */
const RANKS_SHOWN = 3;
/** With more rows than this, the groups stand side by side. */
const LONGEST_LIST = 6;

/** @param {FigureProps} props */
export function DictionaryFigure(props) {
  /** @type {number[][]} */
  const rows = props.figure.data.rows;
  const [firstTiles] = rows;
  const row = (/** @type {number[]} */ tiles) => {
    const rank = rows.indexOf(tiles);
    const isUnknown = rank >= RANKS_SHOWN && isHidden(props, "ranks");
    return html`<tr>
      <th scope="row" aria-label=${tiles.join(" ")}><div>${tiles.map((tile) => html`<span class="tile loose ${tile === tiles[0] ? "pale" : ""}">${tile}</span>`)}</div></th>
      <td class=${isUnknown ? "unknown" : ""}>${isUnknown ? "?" : rank}</td>
    </tr>`;
  };
  const group = (/** @type {number} */ first) =>
    html`<tbody>${rows.filter((tiles) => tiles[0] === first).map(row)}</tbody>`;
  /** @param {number[]} firsts @param {string} [title] */
  const table = (firsts, title) =>
    html`<table>
      ${title && html`<caption>${title}</caption>`}
      <thead class="figure-note"><tr><th scope="col">${t("dictionary.row")}</th><th scope="col">${t("dictionary.rank")}</th></tr></thead>
      ${firsts.map(group)}
    </table>`;
  const isOneList = rows.length <= LONGEST_LIST;
  const all = { rows: rows.length, tiles: listed(firstTiles) };
  return html`<${Caption} ...${props}>${t(isOneList ? "dictionary.list" : "dictionary.groups", all)}<//>
    <div class="dictionary ${isOneList ? "one-list" : "side-by-side"}">
      ${isOneList ? table(firstTiles) : firstTiles.map((tile) => table([tile], t("dictionary.group", { tile })))}
    </div>`;
}
