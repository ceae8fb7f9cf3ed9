package io.ontostream.core.query;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.Comparator.comparingDouble;

import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Step;
import io.ontostream.core.query.plan.Measure;
import io.ontostream.core.query.plan.Plan;
import io.ontostream.core.query.plan.Plan.Goal;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.plan.Selection.Level;
import io.ontostream.core.query.plan.Selector;
import io.ontostream.core.query.read.Asked;
import io.ontostream.core.query.read.Chart;
import io.ontostream.core.query.read.Phrase;
import io.ontostream.core.query.read.Phrase.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.RDFS;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;

/** Reads a question that takes a yes: as axioms where it is about classes, and else as a plan. */
final class YesNo {
  private static final String CLASSES = "(the classes |classes )?";
  private static final List<String> DISJOINT =
      List.of(
          "(are|is) "
              + CLASSES
              + "X (and|or) X (disjoint|mutually exclusive|incompatible)( classes)? ",
          "(are|is) X (disjoint|mutually exclusive|incompatible) (with|from|to) X ");
  private static final List<String> OVERLAPPING =
      List.of(
          "can (something|anything|a thing|one thing) be (both )?X and X (at the same time |at once )?",
          "(can|do) X and X overlap ");
  private static final List<String> EQUIVALENT =
      List.of(
          "(are|is) "
              + CLASSES
              + "X and X (equivalent|the same|synonyms|synonymous)( things?| class| classes)? ",
          "(are|is) X (equivalent to|the same( thing)? as|synonymous with|another name for) X ");
  private static final Pattern BEING =
      Pattern.compile(
          "(?:(?:be|also|always|ever|really|considered|classified|counted|counts?|falls?|belongs?|go(?:es)?|comes?) )*"
              + "(?:(?:as|under|to) )?(?:(?:an?|the|some) )?"
              + "(?:(?:kind|type|sort|form|subclass|subtype|instance|member)s? of (?:an? )?)?");

  private final Reader reader;
  private final Asked asked;
  private final Chart chart;
  private final Graph graph;
  private final Supplier<Claims> claims;

  YesNo(Reader reader, Supplier<Claims> claims) {
    this.reader = reader;
    this.claims = claims;
    asked = reader.asked();
    chart = reader.chart();
    graph = reader.graph();
  }

  /** "Are there pumps, and what are they" is no such question. */
  static boolean isAskedBy(Asked asked) {
    return asked.takesYes() && OpenQuestion.tail(asked) == 0;
  }

  Optional<Meaning> read() {
    return ofPair(DISJOINT, FACTORY::getOWLDisjointClassesAxiom, false)
        .or(() -> ofPair(OVERLAPPING, FACTORY::getOWLDisjointClassesAxiom, true))
        .or(() -> ofPair(EQUIVALENT, FACTORY::getOWLEquivalentClassesAxiom, false))
        .or(this::alternative)
        .or(this::being)
        .or(this::existence)
        .or(this::relation);
  }

  private Optional<Meaning> ofPair(
      List<String> frames, BiFunction<OWLClass, OWLClass, OWLAxiom> axiom, boolean denied) {
    return frames.stream()
        .flatMap(frame -> reader.match(frame).stream())
        .filter(slots -> slots.stream().allMatch(slot -> graph.isClass(slot.term())))
        .findFirst()
        .map(
            slots -> {
              OWLClass one = type(slots.get(0).term());
              OWLClass other = type(slots.get(1).term());
              return new Meaning.Axiomatic(List.of(axiom.apply(one, other)), denied);
            });
  }

  /** "Is mud a pure or a mixed stuff" asks which. */
  private Optional<Meaning> alternative() {
    return reader
        .match("(is|are) (?!there )X (?=an? )X or X ")
        .filter(slots -> graph.isClass(slots.get(1).term()) && graph.isClass(slots.get(2).term()))
        .map(
            slots -> {
              Step up =
                  new Step(graph.isClass(slots.get(0).term()) ? RDFS.SUBCLASSOF : RDF.TYPE, true);
              Selection choices =
                  new Selection.Named(List.of(slots.get(1).term(), slots.get(2).term()));
              Selection above = Selection.related(up, Selection.named(slots.get(0).term()));
              return new Meaning.Planned(
                  new Plan(Goal.LIST, new Selection.Both(choices, above)), true);
            });
  }

