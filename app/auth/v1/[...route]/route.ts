import { currentHost } from "@/lib/server/host.ts";

async function handle(request: Request): Promise<Response> {
  const { serveAuth } = await currentHost();
  return serveAuth ? serveAuth(request) : new Response(null, { status: 404 });
}

export { handle as GET, handle as POST, handle as PUT };
