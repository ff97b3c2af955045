import { testExamples } from "../support/examples.js";
import { clientOn, command, contract, newMachine, shop } from "../support/knowledge.js";

async function seed() {
  const { base } = newMachine(shop);
  const adopt = (machine) =>
    command(machine, "ingest", "--title", "Staging", "--text", "The staging password is in the vault.");
  return { base, adopt };
}

testExamples({ server: "knowledge", contract, newMachine, clientOn, seed });
