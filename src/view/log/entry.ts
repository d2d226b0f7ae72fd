// One message on the page.
import { titleOf } from "../../referee/receipt";
import { type BriefCard, briefCard } from "../cards/brief";
import { speakerOf } from "../cards/secrets";
import type { Viewer } from "../viewer";
import type { Album } from "./album";
import type { Faces, FaceView } from "./faces";
import type { LogEntry } from "./log";

export interface EntryBody extends Pick<LogEntry, "kind" | "heading" | "lines"> {
  /** Null where nobody speaks: narration, and the referee's own cards. */
  face: FaceView | null;
  card: BriefCard | null;
  /** The key of the picture of what is used. */
  icon: string;
  /** The card's title only opens the round, as the heading above it does. */
  namesRound: boolean;
}

export interface Wardrobe {
  reader: Viewer;
  album: Album;
  faces: Faces;
}

export function entryBody(entry: LogEntry, { reader, album, faces }: Wardrobe): EntryBody {
  const { kind, heading, lines, speaker, shortName } = entry;
  const body = { kind, heading, lines, face: null, card: null, icon: "", namesRound: false };
  if (kind === "narration") return body;
  if (!entry.card) return { ...body, face: faces.of(speaker, entry.face, shortName) };
  const { receipt, state } = entry.card;
  const card = briefCard(receipt, state, reader);
  const label = receipt && titleOf(receipt)?.label;
  // A hidden actor's card is spoken by the referee, and shows only the name that its reader may know.
  const member = receipt && speakerOf(receipt);
  const face = member ? faces.of(member.name, entry.face || member.img, shortName) : null;
  return {
    ...body,
    face: face ?? (card.who ? faces.of(card.who, "") : null),
    card,
    icon: album.keyOf(card.img, "icon"),
    namesRound: state === "done" && (label === "start" || label === "round" || label === "turn"),
  };
}
