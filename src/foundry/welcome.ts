import { GAMES, type GameId } from "../rules/common/fight";
import { onClicks, supportKeyboard } from "./apps/dom";
import { type OwnContent, placeholder } from "./apps/message-content";
import { showTab } from "./apps/sidebar";
import { modeOption } from "./generation";
import { openGuide } from "./journals";
import { WelcomeData } from "./models/records";
import { askSkillDie } from "./skill-die";
import { loadStarter } from "./starter";
import { gmIds, iconPath, renderTemplate, SYSTEM, t, world } from "./system";
import { asWriter } from "./table/writer";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "senretsu.welcomed": boolean;
  }
}

type Message = ChatMessage.Implementation;

/** The games whose starter fight a welcome card has loaded, or null for any other message. */
function loadedBy(message: Message): string[] | null {
  const system: unknown = message.system;
  return system instanceof WelcomeData ? system.loaded.map(String) : null;
}

const withdrawn = new WeakSet<Message>();

/** A GM who has brought the starter's fighters into a fight without the card has no use for it. */
async function withdrawWelcome(): Promise<void> {
  const { actors, combats, messages } = world();
  if (combats.size === 0 || !actors.some((actor) => Boolean(actor.getFlag(SYSTEM, "starter")))) return;
  const card = messages.find((each) => loadedBy(each)?.length === 0);
  // The fighters arrive in a burst, and a second deletion would fail.
  if (!card || withdrawn.has(card)) return;
  withdrawn.add(card);
  await card.delete();
}

export function registerWelcome(): void {
  world().settings.register(SYSTEM, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  Hooks.on("createActor", () => asWriter(withdrawWelcome));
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

/** B2: the d6 game needs its skill die first. False if the GM closes that question. */
async function isSettled(game: GameId): Promise<boolean> {
  if (game !== "d6") return true;
  await askSkillDie();
  return world().settings.get(SYSTEM, "skillDieAsked");
}

async function pick(game: GameId): Promise<void> {
  if (await isSettled(game)) await world().settings.set(SYSTEM, "game", game);
}

async function load(message: Message, game: GameId): Promise<void> {
  if (!(await isSettled(game))) return;
  const before = loadedBy(message) ?? [];
  if (before.includes(game)) return;
  const mark = (loaded: string[]): Promise<unknown> => message.update({ system: { loaded } });
  // Marked first, which takes the button away from other GMs and keeps the card from being withdrawn.
  await mark([...before, game]);
  try {
    await loadStarter(game);
  } catch (error) {
    await mark(before);
    throw error;
  }
}

/** The card can be on screen twice, in the log and as a notification, so its copies share this. */
let busy = false;

function welcomeHtml(message: Message): Promise<string> {
  const chosen = world().settings.get(SYSTEM, "game");
  const games = GAMES.map((id) => ({
    id,
    name: t(`Setting.game.${id}`),
    about: t(`Welcome.about.${id}`),
    pressed: String(id === chosen),
    offered: id === chosen || chosen === "both",
    load: t(`Welcome.load.${id}`),
    loaded: loadedBy(message)?.includes(id) && t(`Welcome.loaded.${id}`),
  }));
  const heading = { img: iconPath("welcome"), what: t("Welcome.title"), who: t("Welcome.intro") };
  return renderTemplate("welcome", { ...heading, chosen, games });
}

function listenToWelcome(content: HTMLElement, message: Message): void {
  const step = (work: (game: GameId) => Promise<void>) => async (data: DOMStringMap) => {
    const game = GAMES.find((id) => id === data.game);
    if (busy || !game) return;
    busy = true;
    await work(game).finally(() => (busy = false));
    const html = await welcomeHtml(message);
    const card = content.querySelector(".sr-welcome");
    if (card) card.outerHTML = html;
    content.querySelector<HTMLElement>(`[data-do="${data.do}"][data-game="${game}"]`)?.focus();
  };
  onClicks(content, { pickGame: step(pick), loadStarter: step((game) => load(message, game)), openGuide });
  supportKeyboard(content);
}

export async function drawWelcome(message: Message): Promise<OwnContent | null> {
  if (!loadedBy(message) || !world().user.isGM) return null;
  return { html: await welcomeHtml(message), listen: (content) => listenToWelcome(content, message) };
}
