// The picture behind a fight. It is a flag of the Combat, so the referee's writes and undo leave it alone.
import { SYSTEM } from "../core/system";

export const OUR_BACKDROPS = ["field", "forest", "cave", "castle"] as const;

export type OurBackdrop = (typeof OUR_BACKDROPS)[number];

export const backdropPath = (name: OurBackdrop): string => `systems/${SYSTEM}/backdrops/${name}.svg`;

/** What is shown for a stored path, which is blank until one is chosen. */
export const shownBackdrop = (stored: string | undefined): string => stored || backdropPath("field");

export const backdropOf = (combat: Combat.Implementation): string => shownBackdrop(combat.flags[SYSTEM]?.backdrop);
