// The self-check's steps in order. They try, in the GM's own Foundry, what our tests can try only at the practice table.
import { type GameId, GAMES } from "../../../rules/common/games";
import type { KeyUnder } from "../../../rules/common/keys";
import { ruleSettings } from "../../core/settings";
import { SYSTEM, t, world } from "../../core/system";
import { Checklist } from "./checklist";
import { Duel, startFight } from "./duel";
import { CheckEncounter } from "./encounter";
import { expectSame, required } from "./expect";
import { checkPlayerRequest, checkTargetStatus, checkTurnChange, checkUnlinkedToken } from "./fighters";
import { cleanUp, type Duellists, itemTypesOf, makeDuellists, makeEncounter, typeName } from "./fixtures";
import type { Result } from "./results";
import {
  checkBattlefield,
  checkCard,
  checkChat,
  checkNotice,
  checkRehearsal,
  checkSheet,
  checkTracker,
  viewEncounter,
  WINDOW_CHECKS,
} from "./screens";

type StepName = KeyUnder<"SelfCheck.step">;

const labelsFor =
  (game: GameId) =>
  (name: StepName): string =>
    t(`SelfCheck.step.${name}`, { game });

async function checkPacks(): Promise<void> {
  for (const { name } of world().system.packs) {
    const pack = required(name, world().packs.get(`${SYSTEM}.${name}`));
    const { length } = await pack.getDocuments();
    // A document that fails validation is in the index, but is not loaded.
    expectSame(name, length, Math.max(1, pack.index.size));
  }
}

async function checkSheets(steps: Checklist, game: GameId, { attacker, target }: Duellists): Promise<void> {
  for (const actor of [attacker, target])
    await steps.run(t("SelfCheck.step.sheet", { type: typeName("Actor", actor.type) }), () => checkSheet(actor));
  for (const type of itemTypesOf(game)) {
    const item = attacker.items.find((each) => each.type === type);
    await steps.run(t("SelfCheck.step.sheet", { type: typeName("Item", type) }), () =>
      checkSheet(required(type, item)),
    );
  }
}

async function checkSetUp(steps: Checklist, game: GameId, encounter: CheckEncounter | null): Promise<void> {
  const label = labelsFor(game);
  await steps.runOn(encounter, label("token"), checkUnlinkedToken);
  const player = world().users.find(({ active, isGM }) => active && !isGM);
  if (player) await steps.runOn(encounter, label("player"), (given) => checkPlayerRequest(given, player));
  else steps.skip(label("noPlayer"));
}

async function checkFight(steps: Checklist, game: GameId, encounter: CheckEncounter | null): Promise<void> {
  const label = labelsFor(game);
  const started = await steps.runOn(encounter, label("start"), startFight);
  await steps.runOn(started, label("tracker"), ({ combat }) => checkTracker(combat));
  const isBattlefieldOn = world().settings.get(SYSTEM, "battlefield") !== "off";
  await steps.runOn(isBattlefieldOn ? started : null, label("battlefield"), ({ combat }) => checkBattlefield(combat));
  await steps.runOn(started, label("rehearsal"), ({ combat }) => checkRehearsal(combat));
  await steps.runOn(started, label("status"), checkTargetStatus);
  await steps.runOn(started, label("turn"), checkTurnChange);

  const attacked = await steps.runOn(started, label("attack"), (given) => new Duel(given).attack());
  await steps.runOn(attacked, label("correct"), (duel) => duel.correctToHit());
  await steps.runOn(attacked, label("card"), (duel) => checkCard(duel.message));
  await steps.runOn(attacked, label("notice"), (duel) => checkNotice(duel.message));
  await steps.runOn(attacked, label("undo"), (duel) => duel.undo());
}

async function checkGame(steps: Checklist, game: GameId): Promise<void> {
  const label = labelsFor(game);
  const gather = async (fighters: Duellists): Promise<CheckEncounter> =>
    new CheckEncounter(game, await makeEncounter(game, fighters), fighters);

  const duellists = await steps.run(label("actors"), () => makeDuellists(game));
  if (duellists) await checkSheets(steps, game, duellists);
  const encounter = await steps.runOn(duellists, label("encounter"), gather);
  await checkSetUp(steps, game, encounter);
  await checkFight(steps, game, encounter);
}

/** What a run must leave as it finds it, by the names that the report gives. */
function surroundings(): Map<string, unknown> {
  const { scenes, settings, time } = world();
  const found = new Map<string, unknown>(Object.entries(ruleSettings()));
  for (const key of ["game", "openNumbers", "skillDieAsked"] as const) found.set(key, settings.get(SYSTEM, key));
  found.set("worldTime", time.worldTime);
  found.set("viewed", ui.combat?.viewed?.id ?? null);
  found.set("scene", scenes.active?.id ?? null);
  return found;
}

export async function runSelfCheck(record: (result: Result) => void): Promise<void> {
  const steps = new Checklist(record);
  await steps.run(t("SelfCheck.step.leftovers"), cleanUp);
  const before = surroundings();
  const viewed = ui.combat?.viewed ?? null;
  try {
    await steps.run(t("SelfCheck.step.packs"), checkPacks);
    await steps.run(t("SelfCheck.step.chat"), checkChat);
    for (const { title, check } of WINDOW_CHECKS)
      await steps.run(t("SelfCheck.step.window", { title: t(title) }), check);
    for (const game of GAMES) await checkGame(steps, game);
  } finally {
    await steps.run(t("SelfCheck.step.cleanUp"), cleanUp);
  }
  await steps.run(t("SelfCheck.step.unchanged"), async () => {
    await viewEncounter(viewed);
    for (const [key, value] of surroundings()) expectSame(key, value, before.get(key));
  });
}
