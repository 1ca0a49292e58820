export type TowerCode = never;
export type TowerProblem = never;
