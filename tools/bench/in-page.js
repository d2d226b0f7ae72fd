/* global game, ui, practice, Actor, document, window */
// Runs in the GM's seat of the practice table, on its starter fight.

const named = (name) => game.combat.combatants.find((each) => each.name.startsWith(name));
const isD6 = () => named("Golem") !== undefined;
const target = () => named(isD6() ? "Golem" : "Orc");
const hpOf = ({ actor }) => actor.system.hp.value;

async function act(action) {
  const outcome = await game.senretsu.act(game.combat, action);
  if (!outcome.ok) throw new Error(`The table refused "${action.type}": ${outcome.reason.key}`);
}

async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    if (tries > 2000) throw new Error("The table did not get on.");
    await new Promise((resolve) => window.setTimeout(resolve, 5));
  }
}

window.bench = {
  /** Fills the fight up with copies of its fastest monster, and makes the target too tough to fall. */
  async grow(size) {
    const source = named(isD6() ? "Giant bat" : "Wolf").actor.toObject();
    const length = size - game.combat.combatants.size;
    const copies = await Actor.createDocuments(Array.from({ length }, (_, i) => ({ ...source, name: `Copy ${i}` })));
    await game.combat.createEmbeddedDocuments(
      "Combatant",
      copies.map(({ id }) => ({ actorId: id })),
    );
    await act({ type: "modify", targets: [target().id], scope: "defence", value: -1, rounds: 99 });
    await target().actor.update({ "system.hp": { value: 9999, max: 9999 } });
    if (isD6()) await act({ type: "standing", targets: [target().id], answer: "take" });
  },

  /** Whoever is up hits the target, and the battlefield and the tracker are drawn. `answering` clicks the d6 reaction. */
  async attack(answering = false) {
    const [attacker, hp] = [game.combat.combatant, hpOf(target())];
    const weapon = attacker.actor.items.find(({ type }) => type === "d100Weapon" || type === "d6Attack");
    const faces = isD6() ? [[6, 2]] : [90, 10, 27, 11].map((face) => [100, face]);
    practice.dice.push(...faces);
    const outcome = await game.senretsu.attack(weapon, target(), { force: true });
    if (!outcome.ok) throw new Error(`The table refused the attack: ${outcome.reason.key}`);
    if (answering) {
      const button = () => document.querySelector("#senretsu-battlefield [data-do=answer]");
      await until(button);
      button().click();
    }
    await until(() => hpOf(target()) < hp && game.combat.combatant !== attacker);
    await ui.combat.render();
    await until(() => document.querySelector(`.sr-figure.up[data-combatant-id="${game.combat.combatant.id}"]`));
    const figures = [...document.querySelectorAll(".sr-figure")];
    if (figures.length !== game.combat.combatants.size || figures.at(-1).offsetHeight === 0)
      throw new Error("The battlefield does not show every fighter.");
  },
};
