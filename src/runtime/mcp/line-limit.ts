import { Transform, type TransformCallback } from "node:stream";
import { maxMessageBytes } from "../input/limits.js";

const newline = 0x0a;
const keptBytes = 512;
const idValue = String.raw`"id"\s*:\s*(-?\d+|"[^"\\]*")`;
const scalarMember = String.raw`"\w+"\s*:\s*"[^"\\]*"`;
// Clients write the id either before or after the parameters, so it is in the part that was kept.
const leadingId = new RegExp(String.raw`^\s*\{(?:\s*${scalarMember}\s*,)*\s*${idValue}`);
const trailingId = new RegExp(String.raw`${idValue}(?:\s*,\s*${scalarMember})*\s*\}\s*$`);

export interface LineLimitHooks {
  onOversized: (id: string | number | undefined) => void;
  /** Delays the end of input, which the SDK takes as the end of every open request. */
  beforeEnd: () => Promise<void>;
}

/** Passes whole lines on and drops any that is too long. The SDK's own limit would end the connection. */
export class LineLimit extends Transform {
  private parts: Buffer[] = [];
  private length = 0;
  private dropped: { head: string; tail: Buffer } | undefined;

  constructor(private readonly hooks: LineLimitHooks) {
    super();
  }

  override _transform(chunk: Buffer, _encoding: string, done: TransformCallback): void {
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf(newline, start) + 1;
      this.add(chunk.subarray(start, end || chunk.length));
      if (end === 0) break;
      this.endLine();
      start = end;
    }
    done();
  }

  override _flush(done: TransformCallback): void {
    if (this.length > 0) this._transform(Buffer.of(newline), "buffer", () => {});
    this.hooks.beforeEnd().then(() => done(), done);
  }

  private add(part: Buffer): void {
    this.length += part.length;
    if (this.dropped) {
      this.dropped.tail = Buffer.concat([this.dropped.tail, part]).subarray(-keptBytes);
      return;
    }
    this.parts.push(part);
    if (this.length <= maxMessageBytes + 1) return;
    const head = Buffer.concat(this.parts, keptBytes).toString();
    this.dropped = { head, tail: Buffer.concat(this.parts.slice(-2)).subarray(-keptBytes) };
    this.parts = [];
  }

  private endLine(): void {
    if (this.dropped) {
      const id = (leadingId.exec(this.dropped.head) ?? trailingId.exec(this.dropped.tail.toString()))?.[1];
      this.hooks.onOversized(id?.startsWith('"') ? id.slice(1, -1) : id && Number(id));
    } else {
      this.push(this.parts.length === 1 ? this.parts[0] : Buffer.concat(this.parts));
    }
    this.parts = [];
    this.length = 0;
    this.dropped = undefined;
  }
}
