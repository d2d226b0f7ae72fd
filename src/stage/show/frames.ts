// The ways in which words and numbers come and go.
import type { Frame } from "./scene";

/** Drops onto the screen from in front of it. */
export const SLAM: Frame[] = [
  { opacity: 0, transform: "scale(2.1)", easing: "ease-in" },
  { opacity: 1, transform: "scale(0.92)", offset: 0.6 },
  { opacity: 1, transform: "scale(1)" },
];

export const RISE: Frame[] = [
  { opacity: 0, transform: "translateY(0.6em) scale(0.8)", easing: "ease-out" },
  { opacity: 1, transform: "none" },
];

/** Jumps out of a figure, and bounces once. */
export const BOUNCE: Frame[] = [
  { opacity: 0, transform: "translateY(0.2em) scale(0.4)", easing: "ease-out" },
  { opacity: 1, transform: "translateY(-0.45em) scale(1.3)", offset: 0.3, easing: "ease-in" },
  { opacity: 1, transform: "translateY(0) scale(1)", offset: 0.62, easing: "ease-out" },
  { opacity: 1, transform: "translateY(-0.12em) scale(1)", offset: 0.8, easing: "ease-in" },
  { opacity: 1, transform: "translateY(0) scale(1)" },
];

/** Comes from `from`, stays, and leaves for `to`. `edge` is the share of the time that each change takes. */
export const passing = (from: string, to: string, edge: number): Frame[] => [
  { opacity: 0, transform: from, easing: "ease-out" },
  { opacity: 1, transform: "none", offset: edge },
  { opacity: 1, transform: "none", offset: 1 - edge, easing: "ease-in" },
  { opacity: 0, transform: to },
];
