import { randomBytes } from "node:crypto";

/** 256 random bits, safe in a URL, a header and a cookie. */
export const newSecret = (): string => randomBytes(32).toString("base64url");
