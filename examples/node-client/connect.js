import { AvroDeserializer, AvroSerializer, SchemaRegistryClient, SerdeType } from "@confluentinc/schemaregistry";
import { Kafka, logLevel } from "kafkajs";

// The gateway says where Kafka and the registry are.
const gateway = process.env.ONTOSTREAM ?? "http://127.0.0.1:8080";
const { bootstrapServers, schemaRegistryUrl } = await (await fetch(`${gateway}/health/ready`)).json();
const registry = new SchemaRegistryClient({ baseURLs: [schemaRegistryUrl] });

export const kafka = new Kafka({ brokers: bootstrapServers.split(","), logLevel: logLevel.NOTHING });
export const serializer = new AvroSerializer(registry, SerdeType.VALUE, { useLatestVersion: true });
export const deserializer = new AvroDeserializer(registry, SerdeType.VALUE, {});
