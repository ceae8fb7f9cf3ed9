// Publishes one small file as a commit: node publish.js PROJECT FILE
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { kafka, serializer } from "./connect.js";

const [project, file] = process.argv.slice(2);
const topic = "ontology.changes";
const commit = { project, files: [{ path: basename(file), text: readFileSync(file, "utf8") }] };

const producer = kafka.producer();
await producer.connect();
await producer.send({ topic, messages: [{ key: project, value: await serializer.serialize(topic, commit) }] });
await producer.disconnect();
