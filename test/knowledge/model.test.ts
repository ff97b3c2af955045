import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import * as agents from "../support/agents.js";
import { clientOn, newMachine, shop } from "../support/knowledge.js";

const topics = [/refund|reimburs/i, /retr|persever/i, /card|charge/i];

/** Speaks OpenAI's API. Its embeddings know that two words mean the same. */
async function modelServer() {
  const state = { requests: [], status: 200 };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    state.requests.push({ url: request.url, authorization: request.headers.authorization, body });
    const embed = (text, index) => ({ index, embedding: [...topics.map((topic) => Number(topic.test(text))), 0.1] });
    const reply = body.input
      ? { data: body.input.map(embed) }
      : { choices: [{ message: { content: "Five days (docs/guide.md:5)." } }] };
    response.writeHead(state.status).end(JSON.stringify(reply));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const env = {
    TOOLWRIGHT_MODEL_URL: `http://127.0.0.1:${server.address().port}/v1`,
    TOOLWRIGHT_MODEL_KEY: "sesame",
    TOOLWRIGHT_EMBEDDING_MODEL: "small",
    TOOLWRIGHT_CHAT_MODEL: "talker",
  };
  return Object.assign(state, { env });
}

test("embeddings find what shares no word, each file is embedded once, and secrets are never sent", async () => {
  const model = await modelServer();
  const client = clientOn(newMachine({ ...shop, ".env": "KEY=hunter2" }), model.env);
  const menu = await client.discover({ query: "reimbursement" });
  expect([menu.method, menu.items[0].file_paths]).toEqual(["lexical+embeddings", ["docs/guide.md"]]);
  expect(model.requests[0]).toMatchObject({ url: "/v1/embeddings", authorization: "Bearer sesame" });
  expect(JSON.stringify(model.requests.splice(0))).not.toContain("hunter");
  await client.discover({ query: "perseverance" });
  expect(model.requests.flatMap(({ body }) => body.input)).toEqual(["perseverance"]);
});

test("a chat model answers from the cited passages, and a failure falls back and says so", async () => {
  const model = await modelServer();
  const client = clientOn(newMachine(shop), model.env);
  const written = await client.search({ query: "refund", window: "a" });
  expect(written).toMatchObject({
    answer: expect.stringContaining("Five days"),
    method: expect.stringContaining("talker"),
  });
  expect(model.requests.at(-1).body.messages[1].content).toContain(written.citations[0].location);
  model.status = 500;
  const plain = await client.search({ query: "refund customer", window: "b" });
  expect(plain.answer).toContain("within five days");
  expect(plain.method).not.toMatch(/talker|embeddings/);
  expect(plain.warnings.join()).toContain("500");
});

test("embeddings join the memory search of agents", async () => {
  const model = await modelServer();
  const client = agents.clientOn(agents.newMachine(), { env: model.env });
  for (const content of ["A refund takes five days", "Cards are charged at night", "The office is closed on Friday"])
    await client.writeMemory({ content });
  const found = JSON.stringify(await client.searchMemory({ query: "reimbursement" }));
  expect(found).toContain("five days");
  expect(found).not.toContain("Friday");
  model.status = 500;
  expect(JSON.stringify(await client.searchMemory({ query: "office" }))).toMatch(/Friday.*500|500.*Friday/);
});
