// What a sheet needs for its figure or backdrop. The rest is loaded on first use.
import type { SheetDocument } from "./core-sheet";
import type * as PictureForms from "./picture-forms";

const pictureForms = (): Promise<typeof PictureForms> => import("./picture-forms");

export const PICTURE_CLICKS = {
  async choosePicture(this: { document: SheetDocument; isEditable: boolean }, data: DOMStringMap): Promise<void> {
    if (this.isEditable) await (await pictureForms()).savePicture(this.document, data);
  },
};
