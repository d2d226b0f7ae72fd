// Sends a request to the referee, and tells the user if it is refused.
import { refuseFirmly, type Reply, type SentRequest } from "../../referee/requests";
import type { Fight } from "../../rules/common/fight";
import { reasonText } from "../../view/viewer";
import { notify, viewer, world } from "../core/system";
import { send } from "./socket";
import { senderOf } from "./writer";

export type Unsent<R = SentRequest> = R extends SentRequest ? Omit<R, "id"> : never;

/** `card` is the id of the action's chat message, if it has one. */
export type ActionResult = Reply & { card?: string };

export const numbered = (request: Unsent): SentRequest => ({ ...request, id: foundry.utils.randomID() });

/** In the user's own time zone. Swedish dates read 2026-01-31. */
export const today = (): string => new Date().toLocaleDateString("sv");

/** Tells the user why, if it was refused. */
export function reported<R extends Reply | null>(fight: Fight | null, reply: R): R {
  if (reply?.ok === false) notify("warn", reasonText(viewer(), fight, reply.reason));
  return reply;
}

export async function request(fight: Fight | null, unsent: Unsent): Promise<Reply> {
  return reported(fight, await send(numbered(unsent)));
}

/** Runs the request in this tab, for what needs no GM while none is online. */
export async function serveAlone(request: SentRequest): Promise<Reply> {
  const referees = await import("./referees").catch((error: unknown) => console.error(error));
  return referees ? referees.loneReferee().submit(request, senderOf(world().user)) : refuseFirmly("failed");
}
