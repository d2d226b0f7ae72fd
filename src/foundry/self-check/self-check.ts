import { GAMES, type GameId } from "../../rules/common/fight";
import { ruleSettings } from "../settings";
import { SYSTEM, t, world } from "../system";
import { type Cast, cleanUp, itemTypesOf, makeCast, makeEncounter, typeName } from "./documents";
import { Duel } from "./duel";
import { CheckEncounter } from "./encounter";
import { expectSame, required } from "./expect";
import { checkPlayerRequest, checkStatus, checkTurnChange, checkUnlinkedToken } from "./fighters";
import { describeError, type Result } from "./results";
import {
  checkCard,
  checkChat,
  checkNotice,
  checkRehearsal,
  checkSheet,
  checkTracker,
  viewEncounter,
  WINDOW_CHECKS,
} from "./screens";

const LONGEST_STEP_SECONDS = 45;

/** Runs and records one step, and says whether it passed. With no work, something that it needs is missing. */
type Step = (label: string, work: (() => unknown) | false | undefined) => Promise<boolean>;

async function inTime(work: () => unknown): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise((_, reject) => {
    const error = new Error(t("SelfCheck.tooSlow", { seconds: LONGEST_STEP_SECONDS }));
    timer = setTimeout(reject, LONGEST_STEP_SECONDS * 1000, error);
  });
  try {
    await Promise.race([work(), late]);
  } finally {
    clearTimeout(timer);
  }
}

function recording(record: (result: Result) => void): Step {
  return async (label, work) => {
    try {
      if (work) await inTime(work);
      record({ label, outcome: work ? "pass" : "skip" });
      return Boolean(work);
    } catch (error) {
      record({ label, outcome: "fail", error: describeError(error) });
      return false;
    }
  };
}

async function checkPacks(): Promise<void> {
  for (const { name } of world().system.packs) {
    const pack = required(name, world().packs.get(`${SYSTEM}.${name}`));
    const { length } = await pack.getDocuments();
    // A document that fails validation is in the index, but is not loaded.
    expectSame(name, length, Math.max(1, pack.index.size));
  }
}

async function checkSheets(step: Step, game: GameId, { attacker, target }: Cast): Promise<void> {
  for (const actor of [attacker, target])
    await step(t("SelfCheck.step.sheet", { type: typeName("Actor", actor.type) }), () => checkSheet(actor));
  for (const type of itemTypesOf(game)) {
    const item = attacker.items.find((each) => each.type === type);
    await step(t("SelfCheck.step.sheet", { type: typeName("Item", type) }), () => checkSheet(required(type, item)));
  }
}

type Label = (name: string) => string;

async function checkSetUp(step: Step, label: Label, encounter: CheckEncounter | undefined): Promise<void> {
  await step(label("token"), encounter && (() => checkUnlinkedToken(encounter)));
  const player = world().users.find(({ active, isGM }) => active && !isGM);
  await step(
    label(player ? "player" : "noPlayer"),
    encounter && player && (() => checkPlayerRequest(encounter, player)),
  );
}

async function checkFight(step: Step, label: Label, encounter: CheckEncounter | undefined): Promise<void> {
  const duel = encounter && new Duel(encounter);
  const started = (await step(label("start"), duel && (() => duel.start()))) && encounter;
  await step(label("tracker"), started && (() => checkTracker(started.combat)));
  await step(label("rehearsal"), started && (() => checkRehearsal(started.combat)));
  await step(label("status"), started && (() => checkStatus(started, started.cast.target, started.cast.attacker)));
  await step(label("turn"), started && (() => checkTurnChange(started)));
  const attacked = (await step(label("attack"), started && duel && (() => duel.attack()))) && duel;
  await step(label("correct"), attacked && (() => attacked.correctToHit()));
  await step(label("card"), attacked && (() => checkCard(attacked.message)));
  await step(label("notice"), attacked && (() => checkNotice(attacked.message)));
  await step(label("undo"), attacked && (() => attacked.undo()));
}

async function checkGame(step: Step, game: GameId): Promise<void> {
  const label: Label = (name) => t(`SelfCheck.step.${name}`, { game });
  const made: { cast?: Cast; encounter?: CheckEncounter } = {};
  await step(label("actors"), async () => (made.cast = await makeCast(game)));
  const { cast } = made;
  if (cast) await checkSheets(step, game, cast);
  const gather = async (fighters: Cast): Promise<void> => {
    made.encounter = new CheckEncounter(game, await makeEncounter(game, fighters), fighters);
  };
  await step(label("encounter"), cast && (() => gather(cast)));
  await checkSetUp(step, label, made.encounter);
  await checkFight(step, label, made.encounter);
}

/** What a run must leave as it finds it. */
function surroundings(): Record<string, unknown> {
  const { scenes, settings, time } = world();
  const others = (["game", "openNumbers", "skillDieAsked"] as const).map((key) => [key, settings.get(SYSTEM, key)]);
  const viewed = ui.combat?.viewed?.id ?? null;
  const scene = scenes.active?.id ?? null;
  return { ...ruleSettings(), ...(Object.fromEntries(others) as object), worldTime: time.worldTime, viewed, scene };
}

export async function runSelfCheck(record: (result: Result) => void): Promise<void> {
  const step = recording(record);
  await step(t("SelfCheck.step.leftovers"), cleanUp);
  const before = surroundings();
  const viewed = ui.combat?.viewed ?? null;
  try {
    await step(t("SelfCheck.step.packs"), checkPacks);
    await step(t("SelfCheck.step.chat"), checkChat);
    for (const [title, check] of Object.entries(WINDOW_CHECKS))
      await step(t("SelfCheck.step.window", { title: t(title) }), check);
    for (const game of GAMES) await checkGame(step, game);
  } finally {
    await step(t("SelfCheck.step.cleanUp"), cleanUp);
  }
  await step(t("SelfCheck.step.unchanged"), async () => {
    await viewEncounter(viewed);
    for (const [key, value] of Object.entries(surroundings())) expectSame(key, value, before[key]);
  });
}
