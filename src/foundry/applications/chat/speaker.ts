// Who speaks a line, and whose sheet its labels and changes are about.
import { NO_NAMES, type Names } from "../../../exchange/chat/line";
import { namesOn } from "../../../exchange/sheet-names";
import { world } from "../../core/system";
import { gameOfType, isCharacterType } from "../../models/subtypes";
import { publicName } from "../../store/appearance";
import { sheetOf } from "../palette/sheet";

export interface Speaking {
  speaker: ChatMessage.SpeakerData;
  actor: Actor.Implementation | null;
}

export function speakingAs(actor: Actor.Implementation): Speaking {
  const speaker = ChatMessage.implementation.getSpeaker({ actor });
  if (speaker.alias === actor.name) speaker.alias = actor.token?.name ?? publicName(actor);
  return { speaker, actor };
}

/** A player who was never assigned a character, and owns just one, means that one. */
function onlyCharacter(): Actor.Implementation | null {
  const { user, actors } = world();
  const [only, ...others] = actors.filter(({ type, isOwner }) => isOwner && isCharacterType(type));
  return only && others.length === 0 && !user.isGM ? only : null;
}

/** Core's speaker is the selected token, or else the user's character. */
export function speakingInChat(speaker: ChatMessage.SpeakerData): Speaking {
  const actor = ChatMessage.implementation.getSpeakerActor(speaker) ?? onlyCharacter();
  return { speaker, actor: actor?.isOwner && gameOfType(actor.type) ? actor : null };
}

export const namesOf = ({ actor }: Speaking): Names => (actor ? namesOn(sheetOf(actor)) : NO_NAMES);
