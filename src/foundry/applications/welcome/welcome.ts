// When the welcome card is posted in a new world, and when it is withdrawn.
import { GAMES } from "../../../rules/common/games";
import { oncePerBurst } from "../../core/bursts";
import { modeOption } from "../../core/generation";
import { gmIds, SYSTEM, t, world } from "../../core/system";
import { WelcomeData } from "../../models/records";
import { asWriter } from "../../net/writer";
import { placeholder } from "../../store/cards";
import { showTab } from "../shared/sidebar";
import { scenarioJournal } from "./scenario-journal";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "senretsu.welcomed": boolean;
  }
}

type Message = ChatMessage.Implementation;

/** The games whose starter fight a welcome card has loaded, or null for any other message. */
export function loadedBy(message: Message): string[] | null {
  const system: unknown = message.system;
  return system instanceof WelcomeData ? system.loaded.map(String) : null;
}

const withdrawn = new WeakSet<Message>();

/** A GM who has brought the starter's fighters into a fight without the card has no use for it. */
async function withdrawWelcome(): Promise<void> {
  const { actors, combats, messages } = world();
  if (combats.size === 0 || !actors.some((actor) => Boolean(actor.getFlag(SYSTEM, "starter")))) return;
  if (GAMES.some(scenarioJournal)) return;
  const card = messages.find((each) => loadedBy(each)?.length === 0);
  // The fighters arrive in a burst, and a second deletion would fail.
  if (!card || withdrawn.has(card)) return;
  withdrawn.add(card);
  await card.delete();
}

export function registerWelcome(): void {
  world().settings.register(SYSTEM, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  Hooks.on(
    "createActor",
    oncePerBurst(() => asWriter(withdrawWelcome)),
  );
}

/** Whispers the card to the GMs of a new world, once. */
export async function welcome(): Promise<void> {
  const { actors, combats, settings } = world();
  const isEmpty = (): boolean => actors.size === 0 && combats.size === 0;
  if (settings.get(SYSTEM, "welcomed") || !isEmpty()) return;
  await settings.set(SYSTEM, "welcomed", true);
  if (!isEmpty()) return;
  const data = {
    type: "welcome",
    speaker: { alias: t("Common.referee") },
    content: placeholder(t("Welcome.title")),
    whisper: gmIds(),
  };
  await ChatMessage.implementation.create(data as ChatMessage.CreateData, modeOption("gm"));
  showTab(ui.chat);
  // A fight can have been set up while the card was on its way.
  await withdrawWelcome();
}
