// The ids of the games. Whatever differs between them is reached through a `Record<GameId, …>`.
export const GAMES = ["d100", "d6"] as const;
export type GameId = (typeof GAMES)[number];
