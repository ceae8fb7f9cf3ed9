package io.ontostream.topology.extract;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ontostream.core.answering.manuals.Manuals;
import io.ontostream.core.answering.manuals.Vectors;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.IntakeState;
import io.ontostream.events.Knowledge;
import io.ontostream.events.Passage;
import io.ontostream.events.Problem;
import io.ontostream.events.Review;
import io.ontostream.events.Revision;
import io.ontostream.events.Stage;
import io.ontostream.events.Status;
import io.ontostream.schemas.Changes;
import io.ontostream.topology.answer.Part;
import io.ontostream.topology.runtime.Encoded;
import io.ontostream.topology.runtime.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Turns a commit of manuals into pages of embedded passages. An unchanged manual costs nothing. */
record ManualsWork(Task task) implements CommitWork {
  private static final int MAX_PROBLEMS = 200;

  @Override
  public Part part() {
    return Part.MANUALS;
  }

  @Override
  public int version() {
    return Manuals.VERSION;
  }

  @Override
  public Outcome extract(
      Revision revision, ProjectFiles files, IntakeState intake, Consumer<String> progress) {
    var out = new KnowledgePages(task, part(), revision);
    List<Runnable> steps = new ArrayList<>();
    List<String> names = new ArrayList<>();
    List<Problem> problems = new ArrayList<>();
    for (Map.Entry<String, byte[]> manual : files.files().entrySet()) {
      String identity = version() + Changes.sha256(manual.getValue()) + manual.getKey();
      String prefix = Changes.sha256(identity.getBytes(UTF_8)) + "-";
      if (names.addAll(intake.getPages().stream().filter(old -> old.startsWith(prefix)).toList())) {
        continue;
      }
      progress.accept("Reading " + manual.getKey());
      try {
        List<Encoded<Knowledge>> pages =
            pages(out, Manuals.read(manual.getKey(), manual.getValue()));
        for (int page = 0; page < pages.size(); page++) {
          names.add(prefix + page);
          steps.add(out.emitting(prefix + page, pages.get(page)));
        }
      } catch (UnusableInputException e) {
        problems.addAll(e.problems());
      }
    }
    close(revision, problems.isEmpty() ? Status.PASSED : Status.INCOMPLETE, problems);
    return new Outcome(steps, names);
  }

  @Override
  public Outcome unusable(Revision revision, Problem cause) {
    revision.setUsable(false);
    close(revision, Status.UNUSABLE, List.of(cause));
    return new Outcome(List.of(), null);
  }

  private static List<Encoded<Knowledge>> pages(KnowledgePages out, List<Passage> passages) {
    return Pages.cut(
        passages.stream().map(Vectors::embed).toList(),
        some -> out.encode(Knowledge.newBuilder().setPassages(some).build()));
  }

  private static void close(Revision revision, Status status, List<Problem> problems) {
    revision.setStage(Stage.CLOSED);
    revision.setClosedAt(System.currentTimeMillis());
    revision.setReview(
        Review.newBuilder()
            .setStatus(status)
            .setProblems(problems.stream().limit(MAX_PROBLEMS).toList())
            .build());
  }
}