  /** "Is P-1 a pump", "does a fan count as a machine", "can a pump be a vessel". */
  private Optional<Meaning> being() {
    int start = asked.isA(1, "determiner") && !asked.denies(1) ? 2 : 1;
    for (int end = asked.size() - 1; end > start; end--) {
      for (int next = end; next < asked.size(); next++) {
        String between = next == end ? "" : asked.words(end, next) + " ";
        boolean fits =
            BEING.matcher(between).matches()
                && (asked.isBe(0)
                    ? !between.startsWith("to ")
                    : between.matches(
                        "(?:\\w+ )?(?:be|count|fall|go|come|belong)\\w* (?!to ).*|belongs? to .*"));
        List<Value> subjects = fits ? reader.terms(start, end) : List.of();
        List<Value> types = subjects.isEmpty() ? List.of() : reader.terms(next, asked.size());
        if (!types.isEmpty()
            && !reader
                .selector()
                .select(Selection.related(Chart.BROADER, new Selection.Named(types)))
                .isEmpty()) {
          return Optional.of(
              new Meaning.Planned(
                  new Plan(
                      Goal.ANY,
                      new Selection.Both(
                          new Selection.Named(subjects),
                          Selection.related(Chart.BROADER, new Selection.Named(types)))),
                  true));
        } else if (!types.isEmpty()
            && graph.isClass(types.get(0))
            && !graph.isProperty(subjects.get(0))
            && !(asked.is(1, "any", "some", "the") && graph.isClass(subjects.get(0)))
            && !(between.contains("belong") && !graph.isClass(subjects.get(0)))) {
          return Optional.of(isA(subjects, types));
        }
      }
    }
    return Optional.empty();
  }

  /** Of namesakes, those are meant of which it is true. */
  private Meaning isA(List<Value> subjects, List<Value> types) {
    Selector selector = reader.selector();
    Value type =
        types.stream()
            .filter(
                one ->
                    selector.overlap(
                        new Selection.Named(subjects),
                        new Selection.OfClass(List.of(one), Level.ALL)))
            .findFirst()
            .orElse(types.get(0));
    Value subject =
        subjects.stream()
            .filter(selector.select(new Selection.OfClass(List.of(type), Level.ALL))::contains)
            .findFirst()
            .orElse(subjects.get(0));
    boolean can = asked.is(0, "can", "could", "may");
    OWLClassExpression claimed = can ? type(type).getObjectComplementOf() : type(type);
    OWLAxiom axiom =
        graph.isClass(subject)
            ? FACTORY.getOWLSubClassOfAxiom(type(subject), claimed)
            : FACTORY.getOWLClassAssertionAxiom(
                claimed, FACTORY.getOWLNamedIndividual(subject.stringValue()));
    return new Meaning.Axiomatic(List.of(axiom), can);
  }

  /** "Are there pumps on the roof", "do we have a spare". */
  private Optional<Meaning> existence() {
    boolean asks = asked.is(1, "there") || (asked.is(1, "we", "you", "i") && asked.is(2, "have"));
    int start =
        asks ? (asked.is(1, "there") ? 2 : 3) : asked.is(1, "any", "some") ? 2 : asked.size();
    List<Phrase> readings = chart.within(start, asked.size());
    return readings.stream()
        .filter(phrase -> !reader.isOfTruths(phrase))
        .findFirst()
        .filter(best -> asks || best.form() != Form.CLASS)
        .map(best -> any(best, !asked.has("can", "could", "may")));
  }

