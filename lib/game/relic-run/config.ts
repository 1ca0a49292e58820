export const relicRunSections = {};
