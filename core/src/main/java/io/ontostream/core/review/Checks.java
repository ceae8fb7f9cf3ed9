package io.ontostream.core.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import com.google.common.io.Resources;
import io.ontostream.core.finding.Code;
import io.ontostream.core.review.checks.definitions.ContraryName;
import io.ontostream.core.review.checks.definitions.DataRestrictionAsRange;
import io.ontostream.core.review.checks.definitions.GenusAgainstText;
import io.ontostream.core.review.checks.definitions.MisplacedName;
import io.ontostream.core.review.checks.definitions.NameAgainstText;
import io.ontostream.core.review.checks.definitions.OnlyForSome;
import io.ontostream.core.review.checks.definitions.OperatorAgainstText;
import io.ontostream.core.review.checks.definitions.UnformalisedDifferentia;
import io.ontostream.core.review.checks.definitions.UnmentionedAxiom;
import io.ontostream.core.review.checks.definitions.UnreadDefinition;
import io.ontostream.core.review.checks.definitions.UnstatedClaim;
import io.ontostream.core.review.checks.housekeeping.DeletedTerm;
import io.ontostream.core.review.checks.housekeeping.Housekeeping;
import io.ontostream.core.review.checks.labels.DefinitionAgainstLabel;
import io.ontostream.core.review.checks.labels.DuplicateDefinition;
import io.ontostream.core.review.checks.labels.OppositeOfLabel;
import io.ontostream.core.review.checks.labels.RivalInLabel;
import io.ontostream.core.review.checks.logic.AccidentalEquivalence;
import io.ontostream.core.review.checks.logic.BeyondElk;
import io.ontostream.core.review.checks.logic.ConceptHierarchy;
import io.ontostream.core.review.checks.logic.Inconsistency;
import io.ontostream.core.review.checks.logic.OpenClasses;
import io.ontostream.core.review.checks.logic.UnsatisfiableClass;
import io.ontostream.core.review.checks.logic.UnsupportedAxiom;
import io.ontostream.core.review.checks.patterns.BroadEquivalence;
import io.ontostream.core.review.checks.patterns.BrokenPattern;
import io.ontostream.core.review.checks.patterns.JoinedValues;
import io.ontostream.core.review.checks.patterns.ParentOfAnotherKind;
import io.ontostream.core.review.checks.references.DanglingReference;
import io.ontostream.core.review.checks.references.MisquotedId;
import io.ontostream.core.review.checks.references.MistypedRelation;
import io.ontostream.core.review.checks.references.SelfReference;
import io.ontostream.core.review.checks.restrictions.RestrictionCheck;
import io.ontostream.core.review.checks.slips.CountedValue;
import io.ontostream.core.review.checks.slips.DefinitionWithoutGenus;
import io.ontostream.core.review.checks.slips.ImpossibleFiller;
import io.ontostream.core.review.checks.slips.LoneUniversal;
import io.ontostream.core.review.checks.slips.OutsideDomain;
import io.ontostream.core.review.checks.slips.OwnFiller;
import io.ontostream.core.review.checks.slips.RequiredOptional;
import io.ontostream.core.review.checks.slips.RestrictedRange;
import io.ontostream.core.review.checks.slips.SeveralDomains;
import io.ontostream.core.review.checks.slips.SomeNot;
import io.ontostream.core.review.checks.validation.ShapeViolations;
import io.ontostream.core.review.checks.validation.ViolationQueries;
import io.ontostream.core.review.inspection.Check;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.core.review.inspection.OntologyCheck;
import io.ontostream.core.review.inspection.Opinions;
import io.ontostream.core.review.inspection.RevisionCheck;
import io.ontostream.core.review.inspection.TermCheck;
import io.ontostream.events.Finding;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.List;

/** Every check. To add one, see docs/adding-a-check.md. */
public final class Checks {
  /**
   * Part of every fingerprint. It is a hash of the results that the checks were last seen to give,
   * so stored verdicts lapse when those are recorded again.
   */
  public static final int VERSION = hashOfRecordedResults();

