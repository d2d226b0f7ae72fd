// One message on the page.
import { isRecap, titleOf } from "../../referee/receipt";
import { type BriefCard, briefCard } from "../cards/brief";
import { isSeen, memberOf, type Reader } from "../cards/reader";
import { shownLines } from "../cards/rows";
import { speakerOf } from "../cards/secrets";
import type { Viewer } from "../viewer";
import type { Album } from "./album";
import type { Faces, FaceView } from "./faces";
import type { LogEntry } from "./log";

/** One line of a side's declarations. */
interface Declaration {
  /** Null on a line that is nobody's plan. */
  face: FaceView | null;
  text: string;
}

export interface EntryBody extends Pick<LogEntry, "kind" | "heading" | "lines"> {
  /** Null where nobody speaks: narration, and the referee's own cards. */
  face: FaceView | null;
  card: BriefCard | null;
  /** They take the place of the card's lead. */
  declarations: Declaration[];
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

function declarationsOn(reader: Reader, faces: Faces): Declaration[] {
  return shownLines(reader).flatMap(({ line, row }) => {
    if (line.type !== "note" || row.kind !== "text") return [];
    const planner = line.key.startsWith("plan.") && isSeen(reader, line.who) && memberOf(reader, line.who);
    return { face: planner ? faces.of(planner.name, planner.img) : null, text: row.text };
  });
}

export function entryBody(entry: LogEntry, { reader, album, faces }: Wardrobe): EntryBody {
  const { kind, heading, lines, speaker, shortName } = entry;
  const body = { kind, heading, lines, face: null, card: null, declarations: [], icon: "", namesRound: false };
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
    declarations: receipt && isRecap(receipt) ? declarationsOn({ receipt, viewer: reader }, faces) : [],
    icon: album.keyOf(card.img, "icon"),
    namesRound: state === "done" && (label === "start" || label === "round" || label === "turn"),
  };
}
