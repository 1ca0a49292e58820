export const raidSections = {};
