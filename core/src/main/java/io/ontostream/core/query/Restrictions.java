package io.ontostream.core.query;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.query.axioms.Replies;
import io.ontostream.core.query.graph.Edge;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.core.query.graph.Step;
import io.ontostream.core.query.plan.Plan.Goal;
import io.ontostream.core.query.plan.Route;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.plan.Selection.Level;
import io.ontostream.core.query.read.Asked;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.events.Reply;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.Literal;
import org.eclipse.rdf4j.model.Value;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLClassExpression;

/** What restrictions and false values settle, where the graph's edges alone would mislead. */
final class Restrictions {
  private final Reader reader;
  private final Asked asked;
  private final Graph graph;

  Restrictions(Reader reader) {
    this.reader = reader;
    asked = reader.asked();
    graph = reader.graph();
  }

  /** The axiom that decides a claim of which the graph has no edge, if one does. */
  Optional<Meaning> deciding(Selection claim) {
    if (!reader.selector().select(claim).isEmpty()
        || !(claim instanceof Selection.Both both)
        || !(both.condition() instanceof Selection.Related link)) {
      return Optional.empty();
    }
    return falsehood(both.head(), link)
        .or(() -> about(both.head(), link.routes(), link.target()).flatMap(this::decided));
  }

  /** "Does P-1 have a seal", where nothing of its kind has an edge to lead the way. */
  Optional<Meaning> having() {
    return reader.match("(does|do|can) X have X ").stream()
        .flatMap(slots -> had(slots.get(0), slots.get(1)))
        .flatMap(about -> decided(about).stream())
        .findFirst();
  }

  /** "How many seals does P-1 have", likewise. */
  Optional<Meaning> numberHad() {
    return reader.match("how many X does X have ").stream()
        .flatMap(slots -> had(slots.get(1), slots.get(0)))
        .flatMap(about -> bounds(about, 0).stream())
        .findFirst();
  }

  /** By each "has" property that the words name, or by which some class has such things. */
  private Stream<About> had(Reader.Slot owner, Reader.Slot had) {
    boolean ofClass = graph.isClass(had.term());
    if (!ofClass && !graph.isProperty(had.term())) {
      return Stream.empty();
    }
    Selection things =
        ofClass ? new Selection.OfClass(had.terms(), Level.ALL) : new Selection.Anything();
    return Stream.concat(
            reader
                .mentions()
                .properties(IntStream.range(had.from(), had.to()).boxed().toList())
                .stream(),
            graph.to(had.term()).stream().filter(edge -> ofClass).map(Edge::property))
        .distinct()
        .filter(property -> new Asked(graph.label(property)).is(0, "has"))
        .flatMap(
            property ->
                about(
                    new Selection.Named(owner.terms()),
                    List.of(Route.of(Step.along(property))),
                    things)
                    .stream());
  }

  /** A count of edges is not what each member of a class has, nor less than a class requires. */
  Meaning counting(Meaning meaning) {
    if (meaning instanceof Meaning.Ambiguous several) {
      return new Meaning.Ambiguous(several.readings().stream().map(this::counting).toList());
    }
    if (!(meaning instanceof Meaning.Planned planned) || planned.plan().goal() == Goal.LIST) {
      return meaning;
    }
    Selection counted = planned.plan().selection();
    Optional<String> each = distributive();
    Selection kind =
        counted instanceof Selection.Both both ? both.head() : new Selection.Anything();
    Optional<Meaning> bounds = Optional.empty();
    if ((counted instanceof Selection.Both both ? both.condition() : counted)
        instanceof Selection.Related link) {
      Selection owner =
          link.target() instanceof Selection.Shown column ? column.shown() : link.target();
      bounds =
          about(owner, link.routes().stream().map(Route::reversed).toList(), kind)
              .filter(
                  about ->
                      !graph.isClass(about.subject())
                          || each.isPresent()
                          || (asked.has("do", "does")
                              && !asked.has("the", "all")
                              && !asked.anyCues(0, asked.size(), "kinds")))
              .flatMap(
                  about ->
                      bounds(
                          about,
                          graph.isClass(about.subject())
                              ? -1
                              : reader.selector().select(counted).size()));
    }
    return bounds
        .or(
            () ->
                each.map(
                    word ->
                        new Meaning.Unreadable(
                            '"'
                                + word
                                + "\" asks for the number that each one has, and no restriction gives it")))
        .orElse(meaning);
  }

  /**
   * The word of "does a pump have" or "per pump". In "how many pumps have a seal" there is none.
   */
  private Optional<String> distributive() {
    return IntStream.range(0, asked.size())
        .filter(at -> !reader.mentions().namesThing(at))
        .filter(
            at ->
                asked.is(at, "each", "every", "per")
                    || (asked.is(at, "a", "an")
                        && (asked.is(at - 1, "does", "must", "can", "may")
                            || (asked.is(at - 1, "has")
                                && at == asked.size() - 2
                                && asked.isPlural(at - 2))
                            || (asked.is(at - 1, "in", "on") && asked.is(at - 2, "there", "are")))))
        .mapToObj(asked::word)
        .findFirst();
  }

