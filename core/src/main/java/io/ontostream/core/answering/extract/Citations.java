package io.ontostream.core.answering.extract;

import static java.util.Comparator.comparingDouble;

import com.google.common.collect.Iterables;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.terms.Named;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Signals;
import io.ontostream.core.text.Stems;
import io.ontostream.events.Passage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.semanticweb.owlapi.model.OWLEntity;

/** Chooses the few terms that a question and its answer are about. */
public final class Citations {
  private static final int MAX_TERMS = 3;
  private static final int WORDS_BETWEEN = 2;

  record Candidate(OWLEntity term, Signals<Centrality> signals) {}

  private Citations() {}

  /** The best term first; none only where neither the question nor the passage names any. */
  public static List<OWLEntity> choose(
      Inquiry inquiry, Entry entry, String answer, TermIndex terms) {
    List<Candidate> ranked = candidates(inquiry, entry, answer, terms);
    List<OWLEntity> chosen = new ArrayList<>();
    for (Candidate candidate : Iterables.limit(ranked, MAX_TERMS)) {
      if (chosen.isEmpty() || candidate.signals().score() > 0) {
        chosen.add(candidate.term());
      }
    }
    return chosen;
  }

  /** The terms that a question or a passage names, whole or with the words of a name apart. */
  public static Set<OWLEntity> bearingOn(
      String question, List<Named> asked, Entry entry, TermIndex terms) {
    Set<OWLEntity> named = new LinkedHashSet<>(termsOf(asked));
    named.addAll(termsOf(terms.link(entry.passage().getText())));
    named.addAll(termsOf(terms.link(heading(entry.passage()))));
    Set<String> stems = new HashSet<>(Stems.of(question).stems());
    stems.addAll(entry.text().stems());
    stems.addAll(entry.context().stems());
    List.copyOf(stems).forEach(stem -> stems.addAll(Lexicon.synonyms(stem)));
    named.addAll(terms.scatteredIn(stems));
    if (named.isEmpty()) {
      Passage passage = entry.passage();
      named.addAll(
          termsOf(
              terms.link(passage.getTitle() + ". " + String.join(". ", passage.getHeadings()))));
    }
    return named;
  }

  static List<Candidate> candidates(Inquiry inquiry, Entry entry, String answer, TermIndex terms) {
    List<OWLEntity> inQuestion = termsOf(inquiry.named());
    List<OWLEntity> inPassage = termsOf(terms.link(entry.passage().getText()));
    List<OWLEntity> inHeading = termsOf(terms.link(heading(entry.passage())));
    List<OWLEntity> inAnswer = termsOf(terms.link(answer));
    Stems asked = inquiry.question().wording();
    Set<OWLEntity> broader = new HashSet<>();
    Set<OWLEntity> bearing = bearingOn(inquiry.question().text(), inquiry.named(), entry, terms);
    List<OWLEntity> together =
        bearing.stream()
            .filter(term -> !inQuestion.contains(term) && !inPassage.contains(term))
            .filter(term -> isTogether(Stems.of(terms.label(term)), asked, entry.text()))
            .toList();
    for (OWLEntity term : Iterables.concat(inQuestion, inPassage, together)) {
      terms.taxonomy().lineage(term).stream()
          .filter(one -> !one.equals(term))
          .forEach(broader::add);
    }
    List<Candidate> candidates = new ArrayList<>();
    for (OWLEntity term : bearing) {
      Stems label = Stems.of(terms.label(term));
      Signals<Centrality> signals = new Signals<>(Centrality.class);
      signals.add(Centrality.BASE, 1);
      signals.add(Centrality.IN_QUESTION, inQuestion.contains(term));
      signals.add(Centrality.IN_PASSAGE, inPassage.contains(term));
      signals.add(Centrality.IN_HEADING, inHeading.contains(term));
      signals.add(Centrality.IN_ANSWER, inAnswer.contains(term));
      for (Keyword keyword : inquiry.keywords()) {
        signals.add(Centrality.ASKED_SHARE, keyword.weight() * keyword.in(label));
      }
      signals.add(Centrality.SPECIFIC, Math.log(Math.max(1, label.stems().size())));
      if (!inQuestion.contains(term) && !inPassage.contains(term)) {
        signals.add(
            Centrality.UNSAID,
            1
                - share(
                    label,
                    stem ->
                        asked.has(stem) || entry.text().has(stem) || entry.context().has(stem)));
      }
      signals.add(
          Centrality.SAID,
          share(label, stem -> entry.text().has(stem) || entry.context().has(stem)));
      signals.add(Centrality.TOGETHER, together.contains(term));
      signals.add(Centrality.BROAD, Math.log1p(terms.taxonomy().children(term).size()));
      signals.add(Centrality.HAS_NARROWER, broader.contains(term));
      signals.add(Centrality.QUALIFIES, label.stems().size() == 1 && qualifies(term, inquiry));
      signals.add(Centrality.MARGINAL, !term.isOWLClass() || terms.vocabulary().isDeprecated(term));
      candidates.add(new Candidate(term, signals));
    }
    candidates.sort(comparingDouble((Candidate one) -> one.signals().score()).reversed());
    return candidates;
  }

  /** "Outdoor air intake damper" holds "outside damper". */
  private static boolean isTogether(Stems label, Stems... texts) {
    int length = label.stems().size();
    for (Stems text : texts) {
      for (int end = length; length > 1 && end <= text.stems().size(); end++) {
        List<String> window = text.stems().subList(Math.max(0, end - length - WORDS_BETWEEN), end);
        if (window.get(window.size() - 1).equals(label.stems().get(length - 1))
            && share(
                    label,
                    stem ->
                        window.contains(stem)
                            || !Collections.disjoint(window, Lexicon.synonyms(stem)))
                == 1) {
          return true;
        }
      }
    }
    return false;
  }

  private static double share(Stems label, Predicate<String> present) {
    return (double) label.stems().stream().filter(present).count()
        / Math.max(1, label.stems().size());
  }

  private static boolean qualifies(OWLEntity term, Inquiry inquiry) {
    return inquiry.named().stream()
        .filter(name -> name.term().equals(term))
        .anyMatch(
            name -> inquiry.named().stream().anyMatch(next -> next.start() == name.end() + 1));
  }

  private static String heading(Passage passage) {
    return Iterables.getLast(passage.getHeadings(), "") + ". " + passage.getLead();
  }

  private static List<OWLEntity> termsOf(List<Named> named) {
    return named.stream().map(Named::term).toList();
  }
}
