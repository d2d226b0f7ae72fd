// What a result does to each fighter: a number, a dodge, a condition, a fall.
import { titleOf } from "../../../referee/receipt";
import type { Verdict } from "../../../rules/common/elements";
import type * as lines from "../../../rules/common/lines";
import { plain } from "../../../text/numbers";
import { poolLabel } from "../../../text/pools";
import { badgeOf } from "../../cards/badges";
import { isSeen, nameOf, type Reader } from "../../cards/reader";
import { isUnmentionable, shiftText, type Shown } from "../../cards/rows";
import { comebackOf, FALLEN, isResisting, modifiedText } from "../../cards/triggers";
import type { Defence, Impact, Tag, Tone } from "./beat";
import { type Featured, isReaction, outcomeOf } from "./contest";

/** Amounts that say why a fighter is hurt when nobody has struck it. */
const AILMENTS: readonly lines.AmountLine["label"][] = ["burning", "poisoned", "condition"];

/** One thing that a line says of one fighter. */
interface Effect extends Partial<Pick<Impact, "defence" | "amount" | "falls">> {
  who: string;
  tag?: Tag;
}

const tagged = (who: string, text: string, tone: Tone = "plain"): Effect => ({ who, tag: { text, tone } });

function defended({ viewer }: Reader, who: string, defence: Defence): Effect {
  return { ...tagged(who, viewer.t(`Show.defence.${defence}`), "good"), defence };
}

const targetsOf = ({ receipt }: Reader): string[] => titleOf(receipt)?.whom ?? [];

function outcomeEffects(reader: Reader, { first, second, whom, outcome }: lines.RollLine): Effect[] {
  const target = second?.who ?? whom;
  if (outcome === "dodged") return [defended(reader, first.who, "dodge")];
  if (outcome === "cancelled") return [defended(reader, first.who, "counter")];
  if (outcome === "resisted" && target) return [defended(reader, target, "resist")];
  if (outcome !== "miss") return [];
  if (second && first.mark !== "autoFailure") return [defended(reader, second.who, "dodge")];
  return targetsOf(reader).map((who) => tagged(who, reader.viewer.t("Show.miss")));
}

/** A roll that the strip has no room for appears on whoever made it. */
function sideRoll(reader: Reader, line: lines.RollLine, { own, answer }: Featured): Effect[] {
  const { first, second, whom, success } = line;
  if (line === answer || whom) return [];
  if (second) return [tagged(second.who, badgeOf(reader, second).text)];
  if (line === own) return [];
  // A figure that falls has enough on it without the die.
  if (first.label === "survival") return success ? [tagged(first.who, outcomeOf(reader, line), "good")] : [];
  const roll = badgeOf(reader, first).text;
  // A defence has a word of its own.
  if (success && isReaction(first)) return [tagged(first.who, roll)];
  return [tagged(first.who, `${roll} ${outcomeOf(reader, line)}`, success ? "good" : "bad")];
}

function verdictEffect({ viewer: { t } }: Reader, who: string, verdict: Verdict): Effect {
  const word = t(`Card.verdict.${verdict}`);
  return verdict === "weak" ? tagged(who, t("Show.exclaimed", { word }), "critical") : tagged(who, word, "good");
}

function dealtEffects(reader: Reader, { who, label, total, verdicts = [], cause }: lines.DealtLine): Effect[] {
  const effects = [
    { who, amount: { kind: label, total } },
    ...verdicts.map((each) => verdictEffect(reader, who, each)),
  ];
  return cause?.does === "drain" ? [...effects, tagged(who, reader.viewer.t("Card.drained"), "good")] : effects;
}

function statusEffect({ receipt, viewer: { t } }: Reader, line: lines.StatusLine): Effect {
  const { who, status, name, on } = line;
  const comeback = comebackOf(receipt, line);
  if (comeback) return tagged(who, t(`Card.${comeback}`), comeback === "risen" ? "critical" : "bad");
  const text = name ?? t(`Status.${status}`);
  if (!on) return tagged(who, t("Show.statusOff", { status: text }));
  const falls = FALLEN.includes(status);
  return { ...tagged(who, text, falls ? "bad" : "critical"), falls };
}

