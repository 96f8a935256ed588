// Every order of a few tiles, in dictionary order, with a group for each first tile.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { Caption } from "../controls.js";
import { isHidden } from "../options.js";

/** @import { FigureProps } from "../options.js" */

/** Under `hide: ranks`, these are enough to show how the numbering begins. */
const RANKS_SHOWN = 3;

/** @param {FigureProps} props */
export function DictionaryFigure(props) {
  /** @type {number[][]} */
  const rows = props.figure.data.rows;
  const [firstTiles] = rows;
  const row = (/** @type {number[]} */ tiles) => {
    const rank = rows.indexOf(tiles);
    const isUnknown = rank >= RANKS_SHOWN && isHidden(props, "ranks");
    return html`<tr>
      <th scope="row" aria-label=${tiles.join(" ")}><div>${tiles.map((tile) => html`<span>${tile}</span>`)}</div></th>
      <td class=${isUnknown ? "unknown" : ""}>${isUnknown ? "?" : rank}</td>
    </tr>`;
  };
  const group = (/** @type {number} */ first) =>
    html`<table>
      <caption>${t("dictionary.group", { tile: first })}</caption>
      <thead><tr><th scope="col"><span class="unseen">${t("dictionary.row")}</span></th><th scope="col">${t("dictionary.rank")}</th></tr></thead>
      <tbody>${rows.filter((tiles) => tiles[0] === first).map(row)}</tbody>
    </table>`;
  return html`<${Caption} ...${props}>${t("dictionary.caption", { rows: rows.length, tiles: firstTiles.join(t("dictionary.comma")) })}<//>
    <div class="dictionary of-${firstTiles.length}">${firstTiles.map(group)}</div>`;
}
