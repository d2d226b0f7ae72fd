// A beat in words, for a screen reader. It knows only the beat, so it hides what the beat hides.
import { joinList, type Translate } from "../../../text/translate";
import type { Beat, Caption, Impact, RollView, Sequel } from "./beat";

function captionWords(t: Translate, { who, whom, what }: Caption): string {
  const action = who ? t("Show.said.by", { who, what }) : what;
  return whom ? t("Show.said.at", { action, whom }) : action;
}

const rollWords = (t: Translate, { who, text, goal }: RollView): string =>
  t("Show.said.by", { who, what: goal ? joinList(t, [text, goal]) : text });

function impactWords(t: Translate, { name, amount, tags }: Impact): string | null {
  const things = tags.map(({ text }) => text);
  if (amount) things.unshift(t(`Show.said.${amount.kind}`, { total: amount.total }));
  return things.length > 0 ? t("Show.said.by", { who: name, what: joinList(t, things) }) : null;
}

function sequelWords(t: Translate, { who, name, speech, impacts }: Sequel): (string | null)[] {
  return [
    who && name ? t("Note.fires", { who, name }) : name,
    speech && t("Show.said.speech", { text: speech }),
    ...impacts.map((impact) => impactWords(t, impact)),
  ];
}

/** Ends each with a full stop, unless it has a mark of its own. */
export const sentences = (t: Translate, texts: (string | null | undefined)[]): string =>
  texts
    .flatMap((text) => text || [])
    .map((text) => (/[!！.。”」]$/u.test(text) ? text : t("Show.said.sentence", { text })))
    .join(" ");

export function wordsOf(
  t: Translate,
  { caption, rolls, verdict, dice, impacts, sequels }: Omit<Beat, "words">,
): string {
  return sentences(t, [
    caption?.stamp,
    caption && captionWords(t, caption),
    ...rolls.map((roll) => rollWords(t, roll)),
    verdict?.text,
    dice?.cheer,
    ...impacts.map((impact) => impactWords(t, impact)),
    ...sequels.flatMap((sequel) => sequelWords(t, sequel)),
  ]);
}
