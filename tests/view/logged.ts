import type { CardState } from "../../src/referee/receipt";
import type { Fight } from "../../src/rules/common/fight";
import type { LogEntry } from "../../src/view/log/log";
import { type PageInput, pageView } from "../../src/view/log/page";
import { readScene, type RecordedCard, recordingOf } from "../../src/view/log/recording";
import { snapshotOf } from "../../src/view/log/snapshot";
import type { Viewer } from "../../src/view/viewer";
import { receiptFor } from "./triggered";
import { gm } from "./viewers";

export const PICTURES = {
  lookOf: ({ id }: { id: string }) => ({ img: `${id}.png`, size: "medium", mirrored: false }) as const,
  iconOf: ({ id }: { id: string }) => `${id}.svg`,
  backdrop: "field.svg",
};

/** A chat, whose cards get their scenes as the store gives them. */
export class Chat {
  entries: LogEntry[] = [];
  cards: (RecordedCard & { fightId: string; bytes: number })[] = [];
  private count = 0;

  say(text: string, rest: Partial<LogEntry> = {}): LogEntry {
    const id = String(this.count++).padStart(16, "0");
    const voice = { speaker: "Sam", shortName: "", face: "", actor: null, isPrivate: false };
    this.entries.push({ id, timestamp: 0, kind: "talk", heading: "", lines: [text], card: null, ...voice, ...rest });
    return this.entries.at(-1)!;
  }

  /** Posts the card of the fight's last action. */
  post(fight: Fight, fightId = "Combat.a"): LogEntry {
    const entry = this.say("", { kind: "card", card: { fightId, state: "done", receipt: receiptFor(fight) } });
    const text = JSON.stringify(recordingOf(this.cardsOf(fightId)).sceneFor(snapshotOf(fight, gm, PICTURES)));
    this.cards.push({ id: entry.id, fightId, state: "done", scene: readScene(text), bytes: text.length });
    return entry;
  }

  mark(entry: LogEntry, state: CardState) {
    entry.card!.state = state;
    this.cards.find(({ id }) => id === entry.id)!.state = state;
  }

  /** As if it were whispered, or unticked. */
  leaveOut(entry: LogEntry) {
    this.entries = this.entries.filter((each) => each !== entry);
  }

  delete(entry: LogEntry) {
    this.leaveOut(entry);
    this.cards = this.cards.filter(({ id }) => id !== entry.id);
  }

  cardsOf = (fightId: string) => this.cards.filter((card) => card.fightId === fightId);

  page(reader: Viewer, rest: Partial<PageInput> = {}) {
    const { entries, cardsOf } = this;
    return pageView({ title: "", lang: "en", entries, reader, party: [], cardsOf, iconOf: String, ...rest });
  }

  fight = (reader: Viewer) => this.page(reader).chapters.find(({ opens }) => opens)!.opens!;
}
