package io.ontostream.core.questions;

import com.google.common.base.Suppliers;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.query.axioms.AskQuery;
import io.ontostream.core.query.axioms.Replies;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.CompetencyQuestion;
import io.ontostream.events.Finding;
import io.ontostream.events.Inference;
import io.ontostream.events.Repair;
import io.ontostream.events.Reply;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;

/** Writes a term's competency questions, the one most likely to expose a fault first. */
public final class Questioner {
  public static final int DEFAULT_COUNT = 3;

  /** The findings which say that a stated axiom is not what the definition says. */
  private static final Set<String> DISPUTES =
      Set.of(Code.UNDEFINED_AXIOM.name(), Code.MISUSED_OPERATOR.name(), Code.WRONG_TERM.name());

  private final int count;

  public Questioner() {
    this(DEFAULT_COUNT);
  }

  /** Asks up to {@code count} questions about each term. */
  public Questioner(int count) {
    this.count = count;
  }

  /**
   * One question for each axiom that a finding disputes or calls for, then one for each of the
   * term's other axioms, and then the same again in other words while more are wanted.
   *
   * @param findings the likeliest first
   */
  public List<CompetencyQuestion> questions(Term term, List<Finding> findings) {
    return questions(term, findings, Suppliers.memoize(() -> Theory.of(term)));
  }

  /** The same, for a caller that has the term's theory at hand. */
  public List<CompetencyQuestion> questions(
      Term term, List<Finding> findings, Supplier<Theory> theory) {
    Set<OWLAxiom> stated = new LinkedHashSet<>();
    term.axioms().forEach(axiom -> stated.add(axiom.getAxiomWithoutAnnotations()));

    List<Subject> subjects =
        expectations(stated, findings).entrySet().stream()
            .limit(count)
            .map(
                expectation -> {
                  OWLAxiom axiom = expectation.getKey();
                  boolean isStated = stated.contains(axiom);
                  Reply answer = isStated ? Reply.YES : Replies.to(axiom, theory.get()::entails);
                  return new Subject(axiom, expectation.getValue(), answer, isStated);
                })
            .toList();
    return worded(subjects, term);
  }

  /** The wordings of the question about one axiom, which the term need not state. */
  public List<CompetencyQuestion> about(Term term, OWLAxiom axiom, Reply expected) {
    boolean isStated = term.axioms().stream().anyMatch(axiom::equalsIgnoreAnnotations);
    Reply answer = isStated ? Reply.YES : Replies.to(axiom, Theory.of(term)::entails);
    return worded(List.of(new Subject(axiom, expected, answer, isStated)), term);
  }

  private List<CompetencyQuestion> worded(List<Subject> subjects, Term term) {
    Verbaliser words = Verbaliser.withLabelsAsWritten(term.vocabulary());
    List<CompetencyQuestion> questions = new ArrayList<>();
    for (int wording = 0; wording < count; wording++) {
      for (Subject subject : subjects) {
        Kind kind = Kind.of(subject.axiom);
        if (questions.size() < count && wording < Templates.count(kind)) {
          Slots slots = new Slots(subject.axiom, term.entity(), words);
          questions.add(subject.asked(Templates.fill(kind, wording, slots)));
        }
      }
    }
    return questions;
  }

  /** The axioms to ask about, in order, each with the answer that the definition implies. */
  private Map<OWLAxiom, Reply> expectations(Set<OWLAxiom> stated, List<Finding> findings) {
    Map<OWLAxiom, Reply> expected = new LinkedHashMap<>();
    for (Finding finding : findings) {
      if (expected.size() >= count) {
        return expected;
      }
      Repair repair = finding.getRepair();
      if (repair != null) {
        bare(repair.getAdd()).forEach(axiom -> expected.putIfAbsent(axiom, Reply.YES));
      }
      if (finding.getAxiom() != null) {
        OWLAxiom axiom = Axioms.read(finding.getAxiom()).getAxiomWithoutAnnotations();
        if (stated.contains(axiom) || finding.getCodes().contains(Code.MISSING_AXIOM.name())) {
          expected.putIfAbsent(axiom, expectation(axiom, finding));
        }
      }
    }
    // With nothing else to go by, an axiom with more operators has more ways to be wrong.
    stated.stream()
        .filter(axiom -> !expected.containsKey(axiom))
        .sorted(Comparator.comparing(Questioner::complexity).reversed())
        .forEach(axiom -> expected.putIfAbsent(axiom, Reply.YES));
    return expected;
  }

  /** What the mended axioms would say about the one that a finding names. */
  private static Reply expectation(OWLAxiom axiom, Finding finding) {
    Repair repair = finding.getRepair();
    boolean disputed =
        finding.getCodes().stream().anyMatch(DISPUTES::contains)
            || (repair != null && bare(repair.getRemove()).contains(axiom));
    if (!disputed) {
      return Reply.YES;
    }
    return repair == null || repair.getAdd().isEmpty()
        ? Reply.NOT_STATED
        : Replies.to(axiom, Theory.of(bare(repair.getAdd()))::entails);
  }

  private static long complexity(OWLAxiom axiom) {
    return axiom.nestedClassExpressions().filter(OWLClassExpression::isAnonymous).count();
  }

  private static List<OWLAxiom> bare(List<String> axioms) {
    return Axioms.read(axioms).stream()
        .<OWLAxiom>map(axiom -> axiom.getAxiomWithoutAnnotations())
        .toList();
  }

  /** An axiom to ask about, with all that its questions share. */
  private static final class Subject {
    private final OWLAxiom axiom;
    private final String text;
    private final @Nullable String sparql;
    private final Reply expected;
    private final Reply answer;
    private final Inference inference;

    Subject(OWLAxiom axiom, Reply expected, Reply answer, boolean stated) {
      this.axiom = axiom;
      this.text = Axioms.write(axiom);
      this.sparql = AskQuery.of(axiom).orElse(null);
      this.expected = expected;
      this.answer = answer;
      this.inference = stated ? Inference.NONE : Inference.OWL;
    }

    CompetencyQuestion asked(String question) {
      return new CompetencyQuestion(question, text, expected, answer, sparql, inference, null);
    }
  }
}
