/** The benchmark's launcher sets this. */
const shared = globalThis as unknown as { snsheroFloor(request: Request): Promise<Response> };

/** The bare route that a command is compared with. Only the benchmark's own build has it. */
export function POST(request: Request): Promise<Response> {
  return shared.snsheroFloor(request);
}
