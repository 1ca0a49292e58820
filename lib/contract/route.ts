import type * as z from "zod/mini";
import type { Right } from "./staff.ts";

/** Anyone, any signed-in player, staff before their second factor, or staff with this right. */
export type Access = "public" | "player" | "member" | Right;

export type Rate =
  "auth" | "commands" | "segments" | "live" | "solver" | "review" | "results" | "friends" | "rare" | "other";

export interface RouteDescription {
  summary: string;
  access: Access;
  /** A guest's seat in a live battle may call it too. */
  seats?: true;
  /** The limit that a signed-in caller's request counts against, if not `other`. */
  rate?: Rate;
  params?: z.ZodMiniType;
  query?: z.ZodMiniType;
  /** Needs an Idempotency-Key header. */
  keyed?: true;
  body?: z.ZodMiniType;
  /** Describes a body that the handler validates itself. */
  describeBody?(): Promise<z.ZodMiniType>;
  maxKilobytes?: number;
  answer: z.ZodMiniType;
  /** The answer's media type, if it is not JSON. */
  answerType?: string;
  /** A page takes the answer as a `Blob`, which the browser may keep on disk, and waits as long as it needs. */
  download?: true;
}

/** By method and path, as OpenAPI writes one: `GET /odds/{packId}`. */
export type RouteTable = Record<`${"GET" | "POST" | "PUT" | "DELETE"} /${string}`, RouteDescription>;

/** What one of a route's schemas lets through. */
export type RoutePart<Route, Part extends keyof RouteDescription> = Part extends keyof Route
  ? z.output<Route[Part]>
  : undefined;
