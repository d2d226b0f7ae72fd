// An actor's chat palette, and all else that is kept of its piece so that it can go back out.
import * as v from "valibot";
import { readStored } from "../rules/common/stored";

/** A status or a param as the piece had it. */
export interface PieceValue {
  label: string;
  text: string;
  /** The id of the target that it went to. Empty if it went to none. */
  target: string;
  /** Only a status has this, though it may be empty. */
  max?: string;
  /** The name of the item that it went to. */
  item?: string;
}

/** Stored in an actor's flag. */
export interface Palette {
  /** The lines as they were typed, without those that we made. */
  text: string;
  values: PieceValue[];
  /** The piece came with lines that we made. They are made afresh wherever the palette is shown. */
  hasOurLines: boolean;
  /** Its `Extras`, as JSON. */
  extras: string;
}

export const EMPTY_PALETTE: Palette = { text: "", values: [], hasOurLines: false, extras: "" };

const extrasSchema = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));

/** The fields of a piece that mean nothing on a sheet, such as its colour, by Ccfolia's names. */
export type Extras = v.InferOutput<typeof extrasSchema>;

export const extrasOf = ({ extras }: Palette): Extras => readStored(extrasSchema, extras) ?? {};

const DEFINITION = /^[/／]{2}([^=＝{}｛｝]+)[=＝](.+)$/;

const linesOf = (text: string): string[] =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);

/** The lines such as `//bonus=3`. */
export function definitionsIn(text: string): Pick<PieceValue, "label" | "text">[] {
  return linesOf(text).flatMap((line) => {
    const [, label, value = ""] = DEFINITION.exec(line) ?? [];
    return label ? { label: label.trim(), text: value.trim() } : [];
  });
}

export const commandLinesIn = (text: string): string[] => linesOf(text).filter((line) => !DEFINITION.test(line));
