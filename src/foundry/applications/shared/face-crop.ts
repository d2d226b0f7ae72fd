// Draws a loaded picture on a canvas, and finds its face there.
import { type Crop, faceCrop } from "../../../view/log/crop";

/** A picture is this tall while its face is looked for. */
const PROBE_HEIGHT = 96;

export function painted(image: HTMLImageElement, scale: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser has no canvas to draw on.");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}

/** It throws for a picture of a site that does not let other pages read it. */
export function cropOf(image: HTMLImageElement): Crop {
  const probe = painted(image, PROBE_HEIGHT / image.naturalHeight);
  return faceCrop(probe.getImageData(0, 0, probe.canvas.width, probe.canvas.height));
}