  /** "Does AHU-1 feed VAV-2", "does a pump have a seal". */
  private Optional<Meaning> relation() {
    boolean universal =
        IntStream.range(0, asked.size())
            .anyMatch(
                at -> asked.is(at, "every", "each", "all", "must", "always") || asked.denies(at));
    boolean can = asked.is(0, "can", "could", "may");
    List<Phrase> readings = new ArrayList<>();
    boolean several = false;
    boolean ofClass = universal || asked.is(1, "it");
    for (int end = 2; end < asked.size(); end++) {
      for (Phrase subject : chart.phrases(1, end)) {
        boolean isClass = subject.form() == Form.CLASS;
        ofClass |= isClass;
        if (isOfSeveral(subject, end)) {
          several |= !chart.claims(subject, end, asked.size()).isEmpty();
        } else if (!isClass) {
          readings.addAll(chart.claims(subject, end, asked.size()));
        } else if (!asked.is(1, "the")
            && subject.selection() instanceof Selection.OfClass kind
            && kind.level() == Level.KINDS) {
          readings.addAll(
              chart.claims(
                  new Phrase(
                      new Selection.Named(kind.classes()),
                      new Selection.OfClass(
                          kind.classes().stream()
                              .flatMap(
                                  type ->
                                      reader.selector().facts().classes().nearest(type).stream())
                              .limit(1)
                              .findFirst()
                              .map(List::of)
                              .orElse(kind.classes()),
                          Level.ALL),
                      Form.NAME,
                      subject.doubt()),
                  end,
                  asked.size()));
        }
      }
    }
    if (several && !universal) {
      return Optional.of(new Meaning.Unreadable("it asks one yes for several things. Ask of each"));
    }
    Optional<Phrase> best =
        readings.stream().min(comparingDouble(chart::weight)).filter(found -> !universal);
    boolean allowed = can && best.filter(found -> !isEmpty(found)).isPresent();
    Optional<Meaning> claimed =
        allowed || !(ofClass || best.isEmpty())
            ? Optional.empty()
            : claims.get().read(asked.text());
    return claimed.or(
        () -> {
          Restrictions restrictions = new Restrictions(reader);
          return can
              ? best.map(
                  found -> restrictions.deciding(found.selection()).orElse(any(found, false)))
              : best.map(
                      found ->
                          restrictions
                              .deciding(found.selection())
                              .or(() -> refuted(found.selection()))
                              .or(() -> isEmpty(found) ? restrictions.having() : Optional.empty())
                              .orElse(any(found, true)))
                  .or(restrictions::having);
        });
  }

  private boolean isEmpty(Phrase claim) {
    return reader.selector().select(claim.selection()).isEmpty();
  }

  /** What is 90 long is not longer than 100. Of what has no length, that is not stated. */
  private Optional<Meaning> refuted(Selection claim) {
    Measure measure =
        claim instanceof Selection.Bounded bounded
            ? bounded.measure()
            : claim instanceof Selection.Beyond beyond ? beyond.measure() : null;
    Selector selector = reader.selector();
    if (!(measure instanceof Measure.Magnitude)
        || !selector.select(claim).isEmpty()
        || !claim.parts().stream().allMatch(Selection.Named.class::isInstance)) {
      return Optional.empty();
    }
    Selection things = claim.parts().stream().reduce(Selection.Either::new).orElseThrow();
    Selection valued =
        new Selection.Both(
            things, new Selection.Related(measure.routes(), new Selection.Anything()));
    return selector.select(valued).equals(selector.select(things))
            && selector.select(things).stream().noneMatch(graph::isClass)
        ? Optional.of(new Meaning.Refuted(new Plan(Goal.ANY, claim), valued))
        : Optional.empty();
  }

  /** A plan can tell only whether some of them are so. */
  private boolean isOfSeveral(Phrase subject, int end) {
    if (subject.form() == Form.NAME || asked.is(1, "any", "some", "a", "an", "either")) {
      return false;
    }
    List<String> words = IntStream.range(1, end).mapToObj(asked::word).toList();
    return subject.form() == Form.CLASS
        ? subject.classes().size() > 1 && words.contains("and")
        : !words.contains("or") && reader.selector().select(subject.selection()).size() > 1;
  }

  private static Meaning any(Phrase found, boolean certain) {
    return new Meaning.Planned(new Plan(Goal.ANY, found.selection()), certain);
  }

  private static OWLClass type(Value node) {
    return FACTORY.getOWLClass(node.stringValue());
  }
}
