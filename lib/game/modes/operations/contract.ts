import type { Config } from "../../kernel/definition.ts";
import { hashJson } from "../../kernel/hash.ts";
import { at, bestOf, hasDuplicates } from "../../kernel/lists.ts";
import { type Refusal, refuse } from "../../kernel/refusal.ts";
import type { Slices } from "../../kernel/slice.ts";
import { defaultKit, kitOf, lootTable, medkitsOf } from "../../systems/loadout/deployment.ts";
import type { LootKind } from "../../systems/loadout/field-kinds.ts";
import type { Condition, OperationRegion, OperationSize, Risk } from "./config.ts";
import { percentOf, scaled } from "./field/geometry.ts";
import { type EnemyKind, FIELD_RULES, type FieldSetup, setupSchema } from "./field/setup.ts";
import { type ContractChoice, operationsSlice } from "./state.ts";

/** The one map of every operation while map generation is switched off. */
const FIXED_MAP = 7;

type Applicant = { modes: Slices; balance: number };

/** A choice with its terms worked out. The briefing shows this, and deploying uses nothing else. */
export interface Contract {
  region: OperationRegion;
  size: OperationSize;
  difficulty: Condition;
  penalties: Condition[];
  stake: number;
  risk: Risk;
  highGradePercent: number;
  /** It lacks only the seeds. */
  setup: Omit<FieldSetup, "seed" | "mapSeed">;
}

export function sizesOnOffer(config: Config): OperationSize[] {
  return config.operationSizes.filter(({ retired }) => !retired);
}

export function cheapestSize(config: Config): OperationSize {
  return at(
    bestOf(sizesOnOffer(config), ({ contractStake }) => -contractStake),
    0,
  );
}

export function needsFreeContract({ balance }: Applicant, config: Config): boolean {
  return balance < cheapestSize(config).contractStake;
}

export function regionsOnOffer(config: Config): OperationRegion[] {
  return config.operationRegions.filter(({ retired }) => !retired).toSorted((a, b) => a.stage - b.stage);
}

/** The region whose boss must fall before this one opens, if that has not happened yet. */
export function regionInTheWay(
  player: Applicant,
  config: Config,
  region: OperationRegion,
): OperationRegion | undefined {
  const regions = regionsOnOffer(config);
  const { conquered } = operationsSlice.read(player);
  const before = regions[regions.findIndex(({ id }) => id === region.id) - 1];
  return before && !conquered.includes(before.id) && !conquered.includes(region.id) ? before : undefined;
}

export function minibossHealth({ operations }: Config, stage: number, difficultyPercent: number): number {
  const stagePercent = 100 + operations.minibossStagePercent * (stage - 1);
  return scaled(operations.minibossHealth, stagePercent * difficultyPercent, 100 * 100);
}

export function weightedLoot(config: Config, highGradePercent: number): LootKind[] {
  return lootTable(config).map((kind) => ({
    ...kind,
    weight: kind.weight * (kind.highGrade ? highGradePercent : 100),
  }));
}

function combined(parts: Partial<Risk>[]): Risk {
  const product = (field: keyof Risk): number =>
    parts.reduce((total, part) => percentOf(total, part[field] ?? 100), 100);
  return {
    enemyHealthPercent: product("enemyHealthPercent"),
    enemyDamagePercent: product("enemyDamagePercent"),
    enemyDefensePercent: product("enemyDefensePercent"),
    enemySpeedPercent: product("enemySpeedPercent"),
    heroHealthPercent: product("heroHealthPercent"),
    recoveryPercent: product("recoveryPercent"),
  };
}

function enemiesOf(config: Config, region: OperationRegion, size: OperationSize, risk: Risk): FieldSetup["enemies"] {
  const hardened = (kind: EnemyKind): EnemyKind => ({
    ...kind,
    health: Math.max(percentOf(kind.health, risk.enemyHealthPercent), 1),
    damage: percentOf(kind.damage, risk.enemyDamagePercent),
    defense: percentOf(kind.defense, risk.enemyDefensePercent),
    speed: percentOf(kind.speed, risk.enemySpeedPercent),
  });
  const health = Math.max(minibossHealth(config, region.stage, risk.enemyHealthPercent), 1);
  return {
    common: region.commonEnemies.map(hardened),
    swarm: hardened(region.swarmEnemy),
    miniboss: { ...hardened({ ...region.miniboss, health }), health },
    boss: size.hasBoss ? hardened(region.regionBoss) : null,
  };
}

/** It may name a locked region or cost too much: `operations.deploy` refuses those. */
export function contractOf(player: Applicant, config: Config, choice: ContractChoice): Contract | Refusal {
  const { operations, features } = config;
  const region = regionsOnOffer(config).find(({ id }) => id === choice.regionId);
  const size = sizesOnOffer(config).find(({ id }) => id === choice.sizeId);
  const difficulty = operations.difficulties.find(({ id }) => id === choice.difficultyId);
  const penalties = operations.penalties.filter(({ id }) => choice.penaltyIds.includes(id));
  const isListed = penalties.length === choice.penaltyIds.length && !hasDuplicates(choice.penaltyIds);
  if (!region || !size || !difficulty || !isListed || (choice.free && size.id !== cheapestSize(config).id))
    return refuse("unknown_contract");

  const recoveries = [region, size].map(({ recoveryPercent }) => ({ recoveryPercent }));
  const risk = combined([difficulty, ...penalties, ...recoveries]);
  if (choice.free) risk.recoveryPercent = 100;
  const kit = choice.free ? defaultKit(config) : kitOf(player, config);
  const health = Math.max(percentOf(kit.stats.max_health, risk.heroHealthPercent), 1);
  const medkits = medkitsOf(player, config);
  const {
    seed: _seed,
    mapSeed: _mapSeed,
    ...setup
  } = setupSchema.parse({
    ...operations,
    ...size,
    rules: FIELD_RULES,
    seed: 0,
    mapSeed: 0,
    kit: { ...kit, stats: { ...kit.stats, max_health: health } },
    medkits: choice.free ? { ...medkits, count: 0 } : medkits,
    switches: { obstacles: features.mapObstacles, warp: features.roomWarp, extraction: features.extraction },
    enemies: enemiesOf(config, region, size, risk),
    perks: operations.tacPerks.map(({ name: _name, ...perk }) => perk),
    loot: weightedLoot(config, size.highGradePercent),
  } satisfies FieldSetup);
  const stake = choice.free ? 0 : size.contractStake;
  return { region, size, difficulty, penalties, stake, risk, highGradePercent: size.highGradePercent, setup };
}

/** Sent with a deployment, so that nobody pays for other terms than those that the briefing showed. */
export function contractQuoteHash({ stake, risk, setup }: Contract): string {
  return hashJson([stake, risk, setup]).slice(0, 16);
}

export function seeded({ setup }: Contract, config: Config, seed: number, mapSeed: number): FieldSetup {
  return { ...setup, seed, mapSeed: config.features.mapGeneration ? mapSeed : FIXED_MAP };
}
