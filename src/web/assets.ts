/** The one style sheet and the one script. Their addresses change with their content, so browsers keep them. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../storage/hash.js";
import { packagePath } from "../storage/package-files.js";

interface Asset {
  path: string;
  type: string;
  body: string;
}

function joined(extension: string, type: string): Asset {
  const folder = packagePath("src/web/assets");
  const names = readdirSync(folder).filter((name) => name.endsWith(extension));
  const body = names
    .sort()
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("\n");
  const hash = sha256(body).slice(0, 12);
  return { path: `/assets/${hash}${extension}`, type: `${type}; charset=utf-8`, body };
}

let loaded: Record<"style" | "script" | "icon", Asset> | undefined;

export function assets(): NonNullable<typeof loaded> {
  loaded ??= {
    style: joined(".css", "text/css"),
    script: joined(".js", "text/javascript"),
    icon: joined(".svg", "image/svg+xml"),
  };
  return loaded;
}
