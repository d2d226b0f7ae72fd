import { mkdir, writeFile } from "node:fs/promises";
import set from "@iconify-json/game-icons/icons.json" with { type: "json" };
import { readSource, SYSTEM_DIR } from "./paths";

const glyphs: Record<string, { body: string } | undefined> = set.icons;

export function glyphBody(glyph: string): string {
  const body = glyphs[glyph]?.body;
  if (!body) throw new Error(`packs/: game-icons has no "${glyph}".`);
  return body;
}

export const readIcons = (): Record<string, [glyph: string, colour: string]> =>
  readSource("icons") as Record<string, [string, string]>;

export async function buildIcons(): Promise<void> {
  await mkdir(`${SYSTEM_DIR}/icons`, { recursive: true });
  for (const [name, [glyph, colour]] of Object.entries(readIcons())) {
    const tile = `<rect width="512" height="512" fill="${colour}"/>`;
    const figure = `<g color="#fff" transform="translate(51 51) scale(.8)">${glyphBody(glyph)}</g>`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${tile}${figure}</svg>`;
    await writeFile(`${SYSTEM_DIR}/icons/${name}.svg`, svg);
  }
}
