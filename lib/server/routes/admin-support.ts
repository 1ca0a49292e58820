import type { Route } from "../http/route.ts";

export const supportRoutes: Route[] = [];
