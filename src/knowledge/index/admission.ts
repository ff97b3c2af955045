/** Which files stay out of the index, and why. */
import { extensionOf } from "../parse/languages.js";

export const largestFileBytes = 1024 * 1024;

const secretNames = [
  /(^|\.)env(\.(?!example$|sample$|template$|dist$|d\.ts$|[cm]?[jt]sx?$|py$|rb$|go$|rs$|php$|java$|cs$|[ch]$|md$)[\w.-]+)?$/,
  /\.(pem|key|p8|p12|pfx|jks|keystore|kdbx|ppk|ovpn|tfvars|tfvars\.json|tfstate|tfstate\.backup|secrets?)$/,
  /^(id_(rsa|dsa|ecdsa|ed25519)\w*|\.?(npmrc|pypirc|netrc|pgpass|htpasswd|envrc|git-credentials|dockercfg|dev\.vars|s3cfg)|_netrc|kubeconfig|wp-config\.php)$/,
  /^\.?(secrets?|credentials?|service[-_]?account[\w-]*|client_secret[\w.-]*)(\.\w+)?\.(json|ya?ml|toml|ini|txt|properties|xml|csv|conf|cfg)$|^\.?(credentials|secrets?)$/,
];
const secretFolders = /(^|\/)\.(ssh|aws|gnupg|kube|docker|secrets)\//;
const privateKey = /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(\s|\\n|\\r)+[\w+/:]{9}/;

const generatedNames =
  /(^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum)|\.lockb?|\.(js|css|ts|mjs|cjs|mts|cts)\.map|[.-]min\.(js|css)|\.tsbuildinfo)$/;
const binaryExtensions = new Set(
  `png jpg jpeg gif webp ico bmp tiff svg pdf zip gz tgz bz2 xz zst 7z tar jar class so dylib dll exe o a node wasm pyc woff woff2 ttf otf eot
  mp3 mp4 mov wav ogg webm sqlite sqlite-wal sqlite-shm db bin`.split(/\s+/),
);

/** Folders that hold other people's code or a tool's state. */
export const foreignFolders = new Set([
  "node_modules",
  "__pycache__",
  ".venv",
  ".tox",
  ".mypy_cache",
  ".pytest_cache",
  ".terraform",
  ".olane",
  ".hg",
  ".svn",
]);

export function usuallySecret(path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  return secretFolders.test(path) || secretNames.some((pattern) => pattern.test(name));
}

export function refusalByName(path: string): string | undefined {
  if (usuallySecret(path)) return "may hold secrets";
  if (generatedNames.test(path.slice(path.lastIndexOf("/") + 1))) return "generated";
  return binaryExtensions.has(extensionOf(path)) ? "binary" : undefined;
}

export function refusalByContent(path: string, text: string): string | undefined {
  if (text.includes("\0")) return "binary";
  if (privateKey.test(text)) return "may hold secrets";
  // Prose is often one line a paragraph.
  const isProse = ["md", "mdx", "markdown", "txt", "rst", "adoc"].includes(extensionOf(path));
  return !isProse && text.length > 2000 && text.length / text.split("\n").length > 400 ? "minified" : undefined;
}
