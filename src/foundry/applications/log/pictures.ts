// Turns the pictures of a page into styles that hold them, each once and no larger than it is shown.
import type { PictureUse, WantedPicture } from "../../../view/log/album";
import type { Crop } from "../../../view/log/crop";
import { SYSTEM } from "../../core/system";
import { cropOf, painted } from "../shared/face-crop";

/** In pixels: twice what the page shows, for a phone's screen. A face's is that of its crop. */
const SIZES: Record<PictureUse, number> = { icon: 48, face: 96, figure: 420, backdrop: 1280 };
const QUALITY = 0.8;
const PATIENCE_MS = 10_000;

const OUR_ART = new RegExp(`^/?systems/${SYSTEM}/.*\\.svg$`);
/** Core's stand-in for a portrait is no face, and is not ours to hand on. */
const NO_PORTRAIT = /(^|\/)icons\/svg\/mystery-man\.svg$/;

interface Print {
  address: string;
  crop: Crop;
}

function shrunk(image: HTMLImageElement, uses: ReadonlySet<PictureUse>): Print {
  const crop = cropOf(image);
  const longest = Math.max(image.width, image.height);
  const scales = [...uses].map((use) => SIZES[use] / (use === "face" ? crop.width * image.width : longest));
  const { canvas } = painted(image, Math.min(1, Math.max(...scales)));
  return { address: canvas.toDataURL("image/webp", QUALITY), crop };
}

/** Ours are small vectors already. Any other is drawn anew, which also drops whatever else its file says. */
async function printOf({ path, uses }: WantedPicture): Promise<Print | null> {
  if (NO_PORTRAIT.test(path)) return null;
  const response = await fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) return null;
  const file = await response.blob();
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  if (!OUR_ART.test(path)) return shrunk(image, uses);
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return { address: `data:image/svg+xml;base64,${btoa(bytes.join(""))}`, crop: cropOf(image) };
}

function rulesFor(key: string, { address, crop: { left, top, width, height } }: Print): string {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const position = (start: number, length: number): string => percent(length < 1 ? start / (1 - length) : 0);
  const crop = `--sr-zoom:${percent(1 / width)};--sr-focus:${position(left, width)} ${position(top, height)}`;
  return `.${key}{background-image:url("${address}");--sr-drawn:1;${crop}}`;
}

export interface Developed {
  styles: string;
  /** Whether any of them is made from the icons that must be credited. */
  hasOurArt: boolean;
}

export class Darkroom {
  private readonly prints = new Map<string, Promise<Print | null>>();

  /** One that cannot be fetched or drawn gets no rule, and the page shows an initial for it. */
  async develop(wanted: readonly WantedPicture[]): Promise<Developed> {
    const prints = await Promise.all(wanted.map((picture) => this.print(picture)));
    return {
      styles: wanted.flatMap(({ key }, at) => (prints[at] ? rulesFor(key, prints[at]) : [])).join("\n"),
      hasOurArt: wanted.some(({ path }) => OUR_ART.test(path)),
    };
  }

  private print(picture: WantedPicture): Promise<Print | null> {
    const name = JSON.stringify([picture.path, [...picture.uses].sort()]);
    const print = this.prints.get(name) ?? printOf(picture).catch(() => null);
    this.prints.set(name, print);
    return print;
  }
}
