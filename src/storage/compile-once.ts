import type { CompiledQuery, Kysely } from "kysely";

const compiled = new WeakMap<object, Map<string, CompiledQuery>>();

/**
 * Runs a query whose text depends on `shape` alone, and builds it only the first time: for the small queries that
 * most calls make, building costs more than running. `parameters` are the values that `build` binds, in order.
 */
export async function rowsCompiledOnce<Row, Tables>(
  { store, db }: { store: object; db: Kysely<Tables> },
  shape: string,
  parameters: unknown[],
  build: () => { compile(): CompiledQuery<Row> },
): Promise<Row[]> {
  const known = compiled.getOrInsertComputed(store, () => new Map());
  let query = known.get(shape);
  if (query === undefined) {
    query = build().compile();
    const bound = query.parameters;
    if (bound.length !== parameters.length || bound.some((value, at) => value !== parameters[at]))
      throw new Error(`The query "${shape}" binds other values than it was given.`);
    // Shapes follow the fields that callers send, so there is no end to them.
    if (known.size >= 1000) known.clear();
    known.set(shape, query);
  }
  return (await db.executeQuery<Row>({ ...query, parameters })).rows;
}

/** The first row of `rowsCompiledOnce`. */
export async function runCompiledOnce<Row, Tables>(
  ...query: Parameters<typeof rowsCompiledOnce<Row, Tables>>
): Promise<Row | undefined> {
  return (await rowsCompiledOnce(...query))[0];
}
