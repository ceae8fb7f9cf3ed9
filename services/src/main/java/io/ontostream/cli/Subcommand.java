package io.ontostream.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that gives an exit status, with results on one stream and all else on the other. */
public abstract class Subcommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;

  protected final PrintWriter out() {
    return requireNonNull(spec).commandLine().getOut();
  }

  /** To be thrown where the options do not fit together. */
  protected final ParameterException misuse(String remedy) {
    return new ParameterException(requireNonNull(spec).commandLine(), remedy);
  }

  protected final PrintWriter err() {
    return requireNonNull(spec).commandLine().getErr();
  }
}
