// What a fight came to: who dealt and took how much. It adds up only what the reader's cards show.
import { type CastMember, type Receipt, titleOf } from "../../referee/receipt";
import { isOfTheParty } from "../../rules/common/fight";
import type { DealtLine } from "../../rules/common/lines";
import { cardView } from "../cards/card";
import { isSeen, memberOf, nameOf, type Reader } from "../cards/reader";
import { shownLines } from "../cards/rows";
import { sees, type Viewer } from "../viewer";

export interface Tally {
  member: CastMember;
  dealt: number;
  taken: number;
  healed: number;
}

/** All that one fighter has dealt to another on one card. */
export interface Blow {
  who: CastMember;
  whom: string;
  what: string;
  total: number;
}

export interface Summary {
  /** The party first, and within a side whoever has dealt most. */
  tallies: Tally[];
  biggest: Blow | null;
}

/** Nobody, for poison or a GM's ruling, and for one whom the reader cannot see. */
function sourceOf(reader: Reader, { cause }: DealtLine): CastMember | undefined {
  const id = cause?.bearer ?? titleOf(reader.receipt)?.who;
  return isSeen(reader, id) ? memberOf(reader, id) : undefined;
}

const dealtOn = (reader: Reader): DealtLine[] =>
  shownLines(reader).flatMap(({ line }) => (line.type === "dealt" ? line : []));

/** What a trigger adds to another's card is no blow of its own. */
function blowsOn(reader: Reader, lines: DealtLine[]): Omit<Blow, "what">[] {
  const actor = titleOf(reader.receipt)?.who;
  const blows = new Map<string, Omit<Blow, "what">>();
  for (const line of lines) {
    const who = sourceOf(reader, line);
    if (line.label !== "damage" || !who || who.id !== actor || line.who === actor) continue;
    const total = (blows.get(line.who)?.total ?? 0) + line.total;
    blows.set(line.who, { who, whom: nameOf(reader, line.who), total });
  }
  return [...blows.values()];
}

function count(tallies: Map<string, Tally>, reader: Reader, line: DealtLine): void {
  const source = tallies.get(sourceOf(reader, line)?.id ?? "");
  const target = isSeen(reader, line.who) ? tallies.get(line.who) : undefined;
  if (line.label === "healing") {
    if (source) source.healed += line.total;
    return;
  }
  if (target) target.taken += line.total;
  if (source && source !== target) source.dealt += line.total;
}

/** `receipts` are those of the fight's finished cards. */
export function summaryOf(receipts: readonly Receipt[], viewer: Viewer): Summary {
  const tallies = new Map<string, Tally>();
  let biggest: Blow | null = null;
  for (const receipt of receipts) {
    const reader = { receipt, viewer };
    for (const member of receipt.cast.filter((each) => sees(viewer, each)))
      tallies.set(member.id, { dealt: 0, taken: 0, healed: 0, ...tallies.get(member.id), member });
    const lines = dealtOn(reader);
    for (const line of lines) count(tallies, reader, line);
    for (const blow of blowsOn(reader, lines))
      if (blow.total > (biggest?.total ?? 0)) biggest = { ...blow, what: cardView(receipt, "done", viewer).what };
  }
  const sideOf = ({ member }: Tally): number => (isOfTheParty(member) ? 0 : 1);
  return { tallies: [...tallies.values()].sort((a, b) => sideOf(a) - sideOf(b) || b.dealt - a.dealt), biggest };
}
