import { POOLS } from "../rules";
import { api } from "./api";
import { SenretsuActorSheet } from "./apps/actor-sheet";
import { registerCardTools } from "./apps/card";
import { redraw } from "./apps/desk";
import { registerDirectoryButtons } from "./apps/directory-buttons";
import { SenretsuEncounterSheet } from "./apps/encounter-sheet";
import { SenretsuItemSheet } from "./apps/item-sheet";
import { registerRedraws, SenretsuTracker } from "./apps/tracker";
import { registerMenu } from "./apps/window";
import { watchForDamage } from "./damaged/watch";
import { ROLL_CLASSES } from "./dice/rolls";
import { SenretsuActor } from "./documents/actor";
import { SenretsuMessage } from "./documents/chat-message";
import { SenretsuCombat } from "./documents/combat";
import { SenretsuCombatant } from "./documents/combatant";
import { SenretsuItem } from "./documents/item";
import { SenretsuToken } from "./documents/token";
import { registerChatDice } from "./exchange/chat-dice";
import { registerHooks } from "./hooks";
import { registerIdentity } from "./identity";
import { registerLog } from "./log/menu";
import { migrate } from "./migration";
import { MODELS } from "./models";
import { gameOfType } from "./models/base";
import { EncounterData } from "./models/records";
import { registerResults } from "./results";
import { isCheckActor } from "./self-check/marks";
import { registerSelfCheck } from "./self-check/menu";
import { listenForProbes } from "./self-check/probe";
import { registerSettings } from "./settings";
import { askSkillDie } from "./skill-die";
import { refreshOwnStatuses, registerStatuses } from "./statuses";
import { inBackground, SYSTEM, world } from "./system";
import { registerTokens } from "./tokens";
import { listen } from "./table/socket";
import { clearAway, finishOpenCards, registerUpkeep } from "./table/upkeep";
import { asWriter, claimWriting, followActiveGm, onWriterChanged } from "./table/writer";
import { registerWelcome, welcome } from "./welcome";

function registerDocuments(): void {
  const classes = {
    Actor: SenretsuActor,
    Item: SenretsuItem,
    Combat: SenretsuCombat,
    Combatant: SenretsuCombatant,
    ChatMessage: SenretsuMessage,
    Token: SenretsuToken,
  };
  for (const [name, documentClass] of Object.entries(classes))
    Object.assign(CONFIG[name as keyof typeof classes], { documentClass });
  for (const name of ["Actor", "Item", "ChatMessage"] as const) Object.assign(CONFIG[name].dataModels, MODELS[name]);
  // Core's own buttons create encounters of the type `base`.
  Object.assign(CONFIG.Combat.dataModels, { base: EncounterData });
  const bars = (type: string): string[] => [...POOLS[gameOfType(type) ?? "d6"]];
  CONFIG.Actor.trackableAttributes = Object.fromEntries(
    Object.keys(MODELS.Actor).map((type) => [type, { bar: bars(type), value: [] }]),
  );
}

function registerScreens(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "SENRETSU.Common.sheet" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, SenretsuActorSheet as never, options);
  const types = ["d100Encounter", "d6Encounter"];
  const others = Object.keys(MODELS.Item).filter((type) => !types.includes(type));
  DocumentSheetConfig.registerSheet(Item, SYSTEM, SenretsuItemSheet as never, { ...options, types: others });
  DocumentSheetConfig.registerSheet(Item, SYSTEM, SenretsuEncounterSheet as never, { ...options, types });
  CONFIG.ui.combat = SenretsuTracker as never;
}

export function init(): void {
  registerDocuments();
  registerScreens();
  registerDirectoryButtons();
  CONFIG.Dice.rolls.push(...Object.values(ROLL_CLASSES));
  registerSettings({
    redraw,
    writer: onWriterChanged,
    conditions() {
      refreshOwnStatuses();
      redraw();
    },
    game: () => world().settings.get(SYSTEM, "game") === "d6" && asWriter(askSkillDie),
  });
  registerMenu("conditionsEditor", {
    strings: "Conditions",
    icon: "bolt",
    restricted: true,
    open: async () => (await import("./apps/conditions-editor")).openConditionsEditor(),
  });
  registerLog();
  registerSelfCheck();
  registerWelcome();
  registerChatDice();
  registerStatuses();
  Object.assign(game, { [SYSTEM]: api });
}

export async function ready(): Promise<void> {
  listen();
  listenForProbes();
  registerUpkeep();
  registerRedraws();
  registerHooks();
  registerResults();
  registerCardTools();
  registerTokens();
  registerIdentity();
  Hooks.on("userConnected", () => inBackground(followActiveGm()));
  Hooks.on("createActor", (actor, _options, userId) => {
    if (userId === world().user.id && gameOfType(actor.type) === "d6" && !isCheckActor(actor))
      inBackground(askSkillDie());
  });
  await migrate();
  watchForDamage();
  await claimWriting();
  asWriter(clearAway);
  asWriter(finishOpenCards);
  asWriter(welcome);
}
