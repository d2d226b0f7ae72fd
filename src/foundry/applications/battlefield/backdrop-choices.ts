// The thumbnails from which a backdrop is chosen, for a fight or for a saved encounter.
import { t } from "../../core/system";
import { backdropPath, OUR_BACKDROPS, shownBackdrop } from "../../store/backdrops";

export interface BackdropChoices {
  ours: { path: string; label: string; isChosen: boolean }[];
  /** The GM's own picture while that is the one chosen, and otherwise blank. */
  own: string;
}

export function backdropChoices(stored: string): BackdropChoices {
  const shown = shownBackdrop(stored);
  const ours = OUR_BACKDROPS.map((name) => {
    const path = backdropPath(name);
    return { path, label: t(`Backdrop.ours.${name}`), isChosen: path === shown };
  });
  return { ours, own: ours.some(({ isChosen }) => isChosen) ? "" : shown };
}
