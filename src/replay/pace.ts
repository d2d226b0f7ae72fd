// How long a step stays before the next is played.
import { LINGER, timelineOf } from "../stage/show/timeline";
import type { Step } from "../view/log/watch";

const BANNER_MS = 1700;
const READING = { leastMs: 1100, letterMs: 45, mostMs: 6000 };

/** `text` is what the page says of the step. */
export function stayOf({ beat, banner }: Step, text: string): number {
  if (beat) return timelineOf(beat).end + LINGER;
  const reading = Math.min(READING.mostMs, READING.leastMs + text.replace(/\s/g, "").length * READING.letterMs);
  return banner ? Math.max(BANNER_MS, reading) : reading;
}
