package io.ontostream.cli;

import com.google.common.collect.Lists;
import io.ontostream.cli.output.Terminal;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.ProjectOnDisk;
import io.ontostream.core.review.Checks;
import io.ontostream.core.review.checks.restrictions.Verifier;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.core.review.repairs.Fixer;
import io.ontostream.core.review.repairs.Fixer.Outcome;
import io.ontostream.core.revision.Checker;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Correctness;
import io.ontostream.events.Finding;
import io.ontostream.events.RestrictionVerdict;
import io.ontostream.events.Severity;
import io.ontostream.events.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Shows the repairs of a review as a patch, and applies it on request. */
@Command(
    name = "fix",
    description = {
      "Prints the patch that repairs an ontology's warnings and errors. Nothing is written without --apply.",
      "With nothing selected, --apply writes only the repairs that are certain, and lists the rest.",
      "Exit status: 0 every repair is in the patch, 1 some are left to you, 2 unusable input."
    })
final class FixCommand extends Subcommand {
  /** A repair, and the reason for it. */
  private record Proposed(String reason, Edit edit, boolean certain) {}

  @Parameters(paramLabel = "PATH", description = "An ontology file, or a project's folder.")
  private Path path = Path.of("");

  @Option(names = "--apply", description = "Write the patch to the files.")
  private boolean apply;

  @Option(
      names = "--finding",
      paramLabel = "ID",
      description = "Repair only this finding, even if it is a note.")
  private List<String> ids = new ArrayList<>();

  @Option(
      names = "--all",
      description = "Select every warning and error, though the text may be what is wrong.")
  private boolean all;

  @Option(names = "--term", paramLabel = "IRI", description = "Repair only this term's findings.")
  private List<String> terms = new ArrayList<>();

  @Option(
      names = "--intention",
      paramLabel = "TEXT",
      description = "Make the ontology say this, in place of repairing findings.")
  private @Nullable String intention;

  @Override
  public Integer call() throws IOException {
    try (var progress = new Progress(err())) {
      progress.accept("Reading the ontology");
      ProjectOnDisk project = ProjectOnDisk.read(path);
      try (Fixer fixer = new Fixer(project.files())) {
        return fix(project, fixer, progress);
      }
    }
  }

  private int fix(ProjectOnDisk project, Fixer fixer, Progress progress) throws IOException {
    Verbaliser words = new Verbaliser(fixer.ontology().vocabulary());
    List<Proposed> proposed =
        intention == null
            ? ofFindings(project.files(), progress)
            : ofIntention(project.files(), intention);
    boolean selected = all || !ids.isEmpty() || !terms.isEmpty();
    List<Proposed> doubtful = proposed.stream().filter(one -> !selected && !one.certain).toList();
    List<Proposed> repairs =
        apply && !selected ? proposed.stream().filter(Proposed::certain).toList() : proposed;
    int byHand = 0;
    progress.accept("Trying the repairs on the whole ontology");
    List<Outcome> outcomes = fixer.apply(Lists.transform(repairs, Proposed::edit));
    progress.close();
    for (int index = 0; index < repairs.size(); index++) {
      Proposed repair = repairs.get(index);
      Outcome outcome = outcomes.get(index);
      if (outcome != Outcome.SUPERSEDED) {
        err().println(Terminal.safe(repair.reason));
      }
      if (outcome != Outcome.PATCHED && outcome != Outcome.SUPERSEDED) {
        byHand++;
        explain(outcome, repair.edit, words);
      }
    }
    if (apply && !doubtful.isEmpty()) {
      byHand += doubtful.size();
      list(doubtful, words);
    }
    FileChanges changes = new FileChanges(project, fixer.files());
    out().print(Terminal.document(changes.diff()));
    if (changes.isEmpty()) {
      err().println(byHand == 0 ? "There is nothing to repair." : "No file was changed.");
    } else if (apply) {
      changes.write().forEach(file -> err().println("Wrote " + Terminal.safe(file.toString())));
    } else {
      err()
          .printf(
              "Run again with --apply%s to write this patch.%n",
              doubtful.isEmpty() ? "" : " --all");
    }
    return byHand == 0 ? 0 : 1;
  }

