// The click actions of templates/palette/palette.hbs. Each loads its code on first use, to keep the start-up short.
import type { Click } from "../shared/actions";

type PaletteClick = Click<{ document: Actor.Implementation }>;

export const PALETTE_CLICKS = {
  async rollLine({ line = "" }) {
    const { runPaletteLine } = await import("../chat/line");
    await runPaletteLine(line, this.document);
  },
  async editPalette() {
    const { editPalette } = await import("./palette");
    await editPalette(this.document);
  },
  async copyPiece() {
    const { copyPiece } = await import("./palette");
    await copyPiece(this.document);
  },
  async pastePiece() {
    const { openImport } = await import("../import/dialog");
    await openImport(this.document);
  },
  async undoPaste() {
    const { undoPaste } = await import("../import/paste-undo");
    await undoPaste(this.document);
  },
} satisfies Record<string, PaletteClick>;
