package io.ontostream.core.generation;

/** What passed the gate, and the model that it came from. */
public record Accepted<T>(String model, T value) {}
