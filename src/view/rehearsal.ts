// The findings of a rehearsal, as its window shows them.
import type { Fighter } from "../rules/common/fight";
import { sumOf } from "../rules/common/parts";
import { FIGHTS, isHopeless, marginOfError, type Tally } from "../rules/rehearsal/tally";
import type { Translate } from "../text/translate";

const MAX_COLUMNS = 16;
/** A range of rounds has a wider label. */
const MAX_RANGES = 10;
/** The rare long fights beyond this share go into the last column. */
const PLOTTED_SHARE = 0.995;

export interface RehearsalRun {
  fighters: readonly Fighter[];
  tally: Tally;
  /** Its fights are still being played. */
  isProvisional?: boolean;
}

/** A share of the fights in words, and as the length of its bar in percent. */
export interface ShareView {
  text: string;
  size: number;
}

export interface OutcomeView extends ShareView {
  kind: "won" | "lost" | "stalemates";
  label: string;
}

/** How many rounds the fights took. */
export interface LengthsView {
  mean: string;
  /** The share that the tallest column stands for. */
  top: string;
  columns: { label: string; won: ShareView; lost: ShareView }[];
}

export interface RiskView extends ShareView {
  /** Since the run before. */
  change: string | null;
}

export interface CharacterRisksView {
  name: string;
  img: string;
  /** Of falling, and of dying. */
  risks: RiskView[];
}

export interface ResultView {
  victory: string;
  /** Says how many fights an estimate rests on, while more are being played. */
  provisional: string | null;
  margin: string;
  comparison: string | null;
  outcomes: OutcomeView[];
  hasStalemates: boolean;
  plot: LengthsView | null;
  characters: CharacterRisksView[];
}

const grouped = (count: number): string => count.toLocaleString("en");

/** Only never is 0%, and only always is 100%. */
export function percent(share: number): string {
  if (share === 0 || share === 1) return `${share * 100}%`;
  const text = (share * 100).toFixed(1);
  if (text === "0.0") return "<0.1%";
  return text === "100.0" ? ">99.9%" : `${text}%`;
}

/** Rounded up, so that a margin is never understated. */
const marginText = (margin: number): string => (Math.ceil(margin * 1000) / 10).toFixed(1);

function change(difference: number): string {
  const points = Math.abs(difference * 100).toFixed(1);
  return points === "0.0" ? "±0" : `${difference > 0 ? "+" : "−"}${points}`;
}

function comparison(t: Translate, now: Tally, before: Tally): string {
  const difference = now.won / now.fights - before.won / before.fights;
  const margin = Math.hypot(marginOfError(now.won, now.fights), marginOfError(before.won, before.fights));
  return t(Math.abs(difference) > margin ? "Rehearsal.changed" : "Rehearsal.unchanged", {
    points: change(difference),
    before: percent(before.won / before.fights),
  });
}

interface Column {
  label: string;
  wins: number;
  losses: number;
}

/** `ended` counts the fights that ended in each round. */
function columnsOf({ wonIn, lostIn }: Tally, ended: number[]): Column[] {
  const plotted = sumOf(ended) * PLOTTED_SHARE;
  const rounds = ended.findIndex((_, i) => sumOf(ended.slice(0, i + 1)) >= plotted) + 1;
  const width = rounds > MAX_COLUMNS ? Math.ceil(rounds / MAX_RANGES) : 1;
  const column = (label: string, from: number, to?: number): Column => ({
    label,
    wins: sumOf(wonIn.slice(from, to)),
    losses: sumOf(lostIn.slice(from, to)),
  });
  return Array.from({ length: Math.ceil(rounds / width) }, (_, i) => {
    const from = i * width;
    const to = from + width;
    const takesTail = to >= rounds && sumOf(ended.slice(to)) > 0;
    if (takesTail) return column(`${from + 1}+`, from);
    return column(width > 1 ? `${from + 1}–${to}` : `${to}`, from, to);
  });
}

function lengthsView(t: Translate, tally: Tally): LengthsView | null {
  const { wonIn, lostIn, won, lost, fights } = tally;
  if (won + lost === 0) return null;
  const ended = wonIn.map((count, i) => count + (lostIn[i] ?? 0));
  const columns = columnsOf(tally, ended);
  const tallest = Math.max(...columns.map(({ wins, losses }) => wins + losses));
  const mean = sumOf(ended.map((count, i) => count * (i + 1))) / (won + lost);
  const share = (count: number): ShareView => ({ text: percent(count / fights), size: (count / tallest) * 100 });
  return {
    mean: t("Rehearsal.mean", { rounds: mean.toFixed(1) }),
    top: percent(tallest / fights),
    columns: columns.map(({ label, wins, losses }) => ({ label, won: share(wins), lost: share(losses) })),
  };
}

const RISKS = ["fell", "died"] as const;

/** Null if the fighter was not in that run. */
function riskIn({ fighters, tally }: RehearsalRun, id: string, risk: (typeof RISKS)[number]): number | null {
  const count = tally[risk][fighters.findIndex((each) => each.id === id)];
  return count === undefined ? null : count / tally.fights;
}

function risksView({ id, name, img }: Fighter, run: RehearsalRun, previous: RehearsalRun | null): CharacterRisksView {
  const risks = RISKS.map((risk): RiskView => {
    const share = riskIn(run, id, risk) ?? 0;
    const before = previous && riskIn(previous, id, risk);
    return { text: percent(share), size: share * 100, change: before === null ? null : change(share - before) };
  });
  return { name, img, risks };
}

function outcomeViews(t: Translate, tally: Tally): OutcomeView[] {
  const kinds: OutcomeView["kind"][] = tally.stalemates > 0 ? ["won", "lost", "stalemates"] : ["won", "lost"];
  return kinds.map((kind) => {
    const share = tally[kind] / tally.fights;
    return { kind, label: t(`Rehearsal.outcome.${kind}`), text: percent(share), size: share * 100 };
  });
}

/** One sentence on how a run ended. */
export function runSummary(t: Translate, tally: Tally): string {
  const fights = grouped(tally.fights);
  if (isHopeless(tally)) return t("Rehearsal.hopeless", { fights });
  return t(tally.fights < FIGHTS ? "Rehearsal.stopped" : "Rehearsal.finished", {
    fights,
    chance: percent(tally.won / tally.fights),
  });
}

export function resultView(t: Translate, run: RehearsalRun, previous: RehearsalRun | null): ResultView {
  const { fighters, tally, isProvisional } = run;
  const party = fighters.filter(({ combatant }) => combatant.side === "party");
  return {
    victory: percent(tally.won / tally.fights),
    provisional: isProvisional ? t("Rehearsal.soFar", { fights: grouped(tally.fights) }) : null,
    margin: t("Rehearsal.margin", { points: marginText(marginOfError(tally.won, tally.fights)) }),
    comparison: previous && comparison(t, tally, previous.tally),
    outcomes: outcomeViews(t, tally),
    hasStalemates: tally.stalemates > 0,
    plot: lengthsView(t, tally),
    characters: party.map((fighter) => risksView(fighter, run, previous)),
  };
}
