export interface PlayHabit {
  minutesADay: number;
  /** Spread evenly over the day. */
  visits: number;
  /** Leaves the battles that only earn to AUTO at 3x. */
  usesAuto: boolean;
  heroesCaredFor: number;
}

export const PLAY_HABITS = {
  casual: { minutesADay: 10, visits: 1, usesAuto: false, heroesCaredFor: 1 },
  regular: { minutesADay: 30, visits: 2, usesAuto: false, heroesCaredFor: 5 },
  grinder: { minutesADay: 180, visits: 3, usesAuto: true, heroesCaredFor: 5 },
} satisfies Record<string, PlayHabit>;

/** What each action takes. These are estimates. Minigames and operations run on their own clocks. */
export const ACTION_SECONDS = {
  battleByHand: 60,
  battleOnAuto: 9,
  puzzle: 120,
  draftPicks: 40,
  relicTurn: 13,
  relicChoice: 5,
  rpgWalk: 8,
  betweenMinigames: 5,
  operationMenus: 60,
  choosingFaction: 90,
  changeDeck: 15,
  purchase: 5,
  expedition: 10,
  care: 2,
  claim: 3,
};

/** By hand, a bot plays as the AI of this level does. */
export const HAND_LEVEL = 3;
