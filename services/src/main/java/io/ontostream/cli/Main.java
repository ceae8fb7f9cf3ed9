package io.ontostream.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import io.ontostream.cli.output.Terminal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. */
@Command(
    name = "ontostream",
    description = "Reviews every commit of an OWL ontology, and answers questions from it.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = CommandLine.ScopeType.INHERIT)
public final class Main {
  private static final int UNUSABLE = 2;

  private static final ImmutableList<Class<?>> COMMANDS =
      ImmutableList.of(
          InitCommand.class,
          InjectCommand.class,
          QuestionsCommand.class,
          UpCommand.class,
          PublishCommand.class,
          VerdictsCommand.class,
          GapsCommand.class,
          DeleteCommand.class,
          DeadLettersCommand.class,
          RunCommand.class,
          CheckCommand.class,
          WatchCommand.class,
          ExplainCommand.class,
          VerifyCommand.class,
          FixCommand.class,
          AskCommand.class,
          PairsCommand.class);

  private Main() {}

  public static void main(String[] args) {
    PrintWriter err = writer(FileDescriptor.err);
    // Memory may run out on any thread, a library's too.
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> fail(Failures.describe(failure), err));
    System.exit(run(writer(FileDescriptor.out), err, args));
  }

  /**
   * Runs a command and gives its exit status. Whatever goes wrong becomes one line on {@code err}.
   */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    try {
      return commandLine(args)
          .setOut(out)
          .setErr(err)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setExpandAtFiles(false)
          .setParameterExceptionHandler((failure, given) -> misused(failure, given, err))
          .setExecutionExceptionHandler(
              (failure, command, parsed) -> fail(Failures.describe(failure), err))
          .execute(args);
    } catch (OutOfMemoryError | StackOverflowError e) {
      return fail(Failures.describe(e), err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  /**
   * Only the command that is called is set up, since reading all their options slows each start. So
   * does a search of the classpath, which is left until none of the product's own commands fits.
   */
  private static CommandLine commandLine(String... args) {
    List<Class<?>> commands = COMMANDS;
    if (called(commands, args).isEmpty()) {
      commands = new ArrayList<>(COMMANDS);
      ServiceLoader.load(ExtraCommand.class).stream()
          .map(ServiceLoader.Provider::type)
          .forEach(commands::add);
    }
    List<Class<?>> called = called(commands, args);
    var commandLine = new CommandLine(new Main());
    (called.isEmpty() ? commands : called).forEach(commandLine::addSubcommand);
    return commandLine;
  }

  private static List<Class<?>> called(List<Class<?>> commands, String... args) {
    return commands.stream()
        .filter(
            command ->
                args.length > 0 && args[0].equals(command.getAnnotation(Command.class).name()))
        .toList();
  }

  private static int misused(ParameterException failure, String[] args, PrintWriter err) {
    if (args.length == 0) {
      failure.getCommandLine().usage(err);
      return UNUSABLE;
    }
    List<String> near =
        failure instanceof UnmatchedArgumentException unmatched
            ? unmatched.getSuggestions()
            : List.of();
    return fail(
        "%s.%s See `%s --help`."
            .formatted(
                CharMatcher.is('.').trimTrailingFrom(String.valueOf(failure.getMessage())),
                near.isEmpty() ? "" : " Did you mean " + near.get(0) + "?",
                failure.getCommandLine().getCommandSpec().qualifiedName()),
        err);
  }

  private static int fail(String message, PrintWriter err) {
    err.println("ontostream: " + Terminal.safe(message));
    return UNUSABLE;
  }

  /** UTF-8 whatever the locale, which on a CI runner is often plain ASCII. */
  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), true, UTF_8);
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"ontostream " + requireNonNullElse(version, "(development build)")};
    }
  }
}