  private List<Proposed> ofFindings(ProjectFiles files, Progress progress) {
    List<Proposed> repairs = new ArrayList<>();
    Set<String> unknown = new TreeSet<>(ids);
    unknown.addAll(terms);
    for (Verdict verdict :
        Checker.check(files, null, entity -> true, Checker.Questions.UNDER_WARNINGS, null, progress)
            .getVerdicts()) {
      unknown.remove(verdict.getTerm());
      for (Finding finding : verdict.getFindings()) {
        unknown.remove(finding.getId());
        boolean wanted =
            ids.isEmpty() ? finding.getSeverity() != Severity.NOTE : ids.contains(finding.getId());
        if (wanted
            && finding.getRepair() != null
            && (terms.isEmpty() || terms.contains(verdict.getTerm()))) {
          repairs.add(
              new Proposed(
                  "%s [%s]: %s"
                      .formatted(verdict.getLabel(), finding.getId(), finding.getMessage()),
                  Findings.edit(finding.getRepair()),
                  Checks.hasCertainRepair(finding)));
        }
      }
    }
    if (!unknown.isEmpty()) {
      throw new IllegalArgumentException(
          "The review has no such finding or term: " + String.join(", ", unknown) + ".");
    }
    return repairs;
  }

  private static List<Proposed> ofIntention(ProjectFiles files, String intention) {
    var verifier = new Verifier(files, false);
    RestrictionVerdict verdict = verifier.verify(intention);
    if (verdict.getReaderUnsure()
        || (verdict.getRepair() == null && verdict.getVerdict() != Correctness.CORRECT)) {
      throw new IllegalArgumentException("No sure repair was found. " + verdict.getExplanation());
    }
    return Stream.ofNullable(verdict.getRepair())
        .map(
            repair ->
                new Proposed(
                    "Read as: "
                        + String.join(" ", verdict.getReadings())
                        + " "
                        + verdict.getExplanation(),
                    Findings.edit(repair),
                    repair.getRemove().isEmpty()
                        || (!repair.getAdd().isEmpty()
                            && !guessesTheSlip(verdict)
                            && !verifier.dropsARule(Findings.edit(repair)))))
        .toList();
  }

  /** An axiom on another class or filler may be meant too, and so may a definition. */
  private static boolean guessesTheSlip(RestrictionVerdict verdict) {
    return !Collections.disjoint(
        verdict.getMistakes(),
        List.of(Code.OTHER.name(), Code.WRONG_CLASS.name(), Code.EQUIVALENCE_OVERRESTRICTS.name()));
  }

  private void explain(Outcome outcome, Edit edit, Verbaliser words) {
    err()
        .println(
            switch (outcome) {
              case HARMFUL ->
                  "  Left out: over the whole ontology, this repair would make a class unsatisfiable.";
              case UNDECIDED ->
                  "  Left out: the reasoner could not check this repair over the whole ontology.";
              default ->
                  "  This cannot be patched in place, in the file's syntax and layout. Make the change by hand:";
            });
    print(edit, words);
  }

  private void list(List<Proposed> doubtful, Verbaliser words) {
    err().println("Not applied, since only you can tell whether these are what was meant:");
    for (Proposed repair : doubtful) {
      err().println(Terminal.safe(repair.reason));
      print(repair.edit, words);
    }
    err()
        .println(
            intention == null
                ? "Select them with --finding ID, --term IRI or --all."
                : "Select it with --all. To keep the old rule too, put “also” in the sentence.");
  }

  private void print(Edit edit, Verbaliser words) {
    edit.remove()
        .forEach(axiom -> err().println("    - " + Terminal.safe(words.manchester(axiom))));
    edit.add().forEach(axiom -> err().println("    + " + Terminal.safe(words.manchester(axiom))));
  }
}
