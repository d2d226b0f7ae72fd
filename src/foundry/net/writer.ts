// One tab of the active GM runs the referee, and is the writer. A world setting names it, so every tab agrees.
import { refuseFirmly, type Reply, type Sender, WORLD } from "../../referee/requests";
import { isFormatUsable } from "../core/migration";
import { actorAt, inBackground, notify, SYSTEM, t, world } from "../core/system";
import { Unconfirmed } from "../store/confirmed";
import type { WritingTab } from "../store/document-store";
import { gameOfCombat } from "../store/encounter-data";
import type { WritersReferee } from "./referees";

const TAB = foundry.utils.randomID();
const claimText = (): string => `${world().user.id}:${TAB}`;
const holder = (): string => world().settings.get(SYSTEM, "writer");

export const mayWrite = (): boolean => world().user.isActiveGM && isFormatUsable();
export const isWriter = (): boolean => mayWrite() && holder() === claimText();

class WriterChanged extends Error {}

/** How many requests are being served or are waiting for it. */
let unanswered = 0;

const THIS_TAB: WritingTab = {
  guard() {
    if (!isWriter()) throw new WriterChanged();
  },
  isHurried: () => unanswered > 1,
};

let loading: Promise<WritersReferee> | undefined;

/** Those who wait for it get it in the order in which they asked. */
function loadReferee(): Promise<WritersReferee> {
  loading ??= import("./referees").then(({ writersReferee }) => writersReferee(THIS_TAB));
  return loading;
}

/** Runs background work on the writer. If another tab takes over meanwhile, that one finishes it. */
export function asWriter(work: () => Promise<unknown>): void {
  if (!isWriter()) return;
  inBackground(
    work().catch((error: unknown) => {
      if (error instanceof Unconfirmed) notify("warn", t("Notice.unfinished"));
      else if (!(error instanceof WriterChanged)) throw error;
    }),
  );
}

export const asReferee = (work: (referee: WritersReferee) => Promise<unknown>): void =>
  asWriter(() => loadReferee().then(work));

/** A tab that cannot load the referee must not take the writing from one that has it. */
export async function claimWriting(): Promise<void> {
  if (!mayWrite()) return;
  await loadReferee();
  if (mayWrite() && !isWriter()) await world().settings.set(SYSTEM, "writer", claimText());
}

/** When GMs come and go, the new active GM takes over from another user, but not from their own other tab. */
export async function followActiveGm(): Promise<void> {
  if (holder() === claimText()) return resumeAll();
  if (!holder().startsWith(`${world().user.id}:`)) await claimWriting();
}

function resumeAll(): void {
  asReferee((referee) => referee.recover(WORLD));
  for (const combat of world().combats) {
    const game = gameOfCombat(combat);
    if (game) asReferee((referee) => referee.reconcile(combat.uuid, game, []));
  }
}

let wasWriter = false;
let announceWriter = (_: null): void => undefined;
let writerChange: Promise<null> | null = null;

/** Resolves when another tab starts to write, which is the moment to send an unanswered request again. */
export function nextWriter(): Promise<null> {
  writerChange ??= new Promise((resolve) => (announceWriter = resolve));
  return writerChange;
}

export function onWriterChanged(): void {
  if (wasWriter && !isWriter() && mayWrite()) notify("warn", t("Notice.otherTab"));
  wasWriter = isWriter();
  resumeAll();
  announceWriter(null);
  writerChange = null;
}

export function senderOf(user: User.Implementation): Sender {
  const owns = (uuid: string): boolean => actorAt(uuid)?.testUserPermission(user, "OWNER") ?? false;
  return { id: user.id ?? "", isGM: user.isGM, owns };
}

const REMEMBERED_REPLIES = 200;

/** A refusal is remembered too: a repeat that crossed it on the way must not be carried out after all. */
const replies = new Map<string, Promise<Reply | null>>();

async function submit(key: string, request: unknown, user: User.Implementation): Promise<Reply | null> {
  unanswered += 1;
  try {
    const referee = await loadReferee();
    return await referee.submit(request, senderOf(user));
  } catch (error) {
    if (error instanceof Unconfirmed) return refuseFirmly("unconfirmed");
    if (error instanceof WriterChanged) {
      replies.delete(key);
      return null;
    }
    console.error(error);
    return refuseFirmly("failed");
  } finally {
    unanswered -= 1;
  }
}

/** A request that is sent again shares the first one's answer. Null if another tab must give it. */
export function serve(key: string, request: unknown, user: User.Implementation): Promise<Reply | null> {
  const reply = replies.get(key) ?? submit(key, request, user);
  replies.set(key, reply);
  const [oldest] = replies.keys();
  if (oldest && replies.size > REMEMBERED_REPLIES + unanswered) replies.delete(oldest);
  return reply;
}
