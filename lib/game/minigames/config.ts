export const minigamesSections = {};
