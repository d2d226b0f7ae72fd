// The data models of the d100 game.
export { D100Actor } from "./actor";
export {
  D100Armour,
  D100Belonging,
  D100Consumable,
  D100SavedEncounter,
  D100Spell,
  D100TalentData,
  D100Trap,
  D100Weapon,
} from "./items";
