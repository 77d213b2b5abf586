/** The server's routes for rooms. */
import type {
  FindRoomRequest,
  FoundRoom,
  JoinedRoom,
  JoinRoomRequest,
  NewRoomRequest,
} from "../../engine/protocol.ts";
import { call } from "../../engine/routes.ts";

export const rooms = {
  create: (request: NewRoomRequest) => call<JoinedRoom>("tables/new", request),
  find: (request: FindRoomRequest) => call<FoundRoom>("tables/find", request),
  join: (request: JoinRoomRequest) => call<JoinedRoom>("tables/join", request),
};
