// Each speaker's face and colour.
import type { Album } from "./album";
import { initialOf } from "./initial";

export interface FaceView {
  name: string;
  /** Shown where the picture is missing. */
  initial: string;
  /** Its key in the album. */
  picture: string;
  hue: number;
}

/** Each new speaker's colour is as far as it can be from those before. */
const [FIRST_HUE, GOLDEN_ANGLE] = [255, 137];

export class Faces {
  private readonly hues = new Map<string, number>();

  /** `shortNames` are by whole name. */
  constructor(
    private readonly album: Album,
    private readonly shortNames: ReadonlyMap<string, string>,
  ) {}

  /** The colour goes with the whole name. */
  of(name: string, picture: string, shortName = this.shortNames.get(name)): FaceView {
    const hue = this.hues.get(name) ?? (FIRST_HUE + this.hues.size * GOLDEN_ANGLE) % 360;
    this.hues.set(name, hue);
    const shown = shortName || name;
    return { name: shown, initial: initialOf(shown), picture: this.album.keyOf(picture, "face"), hue };
  }
}
