// Posts an item to the chat, as a message that belongs to no action.
import type { GameId } from "../../../rules/common/games";
import type { CardView } from "../../../view/cards/card";
import { postedView } from "../../../view/cards/posted";
import { SYSTEM, viewer, world } from "../../core/system";
import { gameOf } from "../../models/subtypes";
import { loadActor } from "../../store/fights";
import { linesOf, parseInert } from "../log/html-text";
import { onClicks, supportKeyboard } from "../shared/dom";
import { postWithoutRolls } from "../shared/post";
import { template } from "../shared/templates";
import { itemInputs } from "../sheets/item-context";
import { notesOf } from "../sheets/notes";
import { itemWords } from "../triggers/item-host";
import { copyText } from "./copy";
import type { OwnContent } from "./message-content";

interface PostedContext extends Pick<CardView, "who" | "whom" | "what" | "img"> {
  game: GameId;
  facts: string[];
  words: string;
  /** HTML, without its secret sections. */
  description: string;
}

const POSTED = template<PostedContext>("cards/posted");
const COPY_BUTTON = template<object>("cards/copy");

export async function postItem(item: Item.Implementation): Promise<void> {
  const { user, i18n } = world();
  const game = gameOf(item);
  const owner = (item.actor && !item.pack && loadActor(item.actor)?.fighter) || null;
  const { namesOwner, facts, words } = postedView(itemInputs(item), owner, viewer(), itemWords(item));
  const content = await POSTED.render({
    game,
    img: item.img,
    what: item.name,
    who: i18n.localize(`TYPES.Item.${item.type}`),
    whom: null,
    facts,
    words,
    description: (await notesOf(item, false)).html,
  });
  const speaker = namesOwner && item.isOwner ? { alias: owner?.name, actor: item.actor?.id } : { alias: user.name };
  await postWithoutRolls({ speaker, content, flags: { [SYSTEM]: { posted: true } } });
}

/** The stored content is all there is to read. A button is added on each seat, in its language. */
export async function drawPosted(message: ChatMessage.Implementation): Promise<OwnContent> {
  const copyCard = (): Promise<void> => copyText(linesOf(parseInert(message.content), false).join("\n"));
  return {
    html: await COPY_BUTTON.render({}),
    listen(content) {
      onClicks(content, { copyCard });
      supportKeyboard(content);
    },
  };
}
