// Prints a project's findings as they come: node subscribe.js PROJECT
import { deserializer, kafka } from "./connect.js";

const [project] = process.argv.slice(2);

// KafkaJS reads committed records only. Other clients need isolation.level=read_committed.
const consumer = kafka.consumer({ groupId: `findings-of-${project}` });
await consumer.connect();
await consumer.subscribe({ topic: "verdicts", fromBeginning: true });
await consumer.run({
  eachMessage: async ({ topic, message }) => {
    const verdict = await deserializer.deserialize(topic, message.value);
    if (verdict.project !== project) return;
    for (const { file, line, codes, message } of verdict.findings) {
      console.log(`${verdict.ref}#${verdict.revision} ${file}:${line} ${codes[0]} ${message}`);
    }
  },
});
