// Finds a name by a part of it, however that is typed.
const HIRAGANA = /[ぁ-ゖ]/g;
const TO_KATAKANA = "ァ".charCodeAt(0) - "ぁ".charCodeAt(0);

const folded = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(HIRAGANA, (kana) => String.fromCharCode(kana.charCodeAt(0) + TO_KATAKANA));

/** Whether `text` has each word of `query`. Width, letter case, hiragana or katakana and spaces make no difference. */
export function matchesSearch(text: string, query: string): boolean {
  const haystack = folded(text).replace(/\s/g, "");
  return folded(query)
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}
