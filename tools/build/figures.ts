// Builds the figures of the battlefield: each icon without its tile, cropped, coloured and outlined.
import { mkdir, writeFile } from "node:fs/promises";
import { glyphBody, readIcons } from "./icons";
import { type Bounds, pathBounds } from "./path-bounds";
import { readSource, SYSTEM_DIR } from "./paths";

/** One shape of a figure: a glyph, or a path of our own in the same 512 units. See packs/figures.yaml. */
type Layer = ({ glyph: string } | { path: string }) & {
  colours: [top: string, bottom: string];
  flip?: boolean;
  scale?: number;
  at?: [x: number, y: number];
};

const GLYPH_SIZE = 512;

/** It also fills the narrow gaps that are a glyph's inner lines. */
const OUTLINE = 11;
const INK = "#14121c";

function glyphPath(glyph: string): string {
  const [, path] = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(glyphBody(glyph)) ?? [];
  if (!path) throw new Error(`The glyph "${glyph}" is not a single path.`);
  return path;
}

function drawLayer(layer: Layer, index: number): Bounds & { markup: string } {
  const { colours, flip, scale = 1, at: [x, y] = [0, 0] } = layer;
  const path = "path" in layer ? layer.path : glyphPath(layer.glyph);
  const [scaleX, shiftX] = flip ? [-scale, x + GLYPH_SIZE * scale] : [scale, x];
  const { left, top, right, bottom } = pathBounds(path);
  const edges = [left * scaleX + shiftX, right * scaleX + shiftX];
  const stops = `<stop stop-color="${colours[0]}"/><stop offset="1" stop-color="${colours[1]}"/>`;
  const placed = `transform="matrix(${scaleX} 0 0 ${scale} ${shiftX} ${y})"`;
  const painted = `fill="url(#paint${index})" stroke-width="${Math.round((2 * OUTLINE) / scale)}"`;
  return {
    left: Math.min(...edges),
    top: top * scale + y,
    right: Math.max(...edges),
    bottom: bottom * scale + y,
    markup: `<linearGradient id="paint${index}" x2="0" y2="1">${stops}</linearGradient><path ${placed} ${painted} d="${path}"/>`,
  };
}

function figureSvg(layers: Layer[]): string {
  const drawn = layers.map(drawLayer);
  const edges = (side: keyof Bounds): number[] => drawn.map((each) => each[side]);
  const left = Math.floor(Math.min(...edges("left"))) - OUTLINE;
  const top = Math.floor(Math.min(...edges("top"))) - OUTLINE;
  const width = Math.ceil(Math.max(...edges("right"))) + OUTLINE - left;
  const height = Math.ceil(Math.max(...edges("bottom"))) + OUTLINE - top;
  const frame = `width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}"`;
  const outline = `stroke="${INK}" stroke-linejoin="round" paint-order="stroke"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame} ${outline}>${drawn.map(({ markup }) => markup).join("")}</svg>`;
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
  const listed = readSource("figures") as Record<string, Layer[] | undefined>;
  const stray = Object.keys(listed).find((name) => !(name in icons));
  if (stray) throw new Error(`packs/figures.yaml: there is no icon "${stray}".`);
  await mkdir(`${SYSTEM_DIR}/figures`, { recursive: true });
  for (const [name, [glyph, tile]] of Object.entries(icons)) {
    const plain: Layer = { glyph, colours: [lightened(tile, 0.75), lightened(tile, 0.35)] };
    await writeFile(`${SYSTEM_DIR}/figures/${name}.svg`, figureSvg(listed[name] ?? [plain]));
  }
}
