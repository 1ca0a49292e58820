/** Only the load benchmark's own launcher sets this, in its own process. */
const shared = globalThis as { snsheroFloor?: (request: Request) => Promise<Response> };

/** The bare route that the benchmark compares a command with. A normal start has nothing behind it. */
export async function POST(request: Request): Promise<Response> {
  return shared.snsheroFloor?.(request) ?? new Response(null, { status: 404 });
}
