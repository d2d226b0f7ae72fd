/* global game, practice, window */
// What the scripts that run in the GM's seat of the practice table know of its starter fight. Load it before them.

const TOUGH = { "system.hp": { value: 9999, max: 9999 } };

const named = (name) => game.combat.combatants.find((each) => each.name.startsWith(name));
const isD6 = () => named("Golem") !== undefined;
const foe = () => named(isD6() ? "Golem" : "Orc");
const weaponOf = (actor) => actor.items.find(({ type }) => type === "d100Weapon" || type === "d6Attack");
const scriptHit = () => practice.dice.push(...(isD6() ? [[6, 2]] : [90, 10, 27, 11].map((face) => [100, face])));

function succeeded(outcome) {
  if (!outcome.ok) throw new Error(`The table refused: ${outcome.reason.key}`);
  return outcome;
}

const act = async (action) => succeeded(await game.senretsu.act(game.combat, action));

async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    if (tries > 4000) throw new Error(`The table did not get on: ${condition}`);
    await new Promise((resolve) => window.setTimeout(resolve, 10));
  }
}

Object.assign(window, { TOUGH, named, isD6, foe, weaponOf, scriptHit, succeeded, act, until });