  /** In this order: a later one may keep silent about an axiom that an earlier one has faulted. */
  private static final List<TermCheck> OF_DEFINITIONS =
      List.of(
          new UnreadDefinition(),
          new OperatorAgainstText(),
          new NameAgainstText(),
          new UnstatedClaim(),
          new GenusAgainstText(),
          new UnformalisedDifferentia(),
          new MisplacedName(),
          new ContraryName(),
          new UnmentionedAxiom(),
          new DataRestrictionAsRange(),
          new OnlyForSome());

  private static final List<Check> ALL =
      ImmutableList.<Check>builder()
          .addAll(OF_DEFINITIONS)
          .add(new RestrictionCheck())
          .add(new SeveralDomains())
          .add(new RestrictedRange())
          .add(new DefinitionWithoutGenus())
          .add(new SomeNot())
          .add(new ImpossibleFiller())
          .add(new LoneUniversal())
          .add(new CountedValue())
          .add(new OwnFiller())
          .add(new RequiredOptional())
          .add(new OutsideDomain())
          .add(new Inconsistency())
          .add(new UnsatisfiableClass())
          .add(new AccidentalEquivalence())
          .add(new UnsupportedAxiom(), new BeyondElk())
          .add(new OpenClasses())
          .addAll(Housekeeping.ALL)
          .add(new ViolationQueries(), new ShapeViolations())
          .add(new RunElsewhere(DeletedTerm.ID))
          .add(new SelfReference())
          .add(new DanglingReference())
          .add(new MistypedRelation())
          .add(new MisquotedId())
          .add(new DuplicateDefinition())
          .add(new DefinitionAgainstLabel())
          .add(new OppositeOfLabel())
          .add(new RivalInLabel())
          .add(new BrokenPattern())
          .add(new ParentOfAnotherKind())
          .add(new BroadEquivalence())
          .add(new JoinedValues())
          .add(new ConceptHierarchy())
          .addAll(namedAfter(Code.of(Code.Group.INPUT)))
          .addAll(namedAfter(Code.of(Code.Group.ACCEPTED_QUESTIONS)))
          .addAll(namedAfter(List.of(Code.UNDECIDED)))
          .add(new RunElsewhere(Opinions.CHECK))
          .build();

  private static final List<TermCheck> OF_TERMS = ofKind(TermCheck.class);
  private static final List<OntologyCheck> OF_ONTOLOGIES = ofKind(OntologyCheck.class);

  /** A check that is part of another job, such as parsing a file or running accepted questions. */
  private record RunElsewhere(String id) implements Check {}

  private Checks() {}

  public static List<Check> all() {
    return ALL;
  }

  public static List<TermCheck> ofTerms() {
    return OF_TERMS;
  }

  /** Those of the terms' checks that compare a definition with the axioms. */
  public static List<TermCheck> ofDefinitions() {
    return OF_DEFINITIONS;
  }

  public static List<OntologyCheck> ofOntologies() {
    return OF_ONTOLOGIES;
  }

  public static List<RevisionCheck> ofRevisions() {
    return ofKind(RevisionCheck.class);
  }

  /**
   * Whether a finding's repair needs no choice between the text and the axiom, or between axioms.
   */
  public static boolean hasCertainRepair(Finding finding) {
    return finding.getModel() == null
        && finding.getRepair() != null
        && ALL.stream()
            .filter(check -> check.id().equals(finding.getCheck()))
            .anyMatch(check -> check.isCertain(Findings.edit(finding.getRepair())));
  }

  private static <T> List<T> ofKind(Class<T> kind) {
    return ALL.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  private static List<RunElsewhere> namedAfter(List<Code> codes) {
    return codes.stream().map(code -> new RunElsewhere(code.checkId())).toList();
  }

  private static int hashOfRecordedResults() {
    try {
      URL results = Resources.getResource(Checks.class, "recorded-results.txt");
      return Resources.readLines(results, UTF_8).hashCode();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