  /** What the restrictions allow, where they demand more than the graph lists. */
  private Optional<Meaning> bounds(About about, int listed) {
    List<OWLAxiom> told = told(about);
    if (told.isEmpty()) {
      return Optional.empty();
    }
    TreeSet<Integer> numbers = new TreeSet<>(List.of(0, 1));
    told.stream()
        .flatMap(OWLAxiom::nestedClassExpressions)
        .filter(
            type ->
                type instanceof OWLCardinalityRestriction<?> bound
                    && bound.getProperty().equals(about.property()))
        .forEach(type -> numbers.add(((OWLCardinalityRestriction<?>) type).getCardinality()));
    Theory theory = Theory.of(told);
    Predicate<OWLClassExpression> holds =
        type -> theory.entails(claim(about, type)) == Entailment.ENTAILED;
    int least =
        numbers.descendingSet().stream()
            .filter(
                n ->
                    n > 0
                        && holds.test(
                            FACTORY.getOWLObjectMinCardinality(
                                n, about.property(), about.filler())))
            .findFirst()
            .orElse(0);
    if (least <= listed) {
      return Optional.empty();
    }
    OWLClassExpression counted = about.filler().isOWLThing() ? countedClass() : about.filler();
    int most =
        numbers.stream()
            .filter(
                n -> holds.test(FACTORY.getOWLObjectMaxCardinality(n, about.property(), counted)))
            .findFirst()
            .orElse(Integer.MAX_VALUE);
    boolean open = most == Integer.MAX_VALUE;
    if (least > most) {
      return Optional.of(
          new Meaning.Unreadable("the restrictions on the number contradict each other"));
    } else if (least == 0 && open) {
      return Optional.empty();
    }
    String answer =
        least == most
            ? Integer.toString(least)
            : open ? "at least " + least : least == 0 ? "at most " + most : least + " to " + most;
    List<OWLAxiom> facts = new ArrayList<>();
    if (least > 0) {
      facts.addAll(
          theory.justification(
              claim(
                  about,
                  FACTORY.getOWLObjectMinCardinality(least, about.property(), about.filler()))));
    }
    if (!open) {
      facts.addAll(
          theory.justification(
              claim(about, FACTORY.getOWLObjectMaxCardinality(most, about.property(), counted))));
    }
    Value property = Nodes.iri(about.property().getNamedProperty());
    return Optional.of(
        new Meaning.Quoted(
            new Result.Found(
                answer,
                List.of(
                    List.of(
                        least == most
                            ? Nodes.FACTORY.createLiteral(BigInteger.valueOf(least))
                            : Nodes.FACTORY.createLiteral(answer))),
                "",
                "the number of '%s' that the restrictions give %s%s"
                    .formatted(
                        graph.label(property),
                        graph.isClass(about.subject()) ? "each " : "",
                        graph.label(about.subject())),
                List.of(about.subject(), property),
                facts.stream().distinct().toList())));
  }

  /** "How many seals" may have been read by "has seal" alone, while the limit is on seals. */
  private OWLClassExpression countedClass() {
    return reader
        .match("how many X (does|do|must|can|may|has|are) .*")
        .map(slots -> slots.get(0).term())
        .filter(graph::isClass)
        .<OWLClassExpression>map(type -> FACTORY.getOWLClass(type.stringValue()))
        .orElse(FACTORY.getOWLThing());
  }

  private Optional<Meaning> decided(About about) {
    List<OWLAxiom> told = told(about);
    OWLAxiom claim =
        claim(about, FACTORY.getOWLObjectSomeValuesFrom(about.property(), about.filler()));
    if (told.isEmpty()) {
      return Optional.empty();
    }
    Theory theory = Theory.of(told);
    Reply reply = Replies.to(claim, theory::entails);
    // Where the facts contradict each other, a claim and its opposite both follow.
    boolean sound =
        reply == Reply.NO
            || (reply == Reply.YES
                && theory.entails(claim(about, FACTORY.getOWLNothing()))
                    == Entailment.NOT_ENTAILED);
    return sound ? Optional.of(new Meaning.Axiomatic(List.of(claim), false)) : Optional.empty();
  }

  /** That a property is false of a thing denies that it is true of it. */
  private Optional<Meaning> falsehood(Selection subject, Selection.Related link) {
    List<Step> steps = link.routes().get(0).steps();
    if (!(subject instanceof Selection.Named one
        && one.nodes().size() == 1
        && steps.size() == 1
        && link.target() instanceof Selection.Named wanted
        && wanted.nodes().stream()
            .allMatch(value -> value.stringValue().matches("(?i)true|yes")))) {
      return Optional.empty();
    }
    return reader.selector().facts().edges(one.nodes().get(0), steps.get(0)).stream()
        .filter(edge -> edge.force() == Edge.Force.ASSERTED || edge.force() == Edge.Force.REQUIRED)
        .filter(
            edge ->
                edge.object() instanceof Literal value && value.getLabel().matches("(?i)false|no"))
        .findFirst()
        .map(
            edge ->
                new Meaning.Axiomatic(
                    List.of(
                        About.claim(
                            one.nodes().get(0),
                            FACTORY.getOWLDataHasValue(
                                FACTORY.getOWLDataProperty(edge.property().stringValue()),
                                Told.literal((Literal) edge.object())),
                            graph)),
                    true));
  }

  /** The axioms around the subject; none where they only assert things of the property. */
  private List<OWLAxiom> told(About about) {
    List<OWLAxiom> told =
        Told.around(
            List.of(
                claim(about, FACTORY.getOWLObjectSomeValuesFrom(about.property(), about.filler()))),
            graph);
    return told.stream()
            .flatMap(OWLAxiom::nestedClassExpressions)
            .anyMatch(type -> type.containsEntityInSignature(about.property().getNamedProperty()))
        ? told
        : List.of();
  }

  private Optional<About> about(Selection subject, List<Route> routes, Selection values) {
    return About.sole(subject).flatMap(one -> About.of(one, routes, values, graph));
  }

  private OWLAxiom claim(About about, OWLClassExpression type) {
    return About.claim(about.subject(), type, graph);
  }
}
