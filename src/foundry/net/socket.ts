// Carries requests to the writer, and its replies back. A query would not tell a v13 handler who asked, and on the
// socket the server names the sender.
import * as v from "valibot";
import { OK, refuseFirmly, type Reply, type SentRequest } from "../../referee/requests";
import { hasSeen } from "../../referee/seen-requests";
import type { ReasonKey } from "../../rules/common/rule-set";
import type { TextKey } from "../../text/translate";
import { isFormatUsable } from "../core/migration";
import { inBackground, notify, SYSTEM, t, world } from "../core/system";
import { ledgerJsonOf } from "../store/ledgers";
import { claimWriting, isWriter, mayWrite, nextWriter, serve } from "./writer";

export const CHANNEL = `system.${SYSTEM}`;
const TAKE_OVER_MS = 2000;
const RESEND_MS = 3000;
/** After so many attempts the sender is told to wait. */
const PATIENT_ATTEMPTS = 5;
/** For a request that nobody has received. A GM whose link has stalled for so long should count as offline. */
const MOST_ATTEMPTS = 20;

export const replySchema = v.custom<Reply>(v.is.bind(null, v.object({ ok: v.boolean() })));

const messageSchema = v.variant("say", [
  v.object({ say: v.literal("request"), key: v.string(), request: v.unknown() }),
  v.object({ say: v.literal("received"), key: v.string() }),
  v.object({ say: v.literal("reply"), key: v.string(), reply: replySchema }),
]);

type Message = v.InferOutput<typeof messageSchema>;

const emit = (message: Message): void => void world().socket.emit(CHANNEL, message);

/** This tab's requests that have no reply yet. */
const awaited = new Map<string, { isReceived: boolean; settle(reply: Reply): void }>();
const takeOvers = new Map<string, ReturnType<typeof setTimeout>>();

/** What the writer says. A tab never hears its own events, so the writer also tells itself. */
function hearWriter(message: Message): void {
  clearTimeout(takeOvers.get(message.key));
  takeOvers.delete(message.key);
  const waiting = awaited.get(message.key);
  if (waiting) waiting.isReceived = true;
  if (message.say === "reply") waiting?.settle(message.reply);
}

async function answer(key: string, request: unknown, user: User.Implementation): Promise<void> {
  const tell = (message: Message): void => {
    emit(message);
    hearWriter(message);
  };
  tell({ say: "received", key });
  const reply = await serve(`${user.id}:${key}`, request, user);
  if (reply) tell({ say: "reply", key, reply });
}

/** The GM's other tabs stand by, and take over when the writing tab has gone silent. */
function hearRequest(key: string, request: unknown, user: User.Implementation): void {
  if (isWriter()) return inBackground(answer(key, request, user));
  if (!mayWrite() || takeOvers.has(key)) return;
  const takeOver = async (): Promise<void> => {
    takeOvers.delete(key);
    await claimWriting();
    if (isWriter()) await answer(key, request, user);
  };
  takeOvers.set(
    key,
    setTimeout(() => inBackground(takeOver()), TAKE_OVER_MS),
  );
}

export function listen(): void {
  world().socket.on(CHANNEL, (message: unknown, senderId: string) => {
    const user = world().users.get(senderId);
    if (!user || !v.is(messageSchema, message)) return;
    if (message.say === "request") hearRequest(message.key, message.request, user);
    else if (user.isGM) hearWriter(message);
  });
}

/** For a request that the writer could not see through. Once it is in the ledger, it will be finished. */
function replyFromLedger({ id, fightId }: SentRequest, notice: TextKey, refusal: ReasonKey): Reply {
  const ledgerJson = ledgerJsonOf(fightId);
  if (!hasSeen(ledgerJson, id)) return refuseFirmly(refusal);
  if (ledgerJson.commit) notify("info", t(notice));
  return OK;
}

/** Ten clicks in a queue get one notice. */
let hasAskedToWait = false;

function askToWait(): void {
  if (!hasAskedToWait) notify("info", t("Notice.stillWaiting"));
  hasAskedToWait = true;
}

/**
 * Sends the request until it is answered. The referee knows its id, so sending it again does nothing twice. Once the
 * writer has it, it will be carried out or refused, so the wait has no limit for as long as a GM is online.
 */
export async function send(request: SentRequest): Promise<Reply> {
  if (!isFormatUsable()) return refuseFirmly("newerWorld");
  if (!world().users.activeGM) return refuseFirmly("noGm");
  const key = foundry.utils.randomID();
  const replied = new Promise<Reply>((settle) => awaited.set(key, { isReceived: false, settle }));
  try {
    for (let attempt = 0; world().users.activeGM; attempt++) {
      if (attempt === PATIENT_ATTEMPTS) askToWait();
      if (attempt === MOST_ATTEMPTS && !awaited.get(key)?.isReceived) return refuseFirmly("noAnswer");
      if (!isWriter()) emit({ say: "request", key, request });
      hearRequest(key, request, world().user);
      const reply = await Promise.race([
        replied,
        nextWriter(),
        new Promise<null>((resolve) => setTimeout(resolve, RESEND_MS, null)),
      ]);
      if (reply?.ok === false && reply.reason.key === "unconfirmed")
        return replyFromLedger(request, "Notice.unfinished", "unconfirmed");
      if (reply) return reply;
    }
    return replyFromLedger(request, "Notice.gmLeft", "noGm");
  } finally {
    awaited.delete(key);
    if (awaited.size === 0) hasAskedToWait = false;
  }
}
