// Sends a called roll to the ledger that it belongs in.
import { renamed } from "../../../referee/renaming";
import { refuseFirmly, type Reply, WORLD } from "../../../referee/requests";
import { isRunning } from "../../../rules/common/fight";
import type { GameId } from "../../../rules/common/games";
import { type Asked, callOf } from "../../../view/party/call";
import type { Member } from "../../../view/party/member";
import { actorAt, notify, t } from "../../core/system";
import { reported } from "../../net/requests";
import { loadActor, type LoadedFight, looseFight } from "../../store/fights";
import { act } from "../shared/act";

type Placed = Member & LoadedFight;

export const membersOf = (actors: readonly Actor.Implementation[]): Placed[] =>
  actors.flatMap((actor) => loadActor(actor) ?? []);

/** Why these cannot all be called on for this roll, or null. */
export function whyNoCall(actors: readonly Actor.Implementation[], asked: Asked): string | null {
  const call = callOf(membersOf(actors), asked, t);
  return typeof call === "string" ? call : null;
}

/** Only a running fight keeps the ranks, rounds and newcomers of a trap. Any other call is one card for all. */
const placeOf = ({ fightId, fight }: Placed, { triggers }: Asked): string =>
  triggers.length > 0 && isRunning(fight) ? fightId : WORLD;

async function sendTo(fightId: string, game: GameId, members: Placed[], asked: Asked): Promise<Reply | null> {
  const call = callOf(members, asked, t);
  if (typeof call === "string") return null;
  const targets = members.map(({ fighter }) => fighter.uuid);
  const [first] = members;
  if (fightId === WORLD || !first)
    return act({ fightId, fight: looseFight(game, targets.map(actorAt)) }, { ...call, targets });
  const ids = new Map(members.map(({ fighter }) => [fighter.uuid, fighter.id]));
  return act(first, renamed({ ...call, targets }, ids));
}

export async function sendCall(game: GameId, actors: Actor.Implementation[], asked: Asked): Promise<Reply | null> {
  const cause = whyNoCall(actors, asked);
  if (cause) {
    notify("warn", cause);
    return null;
  }
  const members = membersOf(actors);
  let reply: Reply | null = members.length > 0 ? null : reported(null, refuseFirmly("noTarget"));
  for (const fightId of new Set(members.map((each) => placeOf(each, asked)))) {
    const there = members.filter((each) => placeOf(each, asked) === fightId);
    if (reply?.ok !== false) reply = await sendTo(fightId, game, there, asked);
  }
  return reply;
}
