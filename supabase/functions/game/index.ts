import { createEdgeApi } from "../../../lib/server/edge.ts";

Deno.serve(createEdgeApi(Deno.env.toObject()).fetch);
