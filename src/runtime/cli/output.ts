import type { JsonObject, ServerDescription } from "../description.js";
import type { Reply } from "../dispatch.js";
import type { ErrorBody } from "../errors.js";
import type { Progress } from "../server.js";
import { plain, render, type Style } from "./render.js";

const clearLine = "\r\x1b[K";
let progressShown = false;

function styleOf(stream: NodeJS.WriteStream): Style {
  return { colour: stream.isTTY === true && stream.hasColors(), width: stream.columns || 160 };
}

function print(stream: NodeJS.WriteStream, text: string): void {
  // A reader such as `head` may leave early; that is not a failure of the command.
  stream.once("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  stream.write(`${text}\n`);
}

export function printProgress({ progress, total, message = "" }: Progress): void {
  if (!process.stderr.isTTY) return;
  progressShown = true;
  const line = `${progress}${total === undefined ? "" : `/${total}`} ${plain(message).replaceAll("\n", " ")}`;
  process.stderr.write(clearLine + line.slice(0, styleOf(process.stderr).width - 1));
}

function describeError({ code, message, suggestion }: ErrorBody): string {
  const label = styleOf(process.stderr).colour ? `\x1b[31m${code}\x1b[0m` : code;
  return `${label}: ${plain(message)}${suggestion ? `\n${plain(suggestion)}` : ""}`;
}

/** Prints a reply for a program or for a person, and sets the exit code that its error declares. */
export function printReply({ ok, body }: Reply, description: ServerDescription, asJson: boolean): void {
  if (progressShown) process.stderr.write(clearLine);
  const { success: _success, data, error, ...members } = body;
  if (!ok) process.exitCode = description.errors[(error as ErrorBody).code]?.exit ?? 1;
  if (asJson) {
    print(process.stdout, JSON.stringify(body));
    return;
  }
  if (ok) print(process.stdout, render((description.envelope ? data : body) as JsonObject, styleOf(process.stdout)));
  else print(process.stderr, describeError(error as ErrorBody));
  if (description.envelope && Object.keys(members).length > 0) {
    print(process.stderr, `\n${render(members, styleOf(process.stderr))}`);
  }
}
