// Makes the log's one HTML file, with its styles, its pictures and the script that plays its fights.
import morphdomLicence from "morphdom/LICENSE?raw";
import scriptAddress from "../../../replay/replay?worker&url";
import { GAMES } from "../../../rules/common/games";
import pageStyles from "../../../styles/log/page.css?inline";
import watchStyles from "../../../styles/log/watch.css?inline";
import { type Character, type PageInput, pageView, type PageView } from "../../../view/log/page";
import { iconPath, world } from "../../core/system";
import { profileOf } from "../../models/profile";
import { isCharacterType } from "../../models/subtypes";
import { recordedCards } from "../../store/card-scenes";
import { cardData } from "../../store/cards";
import { figureOf } from "../../store/figures";
import { shownPartyOf } from "../../store/party";
import { template } from "../shared/templates";
import { Darkroom } from "./pictures";

interface PageContext {
  title: string;
  /** These four are written as they are. */
  styles: string;
  body: string;
  json: string;
  script: string;
}

interface BodyContext extends PageView {
  hasOurArt: boolean;
  /** That of the library in the script. */
  licence: string;
}

const PAGE = template<PageContext>("log/page");
const BODY = template<BodyContext>("log/body", ["log/entry", "log/face", "log/fight", "log/summary", "log/theatre"]);

/** A monster's profile is the GM's, even if it is an ally. */
function characterOf(actor: Actor.Implementation): Character | [] {
  if (!isCharacterType(actor.type)) return [];
  const { player = "", race = "", age = "" } = profileOf(actor) ?? {};
  return { uuid: actor.uuid, name: actor.name, img: figureOf(actor).img, player, race, age };
}

function cardsByFight(): PageInput["cardsOf"] {
  const fights = new Map<string | undefined, ChatMessage.Implementation[]>();
  for (const message of world().messages.contents) {
    const fightId = cardData(message)?.fightId;
    const messages = fights.get(fightId) ?? [];
    messages.push(message);
    fights.set(fightId, messages);
  }
  return (fightId) => recordedCards(fights.get(fightId) ?? []);
}

let fetchedScript: string | undefined;

async function watchScript(): Promise<string> {
  if (fetchedScript) return fetchedScript;
  const response = await fetch(scriptAddress);
  if (!response.ok) throw new Error(`${scriptAddress}: ${response.status}`);
  fetchedScript = (await response.text()).replace(/^\/\/# sourceMappingURL=.*$/m, "");
  return fetchedScript;
}

/** With no `<` in it, no name can end its element. */
const jsonInPage = (data: unknown): string => JSON.stringify(data).replaceAll("<", "\\u003c");

export type PageRequest = Omit<PageInput, "party" | "cardsOf" | "iconOf">;

/** A preview is drawn again and again, so it brings a darkroom that has its pictures already. */
export async function pageHtml(request: PageRequest, darkroom = new Darkroom()): Promise<string> {
  const view = pageView({
    ...request,
    party: GAMES.flatMap(shownPartyOf).flatMap(characterOf),
    cardsOf: cardsByFight(),
    iconOf: (status) => iconPath(`status-${status}`),
  });
  // A preview is patched, and a script that came later would not run.
  const hasScript = view.watch !== null || request.preview !== undefined;
  const [pictures, script] = await Promise.all([darkroom.develop(view.pictures), hasScript ? watchScript() : ""]);
  const body = await BODY.render({ ...view, hasOurArt: pictures.hasOurArt, licence: morphdomLicence });
  return PAGE.render({
    title: view.title,
    styles: [pageStyles, hasScript ? watchStyles : "", pictures.styles].join("\n"),
    // The templates' indentation would be a third of the file.
    body: body.replace(/\n\s+/g, "\n"),
    json: jsonInPage(view.watch),
    script,
  });
}
