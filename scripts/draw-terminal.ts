import { Resvg } from "@resvg/resvg-js";
import Anser from "anser";

const FONT_SIZE = 14;
/** DejaVu Sans Mono's advance is 0.602 em. */
const CELL = { width: FONT_SIZE * 0.602, height: 19 };
const MARGIN = 12;
const [BACKGROUND, FOREGROUND] = ["#18181e", "#d4d4d4"];

const colorOf = (rgb: string | null) => rgb && `rgb(${rgb})`;

/** Draws a captured screen from `firstRow` on as a PNG. Every character is taken to be one cell wide. */
export function drawTerminal(screen: string, columns: number, firstRow: number): Buffer {
  const shapes: string[] = [];
  let row = -firstRow;
  let column = 0;
  for (const { content, fg, bg, decorations } of Anser.ansiToJson(screen.trimEnd(), { remove_empty: true })) {
    for (const [index, text] of content.split("\n").entries()) {
      if (index > 0) [row, column] = [row + 1, 0];
      if (row < 0) continue;
      const [x, y] = [MARGIN + column * CELL.width, MARGIN + row * CELL.height];
      const cells = [...text].length;
      const size = `width="${cells * CELL.width}" height="${CELL.height}"`;
      if (bg && cells) shapes.unshift(`<rect x="${x}" y="${y}" ${size} fill="${colorOf(bg)}"/>`);
      const style = `fill="${colorOf(fg) ?? FOREGROUND}" font-weight="${decorations.includes("bold") ? 700 : 400}"`;
      shapes.push(`<text x="${x}" y="${y + FONT_SIZE}" ${style}>${Anser.escapeForHtml(text)}</text>`);
      column += cells;
    }
  }
  const size = `width="${Math.ceil(2 * MARGIN + columns * CELL.width)}" height="${2 * MARGIN + (row + 1) * CELL.height}"`;
  const style = `font-family="DejaVu Sans Mono" font-size="${FONT_SIZE}" xml:space="preserve" shape-rendering="crispEdges"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${style}>${shapes.join("")}</svg>`;
  return new Resvg(svg, { background: BACKGROUND }).render().asPng();
}
