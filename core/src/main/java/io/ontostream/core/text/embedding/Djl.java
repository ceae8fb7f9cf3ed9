package io.ontostream.core.text.embedding;

/** Settings for DJL, the library under every embedding model's tokenizer. */
public final class Djl {
  private Djl() {}

  /**
   * Call this before loading any embedding model. Left alone, DJL queries a cloud metadata address,
   * reports to a telemetry host, and downloads a CUDA build of its tokenizer where it sees a GPU.
   */
  public static void stayOffline() {
    System.setProperty("OPT_OUT_TRACKING", "true");
    System.setProperty("ai.djl.offline", "true");
    System.setProperty("RUST_FLAVOR", "cpu");
  }
}
