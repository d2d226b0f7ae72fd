// When each part of a result happens, in milliseconds from its start.
import type { Beat } from "../../view/battlefield/beats/beat";

export interface Timeline {
  /** The first blow lands. */
  blow: number;
  /** Each die that a critical adds strikes again. */
  links: number[];
  /** The number appears. */
  total: number;
  /** Each sequel begins. */
  sequels: number[];
  /** The next result may begin. */
  end: number;
}

/** The battlefield lets an HP bar shrink about this long after its write. */
const BLOW = 520;
const LINK = 170;
const MOST_LINKS = 5;
const AFTERMATH = 580;
/** Sequels follow each other this fast, or faster, so that together they take no longer than a full chain. */
const SEQUEL = 420;
const ALL_SEQUELS = MOST_LINKS * LINK;

/** How long a result stays to be read when nothing follows it. */
export const LINGER = 1000;

export function timelineOf({ dice, motion, rolls, sequels }: Beat): Timeline {
  const blow = motion || rolls.length > 0 ? BLOW : BLOW / 2;
  const links = Array.from({ length: Math.min(dice?.links ?? 0, MOST_LINKS) }, (_, i) => blow + (i + 1) * LINK);
  const total = links.at(-1) ?? blow;
  const step = Math.min(SEQUEL, ALL_SEQUELS / sequels.length);
  const starts = sequels.map((_, i) => total + (i + 1) * step);
  return { blow, links, total, sequels: starts, end: (starts.at(-1) ?? total) + AFTERMATH };
}
