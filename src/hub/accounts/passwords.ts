import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

/** One of OWASP's settings for scrypt, chosen for its 32 MB. A hash records its own, so these can be raised. */
const cost = [2 ** 15, 8, 3];
const hashBytes = 32;

function derive(password: string, salt: string, [N, r, p]: number[]): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    // Keyboards differ in how they spell an accented letter.
    scrypt(password.normalize("NFKC"), salt, hashBytes, { N, r, p, maxmem: 2 ** 28 }, (error, hash) =>
      error ? reject(error) : resolve(hash),
    ),
  );
}

export const newPassword = (): string =>
  randomBytes(12)
    .toString("hex")
    .replace(/.{6}(?!$)/g, "$&-");

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  return ["scrypt", cost.join(","), salt, (await derive(password, salt, cost)).toString("hex")].join(":");
}

/** Takes as long with no stored hash, so that the time does not tell which accounts exist. */
export async function matchesPassword(password: string, stored: string | null | undefined): Promise<boolean> {
  const [, settings, salt = "", hash] = stored?.split(":") ?? [];
  const derived = await derive(password, salt, settings?.split(",").map(Number) ?? cost);
  return hash !== undefined && timingSafeEqual(derived, Buffer.from(hash, "hex"));
}
