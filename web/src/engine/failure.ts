import type { Mistake } from "../../generated/types";

/** Why a piece of work gave no result. */
export class Failure extends Error {
  constructor(
    readonly reason:
      Mistake | "stopped" | "trapped" | "not-loaded" | "damaged-link" | "no-server" | "no-code",
  ) {
    super(typeof reason === "string" ? reason : reason.message.en);
  }

  static of(thrown: unknown): Failure {
    return thrown instanceof Failure ? thrown : new Failure("trapped");
  }
}
