export type PracticeCode = never;
