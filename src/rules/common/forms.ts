// C3: a fighter can take another monster's name, picture, numbers and items, and keep its place.
import type { Fight, Fighter, Form } from "./fight";

function wear(fighter: Fighter, { name, img, statBlock }: Form): void {
  // Counters are possessions, which stay with the fighter.
  const { counterNames, limits } = fighter.statBlock;
  Object.assign(fighter, {
    name,
    img,
    statBlock: { ...statBlock, counterNames, limits: { ...limits, ...statBlock.limits } },
  });
}

/** Goes back through the forms that it has had, and on through those of `forms`, which are monsters' uuids. */
export function setForms({ bestiary }: Fight, fighter: Fighter, forms: string[]): void {
  const { shape, formerForms = [] } = fighter;
  if (!shape) return;
  const parting = shape.forms.findIndex((uuid, i) => uuid !== forms[i]);
  const shared = parting < 0 ? shape.forms.length : parting;
  const earlier = formerForms[shared];
  if (earlier) wear(fighter, earlier);
  const former = formerForms.slice(0, shared);
  for (const uuid of forms.slice(shared)) {
    const { name, img, statBlock } = fighter;
    former.push({ name, img, statBlock });
    const monster = bestiary?.[uuid];
    if (!monster) continue;
    wear(fighter, monster);
    Object.assign(fighter.stock, { ...monster.stock, ...fighter.stock });
    Object.assign(fighter.levels, { ...monster.levels, ...fighter.levels });
  }
  fighter.formerForms = former;
  shape.forms = forms;
}
