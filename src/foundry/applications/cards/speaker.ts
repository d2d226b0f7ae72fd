// Who speaks a message, and their face and short name in the header that core draws on it.
import "../../../styles/chat/speaker.css";
import { SPEECH } from "../../../exchange/chat/typing";
import type { Crop } from "../../../view/log/crop";
import { initialOf } from "../../../view/log/initial";
import { SYSTEM, world } from "../../core/system";
import { isCharacterType } from "../../models/subtypes";
import { cardData } from "../../store/cards";
import { OUR_ICON } from "../../store/figures";
import { isSpeakerHidden, NO_LOOK, presentLook, type SpeakerLook, speakerLook } from "../../store/speakers";
import { speakingAs, speakingInChat } from "../chat/speaker";
import { cropOf } from "../shared/face-crop";
import { loadedBy } from "../welcome/welcome";
import { mayRead } from "./message-content";

/** Core speaks in character only for a selected token, and a table without a map has none. */
function speakInCharacter(message: ChatMessage.Implementation): void {
  const { speaker, alias, content, whisper, isRoll } = message;
  const isOwnTalk = !speaker.actor && alias === world().user.name && whisper.length === 0 && !isRoll;
  if (!isOwnTalk || !SPEECH.test(content)) return;
  const { actor } = speakingInChat(ChatMessage.implementation.getSpeaker());
  if (actor) message.updateSource({ speaker: speakingAs(actor).speaker, style: CONST.CHAT_MESSAGE_STYLES.IC });
}

/** For a message that is being made. A monster can be deleted, unmasked or changed, so its lines keep their look. */
export function settleSpeaker(message: ChatMessage.Implementation): void {
  speakInCharacter(message);
  const actor = message.speakerActor;
  if (!actor) return;
  const keep = (speaker: SpeakerLook): unknown => message.updateSource({ flags: { [SYSTEM]: { speaker } } });
  if (isSpeakerHidden(message)) keep({ ...NO_LOOK });
  else if (!isCharacterType(actor.type)) keep(presentLook(message));
}

/** By path. Null for a picture that may not be read, which shows its top. */
const crops = new Map<string, Crop | null>();

function readableCrop(picture: HTMLImageElement): Crop | null {
  try {
    return cropOf(picture);
  } catch {
    return null;
  }
}

function zoomToFace(picture: HTMLImageElement, path: string): void {
  if (!crops.has(path)) crops.set(path, readableCrop(picture));
  const crop = crops.get(path);
  if (!crop) return;
  const percent = (share: number): string => `${100 * share}%`;
  Object.assign(picture.style, {
    width: percent(1 / crop.width),
    height: percent(1 / crop.height),
    left: percent(-crop.left / crop.width),
    top: percent(-crop.top / crop.height),
  });
}

/** Without a picture it is the name's first letter. */
function faceElement(path: string, name: string): HTMLElement {
  const face = Object.assign(document.createElement("span"), { className: "senretsu sr-face", ariaHidden: "true" });
  face.dataset.initial = initialOf(name);
  if (!path) return face;
  const picture = Object.assign(document.createElement("img"), { src: path, alt: "" });
  if (!OUR_ICON.test(path)) picture.onload = () => zoomToFace(picture, path);
  picture.onerror = () => picture.remove();
  face.append(picture);
  return face;
}

/** Core names only the author of a roll that this user may not see, and so do we. */
export function showSpeaker(message: ChatMessage.Implementation, element: HTMLElement): void {
  const sender = element.querySelector<HTMLElement>(".message-header .message-sender");
  if (!sender || !mayRead(message)) return;
  const { face, shortName } = speakerLook(message);
  // What the system itself says, as the card of a new round.
  if (!face && (cardData(message) || loadedBy(message))) return;
  // A module may have put more there than the name.
  if (shortName && sender.childElementCount === 0)
    Object.assign(sender, { textContent: shortName, title: message.alias });
  sender.classList.add("sr-sender");
  sender.prepend(faceElement(face, shortName || message.alias));
}
