// The data models of the d6 game.
export { D6Actor } from "./actor";
export { D6Attack, D6Belonging, D6Remedy, D6SavedEncounter, D6TalentData, D6Trap } from "./items";
