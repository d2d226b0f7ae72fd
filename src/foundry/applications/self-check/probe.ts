// Lets the self-check have a player's client send a request, by the same road as that player's clicks.
import * as v from "valibot";
import { type Reply, type Request, requestSchema } from "../../../referee/requests";
import { inBackground, world } from "../../core/system";
import { CHANNEL, replySchema, send } from "../../net/socket";
import { isCheckFight } from "./fixture-ids";

const messageSchema = v.variant("say", [
  v.object({ say: v.literal("probe"), player: v.string(), request: requestSchema }),
  v.object({ say: v.literal("probed"), id: v.string(), reply: replySchema }),
]);

const emit = (message: v.InferOutput<typeof messageSchema>): void => void world().socket.emit(CHANNEL, message);

const awaited = new Map<string, (reply: Reply) => void>();

export function sendAs({ id: player }: User.Stored, request: Request): Promise<Reply> {
  const replied = new Promise<Reply>((resolve) => awaited.set(request.id, resolve));
  emit({ say: "probe", player, request });
  return replied.finally(() => awaited.delete(request.id));
}

/** A player's client obliges only a GM, and only within the self-check's own encounters. */
export function listenForProbes(): void {
  world().socket.on(CHANNEL, (message: unknown, senderId: string) => {
    const { user, users } = world();
    if (!v.is(messageSchema, message)) return;
    if (message.say === "probed") return awaited.get(message.id)?.(message.reply);
    const request = v.parse(requestSchema, message.request);
    if (users.get(senderId)?.isGM && message.player === user.id && isCheckFight(request.fightId))
      inBackground(send(request).then((reply) => emit({ say: "probed", id: request.id, reply })));
  });
}
