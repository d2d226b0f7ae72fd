// The cards of one fight in the order of the chat, with what they have recorded so far. A new card adds only itself.
import { type RecordedCard, Recording } from "../../view/log/recording";

export class CardTrail {
  private readonly cards: RecordedCard[] = [];
  private readonly positions = new Map<string, number>();
  private recording = new Recording();
  /** How many of the cards are in the recording. */
  private recorded = 0;

  constructor(cards: readonly RecordedCard[]) {
    for (const card of cards) this.put(card);
  }

  /** A card that it does not have yet goes to the end. */
  put(card: RecordedCard): void {
    const position = this.positions.get(card.id) ?? this.cards.length;
    const counts = card.state === "done" || this.cards[position]?.state === "done";
    if (counts) this.goBackTo(position);
    this.positions.set(card.id, position);
    this.cards[position] = card;
  }

  /** What the cards before this one have recorded, or all of them if it has not been posted. */
  recordingBefore(card: string): Recording {
    const position = this.positions.get(card) ?? this.cards.length;
    this.goBackTo(position);
    for (const each of this.cards.slice(this.recorded, position)) this.recording.add(each);
    this.recorded = position;
    return this.recording;
  }

  /** A recording cannot take a card out again, so it starts over. */
  private goBackTo(position: number): void {
    if (position >= this.recorded) return;
    this.recording = new Recording();
    this.recorded = 0;
  }
}
