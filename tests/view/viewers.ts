import type { Viewer } from "../../src/view/viewer";
import { en } from "../translators";

export const gm: Viewer = { isGM: true, owns: () => true, openNumbers: false, t: en };
export const player: Viewer = { ...gm, isGM: false, owns: (uuid) => uuid === "a" };
/** A player who owns nobody. */
export const stranger: Viewer = { ...player, owns: () => false };
/** A player at a table where monsters' numbers are open. */
export const trusted: Viewer = { ...player, openNumbers: true };
