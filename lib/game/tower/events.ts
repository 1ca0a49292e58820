export const towerEvents = [] as const;
