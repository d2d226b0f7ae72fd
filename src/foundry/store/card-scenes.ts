// What cards store of the battlefield, so that a fight can be watched after its Combat is gone.
import { isOnActor } from "../../referee/change-fields";
import { withChanges } from "../../referee/changes";
import { type Job, showsTheSame } from "../../referee/job";
import { findFighter } from "../../rules/common/fight";
import { mannerOf } from "../../view/battlefield/beats/manner";
import { type CardScene, readScene, type RecordedCard, recordingOf } from "../../view/log/recording";
import { snapshotOf } from "../../view/log/snapshot";
import { viewer, world } from "../core/system";
import { backdropOf } from "./backdrops";
import { cardData } from "./cards";
import { combatOf } from "./encounter-data";
import { lookIn } from "./fighter-look";
import { encounterFight } from "./fights";
import { ledgerOf } from "./ledgers";
import { withNewcomers } from "./newcomers";

type Message = ChatMessage.Implementation;

/** Each new card reads all the earlier ones of its fight. */
const parsed = new WeakMap<Message, { text: string; scene: CardScene | null }>();

function recordedCard(message: Message): RecordedCard | [] {
  const card = cardData(message);
  if (!card) return [];
  if (parsed.get(message)?.text !== card.scene) parsed.set(message, { text: card.scene, scene: readScene(card.scene) });
  return { id: message.id ?? "", state: card.state, scene: parsed.get(message)?.scene ?? null };
}

/** In the order of the chat, whoever may read them. */
export const recordedCards = (messages: readonly Message[]): RecordedCard[] =>
  messages.toSorted((a, b) => Number(a.timestamp) - Number(b.timestamp)).flatMap(recordedCard);

function cardsBefore(fightId: string, card: string): RecordedCard[] {
  const all = recordedCards(world().messages.filter((message) => cardData(message)?.fightId === fightId));
  const at = all.findIndex(({ id }) => id === card);
  return at < 0 ? all : all.slice(0, at);
}

/** For the card of a job that is done. Null outside an encounter, and for a card that the open commit has not run. */
export function sceneText(fightId: string, job: Job): string | null {
  const combat = combatOf(fightId);
  const commit = combat && ledgerOf(fightId).commit;
  const stored = combat && encounterFight(combat);
  if (!combat || !stored || commit?.shownJob?.id !== job.id) return null;
  // The encounter is written after the card, and not at all if a refused correction is putting the old card back.
  const due = showsTheSame(commit.shownJob, job) ? commit.changes.filter((change) => !isOnActor(change)) : [];
  const fight = withNewcomers(combat, stored, withChanges(stored, due));
  const snapshot = snapshotOf(fight, viewer(), {
    backdrop: backdropOf(combat),
    lookOf: (fighter) => lookIn(combat, fighter),
  });
  const scene: CardScene = {
    ...recordingOf(cardsBefore(fightId, job.id)).sceneFor(snapshot),
    ...mannerOf(fight.game, findFighter(fight, job.action.fighter), job.action),
  };
  return JSON.stringify(scene);
}
