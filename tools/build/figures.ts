// Builds the figures of the battlefield: each icon without its tile, cropped, coloured and outlined.
import { mkdir, writeFile } from "node:fs/promises";
import { glyphBody, readIcons } from "./icons";
import { pathBounds } from "./path-bounds";
import { readSource, SYSTEM_DIR } from "./paths";

interface Figure {
  glyph: string;
  /** At the top, and at the feet. */
  colours: [string, string];
  flip?: boolean;
}

/** In the glyph's 512 units. It also fills the narrow gaps that are a glyph's inner lines. */
const OUTLINE = 12;
const INK = "#14121c";

function figureSvg({ glyph, colours: [upper, lower], flip }: Figure): string {
  const path = [...glyphBody(glyph).matchAll(/ d="([^"]+)"/g)].map(([, each]) => each);
  if (path.length !== 1 || !path[0]) throw new Error(`The glyph "${glyph}" is not a single path.`);
  const { left, top, right, bottom } = pathBounds(path[0]);
  const width = Math.round(right - left + 2 * OUTLINE);
  const height = Math.round(bottom - top + 2 * OUTLINE);
  const box = [Math.round((flip ? -right : left) - OUTLINE), Math.round(top - OUTLINE), width, height].join(" ");
  const outline = `stroke="${INK}" stroke-width="${2 * OUTLINE}" stroke-linejoin="round" paint-order="stroke"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${box}">`,
    `<linearGradient id="paint" x2="0" y2="1"><stop stop-color="${upper}"/><stop offset="1" stop-color="${lower}"/></linearGradient>`,
    `<path ${flip ? 'transform="scale(-1 1)" ' : ""}fill="url(#paint)" ${outline} d="${path[0]}"/>`,
    "</svg>",
  ].join("");
}

/** A tile's colour is too dark for a dark scene. */
function lightened(colour: string, share: number): string {
  const lighten = (channel: string): string =>
    Math.round(255 - (255 - parseInt(channel, 16)) * (1 - share)).toString(16);
  return colour.replace(/\w\w/g, lighten);
}

/** Every icon gets one, since any of them can be an actor's portrait. */
export async function buildFigures(): Promise<void> {
  const icons = readIcons();
  const listed = readSource("figures") as Record<string, Partial<Figure>>;
  const stray = Object.keys(listed).find((name) => !(name in icons));
  if (stray) throw new Error(`packs/figures.yaml: there is no icon "${stray}".`);
  await mkdir(`${SYSTEM_DIR}/figures`, { recursive: true });
  for (const [name, [glyph, tile]] of Object.entries(icons)) {
    const figure: Figure = { glyph, colours: [lightened(tile, 0.75), lightened(tile, 0.35)], ...listed[name] };
    await writeFile(`${SYSTEM_DIR}/figures/${name}.svg`, figureSvg(figure));
  }
}
