// The pictures that a page shows. A view names each by a key, so no path gets into the file and none is embedded twice.

/** What a picture is shown as, which decides how large it must be. */
export type PictureUse = "icon" | "face" | "figure" | "backdrop";

export interface WantedPicture {
  /** Also the class that draws it. */
  key: string;
  path: string;
  uses: Set<PictureUse>;
}

export class Album {
  private readonly byPath = new Map<string, WantedPicture>();

  /** Blank for a blank path. */
  keyOf(path: string | null | undefined, use: PictureUse): string {
    if (!path) return "";
    const picture = this.byPath.get(path) ?? { key: `p${this.byPath.size}`, path, uses: new Set() };
    this.byPath.set(path, picture);
    picture.uses.add(use);
    return picture.key;
  }

  get wanted(): WantedPicture[] {
    return [...this.byPath.values()];
  }
}
