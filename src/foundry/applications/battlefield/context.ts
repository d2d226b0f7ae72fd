// Gathers what the battlefield shows. Its offers, views and secrets are the tracker's.
import { getFighter, isRunning } from "../../../rules/common/fight";
import { asksViewer, commandsView, type CommandsView, turnText } from "../../../view/battlefield/commands";
import type { FigureView, Pictures } from "../../../view/battlefield/figure";
import type { FigureLook } from "../../../view/battlefield/look";
import { numberKey } from "../../../view/battlefield/number-keys";
import { orderView, type OrderView } from "../../../view/battlefield/order";
import { figuresOf, stageView, type StageView } from "../../../view/battlefield/stage";
import { trackerView, type TrackerView } from "../../../view/tracker/tracker";
import { type ReserveView, reserveViews, type WaitingView, waitingViews } from "../../../view/tracker/waiting";
import { iconPath, SYSTEM, t, viewer, world } from "../../core/system";
import { backdropOf } from "../../store/backdrops";
import { lookIn } from "../../store/fighter-look";
import type { LoadedFight } from "../../store/fights";
import { currentAim, panelContext } from "../tracker/current-fighter";
import { oddsOfChips } from "../tracker/lazy-odds";
import { viewedReserves, waitingJobs } from "../tracker/viewed";
import { battlefieldMode } from "./mode";
import type { Hand } from "./pointing";

export interface BattlefieldContext extends Omit<TrackerView, "sides" | "strip"> {
  isGM: boolean;
  isFolded: boolean;
  /** Core's own sign of it is behind the battlefield. */
  isPaused: boolean;
  isSetUp: boolean;
  isRunning: boolean;
  isOver: boolean;
  /** The user's switch for the acting out of results, as text for `aria-pressed`. */
  isShowOn: "true" | "false";
  order: OrderView;
  commands: (CommandsView & { look: FigureLook }) | null;
  /** Asks for a target. */
  aiming: string | null;
  /** The legal targets as buttons, while there are no figures to click. */
  targets: (FigureView & { key: number | null })[];
  /** Those that this user is to answer, unless they have been put off. */
  questions: WaitingView[];
  hasPutOff: boolean;
  /** Whose answer the table waits for, if it is not this user's. */
  waitingFor: string | null;
  turn: string | null;
  reserves: ReserveView[];
}

export interface Drawing {
  context: BattlefieldContext;
  stage: StageView;
  hand: Hand | null;
}

const putOff = new Set<string>();

/** Lets the user at the commands while these cards wait. With none, the questions come back. */
export function putOffQuestions(cards: readonly string[]): void {
  putOff.clear();
  for (const card of cards) putOff.add(card);
}

const picturesOf = (combat: Combat.Implementation): Pictures => ({
  lookOf: (fighter) => lookIn(combat, fighter),
  iconOf: ({ id, img }) => img ?? iconPath(`status-${id}`),
  backdrop: backdropOf(combat),
});

function questionsOf(all: WaitingView[]): Pick<BattlefieldContext, "questions" | "hasPutOff" | "waitingFor"> {
  const own = all.filter(asksViewer);
  const questions = own.filter(({ card }) => !putOff.has(card));
  const waitingFor = own.length > 0 ? null : (all[0]?.prompts?.waitingFor ?? null);
  return { questions, hasPutOff: questions.length < own.length, waitingFor };
}

export function drawingOf(combat: Combat.Implementation, loaded: LoadedFight): Drawing {
  const { fight } = loaded;
  const who = viewer();
  const panel = panelContext(loaded);
  const aim = panel && currentAim(panel);
  const tracker = trackerView(fight, who, aim, aim ? oddsOfChips(fight, aim) : undefined);
  const pictures = picturesOf(combat);
  const inHand = panel?.fighter.id ?? null;
  const isLively = world().settings.get(SYSTEM, "battlefieldShow");
  const jobs = waitingJobs(loaded);
  const stage = stageView({
    joined: panel?.selections.also ?? [],
    fight,
    viewer: who,
    tracker,
    pictures,
    jobs,
    inHand,
    isAiming: aim !== null,
    isLively,
  });
  const isFolded = battlefieldMode() === "folded";
  const targets = isFolded ? figuresOf(stage.sides).filter(({ legal }) => legal) : [];
  const questions = questionsOf(waitingViews(jobs, who));
  const isHeldUp = panel?.waiting === true;
  const context: BattlefieldContext = {
    ...tracker,
    ...questions,
    isGM: who.isGM,
    isFolded,
    isPaused: world().paused,
    isSetUp: fight.encounter.phase === "setup",
    isRunning: isRunning(fight),
    isOver: fight.encounter.phase === "over",
    isShowOn: isLively ? "true" : "false",
    order: orderView(tracker.strip, (id) => pictures.lookOf(getFighter(fight, id))),
    commands: panel && { ...commandsView(panel, aim), look: pictures.lookOf(panel.fighter) },
    aiming: aim && t("Tracker.aiming", { name: aim.offer.label }),
    targets: targets.map((figure, index) => ({ ...figure, key: numberKey(index) })),
    turn: isHeldUp ? null : turnText(fight, who),
    reserves: reserveViews(viewedReserves(), who),
  };
  return { context, stage, hand: panel && { context: panel, aim, targets: stage.targets ?? [] } };
}
