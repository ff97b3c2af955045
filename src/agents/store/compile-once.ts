import type { CompiledQuery } from "kysely";
import type { Db, Store } from "./store.js";

const compiled = new WeakMap<Store, Map<string, CompiledQuery>>();

/**
 * Runs a query whose text depends on `shape` alone, and builds it only the first time: for the small queries that
 * every write makes, building costs more than running. `parameters` are the values that `build` binds, in order.
 */
export async function runCompiledOnce<Row>(
  { store, db }: { store: Store; db: Db },
  shape: string,
  parameters: unknown[],
  build: () => { compile(): CompiledQuery<Row> },
): Promise<Row | undefined> {
  const known = compiled.get(store) ?? new Map<string, CompiledQuery>();
  let query = known.get(shape);
  if (query === undefined) {
    query = build().compile();
    const bound = query.parameters;
    if (bound.length !== parameters.length || bound.some((value, at) => value !== parameters[at]))
      throw new Error(`The query "${shape}" binds other values than it was given.`);
    compiled.set(store, known.set(shape, query));
  }
  return (await db.executeQuery<Row>({ ...query, parameters })).rows[0];
}
