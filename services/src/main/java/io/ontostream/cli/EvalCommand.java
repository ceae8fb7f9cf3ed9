package io.ontostream.cli;

import picocli.CommandLine.Command;

/** Groups the evaluations, one for each kind of labelled data. */
@Command(
    name = "eval",
    description = "Measures accuracy on a labelled data set.",
    subcommands = {
      EvalDefinitionsCommand.class,
      EvalFixesCommand.class,
      EvalAnswersCommand.class,
      EvalPredictionsCommand.class,
      EvalRestrictionsCommand.class
    })
final class EvalCommand {}
