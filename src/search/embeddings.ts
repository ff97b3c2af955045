/** Likeness of meaning, by an embedding model. Vectors are kept by the hash of their text, so each text is sent once. */
import { join } from "node:path";
import type { Environment } from "toolwright/runtime";
import { statIfThere } from "../storage/files.js";
import { sha256 } from "../storage/hash.js";
import { dataFolder } from "../storage/home.js";
import { explainFault, faultOf, type Sql } from "../storage/sqlite.js";
import { removeDatabase, StoreFile } from "../storage/store-file.js";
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
/** Beyond this many, the vectors of texts that the latest call did not ask for leave memory. */
const sparedVectors = 10_000;

const schema = `CREATE TABLE IF NOT EXISTS vectors (
  hash TEXT NOT NULL, model TEXT NOT NULL, vector BLOB NOT NULL, PRIMARY KEY (hash, model))`;

const hashOf = (text: string): string => sha256(text.slice(0, longestText));

export class Embeddings {
  private readonly file: StoreFile;
  private vectors = new Map<string, Float32Array>();

  constructor(
    environment: Environment,
    private readonly model: ModelEndpoint,
  ) {
    this.file = new StoreFile(join(dataFolder(environment), "embeddings.sqlite"), (file) => file.writable.exec(schema));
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
      const { vectors, waiting } = await this.fill(texts, wanted.length, budgetMs);
      const cosines = [...hashes].flatMap(([key, hash]) => {
        const vector = vectors.get(hash);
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
      if (error instanceof ModelFailure) return { warnings: [`The embedding model was left out: ${error.message}.`] };
      const fault = faultOf(error);
      if (fault === undefined) throw error;
      return { warnings: [`The embedding model was left out: ${explainFault(fault, this.file.path, error).message}`] };
    }
  }

  /** Erases what is kept of these texts, for every model. */
  forget(texts: string[]): void {
    const hashes = texts.map(hashOf);
    for (const hash of hashes) this.vectors.delete(hash);
    if (statIfThere(this.file.path) === undefined) return;
    this.using((sql) => {
      for (const hash of hashes) sql.run("DELETE FROM vectors WHERE hash = ?", hash);
      sql.scrub();
    });
  }

  close(): void {
    this.file.close();
  }

  /** A damaged file is only a cache, so it is made anew once. */
  private using<Result>(work: (sql: Sql) => Result): Result {
    try {
      this.file.closeIfReplaced();
      return work(this.file.sql);
    } catch (error) {
      if (faultOf(error) !== "damaged") throw Object.assign(error as Error, { storePath: this.file.path });
      this.file.close();
      removeDatabase(this.file.path);
      return work(this.file.sql);
    }
  }

  /** Gives the texts' vectors by their hash, and how many texts still have none. */
  private async fill(
    texts: Map<string, string>,
    dimensions: number,
    budgetMs: number,
  ): Promise<{ vectors: Map<string, Float32Array>; waiting: number }> {
    if (this.vectors.size > texts.size + sparedVectors)
      this.vectors = new Map([...this.vectors].filter(([hash]) => texts.has(hash)));
    const { vectors } = this;
    const model = `${this.model.embeddingModel} ${dimensions}`;
    const missing = this.using((sql) =>
      [...texts].filter(([hash]) => {
        const stored =
          vectors.get(hash)?.length === dimensions ||
          sql.value<Buffer>("SELECT vector FROM vectors WHERE hash = ? AND model = ?", hash, model);
        if (stored instanceof Buffer) vectors.set(hash, new Float32Array(Uint8Array.from(stored).buffer));
        return !stored;
      }),
    );
    for (const deadline = Date.now() + budgetMs; missing.length > 0 && Date.now() < deadline;) {
      const batch = missing.splice(0, batchSize);
      const made = await this.model.embed(batch.map(([, text]) => text));
      const keep = (sql: Sql): void =>
        batch.forEach(([hash], at) => {
          const vector = made[at] as Float32Array;
          vectors.set(hash, vector);
          sql.run("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", hash, model, Buffer.from(vector.buffer));
        });
      this.using((sql) => sql.transaction("write", () => keep(sql)));
    }
    return { vectors, waiting: missing.length };
  }
}
