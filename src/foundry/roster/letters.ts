// Gives letters to the monsters that have met another of their name, in an encounter or on a map.
import { oneAtATime } from "../../referee/one-at-a-time";
import { type Figure, letterFigures } from "../../view/lettering";
import { SYSTEM, t, world } from "../core/system";
import { isCopy, isCopyFor } from "../store/copies";

type Token = TokenDocument.Implementation;

/** `bearer` is the document that holds the name. */
interface Named extends Figure {
  bearer: Token | Actor.Implementation | null;
}

/** The flag holds the name as it was given, so one that was typed over it is left alone. */
const namedBy = (bearer: Named["bearer"], name: string, hidden: boolean): Named => ({
  bearer,
  name,
  hidden,
  unlettered: bearer?.flags[SYSTEM]?.unlettered === name && bearer.name === name,
});

export function namedCombatants(combat: Combat.Implementation): Named[] {
  return combat.combatants.map(({ _source, token, actor, hidden }) => {
    const copy = actor && isCopy(actor) ? actor : null;
    const bearer = actor?.isToken ? token : copy;
    return namedBy(bearer, _source.name || token?.name || actor?.name || "", hidden);
  });
}

export const namedTokens = (scene: Scene.Implementation | null | undefined): Named[] =>
  scene?.tokens.map((token) => namedBy(token.actorLink ? null : token, token.name, token.hidden)) ?? [];

export const namesOf = (figures: readonly Figure[]): string[] => figures.map(({ name }) => name);

/** Those who could join an encounter: the tokens of its map, and its copies that were taken out. */
export const namesAround = (combat: Combat.Implementation): string[] => [
  ...namesOf(namedTokens(combat.scene ?? world().scenes.active)),
  ...world().actors.contents.flatMap((actor) => (isCopyFor(actor, combat) ? actor.name : [])),
];

async function giveLetters(figures: readonly Named[], inUse: readonly string[]): Promise<void> {
  const names = letterFigures(t, figures, inUse);
  const writes = figures.map(({ bearer, name }, i) => {
    const update = { name: names[i], flags: { [SYSTEM]: { unlettered: "" } } };
    return bearer && names[i] !== name ? bearer.update(update) : null;
  });
  await Promise.all(writes);
}

async function letterAll(): Promise<void> {
  const { combats, scenes } = world();
  for (const combat of combats.contents) await giveLetters(namedCombatants(combat), namesAround(combat));
  for (const scene of scenes.contents)
    await giveLetters(namedTokens(scene), namesOf(combats.contents.flatMap(namedCombatants)));
}

const afterEarlierPasses = oneAtATime();
let nextPass: Promise<void> | null = null;

/** One pass at a time, or two could give out the same letter. A burst of changes shares one. */
export function letterLookalikes(): Promise<void> {
  nextPass ??= afterEarlierPasses(() => {
    nextPass = null;
    return letterAll();
  });
  return nextPass;
}
