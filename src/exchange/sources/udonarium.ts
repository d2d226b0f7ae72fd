// Reads the characters in Udonarium's XML, and in that of its forks: one character, or a saved room.
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { Unreadable } from "../problems";
import type { Piece } from "./pieces";

/** Pictures, and the forks' own state. */
const SKIPPED_GROUPS = ["image", "buff"];
const SKIPPED_VALUES = ["POS", "ICON"];

const childrenOf = (parent: XmlElement | undefined, tag: string): XmlElement[] =>
  (parent?.children ?? []).filter((child): child is XmlElement => child instanceof XmlElement && child.name === tag);

const labelOf = ({ attributes }: XmlElement): string => (attributes.name ?? "").trim();

const dataNamed = (parent: XmlElement | undefined, name: string): XmlElement | undefined =>
  childrenOf(parent, "data").find((each) => labelOf(each) === name);

/** The values are the leaves of a tree of headings. */
function valuesUnder(element: XmlElement): XmlElement[] {
  const children = childrenOf(element, "data");
  if (children.length > 0) return children.flatMap(valuesUnder);
  const isEmpty = element.text.trim() === "" && !element.attributes.currentValue;
  return isEmpty || SKIPPED_VALUES.includes(labelOf(element)) ? [] : [element];
}

function pieceOf(character: XmlElement): Piece {
  const root = dataNamed(character, "character");
  const common = dataNamed(root, "common");
  const groups = childrenOf(root, "data").filter((each) => each !== common && !SKIPPED_GROUPS.includes(labelOf(each)));
  const name = dataNamed(common, "name")?.text.trim() ?? "";
  const commands = childrenOf(character, "chat-palette")[0]?.text ?? "";
  const piece: Piece = { name, statuses: [], params: [], commands, extras: {} };
  for (const element of groups.flatMap(valuesUnder)) {
    const { type, currentValue = "" } = element.attributes;
    const label = labelOf(element);
    const text = element.text.trim();
    // A resource's text is its maximum.
    if (type === "numberResource") piece.statuses.push({ label, value: currentValue.trim(), max: text });
    else piece.params.push({ label, value: text });
  }
  return piece;
}

/** Empty if the XML is about something else. */
export function readUdonarium(xml: string): Piece[] {
  // Elements that are nested without end overflow the stack, in the parser or after it.
  try {
    const root = parseXml(xml.trim()).root ?? undefined;
    const characters = root?.name === "character" ? [root] : childrenOf(root, "character");
    return characters.filter((each) => dataNamed(each, "character")).map(pieceOf);
  } catch (error) {
    const [cause = ""] = (error as Error).message.split("\n");
    throw new Unreadable({ key: "Import.badXml", data: { cause } });
  }
}
