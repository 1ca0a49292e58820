export const minigamesEvents = [] as const;
