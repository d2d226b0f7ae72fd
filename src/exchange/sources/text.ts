// A file's bytes as text, whatever their encoding.
import Encoding from "encoding-japanese";
import { checkSize } from "../problems";

export function textOf(bytes: Uint8Array): string {
  checkSize(bytes.length);
  return Encoding.convert(bytes, { to: "UNICODE", from: "AUTO", type: "string" });
}
