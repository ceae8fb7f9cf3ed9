package io.ontostream.core.reading.intention;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.collect.Lists;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.intention.Interpretation.Latitude;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;

/** Makes claims of a scene's senses: necessary conditions, or a definition where it gives one. */
final class Interpreter {
  private static final double DOUBTFUL = 0.5;

  private final Scene scene;
  private final Frame frame;
  private final ToldIndex outline;
  private final String quote;
  private final double confidence;

  Interpreter(Scene scene, ToldIndex outline, String quote, double confidence) {
    this.scene = scene;
    this.frame = scene.frame();
    this.outline = outline;
    this.quote = quote;
    this.confidence = confidence;
  }

  List<Interpretation> interpretations() {
    List<Interpretation> read =
        interpretations(
            new IntendedRestrictions(scene, outline).all().stream().distinct().toList());
    Interpreter doubting = new Interpreter(scene, outline, quote, DOUBTFUL);
    Stream<Interpretation> doubtful =
        new BenefitOfTheDoubt(scene, outline)
            .asWritten().stream()
                .flatMap(sense -> doubting.interpretations(List.of(sense)).stream());
    return Stream.concat(read.stream(), doubtful).toList();
  }

  private List<Interpretation> interpretations(List<List<Restriction>> senses) {
    List<Interpretation> necessary = senses.stream().map(this::necessary).toList();
    if (scene.mentions(TurnsOfPhrase.NOT_DEFINING)
        || !(scene.says(TurnsOfPhrase.DEFINES) || scene.says(TurnsOfPhrase.MAY_DEFINE))) {
      return necessary;
    }
    Stream<Interpretation> defining = senses.stream().map(this::defining);
    if (scene.says(TurnsOfPhrase.DEFINES)) {
      return defining.toList();
    }
    boolean wroteNecessary =
        outline.conditions(frame.subject(), frame.property()).stream()
            .anyMatch(c -> !c.isDefinition() && c.owner().equals(frame.subject()));
    boolean wroteDefinition =
        outline.conditions(frame.subject(), frame.property()).stream()
            .anyMatch(Condition::isDefinition);
    return wroteDefinition || (!wroteNecessary && scene.says(TurnsOfPhrase.CLASSIFIES))
        ? Stream.concat(defining, necessary.stream()).toList()
        : Stream.concat(necessary.stream(), defining).toList();
  }

  private Interpretation necessary(List<Restriction> sense) {
    return new Interpretation(
        sense.stream()
            .map(restriction -> claim(plainest(restriction).on(frame.subject())))
            .toList(),
        latitude(sense));
  }

  private Interpretation defining(List<Restriction> sense) {
    // Under the open world, nothing is ever known to have only such values.
    boolean bounded = sense.size() > 1 && frame.property().isDataPropertyExpression();
    sense = bounded ? sense.stream().filter(one -> !one.isUniversal()).toList() : sense;
    List<OWLClassExpression> conditions =
        new ArrayList<>(Lists.transform(sense, one -> plainest(one).expression()));
    genus().ifPresent(conditions::add);
    OWLAxiom definition =
        FACTORY.getOWLEquivalentClassesAxiom(frame.subject(), Expressions.allOf(conditions));
    return new Interpretation(List.of(claim(definition)), latitude(sense));
  }

  /** The subject's parent, or else a class that the text names and the property's domain admits. */
  private Optional<OWLClassExpression> genus() {
    List<OWLPropertyRange> domains =
        outline.domains(frame.property()).stream().map(PropertyEnd::type).toList();
    Stream<OWLClass> named =
        scene.named().stream()
            .filter(spot -> !frame.filler().overlaps(spot))
            .map(spot -> spot.entity().asOWLClass())
            .filter(
                type ->
                    !domains.isEmpty()
                        && domains.stream().allMatch(domain -> outline.isA(type, domain)));
    Stream<OWLClass> admitted =
        domains.stream().filter(OWLClass.class::isInstance).map(OWLClass.class::cast);
    return Stream.of(outline.parents(frame.subject()).stream(), named, admitted)
        .<OWLClassExpression>flatMap(Function.identity())
        .filter(type -> !outline.isA(type, frame.subject()))
        .findFirst();
  }

  private Set<Latitude> latitude(List<Restriction> sense) {
    Set<Latitude> latitude = EnumSet.noneOf(Latitude.class);
    if (scene.isOptional() && sense.stream().allMatch(r -> r.atLeast() == 0 && r.atMost() > 0)) {
      latitude.add(Latitude.NO_VALUE);
    }
    if (sense.stream().anyMatch(restriction -> restriction.kind() == Restriction.Kind.MIN)) {
      latitude.add(Latitude.SEVERAL_VALUES);
    }
    boolean othersWelcome =
        scene.otherValues().stream()
            .anyMatch(
                spot ->
                    !scene.isInRule(spot.first())
                        && !scene.polarity().isDenied(spot.first())
                        && scene.clauseSays(spot.first(), TurnsOfPhrase.PERMITS));
    if (othersWelcome || scene.says(TurnsOfPhrase.OTHER_VALUES)) {
      latitude.add(Latitude.OTHER_VALUES);
    }
    if ((scene.hasDigression() || scene.mentions(TurnsOfPhrase.OTHER_SUBJECTS))
        && !scene.mentions(TurnsOfPhrase.ALIKE)) {
      latitude.add(Latitude.OTHER_SUBJECTS);
    }
    return latitude;
  }

  /** "some" for "min 1", which says the same and keeps an ontology in OWL EL. */
  private static Restriction plainest(Restriction restriction) {
    Restriction some = restriction.with(Restriction.Kind.SOME, 1);
    return some.hasShapeOf(restriction) ? some : restriction;
  }

  private Claim claim(OWLAxiom axiom) {
    return new Claim(axiom, quote, confidence);
  }
}
