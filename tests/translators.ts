import { wordsFor } from "../src/exchange/words";
import type { Translate } from "../src/text/translate";

/** Fails on a missing string or placeholder. */
const translator =
  (index: number): Translate =>
  (key, data = {}) =>
    wordsFor(key)[index]!.replace(/\{(\w+)\}/g, (_, name) => data[name]!.toString());
export const [ja, en] = [translator(0), translator(1)];
