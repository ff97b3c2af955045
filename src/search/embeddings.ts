/** Likeness of meaning, by an embedding model. Vectors are kept by the hash of their text, so each text is sent once. */
import { join } from "node:path";
import type { Environment } from "toolwright/runtime";
import { statIfThere } from "../storage/files.js";
import { sha256 } from "../storage/hash.js";
import { dataFolder } from "../storage/home.js";
import { faultOf, openPrivateStore, type Sql } from "../storage/sqlite.js";
import { type ModelEndpoint, ModelFailure } from "./model.js";

export interface Likeness<Key> {
  /** The closest documents, from 1 for the best down to 0 for a typical one. Absent if the model failed. */
  closest?: Map<Key, number>;
  warnings: string[];
}

const batchSize = 64;
const longestText = 2000;
const shownClosest = 20;
/** An interactive call embeds for this long, and leaves the rest to later calls. */
const interactiveMs = 5000;

const hashOf = (text: string): string => sha256(text.slice(0, longestText));

export class Embeddings {
  private readonly path: string;
  private readonly vectors = new Map<string, Float32Array>();
  private connection: Sql | undefined;

  constructor(
    environment: Environment,
    private readonly model: ModelEndpoint,
  ) {
    this.path = join(dataFolder(environment), "embeddings.sqlite");
  }

  get isConfigured(): boolean {
    return this.model.embeddingModel !== undefined;
  }

  async compare<Key>(query: string, documents: Map<Key, string>, budgetMs = interactiveMs): Promise<Likeness<Key>> {
    try {
      const wanted = (await this.model.embed([query.slice(0, longestText)]))[0] as Float32Array;
      const hashes = new Map([...documents].map(([key, text]) => [key, hashOf(text)]));
      const texts = new Map(
        [...documents].map(([key, text]) => [hashes.get(key) as string, text.slice(0, longestText)]),
      );
      const waiting = await this.fill(texts, wanted.length, budgetMs);
      const cosines = [...hashes].flatMap(([key, hash]) => {
        const vector = this.vectors.get(hash);
        return vector ? [{ key, cosine: vector.reduce((sum, value, at) => sum + value * (wanted[at] ?? 0), 0) }] : [];
      });
      cosines.sort((a, b) => b.cosine - a.cosine);
      // Models differ in what unrelated texts score, so that is taken from the store itself.
      const typical = cosines.length > 2 ? (cosines[Math.floor(cosines.length / 2)]?.cosine ?? 0) : 0;
      const best = cosines[0]?.cosine ?? 0;
      const standingOut = cosines.slice(0, shownClosest).filter(({ cosine }) => cosine - typical > 0.05);
      const closest = new Map(standingOut.map(({ key, cosine }) => [key, (cosine - typical) / (best - typical)]));
      return {
        closest,
        warnings: waiting > 0 ? [`${waiting} texts have no embedding yet, and were ranked by their words alone.`] : [],
      };
    } catch (error) {
      if (!(error instanceof ModelFailure) && faultOf(error) === undefined) throw error;
      return { warnings: [`The embedding model was left out: ${(error as Error).message}.`] };
    }
  }

  /** Erases what is kept of these texts, for every model. */
  forget(texts: string[]): void {
    if (statIfThere(this.path) === undefined) return;
    const sql = this.open();
    for (const hash of texts.map(hashOf)) {
      this.vectors.delete(hash);
      sql.run("DELETE FROM vectors WHERE hash = ?", hash);
    }
    sql.scrub();
  }

  close(): void {
    this.connection?.close();
  }

  private open(): Sql {
    if (this.connection === undefined) {
      this.connection = openPrivateStore(this.path);
      this.connection.exec(
        "CREATE TABLE IF NOT EXISTS vectors (hash TEXT NOT NULL, model TEXT NOT NULL, vector BLOB NOT NULL, PRIMARY KEY (hash, model))",
      );
    }
    return this.connection;
  }

  /** Returns how many texts still have no vector. */
  private async fill(texts: Map<string, string>, dimensions: number, budgetMs: number): Promise<number> {
    const sql = this.open();
    const model = `${this.model.embeddingModel} ${dimensions}`;
    const missing = [...texts].filter(([hash]) => {
      const stored =
        this.vectors.get(hash)?.length === dimensions ||
        sql.value<Buffer>("SELECT vector FROM vectors WHERE hash = ? AND model = ?", hash, model);
      if (stored instanceof Buffer) this.vectors.set(hash, new Float32Array(Uint8Array.from(stored).buffer));
      return !stored;
    });
    for (const deadline = Date.now() + budgetMs; missing.length > 0 && Date.now() < deadline; ) {
      const batch = missing.splice(0, batchSize);
      const vectors = await this.model.embed(batch.map(([, text]) => text));
      sql.transaction("write", () => {
        batch.forEach(([hash], at) => {
          const vector = vectors[at] as Float32Array;
          this.vectors.set(hash, vector);
          sql.run("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", hash, model, Buffer.from(vector.buffer));
        });
      });
    }
    return missing.length;
  }
}
