export type TowerCode = "wrong_tower_floor";
export type TowerProblem = "floor_missing" | "twist_repeated";
