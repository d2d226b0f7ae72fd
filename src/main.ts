// Registers everything with Foundry. Nothing else happens here.
import { noteRevealed, onRevealedChanged } from "./foundry/hooks/revealed";
import "./styles/index.css";
import { api } from "./foundry/api";
import { registerApiHooks } from "./foundry/api/hooks";
import { registerBattlefield } from "./foundry/applications/battlefield/launch";
import { registerCardTools } from "./foundry/applications/cards/chat-log";
import { insertContent } from "./foundry/applications/cards/message-content";
import { registerLog } from "./foundry/applications/log/menu";
import { registerResults } from "./foundry/applications/notices/results";
import { registerSelfCheck } from "./foundry/applications/self-check/menu";
import { listenForProbes } from "./foundry/applications/self-check/probe";
import { redraw, redrawAfterWrites, registerRedraws } from "./foundry/applications/shared/redraws";
import { registerMenu } from "./foundry/applications/shared/window";
import { SenretsuActorSheet } from "./foundry/applications/sheets/actor-sheet";
import { SenretsuEncounterSheet } from "./foundry/applications/sheets/encounter-sheet";
import { SenretsuItemSheet } from "./foundry/applications/sheets/item-sheet";
import { SenretsuTracker } from "./foundry/applications/tracker/tracker";
import { registerWelcome } from "./foundry/applications/welcome/welcome";
import { registerSettings } from "./foundry/core/settings";
import { refreshOwnStatuses, registerStatuses } from "./foundry/core/statuses";
import { type CoreKey, inBackground, SYSTEM } from "./foundry/core/system";
import { DiceCommandRoll } from "./foundry/dice/command";
import { ROLL_CLASSES } from "./foundry/dice/games";
import { SenretsuActor } from "./foundry/documents/actor";
import { registerCardExport, SenretsuMessage } from "./foundry/documents/chat-message";
import { SenretsuCombat } from "./foundry/documents/combat";
import { SenretsuCombatant } from "./foundry/documents/combatant";
import { SenretsuItem } from "./foundry/documents/item";
import { SenretsuToken } from "./foundry/documents/token";
import { registerChatLines } from "./foundry/hooks/chat-lines";
import { registerDirectoryButtons } from "./foundry/hooks/directory-buttons";
import { registerFallen } from "./foundry/hooks/fallen";
import { prepareChosenGame, prepareGameOf } from "./foundry/hooks/first-use";
import { registerHandEdits } from "./foundry/hooks/hand-edits";
import { registerHotbar } from "./foundry/hooks/hotbar";
import { registerIdentity } from "./foundry/hooks/identity";
import { redrawItemSheets, registerItemSheetRedraws } from "./foundry/hooks/item-sheets";
import { openWorld } from "./foundry/hooks/open-world";
import { registerTokens } from "./foundry/hooks/tokens";
import { MODELS } from "./foundry/models";
import { EncounterData } from "./foundry/models/records";
import { ENCOUNTER_TYPES, gameOf } from "./foundry/models/subtypes";
import { listen } from "./foundry/net/socket";
import { followActiveGm, onWriterChanged } from "./foundry/net/writer";
import { RULE_SETS } from "./rules";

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
  const bars = (type: string): string[] => [...RULE_SETS[gameOf({ type })].pools];
  CONFIG.Actor.trackableAttributes = Object.fromEntries(
    Object.keys(MODELS.Actor).map((type) => [type, { bar: bars(type), value: [] }]),
  );
}

function registerScreens(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "SENRETSU.Common.sheet" satisfies CoreKey };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, SenretsuActorSheet as never, options);
  const types: string[] = [...ENCOUNTER_TYPES];
  const others = Object.keys(MODELS.Item).filter((type) => !types.includes(type));
  DocumentSheetConfig.registerSheet(Item, SYSTEM, SenretsuItemSheet as never, { ...options, types: others });
  DocumentSheetConfig.registerSheet(Item, SYSTEM, SenretsuEncounterSheet as never, { ...options, types });
  CONFIG.ui.combat = SenretsuTracker as never;
}

/** Core has no user, documents or translations yet. One exception here skips all that follows it. */
function init(): void {
  registerDocuments();
  registerScreens();
  registerDirectoryButtons();
  CONFIG.Dice.rolls.push(...Object.values(ROLL_CLASSES), DiceCommandRoll);
  registerSettings({
    redraw: redrawAfterWrites,
    writer: onWriterChanged,
    conditions() {
      refreshOwnStatuses();
      redrawItemSheets();
      redraw();
    },
    revealed: onRevealedChanged,
    game: prepareChosenGame,
  });
  registerMenu("conditionsEditor", {
    strings: "Conditions",
    icon: "bolt",
    restricted: true,
    open: async () => (await import("./foundry/applications/conditions/editor")).openConditionsEditor(),
  });
  registerLog();
  registerSelfCheck();
  registerWelcome();
  registerChatLines();
  registerStatuses();
  Object.assign(game, { [SYSTEM]: api });
}

/** The documents are loaded, and settings can be written. */
function ready(): void {
  listen();
  listenForProbes();
  registerFallen();
  registerHandEdits();
  registerRedraws();
  registerItemSheetRedraws();
  registerBattlefield();
  registerApiHooks();
  registerHotbar();
  registerResults();
  registerCardTools();
  registerTokens();
  registerIdentity();
  registerCardExport();
  noteRevealed();
  Hooks.on("userConnected", () => inBackground(followActiveGm()));
  Hooks.on("createActor", prepareGameOf);
  inBackground(openWorld());
}

// Now and not in `init`, to come before the modules: their own hooks should find our card in place.
Hooks.on("renderChatMessageHTML", insertContent);
Hooks.once("init", init);
Hooks.once("ready", ready);
