package io.ontostream.cli;

import java.nio.file.Files;
import java.nio.file.Path;

/** Folders that tests read, whether they run from the repository's root or from a module. */
final class Examples {
  private static final Path ROOT = Path.of(Files.isDirectory(Path.of("examples")) ? "." : "..");

  static final Path PLANT = ROOT.resolve("examples/plant");
  static final Path FAULTY_PLANT = ROOT.resolve("examples/plant-faulty");

  /** Labelled data sets, which are not part of the repository and may be absent. */
  static final Path DATA = ROOT.resolve("../shared/data");

  private Examples() {}
}
