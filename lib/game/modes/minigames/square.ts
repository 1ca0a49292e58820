export const DIRECTIONS = ["up", "right", "down", "left"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OFFSETS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] } as const;
export const OPPOSITE = { up: "down", right: "left", down: "up", left: "right" } as const;

/** A square board, with its cells numbered row by row from the top left. */
export class Square {
  readonly cells: number;

  constructor(readonly side: number) {
    this.cells = side * side;
  }

  column(cell: number): number {
    return cell % this.side;
  }

  row(cell: number): number {
    return Math.floor(cell / this.side);
  }

  steps(from: number, to: number): number {
    return Math.abs(this.column(from) - this.column(to)) + Math.abs(this.row(from) - this.row(to));
  }

  /** The cells beyond `cell` in a straight line, up to the edge. */
  ray(cell: number, direction: Direction): number[] {
    const next = this.beside(cell, direction);
    return next === undefined ? [] : [next, ...this.ray(next, direction)];
  }

  beside(cell: number, direction: Direction): number | undefined {
    const [across, down] = OFFSETS[direction];
    const [column, row] = [this.column(cell) + across, this.row(cell) + down];
    return Math.min(column, row) >= 0 && Math.max(column, row) < this.side ? row * this.side + column : undefined;
  }

  neighbours(cell: number): number[] {
    return DIRECTIONS.flatMap((direction) => this.beside(cell, direction) ?? []);
  }
}
