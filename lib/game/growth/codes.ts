export type GrowthCode = never;
