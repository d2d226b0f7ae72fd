// What a page says of one fight as a whole: its heading, its closing summary, and the steps to watch.
import type { Receipt } from "../../referee/receipt";
import { isOfTheParty } from "../../rules/common/fight";
import { joinList, type Translate } from "../../text/translate";
import type { Banner } from "../battlefield/banners";
import { byName } from "../battlefield/stage";
import type { LoggedFight } from "./chapters";
import type { Faces, FaceView } from "./faces";
import type { Audience } from "./recorded-stage";
import { type RecordedCard, recordingOf } from "./recording";
import { type Summary, summaryOf, type Tally } from "./summary";
import { type Anchored, type Step, stepsOf } from "./watch";

interface TallyView extends Omit<Tally, "member"> {
  face: FaceView;
  side: "party" | "foes";
  /** In percent of the largest number in the table. */
  bars: Record<"dealt" | "taken", number>;
}

export interface SummaryView {
  outcome: Pick<Banner, "kind" | "title"> | null;
  length: string | null;
  biggest: { face: FaceView; what: string; whom: string; total: number } | null;
  tallies: TallyView[];
  hasHealing: boolean;
}

export interface FightView {
  anchor: string;
  title: string;
  /** The foes by name. */
  against: string;
  foes: FaceView[];
  /** A key of the album. */
  backdrop: string;
  summary: SummaryView;
  /** Empty if it cannot be watched. */
  steps: Step[];
}

const MOST_FACES = 6;
/** A heading names the first foe, and as many more as fit in this many letters. */
const NAMES_ROOM = 44;

function againstText(t: Translate, names: string[]): string {
  if (names.length === 0) return "";
  const fitting = names.filter((_, at) => at === 0 || names.slice(0, at + 1).join("").length <= NAMES_ROOM);
  const data = { names: joinList(t, fitting), more: names.length - fitting.length };
  return t(data.more > 0 ? "Log.againstMany" : "Log.against", data);
}

function outcomeOf(steps: readonly Step[]): SummaryView["outcome"] {
  const last = steps.findLast(({ banner }) => banner)?.banner;
  return last && last.kind !== "round" && last.kind !== "start" ? last : null;
}

/** A foe who has neither dealt nor taken anything gets no row. */
function tallyViews({ tallies }: Summary, faces: Faces): TallyView[] {
  const most = Math.max(0, ...tallies.flatMap(({ dealt, taken }) => [dealt, taken]));
  if (most === 0) return [];
  const share = (amount: number): number => Math.round((100 * amount) / most);
  return tallies
    .filter(({ member, dealt, taken, healed }) => isOfTheParty(member) || dealt + taken + healed > 0)
    .map(({ member, ...amounts }) => ({
      ...amounts,
      face: faces.of(member.name, member.img),
      side: isOfTheParty(member) ? "party" : "foes",
      bars: { dealt: share(amounts.dealt), taken: share(amounts.taken) },
    }));
}

export interface FightInput {
  fight: LoggedFight;
  audience: Audience;
  faces: Faces;
  /** All that the fight has, whoever may read them. */
  cards: readonly RecordedCard[];
  /** Of its finished cards that the log keeps. */
  receipts: readonly Receipt[];
  /** What is to be watched. */
  told: readonly Anchored[];
  rounds: number;
}

export function fightView({ fight, audience, faces, cards, receipts, told, rounds }: FightInput): FightView {
  const { viewer } = audience;
  const { t } = viewer;
  const summary = summaryOf(receipts, viewer);
  const { biggest } = summary;
  const steps = recordingOf(cards).isWhole ? stepsOf(audience, cards, told) : [];
  const foes = byName(summary.tallies.map(({ member }) => member).filter((member) => !isOfTheParty(member)));
  const looks = new Map(foes.map((member) => [member.img, member]));
  const tallies = tallyViews(summary, faces);
  return {
    anchor: `fight-${fight.number}`,
    title: t("Log.fight", { number: fight.number }),
    against: againstText(
      t,
      foes.map(({ name }) => name),
    ),
    foes: [...looks.values()].slice(0, MOST_FACES).map(({ name, img }) => faces.of(name, img)),
    backdrop: steps.find(({ formation }) => formation)?.formation?.backdrop ?? "",
    summary: {
      outcome: outcomeOf(steps),
      length: rounds > 0 ? t(`Log.length.${fight.game}`, { round: rounds }) : null,
      biggest: biggest && { ...biggest, face: faces.of(biggest.who.name, biggest.who.img) },
      tallies,
      hasHealing: tallies.some(({ healed }) => healed > 0),
    },
    steps,
  };
}