/** What an action costs is left to the card, and HP that is dealt has its number already. */
function poolEffects(reader: Reader, line: lines.PoolLine): Effect[] {
  const { receipt, viewer } = reader;
  const { who, pool, before, after, cause } = line;
  if (cause?.does === "pool") return [tagged(who, shiftText(reader, line), after < before ? "bad" : "good")];
  const isDealt = pool === "hp" && receipt.lines.some((each) => each.type === "dealt" && each.who === who);
  const label = poolLabel(viewer.t, receipt.game, pool);
  if (isDealt || after < before || !label) return [];
  return [tagged(who, `${label} ${plain(before)}→${plain(after)}`, "good")];
}

function noteEffects(reader: Reader, line: lines.NoteLine, text: string): Effect[] {
  const { t } = reader.viewer;
  const { key, who, data, modifier } = line;
  if (key.startsWith("modifier.")) return targetsOf(reader).map((target) => tagged(target, text, "critical"));
  if (!who) return [];
  if (modifier) return [tagged(who, modifiedText(reader, line), modifier.value < 0 ? "bad" : "good")];
  if (key === "summoned") return [tagged(who, t("Show.summons", data), "critical")];
  if (key === "transforms") return [tagged(who, t("Show.becomes", { name: data?.after ?? "" }), "critical")];
  if (key === "defends") return [defended(reader, who, "guard")];
  return key === "flees" ? [tagged(who, t("Show.flees"), "good")] : [];
}

function effectsOf(reader: Reader, { line, row }: Shown, featured: Featured): Effect[] {
  const { t } = reader.viewer;
  switch (line.type) {
    case "roll":
      if (row.kind !== "roll") return [tagged(line.first.who, t("Show.rolledInSecret"))];
      if (isResisting(line)) return line.success ? [defended(reader, line.first.who, "resist")] : [];
      return [...sideRoll(reader, line, featured), ...outcomeEffects(reader, line)];
    case "amount":
      return AILMENTS.includes(line.label) ? [tagged(line.who, line.name ?? t(`Amount.${line.label}`), "bad")] : [];
    case "dealt":
      return dealtEffects(reader, line);
    case "status":
      return [statusEffect(reader, line)];
    case "pool":
      return poolEffects(reader, line);
    case "note":
      return noteEffects(reader, line, row.kind === "text" ? row.text : "");
    default:
      return [];
  }
}

/** Burning and poison in one turn make one number. */
function amountOf(effects: Effect[]): Impact["amount"] {
  const amounts = effects.flatMap(({ amount }) => amount ?? []);
  const kind = amounts[0]?.kind;
  if (!kind) return null;
  return { kind, total: amounts.reduce((all, each) => all + (each.kind === kind ? each.total : 0), 0) };
}

/** One for each of `targets`, and for anyone else of whom there is news. `asked` are those who now have to answer. */
export function impactsOf(
  reader: Reader,
  news: Shown[],
  featured: Featured,
  { targets, asked }: { targets: string[]; asked: string[] },
): Impact[] {
  const effects = news.flatMap((shown) => effectsOf(reader, shown, featured));
  const ids = [...new Set([...targets, ...effects.map(({ who }) => who)])];
  return ids
    .filter((id) => !isUnmentionable(reader, id))
    .map((id) => {
      const own = effects.filter(({ who }) => who === id);
      return {
        figure: isSeen(reader, id) ? id : null,
        name: nameOf(reader, id),
        isTarget: targets.includes(id),
        isAsked: asked.includes(id),
        defence: own.find(({ defence }) => defence)?.defence ?? null,
        amount: amountOf(own),
        falls: own.some(({ falls }) => falls),
        tags: [...new Map(own.flatMap(({ tag }) => (tag ? [[tag.text, tag]] : []))).values()],
      };
    });
}
