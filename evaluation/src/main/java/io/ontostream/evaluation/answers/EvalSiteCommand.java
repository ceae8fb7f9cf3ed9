package io.ontostream.evaluation.answers;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import io.ontostream.cli.JsonLinesFile;
import io.ontostream.cli.KnowledgeFiles;
import io.ontostream.cli.KnowledgeOptions;
import io.ontostream.cli.ModelOptions;
import io.ontostream.cli.ModelSession;
import io.ontostream.cli.Subcommand;
import io.ontostream.cli.output.FormatOption;
import io.ontostream.cli.output.Json;
import io.ontostream.cli.output.Terminal;
import io.ontostream.core.answering.Snapshot;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.evaluation.answers.SiteCase.Verdict;
import io.ontostream.events.Answer;
import io.ontostream.events.Query;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Scores the short answers to a site's questions and events, as someone who acts on them would. */
@Command(name = "site", description = "Counts right, wrong and declined short answers on a site.")
public final class EvalSiteCommand extends Subcommand {
  /**
   * @param found the answerable cases whose short answer or first quote has what was wanted
   * @param wrong of all cases, the unanswerable ones included
   */
  record Score(
      long answerable, long right, long found, long unanswerable, long declined, long wrong) {}

  @Mixin private KnowledgeOptions knowledge = new KnowledgeOptions();
  @Mixin private ModelOptions models = new ModelOptions();
  @Mixin private FormatOption format = new FormatOption();

  @Parameters(paramLabel = "QUESTIONS", description = "JSON Lines, as in corpora/answers.")
  private Path questions = Path.of("");

  @Option(names = "--misses", description = "Lists each case that was not right, with its reply.")
  private boolean misses;

  @Override
  public Integer call() {
    List<SiteCase> cases = JsonLinesFile.read(questions, SiteCase.class);
    List<Answer> answers = answers(Lists.transform(cases, SiteCase::query));
    Multiset<Verdict> verdicts = HashMultiset.create();
    int found = 0;
    for (int i = 0; i < cases.size(); i++) {
      SiteCase one = cases.get(i);
      Answer answer = answers.get(i);
      Verdict verdict = one.judge(answer);
      verdicts.add(verdict);
      found += one.isFound(answer) ? 1 : 0;
      if (misses && verdict != Verdict.RIGHT && verdict != Verdict.RIGHTLY_DECLINED) {
        String reply = verdict == Verdict.DECLINED ? answer.getText() : answer.getAnswer();
        err()
            .println(
                Terminal.safe(
                    verdict
                        + " "
                        + one.id()
                        + " "
                        + answer.getQuestion()
                        + " => "
                        + reply.replace('\n', ' ')));
      }
    }
    long answerable = cases.stream().filter(SiteCase::answerable).count();
    print(
        new Score(
            answerable,
            verdicts.count(Verdict.RIGHT),
            found,
            cases.size() - answerable,
            verdicts.count(Verdict.RIGHTLY_DECLINED),
            verdicts.count(Verdict.WRONG)));
    return 0;
  }

  private List<Answer> answers(List<Query> queries) {
    KnowledgeFiles files = knowledge.files(err());
    try (ModelSession session = models.open();
        ManualIndex manuals = ManualIndex.of(files.embeddedPassages())) {
      Snapshot snapshot = new Snapshot(TermIndex.of(files.terms()), manuals, 0);
      return (session == null
              ? queries.stream().map(snapshot::answer)
              : session.answer(snapshot, queries))
          .toList();
    }
  }

  private void print(Score score) {
    out()
        .println(
            format.isJson()
                ? Json.line(score)
                : "Of %d answerable, %d right and %d found. Of %d unanswerable, %d declined. Of all, %d wrong."
                    .formatted(
                        score.answerable,
                        score.right,
                        score.found,
                        score.unanswerable,
                        score.declined,
                        score.wrong));
  }
}
