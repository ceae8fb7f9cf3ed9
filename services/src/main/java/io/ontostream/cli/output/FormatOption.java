package io.ontostream.cli.output;

import picocli.CommandLine.Option;

/** The {@code --format} option of a command that prints text or JSON Lines. */
public final class FormatOption {
  enum Format {
    TEXT,
    JSON
  }

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
  private Format format = Format.TEXT;

  public boolean isJson() {
    return format == Format.JSON;
  }
}
