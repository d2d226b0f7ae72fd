// Puts the speaker's face and short name into the header that core draws on a message.
import "../../../styles/chat/speaker.css";
import { cardData } from "../../store/cards";
import { speakerLook } from "../../store/speakers";
import { mayRead } from "./message-content";

export { presentLook } from "../../store/speakers";

/** A picture that is this much taller than wide is a whole figure, whose face is near its top. */
const FULL_LENGTH = 1.4;

/** Out of character, it is the user who speaks. */
function avatarOf({ speaker, author, alias }: ChatMessage.Implementation): string {
  const isUser = !speaker.actor && alias === author?.name;
  return (isUser && author.avatar !== CONST.DEFAULT_TOKEN && author.avatar) || "";
}

/** Without a picture it is the name's first letter. */
function faceElement(path: string, name: string): HTMLElement {
  const face = Object.assign(document.createElement("span"), { className: "senretsu sr-face", ariaHidden: "true" });
  face.dataset.initial = [...name][0] ?? "";
  if (!path) return face;
  const picture = Object.assign(document.createElement("img"), { src: path, alt: "" });
  picture.onload = () => picture.classList.toggle("tall", picture.naturalHeight > picture.naturalWidth * FULL_LENGTH);
  picture.onerror = () => picture.remove();
  face.append(picture);
  return face;
}

/** Core names only the author of a roll that this user may not see, and so do we. */
export function showSpeaker(message: ChatMessage.Implementation, element: HTMLElement): void {
  const sender = element.querySelector<HTMLElement>(".message-header .message-sender");
  if (!sender || !mayRead(message)) return;
  const { face, shortName } = speakerLook(message);
  // A card that nobody speaks, as that of a new round.
  if (!face && cardData(message)) return;
  // A module may have put more there than the name.
  if (shortName && sender.childElementCount === 0)
    Object.assign(sender, { textContent: shortName, title: message.alias });
  sender.classList.add("sr-sender");
  sender.prepend(faceElement(face || avatarOf(message), shortName || message.alias));
}
