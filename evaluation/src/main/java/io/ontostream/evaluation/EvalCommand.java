package io.ontostream.evaluation;

import io.ontostream.cli.ExtraCommand;
import io.ontostream.evaluation.answers.EvalAnswersCommand;
import io.ontostream.evaluation.answers.EvalPredictionsCommand;
import io.ontostream.evaluation.answers.EvalSiteCommand;
import io.ontostream.evaluation.answers.FitAnswersCommand;
import io.ontostream.evaluation.definitions.EvalDefinitionsCommand;
import io.ontostream.evaluation.fixes.EvalFixesCommand;
import io.ontostream.evaluation.fixes.EvalWarningsCommand;
import io.ontostream.evaluation.graph.EvalGraphCommand;
import io.ontostream.evaluation.restrictions.EvalRestrictionsCommand;
import io.ontostream.evaluation.robot.EvalRobotCommand;
import picocli.CommandLine.Command;

/** Groups the evaluations, one for each kind of labelled data. */
@Command(
    name = "eval",
    description = "Measures accuracy on a labelled data set.",
    subcommands = {
      EvalDefinitionsCommand.class,
      EvalFixesCommand.class,
      EvalRobotCommand.class,
      EvalWarningsCommand.class,
      EvalAnswersCommand.class,
      EvalSiteCommand.class,
      EvalGraphCommand.class,
      FitAnswersCommand.class,
      EvalPredictionsCommand.class,
      EvalRestrictionsCommand.class
    })
public final class EvalCommand implements ExtraCommand {}
