// Makes the beat of a card for one viewer.
import { type Receipt, RECEIPT_VERSION, titleOf } from "../../../referee/receipt";
import type { TitleLine } from "../../../rules/common/lines";
import type { Prompt } from "../../../rules/common/questions";
import { cardView } from "../../cards/card";
import { isSeen, type Reader } from "../../cards/reader";
import type { Shown } from "../../cards/rows";
import type { Viewer } from "../../viewer";
import type { Beat, Caption, Impact, Motion } from "./beat";
import { contestOf, featuredIn, isFumble } from "./contest";
import { impactsOf } from "./impacts";
import { newsOf } from "./news";
import { isSequel, sequelsOf } from "./sequels";
import { wordsOf } from "./words";

const MOTIONS: Partial<Record<TitleLine["label"], Motion>> = {
  attack: "lunge",
  spell: "spell",
  talent: "spell",
  use: "aid",
  firstAid: "aid",
  guard: "guard",
  other: "effort",
};

/** The choices that come between an action and its landing. */
const DEFENCES: readonly Prompt["step"][] = ["reaction", "evasion", "resistance"];

const hasLanded = ({ prompts }: Receipt): boolean => !prompts.some(({ step }) => DEFENCES.includes(step));

export interface Circumstances {
  /** What the card showed before, which is not acted out again. */
  earlier?: Receipt | null;
  /** Whether an attack is made from a distance, which a receipt does not say. */
  isRanged?: boolean;
  /** How a talent is used, which it does not say either. */
  talentMotion?: Motion | null;
}

function motionOf(
  reader: Reader,
  title: TitleLine,
  news: Shown[],
  { earlier, isRanged, talentMotion }: Circumstances,
): Motion | null {
  if (!title.who || (earlier && hasLanded(earlier))) return null;
  if (!hasLanded(reader.receipt)) return earlier ? null : "ready";
  if (news.some(({ line }) => line.type === "note" && line.key === "flees")) return "flee";
  // How a hidden fighter strikes would tell what it is.
  if (title.label === "attack" && isRanged && isSeen(reader, title.who)) return "shot";
  if (title.label === "talent" && talentMotion && isSeen(reader, title.who)) return talentMotion;
  return MOTIONS[title.label] ?? (news.some(({ line }) => line.type === "roll") ? "effort" : null);
}

function captionOf({ receipt, viewer }: Reader, isCorrection: boolean): Caption {
  const { who, whom, what, img } = cardView(receipt, "done", viewer);
  return { who, whom: whom || null, what, img, stamp: isCorrection ? viewer.t("Card.stamp.edited") : null };
}

const isFelt = ({ amount, tags, isAsked }: Impact): boolean => amount !== null || tags.length > 0 || isAsked;

/** Null if there is nothing new to act out. The card must be waiting or done, and the viewer allowed to read it. */
export function beatOf(receipt: Receipt, viewer: Viewer, circumstances: Circumstances = {}): Beat | null {
  const title = titleOf(receipt);
  if (!title || receipt.version > RECEIPT_VERSION) return null;
  const reader = { receipt, viewer };
  const earlier = circumstances.earlier ?? null;
  const allNews = newsOf(reader, earlier);
  const news = allNews.filter((each) => !isSequel(each));
  const sequels = sequelsOf(reader, allNews);
  const featured = featuredIn(reader, news);
  const contest = contestOf(reader, news, featured);
  const asked = earlier ? [] : receipt.prompts.map(({ who }) => who);
  const impacts = impactsOf(reader, news, featured, { targets: title.whom, asked });
  const motion = motionOf(reader, title, news, circumstances);
  if (!motion && contest.rolls.length + sequels.length === 0 && !contest.dice && !impacts.some(isFelt)) return null;

  // What befalls fighters between rounds is nobody's doing, and the banner names the round.
  const isRoutine = !title.who && title.whom.length === 0;
  const isCorrection = receipt.edited && earlier?.prompts.length === 0;
  const beat = {
    ...contest,
    caption: isRoutine ? null : captionOf(reader, isCorrection),
    actor: title.who && isSeen(reader, title.who) ? title.who : null,
    motion,
    fumbles: featured.own !== undefined && featured.own.first.who === title.who && isFumble(featured.own.first),
    impacts,
    sequels,
  };
  return { ...beat, words: wordsOf(viewer.t, beat) };
}

/** Outside an encounter a card knows fighters by their actors, so its ids are not those of the figures. */
export function recast(beat: Beat, figureOf: (id: string) => string | null): Beat {
  const moved = (impacts: Impact[]): Impact[] =>
    impacts.map((impact) => ({ ...impact, figure: impact.figure && figureOf(impact.figure) }));
  const sequels = beat.sequels.map((sequel) => ({
    ...sequel,
    bearer: sequel.bearer && figureOf(sequel.bearer),
    drained: sequel.drained.flatMap((id) => figureOf(id) ?? []),
    impacts: moved(sequel.impacts),
  }));
  return { ...beat, actor: beat.actor && figureOf(beat.actor), impacts: moved(beat.impacts), sequels };
}
