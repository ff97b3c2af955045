/** An optional OpenAI-compatible endpoint, such as Ollama, llama.cpp or OpenAI's own. Unset, nothing leaves the machine. */
import type { Environment } from "toolwright/runtime";
import { setting } from "../storage/home.js";

/** The endpoint did not give what was asked. Callers go on without it, and say so. */
export class ModelFailure extends Error {}

const timeoutMs = { embeddings: 15_000, "chat/completions": 40_000 };

export class ModelEndpoint {
  readonly embeddingModel: string | undefined;
  readonly chatModel: string | undefined;
  private readonly url: string | undefined;

  constructor(private readonly environment: Environment) {
    this.url = setting(environment, "TOOLWRIGHT_MODEL_URL")?.replace(/\/+$/, "");
    this.embeddingModel = this.url && setting(environment, "TOOLWRIGHT_EMBEDDING_MODEL");
    this.chatModel = this.url && setting(environment, "TOOLWRIGHT_CHAT_MODEL");
  }

  /** Unit vectors, in the order of `texts`. */
  async embed(texts: string[]): Promise<Float32Array[]> {
    const { data } = await this.post<{ data?: { index?: number; embedding?: unknown }[] }>("embeddings", {
      model: this.embeddingModel,
      input: texts,
    });
    const vectors = (Array.isArray(data) ? data : [])
      .toSorted((a, b) => (a?.index ?? 0) - (b?.index ?? 0))
      .map((entry) => entry?.embedding);
    const isVector = (value: unknown): value is number[] =>
      Array.isArray(value) && value.length > 0 && value.every(Number.isFinite);
    if (vectors.length !== texts.length || !vectors.every(isVector))
      throw new ModelFailure("its reply holds no vector for each text");
    return vectors.map((vector) => {
      const length = Math.hypot(...vector) || 1;
      return Float32Array.from(vector, (value) => value / length);
    });
  }

  async chat(instructions: string, material: string, maxTokens: number): Promise<string> {
    const messages = [
      { role: "system", content: instructions },
      { role: "user", content: material },
    ];
    const reply = await this.post<{ choices?: { message?: { content?: unknown } }[] }>("chat/completions", {
      model: this.chatModel,
      messages,
      max_tokens: maxTokens,
    });
    const text = reply.choices?.[0]?.message?.content;
    if (typeof text !== "string" || text.trim() === "") throw new ModelFailure("its reply holds no text");
    return text.trim();
  }

  private async post<Reply>(path: keyof typeof timeoutMs, body: object): Promise<Reply> {
    const key = setting(this.environment, "TOOLWRIGHT_MODEL_KEY");
    const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
    let response: Response;
    try {
      // A redirect would take the key and the project's text to an address that the user did not set.
      response = await fetch(`${this.url}/${path}`, {
        method: "POST",
        headers,
        body: JSON.stringify(body),
        redirect: "error",
        signal: AbortSignal.timeout(timeoutMs[path]),
      });
      if (response.ok) return ((await response.json()) ?? {}) as Reply;
    } catch (error) {
      // fetch's own messages can repeat the address or a header, and with them a password.
      const { name, cause } = error as Error & { cause?: { code?: string } };
      throw new ModelFailure(
        { TimeoutError: "it did not answer in time", SyntaxError: "its reply is not JSON" }[name] ??
          `it could not be reached (${cause?.code ?? name})`,
      );
    }
    await response.body?.cancel();
    throw new ModelFailure(`it answered with status ${response.status}`);
  }
}
