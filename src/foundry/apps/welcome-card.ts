import { GAMES, type GameId } from "../../rules/common/fight";
import { openGuide } from "../journals";
import { askSkillDie } from "../skill-die";
import { loadStarter } from "../starter";
import { iconPath, renderTemplate, SYSTEM, t, world } from "../system";
import { loadedBy } from "../welcome";
import { onClicks, supportKeyboard } from "./dom";
import type { OwnContent } from "./message-content";

type Message = ChatMessage.Implementation;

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

export async function drawWelcome(message: Message): Promise<OwnContent> {
  return { html: await welcomeHtml(message), listen: (content) => listenToWelcome(content, message) };
}
