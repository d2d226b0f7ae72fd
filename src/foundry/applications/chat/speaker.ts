// Who speaks a line, and whose sheet its labels and changes are about.
import { t, world } from "../../core/system";
import { gameOfType, isCharacterType } from "../../models/subtypes";
import { publicName } from "../../store/appearance";
import { loadActor } from "../../store/fights";

export interface Speaking {
  speaker: ChatMessage.SpeakerData;
  actor: Actor.Implementation | null;
}

const isHidden = (actor: Actor.Implementation): boolean => loadActor(actor)?.fighter.hidden === true;

/** Modules find a portrait by the speaker, so a hidden fighter's lines have none. */
export function speakingAs(actor: Actor.Implementation): Speaking {
  if (isHidden(actor)) return { speaker: { scene: null, actor: null, token: null, alias: t("Common.someone") }, actor };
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
  if (!actor?.isOwner || !gameOfType(actor.type)) return { speaker, actor: null };
  return isHidden(actor) ? speakingAs(actor) : { speaker, actor };
}
