/**
 * A further way to flip a card. It compares printed numbers, and the engine and the solver both read it from here.
 * `own` is the attacker's number and `facing` its neighbour's.
 */
export interface SpecialRule {
  /**
   * As a card is placed, neighbours of either side that get the same mark above 0 match, and the enemy's among them
   * flip, whatever protects them.
   */
  match?(own: number, facing: number): number;
  /** Wins a direct attack or a combo whatever the bonuses. WALL and IMMUNITY still hold. */
  alsoBeats?(own: number, facing: number): boolean;
}
