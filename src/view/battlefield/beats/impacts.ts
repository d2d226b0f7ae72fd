// What a result does to each fighter: a number, a dodge, a condition, a fall.
import { titleOf } from "../../../referee/receipt";
import type * as lines from "../../../rules/common/lines";
import type { StatusId } from "../../../rules/common/statuses";
import { plain } from "../../../text/numbers";
import { poolLabel } from "../../../text/pools";
import { badgeOf } from "../../cards/badges";
import { nameOf, type Reader, showsNumbers } from "../../cards/reader";
import { isUnmentionable, type Shown } from "../../cards/rows";
import type { Defence, Impact, Tag, Tone } from "./beat";
import { type Featured, isReaction, outcomeOf } from "./contest";
import { isSeen } from "./news";

const FALLEN: readonly StatusId[] = ["dead", "unconscious", "dying"];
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

function dealtEffects(reader: Reader, { who, label, total, parts }: lines.DealtLine): Effect[] {
  const { t } = reader.viewer;
  const effects: Effect[] = [{ who, amount: { kind: label, total } }];
  // A weakness is among a monster's numbers.
  const element = showsNumbers(reader, who) && parts.find((part) => part.label === "element");
  if (element && element.value > 0) effects.push(tagged(who, t("Show.weak"), "critical"));
  if (element && element.value < 0) effects.push(tagged(who, t("Show.tough")));
  return effects;
}

function statusEffect({ viewer: { t } }: Reader, { who, status, name, on }: lines.StatusLine): Effect {
  const text = name ?? t(`Status.${status}`);
  if (!on) return tagged(who, t("Show.statusOff", { status: text }));
  const falls = FALLEN.includes(status);
  return { ...tagged(who, text, falls ? "bad" : "critical"), falls };
}

/** What an action costs is left to the card, and HP that is dealt has its number already. */
function poolEffects({ receipt, viewer }: Reader, { who, pool, before, after }: lines.PoolLine): Effect[] {
  const isDealt = pool === "hp" && receipt.lines.some((line) => line.type === "dealt" && line.who === who);
  const label = poolLabel(viewer.t, receipt.game, pool);
  if (isDealt || after < before || !label) return [];
  return [tagged(who, `${label} ${plain(before)}→${plain(after)}`, "good")];
}

function noteEffects(reader: Reader, { key, who }: lines.NoteLine, text: string): Effect[] {
  if (key.startsWith("modifier.")) return targetsOf(reader).map((target) => tagged(target, text, "critical"));
  if (key === "defends" && who) return [defended(reader, who, "guard")];
  return key === "flees" && who ? [tagged(who, reader.viewer.t("Show.flees"), "good")] : [];
}

function effectsOf(reader: Reader, { line, row }: Shown, featured: Featured): Effect[] {
  const { t } = reader.viewer;
  switch (line.type) {
    case "roll":
      if (row.kind !== "roll") return [tagged(line.first.who, t("Show.rolledInSecret"))];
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

/** One for each target, and for anyone else of whom there is news. `asked` are those who now have to answer. */
export function impactsOf(reader: Reader, news: Shown[], featured: Featured, asked: string[]): Impact[] {
  const targets = targetsOf(reader);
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
        tags: own.flatMap(({ tag }) => tag ?? []),
      };
    });
}
