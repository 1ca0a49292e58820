export const rpgSections = {};
