// The exact chances of opposed checks and of damage chains.
import type { Pip } from "../common/lines";
import { addChance, facesOf, type Spread } from "../common/odds";
import { sumOf } from "../common/parts";
import type { Chain } from "./damage";
import { attackerWins, chainLink, MAX_LINKS, rawDamage, type Score } from "./dice";

const FACES = facesOf(100);

/** A chain is followed until it is this unlikely, which moves no figure by as much as 1e-10. */
const NEGLIGIBLE = 1e-15;

/** A4: counts the pairs of faces that the attacker wins. `against` is null where nobody rolls. */
export function contestChance(base: number, against: number | null): number {
  const scores = (bonus: number): Score[] => Array.from(FACES, (face) => ({ face, total: face + bonus }));
  const defences = against === null ? [null] : scores(against);
  let wins = 0;
  for (const attack of scores(base)) for (const defence of defences) if (attackerWins(attack, defence)) wins++;
  return wins / (FACES.length * defences.length);
}

/** Faces that a chain reads alike; the pip is one of them. */
interface Link {
  pip: Pip;
  chance: number;
}

function linksOf(first: boolean, { critical, cap }: Chain): Link[] {
  const links = new Map<number, Link>();
  for (const face of FACES) {
    const pip = chainLink(face, first, critical, cap);
    links.set(pip.read, { pip, chance: (links.get(pip.read)?.chance ?? 0) + 1 / FACES.length });
  }
  return [...links.values()];
}

/** Chances by the sum of the dice. Chains are the hot spot, and an array is many times faster than a `Spread`. */
type Sums = number[];

function addLink(to: Sums, from: Sums, { pip, chance }: Link): void {
  while (to.length < from.length + pip.adds) to.push(0);
  for (let sum = 0; sum < from.length; sum++) {
    to[sum + pip.adds] = (to[sum + pip.adds] ?? 0) + (from[sum] ?? 0) * chance;
  }
}

/** A19: the sums after one more digit's chain, which opens with one of `openings`. */
function afterChain(before: Sums, openings: Link[], extras: Link[]): Sums {
  const ended: Sums = [];
  let running = before;
  for (let count = 1, left = 1; left > NEGLIGIBLE; count++) {
    const next: Sums = [];
    for (const link of count === 1 ? openings : extras) {
      addLink(link.pip.critical && count < MAX_LINKS ? next : ended, running, link);
    }
    running = next;
    left = sumOf(next);
  }
  while ((ended.at(-1) ?? 1) < NEGLIGIBLE ** 2) ended.pop();
  return ended;
}

/** A18, A19: what `rollChain` comes to, with `bonus` as the sum of its terms. */
export function chainSpread(chain: Chain, bonus: number): Spread {
  const spread: Spread = new Map();
  if (chain.digits === 0) return spread.set(Math.max(0, bonus), 1);
  const [openings, extras] = [linksOf(true, chain), linksOf(false, chain)];
  // The very first face counts only by whether it voids the roll.
  for (const isVoid of [true, false]) {
    const firsts = openings.filter(({ pip }) => (pip.read === 0) === isVoid);
    const face = firsts[0]?.pip.face ?? 0;
    let sums = afterChain([1], firsts, extras);
    for (let digit = 1; digit < chain.digits && !isVoid; digit++) sums = afterChain(sums, openings, extras);
    sums.forEach((chance, sum) => addChance(spread, rawDamage(face, sum + bonus), chance));
  }
  return spread;
}
