// The welcome card, on which a GM picks a game, loads its starter fight or its scenario, and opens the guide.
import { type GameId, GAMES } from "../../../rules/common/games";
import type { CardView } from "../../../view/cards/card";
import { offeredGames } from "../../core/settings";
import { iconPath, SYSTEM, t, world } from "../../core/system";
import type { OwnContent } from "../cards/message-content";
import { GAME_SCREENS } from "../games";
import { type CardClick, onClicks, supportKeyboard } from "../shared/dom";
import { openGuide } from "../shared/journals";
import { template } from "../shared/templates";
import { scenarioJournal } from "./scenario-journal";
import { loadStarter } from "./starter";
import { loadedBy } from "./welcome";

type Message = ChatMessage.Implementation;

interface GameChoice {
  id: GameId;
  name: string;
  about: string;
  /** As text, for `aria-pressed`. */
  pressed: string;
  offered: boolean;
  load: string;
  /** Takes the place of the button once the starter fight is loaded. */
  loaded: string | null;
  /** The button that loads the scenario, and after that opens it. */
  scenario: string;
}

interface WelcomeContext extends Pick<CardView, "img" | "what" | "who" | "whom"> {
  chosen: GameId | "both";
  games: GameChoice[];
}

const WELCOME = template<WelcomeContext>("welcome/card");

function welcomeHtml(message: Message): Promise<string> {
  const chosen = world().settings.get(SYSTEM, "game");
  const games = GAMES.map((id) => ({
    id,
    name: t(`Setting.game.${id}`),
    about: t(`Welcome.about.${id}`),
    pressed: String(id === chosen),
    offered: offeredGames().includes(id),
    load: t(`Welcome.load.${id}`),
    loaded: loadedBy(message)?.includes(id) ? t(`Welcome.loaded.${id}`) : null,
    scenario: t(`Welcome.scenario.${scenarioJournal(id) ? "open" : "load"}.${id}`),
  }));
  const heading = { img: iconPath("welcome"), what: t("Welcome.title"), who: t("Welcome.intro"), whom: null };
  return WELCOME.render({ ...heading, chosen, games });
}

async function pickGame(game: GameId): Promise<void> {
  if (await GAME_SCREENS[game].prepareWorld()) await world().settings.set(SYSTEM, "game", game);
}

async function loadOnce(message: Message, game: GameId): Promise<void> {
  if (!(await GAME_SCREENS[game].prepareWorld())) return;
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

async function openScenario(game: GameId): Promise<void> {
  if (!(await GAME_SCREENS[game].prepareWorld())) return;
  const { loadScenario } = await import("./scenario");
  await loadScenario(game);
}

/** Core redraws a message only when it changes, and the choice of a game is a setting. */
async function redrawWelcome(content: HTMLElement, message: Message, clicked: DOMStringMap): Promise<void> {
  const html = await welcomeHtml(message);
  const card = content.querySelector(".sr-welcome");
  if (card) card.outerHTML = html;
  content.querySelector<HTMLElement>(`[data-do="${clicked.do}"][data-game="${clicked.game}"]`)?.focus();
}

/** The card can be on screen twice, in the log and as a notification, so its copies share this. */
let isBusy = false;

function listenToWelcome(content: HTMLElement, message: Message): void {
  const withGame =
    (work: (game: GameId) => Promise<void>): CardClick =>
    async (data) => {
      const game = GAMES.find((id) => id === data.game);
      if (isBusy || !game) return;
      isBusy = true;
      try {
        await work(game);
      } finally {
        isBusy = false;
      }
      await redrawWelcome(content, message, data);
    };
  onClicks(content, {
    pickGame: withGame(pickGame),
    loadStarter: withGame((game) => loadOnce(message, game)),
    openScenario: withGame(openScenario),
    openGuide,
  });
  supportKeyboard(content);
}

export async function drawWelcome(message: Message): Promise<OwnContent> {
  return { html: await welcomeHtml(message), listen: (content) => listenToWelcome(content, message) };
}
