export const towerSections = {};
