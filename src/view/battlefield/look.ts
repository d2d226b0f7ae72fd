// How a fighter's figure is drawn on the battlefield.

export type FigureSize = "small" | "medium" | "large" | "huge";

export interface FigureLook {
  img: string;
  size: FigureSize;
  /** Flipped left to right. */
  mirrored: boolean;
}
