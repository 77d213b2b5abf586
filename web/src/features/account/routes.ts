/** The account's routes, typed by the server's own bodies. */
import type { AccountRoutes } from "../../engine/protocol.ts";
import { call } from "../../engine/routes.ts";

export const post = <Route extends keyof AccountRoutes>(
  route: Route,
  body: NonNullable<AccountRoutes[Route]["request"]>,
  signal?: AbortSignal,
) => call<AccountRoutes[Route]["reply"]>(route, body, signal);
